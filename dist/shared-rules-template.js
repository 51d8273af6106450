"use strict";
const require_empty_report = require("./shared-model-empty-report.js");
// src/system/shell.ts
const LONGEST_SCRIPT = 65536;
const WORD_PART = /'[^']*'|"(?:[^"\\`]|\\.)*"|\\[^\n]|\$\([^()'"`]*\)|\$\{[^{}'"`]*\}|\$(?![({'])|[^\s'"\\$`;&|<>()]+/sy;
const SPACE_OR_COMMENT = /(?:[ \t\r]|\\\r?\n)+|#.*/y;
const OPERATOR = /&&|\|\||\|&?|[;\n]|&(?!>)/y;
const REDIRECTION = /(?:\d?>[>&]?|&>>?|<(?!<))[ \t]*/y;
const COMPOUND = new Set([
	"if",
	"for",
	"while",
	"until",
	"case",
	"select",
	"function",
	"{",
	"!",
	"eval"
]);
function matchAt(pattern, text, position) {
	pattern.lastIndex = position;
	return pattern.exec(text)?.[0] ?? "";
}
function wordParts(text, position = 0) {
	const parts = [];
	for (let part = matchAt(WORD_PART, text, position); part; part = matchAt(WORD_PART, text, WORD_PART.lastIndex)) parts.push(part);
	return parts;
}
function parseScript(script) {
	if (script.length > LONGEST_SCRIPT) return void 0;
	const text = `${script}\n`;
	const statements = [];
	let words = [];
	let position = 0;
	while (position < text.length) {
		const blank = matchAt(SPACE_OR_COMMENT, text, position);
		const operator = blank ? "" : matchAt(OPERATOR, text, position);
		position += blank.length + operator.length;
		if (operator && words.length > 0) {
			statements.push({
				words,
				next: operator
			});
			words = [];
		}
		if (blank || operator) continue;
		const redirection = matchAt(REDIRECTION, text, position);
		const word = wordParts(text, position + redirection.length).join("");
		if (!word || words.length === 0 && COMPOUND.has(word)) return void 0;
		if (!redirection.includes(">")) words.push(redirection.trim() + word);
		position += redirection.length + word.length;
	}
	return words.length === 0 ? statements : void 0;
}
const unquoted = (word) => require_empty_report.split(word).join(" ");
const programName = (word) => unquoted(word).split("/").at(-1) ?? "";
const isAssignment = (word) => /^[A-Za-z_]\w*\+?=/.test(word);
function unwrapped(script) {
	const [only, ...others] = parseScript(script) ?? [];
	const [shell = "", flags = "", inner = "", ...rest] = only?.words ?? [];
	const wraps = /^(ba)?sh$/.test(programName(shell)) && /^-[eux]*c$/.test(flags) && rest.length + others.length === 0;
	const isLiteral = wordParts(inner).every((part) => part.startsWith("'") || !/[$\\]/.test(part));
	return wraps && isLiteral ? unquoted(inner) : script;
}
// src/rules/template.ts
const PLACEHOLDER = "{test}";
const QUOTED_PLACEHOLDER = /(?<=^|[\s=])(["'])\{test\}\1(?=$|[\s;&|])/g;
const PLAIN_NAME = /^\w[\w .,:/=+@[\]-]*$/;
const withBarePlaceholders = (template) => template.trim().replace(QUOTED_PLACEHOLDER, PLACEHOLDER);
const countIn = (text) => text.split(PLACEHOLDER).length - 1;
function templateProblem(template) {
	const unknown = /(?<!\$)\{(?!test\})\w+\}/.exec(template)?.[0];
	if (unknown) return `has ${unknown}, but the only placeholder is ${PLACEHOLDER}`;
	const bare = withBarePlaceholders(template);
	if (countIn(bare) === 0) return void 0;
	const statements = parseScript(bare);
	if (!statements) return "must be simple shell, with no loop, condition, subshell or open quote";
	const plainParts = statements.flatMap(({ words }) => words.flatMap((word) => wordParts(word))).filter((part) => !/^['"$\\]/.test(part));
	if (countIn(plainParts.join(" ")) === countIn(bare)) return void 0;
	return `must have ${PLACEHOLDER} outside quotes, expansions, comments and redirections, since it is quoted for you`;
}
function fillTemplate(template, test) {
	const parts = withBarePlaceholders(template).split(PLACEHOLDER);
	if (parts.length === 1) return {
		command: template.trim(),
		narrowed: false
	};
	return test && PLAIN_NAME.test(test) ? {
		command: parts.join(require_empty_report.quote(test)),
		narrowed: true
	} : void 0;
}
Object.defineProperty(exports, "fillTemplate", {
	enumerable: true,
	get: function() {
		return fillTemplate;
	}
});
Object.defineProperty(exports, "isAssignment", {
	enumerable: true,
	get: function() {
		return isAssignment;
	}
});
Object.defineProperty(exports, "parseScript", {
	enumerable: true,
	get: function() {
		return parseScript;
	}
});
Object.defineProperty(exports, "programName", {
	enumerable: true,
	get: function() {
		return programName;
	}
});
Object.defineProperty(exports, "templateProblem", {
	enumerable: true,
	get: function() {
		return templateProblem;
	}
});
Object.defineProperty(exports, "unquoted", {
	enumerable: true,
	get: function() {
		return unquoted;
	}
});
Object.defineProperty(exports, "unwrapped", {
	enumerable: true,
	get: function() {
		return unwrapped;
	}
});
