// Not plugin-throttling: that one repeats a write as it was, by when its text is stale and erases other jobs' work.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Octokit } from '@octokit/rest';
import { headersOf, isRateLimit } from './failures.js';

/** In all. A GPU runner that waits longer costs more than the comment is worth. */
const PATIENCE_MS = 180_000;
const SECONDARY_LIMIT_BEATS = 60;
const MOST_WAITS = 8;

/** A write that GitHub did not accept for now. Whoever made it reads again before the next try. */
export class Postponed extends Error {}

/** Spaces writes a beat apart, never repeats one, and waits for as long as GitHub asks. */
export function keepToRateLimits(api: Octokit, beatMs: number): void {
  let lastWriteAt = 0;
  let waitedMs = 0;
  let waits = 0;

  api.hook.wrap('request', async (request, options) => {
    const isWrite = options.method !== 'GET' && !options.url.endsWith('/graphql');
    if (isWrite) {
      options.request = { ...options.request, retries: 0 };
      await sleep(Math.max(0, lastWriteAt + beatMs - Date.now()));
      lastWriteAt = Date.now();
    }
    for (;;) {
      try {
        return await request(options);
      } catch (error) {
        const waitMs = waitAskedFor(error, beatMs);
        if (waitMs === undefined || waitedMs + waitMs > PATIENCE_MS || ++waits > MOST_WAITS) throw error;
        waitedMs += waitMs;
        await sleep(waitMs);
        if (isWrite) throw new Postponed('GitHub is limiting our requests', { cause: error });
      }
    }
  });
}

function waitAskedFor(error: unknown, beatMs: number): number | undefined {
  const headers = headersOf(error);
  const retryAfter = Number(headers['retry-after']);
  if (retryAfter >= 0) return retryAfter * 1000;
  if (!isRateLimit(error)) return undefined;
  const resetAt = Number(headers['x-ratelimit-reset']) * 1000;
  const isUsedUp = headers['x-ratelimit-remaining'] === '0' && resetAt > 0;
  return isUsedUp ? Math.max(resetAt - Date.now(), 0) + beatMs : SECONDARY_LIMIT_BEATS * beatMs;
}
