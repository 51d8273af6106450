import { createHash } from 'node:crypto';

/** Twelve hexadecimal digits that stand for `parts`. They are stored, so the method must never change. */
export function digest(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 12);
}
