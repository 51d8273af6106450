// A standoff as a table.

import type { Finding } from '../../model/finding.js';
import { groupsOf } from '../../system/values.js';
import { capital } from '../../system/words.js';
import type { Holdup } from './holdup.js';
import { inCall, inCode, listOfRanks, nameOfCall } from './phrases.js';
import { allRanks, type Row, type Table } from './table.js';
import type { Waits } from './waits.js';

const MOST_ROWS = 6;

/** Ranks in the same state share a line, and the suspects come first. */
export function foldedRows({ suspects, shown }: Holdup, table: Table, { byRow, mismatch }: Waits): Finding['ranks'] {
  const rowOf = new Map(table.rows.map((row) => [row.rank, row]));
  const isShown = new Set(shown);
  const stateOf = (rank: number): string => {
    const row = rowOf.get(rank);
    if (!row) return 'Not known';
    const wait = byRow.get(row);
    if (!wait || (wait.isGuess && !mismatch && !isShown.has(wait))) return lastKnownOf(row);
    return `${wait.isStalled ? 'Stalled' : 'Waiting'} ${inCall(wait, mismatch !== undefined)}`;
  };
  const alike = groupsOf(new Set([...suspects, ...allRanks(table)]), stateOf);
  const rest = alike.length > MOST_ROWS ? alike.splice(MOST_ROWS - 1).flat() : [];
  const lines = alike.map((ranks) => ({ ranks: listOfRanks(ranks), state: stateOf(ranks[0] as number) }));
  return rest.length > 0 ? [...lines, { ranks: listOfRanks(rest), state: 'In other states' }] : lines;
}

function lastKnownOf({ killedBy, stack, progress, hasDump, isUnread, awaitedIn }: Row): string {
  if (killedBy) return `Killed by ${killedBy}`;
  if (stack) return capital(inCode(stack) || 'elsewhere');
  const group = progress.at(-1);
  // The order of NCCL's groups does not say in which the last call was.
  if (hasDump && group?.isExact && progress.length > 1) return 'No unfinished call';
  if (group && group.enqueued > 0 && Number.isFinite(group.enqueued))
    return `Last enqueued ${nameOfCall({ ...group.calls[group.enqueued - group.first], sequence: group.enqueued, group })}`;
  if (isUnread) return 'Its dump could not be read';
  return awaitedIn ? 'Waited for' : 'Not known';
}
