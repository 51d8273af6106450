import { setOutput } from '@actions/core';
import type { Redactor } from '../redact/redactor.js';
import type { Delivery, Outcome } from './outcome.js';
import { setDiagnosisOutputs } from './outputs.js';
import type { Settings } from './settings.js';

export async function deliver(outcome: Outcome, _settings: Settings, _redactor: Redactor): Promise<Delivery> {
  setDiagnosisOutputs(outcome.report?.findings ?? [], outcome.status === 'passed' || outcome.report !== undefined);
  if (outcome.exitCode !== undefined) setOutput('exit-code', outcome.exitCode);
  return { coresNotUploaded: [] };
}
