"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./shared-runtime.js");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_errors = require("./shared-system-errors.js");
const require_identify = require("./shared-readers-flight-identify.js");
const require_arm = require("./shared-capture-dumps-arm.js");
const require_obstacles = require("./shared-capture-dumps-obstacles.js");
const require_instruments = require("./shared-capture-instruments.js");
const require_kernel_log = require("./shared-capture-machine-kernel-log.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_os = require_rolldown_runtime.__toESM(node_os, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/capture/doctor.ts
function check(subject, detail, obstacles) {
	const status = obstacles.length === 0 ? "yes" : obstacles.every(({ partial }) => partial) ? "limited" : "no";
	return {
		subject,
		status,
		detail: status === "no" ? "" : detail,
		obstacles
	};
}
function absent(subject, detail) {
	return {
		subject,
		status: "absent",
		detail,
		obstacles: []
	};
}
async function examineSetUp(cwd, userEnv) {
	const settings = require_obstacles.readDumpSettings();
	const dumpRoot = userEnv.GPU_TRIAGE_DUMP_ROOT || node_os.default.tmpdir();
	const env = {
		...require_arm.dumpVariables("light", dumpRoot, false),
		...userEnv
	};
	const destination = (name) => `to ${userEnv[name] ?? `a new folder in ${dumpRoot}, or in --out`}`;
	return [
		await checkCuda(destination("CUDA_COREDUMP_FILE"), require_obstacles.cudaObstacles(settings, env, cwd)),
		checkRocm(destination("HSA_COREDUMP_PATTERN"), require_obstacles.rocmObstacles(settings, env, cwd), env),
		check("Host cores", hostDestination(settings, cwd), require_obstacles.hostObstacles(settings, cwd)),
		check("Stacks of a hang", "by attaching to the living processes", stackObstacles()),
		checkReruns(env),
		check("Kernel log", "for Xid, amdgpu and OOM-killer lines", await require_kernel_log.readKernelClock() === void 0 ? [NO_DMESG] : [])
	];
}
const NO_DMESG = {
	problem: "`dmesg` is missing, empty or not allowed, so Xid and OOM-killer lines cannot be read.",
	fix: "Give the container `--cap-add=SYSLOG`, or as root on the host run `sysctl kernel.dmesg_restrict=0`."
};
async function checkCuda(destination, obstacles) {
	const { machine, hung, complaint } = await require_instruments.askNvidiaSmi();
	const problem = hung ? "`nvidia-smi` does not answer." : complaint && `\`nvidia-smi\` failed: ${complaint}`;
	if (problem) return check("CUDA dumps", "", [{
		problem,
		fix: "Check the driver, and reset the GPU or reboot."
	}]);
	if (!machine) return absent("CUDA dumps", "no NVIDIA GPU: `nvidia-smi` is missing or lists none");
	return check("CUDA dumps", destination, obstacles);
}
function checkRocm(destination, obstacles, env) {
	if (!require_instruments.readAmdMachine(env)) return absent("ROCm dumps", "no AMD GPU: the amdgpu driver has no device");
	const runtime = require_errors.attempt(() => node_fs.default.readFileSync(node_path.default.join(require_instruments.rocmFolder(env), "lib", "libhsa-runtime64.so.1")));
	const lacks = (variable) => runtime?.includes(variable) === false;
	const alwaysFull = {
		problem: "This ROCm release has no light dumps, so each holds all of the GPU memory in use.",
		fix: "Leave disk space for that, or use a later release.",
		partial: true
	};
	return check("ROCm dumps", lacks("HSA_COREDUMP_PATTERN") ? "to gpucore.PID in the working directory" : destination, lacks("HSA_ENABLE_LIGHTWEIGHT_COREDUMP") ? [...obstacles, alwaysFull] : obstacles);
}
function hostDestination({ pattern }, cwd) {
	if (pattern.sort === "handler") return `through ${pattern.handler}, from which they are fetched`;
	const limit = require_obstacles.coreLimit().soft === "0" ? " (the soft limit is 0, and --dumps raises it)" : "";
	return pattern.sort === "file" ? `to ${node_path.default.resolve(cwd, pattern.text)}${limit}` : "";
}
function stackObstacles() {
	if (process.platform !== "linux") return [{
		problem: "Stacks are taken on Linux only.",
		fix: "Rely on the log."
	}];
	const missing = (programs, effect, fix, partial) => programs.some((program) => require_identify.findTool(program)) ? [] : [{
		problem: `${effect}.`,
		fix,
		partial
	}];
	return [
		...require_obstacles.ptraceObstacles(),
		...missing(["eu-stack", "gdb"], "Neither `eu-stack` nor `gdb` is installed", "Install elfutils.", false),
		...missing(["py-spy"], "Without `py-spy`, stacks lack their Python frames", "Run `pip install py-spy`.", true),
		...missing(["prlimit"], "Without `prlimit`, no core can be forced", "Install util-linux.", true)
	];
}
function checkReruns(env) {
	const found = [require_instruments.findSanitizer(env), require_instruments.findDebugAgent(env)].filter(Boolean);
	const problem = "Neither compute-sanitizer nor the ROCr debug agent is installed, so reruns skip that round.";
	const fix = "Put `compute-sanitizer` on PATH, or install rocm-debug-agent under `ROCM_PATH`.";
	if (found.length > 0) return check("Reruns", `also under ${found.join(" and ")}`, []);
	return check("Reruns", "as they were, and with launches serialised", [{
		problem,
		fix,
		partial: true
	}]);
}
function renderChecks(checks) {
	return `${checks.flatMap(({ subject, status, detail, obstacles }) => [`${subject.padEnd(18)}${(status === "absent" ? "no" : status).padEnd(9)}${detail}`.trimEnd(), ...obstacles.flatMap(({ problem, fix }) => [`    ${problem}`, `    Fix: ${fix}`])]).join("\n")}\n`;
}
exports.examineSetUp = examineSetUp;
exports.renderChecks = renderChecks;
