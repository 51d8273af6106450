"use strict";
// src/readers/logs/transcript.ts
const lineAt = ({ from, line, step }, number) => line + step * (number - from);
function countLineBreaks(text) {
	let count = 0;
	for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
	return count;
}
function transcriptOf(batches) {
	const stretches = [{
		from: 1,
		line: 1,
		step: 1
	}];
	let number = 1;
	let isInLine = false;
	function note({ text, line, onOneLine, quoted }) {
		const last = stretches.at(-1);
		const skipped = isInLine ? 1 : 0;
		const from = number + skipped;
		number += countLineBreaks(text);
		if (text !== "") isInLine = !text.endsWith("\n");
		const to = isInLine ? number : number - 1;
		if (to < from) return;
		const step = onOneLine && to > from ? 0 : 1;
		const stretch = {
			from,
			line: onOneLine ? line : line + skipped,
			step,
			quoted
		};
		const goesOn = [from, to].every((end) => lineAt(last, end) === lineAt(stretch, end));
		if (quoted === "" && last.quoted === "") last.step = 0;
		else if (!goesOn || quoted !== last.quoted) stretches.push(stretch);
	}
	async function* chunks() {
		for await (const pieces of batches) {
			for (const piece of pieces) note(piece);
			yield Buffer.from(pieces.map(({ text }) => text).join(""));
		}
	}
	function place({ number, text }) {
		let [low, high] = [0, stretches.length - 1];
		while (low < high) {
			const middle = Math.ceil((low + high) / 2);
			if (stretches[middle].from <= number) low = middle;
			else high = middle - 1;
		}
		const stretch = stretches[low];
		return {
			number: lineAt(stretch, number),
			text,
			quoted: stretch.quoted
		};
	}
	return {
		chunks: chunks(),
		place
	};
}
Object.defineProperty(exports, "countLineBreaks", {
	enumerable: true,
	get: function() {
		return countLineBreaks;
	}
});
Object.defineProperty(exports, "transcriptOf", {
	enumerable: true,
	get: function() {
		return transcriptOf;
	}
});
