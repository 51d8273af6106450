import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { scratch } from '../support/scratch.js';
import { pack, patched, quad, sectionsOf } from './support/binary.js';
import { loadCubin } from './support/cubin.js';
import { illegalStore, typeOf } from './support/cuda-core.js';
import { evidenceOf, lineOf, loggedFault, readDump, readFiles, readPaths } from './support/read.js';

const dump = illegalStore({ memory: { global: Buffer.alloc(100_000, 7) } });
const sectionsAt = quad(dump, 40);
const last = (name) => sectionsOf(dump).findLast(({ type }) => type === typeOf(name));
const faultPc = `0x${loadCubin('lineinfo-sm80').at('cells.cuh:4').toString(16)}`;

test('a cut in global memory says how much was written, why, and what prevents it', async () => {
  const { core, fault } = await readDump(dump.subarray(0, 50_000));
  expect([core.status, fault.kind, fault.vendor]).toEqual(['truncated', 'core-truncated', 'nvidia']);
  expect(core.notes).toEqual([
    expect.stringMatching(/^The core is truncated: 48.8 KiB of at least 11\d\S* KiB were written \(4\d\S*%\)/),
    expect.stringContaining('killed while writing'),
    'Nothing about the fault survived.',
    expect.stringContaining('skip_global_memory'),
  ]);
  expect(fault.advice[0]).toContain('dumps: light');
});

test.each([
  [
    'the disk was full',
    loggedFault({ kind: 'host-crash', evidence: [{ source: 'log', text: 'write: No space left on device' }] }),
  ],
  ['lack of memory', loggedFault({ kind: 'host-out-of-memory' })],
])('the log shows the cause of a cut: %s', async (cause, logged) => {
  expect((await readDump(dump.subarray(0, 50_000), { logged: [logged] })).core.notes[1]).toContain(cause);
});

test("cubins that survive place the log's PC, and not another process's", async () => {
  const logged = ['0x7a0000000100', faultPc].map((pc, rank) => loggedFault({ kind: 'gpu-memory-fault', pc, rank }));
  const { fault } = await readDump(dump.subarray(0, sectionsAt - 100), { logged });
  expect([fault.kind, fault.rank, lineOf(fault.location)]).toEqual(['gpu-memory-fault', 1, 'cells.cuh:4']);
  expect(fault.kernel).toContain('grid::spread<float, 64>');
  expect((await readDump(dump.subarray(0, sectionsAt - 100), { logged: [logged[0]] })).fault.kind).toBe(
    'core-truncated',
  );
});

test('a late cut gives the whole answer', async () => {
  const { core, fault } = await readDump(dump.subarray(0, last('bt').at));
  expect([core.status, lineOf(fault.location), fault.thread]).toEqual(['truncated', 'cells.cuh:4', [2, 1, 0]]);
  expect(evidenceOf(fault).at(-1)).toContain('truncated');
});

test('a cut before the faulting warp still gives kernel and line', async () => {
  const { fault } = await readDump(dump.subarray(0, last('wptbl').at));
  expect([lineOf(fault.location), fault.block, fault.notes[0]]).toEqual([
    'cells.cuh:4',
    undefined,
    expect.stringContaining('cut before'),
  ]);
});

test.each([470, 580])('no cut of a dump from driver %i gives a wrong answer', async (driver) => {
  const whole = illegalStore({ driver, extendedNumbering: driver > 470 });
  const cuts = [0, 3, 19, 63, 64, 5000, whole.length - 1, ...sectionsOf(whole).flatMap(({ at }) => [at, at + 40])];
  const { cores, faults } = await readFiles(
    Object.fromEntries(cuts.map((size) => [`${size}.nvcudmp`, whole.subarray(0, size)])),
  );
  expect(cores.map(({ status }) => status)).toEqual(cuts.map(() => 'truncated'));
  const answers = new Set(
    faults.map(({ kind, location, block }) => `${kind} ${lineOf(location)} ${block ?? '41,3,2'}`),
  );
  expect([...answers].sort()).toEqual(['core-truncated undefined 41,3,2', 'gpu-memory-fault cells.cuh:4 41,3,2']);
});

test('section headers may come before the contents', async () => {
  const whole = illegalStore({ memory: { global: Buffer.alloc(40 << 20) } });
  const [start, sections] = [quad(whole, 40), sectionsOf(whole)];
  for (const { at, offset } of sections.slice(1)) pack('8', offset + whole.length - start).copy(whole, at + 24);
  const reordered = Buffer.concat([
    patched(whole.subarray(0, 64), 40, 8, 64),
    whole.subarray(start),
    whole.subarray(64, start),
  ]);
  const { cores, faults } = await readFiles({ packed: gzipSync(reordered), cut: reordered.subarray(0, 50_000) });
  expect(cores.map(({ status }) => status)).toEqual(['complete', 'truncated']);
  expect(faults.map(({ kind }) => kind)).toEqual(['gpu-memory-fault', 'core-truncated']);
});

test('a cut gzip stream gives what it holds', async () => {
  const packed = gzipSync(dump);
  const { cores, faults } = await readFiles({ early: packed.subarray(0, 1000), late: packed.subarray(0, -40) });
  expect(cores.map(({ status }) => status)).toEqual(['truncated', 'truncated']);
  expect(faults.map(({ kind }) => kind)).toEqual(['core-truncated', 'gpu-memory-fault']);
});

test.each([
  ['far past the end', patched(dump, 40, 8, 2n ** 62n)],
  ['claims 4294967295 sections', patched(dump, sectionsAt + 32, 8, 2 ** 32 - 1)],
  ['more than this whole file', patched(dump, 40, 8, dump.length + 1000)],
  ['more than this whole file', patched(dump, sectionsAt + 32, 8, 1_000_000)],
  ['more than this whole file', patched(dump, 60, 2, 60_000)],
  ['wrong size for table entries', patched(dump, 58, 2, 0)],
  ['not a 64-bit', patched(dump, 4, 1, 1)],
  ['ends past the end', patched(dump, last('lntbl').at + 24, 8, dump.length)],
  ['ends past the end', patched(dump, last('relfimg').at + 32, 8, 2n ** 63n)],
  ['does not link', patched(dump, last('wptbl').at + 40, 4, last('wptbl').index)],
  ['does not link', patched(dump, last('lntbl').at + 44, 4, 99)],
  ['in rows of 0', patched(dump, last('lntbl').at + 56, 8, 0)],
  ['is blank', Buffer.from(dump).fill(0, last('ctatbl').at)],
  ['does not start with an ELF header', Buffer.alloc(5000)],
  ['gzip stream is damaged', patched(gzipSync(dump), gzipSync(dump).length - 8, 4, 0)],
  ['far more than its header announces', gzipSync(Buffer.concat([dump], 64 << 20))],
])('damage is named: %s (%#)', async (reason, bytes) => {
  const { core, fault, warnings } = await readFiles({ 'bad.nvcudmp': bytes });
  expect([core.status, fault.kind]).toEqual(['unreadable', 'core-truncated']);
  expect([core.notes, warnings]).toEqual(Array(2).fill([expect.stringContaining(reason)]));
});

test('any damage to the tables ends in a status with a reason of ours', async () => {
  const path = `${scratch()}/mutant.nvcudmp`;
  const tables = last('gridtbl').offset;
  const position = fc.noBias(
    fc.oneof(fc.integer({ min: 20, max: 56 }), fc.integer({ min: tables, max: dump.length - 8 })),
  );
  const value = fc.oneof(fc.bigInt(0n, 64n), fc.bigInt(0n, 2n ** 64n - 1n));
  const edits = fc.array(fc.tuple(position, fc.constantFrom(1, 4, 8), value), { minLength: 1, maxLength: 6 });
  const survives = fc.asyncProperty(edits, async (changes) => {
    fs.writeFileSync(
      path,
      changes.reduce((bytes, change) => patched(bytes, ...change), dump),
    );
    const { core } = await readPaths([path]);
    if (core.status === 'unreadable') expect(core.notes[0]).toMatch(/: (its?|a section|a segment|section) /);
  });
  await fc.assert(survives, { seed: 2, numRuns: 400 });
});
