"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
const require_errors = require("./shared-system-errors.js");
const require_unpack = require("./shared-system-files-unpack.js");
const require_identify = require("./shared-readers-flight-identify.js");
const require_proc = require("./shared-system-proc.js");
const require_arm = require("./shared-capture-dumps-arm.js");
const require_obstacles = require("./shared-capture-dumps-obstacles.js");
const require_identify$1 = require("./shared-readers-cores-identify.js");
const require_store = require("./shared-capture-dumps-store.js");
const require_signals = require("./shared-knowledge-signals.js");
const require_kernel_log = require("./shared-capture-machine-kernel-log.js");
let node_events = require("node:events");
let node_child_process = require("node:child_process");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_net = require("node:net");
let node_timers_promises = require("node:timers/promises");
let node_os = require("node:os");
let node_tty = require("node:tty");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_net = require_rolldown_runtime.__toESM(node_net, 1);
node_os = require_rolldown_runtime.__toESM(node_os, 1);
node_tty = require_rolldown_runtime.__toESM(node_tty, 1);
// src/readers/cores/system-cores.ts
const APPORT_FOLDER = "/var/lib/apport/coredump";
const APPORT_NAME = /^core\.(.+)\.(\d+)\.[\da-f-]+\.(\d+)\.\d+$/;
const LIST_MS = 15e3;
const EXPORT_MS = 3e5;
async function listSystemCores(since, apportFolder = APPORT_FOLDER) {
	return [...await heldBySystemd(since), ...heldByApport(apportFolder)].filter(({ time }) => time >= since).sort((a, b) => a.time.getTime() - b.time.getTime());
}
async function exportSystemCore({ pid, path }, folder, warn) {
	if (path) return path;
	const target = (0, node_path.resolve)(folder, `core.${pid}`);
	const name = `the core of process ${pid}`;
	const result = await new require_signals.Debuggers(warn, { runMs: EXPORT_MS }).run("coredumpctl", [
		"dump",
		String(pid),
		`--output=${target}`
	], { name });
	if (result?.exitCode === 0) return target;
	(0, node_fs.rmSync)(target, { force: true });
	if (result) warn(`\`coredumpctl\` could not export ${name}: ${require_signals.complaintOf(result)}`);
}
async function heldBySystemd(since) {
	const args = [
		"--json=short",
		"--no-pager",
		`--since=@${Math.floor(since.getTime() / 1e3)}`,
		"list"
	];
	const { stdout } = await require_identify.runTool("coredumpctl", args, { timeoutMs: LIST_MS });
	return (require_errors.attempt(() => JSON.parse(stdout).filter(isOursAndStored)) ?? []).map(({ pid, time, exe }) => ({
		pid,
		time: new Date(time / 1e3),
		executable: exe ?? ""
	}));
}
function isOursAndStored({ uid, corefile }) {
	return uid === process.getuid?.() && [
		"present",
		"journal",
		"truncated"
	].includes(corefile);
}
function heldByApport(folder) {
	return (require_errors.attempt(() => (0, node_fs.readdirSync)(folder)) ?? []).flatMap((name) => {
		const [, executable = "", uid, pid] = APPORT_NAME.exec(name) ?? [];
		const path = (0, node_path.join)(folder, name);
		const time = Number(uid) === process.getuid?.() && (0, node_fs.statSync)(path, { throwIfNoEntry: false })?.mtime;
		return time ? [{
			pid: Number(pid),
			time,
			executable,
			path
		}] : [];
	});
}
// src/capture/cores/new-files.ts
const MOST_ENTRIES = 5e5;
const LONGEST_SEARCH_MS = 2e4;
const SKIPPED_FOLDERS = new Set([
	".git",
	"node_modules",
	"site-packages"
]);
function* newFiles(root, since, depth, warn) {
	const deadline = performance.now() + LONGEST_SEARCH_MS;
	const device = require_errors.attempt(() => node_fs.default.statSync(root).dev);
	const queue = device === void 0 ? [] : [{
		folder: root,
		depth
	}];
	let entriesSeen = 0;
	for (const { folder, depth } of queue) {
		if (entriesSeen > MOST_ENTRIES || performance.now() > deadline) {
			warn(`\`${root}\` is too large to search for cores in full. Name them in \`cores\`, or turn \`dumps\` on.`);
			return;
		}
		try {
			const stats = node_fs.default.statSync(folder);
			if (stats.dev !== device) continue;
			const changed = stats.ctimeMs >= since;
			for (const entry of node_fs.default.readdirSync(folder, { withFileTypes: true })) {
				entriesSeen++;
				const file = node_path.default.join(folder, entry.name);
				if (entry.isDirectory() && depth > 0 && !SKIPPED_FOLDERS.has(entry.name)) queue.push({
					folder: file,
					depth: depth - 1
				});
				if (!entry.isFile() || !(changed || entry.name.includes("core"))) continue;
				if (entry.name.includes("�") && !node_fs.default.existsSync(file)) warn(`Skipped \`${file}\`: its name is not UTF-8.`);
				if ((require_errors.attempt(() => node_fs.default.lstatSync(file).mtimeMs) ?? 0) >= since) yield file;
			}
		} catch (error) {
			if ((require_errors.attempt(() => node_fs.default.statSync(folder).mtimeMs) ?? 0) >= since) warn(`Did not search \`${folder}\` for cores: ${require_errors.describeFailure(error)}.`);
		}
	}
}
// src/capture/cores/find.ts
const DEEPEST = 32;
const GIT_TIMEOUT_MS = 1e4;
async function findCores(job, warn, quick = false) {
	const cores = new Map();
	const own = realFolders(job.folders);
	const others = realFolders(configuredFolders(job)).filter((folder) => !own.includes(folder));
	const places = [...own.map((folder) => ({
		folder,
		depth: quick ? 0 : DEEPEST,
		shared: false
	})), ...others.map((folder) => ({
		folder,
		depth: quick ? 0 : 1,
		shared: !job.alone
	}))];
	for (const { folder, depth, shared } of places) for (const file of newFiles(folder, job.since, depth, warn)) if (!cores.has(file)) cores.set(file, await claimCore(file, shared, job, warn));
	const found = [...cores.values()].flatMap((core) => core ?? []);
	return quick ? found : withoutCheckedIn(found);
}
function realFolders(folders) {
	return [...new Set(folders.flatMap((folder) => require_errors.attempt(() => node_fs.default.realpathSync(folder)) ?? []))];
}
function configuredFolders({ env, cwd }) {
	const kernel = require_obstacles.readCorePattern();
	return [
		env.CUDA_COREDUMP_FILE,
		env.HSA_COREDUMP_PATTERN,
		kernel.sort === "file" ? kernel.text : void 0
	].flatMap((pattern) => pattern && !pattern.startsWith("|") ? require_obstacles.folderOfPattern(pattern, cwd) : []);
}
async function claimCore(file, shared, job, warn) {
	const identity = await require_identify$1.identifyCore(file).catch((error) => {
		if (/core|\.nvcudmp$|\.gpu$/.test(node_path.default.basename(file)) || isInDumpFolder(file, job)) warnUnreadable(file, error, warn);
	});
	if (!identity) return void 0;
	const names = job.marks.filter((name) => job.env[name]);
	const [mark, value] = identity.format === "host" ? [...variablesInCore(file, names)][0] ?? [] : [];
	if (mark && node_path.default.basename(value ?? "") !== node_path.default.basename(job.env[mark] ?? "")) warn(`Skipped \`${file}\`: another job's process left it.`);
	else if (mark || !shared || identity.pid !== void 0 && job.ownsPid(identity.pid)) return {
		...identity,
		path: file,
		mark
	};
	else warn(`Skipped \`${file}\`: it is in a shared folder and may be another job's. To have it read, name it.`);
}
function isInDumpFolder(file, { env }) {
	return node_path.default.dirname(file) === env[require_arm.DUMP_DIR_VARIABLE];
}
const OWNER_ADVICE = "If a container writes dumps as root, start it with `--user \"$(id -u)\"`, or after the tests run `chown -R` in it, with the user id of the runner, on the dump folder and the workspace.";
function warnUnreadable(file, error, warn) {
	warn(`Skipped \`${file}\`: ${require_errors.describeFailure(error)}.`);
	if (require_errors.codeOf(error) === "EACCES") warn(OWNER_ADVICE);
}
async function withoutCheckedIn(cores) {
	const tracked = new Set();
	for (const folder of new Set(cores.map((core) => node_path.default.dirname(core.path)))) {
		const { stdout } = await require_identify.runTool("git", [
			"-c",
			"safe.directory=*",
			"-c",
			"core.fsmonitor=",
			"ls-files",
			"-z",
			"--",
			":(glob)*"
		], {
			cwd: folder,
			timeoutMs: GIT_TIMEOUT_MS
		});
		for (const name of stdout.split("\0")) tracked.add(node_path.default.join(folder, name));
	}
	return cores.filter((core) => !tracked.has(core.path));
}
const TAIL_BYTES = 4 << 20;
function variablesInCore(core, names) {
	const readTail = ({ size, read }) => read(Math.max(0, size - TAIL_BYTES), TAIL_BYTES);
	const tail = require_errors.attempt(() => require_identify.withFile(core, readTail)) ?? Buffer.alloc(0);
	const values = new Map();
	for (const name of names) {
		const at = tail.lastIndexOf(`\0${name}=`);
		const start = at + name.length + 2;
		const value = at < 0 ? "" : tail.toString("utf8", start, tail.indexOf(0, start));
		if (value) values.set(name, value);
	}
	return values;
}
const MOST_CORES$1 = 8;
const LISTING_TRIES = 10;
async function findAllCores(job, store, expected, warn) {
	const files = await findCores(job, warn);
	const stillExpected = expected && !files.some(({ format }) => format === "host");
	return [...files, ...await findHandlerCores(job, stillExpected, () => require_store.newCoreFolder(store), warn)];
}
async function findHandlerCores(job, expected, folder, warn) {
	const pattern = require_obstacles.readCorePattern();
	if (pattern.sort !== "handler" || pattern.handler === "other") return [];
	let listed = await listSystemCores(new Date(job.since));
	const mayComeLate = expected && node_fs.default.existsSync("/run/systemd/system");
	for (let tries = 1; mayComeLate && listed.length === 0 && tries < LISTING_TRIES; tries++) {
		await (0, node_timers_promises.setTimeout)(500);
		listed = await listSystemCores(new Date(job.since));
	}
	listed.sort((a, b) => Number(job.ownsPid(b.pid)) - Number(job.ownsPid(a.pid)));
	if (listed.length > MOST_CORES$1) warn(`Read only ${MOST_CORES$1} of the ${listed.length} cores of ${pattern.handler}.`);
	const cores = [];
	for (const entry of listed.slice(0, MOST_CORES$1)) {
		const destination = folder();
		const file = destination && await exportSystemCore(entry, destination, warn);
		if (!file) continue;
		const core = await claimCore(file, !job.alone, job, () => {});
		if (core) cores.push(core);
		else warn(`Skipped the core of process ${entry.pid} that ${pattern.handler} holds: it may be another job's.`);
		if (!core && file !== entry.path) node_fs.default.rmSync(file);
	}
	return cores;
}
// src/capture/dumps/wait.ts
const PATIENCE = {
	writerMs: 3e4,
	unseenMs: 4e3,
	totalMs: 12e5
};
const POLL_MS = 250;
const PROGRESS_EVERY_MS = 1e4;
const RECENT_OUTPUT_BYTES = 65536;
const CUDA_DUMP_UNDER_WAY = /coredump: +(?:Detected an exception|Device \d|Calculating|Writing)/;
const ignore = () => {};
async function dumpProgress({ job, tree, log }, { unseenMs }) {
	const members = tree?.members() ?? [];
	const open = members.flatMap(({ pid }) => require_proc.openFilesOf(pid));
	const held = new Set(open.flatMap(({ file, writable }) => writable && file.startsWith("/") ? file : []));
	const dumpFolder = job.env[require_arm.DUMP_DIR_VARIABLE];
	const inDumpFolder = new Set(dumpFolder ? newFiles(dumpFolder, job.since, 1, ignore) : []);
	const found = (await findCores(job, ignore, true)).map((core) => core.path);
	const progress = {
		unfinished: [],
		bytes: 0,
		changedAt: 0,
		hasWriter: false,
		kernelIsWriting: members.some(({ pid }) => require_proc.isDumpingCore(pid))
	};
	for (const file of new Set([
		...inDumpFolder,
		...found,
		...held
	])) {
		const stats = require_errors.attempt(() => node_fs.default.statSync(file));
		if (!stats?.isFile() || stats.mtimeMs < job.since || file.startsWith("/proc/")) continue;
		const core = await require_identify$1.identifyCore(file).catch(ignore);
		const isBeingFilled = core?.format === "amdgpu" && (held.has(file) || Date.now() - stats.mtimeMs < unseenMs);
		if (core ? core.complete && !isBeingFilled : !inDumpFolder.has(file)) continue;
		progress.unfinished.push(file);
		progress.bytes += stats.size;
		progress.changedAt = Math.max(progress.changedAt, stats.mtimeMs);
		progress.hasWriter ||= held.has(file);
	}
	if (log && members.length > 0) {
		const recent = await log.text(log.end() - RECENT_OUTPUT_BYTES);
		progress.hasWriter ||= CUDA_DUMP_UNDER_WAY.test(recent.slice(recent.lastIndexOf("All done") + 1));
	}
	return progress;
}
async function isDumpGrowing(sources) {
	const { kernelIsWriting, changedAt, hasWriter } = await dumpProgress(sources, PATIENCE);
	return kernelIsWriting || Date.now() - changedAt < (hasWriter ? PATIENCE.writerMs : PATIENCE.unseenMs);
}
async function waitForDumps(sources, options) {
	const { say, warn, stop, patience = PATIENCE } = options;
	const start = performance.now();
	let [bytes, changedAt, grewAt, saidAt] = [
		-1,
		0,
		start,
		-1e4
	];
	while (!stop?.aborted) {
		const progress = await dumpProgress(sources, patience);
		const now = performance.now();
		const isFirstLook = bytes < 0;
		if (progress.bytes !== bytes || progress.changedAt !== changedAt || progress.kernelIsWriting) grewAt = now;
		({bytes, changedAt} = progress);
		const hasWriter = progress.hasWriter || progress.kernelIsWriting;
		const longAbandoned = isFirstLook && Date.now() - progress.changedAt > patience.writerMs;
		if (!hasWriter && (progress.unfinished.length === 0 || longAbandoned)) return;
		if (now - grewAt > (hasWriter ? patience.writerMs : patience.unseenMs)) return;
		if (now - start > patience.totalMs) {
			warn(`Gave up waiting for a dump that was still growing after ${Math.round(patience.totalMs / 1e3)} s.`);
			return;
		}
		if (now - saidAt >= PROGRESS_EVERY_MS) {
			say(`Waiting for a dump to be written: ${require_unpack.formatBytes(bytes)} so far.`);
			saidAt = now;
		}
		await (0, node_timers_promises.setTimeout)(POLL_MS);
	}
}
// src/capture/line-picker.ts
const LONGEST_LINE = 65536;
const LEAD_BYTES = 3;
var LinePicker = class {
	phrase;
	lines = new Set();
	unfinished = Buffer.alloc(0);
	constructor(phrase) {
		this.phrase = phrase;
	}
	add(chunk) {
		const firstEnd = chunk.indexOf("\n") + 1;
		if (firstEnd === 0) {
			const line = Buffer.concat([this.unfinished, chunk]);
			const at = line.indexOf(this.phrase);
			this.unfinished = at < 0 ? line.subarray(-(this.phrase.length + LEAD_BYTES)) : line.subarray(Math.max(0, at - LEAD_BYTES), at + LONGEST_LINE);
			return;
		}
		const lastEnd = chunk.lastIndexOf("\n") + 1;
		this.pick(Buffer.concat([this.unfinished, chunk.subarray(0, firstEnd)]));
		this.pick(chunk.subarray(firstEnd, lastEnd));
		this.unfinished = Buffer.from(chunk.subarray(lastEnd));
	}
	pick(wholeLines) {
		for (let at = wholeLines.indexOf(this.phrase); at >= 0;) {
			const end = wholeLines.indexOf("\n", at);
			this.lines.add(wholeLines.toString("utf8", wholeLines.lastIndexOf("\n", at) + 1, end));
			at = wholeLines.indexOf(this.phrase, end);
		}
	}
	finish() {
		this.add(Buffer.from("\n"));
		return [...this.lines];
	}
};
// src/capture/ending.ts
const CRASH_SIGNALS = [
	"SIGSEGV",
	"SIGABRT",
	"SIGBUS",
	"SIGILL",
	"SIGFPE",
	"SIGTRAP"
];
const WINDOWS_CRASHES = new Map([
	[0xc0000005, {
		id: "segmentation-fault",
		title: "Access violation"
	}],
	[0xc000001d, {
		id: "host-illegal-instruction",
		title: "Illegal instruction"
	}],
	[0xc00000fd, {
		id: "host-stack-overflow",
		title: "Stack overflow"
	}],
	[0xc0000374, {
		id: "heap-corruption",
		title: "Heap corruption"
	}],
	[0xc0000409, {
		id: "abort",
		title: "Abort"
	}]
]);
function endedBy(signal) {
	return {
		exitCode: 128 + node_os.default.constants.signals[signal],
		signal
	};
}
function signalOf({ signal, exitCode }) {
	return signal ?? [...CRASH_SIGNALS, "SIGKILL"].find((name) => exitCode === 128 + node_os.default.constants.signals[name]);
}
function endingError(ending) {
	const crash = (text, facts) => {
		return {
			type: "error",
			origin: "supervisor",
			kind: "host-crash",
			evidence: [{
				source: "gpu-triage",
				text
			}],
			...facts
		};
	};
	const onWindows = WINDOWS_CRASHES.get(ending.exitCode);
	if (onWindows) return crash(`The command exited with code 0x${ending.exitCode.toString(16).toUpperCase()}`, onWindows);
	const signal = signalOf(ending);
	if (!signal || !CRASH_SIGNALS.includes(signal)) return void 0;
	const facts = {
		id: require_signals.crashSignal(signal)?.id,
		signal
	};
	if (ending.signal) return crash(`The command was ended by ${signal}`, facts);
	return crash(`The command exited with code ${ending.exitCode}, which is how a shell reports ${signal}`, facts);
}
// src/capture/hang/ras-address.ts
const RAS_ADDRESS = "NCCL_RAS_ADDR";
async function freeRasAddress() {
	const server = node_net.default.createServer().listen(0, "127.0.0.1");
	try {
		await (0, node_events.once)(server, "listening");
		return `127.0.0.1:${server.address().port}`;
	} catch {
		return;
	} finally {
		server.close();
	}
}
// src/capture/spool.ts
const PART_BYTES = 64 << 20;
var Spool = class {
	folder;
	partBytes;
	descriptors = [];
	written = 0;
	constructor(folder, partBytes = PART_BYTES) {
		this.folder = folder;
		this.partBytes = partBytes;
	}
	fileOf(part) {
		return node_path.default.join(this.folder, `output-${part}.log`);
	}
	placeOf(position) {
		return [Math.floor(position / this.partBytes), position % this.partBytes];
	}
	append(bytes) {
		for (let done = 0; done < bytes.length;) {
			const [part, offset] = this.placeOf(this.written);
			this.descriptors[part] ??= node_fs.default.openSync(this.fileOf(part), "a+", 384);
			const length = node_fs.default.writeSync(this.descriptors[part], bytes.subarray(done, done + this.partBytes - offset));
			this.written += length;
			done += length;
		}
	}
	*appendedSince(from) {
		const buffer = Buffer.allocUnsafe(65536);
		for (let at = from; at < this.written;) {
			const [part, position] = this.placeOf(at);
			const length = require_errors.attempt(() => node_fs.default.readSync(this.descriptors[part], buffer, { position }));
			if (!length) return;
			at += length;
			yield buffer.subarray(0, length);
		}
	}
	close() {
		for (const descriptor of this.descriptors.splice(0)) require_errors.attempt(() => node_fs.default.closeSync(descriptor));
	}
	stat() {
		let whole;
		for (let part = 0;; part++) {
			const stats = require_errors.attempt(() => node_fs.default.statSync(this.fileOf(part)));
			if (!stats) return whole;
			whole = {
				size: part * this.partBytes + stats.size,
				mtimeMs: stats.mtimeMs
			};
		}
	}
	async *read(from, to, removes = false) {
		for (let [part, offset] = this.placeOf(from); part * this.partBytes < to; part++, offset = 0) {
			yield* require_unpack.fileChunks(this.fileOf(part), offset, to - part * this.partBytes);
			if (removes) require_arm.removeOurs(this.fileOf(part));
		}
	}
};
// src/capture/output-log.ts
const FIRST_CHECK_BYTES = 65536;
const MOST_UNCHECKED_BYTES = 16 << 20;
const LEAST_FREE_BYTES = 64 << 20;
const MEMORY_BYTES = 16 << 20;
const OUTPUT_NAME = "command output";
var OutputLog = class {
	spool;
	nextCheckAt = FIRST_CHECK_BYTES;
	problem;
	overflow = [];
	overflowBytes = 0;
	overflowStart = 0;
	masks = new LinePicker("add-mask");
	constructor(folder) {
		this.spool = folder === void 0 ? void 0 : new Spool(folder);
	}
	append(bytes) {
		const unwritten = this.problem ? bytes : this.writeToDisk(bytes);
		if (unwritten.length === 0) return;
		if (this.overflowBytes === 0) this.pickMasksInLast(LONGEST_LINE);
		this.masks.add(unwritten);
		this.overflow.push(Buffer.from(unwritten));
		this.overflowBytes += unwritten.length;
		if (this.overflowBytes > 2 * MEMORY_BYTES) this.dropOldest();
	}
	writeToDisk(bytes) {
		const { spool } = this;
		const written = spool?.written ?? 0;
		try {
			if (!spool) throw new Error("no temporary folder is writable");
			if (written + bytes.length > this.nextCheckAt) {
				const spare = require_arm.freeBytes(spool.folder) - Math.max(written, LEAST_FREE_BYTES);
				if (spare < bytes.length) throw new Error("it would take too much of the free disk");
				this.nextCheckAt = written + Math.min(spare / 2, MOST_UNCHECKED_BYTES);
			}
			spool.append(bytes);
		} catch (error) {
			this.problem = require_errors.messageOf(error);
		}
		return bytes.subarray((spool?.written ?? 0) - written);
	}
	pickMasksInLast(bytesOnDisk) {
		const { spool, masks } = this;
		masks.add(Buffer.from("\n"));
		for (const chunk of spool?.appendedSince(Math.max(0, spool.written - bytesOnDisk)) ?? []) masks.add(chunk);
	}
	dropOldest() {
		const held = Buffer.concat(this.overflow.splice(0));
		const cut = held.indexOf("\n", held.length - MEMORY_BYTES) + 1 || held.length - MEMORY_BYTES;
		this.overflow.push(held.subarray(cut));
		this.overflowBytes = held.length - cut;
		this.overflowStart += cut;
	}
	close(warn) {
		if (this.bytesOnDisk() < (this.spool?.written ?? 0)) this.pickMasksInLast(1e400);
		this.spool?.close();
		if (this.overflowStart > 0) warn(`The middle of the command's output was not analysed, since it could not be stored: ${this.problem}.`);
	}
	async unstoredSecrets() {
		const lines = this.masks.finish();
		if (lines.length === 0) return [];
		const { scanLog } = await Promise.resolve().then(() => require("./shared-readers-logs-scan.js")).then((n) => n.scan_exports);
		return (await scanLog(require_unpack.textSource("masks", lines.join("\n")), { warn: () => {} })).flatMap((observation) => observation.type === "secret" ? observation.value : []);
	}
	bytesOnDisk() {
		return this.spool?.stat()?.size ?? 0;
	}
	end() {
		return this.bytesOnDisk() + this.overflowStart + this.overflowBytes;
	}
	storedBytes() {
		return this.end() - this.overflowStart;
	}
	lastWrittenAt() {
		return this.spool?.stat()?.mtimeMs;
	}
	source(from = 0, to = this.end()) {
		return {
			name: OUTPUT_NAME,
			chunks: this.read(from, to)
		};
	}
	drain() {
		return this.read(0, this.end(), true);
	}
	async text(from) {
		const chunks = [];
		const to = this.end();
		for await (const chunk of this.read(Math.max(0, from, to - MEMORY_BYTES), to)) chunks.push(Buffer.from(chunk));
		return Buffer.concat(chunks).toString();
	}
	async *read(from, to, removes = false) {
		const onDisk = this.bytesOnDisk();
		const end = Math.min(to, onDisk);
		if (this.spool && from < end) yield* this.spool.read(from, end, removes);
		const inMemory = onDisk + this.overflowStart;
		if (this.overflowStart > 0 && from < inMemory) yield Buffer.from("…\n");
		if (to > inMemory) yield Buffer.concat(this.overflow).subarray(Math.max(0, from - inMemory), to - inMemory);
	}
};
// src/capture/waiting.ts
async function within(milliseconds, promise) {
	let timer;
	const expiry = new Promise((resolve) => {
		timer = setTimeout(() => resolve(void 0), milliseconds);
	});
	return Promise.race([promise, expiry]).finally(() => clearTimeout(timer));
}
async function until(condition, milliseconds) {
	const deadline = performance.now() + milliseconds;
	while (!condition()) {
		if (performance.now() >= deadline) return false;
		await (0, node_timers_promises.setTimeout)(50);
	}
	return true;
}
// src/capture/process/tree.ts
const TERM_GRACE_MS = 3e3;
const KILL_GRACE_MS = 2e3;
var ProcessTree = class {
	root;
	own = new Map();
	strangers = new Set();
	formerStrangers = new Set();
	constructor(root, known = []) {
		this.root = root;
		for (const { pid, startTicks } of [root, ...known]) this.own.set(pid, startTicks);
	}
	members() {
		const pids = require_proc.listPids();
		const candidates = pids.filter((pid) => !this.strangers.has(pid)).flatMap((pid) => require_proc.describeProcess(pid) ?? []).sort((a, b) => a.startTicks - b.startTicks || a.pid - b.pid);
		const members = new Map();
		const rootPidReused = candidates.some(({ pid, startTicks }) => pid === this.root.pid && startTicks !== this.root.startTicks);
		for (const candidate of candidates) {
			const { pid, parent, session, startTicks } = candidate;
			if (this.root.leadsSession && session === this.root.pid && !rootPidReused || members.has(parent) || this.own.get(pid) === startTicks || this.holdsOutput(candidate)) {
				members.set(pid, candidate);
				this.own.set(pid, startTicks);
			} else this.strangers.add(pid);
		}
		this.retireStrangers(new Set(pids));
		return [...members.values()];
	}
	retireStrangers(living) {
		for (const pid of this.strangers) {
			if (living.has(pid)) continue;
			this.strangers.delete(pid);
			this.formerStrangers.add(pid);
		}
	}
	holdsOutput({ pid, startTicks }) {
		const { pipeFolder } = this.root;
		if (!pipeFolder || startTicks < this.root.startTicks) return false;
		return ["fd/1", "fd/2"].some((output) => require_proc.linkOf(pid, output)?.startsWith(`${pipeFolder}/`));
	}
	included(pid) {
		if (this.own.has(pid)) return true;
		return pid > this.root.pid && pid <= require_proc.newestPid() && !this.strangers.has(pid) && !this.formerStrangers.has(pid);
	}
	signalGroup(signal) {
		if (this.root.leadsSession) {
			require_proc.sendSignal(-this.root.pid, signal);
			return;
		}
		const ourGroup = require_proc.describeProcess(process.pid)?.group;
		const pids = this.members().flatMap(({ pid, group }) => group === ourGroup ? pid : []);
		for (const pid of ourGroup === void 0 ? [this.root.pid] : pids) require_proc.sendSignal(pid, signal);
	}
	signalAll(signal) {
		if (process.platform !== "linux") this.signalGroup(signal);
		for (const { pid } of this.members()) require_proc.sendSignal(pid, signal);
	}
	isEmpty() {
		if (process.platform === "linux") return this.members().length === 0;
		return !require_proc.sendSignal(this.root.leadsSession ? -this.root.pid : this.root.pid, 0);
	}
	async end(graceMs = TERM_GRACE_MS) {
		if (this.isEmpty()) return [];
		if (process.platform === "win32") {
			await require_identify.runTool("taskkill", [
				"/pid",
				String(this.root.pid),
				"/t",
				"/f"
			], { timeoutMs: TERM_GRACE_MS });
			return [];
		}
		this.signalAll("SIGTERM");
		this.signalAll("SIGCONT");
		await until(() => this.isEmpty(), graceMs);
		await until(() => {
			this.signalAll("SIGKILL");
			return this.isEmpty();
		}, KILL_GRACE_MS);
		return this.members();
	}
};
// src/capture/capture.ts
const CLOCK_SLACK_MS = 20;
var Capture = class Capture {
	request;
	record;
	log;
	tree;
	constructor(request, record) {
		this.request = request;
		this.record = record;
		this.log = new OutputLog(record.folder);
		this.tree = record.root && new ProcessTree(record.root, record.members);
	}
	static async prepare(request) {
		const kernelClock = await require_kernel_log.readKernelClock();
		const folder = require_arm.makeFolder(request.tempParent);
		const dumps = {
			parent: request.dumpParent,
			owned: []
		};
		const startedAt = Date.now() - CLOCK_SLACK_MS;
		const capture = new Capture(request, {
			startedAt,
			kernelClock,
			folder,
			dumps,
			warnings: []
		});
		if (request.hangTimeoutSeconds > 0 && request.command.env["NCCL_RAS_ADDR"] === void 0) capture.record.rasAddress = await freeRasAddress();
		if (request.dumps !== "off") capture.arm(request.dumps);
		return capture;
	}
	arm(level) {
		const { command, script = "", dumpParent, hangTimeoutSeconds, say } = this.request;
		const warnNow = (message) => {
			say(message);
			this.warn(message);
		};
		const { dumps, folder } = this.record;
		dumps.armed = require_arm.armDumps({
			level,
			env: command.env,
			script,
			parent: dumpParent,
			forHangs: hangTimeoutSeconds > 0
		}, warnNow);
		if (!dumps.armed) return;
		for (const advice of require_obstacles.boundaryAdvice(script, command.env)) say(advice);
		require_store.prepareForCores(dumps, command.cwd, folder, warnNow);
	}
	warn = (message) => {
		if (!this.record.warnings.includes(message)) this.record.warnings.push(message);
	};
	get env() {
		const { dumps, rasAddress } = this.record;
		return {
			...this.request.command.env,
			...dumps.armed?.env,
			...rasAddress && { ["NCCL_RAS_ADDR"]: rasAddress }
		};
	}
	get job() {
		const { command, folders = [], marks = [] } = this.request;
		const { armed, replacedFolder } = this.record.dumps;
		const dumpFolders = [
			armed?.folder,
			replacedFolder,
			require_arm.inheritedDumpFolder(command.env)
		];
		return {
			since: this.record.startedAt,
			kernelClock: this.record.kernelClock,
			cwd: command.cwd,
			folders: [
				...dumpFolders.flatMap((folder) => folder ?? []),
				command.cwd,
				...folders
			],
			env: this.env,
			marks: [require_arm.DUMP_DIR_VARIABLE, ...marks],
			ownsPid: (pid) => this.tree?.included(pid) ?? false
		};
	}
	get passed() {
		return this.record.ending?.exitCode === 0;
	}
	waitForDumps(stop) {
		return waitForDumps(this, {
			say: this.request.say,
			warn: this.warn,
			stop
		});
	}
	async endProcesses(graceMs) {
		for (const { pid, name } of await this.tree?.end(graceMs) ?? []) this.warn(`Process ${pid} (\`${name}\`) could not be killed: it is another user's, or stuck in a driver.`);
	}
	async cleanUp(keep) {
		const { record, job } = this;
		if (this.passed && record.dumps.armed) {
			const folders = [...job.folders, ...record.dumps.seenIn ?? []];
			require_store.gatherCores(record.dumps, await findCores({
				...job,
				folders
			}, () => {}, true), job);
		}
		await require_store.removeDumps(record.dumps, keep);
		require_arm.removeOurs(record.folder);
	}
};
// src/capture/dumps/core-keeper.ts
const MOST_FOLDERS_AT_START = 200;
const MOST_FOLDERS = 1e3;
const MOST_CORES = 32;
const COPY_MS = 12e4;
var CoreKeeper = class CoreKeeper {
	capture;
	watchers = new Map();
	newestAt = new Map();
	held = [];
	static start(capture) {
		const { armed, exposed } = capture.record.dumps;
		return armed && !exposed && require_obstacles.fixedCorePath(capture.request.command.cwd) ? new CoreKeeper(capture) : void 0;
	}
	constructor(capture) {
		this.capture = capture;
		const folders = [capture.request.command.cwd];
		for (const folder of folders) {
			this.watch(folder);
			if (folders.length >= MOST_FOLDERS_AT_START) continue;
			const inner = (require_errors.attempt(() => node_fs.default.readdirSync(folder, { withFileTypes: true })) ?? []).filter((entry) => entry.isDirectory() && !SKIPPED_FOLDERS.has(entry.name)).map(({ name }) => node_path.default.join(folder, name));
			folders.push(...inner.slice(0, MOST_FOLDERS_AT_START - folders.length));
		}
	}
	follow(processes) {
		if (this.capture.record.dumps.diskRanShort) this.release();
		else for (const { pid } of processes) this.watch(require_proc.linkOf(pid, "cwd"));
	}
	async finish() {
		for (const file of this.newestAt.keys()) this.hold(file);
		this.capture.record.dumps.seenIn = [...this.newestAt.keys()].map((file) => node_path.default.dirname(file));
		for (const watcher of this.watchers.values()) watcher?.close();
		try {
			for (let core = this.held.shift(); core; core = this.held.shift()) {
				const { descriptor, replaced } = core;
				if (replaced && node_fs.default.fstatSync(descriptor).nlink === 0) await this.copy(descriptor, this.capture.warn);
				node_fs.default.closeSync(descriptor);
			}
		} finally {
			this.release();
		}
	}
	watch(cwd) {
		const file = cwd && require_obstacles.fixedCorePath(cwd);
		if (!file || this.watchers.has(file) || this.watchers.size >= MOST_FOLDERS) return;
		const onChange = (event, name) => {
			if (event === "rename" && name === node_path.default.basename(file)) this.hold(file);
		};
		const watcher = require_errors.attempt(() => node_fs.default.watch(node_path.default.dirname(file), { persistent: false }, onChange).on("error", () => {}));
		this.watchers.set(file, watcher);
		this.hold(file);
	}
	hold(file) {
		const stats = require_errors.attempt(() => node_fs.default.lstatSync(file, { bigint: true }));
		const earlier = this.newestAt.get(file);
		if (!stats?.isFile() || stats.ino === earlier?.inode || stats.mtimeMs < this.capture.record.startedAt) return;
		if (earlier) earlier.replaced = true;
		if (this.held.length >= MOST_CORES) return;
		const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK } = node_fs.default.constants;
		const descriptor = require_errors.attempt(() => node_fs.default.openSync(file, O_RDONLY | O_NOFOLLOW | O_NONBLOCK));
		if (descriptor === void 0) return;
		const core = {
			descriptor,
			inode: node_fs.default.fstatSync(descriptor, { bigint: true }).ino
		};
		this.held.push(core);
		this.newestAt.set(file, core);
	}
	async copy(descriptor, warn) {
		const { record, job } = this.capture;
		const source = `/proc/${process.pid}/fd/${descriptor}`;
		const core = await claimCore(source, true, job, () => {});
		if (!core) return;
		record.dumps.replacedFolder ??= require_store.newCoreFolder(record.dumps);
		const folder = record.dumps.replacedFolder;
		const target = folder && node_path.default.join(folder, `core.${core.pid}`);
		const fits = folder && node_fs.default.fstatSync(descriptor).blocks * 512 < require_arm.freeBytes(folder) / 2;
		const copied = target && fits && await require_identify.runTool("cp", [
			"--sparse=always",
			source,
			target
		], { timeoutMs: COPY_MS });
		if (copied && copied.exitCode === 0) return;
		require_arm.removeOurs(target);
		warn(`A later crash replaced the core of process ${core.pid}, and no copy could be made. ${require_obstacles.UNIQUE_CORE_NAMES}`);
	}
	release() {
		for (const { descriptor } of this.held.splice(0)) node_fs.default.closeSync(descriptor);
	}
};
// src/capture/dumps/disk-guard.ts
const DISK_BOUNDS = {
	reserveBytes: 1 << 30,
	keptBytes: 32 * 2 ** 30,
	keptFiles: 32
};
const CHECK_EVERY_MS = 250;
function guardDisk({ record, request, tree, warn }) {
	const { armed } = record.dumps;
	if (!armed) return () => {};
	const guard = new DiskGuard(armed.folder, warn);
	const { cwd } = request.command;
	const reserve = reserveIn(cwd, DISK_BOUNDS);
	const withoutCores = new Set();
	const check = () => {
		if (!guard.check() && require_arm.freeBytes(cwd) >= reserve) return;
		record.dumps.diskRanShort = true;
		warn("The disk was nearly full, so host and ROCm cores were stopped. Free some space, or use a larger disk.");
		for (const { pid } of tree?.members() ?? []) {
			if (require_proc.isDumpingCore(pid)) require_proc.sendSignal(pid, "SIGKILL");
			else if (!withoutCores.has(pid)) require_obstacles.setCoreLimit(pid, "off");
			withoutCores.add(pid);
		}
	};
	const timer = setInterval(check, CHECK_EVERY_MS);
	return () => {
		clearInterval(timer);
		guard.check();
	};
}
function reserveIn(folder, { reserveBytes }) {
	return Math.min(reserveBytes, require_arm.freeBytes(folder) / 4);
}
var DiskGuard = class {
	folder;
	warn;
	bounds;
	dropped = [];
	reserveBytes;
	constructor(folder, warn, bounds = DISK_BOUNDS) {
		this.folder = folder;
		this.warn = warn;
		this.bounds = bounds;
		this.reserveBytes = reserveIn(folder, bounds);
	}
	check() {
		for (const descriptor of this.dropped) require_errors.attempt(() => node_fs.default.ftruncateSync(descriptor));
		const dumps = [...newFiles(this.folder, 0, 1, () => {})].flatMap((file) => require_errors.attempt(() => describeDump(file)) ?? []).sort((a, b) => a.madeAt - b.madeAt);
		const { keptFiles, keptBytes } = this.bounds;
		let total = 0;
		const kept = dumps.filter(({ file, bytes }, index) => {
			if (index > 0 && (index >= keptFiles || total + bytes > keptBytes)) {
				this.drop(file, `at most ${keptFiles} dumps and ${require_unpack.formatBytes(keptBytes)} are kept`);
				return false;
			}
			total += bytes;
			return true;
		});
		const missing = this.reserveBytes - require_arm.freeBytes(this.folder);
		const culprit = missing > 0 && kept.findLast(({ bytes }) => bytes >= this.reserveBytes / 8);
		if (culprit) this.drop(culprit.file, "the disk was nearly full. Free some space, or use `dumps: light`");
		return missing > 0;
	}
	drop(file, reason) {
		if (require_errors.attempt(() => {
			const descriptor = require_errors.attempt(() => node_fs.default.openSync(file, node_fs.default.constants.O_WRONLY | node_fs.default.constants.O_NOFOLLOW));
			node_fs.default.unlinkSync(file);
			if (descriptor !== void 0) {
				node_fs.default.ftruncateSync(descriptor);
				this.dropped.push(descriptor);
			}
			return true;
		})) this.warn(`Dropped the dump \`${file}\`: ${reason}.`);
	}
};
function describeDump(file) {
	const { blocks, birthtimeMs, mtimeMs } = node_fs.default.lstatSync(file);
	return {
		file,
		bytes: blocks * 512,
		madeAt: birthtimeMs || mtimeMs
	};
}
// src/capture/hang/silence.ts
async function observeSilence(capture, seconds, milliseconds) {
	const position = capture.log.end();
	const { takeStacks } = await Promise.resolve().then(() => require("./shared-capture-hang-stacks.js")).then((n) => n.stacks_exports);
	return {
		seconds,
		position,
		processes: await takeStacks(capture.tree?.members() ?? [], milliseconds),
		forcedCores: []
	};
}
// src/capture/process/inheritance.ts
const O_CLOEXEC = 524288;
const LAST_LOW_DESCRIPTOR = 15;
function inheritedDescriptors() {
	const ours = require_proc.openFilesOf(process.pid);
	const parents = new Set(require_proc.openFilesOf(process.ppid).map(({ file }) => file));
	const isNodes = ({ descriptor, file, writable }) => {
		if (file.startsWith("anon_inode:")) return true;
		if (file.startsWith("pipe:")) return !parents.has(file) && ours.some((other) => other.file === file && other.writable !== writable);
		return descriptor > LAST_LOW_DESCRIPTOR && /^\/dev\/(?:null$|pts\/|tty)/.test(file);
	};
	const closesOnExec = ({ descriptor }) => {
		const [, flags = "0"] = /^flags:\s+(\d+)/m.exec(require_proc.readProc(`self/fdinfo/${descriptor}`)) ?? [];
		return (Number.parseInt(flags, 8) & O_CLOEXEC) !== 0;
	};
	return ours.filter((open) => open.descriptor > 2 && closesOnExec(open) && !isNodes(open)).map(({ descriptor }) => descriptor);
}
function ignoresHangUps() {
	const [, ignored = "0"] = /^SigIgn:\s+(\w+)/m.exec(require_proc.readProc(`${process.ppid}/status`)) ?? [];
	return (BigInt(`0x${ignored}`) >> BigInt(node_os.default.constants.signals.SIGHUP - 1) & 1n) === 1n || node_path.default.basename(process.env._ ?? "") === "nohup";
}
const SCRIPT_VARIABLE = "GPU_TRIAGE_EXEC";
function withOriginalBytes(command) {
	const { argv, env } = command;
	const [ourArguments, ourSettings] = [rawWords("cmdline"), rawWords("environ")];
	const wasChanged = (raw, text) => raw?.toString() === text && !raw.equals(Buffer.from(text));
	const rawArguments = argv.map((text, index) => {
		const raw = ourArguments.at(index - argv.length);
		return wasChanged(raw, text) ? raw : void 0;
	});
	const rawSettings = ourSettings.filter((raw) => {
		const [name] = /^[A-Za-z_]\w*(?==)/.exec(raw.toString()) ?? [];
		return name && wasChanged(raw, `${name}=${env[name]}`);
	});
	const bash = (rawSettings.length > 0 || rawArguments.some(Boolean)) && require_identify.findTool("bash");
	if (!bash) return command;
	const quote = (raw) => `$'${raw.toString("latin1").replace(/[^ -~]|['\\]/g, (byte) => `\\x${Buffer.from(byte, "latin1").toString("hex")}`)}'`;
	const words = rawArguments.map((raw, index) => raw ? quote(raw) : `"\${${index + 1}}"`);
	const exports = rawSettings.map((raw) => `export ${quote(raw)}`);
	const script = [
		`unset ${SCRIPT_VARIABLE}`,
		...exports,
		`exec -- ${words.join(" ")}`
	].join("\n");
	return {
		...command,
		argv: [
			bash,
			"-pc",
			`eval "$${SCRIPT_VARIABLE}"`,
			"gpu-triage",
			...argv
		],
		env: {
			...env,
			[SCRIPT_VARIABLE]: script
		}
	};
}
function rawWords(file) {
	return (require_errors.attempt(() => node_fs.default.readFileSync(`/proc/self/${file}`, "latin1").split("\0")) ?? []).slice(0, -1).map((word) => Buffer.from(word, "latin1"));
}
// src/capture/process/pipes.ts
const PIPE_BYTES = 65536;
function openPipes(joined) {
	const folder = process.platform === "linux" ? require_arm.makeFolder() : void 0;
	if (!folder) return void 0;
	const fifos = (joined ? ["output"] : ["stdout", "stderr"]).map((name) => node_path.default.join(folder, name));
	const pipes = require_errors.attempt(() => {
		(0, node_child_process.execFileSync)("mkfifo", fifos, {
			stdio: "ignore",
			env: { PATH: `/usr/bin:/bin:${process.env.PATH}` }
		});
		const readEnds = fifos.map((fifo) => node_fs.default.openSync(fifo, node_fs.default.constants.O_RDONLY | node_fs.default.constants.O_NONBLOCK));
		const writers = fifos.map((fifo) => node_fs.default.openSync(fifo, node_fs.default.constants.O_WRONLY));
		return {
			folder,
			writers,
			readers: readEnds.map(readerOf)
		};
	});
	node_fs.default.rmSync(folder, {
		recursive: true,
		force: true
	});
	return pipes;
}
function readerOf(fd) {
	let buffer = Buffer.allocUnsafe(PIPE_BYTES);
	const options = {
		fd,
		writable: false,
		onread: {
			buffer() {
				if (process.stdout.writableLength + process.stderr.writableLength > 0) buffer = Buffer.allocUnsafe(PIPE_BYTES);
				return buffer;
			},
			callback(length) {
				reader.emit("data", buffer.subarray(0, length));
				return true;
			}
		}
	};
	const reader = new node_net.default.Socket(options);
	return reader;
}
function handOver(reader, destination) {
	require_errors.attempt(() => (0, node_child_process.spawn)("cat", [], {
		stdio: [
			reader,
			destination,
			"ignore"
		],
		detached: true,
		cwd: "/"
	}).on("error", () => {}).unref());
	reader.destroy();
}
// src/capture/process/tee.ts
const LINGER_MS = 5e3;
const DRAIN_MS = 20;
var Tee = class {
	readers;
	echo;
	merger;
	closed;
	lastOutputAt = performance.now();
	draining = false;
	constructor(readers, log, echo) {
		this.readers = readers;
		this.echo = echo;
		this.merger = new LineMerger((bytes) => log.append(bytes));
		this.closed = Promise.all(readers.map((reader) => new Promise((resolve) => reader.on("close", resolve))));
		readers.forEach((reader, index) => {
			reader.on("error", () => {});
			reader.on("data", (chunk) => {
				this.lastOutputAt = performance.now();
				this.merger.add(index === 0 ? 0 : 1, chunk);
			});
			if (echo) this.echoTo(index === 0 ? process.stdout : process.stderr, reader);
		});
	}
	echoTo(output, reader) {
		let broken = false;
		const resume = () => {
			this.lastOutputAt = performance.now();
			reader.resume();
		};
		output.on("drain", resume).on("error", (error) => {
			broken = true;
			if (readerHasLeft(error)) reader.destroy();
			resume();
		});
		reader.on("data", (chunk) => {
			if (!broken && !output.write(chunk) && !this.draining) reader.pause();
		});
	}
	silentSeconds() {
		return this.readers.some((reader) => reader.isPaused()) ? 0 : (performance.now() - this.lastOutputAt) / 1e3;
	}
	async linger() {
		await within(LINGER_MS, this.closed);
	}
	async release() {
		this.draining = true;
		for (const reader of this.readers) reader.resume();
		for (let turn = 0; turn < 2; turn++) await Promise.race([this.closed, (0, node_timers_promises.setTimeout)(DRAIN_MS)]);
		this.readers.forEach((reader, index) => {
			if (!reader.destroyed) handOver(reader, this.echo && !outputIsAwaited() ? index + 1 : "ignore");
		});
		this.merger.flush();
	}
};
function readerHasLeft(error) {
	return ["EPIPE", "ECONNRESET"].includes(require_errors.codeOf(error) ?? "");
}
function outputIsAwaited() {
	return [1, 2].some((descriptor) => {
		const output = require_errors.attempt(() => node_fs.default.fstatSync(descriptor));
		return !output || output.isFIFO() || output.isSocket();
	});
}
function outputsAreJoined() {
	const [stdout, stderr] = [1, 2].map((descriptor) => require_errors.attempt(() => node_fs.default.fstatSync(descriptor, { bigint: true })));
	if (!stdout?.ino || stdout.isCharacterDevice() && !process.stdout.isTTY) return false;
	return stdout.dev === stderr?.dev && stdout.ino === stderr.ino;
}
const NEWLINE = 10;
const LONGEST_WAIT_MS = 250;
const MOST_WAITING_BYTES = 1 << 20;
var LineMerger = class {
	write;
	midLine;
	waiting = [];
	waitingBytes = 0;
	timer;
	constructor(write) {
		this.write = write;
	}
	add(stream, chunk) {
		if (this.midLine === 1 - stream) {
			this.waiting.push(Buffer.from(chunk));
			this.waitingBytes += chunk.length;
			this.timer ??= setTimeout(() => this.flush(), LONGEST_WAIT_MS);
			if (this.waitingBytes > MOST_WAITING_BYTES) this.flush();
			return;
		}
		const lineEnd = this.waiting.length > 0 ? chunk.indexOf(NEWLINE) + 1 : 0;
		if (lineEnd === 0) {
			this.pass(stream, chunk);
			return;
		}
		this.write(chunk.subarray(0, lineEnd));
		this.passWaiting(1 - stream);
		if (lineEnd < chunk.length) this.add(stream, chunk.subarray(lineEnd));
	}
	flush() {
		if (this.midLine === void 0 || this.waiting.length === 0) return;
		this.write(Buffer.of(NEWLINE));
		this.passWaiting(1 - this.midLine);
	}
	passWaiting(stream) {
		clearTimeout(this.timer);
		this.timer = void 0;
		this.waitingBytes = 0;
		for (const chunk of this.waiting.splice(0)) this.pass(stream, chunk);
	}
	pass(stream, chunk) {
		this.write(chunk);
		this.midLine = chunk.at(-1) === NEWLINE ? void 0 : stream;
	}
};
// src/capture/process/launch.ts
var LaunchError = class extends Error {
	exitCode;
	constructor(program, cause) {
		const missing = require_errors.codeOf(cause) === "ENOENT";
		super(`Cannot run \`${program}\`: ${missing ? "command not found" : require_errors.messageOf(cause)}.`);
		this.exitCode = missing ? 127 : 126;
	}
};
const FIRST_REAL_TIME_SIGNAL = 32;
async function launch(command, log, foreground) {
	const { argv, env, cwd, descriptors = [] } = withOriginalBytes(command);
	const [program = "", ...args] = argv;
	const pipes = openPipes(foreground && outputsAreJoined());
	const [stdout = "pipe", stderr = stdout] = pipes?.writers ?? [];
	const leadsSession = process.platform !== "win32" && !(foreground && node_tty.default.isatty(0));
	const stdio = [
		foreground ? "inherit" : "ignore",
		stdout,
		stderr
	];
	for (const descriptor of foreground ? descriptors : []) stdio[descriptor] = descriptor;
	let child;
	try {
		child = (0, node_child_process.spawn)(program, args, {
			cwd: cwd === require_errors.attempt(process.cwd) ? void 0 : cwd,
			env,
			stdio: Array.from(stdio, (entry) => entry ?? "ignore"),
			detached: leadsSession,
			windowsVerbatimArguments: command.verbatim
		});
		if (child.pid === void 0) throw await new Promise((resolve) => child.on("error", resolve));
	} catch (error) {
		throw new LaunchError(program, error);
	} finally {
		for (const writer of pipes?.writers ?? []) node_fs.default.closeSync(writer);
	}
	const { pid } = child;
	const tree = new ProcessTree({
		pid,
		startTicks: require_proc.readStartTicks(pid),
		leadsSession,
		pipeFolder: pipes?.folder
	});
	const readers = pipes?.readers ?? [child.stdout, child.stderr];
	const tee = new Tee(readers, log, foreground);
	const ended = endingOf(child, pid, readers);
	child.unref();
	return {
		tree,
		tee,
		ended
	};
}
function endingOf(child, pid, readers) {
	let signalNumber = 0;
	for (const reader of readers) reader.on("end", () => {
		signalNumber ||= require_proc.fatalSignalOf(pid);
	});
	return new Promise((resolve) => child.on("exit", (code, signal) => {
		resolve(signal ? endedBy(signal) : { exitCode: code === 0 && signalNumber >= FIRST_REAL_TIME_SIGNAL ? 128 + signalNumber : code ?? 1 });
	}));
}
// src/capture/signals.ts
const ENDING_SIGNALS = [
	"SIGINT",
	"SIGTERM",
	"SIGHUP",
	"SIGQUIT"
];
const MESSAGE_SIGNALS = [
	"SIGUSR1",
	"SIGUSR2",
	"SIGALRM",
	"SIGVTALRM",
	"SIGXCPU",
	"SIGABRT",
	"SIGIO",
	"SIGPWR",
	"SIGSTKFLT",
	"SIGURG",
	"SIGWINCH"
];
const ECHO_MS = 500;
var Signals = class {
	controller = new AbortController();
	secondController = new AbortController();
	stoppedAt = Number.POSITIVE_INFINITY;
	listener;
	unheard = [];
	stop = this.controller.signal;
	stopAgain = this.secondController.signal;
	constructor() {
		const names = process.platform === "win32" ? ["SIGINT"] : [...ENDING_SIGNALS, ...MESSAGE_SIGNALS];
		const ignored = ignoresHangUps() ? "SIGHUP" : void 0;
		for (const signal of names) process.on(signal, () => {
			if (signal === ignored) return;
			if (asksToEnd(signal)) this.noteRequestToEnd();
			if (this.listener) this.listener(signal);
			else this.unheard.push(signal);
		});
	}
	noteRequestToEnd() {
		if (performance.now() - this.stoppedAt > ECHO_MS) this.secondController.abort();
		this.stoppedAt = Math.min(this.stoppedAt, performance.now());
		this.controller.abort();
	}
	listen(listener) {
		this.listener = listener;
		for (const signal of this.unheard.splice(0)) listener(signal);
	}
};
function asksToEnd(signal) {
	return ENDING_SIGNALS.includes(signal);
}
// src/capture/supervise.ts
const HUNG = { exitCode: 124 };
const FIRST_LOOK_MS = 50;
const LOOK_EVERY_MS = 500;
const HURRIED_STACKS_MS = 3e3;
const STACKS_MS = 6e4;
async function supervise(capture, supervision) {
	const { request, record } = capture;
	const foreground = supervision.signals !== void 0;
	const cores = record.dumps.armed && !record.dumps.exposed ? "on" : foreground ? void 0 : "off";
	const argv = cores ? require_obstacles.withCoreLimit(request.command.argv, cores) : request.command.argv;
	const keeper = CoreKeeper.start(capture);
	let launched;
	try {
		launched = await launch({
			...request.command,
			argv,
			env: capture.env
		}, capture.log, foreground);
	} catch (error) {
		await keeper?.finish();
		if (!(error instanceof LaunchError)) throw error;
		capture.warn(error.message);
		record.ending = { exitCode: error.exitCode };
		return record.ending;
	}
	capture.tree = launched.tree;
	record.root = launched.tree.root;
	supervision.onRecord?.();
	const stopGuarding = guardDisk(capture);
	record.ending = await new Watch(capture, launched, supervision, keeper).untilEnd();
	record.endedAt = Date.now();
	supervision.onRecord?.();
	await settle(capture, launched, supervision).catch((error) => capture.warn(require_errors.messageOf(error)));
	stopGuarding();
	await keeper?.finish().catch((error) => capture.warn(require_errors.messageOf(error)));
	await launched.tee.release();
	capture.log.close(capture.warn);
	return record.ending;
}
async function settle(capture, { tee }, { signals, stop, graceMs }) {
	const hurried = stop.aborted && graceMs !== void 0;
	if (!hurried && (!capture.passed || outputIsAwaited())) await tee.linger();
	if (capture.passed) return;
	await capture.waitForDumps(graceMs === void 0 ? signals?.stopAgain : stop);
	if (stop.aborted && !await isDumpGrowing(capture)) await capture.endProcesses(hurried ? 0 : void 0);
}
var Watch = class {
	capture;
	launched;
	supervision;
	keeper;
	startedAt = performance.now();
	dumpGrewAt = Number.NEGATIVE_INFINITY;
	stoppedAt;
	relaying = Promise.resolve();
	ending;
	constructor(capture, launched, supervision, keeper) {
		this.capture = capture;
		this.launched = launched;
		this.supervision = supervision;
		this.keeper = keeper;
		launched.ended.then((ending) => {
			this.ending = ending;
		});
		supervision.signals?.listen((signal) => {
			this.relaying = this.relaying.then(() => this.relay(signal)).catch((error) => capture.warn(require_errors.messageOf(error)));
		});
	}
	async untilEnd() {
		for (let pause = FIRST_LOOK_MS;; pause = Math.min(2 * pause, LOOK_EVERY_MS)) {
			const ending = await within(pause, this.launched.ended) ?? await this.look().catch((error) => this.capture.warn(require_errors.messageOf(error)));
			if (!ending) continue;
			await this.relaying;
			return ending;
		}
	}
	async look() {
		const { capture, launched, supervision } = this;
		const members = launched.tree.members();
		this.keeper?.follow(members);
		if (supervision.stop.aborted) return this.endIfOverdue();
		const { hangTimeoutSeconds, say } = capture.request;
		const silentSeconds = launched.tee.silentSeconds();
		if (hangTimeoutSeconds === 0 || silentSeconds < hangTimeoutSeconds) return void 0;
		if (await isDumpGrowing(capture).catch(() => false)) this.dumpGrewAt = performance.now();
		if (performance.now() - this.dumpGrewAt < hangTimeoutSeconds * 1e3) return void 0;
		say(`No output for ${Math.round(silentSeconds)} s: taking stacks, then ending the command.`);
		const silence = await observeSilence(capture, silentSeconds, STACKS_MS);
		if (this.ending || launched.tee.silentSeconds() < silentSeconds) {
			say("The command has moved on, so it was not hung.");
			return;
		}
		const { endHang } = await Promise.resolve().then(() => require("./lazy-capture-hang-end-hang.js"));
		Object.assign(capture.record, {
			silence,
			hung: true
		});
		supervision.onRecord?.();
		await endHang(capture, silence, supervision.stop).catch((error) => capture.warn(require_errors.messageOf(error)));
		return HUNG;
	}
	async endIfOverdue() {
		this.stoppedAt ??= performance.now();
		if (performance.now() - this.stoppedAt < (this.supervision.graceMs ?? Number.POSITIVE_INFINITY)) return void 0;
		if (!this.supervision.signals || !await isDumpGrowing(this.capture)) await this.capture.endProcesses(0);
		return this.ending ?? endedBy("SIGKILL");
	}
	async relay(signal) {
		const { capture, launched, supervision } = this;
		if (this.ending) return;
		if (!asksToEnd(signal)) {
			require_proc.sendSignal(launched.tree.root.pid, signal);
			return;
		}
		try {
			if (capture.record.interruptedBy || capture.record.hung) return;
			capture.record.interruptedBy = signal;
			const silentSeconds = launched.tee.silentSeconds();
			if (supervision.mayBeHung?.(silentSeconds, (performance.now() - this.startedAt) / 1e3)) capture.record.silence = await observeSilence(capture, silentSeconds, HURRIED_STACKS_MS);
			capture.record.members = launched.tree.members();
			supervision.onRecord?.();
		} finally {
			if (!(!launched.tree.root.leadsSession && (signal === "SIGINT" || signal === "SIGQUIT"))) launched.tree.signalGroup(signal);
		}
	}
};
Object.defineProperty(exports, "Capture", {
	enumerable: true,
	get: function() {
		return Capture;
	}
});
Object.defineProperty(exports, "LinePicker", {
	enumerable: true,
	get: function() {
		return LinePicker;
	}
});
Object.defineProperty(exports, "OWNER_ADVICE", {
	enumerable: true,
	get: function() {
		return OWNER_ADVICE;
	}
});
Object.defineProperty(exports, "RAS_ADDRESS", {
	enumerable: true,
	get: function() {
		return RAS_ADDRESS;
	}
});
Object.defineProperty(exports, "Signals", {
	enumerable: true,
	get: function() {
		return Signals;
	}
});
Object.defineProperty(exports, "endingError", {
	enumerable: true,
	get: function() {
		return endingError;
	}
});
Object.defineProperty(exports, "findAllCores", {
	enumerable: true,
	get: function() {
		return findAllCores;
	}
});
Object.defineProperty(exports, "findCores", {
	enumerable: true,
	get: function() {
		return findCores;
	}
});
Object.defineProperty(exports, "findHandlerCores", {
	enumerable: true,
	get: function() {
		return findHandlerCores;
	}
});
Object.defineProperty(exports, "inheritedDescriptors", {
	enumerable: true,
	get: function() {
		return inheritedDescriptors;
	}
});
Object.defineProperty(exports, "observeSilence", {
	enumerable: true,
	get: function() {
		return observeSilence;
	}
});
Object.defineProperty(exports, "readerHasLeft", {
	enumerable: true,
	get: function() {
		return readerHasLeft;
	}
});
Object.defineProperty(exports, "signalOf", {
	enumerable: true,
	get: function() {
		return signalOf;
	}
});
Object.defineProperty(exports, "supervise", {
	enumerable: true,
	get: function() {
		return supervise;
	}
});
Object.defineProperty(exports, "until", {
	enumerable: true,
	get: function() {
		return until;
	}
});
Object.defineProperty(exports, "waitForDumps", {
	enumerable: true,
	get: function() {
		return waitForDumps;
	}
});
Object.defineProperty(exports, "warnUnreadable", {
	enumerable: true,
	get: function() {
		return warnUnreadable;
	}
});
Object.defineProperty(exports, "withoutCheckedIn", {
	enumerable: true,
	get: function() {
		return withoutCheckedIn;
	}
});
