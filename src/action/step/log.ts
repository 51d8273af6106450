import { info, warning } from '@actions/core';
import { NOT_COMPARED } from '../../model/empty-report.js';
import type { Redactor } from '../../redact/redactor.js';
import { inert } from '../../render/inert.js';
import { clip } from '../../system/words.js';

/** GitHub cuts one at 4,096 characters. */
export const LONGEST_ANNOTATION = 4000;

export function say(line: string, redactor: Redactor): void {
  info(`gpu-triage: ${inert(redactor.redact(line))}`);
}

/** Joins gpu-triage's own troubles into one warning, so that they do not crowd the run's annotations. */
export function warnOnce(all: string[], redactor: Redactor): void {
  // The report has these, and the diagnosis is whole without a baseline.
  const troubles = all.filter((trouble) => !trouble.startsWith(NOT_COMPARED));
  if (troubles.length === 0) return;
  warning(clip(inert(redactor.redact([...new Set(troubles)].join('\n'))), LONGEST_ANNOTATION), { title: 'gpu-triage' });
}
