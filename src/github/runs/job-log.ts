import { setTimeout as sleep } from 'node:timers/promises';
import { download, type GitHub } from '../client.js';
import { statusOf } from '../failures.js';
import type { ApiJob } from './jobs.js';
import type { Run } from './run.js';

const LOG_TIMEOUT_MS = 15 * 60_000;

/** Streams a finished job's log. Its errors complete the sentence "the log was not read: ...". */
export async function* jobLog(github: GitHub, { repository }: Run, job: ApiJob): AsyncGenerator<Uint8Array> {
  const route = 'GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs';
  // A log can be missing for half a minute after its job has ended.
  const hasJustEnded = (): boolean => Date.now() - Date.parse(job.completed_at ?? '') < 45 * github.beatMs;
  for (let tries = 0; ; tries++) {
    try {
      return yield* download(github, route, { ...repository, job_id: job.id }, LOG_TIMEOUT_MS);
    } catch (error) {
      const status = statusOf(error);
      if (status === 404 && tries < 4 && hasJustEnded()) await sleep(10 * github.beatMs);
      else if (status === 404 || status === 410) throw new Error('it has expired or was deleted');
      else if (status === 401 || status === 403)
        throw new Error(`GitHub answered ${status}; logs need a token with \`actions: read\``);
      else if (status) throw new Error(`GitHub answered ${status}`);
      else throw new Error('the download was cut short');
    }
  }
}
