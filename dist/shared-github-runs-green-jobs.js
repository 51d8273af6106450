"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
const require_p_limit = require("./shared-p-limit-index.js");
const require_report = require("./shared-redact-report.js");
const require_zip = require("./shared-system-files-zip.js");
const require_pipeline = require("./shared-triage-pipeline.js");
const require_unread_files = require("./shared-github-unread-files.js");
// src/github/runs/green-jobs.ts
var green_jobs_exports = require_rolldown_runtime.__exportAll({
	isOnMainline: () => isOnMainline,
	withGreenJobs: () => withGreenJobs
});
const MOST_JOBS = 100;
function isOnMainline(run, { issueEvents, issueBranches }) {
	const { fromFork, event, branch, defaultBranch } = run;
	if (fromFork || !branch || !issueEvents.includes(event)) return false;
	return issueBranches.length > 0 ? issueBranches.some((pattern) => require_zip.fitsWildcard(pattern, branch)) : branch === defaultBranch;
}
function readGreenJob(job, chunks, inputs) {
	return require_pipeline.triageInputs({
		...inputs,
		sources: [{
			name: `the log of ${job.name}`,
			chunks
		}],
		ending: { outcome: "passed" }
	});
}
async function withGreenJobs(github, run, results, inputs) {
	const green = results.reports.filter(({ job }) => job.outcome === "passed" && job.id && !job.step);
	if (green.length === 0) return results;
	const warnings = [...results.warnings];
	if (green.length > MOST_JOBS) warnings.push(`Of ${green.length} green jobs, only the first ${MOST_JOBS} were read.`);
	const tries = await require_unread_files.listTries(github, run);
	const read = new Map();
	await require_p_limit.pLimit(4).map(green.slice(0, MOST_JOBS), async (listed) => {
		const passed = tries.filter(({ name, conclusion }) => name === listed.job.name && conclusion === "success");
		const job = passed.find(({ id }) => id === listed.job.id) ?? passed.at(-1);
		if (!job) return;
		const { report } = await readGreenJob(job, require_unread_files.jobLog(github, run, job), inputs);
		warnings.push(...report.warnings);
		const facts = {
			...listed.job,
			...require_unread_files.factsOf(job, run),
			attempt: job.run_attempt ?? run.attempt
		};
		if (report.recovered.length > 0) read.set(listed, {
			...listed,
			recovered: report.recovered,
			job: facts
		});
	});
	const reports = results.reports.map((report) => require_report.redactReport(read.get(report) ?? report, inputs.redactor));
	return {
		...results,
		reports,
		warnings
	};
}
Object.defineProperty(exports, "green_jobs_exports", {
	enumerable: true,
	get: function() {
		return green_jobs_exports;
	}
});
Object.defineProperty(exports, "isOnMainline", {
	enumerable: true,
	get: function() {
		return isOnMainline;
	}
});
Object.defineProperty(exports, "readGreenJob", {
	enumerable: true,
	get: function() {
		return readGreenJob;
	}
});
