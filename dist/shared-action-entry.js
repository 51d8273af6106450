"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
const require_errors = require("./shared-system-errors.js");
const require_bugs = require("./shared-github-bugs.js");
const require_unpack = require("./shared-system-files-unpack.js");
const require_redactor = require("./shared-redact-redactor.js");
const require_expressions = require("./shared-system-expressions.js");
const require_identify = require("./shared-readers-flight-identify.js");
const require_frames = require("./shared-knowledge-frames.js");
const require_same_crash = require("./shared-diagnose-same-crash.js");
const require_terminal = require("./shared-render-terminal.js");
const require_finding = require("./shared-model-finding.js");
const require_default_rules = require("./shared-github-default-rules.js");
const require_source_path = require("./shared-github-source-path.js");
const require_arm = require("./shared-capture-dumps-arm.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_util = require("node:util");
let os = require("os");
let crypto = require("crypto");
let fs = require("fs");
let path = require("path");
let events = require("events");
let node_stream = require("node:stream");
let node_zlib = require("node:zlib");
let child_process = require("child_process");
require("timers");
let node_fs_promises = require("node:fs/promises");
let node_stream_promises = require("node:stream/promises");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
os = require_rolldown_runtime.__toESM(os, 1);
crypto = require_rolldown_runtime.__toESM(crypto, 1);
fs = require_rolldown_runtime.__toESM(fs, 1);
path = require_rolldown_runtime.__toESM(path, 1);
events = require_rolldown_runtime.__toESM(events, 1);
child_process = require_rolldown_runtime.__toESM(child_process, 1);
// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
	if (input === null || input === void 0) return "";
	else if (typeof input === "string" || input instanceof String) return input;
	return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
	if (!Object.keys(annotationProperties).length) return {};
	return {
		title: annotationProperties.title,
		file: annotationProperties.file,
		line: annotationProperties.startLine,
		endLine: annotationProperties.endLine,
		col: annotationProperties.startColumn,
		endColumn: annotationProperties.endColumn
	};
}
// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
	const cmd = new Command(command, properties, message);
	process.stdout.write(cmd.toString() + os.EOL);
}
const CMD_STRING = "::";
var Command = class {
	constructor(command, properties, message) {
		if (!command) command = "missing.command";
		this.command = command;
		this.properties = properties;
		this.message = message;
	}
	toString() {
		let cmdStr = CMD_STRING + this.command;
		if (this.properties && Object.keys(this.properties).length > 0) {
			cmdStr += " ";
			let first = true;
			for (const key in this.properties) if (this.properties.hasOwnProperty(key)) {
				const val = this.properties[key];
				if (val) {
					if (first) first = false;
					else cmdStr += ",";
					cmdStr += `${key}=${escapeProperty(val)}`;
				}
			}
		}
		cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
		return cmdStr;
	}
};
function escapeData(s) {
	return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
	return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}
// node_modules/@actions/core/lib/file-command.js
function issueFileCommand(command, message) {
	const filePath = process.env[`GITHUB_${command}`];
	if (!filePath) throw new Error(`Unable to find environment variable for file command ${command}`);
	if (!fs.existsSync(filePath)) throw new Error(`Missing file at path: ${filePath}`);
	fs.appendFileSync(filePath, `${toCommandValue(message)}${os.EOL}`, { encoding: "utf8" });
}
function prepareKeyValueMessage(key, value) {
	const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
	const convertedValue = toCommandValue(value);
	if (key.includes(delimiter)) throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
	if (convertedValue.includes(delimiter)) throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
	return `${key}<<${delimiter}${os.EOL}${convertedValue}${os.EOL}${delimiter}`;
}
// node_modules/@actions/http-client/lib/auth.js
var __awaiter$8 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
var BearerCredentialHandler = class {
	constructor(token) {
		this.token = token;
	}
	prepareRequest(options) {
		if (!options.headers) throw Error("The request has no headers");
		options.headers["Authorization"] = `Bearer ${this.token}`;
	}
	canHandleAuthentication() {
		return false;
	}
	handleAuthentication() {
		return __awaiter$8(this, void 0, void 0, function* () {
			throw new Error("not implemented");
		});
	}
};
// node_modules/@actions/core/lib/summary.js
var __awaiter$6 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
const { access, appendFile: appendFile$1, writeFile } = fs.promises;
const SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
	constructor() {
		this._buffer = "";
	}
	filePath() {
		return __awaiter$6(this, void 0, void 0, function* () {
			if (this._filePath) return this._filePath;
			const pathFromEnv = process.env[SUMMARY_ENV_VAR];
			if (!pathFromEnv) throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
			try {
				yield access(pathFromEnv, fs.constants.R_OK | fs.constants.W_OK);
			} catch (_a) {
				throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
			}
			this._filePath = pathFromEnv;
			return this._filePath;
		});
	}
	wrap(tag, content, attrs = {}) {
		const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
		if (!content) return `<${tag}${htmlAttrs}>`;
		return `<${tag}${htmlAttrs}>${content}</${tag}>`;
	}
	write(options) {
		return __awaiter$6(this, void 0, void 0, function* () {
			const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
			const filePath = yield this.filePath();
			yield (overwrite ? writeFile : appendFile$1)(filePath, this._buffer, { encoding: "utf8" });
			return this.emptyBuffer();
		});
	}
	clear() {
		return __awaiter$6(this, void 0, void 0, function* () {
			return this.emptyBuffer().write({ overwrite: true });
		});
	}
	stringify() {
		return this._buffer;
	}
	isEmptyBuffer() {
		return this._buffer.length === 0;
	}
	emptyBuffer() {
		this._buffer = "";
		return this;
	}
	addRaw(text, addEOL = false) {
		this._buffer += text;
		return addEOL ? this.addEOL() : this;
	}
	addEOL() {
		return this.addRaw(os.EOL);
	}
	addCodeBlock(code, lang) {
		const attrs = Object.assign({}, lang && { lang });
		const element = this.wrap("pre", this.wrap("code", code), attrs);
		return this.addRaw(element).addEOL();
	}
	addList(items, ordered = false) {
		const tag = ordered ? "ol" : "ul";
		const listItems = items.map((item) => this.wrap("li", item)).join("");
		const element = this.wrap(tag, listItems);
		return this.addRaw(element).addEOL();
	}
	addTable(rows) {
		const tableBody = rows.map((row) => {
			const cells = row.map((cell) => {
				if (typeof cell === "string") return this.wrap("td", cell);
				const { header, data, colspan, rowspan } = cell;
				const tag = header ? "th" : "td";
				const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
				return this.wrap(tag, data, attrs);
			}).join("");
			return this.wrap("tr", cells);
		}).join("");
		const element = this.wrap("table", tableBody);
		return this.addRaw(element).addEOL();
	}
	addDetails(label, content) {
		const element = this.wrap("details", this.wrap("summary", label) + content);
		return this.addRaw(element).addEOL();
	}
	addImage(src, alt, options) {
		const { width, height } = options || {};
		const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
		const element = this.wrap("img", null, Object.assign({
			src,
			alt
		}, attrs));
		return this.addRaw(element).addEOL();
	}
	addHeading(text, level) {
		const tag = `h${level}`;
		const allowedTag = [
			"h1",
			"h2",
			"h3",
			"h4",
			"h5",
			"h6"
		].includes(tag) ? tag : "h1";
		const element = this.wrap(allowedTag, text);
		return this.addRaw(element).addEOL();
	}
	addSeparator() {
		const element = this.wrap("hr", null);
		return this.addRaw(element).addEOL();
	}
	addBreak() {
		const element = this.wrap("br", null);
		return this.addRaw(element).addEOL();
	}
	addQuote(text, cite) {
		const attrs = Object.assign({}, cite && { cite });
		const element = this.wrap("blockquote", text, attrs);
		return this.addRaw(element).addEOL();
	}
	addLink(text, href) {
		const element = this.wrap("a", text, { href });
		return this.addRaw(element).addEOL();
	}
};
new Summary();
const { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm: rm$1, rmdir, stat, symlink, unlink } = fs.promises;
process.platform;
fs.constants.O_RDONLY;
process.platform;
events.EventEmitter;
events.EventEmitter;
os.default.platform();
os.default.arch();
var ExitCode;
(function(ExitCode) {
	ExitCode[ExitCode["Success"] = 0] = "Success";
	ExitCode[ExitCode["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function exportVariable(name, val) {
	const convertedVal = toCommandValue(val);
	process.env[name] = convertedVal;
	if (process.env["GITHUB_ENV"] || "") return issueFileCommand("ENV", prepareKeyValueMessage(name, val));
	issueCommand("set-env", { name }, convertedVal);
}
function setSecret(secret) {
	issueCommand("add-mask", {}, secret);
}
function getInput(name, options) {
	const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
	if (options && options.required && !val) throw new Error(`Input required and not supplied: ${name}`);
	if (options && options.trimWhitespace === false) return val;
	return val.trim();
}
function setOutput(name, value) {
	if (process.env["GITHUB_OUTPUT"] || "") return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
	process.stdout.write(os.EOL);
	issueCommand("set-output", { name }, toCommandValue(value));
}
function setFailed(message) {
	process.exitCode = ExitCode.Failure;
	error(message);
}
function debug(message) {
	issueCommand("debug", {}, message);
}
function error(message, properties = {}) {
	issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
	issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
	process.stdout.write(message + os.EOL);
}
function saveState(name, value) {
	if (process.env["GITHUB_STATE"] || "") return issueFileCommand("STATE", prepareKeyValueMessage(name, value));
	issueCommand("save-state", { name }, toCommandValue(value));
}
function getState(name) {
	return process.env[`STATE_${name}`] || "";
}
// src/github/stored.ts
const VERSION = 1;
const STORED = /<!-- gpu-triage:data v(\d+) ([A-Za-z0-9+/=]+) -->/;
const LARGEST_DATA = 16 << 20;
function store(data) {
	const json = JSON.stringify(data, (_, value) => typeof value === "string" ? require_unpack.clip(value, require_redactor.FULL_DETAIL.command) : value);
	const packed = (0, node_zlib.brotliCompressSync)(json, { params: { [node_zlib.constants.BROTLI_PARAM_QUALITY]: 6 } });
	return `<!-- gpu-triage:data v${VERSION} ${packed.toString("base64")} -->`;
}
function load(body, schema) {
	const [, version, packed = ""] = STORED.exec(body) ?? [];
	if (Number(version) > VERSION) throw new Error("a newer gpu-triage wrote it. Use the same version in all workflows");
	try {
		const json = (0, node_zlib.brotliDecompressSync)(Buffer.from(packed, "base64"), { maxOutputLength: LARGEST_DATA });
		return schema.parse(JSON.parse(json.toString()));
	} catch {
		return;
	}
}
// src/github/verdict.ts
const verdictsOn = (occurrences) => occurrences.flatMap(({ report, finding }) => !finding.retryable && report.verdicts?.[finding.signature] || []);
const passedRunOf = (occurrences) => verdictsOn(occurrences).find(({ passedOnBase }) => passedOnBase)?.passedOnBase;
function mostUrgentFirst(bugs) {
	const isOld = ({ match, crashedOnBase, passedOnBase }) => !passedOnBase && (match === "known" || Boolean(crashedOnBase?.isCertain));
	const excuseOf = (bug) => require_bugs.isMachinesFault(bug) ? 2 : Number(verdictsOn(bug.occurrences).some(isOld));
	return bugs.toSorted((a, b) => excuseOf(a) - excuseOf(b) || b.occurrences.length - a.occurrences.length);
}
function verdictOf(bug, { isDated = true } = {}) {
	const { occurrences } = bug;
	if (require_bugs.isMachinesFault(bug)) {
		const reports = occurrences.map(({ report }) => report);
		const runners = [...new Set(reports.flatMap(({ job }) => job.runner ?? []))].map((runner) => require_redactor.code(runner, 80));
		const ranOn = runners.length > 0 ? ` (it ran on ${require_unpack.firstOf(runners, 3).join(", ")})` : "";
		if (reports.some(({ job }) => job.asksForRetry)) return `**${require_redactor.machinesFault(false)}**${ranOn}; gpu-triage asks for one rerun, and the run's page shows what came of that`;
		return `**${require_redactor.machinesFault(reports.every(({ findings }) => require_redactor.isWorthRetrying(findings)))}**${ranOn}`;
	}
	const verdicts = verdictsOn(occurrences);
	const when = isDated ? whenOf : () => "";
	const [first] = verdicts;
	const pass = passOnBase(bug);
	const crashes = verdicts.flatMap(({ crashedOnBase }) => crashedOnBase ?? []);
	const crash = crashes.find(({ isCertain }) => isCertain) ?? crashes[0];
	const isIssueBest = first?.match === "known" || !crash?.isCertain;
	const match = first?.issue && isIssueBest ? matchOf(first, first.issue) : crash && crashOnBase(crash, when(crash));
	if (match) return pass ? `${match}; but ${pass.words}${when(pass.run)}, so this change may still be the cause` : match;
	const otherSetup = otherSetupOf(bug);
	if (pass) return `**${first?.match === "unmatched" ? "New:" : "Issues not checked;"} ${pass.words}**${when(pass.run)}${otherSetup ? `, but the last good run had another ${otherSetup}` : ""}`;
	return first?.match === "unmatched" ? "**No matching issue**" : void 0;
}
function passOnBase({ occurrences }) {
	const byJob = require_redactor.groupsOf(occurrences, ({ report: { job } }) => require_bugs.listedName(job));
	const jobCount = byJob.length;
	const passed = byJob.flatMap((ofJob) => passedRunOf(ofJob) ?? []);
	if (!passed[0]) return void 0;
	const all = jobCount === 1 ? "this job passes" : "these jobs pass";
	const some = `${passed.length} of these jobs ${passed.length === 1 ? "passes" : "pass"}`;
	return {
		words: `${passed.length === jobCount ? all : some} on ${require_redactor.link(require_redactor.code(passed[0].branch, 80), passed[0].url)}`,
		run: passed[0]
	};
}
function crashOnBase(crash, when) {
	const branch = require_redactor.link(require_redactor.code(crash.branch, 80), crash.url);
	return crash.isCertain ? `**Also crashes on ${branch}**${when}` : `**Possibly also on ${branch}**${when}, where the same test crashes`;
}
function whenOf({ sha, date, inQueue }) {
	return sha && date ? ` (${inQueue ? "in its merge queue, " : ""}at ${require_redactor.code(sha.slice(0, 7))} on ${require_redactor.prose(date)})` : "";
}
function matchOf({ match, byLooseAlias }, { number, url, runs, since, fixed }) {
	const issue = require_redactor.link(`#${number}`, url);
	if (match === "possibly") return `**Possibly ${issue}** (only ${byLooseAlias ? "a signature that different bugs can share" : "the test"} matches${fixed ? ", and that issue is closed" : ""})`;
	if (fixed) return `**Same as ${issue}, which was closed as fixed** (this branch may lack the fix)`;
	return `**Known: ${issue}**, seen in ${require_unpack.plural(runs, "run")} since ${require_redactor.prose(since)}`;
}
function otherSetupOf(bug) {
	const others = require_bugs.changesOf(bug).filter((change) => change.type !== "machine" && require_terminal.weightOf(change, bug.finding) > 0);
	const [change] = require_terminal.likeliestFirst(others, bug.finding);
	if (!change) return void 0;
	const { type, what } = change;
	return type === "driver" || type === "image" ? type : type === "gpu" ? "GPU" : require_redactor.code(what, 60);
}
function setupCheckOf(bug) {
	const pass = passedRunOf(bug.occurrences);
	return pass && otherSetupOf(bug) && `Run ${require_redactor.code(pass.branch, 80)} on this setup to see whether it crashes too.`;
}
// src/github/surroundings.ts
const JOBS_IN_LINE = 3;
const MOST_JOBS = 100;
const LINES_BEFORE_FAULT = 3;
function surroundingsOf(bug, repositoryUrl, detail, allJobs = []) {
	const { job, verdicts, baseline } = bug.occurrences[0].report;
	const changedFile = verdicts?.[bug.finding.signature]?.changedFile;
	const path = changedFile ?? sourcePathOf(job, bug.finding.location?.file);
	const jobs = jobsOf(bug);
	const links = jobs.map(require_terminal.jobLink);
	const isLong = jobs.length > JOBS_IN_LINE;
	const url = path && blobUrl(repositoryUrl, job.sha, path);
	const goodUrl = baseline?.run && `${repositoryUrl}/actions/runs/${baseline.run.id}/job/${baseline.run.jobId}`;
	const changes = require_terminal.changesSection(require_bugs.changesOf(bug), bug.finding, detail, goodUrl);
	return {
		verdict: verdictOf(bug),
		jobs: [isLong ? require_unpack.plural(jobs.length, "job") : links.join(", "), sharedBy(jobs, allJobs)].filter(Boolean).join(", "),
		source: path && url ? {
			path,
			url,
			changed: Boolean(changedFile)
		} : void 0,
		snippet: path && url && snippetUrl(url, path, bug.finding),
		changed: require_redactor.paragraphs(changes.shown, setupCheckOf(bug)),
		footer: require_redactor.paragraphs(isLong && require_redactor.folded("Jobs", require_redactor.bullets(require_unpack.firstOf(links, Math.min(MOST_JOBS, detail.items * 5 + 5)))), changes.rest, require_terminal.machineSection(bug.occurrences[0].report, detail), require_terminal.filesSection(bug.occurrences[0].report, detail), `<sub>${require_redactor.dotted(`Commit ${require_redactor.code(job.sha.slice(0, 7))}`, job.artifactUrl && require_redactor.link("Artifact", job.artifactUrl), `Signature ${require_redactor.code(bug.finding.signature)}`)}</sub>`)
	};
}
function jobsOf({ occurrences }) {
	const jobs = [...new Set(occurrences.map(({ report }) => report.job))];
	const toldBySteps = new Set(jobs.filter(({ step }) => step).map(require_bugs.listedName));
	return jobs.filter(({ step, name }) => step || !toldBySteps.has(name));
}
function sourcePathOf({ sourcePaths = {} }, file) {
	const path = file !== void 0 && Object.hasOwn(sourcePaths, file) ? sourcePaths[file] : void 0;
	return path?.split("/").includes("..") ? void 0 : path;
}
function blobUrl(repositoryUrl, sha, path) {
	return `${repositoryUrl}/blob/${sha}/${Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/")}`;
}
function snippetUrl(fileUrl, path, { location }) {
	const line = location?.line ?? 0;
	if (line < 1 || !/^[\w./-]{1,300}$/.test(path) || /gh-\d/i.test(path)) return void 0;
	return `${fileUrl}#${line > 1 ? `L${Math.max(1, line - LINES_BEFORE_FAULT)}-` : ""}L${line}`;
}
function sharedBy(jobs, allJobs) {
	const [first = [], ...others] = jobs.map(matrixValues);
	const shared = first.filter((value) => others.length > 0 && others.every((values) => values.includes(value)));
	const stems = new Set(jobs.map((job) => require_bugs.splitName(require_bugs.listedName(job)).stem));
	const legs = allJobs.map(require_bugs.splitName).filter(({ stem, values }) => stems.has(stem) && values.length > 0);
	const telling = shared.filter((value) => legs.some(({ values }) => !values.includes(value)));
	const shown = (values) => values.slice(0, 3).map((value) => require_redactor.code(value, 60)).join(" and ");
	if (telling.length > 0) return `only on ${shown(telling)}`;
	return legs.length === 0 && shared.length > 0 ? `all on ${shown(shared)}` : "";
}
function matrixValues(job) {
	const named = require_bugs.splitName(require_bugs.listedName(job)).values;
	return named.length > 0 ? named : Object.values(job.matrix ?? {});
}
// src/github/issues/crowd.ts
const MOST_APART = 5;
function symptomOf({ finding, machine }) {
	const { kind, error, identity, signature, signatureParts, test = "" } = finding;
	const innermost = signatureParts?.[1] ?? signature;
	const name = /^frame (.+)/.exec(innermost)?.[1];
	const isTheTest = name !== void 0 && (require_frames.isTestBody({ function: name }) || test.split(/\W+/).includes(name));
	return require_redactor.digest(kind, error, machine ?? (identity === "code" && !isTheTest ? innermost : ""));
}
function isListedIn({ listed = [] }, { finding, job }) {
	return listed.some((one) => one.signature === finding.signature && one.job === job);
}
function withListed(record, bugs) {
	const added = bugs.filter((bug) => !isListedIn(record, bug)).map(asListed);
	return added.length > 0 ? {
		...record,
		listed: [...record.listed ?? [], ...added].slice(0, 50)
	} : record;
}
function asListed({ finding: { signature, test, title }, job }) {
	return {
		signature,
		job,
		name: require_unpack.clip(test ?? job ?? title, 120)
	};
}
function crowdAround(bug, unfiled, issues) {
	const symptom = symptomOf(bug);
	const bugs = unfiled.filter((other) => symptomOf(other) === symptom);
	const listedIn = ({ record }) => record.listed?.length ?? 0;
	const alike = issues.filter(({ record, closed }) => record.symptom === symptom && closed?.reason !== "completed");
	const standing = alike.filter(({ closed, record }) => !closed || bugs.some((other) => isListedIn(record, other))).sort((a, b) => listedIn(b) - listedIn(a) || a.number - b.number);
	const counted = alike.filter((issue) => standing.some(({ number }) => number <= issue.number));
	const own = standing.find(({ record }) => isListedIn(record, bug));
	const fresh = bugs.filter((other) => !standing.some(({ record }) => isListedIn(record, other)));
	const size = counted.reduce((sum, issue) => sum + 1 + listedIn(issue), fresh.length);
	return {
		bugs,
		issue: own ?? standing[0],
		isLarge: own !== void 0 || size > MOST_APART
	};
}
// src/github/issues/since.ts
const sinceSchema = require_finding.object({
	good: require_finding.object({
		sha: require_finding.string(),
		url: require_finding.string(),
		date: require_finding.string(),
		runId: require_finding.int()
	}),
	bad: require_finding.object({
		sha: require_finding.string(),
		runId: require_finding.int(),
		attempt: require_finding.int()
	}),
	range: require_finding.optional(require_finding.object({
		url: require_finding.string(),
		commits: require_finding.int()
	})),
	suspect: require_finding.optional(require_finding.object({
		sha: require_finding.string(),
		url: require_finding.string(),
		file: require_finding.string()
	})),
	changes: require_finding.array(require_finding.object({
		what: require_finding.string(),
		before: require_finding.string(),
		after: require_finding.string(),
		matters: require_finding.boolean()
	})),
	hasRepeated: require_finding.optional(require_finding.boolean()),
	comesAndGoes: require_finding.optional(require_finding.boolean())
});
const LONGEST_VALUE = 100;
const asked = new WeakMap();
async function sinceOf(github, run, bug, stored) {
	if (stored && run.id >= stored.bad.runId) return metAgain(stored, run, bug);
	const since = await require_identify.remembered(asked, bug, () => firstMet(github, run, bug));
	if (!since || !stored) return since;
	return {
		...since,
		hasRepeated: true,
		comesAndGoes: stored.comesAndGoes || stored.good.runId > run.id
	};
}
const goodRunsOf = ({ occurrences }) => occurrences.flatMap(({ report }) => report.baseline?.run ?? []).sort((a, b) => b.id - a.id);
const attemptOf = ({ occurrences }) => Math.max(...occurrences.map(({ report }) => report.job.attempt));
function metAgain(stored, run, bug) {
	const { runId, attempt } = stored.bad;
	if (run.id === runId && attemptOf(bug) === attempt) return stored;
	const hasPassedSince = bug.passedOnRetry || goodRunsOf(bug).some(({ id }) => id >= runId);
	return {
		...stored,
		hasRepeated: true,
		...hasPassedSince && { comesAndGoes: true }
	};
}
async function firstMet({ api }, run, bug) {
	const good = goodRunsOf(bug).at(-1);
	if (!good?.sha || require_bugs.isMachinesFault(bug)) return void 0;
	const { job } = bug.occurrences[0].report;
	const short = (text) => require_unpack.clip(text, LONGEST_VALUE);
	const since = {
		good: {
			sha: good.sha,
			url: require_bugs.jobUrl({
				...run,
				id: good.id
			}, good.jobId),
			date: good.date,
			runId: good.id
		},
		bad: {
			sha: run.sha,
			runId: run.id,
			attempt: attemptOf(bug)
		},
		changes: require_terminal.likeliestFirst(require_bugs.changesOf(bug), bug.finding).slice(0, 4).map((change) => ({
			what: short(change.what),
			before: short(change.before),
			after: short(change.after),
			matters: require_terminal.weightOf(change, bug.finding) > 0
		})),
		comesAndGoes: bug.passedOnRetry
	};
	if (good.sha === run.sha) return since;
	const basehead = `${good.sha}...${run.sha}`;
	const compared = (await require_bugs.ifPossible(api.repos.compareCommitsWithBasehead({
		...run.repository,
		basehead
	})))?.data;
	if (compared?.status === "behind") return void 0;
	if (compared?.status !== "ahead") return since;
	since.range = {
		url: `${run.repositoryUrl}/compare/${basehead}`,
		commits: compared.total_commits
	};
	const file = sourcePathOf(job, bug.finding.location?.file);
	if (!file || compared.commits.length < compared.total_commits) return since;
	const [only, ...others] = (await require_bugs.ifPossible(api.repos.listCommits({
		...run.repository,
		sha: run.sha,
		path: file,
		per_page: 100
	})))?.data.filter(({ sha }) => compared.commits.some((one) => one.sha === sha)) ?? [];
	if (only && others.length === 0) since.suspect = {
		sha: only.sha,
		url: `${run.repositoryUrl}/commit/${only.sha}`,
		file
	};
	return since;
}
function sinceText(since, filedByRun = since.bad.runId) {
	const { good, bad, range, suspect, changes, hasRepeated, comesAndGoes } = since;
	const changed = changes.length > 0 && filedByRun !== bad.runId && `Changed since then: ${changes.map(require_terminal.changeItem).join("; ")}.`;
	const hasOtherSetup = !changed && changes.some(({ matters }) => matters);
	const commit = ({ sha }) => require_redactor.code(sha.slice(0, 7));
	const passed = `${require_redactor.link("passed", good.url)} on ${require_redactor.prose(good.date)}`;
	const doubt = comesAndGoes && "The job has passed since, so the crash comes and goes, and may be older.";
	return (good.sha === bad.sha ? [`**The code did not change:** the same commit, ${commit(good)}, ${passed}.`, changes.length > 0 ? changed || "Look at the changes above." : "The crash may come and go, or something has changed that the logs do not show."] : [
		`**Since when:** the last good commit is ${commit(good)}, which ${passed}, and the first bad one seen is ${commit(bad)}${range ? ` (${require_redactor.link(require_unpack.plural(range.commits, "commit"), range.url)})` : ""}.`,
		doubt || hasRepeated && suspect && `The crash has repeated, and only ${require_redactor.link(commit(suspect), suspect.url)} in that range touches ${require_redactor.code(suspect.file)}.${hasOtherSetup ? " The setup changed too." : ""}`,
		changed
	]).filter(Boolean).join(" ");
}
// src/github/issues/record.ts
const runSchema = require_finding.object({
	id: require_finding.int(),
	attempt: require_finding.int(),
	url: require_finding.string(),
	date: require_finding.string(),
	sha: require_finding.string(),
	branch: require_finding.optional(require_finding.string()),
	jobs: require_finding.array(require_finding.string()),
	passedOnRetry: require_finding.optional(require_finding.boolean())
});
const recordSchema = require_finding.object({
	best: require_finding.pick(require_finding.findingSchema, {
		signature: true,
		aliases: true,
		looseAliases: true,
		testSignature: true,
		identity: true,
		kernel: true
	}),
	signatures: require_finding.array(require_finding.signatureSchema),
	machine: require_finding.optional(require_finding.string()),
	job: require_finding.optional(require_finding.string()),
	symptom: require_finding.optional(require_finding.string()),
	listed: require_finding.optional(require_finding.array(require_finding.object({
		signature: require_finding.signatureSchema,
		job: require_finding.optional(require_finding.string()),
		name: require_finding.string()
	}))),
	filedByRun: require_finding.int(),
	firstSeen: require_finding.string(),
	count: require_finding.int(),
	runs: require_finding.array(runSchema),
	regressedAt: require_finding.optional(require_finding.string()),
	regressionBasis: require_finding.optional(require_finding._enum([
		"code",
		"test",
		"kind"
	])),
	since: require_finding.optional(sinceSchema),
	quiet: require_finding.optional(require_finding.object({
		lastSeen: require_finding.string(),
		passes: require_finding.int(),
		isPartial: require_finding.boolean(),
		workflow: require_finding.optional(require_finding.string()),
		asOf: require_finding.string()
	}))
});
const REMEMBERED_RUNS = 40;
const REMEMBERED_JOBS = 20;
const REMEMBERED_SIGNATURES = 20;
function seenRun(run, { occurrences, passedOnRetry }) {
	const jobs = [...new Set(occurrences.map(({ report: { job } }) => require_bugs.listedName(job).slice(0, 100)))].sort();
	const date = (run.createdAt ?? new Date().toISOString()).slice(0, 10);
	const attempt = occurrences.reduce((latest, { report }) => Math.max(latest, report.job.attempt), 1);
	const { id, sha, branch } = run;
	return {
		id,
		attempt,
		url: require_bugs.runUrl({
			...run,
			attempt
		}),
		date,
		sha,
		branch,
		jobs,
		passedOnRetry
	};
}
function newRecord(bug, seen) {
	const { finding, machine, job } = bug;
	return {
		best: identityOf(finding),
		signatures: [finding.signature],
		machine,
		job,
		symptom: symptomOf(bug),
		filedByRun: seen.id,
		firstSeen: seen.date,
		count: 1,
		runs: [seen]
	};
}
function withOccurrence(record, bug, seen) {
	const { finding } = bug;
	return {
		...withRun(record, seen),
		best: require_bugs.compareIdentities(finding, record.best) > 0 ? identityOf(finding) : record.best,
		signatures: [...new Set([...record.signatures, finding.signature])].slice(0, REMEMBERED_SIGNATURES),
		job: record.job ?? bug.job,
		symptom: record.symptom ?? symptomOf(bug)
	};
}
function withRun(record, seen) {
	const same = sameRunIn(record, seen);
	const jobs = [...new Set([...same?.jobs ?? [], ...seen.jobs])].sort().slice(0, REMEMBERED_JOBS);
	const passedOnRetry = same?.passedOnRetry ?? seen.passedOnRetry;
	const runs = [{
		...same ?? seen,
		jobs,
		passedOnRetry
	}, ...record.runs.filter((run) => run !== same)].sort((a, b) => b.id - a.id || b.attempt - a.attempt).filter((run, index) => index < REMEMBERED_RUNS || run.id === seen.id && run.attempt === seen.attempt);
	if (same) return {
		...record,
		runs
	};
	const [firstSeen = seen.date] = [record.firstSeen, seen.date].sort();
	const quiet = seen.date < (record.quiet?.lastSeen.slice(0, 10) ?? "") ? record.quiet : void 0;
	return {
		...record,
		count: record.count + 1,
		firstSeen,
		runs,
		quiet
	};
}
function withPastRuns(record, past) {
	const mayBeCounted = ({ runs }, { id }) => runs.length >= REMEMBERED_RUNS && runs.every((run) => run.id >= id);
	return past.toSorted((a, b) => b.id - a.id).reduce((sum, seen) => mayBeCounted(sum, seen) ? sum : withRun(sum, seen), record);
}
function isSameRecord(a, b) {
	const asStored = (one) => JSON.parse(JSON.stringify(one));
	return (0, node_util.isDeepStrictEqual)(asStored(a), asStored(b));
}
function sameRunIn({ runs }, { id, attempt }) {
	return runs.find((run) => run.id === id && run.attempt === attempt);
}
function identityOf(finding) {
	const { signature, aliases, looseAliases, testSignature, identity, kernel } = finding;
	return {
		signature,
		aliases,
		looseAliases,
		testSignature,
		identity,
		kernel: kernel && require_unpack.clip(kernel, 200)
	};
}
// src/github/issues/body.ts
const ISSUE_MARKER = /<!-- gpu-triage:issue (v\d+-[0-9a-f]{12}) (code|test|none) -->/;
const SECTION_START = "<!-- gpu-triage:sightings -->";
const SECTION_END = "<!-- /gpu-triage:sightings -->";
const OVERVIEW_START = /<!-- gpu-triage:overview v\d+-[0-9a-f]{12} -->/;
const OVERVIEW_END = "<!-- /gpu-triage:overview -->";
const LONGEST_DIAGNOSIS = 3e4;
const LONGEST_TITLE = 200;
const ROWS = 10;
function issueTitle({ finding, machine, job, passedOnRetry }) {
	const hint = finding.location?.file.replace(/^.*[/\\]/, "") ?? finding.test?.replace(/\[.*/, "") ?? job;
	const place = machine ?? (finding.title.includes("`") && finding.identity === "code" ? void 0 : hint);
	const title = require_errors.inert(place && !finding.title.includes(place) ? `${finding.title} (${place})` : finding.title).replace(/\s+/g, " ");
	return require_unpack.clip((passedOnRetry ? "Flaky: " : "") + title.replaceAll("@", "@​"), LONGEST_TITLE);
}
function issueBody(bug, repositoryUrl, record, similar) {
	const { finding } = bug;
	const diagnosis = require_redactor.fitted((detail) => require_terminal.findingBody(finding, detail, surroundingsOf(bug, repositoryUrl, detail)), LONGEST_DIAGNOSIS);
	return require_redactor.paragraphs(`<!-- gpu-triage:issue ${finding.signature} ${finding.identity} -->`, similar && `**Possibly the same as ${require_redactor.link(`#${similar.number}`, similar.url)}**, which an earlier version of gpu-triage filed. If so, close this issue as its duplicate.`, diagnosis, "---", recordSection(record));
}
function withRecord(body, record) {
	const end = body.lastIndexOf(SECTION_END);
	const start = body.lastIndexOf(SECTION_START, end);
	if (start < 0 || end < 0) return require_redactor.paragraphs(body, recordSection(record));
	return body.slice(0, start) + recordSection(record) + body.slice(end + 30);
}
function recordOf(body, createdAt) {
	const stored = load(body.slice(Math.max(0, body.lastIndexOf(SECTION_START))), recordSchema);
	const [, signature, identity] = ISSUE_MARKER.exec(body) ?? [];
	if (stored || !signature) return stored;
	return {
		best: {
			signature,
			aliases: [],
			identity
		},
		signatures: [signature],
		filedByRun: 0,
		firstSeen: createdAt.slice(0, 10),
		count: 1,
		runs: []
	};
}
function withoutMarkers(body) {
	return body.replace(/<!-- \/?gpu-triage:[^>]*-->\s*/g, "");
}
function ownSectionOf(body) {
	if (isOverview(body)) return body.slice(body.search(OVERVIEW_START), body.lastIndexOf(OVERVIEW_END));
	return body.slice(body.lastIndexOf(SECTION_START), body.lastIndexOf(SECTION_END));
}
function startsAsOurs(body) {
	return body.search(ISSUE_MARKER) === 0 || body.search(OVERVIEW_START) === 0;
}
const overviewStart = (id) => `<!-- gpu-triage:overview ${id} -->`;
const isOverview = (body) => OVERVIEW_START.test(body);
function recordSection(record) {
	const { count, firstSeen, runs, best, signatures } = record;
	const lastSeen = runs.map(({ date }) => date).sort().at(-1) ?? firstSeen;
	const isBetterKnown = !require_same_crash.ownSignatures(best).some((signature) => signature === signatures[0]);
	return require_redactor.paragraphs(SECTION_START, quietNote(record), regression(record), record.since && sinceText(record.since, record.filedByRun), flakyNote(record), isBetterKnown && `A later run had more evidence${best.kernel ? `, and names the kernel ${require_redactor.code(best.kernel)}` : ""} (signature ${require_redactor.code(best.signature)}).`, `**Seen in ${require_unpack.plural(count, "run")}**, ${firstSeen === lastSeen ? "" : `first on ${require_redactor.prose(firstSeen)} and last `}on ${require_redactor.prose(lastSeen)}.`, [
		"| Run | Commit | Branch | Jobs |",
		"|---|---|---|---|",
		...runs.slice(0, ROWS).map(row)
	].join("\n"), listedCrashes(record), store(record), SECTION_END);
}
function listedCrashes({ listed = [] }) {
	if (listed.length === 0) return void 0;
	const count = `${listed.length}${listed.length < 50 ? "" : " or more"}`;
	return require_redactor.paragraphs(`**The same error in other tests or jobs (${count}).** One bug may be behind them all, so they get no issues of their own while this one is open.`, require_redactor.bullets(listed.map(({ name }) => require_redactor.code(name))));
}
function quietNote({ quiet }) {
	if (!quiet) return void 0;
	const { lastSeen, passes, isPartial, workflow, asOf } = quiet;
	const runs = `${isPartial ? "At least " : ""}${require_unpack.plural(passes, "passing run")}${workflow ? ` of ${require_redactor.code(workflow)}` : ""}`;
	return `**Not seen since ${require_redactor.prose(lastSeen.slice(0, 10))}.** ${runs} since then, as of ${require_redactor.prose(asOf)}.`;
}
function flakyNote({ runs }) {
	const hidden = runs.filter(({ passedOnRetry }) => passedOnRetry).length;
	if (hidden === 0) return void 0;
	return `**Flaky:** the test or job that crashed passed on a retry${runs.length === 1 ? "" : ` in ${hidden} of its last ${runs.length} runs`}.`;
}
function regression({ regressedAt, regressionBasis: basis = "code", machine }) {
	if (!regressedAt) return void 0;
	if (machine) return "**Reopened:** the fault came back after this issue was closed.";
	const reason = `reopened because ${require_redactor.code(regressedAt.slice(0, 7))}, which came after the fix, crashed in the same way`;
	return basis === "code" ? `**Regression:** ${reason}.` : `**Possible regression:** ${reason}. Only the ${basis === "test" ? "test" : "kind of crash"} matches.`;
}
function row({ date, url, sha, branch, jobs, passedOnRetry }) {
	return `| ${[
		require_redactor.link(require_redactor.prose(date), url),
		require_redactor.cell(sha.slice(0, 7)),
		branch ? require_redactor.cell(branch) : "",
		require_unpack.firstOf(jobs.map(require_redactor.cell), 3).join(", ") + (passedOnRetry ? " (passed on a retry)" : "")
	].join(" | ")} |`;
}
// src/github/preview.ts
const LONGEST_PREVIEW = 25e4;
function previewOf(writes) {
	const shown = [];
	let room = LONGEST_PREVIEW;
	for (const write of writes) {
		const [action, body] = described(write);
		const text = require_redactor.paragraphs(`**Would ${action}**`, require_redactor.folded("The text", withoutMarkers(body).trim()));
		room -= text.length;
		if (room < 0) break;
		shown.push(text);
	}
	return require_redactor.paragraphs("## Dry run", `Nothing but this summary was written.${writes.length === 0 ? " No comment or issue would have changed." : ""}`, ...shown, shown.length < writes.length && `There is no room here for ${require_unpack.plural(writes.length - shown.length, "more write")}.`);
}
function rerunJobs({ jobs, onlyJobId }) {
	const names = require_unpack.firstOf(jobs, 10, ({ name }) => require_redactor.code(name, 100)).join(", ");
	return onlyJobId ? `${names} alone` : `the failed jobs, for the sake of ${names}`;
}
function described(write) {
	const { owner, repo } = write.repository;
	switch (write.type) {
		case "create-comment": return [`comment on pull request #${write.pullNumber}`, write.body];
		case "update-comment": return ["edit the pull request's comment", write.body];
		case "delete-comment": return ["delete a second copy of that comment", ""];
		case "rerun": return [`rerun ${rerunJobs(write)}`, ""];
		case "create-issue": return [`file the issue ${require_redactor.code(write.title)} in ${require_redactor.code(`${owner}/${repo}`)}`, write.body];
		case "update-issue": {
			const { state, body = "" } = write.changes;
			return [`${state ? {
				open: "reopen",
				closed: "close"
			}[state] : "update"} the issue ${owner}/${repo}#${write.number}`, ownSectionOf(body)];
		}
	}
}
// src/action/announce.ts
const MOST_ANNOTATIONS = 5;
const LONGEST_ANNOTATION = 4e3;
function showDiagnosis(report, { dryRun }) {
	const print = () => {
		info(require_terminal.renderTerminal(report).trimEnd());
		if (!dryRun) annotate(report);
	};
	if ([
		report.findings,
		report.recovered,
		report.leads
	].some((list) => list.length > 0)) require_terminal.asOwnOutput(process.stdout, print);
	else print();
}
function annotate({ findings, job }) {
	for (const { title, explanation, advice, location } of findings.slice(0, MOST_ANNOTATIONS)) {
		const message = [explanation ?? title, advice[0] && `Next: ${advice[0]}`].filter(Boolean).join("\n");
		const file = location && (job.sourcePaths?.[location.file] ?? location.file);
		error(require_unpack.clip(require_errors.inert(message), LONGEST_ANNOTATION), {
			title: require_unpack.clip(require_errors.inert(title), 250),
			file: file && require_errors.inert(file),
			startLine: location?.line
		});
	}
}
async function writeSummary(report, { bugs, whyNoComment, writes }, repositoryUrl, warn, more = "") {
	const file = process.env.GITHUB_STEP_SUMMARY;
	if (!file) return;
	const bugOf = new Map(report.findings.map((finding) => [finding, bugBehind(finding, report, bugs)]));
	const urgent = mostUrgentFirst(bugs);
	const placeOf = (finding) => urgent.indexOf(bugOf.get(finding));
	const around = (finding) => {
		const bug = bugOf.get(finding);
		if (!bug) return {};
		const { snippet, verdict, ...rest } = surroundingsOf(bug, repositoryUrl, {
			...require_redactor.FULL_DETAIL,
			items: 0
		});
		const tracked = bug.issue && `**Tracked in ${require_redactor.link(`#${bug.issue.number}`, bug.issue.url)}**`;
		return {
			...rest,
			verdict: finding.retryable ? require_redactor.dotted(verdict, tracked) : verdict ?? tracked
		};
	};
	const markdown = require_terminal.renderMarkdown(report, around, report.findings.toSorted((a, b) => placeOf(a) - placeOf(b)));
	const text = require_redactor.paragraphs(markdown.trimEnd(), more, whyNoComment && require_redactor.prose(whyNoComment), writes && previewOf(writes));
	await (0, node_fs_promises.appendFile)(file, `\n${text}\n`).catch((error) => warn(`The summary could not be written: ${require_errors.describeFailure(error)}.`));
}
function bugBehind(finding, { findings }, bugs) {
	const isAlike = ({ signature }) => signature === finding.signature;
	const alike = bugs.filter(({ occurrences }) => occurrences.some((seen) => isAlike(seen.finding)));
	return alike[findings.filter(isAlike).indexOf(finding)] ?? alike[0];
}
function warnOnce(all, redactor) {
	const troubles = all.filter((trouble) => !trouble.startsWith(require_redactor.NOT_COMPARED));
	if (troubles.length === 0) return;
	warning(require_unpack.clip(require_errors.inert(redactor.redact([...new Set(troubles)].join("\n"))), LONGEST_ANNOTATION), { title: "gpu-triage" });
}
// src/action/checkout.ts
async function rulesOfCheckout({ rulesPath }, warn) {
	return rulesPath ? require_redactor.loadRules(rulesPath).catch(require_default_rules.blameInput) : require_redactor.loadDefaultRules(warn);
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
	const publicWords = new Set(publicTexts.flatMap(require_redactor.wordsOf));
	const isPublic = (text) => require_redactor.wordsOf(text).every((word) => publicWords.has(word));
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
	for (const suspect of new Set(suspects)) if (require_redactor.couldBeSecret(suspect.trim()) && !isPublic(suspect)) redactor.add(suspect);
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
const unusualWords = (text) => require_redactor.wordsOf(text).filter((word) => !word.startsWith("$") && require_redactor.isUnusual(word));
function unusualArguments(line) {
	const [first, ...others] = require_redactor.wordsOf(line);
	return unusualWords(line).filter((word) => word !== first || others.length === 0 || require_redactor.looksRandom(word));
}
const isBareKey = (value) => /^[\w+-][\w+/=.-]{15,}$/.test(value) && require_redactor.looksRandom(value);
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
	...require_bugs.BRANCH_EVENTS,
	"merge_group",
	"repository_dispatch",
	"workflow_run"
];
const LONGEST_JOB_SECONDS = 432e3;
async function readSettings() {
	const run = text("run") && getInput("run", { trimWhitespace: false });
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
	return events.length > 0 ? events : require_bugs.BRANCH_EVENTS;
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
	return new require_errors.UsageError(`The input \`${name}\` must be ${expected}, not ${JSON.stringify(getInput(name))}.`);
}
function text(name) {
	return getInput(name) || void 0;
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
	return getInput(name).split(separator).map((item) => item.trim()).filter(Boolean);
}
// src/action/step/job.ts
const JOB_MARK = "RUNNER_TRACKING_ID";
const SLACK_MS = 5e3;
function workspace() {
	return process.env.GITHUB_WORKSPACE ?? process.cwd();
}
function wholeJob(env) {
	const runners = require_identify.listPids().filter((pid) => require_identify.describeProcess(pid)?.name === "Runner.Listener");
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
// src/action/entry.ts
const LINGER_MS = 500;
async function enter(step, onWrongInput) {
	const redactor = require_redactor.createRedactor(process.env);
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
Object.defineProperty(exports, "BearerCredentialHandler", {
	enumerable: true,
	get: function() {
		return BearerCredentialHandler;
	}
});
Object.defineProperty(exports, "JOB_MARK", {
	enumerable: true,
	get: function() {
		return JOB_MARK;
	}
});
Object.defineProperty(exports, "OVERVIEW_END", {
	enumerable: true,
	get: function() {
		return OVERVIEW_END;
	}
});
Object.defineProperty(exports, "crowdAround", {
	enumerable: true,
	get: function() {
		return crowdAround;
	}
});
Object.defineProperty(exports, "debug", {
	enumerable: true,
	get: function() {
		return debug;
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
Object.defineProperty(exports, "error", {
	enumerable: true,
	get: function() {
		return error;
	}
});
Object.defineProperty(exports, "exportVariable", {
	enumerable: true,
	get: function() {
		return exportVariable;
	}
});
Object.defineProperty(exports, "getInput", {
	enumerable: true,
	get: function() {
		return getInput;
	}
});
Object.defineProperty(exports, "getState", {
	enumerable: true,
	get: function() {
		return getState;
	}
});
Object.defineProperty(exports, "info", {
	enumerable: true,
	get: function() {
		return info;
	}
});
Object.defineProperty(exports, "invalid", {
	enumerable: true,
	get: function() {
		return invalid;
	}
});
Object.defineProperty(exports, "isListedIn", {
	enumerable: true,
	get: function() {
		return isListedIn;
	}
});
Object.defineProperty(exports, "isOverview", {
	enumerable: true,
	get: function() {
		return isOverview;
	}
});
Object.defineProperty(exports, "isSameRecord", {
	enumerable: true,
	get: function() {
		return isSameRecord;
	}
});
Object.defineProperty(exports, "issueBody", {
	enumerable: true,
	get: function() {
		return issueBody;
	}
});
Object.defineProperty(exports, "issueTitle", {
	enumerable: true,
	get: function() {
		return issueTitle;
	}
});
Object.defineProperty(exports, "jobsOf", {
	enumerable: true,
	get: function() {
		return jobsOf;
	}
});
Object.defineProperty(exports, "load", {
	enumerable: true,
	get: function() {
		return load;
	}
});
Object.defineProperty(exports, "mostUrgentFirst", {
	enumerable: true,
	get: function() {
		return mostUrgentFirst;
	}
});
Object.defineProperty(exports, "newRecord", {
	enumerable: true,
	get: function() {
		return newRecord;
	}
});
Object.defineProperty(exports, "overviewStart", {
	enumerable: true,
	get: function() {
		return overviewStart;
	}
});
Object.defineProperty(exports, "previewOf", {
	enumerable: true,
	get: function() {
		return previewOf;
	}
});
Object.defineProperty(exports, "recordOf", {
	enumerable: true,
	get: function() {
		return recordOf;
	}
});
Object.defineProperty(exports, "rerunJobs", {
	enumerable: true,
	get: function() {
		return rerunJobs;
	}
});
Object.defineProperty(exports, "rulesOfCheckout", {
	enumerable: true,
	get: function() {
		return rulesOfCheckout;
	}
});
Object.defineProperty(exports, "sameRunIn", {
	enumerable: true,
	get: function() {
		return sameRunIn;
	}
});
Object.defineProperty(exports, "saveState", {
	enumerable: true,
	get: function() {
		return saveState;
	}
});
Object.defineProperty(exports, "seenRun", {
	enumerable: true,
	get: function() {
		return seenRun;
	}
});
Object.defineProperty(exports, "setFailed", {
	enumerable: true,
	get: function() {
		return setFailed;
	}
});
Object.defineProperty(exports, "setOutput", {
	enumerable: true,
	get: function() {
		return setOutput;
	}
});
Object.defineProperty(exports, "setSecret", {
	enumerable: true,
	get: function() {
		return setSecret;
	}
});
Object.defineProperty(exports, "showDiagnosis", {
	enumerable: true,
	get: function() {
		return showDiagnosis;
	}
});
Object.defineProperty(exports, "sinceOf", {
	enumerable: true,
	get: function() {
		return sinceOf;
	}
});
Object.defineProperty(exports, "sourcePathsInCheckout", {
	enumerable: true,
	get: function() {
		return sourcePathsInCheckout;
	}
});
Object.defineProperty(exports, "startsAsOurs", {
	enumerable: true,
	get: function() {
		return startsAsOurs;
	}
});
Object.defineProperty(exports, "store", {
	enumerable: true,
	get: function() {
		return store;
	}
});
Object.defineProperty(exports, "surroundingsOf", {
	enumerable: true,
	get: function() {
		return surroundingsOf;
	}
});
Object.defineProperty(exports, "symptomOf", {
	enumerable: true,
	get: function() {
		return symptomOf;
	}
});
Object.defineProperty(exports, "verdictOf", {
	enumerable: true,
	get: function() {
		return verdictOf;
	}
});
Object.defineProperty(exports, "warnOnce", {
	enumerable: true,
	get: function() {
		return warnOnce;
	}
});
Object.defineProperty(exports, "warning", {
	enumerable: true,
	get: function() {
		return warning;
	}
});
Object.defineProperty(exports, "wholeJob", {
	enumerable: true,
	get: function() {
		return wholeJob;
	}
});
Object.defineProperty(exports, "withListed", {
	enumerable: true,
	get: function() {
		return withListed;
	}
});
Object.defineProperty(exports, "withOccurrence", {
	enumerable: true,
	get: function() {
		return withOccurrence;
	}
});
Object.defineProperty(exports, "withPastRuns", {
	enumerable: true,
	get: function() {
		return withPastRuns;
	}
});
Object.defineProperty(exports, "withRecord", {
	enumerable: true,
	get: function() {
		return withRecord;
	}
});
Object.defineProperty(exports, "withRun", {
	enumerable: true,
	get: function() {
		return withRun;
	}
});
Object.defineProperty(exports, "withoutMarkers", {
	enumerable: true,
	get: function() {
		return withoutMarkers;
	}
});
Object.defineProperty(exports, "workspace", {
	enumerable: true,
	get: function() {
		return workspace;
	}
});
Object.defineProperty(exports, "writeSummary", {
	enumerable: true,
	get: function() {
		return writeSummary;
	}
});
