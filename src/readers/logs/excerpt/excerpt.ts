// Reduces a log of any size to the few lines that diagnosis needs, in one pass over its bytes.
import type { LogSource } from '../../../system/files/chunks.js';
import type { TriggerFinder } from '../../../system/trigger-finder.js';
import { type Block, BYTES_AFTER, BYTES_BEFORE, blocksOf } from './block.js';
import { KeptLines, type RawLine } from './kept-lines.js';

/** Why a literal is looked for. */
export interface Trigger {
  /**
   * An `error` line is kept with its surroundings. Of each `landmark`, such as a test's start, only the first and last
   * line between two such stretches are kept. A `step` is a landmark that renews every allowance. A `rank` line
   * says where one rank stands, so each is kept.
   */
  type: 'error' | 'landmark' | 'step' | 'secret' | 'rank';
  /** The outline needs more of this landmark: the first `most` of each step, and so many lines around each. */
  passage?: { most: number; before: number; after: number };
  /** Something failed here, so the error before it matters however often it was survived. */
  isFailure?: boolean;
}

export interface ErrorFinder {
  finder: TriggerFinder<Trigger>;
  /** A name for the error that the line shows, if it shows one. */
  errorIn(text: string): { name: string; isQuoted: boolean } | undefined;
}

export interface Excerpt {
  lines: RawLine[];
  /** The lines that ask for a value to be masked. */
  maskRequests: string[];
  /** The numbers of the lines whose errors were kept with their surroundings. */
  admitted: Set<number>;
  /** Whether repeats of an error were left out. */
  thinned: boolean;
  /** Whether there were so many different errors that some were left out. */
  overflowed: boolean;
  /** How many lines tell of the state of ranks. Past MOST_RANK_LINES the rest are not kept. */
  rankLines: number;
}

export const MOST_RANK_LINES = 40_000;

const LINES_BEFORE = 120;
const LINES_AFTER = 600;
const LINES_AT_START = 3;
const LINES_AT_END = 80;
const BYTES_OF_SHORT_LOG = 16 * 1024;
/** How much of its line is looked at on either side of a trigger. */
const LINE_REACH = 2048;
const MIB = 1024 * 1024;
/** Past the first figure only errors of a new sort are kept; past the second, nothing. */
const BYTES_FOR_REPEATS = 5 * MIB;
const MOST_BYTES = 8 * MIB;
const BYTES_FOR_PASSAGES = 2 * MIB;
const MOST_QUOTED = 32;
const MOST_LATE_ERRORS = 24;
/** The line after a landmark often completes it. */
const ONE_LINE = { most: 0, before: 0, after: 1 };
/** A shell's echo of a command is too short for the trigger finder, and has a search of its own. */
const ECHO: Trigger = { type: 'landmark', passage: { most: 100, before: 0, after: 0 } };
const PLUS = 0x2b;
const SPACE = 0x20;
/** How timestamps end. */
const AFTER_STAMP = new Set(Buffer.from('Z]'));

export async function excerptOf(chunks: LogSource['chunks'], errors: ErrorFinder): Promise<Excerpt> {
  const excerpter = new Excerpter(errors);
  for await (const block of blocksOf(chunks)) excerpter.read(block);
  return excerpter.finish();
}

class Excerpter {
  private readonly kept = new KeptLines((bytes, from, to) => this.errorTriggersIn(bytes, from, to));
  private readonly wordings = new Allowance<number>();
  private readonly wordingsOfErrors = new Set<number>();
  private readonly errors = new Allowance<string>();
  private readonly errorsSeen = new Set<string>();
  private readonly admitted = new Set<number>();
  private readonly maskRequests = new Set<string>();
  /** The latest position of each landmark since the last kept stretch: in this block, and decoded from earlier ones. */
  private readonly landmarksHere = new Map<Trigger, number>();
  private readonly landmarksEarlier = new Map<Trigger, Map<number, RawLine>>();
  private readonly passagesInStep = new Map<Trigger, number>();
  private passageBytes = 0;
  private rankLines = 0;
  private rankBytes = 0;
  private quoted = 0;
  /** The latest repeat that was left out: its position in this block, or its decoded lines from an earlier one. */
  private leftOut: number | { lines: Map<number, RawLine>; number: number } | undefined;
  private lateErrors = 0;
  /** Offsets in the log. An error before `extendFrom` still has half of its context kept, which will do. */
  private keptUntil = 0;
  private extendFrom = 0;
  private examinedUntil = 0;
  private maskedUntil = 0;
  private thinned = false;
  private overflowed = false;

  constructor(private readonly errorFinder: ErrorFinder) {}

  read(block: Block): void {
    if (isShortLog(block)) this.keepWhole(block);
    else this.choose(block);
  }

  private choose(block: Block): void {
    if (block.offset === 0) this.keep(block, 0, linesForward(block, 0, LINES_AT_START));
    let echo = nextEcho(block, block.from);
    const readEchoes = (until: number): void => {
      for (; echo < until; echo = nextEcho(block, echo + 1)) this.onLandmark(block, ECHO, echo);
    };
    this.errorFinder.finder.scan(block.bytes, block.from, block.to, (trigger, position) => {
      if (echo < position) readEchoes(position);
      if (trigger.type === 'error') this.onError(block, position);
      else if (trigger.type === 'secret') this.onSecret(block, position);
      else if (trigger.type === 'rank') this.onRank(block, trigger, position);
      else this.onLandmark(block, trigger, position);
    });
    readEchoes(block.to);
    if (block.isLast) {
      this.keepLeftOut(block);
      this.keep(block, linesBack(block, block.to, LINES_AT_END), block.to);
    } else this.setAside(block);
  }

  finish(): Excerpt {
    const { admitted, thinned, overflowed, rankLines } = this;
    return {
      lines: this.kept.inOrder(),
      maskRequests: [...this.maskRequests],
      admitted,
      thinned,
      overflowed,
      rankLines,
    };
  }

  private keepWhole(block: Block): void {
    this.keep(block, 0, block.to);
    this.errorFinder.finder.scan(block.bytes, 0, block.to, ({ type }, position) => {
      if (type === 'secret') this.onSecret(block, position);
      else if (type === 'rank') this.rankLines++;
    });
  }

  private onError(block: Block, position: number): void {
    if (block.offset + position < this.examinedUntil) return;
    const { start, end, letters } = block.segmentAround(position, LINE_REACH);
    // A trigger that straddles the end of this look at a long line must still be found.
    this.examinedUntil = block.offset + (end - position < LINE_REACH ? end : position + LINE_REACH / 2);
    const isInEndlessLine = end - start === 2 * LINE_REACH;
    if (!this.wordings.admits(letters, isInEndlessLine ? FREE_LOOKS_IN_ENDLESS_LINE : FREE_REPEATS)) {
      if (this.wordingsOfErrors.has(letters)) this.leaveOut(start);
      return;
    }
    const error = this.errorFinder.errorIn(block.bytes.toString('utf8', start, end));
    if (error === undefined) return;
    if (error.isQuoted) {
      if (this.quoted++ < MOST_QUOTED) this.kept.add(this.readAround(block, position, { before: 0, after: 0 }));
      return;
    }
    if (this.wordingsOfErrors.size < MOST_KEYS) this.wordingsOfErrors.add(letters);
    const isNew = !this.errorsSeen.has(error.name);
    const bytes = this.kept.bytes - this.passageBytes - this.rankBytes;
    if (bytes > MOST_BYTES && isNew) this.overflowed = true;
    else if (!this.errors.admits(error.name) || (!isNew && bytes > BYTES_FOR_REPEATS)) this.leaveOut(start);
    else {
      this.errorsSeen.add(error.name);
      this.admit(block, start);
    }
  }

  private leaveOut(start: number): void {
    this.thinned = true;
    this.leftOut = start;
  }

  private admit(block: Block, start: number): void {
    this.admitted.add(block.lineNumberAt(start));
    if (block.offset + start < this.extendFrom) return;
    const end = linesForward(block, start, LINES_AFTER);
    this.keep(block, linesBack(block, start, LINES_BEFORE), end);
    this.extendFrom = block.offset + (start + end) / 2;
  }

  private keepLeftOut(block: Block): void {
    const { leftOut } = this;
    this.leftOut = undefined;
    if (typeof leftOut === 'number') this.admit(block, leftOut);
    else if (leftOut) {
      this.kept.add(leftOut.lines);
      this.admitted.add(leftOut.number);
    }
  }

  private onSecret(block: Block, position: number): void {
    if (block.offset + position < this.maskedUntil) return;
    const end = block.lineEnd(position, BYTES_AFTER);
    this.maskedUntil = block.offset + end;
    this.maskRequests.add(block.bytes.toString('utf8', position, end));
  }

  private onRank(block: Block, { passage = ONE_LINE }: Trigger, position: number): void {
    if (this.rankLines > MOST_RANK_LINES) return;
    const lines = this.readAround(block, position, passage);
    const bytesBefore = this.kept.bytes;
    this.kept.add(lines);
    this.rankLines += lines.size;
    this.rankBytes += this.kept.bytes - bytesBefore;
  }

  private onLandmark(block: Block, trigger: Trigger, position: number): void {
    if (trigger.isFailure && this.leftOut !== undefined && this.lateErrors++ < MOST_LATE_ERRORS)
      this.keepLeftOut(block);
    if (trigger.type === 'step') {
      this.wordings.reset();
      this.errors.reset();
      this.passagesInStep.clear();
    }
    if (trigger.passage && this.keepPassage(block, trigger, position)) return;
    if (block.offset + position < this.keptUntil) return;
    const isFirst = !this.landmarksHere.has(trigger) && !this.landmarksEarlier.has(trigger);
    if (isFirst && this.errorsSeen.size > 0) this.kept.add(this.readAround(block, position, ONE_LINE));
    this.landmarksHere.set(trigger, position);
  }

  private keepPassage(block: Block, trigger: Trigger, position: number): boolean {
    const { passage = ONE_LINE } = trigger;
    const count = this.passagesInStep.get(trigger) ?? 0;
    if (count >= passage.most || this.passageBytes > BYTES_FOR_PASSAGES) return false;
    this.passagesInStep.set(trigger, count + 1);
    const bytesBefore = this.kept.bytes;
    this.kept.add(this.readAround(block, position, passage));
    this.passageBytes += this.kept.bytes - bytesBefore;
    return true;
  }

  private readAround(block: Block, position: number, lines: { before: number; after: number }): Map<number, RawLine> {
    const start = linesBack(block, block.lineStart(position, LINE_REACH), lines.before);
    return this.kept.read(block, start, linesForward(block, block.lineEnd(position, LINE_REACH), lines.after));
  }

  /** Decodes what may be wanted after the block has gone. */
  private setAside(block: Block): void {
    this.setLandmarksAside(block);
    if (typeof this.leftOut !== 'number') return;
    const lines = this.readAround(block, this.leftOut, { before: LINES_BEFORE, after: LINES_BEFORE });
    this.leftOut = { lines, number: block.lineNumberAt(this.leftOut) };
  }

  private setLandmarksAside(block: Block): void {
    for (const [trigger, position] of [...this.landmarksHere].sort(([, a], [, b]) => a - b)) {
      this.landmarksEarlier.set(trigger, this.readAround(block, position, trigger.passage ?? ONE_LINE));
    }
    this.landmarksHere.clear();
  }

  private keep(block: Block, from: number, to: number): void {
    this.setLandmarksAside(block);
    for (const lines of this.landmarksEarlier.values()) this.kept.add(lines);
    this.landmarksEarlier.clear();
    this.kept.add(this.kept.read(block, Math.max(from, this.keptUntil - block.offset), to));
    this.keptUntil = Math.max(this.keptUntil, block.offset + to);
  }

  /** The first position of each different error trigger. */
  private errorTriggersIn(bytes: Buffer, from: number, to: number): number[] {
    const positions = new Map<Trigger, number>();
    this.errorFinder.finder.scan(bytes, from, to, (trigger, position) => {
      if (trigger.type === 'error' && !positions.has(trigger)) positions.set(trigger, position);
    });
    return [...positions.values()].sort((a, b) => a - b);
  }
}

/** All of such a log is its end, so there is nothing to choose. */
const isShortLog = (block: Block): boolean =>
  block.offset === 0 && block.to <= BYTES_OF_SHORT_LOG && block.lineNumberAt(block.to) <= LINES_AT_END;

/** The next `+ ` at the start of a line or after its timestamp, or else the end of the block. */
function nextEcho({ bytes, to }: Block, from: number): number {
  for (let at = bytes.indexOf(PLUS, from); at >= 0 && at < to; at = bytes.indexOf(PLUS, at + 1)) {
    const before = bytes[at - 1] ?? 0;
    const startsLine = before < SPACE || (before === SPACE && AFTER_STAMP.has(bytes[at - 2] ?? 0));
    if (startsLine && bytes[at + 1] === SPACE) return at;
  }
  return to;
}

function linesBack(block: Block, position: number, count: number): number {
  const floor = Math.max(0, position - BYTES_BEFORE);
  let at = position;
  for (let left = count; left > 0 && at > floor; left--) at = block.lineStart(at - 1, at - 1 - floor);
  return at;
}

function linesForward(block: Block, position: number, count: number): number {
  const ceiling = Math.min(block.bytes.length, position + BYTES_AFTER);
  let at = position;
  for (let left = count; left > 0 && at < ceiling; left--) at = block.lineEnd(at, ceiling - at);
  return at;
}

const FREE_REPEATS = 256;
/** Such a look takes in dozens of messages, and its wording changes with the place where it cuts them. */
const FREE_LOOKS_IN_ENDLESS_LINE = 64;
const MOST_KEYS = 20_000;

/** Lets the first few hundred of anything through, then the 512th, the 1024th and so on. */
export class Allowance<Key> {
  private readonly counts = new Map<Key, number>();

  admits(key: Key, free: number = FREE_REPEATS): boolean {
    if (this.counts.size >= MOST_KEYS) this.counts.clear();
    const count = (this.counts.get(key) ?? 0) + 1;
    this.counts.set(key, count);
    return count <= free || (count & (count - 1)) === 0;
  }

  reset(): void {
    this.counts.clear();
  }
}
