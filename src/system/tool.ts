import { spawn } from 'node:child_process';
import which from 'which';
import { sendSignal } from './proc.js';

export interface ToolLimits {
  timeoutMs: number;
  /** For stdout and stderr together. */
  maxOutputBytes?: number;
  /** Added to the otherwise clean environment. */
  env?: Record<string, string>;
  cwd?: string;
}

export interface ToolResult {
  /** `exited` says nothing of success: debuggers exit 0 after failing. */
  ending: 'exited' | 'missing' | 'timed-out' | 'too-much-output' | 'crashed';
  exitCode?: number;
  stdout: string;
  stderr: string;
}

const DEFAULT_OUTPUT_CAP = 8 << 20;

export function findTool(name: string): string | undefined {
  return which.sync(name, { nothrow: true }) ?? undefined;
}

/** Runs an external program with no shell, a clean environment, a deadline and an output cap. Never rejects. */
export function runTool(name: string, args: string[], limits: ToolLimits): Promise<ToolResult> {
  const program = findTool(name);
  if (!program) return Promise.resolve({ ending: 'missing', stdout: '', stderr: '' });

  return new Promise((resolve) => {
    const child = spawn(program, args, {
      cwd: limits.cwd,
      env: { PATH: process.env.PATH, LC_ALL: 'C', ...limits.env },
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: true,
    });
    const output = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
    let room = limits.maxOutputBytes ?? DEFAULT_OUTPUT_CAP;
    let finished = false;

    // Does not wait for the kill to land: a program stuck in a sick driver cannot die.
    const finish = (ending: ToolResult['ending'], exitCode?: number): void => {
      if (finished) return;
      finished = true;
      clearTimeout(deadline);
      if (child.pid) sendSignal(-child.pid, 'SIGKILL');
      child.stdout.destroy();
      child.stderr.destroy();
      child.unref();
      const [stdout = '', stderr = ''] = [output.stdout, output.stderr].map((parts) => Buffer.concat(parts).toString());
      resolve({ ending, exitCode, stdout, stderr });
    };
    const deadline = setTimeout(() => finish('timed-out'), limits.timeoutMs);

    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].on('data', (chunk: Buffer) => {
        output[stream].push(chunk.subarray(0, room));
        room -= chunk.length;
        if (room < 0) finish('too-much-output');
      });
    }
    child.on('error', () => finish('missing'));
    child.on('close', (code) => (code === null ? finish('crashed') : finish('exited', code)));
  });
}
