"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
const require_rules = require("./shared-rules-rules.js");
const require_errors = require("./shared-system-errors.js");
const require_core = require("./shared-actions-core-lib-core.js");
const require_run = require("./shared-github-runs-run.js");
const require_source_path = require("./shared-github-source-path.js");
const require_unpack = require("./shared-system-files-unpack.js");
const require_empty_report = require("./shared-model-empty-report.js");
const require_identify = require("./shared-readers-flight-identify.js");
const require_proc = require("./shared-system-proc.js");
const require_expressions = require("./shared-system-expressions.js");
const require_arm = require("./shared-capture-dumps-arm.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_stream = require("node:stream");
let node_fs_promises = require("node:fs/promises");
let node_stream_promises = require("node:stream/promises");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
// src/action/checkout.ts
async function rulesOfCheckout({ rulesPath }, warn) {
	return rulesPath ? require_empty_report.loadRules(rulesPath).catch(require_empty_report.blameInput) : require_empty_report.loadDefaultRules(warn);
}
async function sourcePathsInCheckout(findings, workspace) {
	const files = new Set(findings.flatMap(({ location }) => location?.file ?? []));
	if (files.size === 0) return void 0;
	const listing = [
		"-c",
		`safe.directory=${workspace}`,
		"-C",
		workspace,
		"ls-files",
		"-z"
	];
	const tracked = (await require_identify.runTool("git", listing, {
		timeoutMs: 1e4,
		maxOutputBytes: 64 << 20
	})).stdout.split("\0").filter(Boolean);
	const found = [...files].flatMap((file) => {
		const local = file.startsWith(workspace + node_path.sep) ? (0, node_path.relative)(workspace, file) : file;
		const path = require_source_path.findSourcePath(local, tracked.length > 0 ? tracked : endingsOnDisk(local, workspace));
		return path ? [[file, path]] : [];
	});
	return Object.fromEntries(found);
}
function endingsOnDisk(file, workspace) {
	const parts = file.split(/[/\\]/).filter((part) => ![
		"",
		".",
		".."
	].includes(part));
	return parts.map((_, start) => parts.slice(start).join("/")).filter((ending) => (0, node_fs.existsSync)((0, node_path.join)(workspace, ending)));
}
// src/action/secrets/account.ts
const LEFT_OUT = "# (left out)";
const DEEPEST_NESTING = 4;
const MOST_LINES = 500;
const literalOf = ({ literals }) => literals.join("").replace(/\s/g, "");
const templatesAmong = (texts) => [...new Set(texts)].map(require_expressions.parseTemplate).filter(({ literals, expressions }) => expressions.length === 0 || /[A-Za-z]{2}/.test(literals.join(" "))).sort((a, b) => literalOf(b).length - literalOf(a).length);
function accountFor(script, settings, origins) {
	const texts = settings.toSorted((a, b) => Number(b.name === "run") - Number(a.name === "run")).map(({ text }) => text);
	const wholes = templatesAmong(texts);
	function fit(text, templates, depth) {
		const fits = templates.flatMap((template) => {
			const expansions = require_expressions.expansionsIn(template, text);
			return expansions ? [{
				template,
				expansions
			}] : [];
		});
		if (fits.some(({ expansions }) => expansions.length === 0)) return {
			shown: text,
			expansions: [],
			unaccounted: []
		};
		const [best] = fits;
		if (!best) return void 0;
		const expansions = fits.flatMap((other) => other === best ? [] : other.expansions.filter(({ expression }) => origins.of(expression) === "secret"));
		return {
			shown: require_expressions.withExpressionsAs(best.template, (expression, index) => {
				const expansion = best.expansions[index];
				const inner = standsAlone(best.template, index) && !expansion.guesses && depth < DEEPEST_NESTING ? fit(expansion.text.trim(), wholes, depth + 1) : void 0;
				expansions.push(...inner?.expansions ?? [expansion]);
				return inner?.shown ?? expression;
			}),
			expansions,
			unaccounted: []
		};
	}
	function lineByLine(text) {
		const templates = templatesAmong(["", ...texts.flatMap((whole) => whole.split("\n").map((line) => line.trim()))]);
		const isTooLong = text.split("\n").length > MOST_LINES;
		const commands = text.split(/(?<!\\)\n/).map((command) => {
			const lines = command.split("\n");
			const accounts = lines.map((line) => isTooLong ? void 0 : fit(line.trim(), templates, DEEPEST_NESTING));
			const unaccounted = lines.filter((_, index) => !accounts[index]);
			const indented = lines.map((line, index) => `${/^\s*/.exec(line)?.[0]}${accounts[index]?.shown}`);
			const expansions = accounts.flatMap((account) => account?.expansions ?? []);
			return {
				shown: unaccounted.length > 0 ? LEFT_OUT : indented.join("\n"),
				expansions,
				unaccounted
			};
		});
		const shown = commands.map((command) => command.shown);
		return {
			shown: 2 * shown.filter((command) => command === LEFT_OUT).length <= shown.filter((command) => command.trim()).length ? shown.join("\n") : "",
			expansions: commands.flatMap(({ expansions }) => expansions),
			unaccounted: commands.flatMap(({ unaccounted }) => unaccounted)
		};
	}
	const text = script.replaceAll("\r\n", "\n").trim();
	return fit(text, wholes, 0) ?? lineByLine(text);
}
function standsAlone({ literals }, index) {
	const [before = "", after = ""] = [literals[index], literals[index + 1]];
	return before.slice(before.lastIndexOf("\n") + 1).trim() === "" && (index === 0 || before.includes("\n")) && (/^[ \t]*\n/.test(after) || after === "" && index === literals.length - 2);
}
// src/action/secrets/origins.ts
const STRING = /'[^']*'/g;
const SECRET = /^(?:secrets(?:\.|$)|github(?:\.token)?$)/i;
const REFERENCE = /(?<![\w.*-])[A-Za-z_][\w.*-]*(?![\w.*(-])/g;
const PUBLIC = /^(?:(?:matrix|strategy|runner|job|vars)(?:\.|$)|github\.(?!event(?:\.|$))|(?:true|false|null)$)/i;
const STEP_FILE = /GITHUB_(?:ENV|OUTPUT)/;
const PRINTED_NAME = /\b(?:echo|printf) (?:-\w+ )?["']?([A-Za-z_][\w-]*)(?:=|<<)/;
const ASSIGNMENT = /(?<![\w-])([A-Za-z_][\w-]*)(?:=|<<)/g;
function referencesIn(expression) {
	return expression.replace(/\[\s*'([\w-]+)'\s*\]/g, ".$1").replace(STRING, "").match(REFERENCE) ?? [];
}
const lastNameOf = (reference) => reference.slice(reference.lastIndexOf(".") + 1).toLowerCase();
var Origins = class {
	exported = new Map();
	secretNames = new Set();
	constructor(settings) {
		const scripts = settings.flatMap(({ text }) => STEP_FILE.test(text) ? text : []);
		const written = scripts.flatMap((script) => script.split("\n").flatMap(flowsInLine));
		this.spread([...settings.map(({ name, text }) => ({
			name,
			sources: referencesOf(text)
		})), ...written]);
		for (const script of scripts) {
			if (!referencesOf(script).some((reference) => !PUBLIC.test(reference)) && !sourcesOf(script).some((source) => this.isSecret(source))) continue;
			for (const [, name = ""] of script.matchAll(ASSIGNMENT)) this.exported.set(name, "unknown");
		}
		for (const { name, sources } of written) if (sources.some((source) => this.isSecret(source))) this.exported.set(name, "secret");
	}
	of(expression) {
		const references = referencesIn(expression);
		if (references.some((reference) => this.isSecret(reference))) return "secret";
		return references.every((reference) => PUBLIC.test(reference)) ? "public" : "unknown";
	}
	isSecret(source) {
		return SECRET.test(source) || !PUBLIC.test(source) && this.secretNames.has(lastNameOf(source));
	}
	spread(flows) {
		const takers = new Map();
		for (const { name, sources } of flows) for (const source of sources) {
			if (SECRET.test(source)) this.secretNames.add(name.toLowerCase());
			if (PUBLIC.test(source)) continue;
			const names = takers.get(lastNameOf(source)) ?? [];
			names.push(name.toLowerCase());
			takers.set(lastNameOf(source), names);
		}
		for (const name of this.secretNames) for (const taker of takers.get(name) ?? []) this.secretNames.add(taker);
	}
};
const referencesOf = (text) => require_expressions.parseTemplate(text).expressions.flatMap(referencesIn);
const sourcesOf = (shell) => [...referencesOf(shell), ...[...shell.matchAll(/\$\{?(\w+)/g)].flatMap(([, name = ""]) => STEP_FILE.test(name) ? [] : `env.${name}`)];
function flowsInLine(line) {
	const printed = PRINTED_NAME.exec(line)?.[1];
	if (printed) return [{
		name: printed,
		sources: sourcesOf(line)
	}];
	return require_expressions.withExpressionsAs(require_expressions.parseTemplate(line), (expression) => expression.replace(/\s/g, "\0")).split(/\s/).flatMap((word) => {
		const name = /^([A-Za-z_]\w*)=/.exec(word)?.[1];
		return name ? [{
			name,
			sources: sourcesOf(word)
		}] : [];
	});
}
// src/action/secrets/workflow-files.ts
const DEEPEST_FOLDER = 3;
const MOST_FOLDERS = 2e3;
const MOST_BYTES = 4 << 20;
const ACTION_FILES = ["action.yml", "action.yaml"];
async function readWorkflowFiles(workspace, workflowPath) {
	const checkouts = foldersUnder(workspace).filter((folder) => statsOf((0, node_path.join)(folder, ".github"))?.isDirectory());
	const running = checkouts.flatMap((root) => workflowPath ? (0, node_path.join)(root, workflowPath) : []).filter(isFile);
	const workflows = running.length > 0 ? running : checkouts.flatMap(workflowsOf);
	const actions = checkouts.flatMap((root) => foldersUnder((0, node_path.join)(root, ".github"))).flatMap(filesAt);
	const files = new Set([...workflows, ...actions]);
	if (files.size === 0) return [];
	const { parse } = (await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("./lazy-yaml-dist-index.js").default, 1))).default;
	const settings = [];
	let room = MOST_BYTES;
	for (const file of files) {
		const size = statsOf(file)?.size ?? 0;
		if (size > room) continue;
		room -= size;
		const content = require_errors.attempt(() => parse((0, node_fs.readFileSync)(file, "utf8"), { logLevel: "silent" }));
		for (const setting of settingsIn(content)) {
			settings.push(setting);
			if (setting.name === "uses") for (const used of filesUsed(setting.text, workspace, checkouts)) files.add(used);
		}
	}
	return settings;
}
function filesUsed(reference, workspace, checkouts) {
	const path = /^(?:\.|[\w.-]+\/[\w.-]+)\/([^@]*)/.exec(reference)?.[1];
	if (path === void 0) return [];
	return [workspace, ...checkouts].flatMap((root) => filesAt((0, node_path.join)(root, path))).filter((file) => file.startsWith((0, node_path.join)(workspace, node_path.sep)));
}
const statsOf = (path) => require_errors.attempt(() => (0, node_fs.lstatSync)(path));
const isFile = (path) => statsOf(path)?.isFile() ?? false;
const entriesOf = (folder) => require_errors.attempt(() => (0, node_fs.readdirSync)(folder, { withFileTypes: true })) ?? [];
const filesAt = (path) => (/\.ya?ml$/.test(path) ? [path] : ACTION_FILES.map((name) => (0, node_path.join)(path, name))).filter(isFile);
function workflowsOf(checkout) {
	const folder = (0, node_path.join)(checkout, ".github", "workflows");
	return entriesOf(folder).flatMap(({ name }) => filesAt((0, node_path.join)(folder, name)));
}
function foldersUnder(root) {
	const folders = [{
		path: root,
		depth: 0
	}];
	for (const { path, depth } of folders) {
		if (depth === DEEPEST_FOLDER || folders.length >= MOST_FOLDERS) break;
		for (const entry of entriesOf(path)) if (entry.isDirectory() && ![
			".git",
			".github",
			"node_modules"
		].includes(entry.name) && folders.length < MOST_FOLDERS) folders.push({
			path: (0, node_path.join)(path, entry.name),
			depth: depth + 1
		});
	}
	return folders.map(({ path }) => path);
}
function settingsIn(node, seen = new Set()) {
	if (typeof node !== "object" || node === null || seen.has(node)) return [];
	seen.add(node);
	return Object.entries(node).flatMap(([name, value]) => typeof value === "string" ? [{
		name,
		text: value.trim()
	}] : settingsIn(value, seen));
}
// src/action/secrets/learn.ts
const DESCRIBES_RUN = /^(?:(?:GITHUB|RUNNER|CUDA|NVIDIA|NCCL|HIP|ROCR|GPU_TRIAGE)_|INPUT_|STATE_|HOSTNAME$)/;
const PUBLIC_VARIABLE = /^(?:GITHUB_(?:SHA|WORKSPACE|REPOSITORY|(?:HEAD_|BASE_)?REF(?:_NAME)?)|RUNNER_TEMP)$/;
async function learnSecrets({ workspace, script = "", env, matrix = {} }, redactor) {
	const settings = await readWorkflowFiles(workspace, /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[0]);
	const origins = new Origins(settings);
	const { shown, expansions, unaccounted } = accountFor(script, settings, origins);
	const variables = Object.entries(env).map(([name, value = ""]) => ({
		name,
		text: value.trim()
	}));
	const publicTexts = [...[...settings, ...variables.filter(({ name }) => PUBLIC_VARIABLE.test(name))].map(({ text }) => text), ...Object.values(matrix)];
	const publicWords = new Set(publicTexts.flatMap(require_empty_report.wordsOf));
	const isPublic = (text) => require_empty_report.wordsOf(text).every((word) => publicWords.has(word));
	const isBlind = settings.length === 0 || unaccounted.length > 0;
	const suspects = [
		...[...expansions, ...expansionsInVariables(settings, env)].flatMap((expansion) => suspectsIn(expansion, origins.of(expansion.expression))),
		...[...origins.exported].flatMap(([name, origin]) => suspectsIn({
			expression: "",
			text: env[name] ?? ""
		}, origin)),
		...unaccounted.flatMap(unusualArguments),
		...variables.flatMap(({ name, text }) => isBlind && !DESCRIBES_RUN.test(name) && isBareKey(text) ? text : [])
	];
	for (const suspect of new Set(suspects)) if (require_empty_report.couldBeSecret(suspect.trim()) && !isPublic(suspect)) redactor.add(suspect);
	const shownLines = new Set(shown.split("\n").map((line) => line.trim()));
	for (const line of script.split("\n")) if (!shownLines.has(line.trim())) redactor.withhold(line);
	redactor.shownScript = {
		text: shown,
		isIncomplete: unaccounted.length > 0
	};
}
function expansionsInVariables(settings, env) {
	return settings.flatMap(({ name, text }) => {
		const value = Object.hasOwn(env, name) ? env[name]?.trim() : void 0;
		return value && require_expressions.expansionsIn(require_expressions.parseTemplate(text), value) || [];
	});
}
function suspectsIn({ expression, text, guesses = [] }, origin) {
	if (origin === "public") return [];
	const unusual = unusualWords(text);
	if (origin === "unknown") return unusual;
	return [
		text,
		...guesses,
		...unusual,
		...[text, ...guesses].flatMap((value) => formatArguments(expression, value))
	];
}
function formatArguments(expression, value) {
	return [...expression.matchAll(/\bformat\(\s*'((?:[^']|'')*)'/gi)].flatMap(([, format = ""]) => {
		const literals = format.split(/\{\d+\}/).map((literal) => literal.replace(/(['{}])\1/g, "$1"));
		return (require_expressions.expansionsIn({
			literals,
			expressions: literals.slice(1)
		}, value) ?? []).flatMap(({ text, guesses = [] }) => [text, ...guesses]);
	});
}
const unusualWords = (text) => require_empty_report.wordsOf(text).filter((word) => !word.startsWith("$") && require_empty_report.isUnusual(word));
function unusualArguments(line) {
	const [first, ...others] = require_empty_report.wordsOf(line);
	return unusualWords(line).filter((word) => word !== first || others.length === 0 || require_empty_report.looksRandom(word));
}
const isBareKey = (value) => /^[\w+-][\w+/=.-]{15,}$/.test(value) && require_empty_report.looksRandom(value);
// src/readers/cores/encrypt.ts
async function checkRecipients(recipients) {
	await (await encrypterFor(recipients)).encrypt("").catch(() => {
		throw new require_errors.UsageError("encrypt-to holds a key that age cannot encrypt to.");
	});
}
async function encryptFile(source, target, recipients) {
	const encrypter = await encrypterFor(recipients);
	try {
		await (0, node_stream_promises.pipeline)((0, node_fs.createReadStream)(source), async function* (plain) {
			const chunks = plain[Symbol.asyncIterator]();
			const stream = new ReadableStream({ async pull(controller) {
				const { done, value } = await chunks.next();
				if (done) controller.close();
				else controller.enqueue(value);
			} });
			yield* node_stream.Readable.fromWeb(await encrypter.encrypt(stream));
		}, (0, node_fs.createWriteStream)(target));
	} catch (error) {
		await (0, node_fs_promises.rm)(target, { force: true });
		throw error;
	}
}
async function encrypterFor(recipients) {
	const keys = recipients.replace(/#.*/g, "").match(/[^\s,]+/g) ?? [];
	if (keys.some((key) => /^AGE-SECRET-KEY-/i.test(key))) throw new require_errors.UsageError("encrypt-to holds a private key. Replace that key, and give the public one (age-keygen -y).");
	const notAKey = new require_errors.UsageError("encrypt-to must hold age public keys (\"age1…\", from age-keygen); SSH keys do not work.");
	if (keys.length === 0) throw notAKey;
	const encrypter = new (await (Promise.resolve().then(() => require("./lazy-age-encryption-dist-index.js")))).Encrypter();
	try {
		for (const key of keys) encrypter.addRecipient(key);
	} catch {
		throw notAKey;
	}
	return encrypter;
}
// src/action/settings.ts
const LINES = /[\r\n]+/;
const LINES_OR_COMMAS = /[\r\n,]+/;
const LONGEST_LABEL = 50;
const WORKFLOW_FILE = /^[^/]+\.ya?ml$/;
const ISSUE_EVENTS = [
	...require_run.BRANCH_EVENTS,
	"merge_group",
	"repository_dispatch",
	"workflow_run"
];
const LONGEST_JOB_SECONDS = 432e3;
async function readSettings() {
	const run = text("run") && require_core.getInput("run", { trimWhitespace: false });
	const logs = list("logs", LINES);
	const cores = list("cores", LINES);
	const mode = modeOf(run !== void 0, logs.length + cores.length > 0);
	const labels = list("labels", LINES_OR_COMMAS);
	if (labels.some((label) => label.length > LONGEST_LABEL)) throw invalid("labels", `labels of at most ${LONGEST_LABEL} characters`);
	const encryptTo = text("encrypt-to");
	if (encryptTo) await checkRecipients(encryptTo);
	return {
		mode,
		run,
		shell: text("shell") ?? "bash",
		workingDirectory: text("working-directory"),
		name: text("name"),
		logs,
		cores,
		executables: list("executables", LINES),
		dumps: choice("dumps", [
			"off",
			"light",
			"full"
		]) ?? (mode === "arm" ? "light" : "off"),
		hangTimeoutSeconds: wholeNumber("hang-timeout", 0, LONGEST_JOB_SECONDS) ?? 0,
		rerunBudgetSeconds: wholeNumber("rerun-budget", 0, LONGEST_JOB_SECONDS) ?? 0,
		comment: choice("comment", ["true", "false"]) !== "false",
		pullRequest: wholeNumber("pull-request", 1),
		sha: matching("sha", /^[0-9a-f]{7,64}$/i, "a commit's hash")?.toLowerCase(),
		issues: choice("issues", [
			"auto",
			"always",
			"never"
		]) ?? "auto",
		issueEvents: readIssueEvents(),
		issueBranches: list("issue-branches", LINES_OR_COMMAS),
		issueRepository: matching("issue-repository", /^[\w.-]+\/[\w.-]+$/, "owner/name"),
		labels: labels.length > 0 ? labels : ["gpu-crash"],
		uploadCores: choice("upload-cores", [
			"none",
			"light",
			"gpu",
			"all"
		]) ?? "light",
		encryptTo,
		maxUploadBytes: (wholeNumber("max-upload-mb", 0) ?? 1024) * 2 ** 20,
		retentionDays: wholeNumber("retention-days", 1, 400) ?? 7,
		rulesPath: text("rules"),
		artifacts: list("artifacts", LINES),
		baseline: readBaseline(),
		greenJobs: choice("green-jobs", ["true", "false"]) === "true",
		retry: choice("retry", ["off", "machine"]) ?? "off",
		days: wholeNumber("days", 1, 400) ?? 30,
		workflows: readWorkflows(),
		dryRun: choice("dry-run", ["true", "false"]) === "true",
		runId: wholeNumber("run-id", 1),
		token: text("token"),
		jobStatus: readJobStatus(),
		jobId: Number(text("job-id")) || void 0,
		matrix: readMatrix()
	};
}
function modeOf(hasScript, hasFiles) {
	const mode = choice("mode", [
		"auto",
		"run",
		"collect",
		"arm",
		"report",
		"history"
	]) ?? "auto";
	if (mode === "auto") {
		if (hasScript) return "run";
		return process.env.GITHUB_EVENT_NAME === "workflow_run" && !hasFiles ? "report" : "collect";
	}
	if (mode === "run" && !hasScript) throw new require_errors.UsageError("The input `run` is needed when `mode` is run.");
	if (mode !== "run" && hasScript) throw new require_errors.UsageError(`The input \`run\` cannot be used when \`mode\` is ${mode}.`);
	return mode;
}
function readIssueEvents() {
	const events = list("issue-events", LINES_OR_COMMAS);
	if (events.some((event) => !ISSUE_EVENTS.includes(event))) throw invalid("issue-events", `some of ${ISSUE_EVENTS.join(", ")}`);
	return events.length > 0 ? events : require_run.BRANCH_EVENTS;
}
function fileNames(input) {
	return [...new Set(list(input, LINES_OR_COMMAS).map((name) => name.replace(/^(?:\.\/)?\.github\/workflows\//, "")))];
}
function readWorkflows() {
	const names = fileNames("workflows");
	if (names.some((name) => !WORKFLOW_FILE.test(name))) throw invalid("workflows", "workflow files such as gpu.yml");
	return names;
}
function readBaseline() {
	const names = fileNames("baseline");
	if (names.join() === "off") return [];
	if (names.some((name) => name !== "auto" && !WORKFLOW_FILE.test(name))) throw invalid("baseline", "auto, off, or workflow files such as nightly.yml");
	return names.length > 0 ? names : ["auto"];
}
function readJobStatus() {
	const status = text("job-status")?.toLowerCase();
	return status === "success" && text("action-status")?.toLowerCase() === "failure" ? "failure" : status;
}
function readMatrix() {
	try {
		return Object.fromEntries(leavesOf(JSON.parse(text("job-matrix") ?? "null") ?? {}, []));
	} catch {
		throw invalid("job-matrix", "left unset");
	}
}
function leavesOf(value, path) {
	if (typeof value !== "object" || value === null || Array.isArray(value)) return [[path.join("."), String(value)]];
	return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}
function invalid(name, expected) {
	return new require_errors.UsageError(`The input \`${name}\` must be ${expected}, not ${JSON.stringify(require_core.getInput(name))}.`);
}
function text(name) {
	return require_core.getInput(name) || void 0;
}
function matching(name, shape, expected) {
	const value = text(name);
	if (value !== void 0 && !shape.test(value)) throw invalid(name, expected);
	return value;
}
function choice(name, choices) {
	const value = text(name)?.toLowerCase();
	const chosen = choices.find((candidate) => candidate === value);
	if (value !== void 0 && !chosen) throw invalid(name, `one of ${choices.join(", ")}`);
	return chosen;
}
function wholeNumber(name, least, most = Number.MAX_SAFE_INTEGER) {
	const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
	const value = matching(name, /^\d+$/, `a whole number ${range}`);
	if (value === void 0) return void 0;
	if (Number(value) < least || Number(value) > most) throw invalid(name, `a whole number ${range}`);
	return Number(value);
}
function list(name, separator) {
	return require_core.getInput(name).split(separator).map((item) => item.trim()).filter(Boolean);
}
// src/action/step/job.ts
const JOB_MARK = "RUNNER_TRACKING_ID";
const SLACK_MS = 5e3;
function workspace() {
	return process.env.GITHUB_WORKSPACE ?? process.cwd();
}
function wholeJob(env) {
	const runners = require_proc.listPids().filter((pid) => require_proc.describeProcess(pid)?.name === "Runner.Listener");
	return {
		since: jobStart(env) - SLACK_MS,
		cwd: workspace(),
		folders: [
			require_arm.inheritedDumpFolder(env),
			workspace(),
			env.RUNNER_TEMP
		].flatMap((folder) => folder ?? []),
		env,
		marks: [JOB_MARK, require_arm.DUMP_DIR_VARIABLE],
		alone: runners.length <= 1,
		ownsPid: () => false
	};
}
function jobStart({ GITHUB_EVENT_PATH, GITHUB_OUTPUT }) {
	const folder = GITHUB_OUTPUT && node_path.default.dirname(GITHUB_OUTPUT);
	const times = [
		GITHUB_EVENT_PATH,
		GITHUB_OUTPUT,
		...folder?.endsWith("_runner_file_commands") && require_errors.attempt(() => node_fs.default.readdirSync(folder).map((name) => node_path.default.join(folder, name))) || []
	].flatMap((file) => {
		const stats = file ? require_errors.attempt(() => node_fs.default.statSync(file)) : void 0;
		return stats?.isFile() ? Math.min(stats.birthtimeMs || stats.mtimeMs, stats.mtimeMs) : [];
	});
	return Math.min(Date.now(), ...times);
}
// src/action/step/log.ts
const LONGEST_ANNOTATION = 4e3;
function say(line, redactor) {
	require_core.info(`gpu-triage: ${require_rules.inert(redactor.redact(line))}`);
}
function warnOnce(all, redactor) {
	const troubles = all.filter((trouble) => !trouble.startsWith(require_empty_report.NOT_COMPARED));
	if (troubles.length === 0) return;
	require_core.warning(require_unpack.clip(require_rules.inert(redactor.redact([...new Set(troubles)].join("\n"))), LONGEST_ANNOTATION), { title: "gpu-triage" });
}
// src/action/entry.ts
const LINGER_MS = 500;
async function enter(step, onWrongInput) {
	const redactor = require_empty_report.createRedactor(process.env);
	function onError(error) {
		if (error instanceof require_errors.UsageError) onWrongInput(redactor.redact(error.message));
		else warnOnce([`gpu-triage could not finish: ${require_errors.describeFailure(error)}.`], redactor);
	}
	for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
	process.on("uncaughtException", onError);
	try {
		const settings = await readSettings();
		redactor.add(settings.token ?? "");
		await learnSecrets({
			workspace: workspace(),
			script: settings.run,
			env: process.env,
			matrix: settings.matrix
		}, redactor);
		await step(settings, redactor);
	} catch (error) {
		onError(error);
	}
	setTimeout(() => process.stdout.write("", () => process.exit()), LINGER_MS).unref();
}
Object.defineProperty(exports, "JOB_MARK", {
	enumerable: true,
	get: function() {
		return JOB_MARK;
	}
});
Object.defineProperty(exports, "LONGEST_ANNOTATION", {
	enumerable: true,
	get: function() {
		return LONGEST_ANNOTATION;
	}
});
Object.defineProperty(exports, "encryptFile", {
	enumerable: true,
	get: function() {
		return encryptFile;
	}
});
Object.defineProperty(exports, "enter", {
	enumerable: true,
	get: function() {
		return enter;
	}
});
Object.defineProperty(exports, "invalid", {
	enumerable: true,
	get: function() {
		return invalid;
	}
});
Object.defineProperty(exports, "rulesOfCheckout", {
	enumerable: true,
	get: function() {
		return rulesOfCheckout;
	}
});
Object.defineProperty(exports, "say", {
	enumerable: true,
	get: function() {
		return say;
	}
});
Object.defineProperty(exports, "sourcePathsInCheckout", {
	enumerable: true,
	get: function() {
		return sourcePathsInCheckout;
	}
});
Object.defineProperty(exports, "warnOnce", {
	enumerable: true,
	get: function() {
		return warnOnce;
	}
});
Object.defineProperty(exports, "wholeJob", {
	enumerable: true,
	get: function() {
		return wholeJob;
	}
});
Object.defineProperty(exports, "workspace", {
	enumerable: true,
	get: function() {
		return workspace;
	}
});
