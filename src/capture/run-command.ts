// `gpu-triage run`, from the parsed flags to the exit code.
import { spawn } from 'node:child_process';
import path from 'node:path';
import { join } from 'shlex';
import { createRedactor, type Redactor } from '../redact/redactor.js';
import { inert } from '../render/inert.js';
import { renderTerminal } from '../render/terminal.js';
import type { Report } from '../report/report.js';
import type { Rules } from '../rules/rules.js';
import { describeFailure, messageOf } from '../system/errors.js';
import { findTool } from '../system/tool.js';
import { Capture, type CaptureRequest } from './capture.js';
import { makeFolder } from './folders.js';
import { SURELY_HUNG_SECONDS } from './hang/silence.js';
import { claimOutFolder, writeOutFolder } from './out-folder.js';
import { Signals } from './signals.js';
import { supervise } from './supervise.js';
import { cleanUp, triage } from './triage.js';

export interface RunOptions {
  out?: string;
  dumps: CaptureRequest['dumps'];
  hangTimeout: number;
  rerunBudget: number;
  executable?: string[];
  rules?: Rules;
}

const PASSED: Report = { schemaVersion: 1, findings: [], cores: [], warnings: [] };

export async function runCommand(argv: string[], options: RunOptions): Promise<number> {
  const redactor = createRedactor(process.env);
  const say = (line: string): void => void process.stderr.write(`gpu-triage: ${inert(redactor.redact(line))}\n`);
  process.stderr.on('error', () => {});
  const signals = new Signals();
  const out = options.out === undefined ? undefined : prepareOut(options.out, say);
  const command = { argv, cwd: process.cwd(), env: process.env };
  const { dumps, hangTimeout: hangTimeoutSeconds } = options;
  const capture = await Capture.prepare({
    command,
    script: join(argv),
    dumps,
    hangTimeoutSeconds,
    dumpParent: out,
    say,
  });

  let dismissUndertaker: (() => void) | undefined;
  const { exitCode } = await supervise(capture, {
    signals,
    stop: signals.stop,
    mayBeHung: (silentSeconds) => silentSeconds >= SURELY_HUNG_SECONDS,
    onRecord: () => {
      if (capture.record.root?.leadsSession) dismissUndertaker ??= killGroupIfWeDie(capture.record.root.pid);
    },
  });
  dismissUndertaker?.();
  if (capture.record.silence && exitCode !== 0) capture.record.hung = true;
  // The first signal cuts waits and reruns short, and the report is still written.
  let impatient = signals.stop.aborted;
  signals.listen(() => {
    if (impatient) process.exit(exitCode);
    impatient = signals.stop.aborted;
  });

  try {
    await report(capture, options, out, redactor, signals.stop);
  } catch (error) {
    say(`Could not write the report: ${messageOf(error)}.`);
  }
  await cleanUp(capture, () => true).catch((error) => say(messageOf(error)));
  return exitCode;
}

function prepareOut(folder: string, say: CaptureRequest['say']): string | undefined {
  try {
    return claimOutFolder(path.resolve(folder));
  } catch (error) {
    say(`Cannot use \`${folder}\` for the report: ${describeFailure(error)}.`);
    return undefined;
  }
}

async function report(
  capture: Capture,
  { rules, executable, rerunBudget }: RunOptions,
  out: string | undefined,
  redactor: Redactor,
  stop: AbortSignal,
): Promise<void> {
  const { command, say } = capture.request;
  if (capture.passed) {
    for (const secret of out ? await capture.log.secrets() : []) redactor.add(secret);
    if (out) await writeOutFolder(out, PASSED, capture.log, redactor);
    return;
  }
  const inShell = (script: string): typeof command => ({ ...command, argv: [findTool('bash') ?? 'sh', '-c', script] });
  const found = await triage(
    capture,
    { rules, executables: executable, redactor },
    { budgetSeconds: rerunBudget, stop, inShell },
  );
  const crashed = found.findings.length > 0;
  if (crashed) process.stderr.write(`\n${renderTerminal(found, { colour: process.stderr.hasColors?.() ?? false })}`);
  else for (const warning of found.warnings) say(warning);
  const folder = out ?? (crashed ? makeFolder() : undefined);
  if (!folder) return;
  await writeOutFolder(folder, found, capture.log, redactor);
  say(`${crashed ? '' : 'The command failed, but nothing crashed. '}The report and the log are in ${folder}`);
}

/** The command has a session of its own, so a SIGKILL for us or our group would leave it running. */
function killGroupIfWeDie(group: number): () => void {
  const script = 'read -r dismissed || kill -s KILL -- "-$0"';
  const undertaker = spawn('/bin/sh', ['-c', script, String(group)], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  undertaker.on('error', () => {}).stdin?.on('error', () => {});
  return () => undertaker.stdin?.end('\n');
}
