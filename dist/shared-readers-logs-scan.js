"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
const require_matches = require("./shared-readers-logs-matches.js");
const require_unpack = require("./shared-system-files-unpack.js");
const require_known_error = require("./shared-model-known-error.js");
const require_find = require("./shared-readers-logs-stacks-find.js");
const require_kinds = require("./shared-knowledge-kinds.js");
const require_identify = require("./shared-readers-flight-identify.js");
const require_frames = require("./shared-knowledge-frames.js");
const require_triggers = require("./shared-readers-logs-triggers.js");
// src/readers/logs/excerpt/block.ts
const NEWLINE = 10;
const RETURN = 13;
const KIB = 1024;
const BLOCK_BYTES = 2048 * KIB;
const BYTES_BEFORE = 64 * KIB;
const BYTES_AFTER = 192 * KIB;
const CAPACITY = 2359296;
const BYTE_VALUES = Int32Array.from({ length: 256 }, (_, byte) => {
	if (byte === NEWLINE || byte === RETURN) return -268435456;
	const folded = byte | 32;
	return folded < 103 ? 0 : Math.imul(folded ** 4, 0x9e3779b1) >>> 9;
});
const valueOfWord = (word, values = BYTE_VALUES) => values[word & 255] + values[word >> 8 & 255] + values[word >> 16 & 255] + values[word >>> 24] | 0;
var Block = class {
	bytes;
	offset;
	from;
	to;
	line;
	countedTo;
	view;
	constructor(bytes, offset, from, to, line) {
		this.bytes = bytes;
		this.offset = offset;
		this.from = from;
		this.to = to;
		this.line = line;
		this.countedTo = from;
		this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
	}
	get isLast() {
		return this.to === this.bytes.length;
	}
	lineNumberAt(position) {
		this.line += position >= this.countedTo ? countNewlines(this.bytes, this.countedTo, position) : -countNewlines(this.bytes, position, this.countedTo);
		this.countedTo = position;
		return this.line;
	}
	lineStart(position, reach) {
		const floor = Math.max(0, position - reach);
		let at = position;
		while (at > floor && this.bytes[at - 1] !== NEWLINE) at--;
		return at;
	}
	segmentAround(position, reach) {
		const { bytes, view } = this;
		const floor = Math.max(0, position - reach);
		const ceiling = Math.min(bytes.length, position + reach);
		let start = position;
		let end = position;
		let letters = 0;
		for (; start - 4 >= floor; start -= 4) {
			const value = valueOfWord(view.getInt32(start - 4, true));
			if (value < 0) break;
			letters = letters + value | 0;
		}
		for (; end + 4 <= ceiling; end += 4) {
			const value = valueOfWord(view.getInt32(end, true));
			if (value < 0) break;
			letters = letters + value | 0;
		}
		for (; start > floor; start--) {
			const value = BYTE_VALUES[bytes[start - 1]];
			if (value < 0) break;
			letters = letters + value | 0;
		}
		for (; end < ceiling; end++) {
			const value = BYTE_VALUES[bytes[end]];
			if (value < 0) break;
			letters = letters + value | 0;
		}
		return {
			start,
			end,
			letters: letters >> 1
		};
	}
	lineEnd(position, reach) {
		const ceiling = Math.min(this.bytes.length, position + reach);
		let at = position;
		while (at < ceiling && this.bytes[at++] !== NEWLINE);
		return at;
	}
};
function countNewlines(bytes, from, to) {
	const stretch = bytes.subarray(from, to);
	let count = 0;
	for (let at = stretch.indexOf(NEWLINE); at >= 0; at = stretch.indexOf(NEWLINE, at + 1)) count++;
	return count;
}
async function* blocksOf(chunks) {
	let buffer = Buffer.alloc(0);
	let filled = 0;
	let offset = 0;
	let from = 0;
	let line = 1;
	for await (const chunk of chunks) for (let taken = 0; taken < chunk.length;) {
		const piece = chunk.subarray(taken, taken + CAPACITY - filled);
		if (filled + piece.length > buffer.length) buffer = Buffer.concat([buffer], Math.min(CAPACITY, Math.max(filled + piece.length, 2 * buffer.length)));
		buffer.set(piece, filled);
		filled += piece.length;
		taken += piece.length;
		if (filled < CAPACITY) continue;
		const block = new Block(buffer, offset, from, 2162688, line);
		yield block;
		line = block.lineNumberAt(block.to);
		buffer.copyWithin(0, BLOCK_BYTES);
		offset += BLOCK_BYTES;
		filled -= BLOCK_BYTES;
		from = BYTES_BEFORE;
	}
	yield new Block(buffer.subarray(0, filled), offset, from, filled, line);
}
// src/readers/logs/excerpt/kept-lines.ts
const LONGEST_WHOLE_LINE = 4096;
const BYTES_AT_EACH_END = 1200;
const BYTES_AROUND_TRIGGER = 600;
const MOST_TRIGGERS_IN_LINE = 4;
const SECRET_REACH = 2048;
const BYTES_PER_LINE = 200;
var KeptLines = class {
	findTriggers;
	byOffset = new Map();
	bytes = 0;
	constructor(findTriggers) {
		this.findTriggers = findTriggers;
	}
	read(block, from, to) {
		const lines = new Map();
		let number = block.lineNumberAt(from);
		for (let start = from; start < to; number++) {
			const end = block.lineEnd(start, to - start);
			lines.set(block.offset + start, {
				number,
				text: this.decode(block, start, end)
			});
			start = end;
		}
		return lines;
	}
	add(lines) {
		for (const [offset, line] of lines) {
			if (!this.byOffset.has(offset)) this.bytes += line.text.length + BYTES_PER_LINE;
			this.byOffset.set(offset, line);
		}
	}
	inOrder() {
		return [...this.byOffset].sort(([a], [b]) => a - b).map(([, line]) => line);
	}
	decode(block, start, end) {
		if (end - start <= LONGEST_WHOLE_LINE) return joined(block, [[start, end]]);
		const pieces = [[start, start + BYTES_AT_EACH_END]];
		const append = (from, to) => {
			const previous = pieces.at(-1);
			if (from <= previous[1]) previous[1] = Math.max(previous[1], to);
			else pieces.push([from, to]);
		};
		const tailStart = end - BYTES_AT_EACH_END;
		for (const position of this.findTriggers(block.bytes, start, tailStart).slice(0, MOST_TRIGGERS_IN_LINE)) append(position - BYTES_AROUND_TRIGGER, position + BYTES_AROUND_TRIGGER);
		append(tailStart, end);
		return joined(block, pieces);
	}
};
function joined(block, pieces) {
	return pieces.map(([from, to], index) => {
		const [start, end] = [block.lineStart(from, SECRET_REACH), block.lineEnd(to - 1, SECRET_REACH)];
		if (start === from && end === to) return block.bytes.toString("utf8", from, to);
		const until = (position) => require_find.withoutTerminalCodes(block.bytes.toString("utf8", start, position));
		const text = require_known_error.sliceUnredacted(until(end), until(from).length, until(to).length);
		return `${index === 0 && start < from ? "…" : ""}${text}${to < end ? "…" : ""}`;
	}).join("");
}
// src/readers/logs/excerpt/excerpt.ts
const MOST_RANK_LINES = 4e4;
const LINES_BEFORE = 120;
const LINES_AFTER = 600;
const LINES_AT_START = 3;
const LINES_AT_END = 80;
const BYTES_OF_SHORT_LOG = 16384;
const LINE_REACH = 2048;
const MIB = 1048576;
const BYTES_FOR_REPEATS = 5 * MIB;
const MOST_BYTES = 8 * MIB;
const BYTES_FOR_PASSAGES = 2 * MIB;
const MOST_QUOTED = 32;
const MOST_LATE_ERRORS = 24;
const ONE_LINE = {
	most: 0,
	before: 0,
	after: 1
};
const ECHO = {
	type: "landmark",
	passage: {
		most: 100,
		before: 0,
		after: 0
	}
};
const PLUS = 43;
const SPACE = 32;
const AFTER_STAMP = new Set(Buffer.from("Z]"));
async function excerptOf(chunks, errors) {
	const excerpter = new Excerpter(errors);
	for await (const block of blocksOf(chunks)) excerpter.read(block);
	return excerpter.finish();
}
var Excerpter = class {
	errorFinder;
	kept = new KeptLines((bytes, from, to) => this.errorTriggersIn(bytes, from, to));
	wordings = new Allowance();
	wordingsOfErrors = new Set();
	errors = new Allowance();
	errorsSeen = new Set();
	admitted = new Set();
	maskRequests = new Set();
	landmarksHere = new Map();
	landmarksEarlier = new Map();
	passagesInStep = new Map();
	passageBytes = 0;
	rankLines = 0;
	rankBytes = 0;
	quoted = 0;
	leftOut;
	lateErrors = 0;
	keptUntil = 0;
	extendFrom = 0;
	examinedUntil = 0;
	maskedUntil = 0;
	thinned = false;
	overflowed = false;
	constructor(errorFinder) {
		this.errorFinder = errorFinder;
	}
	read(block) {
		if (isShortLog(block)) this.keepWhole(block);
		else this.choose(block);
	}
	choose(block) {
		if (block.offset === 0) this.keep(block, 0, linesForward(block, 0, LINES_AT_START));
		let echo = nextEcho(block, block.from);
		const readEchoes = (until) => {
			for (; echo < until; echo = nextEcho(block, echo + 1)) this.onLandmark(block, ECHO, echo);
		};
		this.errorFinder.finder.scan(block.bytes, block.from, block.to, (trigger, position) => {
			if (echo < position) readEchoes(position);
			if (trigger.type === "error") this.onError(block, position);
			else if (trigger.type === "secret") this.onSecret(block, position);
			else if (trigger.type === "rank") this.onRank(block, trigger, position);
			else this.onLandmark(block, trigger, position);
		});
		readEchoes(block.to);
		if (block.isLast) {
			this.keepLeftOut(block);
			this.keep(block, linesBack(block, block.to, LINES_AT_END), block.to);
		} else this.setAside(block);
	}
	finish() {
		const { admitted, thinned, overflowed, rankLines } = this;
		return {
			lines: this.kept.inOrder(),
			maskRequests: [...this.maskRequests],
			admitted,
			thinned,
			overflowed,
			rankLines
		};
	}
	keepWhole(block) {
		this.keep(block, 0, block.to);
		this.errorFinder.finder.scan(block.bytes, 0, block.to, ({ type }, position) => {
			if (type === "secret") this.onSecret(block, position);
			else if (type === "rank") this.rankLines++;
		});
	}
	onError(block, position) {
		if (block.offset + position < this.examinedUntil) return;
		const { start, end, letters } = block.segmentAround(position, LINE_REACH);
		this.examinedUntil = block.offset + (end - position < LINE_REACH ? end : position + LINE_REACH / 2);
		const isInEndlessLine = end - start === 2 * LINE_REACH;
		if (!this.wordings.admits(letters, isInEndlessLine ? FREE_LOOKS_IN_ENDLESS_LINE : FREE_REPEATS)) {
			if (this.wordingsOfErrors.has(letters)) this.leaveOut(start);
			return;
		}
		const error = this.errorFinder.errorIn(block.bytes.toString("utf8", start, end));
		if (error === void 0) return;
		if (error.isQuoted) {
			if (this.quoted++ < MOST_QUOTED) this.kept.add(this.readAround(block, position, {
				before: 0,
				after: 0
			}));
			return;
		}
		if (this.wordingsOfErrors.size < MOST_KEYS) this.wordingsOfErrors.add(letters);
		const isNew = !this.errorsSeen.has(error.name);
		const bytes = this.kept.bytes - this.passageBytes - this.rankBytes;
		if (bytes > MOST_BYTES && isNew) this.overflowed = true;
		else if (!this.errors.admits(error.name) || !isNew && bytes > BYTES_FOR_REPEATS) this.leaveOut(start);
		else {
			this.errorsSeen.add(error.name);
			this.admit(block, start);
		}
	}
	leaveOut(start) {
		this.thinned = true;
		this.leftOut = start;
	}
	admit(block, start) {
		this.admitted.add(block.lineNumberAt(start));
		if (block.offset + start < this.extendFrom) return;
		const end = linesForward(block, start, LINES_AFTER);
		this.keep(block, linesBack(block, start, LINES_BEFORE), end);
		this.extendFrom = block.offset + (start + end) / 2;
	}
	keepLeftOut(block) {
		const { leftOut } = this;
		this.leftOut = void 0;
		if (typeof leftOut === "number") this.admit(block, leftOut);
		else if (leftOut) {
			this.kept.add(leftOut.lines);
			this.admitted.add(leftOut.number);
		}
	}
	onSecret(block, position) {
		if (block.offset + position < this.maskedUntil) return;
		const end = block.lineEnd(position, BYTES_AFTER);
		this.maskedUntil = block.offset + end;
		this.maskRequests.add(block.bytes.toString("utf8", position, end));
	}
	onRank(block, { passage = ONE_LINE }, position) {
		if (this.rankLines > 4e4) return;
		const lines = this.readAround(block, position, passage);
		const bytesBefore = this.kept.bytes;
		this.kept.add(lines);
		this.rankLines += lines.size;
		this.rankBytes += this.kept.bytes - bytesBefore;
	}
	onLandmark(block, trigger, position) {
		if (trigger.isFailure && this.leftOut !== void 0 && this.lateErrors++ < MOST_LATE_ERRORS) this.keepLeftOut(block);
		if (trigger.type === "step") {
			this.wordings.reset();
			this.errors.reset();
			this.passagesInStep.clear();
		}
		if (trigger.passage && this.keepPassage(block, trigger, position)) return;
		if (block.offset + position < this.keptUntil) return;
		if (!this.landmarksHere.has(trigger) && !this.landmarksEarlier.has(trigger) && this.errorsSeen.size > 0) this.kept.add(this.readAround(block, position, ONE_LINE));
		this.landmarksHere.set(trigger, position);
	}
	keepPassage(block, trigger, position) {
		const { passage = ONE_LINE } = trigger;
		const count = this.passagesInStep.get(trigger) ?? 0;
		if (count >= passage.most || this.passageBytes > BYTES_FOR_PASSAGES) return false;
		this.passagesInStep.set(trigger, count + 1);
		const bytesBefore = this.kept.bytes;
		this.kept.add(this.readAround(block, position, passage));
		this.passageBytes += this.kept.bytes - bytesBefore;
		return true;
	}
	readAround(block, position, lines) {
		const start = linesBack(block, block.lineStart(position, LINE_REACH), lines.before);
		return this.kept.read(block, start, linesForward(block, block.lineEnd(position, LINE_REACH), lines.after));
	}
	setAside(block) {
		this.setLandmarksAside(block);
		if (typeof this.leftOut !== "number") return;
		const lines = this.readAround(block, this.leftOut, {
			before: LINES_BEFORE,
			after: LINES_BEFORE
		});
		this.leftOut = {
			lines,
			number: block.lineNumberAt(this.leftOut)
		};
	}
	setLandmarksAside(block) {
		for (const [trigger, position] of [...this.landmarksHere].sort(([, a], [, b]) => a - b)) this.landmarksEarlier.set(trigger, this.readAround(block, position, trigger.passage ?? ONE_LINE));
		this.landmarksHere.clear();
	}
	keep(block, from, to) {
		this.setLandmarksAside(block);
		for (const lines of this.landmarksEarlier.values()) this.kept.add(lines);
		this.landmarksEarlier.clear();
		this.kept.add(this.kept.read(block, Math.max(from, this.keptUntil - block.offset), to));
		this.keptUntil = Math.max(this.keptUntil, block.offset + to);
	}
	errorTriggersIn(bytes, from, to) {
		const positions = new Map();
		this.errorFinder.finder.scan(bytes, from, to, (trigger, position) => {
			if (trigger.type === "error" && !positions.has(trigger)) positions.set(trigger, position);
		});
		return [...positions.values()].sort((a, b) => a - b);
	}
};
const isShortLog = (block) => block.offset === 0 && block.to <= BYTES_OF_SHORT_LOG && block.lineNumberAt(block.to) <= LINES_AT_END;
function nextEcho({ bytes, to }, from) {
	for (let at = bytes.indexOf(PLUS, from); at >= 0 && at < to; at = bytes.indexOf(PLUS, at + 1)) {
		const before = bytes[at - 1] ?? 0;
		if ((before < SPACE || before === SPACE && AFTER_STAMP.has(bytes[at - 2] ?? 0)) && bytes[at + 1] === SPACE) return at;
	}
	return to;
}
function linesBack(block, position, count) {
	const floor = Math.max(0, position - BYTES_BEFORE);
	let at = position;
	for (let left = count; left > 0 && at > floor; left--) at = block.lineStart(at - 1, at - 1 - floor);
	return at;
}
function linesForward(block, position, count) {
	const ceiling = Math.min(block.bytes.length, position + BYTES_AFTER);
	let at = position;
	for (let left = count; left > 0 && at < ceiling; left--) at = block.lineEnd(at, ceiling - at);
	return at;
}
const FREE_REPEATS = 256;
const FREE_LOOKS_IN_ENDLESS_LINE = 64;
const MOST_KEYS = 2e4;
var Allowance = class {
	counts = new Map();
	admits(key, free = FREE_REPEATS) {
		if (this.counts.size >= MOST_KEYS) this.counts.clear();
		const count = (this.counts.get(key) ?? 0) + 1;
		this.counts.set(key, count);
		return count <= free || (count & count - 1) === 0;
	}
	reset() {
		this.counts.clear();
	}
};
// src/readers/logs/first-pass.ts
const SAMPLE_BYTES = 32768;
const errorCounter = (catalogue) => (line) => catalogue.matchesIn(require_find.bodyOf(line)).reduce((sum, { groups }) => sum + 1 + Object.values(groups).filter(Boolean).length, 0);
function excerptBehindPrefix(source, catalogue) {
	let sample = Buffer.alloc(0);
	const sampled = require_unpack.watched(source, (chunk) => {
		if (sample.length < SAMPLE_BYTES) sample = Buffer.concat([sample, chunk.subarray(0, SAMPLE_BYTES - sample.length)]);
	});
	let withoutPrefix;
	const errorIn = (rawText) => {
		withoutPrefix ??= require_find.prefixRemoverFor(sample.toString(), errorCounter(catalogue)) ?? ((text) => text);
		return catalogue.errorIn(withoutPrefix(rawText));
	};
	return excerptOf(sampled, {
		finder: catalogue.finder,
		errorIn
	});
}
// src/readers/logs/outline/own-runner.ts
const isAnotherProgram = require_find.anyOf([require_find.ECHOED_COMMAND, ...require_find.RUNNER_LINES]);
const LONGEST_PREFIX = 300;
const FIRST_FIELD = /^\S*(?: +\|)?/;
function ownersOf(lines, rules) {
	const { byFile, started, owners } = triesIn(lines, rules);
	const failed = started.filter(({ ending }) => ending?.outcome === "failed");
	failed.sort((a, b) => Number(a.endsAt) - Number(b.endsAt));
	let nextFailure = 0;
	for (const [index, test] of started.entries()) {
		const from = Number(test.startsAt);
		while (Number(failed[nextFailure]?.endsAt) < from) nextFailure++;
		if (Number(failed[nextFailure]?.startsAt) < from) continue;
		const until = Math.min(test.endsAt ?? lines.length, started[index + 1]?.startsAt ?? lines.length);
		const spansGaps = until === test.endsAt || rules !== void 0 || require_matches.isSureStart(lines[from]?.text ?? "");
		for (let at = from; at < until && (spansGaps || at === from || !followsGap(lines, at)); at++) owners[at] ??= { of: test };
	}
	readNamePrefixes(lines, byFile, owners);
	return owners;
}
const followsGap = (lines, at) => Number(lines[at]?.number) - Number(lines[at - 1]?.number) > 1;
const isSameTest = (a, b) => a === b || a.endsWith(`/${b}`) || b.endsWith(`/${a}`);
function triesIn(lines, rules) {
	const byFile = new Map();
	const started = [];
	const owners = [];
	const add = (test) => {
		if (!byFile.get(require_kinds.baseName(test.name))?.push(test)) byFile.set(require_kinds.baseName(test.name), [test]);
		return test;
	};
	for (const [at, line] of lines.entries()) {
		const said = rules ? rules.read(line.text) : byShape(line, lines[at + 1]);
		if (!said) continue;
		const { type, name } = said;
		const known = name === void 0 ? started.at(-1) : byFile.get(require_kinds.baseName(name))?.findLast((one) => isSameTest(one.name, name));
		if (type === "start") {
			if (name === void 0) continue;
			if (known && known === started.at(-1) && known.endsAt === void 0) known.copies++;
			else started.push(add({
				name,
				startsAt: at,
				copies: 1,
				previous: known
			}));
			continue;
		}
		const test = known ?? (name === void 0 ? void 0 : add({
			name,
			copies: 1
		}));
		if (!test || name === void 0 && test.ending || type === "pass" && --test.copies > 0) continue;
		if (name !== void 0 && name.length < test.name.length) test.name = name;
		test.endsAt ??= at;
		if (type === "fail" && test.ending?.outcome !== "failed") test.ending = {
			outcome: "failed",
			line: line.number
		};
		else if (type === "pass") test.ending ??= {
			outcome: "passed",
			line: line.number,
			rank: line.rank
		};
		if (test.startsAt !== void 0) owners[at] = {
			of: test,
			isVerdict: true
		};
	}
	return {
		byFile,
		started,
		owners
	};
}
function byShape({ body, text }, next) {
	if (isAnotherProgram(body)) return void 0;
	return require_matches.readRunnerLine(text, next?.body ?? "") ?? (body === text ? void 0 : require_matches.readRunnerLine(body, ""));
}
function readNamePrefixes(lines, byFile, owners) {
	const judged = [...byFile].filter(([name, [first]]) => first?.ending && require_matches.isIdentifier(name));
	const isTest = ({ name, startsAt }) => startsAt !== void 0 || require_matches.isIdentifier(name) && !require_matches.NAMES_A_PROCESS.test(name) && (require_matches.isTestLike(name) || judged.length > 1);
	if (byFile.size === 0) return;
	for (const [at, { prefix = "", text, body }] of lines.entries()) {
		if (owners[at]?.isVerdict) continue;
		const head = (prefix + text.slice(0, text.length - body.length) + (FIRST_FIELD.exec(body)?.[0] ?? "")).slice(0, LONGEST_PREFIX);
		for (const { groups } of head.matchAll(require_matches.NAME_AS_PREFIX)) {
			const name = groups?.bracketed ?? groups?.bare ?? "";
			const test = byFile.get(require_kinds.baseName(name))?.findLast((one) => (one.startsAt ?? 0) <= at && isSameTest(one.name, name));
			if (test && isTest(test)) owners[at] = { of: test };
		}
	}
}
// src/readers/logs/outline/test-stream.ts
const isEvent = require_find.anyOf(require_find.TEST_EVENTS.map(({ match }) => match));
var Session = class {
	scope;
	isWhole;
	running = new Map();
	otherCopies = new Map();
	tests = new Map();
	awaitingRetry = new Map();
	passes = 0;
	hasFailure = false;
	isParallel = false;
	constructor(scope, isWhole) {
		this.scope = scope;
		this.isWhole = isWhole;
	}
	find(name) {
		const isFull = name.includes("::");
		const alike = this.tests.get(shortName(name))?.filter((test) => !isFull || test.name === name || !test.name?.includes("::"));
		return alike?.findLast(({ ending }) => ending?.outcome === "failed") ?? alike?.at(-1);
	}
};
function shortName(name) {
	const [whole, path] = /^[^[]*?\.py::([^[]*)/.exec(name) ?? [];
	return whole === void 0 ? name : path?.replaceAll("::", ".") + name.slice(whole.length);
}
var TestStream = class {
	root;
	newScope;
	holder;
	process;
	session;
	sessions = new Map();
	test;
	cutOff;
	inReport = false;
	inTraceback = false;
	previous = "";
	lineNumber = 0;
	constructor(root, newScope) {
		this.root = root;
		this.newScope = newScope;
		this.holder = root;
	}
	get scope() {
		return this.test ?? this.process ?? this.holder;
	}
	get lastAtWork() {
		return this.test?.ending ? this.test.parent ?? this.test : this.scope;
	}
	get isRunningTests() {
		return this.session !== void 0;
	}
	get unfinished() {
		return this.session?.running.size === 1 ? this.session.running.values().next().value : void 0;
	}
	get showsCapturedOutput() {
		return this.inReport && ["pytest", "unittest"].includes(this.test?.runner ?? "");
	}
	beginCommand(command) {
		this.endProcess();
		this.holder = this.newScope({
			type: "command",
			parent: this.root,
			...command
		});
	}
	endProcess(ending) {
		const { session, test, process } = this;
		if (ending && session?.isParallel && !ending.command?.includes("pytest")) return;
		if (process && ending) process.ending ??= ending;
		if (session && test && !test.ending) this.cutOff = {
			session,
			test
		};
		this.enter(void 0);
	}
	report(name, runner, inSetup) {
		const test = this.failed(this.sessionOf(runner), name);
		test.inSetup ??= inSetup;
		this.test = test;
		this.inReport = true;
		this.inTraceback = runner === "pytest";
		return test;
	}
	read(line, body = line.body) {
		this.lineNumber = line.number;
		if (require_find.XDIST_STARTS.test(body)) this.sessionOf("pytest").isParallel = true;
		const found = this.eventIn(body);
		this.previous = body || this.previous;
		const worker = found?.event.mayNameWorker ? require_find.WORKER_FIELD.exec(body)?.groups?.worker : void 0;
		if (worker) this.sessionOf(found?.event.runner).isParallel = true;
		const position = found ? this.onEvent(line, body, found) : this.here(body);
		if (worker && position.scope.type === "test") position.scope.worker = worker;
		if (!found && this.inTraceback && require_find.PYTEST_LISTING.test(body)) position.isListing = true;
		if (this.session?.scope.runner === "pytest") this.notePytestModes(this.session, body, position.scope);
		return position;
	}
	here(output, test = this.test) {
		return {
			scope: test ?? this.currentProcess(),
			unfinished: this.unfinished,
			output
		};
	}
	onEvent(line, body, { event, name, rest }) {
		const { type, runner } = event;
		if (type === "start" && name) {
			this.start(this.sessionOf(runner), name);
			return rest ? this.read(line, rest) : this.here("");
		}
		if (type === "pass" || type === "fail" || type === "rerun") {
			const test = this.finish(type, runner, name);
			return rest ? this.here(rest) : this.here(name ? "" : body, test);
		}
		if ((type === "mention" || type === "blame") && name) {
			const test = this.failed(type === "blame" && this.session || this.sessionOf(runner), name);
			return {
				...this.here(rest ?? body, test),
				blames: type === "blame"
			};
		}
		if (type === "report" && name) this.report(name, runner, event.inSetup);
		else if (type === "open") this.open(runner);
		else if (type === "progress") this.onProgress(runner);
		else if (type === "all-passed" || type === "some-failed") this.total(line, runner, type === "all-passed");
		else if (this.session?.scope.runner === runner) this.leaveTest();
		if (type === "close" && !this.process?.follows) this.sessionOf(runner).scope.testsEndedAt = this.lineNumber;
		return this.here("");
	}
	currentProcess() {
		this.process ??= this.newScope({
			type: "process",
			parent: this.holder,
			line: this.lineNumber
		});
		return this.process;
	}
	enter(session) {
		this.session = session;
		this.process = session?.scope;
		this.leaveTest();
	}
	leaveTest() {
		this.test = void 0;
		this.inReport = false;
		this.inTraceback = false;
	}
	open(runner) {
		this.enter(void 0);
		return this.becomeSession(runner, true);
	}
	onProgress(runner) {
		const latest = this.sessions.get(runner);
		if (latest && this.canResume(latest)) this.enter(latest);
		else this.open(runner);
	}
	canResume({ scope }) {
		return !scope.ending && scope.parent === this.holder;
	}
	sessionOf(runner) {
		if (this.session && this.session.scope.runner === runner) return this.session;
		const latest = this.sessions.get(runner);
		if (latest && this.canResume(latest)) {
			this.enter(latest);
			return latest;
		}
		if (this.session) this.enter(void 0);
		return this.becomeSession(runner, false);
	}
	becomeSession(runner, isWhole) {
		const scope = this.currentProcess();
		const testsRunIn = require_kinds.outwardFrom(this.holder).some(({ name = "" }) => require_find.FORKS.test(name)) && runner === "pytest" ? "own-processes" : runner ? "it" : "unknown";
		Object.assign(scope, {
			runner,
			testsRunIn,
			follows: void 0,
			ending: void 0
		});
		this.session = new Session(scope, isWhole);
		this.sessions.set(runner, this.session);
		this.cutOff = void 0;
		return this.session;
	}
	newTest(session, name) {
		const { scope: parent, tests } = session;
		const test = this.newScope({
			type: "test",
			parent,
			line: this.lineNumber,
			name,
			runner: parent.runner
		});
		const key = shortName(name);
		if (!tests.get(key)?.push(test)) tests.set(key, [test]);
		return test;
	}
	start(session, name) {
		const { running, otherCopies, scope } = session;
		const again = scope.runner === "gtest" || scope.runner === "cargo" ? running.get(name) : void 0;
		if (again && scope.runner === "gtest") {
			otherCopies.set(again, (otherCopies.get(again) ?? 0) + 1);
			scope.testsRunIn = "unknown";
		}
		for (const [other, test] of running) if (!session.isParallel && !otherCopies.has(test)) running.delete(other);
		const test = again ?? (scope.runner === "cargo" ? session.find(name) : void 0) ?? this.newTest(session, name);
		test.passesBefore ??= session.passes;
		const earlierTry = session.awaitingRetry.get(name);
		if (earlierTry) earlierTry.nextTry = test;
		session.awaitingRetry.delete(name);
		running.set(name, test);
		scope.testsEndedAt = void 0;
		this.cutOff = void 0;
		this.leaveTest();
		if (!session.isParallel) this.test = test;
	}
	finish(type, runner, name) {
		const { cutOff } = this;
		if (cutOff && cutOff.test.runner === runner && (name ?? cutOff.test.name) === cutOff.test.name) {
			cutOff.session.scope.ending = void 0;
			this.enter(cutOff.session);
			this.test = cutOff.test;
			this.cutOff = void 0;
		}
		const totalled = this.process?.follows && this.sessions.get(runner);
		const session = totalled && totalled.scope === this.process?.follows ? totalled : this.sessionOf(runner);
		const test = name === void 0 ? this.test : session.running.get(name) ?? session.find(name) ?? this.newTest(session, name);
		if (!test?.name) return void 0;
		const copies = session.otherCopies.get(test);
		if (copies && type === "pass") {
			session.otherCopies.set(test, copies - 1);
			return test;
		}
		if (type === "pass") session.passes++;
		else if (type === "rerun") session.awaitingRetry.set(test.name, test);
		else session.hasFailure = true;
		if (type !== "pass" || !test.ending) test.ending = {
			outcome: type === "pass" ? "passed" : "failed",
			line: this.lineNumber
		};
		session.running.delete(test.name);
		if (this.test === test) this.leaveTest();
		return test;
	}
	failed(session, name) {
		const test = session.find(name) ?? this.newTest(session, name);
		if (name.includes("::")) test.name = name;
		if (test.ending?.outcome !== "failed") test.ending = {
			outcome: "failed",
			line: this.lineNumber
		};
		session.running.delete(name);
		return test;
	}
	total({ rank, body }, runner, allPassed) {
		const passes = require_find.toNumber(require_find.PASSES_IN_TOTALS.exec(body)?.slice(1).find(Boolean));
		const ending = {
			outcome: allPassed ? "passed" : "failed",
			line: this.lineNumber,
			rank,
			passes
		};
		const earlier = this.process?.follows;
		if (earlier && earlier.runner === runner && (runner === "gtest" || runner === "pytest")) {
			if (!allPassed) earlier.ending = {
				...ending,
				passes: passes ?? earlier.ending?.passes
			};
			return;
		}
		const session = this.sessionOf(runner);
		const { scope, running, otherCopies } = session;
		if (allPassed && [...running.values()].some((test) => otherCopies.has(test))) return;
		const withRetry = require_find.TOTALS_WITH_RETRY.test(body);
		scope.ending = {
			...ending,
			uncertain: !session.isWhole,
			withRetry
		};
		if (session.hasFailure && runner === "gtest") scope.ending.outcome = "failed";
		scope.testsEndedAt = this.lineNumber;
		this.enter(void 0);
		this.currentProcess().follows = scope;
	}
	notePytestModes(session, body, scope) {
		const worker = require_find.XDIST_WORKER.exec(body)?.groups?.worker;
		if (worker && scope.type === "test") scope.worker = worker;
		if (worker) session.isParallel = true;
		if (session.scope.testsRunIn === "it" && (session.isParallel || require_find.MAY_FORK.test(body))) session.scope.testsRunIn = "unknown";
		if (require_find.PYTEST_CAPTURED.test(body)) this.inTraceback = false;
	}
	eventIn(body) {
		if (!isEvent(body)) return void 0;
		const running = this.test ?? this.cutOff?.test;
		for (const event of require_find.TEST_EVENTS) {
			if (event.whileRunning && (!running || running.runner !== event.runner || running.ending)) continue;
			if (event.after && !event.after.test(this.previous)) continue;
			if (this.showsCapturedOutput && event.runner !== this.test?.runner) continue;
			const found = event.match.exec(body);
			if (!found) continue;
			const { name, owner, rest } = found.groups ?? {};
			return {
				event,
				name: (owner?.endsWith(`.${name}`) ? owner : owner && `${owner}.${name}`) ?? name,
				rest
			};
		}
	}
};
// src/readers/logs/outline/programs.ts
var Programs = class {
	newScope;
	stream;
	entries = new Map();
	allEntries = [];
	entryRunner;
	printing;
	constructor(root, newScope) {
		this.newScope = newScope;
		this.stream = new TestStream(root, newScope);
	}
	get isRunningTests() {
		return this.stream.isRunningTests || this.entryRunner !== void 0 && !this.entryRunner.ending;
	}
	get lastAtWork() {
		return this.stream.lastAtWork;
	}
	endProcess() {
		this.stream.endProcess();
		return this.stream.scope;
	}
	read(lines, at) {
		const line = lines[at];
		const verdict = this.stream.showsCapturedOutput ? void 0 : this.readEntryRunner(line);
		if (verdict) return verdict;
		const entry = line.ctestNumber === void 0 ? this.printing : this.entryOf(String(line.ctestNumber), "ctest", line);
		if (entry) entry.scope.executable ??= require_find.CTEST_COMMAND.exec(line.body)?.groups?.program;
		const stream = entry?.stream ?? this.stream;
		const isLive = !entry && !stream.showsCapturedOutput;
		if (isLive) this.readStart(line, lines[at - 1]);
		const catch2Case = catch2CaseAt(lines, at);
		if (catch2Case) stream.report(catch2Case, "catch2");
		const position = stream.read(line);
		const ending = isLive && !position.isListing ? endingIn(line) : void 0;
		if (ending) stream.endProcess(ending);
		if (entry && !entry.scope.ending) position.unfinished ??= entry.scope;
		else if (!entry) position.unfinished ??= this.soleRunningEntry();
		return position;
	}
	close() {
		for (const { stream, verdicts } of this.allEntries) for (const verdict of verdicts) verdict.scope = stream.lastAtWork;
	}
	readStart({ body, number }, previous) {
		const name = require_find.ECHOED_COMMAND.exec(body)?.groups?.command;
		if (name === void 0) {
			if (require_find.PROCESS_STARTS.test(body)) this.stream.endProcess();
			return;
		}
		if (!(require_find.FILTER_COMMAND.test(name) && require_find.ECHOED_COMMAND.test(previous?.body ?? "")) && !require_find.INSPECTING_COMMAND.test(name)) this.stream.beginCommand({
			name,
			line: number,
			replays: require_find.REPLAYING_COMMAND.test(name)
		});
	}
	readEntryRunner(line) {
		for (const entryRunner of require_find.ENTRY_RUNNERS) {
			const totals = entryRunner.totals.exec(line.body);
			if (totals) return this.readTotals(line, entryRunner, Number(totals.groups?.failed ?? 0) > 0);
			const position = this.readEntryLine(line, entryRunner);
			if (position) return position;
		}
	}
	readTotals(line, { runner }, someFailed) {
		const scope = this.entryRunner ?? this.beginEntryRunner(runner, line);
		scope.ending = {
			outcome: someFailed ? "failed" : "passed",
			line: line.number
		};
		this.printing = void 0;
		this.stream.endProcess();
		return {
			scope,
			output: ""
		};
	}
	readEntryLine(line, { runner, start, result, passed, listed }) {
		const { body } = line;
		const started = start?.exec(body)?.groups;
		const ended = result.exec(body)?.groups;
		const { name, number = name, attempt } = started ?? ended ?? listed?.exec(body)?.groups ?? {};
		if (name === void 0 || number === void 0) return void 0;
		const earlier = this.entries.get(number);
		const isSame = (earlier?.scope.name ?? name) === name;
		const isAnotherTry = Boolean(started) || earlier?.attempt !== attempt;
		const isListed = earlier?.scope.ending?.outcome === "failed" && isSame && !isAnotherTry && !passed.test(ended?.rest ?? "");
		if (this.entryRunner?.ending && (started ?? ended) && !isListed) this.beginEntryRunner(runner, line);
		if (!isSame || isAnotherTry && earlier?.scope.name !== void 0) this.entries.delete(number);
		const entry = this.entryOf(number, runner, line);
		const { scope } = entry;
		if (isSame && earlier?.scope.ending?.outcome === "failed" && earlier.scope.parent === scope.parent && earlier !== entry) earlier.scope.nextTry = scope;
		scope.name = name;
		entry.attempt = attempt;
		if (!started) scope.ending = {
			outcome: passed.test(ended?.rest ?? "") ? "passed" : "failed",
			line: line.number
		};
		this.printing = ended && !this.entryRunner?.ending && scope.ending?.outcome === "failed" ? entry : void 0;
		const position = {
			scope,
			output: started ? "" : ended?.rest ?? body,
			unfinished: started && this.soleRunningEntry()
		};
		entry.verdicts.push(position);
		return position;
	}
	beginEntryRunner(runner, { number }) {
		this.stream.endProcess();
		this.entries.clear();
		this.entryRunner = this.newScope({
			type: "process",
			parent: this.stream.scope,
			line: number,
			runner,
			testsRunIn: "own-processes"
		});
		return this.entryRunner;
	}
	entryOf(key, runner, line) {
		const known = this.entries.get(key);
		if (known) return known;
		const parent = this.entryRunner ?? this.beginEntryRunner(runner, line);
		const scope = this.newScope({
			type: "test",
			parent,
			line: line.number,
			runner,
			isEntry: runner === "ctest"
		});
		const entry = {
			scope,
			stream: new TestStream(scope, this.newScope),
			verdicts: []
		};
		this.entries.set(key, entry);
		this.allEntries.push(entry);
		return entry;
	}
	soleRunningEntry() {
		const [before, last] = [this.allEntries.at(-2)?.scope, this.allEntries.at(-1)?.scope];
		return last && !last.ending && !this.entryRunner?.ending && (!before || before.ending) ? last : void 0;
	}
};
function endingIn({ body, text, number, rank }) {
	if (rank !== void 0 || text.startsWith("##[") || require_find.ECHOED_COMMAND.test(body)) return void 0;
	const died = require_find.PROCESS_DIED.exec(body);
	if (died) return {
		outcome: "failed",
		line: number,
		command: died.groups?.command ?? died.groups?.padded
	};
	if (require_find.ONE_OF_SEVERAL.test(body)) return void 0;
	const code = require_find.PROCESS_EXITED.exec(body)?.groups?.code ?? (require_find.PROGRAM_SUCCEEDED.test(body) ? "0" : void 0);
	if (code === void 0) return void 0;
	return {
		outcome: code === "0" ? "passed" : "failed",
		line: number,
		uncertain: true
	};
}
function catch2CaseAt(lines, index) {
	const isRule = (line) => /^-{60,}$/.test(line?.body ?? "");
	if (!isRule(lines[index - 1])) return void 0;
	const below = lines.slice(index + 1, index + 10);
	const closing = below.findIndex(isRule);
	return closing >= 0 && /^\S*[:(]\d+\)?$|^\S{70,}$/.test(below[closing + 1]?.body ?? "") && below.some(({ body }) => /^\.{60,}$/.test(body)) ? lines[index]?.body : void 0;
}
// src/readers/logs/outline/scopes.ts
const LINES_TO_TESTS = 3;
function followScopes(lines, ownTests) {
	const job = {
		type: "job",
		line: 1
	};
	const scopes = [];
	const newScope = (scope) => {
		scopes.push(scope);
		return scope;
	};
	const positions = [];
	let step;
	let output = new StepOutput(job, lines, 0, newScope, ownTests);
	let firstFailure;
	for (let at = 0; at < lines.length; at++) {
		const { text, number } = lines[at];
		const header = stepHeaderAt(lines, at);
		if (header || require_find.JOB_ENDED.test(text)) {
			if (step) {
				step.ending ??= {
					outcome: "passed",
					line: number
				};
				step.replays = step.ending.outcome === "passed" && firstFailure !== void 0;
			}
			step = header && newScope({
				type: "step",
				parent: job,
				line: number,
				...scriptIn(header)
			});
			output.close();
			output = new StepOutput(step ?? job, lines, at + (header?.length ?? 0), newScope, ownTests);
			if (!header) job.ending = firstFailure ?? {
				outcome: "passed",
				line: number
			};
		}
		if (header && step) {
			for (const { body } of header) positions.push({
				scope: step,
				output: body,
				isListing: true
			});
			at += header.length - 1;
			continue;
		}
		const position = output.read(at);
		if (position.blames) blameLinesAbove(positions, position.scope);
		positions.push(position);
		if (require_find.STEP_FAILED.test(text) || require_find.JOB_FAILED.test(text)) {
			const ending = {
				outcome: require_find.STEP_CANCELLED.test(text) ? "cancelled" : "failed",
				line: number
			};
			(step ?? job).ending = ending;
			firstFailure ??= ending;
		} else if (require_find.JOB_SUCCEEDED.test(text) && !firstFailure) job.ending = {
			outcome: "passed",
			line: number
		};
	}
	output.close();
	noteExecutables(lines, positions);
	return {
		job,
		scopes,
		positions
	};
}
function stepHeaderAt(lines, at) {
	const title = require_find.STEP_START.exec(lines[at]?.text ?? "")?.groups?.title;
	const next = lines[at + 1]?.text.trim() ?? "";
	if (title === void 0 || next !== title.trim() && !/^(?:with:|env:|shell: |##\[endgroup\])/.test(next)) return void 0;
	let end = at + 1;
	while (end < lines.length && !lines[end]?.text.startsWith("##[")) end++;
	return lines.slice(at, end);
}
function scriptIn(header) {
	const [title = "", ...texts] = header.map(({ text }) => text.trim());
	const settingsAt = texts.findIndex((text) => /^(?:with:|env:|shell: )/.test(text));
	return {
		name: texts.splice(0, settingsAt < 0 ? texts.length : settingsAt).join("\n") || title.replace(require_find.STEP_START, "$<title>"),
		settings: texts.join("\n")
	};
}
function blameLinesAbove(positions, test) {
	for (const earlier of positions.slice(-3)) if (earlier.scope.type !== "test") earlier.scope = test;
}
function noteExecutables(lines, positions) {
	for (const [at, { scope }] of positions.entries()) {
		if (scope.runner !== "gtest" || scope.type !== "process" || scope.line !== lines[at]?.number) continue;
		scope.executable = lines.slice(Math.max(0, at - LINES_TO_TESTS), at).findLast(({ body }) => require_find.ECHOED_PROGRAM.test(body))?.body;
	}
}
var StepOutput = class {
	lines;
	from;
	newScope;
	outer;
	owners;
	tries = new Map();
	printed = new Map();
	constructor(root, lines, from, newScope, ownTests) {
		this.lines = lines;
		this.from = from;
		this.newScope = newScope;
		this.outer = new Programs(root, newScope);
		let to = from;
		while (to < lines.length && !stepHeaderAt(lines, to) && (to === from || !require_find.JOB_ENDED.test(lines[to]?.text ?? ""))) to++;
		this.owners = ownersOf(lines.slice(from, to), ownTests);
	}
	read(at) {
		const { body, number } = this.lines[at];
		const owner = this.owners[at - this.from];
		if (owner && !this.tries.has(owner.of)) this.begin(owner.of, number);
		const test = owner && this.tries.get(owner.of);
		if (!test) {
			if (this.printed.size > 0 && (require_find.ECHOED_COMMAND.test(body) || this.outer.isRunningTests)) this.printed.clear();
			const repeated = this.printed.size > 0 && this.printed.get(body);
			return repeated ? {
				scope: repeated,
				output: body
			} : this.outer.read(this.lines, at);
		}
		if (owner.isVerdict) return {
			scope: test.programs.lastAtWork,
			output: body
		};
		const position = test.programs.read(this.lines, at);
		if (test.scope.ending?.outcome === "failed") this.printed.set(body, position.scope);
		return position;
	}
	close() {
		this.outer.close();
		for (const test of this.tries.values()) test?.programs.close();
	}
	begin(test, line) {
		if (this.outer.isRunningTests) return void this.tries.set(test, void 0);
		const { name, ending, previous } = test;
		const scope = this.newScope({
			type: "test",
			parent: this.outer.endProcess(),
			line,
			name,
			ending,
			isEntry: true
		});
		const earlier = previous && this.tries.get(previous)?.scope;
		if (earlier?.ending?.outcome === "failed") earlier.nextTry = scope;
		this.tries.set(test, {
			scope,
			programs: new Programs(scope, this.newScope)
		});
	}
};
// src/readers/logs/log.ts
var Log = class {
	source;
	lines;
	job;
	scopes;
	positions;
	matches = new Map();
	constructor(source, rawLines, errorsIn, ownTests) {
		this.source = source;
		this.lines = require_find.parseLines(rawLines, source, errorsIn);
		({job: this.job, scopes: this.scopes, positions: this.positions} = followScopes(this.lines, ownTests));
	}
	lineAt(at) {
		return this.lines[at];
	}
	positionAt(at) {
		return this.positions[at];
	}
	findNear(at, { match, before = 0, after = 0 }) {
		const known = this.matches.get(match) ?? new Array(this.lines.length);
		this.matches.set(match, known);
		for (let step = 0; step <= after + before; step++) {
			const index = step <= after ? at + step : at - (step - after);
			if (index < 0 || index >= known.length) continue;
			if (known[index] === void 0) {
				const found = match.exec(this.lineAt(index).body);
				known[index] = found && (found.groups ?? {});
			}
			const groups = known[index];
			if (groups) return {
				at: index,
				groups
			};
		}
	}
};
// src/readers/logs/outline/failures.ts
const MOST_FAILURES = 100;
const MOST_LEADS = 5;
const MOST_FAILED_STEPS = 4;
const LINES_OF_LAST_WORDS = 20;
const isOrdinary = require_find.anyOf(require_find.ORDINARY_FAILURES);
function failuresIn(log, matches) {
	const known = new Set(matches.flatMap(({ at, marks }) => marks.includes("quoted") ? [] : at));
	const counts = new Map();
	const failures = [];
	log.lines.forEach(({ number, rank }, at) => {
		const failure = known.has(at) ? void 0 : failureAt(log, at);
		if (!failure) return;
		const { scope } = log.positionAt(at);
		const key = `${require_kinds.enclosing(scope, "step")?.line} ${failure.sort} ${failure.isException}`;
		counts.set(key, (counts.get(key) ?? 0) + 1);
		if (Number(counts.get(key)) <= MOST_FAILURES) failures.push({
			...failure,
			line: number,
			scope,
			rank
		});
	});
	return failures;
}
function isLastWords(log, at) {
	return (require_kinds.outwardFrom(log.positionAt(at).scope).find(({ type, ending }) => type !== "test" && ending)?.ending?.line ?? log.lines.at(-1)?.number ?? 0) - log.lineAt(at).number <= LINES_OF_LAST_WORDS;
}
function failureAt(log, at) {
	const { body, text } = log.lineAt(at);
	if (log.positionAt(at).isListing) return void 0;
	const exception = require_find.PYTHON_EXCEPTION.exec(body)?.groups;
	if (exception?.name && !/\b(?:WARN\w*|INFO)\b/.test(text.slice(0, text.length - body.length))) {
		const { name, message = "" } = exception;
		const traceback = require_matches.tracebackEndingAt(log, at);
		if (traceback === "ignored") return void 0;
		const isException = traceback !== void 0;
		return {
			sort: sortOfException(name, message),
			isException,
			endsProgram: traceback === "top-level",
			blamesGpu: require_find.BLAMES_GPU.test(message)
		};
	}
	if (isOrdinary(body)) return {
		sort: "ordinary",
		blamesGpu: /^E +assert /.test(body) && require_find.BLAMES_GPU.test(body)
	};
	if (require_find.RUST_ASSERTION.test(log.lines[at + 1]?.body ?? "")) return void 0;
	return require_find.FATAL_WORDS.test(body) && isLastWords(log, at) && !require_find.NOTHING_WRONG.test(body) && !require_matches.isWarning(text) && !require_matches.isQuoted(log, at) ? { sort: "unknown" } : void 0;
}
function sortOfException(name, message) {
	if (require_find.PLAIN_EXCEPTION.test(name) || name === "AssertionError") return "ordinary";
	if (require_find.RELAYING_EXCEPTION.test(name) || require_find.RELAYING_MESSAGE.test(message)) return "relayed";
	const whole = `${name} ${message}`;
	return require_find.BLAMES_GPU.test(whole) && !require_find.MISUSE.test(message) || require_find.BLAMES_PEER.test(whole) ? "unknown" : "ordinary";
}
function leadsIn(log) {
	const failed = log.scopes.filter(({ type, ending }) => type === "step" && ending && ending.outcome !== "passed");
	return (failed.length > 0 ? failed.slice(0, MOST_FAILED_STEPS) : [log.job]).map((scope) => ({
		scope,
		lines: likeliestLines(log, scope)
	}));
}
function likeliestLines(log, scope) {
	const end = scope.ending?.outcome === "failed" ? scope.ending.line : Number.POSITIVE_INFINITY;
	const candidates = log.lines.flatMap(({ number, body }, at) => {
		const position = log.positionAt(at);
		return /[A-Za-z]{3}/.test(body) && !/^##\[(?:end)?group\]/.test(body) && number <= end && !position.isListing && require_kinds.isWithin(position.scope, scope) ? [at] : [];
	});
	const all = candidates.map((at, index) => {
		const worth = scoreOf(log, at);
		return {
			at,
			worth,
			score: worth - Math.log10(candidates.length - index)
		};
	});
	const telling = all.filter(({ worth }) => worth >= 0);
	const scored = (telling.length > 0 ? telling : all).sort((a, b) => b.score - a.score);
	const shapes = new Set();
	const leads = [];
	for (const { at } of scored) {
		const shape = log.lineAt(at).body.replace(/0x[0-9a-f]+|\d+/gi, "").trim();
		if (!shapes.has(shape)) leads.push(require_matches.evidenceAt(log, at, []));
		shapes.add(shape);
		if (leads.length === MOST_LEADS) break;
	}
	return leads;
}
function scoreOf(log, at) {
	const { body, text } = log.lineAt(at);
	if (require_find.ONLY_RELAYS.test(body)) return -1;
	if (/^\s*File "/.test(body) || require_matches.isQuoted(log, at)) return -1;
	const isFatal = require_find.FATAL_WORDS.test(body);
	if (!isFatal && !require_find.ERROR_WORDS.test(body) || require_find.NOTHING_WRONG.test(body)) return 0;
	if (require_kinds.outwardFrom(log.positionAt(at).scope).some(({ ending }) => ending?.outcome === "passed" && !ending.uncertain)) return -1;
	if (require_matches.isWarning(text)) return 1;
	return (isFatal || require_find.PYTHON_EXCEPTION.test(body) ? 4 : 3) + (require_find.BLAMES_GPU.test(body) ? .5 : 0);
}
// src/readers/logs/outline/outline.ts
const CLOCK_STEP_MS = 3e5;
const MOST_SHARED = 2e3;
function outlineOf(log, matches, thinned) {
	const { lines, job, scopes } = log;
	const everything = lines.map(({ text }) => text).join("\n");
	const last = lines.length > 0 ? log.positionAt(lines.length - 1) : void 0;
	return {
		type: "outline",
		job,
		scopes,
		thinned,
		last: last?.unfinished ?? last?.scope ?? job,
		lastLine: lines.at(-1)?.number ?? 0,
		failures: failuresIn(log, matches),
		leads: [],
		retries: lines.filter(({ body }) => require_find.ANNOUNCES_RETRY.test(body)).map(({ number }) => number),
		periods: periodsOf(lines),
		vendor: vendorOf(everything),
		platform: require_find.PLATFORM_SIGNS.find(([, sign]) => sign.test(everything))?.[0],
		under: require_find.INSTRUMENT_SIGNS.filter(([, sign]) => lines.some(({ body }) => sign.test(body))).map(([name]) => name),
		variablesSet: [...new Set(lines.filter(({ body }) => require_find.SETS_VARIABLES.test(body)).flatMap(({ body }) => body.match(require_find.VARIABLE_SET) ?? []))],
		worldSize: require_find.toNumber(require_find.WORLD_SIZE.exec(everything)?.[1]),
		driverVersion: require_find.DRIVER_VERSION.exec(everything)?.[1]
	};
}
const shared = new Map();
function condensed(outline) {
	const bare = ({ type, name, runner, ending, testsRunIn, follows, parent }) => ({
		type,
		runner,
		testsRunIn,
		line: 0,
		name: type === "test" && !ending ? name : void 0,
		ending: ending && {
			outcome: ending.outcome,
			line: 0
		},
		follows: follows && bare(follows),
		parent: parent && bare(parent)
	});
	const rounded = (moment, round) => ({
		...moment,
		ms: round(moment.ms / CLOCK_STEP_MS) * CLOCK_STEP_MS
	});
	const key = JSON.stringify({
		...outline,
		job: void 0,
		last: bare(outline.last),
		lastLine: 0,
		scopes: [],
		retries: [],
		periods: outline.periods.map(([from, to]) => [rounded(from, Math.floor), rounded(to, Math.ceil)])
	});
	if (shared.size >= MOST_SHARED) shared.clear();
	const alike = shared.get(key) ?? JSON.parse(key);
	alike.job = require_kinds.enclosing(alike.last, "job");
	shared.set(key, alike);
	return alike;
}
function withoutPassedTests(scopes) {
	const isPassedTest = ({ type, ending }) => type === "test" && ending?.outcome === "passed";
	const unpassed = new Set(scopes.filter((scope) => !isPassedTest(scope)).map(({ name }) => name));
	return scopes.filter((scope) => !isPassedTest(scope) || unpassed.has(scope.name));
}
function vendorOf(text) {
	const [most] = require_find.VENDOR_SIGNS.map(([vendor, signs]) => ({
		vendor,
		count: text.match(signs)?.length ?? 0
	})).sort((a, b) => b.count - a.count);
	return most?.count ? most.vendor : void 0;
}
function periodsOf(lines) {
	const isJobs = ({ text, body }) => !require_find.isKernelLine(text) && !require_find.isKernelLine(body);
	const isStamped = (line) => Boolean(line.stamp) && isJobs(line);
	const stamps = [lines.find(isStamped), lines.findLast(isStamped)].flatMap((line) => require_matches.momentIn(line?.stamp ?? "") ?? []);
	const written = [];
	for (const line of lines) {
		const moment = require_matches.momentIn((line.prefix ?? "") + line.text);
		if (moment && isJobs(line)) written.push(moment);
	}
	return [
		stamps,
		written.filter(({ yearless }) => yearless),
		written.filter(({ yearless }) => !yearless)
	].flatMap((moments) => {
		moments.sort((a, b) => a.ms - b.ms);
		const [from, to] = [moments[0], moments.at(-1)];
		return from && to && to.ms > from.ms ? [[from, to]] : [];
	});
}
// src/readers/logs/ranks/launch.ts
var Launch = class {
	hasPrefixes = false;
	hasSubgroups = false;
	earlier = [];
	current = new Map();
	hasEnded = false;
	stateOf(rank, make) {
		return require_identify.remembered(this.current, rank, make);
	}
	endTry() {
		if (this.hasEnded) return;
		const isNewTry = this.earlier.some(({ rank, waitsIn }) => waitsIn && this.current.get(rank)?.waitsIn);
		this.earlier = [...isNewTry ? [] : this.earlier, ...this.current.values()];
		this.current = new Map();
	}
	end() {
		this.hasEnded = true;
	}
	states() {
		return [...this.earlier, ...this.current.values()];
	}
};
// src/readers/logs/ranks/messages.ts
const LINES_TO_STACK = 2e3;
function statesInMessages(log, stacks) {
	return new MessageReader(log, stacks).readAll();
}
var MessageReader = class {
	log;
	launches = new Map();
	stackFrom;
	stackUntil;
	tracebacks = new Map();
	constructor(log, stacks) {
		this.log = log;
		this.stackFrom = new Map(stacks.map((stack) => [stack.first, stack]));
		this.stackUntil = new Map(stacks.map((stack) => [stack.last, stack]));
	}
	readAll() {
		for (const at of this.log.lines.keys()) {
			if (require_matches.isQuoted(this.log, at)) continue;
			const ended = this.stackUntil.get(at);
			if (ended?.isTraceback) this.tracebacks.set(ended.writer, ended);
			for (const message of this.messagesAt(at)) this.read(message);
		}
		return [...this.launches.values()].flatMap((launch) => launch.states());
	}
	messagesAt(at) {
		const line = this.log.lineAt(at);
		return (line.body.includes("ProcessGroupNCCL") ? line.body.split(require_matches.START_OF_MESSAGE) : [line.body]).map((text, index) => {
			const prefixed = require_find.toNumber(require_matches.RANK_PREFIX.exec(text)?.groups?.rank);
			if (index === 0) return {
				at,
				text,
				rank: line.rank,
				isPrefixed: require_matches.RANK_PREFIX.test(line.text)
			};
			return {
				at,
				text,
				rank: prefixed ?? require_find.toNumber(require_matches.WATCHDOG_TIMEOUT.exec(text)?.groups?.member),
				isPrefixed: prefixed !== void 0
			};
		});
	}
	read(message) {
		const { text } = message;
		const timeout = require_matches.WATCHDOG_TIMEOUT.exec(text)?.groups;
		const counters = require_matches.COUNTERS.exec(text)?.groups;
		const unjoined = require_matches.DID_NOT_JOIN.exec(text)?.groups;
		const missed = require_matches.MISSED_BARRIER.exec(text)?.groups;
		const reached = require_matches.REACHED_BARRIER.exec(text)?.groups;
		if (timeout) this.onTimeout(message, timeout);
		else if (counters) this.onCounters(message, counters);
		else if (unjoined) this.onAwaited(message, unjoined, { sequence: Number(unjoined.sequence) });
		else if (missed) this.onMissedBarrier(message, missed);
		else if (reached) this.onBarrier(message, Number(reached.member));
		else if (text.includes("Stack trace of the failed collective:")) this.onStack(message);
		else if (text.includes("CollectiveFingerPrint(")) this.onFingerprints(message);
		else if (text.includes("failed (exitcode: ")) this.launchOf(message).endTry();
		else if (text.includes("ChildFailedError")) this.launchOf(message).end();
		else if (require_matches.GAVE_UP_WAITING.test(text)) this.stateOf(message).waitsIn ??= this.callAbove(message);
	}
	launchOf({ at }) {
		const { scope } = this.log.positionAt(at);
		const key = (require_kinds.enclosing(scope, "test") ?? require_kinds.enclosing(scope, "process"))?.line;
		return require_identify.remembered(this.launches, key, () => new Launch());
	}
	stateOf(message, rank = message.rank) {
		const { at } = message;
		return this.launchOf(message).stateOf(rank, () => ({
			type: "rank",
			origin: "log",
			rank,
			scope: this.log.positionAt(at).scope,
			progress: [],
			evidence: require_matches.evidenceAt(this.log, at, [])
		}));
	}
	callAbove({ at }) {
		const traceback = this.tracebacks.get(require_find.writerOf(this.log.lineAt(at)));
		const frames = traceback && at - traceback.last < LINES_TO_STACK && require_matches.tracebackEndingAt(this.log, at) ? traceback.frames : [];
		return require_kinds.callIn(frames) ?? { frames: require_kinds.outsideLibraries(frames) };
	}
	onTimeout(message, { member, operation: name, size, sizeOut, ...rest }) {
		const launch = this.launchOf(message);
		if (launch.hasPrefixes && !message.isPrefixed) return;
		launch.hasPrefixes ||= message.isPrefixed;
		const isGlobal = member === void 0 || Number(member) === message.rank;
		launch.hasSubgroups ||= !isGlobal;
		const state = this.stateOf(message);
		state.waitsIn ??= {};
		const call = state.waitsIn;
		const sequence = require_find.toNumber(rest.sequence);
		if (!name || call.operation || (call.sequence ?? sequence) !== sequence) return;
		call.operation = require_kinds.operationCalled(name);
		state.evidence = require_matches.evidenceAt(this.log, message.at, []);
		if (size && require_kinds.needsEqualSizes(call.operation)) call.size = `${size} elements`;
		const members = Number(sizeOut) / Number(size);
		if (call.operation === "all_gather" && Number.isInteger(members) && members > 1) state.worldSize = members;
		if (sequence === void 0 || require_kinds.mayBeBetweenTwo(call.operation)) return;
		if (isGlobal && call.sequence === void 0) state.progress?.push(stuckIn(call, sequence));
		call.sequence = sequence;
	}
	onCounters(message, counters) {
		const { text, rank } = message;
		const state = this.stateOf(message);
		const failed = require_find.toNumber(counters.sequence);
		const signal = require_matches.DUMP_SIGNAL.exec(text)?.groups;
		if (failed !== void 0 && !state.waitsIn?.operation) state.waitsIn = {
			sequence: failed,
			...state.waitsIn
		};
		if (signal) this.stateOf(message, require_find.toNumber(signal.sender)).waitsIn ??= {};
		const { name, description, member } = require_matches.PROCESS_GROUP.exec(text)?.groups ?? {};
		if (name === void 0) return;
		this.launchOf(message).hasSubgroups ||= name !== "0";
		const isNameShared = description !== void 0 || text.includes(" PG GUID ") || Number(member) === rank;
		const call = failed !== void 0 && failed === state.waitsIn?.sequence ? state.waitsIn : void 0;
		const others = (state.progress ?? []).filter(({ group }) => !call || group !== "");
		if (!isNameShared || others.some(({ group }) => group === name)) return;
		const [enqueued, completed] = [Math.max(0, Number(counters.enqueued)), Math.max(0, Number(counters.completed))];
		const progress = {
			group: name,
			description,
			enqueued,
			unfinished: failed ?? (completed < enqueued ? completed + 1 : void 0),
			isExact: true,
			hasSends: failed !== void 0 && require_kinds.mayBeBetweenTwo(state.waitsIn?.operation),
			calls: call ? [call] : [],
			first: failed ?? 0
		};
		state.progress = [...others, progress];
	}
	onStack(message) {
		const { waitsIn } = this.stateOf(message);
		const frames = this.stackFrom.get(message.at + 1)?.frames;
		if (waitsIn && frames) waitsIn.frames ??= require_kinds.outsideLibraries(frames);
	}
	onBarrier(message, member) {
		const rank = message.rank ?? member;
		this.launchOf(message).hasSubgroups ||= rank !== member;
		const state = this.stateOf(message, rank);
		const { operation = "monitored_barrier", frames } = this.callAbove(message);
		if (!state.waitsIn?.frames?.length) state.waitsIn = {
			operation,
			frames
		};
		return state.waitsIn;
	}
	onMissedBarrier(message, missed) {
		this.onAwaited(message, missed, this.onBarrier(message, 0));
	}
	onAwaited(message, { members = "" }, call) {
		if (this.launchOf(message).hasSubgroups) return;
		for (const member of members.match(/\d+/g) ?? []) this.stateOf(message, Number(member)).awaitedIn ??= call;
	}
	onFingerprints(message) {
		const { text, rank } = message;
		const prints = [...text.matchAll(require_matches.FINGERPRINT)].map(({ groups = {} }) => groups);
		const isWholeJob = rank === void 0 || rank === Number(prints[0]?.member);
		for (const [index, { member, sequence, operation: name = "", shape, type }] of prints.entries()) {
			if (index > 0 && !isWholeJob) break;
			const call = {
				operation: require_kinds.operationCalled(name),
				sequence: Number(sequence),
				size: shape && `${shape} ${type}`
			};
			const state = this.stateOf(message, isWholeJob ? Number(member) : rank);
			if (isWholeJob && !state.waitsIn) state.progress = [stuckIn(call, 0)];
			state.waitsIn ??= call;
			if (index === 0) state.waitsIn.frames = this.callAbove(message).frames;
		}
	}
};
function stuckIn(call, step) {
	return {
		group: "",
		enqueued: 1e400,
		unfinished: step,
		isExact: true,
		calls: [call],
		first: step
	};
}
// src/readers/logs/ranks/ras.ts
const LINES_TO_FIGURES = 2;
function statesInRasReports(log) {
	return differencesIn(log).flatMap(({ subject, operation, classes, gpusOfJob }) => {
		const most = Math.max(...classes.map(({ launched = 0 }) => launched));
		const value = classes.map(({ size, launched }) => `${size} ${launched}`).join();
		const isWholeJob = classes.reduce((sum, { size }) => sum + size, 0) === gpusOfJob;
		return classes.flatMap(({ launched, named }) => named.map(({ member, at }) => {
			const call = launched === void 0 ? {} : {
				operation,
				sequence: Math.min(launched + 1, most)
			};
			return {
				type: "rank",
				origin: "ras",
				rank: isWholeJob ? member : void 0,
				pid: require_find.toNumber(require_matches.RAS.pid.exec(log.lineAt(at).body)?.groups?.pid),
				[launched === most ? "waitsIn" : "awaitedIn"]: call,
				reading: {
					subject: `${subject} ${member}`,
					value
				},
				worldSize: gpusOfJob,
				scope: log.positionAt(at).scope,
				evidence: require_matches.evidenceAt(log, at, [])
			};
		}));
	});
}
function differencesIn({ lines }) {
	const differences = [];
	let gpusOfJob = 0;
	let hash;
	let open;
	for (const [at, { body }] of lines.entries()) {
		if (require_matches.RAS.summary.test(body)) gpusOfJob = Number(lines[at + LINES_TO_FIGURES]?.body.trim().split(/ +/)[4]);
		const communicator = require_matches.RAS.communicator.exec(body)?.groups;
		hash = communicator?.hash ?? (body === "" ? void 0 : hash);
		if (hash === void 0) continue;
		const counted = require_matches.RAS.counts.exec(body)?.groups?.operation;
		const launched = require_matches.RAS.launched.exec(body)?.groups;
		const listed = require_matches.RAS.listed.exec(body)?.groups;
		if (counted || communicator?.problem === "INCOMPLETE") {
			const operation = counted && counted !== "collective" ? require_kinds.operationCalled(counted) : void 0;
			open = {
				subject: `${hash} ${counted}`,
				operation,
				classes: counted ? [] : [{
					size: 0,
					named: []
				}],
				gpusOfJob
			};
			differences.push(open);
		} else if (launched) {
			const named = launched.member ? [{
				member: Number(launched.member),
				at
			}] : [];
			open?.classes.push({
				size: Number(launched.count ?? 1),
				launched: Number(launched.launched ?? 0),
				named
			});
		} else if (listed) open?.classes.at(-1)?.named.push({
			member: Number(listed.member ?? listed.missing),
			at
		});
		else if (communicator || body.includes("Communicator ranks have")) open = void 0;
	}
	return differences;
}
// src/readers/logs/ranks/saved-stacks.ts
const MOST_FRAMES = 64;
function statesInStacks(log, stacks) {
	const states = [];
	let searchedUntil = 0;
	for (const { frames, heading, first, last } of stacks) {
		const detached = require_matches.DETACHED.exec(log.lines[last + 1]?.body ?? "")?.groups;
		if (!detached && !require_matches.MAIN_THREAD.test(heading)) continue;
		const above = log.lines.slice(searchedUntil, first);
		searchedUntil = last + 1;
		const named = above.slice(-6).map(({ body }) => require_matches.DEBUGGED_PID.exec(body)?.slice(1).find(Boolean));
		const pid = require_find.toNumber(detached?.pid ?? named.findLast(Boolean));
		const stack = frames.slice(0, MOST_FRAMES);
		const waitsIn = require_kinds.callIn(stack);
		const own = stack.findIndex(require_frames.isOwnFrame);
		const shown = first + Math.max(0, waitsIn ? own - 1 : own);
		states.push({
			type: "rank",
			origin: "stack",
			rank: log.lineAt(first).rank ?? rankOfHeading(above.map(({ body }) => body)),
			pid,
			stack,
			waitsIn,
			scope: log.positionAt(first).scope,
			evidence: require_matches.evidenceAt(log, Math.min(shown, last), [])
		});
	}
	return states;
}
function rankOfHeading(lines) {
	const named = lines.flatMap((line) => /^#\d|^\s/.test(line) ? [] : require_matches.NAMES_RANK.exec(line)?.groups?.rank ?? []);
	return new Set(named).size === 1 ? Number(named[0]) : void 0;
}
// src/readers/logs/ranks/states.ts
function rankStatesIn(log) {
	const stacks = require_find.findStacks(log.lines, 0, log.lines.length);
	return [
		...statesInMessages(log, stacks),
		...statesInStacks(log, stacks),
		...statesInRasReports(log)
	];
}
function ranksOfPids({ lines }) {
	const ranks = new Map();
	for (const { body, pid, rank } of lines) {
		const named = /pid/i.test(body) ? require_matches.NAMES_RANK.exec(body)?.groups : void 0;
		if (named?.pid) ranks.set(Number(named.pid), Number(named.rank));
		else if (pid !== void 0 && rank !== void 0 && !ranks.has(pid)) ranks.set(pid, rank);
	}
	return [...ranks].map(([pid, rank]) => ({
		type: "rank",
		origin: "log",
		pid,
		rank
	}));
}
// src/readers/logs/scan.ts
var scan_exports = require_rolldown_runtime.__exportAll({ scanLog: () => scanLog });
const MOST_ERRORS = 500;
const MOST_STACKS_READ = 24;
const MOST_REPEATS = 3;
async function scanLog(source, { rules, warn, isOneOfMany, watchLog }) {
	const catalogue = require_matches.catalogueFor(rules);
	const { place = (line) => line } = source;
	const watcher = watchLog?.();
	const { lines, maskRequests, admitted, thinned, overflowed, rankLines } = await excerptBehindPrefix(watcher ? require_unpack.watched(source.chunks, watcher.push) : source.chunks, catalogue);
	if (overflowed) warn(`${source.name} has too many errors to read them all, so some of the later ones were left out.`);
	const excerpt = lines.map(place);
	const logOf = (some) => new Log(source.name, some, errorCounter(catalogue), rules?.tests);
	const log = logOf(excerpt);
	const admittedLines = new Set([...admitted].map((number) => place({
		number,
		text: ""
	}).number));
	const matches = require_matches.findMatches(log, catalogue);
	const outline = outlineOf(log, matches, thinned);
	const lacksContext = ({ at }) => {
		const { number, text } = log.lineAt(at);
		return thinned && !admittedLines.has(number) && catalogue.errorIn(text) !== void 0;
	};
	const isWarning = (match) => match?.marks.includes("warning") ?? true;
	const lastWarnings = new Set(matches.filter((match, index) => isWarning(match) && !isWarning(matches[index + 1])));
	const errors = errorsOf(log, matches.filter((match) => !lacksContext(match) || lastWarnings.has(match)), lastWarnings, outline);
	const secrets = maskRequests.flatMap(secretIn);
	if (rankLines > 4e4) warn(`${source.name} has more than ${MOST_RANK_LINES} lines on where its ranks wait, so it names no rank.`);
	const states = rankLines > 0 && rankLines <= 4e4 ? rankStatesIn(log) : [];
	const isUntroubled = errors.length + states.length === 0 && outline.failures.length === 0 && !outline.scopes.some(hasFailed);
	const isCondensed = isOneOfMany && isUntroubled;
	if (!isCondensed) outline.leads = leadsIn(log);
	const added = watcher?.finish({
		excerpt,
		place,
		logOf,
		outline,
		errors
	}) ?? [];
	if (isCondensed) return [...secrets.map((secret) => structuredClone(secret)), condensed(outline)];
	if (isOneOfMany && errors.every(({ test }) => test === void 0)) outline.scopes = withoutPassedTests(outline.scopes);
	return structuredClone([
		...secrets,
		...errors,
		...states,
		...isOneOfMany ? [] : ranksOfPids(log),
		outline,
		...added
	]);
}
const hasFailed = ({ ending }) => ending?.outcome === "failed";
function errorsOf(log, matches, lastWarnings, outline) {
	const run = {
		vendor: outline.vendor,
		serialised: outline.variablesSet.some((name) => require_matches.SERIALISES_LAUNCHES.test(name))
	};
	const errors = [];
	const counts = new Map();
	const count = (key) => counts.set(key, (counts.get(key) ?? 0) + 1).get(key);
	for (const match of matches) {
		const { scope } = log.positionAt(match.at);
		const endings = [scope.ending?.outcome, scope.parent?.ending?.outcome];
		const sort = [
			match.error.id,
			match.pattern.triggers[0],
			match.marks,
			scope.inSetup,
			endings
		].join();
		const reported = counts.get(sort) ?? 0;
		const hasOwnStack = match.pattern.stack === "host" && match.error.signal && reported < MOST_STACKS_READ;
		if (reported >= MOST_ERRORS) outline.thinned = true;
		else if (count(`${sort} ${placeOf(log, match)}`) <= MOST_REPEATS || hasOwnStack || lastWarnings.has(match)) errors.push(require_matches.errorAt(log, match, run, count(sort) <= MOST_STACKS_READ && !match.marks.includes("quoted")));
	}
	return errors;
}
function placeOf(log, { at, groups }) {
	const { rank, pid } = log.lineAt(at);
	const { kernel, file, line, test } = groups;
	return [
		log.positionAt(at).scope.line,
		rank,
		pid,
		kernel,
		file,
		line,
		groups.rank,
		groups.pid,
		test
	].join();
}
function secretIn(request) {
	const marker = require_triggers.MASK_REQUESTS.find((text) => request.toLowerCase().startsWith(text));
	const value = marker && require_find.withoutTerminalCodes(request.slice(marker.length)).trim();
	return value ? [{
		type: "secret",
		value: value.replace(/%(?:25|0A|0D)/g, decodeURIComponent)
	}] : [];
}
Object.defineProperty(exports, "scanLog", {
	enumerable: true,
	get: function() {
		return scanLog;
	}
});
Object.defineProperty(exports, "scan_exports", {
	enumerable: true,
	get: function() {
		return scan_exports;
	}
});
