import { isDeepStrictEqual } from 'node:util';
import type { Bug } from '../bugs.js';
import { type Run, runUrl } from '../runs/run.js';
import { withRecord } from './body.js';
import { cameAfterFix, standingOf } from './closed.js';
import type { Match } from './match.js';
import { type SeenRun, sameRunIn, withSighting } from './record.js';
import type { Issue, Tracker } from './tracker.js';

/** One bug of this run, on its way to an issue. */
export interface Filing {
  bug: Bug;
  seen: SeenRun;
  /** Where people are sent: the bug's issue, or the original of a duplicate. */
  destination?: Issue;
  checkedClosed?: boolean;
}

const REOPEN = { state: 'open', state_reason: 'reopened' } as const;

export function seenRun(run: Run, { sightings }: Bug): SeenRun {
  const jobs = [...new Set(sightings.map(({ report: { job } }) => (job.jobName ?? job.name).slice(0, 100)))].sort();
  const date = new Date().toISOString().slice(0, 10);
  return { id: run.id, attempt: run.attempt, url: runUrl(run), date, sha: run.sha, branch: run.branch, jobs };
}

/** Adds the sighting, and reopens what was fixed. Whether it wrote. */
export async function recordSighting(
  tracker: Tracker,
  run: Run,
  filing: Filing,
  { issue: listed, basis }: Match,
): Promise<boolean> {
  let regressed: Issue | undefined;
  if (!listed.closed) filing.destination = listed;
  else if (!filing.checkedClosed) {
    const { issue, closedAsFixed } = await standingOf(tracker, listed);
    // A machine can break again under any commit.
    if (
      closedAsFixed &&
      (filing.bug.machine ? !sameRunIn(listed.record, run) : await cameAfterFix(tracker, issue, run))
    )
      regressed = issue;
    filing.destination = issue;
  }
  // Remembering the other jobs' names lets whoever writes last restore them all.
  filing.seen.jobs = [...new Set([...filing.seen.jobs, ...(sameRunIn(listed.record, run)?.jobs ?? [])])];
  const isNews =
    regressed !== undefined ||
    !isDeepStrictEqual(plain(withSighting(listed.record, filing.bug, filing.seen)), listed.record);

  if (isNews) {
    // The list may be seconds old, and a person may have edited the issue since.
    const issue = await tracker.fetch(listed.number);
    if (!('record' in issue)) return true;
    const next = withSighting(issue.record, filing.bug, filing.seen);
    const body = withRecord(issue.body, regressed ? { ...next, regressedAt: run.sha, regressionBasis: basis } : next);
    // The reopening is never the later write: once the sighting is recorded, a retry sees no reason for it.
    if (regressed && regressed.number !== issue.number) await tracker.update(regressed.number, REOPEN);
    await tracker.update(issue.number, { body, ...(regressed?.number === issue.number && REOPEN) });
  }
  filing.checkedClosed = true;
  return isNews;
}

/** As it would be after storing, which drops undefined fields. */
function plain<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}
