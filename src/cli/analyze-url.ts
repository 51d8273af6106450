import type { Analysis } from '../analyze/analyze.js';
import { connect } from '../github/client.js';
import { explain } from '../github/failures.js';
import { type ReadRunOptions, readRun, reportOfRun } from '../github/runs/read-run.js';
import { fetchRun } from '../github/runs/run.js';
import { parseRunUrl } from '../github/runs/run-url.js';
import { UsageError } from '../system/errors.js';

const CURE =
  'Set GH_TOKEN to a token that can read its Actions (`gh auth token` prints one); for GitHub Enterprise, set GH_HOST too.';

/** Reads a run as `report` mode does, and writes nothing to GitHub. */
export async function analyzeUrl(url: string, options: ReadRunOptions): Promise<Analysis> {
  const { repository, runId, jobId, attempt, ...server } = parseRunUrl(url, process.env);
  const github = connect(server);
  try {
    const run = await fetchRun(github, repository, runId);
    const results = await readRun(github, run, { ...options, jobId, attempt });
    const report = reportOfRun({ ...run, attempt: attempt ?? run.attempt }, results);
    const { complete } = results;
    if (!complete && !server.token) report.warnings.push(CURE);
    const read = results.reports.filter(({ job }) => complete || job.outcome !== 'passed');
    if (complete && read.length === 0) report.warnings.push('No job of that run has finished.');
    return { report, complete, inputsRead: read.length };
  } catch (error) {
    throw new UsageError(explain(error, { toDo: 'read that run', permission: 'actions: read', cureForRefusal: CURE }));
  }
}
