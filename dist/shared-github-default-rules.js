"use strict";
let node_path = require("node:path");
let node_stream_consumers = require("node:stream/consumers");
const require_redactor = require("./shared-redact-redactor.js");
const require_errors = require("./shared-system-errors.js");
const require_unpack = require("./shared-system-files-unpack.js");
const require_bugs = require("./shared-github-bugs.js");
// src/github/default-rules.ts
const LARGEST_DOWNLOAD = 1 << 20;
const TIMEOUT_MS = 3e4;
async function rulesOfDefaultBranch(github, repository, { rulesPath }, warn) {
	const path = node_path.posix.normalize(rulesPath ?? ".github/gpu-triage.yml");
	const parameters = {
		...repository,
		path,
		mediaType: { format: "raw" }
	};
	let bytes;
	try {
		bytes = await (0, node_stream_consumers.buffer)(require_unpack.capped(require_bugs.download(github, "GET /repos/{owner}/{repo}/contents/{path}", parameters, TIMEOUT_MS), LARGEST_DOWNLOAD));
	} catch (error) {
		if (require_bugs.statusOf(error) !== 404) warn(require_bugs.explain(error, {
			toDo: `read ${path}`,
			permission: "contents: read"
		}));
		else if (rulesPath) blameInput(new Error(`${path} is not on the default branch.`));
		return;
	}
	return require_redactor.parseRules(require_unpack.decodeText(bytes), path).catch((error) => rulesPath ? blameInput(error) : require_redactor.goWithoutRules(error, warn));
}
function blameInput(error) {
	throw new require_errors.UsageError(`The input \`rules\` is invalid: ${require_errors.messageOf(error)}`);
}
Object.defineProperty(exports, "blameInput", {
	enumerable: true,
	get: function() {
		return blameInput;
	}
});
Object.defineProperty(exports, "rulesOfDefaultBranch", {
	enumerable: true,
	get: function() {
		return rulesOfDefaultBranch;
	}
});
