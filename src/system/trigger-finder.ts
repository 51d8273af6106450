// Finds hundreds of literals at once, ignoring case. A literal of seven bytes covers one aligned 4-byte word wherever it
// starts, so it is enough to test each such word against a table of the literals' 4-grams. The bytes on either side
// then spare most comparisons.

export interface Literal<T> {
  /** At least four bytes. One of fewer than seven slows the whole search. */
  text: string;
  value: T;
}

/** A literal, filed under one of its 4-grams. */
interface Candidate<T> {
  /** From its end to its start, with the case bit set in every byte. The last two may overlap. */
  words: number[];
  length: number;
  /** Where the 4-gram stands in the literal. */
  offset: number;
  value: T;
  /** The next one in the same slot of the table. */
  next: Candidate<T> | undefined;
}

const WORD = 4;
const SLOTS = 1 << 16;
const WORDS_AT_ONCE = 16_384;

/** What healthy logs are full of, the worst repeated. A 4-gram from here sends many lines to the slow comparison. */
const COMMON_WORDS = `                 0000000 ======= ------- _______ cuda cuda cuda error error errors: memory of the in is to
  for on by with from this failed failure warning: warning nccl info test_ tests/ .py::test test passed passed kernel
  kernels/ device devices gpu gpu rank pid= worker loading building object bytes stack frame registers default argument
  exception function ation tion tion sion ted ing .cpp: channel capture graph release changes step reduce ment name
  shared shards loss run `;
/** A 16-bit hash of a word, whatever its case. With named constants in place of the numbers a scan takes a quarter longer. */
function slotOf(word: number): number {
  return Math.imul(word | 0x20202020, 0x9e3779b1 | 0) >>> 16;
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** How often the 4-grams of each slot stand in those words. */
const COMMONNESS = new Uint8Array(SLOTS);
for (let view = viewOf(Buffer.from(COMMON_WORDS)), at = 0; at + WORD <= view.byteLength; at++)
  (COMMONNESS[slotOf(view.getInt32(at, true))] as number)++;

const newPositions = (): Int32Array => new Int32Array(WORDS_AT_ONCE + 1);
/** A search takes one of these for itself, since a hit may start another search. */
const sparePositions: Int32Array[] = [];

export class TriggerFinder<T> {
  private readonly sieve = emptySieve();
  /** For each hash of a 4-gram, an index into `chains`. */
  private readonly chainAt = new Uint16Array(SLOTS);
  private readonly chains: (Candidate<T> | undefined)[] = [undefined];
  private readonly stride: number;
  /** In bytes. */
  readonly longest: number;

  constructor(triggers: Literal<T>[]) {
    const lengths = triggers.map(({ text }) => Buffer.byteLength(text));
    this.stride = Math.min(WORD, Math.min(...lengths) - WORD + 1);
    this.longest = Math.max(...lengths);
    // In one buffer, since one for each would take longer than searching a short log.
    const all = viewOf(Buffer.from(triggers.map(({ text }) => text).join('')));
    let start = 0;
    triggers.forEach(({ value }, index) => {
      const length = lengths[index] as number;
      this.add(all, start, length, value);
      start += length;
    });
  }

  /** Reports the literals that start in `from` to `to`, nearly in order: overlapping ones may change places. */
  scan(bytes: Uint8Array, from: number, to: number, onHit: (value: T, position: number) => void): void {
    const { sieve, chainAt, chains, stride } = this;
    const view = viewOf(bytes);
    const end = Math.min(bytes.length - WORD, to + this.longest) + 1;
    const passed = sparePositions.pop() ?? newPositions();
    for (let start = from; start < end; start += WORDS_AT_ONCE * stride) {
      const count = sift(sieve, view, start, Math.min(end, start + WORDS_AT_ONCE * stride), stride, passed);
      for (let index = 0; index < count; index++) {
        const at = passed[index] as number;
        const chain = chainAt[slotOf(view.getInt32(at, true))] as number;
        for (let candidate = chains[chain]; candidate !== undefined; candidate = candidate.next) {
          const position = at - candidate.offset;
          if (position >= from && position < to && standsAt(view, position, candidate, bytes.length)) {
            onHit(candidate.value, position);
          }
        }
      }
    }
    sparePositions.push(passed);
  }

  valuesIn(bytes: Uint8Array): Set<T> {
    const values = new Set<T>();
    this.scan(bytes, 0, bytes.length, (value) => values.add(value));
    return values;
  }

  /** For each way that the literal can lie across word boundaries, files it under its least common 4-gram. */
  private add(view: DataView, start: number, length: number, value: T): void {
    const { sieve, chainAt, chains, stride } = this;
    const words: number[] = [];
    for (let end = length; end > 0; end -= WORD)
      words.push(view.getInt32(start + Math.max(0, end - WORD), true) | 0x20202020);
    for (let alignment = 0; alignment < stride; alignment++) {
      const offset = rarestGram(view, start, length, alignment, stride);
      const at = start + offset;
      const slot = slotOf(view.getInt32(at, true));
      const before = offset === 0 ? ANY_BYTE : bitOf(view.getUint8(at - 1));
      const after = offset + WORD === length ? ANY_BYTE : bitOf(view.getUint8(at + WORD));
      sieve.isUsed[slot] = 1;
      (sieve.neighbours[slot] as number) |= before | (after << 16);
      chainAt[slot] ||= chains.push(undefined) - 1;
      const chain = chainAt[slot] as number;
      chains[chain] = { words, length, offset, value, next: chains[chain] };
    }
  }
}

/** Its offset in the literal. One at either end lacks a neighbour, and so sifts less well. */
function rarestGram(view: DataView, start: number, length: number, alignment: number, stride: number): number {
  let rarest = alignment;
  let least = Number.POSITIVE_INFINITY;
  for (let offset = alignment; offset + WORD <= length && least > 0; offset += stride) {
    const isAtEdge = offset === 0 || offset + WORD === length;
    const commonness = 2 * (COMMONNESS[slotOf(view.getInt32(start + offset, true))] as number) + Number(isAtEdge);
    if (commonness >= least) continue;
    rarest = offset;
    least = commonness;
  }
  return rarest;
}

/** By the hash of a 4-gram. */
interface Sieve {
  /** 1 if a literal has it. */
  isUsed: Uint8Array;
  /** A bit in the low half for the last four bits of the byte before, and one in the high half for the byte after. */
  neighbours: Int32Array;
}

const emptySieve = (): Sieve => ({ isUsed: new Uint8Array(SLOTS), neighbours: new Int32Array(SLOTS) });
const ANY_BYTE = 0xffff;
const bitOf = (byte: number): number => 1 << (byte & 15);

/**
 * Puts the positions of the words that may be part of a literal in `passed`, and counts them. Most of a scan's time is
 * spent here. The sieve is copied into a closure that exists once, since V8 compiles such a closure's tables as
 * constants, which halves the time.
 */
const sift = (() => {
  const { isUsed, neighbours } = emptySieve();
  const positions = newPositions();
  let copied: Sieve | undefined;

  // A tenth of all words are used and a third of those fit, so both loops count where a branch would be mispredicted.
  function findUsed(view: DataView, from: number, to: number, step: number): number {
    // Words go in pairs, so an odd one passes untested.
    let count = Math.ceil((to - from) / step) & 1;
    positions[0] = from;
    for (let at = (from + count * step) | 0; at < to; at = (at + step + step) | 0) {
      positions[count] = at;
      count = (count + (isUsed[slotOf(view.getInt32(at, true))] as number)) | 0;
      positions[count] = (at + step) | 0;
      count = (count + (isUsed[slotOf(view.getInt32((at + step) | 0, true))] as number)) | 0;
    }
    return count;
  }

  function keepFitting(view: DataView, used: number, passed: Int32Array): number {
    const last = view.byteLength - WORD;
    let count = 0;
    for (let index = 0; index < used; index++) {
      const at = positions[index] as number;
      const allowed = neighbours[slotOf(view.getInt32(at, true))] as number;
      passed[count] = at;
      count +=
        at === 0 || at === last
          ? 1
          : (allowed >> (view.getUint8(at - 1) & 15)) & (allowed >> ((view.getUint8(at + 4) & 15) + 16)) & 1;
    }
    return count;
  }

  return (sieve: Sieve, view: DataView, from: number, to: number, stride: number, passed: Int32Array): number => {
    if (sieve !== copied) {
      isUsed.set(sieve.isUsed);
      neighbours.set(sieve.neighbours);
      copied = sieve;
    }
    return keepFitting(view, findUsed(view, from | 0, to | 0, stride | 0), passed);
  };
})();

/** Compares from the end, since many literals start alike. */
function standsAt(view: DataView, position: number, { words, length }: Candidate<unknown>, end: number): boolean {
  if (position + length > end) return false;
  for (let index = 0; index < words.length; index++) {
    const at = position + Math.max(0, length - 4 - 4 * index);
    if ((view.getInt32(at, true) | 0x20202020) !== words[index]) return false;
  }
  return true;
}
