"use strict";
const require_identify = require("./shared-readers-flight-identify.js");
let node_fs = require("node:fs");
// src/readers/cores/debuggers/debuggers.ts
const DEFAULT_LIMITS = {
	runMs: 3e4,
	totalMs: 3e5,
	runs: 64
};
const MS_PER_GIB = 1e4;
const OUTPUT_CAP = 32 << 20;
const MISHAPS = {
	"timed-out": "did not finish in time, and was ended",
	"too-much-output": "printed too much, and was ended",
	crashed: "crashed",
	missing: "could not be started"
};
const SAFE_GDB_FLAGS = [
	"-nx",
	"-batch",
	...[
		"auto-load off",
		"debuginfod enabled off",
		"print frame-arguments none",
		"width 0"
	].flatMap((setting) => ["-iex", `set ${setting}`])
];
var Debuggers = class {
	warn;
	limits;
	usable = new Map();
	spentMs = 0;
	runs = 0;
	constructor(warn, limits = {}) {
		this.warn = warn;
		this.limits = {
			...DEFAULT_LIMITS,
			...limits
		};
	}
	has(tool) {
		return require_identify.remembered(this.usable, tool, () => Boolean(require_identify.findTool(tool)));
	}
	async run(tool, args, subject) {
		if (!this.has(tool)) return void 0;
		const { runMs, totalMs, runs } = this.limits;
		if (this.runs >= runs || this.spentMs >= totalMs) {
			this.warn(runs === 0 ? "No debugger is run on a downloaded core. For its stack, give it to `gpu-triage analyze`." : `Debuggers get ${runs} runs and ${totalMs / 1e3} s in all. That was used up, so some stacks are missing.`);
			return;
		}
		const gib = subject.path ? (0, node_fs.statSync)(subject.path).blocks * 512 / 2 ** 30 : 0;
		const timeoutMs = Math.min(runMs + gib * MS_PER_GIB, totalMs - this.spentMs);
		const started = Date.now();
		const result = await require_identify.withScratchFolder((cwd) => require_identify.runTool(tool, args, {
			timeoutMs,
			cwd,
			maxOutputBytes: OUTPUT_CAP
		}));
		this.spentMs += Date.now() - started;
		this.runs++;
		if (result.ending === "exited") return result;
		if (result.ending === "timed-out") this.usable.set(tool, false);
		this.warn(`\`${tool}\` ${MISHAPS[result.ending]} (on ${subject.name}).`);
	}
};
function complaintOf({ stderr, exitCode }) {
	const lines = stderr.split("\n").filter((line) => line.trim() && !/^warning: /i.test(line));
	return (lines.find((line) => /ptrace|permi/i.test(line)) ?? lines.at(-1) ?? `exit code ${exitCode}`).trim();
}
// src/knowledge/signals.ts
const SIGNALS = [
	{
		id: "segmentation-fault",
		name: "SIGSEGV",
		number: 11,
		words: [
			"Segmentation fault",
			"SegFault",
			"Segmentation violation",
			"access violation",
			"ACCESS_VIOLATION"
		]
	},
	{
		id: "abort",
		name: "SIGABRT",
		number: 6,
		words: ["Abort", "IOT instruction"]
	},
	{
		id: "bus-error",
		name: "SIGBUS",
		number: 7,
		words: ["Bus error"]
	},
	{
		id: "host-illegal-instruction",
		name: "SIGILL",
		number: 4,
		words: ["Illegal instruction", "Illegal"]
	},
	{
		id: "floating-point-exception",
		name: "SIGFPE",
		number: 8,
		words: [
			"Floating point exception",
			"Floating-point exception",
			"Numerical"
		]
	},
	{
		id: "breakpoint-trap",
		name: "SIGTRAP",
		number: 5,
		words: ["Trace/breakpoint trap"]
	}
];
function crashSignal(text) {
	const lowered = text.toLowerCase();
	return SIGNALS.find(({ name, number, words }) => text === name || text === String(number) || words.some((word) => lowered.includes(word.toLowerCase())));
}
Object.defineProperty(exports, "Debuggers", {
	enumerable: true,
	get: function() {
		return Debuggers;
	}
});
Object.defineProperty(exports, "SAFE_GDB_FLAGS", {
	enumerable: true,
	get: function() {
		return SAFE_GDB_FLAGS;
	}
});
Object.defineProperty(exports, "complaintOf", {
	enumerable: true,
	get: function() {
		return complaintOf;
	}
});
Object.defineProperty(exports, "crashSignal", {
	enumerable: true,
	get: function() {
		return crashSignal;
	}
});
