"use strict";
const require_errors = require("./shared-system-errors.js");
const require_identify = require("./shared-readers-flight-identify.js");
const require_proc = require("./shared-system-proc.js");
const require_identify$1 = require("./shared-readers-cores-identify.js");
const require_signals = require("./shared-knowledge-signals.js");
const require_frames = require("./shared-knowledge-frames.js");
const require_demangle = require("./shared-readers-demangle.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_crypto = require("node:crypto");
// src/readers/cores/host/memory-map.ts
const MOST_LIBRARIES = 2e3;
var MemoryMap = class {
	modules = [];
	ranges = [];
	constructor(mappings) {
		const latest = new Map();
		for (const { start, end, fileOffset, path } of mappings.toSorted((a, b) => a.start - b.start)) {
			const previous = latest.get(path);
			const continues = previous && (fileOffset > 0 || previous.end === start);
			const module = continues ? previous.module : {
				path,
				base: start - fileOffset
			};
			if (!continues) this.modules.push(module);
			latest.set(path, {
				module,
				end
			});
			this.ranges.push({
				start,
				end,
				module
			});
		}
	}
	moduleAt(address) {
		for (let low = 0, high = this.ranges.length; low < high;) {
			const middle = low + high >> 1;
			const { start, end, module } = this.ranges[middle];
			if (address < start) high = middle;
			else if (address >= end) low = middle + 1;
			else return module;
		}
	}
	moduleOf(path) {
		return this.modules.find((module) => module.path === path);
	}
	folders() {
		return [...new Set(this.libraries().map(({ path }) => (0, node_path.dirname)(path)))];
	}
	libraries() {
		return this.modules.filter(({ path }) => /\.so(\.|$)/.test(path)).slice(0, MOST_LIBRARIES);
	}
	locate(address) {
		const module = this.moduleAt(address);
		return module ? {
			module: (0, node_path.basename)(module.path),
			offset: require_identify.hex(address - module.base)
		} : { offset: require_identify.hex(address) };
	}
};
// src/readers/cores/elf/memory.ts
const PAGE = 4096;
function memoryOf(bytes, segments) {
	const loads = segments.filter(({ type, fileSize }) => type === require_identify.SEGMENT.load && fileSize > 0).sort((a, b) => a.address - b.address);
	return (address, length) => {
		let above = 0;
		for (let end = loads.length; above < end;) {
			const middle = above + end >> 1;
			if (loads[middle].address <= address) above = middle + 1;
			else end = middle;
		}
		const load = loads[above - 1];
		const left = load ? load.address + load.fileSize - address : 0;
		return load && left > 0 ? bytes.read(load.offset + (address - load.address), Math.min(length, left)) : Buffer.alloc(0);
	};
}
function joined(memories) {
	return (address, length) => {
		const parts = [];
		for (let done = 0; done < length && parts.length < 3 + length / 4096;) {
			let part;
			for (const memory of memories) if (!part?.length) part = memory(address + done, length - done);
			if (!part?.length) break;
			parts.push(part);
			done += part.length;
		}
		return parts.length === 1 ? parts[0] : Buffer.concat(parts);
	};
}
function bytesAt(memory, start, size) {
	return {
		size,
		read: (offset, length) => memory(start + offset, Math.min(length, size - offset))
	};
}
// src/readers/cores/host/process.ts
const FINGERPRINTED_STACK_BYTES = 32768;
const MOST_INVOCATION_BYTES = 4 << 20;
const INVOCATION_DEPTHS = [
	16384,
	131072,
	MOST_INVOCATION_BYTES
];
var DumpedProcess = class {
	rawNotes;
	notes;
	map;
	executable;
	memory;
	loads;
	buildIds = new Map();
	constructor(bytes, segments = require_identify.segmentsOf(bytes)) {
		const header = require_identify.readHeader(bytes);
		this.loads = segments.filter(({ type }) => type === require_identify.SEGMENT.load);
		this.memory = memoryOf(bytes, this.loads);
		const notes = segments.find(({ type }) => type === require_identify.SEGMENT.note);
		const startsInNotes = ({ offset, fileSize }) => notes !== void 0 && fileSize > 0 && offset > notes.offset && offset < notes.offset + notes.fileSize;
		if (this.loads.some(startsInNotes)) throw new require_identify.Damaged("its notes claim bytes that belong to its memory");
		this.rawNotes = [...require_identify.readNotes(bytes, segments)];
		this.notes = require_identify$1.parseProcessNotes(this.rawNotes, header.machine);
		this.map = new MemoryMap(this.notes.mappings);
		this.executable = this.map.moduleAt(this.notes.entry ?? 0);
	}
	buildIdOf({ base }) {
		if (!this.buildIds.has(base)) {
			const page = require_identify.bytesOfBuffer(this.memory(base, PAGE));
			this.buildIds.set(base, require_errors.attempt(() => require_identify.readBuildId(page, require_identify.segmentsOf(page))));
		}
		return this.buildIds.get(base);
	}
	stackTop() {
		const sp = this.notes.thread?.sp ?? 0;
		const top = this.memory(sp, FINGERPRINTED_STACK_BYTES);
		if (top.length > 0) return top;
		const above = this.loads.find(({ address, fileSize }) => fileSize > 0 && address > sp && address < sp + (1 << 20));
		return above ? this.memory(above.address, FINGERPRINTED_STACK_BYTES) : top;
	}
	fingerprint() {
		const stack = this.stackTop();
		const offsets = [];
		const note = (pointer) => {
			const module = this.map.moduleAt(pointer);
			if (module) offsets.push(`${module.path}+${pointer - module.base}`);
		};
		note(this.notes.thread?.pc ?? 0);
		const words = new DataView(stack.buffer, stack.byteOffset, stack.length);
		for (let at = 0; at + 8 <= stack.length; at += 8) note(words.getUint32(at, true) + words.getUint32(at + 4, true) * 2 ** 32);
		const program = this.executable && (this.buildIdOf(this.executable) ?? this.executable.path);
		return (0, node_crypto.createHash)("sha256").update(`${program} ${offsets.join()}`).digest("hex");
	}
	invocation() {
		const { vector, pathAt = 0 } = this.notes;
		const stack = this.loads.find(({ address, fileSize }) => address <= pathAt && pathAt < address + fileSize);
		if (!vector || !stack) return void 0;
		for (const depth of INVOCATION_DEPTHS) {
			const start = Math.max(stack.address, pathAt - depth);
			const found = invocationIn(this.memory(start, pathAt - start), start, vector);
			if (found) return found;
		}
	}
};
function invocationIn(top, start, vector) {
	let textsAt = start + top.length;
	const sought = vector.subarray(0, vector.findLastIndex(Boolean) + 1);
	for (let at = top.lastIndexOf(sought) - 8; at >= 0; at -= 8) {
		const word = require_identify.u64(top, at);
		if (word >= start && word < textsAt) textsAt = word;
		if (word === 0 || word >= MOST_INVOCATION_BYTES) continue;
		const texts = top.toString("utf8", textsAt - start).split("\0");
		return {
			argv: texts.slice(0, word),
			env: require_proc.variablesIn(texts.slice(word))
		};
	}
}
// src/readers/cores/debuggers/raw-stack.ts
function plainName(symbol) {
	if (!symbol || symbol === "??") return void 0;
	return require_demangle.demangle(symbol.replace(/^__GI_|@@?[A-Z][\w.]*$/g, ""));
}
// src/readers/cores/debuggers/gdb.ts
const LIST_FRAMES = `interpreter-exec mi "-stack-list-frames 0 127"`;
const THREAD$1 = /^Thread \d+ \(.*?(?:LWP|process) (\d+)/gm;
const ANSWER = /^\^(?:done|error).*/gm;
const FIELD = /(\w+)="((?:[^"\\]|\\.)*)"/g;
const gdb = {
	tool: "gdb",
	argumentsFor(target, threads) {
		const command = ["-ex", threads === "all" ? `thread apply all -ascending -c ${LIST_FRAMES}` : LIST_FRAMES];
		if ("pid" in target) return [
			...require_signals.SAFE_GDB_FLAGS,
			...command,
			"-p",
			String(target.pid)
		];
		const searchPath = ["-iex", `set solib-search-path ${(target.libraryFolders ?? []).filter((folder) => !/[:\n\r]/.test(folder)).join(":")}`];
		return [
			...require_signals.SAFE_GDB_FLAGS,
			...searchPath,
			...command,
			...target.executable ? ["-se", target.executable] : [],
			"-c",
			target.core
		];
	},
	parse(stdout) {
		const ids = [...stdout.matchAll(THREAD$1)].map(([, id]) => Number(id));
		return (stdout.match(ANSWER) ?? []).map((answer, index) => ({
			id: ids[index],
			frames: parseFrames(answer)
		}));
	}
};
function parseFrames(answer) {
	const records = [];
	for (const [, name = "", value = ""] of answer.matchAll(FIELD)) {
		if (name === "level") records.push({});
		Object.assign(records.at(-1) ?? {}, { [name]: unescapeC(value) });
	}
	return records.map(({ addr, func, file, line }) => ({
		address: Number(addr),
		function: plainName(func),
		file,
		line: Number(line) || void 0
	})).filter(({ address }) => !Number.isNaN(address));
}
function unescapeC(value) {
	const bytes = value.replace(/\\([0-7]{3}|.)/g, (_, code) => code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : code);
	return Buffer.from(bytes, "latin1").toString();
}
// src/readers/cores/debuggers/unwind.ts
async function unwind({ target, name, threads, preferGdb }, debuggers) {
	const unwinders = (preferGdb ? [gdb, euStack] : [euStack, gdb]).filter(({ tool }) => debuggers.has(tool));
	if (unwinders.length === 0) return {
		threads: [],
		problem: "Host stacks need a working `eu-stack` (package elfutils) or `gdb`."
	};
	let best = { threads: [] };
	for (const { tool, argumentsFor, parse } of unwinders) {
		if (tool === gdb.tool && "core" in target && !target.executable) continue;
		const result = await debuggers.run(tool, argumentsFor(target, threads), { name });
		if (!result) continue;
		const found = parse(result.stdout).filter(({ frames }) => frames.length > 0);
		const [first] = found;
		if (first?.frames.some(({ address }) => address !== first.frames[0]?.address)) return { threads: found };
		if (first) best = { threads: found };
		else if (best.threads.length === 0) best.problem ??= `\`${tool}\` gave no stack of ${name}: ${require_signals.complaintOf(result)}`;
	}
	return best;
}
const THREAD = /^TID (\d+):/;
const FRAME = /^#\d+ +(0x[\da-f]+)( - 1)? *(.*)$/;
const SOURCE = /^ {4}(.+?):(\d+)(?::\d+)?$/;
const euStack = {
	tool: "eu-stack",
	argumentsFor(target) {
		const options = [
			"--activation",
			"--source",
			"--inlines",
			"--raw",
			"-n",
			String(128)
		];
		if ("pid" in target) return [...options, `--pid=${target.pid}`];
		return [
			...options,
			`--core=${target.core}`,
			...target.executable ? [`--executable=${target.executable}`] : []
		];
	},
	parse(stdout) {
		const threads = [];
		let frames = [];
		let previousWasInterrupted = false;
		for (const text of stdout.split("\n")) {
			const [, id] = THREAD.exec(text) ?? [];
			const [, address, returns, symbol] = FRAME.exec(text) ?? [];
			const [, file, line] = SOURCE.exec(text) ?? [];
			const previous = frames.at(-1);
			if (id) {
				frames = [];
				threads.push({
					id: Number(id),
					frames
				});
			} else if (address) {
				if (!returns && previousWasInterrupted && previous && previous.address !== Number(address) && previous.address !== frames[0]?.address) previous.function = require_frames.SIGNAL_TRAMPOLINE;
				frames.push({
					address: Number(address),
					function: plainName(symbol)
				});
				previousWasInterrupted = !returns;
			} else if (previous && Number(line) > 0) Object.assign(previous, {
				file,
				line: Number(line)
			});
		}
		return threads;
	}
};
// src/readers/cores/host/binaries.ts
var Binaries = class {
	givenPaths;
	workspace;
	byPath = new Map();
	constructor(givenPaths, workspace) {
		this.givenPaths = givenPaths;
		this.workspace = workspace;
	}
	given() {
		return this.givenPaths.flatMap((path) => this.at(path) ?? []);
	}
	at(path) {
		if (!this.byPath.has(path)) this.byPath.set(path, require_errors.attempt(() => openBinary(path)));
		return this.byPath.get(path);
	}
	find(path, buildId) {
		const isIt = (binary) => Boolean(buildId ? binary?.buildId === buildId : binary?.names.includes((0, node_path.basename)(path)));
		const among = (paths) => paths.map((other) => this.at(other)).find(isIt);
		return among([path, ...this.givenPaths]) ?? (buildId ? among(this.inWorkspace(path)) : void 0);
	}
	candidates(path) {
		return [...new Set([
			path,
			...this.givenPaths,
			...this.inWorkspace(path)
		])].filter((candidate) => require_errors.attempt(() => (0, node_fs.statSync)(candidate).isFile()));
	}
	inWorkspace(path) {
		const { workspace } = this;
		const parts = path.split("/").slice(1).slice(-16);
		return workspace ? parts.map((_, from) => (0, node_path.join)(workspace, ...parts.slice(from))) : [];
	}
};
function openBinary(path) {
	if (!(0, node_fs.statSync)(path).isFile()) return void 0;
	return require_identify.withFile(path, (bytes) => {
		const header = require_identify.readHeader(bytes);
		const segments = require_identify.readSegments(bytes, header);
		const real = (0, node_fs.realpathSync)(path);
		return {
			path: real,
			names: [(0, node_path.basename)(path), (0, node_path.basename)(real)],
			header,
			loads: segments.filter(({ type }) => type === require_identify.SEGMENT.load),
			buildId: require_identify.readBuildId(bytes, segments)
		};
	});
}
function linkedAddress({ loads: [first] }, offset) {
	return offset + (first ? first.address - first.offset : 0);
}
function withSymbols(binary, use) {
	return require_errors.attempt(() => require_identify.withFile(binary.path, (bytes) => {
		const file = new require_identify.ObjectFile(bytes);
		const functions = file.functions();
		const nameAt = (address) => {
			const [symbol] = require_identify.covering(functions, address);
			return symbol && require_demangle.demangle(file.nameOf(symbol));
		};
		return use({
			nameAt,
			isFalse: (name, address) => !nameAt(address) && file.onlyExports(name)
		});
	}));
}
// src/readers/cores/host/identity.ts
const RANK_VARIABLES = [
	"RANK",
	"OMPI_COMM_WORLD_RANK",
	"PMIX_RANK",
	"PMI_RANK",
	"SLURM_PROCID"
];
const PYTEST_VARIABLE = "PYTEST_CURRENT_TEST";
const GTEST_FILTER_FLAG = "--gtest_filter=";
const MOST_VARIABLES = 4096;
const LONGEST_VARIABLE = 4096;
function rankOf({ env }, jobEnv = {}) {
	const launched = RANK_VARIABLES.some((name) => env[name] !== jobEnv[name]);
	const value = RANK_VARIABLES.map((name) => env[name] ?? "").find((text) => /^\d{1,7}$/.test(text));
	return launched && value ? Number(value) : void 0;
}
function gtestCaseOf({ argv, env }) {
	const filter = argv.findLast((word) => word.startsWith(GTEST_FILTER_FLAG))?.slice(15);
	return /^[\w/]+\.[\w/]+$/.exec(filter ?? env.GTEST_FILTER ?? "")?.[0];
}
function parentTestOf({ env }) {
	return /^(.+) \(call\)$/s.exec(env[PYTEST_VARIABLE] ?? "")?.[1];
}
function runningTestOf({ env }, process, binaryOf) {
	const value = require_errors.attempt(() => currentVariable(PYTEST_VARIABLE, process, binaryOf));
	return value === env[PYTEST_VARIABLE] ? void 0 : /^(.+) \((?:setup|call|teardown)\)$/s.exec(value ?? "")?.[1];
}
const environIn = require_identify.remembering(({ path }) => require_identify.withFile(path, (bytes) => new require_identify.ObjectFile(bytes).variableAddress(/^_{0,2}environ$/)));
function currentVariable(name, process, binaryOf) {
	const libc = process.map.libraries().find(({ path }) => /\/(?:libc[.-]|ld-musl)[^/]*$/.test(path));
	const [environ] = [process.executable, libc].flatMap((module) => {
		const binary = module && binaryOf(module);
		const address = binary && environIn(binary);
		return address ? module.base + address - linkedAddress(binary, 0) : [];
	});
	if (environ === void 0) return void 0;
	const prefix = Buffer.from(`${name}=`);
	const pointers = process.memory(require_identify.u64(process.memory(environ, 8), 0), 8 * MOST_VARIABLES);
	for (let at = 0; at + 8 <= pointers.length && require_identify.u64(pointers, at) !== 0; at += 8) {
		const setting = require_identify.u64(pointers, at);
		if (prefix.equals(process.memory(setting, prefix.length))) return require_identify.cString(process.memory(setting + prefix.length, LONGEST_VARIABLE));
	}
}
Object.defineProperty(exports, "Binaries", {
	enumerable: true,
	get: function() {
		return Binaries;
	}
});
Object.defineProperty(exports, "DumpedProcess", {
	enumerable: true,
	get: function() {
		return DumpedProcess;
	}
});
Object.defineProperty(exports, "MemoryMap", {
	enumerable: true,
	get: function() {
		return MemoryMap;
	}
});
Object.defineProperty(exports, "PAGE", {
	enumerable: true,
	get: function() {
		return PAGE;
	}
});
Object.defineProperty(exports, "bytesAt", {
	enumerable: true,
	get: function() {
		return bytesAt;
	}
});
Object.defineProperty(exports, "gtestCaseOf", {
	enumerable: true,
	get: function() {
		return gtestCaseOf;
	}
});
Object.defineProperty(exports, "joined", {
	enumerable: true,
	get: function() {
		return joined;
	}
});
Object.defineProperty(exports, "linkedAddress", {
	enumerable: true,
	get: function() {
		return linkedAddress;
	}
});
Object.defineProperty(exports, "memoryOf", {
	enumerable: true,
	get: function() {
		return memoryOf;
	}
});
Object.defineProperty(exports, "parentTestOf", {
	enumerable: true,
	get: function() {
		return parentTestOf;
	}
});
Object.defineProperty(exports, "plainName", {
	enumerable: true,
	get: function() {
		return plainName;
	}
});
Object.defineProperty(exports, "rankOf", {
	enumerable: true,
	get: function() {
		return rankOf;
	}
});
Object.defineProperty(exports, "runningTestOf", {
	enumerable: true,
	get: function() {
		return runningTestOf;
	}
});
Object.defineProperty(exports, "unwind", {
	enumerable: true,
	get: function() {
		return unwind;
	}
});
Object.defineProperty(exports, "withSymbols", {
	enumerable: true,
	get: function() {
		return withSymbols;
	}
});
