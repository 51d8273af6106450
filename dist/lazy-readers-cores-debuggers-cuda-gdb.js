"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs_promises = require("node:fs/promises");
let node_path = require("node:path");
const require_known_error = require("./shared-model-known-error.js");
const require_zip = require("./shared-system-files-zip.js");
const require_unpack = require("./shared-system-files-unpack.js");
const require_scan = require("./shared-readers-logs-scan.js");
const require_identify = require("./shared-readers-flight-identify.js");
const require_signals = require("./shared-knowledge-signals.js");
// src/readers/cores/debuggers/cuda-gdb.ts
async function askCudaGdb(core, { debuggers, warn }) {
	if (!debuggers.has("cuda-gdb")) return void 0;
	const result = await require_identify.withScratchFolder(async (folder) => {
		const link = (0, node_path.join)(folder, "core.nvcudmp");
		await (0, node_fs_promises.symlink)((0, node_path.resolve)(core.path), link);
		return debuggers.run("cuda-gdb", [
			...require_signals.SAFE_GDB_FLAGS,
			"-ex",
			`target cudacore ${link}`,
			"-ex",
			"bt 64"
		], core);
	});
	if (!result) return void 0;
	const fault = (await require_scan.scanLog(require_unpack.textSource(core.name, result.stdout), { warn })).find((found) => found.type === "error" && found.kind.startsWith("gpu-"));
	if (!fault) return void 0;
	const { location, block, thread, frames, pc } = fault;
	return {
		...require_known_error.knownErrorOf(fault),
		...require_zip.kernelNamesOf(fault),
		location,
		block,
		thread,
		frames,
		pc,
		vendor: "nvidia",
		evidence: fault.evidence.map(({ text }) => text)
	};
}
exports.askCudaGdb = askCudaGdb;
