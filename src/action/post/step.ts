import fs from 'node:fs';
import { getState } from '@actions/core';
import { Capture } from '../../capture/capture.js';
import type { DumpStore } from '../../capture/dumps/store.js';
import { removeOurs } from '../../capture/folders.js';
import { endHang } from '../../capture/hang/end-hang.js';
import { observeSilence, SURELY_HUNG_SECONDS } from '../../capture/hang/silence.js';
import { until } from '../../capture/waiting.js';
import type { Redactor } from '../../redact/redactor.js';
import type { Rules } from '../../rules/rules.js';
import { isAlive, type ProcessId, sendSignal } from '../../system/proc.js';
import { rulesOfCheckout } from '../checkout.js';
import { enter } from '../entry.js';
import { collectMode } from '../modes/collect.js';
import { finishRun } from '../modes/finish-run.js';
import { mayBeHung, requestFor } from '../modes/run.js';
import type { Settings } from '../settings.js';
import { readReported, reportedFile, takeOverRun } from '../step/state.js';

const STACKS_MS = 30_000;
const SUPERVISOR_MS = 10_000;
/** The server ends a cancelled job after five minutes, and publishing needs some of that. */
const CANCELLED_WAIT_MS = 120_000;

/** Collects for `arm`, and finishes a `run` that was interrupted. */
export const runPostStep = (): Promise<void> => enter(postStep, ignore);

async function postStep(settings: Settings, redactor: Redactor): Promise<void> {
  const rules = await rulesOfCheckout(settings, ignore).catch(ignore);
  const armed = getState('armed');
  if (armed) await collectArmed(JSON.parse(armed), settings, redactor, rules);
  else await finishInterruptedRun(settings, redactor, rules);
}

async function collectArmed(store: DumpStore, settings: Settings, redactor: Redactor, rules?: Rules): Promise<void> {
  const envFile = store.armed?.envFile;
  const reported = envFile ? readReported(envFile) : [];
  if (envFile) removeOurs(reportedFile(envFile));
  await collectMode(settings, redactor, rules, { store, reported });
}

async function finishInterruptedRun(settings: Settings, redactor: Redactor, rules?: Rules): Promise<void> {
  const saved = takeOverRun();
  if (!saved) return;
  const { record, supervisor, lastAliveAt } = saved;
  const capture = new Capture(requestFor(settings, redactor), record);
  const cancelled = settings.jobStatus === 'cancelled';
  const stop = cancelled ? AbortSignal.timeout(CANCELLED_WAIT_MS) : undefined;
  capture.request.say('The step was interrupted. Finishing its triage.');

  // In a container job the runner's signals reach nothing, so the command may be running still.
  if (!record.ending) record.interruptedBy ??= 'the runner';
  const isRunning = !record.ending && capture.tree?.isEmpty() === false;
  const watchedUntil = isRunning ? Date.now() : lastAliveAt;
  const unwatchedSilence = record.ending
    ? 0
    : (watchedUntil - (capture.log.lastWrittenAt() ?? record.startedAt)) / 1000;
  const silentSeconds = record.silence?.seconds ?? unwatchedSilence;
  const looksHung = record.silence !== undefined || mayBeHung(silentSeconds, (watchedUntil - record.startedAt) / 1000);
  record.hung ||= cancelled ? silentSeconds >= SURELY_HUNG_SECONDS : looksHung;
  await capture.waitForDumps(stop);
  if (record.hung) record.silence ??= await observeSilence(capture, silentSeconds, STACKS_MS);
  if (record.hung && record.silence && isRunning) await endHang(capture, record.silence, stop);
  if (record.interruptedBy) await capture.endProcesses();
  await dismiss(supervisor);
  removeOurs(getState('scriptFolder'));
  // If the run's folder is gone, the main step has delivered the result after all.
  if (!fs.existsSync(record.folder ?? '')) return;

  if (record.interruptedBy && !record.hung && !cancelled)
    capture.warn('The step was stopped after no long silence, so the command counts as slow and not as hung.');
  await finishRun(capture, { settings, redactor, rules, cancelled: cancelled && record.interruptedBy !== undefined });
}

async function dismiss(supervisor: ProcessId): Promise<void> {
  if (!isAlive(supervisor)) return;
  sendSignal(supervisor.pid, 'SIGTERM');
  if (!(await until(() => !isAlive(supervisor), SUPERVISOR_MS))) sendSignal(supervisor.pid, 'SIGKILL');
}

/** Mistakes in the inputs or the rules are ignored here, since the main step has reported them. */
const ignore = (): undefined => undefined;
