import { expect, test } from '@jest/globals';
import { ILLEGAL, triage } from './triage.js';

const setUpFails = (name: string): string[] => [`___ ERROR at setup of ${name} ___`, `E   ${ILLEGAL}`];
const FAILURE = ['=== FAILURES ===', '___ test_fill ___', `E   ${ILLEGAL}`];

test.each<[string, string[], string]>([
  ['pytest reports a later set-up first', [...setUpFails('test_scan'), ...FAILURE], 'test_fill'],
  [
    'pytest reports a thousand later set-ups first',
    [...Array.from({ length: 1000 }, (_, index) => setUpFails(`test_scan[${index}]`)).flat(), ...FAILURE],
    'test_fill',
  ],
  [
    'the set-up did run first',
    ['a.py::test_scan ERROR', 'a.py::test_fill FAILED', ...setUpFails('test_scan'), ...FAILURE],
    'a.py::test_scan',
  ],
  [
    'the test passes on another rank',
    ['[ RUN      ] Ring.Sums', '[ RUN      ] Ring.Sums', ILLEGAL, '[       OK ] Ring.Sums', '[  PASSED  ] 1 test.'],
    'Ring.Sums',
  ],
  ['cargo names only the thread', ["thread 'ring::sums' panicked at src/ring.rs:3:5:", ILLEGAL], 'ring::sums'],
  ['Julia names the set that raised', ['ring of 4: Error During Test at a.jl:3', ILLEGAL], 'ring of 4'],
  ['Julia names a test set', ['Error in testset ring:', 'Error During Test at a.jl:3', ILLEGAL], 'ring'],
  ['Meson gives its verdict', [' 3/9 app:gpu / ring   FAIL   0.31s   killed by signal 11 SIGSEGV'], 'app:gpu / ring'],
])('names the test when %s', async (_, lines, name) => {
  expect(await triage(...lines)).toMatchObject([{ test: name }]);
});

test('an error in a test that passes on every rank is no crash', async () => {
  const [run, ok] = ['[ RUN      ] Ring.Refuses', '[       OK ] Ring.Refuses'];
  expect(await triage(run, run, ILLEGAL, ok, '[ RUN      ] Ring.Sums', ok)).toEqual([]);
});
