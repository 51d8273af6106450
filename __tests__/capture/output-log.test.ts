import fs from 'node:fs';
import { afterEach, expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { OutputLog } from '../../src/capture/output-log.js';
import { LineMerger } from '../../src/capture/process/tee.js';
import { scratch } from '../support/scratch.js';

const SEEDED = { seed: 5, numRuns: 200 };
const cutInto = (text, size) => text.match(new RegExp(`[^]{1,${size}}`, 'g')) ?? [];

afterEach(() => jest.restoreAllMocks());

test('the lines of two streams stay whole and in order, however their chunks interleave', () => {
  const linesOf = (letter) => fc.array(fc.nat(999).map((n) => `${letter}${n}${letter}\n`));
  const sizes = fc.integer({ min: 1, max: 12 });
  fc.assert(
    fc.property(linesOf('o'), linesOf('e'), sizes, fc.infiniteStream(fc.boolean()), (out, err, size, turns) => {
      let merged = '';
      const merger = new LineMerger((bytes) => {
        merged += bytes;
      });
      const chunks = [out, err].map((lines) => cutInto(lines.join(''), size));
      while (chunks.flat().length > 0) {
        const stream = Number(turns.next().value);
        if (chunks[stream].length > 0) merger.add(stream, Buffer.from(chunks[stream].shift()));
      }
      merger.flush();
      expect([merged.match(/^o\d+o\n/gm) ?? [], merged.match(/^e\d+e\n/gm) ?? []]).toEqual([out, err]);
    }),
    SEEDED,
  );
});

test("a test's unfinished line comes before the crash that cut it off", () => {
  const written = [];
  const merger = new LineMerger((bytes) => written.push(bytes));
  merger.add(0, Buffer.from('test_a '));
  merger.add(1, Buffer.from('Aborted\n'));
  merger.flush();
  expect(written.join('')).toBe('test_a \nAborted\n');
});

test('a masked value is known wherever the chunks are cut', async () => {
  const text = 'a line that is long enough to be shortened\n::add-mask::first-value\nmore\n::add-mask::last-value';
  for (let size = 1; size <= text.length; size++) {
    const log = new OutputLog(undefined);
    for (const chunk of cutInto(text, size)) log.append(Buffer.from(chunk));
    expect(await log.unstoredSecrets()).toEqual(['first-value', 'last-value']);
  }
});

test('any stretch of several megabytes on disk comes back as it was printed', async () => {
  const output = Array.from({ length: 400_000 }, (_, line) => `line ${line}\n`).join('');
  const log = new OutputLog(scratch());
  log.append(Buffer.from(output));
  log.close(() => {});
  const [from, to] = [123, output.length - 456];
  let stretch = '';
  for await (const chunk of log.source(from, to).chunks) stretch += Buffer.from(chunk);
  // Compared here, since a difference would be too long to show.
  expect([stretch === output.slice(from, to), (await log.text(from)) === output.slice(from)]).toEqual([true, true]);
});

test('with no disk, the end of the output and its masked values are kept', async () => {
  const log = new OutputLog(undefined);
  log.append(Buffer.from('::add-mask::made-up\n'));
  for (let n = 0; n < 40; n++) log.append(Buffer.alloc(1 << 20, 'filler\n'));
  log.append(Buffer.from('the end\n'));
  const warnings = [];
  log.close((text) => warnings.push(text));
  expect(await log.text(log.end() - 8)).toBe('the end\n');
  expect([await log.unstoredSecrets(), warnings]).toEqual([['made-up'], [expect.stringContaining('middle')]]);
});

test('a masked value is whole although the disk filled up in the middle of it', async () => {
  const log = new OutputLog(scratch());
  log.append(Buffer.from('start\n::add-mask::made-'));
  jest.spyOn(fs, 'writeSync').mockImplementationOnce(() => {
    throw new Error('ENOSPC');
  });
  log.append(Buffer.from('up\n'));
  log.close(() => {});
  expect(await log.unstoredSecrets()).toEqual(['made-up']);
});

test('what waits in memory outlasts the buffer that it was read into', async () => {
  const log = new OutputLog(undefined);
  const merger = new LineMerger((bytes) => log.append(bytes));
  const buffer = Buffer.alloc(4);
  for (const [stream, text] of [
    [0, 'one '],
    [1, 'err\n'],
    [0, 'two\n'],
  ])
    merger.add(stream, buffer.fill(text));
  expect(await log.text(0)).toBe('one two\nerr\n');
});

test('a masked value is known although the command removed the file', async () => {
  const folder = scratch();
  const log = new OutputLog(folder);
  log.append(Buffer.from(`${'filler\n'.repeat(20_000)}::add-mask::made-up\n${'filler\n'.repeat(20_000)}`));
  fs.rmSync(folder, { recursive: true });
  log.close(() => {});
  expect(await log.unstoredSecrets()).toEqual(['made-up']);
});
