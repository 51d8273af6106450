import fs from 'node:fs';
import path from 'node:path';
import { setOutput } from '@actions/core';
import { Capture, type CaptureRequest } from '../../capture/capture.js';
import { makeFolder, removeOurs } from '../../capture/folders.js';
import { inheritedDescriptors } from '../../capture/process/inheritance.js';
import { Signals } from '../../capture/signals.js';
import { supervise } from '../../capture/supervise.js';
import type { Redactor } from '../../redact/redactor.js';
import type { Rules } from '../../rules/rules.js';
import { attempt, UsageError } from '../../system/errors.js';
import type { RerunOptions } from '../../triage/rerun.js';
import type { Settings } from '../settings.js';
import { invalid } from '../settings.js';
import { stepEnvironment, WITHOUT_STEP_FILES } from '../step/environment.js';
import { JOB_MARK, workspace } from '../step/job.js';
import { say, warnOnce } from '../step/log.js';
import { protectScriptOutputs } from '../step/script-outputs.js';
import { Shell } from '../step/shell.js';
import { announceRun, isTakenOver, saveRun } from '../step/state.js';

/** The runner kills a step ten seconds after its first signal. */
const GRACE_MS = 7500;

const SIGPIPE_EXIT_CODE = 141;
const PIPEFAIL_ADVICE =
  'Exit code 141 is SIGPIPE: a program wrote to a pipe whose reader had left, as in `seq 100000 | head -1`. That ' +
  "fails the script because this action's `shell` is `bash`, which sets `pipefail`, while a `run:` step that names " +
  'no shell does not. To run the script as such a step would, set `shell: bash -e {0}`.';

/** A step that times out after such a silence is taken for hung, and not just slow. */
export function mayBeHung(silentSeconds: number, ranSeconds: number): boolean {
  return silentSeconds >= Math.min(60, Math.max(1, ranSeconds / 2));
}

/** Runs the script, and leaves its exit code in `process.exitCode`. */
export async function runMode(settings: Settings, redactor: Redactor, rules?: Rules): Promise<void> {
  const request = requestFor(settings, redactor);
  if (!attempt(() => fs.statSync(request.command.cwd).isDirectory())) throw invalid('working-directory', 'a folder');
  const shell = new Shell(settings.shell);
  const scripts = makeFolder(process.env.RUNNER_TEMP);
  if (!scripts) throw new UsageError('The script cannot be run, since no temporary folder is writable.');
  const inShell: RerunOptions['inShell'] = (script) => ({ ...request.command, ...shell.commandFor(script, scripts) });
  // Others may read the script, as they may a `run:` step's, for a shell such as `sudo -u user bash {0}`.
  fs.chmodSync(scripts, 0o711);

  const signals = new Signals();
  const command = { ...inShell(settings.run ?? ''), descriptors: inheritedDescriptors() };
  const capture = await Capture.prepare({ ...request, command });
  const { record } = capture;
  announceRun(record, scripts);
  const onRecord = (): void => void (isTakenOver(record) || saveRun(record));
  const ending = supervise(capture, { signals, stop: signals.stop, graceMs: GRACE_MS, mayBeHung, onRecord });
  // Loaded while the script runs, so that it waits neither to start nor to end.
  const finishing = import('./finish-run.js');
  const [{ exitCode }] = await Promise.all([ending, finishing.catch(() => {})]);
  process.exitCode = exitCode;
  if (exitCode === SIGPIPE_EXIT_CODE && shell.impliesPipefail) capture.warn(PIPEFAIL_ADVICE);
  onRecord();
  const restoreScriptOutputs = protectScriptOutputs();

  // Output that ends in mid-line would hide the workflow commands that follow.
  if (!capture.passed || /[^\n]$/.test(await capture.log.text(capture.log.end() - 1))) process.stdout.write('\n');

  const isLeftToPostStep = (): boolean => signals.stop.aborted || isTakenOver(record);
  const reruns: RerunOptions = {
    budgetSeconds: settings.rerunBudgetSeconds,
    stop: signals.stop,
    env: WITHOUT_STEP_FILES,
    inShell: shell.isPosix ? inShell : (script) => ({ ...request.command, argv: ['bash', '-c', script] }),
  };
  if (!isLeftToPostStep())
    await (await finishing).finishRun(capture, { settings, redactor, rules, reruns, isLeftToPostStep });
  else attempt(() => setOutput('exit-code', exitCode));
  const names = restoreScriptOutputs().map((name) => `\`${name}\``);
  if (names.length > 0)
    warnOnce([`The script's own outputs take the place of this action's: ${names.join(', ')}.`], redactor);
  // A background subshell may not have read the whole script yet, but it holds the file open.
  removeOurs(scripts);
}

export function requestFor(settings: Settings, redactor: Redactor): CaptureRequest {
  const cwd = path.resolve(workspace(), settings.workingDirectory ?? '');
  return {
    command: { argv: [], cwd, env: stepEnvironment(process.env) },
    script: new Shell(settings.shell).isPosix ? settings.run : undefined,
    dumps: settings.dumps,
    hangTimeoutSeconds: settings.hangTimeoutSeconds,
    tempParent: process.env.RUNNER_TEMP,
    dumpParent: process.env.RUNNER_TEMP,
    folders: [workspace()],
    marks: [JOB_MARK],
    say: (line) => say(line, redactor),
  };
}
