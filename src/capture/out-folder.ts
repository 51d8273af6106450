import fs from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { redacted } from '../redact/file.js';
import type { Redactor } from '../redact/redactor.js';
import { inertJson } from '../render/inert.js';
import { renderMarkdown } from '../render/markdown.js';
import type { Report } from '../report/report.js';
import { attempt } from '../system/attempt.js';
import { freeBytes, removeOurs } from './folders.js';
import type { OutputLog } from './output-log.js';

const FILES = { json: 'report.json', markdown: 'report.md', log: 'gpu-triage.log' };

/** The folder itself, unless files that are not from an earlier run of ours have our names; then a new one in it. */
export function claimOutFolder(folder: string): string {
  fs.mkdirSync(folder, { recursive: true });
  const existing = Object.values(FILES).flatMap((name) => attempt(() => fs.lstatSync(path.join(folder, name))) ?? []);
  const isOurs = (): boolean => {
    const { schemaVersion, findings } = JSON.parse(fs.readFileSync(path.join(folder, FILES.json), 'utf8'));
    return schemaVersion === 1 && Array.isArray(findings);
  };
  const free = existing.length === 0 || (existing.every((stats) => stats.isFile()) && attempt(isOurs));
  return free ? folder : fs.mkdtempSync(path.join(folder, 'gpu-triage-'));
}

export async function writeOutFolder(
  folder: string,
  report: Report,
  log: OutputLog,
  redactor: Redactor,
): Promise<void> {
  fs.writeFileSync(path.join(folder, FILES.json), `${inertJson(report)}\n`);
  fs.writeFileSync(path.join(folder, FILES.markdown), renderMarkdown(report));
  const file = path.join(folder, FILES.log);
  removeOurs(file);
  if (log.storedBytes() > freeBytes(folder) / 2) throw new Error('the log would take over half of the free disk');
  await pipeline(redacted(log.source().chunks, redactor), fs.createWriteStream(file));
}
