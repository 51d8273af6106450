import { ifPossible } from '../github/failures.js';
import { type Published, plan, publish } from '../github/publish.js';
import { copiedPull } from '../github/pull-request.js';
import { factsOf, findOwnJob } from '../github/runs/jobs.js';
import type { Run } from '../github/runs/run.js';
import { siblingsOf } from '../github/siblings.js';
import { withUnreadFile } from '../github/unread-files.js';
import { emptyReport } from '../model/empty-report.js';
import type { CoreFile, Job, JobReport, PublicReport, Report } from '../model/report.js';
import type { Redactor } from '../redact/redactor.js';
import { redactReport } from '../redact/report.js';
import type { Rules } from '../rules/rules.js';
import { describeFailure, type Warn } from '../system/errors.js';
import { showDiagnosis, writeSummary } from './announce.js';
import { sourcePathsInCheckout } from './checkout.js';
import { connectWith, currentJob, currentRun, entryName } from './context.js';
import { setDiagnosisOutputs, setLinkOutputs, setOutputs } from './outputs.js';
import { saveReport } from './report-files.js';
import type { Settings } from './settings.js';
import { workspace } from './step/job.js';
import { warnOnce } from './step/log.js';
import { uploadFiles, uploadReport } from './upload.js';

/** What a step with no crash may spend on GitHub. Uploads end sooner, which leaves time for the comment. */
const WITHOUT_CRASH_MS = { uploads: 8000, inAll: 16_000 };

/** Tells everyone what a step of the GPU job has found. Never rejects: our failure must not become the job's. */
export async function deliver(result: StepResult, settings: Settings, redactor: Redactor): Promise<Delivery> {
  const warnings: string[] = [];
  const warn: Warn = (warning) => warnings.push(warning);
  const delivery: Delivery = { coresNotUploaded: result.coreFiles?.map(({ path }) => path) ?? [] };
  try {
    const { status, report, exitCode } = result;
    if (exitCode !== undefined) setOutputs({ 'exit-code': exitCode }, warn);
    const isCertain = status === 'passed' || report !== undefined;
    const unread = emptyReport(status === 'passed' ? status : 'unknown');
    setDiagnosisOutputs(redactReport(report ?? unread, redactor), { isCertain }, warn);
    if (isCertain) await share(result, settings, redactor, delivery, warn);
  } catch (error) {
    warnings.push(`The results could not be published: ${describeFailure(error)}.`);
  }
  warnOnce(warnings, redactor);
  return delivery;
}

async function share(
  result: StepResult,
  settings: Settings,
  redactor: Redactor,
  delivery: Delivery,
  warn: Warn,
): Promise<void> {
  const run = currentRun();
  const diagnosed: Report = result.report ?? emptyReport('passed');
  const found = result.logs.length > 0 ? diagnosed : withUnreadFile(diagnosed, 'logs');
  const isShown = isWorthShowing(result.status, found);
  const hasCrash = found.findings.length > 0;
  const hasEvidence = hasCrash || found.recovered.length > 0 || found.cores.length > 0;
  const isWorthWaiting = hasEvidence && result.status !== 'passed';
  const deadlineIn = (milliseconds: number): number => (isWorthWaiting ? Infinity : Date.now() + milliseconds);
  const github = connectWith(settings, deadlineIn(WITHOUT_CRASH_MS.inAll));
  const uploading = { run, settings, redactor, deadline: deadlineIn(WITHOUT_CRASH_MS.uploads), warn };
  const sourcePaths = await sourcePathsInCheckout([...found.findings, ...found.recovered], workspace());
  // The job holds a digest of the script, against which guesses at a password in it could be tried.
  const withoutSecrets = { ...settings, run: settings.run && redactor.redact(settings.run) };
  let job: Job = { ...currentJob(run, withoutSecrets), outcome: result.status, sourcePaths };
  let leftOut = found.leftOut;
  // Redacted again, since the job's name and matrix and the upload's paths are new to it.
  const report = (): PublicReport<JobReport> => redactReport({ ...found, leftOut, job }, redactor);

  // What needs no network comes first, in case the job is being cancelled.
  await saveReport(report(), warn);
  if (isShown) showDiagnosis(report(), settings);

  // A cancelled step without a crash must not mark an earlier crash as resolved.
  const mayResolve = result.status !== 'cancelled' && !result.isInDoubt;
  const shouldPublish = hasCrash || (mayResolve && couldHaveComment(run, settings));
  const own = shouldPublish ? await ifPossible(findOwnJob(github, run, job)) : undefined;
  if (own) job = { ...job, ...factsOf(own, run), name: entryName(own.name, settings) };

  if (hasEvidence) {
    const files = await uploadFiles(job, result.coreFiles ?? [], result.logs, uploading);
    delivery.coresNotUploaded = delivery.coresNotUploaded.filter((path) => files.missed.includes(path));
    leftOut = [...(found.leftOut ?? []), ...files.leftOut];
    job = { ...job, artifactUrl: files.url };
    const reportUrl = await uploadReport(report(), uploading);
    job = { ...job, artifactUrl: files.url ?? reportUrl };
    setOutputs({ 'artifact-url': job.artifactUrl }, warn);
  }

  // Other jobs rebuild the comment from artifacts, so a report that resolves a crash must be uploaded too.
  const beforeCommenting = async (): Promise<void> => {
    if (!hasEvidence) await uploadReport(report(), { ...uploading, warn: () => {} });
  };
  const options = {
    ...settings,
    rules: result.rules,
    siblings: siblingsOf(github, run, job, redactor),
    beforeCommenting,
    warn,
  };
  const published: Published = shouldPublish
    ? await (settings.dryRun ? plan : publish)(github, run, [report()], options)
    : { bugs: [] };
  setLinkOutputs(published, warn);
  if (isShown || published.writes?.length) await writeSummary(report(), published, run.repositoryUrl, warn);
}

/** A step that passed stays quiet, unless a retry hid a crash in it or it left a core. */
export function isWorthShowing(status: StepResult['status'], { recovered, cores }: Report): boolean {
  return status !== 'passed' || recovered.length > 0 || cores.length > 0;
}

export function couldHaveComment(run: Run, { comment, pullRequest }: Settings): boolean {
  return (
    comment && Boolean(pullRequest || run.pull || copiedPull(run) || (run.branch && run.branch !== run.defaultBranch))
  );
}

/** What a mode that works inside the GPU job has found. */
interface StepResult {
  /** Other jobs' logs are read by the same rules as this one's. */
  rules?: Rules;
  /** Of the command, or for `collect` and `arm` of the job. Only `passed` resolves an earlier crash. */
  status: 'passed' | 'failed' | 'cancelled';
  /** Left out where nothing was analysed: in a good job that left no core, or with nothing to read. */
  report?: PublicReport;
  /** The report's cores, by their real paths. */
  coreFiles?: CoreFile[];
  /** The files that `logs` names and the Flight Recorder's dumps, which are uploaded whole. Never the captured output. */
  logs: string[];
  exitCode?: number;
  /** The job is good, but its logs show a crash, so that its pass resolves nothing. */
  isInDoubt?: boolean;
}

export interface Delivery {
  /** Cores that `upload-cores` asks for, but that did not get there. They are the only copy. */
  coresNotUploaded: string[];
}
