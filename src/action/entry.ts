// What the step and its post step both do first.

import { createRedactor, type Redactor } from '../redact/redactor.js';
import { describeFailure, UsageError } from '../system/errors.js';
import { learnSecrets } from './secrets/learn.js';
import { readSettings, type Settings } from './settings.js';
import { workspace } from './step/job.js';
import { warnOnce } from './step/log.js';

const LINGER_MS = 500;

/** Reads the inputs, learns the secrets, and runs `step`. Any failure but a wrong input becomes a warning. */
export async function enter(
  step: (settings: Settings, redactor: Redactor) => Promise<void>,
  onWrongInput: (message: string) => void,
): Promise<void> {
  const redactor = createRedactor(process.env);
  function onError(error: unknown): void {
    if (error instanceof UsageError) onWrongInput(redactor.redact(error.message));
    else warnOnce([`gpu-triage could not finish: ${describeFailure(error)}.`], redactor);
  }
  // Writing fails once the runner has stopped reading our output, and that failure cannot be reported anywhere.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  // The artifact client can throw from a stream's event, outside any promise.
  process.on('uncaughtException', onError);

  try {
    const settings = await readSettings();
    redactor.add(settings.token ?? '');
    await learnSecrets(
      { workspace: workspace(), script: settings.run, env: process.env, matrix: settings.matrix },
      redactor,
    );
    await step(settings, redactor);
  } catch (error) {
    onError(error);
  }
  // A request or upload that was given up goes on retrying, and would keep the runner busy.
  setTimeout(() => process.stdout.write('', () => process.exit()), LINGER_MS).unref();
}
