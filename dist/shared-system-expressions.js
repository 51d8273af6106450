"use strict";
// src/system/expressions.ts
function parseTemplate(text) {
	const template = {
		literals: [],
		expressions: []
	};
	let position = 0;
	for (let start = text.indexOf("${{"); start >= 0; start = text.indexOf("${{", position)) {
		let end = start + 3;
		for (let isQuoted = false; end < text.length && (isQuoted || !text.startsWith("}}", end)); end++) if (text[end] === "'") isQuoted = !isQuoted;
		if (end >= text.length) break;
		template.literals.push(text.slice(position, start));
		position = end + 2;
		template.expressions.push(text.slice(start, position));
	}
	template.literals.push(text.slice(position));
	return template;
}
function withExpressionsAs({ literals, expressions }, replace) {
	return literals[0] + expressions.map((expression, index) => replace(expression, index) + literals[index + 1]).join("");
}
function expansionsIn(template, text) {
	const literal = template.literals.join("");
	if (template.expressions.length === 0) return text === literal ? [] : void 0;
	const before = literal.slice(0, literal.length - literal.trimStart().length);
	const after = literal.slice(literal.trimEnd().length);
	for (const whole of new Set([
		text,
		text + after,
		before + text,
		before + text + after
	])) {
		const expansions = divide(template, whole);
		if (expansions) return expansions;
	}
}
function divide({ literals, expressions }, text) {
	const [opening = "", closing = ""] = [literals[0], literals.at(-1)];
	if (!text.startsWith(opening) || !text.slice(opening.length).endsWith(closing)) return void 0;
	const inner = text.slice(opening.length, text.length - closing.length);
	const separators = literals.slice(1, -1);
	const earliest = [];
	let position = 0;
	for (const separator of separators) {
		const at = inner.indexOf(separator, position);
		if (at < 0) return void 0;
		earliest.push(at);
		position = at + separator.length;
	}
	const latest = [];
	position = inner.length;
	for (const separator of separators.toReversed()) {
		position = inner.lastIndexOf(separator, position - separator.length);
		latest.push(position);
	}
	latest.reverse();
	return expressions.map((expression, index) => {
		const [before = "", after = ""] = [separators[index - 1], separators[index]];
		const between = (starts, ends) => inner.slice((starts[index - 1] ?? 0) + before.length, ends[index]);
		const [widest, first, last] = [
			between(earliest, latest),
			between(earliest, earliest),
			between(latest, latest)
		];
		if (first === widest && last === widest) return {
			expression,
			text: widest
		};
		return {
			expression,
			text: widest,
			guesses: [
				first,
				last,
				...widest.split(before || "\n").flatMap((piece) => piece.split(after || "\n"))
			]
		};
	});
}
Object.defineProperty(exports, "expansionsIn", {
	enumerable: true,
	get: function() {
		return expansionsIn;
	}
});
Object.defineProperty(exports, "parseTemplate", {
	enumerable: true,
	get: function() {
		return parseTemplate;
	}
});
Object.defineProperty(exports, "withExpressionsAs", {
	enumerable: true,
	get: function() {
		return withExpressionsAs;
	}
});
