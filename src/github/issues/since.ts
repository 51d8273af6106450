// Since when a bug has been there: the last good and the first bad commit, and what lies between. It names no person.

import * as z from 'zod/mini';
import { likeliestFirst, weightOf } from '../../knowledge/changes.js';
import type { Baseline } from '../../model/report.js';
import { changeItem, MOST_UNFOLDED } from '../../render/baseline.js';
import { code, link, prose } from '../../render/markup.js';
import { remembered } from '../../system/remembering.js';
import { clip, plural } from '../../system/words.js';
import { type Bug, changesOf, isMachinesFault } from '../bugs.js';
import type { GitHub } from '../client.js';
import { ifPossible } from '../failures.js';
import { jobUrl, type Run } from '../runs/run.js';
import { sourcePathOf } from '../surroundings.js';

export const sinceSchema = z.object({
  good: z.object({ sha: z.string(), url: z.string(), date: z.string(), runId: z.int() }),
  bad: z.object({ sha: z.string(), runId: z.int(), attempt: z.int() }),
  /** Only where the bad commit descends from the good one. */
  range: z.optional(z.object({ url: z.string(), commits: z.int() })),
  /** The only commit of the range that touches the faulting file. */
  suspect: z.optional(z.object({ sha: z.string(), url: z.string(), file: z.string() })),
  /** The likeliest of what else has changed. */
  changes: z.array(z.object({ what: z.string(), before: z.string(), after: z.string(), matters: z.boolean() })),
  hasRepeated: z.optional(z.boolean()),
  /** The job has passed between two of the crashes. */
  comesAndGoes: z.optional(z.boolean()),
});

export type Since = z.infer<typeof sinceSchema>;
const LONGEST_VALUE = 100;

type GoodRun = NonNullable<Baseline['run']>;

/** Plans are made again and again until the writes have settled. */
const asked = new WeakMap<Bug, Promise<Since | undefined>>();

/**
 * What an issue should store once `run` has met its bug. Keep the result in the issue's record (`sinceSchema`), and
 * show it with `sinceText` below the diagnosis.
 *
 * Call it with no `stored` when the issue is filed or reopened: that takes up to two requests, once for each bug. For
 * any later occurrence, call it only if something is `stored`. It never rejects, and calling it again for the same run
 * changes nothing. Undefined where the job's last good run is not known.
 */
export async function sinceOf(github: GitHub, run: Run, bug: Bug, stored?: Since): Promise<Since | undefined> {
  if (stored && run.id >= stored.bad.runId) return metAgain(stored, run, bug);
  const since = await remembered(asked, bug, () => firstMet(github, run, bug));
  if (!since || !stored) return since;
  // Runs end in any order, and this one is earlier than the one that was taken for the first.
  return { ...since, hasRepeated: true, comesAndGoes: stored.comesAndGoes || stored.good.runId > run.id };
}

/** Newest first. */
const goodRunsOf = ({ occurrences }: Bug): GoodRun[] =>
  occurrences.flatMap(({ report }) => report.baseline?.run ?? []).sort((a, b) => b.id - a.id);

/** A job that was not rerun still speaks of its own attempt. */
const attemptOf = ({ occurrences }: Bug): number => Math.max(...occurrences.map(({ report }) => report.job.attempt));

function metAgain(stored: Since, run: Run, bug: Bug): Since {
  const { runId, attempt } = stored.bad;
  if (run.id === runId && attemptOf(bug) === attempt) return stored;
  const hasPassedSince = bug.passedOnRetry || goodRunsOf(bug).some(({ id }) => id >= runId);
  return { ...stored, hasRepeated: true, ...(hasPassedSince && { comesAndGoes: true }) };
}

async function firstMet({ api }: GitHub, run: Run, bug: Bug): Promise<Since | undefined> {
  // Where the bug is in several jobs, an older pass gives the range that is sure to hold its cause.
  const good = goodRunsOf(bug).at(-1);
  if (!good?.sha || isMachinesFault(bug)) return undefined;
  const { job } = bug.occurrences[0].report;
  const short = (text: string): string => clip(text, LONGEST_VALUE);
  const since: Since = {
    good: { sha: good.sha, url: jobUrl({ ...run, id: good.id }, good.jobId), date: good.date, runId: good.id },
    bad: { sha: run.sha, runId: run.id, attempt: attemptOf(bug) },
    changes: likeliestFirst(changesOf(bug), bug.finding)
      .slice(0, MOST_UNFOLDED)
      .map((change) => ({
        what: short(change.what),
        before: short(change.before),
        after: short(change.after),
        matters: weightOf(change, bug.finding) > 0,
      })),
    comesAndGoes: bug.passedOnRetry,
  };
  if (good.sha === run.sha) return since;

  const basehead = `${good.sha}...${run.sha}`;
  const compared = (await ifPossible(api.repos.compareCommitsWithBasehead({ ...run.repository, basehead })))?.data;
  // The merge queue tests commits ahead of the branch, and a pass of a later one says nothing of when the bug came.
  if (compared?.status === 'behind') return undefined;
  if (compared?.status !== 'ahead') return since;
  since.range = { url: `${run.repositoryUrl}/compare/${basehead}`, commits: compared.total_commits };

  const file = sourcePathOf(job, bug.finding.location?.file);
  // Of a longer range GitHub lists only a part, so no commit is known to be the only one.
  if (!file || compared.commits.length < compared.total_commits) return since;
  const ofFile = await ifPossible(
    api.repos.listCommits({ ...run.repository, sha: run.sha, path: file, per_page: 100 }),
  );
  const [only, ...others] = ofFile?.data.filter(({ sha }) => compared.commits.some((one) => one.sha === sha)) ?? [];
  if (only && others.length === 0)
    since.suspect = { sha: only.sha, url: `${run.repositoryUrl}/commit/${only.sha}`, file };
  return since;
}

/** One paragraph of Markdown. The diagnosis above it lists the changes of `filedByRun`, which may be another run. */
export function sinceText(since: Since, filedByRun = since.bad.runId): string {
  const { good, bad, range, suspect, changes, hasRepeated, comesAndGoes } = since;
  const changed =
    changes.length > 0 && filedByRun !== bad.runId && `Changed since then: ${changes.map(changeItem).join('; ')}.`;
  const hasOtherSetup = !changed && changes.some(({ matters }) => matters);
  const commit = ({ sha }: { sha: string }): string => code(sha.slice(0, 7));
  const passed = `${link('passed', good.url)} on ${prose(good.date)}`;
  const doubt = comesAndGoes && 'The job has passed since, so the crash comes and goes, and may be older.';
  const sentences =
    good.sha === bad.sha
      ? [
          `**The code did not change:** the same commit, ${commit(good)}, ${passed}.`,
          changes.length > 0
            ? changed || 'Look at the changes above.'
            : 'The crash may come and go, or something has changed that the logs do not show.',
        ]
      : [
          `**Since when:** the last good commit is ${commit(good)}, which ${passed}, and the first bad one seen is ${commit(bad)}${range ? ` (${link(plural(range.commits, 'commit'), range.url)})` : ''}.`,
          doubt ||
            (hasRepeated &&
              suspect &&
              `The crash has repeated, and only ${link(commit(suspect), suspect.url)} in that range touches ${code(suspect.file)}.${hasOtherSetup ? ' The setup changed too.' : ''}`),
          changed,
        ];
  return sentences.filter(Boolean).join(' ');
}
