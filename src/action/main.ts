import { getInput, setFailed } from '@actions/core';
import type { Redactor } from '../redact/redactor.js';
import { inert } from '../render/inert.js';
import { rulesOfCheckout } from './checkout.js';
import { enter } from './entry.js';
import type { Settings } from './settings.js';
import { warnOnce } from './step/log.js';

const RETRY_IS_MISPLACED =
  '`retry` is ignored here. GitHub reruns nothing while a job of the run is going, so it needs `report` in a `workflow_run` workflow.';

async function step(settings: Settings, redactor: Redactor): Promise<void> {
  if (settings.retry !== 'off' && (settings.mode !== 'report' || process.env.GITHUB_EVENT_NAME !== 'workflow_run')) {
    warnOnce([RETRY_IS_MISPLACED], redactor);
    return step({ ...settings, retry: 'off' }, redactor);
  }
  if (settings.mode === 'history') return (await import('./modes/history.js')).historyMode(settings, redactor);
  if (settings.mode === 'report') return (await import('./modes/report.js')).reportMode(settings, redactor);
  // `arm` may stand before the checkout, so its rules are read in its post step.
  if (settings.mode === 'arm') return (await import('./modes/arm.js')).armMode(settings, redactor);
  const mode =
    settings.mode === 'run'
      ? (await import('./modes/run.js')).runMode
      : (await import('./modes/collect.js')).collectMode;
  return mode(settings, redactor, await rulesOfCheckout(settings, (warning) => warnOnce([warning], redactor)));
}

// With `run`, the step fails unless the script gets to pass. In other modes, no failure of ours may fail the job.
process.exitCode = getInput('run') ? 1 : 0;
void enter(step, (message) => setFailed(inert(message)));
