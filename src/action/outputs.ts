import { setOutput } from '@actions/core';
import type { Finding } from '../report/finding.js';

/** With `certain` false, finding nothing does not mean that nothing crashed. */
export function setDiagnosisOutputs(findings: Finding[], certain: boolean): void {
  const [first] = findings;
  setOutput('crashed', first || certain ? Boolean(first) : '');
  setOutput('kind', first?.kind ?? '');
  setOutput('signature', first?.signature ?? '');
  setOutput('retryable', findings.length > 0 && findings.every(({ retryable }) => retryable));
}
