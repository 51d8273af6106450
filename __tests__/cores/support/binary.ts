// What the builders of synthetic cores share. None of it uses the reader's code.

/** Little-endian fields, one for each digit of `widths`, which gives its size in bytes. */
export function pack(widths, ...values) {
  const fields = [...widths].map((width, index) => {
    const field = Buffer.alloc(8);
    field.writeBigUInt64LE(BigInt(values[index] ?? 0));
    return field.subarray(0, Number(width));
  });
  return Buffer.concat(fields);
}

export const resized = (buffer, size) => Buffer.concat([buffer], size);

export function elfHeader({ abi = [0, 0], machine, segments = 0, sectionsAt = 0, sections = 0, namesIndex = 0 }) {
  return Buffer.concat([
    resized(Buffer.from([0x7f, ...Buffer.from('ELF'), 2, 1, 1, ...abi]), 16),
    pack('2248884', 4, machine, 1, 0, segments && 64, sectionsAt, 0),
    pack('222222', 64, segments && 56, segments, sectionsAt && 64, sections, namesIndex),
  ]);
}

/** A copy with one field changed. */
export function patched(buffer, at, width, value) {
  const copy = Buffer.from(buffer);
  pack(String(width), value).copy(copy, at);
  return copy;
}

export const quad = (buffer, at) => Number(buffer.readBigUInt64LE(at));

export function sectionsOf(file) {
  const start = quad(file, 40);
  return Array.from({ length: file.readUInt16LE(60) || quad(file, start + 32) }, (_, index) => {
    const at = start + 64 * index;
    const [type, flags, link, info] = [4, 8, 40, 44].map((field) => file.readUInt32LE(at + field));
    const [offset, size, entrySize] = [24, 32, 56].map((field) => quad(file, at + field));
    return { index, at, type, flags, link, info, offset, size, entrySize };
  });
}
