// Builds synthetic AMD GPU cores in the layout that the ROCm runtime's source gives. No real one was at hand.
import { elfHeader, pack, quad, resized } from './binary.js';

export const MAPPINGS = [
  { address: 0x7f0000200000, size: 0x2000 },
  { address: 0x7f0040000000, size: 0x1000 },
];

function gpuNote({ targets = [90010], queueExceptions = [0, 0], versioned = true, agentSize = 120 } = {}) {
  const data = Buffer.concat([
    versioned ? pack('8', 1) : Buffer.alloc(0),
    pack('4484444', 1, 14, 16, targets.length, agentSize, queueExceptions.length, 64),
    Buffer.alloc(16),
    ...targets.map((target) => resized(Buffer.concat([Buffer.alloc(88), pack('4', target)]), agentSize)),
    ...queueExceptions.map((code) => resized(pack('8', code && 1n << BigInt(code - 1)), 64)),
  ]);
  return Buffer.concat([pack('444', 7, data.length, 33), Buffer.from('AMDGPU\0\0'), data]);
}

const programHeader = (type, offset, address, size) => pack('44888888', type, 0, offset, address, 0, size, size, 4);

/** `blankHeaders` is how the older writer marks the mappings that it left out. */
export function amdCore({ blankHeaders = 0, ...note } = {}) {
  const parts = [
    { type: 4, data: gpuNote(note) },
    ...MAPPINGS.map(({ address, size }) => ({ type: 1, address, data: Buffer.alloc(size, 1) })),
  ];
  const segments = parts.length + blankHeaders;
  let offset = 64 + 56 * segments;
  const headers = parts.map(({ type, address, data }) => {
    offset += data.length;
    return programHeader(type, offset - data.length, address, data.length);
  });
  return Buffer.concat([
    elfHeader({ abi: [64, 0], machine: 224, segments }),
    ...headers,
    Buffer.alloc(56 * blankHeaders),
    ...parts.map(({ data }) => data),
  ]);
}

/** A host core that also carries the GPU's note, as roccoremerge leaves it. */
export function withGpuNote(host) {
  const [note, count, tableAt] = [gpuNote(), host.readUInt16LE(56), quad(host, 32)];
  const table = host.subarray(tableAt, tableAt + 56 * count);
  const merged = Buffer.concat([host, note, table, programHeader(4, host.length, 0, note.length)]);
  pack('8', host.length + note.length).copy(merged, 32);
  merged.writeUInt16LE(count + 1, 56);
  return merged;
}
