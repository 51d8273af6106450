"use strict";
const require_empty_report = require("./shared-model-empty-report.js");
const require_unread_files = require("./shared-github-unread-files.js");
const require_esm = require("./shared-github-comment-entries.js");
const require_run = require("./shared-github-runs-run.js");
// src/github/runs/run-report.ts
function reportOfRun(run, results) {
	const { reports, warnings } = results;
	const latest = require_esm.latestOf(reports);
	const bugs = require_unread_files.groupBugs(latest);
	const findings = bugs.map((bug) => ({
		...bug.finding,
		retryable: require_unread_files.isMachinesFault(bug)
	}));
	const passedLater = ({ job }) => latest.some(({ job: later }) => later.outcome === "passed" && later.attempt > job.attempt && later.name === job.jobName);
	const recovered = [...latest.map((report) => ({
		...report,
		findings: report.recovered
	})), ...reports.filter(passedLater)];
	const outcome = findings.length > 0 ? "crashed" : outcomeOfRun(latest, results);
	const failed = outcome === "passed" ? [] : latest.filter((report) => report.outcome === outcome);
	const first = bugs[0]?.occurrences[0].report ?? failed.find(({ leads }) => leads.length > 0) ?? failed[0];
	return {
		...require_empty_report.emptyReport(outcome),
		findings,
		recovered: require_unread_files.groupBugs(recovered).map(({ finding }) => finding),
		leads: likeliestLeads(failed),
		changes: first?.changes ?? [],
		baseline: first?.baseline,
		cores: latest.flatMap(({ cores }) => cores),
		job: {
			...require_run.factsOfRun(run),
			name: run.workflow,
			url: require_run.runUrl(run)
		},
		warnings
	};
}
function outcomeOfRun(latest, { complete, unfinishedJobs }) {
	const some = (outcome) => latest.some((report) => report.outcome === outcome);
	if (some("unrecognised-failure")) return "unrecognised-failure";
	const isInDoubt = latest.some(({ outcome, job }) => outcome === "unknown" && job.outcome !== "cancelled");
	if (!complete || isInDoubt || unfinishedJobs.length > 0) return "unknown";
	if (some("ordinary-failure")) return "ordinary-failure";
	return some("passed") && !some("unknown") ? "passed" : "unknown";
}
function likeliestLeads(reports) {
	return reports.flatMap(({ leads }) => leads.map((lead, place) => ({
		lead,
		place
	}))).sort((a, b) => a.place - b.place).slice(0, 5).map(({ lead }) => lead);
}
Object.defineProperty(exports, "reportOfRun", {
	enumerable: true,
	get: function() {
		return reportOfRun;
	}
});
