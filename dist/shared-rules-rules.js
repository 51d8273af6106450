"use strict";
let node_util = require("node:util");
// src/model/history.ts
const DAY_MS = 864e5;
// src/render/inert.ts
const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
function inert(text) {
	return (0, node_util.stripVTControlCharacters)(text).replace(CONTROLS, "").replaceAll("##[", "## [").replace(/^([^\S\n]*):(?=:)/gm, "$1: ");
}
function inertJson(value) {
	const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
	return JSON.stringify(value, null, 2).replace(CONTROLS, escaped).replace(/#(?=#\[)/g, escaped);
}
// src/rules/rules.ts
const DEFAULT_RULES_PATH = ".github/gpu-triage.yml";
Object.defineProperty(exports, "DAY_MS", {
	enumerable: true,
	get: function() {
		return DAY_MS;
	}
});
Object.defineProperty(exports, "DEFAULT_RULES_PATH", {
	enumerable: true,
	get: function() {
		return DEFAULT_RULES_PATH;
	}
});
Object.defineProperty(exports, "inert", {
	enumerable: true,
	get: function() {
		return inert;
	}
});
Object.defineProperty(exports, "inertJson", {
	enumerable: true,
	get: function() {
		return inertJson;
	}
});
