"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_errors = require("./shared-system-errors.js");
let node_os = require("node:os");
const require_identify = require("./shared-readers-flight-identify.js");
const require_proc = require("./shared-system-proc.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
node_os = require_rolldown_runtime.__toESM(node_os, 1);
// src/capture/folders.ts
function makeFolder(preferredParent) {
	for (const parent of [
		preferredParent,
		node_os.default.tmpdir(),
		"/tmp",
		"/dev/shm"
	]) {
		const folder = parent && require_errors.attempt(() => node_fs.default.realpathSync(node_fs.default.mkdtempSync(node_path.default.join(parent, "gpu-triage-"))));
		if (folder) return folder;
	}
}
function removeOurs(fileOrFolder) {
	if (fileOrFolder) require_errors.attempt(() => node_fs.default.rmSync(fileOrFolder, {
		recursive: true,
		force: true
	}));
}
function freeBytes(folder) {
	const disk = require_errors.attempt(() => node_fs.default.statfsSync(folder));
	return disk ? disk.bavail * disk.bsize : Number.POSITIVE_INFINITY;
}
// src/capture/dumps/flight-recorder.ts
const BUFFER_SIZE = ["TORCH_FR_BUFFER_SIZE", "TORCH_NCCL_TRACE_BUFFER_SIZE"];
const FILE_PREFIX = ["TORCH_FR_DUMP_TEMP_FILE", "TORCH_NCCL_DEBUG_INFO_TEMP_FILE"];
const ON_TIMEOUT = ["TORCH_FR_DUMP_ON_TIMEOUT", "TORCH_NCCL_DUMP_ON_TIMEOUT"];
const PIPE_PREFIX = "TORCH_NCCL_DEBUG_INFO_PIPE_FILE";
const SPANS_NODES = /\b(?:srun|sbatch|ssh|pdsh)\b|\s--?(?:nnodes|num[_-](?:nodes|machines)|host(?:s|file)?|machinefile|H)\b/;
function flightVariables(folder, forHangs, env, script = "") {
	const mayLackFolder = !env.GPU_TRIAGE_DUMP_ROOT && (SPANS_NODES.test(script) || Number(env.SLURM_JOB_NUM_NODES) > 1);
	const settings = [
		[BUFFER_SIZE, "2000"],
		[FILE_PREFIX, node_path.default.join(folder, "comm_lib_trace_rank_")],
		[ON_TIMEOUT, "1"]
	];
	if (forHangs && !mayLackFolder) settings.push([[PIPE_PREFIX], node_path.default.join(folder, "trace-request-")]);
	return Object.fromEntries(settings.filter(([names]) => !names.some((name) => script.includes(`${name}=`))).flatMap(([names, value]) => names.map((name) => [name, settingOf(names, env) ?? value])));
}
const settingOf = (names, env) => names.map((name) => env[name]).find((value) => value !== void 0);
function requestPipesOf(pid) {
	const stem = require_proc.environmentOf(pid)[PIPE_PREFIX]?.replace(/.*\//, "");
	if (stem === void 0) return [];
	return require_proc.openFilesOf(pid).flatMap(({ file }) => {
		const name = node_path.default.basename(file);
		const rank = name.startsWith(stem) ? /^(\d{1,6})\.pipe$/.exec(name.slice(stem.length))?.[1] : void 0;
		return rank ? {
			file,
			rank: Number(rank)
		} : [];
	});
}
function findFlightDumps({ env, cwd, since }) {
	const prefix = settingOf(FILE_PREFIX, env);
	if (!prefix) return [];
	const { dir, base } = node_path.default.parse(node_path.default.resolve(cwd, `${prefix}0`));
	const stem = base.slice(0, -1);
	return (require_errors.attempt(() => node_fs.default.readdirSync(dir)) ?? []).filter((name) => name.startsWith(stem) && /^\d+(?:\.json)?$/.test(name.slice(stem.length))).map((name) => node_path.default.join(dir, name)).filter((file) => Number(require_errors.attempt(() => node_fs.default.lstatSync(file))?.mtimeMs) >= since && require_identify.isFlightDumpFile(file));
}
// src/capture/dumps/arm.ts
const DUMP_DIR_VARIABLE = "GPU_TRIAGE_DUMP_DIR";
const LIGHT_CUDA_FLAGS = "skip_nonrelocated_elf_images,skip_global_memory,skip_shared_memory,skip_local_memory,skip_constbank_memory";
function dumpVariables(level, folder, forHangs) {
	return {
		CUDA_ENABLE_COREDUMP_ON_EXCEPTION: "1",
		CUDA_COREDUMP_SHOW_PROGRESS: "1",
		CUDA_COREDUMP_FILE: node_path.default.join(folder, "cuda.%h.%p.%t.nvcudmp"),
		HSA_COREDUMP_PATTERN: node_path.default.join(folder, "rocm.%h.%p.%t.gpu"),
		HSA_COREDUMP_SHOW_PROGRESS: "1",
		PYTHONFAULTHANDLER: "1",
		...level === "light" && {
			CUDA_COREDUMP_GENERATION_FLAGS: LIGHT_CUDA_FLAGS,
			CUDA_ENABLE_LIGHTWEIGHT_COREDUMP: "1",
			HSA_ENABLE_LIGHTWEIGHT_COREDUMP: "1"
		},
		...forHangs && {
			CUDA_ENABLE_USER_TRIGGERED_COREDUMP: "1",
			CUDA_COREDUMP_PIPE: node_path.default.join(folder, "corepipe.%h.%p")
		}
	};
}
function armDumps({ level, env, script, parent, forHangs }, warn) {
	const root = env.GPU_TRIAGE_DUMP_ROOT;
	const home = makeFolder(root || parent);
	try {
		if (!home) throw new Error("no temporary folder is writable");
		if (root && !(node_fs.default.existsSync(root) && node_path.default.dirname(home) === node_fs.default.realpathSync(root))) warn(`No folder can be made in GPU_TRIAGE_DUMP_ROOT (\`${root}\`), so dumps go to \`${home}\`.`);
		const folder = node_fs.default.mkdtempSync(node_path.default.join(home, "dumps-"));
		node_fs.default.chmodSync(folder, 1023);
		node_fs.default.chmodSync(home, 457);
		const wanted = Object.entries({
			...dumpVariables(level, folder, forHangs),
			...flightVariables(folder, forHangs, env, script)
		});
		const envFile = node_path.default.join(home, "dumps.env");
		const lines = [...wanted.map(([name, value]) => `${name}=${env[name] ?? value}`), `${DUMP_DIR_VARIABLE}=${folder}`];
		node_fs.default.writeFileSync(envFile, `${lines.join("\n")}\n`, { mode: 384 });
		return {
			level,
			home,
			folder,
			envFile,
			env: {
				...Object.fromEntries(wanted.filter(([name]) => env[name] === void 0)),
				[DUMP_DIR_VARIABLE]: folder,
				GPU_TRIAGE_ENV_FILE: envFile
			}
		};
	} catch (error) {
		removeOurs(home);
		warn(`Dumps are off, since their folder could not be made: ${require_errors.messageOf(error)}.`);
		return;
	}
}
function inheritedDumpFolder(env) {
	const folder = env[DUMP_DIR_VARIABLE];
	return folder && env.GPU_TRIAGE_ENV_FILE && node_fs.default.existsSync(folder) ? folder : void 0;
}
Object.defineProperty(exports, "DUMP_DIR_VARIABLE", {
	enumerable: true,
	get: function() {
		return DUMP_DIR_VARIABLE;
	}
});
Object.defineProperty(exports, "armDumps", {
	enumerable: true,
	get: function() {
		return armDumps;
	}
});
Object.defineProperty(exports, "dumpVariables", {
	enumerable: true,
	get: function() {
		return dumpVariables;
	}
});
Object.defineProperty(exports, "findFlightDumps", {
	enumerable: true,
	get: function() {
		return findFlightDumps;
	}
});
Object.defineProperty(exports, "flightVariables", {
	enumerable: true,
	get: function() {
		return flightVariables;
	}
});
Object.defineProperty(exports, "freeBytes", {
	enumerable: true,
	get: function() {
		return freeBytes;
	}
});
Object.defineProperty(exports, "inheritedDumpFolder", {
	enumerable: true,
	get: function() {
		return inheritedDumpFolder;
	}
});
Object.defineProperty(exports, "makeFolder", {
	enumerable: true,
	get: function() {
		return makeFolder;
	}
});
Object.defineProperty(exports, "removeOurs", {
	enumerable: true,
	get: function() {
		return removeOurs;
	}
});
Object.defineProperty(exports, "requestPipesOf", {
	enumerable: true,
	get: function() {
		return requestPipesOf;
	}
});
