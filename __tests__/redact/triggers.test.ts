// A shape is looked for only where one of its triggers stands, so a match without one would leak.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { holds, shapedSecretsIn, shapesTriggeredBy } from '../../src/redact/shaped-secrets.js';
import { SHAPES } from '../../src/redact/shapes.js';

const SYNTAX = /\\.|\[(?:\\.|[^\]\\])*\]|\(\?<?[!=]|./gs;

/** A wider pattern that fast-check can generate from: a look ahead is consumed, and other assertions are dropped. */
function withoutAssertions(source: string): RegExp {
  const isDropped: boolean[] = [];
  const kept = source.replace(SYNTAX, (token) => {
    if (token.startsWith('(')) isDropped.push(/!|</.test(token));
    const drop = isDropped.includes(true) || token === '\\b';
    if (token === ')') isDropped.pop();
    return drop ? '' : token.replace('(?=', '(?:').replace('[^]', '.');
  });
  return new RegExp(`^(?:${kept.replace(/,\d{2,}\}/g, (most) => (most.length > 4 ? ',40}' : most))})$`);
}

test.each(SHAPES.map((shape) => [shape.match.source.slice(0, 60), shape]))(
  '%s is triggered by its matches',
  (_, shape) => {
    const samples = fc.sample(fc.stringMatching(withoutAssertions(shape.match.source)), { seed: 1, numRuns: 300 });
    const texts = samples.flatMap((text) => [text, text.toUpperCase(), `é ${text} █`]);
    const matches = texts.filter((text) => text.search(shape.match) >= 0);
    expect(matches.length).toBeGreaterThan(20);
    expect(matches.filter((text) => !shapesTriggeredBy(text).includes(shape))).toEqual([]);
  },
);

test('a line of a key is found wherever it stands', () => {
  const line = 'qZ3vK8mXw1Lr'.repeat(6).slice(0, 64);
  for (let before = 0; before < 140; before++)
    expect(shapedSecretsIn(`${'a'.repeat(before)}\n${line}`)).toMatchObject([{ start: before + 1 }]);
});

test('a literal is found from its capital as it is from its start', () => {
  const words = fc.string({ unit: fc.constantFrom(...'-yHJ') });
  fc.assert(
    fc.property(
      words,
      fc.constantFrom('-H', 'yJ', 'y-', '--HJ'),
      (text, literal) => holds(text, literal) === text.includes(literal),
    ),
    { seed: 1, numRuns: 500 },
  );
});

test('ordinary output triggers nothing', () => {
  expect(shapesTriggeredBy('tests/test_paths.py::test_matmul[fp16] PASSED, 812 tokens/s')).toEqual([]);
});
