import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  decodeText
} from "./shared-files-formats.js";
import {
  UsageError,
  messageOf
} from "./shared-system-errors.js";

// src/rules/default-path.ts
var DEFAULT_RULES_PATH = ".github/gpu-triage.yml";

// src/rules/load.ts
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
var LARGEST_FILE_KB = 256;
var LARGEST_FILE = LARGEST_FILE_KB * 1024;
async function parseRules(text, name) {
  if (text.length > LARGEST_FILE) throw tooLarge(name);
  if (text.includes("\0")) throw new UsageError(`${name} is not text. Save it as UTF-8.`);
  const { compileRules } = await import("./lazy-rules-parse.js");
  return compileRules(text, name);
}
async function loadRules(path) {
  const bytes = await buffer(createReadStream(path, { end: LARGEST_FILE })).catch((error) => {
    throw new UsageError(`Cannot read the rules file ${path}: ${messageOf(error)}`);
  });
  if (bytes.length > LARGEST_FILE) throw tooLarge(path);
  return parseRules(decodeText(bytes), path);
}
function tooLarge(name) {
  return new UsageError(`${name} is larger than ${LARGEST_FILE_KB} KB, the limit for a rules file.`);
}

export {
  DEFAULT_RULES_PATH,
  parseRules,
  loadRules
};
