import { info, warning } from '@actions/core';
import type { Redactor } from '../../redact/redactor.js';
import { inert } from '../../render/inert.js';

export function say(line: string, redactor: Redactor): void {
  info(`gpu-triage: ${inert(redactor.redact(line))}`);
}

export function warnInLog(lines: string[], redactor: Redactor): void {
  if (lines.length > 0) warning(inert(redactor.redact(lines.join('\n'))), { title: 'gpu-triage' });
}
