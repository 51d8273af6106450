import { formatBytes } from '../../render/words.js';
import { hex } from '../elf/bytes.js';
import type { Segment } from '../elf/segments.js';

/** The runtime logs only the page of a fault, and device memory is mapped in blocks of this size. */
const NEAR_BYTES = 2 << 20;

/** A sentence on where a faulting address lies among the GPU's mappings, if they allow one. */
export function placeAddress(address: number, mappings: Segment[], allKnown: boolean): string | undefined {
  if (!Number.isFinite(address)) return undefined;
  const sentence = (where: string, cause: string): string =>
    `The faulting address \`${hex(address)}\` lies ${where}, which suggests ${cause}.`;
  const name = (mapping: Segment): string =>
    `the ${formatBytes(mapping.memorySize)} GPU mapping at \`${hex(mapping.address)}\``;

  const sorted = mappings.toSorted((a, b) => a.address - b.address);
  const below = sorted.findLast((mapping) => mapping.address <= address);
  const above = sorted.find((mapping) => mapping.address > address);
  const past = below ? address - below.address - below.memorySize : Infinity;
  const before = above ? above.address - address : Infinity;
  if (below && past < 0)
    return sentence(`inside ${name(below)}`, 'memory that is read-only or not mapped for this GPU');
  if (!allKnown) return undefined;
  if (below && past < NEAR_BYTES && past <= before) {
    return sentence(`${past ? formatBytes(past) : 'just'} past ${name(below)}`, 'an overrun');
  }
  if (above && before <= NEAR_BYTES)
    return sentence(`${formatBytes(before)} before ${name(above)}`, 'a negative index');
  return sentence('near no GPU mapping', 'a null, freed or host pointer');
}
