// Finds the tests of a project's own runner in one step, and the lines that each of them printed.
import { ECHOED_COMMAND } from '../../../knowledge/job-signs.js';
import {
  isIdentifier,
  isSureStart,
  isTestLike,
  NAME_AS_PREFIX,
  NAMES_A_PROCESS,
  type RunnerLine,
  readRunnerLine,
} from '../../../knowledge/own-runners.js';
import { RUNNER_LINES } from '../../../knowledge/test-runners.js';
import { baseName } from '../../../model/names.js';
import type { Ending } from '../../../model/outline.js';
import type { OwnTests } from '../../../rules/rules.js';
import { anyOf } from '../../../system/any-of.js';
import type { Line } from '../line.js';

/** One try of a test. Places are indexes of the step's lines. */
export interface Try {
  name: string;
  startsAt?: number;
  endsAt?: number;
  ending?: Ending;
  /** Every rank may announce it, and each has to pass. */
  copies: number;
  previous?: Try;
}

/** Whose a line is. */
export interface Owner {
  of: Try;
  isVerdict?: boolean;
}

const isAnotherProgram = anyOf([ECHOED_COMMAND, ...RUNNER_LINES]);
const LONGEST_PREFIX = 300;
const FIRST_FIELD = /^\S*(?: +\|)?/;

export function ownersOf(lines: Line[], rules?: OwnTests): (Owner | undefined)[] {
  const { byFile, started, owners } = triesIn(lines, rules);
  const failed = started.filter(({ ending }) => ending?.outcome === 'failed');
  failed.sort((a, b) => Number(a.endsAt) - Number(b.endsAt));
  let nextFailure = 0;
  for (const [index, test] of started.entries()) {
    const from = Number(test.startsAt);
    while (Number(failed[nextFailure]?.endsAt) < from) nextFailure++;
    // Tests run side by side, and the next to fail began earlier: a crash here may well be that one's.
    if (Number(failed[nextFailure]?.startsAt) < from) continue;
    const until = Math.min(test.endsAt ?? lines.length, started[index + 1]?.startsAt ?? lines.length);
    // Another test may have started in the lines that the excerpt leaves out.
    const spansGaps = until === test.endsAt || rules !== undefined || isSureStart(lines[from]?.text ?? '');
    for (let at = from; at < until && (spansGaps || at === from || !followsGap(lines, at)); at++)
      owners[at] ??= { of: test };
  }
  readNamePrefixes(lines, byFile, owners);
  return owners;
}

const followsGap = (lines: Line[], at: number): boolean =>
  Number(lines[at]?.number) - Number(lines[at - 1]?.number) > 1;

/** A runner may give a path in full in one line and short in the next. */
const isSameTest = (a: string, b: string): boolean => a === b || a.endsWith(`/${b}`) || b.endsWith(`/${a}`);

function triesIn(
  lines: Line[],
  rules: OwnTests | undefined,
): { byFile: Map<string, Try[]>; started: Try[]; owners: (Owner | undefined)[] } {
  const byFile = new Map<string, Try[]>();
  const started: Try[] = [];
  const owners: (Owner | undefined)[] = [];
  const add = (test: Try): Try => {
    if (!byFile.get(baseName(test.name))?.push(test)) byFile.set(baseName(test.name), [test]);
    return test;
  };
  for (const [at, line] of lines.entries()) {
    const said = rules ? rules.read(line.text) : byShape(line, lines[at + 1]);
    if (!said) continue;
    const { type, name } = said;
    const known =
      name === undefined ? started.at(-1) : byFile.get(baseName(name))?.findLast((one) => isSameTest(one.name, name));
    if (type === 'start') {
      if (name === undefined) continue;
      if (known && known === started.at(-1) && known.endsAt === undefined) known.copies++;
      else started.push(add({ name, startsAt: at, copies: 1, previous: known }));
      continue;
    }
    const test = known ?? (name === undefined ? undefined : add({ name, copies: 1 }));
    if (!test || (name === undefined && test.ending) || (type === 'pass' && --test.copies > 0)) continue;
    if (name !== undefined && name.length < test.name.length) test.name = name;
    test.endsAt ??= at;
    if (type === 'fail' && test.ending?.outcome !== 'failed') test.ending = { outcome: 'failed', line: line.number };
    else if (type === 'pass') test.ending ??= { outcome: 'passed', line: line.number, rank: line.rank };
    if (test.startsAt !== undefined) owners[at] = { of: test, isVerdict: true };
  }
  return { byFile, started, owners };
}

function byShape({ body, text }: Line, next: Line | undefined): RunnerLine | undefined {
  if (isAnotherProgram(body)) return undefined;
  // The body may have lost the test's name as a prefix.
  return readRunnerLine(text, next?.body ?? '') ?? (body === text ? undefined : readRunnerLine(body, ''));
}

/** A test's name before a line outranks the line's place. */
function readNamePrefixes(lines: Line[], byFile: Map<string, Try[]>, owners: (Owner | undefined)[]): void {
  // Services that a job starts have prefixes and exit codes too, so one name alone has to look like a test's.
  const judged = [...byFile].filter(([name, [first]]) => first?.ending && isIdentifier(name));
  const isTest = ({ name, startsAt }: Try): boolean =>
    startsAt !== undefined ||
    (isIdentifier(name) && !NAMES_A_PROCESS.test(name) && (isTestLike(name) || judged.length > 1));
  if (byFile.size === 0) return;
  for (const [at, { prefix = '', text, body }] of lines.entries()) {
    if (owners[at]?.isVerdict) continue;
    const head = (prefix + text.slice(0, text.length - body.length) + (FIRST_FIELD.exec(body)?.[0] ?? '')).slice(
      0,
      LONGEST_PREFIX,
    );
    for (const { groups } of head.matchAll(NAME_AS_PREFIX)) {
      const name = groups?.bracketed ?? groups?.bare ?? '';
      const tries = byFile.get(baseName(name));
      const test = tries?.findLast((one) => (one.startsAt ?? 0) <= at && isSameTest(one.name, name));
      if (test && isTest(test)) owners[at] = { of: test };
    }
  }
}
