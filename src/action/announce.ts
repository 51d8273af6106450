// What the step itself shows: outputs, annotations, the job summary and its log.
import { appendFile } from 'node:fs/promises';
import { error, info, setOutput, warning } from '@actions/core';
import type { Published } from '../github/publish.js';
import { surroundingsOf } from '../github/surroundings.js';
import type { Redactor } from '../redact/redactor.js';
import { FULL_DETAIL } from '../render/detail.js';
import { inert } from '../render/inert.js';
import { renderMarkdown } from '../render/markdown.js';
import { link } from '../render/markup.js';
import { asOwnOutput } from '../render/own-output.js';
import { renderTerminal } from '../render/terminal.js';
import { clip } from '../render/words.js';
import type { Finding } from '../report/finding.js';
import type { JobReport, Report } from '../report/report.js';

/** GitHub shows ten errors of a step, and cuts each at 4,096 characters. */
const MOST_ANNOTATIONS = 5;
const LONGEST_ANNOTATION = 4000;

/** With `certain` false, finding nothing does not mean that nothing crashed. */
export function setDiagnosisOutputs(findings: Finding[], certain: boolean): void {
  const [first] = findings;
  setOutput('crashed', first || certain ? Boolean(first) : '');
  setOutput('kind', first?.kind ?? '');
  setOutput('signature', first?.signature ?? '');
  setOutput('retryable', findings.length > 0 && findings.every(({ retryable }) => retryable));
}

export function setLinkOutputs({ commentUrl, bugs }: Published): void {
  setOutput('comment-url', commentUrl ?? '');
  setOutput('issue-url', bugs.find(({ issue }) => issue)?.issue?.url ?? '');
}

/** The diagnosis in the step's log, and an annotation at each fault. */
export function showDiagnosis(report: JobReport): void {
  const print = (): void => {
    info(renderTerminal(report).trimEnd());
    annotate(report);
  };
  if (report.findings.length > 0) asOwnOutput(process.stdout, print);
  else print();
}

function annotate({ findings, job }: JobReport): void {
  for (const { title, explanation, advice, location } of findings.slice(0, MOST_ANNOTATIONS)) {
    const message = [explanation ?? title, advice[0] && `Next: ${advice[0]}`].filter(Boolean).join('\n');
    const file = location && (job.sourcePaths?.[location.file] ?? location.file);
    error(clip(inert(message), LONGEST_ANNOTATION), {
      title: clip(inert(title), 250),
      file: file && inert(file),
      startLine: location?.line,
    });
  }
}

export async function writeSummary(report: Report, { bugs }: Published, repositoryUrl: string): Promise<void> {
  const file = process.env.GITHUB_STEP_SUMMARY;
  const markdown = renderMarkdown(report, (finding) => {
    const bug = bugs.find(({ sightings }) => sightings.some((seen) => seen.finding.signature === finding.signature));
    if (!bug) return {};
    // The summary has sections of its own for the machine and the files.
    const around = surroundingsOf(bug, repositoryUrl, { ...FULL_DETAIL, items: 0 });
    return {
      ...around,
      verdict: around.verdict ?? (bug.issue && `**Tracked in ${link(`#${bug.issue.number}`, bug.issue.url)}**`),
    };
  });
  // Appended, since the command may have written a summary too.
  if (file) await appendFile(file, `\n${markdown}`);
}

/** All our troubles make one warning. */
export function warnOnce(troubles: string[], redactor: Redactor): void {
  if (troubles.length === 0) return;
  warning(clip(inert(redactor.redact([...new Set(troubles)].join('\n'))), LONGEST_ANNOTATION), { title: 'gpu-triage' });
}
