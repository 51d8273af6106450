// Whatever stores or relays a log may put words of its own before each line. That nearly all lines have them gives them away.

import { isKernelLine, NAMING_PREFIXES } from '../../knowledge/prefixes.js';
import { anyOf } from '../../system/any-of.js';
import { remembered } from '../../system/remembering.js';
import { signsIn } from './signs.js';

/** How many characters at the start of a line are the prefix. */
export type PrefixLength = (line: string) => number;

export interface PrefixGuards {
  /** Fields that end a prefix, because they are the program's own. */
  ownWords: RegExp;
  /** How much a line tells of known errors. */
  errorsIn(line: string): number;
}

const NEARLY_ALL = 0.8;
const FEWEST_DIFFERENT_LINES = 3;
const MOST_LINES_SAMPLED = 200;
const MOST_FIELDS = 10;
const MOST_FREE_FIELDS = 2;
/** Something in brackets, or else a word, with the marks that close it. A colon inside a time closes nothing. */
const FIELD = /\s{0,80}((?:\[[^\]]{0,120}\]|(?:[^\s:|>\]]|:(?=\d)){1,200})[:|>\]]{0,2}|[:|>\]]{1,2})/y;
/** How a prefix ends, as opposed to the first words of a message: with a mark, or with a time. */
const TAG_END = /[:|>\])]$|^[^\w\s]+$|\d:\d\d:\d\d\S*$|^\d+\.\d{3,}$/;
const PLAIN_WORDS = /^[A-Za-z\s:.,'-]*$/;

const namesProcess = anyOf(NAMING_PREFIXES);
const withoutNumbers = (text: string): string => text.replace(/0x[\da-f]+|\d+/g, '0');

/** What the fields in one column may have in common, the most exact first. Undefined is like nothing. */
const LIKENESSES: ((field: string) => string | undefined)[] = [
  withoutNumbers,
  (field) => (/[:/|>\]]/.test(field) ? field.replace(/[\w.-]+/g, 'w') : undefined),
  (field) => /[:|>\]]$/.exec(field)?.[0],
];

interface Column {
  fits(field: string): boolean;
  /** A name of any form, such as a host's or a month's. It counts only before a column that is not free. */
  isFree?: boolean;
}

/** A line, and how far it has been read. */
interface Cursor {
  line: string;
  field: string;
  end: number;
}

/** A place where the prefix could end. */
interface Cut {
  columns: Column[];
  cursors: Cursor[];
  /** The spaces after it that are not the program's indentation. */
  gap: number;
}

export function learnPrefix(lines: string[], guards: PrefixGuards): PrefixLength | undefined {
  const sample = sampleOf(lines);
  const cuts = sample.length < FEWEST_DIFFERENT_LINES ? [] : cutsIn(sample, guards);
  const good = goodCuts(cuts, guards);
  const longest = good.at(-1);
  if (!longest) return undefined;
  return (line) => {
    let cursor: Cursor | undefined = { line, field: '', end: 0 };
    let length = 0;
    // The labels of a long table pass for one more column, which the other lines lack.
    for (const [at, { fits }] of longest.columns.entries()) {
      cursor = advance(cursor, guards);
      if (!cursor || !fits(cursor.field)) break;
      const cut = good.find(({ columns }) => columns.length === at + 1);
      if (cut) length = cursor.end + Math.min(cut.gap, spacesAt(cursor));
    }
    // Its time and the word "kernel" are what ties a line of the kernel's log to the job.
    if (length === 0 || isKernelLine(line)) return 0;
    const errors = guards.errorsIn(line);
    return errors > 0 && guards.errorsIn(line.slice(length)) < errors ? 0 : length;
  };
}

/** Lines that differ only in their numbers count once, so that a message which is repeated is no prefix. */
function sampleOf(lines: string[]): string[] {
  const evenly = (all: string[], most: number): string[] =>
    all.length <= most
      ? all
      : Array.from({ length: most }, (_, at) => all[Math.floor((at * all.length) / most)] as string);
  const byWords = new Map<number, string>();
  for (const line of evenly(lines, 10 * MOST_LINES_SAMPLED))
    if (line !== '' && !isKernelLine(line)) byWords.set(hashOfWords(line), line);
  return evenly([...byWords.values()], MOST_LINES_SAMPLED);
}

/** Passes over digits, and the letters that hexadecimal numbers use as digits. */
function hashOfWords(line: string): number {
  let hash = 0;
  for (let at = 0; at < line.length; at++) {
    const code = line.charCodeAt(at);
    const isDigit = (code >= 0x30 && code <= 0x39) || (code >= 0x61 && code <= 0x66);
    if (!isDigit) hash = (Math.imul(hash, 31) + code) | 0;
  }
  return hash >> 1;
}

const spacesAt = ({ line, end }: Cursor): number => line.length - end - line.slice(end).trimStart().length;

/** To the next field, unless that names a rank or a process or is the program's own. */
function advance({ line, end }: Cursor, { ownWords }: PrefixGuards): Cursor | undefined {
  FIELD.lastIndex = end;
  const field = FIELD.exec(line)?.[1];
  if (field === undefined || ownWords.test(field)) return undefined;
  const rest = line.slice(FIELD.lastIndex - field.length);
  return namesProcess(rest) ? undefined : { line, field, end: FIELD.lastIndex };
}

function cutsIn(sample: string[], guards: PrefixGuards): Cut[] {
  const fewest = Math.max(FEWEST_DIFFERENT_LINES, NEARLY_ALL * sample.length);
  const cuts: Cut[] = [];
  const columns: Column[] = [];
  let cursors: Cursor[] = sample.map((line) => ({ line, field: '', end: 0 }));
  for (let free = 0; columns.length < MOST_FIELDS && free <= MOST_FREE_FIELDS; ) {
    cursors = cursors.map((cursor) => advance(cursor, guards)).filter((cursor) => cursor !== undefined);
    if (cursors.length < fewest) break;
    const column = columnOf(
      cursors.map(({ field }) => field),
      fewest,
    );
    columns.push(column);
    cursors = cursors.filter(({ field }) => column.fits(field));
    free = column.isFree ? free + 1 : 0;
    const gaps = cursors.filter(({ line, end }) => end < line.length).map(spacesAt);
    if (!column.isFree && gaps.length > 0) cuts.push({ columns: [...columns], cursors, gap: Math.min(...gaps) });
  }
  return cuts;
}

/** By the likeness that most fields share. */
function columnOf(fields: string[], fewest: number): Column {
  let best: Column = { fits: () => true, isFree: true };
  let most = 0;
  for (const likeness of LIKENESSES) {
    const counts = new Map<string | undefined, number>();
    for (const field of fields) {
      const key = likeness(field);
      counts.set(key, (counts.get(key) ?? 0) + 1);
      // So many kinds leave too few fields for any one.
      if (counts.size > fields.length - fewest + 1) break;
    }
    for (const [key, count] of counts) {
      if (key === undefined || count < fewest || count <= most) continue;
      best = { fits: (field) => likeness(field) === key };
      most = count;
    }
  }
  return best;
}

/**
 * Each cut after which more is understood than after the shorter ones. One that only does no worse must also look like
 * the end of a prefix: by its form, or because blank or indented lines stand behind it.
 */
function goodCuts(cuts: Cut[], { errorsIn }: PrefixGuards): Cut[] {
  const known = new Map<string, number>();
  const understoodIn = (text: string): number => remembered(known, text, () => signsIn(text) + errorsIn(text));
  const good: Cut[] = [];
  let bestGain = 0;
  for (const cut of cuts) {
    const { cursors, gap } = cut;
    const rests = cursors.map(({ line, end }) => line.slice(end + gap));
    const gain = cursors.reduce((sum, { line }, at) => sum + understoodIn(rests[at] as string) - understoodIn(line), 0);
    const isTag = cursors.every(({ line, field, end }) => TAG_END.test(field) && !PLAIN_WORDS.test(line.slice(0, end)));
    const isMargin = rests.some((rest) => rest === '' || /^\s{2}/.test(rest));
    if (gain < bestGain || (gain === bestGain && !isTag && !isMargin)) continue;
    good.push(cut);
    bestGain = gain;
  }
  return good;
}
