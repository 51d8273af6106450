"use strict";
const require_identify = require("./shared-readers-flight-identify.js");
// src/redact/report.ts
const OUR_OWN = new Set([
	"kind",
	"signature",
	"aliases",
	"looseAliases",
	"error",
	"rule",
	"testSignature",
	"identity",
	"vendor",
	"format",
	"type",
	"status",
	"verdict",
	"outcome",
	"sha",
	"url",
	"artifactUrl"
]);
const RECORDS = new Set([
	"env",
	"reasons",
	"matrix",
	"sourcePaths"
]);
const QUOTED_OUTPUT = "text";
function redactReport(report, redactor) {
	const redact = require_identify.rememberingRecent((text) => redactor.redact(text));
	function visit(value, isRecord) {
		if (typeof value === "string") return redact(value);
		if (Array.isArray(value)) return value.map((item) => visit(item, false));
		if (typeof value !== "object" || value === null) return value;
		const entries = Object.entries(value).map(([key, field]) => {
			if (isRecord) return [redactor.redact(key), visit(field, false)];
			if (key === QUOTED_OUTPUT && typeof field === "string") return [key, redactor.redactOutput(field)];
			return [key, OUR_OWN.has(key) ? field : visit(field, RECORDS.has(key))];
		});
		return Object.fromEntries(entries);
	}
	return visit(report, false);
}
Object.defineProperty(exports, "redactReport", {
	enumerable: true,
	get: function() {
		return redactReport;
	}
});
