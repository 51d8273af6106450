// A standoff in words.

import { differ } from '../../system/values.js';
import { capital } from '../../system/words.js';
import type { Wait } from './counters.js';
import type { Holdup } from './holdup.js';
import { inCall, inCode, listOfRanks, nameOfCall, words } from './phrases.js';
import { isExactlyCounted, type Row, type Table, unseenRanks } from './table.js';
import type { Waits } from './waits.js';

const PLURALS = { is: 'are', was: 'were', has: 'have', does: 'do', waits: 'wait' };

/** Such as "ranks 0, 1 wait". */
function subject(ranks: number[], verb: keyof typeof PLURALS): string {
  return ranks.length === 1 ? `rank ${ranks[0]} ${verb}` : `ranks ${listOfRanks(ranks)} ${PLURALS[verb]}`;
}

const ranksOf = (waits: Wait[]): number[] => waits.map(({ row }) => row.rank);

/** What all of them have in common, or else nothing. */
function shared(phrases: string[]): string {
  return new Set(phrases).size === 1 ? (phrases[0] as string) : '';
}

/** Ranks of different groups can wait on one line, each at a step of its own. */
function commonCall(waits: Wait[]): Wait {
  const [first] = waits as [Wait];
  const ifShared = (key: 'sequence' | 'peer'): number | undefined =>
    waits.some((wait) => differ(wait[key], first[key])) ? undefined : first[key];
  return { ...first, sequence: ifShared('sequence'), peer: ifShared('peer') };
}

export function sentenceOn(holdup: Holdup, table: Table, waits: Waits): string {
  const { sort, suspects, shown } = holdup;
  const isSuspect = new Set(suspects);
  const rows = table.rows.filter(({ rank }) => isSuspect.has(rank));
  const onlySizesDiffer = waits.mismatch?.every(([wait]) => wait?.operation === shown[0]?.operation);
  const waiting = shown[0]
    ? capital(`${subject(ranksOf(shown), 'waits')} ${inCall(commonCall(shown), onlySizesDiffer)}`)
    : `The other ranks wait ${inCall(rows[0]?.awaitedIn ?? {})}`;
  const areIn = (others: Wait[]): string =>
    `${subject(ranksOf(others), 'is')} ${shared(others.map((wait) => inCall(wait, onlySizesDiffer))) || 'in other calls'}`;

  switch (sort) {
    case 'late':
      return onLateRanks(waiting, holdup, rows, table);
    case 'stalled':
      return onStalledRanks(holdup);
    case 'mismatch':
      return `${waiting}; ${areIn(rows.flatMap((row) => waits.byRow.get(row) ?? []))} instead.`;
    case 'split': {
      const isShown = new Set(shown);
      const others = (waits.mismatch?.flat() ?? [...waits.byRow.values()]).filter((wait) => !isShown.has(wait));
      return `${waiting}; ${areIn(others)}. The input does not show which side is wrong, so no rank is named.`;
    }
    case 'silent': {
      const lacksDump = !rows[0]?.hasDump && table.rows.some(({ hasDump }) => hasDump);
      return `${waiting}; rank ${suspects[0]} ${lacksDump ? 'left no dump' : 'reported no wait'}. That is only a hint, since a rank that waits can be ended first.`;
    }
    case 'missing': {
      const areNeighbours = suspects.length > 1 && suspects.every((rank, at) => rank - at === suspects[0]);
      const guess = areNeighbours && rows.length === 0 ? ': a node may be missing from it' : '';
      return `${waiting}. No rank is named, since the input does not show where ${subject(suspects, 'is')}${guess}.`;
    }
    case 'cycle':
      return `${waiting}. The ranks ${table.isSizeStated ? '' : 'that the input shows may '}wait for one another in a cycle, so none is named.`;
    case 'all-joined':
      return table.isSizeStated
        ? `${waiting}. Every rank has joined it, so none is named.`
        : `${waiting}. No rank is named, since the input does not show whether the job has others.`;
    case 'unclear':
      return shown.length === table.worldSize
        ? `${waiting}. They are all in the same place, so none is named.`
        : `${waiting}. The input does not show at which rank the waits end, so none is named.`;
  }
}

function onLateRanks(waiting: string, { suspects, shown: [wait] }: Holdup, rows: Row[], table: Table): string {
  const { killedBy, awaitedIn } = rows[0] as Row;
  if (killedBy)
    return `${waiting}; ${subject(suspects, 'was')} killed by ${killedBy}. The input does not show who sent it.`;
  if (awaitedIn && !awaitedIn.operation && awaitedIn.sequence === undefined)
    return `${capital(subject(suspects, 'does'))} not answer NCCL's RAS service.`;

  const awaited = new Set(awaitedIn ? rows : wait?.awaits);
  const where = shared(rows.map(({ stack }) => inCode(stack)));
  if (!rows.some((row) => awaited.has(row)))
    return words(
      `${waiting}; ${subject(suspects, 'is')} ${where || 'elsewhere'}.`,
      wait?.isGuess && 'Only their stacks show this.',
    );

  // Late ranks in different groups hold up different calls.
  const here = rows.flatMap((row) => (awaited.has(row) ? row.rank : []));
  const elsewhere = rows.flatMap((row) => (awaited.has(row) ? [] : row.rank));
  const lack = `${subject(here, 'has')} not enqueued ${wait?.peer === undefined ? 'it' : 'the other half'}`;
  const place = where && `, and ${here.length === 1 ? 'is' : 'are'} ${where}`;
  const also = elsewhere.length > 0 && `${capital(subject(elsewhere, 'is'))} late too.`;
  // gloo records no sends and receives, and a dump signal counts only one group.
  const isProvenIdle = (row: Row): boolean => Boolean(row.stack) || (row.hasDump && isExactlyCounted(row));
  const unseen = awaitedIn || rows.every(isProvenIdle) ? [] : unseenRanks(table);
  const doubt =
    unseen.length > 0 && `The input does not show where ${subject(unseen, 'is')}, so the cause may lie there.`;
  return words(`${waiting}; ${lack}${place}.`, also, doubt);
}

function onStalledRanks({ suspects, shown }: Holdup): string {
  const call = shown.length === suspects.length ? `${nameOfCall(commonCall(shown))}, which` : 'collectives that';
  return `${capital(subject(suspects, 'is'))} stuck in ${call} other ranks have finished.`;
}
