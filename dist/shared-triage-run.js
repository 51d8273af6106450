"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
const require_arm = require("./shared-capture-dumps-arm.js");
const require_empty_report = require("./shared-model-empty-report.js");
const require_triggers = require("./shared-readers-logs-triggers.js");
const require_report = require("./shared-redact-report.js");
// src/triage/run.ts
var run_exports = require_rolldown_runtime.__exportAll({
	endingOf: () => endingOf,
	triageRun: () => triageRun
});
async function triageRun(capture, inputs, { reruns, cancelled }) {
	const { record, log } = capture;
	if (!(endingOf(record, cancelled).outcome === "passed" && !inputs.paths?.length && (await log.unstoredSecrets()).length === 0 && !await require_triggers.hasTrigger(log.source().chunks, inputs.rules))) return (await Promise.resolve().then(() => require("./shared-triage-local.js")).then((n) => n.local_exports)).triageCapture(capture, inputs, {
		reruns,
		cancelled
	});
	require_arm.removeOurs(record.dumps.replacedFolder);
	return {
		report: require_report.redactReport(require_empty_report.emptyReport("passed"), inputs.redactor),
		inputsRead: 0,
		complete: true,
		coreFiles: []
	};
}
function endingOf({ ending, interruptedBy, hung }, cancelled = interruptedBy !== void 0 && !hung) {
	const passed = ending?.exitCode === 0 && !interruptedBy;
	return {
		outcome: cancelled ? "cancelled" : passed ? "passed" : "failed",
		exitCode: ending?.exitCode
	};
}
Object.defineProperty(exports, "endingOf", {
	enumerable: true,
	get: function() {
		return endingOf;
	}
});
Object.defineProperty(exports, "run_exports", {
	enumerable: true,
	get: function() {
		return run_exports;
	}
});
Object.defineProperty(exports, "triageRun", {
	enumerable: true,
	get: function() {
		return triageRun;
	}
});
