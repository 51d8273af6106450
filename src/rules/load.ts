import { createReadStream, existsSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { messageOf, UsageError, type Warn } from '../system/errors.js';
import { decodeText } from '../system/files/unpack.js';
import { digest } from '../system/values.js';
import { DEFAULT_RULES_PATH, type Rules } from './rules.js';

const LARGEST_FILE_KB = 256;
const LARGEST_FILE = LARGEST_FILE_KB * 1024;

/** `name` is what messages call the file. Throws a UsageError that gives each mistake with its line. */
export async function parseRules(text: string, name: string): Promise<Rules> {
  if (text.length > LARGEST_FILE) throw tooLarge(name);
  if (text.includes('\0')) throw new UsageError(`${name} is not text. Save it as UTF-8.`);
  // Loaded only now, since most projects have no rules and the libraries are slow to start.
  const { compileRules } = await import('./parse.js');
  return { ...compileRules(text, name), digest: digest(text) };
}

export async function loadRules(path: string): Promise<Rules> {
  const bytes = await buffer(createReadStream(path, { end: LARGEST_FILE })).catch((error) => {
    throw new UsageError(`Cannot read the rules file ${path}: ${messageOf(error)}`);
  });
  if (bytes.length > LARGEST_FILE) throw tooLarge(path);
  return parseRules(decodeText(bytes), path);
}

/** A mistake in the default file is only a warning, so that it cannot stop tests that never asked for rules. */
export async function loadDefaultRules(warn: Warn): Promise<Rules | undefined> {
  if (!existsSync(DEFAULT_RULES_PATH)) return undefined;
  return loadRules(DEFAULT_RULES_PATH).catch((error) => goWithoutRules(error, warn));
}

export function goWithoutRules(error: unknown, warn: Warn): undefined {
  warn(`The rules were not used. ${messageOf(error)}`);
  return undefined;
}

export function blameInput(error: unknown): never {
  throw new UsageError(`The input \`rules\` is invalid: ${messageOf(error)}`);
}

function tooLarge(name: string): UsageError {
  return new UsageError(`${name} is larger than ${LARGEST_FILE_KB} KB, the limit for a rules file.`);
}
