"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
let node_os = require("node:os");
node_os = require_rolldown_runtime.__toESM(node_os, 1);
// src/action/step/environment.ts
const FOR_ACTIONS_ONLY = [
	"ACTIONS_RUNTIME_TOKEN",
	"ACTIONS_RUNTIME_URL",
	"ACTIONS_RESULTS_URL",
	"ACTIONS_CACHE_URL",
	"ACTIONS_CACHE_SERVICE_V2",
	"ACTIONS_CACHE_MODE",
	"GITHUB_ACTION_REPOSITORY",
	"GITHUB_ACTION_REF"
];
const OUR_INPUTS = `mode run shell working-directory name logs cores executables dumps hang-timeout rerun-budget
  comment pull-request sha issues issue-branches issue-repository labels upload-cores encrypt-to max-upload-mb
  retention-days rules run-id token job-status action-status job-id job-matrix artifacts issue-events
  baseline dry-run days workflows green-jobs retry`.split(/\s+/);
function stepEnvironment(env) {
	const ours = new Set([...FOR_ACTIONS_ONLY, ...OUR_INPUTS.map((name) => `INPUT_${name.toUpperCase()}`)]);
	return Object.fromEntries(Object.entries(env).filter(([name]) => !ours.has(name) && !/^STATE_[a-z]/.test(name)));
}
const WITHOUT_STEP_FILES = Object.fromEntries([
	"GITHUB_OUTPUT",
	"GITHUB_ENV",
	"GITHUB_PATH",
	"GITHUB_STATE",
	"GITHUB_STEP_SUMMARY"
].map((name) => [name, node_os.default.devNull]));
Object.defineProperty(exports, "WITHOUT_STEP_FILES", {
	enumerable: true,
	get: function() {
		return WITHOUT_STEP_FILES;
	}
});
Object.defineProperty(exports, "stepEnvironment", {
	enumerable: true,
	get: function() {
		return stepEnvironment;
	}
});
