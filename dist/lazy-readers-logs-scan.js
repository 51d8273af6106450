import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  scanLog
} from "./shared-readers-logs-excerpt-block.js";
import "./shared-knowledge-own-runners.js";
import "./shared-knowledge-errors-amd.js";
import "./shared-knowledge-failures.js";
import "./shared-knowledge-harmless.js";
import "./shared-knowledge-remedies-frameworks.js";
import "./shared-knowledge-statuses-device-exceptions.js";
import "./shared-knowledge-signals.js";
import "./shared-knowledge-collective-calls.js";
import "./shared-knowledge-own-output.js";
import "./shared-knowledge-kinds.js";
import "./shared-redact-shaped-secrets.js";
import "./shared-system-trigger-finder.js";
import "./shared-knowledge-frames.js";
import "./shared-model-cpp-name.js";
import "./shared-system-files-chunks.js";
import "./shared-readers-logs-stacks-debugger-frame.js";
import "./shared-model-known-error.js";
import "./shared-knowledge-errors-known-errors.js";
import "./shared-readers-demangle.js";
import "./shared-system-remembering.js";
import "./shared-system-words.js";
import "./shared-system-errors.js";
import "./shared-runtime.js";
export {
  scanLog
};
