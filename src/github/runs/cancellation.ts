import type { GitHub } from '../client.js';
import { ifPossible } from '../failures.js';
import type { ApiJob } from './jobs.js';
import { type Run, workflowFile } from './run.js';

const TIME_LIMIT_ANNOTATION = /exceeded the maximum execution time/;
/** The runner is given five minutes to wind up a cancelled job. */
const WINDING_UP_MS = 5 * 60_000;

/**
 * Whether a cancelled job was stopped from outside (fail-fast, a newer push, a person) and not by its own time limit.
 * GitHub calls both "cancelled". Only an annotation tells them apart, and reading it takes `checks: read`.
 */
export async function wasInterrupted(github: GitHub, run: Run, job: ApiJob, jobs: ApiJob[]): Promise<boolean> {
  const endedAt = Date.parse(job.completed_at ?? '');
  const isJustBefore = (time: string | null): boolean => {
    const gap = endedAt - Date.parse(time ?? '');
    return gap >= 0 && gap <= WINDING_UP_MS;
  };

  const { api } = github;
  const annotations = await ifPossible(
    api.checks.listAnnotations({ ...run.repository, check_run_id: job.id, per_page: 100 }),
  );
  if (annotations?.data.length)
    return !annotations.data.some(({ message }) => TIME_LIMIT_ANNOTATION.test(message ?? ''));

  if (jobs.some((other) => other.conclusion === 'failure' && isJustBefore(other.completed_at))) return true;
  const runs = await ifPossible(
    api.actions.listWorkflowRuns({ ...run.repository, workflow_id: workflowFile(run), branch: run.branch }),
  );
  // Where nothing can be checked, calling it a hang would be a guess.
  return !runs || runs.data.workflow_runs.some((other) => other.id > run.id && isJustBefore(other.created_at));
}
