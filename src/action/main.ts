import { getState, saveState, setFailed } from '@actions/core';
import { createRedactor } from '../redact/redactor.js';
import { inert } from '../render/inert.js';
import { describeFailure, messageOf, UsageError } from '../system/errors.js';
import { warnOnce } from './announce.js';
import { armMode } from './modes/arm.js';
import { collectMode } from './modes/collect.js';
import { reportMode } from './modes/report.js';
import { runMode } from './modes/run.js';
import { postStep } from './post.js';
import { rulesOfCheckout } from './rules.js';
import { readSettings, type Settings } from './settings.js';
import { secretsOfWorkflows } from './workflow-secrets.js';

// The runner starts this file twice, as the step and as its post step.
const isPostStep = getState('stage') === 'post';
const redactor = createRedactor(process.env);
const warn = (trouble: string): void => warnOnce([trouble], redactor);

async function main(): Promise<void> {
  if (!isPostStep) saveState('stage', 'post');
  const settings = await readSettings();
  await learnSecrets(settings);
  // A script has not passed until it says so. In every other case, no failure of ours may fail the job.
  process.exitCode = settings.mode === 'run' && !isPostStep ? 1 : 0;

  if (settings.mode === 'report') return isPostStep ? undefined : reportMode(settings, redactor);
  if (isPostStep) {
    // The step itself has named any mistake in the rules.
    const rules = await rulesOfCheckout(settings, () => {}).catch(() => undefined);
    return postStep(settings, redactor, rules);
  }
  // `arm` may stand before the checkout, so its rules are read in its post step.
  if (settings.mode === 'arm') return armMode(settings, redactor);
  const mode = settings.mode === 'run' ? runMode : collectMode;
  return mode(settings, redactor, await rulesOfCheckout(settings, warn));
}

async function learnSecrets({ token, run = '' }: Settings): Promise<void> {
  const secrets = await secretsOfWorkflows(process.env.GITHUB_WORKSPACE ?? '.', run, process.env);
  for (const secret of [token ?? '', ...secrets]) redactor.add(secret);
}

function onError(error: unknown): void {
  if (!(error instanceof UsageError)) warn(`gpu-triage could not finish: ${describeFailure(error)}.`);
  else if (!isPostStep) setFailed(inert(redactor.redact(messageOf(error))));
}

// Once the runner has stopped reading, there is nobody left to tell.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
// The artifact client can throw from a stream's event, outside any promise.
process.on('uncaughtException', onError);
await main().catch(onError);
