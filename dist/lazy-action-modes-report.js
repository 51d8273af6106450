"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_core = require("./shared-actions-core-lib-core.js");
const require_report_files = require("./shared-action-report-files.js");
const require_esm = require("./shared-github-comment-entries.js");
const require_default_rules = require("./shared-github-default-rules.js");
const require_run = require("./shared-github-runs-run.js");
const require_announce = require("./shared-action-announce.js");
const require_read_run = require("./lazy-github-runs-read-run.js");
const require_run_report = require("./shared-github-runs-run-report.js");
const require_empty_report = require("./shared-model-empty-report.js");
const require_report = require("./shared-redact-report.js");
const require_terminal = require("./shared-render-terminal.js");
const require_markup = require("./shared-render-markup.js");
const require_errors = require("./shared-system-errors.js");
const require_entry = require("./shared-action-entry.js");
// src/action/modes/report.ts
async function reportMode(settings, redactor) {
	const warnings = [];
	const warn = (warning) => warnings.push(warning);
	try {
		await reportOnRun(settings, redactor, warn);
	} catch (error) {
		if (error instanceof require_errors.UsageError) throw error;
		const warning = require_run.explain(error, {
			toDo: "read the run",
			permission: "actions: read"
		});
		warn(warning);
		const report = require_report.redactReport({
			...require_empty_report.emptyReport(),
			warnings: [warning]
		}, redactor);
		require_report_files.setDiagnosisOutputs(report, { isCertain: false }, warn);
		await require_announce.writeSummary(report, { bugs: [] }, "", warn);
	}
	require_entry.warnOnce(warnings, redactor);
}
async function reportOnRun(settings, redactor, warn) {
	const github = require_report_files.connectWith(settings);
	const run = await runToRead(github, settings);
	const rules = await require_default_rules.rulesOfDefaultBranch(github, run.repository, settings, warn);
	const wanted = settings.artifacts.length > 0 ? settings : void 0;
	const reading = {
		rules,
		redactor,
		wanted
	};
	const results = await withHiddenCrashes(github, run, await require_read_run.readRun(github, run, {
		...reading,
		lastGood: settings,
		findsSources: true
	}), settings, reading);
	const report = require_report.redactReport(require_run_report.reportOfRun(run, {
		...results,
		unfinishedJobs: []
	}), redactor);
	results.warnings.forEach(warn);
	require_report_files.setDiagnosisOutputs(report, {
		isCertain: results.complete,
		hasOtherFailures: results.hasOtherFailures
	}, warn);
	await require_report_files.saveReport(report, warn);
	require_terminal.asOwnOutput(process.stdout, () => require_core.info(require_terminal.renderTerminal(report).trimEnd()));
	const options = {
		...settings,
		rules,
		wanted,
		allJobs: results.jobNames,
		warn
	};
	const retrying = settings.retry === "machine" ? await Promise.resolve().then(() => require("./lazy-github-retry.js")) : void 0;
	let retry = await retrying?.planRetry(github, run, results, reading) ?? {};
	const reports = results.reports.map((one) => ({
		...one,
		job: {
			...one.job,
			asksForRetry: retry.rerun?.jobs.some(({ id }) => id === one.job.id) || void 0
		}
	}));
	const published = await (settings.dryRun ? require_announce.plan : require_announce.publish)(github, run, reports, options);
	if (retrying && retry.rerun && !settings.dryRun) retry = await retrying.retry(github, run, retry.rerun);
	else if (retry.rerun) published.writes?.push(retry.rerun);
	if (retry.trouble) warn(retry.trouble);
	require_report_files.setOutputs({ retried: Boolean(retry.rerun) && !settings.dryRun }, warn);
	require_report_files.setLinkOutputs(published, warn);
	require_report_files.setOutputs({ "artifact-url": published.bugs[0]?.occurrences[0].report.job.artifactUrl }, warn);
	const unrecognised = require_esm.latestOf(results.reports).filter(({ outcome }) => outcome === "unrecognised-failure");
	const isShownAlready = report.outcome === "unrecognised-failure" && unrecognised.length === 1;
	await require_announce.writeSummary(report, published, run.repositoryUrl, warn, require_markup.paragraphs(!isShownAlready && require_terminal.unrecognisedJobsSection(unrecognised), retryNote(retry, settings, redactor)));
}
async function withHiddenCrashes(github, run, results, settings, reading) {
	if (!settings.greenJobs || settings.pullRequest) return results;
	const { isOnMainline, withGreenJobs } = await Promise.resolve().then(() => require("./shared-github-runs-green-jobs.js")).then((n) => n.green_jobs_exports);
	try {
		return isOnMainline({
			...run,
			defaultBranch: await require_run.defaultBranchOf(github, run)
		}, settings) ? await withGreenJobs(github, run, results, reading) : results;
	} catch (error) {
		const warning = require_run.explain(error, {
			toDo: "read the green jobs",
			permission: "actions: read"
		});
		return {
			...results,
			warnings: [...results.warnings, warning]
		};
	}
}
function retryNote({ rerun, whyNot, trouble }, { dryRun }, redactor) {
	if (rerun) return dryRun ? "" : `**GitHub has started a rerun** of ${require_report_files.rerunJobs(rerun)}.`;
	return require_markup.paragraphs(whyNot && `**Nothing was rerun:** ${require_markup.prose(whyNot)}.`, trouble && require_markup.prose(redactor.redact(trouble)));
}
async function runToRead(github, { runId }) {
	const own = require_report_files.currentRun();
	const id = runId ?? require_report_files.context.payload.workflow_run?.id ?? own.id;
	return id === own.id && own.event !== "workflow_run" ? own : {
		...await require_run.fetchRun(github, own.repository, id),
		defaultBranch: own.defaultBranch
	};
}
exports.reportMode = reportMode;
