import fs from 'node:fs';
import { ROOT } from '../../support/cli.js';
import { pack, quad, sectionsOf } from './binary.js';

const FIXTURES = `${ROOT}__tests__/fixtures/cubins`;
const [PROGBITS, SYMTAB, RELA, REL] = [1, 2, 4, 9];
const [ALLOCATED, MERCURY_TWIN] = [2, 0x10000000];

/** A real cubin, given load addresses as the driver is thought to give them. */
export function loadCubin(name, { base = 0x7f5500000000, patchDebugInfo = true, folder = FIXTURES } = {}) {
  const image = fs.readFileSync(`${folder}/${name}.cubin`);
  const sections = sectionsOf(image);
  const entries = ({ offset, size, entrySize }) =>
    Array.from({ length: size / entrySize }, (_, n) => offset + n * entrySize);
  const write = (at, value) => pack('8', value).copy(image, at);

  let next = base;
  for (const section of sections) {
    if (section.type !== PROGBITS || (section.flags & (ALLOCATED | MERCURY_TWIN)) !== ALLOCATED) continue;
    section.address = next;
    write(section.at + 16, next);
    next += 256 * Math.ceil(section.size / 256);
  }
  const table = sections.find(({ type }) => type === SYMTAB);
  const symbols = entries(table).map((at) => {
    const nameAt = sections[table.link].offset + image.readUInt32LE(at);
    const address = quad(image, at + 8) + (sections[image.readUInt16LE(at + 6)]?.address ?? 0);
    write(at + 8, address);
    return { name: image.toString('latin1', nameAt, image.indexOf(0, nameAt)), address };
  });
  for (const section of sections.filter(({ type }) => patchDebugInfo && [REL, RELA].includes(type))) {
    for (const at of entries(section).filter((entry) => image.readUInt32LE(entry + 8) === 2)) {
      const field = sections[section.info].offset + quad(image, at);
      write(field, symbols[image.readUInt32LE(at + 12)].address + quad(image, section.type === RELA ? at + 16 : field));
    }
  }

  const entry = (symbol) => symbols.find((found) => found.name === symbol).address;
  const listing = fs.existsSync(`${folder}/${name}.txt`) ? fs.readFileSync(`${folder}/${name}.txt`, 'utf8') : '';
  const places = (listing.match(/.+/g) ?? []).map((line) => {
    const [symbol, offset, ...chain] = line.split(' ');
    return { symbol, address: entry(symbol) + Number(offset), chain };
  });
  return {
    image,
    base,
    sm: Number(/sm(\d+)/.exec(name)[1]),
    entry,
    /** Where nvdisasm says that the source line changes. */
    places,
    /** The last instruction that starts a source line, such as "cells.cuh:4". */
    at: (line) => places.findLast(({ chain }) => chain[0] === line).address,
  };
}

export const KERNELS = {
  spread: '_ZN4grid6spreadIfLi64EEEvPT_PKi',
  lookup: '_Z6lookupPiPKi',
  checkedCopy: 'checked_copy',
  awaitFlag: '_Z10await_flagPViPi',
};
