"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_util = require("node:util");
const require_identify = require("./shared-readers-flight-identify.js");
const require_identify$1 = require("./shared-readers-cores-identify.js");
const require_known_error = require("./shared-model-known-error.js");
const require_errors = require("./shared-system-errors.js");
const require_supervise = require("./shared-capture-supervise.js");
const require_arm = require("./shared-capture-dumps-arm.js");
const require_store = require("./shared-capture-dumps-store.js");
const require_variables = require("./shared-knowledge-remedies-variables.js");
const require_unpack = require("./shared-system-files-unpack.js");
const require_obstacles = require("./shared-capture-dumps-obstacles.js");
const require_pipeline = require("./shared-triage-pipeline.js");
const require_kinds = require("./shared-knowledge-kinds.js");
const require_frames = require("./shared-knowledge-frames.js");
const require_demangle = require("./shared-readers-demangle.js");
const require_empty_report = require("./shared-model-empty-report.js");
const require_stacks = require("./shared-capture-hang-stacks.js");
const require_scan = require("./shared-readers-logs-scan.js");
const require_instruments = require("./shared-capture-instruments.js");
const require_kernel_log = require("./shared-capture-machine-kernel-log.js");
const require_same_crash = require("./shared-diagnose-same-crash.js");
const require_run = require("./shared-triage-run.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/capture/cores/announced.ts
const ANNOUNCEMENTS = ["coredump: Writing ELF file to ", "GPU core dump created: "];
const MOST_PATHS = 64;
const LONGEST_PATH_SHOWN = 200;
async function findAnnouncedDumps(logs, known, job, warn) {
	const knownNames = new Set(known.map((file) => node_path.default.basename(file)));
	const printed = (await announcedPaths(logs)).filter((file) => !knownNames.has(node_path.default.basename(file)));
	if (printed.length > MOST_PATHS) warn(`Looked for only ${MOST_PATHS} of the ${printed.length} dumps that the log names.`);
	const dumps = new Set();
	const missing = [];
	for (const name of printed.slice(0, MOST_PATHS)) {
		const file = require_errors.attempt(() => node_fs.default.realpathSync(node_path.default.resolve(job.cwd, name)));
		if (!file) missing.push(name);
		else if (!known.includes(file) && isNewGpuDump(file, job.since, warn)) dumps.add(file);
	}
	if (missing[0] && dumps.size === 0 && !known.some((file) => require_errors.attempt(() => isGpuDump(file)))) warn(`The log names the dump \`${require_known_error.clipUnredacted(missing[0], LONGEST_PATH_SHOWN)}\`, which is not on this machine. If the tests run in a container, mount that folder at the same path, or have dumps written into the workspace.`);
	return (await require_supervise.withoutCheckedIn([...dumps].map((file) => ({ path: file })))).map((dump) => dump.path);
}
async function announcedPaths(logs) {
	const paths = new Set();
	for (const log of logs) {
		const pickers = ANNOUNCEMENTS.map((phrase) => ({
			phrase,
			picker: new require_supervise.LinePicker(phrase)
		}));
		for await (const { buffer, byteOffset, length } of log) for (const { picker } of pickers) picker.add(Buffer.from(buffer, byteOffset, length));
		for (const { phrase, picker } of pickers) for (const line of picker.finish()) paths.add((0, node_util.stripVTControlCharacters)(line.slice(line.indexOf(phrase) + phrase.length)).trim());
	}
	return [...paths].filter(Boolean);
}
function isNewGpuDump(file, since, warn) {
	const stats = require_errors.attempt(() => node_fs.default.lstatSync(file));
	if (!stats?.isFile() || stats.size === 0 || Math.min(stats.mtimeMs, stats.birthtimeMs || since) < since) return false;
	try {
		return isGpuDump(file);
	} catch (error) {
		require_supervise.warnUnreadable(file, error, warn);
		return false;
	}
}
function isGpuDump(file) {
	const start = require_identify.withFile(file, (bytes) => bytes.read(0, 64));
	const format = require_identify$1.coreFormatOf(start, "");
	return format === "cuda" || format === "amdgpu";
}
// src/capture/dumps/why-none.ts
const HOST_CRASHES = [
	"host-crash",
	"driver-crash",
	"teardown-crash"
];
const HANGS = [
	"hang",
	"gpu-hang",
	"debugger-hang",
	"collective-timeout"
];
const UNSEEN_CAUSES = {
	host: "Nothing here prevents one. The program may handle the signal itself or lower its own limit, or run in a container or a folder that was not searched.",
	nvidia: "Nothing here prevents one. The tests may run in a container or with a cleared environment, as under tox or Bazel; the driver also writes none beside cuda-gdb or compute-sanitizer, or where GPU debugging is disabled.",
	amd: "Nothing here prevents one. The tests may run in a container or with a cleared environment; ROCm also writes none before 6.2, beside rocgdb, on any gfx110x, or on another gfx11 with a runtime from before November 2025."
};
function whyNoDump(report, env, cwd, script = "") {
	const { findings, cores, warnings } = report;
	const [finding] = findings;
	if (!finding || HANGS.includes(finding.kind) || warnings.includes("If a container writes dumps as root, start it with `--user \"$(id -u)\"`, or after the tests run `chown -R` in it, with the user id of the runner, on the dump folder and the workspace.")) return void 0;
	const onDevice = require_variables.DEVICE_FAULTS.includes(finding.kind);
	const hostCores = cores.filter(({ format }) => format === "host").length;
	const hostCrashes = findings.filter(({ kind }) => HOST_CRASHES.includes(kind)).length;
	if (hostCores > 0 && hostCores < hostCrashes && require_obstacles.fixedCorePath(cwd)) return `There are ${hostCrashes} crashes and only ${require_unpack.plural(hostCores, "core")}: on this machine a core replaces the one before it. ${require_obstacles.UNIQUE_CORE_NAMES}`;
	if (cores.some(({ format }) => !onDevice || format !== "host")) return void 0;
	if (!onDevice && !HOST_CRASHES.includes(finding.kind)) return "No dump was written: only a faulting kernel or a fatal signal leaves one, and this failure is neither.";
	if (onDevice && finding.vendor === "intel") return "No GPU dump was written: only CUDA and ROCm can write one.";
	const settings = require_obstacles.readDumpSettings();
	const writer = !onDevice ? "host" : finding.vendor === "amd" ? "amd" : "nvidia";
	const obstacles = {
		host: () => require_obstacles.hostObstacles(settings, cwd),
		nvidia: () => require_obstacles.cudaObstacles(settings, env, cwd),
		amd: () => require_obstacles.rocmObstacles(settings, env, cwd)
	}[writer]();
	const reasons = [...require_obstacles.boundaryAdvice(script, env), ...obstacles.map(require_obstacles.describeObstacle)];
	return `No ${onDevice ? "GPU dump" : "core"} was found. ${reasons.join(" ") || UNSEEN_CAUSES[writer]}`;
}
// src/capture/hang/errors.ts
const SOURCE = "gpu-triage";
const MOST_GROUPS = 8;
const FRAMES_SHOWN = 6;
const LONGEST_LINE = 240;
const CALLS_TEST = /^(?:pytest_pyfunc_call|_callTestMethod)$/;
const JOINING = /pthread_(?:clock|timed)?join|^std::thread::join|^_wait_for_tstate_lock$|^_shutdown$|^join$/;
const WAITING_FOR_CHILD = /^_*(?:GI_+)?wait(?:4|pid|id)$|^_?communicate$|^_try_wait$|^_invoke_run$|^start_processes$/;
const RESOURCE_TRACKER = "multiprocessing.resource_tracker";
const SYSTEM_LIBRARY = /(?:^|\/)(?:lib(?:c|pthread|cuda|cudart|stdc\+\+|hsa-runtime64|amdhip64|gomp|openblas\w*)[.-]|\[vdso)/;
const C_LIBRARY = /(?:^|\/)(?:lib(?:c|pthread)[.-]|\[vdso)/;
function hangErrors({ seconds, processes }) {
	return independentGroups(processes).map((group) => hangError(group, seconds));
}
function independentGroups(processes) {
	const groups = require_empty_report.groupsOf(processes.filter(({ worker }) => worker !== void 0), ({ worker }) => worker);
	const ranksIn = (group) => group.filter(({ rank }) => rank !== void 0).length;
	const sharesRanks = ranksIn(processes) > 1 && groups.every((group) => ranksIn(group) <= 1);
	return groups.length === 0 || sharesRanks ? [processes] : groups;
}
function hangError(processes, seconds) {
	const ranks = processes.filter(({ rank }) => rank !== void 0);
	const workers = ranks.length > 1 ? [] : workersAmong(processes);
	const odd = oddOnesAmong(workers);
	const client = processes.find(({ name }) => require_stacks.REMOTE_CLIENTS.test(name));
	const suspect = odd[0] ?? client ?? likeliestAmong(ranks.length > 1 ? ranks : processes);
	const frames = suspect && stuckThread(suspect)?.frames;
	const ordered = suspect ? [suspect, ...processes.filter((process) => process !== suspect)] : [];
	return {
		type: "error",
		origin: "supervisor",
		id: "hang",
		kind: "hang",
		evidence: require_unpack.firstOf(foldedStacks(ordered), MOST_GROUPS).toSpliced(1, 0, `No output for ${Math.round(seconds)} s`).map((text) => ({
			source: SOURCE,
			text
		})),
		frames,
		pid: suspect?.pid,
		command: suspect?.command,
		test: suspect?.test ?? testInStack(frames ?? []),
		ranks: ranks.map(stateOf),
		notes: odd.length > 0 ? [`${workers.length - odd.length} of ${workers.length} workers wait in one place. Look first at what differs: ${nameOf(odd)}.`] : [],
		advice: suspect && adviceOn(suspect)
	};
}
function testInStack(frames) {
	const caller = frames.findIndex((frame) => CALLS_TEST.test(frame.function ?? ""));
	return frames.slice(0, Math.max(0, caller)).findLast((frame) => frame.function?.startsWith("test"))?.function;
}
function adviceOn({ name, problem }) {
	if (require_stacks.REMOTE_CLIENTS.test(name)) return [`The tests run behind \`${name}\`, out of reach. For their stacks, use \`gpu-triage run\` there.`];
	return problem ? [`No stack could be taken. ${problem} \`gpu-triage doctor\` says what this machine lacks.`] : [];
}
function stuckThread({ threads }) {
	const calls = (pattern, { frames }) => frames.some((frame) => pattern.test(frame.function ?? ""));
	const first = threads.find((thread) => calls(CALLS_TEST, thread)) ?? threads[0];
	if (!first || !calls(JOINING, first)) return first;
	const others = threads.filter((thread) => thread !== first);
	return others.find(({ frames }) => frames.some(require_frames.isOwnFrame)) ?? others.find(({ frames }) => frames.some(({ module }) => !SYSTEM_LIBRARY.test(module ?? ""))) ?? first;
}
function workersAmong(processes) {
	const read = processes.filter(({ threads, command }) => threads.length > 0 && !command.includes(RESOURCE_TRACKER));
	return require_empty_report.largestGroupsFirst(read, ({ parent, name }) => `${parent} ${name}`)[0] ?? [];
}
const isOutsideMachinery = (frame) => frame.function !== void 0 && !require_frames.isMachinery(frame);
const whereStuck = (process) => require_pipeline.placeKey(stuckThread(process)?.frames ?? []);
function oddOnesAmong(workers) {
	const [most = [], ...others] = require_empty_report.largestGroupsFirst(workers, whereStuck);
	return most.length > workers.length / 2 ? others.reverse().flat() : [];
}
function stateOf(process) {
	const { rank, pid } = process;
	const stack = stuckThread(process)?.frames;
	const evidence = {
		source: SOURCE,
		text: foldedStacks([process])[0] ?? ""
	};
	return {
		type: "rank",
		origin: "stack",
		rank,
		pid,
		stack,
		waitsIn: stack && require_kinds.callIn(stack),
		evidence
	};
}
function likeliestAmong(processes) {
	const parents = new Set(processes.map(({ parent }) => parent));
	const working = processes.filter(({ pid, threads }) => !(parents.has(pid) && threads[0]?.frames.some((frame) => WAITING_FOR_CHILD.test(frame.function ?? ""))));
	const firstIn = (isTelling) => working.find((process) => stuckThread(process)?.frames.some(isTelling));
	return firstIn(require_frames.isOwnFrame) ?? firstIn(isOutsideMachinery) ?? working[0] ?? processes.at(-1);
}
function foldedStacks(processes) {
	const threads = processes.flatMap((process) => {
		const stuck = stuckThread(process);
		return process.threads.filter((thread) => thread === stuck || thread.frames.some(isOutsideMachinery)).map((thread) => ({
			process,
			thread,
			isStuck: thread === stuck
		}));
	});
	const read = require_empty_report.groupsOf(threads, ({ thread }) => require_pipeline.placeKey(thread.frames)).sort((a, b) => Number(b.some(isStuck)) - Number(a.some(isStuck))).map((group) => {
		const owners = [...new Set(group.map(({ process }) => process))];
		return stackLine(`${require_unpack.plural(group.length, "thread")} of ${nameOf(owners)}: `, group[0]?.thread.frames ?? []);
	});
	const unread = require_empty_report.largestGroupsFirst(processes.filter((process) => process.threads.length === 0), ({ waitsIn }) => waitsIn ?? "").map((group) => `${nameOf(group)}: no stack${group[0]?.waitsIn ? `, asleep in ${group[0].waitsIn}` : ""}`);
	return [...read, ...unread];
}
const isStuck = (entry) => entry.isStuck;
function stackLine(heading, frames) {
	const isTelling = [require_frames.isOwnFrame, isOutsideMachinery].find((test) => frames.some(test));
	const shown = isTelling ? frames.filter((frame, index) => isTelling(frame) || index === frames.findIndex(isTelling) - 1) : fromCallIntoCLibrary(frames);
	let line = heading;
	for (const [index, frame] of shown.slice(0, FRAMES_SHOWN).entries()) {
		const isCaller = frames[frames.indexOf(frame) - 1] === shown[index - 1];
		const longer = `${line}${index === 0 ? "" : isCaller ? " < " : " < … < "}${describeFrame(frame)}`;
		if (index > 1 && longer.length > LONGEST_LINE) break;
		line = longer;
	}
	return line;
}
function fromCallIntoCLibrary(frames) {
	const firstOther = frames.findIndex(({ module }) => !C_LIBRARY.test(module ?? ""));
	return frames.slice(Math.max(0, firstOther - 1));
}
function describeFrame({ function: name, module, file, line }) {
	const place = file && line ? ` (${node_path.default.basename(file)}:${line})` : "";
	return `${name?.replace(/(?<=\w)\(.*/, "") ?? node_path.default.basename(module ?? "?")}${place}`;
}
function nameOf(processes) {
	const ranks = processes.flatMap(({ rank }) => rank ?? []).sort((a, b) => a - b);
	if (ranks.length < processes.length) return require_unpack.firstOf(processes.map(({ name, pid }) => `${name} (pid ${pid})`), 3).join(", ");
	return `${ranks.length === 1 ? "rank" : "ranks"} ${require_unpack.firstOf(ranks.map(String), 16).join(", ")}`;
}
const WAVE = /\bwave_\d+: pc=0x[\da-f]+ \(kernel_code_entry=0x[\da-f]+ <(.{1,2000}?)>[,)].*/g;
function waveError(agentOutput) {
	const [waves = []] = require_empty_report.largestGroupsFirst(agentOutput.matchAll(WAVE), ([, kernel]) => kernel);
	if (!waves[0]) return void 0;
	const [line, kernel = ""] = waves[0];
	return {
		type: "error",
		origin: "supervisor",
		id: "kernel-still-running",
		kind: "gpu-hang",
		vendor: "amd",
		kernel: require_demangle.demangle(kernel),
		evidence: [{
			source: "ROCr debug agent",
			text: line
		}],
		notes: [`It still had ${require_unpack.plural(waves.length, "wave")} on the GPU.`]
	};
}
// src/capture/machine/machine.ts
const MOST_KERNEL_LINES = 30;
async function examineMachine(job, killed, warn) {
	const [nvidia, messages] = await Promise.all([require_instruments.askNvidiaSmi(), require_kernel_log.kernelMessagesSince(job)]);
	if (nvidia.complaint) warn(`\`nvidia-smi\` failed: ${nvidia.complaint}`);
	const machine = nvidia.machine ?? require_instruments.readAmdMachine(job.env) ?? { gpus: [] };
	const slots = nvidia.complaint ? [] : slotsOfJob(machine, job);
	const onOurGpus = messages.filter((message) => {
		const slot = require_kernel_log.pciSlotIn(message);
		return !slot || slots.length === 0 || slots.includes(slot);
	});
	const isOurs = (error) => {
		const pid = error.pid ?? error.evidence.map(({ text }) => require_kernel_log.pidInMessage(text)).find(Boolean);
		if (error.kind === "gpu-hardware" || error.kind === "host-out-of-memory" && killed) return true;
		return pid !== void 0 && job.ownsPid(pid);
	};
	const errors = (await require_scan.scanLog(require_unpack.textSource("kernel log", onOurGpus.join("\n")), { warn })).filter((observation) => observation.type === "error").filter(isOurs);
	const quoted = new Set(errors.flatMap((error) => error.evidence.map(({ line }) => line)));
	const kernelLog = onOurGpus.filter((message, index) => {
		const pid = require_kernel_log.pidInMessage(message);
		return pid === void 0 || job.ownsPid(pid) || quoted.has(index + 1);
	});
	if (nvidia.hung) errors.push(SMI_HUNG);
	if (machine.gpus.length === 0 && kernelLog.length === 0) return { errors };
	const otherProcesses = machine.otherProcesses?.filter(({ pid }) => !job.ownsPid(pid));
	return {
		machine: {
			...machine,
			otherProcesses,
			kernelLog: kernelLog.slice(0, MOST_KERNEL_LINES)
		},
		errors
	};
}
function slotsOfJob({ gpus }, { env }) {
	const named = env.CUDA_VISIBLE_DEVICES?.split(",").filter(Boolean) ?? [];
	const chosen = gpus.filter(({ uuid }, index) => named.some((name) => name.startsWith("GPU-") ? uuid?.startsWith(name) : name.trim() === String(index)));
	return (chosen.length > 0 ? chosen : gpus).flatMap(({ pciAddress = "" }) => require_kernel_log.pciSlotIn(pciAddress) ?? []);
}
const SMI_HUNG = {
	type: "error",
	origin: "supervisor",
	id: "nvidia-smi-hung",
	kind: "gpu-hardware",
	vendor: "nvidia",
	title: "nvidia-smi does not answer",
	evidence: [{
		source: "gpu-triage",
		text: `nvidia-smi gave no answer within 20 s`
	}],
	notes: ["`nvidia-smi` hangs when a GPU or its driver is stuck."]
};
// src/triage/rerun-results.ts
const SETTING_IN_WORDS = {
	alone: "the test alone",
	whole: "the whole command",
	serialised: "with launches serialised and dumps on",
	"compute-sanitizer": "under compute-sanitizer",
	"debug-agent": "under the ROCr debug agent"
};
const MEANING = {
	reproducible: "It crashes every time.",
	intermittent: "It crashes only some of the time.",
	"needs-earlier-tests": "The test passes alone, so the crash needs something that earlier tests leave behind.",
	"vanishes-under-debugging": "It vanishes under debugging: it is timing-sensitive, and not fixed.",
	"not-reproduced": "It did not happen again, which does not show that it is fixed."
};
function judge(allRounds) {
	const rounds = allRounds.filter(({ runs }) => runs > 0);
	const [plain] = rounds;
	if (!plain) return void 0;
	const verdict = verdictOf(plain, rounds.slice(1));
	const counts = rounds.map(({ setting, runs, crashes }) => `${crashes} of ${require_unpack.plural(runs, "run")} (${SETTING_IN_WORDS[setting]})`);
	const caveat = verdict === "not-reproduced" && !rounds.some(({ setting }) => setting === "whole") ? " The whole command was not rerun, so the crash may need earlier tests." : "";
	return {
		verdict,
		summary: `${MEANING[verdict]} Crashed in ${counts.join(", ")}.${caveat}`,
		rounds
	};
}
function verdictOf(plain, later) {
	const crashedIn = (setting) => later.some((round) => round.setting === setting && round.crashes > 0);
	if (plain.crashes === 0) {
		if (crashedIn("serialised")) return "intermittent";
		return crashedIn("whole") ? "needs-earlier-tests" : "not-reproduced";
	}
	if (plain.crashes < plain.runs) return "intermittent";
	const [firstDebugging] = later;
	return firstDebugging?.crashes === 0 ? "vanishes-under-debugging" : "reproducible";
}
const VAGUE_KINDS = [
	"gpu-launch-failure",
	"gpu-library-error",
	"core-truncated"
];
const MOST_NEW_EVIDENCE = 3;
function withRevealed(original, again, setting) {
	const namesCode = original.identity !== "code" && again.identity === "code";
	const findsPlace = !original.location && again.location;
	const findsKernel = !original.kernel && again.kernel;
	if (!namesCode && !findsPlace && !findsKernel) return original;
	const evidence = again.evidence.slice(0, MOST_NEW_EVIDENCE).map(({ text }) => ({
		source: `rerun (${setting})`,
		text
	}));
	const merged = {
		...original,
		vendor: original.vendor ?? again.vendor,
		kernel: original.kernel ?? again.kernel,
		location: original.location ?? again.location,
		block: original.block ?? again.block,
		thread: original.thread ?? again.thread,
		frames: again.frames.length > 0 ? again.frames : original.frames,
		evidence: [...original.evidence, ...evidence],
		advice: again.advice.length > 0 ? again.advice : original.advice
	};
	const sharpensKind = VAGUE_KINDS.includes(original.kind) || HOST_CRASHES.includes(original.kind);
	if (!namesCode || again.kind !== original.kind && !sharpensKind) return merged;
	const aliases = new Set([
		...again.aliases,
		original.signature,
		...original.aliases
	]);
	aliases.delete(again.signature);
	const loose = new Set([...again.looseAliases ?? [], ...original.looseAliases ?? []]);
	const { kind, error, title, explanation, signature, signatureParts, identity, retryable } = again;
	return {
		...merged,
		kind,
		error,
		title,
		explanation,
		signature,
		signatureParts,
		identity,
		retryable,
		aliases: [...aliases],
		looseAliases: [...aliases].filter((alias) => loose.has(alias))
	};
}
// src/triage/rerun.ts
const PLAIN_RUNS = 3;
const SERIALISED_RUNS = 2;
async function rerun(first, report, options) {
	const [finding, ...others] = report.findings;
	if (!finding) return report;
	if (finding.retryable) {
		first.warn("Nothing was rerun, since the fault is the machine's.");
		return report;
	}
	const reruns = new Reruns(first, finding, options);
	const restoreLogs = setAside(options.logs, first.record.folder);
	try {
		await reruns.runAll();
	} finally {
		restoreLogs();
	}
	const findings = [{
		...reruns.finding,
		rerun: judge(reruns.rounds)
	}, ...others];
	return {
		...report,
		findings,
		cores: [...report.cores, ...reruns.cores]
	};
}
var Reruns = class {
	first;
	finding;
	options;
	rounds = [];
	cores = [];
	deadline;
	budgetSpent;
	original;
	milliseconds = new Map();
	constructor(first, finding, options) {
		this.first = first;
		this.finding = finding;
		this.options = options;
		this.deadline = performance.now() + options.budgetSeconds * 1e3;
		this.budgetSpent = AbortSignal.timeout(Math.ceil(options.budgetSeconds * 1e3));
		this.original = finding;
		const { startedAt, endedAt = Date.now() } = first.record;
		this.milliseconds.set(void 0, endedAt - startedAt);
	}
	async runAll() {
		const { command, narrowed } = this.options.reproduction ?? {};
		const test = narrowed ? command : void 0;
		if (!this.fits(test)) {
			const seconds = Math.ceil((this.milliseconds.get(void 0) ?? 0) / 1e3);
			this.first.warn(`Nothing was rerun: the command could not be narrowed to one test, and whole it takes ${seconds} s, which is over the rerun budget. Raise the budget, or give the project's rules a reproduction command.`);
			return;
		}
		let script = test;
		let plain = await this.round({ setting: test ? "alone" : "whole" }, script, PLAIN_RUNS);
		if (test && plain.crashes === 0) {
			const whole = await this.round({ setting: "whole" }, void 0, plain.runs === 0 ? PLAIN_RUNS : 1);
			if (plain.runs === 0) [plain, script] = [whole, void 0];
		}
		if (plain.runs === 0) return;
		await this.round(require_instruments.serialised(this.finding), script, SERIALISED_RUNS);
		const instrument = require_instruments.checker(this.finding, this.first.env);
		if (instrument) await this.round(instrument, script, 1);
	}
	fits(script, times = 1) {
		const needed = (this.milliseconds.get(script) ?? 0) * times;
		return !this.options.stop.aborted && performance.now() + needed < this.deadline;
	}
	async round(instrument, script, most) {
		const round = {
			setting: instrument.setting,
			runs: 0,
			crashes: 0
		};
		this.rounds.push(round);
		while (round.runs < most && this.fits(script, round.runs >= 2 ? 2 : 1)) {
			const result = await this.once(instrument, script);
			this.first.request.say(`Rerun (${instrument.setting}): ${result}.`);
			if (result !== "crashed" && result !== "passed") {
				this.first.warn(`A rerun (${instrument.setting}) was not counted, since it ${result}.`);
				break;
			}
			round.runs++;
			if (result === "crashed") round.crashes++;
			if (result === "crashed" && instrument.dumps) break;
		}
		return round;
	}
	async once(instrument, script) {
		const { first, options } = this;
		const wasArmed = first.request.dumps !== "off" || require_arm.inheritedDumpFolder(first.env) !== void 0;
		const capture = await require_supervise.Capture.prepare({
			...first.request,
			command: this.commandFor(instrument, script),
			script: script ?? first.request.script,
			dumps: instrument.dumps ?? (wasArmed && !instrument.env ? "light" : "off"),
			hangTimeoutSeconds: instrument.prefix ? 0 : first.request.hangTimeoutSeconds,
			say: () => {}
		});
		const { dumps, folder } = capture.record;
		if (!dumps.armed) require_store.prepareForCores(dumps, capture.job.cwd, folder, () => {});
		let keepsCores = false;
		try {
			const start = performance.now();
			const stop = AbortSignal.any([options.stop, this.budgetSpent]);
			const { exitCode } = await require_supervise.supervise(capture, {
				stop,
				graceMs: 0
			});
			this.milliseconds.set(script, performance.now() - start);
			await capture.endProcesses(stop.aborted ? 0 : void 0);
			if (exitCode === 0) return "passed";
			const report = await options.diagnose(capture);
			const matching = (answer) => report.findings.find((finding) => require_same_crash.sameCrash(this.original, finding) === answer);
			const again = matching("same") ?? matching("possibly");
			if (!again) return stop.aborted ? "ran out of time" : `failed in another way, with exit code ${exitCode}`;
			const merged = withRevealed(this.finding, again, instrument.setting);
			keepsCores = merged !== this.finding;
			this.finding = merged;
			if (keepsCores) this.cores.push(...report.cores);
			return "crashed";
		} finally {
			await require_store.removeDumps(dumps, () => keepsCores);
			first.record.dumps.owned.push(...dumps.owned, ...dumps.armed ? [dumps.armed.home] : []);
			require_arm.removeOurs(folder);
		}
	}
	commandFor({ prefix = [], env }, script) {
		const command = script === void 0 ? this.first.request.command : this.options.inShell(script);
		return {
			...command,
			argv: [...prefix, ...command.argv],
			env: {
				...withoutInheritedDumps(command.env),
				...this.options.env,
				...env
			}
		};
	}
};
function withoutInheritedDumps(env) {
	const folder = require_arm.inheritedDumpFolder(env);
	const ours = folder ? {
		...require_arm.dumpVariables("light", folder, true),
		...require_arm.flightVariables(folder, true, {})
	} : {};
	return Object.fromEntries(Object.entries(env).filter(([name, value]) => ours[name] !== value));
}
function setAside(logs, folder) {
	if (logs.length > 0 && !folder) throw new Error("there is no room to set the logs aside");
	const copies = logs.map((log, index) => {
		const copy = node_path.default.join(folder ?? "", `log-${index}`);
		node_fs.default.copyFileSync(log, copy, node_fs.default.constants.COPYFILE_FICLONE);
		return {
			log,
			copy,
			changedAt: node_fs.default.statSync(log).mtimeMs
		};
	});
	return () => {
		for (const { log, copy, changedAt } of copies) {
			if (node_fs.default.statSync(log, { throwIfNoEntry: false })?.mtimeMs === changedAt) continue;
			node_fs.default.mkdirSync(node_path.default.dirname(log), { recursive: true });
			node_fs.default.copyFileSync(copy, log);
		}
	};
}
// src/triage/local.ts
var local_exports = require_rolldown_runtime.__exportAll({ triageCapture: () => triageCapture });
async function triageJob(job, inputs, warnings) {
	const all = [...warnings];
	const warn = (message) => all.push(message);
	const { machine, errors } = await examineMachine(job, false, warn);
	const found = inputs.cores ?? [];
	const cores = [...found, ...await findAnnouncedDumps(chunksOfLogs(inputs), found, job, warn)];
	const draft = await require_pipeline.draftReport({
		...inputs,
		cores,
		observations: errors,
		env: job.env,
		machine
	});
	const reason = require_arm.inheritedDumpFolder(job.env) && whyNoDump({
		...draft.report,
		warnings: all
	}, job.env, job.cwd);
	return require_pipeline.conclude(amended(draft, machine, reason ? [...all, reason] : all), inputs.redactor);
}
async function triageCapture(capture, inputs, { reruns, cancelled }) {
	const { record, request, warn } = capture;
	const watched = await withOutput(capture, inputs, cancelled);
	if (watched.ending?.outcome === "passed") return require_pipeline.conclude(await draftOfPass(capture, watched), inputs.redactor);
	const killed = record.ending !== void 0 && require_supervise.signalOf(record.ending) === "SIGKILL" && !record.interruptedBy;
	const { machine, errors } = await examineMachine(capture.job, killed, warn);
	const draft = await draftWithCores(capture, {
		...watched,
		machine,
		observations: [...watched.observations, ...errors]
	});
	const crashed = draft.report.findings.length > 0;
	if (crashed) await capture.endProcesses();
	else if (killed) warn("The command was killed by SIGKILL. Nothing shows who sent it; the OOM killer and job schedulers do.");
	if (!(record.dumps.diskRanShort || record.dumps.exposed) && (record.dumps.armed || require_arm.inheritedDumpFolder(capture.env))) {
		const reason = whyNoDump({
			...draft.report,
			warnings: record.warnings
		}, capture.env, request.command.cwd, request.script);
		if (reason) warn(reason);
	}
	if (crashed && reruns && reruns.budgetSeconds > 0 && !record.interruptedBy) {
		const alone = {
			...inputs,
			paths: [],
			cores: void 0,
			comparison: void 0
		};
		const diagnose = async (again) => (await draftWithCores(again, await withOutput(again, alone))).report;
		try {
			const setUp = {
				...reruns,
				logs: inputs.paths ?? [],
				reproduction: draft.realReproduction(),
				diagnose
			};
			draft.report = await rerun(capture, draft.report, setUp);
		} catch (error) {
			warn(`The reruns failed: ${require_errors.messageOf(error)}.`);
		}
	}
	return require_pipeline.conclude(amended(draft, machine, record.warnings), inputs.redactor);
}
function amended(draft, machine, warnings) {
	return {
		...draft,
		report: {
			...draft.report,
			machine,
			warnings: [...new Set([...warnings, ...draft.report.warnings])]
		}
	};
}
async function draftOfPass(capture, inputs) {
	const { dumps, warnings } = capture.record;
	const quick = await require_pipeline.draftReport({
		...inputs,
		cores: [],
		executables: []
	});
	if (quick.report.recovered.length > 0) return amended(await draftWithCores(capture, inputs), void 0, warnings);
	require_arm.removeOurs(dumps.replacedFolder);
	return {
		...quick,
		report: {
			...require_empty_report.emptyReport(),
			outcome: "passed"
		}
	};
}
async function withOutput(capture, inputs, cancelled) {
	const { record, request, log, warn } = capture;
	const hang = record.hung ? record.silence : void 0;
	const { rules, comparison } = inputs;
	const output = await require_scan.scanLog(log.source(0, hang?.position), {
		rules,
		warn,
		watchLog: comparison?.watchLog
	});
	const afterHang = hang ? await require_scan.scanLog(log.source(hang.position), { warn }) : [];
	for (const seen of afterHang) if (seen.type === "secret") inputs.redactor.add(seen.value);
	for (const secret of await log.unstoredSecrets()) inputs.redactor.add(secret);
	const ras = hang?.rasReports ? await require_scan.scanLog(require_unpack.textSource("NCCL's RAS report", hang.rasReports), { warn }) : [];
	const supervised = hang ? [...hangErrors(hang), waveError(await log.text(hang.position))] : [record.ending && require_supervise.endingError(record.ending)];
	return {
		...inputs,
		observations: [
			...output,
			...ras.filter(({ type }) => type === "rank"),
			...supervised.flatMap((error) => error ?? [])
		],
		command: request.script,
		env: capture.env,
		ending: require_run.endingOf(record, cancelled),
		interrupted: record.interruptedBy !== void 0 && !record.hung
	};
}
async function draftWithCores(capture, inputs) {
	const signalled = inputs.observations.some((seen) => seen.type === "error" && seen.signal !== void 0);
	const found = inputs.cores ? [...inputs.cores, ...await armedDumps(capture)] : await coresOfRun(capture, signalled);
	const announced = await findAnnouncedDumps([capture.log.source().chunks, ...chunksOfLogs(inputs)], found, capture.job, capture.warn);
	const paths = [...new Set([...inputs.paths ?? [], ...require_arm.findFlightDumps(capture.job)])];
	const draft = await require_pipeline.draftReport({
		...inputs,
		paths,
		cores: [...found, ...announced]
	});
	const forced = await require_pipeline.readCores(capture.record.silence?.forcedCores ?? [], {
		logged: [],
		warn: capture.warn
	});
	draft.report.cores.push(...forced.cores);
	return draft;
}
function chunksOfLogs({ paths = [] }) {
	return paths.map((file) => require_unpack.untilFailure(require_unpack.fileChunks(file), () => {}));
}
async function coresOfRun({ record, job, warn }, expected) {
	const { dumps, silence } = record;
	const endedByUs = record.hung || record.interruptedBy === "SIGQUIT" ? silence?.processes ?? [] : [];
	return require_store.gatherCores(dumps, await require_supervise.findAllCores(job, dumps, expected, warn), job).filter(({ format, pid }) => format !== "host" || !endedByUs.some((process) => process.pid === pid)).map(({ path }) => path).filter((path) => !silence?.forcedCores.includes(path));
}
async function armedDumps({ record, job, warn }) {
	const folder = record.dumps.armed?.folder;
	if (!folder) return [];
	return (await require_supervise.findCores({
		...job,
		folders: [folder]
	}, warn, true)).flatMap(({ path }) => path.startsWith(folder) ? path : []);
}
Object.defineProperty(exports, "local_exports", {
	enumerable: true,
	get: function() {
		return local_exports;
	}
});
Object.defineProperty(exports, "triageJob", {
	enumerable: true,
	get: function() {
		return triageJob;
	}
});
