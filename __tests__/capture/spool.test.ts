import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Spool } from '../../src/capture/spool.js';
import { scratch } from '../support/scratch.js';

const PART_BYTES = 7;

async function textOf(chunks) {
  let text = '';
  for await (const chunk of chunks) text += Buffer.from(chunk);
  return text;
}

test('any stretch comes back, wherever the parts end, also to another process', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.string({ minLength: 1 }), { minLength: 1 }),
      fc.nat(),
      fc.nat(),
      async (texts, a, b) => {
        const whole = texts.join('');
        const [from, to] = [a, b].map((place) => place % (whole.length + 1)).sort((one, other) => one - other);
        const spool = new Spool(scratch(), PART_BYTES);
        for (const text of texts) spool.append(Buffer.from(text));
        expect(await textOf(spool.appendedSince(from))).toBe(whole.slice(from));
        spool.close();
        const other = new Spool(spool.folder, PART_BYTES);
        expect([other.stat().size, await textOf(other.read(from, to))]).toEqual([whole.length, whole.slice(from, to)]);
      },
    ),
    { seed: 2, numRuns: 60 },
  );
});

test('a last reader frees each part before it gets the next', async () => {
  const spool = new Spool(scratch(), PART_BYTES);
  spool.append(Buffer.alloc(3 * PART_BYTES));
  spool.close();
  const partsLeft = [];
  for await (const _ of spool.read(0, spool.written, true)) partsLeft.push(fs.readdirSync(spool.folder).length);
  expect([partsLeft, spool.stat()]).toEqual([[3, 2, 1], undefined]);
});
