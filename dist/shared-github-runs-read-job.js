"use strict";
const require_errors = require("./shared-system-errors.js");
const require_bugs = require("./shared-github-bugs.js");
const require_unpack = require("./shared-system-files-unpack.js");
const require_redactor = require("./shared-redact-redactor.js");
const require_pipeline = require("./shared-triage-pipeline.js");
const require_report = require("./shared-redact-report.js");
const require_report$1 = require("./shared-model-report.js");
let node_crypto = require("node:crypto");
let node_stream_consumers = require("node:stream/consumers");
// src/github/pull-request.ts
const COPY_OF_PULL = /^(?:pull-request|ciflow\/.+)\/(\d{1,9})$/;
const MERGE_QUEUE = /^gh-readonly-queue\/(.+)\/pr-(\d+)-[0-9a-f]+$/;
const OF_A_BRANCH = new Set([
	"pull_request",
	"pull_request_target",
	"push",
	"workflow_dispatch"
]);
function queuedIn(branch) {
	const [, baseBranch, number] = MERGE_QUEUE.exec(branch ?? "") ?? [];
	return baseBranch ? {
		baseBranch,
		number: Number(number)
	} : void 0;
}
function copiedPull({ fromFork, event, branch, tag }) {
	return !fromFork && (event === "push" || event === "workflow_dispatch") && Number(COPY_OF_PULL.exec(tag ?? branch ?? "")?.[1]) || void 0;
}
function isPullMissing(run, found) {
	if ((run.tag ?? run.branch)?.startsWith("ciflow/")) return !found || found.outdated;
	return !found && (/^(?:pull_request|issue_comment|merge_group)/.test(run.event) || copiedPull(run) !== void 0);
}
async function findPullRequest(github, run, tested) {
	const copied = copiedPull(run);
	const queued = run.event === "merge_group" ? queuedIn(run.branch)?.number : void 0;
	const number = tested.pullRequest ?? run.pull?.number ?? copied ?? queued;
	if (!number) return findByBranch(github, run);
	const runIsOfHead = copied !== void 0 || run.event.startsWith("pull_request");
	const sha = tested.sha ?? (runIsOfHead ? run.sha : void 0);
	try {
		const { data } = await github.api.pulls.get({
			...run.repository,
			pull_number: number
		});
		const outdated = sha !== void 0 && ![data.head.sha, data.merge_commit_sha].some((known) => known?.startsWith(sha));
		return {
			number,
			baseBranch: data.base.ref,
			sha: outdated ? sha : data.head.sha,
			outdated
		};
	} catch (error) {
		if (number === copied && require_bugs.statusOf(error) === 404) return void 0;
		if (number !== run.pull?.number || require_bugs.isOutage(error)) throw error;
		return {
			...run.pull,
			sha: sha ?? run.sha,
			outdated: false
		};
	}
}
async function findByBranch({ api }, run) {
	const { headRepository: head, branch, sha, event } = run;
	const isOfDefaultBranch = !event.startsWith("pull_request") && branch === run.defaultBranch;
	if (!head || !branch || !OF_A_BRANCH.has(event) || isOfDefaultBranch) return void 0;
	const { data } = await api.pulls.list({
		...run.repository,
		state: "open",
		head: `${head.owner}:${branch}`,
		per_page: 100
	});
	const ofBranch = data.filter((pull) => pull.head.repo?.id === head.id && pull.head.ref === branch);
	const pull = ofBranch.find((candidate) => candidate.head.sha === sha) ?? ofBranch[0];
	return pull && {
		number: pull.number,
		baseBranch: pull.base.ref,
		sha,
		outdated: pull.head.sha !== sha
	};
}
// src/github/artifacts/names.ts
const REPORT_NAME = /^gpu-triage-report-.*-a(\d+)-([0-9a-f]{12})-(?:(v\d+-[0-9a-f]{12})|none)-[0-9a-f]{4}$/;
function stepDigest({ runId, attempt, id, step, script }) {
	return require_redactor.digest(runId, attempt, id, step, script);
}
function reportArtifactName({ job, findings }) {
	return artifactName("report", job, `${stepDigest(job)}-${findings[0]?.signature ?? "none"}-`);
}
function filesArtifactName(job) {
	return artifactName("files", job, "");
}
function artifactName(sort, { name, attempt }, facts) {
	return `gpu-triage-${sort}-${name.replace(/[^\w.]+/g, "-").replace(/^-|-$/g, "").slice(0, 80)}-a${attempt}-${facts}${(0, node_crypto.randomBytes)(2).toString("hex")}`;
}
const isOurArtifact = (name) => /^gpu-triage-(?:report|files)-/.test(name);
function parseReportName(name) {
	const [, attempt, step, signature] = REPORT_NAME.exec(name) ?? [];
	return step ? {
		attempt: Number(attempt),
		step,
		signature
	} : void 0;
}
function artifactUrl(repositoryUrl, runId, artifactId) {
	return `${repositoryUrl}/actions/runs/${runId}/artifacts/${artifactId}`;
}
// src/github/artifacts/download.ts
const LARGEST_ARCHIVE = 4 << 20;
const ARCHIVE_LIMITS = {
	entries: 16,
	expandedBytes: 8 << 20
};
const MOST_FINDINGS = 50;
const TIMEOUT_MS = 6e4;
function listArtifacts({ api }, run) {
	return api.paginate(api.actions.listWorkflowRunArtifacts, {
		...run.repository,
		run_id: run.id,
		per_page: 100
	});
}
function artifactChunks(github, run, id, timeoutMs) {
	return require_bugs.download(github, "GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/zip", {
		...run.repository,
		artifact_id: id
	}, timeoutMs);
}
function reportArtifactsIn(all) {
	return all.flatMap(({ id, name, size_in_bytes: bytes, expired }) => {
		const named = parseReportName(name);
		return named ? [{
			...named,
			id,
			name,
			bytes,
			expired
		}] : [];
	}).sort((a, b) => a.id - b.id).slice(-512);
}
async function downloadReport(github, run, artifact, redactor, warn) {
	try {
		const parsed = require_report$1.reportSchema.safeParse(await reportJson(github, run, artifact));
		const job = parsed.data?.job;
		if (!parsed.data || !job) throw new Error("its report.json is not a report that this version knows");
		const filesId = /\/artifacts\/(\d{1,18})$/.exec(job.artifactUrl ?? "")?.[1];
		const report = {
			...parsed.data,
			findings: parsed.data.findings.slice(0, MOST_FINDINGS),
			recovered: parsed.data.recovered.slice(0, MOST_FINDINGS),
			leads: parsed.data.leads.slice(0, 5),
			trace: void 0,
			job: {
				...job,
				...require_bugs.factsOfRun(run),
				attempt: Math.min(artifact.attempt, run.attempt),
				url: require_bugs.jobUrl(run, job.id),
				step: job.step ?? artifact.step,
				artifactUrl: artifactUrl(run.repositoryUrl, run.id, filesId ?? artifact.id)
			}
		};
		return require_report.redactReport(report, redactor);
	} catch (error) {
		warn(`The artifact ${artifact.name} was not read: ${require_errors.messageOf(error)}.`);
		return;
	}
}
async function reportJson(github, run, { id, bytes, expired }) {
	if (expired) throw new Error("it has expired");
	if (bytes > LARGEST_ARCHIVE) throw new Error(`it is larger than the limit of ${require_unpack.formatBytes(LARGEST_ARCHIVE)}`);
	const archive = await (0, node_stream_consumers.buffer)(require_unpack.capped(artifactChunks(github, run, id, TIMEOUT_MS), LARGEST_ARCHIVE));
	const entry = (await require_pipeline.openZip(archive, ARCHIVE_LIMITS)).find(({ name }) => name === "report.json");
	if (!entry) throw new Error("it holds no report.json");
	return (0, node_stream_consumers.json)(entry.chunks());
}
// src/github/unread-files.ts
const NAMED_FILE = /\b(?:logs?|output|see|details|saved|written|junit)\b[^\n]{0,40}?[\s:=('"]([\w./+-]{1,200}\.(?:log|out|err|xml))(?![\w./+-]*\w)/gi;
const isVague = ({ identity, error, retryable }) => !retryable && (identity === "none" || identity === "test" && error === "abort");
function withUnreadFile(report, input, moreOfLog = "") {
	const { findings, leads, outcome, warnings } = report;
	const vague = findings.find(isVague);
	if (!vague && outcome !== "unrecognised-failure") return report;
	const [first] = [...(vague?.evidence ?? leads).map(({ text }) => text), moreOfLog].join("\n").matchAll(NAMED_FILE);
	if (!first) return report;
	const cure = input === "logs" ? "Name it in" : "Upload it as an artifact, and name that in";
	const hint = `The log names \`${first[1]}\`, which was not read and may show the cause. ${cure} the action's input \`${input}\`.`;
	if (!vague) return {
		...report,
		warnings: [...warnings, hint]
	};
	const advised = {
		...vague,
		advice: [hint, ...vague.advice]
	};
	return {
		...report,
		findings: findings.map((finding) => finding === vague ? advised : finding)
	};
}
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
	if (!jobs.some((other) => require_bugs.hasNotPassed(other) && endedBefore(other))) return false;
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
	const annotations = atHand.annotations ?? require_redactor.once(() => require_bugs.annotationsOf(github, run, job));
	const interrupted = atHand.interrupted ?? (job.conclusion === "cancelled" && await require_bugs.wasInterrupted(github, run, job, jobs, await annotations()));
	const ending = { outcome: job.conclusion === "failure" ? "failed" : "cancelled" };
	const comparison = interrupted ? void 0 : await atHand.findBaseline?.({
		name: job.name,
		runner: job.runner_name ?? void 0
	});
	const log = keepingEnd(atHand.log ?? require_bugs.jobLog(github, run, job));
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
		report: withUnreadFile(report, "artifacts", log.end())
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
Object.defineProperty(exports, "artifactChunks", {
	enumerable: true,
	get: function() {
		return artifactChunks;
	}
});
Object.defineProperty(exports, "artifactUrl", {
	enumerable: true,
	get: function() {
		return artifactUrl;
	}
});
Object.defineProperty(exports, "copiedPull", {
	enumerable: true,
	get: function() {
		return copiedPull;
	}
});
Object.defineProperty(exports, "downloadReport", {
	enumerable: true,
	get: function() {
		return downloadReport;
	}
});
Object.defineProperty(exports, "filesArtifactName", {
	enumerable: true,
	get: function() {
		return filesArtifactName;
	}
});
Object.defineProperty(exports, "findPullRequest", {
	enumerable: true,
	get: function() {
		return findPullRequest;
	}
});
Object.defineProperty(exports, "isOurArtifact", {
	enumerable: true,
	get: function() {
		return isOurArtifact;
	}
});
Object.defineProperty(exports, "isPullMissing", {
	enumerable: true,
	get: function() {
		return isPullMissing;
	}
});
Object.defineProperty(exports, "listArtifacts", {
	enumerable: true,
	get: function() {
		return listArtifacts;
	}
});
Object.defineProperty(exports, "queuedIn", {
	enumerable: true,
	get: function() {
		return queuedIn;
	}
});
Object.defineProperty(exports, "readJob", {
	enumerable: true,
	get: function() {
		return readJob;
	}
});
Object.defineProperty(exports, "reportArtifactName", {
	enumerable: true,
	get: function() {
		return reportArtifactName;
	}
});
Object.defineProperty(exports, "reportArtifactsIn", {
	enumerable: true,
	get: function() {
		return reportArtifactsIn;
	}
});
Object.defineProperty(exports, "stepDigest", {
	enumerable: true,
	get: function() {
		return stepDigest;
	}
});
Object.defineProperty(exports, "withUnreadFile", {
	enumerable: true,
	get: function() {
		return withUnreadFile;
	}
});
