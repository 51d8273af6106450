import { expect, test } from '@jest/globals';
import { isIgnored } from '../../src/rules/select.js';

const finding = {
  kind: 'gpu-assert',
  signature: 'v1-000000000001',
  aliases: ['v1-000000000002'],
  test: 'tests/test_bounds.py::test_traps[3]',
  kernel: 'ns::check_rows<float>(float*)',
  location: { file: '/build/src/rows.cu', line: 7 },
  evidence: [{ text: 'Assertion `row < n` failed.' }],
};

test.each([
  [{ test: 'tests/test_bounds.py::test_traps' }, true],
  [{ test: 'test_traps' }, true],
  [{ test: '*::test_tr*' }, true],
  [{ test: 'tests/test_bounds.py::test_trap' }, false],
  [{ test: 'tests/test_bounds.py::test_traps[4]' }, false],
  [{ kernel: 'check_rows', kind: 'gpu-assert' }, true],
  [{ kernel: 'check_rows', kind: 'gpu-memory-fault' }, false],
  [{ file: 'src/rows.cu' }, true],
  [{ file: 'ows.cu' }, false],
  [{ message: 'row < * failed' }, true],
  [{ signature: 'v1-000000000002' }, true],
  [{ signature: 'v1-000000000003' }, false],
])('an ignore for %j applies: %s', (when, ignored) => {
  expect(isIgnored(finding, { ignore: [{ when }] })).toBe(ignored);
});

test('a crash that lacks the fact is never ignored for it', () => {
  expect(isIgnored({ ...finding, test: undefined }, { ignore: [{ when: { test: '*' } }] })).toBe(false);
});
