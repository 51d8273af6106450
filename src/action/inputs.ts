// Reads one input as one type. A value that does not fit is an error that names the input.
import { getInput } from '@actions/core';
import { UsageError } from '../system/errors.js';

export function invalid(name: string, expected: string): UsageError {
  return new UsageError(`The input \`${name}\` must be ${expected}, not ${JSON.stringify(getInput(name))}.`);
}

export function text(name: string): string | undefined {
  return getInput(name) || undefined;
}

export function matching(name: string, shape: RegExp, expected: string): string | undefined {
  const value = text(name);
  if (value !== undefined && !shape.test(value)) throw invalid(name, expected);
  return value;
}

export function choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
  const value = text(name)?.toLowerCase();
  const chosen = choices.find((candidate) => candidate === value);
  if (value !== undefined && !chosen) throw invalid(name, `one of ${choices.join(', ')}`);
  return chosen;
}

export function wholeNumber(name: string, least: number, most = Number.MAX_SAFE_INTEGER): number | undefined {
  const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
  const value = matching(name, /^\d+$/, `a whole number ${range}`);
  if (value === undefined) return undefined;
  if (Number(value) < least || Number(value) > most) throw invalid(name, `a whole number ${range}`);
  return Number(value);
}

export function list(name: string, separator: RegExp): string[] {
  return getInput(name)
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}
