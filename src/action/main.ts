import { getState, saveState, setFailed } from '@actions/core';
import { createRedactor } from '../redact/redactor.js';
import { inert } from '../render/inert.js';
import { describeFailure, messageOf, UsageError } from '../system/errors.js';
import { warnOnce } from './announce.js';
import { reportMode } from './modes/report.js';
import { readSettings, type Settings } from './settings.js';
import { secretsOfWorkflows } from './workflow-secrets.js';

// The runner starts this file twice, as the step and as its post step.
const isPostStep = getState('stage') === 'post';
const redactor = createRedactor(process.env);
const warn = (trouble: string): void => warnOnce([trouble], redactor);

async function main(): Promise<void> {
  if (!isPostStep) saveState('stage', 'post');
  const settings = await readSettings();
  learnSecrets(settings);
  // A script has not passed until it says so. In every other case, no failure of ours may fail the job.
  process.exitCode = settings.mode === 'run' && !isPostStep ? 1 : 0;

  if (settings.mode === 'report' && !isPostStep) await reportMode(settings, redactor);
}

function learnSecrets({ token, run = '' }: Settings): void {
  const secrets = secretsOfWorkflows(process.env.GITHUB_WORKSPACE ?? '.', run, process.env);
  for (const secret of [token ?? '', ...secrets]) redactor.add(secret);
}

function onError(error: unknown): void {
  if (!(error instanceof UsageError)) warn(`gpu-triage could not finish: ${describeFailure(error)}.`);
  else if (!isPostStep) setFailed(inert(redactor.redact(messageOf(error))));
}

// The artifact client can throw from a stream's event, outside any promise.
process.on('uncaughtException', onError);
await main().catch(onError);
