"use strict";
let node_path = require("node:path");
let node_stream_consumers = require("node:stream/consumers");
const require_empty_report = require("./shared-model-empty-report.js");
require("./shared-rules-rules.js");
const require_unpack = require("./shared-system-files-unpack.js");
const require_unread_files = require("./shared-github-unread-files.js");
const require_run = require("./shared-github-runs-run.js");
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
		bytes = await (0, node_stream_consumers.buffer)(require_unpack.capped(require_unread_files.download(github, "GET /repos/{owner}/{repo}/contents/{path}", parameters, TIMEOUT_MS), LARGEST_DOWNLOAD));
	} catch (error) {
		if (require_run.statusOf(error) !== 404) warn(require_run.explain(error, {
			toDo: `read ${path}`,
			permission: "contents: read"
		}));
		else if (rulesPath) require_empty_report.blameInput(new Error(`${path} is not on the default branch.`));
		return;
	}
	return require_empty_report.parseRules(require_unpack.decodeText(bytes), path).catch((error) => rulesPath ? require_empty_report.blameInput(error) : require_empty_report.goWithoutRules(error, warn));
}
Object.defineProperty(exports, "rulesOfDefaultBranch", {
	enumerable: true,
	get: function() {
		return rulesOfDefaultBranch;
	}
});
