import { parseLines } from '../../logs/line.js';
import { findStacks } from '../../logs/stacks/find.js';
import type { Thread } from './stacks.js';

/** The threads that Python's faulthandler printed on a fatal signal. It prints the main one last; here that is first. */
export function faulthandlerThreads(output: string): Thread[] {
  const lines = parseLines(
    output.split('\n').map((text, index) => ({ number: index + 1, text })),
    '',
  );
  return findStacks(lines, 0, lines.length)
    .filter(({ language, isTraceback }) => language === 'python' && !isTraceback)
    .map(({ frames }) => ({ frames }))
    .reverse();
}
