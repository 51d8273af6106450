"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_core = require("./shared-actions-core-lib-core.js");
const require_errors = require("./shared-system-errors.js");
const require_proc = require("./shared-system-proc.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/action/step/state.ts
const HEARTBEAT_MS = 1e3;
const recordFile = (folder) => node_path.default.join(folder, "run.json");
const claimFile = (folder) => node_path.default.join(folder, "taken-over");
function announceRun({ folder }, scriptFolder) {
	if (!folder) return;
	require_errors.attempt(() => {
		require_core.saveState("runFolder", folder);
		require_core.saveState("scriptFolder", scriptFolder);
	});
	setInterval(() => require_errors.attempt(() => node_fs.default.utimesSync(recordFile(folder), new Date(), new Date())), HEARTBEAT_MS).unref();
}
function saveRun(record) {
	if (!record.folder) return;
	const file = recordFile(record.folder);
	const saved = {
		record,
		supervisor: {
			pid: process.pid,
			startTicks: require_proc.readStartTicks(process.pid)
		}
	};
	require_errors.attempt(() => {
		node_fs.default.writeFileSync(`${file}.new`, JSON.stringify(saved), { mode: 384 });
		node_fs.default.renameSync(`${file}.new`, file);
	});
}
function isRunUnfinished() {
	const folder = require_core.getState("runFolder");
	return folder !== "" && node_fs.default.existsSync(recordFile(folder));
}
function takeOverRun() {
	const folder = require_core.getState("runFolder");
	const read = (file) => ({
		...JSON.parse(node_fs.default.readFileSync(file, "utf8")),
		lastAliveAt: node_fs.default.statSync(file).mtimeMs
	});
	const saved = folder ? require_errors.attempt(() => read(recordFile(folder))) : void 0;
	if (saved) require_errors.attempt(() => node_fs.default.writeFileSync(claimFile(folder), ""));
	return saved;
}
function isTakenOver({ folder }) {
	return folder !== void 0 && node_fs.default.existsSync(claimFile(folder));
}
function reportedFile(envFile) {
	return node_path.default.join(node_path.default.dirname(envFile), "reported.jsonl");
}
function noteReported({ coreFiles }, delivery) {
	const envFile = process.env.GPU_TRIAGE_ENV_FILE;
	const reported = {
		...delivery,
		cores: coreFiles.map((core) => core.path)
	};
	if (envFile) require_errors.attempt(() => node_fs.default.appendFileSync(reportedFile(envFile), `${JSON.stringify(reported)}\n`));
}
function readReported(envFile) {
	return (require_errors.attempt(() => node_fs.default.readFileSync(reportedFile(envFile), "utf8").split("\n")) ?? []).flatMap((line) => require_errors.attempt(() => JSON.parse(line)) ?? []);
}
Object.defineProperty(exports, "announceRun", {
	enumerable: true,
	get: function() {
		return announceRun;
	}
});
Object.defineProperty(exports, "isRunUnfinished", {
	enumerable: true,
	get: function() {
		return isRunUnfinished;
	}
});
Object.defineProperty(exports, "isTakenOver", {
	enumerable: true,
	get: function() {
		return isTakenOver;
	}
});
Object.defineProperty(exports, "noteReported", {
	enumerable: true,
	get: function() {
		return noteReported;
	}
});
Object.defineProperty(exports, "readReported", {
	enumerable: true,
	get: function() {
		return readReported;
	}
});
Object.defineProperty(exports, "reportedFile", {
	enumerable: true,
	get: function() {
		return reportedFile;
	}
});
Object.defineProperty(exports, "saveRun", {
	enumerable: true,
	get: function() {
		return saveRun;
	}
});
Object.defineProperty(exports, "takeOverRun", {
	enumerable: true,
	get: function() {
		return takeOverRun;
	}
});
