import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  finishRun,
  mayBeHung,
  requestFor
} from "./shared-action-modes-run.js";
import {
  collectMode
} from "./shared-action-modes-collect.js";
import {
  readReported,
  reportedFile,
  takeOverRun
} from "./shared-action-baseline.js";
import "./shared-redact-file.js";
import "./shared-github-comment-base-branch.js";
import "./shared-action-context.js";
import "./shared-actions-http-client-lib-index.js";
import "./shared-github-writes.js";
import "./shared-action-step-log.js";
import "./shared-github-artifacts-owner.js";
import "./shared-github-baseline-last-good.js";
import "./shared-github-runs-gate.js";
import "./shared-github-pull-request.js";
import "./shared-github-artifacts-download.js";
import {
  endHang
} from "./shared-capture-hang-end-hang.js";
import "./shared-capture-cores-announced.js";
import "./shared-triage-run.js";
import {
  Capture,
  SURELY_HUNG_SECONDS,
  observeSilence
} from "./shared-capture-capture.js";
import "./shared-capture-instruments.js";
import "./shared-capture-machine-kernel-log.js";
import "./shared-capture-dumps-obstacles.js";
import {
  until
} from "./shared-capture-cores-find.js";
import "./shared-capture-dumps-store.js";
import "./shared-capture-cores-core-pattern.js";
import "./shared-capture-hang-stacks.js";
import "./shared-p-limit-index.js";
import "./shared-readers-flight-calls.js";
import "./shared-diagnose-changes.js";
import "./shared-model-report.js";
import "./shared-diagnose-blame.js";
import "./shared-redact-report.js";
import "./shared-knowledge-remedies-conditions.js";
import "./shared-readers-cores-identify.js";
import "./shared-readers-cores-debuggers-gdb.js";
import {
  enter
} from "./shared-action-entry.js";
import "./shared-action-settings.js";
import {
  rulesOfCheckout
} from "./shared-action-checkout.js";
import "./shared-action-announce.js";
import "./shared-action-step-job.js";
import {
  getState
} from "./shared-actions-core-lib-summary.js";
import "./shared-github-source-path.js";
import "./shared-render-baseline.js";
import "./shared-github-default-rules.js";
import "./shared-github-bugs.js";
import "./shared-github-job-names.js";
import "./shared-redact-escapes.js";
import "./shared-render-facts.js";
import "./shared-github-client.js";
import "./shared-octokit-plugin-rest-endpoint-methods-dist-src-generated-endpoints.js";
import "./shared-undici-lib-llhttp-llhttp_simd-wasm.js";
import "./shared-diagnose-same-crash.js";
import "./shared-capture-dumps-arm.js";
import {
  removeOurs
} from "./shared-capture-folders.js";
import "./shared-capture-dumps-flight-recorder.js";
import "./shared-knowledge-changes.js";
import "./shared-model-empty-report.js";
import "./shared-diagnose-host-stack.js";
import "./shared-readers-cores-cuda-dump.js";
import "./shared-system-files-formats.js";
import "./shared-model-history.js";
import "./shared-render-inert.js";
import "./shared-rules-template.js";
import "./shared-model-finding.js";
import "./shared-rules-rules.js";
import "./shared-readers-cores-amd-note.js";
import "./shared-readers-cores-debuggers-raw-stack.js";
import "./shared-readers-cores-host-notes.js";
import "./shared-system-values.js";
import "./shared-readers-cores-elf-bytes.js";
import "./shared-shlex-shlex.js";
import "./shared-model-observation.js";
import "./shared-readers-cores-debuggers-debuggers.js";
import {
  isAlive,
  sendSignal
} from "./shared-system-proc.js";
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

// src/action/post/main.ts
import fs from "node:fs";
var STACKS_MS = 3e4;
var SUPERVISOR_MS = 1e4;
var CANCELLED_WAIT_MS = 12e4;
async function postStep(settings, redactor) {
  if (settings.mode === "report" || settings.mode === "history") return;
  const rules = await rulesOfCheckout(settings, ignore).catch(ignore);
  const armed = getState("armed");
  if (armed) await collectArmed(JSON.parse(armed), settings, redactor, rules);
  else await finishInterruptedRun(settings, redactor, rules);
}
async function collectArmed(store, settings, redactor, rules) {
  const envFile = store.armed?.envFile;
  const reported = envFile ? readReported(envFile) : [];
  if (envFile) removeOurs(reportedFile(envFile));
  await collectMode(settings, redactor, rules, { store, reported });
}
async function finishInterruptedRun(settings, redactor, rules) {
  const saved = takeOverRun();
  if (!saved) return;
  const { record, supervisor, lastAliveAt } = saved;
  const capture = new Capture(requestFor(settings, redactor), record);
  const cancelled = settings.jobStatus === "cancelled";
  const stop = cancelled ? AbortSignal.timeout(CANCELLED_WAIT_MS) : void 0;
  capture.request.say("The step was interrupted. Finishing its triage.");
  if (!record.ending) record.interruptedBy ??= "the runner";
  const isRunning = !record.ending && capture.tree?.isEmpty() === false;
  const watchedUntil = isRunning ? Date.now() : lastAliveAt;
  const unwatchedSilence = record.ending ? 0 : (watchedUntil - (capture.log.lastWrittenAt() ?? record.startedAt)) / 1e3;
  const silentSeconds = record.silence?.seconds ?? unwatchedSilence;
  const looksHung = record.silence !== void 0 || mayBeHung(silentSeconds, (watchedUntil - record.startedAt) / 1e3);
  record.hung ||= cancelled ? silentSeconds >= SURELY_HUNG_SECONDS : looksHung;
  await capture.waitForDumps(stop);
  if (record.hung) record.silence ??= await observeSilence(capture, silentSeconds, STACKS_MS);
  if (record.hung && record.silence && isRunning) await endHang(capture, record.silence, stop);
  if (record.interruptedBy) await capture.endProcesses();
  await dismiss(supervisor);
  removeOurs(getState("scriptFolder"));
  if (!fs.existsSync(record.folder ?? "")) return;
  if (record.interruptedBy && !record.hung && !cancelled)
    capture.warn("The step was stopped after no long silence, so the command counts as slow and not as hung.");
  await finishRun(capture, { settings, redactor, rules, cancelled: cancelled && record.interruptedBy !== void 0 });
}
async function dismiss(supervisor) {
  if (!isAlive(supervisor)) return;
  sendSignal(supervisor.pid, "SIGTERM");
  if (!await until(() => !isAlive(supervisor), SUPERVISOR_MS)) sendSignal(supervisor.pid, "SIGKILL");
}
var ignore = () => void 0;
await enter(postStep, ignore);
