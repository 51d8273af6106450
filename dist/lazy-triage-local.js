import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  triageCapture,
  triageJob
} from "./shared-capture-cores-announced.js";
import "./shared-triage-run.js";
import "./shared-capture-capture.js";
import "./shared-capture-instruments.js";
import "./shared-capture-machine-kernel-log.js";
import "./shared-capture-dumps-obstacles.js";
import "./shared-capture-cores-find.js";
import "./shared-capture-dumps-store.js";
import "./shared-capture-cores-core-pattern.js";
import "./shared-capture-hang-stacks.js";
import "./shared-p-limit-index.js";
import "./shared-diagnose-blame.js";
import "./shared-redact-report.js";
import "./shared-knowledge-remedies-conditions.js";
import "./shared-readers-cores-identify.js";
import "./shared-readers-cores-debuggers-gdb.js";
import "./shared-diagnose-same-crash.js";
import "./shared-capture-dumps-arm.js";
import "./shared-capture-folders.js";
import "./shared-capture-dumps-flight-recorder.js";
import "./shared-model-empty-report.js";
import "./shared-diagnose-host-stack.js";
import "./shared-readers-cores-cuda-dump.js";
import "./shared-system-files-formats.js";
import "./shared-rules-template.js";
import "./shared-rules-rules.js";
import "./shared-readers-cores-amd-note.js";
import "./shared-readers-cores-debuggers-raw-stack.js";
import "./shared-readers-cores-host-notes.js";
import "./shared-system-values.js";
import "./shared-readers-cores-elf-bytes.js";
import "./shared-shlex-shlex.js";
import "./shared-model-observation.js";
import "./shared-readers-cores-debuggers-debuggers.js";
import "./shared-system-proc.js";
import "./shared-readers-cores-scratch.js";
import "./shared-readers-logs-excerpt-block.js";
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
  triageCapture,
  triageJob
};
