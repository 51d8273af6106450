"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_unpack = require("./shared-system-files-unpack.js");
const require_transcript = require("./shared-readers-logs-transcript.js");
const require_errors = require("./shared-system-errors.js");
// src/readers/logs/forms/docker.ts
const LONGEST_RECORD = 1 << 20;
async function* dockerOutput(chunks) {
	const decoder = new TextDecoder();
	let line = 1;
	let held = "";
	let isInLine = false;
	function pieceOf(record) {
		const { log, time } = record.startsWith("{") && require_errors.attempt(() => JSON.parse(record)) || {};
		const stamp = typeof time === "string" && !isInLine ? `${time} ` : "";
		const text = typeof log === "string" ? stamp + log : `${record}\n`;
		isInLine = !text.endsWith("\n");
		return {
			text,
			line: line++,
			onOneLine: true
		};
	}
	for await (const chunk of chunks) {
		const records = (held + decoder.decode(chunk, { stream: true })).split("\n");
		held = records.pop();
		yield records.map(pieceOf);
		if (held.length <= LONGEST_RECORD) continue;
		yield [{
			text: held,
			line
		}];
		held = "";
	}
	if (held) yield [pieceOf(held)];
}
// src/readers/logs/forms/notebook.ts
const NEWLINE$1 = 10;
const OUTPUT = "$.cells.*.outputs.*";
const STRING_BUFFER_BYTES = 65536;
async function* notebookOutput(chunks, missPart) {
	const { JSONParser } = await Promise.resolve().then(() => require("./lazy-streamparser-json-dist-mjs-index.js"));
	const parser = new JSONParser({
		paths: [
			`${OUTPUT}.text`,
			`${OUTPUT}.text.*`,
			`${OUTPUT}.traceback.*`
		],
		keepStack: false,
		stringBufferSize: STRING_BUFFER_BYTES
	});
	let pieces = [];
	let line = 1;
	let cell;
	let isInLine = false;
	let exception;
	function add(piece) {
		pieces.push(piece);
		if (piece.text !== "") isInLine = !piece.text.endsWith("\n");
	}
	function endCell() {
		if (isInLine) add({
			text: "\n",
			line
		});
		if (exception) add(exception);
		exception = void 0;
	}
	parser.onValue = ({ value, stack }) => {
		if (typeof value !== "string") return;
		if (stack[2]?.key !== cell) endCell();
		cell = stack[2]?.key;
		if (stack.at(-1)?.key === "traceback") exception = {
			text: `${value}\n`,
			line,
			onOneLine: true
		};
		else add({
			text: value,
			line,
			onOneLine: true
		});
	};
	try {
		for await (const chunk of chunks) {
			for (let from = 0; from < chunk.length;) {
				const to = chunk.indexOf(NEWLINE$1, from) + 1;
				parser.write(chunk.subarray(from, to || void 0));
				if (to > 0) line++;
				from = to || chunk.length;
			}
			yield pieces;
			pieces = [];
		}
		if (!parser.isEnded) missPart("it is a notebook that is cut short");
	} catch {
		missPart(`it is a notebook that is not valid JSON at line ${line}`);
	}
	endCell();
	yield pieces;
}
// src/readers/logs/forms/returns.ts
const NEWLINE = 10;
const RETURN = 13;
function withReturnsAsLineEnds(source) {
	const seen = {
		returns: 0,
		hasSecondLine: false
	};
	return {
		chunks: withReturnsReplaced(source, seen),
		place: (line) => seen.hasSecondLine && seen.returns > 0 ? {
			...line,
			number: Math.max(1, line.number - seen.returns)
		} : line
	};
}
async function* withReturnsReplaced(source, seen) {
	let hasNewline = false;
	let endsWithReturn = false;
	for await (const chunk of source) {
		if (chunk.length === 0) continue;
		if (hasNewline) {
			seen.hasSecondLine = true;
			yield chunk;
			continue;
		}
		const newline = chunk.indexOf(NEWLINE);
		hasNewline = newline >= 0;
		seen.hasSecondLine = hasNewline && newline < chunk.length - 1;
		const firstLine = chunk.subarray(0, hasNewline ? Math.max(0, newline - 1) : chunk.length);
		if (newline === 0 && endsWithReturn) {
			seen.returns--;
			yield chunk.subarray(1);
		} else if (firstLine.includes(RETURN)) {
			const copy = Buffer.from(chunk);
			for (let at = firstLine.indexOf(RETURN); at >= 0; at = firstLine.indexOf(RETURN, at + 1)) {
				copy[at] = NEWLINE;
				seen.returns++;
			}
			yield copy;
		} else yield chunk;
		endsWithReturn = chunk.at(-1) === RETURN;
	}
}
// src/readers/logs/forms/forms.ts
const DOCKER_START = /^\{\s*"log":\s*"/;
const NOTEBOOK_START = /^\s*\{\s*"(?:cells"\s*:\s*\[|nbformat"\s*:)/;
const WIDE_LETTERS = /(?:[\t-~]\0{1,3}){24}/;
const NAMED_AS_TEXT = /\.(?:log|txt|out|err)(?:\.gz)?$/i;
const MOST_INVALID_SHARE = .2;
function transcriptOfLog({ name, head, chunks }, missPart) {
	const start = require_unpack.decodeText(head);
	if (DOCKER_START.test(start)) return require_transcript.transcriptOf(dockerOutput(chunks));
	if (NOTEBOOK_START.test(start)) return require_transcript.transcriptOf(notebookOutput(chunks, missPart));
	if (isUndecodable(name, start)) missPart("it cannot be decoded as UTF-8, or as UTF-16 with a byte-order mark; convert it with iconv");
	return withReturnsAsLineEnds(chunks);
}
function isUndecodable(name, start) {
	const invalid = start.split("�").length - 1;
	return WIDE_LETTERS.test(start) || NAMED_AS_TEXT.test(name) && invalid > MOST_INVALID_SHARE * start.length;
}
exports.transcriptOfLog = transcriptOfLog;
