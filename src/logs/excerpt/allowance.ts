const FREE_REPEATS = 256;
const MOST_KEYS = 20_000;

/** Lets the first few hundred of anything through, then the 512th, the 1024th and so on. */
export class Allowance<Key> {
  private readonly counts = new Map<Key, number>();

  admits(key: Key): boolean {
    if (this.counts.size >= MOST_KEYS) this.counts.clear();
    const count = (this.counts.get(key) ?? 0) + 1;
    this.counts.set(key, count);
    return count <= FREE_REPEATS || (count & (count - 1)) === 0;
  }

  reset(): void {
    this.counts.clear();
  }
}

/** A hash of the letters g to z, which lines share when they differ only in numbers and addresses. */
export function shapeOf(bytes: Uint8Array, from: number, to: number): number {
  let hash = 0;
  for (let at = from; at < to; at++) {
    const byte = (bytes[at] as number) | 0x20;
    if (byte >= 0x67) hash = (Math.imul(hash, 31) + byte) | 0;
  }
  return hash;
}
