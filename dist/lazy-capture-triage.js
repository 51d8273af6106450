import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  triage
} from "./shared-capture-diagnose-run.js";
import "./shared-capture-dumps-obstacles.js";
import "./shared-collect-handler-cores.js";
import "./shared-capture-hang-stacks.js";
import "./shared-p-limit-index.js";
import "./shared-capture-capture.js";
import "./shared-collect-machine-kernel-log.js";
import "./shared-capture-dumps-store.js";
import "./shared-capture-dumps-arm.js";
import "./shared-analyze-analyze.js";
import "./shared-cores-debuggers-debuggers.js";
import "./shared-files-chunks.js";
import "./shared-cores-cuda-dump.js";
import "./shared-cores-elf-bytes.js";
import "./shared-system-attempt.js";
import "./shared-files-formats.js";
import "./shared-diagnose-reproduce-command.js";
import "./shared-knowledge-remedies-conditions.js";
import "./shared-shlex-shlex.js";
import "./shared-system-errors.js";
import "./shared-diagnose-host-stack.js";
import "./shared-knowledge-job-signs.js";
import "./shared-knowledge-frames.js";
import "./shared-knowledge-own-output.js";
import "./shared-render-words.js";
import "./shared-knowledge-remedies-frameworks.js";
import "./shared-runtime.js";
export {
  triage
};
