import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  analyze,
  analyzeInputs
} from "./shared-analyze-analyze.js";
import "./shared-files-formats.js";
import "./shared-diagnose-reproduce-command.js";
import "./shared-shlex-shlex.js";
import "./shared-system-attempt.js";
import "./shared-render-words.js";
import "./shared-knowledge-remedies-conditions.js";
import "./shared-system-errors.js";
import "./shared-runtime.js";
export {
  analyze,
  analyzeInputs
};
