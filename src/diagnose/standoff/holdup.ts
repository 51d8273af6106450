// Follows the waits to the rank that waits for nobody. docs/distributed.md has the rule.
import { isOneWay, MPI_FINALIZE } from '../../knowledge/collective-calls.js';
import type { StandoffSort } from '../../model/rank-state.js';
import { differ, groupsOf, largestGroupsFirst } from '../../system/values.js';
import type { Wait } from './counters.js';
import { placeKey } from './place.js';
import { allRanks, isExactlyCounted, type Row, type Table, unseenRanks } from './table.js';
import type { Waits } from './waits.js';

export interface Holdup {
  sort: StandoffSort;
  /** The ranks that the sort speaks of: those that are late, differ, or said nothing. */
  suspects: number[];
  /** The waits that the finding names. They are all in one call, and nearest to the suspects. */
  shown: Wait[];
}

/** With fewer, one rank may be all that was logged. */
const WITNESSES_TO_SILENCE = 2;

export function holdupIn(table: Table, waits: Waits): Holdup | undefined {
  if (waits.mismatch) return oddOneOut(waits.mismatch, table);
  const awaited = new Set([...listsAwaited(waits.all).flat(), ...table.rows.filter(({ awaitedIn }) => awaitedIn)]);
  if (waits.all.length === 0 && awaited.size === 0) return undefined;

  const each = table.rows.flatMap((row) => waits.byRow.get(row) ?? []);
  /** Where the chains of waits end, in a call that shows no rank to be behind. */
  const ends = each.filter(({ row, awaits }) => awaited.has(row) && awaits.length === 0);
  return (
    lateRanks(table, waits, awaited) ??
    silentRanks(table, each, ends) ??
    (awaited.size > 0 ? endOfChain(waits, each, ends) : whereAllWait(table, each))
  );
}

const ranksOf = (rows: Row[]): number[] => rows.map(({ rank }) => rank).sort((a, b) => a - b);
/** Many waits share one list. */
const listsAwaited = (waits: Wait[]): Row[][] => [...new Set(waits.map(({ awaits }) => awaits))];
const firstWithAny = <Item>(...lists: Item[][]): Item[] => lists.find(({ length }) => length > 0) ?? [];

/** A rank that is late because it waits elsewhere is innocent. */
function lateRanks({ rows }: Table, waits: Waits, awaited: Set<Row>): Holdup | undefined {
  const idle = rows.filter((row) => !waits.byRow.has(row));
  const late = firstWithAny(
    idle.filter(({ killedBy }) => killedBy),
    idle.filter((row) => awaited.has(row)),
    idle.filter(({ stack }) => stack),
  );
  if (late.length > 0) return heldUpBy(late, waits);
  const stalled = [...waits.byRow.values()].filter(({ isStalled }) => isStalled);
  if (stalled.length === 0) return undefined;
  return { sort: 'stalled', suspects: ranksOf(stalled.map(({ row }) => row)), shown: oneCallOf(stalled) };
}

function heldUpBy(rows: Row[], { all, byRow }: Waits): Holdup {
  const isLate = new Set(rows);
  const listsWithLate = new Set(listsAwaited(all).filter((list) => list.some((row) => isLate.has(row))));
  const isDirect = ({ row, awaits }: Wait): boolean => !isLate.has(row) && listsWithLate.has(awaits);
  const others = [...byRow.values()].filter(({ row }) => !isLate.has(row));
  const nearest = firstWithAny(
    others.filter((wait) => isDirect(wait) && wait.group),
    all.filter(isDirect),
    others.filter(({ operation }) => operation !== MPI_FINALIZE),
    others,
  );
  return { sort: 'late', suspects: ranksOf(rows), shown: oneCallOf(nearest) };
}

/** The ranks that are not known to wait. One alone stands out, if the input seems to hold the whole job. */
function silentRanks(table: Table, each: Wait[], ends: Wait[]): Holdup | undefined {
  const waiting = new Set(each.map(({ row }) => row.rank));
  const silent = allRanks(table).filter((rank) => !waiting.has(rank));
  if (silent.length === 0) return undefined;
  const isWitnessed = each.length >= WITNESSES_TO_SILENCE || each.some(({ row }) => row.hasDump || row.stack);
  // Few jobs have an odd size, so such a count suggests that higher ranks are missing too.
  const seemsWhole = table.isSizeStated || table.worldSize % 2 === 0 || table.ranksNamed.includes(silent[0] as number);
  const hasRival =
    ends.some(({ isGuess }) => isGuess) ||
    table.rows.some(({ rank, isUnread, mayBeIdle }) => (waiting.has(rank) ? mayBeIdle : isUnread));
  const standsOut = silent.length === 1 && isWitnessed && seemsWhole && !hasRival;
  const sure = (waits: Wait[]): Wait[] => waits.filter(({ isGuess }) => !isGuess);
  const shown = oneCallOf(firstWithAny(sure(ends), sure(each), each));
  return { sort: standsOut ? 'silent' : 'missing', suspects: silent, shown };
}

/** Every rank seems to wait, and some for others. */
function endOfChain(waits: Waits, each: Wait[], ends: Wait[]): Holdup {
  if (ends.length === 0) return { sort: 'cycle', suspects: [], shown: oneCallOf(each) };
  // Under gloo, a rank whose last collective all members had joined has probably finished it.
  const finished = ends.filter(({ isGuess, isAlone }) => isGuess && !isAlone);
  if (finished.length > 0)
    return heldUpBy(
      finished.map(({ row }) => row),
      waits,
    );

  // One rank is in a call that has no counter, such as a receive, and all the others wait for it.
  const [{ row, group }] = ends as [Wait];
  const others = each.filter((wait) => wait.row !== row);
  const isOdd =
    !group &&
    (row.stack || !isExactlyCounted(row)) &&
    others.length > 1 &&
    others.every(({ awaits }) => awaits[0] === row);
  const shown = oneCallOf(
    firstWithAny(
      each.filter(({ awaits }) => awaits.length > 0),
      each,
    ),
  );
  return isOdd ? { sort: 'mismatch', suspects: [row.rank], shown } : { sort: 'unclear', suspects: [], shown };
}

/** Every rank waits, and no counter says for whom. */
function whereAllWait(table: Table, each: Wait[]): Holdup | undefined {
  if (each.every(({ isGuess, group }) => isGuess && group)) return undefined;
  const alike = largestGroupsFirst(each, callKey);
  const isCounted = each.every(({ sequence }) => sequence !== undefined);
  const isPlaced = each.every(({ frames }) => frames?.length);
  // A dump's frames also show the calls that a rank has only queued.
  const isQueued = each.some(({ row }) => isExactlyCounted(row));
  if (!isCounted && !isQueued && isPlaced && alike.length > 1) return oddOneOut(alike, table);

  const shown = oneCallOf(each);
  const operation = shown[0]?.operation;
  if (isOneWay(operation) && each.every((wait) => wait.operation === operation))
    return { sort: 'cycle', suspects: [], shown };
  return { sort: isCounted && shown.length === each.length ? 'all-joined' : 'unclear', suspects: [], shown };
}

function oddOneOut(alike: Wait[][], table: Table): Holdup {
  const [most = [], ...others] = alike;
  const odd = others.flat();
  const isMajority = most.length > odd.length && most.length >= odd.length + unseenRanks(table).length;
  // Of the ranks that have finished, one may have left out the call that the last one waits for.
  const haveFinished = most[0]?.operation === MPI_FINALIZE;
  return isMajority && !haveFinished
    ? { sort: 'mismatch', suspects: ranksOf(odd.map(({ row }) => row)), shown: most }
    : { sort: 'split', suspects: [], shown: firstByPlace(haveFinished ? others : alike) };
}

const callKey = ({ operation, frames }: Wait): string => `${placeKey(frames)} ${operation}`;
const stepKey = ({ group, sequence, operation }: Wait): string => `${group?.group} ${sequence} ${operation}`;

/** The waits in one call. A rank of which less is known is taken to be where the others at its step are. */
function oneCallOf(waits: Wait[]): Wait[] {
  const placed = waits.filter(({ frames }) => frames?.length);
  const named = firstWithAny(
    waits.filter(({ operation }) => operation),
    waits,
  );
  const chosen =
    placed.length > 0 ? firstByPlace(groupsOf(placed, callKey)) : (largestGroupsFirst(named, stepKey)[0] ?? []);
  const [first] = chosen;
  const isAtSameStep = ({ frames, sequence, operation, group }: Wait): boolean =>
    !frames?.length &&
    sequence !== undefined &&
    sequence === first?.sequence &&
    !differ(operation, first.operation) &&
    !differ(group?.group || undefined, first.group?.group || undefined);
  return groupsOf([...chosen, ...waits.filter(isAtSameStep)], ({ row }) => row).map(([wait]) => wait as Wait);
}

/** Not the commonest, which would change with the number of ranks and so split one bug's signature. */
function firstByPlace(alike: Wait[][]): Wait[] {
  const key = ([wait]: Wait[]): string => (wait ? callKey(wait) : '');
  return alike.toSorted((a, b) => Number(key(a) > key(b)) - Number(key(a) < key(b)))[0] ?? [];
}
