"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
const require_errors = require("./shared-system-errors.js");
const require_unread_files = require("./shared-github-unread-files.js");
const require_run = require("./shared-github-runs-run.js");
const require_unpack = require("./shared-system-files-unpack.js");
const require_empty_report = require("./shared-model-empty-report.js");
const require_identify = require("./shared-readers-flight-identify.js");
const require_entry = require("./shared-action-entry.js");
const require_report_files = require("./shared-action-report-files.js");
const require_identify$1 = require("./shared-readers-cores-identify.js");
const require_p_limit = require("./shared-p-limit-index.js");
const require_report = require("./shared-redact-report.js");
const require_esm = require("./shared-github-comment-entries.js");
const require_announce = require("./shared-action-announce.js");
const require_read = require("./shared-readers-flight-read.js");
const require_file = require("./shared-redact-file.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_fs_promises = require("node:fs/promises");
let node_os = require("node:os");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_os = require_rolldown_runtime.__toESM(node_os, 1);
// src/action/baseline.ts
const DEADLINE_MS = 2e4;
async function baselineOfThisJob(settings, inputs) {
	if (settings.baseline.length === 0 || !settings.token) return void 0;
	return require_run.ifPossible(find(settings, inputs));
}
async function find(settings, inputs) {
	const github = require_report_files.connectWith(settings, Date.now() + DEADLINE_MS);
	const run = require_report_files.currentRun();
	const job = require_report_files.currentJob(run, settings);
	const { name } = await require_unread_files.findOwnJob(github, run, job) ?? job;
	const { baselineFinder } = await Promise.resolve().then(() => require("./shared-github-baseline-last-good.js")).then((n) => n.last_good_exports);
	return baselineFinder(github, run, settings, inputs)({
		name,
		runner: job.runner
	});
}
// src/github/siblings.ts
const MOST_DOWNLOADS = 32;
function siblingsOf(github, run, own, redactor) {
	const ownStep = require_unread_files.stepDigest(own);
	const tried = new Set();
	let isAvailable = true;
	return {
		async except(knownSteps) {
			const listed = isAvailable ? await require_run.ifPossible(require_unread_files.listArtifacts(github, run)) : void 0;
			isAvailable = listed !== void 0;
			const artifacts = require_unread_files.reportArtifactsIn(listed ?? []).filter(({ attempt }) => attempt === run.attempt);
			const ownId = artifacts.find(({ step }) => step === ownStep)?.id ?? 0;
			return artifacts.filter(({ id, step }) => step !== ownStep && !knownSteps.has(step) && !tried.has(id)).map((artifact) => ({
				...artifact,
				isEarlier: artifact.id < ownId
			}));
		},
		async read(siblings) {
			const chosen = siblings.slice(0, Math.max(0, MOST_DOWNLOADS - tried.size));
			for (const { id } of chosen) tried.add(id);
			return (await require_p_limit.pLimit(4).map(chosen, (artifact) => require_unread_files.downloadReport(github, run, artifact, redactor, () => {}))).filter((report) => report !== void 0);
		}
	};
}
// src/github/artifacts/stage.ts
const MOST_FILES = 1e4;
async function stageFiles(folder, files, policy, redactor) {
	const staged = {
		included: [],
		leftOut: []
	};
	const nameFor = uniqueNames(redactor);
	let room = policy.maxUploadBytes;
	async function add(path, name, write) {
		const target = (0, node_path.join)(folder, name);
		try {
			const stats = await (0, node_fs_promises.lstat)(path);
			if (!stats.isFile()) throw new Error("it is a link or a pipe, not a regular file");
			if (staged.included.length >= MOST_FILES) throw new Error(`an artifact holds at most ${MOST_FILES} files`);
			if (stats.size > room) throw new Error(`its ${require_unpack.formatBytes(stats.size)} do not fit in \`max-upload-mb\``);
			await (0, node_fs_promises.access)(path, node_fs.constants.R_OK);
			await write(target);
			const { size } = await (0, node_fs_promises.stat)(target);
			if (size > room) throw new Error(`its ${require_unpack.formatBytes(size)} do not fit in \`max-upload-mb\``);
			room -= size;
			staged.included.push(path);
		} catch (error) {
			await (0, node_fs_promises.rm)(target, { force: true });
			staged.leftOut.push({
				path,
				reason: require_errors.describeFailure(error),
				wanted: true
			});
		}
	}
	async function addCore(core) {
		const { path } = core;
		const { encryptTo } = policy;
		const reason = await reasonToKeepBack(core, policy);
		if (reason) staged.leftOut.push({
			path,
			reason,
			wanted: false
		});
		else if (encryptTo) await add(path, `cores/${nameFor(path)}.age`, (target) => require_entry.encryptFile(path, target, encryptTo));
		else await add(path, `cores/${nameFor(path)}`, (target) => (0, node_fs_promises.link)(path, target).catch(() => (0, node_fs_promises.copyFile)(path, target)));
	}
	async function addFlightDump(path) {
		await add(path, `flight-recorder/${nameFor(path.replace(/\.gz$/, ""))}`, async (target) => {
			const bytes = await require_read.bytesOfDump((await require_unpack.unpack(require_unpack.fileChunks(path))).chunks);
			const text = bytes.toString();
			if (redactor.redact(text) !== text) throw new Error("it holds what looks like a secret");
			await (0, node_fs_promises.writeFile)(target, bytes);
		});
	}
	for (const part of [
		"cores",
		"logs",
		"flight-recorder"
	]) await (0, node_fs_promises.mkdir)((0, node_path.join)(folder, part), { recursive: true });
	for (const core of files.cores) if (core.format !== "host") await addCore(core);
	for (const path of files.logs) {
		if (await require_identify$1.identifyCore(path).catch(() => void 0)) continue;
		if (require_identify.isFlightDumpFile(path)) await addFlightDump(path);
		else await add(path, `logs/${nameFor(path.replace(/\.gz$/, ""))}`, (target) => require_file.redactFile(path, target, redactor, room));
	}
	for (const core of files.cores) if (core.format === "host") await addCore(core);
	return staged;
}
async function reasonToKeepBack({ path, format }, { uploadCores }) {
	if (uploadCores === "all") return void 0;
	if (uploadCores === "none") return "`upload-cores` is `none`";
	if (format === "host") return "a host core holds the job's secrets; to have it, set `upload-cores: all` with `encrypt-to`";
	if (uploadCores === "gpu" || !await require_identify$1.holdsDeviceMemory(path).catch(() => true)) return void 0;
	return "it may hold device memory; to have it, set `upload-cores: gpu`";
}
function uniqueNames(redactor) {
	const uses = new Map();
	return (path) => {
		const name = redactor.redact((0, node_path.basename)(path)).replace(/[^\w.-]/g, "_").slice(-180);
		const use = (uses.get(name.toLowerCase()) ?? 0) + 1;
		uses.set(name.toLowerCase(), use);
		return use === 1 ? name : `${use}+${name}`;
	};
}
// src/action/upload.ts
const MOST_LISTED = 1e3;
async function uploadFiles(job, cores, logs, uploading) {
	const { settings, redactor, warn } = uploading;
	const paths = [...cores.map(({ path }) => path), ...logs];
	if (paths.length === 0) return {
		leftOut: [],
		missed: []
	};
	let staged = {
		included: paths,
		leftOut: []
	};
	let url;
	let folder;
	try {
		const obstacle = settings.dryRun ? "this is a dry run" : uploadObstacle(process.env);
		folder = await require_report_files.temporaryFolder();
		staged = await stageFiles(folder, {
			cores,
			logs
		}, obstacle ? {
			...settings,
			maxUploadBytes: 0
		} : settings, redactor);
		if (obstacle) {
			for (const file of staged.leftOut) if (file.wanted) file.reason = obstacle;
		}
		if (!obstacle && staged.included.length > 0) url = await uploadFolder(require_unread_files.filesArtifactName(job), folder, uploading);
	} catch (error) {
		const reason = require_errors.describeFailure(error);
		warn(notUploaded(reason));
		staged.leftOut = staged.leftOut.concat(staged.included.map((path) => ({
			path,
			reason,
			wanted: true
		})));
	} finally {
		if (folder) await (0, node_fs_promises.rm)(folder, {
			recursive: true,
			force: true
		}).catch(() => {});
	}
	return {
		url,
		leftOut: staged.leftOut.slice(0, MOST_LISTED).map(({ path, reason }) => ({
			path,
			reason
		})),
		missed: staged.leftOut.filter(({ wanted }) => wanted).map(({ path }) => path)
	};
}
async function uploadReport(report, uploading) {
	const { settings, warn } = uploading;
	const folder = await require_report_files.saveReport(report, warn);
	if (!folder || settings.dryRun) return void 0;
	try {
		const obstacle = uploadObstacle(process.env);
		if (obstacle) throw new Error(obstacle);
		return await uploadFolder(require_unread_files.reportArtifactName(report), folder, uploading);
	} catch (error) {
		warn(notUploaded(require_errors.describeFailure(error)));
		return;
	}
}
function uploadObstacle(env) {
	const { hostname } = new URL(env.GITHUB_SERVER_URL || "https://github.com");
	return /^github\.com$|\.ghe\.com$|\.localhost$/.test(hostname) && env.ACTIONS_RESULTS_URL && env.ACTIONS_RUNTIME_TOKEN ? void 0 : "this server has no artifact service that we can use, as on GitHub Enterprise Server";
}
async function uploadFolder(name, folder, { run, settings, deadline }) {
	const { retentionDays } = settings;
	const { default: client } = await Promise.resolve().then(() => require("./lazy-actions-artifact-lib-artifact.js"));
	const files = (await (0, node_fs_promises.readdir)(folder, {
		recursive: true,
		withFileTypes: true
	})).filter((entry) => !entry.isDirectory()).map((entry) => (0, node_path.join)(entry.parentPath, entry.name));
	try {
		const { id } = await require_unread_files.before(deadline, () => client.uploadArtifact(name, files, folder, {
			retentionDays,
			compressionLevel: 1
		}));
		if (id === void 0) throw new Error("the service gave no id");
		return require_unread_files.artifactUrl(run.repositoryUrl, run.id, id);
	} catch (error) {
		throw new Error(`the upload failed (${require_errors.messageOf(error).split("\n")[0]})`);
	}
}
function notUploaded(reason) {
	return `No artifact was uploaded: ${reason}. To keep the report, save the file that the \`report\` output names in a later step.`;
}
// src/action/deliver.ts
const WITHOUT_CRASH_MS = {
	uploads: 8e3,
	inAll: 16e3
};
async function deliver(result, settings, redactor) {
	const warnings = [];
	const warn = (warning) => warnings.push(warning);
	const delivery = { coresNotUploaded: result.coreFiles?.map(({ path }) => path) ?? [] };
	try {
		const { status, report, exitCode } = result;
		if (exitCode !== void 0) require_report_files.setOutputs({ "exit-code": exitCode }, warn);
		const isCertain = status === "passed" || report !== void 0;
		const unread = require_empty_report.emptyReport(status === "passed" ? status : "unknown");
		require_report_files.setDiagnosisOutputs(require_report.redactReport(report ?? unread, redactor), { isCertain }, warn);
		if (isCertain) await share(result, settings, redactor, delivery, warn);
	} catch (error) {
		warnings.push(`The results could not be published: ${require_errors.describeFailure(error)}.`);
	}
	require_entry.warnOnce(warnings, redactor);
	return delivery;
}
async function share(result, settings, redactor, delivery, warn) {
	const run = require_report_files.currentRun();
	const diagnosed = result.report ?? require_empty_report.emptyReport("passed");
	const found = result.logs.length > 0 ? diagnosed : require_unread_files.withUnreadFile(diagnosed, "logs");
	const isShown = isWorthShowing(result.status, found);
	const hasCrash = found.findings.length > 0;
	const hasEvidence = hasCrash || found.recovered.length > 0 || found.cores.length > 0;
	const isWorthWaiting = hasEvidence && result.status !== "passed";
	const deadlineIn = (milliseconds) => isWorthWaiting ? 1e400 : Date.now() + milliseconds;
	const github = require_report_files.connectWith(settings, deadlineIn(WITHOUT_CRASH_MS.inAll));
	const uploading = {
		run,
		settings,
		redactor,
		deadline: deadlineIn(WITHOUT_CRASH_MS.uploads),
		warn
	};
	const sourcePaths = await require_entry.sourcePathsInCheckout([...found.findings, ...found.recovered], require_entry.workspace());
	const withoutSecrets = {
		...settings,
		run: settings.run && redactor.redact(settings.run)
	};
	let job = {
		...require_report_files.currentJob(run, withoutSecrets),
		outcome: result.status,
		sourcePaths
	};
	let leftOut = found.leftOut;
	const report = () => require_report.redactReport({
		...found,
		leftOut,
		job
	}, redactor);
	await require_report_files.saveReport(report(), warn);
	if (isShown) require_announce.showDiagnosis(report(), settings);
	const mayResolve = result.status !== "cancelled" && !result.isInDoubt;
	const shouldPublish = hasCrash || mayResolve && couldHaveComment(run, settings);
	const own = shouldPublish ? await require_run.ifPossible(require_unread_files.findOwnJob(github, run, job)) : void 0;
	if (own) job = {
		...job,
		...require_unread_files.factsOf(own, run),
		name: require_report_files.entryName(own.name, settings)
	};
	if (hasEvidence) {
		const files = await uploadFiles(job, result.coreFiles ?? [], result.logs, uploading);
		delivery.coresNotUploaded = delivery.coresNotUploaded.filter((path) => files.missed.includes(path));
		leftOut = [...found.leftOut ?? [], ...files.leftOut];
		job = {
			...job,
			artifactUrl: files.url
		};
		const reportUrl = await uploadReport(report(), uploading);
		job = {
			...job,
			artifactUrl: files.url ?? reportUrl
		};
		require_report_files.setOutputs({ "artifact-url": job.artifactUrl }, warn);
	}
	const beforeCommenting = async () => {
		if (!hasEvidence) await uploadReport(report(), {
			...uploading,
			warn: () => {}
		});
	};
	const options = {
		...settings,
		rules: result.rules,
		siblings: siblingsOf(github, run, job, redactor),
		beforeCommenting,
		warn
	};
	const published = shouldPublish ? await (settings.dryRun ? require_announce.plan : require_announce.publish)(github, run, [report()], options) : { bugs: [] };
	require_report_files.setLinkOutputs(published, warn);
	if (isShown || published.writes?.length) await require_announce.writeSummary(report(), published, run.repositoryUrl, warn);
}
function isWorthShowing(status, { recovered, cores }) {
	return status !== "passed" || recovered.length > 0 || cores.length > 0;
}
function couldHaveComment(run, { comment, pullRequest }) {
	return comment && Boolean(pullRequest || run.pull || require_unread_files.copiedPull(run) || run.branch && run.branch !== run.defaultBranch);
}
// src/action/step/globs.ts
const IS_WINDOWS = process.platform === "win32";
const SYNTAX = {
	dot: true,
	nobrace: true,
	noext: true,
	nocomment: true,
	nonegate: true,
	nocase: IS_WINDOWS
};
const MOST_SKIPS_NAMED = 20;
function namedFiles(settings, warn) {
	const expand = (input) => expandGlobs(input, settings[input], warn);
	return {
		paths: expand("logs"),
		cores: settings.cores.length > 0 ? expand("cores") : void 0,
		executables: expand("executables")
	};
}
function expandGlobs(input, lines, warn) {
	const files = new Set();
	const skipped = [];
	const skip = (file, reason) => void skipped.push(`\`${file}\` (${reason})`);
	const globs = lines.flatMap((line) => {
		const isRefused = line.split(/[!\s\\/]/).includes("..");
		if (isRefused) skip(line, "`..` is not allowed");
		return isRefused || line.startsWith("#") ? [] : parseGlob(line);
	});
	const included = globs.filter(({ excludes }) => !excludes);
	const roots = included.map(({ root }) => root);
	function visit(file) {
		const matches = globs.findLast(({ matchers }) => matchers.some((one) => one.match(file)))?.excludes === false;
		const mayHoldMatches = included.some(({ matchers }) => matchers.some((one) => one.match(file, true)));
		if (!matches && !mayHoldMatches) return;
		try {
			const stats = node_fs.default.lstatSync(file);
			if (stats.isDirectory()) for (const name of node_fs.default.readdirSync(file).sort()) visit(node_path.default.join(file, name));
			else if (stats.isSymbolicLink() && (matches || roots.includes(file))) skip(file, "links are not followed");
			else if (matches && !stats.isFile()) skip(file, "not a regular file");
			else if (matches) {
				node_fs.default.accessSync(file, node_fs.default.constants.R_OK);
				files.add(file);
			}
		} catch (error) {
			if (require_errors.codeOf(error) !== "ENOENT") skip(file, require_errors.describeFailure(error));
			else if (file.includes("�") && matches) skip(file, "its name is not UTF-8");
		}
	}
	for (const root of new Set(roots)) if (isBehindLink(root)) skip(root, "a link leads to it, and links are not followed");
	else visit(root);
	if (skipped.length > 0) warn(`Skipped from \`${input}\`: ${require_unpack.firstOf([...new Set(skipped)], MOST_SKIPS_NAMED).join(", ")}.`);
	else if (lines.length > 0 && files.size === 0) warn(`\`${input}\` matches no file: \`${lines.join("`, `")}\`. Its paths start from the workspace.`);
	return [...files];
}
function parseGlob(line) {
	const slashed = (text) => IS_WINDOWS ? text.replaceAll("\\", "/") : text;
	const [, negations = "", written = ""] = /^([!\s]*)(.*)$/s.exec(slashed(line)) ?? [];
	const [base, rest] = /^~(?:\/|$)/.test(written) ? [node_os.default.homedir(), written.slice(1)] : [node_path.default.isAbsolute(written) ? "" : process.cwd(), written];
	const pattern = node_path.default.posix.join(require_esm.escape(slashed(base)), rest).replace(/(?<=.)\/$/, "");
	const parts = pattern.split("/");
	const firstWildcard = parts.findIndex((part) => new require_esm.Minimatch(part, {
		...SYNTAX,
		nocase: false
	}).hasMagic());
	const literal = firstWildcard < 0 ? pattern : `${parts.slice(0, firstWildcard).join("/")}/`;
	const patterns = written.endsWith("/") ? [`${pattern}/**/*`] : [pattern, `${pattern}/**/*`];
	return {
		excludes: negations.split("!").length % 2 === 0,
		root: node_path.default.resolve(require_esm.unescape(literal)),
		matchers: patterns.map((one) => new require_esm.Minimatch(one, SYNTAX))
	};
}
function isBehindLink(file) {
	const top = require_errors.attempt(() => node_fs.default.realpathSync(require_entry.workspace())) ?? require_entry.workspace();
	const isInside = (folder) => [top, require_entry.workspace()].some((root) => folder.startsWith(root + node_path.default.sep));
	for (let folder = node_path.default.dirname(file); isInside(folder); folder = node_path.default.dirname(folder)) if (require_errors.attempt(() => node_fs.default.lstatSync(folder).isSymbolicLink())) return true;
	return false;
}
Object.defineProperty(exports, "baselineOfThisJob", {
	enumerable: true,
	get: function() {
		return baselineOfThisJob;
	}
});
Object.defineProperty(exports, "couldHaveComment", {
	enumerable: true,
	get: function() {
		return couldHaveComment;
	}
});
Object.defineProperty(exports, "deliver", {
	enumerable: true,
	get: function() {
		return deliver;
	}
});
Object.defineProperty(exports, "isWorthShowing", {
	enumerable: true,
	get: function() {
		return isWorthShowing;
	}
});
Object.defineProperty(exports, "namedFiles", {
	enumerable: true,
	get: function() {
		return namedFiles;
	}
});
