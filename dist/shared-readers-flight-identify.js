"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
const require_errors = require("./shared-system-errors.js");
const require_unpack = require("./shared-system-files-unpack.js");
const require_proc = require("./shared-system-proc.js");
let node_child_process = require("node:child_process");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_zlib = require("node:zlib");
let node_fs_promises = require("node:fs/promises");
let node_stream_promises = require("node:stream/promises");
let node_os = require("node:os");
// node_modules/isexe/dist/commonjs/index.min.js
var require_index_min = require_rolldown_runtime.__commonJSMin(((exports) => {
	var a = (t, e) => () => (e || t((e = { exports: {} }).exports, e), e.exports);
	var _ = a((i) => {
		"use strict";
		Object.defineProperty(i, "__esModule", { value: !0 });
		i.sync = i.isexe = void 0;
		var M = require("node:fs"), x = require("node:fs/promises"), q = async (t, e = {}) => {
			let { ignoreErrors: r = !1 } = e;
			try {
				return d(await (0, x.stat)(t), e);
			} catch (s) {
				let n = s;
				if (r || n.code === "EACCES") return !1;
				throw n;
			}
		};
		i.isexe = q;
		var m = (t, e = {}) => {
			let { ignoreErrors: r = !1 } = e;
			try {
				return d((0, M.statSync)(t), e);
			} catch (s) {
				let n = s;
				if (r || n.code === "EACCES") return !1;
				throw n;
			}
		};
		i.sync = m;
		var d = (t, e) => t.isFile() && A(t, e), A = (t, e) => {
			let r = e.uid ?? process.getuid?.(), s = e.groups ?? process.getgroups?.() ?? [], n = e.gid ?? process.getgid?.() ?? s[0];
			if (r === void 0 || n === void 0) throw new Error("cannot get uid or gid");
			let u = new Set([n, ...s]), c = t.mode, S = t.uid, P = t.gid, f = parseInt("100", 8), l = parseInt("010", 8);
			return !!(c & parseInt("001", 8) || c & l && u.has(P) || c & f && S === r || c & 72 && r === 0);
		};
	});
	var g = a((o) => {
		"use strict";
		Object.defineProperty(o, "__esModule", { value: !0 });
		o.sync = o.isexe = void 0;
		var T = require("node:fs"), I = require("node:fs/promises"), D = require("node:path"), F = async (t, e = {}) => {
			let { ignoreErrors: r = !1 } = e;
			try {
				return y(await (0, I.stat)(t), t, e);
			} catch (s) {
				let n = s;
				if (r || n.code === "EACCES") return !1;
				throw n;
			}
		};
		o.isexe = F;
		var L = (t, e = {}) => {
			let { ignoreErrors: r = !1 } = e;
			try {
				return y((0, T.statSync)(t), t, e);
			} catch (s) {
				let n = s;
				if (r || n.code === "EACCES") return !1;
				throw n;
			}
		};
		o.sync = L;
		var B = (t, e) => {
			let { pathExt: r = process.env.PATHEXT || "" } = e, s = r.split(D.delimiter);
			if (s.indexOf("") !== -1) return !0;
			for (let n of s) {
				let u = n.toLowerCase(), c = t.substring(t.length - u.length).toLowerCase();
				if (u && c === u) return !0;
			}
			return !1;
		}, y = (t, e, r) => t.isFile() && B(e, r);
	});
	var p = a((h) => {
		"use strict";
		Object.defineProperty(h, "__esModule", { value: !0 });
	});
	var v = exports && exports.__createBinding || (Object.create ? (function(t, e, r, s) {
		s === void 0 && (s = r);
		var n = Object.getOwnPropertyDescriptor(e, r);
		(!n || ("get" in n ? !e.__esModule : n.writable || n.configurable)) && (n = {
			enumerable: !0,
			get: function() {
				return e[r];
			}
		}), Object.defineProperty(t, s, n);
	}) : (function(t, e, r, s) {
		s === void 0 && (s = r), t[s] = e[r];
	})), G = exports && exports.__setModuleDefault || (Object.create ? (function(t, e) {
		Object.defineProperty(t, "default", {
			enumerable: !0,
			value: e
		});
	}) : function(t, e) {
		t.default = e;
	}), w = exports && exports.__importStar || (function() {
		var t = function(e) {
			return t = Object.getOwnPropertyNames || function(r) {
				var s = [];
				for (var n in r) Object.prototype.hasOwnProperty.call(r, n) && (s[s.length] = n);
				return s;
			}, t(e);
		};
		return function(e) {
			if (e && e.__esModule) return e;
			var r = {};
			if (e != null) for (var s = t(e), n = 0; n < s.length; n++) s[n] !== "default" && v(r, e, s[n]);
			return G(r, e), r;
		};
	})(), X = exports && exports.__exportStar || function(t, e) {
		for (var r in t) r !== "default" && !Object.prototype.hasOwnProperty.call(e, r) && v(e, t, r);
	};
	Object.defineProperty(exports, "__esModule", { value: !0 });
	exports.sync = exports.isexe = exports.posix = exports.win32 = void 0;
	var E = w(_());
	exports.posix = E;
	var O = w(g());
	exports.win32 = O;
	X(p(), exports);
	var b = (process.env._ISEXE_TEST_PLATFORM_ || process.platform) === "win32" ? O : E;
	exports.isexe = b.isexe;
	exports.sync = b.sync;
}));
// node_modules/which/lib/index.js
var require_lib = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	const { isexe, sync: isexeSync } = require_index_min();
	const { join, delimiter, sep, posix } = require("path");
	const isWindows = process.platform === "win32";
	const rSlash = new RegExp(`[${posix.sep}${sep === posix.sep ? "" : sep}]`.replace(/(\\)/g, "\\$1"));
	const rRel = new RegExp(`^\\.${rSlash.source}`);
	const getNotFoundError = (cmd) => Object.assign(new Error(`not found: ${cmd}`), { code: "ENOENT" });
	const getPathInfo = (cmd, { path: optPath = process.env.PATH, pathExt: optPathExt = process.env.PATHEXT, delimiter: optDelimiter = delimiter }) => {
		const pathEnv = cmd.match(rSlash) ? [""] : [...isWindows ? [process.cwd()] : [], ...(optPath || "").split(optDelimiter)];
		if (isWindows) {
			const pathExtExe = optPathExt || [
				".EXE",
				".CMD",
				".BAT",
				".COM"
			].join(optDelimiter);
			const pathExt = pathExtExe.split(optDelimiter).flatMap((item) => [item, item.toLowerCase()]);
			if (cmd.includes(".") && pathExt[0] !== "") pathExt.unshift("");
			return {
				pathEnv,
				pathExt,
				pathExtExe
			};
		}
		return {
			pathEnv,
			pathExt: [""]
		};
	};
	const getPathPart = (raw, cmd) => {
		const pathPart = /^".*"$/.test(raw) ? raw.slice(1, -1) : raw;
		return (!pathPart && rRel.test(cmd) ? cmd.slice(0, 2) : "") + join(pathPart, cmd);
	};
	const which = async (cmd, opt = {}) => {
		const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
		const found = [];
		for (const envPart of pathEnv) {
			const p = getPathPart(envPart, cmd);
			for (const ext of pathExt) {
				const withExt = p + ext;
				if (await isexe(withExt, {
					pathExt: pathExtExe,
					ignoreErrors: true
				})) {
					if (!opt.all) return withExt;
					found.push(withExt);
				}
			}
		}
		if (opt.all && found.length) return found;
		if (opt.nothrow) return null;
		throw getNotFoundError(cmd);
	};
	const whichSync = (cmd, opt = {}) => {
		const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
		const found = [];
		for (const pathEnvPart of pathEnv) {
			const p = getPathPart(pathEnvPart, cmd);
			for (const ext of pathExt) {
				const withExt = p + ext;
				if (isexeSync(withExt, {
					pathExt: pathExtExe,
					ignoreErrors: true
				})) {
					if (!opt.all) return withExt;
					found.push(withExt);
				}
			}
		}
		if (opt.all && found.length) return found;
		if (opt.nothrow) return null;
		throw getNotFoundError(cmd);
	};
	module.exports = which;
	which.sync = whichSync;
}));
// src/system/tool.ts
var import_lib = require_rolldown_runtime.__toESM(require_lib(), 1);
const DEFAULT_OUTPUT_CAP = 8 << 20;
function findTool(name) {
	return import_lib.default.sync(name, { nothrow: true }) ?? void 0;
}
function runTool(name, args, limits) {
	const program = findTool(name);
	if (!program) return Promise.resolve({
		ending: "missing",
		stdout: "",
		stderr: ""
	});
	return new Promise((resolve) => {
		const child = (0, node_child_process.spawn)(program, args, {
			cwd: limits.cwd,
			env: {
				PATH: process.env.PATH,
				LC_ALL: "C",
				...limits.env
			},
			stdio: [
				"ignore",
				"pipe",
				"pipe"
			],
			detached: true
		});
		const output = {
			stdout: [],
			stderr: []
		};
		let room = limits.maxOutputBytes ?? DEFAULT_OUTPUT_CAP;
		let finished = false;
		const finish = (ending, exitCode) => {
			if (finished) return;
			finished = true;
			clearTimeout(deadline);
			if (child.pid) require_proc.sendSignal(-child.pid, "SIGKILL");
			child.stdout.destroy();
			child.stderr.destroy();
			child.unref();
			const [stdout = "", stderr = ""] = [output.stdout, output.stderr].map((parts) => Buffer.concat(parts).toString());
			resolve({
				ending,
				exitCode,
				stdout,
				stderr
			});
		};
		const deadline = setTimeout(() => finish("timed-out"), limits.timeoutMs);
		for (const stream of ["stdout", "stderr"]) child[stream].on("data", (chunk) => {
			output[stream].push(chunk.subarray(0, room));
			room -= chunk.length;
			if (room < 0) finish("too-much-output");
		});
		child.on("error", () => finish("missing"));
		child.on("close", (code) => code === null ? finish("crashed") : finish("exited", code));
	});
}
// src/readers/cores/elf/bytes.ts
var Damaged = class extends Error {};
const LARGEST_READ = 512 << 20;
const LONGEST_STRING$1 = 16384;
function bytesOfDescriptor(descriptor) {
	const { size } = (0, node_fs.fstatSync)(descriptor);
	return {
		size,
		read(offset, length, into) {
			const wanted = Math.min(length, size - offset);
			if (wanted <= 0) return Buffer.alloc(0);
			if (wanted > LARGEST_READ) throw new Damaged(`one of its tables claims ${length} bytes`);
			const buffer = into ?? Buffer.allocUnsafe(wanted);
			const filled = (0, node_fs.readSync)(descriptor, buffer, 0, wanted, offset);
			return filled === buffer.length ? buffer : buffer.subarray(0, filled);
		}
	};
}
function withFile(path, use) {
	const descriptor = (0, node_fs.openSync)(path, "r");
	try {
		return use(bytesOfDescriptor(descriptor));
	} finally {
		(0, node_fs.closeSync)(descriptor);
	}
}
function bytesOfBuffer(buffer) {
	return {
		size: buffer.length,
		read: (offset, length) => buffer.subarray(offset, offset + length)
	};
}
function slice(bytes, start, size) {
	return {
		size: Math.max(0, Math.min(size, bytes.size - start)),
		read: (offset, length, into) => bytes.read(start + offset, Math.min(length, size - offset), into)
	};
}
function u64(buffer, at) {
	const low = buffer.readUInt32LE(at);
	const high = buffer.readUInt32LE(at + 4);
	return high === 0 ? low : low + high * 2 ** 32;
}
function cString(buffer, at = 0) {
	const text = buffer.subarray(at, at + LONGEST_STRING$1);
	const end = text.indexOf(0);
	return end < 0 ? `${text}${text.length === LONGEST_STRING$1 ? "…" : ""}` : text.toString("utf8", 0, end);
}
function hex(value) {
	return `0x${value.toString(16)}`;
}
// src/readers/cores/elf/header.ts
const ELF_MAGIC = Buffer.from("ELF", "latin1");
const FILE_TYPE = {
	executable: 2,
	core: 4
};
const MACHINE = {
	ppc64: 21,
	x86_64: 62,
	aarch64: 183,
	cuda: 190,
	amdgpu: 224,
	riscv: 243
};
const LARGEST_CORE = 2 ** 45;
const SEE_SECTION_ZERO = 65535;
function hasElfMagic(start) {
	return start.subarray(0, ELF_MAGIC.length).equals(ELF_MAGIC);
}
function readHeader(bytes) {
	const raw = bytes.read(0, 64);
	if (raw.length < 64 || !hasElfMagic(raw)) throw new Damaged("it does not start with an ELF header");
	if (raw[4] !== 2 || raw[5] !== 1) throw new Damaged("it is not a 64-bit little-endian ELF file");
	const header = {
		type: raw.readUInt16LE(16),
		machine: raw.readUInt16LE(18),
		segmentsAt: u64(raw, 32),
		sectionsAt: u64(raw, 40),
		segmentCount: raw.readUInt16LE(56),
		sectionCount: raw.readUInt16LE(60),
		namesIndex: raw.readUInt16LE(62)
	};
	const oddSegments = header.segmentCount > 0 && raw.readUInt16LE(54) !== 56;
	const oddSections = header.sectionsAt > 0 && raw.readUInt16LE(58) !== 64;
	if (oddSegments || oddSections) throw new Damaged("its header gives a wrong size for table entries");
	if (Math.max(header.segmentsAt, header.sectionsAt) > LARGEST_CORE) throw new Damaged("its header places a table far past the end of the file");
	const zero = bytes.read(header.sectionsAt, header.sectionsAt && 64);
	if (zero.length === 64) {
		if (header.sectionCount === 0) header.sectionCount = u64(zero, 32);
		if (header.namesIndex === SEE_SECTION_ZERO) header.namesIndex = zero.readUInt32LE(40);
		if (header.segmentCount === SEE_SECTION_ZERO) header.segmentCount = zero.readUInt32LE(44);
	}
	return header;
}
// src/system/remembering.ts
function remembered(store, key, make) {
	if (!store.has(key)) store.set(key, make());
	return store.get(key);
}
function remembering(answer) {
	const answers = new WeakMap();
	return (key) => remembered(answers, key, () => answer(key));
}
const MOST_TEXTS = 256;
function rememberingRecent(answer) {
	const answers = new Map();
	return (text) => {
		if (!answers.has(text)) {
			if (answers.size >= MOST_TEXTS) answers.clear();
			answers.set(text, answer(text));
		}
		return answers.get(text);
	};
}
// src/readers/cores/elf/sections.ts
const SECTION = {
	symbols: 2,
	strings: 3,
	relocationsWithAddend: 4,
	relocations: 9,
	dynamicSymbols: 11
};
const MOST_SECTIONS$1 = 1 << 20;
const SYMBOL_SIZE = 24;
const STT_OBJECT = 1;
const STT_FUNC = 2;
const R_CUDA_64 = 2;
function parseSection(table, at, index) {
	return {
		index,
		nameAt: table.readUInt32LE(at),
		type: table.readUInt32LE(at + 4),
		address: u64(table, at + 16),
		offset: u64(table, at + 24),
		size: u64(table, at + 32),
		link: table.readUInt32LE(at + 40),
		info: table.readUInt32LE(at + 44),
		entrySize: u64(table, at + 56)
	};
}
var ObjectFile = class {
	bytes;
	sections = [];
	namesIndex;
	loaded = new Map();
	constructor(bytes) {
		this.bytes = bytes;
		const { sectionsAt, sectionCount, namesIndex } = readHeader(bytes);
		if (sectionCount > MOST_SECTIONS$1) throw new Damaged(`a module claims ${sectionCount} sections`);
		const table = bytes.read(sectionsAt, sectionCount * 64);
		for (let index = 0; index < sectionCount; index++) this.sections.push(parseSection(table, index * 64, index));
		this.namesIndex = namesIndex;
	}
	contents(section) {
		if (!section) return Buffer.alloc(0);
		return remembered(this.loaded, section, () => this.bytes.read(section.offset, section.size));
	}
	named(name) {
		const names = this.contents(this.sections[this.namesIndex]);
		const wanted = Buffer.from(`${name}\0`);
		return this.sections.find(({ nameAt }) => wanted.every((byte, at) => names[nameAt + at] === byte));
	}
	symbolTable() {
		const ofType = (wanted) => this.sections.find(({ type }) => type === wanted);
		return ofType(SECTION.symbols) ?? ofType(SECTION.dynamicSymbols);
	}
	functions() {
		const table = this.contents(this.symbolTable());
		const functions = [];
		for (let at = 0; at + SYMBOL_SIZE <= table.length; at += SYMBOL_SIZE) {
			if ((table.readUInt8(at + 4) & 15) !== STT_FUNC || table.readUInt16LE(at + 6) === 0) continue;
			const [address, size] = [this.addressOf(table, at), u64(table, at + 16)];
			functions.push({
				nameAt: table.readUInt32LE(at),
				flags: table.readUInt8(at + 5),
				address,
				size
			});
		}
		return functions;
	}
	variableAddress(name) {
		const exports = this.sections.find(({ type }) => type === SECTION.dynamicSymbols);
		const [table, names] = [this.contents(exports), this.contents(this.sections[exports?.link ?? -1])];
		for (let at = 0; at + SYMBOL_SIZE <= table.length; at += SYMBOL_SIZE) {
			if ((table.readUInt8(at + 4) & 15) !== STT_OBJECT || table.readUInt16LE(at + 6) === 0) continue;
			if (name.test(cString(names, table.readUInt32LE(at)))) return u64(table, at + 8);
		}
	}
	onlyExports(name) {
		const table = this.symbolTable();
		return table?.type === SECTION.dynamicSymbols && this.contents(this.sections[table.link]).includes(`${name}\0`);
	}
	nameOf(symbol) {
		return cString(this.contents(this.sections[this.symbolTable()?.link ?? -1]), symbol.nameAt);
	}
	relocated(name) {
		const target = this.named(name);
		const contents = this.contents(target);
		const symbols = this.contents(this.symbolTable());
		for (const type of [SECTION.relocations, SECTION.relocationsWithAddend]) {
			const table = this.contents(this.sections.find((section) => section.type === type && section.info === target?.index));
			const entrySize = type === SECTION.relocations ? 16 : 24;
			for (let at = 0; at + entrySize <= table.length; at += entrySize) {
				if (table.readUInt32LE(at + 8) !== R_CUDA_64) continue;
				const field = u64(table, at);
				const base = this.addressOf(symbols, table.readUInt32LE(at + 12) * SYMBOL_SIZE);
				if (u64(contents, field) >= base) continue;
				const addend = type === SECTION.relocations ? u64(contents, field) : u64(table, at + 16);
				contents.writeBigUInt64LE(BigInt.asUintN(64, BigInt(base + addend)), field);
			}
		}
		return contents;
	}
	addressOf(symbols, at) {
		const value = u64(symbols, at + 8);
		const base = this.sections[symbols.readUInt16LE(at + 6)]?.address ?? 0;
		return value < base ? base + value : value;
	}
};
function covering(functions, address) {
	return functions.filter((f) => f.address <= address && address < f.address + f.size).sort((a, b) => a.size - b.size);
}
// src/readers/cores/elf/segments.ts
const SEGMENT = {
	unused: 0,
	load: 1,
	dynamic: 2,
	note: 4
};
const MOST_SEGMENTS = 1 << 20;
const MOST_NOTE_BYTES = 256 << 20;
const MOST_NOTES = 25e4;
const NOTE_HEADER_SIZE = 12;
const NT_GNU_BUILD_ID = 3;
function readSegments(bytes, header) {
	if (header.segmentCount > MOST_SEGMENTS) throw new Damaged(`it claims ${header.segmentCount} segments`);
	const table = bytes.read(header.segmentsAt, header.segmentCount * 56);
	const segments = [];
	for (let at = 0; at + 56 <= table.length; at += 56) segments.push({
		type: table.readUInt32LE(at),
		executable: (table.readUInt32LE(at + 4) & 1) === 1,
		offset: u64(table, at + 8),
		address: u64(table, at + 16),
		fileSize: u64(table, at + 32),
		memorySize: u64(table, at + 40)
	});
	return segments;
}
const segmentsOf = (bytes) => readSegments(bytes, readHeader(bytes));
function* readNotes(bytes, segments) {
	const padded = (size) => Math.ceil(size / 4) * 4;
	let room = MOST_NOTE_BYTES;
	let count = 0;
	for (const segment of segments.filter(({ type }) => type === SEGMENT.note)) {
		room -= segment.fileSize;
		if (room < 0) throw new Damaged(`its notes claim ${segment.fileSize} bytes`);
		const notes = bytes.read(segment.offset, segment.fileSize);
		for (let at = 0; at + NOTE_HEADER_SIZE <= notes.length;) {
			const ownerSize = notes.readUInt32LE(at);
			if (ownerSize === 0) break;
			if (++count > MOST_NOTES) throw new Damaged(`it has over ${MOST_NOTES} notes`);
			const dataAt = at + NOTE_HEADER_SIZE + padded(ownerSize);
			const dataEnd = dataAt + notes.readUInt32LE(at + 4);
			if (dataEnd > segment.fileSize) throw new Damaged("a note runs past the end of its segment");
			if (dataEnd > notes.length) break;
			yield {
				owner: cString(notes.subarray(at + NOTE_HEADER_SIZE, dataAt)),
				type: notes.readUInt32LE(at + 8),
				data: notes.subarray(dataAt, dataEnd)
			};
			at = padded(dataEnd);
		}
	}
}
function readBuildId(bytes, segments) {
	for (const { owner, type, data } of readNotes(bytes, segments)) if (owner === "GNU" && type === NT_GNU_BUILD_ID) return data.toString("hex");
}
const MOST_SECTIONS = 1 << 25;
function announcedSize(bytes, segments = segmentsOf(bytes)) {
	const header = readHeader(bytes);
	if (header.sectionCount > MOST_SECTIONS) throw new Damaged(`it claims ${header.sectionCount} sections`);
	let end = Math.max(header.sectionsAt && header.sectionsAt + Math.max(header.sectionCount, 1) * 64, header.segmentsAt + header.segmentCount * 56);
	for (const { offset, fileSize } of segments) if (fileSize > 0) end = Math.max(end, offset + fileSize);
	if (end > LARGEST_CORE) throw new Damaged("a segment ends far past the end of the file");
	return end;
}
// src/readers/cores/cuda/parts.ts
const FIRST_TYPE = 0x80000000;
const PART = {
	managedMemory: 1,
	globalMemory: 2,
	localMemory: 3,
	sharedMemory: 4,
	cubin: 7,
	backtrace: 8,
	devices: 9,
	contexts: 10,
	sms: 11,
	grids: 12,
	blocks: 13,
	warps: 14,
	lanes: 15,
	modules: 16,
	metadata: 22
};
const TABLES = {
	[PART.devices]: {
		rowSize: 72,
		mostRows: 1024
	},
	[PART.metadata]: {
		rowSize: 32,
		mostRows: 1024
	},
	[PART.contexts]: {
		parent: PART.devices,
		rowSize: 40,
		mostRows: 65536
	},
	[PART.modules]: {
		parent: PART.contexts,
		rowSize: 8,
		mostRows: 1 << 20
	},
	[PART.cubin]: {
		parent: PART.modules,
		rowSize: 0,
		mostRows: 0
	},
	[PART.grids]: {
		parent: PART.devices,
		rowSize: 104,
		mostRows: 1 << 20
	},
	[PART.sms]: {
		parent: PART.devices,
		rowSize: 8,
		mostRows: 16384
	},
	[PART.blocks]: {
		parent: PART.sms,
		rowSize: 24,
		mostRows: 1024
	},
	[PART.warps]: {
		parent: PART.blocks,
		rowSize: 32,
		mostRows: 1024
	},
	[PART.lanes]: {
		parent: PART.warps,
		rowSize: 48,
		mostRows: 128
	},
	[PART.backtrace]: {
		rowSize: 20,
		mostRows: 1 << 20
	}
};
const DEVICE_MEMORY = [
	PART.managedMemory,
	PART.globalMemory,
	PART.localMemory,
	PART.sharedMemory
];
// src/readers/cores/cuda/dump.ts
const HEADERS_PER_READ = 4096;
const LARGEST_ROW = 4096;
const LONGEST_STRING = 512;
var Dump = class {
	bytes;
	announcedSize;
	deviceMemoryBytes = 0;
	header;
	tables = new Map();
	strings;
	constructor(bytes) {
		this.bytes = bytes;
		this.header = readHeader(bytes);
		this.announcedSize = announcedSize(bytes);
		if (this.header.sectionsAt === 0) throw new Damaged("it has no section headers");
		if (this.isCut && this.endsLikeAWholeDump()) throw new Damaged("its header announces more than this whole file holds");
		this.index();
		if (!this.isCut && !this.table(PART.devices)) throw new Damaged("it has no device table");
	}
	get isCut() {
		return this.announcedSize > this.bytes.size;
	}
	table(part, parent, row = 0) {
		const section = this.section(part, parent, row);
		return section && this.load(section);
	}
	cubin(modules, row) {
		const section = this.section(PART.cubin, modules, row);
		return section && slice(this.bytes, section.offset, section.size);
	}
	backtrace(lanesIndex, row) {
		for (const from of [lanesIndex, 0]) for (const [first, headers] of this.headersFrom(from)) for (let at = 0; at + 64 <= headers.length; at += 64) {
			if (headers.readUInt32LE(at + 40) !== lanesIndex) continue;
			const section = parseSection(headers, at, first + at / 64);
			if (section.type === 0x80000000 + PART.backtrace && section.info === row) return this.load(section);
		}
	}
	string(offset) {
		return this.strings ? cString(slice(this.bytes, this.strings.offset, this.strings.size).read(offset, LONGEST_STRING)) : "";
	}
	section(part, parent, row) {
		return this.tables.get(part)?.get(parent?.section.index ?? 0)?.[row];
	}
	load(section) {
		const { rowSize = 0, mostRows = 0 } = TABLES[section.type - 0x80000000] ?? {};
		const { entrySize, size } = section;
		if (size > 0 && (entrySize < rowSize || entrySize > LARGEST_ROW || size > entrySize * mostRows)) throw new Damaged(`section ${section.index} claims ${size} bytes in rows of ${entrySize}`);
		const data = this.bytes.read(section.offset, size);
		return {
			section,
			data,
			rowSize: entrySize,
			rowCount: data.length && Math.floor(data.length / entrySize)
		};
	}
	*headersFrom(start) {
		const { sectionsAt, sectionCount } = this.header;
		const buffer = Buffer.allocUnsafeSlow(Math.min(HEADERS_PER_READ, sectionCount) * 64);
		for (let first = start; first < sectionCount; first += HEADERS_PER_READ) {
			const length = Math.min(HEADERS_PER_READ, sectionCount - first) * 64;
			const headers = this.bytes.read(sectionsAt + first * 64, length, buffer);
			if (headers.length === 0) return;
			yield [first, headers];
		}
	}
	endsLikeAWholeDump() {
		const { size } = this.bytes;
		const last = parseSection(this.bytes.read(size - 64, 64), 0, 0);
		const count = Math.floor((size - last.offset - last.size) / 64);
		if (last.type !== SECTION.strings || count < 2) return false;
		const zero = parseSection(this.bytes.read(size - count * 64, 64), 0, 0);
		return zero.type === 0 && [zero.link, this.header.namesIndex].includes(count - 1);
	}
	index() {
		const { size } = this.bytes;
		const furthest = this.announcedSize < size ? LARGEST_CORE : size;
		const kept = [];
		for (const [first, headers] of this.headersFrom(0)) {
			const { end, memoryBytes, wanted } = scanHeaders(headers);
			this.deviceMemoryBytes += memoryBytes;
			for (const n of wanted) {
				const section = parseSection(headers, n * 64, first + n);
				if (section.type === 0 && section.index > 0) throw new Damaged(`section header ${section.index} is blank`);
				if (section.type === SECTION.strings && section.index !== this.header.namesIndex) this.strings ??= section;
				if (section.type >= 0x80000000) kept.push(section);
			}
			if (end > furthest) throw new Damaged("a section ends past the end of the file");
			this.announcedSize = Math.max(this.announcedSize, end);
		}
		if (kept.reduce((sum, section) => sum + section.size, 0) > this.announcedSize) throw new Damaged("its sections overlap");
		this.link(kept);
	}
	link(sections) {
		const byIndex = new Map();
		for (const section of sections) byIndex.set(section.index, section);
		const headersHeld = (this.bytes.size - this.header.sectionsAt) / 64;
		for (const section of sections) {
			const part = section.type - FIRST_TYPE;
			const parentPart = TABLES[part]?.parent;
			if (parentPart) {
				if (this.isCut && section.link + 1 > headersHeld) continue;
				const parent = byIndex.get(section.link);
				if (parent?.type !== 0x80000000 + parentPart || section.info * parent.entrySize >= parent.size) throw new Damaged(`section ${section.index} does not link to a row of its parent table`);
			}
			const parentIndex = parentPart ? section.link : 0;
			const byParent = this.tables.get(part) ?? new Map();
			const rows = byParent.get(parentIndex) ?? [];
			rows[parentPart ? section.info : 0] = section;
			this.tables.set(part, byParent.set(parentIndex, rows));
		}
	}
};
const WORDS_PER_HEADER = 16;
const WORD = {
	type: 1,
	offset: 6,
	size: 8
};
const ROLE = {
	other: 0,
	table: 1,
	memory: 2
};
const ROLES = Uint8Array.from({ length: 256 }, (_, part) => {
	if (DEVICE_MEMORY.includes(part)) return ROLE.memory;
	return part in TABLES && part !== PART.backtrace ? ROLE.table : ROLE.other;
});
function scanHeaders(headers) {
	const count = Math.floor(headers.length / 64);
	const words = new Uint32Array(headers.buffer, headers.byteOffset, count * WORDS_PER_HEADER);
	const found = {
		end: 0,
		memoryBytes: 0,
		wanted: []
	};
	for (let n = 0, at = 0; n < count; n++, at += WORDS_PER_HEADER) {
		const type = words[at + WORD.type];
		const offset = words[at + WORD.offset] + words[at + WORD.offset + 1] * 2 ** 32;
		const size = words[at + WORD.size] + words[at + WORD.size + 1] * 2 ** 32;
		const role = type >>> 8 === 8388608 ? ROLES[type & 255] : ROLE.other;
		if (type !== 0 && size > 0) found.end = Math.max(found.end, offset + size);
		found.memoryBytes += role === ROLE.memory ? size : 0;
		if (role === ROLE.table || type < 256) found.wanted.push(n);
	}
	return found;
}
// src/readers/cores/scratch.ts
async function withScratchFolder(use) {
	const folder = await (0, node_fs_promises.mkdtemp)((0, node_path.join)((0, node_os.tmpdir)(), "gpu-triage-core-"));
	try {
		return await use(folder);
	} finally {
		await (0, node_fs_promises.rm)(folder, {
			recursive: true,
			force: true
		});
	}
}
// src/readers/cores/gzip.ts
const ALLOW_CUT = { finishFlush: node_zlib.constants.Z_SYNC_FLUSH };
const START_BYTES = 4096;
const CHUNK = 1 << 20;
const ZEROS = Buffer.alloc(CHUNK);
const CHECK_EVERY = 16 << 20;
const LONGEST_MS = 6e5;
function isGzip(start) {
	return start[0] === 31 && start[1] === 139;
}
function unpackStart(start) {
	for (let length = start.length; length > 16; length >>= 1) {
		const unpacked = require_errors.attempt(() => (0, node_zlib.gunzipSync)(start.subarray(0, length), ALLOW_CUT));
		if (unpacked) return unpacked;
	}
	return Buffer.alloc(0);
}
const startOfFile = (path) => withFile(path, (bytes) => bytes.read(0, START_BYTES));
const withoutGzip = (start) => isGzip(start) ? unpackStart(start) : start;
const headOfFile = (path) => withoutGzip(startOfFile(path));
async function withUnpacked(core, use) {
	if (!core.compressed) return use(core);
	return withScratchFolder(async (folder) => {
		const path = (0, node_path.join)(folder, "core");
		await unpack(core.path, path);
		return use({
			...core,
			path
		});
	});
}
async function unpack(source, target) {
	const { bavail, bsize } = (0, node_fs.statfsSync)((0, node_path.dirname)(target));
	const deadline = Date.now() + LONGEST_MS;
	const output = (0, node_fs.openSync)(target, "w+", 384);
	let room = bavail * bsize / 2;
	let size = 0;
	let nextCheck = CHECK_EVERY;
	let refusal;
	const check = () => {
		(0, node_fs.ftruncateSync)(output, size);
		if (room < 0) throw new Damaged("unpacking it would take over half of the free space in the temporary folder");
		if (Date.now() > deadline) throw new Damaged(`unpacking it takes over ${LONGEST_MS / 6e4} minutes`);
		if (isOverlong(bytesOfDescriptor(output))) throw new Damaged("it unpacks to far more than its header announces");
	};
	const write = async (chunks) => {
		for await (const chunk of chunks) {
			if (!chunk.equals(ZEROS.subarray(0, chunk.length))) room -= (0, node_fs.writeSync)(output, chunk, 0, chunk.length, size);
			size += chunk.length;
			if (size < nextCheck) continue;
			nextCheck += CHECK_EVERY;
			try {
				check();
			} catch (error) {
				refusal = error;
				return;
			}
		}
	};
	try {
		await (0, node_stream_promises.pipeline)((0, node_fs.createReadStream)(source, { highWaterMark: CHUNK }), (0, node_zlib.createGunzip)({
			...ALLOW_CUT,
			chunkSize: CHUNK
		}), write);
		(0, node_fs.ftruncateSync)(output, size);
	} catch (error) {
		refusal ??= require_errors.codeOf(error)?.startsWith("Z_") ? new Damaged(`its gzip stream is damaged (${require_errors.messageOf(error)})`) : error;
	} finally {
		(0, node_fs.closeSync)(output);
	}
	if (refusal) throw refusal;
}
function isOverlong(bytes) {
	const exceeds = (announced) => bytes.size > announced + CHECK_EVERY;
	if (!exceeds(announcedSize(bytes))) return false;
	return readHeader(bytes).machine !== MACHINE.cuda || exceeds(new Dump(bytes).announcedSize);
}
// src/readers/flight/identify.ts
const PICKLE_PROTOCOL = 128;
const PICKLED_KEYS = /pg_config|pg_status|entries[\s\S]*(?:frames|record_id)/;
const JSON_START = /^\s*\{\s*"(?:comm_lib_version|entries|nccl_comm_state|nccl_version|pg_config|version)"/;
const JSON_KEYS = /"(?:collective_seq_id|seq_id|pg_config|nccl_comm_state)"/;
const USUAL_NAME = /trace_rank_\d+(?:\.json)?$/;
const isPickle = (head) => head[0] === PICKLE_PROTOCOL;
function isFlightDump(name, head) {
	if (USUAL_NAME.test(name)) return true;
	if (isPickle(head)) return PICKLED_KEYS.test(head.toString("latin1"));
	const start = require_unpack.decodeText(head.subarray(0, 512));
	return JSON_START.test(start) && JSON_KEYS.test(start);
}
const isFlightDumpFile = (path) => require_errors.attempt(() => (0, node_fs.lstatSync)(path).isFile() && isFlightDump(path, headOfFile(path))) ?? false;
Object.defineProperty(exports, "Damaged", {
	enumerable: true,
	get: function() {
		return Damaged;
	}
});
Object.defineProperty(exports, "Dump", {
	enumerable: true,
	get: function() {
		return Dump;
	}
});
Object.defineProperty(exports, "ELF_MAGIC", {
	enumerable: true,
	get: function() {
		return ELF_MAGIC;
	}
});
Object.defineProperty(exports, "FILE_TYPE", {
	enumerable: true,
	get: function() {
		return FILE_TYPE;
	}
});
Object.defineProperty(exports, "MACHINE", {
	enumerable: true,
	get: function() {
		return MACHINE;
	}
});
Object.defineProperty(exports, "ObjectFile", {
	enumerable: true,
	get: function() {
		return ObjectFile;
	}
});
Object.defineProperty(exports, "PART", {
	enumerable: true,
	get: function() {
		return PART;
	}
});
Object.defineProperty(exports, "SEGMENT", {
	enumerable: true,
	get: function() {
		return SEGMENT;
	}
});
Object.defineProperty(exports, "START_BYTES", {
	enumerable: true,
	get: function() {
		return START_BYTES;
	}
});
Object.defineProperty(exports, "announcedSize", {
	enumerable: true,
	get: function() {
		return announcedSize;
	}
});
Object.defineProperty(exports, "bytesOfBuffer", {
	enumerable: true,
	get: function() {
		return bytesOfBuffer;
	}
});
Object.defineProperty(exports, "bytesOfDescriptor", {
	enumerable: true,
	get: function() {
		return bytesOfDescriptor;
	}
});
Object.defineProperty(exports, "cString", {
	enumerable: true,
	get: function() {
		return cString;
	}
});
Object.defineProperty(exports, "covering", {
	enumerable: true,
	get: function() {
		return covering;
	}
});
Object.defineProperty(exports, "findTool", {
	enumerable: true,
	get: function() {
		return findTool;
	}
});
Object.defineProperty(exports, "hasElfMagic", {
	enumerable: true,
	get: function() {
		return hasElfMagic;
	}
});
Object.defineProperty(exports, "headOfFile", {
	enumerable: true,
	get: function() {
		return headOfFile;
	}
});
Object.defineProperty(exports, "hex", {
	enumerable: true,
	get: function() {
		return hex;
	}
});
Object.defineProperty(exports, "isFlightDump", {
	enumerable: true,
	get: function() {
		return isFlightDump;
	}
});
Object.defineProperty(exports, "isFlightDumpFile", {
	enumerable: true,
	get: function() {
		return isFlightDumpFile;
	}
});
Object.defineProperty(exports, "isGzip", {
	enumerable: true,
	get: function() {
		return isGzip;
	}
});
Object.defineProperty(exports, "isPickle", {
	enumerable: true,
	get: function() {
		return isPickle;
	}
});
Object.defineProperty(exports, "readBuildId", {
	enumerable: true,
	get: function() {
		return readBuildId;
	}
});
Object.defineProperty(exports, "readHeader", {
	enumerable: true,
	get: function() {
		return readHeader;
	}
});
Object.defineProperty(exports, "readNotes", {
	enumerable: true,
	get: function() {
		return readNotes;
	}
});
Object.defineProperty(exports, "readSegments", {
	enumerable: true,
	get: function() {
		return readSegments;
	}
});
Object.defineProperty(exports, "remembered", {
	enumerable: true,
	get: function() {
		return remembered;
	}
});
Object.defineProperty(exports, "remembering", {
	enumerable: true,
	get: function() {
		return remembering;
	}
});
Object.defineProperty(exports, "rememberingRecent", {
	enumerable: true,
	get: function() {
		return rememberingRecent;
	}
});
Object.defineProperty(exports, "runTool", {
	enumerable: true,
	get: function() {
		return runTool;
	}
});
Object.defineProperty(exports, "segmentsOf", {
	enumerable: true,
	get: function() {
		return segmentsOf;
	}
});
Object.defineProperty(exports, "slice", {
	enumerable: true,
	get: function() {
		return slice;
	}
});
Object.defineProperty(exports, "startOfFile", {
	enumerable: true,
	get: function() {
		return startOfFile;
	}
});
Object.defineProperty(exports, "u64", {
	enumerable: true,
	get: function() {
		return u64;
	}
});
Object.defineProperty(exports, "unpackStart", {
	enumerable: true,
	get: function() {
		return unpackStart;
	}
});
Object.defineProperty(exports, "withFile", {
	enumerable: true,
	get: function() {
		return withFile;
	}
});
Object.defineProperty(exports, "withScratchFolder", {
	enumerable: true,
	get: function() {
		return withScratchFolder;
	}
});
Object.defineProperty(exports, "withUnpacked", {
	enumerable: true,
	get: function() {
		return withUnpacked;
	}
});
Object.defineProperty(exports, "withoutGzip", {
	enumerable: true,
	get: function() {
		return withoutGzip;
	}
});
