import { expect, test } from '@jest/globals';
import { ILLEGAL, triage } from './triage.js';

const CRASH = [
  '=== test session starts ===',
  'tests/test_a.py::test_fill Fatal Python error: Segmentation fault',
  '',
  'Current thread 0x00007f00 (most recent call first):',
  '  File "/w/fill.py", line 3 in fill',
];

test.each<[string, (index: number) => string]>([
  ['a time', (index) => `[2026-01-05 10:11:1${index}] `],
  ['a branch of a Jenkins pipeline', () => '[2026-01-05T10:11:12.000Z] [cuda 13] '],
  ["a wrapper's logger", (index) => `10:11:1${index},${index}00 runner - `],
  ['lit', () => '# | '],
  ['indentation', () => '    '],
])('%s before each line changes nothing', async (_, prefixAt) => {
  const [plain] = await triage(...CRASH);
  expect(await triage(...CRASH.map((line, index) => (prefixAt(index) + line).trimEnd()))).toMatchObject([
    { test: 'tests/test_a.py::test_fill', signature: plain?.signature },
  ]);
});

test('a rank is read inside a prefix that no table knows', async () => {
  const lines = ['Traceback (most recent call last):', '  File "a.py", line 1, in f', ILLEGAL];
  expect(await triage(...lines.map((line) => `box-2 | [1,5]<stderr>: ${line}`))).toMatchObject([{ rank: 5 }]);
});

test.each(['n7.hsn.example.org 5: ', '[1,mpirank:5,algo-1]<stdout>:', '[rank: 5] '])(
  '%s names a rank',
  async (prefix) => {
    expect(await triage(prefix + ILLEGAL)).toMatchObject([{ rank: 5 }]);
  },
);
