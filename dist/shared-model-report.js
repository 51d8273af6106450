"use strict";
const require_finding = require("./shared-model-finding.js");
// src/model/report.ts
const text = require_finding.optional(require_finding.string());
const machineSchema = require_finding.object({
	gpus: require_finding.array(require_finding.object({
		name: require_finding.string(),
		uuid: text,
		pciAddress: text,
		ecc: text
	})),
	driver: text,
	runtime: text,
	otherProcesses: require_finding.optional(require_finding.array(require_finding.object({
		pid: require_finding.int(),
		name: require_finding.string(),
		memory: text
	}))),
	kernelLog: require_finding.optional(require_finding.array(require_finding.string()))
});
const coreFileSchema = require_finding.object({
	path: require_finding.string(),
	format: require_finding._enum([
		"cuda",
		"amdgpu",
		"host"
	]),
	status: require_finding._enum([
		"complete",
		"truncated",
		"unreadable"
	]),
	bytes: require_finding.optional(require_finding.int()),
	notes: require_finding.optional(require_finding.array(require_finding.string())),
	openWith: require_finding.optional(require_finding.string())
});
const jobSchema = require_finding.object({
	workflow: require_finding.string(),
	name: require_finding.string(),
	runId: require_finding.int(),
	attempt: require_finding.int(),
	sha: require_finding.string(),
	url: require_finding.string(),
	event: text,
	outcome: require_finding.optional(require_finding._enum([
		"passed",
		"failed",
		"cancelled"
	])),
	id: require_finding.optional(require_finding.int()),
	jobName: text,
	step: text,
	script: text,
	asksForRetry: require_finding.optional(require_finding.boolean()),
	runner: text,
	runnerLabels: require_finding.optional(require_finding.array(require_finding.string())),
	matrix: require_finding.optional(require_finding.record(require_finding.string(), require_finding.string())),
	artifactUrl: text,
	sourcePaths: require_finding.optional(require_finding.record(require_finding.string(), require_finding.string()))
});
const changeSchema = require_finding.object({
	what: require_finding.string(),
	before: require_finding.string(),
	after: require_finding.string(),
	type: require_finding.optional(require_finding._enum([
		"driver",
		"toolkit",
		"gpu",
		"image",
		"machine",
		"package"
	]))
});
const baselineSchema = require_finding.object({
	source: require_finding.string(),
	compared: require_finding.boolean(),
	run: require_finding.optional(require_finding.object({
		id: require_finding.int(),
		jobId: require_finding.int(),
		sha: require_finding.optional(require_finding.string().check(require_finding._regex(/^[0-9a-f]{40,64}$/))),
		date: require_finding.string()
	}))
});
const outcomeSchema = require_finding._enum([
	"crashed",
	"ordinary-failure",
	"unrecognised-failure",
	"passed",
	"unknown"
]);
const decisionSchema = require_finding.object({
	...require_finding.evidenceSchema.shape,
	rule: require_finding.string(),
	verdict: require_finding._enum([
		"root",
		"follows",
		"duplicate",
		"recovered",
		"dismissed"
	]),
	reason: require_finding.string(),
	because: require_finding.optional(require_finding.object({
		source: require_finding.string(),
		line: require_finding.optional(require_finding.int())
	}))
});
const storedReportSchema = require_finding.object({
	schemaVersion: require_finding.literal(1),
	outcome: require_finding.optional(outcomeSchema),
	findings: require_finding.array(require_finding.findingSchema),
	recovered: require_finding._default(require_finding.array(require_finding.findingSchema), []),
	leads: require_finding._default(require_finding.array(require_finding.evidenceSchema), []),
	changes: require_finding._default(require_finding.array(changeSchema), []),
	baseline: require_finding.optional(baselineSchema),
	cores: require_finding.array(coreFileSchema),
	job: require_finding.optional(jobSchema),
	machine: require_finding.optional(machineSchema),
	leftOut: require_finding.optional(require_finding.array(require_finding.object({
		path: require_finding.string(),
		reason: require_finding.string()
	}))),
	warnings: require_finding.array(require_finding.string()),
	trace: require_finding.optional(require_finding.array(decisionSchema))
});
function withOutcome(report) {
	const { outcome, findings, job } = report;
	if (findings.length > 0) return {
		...report,
		outcome: "crashed"
	};
	if (outcome && outcome !== "crashed") return {
		...report,
		outcome
	};
	const byEnding = {
		passed: "passed",
		failed: "unrecognised-failure",
		cancelled: "unknown"
	};
	return {
		...report,
		outcome: job?.outcome ? byEnding[job.outcome] : "unknown"
	};
}
const reportSchema = require_finding.pipe(storedReportSchema, require_finding.transform((report) => withOutcome(report)));
Object.defineProperty(exports, "jobSchema", {
	enumerable: true,
	get: function() {
		return jobSchema;
	}
});
Object.defineProperty(exports, "reportSchema", {
	enumerable: true,
	get: function() {
		return reportSchema;
	}
});
Object.defineProperty(exports, "storedReportSchema", {
	enumerable: true,
	get: function() {
		return storedReportSchema;
	}
});
Object.defineProperty(exports, "withOutcome", {
	enumerable: true,
	get: function() {
		return withOutcome;
	}
});
