// What the base branch says of a crash: whether its job passes there, or the same crash happens there too.
import { sameCrash } from '../../diagnose/same-crash.js';
import type { Finding } from '../../model/finding.js';
import type { Job, JobReport } from '../../model/report.js';
import { createRedactor } from '../../redact/redactor.js';
import { once } from '../../system/values.js';
import { listBaseRuns, type SearchOptions, shardsIn } from '../baseline/search.js';
import { likenessOf } from '../bugs.js';
import type { GitHub } from '../client.js';
import { ifPossible } from '../failures.js';
import type { PullRequest } from '../pull-request.js';
import { type ApiJob, listedName, listJobs } from '../runs/jobs.js';
import type { ReadRunOptions } from '../runs/read-run.js';
import { type ApiRun, type Run, runFrom } from '../runs/run.js';
import { latestOf, type Verdict } from './entries.js';

export interface BaseBranchOptions extends Pick<ReadRunOptions, 'rules' | 'wanted'>, SearchOptions {}

type OnBase = Pick<Verdict, 'passedOnBase' | 'crashedOnBase'>;
export type AskBaseBranch = (finding: Finding, job: Job, isKnown: boolean) => Promise<OnBase>;

interface BaseRun {
  listed: ApiRun;
  jobs(): Promise<ApiJob[] | undefined>;
  /** The reports of our steps and of its failed jobs, as far as they could be read. */
  reports(): Promise<JobReport[]>;
}

const RECENT_MS = 14 * 24 * 3_600_000;
const MOST_RUNS = 3;
const MOST_FAILED_JOBS = 10;

const hasFailed = ({ conclusion }: ApiJob): boolean => conclusion === 'failure' || conclusion === 'timed_out';

/** `crashedJobs` are the jobs that will be asked about. */
export function baseBranchOf(
  github: GitHub,
  run: Run,
  pull: PullRequest,
  crashedJobs: Job[],
  options: BaseBranchOptions,
): AskBaseBranch {
  const { baseBranch: branch } = pull;
  if (!branch) return async () => ({});

  function baseRun(listed: ApiRun): BaseRun {
    const jobs = once(() => ifPossible(listJobs(github, run.repository, listed.id)));
    const reports = once(async () => {
      const all = (await jobs()) ?? [];
      const shards = crashedJobs.flatMap((job) => shardsIn(run, listed, all, listedName(job)));
      const only = [...new Set([...shards, ...all])].filter(hasFailed).slice(0, MOST_FAILED_JOBS);
      // Nothing of that run's text is published.
      const reading = { rules: options.rules, wanted: options.wanted, redactor: createRedactor(), part: { all, only } };
      // A passing step never gets here, and should not wait for the readers to load.
      const { readRun } = await import('../runs/read-run.js');
      return latestOf((await ifPossible(readRun(github, runFrom(listed, run.repository), reading)))?.reports ?? []);
    });
    return { listed, jobs, reports };
  }
  const isWanted = ({ created_at: created }: ApiRun): boolean => Date.now() - Date.parse(created) < RECENT_MS;
  const search = { branch, pullNumber: pull.number, mostRuns: MOST_RUNS, isWanted };
  const baseRuns = once(async () => (await listBaseRuns(github, run, search, options)).map(baseRun));

  return async (finding, job, isKnown) => {
    for (const { listed, jobs, reports: readReports } of await baseRuns()) {
      const all = await jobs();
      if (!all) break;
      const shards = shardsIn(run, listed, all, listedName(job));
      const isUnfinished = shards.some((shard) => shard.conclusion !== 'success' && !hasFailed(shard));
      if (shards.length === 0 || (isUnfinished && !shards.some(hasFailed))) continue;
      const own = shards.find(({ name }) => name === listedName(job));
      const hasPassed = !isUnfinished && (own ? !hasFailed(own) : !shards.some(hasFailed));
      if (!hasPassed && isKnown) break;

      const reports = await readReports();
      const place = { branch, sha: listed.head_sha, date: listed.created_at.slice(0, 10) };
      const isCleared = (shard: ApiJob): boolean => !hasFailed(shard) || failedOtherwise(shard, reports, finding);
      const pass = { ...place, url: listed.html_url, inQueue: listed.event === 'merge_group' };
      const crash = sameCrashIn(reports, finding);
      return {
        passedOnBase: hasPassed && shards.every(isCleared) ? pass : undefined,
        crashedOnBase: crash && { ...place, ...crash },
      };
    }
    return {};
  };
}

function sameCrashIn(reports: JobReport[], finding: Finding): { url: string; isCertain: boolean } | undefined {
  const on = (basis: string): JobReport | undefined =>
    reports.find(({ findings, recovered }) =>
      [...findings, ...recovered].some((other) => likenessOf(finding, other)?.basis === basis),
    );
  const certain = on('code');
  const report = certain ?? on('test');
  return report && { url: report.job.url, isCertain: certain !== undefined };
}

/** Whether a failed shard is known not to hold the crash. Its test may have run there, and not in the shard that passed. */
function failedOtherwise(shard: ApiJob, reports: JobReport[], finding: Finding): boolean {
  const own = reports.filter(({ job }) => job.jobName === shard.name);
  const findings = own.flatMap((report) => report.findings);
  return findings.length > 0
    ? findings.every((other) => !other.retryable && sameCrash(finding, other) === 'different')
    : own.some(({ outcome }) => outcome === 'ordinary-failure');
}
