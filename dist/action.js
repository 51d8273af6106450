"use strict";
const require_core = require("./shared-actions-core-lib-core.js");
const require_rules = require("./shared-rules-rules.js");
const require_entry = require("./shared-action-entry.js");
// src/action/main.ts
const RETRY_IS_MISPLACED = "`retry` is ignored here. GitHub reruns nothing while a job of the run is going, so it needs `report` in a `workflow_run` workflow.";
async function step(settings, redactor) {
	if (settings.retry !== "off" && (settings.mode !== "report" || process.env.GITHUB_EVENT_NAME !== "workflow_run")) {
		require_entry.warnOnce([RETRY_IS_MISPLACED], redactor);
		return step({
			...settings,
			retry: "off"
		}, redactor);
	}
	if (settings.mode === "history") return (await Promise.resolve().then(() => require("./lazy-action-modes-history.js"))).historyMode(settings, redactor);
	if (settings.mode === "report") return (await Promise.resolve().then(() => require("./lazy-action-modes-report.js"))).reportMode(settings, redactor);
	if (settings.mode === "arm") return (await Promise.resolve().then(() => require("./lazy-action-modes-arm.js"))).armMode(settings, redactor);
	return (settings.mode === "run" ? (await Promise.resolve().then(() => require("./lazy-action-modes-run.js"))).runMode : (await Promise.resolve().then(() => require("./lazy-action-modes-collect.js"))).collectMode)(settings, redactor, await require_entry.rulesOfCheckout(settings, (warning) => require_entry.warnOnce([warning], redactor)));
}
process.exitCode = require_core.getInput("run") ? 1 : 0;
require_entry.enter(step, (message) => require_core.setFailed(require_rules.inert(message)));
