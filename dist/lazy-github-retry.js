"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_markup = require("./shared-render-markup.js");
const require_errors = require("./shared-system-errors.js");
const require_empty_report = require("./shared-model-empty-report.js");
const require_unread_files = require("./shared-github-unread-files.js");
const require_esm = require("./shared-github-comment-entries.js");
const require_run = require("./shared-github-runs-run.js");
const require_read_run = require("./lazy-github-runs-read-run.js");
const require_report_files = require("./shared-action-report-files.js");
// src/github/retry.ts
const MOST_ALIKE = 3;
const EVENTS = [
	"pull_request",
	"pull_request_target",
	"push",
	"schedule",
	"workflow_dispatch"
];
const MOST_TRIES = 3;
const ABOUT_THE_RUN = /running|in progress|attempt|retr(?:y|ied)|re-?run/i;
async function planRetry(github, run, results, reading) {
	if (!require_esm.latestOf(results.reports).some(({ findings }) => findings.some(({ retryable }) => retryable))) return {};
	try {
		const whyNot = await whyNotNow(github, run);
		return whyNot ? { whyNot } : await chooseJobs(github, run, results, reading);
	} catch (error) {
		return {
			whyNot: "GitHub could not be asked about the run",
			trouble: require_run.explain(error, {
				toDo: "check whether the run may be retried",
				permission: "contents: read` and `pull-requests: read"
			})
		};
	}
}
async function retry(github, run, rerun) {
	for (let tries = 1;; tries++) try {
		const whyNot = await whyNotNow(github, run);
		if (whyNot) return { whyNot };
		await require_report_files.apply(github, {
			writes: [rerun],
			state: ""
		});
		return { rerun };
	} catch (error) {
		if (error instanceof require_unread_files.Postponed && tries < MOST_TRIES) continue;
		const cureForRefusal = require_run.statusOf(error) === 403 && ABOUT_THE_RUN.test(require_errors.messageOf(error)) ? "Rerun it by hand if it still needs that." : void 0;
		return {
			trouble: require_run.explain(error, {
				toDo: "rerun the failed jobs",
				permission: "actions: write",
				cureForRefusal
			}),
			whyNot: require_run.isOutage(error) ? void 0 : "GitHub refused"
		};
	}
}
async function whyNotNow(github, run) {
	const { api } = github;
	if (run.event === "merge_group") return "a failed run has already left the merge queue";
	if (!EVENTS.includes(run.event)) return `a run that \`${run.event}\` started does not show which commit it tested`;
	const { data: now } = await api.actions.getWorkflowRun({
		...run.repository,
		run_id: run.id
	});
	if (Math.max(run.attempt, now.run_attempt ?? 1) > 1) return "this run has been rerun before";
	if (now.status !== "completed") return "the run is still going";
	if (now.conclusion === "cancelled") return "the run was cancelled";
	if (now.conclusion === "success") return "the run passed";
	if (!await isOfHead(github, run)) return `${run.sha.slice(0, 7)} is not the head of a branch or of an open pull request`;
	const query = {
		...run.repository,
		workflow_id: require_run.workflowFile(run),
		branch: run.branch
	};
	return ((await require_run.ifPossible(api.actions.listWorkflowRuns(query)))?.data.workflow_runs ?? []).some(({ id, event, conclusion, head_repository: head }) => id > run.id && event === run.event && head?.id === run.headRepository?.id && conclusion !== "skipped") ? "a newer run has taken its place" : void 0;
}
async function isOfHead(github, run) {
	if (run.event.startsWith("pull_request")) return (await require_unread_files.findPullRequest(github, run, {}))?.outdated === false;
	const copied = require_unread_files.copiedPull(run);
	try {
		if (copied) {
			const { data } = await github.api.pulls.get({
				...run.repository,
				pull_number: copied
			});
			return data.state === "open" && [data.head.sha, data.merge_commit_sha].includes(run.sha);
		}
		const { data } = await github.api.repos.getBranch({
			...run.repository,
			branch: run.branch ?? ""
		});
		return data.commit.sha === run.sha;
	} catch (error) {
		if (require_run.statusOf(error) === 404) return false;
		throw error;
	}
}
async function chooseJobs(github, run, results, reading) {
	const all = await require_unread_files.listJobs(github, run.repository, run.id);
	const reports = require_esm.latestOf(results.reports);
	const reportsOf = ({ id }) => reports.filter(({ job }) => job.id === id);
	const findingsOf = (job) => reportsOf(job).flatMap(({ findings }) => findings);
	const failed = all.filter(require_unread_files.hasNotPassed);
	const lost = failed.filter((job) => require_markup.isWorthRetrying(findingsOf(job)));
	const [only] = lost;
	const notAlone = { whyNot: "no job failed through the machine's fault alone" };
	if (!only) return notAlone;
	const [alike = []] = require_empty_report.largestGroupsFirst(lost, (job) => findingsOf(job)[0]?.kind);
	if (alike.length > MOST_ALIKE) return { whyNot: `${alike.length} jobs failed alike, which points at more than one machine's bad moment` };
	const jobs = lost.map(({ id, name }) => ({
		id,
		name: reading.redactor.redact(name)
	}));
	const rerun = {
		type: "rerun",
		repository: run.repository,
		runId: run.id,
		jobs
	};
	const isClear = ({ complete, hasOtherFailures }) => complete && !hasOtherFailures;
	const areAllLost = isClear(results) && require_markup.isWorthRetrying(reports.flatMap(({ findings }) => findings));
	const others = failed.filter((job) => !lost.includes(job));
	if (areAllLost && !await hadFailedTest(github, run, others, reading)) return { rerun };
	if (lost.length > 1) return { whyNot: "GitHub reruns one job or all that failed, and not every failure is known to be the machine's" };
	if (!isClear(await require_read_run.readRun(github, run, {
		...reading,
		part: {
			all,
			only: [only]
		}
	}))) return notAlone;
	const isGate = (job) => results.complete && reportsOf(job).length === 0;
	const dependent = failed.find((job) => job !== only && !isGate(job) && mayNeed(job, only));
	return dependent ? { whyNot: `\`${reading.redactor.redact(dependent.name)}\` failed for another reason, and might be rerun with it` } : { rerun: {
		...rerun,
		onlyJobId: only.id
	} };
}
async function hadFailedTest(github, run, jobs, { rules }) {
	const { scanLog } = await Promise.resolve().then(() => require("./shared-readers-logs-scan.js")).then((n) => n.scan_exports);
	for (const job of jobs.filter(({ conclusion, runner_name: runner }) => conclusion === "cancelled" && runner)) if ((await scanLog({
		name: job.name,
		chunks: require_unread_files.jobLog(github, run, job)
	}, {
		rules,
		warn: () => {}
	})).flatMap((one) => one.type === "outline" ? one.scopes : []).some(({ type, ending }) => type === "test" && ending?.outcome === "failed")) return true;
	return false;
}
function mayNeed(job, other) {
	const isEarlier = (time) => Date.parse(time) < Date.parse(other.completed_at ?? "");
	return !isEarlier(job.started_at) && require_unread_files.splitName(job.name).stem !== require_unread_files.splitName(other.name).stem;
}
exports.planRetry = planRetry;
exports.retry = retry;
