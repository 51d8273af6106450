"use strict";
const require_unpack = require("./shared-system-files-unpack.js");
const require_empty_report = require("./shared-model-empty-report.js");
const require_identify = require("./shared-readers-flight-identify.js");
const require_signals = require("./shared-knowledge-signals.js");
const require_known_error = require("./shared-model-known-error.js");
const require_known_errors = require("./shared-knowledge-errors-known-errors.js");
const require_frames = require("./shared-knowledge-frames.js");
const require_kinds = require("./shared-knowledge-kinds.js");
const require_demangle = require("./shared-readers-demangle.js");
const require_find = require("./shared-readers-logs-stacks-find.js");
const require_own_output = require("./shared-knowledge-own-output.js");
const require_debugger_frame = require("./shared-readers-logs-stacks-debugger-frame.js");
const require_triggers = require("./shared-readers-logs-triggers.js");
// src/knowledge/errors/device-fault-words.ts
const WORDS = [
	[/\bECC\b|poison/i, "uncorrectable-memory-error"],
	[/assert/i, "device-assert"],
	[/\btrap\b|\babort/i, "device-trap"],
	[/stack (?:overflow|error|canary)/i, "device-stack-overflow"],
	[/(?:invalid|misaligned) pc|pc overflow/i, "invalid-program-counter"],
	[/illegal instr|register/i, "illegal-instruction"],
	[/misaligned/i, "misaligned-address"],
	[/out.of.range/i, "out-of-range-address"],
	[/address space/i, "invalid-address-space"],
	[/mmu fault/i, "mmu-fault"],
	[/illegal address|address error|(?:memory|aperture) violation/i, "illegal-address"],
	[/block not present|tensor memory|tmem/i, "invalid-memory-access"]
];
function deviceFaultCalled(name) {
	const spaced = name.replaceAll("_", " ");
	const found = WORDS.find(([words]) => words.test(spaced));
	return found && require_known_errors.known(found[1]);
}
// src/knowledge/errors/pattern.ts
function regex(template, ...parts) {
	return new RegExp(String.raw(template, ...parts.map(({ source }) => source)));
}
const FILE = /(?<![^\s:'"()[\]|,=])(?<file>(?:[A-Za-z]:(?=[\\/]))?[^\s:'"()[\]|,=]{1,500})/;
const FILE_AND_LINE = regex`${FILE}:(?<line>\d+)`;
const BLOCK = /(?<block>\d+, ?\d+, ?\d+)/;
const THREAD = /(?<thread>\d+, ?\d+, ?\d+)/;
const ADDRESS = /(?<address>0x[0-9a-fA-F]+|\(nil\))/;
const PCI_ADDRESS = /(?<gpu>[0-9a-fA-F]{4,8}:[0-9a-fA-F]{2}:[0-9a-fA-F]{2}(?:\.\d)?)/;
const SIGNAL_WORDS = /(?<signal>Segmentation fault|Aborted|Bus error|Illegal instruction|Floating[ -]point exception|Trace\/breakpoint trap)/;
const SIGNAL_TRIGGERS = [
	"Segmentation fault",
	"Aborted",
	"Bus error",
	"Illegal instruction",
	"point exception",
	"Trace/breakpoint trap"
];
// src/knowledge/errors/amd.ts
const vendor$2 = "amd";
const KERNEL_NAMED_BY_RUNTIME = [
	{ match: /\bkernel: (?<kernel>[^\]]+)\]/ },
	{
		match: /Kernel Name: (?<kernel>\S.*)/,
		before: 14,
		after: 14
	},
	{
		match: /^Kernel(?: \d+:)? '.{0,300}\((?<kernel>__omp_offloading_\w+)\)'/,
		before: 3,
		after: 6
	}
];
const LAST_LAUNCH = /ShaderName : (?<kernel>\S.*)/;
const SERIALISES_LAUNCHES = /^(?:AMD_SERIALIZE_KERNEL|HIP_LAUNCH_BLOCKING)$/;
function memoryFault(reason) {
	if (/ECC/.test(reason)) return {
		vendor: vendor$2,
		...require_known_errors.known("uncorrectable-ecc-error")
	};
	if (/hang recovery/i.test(reason)) return {
		vendor: vendor$2,
		...require_known_errors.known("gpu-hang")
	};
	return {
		vendor: vendor$2,
		...require_known_errors.known("memory-access-fault")
	};
}
const ROCGDB_SIGNALS = {
	SIGSEGV: require_known_errors.known("memory-access-fault"),
	SIGBUS: require_known_errors.known("memory-aperture-violation"),
	SIGILL: require_known_errors.known("illegal-instruction"),
	SIGABRT: require_known_errors.known("device-assert"),
	SIGTRAP: require_known_errors.known("device-trap")
};
const AMD_ERRORS = [
	{
		name: "rocm-debug-agent-wave",
		triggers: ["(stopped, reason: "],
		match: /wave_\d+: pc=(?<pc>0x[0-9a-f]+).*\(stopped, reason: (?<reason>[^)]+)\)/,
		lookUp({ reason = "" }) {
			const fault = deviceFaultCalled(reason);
			return fault && {
				...fault,
				vendor: vendor$2,
				role: "tool-report"
			};
		},
		details: [
			{ match: /kernel_code_entry=0x[0-9a-f]+ <(?<kernel>.+)>(?:, kernargs|\))/ },
			{
				match: /^Disassembly for function (?<kernel>.+):$/,
				after: 600
			},
			{
				match: /^ => 0x/,
				after: 600,
				beside: [{
					match: /^(?<file>\S+\.\w+):$/,
					before: 30
				}, {
					match: /^(?<line>\d+)\s/,
					before: 20
				}]
			}
		],
		source: "ROCm/rocr_debug_agent:src/debug_agent.cpp",
		examples: { "illegal-address": "wave_3: pc=0x7f10a0c0 (stopped, reason: MEMORY_VIOLATION)" }
	},
	{
		name: "rocgdb-device-signal",
		triggers: ["received signal SIG", "terminated with signal SIG"],
		match: /(?:received|terminated with) signal (?<name>SIG[A-Z]+), /,
		near: {
			match: /(?:Switching to|Current thread is).{0,40}AMDGPU (?:Lane|Wave|Thread)/,
			after: 8
		},
		lookUp({ name = "" }) {
			const fault = ROCGDB_SIGNALS[name];
			return fault && {
				...fault,
				vendor: vendor$2,
				role: "tool-report"
			};
		},
		stack: "device",
		details: [{
			match: /AMDGPU Lane \S+ \((?<block>\d+,\d+,\d+)\)\[(?<thread>\d+,\d+,\d+)\]/,
			after: 8
		}],
		source: "llvm/llvm-project#170211",
		examples: { "memory-access-fault": "Thread 5 \"app\" received signal SIGSEGV, Segmentation fault.\n[Switching to thread 5, lane 0 (AMDGPU Lane 1:1:1:1/0 (0,0,0)[0,0,0])]" }
	},
	{
		name: "rocr-memory-fault",
		triggers: ["Memory access fault by GPU"],
		match: regex`emory access fault by GPU(?:.{0,120}? address ${ADDRESS})?(?<reason>.*)`,
		lookUp: ({ reason = "" }) => memoryFault(reason),
		details: KERNEL_NAMED_BY_RUNTIME,
		source: "ROCm/ROCR-Runtime:runtime/hsa-runtime/core/runtime/runtime.cpp",
		examples: {
			"memory-access-fault": "Memory access fault by GPU node-2 (Agent handle: 0x5510) on address 0x1000. Reason: Unknown.",
			"uncorrectable-ecc-error": "Memory access fault by GPU node-2 (Agent handle: 0x5510) on address 0x1000. Reason: DRAM ECC failure."
		}
	},
	{
		name: "hip-memory-fault",
		vendor: vendor$2,
		...require_known_errors.known("memory-access-fault"),
		triggers: ["Memory Fault Error ["],
		details: [...KERNEL_NAMED_BY_RUNTIME, { match: regex`faulting addr: ${ADDRESS}` }],
		source: "ROCm/TheRock#6472",
		examples: ["Memory Fault Error [host: n1, GPU index: 0, faulting addr: 0x1000, kernel: fill]"]
	},
	{
		name: "rocgdb-wave-in-core",
		vendor: vendor$2,
		...require_known_errors.known("gpu-fault"),
		role: "exit-status",
		triggers: ["(AMDGPU Lane ", "(AMDGPU Wave "],
		near: {
			match: /terminated with signal|Memory access fault|aborting with error/,
			before: 120
		},
		stack: "device",
		source: "amd/HPCTrainingExamples:Rocgdb/README.md",
		examples: ["Program terminated with signal SIGABRT, Aborted.\n[Switching to thread 5, lane 0 (AMDGPU Lane 1:1:1:1/0 (0,0,0)[0,0,0])]"]
	},
	{
		name: "rocr-dump-without-fault-line",
		vendor: vendor$2,
		...require_known_errors.known("gpu-fault"),
		role: "exit-status",
		triggers: ["GPU core dump created", "Dispatch Header ="],
		near: {
			match: /GPU core dump created|^Kernel Name: /,
			before: 3
		},
		notNear: {
			match: /aborting with|fault by GPU|HW Exception/i,
			before: 30,
			after: 30
		},
		details: KERNEL_NAMED_BY_RUNTIME,
		source: "ROCm/ROCR-Runtime:runtime/hsa-runtime/libamdhsacode/amd_core_dump.cpp",
		examples: ["GPU core dump created: gpucore.412"]
	},
	{
		name: "rocr-dump-failed",
		vendor: vendor$2,
		...require_known_errors.known("gpu-core-dump-failed"),
		role: "exit-status",
		triggers: ["GPU core dump failed"],
		source: "ROCm/ROCR-Runtime:runtime/hsa-runtime/core/runtime/amd_aql_queue.cpp",
		examples: ["GPU core dump failed"]
	},
	{
		name: "rocr-hardware-exception",
		triggers: ["HW Exception by GPU"],
		lookUp: (_, line) => /ECC/.test(line) ? {
			vendor: vendor$2,
			...require_known_errors.known("uncorrectable-ecc-error")
		} : {
			vendor: vendor$2,
			...require_known_errors.known("gpu-hang")
		},
		source: "ROCm/ROCR-Runtime:runtime/hsa-runtime/core/runtime/runtime.cpp",
		examples: { "gpu-hang": "HW Exception by GPU node-2 (Agent handle: 0x5510) reason :GPU Hang" }
	},
	{
		name: "rocm-code-object-missing",
		vendor: vendor$2,
		...require_known_errors.known("no-code-for-gpu"),
		triggers: [
			"TensileLibrary",
			"Unable to find code object for all current devices",
			"No compatible code objects found",
			"Could not initialize Tensile"
		],
		match: /(?:Cannot read|Could not load) .{0,300}TensileLibrary|code objects? f|Could not initialize Tensile/,
		source: ["ROCm/AMDMIGraphX#3517", "ROCm/clr:hipamd/src/hip_code_object.cpp"],
		examples: ["rocBLAS error: Cannot read /opt/rocm/lib/TensileLibrary.dat: Illegal seek for GPU arch : gfx1103"]
	},
	{
		name: "hip-symbol-missing",
		vendor: vendor$2,
		...require_known_errors.known("no-code-for-gpu"),
		triggers: ["Cannot find Symbol with name: "],
		match: /Cannot find Symbol with name: \w/,
		source: "ROCm/clr:hipamd/src/hip_global.cpp",
		examples: ["Cannot find Symbol with name: _Z4fillPf"]
	},
	{
		name: "amdgpu-address-sanitizer",
		triggers: ["on amdgpu device"],
		match: /AddressSanitizer: (?<error>[\w-]+) on amdgpu device/,
		lookUp: ({ error = "" }) => ({
			vendor: vendor$2,
			id: `amdgpu-sanitizer-${require_known_errors.kebabCase(error)}`,
			kind: "gpu-memory-fault",
			title: `Sanitizer report of \`${error}\``,
			role: "tool-report"
		}),
		stack: "device",
		details: [{
			match: regex`in workgroup id \(${BLOCK}\)`,
			after: 2
		}],
		source: "ROCm/rocm-systems#2972",
		examples: { "amdgpu-sanitizer-heap-buffer-overflow": "==412==ERROR: AddressSanitizer: heap-buffer-overflow on amdgpu device 0 at pc 0x7f10a0c0" }
	},
	{
		name: "kfd-unavailable",
		vendor: vendor$2,
		...require_known_errors.known("no-gpu-access"),
		triggers: [
			"Unable to open /dev/kfd",
			"ROCk module is NOT loaded",
			"adding custom device \"/dev/kfd\"",
			"Driver not initialized (amdgpu"
		],
		source: "ROCm/rocminfo:rocminfo.cc",
		examples: ["Unable to open /dev/kfd read-write: No such file or directory"]
	},
	{
		name: "rocr-memory-critical",
		vendor: vendor$2,
		...require_known_errors.known("rocm-could-not-free-memory"),
		triggers: ["Memory critical error by agent"],
		source: "ROCm/ROCR-Runtime:runtime/hsa-runtime/core/runtime/runtime.cpp",
		examples: ["Memory critical error by agent node-0 (Agent handle: 0x5510) on address 0x7f100000. Reason: Memory in use."]
	},
	{
		name: "miopen-exception",
		vendor: vendor$2,
		...require_known_errors.known("miopen-error"),
		triggers: ["MIOpen Error: "],
		source: "ROCm/MIOpen:src/include/miopen/errors.hpp",
		examples: ["MIOpen Error: /src/convolution.cpp:91: No solver found"]
	},
	{
		name: "miopen-log",
		vendor: vendor$2,
		...require_known_errors.known("miopen-error"),
		tentative: true,
		triggers: ["MIOpen(HIP): Error"],
		source: "ROCm/MIOpen:src/logger.cpp",
		examples: ["MIOpen(HIP): Error [FindSolution] No solver found"]
	},
	{
		name: "rocblas-message",
		vendor: vendor$2,
		...require_known_errors.known("rocblas-error"),
		triggers: ["rocBLAS error"],
		match: /rocBLAS error(?::| from| during)/,
		source: "ROCm/AMDMIGraphX#3517",
		examples: ["rocBLAS error: the handle is not valid"]
	}
];
// src/knowledge/errors/collectives.ts
const PEER_HAS_GONE = /Connection (?:closed|reset) by|remote process exit|Socket recv failed|Broken pipe|Connection refused|failed to recv/i;
const ROUTINE_WARNING = /iommu|NUMA|libibverbs|ibv_(?:get_device_list|open_device)|[Pp]lugin|NET\/OFI|HSA_FORCE_FINE|No device found|deprecat|MSCCL|NVLS|Could not (?:find|open)|async event/;
const NCCL_LAST_ERROR = [{
	match: /Last error:$/,
	after: 3,
	beside: [{
		match: /^(?!.*Last error:$|\s*Exception raised from)\s*(?<evidence>\w)/,
		after: 1,
		decisive: true
	}]
}];
const NVLS_BIND_FAILED = "Failed to bind NVLink SHARP";
const FATAL_WARNINGS = [
	[/\/dev\/shm|shared memory segment|posix_fallocate/, "nccl-could-not-create-shared-memory"],
	[/Got completion (?:from peer|with error)|Request completed with error/, "infiniband-transfer-failed"],
	[/Duplicate GPU detected/, "two-ranks-on-one-gpu"],
	[/Failed to initialize any NET plugin|no socket interface found|network \w+ not found/, "nccl-found-no-network"],
	[/Call to ibv_(?:reg_mr|create_|modify_qp)/, "infiniband-set-up-failed"],
	[/Ipc\w+ failed|failed to open CUDA IPC handle|Cuda failure/, "gpu-call-failed-inside-nccl"],
	[/socket\w+: .{0,80}(?:failed|wrong type|wrong magic)|Failed to execute operation (?!Close|Abort|Stop)|Message truncated|Connect to .{0,80}failed/, "nccl-could-not-connect-to-peer"]
];
const COLLECTIVE_ERRORS = [
	{
		name: "torch-watchdog-timeout",
		triggers: ["Watchdog caught collective operation timeout"],
		match: /operation timeout(?:.{0,20}?(?:SeqNum=\d+, )?OpType=(?<operation>\w+))?/,
		lookUp: ({ operation }) => operation ? {
			id: `collective-timeout-${require_known_errors.kebabCase(operation)}`,
			kind: "collective-timeout",
			title: `Collective \`${operation}\` timed out`
		} : require_known_errors.known("collective-timeout"),
		source: "pytorch/pytorch:torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp",
		examples: { "collective-timeout-allreduce": "Watchdog caught collective operation timeout: WorkNCCL(SeqNum=7, OpType=ALLREDUCE, NumelIn=64, NumelOut=64)" }
	},
	{
		name: "collective-wait-timeout",
		...require_known_errors.known("collective-timeout"),
		triggers: [
			"Timeout at NCCL work",
			"Heartbeat monitor timed out!",
			"watchdog got stuck for",
			"NCCL timeout in: ",
			"Work ran time out after",
			"milliseconds before timing out",
			"ms for recv operation to complete",
			"ms for send operation to complete",
			"failed to pass monitoredBarrier in",
			"DeepEP error: timeout",
			"DeepEP error: CPU recv timeout"
		],
		source: ["pytorch/pytorch:torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp", "deepseek-ai/DeepEP:csrc/legacy/buffer.hpp"],
		examples: [
			"ProcessGroupNCCL's watchdog got stuck for 480 seconds without making progress",
			"RuntimeError: Timed out waiting 30000ms for recv operation to complete",
			"RuntimeError: DeepEP error: CPU recv timeout"
		]
	},
	{
		name: "nccl2-timeout",
		...require_known_errors.known("collective-timeout"),
		triggers: ["] Operation timed out after ", "watchdog detected operation timeout"],
		match: /\[TC\]\[rank=\d+\]/,
		source: "pytorch/pytorch:torch/csrc/distributed/c10d/nccl2/ProcessGroupNCCL.cpp",
		examples: ["[TC][rank=1][name=0] Operation timed out after 30000 ms", "[TC][rank=1][name=0] Aborting process on rank 1 due to timeout - timeout watchdog detected operation timeout"]
	},
	{
		name: "deepep-kernel-timeout",
		...require_known_errors.known("collective-timeout"),
		traps: true,
		triggers: ["DeepEP "],
		match: /DeepEP (?:timeout (?:for (?:barrier|dispatch|combine)|check failed)|[\w() -]{1,60} timeout(?: \([\w ]{1,20}\))?,)/,
		source: "deepseek-ai/DeepEP#274",
		examples: [
			"DeepEP dispatch forwarder timeout (RDMA meta), channel: 2, RDMA: 0, nvl: 1",
			"DeepEP timeout for combine senders, rank 3, responsible_channel = 1",
			"DeepEP NVLink barrier timeout, tag: 1, nvl: 0, thread: 2"
		]
	},
	{
		name: "torch-dump-signal",
		...require_known_errors.known("collective-timeout"),
		fromPeer: true,
		triggers: ["dump signal due to a collective timeout"],
		source: "pytorch/pytorch:torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp",
		examples: ["Received a dump signal due to a collective timeout from rank 1"]
	},
	{
		name: "torch-rendezvous-timeout",
		...require_known_errors.known("some-ranks-never-joined"),
		fromPeer: true,
		triggers: ["seconds waiting for clients. ", "Timed out initializing process group"],
		source: "pytorch/pytorch:torch/csrc/distributed/c10d/TCPStore.cpp",
		examples: ["DistStoreError: Timed out after 601 seconds waiting for clients. 1/2 clients joined."]
	},
	{
		name: "torch-new-group-timeout",
		...require_known_errors.known("some-ranks-never-joined"),
		fromPeer: true,
		triggers: ["DistStoreError: wait timeout after "],
		match: /ms, keys: \/default_pg\//,
		source: "pytorch/pytorch:torch/csrc/distributed/c10d/TCPStore.cpp",
		examples: ["torch.distributed.DistStoreError: wait timeout after 5000ms, keys: /default_pg/0//1//cpu//0/1"]
	},
	{
		name: "xla-rendezvous-timeout",
		...require_known_errors.known("collective-timeout"),
		triggers: ["Termination timeout for `"],
		match: /seconds exceeded/,
		source: "openxla/xla:xla/service/rendezvous.cc",
		examples: ["Termination timeout for `all reduce` of 40 seconds exceeded. Exiting"]
	},
	{
		name: "nccl-nvls-bind-failed",
		...require_known_errors.known("nccl-could-not-bind-nvls-memory"),
		triggers: [NVLS_BIND_FAILED],
		source: "NVIDIA/nccl:src/transport/nvls.cc",
		examples: ["Failed to bind NVLink SHARP (NVLS) Multicast memory of size 4194304 : CUDA error 1 'invalid argument'."]
	},
	{
		name: "nccl-warning",
		triggers: ["NCCL WARN "],
		lookUp(_, line) {
			const fatal = FATAL_WARNINGS.find(([words]) => words.test(line));
			const fromPeer = PEER_HAS_GONE.test(line);
			if (fatal) return {
				...require_known_errors.known(fatal[1]),
				fromPeer
			};
			if (ROUTINE_WARNING.test(line)) return void 0;
			return {
				...require_known_errors.known("nccl-error"),
				fromPeer,
				role: "follow-on"
			};
		},
		source: ["NVIDIA/nccl:src/proxy.cc", "pytorch/ci-infra#490"],
		examples: {
			"nccl-could-not-create-shared-memory": "shmutils.cc:88 NCCL WARN Error: failed to extend /dev/shm/nccl-a1b2c3 to 4194304 bytes",
			"nccl-could-not-connect-to-peer": "proxy.cc:1521 NCCL WARN [Proxy Service 1] Failed to execute operation Connect from rank 1, retcode 3",
			"nccl-error": "proxy.cc:1521 NCCL WARN [Proxy Service 1] Failed to execute operation Close from rank 1, retcode 3"
		}
	},
	{
		name: "torch-nccl-error",
		...require_known_errors.known("nccl-error"),
		fromPeer: true,
		triggers: [
			"NCCL communicator was aborted",
			"retrieving ncclUniqueId",
			"NCCL error in: "
		],
		details: NCCL_LAST_ERROR,
		source: "pytorch/pytorch:torch/csrc/distributed/c10d/NCCLUtils.cpp",
		examples: ["DistBackendError: NCCL communicator was aborted on rank 1."]
	},
	{
		name: "torch-collective-mismatch",
		...require_known_errors.known("ranks-called-different-collectives"),
		triggers: ["Detected mismatch between collectives"],
		source: "pytorch/pytorch:torch/csrc/distributed/c10d/ProcessGroupWrapper.cpp",
		examples: ["RuntimeError: Detected mismatch between collectives on ranks. Rank 1 is running collective"]
	},
	{
		name: "gloo-size-mismatch",
		...require_known_errors.known("ranks-sent-different-sizes"),
		triggers: ["op.preamble.length <= op.nbytes"],
		source: "pytorch/gloo:gloo/transport/tcp/pair.cc",
		examples: ["  what():  [enforce fail at gloo/transport/tcp/pair.cc:456] op.preamble.length <= op.nbytes. 64 vs 32"]
	},
	{
		name: "torch-peer-closed",
		...require_known_errors.known("lost-connection-to-peer"),
		role: "follow-on",
		fromPeer: true,
		triggers: [
			"Connection closed by peer",
			"Connection reset by peer",
			"failed to recv, got 0 bytes"
		],
		match: /gloo|TCPStore|c10d|pair\.cc/i,
		source: "sgl-project/sglang#3633",
		examples: ["RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [127.0.0.1]:4100"]
	},
	{
		name: "open-mpi-fatal-error",
		...require_known_errors.known("fatal-mpi-error"),
		triggers: ["*** An error occurred in "],
		match: /An error occurred in MPI\w+/,
		details: [{
			match: /reported by process \[\d+,(?<rank>\d{1,6})\]/,
			after: 2
		}, {
			match: /\*\*\* (?<evidence>MPI_ERR_)/,
			after: 4
		}],
		source: "open-mpi/ompi:ompi/errhandler/help-mpi-errors.txt",
		examples: ["*** An error occurred in MPI_Allreduce"]
	},
	{
		name: "open-mpi-peer-closed",
		...require_known_errors.known("lost-connection-to-peer"),
		role: "follow-on",
		fromPeer: true,
		triggers: ["An error occurred in Socket closed"],
		source: "open-mpi/ompi#7735",
		examples: ["*** An error occurred in Socket closed"]
	},
	{
		name: "mpich-fatal-error",
		...require_known_errors.known("fatal-mpi-error"),
		triggers: ["Fatal error in "],
		match: /(?:\(rank (?<rank>\d+) in comm \d+\): )?Fatal error in (?:P?MPI\w{0,6}|internal)_\w+: /,
		source: "pmodels/mpich:src/mpi/errhan/errutil.c",
		examples: ["Abort(15) on node 3 (rank 3 in comm 0): Fatal error in internal_Wait: Other MPI error", "Fatal error in PMPI_Bcast: Message truncated, error stack:"]
	},
	{
		name: "ucx-log",
		...require_known_errors.known("ucx-error"),
		role: "follow-on",
		triggers: ["UCX  ERROR"],
		source: "openucx/ucx:src/ucs/debug/log.c",
		examples: ["ib_md.c:293  UCX  ERROR ibv_reg_mr(address=0x7f100000, length=4096, access=0xf) failed: Bad address"]
	}
];
// src/knowledge/errors/device-asserts.ts
const ASSERT = {
	...require_known_errors.known("device-assert"),
	role: "tool-report"
};
const PLACE = regex`(?:${FILE_AND_LINE}: (?:(?<kernel>(?:(?!block: |\.cuh?:\d).){0,3000}?): )?)?`;
const CONDITION = /Assertion(?: `?(?<assertion>.{0,1000}?)(?:[`']? failed\.?$|[`'] failed|$)|$)/;
const DEVICE_ASSERTS = [
	{
		name: "cuda-assert",
		...ASSERT,
		vendor: "nvidia",
		triggers: ["], thread: ["],
		match: regex`${PLACE}block: \[${BLOCK}\], thread: \[${THREAD}\],? ${CONDITION}`,
		source: ["vllm-project/vllm#28785", "trilinos/Trilinos#2471"],
		examples: ["fill.cu:7: fill: block: [1,0,0], thread: [5,0,0] Assertion `i < n` failed.", ":0: : block: [0,0,0], thread: [0,3,0] Assertion `bad row` failed."]
	},
	{
		name: "hip-assert",
		...ASSERT,
		vendor: "amd",
		triggers: ["Device-side assertion `"],
		match: regex`${PLACE}Device-side assertion .(?<assertion>.{0,1000}?)' failed`,
		source: "ROCm/clr:hipamd/include/hip/amd_detail/hip_assert.h",
		examples: ["fill.hip:7: void fill(float *, int): Device-side assertion `i < n' failed."]
	},
	{
		name: "libstdc++-assert-in-hip-kernel",
		...ASSERT,
		vendor: "amd",
		triggers: [": Assertion '"],
		match: regex`${FILE_AND_LINE}: .{0,3000}?Assertion '(?<assertion>.{1,1000})' failed\.`,
		near: {
			match: /Kernel Name: |HSA_STATUS_ERROR_EXCEPTION/,
			after: 10
		},
		details: [{
			match: /Kernel Name: (?<kernel>\S.*)/,
			after: 10
		}],
		source: "llvm/llvm-project#136133",
		examples: ["/usr/include/c++/15/span:288: operator[]: Assertion '__idx < size()' failed.\nKernel Name: _Z4fillPf"]
	},
	{
		name: "sycl-assert",
		...ASSERT,
		triggers: ["], local id: ["],
		match: regex`${PLACE}global id: \[[\d,]+\], local id: \[[\d,]+\] ${CONDITION}`,
		source: "pytorch/pytorch#142135",
		examples: ["fill.cpp:7: void fill(): global id: [9,0,0], local id: [1,0,0] Assertion `i < n` failed."]
	},
	{
		name: "paddle-device-check",
		...ASSERT,
		triggers: ["` failed. "],
		match: regex`Error: ${FILE_AND_LINE} Assertion \x60(?<assertion>[^\x60]{1,500})\x60 failed\. `,
		source: "PaddlePaddle/Paddle#67817",
		examples: ["Error: pick.cu:31 Assertion `row < rows` failed. The row is out of range."]
	},
	{
		name: "xgboost-device-check",
		...ASSERT,
		triggers: ["Kernel error:"],
		match: /Kernel error:$/,
		near: {
			match: /^In: /,
			after: 2
		},
		details: [{
			match: regex`In: ${FILE},\s+line: (?<line>\d+)`,
			after: 2
		}, {
			match: /(?<evidence>Expecting): (?<assertion>.+)/,
			after: 4
		}],
		source: "dmlc/xgboost#4287",
		examples: ["Kernel error:\nIn: /src/span.h, 	line: 412"]
	},
	{
		name: "julia-kernel-exception",
		...require_known_errors.known("device-side-exception"),
		triggers: ["thrown during kernel execution", "ERROR: GPU Kernel Exception"],
		stack: "device",
		source: "JuliaGPU/CUDA.jl:CUDACore/src/compiler/exceptions.jl",
		examples: ["ERROR: KernelException: exception thrown during kernel execution on device NVIDIA L4"]
	},
	{
		name: "kokkos-check",
		...ASSERT,
		role: "follow-on",
		triggers: [
			"Kokkos::View ERROR",
			"View bounds error",
			"Kokkos contract violation"
		],
		source: "kokkos/kokkos:core/src/View/Kokkos_ViewMapping.hpp",
		examples: ["Kokkos::View ERROR: out of bounds access"]
	},
	{
		name: "amrex-check",
		...ASSERT,
		role: "follow-on",
		triggers: ["' failed, file \""],
		match: /Assertion `(?<assertion>.{0,500}?)' failed, file "(?<file>[^"]+)", line (?<line>\d+)/,
		source: "AMReX-Codes/amrex:Src/Base/AMReX.H",
		examples: ["Assertion `n > 0' failed, file \"Fill.H\", line 7"]
	}
];
// src/knowledge/errors/environment.ts
const vendor$1 = "nvidia";
const GPU_LIBRARY = /lib(?:cu(?:da|dart|blas|dnn|fft|rand|solver|sparse|pti|tensor|file)|nv(?:rtc|JitLink|ToolsExt|idia-ml|shmem|infer)|nccl\.|rccl\.|amdhip|hsa-runtime|roc(?:blas|m_smi|solver|sparse|fft|rand)|hip(?:blas|rtc|sparse|fft)|MIOpen|ze_loader)[\w.]{0,40}/;
const ENVIRONMENT_ERRORS = [
	{
		name: "nvidia-smi-gpu-lost",
		vendor: vendor$1,
		...require_known_errors.known("gpu-lost"),
		triggers: [
			"Unable to determine the device handle for",
			"GPU is lost",
			"GPU requires reset"
		],
		details: [{ match: regex`GPU ?\d?:? ?(?=0000)${PCI_ADDRESS}` }],
		source: "NVIDIA/nvidia-container-toolkit#846",
		examples: ["Unable to determine the device handle for GPU0000:3B:00.0: Unknown Error"]
	},
	{
		name: "no-device-visible",
		...require_known_errors.known("no-gpu"),
		triggers: [
			"No CUDA GPUs are available",
			"No HIP GPUs are available",
			"no CUDA-capable device",
			"No devices were found"
		],
		retryable: true,
		source: "pytorch/pytorch:c10/cuda/CUDAFunctions.cpp",
		examples: ["RuntimeError: No CUDA GPUs are available"]
	},
	{
		name: "framework-finds-no-gpu",
		...require_known_errors.known("no-gpu"),
		triggers: [
			"No visible GPU devices",
			"only supported with GPUs, no GPUs found",
			"on a CUDA device but torch.cuda.is_available() is False",
			"No compatible CUDA device",
			"No accelerator device found",
			"RuntimeError: Failed to infer device type",
			"RuntimeError: 0 active drivers",
			"no platforms that are instances of gpu"
		],
		source: "pytorch/pytorch:torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp",
		examples: ["ValueError: ProcessGroupNCCL is only supported with GPUs, no GPUs found!"]
	},
	{
		name: "nvidia-driver-missing",
		vendor: vendor$1,
		...require_known_errors.known("no-nvidia-driver"),
		triggers: [
			"Found no NVIDIA driver",
			"couldn't communicate with the NVIDIA driver",
			"CUDA driver library cannot be found",
			"libcuda.so cannot found",
			"NVMLError_LibraryNotFound: ",
			"NVMLError_DriverNotLoaded: "
		],
		source: "pytorch/pytorch:c10/cuda/CUDAFunctions.cpp",
		examples: ["RuntimeError: Found no NVIDIA driver on your system."]
	},
	{
		name: "nvml-version-mismatch",
		vendor: vendor$1,
		...require_known_errors.known("driver-mismatch"),
		triggers: ["Driver/library version mismatch", "NVMLError_LibRmVersionMismatch: "],
		source: "intel/llvm#17614",
		examples: ["Failed to initialize NVML: Driver/library version mismatch"]
	},
	{
		name: "nvml-init-failed",
		vendor: vendor$1,
		...require_known_errors.known("nvml-failed-to-start"),
		triggers: ["Failed to initialize NVML"],
		source: "intel/llvm#17614",
		examples: ["Failed to initialize NVML: Unknown Error"]
	},
	{
		name: "torch-driver-too-old",
		vendor: vendor$1,
		...require_known_errors.known("driver-too-old"),
		triggers: ["NVIDIA driver on your system is too old"],
		source: "pytorch/pytorch:c10/cuda/CUDAFunctions.cpp",
		examples: ["RuntimeError: The NVIDIA driver on your system is too old (found version 11040)."]
	},
	{
		name: "torch-unknown-init-error",
		...require_known_errors.known("cuda-failed-to-start"),
		retryable: true,
		triggers: ["CUDA unknown error"],
		source: "pytorch/pytorch:c10/cuda/CUDAFunctions.cpp",
		examples: ["RuntimeError: CUDA unknown error - this may be due to an incorrectly set up environment"]
	},
	{
		name: "devices-busy",
		...require_known_errors.known("gpu-busy"),
		triggers: ["devices are busy or unavailable"],
		source: "pytorch/pytorch#2704",
		examples: ["RuntimeError: CUDA error: all CUDA-capable devices are busy or unavailable"]
	},
	{
		name: "framework-init-failed",
		...require_known_errors.known("cuda-failed-to-start"),
		triggers: [
			"CUDA driver initialization failed",
			"Unexpected error from cudaGetDeviceCount",
			"Error at driver init",
			"RuntimeError: Unable to initialize backend 'cuda'",
			"RuntimeError: Unable to initialize backend 'rocm'"
		],
		source: "pytorch/pytorch:c10/cuda/CUDAFunctions.cpp",
		examples: ["RuntimeError: CUDA driver initialization failed, you might not have a CUDA gpu."]
	},
	{
		name: "cuda-after-fork",
		...require_known_errors.known("cuda-used-after-fork"),
		triggers: ["Cannot re-initialize CUDA in forked", "CUDA initialized before forking"],
		source: "pytorch/pytorch:torch/cuda/__init__.py",
		examples: ["RuntimeError: Cannot re-initialize CUDA in forked subprocess."]
	},
	{
		name: "torch-cpu-build",
		...require_known_errors.known("built-without-gpu-support"),
		triggers: ["Torch not compiled with CUDA enabled", "Torch not compiled with XPU enabled"],
		source: "pytorch/pytorch:torch/cuda/__init__.py",
		examples: ["AssertionError: Torch not compiled with CUDA enabled"]
	},
	{
		name: "container-hook-failed",
		vendor: vendor$1,
		...require_known_errors.known("container-without-gpu"),
		triggers: [
			"nvidia-container-cli: ",
			"could not select device driver",
			"unresolvable CDI devices",
			"invalid runtime name: nvidia",
			"failed to discover GPU vendor"
		],
		match: /nvidia-container-cli: [\w ]{0,30}error|device driver .{0,40}gpu|CDI devices|runtime name|GPU vendor/,
		source: "iterative/cml#1428",
		examples: ["nvidia-container-cli: initialization error: nvml error: driver not loaded: unknown"]
	},
	{
		name: "container-driver-mount-failed",
		vendor: vendor$1,
		...require_known_errors.known("container-without-gpu"),
		triggers: [
			"OCI runtime create failed",
			"CDI host device",
			"adding custom device"
		],
		match: /(?:mount|CDI host device|custom device).{0,120}?(?:\/run\/nvidia[-/]|\/dev\/nvidia|\/bin\/nvidia-|\/lib(?:cuda|\w{0,20}nvidia[\w-]{0,30})\.so)/,
		source: ["sgl-project/sglang-omni#510", "webanck/docker-wine-steam#15"],
		examples: ["OCI runtime create failed: failed to fulfil mount request: open /run/nvidia-persistenced/socket: no such file", "error gathering device information while adding custom device \"/dev/nvidia0\": no such file or directory"]
	},
	{
		name: "driver-library-missing",
		...require_known_errors.known("gpu-library-not-found"),
		retryable: true,
		triggers: ["cannot open shared object file"],
		match: /lib(?:cuda|nvidia-ml)\.so\.1: cannot open shared object file/,
		source: "mantidproject/mantidimaging#961",
		examples: ["ImportError: libcuda.so.1: cannot open shared object file: No such file or directory"]
	},
	{
		name: "gpu-library-missing",
		...require_known_errors.known("gpu-library-not-found"),
		triggers: ["cannot open shared object file"],
		match: regex`${GPU_LIBRARY}: cannot open shared object file`,
		source: "bminor/glibc:elf/dl-load.c",
		examples: ["ImportError: libcublas.so.12: cannot open shared object file: No such file or directory"]
	},
	{
		name: "nvidia-component-missing",
		vendor: vendor$1,
		...require_known_errors.known("gpu-library-not-found"),
		triggers: [
			"Could not load library libcu",
			"Unable to load any of {libcudnn",
			"libdevice not found",
			"is not found or cannot be loaded",
			"Invalid handle. Cannot load symbol cu",
			"failed to open libnvrtc-builtins"
		],
		match: /libcu|libdevice|libnvrtc|symbol cu/,
		source: "daswer123/xtts-finetune-webui#18",
		examples: ["Invalid handle. Cannot load symbol cudnnCreate"]
	},
	{
		name: "gpu-dll-missing",
		...require_known_errors.known("gpu-library-not-found"),
		triggers: ["or one of its dependencies"],
		match: /\b(?:nvcuda|cudart|cublas|cudnn|cufft|cusparse|cusolver|nvrtc|amdhip)\w{0,40}\.dll/,
		source: "pytorch/pytorch:torch/__init__.py",
		examples: ["OSError: Error loading \"C:\\env\\cudnn64_9.dll\" or one of its dependencies."]
	},
	{
		name: "gpu-symbol-version-missing",
		...require_known_errors.known("gpu-library-versions-differ"),
		triggers: ["not found (required by", "with link time reference"],
		match: regex`${GPU_LIBRARY}(?:: version .{1,60} not found| with link time reference)`,
		source: ["bminor/glibc:elf/dl-version.c", "NVIDIA/nvidia-docker#1726"],
		examples: ["./app: /lib/libcudart.so.12: version `libcudart.so.12' not found (required by ./app)"]
	},
	{
		name: "gpu-symbol-undefined",
		...require_known_errors.known("gpu-library-versions-differ"),
		triggers: ["undefined symbol: "],
		match: regex`undefined symbol: (?:_{0,2}nv[JrmA-Z]|nccl[A-Z]|cu(?:da|blas|dnn|sparse|pti)?[A-Z]|hip[A-Z]|hsa_)|${GPU_LIBRARY}: undefined symbol`,
		source: "bminor/glibc:elf/dl-lookup.c",
		examples: ["ImportError: /env/libops.so: undefined symbol: ncclCommRegister"]
	},
	{
		name: "cudnn-version-mismatch",
		vendor: vendor$1,
		...require_known_errors.known("gpu-library-versions-differ"),
		triggers: [
			"Loaded runtime CuDNN library",
			"cuDNN version incompatibility",
			"compiled with different CUDA"
		],
		source: "pytorch/pytorch:torch/backends/cudnn/__init__.py",
		examples: ["RuntimeError: cuDNN version incompatibility: PyTorch was compiled against (9, 1, 0)"]
	},
	{
		name: "architecture-mismatch",
		vendor: vendor$1,
		...require_known_errors.known("no-code-for-gpu"),
		triggers: [
			"invalid value for --gpu-architecture",
			"is not defined for option 'gpu-name'",
			"Kokkos::Cuda::initialize ERROR",
			" to use NVIDIA Tesla GPU ",
			", but was built for sm",
			"No CUDA device code available",
			"only supports Ampere GPUs or newer"
		],
		source: "kokkos/kokkos:core/src/Cuda/Kokkos_Cuda_Instance.cpp",
		examples: ["Kokkos::Cuda::initialize ERROR: likely mismatch of architecture"]
	},
	{
		name: "ggml-stub-kernel",
		...require_known_errors.known("no-code-for-gpu"),
		traps: true,
		triggers: ["has no device code compatible with"],
		source: "ggml-org/ggml:src/ggml-cuda/common.cuh",
		examples: ["mmq.cuh:7: ERROR: CUDA kernel mul_mat_q has no device code compatible with CUDA arch 520."]
	},
	{
		name: "cutlass-stub-kernel",
		vendor: vendor$1,
		...require_known_errors.known("no-code-for-gpu"),
		traps: true,
		triggers: ["Arch conditional MMA instruction used"],
		source: ["meta-pytorch/tritonbench#691", "NVIDIA/cutlass:examples/52_hopper_gather_scatter_fusion/gather_gemm.hpp"],
		examples: ["ERROR : Arch conditional MMA instruction used without targeting sm90a compute capability. Aborting."]
	},
	{
		name: "ptx-version-unsupported",
		vendor: vendor$1,
		...require_known_errors.known("ptx-too-new"),
		triggers: ["Unsupported .version"],
		source: "binary:ptxas",
		examples: ["ptxas fill.ptx, line 5; fatal   : Unsupported .version 8.7; current version is '8.4'"]
	},
	{
		name: "torch-architecture-warning",
		vendor: vendor$1,
		...require_known_errors.known("no-code-for-gpu"),
		tentative: true,
		triggers: ["is not compatible with the current PyTorch installation"],
		source: "pytorch/pytorch:torch/cuda/__init__.py",
		examples: ["NVIDIA B200 with CUDA capability sm_100 is not compatible with the current PyTorch installation."]
	}
];
// src/knowledge/errors/hangs.ts
const HANG$1 = {
	...require_known_errors.known("hang"),
	stack: "host"
};
const DEADLINE = {
	...HANG$1,
	role: "exit-status",
	deadline: true,
	explanation: "The job was stopped in the middle of a test, or after a long silence. It may have hung, or only been slow."
};
const TEST_TIMEOUT = {
	...HANG$1,
	...require_known_errors.known("test-timeout")
};
const DEBUGGER_HANG = {
	...require_known_errors.known("debugger-hang"),
	stack: "host"
};
const UNDER_GPU_DEBUGGER = {
	match: /\(cuda-gdb\)|^[>$+] .{0,40}(?:cuda-gdb|rocgdb) /,
	before: 120,
	after: 10
};
const WAITING_FOR_KERNEL = {
	match: /Synchronize|cudaMemcpy|hipMemcpy|focus to CUDA kernel|AMDGPU (?:Wave|Lane)/,
	after: 40
};
const HANGS = [
	{
		name: "gpu-debugger-interrupted",
		...DEBUGGER_HANG,
		triggers: ["received signal SIGINT"],
		near: UNDER_GPU_DEBUGGER,
		notNear: WAITING_FOR_KERNEL,
		source: "binary:cuda-gdb",
		examples: ["(cuda-gdb) run\nThread 1 \"app\" received signal SIGINT, Interrupt."]
	},
	{
		name: "gpu-debugger-never-attaches",
		...DEBUGGER_HANG,
		triggers: ["Attaching to process"],
		near: {
			...UNDER_GPU_DEBUGGER,
			after: 0
		},
		notNear: {
			match: /^\((?:cuda-)?gdb\)|^#\d+ |ptrace: |detached\]/,
			after: 600
		},
		source: "binary:cuda-gdb",
		examples: ["$ cuda-gdb -p 412\nAttaching to process 412"]
	},
	{
		name: "cuda-gdb-running-kernel",
		...require_known_errors.known("kernel-still-running"),
		vendor: "nvidia",
		role: "exit-status",
		triggers: ["focus to CUDA kernel", "focus set to CUDA kernel"],
		near: {
			match: /signal SIGINT|Opening GPU coredump/,
			before: 12
		},
		notNear: {
			match: /Exception|EXCEPTION|Assertion|SIGTRAP|exception was triggered/,
			before: 12,
			after: 12
		},
		stack: "device",
		source: "vllm-project/vllm-project.github.io:_posts/2025-12-03-improved-cuda-debugging.md",
		examples: ["Opening GPU coredump: core.412\n[Current focus set to CUDA kernel 0, grid 1, block (0,0,0), thread (0,0,0), device 0]"]
	},
	{
		name: "gdb-interrupted",
		...HANG$1,
		triggers: ["received signal SIGINT"],
		near: {
			match: /^#\d+ /,
			after: 40
		},
		source: "binary:gdb",
		examples: ["Thread 1 \"app\" received signal SIGINT, Interrupt.\n#0  0x00007f10a0c0 in poll ()"]
	},
	{
		name: "lldb-stopped",
		...HANG$1,
		triggers: ["stop reason = signal SIGSTOP", "stop reason = signal SIGINT"],
		source: "binary:lldb",
		examples: ["* thread #1, name = 'app', stop reason = signal SIGSTOP"]
	},
	{
		name: "julia-terminated-in-driver",
		...HANG$1,
		role: "exit-status",
		triggers: ["): Terminated", "signal 15: Terminated"],
		match: /signal \(?15\)?: Terminated$/,
		near: {
			match: / at \S*lib(?:cuda|hsa-runtime64|amdhip64|ze_intel_gpu)\.so/,
			after: 12
		},
		source: "JuliaLang/julia#36986",
		examples: ["signal (15): Terminated\ncuStreamSynchronize at /usr/lib/libcuda.so.1 (unknown line)"]
	},
	{
		name: "pytest-timeout-banner",
		...TEST_TIMEOUT,
		triggers: ["+++ Timeout +++"],
		source: "pytest-dev/pytest-timeout:pytest_timeout.py",
		examples: ["+++++++++++++++++++++++++++ Timeout ++++++++++++++++++++++++++++"]
	},
	{
		name: "pytest-timeout-failure",
		...TEST_TIMEOUT,
		triggers: ["Failed: Timeout"],
		match: /Failed: Timeout \(?>[\d.]+s/,
		stack: "traceback",
		source: "pytest-dev/pytest-timeout:pytest_timeout.py",
		examples: ["E   Failed: Timeout (>60.0s) from pytest-timeout."]
	},
	{
		name: "faulthandler-timer",
		...TEST_TIMEOUT,
		triggers: ["Timeout ("],
		match: /Timeout \(\d+:\d\d:\d\d[.\d]*\)!/,
		source: "binary:python3",
		examples: ["Timeout (0:05:00)!"]
	},
	{
		name: "ctest-timeout",
		...TEST_TIMEOUT,
		role: "exit-status",
		triggers: ["***Timeout"],
		source: "kokkos/kokkos#7638",
		examples: ["1/2 Test #1: fill .............................***Timeout  60.01 sec"]
	},
	{
		name: "ctest-timeout-in-summary",
		...TEST_TIMEOUT,
		role: "exit-status",
		triggers: ["(Timeout)"],
		match: /^\s*\d+ - .+ \(Timeout\)/,
		source: "kokkos/kokkos#7638",
		examples: ["	  1 - fill (Timeout)"]
	},
	{
		name: "build-tool-timeout",
		...TEST_TIMEOUT,
		role: "exit-status",
		triggers: ["TIMEOUT"],
		match: /^(?<test>\/\/\S+) +TIMEOUT in |^TIMEOUT: |^ *\d+\/\d+ .{1,200} TIMEOUT +[\d.]+s/,
		source: "mesonbuild/meson:mesonbuild/mtest.py",
		examples: ["1/2 fill        TIMEOUT        30.01s"]
	},
	{
		name: "nextest-timeout",
		...TEST_TIMEOUT,
		role: "exit-status",
		triggers: ["TIMEOUT [", " TMT [ "],
		match: /^\s*(?:TIMEOUT|TRY \d+ TMT) \[ *[\d.]+s\]/,
		source: "nextest-rs/nextest:nextest-runner/src/reporter/displayer/imp.rs",
		examples: ["     TIMEOUT [  60.002s] (1/2) ring tests::drains", "   TRY 2 TMT [  60.002s] ring tests::drains"]
	},
	{
		name: "runner-timeout",
		...TEST_TIMEOUT,
		triggers: [
			"panic: test timed out after",
			"-- Test timed out at ",
			"terminated or timed out after",
			"Timing out after "
		],
		match: /test timed out|Test timed out|timed out after \d|seconds and killing/,
		source: ["golang/go:src/testing/testing.go", "pytorch/pytorch:torch/testing/_internal/common_distributed.py"],
		examples: ["panic: test timed out after 10m0s", "RuntimeError: Process 1 terminated or timed out after 300.1 seconds"]
	},
	{
		name: "watchdog",
		...HANG$1,
		triggers: [
			"Watchdog timeout (self",
			"no progress for ",
			"Too long with no output",
			"No output has been received in"
		],
		match: /timeout \(self(?!.*soft=True)|[Nn]o progress for \d|[Nn]o output/,
		source: "rwth-i6/returnn#1811",
		examples: ["watchdog: no progress for 600 s"]
	},
	{
		name: "vllm-rpc-timeout",
		...require_known_errors.known("worker-stopped-answering"),
		role: "exit-status",
		fromPeer: true,
		triggers: ["RPC call to "],
		match: /TimeoutError: RPC call to \w+ timed out/,
		notNear: {
			match: /Worker failed with error '/,
			before: 2e3
		},
		source: "vllm-project/vllm#46611",
		examples: ["TimeoutError: RPC call to execute_model timed out."]
	},
	{
		name: "vllm-worker-failed",
		...require_known_errors.known("process-ended"),
		role: "follow-on",
		fromPeer: true,
		triggers: ["Worker failed with error '"],
		source: "pytorch/test-infra:tools/torchci/tests/fixtures/raw_log_64854_elastic_ep_scaling.txt",
		examples: ["RuntimeError: Worker failed with error 'bad shape'"]
	},
	{
		name: "actions-cancelled",
		...DEADLINE,
		triggers: ["The operation was canceled"],
		source: "ROCm/aorta#432",
		examples: ["##[error]The operation was canceled."]
	},
	{
		name: "job-deadline",
		...DEADLINE,
		triggers: [
			"has exceeded the maximum execution time",
			"' has timed out after",
			"DUE TO TIME LIMIT",
			"execution took longer than",
			"Timeout has been exceeded",
			"exit code 124",
			", returning 124",
			"exited with status 124",
			"timeout: sending signal TERM",
			"PBS: job killed: walltime",
			"TERM_RUNLIMIT",
			"Cancelling nested steps due to timeout",
			"Build timed out (after",
			"Received cancellation signal",
			"ran longer than the maximum time"
		],
		source: ["actions/runner:src/Runner.Worker/StepsRunner.cs", "SchedMD/slurm:src/slurmd/slurmstepd/req.c"],
		examples: ["##[error]The action 'Test' has timed out after 30 minutes.", "slurmstepd: error: *** JOB 77 ON n1 CANCELLED AT 2025-01-01T10:00:00 DUE TO TIME LIMIT ***"]
	}
];
// src/knowledge/errors/host.ts
const kind = "host-crash";
const ABORT = {
	signal: "SIGABRT",
	stack: "host"
};
const FATAL_LOG_LINE = {
	match: regex`(?:^|\s)(?<evidence>F\d{4,8}) [\d:.]+ +\w+ ${FILE_AND_LINE}\] `,
	before: 10,
	decisive: true
};
function crashBy({ signal = "" }) {
	const found = require_signals.crashSignal(signal);
	return found && {
		id: found.id,
		kind,
		title: found.words[0],
		signal: found.name,
		role: found.name === "SIGABRT" ? "exit-status" : "error"
	};
}
const HANDLER = {
	lookUp: crashBy,
	stack: "host",
	details: [{
		match: regex`(?:Failing at address:|at address|SIGSEGV \(@) ?${ADDRESS}`,
		after: 3
	}, {
		match: /(?<evidence>Signal code): [A-Z]/,
		after: 1
	}]
};
const HOST_ERRORS = [
	{
		name: "host-sanitizer",
		triggers: ["Sanitizer: "],
		match: /(?:==(?<pid>\d+)==)?ERROR: (?:HW)?(?:Address|Memory|Thread|UndefinedBehavior)Sanitizer: (?:attempting )?(?<error>[\w-]+)/,
		lookUp: ({ error = "" }) => ({
			id: `sanitizer-${require_known_errors.kebabCase(error)}`,
			kind,
			title: `Sanitizer report of \`${error}\``,
			role: "tool-report"
		}),
		stack: "host",
		source: "llnl/RAJA#1218",
		examples: { "sanitizer-heap-use-after-free": "==412==ERROR: AddressSanitizer: heap-use-after-free on address 0x602000000010" }
	},
	{
		name: "glibc-heap-check",
		...ABORT,
		...require_known_errors.known("heap-corruption"),
		triggers: [
			"double free",
			"free(): ",
			"malloc(): ",
			"realloc(): ",
			"munmap_chunk(): ",
			"malloc_consolidate(): ",
			"corrupted size vs",
			"corrupted double-linked",
			"*** glibc detected",
			"tcache_thread_shutdown(): "
		],
		match: /double free or corruption|(?:free|alloc|chunk|consolidate|shutdown)\(\): (?:invalid|corrupt|double|unaligned|unsorted|small|large|mismatch|memory corr|too many)|corrupted (?:size|double)|glibc detected/,
		source: "bminor/glibc:malloc/malloc.c",
		examples: ["free(): invalid pointer", "corrupted size vs. prev_size"]
	},
	{
		name: "systemd-coredump",
		...require_known_errors.known("crash"),
		role: "exit-status",
		stack: "host",
		triggers: [" dumped core."],
		match: /Process (?<pid>\d+) \(.{1,40}\) of user \d+ dumped core/,
		source: "binary:systemd-coredump",
		examples: ["Process 412 (app) of user 1000 dumped core."]
	},
	{
		name: "glibc-fortify",
		...ABORT,
		...require_known_errors.known("buffer-overflow"),
		triggers: ["*** stack smashing detected", "*** buffer overflow detected"],
		source: "bminor/glibc:debug/stack_chk_fail.c",
		examples: ["*** stack smashing detected ***: terminated"]
	},
	{
		name: "python-fatal-error-at-exit",
		...require_known_errors.known("fatal-python-error-at-exit"),
		triggers: ["Fatal Python error: "],
		near: {
			match: /Python runtime state: finalizing|at interpreter shutdown/,
			after: 2
		},
		stack: "host",
		source: "apache/opendal#1723",
		examples: ["Fatal Python error: PyGILState_Release: thread state 0x5510 must be current\nPython runtime state: finalizing (tstate=0x5510)"]
	},
	{
		name: "kokkos-view-after-finalize",
		...require_known_errors.known("kokkos-view-outlived-finalize"),
		triggers: ["is being deallocated after Kokkos::finalize"],
		stack: "host",
		source: "kokkos/kokkos:core/src/impl/Kokkos_SharedAlloc.cpp",
		examples: ["Kokkos allocation \"rows\" is being deallocated after Kokkos::finalize was called"]
	},
	{
		name: "faulthandler",
		...HANDLER,
		triggers: ["Fatal Python error: ", "Windows fatal exception: "],
		match: /(?:Python error|fatal exception): (?<signal>.{0,80})/,
		source: "NVIDIA/cuda-python#1306",
		examples: { "segmentation-fault": "Fatal Python error: Segmentation fault" }
	},
	{
		name: "faulthandler-cut-in-two",
		...HANDLER,
		triggers: SIGNAL_TRIGGERS,
		match: regex`${SIGNAL_WORDS}$`,
		near: {
			match: regex`Fatal Python error:(?!.*${SIGNAL_WORDS}| \w+: )`,
			before: 4
		},
		source: "binary:python3",
		examples: { "bus-error": "test_a.py::test_one Fatal Python error:\ntest_a.py::test_two Bus error" }
	},
	{
		name: "python-fatal-error",
		...ABORT,
		...require_known_errors.known("fatal-python-error"),
		triggers: ["Fatal Python error: "],
		match: /Fatal Python error: \w+: /,
		source: "apache/opendal#1723",
		examples: ["Fatal Python error: PyThreadState_Get: the function must be called with the GIL held"]
	},
	{
		name: "gdb-signal",
		...HANDLER,
		triggers: ["received signal SIG", "terminated with signal "],
		match: /(?:Program|Thread .{1,80}) (?:received|terminated with) signal (?<signal>SIG[A-Z]+|\d+)/,
		source: "ROCm/rocm-systems#8517",
		examples: { "segmentation-fault": "Program terminated with signal SIGSEGV, Segmentation fault." }
	},
	{
		name: "lldb-signal",
		...HANDLER,
		triggers: ["stop reason = signal SIG"],
		match: /stop reason = signal (?<signal>SIG[A-Z]+)/,
		source: "binary:lldb",
		examples: { "segmentation-fault": "* thread #1, name = 'app', stop reason = signal SIGSEGV: invalid address (fault address: 0x0)" }
	},
	{
		name: "valgrind-signal",
		...HANDLER,
		triggers: ["default action of signal"],
		match: /Process terminating with default action of signal (?<signal>\d+)/,
		source: "binary:valgrind",
		examples: { "segmentation-fault": "==412== Process terminating with default action of signal 11 (SIGSEGV)" }
	},
	{
		name: "open-mpi-handler",
		...HANDLER,
		triggers: ["Signal: "],
		match: /(?:^|\] )Signal: [\w -]{1,30} \((?<signal>\d+)\)/,
		source: "open-mpi/ompi:opal/util/stacktrace.c",
		examples: { "bus-error": "Signal: Bus error (7)" }
	},
	{
		name: "ucx-handler",
		...HANDLER,
		triggers: ["Caught signal ", "Received signal "],
		match: /(?:\[[\w.-]+:(?<pid>\d+) ?:\d+:\d+\] )?(?:[Cc]aught|Received) signal (?:number )?(?<signal>\d+|SIG[A-Z]+)\b/,
		source: "openucx/ucx:src/ucs/debug/debug.c",
		examples: { "segmentation-fault": "[n1:412:0:412] Caught signal 11 (Segmentation fault: address not mapped to object at address 0x10)" }
	},
	{
		name: "mvapich-handler",
		...HANDLER,
		triggers: ["Caught error: "],
		match: /Caught error: .{1,40} \(signal (?<signal>\d+)\)/,
		source: "UoB-HPC/performance-portability:benchmarking/2020/cloverleaf/results/CloverLeaf-p100_cce-10.0_omp-target.out",
		examples: { "segmentation-fault": "[n1:mpi_rank_1][error_sighandler] Caught error: Segmentation fault (signal 11)" }
	},
	{
		name: "intel-fortran-handler",
		...HANDLER,
		triggers: ["forrtl: severe"],
		match: /forrtl: severe \(\d+\): (?<signal>SIG[A-Z]+)/,
		source: "DOI-USGS/COAWST#31",
		examples: { "segmentation-fault": "forrtl: severe (174): SIGSEGV, segmentation fault occurred" }
	},
	{
		name: "julia-handler",
		...HANDLER,
		triggers: [
			"): Segmentation fault",
			"): Aborted",
			"): Bus error",
			"): Illegal instruction"
		],
		match: /(?:^|[\]\s])signal \(?(?<signal>\d+)[\d. (-]{0,8}\): /,
		source: "JuliaGPU/CUDA.jl#2453",
		examples: { "segmentation-fault": "[412] signal (11.1): Segmentation fault" }
	},
	{
		name: "jvm-handler",
		...HANDLER,
		triggers: [") at pc=0x"],
		match: /# +(?<signal>SIG[A-Z]+) \(0x\w+\) at pc=\w+, pid=(?<pid>\d+)/,
		source: "binary:libjvm.so",
		examples: { "segmentation-fault": "#  SIGSEGV (0xb) at pc=0x00007f10a0c0, pid=412, tid=413" }
	},
	{
		name: "go-handler",
		...HANDLER,
		triggers: ["SIGSEGV: segmentation violation"],
		match: /^(?<signal>SIGSEGV): /,
		source: "golang/go:src/runtime/sigtab_linux_generic.go",
		examples: { "segmentation-fault": "SIGSEGV: segmentation violation" }
	},
	{
		name: "glog-handler",
		...HANDLER,
		triggers: ["*** SIG", "*** Received signal"],
		match: /\*\*\* (?<signal>SIG[A-Z]+) .{0,60}?received(?: by PID (?<pid>\d+))?/,
		source: ["ROCm/hipCaffe#17", "vllm-project/vllm#13136"],
		examples: {
			abort: "*** SIGABRT (@0x19c) received by PID 412 (TID 0x7f10a0c0) from PID 412; stack trace: ***",
			"segmentation-fault": "*** SIGSEGV received at time=1700000000 on cpu 3 ***"
		}
	},
	{
		name: "paddle-handler",
		...HANDLER,
		triggers: ["is detected by the operating system"],
		match: /[`(](?<signal>[\w ]{1,40})[`)] is detected/,
		source: "PaddlePaddle/Paddle#43411",
		examples: { "segmentation-fault": "FatalError: `Segmentation fault` is detected by the operating system." }
	},
	{
		name: "tvm-handler",
		...HANDLER,
		triggers: ["Segfault encountered", "SIGSEGV encountered"],
		match: /(?<signal>Segfault|SIGSEGV) encountered/,
		source: "vllm-project/vllm#35293",
		examples: { "segmentation-fault": "!!!!!!! Segfault encountered !!!!!!!" }
	},
	{
		name: "catch2-handler",
		...HANDLER,
		triggers: [
			"SIGSEGV - ",
			"SIGABRT - ",
			"SIGILL - ",
			"SIGFPE - "
		],
		match: /(?:^\s*|CRASHED: )(?<signal>SIG[A-Z]+) - /,
		source: "catchorg/Catch2:src/catch2/internal/catch_fatal_condition_handler.cpp",
		examples: { "segmentation-fault": "  SIGSEGV - Segmentation violation signal" }
	},
	{
		name: "boost-test-handler",
		...HANDLER,
		triggers: ["memory access violation at address"],
		match: /(?<signal>access violation)/,
		source: "boostorg/test:include/boost/test/impl/execution_monitor.ipp",
		examples: { "segmentation-fault": "fatal error: in \"fills\": memory access violation at address: 0x10: no mapping at fault address" }
	},
	{
		name: "gtest-access-violation",
		...require_known_errors.known("segmentation-fault"),
		signal: "SIGSEGV",
		triggers: ["SEH exception with code 0xc0000005"],
		source: "ROCm/rocm-libraries#8632",
		examples: ["unknown file: error: SEH exception with code 0xc0000005 thrown in the test body."]
	},
	{
		name: "rust-stack-overflow",
		...require_known_errors.known("host-stack-overflow"),
		signal: "SIGABRT",
		triggers: ["has overflowed its stack"],
		source: "binary:rust-std",
		examples: ["thread 'main' has overflowed its stack"]
	},
	{
		name: "host-assert",
		...ABORT,
		...require_known_errors.known("failed-assertion"),
		triggers: ["' failed."],
		match: regex`${FILE_AND_LINE}: .{0,3000}?Assertion [\x60'](?<assertion>.{1,1000})' failed\.`,
		source: "bminor/glibc:assert/assert.c",
		examples: ["app: fill.c:7: fill: Assertion `i < n' failed.", "/usr/include/c++/15/span:288: operator[]: Assertion '__idx < size()' failed."]
	},
	{
		name: "c++-terminate",
		...ABORT,
		...require_known_errors.known("uncaught-exception"),
		triggers: [
			"terminate called after",
			"terminate called recursively",
			"terminating due to uncaught",
			"terminating with uncaught",
			"pure virtual method called"
		],
		introduces: true,
		details: [{
			match: /(?<evidence>what\(\)): +\S/,
			after: 2,
			decisive: true
		}],
		source: "binary:libstdc++.so",
		examples: ["terminate called after throwing an instance of 'std::logic_error'"]
	},
	{
		name: "c++-terminate-with-no-exception",
		...ABORT,
		...require_known_errors.known("terminate-called"),
		triggers: ["terminate called without"],
		notNear: {
			match: require_find.IGNORED_EXCEPTION,
			after: 6
		},
		source: "binary:libstdc++.so",
		examples: ["terminate called without an active exception"]
	},
	{
		name: "fatal-check",
		...ABORT,
		...require_known_errors.known("failed-check"),
		triggers: ["Check failed: ", "GGML_ASSERT("],
		match: regex`(?:(?:^|\s)F\d{4,8} [\d:.]+ +\w+ |: F |^)${FILE_AND_LINE}[\]:] (?:Check failed: |GGML_ASSERT\()(?<assertion>.{1,200}?)(?:\) failed| \(.*|$)`,
		source: ["apache/singa#741", "ggml-org/ggml:include/ggml.h"],
		examples: ["F0101 10:00:00.000000 412 fill.cc:7] Check failed: i < n (9 vs. 8)", "/src/fill.cpp:7: GGML_ASSERT(i < n) failed"]
	},
	{
		name: "glog-fatal",
		...ABORT,
		...require_known_errors.known("fatal-log-message"),
		triggers: ["*** Check failure stack trace"],
		near: FATAL_LOG_LINE,
		notNear: {
			match: /Check failed: |(?:CUDA|HIP|NCCL)[ _](?:error|ERROR)/,
			before: 10
		},
		details: [FATAL_LOG_LINE],
		source: "google/glog:src/logging.cc",
		examples: ["F20250101 10:00:00.000000 412 fill.cc:7] Unknown layout\n*** Check failure stack trace: ***"]
	},
	{
		name: "ggml-fatal-error",
		...ABORT,
		...require_known_errors.known("fatal-log-message"),
		triggers: [": fatal error"],
		match: regex`^${FILE_AND_LINE}: fatal error$`,
		source: "ggml-org/ggml:src/ggml.c",
		examples: ["/src/ggml.c:7: fatal error"]
	},
	{
		name: "check-in-other-words",
		...ABORT,
		...require_known_errors.known("failed-check"),
		role: "follow-on",
		triggers: [
			"Check failed: ",
			"GGML_ASSERT",
			"LLVM ERROR: "
		],
		source: "google/glog:src/logging.cc",
		examples: ["RuntimeError: Check failed: i < n"]
	},
	{
		name: "ucx-fatal",
		...ABORT,
		...require_known_errors.known("failed-check"),
		triggers: [" Fatal: ", " Assertion `"],
		match: regex`^\[[\w.-]+:(?<pid>\d+) ?:\d+:\d+\] +\S+:\d+ +(?:Fatal: |Assertion )`,
		source: "openucx/ucx:src/ucs/debug/assert.h",
		examples: ["[n1:412:0:412]  rc_verbs.c:7  Fatal: send completion with error"]
	},
	{
		name: "other-handlers",
		...HANDLER,
		triggers: [
			"*** Break ***",
			"fatal system signal",
			"*** caught ",
			"EXCEPTION_ACCESS_VIOLATION",
			"encountered in worker"
		],
		match: /(?:\*\*\* Break \*\*\* |signal has occurred: |\*\*\* caught |EXCEPTION_|ERROR: Unexpected )(?<signal>[\w ]{1,30})/,
		source: "pytorch/pytorch:torch/csrc/DataLoader.cpp",
		examples: { "bus-error": "ERROR: Unexpected bus error encountered in worker." }
	},
	{
		name: "own-handler",
		...HANDLER,
		triggers: [
			"SIGSEGV",
			"SIGABRT",
			"signal 11",
			"signal: 11",
			"Segfault",
			"Segmentation fault"
		],
		match: /(?<signal>SIGSEGV|SIGABRT|(?<=[Ss]ignal:? )11\b|Segfault|Segmentation fault)/,
		near: {
			match: /\[0x[0-9a-f]+\]|^\s*(?:#\d+|\d+#) |See Backtrace/,
			after: 4
		},
		source: "Gimel12/ethminer_RTX30series#7",
		examples: { "segmentation-fault": "app: got SIGSEGV, the stack follows\n./app(fill+0x1c)[0x401136]" }
	}
];
// src/knowledge/errors/intel.ts
const vendor = "intel";
const INTEL_ERRORS = [
	{
		name: "intel-gpu-page-fault",
		vendor,
		...require_known_errors.known("gpu-page-fault"),
		triggers: ["Segmentation fault from GPU", "Unexpected page fault from GPU"],
		match: regex`fault from GPU(?: at ${ADDRESS})?`,
		source: "intel/compute-runtime:shared/source/os_interface/linux/drm_neo.cpp",
		examples: ["Segmentation fault from GPU at 0xff001000, ctx_id: 1 (CCS) type: 0 (NotPresent)"]
	},
	{
		name: "sycl-device-sanitizer",
		triggers: ["ERROR: DeviceSanitizer: "],
		match: /ERROR: DeviceSanitizer: (?<error>[\w-]+)/,
		lookUp: ({ error = "" }) => ({
			vendor,
			id: `sycl-sanitizer-${require_known_errors.kebabCase(error)}`,
			kind: /access|free/.test(error) ? "gpu-memory-fault" : "gpu-sanitizer",
			title: `Sanitizer report of \`${error}\``,
			role: "tool-report"
		}),
		stack: "device",
		details: [{
			match: /at kernel <(?:typeinfo name for )?(?<kernel>.+)> LID/,
			after: 2
		}],
		source: "oneapi-src/unified-runtime:source/loader/layers/sanitizer/asan/asan_report.cpp",
		examples: { "sycl-sanitizer-bad-free": "====ERROR: DeviceSanitizer: bad-free on address 0xff001000" }
	},
	{
		name: "torch-xpu-out-of-memory",
		vendor,
		...require_known_errors.known("gpu-out-of-memory"),
		triggers: ["XPU out of memory"],
		source: "intel/torch-xpu-ops#3011",
		examples: ["torch.OutOfMemoryError: XPU out of memory. Tried to allocate 2.00 GiB."]
	},
	{
		name: "sycl-no-device",
		...require_known_errors.known("no-gpu"),
		triggers: ["No device of requested type"],
		source: "oneapi-src/oneAPI-samples#1337",
		examples: ["  what():  No device of requested type available."]
	},
	{
		name: "intel-runtime-abort",
		vendor,
		...require_known_errors.known("abort"),
		signal: "SIGABRT",
		role: "exit-status",
		triggers: ["Abort was called at"],
		source: "intel/compute-runtime:shared/source/helpers/debug_helpers.cpp",
		examples: ["Abort was called at 120 line in file:"]
	}
];
// src/knowledge/errors/kernel-log.ts
const GRAPHICS_EXCEPTION = 13;
function xidMeaning(code, text) {
	const xid = require_known_error.XIDS.get(code);
	if (!xid) return void 0;
	const { id, kind, title, leadsTo } = xid;
	if (!kind || /Nonfatal/.test(text)) return {
		id: kind ? `${id}-nonfatal` : id,
		kind: "gpu-launch-failure",
		title,
		vendor: "nvidia",
		role: "follow-on"
	};
	if (code !== GRAPHICS_EXCEPTION) return {
		id,
		kind,
		title,
		leadsTo,
		vendor: "nvidia"
	};
	return {
		id,
		kind: "gpu-launch-failure",
		title,
		...deviceFaultCalled(text),
		vendor: "nvidia"
	};
}
const AMD_DEVICE = { match: regex`amdgpu ${PCI_ADDRESS}` };
const AMD_PROCESS = {
	match: /[Pp]rocess .{0,40}?pid (?<pid>\d+)/,
	after: 2
};
const KERNEL_LOG_ERRORS = [
	{
		name: "xid",
		triggers: ["NVRM: Xid ("],
		match: regex`NVRM: Xid \((?:PCI:)?${PCI_ADDRESS}[^)]{0,40}\): (?<xid>\d+),(?: pid='?(?<pid>\d+))?(?:.{0,60}?name=(?<program>[^,]*),)?(?<text>.*)`,
		lookUp: ({ xid, text = "" }) => xidMeaning(Number(xid), text),
		source: "NVIDIA/open-gpu-kernel-modules:src/nvidia/src/kernel/gpu/rc/kernel_rc.c",
		examples: {
			"gpu-page-fault": "NVRM: Xid (PCI:0000:3b:00): 31, pid=412, name=python, Ch 00000008, intr 00000000. MMU Fault",
			"illegal-instruction": "NVRM: Xid (PCI:0000:3b:00): 13, pid=412, name=app, Graphics SM Warp Exception: Illegal Instruction"
		}
	},
	{
		name: "fallen-off-the-bus",
		vendor: "nvidia",
		...require_known_errors.known("gpu-fell-off-bus"),
		triggers: ["fallen off the bus"],
		details: [{ match: PCI_ADDRESS }],
		source: "NVIDIA/open-gpu-kernel-modules:src/nvidia/arch/nvalloc/unix/src/osapi.c",
		examples: ["NVRM: fallen off the bus and is not responding to commands."]
	},
	{
		name: "adapter-init-failed",
		vendor: "nvidia",
		...require_known_errors.known("gpu-failed-to-initialise"),
		role: "exit-status",
		triggers: ["RmInitAdapter failed"],
		details: [{ match: PCI_ADDRESS }],
		source: "NVIDIA/open-gpu-kernel-modules:src/nvidia/arch/nvalloc/unix/src/osinit.c",
		examples: ["NVRM: GPU 0000:3b:00.0: RmInitAdapter failed! (0x23:0x65:1426)"]
	},
	{
		name: "fatal-sxid",
		vendor: "nvidia",
		...require_known_errors.known("nvswitch-error"),
		triggers: ["SXid (PCI:"],
		match: /SXid \(PCI:[\w:.]+\): \d+, Fatal/,
		source: "leptonai/gpud:components/accelerator/nvidia/sxid/README.md",
		examples: ["nvidia-nvswitch2: SXid (PCI:0000:07:00.0): 20034, Fatal, Link 12 LTSSM Fault Up"]
	},
	{
		name: "nvrm-api-mismatch",
		vendor: "nvidia",
		...require_known_errors.known("driver-mismatch"),
		triggers: ["NVRM: API mismatch"],
		source: "NVIDIA/open-gpu-kernel-modules:src/nvidia/arch/nvalloc/unix/src/osapi.c",
		examples: ["NVRM: API mismatch: the client 'python' (pid 412)"]
	},
	{
		name: "nvrm-unsupported-gpu",
		vendor: "nvidia",
		...require_known_errors.known("driver-does-not-support-this-gpu"),
		triggers: ["installed in this system is not supported by"],
		source: "NVIDIA/open-gpu-kernel-modules:src/nvidia/arch/nvalloc/unix/src/osapi.c",
		examples: ["NVRM: installed in this system is not supported by open"]
	},
	{
		name: "amdgpu-page-fault",
		vendor: "amd",
		...require_known_errors.known("gpu-page-fault"),
		triggers: ["page fault (src_id", "GPU fault detected: "],
		details: [AMD_PROCESS, {
			match: regex`in page starting at address ${ADDRESS}`,
			after: 3
		}],
		source: "torvalds/linux:drivers/gpu/drm/amd/amdgpu/gmc_v10_0.c",
		examples: ["amdgpu 0000:c1:00.0: amdgpu: [gfxhub] page fault (src_id:0 ring:24 vmid:8 pasid:32771)"]
	},
	{
		name: "amdgpu-ras-error",
		vendor: "amd",
		...require_known_errors.known("uncorrectable-hardware-error"),
		triggers: [
			"uncorrectable hardware error",
			"poison consumption",
			"poison is consumed"
		],
		match: /(?<!\b0 |\b0 new |no )uncorrectable hardware error|amdgpu.*poison/,
		details: [AMD_DEVICE],
		source: "torvalds/linux:drivers/gpu/drm/amd/amdgpu/amdgpu_ras.c",
		examples: ["amdgpu 0000:c1:00.0: amdgpu: 2 uncorrectable hardware errors detected in umc block"]
	},
	{
		name: "amdgpu-lost-from-bus",
		vendor: "amd",
		...require_known_errors.known("gpu-lost"),
		triggers: ["device lost from bus"],
		details: [AMD_DEVICE],
		source: "torvalds/linux:drivers/gpu/drm/amd/amdgpu/amdgpu_device.c",
		examples: ["amdgpu 0000:c1:00.0: amdgpu: device lost from bus!"]
	},
	{
		name: "amdgpu-timeout",
		vendor: "amd",
		...require_known_errors.known("gpu-hang"),
		triggers: [
			"timeout, signaled seq",
			"timeout, but soft recovered",
			"queue preemption time out",
			"Queue preemption failed",
			"qcm fence wait loop timeout",
			"MES failed to respond"
		],
		details: [AMD_PROCESS],
		source: "torvalds/linux:drivers/gpu/drm/amd/amdgpu/amdgpu_job.c",
		examples: ["amdgpu 0000:c1:00.0: ring comp_1.0.0 timeout, signaled seq=510, emitted seq=512"]
	},
	{
		name: "amdgpu-illegal-command",
		vendor: "amd",
		...require_known_errors.known("illegal-command"),
		triggers: ["Illegal opcode in command stream", "Illegal instruction in command stream"],
		source: "torvalds/linux:drivers/gpu/drm/amd/amdgpu/gfx_v10_0.c",
		examples: ["[drm] *ERROR* Illegal instruction in command stream"]
	},
	{
		name: "intel-gpu-hang",
		vendor: "intel",
		...require_known_errors.known("gpu-hang"),
		triggers: [
			"GPU HANG: ecode",
			"for preemption time out",
			"Fence expiration time out",
			"Timedout job: seqno"
		],
		source: "torvalds/linux:drivers/gpu/drm/i915/i915_gpu_error.c",
		examples: ["i915 0000:03:00.0: [drm] GPU HANG: ecode 12:1:85dffffb, in app [412]"]
	},
	{
		name: "oom-killer",
		...require_known_errors.known("oom-killed"),
		triggers: ["ut of memory: Kill", "oom-kill:constraint"],
		match: /Kill(?:ed)? process (?<pid>\d+)(?: \((?<program>[^)]+)\))?|oom-kill:constraint/,
		details: [{ match: /,task=(?<program>[^,]+),pid=(?<pid>\d+)/ }],
		source: "torvalds/linux:mm/oom_kill.c",
		examples: ["Out of memory: Killed process 412 (python) total-vm:9120400kB, anon-rss:8001200kB"]
	},
	{
		name: "kernel-segfault",
		...require_known_errors.known("segmentation-fault"),
		signal: "SIGSEGV",
		role: "exit-status",
		triggers: [": segfault at "],
		match: /\[(?<pid>\d+)\]: segfault at \w+ ip /,
		stack: "host",
		source: "torvalds/linux:arch/x86/mm/fault.c",
		examples: ["app[412]: segfault at 10 ip 000055d0c0de1139 sp 00007ffc1a2b3c40 error 4"]
	}
].map((pattern) => ({
	...pattern,
	kernelLog: true
}));
// src/knowledge/errors/libraries.ts
const GGML_ABORT = {
	triggers: [
		": CUDA error",
		": ROCm error",
		": SYCL error"
	],
	match: /:\d+: (?:CUDA|ROCm|SYCL) error$/
};
const LIBRARY_ERRORS = [
	{
		name: "cublas-message",
		vendor: "nvidia",
		...require_known_errors.known("cublas-error"),
		triggers: [
			"cublas runtime error",
			"cuBLAS error",
			"cublasLt ran into an error",
			"failed to create cublas handle",
			"failed to run cuBLAS routine",
			"CUBLAS failure"
		],
		source: "NVIDIA/CUDALibrarySamples:cuBLASMp/helpers.h",
		examples: ["cuBLAS error at gemm.cu:7 : 13"]
	},
	{
		name: "tensorflow-blas-failed",
		...require_known_errors.known("blas-call-failed"),
		triggers: [" launch failed"],
		match: /Blas \w{1,20} launch failed/,
		source: "tensorflow/tensorflow#9105",
		examples: ["InternalError: Blas GEMM launch failed : a.shape=(8, 16), b.shape=(16, 4), m=8, n=4, k=16"]
	},
	{
		name: "cudnn-message",
		vendor: "nvidia",
		...require_known_errors.known("cudnn-error"),
		triggers: [
			"cuDNN error",
			"cuDNN Frontend error",
			"CUDNN failure",
			"CUDNN_FE failure",
			"cuDNN launch failure",
			"Could not create cudnn handle",
			"Unable to find a valid cuDNN algorithm",
			"unable to find an engine to execute this computation",
			"Failed to get convolution algorithm"
		],
		source: "microsoft/onnxruntime#23301",
		examples: ["CUDNN_FE failure 11: CUDNN_BACKEND_API_FAILED ; GPU=0", "RuntimeError: GET was unable to find an engine to execute this computation"]
	},
	{
		name: "xla-dnn-missing",
		...require_known_errors.known("dnn-library-failed-to-start"),
		triggers: ["DNN library initialization failed", "DNN library is not found"],
		source: "mlcommons/algorithmic-efficiency:prize_qualification_baselines/logs/external_tuning/study_3/fastmri_jax/fastmri_jax_01-26-2024-19-13-35.log",
		examples: ["XlaRuntimeError: INTERNAL: DNN library is not found."]
	},
	{
		name: "cutlass-status",
		vendor: "nvidia",
		...require_known_errors.known("cutlass-error"),
		triggers: ["cutlass error"],
		match: /cutlass error: \w/i,
		source: "pytorch/pytorch:torch/_inductor/codegen/cutlass/template.py",
		examples: ["[gemm.cu] Got cutlass error: Error Internal at: 71"]
	},
	{
		name: "tensorrt-internal-error",
		vendor: "nvidia",
		...require_known_errors.known("tensorrt-error"),
		triggers: ["Error Code 1: "],
		match: /Error Code 1: (?:Cu|Cask|Myelin)/,
		source: "NVIDIA/TensorRT#4335",
		examples: ["[TRT] [E] Error Code 1: Cask (Cask convolution execution)"]
	},
	{
		name: "xla-custom-call-failed",
		...require_known_errors.known("gpu-library-call-failed"),
		triggers: ["custom call 'xla.gpu."],
		match: /custom call '[\w.]+' failed/,
		source: "mlcommons/algorithmic-efficiency:prize_qualification_baselines/logs/external_tuning/study_3/fastmri_jax/fastmri_jax_01-26-2024-19-13-35.log",
		examples: ["XlaRuntimeError: INTERNAL: run time error: custom call 'xla.gpu.gemm' failed"]
	},
	{
		name: "sycl-native-api-failed",
		...require_known_errors.known("sycl-error"),
		triggers: ["Native API failed"],
		source: "intel/llvm#8693",
		examples: ["  what():  Native API failed. Native API returns: -999"]
	},
	{
		name: "openacc-data-not-present",
		vendor: "nvidia",
		...require_known_errors.known("openacc-data-not-on-gpu"),
		triggers: ["PRESENT clause was not found", "clause is partially present on"],
		details: [{
			match: regex`^\s*file:(?<file>\S{1,500}) \S+ line:(?<line>\d+)`,
			after: 4
		}],
		source: "E3SM-Project/E3SM#4363",
		examples: ["FATAL ERROR: data in PRESENT clause was not found on device 1: name=rows host:0x1240"]
	},
	{
		name: "vulkan-device-lost",
		...require_known_errors.known("device-lost"),
		triggers: [
			"VK_ERROR_DEVICE_LOST",
			"ErrorDeviceLost",
			"Parent device is lost"
		],
		source: "KhronosGroup/Vulkan-Headers:include/vulkan/vulkan.hpp",
		examples: ["  what():  vk::Queue::submit: ErrorDeviceLost"]
	},
	{
		name: "openmp-target-failed",
		...require_known_errors.known("openmp-target-region-failed"),
		role: "exit-status",
		triggers: ["failure of target construct"],
		notNear: {
			match: /(?:CUDA|AMDGPU|PluginInterface)"? (?:fatal )?error|device mapping required/,
			before: 20
		},
		source: "llvm/llvm-project#56790",
		examples: ["Libomptarget fatal error 1: failure of target construct while offloading is mandatory"]
	},
	{
		name: "ggml-abort-without-status",
		...require_known_errors.known("gpu-library-call-failed"),
		...GGML_ABORT,
		signal: "SIGABRT",
		notNear: {
			match: /(?:CUDA|ROCm|SYCL) error: /,
			before: 10,
			after: 10
		},
		source: "ggml-org/ggml:src/ggml-cuda/ggml-cuda.cu",
		examples: ["/src/ggml-cuda.cu:90: ROCm error"]
	},
	{
		name: "ggml-abort-after-status",
		...require_known_errors.known("gpu-error"),
		...GGML_ABORT,
		role: "follow-on",
		source: "ggml-org/ggml:src/ggml-cuda/ggml-cuda.cu",
		examples: ["CUDA error: out of memory\n/src/ggml-cuda.cu:90: CUDA error"]
	}
];
// src/knowledge/errors/nvidia-tools.ts
const REPORT = {
	vendor: "nvidia",
	role: "tool-report"
};
const SANITIZER_FINDINGS = [
	[/Race reported|hazard detected/, "shared-memory-race"],
	[/^Uninitiali[sz]ed|^Host API (?:uninitialized )?memory access error/, "read-of-uninitialised-memory"],
	[/^Barrier error|^Warpgroup/, "invalid-use-of-barrier"],
	[/^Leaked [\d,]+ bytes/, "device-memory-leak"],
	[/^Unused memory in/, "unused-device-memory"]
];
function sanitizerReport(title) {
	const finding = SANITIZER_FINDINGS.find(([words]) => words.test(title));
	if (finding) return {
		...REPORT,
		...require_known_errors.known(finding[1])
	};
	const access = /^Invalid __(\w+)__ (read|write|atomic)/.exec(title);
	if (access) return {
		...REPORT,
		id: require_known_errors.kebabCase(`invalid ${access[1]} ${access[2]}`),
		kind: "gpu-memory-fault",
		title: `Invalid ${access[1]} ${access[2]}`
	};
	if (/^(?:Malloc\/Free error|Use-(?:after-free|before-alloc)|Potentially invalid)/.test(title)) return {
		...REPORT,
		...require_known_errors.known("use-of-memory-that-is-not-allocated")
	};
	if (/^(?:ERROR|RACECHECK) SUMMARY: [1-9]/.test(title)) return {
		...require_known_errors.known("compute-sanitizer-error"),
		vendor: "nvidia",
		role: "exit-status"
	};
	const exception = /^[A-Za-z/ -]{1,60}$/.test(title) ? deviceFaultCalled(title) : void 0;
	return exception && {
		...exception,
		...REPORT
	};
}
const FOCUS = {
	match: regex`focus (?:set )?to CUDA kernel \d+, grid \d+,(?: cluster \([\d,]+\),)? block \(${BLOCK}\), thread \(${THREAD}\)`,
	before: 8,
	after: 12
};
const TRIGGERED_AT = /exception was triggered at PC (?<pc>0x[0-9a-f]+)/;
const DEBUGGER_DETAILS = [
	FOCUS,
	{
		match: /^\* +\d+ +\S+ +\d+ +\d+ +Active +0x\w+ +\([\d,]+\) +\([\d,]+\) (?<kernel>.+?)\(.*/,
		after: 60
	},
	{
		match: regex`${TRIGGERED_AT}.*? \(${FILE_AND_LINE}[ )]`,
		before: 4,
		after: 3
	},
	{
		match: TRIGGERED_AT,
		before: 4,
		after: 3
	}
];
const DUMP_FINISHED = {
	match: /coredump: (?:Writing done|All done)/,
	after: 5e3
};
const NVIDIA_TOOLS = [
	{
		name: "compute-sanitizer",
		triggers: ["========= "],
		match: /(?<!=)={9} (?<title>[A-Z].*)(?<!=)$/,
		lookUp: ({ title = "" }) => sanitizerReport(title),
		stack: "device",
		despiteTests: true,
		details: [{
			match: regex`by thread \(${THREAD}\) in block \(${BLOCK}\)`,
			after: 3
		}, {
			match: regex`={9} +(?<evidence>Address) ${ADDRESS} is`,
			after: 4
		}],
		source: ["pytorch/pytorch#95595", "ikawrakow/ik_llama.cpp#1022"],
		examples: {
			"invalid-global-write": "========= Invalid __global__ write of size 4 bytes",
			"read-of-uninitialised-memory": "========= Uninitialized __global__ memory read of size 4 bytes",
			"compute-sanitizer-error": "========= ERROR SUMMARY: 3 errors"
		}
	},
	{
		name: "cuda-gdb-exception",
		triggers: ["CUDA Exception: ", "signal CUDA_EXCEPTION_"],
		match: /(?:CUDA Exception: |signal CUDA_EXCEPTION_\d+, )(?<name>(?:Warp|Lane|Device|Cluster) .*)/,
		lookUp: ({ name = "" }) => ({
			...require_known_errors.known("gpu-exception"),
			...deviceFaultCalled(name),
			...REPORT
		}),
		stack: "device",
		details: DEBUGGER_DETAILS,
		source: "NVIDIA/FasterTransformer#241",
		examples: { "illegal-address": "CUDA Exception: Warp Illegal Address" }
	},
	{
		name: "cuda-gdb-assert",
		...REPORT,
		...require_known_errors.known("device-assert"),
		triggers: ["Assertion failed."],
		match: /^Assertion failed\.$/,
		near: {
			match: TRIGGERED_AT,
			after: 2
		},
		stack: "device",
		details: DEBUGGER_DETAILS,
		source: "binary:cuda-gdb",
		examples: ["Assertion failed.\nThe exception was triggered at PC 0x7f10a0c0"]
	},
	{
		name: "cuda-gdb-trap",
		...REPORT,
		...require_known_errors.known("device-trap"),
		triggers: ["signal SIGTRAP"],
		near: FOCUS,
		stack: "device",
		details: [FOCUS],
		source: "binary:cuda-gdb",
		examples: ["Program terminated with signal SIGTRAP, Trace/breakpoint trap.\n[Current focus set to CUDA kernel 0, grid 1, block (0,0,0), thread (0,0,0), device 0]"]
	},
	{
		name: "cuda-dump-exception",
		triggers: ["coredump: Detected an exception"],
		match: /exception of type \w+ \((?<code>\d+)\)/,
		lookUp({ code }) {
			return {
				...require_known_error.deviceException(Number(code)).error,
				...REPORT
			};
		},
		stack: "device",
		details: [{
			match: /coredump: +- PC (?<pc>0x[0-9a-f]+)/,
			after: 12
		}],
		source: "vllm-project/vllm#39522",
		examples: { "misaligned-address": "coredump: Detected an exception of type CUDBG_EXCEPTION_WARP_MISALIGNED_ADDRESS (6)" }
	},
	{
		name: "cuda-dump-stops-while-writing",
		...require_known_errors.known("gpu-core-dump-cut-short"),
		vendor: "nvidia",
		triggers: ["coredump: Writing ELF file", "coredump: Writing out global memory"],
		notNear: DUMP_FINISHED,
		details: [{
			match: /Writing out global memory \((?<size>[1-9]\d*) bytes/,
			after: 10
		}],
		note: ({ size }) => size && `The driver had ${require_unpack.formatBytes(Number(size))} of device memory to write.`,
		source: "vllm-project/vllm-project.github.io:_posts/2025-12-03-improved-cuda-debugging.md",
		examples: ["coredump: Writing out global memory (8589934592 bytes)"]
	},
	{
		name: "cuda-dump-stops-while-collecting",
		...require_known_errors.known("gpu-core-dump-cut-short"),
		vendor: "nvidia",
		role: "exit-status",
		triggers: ["coredump: Starting GPU", "coredump: Device "],
		notNear: DUMP_FINISHED,
		source: "binary:libcudadebugger.so",
		examples: ["coredump: Device 1/2 has finished state collection"]
	},
	{
		name: "cuda-dump-without-progress",
		...require_known_errors.known("gpu-fault"),
		vendor: "nvidia",
		role: "exit-status",
		triggers: ["Starting GPU coredump generation, set"],
		source: "binary:libcudadebugger.so",
		examples: ["Starting GPU coredump generation, set the CUDA_COREDUMP_SHOW_PROGRESS environment variable to 1"]
	},
	{
		name: "cuda-gdb-rejects-core",
		...require_known_errors.known("unreadable-gpu-core-dump"),
		vendor: "nvidia",
		triggers: ["Failed to read core file"],
		source: "binary:cuda-gdb",
		examples: ["Failed to read core file: Section offset out of ELF image bounds"]
	}
];
// src/knowledge/errors/own-words.ts
const AS_ERROR = /(?:(?:Error|Exception|ERROR|FATAL|[Ff]atal|\berror)\b[\]:]|Abort::).{0,120}?/;
const DEVICE = /(?:CUDA|[Cc]uda|NVIDIA|ROCm|HIP|XPU|GPU|gpu|[Aa]ccelerator)/;
const DEVICE_NAMES = [
	"CUDA",
	"NVIDIA",
	"ROCm",
	"HIP",
	"XPU",
	"GPU",
	"accelerator",
	"supported GPU",
	"compatible GPU"
];
const DEVICE_MEMORY = [
	"device memory",
	"GPU memory",
	"video memory"
];
const LIBRARIES = [...[
	"cuBLAS",
	"cuBLASLt",
	"cuFFT",
	"cuRAND",
	"cuSOLVER",
	"cuSPARSE",
	"cuTENSOR",
	"OptiX"
].map((name) => [name, "nvidia"]), ...[
	"hipBLAS",
	"hipBLASLt",
	"hipFFT",
	"hipSOLVER",
	"hipSPARSE",
	"rocFFT",
	"rocSOLVER",
	"rocSPARSE"
].map((name) => [name, "amd"])];
const DIED_UNEXPLAINED = /unspecified launch failure|LAUNCH_FAILED|ErrorLaunchFailure|illegal instruction was|HSA_STATUS_ERROR_EXCEPTION|device-side assert triggered/;
const OWN_WORDS = [
	{
		name: "assert-before-trap",
		...require_known_errors.known("device-assert"),
		triggers: ["Assertion failed", "Assertion `"],
		match: regex`^(?!.*(?:' failed\.|[Ss]uccess|launch failure|\wError: ))(?=.*\.(?:cuh?|hip):\d).{0,200}?${FILE_AND_LINE}`,
		near: {
			match: DIED_UNEXPLAINED,
			after: 300
		},
		details: [{ match: /Assertion `(?<assertion>[^`]{1,500})`/ }, { match: /condition: (?<assertion>.+)/ }],
		source: "deepseek-ai/DeepEP:deep_ep/include/deep_ep/common/exception.cuh",
		examples: ["Assertion failed: ring.cu:40, condition: slot < 8\nCUDA error: unspecified launch failure"]
	},
	{
		name: "gpu-memory-in-own-words",
		...require_known_errors.known("gpu-out-of-memory"),
		triggers: DEVICE_MEMORY,
		match: regex`${AS_ERROR}(?:(?:[Oo]ut of|[Nn]ot enough|[Ii]nsufficient) (?:free )?(?:device|GPU|gpu|video) memory|(?:[Ff]ailed to allocate|[Cc]ould not allocate|allocating) .{0,40}(?:device|GPU|gpu) memory)|[Dd]evice memory allocation .{0,40}failed`,
		source: "ggml-org/ggml:src/ggml-vulkan/ggml-vulkan.cpp",
		examples: ["ggml_vulkan: Device memory allocation of size 2147483648 failed.", "PoolError: not enough device memory for the mesh"]
	},
	{
		name: "no-gpu-in-own-words",
		...require_known_errors.known("no-gpu"),
		triggers: [
			...DEVICE_NAMES.flatMap((name) => [
				`no ${name} `,
				`${name} is not available`,
				`${name} not available`
			]),
			"driver not found",
			"device when none is available"
		],
		match: regex`${AS_ERROR}(?:\b[Nn]o (?:supported |compatible )?${DEVICE}(?:[ -](?:capable|enabled|GPUs?|devices?|backend)){0,2} (?:(?:is|are|was|were) )?(?:found|available|detected)|${DEVICE} (?:is not available|not available|driver not found)|device when none)`,
		source: "pytorch/pytorch:torch/_inductor/wrapper_benchmark.py",
		examples: ["AssertionError: CUDA is not available", "RuntimeError: No XPU devices are available."]
	},
	...LIBRARIES.map(([name, vendor]) => ({
		name: `${name.toLowerCase()}-in-own-words`,
		id: `${name.toLowerCase()}-error`,
		kind: "gpu-library-error",
		vendor,
		title: `${name} error`,
		triggers: [
			"error",
			"failure",
			"internal error",
			"API failed"
		].map((words) => `${name} ${words}`),
		match: new RegExp(`${name} (?:(?:error|failure)(?::| at | in | code| ?[(\\d])|internal error|API failed)`, "i"),
		source: ["NVIDIA/CUDALibrarySamples:cuBLASMp/helpers.h", "NVIDIA/CUDALibrarySamples:cuBLASLt/Common/helpers.h"],
		examples: [`${name} error at solve.cu:7 : 3`, `${name} API failed with status 3`]
	}))
];
// src/knowledge/errors/pasted-stacks.ts
const CRASH = {
	...require_known_errors.known("crash"),
	role: "exit-status",
	stack: "host"
};
const HANG = {
	...require_known_errors.known("hang"),
	role: "exit-status",
	stack: "host"
};
const HAS_A_REASON = {
	match: /signal (?:SIG|CUDA_)|^Fatal |[Bb]reakpoint|Catchpoint|Sanitizer|leak of|_abort|print_backtrace|Exception|[Ee]rror|focus/,
	before: 120
};
const SIGNS_OF_WAITING = {
	match: /Synchronize|_wait|sched_yield|futex|clock_gettime|nanosleep|\bpoll\b|ioctl|rwlock|_lock\b|Attaching to|detached\]/,
	before: 20,
	after: 20
};
const IN_DRIVER = {
	triggers: [
		"/libcuda.so",
		"/libamdhip64",
		"/libhsa-runtime",
		"/libnccl.so",
		"/librccl.so",
		"Synchronize (",
		"Synchronize()"
	],
	match: /^#\d+ +0x\w+ in .{1,500}(?: from \S+$|Synchronize ?\()/,
	notNear: HAS_A_REASON
};
const PASTED_STACKS = [
	{
		name: "backtrace-heading",
		...CRASH,
		triggers: [
			"==== backtrace",
			"*** Process received signal ***",
			"Stack dump:"
		],
		match: /backtrace.{0,30}====$|signal \*\*\*|^Stack dump:$/,
		source: ["openucx/ucx:src/ucs/debug/debug.c", "open-mpi/ompi:opal/util/stacktrace.c"],
		examples: ["==== backtrace (tid:    412) ====", "*** Process received signal ***"]
	},
	{
		name: "handler-or-exit-frame",
		...CRASH,
		triggers: [
			"__cxa_finalize",
			"__run_exit_handlers",
			"<signal handler called>"
		],
		match: /\((?:__cxa_finalize|__run_exit_handlers)\+0x\w+\) ?\[0x|^#\d+ +(?:0x\w+ in )?(?:__cxa_finalize \(|__run_exit_handlers \(|<signal handler)/,
		notNear: {
			match: /leak of|Sanitizer|SIGINT|Attaching to/,
			before: 60
		},
		source: "ROCm/rocm-systems#8517",
		examples: ["#2  <signal handler called>"]
	},
	{
		name: "py-spy-dump",
		...HANG,
		triggers: [
			"(active)",
			"(active+gil)",
			" (idle)"
		],
		match: /^Thread (?:0x)?\w+ \((?:active|idle)[+\w]*\)(?::|$)/,
		source: "rwth-i6/returnn#1811",
		examples: ["Thread 412 (idle): \"MainThread\""]
	},
	{
		name: "gdb-stack-in-driver",
		...HANG,
		...IN_DRIVER,
		near: SIGNS_OF_WAITING,
		source: "rwth-i6/returnn#1811",
		examples: ["#3  0x00007f10a0c0 in cudaDeviceSynchronize ()"]
	}
];
// src/knowledge/errors/resources.ts
const GPU_MEMORY = require_known_errors.known("gpu-out-of-memory");
const HOST_MEMORY = require_known_errors.known("host-out-of-memory");
const RESOURCE_ERRORS = [
	{
		name: "shared-memory-limit",
		...require_known_errors.known("too-much-shared-memory"),
		triggers: [
			"out of resource: ",
			"Shared memory size limit exceeded",
			"Failed to set the allowed dynamic shared memory size"
		],
		source: ["pytorch/helion#470", "jax-ml/jax#20008"],
		examples: ["OutOfResources: out of resource: shared memory, Required: 262144, Hardware limit: 232448.", "XlaRuntimeError: RESOURCE_EXHAUSTED: Shared memory size limit exceeded: requested 262144"]
	},
	{
		name: "block-size-limit",
		...require_known_errors.known("invalid-launch-configuration"),
		triggers: [
			"could not find a valid team size",
			"requested too large team size",
			"> insufficient shared memory",
			"Number of threads per block exceeds kernel limit",
			"Exceeded the number of registers available on the hardware"
		],
		source: ["kokkos/kokkos:core/src/Cuda/Kokkos_Cuda_Parallel_Team.hpp", "JuliaGPU/CUDA.jl:CUDACore/lib/cudadrv/execution.jl"],
		examples: ["Kokkos::Impl::ParallelFor< Cuda > requested too large team size.", "ERROR: Number of threads per block exceeds kernel limit (1024 > 640)."]
	},
	{
		name: "hip-launch-bounds",
		vendor: "amd",
		...require_known_errors.known("block-larger-than-launch-bounds"),
		triggers: ["are larger than launch bounds"],
		details: [{ match: /for kernel (?<kernel>\w+)/ }],
		source: "ROCm/clr:hipamd/src/hip_module.cpp",
		examples: ["Launch params (512, 1, 1) are larger than launch bounds (256) for kernel fill"]
	},
	{
		name: "torch-out-of-memory",
		...GPU_MEMORY,
		triggers: ["CUDA out of memory", "HIP out of memory"],
		note: (_, line) => memoryFigures(line),
		source: "pytorch/pytorch:c10/cuda/CUDACachingAllocator.cpp",
		examples: ["torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB."]
	},
	{
		name: "xla-out-of-memory",
		...GPU_MEMORY,
		triggers: ["Out of memory while trying to allocate", "Failed to allocate request for"],
		notNear: { match: /\bhbm\b|TPU/ },
		source: ["patrickbryant1/AFProfile#8", "openxla/xla:xla/stream_executor/stream_executor_address_allocator.cc"],
		examples: ["XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 2147483648 bytes."]
	},
	{
		name: "tensorflow-out-of-memory",
		...GPU_MEMORY,
		triggers: ["OOM when allocating tensor"],
		match: /OOM when allocating tensor(?! with .{0,200}device:CPU)/,
		source: "tensorflow/models#7142",
		examples: ["ResourceExhaustedError: OOM when allocating tensor with shape[64,512] and type float on /device:GPU:0"]
	},
	{
		name: "allocator-warning",
		...GPU_MEMORY,
		tentative: true,
		triggers: ["ran out of memory trying to allocate", "memory mapping failed with OOM"],
		source: ["openxla/xla:xla/tsl/framework/bfc_allocator.cc", "pytorch/pytorch:c10/cuda/CUDACachingAllocator.cpp"],
		examples: ["Allocator (GPU_0_bfc) ran out of memory trying to allocate 2.00GiB", "expandable_segments: memory mapping failed with OOM on device 0 while trying to map 2097152 bytes"]
	},
	{
		name: "library-out-of-memory",
		...GPU_MEMORY,
		triggers: [
			"OutOfMemoryError: Out of memory allocating",
			"bad_alloc: out_of_memory",
			"Maximum pool size exceeded",
			"Out of GPU memory",
			"Out of memory error on GPU",
			"bytes of device memory",
			"Error Code 2: OutOfMemory",
			"ErrorOutOfDeviceMemory",
			"VK_ERROR_OUT_OF_DEVICE_MEMORY"
		],
		match: /^(?!.*bytes of device memory)|Out of memory allocating/,
		source: ["rapidsai/rmm#1486", "JuliaGPU/CUDA.jl:CUDACore/src/memory.jl"],
		examples: ["MemoryError: std::bad_alloc: out_of_memory: the pool is full", "ERROR: Out of GPU memory trying to allocate 2.000 GiB"]
	},
	{
		name: "ggml-or-warp-out-of-memory",
		...GPU_MEMORY,
		triggers: ["failed to allocate", "unable to allocate"],
		match: /(?:[Ff]ailed|nable) to allocate (?:(?:CUDA|ROCm|SYCL)\d+ buffer|\d+ bytes on device '(?:cuda|hip))/,
		source: ["leejet/stable-diffusion.cpp#1094", "NVIDIA/warp:warp/_src/context.py"],
		examples: ["alloc_tensor_range: failed to allocate CUDA0 buffer of size 2147483648", "RuntimeError: Failed to allocate 2147483648 bytes on device 'cuda:0'"]
	},
	{
		name: "kokkos-out-of-memory",
		...GPU_MEMORY,
		triggers: ["failed to allocate"],
		match: /Kokkos.{0,20}(?:Cuda|HIP|SYCL)\w* memory space failed to allocate|Kokkos failed to allocate memory for label .{0,200}(?:Cuda|HIP)/,
		source: "kokkos/kokkos:core/src/impl/Kokkos_Error.cpp",
		examples: ["Kokkos ERROR: Cuda memory space failed to allocate 2 GiB (label=\"rows\")."]
	},
	{
		name: "nvidia-library-out-of-memory",
		...GPU_MEMORY,
		vendor: "nvidia",
		triggers: ["cublas handle: the resource allocation failed", "bytes requested; status = 2("],
		source: "mlcommons/algorithmic-efficiency:algorithms/baselines/logs/external_tuning/baseline/study_3/imagenet_vit_jax/imagenet_vit_jax_01-26-2024-19-08-22.log",
		examples: ["failed to create cublas handle: the resource allocation failed", "ALLOCATE: 2147483648 bytes requested; status = 2(out of memory)"]
	},
	{
		name: "nccl-out-of-memory",
		...GPU_MEMORY,
		triggers: ["Failed to CUDA calloc"],
		notNear: {
			match: /(?:Cuda|HIP) failure(?!.*out of memory)/,
			before: 8
		},
		source: "NVIDIA/nccl:src/include/alloc.h",
		examples: ["alloc.h:123 NCCL WARN Failed to CUDA calloc 2097152 bytes"]
	},
	{
		name: "onnxruntime-out-of-memory",
		...GPU_MEMORY,
		triggers: ["Failed to allocate memory for requested buffer"],
		source: "microsoft/onnxruntime#20038",
		examples: ["BFCArena::AllocateRawInternal Failed to allocate memory for requested buffer of size 2147483648"]
	},
	{
		name: "vllm-too-little-free-memory",
		...GPU_MEMORY,
		triggers: ["less than desired GPU memory utilization", "No available memory for the cache blocks"],
		source: "vllm-project/vllm#20305",
		examples: ["ValueError: Free memory on device (4.0/22.0 GiB) on startup is less than desired GPU memory utilization"]
	},
	{
		name: "bad-alloc",
		...HOST_MEMORY,
		triggers: ["std::bad_alloc", "St9bad_alloc"],
		match: /(?:'|what\(\): +|Error: |error: |"|exception:? )(?:std::|St9)bad_alloc/,
		source: "binary:libstdc++.so",
		examples: ["  what():  std::bad_alloc"]
	},
	{
		name: "python-memory-error",
		...HOST_MEMORY,
		triggers: ["MemoryError"],
		match: /^(?:E +)?(?:numpy[\w.]*\.(?:_Array)?)?MemoryError(?::|$)/,
		source: "binary:python3",
		examples: ["MemoryError"]
	},
	{
		name: "host-allocation-failed",
		...HOST_MEMORY,
		triggers: [
			"DefaultCPUAllocator: can't allocate memory",
			"DefaultCPUAllocator: not enough memory",
			"virtual memory exhausted",
			"LLVM ERROR: out of memory",
			"cc1plus: out of memory",
			"Cannot allocate memory (12)",
			"EXHAUSTED: Out of memory allocating",
			"[Errno 12] Cannot allocate memory",
			"java.lang.OutOfMemoryError: Java heap"
		],
		source: "pytorch/pytorch:c10/core/impl/alloc_cpu.cpp",
		examples: ["RuntimeError: DefaultCPUAllocator: can't allocate memory: you tried to allocate 2147483648 bytes.", "OSError: [Errno 12] Cannot allocate memory"]
	},
	{
		name: "enomem",
		...HOST_MEMORY,
		tentative: true,
		triggers: [": Cannot allocate memory"],
		source: "pytorch/pytorch#28886",
		examples: ["mmap: Cannot allocate memory"]
	},
	{
		name: "rust-allocation-failed",
		...HOST_MEMORY,
		triggers: ["memory allocation of "],
		match: /memory allocation of \d+ bytes failed/,
		source: "binary:rust-std",
		examples: ["memory allocation of 2147483648 bytes failed"]
	},
	{
		name: "memory-monitor-kill",
		...require_known_errors.known("oom-killed"),
		triggers: [
			"killed due to memory pressure",
			"node running low on memory",
			"was low on resource: memory",
			"OOM killer terminated this process"
		],
		source: "hiyouga/EasyR1#185",
		examples: ["node_manager.cc:3069: 2 Workers (tasks / actors) killed due to memory pressure (OOM)"]
	},
	{
		name: "scheduler-oom-kill",
		...require_known_errors.known("oom-killed"),
		triggers: [
			"oom_kill ",
			"oom-kill event",
			": Out Of Memory",
			"Exceeded job memory limit",
			"OOMKilled",
			"result 'oom-kill'",
			"TERM_MEMLIMIT",
			"PBS: job killed: mem"
		],
		match: /^oom_kill [1-9]|Detected [1-9]\d* oom.kill|task (?<rank>\d+): Out Of Memory|tasks [\d,-]+: Out Of Memory|job memory limit|OOMKilled(?!"?[:=] ?false)(?![}\w])|'oom-kill'|TERM_MEMLIMIT|killed: mem/,
		source: ["SchedMD/slurm:src/plugins/task/cgroup/task_cgroup_memory.c", "SchedMD/slurm:src/srun/launch.c"],
		examples: ["slurmstepd: error: Detected 1 oom_kill event in StepId=77.0.", "srun: error: n1: task 3: Out Of Memory"]
	},
	{
		name: "compiler-or-loader-killed",
		...require_known_errors.known("oom-killed"),
		triggers: [
			"died due to signal 9",
			"Killed signal terminated program",
			"compiler error: Killed (program",
			"is killed by signal: Killed"
		],
		source: "pytorch/pytorch#28886",
		examples: ["nvcc error   : 'ptxas' died due to signal 9 (Kill signal)"]
	}
];
const REFUSED_KERNEL = /Failed to launch (?:CUDA|ROCm) kernel: (\w+)/;
const SIZE = String.raw`[\d.]+ (?:bytes|[KMGT]iB)`;
const UNITS = [
	"bytes",
	"KiB",
	"MiB",
	"GiB",
	"TiB"
];
const ASKED = new RegExp(`Tried to allocate (${SIZE})`);
const FREE = new RegExp(`(${SIZE}) (?:is )?free`);
const OWN = new RegExp(`this process has (${SIZE})`);
const HELD_BY_PROCESS = new RegExp(String.raw`Process \d+ has (${SIZE})`, "g");
function bytesOf(size) {
	const [amount, unit = ""] = size.split(" ");
	return Number(amount) * 1024 ** UNITS.indexOf(unit);
}
function memoryFigures(line) {
	const [asked, free, own] = [
		ASKED,
		FREE,
		OWN
	].map((pattern) => pattern.exec(line)?.[1]);
	if (!asked || !free) return void 0;
	const [largest] = [...line.matchAll(HELD_BY_PROCESS)].map(([, size = ""]) => size).sort((a, b) => bytesOf(b) - bytesOf(a));
	return `It asked for ${asked} with ${free} free.${own && largest && bytesOf(largest) > bytesOf(own) ? ` Another process holds ${largest} of the card, and this one only ${own}.` : ""}`;
}
// src/knowledge/errors/runners.ts
const LOST_RUNNERS = [
	{
		name: "runner-shut-down",
		...require_known_errors.known("runner-shut-down"),
		triggers: ["runner has received a shutdown signal", "Operating system is shutting down for computer"],
		source: "actions/runner:src/Runner.Worker/JobRunner.cs",
		examples: ["##[error]The runner has received a shutdown signal.", "##[error]Operating system is shutting down for computer 'gpu-7'"]
	},
	{
		name: "runner-lost-contact",
		...require_known_errors.known("runner-lost-contact"),
		triggers: ["lost communication with the server"],
		match: /\bThe (?:(?:self-)?hosted runner|agent)\b.{0,200} lost communication with the server/,
		source: ["actions/runner#2040", "microsoft/azure-pipelines-agent#2261"],
		examples: ["The self-hosted runner lost communication with the server.", "The self-hosted runner: gpu-7 lost communication with the server."]
	},
	{
		name: "slurm-preemption",
		...require_known_errors.known("job-preempted"),
		triggers: ["DUE TO PREEMPTION"],
		source: "SchedMD/slurm:src/slurmd/slurmstepd/req.c",
		examples: ["slurmstepd: error: *** JOB 77 ON n1 CANCELLED AT 2025-01-01T10:00:00 DUE TO PREEMPTION ***"]
	},
	{
		name: "slurm-node-failure",
		...require_known_errors.known("node-failed"),
		triggers: ["DUE TO NODE FAILURE"],
		source: "SchedMD/slurm:src/slurmd/slurmstepd/req.c",
		examples: ["slurmstepd: error: *** JOB 77 ON n1 CANCELLED AT 2025-01-01T10:00:00 DUE TO NODE FAILURE ***"]
	}
];
// src/knowledge/statuses/cuda-messages.ts
const CUDA_MESSAGES = {
	1: "invalid argument",
	2: "out of memory",
	3: "initialization error",
	4: "driver shutting down",
	5: "profiler disabled while using external profiling tool",
	6: "profiler not initialized: call cudaProfilerInitialize()",
	7: "profiler already started",
	8: "profiler already stopped",
	9: "invalid configuration argument",
	10: "Driver is newer than runtime and returned parameters the runtime cannot process",
	12: "invalid pitch argument",
	13: "invalid device symbol",
	16: "invalid host pointer",
	17: "invalid device pointer",
	18: "invalid texture reference",
	19: "texture is not bound to a pointer",
	20: "invalid channel descriptor",
	21: "invalid copy direction for memcpy",
	22: "invalid address of constant",
	23: "fetch from texture failed",
	24: "cannot fetch from a texture that is not bound",
	25: "incorrect use of __syncthreads()",
	26: "linear filtering not supported for non-float type",
	27: "read as normalized float not supported for data type",
	28: "device emulation mode and device execution mode cannot be mixed",
	31: "feature not yet implemented",
	32: "memory size or pointer value too large to fit in 32 bit",
	34: "CUDA driver is a stub library",
	35: "CUDA driver version is insufficient for CUDA runtime version",
	36: "API call is not supported in the installed CUDA driver",
	37: "invalid surface reference",
	43: "duplicate global variable looked up by string name",
	44: "duplicate texture looked up by string name",
	45: "duplicate surface looked up by string name",
	46: "CUDA-capable device(s) is/are busy or unavailable",
	49: "incompatible driver context",
	52: "__global__ function call is not configured",
	53: "unspecified launch failure in prior launch",
	65: "launch would exceed maximum depth of nested launches",
	66: "launch failed because kernel uses unsupported, file-scoped textures (texture objects are supported)",
	67: "launch failed because kernel uses unsupported, file-scoped surfaces (surface objects are supported)",
	68: "cudaDeviceSynchronize failed because caller's grid depth exceeds cudaLimitDevRuntimeSyncDepth",
	69: "launch failed because launch would exceed cudaLimitDevRuntimePendingLaunchCount",
	98: "invalid device function",
	100: "no CUDA-capable device is detected",
	101: "invalid device ordinal",
	102: "device doesn't have valid Grid license",
	103: "integrity checks failed",
	127: "startup failure in cuda runtime",
	200: "device kernel image is invalid",
	201: "invalid device context",
	205: "mapping of buffer object failed",
	206: "unmapping of buffer object failed",
	207: "array is mapped",
	208: "resource already mapped",
	209: "no kernel image is available for execution on the device",
	210: "resource already acquired",
	211: "resource not mapped",
	212: "resource not mapped as array",
	213: "resource not mapped as pointer",
	214: "uncorrectable ECC error encountered",
	215: "limit is not supported on this architecture",
	216: "exclusive-thread device already in use by a different thread",
	217: "peer access is not supported between these two devices",
	218: "a PTX JIT compilation failed",
	219: "invalid OpenGL or DirectX context",
	220: "uncorrectable NVLink error detected during the execution",
	221: "PTX JIT compiler library not found",
	222: "the provided PTX was compiled with an unsupported toolchain",
	223: "PTX JIT compilation was disabled",
	224: "the provided execution affinity is not supported",
	225: "the provided PTX contains unsupported call to cudaDeviceSynchronize",
	226: "Invalid access of peer GPU memory over nvlink or a hardware error",
	300: "device kernel image is invalid",
	301: "file not found",
	302: "shared object symbol not found",
	303: "shared object initialization failed",
	304: "OS call failed or operation not supported on this OS",
	400: "invalid resource handle",
	401: "the operation cannot be performed in the present state",
	402: "attempted introspection would be semantically lossy",
	500: "named symbol not found",
	600: "device not ready",
	700: "an illegal memory access was encountered",
	701: "too many resources requested for launch",
	702: "the launch timed out and was terminated",
	703: "launch uses incompatible texturing mode",
	704: "peer access is already enabled",
	705: "peer access has not been enabled",
	708: "cannot set while device is active in this process",
	709: "context is destroyed",
	710: "device-side assert triggered",
	711: "peer mapping resources exhausted",
	712: "part or all of the requested memory range is already mapped",
	713: "pointer does not correspond to a registered memory region",
	714: "hardware stack error",
	715: "an illegal instruction was encountered",
	716: "misaligned address",
	717: "operation not supported on global/shared address space",
	718: "invalid program counter",
	719: "unspecified launch failure",
	720: "too many blocks in cooperative launch",
	721: "tensor memory not completely freed",
	800: "operation not permitted",
	801: "operation not supported",
	802: "system not yet initialized",
	803: "system has unsupported display driver / cuda driver combination",
	804: "forward compatibility was attempted on non supported HW",
	805: "MPS client failed to connect to the MPS control daemon or the MPS server",
	806: "the remote procedural call between the MPS server and the MPS client failed",
	807: "MPS server is not ready to accept new MPS client requests",
	808: "the hardware resources required to create MPS client have been exhausted",
	809: "the hardware resources required to support device connections have been exhausted",
	810: "the MPS client has been terminated by the server",
	811: "is using CUDA Dynamic Parallelism, but the current configuration, like MPS, does not support it",
	812: "unsupported interaction between different versions of CUDA Dynamic Parallelism",
	900: "operation not permitted when stream is capturing",
	901: "operation failed due to a previous error during capture",
	902: "operation would result in a merge of separate capture sequences",
	903: "capture was not ended in the same stream as it began",
	904: "capturing stream has unjoined work",
	905: "dependency created on uncaptured work in another stream",
	906: "operation would make the legacy stream depend on a capturing blocking stream",
	907: "operation not permitted on an event last recorded in a capturing stream",
	908: "attempt to terminate a thread-local capture sequence from another thread",
	909: "wait operation timed out",
	910: "the graph update was not performed because it included changes which violated constraints specific to instantiated graph update",
	911: "an async error has occured in external entity outside of CUDA",
	912: "a kernel launch error has occurred due to cluster misconfiguration",
	913: "the function handle is not loaded when calling an API that requires a loaded function",
	914: "one or more resources passed in are not valid resource types for the operation",
	915: "one or more resources are insufficient or non-applicable for the operation",
	917: "API call not permitted since the green context associated with the stream has been destroyed",
	999: "unknown error"
};
// src/knowledge/statuses/status.ts
function family(identity, table, messages = {}) {
	const statuses = Object.entries(table).flatMap(([heading, list]) => list.trim().split(/\s+/).map((entry) => {
		const [name, digits] = entry.split("=");
		const kind = heading === "routine" ? void 0 : heading;
		const number = Number(digits);
		return {
			name: identity.prefix + name,
			number,
			message: messages[number],
			kind
		};
	}));
	return {
		...identity,
		statuses
	};
}
function renamed(identity, original, lacking) {
	const kept = original?.statuses.filter(({ name }) => !lacking?.test(name)) ?? [];
	return {
		...identity,
		statuses: kept.map(({ name, kind }) => ({
			name: name.replace(original?.prefix ?? "", identity.prefix),
			kind
		}))
	};
}
// src/knowledge/statuses/cuda.ts
const LEGACY_NUMBERS = {
	1: 11,
	4: 29,
	98: 8,
	100: 38,
	101: 10,
	200: 47,
	209: 48,
	214: 39,
	218: 78,
	220: 80,
	221: 81,
	400: 33,
	700: 77,
	701: 7,
	702: 6,
	710: 59,
	714: 72,
	715: 73,
	716: 74,
	717: 75,
	718: 76,
	719: 4,
	720: 82,
	802: 83,
	999: 30
};
const runtime = family({
	library: "CUDA runtime",
	vendor: "nvidia",
	prefix: "cudaError",
	source: "ROCm/HIPIFY:src/CUDA2HIP_Runtime_API_types.cpp"
}, {
	"gpu-memory-fault": "IllegalAddress=700 MisalignedAddress=716 InvalidAddressSpace=717",
	"gpu-assert": "Assert=710",
	"gpu-illegal-instruction": "HardwareStackError=714 IllegalInstruction=715 InvalidPc=718",
	"gpu-launch-failure": "PriorLaunchFailure=53 Contained=226 LaunchFailure=719 TensorMemoryLeak=721",
	"gpu-launch-config": `
        InvalidConfiguration=9 MissingConfiguration=52 LaunchMaxDepthExceeded=65 LaunchFileScopedTex=66
        LaunchFileScopedSurf=67 SyncDepthExceeded=68 LaunchPendingCountExceeded=69 LaunchOutOfResources=701
        LaunchIncompatibleTexturing=703 CooperativeLaunchTooLarge=720 InvalidClusterSize=912`,
	"gpu-out-of-memory": "MemoryAllocation=2",
	"gpu-hang": "LaunchTimeout=702",
	"gpu-hardware": "ECCUncorrectable=214 NvlinkUncorrectable=220",
	"gpu-environment": `
        InitializationError=3 StubLibrary=34 InsufficientDriver=35 CallRequiresNewerDriver=36 DevicesUnavailable=46
        InvalidDeviceFunction=98 NoDevice=100 InvalidDevice=101 DeviceNotLicensed=102
        SoftwareValidityNotEstablished=103 StartupFailure=127 InvalidKernelImage=200 NoKernelImageForDevice=209
        DeviceAlreadyInUse=216 PeerAccessUnsupported=217 InvalidPtx=218 JitCompilerNotFound=221
        UnsupportedPtxVersion=222 JitCompilationDisabled=223 UnsupportedDevSideSync=225 InvalidSource=300
        SharedObjectSymbolNotFound=302 SharedObjectInitFailed=303 OperatingSystem=304 SystemNotReady=802
        SystemDriverMismatch=803 CompatNotSupportedOnDevice=804 MpsConnectionFailed=805 MpsRpcFailure=806
        MpsServerNotReady=807 MpsMaxClientsReached=808 MpsMaxConnectionsReached=809 MpsClientTerminated=810
        CdpNotSupported=811 CdpVersionMismatch=812 VersionTranslation=10`,
	"teardown-crash": "CudartUnloading=4",
	"gpu-library-error": `
        InvalidValue=1 InvalidPitchValue=12 InvalidSymbol=13 InvalidHostPointer=16 InvalidDevicePointer=17
        InvalidTexture=18 InvalidTextureBinding=19 InvalidChannelDescriptor=20 InvalidMemcpyDirection=21
        AddressOfConstant=22 TextureFetchFailed=23 TextureNotBound=24 SynchronizationError=25 InvalidFilterSetting=26
        InvalidNormSetting=27 MixedDeviceExecution=28 NotYetImplemented=31 MemoryValueTooLarge=32 InvalidSurface=37
        DuplicateVariableName=43 DuplicateTextureName=44 DuplicateSurfaceName=45 IncompatibleDriverContext=49
        DeviceUninitialized=201 MapBufferObjectFailed=205 UnmapBufferObjectFailed=206 ArrayIsMapped=207
        AlreadyMapped=208 AlreadyAcquired=210 NotMapped=211 NotMappedAsArray=212 NotMappedAsPointer=213
        UnsupportedLimit=215 InvalidGraphicsContext=219 UnsupportedExecAffinity=224 FileNotFound=301
        InvalidResourceHandle=400 IllegalState=401 LossyQuery=402 SymbolNotFound=500 PeerAccessNotEnabled=705
        SetOnActiveProcess=708 ContextIsDestroyed=709 TooManyPeers=711 HostMemoryAlreadyRegistered=712
        HostMemoryNotRegistered=713 NotPermitted=800 NotSupported=801 StreamCaptureUnsupported=900
        StreamCaptureInvalidated=901 StreamCaptureMerge=902 StreamCaptureUnmatched=903 StreamCaptureUnjoined=904
        StreamCaptureIsolation=905 StreamCaptureImplicit=906 CapturedEvent=907 StreamCaptureWrongThread=908
        Timeout=909 GraphExecUpdateFailure=910 ExternalDevice=911 FunctionNotLoaded=913 InvalidResourceType=914
        InvalidResourceConfiguration=915 StreamDetached=917 Unknown=999`,
	routine: `
        ProfilerDisabled=5 ProfilerNotInitialized=6 ProfilerAlreadyStarted=7 ProfilerAlreadyStopped=8 NotReady=600
        PeerAccessAlreadyEnabled=704`
}, CUDA_MESSAGES);
const CUDA_RUNTIME = {
	...runtime,
	statuses: runtime.statuses.map((status) => ({
		...status,
		legacyNumber: LEGACY_NUMBERS[status.number ?? 0]
	}))
};
const CUDA_DRIVER = family({
	library: "CUDA driver",
	vendor: "nvidia",
	prefix: "CUDA_ERROR_",
	source: "JuliaGPU/CUDA.jl:CUDACore/lib/cudadrv/libcuda.jl"
}, {
	"gpu-memory-fault": "ILLEGAL_ADDRESS=700 MISALIGNED_ADDRESS=716 INVALID_ADDRESS_SPACE=717",
	"gpu-assert": "ASSERT=710",
	"gpu-illegal-instruction": "HARDWARE_STACK_ERROR=714 ILLEGAL_INSTRUCTION=715 INVALID_PC=718",
	"gpu-launch-failure": "CONTAINED=226 LAUNCH_FAILED=719 TENSOR_MEMORY_LEAK=721",
	"gpu-launch-config": `
        LAUNCH_OUT_OF_RESOURCES=701 LAUNCH_INCOMPATIBLE_TEXTURING=703 COOPERATIVE_LAUNCH_TOO_LARGE=720
        INVALID_CLUSTER_SIZE=912`,
	"gpu-out-of-memory": "OUT_OF_MEMORY=2",
	"gpu-hang": "LAUNCH_TIMEOUT=702",
	"gpu-hardware": "ECC_UNCORRECTABLE=214 NVLINK_UNCORRECTABLE=220",
	"gpu-environment": `
        NOT_INITIALIZED=3 STUB_LIBRARY=34 CALL_REQUIRES_NEWER_DRIVER=36 DEVICE_UNAVAILABLE=46 NO_DEVICE=100
        INVALID_DEVICE=101 DEVICE_NOT_LICENSED=102 INVALID_IMAGE=200 NO_BINARY_FOR_GPU=209 CONTEXT_ALREADY_IN_USE=216
        PEER_ACCESS_UNSUPPORTED=217 INVALID_PTX=218 JIT_COMPILER_NOT_FOUND=221 UNSUPPORTED_PTX_VERSION=222
        JIT_COMPILATION_DISABLED=223 UNSUPPORTED_DEVSIDE_SYNC=225 INVALID_SOURCE=300
        SHARED_OBJECT_SYMBOL_NOT_FOUND=302 SHARED_OBJECT_INIT_FAILED=303 OPERATING_SYSTEM=304 SYSTEM_NOT_READY=802
        SYSTEM_DRIVER_MISMATCH=803 COMPAT_NOT_SUPPORTED_ON_DEVICE=804 MPS_CONNECTION_FAILED=805 MPS_RPC_FAILURE=806
        MPS_SERVER_NOT_READY=807 MPS_MAX_CLIENTS_REACHED=808 MPS_MAX_CONNECTIONS_REACHED=809 MPS_CLIENT_TERMINATED=810
        CDP_NOT_SUPPORTED=811 CDP_VERSION_MISMATCH=812`,
	"teardown-crash": "DEINITIALIZED=4",
	"gpu-library-error": `
        INVALID_VALUE=1 INVALID_CONTEXT=201 MAP_FAILED=205 UNMAP_FAILED=206 ARRAY_IS_MAPPED=207 ALREADY_MAPPED=208
        ALREADY_ACQUIRED=210 NOT_MAPPED=211 NOT_MAPPED_AS_ARRAY=212 NOT_MAPPED_AS_POINTER=213 UNSUPPORTED_LIMIT=215
        INVALID_GRAPHICS_CONTEXT=219 UNSUPPORTED_EXEC_AFFINITY=224 FILE_NOT_FOUND=301 INVALID_HANDLE=400
        ILLEGAL_STATE=401 LOSSY_QUERY=402 NOT_FOUND=500 PEER_ACCESS_NOT_ENABLED=705 PRIMARY_CONTEXT_ACTIVE=708
        CONTEXT_IS_DESTROYED=709 TOO_MANY_PEERS=711 HOST_MEMORY_ALREADY_REGISTERED=712 HOST_MEMORY_NOT_REGISTERED=713
        NOT_PERMITTED=800 NOT_SUPPORTED=801 STREAM_CAPTURE_UNSUPPORTED=900 STREAM_CAPTURE_INVALIDATED=901
        STREAM_CAPTURE_MERGE=902 STREAM_CAPTURE_UNMATCHED=903 STREAM_CAPTURE_UNJOINED=904 STREAM_CAPTURE_ISOLATION=905
        STREAM_CAPTURE_IMPLICIT=906 CAPTURED_EVENT=907 STREAM_CAPTURE_WRONG_THREAD=908 TIMEOUT=909
        GRAPH_EXEC_UPDATE_FAILURE=910 EXTERNAL_DEVICE=911 FUNCTION_NOT_LOADED=913 INVALID_RESOURCE_TYPE=914
        INVALID_RESOURCE_CONFIGURATION=915 KEY_ROTATION=916 STREAM_DETACHED=917 UNKNOWN=999`,
	routine: `
        PROFILER_DISABLED=5 PROFILER_NOT_INITIALIZED=6 PROFILER_ALREADY_STARTED=7 PROFILER_ALREADY_STOPPED=8
        CONTEXT_ALREADY_CURRENT=202 NOT_READY=600 PEER_ACCESS_ALREADY_ENABLED=704`
}, CUDA_MESSAGES);
// src/knowledge/statuses/nccl.ts
const NCCL = family({
	library: "NCCL",
	prefix: "nccl",
	source: "NVIDIA/nccl:src/nccl.h.in"
}, {
	"collective-timeout": "Timeout=8",
	"collective-error": `
        UnhandledCudaError=1 SystemError=2 InternalError=3 InvalidArgument=4 InvalidUsage=5 RemoteError=6`,
	routine: "InProgress=7"
}, {
	1: "unhandled cuda error",
	2: "unhandled system error",
	3: "internal error",
	4: "invalid argument",
	5: "invalid usage",
	6: "remote process exited or there was a network error",
	7: "NCCL operation in progress",
	8: "timeout"
});
// src/knowledge/statuses/portable.ts
const LEVEL_ZERO = family({
	library: "Level Zero",
	vendor: "intel",
	prefix: "ZE_RESULT_ERROR_",
	source: "oneapi-src/level-zero:include/ze_api.h"
}, {
	"gpu-launch-failure": "DEVICE_LOST=0x70000001",
	"gpu-launch-config": "INVALID_GROUP_SIZE_DIMENSION=0x78000013 INVALID_GLOBAL_WIDTH_DIMENSION=0x78000014",
	"gpu-out-of-memory": "OUT_OF_DEVICE_MEMORY=0x70000003",
	"host-out-of-memory": "OUT_OF_HOST_MEMORY=0x70000002",
	"gpu-hardware": "DEVICE_REQUIRES_RESET=0x70000006 SURVIVABILITY_MODE_DETECTED=0x78000020",
	"gpu-environment": `
        INSUFFICIENT_PERMISSIONS=0x70010000 DEPENDENCY_UNAVAILABLE=0x70020000 UNINITIALIZED=0x78000001
        INVALID_NATIVE_BINARY=0x7800000f`,
	"gpu-library-error": `
        MODULE_BUILD_FAILURE=0x70000004 MODULE_LINK_FAILURE=0x70000005 DEVICE_IN_LOW_POWER_STATE=0x70000007
        NOT_AVAILABLE=0x70010001 UNSUPPORTED_VERSION=0x78000002 UNSUPPORTED_FEATURE=0x78000003
        INVALID_ARGUMENT=0x78000004 INVALID_NULL_HANDLE=0x78000005 HANDLE_OBJECT_IN_USE=0x78000006
        INVALID_NULL_POINTER=0x78000007 INVALID_SIZE=0x78000008 UNSUPPORTED_SIZE=0x78000009
        UNSUPPORTED_ALIGNMENT=0x7800000a INVALID_SYNCHRONIZATION_OBJECT=0x7800000b INVALID_ENUMERATION=0x7800000c
        UNSUPPORTED_ENUMERATION=0x7800000d UNSUPPORTED_IMAGE_FORMAT=0x7800000e INVALID_GLOBAL_NAME=0x78000010
        INVALID_KERNEL_NAME=0x78000011 INVALID_FUNCTION_NAME=0x78000012 INVALID_KERNEL_ARGUMENT_INDEX=0x78000015
        INVALID_KERNEL_ARGUMENT_SIZE=0x78000016 INVALID_KERNEL_ATTRIBUTE_VALUE=0x78000017
        INVALID_MODULE_UNLINKED=0x78000018 INVALID_COMMAND_LIST_TYPE=0x78000019 OVERLAPPING_REGIONS=0x7800001a
        INVALID_KERNEL_HANDLE=0x7800001c ADDRESS_NOT_FOUND=0x78000021 INVALID_GRAPH=0x78000024
        GRAPH_CAPTURE_UNSUPPORTED=0x78000025 GRAPH_CAPTURE_INVALIDATED=0x78000026
        GRAPH_CAPTURE_MERGE_ATTEMPT=0x78000027 COMMAND_LIST_NOT_CAPTURING=0x78000028 GRAPH_UNJOINED_FORKS=0x78000029
        GRAPH_INTERNAL_EVENT=0x7800002a UNKNOWN=0x7ffffffe`
});
const UNIFIED_RUNTIME = family({
	library: "SYCL",
	prefix: "UR_RESULT_ERROR_",
	source: "oneapi-src/unified-runtime:include/unified-runtime/ur_api.h"
}, {
	"gpu-launch-failure": "DEVICE_LOST=20",
	"gpu-launch-config": `
        INVALID_WORK_GROUP_SIZE=15 INVALID_WORK_ITEM_SIZE=25 INVALID_WORK_DIMENSION=26 INVALID_GROUP_SIZE_DIMENSION=59
        INVALID_GLOBAL_WIDTH_DIMENSION=60`,
	"gpu-out-of-memory": `
        MEM_OBJECT_ALLOCATION_FAILURE=35 OUT_OF_DEVICE_MEMORY=39 OUT_OF_RESOURCES=40 OBJECT_ALLOCATION_FAILURE=65`,
	"host-out-of-memory": "OUT_OF_HOST_MEMORY=38",
	"gpu-hardware": "DEVICE_REQUIRES_RESET=21",
	"gpu-environment": "INVALID_BINARY=7 DEVICE_NOT_FOUND=18 DEVICE_NOT_AVAILABLE=69",
	"gpu-library-error": `
        INVALID_OPERATION=1 INVALID_QUEUE_PROPERTIES=2 INVALID_QUEUE=3 INVALID_VALUE=4 INVALID_CONTEXT=5
        INVALID_PLATFORM=6 INVALID_PROGRAM=8 INVALID_SAMPLER=9 INVALID_BUFFER_SIZE=10 INVALID_MEM_OBJECT=11
        INVALID_EVENT=12 INVALID_EVENT_WAIT_LIST=13 MISALIGNED_SUB_BUFFER_OFFSET=14 COMPILER_NOT_AVAILABLE=16
        PROFILING_INFO_NOT_AVAILABLE=17 INVALID_DEVICE=19 DEVICE_IN_LOW_POWER_STATE=22 DEVICE_PARTITION_FAILED=23
        INVALID_DEVICE_PARTITION_COUNT=24 INVALID_KERNEL=28 INVALID_KERNEL_NAME=29 INVALID_KERNEL_ARGUMENT_INDEX=30
        INVALID_KERNEL_ARGUMENT_SIZE=31 INVALID_KERNEL_ATTRIBUTE_VALUE=32 INVALID_IMAGE_SIZE=33
        INVALID_IMAGE_FORMAT_DESCRIPTOR=34 INVALID_PROGRAM_EXECUTABLE=36 UNINITIALIZED=37 PROGRAM_BUILD_FAILURE=41
        PROGRAM_LINK_FAILURE=42 UNSUPPORTED_VERSION=43 UNSUPPORTED_FEATURE=44 INVALID_ARGUMENT=45
        INVALID_NULL_HANDLE=46 HANDLE_OBJECT_IN_USE=47 INVALID_NULL_POINTER=48 INVALID_SIZE=49 UNSUPPORTED_SIZE=50
        UNSUPPORTED_ALIGNMENT=51 INVALID_SYNCHRONIZATION_OBJECT=52 INVALID_ENUMERATION=53 UNSUPPORTED_ENUMERATION=54
        UNSUPPORTED_IMAGE_FORMAT=55 INVALID_NATIVE_BINARY=56 INVALID_GLOBAL_NAME=57 FUNCTION_ADDRESS_NOT_AVAILABLE=58
        PROGRAM_UNLINKED=61 OVERLAPPING_REGIONS=62 INVALID_HOST_PTR=63 INVALID_USM_SIZE=64 ADAPTER_SPECIFIC=66
        LAYER_NOT_PRESENT=67 IN_EVENT_LIST_EXEC_STATUS=68 INVALID_SPEC_ID=70 INVALID_GRAPH=71
        GRAPH_CAPTURE_UNSUPPORTED=72 GRAPH_CAPTURE_INVALIDATED=73 GRAPH_CAPTURE_MERGE_ATTEMPT=74
        COMMAND_LIST_NOT_CAPTURING=75 GRAPH_UNJOINED_FORKS=76 GRAPH_INTERNAL_EVENT=77
        INVALID_COMMAND_BUFFER_EXP=0x1000 INVALID_COMMAND_BUFFER_SYNC_POINT_EXP=0x1001
        INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP=0x1002 INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP=0x1003
        UNKNOWN=0x7ffffffe`
});
const OPENCL = family({
	library: "OpenCL",
	prefix: "CL_",
	source: "KhronosGroup/OpenCL-Headers:CL/cl.h"
}, {
	"gpu-launch-config": `
        INVALID_GLOBAL_WORK_SIZE=-63 INVALID_WORK_ITEM_SIZE=-55 INVALID_WORK_GROUP_SIZE=-54 INVALID_WORK_DIMENSION=-53`,
	"gpu-out-of-memory": "MEM_OBJECT_ALLOCATION_FAILURE=-4",
	"host-out-of-memory": "OUT_OF_HOST_MEMORY=-6",
	"gpu-environment": "INVALID_BINARY=-42 INVALID_PLATFORM=-32 DEVICE_NOT_AVAILABLE=-2 DEVICE_NOT_FOUND=-1",
	"gpu-library-error": `
        MAX_SIZE_RESTRICTION_EXCEEDED=-72 INVALID_SPEC_ID=-71 INVALID_DEVICE_QUEUE=-70 INVALID_PIPE_SIZE=-69
        INVALID_DEVICE_PARTITION_COUNT=-68 INVALID_LINKER_OPTIONS=-67 INVALID_COMPILER_OPTIONS=-66
        INVALID_IMAGE_DESCRIPTOR=-65 INVALID_PROPERTY=-64 INVALID_MIP_LEVEL=-62 INVALID_BUFFER_SIZE=-61
        INVALID_GL_OBJECT=-60 INVALID_OPERATION=-59 INVALID_EVENT=-58 INVALID_EVENT_WAIT_LIST=-57
        INVALID_GLOBAL_OFFSET=-56 INVALID_KERNEL_ARGS=-52 INVALID_ARG_SIZE=-51 INVALID_ARG_VALUE=-50
        INVALID_ARG_INDEX=-49 INVALID_KERNEL=-48 INVALID_KERNEL_DEFINITION=-47 INVALID_KERNEL_NAME=-46
        INVALID_PROGRAM_EXECUTABLE=-45 INVALID_PROGRAM=-44 INVALID_BUILD_OPTIONS=-43 INVALID_SAMPLER=-41
        INVALID_IMAGE_SIZE=-40 INVALID_IMAGE_FORMAT_DESCRIPTOR=-39 INVALID_MEM_OBJECT=-38 INVALID_HOST_PTR=-37
        INVALID_COMMAND_QUEUE=-36 INVALID_QUEUE_PROPERTIES=-35 INVALID_CONTEXT=-34 INVALID_DEVICE=-33
        INVALID_DEVICE_TYPE=-31 INVALID_VALUE=-30 KERNEL_ARG_INFO_NOT_AVAILABLE=-19 DEVICE_PARTITION_FAILED=-18
        LINK_PROGRAM_FAILURE=-17 LINKER_NOT_AVAILABLE=-16 COMPILE_PROGRAM_FAILURE=-15
        EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST=-14 MISALIGNED_SUB_BUFFER_OFFSET=-13 MAP_FAILURE=-12
        BUILD_PROGRAM_FAILURE=-11 IMAGE_FORMAT_NOT_SUPPORTED=-10 IMAGE_FORMAT_MISMATCH=-9 MEM_COPY_OVERLAP=-8
        PROFILING_INFO_NOT_AVAILABLE=-7 OUT_OF_RESOURCES=-5 COMPILER_NOT_AVAILABLE=-3`
});
const PORTABLE_APIS = [
	LEVEL_ZERO,
	UNIFIED_RUNTIME,
	renamed({
		library: "SYCL plugins",
		prefix: "PI_ERROR_",
		source: "intel/llvm#8693"
	}, OPENCL, /(?:COMMAND|DEVICE)_QUEUE|PIPE_SIZE|SPEC_ID|MAX_SIZE/),
	OPENCL
];
const HIP = family({
	library: "HIP",
	vendor: "amd",
	prefix: "hipError",
	source: "ROCm/clr:hipamd/src/hip_error.cpp"
}, {
	"gpu-memory-fault": "IllegalAddress=700",
	"gpu-assert": "Assert=710",
	"gpu-launch-failure": "PriorLaunchFailure=53 LaunchFailure=719",
	"gpu-launch-config": `
        InvalidConfiguration=9 MissingConfiguration=52 LaunchOutOfResources=701 CooperativeLaunchTooLarge=720`,
	"gpu-out-of-memory": "OutOfMemory=2 MemoryAllocation=2",
	"gpu-hang": "LaunchTimeOut=702",
	"gpu-hardware": "ECCNotCorrectable=214",
	"gpu-environment": `
        NotInitialized=3 InitializationError=3 InsufficientDriver=35 InvalidDeviceFunction=98 NoDevice=100
        InvalidDevice=101 InvalidImage=200 NoBinaryForGpu=209 ContextAlreadyInUse=216 PeerAccessUnsupported=217
        InvalidKernelFile=218 InvalidSource=300 SharedObjectSymbolNotFound=302 SharedObjectInitFailed=303
        OperatingSystem=304`,
	"teardown-crash": "Deinitialized=4",
	"gpu-library-error": `
        InvalidValue=1 InvalidPitchValue=12 InvalidSymbol=13 InvalidDevicePointer=17 InvalidMemcpyDirection=21
        InvalidContext=201 MapFailed=205 MapBufferObjectFailed=205 UnmapFailed=206 ArrayIsMapped=207 AlreadyMapped=208
        AlreadyAcquired=210 NotMapped=211 NotMappedAsArray=212 NotMappedAsPointer=213 UnsupportedLimit=215
        InvalidGraphicsContext=219 FileNotFound=301 InvalidHandle=400 InvalidResourceHandle=400 IllegalState=401
        NotFound=500 PeerAccessNotEnabled=705 SetOnActiveProcess=708 ContextIsDestroyed=709
        HostMemoryAlreadyRegistered=712 HostMemoryNotRegistered=713 NotSupported=801 StreamCaptureUnsupported=900
        StreamCaptureInvalidated=901 StreamCaptureMerge=902 StreamCaptureUnmatched=903 StreamCaptureUnjoined=904
        StreamCaptureIsolation=905 StreamCaptureImplicit=906 CapturedEvent=907 StreamCaptureWrongThread=908
        GraphExecUpdateFailure=910 Unknown=999 RuntimeMemory=1052 RuntimeOther=1053`,
	routine: `
        ProfilerDisabled=5 ProfilerNotInitialized=6 ProfilerAlreadyStarted=7 ProfilerAlreadyStopped=8
        ContextAlreadyCurrent=202 NotReady=600 PeerAccessAlreadyEnabled=704`
}, {
	...CUDA_MESSAGES,
	6: "profiler is not initialized",
	35: "driver version is insufficient for runtime version",
	100: "no ROCm-capable device is detected",
	202: "context is already current context",
	218: "invalid kernel file",
	1052: "runtime memory call returned error",
	1053: "runtime call other than memory returned error"
});
const HSA = family({
	library: "HSA",
	vendor: "amd",
	prefix: "HSA_STATUS_ERROR_",
	source: "ROCm/ROCR-Runtime:runtime/hsa-runtime/inc/hsa.h"
}, {
	"gpu-memory-fault": "MEMORY_APERTURE_VIOLATION=41 MEMORY_FAULT=43",
	"gpu-assert": "EXCEPTION=0x1016",
	"gpu-illegal-instruction": "ILLEGAL_INSTRUCTION=42",
	"gpu-launch-failure": "FATAL=0x1026",
	"gpu-launch-config": "OUT_OF_REGISTERS=45 INVALID_ALLOCATION=0x1003 INVALID_PACKET_FORMAT=0x1009",
	"gpu-out-of-memory": "OUT_OF_RESOURCES=0x1008",
	"gpu-environment": "INVALID_ISA=0x100f INVALID_CODE_OBJECT=0x1010 INVALID_ISA_NAME=0x1017",
	"gpu-library-error": `
        INVALID_MEMORY_POOL=40 RESOURCE_BUSY=46 INVALID_ARGUMENT=0x1001 INVALID_QUEUE_CREATION=0x1002
        INVALID_AGENT=0x1004 INVALID_REGION=0x1005 INVALID_SIGNAL=0x1006 INVALID_QUEUE=0x1007 RESOURCE_FREE=0x100a
        NOT_INITIALIZED=0x100b REFCOUNT_OVERFLOW=0x100c INCOMPATIBLE_ARGUMENTS=0x100d INVALID_INDEX=0x100e
        INVALID_EXECUTABLE=0x1011 FROZEN_EXECUTABLE=0x1012 INVALID_SYMBOL_NAME=0x1013 VARIABLE_ALREADY_DEFINED=0x1014
        VARIABLE_UNDEFINED=0x1015 INVALID_CODE_SYMBOL=0x1018 INVALID_EXECUTABLE_SYMBOL=0x1019 INVALID_FILE=0x1020
        INVALID_CODE_OBJECT_READER=0x1021 INVALID_CACHE=0x1022 INVALID_WAVEFRONT=0x1023 INVALID_SIGNAL_GROUP=0x1024
        INVALID_RUNTIME_STATE=0x1025`
});
// src/knowledge/statuses/nvidia-libraries.ts
const NVIDIA_LIBRARIES = [
	family({
		library: "cuBLAS",
		vendor: "nvidia",
		prefix: "CUBLAS_STATUS_",
		source: "JuliaGPU/CUDA.jl:lib/cublas/src/libcublas.jl"
	}, {
		"gpu-out-of-memory": "ALLOC_FAILED=3",
		"gpu-environment": "ARCH_MISMATCH=8",
		"gpu-library-error": `
        NOT_INITIALIZED=1 INVALID_VALUE=7 MAPPING_ERROR=11 EXECUTION_FAILED=13 INTERNAL_ERROR=14 NOT_SUPPORTED=15
        LICENSE_ERROR=16`
	}),
	family({
		library: "cuDNN",
		vendor: "nvidia",
		prefix: "CUDNN_STATUS_",
		source: "JuliaGPU/CUDA.jl:lib/cudnn/src/libcudnn.jl"
	}, {
		"gpu-out-of-memory": "ALLOC_FAILED=2 INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED=4004",
		"host-out-of-memory": "INTERNAL_ERROR_HOST_ALLOCATION_FAILED=4003",
		"gpu-environment": `
        ARCH_MISMATCH=6 RUNTIME_PREREQUISITE_MISSING=11 VERSION_MISMATCH=14 SUBLIBRARY_VERSION_MISMATCH=1002
        SUBLIBRARY_LOADING_FAILED=1008 NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER=3005
        NOT_SUPPORTED_INCOMPATIBLE_CUDART=3006 NOT_SUPPORTED_ARCH_MISMATCH=3007
        NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING=3008 NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE=3009`,
		"gpu-library-error": `
        MAPPING_ERROR=7 NOT_INITIALIZED=1001 SERIALIZATION_VERSION_MISMATCH=1003 DEPRECATED=1004 LICENSE_ERROR=1005
        RUNTIME_FP_OVERFLOW=1007 BAD_PARAM=2000 INVALID_VALUE=2001 BAD_PARAM_NULL_POINTER=2002
        BAD_PARAM_MISALIGNED_POINTER=2003 BAD_PARAM_NOT_FINALIZED=2004 BAD_PARAM_OUT_OF_BOUND=2005
        BAD_PARAM_SIZE_INSUFFICIENT=2006 BAD_PARAM_STREAM_MISMATCH=2007 BAD_PARAM_SHAPE_MISMATCH=2008
        BAD_PARAM_DUPLICATED_ENTRIES=2009 BAD_PARAM_ATTRIBUTE_TYPE=2010 BAD_PARAM_CUDA_GRAPH_MISMATCH=2011
        BAD_PARAM_DESCRIPTOR_TYPE=2012 NOT_SUPPORTED=3000 NOT_SUPPORTED_GRAPH_PATTERN=3001 NOT_SUPPORTED_SHAPE=3002
        NOT_SUPPORTED_DATA_TYPE=3003 NOT_SUPPORTED_LAYOUT=3004 NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT=3010
        NOT_SUPPORTED_PADDING=3011 NOT_SUPPORTED_BAD_LAUNCH_PARAM=3012 NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API=3013
        INTERNAL_ERROR=4000 INTERNAL_ERROR_COMPILATION_FAILED=4001 INTERNAL_ERROR_UNEXPECTED_VALUE=4002
        INTERNAL_ERROR_BAD_LAUNCH_PARAM=4005 INTERNAL_ERROR_TEXTURE_CREATION_FAILED=4006 EXECUTION_FAILED=5000
        EXECUTION_FAILED_CUDA_DRIVER=5001 EXECUTION_FAILED_CUBLAS=5002 EXECUTION_FAILED_CUDART=5003
        EXECUTION_FAILED_CURAND=5004`,
		routine: "RUNTIME_IN_PROGRESS=1006"
	}),
	family({
		library: "cuSPARSE",
		vendor: "nvidia",
		prefix: "CUSPARSE_STATUS_",
		source: "JuliaGPU/CUDA.jl:lib/cusparse/src/libcusparse.jl"
	}, {
		"gpu-out-of-memory": "ALLOC_FAILED=2",
		"gpu-environment": "ARCH_MISMATCH=4",
		"gpu-library-error": `
        NOT_INITIALIZED=1 INVALID_VALUE=3 MAPPING_ERROR=5 EXECUTION_FAILED=6 INTERNAL_ERROR=7
        MATRIX_TYPE_NOT_SUPPORTED=8 NOT_SUPPORTED=10 INSUFFICIENT_RESOURCES=11`,
		routine: "ZERO_PIVOT=9"
	}),
	family({
		library: "cuSOLVER",
		vendor: "nvidia",
		prefix: "CUSOLVER_STATUS_",
		source: "JuliaGPU/CUDA.jl:lib/cusolver/src/libcusolver.jl"
	}, {
		"gpu-launch-config": "INVALID_WORKSPACE=31",
		"gpu-out-of-memory": "ALLOC_FAILED=2",
		"gpu-environment": "ARCH_MISMATCH=4",
		"gpu-library-error": `
        NOT_INITIALIZED=1 INVALID_VALUE=3 MAPPING_ERROR=5 EXECUTION_FAILED=6 INTERNAL_ERROR=7
        MATRIX_TYPE_NOT_SUPPORTED=8 NOT_SUPPORTED=9 INVALID_LICENSE=11 IRS_PARAMS_NOT_INITIALIZED=12
        IRS_PARAMS_INVALID=13 IRS_PARAMS_INVALID_PREC=14 IRS_PARAMS_INVALID_REFINE=15 IRS_PARAMS_INVALID_MAXITER=16
        IRS_INTERNAL_ERROR=20 IRS_NOT_SUPPORTED=21 IRS_OUT_OF_RANGE=22 IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES=23
        IRS_INFOS_NOT_INITIALIZED=25 IRS_INFOS_NOT_DESTROYED=26 IRS_MATRIX_SINGULAR=30`,
		routine: "ZERO_PIVOT=10"
	}),
	family({
		library: "cuRAND",
		vendor: "nvidia",
		prefix: "CURAND_STATUS_",
		source: "JuliaGPU/CUDA.jl:lib/curand/src/libcurand.jl"
	}, {
		"gpu-out-of-memory": "ALLOCATION_FAILED=102",
		"gpu-environment": "VERSION_MISMATCH=100 ARCH_MISMATCH=204",
		"gpu-library-error": `
        NOT_INITIALIZED=101 TYPE_ERROR=103 OUT_OF_RANGE=104 LENGTH_NOT_MULTIPLE=105 DOUBLE_PRECISION_REQUIRED=106
        LAUNCH_FAILURE=201 PREEXISTING_FAILURE=202 INITIALIZATION_FAILED=203 INTERNAL_ERROR=999`
	}),
	family({
		library: "cuTENSOR",
		vendor: "nvidia",
		prefix: "CUTENSOR_STATUS_",
		source: "JuliaGPU/CUDA.jl:lib/cutensor/src/libcutensor.jl"
	}, {
		"gpu-out-of-memory": "ALLOC_FAILED=3",
		"gpu-environment": "ARCH_MISMATCH=8 INSUFFICIENT_DRIVER=20",
		"gpu-library-error": `
        NOT_INITIALIZED=1 INVALID_VALUE=7 MAPPING_ERROR=11 EXECUTION_FAILED=13 INTERNAL_ERROR=14 NOT_SUPPORTED=15
        LICENSE_ERROR=16 CUBLAS_ERROR=17 CUDA_ERROR=18 INSUFFICIENT_WORKSPACE=19 IO_ERROR=21`
	}),
	family({
		library: "cuFFT",
		vendor: "nvidia",
		prefix: "CUFFT_",
		source: "JuliaGPU/CUDA.jl:lib/cufft/src/libcufft.jl"
	}, {
		"gpu-out-of-memory": "ALLOC_FAILED=2",
		"gpu-environment": "MISSING_DEPENDENCY=17",
		"gpu-library-error": `
        INVALID_PLAN=1 INVALID_TYPE=3 INVALID_VALUE=4 INTERNAL_ERROR=5 EXEC_FAILED=6 SETUP_FAILED=7 INVALID_SIZE=8
        UNALIGNED_DATA=9 INCOMPLETE_PARAMETER_LIST=10 INVALID_DEVICE=11 PARSE_ERROR=12 NO_WORKSPACE=13
        NOT_IMPLEMENTED=14 LICENSE_ERROR=15 NOT_SUPPORTED=16 NVRTC_FAILURE=18 NVJITLINK_FAILURE=19 NVSHMEM_FAILURE=20`
	}),
	family({
		library: "NVML",
		vendor: "nvidia",
		prefix: "NVML_ERROR_",
		source: "NVIDIA/go-nvml:gen/nvml/nvml.h"
	}, {
		"gpu-hardware": "INSUFFICIENT_POWER=8 IRQ_ISSUE=11 CORRUPTED_INFOROM=14 GPU_IS_LOST=15 RESET_REQUIRED=16",
		"gpu-environment": `
        NO_PERMISSION=4 DRIVER_NOT_LOADED=9 LIBRARY_NOT_FOUND=12 FUNCTION_NOT_FOUND=13 OPERATING_SYSTEM=17
        LIB_RM_VERSION_MISMATCH=18 GPU_NOT_FOUND=28 UNKNOWN=999`,
		"gpu-library-error": `
        UNINITIALIZED=1 INVALID_ARGUMENT=2 TIMEOUT=10 IN_USE=19 MEMORY=20 VGPU_ECC_NOT_SUPPORTED=22
        INSUFFICIENT_RESOURCES=23 FREQ_NOT_SUPPORTED=24 ARGUMENT_VERSION_MISMATCH=25 NOT_READY=27 INVALID_STATE=29
        RESET_TYPE_NOT_SUPPORTED=30`,
		routine: "NOT_SUPPORTED=3 ALREADY_INITIALIZED=5 NOT_FOUND=6 INSUFFICIENT_SIZE=7 NO_DATA=21"
	}, {
		4: "Insufficient Permissions",
		8: "Insufficient External Power",
		9: "Driver Not Loaded",
		11: "Interrupt Request Issue",
		12: "NVML Shared Library Not Found",
		13: "Function Not Found",
		14: "Corrupted infoROM",
		15: "GPU is lost",
		16: "GPU requires restart",
		17: "The operating system has blocked the request",
		18: "Driver/library version mismatch",
		999: "Unknown Error"
	})
];
// src/knowledge/statuses/amd-libraries.ts
const original = (name) => NVIDIA_LIBRARIES.find(({ library }) => library === name);
const AMD_LIBRARIES = [
	family({
		library: "rocBLAS",
		vendor: "amd",
		prefix: "rocblas_status_",
		source: "ROCm/HIPIFY:src/CUDA2HIP_BLAS_API_types.cpp"
	}, {
		"gpu-out-of-memory": "memory_error=5",
		"gpu-environment": "excluded_from_build=14 arch_mismatch=15",
		"gpu-library-error": `
        invalid_handle=1 not_implemented=2 invalid_pointer=3 invalid_size=4 internal_error=6 size_query_mismatch=8
        invalid_value=11 check_numerics_fail=13`,
		routine: "perf_degraded=7 size_increased=9 size_unchanged=10 continue=12"
	}),
	family({
		library: "hipBLAS",
		vendor: "amd",
		prefix: "HIPBLAS_STATUS_",
		source: "ROCm/HIPIFY:src/CUDA2HIP_BLAS_API_types.cpp"
	}, {
		"gpu-out-of-memory": "ALLOC_FAILED=2",
		"gpu-environment": "ARCH_MISMATCH=8",
		"gpu-library-error": `
        NOT_INITIALIZED=1 INVALID_VALUE=3 MAPPING_ERROR=4 EXECUTION_FAILED=5 INTERNAL_ERROR=6 NOT_SUPPORTED=7
        HANDLE_IS_NULLPTR=9 INVALID_ENUM=10 UNKNOWN=11`
	}),
	family({
		library: "MIOpen",
		vendor: "amd",
		prefix: "miopenStatus",
		source: "ROCm/MIOpen:include/miopen/miopen.h"
	}, {
		"gpu-out-of-memory": "AllocFailed=4",
		"gpu-library-error": `
        NotInitialized=1 InvalidValue=2 BadParm=3 InternalError=5 NotImplemented=6 UnknownError=7 UnsupportedOp=8
        VersionMismatch=10`,
		routine: "GpuOperationsSkipped=9"
	}),
	family({
		library: "rocSPARSE",
		vendor: "amd",
		prefix: "rocsparse_status_",
		source: "ROCm/HIPIFY:src/CUDA2HIP_SPARSE_API_types.cpp"
	}, {
		"gpu-out-of-memory": "memory_error=5",
		"gpu-environment": "arch_mismatch=8",
		"gpu-library-error": `
        invalid_handle=1 not_implemented=2 invalid_pointer=3 invalid_size=4 internal_error=6 invalid_value=7
        not_initialized=10 type_mismatch=11 requires_sorted_storage=12`,
		routine: "zero_pivot=9"
	}),
	family({
		library: "rocRAND",
		vendor: "amd",
		prefix: "ROCRAND_STATUS_",
		source: "ROCm/rocRAND:library/include/rocrand/rocrand.h"
	}, {
		"gpu-out-of-memory": "ALLOCATION_FAILED=102",
		"gpu-environment": "VERSION_MISMATCH=100",
		"gpu-library-error": `
        NOT_CREATED=101 TYPE_ERROR=103 OUT_OF_RANGE=104 LENGTH_NOT_MULTIPLE=105 DOUBLE_PRECISION_REQUIRED=106
        LAUNCH_FAILURE=107 INTERNAL_ERROR=108`
	}),
	renamed({
		library: "hipSPARSE",
		vendor: "amd",
		prefix: "HIPSPARSE_STATUS_",
		source: "ROCm/HIPIFY:src/CUDA2HIP_SPARSE_API_types.cpp"
	}, original("cuSPARSE")),
	renamed({
		library: "hipSOLVER",
		vendor: "amd",
		prefix: "HIPSOLVER_STATUS_",
		source: "ROCm/HIPIFY:src/CUDA2HIP_SOLVER_API_types.cpp"
	}, original("cuSOLVER"), /IRS_|LICENSE|WORKSPACE/),
	renamed({
		library: "hipRAND",
		vendor: "amd",
		prefix: "HIPRAND_STATUS_",
		source: "ROCm/HIPIFY:src/CUDA2HIP_RAND_API_types.cpp"
	}, original("cuRAND")),
	renamed({
		library: "hipFFT",
		vendor: "amd",
		prefix: "HIPFFT_",
		source: "ROCm/HIPIFY:src/CUDA2HIP_FFT_API_types.cpp"
	}, original("cuFFT"), /LICENSE|DEPENDENCY|_NV/)
];
// src/knowledge/statuses/statuses.ts
const STATUS_FAMILIES = [
	CUDA_RUNTIME,
	CUDA_DRIVER,
	HIP,
	HSA,
	NCCL,
	...NVIDIA_LIBRARIES,
	...AMD_LIBRARIES,
	...PORTABLE_APIS
];
// src/knowledge/errors/status-patterns.ts
const BY_CUDA_NUMBER = {
	3: "cuda-failed-to-start",
	9: "invalid-launch-configuration",
	35: "driver-too-old",
	46: "gpu-busy",
	98: "no-code-for-gpu",
	100: "no-gpu",
	209: "no-code-for-gpu",
	214: "uncorrectable-ecc-error",
	220: "nvlink-error",
	222: "ptx-too-new",
	226: "contained-error",
	700: "illegal-address",
	701: "launch-out-of-resources",
	702: "kernel-timed-out",
	710: "device-assert",
	715: "illegal-instruction",
	716: "misaligned-address",
	717: "invalid-address-space",
	718: "invalid-program-counter",
	719: "unspecified-launch-failure",
	803: "driver-mismatch"
};
const BY_HSA_NAME = {
	HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION: "memory-aperture-violation",
	HSA_STATUS_ERROR_MEMORY_FAULT: "memory-access-fault",
	HSA_STATUS_ERROR_EXCEPTION: "device-trap-or-assert",
	HSA_STATUS_ERROR_ILLEGAL_INSTRUCTION: "illegal-instruction"
};
const RETRYABLE_NUMBERS = [100, 802];
const SHORTEST_TRIGGER = 7;
const SHORTEST_TELLING_MESSAGE = 22;
const ALSO_TELLING = [
	"invalid device ordinal",
	"hardware stack error",
	"driver shutting down"
];
const NOT_TELLING = /^(?:integrity checks|shared object|OS call)/;
const OPENACC_REGION = [{
	match: regex`^ ?File: ${FILE}$`,
	after: 2
}, {
	match: /^ ?Line: (?<line>\d+)$/,
	after: 4
}];
function errorWorded(message, kind) {
	if (kind === "collective-error") return require_known_errors.known("gpu-call-failed-inside-nccl");
	if (kind === "gpu-launch-config" && message === "invalid argument") return require_known_errors.known("invalid-launch-configuration");
	const id = require_known_errors.kebabCase(message);
	if (kind === "gpu-library-error" || message === "unknown error") return {
		id: `gpu-call-${id}${kind === "gpu-environment" ? "-at-start" : ""}`,
		kind,
		title: `GPU call failed: ${message}`
	};
	return {
		id,
		kind,
		title: require_unpack.capital(message)
	};
}
function meaningOf({ name, number, message, kind: listed }, family, line) {
	if (!listed) return void 0;
	const sharesCudaNumbers = family === HIP || family.library.startsWith("CUDA");
	const kind = sharesCudaNumbers && message ? inContext(listed, number, line) : listed;
	const cudaNumber = sharesCudaNumbers ? number ?? 0 : 0;
	const id = kind === "gpu-out-of-memory" ? kind : BY_CUDA_NUMBER[cudaNumber] ?? BY_HSA_NAME[name];
	const worded = sharesCudaNumbers && message ? errorWorded(message, kind) : void 0;
	return {
		...id ? require_known_errors.known(id) : worded ?? {
			id: require_known_errors.kebabCase(name),
			kind,
			title: `${family.library} error \`${name}\``
		},
		...RETRYABLE_NUMBERS.includes(cudaNumber) && { retryable: true },
		vendor: family.vendor,
		fromPeer: name === "ncclRemoteError",
		tentative: kind === "teardown-crash" || family.library === "NVML"
	};
}
function inContext(kind, number, line) {
	if (kind !== "gpu-library-error") return kind;
	if (/\b[NR]CCL\b|Cuda failure/.test(line)) return "collective-error";
	if (number === 1 && /launch|cudaFuncSetAttribute|Triton Error/i.test(line)) return "gpu-launch-config";
	if (number !== 999) return kind;
	return /init|GetDeviceCount/i.test(line) ? "gpu-environment" : "gpu-launch-failure";
}
function exampleOf(status, family, line) {
	return { [meaningOf(status, family, "").id]: line };
}
const DETAILS = new Map([[HSA, KERNEL_NAMED_BY_RUNTIME], [NCCL, NCCL_LAST_ERROR]]);
function byName(family) {
	const statuses = new Map(family.statuses.map((status) => [status.name, status]));
	const triggerLength = family.prefix.length >= SHORTEST_TRIGGER ? family.prefix.length : family.prefix.length + 7;
	const names = new RegExp(`(?<!\\w|[=!]= |case )${family.prefix}\\w+`, "g");
	const failure = family.statuses.find(({ kind }) => kind);
	return {
		name: `${require_known_errors.kebabCase(family.library.toLowerCase())}-status`,
		triggers: [...new Set(family.statuses.map(({ name }) => name.slice(0, triggerLength)))],
		lookUp(_, line) {
			const status = line.match(names)?.map((name) => statuses.get(name)).find((found) => found?.kind);
			return status && meaningOf(status, family, line);
		},
		details: DETAILS.get(family),
		source: family.source,
		examples: exampleOf(failure, family, `The call gave ${failure.name}`)
	};
}
function byEnding(family, ending, line) {
	const status = family.statuses.find(({ name }) => name === family.prefix + ending);
	return status && meaningOf(status, family, line);
}
const WITH_MESSAGES = [...CUDA_RUNTIME.statuses, ...HIP.statuses].filter((status) => Boolean(status.kind && status.message)).filter(({ message }, index, all) => all.findIndex((other) => other.message === message) === index).sort((a, b) => b.message.length - a.message.length);
function byMessage(status, line) {
	const meaning = status && meaningOf(status, CUDA_RUNTIME, line);
	return meaning && {
		...meaning,
		vendor: void 0
	};
}
const TELLING_MESSAGES = WITH_MESSAGES.filter(({ message, kind }) => ALSO_TELLING.includes(message) || kind !== "gpu-library-error" && message.length >= SHORTEST_TELLING_MESSAGE && !NOT_TELLING.test(message)).map((status) => ({
	name: `message-${require_known_errors.kebabCase(status.message)}`,
	triggers: [status.message],
	lookUp: (_, line) => byMessage(status, line),
	source: CUDA_RUNTIME.statuses.includes(status) ? "binary:libcudart.so" : "ROCm/clr:hipamd/src/hip_error.cpp",
	examples: exampleOf(status, CUDA_RUNTIME, `The call gave: ${status.message}`)
}));
const CHECK_FAILED = [
	...[
		"CUDA",
		"HIP",
		"ROCm",
		"GPU"
	].flatMap((api) => [
		"error",
		"failure",
		"runtime error",
		"driver error",
		"API error",
		"warning",
		"exception",
		"call "
	].map((word) => `${api} ${word}`)),
	"CUDART error",
	"cudaError",
	"CudaAPIError",
	"Error [CUDA]",
	"Error [HIP]",
	"[CUDA] ",
	"GPUassert",
	"Gpu API call",
	"GPU last error",
	"cudaSuccess",
	"hipSuccess",
	"cudaGetDeviceCount",
	"cudaGetLastError",
	"Cuda Runtime (",
	"returned error",
	"error code 7",
	"failed with 7",
	"returned 7",
	"returned 8",
	"hipError_t(",
	"(error code = ",
	"cuInit failed",
	"initialization failure",
	"kernel launch",
	"out of memory",
	"invalid argument"
];
const GPU_WORDING = /cuda|\bhip|\brocm|\bgpu|kernel launch/i;
const DRIVER_CALL = /\bcu[A-Z]\w+/;
const FAILURE_WORDING = /error|fail|assert|warning|fatal|exception|return/i;
const STATUS_NAME = /(?:cuda|hip)Error[A-Z]|CUDA_ERROR_[A-Z]+_/;
const STATUS_NUMBER = /(?:(?:(?:cuda|\bhip).{0,60}?|call to cu\w+ returned )(?:error|failure|code)(?:_t| code| no\.?)?|\b(?:cu|hip)\w{4,40}(?:\(\))? (?:returned|failed with))[ :=(#[]{1,3}(?<number>\d{1,3})(?![\w.]\w)/i;
const TYPED_NUMBER = /(?:(?:cuda|hip)Error_t\(|= (?:CUDA|CU|HIP):)(?<number>\d{1,3})\)/;
const SPELT_STATUSES = [
	[/error: Illegal address/i, 700],
	[/error: Launch exceeded resources/i, 701],
	[/error: Launch (?:exceeded )?timeout/i, 702],
	[/error: Illegal instruction/i, 715],
	[/error: Launch failed(?: in|$)/i, 719]
];
const FIRST_TELLING_NUMBER = 98;
const TELLING_SMALL_NUMBERS = [
	2,
	35,
	59,
	74,
	77
];
function byNumber(number) {
	if (number < FIRST_TELLING_NUMBER && !TELLING_SMALL_NUMBERS.includes(number)) return void 0;
	const { statuses } = CUDA_RUNTIME;
	return statuses.find((status) => status.number === number) ?? statuses.find((status) => status.legacyNumber === number);
}
function byCheckMacro(line) {
	if (line.includes("Failed to bind NVLink SHARP")) return void 0;
	const words = line.replace(/(?<!\S)[^\s/]*\/\S*/g, (path) => /\.cuh?\b|\.hip\b/.test(path) ? "cuda" : "");
	if (STATUS_NAME.test(line) || !FAILURE_WORDING.test(line) || !(GPU_WORDING.test(words) || DRIVER_CALL.test(words))) return void 0;
	const meaning = byMessage(WITH_MESSAGES.find(({ message }) => line.includes(message)) ?? CUDA_RUNTIME.statuses.find(({ number }) => number === Number(TYPED_NUMBER.exec(line)?.groups?.number)) ?? byNumber(SPELT_STATUSES.find(([words]) => words.test(line))?.[1] ?? Number(STATUS_NUMBER.exec(line)?.groups?.number)), line);
	if (meaning?.kind === "gpu-out-of-memory" && /MallocHost|HostAlloc|HostMalloc|pinned memory/.test(line)) return require_known_errors.known("out-of-pinned-host-memory");
	return meaning && /\b(?:HIP|ROCm) error/i.test(line) ? {
		...meaning,
		vendor: "amd"
	} : meaning;
}
const STATUS_PATTERNS = [
	{
		name: "openacc-out-of-resources",
		...require_known_errors.known("launch-out-of-resources"),
		vendor: "nvidia",
		triggers: ["Launch out of resources"],
		details: OPENACC_REGION,
		source: "SALMON-TDDFT/SALMON2#1189",
		examples: ["Accelerator Fatal Error: call to cuLaunchKernel returned error 701: Launch out of resources"]
	},
	{
		name: "openacc-invalid-launch",
		...require_known_errors.known("invalid-launch-configuration"),
		vendor: "nvidia",
		triggers: ["call to cuLaunchKernel returned error 1"],
		match: /returned error 1\b/,
		details: OPENACC_REGION,
		source: "SALMON-TDDFT/SALMON2#1189",
		examples: ["Accelerator Fatal Error: call to cuLaunchKernel returned error 1: Invalid value"]
	},
	{
		name: "rocminfo-without-driver",
		...require_known_errors.known("no-gpu-access"),
		vendor: "amd",
		triggers: ["HSA_STATUS_ERROR_OUT_OF_RESOURCES"],
		near: {
			match: /rocminfo|hsa_init/,
			before: 2
		},
		source: "ROCm/TheRock#3277",
		examples: ["hsa api call failure at: rocminfo.cc:1200\nCall returned HSA_STATUS_ERROR_OUT_OF_RESOURCES"]
	},
	...STATUS_FAMILIES.map(byName),
	{
		name: "xla-hip-status",
		triggers: ["HIP_ERROR_"],
		match: /\bHIP_ERROR_(?<ending>[A-Z][a-z]\w+)/,
		lookUp: ({ ending }, line) => byEnding(HIP, ending, line),
		source: "openxla/xla:xla/stream_executor/rocm/rocm_status.cc",
		examples: { "illegal-address": "failed to synchronize: HIP_ERROR_IllegalAddress" }
	},
	{
		name: "pyopencl-status",
		triggers: ["pyopencl._cl."],
		match: /: cl\w+ failed: (?<ending>[A-Z_]+)/,
		lookUp: ({ ending }, line) => byEnding(OPENCL, ending, line),
		source: "inducer/pyopencl:pyopencl/_monkeypatch.py",
		examples: { "gpu-out-of-memory": "pyopencl._cl.MemoryError: clEnqueueFillBuffer failed: MEM_OBJECT_ALLOCATION_FAILURE" }
	},
	...TELLING_MESSAGES,
	{
		name: "wrapped-illegal-address",
		...require_known_errors.known("illegal-address"),
		triggers: [
			"an illegal mem",
			"illegal memory access",
			"access was encountered",
			"Illegal address during kernel execution"
		],
		match: /an illegal mem[a-z ]{0,26}$|(?:^\s*|[Ee]rror:? |: )[Ii]llegal memory access(?! in | when )|^\s*[a-z ]{0,20}access was encountered|during kernel execution/,
		source: "ROCm/clr:hipamd/src/hip_error.cpp",
		examples: ["  the copy failed with message: an illegal memory", "  access was encountered"]
	},
	{
		name: "wrapped-launch-failure",
		...require_known_errors.known("unspecified-launch-failure"),
		triggers: ["unspecified launch"],
		match: /unspecified launch[a-z ]{0,7}$/,
		source: "ROCm/clr:hipamd/src/hip_error.cpp",
		examples: ["  the copy failed with message: unspecified launch"]
	},
	{
		name: "wrapped-device-assert",
		...require_known_errors.known("device-assert"),
		triggers: ["device-side assert"],
		match: /[:)] device-side assert(?: t[a-z]{0,7})?$/,
		source: "ROCm/clr:hipamd/src/hip_error.cpp",
		examples: ["  the copy failed with message: device-side assert"]
	},
	{
		name: "misaligned-address",
		...require_known_errors.known("misaligned-address"),
		triggers: ["misaligned address"],
		match: /misaligned address(?! 0x|es)/,
		source: "alpaka-group/mallocMC#249",
		examples: ["  'misaligned address'!"]
	},
	{
		name: "status-compared-with-success",
		triggers: [
			"Which is: ",
			"0 == 70",
			"0 == 71",
			...[
				"00",
				"10",
				"15",
				"16",
				"19"
			].map((end) => `7${end} == 0`)
		],
		match: /(?:Which is: |^ +(?:0 == )?)(?<number>7[01]\d|209|214)(?: == 0)?$/,
		near: {
			match: /(?:cuda|hip)Success|CUDA_SUCCESS/,
			before: 3,
			after: 2
		},
		lookUp: ({ number }, line) => byMessage(byNumber(Number(number)), line),
		source: "google/googletest:googletest/src/gtest.cc",
		examples: { "illegal-address": "  cudaSuccess\n    Which is: 0\n  status\n    Which is: 700" }
	},
	{
		name: "hsa-status-number",
		triggers: ["aborting with status: "],
		match: /aborting with status: (?<number>0x[0-9a-f]+)/,
		lookUp({ number }, line) {
			const status = HSA.statuses.find((candidate) => candidate.number === Number(number));
			return status && meaningOf(status, HSA, line);
		},
		source: "https://github.com/ROCm/clr/commit/0a5f9a3b1",
		examples: { "device-trap-or-assert": "Device::callbackQueue aborting with status: 0x1016" }
	},
	{
		name: "error-checking-macro",
		triggers: CHECK_FAILED,
		lookUp: (_, line) => byCheckMacro(line),
		source: "harp-lab/gdlog#12",
		examples: {
			"gpu-out-of-memory": "GPUassert: out of memory fill.cu 7",
			"illegal-address": "cudaStreamSynchronize returned 700"
		}
	},
	{
		name: "nccl-status-message",
		triggers: [
			"NCCL error",
			"NCCL failure",
			"RCCL error",
			"NCCL operation",
			"unhandled cuda error",
			"failed: invalid usage",
			"unhandled system error",
			"remote process exited"
		],
		lookUp(_, line) {
			const status = NCCL.statuses.find(({ message, kind }) => kind === "collective-error" && message && line.includes(message));
			return status && meaningOf(status, NCCL, line);
		},
		details: NCCL_LAST_ERROR,
		source: "NVIDIA/nccl:src/init.cc",
		examples: { "nccl-system-error": "NCCL failure ring.cu:7 'unhandled system error (run with NCCL_DEBUG=INFO for details)'" }
	}
];
// src/knowledge/errors/verdicts.ts
const COMMAND = /(?: *\(core dumped\))?(?: +(?:\| )?(?<command>[^\s(|].*))?/;
const NOTICED_RANK = {
	match: /(?<evidence>noticed) that process rank (?<rank>\d+) with PID (?<pid>\d+)/,
	before: 2
};
const WINDOWS_CRASHES = new Map([
	[0xc0000005, "SIGSEGV"],
	[0xc000001d, "SIGILL"],
	[0xc00000fd, "SIGSEGV"],
	[0xc0000374, "SIGABRT"],
	[0xc0000409, "SIGABRT"]
]);
function signalOfCode(code) {
	const number = Number(code);
	return WINDOWS_CRASHES.get(number >>> 0) ?? String(number < 0 ? -number : number - 128);
}
function ending({ signal, code }) {
	const name = signal ?? signalOfCode(code ?? "0");
	const crash = crashBy({ signal: name });
	if (crash) return {
		...crash,
		role: "exit-status"
	};
	const killed = /^(?:9|SIGKILL|Kill)/.test(name) ? "SIGKILL" : void 0;
	const stopped = /^(?:15|SIGTERM|Terminated)/.test(name) ? "SIGTERM" : void 0;
	return {
		...require_known_errors.known("process-ended"),
		role: "follow-on",
		signal: killed ?? stopped
	};
}
const VERDICT = {
	lookUp: ending,
	stack: "host"
};
const VERDICTS = [
	{
		name: "torchrun-first-failure",
		...VERDICT,
		triggers: ["failed (exitcode: "],
		match: /failed \(exitcode: (?<code>-?\d+)\) local_rank: (?<rank>\d+) \(pid: (?<pid>\d+)\)/,
		source: "pytorch/pytorch:torch/distributed/elastic/multiprocessing/api.py",
		examples: {
			"segmentation-fault": "failed (exitcode: -11) local_rank: 1 (pid: 412) of binary: /usr/bin/python",
			"process-ended": "failed (exitcode: 1) local_rank: 1 (pid: 412) of binary: /usr/bin/python"
		}
	},
	{
		name: "torchrun-exit-code",
		...VERDICT,
		triggers: ["exitcode  : "],
		match: /^ +exitcode {2}: (?<code>-?\d+) \(pid: (?<pid>\d+)\)/,
		source: "pytorch/pytorch:torch/distributed/elastic/multiprocessing/errors/__init__.py",
		examples: { abort: "  exitcode  : -6 (pid: 412)" }
	},
	{
		name: "torchrun-signal",
		...VERDICT,
		triggers: [") received by PID"],
		match: /traceback : Signal (?<signal>\d+) \(\w+\) received by PID (?<pid>\d+)/,
		source: "pytorch/pytorch:torch/distributed/elastic/multiprocessing/errors/__init__.py",
		examples: { abort: "  traceback : Signal 6 (SIGABRT) received by PID 412" }
	},
	{
		name: "torch-spawn",
		...VERDICT,
		triggers: ["terminated with signal SIG"],
		match: /[Pp]rocess (?<rank>\d+) terminated with signal (?<signal>SIG[A-Z]+)/,
		source: "pytorch/pytorch:torch/multiprocessing/spawn.py",
		examples: { abort: "ProcessExitedException: process 1 terminated with signal SIGABRT" }
	},
	{
		name: "srun",
		...VERDICT,
		triggers: ["srun: error: "],
		match: /srun: error: \S+ (?:task (?<rank>\d+)|tasks [\d,-]+): (?:Exited with exit code (?<code>\d+)|(?<signal>.+))/,
		source: "SchedMD/slurm:src/srun/launch.c",
		examples: {
			"bus-error": "srun: error: n1: task 3: Bus error",
			"process-ended": "srun: error: n1: tasks 0-2: Terminated"
		}
	},
	{
		name: "mpirun",
		...VERDICT,
		triggers: ["exited on signal "],
		match: /(?:rank (?<rank>\d+) with PID (?<pid>\d+) on node \S+ )?exited on signal (?<signal>\d+)/,
		details: [NOTICED_RANK],
		source: "openucx/ucx#2241",
		examples: { abort: "mpirun noticed that process rank 1 with PID 412 on node n1 exited on signal 6 (Aborted)." }
	},
	{
		name: "mpirun-wrapped",
		...VERDICT,
		triggers: [
			"(Segmentation",
			"(Aborted)",
			"(Bus error",
			"(Illegal ",
			"(Floating ",
			"(Killed)",
			"(Terminated)"
		],
		match: /^(?:(?:on )?signal )?(?<signal>\d+) \([A-Z]/,
		near: NOTICED_RANK,
		details: [NOTICED_RANK],
		source: "openpmix/prrte:src/mca/schizo/prte/help-prun.txt",
		examples: { abort: "prterun noticed that process rank 1 with PID 412 on node n1 exited on\nsignal 6 (Aborted)." }
	},
	{
		name: "mpirun-first-to-exit",
		...VERDICT,
		triggers: ["Process name: [["],
		match: /Process name: \[\[\d+,\d+\],(?<rank>\d+)\]/,
		source: "NVIDIA/nccl#1405",
		examples: { "process-ended": "  Process name: [[4100,1],3]" }
	},
	{
		name: "mpi-abort",
		...ending({}),
		deliberate: true,
		stack: "host",
		triggers: ["MPI_ABORT was invoked on rank", "application called MPI_Abort"],
		match: /(?:invoked on rank|\) - process) (?<rank>\d+)/,
		source: ["open-mpi/ompi:ompi/mpi/help-mpi-api.txt", "pmodels/mpich:src/mpi/init/init_impl.c"],
		examples: ["MPI_ABORT was invoked on rank 1 in communicator MPI_COMM_WORLD", "application called MPI_Abort(MPI_COMM_WORLD, 1) - process 1"]
	},
	{
		name: "hydra",
		...VERDICT,
		triggers: [
			"KILLED BY SIGNAL: ",
			"EXIT STRING: ",
			"EXIT CODE: "
		],
		match: /(?:KILLED BY SIGNAL: |EXIT STRING: .{1,40}\(signal )(?<signal>\d+)|^= +EXIT CODE: (?<code>\d+)/,
		details: [{
			match: /RANK (?<rank>\d+) PID (?<pid>\d+) RUNNING/,
			before: 1
		}],
		source: "pmodels/mpich:src/pm/hydra/mpiexec/mpiexec.c",
		examples: { abort: "YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Aborted (signal 6)" }
	},
	{
		name: "pals",
		...VERDICT,
		triggers: ["died from signal "],
		match: /rank (?<rank>\d+) died from signal (?<signal>\d+)/,
		source: "argonne-lcf/user-guides:docs/aurora/applications-and-libraries/libraries/mpi.md",
		examples: { abort: "n1: rank 3 died from signal 6 and dumped core" }
	},
	{
		name: "cray-pmi",
		...VERDICT,
		triggers: ["exit signal "],
		match: /PE RANK (?<rank>\d+) exit signal (?<signal>.+)/,
		source: "E3SM-Project/E3SM#685",
		examples: { abort: "_pmiu_daemon(SIGCHLD): [NID 00012] PE RANK 3 exit signal Aborted" }
	},
	{
		name: "nvcc-subprocess",
		...VERDICT,
		triggers: ["died due to signal "],
		match: /died due to signal (?<signal>\d+)/,
		source: "pytorch/pytorch#28886",
		examples: { "segmentation-fault": "nvcc error   : 'ptxas' died due to signal 11 (Invalid memory reference)" }
	},
	{
		name: "ctest",
		...VERDICT,
		triggers: ["***Exception"],
		match: /(?<signal>(?:aborted|Bus error)\*\*\*Exception|\*\*\*Exception: (?:SegFault|Illegal|Numerical|Child aborted))/,
		source: "rapidsai/rmm#932",
		examples: { "segmentation-fault": "1/2 Test #1: fill .............................***Exception: SegFault  0.12 sec" }
	},
	{
		name: "ctest-summary",
		...VERDICT,
		triggers: [
			"(SEGFAULT)",
			"aborted)",
			"(ILLEGAL)",
			"(NUMERICAL)",
			"(Bus error)"
		],
		match: /^\s*\d+ - .+ \((?<signal>SEGFAULT|\w+ aborted|ILLEGAL|NUMERICAL|Bus error)\)/,
		source: "rapidsai/rmm#932",
		examples: { abort: "	  1 - fill (Subprocess aborted)" }
	},
	{
		name: "xdist-worker",
		...require_known_errors.known("worker-crashed"),
		role: "exit-status",
		triggers: ["crashed while running"],
		match: /crashed while running ['"](?<test>.+)['"]/,
		source: "pytest-dev/pytest-xdist:src/xdist/dsession.py",
		examples: ["worker 'gw1' crashed while running 'test_a.py::test_one'"]
	},
	{
		name: "pytest-forked",
		...VERDICT,
		triggers: ["CRASHED with signal"],
		match: /CRASHED with signal (?<signal>\d+)/,
		source: "pytest-dev/pytest-forked:src/pytest_forked/__init__.py",
		examples: { "segmentation-fault": ":-1: running the test CRASHED with signal 11" }
	},
	{
		name: "cargo-test",
		...VERDICT,
		triggers: ["(signal: "],
		match: /(?:successfully: `(?<command>[^`]{1,2000})` )?\(signal: (?<signal>\d+), SIG/,
		source: "gfx-rs/wgpu#7655",
		examples: { "segmentation-fault": "  process didn't exit successfully: `target/debug/deps/ring-0a1b` (signal: 11, SIGSEGV: invalid memory reference)" }
	},
	{
		name: "nextest",
		...VERDICT,
		triggers: [
			"SEGV",
			"ABRT",
			"BUS",
			"ILL",
			"FPE",
			"TRAP",
			"KILL"
		].flatMap((name) => [`SIG${name} [`, ` ${name} [ `]),
		match: /^\s*(?:SIG|TRY \d+ )(?<name>[A-Z]+) \[ *[\d.]+s\]/,
		lookUp: ({ name }) => ending({ signal: `SIG${name}` }),
		source: "nextest-rs/nextest:nextest-runner/src/reporter/displayer/imp.rs",
		examples: {
			"segmentation-fault": "     SIGSEGV [   0.012s] (1/2) ring tests::drains",
			abort: "  TRY 1 ABRT [   0.012s] ring tests::drains"
		}
	},
	{
		name: "python-subprocess",
		...VERDICT,
		triggers: ["died with <Signals."],
		match: /died with <Signals\.(?<signal>SIG[A-Z]+)/,
		source: "python/cpython:Lib/subprocess.py",
		examples: { "segmentation-fault": "CalledProcessError: Command './app' died with <Signals.SIGSEGV: 11>." }
	},
	{
		name: "killed-by-signal",
		...VERDICT,
		triggers: [
			"killed by signal",
			"Received signal: SIG",
			"signal: segmentation fault",
			"signal: aborted"
		],
		match: /(?:illed by signal:?|Received signal:|signal:) (?<signal>\d+|SIG[A-Z]+|[A-Za-z ]{1,30})/,
		source: "SchedMD/slurm:src/plugins/prep/script/prep_script_slurmd.c",
		examples: { "segmentation-fault": "error: prolog killed by signal 11" }
	},
	{
		name: "ended-by-signal",
		...VERDICT,
		triggers: [
			"by signal ",
			"with signal ",
			"killed: SIG",
			"exit signals: "
		],
		match: /(?:(?:[Tt]erminated|[Dd]ied|exited|crashed|ended) (?:by|with) signal|killed:|exit signals:) (?<signal>\d+\b|SIG[A-Z]+|[A-Z][a-z ]{1,30})/,
		source: "E3SM-Project/E3SM#685",
		examples: {
			abort: "Application 77 exit signals: Aborted",
			"segmentation-fault": "Command terminated by signal 11"
		}
	},
	{
		name: "systemd-unit",
		...VERDICT,
		triggers: ["code=dumped, status="],
		match: /status=(?<signal>\d+)\//,
		source: "binary:systemd",
		examples: { "segmentation-fault": "app.service: Main process exited, code=dumped, status=11/SEGV" }
	},
	{
		name: "timeout-command",
		...require_known_errors.known("crash"),
		role: "exit-status",
		triggers: ["the monitored command dumped core"],
		source: "binary:timeout",
		examples: ["timeout: the monitored command dumped core"]
	},
	{
		name: "pool-lost-worker",
		...ending({}),
		fromPeer: true,
		triggers: [
			"died unexpectedly",
			"terminated abruptly",
			"node down: Not properly"
		],
		source: ["vllm-project/vllm#35293", "pytest-dev/pytest-xdist:src/xdist/workermanage.py"],
		examples: ["Worker proc VllmWorker-1 died unexpectedly, shutting down executor.", "[gw1] node down: Not properly terminated"]
	},
	{
		name: "bash-script",
		...VERDICT,
		triggers: SIGNAL_TRIGGERS,
		match: regex`line \d+: +(?<pid>\d+) ${SIGNAL_WORDS}(?:: \d+)?${COMMAND}`,
		source: "bminor/bash:jobs.c",
		examples: { "segmentation-fault": "test.sh: line 4:   412 Segmentation fault      (core dumped) ./app --fast" }
	},
	{
		name: "bash-script-killed",
		...VERDICT,
		triggers: [" Killed "],
		match: regex`line \d+: +(?<pid>\d+) (?<signal>Killed)(?= )${COMMAND}`,
		source: "bminor/bash:jobs.c",
		examples: { "process-ended": "test.sh: line 4:   412 Killed                  ./app --fast" }
	},
	{
		name: "zsh",
		...VERDICT,
		triggers: [
			...SIGNAL_TRIGGERS,
			" abort ",
			"IOT instruction"
		],
		match: regex`^(?:\[\d+\] +[+-]? *(?<pid>\d+)|zsh:) (?<signal>segmentation fault|abort|bus error|IOT instruction|illegal hardware instruction|floating point exception)${COMMAND}`,
		source: "harp-lab/gdlog#12",
		examples: { abort: "[1]    412 IOT instruction (core dumped)  ./app --fast" }
	},
	{
		name: "shell-core-dumped",
		...VERDICT,
		triggers: SIGNAL_TRIGGERS,
		match: regex`(?:^ *(?<pid>\d+) )?${SIGNAL_WORDS} *\(core dumped\)(?: \| (?<command>.+))?`,
		source: "bminor/bash:jobs.c",
		examples: { abort: "Aborted (core dumped)" }
	},
	{
		name: "shell-or-make",
		...VERDICT,
		triggers: SIGNAL_TRIGGERS,
		match: regex`(?:^|\*\*\* \[.{1,200}\] |^\[\d+\][+-] +)${SIGNAL_WORDS}(?:$|: \d+$| {2})`,
		source: "binary:make",
		examples: {
			"bus-error": "make: *** [Makefile:6: test] Bus error",
			abort: "Aborted"
		}
	},
	{
		name: "bare-segmentation-fault",
		...VERDICT,
		triggers: ["Segmentation fault"],
		match: /(?<![a-z] )(?<signal>Segmentation fault)(?:$|[.:!]| \()/,
		source: "bminor/glibc:sysdeps/generic/siglist.h",
		examples: { "segmentation-fault": "step 3 of 8...Segmentation fault" }
	},
	{
		name: "exit-code",
		...VERDICT,
		triggers: [
			...[
				"exit code",
				"exit status",
				"return code",
				"returncode",
				"exitcode",
				"with status",
				"with code "
			],
			"with error code -",
			"] Error 13"
		],
		match: /(?:[Ee]xit ?(?:[Cc]ode|[Ss]tatus)|(?:exited|died|terminated) with (?:status|code|error code)|[Rr]eturn ?code|\] Error)(?: but got|:| ?=)? ?'?(?<code>13[24-9]|-(?:6|7|9|11|10737\d{5})|32212\d{5}|0x[cC]0000[0-9a-fA-F]{3})\b/,
		source: "actions/runner:src/Runner.Worker/Handlers/ScriptHandler.cs",
		examples: {
			"segmentation-fault": "##[error]Process completed with exit code 139.",
			abort: "##[error]Process completed with exit code -1073740791."
		}
	}
];
// src/knowledge/errors/errors.ts
const ERROR_PATTERNS = [
	...KERNEL_LOG_ERRORS,
	...DEVICE_ASSERTS,
	...NVIDIA_TOOLS,
	...AMD_ERRORS,
	...INTEL_ERRORS,
	...RESOURCE_ERRORS,
	...STATUS_PATTERNS,
	...ENVIRONMENT_ERRORS,
	...LIBRARY_ERRORS,
	...OWN_WORDS,
	...COLLECTIVE_ERRORS,
	...HOST_ERRORS,
	...HANGS,
	...LOST_RUNNERS,
	...VERDICTS,
	...PASTED_STACKS
];
// src/knowledge/own-runners.ts
const STARTS = /^(?:run|running|start|starting|started|begin|beginning|executing|launching)$/;
const PASSES = /^(?:pass|passed|ok|success|succeeded|successfully)$/;
const FAILS = /^(?:fail|failed|failure|crashed|timeout|timed)$/;
const ENDS = /^(?:end|ended|done|finished|completed|exited|returned)$/;
const TEST_NOUNS = /^(?:test|case|testcase)$/;
const STOCK = new RegExp([
	STARTS,
	PASSES,
	FAILS,
	ENDS,
	TEST_NOUNS,
	/^(?:file|script|name|suite|shard|of|in|with|after|out|output|result|status|exit|return|code|rc|elapsed|time|took|attempt|try|retry|s|sec|seconds|ms|\d[\d.:/-]*(?:ms|s|m)?)$/
].map(({ source }) => source).join("|"), "i");
const isName = (word) => !STOCK.test(word);
const WORD = /[\w/](?:[\w./:+-]*\w)?(?:\[[^\]\s]*\])?/g;
const SAYS_ANYTHING = /run|start|begin|execut|launch|test|pass|\bok\b|succe|fail|crash|time|end|done|finish|complet|exit|return/i;
const LOGGER = /^.{0,100}?\b(?:INFO|WARNING|ERROR)\b(?::\w+:)?|^##\[\w+\]|^::group::/;
const EXIT_CODE = /\b(?:exit|code|status|rc)[ =:]{1,3}(?<code>-?\d+)\b/i;
const COUNTER = /\d+ ?(?:\/|of) ?\d+/;
const LONGEST_LINE = 400;
const isIdentifier = (word) => /[A-Za-z]/.test(word) && /\w[_./:]\w|[a-z][A-Z]/.test(word);
const isTestLike = (word) => isIdentifier(word) && /(?:\b|_)test|Test/.test(word) && !/\.(?!py$|sh$|jl$|exe$)[a-z\d]{1,5}$/.test(word);
const SURE_STARTS = [
	"running test",
	"starting test",
	"executing test",
	"launching test",
	"begin (",
	"test case"
];
const isSureStart = (line) => SURE_STARTS.some((words) => line.toLowerCase().includes(words));
const OWN_RUNNER_LANDMARKS = [...[
	...SURE_STARTS,
	"running ",
	"starting "
], ...[
	"test passed",
	"test failed",
	"passed: ",
	"failed: ",
	"end of output"
]];
function readRunnerLine(line, next) {
	if (line.length > LONGEST_LINE || !SAYS_ANYTHING.test(line)) return void 0;
	const text = line.replace(LOGGER, "");
	const words = [];
	let name;
	WORD.lastIndex = 0;
	for (let word = WORD.exec(text)?.[0]; word !== void 0; word = WORD.exec(text)?.[0]) {
		words.push(word.toLowerCase());
		if (!isName(word)) continue;
		if (name !== void 0) return void 0;
		name = word;
	}
	const says = (stock) => words.some((word) => stock.test(word));
	if (name === void 0) {
		if (!COUNTER.test(text) || says(PASSES) || says(FAILS)) return void 0;
		const named = says(STARTS) ? next.match(WORD)?.find(isTestLike) : void 0;
		return named ? {
			type: "start",
			name: named
		} : says(ENDS) ? { type: "end" } : void 0;
	}
	const code = EXIT_CODE.exec(text)?.groups?.code;
	if (/\b\d+ (?:pass|fail|ok)/i.test(text)) return void 0;
	if (says(FAILS) || code !== void 0 && code !== "0") return {
		type: "fail",
		name
	};
	if (says(PASSES) || code === "0") return {
		type: "pass",
		name
	};
	if (says(ENDS)) return {
		type: "end",
		name
	};
	const isLabelled = /\btest(?: case| name)? *: /i.test(text);
	const isBanner = /^\W*test (?:case|name) *: /i.test(text) && isIdentifier(name);
	const isTest = isTestLike(name) || isLabelled || says(TEST_NOUNS) && isIdentifier(name);
	return isBanner || says(STARTS) && isTest ? {
		type: "start",
		name
	} : void 0;
}
const NAME_AS_PREFIX = /(?:^|\s)(?:\[(?<bracketed>[\w./:+-]{1,200})\]|(?<bare>[\w./+-]{1,200})(?::| +\|))(?= |$)/g;
const NAMES_A_PROCESS = /^(?:rank|worker|gpu|node|host|proc|process|job|task)[_-]?\d+$/i;
// src/knowledge/rank-lines.ts
const WATCHDOG_TIMEOUT = /(?:\[Rank (?<member>\d{1,7})\] )?Watchdog caught collective operation timeout(?:: WorkNCCL\((?:SeqNum=(?<sequence>\d{1,15}), )?OpType=(?<operation>\w{1,60})(?=,)(?:, NumelIn=(?<size>\d{1,20}), NumelOut=(?<sizeOut>\d{1,20}),)?)?/;
const RANK_PREFIX = /\[rank(?<rank>\d{1,6})\]/;
const START_OF_MESSAGE = /(?=\[rank\d{1,6}\]:\[[EW])|(?<!\]:)(?=\[E ProcessGroupNCCL)/;
const PROCESS_GROUP = /\[PG (?:ID \d+ PG GUID )?(?<name>\w{1,80}) ?(?:\((?<description>[^()]{0,80})\))? Rank (?<member>\d{1,7})\]/;
const COUNTERS = /(?:work(?: sequence id)?: (?<sequence>\d{1,15}),?(?: PG status:)? )?[Ll]ast enqueued (?:NCCL )?work: (?<enqueued>-?\d{1,15}),.{0,80}? last completed (?:NCCL )?work: (?<completed>-?\d{1,19})/;
const DUMP_SIGNAL = /dump signal due to a collective timeout from +(?:this local rank|rank (?<sender>\d{1,6}))/;
const STACK_OF_COLLECTIVE = "Stack trace of the failed collective:";
const DID_NOT_JOIN = /\[(?<members>[\d, ]{1,2000})\] finished collective #\d+, but didn't join collective #(?<sequence>\d{1,15})/;
const MISSED_BARRIER = /Ranks? (?<members>\d[\d, ]{0,2000}) failed to pass monitoredBarrier/;
const REACHED_BARRIER = /Rank (?<member>\d{1,7}) successfully reached monitoredBarrier/;
const FINGERPRINT = /Rank (?<member>\d{1,7}) is running collective: CollectiveFingerPrint\(SequenceNumber=(?<sequence>\d{1,15}),? ?OpType=(?<operation>\w{1,60})(?:, TensorShape=(?<shape>\[[\d, ]{0,200}\]), TensorDtypes=(?<type>\w{1,40}))?/g;
const GAVE_UP_WAITING = /Timed out waiting \d+ms for (?:recv|send) operation|\[TC\]\[rank=\d+\]\S{0,100} (?:Operation timed out after|Aborting process on rank \d+ due to timeout)|operation timeout: NCCL operation timed out|gloo.{0,200}Connection (?:closed|reset) by peer/;
const LAUNCH_FAILED = "failed (exitcode: ";
const LAUNCHER_GAVE_UP = "ChildFailedError";
const MAIN_THREAD = /^Thread 1 \(|^Thread \w+ \([\w+]+\): "MainThread"/;
const DETACHED = /^\[Inferior \d+ \(process (?<pid>\d+)\) detached\]/;
const DEBUGGED_PID = /^Process (\d{1,8}): |^Thread 1 \(.*?(?:LWP|process) (\d{1,8})\)/;
const NAMES_RANK = /\brank\W{0,3}(?<rank>\d{1,6})\b(?:.{0,40}?\bpid\W{0,3}(?<pid>\d{1,8})\b)?/i;
const RAS = {
	summary: /^ *Nodes +Processes +GPUs +Processes +GPUs/,
	communicator: /^#\d+-\d+ \((?<hash>[\da-f]{1,16})\) (?<problem>MISMATCH|INCOMPLETE)/,
	counts: /Communicator ranks have different (?<operation>\w+) operation counts/,
	launched: /^ *(?:(?<count>\d+) ranks have|Rank (?<member>\d+) has) (?:launched up to operation (?<launched>\d+)|not launched any)/,
	listed: /^ *(?:Rank (?<member>\d+) -- |The missing rank: (?<missing>\d+))/,
	pid: /managed by process (?<pid>\d+)/
};
const RANK_LANDMARKS = [
	[
		"collective operation timeout",
		0,
		0
	],
	[
		"last enqueued ",
		0,
		0
	],
	[
		"didn't join collective",
		0,
		0
	],
	[
		"failed to pass monitoredBarrier",
		0,
		0
	],
	[
		"reached monitoredBarrier",
		0,
		0
	],
	[
		"CollectiveFingerPrint(",
		0,
		0
	],
	[
		"ms for recv operation",
		0,
		0
	],
	[
		"ms for send operation",
		0,
		0
	],
	[
		"] Operation timed out after ",
		0,
		0
	],
	[
		"watchdog detected operation timeout",
		0,
		0
	],
	[
		"tcp/pair.cc:",
		0,
		0
	],
	[
		"Thread 1 (",
		0,
		64
	],
	[
		"\"MainThread\"",
		6,
		64
	],
	[
		") detached]",
		64,
		0
	],
	[
		"Job summary",
		0,
		6
	],
	[
		") MISMATCH",
		0,
		64
	],
	[
		") INCOMPLETE",
		0,
		64
	]
];
// src/readers/logs/catalogue.ts
const NEWLINE = 10;
const ROLE_ORDER = {
	"tool-report": 0,
	error: 0,
	"exit-status": 1,
	"follow-on": 2
};
const each = (texts, { type, passage, isFailure, pattern }) => texts.map((text) => ({
	text,
	value: {
		type,
		passage,
		isFailure,
		pattern
	}
}));
const BOUNDARY = {
	most: 64,
	before: 0,
	after: 2
};
const OUTLINE_TRIGGERS = [
	...each(["##[group]Run "], {
		type: "step",
		passage: {
			most: 1,
			before: 0,
			after: 12
		}
	}),
	...each(["##[endgroup]"], {
		type: "landmark",
		passage: {
			most: 1,
			before: 0,
			after: 0
		}
	}),
	...each([require_find.PYTEST_FAILURES], { type: "step" }),
	...each(["##[error]"], {
		type: "landmark",
		isFailure: true,
		passage: {
			most: 2,
			before: 80,
			after: 1
		}
	}),
	...each([require_find.TRACEBACK_START], {
		type: "landmark",
		passage: {
			most: 8,
			before: 0,
			after: 100
		}
	}),
	...each(require_find.PROCESS_LANDMARKS, {
		type: "landmark",
		passage: BOUNDARY
	}),
	...each(require_find.FAILURE_LANDMARKS, {
		type: "landmark",
		passage: {
			most: 4,
			before: 4,
			after: 1
		}
	}),
	...each([...Object.values(require_own_output.OWN_OUTPUT), ...require_find.JOB_LANDMARKS], { type: "landmark" }),
	...require_find.ENTRY_RUNNERS.flatMap(({ landmarks }) => each(landmarks, { type: "landmark" })),
	...require_find.TEST_EVENTS.flatMap(({ type, landmarks = [] }) => {
		const isBoundary = [
			"open",
			"progress",
			"close",
			"all-passed",
			"some-failed",
			"fail"
		].includes(type);
		return each(landmarks, {
			type: "landmark",
			isFailure: type === "fail",
			passage: isBoundary ? BOUNDARY : void 0
		});
	})
];
var Catalogue = class {
	finder;
	order;
	own;
	constructor(rules) {
		this.own = rules?.patterns.map(asErrorPattern) ?? [];
		const patterns = [...this.own, ...ERROR_PATTERNS];
		this.order = new Map(patterns.map((pattern, index) => [pattern, index]));
		this.finder = new require_empty_report.TriggerFinder([
			...patterns.flatMap((pattern) => each(pattern.triggers, {
				type: "error",
				pattern
			})),
			...OUTLINE_TRIGGERS,
			...RANK_LANDMARKS.flatMap(([text, before, after]) => each([text], {
				type: "rank",
				passage: {
					most: 1e400,
					before,
					after
				}
			})),
			...each(rules?.tests?.landmarks ?? OWN_RUNNER_LANDMARKS, { type: "landmark" }),
			...each(require_triggers.MASK_REQUESTS, { type: "secret" })
		]);
	}
	errorIn(rawText) {
		const body = require_find.bodyOf(rawText);
		const matches = this.matchesIn(body);
		if (matches.length === 0) return void 0;
		const severity = [
			require_find.EXCEPTION_LINE,
			require_find.WARNING_LEVEL,
			require_find.HANDLED
		].map((sign) => sign.test(body));
		return {
			name: [...matches.map(({ pattern, error }) => `${this.order.get(pattern)} ${error.id}`), ...severity].join(),
			isQuoted: isQuotation(body)
		};
	}
	suspectsAmong(lines) {
		const bytes = Buffer.from(lines.map((line) => line.replaceAll("\n", " ")).join("\n"));
		const positions = [];
		this.finder.scan(bytes, 0, bytes.length, ({ pattern }, position) => pattern && positions.push(position));
		const suspects = new Set();
		let [at, end] = [0, bytes.indexOf(NEWLINE)];
		for (const position of positions.sort((a, b) => a - b)) {
			for (; end >= 0 && end < position; at++) end = bytes.indexOf(NEWLINE, end + 1);
			suspects.add(at);
		}
		return [...suspects];
	}
	matchesIn(line) {
		const text = beforeHint(line).replace(require_find.EXPECTED_PART, "");
		const patterns = new Set([...this.finder.valuesIn(Buffer.from(text))].flatMap(({ pattern }) => pattern ?? []));
		const rank = ({ pattern, error }) => this.own.includes(pattern) ? -1 : ROLE_ORDER[error.role ?? "error"] * 100 + require_kinds.KIND_FACTS[error.kind].depth;
		const listed = ({ pattern }) => this.order.get(pattern);
		return [...patterns].flatMap((pattern) => matchOf(pattern, text) ?? []).sort((a, b) => rank(a) - rank(b) || listed(a) - listed(b));
	}
};
const beforeHint = (line) => line.slice(0, require_find.HINT.exec(line)?.index);
function isQuotation(line) {
	const text = beforeHint(line);
	return require_find.QUOTATIONS.some((quotation) => quotation.test(text));
}
function matchOf(pattern, text) {
	const found = pattern.match?.exec(text);
	if (found === null) return void 0;
	const groups = found?.groups ?? {};
	const error = "lookUp" in pattern ? pattern.lookUp(groups, text) : pattern;
	return error && {
		pattern,
		error,
		groups
	};
}
function asErrorPattern(own) {
	const { id, trigger, kind, title, vendor, advice } = own;
	const error = {
		id,
		kind,
		title,
		vendor
	};
	return {
		triggers: [trigger],
		advice,
		lookUp: (_, line) => own.matches(line) ? error : void 0
	};
}
const NO_RULES = {};
const catalogues = new WeakMap();
function catalogueFor(rules) {
	return require_identify.remembered(catalogues, rules ?? NO_RULES, () => new Catalogue(rules));
}
// src/readers/logs/stacks/choose.ts
const STARTS_ANOTHER = /^(?:\[ RUN {6}\]|\s*Start +\d+: |Starting program: |##\[group\]Run |=+ test session starts)/;
const INTERRUPTION = /Interrupt|Time(?:d ?)?out|Signal|Cancel|SystemExit|Alarm/i;
const LINES_BACK = 80;
const LINES_AHEAD = 600;
const WIDEST_GAP = 40;
const MOST_FRAMES = 100;
const TEST_FILE = /(?:^|[\\/])(?:test\w*|\w+_tests?)\.py$/;
const LINES_AFTER_STACK = 5;
const MESSAGE_AFTER_STACK = /^Error Message Summary:$/;
const LINES_OF_SUMMARY = 5;
const LINES_OF_LISTING = 300;
function stacksAfter(log, at) {
	const { lines } = log;
	const line = log.lineAt(at);
	const isUnsigned = line.pid === void 0 && line.rank === void 0;
	const summary = log.findNear(at, {
		match: MESSAGE_AFTER_STACK,
		before: LINES_OF_SUMMARY
	});
	const from = summary?.at ?? at;
	const chain = [];
	let reached = at;
	for (const stack of require_find.findStacks(lines, Math.max(0, at - LINES_BACK), summary ? at : at + LINES_AHEAD)) {
		if (stack.last < from - LINES_AFTER_STACK || stack.last < at && stack.language !== "native") continue;
		if (stack.writer !== require_find.writerOf(line) && !isUnsigned) continue;
		if (stack.first > reached + WIDEST_GAP || startsAfresh(log, reached, stack.first)) break;
		chain.push(stack);
		reached = Math.max(reached, stack.last);
	}
	return chain.filter(({ last, isTraceback, language }) => last >= at && !(isTraceback && language === "python")).length > 0 ? chain.filter(({ last }) => last >= at) : chain;
}
function startsAfresh({ lines }, from, to) {
	return lines.slice(from + 1, to).some(({ body }) => STARTS_ANOTHER.test(body));
}
function inFull(stack, stacks) {
	const top = ({ frames: [frame] }) => `${frame?.function} ${frame?.module} ${frame?.line}`;
	const whole = stacks.find((other) => other.frames.length > stack.frames.length && top(other) === top(stack));
	return stack.frames.length === 1 && whole ? whole : stack;
}
function deviceFrames(log, at) {
	const stacks = stacksAfter(log, at).filter(({ language }) => language !== "python");
	return stacks[0] ? inFull(stacks[0], stacks).frames.slice(0, MOST_FRAMES) : [];
}
function nativeStack(stacks, isHang) {
	const native = stacks.filter(({ language }) => language === "native");
	const signalled = native.find(({ frames, heading }) => /^Thread \d+ /.test(heading) && frames.some(require_frames.isTrampoline));
	const isWorking = ({ frames }) => frames.some((frame) => frame.function && !require_frames.isSystemFrame(frame));
	const main = isHang ? native.find(({ heading }) => heading.startsWith("Thread 1 (")) ?? native.find(isWorking) : void 0;
	return signalled ?? main ?? (native[0] && inFull(native[0], native));
}
const testFunctionIn = (frames) => frames.findLast(({ function: name = "", file = "" }) => /^test(?:_|[A-Z])/.test(name) && TEST_FILE.test(file))?.function;
function pythonStack(stacks, isHang) {
	const python = stacks.filter(({ language, isTraceback }) => language === "python" && (isHang || !isTraceback));
	const threads = python.filter(({ heading }) => /^Thread 0x\w+ .*most recent/.test(heading));
	const marked = python.find(({ heading }) => /^(?:Current thread|Stack \()|MainThread|Segfault encountered/.test(heading));
	const unlisted = python.find(({ heading }) => !/^~+ Stack of /.test(heading));
	return marked ?? python.find(({ frames }) => testFunctionIn(frames)) ?? threads.at(-1) ?? unlisted;
}
function hostFrames(log, at, isHang) {
	const isOfOtherFailure = ({ heading, last }) => heading.includes("Traceback (most recent call last)") && last > at && !log.findNear(last, {
		match: INTERRUPTION,
		after: LINES_AFTER_STACK
	});
	const stacks = stacksAfter(log, at).filter((stack) => !(isHang && isOfOtherFailure(stack)));
	const native = nativeStack(stacks, isHang)?.frames ?? [];
	const python = pythonStack(stacks, isHang)?.frames ?? [];
	return require_frames.withPythonFrames(native, python).slice(0, MOST_FRAMES);
}
function tracebackAbove(log, at) {
	const { lines } = log;
	if (log.lineAt(at).body.startsWith("E ")) return pytestTraceback(log, at);
	const writer = require_find.writerOf(log.lineAt(at));
	const stack = require_find.findStacks(lines, Math.max(0, at - 160), at).findLast((found) => found.isTraceback && found.writer === writer);
	return stack && at - stack.last <= 8 ? stack.frames.slice(0, MOST_FRAMES) : [];
}
function pytestTraceback(log, at) {
	const { scope } = log.positionAt(at);
	let from = at;
	while (from > Math.max(0, at - LINES_OF_LISTING) && log.positionAt(from - 1).scope === scope) from--;
	const frames = [];
	let listed;
	for (const [index, { body }] of log.lines.slice(from, at + LINES_AFTER_STACK).entries()) {
		const place = /^(?<file>[^\s:]+\.pyx?):(?<line>\d+):(?: in (?<name>\S+)| \w+)?$/.exec(body)?.groups;
		listed ??= /^ {4}(?:async )?def (\w+)\(/.exec(body)?.[1];
		if (!place) continue;
		if (from + index > at && place.name) break;
		frames.unshift({
			function: place.name ?? listed,
			file: place.file,
			line: Number(place.line)
		});
		listed = void 0;
	}
	return frames.slice(0, MOST_FRAMES);
}
function lineOfOwnFrame(lines, at, frames) {
	const { file, line } = frames.find((frame) => frame.file && require_frames.isOwnFrame(frame)) ?? {};
	if (!file) return void 0;
	const from = Math.max(0, at - LINES_OF_LISTING);
	const shows = ({ body }) => body.includes(`${file}:${line}`) || body.includes(`${file}", line ${line}`);
	const found = lines.slice(from, at + LINES_AHEAD).findIndex(shows);
	return found < 0 ? void 0 : from + found;
}
// src/readers/logs/time.ts
const MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";
const CLOCK = String.raw`(?<hour>\d\d):(?<minute>\d\d):(?<second>\d\d)`;
const BARE_CLOCK = new RegExp(CLOCK);
const LONGEST_LEAD = 160;
const DAY_MS = 864e5;
const FORMATS = [
	String.raw`(?<year>20\d\d)-(?<month>\d\d)-(?<day>\d\d)[T _]${CLOCK}`,
	String.raw`\b(?<monthName>[A-Z][a-z]{2}) +(?<day>\d\d?) ${CLOCK}(?: (?<year>20\d\d)\b)?`,
	String.raw`(?:\b[IWEF]|(?:INFO|WARNING|ERROR) )(?<month>\d\d?)-?(?<day>\d\d) ${CLOCK}`
].map((source) => new RegExp(source));
function momentIn(text) {
	const lead = text.slice(0, LONGEST_LEAD);
	if (!/\d:\d\d:\d/.test(lead)) return void 0;
	for (const format of FORMATS) {
		const groups = format.exec(lead)?.groups;
		if (!groups) continue;
		const { year, month, monthName, day, hour, minute, second } = groups;
		const monthIndex = monthName ? MONTHS.indexOf(monthName) / 3 : Number(month) - 1;
		if (!Number.isInteger(monthIndex) || monthIndex < 0) continue;
		return {
			ms: Date.UTC(Number(year ?? 1972), monthIndex, Number(day), Number(hour), Number(minute), Number(second)),
			yearless: year === void 0
		};
	}
}
function timeOf({ stamp = "", prefix = "", text }) {
	const clock = BARE_CLOCK.exec(stamp || prefix)?.groups;
	const ofDay = clock && Date.UTC(1972, 0, 1, Number(clock.hour), Number(clock.minute), Number(clock.second));
	const ms = (momentIn(stamp) ?? momentIn(prefix))?.ms ?? ofDay ?? momentIn(text)?.ms;
	return ms && new Date(ms).setUTCFullYear(1972);
}
const timeBetween = (earlier, later) => later - earlier + (earlier - later > DAY_MS / 2 ? DAY_MS : 0);
function kernelTimeIn(line) {
	const text = line.body.includes("kernel: ") ? line.text : line.body;
	const uptime = /\[ *(\d+\.\d{6})\]/.exec(text)?.[1];
	return momentIn(text) ?? (uptime === void 0 ? void 0 : {
		ms: 1e3 * Number(uptime),
		sinceBoot: true
	});
}
// src/readers/logs/details.ts
const LONGEST_EVIDENCE = 600;
const EVIDENCE_LEAD = 250;
const LINES_NEARBY = 4;
const CUDA_NEARBY = {
	match: require_find.CUDA_WORDING,
	before: 40,
	after: 10
};
function errorAt(log, match, run, inDepth) {
	const { at, pattern, error, marks } = match;
	const { kind, role, signal, fromPeer, retryable, mayBeIntended, traps, leadsTo } = error;
	const line = log.lineAt(at);
	const { groups, evidence } = detailsOf(log, match);
	const stack = inDepth ? stackOf(log, match) : {};
	const position = log.positionAt(at);
	const scope = pattern.deadline && position.unfinished || position.scope;
	const vendor = vendorOf(log, match, run);
	const note = pattern.note?.(groups, line.body);
	const printed = groups.kernel ?? stack.kernel ?? kernelLaunched(log, match, run);
	return {
		type: "error",
		origin: "log",
		...require_known_error.knownErrorOf(error),
		role,
		signal,
		fromPeer,
		retryable,
		mayBeIntended,
		traps,
		leadsTo,
		vendor,
		marks,
		evidence: stack.stuckAt === void 0 ? evidence : [...evidence, evidenceAt(log, stack.stuckAt, [])],
		...kernelNames(printed, stack.launch),
		location: locationOf({
			file: groups.file,
			line: require_find.toNumber(groups.line)
		}) ?? stack.location,
		frames: stack.frames,
		block: require_debugger_frame.coordinatesOf(groups.block),
		thread: require_debugger_frame.coordinatesOf(groups.thread),
		address: groups.address === "(nil)" ? "0x0" : groups.address,
		assertion: groups.assertion,
		pc: groups.pc,
		gpu: groups.gpu,
		program: groups.program,
		xid: require_find.toNumber(groups.xid),
		pid: require_find.toNumber(groups.pid) || line.pid,
		rank: pattern.deadline ? void 0 : require_find.toNumber(groups.rank) ?? line.rank,
		command: groups.command,
		test: groups.test ?? (pattern.kernelLog ? void 0 : stack.testFunction),
		notes: note ? [note] : void 0,
		advice: pattern.advice,
		frameworks: inDepth ? frameworksAround(log, at) : void 0,
		nearby: inDepth && kind === "gpu-environment" ? linesAfter(log, at) : void 0,
		...pattern.kernelLog ? { kernelLog: { time: kernelTimeIn(line) } } : { scope }
	};
}
const linesAfter = ({ lines }, at) => lines.slice(at + 1, at + 1 + LINES_NEARBY).map(({ body }) => body.slice(0, LONGEST_EVIDENCE));
function frameworksAround({ lines }, at) {
	return require_known_error.frameworksIn(lines.slice(Math.max(0, at - 40), at + 6).map(({ text }) => text).join("\n"));
}
function detailsOf(log, { at, pattern, groups: own }) {
	const groups = { ...own };
	const evidence = [evidenceAt(log, at, pattern.triggers)];
	const gather = (around, details = []) => {
		for (const detail of details) {
			const found = log.findNear(around, detail);
			if (!found) continue;
			for (const [name, value] of Object.entries(found.groups)) groups[name] ??= value;
			if (found.groups.evidence && found.at !== at) evidence[detail.decisive ? "unshift" : "push"](evidenceAt(log, found.at, []));
			gather(found.at, detail.beside);
		}
	};
	gather(at, pattern.details);
	return {
		groups,
		evidence
	};
}
function evidenceAt(log, at, triggers) {
	const { text, number } = log.lineAt(at);
	const whole = text.trim();
	const lowered = whole.length > LONGEST_EVIDENCE ? whole.toLowerCase() : "";
	const position = triggers.map((trigger) => lowered.indexOf(trigger.toLowerCase())).find((index) => index >= 0) ?? 0;
	const from = Math.max(0, Math.min(position - EVIDENCE_LEAD, whole.length - LONGEST_EVIDENCE));
	const to = from + LONGEST_EVIDENCE;
	return {
		source: log.source,
		line: number,
		text: `${from > 0 ? "…" : ""}${require_known_error.sliceUnredacted(whole, from, to)}${to < whole.length ? "…" : ""}`
	};
}
function stackOf(log, { at, pattern, error }) {
	const { lines } = log;
	const isHang = require_kinds.familyOf(error) === "hang";
	if (pattern.stack === "device") {
		const printed = deviceFrames(log, at);
		const frames = printed.map((frame) => frame.function ? {
			...frame,
			function: require_demangle.demangleNvcc(frame.function)
		} : frame);
		const isLaunch = (frame) => frame.function?.includes("<<<") ?? false;
		return {
			frames,
			kernel: (printed.find(isLaunch) ?? printed.at(-1))?.function,
			launch: frames.findLast(isLaunch)?.function,
			location: frames.filter(({ function: name = "" }) => !require_frames.RAISES_EXCEPTION.test(name)).map(locationOf).find(Boolean)
		};
	}
	if (pattern.stack === "host") {
		const frames = hostFrames(log, at, isHang);
		return {
			frames,
			testFunction: testFunctionIn(frames),
			stuckAt: isHang ? lineOfOwnFrame(lines, at, frames) : void 0
		};
	}
	const frames = tracebackAbove(log, at);
	const stuckAt = isHang ? lineOfOwnFrame(lines, at, frames) : void 0;
	return {
		frames: pattern.stack === "traceback" ? frames : void 0,
		testFunction: testFunctionIn(frames),
		stuckAt
	};
}
function locationOf({ file, line }) {
	return file && line && /\.\w+$|\/c\+\+\//.test(file) ? {
		file,
		line
	} : void 0;
}
function kernelLaunched(log, { at, error }, { serialised }) {
	if (error.kind === "gpu-launch-config") return REFUSED_KERNEL.exec(log.lineAt(at).body)?.[1];
	if (!serialised || require_kinds.familyOf(error) !== "device") return void 0;
	return log.findNear(at, {
		match: LAST_LAUNCH,
		before: 200
	})?.groups.kernel;
}
function kernelNames(printed, launch) {
	const best = launch ?? (printed && require_demangle.demangleNvcc(printed));
	const kernel = kernelCalled(best);
	const first = best === printed ? kernel : kernelCalled(printed);
	return {
		kernel,
		kernelOfVersion1: first === kernel ? void 0 : first ?? ""
	};
}
function kernelCalled(printed) {
	if (!printed) return void 0;
	const symbol = printed.replace(/^(_Z\w+)\.[\w.]+$|\.kd$/, "$1").replace(/<<<.*/, "");
	const name = require_demangle.demangle(symbol.trim());
	return (/^(?:(?:static|__global__|__device__|constexpr) )*([\w:]+)[ *&]+[\w:(]/.exec(name)?.[1] ?? "void") !== "void" || /^(?:lambda |\(null\)$|<module>$)/.test(name) || require_frames.RAISES_EXCEPTION.test(name) || /^(?:unknown|_call_with_frames_removed|)$|operator/.test(require_kinds.parseName(name).path.at(-1)?.word ?? "") ? void 0 : name.replace(/^(?:(?:static|__global__|void) )+/, "");
}
function vendorOf(log, { at, error, pattern }, run) {
	const { body } = log.lineAt(at);
	const family = require_kinds.familyOf(error);
	if (error.vendor) return error.vendor === "nvidia" && run.vendor === "amd" && !pattern.kernelLog ? "amd" : error.vendor;
	if (["hang", "runner"].includes(family) || ["host-out-of-memory", "host-crash"].includes(error.kind)) return void 0;
	const worded = require_find.VENDOR_WORDING.find(([, wording]) => wording.test(body))?.[0];
	const isCuda = require_find.CUDA_WORDING.test(body) || family === "failed-call" && log.findNear(at, CUDA_NEARBY) !== void 0 || family === "device" && !pattern.stack && !error.role && error.id !== "device-lost";
	return worded ?? run.vendor ?? (isCuda ? "nvidia" : void 0);
}
// src/readers/logs/stall.ts
const MINUTE = 6e4;
const HOUR = 60 * MINUTE;
const SILENCE_IN_A_TEST = 2 * MINUTE;
const SILENCE_ELSEWHERE = 10 * MINUTE;
const LINES_OF_FAREWELL = 8;
const TIME_OF_FAREWELL = MINUTE;
const LINES_OF_HABIT = 30;
const FURTHEST_TIME_ZONE = 14 * HOUR;
function wasStalled(log, at) {
	const test = log.positionAt(at).unfinished;
	const timeAt = (index) => timeOf(log.lineAt(index));
	const isUnended = (index) => test?.runner === "pytest" && log.lines[index]?.number === test.line && log.positionAt(index).output === "";
	const timed = (from, count) => Array.from({ length: Math.min(count, from + 1) }, (_, back) => from - back).filter((index) => index === at - 1 || log.positionAt(index).unfinished === test || isUnended(index + 1)).flatMap((index) => {
		const ms = timeAt(index);
		return ms === void 0 ? [] : {
			index,
			ms
		};
	});
	const [end, ...earlier] = timed(at, LINES_OF_FAREWELL);
	if (!end || earlier.length === 0 || [...earlier.map(({ ms }) => ms), timeAt(0)].every((ms) => ms === end.ms)) return test !== void 0;
	const lastAt = earlier.findIndex(({ ms }) => timeBetween(ms, end.ms) > TIME_OF_FAREWELL);
	const [last, next = end] = [earlier[lastAt], earlier[lastAt - 1]];
	if (!last) return false;
	const silence = timeBetween(last.ms, next.ms);
	if (test) return silence >= SILENCE_IN_A_TEST;
	const printedOn = log.lines.slice(last.index + 1, next.index).some(({ body }) => /\w/.test(body));
	const isOtherZone = !log.lineAt(last.index).stamp && silence <= FURTHEST_TIME_ZONE && silence % HOUR < TIME_OF_FAREWELL;
	const habit = timed(last.index, LINES_OF_HABIT);
	const isUsual = habit.slice(1).map(({ ms }, index) => timeBetween(ms, Number(habit[index]?.ms))).filter((pause) => 2 * pause > silence).length > 1;
	return silence >= SILENCE_ELSEWHERE && !printedOn && !isOtherZone && !isUsual;
}
// src/readers/logs/matches.ts
const LINES_TO_REASON = 2;
const LINES_TO_BUILD = 30;
const LONGEST_TRACEBACK = 400;
function findMatches(log, catalogue) {
	const matches = catalogue.suspectsAmong(log.lines.map((_, at) => log.positionAt(at).output)).flatMap((at) => {
		const match = catalogue.matchesIn(log.positionAt(at).output).find(({ pattern: { near, notNear } }) => (!near || log.findNear(at, near)) && !(notNear && log.findNear(at, notNear)));
		return match ? [{
			...match,
			at,
			marks: marksOf(log, at, match)
		}] : [];
	});
	return matches.map((match, index) => {
		const next = matches[index + 1];
		return match.pattern.introduces && next && next.at - match.at <= LINES_TO_REASON && !next.error.signal && !next.marks.includes("quoted") && next.error.role !== "follow-on" ? {
			...match,
			error: {
				...match.error,
				role: "follow-on"
			}
		} : match;
	});
}
function marksOf(log, at, match) {
	const { pattern, error } = match;
	const { body } = log.lineAt(at);
	if (isQuoted(log, at)) return ["quoted"];
	const canBeHandled = require_kinds.isRecoverable(error) && !pattern.kernelLog;
	const isExceptionLine = require_find.EXCEPTION_LINE.test(body);
	const traceback = isExceptionLine ? tracebackEndingAt(log, at) : void 0;
	const wasFatal = traceback === "top-level" || /^(?:E +|FAILED | +what\(\):)/.test(body);
	const excuse = isExceptionLine ? require_find.GIVEN_UP : require_find.HANDLED;
	const has = {
		warning: error.tentative ? !body.includes("what():") : canBeHandled && isWarningOf(log, at, match),
		handled: traceback === "ignored" || canBeHandled && !wasFatal && excuse.test(withoutPaths(body)),
		"handled-nearby": canBeHandled && !wasFatal && log.findNear(at, {
			match: excuse,
			before: 1,
			after: 3
		}),
		exception: isExceptionLine || require_find.EXCEPTION_TEXT.test(body),
		uncaught: wasFatal || traceback,
		"top-level": traceback === "top-level",
		probe: error.kind === "gpu-environment" && !isExceptionLine && log.findNear(at, {
			match: require_find.BUILD_GOES_ON,
			after: LINES_TO_BUILD
		}),
		deadline: pattern.deadline,
		"still-printing": pattern.deadline && !wasStalled(log, at),
		"despite-tests": pattern.despiteTests
	};
	return Object.keys(has).filter((mark) => has[mark]);
}
const withoutPaths = (text) => text.replace(/(?<!\S)\S*[/\\]\S*/g, "");
function isQuoted(log, at) {
	const { isListing, output } = log.positionAt(at);
	const bodyAt = (index) => log.lines[index]?.body ?? "";
	const isSource = bodyAt(at).startsWith("  ") && (require_find.SOURCE_IS_BELOW.test(bodyAt(at - 1)) && !/^\s*(?:File "|what\(\))/.test(bodyAt(at)) || require_find.SOURCE_IS_ABOVE.test(bodyAt(at + 1)));
	return isListing || isSource || isQuotation(output);
}
function tracebackEndingAt(log, at) {
	const writer = require_find.writerOf(log.lineAt(at));
	let outermost;
	for (let above = at - 1; above >= Math.max(0, at - LONGEST_TRACEBACK); above--) {
		const line = log.lineAt(above);
		if (line.body.includes("Traceback (most recent call last)") && outermost) {
			if (require_find.IGNORED_EXCEPTION.test(log.lines[above - 1]?.body ?? "")) return "ignored";
			return /in (?:<module>|_run_module_as_main)$/.test(outermost) && !/ERROR|WARN/.test(line.text) ? "top-level" : "inner";
		}
		if (require_find.writerOf(line) !== writer) continue;
		if (line.body.startsWith("  File \"")) outermost = line.body;
		else if (/^\S/.test(line.body)) break;
	}
	return outermost ? "inner" : void 0;
}
function isWarningOf(log, at, { pattern }) {
	const { body, text } = log.lineAt(at);
	const lowered = text.toLowerCase();
	const messageEnd = Math.max(...pattern.triggers.map((trigger) => lowered.lastIndexOf(trigger.toLowerCase()) + trigger.length));
	return isWarning(text.slice(0, messageEnd)) || require_find.WORKED_AROUND.test(body);
}
function isWarning(text) {
	const level = require_find.WARNING_LEVEL.exec(text);
	if (!level || require_find.ERROR_LEVEL.test(text.slice(0, level.index))) return false;
	return !(/INFO|DEBUG/.test(level[0]) && /\w(?:Error|Exception): /.test(text));
}
Object.defineProperty(exports, "COUNTERS", {
	enumerable: true,
	get: function() {
		return COUNTERS;
	}
});
Object.defineProperty(exports, "DEBUGGED_PID", {
	enumerable: true,
	get: function() {
		return DEBUGGED_PID;
	}
});
Object.defineProperty(exports, "DETACHED", {
	enumerable: true,
	get: function() {
		return DETACHED;
	}
});
Object.defineProperty(exports, "DID_NOT_JOIN", {
	enumerable: true,
	get: function() {
		return DID_NOT_JOIN;
	}
});
Object.defineProperty(exports, "DUMP_SIGNAL", {
	enumerable: true,
	get: function() {
		return DUMP_SIGNAL;
	}
});
Object.defineProperty(exports, "FINGERPRINT", {
	enumerable: true,
	get: function() {
		return FINGERPRINT;
	}
});
Object.defineProperty(exports, "GAVE_UP_WAITING", {
	enumerable: true,
	get: function() {
		return GAVE_UP_WAITING;
	}
});
Object.defineProperty(exports, "LAUNCHER_GAVE_UP", {
	enumerable: true,
	get: function() {
		return LAUNCHER_GAVE_UP;
	}
});
Object.defineProperty(exports, "LAUNCH_FAILED", {
	enumerable: true,
	get: function() {
		return LAUNCH_FAILED;
	}
});
Object.defineProperty(exports, "MAIN_THREAD", {
	enumerable: true,
	get: function() {
		return MAIN_THREAD;
	}
});
Object.defineProperty(exports, "MISSED_BARRIER", {
	enumerable: true,
	get: function() {
		return MISSED_BARRIER;
	}
});
Object.defineProperty(exports, "NAMES_A_PROCESS", {
	enumerable: true,
	get: function() {
		return NAMES_A_PROCESS;
	}
});
Object.defineProperty(exports, "NAMES_RANK", {
	enumerable: true,
	get: function() {
		return NAMES_RANK;
	}
});
Object.defineProperty(exports, "NAME_AS_PREFIX", {
	enumerable: true,
	get: function() {
		return NAME_AS_PREFIX;
	}
});
Object.defineProperty(exports, "PROCESS_GROUP", {
	enumerable: true,
	get: function() {
		return PROCESS_GROUP;
	}
});
Object.defineProperty(exports, "RANK_PREFIX", {
	enumerable: true,
	get: function() {
		return RANK_PREFIX;
	}
});
Object.defineProperty(exports, "RAS", {
	enumerable: true,
	get: function() {
		return RAS;
	}
});
Object.defineProperty(exports, "REACHED_BARRIER", {
	enumerable: true,
	get: function() {
		return REACHED_BARRIER;
	}
});
Object.defineProperty(exports, "SERIALISES_LAUNCHES", {
	enumerable: true,
	get: function() {
		return SERIALISES_LAUNCHES;
	}
});
Object.defineProperty(exports, "STACK_OF_COLLECTIVE", {
	enumerable: true,
	get: function() {
		return STACK_OF_COLLECTIVE;
	}
});
Object.defineProperty(exports, "START_OF_MESSAGE", {
	enumerable: true,
	get: function() {
		return START_OF_MESSAGE;
	}
});
Object.defineProperty(exports, "WATCHDOG_TIMEOUT", {
	enumerable: true,
	get: function() {
		return WATCHDOG_TIMEOUT;
	}
});
Object.defineProperty(exports, "catalogueFor", {
	enumerable: true,
	get: function() {
		return catalogueFor;
	}
});
Object.defineProperty(exports, "errorAt", {
	enumerable: true,
	get: function() {
		return errorAt;
	}
});
Object.defineProperty(exports, "evidenceAt", {
	enumerable: true,
	get: function() {
		return evidenceAt;
	}
});
Object.defineProperty(exports, "findMatches", {
	enumerable: true,
	get: function() {
		return findMatches;
	}
});
Object.defineProperty(exports, "isIdentifier", {
	enumerable: true,
	get: function() {
		return isIdentifier;
	}
});
Object.defineProperty(exports, "isQuoted", {
	enumerable: true,
	get: function() {
		return isQuoted;
	}
});
Object.defineProperty(exports, "isSureStart", {
	enumerable: true,
	get: function() {
		return isSureStart;
	}
});
Object.defineProperty(exports, "isTestLike", {
	enumerable: true,
	get: function() {
		return isTestLike;
	}
});
Object.defineProperty(exports, "isWarning", {
	enumerable: true,
	get: function() {
		return isWarning;
	}
});
Object.defineProperty(exports, "momentIn", {
	enumerable: true,
	get: function() {
		return momentIn;
	}
});
Object.defineProperty(exports, "readRunnerLine", {
	enumerable: true,
	get: function() {
		return readRunnerLine;
	}
});
Object.defineProperty(exports, "tracebackEndingAt", {
	enumerable: true,
	get: function() {
		return tracebackEndingAt;
	}
});
