import os from 'node:os';
import { runTool } from '../../system/tool.js';
import type { LocalJob } from '../job.js';

const DMESG_TIMEOUT_MS = 3000;
const SECONDS_SINCE_BOOT = /^\[ *(\d+\.\d+)\]/;
const RELEVANT = /NVRM: |amdgpu|\bkfd\b|oom-kill|[Oo]ut of memory: Kill/;

async function readLines(): Promise<string[]> {
  if (process.platform !== 'linux') return [];
  const { stdout } = await runTool('dmesg', [], { timeoutMs: DMESG_TIMEOUT_MS, maxOutputBytes: 64 << 20 });
  return stdout.split('\n');
}

/** NaN for a line with no time. */
const clockOf = (line: string): number => Number(SECONDS_SINCE_BOOT.exec(line)?.[1]);

/** The time of the kernel log's newest message. The uptime will not do: the log's clock drifts from it by minutes a month. */
export async function readKernelClock(): Promise<number | undefined> {
  const newest = (await readLines()).findLast((line) => SECONDS_SINCE_BOOT.test(line));
  return newest === undefined ? undefined : clockOf(newest);
}

/** GPU and OOM-killer messages from the time of this job. Empty where the log may not be read. */
export async function kernelMessagesSince({ since, kernelClock }: LocalJob): Promise<string[]> {
  const start = kernelClock ?? os.uptime() - (Date.now() - since) / 1000;
  return (await readLines()).filter((line) => clockOf(line) > start && RELEVANT.test(line));
}

export function pidInMessage(message: string): number | undefined {
  const digits = /\b(?:pid[= :]|Killed process )'?(\d+)/.exec(message)?.[1];
  return Number(digits) || undefined;
}

/** Bus and device, such as "3b:00": the part that nvidia-smi and both drivers spell alike. */
export function pciSlotIn(text: string): string | undefined {
  return /[\da-f]{4}:([\da-f]{2}:[\da-f]{2})/.exec(text.toLowerCase())?.[1];
}
