import { STEP_FAILED } from '../knowledge/job-signs.js';
import { OWN_OUTPUT } from '../knowledge/own-output.js';
import type { Line } from './line.js';

/** An end that is further from its beginning belongs to another diagnosis. */
const MOST_LINES = 5000;
const BARE_FAILURE = '##[error]';

/** Leaves out the diagnoses that the action printed into the log. One that has no end hides nothing. */
export function withoutOwnOutput(lines: Line[]): Line[] {
  const kept: Line[] = [];
  let begins: { at: number; number: number } | undefined;
  for (const line of lines) {
    if (line.text === OWN_OUTPUT.begins) begins = { at: kept.length, number: line.number };
    kept.push(line);
    if (line.text !== OWN_OUTPUT.ends || !begins) continue;
    if (line.number - begins.number <= MOST_LINES) {
      // An annotation can be the only sign that the step failed.
      const failure = kept.splice(begins.at).find(({ text }) => STEP_FAILED.test(text));
      if (failure) kept.push({ ...failure, text: BARE_FAILURE, body: BARE_FAILURE });
    }
    begins = undefined;
  }
  return kept;
}
