import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  redactReport
} from "./shared-redact-report.js";
import {
  removeOurs
} from "./shared-capture-folders.js";
import {
  emptyReport
} from "./shared-model-empty-report.js";
import {
  hasTrigger
} from "./shared-knowledge-errors-amd.js";

// src/triage/run.ts
async function triageRun(capture, inputs, { reruns, cancelled }) {
  const { record, log } = capture;
  const isPlainPass = endingOf(record, cancelled).outcome === "passed" && !inputs.paths?.length && (await log.unstoredSecrets()).length === 0 && !await hasTrigger(log.source().chunks, inputs.rules);
  if (!isPlainPass) return (await import("./lazy-triage-local.js")).triageCapture(capture, inputs, { reruns, cancelled });
  removeOurs(record.dumps.replacedFolder);
  return { report: redactReport(emptyReport("passed"), inputs.redactor), inputsRead: 0, complete: true, coreFiles: [] };
}
function endingOf({ ending, interruptedBy, hung }, cancelled = interruptedBy !== void 0 && !hung) {
  const passed = ending?.exitCode === 0 && !interruptedBy;
  return { outcome: cancelled ? "cancelled" : passed ? "passed" : "failed", exitCode: ending?.exitCode };
}

export {
  triageRun,
  endingOf
};
