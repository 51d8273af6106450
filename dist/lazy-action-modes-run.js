"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./shared-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_core = require("./shared-actions-core-lib-core.js");
const require_supervise = require("./shared-capture-supervise.js");
const require_arm = require("./shared-capture-dumps-arm.js");
const require_errors = require("./shared-system-errors.js");
const require_entry = require("./shared-action-entry.js");
const require_environment = require("./shared-action-step-environment.js");
let node_os = require("node:os");
const require_empty_report = require("./shared-model-empty-report.js");
const require_identify = require("./shared-readers-flight-identify.js");
const require_state = require("./shared-action-step-state.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
node_os = require_rolldown_runtime.__toESM(node_os, 1);
// src/action/step/script-outputs.ts
const AS_BYTES = "latin1";
function protectScriptOutputs(file = process.env.GITHUB_OUTPUT) {
	const read = () => file && require_errors.attempt(() => node_fs.default.statSync(file).isFile() && node_fs.default.readFileSync(file, AS_BYTES)) || "";
	const append = (text) => require_errors.attempt(() => node_fs.default.appendFileSync(file, text, AS_BYTES));
	if (/[^\n]/.test(read().slice(-1))) append(node_os.default.EOL);
	const scripts = read();
	return () => {
		const later = entriesIn(read().slice(scripts.length));
		const replaced = [...entriesIn(scripts)].filter(([name]) => later.has(name));
		for (const [, entry] of replaced) append(entry);
		return replaced.map(([name]) => name);
	};
}
function entriesIn(text) {
	const entries = new Map();
	const lines = text.split(node_os.default.EOL);
	for (let first = 0; first < lines.length; first++) {
		const [, name, delimiter] = /^(.*?)(?:=|<<(.*))/s.exec(lines[first] ?? "") ?? [];
		const last = delimiter === void 0 ? first : lines.indexOf(delimiter, first + 1);
		if (last < 0) break;
		if (name) entries.set(name.toLowerCase(), [...lines.slice(first, last + 1), ""].join(node_os.default.EOL));
		first = last;
	}
	return entries;
}
// src/action/step/shell.ts
const POWERSHELL = {
	args: ["-command", ". '{0}'"],
	extension: ".ps1",
	before: "$ErrorActionPreference = 'stop'",
	after: "if ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { exit $LASTEXITCODE }"
};
const KNOWN_SHELLS = new Map([
	["bash", {
		args: [
			"--noprofile",
			"--norc",
			"-e",
			"-o",
			"pipefail",
			"{0}"
		],
		extension: ".sh"
	}],
	["sh", {
		args: ["-e", "{0}"],
		extension: ".sh"
	}],
	["python", {
		args: ["{0}"],
		extension: ".py"
	}],
	["pwsh", POWERSHELL],
	["powershell", POWERSHELL],
	["cmd", {
		args: ["/D /E:ON /V:OFF /S /C \"CALL \"{0}\"\""],
		extension: ".cmd",
		before: "@echo off"
	}]
]);
var Shell = class {
	program;
	args;
	known;
	constructor(input) {
		const [program = "", template = ""] = (input === "bash" && !require_identify.findTool("bash") ? "sh" : input).split(/ +(.*)/s);
		this.program = program;
		this.known = KNOWN_SHELLS.get(program.toLowerCase());
		const words = this.isCmd ? [template] : require_errors.attempt(() => require_empty_report.split(template.replace(/\\(?!")/g, "\\\\")));
		this.args = (template ? words : this.known?.args) ?? [];
		if (!this.args.some((arg) => arg.includes("{0}"))) throw require_entry.invalid("shell", `one of ${[...KNOWN_SHELLS.keys()].join(", ")}, or a template with {0}`);
	}
	get isCmd() {
		return this.program.toLowerCase() === "cmd";
	}
	get isPosix() {
		return [this.program, ...this.args].some((word) => /(?:^|[\\/])(?:ba|da|z|k)?sh(?:\.exe)?$/.test(word));
	}
	get impliesPipefail() {
		return this.args === this.known?.args && this.args.includes("pipefail");
	}
	commandFor(script, folder) {
		const { before, after, extension = "" } = this.known ?? {};
		const file = node_path.default.join(folder, `script-${node_fs.default.readdirSync(folder).length}${extension}`);
		const text = [
			before,
			script,
			after
		].filter((part) => part !== void 0).join("\n");
		node_fs.default.writeFileSync(file, node_os.default.EOL === "\n" ? text : text.replace(/\r?\n/g, node_os.default.EOL), { flag: "wx" });
		return {
			argv: [process.platform === "win32" && !this.isCmd ? require_identify.findTool(this.program) ?? this.program : this.program, ...this.args.map((arg) => arg.split("{0}").join(file))],
			verbatim: this.isCmd
		};
	}
};
// src/action/modes/run.ts
const GRACE_MS = 7500;
const SIGPIPE_EXIT_CODE = 141;
const PIPEFAIL_ADVICE = "Exit code 141 is SIGPIPE: a program wrote to a pipe whose reader had left, as in `seq 100000 | head -1`. That fails the script because this action's `shell` is `bash`, which sets `pipefail`, while a `run:` step that names no shell does not. To run the script as such a step would, set `shell: bash -e {0}`.";
function mayBeHung(silentSeconds, ranSeconds) {
	return silentSeconds >= Math.min(60, Math.max(1, ranSeconds / 2));
}
async function runMode(settings, redactor, rules) {
	const request = requestFor(settings, redactor);
	if (!require_errors.attempt(() => node_fs.default.statSync(request.command.cwd).isDirectory())) throw require_entry.invalid("working-directory", "a folder");
	const shell = new Shell(settings.shell);
	const scripts = require_arm.makeFolder(process.env.RUNNER_TEMP);
	if (!scripts) throw new require_errors.UsageError("The script cannot be run, since no temporary folder is writable.");
	const inShell = (script) => ({
		...request.command,
		...shell.commandFor(script, scripts)
	});
	node_fs.default.chmodSync(scripts, 457);
	const signals = new require_supervise.Signals();
	const command = {
		...inShell(settings.run ?? ""),
		descriptors: require_supervise.inheritedDescriptors()
	};
	const capture = await require_supervise.Capture.prepare({
		...request,
		command
	});
	const { record } = capture;
	require_state.announceRun(record, scripts);
	const onRecord = () => void (require_state.isTakenOver(record) || require_state.saveRun(record));
	const ending = require_supervise.supervise(capture, {
		signals,
		stop: signals.stop,
		graceMs: GRACE_MS,
		mayBeHung,
		onRecord
	});
	const finishing = Promise.resolve().then(() => require("./lazy-action-modes-finish-run.js"));
	const [{ exitCode }] = await Promise.all([ending, finishing.catch(() => {})]);
	process.exitCode = exitCode;
	if (exitCode === SIGPIPE_EXIT_CODE && shell.impliesPipefail) capture.warn(PIPEFAIL_ADVICE);
	onRecord();
	const restoreScriptOutputs = protectScriptOutputs();
	if (!capture.passed || /[^\n]$/.test(await capture.log.text(capture.log.end() - 1))) process.stdout.write("\n");
	const isLeftToPostStep = () => signals.stop.aborted || require_state.isTakenOver(record);
	const reruns = {
		budgetSeconds: settings.rerunBudgetSeconds,
		stop: signals.stop,
		env: require_environment.WITHOUT_STEP_FILES,
		inShell: shell.isPosix ? inShell : (script) => ({
			...request.command,
			argv: [
				"bash",
				"-c",
				script
			]
		})
	};
	if (!isLeftToPostStep()) await (await finishing).finishRun(capture, {
		settings,
		redactor,
		rules,
		reruns,
		isLeftToPostStep
	});
	else require_errors.attempt(() => require_core.setOutput("exit-code", exitCode));
	const names = restoreScriptOutputs().map((name) => `\`${name}\``);
	if (names.length > 0) require_entry.warnOnce([`The script's own outputs take the place of this action's: ${names.join(", ")}.`], redactor);
	require_arm.removeOurs(scripts);
}
function requestFor(settings, redactor) {
	return {
		command: {
			argv: [],
			cwd: node_path.default.resolve(require_entry.workspace(), settings.workingDirectory ?? ""),
			env: require_environment.stepEnvironment(process.env)
		},
		script: new Shell(settings.shell).isPosix ? settings.run : void 0,
		dumps: settings.dumps,
		hangTimeoutSeconds: settings.hangTimeoutSeconds,
		tempParent: process.env.RUNNER_TEMP,
		dumpParent: process.env.RUNNER_TEMP,
		folders: [require_entry.workspace()],
		marks: [require_entry.JOB_MARK],
		say: (line) => require_entry.say(line, redactor)
	};
}
exports.mayBeHung = mayBeHung;
exports.requestFor = requestFor;
exports.runMode = runMode;
