import { findAllCores } from '../../capture/cores/find.js';
import { findFlightDumps } from '../../capture/dumps/flight-recorder.js';
import { type DumpStore, gatherCores, removeDumps } from '../../capture/dumps/store.js';
import { waitForDumps } from '../../capture/dumps/wait.js';
import type { Redactor } from '../../redact/redactor.js';
import type { Rules } from '../../rules/rules.js';
import { triageJob } from '../../triage/local.js';
import { triageInputs } from '../../triage/pipeline.js';
import { baselineOfThisJob } from '../baseline.js';
import { currentRun } from '../context.js';
import { couldHaveComment, deliver } from '../deliver.js';
import type { Settings } from '../settings.js';
import { stepEnvironment } from '../step/environment.js';
import { namedFiles } from '../step/globs.js';
import { wholeJob } from '../step/job.js';
import { say, warnOnce } from '../step/log.js';
import { noteReported, type Reported } from '../step/state.js';

const NOTHING_TO_READ =
  'There was no log and no core to read, so whether anything crashed is unknown. A job cannot read its own log: run ' +
  "the tests with this action's `run`, or save their output with `2>&1 | tee test.log` and name that in `logs`.";

const CRASH_IN_GOOD_JOB =
  'The job is green, but `logs` show a crash, as they can after `continue-on-error`. No earlier crash is marked as resolved.';

/** What the post step of `arm` knows beyond a `collect` step. */
export interface Armed {
  store: DumpStore;
  reported: Reported[];
}

/** Triages the named logs and the cores that this job has left so far. */
export async function collectMode(settings: Settings, redactor: Redactor, rules?: Rules, armed?: Armed): Promise<void> {
  const warnings = new Set<string>();
  const warn = (message: string): void => void warnings.add(message);
  const { store = { parent: process.env.RUNNER_TEMP, owned: [] }, reported = [] } = armed ?? {};
  const job = wholeJob({ ...stepEnvironment(process.env), ...store.armed?.env });
  const isGood = settings.jobStatus === 'success';
  const kept = reported.flatMap(({ coresNotUploaded }) => coresNotUploaded);

  await waitForDumps({ job }, { say: (line) => say(line, redactor), warn });
  const files = namedFiles(settings, warn);
  const found = files.cores ? [] : await findAllCores(job, store, false, warn);
  const isNew = (core: string): boolean => !reported.some(({ cores }) => cores.includes(core));
  const fresh = found.filter(({ path }) => isNew(path));
  const cores = [...(files.cores ?? []), ...gatherCores(store, fresh, job).map(({ path }) => path)].filter(isNew);
  gatherCores(
    store,
    found.filter(({ path }) => !isNew(path) && !kept.includes(path)),
    job,
  );

  const cancelled = settings.jobStatus === 'cancelled';
  const failure = cancelled ? 'cancelled' : 'failed';
  if (isGood && cores.length === 0) {
    const paths = couldHaveComment(currentRun(), settings) ? files.paths : undefined;
    const isInDoubt = paths && (await triageInputs({ paths, rules, redactor })).report.findings.length > 0;
    if (isInDoubt) say(CRASH_IN_GOOD_JOB, redactor);
    await deliver({ status: 'passed', logs: [], isInDoubt }, settings, redactor);
  } else if (reported.length === 0 || cores.length > 0 || files.paths?.length) {
    // With `continue-on-error` a job is good although its tests crashed, so only a bad status says how they ended.
    const ending = isGood ? undefined : ({ outcome: failure } as const);
    const logs = [...new Set([...(files.paths ?? []), ...findFlightDumps(job)])];
    const isWorthComparing = ending?.outcome === 'failed' && cores.length + logs.length > 0;
    const comparison = isWorthComparing ? await baselineOfThisJob(settings, { rules, redactor }) : undefined;
    const inputs = { ...files, paths: logs, cores, rules, redactor, ending, interrupted: cancelled, comparison };
    const triaged = await triageJob(job, inputs, [...warnings]);
    const { report, inputsRead } = triaged;
    const hadEvidence = inputsRead > 0 || report.findings.length > 0;
    const status = isGood && report.outcome === 'passed' ? 'passed' : failure;
    if (!hadEvidence && !cancelled) warnOnce([NOTHING_TO_READ, ...report.warnings], redactor);
    const delivery = await deliver({ rules, status, ...(hadEvidence && triaged), logs }, settings, redactor);
    if (hadEvidence && !armed) noteReported(triaged, delivery);
    kept.push(...delivery.coresNotUploaded);
  }
  await removeDumps(store, (core) => kept.includes(core));
}
