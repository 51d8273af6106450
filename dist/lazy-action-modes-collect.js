"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_supervise = require("./shared-capture-supervise.js");
const require_arm = require("./shared-capture-dumps-arm.js");
const require_store = require("./shared-capture-dumps-store.js");
const require_local = require("./shared-triage-local.js");
const require_pipeline = require("./shared-triage-pipeline.js");
const require_globs = require("./shared-action-step-globs.js");
const require_report_files = require("./shared-action-report-files.js");
const require_environment = require("./shared-action-step-environment.js");
const require_entry = require("./shared-action-entry.js");
const require_state = require("./shared-action-step-state.js");
// src/action/modes/collect.ts
const NOTHING_TO_READ = "There was no log and no core to read, so whether anything crashed is unknown. A job cannot read its own log: run the tests with this action's `run`, or save their output with `2>&1 | tee test.log` and name that in `logs`.";
const CRASH_IN_GOOD_JOB = "The job is green, but `logs` show a crash, as they can after `continue-on-error`. No earlier crash is marked as resolved.";
async function collectMode(settings, redactor, rules, armed) {
	const warnings = new Set();
	const warn = (message) => void warnings.add(message);
	const { store = {
		parent: process.env.RUNNER_TEMP,
		owned: []
	}, reported = [] } = armed ?? {};
	const job = require_entry.wholeJob({
		...require_environment.stepEnvironment(process.env),
		...store.armed?.env
	});
	const isGood = settings.jobStatus === "success";
	const kept = reported.flatMap(({ coresNotUploaded }) => coresNotUploaded);
	await require_supervise.waitForDumps({ job }, {
		say: (line) => require_entry.say(line, redactor),
		warn
	});
	const files = require_globs.namedFiles(settings, warn);
	const found = files.cores ? [] : await require_supervise.findAllCores(job, store, false, warn);
	const isNew = (core) => !reported.some(({ cores }) => cores.includes(core));
	const fresh = found.filter(({ path }) => isNew(path));
	const cores = [...files.cores ?? [], ...require_store.gatherCores(store, fresh, job).map(({ path }) => path)].filter(isNew);
	require_store.gatherCores(store, found.filter(({ path }) => !isNew(path) && !kept.includes(path)), job);
	const cancelled = settings.jobStatus === "cancelled";
	const failure = cancelled ? "cancelled" : "failed";
	if (isGood && cores.length === 0) {
		const paths = require_globs.couldHaveComment(require_report_files.currentRun(), settings) ? files.paths : void 0;
		const isInDoubt = paths && (await require_pipeline.triageInputs({
			paths,
			rules,
			redactor
		})).report.findings.length > 0;
		if (isInDoubt) require_entry.say(CRASH_IN_GOOD_JOB, redactor);
		await require_globs.deliver({
			status: "passed",
			logs: [],
			isInDoubt
		}, settings, redactor);
	} else if (reported.length === 0 || cores.length > 0 || files.paths?.length) {
		const ending = isGood ? void 0 : { outcome: failure };
		const logs = [...new Set([...files.paths ?? [], ...require_arm.findFlightDumps(job)])];
		const comparison = ending?.outcome === "failed" && cores.length + logs.length > 0 ? await require_globs.baselineOfThisJob(settings, {
			rules,
			redactor
		}) : void 0;
		const inputs = {
			...files,
			paths: logs,
			cores,
			rules,
			redactor,
			ending,
			interrupted: cancelled,
			comparison
		};
		const triaged = await require_local.triageJob(job, inputs, [...warnings]);
		const { report, inputsRead } = triaged;
		const hadEvidence = inputsRead > 0 || report.findings.length > 0;
		const status = isGood && report.outcome === "passed" ? "passed" : failure;
		if (!hadEvidence && !cancelled) require_entry.warnOnce([NOTHING_TO_READ, ...report.warnings], redactor);
		const delivery = await require_globs.deliver({
			rules,
			status,
			...hadEvidence && triaged,
			logs
		}, settings, redactor);
		if (hadEvidence && !armed) require_state.noteReported(triaged, delivery);
		kept.push(...delivery.coresNotUploaded);
	}
	await require_store.removeDumps(store, (core) => kept.includes(core));
}
exports.collectMode = collectMode;
