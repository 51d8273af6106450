// What steps leave on disk for a post step: an interrupted run to finish, and the cores that are reported already.
import fs from 'node:fs';
import path from 'node:path';
import { getState, saveState } from '@actions/core';
import type { RunRecord } from '../../capture/capture.js';
import { attempt } from '../../system/errors.js';
import { type ProcessId, readStartTicks } from '../../system/proc.js';
import type { Triaged } from '../../triage/pipeline.js';
import type { Delivery } from '../deliver.js';

/** Stays on disk until the run's result is delivered. */
export interface SavedRun {
  record: RunRecord;
  /** The main step, which in a container job outlives its step. */
  supervisor: ProcessId;
  /** When the main step was last known to be alive. */
  lastAliveAt: number;
}

const HEARTBEAT_MS = 1000;

const recordFile = (folder: string): string => path.join(folder, 'run.json');
const claimFile = (folder: string): string => path.join(folder, 'taken-over');

export function announceRun({ folder }: RunRecord, scriptFolder: string): void {
  if (!folder) return;
  attempt(() => {
    saveState('runFolder', folder);
    saveState('scriptFolder', scriptFolder);
  });
  // If we are killed along with the command, this is how the post step learns how long the silence was.
  setInterval(() => attempt(() => fs.utimesSync(recordFile(folder), new Date(), new Date())), HEARTBEAT_MS).unref();
}

export function saveRun(record: RunRecord): void {
  if (!record.folder) return;
  const file = recordFile(record.folder);
  const saved = { record, supervisor: { pid: process.pid, startTicks: readStartTicks(process.pid) } };
  attempt(() => {
    fs.writeFileSync(`${file}.new`, JSON.stringify(saved), { mode: 0o600 });
    fs.renameSync(`${file}.new`, file);
  });
}

export function isRunUnfinished(): boolean {
  const folder = getState('runFolder');
  return folder !== '' && fs.existsSync(recordFile(folder));
}

/** For the post step: the run, if it is unfinished. From then on the main step leaves it alone. */
export function takeOverRun(): SavedRun | undefined {
  const folder = getState('runFolder');
  const read = (file: string): SavedRun => ({
    ...JSON.parse(fs.readFileSync(file, 'utf8')),
    lastAliveAt: fs.statSync(file).mtimeMs,
  });
  const saved = folder ? attempt(() => read(recordFile(folder))) : undefined;
  if (saved) attempt(() => fs.writeFileSync(claimFile(folder), ''));
  return saved;
}

export function isTakenOver({ folder }: RunRecord): boolean {
  return folder !== undefined && fs.existsSync(claimFile(folder));
}

/** A step between `arm` and its post step notes this, so that the post step does not report its cores again. */
export interface Reported extends Delivery {
  cores: string[];
}

export function reportedFile(envFile: string): string {
  return path.join(path.dirname(envFile), 'reported.jsonl');
}

export function noteReported({ coreFiles }: Triaged, delivery: Delivery): void {
  const envFile = process.env.GPU_TRIAGE_ENV_FILE;
  const reported: Reported = { ...delivery, cores: coreFiles.map((core) => core.path) };
  if (envFile) attempt(() => fs.appendFileSync(reportedFile(envFile), `${JSON.stringify(reported)}\n`));
}

export function readReported(envFile: string): Reported[] {
  const lines = attempt(() => fs.readFileSync(reportedFile(envFile), 'utf8').split('\n')) ?? [];
  return lines.flatMap((line) => attempt((): Reported => JSON.parse(line)) ?? []);
}
