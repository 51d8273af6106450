import type { Warn } from '../../system/errors.js';
import type { Bug } from '../bugs.js';
import { converge } from '../converge.js';
import type { Run } from '../runs/run.js';
import type { Siblings } from '../siblings.js';
import { issueBody, issueTitle } from './body.js';
import { type Match, matchIssues } from './match.js';
import { newRecord, sameRunIn } from './record.js';
import { type Filing, recordSighting, seenRun } from './sighting.js';
import type { Issue, TrackedIssue, Tracker } from './tracker.js';

export const MOST_NEW_ISSUES = 5;
/** How many rounds a job gives an earlier one to file the same bug. */
const TURNS_TO_WAIT = 3;

/** Gives each bug one issue, and tells it of this run. A bug past the limit of new issues maps to undefined. */
export async function fileIssues(
  tracker: Tracker,
  run: Run,
  bugs: Bug[],
  { siblings, warn }: { siblings?: Siblings; warn: Warn },
): Promise<Map<Bug, Issue | undefined>> {
  const filings: Filing[] = bugs.map((bug) => ({ bug, seen: seenRun(run, bug) }));
  const earlier = ((await siblings?.except(new Set())) ?? []).flatMap(
    ({ isEarlier, signature }) => (isEarlier && signature) || [],
  );
  let round = 0;

  const matchesOf = async (bug: Bug): Promise<Match[]> =>
    matchIssues(bug, await tracker.issues()).filter(({ belongs }) => belongs);

  /** Whether it wrote or must look again. */
  async function place(filing: Filing): Promise<boolean> {
    const [match, ...others] = await matchesOf(filing.bug);
    if (!match) return create(filing);
    const better = others.find(({ exact, issue }) => !exact && isOpenFromRun(issue, run));
    if (better && isOpenFromRun(match.issue, run) && knowsLess(match.issue, better.issue)) {
      await withdraw(tracker, match.issue, `Duplicate of #${better.issue.number}`);
      return true;
    }
    const twins = others.filter(({ exact, issue }) => exact && isOpenFromRun(issue, run));
    for (const { issue } of twins) await withdraw(tracker, issue, `Duplicate of #${match.issue.number}`);
    if (isOpenFromRun(match.issue, run) && (await filedByRun(tracker, run)).indexOf(match.issue) >= MOST_NEW_ISSUES) {
      filing.destination = undefined;
      await withdraw(tracker, match.issue, `This run has filed ${MOST_NEW_ISSUES} issues already.`);
      return true;
    }
    return (await recordSighting(tracker, run, filing, match)) || twins.length > 0;
  }

  async function create(filing: Filing): Promise<boolean> {
    const { bug, seen } = filing;
    const filed = await tracker.issues();
    const pending = new Set(
      round > TURNS_TO_WAIT
        ? []
        : earlier.filter((one) => !filed.some(({ record }) => record.signatures.includes(one))),
    );
    const room = MOST_NEW_ISSUES - (await filedByRun(tracker, run)).length;
    if (room <= 0) return false;
    if (pending.has(bug.finding.signature) || pending.size >= room) return true;
    filing.destination = await tracker.create(issueTitle(bug), issueBody(bug, run.repositoryUrl, newRecord(bug, seen)));
    if (!tracker.hasOurLabel(filing.destination)) {
      warn(
        `GitHub dropped the label \`${tracker.labels[0]}\`, by which issues are found again. Use a token that may set labels there.`,
      );
    }
    return true;
  }

  const unmatched: string[] = [];
  for (const bug of bugs) if ((await matchesOf(bug)).length === 0) unmatched.push(bug.finding.signature);
  if (unmatched.length > 0) await tracker.search(unmatched.slice(0, MOST_NEW_ISSUES));

  await converge(tracker.github, async () => {
    if (round++ > 0 || unmatched.length > 0) await tracker.refresh();
    let busy = false;
    for (const filing of filings) busy = (await place(filing)) || busy;
    const touched = (await tracker.issues()).filter(({ record }) => sameRunIn(record, run));
    return { busy, state: touched.map(({ body }) => body).join() };
  });
  return new Map(filings.map(({ bug, destination }) => [bug, destination]));
}

function isOpenFromRun({ closed, record }: TrackedIssue, run: Run): boolean {
  return !closed && record.filedByRun === run.id;
}

/** Of two jobs that filed one bug at once, the one with less evidence gives way: its issue might fit several kernels. */
function knowsLess({ record: own }: TrackedIssue, { record: other }: TrackedIssue): boolean {
  return other.best.aliases.includes(own.best.signature);
}

/** Oldest first, and without the twins that are about to be withdrawn. */
async function filedByRun(tracker: Tracker, run: Run): Promise<TrackedIssue[]> {
  const issues = (await tracker.issues())
    .filter(({ record }) => record.filedByRun === run.id)
    .sort((a, b) => a.number - b.number);
  const keyOf = ({ record }: TrackedIssue): string | undefined => record.machine ?? record.signatures[0];
  return issues.filter((issue) => issues.find((other) => keyOf(other) === keyOf(issue)) === issue);
}

/** Closes an issue that a race made, and takes our markers out of it. */
function withdraw(tracker: Tracker, { number }: Issue, why: string): Promise<void> {
  return tracker.update(number, { body: why, state: 'closed', state_reason: 'not_planned' });
}
