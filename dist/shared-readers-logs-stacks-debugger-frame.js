"use strict";
// src/readers/logs/stacks/debugger-frame.ts
const START = /^\s*(?:#(?<index>\d+)\s+(?:(?<address>0x[0-9a-f]+)\s+)?(?:in )?|0x[0-9a-f]{8,16} in )(?<rest>.*)/;
const MOST_CONTINUATIONS = 16;
const PLACES = [
	/ at (?<file>[^\s:]+):(?<line>\d+)(?: in \S+ inlined from \S+)*$/,
	/ from (?<module>\S+)$/,
	/(?:^| )\((?<module>[^\s()+]+) ?\+ ?(?<offset>0x[0-9a-f]+)\)(?: \(BuildId: \w+\))?$/,
	/ (?<file>[^\s:()]+\.\w+):(?<line>\d+)(?::\d+)?$/
];
const INLINED_FROM = /:\d+ in (\S+) inlined from ([^\s:]+\.(?:cu|cpp|cc)):(\d+)$/;
function readDebuggerFrame(bodyAt) {
	const start = START.exec(bodyAt(0) ?? "")?.groups;
	if (!start) return void 0;
	let text = start.rest ?? "";
	let extraLines = 0;
	for (; extraLines < MOST_CONTINUATIONS; extraLines++) {
		const next = bodyAt(extraLines + 1);
		if (!next || START.test(next) || /^\((?:cuda-)?gdb\)/.test(next)) break;
		const startsPlace = /^\s+(?:at|from) \S/.test(next);
		const endsOpen = / (?:at|from)$|,$/.test(text);
		if (!startsPlace && !endsOpen && !isUnbalanced(text) && !/ in _Z\w*$/.test(text)) break;
		text += startsPlace || endsOpen ? ` ${next.trim()}` : next;
	}
	const [frame, index] = [parse(text), Number(start.index ?? 0)];
	const [, symbol, file, line] = INLINED_FROM.exec(text) ?? [];
	if (!symbol) return {
		frame,
		index,
		extraLines
	};
	return {
		frame: {
			...frame,
			file,
			line: Number(line)
		},
		inlined: {
			...frame,
			function: symbol
		},
		index,
		extraLines
	};
}
function isUnbalanced(text) {
	const unquoted = text.replace(/"[^"]*"|'.'/g, "");
	return unquoted.split("(").length > unquoted.split(")").length;
}
function parse(text) {
	const place = PLACES.map((pattern) => pattern.exec(text)).find(Boolean);
	const { file, line, module, offset } = place?.groups ?? {};
	return {
		function: withoutArguments(text.slice(0, place?.index).trim()),
		module,
		offset,
		file,
		line: line === void 0 ? void 0 : Number(line)
	};
}
function withoutArguments(call) {
	let depth = 0;
	for (const { 0: bracket, index } of call.matchAll(/[()<>]/g)) {
		if (bracket === "(" && call[index - 1] === " " && !call.startsWith("(anonymous", index) && depth <= 0) return call.slice(0, index - 1);
		depth += "(<".includes(bracket) ? 1 : -1;
	}
	return call.replace(/ \((?:\w+=.*)?\)$/, "");
}
function coordinatesOf(text) {
	return text?.split(",").map(Number);
}
Object.defineProperty(exports, "coordinatesOf", {
	enumerable: true,
	get: function() {
		return coordinatesOf;
	}
});
Object.defineProperty(exports, "readDebuggerFrame", {
	enumerable: true,
	get: function() {
		return readDebuggerFrame;
	}
});
