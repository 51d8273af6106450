"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./shared-runtime.js");
let node_timers_promises = require("node:timers/promises");
const require_stacks = require("./shared-capture-hang-stacks.js");
const require_find = require("./shared-readers-logs-stacks-find.js");
const require_proc = require("./shared-system-proc.js");
const require_obstacles = require("./shared-capture-dumps-obstacles.js");
const require_supervise = require("./shared-capture-supervise.js");
const require_store = require("./shared-capture-dumps-store.js");
let node_fs = require("node:fs");
let node_net = require("node:net");
let node_stream_consumers = require("node:stream/consumers");
const require_errors = require("./shared-system-errors.js");
const require_unpack = require("./shared-system-files-unpack.js");
const require_arm = require("./shared-capture-dumps-arm.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_net = require_rolldown_runtime.__toESM(node_net, 1);
// src/capture/hang/request.ts
function requestThrough(pipe, bytes) {
	if (!require_errors.attempt(() => node_fs.default.statSync(pipe).isFIFO())) return false;
	const descriptor = require_errors.attempt(() => node_fs.default.openSync(pipe, node_fs.default.constants.O_WRONLY | node_fs.default.constants.O_NONBLOCK));
	if (descriptor === void 0) return false;
	require_errors.attempt(() => node_fs.default.writeSync(descriptor, bytes));
	node_fs.default.closeSync(descriptor);
	return true;
}
// src/capture/hang/ranks.ts
const DUMPS_MS = 15e3;
const LOOK_EVERY_MS = 250;
const RAS_MS = 8e3;
const BETWEEN_REPORTS_MS = 1e3;
const LARGEST_REPORT = 4 << 20;
const LISTENING = "0A";
async function requestFlightDumps(capture, pids, stop) {
	const pipes = new Set(pids.flatMap(require_arm.requestPipesOf).map(({ file }) => file));
	const since = Date.now() - LOOK_EVERY_MS;
	const asked = [...pipes].filter((pipe) => requestThrough(pipe, Buffer.from("1"))).length;
	if (asked === 0) return;
	capture.request.say(`Asked ${require_unpack.plural(asked, "rank")} for a Flight Recorder dump.`);
	const deadline = performance.now() + DUMPS_MS;
	const sizes = () => require_arm.findFlightDumps({
		...capture.job,
		since
	}).map((file) => require_errors.attempt(() => node_fs.default.statSync(file).size) ?? 0);
	for (let before = []; performance.now() < deadline && !stop?.aborted;) {
		await (0, node_timers_promises.setTimeout)(LOOK_EVERY_MS);
		const now = sizes();
		if (now.length >= asked && now.every((size, at) => size > 0 && size === before[at])) return;
		before = now;
	}
	capture.warn(`Only ${sizes().length} of ${require_unpack.plural(asked, "rank")} wrote a Flight Recorder dump in time.`);
}
async function askRas(capture, pids) {
	const address = /^(?:localhost|127\.0\.0\.1):(\d{1,5})$/.exec(capture.env["NCCL_RAS_ADDR"] ?? "");
	const port = Number(address?.[1]);
	if (!address || !isOnlyOurs(port, pids)) return void 0;
	const first = await reportAt(port);
	if (!first) return void capture.warn("NCCL's RAS service did not answer in time.");
	await (0, node_timers_promises.setTimeout)(BETWEEN_REPORTS_MS);
	return `${first}\n${await reportAt(port)}`;
}
function isOnlyOurs(port, pids) {
	const listeners = require_proc.readProc("net/tcp").split("\n").map((line) => line.trim().split(/ +/)).filter(([, local = "", , state]) => state === LISTENING && Number(`0x${local.split(":")[1]}`) === port);
	const ours = new Set(pids.flatMap((pid) => require_proc.openFilesOf(pid).map(({ file }) => file)));
	return listeners.length > 0 && listeners.every((fields) => ours.has(`socket:[${fields[9]}]`));
}
function reportAt(port) {
	const socket = node_net.default.connect({
		host: "127.0.0.1",
		port,
		signal: AbortSignal.timeout(RAS_MS)
	});
	socket.write("VERBOSE STATUS\n");
	return (0, node_stream_consumers.text)(require_unpack.untilFailure(require_unpack.capped(socket, LARGEST_REPORT), () => {}));
}
// src/capture/hang/end-hang.ts
const MOST_ABORTS = 8;
const ABORT_MS = 3e3;
const CORE_STACKS_MS = 6e4;
async function endHang(capture, silence, stop) {
	try {
		const pids = capture.tree?.members().map(({ pid }) => pid) ?? [];
		[silence.rasReports] = await Promise.all([askRas(capture, pids), requestFlightDumps(capture, pids, stop)]);
		await requestGpuDumps(capture, pids, stop);
		const unread = silence.processes.filter(({ problem, bystander }) => problem && !bystander).slice(0, MOST_ABORTS);
		if (unread.length > 0) capture.tree?.signalAll("SIGSTOP");
		for (const process of unread) if (!stop?.aborted) await readByAborting(capture, process, silence, stop);
	} finally {
		await capture.endProcesses(stop?.aborted ? 0 : void 0);
	}
}
async function readByAborting(capture, process, silence, stop) {
	const { pid } = process;
	const { record, log } = capture;
	const cwd = require_proc.linkOf(pid, "cwd");
	if (!cwd || !require_proc.describeProcess(pid)) return;
	const shielded = require_obstacles.shieldFromCore(cwd, record.folder);
	await require_obstacles.setCoreLimit(pid, shielded === "exposed" ? "off" : "on");
	const position = log.end();
	require_proc.sendSignal(pid, "SIGABRT");
	require_proc.sendSignal(pid, "SIGCONT");
	await require_supervise.until(() => !require_proc.describeProcess(pid) || require_proc.isDumpingCore(pid), ABORT_MS);
	await capture.waitForDumps(stop);
	const job = {
		...capture.job,
		cwd,
		folders: [cwd],
		ownsPid: (other) => other === pid
	};
	const [file] = (await require_supervise.findCores(job, () => {}, true)).filter((core) => core.format === "host" && core.pid === pid);
	const store = {
		...record.dumps,
		shielded: shielded === "exposed" ? void 0 : shielded
	};
	const fromHandler = file ? [] : await require_supervise.findHandlerCores(job, true, () => require_store.newCoreFolder(record.dumps), capture.warn);
	const core = file ? require_store.takeCore(store, file.path) : fromHandler.find((found) => found.pid === pid)?.path;
	if (core) silence.forcedCores.push(core);
	await (0, node_timers_promises.setImmediate)();
	await (0, node_timers_promises.setImmediate)();
	const python = faulthandlerThreads(await log.text(position));
	const native = core ? (await require_stacks.threadStacks({ core }, { timeoutMs: CORE_STACKS_MS })).threads : [];
	process.threads = python.length > 0 ? python : require_stacks.joinThreads(native, [], pid);
	if (process.threads.length > 0) process.problem = void 0;
}
function faulthandlerThreads(output) {
	const lines = require_find.parseLines(output.split("\n").map((text, index) => ({
		number: index + 1,
		text
	})), "");
	return require_find.findStacks(lines, 0, lines.length).filter(({ language, isTraceback }) => language === "python" && !isTraceback).map(({ frames }) => ({ frames })).reverse();
}
const DEFAULT_PIPES = ["corepipe.cuda.%h.%p", "corepipe_%h_%p"];
const TRIGGER = Buffer.alloc(1 << 20);
const QUIET_MS = 2e3;
const LONGEST_WAVE_DUMP_MS = 6e4;
async function requestGpuDumps(capture, pids, stop) {
	if (pids.filter((pid) => [triggerCudaDump(pid), triggerWaveDump(pid)].includes(true)).length === 0) return;
	capture.request.say("Asked the GPU runtime for a dump.");
	const deadline = performance.now() + LONGEST_WAVE_DUMP_MS;
	for (let seen = -1; seen < capture.log.end() && performance.now() < deadline && !stop?.aborted;) {
		seen = capture.log.end();
		await (0, node_timers_promises.setTimeout)(QUIET_MS);
	}
	await capture.waitForDumps(stop);
}
function triggerCudaDump(pid) {
	const env = require_proc.environmentOf(pid);
	if (env.CUDA_ENABLE_USER_TRIGGERED_COREDUMP !== "1") return false;
	const patterns = env.CUDA_COREDUMP_PIPE ? [env.CUDA_COREDUMP_PIPE] : DEFAULT_PIPES;
	const pipe = require_proc.openFilesOf(pid).find(({ file }) => patterns.some((pattern) => require_obstacles.fitsPattern(file, pattern)))?.file;
	return pipe !== void 0 && requestThrough(pipe, TRIGGER);
}
function triggerWaveDump(pid) {
	return !require_proc.environmentOf(pid).ROCM_DEBUG_AGENT_OPTIONS?.match(/--disable-linux-signals|(?:^| )-d\b/) && require_proc.readProc(`${pid}/maps`).includes("librocm-debug-agent") && require_proc.sendSignal(pid, "SIGQUIT");
}
exports.endHang = endHang;
