import type { Groups } from '../../knowledge/errors/pattern.js';
import { STEP_FAILED } from '../../knowledge/job-signs.js';
import { OWN_OUTPUT } from '../../knowledge/own-output.js';
import {
  CI_PREFIXES,
  NCCL_PROCESS,
  OWN_WORDS,
  PROCESS_PREFIXES,
  QUIET_LEVEL,
  RANK_HEADINGS,
  RANK_IN_PATH,
  RANK_MENTIONS,
} from '../../knowledge/prefixes.js';
import { anyOf } from '../../system/any-of.js';
import type { RawLine } from './excerpt/kept-lines.js';
import { learnPrefix, type PrefixGuards, type PrefixLength } from './shared-prefix.js';
import { unknownPrefixLengths } from './unknown-prefixes.js';

/** One line as its program wrote it, with what its prefixes say. */
export interface Line {
  number: number;
  /** Without colours and the CI system's prefixes. */
  text: string;
  /** Also without the prefixes of launchers and loggers. */
  body: string;
  /** The CI system's timestamp. */
  stamp?: string;
  /** What stood before `text` here and on nearly all other lines. */
  prefix?: string;
  /** The number that `ctest --verbose` put before it. */
  ctestNumber?: number;
  /** It came after a carriage return. */
  isRedrawn?: boolean;
  /** Takes the place of `text` once the prefixes have been read. */
  quoted?: string;
  rank?: number;
  pid?: number;
}

/** The escape character as `gh`, pytest's XML and ctest's XML spell it out. */
const SPELT_ESCAPE = /(?:\^\[|#x1B|\[NON-XML-CHAR-0x1B\])(?=\[(?:[0-9;?]+[A-Za-z]|[mK])|\(B)/g;
/**
 * Jenkins' console notes, colours and cursor moves, character sets, Buildkite's timestamps, window titles, and other
 * control characters but tab and return.
 */
const TERMINAL_CODES =
  /\x1b\[8mha:[\w+/=]*|\x1b\[[0-9;?]*[A-Za-z]|\x1b[()][B0]|\x1b?_bk;t=\d{13}\x07?|\x1b\][^\x07\x1b]{0,200}\x07|[\0-\b\v\f\x0e-\x1f\ufeff]/g;
/** A level has to stay in a line's text, but need not in its body. */
const OWN_WORDS_AND_LEVELS = new RegExp(`${OWN_WORDS.source}|${QUIET_LEVEL.source}`, 'i');
/** What shows that the numbers before lines are ctest's and not srun's. */
const CTEST_OWN = /^\s*(?:Start +\d+: |\d+\/\d+ Test +#\d+: )/;
const CTEST_LABELLED = /^(?:Test (?:command|timeout computed)|\[ RUN {6}\])/;
const MOST_PREFIXES = 6;

const OF_CI = { each: CI_PREFIXES, hasOne: anyOf(CI_PREFIXES) };
const OF_PROCESS = { each: PROCESS_PREFIXES, hasOne: anyOf(PROCESS_PREFIXES) };
type Prefixes = typeof OF_CI;

export function withoutTerminalCodes(text: string): string {
  return text.replace(SPELT_ESCAPE, '\x1b').replace(TERMINAL_CODES, '');
}

/** A line that a progress bar has written over becomes several, which share its number. */
function printedLines(rawLines: RawLine[]): Line[] {
  const lines: Line[] = [];
  for (const { number, text, quoted } of rawLines) {
    let stamp: string | undefined;
    const whole = withoutTerminalCodes(text).trimEnd();
    const parts = whole.includes('\r') ? whole.split('\r') : [whole];
    for (const [index, part] of parts.entries()) {
      const { rest, groups } = stripPrefixes(part, OF_CI);
      stamp ??= groups.stamp;
      if (rest !== '' || parts.length === 1)
        lines.push({ number, text: rest, body: rest, stamp, quoted, isRedrawn: index > 0 });
    }
  }
  return lines;
}

type ErrorsIn = PrefixGuards['errorsIn'];

export function parseLines(rawLines: RawLine[], source: string, errorsIn: ErrorsIn = () => 0): Line[] {
  const printed = printedLines(rawLines);
  stripSharedPrefixes(printed, errorsIn);
  const lines = withoutOwnOutput(printed);
  readProcessPrefixes(lines, errorsIn);
  spreadRanks(lines);
  readNcclRanks(lines);
  const rankOfFile = toNumber(RANK_IN_PATH.exec(source)?.slice(1).find(Boolean));
  for (const line of lines) {
    line.rank ??= rankOfFile;
    line.text = line.quoted ?? line.text;
  }
  return lines;
}

/** The prefix of a whole log, or else that of each step's output. */
function stripSharedPrefixes(lines: Line[], errorsIn: ErrorsIn): void {
  const strip = (stretch: Line[]): boolean => {
    const lengthIn = prefixOf(stretch, errorsIn);
    if (!lengthIn) return false;
    for (const line of stretch) {
      const length = lengthIn(line.text);
      const { rest, groups } = stripPrefixes(line.text.slice(length), OF_CI);
      Object.assign(line, {
        prefix: line.text.slice(0, length),
        text: rest,
        body: rest,
        stamp: line.stamp ?? groups.stamp,
      });
    }
    return true;
  };
  if (strip(lines)) return;
  let from = 0;
  for (const [at, { text }] of lines.entries()) {
    if (!text.startsWith('##[')) continue;
    strip(lines.slice(from, at));
    from = at + 1;
  }
  if (from > 0) strip(lines.slice(from));
}

/** What a progress bar writes over its line has no prefix of their own. */
function prefixOf(lines: Line[], errorsIn: ErrorsIn): PrefixLength | undefined {
  const whole = lines.filter(({ isRedrawn }) => !isRedrawn).map(({ text }) => text);
  return learnPrefix(whole, { ownWords: OWN_WORDS_AND_LEVELS, errorsIn });
}

/** Takes the prefix that the lines of `sample` share off a single raw line, for a log that has yet to be read. */
export function prefixRemoverFor(sample: string, errorsIn: ErrorsIn): ((rawText: string) => string) | undefined {
  const lengthIn = prefixOf(printedLines(sample.split('\n').map((text) => ({ number: 0, text }))), errorsIn);
  if (!lengthIn) return undefined;
  return (rawText) => {
    const { rest } = stripPrefixes(withoutTerminalCodes(rawText), OF_CI);
    return rest.slice(lengthIn(rest));
  };
}

/** The text of a single raw line as patterns see it. */
export function bodyOf(rawText: string): string {
  return stripPrefixes(stripPrefixes(withoutTerminalCodes(rawText).trimEnd(), OF_CI).rest, OF_PROCESS).rest;
}

/** An inner prefix knows better than an outer one: under srun and torchrun, srun's label only counts the nodes. */
function stripPrefixes(
  text: string,
  { each, hasOne }: Prefixes,
  groups: Groups = {},
): { rest: string; groups: Groups } {
  let rest = text;
  for (let count = 0; count < MOST_PREFIXES && hasOne(rest); count++) {
    let found: RegExpExecArray | null = null;
    for (const prefix of each) found ??= prefix.exec(rest);
    if (!found) break;
    for (const name in found.groups) {
      const value = found.groups[name];
      if (value !== undefined) groups[name === 'label' && groups.label ? 'innerLabel' : name] = value;
    }
    rest = rest.slice(found.index + found[0].length);
  }
  return { rest, groups };
}

function readProcessPrefixes(lines: Line[], errorsIn: ErrorsIn): void {
  type Stripped = ReturnType<typeof stripPrefixes>;
  const restsOf = (all: Stripped[]): string[] => all.map(({ rest }) => rest);
  const shortened = (all: Stripped[], lengths: number[]): Stripped[] =>
    all.map((known, at) =>
      lengths[at] ? stripPrefixes(known.rest.slice(lengths[at]), OF_PROCESS, known.groups) : known,
    );
  let stripped = lines.map(({ text }) => stripPrefixes(text, OF_PROCESS));
  const lengthIn = learnPrefix(restsOf(stripped), { ownWords: OWN_WORDS, errorsIn });
  if (lengthIn) stripped = shortened(stripped, restsOf(stripped).map(lengthIn));
  stripped = shortened(stripped, unknownPrefixLengths(restsOf(stripped)));

  // ctest puts no label before its own lines, so one that they have is that of an srun around it.
  const isCtestUnderSrun =
    stripped.some(({ rest, groups }) => groups.label && CTEST_OWN.test(rest)) &&
    !stripped.some(({ rest, groups }) => !groups.label && CTEST_OWN.test(rest));
  const underCtest = stripped.some(({ rest, groups }) => (groups.label ? CTEST_LABELLED : CTEST_OWN).test(rest));
  for (const [at, { rest, groups }] of stripped.entries()) {
    const line = lines[at] as Line;
    const { label, innerLabel } = groups;
    const [ofCtest, ofSrun] = isCtestUnderSrun
      ? [innerLabel, label]
      : underCtest
        ? [label, innerLabel]
        : [undefined, innerLabel ?? label];
    line.body = rest;
    line.pid = toNumber(groups.pid);
    line.ctestNumber = toNumber(ofCtest);
    const mentioned = RANK_MENTIONS.exec(line.text)?.slice(1).find(Boolean);
    line.rank = toNumber(groups.rank ?? mentioned ?? ofSrun);
  }
}

/** A logger puts its prefix on the first line of a traceback only; the rest, to the exception, is the same rank's. */
function spreadRanks(lines: Line[]): void {
  let rank: number | undefined;
  for (const line of lines) {
    const heading = RANK_HEADINGS.exec(line.body)?.slice(1).find(Boolean);
    const startsTraceback = line.body.includes('Traceback (most recent call last)');
    if (heading !== undefined) rank = Number(heading);
    else if (startsTraceback) rank = line.rank ?? rank;
    else if (line.rank === undefined) {
      line.rank = rank;
      if (/^\S/.test(line.body)) rank = undefined;
    } else if (/^\S/.test(line.body) && line.rank === rank) rank = undefined;
  }
}

function readNcclRanks(lines: Line[]): void {
  const ranks = new Map<string | undefined, string | undefined>();
  for (const line of lines.filter(({ body }) => / NCCL /.test(body))) {
    const { process, pid, rank } = NCCL_PROCESS.exec(line.body)?.groups ?? {};
    // The first communicator is the one that spans the job.
    ranks.set(process, ranks.get(process) ?? rank);
    line.pid ??= toNumber(pid);
    line.rank ??= toNumber(ranks.get(process));
  }
}

export function toNumber(digits: string | undefined): number | undefined {
  return digits === undefined ? undefined : Number(digits);
}

/** An end that is further from its beginning belongs to another diagnosis. */
const MOST_LINES = 5000;
const BARE_FAILURE = '##[error]';

/** Leaves out the diagnoses that the action printed into the log. One that has no end hides nothing. */
export function withoutOwnOutput(lines: Line[]): Line[] {
  const kept: Line[] = [];
  let begins: { at: number; number: number } | undefined;
  for (const line of lines) {
    if (line.text === OWN_OUTPUT.begins) begins = { at: kept.length, number: line.number };
    kept.push(line);
    if (line.text !== OWN_OUTPUT.ends || !begins) continue;
    if (line.number - begins.number <= MOST_LINES) {
      // An annotation can be the only sign that the step failed.
      const failure = kept.splice(begins.at).find(({ text }) => STEP_FAILED.test(text));
      if (failure) kept.push({ ...failure, text: BARE_FAILURE, body: BARE_FAILURE });
    }
    begins = undefined;
  }
  return kept;
}
