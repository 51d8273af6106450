"use strict";
const require_rules = require("./shared-rules-rules.js");
const require_errors = require("./shared-system-errors.js");
const require_unpack = require("./shared-system-files-unpack.js");
let node_fs = require("node:fs");
let node_querystring = require("node:querystring");
let node_stream_consumers = require("node:stream/consumers");
// src/system/values.ts
function differ(a, b) {
	return a !== void 0 && b !== void 0 && a !== b;
}
function groupsOf(items, keyOf) {
	const groups = new Map();
	for (const item of items) {
		const key = keyOf(item);
		if (!groups.get(key)?.push(item)) groups.set(key, [item]);
	}
	return [...groups.values()];
}
function largestGroupsFirst(items, keyOf) {
	return groupsOf(items, keyOf).sort((a, b) => b.length - a.length);
}
function digest(...parts) {
	const { createHash } = process.getBuiltinModule("node:crypto");
	return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 12);
}
function once(work) {
	let result;
	return () => {
		result ??= work();
		return result;
	};
}
// src/rules/load.ts
const LARGEST_FILE_KB = 256;
const LARGEST_FILE = LARGEST_FILE_KB * 1024;
async function parseRules(text, name) {
	if (text.length > LARGEST_FILE) throw tooLarge(name);
	if (text.includes("\0")) throw new require_errors.UsageError(`${name} is not text. Save it as UTF-8.`);
	const { compileRules } = await Promise.resolve().then(() => require("./lazy-rules-parse.js"));
	return {
		...compileRules(text, name),
		digest: digest(text)
	};
}
async function loadRules(path) {
	const bytes = await (0, node_stream_consumers.buffer)((0, node_fs.createReadStream)(path, { end: LARGEST_FILE })).catch((error) => {
		throw new require_errors.UsageError(`Cannot read the rules file ${path}: ${require_errors.messageOf(error)}`);
	});
	if (bytes.length > LARGEST_FILE) throw tooLarge(path);
	return parseRules(require_unpack.decodeText(bytes), path);
}
async function loadDefaultRules(warn) {
	if (!(0, node_fs.existsSync)(".github/gpu-triage.yml")) return void 0;
	return loadRules(require_rules.DEFAULT_RULES_PATH).catch((error) => goWithoutRules(error, warn));
}
function goWithoutRules(error, warn) {
	warn(`The rules were not used. ${require_errors.messageOf(error)}`);
}
function blameInput(error) {
	throw new require_errors.UsageError(`The input \`rules\` is invalid: ${require_errors.messageOf(error)}`);
}
function tooLarge(name) {
	return new require_errors.UsageError(`${name} is larger than ${LARGEST_FILE_KB} KB, the limit for a rules file.`);
}
// src/redact/escapes.ts
const ESCAPE = new RegExp([
	/(?:\\u001b|\\x1b|#x1B|\^\[|\[NON-XML-CHAR-0x1B\])\[[0-9;]{0,40}[mK]/,
	/(?:\\u([\da-fA-F]{4})|&#x([\da-fA-F]{1,4});|&#(\d{1,5});)/,
	/(\\[nrt"'\\/]|&(?:amp|lt|gt|quot|apos);)/
].map(({ source }) => source).join("|"), "g");
const ESCAPE_STARTS = [
	"\\",
	"&",
	"#x",
	"^[",
	"XML-CHAR"
];
const NAMED = {
	"\\n": "\n",
	"\\r": "\r",
	"\\t": "	",
	"&amp;": "&",
	"&lt;": "<",
	"&gt;": ">",
	"&quot;": "\"",
	"&apos;": "'"
};
function meaningOf([, inJson, inXml, decimal, name]) {
	if (name) return NAMED[name] ?? name.slice(1);
	const hex = inJson ?? inXml;
	return hex || decimal ? String.fromCharCode(Number(decimal ?? `0x${hex}`)) : "";
}
function alsoUnescaped(find, text) {
	if (!ESCAPE_STARTS.some((start) => text.includes(start))) return find(text);
	const plain = text.replace(ESCAPE, (...match) => meaningOf(match));
	const inPlain = plain === text ? [] : find(plain);
	if (inPlain.length === 0) return find(text);
	const positionInText = new Uint32Array(plain.length + 1);
	let [count, position] = [0, 0];
	for (const match of text.matchAll(ESCAPE)) {
		while (position < match.index + meaningOf(match).length) positionInText[count++] = position++;
		position = match.index + match[0].length;
	}
	while (position <= text.length) positionInText[count++] = position++;
	const inText = ({ start, end }) => ({
		start: Number(positionInText[start]),
		end: Number(positionInText[end])
	});
	return [...find(text), ...inPlain.map(inText)];
}
// src/system/trigger-finder.ts
const WORD = 4;
const SLOTS = 65536;
const WORDS_AT_ONCE = 16384;
const COMMON_WORDS = `                 0000000 ======= ------- _______ cuda cuda cuda error error errors: memory of the in is to
  for on by with from this failed failure warning: warning nccl info test_ tests/ .py::test test passed passed kernel
  kernels/ device devices gpu gpu rank pid= worker loading building object bytes stack frame registers default argument
  exception function ation tion tion sion ted ing .cpp: channel capture graph release changes step reduce ment name
  shared shards loss run `;
function slotOf(word) {
	return Math.imul(word | 538976288, -0x61c8864f) >>> 16;
}
const viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const COMMONNESS = new Uint8Array(SLOTS);
for (let view = viewOf(Buffer.from(COMMON_WORDS)), at = 0; at + WORD <= view.byteLength; at++) COMMONNESS[slotOf(view.getInt32(at, true))]++;
const newPositions = () => new Int32Array(16385);
const sparePositions = [];
var TriggerFinder = class {
	sieve = emptySieve();
	chainAt = new Uint16Array(SLOTS);
	chains = [void 0];
	stride;
	longest;
	constructor(triggers) {
		const lengths = triggers.map(({ text }) => Buffer.byteLength(text));
		this.stride = Math.min(WORD, Math.min(...lengths) - WORD + 1);
		this.longest = Math.max(...lengths);
		const all = viewOf(Buffer.from(triggers.map(({ text }) => text).join("")));
		let start = 0;
		triggers.forEach(({ value }, index) => {
			const length = lengths[index];
			this.add(all, start, length, value);
			start += length;
		});
	}
	scan(bytes, from, to, onHit) {
		const { sieve, chainAt, chains, stride } = this;
		const view = viewOf(bytes);
		const end = Math.min(bytes.length - WORD, to + this.longest) + 1;
		const passed = sparePositions.pop() ?? newPositions();
		for (let start = from; start < end; start += WORDS_AT_ONCE * stride) {
			const count = sift(sieve, view, start, Math.min(end, start + WORDS_AT_ONCE * stride), stride, passed);
			for (let index = 0; index < count; index++) {
				const at = passed[index];
				const chain = chainAt[slotOf(view.getInt32(at, true))];
				for (let candidate = chains[chain]; candidate !== void 0; candidate = candidate.next) {
					const position = at - candidate.offset;
					if (position >= from && position < to && standsAt(view, position, candidate, bytes.length)) onHit(candidate.value, position);
				}
			}
		}
		sparePositions.push(passed);
	}
	valuesIn(bytes) {
		const values = new Set();
		this.scan(bytes, 0, bytes.length, (value) => values.add(value));
		return values;
	}
	add(view, start, length, value) {
		const { sieve, chainAt, chains, stride } = this;
		const words = [];
		for (let end = length; end > 0; end -= WORD) words.push(view.getInt32(start + Math.max(0, end - WORD), true) | 538976288);
		for (let alignment = 0; alignment < stride; alignment++) {
			const offset = rarestGram(view, start, length, alignment, stride);
			const at = start + offset;
			const slot = slotOf(view.getInt32(at, true));
			const before = offset === 0 ? ANY_BYTE : bitOf(view.getUint8(at - 1));
			const after = offset + WORD === length ? ANY_BYTE : bitOf(view.getUint8(at + WORD));
			sieve.isUsed[slot] = 1;
			sieve.neighbours[slot] |= before | after << 16;
			chainAt[slot] ||= chains.push(void 0) - 1;
			const chain = chainAt[slot];
			chains[chain] = {
				words,
				length,
				offset,
				value,
				next: chains[chain]
			};
		}
	}
};
function rarestGram(view, start, length, alignment, stride) {
	let rarest = alignment;
	let least = Number.POSITIVE_INFINITY;
	for (let offset = alignment; offset + WORD <= length && least > 0; offset += stride) {
		const isAtEdge = offset === 0 || offset + WORD === length;
		const commonness = 2 * COMMONNESS[slotOf(view.getInt32(start + offset, true))] + Number(isAtEdge);
		if (commonness >= least) continue;
		rarest = offset;
		least = commonness;
	}
	return rarest;
}
const emptySieve = () => ({
	isUsed: new Uint8Array(SLOTS),
	neighbours: new Int32Array(SLOTS)
});
const ANY_BYTE = 65535;
const bitOf = (byte) => 1 << (byte & 15);
const sift = (() => {
	const { isUsed, neighbours } = emptySieve();
	const positions = newPositions();
	let copied;
	function findUsed(view, from, to, step) {
		let count = Math.ceil((to - from) / step) & 1;
		positions[0] = from;
		for (let at = from + count * step | 0; at < to; at = at + step + step | 0) {
			positions[count] = at;
			count = count + isUsed[slotOf(view.getInt32(at, true))] | 0;
			positions[count] = at + step | 0;
			count = count + isUsed[slotOf(view.getInt32(at + step | 0, true))] | 0;
		}
		return count;
	}
	function keepFitting(view, used, passed) {
		const last = view.byteLength - WORD;
		let count = 0;
		for (let index = 0; index < used; index++) {
			const at = positions[index];
			const allowed = neighbours[slotOf(view.getInt32(at, true))];
			passed[count] = at;
			count += at === 0 || at === last ? 1 : allowed >> (view.getUint8(at - 1) & 15) & allowed >> (view.getUint8(at + 4) & 15) + 16 & 1;
		}
		return count;
	}
	return (sieve, view, from, to, stride, passed) => {
		if (sieve !== copied) {
			isUsed.set(sieve.isUsed);
			neighbours.set(sieve.neighbours);
			copied = sieve;
		}
		return keepFitting(view, findUsed(view, from | 0, to | 0, stride | 0), passed);
	};
})();
function standsAt(view, position, { words, length }, end) {
	if (position + length > end) return false;
	for (let index = 0; index < words.length; index++) {
		const at = position + Math.max(0, length - 4 - 4 * index);
		if ((view.getInt32(at, true) | 538976288) !== words[index]) return false;
	}
	return true;
}
// src/redact/values.ts
const SECRET_WORD = "(?:TOKEN|SECRET|SECRETS|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|(?:API|ACCESS|ACCOUNT|PRIVATE|SECRET|LICENSE)[_-]?KEY)";
const SHORT_SECRET_WORD = "(?:KEY|PAT|PASS|AUTH|COOKIE|DSN|WEBHOOK|JWT)";
const SECRET_NAME = new RegExp(`${SECRET_WORD}(?:$|_)|(?:^|_)${SHORT_SECRET_WORD}(?:$|_)|_PWD$`, "i");
const NAME_OF_A_SETTING = /_(?:FILE|PATH|DIR|SOCK|TOKEN_ID|TYPE|MODE|TIMEOUT)$/i;
const VALUE_OF_A_SETTING = /^(?:true|false|none|null|auto|enabled|disabled|default|\d{1,5}|.{0,3})$/i;
const PLACEHOLDER = /^(?:tests?|testing|dummy|fake|mock|empty|unset|unused|example|placeholder)$/i;
function couldBeSecret(value) {
	return !VALUE_OF_A_SETTING.test(value) && !PLACEHOLDER.test(value);
}
function looksSecret(name, value) {
	return SECRET_NAME.test(name) && !NAME_OF_A_SETTING.test(name) && couldBeSecret(value);
}
const RUN = /[A-Za-z0-9+]{8,}/g;
const SYLLABLE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|\+/g;
const LONGEST_SYLLABLE = 19;
function looksRandom(word) {
	return (word.match(RUN) ?? []).some((run) => {
		if (/^0x[0-9a-f]{1,16}$/i.test(run)) return false;
		const syllables = run.match(SYLLABLE) ?? [];
		if (/^[0-9a-f]{16,}$/i.test(run) || syllables.some(({ length }) => length > LONGEST_SYLLABLE)) return true;
		return syllables.length >= 4 && run.length / syllables.length < (run.length < 20 ? 3 : 4);
	});
}
const SHORTEST_PHRASE = 12;
const USUAL_WORD = /^--?[a-z][a-z\d-]*$|^[A-Za-z]+$|^(?=.*[/._:])[\w/.:*[\]~+-]+$/;
function isUnusual(word) {
	return looksRandom(word) || word.length >= SHORTEST_PHRASE && !USUAL_WORD.test(word);
}
function wordsOf(text) {
	return text.match(/(?:\$\w+)|[^\s"'`\\;&|<>(){},=]+/g) ?? [];
}
// src/redact/shapes.ts
const followedBy = (words, characters) => words.split(/\s+/).flatMap((word) => [...characters].map((next) => word + next));
const IN_TOKEN = "abcdefghijklmnopqrstuvwxyz0123456789_.-";
const TOKEN_FORMS = [
	[/gh[pousr]_[\w.-]{20,}/, ...followedBy("ghp_ gho_ ghu_ ghs_ ghr_", IN_TOKEN)],
	[/github_pat_\w{20,}/, "github_pat_"],
	[/glpat-[\w-]{20,}/, "glpat-"],
	[/hf_[A-Za-z0-9]{30,}/, "hf_"],
	[/nvapi-[\w-]{20,}/, "nvapi-"],
	[/(?:AKIA|ASIA)[A-Z0-9]{16}\b/, ...followedBy("AKIA ASIA", IN_TOKEN)],
	[/AIza[\w-]{35}/, ...followedBy("AIza", IN_TOKEN)],
	[/ya29\.[\w-]{20,}/, "ya29."],
	[/xox[abeprs]-[\w-]{10,}/, ...followedBy("xoxa xoxb xoxe xoxp xoxr xoxs", "-")],
	[/hooks\.slack\.com\/services\/[\w/]+/, "hooks.slack"],
	[/sk-[\w-]{32,}/, "k-"],
	[/[sr]k_live_\w{16,}/, "k_live_"],
	[/npm_[A-Za-z0-9]{30,}/, ...followedBy("npm_", IN_TOKEN)],
	[/pypi-[\w-]{50,}/, "pypi-"],
	[/dckr_pat_[\w-]{20,}/, "dckr_pat_"],
	[/AGE-SECRET-KEY-[\w-]{20,}/, "AGE-SECRET"],
	[/(?<![_-])eyJ[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]*)?/, "yJ"]
];
const PRIVATE_KEY_START = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----/;
const LONGEST_PRIVATE_KEY = 16384;
const PRIVATE_KEY = new RegExp(`${PRIVATE_KEY_START.source}(?:(?:(?!-----BEGIN)[^]){0,${LONGEST_PRIVATE_KEY}}?-----END [A-Z ]{1,40}-----|(?:(?:\\s|\\\\n){0,8}[A-Za-z0-9+/=]{16,}){0,300})`, "g");
const VALUE = String.raw`(?!["']?\$[{(]|"\$|["']?\*{3}\W?(?:\s|$))(?:"[^"\n]{4,2000}"|'[^'\n]{4,2000}'|[^\s"'$=][^\s"']{3,})`;
const ARGUMENTS = String.raw`(?:[^\n;&|]|(?<=\\)\n){0,300}?\s`;
const LOOKUP_KEY = /(?:CACHE|DISPATCH|HASH|PRIMARY|PUBLIC|SORT)_KEY/;
const shape = (triggers, source, flags = "", when) => ({
	triggers,
	match: new RegExp(source, `g${flags}`),
	when
});
const SECRET_NAMES = followedBy(`token secret secrets password passwd passphrase credential credentials _pat _pass _auth _cookie _dsn _webhook _jwt _pwd
  _key -key apikey accesskey accountkey privatekey secretkey licensekey`, `=:_ "'`);
const nameIn = (introduction) => /^[\w-]*/.exec(introduction)?.[0] ?? "";
const isNoField = (value) => couldBeSecret(value) && !/:$|^(?:PASSED|FAILED|SKIPPED)$/i.test(value);
const IN_URLS = [
	{
		triggers: ["@"],
		match: /(:\/\/)[^\s/]{1,2000}(?=@)/g
	},
	{
		triggers: ["…"],
		match: /(:\/\/[^\s/:@]{1,200}:)[^\s/@]{1,2000}(?=…)/g
	},
	{
		triggers: ["@"],
		match: /((?<!file):\/\/)[^\s/:@[]{0,200}:(?!\d{1,5}\/)(?:(?!:\/\/)[^\s"']){1,2000}(?=@(?!sha256:))/g
	},
	{
		triggers: followedBy("?sig &sig signature ?key &key _key token", "="),
		match: /([?&](?:sig|signature|key|token|access_token|api_key|X-Amz-Signature|X-Amz-Security-Token)=)[^\s&"']+/gi
	},
	{
		triggers: ["/t/"],
		match: /(:\/\/[^\s/]{1,200}(?:\/[\w.-]{1,50}){0,3}?\/t\/)[\w-]{8,200}(?=\/[A-Za-z_])/g
	}
];
const IN_HEADERS = [
	{
		triggers: ["authorization", "bearer "],
		match: /(authorization["']?: ?["']?(?:(?:bearer|basic|token) )?|\bbearer (?=[^\s"']{20}))[^\s"']{8,}/gi
	},
	shape(followedBy("-api -key -auth -secret -token", `:"'`), String.raw`((?:\bX(?:-[a-z]{1,20}){0,4}-(?:Api|Key|Auth|Secret)|[a-z]-Token)["']?: ?["']?)(?![$*])[^\s"']{8,}`, "i"),
	shape(["-H", "--header"], String.raw`(\s(?:-H ?|--header[ =])["'][\w-]{1,60}: ?(?:\w{1,20} )?)[^\s"']{8,}`, "", looksRandom),
	shape(["cookie: "], String.raw`(\bCookie: )[^\s"'=]{1,100}=[^\n"']{8,}`, "i")
];
const IN_SETTINGS = [
	shape(SECRET_NAMES, String.raw`(${SECRET_WORD}["']?(?:=|: ))(?!(?:true|false|\d{1,5})\b)${VALUE}`),
	shape(SECRET_NAMES, String.raw`(\b[A-Z][A-Z\d_]{0,60}_(?:${SHORT_SECRET_WORD}|PWD)["']?(?:=|: ))${VALUE}`, "", (value, introduction) => !LOOKUP_KEY.test(introduction) && (introduction.endsWith("=") ? couldBeSecret(value) : isUnusual(value))),
	shape(SECRET_NAMES, String.raw`((?:password|passwd|secret|api[_-]?key|(?:access|auth|hf)_token)(?:=|["']: ?))(?!None\b)${VALUE}`, "i"),
	shape(SECRET_NAMES, `((?:password|passwd|passphrase|api[_-]?key): +)${VALUE}`, "i", isNoField),
	shape(SECRET_NAMES, String.raw`((?:${SECRET_WORD}|_(?:PASS|PWD|PAT|AUTH))(?:_[a-z\d]{1,20}){0,3}["']?(?: ?= ?|: +))${VALUE}`, "i", (value, introduction) => looksSecret(nameIn(introduction), value) && looksRandom(value))
];
const IN_COMMANDS = [
	{
		triggers: ["add-mask"],
		match: /(::add-mask::|##\[add-mask\])[^\r\n]+/gi
	},
	shape(SECRET_NAMES, `(--(?:[a-z]{1,20}[_-]){0,3}${SECRET_WORD}[= ])(?!-)${VALUE}`, "i"),
	shape(followedBy("curl", " 	\r\n"), String.raw`(\bcurl(?=[ \t\r\n])${ARGUMENTS}(?:-[a-zA-Z]{0,6}[uU] ?|--(?:proxy-)?user[ =])["']?[^\s:"']{0,200}:)(?![$*])[^\s"']+`),
	shape(["login", "sshpass"], String.raw`((?:\slogin|\bsshpass)(?=\s)${ARGUMENTS}-p[ =]?)${VALUE}`),
	shape(["login"], String.raw`(\slogin(?: --[a-z-]{1,20}){0,3} )[\w+/=-]{16,}(?![^\s"'])`, "", looksRandom)
];
const SHAPES = [
	...TOKEN_FORMS.map(([{ source }, ...triggers]) => shape(triggers, `(?<![A-Za-z0-9])${source}`)),
	{
		triggers: ["PRIVATE KEY"],
		match: PRIVATE_KEY
	},
	...IN_URLS,
	...IN_HEADERS,
	...IN_COMMANDS,
	...IN_SETTINGS
];
const LINE_OF_KEY = {
	match: /(^|[\r\n])[A-Za-z0-9+/]{64}(?:[A-Za-z0-9+/]{6})?(?![^\r\n])/g,
	when: (line) => /[g-z]/.test(line) && /[G-Z]/.test(line) && looksRandom(line)
};
// src/redact/shaped-secrets.ts
const IS_BASE64 = Uint8Array.from({ length: 256 }, (_, byte) => Number(/[A-Za-z0-9+/]/.test(String.fromCharCode(byte))));
function hasBase64Run(bytes, length) {
	for (let start = 0; start + length <= bytes.length;) {
		let at = start + length - 1;
		while (at >= start && IS_BASE64[bytes[at]]) at--;
		if (at < start) return true;
		start = at + 1;
	}
	return false;
}
function holds(text, literal) {
	const offset = Math.max(0, literal.search(/[A-Z]/));
	const end = literal.slice(offset);
	let at = text.indexOf(end, offset);
	while (at >= 0 && !text.startsWith(literal, at - offset)) at = text.indexOf(end, at + 1);
	return at >= 0;
}
const TRIGGERS = [...new Set(SHAPES.map(({ triggers }) => triggers))].flatMap((list) => list.map((text) => ({
	text,
	value: list
})));
const SHORT_TRIGGERS = TRIGGERS.filter(({ text }) => text.length < 5);
const reused = Buffer.allocUnsafe(1 << 17);
let finder;
function shapesTriggeredBy(text) {
	finder ??= new TriggerFinder(TRIGGERS.filter((trigger) => !SHORT_TRIGGERS.includes(trigger)));
	const bytes = text.length > reused.length ? Buffer.from(text, "latin1") : reused.subarray(0, reused.write(text, "latin1"));
	const found = finder.valuesIn(bytes);
	for (const short of SHORT_TRIGGERS) if (holds(text, short.text)) found.add(short.value);
	return [...SHAPES.filter(({ triggers }) => found.has(triggers)), ...hasBase64Run(bytes, 64) ? [LINE_OF_KEY] : []];
}
function shapedSecretsIn(text) {
	const found = [];
	for (const { match, when } of shapesTriggeredBy(text)) for (const { 0: whole, 1: introduction = "", index } of text.matchAll(match)) {
		if (when?.(whole.slice(introduction.length).replace(/^["']|["']$/g, ""), introduction) === false) continue;
		found.push({
			introducedAt: index,
			start: index + introduction.length,
			end: index + whole.length
		});
	}
	return found;
}
const withIntroduction = ({ introducedAt, end }) => ({
	start: introducedAt,
	end
});
// src/redact/spans.ts
const MASK = "***";
function merged(spans) {
	const result = [];
	for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
		const last = result.at(-1);
		if (last && start < last.end) last.end = Math.max(last.end, end);
		else result.push({
			start,
			end
		});
	}
	return result;
}
function masked(text, spans) {
	let result = "";
	let position = 0;
	for (const { start, end } of merged(spans)) {
		result += text.slice(position, start) + MASK;
		position = end;
	}
	return result + text.slice(position);
}
function spanAcross(spans, position) {
	return merged(spans).find(({ start, end }) => start < position && position < end);
}
function occurrencesOf(wanted, text) {
	return [...wholeOccurrencesOf(wanted, text), ...remnantsOf(wanted, text)];
}
function wholeOccurrencesOf(wanted, text) {
	const spans = [];
	for (const one of wanted) for (let start = text.indexOf(one); start >= 0; start = text.indexOf(one, start + one.length)) spans.push({
		start,
		end: start + one.length
	});
	return spans;
}
function remnantsOf(wanted, text) {
	const spans = [];
	if (!text.includes("…")) return spans;
	let start = 0;
	for (const piece of text.split("…")) {
		const end = start + piece.length;
		const [followsCut, precedesCut] = [start > 0, end < text.length];
		for (const one of piece.length < 4 ? [] : wanted) {
			const head = precedesCut ? overlap(piece, one) : 0;
			const tail = followsCut ? overlap(one, piece) : 0;
			if (head > 0) spans.push({
				start: end - head,
				end
			});
			if (tail > 0) spans.push({
				start,
				end: start + tail
			});
		}
		start = end + 1;
	}
	return spans;
}
function overlap(first, second) {
	const opening = second.slice(0, 4);
	if (opening.length < 4) return 0;
	for (let at = first.indexOf(opening, first.length - second.length); at >= 0; at = first.indexOf(opening, at + 1)) if (second.startsWith(first.slice(at))) return first.length - at;
	return 0;
}
// node_modules/shlex/shlex.js
var Shlexer = class {
	constructor(string) {
		this.i = 0;
		this.string = string;
		this.whitespace = " 	\r\n";
		this.quotes = `'"`;
		this.escapes = "\\";
		this.escapedQuotes = "\"";
		this.ansiCQuotes = true;
		this.localeQuotes = true;
		this.debug = false;
	}
	readChar() {
		return this.string.charAt(this.i++);
	}
	processEscapes(string, quote, isAnsiCQuote) {
		if (!isAnsiCQuote && !this.escapedQuotes.includes(quote)) return string;
		const anyEscape = "[" + this.escapes.replace(/(.)/g, "\\$1") + "]";
		if (!isAnsiCQuote && this.escapedQuotes.includes(quote)) {
			const re = new RegExp(anyEscape + "(" + anyEscape + "|\\" + quote + ")", "g");
			return string.replace(re, "$1");
		}
		if (isAnsiCQuote) {
			const patterns = {
				"([\\\\'\"?])": (x) => x,
				"a": () => "\x07",
				"b": () => "\b",
				"e|E": () => "\x1B",
				"f": () => "\f",
				"n": () => "\n",
				"r": () => "\r",
				"t": () => "	",
				"v": () => "\v",
				"([0-7]{1,3})": (x) => String.fromCharCode(parseInt(x, 8)),
				"x([0-9a-fA-F]{1,2})": (x) => String.fromCharCode(parseInt(x, 16)),
				"u([0-9a-fA-F]{1,4})": (x) => String.fromCharCode(parseInt(x, 16)),
				"U([0-9a-fA-F]{1,8})": (x) => String.fromCharCode(parseInt(x, 16)),
				"c(.)": (x) => {
					if (x === "?") return "";
					else if (x === "@") return "\0";
					else return String.fromCharCode(x.charCodeAt(0) & 31);
				}
			};
			const re = new RegExp(anyEscape + "(" + Object.keys(patterns).join("|") + ")", "g");
			return string.replace(re, function(m, p1) {
				for (const matched in patterns) {
					const mm = new RegExp("^" + matched + "$").exec(p1);
					if (mm === null) continue;
					return patterns[matched].apply(null, mm.slice(1));
				}
			});
		}
	}
	*[Symbol.iterator]() {
		let inQuote = false;
		let inDollarQuote = false;
		let escaped = false;
		let lastDollar = -2;
		let token;
		if (this.debug) console.log("full input:", ">" + this.string + "<");
		while (true) {
			const pos = this.i;
			const char = this.readChar();
			if (this.debug) console.log("position:", pos, "input:", ">" + char + "<", "accumulated:", token, "inQuote:", inQuote, "inDollarQuote:", inDollarQuote, "lastDollar:", lastDollar, "escaped:", escaped);
			if (char === "") {
				if (inQuote) throw new Error("Got EOF while in a quoted string");
				if (escaped) throw new Error("Got EOF while in an escape sequence");
				if (token !== void 0) yield token;
				return;
			}
			if (escaped) {
				if (char === "\n") {} else if (inQuote) token = (token || "") + escaped + char;
				else token = (token || "") + char;
				escaped = false;
				continue;
			}
			if (this.escapes.includes(char)) {
				if (!inQuote || inDollarQuote !== false || this.escapedQuotes.includes(inQuote)) {
					escaped = char;
					continue;
				}
			}
			if (inQuote !== false) {
				if (char === inQuote) {
					token = this.processEscapes(token, inQuote, inDollarQuote === "'");
					inQuote = false;
					inDollarQuote = false;
					continue;
				}
				token = (token || "") + char;
				continue;
			}
			if (this.quotes.includes(char)) {
				inQuote = char;
				if (lastDollar === pos - 1) {
					if (char === "'" && !this.ansiCQuotes) {} else if (char === "\"" && !this.localeQuotes) {} else inDollarQuote = char;
				}
				token = token || "";
				if (inDollarQuote !== false) token = token.slice(0, -1);
				continue;
			}
			if (inQuote === false && char === "$") lastDollar = pos;
			if (this.whitespace.includes(char)) {
				if (token !== void 0) yield token;
				token = void 0;
				continue;
			}
			token = (token || "") + char;
		}
	}
};
function split(s) {
	return Array.from(new Shlexer(s));
}
function quote(s) {
	if (s === "") return "''";
	if (!/[^\w@%\-+=:,./]/.test(s)) return s;
	return ("'" + s.replace(/('+)/g, "'\"$1\"'") + "'").replace(/^''|''$/g, "");
}
function join(args) {
	if (!Array.isArray(args)) throw new TypeError("args should be an array");
	return args.map(quote).join(" ");
}
// src/redact/spellings.ts
const SHORTEST_ENCODING = 8;
const SHORTEST_PASSWORD = 6;
const SHORTEST_FIELD = 8;
function spellingsOf(secret) {
	const lines = secret.split(/[\r\n]+/).map((line) => line.trim());
	const encodings = [
		encodeURIComponent(Buffer.from(secret).toString()),
		JSON.stringify(secret).slice(1, -1),
		quote(secret).replace(/^'|'$/g, ""),
		secret.replace(/\s+/g, " "),
		...[
			0,
			1,
			2
		].map((skipped) => base64Within(Buffer.from(secret).subarray(skipped)))
	];
	return [
		secret,
		...lines.filter((line) => line.length >= 4),
		...encodings.filter((encoding) => encoding.length >= SHORTEST_ENCODING),
		...wordsOf(secret).flatMap((word) => word.split(/[/:@]/)).filter(looksRandom)
	];
}
function base64Within(bytes) {
	return bytes.subarray(0, bytes.length - bytes.length % 3).toString("base64");
}
const CREDENTIALS = /:\/\/(?<user>[^\s/:[]{0,200}?)(?::(?!\d{1,5}\/)(?<password>(?:(?!:\/\/)\S){1,2000}))?@(?!sha256:)/g;
function credentialsIn(value) {
	return [...value.matchAll(CREDENTIALS)].flatMap(({ groups: { user = "", password = "" } = {} }) => {
		return [...password.length >= SHORTEST_PASSWORD && password !== user && couldBeSecret(password) ? [password] : [], ...looksRandom(user) ? [user] : []].flatMap((secret) => [secret, (0, node_querystring.unescape)(secret)]);
	});
}
function fieldsOf(secret) {
	const fields = [];
	if (!/^[{[]/.test(secret)) return fields;
	require_errors.attempt(() => JSON.parse(secret, (name, value) => {
		if (typeof value !== "string") return value;
		if (value.length >= SHORTEST_FIELD && couldBeSecret(value) || looksSecret(name, value)) fields.push(value);
		return value;
	}));
	return fields;
}
// src/redact/withheld-lines.ts
const BEFORE_COMMAND = /(?:(?:^|[Z\]] )\+{1,8} |\(core dumped\) {1,40}|\d [A-Z][\w/ ]{2,30}? {2,40}(?!\(core))(?:\| )?(?=\S)/gm;
const SHORTEST_LINE = 12;
var WithheldLines = class {
	lines = new Set();
	words = new Set();
	add(line) {
		const words = wordsOf(line);
		if (words.length > 1 && line.trim().length >= SHORTEST_LINE) this.lines.add(line.trim());
		for (const word of words) this.words.add(word);
	}
	quotesIn(output) {
		return this.words.size === 0 ? [] : [...occurrencesOf(this.lines, output), ...this.echoesIn(output)];
	}
	echoesIn(output) {
		const spans = [];
		for (const { 0: before, index } of output.matchAll(BEFORE_COMMAND)) {
			const start = index + before.length;
			if (start < (spans.at(-1)?.end ?? 0)) continue;
			const first = /^\S*/.exec(output.slice(start, start + 500))?.[0] ?? "";
			if (!this.words.has(wordsOf(first)[0] ?? "")) continue;
			const newline = output.indexOf("\n", start);
			const end = newline < 0 ? output.length : newline;
			const kept = first.includes("=") || isUnusual(first) ? 0 : first.length + 1;
			if (start + kept < end) spans.push({
				start: start + kept,
				end
			});
		}
		return spans;
	}
};
// src/redact/redactor.ts
function createRedactor(env = {}) {
	const known = new Set();
	const withheld = new WithheldLines();
	function add(secret) {
		const whole = secret.trim();
		for (const part of [
			whole,
			...credentialsIn(whole),
			...fieldsOf(whole)
		]) if (!/^[\s*]*$/.test(part)) for (const spelling of spellingsOf(part)) known.add(spelling);
	}
	function learnFrom(text) {
		const values = shapedSecretsIn(text).flatMap(({ start, end }) => wordsOf(text.slice(start, end)));
		for (const value of [...values, ...credentialsIn(text)].filter(looksRandom)) add(value);
	}
	const secretsIn = (text) => [...occurrencesOf(known, text), ...shapedSecretsIn(text)];
	const secretsInOutput = (text) => [...secretsIn(text), ...withheld.quotesIn(text)];
	function cutNear(text, position, reach) {
		const shaped = shapedSecretsIn(text).map(withIntroduction);
		const across = spanAcross([...occurrencesOf(known, text), ...shaped], position);
		if (!across) return position;
		return position - across.start <= reach ? across.start : across.end;
	}
	for (const [name, value = ""] of Object.entries(env)) for (const secret of looksSecret(name, value) ? [value] : credentialsIn(value)) add(secret);
	return {
		add,
		learnFrom,
		cutNear,
		withhold: (line) => withheld.add(line),
		redact: (text) => masked(text, alsoUnescaped(secretsIn, text)),
		redactOutput: (text) => masked(text, alsoUnescaped(secretsInOutput, text))
	};
}
// src/model/empty-report.ts
const NOT_COMPARED = "No comparison was made:";
function emptyReport(outcome = "unknown") {
	return {
		schemaVersion: 1,
		outcome,
		findings: [],
		recovered: [],
		leads: [],
		changes: [],
		cores: [],
		warnings: []
	};
}
Object.defineProperty(exports, "LONGEST_PRIVATE_KEY", {
	enumerable: true,
	get: function() {
		return LONGEST_PRIVATE_KEY;
	}
});
Object.defineProperty(exports, "NOT_COMPARED", {
	enumerable: true,
	get: function() {
		return NOT_COMPARED;
	}
});
Object.defineProperty(exports, "PRIVATE_KEY_START", {
	enumerable: true,
	get: function() {
		return PRIVATE_KEY_START;
	}
});
Object.defineProperty(exports, "TriggerFinder", {
	enumerable: true,
	get: function() {
		return TriggerFinder;
	}
});
Object.defineProperty(exports, "blameInput", {
	enumerable: true,
	get: function() {
		return blameInput;
	}
});
Object.defineProperty(exports, "couldBeSecret", {
	enumerable: true,
	get: function() {
		return couldBeSecret;
	}
});
Object.defineProperty(exports, "createRedactor", {
	enumerable: true,
	get: function() {
		return createRedactor;
	}
});
Object.defineProperty(exports, "differ", {
	enumerable: true,
	get: function() {
		return differ;
	}
});
Object.defineProperty(exports, "digest", {
	enumerable: true,
	get: function() {
		return digest;
	}
});
Object.defineProperty(exports, "emptyReport", {
	enumerable: true,
	get: function() {
		return emptyReport;
	}
});
Object.defineProperty(exports, "goWithoutRules", {
	enumerable: true,
	get: function() {
		return goWithoutRules;
	}
});
Object.defineProperty(exports, "groupsOf", {
	enumerable: true,
	get: function() {
		return groupsOf;
	}
});
Object.defineProperty(exports, "holds", {
	enumerable: true,
	get: function() {
		return holds;
	}
});
Object.defineProperty(exports, "isUnusual", {
	enumerable: true,
	get: function() {
		return isUnusual;
	}
});
Object.defineProperty(exports, "join", {
	enumerable: true,
	get: function() {
		return join;
	}
});
Object.defineProperty(exports, "largestGroupsFirst", {
	enumerable: true,
	get: function() {
		return largestGroupsFirst;
	}
});
Object.defineProperty(exports, "loadDefaultRules", {
	enumerable: true,
	get: function() {
		return loadDefaultRules;
	}
});
Object.defineProperty(exports, "loadRules", {
	enumerable: true,
	get: function() {
		return loadRules;
	}
});
Object.defineProperty(exports, "looksRandom", {
	enumerable: true,
	get: function() {
		return looksRandom;
	}
});
Object.defineProperty(exports, "once", {
	enumerable: true,
	get: function() {
		return once;
	}
});
Object.defineProperty(exports, "parseRules", {
	enumerable: true,
	get: function() {
		return parseRules;
	}
});
Object.defineProperty(exports, "quote", {
	enumerable: true,
	get: function() {
		return quote;
	}
});
Object.defineProperty(exports, "shapedSecretsIn", {
	enumerable: true,
	get: function() {
		return shapedSecretsIn;
	}
});
Object.defineProperty(exports, "spanAcross", {
	enumerable: true,
	get: function() {
		return spanAcross;
	}
});
Object.defineProperty(exports, "split", {
	enumerable: true,
	get: function() {
		return split;
	}
});
Object.defineProperty(exports, "withIntroduction", {
	enumerable: true,
	get: function() {
		return withIntroduction;
	}
});
Object.defineProperty(exports, "wordsOf", {
	enumerable: true,
	get: function() {
		return wordsOf;
	}
});
