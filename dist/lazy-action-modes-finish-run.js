"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_arm = require("./shared-capture-dumps-arm.js");
const require_errors = require("./shared-system-errors.js");
const require_run = require("./shared-triage-run.js");
const require_globs = require("./shared-action-step-globs.js");
const require_entry = require("./shared-action-entry.js");
const require_state = require("./shared-action-step-state.js");
// src/action/modes/finish-run.ts
async function finishRun(capture, options) {
	const { settings, redactor, rules, reruns, cancelled = false, isLeftToPostStep } = options;
	const { outcome: status, exitCode } = require_run.endingOf(capture.record, cancelled);
	const warnings = [];
	let triaged;
	let logs = [];
	try {
		const files = require_globs.namedFiles(settings, capture.warn);
		logs = files.paths ?? [];
		const comparison = status === "failed" ? await require_globs.baselineOfThisJob(settings, {
			rules,
			redactor
		}) : void 0;
		triaged = await require_run.triageRun(capture, {
			...files,
			rules,
			redactor,
			comparison
		}, {
			reruns,
			cancelled
		});
	} catch (error) {
		warnings.push(`The run could not be analysed: ${require_errors.messageOf(error)}.`);
	}
	if (isLeftToPostStep?.()) return;
	logs = [...new Set([...logs, ...require_arm.findFlightDumps(capture.job)])];
	const delivery = await require_globs.deliver({
		status,
		...triaged,
		logs,
		exitCode,
		rules
	}, settings, redactor);
	if (triaged && require_globs.isWorthShowing(status, triaged.report)) require_state.noteReported(triaged, delivery);
	const keep = (core) => warnings.length > 0 || delivery.coresNotUploaded.includes(core);
	for (const core of delivery.coresNotUploaded) require_entry.say(`Kept ${core}, which was not uploaded.`, redactor);
	await capture.cleanUp(keep).catch((error) => warnings.push(`Could not clean up: ${require_errors.messageOf(error)}.`));
	require_entry.warnOnce(warnings, redactor);
}
exports.finishRun = finishRun;
