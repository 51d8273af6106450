"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_variables = require("./shared-knowledge-remedies-variables.js");
const require_identify = require("./shared-readers-flight-identify.js");
const require_arm = require("./shared-capture-dumps-arm.js");
const require_errors = require("./shared-system-errors.js");
const require_proc = require("./shared-system-proc.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
const GPU_FIELDS = "uuid,pci.bus_id,driver_version,ecc.mode.current,ecc.errors.uncorrected.volatile.total,name";
async function askNvidiaSmi(seconds = 20) {
	const env = { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH ?? "" };
	const ask = (...args) => require_identify.runTool("nvidia-smi", args, {
		timeoutMs: seconds * 1e3,
		env
	});
	const [summary, gpus, processes] = await Promise.all([
		ask(),
		ask(`--query-gpu=${GPU_FIELDS}`, "--format=csv,noheader"),
		ask("--query-compute-apps=pid,used_memory,process_name", "--format=csv,noheader")
	]);
	const hung = [
		summary,
		gpus,
		processes
	].some(({ ending }) => ending === "timed-out");
	const complaint = gpus.exitCode ? `${gpus.stdout}\n${gpus.stderr}`.trim().split("\n")[0] : void 0;
	const rows = rowsOf(gpus.stdout).filter(([uuid]) => uuid?.startsWith("GPU-"));
	if (rows.length === 0) return {
		hung,
		complaint
	};
	const cuda = /CUDA (?:UMD )?Version *: *([\d.]+)/.exec(summary.stdout)?.[1];
	return {
		machine: {
			gpus: rows.map(([uuid, pciAddress, , eccMode, errors, ...name]) => ({
				name: name.join(", "),
				uuid,
				pciAddress,
				ecc: eccMode === "Enabled" ? describeEcc(errors) : eccMode === "Disabled" ? "off" : void 0
			})),
			driver: rows[0]?.[2],
			runtime: cuda && `CUDA ${cuda}`,
			otherProcesses: rowsOf(processes.stdout).filter(([pid = ""]) => /^\d+$/.test(pid)).map(([pid, memory, ...name]) => ({
				pid: Number(pid),
				name: programName(name.join(", ")),
				memory
			}))
		},
		hung,
		complaint
	};
}
function describeEcc(uncorrectedErrors = "") {
	return /^\d+$/.test(uncorrectedErrors) ? `on, uncorrected errors: ${uncorrectedErrors}` : "on";
}
function programName(commandLine) {
	return commandLine.replace(/ -.*/, "").replace(/.*[\\/]/, "");
}
function rowsOf(csv) {
	return csv.split("\n").map((line) => line.trim().split(", "));
}
// src/capture/machine/amd.ts
const PCI_ADDRESS = /^[\da-f]{4}:[\da-f]{2}:[\da-f]{2}\.\d$/;
function read(...parts) {
	return require_errors.attempt(() => node_fs.default.readFileSync(node_path.default.join(...parts), "utf8").trim()) || void 0;
}
function list(...parts) {
	return require_errors.attempt(() => node_fs.default.readdirSync(node_path.default.join(...parts))) ?? [];
}
function rocmFolder(env) {
	return env.ROCM_PATH || "/opt/rocm";
}
function readAmdMachine(env, sysfs = "/sys") {
	const driver = node_path.default.join(sysfs, "bus/pci/drivers/amdgpu");
	const addresses = list(driver).filter((name) => PCI_ADDRESS.test(name));
	if (addresses.length === 0) return void 0;
	const rocm = read(rocmFolder(env), ".info/version");
	return {
		gpus: addresses.map((pciAddress) => {
			const errors = /^ue: (\d+)/m.exec(read(driver, pciAddress, "ras/umc_err_count") ?? "")?.[1];
			return {
				name: read(driver, pciAddress, "product_name") ?? `AMD GPU ${read(driver, pciAddress, "device") ?? ""}`.trim(),
				uuid: read(driver, pciAddress, "unique_id"),
				pciAddress,
				ecc: errors && describeEcc(errors)
			};
		}),
		driver: read(sysfs, "module/amdgpu/version"),
		runtime: rocm && `ROCm ${rocm}`,
		otherProcesses: list(sysfs, "class/kfd/kfd/proc").map(Number).filter(Number.isInteger).map((pid) => ({
			pid,
			name: require_proc.describeProcess(pid)?.name ?? "unknown"
		}))
	};
}
// src/capture/instruments.ts
const NOT_FOR_RERUNS = /COREDUMP|HSA_TOOLS_LIB|DEBUG_AGENT|_FILE$/;
function serialised({ vendor, reproduce }) {
	return {
		setting: "serialised",
		env: {
			...Object.fromEntries(Object.entries(reproduce.env).filter(([name]) => !NOT_FOR_RERUNS.test(name))),
			...vendor !== "amd" && { CUDA_LAUNCH_BLOCKING: "1" },
			...vendor !== "nvidia" && {
				AMD_SERIALIZE_KERNEL: "3",
				AMD_SERIALIZE_COPY: "3"
			}
		},
		dumps: "light"
	};
}
function findSanitizer(env) {
	const toolkit = env.CUDA_HOME ?? env.CUDA_PATH ?? "/usr/local/cuda";
	return require_identify.findTool("compute-sanitizer") ?? require_identify.findTool(node_path.default.join(toolkit, "bin", "compute-sanitizer"));
}
function findDebugAgent(env) {
	const library = node_path.default.join(rocmFolder(env), "lib", "librocm-debug-agent.so.2");
	return node_fs.default.existsSync(library) ? library : void 0;
}
function checker({ kind, vendor }, env) {
	if (![
		...require_variables.DEVICE_FAULTS,
		"gpu-library-error",
		"core-truncated"
	].includes(kind) || vendor === "intel") return void 0;
	const agent = vendor === "nvidia" ? void 0 : findDebugAgent(env);
	if (agent) return {
		setting: "debug-agent",
		env: {
			HSA_TOOLS_LIB: agent,
			HSA_ENABLE_DEBUG: "1"
		}
	};
	const sanitizer = vendor === "amd" ? void 0 : findSanitizer(env);
	if (!sanitizer) return void 0;
	return {
		setting: "compute-sanitizer",
		prefix: [
			sanitizer,
			"--target-processes",
			"all",
			"--error-exitcode",
			"1"
		],
		env: {
			...withoutCudaDumps(),
			PYTORCH_NO_CUDA_MEMORY_CACHING: "1"
		}
	};
}
function withoutCudaDumps() {
	const names = Object.keys(require_arm.dumpVariables("light", "", true)).filter((name) => name.startsWith("CUDA_"));
	return Object.fromEntries(names.map((name) => [name, void 0]));
}
Object.defineProperty(exports, "askNvidiaSmi", {
	enumerable: true,
	get: function() {
		return askNvidiaSmi;
	}
});
Object.defineProperty(exports, "checker", {
	enumerable: true,
	get: function() {
		return checker;
	}
});
Object.defineProperty(exports, "findDebugAgent", {
	enumerable: true,
	get: function() {
		return findDebugAgent;
	}
});
Object.defineProperty(exports, "findSanitizer", {
	enumerable: true,
	get: function() {
		return findSanitizer;
	}
});
Object.defineProperty(exports, "readAmdMachine", {
	enumerable: true,
	get: function() {
		return readAmdMachine;
	}
});
Object.defineProperty(exports, "rocmFolder", {
	enumerable: true,
	get: function() {
		return rocmFolder;
	}
});
Object.defineProperty(exports, "serialised", {
	enumerable: true,
	get: function() {
		return serialised;
	}
});
