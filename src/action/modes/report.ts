import { info } from '@actions/core';
import { context } from '@actions/github';
import type { GitHub } from '../../github/client.js';
import { latestOf } from '../../github/comment/entries.js';
import { rulesOfDefaultBranch } from '../../github/default-rules.js';
import { explain } from '../../github/failures.js';
import { rerunJobs } from '../../github/preview.js';
import { plan, publish } from '../../github/publish.js';
import type { Retry } from '../../github/retry.js';
import { type ReadRunOptions, type RunResults, readRun } from '../../github/runs/read-run.js';
import { defaultBranchOf, fetchRun, type Run } from '../../github/runs/run.js';
import { reportOfRun } from '../../github/runs/run-report.js';
import { emptyReport } from '../../model/empty-report.js';
import type { Redactor } from '../../redact/redactor.js';
import { redactReport } from '../../redact/report.js';
import { unrecognisedJobsSection } from '../../render/markdown.js';
import { paragraphs, prose } from '../../render/markup.js';
import { asOwnOutput, renderTerminal } from '../../render/terminal.js';
import { UsageError, type Warn } from '../../system/errors.js';
import { writeSummary } from '../announce.js';
import { connectWith, currentRun } from '../context.js';
import { setDiagnosisOutputs, setLinkOutputs, setOutputs } from '../outputs.js';
import { saveReport } from '../report-files.js';
import type { Settings } from '../settings.js';
import { warnOnce } from '../step/log.js';

/** Diagnoses a whole run from outside its GPU jobs, and publishes once. */
export async function reportMode(settings: Settings, redactor: Redactor): Promise<void> {
  const warnings: string[] = [];
  const warn: Warn = (warning) => warnings.push(warning);
  try {
    await reportOnRun(settings, redactor, warn);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const warning = explain(error, { toDo: 'read the run', permission: 'actions: read' });
    warn(warning);
    const report = redactReport({ ...emptyReport(), warnings: [warning] }, redactor);
    setDiagnosisOutputs(report, { isCertain: false }, warn);
    await writeSummary(report, { bugs: [] }, '', warn);
  }
  warnOnce(warnings, redactor);
}

async function reportOnRun(settings: Settings, redactor: Redactor, warn: Warn): Promise<void> {
  const github = connectWith(settings);
  const run = await runToRead(github, settings);
  const rules = await rulesOfDefaultBranch(github, run.repository, settings, warn);
  const wanted = settings.artifacts.length > 0 ? settings : undefined;
  const reading = { rules, redactor, wanted };
  const failed = await readRun(github, run, { ...reading, lastGood: settings, findsSources: true });
  const results = await withHiddenCrashes(github, run, failed, settings, reading);
  // A last job with `needs` is itself unfinished, and answers only for the jobs that have ended.
  const report = redactReport(reportOfRun(run, { ...results, unfinishedJobs: [] }), redactor);
  results.warnings.forEach(warn);

  setDiagnosisOutputs(report, { isCertain: results.complete, hasOtherFailures: results.hasOtherFailures }, warn);
  await saveReport(report, warn);
  asOwnOutput(process.stdout, () => info(renderTerminal(report).trimEnd()));

  const options = { ...settings, rules, wanted, allJobs: results.jobNames, warn };
  const retrying = settings.retry === 'machine' ? await import('../../github/retry.js') : undefined;
  let retry = (await retrying?.planRetry(github, run, results, reading)) ?? {};
  const reports = results.reports.map((one) => ({
    ...one,
    job: { ...one.job, asksForRetry: retry.rerun?.jobs.some(({ id }) => id === one.job.id) || undefined },
  }));
  // Published first, since a rerun that the job's token starts may never trigger this workflow.
  const published = await (settings.dryRun ? plan : publish)(github, run, reports, options);
  if (retrying && retry.rerun && !settings.dryRun) retry = await retrying.retry(github, run, retry.rerun);
  else if (retry.rerun) published.writes?.push(retry.rerun);
  if (retry.trouble) warn(retry.trouble);
  setOutputs({ retried: Boolean(retry.rerun) && !settings.dryRun }, warn);
  setLinkOutputs(published, warn);
  setOutputs({ 'artifact-url': published.bugs[0]?.occurrences[0].report.job.artifactUrl }, warn);
  const unrecognised = latestOf(results.reports).filter(({ outcome }) => outcome === 'unrecognised-failure');
  // The run's own leads are all those of a single job.
  const isShownAlready = report.outcome === 'unrecognised-failure' && unrecognised.length === 1;
  await writeSummary(
    report,
    published,
    run.repositoryUrl,
    warn,
    paragraphs(!isShownAlready && unrecognisedJobsSection(unrecognised), retryNote(retry, settings, redactor)),
  );
}

async function withHiddenCrashes(
  github: GitHub,
  run: Run,
  results: RunResults,
  settings: Settings,
  reading: ReadRunOptions,
): Promise<RunResults> {
  if (!settings.greenJobs || settings.pullRequest) return results;
  const { isOnMainline, withGreenJobs } = await import('../../github/runs/green-jobs.js');
  try {
    const isWanted = isOnMainline({ ...run, defaultBranch: await defaultBranchOf(github, run) }, settings);
    return isWanted ? await withGreenJobs(github, run, results, reading) : results;
  } catch (error) {
    const warning = explain(error, { toDo: 'read the green jobs', permission: 'actions: read' });
    return { ...results, warnings: [...results.warnings, warning] };
  }
}

function retryNote({ rerun, whyNot, trouble }: Retry, { dryRun }: Settings, redactor: Redactor): string {
  if (rerun) return dryRun ? '' : `**GitHub has started a rerun** of ${rerunJobs(rerun)}.`;
  return paragraphs(whyNot && `**Nothing was rerun:** ${prose(whyNot)}.`, trouble && prose(redactor.redact(trouble)));
}

async function runToRead(github: GitHub, { runId }: Settings): Promise<Run> {
  const own = currentRun();
  const id: number = runId ?? context.payload.workflow_run?.id ?? own.id;
  return id === own.id && own.event !== 'workflow_run'
    ? own
    : { ...(await fetchRun(github, own.repository, id)), defaultBranch: own.defaultBranch };
}
