"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_errors = require("./shared-system-errors.js");
const require_identify = require("./shared-readers-flight-identify.js");
// src/readers/cores/host/notes.ts
const NOTE = {
	threadStatus: 1,
	processInfo: 3,
	auxiliaryVector: 6,
	signalInfo: 0x53494749,
	files: 0x46494c45
};
const AT_ENTRY = 9;
const AT_EXECFN = 31;
const PID_AT = 24;
const SESSION_AT = 36;
const REGISTERS_AT = 112;
const MAPPING_SIZE = 24;
const REGISTERS = {
	[require_identify.MACHINE.x86_64]: {
		pc: 16,
		sp: 19
	},
	[require_identify.MACHINE.aarch64]: {
		pc: 32,
		sp: 31
	},
	[require_identify.MACHINE.ppc64]: {
		pc: 32,
		sp: 1
	},
	[require_identify.MACHINE.riscv]: {
		pc: 0,
		sp: 2
	}
};
function readProcessIds(bytes, segments) {
	for (const { owner, type, data } of require_identify.readNotes(bytes, segments)) {
		if (owner !== "CORE" || type !== NOTE.processInfo) continue;
		return {
			pid: data.readInt32LE(PID_AT),
			session: data.readInt32LE(SESSION_AT)
		};
	}
}
function parseProcessNotes(notes, machine) {
	const first = (wanted) => notes.find(({ owner, type }) => owner === "CORE" && type === wanted)?.data;
	const [status, info, signal] = [
		NOTE.threadStatus,
		NOTE.processInfo,
		NOTE.signalInfo
	].map(first);
	const [vector, files] = [NOTE.auxiliaryVector, NOTE.files].map(first);
	return {
		pid: info?.readInt32LE(PID_AT),
		name: info && require_identify.cString(info.subarray(40, 56)),
		entry: vector && valueIn(vector, AT_ENTRY),
		vector,
		pathAt: vector && valueIn(vector, AT_EXECFN),
		thread: status && parseThread(status, machine),
		cause: signal && {
			code: signal.readInt32LE(8),
			address: signal.readBigUInt64LE(16),
			sender: signal.readInt32LE(16)
		},
		mappings: files ? parseMappings(files) : []
	};
}
function parseThread(status, machine) {
	const layout = REGISTERS[machine];
	const register = (index) => require_identify.u64(status, REGISTERS_AT + 8 * index);
	return {
		id: status.readInt32LE(32),
		signal: status.readUInt16LE(12),
		pc: layout && register(layout.pc),
		sp: layout && register(layout.sp)
	};
}
function valueIn(vector, key) {
	for (let at = 0; at + 16 <= vector.length; at += 16) if (require_identify.u64(vector, at) === key) return require_identify.u64(vector, at + 8);
}
function parseMappings(note) {
	const [count, pageSize] = [require_identify.u64(note, 0), require_identify.u64(note, 8)];
	const pathsAt = 16 + count * MAPPING_SIZE;
	if (pathsAt > note.length) throw new require_identify.Damaged(`its list of mapped files claims ${count} entries`);
	return note.toString("utf8", pathsAt).split("\0", count).map((path, index) => {
		const at = 16 + index * MAPPING_SIZE;
		return {
			start: require_identify.u64(note, at),
			end: require_identify.u64(note, at + 8),
			fileOffset: require_identify.u64(note, at + 16) * pageSize,
			path: path.replace(/ \(deleted\)$/, "")
		};
	});
}
// src/readers/cores/identify.ts
const COMPRESSED_NOTES_BYTES = 32768;
const BYTES_THAT_TELL = 20;
async function identifyCore(path) {
	if (!(0, node_fs.statSync)(path).isFile()) return void 0;
	return require_identify.withFile(path, (bytes) => {
		const raw = bytes.read(0, require_identify.START_BYTES);
		const compressed = require_identify.isGzip(raw);
		const format = coreFormatOf(require_identify.withoutGzip(raw), path);
		if (!format) return void 0;
		const plain = compressed && format === "host" ? unpackedNotes(bytes) : bytes;
		const segments = require_errors.attempt(() => require_identify.segmentsOf(plain));
		const ids = format === "host" ? require_errors.attempt(() => readProcessIds(plain, segments ?? [])) : void 0;
		const complete = compressed ? void 0 : require_errors.attempt(() => require_identify.announcedSize(bytes, segments) <= bytes.size) ?? false;
		return {
			format,
			compressed,
			bytes: bytes.size,
			complete,
			pid: pidByName(path),
			...ids
		};
	});
}
function coreFormatOf(start, path) {
	if (start.length >= BYTES_THAT_TELL && require_identify.hasElfMagic(start)) {
		if ((start[5] === 2 ? start.readUInt16BE(16) : start.readUInt16LE(16)) !== require_identify.FILE_TYPE.core) return void 0;
		const machine = start.readUInt16LE(18);
		return machine === require_identify.MACHINE.cuda ? "cuda" : machine === require_identify.MACHINE.amdgpu ? "amdgpu" : "host";
	}
	return couldStartElf(start) || start.includes(0) ? formatByName(path) : void 0;
}
function couldStartElf(start) {
	return require_identify.hasElfMagic(start) || require_identify.ELF_MAGIC.subarray(0, start.length).equals(start);
}
function unpackedNotes(bytes) {
	return require_identify.bytesOfBuffer(require_identify.unpackStart(bytes.read(0, COMPRESSED_NOTES_BYTES)));
}
const plainName = (path) => (0, node_path.basename)(path).replace(/\.gz$/, "");
function formatByName(path) {
	const name = plainName(path);
	if (/\.nvcudmp$|^cuda_coredump_.*\.\d+$/.test(name)) return "cuda";
	if (/^gpucore\.(.*\.)?\d+$|core.*\.gpu$/.test(name)) return "amdgpu";
	return /^core(\.\d+)?$/.test(name) ? "host" : void 0;
}
const PID_IN_NAME = [
	/^core_\d{10}_.*_(\d{1,7})\.nvcudmp$/,
	/^gpucore\.(\d{1,7})\./,
	/[._-](\d{1,7})[._-]\d{10}(?:\.nvcudmp|\.gpu)?$/,
	/core\.(\d{1,7})(?:\.nvcudmp|\.gpu)?$/,
	/\.(\d{1,7})\.gpu$/
];
function pidByName(path) {
	const name = plainName(path);
	const digits = PID_IN_NAME.map((pattern) => pattern.exec(name)?.[1]).find(Boolean);
	return digits ? Number(digits) : void 0;
}
async function holdsDeviceMemory(path) {
	try {
		const identity = await identifyCore(path);
		if (identity?.format !== "cuda") return true;
		const dump = await require_identify.withUnpacked({
			...identity,
			path
		}, (core) => require_identify.withFile(core.path, (bytes) => new require_identify.Dump(bytes)));
		return dump.isCut || dump.deviceMemoryBytes > 0;
	} catch {
		return true;
	}
}
Object.defineProperty(exports, "coreFormatOf", {
	enumerable: true,
	get: function() {
		return coreFormatOf;
	}
});
Object.defineProperty(exports, "couldStartElf", {
	enumerable: true,
	get: function() {
		return couldStartElf;
	}
});
Object.defineProperty(exports, "holdsDeviceMemory", {
	enumerable: true,
	get: function() {
		return holdsDeviceMemory;
	}
});
Object.defineProperty(exports, "identifyCore", {
	enumerable: true,
	get: function() {
		return identifyCore;
	}
});
Object.defineProperty(exports, "parseProcessNotes", {
	enumerable: true,
	get: function() {
		return parseProcessNotes;
	}
});
