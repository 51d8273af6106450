import { expect, test } from '@jest/globals';
import { OWN_OUTPUT } from '../../src/knowledge/own-output.js';
import { assertLine, filler, ILLEGAL, kindsOf, OOM, step, triage } from './triage.js';

const { begins, ends } = OWN_OUTPUT;
const stamped = (lines: string[]): string[] => lines.map((line) => `2026-01-05T10:11:12.1234567Z ${line}`);

test('our own diagnosis is not diagnosed again, however far its marks are from the errors in it', async () => {
  const diagnosis = [begins, ...filler(300), `  12: ${assertLine()}`, ...filler(900), ends];
  expect(kindsOf(await triage(...stamped([OOM, ...filler(900), ...diagnosis, ...filler(900)])))).toEqual([
    'gpu-out-of-memory',
  ]);
});

test('our annotation is no evidence, but still shows that the step failed', async () => {
  const output = [ILLEGAL, begins, `##[error]${assertLine()}`, ends];
  const findings = await triage(...stamped([...step('gpu-triage', output), 'Cleaning up orphan processes']));
  expect(findings).toMatchObject([{ kind: 'gpu-memory-fault', evidence: [{ text: ILLEGAL }] }]);
});

test.each([
  ['has no end', [begins, ILLEGAL]],
  ['is followed by another beginning', [begins, ILLEGAL, begins, ends]],
  ['is too far from the next end', [begins, ILLEGAL, ...filler(6000), ends]],
  ['is only quoted', [`+ echo ${begins}`, ILLEGAL, ends]],
])('a beginning that %s hides nothing', async (_, lines) => {
  expect(kindsOf(await triage(...lines))).toEqual(['gpu-memory-fault']);
});
