"use strict";
let node_fs = require("node:fs");
let node_stream = require("node:stream");
let node_zlib = require("node:zlib");
let node_timers_promises = require("node:timers/promises");
// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x) {
	if (x instanceof ArrayBuffer) return true;
	if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
	if (!x || typeof x.byteLength !== "number") return false;
	const s = Object.prototype.toString.call(x);
	return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
	if (x instanceof Uint8Array) return x;
	if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
	if (isAnyArrayBuffer(x)) {
		if ("detached" in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x);
		try {
			return new Uint8Array(x);
		} catch {
			return new Uint8Array();
		}
	}
	throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
	const u8 = fromSource(input);
	if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
	if (u8.length < 2) return null;
	if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
	if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
	return null;
}
// src/system/words.ts
function formatBytes(bytes) {
	const units = [
		"bytes",
		"KiB",
		"MiB",
		"GiB",
		"TiB"
	];
	const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), units.length - 1);
	return `${Number((bytes / 1024 ** power).toFixed(1))} ${units[power]}`;
}
function plural(count, noun) {
	return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
function clip(text, length) {
	return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
function firstOf(items, most, show = String) {
	const shown = items.slice(0, most).map((item, index) => show(item, index));
	return items.length <= most ? shown : [...shown, `and ${items.length - most} more`];
}
// src/system/files/chunks.ts
const CHUNK_BYTES = 1 << 20;
const SMALLEST_BUFFER = 4096;
async function* fileChunks(path, from, to = 1e400) {
	const file = (0, node_fs.openSync)(path, "r");
	try {
		const stats = (0, node_fs.fstatSync)(file);
		const size = stats.isFile() ? Math.min(Math.max(stats.size, SMALLEST_BUFFER), CHUNK_BYTES) : CHUNK_BYTES;
		const buffer = Buffer.allocUnsafe(size);
		for (let at = from ?? 0; at < to;) {
			const length = (0, node_fs.readSync)(file, buffer, 0, Math.min(size, to - at), from === void 0 ? null : at);
			if (length === 0) return;
			at += length;
			yield buffer.subarray(0, length);
			await (0, node_timers_promises.setImmediate)();
		}
	} finally {
		(0, node_fs.closeSync)(file);
	}
}
function gunzipped(chunks) {
	async function* copies() {
		for await (const chunk of chunks) yield Buffer.from(chunk);
	}
	return (0, node_stream.pipeline)(copies, (0, node_zlib.createGunzip)({ chunkSize: 65536 }), () => {});
}
async function* untilFailure(chunks, onFailure) {
	try {
		yield* chunks;
	} catch (error) {
		onFailure(error);
	}
}
async function* watched(chunks, onChunk) {
	for await (const chunk of chunks) {
		onChunk(chunk);
		yield chunk;
	}
}
function counted(chunks, onBytes) {
	return watched(chunks, ({ length }) => onBytes(length));
}
function capped(chunks, maxBytes) {
	let total = 0;
	return counted(chunks, (bytes) => {
		total += bytes;
		if (total > maxBytes) throw new Error(`it is larger than the limit of ${formatBytes(maxBytes)}`);
	});
}
function textSource(name, text) {
	return {
		name,
		chunks: [Buffer.from(text)]
	};
}
// src/system/files/formats.ts
const REPORT_HEADER = "<!-- gpu-triage:report -->";
const HEAD_BYTES = 2048;
const MAGIC_BYTES = 265;
const MAGIC = {
	gzip: /^\x1f\x8b/,
	zip: /^PK(?:\x03\x04|\x05\x06)/,
	elf: /^\x7fELF/,
	program: /^(?:MZ[\x90x]\0|\xcf\xfa\xed\xfe|\xca\xfe\xba\xbe|!<arch>\n)/,
	tar: /ustar(?:\x0000| {2}\0)(?<=^.{265})/s,
	zstd: /^\x28\xb5\x2f\xfd/,
	xz: /^\xfd7zXZ\0/,
	bzip2: /^BZh[1-9]1AY/,
	age: /^age-encryption\.org\//,
	"report.json": /^\{\n {2}"schemaVersion": /,
	"report.md": new RegExp(`^${REPORT_HEADER}`)
};
function formatOf(head) {
	const start = head.toString("latin1", 0, MAGIC_BYTES);
	return Object.keys(MAGIC).find((format) => MAGIC[format].test(start)) ?? "text";
}
const EXPECTED_BESIDE_LOGS = new Set([
	"elf",
	"program",
	"report.json",
	"report.md"
]);
const NOT_A_LOG = {
	gzip: "it is compressed twice; unpack it first",
	zip: "it is a ZIP archive inside another file or a pipe; save it as a file of its own",
	elf: "it is a program or library, or a core that is not in a plain file; give programs with --executable",
	program: "it is a program or library",
	tar: "it is a tar archive; unpack it first",
	zstd: "it is compressed with zstd; unpack it first",
	xz: "it is compressed with xz; unpack it first",
	bzip2: "it is compressed with bzip2; unpack it first",
	age: "it is encrypted; run `age --decrypt` on it first",
	"report.json": "it is a gpu-triage report",
	"report.md": "it is a gpu-triage report"
};
// src/system/files/unpack.ts
async function unpack(source) {
	const outer = await peek(source);
	const { head, chunks } = formatOf(outer.head) === "gzip" ? await peek(gunzipped(outer.chunks)) : outer;
	return {
		format: formatOf(head),
		head,
		chunks
	};
}
async function peek(source) {
	const rest = generatorOf(source);
	let start = Buffer.alloc(0);
	while (start.length < HEAD_BYTES) {
		start = Buffer.from(start);
		const next = await rest.next();
		if (next.done) break;
		start = start.length === 0 ? next.value : Buffer.concat([start, next.value]);
	}
	return {
		head: Buffer.from(start.subarray(0, HEAD_BYTES)),
		chunks: replay(start, rest)
	};
}
async function* generatorOf(source) {
	yield* source;
}
async function* replay(start, rest) {
	try {
		yield start;
		yield* rest;
	} finally {
		await rest.return();
	}
}
async function discard(chunks) {
	await chunks.next();
	await chunks.return(void 0);
}
function decodeText(bytes) {
	return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes);
}
function asUtf8(chunks, head) {
	const encoding = getBOMEncoding(head) ?? "utf-8";
	return encoding === "utf-8" ? chunks : recoded(chunks, encoding);
}
async function* recoded(chunks, encoding) {
	const decoder = new TextDecoder(encoding);
	for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}
Object.defineProperty(exports, "EXPECTED_BESIDE_LOGS", {
	enumerable: true,
	get: function() {
		return EXPECTED_BESIDE_LOGS;
	}
});
Object.defineProperty(exports, "NOT_A_LOG", {
	enumerable: true,
	get: function() {
		return NOT_A_LOG;
	}
});
Object.defineProperty(exports, "REPORT_HEADER", {
	enumerable: true,
	get: function() {
		return REPORT_HEADER;
	}
});
Object.defineProperty(exports, "asUtf8", {
	enumerable: true,
	get: function() {
		return asUtf8;
	}
});
Object.defineProperty(exports, "capital", {
	enumerable: true,
	get: function() {
		return capital;
	}
});
Object.defineProperty(exports, "capped", {
	enumerable: true,
	get: function() {
		return capped;
	}
});
Object.defineProperty(exports, "clip", {
	enumerable: true,
	get: function() {
		return clip;
	}
});
Object.defineProperty(exports, "counted", {
	enumerable: true,
	get: function() {
		return counted;
	}
});
Object.defineProperty(exports, "decodeText", {
	enumerable: true,
	get: function() {
		return decodeText;
	}
});
Object.defineProperty(exports, "discard", {
	enumerable: true,
	get: function() {
		return discard;
	}
});
Object.defineProperty(exports, "fileChunks", {
	enumerable: true,
	get: function() {
		return fileChunks;
	}
});
Object.defineProperty(exports, "firstOf", {
	enumerable: true,
	get: function() {
		return firstOf;
	}
});
Object.defineProperty(exports, "formatBytes", {
	enumerable: true,
	get: function() {
		return formatBytes;
	}
});
Object.defineProperty(exports, "formatOf", {
	enumerable: true,
	get: function() {
		return formatOf;
	}
});
Object.defineProperty(exports, "peek", {
	enumerable: true,
	get: function() {
		return peek;
	}
});
Object.defineProperty(exports, "plural", {
	enumerable: true,
	get: function() {
		return plural;
	}
});
Object.defineProperty(exports, "textSource", {
	enumerable: true,
	get: function() {
		return textSource;
	}
});
Object.defineProperty(exports, "unpack", {
	enumerable: true,
	get: function() {
		return unpack;
	}
});
Object.defineProperty(exports, "untilFailure", {
	enumerable: true,
	get: function() {
		return untilFailure;
	}
});
Object.defineProperty(exports, "watched", {
	enumerable: true,
	get: function() {
		return watched;
	}
});
