// What the step itself shows: annotations, the job summary and its log.
import { appendFile } from 'node:fs/promises';
import { error, info } from '@actions/core';
import { previewOf } from '../github/preview.js';
import type { Published, PublishedBug } from '../github/publish.js';
import { surroundingsOf } from '../github/surroundings.js';
import { mostUrgentFirst } from '../github/verdict.js';
import type { Finding } from '../model/finding.js';
import type { JobReport, PublicReport } from '../model/report.js';
import { FULL_DETAIL } from '../render/detail.js';
import { inert } from '../render/inert.js';
import { renderMarkdown, type Surroundings } from '../render/markdown.js';
import { dotted, link, paragraphs, prose } from '../render/markup.js';
import { asOwnOutput, renderTerminal } from '../render/terminal.js';
import { describeFailure, type Warn } from '../system/errors.js';
import { clip } from '../system/words.js';
import type { Settings } from './settings.js';
import { LONGEST_ANNOTATION } from './step/log.js';

/** GitHub shows ten errors of a step. */
const MOST_ANNOTATIONS = 5;

/** The diagnosis in the step's log, and an annotation at each fault, which shows in a pull request's diff. */
export function showDiagnosis(report: PublicReport<JobReport>, { dryRun }: Settings): void {
  const print = (): void => {
    info(renderTerminal(report).trimEnd());
    if (!dryRun) annotate(report);
  };
  const quotesTheLog = [report.findings, report.recovered, report.leads].some((list) => list.length > 0);
  if (quotesTheLog) asOwnOutput(process.stdout, print);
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

/** `more` is Markdown that follows the diagnosis. */
export async function writeSummary(
  report: PublicReport,
  { bugs, whyNoComment, writes }: Published,
  repositoryUrl: string,
  warn: Warn,
  more = '',
): Promise<void> {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (!file) return;
  const bugOf = new Map(report.findings.map((finding) => [finding, bugBehind(finding, report, bugs)]));
  const urgent: (PublishedBug | undefined)[] = mostUrgentFirst(bugs);
  const placeOf = (finding: Finding): number => urgent.indexOf(bugOf.get(finding));
  const around = (finding: Finding): Surroundings => {
    const bug = bugOf.get(finding);
    if (!bug) return {};
    // The summary has sections of its own for the machine and the files, and GitHub shows no snippet in it.
    const { snippet, verdict, ...rest } = surroundingsOf(bug, repositoryUrl, { ...FULL_DETAIL, items: 0 });
    const tracked = bug.issue && `**Tracked in ${link(`#${bug.issue.number}`, bug.issue.url)}**`;
    return { ...rest, verdict: finding.retryable ? dotted(verdict, tracked) : (verdict ?? tracked) };
  };
  const markdown = renderMarkdown(
    report,
    around,
    report.findings.toSorted((a, b) => placeOf(a) - placeOf(b)),
  );
  const text = paragraphs(markdown.trimEnd(), more, whyNoComment && prose(whyNoComment), writes && previewOf(writes));
  // Appended, since the command may have written a summary too.
  await appendFile(file, `\n${text}\n`).catch((error) =>
    warn(`The summary could not be written: ${describeFailure(error)}.`),
  );
}

/** Crashes of different jobs or machines can have one signature, and come in the same order in both lists. */
function bugBehind(finding: Finding, { findings }: PublicReport, bugs: PublishedBug[]): PublishedBug | undefined {
  const isAlike = ({ signature }: Finding): boolean => signature === finding.signature;
  const alike = bugs.filter(({ occurrences }) => occurrences.some((seen) => isAlike(seen.finding)));
  return alike[findings.filter(isAlike).indexOf(finding)] ?? alike[0];
}
