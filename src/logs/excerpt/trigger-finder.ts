// Finds hundreds of literals at once, ignoring case. A literal of seven bytes covers one aligned 4-byte word wherever it
// starts, so it is enough to test each such word against a table of the literals' 4-grams.

export interface Trigger<T> {
  /** At least four bytes. One of fewer than seven slows the whole search. */
  text: string;
  value: T;
}

interface Candidate<T> {
  literal: Uint8Array;
  /** Where the 4-gram stands in the literal. */
  offset: number;
  value: T;
}

const WORD = 4;
const CASE_BIT = 0x20;
const CASE_BITS = 0x20202020;
const TABLE_BITS = 19;
const GOLDEN_RATIO = 0x9e3779b1 | 0;

/** Words that healthy logs are full of. A 4-gram from here would send every other line to the slow comparison. */
const COMMON_WORDS = ` cuda error: errors memory the of in is to for on by with from failed failure warning: nccl info
  test_ tests/ ::test passed kernel kernels/ device devices gpu-runner rank pid= worker loading building object bytes
  stack frame registers default argument exception function ation ations ction sion ted ing .cpp: .py: .cu.o 0000 ====
  ---- ____ channel capture graph release changes step reduce tion_ ment name `;

const slotOf = (word: number): number => Math.imul(word, GOLDEN_RATIO) >>> (32 - TABLE_BITS);

export class TriggerFinder<T> {
  private readonly table = new Uint8Array(1 << TABLE_BITS);
  private readonly candidates = new Map<number, Candidate<T>[]>();
  private readonly stride: number;
  private readonly longest: number;

  constructor(triggers: Trigger<T>[]) {
    const lengths = triggers.map(({ text }) => Buffer.byteLength(text));
    this.stride = Math.min(WORD, Math.min(...lengths) - WORD + 1);
    this.longest = Math.max(...lengths);
    for (const trigger of triggers) this.add(trigger);
  }

  /** Reports the literals that start in `from` to `to`, nearly in order: overlapping ones may change places. */
  scan(bytes: Uint8Array, from: number, to: number, onHit: (value: T, position: number) => void): void {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const last = Math.min(bytes.length - WORD, to + this.longest);
    for (let at = this.nextSuspect(view, from, last); at <= last; at = this.nextSuspect(view, at + this.stride, last)) {
      for (const { literal, offset, value } of this.candidates.get(view.getInt32(at, true) | CASE_BITS) ?? []) {
        const position = at - offset;
        if (position >= from && position < to && standsAt(bytes, position, literal)) onHit(value, position);
      }
    }
  }

  /** The values of all the literals in a short text. */
  valuesIn(text: string): Set<T> {
    const bytes = Buffer.from(text);
    const values = new Set<T>();
    this.scan(bytes, 0, bytes.length, (value) => values.add(value));
    return values;
  }

  // Nearly all the time of a scan is spent here.
  private nextSuspect(view: DataView, from: number, last: number): number {
    const { table, stride } = this;
    let at = from;
    while (at <= last && table[slotOf(view.getInt32(at, true) | CASE_BITS)] === 0) at += stride;
    return at;
  }

  /** For each way that the literal can lie across word boundaries, files it under its least common 4-gram. */
  private add({ text, value }: Trigger<T>): void {
    const literal = Buffer.from(text);
    const lowered = literal.toString('latin1').toLowerCase();
    for (const [index, byte] of literal.entries()) literal[index] = byte | CASE_BIT;
    for (let alignment = 0; alignment < this.stride; alignment++) {
      let offset = alignment;
      const hasNext = (): boolean => offset + this.stride + WORD <= literal.length;
      while (hasNext() && COMMON_WORDS.includes(lowered.slice(offset, offset + WORD))) offset += this.stride;
      const word = literal.readInt32LE(offset);
      this.table[slotOf(word)] = 1;
      this.candidates.set(word, [...(this.candidates.get(word) ?? []), { literal, offset, value }]);
    }
  }
}

function standsAt(bytes: Uint8Array, position: number, literal: Uint8Array): boolean {
  if (position + literal.length > bytes.length) return false;
  for (let index = 0; index < literal.length; index++) {
    if (((bytes[position + index] as number) | CASE_BIT) !== literal[index]) return false;
  }
  return true;
}
