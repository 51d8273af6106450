import type { Capture } from '../../capture/capture.js';
import { findFlightDumps } from '../../capture/dumps/flight-recorder.js';
import type { Redactor } from '../../redact/redactor.js';
import type { Rules } from '../../rules/rules.js';
import { messageOf } from '../../system/errors.js';
import type { Triaged } from '../../triage/pipeline.js';
import type { RerunOptions } from '../../triage/rerun.js';
import { endingOf, triageRun } from '../../triage/run.js';
import { baselineOfThisJob } from '../baseline.js';
import { deliver, isWorthShowing } from '../deliver.js';
import type { Settings } from '../settings.js';
import { namedFiles } from '../step/globs.js';
import { say, warnOnce } from '../step/log.js';
import { noteReported } from '../step/state.js';

interface FinishOptions {
  settings: Settings;
  redactor: Redactor;
  rules?: Rules;
  reruns?: RerunOptions;
  cancelled?: boolean;
  isLeftToPostStep?(): boolean;
}

/** Triages a run that has ended, delivers the result and cleans up. Never rejects. */
export async function finishRun(capture: Capture, options: FinishOptions): Promise<void> {
  const { settings, redactor, rules, reruns, cancelled = false, isLeftToPostStep } = options;
  const { outcome: status, exitCode } = endingOf(capture.record, cancelled);
  const warnings: string[] = [];
  let triaged: Triaged | undefined;
  let logs: string[] = [];
  try {
    const files = namedFiles(settings, capture.warn);
    logs = files.paths ?? [];
    const comparison = status === 'failed' ? await baselineOfThisJob(settings, { rules, redactor }) : undefined;
    triaged = await triageRun(capture, { ...files, rules, redactor, comparison }, { reruns, cancelled });
  } catch (error) {
    warnings.push(`The run could not be analysed: ${messageOf(error)}.`);
  }
  if (isLeftToPostStep?.()) return;

  logs = [...new Set([...logs, ...findFlightDumps(capture.job)])];
  const delivery = await deliver({ status, ...triaged, logs, exitCode, rules }, settings, redactor);
  if (triaged && isWorthShowing(status, triaged.report)) noteReported(triaged, delivery);
  const keep = (core: string): boolean => warnings.length > 0 || delivery.coresNotUploaded.includes(core);
  for (const core of delivery.coresNotUploaded) say(`Kept ${core}, which was not uploaded.`, redactor);
  await capture.cleanUp(keep).catch((error) => warnings.push(`Could not clean up: ${messageOf(error)}.`));
  warnOnce(warnings, redactor);
}
