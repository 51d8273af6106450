"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
let node_fs = require("node:fs");
let node_fs_promises = require("node:fs/promises");
const require_terminal = require("./shared-render-terminal.js");
const require_pipeline = require("./shared-triage-pipeline.js");
const require_empty_report = require("./shared-model-empty-report.js");
const require_zip = require("./shared-system-files-zip.js");
const require_report = require("./shared-model-report.js");
const require_identify = require("./shared-readers-flight-identify.js");
const require_kinds = require("./shared-knowledge-kinds.js");
const require_matches = require("./shared-readers-logs-matches.js");
const require_find = require("./shared-readers-logs-stacks-find.js");
const require_known_error = require("./shared-model-known-error.js");
const require_errors = require("./shared-system-errors.js");
const require_unpack = require("./shared-system-files-unpack.js");
// src/diagnose/changes.ts
const MOST_CHANGES = 200;
function changesBetween(good, failed, finding) {
	const knowsMachine = [good, failed].every(({ parts }) => parts.has("machine machine"));
	const changes = [...failed.parts].flatMap(([key, now]) => {
		const then = good.parts.get(key);
		if (!then || then.isOwn || now.isOwn || knowsMachine && key === "machine runner") return [];
		const kept = {
			...now,
			values: now.values.filter((value) => !now.removed.includes(value))
		};
		const [before, after] = [onlyIn(then, kept), onlyIn(kept, then)];
		return before && after ? [{
			what: now.what,
			before,
			after,
			type: now.type
		}] : [];
	});
	return require_terminal.likeliestFirst(changes, finding).slice(0, MOST_CHANGES);
}
function onlyIn({ type, values }, other) {
	const covers = type === "gpu" ? namesModel : type === "machine" ? Object.is : namesVersion;
	return values.findLast((value) => !other.values.some((theirs) => covers(value, theirs) || covers(theirs, value)));
}
function namesVersion(short, long) {
	const plain = (version) => version.replace(/(?:\.0)+(?=$|[+-])/, "");
	return plain(short) === plain(long) || plain(short) === plain(long.replace(/[+-].*/, ""));
}
function namesModel(short, long) {
	const [one, other] = [short.replace(/^NVIDIA /, ""), long.replace(/^NVIDIA /, "")];
	return one.endsWith("...") ? other.startsWith(one.slice(0, -3)) : one === other;
}
// src/knowledge/leads.ts
const TROUBLE = /error|fail|fatal|panic|abort|(?<!de)fault|except|assert|cannot|can't|could ?n[o']t|unable|invalid|illegal|denied|refused|not (?:found|supported)|no such|no space|timed? ?out|mismatch|cancel|killed|terminated|crash|corrupt|exceed|exhaust|overflow|out of|unexpected|unsupported|unrecoverable|missing|core dumped|\b(?:nan|lost|bad|wrong|died)\b|^F\d{4} /i;
const soundsBad = (line) => TROUBLE.test(line);
const FRAMES_AND_FOOTNOTES = /^\s*(?:File "|at |#\d+ |frame #\d+|@ +0x|\[ ?\d+\] \S+\(|\S+\(\S*\) ?\[0x|[0-9a-f]+-[0-9a-f]+ [r-][w-][x-]p |##\[(?:end)?group\])|^During handling of the above|^The above exception was|^Exception raised from |NO_OTHER_FAILURES|^Failures:$/;
const BARE_ENDING = /^##\[error\](?:Process completed|$)/;
const NONZERO_EXIT = /\bnon-zero (?:exit|status)/;
const GIVES_UP = /\b(?:fail(?:ed|ure)?|giving up|aborting|exiting|interrupted)\b/i;
// src/readers/logs/baseline/shapes.ts
const LETTER = 1;
const HEX_LETTER = 2;
const DIGIT = 4;
const IN_WORD = 7;
const JOINER = 8;
const SLASH = 16;
const SPECIAL = 32;
const ESCAPE = 27;
const TAB = 9;
const LONGEST_LINE$2 = 1e3;
const CLASSES = Uint8Array.from({ length: 256 }, (_, byte) => {
	const character = String.fromCharCode(byte);
	if (/[a-f]/i.test(character)) return HEX_LETTER;
	if (/\d/.test(character)) return DIGIT;
	if (/[._+~@-]/.test(character)) return JOINER;
	if (/[/\\]/.test(character)) return SLASH;
	if ([
		ESCAPE,
		TAB,
		226,
		239,
		240
	].includes(byte)) return SPECIAL;
	return /[g-z]/i.test(character) || byte > 127 ? LETTER : 0;
});
const withLetter = (word, byte) => Math.imul(word, 31) + byte | 0;
const IS_OF_NUMBER = new Uint8Array(1 << 18);
for (const word of `Jan Mar Apr May Jun Jul Aug Sep Oct Nov Mon Tue Wed Thu Fri Sat Sun AM PM UTC
  kB KB MB GB TB KiB MiB GiB TiB ns us ms sec min`.split(/\s+/)) IS_OF_NUMBER[Buffer.from(word).reduce(withLetter, 0)] = 1;
function shapeOf(bytes, from, to, words) {
	const end = Math.min(to, from + LONGEST_LINE$2);
	let shape = 0;
	let shapeBeforePath = 0;
	let wordsBeforePath = 0;
	let isInPath = false;
	for (let at = from; at < end; at++) {
		const start = at;
		let classes = 0;
		let word = 0;
		let next = 0;
		for (; at < end; at++) {
			const byte = bytes[at];
			next = CLASSES[byte];
			if ((next & IN_WORD) === 0) break;
			classes |= next;
			word = withLetter(word, byte);
		}
		const length = at - start;
		if ((classes & -3) === LETTER && length > 1 && !isInPath && (length > 3 || IS_OF_NUMBER[word] === 0)) {
			shape = Math.imul(shape ^ shape >>> 15 ^ word, -0x61c8864f);
			words?.push(word);
		}
		if (next === JOINER) continue;
		if (next === SPECIAL && bytes[at] === ESCAPE) {
			at = endOfCode(bytes, at, end);
			continue;
		}
		const endsPrefix = next === SPECIAL && bytes[at] === TAB && startsWithDate(bytes, at + 1);
		if (next === SPECIAL && bytes[at] !== TAB) at += bytes[at] === 240 ? 3 : 2;
		isInPath = next === SLASH;
		if (isInPath || endsPrefix) {
			shape = endsPrefix ? 0 : shapeBeforePath;
			if (words) words.length = endsPrefix ? 0 : wordsBeforePath;
		}
		shapeBeforePath = shape;
		wordsBeforePath = words?.length ?? 0;
	}
	return shape;
}
function endOfCode(bytes, from, end) {
	if (bytes[from + 1] !== 91) return from;
	let at = from + 2;
	while (at < end && bytes[at] < 64) at++;
	return at;
}
function startsWithDate(bytes, at) {
	return bytes[at] === 50 && bytes[at + 4] === 45 && bytes[at + 7] === 45 && bytes[at + 10] === 84;
}
function shapeOfText(text, words) {
	const bytes = Buffer.from(text);
	return shapeOf(bytes, 0, bytes.length, words);
}
const FIRST_SLOTS = 256;
const MOST_SLOTS = 1 << 22;
const FULLEST = .75;
var Hashes = class {
	slots = new Int32Array(FIRST_SLOTS);
	size = 0;
	has(hash) {
		return this.slots[this.slotOf(hash)] === hash;
	}
	add(hash) {
		const slot = this.slotOf(hash);
		if (this.slots[slot] === hash) return false;
		if (this.size >= MOST_SLOTS * FULLEST) return true;
		this.slots[slot] = hash;
		if (++this.size > this.slots.length * FULLEST) this.grow();
		return true;
	}
	slotOf(hash) {
		const { slots } = this;
		const mask = slots.length - 1;
		let slot = Math.imul(hash ^ hash >>> 16, -0x7a143595) >>> 9 & mask;
		while (slots[slot] !== hash && slots[slot] !== 0) slot = slot + 1 & mask;
		return slot;
	}
	grow() {
		const old = this.slots;
		this.slots = new Int32Array(old.length * 4);
		for (const hash of old) if (hash !== 0) this.slots[this.slotOf(hash)] = hash;
	}
};
// src/readers/logs/baseline/leads.ts
const MOST_LEADS = 5;
const WORTH = {
	nothing: -1,
	plain: 0,
	warning: 1,
	trouble: 2,
	error: 3,
	fatal: 4
};
const STRANGE_ENOUGH = .5;
function leadsAmong(log, newLines, scope) {
	const end = scope.ending?.outcome === "failed" ? scope.ending.line : Number.POSITIVE_INFINITY;
	const isScope = ({ type, line }) => type === scope.type && (type === "job" || line === scope.line);
	const inScope = newLines.filter(({ at }) => {
		const position = log.positionAt(at);
		const { number, body } = log.lineAt(at);
		if (BARE_ENDING.test(body)) return false;
		return number <= end && !position.isListing && require_kinds.outwardFrom(position.scope).some(isScope);
	});
	const messages = require_empty_report.groupsOf(inScope, ({ at }) => shapeOfText(log.lineAt(at).body)).map((repeats) => repeats.map((line) => ({
		...line,
		worth: worthOf(log, line.at)
	}))).map((repeats) => repeats.reduce((best, line) => line.worth > best.worth ? line : best)).sort((a, b) => a.at - b.at);
	const telling = messages.filter(({ worth }) => worth > WORTH.nothing);
	const firstError = telling.find(({ worth }) => worth >= WORTH.error);
	const leads = (telling.length > 0 ? telling : messages).map((line, index, all) => ({
		...line,
		score: line.worth + line.strangeness - (line === firstError ? 0 : Math.log10(all.length - index))
	})).sort((a, b) => b.score - a.score).slice(0, MOST_LEADS);
	const lastPlain = telling.findLast(({ at, worth, strangeness }) => at < Number(firstError?.at) && worth < WORTH.error && strangeness >= STRANGE_ENOUGH);
	const lines = leads.map(({ at }) => at);
	if (lastPlain && leads.every(({ worth }) => worth >= WORTH.error)) lines[4] = lastPlain.at;
	return lines.map((at) => require_matches.evidenceAt(log, at, []));
}
function tellsNothing(log, at) {
	const { body } = log.lineAt(at);
	return require_find.ONLY_RELAYS.test(body) || FRAMES_AND_FOOTNOTES.test(body) || require_matches.isQuoted(log, at) && !require_find.ORDINARY_FAILURES.some((sign) => sign.test(body));
}
function worthOf(log, at) {
	const { body, text } = log.lineAt(at);
	const hasPassed = ({ ending }) => ending?.outcome === "passed" && !ending.uncertain;
	if (require_kinds.outwardFrom(log.positionAt(at).scope).some(hasPassed)) return WORTH.nothing;
	if (tellsNothing(log, at)) return require_find.PROCESS_EXITED.test(body) && !require_matches.isQuoted(log, at) ? WORTH.plain : WORTH.nothing;
	const { name, message = "" } = require_find.PYTHON_EXCEPTION.exec(body)?.groups ?? {};
	if (name) return require_find.RELAYING_EXCEPTION.test(name) || require_find.RELAYING_MESSAGE.test(message) ? WORTH.trouble : WORTH.fatal;
	if (require_find.ORDINARY_FAILURES.some((sign) => sign.test(body))) return WORTH.fatal;
	if (!soundsBad(body) || require_find.NOTHING_WRONG.test(body)) return WORTH.plain;
	if (require_matches.isWarning(text)) return WORTH.warning;
	if (require_find.FATAL_WORDS.test(body) || require_find.PROCESS_DIED.test(body)) return WORTH.fatal;
	return require_find.ERROR_WORDS.test(body) ? WORTH.error : WORTH.trouble;
}
// src/readers/logs/baseline/aftermath.ts
const LAST_LINES = {
	ofFailure: 20,
	ofLog: 6
};
const LINES_OF_GOING_ON = 4;
const LONGEST_STACK = 300;
function repeatsOf(log, reported) {
	const repeats = new Map();
	const shapes = new Set(log.lines.flatMap(({ number, body }) => reported.has(number) ? shapeOfText(body) : []));
	if (shapes.size === 0) return repeats;
	const latest = new Map();
	const standsFor = new Map();
	for (const [at, { number, body }] of log.lines.entries()) {
		const shape = shapeOfText(body);
		if (!shapes.has(shape)) continue;
		const before = latest.get(shape);
		const bout = before ? before.bout + Number(number - before.number > LAST_LINES.ofFailure) : 1;
		latest.set(shape, {
			number,
			bout
		});
		const place = `${shape} ${log.positionAt(at).scope.line}`;
		const repeat = Object.assign(!reported.has(number) && standsFor.get(place) || {}, {
			at,
			bout
		});
		standsFor.set(place, repeat);
		if (reported.has(number)) repeats.set(number, repeat);
	}
	return repeats;
}
function isLastWords(log, from, scope, isNew, { isSticky = false, isOneMore = false } = {}) {
	const end = require_kinds.outwardFrom(scope).find(({ ending }) => ending?.outcome === "failed")?.ending?.line;
	const said = {
		usual: 0,
		new: 0
	};
	const isBrief = (most) => said.usual + said.new < most;
	const hasNoOtherCause = () => isOneMore || said.new === 0;
	for (let at = from + 1; at <= from + LONGEST_STACK; at++) {
		if (at === log.lines.length) return isBrief(end ? LAST_LINES.ofFailure : LAST_LINES.ofLog) && hasNoOtherCause();
		const { number, body } = log.lineAt(at);
		said.usual += Math.max(0, number - log.lineAt(at - 1).number - 1);
		if (!isBrief(LAST_LINES.ofFailure)) return false;
		if (number >= Number(end) || tellsOfDeath(body)) break;
		if (body === "" || tellsNothing(log, at)) continue;
		if (isNew(at) && said.usual < LINES_OF_GOING_ON && (isSticky || givesUp(body))) return true;
		said[isNew(at) ? "new" : "usual"]++;
	}
	return hasNoOtherCause();
}
const givesUp = (body) => GIVES_UP.test(body) && !require_find.ORDINARY_FAILURES.some((sign) => sign.test(body));
const tellsOfDeath = (body) => require_find.PROCESS_DIED.test(body) || NONZERO_EXIT.test(body) || Number(require_find.PROCESS_EXITED.exec(body)?.groups?.code ?? 0) !== 0;
// src/readers/logs/baseline/new-lines.ts
const KEPT_AT_EACH_END = 100;
const MOST_FAILED_STEPS = 8;
const LONGEST_LINE$1 = 1200;
const BYTES_DECODED = 4096;
const STEP_STARTS = "##[group]Run ";
const STEP_FAILS = "##[error]";
var Ends = class {
	items = [];
	count = 0;
	add(item) {
		const past = this.count++ - KEPT_AT_EACH_END;
		this.items[past < 0 ? this.count - 1 : KEPT_AT_EACH_END + past % KEPT_AT_EACH_END] = item;
	}
	all() {
		return this.items;
	}
};
var Step = class {
	seen = new Hashes();
	bad = new Ends();
	plain = new Ends();
	lines() {
		return [...this.bad.all(), ...this.plain.all()];
	}
};
var NewLines = class {
	usual;
	step = new Step();
	ofFailedSteps = [];
	hasStepFailed = false;
	nextMark = -1;
	shared = 0;
	own = 0;
	constructor(usual) {
		this.usual = usual;
	}
	onLines() {
		this.nextMark = -1;
	}
	onLine = (bytes, from, to, number) => {
		if (this.nextMark < from) this.nextMark = bytes.indexOf("##[", from) >>> 0;
		if (this.nextMark < to) this.onMark(bytes.toString("latin1", this.nextMark, this.nextMark + 13));
		const shape = shapeOf(bytes, from, to);
		if (shape === 0 || !this.step.seen.add(shape)) return;
		if (this.usual.has(shape)) {
			this.shared++;
			return;
		}
		this.own++;
		const text = bytes.toString("utf8", from, Math.min(to, from + BYTES_DECODED));
		(soundsBad(text) ? this.step.bad : this.step.plain).add({
			number,
			text
		});
	};
	lines() {
		return [...this.ofFailedSteps.flat(), ...this.step.lines()].map(({ number, text }) => ({
			number,
			text: require_known_error.clipUnredacted(require_find.withoutTerminalCodes(text), LONGEST_LINE$1)
		}));
	}
	onMark(mark) {
		if (mark.startsWith(STEP_FAILS)) this.hasStepFailed = true;
		if (mark !== STEP_STARTS) return;
		if (this.hasStepFailed && this.ofFailedSteps.length < MOST_FAILED_STEPS) this.ofFailedSteps.push(this.step.lines());
		this.hasStepFailed = false;
		this.step = new Step();
	}
};
// src/knowledge/setup.ts
const VERSION = String.raw`(?<value>\d[\w.+!-]{0,80})(?![\w.+!-])`;
const NAME = String.raw`(?<name>\w[\w.-]{0,80})`;
const INSTALLED = new RegExp(`^${NAME}-(?<value>\\d[\\w.+!]{0,80})$`);
const pattern = (parts, ...values) => new RegExp(String.raw(parts, ...values));
const as = (type, what) => (setup, { value }) => setup.note(type, what, value);
const labelled = (label, type, what) => ({
	triggers: [label],
	match: pattern`^${label} *: ${VERSION}`,
	note: as(type, what)
});
const asPackage = (setup, { name, value, own, gone }) => {
	if (own) setup.noteOwnPackage(name);
	else if (gone) setup.noteRemovedPackage(name);
	else setup.note("package", name, value);
};
const asImage = (setup, { name, value }) => setup.note("image", `image ${name}`, value);
const JOB_NAME = {
	triggers: ["Complete job name: "],
	match: /^Complete job name: (?<name>.+)/
};
const PINNED_PACKAGE = {
	triggers: [],
	match: pattern`^(?: ?[+~] |(?<gone> ?- )|\[pip3?\] )?${NAME}==(?=\d+\.)${VERSION}(?: \(from (?<own>file:)?\S+\))?$`,
	note: asPackage
};
const NVIDIA = [
	{
		triggers: ["| NVIDIA-SMI "],
		match: pattern`^\| NVIDIA-SMI \S+ +(?:Driver|KMD) Version: ${VERSION}(?: +CUDA (?:UMD )?Version: (?<cuda>[\d.]{1,10}))?`,
		note(setup, { value, cuda }) {
			setup.note("driver", "driver", value);
			setup.note("toolkit", "CUDA", cuda);
		},
		rows: {
			match: /^\| +\d{1,2} {2}(?<value>[A-Z][\w .-]{1,50}?) +(?:On|Off|TCC|WDDM) +\|/,
			between: /^[|+]/,
			note: as("gpu", "GPU")
		}
	},
	labelled("Driver Version", "driver", "driver"),
	{
		triggers: ["(UUID: GPU-"],
		match: /^GPU \d+: (?<value>[\w .-]{1,60}) \(UUID: GPU-/,
		note: as("gpu", "GPU")
	},
	{
		triggers: ["Cuda compilation tools"],
		match: pattern`^Cuda compilation tools, release [\d.]+, V${VERSION}`,
		note: as("toolkit", "CUDA toolkit")
	},
	{
		triggers: ["NCCL version "],
		match: pattern`(?:^|INFO )NCCL version ${VERSION}`,
		note: as("toolkit", "NCCL")
	}
];
const AMD = [
	{
		triggers: ["ROCm version:"],
		match: pattern`(?:^|\| |  )ROCm [Vv]ersion: +${VERSION}`,
		note: as("toolkit", "ROCm")
	},
	{
		triggers: ["amdgpu version:"],
		match: pattern`amdgpu [Vv]ersion: +${VERSION}`,
		note: as("driver", "driver")
	},
	{
		triggers: ["ROCk module version"],
		match: pattern`^ROCk module version ${VERSION}`,
		note: as("driver", "driver")
	},
	{
		triggers: ["Marketing Name:"],
		match: /^ *Marketing Name: +(?<value>AMD (?:Instinct|Radeon) [\w .-]{1,50})$/,
		note: as("gpu", "GPU")
	}
];
const COLLECT_ENV = [
	labelled("Nvidia driver version", "driver", "driver"),
	labelled("CUDA runtime version", "toolkit", "CUDA toolkit"),
	labelled("CUDA used to build PyTorch", "toolkit", "PyTorch's CUDA"),
	labelled("ROCM used to build PyTorch", "toolkit", "PyTorch's ROCm"),
	labelled("HIP runtime version", "toolkit", "HIP"),
	labelled("MIOpen runtime version", "toolkit", "MIOpen"),
	labelled("cuDNN version", "toolkit", "cuDNN"),
	labelled("PyTorch version", "package", "torch"),
	labelled("Python version", "package", "python"),
	{
		triggers: ["GPU models and configuration"],
		match: /^GPU models and configuration *:(?: (?:GPU 0: )?(?!Could not)(?<value>\w[\w .-]{0,60}?)(?: \(.*)?)?$/,
		note: as("gpu", "GPU"),
		rows: {
			match: /^GPU \d+: (?<value>[\w .-]{1,60})$/,
			note: as("gpu", "GPU")
		}
	},
	{
		triggers: ["[conda] "],
		match: pattern`^\[conda\] ${NAME} +${VERSION}`,
		note: asPackage
	}
];
const PACKAGES = [
	{
		triggers: ["Successfully installed "],
		match: /^Successfully installed (?<all>.+)/,
		note(setup, { all = "" }) {
			for (const one of all.split(" ")) asPackage(setup, INSTALLED.exec(one)?.groups ?? {});
		}
	},
	{
		triggers: ["Requirement already satisfied: "],
		match: pattern`^Requirement already satisfied: ${NAME}(?![\w.-]).* \(${VERSION}\)$`,
		note: asPackage
	},
	{
		triggers: ["Attempting uninstall: "],
		match: pattern`(?<gone>Attempting uninstall): ${NAME}$`,
		note: asPackage
	},
	{
		triggers: ["Building editable for ", "Running setup.py develop for "],
		match: pattern`(?<own>Building editable|Running setup\.py develop) for ${NAME}`,
		note: asPackage
	},
	{
		triggers: ["Package "],
		match: /^Package +Version(?: +[A-Z][\w ]+)?$/,
		rows: {
			match: pattern`^${NAME} +${VERSION}(?: +(?<own>[/\\]|[A-Z]:)?\S.*)?$`,
			between: /^[- ]+$/,
			note: asPackage
		}
	},
	{
		triggers: ["packages in environment"],
		match: /^# packages in environment at |^List of packages in environment: /,
		rows: {
			match: pattern`^ *${NAME} +${VERSION} +\S+(?: +\S+)?$`,
			between: /^#|^─|^$|^ *\S+ {2,}\S+ {2,}\S/,
			note: asPackage
		}
	},
	{
		triggers: ["NEW packages will be INSTALLED"],
		match: /^The following NEW packages will be INSTALLED:$/,
		rows: {
			match: pattern`^ +\S+ +\S+::${NAME}-(?<value>\d[\w.+!]{0,80})-[\w.+]+$`,
			between: /^$|::/,
			note: asPackage
		}
	},
	{
		triggers: ["Updating specs:"],
		match: /^ *Updating specs:$/,
		rows: {
			match: pattern`^ +\+ ${NAME} +${VERSION} +\S`,
			between: /^(?: |─|$)/,
			note: asPackage
		}
	}
];
const MACHINE = [
	{
		triggers: ["Digest: sha256:"],
		match: /^Digest: (?<value>sha256:[0-9a-f]{64})$/,
		rows: {
			match: /^Status: (?:Downloaded newer image|Image is up to date) for (?<name>\S{1,200}?)(?::[\w.-]+)?(?:@\S+)?$/,
			note: asImage
		}
	},
	{
		triggers: ["@sha256:"],
		match: /\] FROM (?<name>\S{1,200}?)(?::[\w.-]+)?@(?<value>sha256:[0-9a-f]{64})/,
		note: asImage
	},
	{
		triggers: ["Image: "],
		match: pattern`^Image: ${NAME}$`,
		rows: {
			match: pattern`^Version: ${VERSION}$`,
			note: (setup, { name, value }) => setup.note("machine", "runner's image", `${name} ${value}`)
		}
	},
	{
		triggers: ["Machine name: "],
		match: /^Machine name: '(?<value>.{1,100})'$/,
		note: as("machine", "machine")
	},
	{
		triggers: ["Runner name: "],
		match: /^Runner name: '(?<value>.{1,100})'$/,
		note: as("machine", "runner")
	}
];
const SETUP_LINES = [
	...NVIDIA,
	...AMD,
	...COLLECT_ENV,
	...PACKAGES,
	...MACHINE
];
// src/readers/logs/baseline/setup.ts
const FINDER = new require_empty_report.TriggerFinder([JOB_NAME, ...SETUP_LINES].flatMap((value) => value.triggers.map((text) => ({
	text,
	value
}))));
var SetupReader = class {
	setup;
	jobName;
	hits = [];
	nextPin = -1;
	table;
	constructor(setup) {
		this.setup = setup;
	}
	onLines(bytes) {
		this.hits = [];
		this.nextPin = -1;
		FINDER.scan(bytes, 0, bytes.length, (line, at) => void this.hits.push({
			line,
			at
		}));
		this.hits.reverse();
	}
	onLine = (bytes, from, to) => {
		if (this.nextPin < from) this.nextPin = nextPin(bytes, from);
		const isPinned = this.nextPin < to;
		if (!isPinned && !this.table && (this.hits.at(-1)?.at ?? to) >= to) return;
		const lines = new Set(isPinned ? [PINNED_PACKAGE] : []);
		for (let hit = this.hits.at(-1); hit && hit.at < to; hit = this.hits.at(-1)) {
			if (hit.at >= from) lines.add(hit.line);
			this.hits.pop();
		}
		this.read(require_find.bodyOf(bytes.toString("utf8", from, to)), lines);
	};
	read(body, lines) {
		if (this.table) {
			const { rows, heading } = this.table;
			const row = rows.match.exec(body);
			if (row) rows.note(this.setup, {
				...heading,
				...row.groups
			});
			else if (!rows.between?.test(body)) this.table = void 0;
		}
		for (const line of lines) {
			const found = line.match.exec(body);
			if (!found) continue;
			const groups = found.groups ?? {};
			if (line === JOB_NAME) this.jobName ??= groups.name;
			line.note?.(this.setup, groups);
			if (line.rows) this.table = {
				rows: line.rows,
				heading: groups
			};
		}
	}
};
const EQUALS = 61;
function nextPin(bytes, from) {
	for (let at = bytes.indexOf("==", from); at >= 0; at = bytes.indexOf("==", at)) {
		const start = at;
		while (bytes[at] === EQUALS) at++;
		if (at - start === 2 && Number(bytes[at]) >= 48 && Number(bytes[at]) <= 57) return start;
	}
	return bytes.length;
}
// src/readers/logs/baseline/whole-lines.ts
const NEWLINE = 10;
const RETURN = 13;
const LONGEST_LINE = 32768;
var WholeLines = class {
	reader;
	begun = Buffer.alloc(0);
	number = 1;
	constructor(reader) {
		this.reader = reader;
	}
	push(chunk) {
		const bytes = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
		const ends = [bytes.indexOf(NEWLINE), bytes.indexOf(RETURN)].filter((at) => at >= 0);
		const first = Math.min(...ends, bytes.length);
		const room = LONGEST_LINE - this.begun.length;
		if (room > 0) this.begun = Buffer.concat([this.begun, bytes.subarray(0, Math.min(first, room))]);
		if (ends.length === 0) return;
		this.end();
		const last = Math.max(bytes.lastIndexOf(NEWLINE), bytes.lastIndexOf(RETURN)) + 1;
		this.split(bytes.subarray(first, last));
		this.begun = Buffer.from(bytes.subarray(last, last + LONGEST_LINE));
	}
	end() {
		this.split(this.begun);
	}
	split(bytes) {
		const after = (byte, from) => {
			const at = bytes.indexOf(byte, from);
			return at < 0 ? bytes.length : at;
		};
		this.reader.onLines?.(bytes);
		let [newline, carriageReturn] = [-1, -1];
		for (let from = 0; from < bytes.length; from++) {
			if (bytes[from] !== NEWLINE && bytes[from] !== RETURN) {
				if (newline < from) newline = after(NEWLINE, from);
				if (carriageReturn < from) carriageReturn = after(RETURN, from);
				const to = Math.min(newline, carriageReturn);
				this.reader.onLine(bytes, from, Math.min(to, from + LONGEST_LINE), this.number);
				from = to;
			}
			if (bytes[from] === NEWLINE) this.number++;
		}
	}
};
// src/readers/logs/baseline/compare.ts
const LEAST_SHARED = .1;
const FEWEST_SHAPES = 8;
const TELLING_START = 200;
var LogComparer = class {
	isSameJob;
	before = new require_terminal.Setup();
	after = new require_terminal.Setup();
	logs = {
		compared: 0,
		ofAnotherJob: 0
	};
	shapes = new Hashes();
	words = new Hashes();
	jobNames = new Set();
	survived = new Map();
	constructor(isSameJob) {
		this.isSameJob = isSameJob;
	}
	get hasLearnt() {
		return this.shapes.size > 0;
	}
	learner(survivedIn) {
		const setup = new SetupReader(this.before);
		const onLine = (bytes, from, to) => {
			if (!this.shapes.add(shapeOf(bytes, from, to))) return;
			const words = [];
			shapeOf(bytes, from, to, words);
			for (const word of words) this.words.add(word);
		};
		return watcherOf(setup, { onLine }, (scanned) => {
			if (setup.jobName) this.jobNames.add(stemOf(setup.jobName));
			const errors = survivedIn(scanned);
			if (errors.length === 0) return [];
			const repeats = repeatsOf(scanned.logOf(scanned.excerpt), new Set(errors.map(lineOf)));
			for (const error of errors) {
				const { source = "", line } = error.evidence[0] ?? {};
				const { first = {
					source,
					line
				}, bouts = 1 } = this.survived.get(keyOf(error)) ?? {};
				this.survived.set(keyOf(error), {
					first,
					bouts: Math.max(bouts, repeats.get(line)?.bout ?? 1)
				});
			}
			return [];
		});
	}
	comparer() {
		const setup = new SetupReader(this.after);
		const newLines = new NewLines(this.shapes);
		return watcherOf(setup, newLines, (scanned) => {
			if (!this.hasLearnt) return [];
			const isOfAnotherJob = !this.isSameJob && this.isOfAnotherJob(newLines, setup.jobName);
			this.logs[isOfAnotherJob ? "ofAnotherJob" : "compared"]++;
			return isOfAnotherJob ? [] : [this.annotate(scanned, newLines.lines().map(scanned.place))];
		});
	}
	isOfAnotherJob({ shared, own }, jobName) {
		if (jobName && this.jobNames.size > 0) return !this.jobNames.has(stemOf(jobName));
		if (jobName && shared === 0) return true;
		const fewer = Math.min(shared + own, this.shapes.size);
		return fewer >= FEWEST_SHAPES && shared < LEAST_SHARED * fewer;
	}
	annotate({ excerpt, logOf, outline, errors }, picked) {
		const { log, newLines } = this.withNewLines(excerpt, picked, logOf);
		const newAt = new Set(newLines.map(({ at }) => at));
		const isNew = (at) => newAt.has(at);
		const usual = errors.filter((error) => this.survived.has(keyOf(error)));
		const repeats = repeatsOf(log, new Set(usual.map(lineOf)));
		for (const error of usual) {
			const [known, repeat] = [this.survived.get(keyOf(error)), repeats.get(lineOf(error))];
			if (!known || !repeat) continue;
			const [isOneMore, isSticky] = [repeat.bout > known.bouts, !require_kinds.isRecoverable(error)];
			if (isOneMore && isSticky) continue;
			error.inBaseline = known.first;
			error.isLastWords = isLastWords(log, repeat.at, error.scope, isNew, {
				isSticky,
				isOneMore
			});
		}
		const indexOf = new Map(log.lines.map(({ number }, at) => [number, at]));
		const usualFailures = outline.failures.flatMap((failure) => {
			const at = indexOf.get(failure.line);
			if (at === void 0 || isNew(at)) return [];
			return {
				failure,
				evidence: require_matches.evidenceAt(log, at, []),
				isLastWords: isLastWords(log, at, failure.scope, isNew)
			};
		});
		outline.leads = outline.leads.map(({ scope }) => ({
			scope,
			lines: leadsAmong(log, newLines, scope)
		}));
		return {
			type: "compared",
			job: outline.job,
			usualFailures
		};
	}
	withNewLines(excerpt, picked, logOf) {
		const kept = new Map(excerpt.map(({ number, text }) => [number, text]));
		const isMissing = ({ number, text }) => !require_find.withoutTerminalCodes(kept.get(number) ?? "").includes(text.slice(0, TELLING_START));
		const log = logOf([...excerpt, ...picked.filter(isMissing)].sort((a, b) => a.number - b.number));
		const isNew = ({ text }) => !text.includes("…") && !this.shapes.has(shapeOfText(text));
		const parts = excerpt.flatMap(({ number, text }) => text.split("\r").map((part) => ({
			number,
			text: part
		})));
		const newText = new Map();
		for (const { number, text } of [...picked, ...parts.filter(isNew)]) newText.set(number, `${newText.get(number) ?? ""}\n${require_find.withoutTerminalCodes(text)}`);
		return {
			log,
			newLines: log.lines.flatMap(({ number, text, body }, at) => {
				if (!newText.get(number)?.includes(body.slice(0, TELLING_START)) || text === "") return [];
				const words = [];
				shapeOfText(body, words);
				const strange = words.filter((word) => !this.words.has(word));
				return words.length > 0 ? {
					at,
					strangeness: strange.length / words.length
				} : [];
			})
		};
	}
};
const lineOf = ({ evidence }) => evidence[0]?.line;
function keyOf(error) {
	const { id, evidence, kernel, location } = error;
	const file = location?.file.replace(/^.*[/\\]/, "");
	return [
		id,
		shapeOfText(evidence[0]?.text ?? ""),
		kernel,
		file,
		require_zip.isMarked(error, "uncaught")
	].join();
}
const stemOf = (jobName) => jobName.replace(/^[^(]* \/ |\d+/g, "");
function watcherOf(setup, reader, finish) {
	const lines = new WholeLines({
		onLines(bytes) {
			setup.onLines(bytes);
			reader.onLines?.(bytes);
		},
		onLine(bytes, from, to, number) {
			setup.onLine(bytes, from, to, number);
			reader.onLine(bytes, from, to, number);
		}
	});
	return {
		push: (chunk) => lines.push(chunk),
		finish(scanned) {
			lines.end();
			return finish(scanned);
		}
	};
}
// src/triage/baseline.ts
var baseline_exports = require_rolldown_runtime.__exportAll({ readBaseline: () => readBaseline });
async function readBaseline(good, inputs) {
	const isNamed = "path" in good;
	const comparer = new LogComparer(!isNamed);
	const { before, after, logs } = comparer;
	const source = isNamed ? good.path : good.log.name;
	const trouble = isNamed && require_errors.attempt(() => (0, node_fs.statSync)(source).isFile() && require_unpack.formatOf(require_identify.headOfFile(source)) === "report.json") ? await readReport(source, before) : await readLogs(good, source, comparer, inputs);
	if (!isNamed) for (const [side, setup] of [before, after].entries()) setup.note("machine", "runner", good.runners[side]);
	return {
		watchLog: trouble ? void 0 : () => comparer.comparer(),
		conclude(finding, machine) {
			const isOfAnotherJob = logs.compared === 0 && logs.ofAnotherJob > 0;
			const reason = trouble ?? (isOfAnotherJob ? `${source} seems to be of another job.` : void 0);
			const baseline = {
				source,
				compared: !reason,
				run: isNamed ? void 0 : good.run
			};
			if (reason) return {
				baseline,
				changes: [],
				warnings: [`${require_empty_report.NOT_COMPARED} ${reason}`]
			};
			noteMachine(machine, after);
			return {
				baseline,
				changes: changesBetween(before, after, finding),
				warnings: []
			};
		}
	};
}
async function readLogs(good, source, comparer, inputs) {
	let hasFailed = false;
	const watchLog = () => comparer.learner(({ outline, errors }) => {
		const { ending } = outline.job.ending ? outline.job : outline.scopes.findLast(({ type }) => type === "step") ?? {};
		hasFailed ||= ending !== void 0 && ending.outcome !== "passed";
		return errors.filter((error) => !require_zip.isMarked(error, "quoted")).filter(require_pipeline.wasSurvived(errors));
	});
	const named = "path" in good ? { paths: [good.path] } : { sources: [good.log] };
	const { rules, redactor } = inputs;
	const { report, complete } = await require_pipeline.draftReport({
		...named,
		rules,
		redactor,
		withoutDebuggers: true
	}, watchLog);
	if (!complete) return report.warnings[0];
	if (!comparer.hasLearnt) return `${source} holds no text.`;
	return hasFailed && "path" in good ? `${source} is of a job that failed or was cancelled.` : void 0;
}
async function readReport(path, setup) {
	const text = await (0, node_fs_promises.readFile)(path, "utf8").catch(() => "");
	const report = require_report.reportSchema.safeParse(require_errors.attempt(() => JSON.parse(text))).data;
	if (!report) return `${path} is not a report that this version knows.`;
	noteMachine(report.machine, setup);
	setup.note("machine", "runner", report.job?.runner);
	return setup.parts.size > 0 ? void 0 : `${path} shows no machine; give that run's log.`;
}
function noteMachine({ driver, gpus } = { gpus: [] }, setup) {
	setup.note("driver", "driver", driver);
	for (const { name, uuid } of gpus) if (uuid?.startsWith("GPU-")) setup.note("gpu", "GPU", name);
}
Object.defineProperty(exports, "baseline_exports", {
	enumerable: true,
	get: function() {
		return baseline_exports;
	}
});
Object.defineProperty(exports, "readBaseline", {
	enumerable: true,
	get: function() {
		return readBaseline;
	}
});
