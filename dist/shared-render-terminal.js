"use strict";
const require_rules = require("./shared-rules-rules.js");
const require_unpack = require("./shared-system-files-unpack.js");
const require_own_output = require("./shared-knowledge-own-output.js");
const require_markup = require("./shared-render-markup.js");
let node_util = require("node:util");
// src/model/setup.ts
const MOST_PARTS = 5e3;
const packageKey = (name) => name.toLowerCase().replace(/[-_.]+/g, "_");
var Setup = class {
	parts = new Map();
	note(type, what, value) {
		const part = value ? this.partFor(type, what) : void 0;
		if (!part || !value) return;
		part.values = [...part.values.filter((other) => other !== value), value].slice(-8);
		part.removed = part.removed.filter((other) => other !== value);
	}
	noteRemovedPackage(name) {
		const part = this.partFor("package", name);
		if (part) part.removed = part.values;
	}
	noteOwnPackage(name) {
		const part = this.partFor("package", name);
		if (part) part.isOwn = true;
	}
	partFor(type, what) {
		if (!what) return void 0;
		const key = `${type} ${packageKey(what)}`;
		if (!this.parts.has(key) && this.parts.size < MOST_PARTS) this.parts.set(key, {
			type,
			what,
			values: [],
			removed: []
		});
		return this.parts.get(key);
	}
};
// src/knowledge/changes.ts
const GPU_PACKAGE = /^(?:(?:py)?torch|triton|nvidia_|cuda|cudnn|cupy|nccl|rccl|rocm|hip(?:_|$)|jax|tensorflow|tensorrt|numba|flash_?(?:attn|infer)|xformers|vllm|sgl|deepspeed|apex$|transformer_engine|bitsandbytes|onnxruntime_gpu|mpi4py|intel_extension)/;
const FOLDERS = {
	pytorch: "torch",
	pytorch_triton: "triton",
	jaxlib: "jax"
};
const OF_THE_MACHINE = [
	"gpu-hardware",
	"gpu-environment",
	"runner-lost",
	"host-out-of-memory"
];
function isInStack({ type, what }, finding) {
	if (type !== "package" || !finding || what === "python") return false;
	const key = packageKey(what);
	const name = FOLDERS[key] ?? key.replace(/^nvidia_|_cu(?:da)?\d+x?$/g, "");
	const { frames, kernel, location } = finding;
	return [...[location?.file, ...frames.flatMap(({ file, module }) => [file, module])].flatMap((path = "") => [/-packages[/\\](\w+)/.exec(path), /(?:^|\/)lib([a-z\d]+)[\w-]*\.so/.exec(path)]), ...[kernel, ...frames.map((frame) => frame.function)].map((code = "") => /^(?:void )?(\w+)::/.exec(code))].some((found) => (["at", "c10"].includes(found?.[1] ?? "") ? "torch" : found?.[1]?.toLowerCase()) === name);
}
function weightOf(change, finding) {
	if (isInStack(change, finding)) return 6;
	switch (change.type) {
		case "driver": return 5;
		case "gpu": return 4;
		case "package": return GPU_PACKAGE.test(packageKey(change.what)) ? /^nvidia/i.test(change.what) ? 1 : 3 : 0;
		case "machine": return finding && OF_THE_MACHINE.includes(finding.kind) ? 4 : 0;
		default: return 2;
	}
}
function likeliestFirst(changes, finding) {
	const weights = new Map(changes.map((change) => [change, weightOf(change, finding)]));
	return changes.toSorted((a, b) => Number(weights.get(b)) - Number(weights.get(a)));
}
const LONGEST_VALUE = 80;
const RULE_TEXT = {
	shortest: 7,
	longest: 60
};
const LASTING_WORDS = /(?<!\S)[^\s\d/\\*…]+(?: [^\s\d/\\*…]+)*(?!\S)/g;
const shortened = (value) => value.replace(/^(sha256:[0-9a-f]{12})[0-9a-f]+$/, "$1");
const IN_STACK = " (in the crash's stack)";
function changeLine(change, finding) {
	const { what, before, after } = change;
	return `${what}: ${shortened(before)} → ${shortened(after)}${isInStack(change, finding) ? IN_STACK : ""}`;
}
function baselineLine({ source, run }) {
	return run ? `${source} (${run.date}${run.sha ? `, commit ${run.sha.slice(0, 7)}` : ""})` : source;
}
function changeItem({ what, before, after }) {
	const quoted = (text) => require_markup.code(shortened(text), LONGEST_VALUE);
	return `${quoted(what)} ${quoted(before)} → ${quoted(after)}`;
}
function changesSection(changes, finding, detail, url) {
	const item = (change) => changeItem(change) + (isInStack(change, finding) ? IN_STACK : "");
	const sorted = likeliestFirst(changes, finding);
	const few = sorted.slice(0, 4).filter((change) => weightOf(change, finding) > 0);
	const rest = detail.items > 0 ? require_unpack.firstOf(sorted.slice(few.length), detail.items, item) : [];
	return {
		shown: few.length > 0 ? `**Changed since ${require_markup.link("the last good run", url)}:** ${few.map(item).join("; ")}` : "",
		rest: require_markup.folded(few.length > 0 ? "Other changes" : "Changes since the last good run", require_markup.bullets(rest))
	};
}
function ruleFor({ leads, baseline }) {
	if (!baseline?.compared) return void 0;
	const [text] = leads.flatMap((lead) => {
		const [longest = ""] = (lead.text.match(LASTING_WORDS) ?? []).toSorted((a, b) => b.length - a.length);
		const words = longest.length > RULE_TEXT.longest ? longest.slice(0, RULE_TEXT.longest).replace(/ \S*$/, "") : longest;
		return words.length >= RULE_TEXT.shortest ? words : [];
	});
	if (!text) return void 0;
	return [
		`# ${require_rules.DEFAULT_RULES_PATH}`,
		"patterns:",
		`  - contains: ${JSON.stringify(text)}`,
		"    kind: host-crash # or another kind, such as gpu-assert"
	].join("\n");
}
// src/render/markdown.ts
const MOST_TITLES = 50;
const MOST_UNRECOGNISED_JOBS = 10;
const MOST_RECOVERED_IN_FULL = 3;
function renderMarkdown(report, surroundingsOf = () => ({}), findings = report.findings) {
	const { outcome, recovered, baseline, warnings, trace } = report;
	const [first] = report.findings;
	const compared = baseline?.compared && `Compared with ${require_markup.code(baselineLine(baseline))}.`;
	const body = require_markup.fitted((detail) => {
		const recoveredInFull = Math.min(detail.findings, MOST_RECOVERED_IN_FULL);
		const changes = changesSection(report.changes, first, detail);
		const section = (finding) => {
			const { verdict, changed, ...around } = surroundingsOf(finding);
			return findingSection(finding, detail, {
				...around,
				verdict: verdict ?? (finding.retryable ? `**${require_markup.machinesFault(require_markup.isWorthRetrying(findings))}**` : void 0),
				changed: changed ?? (finding === first ? changes.shown : void 0)
			});
		};
		return require_markup.paragraphs(require_unpack.REPORT_HEADER, require_markup.outcomeSentences(report), leadsSection(report, detail), !first && require_markup.paragraphs(compared, changes.shown), outcome === "unrecognised-failure" && unrecognisedSteps(report), ...findings.slice(0, detail.findings).map(section), titlesSection("Other crashes", findings.slice(detail.findings)), ...recovered.slice(0, recoveredInFull).map((finding) => recoveredSection(finding, detail)), titlesSection("Other crashes that passed on a retry", recovered.slice(recoveredInFull)), first && compared, changes.rest, machineSection(report, detail), filesSection(report, detail), warningsSection(warnings, detail));
	});
	return `${require_markup.paragraphs(body, trace && `### How each error was judged\n\n${require_markup.codeBlock(require_markup.traceLines(trace).join("\n"))}`)}\n`;
}
function leadsSection({ leads }, detail) {
	return leads.length > 0 ? `The lines most likely to show the cause:\n\n${lines(require_markup.evidenceLines(leads), detail)}` : "";
}
function unrecognisedSteps(report) {
	const rule = ruleFor(report);
	return require_markup.paragraphs(`**Next:** ${require_markup.prose(require_markup.UNRECOGNISED_STEPS.join(" "))}`, rule && require_markup.folded("A pattern to start from", require_markup.codeBlock(rule, "yaml")));
}
const jobLink = ({ name, url }) => require_markup.link(require_markup.code(name, 100), url);
function unrecognisedJobsSection(reports) {
	const jobs = require_unpack.firstOf(reports, MOST_UNRECOGNISED_JOBS, ({ job, leads, changes }) => require_markup.paragraphs(jobLink(job), lines(require_markup.evidenceLines(leads), require_markup.FULL_DETAIL), changesSection(changes, void 0, require_markup.FULL_DETAIL).shown));
	return jobs.length > 0 ? require_markup.paragraphs("### Jobs whose failure was not recognised", ...jobs) : "";
}
function recoveredSection(finding, detail) {
	const verdict = require_markup.dotted(`**${require_markup.RECOVERED_NOTE}**`, finding.retryable && require_markup.machinesFault(false));
	return findingSection({
		...finding,
		title: require_markup.recoveredTitle(finding.title)
	}, detail, { verdict });
}
function titlesSection(heading, findings) {
	const titles = require_unpack.firstOf(findings, MOST_TITLES, (finding) => require_markup.prose(require_markup.caption(finding), 340));
	return titles.length > 0 ? `### ${heading}\n\n${require_markup.bullets(titles)}` : "";
}
function findingSection(finding, detail, around) {
	return require_markup.paragraphs(`### ${require_markup.prose(finding.title, 250)}`, findingBody(finding, detail, around));
}
function findingBody(finding, detail, around) {
	const { test, rank, explanation, consequences = [], rerun, advice } = finding;
	const say = (sentence) => sentence ? require_markup.prose(sentence, detail.text) : "";
	const sentences = [say(explanation), ...consequences.slice(0, 4).map(say)];
	return require_markup.paragraphs(require_markup.dotted(around.verdict, around.jobs, test && require_markup.code(test, 200), rank !== void 0 && `rank ${rank}`), sentences.filter(Boolean).join(" "), placeOf(finding, around), around.snippet, around.changed, rerun && `**Reruns:** ${say(rerun.summary ?? rerun.verdict)}`, reproductionSection(finding, detail), advice[0] && `**Next:** ${say(advice[0])}`, require_markup.folded("More to try", moreToTry(finding, detail)), require_markup.folded("Ranks", ranksTable(finding, detail)), require_markup.folded("Evidence", evidenceSection(finding, detail)), require_markup.folded("Stack", detail.frames > 0 ? lines(require_unpack.firstOf(finding.frames, detail.frames, require_markup.frameLine), detail) : ""), around.footer);
}
function reproductionSection(finding, detail) {
	const script = require_markup.reproduction(finding);
	if (script.length > detail.command) return "The command is too long to show; it is in report.json.";
	if (finding.reproduce.command?.trim()) return require_markup.codeBlock(script, "sh");
	return script && `**Rerun with:** ${require_markup.code(require_markup.assignments(finding).join(" "), detail.command)}`;
}
function ranksTable({ ranks = [] }, detail) {
	if (ranks.length <= 1 || detail.items === 0) return "";
	const inCell = (text) => require_markup.prose(text.replaceAll("|", "¦"), detail.text);
	const rows = ranks.slice(0, detail.items).map((row) => `| ${inCell(row.ranks)} | ${inCell(row.state)} |`);
	const more = ranks.length > rows.length ? ["| Others | See report.json |"] : [];
	return [
		"| Ranks | State |",
		"| --- | --- |",
		...rows,
		...more
	].join("\n");
}
function evidenceSection(finding, detail) {
	const thread = !finding.location && require_markup.threadOf(finding);
	return require_markup.paragraphs(thread && `In ${thread}.`, lines(require_markup.evidenceLines(finding.evidence.slice(0, detail.evidence)), detail));
}
function placeOf(finding, { source }) {
	const { location } = finding;
	const thread = require_markup.threadOf(finding);
	if (!location) return "";
	return `**Where:** ${[require_markup.link(require_markup.code(`${source?.path ?? location.file}:${location.line}`), source && `${source.url}#L${location.line}`), ...[source?.changed && "a file that this pull request changes", thread && `in ${thread}`]].filter(Boolean).join(", ")}`;
}
function moreToTry({ advice, reproduce }, detail) {
	const reasons = Object.entries(reproduce.reasons ?? {}).slice(0, Math.min(detail.items, 8));
	return require_markup.bullets([...advice.slice(1, detail.advice).map((step) => require_markup.prose(step, detail.text)), ...reasons.map(([name, reason]) => `${require_markup.code(name, 80)}: ${require_markup.prose(reason, detail.text)}`)]);
}
function lines(texts, detail) {
	return texts.length > 0 ? require_markup.codeBlock(texts.map((text) => require_unpack.clip(text, detail.text)).join("\n")) : "";
}
function machineSection({ machine }, detail) {
	return machine && detail.items > 0 ? require_markup.folded("Machine", lines(require_unpack.firstOf(require_markup.machineLines(machine), detail.items), detail)) : "";
}
function filesSection({ cores, leftOut = [] }, detail) {
	const items = [...require_unpack.firstOf(cores, detail.items, (core) => coreItem(core, detail)), ...require_unpack.firstOf(leftOut, detail.items, ({ path, reason }) => `${require_markup.code(path)} was not uploaded: ${require_markup.prose(reason, detail.text)}.`)];
	return detail.items > 0 ? require_markup.folded("Logs and cores", require_markup.bullets(items)) : "";
}
function coreItem(core, detail) {
	const notes = (core.notes ?? []).slice(0, 4).map((note) => require_markup.prose(note, detail.text));
	const opening = core.openWith && core.openWith.length <= detail.command && `Open it with ${require_markup.code(core.openWith, detail.command)}.`;
	return [
		`${require_markup.code(core.path)}: ${require_markup.coreState(core)}.`,
		...notes,
		opening
	].filter(Boolean).join(" ");
}
function warningsSection(warnings, detail) {
	const items = require_unpack.firstOf(warnings, Math.max(detail.items, 1), (warning) => require_markup.prose(warning, detail.text));
	return require_markup.folded(`Warnings (${warnings.length})`, require_markup.bullets(items));
}
// src/render/terminal.ts
const LABEL_WIDTH = 11;
const MOST = {
	findings: 5,
	recovered: 3,
	advice: 3,
	evidence: 4,
	frames: 8,
	items: 10,
	ranks: 80,
	line: 240
};
const short = (line) => require_unpack.clip(line, MOST.line);
function renderTerminal(report, { colour = false } = {}) {
	const paint = (style, text) => colour ? (0, node_util.styleText)(style, text, { validateStream: false }) : text;
	const { outcome, findings, recovered, leads, changes, baseline, cores, machine, warnings, trace } = report;
	const coreLines = cores.map((core) => [
		`${core.path}: ${require_markup.coreState(core)}`,
		...core.notes ?? [],
		core.openWith ?? []
	].flat().join("\n  "));
	const isUnrecognised = outcome === "unrecognised-failure";
	return `${[
		require_markup.outcomeSentences(report),
		table([
			["Leads", require_markup.evidenceLines(leads).map(short)],
			["Next", isUnrecognised ? require_markup.UNRECOGNISED_STEPS.map((step) => `- ${step}`) : []],
			["Rule", [isUnrecognised && ruleFor(report)]]
		], paint),
		...findings.slice(0, MOST.findings).map((finding) => findingBlock(finding, paint, { shouldRetry: require_markup.isWorthRetrying(findings) })),
		...recovered.slice(0, MOST.recovered).map((finding) => findingBlock(finding, paint, { isRecovered: true })),
		table([
			["Also", require_unpack.firstOf([...findings.slice(MOST.findings).map(require_markup.caption), ...recovered.slice(MOST.recovered).map(require_markup.caption).map(require_markup.recoveredTitle)], MOST.items)],
			["Baseline", [baseline?.compared && short(baselineLine(baseline))]],
			["Changed", require_unpack.firstOf(changes, MOST.items, (change) => short(changeLine(change, findings[0])))],
			["Cores", require_unpack.firstOf(coreLines, MOST.items)],
			["Machine", machine ? require_unpack.firstOf(require_markup.machineLines(machine), MOST.items) : []],
			["Warning", require_unpack.firstOf(warnings, MOST.items)]
		], paint),
		trace && `${paint("bold", "How each error was judged")}\n${require_rules.inert(require_markup.traceLines(trace).join("\n"))}`
	].filter(Boolean).join("\n\n")}\n`;
}
function findingBlock(finding, paint, { shouldRetry = false, isRecovered = false }) {
	const { title, explanation, consequences = [], location, test, rank, ranks = [], rerun, retryable } = finding;
	const place = [
		location && `${location.file}:${location.line}`,
		require_markup.threadOf(finding),
		rank !== void 0 && ranks.length <= 1 && `rank ${rank}`
	];
	const sections = [
		["Flaky", [isRecovered && `It did not fail the job, but may come back.`]],
		["Cause", [
			explanation,
			retryable && `${require_markup.machinesFault(shouldRetry)}.`,
			...consequences
		]],
		["Where", [place.filter(Boolean).join(", ")]],
		["Test", [test]],
		["Reruns", [rerun && (rerun.summary ?? rerun.verdict)]],
		["Reproduce", [require_markup.reproduction(finding)]],
		["Next", finding.advice.slice(0, MOST.advice).map((step) => `- ${step}`)],
		["Ranks", ranks.length > 1 ? rankLines(ranks) : []],
		["Evidence", require_markup.evidenceLines(finding.evidence.slice(0, MOST.evidence)).map(short)],
		["Stack", require_unpack.firstOf(finding.frames.map(require_markup.frameLine), MOST.frames).map(short)],
		["Signature", [finding.signature]]
	];
	return `${paint("bold", require_rules.inert(isRecovered ? require_markup.recoveredTitle(title) : title))}\n${table(sections, paint)}`;
}
function rankLines(rows) {
	const widest = Math.max(...rows.slice(0, MOST.items).map(({ ranks }) => require_unpack.clip(ranks, MOST.ranks).length));
	return require_unpack.firstOf(rows, MOST.items, ({ ranks, state }) => short(`${require_unpack.clip(ranks, MOST.ranks).padEnd(widest)}  ${state}`));
}
function table(sections, paint) {
	return sections.flatMap(([label, lines]) => lines.flatMap((line) => line ? require_rules.inert(line).split("\n") : []).map((line, index) => (index === 0 ? paint("dim", label.padEnd(LABEL_WIDTH)) : " ".repeat(LABEL_WIDTH)) + line)).join("\n");
}
function asOwnOutput(stream, print) {
	stream.write(`${require_own_output.OWN_OUTPUT.begins}\n`);
	print();
	stream.write(`${require_own_output.OWN_OUTPUT.ends}\n`);
}
Object.defineProperty(exports, "Setup", {
	enumerable: true,
	get: function() {
		return Setup;
	}
});
Object.defineProperty(exports, "asOwnOutput", {
	enumerable: true,
	get: function() {
		return asOwnOutput;
	}
});
Object.defineProperty(exports, "changeItem", {
	enumerable: true,
	get: function() {
		return changeItem;
	}
});
Object.defineProperty(exports, "changesSection", {
	enumerable: true,
	get: function() {
		return changesSection;
	}
});
Object.defineProperty(exports, "filesSection", {
	enumerable: true,
	get: function() {
		return filesSection;
	}
});
Object.defineProperty(exports, "findingBody", {
	enumerable: true,
	get: function() {
		return findingBody;
	}
});
Object.defineProperty(exports, "findingSection", {
	enumerable: true,
	get: function() {
		return findingSection;
	}
});
Object.defineProperty(exports, "jobLink", {
	enumerable: true,
	get: function() {
		return jobLink;
	}
});
Object.defineProperty(exports, "likeliestFirst", {
	enumerable: true,
	get: function() {
		return likeliestFirst;
	}
});
Object.defineProperty(exports, "machineSection", {
	enumerable: true,
	get: function() {
		return machineSection;
	}
});
Object.defineProperty(exports, "renderMarkdown", {
	enumerable: true,
	get: function() {
		return renderMarkdown;
	}
});
Object.defineProperty(exports, "renderTerminal", {
	enumerable: true,
	get: function() {
		return renderTerminal;
	}
});
Object.defineProperty(exports, "unrecognisedJobsSection", {
	enumerable: true,
	get: function() {
		return unrecognisedJobsSection;
	}
});
Object.defineProperty(exports, "weightOf", {
	enumerable: true,
	get: function() {
		return weightOf;
	}
});
