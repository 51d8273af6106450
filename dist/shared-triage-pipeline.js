"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
const require_zip = require("./shared-system-files-zip.js");
const require_kinds = require("./shared-knowledge-kinds.js");
const require_frames = require("./shared-knowledge-frames.js");
const require_empty_report = require("./shared-model-empty-report.js");
const require_identify = require("./shared-readers-flight-identify.js");
const require_unpack = require("./shared-system-files-unpack.js");
const require_known_errors = require("./shared-knowledge-errors-known-errors.js");
const require_known_error = require("./shared-model-known-error.js");
const require_variables = require("./shared-knowledge-remedies-variables.js");
const require_template = require("./shared-rules-template.js");
const require_expressions = require("./shared-system-expressions.js");
let node_fs = require("node:fs");
const require_errors = require("./shared-system-errors.js");
const require_identity = require("./shared-readers-cores-host-identity.js");
const require_signals = require("./shared-knowledge-signals.js");
const require_identify$1 = require("./shared-readers-cores-identify.js");
let node_path = require("node:path");
const require_demangle = require("./shared-readers-demangle.js");
const require_report = require("./shared-redact-report.js");
let node_fs_promises = require("node:fs/promises");
let node_os = require("node:os");
let node_stream_promises = require("node:stream/promises");
let node_timers_promises = require("node:timers/promises");
let node_stream = require("node:stream");
// src/diagnose/standoff/place.ts
function placeKey(frames = []) {
	const lineOf = (frame) => frame === frames[0] && !require_frames.isPythonFrame(frame) ? 0 : frame.line;
	return frames.filter(require_frames.isOwnFrame).map((frame) => `${frame.function} ${lineOf(frame)}`).join() || require_zip.namesInStack(frames).join() || [...new Set(frames.map(({ module }) => module))].join();
}
// src/readers/cores/truncation.ts
const NEARLY_FULL_BYTES = 16 << 20;
const ROUND_SIZE = 1 << 20;
const ADVICE$1 = {
	smallerDump: "In CI, use `dumps: light`: the kernel and line need no device memory, and a small dump is quick.",
	letItFinish: "Let the process finish its dump before a launcher or a timeout ends it.",
	raiseLimit: "Lift the core size limit with `ulimit -c unlimited` (in Docker, `--ulimit core=-1`).",
	lightweightAmd: "On ROCm releases that know it, `HSA_ENABLE_LIGHTWEIGHT_COREDUMP=1` leaves application data out of the GPU core.",
	freeDisk: "Free disk space, or have cores written to a larger disk."
};
const PREVENTION = {
	cuda: [ADVICE$1.smallerDump, ADVICE$1.letItFinish],
	amdgpu: [ADVICE$1.raiseLimit, ADVICE$1.lightweightAmd],
	host: [ADVICE$1.raiseLimit]
};
const SETTING = {
	cuda: "`CUDA_COREDUMP_GENERATION_FLAGS=skip_global_memory`",
	amdgpu: "`ulimit -c unlimited`",
	host: "`ulimit -c unlimited`"
};
function explainCut(core, written, announced, context) {
	const extent = `The core is truncated: ${describeExtent(written, announced)}`;
	const diskFull = isDiskFull(core, context);
	const cause = diskFull ? "the disk was full" : likelyCause(core, written, context);
	return {
		extent,
		notes: [`${extent}.`, `Most likely ${cause}.`],
		cure: `${diskFull ? "Free disk space, and set" : "Set"} ${SETTING[core.format]} to get a whole core.`,
		advice: [...diskFull ? [ADVICE$1.freeDisk] : [], ...PREVENTION[core.format]]
	};
}
function describeExtent(written, announced) {
	if (written === 0) return "it is empty";
	if (!announced) return `only ${require_unpack.formatBytes(written)} were written`;
	const percent = Math.floor(1e3 * written / announced) / 10 || "under 0.1";
	return `${require_unpack.formatBytes(written)} of at least ${require_unpack.formatBytes(announced)} were written (${percent}%)`;
}
function isDiskFull(core, { logged }) {
	const disk = core.compressed ? void 0 : require_errors.attempt(() => (0, node_fs.statfsSync)(core.path));
	if (disk && disk.blocks > 0 && disk.bavail * disk.bsize < NEARLY_FULL_BYTES) return true;
	return logged.some(({ evidence }) => evidence.some(({ text }) => /No space left on device|Disk quota exceeded/.test(text)));
}
function likelyCause(core, written, { logged }) {
	if (core.format !== "cuda") return "the core size limit cut it; a full disk or a kill during the dump does the same";
	if (logged.some(({ kind }) => kind === "host-out-of-memory")) return "the process was killed for lack of memory while writing it";
	if (written > 0 && written % ROUND_SIZE === 0) return "a size limit or a full disk cut it, since its size is a round number";
	return "the process was killed while writing it, by a launcher or a timeout; a full disk does the same";
}
// src/readers/cores/reading.ts
function innermostLine(frames) {
	const caller = frames.findLastIndex((frame) => /^__assert_?fail\b/.test(frame.function ?? "")) + 1;
	const { file, line } = frames.slice(caller).find((frame) => frame.file && frame.line) ?? {};
	return file && line ? {
		file,
		line
	} : void 0;
}
function placeOf(frame) {
	const name = frame?.function ?? (frame?.module && `${frame.module}+${frame.offset}`);
	return `${name ? ` in ${name}` : ""}${frame?.line ? ` at ${frame.file}:${frame.line}` : ""}`;
}
// src/readers/cores/dwarf/encoding.ts
var Cursor = class {
	buffer;
	at;
	constructor(buffer, at = 0) {
		this.buffer = buffer;
		this.at = at;
	}
	fixed(size) {
		const value = size === 8 ? require_identify.u64(this.buffer, this.at) : this.buffer.readUIntLE(this.at, size);
		this.at += size;
		return value;
	}
	unsigned() {
		let value = 0;
		for (let scale = 1; scale < 2 ** 70; scale *= 128) {
			const byte = this.fixed(1);
			value += (byte & 127) * scale;
			if (byte < 128) return value;
		}
		throw new require_identify.Damaged("a number in its debug information has no end");
	}
	signed() {
		const start = this.at;
		const value = this.unsigned();
		return this.buffer.readUInt8(this.at - 1) & 64 ? value - 128 ** (this.at - start) : value;
	}
	text() {
		const start = this.at;
		this.at = this.buffer.indexOf(0, start) + 1;
		if (this.at === 0) throw new require_identify.Damaged("a name in its debug information has no end");
		return require_identify.cString(this.buffer, start);
	}
	skip(length) {
		this.at += length;
	}
};
function* units(section) {
	for (let start = 0, end = 0; start + 4 <= section.length; start = end) {
		end = start + 4 + section.readUInt32LE(start);
		if (end > start + 4) yield {
			start,
			end,
			cursor: new Cursor(section, start + 4)
		};
	}
}
const FORM = {
	address: 1,
	string: 8,
	signed: 13,
	stringOffset: 14,
	globalReference: 16,
	lineStringOffset: 31,
	implicitConstant: 33,
	rangeListIndex: 35
};
const ADDRESS_INDEX_FORMS = [
	27,
	41,
	42,
	43,
	44
];
const STRING_INDEX_FORMS = [
	26,
	37,
	38,
	39,
	40
];
const SIZES = new Map(Object.entries({
	1: [
		11,
		12,
		17,
		37,
		41
	],
	2: [
		5,
		18,
		38,
		42
	],
	3: [39, 43],
	4: [
		6,
		14,
		16,
		19,
		23,
		31,
		40,
		44
	],
	8: [
		1,
		7,
		20,
		32
	]
}).flatMap(([size, forms]) => forms.map((form) => [form, Number(size)])));
const UNSIGNED_FORMS = new Set([
	15,
	21,
	26,
	27,
	34,
	35
]);
const SKIPPED = {
	3: (cursor) => cursor.fixed(2),
	4: (cursor) => cursor.fixed(4),
	9: (cursor) => cursor.unsigned(),
	10: (cursor) => cursor.fixed(1),
	24: (cursor) => cursor.unsigned(),
	25: () => 0,
	30: () => 16
};
function readRaw(cursor, form) {
	const size = SIZES.get(form);
	if (size) return cursor.fixed(size);
	if (UNSIGNED_FORMS.has(form)) return cursor.unsigned();
	if (form === FORM.signed) return cursor.signed();
	if (form === FORM.string) return cursor.text();
	const length = SKIPPED[form]?.(cursor);
	if (length === void 0) throw new require_identify.Damaged(`its debug information uses the unknown form ${form}`);
	cursor.skip(length);
	return 0;
}
const STEPS_FOR_ANY_FILE = 5e7;
var DebugSections = class {
	object;
	loaded = new Map();
	steps = 0;
	constructor(object) {
		this.object = object;
	}
	get(name) {
		return require_identify.remembered(this.loaded, name, () => this.object.relocated(`.debug_${name}`));
	}
	text(value, offsetsAt = 0) {
		if (!value || typeof value.raw === "string") return value?.raw;
		if (value.form === FORM.lineStringOffset) return require_identify.cString(this.get("line_str"), value.raw);
		const isIndex = STRING_INDEX_FORMS.includes(value.form);
		return require_identify.cString(this.get("str"), isIndex ? this.get("str_offsets").readUInt32LE(offsetsAt + 4 * value.raw) : value.raw);
	}
	spend(steps) {
		this.steps += steps;
		if (this.steps > STEPS_FOR_ANY_FILE && this.steps > STEPS_FOR_ANY_FILE + this.get("info").length) throw new require_identify.Damaged("its debug information is too large");
	}
};
// src/readers/cores/dwarf/inlined-names.ts
const OFFSETS_TRIED = 16;
function startsOfNames(units, strings) {
	if (units.some(({ recorded }) => recorded > 0)) return units.map(({ recorded }) => recorded);
	const largestFirst = units.map(({ offsets }) => [...offsets].sort((a, b) => b - a).slice(0, OFFSETS_TRIED));
	const isName = (at) => at < strings.length && (at === 0 || strings[at - 1] === 0);
	const fits = (start, offsets) => isName(start) && offsets.every((offset) => isName(start + offset));
	let from = 0;
	const earliest = largestFirst.map((offsets) => {
		if (offsets[0] === void 0) return void 0;
		while (from < strings.length && !fits(from, offsets)) from++;
		const start = from;
		from += offsets[0] + 1;
		return start;
	});
	let to = strings.length;
	const latest = largestFirst.toReversed().map((offsets) => {
		if (offsets[0] === void 0) return void 0;
		to -= offsets[0] + 1;
		while (to >= 0 && !fits(to, offsets)) to--;
		return to;
	});
	return earliest.map((start, index) => index === 0 ? 0 : start === latest.at(-1 - index) ? start : void 0);
}
// src/readers/cores/dwarf/line-table.ts
const OP = {
	extended: 0,
	copy: 1,
	advancePc: 2,
	advanceLine: 3,
	setFile: 4,
	constAddPc: 8,
	fixedAdvancePc: 9
};
const EXTENDED = {
	endSequence: 1,
	setAddress: 2,
	inlinedCall: 144,
	setFunctionName: 145
};
const CONTENT = {
	path: 1,
	folderIndex: 2
};
const MOST_FILES = 16384;
const MOST_ROWS$1 = 1 << 22;
function readLineTable(cursor, end, sections) {
	const version = cursor.fixed(2);
	if (version < 2 || version > 5) return void 0;
	cursor.skip(version === 5 ? 2 : 0);
	const programAt = cursor.fixed(4) + cursor.at;
	const instructionSize = cursor.fixed(1);
	cursor.skip(version >= 4 ? 2 : 1);
	const lineBase = cursor.fixed(1) << 24 >> 24;
	const lineRange = cursor.fixed(1);
	const operandCounts = Array.from({ length: cursor.fixed(1) - 1 }, () => cursor.fixed(1));
	const files = version === 5 ? readFiles(cursor, end, sections) : readFilesBeforeVersion5(cursor);
	const namesAt = programAt - cursor.at >= 4 ? cursor.fixed(4) : 0;
	cursor.at = programAt;
	return {
		end,
		instructionSize,
		lineBase,
		lineRange,
		operandCounts,
		files,
		namesAt
	};
}
function readFilesBeforeVersion5(cursor) {
	const folders = [""];
	for (let folder = cursor.text(); folder; folder = cursor.text()) folders.push(folder);
	const files = [void 0];
	for (let name = cursor.text(); name; name = cursor.text()) {
		const [folder = 0] = [
			cursor.unsigned(),
			cursor.unsigned(),
			cursor.unsigned()
		];
		files.push({
			folder: folders[folder] ?? "",
			name
		});
	}
	return files;
}
function readFiles(cursor, end, sections) {
	const [folders, files] = [readNames(cursor, end), readNames(cursor, end)];
	return files.map(({ name, folder }) => ({
		get name() {
			return sections.text(name) ?? "";
		},
		get folder() {
			return folder && sections.text(folders[folder]?.name) || "";
		}
	}));
}
function readNames(cursor, end) {
	const fields = Array.from({ length: cursor.fixed(1) }, () => [cursor.unsigned(), cursor.unsigned()]);
	const count = cursor.unsigned();
	if (count > Math.min(MOST_FILES, end - cursor.at)) throw new require_identify.Damaged(`a line table claims ${count} files`);
	return Array.from({ length: count }, () => {
		const values = new Map(fields.map(([content, form]) => [content, {
			form,
			raw: readRaw(cursor, form)
		}]));
		return {
			name: values.get(CONTENT.path),
			folder: Number(values.get(CONTENT.folderIndex)?.raw)
		};
	});
}
function pathOf({ files }, number, base = "") {
	const file = files[number];
	if (!file?.name) return void 0;
	if (node_path.win32.isAbsolute(file.name)) return file.name;
	return node_path.posix.join(node_path.win32.isAbsolute(file.folder) ? "" : base, file.folder, file.name);
}
function readSequence(cursor, table) {
	const { instructionSize, lineBase, lineRange, operandCounts } = table;
	const firstSpecial = operandCounts.length + 1;
	const addressStep = (opcode) => Math.floor((opcode - firstSpecial) / lineRange) * instructionSize;
	const row = {
		address: 0,
		file: 1,
		line: 1,
		callRow: 0,
		nameAt: 0
	};
	const rows = [];
	while (cursor.at < table.end) {
		if (rows.length > MOST_ROWS$1) throw new require_identify.Damaged("a function in its line table has no end");
		const opcode = cursor.fixed(1);
		if (opcode >= firstSpecial) {
			row.address += addressStep(opcode);
			row.line += lineBase + (opcode - firstSpecial) % lineRange;
			rows.push({ ...row });
		} else if (opcode === OP.extended) {
			if (runExtended(cursor, row) === EXTENDED.endSequence) return [...rows, row];
		} else if (opcode === OP.copy) rows.push({ ...row });
		else if (opcode === OP.advancePc) row.address += cursor.unsigned() * instructionSize;
		else if (opcode === OP.advanceLine) row.line += cursor.signed();
		else if (opcode === OP.setFile) row.file = cursor.unsigned();
		else if (opcode === OP.constAddPc) row.address += addressStep(255);
		else if (opcode === OP.fixedAdvancePc) row.address += cursor.fixed(2);
		else for (let left = operandCounts[opcode - 1] ?? 0; left > 0; left--) cursor.unsigned();
	}
	return rows;
}
function runExtended(cursor, row) {
	const length = cursor.unsigned();
	const next = cursor.at + length;
	const opcode = length && cursor.fixed(1);
	if (opcode === EXTENDED.setAddress) row.address = cursor.fixed(length - 1);
	if (opcode === EXTENDED.inlinedCall) row.callRow = cursor.unsigned();
	if (opcode === EXTENDED.inlinedCall || opcode === EXTENDED.setFunctionName) row.nameAt = cursor.unsigned();
	cursor.at = next;
	return opcode;
}
// src/readers/cores/dwarf/unit.ts
const AT = {
	name: 3,
	lowPc: 17,
	highPc: 18,
	folder: 27,
	origin: 49,
	specification: 71,
	ranges: 85,
	callFile: 88,
	callLine: 89,
	linkageName: 110,
	stringOffsetsBase: 114,
	addressesBase: 115,
	rangeListsBase: 116,
	oldLinkageName: 8199
};
const WANTED = new Set(Object.values(AT));
const TAG = {
	inlinedSubroutine: 29,
	subprogram: 46
};
const isInLiveCode = (address, [start, end]) => start > 0 && start <= address && address < end;
const RANGE = {
	end: 0,
	baseIndex: 1,
	indices: 2,
	indexAndLength: 3,
	offsets: 4,
	base: 5,
	addresses: 6,
	addressAndLength: 7
};
const STEPS_OF_KEPT_ITEM = 32;
const NO_ENTRY = {
	tag: 0,
	values: new Map()
};
var Unit = class {
	start;
	end;
	sections;
	root;
	version;
	abbreviations;
	childrenAt;
	functions;
	constructor(start, end, sections) {
		this.start = start;
		this.end = end;
		this.sections = sections;
		const cursor = new Cursor(sections.get("info"), start + 4);
		sections.spend(STEPS_OF_KEPT_ITEM);
		this.version = cursor.fixed(2);
		if (this.version < 2 || this.version > 5) throw new require_identify.Damaged(`it has DWARF ${this.version}`);
		cursor.skip(this.version === 5 ? 2 : 0);
		this.abbreviations = this.readAbbreviations(cursor.fixed(4));
		cursor.skip(this.version === 5 ? 0 : 1);
		this.root = this.readEntry(cursor);
		this.childrenAt = cursor.at;
	}
	entryAt(offset) {
		return this.readEntry(new Cursor(this.sections.get("info"), offset));
	}
	text({ values }, attribute) {
		return this.sections.text(values.get(attribute), numberIn(this.root, AT.stringOffsetsBase));
	}
	holds(entry, address) {
		this.sections.spend(1);
		return this.rangesOf(entry)?.some(([start, end]) => start <= address && address < end);
	}
	*inlinedCallsAt(address) {
		this.functions ??= this.listFunctions();
		for (const { ranges, from, to } of this.functions) {
			if (!ranges.some((range) => isInLiveCode(address, range))) continue;
			for (const cursor = new Cursor(this.sections.get("info"), from); cursor.at < to;) {
				const entry = this.readEntry(cursor);
				if (entry.tag === TAG.inlinedSubroutine && this.holds(entry, address)) yield entry;
			}
		}
	}
	listFunctions() {
		const functions = [];
		for (const cursor = new Cursor(this.sections.get("info"), this.childrenAt); cursor.at < this.end;) {
			const entry = this.readEntry(cursor);
			const ranges = entry.tag === TAG.subprogram && this.rangesOf(entry);
			const last = functions.at(-1);
			if (ranges) functions.push({
				ranges,
				from: cursor.at,
				to: cursor.at
			});
			else if (last) last.to = cursor.at;
		}
		return functions;
	}
	rangesOf({ values }) {
		const [low, high, list] = [
			values.get(AT.lowPc),
			values.get(AT.highPc),
			values.get(AT.ranges)
		];
		if (list) return this.version === 5 ? this.rangeList(list) : this.rangeListBeforeVersion5(Number(list.raw));
		if (!low || !high) return void 0;
		const start = this.address(low);
		return [[start, high.form === FORM.address ? Number(high.raw) : start + Number(high.raw)]];
	}
	address(value) {
		const raw = Number(value?.raw ?? 0);
		return ADDRESS_INDEX_FORMS.includes(value?.form ?? 0) ? this.indexedAddress(raw) : raw;
	}
	indexedAddress(index) {
		return require_identify.u64(this.sections.get("addr"), numberIn(this.root, AT.addressesBase) + 8 * index);
	}
	rangeList({ form, raw }) {
		const lists = this.sections.get("rnglists");
		const table = numberIn(this.root, AT.rangeListsBase);
		const cursor = new Cursor(lists, form === FORM.rangeListIndex ? table + lists.readUInt32LE(table + 4 * Number(raw)) : Number(raw));
		const indexed = () => this.indexedAddress(cursor.unsigned());
		const withLength = (start) => [start, start + cursor.unsigned()];
		const ranges = [];
		let base = this.address(this.root.values.get(AT.lowPc));
		for (let sort = cursor.fixed(1); sort !== RANGE.end; sort = cursor.fixed(1)) {
			this.sections.spend(STEPS_OF_KEPT_ITEM);
			if (sort === RANGE.baseIndex) base = indexed();
			else if (sort === RANGE.base) base = cursor.fixed(8);
			else if (sort === RANGE.offsets) ranges.push([base + cursor.unsigned(), base + cursor.unsigned()]);
			else if (sort === RANGE.indices) ranges.push([indexed(), indexed()]);
			else if (sort === RANGE.addresses) ranges.push([cursor.fixed(8), cursor.fixed(8)]);
			else ranges.push(withLength(sort === RANGE.indexAndLength ? indexed() : cursor.fixed(8)));
		}
		return ranges;
	}
	rangeListBeforeVersion5(at) {
		const cursor = new Cursor(this.sections.get("ranges"), at);
		const ranges = [];
		for (let base = this.address(this.root.values.get(AT.lowPc));;) {
			this.sections.spend(STEPS_OF_KEPT_ITEM);
			const [start, end] = [cursor.fixed(8), cursor.fixed(8)];
			if (start === 0 && end === 0) return ranges;
			if (start >= 2 ** 64) base = end;
			else ranges.push([base + start, base + end]);
		}
	}
	readEntry(cursor) {
		const code = cursor.unsigned();
		const abbreviation = this.abbreviations.get(code);
		this.sections.spend(1 + (abbreviation?.fields.length ?? 0));
		if (code === 0) return NO_ENTRY;
		if (!abbreviation) throw new require_identify.Damaged("an entry of its debug information has no layout");
		const values = new Map();
		for (const { attribute, form, constant } of abbreviation.fields) {
			const isWide = form === FORM.globalReference && this.version === 2;
			const raw = constant ?? readRaw(cursor, isWide ? FORM.address : form);
			if (WANTED.has(attribute)) values.set(attribute, {
				form,
				raw
			});
		}
		return {
			tag: abbreviation.tag,
			values
		};
	}
	readAbbreviations(at) {
		const cursor = new Cursor(this.sections.get("abbrev"), at);
		const abbreviations = new Map();
		for (let code = cursor.unsigned(); code !== 0; code = cursor.unsigned()) {
			const abbreviation = {
				tag: cursor.unsigned(),
				fields: []
			};
			cursor.skip(1);
			for (;;) {
				this.sections.spend(STEPS_OF_KEPT_ITEM);
				const [attribute, form] = [cursor.unsigned(), cursor.unsigned()];
				if (attribute === 0) break;
				const constant = form === FORM.implicitConstant ? cursor.signed() : void 0;
				abbreviation.fields.push({
					attribute,
					form,
					constant
				});
			}
			abbreviations.set(code, abbreviation);
		}
		return abbreviations;
	}
};
function numberIn({ values }, attribute) {
	return Number(values.get(attribute)?.raw ?? 0);
}
// src/readers/cores/dwarf/source-map.ts
const DEEPEST_CHAIN = 128;
const MOST_REFERENCES = 4;
var SourceMap = class {
	sections;
	units;
	sequences = [];
	namesAt;
	constructor(object) {
		const sections = new DebugSections(object);
		this.sections = sections;
		this.namesAt = require_errors.attempt(() => this.listSequences()) ?? [];
		this.units = require_errors.attempt(() => Array.from(units(sections.get("info")), ({ start, end }) => new Unit(start, end, sections))) ?? [];
	}
	framesAt(address, symbol) {
		const frames = require_errors.attempt(() => this.chainAt(address)) ?? [];
		return [...frames.slice(0, -1), {
			...frames.at(-1),
			function: symbol
		}];
	}
	listSequences() {
		const names = [];
		for (const { end, cursor } of units(this.sections.get("line"))) {
			const table = readLineTable(cursor, end, this.sections);
			const offsets = new Set();
			const tableNumber = names.push({
				recorded: table?.namesAt ?? 0,
				offsets
			}) - 1;
			while (table && cursor.at < end) {
				const { at } = cursor;
				const rows = readSequence(cursor, table);
				this.sequences.push({
					table,
					tableNumber,
					at,
					range: [rows[0]?.address ?? 0, rows.at(-1)?.address ?? 0]
				});
				for (const row of rows) if (row.callRow > 0) offsets.add(row.nameAt);
			}
		}
		return startsOfNames(names, this.sections.get("str"));
	}
	chainAt(address) {
		const sequence = this.sequences.findLast(({ range }) => isInLiveCode(address, range));
		if (!sequence) return [];
		const rows = readSequence(new Cursor(this.sections.get("line"), sequence.at), sequence.table);
		const index = rows.findLastIndex((row) => row.address <= address);
		const inTable = this.callsInLineTable(rows, index, this.namesAt[sequence.tableNumber]);
		const calls = inTable.length > 0 ? inTable : require_errors.attempt(() => this.callsInUnits(address)) ?? [];
		const unit = require_errors.attempt(() => this.units.find((one) => one.holds(one.root, address)));
		const folder = unit?.text(unit.root, AT.folder);
		return [rows[index], ...calls].map(({ file, line }, depth) => {
			const [name, path] = [calls[depth]?.symbol, pathOf(sequence.table, file, folder)];
			return path && line > 0 && line < 2 ** 31 ? {
				function: name,
				file: path,
				line
			} : { function: name };
		});
	}
	callsInLineTable(rows, index, namesAt) {
		const calls = [];
		for (let at = index; calls.length < DEEPEST_CHAIN;) {
			const { callRow, nameAt } = rows[at];
			if (callRow === 0 || callRow > at) break;
			at = callRow - 1;
			const symbol = namesAt === void 0 ? "" : require_identify.cString(this.sections.get("str"), namesAt + nameAt);
			calls.push({
				...rows[at],
				symbol: symbol || void 0
			});
		}
		return calls;
	}
	callsInUnits(address) {
		const calls = [];
		for (const unit of this.units.filter((one) => one.holds(one.root, address) !== false)) for (const entry of unit.inlinedCallsAt(address)) if (calls.unshift([entry, unit]) > DEEPEST_CHAIN) calls.pop();
		return calls.map(([entry, unit]) => ({
			symbol: require_errors.attempt(() => this.symbolOf(entry, unit)),
			file: numberIn(entry, AT.callFile),
			line: numberIn(entry, AT.callLine)
		}));
	}
	symbolOf(call, home) {
		let [entry, unit] = [call, home];
		let name;
		for (let step = 0; step < MOST_REFERENCES; step++) {
			const mangled = unit.text(entry, AT.linkageName) ?? unit.text(entry, AT.oldLinkageName);
			if (mangled) return mangled;
			name ??= unit.text(entry, AT.name);
			const reference = entry.values.get(AT.origin) ?? entry.values.get(AT.specification);
			if (!reference) break;
			const offset = Number(reference.raw) + (reference.form === FORM.globalReference ? 0 : unit.start);
			if (offset < unit.start || offset >= unit.end) unit = this.unitAt(offset);
			entry = unit.entryAt(offset);
		}
		return name;
	}
	unitAt(offset) {
		this.sections.spend(this.units.length);
		const unit = this.units.find(({ end }) => offset < end);
		if (!unit) throw new require_identify.Damaged("its debug information refers past its end");
		return unit;
	}
};
// src/readers/cores/cuda/device-code.ts
const STO_CUDA_ENTRY = 16;
const LOWEST_LOADED_ADDRESS = 1 << 24;
const MOST_FRAMES$1 = 128;
const isKernel = (symbol) => (symbol.flags & STO_CUDA_ENTRY) !== 0;
var DeviceCode = class {
	unopened;
	opened = [];
	constructor(cubins) {
		this.unopened = cubins[Symbol.iterator]();
	}
	stack(pc, returnAddresses) {
		return [pc, ...returnAddresses.map((address) => address - 1n)].flatMap((address) => this.framesAt(address)).slice(0, MOST_FRAMES$1);
	}
	sameFunction(a, b) {
		const [first, second] = [a, b].map((address) => this.find(Number(address))?.symbols[0]);
		return first !== void 0 && first === second;
	}
	kernelAt(address, runningEntries = []) {
		const { cubin, symbols = [] } = this.find(address) ?? {};
		if (!cubin) return {};
		const kernels = cubin.functions.filter(isKernel);
		const running = kernels.filter((kernel) => runningEntries.includes(kernel.address));
		const [kernel] = [
			symbols.filter(isKernel),
			kernels,
			running
		].find((choices) => choices.length === 1) ?? [];
		if (!kernel) return {};
		const symbol = cubin.file.nameOf(kernel);
		return {
			kernel: readable(symbol),
			kernelOfVersion1: require_demangle.demangleNvcc(symbol) === symbol ? void 0 : symbol
		};
	}
	framesAt(address) {
		const { cubin, symbols: [symbol] = [] } = this.find(Number(address)) ?? {};
		if (!cubin || !symbol) return [{ offset: require_identify.hex(address) }];
		cubin.sources ??= new SourceMap(cubin.file);
		return cubin.sources.framesAt(Number(address), cubin.file.nameOf(symbol)).map((frame) => ({
			...frame,
			function: frame.function && readable(frame.function)
		}));
	}
	find(address) {
		for (let index = 0; index < this.opened.length || this.openNext(); index++) {
			const cubin = this.opened[index];
			const symbols = require_identify.covering(cubin.functions, address);
			if (symbols.length > 0) return {
				cubin,
				symbols
			};
		}
	}
	openNext() {
		for (let next = this.unopened.next(); !next.done; next = this.unopened.next()) {
			const bytes = next.value;
			const cubin = require_errors.attempt(() => {
				const file = new require_identify.ObjectFile(bytes);
				return {
					file,
					functions: file.functions().filter(({ address }) => address >= LOWEST_LOADED_ADDRESS)
				};
			});
			if (cubin?.functions.length) return this.opened.push(cubin) > 0;
		}
		return false;
	}
};
function readable(symbol) {
	const name = symbol.replace(/\$\d+$/, "").replace(/^\$(?:.*\$(?=_Z)|[^$]*\$)/, "");
	if (name.includes("_$_")) return name.replace(/(?<=[^_$])__[^$]*$/, "").replaceAll("_$_", ".");
	return require_demangle.demangle(require_demangle.demangleNvcc(name)).replace(/_INTERNAL_\w+::/g, "");
}
// src/readers/cores/cuda/fault.ts
const MOST_WAITING_PLACES = 5;
const MOST_WAITING_ADDRESSES = 64;
function findFault(state, isCut) {
	const lostTables = isCut && state.partial;
	const faulted = state.warps.filter((warp) => warp.lane?.exception);
	const trapped = state.warps.find((warp) => warp.trapped && warp.lane);
	const waiting = state.warps.filter((warp) => warp.lane);
	const sm = faulted[0]?.sm ?? state.sms.find(({ exception }) => exception);
	let fault;
	if (faulted[0]) fault = warpException(faulted[0], faulted.length);
	else if (sm) fault = smException(sm, state, lostTables);
	else if (trapped) fault = trap(trapped);
	else if (waiting[0] && !lostTables) fault = hang(waiting[0], waiting);
	else return void 0;
	const { device } = sm ?? (trapped ?? waiting[0]).sm;
	const evidence = [...fault.evidence, [`Device ${device.id}: ${describeDevice(device)}`, state.driver].filter(Boolean).join(", ")];
	return {
		...fault,
		evidence,
		vendor: "nvidia",
		location: innermostLine(fault.frames ?? [])
	};
}
function describeDevice({ name, architecture }) {
	return name ? `${name} (${architecture})` : architecture;
}
function exception(code, sm, pc, frames) {
	const { name, error } = require_known_error.deviceException(code);
	const evidence = [`CUDBG_EXCEPTION_${name} (${code})${pc === void 0 ? "" : ` at PC ${require_identify.hex(pc)}${placeOf(frames[0])}`}${sm.detail && `: ${sm.detail}`}`];
	return {
		...error,
		frames,
		evidence,
		pc: pc === void 0 ? void 0 : require_identify.hex(pc)
	};
}
function warpException(warp, faultedWarps) {
	const errorPc = warp.errorPc ?? warp.sm.errorPc;
	const { frames, ...kernel } = stackOf(warp, errorPc);
	const fault = exception(warp.lane?.exception ?? 0, warp.sm, errorPc ?? warp.lane?.pc, frames);
	const others = faultedWarps > 1 ? `; ${faultedWarps} warps faulted in all` : "";
	return {
		...fault,
		...kernel,
		block: warp.block,
		thread: warp.lane?.thread,
		evidence: [...fault.evidence, position(warp) + others],
		notes: errorPc === void 0 ? ["The dump gives only where the thread stopped; the fault may be a little earlier."] : []
	};
}
function smException(sm, state, lostTables) {
	const { device, errorPc } = sm;
	const code = new DeviceCode(device.cubins);
	const { grid, block } = state.warps.find((warp) => warp.sm === sm && warp.errorPc !== void 0) ?? {};
	const entries = [...device.grids.values()].map(({ entry }) => entry);
	const why = lostTables ? "The dump was cut before the faulting warp" : "The faulting warp had already exited";
	return {
		...exception(sm.exception ?? 0, sm, errorPc, errorPc === void 0 ? [] : code.stack(errorPc, [])),
		...code.kernelAt(grid?.entry ?? Number(errorPc), entries),
		block,
		notes: block ? [] : [`${why}, so its block and thread are unknown.`]
	};
}
function trap(warp) {
	const { frames, ...kernel } = stackOf(warp);
	return {
		...require_known_errors.known("warp-trap"),
		...kernel,
		frames,
		block: warp.block,
		thread: warp.lane?.thread,
		evidence: [`A warp stopped at a trap or breakpoint${placeOf(frames[0])}`, position(warp)]
	};
}
function hang(first, warps) {
	const { device } = first.sm;
	const code = new DeviceCode(device.cubins);
	const onDevice = warps.filter((warp) => warp.sm.device === device);
	const byAddress = tally(onDevice.map((warp) => [warp.lane?.pc ?? 0n, 1])).slice(0, MOST_WAITING_ADDRESSES);
	const placeAt = (pc) => {
		const [frame] = code.stack(pc, []);
		return placeOf(frame?.line ? {
			file: frame.file,
			line: frame.line
		} : frame) || ` at PC ${require_identify.hex(pc)}`;
	};
	const counts = tally(byAddress.map(([pc, count]) => [placeAt(pc), count])).slice(0, MOST_WAITING_PLACES).map(([place, count]) => `${count}${place}`).join(", ");
	return {
		...require_known_errors.known("warps-waiting"),
		...stackOf(first, void 0, code),
		evidence: [`No exception, and ${require_unpack.plural(onDevice.length, "warp")} running: ${counts}`],
		notes: [first.sm.exception === void 0 ? "The dump holds no exception, but drivers before 555 also lose that of a warp that has exited." : "The dump holds no exception, so it was probably taken on request while this kernel was running."]
	};
}
function tally(counts) {
	const sums = new Map();
	for (const [key, count] of counts) sums.set(key, (sums.get(key) ?? 0) + count);
	return [...sums].sort((a, b) => b[1] - a[1]);
}
function stackOf({ lane, grid, sm }, errorPc, code = new DeviceCode(sm.device.cubins)) {
	const stack = lane ? [lane.pc, ...lane.callers()] : [];
	const pc = errorPc ?? stack[0] ?? 0n;
	const own = pc === stack[0] ? 0 : stack.findIndex((address) => code.sameFunction(address, pc));
	return {
		frames: code.stack(pc, stack.slice(own + 1)),
		...code.kernelAt(grid?.entry ?? Number(stack.at(-1)))
	};
}
function position({ block, lane, grid, sm, id }) {
	const tuple = (values) => `(${values?.join(",")})`;
	const launch = grid ? ` of <<<${tuple(grid.size)},${tuple(grid.blockSize)}>>>` : "";
	return `Block ${tuple(block)}, thread ${tuple(lane?.thread)}${launch}, on SM ${sm.id}, warp ${id}, lane ${lane?.id}`;
}
// src/readers/cores/cuda/salvage.ts
const SEARCHED_BYTES = 1 << 30;
const CHUNK = 4 << 20;
const MACHINE_AT = 18;
const MOST_CUBINS = 2e4;
const MOST_LOGGED_FAULTS = 64;
function salvage(bytes, logged) {
	const code = new DeviceCode(cubinsIn(bytes));
	const withPc = logged.filter(({ pc, vendor }) => vendor !== "amd" && /^0x[\da-f]+$/i.test(pc ?? ""));
	for (const fault of withPc.slice(0, MOST_LOGGED_FAULTS)) {
		const { pc = "", pid, rank } = fault;
		const frames = code.stack(BigInt(pc), []);
		if (!frames[0]?.function) continue;
		return {
			...require_known_error.knownErrorOf(fault),
			...require_zip.kernelNamesOf(fault),
			pc,
			pid,
			rank,
			frames,
			vendor: "nvidia",
			...code.kernelAt(Number(pc)),
			location: innermostLine(frames),
			evidence: [`The log's faulting PC ${pc} is${placeOf(frames[0])}`]
		};
	}
}
function* cubinsIn(bytes) {
	const starts = cubinStarts(bytes);
	for (const [index, start] of starts.entries()) yield require_identify.slice(bytes, start, (starts[index + 1] ?? bytes.size) - start);
}
function cubinStarts(bytes) {
	const buffer = Buffer.allocUnsafe(4194324);
	const starts = [];
	let candidates = 0;
	for (let start = Math.max(1, bytes.size - SEARCHED_BYTES); start < bytes.size; start += CHUNK) {
		const chunk = bytes.read(start, buffer.length, buffer);
		for (let at = chunk.indexOf(require_identify.ELF_MAGIC); at >= 0 && at < CHUNK; at = chunk.indexOf(require_identify.ELF_MAGIC, at + 1)) {
			if (++candidates > MOST_CUBINS) return starts;
			if (chunk[at + MACHINE_AT] === require_identify.MACHINE.cuda) starts.push(start + at);
		}
	}
	return starts;
}
// src/readers/cores/cuda/state.ts
const MOST_CALLERS = 64;
function readState(dump) {
	const deviceTable = dump.table(require_identify.PART.devices);
	const state = {
		devices: [],
		sms: [],
		warps: [],
		partial: !deviceTable,
		driver: readDriver(dump)
	};
	const child = (part, parent, row) => {
		const table = dump.table(part, parent, row);
		if (!table) state.partial = true;
		return table;
	};
	const blocksOf = new Map();
	eachRow(deviceTable, (deviceRow, deviceIndex, devices) => {
		const device = readDevice(dump, deviceRow, deviceIndex, devices);
		state.devices.push(device);
		eachRow(child(require_identify.PART.sms, devices, deviceIndex), (smRow, smIndex, sms) => {
			blocksOf.set(readSm(dump, smRow, device), () => child(require_identify.PART.blocks, sms, smIndex));
		});
	});
	state.sms = [...blocksOf.keys()];
	const warpsOn = (sms) => sms.flatMap((sm) => readWarps(dump, sm, blocksOf.get(sm)?.(), child));
	const suspects = warpsOn(state.sms.filter(({ exception }) => exception));
	state.warps = suspects.some(({ lane }) => lane?.exception) ? suspects : warpsOn(state.sms);
	return state;
}
function readWarps(dump, sm, blockTable, child) {
	const found = [];
	eachRow(blockTable, (blockRow, blockIndex, blocks) => {
		const [grid, block] = [sm.device.grids.get(blockRow.readBigUInt64LE(0)), coordinates(blockRow, 8)];
		eachRow(child(require_identify.PART.warps, blocks, blockIndex), (row, index, warps) => {
			const lanes = child(require_identify.PART.lanes, warps, index);
			found.push({
				sm,
				grid,
				block,
				id: row.readUInt32LE(8),
				trapped: row.readUInt32LE(20) !== 0,
				errorPc: row.readUInt32LE(24) ? row.readBigUInt64LE(0) : void 0,
				lane: lanes?.rowCount ? readLane(dump, lanes, row.readUInt32LE(16)) : void 0
			});
		});
	});
	return found;
}
function eachRow(table, visit) {
	for (let index = 0; table && index < table.rowCount; index++) visit(table.data.subarray(index * table.rowSize, (index + 1) * table.rowSize), index, table);
}
function coordinates(row, at) {
	return [
		row.readUInt32LE(at),
		row.readUInt32LE(at + 4),
		row.readUInt32LE(at + 8)
	];
}
function readDriver(dump) {
	const table = dump.table(require_identify.PART.metadata);
	if (!table?.rowCount) return void 0;
	const [major, minor, cudaMajor, cudaMinor] = [
		8,
		12,
		16,
		20
	].map((at) => table.data.readUInt32LE(at));
	return `${major ? `driver ${major}.${String(minor).padStart(2, "0")}, ` : ""}CUDA ${cudaMajor}.${cudaMinor}`;
}
function readDevice(dump, row, index, devices) {
	const device = {
		id: row.readUInt32LE(24),
		name: dump.string(require_identify.u64(row, 0)),
		architecture: `sm_${row.readUInt32LE(56)}${row.readUInt32LE(60)}`,
		grids: new Map(),
		cubins: []
	};
	eachRow(dump.table(require_identify.PART.grids, devices, index), (grid) => {
		const shape = {
			entry: require_identify.u64(grid, 24),
			size: coordinates(grid, 72),
			blockSize: coordinates(grid, 84)
		};
		device.grids.set(grid.readBigUInt64LE(0), shape);
	});
	eachRow(dump.table(require_identify.PART.contexts, devices, index), (_context, contextIndex, contexts) => {
		eachRow(dump.table(require_identify.PART.modules, contexts, contextIndex), (_module, moduleIndex, modules) => {
			const cubin = dump.cubin(modules, moduleIndex);
			if (cubin) device.cubins.push(cubin);
		});
	});
	return device;
}
function readSm(dump, row, device) {
	const exception = row.length >= 24 ? row.readUInt32LE(8) : void 0;
	return {
		device,
		id: row.readUInt32LE(0),
		exception,
		errorPc: exception && row.readUInt32LE(12) ? row.readBigUInt64LE(16) : void 0,
		detail: exception && row.length >= 48 ? dump.string(require_identify.u64(row, 40)) : ""
	};
}
function readLane(dump, { data, rowSize, rowCount, section }, activeMask) {
	let faulting;
	let active;
	for (let row = 0; row < rowCount && faulting === void 0; row++) {
		if (data.readUInt32LE(row * rowSize + 32) !== 0) faulting = row;
		if (active === void 0 && activeMask >>> data.readUInt32LE(row * rowSize + 16) & 1) active = row;
	}
	const row = faulting ?? active ?? 0;
	const at = row * rowSize;
	return {
		id: data.readUInt32LE(at + 16),
		thread: coordinates(data, at + 20),
		pc: data.readBigUInt64LE(at),
		exception: data.readUInt32LE(at + 32),
		callers: () => readCallers(dump.backtrace(section.index, row))
	};
}
function readCallers(backtrace) {
	const callers = [];
	eachRow(backtrace, (row) => {
		const level = row.readUInt32LE(16);
		if (level < MOST_CALLERS) callers[level] = row.readBigUInt64LE(8);
	});
	return callers.filter(Boolean);
}
// src/readers/cores/cuda/read.ts
function readCudaCore(bytes, core, context) {
	const dump = new require_identify.Dump(bytes);
	const state = readState(dump);
	const fault = findFault(state, dump.isCut);
	const notes = describe(state);
	if (!dump.isCut) {
		const memory = dump.deviceMemoryBytes;
		notes.push(`It holds ${memory ? `${require_unpack.formatBytes(memory)} of` : "no"} device memory.`);
		if (!fault) notes.push("It records no exception and no running kernel.");
		return {
			status: "complete",
			notes,
			fault
		};
	}
	const cut = explainCut(core, bytes.size, dump.announcedSize, context);
	const survivor = fault ?? salvage(bytes, context.logged);
	const verdict = fault ? "The record of the fault survived." : survivor ? "Its cubins survived, and place the log's faulting PC." : "Nothing about the fault survived.";
	return {
		status: "truncated",
		notes: [
			...cut.notes,
			verdict,
			...notes
		],
		cut,
		fault: survivor
	};
}
function describe({ devices, driver }) {
	if (devices.length === 0) return [];
	return [`From ${[...new Set(devices.map(describeDevice)), driver].filter(Boolean).slice(0, 8).join(", ")}.`];
}
// src/readers/cores/amd/note.ts
const NT_AMDGPU_CORE_STATE = 33;
const HEADER_SIZE = 40;
const RUNTIME_SIZE = 16;
const AGENT = {
	id: 56,
	target: 88,
	dies: 108,
	debugProperties: 116,
	size: 120
};
const DISPATCH_INFO_ALWAYS_VALID = 1024;
const AQL_QUEUE = 2;
const MOST_ENTRIES = 65536;
const EXCEPTIONS = [
	[34, "ras-error"],
	[5, "memory-violation"],
	[33, "memory-violation"],
	[6, "aperture-violation"],
	[4, "illegal-instruction"],
	[2, "warp-trap"],
	[1, "wave-abort"],
	[3, "arithmetic-exception"],
	...[
		16,
		17,
		18,
		19,
		20,
		21,
		22,
		23
	].map((code) => [code, "invalid-dispatch-packet"])
];
function isGpuNote({ owner, type }) {
	return owner === "AMDGPU" && type === NT_AMDGPU_CORE_STATE;
}
function parseGpuNote(data) {
	const note = require_identify.u64(data, 0) < 2 ** 32 ? data : Buffer.concat([Buffer.alloc(8), data]);
	let at = HEADER_SIZE + require_identify.u64(note, 16);
	const entries = (countAt, leastSize) => {
		const [count, size] = [note.readUInt32LE(countAt), note.readUInt32LE(countAt + 4)];
		const start = at;
		at += count * size;
		if (at > note.length || count > MOST_ENTRIES || count > 0 && size < leastSize) throw new require_identify.Damaged(`its GPU note claims ${count} entries of ${size} bytes`);
		return Array.from({ length: count }, (_, index) => note.subarray(start + index * size, start + (index + 1) * size));
	};
	const agents = entries(24, AGENT.target + 4).map((agent) => Buffer.concat([agent], AGENT.size));
	const queues = entries(32, 64);
	const raised = [...agents, ...queues].reduce((mask, entry) => mask | entry.readBigUInt64LE(0), 0n);
	const found = EXCEPTIONS.find(([code]) => raised >> BigInt(code - 1) & 1n);
	const runtime = Buffer.concat([note.subarray(HEADER_SIZE, HEADER_SIZE + require_identify.u64(note, 16))], RUNTIME_SIZE);
	const isDebugEnabled = runtime.readUInt32LE(12) !== 0;
	const gpus = agents.map((agent) => [agent.readUInt32LE(AGENT.id), parseGpu(agent, isDebugEnabled)]);
	const byId = new Map(gpus);
	return {
		architectures: gpus.map(([, gpu]) => gpu.architecture),
		queueCount: queues.length,
		kernelQueues: queues.flatMap((queue) => parseKernelQueue(queue, byId) ?? []),
		loaderAt: require_identify.u64(runtime, 0),
		exception: found && {
			code: found[0],
			error: require_known_errors.known(found[1])
		}
	};
}
function parseGpu(agent, isDebugEnabled) {
	return {
		architecture: architecture(agent.readUInt32LE(AGENT.target)),
		dies: agent.readUInt32LE(AGENT.dies) || 1,
		recordsDispatch: isDebugEnabled || (agent.readUInt32LE(AGENT.debugProperties) & DISPATCH_INFO_ALWAYS_VALID) !== 0
	};
}
function parseKernelQueue(queue, gpus) {
	const gpu = gpus.get(queue.readUInt32LE(44));
	if (!gpu || queue.readUInt32LE(52) !== AQL_QUEUE) return void 0;
	return {
		gpu,
		ring: require_identify.u64(queue, 8),
		writeIndexAt: require_identify.u64(queue, 16),
		readIndexAt: require_identify.u64(queue, 24),
		saveArea: require_identify.u64(queue, 32),
		ringSize: queue.readUInt32LE(48),
		saveAreaSize: queue.readUInt32LE(56)
	};
}
function architecture(target) {
	return `gfx${Math.floor(target / 1e4)}${(Math.floor(target / 100) % 100).toString(16)}${(target % 100).toString(16)}`;
}
// src/readers/cores/host/stack.ts
async function crashStack(dumped, core, context) {
	const fingerprint = dumped.fingerprint();
	const frames = context.knownStacks.get(fingerprint) ?? checkFrames(await rawStack(dumped, core, context), dumped, context);
	context.knownStacks.set(fingerprint, frames);
	return frames;
}
function binaryOf(module, dumped, { binaries }) {
	return module && binaries.find(module.path, dumped.buildIdOf(module));
}
async function rawStack(dumped, core, context) {
	const pc = dumped.notes.thread?.pc;
	const innermost = pc === void 0 ? [] : [{ address: pc }];
	if (pc !== void 0 && dumped.stackTop().length === 0) return innermost;
	const movedTo = dumped.map.libraries().flatMap((module) => {
		const path = binaryOf(module, dumped, context)?.path;
		return path && path !== module.path ? [(0, node_path.dirname)(path)] : [];
	});
	const target = {
		core: (0, node_path.resolve)(core.path),
		executable: binaryOf(dumped.executable, dumped, context)?.path,
		libraryFolders: [...new Set([...movedTo, ...dumped.map.folders()])]
	};
	if (dumped.executable && !target.executable) warnMissing(dumped.executable, context);
	const request = {
		target,
		name: core.name,
		threads: "crashed",
		preferGdb: movedTo.length > 0
	};
	const { threads, problem } = await require_identity.unwind(request, context.debuggers);
	if (problem) context.warn(problem);
	return threads[0]?.frames ?? innermost;
}
function checkFrames(raw, dumped, context) {
	const frames = [];
	const withoutLine = new Map();
	for (const [index, { address, ...named }] of raw.entries()) {
		const module = dumped.map.moduleAt(address);
		const binary = binaryOf(module, dumped, context);
		if (module && !binary && (dumped.buildIdOf(module) || module === dumped.executable)) {
			warnMissing(module, context);
			frames.push(dumped.map.locate(address));
			break;
		}
		const frame = {
			...named,
			...dumped.map.locate(address)
		};
		frames.push(frame);
		if (!module || !binary || frame.line || frame.function === "<signal handler called>") continue;
		const isReturnAddress = index > 0 && raw[index - 1]?.function !== "<signal handler called>";
		const site = {
			frame,
			address: require_identity.linkedAddress(binary, address - module.base) - Number(isReturnAddress)
		};
		withoutLine.set(binary, [...withoutLine.get(binary) ?? [], site]);
	}
	for (const [binary, sites] of withoutLine) require_identity.withSymbols(binary, ({ nameAt, isFalse }) => {
		for (const { frame, address } of sites) if (!frame.function || isFalse(frame.function, address)) frame.function = nameAt(address);
	});
	return frames;
}
function warnMissing({ path }, { binaries, warn }) {
	warn(`${path} is ${binaries.at(path) ? "another build than the one that crashed" : "not on this machine"}, so a stack is cut short. Name the right file in \`executables\` or \`--executable\`.`);
}
// src/readers/cores/host/read.ts
async function readHostCore(bytes, core, context) {
	const segments = require_identify.segmentsOf(bytes);
	const announced = require_identify.announcedSize(bytes, segments);
	const dumped = new require_identity.DumpedProcess(bytes, segments);
	const cut = announced > bytes.size ? explainCut(core, bytes.size, announced, context) : void 0;
	if (!cut && !dumped.notes.thread) throw new require_identify.Damaged("its notes describe no thread");
	const executable = binaryOf(dumped.executable, dumped, context)?.path ?? dumped.executable?.path;
	const program = dumped.executable ? (0, node_path.basename)(dumped.executable.path) : dumped.notes.name ?? "A process";
	const gpuNote = dumped.rawNotes.find(isGpuNote);
	const reading = {
		status: cut ? "truncated" : "complete",
		notes: [...cut?.notes ?? []],
		cut,
		executable,
		amdGpu: gpuNote && require_errors.attempt(() => parseGpuNote(gpuNote.data))
	};
	if (!dumped.notes.thread) {
		reading.fault = {
			id: "crash",
			kind: "host-crash",
			evidence: ["A process dumped core"]
		};
		reading.notes.push("Nothing about the crash survived.");
	} else if (!diedOfSignal(dumped.notes)) reading.notes.push(`It is a snapshot of \`${program}\`, which had not crashed.`);
	else {
		const frames = await crashStack(dumped, core, context);
		reading.fault = Object.assign(hostFault(dumped.notes, program, frames), identityOf(dumped, context));
		reading.notes.push(`From \`${program}\`, ended by ${reading.fault.signal}.`);
		if (cut) reading.notes.push(`The signal survived, ${dumped.stackTop().length > 0 ? "and so did" : "but not"} the crashing stack.`);
	}
	return reading;
}
function identityOf(dumped, context) {
	const invocation = dumped.invocation();
	if (!invocation) return {};
	const running = require_identity.runningTestOf(invocation, dumped, (module) => binaryOf(module, dumped, context));
	return {
		command: require_empty_report.join(invocation.argv),
		rank: require_identity.rankOf(invocation, context.env),
		test: running ?? require_identity.parentTestOf(invocation) ?? require_identity.gtestCaseOf(invocation)
	};
}
const SIGNALS = {
	3: ["SIGQUIT", "Quit"],
	4: ["SIGILL", "Illegal instruction"],
	5: ["SIGTRAP", "Trap"],
	6: ["SIGABRT", "Abort"],
	7: ["SIGBUS", "Bus error"],
	8: ["SIGFPE", "Arithmetic exception"],
	11: ["SIGSEGV", "Segmentation fault"],
	24: ["SIGXCPU", "CPU time limit exceeded"],
	25: ["SIGXFSZ", "File size limit exceeded"],
	31: ["SIGSYS", "Bad system call"]
};
const SI_USER = 0;
const SI_KERNEL = 128;
const STACK_GUARD_BYTES = 4096;
function diedOfSignal({ thread }) {
	return thread !== void 0 && thread.signal in SIGNALS;
}
function hostFault({ pid, thread, cause }, program, frames) {
	const [signal, title] = SIGNALS[thread?.signal ?? 0] ?? [];
	const byKernel = cause !== void 0 && cause.code > 0;
	const address = byKernel && cause.code !== SI_KERNEL && (signal === "SIGSEGV" || signal === "SIGBUS") ? cause.address : void 0;
	const trampoline = frames.findIndex((frame) => frame.function === require_frames.SIGNAL_TRAMPOLINE);
	const culprit = byKernel ? frames[0] : trampoline >= 0 ? frames[trampoline + 1] : void 0;
	const notes = [];
	if (cause?.code === SI_USER && cause.sender !== pid && trampoline < 0) notes.push("Another process sent the signal, so the stack shows only where this one was at the time.");
	if (address !== void 0 && Math.abs(Number(address) - (thread?.sp ?? NaN)) < STACK_GUARD_BYTES) notes.push("The address is at the stack pointer, so the stack has probably overflowed.");
	const at = address === void 0 ? "" : ` on address ${require_identify.hex(address)}`;
	const isHang = signal === "SIGQUIT";
	return {
		id: isHang ? "hang" : require_signals.crashSignal(signal ?? "")?.id ?? "crash",
		kind: isHang ? "hang" : "host-crash",
		title,
		signal,
		pid,
		frames,
		notes,
		address: address === void 0 ? void 0 : require_identify.hex(address),
		evidence: [`${program}${pid ? ` (pid ${pid})` : ""} ended with ${signal} (${title})${at}${placeOf(culprit)}`]
	};
}
// src/readers/cores/open-with.ts
const MERGED = "merged.core";
const asOperand = (path) => path.replace(/^(?=[-@])/, "./");
function openCommand(core, { executable = "EXECUTABLE", host, merged }) {
	const steps = [];
	const extracted = (name, archives) => {
		const archive = archives.at(-1);
		if (!archive) return asOperand(name);
		const path = extracted(archive.name, archives.slice(0, -1));
		const [file, folder] = [require_empty_report.quote(path), require_empty_report.quote(`${path}.unpacked`)];
		if (archive.format === "zip") steps.push(`unzip -n ${file} -d ${folder}`);
		else steps.push(`mkdir -p ${folder}`, `tar -xf ${require_empty_report.quote(path.replace(/^(?=[^/]*:)/, "./"))} -C ${folder}`);
		return `${path}.unpacked${name.slice(archive.name.length)}`;
	};
	const unpacked = ({ name, compressed, archives }) => {
		const path = extracted(name, archives ?? []);
		if (!(archives ? name.endsWith(".gz") : compressed)) return path;
		const target = `${path.replace(/\.gz$/, "")}.unpacked`;
		steps.push(`gzip -dc ${require_empty_report.quote(path)} > ${require_empty_report.quote(target)}`);
		return target;
	};
	const [path, program] = [unpacked(core), require_empty_report.quote(asOperand(executable))];
	if (core.format === "cuda") steps.push(`cuda-gdb -ex ${require_empty_report.quote(`target cudacore ${path}`)}`);
	else if (core.format === "host") steps.push(`${merged ? "rocgdb" : "gdb"} ${program} ${require_empty_report.quote(path)}`);
	else {
		const hostPath = host ? unpacked(host) : "HOST_CORE";
		steps.push(`roccoremerge ${MERGED} ${require_empty_report.quote(hostPath)} ${require_empty_report.quote(path)}`, `rocgdb ${program} ${MERGED}`);
	}
	return [...new Set(steps)].join(" && ");
}
// src/readers/cores/read.ts
const LONGEST_EVIDENCE = 1e3;
const loadAmdReader = require_empty_report.once(() => Promise.resolve().then(() => require("./lazy-readers-cores-amd-read.js")));
async function readCores(paths, options) {
	const { executables = [], env, logged, warn, debuggerTimeoutMs, withoutDebuggers } = options;
	const cores = await identifyAll(paths, options);
	const readings = await readAll$1(cores, {
		binaries: new require_identity.Binaries(executables, env && (env.GITHUB_WORKSPACE ?? process.cwd())),
		logged: logged.filter((seen) => seen.type === "error").filter((error) => !require_zip.isMarked(error, "quoted")),
		env,
		debuggers: new require_signals.Debuggers(warn, {
			...debuggerTimeoutMs && { runMs: debuggerTimeoutMs },
			...withoutDebuggers && { runs: 0 }
		}),
		knownStacks: new Map(),
		warn
	});
	const results = cores.map((core) => ({
		core,
		reading: readings.get(core)
	}));
	for (const { core, reading } of results) if (reading.status === "unreadable") warn(`${core.name}: ${reading.notes[0]}`);
	return {
		cores: results.map(({ core, reading }) => toCoreFile(core, reading)),
		observations: results.flatMap(({ core, reading }) => toObservedError(core, reading) ?? [])
	};
}
async function readAll$1(cores, context) {
	const readings = new Map();
	const amdCores = cores.filter(({ format }) => format === "amdgpu");
	const hosts = new Map(amdCores.map((core) => [core, hostCoreOf(core, cores)]));
	const sharedStack = require_identify.rememberingRecent((json) => JSON.parse(json));
	const loadWaves = require_empty_report.once(async () => new (await (loadAmdReader())).Waves(context));
	async function read(core, host) {
		const readPlain = async (plain) => {
			const reading = await readOne(plain, context);
			for (const gpu of amdCores) if (hosts.get(gpu) === core) await read(gpu, {
				core: plain,
				executable: reading.executable
			});
			if (core.format === "amdgpu" && reading.status !== "unreadable") return (await loadWaves()).addToGpuCore(reading, plain, host);
			return reading.amdGpu ? (await loadWaves()).addToMergedCore(reading, plain, reading.amdGpu) : reading;
		};
		const reading = await require_identify.withUnpacked(core, readPlain).catch(unreadable);
		if (reading.fault?.frames) reading.fault.frames = sharedStack(JSON.stringify(reading.fault.frames));
		readings.set(core, reading);
	}
	for (const core of cores) if (core.format !== "amdgpu") await read(core);
	for (const core of amdCores) if (!readings.has(core)) await read(core);
	return readings;
}
async function identifyAll(paths, { originOf, warn }) {
	const cores = [];
	for (const path of paths) {
		const { name, archives } = originOf?.(path) ?? { name: path };
		try {
			const identity = await require_identify$1.identifyCore(path);
			if (identity) cores.push({
				path,
				name,
				archives,
				...identity
			});
			else warn(`${name} was not read: it is not a core file.`);
		} catch (error) {
			warn(`${name} was not read: ${require_errors.describeFailure(error)}.`);
		}
	}
	return cores;
}
function toCoreFile(core, { status, notes, cut, openWith, executable }) {
	return {
		path: core.name,
		format: core.format,
		status,
		bytes: core.bytes,
		notes: cut ? [...notes, cut.cure] : notes,
		openWith: openWith ?? openCommand(core, { executable })
	};
}
function toObservedError(core, reading) {
	const { cut } = reading;
	const fault = reading.fault ?? lostFault(core, reading);
	if (!fault) return void 0;
	const evidence = reading.fault && cut ? [...fault.evidence, cut.extent] : fault.evidence;
	return {
		type: "error",
		origin: "core",
		...fault,
		pid: fault.pid ?? core.pid,
		evidence: evidence.map((text) => ({
			source: core.name,
			text: require_known_error.clipUnredacted(text.replace(/\s+/g, " "), LONGEST_EVIDENCE)
		})),
		advice: [...fault.advice ?? [], ...cut?.advice ?? []]
	};
}
function lostFault({ format }, { status, notes, cut }) {
	if (status === "complete" || format === "host") return void 0;
	const evidence = [cut?.extent ?? notes[0] ?? ""];
	return {
		...require_known_errors.known(cut ? "gpu-core-dump-cut-short" : "unreadable-gpu-core-dump"),
		vendor: format === "cuda" ? "nvidia" : "amd",
		evidence,
		notes: cut?.notes
	};
}
function hostCoreOf(gpuCore, cores) {
	const hosts = cores.filter(({ format }) => format === "host");
	const isBeside = ({ name }) => (0, node_path.dirname)(name) === (0, node_path.dirname)(gpuCore.name);
	const stem = ({ name }) => name.replace(/(\.gpu)?(\.gz)?$/, "");
	const samePid = hosts.filter(({ pid }) => pid !== void 0 && pid === gpuCore.pid);
	const isOnlyGpuCore = cores.filter((core) => core.format === "amdgpu" && isBeside(core)).length === 1;
	return [
		hosts.filter((host) => stem(host) === stem(gpuCore)),
		samePid,
		samePid.filter(isBeside),
		gpuCore.pid === void 0 && isOnlyGpuCore ? hosts.filter(isBeside) : []
	].find((matches) => matches.length === 1)?.[0];
}
async function readOne(core, context) {
	const descriptor = (0, node_fs.openSync)(core.path, "r");
	const bytes = require_identify.bytesOfDescriptor(descriptor);
	const start = bytes.read(0, 64);
	try {
		if (start.length < 64 && require_identify$1.couldStartElf(start)) {
			const cut = explainCut(core, bytes.size, void 0, context);
			return {
				status: "truncated",
				notes: cut.notes,
				cut
			};
		}
		if (core.format === "amdgpu") return (await loadAmdReader()).readAmdCore(bytes, core, context);
		return await (core.format === "cuda" ? readCudaCore : readHostCore)(bytes, core, context);
	} catch (error) {
		if (core.format !== "cuda" || !require_identify.hasElfMagic(start)) return unreadable(error);
		const fault = await (await Promise.resolve().then(() => require("./lazy-readers-cores-debuggers-cuda-gdb.js"))).askCudaGdb(core, context);
		if (!fault) return unreadable(error);
		return {
			status: "complete",
			notes: [`It was read by \`cuda-gdb\`, because ${reasonOf(error)}.`],
			fault
		};
	} finally {
		(0, node_fs.closeSync)(descriptor);
	}
}
function unreadable(error) {
	return {
		status: "unreadable",
		notes: [`The core cannot be read: ${reasonOf(error)}.`]
	};
}
function reasonOf(error) {
	return ["ERR_OUT_OF_RANGE", "ERR_BUFFER_OUT_OF_BOUNDS"].includes(require_errors.codeOf(error) ?? "") ? "a record is shorter than its format requires" : require_errors.describeFailure(error);
}
// src/diagnose/decisions.ts
const REASONS = {
	quoted: "The line only quotes an error, as source code, a command or an expectation does.",
	handled: "The program says that it dealt with the error.",
	"still-running": "The job was stopped while it was still printing, or for a reason of its own.",
	"runner-stopped": "The runner was going away, which ends every process of the job.",
	"crashed-first": "The job had crashed before its runner went away.",
	"passed-on-retry": "A later try of its test, command or step passed.",
	"passed-scope": "The test, program, step or job that holds it passed.",
	"in-baseline": "The last good run printed it too and went on, and here it ended no process or test.",
	"child-of-test": "It is the core of a child process, and the tests went on without reporting a crash.",
	"unconfirmed-warning": "It is a warning, and no failure that it could cause came after it.",
	"other-job": "Nothing ties this line of the kernel's log to the job.",
	"peer-exception": "Another rank had left with an ordinary exception.",
	ignored: "The project's rules ignore it.",
	"no-cause": "Such a line only adds to a crash, and there is none that it belongs to.",
	"too-many": "A hundred crashes were found before it, one of them of its kind.",
	"first-cause": "Nothing else in the input accounts for it.",
	"same-fault": "Another line, tool or core shows the same fault earlier or more closely.",
	"sticky-fault": "After a fault on the GPU, every later GPU call of the process fails.",
	"failed-call": "A call that it depends on had failed.",
	"fatal-error": "The process died or stalled after an error of its own.",
	"lost-peer": "A process that it was waiting for had failed.",
	"broken-hardware": "The GPU that it ran on was broken.",
	"cut-dump": "The dump was being written for another fault.",
	"adds-detail": "It says more about a crash of its process or its peers.",
	"same-signature": "It is the same crash as an earlier one."
};
Object.keys(REASONS);
const MOST_DECISIONS = 2e3;
var Decisions = class {
	byError = new Map();
	ofFailures = [];
	record(error, verdict, rule, because) {
		const [{ source, line, text } = {
			source: "",
			text: ""
		}] = error.evidence;
		const place = typeof because === "object" ? {
			source: because.evidence[0]?.source ?? "",
			line: require_zip.lineOf(because)
		} : rule === "in-baseline" ? error.inBaseline : void 0;
		this.byError.set(error, {
			source,
			line,
			text,
			rule,
			verdict,
			reason: REASONS[rule],
			because: typeof because === "number" && error.origin === "log" ? {
				source,
				line: because
			} : place
		});
	}
	dismissFailure(evidence, rule) {
		this.ofFailures.push({
			...evidence,
			rule,
			verdict: "dismissed",
			reason: REASONS[rule]
		});
	}
	inOrderOf(errors) {
		return [...errors.flatMap((error) => this.byError.get(error) ?? []), ...this.ofFailures].filter(({ verdict }, index) => index < MOST_DECISIONS || verdict === "root");
	}
};
// src/diagnose/survival.ts
const LINES_TO_DEATH = 30;
const isInFailedTest = ({ scope }) => require_kinds.enclosing(scope, "test")?.ending?.outcome === "failed";
function isUsual(errors) {
	const survived = wasSurvived(errors, LINES_TO_DEATH);
	return (error) => error.inBaseline !== void 0 && survived(error);
}
function withoutUsualFailures(outline, compared, decisions) {
	const usual = compared?.usualFailures.filter(({ failure, isLastWords }) => !isLastWords && !isInFailedTest(failure));
	if (!usual?.length) return outline;
	for (const { evidence } of usual) decisions.dismissFailure(evidence, "in-baseline");
	const dismissed = new Set(usual.map(({ failure }) => failure));
	return {
		...outline,
		failures: outline.failures.filter((failure) => !dismissed.has(failure))
	};
}
function showsDeath(error) {
	const family = require_kinds.familyOf(error);
	return family === "device" && require_zip.roleOf(error) === "tool-report" && error.kind !== "gpu-assert" || family === "dump" || error.id === "oom-killed";
}
function wasSurvived(errors, linesToDeath = 1e400) {
	const deaths = errors.filter((error) => error.signal || require_zip.isMarked(error, "top-level"));
	return (error) => {
		const family = require_kinds.familyOf(error);
		if (error.origin !== "log" || error.kernelLog || family === "hang" || family === "runner") return false;
		if (error.isLastWords || showsDeath(error)) return false;
		if (!require_kinds.isRecoverable(error)) return !require_zip.wasFatal(error) && !deaths.some((death) => require_zip.sameLaunch(error, death));
		if (isInFailedTest(error)) return false;
		return !deaths.some((death) => {
			const distance = require_zip.linesBetween(error, death) ?? 0;
			return distance >= 0 && distance <= linesToDeath && require_zip.sameLaunch(error, death);
		});
	};
}
// src/diagnose/outcome.ts
const MOST_LEADS = 5;
function outcomeWithoutCrash(endings, unexplained, compared = new Set()) {
	const { outlines, context } = endings;
	const stated = context.ending?.outcome;
	if (stated === "passed") return {
		outcome: "passed",
		leads: []
	};
	const ofLogs = outlines.map((outline) => outcomeOf(outline, endings, unexplained));
	const having = (wanted) => ofLogs.filter(({ outcome }) => outcome === wanted);
	const withNewLines = (outcome) => {
		return {
			outcome,
			leads: ofLogs.find((ofLog, at) => ofLog.outcome === outcome && ofLog.leads?.length && compared.has(outlines[at]?.job))?.leads ?? []
		};
	};
	const isOrdinary = having("ordinary-failure").length > 0;
	const unrecognised = having("unrecognised-failure").filter(({ isBare }) => !(isBare && isOrdinary));
	if (isOrdinary && unrecognised.length === 0) return withNewLines("ordinary-failure");
	if (unrecognised.length > 0 || stated === "failed" && !context.interrupted) {
		const [{ leads = [] } = {}] = [
			...unrecognised,
			...having("unknown"),
			...ofLogs
		];
		return {
			outcome: "unrecognised-failure",
			leads: leads.slice(0, MOST_LEADS)
		};
	}
	const isCutShort = stated === "cancelled" || ofLogs.some(({ isUnfinished }) => isUnfinished);
	return having("passed").length > 0 && !isCutShort ? {
		outcome: "passed",
		leads: []
	} : withNewLines("unknown");
}
function outcomeOf(outline, endings, unexplained) {
	const { job, scopes, last } = outline;
	const counts = (scope) => endings.canFailJob(scope);
	const steps = scopes.filter(({ type }) => type === "step");
	const failedSteps = steps.filter((step) => step.ending?.outcome === "failed" && counts(step));
	const failures = outline.failures.filter(({ scope }) => counts(scope) && !wentOnToPass(scope));
	const failedScopes = scopes.filter((scope) => scope.type !== "step" && scope.ending?.outcome === "failed" && counts(scope));
	const isCancelled = [job, ...steps].some(({ ending }) => ending?.outcome === "cancelled");
	const isKill = (error) => error.signal === "SIGKILL" || require_zip.isMarked(error, "deadline") && !isCancelled && counts(error.scope);
	const kills = unexplained.filter((error) => require_kinds.isWithin(error.scope, job) && isKill(error));
	const leadsOf = (scope) => (outline.leads.find((leads) => leads.scope === scope) ?? outline.leads[0])?.lines;
	const failedOutsideSteps = job.ending?.outcome === "failed" && !steps.some(({ ending }) => ending?.outcome === "failed");
	const isJudgedBySteps = steps.length > 0 && !failedOutsideSteps && (failedSteps.length > 0 || job.ending !== void 0);
	const relayed = unexplained.filter((error) => require_kinds.isWithin(error.scope, job) && require_zip.isMarked(error, "exception"));
	const hasFailed = job.ending?.outcome === "failed" || [
		failures,
		failedScopes,
		kills,
		relayed
	].flat().length > 0;
	const failed = isJudgedBySteps ? failedSteps : hasFailed ? [job] : [];
	for (const scope of failed) {
		const inside = (items) => items.filter((item) => require_kinds.isWithin(item.scope, scope) || require_kinds.enclosing(item.scope, "step")?.replays);
		const [kill] = inside(kills);
		const limitAt = kill && require_zip.isMarked(kill, "deadline") ? Number(require_zip.lineOf(kill)) : Number.POSITIVE_INFINITY;
		const raised = ({ sort, isException, line }) => sort === "ordinary" && Boolean(isException) && line < limitAt;
		const isKilled = kill !== void 0 && !inside(failures).some(raised);
		const testsFailed = failedScopes.some((inner) => require_kinds.isWithin(inner, scope) && inner.testsEndedAt !== void 0);
		if (isKilled || !isOrdinary(inside(failures), testsFailed)) return {
			outcome: "unrecognised-failure",
			leads: leadsOf(scope),
			isBare: !isKilled && inside(failures).length === 0
		};
	}
	if (failed.length > 0) return {
		outcome: "ordinary-failure",
		leads: leadsOf(failed[0])
	};
	const isUnfinished = isCancelled || !job.ending && (steps.length > 0 || last.type === "test" && !last.ending);
	const lastEnded = scopes.findLast(({ type, ending, testsRunIn }) => type === "process" && (ending ?? testsRunIn)) ?? last.follows ?? last;
	return {
		outcome: (job.ending !== void 0 || lastEnded.ending?.outcome === "passed") && !isUnfinished ? "passed" : "unknown",
		leads: leadsOf(job),
		isUnfinished
	};
}
const wentOnToPass = (scope) => require_kinds.enclosing(scope, "process")?.ending?.outcome === "passed";
function isOrdinary(failures, testsFailed) {
	const telling = failures.filter(({ sort }) => sort !== "relayed");
	const [first] = telling;
	if (!first) return testsFailed;
	const isOfAnotherTest = ({ sort, scope }) => sort === "unknown" && scope.type === "test" && scope !== first.scope;
	return first.sort === "ordinary" && !telling.some(isOfAnotherTest);
}
// src/diagnose/this-job.ts
const MINUTE = 6e4;
const CLOCK_DRIFT = 10 * MINUTE;
const TIME_ZONES = 840 * MINUTE;
const LONGEST_JOB = 360 * MINUTE;
const ANY_PROGRAM = /^(?:python|pt_|\[?pytest|VLLM|ray::|sglang|<unknown>)/;
function ofOtherJobs(errors, endings) {
	const own = errors.filter(({ kernelLog }) => !kernelLog);
	if (own.length === errors.length) return () => false;
	const job = {
		symptoms: own.filter((error) => !require_zip.isFollowOn(error) || error.signal === "SIGKILL" || error.fromPeer),
		pids: new Set(own.flatMap(({ pid }) => pid ?? [])),
		periods: endings.outlines.flatMap(({ periods }) => periods),
		outcome: outcomeWithoutCrash(endings, []).outcome,
		livedToReport: endings.outlines.some(({ scopes }) => scopes.some(({ type, ending }) => type === "step" && ending?.outcome === "failed"))
	};
	const anchor = errors.find(({ kernelLog, pid }) => kernelLog && job.pids.has(pid));
	const isOurs = new Map();
	return (error) => {
		const { kernelLog, pid, kind, program, evidence } = error;
		if (!kernelLog || job.pids.has(pid)) return false;
		if (anchor?.evidence[0]?.source === evidence[0]?.source && Number(anchor?.kernelLog?.time?.ms) - Number(kernelLog.time?.ms) > LONGEST_JOB) return true;
		const nearness = nearnessOf(kernelLog.time, job.periods);
		const key = `${kind} ${program} ${nearness}`;
		return !require_identify.remembered(isOurs, key, () => belongs(error, nearness, job));
	};
}
function nearnessOf(time, periods) {
	if (!time || time.sinceBoot || periods.length === 0) return "unknown";
	const distance = periods.reduce((least, [from, to]) => {
		const read = (moment) => time.yearless || from.yearless ? new Date(moment.ms).setUTCFullYear(require_kinds.NO_YEAR) : moment.ms;
		return Math.min(least, Math.max(read(from) - read(time), read(time) - read(to)));
	}, Number.POSITIVE_INFINITY);
	if (distance <= CLOCK_DRIFT) return "during";
	return distance <= TIME_ZONES ? "same day" : "far";
}
function belongs(error, nearness, { symptoms, outcome, livedToReport }) {
	if (nearness === "far") return false;
	const isHardware = require_kinds.familyOf(error) === "hardware";
	const fitting = symptoms.filter((symptom) => couldCause(error, symptom));
	if (fitting.length > 0) return isHardware || !isAnotherProgram(error, fitting);
	if (nearness === "same day" || outcome === "passed") return false;
	return isHardware || symptoms.length === 0 && (outcome !== "ordinary-failure" && !livedToReport || nearness === "during");
}
function isAnotherProgram({ program }, symptoms) {
	if (program === void 0 || ANY_PROGRAM.test(program)) return false;
	const verdicts = symptoms.filter(({ pid }) => pid !== void 0).map(({ evidence }) => evidence[0]?.text ?? "");
	return verdicts.length > 0 && verdicts.every((text) => /line \d+: +\d+ [^$]+$|of binary: /.test(text) && !text.includes(program));
}
function couldCause(kernel, symptom) {
	const family = require_kinds.familyOf(symptom);
	const wasKilled = symptom.signal === "SIGKILL" || symptom.kind === "host-out-of-memory";
	const isVague = family === "collective" || family === "hang" || family === "host" && !symptom.signal;
	if (kernel.kind === "host-out-of-memory") return wasKilled || isVague;
	if (kernel.kind === "host-crash") return symptom.signal === "SIGSEGV" || isVague;
	if (kernel.kind === "gpu-environment") return symptom.kind === "gpu-environment";
	if (require_kinds.familyOf(kernel) === "hardware") return !wasKilled;
	return isVague || family === "device" || family === "library" || family === "dump" || symptom.signal === "SIGABRT";
}
// src/diagnose/warnings.ts
const LINES_TO_FAILURE = 30;
const lastOf = (lines) => lines.reduce((last, line) => Math.max(last, line ?? 0), 0);
function isUnconfirmed(errors, endings) {
	const logs = require_empty_report.groupsOf(errors.filter(({ origin }) => origin === "log"), ({ scope }) => require_kinds.enclosing(scope, "job"));
	const unconfirmed = new Set(logs.flatMap((ofLog) => unconfirmedIn(ofLog, endings.outlineOf(ofLog[0]?.scope))));
	return (error) => unconfirmed.has(error);
}
function unconfirmedIn(errors, outline) {
	const { failures = [], scopes = [], job } = outline ?? {};
	const isWarning = (error) => require_zip.isMarked(error, "warning") || wasOnlyAProbe(error, outline);
	const lastGpuComplaint = lastOf([...failures.filter(({ blamesGpu }) => blamesGpu).map(({ line }) => line), ...errors.filter((error) => require_zip.isMarked(error, "exception") && !isWarning(error)).map(require_zip.lineOf)]);
	const lastFailure = lastOf([
		lastGpuComplaint,
		...failures.map(({ line }) => line),
		...[job, ...scopes].map((scope) => scope?.ending?.outcome === "failed" ? scope.ending.line : 0),
		...errors.filter(({ signal }) => signal).map(require_zip.lineOf)
	]);
	const isConfirmed = (warning, next) => {
		const line = require_zip.lineOf(warning) ?? 0;
		if (next && (require_zip.lineOf(next) ?? 0) - line <= LINES_TO_FAILURE && require_zip.sameLaunch(warning, next)) return [
			"library",
			"collective",
			"host"
		].includes(require_kinds.familyOf(next));
		return warning.kind === "gpu-environment" && line <= (warning.mayBeIntended ? lastGpuComplaint : lastFailure);
	};
	const unconfirmed = [];
	let next;
	for (const error of errors.toReversed()) if (!isWarning(error)) next = require_zip.isFollowOn(error) ? next : error;
	else if (!isConfirmed(error, next)) unconfirmed.push(error);
	return unconfirmed;
}
function wasOnlyAProbe(error, outline) {
	const { kind, scope } = error;
	const isInTests = require_kinds.outwardFrom(scope).some(({ testsRunIn }) => testsRunIn);
	if (kind !== "gpu-environment" || require_zip.isMarked(error, "exception") || isInTests) return false;
	if (require_zip.isMarked(error, "probe")) return true;
	const firstTests = outline?.scopes.find(({ testsRunIn }) => testsRunIn);
	const step = require_kinds.enclosing(scope, "step");
	const failedItsStep = step?.ending?.outcome === "failed" && step !== require_kinds.enclosing(firstTests, "step");
	return Number(firstTests?.line) > Number(require_zip.lineOf(error)) && !require_zip.wasFatal(error) && !failedItsStep;
}
// src/diagnose/dismiss.ts
const MOST_EXCEPTIONS = 100;
function dismiss(errors, endings, decisions) {
	const without = (rule, list, excuseFor) => list.filter((error) => {
		const excuse = excuseFor(error);
		if (excuse) decisions.record(error, "dismissed", rule, excuse === true ? void 0 : excuse);
		return !excuse;
	});
	let rest = without("quoted", errors, (error) => require_zip.isMarked(error, "quoted"));
	rest = without("handled", rest, (error) => require_zip.isMarked(error, "handled"));
	rest = without("still-running", rest, (error) => wasStillRunning(error, endings));
	rest = without("runner-stopped", rest, followsLossOfRunner(rest));
	const retried = new Set(rest.filter((error) => passedOnRetry(error, endings)));
	rest = rest.filter((error) => !retried.has(error));
	rest = without("passed-scope", rest, inPassedScope(rest, endings));
	rest = without("in-baseline", rest, isUsual(rest));
	rest = without("child-of-test", rest, isChildOfTest(rest, endings));
	rest = without("unconfirmed-warning", rest, isUnconfirmed(rest, endings));
	rest = without("other-job", rest, ofOtherJobs(rest, endings));
	rest = without("peer-exception", rest, echoesAnException(rest, endings));
	const isExcusable = whereFailureHasOtherCause(rest, endings);
	rest = without("handled", rest, (error) => require_zip.isMarked(error, "handled-nearby") && isExcusable(error));
	rest = without("passed-scope", rest, (error) => isExcusable(error) && doubtfulPass(error, endings)?.ending?.line);
	const hasCrash = rest.some((error) => error.kind !== "runner-lost" && !require_zip.isFollowOn(error));
	rest = without("crashed-first", rest, ({ kind }) => kind === "runner-lost" && hasCrash);
	return {
		standing: rest,
		recovered: without("unconfirmed-warning", [...retried], isUnconfirmed([...retried], endings))
	};
}
const wasStillRunning = (error, { context }) => require_zip.isMarked(error, "still-printing") || require_zip.isMarked(error, "deadline") && Boolean(context.interrupted);
function followsLossOfRunner(errors) {
	const loss = errors.find(({ kind }) => kind === "runner-lost");
	return (error) => {
		if (!loss || error.kind === "runner-lost") return false;
		const distance = Number(require_zip.linesBetween(loss, error));
		const isFallout = error.fromPeer || require_zip.isExitStatus(error) || require_kinds.familyOf(error) === "collective";
		return distance > 0 && isFallout ? require_zip.lineOf(loss) : Number.isNaN(distance) && require_zip.isMarked(error, "deadline");
	};
}
function passedOnRetry(error, endings) {
	if (error.origin === "supervisor" || require_kinds.isRecoverable(error) && !require_zip.wasFatal(error)) return false;
	const isUnlisted = error.test !== void 0 && error.scope?.type === "process" && error.scope.ending?.withRetry;
	return Boolean(isUnlisted || endings.retryThatPassed(error.scope));
}
function inPassedScope(errors, endings) {
	const deaths = errors.filter((error) => require_zip.isExitStatus(error) && !endings.passedAround(error.scope));
	const diedAfterAll = (error) => deaths.some((death) => {
		if (error.pid !== void 0 && death.pid !== void 0) return error.pid === death.pid && require_kinds.familyOf(error) === "host";
		return (death.rank === void 0 ? require_kinds.entryOf(death.scope) : !require_empty_report.differ(death.rank, error.rank)) && error.signal !== void 0 && error.signal === death.signal && require_zip.sameLaunch(error, death);
	});
	return (error) => {
		const { scope } = error;
		if (endings.jobPassed(scope)) return require_kinds.enclosing(scope, "job")?.ending?.line ?? true;
		if (error.origin === "supervisor" || require_zip.isMarked(error, "despite-tests")) return false;
		const ending = endings.passedAround(scope)?.ending;
		if (ending) return !require_empty_report.differ(ending.rank, error.rank) && !diedAfterAll(error) && ending.line;
		return require_kinds.isRecoverable(error) && !require_zip.wasFatal(error) && endings.passedStepAround(scope)?.ending?.line;
	};
}
function doubtfulPass(error, endings) {
	if (error.origin === "supervisor" || require_zip.isMarked(error, "despite-tests")) return void 0;
	const process = require_kinds.enclosing(error.scope, "process");
	const canGoOn = process?.testsRunIn ? require_kinds.familyOf(error) !== "host" || error.scope !== process : require_kinds.isRecoverable(error);
	if (process?.ending?.outcome === "passed" && process.ending.uncertain && !require_empty_report.differ(process.ending.rank, error.rank) && canGoOn && !require_zip.isMarked(error, "top-level") && error.scope?.ending?.outcome !== "failed") return process;
	return endings.passedStepAround(error.scope);
}
function whereFailureHasOtherCause(errors, endings) {
	const isInDoubt = (error) => require_zip.isMarked(error, "handled-nearby") || doubtfulPass(error, endings) !== void 0;
	const jobOf = ({ scope }) => require_kinds.enclosing(scope, "job");
	const explained = new Set(errors.filter((error) => !isInDoubt(error) && !require_zip.isFollowOn(error) && !require_zip.isExitStatus(error)).map(jobOf));
	const handled = require_empty_report.groupsOf(errors.filter((error) => require_zip.isMarked(error, "handled-nearby")), ({ id }) => id);
	const survived = new Set(handled.filter((alike) => new Set(alike.map(({ rank }) => rank)).size < alike.length).flat());
	const unexplained = new Set(endings.outlines.filter(({ job, scopes, failures }) => {
		const failed = [job, ...scopes].filter((scope) => scope.ending?.outcome === "failed" && !endings.isBehindUs(scope));
		const isOrdinary = ({ sort, scope }) => sort === "ordinary" && endings.canFailJob(scope);
		return (failed.length > 0 || endings.context.ending?.outcome === "failed") && !failures.some(isOrdinary) && !explained.has(job);
	}).map(({ job }) => job));
	return (error) => survived.has(error) || !unexplained.has(jobOf(error));
}
function isChildOfTest(errors, { outlines }) {
	const runs = outlines.flatMap(({ scopes }) => scopes.filter(({ testsRunIn }) => testsRunIn));
	const testsLived = runs.length > 0 && runs.every(({ testsEndedAt, ending, testsRunIn }) => testsEndedAt ?? (testsRunIn === "own-processes" && ending));
	const someRunEnded = runs.some(({ ending }) => ending);
	const deaths = errors.filter((error) => error.origin !== "core" && require_kinds.familyOf(error) === "host" && !require_zip.isFollowOn(error));
	return (error) => {
		if (error.origin !== "core" || require_kinds.familyOf(error) !== "host" || error.scope) return false;
		const diedInOtherTests = deaths.length > 0 && deaths.every(({ test }) => test !== void 0);
		if (error.test !== void 0) return someRunEnded && (deaths.length > 0 ? diedInOtherTests : testsLived);
		return testsLived && deaths.length === 0 && (error.frames ?? []).some(require_frames.isTestFramework);
	};
}
function echoesAnException(errors, { outlines }) {
	const exceptions = outlines.flatMap(({ failures }) => failures.filter(({ sort, isException }) => sort === "ordinary" && isException));
	const echoes = new Map();
	for (const { rank, line, scope } of exceptions.slice(0, MOST_EXCEPTIONS)) {
		const isInStream = (error) => require_zip.streamOf(error.scope) === require_zip.streamOf(scope);
		const peers = errors.filter((error) => !error.scope || !isInStream(error) || require_zip.scopesMeet(error.scope, scope));
		const collective = peers.filter((error) => require_kinds.familyOf(error) === "collective");
		const isEcho = (error) => {
			const cameLater = !isInStream(error) || Number(require_zip.lineOf(error)) > line;
			if (rank === void 0) return Boolean(error.fromPeer) && cameLater;
			return error.rank !== rank && (Boolean(error.fromPeer) || error.kind === "collective-timeout" && cameLater);
		};
		if (collective.length === 0 || !collective.every(isEcho)) continue;
		const aborts = peers.filter(({ signal, assertion }) => signal === "SIGABRT" && !assertion);
		for (const error of [...collective, ...aborts]) echoes.set(error, isInStream(error) ? line : true);
	}
	return (error) => echoes.get(error);
}
// src/diagnose/endings.ts
const CHANGES_SETTINGS = /^(?:cd|pushd|popd|export|unset|source|\.|conda|module|git|cmake|make|pip3?|uv) |^(?!.*(?:RETRY|RETRIES|TRY|ATTEMPT|COUNT|STATUS|EXIT|RC\b))[A-Z_]{3,}=/;
const hasPassed = (scope) => scope?.ending?.outcome === "passed";
const hasFailed = (scope) => scope?.ending?.outcome === "failed";
var Endings = class {
	outlines;
	context;
	crashed;
	outlineByJob;
	namesakes = new Map();
	retries = new Map();
	constructor(outlines, context, crashed) {
		this.outlines = outlines;
		this.context = context;
		this.crashed = crashed;
		this.outlineByJob = new Map(outlines.map((outline) => [outline.job, outline]));
		for (const { scopes } of outlines) {
			const named = scopes.filter(({ name }) => name !== void 0);
			for (const alike of require_empty_report.groupsOf(named, ({ type, name, settings }) => `${type} ${name} ${settings}`)) for (const scope of alike) this.namesakes.set(scope, alike);
		}
	}
	outlineOf(scope) {
		return this.outlineByJob.get(require_kinds.enclosing(scope, "job"));
	}
	jobPassed(scope) {
		const { ending } = this.context;
		return ending ? ending.outcome === "passed" : hasPassed(require_kinds.enclosing(scope, "job"));
	}
	passedAround(scope) {
		return require_kinds.outwardFrom(scope).find((outer) => (outer.type === "test" || outer.type === "process") && hasPassed(outer) && !outer.ending?.uncertain);
	}
	passedStepAround(scope) {
		const step = require_kinds.enclosing(scope, "step");
		return hasPassed(step) && !step?.replays ? step : void 0;
	}
	retryThatPassed(scope) {
		if (!scope || scope.type === "test" && hasPassed(scope)) return void 0;
		return require_identify.remembered(this.retries, scope, () => this.ownRetry(scope) ?? this.retryThatPassed(scope.parent));
	}
	isBehindUs(scope) {
		return Boolean(this.jobPassed(scope) || this.passedAround(scope) || this.retryThatPassed(scope));
	}
	canFailJob(scope) {
		return !this.isBehindUs(scope) && !this.passedStepAround(scope);
	}
	ownRetry(scope) {
		if (scope.nextTry) return hasPassed(scope.nextTry) ? scope.nextTry : this.ownRetry(scope.nextTry);
		if (hasPassed(scope)) return scope.ending?.withRetry ? scope : void 0;
		if (scope.type === "process") return this.announcedRetry(scope);
		const again = this.namesakes.get(scope)?.at(-1);
		if (!again || again === scope) return void 0;
		if (scope.type === "step") return hasPassed(again) ? again : void 0;
		if (require_kinds.enclosing(scope, "step") !== require_kinds.enclosing(again, "step")) return void 0;
		if (scope.type === "command") return this.repeats(scope, again) ? again : void 0;
		return scope.parent !== again.parent && (this.endedWell(scope) || this.isAnnouncedBetween(scope, again.line)) && hasPassed(again) && !require_kinds.isWithin(again, scope) ? again : void 0;
	}
	endedWell(scope) {
		return this.jobPassed(scope) || this.passedStepAround(scope) !== void 0;
	}
	isAnnouncedBetween(scope, end) {
		return this.outlineOf(scope)?.retries.some((line) => line >= scope.line && line <= end) ?? false;
	}
	announcedRetry(process) {
		const holder = require_kinds.enclosing(process, "step") ?? require_kinds.enclosing(process, "job");
		const end = holder?.ending?.line ?? Number.POSITIVE_INFINITY;
		return this.endedWell(process) && this.isAnnouncedBetween(process, end) ? holder : void 0;
	}
	repeats(first, again) {
		const { scopes = [] } = this.outlineOf(first) ?? {};
		const commands = scopes.filter(({ type }) => type === "command");
		const preamble = commands.findLast(({ line }) => line < first.line)?.name;
		const isChange = ({ line, name = "" }) => line > first.line && line < again.line && CHANGES_SETTINGS.test(name) && name !== preamble;
		const processes = scopes.filter(({ parent }) => parent === again);
		if (this.crashed.has(again) || processes.some(hasFailed) || commands.some(isChange)) return false;
		return processes.some(hasPassed) || this.endedWell(again);
	}
};
// src/diagnose/blame.ts
const PASSES_FOR_EACH_FAILURE = 10;
function blameFor(group, errors, endings) {
	const { root } = group;
	if (require_kinds.familyOf(root) !== "hardware" && !root.retryable) return { retryable: false };
	const passes = root.kind === "gpu-environment" ? passesBeside(group) : void 0;
	if (passes) return {
		retryable: false,
		doubt: `${require_unpack.plural(passes, "other test")} passed on this machine, so the cause may lie in what this one asks for.`
	};
	return endings.outlines.some((outline) => outline.failures.some((failure) => standsAlone(failure, outline, errors, endings))) ? {
		retryable: false,
		doubt: "The job also has an ordinary failure, which nothing ties to the machine."
	} : { retryable: true };
}
function passesBeside({ root, errors }) {
	const passes = require_kinds.enclosing(root.scope, "process")?.ending?.passes ?? 0;
	const failed = new Set(errors.flatMap(({ test }) => test ?? [])).size;
	return failed > 0 && passes > PASSES_FOR_EACH_FAILURE * failed ? passes : void 0;
}
function standsAlone(failure, { last }, errors, endings) {
	const { sort, blamesGpu, scope, line, isException } = failure;
	if (sort !== "ordinary" || blamesGpu || !endings.canFailJob(scope)) return false;
	const test = require_kinds.enclosing(scope, "test");
	if (test) return !errors.some((error) => require_kinds.isWithin(error.scope, test) || error.test === test.name);
	const ended = require_kinds.outwardFrom(scope).find(({ ending }) => ending);
	const endedIt = isException && (ended ? ended.ending?.outcome === "failed" : scope === last);
	const process = require_kinds.enclosing(scope, "process");
	const isBeside = (error) => process !== void 0 && require_kinds.isWithin(error.scope, process);
	return Boolean(endedIt) && !errors.some((error) => isBeside(error) && !isLaterLoss(error, line));
}
const isLaterLoss = (error, line) => error.kind === "runner-lost" && Number(require_zip.lineOf(error)) > line;
// src/diagnose/causes.ts
const LINES_TO_CRASH = 300;
var Pair = class {
	cause;
	effect;
	from;
	to;
	distance;
	sameLaunch;
	oneProcess;
	sameTest;
	edge;
	constructor(cause, effect) {
		this.cause = cause;
		this.effect = effect;
		this.from = require_kinds.familyOf(cause);
		this.to = require_kinds.familyOf(effect);
		this.distance = require_zip.linesBetween(cause, effect);
		this.sameLaunch = require_zip.sameLaunch(cause, effect);
		this.oneProcess = this.sameLaunch && require_zip.sameProcess(cause, effect) !== "no";
		this.sameTest = !require_zip.inDifferentTests(cause, effect);
		this.edge = require_zip.precisionOf(cause) - require_zip.precisionOf(effect);
	}
	get inOrder() {
		return (this.distance ?? 0) >= 0;
	}
	get knownInOrder() {
		return this.distance !== void 0 && this.distance >= 0;
	}
	get together() {
		return this.inOrder || this.sameTest;
	}
	get causeSpeaksForBoth() {
		return this.edge > 0 || this.edge === 0 && this.inOrder;
	}
	get sameKind() {
		return this.cause.kind === this.effect.kind;
	}
	get effectIsAbort() {
		return this.effect.signal === "SIGABRT" || this.effect.signal === void 0 && require_zip.isExitStatus(this.effect);
	}
};
const namesOf = require_identify.remembering((frames) => require_zip.namesInStack(require_zip.trueFrames(frames)));
const codeOf = require_identify.remembering((error) => ({
	kernel: error.kernel ? require_zip.readKernel(error.kernel) : void 0,
	stack: error.frames ? namesOf(error.frames) : [],
	language: languageOf(error)
}));
function languageOf(error) {
	if (require_kinds.familyOf(error) !== "host" || require_zip.isExitStatus(error)) return void 0;
	return error.frames?.some(require_frames.isPythonFrame) ? "python" : "native";
}
function inDifferentCode(a, b) {
	const [one, other] = [codeOf(a), codeOf(b)];
	if (require_zip.areDifferentKernels(one.kernel, other.kernel)) return true;
	const inOtherProcess = require_empty_report.differ(a.pid, b.pid) || require_empty_report.differ(a.rank, b.rank) || a.evidence[0]?.source !== b.evidence[0]?.source;
	const stacksDiffer = one.stack.some((name, depth) => require_empty_report.differ(name, other.stack[depth]));
	const ofOneSort = one.language === other.language && (one.language === "native" || one.language && a.id === b.id);
	const areStrangers = Boolean(ofOneSort) && !one.stack.some((name) => other.stack.includes(name));
	return a.origin === b.origin && require_kinds.familyOf(a) === require_kinds.familyOf(b) && stacksDiffer && (inOtherProcess || areStrangers);
}
const vagueness = ({ kind }) => kind === "gpu-launch-failure" ? 2 : kind === "gpu-hang" ? 1 : 0;
function sameFault(pair) {
	const { cause, effect, from, to, edge, sameTest, sameKind } = pair;
	if (!pair.sameLaunch || inDifferentCode(cause, effect)) return false;
	if (from === "sanitizer") {
		if (to === "sanitizer") return pair.causeSpeaksForBoth && (edge > 0 || cause.id === effect.id);
		return edge > 0 && sameTest && (to === "library" || to === "device" && pair.inOrder);
	}
	if (to === "sanitizer") return from === "device" ? pair.inOrder : edge > 0 && (from === "failed-call" || from === "library");
	if (from !== to) return false;
	switch (from) {
		case "device": {
			if ((require_zip.isExitStatus(cause) || require_zip.isExitStatus(effect)) && edge !== 0) return edge > 0;
			const clearer = vagueness(effect) - vagueness(cause);
			if (sameKind) return pair.causeSpeaksForBoth && (sameTest || edge > 0 || !pair.oneProcess);
			return sameTest && (clearer === 0 ? pair.causeSpeaksForBoth && pair.oneProcess : clearer > 0);
		}
		case "failed-call": return sameKind && pair.causeSpeaksForBoth && (sameTest || cause.kind !== "gpu-launch-config" || cause.id === effect.id);
		case "library": return pair.inOrder && cause.id === effect.id;
		case "host": return sameTest && (pair.knownInOrder ? edge >= 0 || effect.signal === "SIGABRT" && cause.signal === "SIGSEGV" : pair.causeSpeaksForBoth);
		case "hang": return sameTest && (sameKind ? pair.causeSpeaksForBoth : cause.kind === "debugger-hang");
		case "collective": return sameKind && Boolean(cause.fromPeer) === Boolean(effect.fromPeer) && pair.inOrder;
		default: return pair.causeSpeaksForBoth;
	}
}
function stickyFault(pair) {
	const { cause, effect, to, sameTest } = pair;
	if (pair.from !== "device" || inDifferentCode(cause, effect)) return false;
	if (to === "library" && sameTest) return pair.sameLaunch;
	if (!pair.oneProcess || !pair.inOrder) return false;
	if (to === "device") return pair.sameKind ? pair.edge >= 0 : vagueness(effect) > vagueness(cause);
	if (require_zip.testPassedBetween(cause, effect)) return to === "library" && vagueness(cause) === 0;
	return to === "library" || to === "failed-call" && pair.knownInOrder;
}
function failedCall(pair) {
	const { cause, effect, from, to, sameTest } = pair;
	const isEnvironment = cause.kind === "gpu-environment";
	if (!(isEnvironment ? pair.sameLaunch : pair.oneProcess)) return false;
	if (from === "failed-call" && to === "failed-call") return !pair.sameKind && pair.knownInOrder && (isEnvironment ? effect.kind !== "gpu-out-of-memory" : sameTest);
	if (from === "failed-call" && to === "library") {
		const holdsMemory = cause.kind !== "gpu-launch-config" && pair.inOrder && !require_zip.testPassedBetween(cause, effect);
		return sameTest || isEnvironment || holdsMemory;
	}
	if (to === "library") return sameTest && (from === "library" ? pair.inOrder : from === "collective" && pair.knownInOrder);
	return from === "failed-call" && to === "dump" && require_zip.isExitStatus(effect);
}
function fatalError(pair) {
	const { cause, effect, from, to, sameTest, inOrder } = pair;
	if (!pair.sameLaunch) return false;
	if (cause.traps && to === "device") return pair.together;
	if (to === "hang") {
		if (from === "host") return sameTest && inOrder && (pair.knownInOrder || cause.signal !== "SIGABRT");
		return from === "collective" ? sameTest : from !== "hang" && from !== "sanitizer" && inOrder && (sameTest || from === "device" || from === "dump");
	}
	if (to !== "host" || from === "host") return false;
	if (require_zip.isStatusCheck(effect) && [
		"device",
		"failed-call",
		"library"
	].includes(from)) return sameTest && pair.oneProcess;
	if (!pair.oneProcess && !pair.effectIsAbort && from !== "collective" && !(require_zip.isExitStatus(effect) && effect.rank === void 0)) return false;
	if (effect.assertion && !pair.oneProcess) return false;
	switch (from) {
		case "device": return inOrder || sameTest && pair.effectIsAbort;
		case "collective": return sameTest && (pair.knownInOrder || inOrder && (pair.effectIsAbort || effect.origin === "supervisor"));
		case "failed-call":
		case "library": return sameTest && (pair.effectIsAbort ? inOrder || pair.edge > 0 : inOrder && couldLeaveNullPointer(pair));
		case "dump": return pair.effectIsAbort;
		default: return from !== "hardware" && sameTest && inOrder && pair.effectIsAbort;
	}
}
function couldLeaveNullPointer({ cause, effect, distance = 0 }) {
	if (require_zip.isMarked(cause, "uncaught") || !effect.frames?.some(require_frames.isOwnFrame)) return true;
	return !require_zip.isMarked(cause, "exception") && distance <= LINES_TO_CRASH;
}
function lostPeer(pair) {
	const { cause, effect, from } = pair;
	if (!pair.sameLaunch) return false;
	if (effect.kind === "gpu-hang") return from === "device" && cause.kind !== "gpu-hang" && effect.origin === "core";
	if (pair.to !== "collective") return false;
	if (effect.traps && from === "device") return cause.kind !== "gpu-launch-failure" && pair.knownInOrder && !pair.oneProcess;
	switch (from) {
		case "device":
		case "failed-call": return pair.together;
		case "collective":
			if (Boolean(cause.fromPeer) !== Boolean(effect.fromPeer)) return Boolean(effect.fromPeer);
			return pair.knownInOrder || pair.inOrder && cause.kind === "collective-error";
		case "host":
			if (cause.signal === "SIGABRT" || require_zip.isExitStatus(cause)) return pair.knownInOrder;
			return pair.inOrder || Boolean(effect.fromPeer);
		case "library": return pair.inOrder || Boolean(effect.fromPeer);
		default: return from === "dump" && pair.inOrder;
	}
}
function brokenHardware(pair) {
	const { cause, effect, to } = pair;
	if (pair.from !== "hardware") return false;
	if (to === "hardware") return pair.causeSpeaksForBoth;
	if ([
		"gpu-assert",
		"gpu-launch-config",
		"host-out-of-memory"
	].includes(effect.kind) || effect.assertion) return false;
	if (to === "host") {
		const inDriver = effect.frames?.some(require_frames.driverOf) ?? false;
		return pair.sameLaunch && (pair.effectIsAbort || inDriver || pair.knownInOrder && pair.oneProcess);
	}
	const step = require_kinds.enclosing(cause.scope, "step");
	if (step?.replays && step !== require_kinds.enclosing(effect.scope, "step")) return to !== "sanitizer" && (to !== "device" || vagueness(effect) > 0) && effect.kind !== "gpu-out-of-memory";
	return pair.sameLaunch || pair.knownInOrder;
}
const cutDump = ({ from, to, sameLaunch }) => from === "device" && to === "dump" && sameLaunch;
const RULES = [
	["broken-hardware", brokenHardware],
	["same-fault", sameFault],
	["sticky-fault", stickyFault],
	["failed-call", failedCall],
	["fatal-error", fatalError],
	["lost-peer", lostPeer],
	["cut-dump", cutDump]
];
function ruleThatExplains(cause, effect) {
	const isBareDeath = (error) => error.origin === "supervisor" && require_zip.isExitStatus(error);
	if (isBareDeath(cause) || effect.leadsTo && effect.leadsTo === cause.id) return void 0;
	if (cause.leadsTo && cause.leadsTo === effect.id) return "same-fault";
	const pair = new Pair(cause, effect);
	if (isBareDeath(effect) && pair.sameLaunch) return pair.from === "host" ? "same-fault" : "fatal-error";
	return RULES.find(([, holds]) => holds(pair))?.[0];
}
// src/diagnose/groups.ts
const MOST_GROUPS = 100;
const NEIGHBOURS = 12;
const FIRST_OF_EACH_SORT = 3;
const MOST_SORTS = 120;
function groupErrors(errors) {
	const order = new Map(errors.map((error, index) => [error, index]));
	const position = (error) => order.get(error);
	const alone = errors.filter((error) => !require_zip.isFollowOn(error)).map((root) => ({
		root,
		errors: [root],
		links: new Map()
	}));
	const withinLogs = require_empty_report.groupsOf(alone, ({ root }) => require_zip.streamOf(root.scope) ?? (root.kernelLog ? root.evidence[0]?.source : root)).flatMap(underRoots);
	const kinds = new Set();
	const groups = underRoots(withinLogs.sort((a, b) => position(a.root) - position(b.root))).filter(({ root }, index) => kinds.size < kinds.add(root.kind).size || index < MOST_GROUPS);
	for (const error of errors.filter(require_zip.isFollowOn)) {
		const group = groups.find(({ root }) => require_zip.sameLaunch(root, error) && !require_zip.inDifferentTests(root, error));
		group?.errors.push(error);
		group?.links.set(error, {
			rule: "adds-detail",
			cause: group.root
		});
	}
	for (const group of groups) group.errors.sort((a, b) => position(a) - position(b));
	const start = ({ errors }) => position(errors.find((error) => !require_zip.isFollowOn(error)));
	const sortKeys = new Map(groups.map((group) => [group, [
		stepOf(group, groups),
		urgencyOf(group, groups),
		start(group)
	]]));
	const compare = (a = [], b = []) => a.map((value, index) => value - Number(b[index])).find(Boolean) ?? 0;
	return groups.sort((a, b) => compare(sortKeys.get(a), sortKeys.get(b)));
}
function underRoots(parts) {
	if (parts.length === 1) return parts;
	const index = new Map(parts.map((part, at) => [part, at]));
	const positionOf = (part) => index.get(part);
	const candidatesOf = candidatesAmong(parts, positionOf);
	const explains = (cause, part) => cause !== part && ruleThatExplains(cause.root, part.root) !== void 0;
	const causesAmong = (candidates, part) => [...new Set(candidates)].filter((cause) => explains(cause, part)).sort((a, b) => positionOf(a) - positionOf(b));
	const causesOf = require_identify.remembering((part) => causesAmong(candidatesOf(part), part));
	const precedes = (a, b) => require_zip.precisionOf(b.root) - require_zip.precisionOf(a.root) || positionOf(a) - positionOf(b);
	const isRoot = (part) => candidatesOf(part).every((cause) => !explains(cause, part) || precedes(part, cause) < 0 && causesOf(cause).includes(part));
	const homes = new Map(parts.filter(isRoot).map((part) => [part, part]));
	const causeToJoin = (part) => {
		const isOpen = (cause) => {
			const home = homes.get(cause);
			return home && (canJoin(part, home) || ruleThatExplains(cause.root, part.root) === "lost-peer");
		};
		const nearRoots = candidatesOf(part).filter((cause) => homes.get(cause) === cause);
		const roots = causesAmong(nearRoots, part).filter(isOpen);
		const best = roots.length > 0 ? roots : causesOf(part).filter(isOpen);
		const isAbove = (cause) => cause.root.scope !== void 0 && positionOf(cause) < positionOf(part);
		return best.filter(({ root }) => root.test !== void 0 && root.test === part.root.test).findLast(isAbove) ?? best.findLast(isAbove) ?? best[0];
	};
	let pending = parts.filter((part) => !homes.has(part));
	while (pending.length > 0) {
		const homesBefore = homes.size;
		for (const part of pending) {
			const cause = causeToJoin(part);
			const rule = cause && ruleThatExplains(cause.root, part.root);
			const home = cause && homes.get(cause);
			if (!home || !rule) continue;
			homes.set(part, home);
			absorb(home, part, {
				rule,
				cause: cause.root
			});
		}
		if (homes.size === homesBefore) {
			const waitsForNone = (part) => causesOf(part).every((cause) => homes.has(cause));
			const newRoots = pending.toSorted(precedes).filter((part, at) => at === 0 || parts.length > MOST_GROUPS && waitsForNone(part));
			for (const part of newRoots) homes.set(part, part);
		}
		pending = pending.filter((part) => !homes.has(part));
	}
	return parts.filter((part) => homes.get(part) === part);
}
function absorb(home, part, link) {
	for (const error of part.errors) home.errors.push(error);
	for (const [error, own] of part.links) home.links.set(error, own);
	home.links.set(part.root, link);
}
function candidatesAmong(parts, positionOf) {
	const sortOf = ({ root }) => [
		root.id,
		root.kind,
		require_zip.precisionOf(root),
		root.fromPeer,
		root.kernel,
		root.scope?.worker,
		require_kinds.enclosing(root.scope, "process")?.line
	].join();
	const bySort = require_empty_report.groupsOf(parts, sortOf);
	const typical = [...bySort.slice(0, MOST_SORTS), ...require_empty_report.groupsOf(parts, ({ root }) => root.kind)].flatMap((alike) => alike.slice(0, FIRST_OF_EACH_SORT));
	const ofProcess = firstBy(bySort.flatMap((alike) => alike.slice(0, 1)), ({ scope }) => require_kinds.enclosing(scope, "process"));
	const ofTest = firstBy(parts, ({ scope, test }) => require_kinds.entryOf(scope)?.name ?? test);
	return (part) => {
		const at = positionOf(part);
		return typical.concat(parts.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS), ofProcess(part), ofTest(part));
	};
}
function firstBy(parts, keyOf) {
	const alike = require_empty_report.groupsOf(parts, ({ root }) => keyOf(root));
	const firsts = new Map(alike.map((same) => [keyOf(same[0].root), same.slice(0, NEIGHBOURS)]));
	return ({ root }) => firsts.get(keyOf(root)) ?? [];
}
function canJoin({ root }, home) {
	const family = require_kinds.familyOf(root);
	if (family !== require_kinds.familyOf(home.root) || family === "hardware") return true;
	if (inDifferentCode(root, home.root)) return false;
	if (home.root.scope || !root.scope) return true;
	const placed = home.errors.find((error) => error.scope && require_kinds.familyOf(error) === family);
	return !placed || require_zip.streamOf(placed.scope) !== require_zip.streamOf(root.scope) || require_zip.sameLaunch(placed, root);
}
function stepOf({ root }, all) {
	const stepLine = ({ scope }) => require_kinds.enclosing(scope, "step")?.line;
	const own = stepLine(root);
	return own === void 0 ? 0 : all.filter((other) => Number(stepLine(other.root)) < own).length;
}
function urgencyOf({ root }, all) {
	const family = require_kinds.familyOf(root);
	if (family === "hardware") return 0;
	if (family === "device" && root.origin === "core") return root.kind === "gpu-hang" ? 3 : 1;
	if (root.kind === "teardown-crash" || family === "host" && require_zip.wasExiting(root)) return 6;
	if (family === "hang" || family === "dump") return 5;
	return require_zip.isExitStatus(root) || require_zip.isStatusCheck(root) || all.some((other) => ranOnTo(root, other.root)) ? 4 : 2;
}
function ranOnTo(error, crash) {
	if (!require_kinds.isRecoverable(error) || require_kinds.isRecoverable(crash) || require_zip.isExitStatus(crash) || error.scope !== crash.scope) return false;
	return require_zip.sameProcess(error, crash) !== "no" && Number(require_zip.linesBetween(error, crash)) > 0;
}
const quoted = (text, longest = 80) => `\`${require_known_error.clipUnredacted(text, longest).replaceAll("`", "'")}\``;
// src/diagnose/standoff/phrases.ts
const MOST_RUNS = 6;
const words = (...parts) => parts.filter(Boolean).join(" ");
function listOfRanks(ranks) {
	const runs = require_empty_report.groupsOf(ranks.toSorted((a, b) => a - b).entries(), ([at, rank]) => rank - at).map((run) => run.map(([, rank]) => rank));
	const listed = runs.slice(0, MOST_RUNS).map((run) => run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.join(", "));
	const rest = runs.slice(MOST_RUNS).flat().length;
	return words(listed.join(", "), rest > 0 && `and ${rest} more`);
}
function atPlace(frames = []) {
	const place = require_zip.placeInStack(frames);
	return place && `at ${quoted(`${require_kinds.baseName(place.file)}:${place.line}`)}`;
}
function inCode(frames = []) {
	const place = require_zip.placeInStack(frames);
	const frame = frames.find(({ file, line }) => place && file === place.file && line === place.line);
	const name = require_zip.nameOfFrame(frame ?? require_zip.tellingFrames(frames)[0] ?? {});
	return words(name !== "" && name !== "<module>" && `in ${quoted(name)}`, atPlace(frames));
}
function nameOfCall({ operation, sequence, size, peer, frames, group }, withSize = false) {
	return words(operation ? quoted(operation) : "collective", sequence !== void 0 && `#${sequence}`, peer !== void 0 && `with rank ${peer}`, group?.group && group.group !== "0" && `of ${nameOfGroup(group)}`, withSize && size && `with ${quoted(size)}`, atPlace(frames));
}
const nameOfGroup = ({ group, description }) => description && description !== "undefined" ? `a group named ${quoted(description)}` : `group ${quoted(group)}`;
function inCall(call, withSize = false) {
	return call.operation !== void 0 || call.sequence !== void 0 ? `in ${nameOfCall(call, withSize)}` : inCode(call.frames) || "in a collective";
}
// src/diagnose/standoff/table.ts
const LARGEST_JOB = 2e5;
const isExactlyCounted = ({ progress }) => progress.some(({ isExact }) => isExact);
const allRanks = ({ worldSize }) => Array.from({ length: worldSize }, (_, rank) => rank);
function unseenRanks(table) {
	const seen = new Set(table.rows.filter(({ evidence }) => evidence.length > 0).map(({ rank }) => rank));
	return allRanks(table).filter((rank) => !seen.has(rank));
}
function tableOf(states, statedSizes, ranksNamed) {
	const rankOfPid = new Map(states.filter(({ rank }) => rank !== void 0).map(({ pid, rank }) => [pid, rank]));
	const rankOf = ({ rank, pid }) => rank ?? (pid === void 0 ? void 0 : rankOfPid.get(pid));
	const telling = standingStill(states).filter((state) => (state.evidence || state.isUnread) && Number(rankOf(state)) < LARGEST_JOB);
	const rows = require_empty_report.groupsOf(telling, rankOf).map((own) => rowOf(rankOf(own[0]), own)).sort((a, b) => a.rank - b.rank);
	const stated = largestOf([...statedSizes, ...telling.map(({ worldSize = 0 }) => worldSize)]);
	const seen = largestOf([...ranksNamed, rows.at(-1)?.rank ?? -1].map((rank) => rank + 1));
	return {
		rows,
		worldSize: Math.max(stated, seen),
		isSizeStated: stated >= seen,
		ranksNamed
	};
}
const largestOf = (sizes) => sizes.reduce((most, size) => size <= LARGEST_JOB && size > most ? size : most, 0);
function standingStill(states) {
	const readings = require_empty_report.groupsOf(states.filter(({ reading }) => reading), ({ reading }) => reading?.subject);
	return [...states.filter(({ reading }) => !reading), ...readings.flatMap((all) => all.at(-1)?.reading?.value === all.at(-2)?.reading?.value ? all.slice(-1) : [])];
}
function rowOf(rank, states) {
	const dump = states.find(({ origin, isUnread }) => origin === "dump" && !isUnread);
	const waits = states.flatMap(({ waitsIn }) => waitsIn ?? []);
	const [first] = waits;
	const agreeing = waits.filter(({ operation }) => !first?.operation || (operation ?? first.operation) === first.operation);
	return {
		rank,
		progress: dump?.progress?.length ? dump.progress : states.flatMap(({ progress = [] }) => progress),
		hasDump: dump !== void 0,
		isUnread: !dump && states.some(({ isUnread }) => isUnread),
		mayBeIdle: dump?.mayBeIdle,
		waitsIn: first && agreeing.reduce(completed),
		awaitedIn: states.find(({ awaitedIn }) => awaitedIn)?.awaitedIn,
		killedBy: states.find(({ killedBy }) => killedBy)?.killedBy,
		stack: states.findLast(({ stack }) => stack?.length)?.stack,
		evidence: states.flatMap(({ evidence }) => evidence ?? [])
	};
}
function completed(call, other) {
	return {
		operation: call.operation ?? other.operation,
		sequence: call.sequence ?? other.sequence,
		size: call.size ?? other.size,
		peer: call.peer ?? other.peer,
		frames: call.frames?.length ? call.frames : other.frames
	};
}
// src/diagnose/standoff/folded-rows.ts
const MOST_ROWS = 6;
function foldedRows({ suspects, shown }, table, { byRow, mismatch }) {
	const rowOf = new Map(table.rows.map((row) => [row.rank, row]));
	const isShown = new Set(shown);
	const stateOf = (rank) => {
		const row = rowOf.get(rank);
		if (!row) return "Not known";
		const wait = byRow.get(row);
		if (!wait || wait.isGuess && !mismatch && !isShown.has(wait)) return lastKnownOf(row);
		return `${wait.isStalled ? "Stalled" : "Waiting"} ${inCall(wait, mismatch !== void 0)}`;
	};
	const alike = require_empty_report.groupsOf(new Set([...suspects, ...allRanks(table)]), stateOf);
	const rest = alike.length > MOST_ROWS ? alike.splice(5).flat() : [];
	const lines = alike.map((ranks) => ({
		ranks: listOfRanks(ranks),
		state: stateOf(ranks[0])
	}));
	return rest.length > 0 ? [...lines, {
		ranks: listOfRanks(rest),
		state: "In other states"
	}] : lines;
}
function lastKnownOf({ killedBy, stack, progress, hasDump, isUnread, awaitedIn }) {
	if (killedBy) return `Killed by ${killedBy}`;
	if (stack) return require_unpack.capital(inCode(stack) || "elsewhere");
	const group = progress.at(-1);
	if (hasDump && group?.isExact && progress.length > 1) return "No unfinished call";
	if (group && group.enqueued > 0 && Number.isFinite(group.enqueued)) return `Last enqueued ${nameOfCall({
		...group.calls[group.enqueued - group.first],
		sequence: group.enqueued,
		group
	})}`;
	if (isUnread) return "Its dump could not be read";
	return awaitedIn ? "Waited for" : "Not known";
}
// src/diagnose/standoff/holdup.ts
const WITNESSES_TO_SILENCE = 2;
function holdupIn(table, waits) {
	if (waits.mismatch) return oddOneOut(waits.mismatch, table);
	const awaited = new Set([...listsAwaited(waits.all).flat(), ...table.rows.filter(({ awaitedIn }) => awaitedIn)]);
	if (waits.all.length === 0 && awaited.size === 0) return void 0;
	const each = table.rows.flatMap((row) => waits.byRow.get(row) ?? []);
	const ends = each.filter(({ row, awaits }) => awaited.has(row) && awaits.length === 0);
	return lateRanks(table, waits, awaited) ?? silentRanks(table, each, ends) ?? (awaited.size > 0 ? endOfChain(waits, each, ends) : whereAllWait(table, each));
}
const ranksOf$2 = (rows) => rows.map(({ rank }) => rank).sort((a, b) => a - b);
const listsAwaited = (waits) => [...new Set(waits.map(({ awaits }) => awaits))];
const firstWithAny = (...lists) => lists.find(({ length }) => length > 0) ?? [];
function lateRanks({ rows }, waits, awaited) {
	const idle = rows.filter((row) => !waits.byRow.has(row));
	const late = firstWithAny(idle.filter(({ killedBy }) => killedBy), idle.filter((row) => awaited.has(row)), idle.filter(({ stack }) => stack));
	if (late.length > 0) return heldUpBy(late, waits);
	const stalled = [...waits.byRow.values()].filter(({ isStalled }) => isStalled);
	if (stalled.length === 0) return void 0;
	return {
		sort: "stalled",
		suspects: ranksOf$2(stalled.map(({ row }) => row)),
		shown: oneCallOf(stalled)
	};
}
function heldUpBy(rows, { all, byRow }) {
	const isLate = new Set(rows);
	const listsWithLate = new Set(listsAwaited(all).filter((list) => list.some((row) => isLate.has(row))));
	const isDirect = ({ row, awaits }) => !isLate.has(row) && listsWithLate.has(awaits);
	const others = [...byRow.values()].filter(({ row }) => !isLate.has(row));
	const nearest = firstWithAny(others.filter((wait) => isDirect(wait) && wait.group), all.filter(isDirect), others.filter(({ operation }) => operation !== require_kinds.MPI_FINALIZE), others);
	return {
		sort: "late",
		suspects: ranksOf$2(rows),
		shown: oneCallOf(nearest)
	};
}
function silentRanks(table, each, ends) {
	const waiting = new Set(each.map(({ row }) => row.rank));
	const silent = allRanks(table).filter((rank) => !waiting.has(rank));
	if (silent.length === 0) return void 0;
	const isWitnessed = each.length >= WITNESSES_TO_SILENCE || each.some(({ row }) => row.hasDump || row.stack);
	const seemsWhole = table.isSizeStated || table.worldSize % 2 === 0 || table.ranksNamed.includes(silent[0]);
	const hasRival = ends.some(({ isGuess }) => isGuess) || table.rows.some(({ rank, isUnread, mayBeIdle }) => waiting.has(rank) ? mayBeIdle : isUnread);
	const standsOut = silent.length === 1 && isWitnessed && seemsWhole && !hasRival;
	const sure = (waits) => waits.filter(({ isGuess }) => !isGuess);
	const shown = oneCallOf(firstWithAny(sure(ends), sure(each), each));
	return {
		sort: standsOut ? "silent" : "missing",
		suspects: silent,
		shown
	};
}
function endOfChain(waits, each, ends) {
	if (ends.length === 0) return {
		sort: "cycle",
		suspects: [],
		shown: oneCallOf(each)
	};
	const finished = ends.filter(({ isGuess, isAlone }) => isGuess && !isAlone);
	if (finished.length > 0) return heldUpBy(finished.map(({ row }) => row), waits);
	const [{ row, group }] = ends;
	const others = each.filter((wait) => wait.row !== row);
	const isOdd = !group && (row.stack || !isExactlyCounted(row)) && others.length > 1 && others.every(({ awaits }) => awaits[0] === row);
	const shown = oneCallOf(firstWithAny(each.filter(({ awaits }) => awaits.length > 0), each));
	return isOdd ? {
		sort: "mismatch",
		suspects: [row.rank],
		shown
	} : {
		sort: "unclear",
		suspects: [],
		shown
	};
}
function whereAllWait(table, each) {
	if (each.every(({ isGuess, group }) => isGuess && group)) return void 0;
	const alike = require_empty_report.largestGroupsFirst(each, callKey);
	const isCounted = each.every(({ sequence }) => sequence !== void 0);
	const isPlaced = each.every(({ frames }) => frames?.length);
	const isQueued = each.some(({ row }) => isExactlyCounted(row));
	if (!isCounted && !isQueued && isPlaced && alike.length > 1) return oddOneOut(alike, table);
	const shown = oneCallOf(each);
	const operation = shown[0]?.operation;
	if (require_kinds.isOneWay(operation) && each.every((wait) => wait.operation === operation)) return {
		sort: "cycle",
		suspects: [],
		shown
	};
	return {
		sort: isCounted && shown.length === each.length ? "all-joined" : "unclear",
		suspects: [],
		shown
	};
}
function oddOneOut(alike, table) {
	const [most = [], ...others] = alike;
	const odd = others.flat();
	const isMajority = most.length > odd.length && most.length >= odd.length + unseenRanks(table).length;
	const haveFinished = most[0]?.operation === require_kinds.MPI_FINALIZE;
	return isMajority && !haveFinished ? {
		sort: "mismatch",
		suspects: ranksOf$2(odd.map(({ row }) => row)),
		shown: most
	} : {
		sort: "split",
		suspects: [],
		shown: firstByPlace(haveFinished ? others : alike)
	};
}
const callKey = ({ operation, frames }) => `${placeKey(frames)} ${operation}`;
const stepKey = ({ group, sequence, operation }) => `${group?.group} ${sequence} ${operation}`;
function oneCallOf(waits) {
	const placed = waits.filter(({ frames }) => frames?.length);
	const named = firstWithAny(waits.filter(({ operation }) => operation), waits);
	const chosen = placed.length > 0 ? firstByPlace(require_empty_report.groupsOf(placed, callKey)) : require_empty_report.largestGroupsFirst(named, stepKey)[0] ?? [];
	const [first] = chosen;
	const isAtSameStep = ({ frames, sequence, operation, group }) => !frames?.length && sequence !== void 0 && sequence === first?.sequence && !require_empty_report.differ(operation, first.operation) && !require_empty_report.differ(group?.group || void 0, first.group?.group || void 0);
	return require_empty_report.groupsOf([...chosen, ...waits.filter(isAtSameStep)], ({ row }) => row).map(([wait]) => wait);
}
function firstByPlace(alike) {
	const key = ([wait]) => wait ? callKey(wait) : "";
	return alike.toSorted((a, b) => Number(key(a) > key(b)) - Number(key(a) < key(b)))[0] ?? [];
}
// src/diagnose/standoff/sentence.ts
const PLURALS = {
	is: "are",
	was: "were",
	has: "have",
	does: "do",
	waits: "wait"
};
function subject(ranks, verb) {
	return ranks.length === 1 ? `rank ${ranks[0]} ${verb}` : `ranks ${listOfRanks(ranks)} ${PLURALS[verb]}`;
}
const ranksOf$1 = (waits) => waits.map(({ row }) => row.rank);
function shared(phrases) {
	return new Set(phrases).size === 1 ? phrases[0] : "";
}
function commonCall(waits) {
	const [first] = waits;
	const ifShared = (key) => waits.some((wait) => require_empty_report.differ(wait[key], first[key])) ? void 0 : first[key];
	return {
		...first,
		sequence: ifShared("sequence"),
		peer: ifShared("peer")
	};
}
function sentenceOn(holdup, table, waits) {
	const { sort, suspects, shown } = holdup;
	const isSuspect = new Set(suspects);
	const rows = table.rows.filter(({ rank }) => isSuspect.has(rank));
	const onlySizesDiffer = waits.mismatch?.every(([wait]) => wait?.operation === shown[0]?.operation);
	const waiting = shown[0] ? require_unpack.capital(`${subject(ranksOf$1(shown), "waits")} ${inCall(commonCall(shown), onlySizesDiffer)}`) : `The other ranks wait ${inCall(rows[0]?.awaitedIn ?? {})}`;
	const areIn = (others) => `${subject(ranksOf$1(others), "is")} ${shared(others.map((wait) => inCall(wait, onlySizesDiffer))) || "in other calls"}`;
	switch (sort) {
		case "late": return onLateRanks(waiting, holdup, rows, table);
		case "stalled": return onStalledRanks(holdup);
		case "mismatch": return `${waiting}; ${areIn(rows.flatMap((row) => waits.byRow.get(row) ?? []))} instead.`;
		case "split": {
			const isShown = new Set(shown);
			return `${waiting}; ${areIn((waits.mismatch?.flat() ?? [...waits.byRow.values()]).filter((wait) => !isShown.has(wait)))}. The input does not show which side is wrong, so no rank is named.`;
		}
		case "silent": {
			const lacksDump = !rows[0]?.hasDump && table.rows.some(({ hasDump }) => hasDump);
			return `${waiting}; rank ${suspects[0]} ${lacksDump ? "left no dump" : "reported no wait"}. That is only a hint, since a rank that waits can be ended first.`;
		}
		case "missing": {
			const guess = suspects.length > 1 && suspects.every((rank, at) => rank - at === suspects[0]) && rows.length === 0 ? ": a node may be missing from it" : "";
			return `${waiting}. No rank is named, since the input does not show where ${subject(suspects, "is")}${guess}.`;
		}
		case "cycle": return `${waiting}. The ranks ${table.isSizeStated ? "" : "that the input shows may "}wait for one another in a cycle, so none is named.`;
		case "all-joined": return table.isSizeStated ? `${waiting}. Every rank has joined it, so none is named.` : `${waiting}. No rank is named, since the input does not show whether the job has others.`;
		case "unclear": return shown.length === table.worldSize ? `${waiting}. They are all in the same place, so none is named.` : `${waiting}. The input does not show at which rank the waits end, so none is named.`;
	}
}
function onLateRanks(waiting, { suspects, shown: [wait] }, rows, table) {
	const { killedBy, awaitedIn } = rows[0];
	if (killedBy) return `${waiting}; ${subject(suspects, "was")} killed by ${killedBy}. The input does not show who sent it.`;
	if (awaitedIn && !awaitedIn.operation && awaitedIn.sequence === void 0) return `${require_unpack.capital(subject(suspects, "does"))} not answer NCCL's RAS service.`;
	const awaited = new Set(awaitedIn ? rows : wait?.awaits);
	const where = shared(rows.map(({ stack }) => inCode(stack)));
	if (!rows.some((row) => awaited.has(row))) return words(`${waiting}; ${subject(suspects, "is")} ${where || "elsewhere"}.`, wait?.isGuess && "Only their stacks show this.");
	const here = rows.flatMap((row) => awaited.has(row) ? row.rank : []);
	const elsewhere = rows.flatMap((row) => awaited.has(row) ? [] : row.rank);
	const lack = `${subject(here, "has")} not enqueued ${wait?.peer === void 0 ? "it" : "the other half"}`;
	const place = where && `, and ${here.length === 1 ? "is" : "are"} ${where}`;
	const also = elsewhere.length > 0 && `${require_unpack.capital(subject(elsewhere, "is"))} late too.`;
	const isProvenIdle = (row) => Boolean(row.stack) || row.hasDump && isExactlyCounted(row);
	const unseen = awaitedIn || rows.every(isProvenIdle) ? [] : unseenRanks(table);
	const doubt = unseen.length > 0 && `The input does not show where ${subject(unseen, "is")}, so the cause may lie there.`;
	return words(`${waiting}; ${lack}${place}.`, also, doubt);
}
function onStalledRanks({ suspects, shown }) {
	const call = shown.length === suspects.length ? `${nameOfCall(commonCall(shown))}, which` : "collectives that";
	return `${require_unpack.capital(subject(suspects, "is"))} stuck in ${call} other ranks have finished.`;
}
// src/diagnose/standoff/counters.ts
const STEPS_COMPARED = 256;
const callAt = ({ calls, first }, sequence) => calls[sequence - first];
const leastOf = (numbers) => numbers.reduce((a, b) => Math.min(a, b), 1e400);
const leastEnqueued = (members) => leastOf(members.map(({ progress }) => progress.enqueued));
function comparable(members) {
	return members.some(({ progress }) => progress.hasSends) ? members.filter(({ progress }) => progress.calls.length > 0) : members;
}
const isSameCall = (a, b) => !require_empty_report.differ(a.operation, b.operation) && !require_empty_report.differ(a.sequence, b.sequence) && !require_empty_report.differ(a.frames?.find(require_frames.isOwnFrame)?.function, b.frames?.find(require_frames.isOwnFrame)?.function);
function waitAt({ row, progress }, sequence, awaits = []) {
	const call = {
		sequence,
		...callAt(progress, sequence)
	};
	const seen = row.waitsIn && isSameCall(call, row.waitsIn) ? row.waitsIn : void 0;
	const isGuess = !seen && !progress.isExact && awaits.length === 0;
	return {
		...seen ? completed(call, seen) : call,
		row,
		group: progress,
		awaits,
		isSeen: Boolean(seen),
		isGuess
	};
}
function mismatchIn(all) {
	const dumped = comparable(all).filter(({ row }) => row.hasDump);
	const members = dumped.length > 1 ? dumped : comparable(all).filter(({ row }) => !row.hasDump);
	const allHaveEnqueued = leastEnqueued(members);
	const from = leastOf(members.map(({ progress }) => progress.unfinished ?? (progress.isExact ? 1e400 : allHaveEnqueued)));
	if (!Number.isFinite(from)) return void 0;
	const until = Math.min(allHaveEnqueued, from + STEPS_COMPARED - 1);
	for (let sequence = from; sequence <= until; sequence++) {
		const kindOfCall = ({ progress }) => {
			const call = callAt(progress, sequence);
			return call?.operation && `${call.operation} ${call.size} ${call.sequence}`;
		};
		const alike = require_empty_report.largestGroupsFirst(members.filter(kindOfCall), kindOfCall);
		if (alike.length > 1) return alike.map((same) => same.map((member) => waitAt(member, sequence)));
	}
}
function waitsInGroup(all, circumstances) {
	const members = comparable(all);
	const behind = new Map();
	const rowsBehind = (sequence) => require_identify.remembered(behind, sequence, () => members.flatMap(({ row, progress }) => progress.enqueued < sequence ? row : []));
	const isCompared = new Set(members);
	const uncompared = all.filter((member) => !isCompared.has(member) && member.progress.unfinished !== void 0);
	return [
		...exactWaits(members, rowsBehind),
		...inexactWaits(members, rowsBehind, circumstances),
		...uncompared.map(({ row }) => ({
			row,
			awaits: []
		}))
	];
}
function exactWaits(members, rowsBehind) {
	const exact = members.filter(({ progress }) => progress.isExact);
	const furthest = exact.filter(({ row, progress }) => Number.isFinite(progress.enqueued) && (progress.calls.length > 0 || !row.hasDump)).map(({ progress }) => progress.unfinished === void 0 ? progress.enqueued : progress.unfinished - 1).reduce((a, b) => Math.max(a, b), 0);
	return exact.flatMap((member) => {
		const { unfinished, enqueued } = member.progress;
		if (unfinished === void 0) return [];
		const wait = waitAt(member, unfinished, rowsBehind(unfinished));
		const isOvertaken = unfinished <= furthest && furthest <= enqueued && wait.awaits.length === 0;
		return {
			...wait,
			isStalled: isOvertaken && require_kinds.needsAllMembers(callAt(member.progress, unfinished)?.operation)
		};
	});
}
function inexactWaits(members, rowsBehind, { anyWaitWasSeen, anyRankIsUnseen }) {
	const least = leastEnqueued(members);
	const inexact = members.filter(({ progress }) => !progress.isExact);
	const ahead = inexact.filter(({ progress }) => progress.enqueued > least);
	const lastCalls = inexact.filter(({ row, progress }) => progress.enqueued === least && row.progress.at(-1) === progress).map((member) => ({
		...waitAt(member, least),
		isAlone: members.length === 1
	}));
	if (members.every(({ progress }) => progress.enqueued === least)) {
		const isBorneOut = lastCalls.some(({ isSeen, group }) => isSeen || group?.unfinished);
		return !anyWaitWasSeen || isBorneOut ? lastCalls : [];
	}
	const heldUp = anyRankIsUnseen ? lastCalls.filter(({ operation }) => !require_kinds.needsAllMembers(operation)) : [];
	return [...ahead.map((member) => waitAt(member, least + 1, rowsBehind(least + 1))), ...heldUp];
}
// src/diagnose/standoff/waits.ts
function waitsOf(table) {
	const { rows } = table;
	const groups = require_empty_report.groupsOf(rows.flatMap((row) => row.progress.map((progress) => ({
		row,
		progress
	}))), ({ progress }) => progress.group);
	const mismatch = groups.map(mismatchIn).find(Boolean);
	const circumstances = {
		anyWaitWasSeen: rows.some(({ waitsIn }) => waitsIn),
		anyRankIsUnseen: unseenRanks(table).length > 0
	};
	const counted = groups.flatMap((members) => waitsInGroup(members, circumstances)).filter(({ isGuess, row }) => !(isGuess && row.stack)).sort((a, b) => orderInRow(a) - orderInRow(b));
	const mostTellingFirst = new Set([
		...mismatch?.flat() ?? [],
		...counted.filter(({ isStalled }) => isStalled),
		...counted.filter(({ awaits }) => awaits.length > 0),
		...counted.filter(({ isSeen }) => isSeen),
		...seenWaits(rows),
		...counted
	]);
	const all = mostTellingFirst.size > 0 ? [...mostTellingFirst] : guessedFromStacks(rows);
	return {
		all,
		byRow: new Map(all.toReversed().map((wait) => [wait.row, wait])),
		mismatch
	};
}
const orderInRow = ({ row, group }) => group ? row.progress.indexOf(group) : row.progress.length;
function seenWaits(rows) {
	const byRank = new Map(rows.map((row) => [row.rank, row]));
	return rows.flatMap((row) => {
		if (!row.waitsIn) return [];
		const peer = byRank.get(row.waitsIn.peer ?? -1);
		const isAnswered = peer?.waitsIn?.peer === row.rank && peer.waitsIn.operation !== row.waitsIn.operation;
		return {
			...row.waitsIn,
			row,
			awaits: peer && !isAnswered ? [peer] : [],
			isSeen: true
		};
	});
}
function guessedFromStacks(rows) {
	const read = rows.filter(({ stack }) => stack);
	const [most = []] = require_empty_report.largestGroupsFirst(read, ({ stack }) => placeKey(stack));
	return (most.length > read.length / 2 ? most : read.filter(({ stack }) => stack?.some(require_kinds.looksLikeCollective))).map((row) => ({
		row,
		frames: row.stack,
		awaits: [],
		isGuess: true
	}));
}
// src/diagnose/standoff/from-states.ts
function standoffIn(states, errors, outlines) {
	if (!states.some(({ evidence }) => evidence)) return void 0;
	const table = tableOf(states, outlines.flatMap(({ worldSize }) => worldSize ?? []), errors.flatMap(({ rank }) => rank ?? []));
	const waits = waitsOf(table);
	const holdup = table.worldSize > 1 ? holdupIn(table, waits) : void 0;
	if (!holdup) return placeAlone(states);
	const { sort, suspects, shown } = holdup;
	const isNamed = suspects.length === 1 && sort !== "missing";
	const suspect = table.rows.find(({ rank }) => rank === suspects[0]);
	const hasSeveralRows = table.rows.length > 1;
	const showsWait = waits.mismatch !== void 0 || waits.all.some(({ isGuess, row }) => !isGuess && !row.mayBeIdle);
	return {
		sort,
		rank: isNamed ? suspects[0] : void 0,
		call: shown[0] ?? suspect?.awaitedIn ?? {},
		stack: isNamed ? suspect?.stack : void 0,
		sentence: sentenceOn(holdup, table, waits),
		table: hasSeveralRows ? foldedRows(holdup, table, waits) : void 0,
		evidence: [...new Set([suspect, shown[0]?.row])].flatMap((row) => row?.evidence.at(-1) ?? []),
		hasDumps: table.rows.some(({ hasDump }) => hasDump),
		isEvident: suspect?.awaitedIn !== void 0 || showsWait && hasSeveralRows
	};
}
function placeAlone(states) {
	const call = states.find(({ waitsIn, origin }) => origin === "log" && waitsIn?.frames?.length)?.waitsIn;
	return call && {
		call,
		evidence: []
	};
}
// src/diagnose/standoff/standoff.ts
const isMismatch = ({ id }) => id === "ranks-called-different-collectives" || id === "ranks-sent-different-sizes";
const isAboutWaiting = (error) => error.kind === "hang" || error.id === "rank-killed" || error.id === "lost-connection-to-peer" || error.kind === "collective-timeout" && error.id !== "some-ranks-never-joined" || isMismatch(error);
function withRanksJoined(groups, states) {
	if (tableOf(states, [], []).rows.filter(({ stack }) => stack).length < 2) return groups;
	const sources = new Set(states.filter(({ origin }) => origin === "stack").map(({ evidence }) => evidence?.source));
	const [home, ...others] = groups.filter(({ root }) => root.kind === "hang" && sources.has(root.evidence[0]?.source));
	if (!home) return groups;
	const joined = others.filter(({ root }) => !require_zip.inDifferentTests(root, home.root));
	for (const part of joined) absorb(home, part, {
		rule: "same-fault",
		cause: home.root
	});
	return groups.filter((group) => !joined.includes(group));
}
function standoffOf(group, groups, states, endings) {
	if (!isAboutWaiting(group.root)) return void 0;
	return standoffIn([
		...statesOfLaunch(states, group, groups.findLast(({ root }) => isAboutWaiting(root)) === group),
		...group.errors.flatMap(({ ranks = [] }) => ranks),
		...killedAmong(group.errors.filter((error) => Number(require_zip.linesBetween(error, group.root)) > 0))
	], groups.flatMap(({ errors }) => errors.filter((error) => require_zip.sameLaunch(error, group.root))), endings.outlines);
}
function statesOfLaunch(states, { errors }, isLast) {
	const scopes = [...new Set(errors.flatMap(({ scope }) => scope ?? []))];
	return states.filter(({ scope, origin }) => {
		if (!scope) return origin !== "dump" || isLast;
		const inStream = origin === "log" ? scopes.filter((own) => require_zip.streamOf(own) === require_zip.streamOf(scope)) : [];
		return inStream.length > 0 ? inStream.some((own) => require_zip.scopesMeet(own, scope)) : isLast;
	});
}
function killedAmong(errors) {
	const kills = errors.filter(({ signal, rank }) => signal === "SIGKILL" && rank !== void 0);
	return require_empty_report.groupsOf(kills, (kill) => kill.pid ?? kill).map((reports) => {
		const { rank, signal, evidence } = reports.at(-1);
		return {
			type: "rank",
			origin: "log",
			rank,
			killedBy: signal,
			evidence: evidence[0]
		};
	});
}
function errorInStates(states, errors, endings) {
	const standing = states.filter(({ scope }) => !scope || endings.canFailJob(scope));
	if (standing.every(({ origin }) => origin === "log") || endedOtherwise(errors, endings)) return void 0;
	const killed = killedAmong(errors);
	const standoff = standoffIn([...standing, ...killed], errors, endings.outlines);
	if (!standoff) return void 0;
	const seen = {
		type: "error",
		origin: "log",
		evidence: standoff.evidence
	};
	if (killed.length === 1 && killed[0]?.rank === standoff.rank) return {
		...seen,
		...require_known_errors.known("rank-killed"),
		ranks: killed
	};
	if (!standoff.isEvident) return void 0;
	if (errors.some(({ id }) => id === "lost-connection-to-peer")) return {
		...seen,
		...require_known_errors.known("lost-connection-to-peer")
	};
	const notes = standing.some(({ reading }) => reading) ? [] : ["The input does not show how long they waited, so the job may only have been slow."];
	return {
		...seen,
		...require_known_errors.known("hang"),
		notes
	};
}
function endedOtherwise(errors, endings) {
	const { outlines, context } = endings;
	const passed = [void 0, ...outlines.map(({ job }) => job)].some((job) => endings.jobPassed(job));
	const failed = outlines.some(({ failures }) => failures.some(({ sort, scope }) => sort === "ordinary" && endings.canFailJob(scope)));
	const wasAtWork = context.interrupted || errors.some((error) => require_zip.isMarked(error, "still-printing"));
	return passed || failed || wasAtWork;
}
// src/diagnose/ranks.ts
const ranksOf = (errors) => [...new Set(errors.flatMap(({ rank }) => rank ?? []))];
function rankOf({ root, errors }, views) {
	if (root.kind === "collective-timeout" || isMismatch(root)) return void 0;
	const rankOfPid = new Map(errors.flatMap(({ pid, rank }) => pid === void 0 || rank === void 0 ? [] : [[pid, rank]]));
	const ranked = (list) => ranksOf(list.map((error) => ({
		...error,
		rank: rankOfPid.get(error.pid ?? -1) ?? error.rank
	})));
	const isFirstHand = (view) => (view === root || require_zip.roleOf(view) === "tool-report" || require_zip.roleOf(view) === "error" || require_zip.precisionOf(view) >= require_zip.precisionOf(root)) && !view.fromPeer === !root.fromPeer;
	const printed = ranked(views.filter(isFirstHand));
	const hitAllAlike = printed.length > 1 && (require_kinds.familyOf(root) === "failed-call" || require_zip.isExitStatus(root)) && printed.length === ranked(errors).length;
	if (printed.length > 0) return hitAllAlike ? void 0 : printed[0];
	const isStopped = ({ signal }) => signal === "SIGTERM" || signal === "SIGKILL" && root.kind !== "host-out-of-memory";
	const victims = ranked(errors.filter((error) => require_kinds.familyOf(error) === "collective" || isStopped(error)));
	const died = ranked(errors).filter((rank) => !victims.includes(rank));
	const [signalled, ...others] = ranked(views).filter((rank) => died.includes(rank));
	return died.length === 1 ? died[0] : others.length === 0 ? signalled : void 0;
}
// src/diagnose/merge.ts
const ENOUGH_NAMES = 2;
const MOST_REPEATS = 20;
const BEHIND_ALL_KINDS = 100;
function mergeGroup(group, outlines, end) {
	const { root, errors } = group;
	const views = [root, ...errors.filter((error) => error !== root && isViewOf(root, error)).sort((a, b) => require_zip.precisionOf(b) - require_zip.precisionOf(a))];
	const known = (key) => views.find((view) => view[key] !== void 0)?.[key];
	const tested = firstTested(group);
	const placed = views.find(({ scope, origin }) => scope && origin === "log") ?? views.find(({ scope }) => scope);
	const scope = tested?.scope ?? placed?.scope ?? end;
	const crash = {
		...root,
		id: known("id"),
		title: known("title"),
		...require_zip.kernelNamesOf(views.find(({ kernel }) => kernel !== void 0)),
		location: known("location"),
		loggedLocation: known("location"),
		assertion: known("assertion"),
		address: known("address"),
		block: known("block"),
		thread: known("thread"),
		gpu: known("gpu"),
		vendor: known("vendor"),
		command: errors.find(({ command }) => command)?.command,
		deliberate: (root.origin === "core" ? views : [root]).some(({ deliberate }) => deliberate),
		frames: views.find(({ frames }) => frames?.length)?.frames ?? [],
		test: tested?.test ?? (placed ? void 0 : require_kinds.enclosing(end, "test")?.name),
		scope,
		rank: rankOf(group, views),
		...evidenceOf(group),
		notes: notesOf(group),
		advice: [...new Set(errors.flatMap(({ advice = [] }) => advice))]
	};
	if (require_kinds.isOnHost(root)) return withHostStack(crash, views, views.some((view) => view.kind === "teardown-crash" && !(root.signal === "SIGSEGV" && errors.indexOf(view) > errors.indexOf(root))) || require_zip.wasExiting(placed ?? {
		...root,
		scope: end
	}));
	crash.location = placeOnDevice(crash);
	if (crash.kind !== "host-out-of-memory" && crash.kind !== "runner-lost") crash.vendor ??= [...errors, ...outlines].find(({ vendor }) => vendor)?.vendor;
	return crash;
}
function withStandoff(crash, standoff) {
	if (!standoff) return crash;
	const { rank, stack, call, evidence } = standoff;
	const frames = stack ?? (crash.origin !== "supervisor" && crash.frames.length > 0 ? crash.frames : call.frames ?? crash.frames);
	const isNew = ({ text }) => !crash.evidence.some((shown) => shown.text === text);
	return {
		...crash,
		standoff,
		rank,
		frames,
		location: ownPlaceIn(stack) ?? require_zip.placeInStack(call.frames ?? []) ?? crash.location,
		evidence: crash.evidence.toSpliced(1, 0, ...evidence.filter(isNew))
	};
}
const ownPlaceIn = (frames = []) => require_zip.placeInStack(frames.filter(require_frames.isOwnFrame));
function firstTested({ root, errors }) {
	const tested = errors.filter((error) => error.test !== void 0 && (!require_zip.isFollowOn(error) || !root.test));
	const first = firstToRun(tested.filter((error) => require_kinds.familyOf(error) === require_kinds.familyOf(root))) ?? tested[0];
	return tested.find(({ test = "" }) => first && test !== first.test && require_zip.isIn(first, test)) ?? first;
}
function firstToRun(errors) {
	const [first] = errors;
	const inOwnCode = errors.find(({ scope }) => !scope?.inSetup);
	const ranAt = (error) => error?.scope?.passesBefore === void 0 ? NaN : error.scope.line;
	return ranAt(first) < ranAt(inOwnCode) ? first : inOwnCode ?? first;
}
function evidenceOf({ root, errors }) {
	const remoteness = (error) => {
		if (error === root) return -3;
		if (error.kind === root.kind) return error.fromPeer ? -1 : -2;
		return require_kinds.KIND_FACTS[error.kind].depth + (require_zip.roleOf(error) === "follow-on" ? BEHIND_ALL_KINDS : 0);
	};
	const timesSeen = new Map();
	const telling = [];
	const repeats = [];
	const wordsSeen = new Set();
	const isNew = ({ text }) => {
		const words = text.replace(/0x[0-9a-f]+|\d+/gi, "");
		return !wordsSeen.has(words) && Boolean(wordsSeen.add(words));
	};
	for (const error of errors.toSorted((a, b) => remoteness(a) - remoteness(b))) {
		const evidence = error.evidence.filter(isNew);
		if (evidence.length === 0) continue;
		const message = `${error.id} ${require_zip.precisionOf(error)}`;
		const times = (timesSeen.get(message) ?? 0) + 1;
		timesSeen.set(message, times);
		(times <= (error.kind === root.kind ? 2 : 1) ? telling : repeats).push(...evidence);
	}
	return {
		evidence: telling,
		repeats: repeats.slice(0, MOST_REPEATS)
	};
}
function notesOf({ root, errors }) {
	const firstInLog = errors.find(({ origin, kind, notes }) => origin === "log" && kind === root.kind && notes);
	const notes = errors.filter((error) => error.origin !== "log" || error === firstInLog).flatMap(({ notes = [] }) => notes);
	return [...new Set(notes)];
}
function isViewOf(root, error) {
	if (require_zip.inDifferentTests(root, error) && require_zip.roleOf(error) !== "tool-report") return false;
	const family = require_kinds.familyOf(error);
	switch (require_kinds.familyOf(root)) {
		case "host": return family === "host" && (!error.signal || !root.signal || error.signal === root.signal || error.origin === "core");
		case "hang": return family === "hang" || family === "host";
		case "device": return error.kind === root.kind || family === "device" && [root.kind, error.kind].includes("gpu-launch-failure");
		default: return error.kind === root.kind;
	}
}
function withHostStack(crash, views, atExit) {
	const stacks = views.toSorted((a, b) => require_zip.precisionOf(b) - require_zip.precisionOf(a)).map(({ frames = [] }) => require_zip.trueFrames(frames));
	const names = (frames) => frames.filter((frame) => frame.function).length;
	const [richest = []] = stacks.toSorted((a, b) => names(b) - names(a) || b.length - a.length);
	const best = stacks.find((stack) => names(stack) >= ENOUGH_NAMES) ?? richest;
	const python = best.some(require_frames.isPythonFrame) ? [] : (stacks.find((stack) => stack.some(require_frames.isPythonFrame)) ?? []).filter(require_frames.isPythonFrame);
	const frames = require_frames.withPythonFrames(best, python);
	const kind = crash.kind === "host-crash" ? require_zip.kindOfCrash(frames, atExit) : crash.kind;
	return {
		...crash,
		kind,
		frames,
		location: crash.location ?? require_zip.placeInStack(frames),
		vendor: crash.vendor ?? require_zip.vendorOfStack(frames, kind)
	};
}
function placeOnDevice({ kind, location, frames }) {
	if (!location || kind === "gpu-assert") return location;
	const at = frames.findIndex(({ file }) => file && require_kinds.baseName(file) === require_kinds.baseName(location.file));
	if (at < 0 || !require_frames.isToolkitSource(frames[at]?.file ?? "")) return location;
	const { file, line } = frames.slice(at).find(({ file, line }) => file && line && !require_frames.isToolkitSource(file)) ?? {};
	return file && line ? {
		file,
		line
	} : location;
}
// src/knowledge/remedies/standoff-advice.ts
const LATE_RANK_SEEN = ({ hasStackOfRank }) => Boolean(hasStackOfRank);
const STANDOFF_ADVICE = [
	require_variables.cure([require_variables.standoff("late"), LATE_RANK_SEEN], "The other ranks are only waiting. Start at the place where the late rank stands, and find why it does not go on."),
	require_variables.cure([
		require_variables.standoff("late", "silent"),
		require_variables.LINUX,
		require_variables.uses("python")
	], "Find out what the late rank was doing: read its last lines, or run under `hang-timeout` with py-spy installed to get its stack."),
	require_variables.cure([require_variables.standoff("late", "silent"), require_variables.LINUX], "Find out what the late rank was doing: read its last lines, or run under `hang-timeout` to get its stack."),
	require_variables.cure([require_variables.standoff("stalled")], "Suspect the GPU or the link of the rank that did not finish. Read its last lines and its node's kernel log."),
	require_variables.cure([require_variables.standoff("mismatch", "split")], "Every rank must make the same calls in the same order, with the same sizes. Look for a branch, a batch count or a size that depends on the rank or its data; a call that was skipped shows only some steps later."),
	require_variables.cure([require_variables.standoff("cycle")], "Give the calls one order that all ranks follow. Where each rank sends and receives, let half of them receive first, or use the calls that do not block."),
	require_variables.specific([require_variables.standoff("all-joined"), require_variables.over("nccl")], "If no rank is late, suspect the network, a GPU or a kernel that ran before the collective. Read the kernel log of each node, and the lines of `NCCL_DEBUG=INFO`."),
	require_variables.specific([require_variables.standoff("all-joined"), require_variables.not(require_variables.over("nccl"))], "If no rank is late, suspect the network between the nodes, or a timeout that is too short for this much data."),
	require_variables.probe([require_variables.standoff("missing")], "If the job has other nodes or a log for each rank, analyse all their logs and dumps together.")
];
// src/knowledge/remedies/library-advice.ts
const NCCL = require_variables.over("nccl");
const DEEPEP_TIMEOUT = require_variables.cure([require_variables.over("deepep"), require_variables.says("timeout")], "The kernel gave up waiting for another rank. Look for the rank that crashed, hung or fell behind, and then at the links between them.");
const NVLS_FAILED = require_variables.cure([
	require_variables.CUDA,
	require_variables.says("NVLink SHARP", "transport/nvls.cc", "NCCL_NVLS_ENABLE=0"),
	require_variables.unset("NCCL_NVLS_ENABLE", "0")
], "NCCL could not set up NVLink SHARP. `NCCL_NVLS_ENABLE=0` does without it; to repair it, have the machine's Fabric Manager and NVSwitches checked.");
const LOST_PEER = require_variables.anyOf(require_variables.is("lost-connection-to-peer"), require_variables.status("remote process", "RemoteError", "closed by", "reset by peer"));
const CHECK_EACH_COLLECTIVE = require_variables.probe([
	require_variables.uses("pytorch"),
	require_variables.not(require_variables.is("ranks-called-different-collectives", "some-ranks-never-joined")),
	require_variables.unset("TORCH_DISTRIBUTED_DEBUG", "DETAIL")
], "If the ranks may disagree on a call or a shape, `TORCH_DISTRIBUTED_DEBUG=DETAIL` checks each collective before it runs.");
const LIBRARY_ADVICE = {
	"gpu-library-error": [
		require_variables.cure([require_variables.is("openacc-data-not-on-gpu")], "Put the whole of this array on the device before the region runs, with a `data` region or `enter data`, and check that nothing deletes or reallocates it first."),
		require_variables.cure([require_variables.says("miopen"), require_variables.says("sqlite", "database")], "MIOpen cannot use its cache. Point `MIOPEN_USER_DB_PATH` and `MIOPEN_CUSTOM_CACHE_DIR` at a writable local folder, one for each job."),
		require_variables.cure([require_variables.status("capturing", "during capture", "capture sequence", "stream capture", "StreamCapture", "STREAM_CAPTURE")], "A call that graph capture forbids was made during it, such as a synchronize or an allocation. Move it out of the captured region."),
		require_variables.cure([require_variables.status("NOT_SUPPORTED", "not supported", "NotImplemented", "not_implemented")], "Check this call's data types, layout, alignment and sizes against what the library supports on this GPU."),
		require_variables.cure([require_variables.status("INVALID_VALUE", "BAD_PARAM", "BadParm", "invalid_size", "invalid argument", "InvalidValue")], "Check this call's arguments: a size of zero, a leading dimension that is too small, or a pointer to the wrong device."),
		require_variables.specific([require_variables.status("NOT_INITIALIZED", "NotInitialized", "INTERNAL_ERROR", "InternalError", "create")], "Check the free GPU memory: libraries report a failed allocation this way too."),
		require_variables.probe([require_variables.NVIDIA, require_variables.LINUX], "Check that only one release of the library is loaded (`LD_DEBUG=libs`). A system copy on `LD_LIBRARY_PATH` often shadows the right one."),
		require_variables.general([require_variables.NVIDIA, require_variables.not(require_variables.under("sanitizer"))], "If the call is sound, run it under `compute-sanitizer`: an earlier kernel may have faulted."),
		require_variables.probe([require_variables.AMD], "Check that this release of the library supports the GPU's `gfx` target."),
		require_variables.general([], "Compare the library and driver versions with those of the last run that passed.")
	],
	"collective-timeout": [
		DEEPEP_TIMEOUT,
		require_variables.cure([require_variables.is("some-ranks-never-joined")], "Check that every rank was started and got as far as joining, with the same world size and the same address and port to meet at."),
		...STANDOFF_ADVICE,
		require_variables.general([], "Ranks that time out are only waiting. Read the last lines of the one that stayed silent or was in a different collective."),
		CHECK_EACH_COLLECTIVE,
		require_variables.probe([require_variables.uses("python", "pytorch"), require_variables.UNSUPERVISED], "While it hangs, `py-spy dump --pid PID` on each rank shows which one is somewhere else."),
		require_variables.general([
			NCCL,
			require_variables.unset("NCCL_P2P_DISABLE"),
			require_variables.unset("NCCL_IB_DISABLE")
		], "If the very first collective hangs, suspect the transport: try `NCCL_P2P_DISABLE=1`, then `NCCL_IB_DISABLE=1`.")
	],
	"collective-error": [
		DEEPEP_TIMEOUT,
		NVLS_FAILED,
		require_variables.cure([require_variables.is("rank-killed"), require_variables.LINUX], "Find who killed that rank. The usual sender is the kernel's OOM killer, which says so in `dmesg`; a scheduler's memory limit is another."),
		require_variables.cure([require_variables.is("ranks-called-different-collectives", "ranks-sent-different-sizes")], "Every rank must make the same collective calls in the same order, with matching shapes and types. Look for a branch or a size that depends on the rank or its data."),
		require_variables.cure([require_variables.LINUX, require_variables.anyOf(require_variables.is("nccl-could-not-create-shared-memory"), require_variables.says("/dev/shm", "shared memory segment"))], "`/dev/shm` is probably too small; Docker gives it 64 MB. Start the container with `--shm-size=1g` or `--ipc=host`, or on Kubernetes mount a memory volume there."),
		require_variables.cure([require_variables.anyOf(require_variables.is("two-ranks-on-one-gpu"), require_variables.says("Duplicate GPU"))], "Two ranks chose the same GPU. Select the device from the local rank before the first collective, and start no more ranks than GPUs."),
		require_variables.cure([
			NCCL,
			require_variables.says("hipIpc"),
			require_variables.unset("NCCL_P2P_DISABLE")
		], "Sharing GPU memory between processes failed. Check whether `HSA_ENABLE_IPC_MODE_LEGACY` is set as this driver needs; `NCCL_P2P_DISABLE=1` avoids the call."),
		require_variables.cure([NCCL, require_variables.says("NET plugin")], "NCCL found no network that it may use. Check `NCCL_NET` and `NCCL_NET_PLUGIN` against the plugins that this machine has."),
		require_variables.cure([require_variables.says("ibv_reg_mr"), require_variables.says("Bad address")], "InfiniBand could not register this buffer. If it is GPU memory, check that the library was built with GPU support and that the machine has GPUDirect RDMA, or copy it to the host first."),
		require_variables.cure([require_variables.LINUX, require_variables.says("ibv_reg_mr", "ibv_create")], "InfiniBand could not pin memory. Raise the limit with `ulimit -l unlimited`, or `--ulimit memlock=-1` for a container."),
		require_variables.cure([
			NCCL,
			require_variables.anyOf(require_variables.is("infiniband-transfer-failed"), require_variables.says("Got completion")),
			require_variables.unset("NCCL_IB_DISABLE")
		], "First check whether the peer that it names had died. If not, suspect the InfiniBand fabric: `NCCL_IB_DISABLE=1` rules it in or out."),
		require_variables.specific([LOST_PEER], "A peer went away. The cause is probably in that rank's log, or in its machine's system log."),
		require_variables.specific([
			NCCL,
			require_variables.not(LOST_PEER),
			require_variables.says("socket", "connect", "interface")
		], "Check that `NCCL_SOCKET_IFNAME` names an interface on which all the machines can reach each other."),
		require_variables.specific([
			require_variables.over("gloo"),
			require_variables.not(LOST_PEER),
			require_variables.says("connect", "interface")
		], "Check that `GLOO_SOCKET_IFNAME` names an interface on which all the machines can reach each other."),
		require_variables.general([NCCL, require_variables.not(require_variables.says("NCCL WARN"))], "Read the first `NCCL WARN` line of any rank; it names the call that failed."),
		require_variables.general([
			NCCL,
			require_variables.unset("NCCL_P2P_DISABLE"),
			require_variables.unset("NCCL_SHM_DISABLE"),
			require_variables.unset("NCCL_IB_DISABLE")
		], "To find a faulty transport, try `NCCL_P2P_DISABLE=1`, `NCCL_SHM_DISABLE=1` and `NCCL_IB_DISABLE=1`, one at a time."),
		require_variables.general([], "Start from the earliest error of any rank: the other ranks often fail only as a result."),
		{
			...CHECK_EACH_COLLECTIVE,
			when: [
				require_variables.over("gloo"),
				require_variables.not(LOST_PEER),
				...CHECK_EACH_COLLECTIVE.when
			]
		}
	]
};
// src/knowledge/remedies/device-fault-advice.ts
const MISALIGNED = require_variables.anyOf(require_variables.is("misaligned-address"), require_variables.says("misaligned"));
const RACE = require_variables.anyOf(require_variables.is("shared-memory-race"), require_variables.says("race reported", "hazard"));
const UNINITIALISED = require_variables.anyOf(require_variables.is("read-of-uninitialised-memory"), require_variables.says("uninitialized"));
const BAD_BARRIER = require_variables.anyOf(require_variables.is("invalid-use-of-barrier"), require_variables.says("barrier error", "divergent"));
const LEAK = require_variables.anyOf(require_variables.is("device-memory-leak"), require_variables.says("leaked"));
const STACK_OVERFLOW = require_variables.anyOf(require_variables.is("device-stack-overflow"), require_variables.status("stack overflow", "stack error"));
const OUT_OF_BOUNDS = require_variables.says("out of bounds", "bounds error");
const UNSANITIZED = [require_variables.CUDA, require_variables.not(require_variables.under("sanitizer"))];
const COMMAND_LACKS_SANITIZER = ({ offeredCommand }) => !offeredCommand.includes("compute-sanitizer");
const MEMCHECK = [
	require_variables.probe([...UNSANITIZED, require_variables.uses("pytorch")], "Run it under `compute-sanitizer` with `PYTORCH_NO_CUDA_MEMORY_CACHING=1`; pooled memory hides overruns."),
	require_variables.probe([
		...UNSANITIZED,
		require_variables.uses("rapids"),
		require_variables.not(require_variables.uses("pytorch"))
	], "Run it under `compute-sanitizer` without RMM's pool, which hides overruns (`--rmm_mode=cuda` in cuDF's tests)."),
	require_variables.probe([...UNSANITIZED, require_variables.not(require_variables.uses("pytorch", "rapids"))], "Run it under `compute-sanitizer`, which stops at the first bad access and names its kernel and thread.")
];
const WITHOUT_GRAPHS = [require_variables.probe([
	require_variables.uses("vllm"),
	require_variables.UNWATCHED,
	require_variables.NO_KERNEL,
	require_variables.not(require_variables.ranWith(/--enforce[-_]eager/))
], "Start vLLM with `--enforce-eager`: inside a captured graph, no launch can be singled out."), require_variables.probe([
	require_variables.uses("cuda-graphs"),
	require_variables.not(require_variables.uses("vllm")),
	require_variables.UNWATCHED,
	require_variables.NO_KERNEL
], "Turn graph capture off for this run: inside a graph, no launch can be singled out.")];
const FRAMEWORK_CHECKS = [
	require_variables.probe([require_variables.uses("kokkos"), require_variables.not(OUT_OF_BOUNDS)], "Build with `-DKokkos_ENABLE_DEBUG=ON -DKokkos_ENABLE_DEBUG_BOUNDS_CHECK=ON`, so that a bad index names its View."),
	require_variables.probe([require_variables.uses("julia"), require_variables.not(require_variables.ranWith(/--check-bounds=yes/))], "Start Julia with `-g2 --check-bounds=yes`, which checks indices and prints device stacks."),
	require_variables.probe([require_variables.CUDA, require_variables.uses("warp")], "Set `wp.config.verify_cuda = True`, so that Warp checks for errors after each launch."),
	require_variables.probe([require_variables.uses("gromacs")], "Run once with `-nb cpu`: a simulation that blew up also ends this way, and the CPU code says so."),
	require_variables.specific([require_variables.uses("openacc")], "Check that every array which the region uses is present on the device, with its full extent.")
];
const SOURCE_LINES = [require_variables.probe([
	require_variables.CUDA,
	require_variables.NO_LINE,
	require_variables.not(require_variables.NO_KERNEL),
	require_variables.not(require_variables.uses("julia", "triton", "openacc"))
], "To get the source line, build with `-lineinfo` (`NVCC_PREPEND_FLAGS=-lineinfo`, with ccache off)."), require_variables.probe([
	require_variables.AMD,
	require_variables.LINUX,
	require_variables.NO_LINE
], "Build with `-ggdb`, so that a dump, the debug agent or rocgdb can show the source line.")];
const DUMPS = require_variables.probe([
	require_variables.anyOf(require_variables.CUDA, require_variables.AMD),
	require_variables.NO_KERNEL,
	require_variables.DUMPS_OFF
], "To learn more from the next failure in CI, turn on GPU core dumps with `dumps: light`.");
const ROCGDB = require_variables.probe([
	require_variables.AMD,
	require_variables.LINUX,
	require_variables.not(require_variables.under("debugger"))
], "For the exact instruction, run it under `rocgdb` with `set amdgpu precise-memory on`; otherwise the GPU stops a little late.");
const VANISHING = require_variables.general([require_variables.AMD, require_variables.NO_KERNEL], "If the crash goes away under these variables, it depends on timing: look for a missing synchronize between streams, or before a free.");
const DEVICE_FAULT_ADVICE = {
	"gpu-memory-fault": [
		require_variables.specific([require_variables.NEAR_NULL], "The address is near zero: look for a null pointer, such as from an allocation that failed unchecked."),
		require_variables.specific([MISALIGNED, require_variables.not(require_variables.NEAR_NULL)], "Look for a pointer cast to a wider type, such as `float4`, at an offset that is not a multiple of its size."),
		require_variables.specific([require_variables.status("address space")], "Look for an atomic or other operation that was given a pointer to local memory, or to the wrong kind of memory."),
		require_variables.specific([require_variables.anyOf(require_variables.is("out-of-range-address"), require_variables.says("Out Of Range Address", "Out-of-range Address", "__shared__"))], "Check indices into shared and local arrays, and the shared memory size given at the launch."),
		require_variables.general([require_variables.HAS_LINE, require_variables.AMD], "Compare the indices on and just before that line with the sizes of their buffers, above all in the last, partly filled block."),
		require_variables.general([require_variables.HAS_LINE, require_variables.not(require_variables.AMD)], "Compare the index on that line with the size of its buffer, above all in the last, partly filled block."),
		require_variables.general([require_variables.under("sanitizer"), require_variables.NO_LINE], "The sanitizer's report says how far outside which allocation the address lies. Just past the end means a missing bounds check; far away, a bad index or pointer."),
		...WITHOUT_GRAPHS,
		...FRAMEWORK_CHECKS,
		...MEMCHECK,
		require_variables.general([require_variables.not(require_variables.CUDA), require_variables.NO_LINE], "Look for an index past the end of a buffer, a buffer freed too early, or a host pointer passed to a kernel."),
		...SOURCE_LINES,
		VANISHING,
		DUMPS,
		ROCGDB
	],
	"gpu-assert": [
		DEEPEP_TIMEOUT,
		require_variables.cure([require_variables.says("t < n_classes", "cur_target")], "A target label is negative or not below the number of classes. Check the labels against the size of the last layer."),
		require_variables.cure([require_variables.says("srcIndex < srcSelectDimSize")], "An index is too large for its table. Check token and position ids against the size of the embedding."),
		require_variables.cure([require_variables.says("input_val >= zero", "target_val >= zero")], "Binary cross-entropy got a value outside 0 to 1. Look for a NaN or a missing sigmoid."),
		require_variables.cure([require_variables.says("probability tensor contains")], "Sampling got a NaN, infinite or negative probability. Find where the logits first stop being finite."),
		require_variables.specific([OUT_OF_BOUNDS], "An index is out of range. Check the indices given to this operation against the size of what they index."),
		require_variables.general([require_variables.HAS_LINE], "Find which input fails the check on that line, and which caller passed it."),
		require_variables.probe([
			require_variables.NO_LINE,
			require_variables.NO_KERNEL,
			require_variables.not(require_variables.says("assertion `", "bounds error", "Expecting:"))
		], "The assert's own text goes to the process's output. Keep both streams, with `-s` under pytest, to see it."),
		require_variables.probe([require_variables.uses("pytorch")], "Run the same operation on the CPU, where PyTorch raises an ordinary error with the bad value."),
		...WITHOUT_GRAPHS,
		...FRAMEWORK_CHECKS,
		require_variables.probe([require_variables.NO_LINE, ...DUMPS.when], DUMPS.text),
		require_variables.general([require_variables.NO_LINE, require_variables.not(require_variables.NO_KERNEL)], "Look for the asserts and traps in this kernel, and for the input that sets one off.")
	],
	"gpu-illegal-instruction": [
		require_variables.cure([require_variables.CUDA, STACK_OVERFLOW], "Look for recursion or large local arrays in the kernel. If they are needed, raise the limit with `cudaDeviceSetLimit(cudaLimitStackSize, …)`."),
		require_variables.cure([STACK_OVERFLOW], "Look for recursion or large local arrays in the kernel."),
		require_variables.specific([require_variables.status("program counter")], "Look for a call through a bad function pointer, or a virtual call on an object that was built on the host."),
		require_variables.general([], "Check that the kernel was built for exactly this GPU, and that every path through its device functions returns."),
		...WITHOUT_GRAPHS,
		require_variables.probe(UNSANITIZED, "Run it under `compute-sanitizer`: an overrun of the stack or of shared memory can end this way too."),
		...SOURCE_LINES,
		DUMPS
	],
	"gpu-launch-failure": [
		DEEPEP_TIMEOUT,
		require_variables.general([require_variables.INTEL], "A lost device can mean that it ran out of memory. Try a smaller input, and read the machine's system log."),
		...WITHOUT_GRAPHS,
		...FRAMEWORK_CHECKS,
		...MEMCHECK,
		require_variables.probe([
			require_variables.NVIDIA,
			require_variables.LINUX,
			require_variables.NO_XID
		], "This error is vague. `dmesg | grep Xid` on the machine tells a faulty kernel (13, 31) from a faulty GPU."),
		require_variables.probe([
			require_variables.AMD,
			require_variables.LINUX,
			require_variables.not(require_variables.says("amdgpu"))
		], "This error is vague. `dmesg | grep amdgpu` on the machine shows whether a page fault or a reset lies behind it."),
		DUMPS,
		require_variables.general([require_variables.not(require_variables.CUDA)], "Look for a bad index, a trap or a stack overflow in the kernels that ran just before.")
	],
	"gpu-sanitizer": [
		require_variables.specific([RACE], "Put `__syncthreads()`, or `__syncwarp()` within a warp, between the two accesses to shared memory."),
		require_variables.specific([UNINITIALISED], "Write or clear the buffer before the kernel reads it. Padding that is copied but never used is reported too."),
		require_variables.specific([BAD_BARRIER], "Make every thread that the barrier or mask names reach it: look for an early return or a branch around it."),
		require_variables.specific([LEAK], "Free the allocation on every path out, including those that throw."),
		require_variables.probe([
			RACE,
			require_variables.CUDA,
			COMMAND_LACKS_SANITIZER
		], "Check the fix under `compute-sanitizer --tool racecheck`."),
		require_variables.probe([
			UNINITIALISED,
			require_variables.CUDA,
			COMMAND_LACKS_SANITIZER
		], "Check the fix under `compute-sanitizer --tool initcheck`."),
		require_variables.probe([
			BAD_BARRIER,
			require_variables.CUDA,
			COMMAND_LACKS_SANITIZER
		], "Check the fix under `compute-sanitizer --tool synccheck`."),
		require_variables.probe([
			LEAK,
			require_variables.CUDA,
			COMMAND_LACKS_SANITIZER
		], "Check the fix under `compute-sanitizer --leak-check full`."),
		require_variables.general([], "Start from the first report of the sanitizer; later ones often follow from it."),
		...SOURCE_LINES
	],
	"gpu-hang": [
		require_variables.general([], "Look for a loop that never ends, or a barrier or flag that some threads never reach."),
		require_variables.probe([require_variables.NVIDIA, require_variables.is("kernel-timed-out")], "A GPU that drives a display ends kernels after a few seconds. If this one is only slow, split it or use a GPU with no display."),
		require_variables.probe([
			require_variables.AMD,
			require_variables.LINUX,
			require_variables.not(require_variables.says("amdgpu"))
		], "Read `dmesg | grep amdgpu` on the machine: a hardware error is reported as a hang too."),
		require_variables.specific([require_variables.anyOf(require_variables.inStack("nccl"), require_variables.says("ncclDevKernel", "ncclKernel"))], "A collective kernel spins until its peers arrive, so look for a rank that died or never made the call.")
	]
};
// src/knowledge/remedies/environment-advice.ts
const NO_CODE_FOR_GPU = require_variables.anyOf(require_variables.is("no-code-for-gpu"), require_variables.status("no kernel image", "NO_BINARY_FOR_GPU", "invalid device function", "ARCH_MISMATCH", "INVALID_ISA"));
const JAX_WITHOUT_GPU = require_variables.says("no platforms that are instances of gpu");
const TORCH_WITHOUT_GPU = require_variables.says("torch.cuda.is_available() is False");
const ENVIRONMENT_ADVICE = [
	require_variables.cure([require_variables.is("cuda-used-after-fork")], "The GPU runtime does not survive a fork. Start workers with the `spawn` method, or do not touch the GPU before they start."),
	require_variables.cure([require_variables.CUDA, require_variables.says("CUDA-enabled jaxlib is not installed")], "The job installed a CPU-only jaxlib, so another machine would fail too. Install `jax[cuda12]` or `jax[cuda13]`, and check that no later install replaces it."),
	require_variables.cure([require_variables.uses("pytorch"), require_variables.anyOf(require_variables.is("built-without-gpu-support"), require_variables.says("+cpu"))], "The job installed a PyTorch build without support for this GPU, so another machine would fail too. Install the build for the GPU's platform, and check that no later install replaces it."),
	require_variables.cure([require_variables.is("built-without-gpu-support")], "This build has no GPU support, so another machine would fail too. Check how the job builds or installs it."),
	require_variables.cure([require_variables.says("TensileLibrary")], "This rocBLAS has no kernels for the GPU's `gfx` target. Install a build that has, or check where `ROCBLAS_TENSILE_LIBPATH` points."),
	require_variables.cure([require_variables.CUDA, require_variables.says("Arch conditional MMA")], "This kernel needs the GPU's own architecture-specific target, with its suffix: build for `sm_90a` and not `sm_90`, for example."),
	require_variables.cure([
		require_variables.AMD,
		require_variables.LINUX,
		NO_CODE_FOR_GPU
	], "Build for this GPU's target, which `rocminfo | grep gfx` shows, with `--offload-arch`. For a prebuilt package, `HSA_OVERRIDE_GFX_VERSION` can select a close relative."),
	require_variables.cure([
		require_variables.CUDA,
		NO_CODE_FOR_GPU,
		require_variables.uses("pytorch"),
		require_variables.says("CUDA error: ", "PyTorch")
	], "Install a PyTorch build that supports this GPU, and add the GPU's compute capability to `TORCH_CUDA_ARCH_LIST` when building extensions."),
	require_variables.cure([require_variables.CUDA, NO_CODE_FOR_GPU], "Add this GPU's compute capability to the build (`CMAKE_CUDA_ARCHITECTURES` or `-gencode`). `nvidia-smi --query-gpu=compute_cap --format=csv` shows it."),
	require_variables.cure([NO_CODE_FOR_GPU], "Add this GPU's architecture to the build's targets, or install a package that has it."),
	require_variables.cure([require_variables.CUDA, require_variables.is("ptx-too-new")], "The code was built with a newer CUDA than the driver can compile. Update the driver, or build for this GPU's own architecture so that no PTX is needed."),
	require_variables.cure([require_variables.status("library version mismatch", "RM version mismatch", "RM_VERSION_MISMATCH", "API mismatch"), require_variables.not(require_variables.status("SUBLIBRARY"))], "The driver was updated while its old kernel module stayed loaded. Reboot the machine, and keep automatic updates away from the driver."),
	require_variables.cure([require_variables.CUDA, require_variables.anyOf(require_variables.is("driver-mismatch"), require_variables.status("forward compatibility"))], "The `libcuda` in use does not match the kernel driver. Take any `compat` folder off the library path, or reboot if the driver was just updated."),
	require_variables.cure([require_variables.CUDA, require_variables.anyOf(require_variables.is("driver-too-old", "device-call-that-needs-newer-driver"), require_variables.status("INSUFFICIENT_DRIVER", "unsatisfied condition", "not supported in the installed CUDA driver"))], "Update the driver, or use a CUDA no newer than the one that `nvidia-smi` shows. A container started without `--gpus` can give this error too."),
	require_variables.cure([require_variables.CUDA, require_variables.status("VersionTranslation", "Driver is newer than runtime")], "The driver described a graph's node in terms that this CUDA runtime does not know. Build with a toolkit as new as the driver."),
	NVLS_FAILED,
	require_variables.cure([
		require_variables.CUDA,
		require_variables.LINUX,
		require_variables.status("system not yet initialized")
	], "On a machine with NVSwitch, check `systemctl status nvidia-fabricmanager`. Its version must match the driver."),
	require_variables.cure([require_variables.status("stub library")], "Take the toolkit's `stubs` folder off the library path at run time; it is only for linking."),
	require_variables.cure([require_variables.LINUX, require_variables.says("/dev/kfd")], "Give the job `/dev/kfd` and `/dev/dri`, and put its user in the groups that own them (`render` and `video`)."),
	require_variables.cure([
		require_variables.AMD,
		require_variables.LINUX,
		require_variables.is("no-gpu-access")
	], "ROCm could not open the GPU. Check the job's access to `/dev/kfd` and `/dev/dri`; if other runners work, read `dmesg | grep amdgpu` on this one."),
	require_variables.cure([
		require_variables.CUDA,
		require_variables.LINUX,
		require_variables.says("nvidia-persistenced")
	], "The container needs the socket of `nvidia-persistenced`, which is not running on the host. Start that service there."),
	require_variables.cure([require_variables.CUDA, require_variables.is("container-without-gpu")], "The container runtime could not set up the GPU. Check that `nvidia-smi` works on the host and that the NVIDIA Container Toolkit is installed."),
	require_variables.cure([require_variables.CUDA, require_variables.says("libcuda.so", "libnvidia-ml.so")], "This library comes with the driver, not the toolkit. Check that the runner has a GPU, and that the container is started with `--gpus all`."),
	require_variables.cure([require_variables.CUDA, require_variables.is("no-nvidia-driver")], "Check that the runner has an NVIDIA GPU with its driver loaded, and that a container is started with `--gpus all`."),
	require_variables.cure([require_variables.LINUX, require_variables.anyOf(require_variables.is("gpu-library-not-found", "gpu-library-versions-differ"), require_variables.status("SUBLIBRARY", "VERSION_MISMATCH"))], "A GPU library is missing, or two releases are mixed. See which copies are loaded with `LD_DEBUG=libs`, and check `LD_LIBRARY_PATH`."),
	require_variables.cure([require_variables.anyOf(require_variables.is("gpu-library-not-found", "gpu-library-versions-differ"), require_variables.status("SUBLIBRARY", "VERSION_MISMATCH"))], "A GPU library is missing, or two releases are mixed. Check which copies are on the search path (`PATH` on Windows)."),
	require_variables.cure([require_variables.status("invalid device ordinal")], "The job asked for a GPU that it cannot see. Compare the ranks per machine with the visible GPUs, which are numbered from 0."),
	require_variables.cure([require_variables.CUDA, require_variables.is("gpu-busy")], "Another process may hold the GPU in exclusive mode. `nvidia-smi` shows the processes and the compute mode."),
	require_variables.specific([JAX_WITHOUT_GPU], "JAX has no GPU backend here. Check that the job installs its GPU plugin and not only the CPU-only jaxlib, and that `JAX_PLATFORMS` allows the GPU."),
	require_variables.specific([TORCH_WITHOUT_GPU], "Check whether the job installed a CPU-only build of PyTorch: `python -m torch.utils.collect_env` shows the build and the GPUs that it sees."),
	require_variables.general([require_variables.NVIDIA], "Run `nvidia-smi` in the same container, as the same user. If it fails, check the driver and `--gpus all`; if it works, check `CUDA_VISIBLE_DEVICES`."),
	require_variables.general([require_variables.AMD, require_variables.LINUX], "Run `rocminfo` in the same container, as the same user. If it fails, check access to `/dev/kfd` and `/dev/dri`; if it works, check `HIP_VISIBLE_DEVICES`."),
	require_variables.general([require_variables.INTEL], "Run `sycl-ls` in the same container, as the same user, to see which devices the runtime finds."),
	require_variables.general([], "Compare the runner, driver and image with those of the last run that passed.")
];
// src/knowledge/remedies/host-advice.ts
const signalled = (wanted) => ({ signal }) => signal === wanted;
const ONLY_WORKER_LOST = (crash) => require_variables.is("worker-crashed")(crash) && !crash.signal && require_variables.NO_STACK(crash);
const MAY_BE_MEMORY_ERROR = (crash) => require_variables.anyOf(require_variables.HEAP_DAMAGE, require_variables.is("buffer-overflow"))(crash) || !require_variables.anyOf(require_variables.DELIBERATE, require_variables.ABORTED, require_variables.NEAR_NULL, signalled("SIGFPE"), signalled("SIGBUS"), ONLY_WORKER_LOST)(crash);
const WANTS_SANITIZER = [
	MAY_BE_MEMORY_ERROR,
	require_variables.not(require_variables.under("host-sanitizer")),
	require_variables.not(require_variables.IN_CARGO)
];
const ON_CUDA = require_variables.anyOf(require_variables.NVIDIA, require_variables.inStack("libcuda"));
const ADDRESS_SANITIZER = [
	require_variables.probe([
		...WANTS_SANITIZER,
		require_variables.LINUX,
		ON_CUDA,
		require_variables.CUDA
	], "To catch memory errors where they happen, build with `-g -fsanitize=address` (CUDA then needs `ASAN_OPTIONS=protect_shadow_gap=0`), or use `valgrind`."),
	require_variables.probe([
		...WANTS_SANITIZER,
		require_variables.LINUX,
		require_variables.anyOf(require_variables.not(ON_CUDA), require_variables.not(require_variables.CUDA))
	], "To catch memory errors where they happen, build with `-g -fsanitize=address`, or use `valgrind`."),
	require_variables.probe([...WANTS_SANITIZER, require_variables.MACOS], "To catch memory errors where they happen, build with `-g -fsanitize=address`."),
	require_variables.probe([...WANTS_SANITIZER, require_variables.WINDOWS], "To catch memory errors where they happen, build with `/Zi /fsanitize=address`.")
];
const LACKS_NATIVE_STACK = [require_variables.anyOf(require_variables.NO_STACK, require_variables.ONLY_PYTHON_STACK), require_variables.not(require_variables.under("debugger"))];
const CAUGHT_BY_GTEST = require_variables.says("SEH exception");
const GET_A_STACK = [
	require_variables.probe([...LACKS_NATIVE_STACK, require_variables.DUMPS_OFF], "To get the native stack, turn on core dumps in CI with `dumps: light`, or run it under `gdb -ex run -ex bt --args`."),
	require_variables.probe([
		...LACKS_NATIVE_STACK,
		require_variables.LINUX,
		require_variables.not(require_variables.DUMPS_OFF)
	], "To get the native stack, run it under `gdb -ex run -ex bt --args`."),
	require_variables.probe([...LACKS_NATIVE_STACK, require_variables.MACOS], "To get the native stack, run it under `lldb --batch -o run -k bt --`."),
	require_variables.probe([
		...LACKS_NATIVE_STACK,
		require_variables.WINDOWS,
		CAUGHT_BY_GTEST
	], "To get the stack, run it under WinDbg or Visual Studio's debugger with `--gtest_catch_exceptions=0`, so that gtest does not catch the fault."),
	require_variables.probe([
		...LACKS_NATIVE_STACK,
		require_variables.WINDOWS,
		require_variables.not(CAUGHT_BY_GTEST)
	], "To get the native stack, run it under WinDbg or Visual Studio's debugger.")
];
const SANITIZER_REPORT = require_variables.cure([require_variables.under("host-sanitizer"), require_variables.not(require_variables.DELIBERATE)], "Start from the sanitizer's first report in the log. It shows the bad access and, for heap memory, where that was allocated and freed.");
const UNCAUGHT = (crash) => require_variables.is("uncaught-exception")(crash) && crash.signal !== "SIGSEGV";
const FAILED_CHECK = require_variables.specific([require_variables.DELIBERATE, require_variables.not(require_variables.HEAP_DAMAGE)], "The program stopped itself on purpose. Start from its message, and find which input or caller made the check fail.");
const HAS_TEST_TIMEOUT = require_variables.anyOf(require_variables.ranWith(/\s--timeout[ =](?!0\b)/), require_variables.not(require_variables.unset("PYTEST_TIMEOUT")), require_variables.says("timeout method: "));
const TIMEOUT_BY_THREAD = require_variables.anyOf(require_variables.ranWith(/--timeout[-_]method[ =]thread/), require_variables.says("timeout method: thread"));
const TIMEOUT_BY_SIGNAL = require_variables.anyOf(require_variables.ranWith(/--timeout[-_]method[ =]signal/), require_variables.says("timeout method: signal"));
const ENDED_BY_TIMEOUT = "This may be a hang: with the thread method, pytest's `--timeout` ends the worker, and xdist reports that as a crash. Run the test without `-n` to see the timeout and its stacks.";
const OUTPUT_CAPTURED = ({ command, offeredCommand }) => !/\s(?:-[vqx]*s[vqx]*|--capture[ =]no)(?!\S)/.test(`${command} ${offeredCommand}`);
const IN_TEST_THREADS = (crash) => require_variables.IN_CARGO(crash) && !require_variables.ranUnderNextest(crash) && !/nextest|--test-threads[ =]1\b/.test(crash.command) && !crash.isSet("RUST_TEST_THREADS", "1");
const FROM_LOG_ALONE = ({ advice }) => !advice?.length;
const IN_COLLECTIVE = require_variables.inStack("MPI_", "distributed_c10d.py", "ProcessGroup", "nccl");
const ON_A_LOCK = ({ frames = [] }) => frames.slice(0, 4).some((frame) => /mutex_lock|rwlock_\w*lock|lll_lock_wait|mutex::lock/.test(frame.function ?? ""));
const HOST_ADVICE = {
	"host-crash": [
		require_variables.cure([ONLY_WORKER_LOST, TIMEOUT_BY_THREAD], ENDED_BY_TIMEOUT),
		require_variables.cure([require_variables.says("invalid permissions"), require_variables.uses("mpi")], "The host probably read a GPU pointer. Use an MPI and UCX built with GPU support, or copy the buffer to the host first."),
		SANITIZER_REPORT,
		require_variables.cure([signalled("SIGILL"), require_variables.not(require_variables.DELIBERATE)], "Check whether the program was built for a newer CPU than this runner has, as with `-march=native`."),
		require_variables.cure([UNCAUGHT, require_variables.LINUX], "An exception was not caught. Start from its message; `catch throw` in gdb stops where it is thrown."),
		require_variables.cure([UNCAUGHT], "An exception was not caught. Start from its message, and find where it is thrown."),
		require_variables.cure([require_variables.is("host-stack-overflow")], "Look for recursion that never ends, or a local array that is too large for the thread's stack."),
		require_variables.specific([
			ONLY_WORKER_LOST,
			HAS_TEST_TIMEOUT,
			require_variables.not(TIMEOUT_BY_SIGNAL)
		], ENDED_BY_TIMEOUT),
		require_variables.specific([ONLY_WORKER_LOST, require_variables.anyOf(require_variables.not(HAS_TEST_TIMEOUT), TIMEOUT_BY_SIGNAL)], "xdist does not say how its worker ended. Run the test without `-n` to see the signal or the last message."),
		FAILED_CHECK,
		require_variables.specific([signalled("SIGBUS"), require_variables.LINUX], "A bus error often means that `/dev/shm` or the disk behind a mapped file is full. In Docker, raise `--shm-size`."),
		require_variables.specific([signalled("SIGFPE")], "Look for an integer division or remainder by zero, as with an empty input."),
		require_variables.specific([require_variables.NEAR_NULL, require_variables.not(require_variables.ABORTED)], "The address is near zero: look for a null pointer in the innermost frame of your own code."),
		require_variables.specific([require_variables.HEAP_DAMAGE], "The heap was damaged earlier than this, by a bad write or a second free."),
		require_variables.specific([
			require_variables.not(require_variables.NEAR_NULL),
			require_variables.inStack("MPI_", "ompi_", "ucp_"),
			require_variables.inStack("memcpy", "memmove", "datatype", "convertor")
		], "If this MPI call was given a GPU pointer, use an MPI built with GPU support, or copy the buffer to the host first."),
		require_variables.general([
			require_variables.ABORTED,
			require_variables.IN_PYTEST,
			OUTPUT_CAPTURED
		], "Run pytest with `-s`: when a process aborts, pytest's capture swallows the message that says why."),
		require_variables.general([require_variables.ABORTED, require_variables.anyOf(require_variables.not(require_variables.IN_PYTEST), require_variables.not(OUTPUT_CAPTURED))], "Code that aborts usually prints its reason first. Read the last lines that this process wrote."),
		require_variables.general([require_variables.ONLY_PYTHON_STACK, require_variables.not(require_variables.ABORTED)], "The crash is in native code that the innermost Python frame called. Check the arrays and sizes that it passes."),
		require_variables.general([
			require_variables.HAS_OWN_FRAME,
			require_variables.not(require_variables.ONLY_PYTHON_STACK),
			require_variables.not(require_variables.ABORTED)
		], "Start at the innermost frame of your own code, and check the pointers and sizes that it uses or passes on."),
		require_variables.general([IN_TEST_THREADS], "Try `-- --test-threads=1`: cargo runs tests in parallel threads of one process."),
		...GET_A_STACK,
		...ADDRESS_SANITIZER
	],
	"driver-crash": [
		require_variables.general([], "Check the pointers, sizes and handles passed to this call, and that none was freed before it."),
		require_variables.probe([require_variables.uses("cuda-graphs")], "Turn graph capture off for one run, and check that all memory which the graph uses outlives it."),
		...ADDRESS_SANITIZER,
		require_variables.general([], "If the program is clean, try another driver release, and send the stack to the vendor.")
	],
	"teardown-crash": [
		require_variables.cure([require_variables.CUDA, require_variables.anyOf(require_variables.says("libcublas.so.5.5"), require_variables.inStack("libcublas.so.5.5"))], "The cuBLAS 5.5 release candidate crashes when it is unloaded, even if never used. Move to another release."),
		require_variables.cure([require_variables.status("driver shutting down", "CudartUnloading")], "A global or static object calls the GPU from its destructor, after the runtime has shut down. Release it before the program ends, or let the destructor ignore this error."),
		require_variables.cure([require_variables.is("kokkos-view-outlived-finalize")], "Let every View go out of scope before `Kokkos::finalize`, static ones and those in `main` included."),
		require_variables.specific([require_variables.anyOf(require_variables.is("fatal-python-error-at-exit"), require_variables.says("PyGILState", "finalizing"))], "A thread probably called into Python while it was shutting down. Stop and join such threads before the program ends."),
		require_variables.general([], "Look for a global or static object whose destructor uses the GPU, or another library, after that has shut down. Release it before the program ends."),
		require_variables.probe([require_variables.under("host-sanitizer"), require_variables.not(require_variables.DELIBERATE)], "The sanitizer's report in the log shows which destructor freed the memory first."),
		...GET_A_STACK,
		...ADDRESS_SANITIZER
	],
	hang: [
		...STANDOFF_ADVICE,
		require_variables.specific([require_variables.WAITING_FOR_GPU], "The host is only waiting for the GPU. Look at the kernels and collectives that were started before this call."),
		require_variables.specific([require_variables.says("RPC call to", "shared memory broadcast block"), require_variables.uses("vllm")], "vLLM's engine was waiting for a worker. Read the workers' last lines: one is stuck, dead or still compiling."),
		require_variables.specific([IN_COLLECTIVE, require_variables.not(require_variables.WAITING_FOR_GPU)], "This call waits for other ranks. Check that every rank makes the matching call, in the same order."),
		require_variables.specific([
			ON_A_LOCK,
			require_variables.not(IN_COLLECTIVE),
			require_variables.not(require_variables.WAITING_FOR_GPU)
		], "The thread waits for a lock. Find which thread holds it: it may be this one, or one that did not survive a fork."),
		require_variables.general([require_variables.HAS_OWN_FRAME], "Start at the innermost frame of your own code: find what should have ended that wait or loop, and why it did not."),
		require_variables.probe([
			require_variables.NO_STACK,
			require_variables.UNSUPERVISED,
			require_variables.LINUX
		], "Set `hang-timeout` below the time limit that ended this run, so that stacks are taken before the process is killed."),
		require_variables.general([require_variables.NO_STACK], "Compare with how long it takes when it passes: it may only be slow."),
		require_variables.probe([
			require_variables.NO_STACK,
			require_variables.UNSUPERVISED,
			require_variables.uses("python")
		], "While it hangs, `py-spy dump --pid PID` shows what each Python thread waits for."),
		require_variables.probe([
			require_variables.NO_STACK,
			require_variables.UNSUPERVISED,
			require_variables.LINUX,
			require_variables.not(require_variables.uses("python"))
		], "While it hangs, `gdb -p PID -batch -ex \"thread apply all bt\"` shows what each thread waits for."),
		require_variables.probe([
			require_variables.AMD,
			require_variables.LINUX,
			require_variables.anyOf(require_variables.WAITING_FOR_GPU, require_variables.inStack("libhsa-runtime", "rocr::")),
			require_variables.unset("HSA_ENABLE_INTERRUPT", "0")
		], "Try `HSA_ENABLE_INTERRUPT=0`. If the hang goes away, the driver lost an interrupt.")
	],
	"debugger-hang": [
		require_variables.specific([
			require_variables.CUDA,
			require_variables.LINUX,
			require_variables.not(require_variables.says("attach", "cuda-gdb -p")),
			require_variables.driverBefore(530)
		], "Update the driver to 530 or later; CUDA 11 programs run on it unchanged. With driver 510, cuda-gdb hangs in the first CUDA call of programs that have much device code built with `-G` or `-lineinfo`."),
		require_variables.specific([
			require_variables.CUDA,
			require_variables.LINUX,
			require_variables.says("attach", "cuda-gdb -p")
		], "cuda-gdb cannot attach while a thread holds the CUDA lock. Use plain `gdb -p PID` and `thread apply all bt`."),
		require_variables.probe([require_variables.DUMPS_OFF], "Do without the live debugger: turn on GPU core dumps, with `dumps: light` in CI or `gpu-triage run --dumps light`."),
		require_variables.general([], "Run it once without the debugger, to tell a hang of the program from one of the debugger."),
		require_variables.probe([require_variables.CUDA, require_variables.unset("NVLOG_CONFIG_FILE")], "For a report to NVIDIA, `NVLOG_CONFIG_FILE` turns on the log of the debugger itself.")
	],
	"core-truncated": [
		require_variables.general([FROM_LOG_ALONE], "Give the dump time to finish. Launchers kill the other ranks when one fails, and so do job timeouts."),
		require_variables.general([FROM_LOG_ALONE], "Check the free disk space: a full dump is as large as the GPU memory in use."),
		require_variables.probe([
			FROM_LOG_ALONE,
			require_variables.CUDA,
			require_variables.LINUX,
			require_variables.unset("CUDA_COREDUMP_GENERATION_FLAGS")
		], "In CI, use `dumps: light`, which leaves GPU memory out of the dump."),
		require_variables.probe([
			FROM_LOG_ALONE,
			require_variables.AMD,
			require_variables.LINUX,
			require_variables.not(require_variables.ranWith(/ulimit -c unlimited/))
		], "Run with `ulimit -c unlimited`: ROCm cuts its dump at that limit.")
	]
};
// src/knowledge/remedies/resource-advice.ts
const memory = (verdict) => ({ messages }) => readMemoryReport(messages) === verdict;
const IN_PARALLEL = ({ command }) => /\bpytest\b/.test(command) ? /\s(-n|--numprocesses)[ =]?(?![01]\b)\w/.test(command) : /\bctest\b/.test(command) && /\s(-j|--parallel)/.test(command);
const SHARED_MEMORY = require_variables.anyOf(require_variables.is("too-much-shared-memory"), require_variables.says("shared mem"));
const BAD_MEMORY = require_variables.anyOf(require_variables.is("uncorrectable-ecc-error", "uncorrectable-memory-error"), require_variables.says(" ECC", "DBE)", "remap"));
const HELD_BY_OTHERS = memory("neighbour");
const FRAGMENTED = [memory("fragmented"), ...[
	"PYTORCH_ALLOC_CONF",
	"PYTORCH_CUDA_ALLOC_CONF",
	"PYTORCH_HIP_ALLOC_CONF"
].map((name) => require_variables.unset(name))];
const IN_LIBRARY = require_variables.says("cublas", "cudnn", "cusolver", "hipblas", "rocblas", "miopen");
const RESOURCE_ADVICE = {
	"gpu-launch-config": [
		require_variables.cure([SHARED_MEMORY, require_variables.uses("triton", "jax")], "The kernel wants more shared memory than this GPU has. Use smaller blocks or a lower `num_stages`."),
		require_variables.cure([
			require_variables.AMD,
			require_variables.LINUX,
			require_variables.anyOf(SHARED_MEMORY, require_variables.status("INVALID_ALLOCATION"))
		], "The kernel probably asks for more shared memory (LDS) than this GPU has. `rocminfo` shows its size as the group segment."),
		require_variables.cure([require_variables.CUDA, SHARED_MEMORY], "Ask for less shared memory. More than 48 KB needs `cudaFuncSetAttribute` and a GPU that has it."),
		require_variables.cure([SHARED_MEMORY], "Ask for less shared memory: the kernel wants more than this GPU has."),
		require_variables.cure([require_variables.status("out of resources", "OUT_OF_REGISTERS")], "The block needs more registers than the GPU has. Launch fewer threads per block, or add `__launch_bounds__`. Debug builds use more registers."),
		require_variables.cure([require_variables.is("block-larger-than-launch-bounds")], "Launch no more threads per block than the kernel's `__launch_bounds__` allows, or raise that."),
		require_variables.cure([require_variables.status("cooperative")], "All blocks of a cooperative launch must fit on the GPU at once. Size the grid with the occupancy API."),
		require_variables.general([], "Print the grid and block sizes. The usual causes are a zero from an empty input, more than 1024 threads in a block, and more than 65535 blocks in y or z.")
	],
	"gpu-out-of-memory": [
		require_variables.cure([memory("oversized")], "This one request is larger than the whole GPU. Check the shapes that lead to it, or work in chunks."),
		require_variables.cure([HELD_BY_OTHERS, require_variables.CUDA], "Find the other processes on this GPU with `nvidia-smi`: leftovers of an earlier job, or parallel test workers."),
		require_variables.cure([
			HELD_BY_OTHERS,
			require_variables.AMD,
			require_variables.LINUX
		], "Find the other processes on this GPU with `rocm-smi --showpids`: leftovers of an earlier job, or parallel test workers."),
		require_variables.cure([HELD_BY_OTHERS], "Find the other processes on this GPU: leftovers of an earlier job, or parallel test workers."),
		require_variables.cure([memory("plenty-free")], "Far more memory was free than was asked for, so a smaller batch is unlikely to help. Look for a limit on this process, or a driver fault in the system log."),
		require_variables.specific([...FRAGMENTED, require_variables.CUDA], "Enough memory is reserved but it is in pieces. Try `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True`."),
		require_variables.specific([...FRAGMENTED, require_variables.not(require_variables.CUDA)], "Enough memory is reserved but it is in pieces. Try `expandable_segments:True`, in the variable that PyTorch's message names."),
		require_variables.specific([require_variables.says("HSA_STATUS_ERROR_OUT_OF_RESOURCES")], "This is often a kernel's scratch memory, which is allocated at launch. Leave more memory free, or shrink the kernel's local arrays."),
		require_variables.specific([
			require_variables.uses("jax"),
			IN_LIBRARY,
			require_variables.unset("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
		], "JAX's pool may have left no room for the library. Set `XLA_PYTHON_CLIENT_PREALLOCATE=false`."),
		require_variables.specific([
			require_variables.uses("tensorflow"),
			require_variables.not(require_variables.uses("jax")),
			IN_LIBRARY
		], "TensorFlow's pool may have left no room for the library. Turn on memory growth."),
		require_variables.specific([IN_PARALLEL], "Parallel test workers share the GPU. Run fewer at once."),
		require_variables.general([require_variables.IN_PYTEST], "If the test passes alone, earlier tests are holding on to memory: look at fixtures and caches with a wide scope."),
		require_variables.general([], "Use a smaller batch or problem size, or find what now takes more memory than before."),
		require_variables.general([require_variables.CUDA], "Run `nvidia-smi` before the tests, to see whether another process holds part of the GPU."),
		require_variables.general([require_variables.AMD, require_variables.LINUX], "Run `rocm-smi --showpids` before the tests, to see whether another process holds part of the GPU.")
	],
	"host-out-of-memory": [
		require_variables.cure([require_variables.says("cicc", "cc1plus", "ptxas", "nvcc")], "The compiler ran out of memory. Build with fewer parallel jobs (`-j`, or `MAX_JOBS` for PyTorch extensions) or for fewer GPU architectures."),
		require_variables.cure([require_variables.is("out-of-pinned-host-memory")], "Pin less memory at once: use fewer or smaller pinned buffers, and free those that are done with."),
		require_variables.specific([require_variables.says("cgroup", "memcg", "OOMKilled", "oom_kill")], "The job reached its own limit, not the machine's. Raise the container's memory limit or Slurm's `--mem`."),
		require_variables.specific([IN_PARALLEL], "Each parallel test worker takes its own memory. Run fewer at once."),
		require_variables.general([], "Run fewer workers or ranks per machine, or load less data at once."),
		require_variables.general([require_variables.LINUX], "Measure the peak with `/usr/bin/time -v`, before and after the change.")
	],
	"gpu-hardware": [
		require_variables.general([], "Run the job again on another machine, and tell whoever looks after this one."),
		require_variables.probe([
			require_variables.NVIDIA,
			require_variables.LINUX,
			require_variables.NO_XID,
			require_variables.not(require_variables.says("NVRM"))
		], "On the machine, `dmesg -T | grep NVRM` shows the Xid, which says whether a reset is enough."),
		require_variables.probe([require_variables.NVIDIA, BAD_MEMORY], "`nvidia-smi -q -d ECC,ROW_REMAPPER` shows the error counts, and whether a repair is pending."),
		require_variables.probe([
			require_variables.NVIDIA,
			require_variables.LINUX,
			require_variables.not(BAD_MEMORY)
		], "Run `nvidia-bug-report.sh` before any reboot; the vendor will ask for its output."),
		require_variables.probe([require_variables.AMD, require_variables.LINUX], "Keep the output of `dmesg -T | grep amdgpu`, then reset the GPU or reboot the machine.")
	],
	"runner-lost": [require_variables.general([require_variables.is("job-preempted")], "Run the job again."), require_variables.general([require_variables.not(require_variables.is("job-preempted"))], "If a retry stops at the same point, watch the machine's memory: a job that uses it all up can take the runner down.")]
};
const UNITS = {
	bytes: 1,
	kib: 1024,
	mib: 2 ** 20,
	gib: 2 ** 30
};
function figure(message, ...phrases) {
	for (const phrase of phrases) {
		const [, amount, unit = ""] = new RegExp(phrase.replace("SIZE", "([\\d.]{1,16}) (bytes|[kmg]ib)")).exec(message) ?? [];
		if (amount) return Number(amount) * (UNITS[unit] ?? 1);
	}
	return NaN;
}
function readMemoryReport(message) {
	const wanted = figure(message, "tried to allocate SIZE");
	const total = figure(message, "total capaci?ty of SIZE", "SIZE total capacity");
	const free = figure(message, "of which SIZE is free", "SIZE free;");
	const allocated = figure(message, "SIZE is allocated by pytorch", "SIZE already allocated");
	const unused = figure(message, "SIZE is reserved by pytorch but unallocated");
	const reserved = figure(message, "SIZE reserved in total") || allocated + unused;
	if (wanted > total) return "oversized";
	if (free > 2 * wanted && free > total / 4) return "plenty-free";
	if (total - free - reserved > total / 2) return "neighbour";
	if (reserved - allocated > Math.max(wanted, total / 20)) return "fragmented";
}
// src/knowledge/remedies/advice.ts
const ADVICE = {
	...DEVICE_FAULT_ADVICE,
	...RESOURCE_ADVICE,
	...LIBRARY_ADVICE,
	...HOST_ADVICE,
	"gpu-environment": ENVIRONMENT_ADVICE
};
// src/diagnose/reproduce/runner.ts
function sortArguments(words, syntax, takesValue = () => false) {
	const [valued, dropped] = [syntax.valued, syntax.dropped].map((list) => new Set(list.split(/\s+/)));
	const options = [];
	const operands = [];
	for (let index = 0; index < words.length; index++) {
		const [word = "", next = "-"] = words.slice(index, index + 2);
		const text = require_template.unquoted(word);
		if (!/^[-<]/.test(text)) {
			operands.push(word);
			continue;
		}
		const name = text.startsWith("--") ? text.split("=")[0] ?? "" : text.slice(0, 2);
		const hasValue = !next.startsWith("-") && (valued?.has(text) || name === text && takesValue(text, require_template.unquoted(next)));
		if (!dropped?.has(name)) options.push(...words.slice(index, index + (hasValue ? 2 : 1)));
		if (hasValue) index++;
	}
	return {
		options,
		operands
	};
}
const isExpansion = (word) => /^"?\$[^/]*$/.test(word);
const LAUNCHERS = new Set(`env exec time timeout nice stdbuf sudo numactl taskset xvfb-run coverage uvx torchrun mpirun mpiexec srun jsrun
  compute-sanitizer valgrind`.split(/\s+/));
const MANAGERS = new Set("uv poetry pipenv pdm hatch pixi conda mamba micromamba docker podman apptainer singularity".split(" "));
const NAMING_OPTIONS = new Set([
	"--with",
	"--from",
	"--group",
	"--extra",
	"--name",
	"--job-name",
	"-J",
	"-n",
	"-e"
]);
const isPython = (word) => /^python[\d.]*$|^\$\{?PYTHON\w*\}?$/.test(require_template.programName(word));
function findProgram(words, isProgram) {
	const start = words.findIndex((word) => !require_template.isAssignment(word));
	const index = words.findIndex((word, at) => at >= start && !require_template.isAssignment(word) && isProgram(word) && !NAMING_OPTIONS.has(words[at - 1] ?? ""));
	if (start < 0 || index <= start) return start < 0 ? -1 : index;
	const before = words.slice(start, index).map(require_template.unquoted);
	const [first = "", second = ""] = before;
	if (before.includes("install")) return -1;
	if (before.some(isPython) && before.at(-1) !== "-m") return -1;
	return isPython(first) || LAUNCHERS.has(require_template.programName(first)) || MANAGERS.has(require_template.programName(first)) && ["run", "exec"].includes(second) ? index : -1;
}
const named = (...names) => (word) => names.includes(require_template.programName(word));
const startsOthers = (word) => isPython(word) || [
	...LAUNCHERS,
	...MANAGERS,
	"bash",
	"sh",
	"make",
	"ninja",
	"ctest"
].includes(require_template.programName(word));
// src/diagnose/reproduce/native-runners.ts
const CTEST_SYNTAX = {
	valued: "",
	dropped: `-R --tests-regex -I --tests-information -U --union -j --parallel --rerun-failed --repeat --repeat-until-fail
    --output-junit -O --output-log --schedule-random --output-on-failure --tests-from-file`
};
const CTEST_OTHER_MODES = /^(-S|-SP|--script|-D|--dashboard|--build-and-test|-N|--show-only|--version)(=|$)/;
const CTEST_FLAGS = [
	"-V",
	"--verbose",
	"--output-on-failure"
];
const ctest = {
	usualCommand: () => ["ctest"],
	narrow(words, { test }) {
		const start = findProgram(words, named("ctest")) + 1;
		if (start === 0 || words.slice(start).some((word) => CTEST_OTHER_MODES.test(word))) return void 0;
		const { options, operands } = sortArguments(words.slice(start), CTEST_SYNTAX, (option) => !CTEST_FLAGS.includes(option));
		if (operands.some(isExpansion)) return void 0;
		const pattern = `^${test.replace(/[\\^$.[\]()|?+*]/g, "\\$&")}$`;
		return {
			words: [
				...words.slice(0, start),
				...options,
				"-R",
				require_empty_report.quote(pattern),
				"--output-on-failure"
			],
			exact: true
		};
	}
};
const GTEST_DROPPED = /^--gtest_(filter|output|repeat|shuffle)\b/;
const CATCH2_DROPPED = "-o --out -r --reporter -f --input-file --shard-count --shard-index";
const CATCH2_SYNTAX = {
	valued: `${CATCH2_DROPPED} -d --durations -w --warn -x --abortx -c --section -v --verbosity --order --rng-seed
    --colour-mode --use-colour`,
	dropped: CATCH2_DROPPED
};
function findTestProgram(words, { executable }) {
	return findProgram(words, (word) => executable ? require_template.programName(word) === executable.split(/[\\/]/).at(-1) : require_template.unquoted(word).includes("/") && /^(?!run)[^.]*(test|check)[^.]*$/i.test(require_template.programName(word)));
}
function usualTestProgram(crash) {
	const { executable, ctestEntry } = crash;
	if (ctestEntry) return ["ctest"];
	if (!executable) return void 0;
	return [require_empty_report.quote(/[\\/]/.test(executable) ? executable : `./${executable}`)];
}
const isTestTarget = (word) => /^(?:test|check|(?:run[-_]|test-|check-)[\w-]{1,40})$/.test(word);
const MAKE_COMMANDS = [["make", "test"], ["make", "check"]];
function loggedMake({ loggedCommand = "" }) {
	const lines = loggedCommand.split("\n").map((line) => line.trim().replace(/ -j ?\d*/, ""));
	return MAKE_COMMANDS.find((words) => lines.includes(words.join(" ")));
}
function narrowMake(words, filter) {
	const program = findProgram(words, named("make", "ninja"));
	const ownWords = words.slice(program + 1);
	const runsTests = ownWords.some((word, index) => isTestTarget(word) && ownWords[index - 1] !== "-C");
	if (program < 0 || !runsTests || !words.slice(0, program).every(require_template.isAssignment)) return void 0;
	const kept = words.filter((word) => !word.startsWith("GTEST_FILTER="));
	return {
		words: [`GTEST_FILTER=${filter}`, ...kept],
		exact: false
	};
}
const gtestFilter = (test) => /^\w[\w/]*\.[\w/]+(?=$|, where)/.exec(test)?.[0];
const gtest = {
	usualCommand: (crash) => usualTestProgram(crash) ?? loggedMake(crash),
	narrow(words, crash) {
		const filter = gtestFilter(crash.test);
		if (!filter) return void 0;
		const entry = crash.ctestEntry && ctest.narrow(words, {
			...crash,
			test: crash.ctestEntry
		});
		if (entry) return crash.ctestEntry === filter ? entry : {
			...entry,
			words: [`GTEST_FILTER=${filter}`, ...entry.words]
		};
		const start = findTestProgram(words, crash) + 1;
		if (start === 0) return narrowMake(words, filter);
		if (words.includes("--gtest_list_tests")) return void 0;
		const kept = words.slice(start).filter((word) => !GTEST_DROPPED.test(require_template.unquoted(word)));
		return {
			words: [
				...words.slice(0, start),
				...kept,
				`--gtest_filter=${filter}`
			],
			exact: true
		};
	}
};
const catch2 = {
	usualCommand: usualTestProgram,
	narrow(words, crash) {
		const entry = crash.ctestEntry && ctest.narrow(words, {
			...crash,
			test: crash.ctestEntry
		});
		if (entry) return {
			...entry,
			exact: crash.ctestEntry === crash.test
		};
		const start = findTestProgram(words, crash) + 1;
		const { options, operands } = sortArguments(words.slice(start), CATCH2_SYNTAX);
		if (start === 0 || operands.some(isExpansion) || /^\*|\*$|^exclude:/.test(crash.test)) return void 0;
		const name = crash.test.replace(/[\\,[\]~"]/g, "\\$&");
		return {
			words: [
				...words.slice(0, start),
				...options,
				require_empty_report.quote(name)
			],
			exact: true
		};
	}
};
const CARGO_VALUED = `-p --package --exclude --bin --example --test --bench -F --features --target --target-dir --profile
  --manifest-path --message-format --color --config -j --jobs -Z`;
const NEXTEST_DROPPED_WITH_VALUE = `-E --filterset --filter-expr --partition --retries -j --jobs --test-threads -R --rerun
  --stress-count --stress-duration --failure-output --success-output --message-format --message-format-version`;
const CARGO_TEST_SYNTAX = {
	valued: CARGO_VALUED,
	dropped: ""
};
const NEXTEST_SYNTAX = {
	valued: `${CARGO_VALUED} ${NEXTEST_DROPPED_WITH_VALUE} -P --cargo-profile --build-jobs --run-ignored --max-fail --no-tests
    --status-level --final-status-level --show-progress --flaky-result --platform-filter --config-file --tool-config-file
    --user-config-file --archive-file --archive-format --extract-to --workspace-remap --target-dir-remap --build-dir-remap
    --cargo-metadata --binaries-metadata --cargo-message-format --max-progress-running --debugger --tracer`,
	dropped: `${NEXTEST_DROPPED_WITH_VALUE} --no-capture --nocapture`
};
const HARNESS_SYNTAX = {
	valued: "--skip --test-threads --logfile --format --color -Z",
	dropped: "--exact --nocapture --logfile"
};
const cargo = {
	usualCommand: (crash) => require_variables.ranUnderNextest(crash) ? [
		"cargo",
		"nextest",
		"run"
	] : ["cargo", "test"],
	narrow(words, { test }) {
		const program = findProgram(words, named("cargo"));
		const verb = program + (words[program + 1]?.startsWith("+") ? 2 : 1);
		const isNextest = words[verb] === "nextest" && ["run", "r"].includes(words[verb + 1] ?? "");
		if (!(program >= 0 && (isNextest || words[verb] === "test") && !words.includes("--no-run")) || !/^\w[\w:]*$/.test(test)) return void 0;
		const start = verb + (isNextest ? 2 : 1);
		const divider = words.includes("--", start) ? words.indexOf("--", start) : words.length;
		const own = sortArguments(words.slice(start, divider), isNextest ? NEXTEST_SYNTAX : CARGO_TEST_SYNTAX);
		const harness = sortArguments(words.slice(divider + 1), HARNESS_SYNTAX);
		if ([...own.operands, ...harness.operands].some(isExpansion)) return void 0;
		const selection = isNextest ? [
			"-E",
			require_empty_report.quote(`test(=${test})`),
			"--no-capture",
			...harness.options.length > 0 ? ["--"] : []
		] : [
			test,
			"--",
			"--exact",
			"--nocapture"
		];
		return {
			words: [
				...words.slice(0, start),
				...own.options,
				...selection,
				...harness.options
			],
			exact: true
		};
	}
};
// src/diagnose/reproduce/python-runners.ts
const DROPPED_WITH_VALUE = `-k -n --numprocesses --maxprocesses --dist --tx --max-worker-restart --splits --group --shard-id
  --num-shards --reruns --reruns-delay --count --junitxml --junit-xml --html --report-log --cov --cov-report --cov-config
  --cov-fail-under --durations --maxfail`;
const PYTEST_SYNTAX = {
	valued: `${DROPPED_WITH_VALUE} -m -c -p -o -r -W --rootdir --confcutdir --basetemp --ignore --ignore-glob --deselect
    --override-ini --log-file --config-file`,
	dropped: `${DROPPED_WITH_VALUE} --lf --last-failed --sw --stepwise --cov-append --cov-branch --self-contained-html`
};
const PYTEST_FLAGS = /^(-[a-zA-Z]|--(verbose|quiet|exitfirst|showlocals|forked|disable-warnings|strict-markers|no-header))$/;
const NOT_NARROWABLE = /^(--(version|help|collect-only|co|pyargs)|-h|-[vqxsl]+[kmnpco])$/;
const segments = (path) => path.split("/").filter((part, index) => part !== "." && (part || index === 0));
const startsWith = (path, prefix) => prefix.every((part, index) => part === path[index] || /[*?$]/.test(part));
function fileUnder(operand, file) {
	const [wanted, path] = [segments(operand.split("::")[0] ?? ""), segments(file)];
	for (let skipped = 0; skipped < path.length; skipped++) if (startsWith(path.slice(skipped), wanted)) return path.slice(skipped).join("/");
	for (let added = 1; added < wanted.length && !/[*?$~]/.test(operand); added++) if (startsWith(path, wanted.slice(added))) return [...wanted.slice(0, added), ...path].join("/");
}
function showOutput(crash, options) {
	return ((crash.vendor ?? crash.machineVendor) === "amd" && require_variables.DEVICE_FAULTS.includes(crash.kind) || crash.signal === "SIGABRT") && !options.includes("-s") ? ["-s"] : [];
}
const isPlainRelativePath = (text) => /^\w[\w./-]*$/.test(text) && !text.includes("..");
const functionOf = (test) => /(\w+)(?:\[|$)/.exec(test)?.[1];
const fileInStack = ({ test, frames }) => frames?.findLast((frame) => frame.function === functionOf(test) && frame.file?.endsWith(".py"))?.file;
function selectByKeyword(crash, operands) {
	const name = functionOf(crash.test);
	if (!name) return void 0;
	const file = fileInStack(crash) ?? "";
	const fileName = file.split(/[\\/]/).at(-1) ?? "";
	if (!/^\w+\.py$/.test(fileName)) return {
		words: [
			...operands,
			"-k",
			name
		],
		exact: false
	};
	const exact = !file.toLowerCase().includes(name.toLowerCase());
	const path = operands.filter((operand) => !operand.includes("$")).map((operand) => fileUnder(require_template.unquoted(operand), file) ?? "").find(isPlainRelativePath);
	return {
		words: path ? [
			path,
			"-k",
			name
		] : [
			...operands,
			"-k",
			require_empty_report.quote(`${name} and ${fileName}`)
		],
		exact
	};
}
const pytest = {
	usualCommand: () => ["pytest"],
	narrow(words, crash) {
		const start = findProgram(words, named("pytest", "py.test")) + 1;
		if (start === 0 || words.slice(start).some((word) => NOT_NARROWABLE.test(word))) return void 0;
		const [, file, name] = /^([^:]+\.py)(::.+?)(?:@[\w-]+)?$/.exec(crash.test) ?? [];
		const source = file ?? fileInStack(crash);
		let doubtful = false;
		const { options, operands } = sortArguments(words.slice(start), PYTEST_SYNTAX, (option, next) => {
			if (PYTEST_FLAGS.test(option) || /\.py(::|$)/.test(next) || source && fileUnder(next, source)) return false;
			doubtful ||= /\/|test/i.test(next);
			return true;
		});
		if (operands.some(isExpansion)) return void 0;
		const kept = [
			...words.slice(0, start),
			...options,
			...showOutput(crash, options)
		];
		if (!file) {
			const selection = selectByKeyword(crash, operands);
			return selection && {
				words: [...kept, ...selection.words],
				exact: selection.exact && !doubtful
			};
		}
		const paths = operands.length > 0 ? operands.map((operand) => fileUnder(require_template.unquoted(operand), file)) : [file];
		const path = paths.includes(file) ? file : paths.find(Boolean);
		return path && !/^[-@]/.test(path) ? {
			words: [...kept, require_empty_report.quote(path + name)],
			exact: !doubtful
		} : void 0;
	}
};
const UNITTEST_SYNTAX = {
	valued: "-k -s --start-directory -p --pattern -t --top-level-directory --durations",
	dropped: "-k"
};
const MAIN = "__main__.";
function dottedName(test) {
	const [, method, owner] = /^(\w+) \(([\w.]+)\)/.exec(test) ?? [];
	const name = owner ? `${owner}${owner.endsWith(`.${method}`) ? "" : `.${method}`}` : test;
	return /^\w+(\.\w+)+$/.test(name) ? name : void 0;
}
function narrowTestScript(words, name) {
	const python = findProgram(words, (word) => isPython(word) || named("torchrun")(word));
	const script = words.findIndex((word, index) => index > python && require_template.unquoted(word).endsWith(".py"));
	if (python < 0 || script < 0) return void 0;
	const { options, operands } = sortArguments(words.slice(script + 1), UNITTEST_SYNTAX);
	if (operands.some((operand) => !/^[A-Z][\w.]*$/.test(operand))) return void 0;
	return {
		words: [
			...words.slice(0, script + 1),
			...options,
			name
		],
		exact: true
	};
}
// src/diagnose/reproduce/command.ts
const RUNNERS = {
	pytest,
	unittest: {
		usualCommand({ test, executable }) {
			if (!dottedName(test)?.startsWith(MAIN)) return [
				"python",
				"-m",
				"unittest"
			];
			return executable?.endsWith(".py") ? ["python", require_empty_report.quote(executable)] : void 0;
		},
		narrow(words, { test }) {
			const name = dottedName(test);
			if (!name) return void 0;
			if (name.startsWith(MAIN)) return narrowTestScript(words, name.slice(9));
			const start = findProgram(words, named("unittest")) + 1;
			const { options, operands } = sortArguments(words.slice(start), UNITTEST_SYNTAX);
			if (start === 0 || operands.some(isExpansion)) return void 0;
			const launcher = words.slice(0, start);
			if (operands[0] === "discover") return {
				words: [
					...launcher,
					...operands,
					...options,
					"-k",
					require_empty_report.quote(`*${name}`)
				],
				exact: true
			};
			return {
				words: [
					...launcher,
					...options,
					name
				],
				exact: true
			};
		}
	},
	gtest,
	ctest,
	catch2,
	cargo
};
const SETUP = /^(cd|pushd|popd|export|unset|source|\.|ulimit|umask|module|ml|spack load|(conda|mamba|micromamba) activate|set -\w*a\w*)( |$)/;
const LONGEST_NAME = 1e3;
const isUsable = (name) => name.length <= LONGEST_NAME && /^[^-@\s\p{C}…][^\p{C}…]*$/u.test(name);
function crashedTest(crash) {
	const usable = (name) => name && isUsable(name) ? name : void 0;
	const [test, ctestEntry, program] = [
		crash.test,
		crash.ctestEntry,
		crash.executable
	].map(usable);
	const executable = program && !startsOthers(require_empty_report.quote(program)) ? program : void 0;
	return test ? {
		...crash,
		test,
		ctestEntry,
		executable
	} : void 0;
}
const isSetup = ({ words, next }) => next !== "|" && (words.every(require_template.isAssignment) || SETUP.test(words.join(" ")));
const isCondition = (statement) => statement?.next === "||" || [
	"[",
	"[[",
	"test",
	"command",
	"which"
].includes(statement?.words[0] ?? "") && statement?.next === "&&";
function setupAmong(statements) {
	if (statements.some((statement, index) => isSetup(statement) && isCondition(statements[index - 1]))) return void 0;
	return statements.flatMap((statement, index) => {
		if (!isSetup(statement)) return [];
		const text = statement.words.join(" ");
		return [statement.next === "||" && statements[index + 1]?.words[0] !== "exit" ? `{ ${text} || true; }` : text];
	});
}
function narrowScript(script, runner, crash) {
	const statements = require_template.parseScript(require_template.unwrapped(script)) ?? [];
	const candidates = statements.flatMap(({ words }, index) => {
		const selection = runner.narrow(words, crash);
		return selection ? [{
			...selection,
			earlier: statements.slice(0, index)
		}] : [];
	});
	const [only] = candidates;
	if (!only || candidates.length > 1) return void 0;
	if (only.earlier.some(({ next }) => next === "&") || only.earlier.at(-1)?.next === "|") return void 0;
	const setup = setupAmong(only.earlier);
	return setup && {
		command: [...setup, only.words.join(" ")].join(" && "),
		narrowed: only.exact
	};
}
function narrowUsualCommand(runner, crash) {
	const words = runner.usualCommand(crash);
	const selection = words && runner.narrow(words, crash);
	return selection && {
		command: selection.words.join(" "),
		narrowed: selection.exact
	};
}
const SOME_PROGRAM = "TEST_PROGRAM";
function hintFor(runner, crash) {
	const standIn = crash.runner === "unittest" ? `${SOME_PROGRAM}.py` : SOME_PROGRAM;
	const { command } = narrowUsualCommand(runner, {
		...crash,
		executable: crash.executable ?? standIn
	}) ?? {};
	return command && !command.includes("`") ? `To run only this test: \`${command}\`.` : void 0;
}
function commandFor(facts, script, template) {
	if (facts.kind === "gpu-hardware" || facts.kind === "runner-lost") return {};
	const crash = crashedTest(facts);
	const own = template && require_template.fillTemplate(template, crash?.test);
	if (own) return own;
	const whole = script?.trim() ? {
		command: script.trim(),
		narrowed: false
	} : void 0;
	if (!crash?.runner) return whole ?? {};
	const runner = RUNNERS[crash.runner];
	const narrowed = whole ? narrowScript(whole.command, runner, crash) : narrowUsualCommand(runner, crash);
	if (!narrowed) return {
		...whole,
		hint: hintFor(runner, crash)
	};
	return !narrowed.narrowed && crash.runner === "gtest" && (crash.executable ?? crash.ctestEntry) ? {
		...narrowed,
		hint: hintFor(runner, crash)
	} : narrowed;
}
const STAND_IN = /\$\{GPU_TRIAGE_EXPRESSION_(\d+)\}/g;
function commandToShow(facts, context) {
	const { command: script, shownScript, rules } = context;
	const own = rules?.reproduce.command;
	if (!shownScript) return commandFor(facts, script, own);
	const template = require_expressions.parseTemplate(shownScript.text);
	const offered = commandFor(facts, require_expressions.withExpressionsAs(template, (_, index) => `\${GPU_TRIAGE_EXPRESSION_${index}}`), own);
	const command = offered.command?.replace(STAND_IN, (standIn, index) => template.expressions[index] ?? standIn);
	const lacksLines = shownScript.isIncomplete && !own && commandFor(facts, script).command !== void 0;
	const remark = "Lines of the step's script that no checked-out workflow or action has are left out, in case they hold secrets.";
	return {
		...offered,
		...command && { command },
		...lacksLines && { remark }
	};
}
// src/diagnose/reproduce/reproduce.ts
const MOST_ADVICE = 3;
const STARTS_CONTAINER = /\b(docker|podman) (run|exec)\b/;
const STARTS_RANKS = /\b(mpirun|mpiexec|torchrun) /;
const allHold = (conditions, crash) => conditions.every((holds) => holds(crash));
function variablesFor(crash, { rules }) {
	const own = rules?.reproduce.env ?? {};
	const known = require_variables.VARIABLES.filter(({ kinds, when }) => kinds.includes(crash.kind) && allHold(when, crash)).flatMap(({ set }) => Object.entries(set)).filter(([name, [value]]) => !(name in own) && !crash.isSet(name, value));
	return [...Object.entries(own).map(([name, value]) => [name, [value, "From this project's rules."]]), ...known].slice(0, 8);
}
function adviceFor(crash) {
	const fitting = ADVICE[crash.kind].filter(({ when }) => allHold(when, crash));
	const cure = fitting.find(({ type }) => type === "cure");
	const hasSpecific = fitting.some(({ type }) => type === "specific");
	const advice = (cure ? [cure] : fitting.filter(({ type }) => !(hasSpecific && type === "general"))).map(({ text }) => text);
	const xid = crash.xids?.map((code) => require_known_error.XIDS.get(code)).find((known) => known?.action);
	if (xid?.action) advice.splice(xid.blame === "hardware" ? 1 : advice.length, 0, xid.action);
	return advice.slice(0, MOST_ADVICE);
}
function adviceOnCommand(crash, context, hasVariables) {
	const { offeredCommand: command } = crash;
	if (hasVariables && STARTS_CONTAINER.test(command)) return ["Pass each variable into the container with `-e NAME`."];
	return command && !(context.shownScript?.text ?? context.command) && !context.rules?.reproduce.command && STARTS_RANKS.test(crash.command) ? ["Start the command with the job's launcher and number of ranks: on one rank it is a different test."] : [];
}
function reproduce(facts, context) {
	const { hint, remark, ...offered } = commandToShow(facts, context);
	const crash = situationOf(facts, context, offered.command ?? "");
	const variables = variablesFor(crash, context);
	const advice = [
		...(context.rules?.advice ?? []).filter(({ when }) => require_zip.selects(when, facts)).flatMap(({ say }) => say),
		...facts.advice ?? [],
		...adviceFor(crash),
		...hint ? [hint] : [],
		...adviceOnCommand(crash, context, variables.length > 0),
		...remark ? [remark] : []
	];
	return {
		reproduce: {
			env: Object.fromEntries(variables.map(([name, [value]]) => [name, value])),
			reasons: Object.fromEntries(variables.map(([name, [, reason]]) => [name, reason])),
			...offered
		},
		advice: [...new Set(advice)]
	};
}
const searchable = (texts) => `${texts.filter(Boolean).join("\n")}\n`.toLowerCase();
function situationOf(facts, { command: script, env = {} }, offeredCommand) {
	const command = [facts.loggedCommand, script].filter(Boolean).join("\n");
	const messages = searchable((facts.evidence ?? []).map((line) => facts.test ? line.replaceAll(facts.test, "") : line));
	const frames = (facts.frames ?? []).flatMap((frame) => [
		frame.function,
		frame.module,
		frame.file
	]);
	const stack = searchable([
		facts.kernel,
		facts.location?.file,
		...frames
	]);
	const everything = messages + stack + searchable([
		facts.test,
		command,
		facts.runner === "unittest" ? "python" : facts.runner
	]);
	const frameworks = [...facts.frameworks ?? [], ...require_known_error.frameworksIn(everything)];
	const under = [...facts.under ?? [], ...command.includes("compute-sanitizer") ? ["sanitizer"] : []];
	const isSet = (name, wanted) => {
		const value = [...command.matchAll(new RegExp(`\\b${name}=["']?([^\\s"']*)`, "g"))].at(-1)?.[1] ?? env[name];
		if (value === void 0) return wanted !== "0" && (facts.variablesSet?.includes(name) ?? false);
		return require_variables.SUFFICIENT_VALUES[name]?.test(value) ?? (wanted === "0" ? value === "0" : !["", "0"].includes(value));
	};
	const dumpsOn = under.includes("core-dump") || Boolean(facts.origins?.includes("core") || env.GPU_TRIAGE_DUMP_DIR) || isSet("CUDA_ENABLE_COREDUMP_ON_EXCEPTION", "1");
	const vendor = facts.vendor ?? facts.machineVendor;
	const backend = backendOf(facts, messages + stack, frameworks);
	return {
		...facts,
		vendor,
		frameworks,
		under,
		messages,
		stack,
		command,
		offeredCommand,
		backend,
		dumpsOn,
		isSet
	};
}
function backendOf({ errors = [] }, text, frameworks) {
	const builtIn = errors.filter((id) => !id.startsWith("rule:"));
	const named = /[nr]ccl|gloo|deep_?ep/.exec(text + builtIn.join())?.[0];
	if (named) return named === "gloo" ? "gloo" : named.endsWith("ccl") ? "nccl" : "deepep";
	if (/\bp?mpi_[a-z]|\bucx\b/.test(text)) return "mpi";
	return [
		"gloo",
		"nccl",
		"mpi"
	].find((backend) => frameworks.includes(backend));
}
// src/diagnose/scopes.ts
function inScopes(errors, outlines) {
	const copies = errors.map((error) => ({ ...error }));
	const tests = outlines.flatMap(({ scopes }) => scopes.filter(({ type, name }) => type === "test" && name));
	const logged = copies.filter((error) => error.scope && !require_zip.isMarked(error, "quoted"));
	const lastDeaths = new Map();
	for (const error of logged) {
		joinToTest(error, tests);
		const death = lastDeaths.get(error.signal);
		if (death && isRelayed(error) && require_kinds.enclosing(death.scope, "step") === require_kinds.enclosing(error.scope, "step") && isSameLog(death, error)) join$2(error, death);
		else if (error.signal && !require_kinds.outwardFrom(error.scope).some(passedTests)) lastDeaths.set(error.signal, error);
	}
	const unlogged = copies.filter(({ origin }) => origin !== "log");
	for (const error of unlogged) joinByProcess(error, logged, tests);
	const end = endOf(outlines);
	for (const error of unlogged.filter(({ scope, origin }) => !scope && origin === "supervisor")) {
		const death = require_zip.isExitStatus(error) && error.signal ? lastDeaths.get(error.signal) : void 0;
		if (death) join$2(error, death);
		else if (end && require_kinds.isOnHost(error) && error.test === void 0) join$2(error, {
			scope: end,
			test: require_kinds.enclosing(end, "test")?.name
		});
	}
	return copies;
}
const isSameLog = (a, b) => require_kinds.enclosing(a.scope, "job") === require_kinds.enclosing(b.scope, "job");
const passedTests = ({ type, ending }) => type !== "step" && type !== "job" && ending?.outcome === "passed";
function join$2(error, { scope, test }) {
	error.scope = scope;
	error.test = test ?? error.test;
}
function isRelayed(error) {
	const ending = require_kinds.enclosing(error.scope, "process")?.ending;
	const endsItsProcess = ending?.line === require_zip.lineOf(error) && !ending?.uncertain;
	return require_zip.isExitStatus(error) && error.pid === void 0 && error.test === void 0 && !endsItsProcess;
}
function joinToTest(error, tests) {
	const { scope, test: named } = error;
	const around = require_kinds.enclosing(scope, "test");
	const isNamedInFull = named !== void 0 && /::|^\/\//.test(named);
	if (named === void 0 || around && around.runner !== "ctest" && !isNamedInFull) {
		error.test = around?.name;
		return;
	}
	const process = require_kinds.enclosing(scope, "process");
	const called = tests.filter((test) => test.parent === process && require_kinds.isShortFor(named, test.name ?? ""));
	const line = require_zip.lineOf(error) ?? 0;
	const wasRunning = (test) => test.line <= line && line <= (test.ending?.line ?? line);
	const unpassed = called.filter(({ ending }) => ending?.outcome !== "passed");
	const [only, ...others] = [
		unpassed.filter(wasRunning),
		unpassed,
		called.filter(wasRunning)
	].find(({ length }) => length > 0) ?? [];
	if (only && others.every(({ name }) => name === only.name)) join$2(error, {
		scope: only,
		test: only.name
	});
	else if (!isNamedInFull) error.test = called[0]?.name?.replace(/\[.*/, "") ?? named;
}
function joinByProcess(error, logged, tests) {
	const ofProcess = error.pid === void 0 ? [] : logged.filter(({ pid }) => pid === error.pid);
	error.rank ??= ofProcess.findLast(({ rank }) => rank !== void 0)?.rank;
	error.test ??= require_frames.gtestCaseIn(error.frames ?? []);
	const { test: named } = error;
	const called = named === void 0 ? [] : tests.filter(({ name = "" }) => require_kinds.isShortFor(named, name));
	const unpassed = called.filter(({ ending }) => ending?.outcome !== "passed");
	const [first] = unpassed.length > 0 ? unpassed : called;
	const test = first && (unpassed.findLast((inner) => require_kinds.isWithin(inner, first)) ?? first);
	const alike = logged.filter((other) => other.kind === error.kind && !require_empty_report.differ(other.signal, error.signal) && !require_empty_report.differ(other.rank, error.rank));
	if (test && unpassed.length > 0) {
		const own = {
			...error,
			scope: test,
			test: test.name
		};
		for (const line of ofProcess) if (require_zip.isExitStatus(line) && require_zip.inDifferentTests(own, line)) join$2(line, own);
	}
	const [byPid] = ofProcess;
	if (byPid && (!test || byPid.test !== void 0)) join$2(error, byPid);
	else if (test) join$2(error, {
		scope: test,
		test: test.name
	});
	else if (error.origin === "core" && named === void 0 && alike[0] && alike.every(({ scope }) => scope === alike[0]?.scope)) join$2(error, alike[0]);
}
function endOf(outlines) {
	const ends = outlines.map(({ last }) => last.type === "test" && last.ending ? last.parent ?? last : last);
	const telling = ends.filter(({ type, follows, testsEndedAt }) => type === "test" || follows || testsEndedAt);
	const [end] = telling.length > 0 || ends.length > 1 ? telling : ends;
	return telling.every(({ name }) => name === end?.name) ? end : void 0;
}
// src/diagnose/standoff/culprit.ts
function underCulprits(groups, standoffs) {
	const homes = new Map(groups.map((group) => [group, group]));
	for (const [group, standoff] of standoffs) {
		if (standoff?.rank === void 0 || standoff.sort === "mismatch" || standoff.stack) continue;
		const isCause = (error) => error.rank === standoff.rank && isOwnCrash(error) && require_zip.sameLaunch(error, group.root) && !(Number(require_zip.linesBetween(group.root, error)) > 0);
		const owner = groups.find((other) => homes.has(other) && other.errors.some(isCause));
		if (!owner) continue;
		const root = owner === group ? group.errors.find(isCause) : owner.root;
		const links = new Map([...owner.links, ...group.links]).set(group.root, {
			rule: "lost-peer",
			cause: root
		});
		links.delete(root);
		homes.delete(group);
		homes.set(owner, {
			root,
			links,
			errors: [...new Set([...owner.errors, ...group.errors])]
		});
	}
	return groups.flatMap((group) => homes.get(group) ?? []);
}
function isOwnCrash(error) {
	if (["collective", "hang"].includes(require_kinds.familyOf(error)) || require_zip.isFollowOn(error) || require_zip.isExitStatus(error)) return false;
	return error.signal !== "SIGABRT" || error.assertion !== void 0;
}
function hasRaised({ root }, standoff, outlines) {
	if (standoff?.rank === void 0 || standoff.sort === "mismatch") return false;
	return outlines.flatMap(({ failures }) => failures).some(({ sort, endsProgram, rank, scope, line }) => {
		if (sort !== "ordinary" || !endsProgram || rank !== standoff.rank) return false;
		if (!root.scope || require_zip.streamOf(scope) !== require_zip.streamOf(root.scope)) return true;
		return require_zip.scopesMeet(scope, root.scope) && line < (require_zip.lineOf(root) ?? 1e400);
	});
}
// src/diagnose/wording.ts
const LONGEST_KERNEL = 120;
const MOST_OPERATIONS = 2;
const LONGEST_CONDITION = 160;
const LOWEST_MAPPED_ADDRESS = 1048576n;
function shortKernelName(kernel) {
	const { written, labels } = require_zip.readKernel(kernel);
	const own = written.at(-1);
	const short = /^<[^<>()]{1,30}>/.exec(kernel.slice(kernel.indexOf(own) + own.length))?.[0];
	const listing = (count) => short ?? (labels.length > 0 ? `<${labels.slice(0, count).map(shortWord).join(", ")}>` : "");
	const qualified = written.join("::");
	const choices = Array.from({ length: MOST_OPERATIONS }, (_, dropped) => listing(MOST_OPERATIONS - dropped)).flatMap((listed) => [...qualified.length <= 80 ? [qualified + listed] : [], shortWord(own) + listed]);
	return choices.find(({ length }) => length <= LONGEST_KERNEL) ?? choices.at(-1);
}
function shortWord(word) {
	const name = word.replace(/_object_at_.*/, "…");
	if (name.length <= 80) return name;
	return `${require_known_error.sliceUnredacted(name, 0, 39)}…${require_known_error.sliceUnredacted(name, name.length - 40, name.length)}`;
}
function titleOf({ kind, title: given, kernel, location, frames, standoff }) {
	const { operation, frames: callers = [] } = standoff?.call ?? {};
	if (operation && (kind === "hang" || kind === "collective-timeout")) {
		const [caller] = require_zip.tellingFrames(callers);
		const from = caller ? `, called from ${quoted(nameInTitle(caller))}` : "";
		return `${kind === "hang" ? "Hang" : "Timeout"} in ${quoted(operation)}${from}`;
	}
	const title = given ?? (require_kinds.familyOf({ kind }) === "hang" ? "Hang" : "Crash");
	const [top] = require_zip.tellingFrames(frames);
	const innermost = top && nameInTitle(top);
	const inFunction = innermost ? ` in ${quoted(innermost)}` : "";
	if (kind === "teardown-crash") return `${title} at exit`;
	if (kind === "driver-crash") return `${title} in the GPU driver${innermost ? `, under ${quoted(innermost)}` : ""}`;
	if (kernel) return `${title} in GPU kernel ${quoted(shortKernelName(kernel), 200)}`;
	if (["host", "hang"].includes(require_kinds.familyOf({ kind }))) return `${title}${inFunction}`;
	if (location && !require_kinds.isGeneratedFile(location.file)) return `${title} in ${quoted(require_kinds.baseName(location.file))}`;
	return require_kinds.familyOf({ kind }) === "device" && !/GPU|kernel|device|NVLink/i.test(title) ? `${title} on the GPU` : title;
}
const nameInTitle = (frame) => frame.function === "<module>" ? require_kinds.baseName(frame.file ?? "") : require_zip.nameOfFrame(frame);
const UNEXPLAINED = [
	"abort",
	"crash",
	"worker-crashed"
];
function causeOf({ kind, id = "crash", explanation, frames }) {
	if (kind === "host-crash" && UNEXPLAINED.includes(id) && frames.every(require_frames.isPythonFrame)) return "The process died, and the input does not show why. GPU runtimes also abort a process after a fault on the GPU.";
	return explanation ?? require_kinds.KIND_FACTS[kind].explanation;
}
function explanationOf(crash) {
	const { kind, assertion, address, kernel, location, frames, notes, standoff } = crash;
	const isNull = address !== void 0 && /^0x[0-9a-f]+$/i.test(address) && BigInt(address) < LOWEST_MAPPED_ADDRESS;
	const isUnplaced = require_kinds.familyOf(crash) === "device" && !kernel && !location && !assertion;
	return [
		standoff?.sentence ? [crash.explanation, standoff.sentence].filter(Boolean).join(" ") : causeOf(crash),
		kind === "hang" && !standoff?.sentence && frames.length > 0 && "Its stack shows where it waited, which may not be the cause.",
		assertion && `The check was ${quoted(assertion, LONGEST_CONDITION)}.`,
		isNull && `The address, \`${address}\`, suggests a null pointer.`,
		isUnplaced && "Kernels run asynchronously, so the one at fault may have been launched well before this showed.",
		...notes
	].filter(Boolean).join(" ");
}
function consequencesOf({ root, errors, links }, crash, isLowerBound) {
	const family = require_kinds.familyOf(root);
	const others = errors.filter((error) => error !== root);
	const counted = (values, noun) => {
		const { size } = new Set(values.filter((value) => value !== void 0));
		return size > 0 ? `${isLowerBound ? "At least " : ""}${require_unpack.plural(size, noun)}` : void 0;
	};
	const inOtherTests = others.filter((error) => !require_zip.isIn(error, crash.test ?? "") && error.test !== crash.test);
	const tests = counted(inOtherTests.map(({ test }) => test), "later test");
	const witness = errors.find((error) => error.origin === "log" && error.scope && require_kinds.familyOf(error) === family && require_zip.isIn(error, crash.test ?? "")) ?? root;
	const isProven = (error) => family === "device" && require_zip.sameProcess(witness, error) === "yes" && (error.kind === root.kind ? root.kind !== "gpu-launch-failure" : !require_zip.testPassedBetween(witness, error));
	const proven = new Set(inOtherTests.filter(isProven).map(({ test }) => test));
	const why = inOtherTests.every(({ test }) => proven.has(test)) ? "only because this fault left the GPU context unusable" : family === "device" ? "too, probably because this fault left the GPU context unusable" : inOtherTests.every(({ id }) => id === root.id) ? "with the same error" : "too, probably for the same reason";
	const peers = family === "collective" ? [] : others.filter((error) => require_kinds.familyOf(error) === "collective");
	const ranks = counted(peers.map(({ rank }) => rank === crash.rank ? void 0 : rank), "other rank");
	const status = others.find((error) => !require_zip.isFollowOn(error) && require_kinds.familyOf(error) !== family && ["library", "failed-call"].includes(require_kinds.familyOf(error)) && links.get(error)?.rule !== "same-fault");
	const followed = status && isProven(status) ? "followed from this and needs no fix of its own" : "is probably a result of this";
	return [
		tests && `${tests} failed ${why}.`,
		ranks && `${ranks} timed out or lost contact, probably as a result.`,
		!ranks && peers.length > 0 && "The communication errors between ranks are probably a result of this.",
		status && `Another error (${status.title ?? status.kind}) ${followed}.`,
		family !== "dump" && others.some(({ kind }) => kind === "core-truncated") && "The GPU core dump of this fault was not written in full."
	].filter((sentence) => typeof sentence === "string");
}
// src/diagnose/findings.ts
const MOST_EVIDENCE = 6;
const MOST_FRAMES = 64;
function findingsIn(errors, states, verdict, endings, decisions) {
	const { outlines, context } = endings;
	for (const error of errors) decisions.record(error, "dismissed", require_zip.isFollowOn(error) ? "no-cause" : "too-many");
	const grouped = withRanksJoined(groupErrors(errors), states);
	const standoffs = new Map(grouped.map((group) => [group, standoffOf(group, grouped, states, endings)]));
	const groups = underCulprits(grouped, standoffs);
	const end = groups.filter((group) => group.errors.every(({ scope }) => !scope)).length === 1 ? endOf(outlines) : void 0;
	const kept = [];
	function worded(group) {
		const own = group.errors.flatMap(({ scope }) => endings.outlineOf(scope) ?? []);
		const ownOutlines = own.length > 0 ? [...new Set(own)] : outlines;
		const crash = withStandoff(mergeGroup(group, outlines, end), standoffs.get(group));
		return {
			crash,
			finding: findingOf(group, crash, blameFor(group, errors, endings), ownOutlines, context)
		};
	}
	for (const group of groups) {
		const { root, links } = group;
		if (hasRaised(group, standoffs.get(group), outlines)) {
			for (const error of group.errors) decisions.record(error, "dismissed", "peer-exception");
			continue;
		}
		const { crash, finding } = worded(group);
		if (require_zip.isIgnored(finding, context.rules)) {
			for (const error of group.errors) decisions.record(error, "dismissed", "ignored");
			continue;
		}
		for (const [error, { rule, cause }] of links) decisions.record(error, rule === "same-fault" ? "duplicate" : "follows", rule, cause);
		const first = kept.find((other) => other.finding.signature === finding.signature && isRepeat(other.crash, crash, finding));
		if (first) {
			first.times++;
			decisions.record(root, "duplicate", "same-signature", first.group.root);
			if (finding.location && !first.finding.location) {
				absorb(first.group, group, {
					rule: "same-signature",
					cause: first.group.root
				});
				Object.assign(first, worded(first.group));
			}
		} else {
			kept.push({
				finding,
				crash,
				group,
				times: 1
			});
			const retry = endings.retryThatPassed(root.scope);
			decisions.record(root, verdict, verdict === "root" ? "first-cause" : "passed-on-retry", retry?.ending?.line ?? retry?.line);
		}
	}
	return kept.map(({ finding, times }) => times === 1 ? finding : {
		...finding,
		consequences: [...finding.consequences ?? [], timesSeen(finding, times)]
	});
}
function isRepeat(first, second, { identity, kind }) {
	if (identity === "code" || kind === "gpu-hardware" || kind === "gpu-environment") return true;
	if (require_zip.streamOf(first.scope) !== require_zip.streamOf(second.scope)) return true;
	return require_kinds.enclosing(first.scope, "step") === require_kinds.enclosing(second.scope, "step") && !require_empty_report.differ(programOf(first.command), programOf(second.command));
}
const programOf = (command) => command?.split(" ").find((word) => !word.includes("="));
const timesSeen = ({ identity }, times) => `${identity === "code" ? "This crash" : "Such a crash"} was seen ${times} times.`;
function findingOf(group, crash, blame, outlines, context) {
	const { kind, id, vendor, kernel, location, test, rank, block, thread } = crash;
	const identity = require_zip.identify(crash);
	const isHardware = require_kinds.familyOf(crash) === "hardware";
	return {
		kind,
		title: titleOf(crash),
		error: id,
		explanation: [explanationOf(crash), blame.doubt].filter(Boolean).join(" "),
		...identity,
		retryable: blame.retryable,
		vendor,
		gpu: isHardware ? crash.gpu : void 0,
		kernel,
		location,
		test,
		rank,
		block,
		thread,
		ranks: crash.standoff?.table,
		frames: crash.frames.slice(0, MOST_FRAMES),
		evidence: crash.evidence.slice(0, MOST_EVIDENCE),
		consequences: consequencesOf(group, crash, outlines.some(({ thinned }) => thinned)),
		...reproduce({
			...factsOf(crash, group, outlines),
			signatures: [identity.signature, ...identity.aliases]
		}, context)
	};
}
function factsOf(crash, { root, errors }, outlines) {
	const { kind, vendor, kernel, location, test, rank, frames, signal, address, advice, deliberate, scope, command } = crash;
	const distinct = (values) => [...new Set(values.filter((value) => value !== void 0))];
	const scopes = require_kinds.outwardFrom(scope);
	const entry = require_kinds.entryOf(scope);
	const runner = entry && entry.name === test ? scopes.find(({ name, runner }) => name === test && runner)?.runner : scopes.find(({ type, runner }) => type === "test" && runner)?.runner ?? require_kinds.enclosing(scope, "process")?.runner;
	const dumped = errors.some((error) => error.origin === "core" && require_kinds.familyOf(error) === "device");
	return {
		kind,
		vendor,
		kernel,
		location,
		test,
		rank,
		frames,
		signal,
		address,
		advice,
		deliberate,
		standoff: crash.standoff?.sort,
		hasStackOfRank: crash.standoff?.stack?.some(require_frames.isOwnFrame),
		hasFlightDumps: crash.standoff?.hasDumps,
		errors: distinct([root, ...errors].map(({ id }) => id)),
		origins: distinct(errors.map(({ origin }) => origin)),
		machineVendor: outlines.find((outline) => outline.vendor)?.vendor,
		platform: outlines.find(({ platform }) => platform)?.platform,
		loggedCommand: scopes.find(({ type }) => type === "command" || type === "step")?.name ?? command,
		runner: test?.includes(".py::") || test && test !== entry?.name && frames.some(require_frames.isPytestFrame) ? "pytest" : runner,
		ctestEntry: entry?.runner === "ctest" ? entry.name : void 0,
		executable: scopes.find(({ executable }) => executable)?.executable ?? (runner === "gtest" ? programOf(command) : void 0),
		frameworks: distinct(errors.flatMap(({ frameworks = [] }) => frameworks)),
		evidence: [...[...crash.evidence, ...crash.repeats].map(({ text }) => text), ...root.nearby ?? []],
		variablesSet: distinct(outlines.flatMap(({ variablesSet }) => variablesSet)),
		under: distinct([...outlines.flatMap(({ under }) => under), dumped ? "core-dump" : void 0]),
		xids: distinct([root, ...errors].map(({ xid }) => xid)),
		driverVersion: outlines.find(({ driverVersion }) => driverVersion)?.driverVersion
	};
}
// src/diagnose/diagnose.ts
const WORST_FIRST = [
	"crashed",
	"unrecognised-failure",
	"ordinary-failure",
	"unknown",
	"passed"
];
function diagnose(observations, context) {
	const decisions = new Decisions();
	const compared = new Map(observations.flatMap((seen) => seen.type === "compared" ? [[seen.job, seen]] : []));
	const outlines = [...new Set(observations.filter((observation) => observation.type === "outline"))].map((outline) => withoutUsualFailures(outline, compared.get(outline.job), decisions));
	const errors = inScopes(observations.filter((observation) => observation.type === "error"), outlines);
	const fatal = errors.filter((error) => !require_zip.isMarked(error, "quoted") && !require_zip.isFollowOn(error) && require_zip.wasFatal(error));
	const endings = new Endings(outlines, context, new Set(fatal.flatMap(({ scope }) => require_kinds.outwardFrom(scope))));
	const { standing, recovered } = dismiss(errors, endings, decisions);
	const states = observations.filter((observation) => observation.type === "rank");
	const hang = standing.every(require_zip.isFollowOn) ? errorInStates(states, errors, endings) : void 0;
	if (hang) for (const list of [errors, standing]) list.push(hang);
	const findings = findingsIn(standing, states, "root", endings, decisions);
	const outOfTime = context.interrupted ? [] : errors.filter((error) => require_zip.isMarked(error, "still-printing"));
	return {
		...findings.length > 0 ? {
			outcome: "crashed",
			leads: []
		} : outcomeWithoutCrash(endings, [...outOfTime, ...standing.filter(require_zip.isFollowOn)], new Set(compared.keys())),
		findings,
		recovered: findingsIn(recovered, states.filter(({ scope }) => scope), "recovered", endings, decisions),
		trace: decisions.inOrderOf(errors)
	};
}
function combine(diagnoses) {
	const distinct = (ofJobs) => {
		const earlier = new Set();
		return ofJobs.flatMap((findings) => {
			const fresh = findings.filter(({ signature }) => !earlier.has(signature));
			for (const { signature } of fresh) earlier.add(signature);
			return fresh;
		});
	};
	const outcome = WORST_FIRST.find((worst) => diagnoses.some((job) => job.outcome === worst)) ?? "unknown";
	return {
		outcome,
		findings: distinct(diagnoses.map(({ findings }) => findings)),
		recovered: distinct(diagnoses.map(({ recovered }) => recovered)),
		leads: diagnoses.find((job) => job.outcome === outcome)?.leads ?? [],
		trace: diagnoses.flatMap(({ trace }) => trace)
	};
}
// src/readers/cores/debuggers/addr2line.ts
const TOOLS = ["llvm-addr2line", "addr2line"];
const PLACE = /^(.*)\n(.*):(\d+|\?)(?: \(discriminator \d+\))?$/gm;
async function resolveAddresses(binary, addresses, debuggers, warn) {
	const chains = parse(await ask(binary, addresses, debuggers, warn));
	const unresolved = addresses.filter((address) => !chains.has(address));
	if (unresolved.length === 0) return chains;
	require_identity.withSymbols(binary, ({ nameAt }) => {
		for (const address of unresolved) chains.set(address, [{ function: nameAt(address) }]);
	});
	return chains;
}
async function ask({ path }, addresses, debuggers, warn) {
	const tools = TOOLS.filter((tool) => debuggers.has(tool));
	if (tools.length === 0) warn("Source lines for addresses need a working `llvm-addr2line` or `addr2line` (package binutils).");
	for (const tool of tools) {
		const result = await debuggers.run(tool, [
			"-a",
			"-f",
			"-i",
			"-e",
			path,
			...addresses.map(require_identify.hex)
		], {
			name: path,
			path
		});
		if (result?.exitCode === 0) return result.stdout;
		if (result) warn(`\`${tool}\` could not read ${path}: ${require_signals.complaintOf(result)}`);
	}
	return "";
}
function parse(stdout) {
	const chains = new Map();
	for (const answer of stdout.split(/^(?=0x[\da-f]+$)/m)) {
		const [address, ...lines] = answer.split("\n");
		const chain = [...lines.join("\n").matchAll(PLACE)].map(([, symbol, file, line]) => ({
			function: require_identity.plainName(symbol),
			...Number(line) > 0 && {
				file,
				line: Number(line)
			}
		}));
		if (chain.some(({ line }) => line)) chains.set(Number(address), chain);
	}
	return chains;
}
// src/readers/cores/symbolize.ts
const MOST_ADDRESSES_PER_FILE = 4096;
const LONGEST_CALL = 7;
async function symbolize(observations, { executables = [], warn }) {
	if (executables.length === 0) return observations;
	const given = new require_identity.Binaries(executables).given();
	const missing = executables.filter((path) => !(0, node_fs.existsSync)(path));
	for (const path of missing) warn(`${path} was not read: no such file or directory.`);
	if (given.length === 0 && missing.length < executables.length) warn("None of the executables is a readable 64-bit ELF file, so addresses stay unresolved.");
	const sites = new Map();
	const addresses = new Map();
	for (const { frames = [] } of observations.filter(isLoggedError)) {
		const interrupted = frames.find((_, index) => require_frames.isTrampoline(frames[index - 1] ?? {}));
		for (const frame of frames) {
			const site = siteOf(frame, given);
			if (!site) continue;
			const wanted = addresses.get(site.binary) ?? new Set();
			if (wanted.size >= MOST_ADDRESSES_PER_FILE) continue;
			if (frame !== interrupted && followsCall(site)) site.address--;
			addresses.set(site.binary, wanted.add(site.address));
			sites.set(frame, site);
		}
	}
	const debuggers = new require_signals.Debuggers(warn);
	const places = new Map();
	for (const [binary, wanted] of addresses) places.set(binary, await resolveAddresses(binary, [...wanted], debuggers, warn));
	const resolve = (frame) => {
		const site = sites.get(frame);
		return (site && places.get(site.binary)?.get(site.address))?.map((place) => ({
			...frame,
			...place,
			function: place.function ?? frame.function
		})) ?? [frame];
	};
	return observations.map((seen) => isLoggedError(seen) && seen.frames ? {
		...seen,
		frames: seen.frames.flatMap(resolve)
	} : seen);
}
function isLoggedError(observation) {
	return observation.type === "error" && observation.origin !== "core";
}
function siteOf({ module, offset, line }, binaries) {
	if (!offset || line) return void 0;
	const value = Number(offset);
	const sites = binaries.filter((binary) => module ? isCalled(binary, module) : binary.header.type === require_identify.FILE_TYPE.executable).flatMap((binary) => {
		const address = (module ? [value, require_identity.linkedAddress(binary, value)] : [value]).find((choice) => codeAt(binary, choice));
		return address === void 0 ? [] : [{
			binary,
			address
		}];
	});
	return new Set(sites.map(({ binary }) => binary.buildId ?? binary.path)).size === 1 ? sites[0] : void 0;
}
function isCalled({ names }, module) {
	const wanted = module.slice(module.lastIndexOf("/") + 1);
	return names.some((name) => name === wanted || wanted.includes(".so") && name.startsWith(`${wanted}.`));
}
function codeAt({ loads }, address) {
	return loads.find((load) => load.executable && load.address <= address && address < load.address + load.memorySize);
}
function followsCall({ binary, address }) {
	const load = codeAt(binary, address);
	const start = Math.max(0, address - load.address + load.offset - LONGEST_CALL);
	const before = require_errors.attempt(() => require_identify.withFile(binary.path, (bytes) => bytes.read(start, LONGEST_CALL)));
	if (binary.header.machine !== require_identify.MACHINE.x86_64 || load.fileSize === 0 || !before) return true;
	const isIndirect = (length) => before.at(-length) === 255 && ((before.at(1 - length) ?? 0) & 56) === 16;
	return before.at(-5) === 232 || [
		2,
		3,
		4,
		6,
		7
	].some(isIndirect);
}
// src/readers/readers.ts
const MOST_FULL_OUTLINES = 200;
const JUNIT_START = /^\s*(?:<[?!].*?>\s*)?<testsuites?[\s/>]/s;
function createReaders(withoutDebuggers = false) {
	let logsRead = 0;
	const scanOptions = ({ rules, warn, watchLog }) => ({
		rules,
		warn,
		watchLog,
		isOneOfMany: ++logsRead > MOST_FULL_OUTLINES
	});
	return [
		createCoreReader(withoutDebuggers),
		createFlightReader(),
		createJUnitReader(scanOptions),
		createLogReader(scanOptions)
	];
}
function createCoreReader(withoutDebuggers) {
	const inputs = new Map();
	return {
		accepts: (name, head) => require_identify$1.coreFormatOf(head, name) !== void 0,
		async read(input) {
			if (!input.file) throw new Error(require_unpack.NOT_A_LOG.elf);
			inputs.set(await input.file(), {
				name: input.name,
				archives: input.archives
			});
			return [];
		},
		finish: (logged, context) => readCores([...inputs.keys()], {
			...context,
			logged,
			withoutDebuggers,
			originOf: (path) => inputs.get(path)
		})
	};
}
function createFlightReader() {
	let dumps;
	return {
		accepts: require_identify.isFlightDump,
		async read(input) {
			dumps ??= new (await (Promise.resolve().then(() => require("./shared-readers-flight-read.js")).then((n) => n.read_exports))).FlightDumps();
			await dumps.read(input);
			return [];
		},
		finish: async (_seen, { warn }) => ({ observations: dumps?.states(warn) ?? [] })
	};
}
function createJUnitReader(scanOptions) {
	return {
		accepts: (_name, head) => head.includes("<") && require_unpack.formatOf(head) === "text" && JUNIT_START.test(require_unpack.decodeText(head)),
		async read({ name, head, chunks, missPart }, context) {
			const { readJUnit } = await Promise.resolve().then(() => require("./lazy-readers-junit-read.js"));
			return readJUnit({
				name,
				chunks: require_unpack.asUtf8(chunks(), head)
			}, missPart, scanOptions(context));
		}
	};
}
const loadLogReader = () => Promise.all([Promise.resolve().then(() => require("./lazy-readers-logs-forms-forms.js")), Promise.resolve().then(() => require("./shared-readers-logs-scan.js")).then((n) => n.scan_exports)]);
function createLogReader(scanOptions) {
	let loaded;
	return {
		accepts: (_name, head) => require_unpack.formatOf(head) === "text",
		async read({ name, head, chunks, missPart }, context) {
			loaded ??= loadLogReader();
			const [{ transcriptOfLog }, { scanLog }] = await loaded;
			return scanLog({
				name,
				...transcriptOfLog({
					name,
					head,
					chunks: require_unpack.asUtf8(chunks(), head)
				}, missPart)
			}, scanOptions(context));
		}
	};
}
// src/system/files/tar.ts
const BLOCK_BYTES = 512;
async function* tarEntries(source, check) {
	const archive = (await Promise.resolve().then(() => require("./shared-tar-stream-index.js")).then((n) => require_rolldown_runtime.__toESM(n.require_tar_stream(), 1))).default.extract();
	let sourceFailure;
	let bytesRead = 0;
	let bytesNeeded = 0;
	async function* copies() {
		for await (const chunk of require_unpack.untilFailure(source, (error) => sourceFailure = error)) {
			bytesRead += chunk.length;
			yield Buffer.from(chunk);
		}
	}
	function damaged(error) {
		throw new Error(`it is a damaged or incomplete tar archive (${require_errors.messageOf(sourceFailure ?? error)})`);
	}
	const entries = archive[Symbol.asyncIterator]();
	(0, node_stream.pipeline)(copies, archive, () => {});
	try {
		for (let next = await entries.next().catch(damaged); !next.done; next = await entries.next().catch(damaged)) {
			const { header, offset } = next.value;
			check(header.name, header.size);
			bytesNeeded = offset + BLOCK_BYTES + header.size + BLOCK_BYTES;
			const content = next.value[Symbol.asyncIterator]();
			const rest = { [Symbol.asyncIterator]: () => ({ next: () => content.next().catch(damaged) }) };
			async function* chunks() {
				if (isSparse(header)) throw new Error("it is stored as a sparse file; unpack it first");
				yield* rest;
			}
			if (isSparse(header) || header.type === "file" || header.type === "contiguous-file") yield {
				name: header.name.replace(/^\.\//, ""),
				chunks
			};
			for await (const _unread of rest);
		}
		if (sourceFailure || bytesRead < bytesNeeded) damaged("it has no end");
	} finally {
		archive.destroy();
	}
}
const isSparse = ({ type, pax }) => type === null || Object.keys(pax ?? {}).some((key) => key.startsWith("GNU.sparse."));
// src/system/files/walk.ts
const MAX_FILES = 25e4;
const SKIPPED_FOLDERS = new Set([".git", "node_modules"]);
function walk(paths, skip) {
	const found = [];
	const seen = new Set();
	function isNew({ dev, ino }) {
		return ino === 0n || seen.size < seen.add(`${dev}:${ino}`).size;
	}
	function visit(path, named, isLink) {
		if (found.length >= MAX_FILES) throw new require_errors.UsageError(`There are more than ${MAX_FILES} files to read, which is the limit.`);
		try {
			const stats = (0, node_fs.statSync)(path, { bigint: true });
			if (stats.isDirectory() && isLink) skip(path, "it is a link to a folder; name it to have it read");
			else if (!isNew(stats)) return;
			else if (stats.isFile()) found.push({
				path,
				bytes: Number(stats.size),
				named
			});
			else if (stats.isDirectory()) visitFolder(path);
			else if (named && (stats.isFIFO() || stats.isSocket())) found.push({
				path,
				named
			});
			else skip(path, "it is not a regular file");
		} catch (error) {
			if (error instanceof require_errors.UsageError) throw error;
			skip(path, require_errors.codeOf(error) === "ENOENT" && path.includes("�") ? "its name is not UTF-8" : require_errors.describeFailure(error));
		}
	}
	function visitFolder(folder) {
		const entries = (0, node_fs.readdirSync)(folder, { withFileTypes: true });
		for (const entry of entries.sort((a, b) => a.name < b.name ? -1 : 1)) if (!SKIPPED_FOLDERS.has(entry.name)) visit((0, node_path.join)(folder, entry.name), false, entry.isSymbolicLink());
	}
	for (const path of paths) visit(path, true, false);
	return found;
}
// src/triage/inputs.ts
const MAX_EXPANDED_BYTES = 64 * 2 ** 30;
const ARCHIVE_LIMITS = {
	entries: 25e4,
	expandedBytes: MAX_EXPANDED_BYTES
};
const notRead = (name, reason) => `${name} was not read: ${reason}.`;
const readInPart = (name, reason) => `${name} was read only in part: ${reason}.`;
var Opener = class {
	handlers;
	scratchFolders = [];
	constructor(handlers) {
		this.handlers = handlers;
	}
	async openAll(paths, sources) {
		const files = walk(paths, (path, reason) => this.handlers.miss(notRead(path, reason)));
		const bytesInAll = files.reduce((sum, file) => sum + (file.bytes ?? 0), 0);
		let bytesRead = 0;
		const onBytes = (bytes) => {
			bytesRead += bytes;
			this.handlers.onProgress?.(bytesRead, bytesInAll);
		};
		for (const file of files) {
			const bytesBefore = bytesRead;
			await this.openFile(file, onBytes).catch(this.missing(file.path));
			bytesRead = bytesBefore + (file.bytes ?? 0);
			await (0, node_timers_promises.setImmediate)();
		}
		for (const { name, chunks } of sources) await this.openStream(chunks, {
			name,
			named: true
		}).catch(this.missing(name));
	}
	async removeCopies() {
		for (const folder of this.scratchFolders) await (0, node_fs_promises.rm)(folder, {
			recursive: true,
			force: true
		});
	}
	missing(name) {
		return (error) => this.handlers.miss(notRead(name, require_errors.describeFailure(error)));
	}
	async openFile({ path, bytes, named }, onBytes) {
		const stored = require_unpack.counted(require_unpack.fileChunks(path), onBytes);
		if (bytes === void 0) return this.openStream(stored, {
			name: path,
			named
		});
		const start = require_identify.startOfFile(path);
		const head = require_identify.withoutGzip(start);
		const format = require_unpack.formatOf(head);
		if (format === "zip") return this.openZip(path);
		if (format === "tar") return this.openStream(stored, {
			name: path,
			named
		});
		const isWhole = head === start && start.length === bytes;
		const chunks = () => isWhole ? require_unpack.counted([start], onBytes) : contentOf(stored);
		return this.handlers.read({
			name: path,
			named,
			head,
			chunks,
			file: async () => path
		});
	}
	async openZip(path) {
		const entries = await require_zip.openZip(path, ARCHIVE_LIMITS);
		const jobOf = jobsOfLogArchive(entries.map((entry) => entry.name));
		const archives = [{
			format: "zip",
			name: path
		}];
		const check = require_zip.entryCheck(ARCHIVE_LIMITS);
		for (const entry of entries) {
			if (jobOf && !jobOf.has(entry.name)) continue;
			const name = `${path}/${entry.name}`;
			const origin = {
				name,
				archives,
				named: false,
				job: jobOf?.get(entry.name)
			};
			await this.openStream(entry.chunks(), origin, check).catch(this.missing(name));
		}
	}
	async openTar(chunks, origin, check) {
		const archives = [...origin.archives ?? [], {
			format: "tar",
			name: origin.name
		}];
		let isBegun = false;
		try {
			for await (const entry of tarEntries(chunks, check)) {
				isBegun = true;
				const name = `${origin.name}/${entry.name}`;
				await this.openStream(entry.chunks(), {
					...origin,
					name,
					archives,
					named: false
				}).catch(this.missing(name));
			}
		} catch (error) {
			this.handlers.miss((isBegun ? readInPart : notRead)(origin.name, require_errors.describeFailure(error)));
		}
	}
	async openStream(stored, origin, check = require_zip.entryCheck(ARCHIVE_LIMITS)) {
		const { format, head, chunks: unpacked } = await require_unpack.unpack(stored);
		const chunks = () => require_unpack.capped(unpacked, MAX_EXPANDED_BYTES);
		const file = origin.archives ? () => this.copy(origin.name, chunks()) : void 0;
		try {
			if (format === "tar" && origin.archives?.at(-1)?.format !== "tar") await this.openTar(chunks(), origin, check);
			else await this.handlers.read({
				...origin,
				head,
				chunks,
				file
			});
		} finally {
			await require_unpack.discard(unpacked);
		}
	}
	async copy(name, chunks) {
		const folder = await (0, node_fs_promises.mkdtemp)((0, node_path.join)((0, node_os.tmpdir)(), "gpu-triage-"));
		this.scratchFolders.push(folder);
		const fileName = name.replace(/^.*[/\\]|\.gz$/g, "").replace(/[^\w.-]|^\./g, "_");
		const path = (0, node_path.join)(folder, fileName.slice(-200) || "core");
		await (0, node_stream_promises.pipeline)(chunks, (0, node_fs.createWriteStream)(path));
		return path;
	}
};
async function* contentOf(stored) {
	yield* require_unpack.capped((await require_unpack.unpack(stored)).chunks, MAX_EXPANDED_BYTES);
}
const JOB_LOG = /^-?\d+_([^/]+)\.txt$/;
const STEP_LOG = /^([^/]+)\/(?:-?\d+_[^/]+|system)\.txt$/;
function jobsOfLogArchive(names) {
	if (!names.every((name) => JOB_LOG.test(name) || STEP_LOG.test(name))) return void 0;
	const wholeJobs = new Set(names.map((name) => JOB_LOG.exec(name)?.[1]));
	const jobOf = new Map();
	for (const name of names) {
		const folder = STEP_LOG.exec(name)?.[1];
		if (folder === void 0 || !wholeJobs.has(folder)) jobOf.set(name, folder ?? name);
	}
	return jobOf;
}
// src/triage/pipeline.ts
var pipeline_exports = require_rolldown_runtime.__exportAll({ triageInputs: () => triageInputs });
const MOST_WARNINGS = 100;
const THE_ONE_JOB = "";
async function triageInputs(inputs) {
	return conclude(await draftReport(inputs), inputs.redactor);
}
function conclude({ report, inputsRead, complete }, redactor) {
	for (const { evidence } of [...report.findings, ...report.recovered]) for (const { text } of evidence) redactor.learnFrom(text);
	return {
		inputsRead,
		complete,
		report: require_report.redactReport(report, redactor),
		coreFiles: report.cores
	};
}
async function draftReport(inputs, watchLog = inputs.comparison?.watchLog) {
	const { rules, command, env, ending, interrupted, executables, redactor } = inputs;
	const warnings = new Set();
	const warn = (message) => void warnings.add(message);
	const { byJob, cores, ...coverage } = await readAll(inputs, {
		rules,
		env,
		executables,
		warn,
		watchLog
	});
	const jobs = [];
	for (const seen of byJob.values()) jobs.push(await symbolize(seen, {
		executables,
		warn
	}));
	const diagnoseWith = (shownScript) => combine(jobs.map((seen) => diagnose(seen, {
		command,
		shownScript,
		env,
		rules,
		ending,
		interrupted
	})));
	const shown = command ? redactor.shownScript : void 0;
	const { trace, ...diagnosis } = diagnoseWith(shown);
	const compared = inputs.comparison?.conclude(diagnosis.findings[0], inputs.machine);
	compared?.warnings.forEach(warn);
	const report = {
		schemaVersion: 1,
		...diagnosis,
		changes: [],
		...compared,
		cores,
		warnings: require_unpack.firstOf([...warnings], MOST_WARNINGS),
		...inputs.explain && { trace }
	};
	return {
		report,
		...coverage,
		realReproduction: () => (shown ? diagnoseWith(void 0) : report).findings[0]?.reproduce
	};
}
async function readAll(inputs, context) {
	const { paths = [], cores: namedCores = [], sources = [], observations = [], redactor } = inputs;
	const readers = createReaders(inputs.withoutDebuggers);
	const byJob = new Map();
	const cores = [];
	const coverage = {
		inputsRead: 0,
		complete: true
	};
	let allAreEmpty = true;
	function note(seen, job = THE_ONE_JOB) {
		const ofJob = byJob.get(job) ?? [];
		if (seen.length > 0) byJob.set(job, ofJob);
		for (const observation of seen) if (observation.type === "secret") redactor.add(observation.value);
		else ofJob.push(observation);
	}
	function miss(message) {
		coverage.complete = false;
		context.warn(message);
	}
	async function read(input) {
		const { name, head } = input;
		const reader = readers.find((candidate) => candidate.accepts(name, head));
		if (!reader) {
			const format = require_unpack.formatOf(head);
			if (input.named || !require_unpack.EXPECTED_BESIDE_LOGS.has(format)) miss(notRead(name, require_unpack.NOT_A_LOG[format]));
			return;
		}
		const missPart = (reason) => miss(readInPart(name, reason));
		const chunks = () => require_unpack.untilFailure(input.chunks(), (error) => {
			if (head.length === 0) throw error;
			missPart(require_errors.describeFailure(error));
		});
		note(await reader.read({
			...input,
			chunks,
			missPart
		}, context), input.job);
		coverage.inputsRead++;
		allAreEmpty &&= head.length === 0;
	}
	const opener = new Opener({
		read,
		miss,
		onProgress: inputs.onProgress
	});
	try {
		note(observations);
		await opener.openAll([...paths, ...namedCores], sources);
		for (const reader of readers) {
			const last = await reader.finish?.(byJob.get(THE_ONE_JOB) ?? [], context);
			note(last?.observations ?? []);
			cores.push(...last?.cores ?? []);
		}
	} finally {
		await opener.removeCopies();
	}
	if (coverage.inputsRead > cores.length && allAreEmpty && inputs.command === void 0) context.warn("The logs that were given are empty.");
	if (byJob.size === 0) byJob.set(THE_ONE_JOB, []);
	return {
		byJob,
		cores,
		...coverage
	};
}
Object.defineProperty(exports, "SourceMap", {
	enumerable: true,
	get: function() {
		return SourceMap;
	}
});
Object.defineProperty(exports, "conclude", {
	enumerable: true,
	get: function() {
		return conclude;
	}
});
Object.defineProperty(exports, "draftReport", {
	enumerable: true,
	get: function() {
		return draftReport;
	}
});
Object.defineProperty(exports, "explainCut", {
	enumerable: true,
	get: function() {
		return explainCut;
	}
});
Object.defineProperty(exports, "innermostLine", {
	enumerable: true,
	get: function() {
		return innermostLine;
	}
});
Object.defineProperty(exports, "isGpuNote", {
	enumerable: true,
	get: function() {
		return isGpuNote;
	}
});
Object.defineProperty(exports, "openCommand", {
	enumerable: true,
	get: function() {
		return openCommand;
	}
});
Object.defineProperty(exports, "parseGpuNote", {
	enumerable: true,
	get: function() {
		return parseGpuNote;
	}
});
Object.defineProperty(exports, "pipeline_exports", {
	enumerable: true,
	get: function() {
		return pipeline_exports;
	}
});
Object.defineProperty(exports, "placeKey", {
	enumerable: true,
	get: function() {
		return placeKey;
	}
});
Object.defineProperty(exports, "placeOf", {
	enumerable: true,
	get: function() {
		return placeOf;
	}
});
Object.defineProperty(exports, "readCores", {
	enumerable: true,
	get: function() {
		return readCores;
	}
});
Object.defineProperty(exports, "tarEntries", {
	enumerable: true,
	get: function() {
		return tarEntries;
	}
});
Object.defineProperty(exports, "triageInputs", {
	enumerable: true,
	get: function() {
		return triageInputs;
	}
});
Object.defineProperty(exports, "wasSurvived", {
	enumerable: true,
	get: function() {
		return wasSurvived;
	}
});
