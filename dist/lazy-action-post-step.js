"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./shared-runtime.js");
let node_fs = require("node:fs");
const require_core = require("./shared-actions-core-lib-core.js");
const require_supervise = require("./shared-capture-supervise.js");
const require_arm = require("./shared-capture-dumps-arm.js");
const require_end_hang = require("./lazy-capture-hang-end-hang.js");
const require_proc = require("./shared-system-proc.js");
const require_entry = require("./shared-action-entry.js");
const require_collect = require("./lazy-action-modes-collect.js");
const require_finish_run = require("./lazy-action-modes-finish-run.js");
const require_run = require("./lazy-action-modes-run.js");
const require_state = require("./shared-action-step-state.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
// src/action/post/step.ts
const STACKS_MS = 3e4;
const SUPERVISOR_MS = 1e4;
const CANCELLED_WAIT_MS = 12e4;
const runPostStep = () => require_entry.enter(postStep, ignore);
async function postStep(settings, redactor) {
	const rules = await require_entry.rulesOfCheckout(settings, ignore).catch(ignore);
	const armed = require_core.getState("armed");
	if (armed) await collectArmed(JSON.parse(armed), settings, redactor, rules);
	else await finishInterruptedRun(settings, redactor, rules);
}
async function collectArmed(store, settings, redactor, rules) {
	const envFile = store.armed?.envFile;
	const reported = envFile ? require_state.readReported(envFile) : [];
	if (envFile) require_arm.removeOurs(require_state.reportedFile(envFile));
	await require_collect.collectMode(settings, redactor, rules, {
		store,
		reported
	});
}
async function finishInterruptedRun(settings, redactor, rules) {
	const saved = require_state.takeOverRun();
	if (!saved) return;
	const { record, supervisor, lastAliveAt } = saved;
	const capture = new require_supervise.Capture(require_run.requestFor(settings, redactor), record);
	const cancelled = settings.jobStatus === "cancelled";
	const stop = cancelled ? AbortSignal.timeout(CANCELLED_WAIT_MS) : void 0;
	capture.request.say("The step was interrupted. Finishing its triage.");
	if (!record.ending) record.interruptedBy ??= "the runner";
	const isRunning = !record.ending && capture.tree?.isEmpty() === false;
	const watchedUntil = isRunning ? Date.now() : lastAliveAt;
	const unwatchedSilence = record.ending ? 0 : (watchedUntil - (capture.log.lastWrittenAt() ?? record.startedAt)) / 1e3;
	const silentSeconds = record.silence?.seconds ?? unwatchedSilence;
	const looksHung = record.silence !== void 0 || require_run.mayBeHung(silentSeconds, (watchedUntil - record.startedAt) / 1e3);
	record.hung ||= cancelled ? silentSeconds >= 600 : looksHung;
	await capture.waitForDumps(stop);
	if (record.hung) record.silence ??= await require_supervise.observeSilence(capture, silentSeconds, STACKS_MS);
	if (record.hung && record.silence && isRunning) await require_end_hang.endHang(capture, record.silence, stop);
	if (record.interruptedBy) await capture.endProcesses();
	await dismiss(supervisor);
	require_arm.removeOurs(require_core.getState("scriptFolder"));
	if (!node_fs.default.existsSync(record.folder ?? "")) return;
	if (record.interruptedBy && !record.hung && !cancelled) capture.warn("The step was stopped after no long silence, so the command counts as slow and not as hung.");
	await require_finish_run.finishRun(capture, {
		settings,
		redactor,
		rules,
		cancelled: cancelled && record.interruptedBy !== void 0
	});
}
async function dismiss(supervisor) {
	if (!require_proc.isAlive(supervisor)) return;
	require_proc.sendSignal(supervisor.pid, "SIGTERM");
	if (!await require_supervise.until(() => !require_proc.isAlive(supervisor), SUPERVISOR_MS)) require_proc.sendSignal(supervisor.pid, "SIGKILL");
}
const ignore = () => void 0;
exports.runPostStep = runPostStep;
