// Gives each line of an excerpt its scope: steps and a project's own tests here, and what they run in Programs.
import {
  ECHOED_COMMAND,
  JOB_ENDED,
  JOB_FAILED,
  JOB_SUCCEEDED,
  STEP_CANCELLED,
  STEP_FAILED,
  STEP_START,
} from '../../../knowledge/job-signs.js';
import { ECHOED_PROGRAM } from '../../../knowledge/test-runners.js';
import type { Ending, Scope } from '../../../model/outline.js';
import type { OwnTests } from '../../../rules/rules.js';
import type { Line } from '../line.js';
import { type Owner, ownersOf, type Try } from './own-runner.js';
import { Programs } from './programs.js';
import type { NewScope, Position } from './test-stream.js';

export interface Scopes {
  job: Scope;
  scopes: Scope[];
  /** By line. */
  positions: Position[];
}

const LINES_BLAMED = 3;
const LINES_TO_TESTS = 3;

export function followScopes(lines: Line[], ownTests?: OwnTests): Scopes {
  const job: Scope = { type: 'job', line: 1 };
  const scopes: Scope[] = [];
  const newScope: NewScope = (scope) => {
    scopes.push(scope);
    return scope;
  };
  const positions: Position[] = [];
  let step: Scope | undefined;
  let output = new StepOutput(job, lines, 0, newScope, ownTests);
  let firstFailure: Ending | undefined;

  for (let at = 0; at < lines.length; at++) {
    const { text, number } = lines[at] as Line;
    const header = stepHeaderAt(lines, at);
    if (header || JOB_ENDED.test(text)) {
      if (step) {
        step.ending ??= { outcome: 'passed', line: number };
        // A step that passes after one has failed is there to show what happened.
        step.replays = step.ending.outcome === 'passed' && firstFailure !== undefined;
      }
      step = header && newScope({ type: 'step', parent: job, line: number, ...scriptIn(header) });
      output.close();
      output = new StepOutput(step ?? job, lines, at + (header?.length ?? 0), newScope, ownTests);
      if (!header) job.ending = firstFailure ?? { outcome: 'passed', line: number };
    }
    if (header && step) {
      for (const { body } of header) positions.push({ scope: step, output: body, isListing: true });
      at += header.length - 1;
      continue;
    }
    const position = output.read(at);
    if (position.blames) blameLinesAbove(positions, position.scope);
    positions.push(position);

    if (STEP_FAILED.test(text) || JOB_FAILED.test(text)) {
      const ending: Ending = { outcome: STEP_CANCELLED.test(text) ? 'cancelled' : 'failed', line: number };
      (step ?? job).ending = ending;
      firstFailure ??= ending;
    } else if (JOB_SUCCEEDED.test(text) && !firstFailure) job.ending = { outcome: 'passed', line: number };
  }
  output.close();
  noteExecutables(lines, positions);
  return { job, scopes, positions };
}

/** The lines in which the runner repeats a step's script, inputs and variables. A script's own "Run …" group has none. */
function stepHeaderAt(lines: Line[], at: number): Line[] | undefined {
  const title = STEP_START.exec(lines[at]?.text ?? '')?.groups?.title;
  const next = lines[at + 1]?.text.trim() ?? '';
  if (title === undefined || (next !== title.trim() && !/^(?:with:|env:|shell: |##\[endgroup\])/.test(next)))
    return undefined;
  let end = at + 1;
  while (end < lines.length && !lines[end]?.text.startsWith('##[')) end++;
  return lines.slice(at, end);
}

function scriptIn(header: Line[]): Pick<Scope, 'name' | 'settings'> {
  const [title = '', ...texts] = header.map(({ text }) => text.trim());
  const settingsAt = texts.findIndex((text) => /^(?:with:|env:|shell: )/.test(text));
  const script = texts.splice(0, settingsAt < 0 ? texts.length : settingsAt);
  return { name: script.join('\n') || title.replace(STEP_START, '$<title>'), settings: texts.join('\n') };
}

function blameLinesAbove(positions: Position[], test: Scope): void {
  for (const earlier of positions.slice(-LINES_BLAMED)) if (earlier.scope.type !== 'test') earlier.scope = test;
}

/** make echoes a test program's path on the line before its first words. */
function noteExecutables(lines: Line[], positions: Position[]): void {
  for (const [at, { scope }] of positions.entries()) {
    if (scope.runner !== 'gtest' || scope.type !== 'process' || scope.line !== lines[at]?.number) continue;
    scope.executable = lines
      .slice(Math.max(0, at - LINES_TO_TESTS), at)
      .findLast(({ body }) => ECHOED_PROGRAM.test(body))?.body;
  }
}

/** The output of one step, or of a log that has no steps. */
class StepOutput {
  private readonly outer: Programs;
  private readonly owners: (Owner | undefined)[];
  /** Undefined for a try that turned out to be the output of another runner's test. */
  private readonly tries = new Map<Try, { scope: Scope; programs: Programs } | undefined>();
  /** What failed tests printed, which their runner may repeat in its summary. */
  private readonly printed = new Map<string, Scope>();

  constructor(
    root: Scope,
    private readonly lines: Line[],
    private readonly from: number,
    private readonly newScope: NewScope,
    ownTests: OwnTests | undefined,
  ) {
    this.outer = new Programs(root, newScope);
    let to = from;
    while (to < lines.length && !stepHeaderAt(lines, to) && (to === from || !JOB_ENDED.test(lines[to]?.text ?? '')))
      to++;
    this.owners = ownersOf(lines.slice(from, to), ownTests);
  }

  read(at: number): Position {
    const { body, number } = this.lines[at] as Line;
    const owner = this.owners[at - this.from];
    if (owner && !this.tries.has(owner.of)) this.begin(owner.of, number);
    const test = owner && this.tries.get(owner.of);
    if (!test) {
      if (this.printed.size > 0 && (ECHOED_COMMAND.test(body) || this.outer.isRunningTests)) this.printed.clear();
      const repeated = this.printed.size > 0 && this.printed.get(body);
      return repeated ? { scope: repeated, output: body } : this.outer.read(this.lines, at);
    }
    if (owner.isVerdict) return { scope: test.programs.lastAtWork, output: body };
    const position = test.programs.read(this.lines, at);
    if (test.scope.ending?.outcome === 'failed') this.printed.set(body, position.scope);
    return position;
  }

  close(): void {
    this.outer.close();
    for (const test of this.tries.values()) test?.programs.close();
  }

  private begin(test: Try, line: number): void {
    if (this.outer.isRunningTests) return void this.tries.set(test, undefined);
    const { name, ending, previous } = test;
    const scope = this.newScope({ type: 'test', parent: this.outer.endProcess(), line, name, ending, isEntry: true });
    const earlier = previous && this.tries.get(previous)?.scope;
    if (earlier?.ending?.outcome === 'failed') earlier.nextTry = scope;
    this.tries.set(test, { scope, programs: new Programs(scope, this.newScope) });
  }
}
