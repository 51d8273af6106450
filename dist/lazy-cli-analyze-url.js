"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_unread_files = require("./shared-github-unread-files.js");
const require_run = require("./shared-github-runs-run.js");
const require_read_run = require("./lazy-github-runs-read-run.js");
const require_run_report = require("./shared-github-runs-run-report.js");
const require_run_url = require("./shared-github-runs-run-url.js");
const require_report = require("./shared-redact-report.js");
const require_errors = require("./shared-system-errors.js");
const require_unpack = require("./shared-system-files-unpack.js");
// src/cli/analyze-url.ts
const MOST_NAMED = 5;
const LAST_GOOD = {
	baseline: ["auto"],
	issueEvents: require_run.BRANCH_EVENTS,
	issueBranches: []
};
const CURE = "Set GH_TOKEN to a token that can read its Actions (`gh auth token` prints one); for GitHub Enterprise, set GH_HOST too.";
async function analyzeUrl(url, options) {
	const { repository, runId, jobId, attempt, ...server } = require_run_url.parseRunUrl(url, process.env);
	const github = require_unread_files.connect(server);
	try {
		const run = await require_run.fetchRun(github, repository, runId);
		const results = await require_read_run.readRun(github, run, {
			...options,
			jobId,
			attempt,
			lastGood: LAST_GOOD
		});
		const report = require_run_report.reportOfRun({
			...run,
			attempt: attempt ?? run.attempt
		}, results);
		const { complete, reports, unfinishedJobs, jobNames } = results;
		if (!complete && !server.token) report.warnings.push(CURE);
		if (unfinishedJobs.length > 0) report.warnings.push(`Not read, since they have not finished: ${require_unpack.firstOf(unfinishedJobs, MOST_NAMED).join(", ")}.`);
		const inputsRead = complete ? jobNames.length - unfinishedJobs.length : reports.filter(({ job }) => job.outcome !== "passed").length;
		return {
			report: require_report.redactReport(report, options.redactor),
			inputsRead
		};
	} catch (error) {
		throw new require_errors.UsageError(require_run.explain(error, {
			toDo: "read that run",
			permission: "actions: read",
			cureForRefusal: CURE
		}));
	}
}
exports.analyzeUrl = analyzeUrl;
