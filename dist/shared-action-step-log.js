"use strict";
const require_entry = require("./shared-action-entry.js");
const require_errors = require("./shared-system-errors.js");
// src/action/step/log.ts
function say(line, redactor) {
	require_entry.info(`gpu-triage: ${require_errors.inert(redactor.redact(line))}`);
}
function warnInLog(lines, redactor) {
	if (lines.length > 0) require_entry.warning(require_errors.inert(redactor.redact(lines.join("\n"))), { title: "gpu-triage" });
}
Object.defineProperty(exports, "say", {
	enumerable: true,
	get: function() {
		return say;
	}
});
Object.defineProperty(exports, "warnInLog", {
	enumerable: true,
	get: function() {
		return warnInLog;
	}
});
