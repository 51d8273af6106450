// From the states of one launch's ranks to what a finding says of them.
import type { Evidence, Finding, Frame } from '../../model/finding.js';
import type { ObservedError } from '../../model/observation.js';
import type { Outline } from '../../model/outline.js';
import type { Call, RankState, StandoffSort } from '../../model/rank-state.js';
import { foldedRows } from './folded-rows.js';
import { holdupIn } from './holdup.js';
import { sentenceOn } from './sentence.js';
import { tableOf } from './table.js';
import { waitsOf } from './waits.js';

export interface Standoff {
  sort?: StandoffSort;
  /** The one that the others wait for, if there is only one. */
  rank?: number;
  /** Where the others wait. */
  call: Call;
  /** Where that rank is, if a debugger looked. */
  stack?: Frame[];
  sentence?: string;
  table?: Finding['ranks'];
  evidence: Evidence[];
  hasDumps?: boolean;
  /** Whether the states show a wait by themselves, and not only where the ranks last were. */
  isEvident?: boolean;
}

export function standoffIn(states: RankState[], errors: ObservedError[], outlines: Outline[]): Standoff | undefined {
  if (!states.some(({ evidence }) => evidence)) return undefined;
  const statedSizes = outlines.flatMap(({ worldSize }) => worldSize ?? []);
  const ranksNamed = errors.flatMap(({ rank }) => rank ?? []);
  const table = tableOf(states, statedSizes, ranksNamed);
  const waits = waitsOf(table);
  const holdup = table.worldSize > 1 ? holdupIn(table, waits) : undefined;
  if (!holdup) return placeAlone(states);

  const { sort, suspects, shown } = holdup;
  const isNamed = suspects.length === 1 && sort !== 'missing';
  const suspect = table.rows.find(({ rank }) => rank === suspects[0]);
  const hasSeveralRows = table.rows.length > 1;
  const showsWait = waits.mismatch !== undefined || waits.all.some(({ isGuess, row }) => !isGuess && !row.mayBeIdle);
  return {
    sort,
    rank: isNamed ? suspects[0] : undefined,
    call: shown[0] ?? suspect?.awaitedIn ?? {},
    stack: isNamed ? suspect?.stack : undefined,
    sentence: sentenceOn(holdup, table, waits),
    table: hasSeveralRows ? foldedRows(holdup, table, waits) : undefined,
    evidence: [...new Set([suspect, shown[0]?.row])].flatMap((row) => row?.evidence.at(-1) ?? []),
    hasDumps: table.rows.some(({ hasDump }) => hasDump),
    isEvident: suspect?.awaitedIn !== undefined || (showsWait && hasSeveralRows),
  };
}

/** A log that does not tell its ranks apart still shows where one waited. */
function placeAlone(states: RankState[]): Standoff | undefined {
  const call = states.find(({ waitsIn, origin }) => origin === 'log' && waitsIn?.frames?.length)?.waitsIn;
  return call && { call, evidence: [] };
}
