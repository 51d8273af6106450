// Triage of tests that ran on this machine, which adds their ending, their cores and the machine's state to the inputs.
import type { Capture } from '../capture/capture.js';
import { findAnnouncedDumps } from '../capture/cores/announced.js';
import { findAllCores, findCores } from '../capture/cores/find.js';
import { inheritedDumpFolder } from '../capture/dumps/arm.js';
import { findFlightDumps } from '../capture/dumps/flight-recorder.js';
import { gatherCores } from '../capture/dumps/store.js';
import { whyNoDump } from '../capture/dumps/why-none.js';
import { endingError, signalOf } from '../capture/ending.js';
import { removeOurs } from '../capture/folders.js';
import { hangErrors, waveError } from '../capture/hang/errors.js';
import type { LocalJob } from '../capture/job.js';
import { examineMachine } from '../capture/machine/machine.js';
import { emptyReport } from '../model/empty-report.js';
import type { Observation } from '../model/observation.js';
import type { Machine, Report } from '../model/report.js';
import { readCores } from '../readers/cores/read.js';
import { scanLog } from '../readers/logs/scan.js';
import { messageOf, type Warn } from '../system/errors.js';
import { fileChunks, textSource, untilFailure } from '../system/files/chunks.js';
import { conclude, type Draft, draftReport, type Triaged, type TriageInputs } from './pipeline.js';
import { type RerunOptions, rerun } from './rerun.js';
import { endingOf } from './run.js';

/** For a job whose tests nobody watched. `inputs` names its logs and the cores that were found. */
export async function triageJob(job: LocalJob, inputs: TriageInputs, warnings: string[]): Promise<Triaged> {
  const all = [...warnings];
  const warn: Warn = (message) => all.push(message);
  const { machine, errors } = await examineMachine(job, false, warn);
  const found = inputs.cores ?? [];
  const cores = [...found, ...(await findAnnouncedDumps(chunksOfLogs(inputs), found, job, warn))];
  const draft = await draftReport({ ...inputs, cores, observations: errors, env: job.env, machine });
  const reason = inheritedDumpFolder(job.env) && whyNoDump({ ...draft.report, warnings: all }, job.env, job.cwd);
  return conclude(amended(draft, machine, reason ? [...all, reason] : all), inputs.redactor);
}

/** The whole of `triageRun`, for a command whose output or ending needs a closer look. */
export async function triageCapture(
  capture: Capture,
  inputs: TriageInputs,
  { reruns, cancelled }: { reruns?: RerunOptions; cancelled?: boolean },
): Promise<Triaged> {
  const { record, request, warn } = capture;
  const watched = await withOutput(capture, inputs, cancelled);
  if (watched.ending?.outcome === 'passed') return conclude(await draftOfPass(capture, watched), inputs.redactor);

  const killed = record.ending !== undefined && signalOf(record.ending) === 'SIGKILL' && !record.interruptedBy;
  const { machine, errors } = await examineMachine(capture.job, killed, warn);
  const draft = await draftWithCores(capture, {
    ...watched,
    machine,
    observations: [...watched.observations, ...errors],
  });
  const crashed = draft.report.findings.length > 0;
  if (crashed) await capture.endProcesses();
  else if (killed)
    warn('The command was killed by SIGKILL. Nothing shows who sent it; the OOM killer and job schedulers do.');

  const alreadyExplained = record.dumps.diskRanShort || record.dumps.exposed;
  if (!alreadyExplained && (record.dumps.armed || inheritedDumpFolder(capture.env))) {
    const reason = whyNoDump(
      { ...draft.report, warnings: record.warnings },
      capture.env,
      request.command.cwd,
      request.script,
    );
    if (reason) warn(reason);
  }
  if (crashed && reruns && reruns.budgetSeconds > 0 && !record.interruptedBy) {
    const alone = { ...inputs, paths: [], cores: undefined, comparison: undefined };
    const diagnose = async (again: Capture): Promise<Report> =>
      (await draftWithCores(again, await withOutput(again, alone))).report;
    try {
      const setUp = { ...reruns, logs: inputs.paths ?? [], reproduction: draft.realReproduction(), diagnose };
      draft.report = await rerun(capture, draft.report, setUp);
    } catch (error) {
      warn(`The reruns failed: ${messageOf(error)}.`);
    }
  }
  return conclude(amended(draft, machine, record.warnings), inputs.redactor);
}

function amended(draft: Draft, machine: Machine | undefined, warnings: string[]): Draft {
  return {
    ...draft,
    report: { ...draft.report, machine, warnings: [...new Set([...warnings, ...draft.report.warnings])] },
  };
}

/** Only the output is read, unless it shows a crash that a retry hid: tests that crash on purpose leave cores too. */
async function draftOfPass(capture: Capture, inputs: Watched): Promise<Draft> {
  const { dumps, warnings } = capture.record;
  const quick = await draftReport({ ...inputs, cores: [], executables: [] });
  if (quick.report.recovered.length > 0) return amended(await draftWithCores(capture, inputs), undefined, warnings);
  removeOurs(dumps.replacedFolder);
  return { ...quick, report: { ...emptyReport(), outcome: 'passed' } };
}

type Watched = TriageInputs & { observations: Observation[] };

/** Adds what watching the command showed: its output, its ending, and the stacks of a hang. */
async function withOutput(capture: Capture, inputs: TriageInputs, cancelled?: boolean): Promise<Watched> {
  const { record, request, log, warn } = capture;
  const hang = record.hung ? record.silence : undefined;
  const { rules, comparison } = inputs;
  const output = await scanLog(log.source(0, hang?.position), { rules, warn, watchLog: comparison?.watchLog });
  // What follows a hang was printed because we ended it, so only its secrets count.
  const afterHang = hang ? await scanLog(log.source(hang.position), { warn }) : [];
  for (const seen of afterHang) if (seen.type === 'secret') inputs.redactor.add(seen.value);
  for (const secret of await log.unstoredSecrets()) inputs.redactor.add(secret);

  const ras = hang?.rasReports ? await scanLog(textSource("NCCL's RAS report", hang.rasReports), { warn }) : [];
  const supervised = hang
    ? [...hangErrors(hang), waveError(await log.text(hang.position))]
    : [record.ending && endingError(record.ending)];
  return {
    ...inputs,
    observations: [
      ...output,
      ...ras.filter(({ type }) => type === 'rank'),
      ...supervised.flatMap((error) => error ?? []),
    ],
    command: request.script,
    env: capture.env,
    ending: endingOf(record, cancelled),
    interrupted: record.interruptedBy !== undefined && !record.hung,
  };
}

async function draftWithCores(capture: Capture, inputs: Watched): Promise<Draft> {
  const signalled = inputs.observations.some((seen) => seen.type === 'error' && seen.signal !== undefined);
  const found = inputs.cores ? [...inputs.cores, ...(await armedDumps(capture))] : await coresOfRun(capture, signalled);
  const logs = [capture.log.source().chunks, ...chunksOfLogs(inputs)];
  const announced = await findAnnouncedDumps(logs, found, capture.job, capture.warn);
  const paths = [...new Set([...(inputs.paths ?? []), ...findFlightDumps(capture.job)])];
  const draft = await draftReport({ ...inputs, paths, cores: [...found, ...announced] });
  // The cores that we forced out of a hang are listed, but show no crash.
  const forced = await readCores(capture.record.silence?.forcedCores ?? [], { logged: [], warn: capture.warn });
  draft.report.cores.push(...forced.cores);
  return draft;
}

/** A log that cannot be read is reported when it is analysed. */
function chunksOfLogs({ paths = [] }: TriageInputs): AsyncIterable<Uint8Array>[] {
  return paths.map((file) => untilFailure(fileChunks(file), () => {}));
}

async function coresOfRun({ record, job, warn }: Capture, expected: boolean): Promise<string[]> {
  const { dumps, silence } = record;
  // After a hang or an interruption, a host core shows only the signal that ended the process.
  const endedByUs = record.hung || record.interruptedBy === 'SIGQUIT' ? (silence?.processes ?? []) : [];
  return gatherCores(dumps, await findAllCores(job, dumps, expected, warn), job)
    .filter(({ format, pid }) => format !== 'host' || !endedByUs.some((process) => process.pid === pid))
    .map(({ path }) => path)
    .filter((path) => !silence?.forcedCores.includes(path));
}

/** Named cores replace the search, but not the dumps that we armed. */
async function armedDumps({ record, job, warn }: Capture): Promise<string[]> {
  const folder = record.dumps.armed?.folder;
  if (!folder) return [];
  const found = await findCores({ ...job, folders: [folder] }, warn, true);
  return found.flatMap(({ path }) => (path.startsWith(folder) ? path : []));
}
