"use strict";
const require_empty_report = require("./shared-model-empty-report.js");
const require_known_errors = require("./shared-knowledge-errors-known-errors.js");
// src/redact/cut.ts
const HALF_CHARACTER = /^[\udc00-\udfff]|[\ud800-\udbff]$/g;
function sliceUnredacted(text, from, to) {
	if (from === 0 && to >= text.length) return text;
	const secrets = require_empty_report.shapedSecretsIn(text).map(require_empty_report.withIntroduction);
	const [start, end] = [require_empty_report.spanAcross(secrets, from)?.end ?? from, require_empty_report.spanAcross(secrets, to)?.start ?? to];
	return text.slice(start, end).replace(HALF_CHARACTER, "");
}
function clipUnredacted(text, length) {
	return text.length <= length ? text : `${sliceUnredacted(text, 0, length - 1)}…`;
}
// src/knowledge/xids/xids.ts
const RESET = "Reset the GPU with `nvidia-smi --gpu-reset`, or reboot the machine.";
const RESET_WHEN_IDLE = "Reset the GPU when it is next idle.";
const FOLLOWS_THE_GPU = "Suspect the card only if other programs raise the same Xid on it.";
const RESET_LINKED = "Reset all the GPUs on this NVLink together, and check whether one of the others failed first.";
const REPLACE = "Take the machine out of the pool and reset the GPU. Have it replaced if this comes back.";
const FIRMWARE = `${RESET} If it comes back, try another driver release.`;
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const GROUPS = [
	{
		blame: "application",
		kind: "gpu-memory-fault",
		rows: [
			[
				[13],
				"Graphics engine exception",
				FOLLOWS_THE_GPU
			],
			[
				[31],
				"GPU page fault",
				FOLLOWS_THE_GPU
			],
			[
				[137],
				"Illegal access to a peer over NVLink",
				FOLLOWS_THE_GPU
			]
		]
	},
	{
		blame: "application",
		kind: "gpu-launch-failure",
		rows: [
			[
				[
					11,
					25,
					32
				],
				"Corrupt command stream",
				FOLLOWS_THE_GPU
			],
			[
				[69],
				"Invalid command for the graphics engine",
				FOLLOWS_THE_GPU
			],
			[
				[
					39,
					40,
					41,
					70,
					71,
					72,
					75,
					76,
					77,
					85,
					...range(126, 135)
				],
				"Copy engine exception",
				FOLLOWS_THE_GPU
			],
			[
				[
					60,
					65,
					68,
					83,
					84,
					88,
					89,
					96,
					97,
					98,
					142
				],
				"Video engine exception",
				FOLLOWS_THE_GPU
			],
			[
				[82, ...range(99, 105)],
				"JPEG engine exception",
				FOLLOWS_THE_GPU
			],
			[
				[86, 139],
				"Optical flow engine exception",
				FOLLOWS_THE_GPU
			]
		]
	},
	{
		blame: "application",
		kind: "gpu-hang",
		rows: [[
			[8],
			"GPU stopped by its watchdog",
			FOLLOWS_THE_GPU
		]]
	},
	{
		blame: "hardware",
		kind: "gpu-hang",
		rows: [[
			[109],
			"Context switch timeout",
			`${RESET} A faulty kernel can cause this too: see whether it follows one test.`
		]]
	},
	{
		blame: "hardware",
		kind: "gpu-environment",
		rows: [[
			[78],
			"vGPU failed to start",
			"Install host and guest drivers that match."
		]]
	},
	{
		blame: "hardware",
		kind: "gpu-hardware",
		rows: [
			[
				[46, 158],
				"GPU stopped responding",
				RESET
			],
			[
				[
					48,
					171,
					172
				],
				"Double-bit ECC error",
				`${RESET} That takes the bad memory out of use.`
			],
			[
				[54],
				"GPU power cable not connected",
				"Check the power cables of the card."
			],
			[
				[57, 58],
				"Unstable GPU memory interface",
				REPLACE
			],
			[
				[62, 169],
				"GPU microcontroller halted",
				FIRMWARE
			],
			[
				[64],
				"Bad GPU memory could not be remapped",
				REPLACE
			],
			[
				[
					74,
					136,
					...range(144, 150),
					155
				],
				"NVLink error",
				RESET_LINKED
			],
			[
				[79],
				"GPU fell off the bus",
				"Reboot the machine. If it comes back, check power, cooling and the PCIe slot."
			],
			[
				[80],
				"Data corrupted on its way to the GPU",
				"If it comes back, check the PCIe link and the host memory."
			],
			[
				[94],
				"Contained ECC error",
				`Only this process was hit. ${RESET_WHEN_IDLE}`
			],
			[
				[95],
				"Uncontained ECC error",
				`Every process on this GPU was hit. ${RESET}`
			],
			[
				[110],
				"GPU security fault",
				RESET
			],
			[
				[119],
				"GSP firmware timeout",
				FIRMWARE
			],
			[
				[120],
				"GSP firmware error",
				FIRMWARE
			],
			[
				[140],
				"Unrecovered ECC error",
				REPLACE
			],
			[
				[143],
				"GPU failed to initialise",
				RESET
			],
			[
				[151],
				"Key rotation failed",
				"Restart the virtual machine."
			],
			[
				[159, 173],
				"Error on the link between CPU and GPU",
				"Reboot the machine."
			],
			[
				[167],
				"Fatal PCIe timeout",
				"Reboot the machine."
			],
			[
				[175],
				"GPU memory subsystem timeout",
				RESET
			]
		]
	},
	{
		blame: "consequence",
		rows: [[[43], "Work stopped after a fault in the application"], [[45], "Work cleaned up after an earlier error or a kill"]]
	},
	{
		blame: "information",
		rows: [
			[[
				37,
				38,
				61
			], "Firmware warning"],
			[[44], "Fault during a context switch"],
			[[56, 81], "Display error"],
			[
				[63],
				"Bad GPU memory marked for remapping",
				RESET_WHEN_IDLE
			],
			[[66, 67], "Illegal access by the driver"],
			[
				[92],
				"Many corrected ECC errors",
				"Watch this GPU: `nvidia-smi -q -d ECC` shows its counts."
			],
			[[93], "InfoROM wear limit passed"],
			[[106, 107], "Test message"],
			[[121], "Corrected error on the link between CPU and GPU"],
			[[141], "CUDA fast path error"],
			[[152, 153], "Deep learning accelerator error"],
			[
				[154],
				"Recovery action changed",
				"Carry out the recovery action that the Xid 154 line names."
			],
			[
				[156, 160],
				"Part of the GPU marked for retirement",
				RESET_WHEN_IDLE
			],
			[[157, 161], "Part of the GPU could not be retired"],
			[range(162, 165), "Power smoothing event"],
			[[
				166,
				168,
				170
			], "Confidential computing or protected memory event"]
		]
	}
];
const SHARED_IDS = {
	31: "gpu-page-fault",
	74: "nvlink-error",
	79: "gpu-fell-off-bus",
	143: "gpu-failed-to-initialise"
};
const LEADS_TO = { 137: "xid-94" };
const idOf = ([first = 0]) => SHARED_IDS[first] ?? `xid-${first}`;
const XIDS = new Map(GROUPS.flatMap(({ blame, kind, rows }) => rows.flatMap(([codes, title, action]) => codes.map((code) => [code, {
	id: idOf(codes),
	blame,
	kind,
	title,
	action,
	leadsTo: LEADS_TO[code]
}]))));
// src/knowledge/statuses/device-exceptions.ts
const EXCEPTIONS = {
	1: ["LANE_ILLEGAL_ADDRESS", "illegal-address"],
	2: ["LANE_USER_STACK_OVERFLOW", "device-stack-overflow"],
	3: ["DEVICE_HARDWARE_STACK_OVERFLOW", "device-stack-overflow"],
	4: ["WARP_ILLEGAL_INSTRUCTION", "illegal-instruction"],
	5: ["WARP_OUT_OF_RANGE_ADDRESS", "out-of-range-address"],
	6: ["WARP_MISALIGNED_ADDRESS", "misaligned-address"],
	7: ["WARP_INVALID_ADDRESS_SPACE", "invalid-address-space"],
	8: ["WARP_INVALID_PC", "invalid-program-counter"],
	9: ["WARP_HARDWARE_STACK_OVERFLOW", "device-stack-overflow"],
	10: ["DEVICE_ILLEGAL_ADDRESS", "illegal-address"],
	11: ["LANE_MISALIGNED_ADDRESS", "misaligned-address"],
	12: ["WARP_ASSERT", "device-assert"],
	13: ["LANE_SYSCALL_ERROR", "failed-device-system-call"],
	14: ["WARP_ILLEGAL_ADDRESS", "illegal-address"],
	15: ["LANE_NONMIGRATABLE_ATOMSYS", "system-atomic-on-memory-that-cannot-migrate"],
	16: ["LANE_INVALID_ATOMSYS", "invalid-system-atomic"],
	17: ["CLUSTER_OUT_OF_RANGE_ADDRESS", "out-of-range-cluster-address"],
	18: ["CLUSTER_BLOCK_NOT_PRESENT", "block-not-in-cluster"],
	19: ["WARP_STACK_CANARY", "overwritten-stack"],
	20: ["WARP_TMEM_ACCESS_CHECK", "invalid-tensor-memory-access"],
	21: ["WARP_TMEM_LEAK", "tensor-memory-leak"],
	22: ["WARP_CALL_REQUIRES_NEWER_DRIVER", "device-call-that-needs-newer-driver"],
	23: ["WARP_MISALIGNED_PC", "misaligned-program-counter"],
	24: ["WARP_PC_OVERFLOW", "program-counter-overflow"],
	25: ["WARP_MISALIGNED_REG", "misaligned-register"],
	26: ["WARP_ILLEGAL_INSTR_ENCODING", "illegal-instruction-encoding"],
	27: ["WARP_ILLEGAL_INSTR_PARAM", "illegal-instruction-parameter"],
	28: ["WARP_OUT_OF_RANGE_REGISTER", "out-of-range-register"],
	29: ["WARP_INVALID_CONST_ADDR_LDC", "invalid-constant-address"],
	30: ["WARP_MMU_FAULT", "mmu-fault"],
	31: ["WARP_ARRIVE", "barrier-arrival-mismatch"],
	32: ["CLUSTER_POISON", "uncorrectable-error-in-cluster-memory"],
	33: ["WARP_API_STACK_ERROR", "stack-error"],
	34: ["WARP_BLOCK_NOT_PRESENT", "block-not-in-cluster"],
	35: ["WARP_USER_STACK_OVERFLOW", "device-stack-overflow"]
};
function deviceException(code) {
	const [name = "UNKNOWN", id] = EXCEPTIONS[code] ?? [];
	return {
		name,
		error: id ? require_known_errors.known(id) : {
			id: `gpu-exception-${code}`,
			kind: "gpu-launch-failure",
			title: `GPU exception ${code}`
		}
	};
}
// src/knowledge/remedies/frameworks.ts
const MARKS = {
	python: [
		"python",
		"pytest",
		".py\n",
		".py\"",
		".py:",
		"torchrun",
		"runtimeerror"
	],
	pytorch: [
		"torch",
		"c10::",
		"at::native",
		"/aten/",
		"processgroupnccl",
		"assertion `index out of bounds: ",
		"worknccl",
		"processgroupgloo",
		"out of memory. tried to allocate"
	],
	jax: [
		"jaxlib",
		"/jax/",
		"xlaruntimeerror",
		"jaxruntimeerror",
		"external/xla/"
	],
	tensorflow: ["tensorflow"],
	triton: ["triton"],
	rapids: [
		"rmm::",
		"/rmm/",
		"cudf",
		"/cuml/",
		"raft::",
		"/raft/",
		"cugraph::"
	],
	vllm: ["vllm"],
	warp: ["warp cuda error", "/warp/"],
	julia: [
		"julia",
		".jl:",
		".jl\n"
	],
	kokkos: ["kokkos"],
	gromacs: ["gromacs", "gmx mdrun"],
	openacc: [
		"accelerator fatal error",
		"openacc",
		"libacccuda"
	],
	"openmp-offload": [
		"omptarget",
		"__omp_offloading",
		"offload error"
	],
	"cuda-graphs": [
		"cugraphlaunch",
		"cudagraphlaunch",
		"cudagraph",
		"cuda_graph",
		"hipgraphlaunch",
		"cuda/graphs.py"
	],
	nccl: ["nccl", "rccl"],
	gloo: ["gloo"],
	mpi: [
		"mpirun",
		"mpiexec",
		"libmpi",
		"mpi_",
		"libucs",
		"libucp"
	]
};
function frameworksIn(text) {
	const lowered = text.toLowerCase();
	return Object.keys(MARKS).filter((name) => MARKS[name].some((mark) => lowered.includes(mark)));
}
// src/model/known-error.ts
function knownErrorOf(seen) {
	const { id, kind, title, explanation, deliberate } = seen;
	return {
		id,
		kind,
		title,
		explanation,
		deliberate
	};
}
Object.defineProperty(exports, "XIDS", {
	enumerable: true,
	get: function() {
		return XIDS;
	}
});
Object.defineProperty(exports, "clipUnredacted", {
	enumerable: true,
	get: function() {
		return clipUnredacted;
	}
});
Object.defineProperty(exports, "deviceException", {
	enumerable: true,
	get: function() {
		return deviceException;
	}
});
Object.defineProperty(exports, "frameworksIn", {
	enumerable: true,
	get: function() {
		return frameworksIn;
	}
});
Object.defineProperty(exports, "knownErrorOf", {
	enumerable: true,
	get: function() {
		return knownErrorOf;
	}
});
Object.defineProperty(exports, "sliceUnredacted", {
	enumerable: true,
	get: function() {
		return sliceUnredacted;
	}
});
