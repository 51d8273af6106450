"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
let node_fs = require("node:fs");
require("node:module");
const require_errors = require("./shared-system-errors.js");
const require_identify = require("./shared-readers-flight-identify.js");
// node_modules/gecko-profiler-demangle/index_bg.js
var index_bg_exports = require_rolldown_runtime.__exportAll({
	__wbg_set_wasm: () => __wbg_set_wasm,
	__wbindgen_init_externref_table: () => __wbindgen_init_externref_table,
	demangle_any: () => demangle_any
});
let wasm;
function __wbg_set_wasm(val) {
	wasm = val;
}
let WASM_VECTOR_LEN = 0;
let cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
	if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
	return cachedUint8ArrayMemory0;
}
let cachedTextEncoder = new (typeof TextEncoder === "undefined" ? (0, module.require)("util").TextEncoder : TextEncoder)("utf-8");
const encodeString = typeof cachedTextEncoder.encodeInto === "function" ? function(arg, view) {
	return cachedTextEncoder.encodeInto(arg, view);
} : function(arg, view) {
	const buf = cachedTextEncoder.encode(arg);
	view.set(buf);
	return {
		read: arg.length,
		written: buf.length
	};
};
function passStringToWasm0(arg, malloc, realloc) {
	if (realloc === void 0) {
		const buf = cachedTextEncoder.encode(arg);
		const ptr = malloc(buf.length, 1) >>> 0;
		getUint8ArrayMemory0().subarray(ptr, ptr + buf.length).set(buf);
		WASM_VECTOR_LEN = buf.length;
		return ptr;
	}
	let len = arg.length;
	let ptr = malloc(len, 1) >>> 0;
	const mem = getUint8ArrayMemory0();
	let offset = 0;
	for (; offset < len; offset++) {
		const code = arg.charCodeAt(offset);
		if (code > 127) break;
		mem[ptr + offset] = code;
	}
	if (offset !== len) {
		if (offset !== 0) arg = arg.slice(offset);
		ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
		const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
		const ret = encodeString(arg, view);
		offset += ret.written;
		ptr = realloc(ptr, len, offset, 1) >>> 0;
	}
	WASM_VECTOR_LEN = offset;
	return ptr;
}
let cachedTextDecoder = new (typeof TextDecoder === "undefined" ? (0, module.require)("util").TextDecoder : TextDecoder)("utf-8", {
	ignoreBOM: true,
	fatal: true
});
cachedTextDecoder.decode();
function getStringFromWasm0(ptr, len) {
	ptr = ptr >>> 0;
	return cachedTextDecoder.decode(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}
function demangle_any(name) {
	let deferred2_0;
	let deferred2_1;
	try {
		const ptr0 = passStringToWasm0(name, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
		const len0 = WASM_VECTOR_LEN;
		const ret = wasm.demangle_any(ptr0, len0);
		deferred2_0 = ret[0];
		deferred2_1 = ret[1];
		return getStringFromWasm0(ret[0], ret[1]);
	} finally {
		wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
	}
}
function __wbindgen_init_externref_table() {
	const table = wasm.__wbindgen_export_0;
	const offset = table.grow(4);
	table.set(0, void 0);
	table.set(offset + 0, void 0);
	table.set(offset + 1, null);
	table.set(offset + 2, true);
	table.set(offset + 3, false);
}
// src/readers/demangle.ts
const LONGEST_SYMBOL = 16384;
const DEEPEST_LAMBDA = 32;
let isUsable;
function load() {
	const file = new URL("./demangler.wasm", require("url").pathToFileURL(__filename).href);
	const module = new WebAssembly.Module((0, node_fs.readFileSync)(file));
	const { exports } = new WebAssembly.Instance(module, { "./index_bg.js": index_bg_exports });
	__wbg_set_wasm(exports);
	exports.__wbindgen_start();
	return true;
}
const askLibrary = require_identify.rememberingRecent((symbol) => require_errors.attempt(() => demangle_any(symbol)));
function demangle(symbol) {
	if (!symbol.startsWith("_Z") || symbol.length > LONGEST_SYMBOL) return symbol;
	isUsable ??= require_errors.attempt(load) ?? false;
	const readable = isUsable ? askLibrary(symbol) : void 0;
	return readable === void 0 || readable === symbol.slice(1) ? symbol : readable;
}
function demangleNvcc(text) {
	return text.replace(/^(?:__nv_static_|_Z\w*?Unvh?dl\d)\w+/, (prefixed) => {
		const symbol = withoutModuleId(prefixed);
		const readable = demangle(symbol);
		return readable === symbol ? upToOldLambda(symbol) ?? symbol : readable;
	});
}
function withoutModuleId(symbol) {
	const [prefix, length] = /^__nv_static_(\d{1,4})_/.exec(symbol) ?? [];
	const end = (prefix?.length ?? 0) + Number(length);
	return symbol[end] === "_" ? symbol.slice(end + 1) : symbol;
}
function upToOldLambda(symbol) {
	const [start, rest, another] = symbol.split(/Unvh?dl\d+_/);
	const number = rest && another === void 0 ? numberOfOldLambda(rest) : void 0;
	if (!number) return void 0;
	for (let depth = 1; depth <= DEEPEST_LAMBDA; depth++) {
		const ended = `${start}UlzE${number > 1 ? number - 2 : ""}_${"E".repeat(depth)}vz`;
		const readable = demangle(ended);
		if (readable !== ended) return readable;
	}
}
function numberOfOldLambda(text) {
	const token = /[ST][\dA-Z]*_|A\d+_|L[a-z]n?\d+E|(\d+)(_(?!_|GLOBAL_|INTERNAL_))?/g;
	for (let found = token.exec(text); found; found = token.exec(text)) {
		if (found[2]) return Number(found[1]);
		token.lastIndex += Number(found[1] ?? 0);
	}
}
Object.defineProperty(exports, "demangle", {
	enumerable: true,
	get: function() {
		return demangle;
	}
});
Object.defineProperty(exports, "demangleNvcc", {
	enumerable: true,
	get: function() {
		return demangleNvcc;
	}
});
