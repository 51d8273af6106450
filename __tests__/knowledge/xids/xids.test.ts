import { expect, test } from '@jest/globals';
import { XIDS } from '../../../src/knowledge/xids/xids.js';

test.each([
  [31, 'application', 'gpu-memory-fault'],
  [43, 'consequence', undefined],
  [63, 'information', undefined],
  [79, 'hardware', 'gpu-hardware'],
  [149, 'hardware', 'gpu-hardware'],
])('Xid %i is put down to: %s', (code, blame, kind) => {
  expect(XIDS.get(code)).toMatchObject({ blame, kind });
});

test('every Xid that fails a job says what to do', () => {
  expect([...XIDS].filter(([, { kind, action }]) => kind && !action)).toEqual([]);
});
