import { expect, test } from '@jest/globals';
import { observe } from './triage.js';

test('logs that passed alike are held as one summary', async () => {
  const passed = (second: number): string[] => [
    `2026-01-05T10:11:${second}.1Z Driver Version: 550.54.15`,
    `2026-01-05T10:12:${second}.1Z ==== ${second} passed in 2.0s ====`,
  ];
  const [[one], [other]] = [await observe('a.log', passed(10)), await observe('b.log', passed(40))];
  expect(one).toMatchObject({ outcome: 'passed', driverVersion: '550.54.15' });
  expect(other).toBe(one);
});
