"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./shared-runtime.js");
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_empty_report = require("./shared-model-empty-report.js");
const require_supervise = require("./shared-capture-supervise.js");
const require_arm = require("./shared-capture-dumps-arm.js");
const require_file = require("./shared-redact-file.js");
const require_rules = require("./shared-rules-rules.js");
const require_terminal = require("./shared-render-terminal.js");
const require_errors = require("./shared-system-errors.js");
const require_identify = require("./shared-readers-flight-identify.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/cli/run.ts
async function runCommand(argv, options) {
	const command = {
		argv,
		cwd: process.cwd(),
		env: process.env,
		descriptors: require_supervise.inheritedDescriptors()
	};
	const redactor = require_empty_report.createRedactor(process.env);
	const say = (line) => void process.stderr.write(`gpu-triage: ${require_rules.inert(redactor.redact(line))}\n`);
	process.stderr.on("error", () => {});
	let isOutputLost = false;
	process.stdout.on("error", (error) => {
		isOutputLost ||= !require_supervise.readerHasLeft(error);
	});
	const rules = await (options.rules === void 0 ? require_empty_report.loadDefaultRules(say) : require_empty_report.loadRules(options.rules));
	const signals = new require_supervise.Signals();
	const out = options.out === void 0 ? void 0 : prepareOut(options.out, say);
	const { dumps, hangTimeout: hangTimeoutSeconds } = options;
	const capture = await require_supervise.Capture.prepare({
		command,
		script: require_empty_report.join(argv),
		dumps,
		hangTimeoutSeconds,
		dumpParent: out,
		say
	});
	let cancelKillOnExit;
	const ending = require_supervise.supervise(capture, {
		signals,
		stop: signals.stop,
		mayBeHung: (silentSeconds) => silentSeconds >= 600,
		onRecord: () => {
			if (capture.record.root?.leadsSession) cancelKillOnExit ??= killOnExit(capture.record.root.pid);
		}
	});
	const triage = Promise.resolve().then(() => require("./shared-triage-run.js")).then((n) => n.run_exports);
	const [{ exitCode }] = await Promise.all([ending, triage.catch(() => {})]);
	cancelKillOnExit?.();
	if (capture.record.silence && exitCode !== 0) capture.record.hung = true;
	const giveUp = () => {
		require_arm.removeOurs(capture.record.folder);
		process.exit(exitCode);
	};
	signals.stopAgain.addEventListener("abort", giveUp);
	try {
		const inputs = {
			rules,
			redactor,
			executables: options.executable
		};
		const inShell = (script) => ({
			...command,
			argv: [
				require_identify.findTool("bash") ?? "sh",
				"-c",
				script
			]
		});
		const reruns = {
			budgetSeconds: options.rerunBudget,
			stop: signals.stop,
			inShell
		};
		const { triageRun } = await triage;
		await tell((await triageRun(capture, inputs, { reruns })).report, capture, out, redactor);
	} catch (error) {
		say(`Could not write all of the report: ${require_errors.messageOf(error)}.`);
	}
	await capture.cleanUp(() => true).catch((error) => say(require_errors.messageOf(error)));
	return exitCode || Number(isOutputLost);
}
function prepareOut(folder, say) {
	try {
		return claimOutFolder(node_path.default.resolve(folder));
	} catch (error) {
		say(`Cannot use \`${folder}\` for the report: ${require_errors.describeFailure(error)}.`);
		return;
	}
}
async function tell(report, capture, out, redactor) {
	const { say } = capture.request;
	const sawCrash = report.findings.length + report.recovered.length > 0;
	if (sawCrash || report.outcome === "unrecognised-failure") printDiagnosis(report);
	else for (const warning of report.warnings) say(warning);
	const folder = out ?? (sawCrash ? require_arm.makeFolder() : void 0);
	if (!folder) return;
	if (sawCrash || !capture.passed) say(`The report and the log are in ${folder}`);
	await writeOutFolder(folder, report, capture.log, redactor);
}
function printDiagnosis(report) {
	const { stderr } = process;
	const print = () => void stderr.write(require_terminal.renderTerminal(report, { colour: stderr.hasColors?.() ?? false }));
	stderr.write("\n");
	if (stderr.isTTY) print();
	else require_terminal.asOwnOutput(stderr, print);
}
function killOnExit(group) {
	const killer = (0, node_child_process.spawn)("/bin/sh", [
		"-c",
		"read -r cancelled || kill -s KILL -- \"-$0\"",
		String(group)
	], {
		stdio: [
			"pipe",
			"ignore",
			"ignore"
		],
		detached: true
	});
	killer.on("error", () => {}).stdin?.on("error", () => {});
	return () => killer.stdin?.end("\n");
}
const FILES = {
	json: "report.json",
	markdown: "report.md",
	log: "gpu-triage.log"
};
function claimOutFolder(folder) {
	node_fs.default.mkdirSync(folder, { recursive: true });
	const existing = Object.values(FILES).flatMap((name) => require_errors.attempt(() => node_fs.default.lstatSync(node_path.default.join(folder, name))) ?? []);
	const isOurs = () => {
		const { schemaVersion, findings } = JSON.parse(node_fs.default.readFileSync(node_path.default.join(folder, FILES.json), "utf8"));
		return schemaVersion === 1 && Array.isArray(findings);
	};
	return existing.length === 0 || existing.every((stats) => stats.isFile()) && require_errors.attempt(isOurs) ? folder : node_fs.default.mkdtempSync(node_path.default.join(folder, "gpu-triage-"));
}
async function writeOutFolder(folder, report, log, redactor) {
	node_fs.default.writeFileSync(node_path.default.join(folder, FILES.json), `${require_rules.inertJson(report)}\n`);
	node_fs.default.writeFileSync(node_path.default.join(folder, FILES.markdown), require_terminal.renderMarkdown(report));
	const file = node_path.default.join(folder, FILES.log);
	require_arm.removeOurs(file);
	if (log.storedBytes() > require_arm.freeBytes(folder) / 2) throw new Error("the log would take over half of the free disk");
	await require_file.writeRedacted(log.drain(), file, redactor);
}
exports.runCommand = runCommand;
