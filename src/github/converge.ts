import { setTimeout as sleep } from 'node:timers/promises';
import type { GitHub } from './client.js';
import { isOutage } from './failures.js';
import { Postponed } from './rate-limits.js';

export interface Round {
  /** Whether this round wrote, or is waiting for another job to write. */
  busy: boolean;
  /** What GitHub holds now, as far as this round knows. */
  state: string;
}

const MOST_ROUNDS = 30;
const MOST_OUTAGES = 2;
const SETTLE_BEATS = 2;

/**
 * GitHub has no compare-and-swap, so another job can overwrite us with text that it built from an older read.
 * Repeats `round`, which reads and writes what is missing, until nothing is missing and nothing has changed for
 * longer than a write takes. A write that failed may have succeeded, which the next read shows.
 */
export async function converge({ beatMs }: GitHub, round: () => Promise<Round>): Promise<void> {
  let previous: string | undefined;
  let outages = 0;
  for (let count = 0; count < MOST_ROUNDS; count++) {
    try {
      const { busy, state } = await round();
      if (!busy && (state === previous || state === '')) return;
      previous = state;
    } catch (error) {
      if (!(error instanceof Postponed) && !(isOutage(error) && ++outages <= MOST_OUTAGES)) throw error;
      previous = undefined;
    }
    // The random part keeps jobs that collided from colliding again.
    await sleep(SETTLE_BEATS * beatMs * (1 + Math.random()));
  }
  throw new Error('other jobs kept changing it. Publish once for the whole run with `mode: report`');
}
