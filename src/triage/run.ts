// Most commands pass without one error in their output, and should not wait for the readers and the diagnosis to load.
import type { Capture, RunRecord } from '../capture/capture.js';
import { removeOurs } from '../capture/folders.js';
import type { RunContext } from '../diagnose/context.js';
import { emptyReport } from '../model/empty-report.js';
import { hasTrigger } from '../readers/logs/triggers.js';
import { redactReport } from '../redact/report.js';
import type { Triaged, TriageInputs } from './pipeline.js';
import type { RerunOptions } from './rerun.js';

/** For a command that has ended. Ends what a crash left running, since it may hold the GPU. */
export async function triageRun(
  capture: Capture,
  inputs: TriageInputs,
  { reruns, cancelled }: { reruns?: RerunOptions; cancelled?: boolean },
): Promise<Triaged> {
  const { record, log } = capture;
  const isPlainPass =
    endingOf(record, cancelled).outcome === 'passed' &&
    !inputs.paths?.length &&
    (await log.unstoredSecrets()).length === 0 &&
    !(await hasTrigger(log.source().chunks, inputs.rules));
  if (!isPlainPass) return (await import('./local.js')).triageCapture(capture, inputs, { reruns, cancelled });
  removeOurs(record.dumps.replacedFolder);
  return { report: redactReport(emptyReport('passed'), inputs.redactor), inputsRead: 0, complete: true, coreFiles: [] };
}

/** `cancelled` is the CI system's word. Without it, a signal to us counts as a cancellation unless the command was hung. */
export function endingOf(
  { ending, interruptedBy, hung }: RunRecord,
  cancelled = interruptedBy !== undefined && !hung,
): NonNullable<RunContext['ending']> {
  // A command that exits 0 on being interrupted has not shown that its tests pass.
  const passed = ending?.exitCode === 0 && !interruptedBy;
  return { outcome: cancelled ? 'cancelled' : passed ? 'passed' : 'failed', exitCode: ending?.exitCode };
}
