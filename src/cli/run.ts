// `gpu-triage run`, from the parsed flags to the exit code.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { join } from 'shlex';
import { Capture, type CaptureRequest } from '../capture/capture.js';
import { freeBytes, makeFolder, removeOurs } from '../capture/folders.js';
import { SURELY_HUNG_SECONDS } from '../capture/hang/silence.js';
import type { OutputLog } from '../capture/output-log.js';
import { inheritedDescriptors } from '../capture/process/inheritance.js';
import type { Command } from '../capture/process/launch.js';
import { readerHasLeft } from '../capture/process/tee.js';
import { Signals } from '../capture/signals.js';
import { supervise } from '../capture/supervise.js';
import type { PublicReport } from '../model/report.js';
import { writeRedacted } from '../redact/file.js';
import { createRedactor, type Redactor } from '../redact/redactor.js';
import { inert, inertJson } from '../render/inert.js';
import { renderMarkdown } from '../render/markdown.js';
import { asOwnOutput, renderTerminal } from '../render/terminal.js';
import { loadDefaultRules, loadRules } from '../rules/load.js';
import { attempt, describeFailure, messageOf } from '../system/errors.js';
import { findTool } from '../system/tool.js';

export interface RunOptions {
  out?: string;
  dumps: CaptureRequest['dumps'];
  hangTimeout: number;
  rerunBudget: number;
  executable?: string[];
  rules?: string;
}

export async function runCommand(argv: string[], options: RunOptions): Promise<number> {
  const command = { argv, cwd: process.cwd(), env: process.env, descriptors: inheritedDescriptors() };
  const redactor = createRedactor(process.env);
  const say = (line: string): void => void process.stderr.write(`gpu-triage: ${inert(redactor.redact(line))}\n`);
  process.stderr.on('error', () => {});
  let isOutputLost = false;
  process.stdout.on('error', (error) => {
    isOutputLost ||= !readerHasLeft(error);
  });
  const rules = await (options.rules === undefined ? loadDefaultRules(say) : loadRules(options.rules));
  const signals = new Signals();
  const out = options.out === undefined ? undefined : prepareOut(options.out, say);
  const { dumps, hangTimeout: hangTimeoutSeconds } = options;
  const capture = await Capture.prepare({
    command,
    script: join(argv),
    dumps,
    hangTimeoutSeconds,
    dumpParent: out,
    say,
  });

  let cancelKillOnExit: (() => void) | undefined;
  const ending = supervise(capture, {
    signals,
    stop: signals.stop,
    mayBeHung: (silentSeconds) => silentSeconds >= SURELY_HUNG_SECONDS,
    onRecord: () => {
      if (capture.record.root?.leadsSession) cancelKillOnExit ??= killOnExit(capture.record.root.pid);
    },
  });
  // Loaded while the command runs, so that it waits neither to start nor to end.
  const triage = import('../triage/run.js');
  const [{ exitCode }] = await Promise.all([ending, triage.catch(() => {})]);
  cancelKillOnExit?.();
  if (capture.record.silence && exitCode !== 0) capture.record.hung = true;
  // The first signal cuts waits and reruns short, and the report is still written.
  const giveUp = (): never => {
    removeOurs(capture.record.folder);
    process.exit(exitCode);
  };
  signals.stopAgain.addEventListener('abort', giveUp);

  try {
    const inputs = { rules, redactor, executables: options.executable };
    const inShell = (script: string): Command => ({ ...command, argv: [findTool('bash') ?? 'sh', '-c', script] });
    const reruns = { budgetSeconds: options.rerunBudget, stop: signals.stop, inShell };
    const { triageRun } = await triage;
    await tell((await triageRun(capture, inputs, { reruns })).report, capture, out, redactor);
  } catch (error) {
    say(`Could not write all of the report: ${messageOf(error)}.`);
  }
  await capture.cleanUp(() => true).catch((error) => say(messageOf(error)));
  // Alone, the command would have met that error itself.
  return exitCode || Number(isOutputLost);
}

function prepareOut(folder: string, say: CaptureRequest['say']): string | undefined {
  try {
    return claimOutFolder(path.resolve(folder));
  } catch (error) {
    say(`Cannot use \`${folder}\` for the report: ${describeFailure(error)}.`);
    return undefined;
  }
}

/** Prints the diagnosis, and writes it to `out` or, if anything crashed, to a temporary folder. */
async function tell(
  report: PublicReport,
  capture: Capture,
  out: string | undefined,
  redactor: Redactor,
): Promise<void> {
  const { say } = capture.request;
  const sawCrash = report.findings.length + report.recovered.length > 0;
  // The command's own output explains a pass or an ordinary failure.
  if (sawCrash || report.outcome === 'unrecognised-failure') printDiagnosis(report);
  else for (const warning of report.warnings) say(warning);
  const folder = out ?? (sawCrash ? makeFolder() : undefined);
  if (!folder) return;
  if (sawCrash || !capture.passed) say(`The report and the log are in ${folder}`);
  await writeOutFolder(folder, report, capture.log, redactor);
}

function printDiagnosis(report: PublicReport): void {
  const { stderr } = process;
  const print = (): void => void stderr.write(renderTerminal(report, { colour: stderr.hasColors?.() ?? false }));
  stderr.write('\n');
  if (stderr.isTTY) print();
  else asOwnOutput(stderr, print);
}

/**
 * Has a shell kill the command's process group if this process dies. The command has a session of its own, so a SIGKILL
 * for our group would leave it running. Returns the function that cancels this.
 */
function killOnExit(group: number): () => void {
  const script = 'read -r cancelled || kill -s KILL -- "-$0"';
  const killer = spawn('/bin/sh', ['-c', script, String(group)], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  killer.on('error', () => {}).stdin?.on('error', () => {});
  return () => killer.stdin?.end('\n');
}

const FILES = { json: 'report.json', markdown: 'report.md', log: 'gpu-triage.log' };

/** The folder itself, unless files that are not from an earlier run of ours have our names; then a new one in it. */
function claimOutFolder(folder: string): string {
  fs.mkdirSync(folder, { recursive: true });
  const existing = Object.values(FILES).flatMap((name) => attempt(() => fs.lstatSync(path.join(folder, name))) ?? []);
  const isOurs = (): boolean => {
    const { schemaVersion, findings } = JSON.parse(fs.readFileSync(path.join(folder, FILES.json), 'utf8'));
    return schemaVersion === 1 && Array.isArray(findings);
  };
  const free = existing.length === 0 || (existing.every((stats) => stats.isFile()) && attempt(isOurs));
  return free ? folder : fs.mkdtempSync(path.join(folder, 'gpu-triage-'));
}

async function writeOutFolder(folder: string, report: PublicReport, log: OutputLog, redactor: Redactor): Promise<void> {
  fs.writeFileSync(path.join(folder, FILES.json), `${inertJson(report)}\n`);
  fs.writeFileSync(path.join(folder, FILES.markdown), renderMarkdown(report));
  const file = path.join(folder, FILES.log);
  removeOurs(file);
  if (log.storedBytes() > freeBytes(folder) / 2) throw new Error('the log would take over half of the free disk');
  await writeRedacted(log.drain(), file, redactor);
}
