// A busy GPU's dump has close to a million section headers, so this loop is most of the time spent on it.
import { SECTION_HEADER_SIZE } from '../elf/header.js';
import { DEVICE_MEMORY, FIRST_TYPE, PART, TABLES } from './parts.js';

const WORDS_PER_HEADER = SECTION_HEADER_SIZE / 4;
const WORD = { type: 1, offset: 6, size: 8 };

const ROLE = { other: 0, table: 1, memory: 2 };
const ROLES = Uint8Array.from({ length: 256 }, (_, part) => {
  if (DEVICE_MEMORY.includes(part)) return ROLE.memory;
  return part in TABLES && part !== PART.backtrace ? ROLE.table : ROLE.other;
});

interface Scanned {
  /** The furthest byte that these sections reach. */
  end: number;
  memoryBytes: number;
  /** Positions of the headers of tables, and of ELF's own sections. */
  wanted: number[];
}

/** `headers` must start at a multiple of four bytes in its memory. */
export function scanHeaders(headers: Buffer): Scanned {
  const count = Math.floor(headers.length / SECTION_HEADER_SIZE);
  const words = new Uint32Array(headers.buffer, headers.byteOffset, count * WORDS_PER_HEADER);
  // Made before the loop: V8 drops the loop's optimised code each time it meets untried code after it.
  const found: Scanned = { end: 0, memoryBytes: 0, wanted: [] };
  for (let n = 0, at = 0; n < count; n++, at += WORDS_PER_HEADER) {
    const type = words[at + WORD.type] as number;
    const offset = (words[at + WORD.offset] as number) + (words[at + WORD.offset + 1] as number) * 2 ** 32;
    const size = (words[at + WORD.size] as number) + (words[at + WORD.size + 1] as number) * 2 ** 32;
    const role = type >>> 8 === FIRST_TYPE >>> 8 ? ROLES[type & 255] : ROLE.other;
    // Header 0 keeps the number of sections in place of a size.
    if (type !== 0 && size > 0) found.end = Math.max(found.end, offset + size);
    found.memoryBytes += role === ROLE.memory ? size : 0;
    if (role === ROLE.table || type < 256) found.wanted.push(n);
  }
  return found;
}
