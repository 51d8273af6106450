"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
let node_fs = require("node:fs");
let node_os = require("node:os");
const require_errors = require("./shared-system-errors.js");
const require_proc = require("./shared-system-proc.js");
const require_identify = require("./shared-readers-flight-identify.js");
const require_unpack = require("./shared-system-files-unpack.js");
let node_path = require("node:path");
const require_arm = require("./shared-capture-dumps-arm.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_os = require_rolldown_runtime.__toESM(node_os, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/capture/cores/core-pattern.ts
function readCorePattern(text = require_proc.readProc("sys/kernel/core_pattern").trim()) {
	if (!text) return { sort: "none" };
	if (!/^[|@]/.test(text)) return {
		sort: "file",
		text
	};
	return {
		sort: "handler",
		text,
		handler: ["systemd-coredump", "apport"].find((name) => text.includes(name)) ?? "other"
	};
}
function folderOfPattern(pattern, cwd) {
	return node_path.default.resolve(cwd, node_path.default.dirname(`${pattern.split("%")[0]}_`));
}
function fitsPattern(file, pattern) {
	const escaped = node_path.default.basename(pattern).split(/%./).map((literal) => literal.replace(/\W/g, "\\$&"));
	return new RegExp(`^${escaped.join(".*")}(\\.\\d+)?$`).test(node_path.default.basename(file));
}
// src/capture/dumps/core-limit.ts
const PRLIMIT_TIMEOUT_MS = 3e3;
function coreLimit(pid = "self") {
	const [, soft = "0", hard = "0"] = /^Max core file size +(\S+) +(\S+)/m.exec(require_proc.readProc(`${pid}/limits`)) ?? [];
	return {
		soft,
		hard
	};
}
const RAISE_CORE_LIMIT = "ulimit -S -c \"$(ulimit -H -c)\"";
function withCoreLimit(argv, cores) {
	const { soft, hard } = coreLimit();
	const wanted = cores === "on" ? hard : "0";
	if (soft === wanted) return argv;
	const prlimit = require_identify.findTool("prlimit");
	if (prlimit) return [
		prlimit,
		`--core=${wanted}:`,
		"--",
		...argv
	];
	return [
		"/bin/sh",
		"-c",
		`${cores === "on" ? RAISE_CORE_LIMIT : "ulimit -S -c 0"}; exec "$@"`,
		"sh",
		...argv
	];
}
async function setCoreLimit(pid, cores) {
	const soft = cores === "on" ? coreLimit(pid).hard : "0";
	await require_identify.runTool("prlimit", [
		"--pid",
		String(pid),
		`--core=${soft}:`
	], { timeoutMs: PRLIMIT_TIMEOUT_MS });
}
const UNIQUE_CORE_NAMES = "To give each core a name of its own, run `sysctl kernel.core_pattern=core.%p` as root on the host.";
function fixedCorePath(cwd) {
	const pattern = readCorePattern();
	return pattern.sort === "file" && !pattern.text.includes("%") && require_proc.readProc("sys/kernel/core_uses_pid").trim() === "0" ? node_path.default.resolve(cwd, pattern.text) : void 0;
}
function shieldFromCore(cwd, safeFolder) {
	const file = fixedCorePath(cwd);
	const stats = file ? require_errors.attempt(() => node_fs.default.lstatSync(file)) : void 0;
	if (!file || !stats || stats.isDirectory()) return void 0;
	if (!safeFolder) return "exposed";
	return require_errors.attempt(() => {
		const link = node_path.default.join(node_fs.default.mkdtempSync(node_path.default.join(safeFolder, "shielded-")), "file");
		node_fs.default.linkSync(file, link);
		return {
			file,
			link
		};
	}) ?? "exposed";
}
// src/capture/dumps/obstacles.ts
const LITTLE_DISK_BYTES = 2 * 2 ** 30;
const SET_PATTERN = "`sysctl kernel.core_pattern=core.%p`";
const RAISE_HARD_LIMIT = "Start the container with `--ulimit core=-1`, or give the runner `LimitCORE=infinity`. In scripts write `ulimit -S -c 0`, since `ulimit -c 0` lowers the hard limit too.";
function readDumpSettings() {
	return {
		linux: process.platform === "linux",
		pattern: readCorePattern(),
		hardLimit: coreLimit().hard,
		inContainer: ["/.dockerenv", "/run/.containerenv"].some((file) => node_fs.default.existsSync(file)) || Boolean(process.env.KUBERNETES_SERVICE_HOST),
		hasCoredumpctl: Boolean(require_identify.findTool("coredumpctl")),
		wsl: /microsoft/i.test(node_os.default.release())
	};
}
function describeObstacle({ problem, fix }) {
	return `${problem} ${fix}`;
}
function hostObstacles(settings, cwd) {
	const { pattern } = settings;
	if (!settings.linux) return [{
		problem: "Host cores are armed and read on Linux only.",
		fix: "Rely on the log."
	}];
	if (pattern.sort === "none") return [{
		problem: "The kernel has no `core_pattern`.",
		fix: `As root on the host, run ${SET_PATTERN}.`
	}];
	if (pattern.sort === "handler") {
		const limitCounts = pattern.handler === "apport";
		return [...handlerObstacles(pattern, settings), ...limitCounts ? limitObstacles(settings) : []];
	}
	const fixed = fixedCorePath(cwd);
	const blocked = fixed && require_errors.attempt(() => node_fs.default.statSync(fixed).isDirectory());
	const inTheWay = {
		problem: `The folder \`${fixed}\` has the name that the kernel would give a core.`,
		fix: `Run the tests from another folder, or as root on the host run ${SET_PATTERN}.`
	};
	const folder = folderOfPattern(pattern.text, cwd);
	return [
		...limitObstacles(settings),
		...folderObstacles(folder),
		...blocked ? [inTheWay] : []
	];
}
function handlerObstacles({ text, handler }, settings) {
	const program = `\`${text.slice(1).trim().split(" ")[0]}\``;
	const fix = `As root on the host, run ${SET_PATTERN}.`;
	if (settings.inContainer) return [{
		problem: `The host's \`core_pattern\` pipes cores to ${program}, outside this container.`,
		fix
	}];
	if (handler === "other") return [{
		problem: `\`core_pattern\` pipes cores to ${program}, which keeps them.`,
		fix
	}];
	if (handler === "systemd-coredump" && !settings.hasCoredumpctl) return [{
		problem: "systemd-coredump takes the cores, and `coredumpctl` is missing.",
		fix: "Install it."
	}];
	return [];
}
function limitObstacles({ hardLimit }) {
	if (hardLimit === "unlimited") return [];
	return [{
		problem: `The hard limit on core size is ${hardLimit === "0" ? "0" : `${require_unpack.formatBytes(Number(hardLimit))}, and a core that is cut loses its stack`}.`,
		fix: RAISE_HARD_LIMIT,
		partial: hardLimit !== "0"
	}];
}
function folderObstacles(folder) {
	if (!node_fs.default.existsSync(folder)) return [{
		problem: `The folder \`${folder}\` does not exist.`,
		fix: "Make it."
	}];
	if (require_errors.attempt(() => node_fs.default.accessSync(folder, node_fs.default.constants.W_OK) ?? true) === void 0) return [{
		problem: `This user may not write to \`${folder}\`.`,
		fix: "Give it write permission."
	}];
	const free = require_arm.freeBytes(folder);
	if (free >= LITTLE_DISK_BYTES) return [];
	return [{
		problem: `Only ${require_unpack.formatBytes(free)} is free in \`${folder}\`.`,
		fix: "Free some space, or set `GPU_TRIAGE_DUMP_ROOT` to a folder on a larger disk.",
		partial: true
	}];
}
function userSetting(env, name, effect) {
	return {
		problem: `\`${name}=${env[name]}\` ${effect}.`,
		fix: "Unset it; gpu-triage never overrides a variable."
	};
}
function destinationObstacles(env, name, cwd) {
	if (env[name]?.startsWith("|")) return [userSetting(env, name, "pipes dumps to a program, where they are not found")];
	return folderObstacles(folderOfPattern(env[name] ?? "", cwd));
}
function cudaObstacles(settings, env, cwd) {
	const obstacles = destinationObstacles(env, "CUDA_COREDUMP_FILE", cwd);
	const enable = "CUDA_ENABLE_COREDUMP_ON_EXCEPTION";
	if (env[enable] !== "1") obstacles.push(userSetting(env, enable, "turns CUDA dumps off"));
	if (env.CUDA_DEVICE_WAITS_ON_EXCEPTION === "1") obstacles.push(userSetting(env, "CUDA_DEVICE_WAITS_ON_EXCEPTION", "makes a faulting kernel wait for a debugger"));
	if (env.CUDA_COREDUMP_GENERATION_FLAGS?.includes("log_only")) obstacles.push(userSetting(env, "CUDA_COREDUMP_GENERATION_FLAGS", "asks for no file"));
	if (settings.wsl) obstacles.push({
		problem: "Under WSL, CUDA dumps need GPU debugging.",
		fix: "Enable it in Windows first."
	});
	return obstacles;
}
function rocmObstacles(settings, env, cwd) {
	const obstacles = [...limitObstacles(settings), ...destinationObstacles(env, "HSA_COREDUMP_PATTERN", cwd)];
	const disable = "HSA_DISABLE_COREDUMP_ON_EXCEPTION";
	if (env[disable] === "1") obstacles.push(userSetting(env, disable, "turns ROCm dumps off"));
	if (env.HSA_TOOLS_LIB?.includes("debug-agent")) obstacles.push(userSetting(env, "HSA_TOOLS_LIB", "loads the debug agent, beside which most releases write no dump"));
	return obstacles;
}
const CAP_SYS_PTRACE = 1n << 19n;
function ptraceObstacles(scope = Number(require_proc.readProc("sys/kernel/yama/ptrace_scope")), status = require_proc.readProc("self/status")) {
	const privileged = (BigInt(`0x${/^CapEff:\s+(\w+)/m.exec(status)?.[1] ?? 0}`) & CAP_SYS_PTRACE) !== 0n;
	if (scope === 0 || privileged && scope < 3) return [];
	const fix = scope < 3 ? "Give the container `--cap-add=SYS_PTRACE`, or as root on the host run `sysctl kernel.yama.ptrace_scope=0`." : "Only a reboot with a lower setting changes that.";
	return [{
		problem: `\`ptrace_scope\` is ${scope}, so debuggers may not attach; a core is taken instead.`,
		fix,
		partial: true
	}];
}
const CONTAINER_OPTIONS = "`--env-file \"$GPU_TRIAGE_ENV_FILE\" -v \"$GPU_TRIAGE_DUMP_DIR:$GPU_TRIAGE_DUMP_DIR\" --ulimit core=-1`";
const STARTS_CONTAINER = /\b(?:docker|podman|nerdctl)(?:[ -]compose| container)? +(?:run|create|up)\b/;
const BOUNDARIES = [
	{
		start: STARTS_CONTAINER,
		advice: `The tests run in a container, which the dump variables, the dump folder and the core limit do not reach. Give it ${CONTAINER_OPTIONS}; the outputs \`env-file\` and \`dump-dir\` of \`arm\` are the same paths.`
	},
	{
		start: /\b(?:docker|podman|nerdctl)(?:[ -]compose| container)? +exec\b/,
		unless: STARTS_CONTAINER,
		advice: `The tests run in a container that was started earlier, and \`exec\` can add neither a mount nor a limit. Dumps reach it only if a step with \`mode: arm\` comes first, and the container is started with ${CONTAINER_OPTIONS}.`
	},
	{
		start: /(?:^|[\s;&|(/'"])modal +run\b/,
		advice: "The tests run on Modal's machines, from which only their log comes back. Turn `dumps` off."
	},
	{
		start: /(?:^|[\s;&|(/'"])ssh +\S/,
		advice: "The tests run over `ssh`, which passes on neither the dump variables nor the core limit, and their dumps stay on the other machine. Use `gpu-triage run` there, or export the lines of `$GPU_TRIAGE_ENV_FILE` (`env-file`) there, make `$GPU_TRIAGE_DUMP_DIR` (`dump-dir`), and copy it back."
	},
	{
		start: /(?:^|[\s;&|(/'"])(?:srun|sbatch) +\S/,
		advice: "The tests run under Slurm, which passes on the dump variables (`env-file`) unless `--export` says otherwise, but not the folder `$GPU_TRIAGE_DUMP_DIR` (`dump-dir`). Set `GPU_TRIAGE_DUMP_ROOT` to a folder that the compute nodes share, and pass `--propagate=CORE`."
	}
];
const MENDED = /GPU_TRIAGE_(?:ENV_FILE|DUMP_DIR)|dumps\.env/;
function boundaryAdvice(script, env) {
	if (MENDED.test(script) || env.GPU_TRIAGE_DUMP_ROOT) return [];
	const code = script.replace(/^\s*#.*/gm, "");
	return BOUNDARIES.filter(({ start, unless }) => start.test(code) && !unless?.test(code)).map(({ advice }) => advice);
}
Object.defineProperty(exports, "RAISE_CORE_LIMIT", {
	enumerable: true,
	get: function() {
		return RAISE_CORE_LIMIT;
	}
});
Object.defineProperty(exports, "UNIQUE_CORE_NAMES", {
	enumerable: true,
	get: function() {
		return UNIQUE_CORE_NAMES;
	}
});
Object.defineProperty(exports, "boundaryAdvice", {
	enumerable: true,
	get: function() {
		return boundaryAdvice;
	}
});
Object.defineProperty(exports, "coreLimit", {
	enumerable: true,
	get: function() {
		return coreLimit;
	}
});
Object.defineProperty(exports, "cudaObstacles", {
	enumerable: true,
	get: function() {
		return cudaObstacles;
	}
});
Object.defineProperty(exports, "describeObstacle", {
	enumerable: true,
	get: function() {
		return describeObstacle;
	}
});
Object.defineProperty(exports, "fitsPattern", {
	enumerable: true,
	get: function() {
		return fitsPattern;
	}
});
Object.defineProperty(exports, "fixedCorePath", {
	enumerable: true,
	get: function() {
		return fixedCorePath;
	}
});
Object.defineProperty(exports, "folderOfPattern", {
	enumerable: true,
	get: function() {
		return folderOfPattern;
	}
});
Object.defineProperty(exports, "hostObstacles", {
	enumerable: true,
	get: function() {
		return hostObstacles;
	}
});
Object.defineProperty(exports, "ptraceObstacles", {
	enumerable: true,
	get: function() {
		return ptraceObstacles;
	}
});
Object.defineProperty(exports, "readCorePattern", {
	enumerable: true,
	get: function() {
		return readCorePattern;
	}
});
Object.defineProperty(exports, "readDumpSettings", {
	enumerable: true,
	get: function() {
		return readDumpSettings;
	}
});
Object.defineProperty(exports, "rocmObstacles", {
	enumerable: true,
	get: function() {
		return rocmObstacles;
	}
});
Object.defineProperty(exports, "setCoreLimit", {
	enumerable: true,
	get: function() {
		return setCoreLimit;
	}
});
Object.defineProperty(exports, "shieldFromCore", {
	enumerable: true,
	get: function() {
		return shieldFromCore;
	}
});
Object.defineProperty(exports, "withCoreLimit", {
	enumerable: true,
	get: function() {
		return withCoreLimit;
	}
});
