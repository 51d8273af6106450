"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_p_limit = require("./shared-p-limit-index.js");
const require_empty_report = require("./shared-model-empty-report.js");
const require_errors = require("./shared-system-errors.js");
const require_identify = require("./shared-readers-flight-identify.js");
const require_identity = require("./shared-readers-cores-host-identity.js");
const require_signals = require("./shared-knowledge-signals.js");
const require_proc = require("./shared-system-proc.js");
const require_arm = require("./shared-capture-dumps-arm.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/readers/cores/debuggers/stacks.ts
const MAPS_LINE = /^([\da-f]+)-([\da-f]+) \S+ ([\da-f]+) \S+ \d+ +(\/.*?)(?: \(deleted\))?$/gm;
async function threadStacks(of, { timeoutMs }) {
	const name = "pid" in of ? `process ${of.pid}` : of.core;
	const subject = require_errors.attempt(() => "pid" in of ? liveProcess(of.pid) : dumpedProcess((0, node_path.resolve)(of.core)));
	if (!subject) return {
		threads: [],
		problem: `The memory map of ${name} cannot be read: it is gone, or not ours to read.`
	};
	const mishaps = [];
	const debuggers = new require_signals.Debuggers((message) => mishaps.push(message), {
		runMs: timeoutMs,
		totalMs: timeoutMs
	});
	const { threads, problem } = await require_identity.unwind({
		target: subject.target,
		name,
		threads: "all"
	}, debuggers);
	if (threads.length === 0) return {
		threads: [],
		problem: mishaps[0] ?? problem
	};
	return { threads: threads.toSorted((a, b) => Number(b.id === subject.pid) - Number(a.id === subject.pid)).map(({ id, frames }) => ({
		id,
		frames: frames.map(({ address, ...named }) => ({
			...named,
			...subject.map.locate(address)
		}))
	})) };
}
function liveProcess(pid) {
	const mappings = [...(0, node_fs.readFileSync)(`/proc/${pid}/maps`, "utf8").matchAll(MAPS_LINE)].map(([, start, end, offset, path = ""]) => ({
		start: Number(`0x${start}`),
		end: Number(`0x${end}`),
		fileOffset: Number(`0x${offset}`),
		path
	}));
	return {
		target: { pid },
		pid,
		map: new require_identity.MemoryMap(mappings)
	};
}
function dumpedProcess(core) {
	const { notes, map, executable } = require_identify.withFile(core, (bytes) => new require_identity.DumpedProcess(bytes));
	return {
		target: {
			core,
			executable: executable?.path,
			libraryFolders: map.folders()
		},
		pid: notes.pid,
		map
	};
}
// src/capture/hang/stacks.ts
var stacks_exports = require_rolldown_runtime.__exportAll({ takeStacks: () => takeStacks });
const MOST_PROCESSES = 64;
const MOST_FRAMES = 64;
const AT_ONCE = 8;
const PROCESS_PER_TEST = /^(?:ctest|cargo-nextest)$/;
const LAUNCHERS = /^(?:(?:ba|da|z|k|a)?sh|timeout|time|env|xargs|g?make|ninja|ctest|mpirun|mpiexec.*|prterun|uv|cargo(?:-nextest)?|sudo|torchrun|pt_elastic)$/;
const REMOTE_CLIENTS = /^(?:docker|docker-compose|ssh|srun|kubectl)$/;
const FILTERS = /^(?:tee|cat|grep|sed|awk|ts|tail)$/;
const INTERPRETER_FRAME = /^_?Py|^(?:cfunction|method|slot|pymain)_/;
async function takeStacks(members, milliseconds) {
	const deadline = performance.now() + milliseconds;
	const processes = describeAll(members);
	const allAreBystanders = processes.every(({ bystander }) => bystander);
	const chosen = processes.filter(({ bystander }) => !bystander || allAreBystanders).sort((a, b) => Number(b.rank !== void 0) - Number(a.rank !== void 0) || Number(b.usesGpu) - Number(a.usesGpu)).slice(0, MOST_PROCESSES);
	await require_p_limit.pLimit(AT_ONCE).map(chosen, (process) => readThreads(process, deadline));
	return chosen;
}
function describeAll(members) {
	const parents = new Set(members.map(({ parent }) => parent));
	const described = new Map();
	const ranksGiven = new Set();
	for (const { pid, parent, name } of members) {
		const waitsIn = require_proc.readProc(`${pid}/wchan`).replace(/^0$/, "") || void 0;
		const bystander = FILTERS.test(name) || REMOTE_CLIENTS.test(name) || parents.has(pid) && (LAUNCHERS.test(name) || waitsIn === "do_wait");
		const invocation = {
			argv: require_proc.argumentsOf(pid),
			env: require_proc.environmentOf(pid)
		};
		const above = described.get(parent);
		const test = above?.test ?? (isPython(pid) ? pytestTestIn(pid, invocation) : void 0) ?? require_identity.gtestCaseOf(invocation);
		const worker = above?.worker ?? (test || PROCESS_PER_TEST.test(above?.name ?? "") ? pid : void 0);
		const given = bystander ? void 0 : require_identity.rankOf(invocation, process.env) ?? require_arm.requestPipesOf(pid)[0]?.rank;
		const rank = ranksGiven.has(`${worker} ${given}`) ? void 0 : given;
		ranksGiven.add(`${worker} ${given}`);
		const usesGpu = require_proc.openFilesOf(pid).some(({ file }) => /^\/dev\/(?:nvidia\d|kfd)/.test(file));
		const command = require_empty_report.join(invocation.argv);
		described.set(pid, {
			pid,
			parent,
			name,
			command,
			rank,
			test,
			worker,
			usesGpu,
			bystander,
			waitsIn,
			threads: []
		});
	}
	return [...described.values()];
}
function pytestTestIn(pid, invocation) {
	const descriptor = require_errors.attempt(() => node_fs.default.openSync(`/proc/${pid}/mem`, "r"));
	if (descriptor === void 0) return void 0;
	const mappings = [...require_proc.readProc(`${pid}/maps`).matchAll(/^(\w+)-(\w+) \S+ (\w+) \S+ \d+ +(\/.*)$/gm)].map(([, start, end, offset, file = ""]) => ({
		start: Number(`0x${start}`),
		end: Number(`0x${end}`),
		fileOffset: Number(`0x${offset}`),
		path: file
	}));
	const map = new require_identity.MemoryMap(mappings);
	const program = require_proc.linkOf(pid, "exe");
	const executable = map.moduleAt(mappings.find((mapping) => mapping.path === program)?.start ?? 0);
	const memory = (address, length) => {
		const bytes = Buffer.alloc(length);
		return bytes.subarray(0, require_errors.attempt(() => node_fs.default.readSync(descriptor, bytes, 0, length, address)) ?? 0);
	};
	const binaries = new require_identity.Binaries([]);
	const test = require_identity.runningTestOf(invocation, {
		map,
		executable,
		memory
	}, (module) => binaries.at(module.path));
	node_fs.default.closeSync(descriptor);
	return test;
}
async function readThreads(process, deadline) {
	const { pid } = process;
	if (REMOTE_CLIENTS.test(process.name)) return;
	const timeLeft = () => Math.round(deadline - performance.now());
	const python = isPython(pid) && timeLeft() > 0 ? await pythonThreads(pid, timeLeft() / 2) : [];
	const native = timeLeft() > 0 ? await threadStacks({ pid }, { timeoutMs: timeLeft() }) : void 0;
	process.threads = joinThreads(native?.threads ?? [], python, pid);
	if (process.threads.length === 0) process.problem = native?.problem ?? "There was no time.";
}
function isPython(pid) {
	return /python/.test(node_path.default.basename(require_proc.linkOf(pid, "exe") ?? "")) || require_proc.readProc(`${pid}/maps`).includes("/libpython");
}
async function pythonThreads(pid, timeoutMs) {
	const { stdout } = await require_identify.runTool("py-spy", [
		"dump",
		"--json",
		"--pid",
		String(pid)
	], { timeoutMs });
	const read = (threads) => threads.map(({ os_thread_id, frames }) => ({
		id: os_thread_id ?? void 0,
		frames: frames.map(({ name, filename, line }) => ({
			function: name,
			file: filename,
			line
		}))
	}));
	return require_errors.attempt(() => read(JSON.parse(stdout))) ?? [];
}
function joinThreads(native, python, pid) {
	return [...native.map(({ id, frames }) => {
		const inPython = python.find((thread) => thread.id === id)?.frames ?? [];
		if (inPython.length === 0) return {
			id,
			frames
		};
		const interpreter = frames.findIndex((frame) => INTERPRETER_FRAME.test(frame.function ?? "") || /(?:^|\/)(?:lib)?python\d/.test(frame.module ?? ""));
		return {
			id,
			frames: [...frames.slice(0, interpreter < 0 ? MOST_FRAMES / 2 : interpreter), ...inPython]
		};
	}), ...python.filter(({ id }) => !native.some((thread) => thread.id === id))].filter(({ frames }) => frames.length > 0).map(({ id, frames }) => ({
		id,
		frames: frames.slice(0, MOST_FRAMES)
	})).sort((a, b) => Number(b.id === pid) - Number(a.id === pid));
}
Object.defineProperty(exports, "REMOTE_CLIENTS", {
	enumerable: true,
	get: function() {
		return REMOTE_CLIENTS;
	}
});
Object.defineProperty(exports, "joinThreads", {
	enumerable: true,
	get: function() {
		return joinThreads;
	}
});
Object.defineProperty(exports, "stacks_exports", {
	enumerable: true,
	get: function() {
		return stacks_exports;
	}
});
Object.defineProperty(exports, "threadStacks", {
	enumerable: true,
	get: function() {
		return threadStacks;
	}
});
