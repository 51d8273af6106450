"use strict";
const require_rules = require("./shared-rules-rules.js");
const require_unpack = require("./shared-system-files-unpack.js");
const require_empty_report = require("./shared-model-empty-report.js");
// src/render/facts.ts
const VARIABLE_NAME = /^[A-Za-z_]\w*$/;
const COMPOUND = /[\n;&|(){}]|^\s*(?:for|while|if|case|time)\b/;
function assignments({ reproduce: { env } }) {
	return Object.entries(env).filter(([name]) => VARIABLE_NAME.test(name)).map(([name, value]) => `${name}=${require_empty_report.quote(value)}`);
}
function reproduction(finding) {
	const settings = assignments(finding);
	const script = finding.reproduce.command?.trim() ?? "";
	if (settings.length === 0) return script;
	if (!script || COMPOUND.test(script.replace(/'[^']*'/g, ""))) return [...settings.map((setting) => `export ${setting}`), script].join("\n").trim();
	const words = [...settings, script];
	return words.join(words.join(" ").length > 110 ? " \\\n  " : " ");
}
function threadOf({ block, thread }) {
	return [block && `block (${block.join(", ")})`, thread && `thread (${thread.join(", ")})`].filter(Boolean).join(", ");
}
function frameLine({ function: name, module, offset, file, line }, index) {
	const place = file && `at ${file}${line ? `:${line}` : ""}`;
	const binary = [module, name ? void 0 : offset].filter(Boolean).join("+");
	return [
		`#${index}`,
		name ?? "??",
		place || binary && `in ${binary}`
	].filter(Boolean).join(" ");
}
function evidenceLines(evidence) {
	return evidence.flatMap(({ source, line, text }, index) => [...source === evidence[index - 1]?.source ? [] : [`${source}:`], `  ${line === void 0 ? "" : `${line}: `}${text}`]);
}
const CORE_NAMES = {
	cuda: "CUDA core",
	amdgpu: "AMD GPU core",
	host: "host core"
};
function coreState({ format, status, bytes }) {
	return [
		CORE_NAMES[format],
		status,
		bytes === void 0 ? "" : require_unpack.formatBytes(bytes)
	].filter(Boolean).join(", ");
}
function machineLines({ gpus, driver, runtime, otherProcesses = [], kernelLog = [] }) {
	return [
		...gpus.map(({ name, uuid, pciAddress, ecc }) => [
			name,
			uuid,
			pciAddress,
			ecc && `ECC: ${ecc}`
		]),
		[driver && `Driver ${driver}`, runtime],
		...otherProcesses.map(({ pid, name, memory }) => [
			`Also holding a GPU: ${name}`,
			`pid ${pid}`,
			memory
		]),
		...kernelLog.map((line) => [line])
	].map((parts) => parts.filter(Boolean).join(", ")).filter(Boolean);
}
const isWorthRetrying = (findings) => findings.length > 0 && findings.every(({ retryable }) => retryable);
const machinesFault = (shouldRetry) => `The machine's fault${shouldRetry ? ": retry the job" : ""}`;
function caption({ title, kernel, test }) {
	const quoted = (name, length) => `\`${require_unpack.clip(name.replaceAll("`", "'"), length)}\``;
	const isUnnamed = (name) => Boolean(name) && !title.includes(name ?? "");
	const inKernel = isUnnamed(kernel) && !title.includes("`") ? ` in ${quoted(kernel, 100)}` : "";
	return `${require_unpack.clip(title + inKernel, 180)}${isUnnamed(test) ? ` (${quoted(test, 150)})` : ""}`;
}
const recoveredTitle = (title) => `Passed on a retry: ${title}`;
const RECOVERED_NOTE = "It did not fail the job, but may come back";
const UNRECOGNISED_STEPS = [`If this is a crash, add a pattern for it to the rules file, \`${require_rules.DEFAULT_RULES_PATH}\`.`, "To see why each error was counted or not, run `gpu-triage analyze --explain` on the log."];
function outcomeSentences({ outcome, findings, recovered, warnings }) {
	if (findings.length > 0) return "";
	const unread = warnings.some((warning) => !warning.startsWith("No comparison was made:")) && "Not everything could be read, so a crash is not ruled out.";
	const noCrash = unread || (recovered.length > 0 ? "No other crash was found." : "No crash was found.");
	switch (outcome) {
		case "passed": return `Passed${recovered.length > 0 ? ", but only on a retry" : ""}. ${noCrash}`;
		case "ordinary-failure": return `Failed with an ordinary error, such as a failed test or build. ${noCrash}`;
		case "unrecognised-failure": return "Failed, and the cause was not recognised. A crash is not ruled out.";
		default: return `The outcome is unknown. ${unread || "The input shows neither a pass nor a failure, so a crash is not ruled out."}`;
	}
}
const LONGEST_TRACED_TEXT = 240;
const placeOf = ({ source, line }) => line === void 0 ? source : `${source}:${line}`;
function traceLines(trace) {
	if (trace.length === 0) return ["No known error was seen."];
	const runs = [];
	for (const decision of trace) {
		const { verdict, rule, reason, because } = decision;
		const heading = `${verdict} [${rule}] ${reason}${because ? ` (because of ${placeOf(because)})` : ""}`;
		const last = runs.at(-1);
		if (last?.heading === heading) last.decisions.push(decision);
		else runs.push({
			heading,
			decisions: [decision]
		});
	}
	const wordsOf = ({ source, text }) => `${source}\n${text.replace(/0x[0-9a-f]+|\d+/gi, "0")}`;
	return runs.flatMap(({ heading, decisions }) => [heading, ...require_empty_report.groupsOf(decisions, wordsOf).flatMap(tracedLines)]);
}
function tracedLines([first, ...repeats]) {
	if (!first) return [];
	const lastLine = repeats.at(-1)?.line;
	const more = `    and ${repeats.length} more like it${lastLine === void 0 ? "" : `, up to line ${lastLine}`}`;
	return [`  ${placeOf(first)}: ${require_unpack.clip(first.text, LONGEST_TRACED_TEXT)}`, ...repeats.length > 0 ? [more] : []];
}
// src/render/detail.ts
const FULL_DETAIL = {
	findings: 10,
	evidence: 12,
	frames: 30,
	advice: 8,
	items: 20,
	text: 1e3,
	command: 4e3
};
const LEVELS = [
	FULL_DETAIL,
	{
		findings: 5,
		evidence: 4,
		frames: 8,
		advice: 3,
		items: 8,
		text: 400,
		command: 2e3
	},
	{
		findings: 3,
		evidence: 1,
		frames: 0,
		advice: 1,
		items: 3,
		text: 300,
		command: 1e3
	},
	{
		findings: 1,
		evidence: 1,
		frames: 0,
		advice: 1,
		items: 0,
		text: 200,
		command: 500
	}
];
const LONGEST_BODY = 65e3;
function fitted(render, longest = LONGEST_BODY) {
	let text = "";
	for (const detail of LEVELS) {
		text = render(detail);
		if (text.length <= longest) break;
	}
	return text;
}
// src/render/markup.ts
const LONGEST_CODE = 300;
const LONGEST_PROSE = 1500;
const LONGEST_URL = 500;
const ACTIVE_WORD = /[@<]|#\d|gh-\d|:\/\/|www\.|:[\w+-]+:/i;
const withoutMarkers = (text) => require_rules.inert(text).replace(/<!--(?=\s*\/?gpu-triage)/g, "<! --");
const oneLine = (text) => withoutMarkers(text).replace(/\s+/g, " ").trim();
function fenceFor(text, shortest) {
	const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
	return "`".repeat(Math.max(shortest, longestRun + 1));
}
function code(text, longest = LONGEST_CODE) {
	const content = require_unpack.clip(oneLine(text), longest) || " ";
	const fence = fenceFor(content, 1);
	return fence.length === 1 ? `\`${content}\`` : `${fence} ${content} ${fence}`;
}
function cell(text) {
	return code(text.replaceAll("|", "¦"), 80);
}
function codeBlock(text, language = "text") {
	const content = withoutMarkers(text);
	const fence = fenceFor(content, 3);
	return `${fence}${language}\n${content}\n${fence}`;
}
function prose(sentence, longest = LONGEST_PROSE) {
	return require_unpack.clip(oneLine(sentence), longest).split(/`([^`]+)`/).flatMap((part, index) => index % 2 ? [code(part, longest)] : part.split(/( )/).map(plainWord)).filter(Boolean).reduce((text, piece) => (text.endsWith("`") && piece[0] === "`" ? `${text} ` : text) + piece, "").replace(/^[-+=]/, "\\$&").replace(/^(\d+)([.)])/, "$1\\$2");
}
function plainWord(word) {
	if (!ACTIVE_WORD.test(word)) return word.replace(/[\\`*_[\]>#|~$&!]/g, "\\$&");
	const end = /[.,;)]{0,3}$/.exec(word)?.[0] ?? "";
	return code(word.slice(0, word.length - end.length)) + end;
}
function link(label, url) {
	if (!url || url.length > LONGEST_URL || !/^https?:\/\//.test(url)) return label;
	if (label.includes("``")) return `${label} (${link("link", url)})`;
	return `[${label}](${url.replace(/[\s()<>|`\\]/g, (character) => `%${Buffer.from(character).toString("hex")}`)})`;
}
function folded(summary, body) {
	return body && `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
function bullets(items) {
	return items.map((item) => `- ${item}`).join("\n");
}
function paragraphs(...parts) {
	return parts.filter(Boolean).join("\n\n");
}
function dotted(...parts) {
	return parts.filter(Boolean).join(" · ");
}
Object.defineProperty(exports, "FULL_DETAIL", {
	enumerable: true,
	get: function() {
		return FULL_DETAIL;
	}
});
Object.defineProperty(exports, "LONGEST_BODY", {
	enumerable: true,
	get: function() {
		return LONGEST_BODY;
	}
});
Object.defineProperty(exports, "RECOVERED_NOTE", {
	enumerable: true,
	get: function() {
		return RECOVERED_NOTE;
	}
});
Object.defineProperty(exports, "UNRECOGNISED_STEPS", {
	enumerable: true,
	get: function() {
		return UNRECOGNISED_STEPS;
	}
});
Object.defineProperty(exports, "assignments", {
	enumerable: true,
	get: function() {
		return assignments;
	}
});
Object.defineProperty(exports, "bullets", {
	enumerable: true,
	get: function() {
		return bullets;
	}
});
Object.defineProperty(exports, "caption", {
	enumerable: true,
	get: function() {
		return caption;
	}
});
Object.defineProperty(exports, "cell", {
	enumerable: true,
	get: function() {
		return cell;
	}
});
Object.defineProperty(exports, "code", {
	enumerable: true,
	get: function() {
		return code;
	}
});
Object.defineProperty(exports, "codeBlock", {
	enumerable: true,
	get: function() {
		return codeBlock;
	}
});
Object.defineProperty(exports, "coreState", {
	enumerable: true,
	get: function() {
		return coreState;
	}
});
Object.defineProperty(exports, "dotted", {
	enumerable: true,
	get: function() {
		return dotted;
	}
});
Object.defineProperty(exports, "evidenceLines", {
	enumerable: true,
	get: function() {
		return evidenceLines;
	}
});
Object.defineProperty(exports, "fitted", {
	enumerable: true,
	get: function() {
		return fitted;
	}
});
Object.defineProperty(exports, "folded", {
	enumerable: true,
	get: function() {
		return folded;
	}
});
Object.defineProperty(exports, "frameLine", {
	enumerable: true,
	get: function() {
		return frameLine;
	}
});
Object.defineProperty(exports, "isWorthRetrying", {
	enumerable: true,
	get: function() {
		return isWorthRetrying;
	}
});
Object.defineProperty(exports, "link", {
	enumerable: true,
	get: function() {
		return link;
	}
});
Object.defineProperty(exports, "machineLines", {
	enumerable: true,
	get: function() {
		return machineLines;
	}
});
Object.defineProperty(exports, "machinesFault", {
	enumerable: true,
	get: function() {
		return machinesFault;
	}
});
Object.defineProperty(exports, "outcomeSentences", {
	enumerable: true,
	get: function() {
		return outcomeSentences;
	}
});
Object.defineProperty(exports, "paragraphs", {
	enumerable: true,
	get: function() {
		return paragraphs;
	}
});
Object.defineProperty(exports, "prose", {
	enumerable: true,
	get: function() {
		return prose;
	}
});
Object.defineProperty(exports, "recoveredTitle", {
	enumerable: true,
	get: function() {
		return recoveredTitle;
	}
});
Object.defineProperty(exports, "reproduction", {
	enumerable: true,
	get: function() {
		return reproduction;
	}
});
Object.defineProperty(exports, "threadOf", {
	enumerable: true,
	get: function() {
		return threadOf;
	}
});
Object.defineProperty(exports, "traceLines", {
	enumerable: true,
	get: function() {
		return traceLines;
	}
});
