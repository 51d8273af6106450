#!/usr/bin/env node
// The commands and their flags. Each command's code is loaded only when it runs.
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { MOST_DAYS } from '../model/history.js';
import { inert, inertJson } from '../render/inert.js';
import { DEFAULT_RULES_PATH } from '../rules/rules.js';
import { codeOf, messageOf } from '../system/errors.js';
import type { AnalyzeOptions } from './analyze.js';
import type { HistoryOptions } from './history.js';
import type { RunOptions } from './run.js';

/** Filled in by the bundler. */
declare const VERSION: string;

const COULD_NOT = 2;
/** Ten days. Node's timers overflow at 24. */
const MOST_SECONDS = 864_000;

function seconds(value: string): number {
  if (/^\d+(\.\d+)?$/.test(value) && Number(value) <= MOST_SECONDS) return Number(value);
  throw new InvalidArgumentError(`It must be a number of seconds from 0 to ${MOST_SECONDS}.`);
}

function days(value: string): number {
  if (/^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= MOST_DAYS) return Number(value);
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MOST_DAYS}.`);
}

const collected = (file: string, files: string[] = []): string[] => [...files, file];

function executableOption(): Option {
  return new Option(
    '--executable <file>',
    'a program or library that names the addresses in stacks; may be repeated',
  ).argParser(collected);
}

function rulesOption(): Option {
  return new Option('--rules <file>', `the project's rules (default: ${DEFAULT_RULES_PATH}, if present)`);
}

function fail(error: unknown): void {
  process.stderr.write(`gpu-triage: ${inert(messageOf(error))}\n`);
  process.exitCode ||= COULD_NOT;
}

const program = new Command('gpu-triage')
  .description('Finds the cause of a crashed GPU test job, and says how to reproduce it')
  .version(VERSION)
  .enablePositionalOptions()
  .exitOverride();

program
  .command('analyze')
  .description('diagnose logs and core files')
  .argument(
    '<path...>',
    'logs, JUnit XML, cores, folders, .gz, .zip, .tar, - for standard input, or the URL of a run or job',
  )
  .addOption(new Option('--json', 'print report.json').conflicts('markdown'))
  .option('--markdown', 'print the report as Markdown')
  .option('--baseline <log>', 'the log or report of a good run of the same job, to compare with')
  .option('--explain', 'show each error that was seen, the rule that judged it, and the verdict')
  .addOption(executableOption())
  .addOption(rulesOption())
  .action(async (paths: string[], flags: AnalyzeOptions) =>
    (await import('./analyze.js')).analyzeCommand(paths, flags),
  );

program
  .command('history')
  .description("rank the crashes and faulty machines in a repository's past runs; writes nothing to GitHub")
  .argument('<owner/repo>', 'the repository, or its URL')
  .addOption(new Option('--json', 'print the history as JSON').conflicts('markdown'))
  .option('--markdown', 'print the history as Markdown')
  .option('--days <n>', 'how far to look back', days, 30)
  .option('--workflow <file>', 'read only this workflow, such as gpu.yml; may be repeated', collected)
  .option('--green-jobs', "also read the default branch's green jobs, for crashes that a retry hid")
  .option('--rules <file>', `the project's rules (default: the repository's ${DEFAULT_RULES_PATH})`)
  .action(async (name: string, flags: HistoryOptions) => (await import('./history.js')).historyCommand(name, flags));

program
  .command('run')
  .description('run a command, capture its output, dumps and hangs, and diagnose how it went')
  .argument('<command...>', 'the program and its arguments, best after --')
  .passThroughOptions()
  .option('--out <dir>', 'where report.json, report.md, the log and dumps go (default: a temporary folder, on a crash)')
  .addOption(new Option('--dumps <level>', 'turn on core dumps').choices(['off', 'light', 'full']).default('off'))
  .option('--hang-timeout <seconds>', 'end the command after this long without output; 0 is off', seconds, 0)
  .option('--rerun-budget <seconds>', 'time that may be spent rerunning the crashed test; 0 is off', seconds, 0)
  .addOption(executableOption())
  .addOption(rulesOption())
  .action(async (argv: string[], flags: RunOptions) => {
    const exitCode = await (await import('./run.js')).runCommand(argv, flags);
    // Set on exit, so that a late failure to write our own output cannot replace it.
    process.on('exit', () => {
      process.exitCode = exitCode;
    });
  });

program
  .command('doctor')
  .description('say whether each sort of dump would be written here, and how to clear what is in the way')
  .option('--json', 'print the checks as JSON')
  .action(async ({ json }: { json?: boolean }) => {
    const { examineSetUp, renderChecks } = await import('../capture/doctor.js');
    const checks = await examineSetUp(process.cwd(), process.env);
    process.stdout.write(json ? `${inertJson(checks)}\n` : inert(renderChecks(checks)));
  });

// A reader such as `head` may leave before we have finished.
process.stdout.on('error', (error) => codeOf(error) === 'EPIPE' || fail(error));

// Node exits with 0 once nothing is left to wait for, which must not pass for a result.
const failUnfinished = (): void => fail(new Error('It stopped before it had finished.'));
process.once('beforeExit', failUnfinished);

program
  .parseAsync()
  .catch((error) => {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : COULD_NOT;
    else fail(error);
  })
  .finally(() => process.off('beforeExit', failUnfinished));
