import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  kernelNamesOf
} from "./shared-model-observation.js";
import {
  SAFE_GDB_FLAGS
} from "./shared-readers-cores-debuggers-debuggers.js";
import "./shared-system-proc.js";
import {
  withScratchFolder
} from "./shared-readers-cores-scratch.js";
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
import {
  textSource
} from "./shared-system-files-chunks.js";
import "./shared-readers-logs-stacks-debugger-frame.js";
import {
  knownErrorOf
} from "./shared-model-known-error.js";
import "./shared-knowledge-errors-known-errors.js";
import "./shared-readers-demangle.js";
import "./shared-system-remembering.js";
import "./shared-system-words.js";
import "./shared-system-errors.js";
import "./shared-runtime.js";

// src/readers/cores/debuggers/cuda-gdb.ts
import { symlink } from "node:fs/promises";
import { join, resolve } from "node:path";
async function askCudaGdb(core, { debuggers, warn }) {
  if (!debuggers.has("cuda-gdb")) return void 0;
  const result = await withScratchFolder(async (folder) => {
    const link = join(folder, "core.nvcudmp");
    await symlink(resolve(core.path), link);
    return debuggers.run("cuda-gdb", [...SAFE_GDB_FLAGS, "-ex", `target cudacore ${link}`, "-ex", "bt 64"], core);
  });
  if (!result) return void 0;
  const seen = await scanLog(textSource(core.name, result.stdout), { warn });
  const fault = seen.find((found) => found.type === "error" && found.kind.startsWith("gpu-"));
  if (!fault) return void 0;
  const { location, block, thread, frames, pc } = fault;
  return {
    ...knownErrorOf(fault),
    ...kernelNamesOf(fault),
    ...{ location, block, thread, frames, pc },
    vendor: "nvidia",
    evidence: fault.evidence.map(({ text }) => text)
  };
}
export {
  askCudaGdb
};
