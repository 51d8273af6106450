// Builds synthetic CUDA cores after cudacoredump.h. cuda-gdb opens them; no driver wrote them.
import { elfHeader, pack, resized } from './binary.js';
import { KERNELS, loadCubin } from './cubin.js';

const NUMBERS = { global: 2, local: 3, shared: 4, regs: 5, relfimg: 7, bt: 8, devtbl: 9, ctxtbl: 10, smtbl: 11 };
Object.assign(NUMBERS, { gridtbl: 12, ctatbl: 13, wptbl: 14, lntbl: 15, modtbl: 16, pred: 17, param: 18, meta: 22 });
export const typeOf = (name) => 0x80000000 + NUMBERS[name];

/** Row sizes, by the driver branch that introduced them. */
const ROW_SIZES = {
  devtbl: { 346: 72, 400: 80, 575: 88 },
  ctxtbl: { 346: 40 },
  modtbl: { 346: 8 },
  gridtbl: { 346: 104, 525: 120, 565: 136 },
  smtbl: { 346: 8, 555: 24, 565: 40, 580: 48 },
  ctatbl: { 346: 24, 525: 40, 565: 56 },
  wptbl: { 346: 32, 525: 40, 570: 48, 575: 64, 590: 80 },
  lntbl: { 346: 48, 575: 56, 615: 64 },
  bt: { 346: 24 },
  meta: { 565: 32 },
};
const SM_COUNT = 4;
const LANES = [0, 1, 2, 3];
const REGISTERS = 16;

class Strings {
  data = Buffer.alloc(1);
  add(text) {
    const at = this.data.length;
    this.data = Buffer.concat([this.data, Buffer.from(`${text}\0`)]);
    return at;
  }
}

class Sections {
  list = [];
  strings = new Strings();
  constructor(driver) {
    this.driver = driver;
  }
  add(name, data, link = 0, info = 0, entrySize = 0) {
    return this.list.push({ name: `.cudbg.${name}`, type: typeOf(name), data, link, info, entrySize });
  }
  table(name, rows, link, info) {
    const [, size] = Object.entries(ROW_SIZES[name]).findLast(([since]) => since <= this.driver);
    return this.add(name, Buffer.concat(rows.map((row) => resized(row, size))), link, info, size);
  }
}

/**
 * A device is `{ cubins, warps, smFaults }`. A warp has a block and a grid to itself, and four lanes:
 * `{ sm, kernel, block, pc, active, idlePc, exception, errorPc, callers, trapped }`. Its active lanes share the exception.
 */
export function cudaCore({ devices, driver = 580, memory = {}, extendedNumbering = true }) {
  const sections = new Sections(driver);
  if (memory.global) sections.add('global', memory.global);
  const rows = devices.map(({ cubins: [{ sm }] }, id) => {
    const names = ['Synthetic GPU', 'SYN100', `sm_${sm}`].map((name) => sections.strings.add(name));
    return pack(
      '888444444444444',
      ...names,
      id,
      id + 1,
      0,
      SM_COUNT,
      48,
      32,
      255,
      8,
      Math.floor(sm / 10),
      sm % 10,
      16,
      0,
    );
  });
  const table = sections.table('devtbl', rows);
  for (const [row, device] of devices.entries()) addDevice(sections, device, table, row);
  for (const name of ['local', 'shared', 'param'].filter((kind) => memory[kind])) sections.add(name, memory[name]);
  if (driver >= 565) sections.table('meta', [pack('84444', sections.strings.add('synthetic'), driver, 5, 13, 0)]);
  return assemble([...sections.list, { name: '.strtab', type: 3, data: sections.strings.data }], extendedNumbering);
}

function addDevice(sections, { cubins, warps = [], smFaults = [] }, devices, row) {
  const context = 0x1000 * (row + 1);
  const contexts = sections.table('ctxtbl', [pack('888844', context, 0, 0, 0, row, 1)], devices, row);
  const modules = sections.table(
    'modtbl',
    cubins.map((_, index) => pack('8', context + index + 1)),
    contexts,
    0,
  );
  for (const [index, { image }] of cubins.entries()) sections.add('relfimg', image, modules, index);

  const grids = warps.map(({ kernel }, index) => {
    const module = context + cubins.findLastIndex(({ base }) => base <= kernel) + 1;
    return pack(
      '88888884444444444',
      index + 1,
      context,
      index + 1,
      kernel,
      module,
      0,
      0,
      2,
      0,
      2,
      REGISTERS,
      90,
      9,
      9,
      4,
      2,
      1,
    );
  });
  sections.table('gridtbl', grids, devices, row);

  const ids = Array.from({ length: SM_COUNT }, (_, id) => id);
  const smRows = ids.map((id) => {
    const {
      exception,
      errorPc,
      detail = '',
    } = [...smFaults, ...warps].find((it) => it.sm === id && it.exception) ?? {};
    return pack(
      '4444844448',
      id,
      0,
      exception,
      errorPc !== undefined,
      errorPc,
      0,
      0,
      0,
      0,
      sections.strings.add(detail),
    );
  });
  const sms = sections.table('smtbl', smRows, devices, row);
  for (const id of ids) {
    const resident = warps.filter(({ sm }) => sm === id);
    const blockRows = resident.map((warp) => pack('8444', warps.indexOf(warp) + 1, ...(warp.block ?? [0, 0, 0])));
    const blocks = sections.table('ctatbl', blockRows, sms, id);
    for (const [index, warp] of resident.entries()) addWarp(sections, warp, blocks, index);
  }
}

function addWarp(
  sections,
  { pc, idlePc = pc, active = 0b1111, exception, errorPc, callers = [], trapped },
  blocks,
  row,
) {
  const warpRow = pack('84444444', errorPc, row + 5, 0b1111, active, trapped, errorPc !== undefined, 0, REGISTERS);
  const warps = sections.table('wptbl', [warpRow], blocks, row);
  const isActive = (lane) => (active >> lane) & 1;
  const laneRows = LANES.map((lane) =>
    isActive(lane)
      ? pack('88444444', pc, 0, lane, lane, 1, 0, exception, callers.length)
      : pack('884444', idlePc, 0, lane, lane, 1, 0),
  );
  const lanes = sections.table('lntbl', laneRows, warps, 0);
  for (const lane of LANES) {
    sections.add('regs', Buffer.alloc(4 * REGISTERS), lanes, lane);
    sections.add('pred', Buffer.alloc(32), lanes, lane);
    sections.table(
      'bt',
      isActive(lane) ? callers.map((address, level) => pack('884', 0, address, level)) : [],
      lanes,
      lane,
    );
  }
}

/** The ELF header, then the contents, then the section headers. */
function assemble(list, extended) {
  const names = new Strings();
  const all = [...list, { name: '.shstrtab', type: 3 }].map((section) => ({
    ...section,
    nameAt: names.add(section.name),
  }));
  all.at(-1).data = names.data;
  const [sections, namesIndex] = [all.length + 1, all.length];
  let offset = 64;
  const headers = all.map(({ nameAt, type, data, link, info, entrySize }) => {
    offset += data.length;
    return pack('4488884488', nameAt, type, 0, 0, offset - data.length, data.length, link, info, 0, entrySize);
  });
  const numbering = extended ? { sections: 0, namesIndex: 0xffff } : { sections, namesIndex };
  return Buffer.concat([
    elfHeader({ abi: [0x33, 7], machine: 190, sectionsAt: offset, ...numbering }),
    ...all.map(({ data }) => data),
    extended ? pack('4488884488', 0, 0, 0, 0, 0, sections, namesIndex) : Buffer.alloc(64),
    ...headers,
  ]);
}

/** An illegal address two inline levels deep, at cells.cuh:4, after a healthy warp on an earlier SM. */
export function illegalStore({ cubin = loadCubin('lineinfo-sm80'), warp = {}, ...options } = {}) {
  const kernel = cubin.entry(KERNELS.spread);
  const faulting = { sm: 2, kernel, block: [41, 3, 2], active: 0b1100, exception: 14, ...warp };
  const warps = [
    { sm: 0, kernel, pc: kernel },
    { errorPc: cubin.at('cells.cuh:4'), pc: cubin.at('kernels.cu:14'), idlePc: kernel, ...faulting },
  ];
  return cudaCore({ devices: [{ cubins: [cubin], warps }], ...options });
}
