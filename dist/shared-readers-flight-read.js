"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
const require_kinds = require("./shared-knowledge-kinds.js");
const require_unpack = require("./shared-system-files-unpack.js");
const require_identify = require("./shared-readers-flight-identify.js");
const require_empty_report = require("./shared-model-empty-report.js");
// src/readers/flight/values.ts
const LONGEST_TEXT = 300;
const NO_FIELDS = {};
const fieldsOf = (value) => typeof value === "object" && value !== null ? value : NO_FIELDS;
const listOf = (value, most = 1e400) => Array.isArray(value) ? value.slice(0, most) : [];
const textOf = (value) => typeof value === "string" ? value.slice(0, LONGEST_TEXT) : "";
const countOf = (value) => Number.isSafeInteger(value) && Number(value) >= 0 ? Number(value) : void 0;
// src/readers/flight/calls.ts
const MOST_FRAMES = 64;
const MOST_TENSORS = 16;
const PROFILING_NAME = /^(?:\w+:)?(?<operation>\w*)(?: \d+(?:->|<-)(?<peer>\d+))?/;
const peerOf = (entry) => PROFILING_NAME.exec(textOf(entry.profiling_name))?.groups?.peer;
var Calls = class {
	operations = new Map();
	calls = new Map();
	frames = new Map();
	reader() {
		const seen = new Map();
		const frameOf = (value) => seen.get(value) ?? require_identify.remembered(seen, value, () => this.frameOf(fieldsOf(value)));
		return (entry) => this.callOf(entry, listOf(entry.frames, MOST_FRAMES).map(frameOf));
	}
	callOf(entry, frames) {
		const name = textOf(entry.profiling_name);
		const operation = require_identify.remembered(this.operations, name, () => require_kinds.operationCalled(PROFILING_NAME.exec(name)?.groups?.operation ?? ""));
		const size = require_kinds.needsEqualSizes(operation) ? sizeOf(entry) : void 0;
		return require_identify.remembered(this.calls, `${operation}\n${size}\n${frames.map(({ id }) => id).join()}`, () => ({
			operation: operation || void 0,
			size,
			frames: require_kinds.outsideLibraries(frames.map(({ frame }) => frame))
		}));
	}
	frameOf({ name, filename, line }) {
		const frame = {
			function: textOf(name),
			file: textOf(filename),
			line: countOf(line)
		};
		return require_identify.remembered(this.frames, `${frame.function}\n${frame.file}\n${frame.line}`, () => ({
			frame,
			id: this.frames.size
		}));
	}
};
function sizeOf({ input_sizes: sizes, input_dtypes: types }) {
	let elements = 0;
	for (const shape of listOf(sizes, MOST_TENSORS)) elements += listOf(shape, MOST_TENSORS).reduce((product, side) => product * (countOf(side) ?? 1), 1);
	return [
		elements,
		textOf(listOf(types, 1)[0]),
		"elements"
	].filter((part) => part !== "").join(" ");
}
// src/readers/flight/groups.ts
const groupNameOf = (entry) => Array.isArray(entry.process_group) ? textOf(entry.process_group[0]) : entry.pg_id === 0 ? "0" : "";
const sequenceOf = (entry) => countOf(entry.collective_seq_id ?? entry.seq_id);
const hasPeer = (entry) => entry.is_p2p === true || /->|<-/.test(textOf(entry.profiling_name));
const endsBatch = (entry) => textOf(entry.profiling_name).endsWith(":coalesced");
const batchOf = (entry) => `${sequenceOf(entry)} ${countOf(entry.p2p_seq_id)}`;
function groupsIn(dump, entries) {
	const byGroup = require_empty_report.groupsOf(entries, groupNameOf);
	const counters = countersByName(dump, byGroup);
	const recorded = byGroup.map((own) => {
		const [sample = {}] = own;
		const name = groupNameOf(sample);
		const collectives = own.filter((entry, at) => !hasPeer(entry) && !(endsBatch(entry) && hasPeer(own[at - 1] ?? {})));
		return {
			name,
			description: textOf(listOf(sample.process_group, 2)[1]),
			entries: own,
			collectives,
			counters: counters.get(name)
		};
	});
	for (const { name } of recorded) counters.delete(name);
	const quiet = [...counters].map(([name, counters]) => {
		return {
			name,
			description: textOf(configOf(dump, name).desc),
			entries: [],
			collectives: [],
			counters
		};
	});
	return [...recorded, ...quiet];
}
const configOf = (dump, name) => fieldsOf(fieldsOf(dump.pg_config)[name]);
function membersOf(dump, name) {
	const { ranks } = configOf(dump, name);
	return typeof ranks === "string" ? (ranks.match(/\d{1,7}/g) ?? []).map(Number) : [];
}
function countersByName(dump, byGroup) {
	const status = fieldsOf(dump.pg_status);
	const [ids, names] = [Object.keys(status), Object.keys(fieldsOf(dump.pg_config))];
	const inOrder = new Map(names.map((name, at) => [name, ids[at]]));
	const stated = new Map(byGroup.map(([entry = {}]) => [groupNameOf(entry), `${countOf(entry.pg_id)}`]));
	const pairOff = ids.length === names.length && names.every((name) => /^\d{1,9}$/.test(name)) && [...stated].every(([name, id]) => inOrder.get(name) === id);
	const numberIn = (value) => countOf(typeof value === "string" ? Number(value) : value) ?? 0;
	const counters = new Map();
	for (const [name, id = ""] of pairOff ? inOrder : stated) {
		const { last_enqueued_collective: enqueued, last_completed_collective: completed } = fieldsOf(status[id]);
		if (name && numberIn(enqueued) > 0) counters.set(name, {
			enqueued: numberIn(enqueued),
			completed: numberIn(completed)
		});
	}
	return counters;
}
function unfinishedIn({ entries, collectives, counters }) {
	const isCompleted = ({ state }) => state === "completed";
	const finished = new Set(collectives.slice(0, collectives.findLastIndex(isCompleted) + 1));
	const completedBatches = new Set(entries.filter(isCompleted).map(batchOf));
	const open = entries.filter((entry) => !finished.has(entry) && !completedBatches.has(batchOf(entry)));
	if (!counters || entries.some(isCompleted)) return open;
	return open.filter((entry) => {
		const { own, other } = numbersOf(entry);
		return counters.completed < own || counters.completed <= other;
	});
}
function numbersOf(entry) {
	const [collectives, sends] = [sequenceOf(entry) ?? 1e400, countOf(entry.p2p_seq_id) ?? 0];
	return hasPeer(entry) ? {
		own: sends,
		other: collectives
	} : {
		own: collectives,
		other: sends
	};
}
function progressIn(group, unfinished, callOf) {
	const { name, description, entries, collectives, counters } = group;
	const bare = {
		group: name,
		description,
		hasSends: collectives.length < entries.length || entries.some(({ p2p_seq_id }) => countOf(p2p_seq_id)),
		calls: [],
		first: 0
	};
	if (entries.length === 0 && counters) {
		const { enqueued, completed } = counters;
		return {
			...bare,
			enqueued,
			unfinished: completed < enqueued ? completed + 1 : void 0
		};
	}
	if (entries.some((entry, at) => at > 0 && hasPeer(entry) && sequenceOf(entry) !== sequenceOf(entries[at - 1]))) return {
		...bare,
		enqueued: 0
	};
	let calls = [];
	let first = 0;
	for (const entry of collectives) {
		const sequence = sequenceOf(entry);
		if (sequence === void 0) continue;
		if (sequence < first || sequence > first + calls.length) [calls, first] = [[], sequence];
		calls[sequence - first] = callOf(entry);
	}
	const isOpen = new Set(unfinished);
	const stuck = collectives.find((entry) => isOpen.has(entry));
	return {
		...bare,
		enqueued: first + calls.length - 1,
		unfinished: stuck && sequenceOf(stuck),
		calls,
		first
	};
}
// src/readers/flight/dump.ts
const MOST_ENTRIES = 1e5;
var DumpReader = class {
	calls = new Calls();
	read(value, source, rank) {
		const dump = fieldsOf(value);
		if (typeof dump.version !== "string") throw new Error("it is no Flight Recorder dump");
		if (Array.isArray(dump.entries) && dump.entries.length > MOST_ENTRIES) throw new Error(`it has more than the limit of ${MOST_ENTRIES} entries`);
		const entries = listOf(dump.entries).map(fieldsOf);
		const last = entries.at(-1);
		const state = {
			type: "rank",
			origin: "dump",
			rank,
			...(tracksCompletion(entries) ? exactStanding : inexactStanding)(dump, entries, this.calls.reader()),
			worldSize: Math.max(membersOf(dump, "0").length, membersOf(dump, "").length),
			evidence: {
				source,
				text: `rank ${rank} ${last ? `last recorded ${describe(last)}` : "lists no call"}`
			}
		};
		const [from, to] = [entries[0]?.time_created_ns, last?.time_created_ns];
		return {
			state,
			period: typeof from === "number" && typeof to === "number" ? [from, to] : void 0
		};
	}
};
function tracksCompletion(entries) {
	const mayTrack = ({ retired, profiling_name: name }) => textOf(name).startsWith("nccl:") || !retired && !textOf(name).startsWith("gloo");
	return entries.some(({ state }) => state === "completed") || entries.every(mayTrack);
}
const positionsOf = (entries) => new Map(entries.map((entry, at) => [entry, at]));
function exactStanding(dump, entries, callOf) {
	const positions = positionsOf(entries);
	const groups = groupsIn(dump, entries).map((group) => {
		const unfinished = unfinishedIn(group);
		return {
			group,
			unfinished,
			since: positions.get(unfinished[0]) ?? entries.length,
			progress: {
				...progressIn(group, unfinished, callOf),
				isExact: true
			}
		};
	});
	groups.sort((a, b) => a.since - b.since);
	const stuck = groups.find(({ group, unfinished: [entry], progress }) => entry && (!group.name || hasPeer(entry) || progress.unfinished === void 0));
	return {
		progress: groups.flatMap(({ group, progress }) => group.name ? progress : []),
		mayBeIdle: groups.every(({ group: { counters } }) => counters && counters.enqueued === counters.completed),
		waitsIn: stuck && firstCallOf(stuck.unfinished, membersOf(dump, stuck.group.name), callOf)
	};
}
function firstCallOf(unfinished, members, callOf) {
	const [first = {}] = unfinished;
	const batch = unfinished.filter((entry) => batchOf(entry) === batchOf(first));
	const [peer, other] = new Set(batch.flatMap((entry) => peerOf(entry) ?? []));
	return {
		...callOf(first),
		peer: other === void 0 ? members[Number(peer)] : void 0
	};
}
function inexactStanding(dump, entries, callOf) {
	const positions = positionsOf(entries);
	const lastAt = (group) => positions.get(group.entries.at(-1)) ?? 0;
	const progressOf = (group) => {
		return {
			...progressIn(group, group.entries.slice(group.entries.findLastIndex(({ retired }) => retired) + 1), callOf),
			isExact: false
		};
	};
	return { progress: groupsIn(dump, entries).filter(({ name, collectives }) => name && collectives.length > 0).sort((a, b) => lastAt(a) - lastAt(b)).map(progressOf) };
}
function describe(entry) {
	const number = hasPeer(entry) ? "" : ` #${sequenceOf(entry)}`;
	return `${textOf(entry.profiling_name)}${number} in group ${groupNameOf(entry) || "?"}`;
}
const MOST_VALUES = 2e6;
const OP = {
	MARK: 40,
	EMPTY_TUPLE: 41,
	STOP: 46,
	BINFLOAT: 71,
	BININT: 74,
	BININT1: 75,
	BININT2: 77,
	NONE: 78,
	BINUNICODE: 88,
	EMPTY_LIST: 93,
	APPEND: 97,
	APPENDS: 101,
	BINGET: 104,
	LONG_BINGET: 106,
	BINPUT: 113,
	LONG_BINPUT: 114,
	SETITEM: 115,
	TUPLE: 116,
	SETITEMS: 117,
	EMPTY_DICT: 125,
	PROTO: 128,
	TUPLE1: 133,
	TUPLE2: 134,
	TUPLE3: 135,
	NEWTRUE: 136,
	NEWFALSE: 137,
	LONG1: 138,
	SHORT_BINUNICODE: 140,
	MEMOIZE: 148,
	FRAME: 149
};
const tooDeep = () => new Error(`it is nested deeper than the limit of 32 levels`);
const tooMany = () => new Error(`it holds more than the limit of ${MOST_VALUES} values`);
const damaged = () => new Error("it is damaged");
function unpickle(bytes) {
	return new Unpickler(bytes).run();
}
var Unpickler = class {
	bytes;
	at = 0;
	values = [];
	depths = [];
	marks = [];
	memo = [];
	containers = 0;
	constructor(bytes) {
		this.bytes = bytes;
	}
	run() {
		for (let op = this.byte(); op !== OP.STOP; op = this.byte()) this.apply(op);
		if (this.values.length !== 1) throw damaged();
		return this.values[0];
	}
	apply(op) {
		switch (op) {
			case OP.BINGET:
			case OP.LONG_BINGET: {
				const value = this.memo[this.unsigned(op === OP.BINGET ? 1 : 4)];
				if (value === void 0) throw damaged();
				return this.push(value);
			}
			case OP.BINPUT:
			case OP.LONG_BINPUT: return this.remember(this.unsigned(op === OP.BINPUT ? 1 : 4));
			case OP.MEMOIZE: return this.remember(this.memo.length);
			case OP.BININT1:
			case OP.BININT2: return this.push(this.unsigned(op === OP.BININT1 ? 1 : 2));
			case OP.BININT: return this.push(this.bytes.readInt32LE(this.take(4)));
			case OP.LONG1: return this.push(this.long(this.byte()));
			case OP.BINFLOAT: return this.push(this.bytes.readDoubleBE(this.take(8)));
			case OP.BINUNICODE:
			case OP.SHORT_BINUNICODE: return this.push(this.bytes.toString("utf8", this.take(this.unsigned(op === OP.BINUNICODE ? 4 : 1)), this.at));
			case OP.NONE: return this.push(null);
			case OP.NEWTRUE:
			case OP.NEWFALSE: return this.push(op === OP.NEWTRUE);
			case OP.EMPTY_DICT: return this.open(Object.create(null));
			case OP.EMPTY_LIST:
			case OP.EMPTY_TUPLE: return this.open([]);
			case OP.MARK:
				if (this.marks.length >= 32) throw tooDeep();
				return this.marks.push(this.values.length);
			case OP.APPEND:
			case OP.APPENDS: return this.append(op === OP.APPEND ? this.values.length - 1 : this.marks.pop());
			case OP.SETITEM:
			case OP.SETITEMS: return this.setItems(op === OP.SETITEM ? this.values.length - 2 : this.marks.pop());
			case OP.TUPLE: return this.tuple(this.marks.pop());
			case OP.TUPLE1:
			case OP.TUPLE2:
			case OP.TUPLE3: return this.tuple(this.values.length - (op - OP.TUPLE1 + 1));
			case OP.PROTO:
			case OP.FRAME: return this.take(op === OP.PROTO ? 1 : 8);
			default: throw new Error(`it has the pickle opcode 0x${op.toString(16)}, which plain values do not need`);
		}
	}
	take(length) {
		if (this.at + length > this.bytes.length) throw new Error("it is cut short");
		this.at += length;
		return this.at - length;
	}
	byte() {
		return this.bytes[this.take(1)];
	}
	unsigned(length) {
		return length === 1 ? this.byte() : this.bytes.readUIntLE(this.take(length), length);
	}
	long(length) {
		const start = this.take(length);
		let value = length === 0 ? 0 : this.bytes.readInt8(this.at - 1);
		for (let at = this.at - 2; at >= start; at--) value = value * 256 + this.bytes[at];
		return value;
	}
	remember(index) {
		if (index >= 2e6) throw tooMany();
		this.memo[index] = this.values[this.values.length - 1];
	}
	push(value, depth = 0) {
		if (this.values.length >= 2e6) throw tooMany();
		this.values.push(value);
		this.depths.push(depth);
	}
	open(container, depth = 1) {
		if (++this.containers > 2e6) throw tooMany();
		this.push(container, depth);
	}
	close(start) {
		let depth = 1;
		while (this.values.length > start) {
			this.values.pop();
			depth = Math.max(depth, this.depths.pop() + 1);
		}
		if (depth > 32) throw tooDeep();
		return depth;
	}
	fill(start) {
		this.depths[start - 1] = Math.max(this.close(start), this.depths[start - 1]);
	}
	append(start = 0) {
		const list = this.values[start - 1];
		if (!Array.isArray(list)) throw damaged();
		for (let at = start; at < this.values.length; at++) list.push(this.values[at]);
		this.fill(start);
	}
	setItems(start = 0) {
		const dictionary = this.values[start - 1];
		if (!dictionary || Object.getPrototypeOf(dictionary) !== null) throw damaged();
		for (let at = start; at + 1 < this.values.length; at += 2) {
			const key = this.values[at];
			if (typeof key === "string") dictionary[key] = this.values[at + 1];
		}
		this.fill(start);
	}
	tuple(start = -1) {
		if (start < 0) throw damaged();
		const items = this.values.slice(start);
		this.open(items, this.close(start));
	}
};
// src/readers/flight/read.ts
var read_exports = require_rolldown_runtime.__exportAll({ FlightDumps: () => FlightDumps });
const LARGEST_DUMP = 32 << 20;
const CLOCK_SLACK_NS = 3e11;
const MOST_NAMED = 5;
const RANK_IN_NAME = /(?<!\d)(\d{1,6})(?:\.(?:json|pkl|pickle))?(?:\.gz)?$/;
var FlightDumps = class {
	reader = new DumpReader();
	byRank = new Map();
	async read({ name, chunks }) {
		const digits = RANK_IN_NAME.exec(require_kinds.baseName(name))?.[1];
		if (digits === void 0) throw new Error("it is a Flight Recorder dump whose name does not end with its rank");
		const rank = Number(digits);
		let dump = { state: {
			type: "rank",
			origin: "dump",
			rank,
			isUnread: true
		} };
		try {
			const bytes = await bytesOfDump(chunks());
			dump = this.reader.read(require_identify.isPickle(bytes) ? unpickle(bytes) : parseJson(require_unpack.decodeText(bytes)), name, rank);
		} finally {
			const earlier = this.byRank.get(rank);
			if (!earlier || endOf(earlier) < endOf(dump)) this.byRank.set(rank, dump);
		}
	}
	states(warn) {
		const dumps = [...this.byRank.values()];
		const began = (dumps.toSorted((a, b) => endOf(a) - endOf(b)).at(-1)?.period?.[0] ?? 0) - CLOCK_SLACK_NS;
		const isOld = ({ period }) => period !== void 0 && period[1] < began;
		const old = dumps.filter(isOld).map(({ state }) => state.evidence?.source);
		if (old.length > 0) warn(`These dumps end before the newest one begins, and were left out: ${require_unpack.firstOf(old, MOST_NAMED).join(", ")}.`);
		return dumps.filter((dump) => !isOld(dump)).map(({ state }) => state);
	}
};
async function bytesOfDump(chunks) {
	const copies = [];
	for await (const chunk of require_unpack.capped(chunks, LARGEST_DUMP)) copies.push(Buffer.from(chunk));
	return Buffer.concat(copies);
}
const endOf = ({ period, state }) => period?.[1] ?? (state.isUnread ? -1 : 0);
function parseJson(text) {
	let [depth, containers] = [0, 0];
	for (const [mark] of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*){0,1000}"|[[\]{}]/g)) {
		if (mark === "]" || mark === "}") depth--;
		if (mark !== "[" && mark !== "{") continue;
		if (++depth > 32) throw tooDeep();
		if (++containers > 2e6) throw tooMany();
	}
	try {
		return JSON.parse(text);
	} catch {
		throw new Error("it is damaged or cut short");
	}
}
Object.defineProperty(exports, "bytesOfDump", {
	enumerable: true,
	get: function() {
		return bytesOfDump;
	}
});
Object.defineProperty(exports, "read_exports", {
	enumerable: true,
	get: function() {
		return read_exports;
	}
});
