import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);

// src/system/trigger-finder.ts
var WORD = 4;
var SLOTS = 1 << 16;
var WORDS_AT_ONCE = 16384;
var COMMON_WORDS = `                 0000000 ======= ------- _______ cuda cuda cuda error error errors: memory of the in is to
  for on by with from this failed failure warning: warning nccl info test_ tests/ .py::test test passed passed kernel
  kernels/ device devices gpu gpu rank pid= worker loading building object bytes stack frame registers default argument
  exception function ation tion tion sion ted ing .cpp: channel capture graph release changes step reduce ment name
  shared shards loss run `;
var COMMONNESS = /* @__PURE__ */ new Map();
for (let at = 0; at + WORD <= COMMON_WORDS.length; at++) {
  const gram = COMMON_WORDS.slice(at, at + WORD);
  COMMONNESS.set(gram, (COMMONNESS.get(gram) ?? 0) + 1);
}
function slotOf(word) {
  return Math.imul(word | 538976288, 2654435761 | 0) >>> 16;
}
var TriggerFinder = class {
  sieve = emptySieve();
  /** For each hash of a 4-gram, an index into `chains`. */
  chainAt = new Uint16Array(SLOTS);
  chains = [void 0];
  stride;
  /** In bytes. */
  longest;
  constructor(triggers) {
    const lengths = triggers.map(({ text }) => Buffer.byteLength(text));
    this.stride = Math.min(WORD, Math.min(...lengths) - WORD + 1);
    this.longest = Math.max(...lengths);
    for (const trigger of triggers) this.add(trigger);
  }
  /** Reports the literals that start in `from` to `to`, nearly in order: overlapping ones may change places. */
  scan(bytes, from, to, onHit) {
    const { sieve, chainAt, chains, stride } = this;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const end = Math.min(bytes.length - WORD, to + this.longest) + 1;
    for (let start = from; start < end; start += WORDS_AT_ONCE * stride) {
      const passed = sift(sieve, view, start, Math.min(end, start + WORDS_AT_ONCE * stride), stride);
      for (let index = 0; index < passed.length; index++) {
        const at = passed[index];
        const chain = chainAt[slotOf(view.getInt32(at, true))];
        for (let candidate = chains[chain]; candidate !== void 0; candidate = candidate.next) {
          const position = at - candidate.offset;
          if (position >= from && position < to && standsAt(view, position, candidate, bytes.length)) {
            onHit(candidate.value, position);
          }
        }
      }
    }
  }
  valuesIn(bytes) {
    const values = /* @__PURE__ */ new Set();
    this.scan(bytes, 0, bytes.length, (value) => values.add(value));
    return values;
  }
  /** For each way that the literal can lie across word boundaries, files it under its least common 4-gram. */
  add({ text, value }) {
    const literal = Buffer.from(text);
    const lowered = literal.toString("latin1").toLowerCase();
    const words = [];
    for (let end = literal.length; end > 0; end -= WORD)
      words.push(literal.readInt32LE(Math.max(0, end - WORD)) | 538976288);
    for (let alignment = 0; alignment < this.stride; alignment++) {
      let offset = alignment;
      let least = Number.POSITIVE_INFINITY;
      for (let at = alignment; at + WORD <= literal.length && least > 0; at += this.stride) {
        const isAtEdge = at === 0 || at + WORD === literal.length;
        const commonness = 2 * (COMMONNESS.get(lowered.slice(at, at + WORD)) ?? 0) + Number(isAtEdge);
        if (commonness < least) [offset, least] = [at, commonness];
      }
      const slot = slotOf(literal.readInt32LE(offset));
      this.sieve.isUsed[slot] = 1;
      this.sieve.neighbours[slot] |= bitOf(literal[offset - 1]) | bitOf(literal[offset + WORD]) << 16;
      this.chainAt[slot] ||= this.chains.push(void 0) - 1;
      const chain = this.chainAt[slot];
      this.chains[chain] = { words, length: literal.length, offset, value, next: this.chains[chain] };
    }
  }
};
var emptySieve = () => ({ isUsed: new Uint8Array(SLOTS), neighbours: new Int32Array(SLOTS) });
var bitOf = (byte) => byte === void 0 ? 65535 : 1 << (byte & 15);
var sift = (() => {
  const { isUsed, neighbours } = emptySieve();
  const positions = new Int32Array(WORDS_AT_ONCE + 1);
  let copied;
  function findUsed(view, from, to, step) {
    let count = Math.ceil((to - from) / step) & 1;
    positions[0] = from;
    for (let at = from + count * step | 0; at < to; at = at + step + step | 0) {
      positions[count] = at;
      count = count + isUsed[slotOf(view.getInt32(at, true))] | 0;
      positions[count] = at + step | 0;
      count = count + isUsed[slotOf(view.getInt32(at + step | 0, true))] | 0;
    }
    return count;
  }
  function keepFitting(view, used) {
    const last = view.byteLength - WORD;
    let count = 0;
    for (let index = 0; index < used; index++) {
      const at = positions[index];
      const allowed = neighbours[slotOf(view.getInt32(at, true))];
      positions[count] = at;
      count += at === 0 || at === last ? 1 : allowed >> (view.getUint8(at - 1) & 15) & allowed >> (view.getUint8(at + 4) & 15) + 16 & 1;
    }
    return count;
  }
  return (sieve, view, from, to, stride) => {
    if (sieve !== copied) {
      isUsed.set(sieve.isUsed);
      neighbours.set(sieve.neighbours);
      copied = sieve;
    }
    return positions.slice(0, keepFitting(view, findUsed(view, from | 0, to | 0, stride | 0)));
  };
})();
function standsAt(view, position, { words, length }, end) {
  if (position + length > end) return false;
  for (let index = 0; index < words.length; index++) {
    const at = position + Math.max(0, length - 4 - 4 * index);
    if ((view.getInt32(at, true) | 538976288) !== words[index]) return false;
  }
  return true;
}

export {
  TriggerFinder
};
