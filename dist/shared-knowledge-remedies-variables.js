"use strict";
const require_known_errors = require("./shared-knowledge-errors-known-errors.js");
const require_frames = require("./shared-knowledge-frames.js");
// src/knowledge/remedies/conditions.ts
const cure = (when, text) => ({
	type: "cure",
	when,
	text
});
const specific = (when, text) => ({
	type: "specific",
	when,
	text
});
const probe = (when, text) => ({
	type: "probe",
	when,
	text
});
const general = (when, text) => ({
	type: "general",
	when,
	text
});
const containsAny = (text, words) => words.some((word) => text.includes(word.toLowerCase()));
const is = (...wanted) => ({ errors = [] }) => wanted.some((id) => errors.includes(id));
const says = (...words) => ({ messages }) => containsAny(messages, words);
const status = (...words) => ({ messages, errors = [] }) => containsAny(messages, words) || errors.some((id) => !id.startsWith("rule:") && containsAny(id, words.map(require_known_errors.kebabCase)));
const inStack = (...words) => ({ stack }) => containsAny(stack, words);
const uses = (...wanted) => ({ frameworks = [] }) => wanted.some((framework) => frameworks.includes(framework));
const standoff = (...wanted) => (crash) => crash.standoff !== void 0 && wanted.includes(crash.standoff);
const HAS_FLIGHT_DUMPS = ({ hasFlightDumps }) => Boolean(hasFlightDumps);
const over = (wanted) => ({ backend }) => backend === wanted;
const under = (...wanted) => (crash) => wanted.some((instrument) => crash.under?.includes(instrument));
const ranWith = (option) => ({ command }) => option.test(command);
const unset = (name, value = "1") => ({ isSet }) => !isSet(name, value);
const not = (holds) => (crash) => !holds(crash);
const anyOf = (...conditions) => (crash) => conditions.some((holds) => holds(crash));
const madeBy = (wanted) => ({ vendor }) => vendor === wanted;
const NVIDIA = madeBy("nvidia");
const AMD = madeBy("amd");
const INTEL = madeBy("intel");
const OTHER_API = /sycl|\b(?:ur|ze)[_-]result[_-]|\bpi[_-]error[_-]|opencl|\bcl[_-]|\bhip(?!c)|amdhip|\brocm/;
const CUDA = ({ vendor, platform, messages, stack }) => vendor ? vendor === "nvidia" : platform !== "macos" && !OTHER_API.test(messages + stack);
const LINUX = ({ platform }) => !platform;
const WINDOWS = ({ platform }) => platform === "windows";
const MACOS = ({ platform }) => platform === "macos";
const NO_KERNEL = ({ kernel }) => !kernel;
const NO_LINE = ({ location }) => !location;
const HAS_LINE = ({ location }) => Boolean(location);
const NO_STACK = ({ frames }) => !frames?.length;
const HAS_OWN_FRAME = ({ frames = [] }) => frames.some(require_frames.isOwnFrame);
const ONLY_PYTHON_STACK = ({ frames = [] }) => frames.length > 0 && frames.every(({ file = "" }) => /\.py$|^</.test(file));
const NO_XID = ({ xids }) => !xids?.length;
const IN_PYTEST = ({ runner }) => runner === "pytest";
const IN_CARGO = ({ runner }) => runner === "cargo";
const DUMPS_OFF = (crash) => !crash.dumpsOn && !crash.platform;
const UNSUPERVISED = ({ origins }) => !origins?.includes("supervisor");
const UNWATCHED = not(under("sanitizer", "debugger", "debug-agent", "core-dump"));
const DELIBERATE = ({ deliberate }) => Boolean(deliberate);
const ABORTED = (crash) => crash.signal ? crash.signal === "SIGABRT" : is("abort")(crash);
const HEAP_DAMAGE = anyOf(is("heap-corruption"), says("double free", "free(): ", "malloc(): "));
const WAITING_FOR_GPU = ({ messages, stack }) => /synchronize(?!\.py|d)|(?:cuda|hip|\bcu)memcpy/.test(messages + stack);
const FIRST_PLAUSIBLE_ADDRESS = 1048576;
const NEAR_NULL = ({ address }) => address !== void 0 && Number.parseInt(address, 16) < FIRST_PLAUSIBLE_ADDRESS;
const driverBefore = (release) => ({ driverVersion = "0" }) => Number.parseInt(driverVersion, 10) < release;
const ranUnderNextest = ({ loggedCommand = "", evidence = [] }) => /\bcargo (?:\+\S+ )?nextest\b/.test(loggedCommand) || evidence.some((line) => /\b(?:SIG[A-Z]+|ABORT|FAIL|TIMEOUT|TRY \d+ [A-Z]+) \[ *[\d.]+s\]/.test(line));
// src/knowledge/remedies/variables.ts
const DEVICE_FAULTS = [
	"gpu-memory-fault",
	"gpu-assert",
	"gpu-illegal-instruction",
	"gpu-launch-failure"
];
const EXPANDABLE = /expandable_segments:True/;
const SUFFICIENT_VALUES = {
	NCCL_DEBUG: /info|trace/i,
	CUDA_COREDUMP_GENERATION_FLAGS: /skip_global_memory/,
	AMD_LOG_LEVEL: /[3-9]/,
	TORCH_DISTRIBUTED_DEBUG: /detail/i,
	XLA_PYTHON_CLIENT_ALLOCATOR: /platform/,
	XLA_PYTHON_CLIENT_PREALLOCATE: /false|^0$/i,
	RUST_TEST_THREADS: /^1$/,
	PYTORCH_ALLOC_CONF: EXPANDABLE,
	PYTORCH_CUDA_ALLOC_CONF: EXPANDABLE,
	PYTORCH_HIP_ALLOC_CONF: EXPANDABLE
};
const CUDA_VARIABLES = "https://docs.nvidia.com/cuda/cuda-c-programming-guide/index.html#env-vars";
const CUDA_GDB_MANUAL = "https://docs.nvidia.com/cuda/cuda-gdb/index.html";
const HIP_FLAGS = "https://github.com/ROCm/clr/blob/develop/rocclr/utils/flags.hpp";
const EXPLAINS_REFUSAL = "The library prints why it refused the call.";
const errorLog = (name, vendor, library, source) => ({
	kinds: ["gpu-library-error"],
	when: [vendor, status(library)],
	set: { [name]: ["1", EXPLAINS_REFUSAL] },
	source
});
const NCCL2 = says("[TC][rank=");
const VARIABLES = [
	{
		kinds: DEVICE_FAULTS,
		when: [
			CUDA,
			UNWATCHED,
			not(uses("openacc"))
		],
		set: { CUDA_LAUNCH_BLOCKING: ["1", "The error is raised by the launch that caused it, not by a later call."] },
		source: CUDA_VARIABLES
	},
	{
		kinds: ["gpu-library-error"],
		when: [NVIDIA, status("EXECUTION_FAILED", "EXEC_FAILED", "INTERNAL_ERROR", "MAPPING_ERROR", "internal operation failed")],
		set: { CUDA_LAUNCH_BLOCKING: ["1", "Shows whether an earlier kernel faulted and the library only noticed."] },
		source: CUDA_VARIABLES
	},
	{
		kinds: ["gpu-hang"],
		when: [NVIDIA, NO_KERNEL],
		set: { CUDA_LAUNCH_BLOCKING: ["1", "The host stops in the launch of the kernel that never ends."] },
		source: CUDA_VARIABLES
	},
	{
		kinds: ["hang"],
		when: [
			CUDA,
			WAITING_FOR_GPU,
			not(uses("nccl"))
		],
		set: { CUDA_LAUNCH_BLOCKING: ["1", "The host stops in the launch of the kernel that never ends."] },
		source: CUDA_VARIABLES
	},
	{
		kinds: [...DEVICE_FAULTS, "gpu-hang"],
		when: [AMD, NO_KERNEL],
		set: { AMD_SERIALIZE_KERNEL: ["3", "Kernels run one at a time, so the host stops at the launch that caused it."] },
		source: HIP_FLAGS
	},
	{
		kinds: DEVICE_FAULTS,
		when: [
			AMD,
			LINUX,
			NO_LINE,
			not(under("debugger", "debug-agent"))
		],
		set: {
			HSA_TOOLS_LIB: ["librocm-debug-agent.so.2", "The debug agent prints the faulting kernel and instruction."],
			HSA_ENABLE_DEBUG: ["1", "Lets the debug agent tie each wave to its kernel."]
		},
		source: "https://github.com/ROCm/rocr_debug_agent"
	},
	{
		kinds: ["gpu-hang"],
		when: [AMD, NO_KERNEL],
		set: { AMD_LOG_LEVEL: ["3", "Logs each launch: the last `ShaderName` is the kernel that hung."] },
		source: HIP_FLAGS
	},
	{
		kinds: ["gpu-launch-config"],
		when: [AMD, NO_KERNEL],
		set: { AMD_LOG_LEVEL: ["3", "Logs each HIP call with its arguments, including the refused launch."] },
		source: HIP_FLAGS
	},
	{
		kinds: [...DEVICE_FAULTS, "gpu-hang"],
		when: [INTEL, NO_KERNEL],
		set: { UR_L0_SERIALIZE: ["2", "SYCL waits for each command, so the host stops at the one that caused it."] },
		source: "https://github.com/oneapi-src/unified-runtime/blob/main/scripts/core/LEVEL_ZERO.rst"
	},
	{
		kinds: DEVICE_FAULTS,
		when: [
			CUDA,
			uses("openacc"),
			UNWATCHED
		],
		set: { NVCOMPILER_ACC_NOTIFY: ["3", "Prints each launch and data transfer, with its source line."] },
		source: "https://docs.nvidia.com/hpc-sdk/compilers/openacc-gs/"
	},
	{
		kinds: ["gpu-memory-fault"],
		when: [AMD, uses("openmp-offload")],
		set: { OFFLOAD_TRACK_ALLOCATION_TRACES: ["1", "Shows where memory near the address was allocated and freed."] },
		source: "https://github.com/llvm/llvm-project/tree/main/offload"
	},
	{
		kinds: ["gpu-launch-config", "gpu-library-error"],
		when: [NVIDIA, status("invalid argument", "invalid launch configuration", "invalid configuration", "cudaErrorInvalid", "CUDA_ERROR_INVALID")],
		set: { CUDA_LOG_FILE: ["stderr", "Drivers for CUDA 12.9 and later say which argument they refused."] },
		source: "https://docs.nvidia.com/cuda/cuda-programming-guide/04-special-topics/error-log-management.html"
	},
	errorLog("CUBLASLT_LOG_LEVEL", CUDA, "cublas", "https://docs.nvidia.com/cuda/cublas/"),
	errorLog("CUSPARSE_LOG_LEVEL", CUDA, "cusparse", "https://docs.nvidia.com/cuda/cusparse/basic-api/cusparse-logging.html"),
	errorLog("CUSOLVERDN_LOG_LEVEL", CUDA, "cusolver", "https://docs.nvidia.com/cuda/cusolver/"),
	errorLog("HIPBLASLT_LOG_LEVEL", not(NVIDIA), "hipblaslt", "https://github.com/ROCm/hipBLASLt"),
	{
		kinds: ["gpu-library-error"],
		when: [CUDA, status("cudnn")],
		set: {
			CUDNN_LOGLEVEL_DBG: ["2", "cuDNN 9 prints why it refused the call."],
			CUDNN_LOGDEST_DBG: ["stderr", "cuDNN logs nothing without a destination."]
		},
		source: "https://docs.nvidia.com/deeplearning/cudnn/latest/reference/troubleshooting.html"
	},
	{
		kinds: ["gpu-library-error"],
		when: [not(NVIDIA), status("rocblas", "HIPBLAS_STATUS")],
		set: { ROCBLAS_LAYER: ["2", "Prints each call as a `rocblas-bench` command that repeats it alone."] },
		source: "https://github.com/ROCm/rocBLAS/tree/develop/docs"
	},
	{
		kinds: ["gpu-library-error"],
		when: [
			not(NVIDIA),
			status("miopen"),
			not(says("sqlite"))
		],
		set: { MIOPEN_ENABLE_LOGGING_CMD: ["1", "Prints each call as a `MIOpenDriver` command that repeats it alone."] },
		source: "https://rocm.docs.amd.com/projects/MIOpen/en/latest/reference/env_variables.html"
	},
	{
		kinds: ["collective-error", "collective-timeout"],
		when: [over("nccl")],
		set: { NCCL_DEBUG: ["INFO", "Each rank prints the transports that it chose, and the first call that failed."] },
		source: "https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/env.rst"
	},
	{
		kinds: ["collective-timeout"],
		when: [
			over("nccl"),
			uses("pytorch"),
			not(HAS_FLIGHT_DUMPS),
			not(NCCL2)
		],
		set: {
			TORCH_NCCL_TRACE_BUFFER_SIZE: ["2000", "PyTorch's flight recorder keeps each rank's last collectives."],
			TORCH_NCCL_DUMP_ON_TIMEOUT: ["1", "Each rank writes that record to a file at the timeout."],
			TORCH_NCCL_DESYNC_DEBUG: ["1", "The timeout message names the ranks that fell out of step."]
		},
		source: "https://github.com/pytorch/pytorch/blob/main/docs/source/torch_nccl_environment_variables.md"
	},
	{
		kinds: ["collective-timeout"],
		when: [NCCL2, not(HAS_FLIGHT_DUMPS)],
		set: {
			TORCH_FR_BUFFER_SIZE: ["2000", "PyTorch's flight recorder keeps each rank's last collectives."],
			TORCH_FR_DUMP_ON_TIMEOUT: ["1", "Each rank writes that record to a file at the timeout."]
		},
		source: "https://docs.pytorch.org/docs/2.16/torch_nccl_environment_variables.html"
	},
	{
		kinds: ["gpu-out-of-memory"],
		when: [uses("jax")],
		set: { XLA_PYTHON_CLIENT_ALLOCATOR: ["platform", "JAX takes only what it needs: if this passes, its pool was in the way."] },
		source: "https://github.com/jax-ml/jax/blob/main/docs/gpu_memory_allocation.rst"
	},
	{
		kinds: [
			"host-crash",
			"driver-crash",
			"teardown-crash"
		],
		when: [
			uses("python"),
			NO_STACK,
			not(says("Fatal Python error", "Windows fatal exception"))
		],
		set: { PYTHONFAULTHANDLER: ["1", "Python prints the stack of each thread when it crashes."] },
		source: "https://docs.python.org/3/library/faulthandler.html"
	},
	{
		kinds: [
			"host-crash",
			"driver-crash",
			"teardown-crash"
		],
		when: [
			LINUX,
			HEAP_DAMAGE,
			not(under("host-sanitizer"))
		],
		set: { MALLOC_PERTURB_: ["165", "glibc overwrites freed memory, so a use after free fails sooner."] },
		source: "https://man7.org/linux/man-pages/man3/mallopt.3.html"
	},
	{
		kinds: ["core-truncated"],
		when: [CUDA],
		set: { CUDA_COREDUMP_GENERATION_FLAGS: ["skip_nonrelocated_elf_images,skip_global_memory,skip_shared_memory,skip_local_memory,skip_constbank_memory", "Leaves out GPU memory, so the dump is small and quick but still names the kernel and line."] },
		source: CUDA_GDB_MANUAL
	},
	{
		kinds: ["core-truncated"],
		when: [CUDA, not(says("coredump:", "Writing "))],
		set: { CUDA_COREDUMP_SHOW_PROGRESS: ["1", "The driver prints the fault before it writes the file."] },
		source: CUDA_GDB_MANUAL
	}
];
Object.defineProperty(exports, "ABORTED", {
	enumerable: true,
	get: function() {
		return ABORTED;
	}
});
Object.defineProperty(exports, "AMD", {
	enumerable: true,
	get: function() {
		return AMD;
	}
});
Object.defineProperty(exports, "CUDA", {
	enumerable: true,
	get: function() {
		return CUDA;
	}
});
Object.defineProperty(exports, "DELIBERATE", {
	enumerable: true,
	get: function() {
		return DELIBERATE;
	}
});
Object.defineProperty(exports, "DEVICE_FAULTS", {
	enumerable: true,
	get: function() {
		return DEVICE_FAULTS;
	}
});
Object.defineProperty(exports, "DUMPS_OFF", {
	enumerable: true,
	get: function() {
		return DUMPS_OFF;
	}
});
Object.defineProperty(exports, "HAS_LINE", {
	enumerable: true,
	get: function() {
		return HAS_LINE;
	}
});
Object.defineProperty(exports, "HAS_OWN_FRAME", {
	enumerable: true,
	get: function() {
		return HAS_OWN_FRAME;
	}
});
Object.defineProperty(exports, "HEAP_DAMAGE", {
	enumerable: true,
	get: function() {
		return HEAP_DAMAGE;
	}
});
Object.defineProperty(exports, "INTEL", {
	enumerable: true,
	get: function() {
		return INTEL;
	}
});
Object.defineProperty(exports, "IN_CARGO", {
	enumerable: true,
	get: function() {
		return IN_CARGO;
	}
});
Object.defineProperty(exports, "IN_PYTEST", {
	enumerable: true,
	get: function() {
		return IN_PYTEST;
	}
});
Object.defineProperty(exports, "LINUX", {
	enumerable: true,
	get: function() {
		return LINUX;
	}
});
Object.defineProperty(exports, "MACOS", {
	enumerable: true,
	get: function() {
		return MACOS;
	}
});
Object.defineProperty(exports, "NEAR_NULL", {
	enumerable: true,
	get: function() {
		return NEAR_NULL;
	}
});
Object.defineProperty(exports, "NO_KERNEL", {
	enumerable: true,
	get: function() {
		return NO_KERNEL;
	}
});
Object.defineProperty(exports, "NO_LINE", {
	enumerable: true,
	get: function() {
		return NO_LINE;
	}
});
Object.defineProperty(exports, "NO_STACK", {
	enumerable: true,
	get: function() {
		return NO_STACK;
	}
});
Object.defineProperty(exports, "NO_XID", {
	enumerable: true,
	get: function() {
		return NO_XID;
	}
});
Object.defineProperty(exports, "NVIDIA", {
	enumerable: true,
	get: function() {
		return NVIDIA;
	}
});
Object.defineProperty(exports, "ONLY_PYTHON_STACK", {
	enumerable: true,
	get: function() {
		return ONLY_PYTHON_STACK;
	}
});
Object.defineProperty(exports, "SUFFICIENT_VALUES", {
	enumerable: true,
	get: function() {
		return SUFFICIENT_VALUES;
	}
});
Object.defineProperty(exports, "UNSUPERVISED", {
	enumerable: true,
	get: function() {
		return UNSUPERVISED;
	}
});
Object.defineProperty(exports, "UNWATCHED", {
	enumerable: true,
	get: function() {
		return UNWATCHED;
	}
});
Object.defineProperty(exports, "VARIABLES", {
	enumerable: true,
	get: function() {
		return VARIABLES;
	}
});
Object.defineProperty(exports, "WAITING_FOR_GPU", {
	enumerable: true,
	get: function() {
		return WAITING_FOR_GPU;
	}
});
Object.defineProperty(exports, "WINDOWS", {
	enumerable: true,
	get: function() {
		return WINDOWS;
	}
});
Object.defineProperty(exports, "anyOf", {
	enumerable: true,
	get: function() {
		return anyOf;
	}
});
Object.defineProperty(exports, "cure", {
	enumerable: true,
	get: function() {
		return cure;
	}
});
Object.defineProperty(exports, "driverBefore", {
	enumerable: true,
	get: function() {
		return driverBefore;
	}
});
Object.defineProperty(exports, "general", {
	enumerable: true,
	get: function() {
		return general;
	}
});
Object.defineProperty(exports, "inStack", {
	enumerable: true,
	get: function() {
		return inStack;
	}
});
Object.defineProperty(exports, "is", {
	enumerable: true,
	get: function() {
		return is;
	}
});
Object.defineProperty(exports, "not", {
	enumerable: true,
	get: function() {
		return not;
	}
});
Object.defineProperty(exports, "over", {
	enumerable: true,
	get: function() {
		return over;
	}
});
Object.defineProperty(exports, "probe", {
	enumerable: true,
	get: function() {
		return probe;
	}
});
Object.defineProperty(exports, "ranUnderNextest", {
	enumerable: true,
	get: function() {
		return ranUnderNextest;
	}
});
Object.defineProperty(exports, "ranWith", {
	enumerable: true,
	get: function() {
		return ranWith;
	}
});
Object.defineProperty(exports, "says", {
	enumerable: true,
	get: function() {
		return says;
	}
});
Object.defineProperty(exports, "specific", {
	enumerable: true,
	get: function() {
		return specific;
	}
});
Object.defineProperty(exports, "standoff", {
	enumerable: true,
	get: function() {
		return standoff;
	}
});
Object.defineProperty(exports, "status", {
	enumerable: true,
	get: function() {
		return status;
	}
});
Object.defineProperty(exports, "under", {
	enumerable: true,
	get: function() {
		return under;
	}
});
Object.defineProperty(exports, "unset", {
	enumerable: true,
	get: function() {
		return unset;
	}
});
Object.defineProperty(exports, "uses", {
	enumerable: true,
	get: function() {
		return uses;
	}
});
