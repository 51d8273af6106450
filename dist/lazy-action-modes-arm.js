"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./shared-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_core = require("./shared-actions-core-lib-core.js");
const require_arm = require("./shared-capture-dumps-arm.js");
const require_obstacles = require("./shared-capture-dumps-obstacles.js");
const require_store = require("./shared-capture-dumps-store.js");
const require_entry = require("./shared-action-entry.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/action/modes/arm.ts
const LIMITS_OF_ARMING = [`Host and ROCm cores are on in bash steps only. In \`sh\`, the default of container jobs, begin with \`${require_obstacles.RAISE_CORE_LIMIT}\`.`, "Nothing reaches tests in Docker or behind `ssh`. Start a container with the output `env-file` as `--env-file`, mount `dump-dir` at the same path, and add `--ulimit core=-1`. For `srun`, set GPU_TRIAGE_DUMP_ROOT to a shared folder."];
async function armMode(settings, redactor) {
	const warnings = [];
	const warn = (warning) => void warnings.push(warning);
	const { env } = process;
	const store = {
		parent: env.RUNNER_TEMP,
		owned: []
	};
	if (settings.dumps !== "off") store.armed = require_arm.armDumps({
		level: settings.dumps,
		env,
		parent: env.RUNNER_TEMP,
		forHangs: false
	}, warn);
	if (store.armed) {
		const folder = require_arm.makeFolder(env.RUNNER_TEMP);
		require_store.prepareForCores(store, require_entry.workspace(), folder, warn);
		exportDumps(store.armed);
		if (folder && !store.exposed && process.platform === "linux") raiseLimitInBash(folder);
		const machine = require_obstacles.readDumpSettings();
		const obstacles = [
			...require_obstacles.hostObstacles(machine, require_entry.workspace()),
			...require_obstacles.cudaObstacles(machine, env, require_entry.workspace()),
			...require_obstacles.rocmObstacles(machine, env, require_entry.workspace())
		];
		warnings.push(...new Set(obstacles.map(require_obstacles.describeObstacle)));
		for (const line of [`Dumps go to ${store.armed.folder}`, ...LIMITS_OF_ARMING]) require_entry.say(line, redactor);
	}
	require_core.saveState("armed", JSON.stringify(store));
	require_entry.warnOnce(warnings.length > 0 ? ["Not every sort of dump could be armed.", ...warnings] : [], redactor);
}
function exportDumps({ env, folder, envFile }) {
	for (const [name, value] of Object.entries(env)) require_core.exportVariable(name, value);
	require_core.setOutput("dump-dir", folder);
	require_core.setOutput("env-file", envFile);
}
function raiseLimitInBash(folder) {
	const file = node_path.default.join(folder, "bash-env.sh");
	const earlier = process.env.BASH_ENV && `"${process.env.BASH_ENV.replaceAll("\"", "\\\"")}"`;
	const lines = [`${require_obstacles.RAISE_CORE_LIMIT} 2>/dev/null || :`, earlier && `if [ -r ${earlier} ]; then . ${earlier}; fi`];
	node_fs.default.writeFileSync(file, `${lines.filter(Boolean).join("\n")}\n`);
	node_fs.default.chmodSync(folder, 457);
	require_core.exportVariable("BASH_ENV", file);
}
exports.armMode = armMode;
