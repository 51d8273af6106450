"use strict";
const require_redactor = require("./shared-redact-redactor.js");
require("./shared-github-runs-read-job.js");
const require_bugs = require("./shared-github-bugs.js");
const require_entries = require("./shared-github-comment-entries.js");
// src/github/runs/run-report.ts
function reportOfRun(run, results) {
	const { reports, warnings } = results;
	const latest = require_entries.latestOf(reports);
	const bugs = require_bugs.groupBugs(latest);
	const findings = bugs.map((bug) => ({
		...bug.finding,
		retryable: require_bugs.isMachinesFault(bug)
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
		...require_redactor.emptyReport(outcome),
		findings,
		recovered: require_bugs.groupBugs(recovered).map(({ finding }) => finding),
		leads: likeliestLeads(failed),
		changes: first?.changes ?? [],
		baseline: first?.baseline,
		cores: latest.flatMap(({ cores }) => cores),
		job: {
			...require_bugs.factsOfRun(run),
			name: run.workflow,
			url: require_bugs.runUrl(run)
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
