"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
const require_empty_report = require("./shared-model-empty-report.js");
const require_rules = require("./shared-rules-rules.js");
const require_terminal = require("./shared-render-terminal.js");
const require_errors = require("./shared-system-errors.js");
const require_unpack = require("./shared-system-files-unpack.js");
// src/cli/analyze.ts
async function analyzeCommand(paths, flags) {
	const { report, inputsRead } = await analyzeArguments(paths, flags);
	if (inputsRead === 0) throw new require_errors.UsageError(report.warnings.join("\n") || "There is no log or core to read there.");
	process.stdout.write(render(report, flags));
}
async function analyzeArguments(paths, flags) {
	const redactor = require_empty_report.createRedactor(process.env);
	const rulesPath = flags.rules ?? ((0, node_fs.existsSync)(".github/gpu-triage.yml") ? ".github/gpu-triage.yml" : void 0);
	const rules = rulesPath === void 0 ? void 0 : await require_empty_report.loadRules(rulesPath);
	const url = paths.find((path) => /^https?:\/\//.test(path));
	if (flags.baseline === "-" || /^https?:\/\//.test(flags.baseline ?? "")) throw new require_errors.UsageError("--baseline takes a file, folder or archive. Save that log first.");
	if (url) {
		if (flags.baseline !== void 0) throw new require_errors.UsageError("For a run's URL, each job's last good run is found on GitHub. Leave out --baseline.");
		if (paths.length > 1) throw new require_errors.UsageError("Give a run's URL alone, without other inputs.");
		return (await Promise.resolve().then(() => require("./lazy-cli-analyze-url.js"))).analyzeUrl(url, {
			rules,
			redactor,
			explain: flags.explain
		});
	}
	const { triageInputs } = await Promise.resolve().then(() => require("./shared-triage-pipeline.js")).then((n) => n.pipeline_exports);
	const progress = progressOn(process.stderr);
	const path = flags.baseline;
	const comparison = path === void 0 ? void 0 : await (await Promise.resolve().then(() => require("./shared-triage-baseline.js")).then((n) => n.baseline_exports)).readBaseline({ path }, {
		rules,
		redactor
	});
	try {
		return await triageInputs({
			comparison,
			paths: paths.filter((path) => path !== "-"),
			sources: paths.includes("-") ? [{
				name: "standard input",
				chunks: process.stdin
			}] : [],
			executables: flags.executable,
			rules,
			redactor,
			explain: flags.explain,
			onProgress: progress.show
		});
	} finally {
		progress.clear();
	}
}
function render(report, { json, markdown }) {
	if (json) return `${require_rules.inertJson(report)}\n`;
	if (markdown) return require_terminal.renderMarkdown(report);
	return require_terminal.renderTerminal(report, { colour: Boolean(process.stdout.isTTY && process.stdout.hasColors()) });
}
const LARGE_INPUT_BYTES = 100 * 2 ** 20;
const REDRAW_MS = 200;
const ERASE_LINE = "\r\x1B[K";
function progressOn(terminal) {
	let drawnAt;
	return {
		show(bytesRead, bytesInAll) {
			if (!terminal.isTTY || Math.max(bytesRead, bytesInAll) < LARGE_INPUT_BYTES) return;
			if (drawnAt !== void 0 && Date.now() - drawnAt < REDRAW_MS) return;
			drawnAt = Date.now();
			const whole = bytesInAll >= bytesRead ? ` of ${require_unpack.formatBytes(bytesInAll)}` : "";
			terminal.write(`${ERASE_LINE}Read ${require_unpack.formatBytes(bytesRead)}${whole}`);
		},
		clear() {
			if (drawnAt !== void 0) terminal.write(ERASE_LINE);
		}
	};
}
exports.analyzeCommand = analyzeCommand;
