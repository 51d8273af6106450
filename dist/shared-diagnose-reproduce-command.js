import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  ABORTED,
  AMD,
  CUDA,
  DEVICE_FAULTS,
  DUMPS_OFF,
  HAS_LINE,
  INTEL,
  IN_CARGO,
  IN_PYTEST,
  NEAR_NULL,
  NO_KERNEL,
  NO_LINE,
  NO_STACK,
  NO_XID,
  NVIDIA,
  ONLY_PYTHON_STACK,
  SUFFICIENT_VALUES,
  UNWATCHED,
  VARIABLES,
  anyOf,
  driverBefore,
  inStack,
  not,
  says,
  under,
  uses
} from "./shared-knowledge-remedies-conditions.js";
import {
  quote,
  split
} from "./shared-shlex-shlex.js";
import {
  XIDS,
  frameworksIn
} from "./shared-knowledge-remedies-frameworks.js";

// src/rules/select.ts
function fitsWildcard(pattern, text) {
  const [first = "", ...rest] = pattern.split("*");
  const last = rest.pop();
  if (last === void 0) return text === first;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const part of rest) {
    const found = text.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text.length - last.length >= position && text.endsWith(last);
}
var testPatterns = (test) => [test, `*::${test}`].flatMap((name) => [name, `${name}[*]`, `${name}/*`]);
var filePatterns = (file) => [file, `*/${file}`];
var fitsAny = (patterns, texts) => texts.some((text) => text !== void 0 && patterns.some((pattern) => fitsWildcard(pattern, text)));
function selects({ kind, signature, test, kernel, file, message }, crash) {
  return (!kind || kind === crash.kind) && (!signature || (crash.signatures ?? []).includes(signature)) && (!test || fitsAny(testPatterns(test), [crash.test])) && (!kernel || fitsAny([`*${kernel}*`], [crash.kernel])) && (!file || fitsAny(filePatterns(file), [crash.location?.file.replaceAll("\\", "/")])) && (!message || fitsAny([`*${message}*`], crash.evidence ?? []));
}
function isIgnored(finding, rules) {
  const crash = {
    ...finding,
    signatures: [finding.signature, ...finding.aliases],
    evidence: finding.evidence.map(({ text }) => text)
  };
  return rules?.ignore.some(({ when }) => selects(when, crash)) ?? false;
}

// src/diagnose/reproduce/shell.ts
var LONGEST_SCRIPT = 65536;
var WORD_PART = /'[^']*'|"(?:[^"\\`]|\\.)*"|\\[^\n]|\$\([^()'"`]*\)|\$\{[^{}'"`]*\}|\$(?![({'])|[^\s'"\\$`;&|<>()]+/sy;
var SPACE_OR_COMMENT = /(?:[ \t\r]|\\\r?\n)+|#.*/y;
var OPERATOR = /&&|\|\||\|&?|[;\n]|&(?!>)/y;
var REDIRECTION = /(?:\d?>[>&]?|&>>?|<(?!<))[ \t]*/y;
var COMPOUND = /* @__PURE__ */ new Set(["if", "for", "while", "until", "case", "select", "function", "{", "!", "eval"]);
function matchAt(pattern, text, position) {
  pattern.lastIndex = position;
  return pattern.exec(text)?.[0] ?? "";
}
function wordParts(text, position = 0) {
  const parts = [];
  for (let part = matchAt(WORD_PART, text, position); part; part = matchAt(WORD_PART, text, WORD_PART.lastIndex)) {
    parts.push(part);
  }
  return parts;
}
function parseScript(script) {
  if (script.length > LONGEST_SCRIPT) return void 0;
  const text = `${script}
`;
  const statements = [];
  let words = [];
  let position = 0;
  while (position < text.length) {
    const blank = matchAt(SPACE_OR_COMMENT, text, position);
    const operator = blank ? "" : matchAt(OPERATOR, text, position);
    position += blank.length + operator.length;
    if (operator && words.length > 0) {
      statements.push({ words, next: operator });
      words = [];
    }
    if (blank || operator) continue;
    const redirection = matchAt(REDIRECTION, text, position);
    const word = wordParts(text, position + redirection.length).join("");
    if (!word || words.length === 0 && COMPOUND.has(word)) return void 0;
    if (!redirection.includes(">")) words.push(redirection.trim() + word);
    position += redirection.length + word.length;
  }
  return words.length === 0 ? statements : void 0;
}
var unquoted = (word) => split(word).join(" ");
var programName = (word) => unquoted(word).split("/").at(-1) ?? "";
var isAssignment = (word) => /^[A-Za-z_]\w*\+?=/.test(word);
function unwrapped(script) {
  const [only, ...others] = parseScript(script) ?? [];
  const [shell = "", flags = "", inner = "", ...rest] = only?.words ?? [];
  const wraps = /^(ba)?sh$/.test(programName(shell)) && /^-[eux]*c$/.test(flags) && rest.length + others.length === 0;
  const isLiteral = wordParts(inner).every((part) => part.startsWith("'") || !/[$\\]/.test(part));
  return wraps && isLiteral ? unquoted(inner) : script;
}

// src/rules/template.ts
var PLACEHOLDER = "{test}";
var QUOTED_PLACEHOLDER = /(?<=^|[\s=])(["'])\{test\}\1(?=$|[\s;&|])/g;
var PLAIN_NAME = /^\w[\w .,:/=+@[\]-]*$/;
var withBarePlaceholders = (template) => template.trim().replace(QUOTED_PLACEHOLDER, PLACEHOLDER);
var countIn = (text) => text.split(PLACEHOLDER).length - 1;
function templateProblem(template) {
  const unknown = /(?<!\$)\{(?!test\})\w+\}/.exec(template)?.[0];
  if (unknown) return `has ${unknown}, but the only placeholder is ${PLACEHOLDER}`;
  const bare = withBarePlaceholders(template);
  if (countIn(bare) === 0) return void 0;
  const statements = parseScript(bare);
  if (!statements) return "must be simple shell, with no loop, condition, subshell or open quote";
  const plainParts = statements.flatMap(({ words }) => words.flatMap((word) => wordParts(word))).filter((part) => !/^['"$\\]/.test(part));
  if (countIn(plainParts.join(" ")) === countIn(bare)) return void 0;
  return `must have ${PLACEHOLDER} outside quotes, expansions, comments and redirections, since it is quoted for you`;
}
function fillTemplate(template, test) {
  const parts = withBarePlaceholders(template).split(PLACEHOLDER);
  if (parts.length === 1) return { command: template.trim(), narrowed: false };
  return test && PLAIN_NAME.test(test) ? { command: parts.join(quote(test)), narrowed: true } : void 0;
}

// src/knowledge/remedies/step.ts
var step = (when, text) => ({ when, text, settles: false });
var cure = (when, text) => ({ when, text, settles: true });

// src/knowledge/remedies/device-fault-steps.ts
var RACE = says("race reported", "memory race", "hazard");
var UNSANITIZED = [CUDA, not(under("sanitizer"))];
var MEMCHECK = [
  step(
    [...UNSANITIZED, uses("pytorch")],
    "Run it under `compute-sanitizer` with `PYTORCH_NO_CUDA_MEMORY_CACHING=1`; pooled memory hides overruns."
  ),
  step(
    [...UNSANITIZED, uses("rapids"), not(uses("pytorch"))],
    "Run it under `compute-sanitizer` without RMM's pool, which hides overruns (`--rmm_mode=cuda` in cuDF's tests)."
  ),
  step(
    [...UNSANITIZED, not(uses("pytorch", "rapids"))],
    "Run it under `compute-sanitizer`, which stops at the first bad access and names its kernel and thread."
  )
];
var WITHOUT_GRAPHS = [
  step(
    [uses("vllm"), UNWATCHED, NO_KERNEL],
    "Start vLLM with `--enforce-eager`: inside a CUDA graph, no launch can be singled out."
  ),
  step(
    [uses("cuda-graphs"), not(uses("vllm")), UNWATCHED, NO_KERNEL],
    "Turn CUDA graphs off for this run: inside a graph, no launch can be singled out."
  )
];
var FRAMEWORK_CHECKS = [
  step(
    [uses("kokkos"), not(says("bounds error", "out of bounds"))],
    "Build with `-DKokkos_ENABLE_DEBUG=ON -DKokkos_ENABLE_DEBUG_BOUNDS_CHECK=ON`, so that a bad index names its View."
  ),
  step([uses("julia")], "Start Julia with `-g2 --check-bounds=yes`, which checks indices and prints device stacks."),
  step([uses("warp")], "Set `wp.config.verify_cuda = True`, so that Warp checks for errors after each launch."),
  step(
    [uses("gromacs")],
    "Run once with `-nb cpu`: a simulation that blew up also ends this way, and the CPU code says so."
  ),
  step(
    [uses("openacc")],
    "Check that every array which the region uses is present on the device, with its full extent."
  )
];
var SOURCE_LINES = [
  step(
    [CUDA, NO_LINE, not(NO_KERNEL), not(uses("julia", "triton", "openacc"))],
    "To get the source line, build with `-lineinfo` (`NVCC_PREPEND_FLAGS=-lineinfo`, with ccache off)."
  ),
  step([AMD, NO_LINE], "Build with `-ggdb`, so that the debug agent and rocgdb can show the source line.")
];
var DUMPS = step(
  [anyOf(CUDA, AMD), NO_KERNEL, DUMPS_OFF],
  "To learn more from the next failure in CI, turn on GPU core dumps with `dumps: light`."
);
var ROCGDB = step(
  [AMD],
  "For the exact instruction, run it under `rocgdb` with `set amdgpu precise-memory on`; otherwise the GPU stops a little late."
);
var VANISHING = step(
  [AMD, NO_KERNEL],
  "If the crash goes away under these variables, it depends on timing: look for a missing synchronize between streams, or before a free."
);
var DEVICE_FAULT_STEPS = {
  "gpu-memory-fault": [
    step(
      [NEAR_NULL],
      "The address is near zero: look for a null pointer, such as from an allocation that failed unchecked."
    ),
    step(
      [says("misaligned"), not(NEAR_NULL)],
      "Look for a pointer cast to a wider type, such as `float4`, at an offset that is not a multiple of its size."
    ),
    step(
      [says("address space")],
      "Look for an atomic or other operation that was given a pointer to local memory, or to the wrong kind of memory."
    ),
    step(
      [says("Out Of Range", "Out-of-range", "__shared__")],
      "Check indices into shared and local arrays, and the shared memory size given at the launch."
    ),
    step(
      [HAS_LINE, not(NEAR_NULL), not(says("misaligned", "address space"))],
      "Compare the index on that line with the size of its buffer, above all in the last, partly filled block."
    ),
    step(
      [under("sanitizer"), NO_LINE, not(NEAR_NULL)],
      "The sanitizer's report says how far outside which allocation the address lies. Just past the end means a missing bounds check; far away, a bad index or pointer."
    ),
    ...WITHOUT_GRAPHS,
    ...FRAMEWORK_CHECKS,
    ...MEMCHECK,
    step(
      [anyOf(AMD, INTEL), NO_LINE, not(NEAR_NULL)],
      "Look for an index past the end of a buffer, a buffer freed too early, or a host pointer passed to a kernel."
    ),
    ...SOURCE_LINES,
    VANISHING,
    DUMPS,
    ROCGDB
  ],
  "gpu-assert": [
    cure(
      [says("t < n_classes", "cur_target")],
      "A target label is negative or not below the number of classes. Check the labels against the size of the last layer."
    ),
    cure(
      [says("srcIndex < srcSelectDimSize")],
      "An index is too large for its table. Check token and position ids against the size of the embedding."
    ),
    cure(
      [says("input_val >= zero", "target_val >= zero")],
      "Binary cross-entropy got a value outside 0 to 1. Look for a NaN or a missing sigmoid."
    ),
    cure(
      [says("probability tensor contains")],
      "Sampling got a NaN, infinite or negative probability. Find where the logits first stop being finite."
    ),
    step(
      [says("out of bounds", "bounds error")],
      "An index is out of range. Check the indices given to this operation against the size of what they index."
    ),
    step(
      [HAS_LINE, not(says("out of bounds", "bounds error"))],
      "Find which input fails the check on that line, and which caller passed it."
    ),
    step(
      [NO_LINE, NO_KERNEL, not(says("assertion `", "bounds error", "Expecting:"))],
      "The assert's own text goes to the process's output. Keep both streams, with `-s` under pytest, to see it."
    ),
    step([uses("pytorch")], "Run the same step on the CPU, where PyTorch raises an ordinary error with the bad value."),
    ...WITHOUT_GRAPHS,
    ...FRAMEWORK_CHECKS,
    step([NO_LINE, ...DUMPS.when], DUMPS.text)
  ],
  "gpu-illegal-instruction": [
    cure(
      [says("stack overflow", "stack error", "StackError", "STACK_OVERFLOW")],
      "Look for recursion or large local arrays in the kernel. If they are needed, raise the limit with `cudaDeviceSetLimit(cudaLimitStackSize, \u2026)`."
    ),
    step(
      [says("program counter", "InvalidPc", "INVALID_PC")],
      "Look for a call through a bad function pointer, or a virtual call on an object that was built on the host."
    ),
    step(
      [],
      "Check that the kernel was built for exactly this GPU, and that every path through its device functions returns."
    ),
    ...WITHOUT_GRAPHS,
    step(
      UNSANITIZED,
      "Run it under `compute-sanitizer`: an overrun of the stack or of shared memory can end this way too."
    ),
    ...SOURCE_LINES,
    DUMPS
  ],
  "gpu-launch-failure": [
    step(
      [INTEL],
      "A lost device can mean that it ran out of memory. Try a smaller input, and read `dmesg` on the machine."
    ),
    ...WITHOUT_GRAPHS,
    ...FRAMEWORK_CHECKS,
    ...MEMCHECK,
    step(
      [NVIDIA, NO_XID],
      "This error is vague. `dmesg | grep Xid` on the machine tells a faulty kernel (13, 31) from a faulty GPU."
    ),
    step(
      [AMD],
      "This error is vague. `dmesg | grep amdgpu` on the machine shows whether a page fault or a reset lies behind it."
    ),
    DUMPS
  ],
  "gpu-sanitizer": [
    step([RACE], "Put `__syncthreads()`, or `__syncwarp()` within a warp, between the two accesses to shared memory."),
    step(
      [says("uninitialized")],
      "Write or clear the buffer before the kernel reads it. Padding that is copied but never used is reported too."
    ),
    step(
      [says("barrier", "divergent")],
      "Make every thread that the barrier or mask names reach it: look for an early return or a branch around it."
    ),
    step([says("leak")], "Free the allocation on every path out, including those that throw."),
    step([RACE], "Check the fix under `compute-sanitizer --tool racecheck`."),
    step([says("uninitialized")], "Check the fix under `compute-sanitizer --tool initcheck`."),
    step([says("barrier", "divergent")], "Check the fix under `compute-sanitizer --tool synccheck`."),
    step([says("leak")], "Check the fix under `compute-sanitizer --leak-check full`."),
    step(
      [not(anyOf(RACE, says("uninitialized", "barrier", "divergent", "leak")))],
      "Start from the first report of the sanitizer; later ones often follow from it."
    ),
    ...SOURCE_LINES
  ],
  "gpu-hang": [
    step([], "Look for a loop that never ends, or a barrier or flag that some threads never reach."),
    step(
      [NVIDIA, says("timed out", "LaunchTimeout", "LAUNCH_TIMEOUT")],
      "A GPU that drives a display ends kernels after a few seconds. If this one is only slow, split it or use a GPU with no display."
    ),
    step(
      [AMD, not(says("amdgpu"))],
      "Read `dmesg | grep amdgpu` on the machine: a hardware error is reported as a hang too."
    ),
    step(
      [anyOf(inStack("nccl"), says("ncclDevKernel", "ncclKernel"))],
      "A collective kernel spins until its peers arrive, so look for a rank that died or never made the call."
    )
  ]
};

// src/knowledge/remedies/environment-steps.ts
var NO_CODE_FOR_GPU = says(
  "no kernel image",
  "NoKernelImage",
  "NO_BINARY_FOR_GPU",
  "NoBinaryForGpu",
  "invalid device function",
  "InvalidDeviceFunction",
  "ARCH_MISMATCH",
  "INVALID_ISA",
  "TensileLibrary",
  "is not compatible with"
);
var ENVIRONMENT_STEPS = [
  cure(
    [says("forked subprocess", "after fork")],
    "CUDA does not survive a fork. Start workers with the `spawn` method, or do not touch the GPU before they start."
  ),
  cure(
    [says("TensileLibrary")],
    "This rocBLAS has no kernels for the GPU's `gfx` target. Install a build that has, or check where `ROCBLAS_TENSILE_LIBPATH` points."
  ),
  cure(
    [AMD, NO_CODE_FOR_GPU],
    "Build for this GPU's target, which `rocminfo | grep gfx` shows, with `--offload-arch`. For a prebuilt package, `HSA_OVERRIDE_GFX_VERSION` can select a close relative."
  ),
  cure(
    [NO_CODE_FOR_GPU, uses("pytorch")],
    "Install a PyTorch build that supports this GPU, and add the GPU's compute capability to `TORCH_CUDA_ARCH_LIST` when building extensions."
  ),
  cure(
    [NO_CODE_FOR_GPU],
    "Add this GPU's compute capability to the build (`CMAKE_CUDA_ARCHITECTURES` or `-gencode`). `nvidia-smi --query-gpu=compute_cap --format=csv` shows it."
  ),
  cure(
    [says("unsupported toolchain", "PTX_VERSION", "PtxVersion", "Unsupported .version")],
    "The code was built with a newer CUDA than the driver can compile. Update the driver, or build for this GPU's own architecture so that no PTX is needed."
  ),
  cure(
    [says("library version mismatch", "RM version mismatch", "RM_VERSION_MISMATCH", "API mismatch")],
    "The driver was updated while its old kernel module stayed loaded. Reboot the machine, and keep automatic updates away from the driver."
  ),
  cure(
    [
      says(
        "forward compatibility",
        "unsupported display driver",
        "SYSTEM_DRIVER_MISMATCH",
        "SystemDriverMismatch",
        "COMPAT_NOT_SUPPORTED",
        "CompatNotSupported"
      )
    ],
    "The `libcuda` in use does not match the kernel driver. Take any `compat` folder off the library path, or reboot if the driver was just updated."
  ),
  cure(
    [NVIDIA, says("insufficient", "too old", "unsatisfied condition", "newer driver", "NEWER_DRIVER")],
    "Update the driver, or use a CUDA no newer than the one that `nvidia-smi` shows. A container started without `--gpus` can give this error too."
  ),
  cure(
    [says("system not yet initialized", "SystemNotReady", "SYSTEM_NOT_READY", "error 802")],
    "On a machine with NVSwitch, check `systemctl status nvidia-fabricmanager`. Its version must match the driver."
  ),
  cure(
    [says("stub library", "StubLibrary", "STUB_LIBRARY")],
    "Take the toolkit's `stubs` folder off the library path at run time; it is only for linking."
  ),
  cure(
    [says("/dev/kfd")],
    "Give the job `/dev/kfd` and `/dev/dri`, and put its user in the groups that own them (`render` and `video`)."
  ),
  cure(
    [says("nvidia-container-cli", "could not select device driver")],
    "The container runtime could not set up the GPU. Check that `nvidia-smi` works on the host and that the NVIDIA Container Toolkit is installed."
  ),
  cure(
    [says("libcuda.so", "libnvidia-ml.so")],
    "This library comes with the driver, not the toolkit. Check that the runner has a GPU, and that the container is started with `--gpus all`."
  ),
  cure(
    [says("cannot open shared object", "SUBLIBRARY", "undefined symbol", "VERSION_MISMATCH")],
    "A GPU library is missing, or two releases are mixed. See which copies are loaded with `LD_DEBUG=libs`, and check `LD_LIBRARY_PATH`."
  ),
  cure(
    [says("invalid device ordinal")],
    "The job asked for a GPU that it cannot see. Compare the ranks per machine with the visible GPUs, which are numbered from 0."
  ),
  cure(
    [says("busy or unavailable", "DevicesUnavailable", "DEVICE_UNAVAILABLE")],
    "Another process may hold the GPU in exclusive mode. `nvidia-smi` shows the processes and the compute mode."
  ),
  step(
    [NVIDIA],
    "Run `nvidia-smi` in the same container, as the same user. If it fails, check the driver and `--gpus all`; if it works, check `CUDA_VISIBLE_DEVICES`."
  ),
  step(
    [AMD],
    "Run `rocminfo` in the same container, as the same user. If it fails, check access to `/dev/kfd` and `/dev/dri`; if it works, check `HIP_VISIBLE_DEVICES`."
  ),
  step([], "Compare the runner, driver and image with those of the last run that passed.")
];

// src/knowledge/remedies/host-steps.ts
var UNSANITIZED2 = not(under("host-sanitizer"));
var ADDRESS_SANITIZER = [
  step(
    [UNSANITIZED2, CUDA],
    "To catch memory errors where they happen, build with `-g -fsanitize=address` (CUDA then needs `ASAN_OPTIONS=protect_shadow_gap=0`), or use `valgrind`."
  ),
  step(
    [UNSANITIZED2, not(CUDA)],
    "To catch memory errors where they happen, build with `-g -fsanitize=address`, or use `valgrind`."
  )
];
var HEAP_DAMAGE = says("double free", "free(): ", "malloc(): ", "corrupted");
var GET_A_STACK = [
  step(
    [NO_STACK, DUMPS_OFF],
    "To get a stack, turn on core dumps in CI with `dumps: light`, or run it under `gdb -ex run -ex bt --args`."
  ),
  step(
    [NO_STACK, not(DUMPS_OFF)],
    "To get a stack, run it under `gdb -ex run -ex bt --args`. `gpu-triage doctor` shows why a machine writes no core."
  )
];
var FROM_LOG_ALONE = { label: "no core file read", holds: ({ advice }) => !advice?.length };
var HOST_STEPS = {
  "host-crash": [
    cure(
      [says("invalid permissions", "Invalid permissions (2)"), uses("mpi")],
      "The host probably read a GPU pointer. Use an MPI and UCX built with GPU support, or copy the buffer to the host first."
    ),
    cure(
      [under("host-sanitizer")],
      "Start from the sanitizer's report in the log: after the bad access, it shows where that memory was allocated and freed."
    ),
    step(
      [says("bus error", "SIGBUS")],
      "A bus error often means that `/dev/shm` or the disk behind a mapped file is full. In Docker, raise `--shm-size`."
    ),
    cure(
      [says("SIGILL", "illegal instruction")],
      "Check whether the program was built for a newer CPU than this runner has, as with `-march=native`."
    ),
    step([NEAR_NULL], "The address is near zero: look for a null pointer in the innermost frame of your own code."),
    step(
      [ABORTED, IN_PYTEST],
      "Run pytest with `-s`: when a process aborts, pytest's capture swallows the message that says why."
    ),
    step([HEAP_DAMAGE], "The heap was damaged earlier, so the stack shows only where that was noticed."),
    step([IN_CARGO], "Try `-- --test-threads=1`: cargo runs tests in parallel threads, which share one GPU context."),
    step(
      [not(NEAR_NULL), inStack("MPI_", "ompi_", "ucp_"), inStack("memcpy", "memmove", "pack", "datatype")],
      "If this MPI call was given a GPU pointer, use an MPI built with GPU support, or copy the buffer to the host first."
    ),
    cure(
      [says("terminate called", "what():")],
      "An exception was not caught. `catch throw` in gdb stops where it is thrown."
    ),
    step(
      [ONLY_PYTHON_STACK],
      "The crash is in native code that the innermost Python frame called. For the native stack, use `dumps: light` in CI, or run it under `gdb -ex run -ex bt --args`."
    ),
    step(
      [not(NO_STACK), not(ONLY_PYTHON_STACK), not(NEAR_NULL), not(ABORTED), not(HEAP_DAMAGE)],
      "Start at the innermost frame of your own code, and check the pointers and sizes that it uses or passes on."
    ),
    ...GET_A_STACK,
    ...ADDRESS_SANITIZER
  ],
  "driver-crash": [
    step([], "Check the pointers, sizes and handles passed to this call, and that none was freed before it."),
    step(
      [uses("cuda-graphs")],
      "Turn CUDA graphs off for one run, and check that all memory which the graph uses outlives it."
    ),
    ...ADDRESS_SANITIZER,
    step([], "If the program is clean, try another driver release, and send the stack to the vendor.")
  ],
  "teardown-crash": [
    cure(
      [anyOf(says("libcublas.so.5.5"), inStack("libcublas.so.5.5"))],
      "The cuBLAS 5.5 release candidate crashes when it is unloaded, even if never used. Move to another release."
    ),
    cure(
      [says("driver shutting down", "CudartUnloading")],
      "A global or static object calls the GPU from its destructor, after the runtime has shut down. Release it before the program ends, or let the destructor ignore this error."
    ),
    step(
      [says("PyGILState", "finalizing")],
      "A native thread called into Python while it was shutting down. Stop and join such threads before the program ends."
    ),
    step(
      [],
      "Look for a global or static object whose destructor uses the GPU, or another library, after that has shut down. Release it before the program ends."
    ),
    step([under("host-sanitizer")], "The sanitizer's report in the log shows which destructor freed the memory first."),
    ...GET_A_STACK,
    ...ADDRESS_SANITIZER
  ],
  hang: [
    step(
      [anyOf(inStack("synchronize", "Memcpy"), says("synchronize"))],
      "The host is only waiting for the GPU. Look at the kernels and collectives that were started before this call."
    ),
    step(
      [NO_STACK, not(says("No output for"))],
      "Set `hang-timeout` below the time limit that ended this run, so that stacks are taken before the process is killed."
    ),
    step([NO_STACK], "Compare with how long it takes when it passes: it may only be slow."),
    step(
      [uses("python")],
      "While it hangs, `py-spy dump --native --pid PID` shows the Python and native stacks together."
    ),
    step(
      [not(uses("python"))],
      'While it hangs, `gdb -p PID -batch -ex "thread apply all bt"` shows what each thread waits for.'
    ),
    step([AMD], "Try `HSA_ENABLE_INTERRUPT=0`. If the hang goes away, the driver lost an interrupt.")
  ],
  "debugger-hang": [
    step(
      [CUDA, not(says("attach", "cuda-gdb -p")), driverBefore(530)],
      "Update the driver to 530 or later; CUDA 11 programs run on it unchanged. With driver 510, cuda-gdb hangs in the first CUDA call of programs that have much device code built with `-G` or `-lineinfo`."
    ),
    step(
      [CUDA],
      "cuda-gdb cannot attach while a thread holds the CUDA lock. Use plain `gdb -p PID` and `thread apply all bt`."
    ),
    step(
      [],
      "Do without the live debugger: turn on GPU core dumps, with `dumps: light` in CI or `gpu-triage run --dumps light`."
    ),
    step([CUDA], "For a report to NVIDIA, `NVLOG_CONFIG_FILE` turns on the log of the debugger itself.")
  ],
  "core-truncated": [
    step(
      [FROM_LOG_ALONE],
      "Give the dump time to finish. Launchers kill the other ranks when one fails, and so do job timeouts."
    ),
    step([FROM_LOG_ALONE], "Check the free disk space: a full dump is as large as the GPU memory in use."),
    step([FROM_LOG_ALONE, CUDA], "In CI, use `dumps: light`, which leaves GPU memory out of the dump."),
    step([FROM_LOG_ALONE, AMD], "Run with `ulimit -c unlimited`: ROCm cuts its dump at that limit.")
  ]
};

// src/knowledge/remedies/library-steps.ts
var LIBRARY_STEPS = {
  "gpu-library-error": [
    cure(
      [says("miopen"), says("sqlite", "database")],
      "MIOpen cannot use its cache. Point `MIOPEN_USER_DB_PATH` and `MIOPEN_CUSTOM_CACHE_DIR` at a writable local folder, one for each job."
    ),
    cure(
      [says("capture", "capturing")],
      "A call that graph capture forbids was made during it, such as a synchronize or an allocation. Move it out of the captured region."
    ),
    cure(
      [says("NOT_SUPPORTED", "not supported", "NotImplemented", "not_implemented")],
      "Check this call's data types, layout, alignment and sizes against what the library supports on this GPU."
    ),
    cure(
      [says("INVALID_VALUE", "BAD_PARAM", "BadParm", "invalid_size", "invalid argument", "InvalidValue")],
      "Check this call's arguments: a size of zero, a leading dimension that is too small, or a pointer to the wrong device."
    ),
    step(
      [says("NOT_INITIALIZED", "NotInitialized", "INTERNAL_ERROR", "InternalError", "create")],
      "Check the free GPU memory: libraries report a failed allocation this way too."
    ),
    step(
      [NVIDIA],
      "Check that only one release of the library is loaded (`LD_DEBUG=libs`). A system copy on `LD_LIBRARY_PATH` often shadows the right one."
    ),
    step([NVIDIA], "If the call is sound, run it under `compute-sanitizer`: an earlier kernel may have faulted."),
    step([AMD], "Check that this release of the library supports the GPU's `gfx` target."),
    step([], "Compare the library and driver versions with those of the last run that passed.")
  ],
  "collective-timeout": [
    step(
      [],
      "Ranks that time out are only waiting. Read the last lines of the one that stayed silent or was in a different collective."
    ),
    step(
      [uses("pytorch")],
      "If the ranks may disagree on a call or a shape, `TORCH_DISTRIBUTED_DEBUG=DETAIL` checks each collective before it runs."
    ),
    step(
      [uses("python", "pytorch")],
      "While it hangs, `py-spy dump --pid PID` on each rank shows which one is somewhere else."
    ),
    step(
      [],
      "If the very first collective hangs, suspect the transport: try `NCCL_P2P_DISABLE=1`, then `NCCL_IB_DISABLE=1`."
    )
  ],
  "collective-error": [
    cure(
      [says("/dev/shm", "shared memory segment")],
      "`/dev/shm` is too small; Docker gives it 64 MB. Start the container with `--shm-size=1g` or `--ipc=host`, or on Kubernetes mount a memory volume there."
    ),
    cure(
      [says("Duplicate GPU")],
      "Two ranks chose the same GPU. Select the device from the local rank before the first collective, and start no more ranks than GPUs."
    ),
    cure(
      [says("hipIpc")],
      "Sharing GPU memory between processes failed. Check whether `HSA_ENABLE_IPC_MODE_LEGACY` is set as this driver needs; `NCCL_P2P_DISABLE=1` avoids the call."
    ),
    cure(
      [says("NET plugin")],
      "NCCL found no network that it may use. Check `NCCL_NET` and `NCCL_NET_PLUGIN` against the plugins that this machine has."
    ),
    cure(
      [says("ibv_reg_mr", "ibv_create")],
      "InfiniBand could not pin memory. Raise the limit with `ulimit -l unlimited`, or `--ulimit memlock=-1` for a container."
    ),
    cure(
      [says("NET/IB")],
      "First check whether the peer that it names had died. If not, suspect the InfiniBand fabric: `NCCL_IB_DISABLE=1` rules it in or out."
    ),
    step(
      [says("remote process", "RemoteError", "closed by", "reset by peer")],
      "A peer went away. The cause is probably in that rank's log, or in `dmesg` on its machine."
    ),
    step(
      [says("socket", "connect", "interface")],
      "Check that `NCCL_SOCKET_IFNAME` names an interface on which all the machines can reach each other."
    ),
    step([], "Read the first `NCCL WARN` line of any rank; it names the call that failed."),
    step(
      [],
      "To find a faulty transport, try `NCCL_P2P_DISABLE=1`, `NCCL_SHM_DISABLE=1` and `NCCL_IB_DISABLE=1`, one at a time."
    )
  ]
};

// src/knowledge/remedies/pytorch-memory.ts
var UNITS = { bytes: 1, kib: 2 ** 10, mib: 2 ** 20, gib: 2 ** 30 };
function figure(message, ...phrases) {
  for (const phrase of phrases) {
    const [, amount, unit = ""] = new RegExp(phrase.replace("SIZE", "([\\d.]{1,16}) (bytes|[kmg]ib)")).exec(message) ?? [];
    if (amount) return Number(amount) * (UNITS[unit] ?? 1);
  }
  return Number.NaN;
}
function readMemoryReport(message) {
  const wanted = figure(message, "tried to allocate SIZE");
  const total = figure(message, "total capaci?ty of SIZE", "SIZE total capacity");
  const free = figure(message, "of which SIZE is free", "SIZE free;");
  const allocated = figure(message, "SIZE is allocated by pytorch", "SIZE already allocated");
  const unused = figure(message, "SIZE is reserved by pytorch but unallocated");
  const reserved = figure(message, "SIZE reserved in total") || allocated + unused;
  if (wanted > total) return "oversized";
  if (free > 2 * wanted && free > total / 4) return "plenty-free";
  if (total - free - reserved > total / 2) return "neighbour";
  if (reserved - allocated > Math.max(wanted, total / 20)) return "fragmented";
  return void 0;
}

// src/knowledge/remedies/resource-steps.ts
var memory = (label, verdict) => ({
  label: `PyTorch's figures show ${label}`,
  holds: ({ messages }) => readMemoryReport(messages) === verdict
});
var IN_PARALLEL = {
  label: "tests run in parallel",
  holds: ({ command }) => /\bpytest\b/.test(command) ? /\s(-n|--numprocesses)[ =]?(?![01]\b)\w/.test(command) : /\bctest\b/.test(command) && /\s(-j|--parallel)/.test(command)
};
var RESOURCE_STEPS = {
  "gpu-launch-config": [
    cure(
      [says("shared mem"), uses("triton", "jax")],
      "The kernel wants more shared memory than this GPU has. Use smaller blocks or a lower `num_stages`."
    ),
    cure(
      [AMD, says("shared mem", "INVALID_ALLOCATION")],
      "The kernel probably asks for more shared memory (LDS) than this GPU has. `rocminfo` shows its size as the group segment."
    ),
    cure(
      [says("shared mem")],
      "Ask for less shared memory. More than 48 KB needs `cudaFuncSetAttribute` and a GPU that has it."
    ),
    cure(
      [says("too many resources", "out of resources", "OutOfResources", "OUT_OF_RESOURCES", "OUT_OF_REGISTERS")],
      "The block needs more registers than the GPU has. Launch fewer threads per block, or add `__launch_bounds__`. Debug builds use more registers."
    ),
    cure(
      [says("cooperative")],
      "All blocks of a cooperative launch must fit on the GPU at once. Size the grid with the occupancy API."
    ),
    step(
      [],
      "Print the grid and block sizes. The usual causes are a zero from an empty input, more than 1024 threads in a block, and more than 65535 blocks in y or z."
    )
  ],
  "gpu-out-of-memory": [
    cure(
      [memory("a request larger than the GPU", "oversized")],
      "This one request is larger than the whole GPU. Check the shapes that lead to it, or work in chunks."
    ),
    cure(
      [memory("that other processes hold most of it", "neighbour")],
      "Find the other processes on this GPU with `nvidia-smi` or `rocm-smi`: leftovers of an earlier job, or parallel test workers."
    ),
    cure(
      [memory("ample free memory", "plenty-free")],
      "Far more memory was free than was asked for, so a smaller batch is unlikely to help. Look for a limit on this process, or a driver fault in `dmesg`."
    ),
    step(
      [memory("much reserved but unused memory", "fragmented")],
      "Enough memory is reserved but it is in pieces. Try `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True`."
    ),
    step(
      [says("HSA_STATUS_ERROR_OUT_OF_RESOURCES")],
      "This is often a kernel's scratch memory, which is allocated at launch. Leave more memory free, or shrink the kernel's local arrays."
    ),
    step(
      [uses("jax", "tensorflow"), says("cublas", "cudnn", "cusolver")],
      "The framework's pool left no room for the library. Set `XLA_PYTHON_CLIENT_PREALLOCATE=false` for JAX, or turn on memory growth in TensorFlow."
    ),
    step([IN_PARALLEL], "Parallel test workers share the GPU. Run fewer at once."),
    step(
      [IN_PYTEST],
      "If the test passes alone, earlier tests are holding on to memory: look at fixtures and caches with a wide scope."
    ),
    step([], "Use a smaller batch or problem size, or find what now takes more memory than before."),
    step([CUDA], "Run `nvidia-smi` before the tests, to see whether another process holds part of the GPU."),
    step([AMD], "Run `rocm-smi --showpids` before the tests, to see whether another process holds part of the GPU.")
  ],
  "host-out-of-memory": [
    cure(
      [says("cicc", "cc1plus", "ptxas", "nvcc")],
      "The compiler ran out of memory. Build with fewer parallel jobs (`-j`, or `MAX_JOBS` for PyTorch extensions) or for fewer GPU architectures."
    ),
    step(
      [says("cgroup", "memcg", "OOMKilled", "oom_kill")],
      "The job reached its own limit, not the machine's. Raise the container's memory limit or Slurm's `--mem`."
    ),
    step([IN_PARALLEL], "Each parallel test worker takes its own memory. Run fewer at once."),
    step([], "Run fewer workers or ranks per machine, or load less data at once."),
    step([], "Measure the peak with `/usr/bin/time -v`, before and after the change.")
  ],
  "gpu-hardware": [
    step([], "Run the job again on another machine, and tell whoever looks after this one."),
    step(
      [NVIDIA, NO_XID, not(says("NVRM"))],
      "On the machine, `dmesg -T | grep NVRM` shows the Xid, which says whether a reset is enough."
    ),
    step(
      [NVIDIA, says("ECC", "DBE", "remap")],
      "`nvidia-smi -q -d ECC,ROW_REMAPPER` shows the error counts, and whether a repair is pending."
    ),
    step(
      [NVIDIA, not(says("ECC", "DBE", "remap"))],
      "Run `nvidia-bug-report.sh` before any reboot; the vendor will ask for its output."
    ),
    step([AMD], "Keep the output of `dmesg -T | grep amdgpu`, then reset the GPU or reboot the machine.")
  ]
};

// src/knowledge/remedies/steps.ts
var STEPS = {
  ...DEVICE_FAULT_STEPS,
  ...RESOURCE_STEPS,
  ...LIBRARY_STEPS,
  ...HOST_STEPS,
  "gpu-environment": ENVIRONMENT_STEPS
};

// src/diagnose/reproduce/runners/launchers.ts
var LAUNCHERS = new Set(
  `env exec time timeout nice stdbuf sudo numactl taskset xvfb-run coverage uvx torchrun mpirun mpiexec srun jsrun
  compute-sanitizer valgrind`.split(/\s+/)
);
var MANAGERS = new Set(
  "uv poetry pipenv pdm hatch pixi conda mamba micromamba docker podman apptainer singularity".split(" ")
);
var NAMING_OPTIONS = /* @__PURE__ */ new Set(["--with", "--from", "--group", "--extra", "--name", "--job-name", "-J", "-n", "-e"]);
var isPython = (word) => /^python[\d.]*$|^\$\{?PYTHON\w*\}?$/.test(programName(word));
function findProgram(words, isProgram) {
  const start = words.findIndex((word) => !isAssignment(word));
  const index = words.findIndex(
    (word, at) => at >= start && !isAssignment(word) && isProgram(word) && !NAMING_OPTIONS.has(words[at - 1] ?? "")
  );
  if (start < 0 || index <= start) return start < 0 ? -1 : index;
  const before = words.slice(start, index).map(unquoted);
  const [first = "", second = ""] = before;
  if (before.includes("install")) return -1;
  if (before.some(isPython) && before.at(-1) !== "-m") return -1;
  const launches = isPython(first) || LAUNCHERS.has(programName(first));
  return launches || MANAGERS.has(programName(first)) && ["run", "exec"].includes(second) ? index : -1;
}
var named = (...names) => (word) => names.includes(programName(word));

// src/diagnose/reproduce/runners/runner.ts
function sortArguments(words, syntax, takesValue = () => false) {
  const [valued, dropped] = [syntax.valued, syntax.dropped].map((list) => new Set(list.split(/\s+/)));
  const options = [];
  const operands = [];
  for (let index = 0; index < words.length; index++) {
    const [word = "", next = "-"] = words.slice(index, index + 2);
    const text = unquoted(word);
    if (!/^[-<]/.test(text)) {
      operands.push(word);
      continue;
    }
    const name = text.startsWith("--") ? text.split("=")[0] ?? "" : text.slice(0, 2);
    const hasValue = !next.startsWith("-") && (valued?.has(text) || name === text && takesValue(text, unquoted(next)));
    if (!dropped?.has(name)) options.push(...words.slice(index, index + (hasValue ? 2 : 1)));
    if (hasValue) index++;
  }
  return { options, operands };
}
var isExpansion = (word) => /^"?\$[^/]*$/.test(word);

// src/diagnose/reproduce/runners/cargo.ts
var SYNTAX = {
  valued: `-p --package --exclude --bin --example --test --bench -F --features --target --target-dir --profile
    --manifest-path --message-format --color --config -j --jobs -Z`,
  dropped: ""
};
var HARNESS_SYNTAX = {
  valued: "--skip --test-threads --logfile --format --color -Z",
  dropped: "--exact --nocapture --logfile"
};
var cargo = {
  usualCommand: () => ["cargo", "test"],
  narrow(words, { test }) {
    const program = findProgram(words, named("cargo"));
    const verb = program + (words[program + 1]?.startsWith("+") ? 2 : 1);
    if (program < 0 || words[verb] !== "test" || words.includes("--no-run") || !/^\w[\w:]*$/.test(test))
      return void 0;
    const divider = words.includes("--", verb) ? words.indexOf("--", verb) : words.length;
    const own = sortArguments(words.slice(verb + 1, divider), SYNTAX);
    const harness = sortArguments(words.slice(divider + 1), HARNESS_SYNTAX);
    if ([...own.operands, ...harness.operands].some(isExpansion)) return void 0;
    const selection = [test, "--", "--exact", "--nocapture"];
    return { words: [...words.slice(0, verb + 1), ...own.options, ...selection, ...harness.options], exact: true };
  }
};

// src/diagnose/reproduce/runners/ctest.ts
var SYNTAX2 = {
  valued: "",
  dropped: `-R --tests-regex -I --tests-information -U --union -j --parallel --rerun-failed --repeat --repeat-until-fail
    --output-junit -O --output-log --schedule-random --output-on-failure --tests-from-file`
};
var OTHER_MODES = /^(-S|-SP|--script|-D|--dashboard|--build-and-test|-N|--show-only|--version)(=|$)/;
var FLAGS = ["-V", "--verbose", "--output-on-failure"];
var ctest = {
  usualCommand: () => ["ctest"],
  narrow(words, { test }) {
    const start = findProgram(words, named("ctest")) + 1;
    if (start === 0 || words.slice(start).some((word) => OTHER_MODES.test(word))) return void 0;
    const { options, operands } = sortArguments(words.slice(start), SYNTAX2, (option) => !FLAGS.includes(option));
    if (operands.some(isExpansion)) return void 0;
    const pattern = `^${test.replace(/[\\^$.[\]()|?+*]/g, "\\$&")}$`;
    return { words: [...words.slice(0, start), ...options, "-R", quote(pattern), "--output-on-failure"], exact: true };
  }
};

// src/diagnose/reproduce/runners/pytest.ts
var DROPPED_WITH_VALUE = `-k -n --numprocesses --maxprocesses --dist --tx --max-worker-restart --splits --group --shard-id
  --num-shards --reruns --reruns-delay --count --junitxml --junit-xml --html --report-log --cov --cov-report --cov-config
  --cov-fail-under --durations --maxfail`;
var SYNTAX3 = {
  valued: `${DROPPED_WITH_VALUE} -m -c -p -o -r -W --rootdir --confcutdir --basetemp --ignore --ignore-glob --deselect
    --override-ini --log-file --config-file`,
  dropped: `${DROPPED_WITH_VALUE} --lf --last-failed --sw --stepwise --cov-append --cov-branch --self-contained-html`
};
var FLAGS2 = /^(-[a-zA-Z]|--(verbose|quiet|exitfirst|showlocals|forked|disable-warnings|strict-markers|no-header))$/;
var NOT_NARROWABLE = /^(--(version|help|collect-only|co|pyargs)|-h|-[vqxsl]+[kmnpco])$/;
var segments = (path) => path.split("/").filter((part, index) => part !== "." && (part || index === 0));
var startsWith = (path, prefix) => prefix.every((part, index) => part === path[index] || /[*?$]/.test(part));
function fileUnder(operand, file) {
  const [wanted, path] = [segments(operand.split("::")[0] ?? ""), segments(file)];
  for (let skipped = 0; skipped < path.length; skipped++) {
    if (startsWith(path.slice(skipped), wanted)) return path.slice(skipped).join("/");
  }
  for (let added = 1; added < wanted.length && !/[*?$~]/.test(operand); added++) {
    if (startsWith(path, wanted.slice(added))) return [...wanted.slice(0, added), ...path].join("/");
  }
  return void 0;
}
function showOutput(crash, options) {
  const dies = crash.vendor === "amd" && DEVICE_FAULTS.includes(crash.kind) || crash.signal === "SIGABRT";
  return dies && !options.includes("-s") ? ["-s"] : [];
}
var pytest = {
  usualCommand: () => ["pytest"],
  narrow(words, crash) {
    const start = findProgram(words, named("pytest", "py.test")) + 1;
    if (start === 0 || words.slice(start).some((word) => NOT_NARROWABLE.test(word))) return void 0;
    const [, file, name] = /^([^:]+\.py)(::.+?)(?:@[\w-]+)?$/.exec(crash.test) ?? [];
    let doubtful = false;
    const { options, operands } = sortArguments(words.slice(start), SYNTAX3, (option, next) => {
      if (FLAGS2.test(option) || /\.py(::|$)/.test(next) || file && fileUnder(next, file)) return false;
      doubtful ||= /\/|test/i.test(next);
      return true;
    });
    if (operands.some(isExpansion)) return void 0;
    const kept = [...words.slice(0, start), ...options, ...showOutput(crash, options)];
    if (!file) {
      const bareName = /(\w+)(?:\[|$)/.exec(crash.test)?.[1];
      return bareName ? { words: [...kept, ...operands, "-k", bareName], exact: false } : void 0;
    }
    const paths = operands.length > 0 ? operands.map((operand) => fileUnder(unquoted(operand), file)) : [file];
    const path = paths.includes(file) ? file : paths.find(Boolean);
    return path && !/^[-@]/.test(path) ? { words: [...kept, quote(path + name)], exact: !doubtful } : void 0;
  }
};

// src/diagnose/reproduce/runners/test-programs.ts
var GTEST_DROPPED = /^--gtest_(filter|output|repeat|shuffle)\b/;
var CATCH2_DROPPED = "-o --out -r --reporter -f --input-file --shard-count --shard-index";
var CATCH2_SYNTAX = {
  valued: `${CATCH2_DROPPED} -d --durations -w --warn -x --abortx -c --section -v --verbosity --order --rng-seed
    --colour-mode --use-colour`,
  dropped: CATCH2_DROPPED
};
function findTestProgram(words, { executable }) {
  return findProgram(
    words,
    (word) => executable ? programName(word) === executable.split("/").at(-1) : unquoted(word).includes("/") && /^(?!run)[^.]*(test|check)[^.]*$/i.test(programName(word))
  );
}
function usualCommand({ executable, ctestEntry }) {
  if (ctestEntry) return ["ctest"];
  return executable ? [quote(executable.includes("/") ? executable : `./${executable}`)] : void 0;
}
var gtestFilter = (test) => /^\w[\w/]*\.[\w/]+(?=$|, where)/.exec(test)?.[0];
var gtest = {
  usualCommand,
  narrow(words, crash) {
    const filter = gtestFilter(crash.test);
    if (!filter) return void 0;
    const entry = crash.ctestEntry && ctest.narrow(words, { ...crash, test: crash.ctestEntry });
    if (entry)
      return crash.ctestEntry === filter ? entry : { ...entry, words: [`GTEST_FILTER=${filter}`, ...entry.words] };
    const start = findTestProgram(words, crash) + 1;
    if (start === 0 || words.includes("--gtest_list_tests")) return void 0;
    const kept = words.slice(start).filter((word) => !GTEST_DROPPED.test(unquoted(word)));
    return { words: [...words.slice(0, start), ...kept, `--gtest_filter=${filter}`], exact: true };
  }
};
var catch2 = {
  usualCommand,
  narrow(words, crash) {
    const entry = crash.ctestEntry && ctest.narrow(words, { ...crash, test: crash.ctestEntry });
    if (entry) return { ...entry, exact: crash.ctestEntry === crash.test };
    const start = findTestProgram(words, crash) + 1;
    const { options, operands } = sortArguments(words.slice(start), CATCH2_SYNTAX);
    if (start === 0 || operands.some(isExpansion) || /^\*|\*$|^exclude:/.test(crash.test)) return void 0;
    const name = crash.test.replace(/[\\,[\]~"]/g, "\\$&");
    return { words: [...words.slice(0, start), ...options, quote(name)], exact: true };
  }
};

// src/diagnose/reproduce/runners/unittest.ts
var SYNTAX4 = {
  valued: "-k -s --start-directory -p --pattern -t --top-level-directory --durations",
  dropped: "-k"
};
var MAIN = "__main__.";
function dottedName(test) {
  const [, method, owner] = /^(\w+) \(([\w.]+)\)/.exec(test) ?? [];
  const name = owner ? `${owner}${owner.endsWith(`.${method}`) ? "" : `.${method}`}` : test;
  return /^\w+(\.\w+)+$/.test(name) ? name : void 0;
}
function narrowScript(words, name) {
  const python = findProgram(words, (word) => isPython(word) || named("torchrun")(word));
  const script = words.findIndex((word, index) => index > python && unquoted(word).endsWith(".py"));
  if (python < 0 || script < 0) return void 0;
  const { options, operands } = sortArguments(words.slice(script + 1), SYNTAX4);
  if (operands.some((operand) => !/^[A-Z][\w.]*$/.test(operand))) return void 0;
  return { words: [...words.slice(0, script + 1), ...options, name], exact: true };
}
var unittest = {
  usualCommand({ test, executable }) {
    if (!dottedName(test)?.startsWith(MAIN)) return ["python", "-m", "unittest"];
    return executable ? ["python", quote(executable)] : void 0;
  },
  narrow(words, { test }) {
    const name = dottedName(test);
    if (!name) return void 0;
    if (name.startsWith(MAIN)) return narrowScript(words, name.slice(MAIN.length));
    const start = findProgram(words, named("unittest")) + 1;
    const { options, operands } = sortArguments(words.slice(start), SYNTAX4);
    if (start === 0 || operands.some(isExpansion)) return void 0;
    const launcher = words.slice(0, start);
    if (operands[0] === "discover")
      return { words: [...launcher, ...operands, ...options, "-k", quote(`*${name}`)], exact: true };
    return { words: [...launcher, ...options, name], exact: true };
  }
};

// src/diagnose/reproduce/command.ts
var RUNNERS = { pytest, unittest, gtest, ctest, catch2, cargo };
var SETUP = /^(cd|pushd|popd|export|unset|source|\.|ulimit|umask|module|ml|spack load|(conda|mamba|micromamba) activate|set -\w*a\w*)( |$)/;
var LONGEST_NAME = 1e3;
var isUsable = (name) => name.length <= LONGEST_NAME && /^[^-@\s\p{C}…][^\p{C}…]*$/u.test(name);
function crashedTest(crash) {
  const { test, ctestEntry, executable } = crash;
  const usable = (name) => name && isUsable(name) ? name : void 0;
  return test && isUsable(test) ? { ...crash, test, ctestEntry: usable(ctestEntry), executable: usable(executable) } : void 0;
}
var isSetup = ({ words, next }) => next !== "|" && (words.every(isAssignment) || SETUP.test(words.join(" ")));
var isCondition = (statement) => statement?.next === "||" || ["[", "[[", "test", "command", "which"].includes(statement?.words[0] ?? "") && statement?.next === "&&";
function setupAmong(statements) {
  if (statements.some((statement, index) => isSetup(statement) && isCondition(statements[index - 1]))) return void 0;
  return statements.flatMap((statement, index) => {
    if (!isSetup(statement)) return [];
    const text = statement.words.join(" ");
    const mayFail = statement.next === "||" && statements[index + 1]?.words[0] !== "exit";
    return [mayFail ? `{ ${text} || true; }` : text];
  });
}
function narrowScript2(script, runner, crash) {
  const statements = parseScript(unwrapped(script)) ?? [];
  const candidates = statements.flatMap(({ words }, index) => {
    const selection = runner.narrow(words, crash);
    return selection ? [{ ...selection, earlier: statements.slice(0, index) }] : [];
  });
  const [only] = candidates;
  if (!only || candidates.length > 1) return void 0;
  if (only.earlier.some(({ next }) => next === "&") || only.earlier.at(-1)?.next === "|") return void 0;
  const setup = setupAmong(only.earlier);
  return setup && { command: [...setup, only.words.join(" ")].join(" && "), narrowed: only.exact };
}
function narrowUsualCommand(runner, crash) {
  const words = runner.usualCommand(crash);
  const selection = words && runner.narrow(words, crash);
  return selection && { command: selection.words.join(" "), narrowed: selection.exact };
}
var SOME_PROGRAM = "TEST_PROGRAM";
function hintFor(runner, crash) {
  const standIn = crash.runner === "unittest" ? `${SOME_PROGRAM}.py` : SOME_PROGRAM;
  const { command } = narrowUsualCommand(runner, { ...crash, executable: crash.executable ?? standIn }) ?? {};
  return command && !command.includes("`") ? `To run only this test: \`${command}\`.` : void 0;
}
function commandFor(facts, script, template) {
  if (facts.kind === "gpu-hardware") return {};
  const crash = crashedTest(facts);
  const own = template && fillTemplate(template, crash?.test);
  if (own) return own;
  const whole = script?.trim() ? { command: script.trim(), narrowed: false } : void 0;
  if (!crash?.runner) return whole ?? {};
  const runner = RUNNERS[crash.runner];
  const narrowed = whole ? narrowScript2(whole.command, runner, crash) : narrowUsualCommand(runner, crash);
  return narrowed ?? { ...whole, hint: hintFor(runner, crash) };
}

// src/diagnose/reproduce/situation.ts
var searchable = (texts) => `${texts.filter(Boolean).join("\n")}
`.toLowerCase();
function situationOf(crash, { command = "", env = {} }) {
  const messages = searchable([crash.what, ...crash.evidence ?? []]);
  const frames = (crash.frames ?? []).flatMap((frame) => [frame.function, frame.module, frame.file]);
  const stack = searchable([crash.kernel, crash.location?.file, ...frames]);
  const everything = messages + stack + searchable([command, crash.runner === "unittest" ? "python" : crash.runner]);
  const frameworks = [...crash.frameworks ?? [], ...frameworksIn(everything)];
  const under2 = [...crash.under ?? [], ...command.includes("compute-sanitizer") ? ["sanitizer"] : []];
  const dumpsOn = under2.includes("core-dump") || Boolean(env.GPU_TRIAGE_DUMP_DIR) || env.CUDA_ENABLE_COREDUMP_ON_EXCEPTION === "1";
  return { ...crash, frameworks, under: under2, messages, stack, command, dumpsOn };
}

// src/diagnose/reproduce/reproduce.ts
var MOST_VARIABLES = 8;
var MOST_STEPS = 4;
var STARTS_CONTAINER = /\b(docker|podman) (run|exec)\b/;
var allHold = (conditions, crash) => conditions.every(({ holds }) => holds(crash));
function isAlreadySet(name, crash, env) {
  const value = new RegExp(`\\b${name}=["']?([^\\s"']*)`).exec(crash.command)?.[1] ?? env?.[name];
  if (value === void 0) return crash.variablesSet?.includes(name) ?? false;
  return SUFFICIENT_VALUES[name]?.test(value) ?? !["", "0"].includes(value);
}
function variablesFor(crash, { env, rules }) {
  const own = rules?.reproduce.env ?? {};
  const known = VARIABLES.filter(({ kinds, when }) => kinds.includes(crash.kind) && allHold(when, crash)).flatMap(({ set }) => Object.entries(set)).filter(([name]) => !(name in own) && !isAlreadySet(name, crash, env));
  const asked = Object.entries(own).map(([name, value]) => [name, [value, "From this project's rules."]]);
  return [...asked, ...known].slice(0, MOST_VARIABLES);
}
function stepsFor(crash) {
  const fitting = STEPS[crash.kind].filter(({ when }) => allHold(when, crash));
  const answer = fitting.findIndex(({ settles }) => settles);
  const steps = fitting.slice(0, answer < 0 ? void 0 : answer + 1).map(({ text }) => text);
  const xid = crash.xids?.map((code) => XIDS.get(code)).find((known) => known?.action);
  if (xid?.action) steps.splice(xid.blame === "hardware" ? 1 : steps.length, 0, xid.action);
  return steps;
}
function reproduce(facts, context) {
  const crash = situationOf(facts, context);
  const variables = variablesFor(crash, context);
  const { hint, ...command } = commandFor(facts, context.command, context.rules?.reproduce.command);
  const own = (context.rules?.advice ?? []).filter(({ when }) => selects(when, facts)).flatMap(({ say }) => say);
  const steps = stepsFor(crash).slice(0, MOST_STEPS);
  if (hint) steps.push(hint);
  if (variables.length > 0 && STARTS_CONTAINER.test(command.command ?? ""))
    steps.push("Pass each variable into the container with `-e NAME`.");
  return {
    reproduce: {
      env: Object.fromEntries(variables.map(([name, [value]]) => [name, value])),
      reasons: Object.fromEntries(variables.map(([name, [, reason]]) => [name, reason])),
      ...command
    },
    advice: [.../* @__PURE__ */ new Set([...own, ...facts.advice ?? [], ...steps])]
  };
}

export {
  fitsWildcard,
  isIgnored,
  templateProblem,
  MOST_VARIABLES,
  reproduce
};
