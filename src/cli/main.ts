#!/usr/bin/env node
import { Command, CommanderError } from 'commander';

import { inert } from '../render/inert.js';
import { codeOf, messageOf } from '../system/errors.js';
import { registerAnalyze } from './analyze.js';
import { registerDoctor } from './doctor.js';
import { registerRun } from './run.js';

/** Filled in by the bundler. */
declare const VERSION: string;

const COULD_NOT = 2;

const program = new Command('gpu-triage')
  .description('Finds the cause of a crashed GPU test job, and says how to reproduce it')
  .version(VERSION)
  .enablePositionalOptions()
  .exitOverride();
registerAnalyze(program);
registerRun(program);
registerDoctor(program);

function fail(error: unknown): void {
  process.stderr.write(`gpu-triage: ${inert(messageOf(error))}\n`);
  process.exitCode ||= COULD_NOT;
}

// A reader such as `head` may leave before we have finished.
process.stdout.on('error', (error) => codeOf(error) === 'EPIPE' || fail(error));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : COULD_NOT;
  else fail(error);
}
