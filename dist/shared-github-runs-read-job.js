"use strict";
const require_unpack = require("./shared-system-files-unpack.js");
const require_empty_report = require("./shared-model-empty-report.js");
const require_pipeline = require("./shared-triage-pipeline.js");
const require_unread_files = require("./shared-github-unread-files.js");
// src/github/runs/gate.ts
const STEP_START = "##[group]Run ";
const SCRIPT_LINE = /##\[group\]Run (.*)|\x1b\[36;1m(.*)\x1b\[0m/g;
const RESULT = /(?:["'=]|: |\[ )(?:failure|cancelled)(?:["',]| [!=-]|\s*$)/m;
const WORDS_ON_JOBS = /\b(?:jobs?|dependencies)\b.{0,60}\b(?:failed|not succe)|\bnot all (?:\w+ )?jobs\b/i;
const OF_RESULTS = /\b(?:jobs?|needs|results?|success)\b/i;
const ONLY_FAILS = /^(?:echo\b[^|`]*|exit \d+|false|)$/;
function isGate(job, log, { outcome }, jobs) {
	if (outcome === "crashed") return false;
	const endedBefore = ({ id, completed_at: end }) => id !== job.id && Date.parse(end ?? "") <= Date.parse(job.started_at);
	if (!jobs.some((other) => require_unread_files.hasNotPassed(other) && endedBefore(other))) return false;
	const steps = log.split(STEP_START);
	if (steps.slice(0, -1).some((step) => step.includes("##[error]"))) return false;
	const lastStep = steps.length > 1 ? STEP_START + steps.at(-1) : log;
	if (outcome === "ordinary-failure") return RESULT.test(lastStep) && WORDS_ON_JOBS.test(lastStep);
	const commands = [...lastStep.matchAll(SCRIPT_LINE)].flatMap(([, title, line]) => (title ?? line ?? "").split(/;|&&/));
	const onlyFails = commands.length > 0 && commands.every((command) => ONLY_FAILS.test(command.trim()));
	const [listing = ""] = lastStep.split("##[endgroup]");
	return RESULT.test(listing) || RESULT.test(lastStep) && OF_RESULTS.test(lastStep) || onlyFails && (steps.length === 2 || WORDS_ON_JOBS.test(lastStep));
}
// src/github/runs/read-job.ts
const KEPT_BYTES = 262144;
const NO_ANNOTATIONS = "With `checks: read`, a job that has no log because its runner was lost is recognised.";
async function readJob(github, run, job, jobs, inputs, atHand = {}) {
	const annotations = atHand.annotations ?? require_empty_report.once(() => require_unread_files.annotationsOf(github, run, job));
	const interrupted = atHand.interrupted ?? (job.conclusion === "cancelled" && await require_unread_files.wasInterrupted(github, run, job, jobs, await annotations()));
	const ending = { outcome: job.conclusion === "failure" ? "failed" : "cancelled" };
	const comparison = interrupted ? void 0 : await atHand.findBaseline?.({
		name: job.name,
		runner: job.runner_name ?? void 0
	});
	const log = keepingEnd(atHand.log ?? require_unread_files.jobLog(github, run, job));
	const sources = [{
		name: `the log of ${job.name}`,
		chunks: log.chunks
	}];
	const { report, complete } = await require_pipeline.triageInputs({
		...inputs,
		sources,
		ending,
		interrupted,
		comparison
	});
	const reading = {
		report,
		complete,
		interrupted,
		isGate: false
	};
	if (complete && log.bytes() <= KEPT_BYTES && isGate(job, log.end(), report, jobs)) return {
		...reading,
		isGate: true
	};
	const isHang = ({ kind }) => kind === "hang";
	const messages = report.outcome !== "ordinary-failure" && report.findings.every(isHang) ? await annotations() : [];
	if (!messages && log.bytes() === 0) return {
		...reading,
		report: {
			...report,
			warnings: [...report.warnings, NO_ANNOTATIONS]
		}
	};
	if (messages?.length) {
		const source = require_unpack.textSource(`the annotations of ${job.name}`, messages.join("\n"));
		const noted = await require_pipeline.triageInputs({
			...inputs,
			paths: [],
			sources: [source],
			ending
		});
		const findings = noted.report.findings.filter(({ kind }) => kind === "runner-lost");
		if (findings.length > 0) return {
			...reading,
			report: {
				...noted.report,
				findings
			},
			complete: true
		};
	}
	return inputs.paths?.length ? reading : {
		...reading,
		report: require_unread_files.withUnreadFile(report, "artifacts", log.end())
	};
}
function keepingEnd(all) {
	const kept = [];
	let keptBytes = 0;
	let bytes = 0;
	return {
		chunks: require_unpack.watched(all, (chunk) => {
			kept.push(chunk);
			bytes += chunk.length;
			keptBytes += chunk.length;
			while (keptBytes - (kept[0]?.length ?? 0) >= KEPT_BYTES) keptBytes -= kept.shift()?.length ?? 0;
		}),
		end: () => Buffer.concat(kept).toString(),
		bytes: () => bytes
	};
}
Object.defineProperty(exports, "readJob", {
	enumerable: true,
	get: function() {
		return readJob;
	}
});
