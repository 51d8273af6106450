"use strict";
let node_fs = require("node:fs");
let node_string_decoder = require("node:string_decoder");
const require_unpack = require("./shared-system-files-unpack.js");
const require_empty_report = require("./shared-model-empty-report.js");
// src/redact/file.ts
const COLOUR = /\x1b\[[0-9;]{0,40}[mK]/g;
const NEWLINE = 10;
const LONGEST_HELD_LINE = 1 << 20;
const OVERLAP = 65536;
const PIECE_BYTES = 65536;
async function redactFile(from, to, redactor, maxBytes = 1e400) {
	const { format, head, chunks } = await require_unpack.unpack(require_unpack.fileChunks(from));
	if (format !== "text") {
		await require_unpack.discard(chunks);
		throw new Error(format === "zip" ? "it is a ZIP archive, which cannot be redacted" : require_unpack.NOT_A_LOG[format]);
	}
	await writeRedacted(require_unpack.capped(require_unpack.asUtf8(chunks, head), maxBytes), to, redactor);
}
async function writeRedacted(chunks, to, redactor) {
	const file = (0, node_fs.openSync)(to, "w");
	try {
		for await (const text of redacted(chunks, redactor)) (0, node_fs.writeFileSync)(file, text);
	} finally {
		(0, node_fs.closeSync)(file);
	}
}
async function* redacted(chunks, redactor) {
	const decoder = new node_string_decoder.StringDecoder();
	const plain = (text) => (text.includes("\x1B") ? text.replace(COLOUR, "") : text).replaceAll("\0", "").replace(/^\ufeff/, "");
	const clean = (text) => redactor.redactOutput(plain(text));
	let held = "";
	for await (const piece of piecesOf(chunks)) {
		held += decoder.write(piece);
		const cut = safeCut(held);
		if (cut > 0) {
			yield clean(held.slice(0, cut));
			held = held.slice(cut);
		}
		if (held.length > LONGEST_HELD_LINE) {
			held = plain(held);
			const end = redactor.cutNear(held, Math.max(0, held.length - OVERLAP), OVERLAP);
			yield clean(held.slice(0, end));
			held = held.slice(end);
		}
	}
	yield clean(held + decoder.end());
}
async function* piecesOf(chunks) {
	for await (const chunk of chunks) for (let at = 0; at < chunk.length;) {
		const most = chunk.subarray(at, at + PIECE_BYTES);
		const piece = most.subarray(0, most.lastIndexOf(NEWLINE) + 1 || most.length);
		at += piece.length;
		yield piece;
	}
}
function safeCut(text) {
	let cut = text.lastIndexOf("\n") + 1;
	while (text[cut - 2] === "\\") cut = text.lastIndexOf("\n", cut - 2) + 1;
	const tail = text.slice(Math.max(0, cut - require_empty_report.LONGEST_PRIVATE_KEY), cut);
	const key = require_empty_report.holds(tail, "-----BEGIN") ? tail.slice(tail.lastIndexOf("-----BEGIN")) : "";
	return require_empty_report.PRIVATE_KEY_START.test(key) && !key.includes("-----END") ? text.lastIndexOf("\n", cut - key.length) + 1 : cut;
}
Object.defineProperty(exports, "redactFile", {
	enumerable: true,
	get: function() {
		return redactFile;
	}
});
Object.defineProperty(exports, "writeRedacted", {
	enumerable: true,
	get: function() {
		return writeRedacted;
	}
});
