"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_p_limit = require("./shared-p-limit-index.js");
const require_same_crash = require("./shared-diagnose-same-crash.js");
const require_terminal = require("./shared-render-terminal.js");
const require_empty_report = require("./shared-model-empty-report.js");
const require_report = require("./shared-redact-report.js");
const require_pipeline = require("./shared-triage-pipeline.js");
const require_unread_files = require("./shared-github-unread-files.js");
let node_fs = require("node:fs");
let node_fs_promises = require("node:fs/promises");
let node_os = require("node:os");
let node_path = require("node:path");
let node_stream_promises = require("node:stream/promises");
const require_esm = require("./shared-github-comment-entries.js");
const require_errors = require("./shared-system-errors.js");
const require_unpack = require("./shared-system-files-unpack.js");
const require_zip = require("./shared-system-files-zip.js");
const require_last_good = require("./shared-github-baseline-last-good.js");
const require_run = require("./shared-github-runs-run.js");
const require_source_path = require("./shared-github-source-path.js");
const require_read_job = require("./shared-github-runs-read-job.js");
// src/github/artifacts/owner.ts
const SLACK_MS = 2e3;
const wordsOf = (name) => name.toLowerCase().match(/[a-z\d]+/g) ?? [];
function possibleOwners({ name, created_at: createdAt }, jobs, attempt) {
	const time = Date.parse(createdAt ?? "");
	const wasRunning = (span) => Date.parse(span.started_at ?? "") - SLACK_MS <= time && !(Date.parse(span.completed_at ?? "") + SLACK_MS < time);
	if (createdAt && attempt > 1 && !jobs.some(wasRunning)) return [];
	const words = new Set(wordsOf(name));
	const sharedWords = (job) => new Set(wordsOf(job.name).filter((word) => words.has(word))).size;
	const wordsOfLeg = (job) => {
		const leg = wordsOf(require_unread_files.splitName(job.name).values.join(" ") || job.name);
		return leg.every((word) => words.has(word)) ? leg.length : 0;
	};
	const wasUploading = ({ steps = [] }) => steps.some((step) => /upload|artifact/i.test(step.name) && step.conclusion !== "skipped" && wasRunning(step));
	const ran = jobs.filter(({ conclusion }) => conclusion !== "skipped");
	return best([
		wasRunning,
		wordsOfLeg,
		wasUploading
	].reduce(best, ran).filter(require_unread_files.hasNotPassed), sharedWords);
}
function best(jobs, scoreOf) {
	const scores = jobs.map((job) => Number(scoreOf(job)));
	const highest = Math.max(...scores);
	return jobs.filter((_, index) => scores[index] === highest);
}
// src/github/artifacts/project.ts
const MOST_ARTIFACTS = 100;
const MOST_FILES = 1e4;
const TIMEOUT_MS = 9e5;
async function downloadProjectArtifacts(github, run, listed, jobs, { artifacts: globs, maxUploadBytes }, warn) {
	const named = listed.filter(({ name }) => !require_unread_files.isOurArtifact(name) && globs.some((glob) => require_esm.minimatch(name, glob)));
	if (named.length === 0 && jobs.some(({ conclusion }) => conclusion === "failure")) warn("No artifact of this run matches the input `artifacts`.");
	const wanted = (jobs.some(require_unread_files.hasNotPassed) ? named : []).map((artifact) => ({
		artifact,
		owners: possibleOwners(artifact, jobs, run.attempt)
	})).filter(({ owners }) => owners.length > 0);
	let complete = wanted.length <= MOST_ARTIFACTS;
	if (!complete) warn(`Only the first ${MOST_ARTIFACTS} of ${wanted.length} artifacts were read, which is the limit.`);
	const folder = await (0, node_fs_promises.mkdtemp)((0, node_path.join)((0, node_os.tmpdir)(), "gpu-triage-"));
	const saved = [];
	let room = maxUploadBytes;
	for (const { artifact, owners } of wanted.slice(0, MOST_ARTIFACTS)) {
		const own = (0, node_path.join)(folder, String(artifact.id));
		try {
			await (0, node_fs_promises.mkdir)(own);
			const { path, bytes } = await save(github, run, artifact, (0, node_path.join)(own, artifact.name.replace(/[^\w.-]|^\./g, "_").slice(0, 200)), room);
			room -= bytes;
			saved.push({
				path,
				owner: owners.length === 1 ? owners[0] : void 0
			});
		} catch (error) {
			complete = false;
			warn(`The artifact ${artifact.name} was not read: ${require_errors.describeFailure(error)}.`);
			await (0, node_fs_promises.rm)(own, {
				recursive: true,
				force: true
			});
		}
	}
	const foldersInJson = saved.map(({ path }) => JSON.stringify((0, node_path.dirname)(path) + node_path.sep).slice(1, -1));
	return {
		pathsOf: (job) => saved.filter(({ owner }) => owner === job).map(({ path }) => path),
		renamed: (report) => JSON.parse(foldersInJson.reduce((json, own) => json.replaceAll(own, ""), JSON.stringify(report))),
		complete,
		remove: () => (0, node_fs_promises.rm)(folder, {
			recursive: true,
			force: true
		})
	};
}
async function save(github, run, artifact, stem, room) {
	if (artifact.expired) throw new Error("it has expired");
	if (artifact.size_in_bytes > room) throw tooLarge(room);
	const { head, chunks } = await require_unpack.peek(require_unpack.capped(require_unread_files.artifactChunks(github, run, artifact.id, TIMEOUT_MS), room));
	const isZip = require_unpack.formatOf(head) === "zip";
	const path = isZip ? `${stem}.zip` : stem;
	await (0, node_stream_promises.pipeline)(chunks, (0, node_fs.createWriteStream)(path));
	const files = isZip ? await require_zip.openZip(path, {
		entries: MOST_FILES,
		expandedBytes: room
	}) : [{
		name: path,
		chunks: () => require_unpack.fileChunks(path)
	}];
	return {
		path,
		bytes: Math.max(await unpackedBytes(files, room), artifact.size_in_bytes)
	};
}
const tooLarge = (room) => new Error(`it holds more than the ${require_unpack.formatBytes(room)} that are left of \`max-upload-mb\``);
async function unpackedBytes(files, room) {
	let bytes = 0;
	let count = 0;
	let refusal;
	function checkLimits() {
		if (bytes > room) refusal ??= tooLarge(room);
		if (count > MOST_FILES) refusal ??= new Error(`it holds more than the limit of ${MOST_FILES} files`);
		if (refusal) throw refusal;
	}
	function add(more) {
		bytes += more;
		checkLimits();
	}
	async function measure(file, isInTar) {
		const { format, chunks } = await require_unpack.unpack(file.chunks());
		const content = require_unpack.counted(chunks, add);
		if (format !== "tar" || isInTar) for await (const _chunk of content);
		else for await (const entry of require_pipeline.tarEntries(content, () => count++)) {
			const stored = require_unpack.counted(entry.chunks(), (length) => add(-length));
			await measure({
				...entry,
				chunks: () => stored
			}, true).catch(checkLimits);
		}
	}
	for (const file of files) {
		count++;
		await measure(file, false).catch(checkLimits);
		checkLimits();
	}
	return bytes;
}
// src/github/runs/read-run.ts
const UNKNOWN_JOB = "artifacts of this run";
async function readRun(github, run, options) {
	const { rules, redactor, jobId, part, wanted, attempt = run.attempt } = options;
	const inputs = {
		rules,
		redactor,
		explain: options.explain,
		withoutDebuggers: true
	};
	const warnings = [];
	const warn = (warning) => warnings.push(warning);
	const jobs = jobId ? [await require_unread_files.fetchJob(github, run.repository, jobId)] : part?.all ?? await require_unread_files.asTheyRan(github, run, await require_unread_files.listJobs(github, run.repository, run.id, options.attempt));
	const artifacts = await artifactsOf(github, run, warn);
	const steps = await uploadedReports(github, run, require_unread_files.reportArtifactsIn(artifacts ?? []).slice(part ? -20 : 0), jobs, redactor, warn);
	const uploaded = steps.reports.filter(({ job }) => jobId ? job.id === jobId : job.attempt <= attempt);
	const theirs = wanted && artifacts && await downloadProjectArtifacts(github, run, artifacts, jobs, wanted, warn);
	const areArtifactsRead = artifacts !== void 0 && steps.complete && theirs?.complete !== false;
	let complete = areArtifactsRead;
	let hasOtherFailures = false;
	const findBaseline = options.lastGood && require_last_good.baselineFinder(github, run, options.lastGood, {
		rules,
		redactor
	});
	const logged = new Map();
	function noted(read) {
		const report = theirs?.renamed(read.report) ?? read.report;
		warnings.push(...report.warnings);
		complete &&= read.complete;
		return {
			...read,
			report
		};
	}
	async function reportOn(job) {
		const facts = {
			...require_run.factsOfRun(run),
			...require_unread_files.factsOf(job, run),
			name: job.name,
			attempt: job.run_attempt ?? run.attempt
		};
		if (job.conclusion === "success") return {
			...require_empty_report.emptyReport("passed"),
			job: {
				...facts,
				outcome: "passed"
			}
		};
		if (!require_unread_files.hasNotPassed(job)) return void 0;
		const isCancelled = job.conclusion === "cancelled";
		const ended = {
			...facts,
			outcome: isCancelled ? "cancelled" : "failed"
		};
		if (isCancelled && !job.runner_name && !job.steps?.length) return {
			...require_empty_report.emptyReport(),
			job: ended
		};
		const read = noted(await require_read_job.readJob(github, run, job, jobs, {
			...inputs,
			paths: theirs?.pathsOf(job)
		}, { findBaseline }));
		const { report, interrupted } = read;
		logged.set(job.id, report);
		if (read.isGate) return void 0;
		const crashedSteps = uploaded.filter((step) => step.job.id === job.id && step.findings.length > 0);
		const told = crashedSteps.flatMap((step) => step.findings);
		const findings = report.findings.filter((inLog) => told.every((one) => require_same_crash.sameCrash(one, inLog) === "different"));
		const isExplained = told.length > 0 || interrupted && report.outcome !== "ordinary-failure";
		const failedSteps = job.steps?.filter(({ conclusion }) => conclusion === "failure") ?? [];
		hasOtherFailures ||= findings.length === 0 && !isExplained || failedSteps.length > Math.max(1, crashedSteps.length + findings.length) || report.findings.some(({ kind, retryable }) => !retryable && told.some((one) => one.kind === kind));
		if (findings.length > 0) return {
			...report,
			findings,
			job: ended
		};
		if (!read.complete || !areArtifactsRead) return void 0;
		return told.length > 0 || interrupted ? {
			...report,
			outcome: "unknown",
			findings,
			leads: [],
			job: ended
		} : {
			...report,
			job: ended
		};
	}
	async function reportOnUnknownJob() {
		const job = {
			...require_run.factsOfRun(run),
			name: UNKNOWN_JOB,
			jobName: UNKNOWN_JOB,
			url: require_run.runUrl(run)
		};
		const isGreen = jobs.some(({ conclusion }) => conclusion === "success") && !jobs.some(require_unread_files.hasNotPassed);
		if (theirs && isGreen) return {
			...require_empty_report.emptyReport("passed"),
			job: {
				...job,
				outcome: "passed"
			}
		};
		const paths = theirs?.pathsOf(void 0) ?? [];
		if (paths.length === 0) return void 0;
		const { report } = noted(await require_pipeline.triageInputs({
			...inputs,
			paths,
			ending: { outcome: "failed" }
		}));
		hasOtherFailures ||= report.outcome === "ordinary-failure";
		return report.findings.length > 0 ? {
			...report,
			job: {
				...job,
				outcome: "failed"
			}
		} : void 0;
	}
	try {
		const ofJobs = [...await require_p_limit.pLimit(4).map(part?.only ?? jobs, reportOn), await reportOnUnknownJob()].filter((report) => report !== void 0);
		const faults = options.findsSources ? ofJobs.flatMap(({ findings }) => findings) : [];
		const sourcePaths = await require_source_path.sourcePathsAt(github, run, faults);
		return {
			reports: [...uploaded.map((step) => withChangesOfJob(step, logged.get(step.job.id))), ...ofJobs.map((report) => report.findings.length > 0 ? {
				...report,
				job: {
					...report.job,
					sourcePaths
				}
			} : report)].map((report) => require_report.redactReport(report, redactor)),
			jobNames: jobs.map(({ name }) => name),
			warnings: [...new Set(warnings)],
			complete,
			hasOtherFailures,
			unfinishedJobs: jobs.filter(({ status }) => status !== "completed").map(({ name }) => name)
		};
	} finally {
		await theirs?.remove();
	}
}
function withChangesOfJob(step, ofLog) {
	if (!ofLog?.baseline || step.baseline?.compared && !ofLog.baseline.compared) return step;
	const isOfSameRun = step.baseline?.run?.jobId === ofLog.baseline.run?.jobId;
	const own = step.changes.filter(({ what }) => isOfSameRun && !ofLog.changes.some((change) => change.what === what));
	return {
		...step,
		baseline: ofLog.baseline,
		changes: require_terminal.likeliestFirst([...ofLog.changes, ...own], step.findings[0])
	};
}
async function artifactsOf(github, run, warn) {
	try {
		return await require_unread_files.listArtifacts(github, run);
	} catch (error) {
		if (require_run.statusOf(error) === 404) return [];
		warn(require_run.explain(error, {
			toDo: "list the run's artifacts",
			permission: "actions: read"
		}));
		return;
	}
}
async function uploadedReports(github, run, artifacts, jobs, redactor, warn) {
	const reports = await require_p_limit.pLimit(4).map(artifacts, (artifact) => require_unread_files.downloadReport(github, run, artifact, redactor, warn));
	return {
		reports: reports.filter((report) => report !== void 0).map((report) => tiedToJob(report, run, jobs)),
		complete: artifacts.every(({ signature }, index) => !signature || reports[index])
	};
}
function tiedToJob(report, run, jobs) {
	const { id, attempt } = report.job;
	const job = jobs.find((listed) => listed.id === id) ?? jobs.find((listed) => listed.name === require_unread_files.listedName(report.job));
	if (!job) return report;
	const isSameAttempt = (job.run_attempt ?? run.attempt) === attempt;
	return {
		...report,
		job: {
			...report.job,
			...isSameAttempt ? require_unread_files.factsOf(job, run) : { jobName: job.name }
		}
	};
}
exports.readRun = readRun;
