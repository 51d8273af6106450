import {
  AMD,
  anyOf,
  type Condition,
  CUDA,
  cure,
  DUMPS_OFF,
  general,
  HAS_LINE,
  INTEL,
  inStack,
  is,
  LINUX,
  NEAR_NULL,
  NO_KERNEL,
  NO_LINE,
  NO_XID,
  NVIDIA,
  not,
  probe,
  ranWith,
  says,
  specific,
  status,
  UNWATCHED,
  under,
  uses,
} from './conditions.js';
import { DEEPEP_TIMEOUT } from './library-advice.js';

const MISALIGNED = anyOf(is('misaligned-address'), says('misaligned'));
const RACE = anyOf(is('shared-memory-race'), says('race reported', 'hazard'));
const UNINITIALISED = anyOf(is('read-of-uninitialised-memory'), says('uninitialized'));
const BAD_BARRIER = anyOf(is('invalid-use-of-barrier'), says('barrier error', 'divergent'));
const LEAK = anyOf(is('device-memory-leak'), says('leaked'));
const STACK_OVERFLOW = anyOf(is('device-stack-overflow'), status('stack overflow', 'stack error'));
const OUT_OF_BOUNDS = says('out of bounds', 'bounds error');

const UNSANITIZED = [CUDA, not(under('sanitizer'))];

/** A command that was made from a log lacks the sanitizer, and without it the defect does not show. */
const COMMAND_LACKS_SANITIZER: Condition = ({ offeredCommand }) => !offeredCommand.includes('compute-sanitizer');

/** A memory pool cuts its buffers from one large allocation, so memcheck misses an overrun from one into the next. */
const MEMCHECK = [
  probe(
    [...UNSANITIZED, uses('pytorch')],
    'Run it under `compute-sanitizer` with `PYTORCH_NO_CUDA_MEMORY_CACHING=1`; pooled memory hides overruns.',
  ),
  probe(
    [...UNSANITIZED, uses('rapids'), not(uses('pytorch'))],
    "Run it under `compute-sanitizer` without RMM's pool, which hides overruns (`--rmm_mode=cuda` in cuDF's tests).",
  ),
  probe(
    [...UNSANITIZED, not(uses('pytorch', 'rapids'))],
    'Run it under `compute-sanitizer`, which stops at the first bad access and names its kernel and thread.',
  ),
];

const WITHOUT_GRAPHS = [
  probe(
    [uses('vllm'), UNWATCHED, NO_KERNEL, not(ranWith(/--enforce[-_]eager/))],
    'Start vLLM with `--enforce-eager`: inside a captured graph, no launch can be singled out.',
  ),
  probe(
    [uses('cuda-graphs'), not(uses('vllm')), UNWATCHED, NO_KERNEL],
    'Turn graph capture off for this run: inside a graph, no launch can be singled out.',
  ),
];

const FRAMEWORK_CHECKS = [
  probe(
    [uses('kokkos'), not(OUT_OF_BOUNDS)],
    'Build with `-DKokkos_ENABLE_DEBUG=ON -DKokkos_ENABLE_DEBUG_BOUNDS_CHECK=ON`, so that a bad index names its View.',
  ),
  probe(
    [uses('julia'), not(ranWith(/--check-bounds=yes/))],
    'Start Julia with `-g2 --check-bounds=yes`, which checks indices and prints device stacks.',
  ),
  probe([CUDA, uses('warp')], 'Set `wp.config.verify_cuda = True`, so that Warp checks for errors after each launch.'),
  probe(
    [uses('gromacs')],
    'Run once with `-nb cpu`: a simulation that blew up also ends this way, and the CPU code says so.',
  ),
  specific(
    [uses('openacc')],
    'Check that every array which the region uses is present on the device, with its full extent.',
  ),
];

const SOURCE_LINES = [
  probe(
    [CUDA, NO_LINE, not(NO_KERNEL), not(uses('julia', 'triton', 'openacc'))],
    'To get the source line, build with `-lineinfo` (`NVCC_PREPEND_FLAGS=-lineinfo`, with ccache off).',
  ),
  probe(
    [AMD, LINUX, NO_LINE],
    'Build with `-ggdb`, so that a dump, the debug agent or rocgdb can show the source line.',
  ),
];

const DUMPS = probe(
  [anyOf(CUDA, AMD), NO_KERNEL, DUMPS_OFF],
  'To learn more from the next failure in CI, turn on GPU core dumps with `dumps: light`.',
);

const ROCGDB = probe(
  [AMD, LINUX, not(under('debugger'))],
  'For the exact instruction, run it under `rocgdb` with `set amdgpu precise-memory on`; otherwise the GPU stops a little late.',
);

const VANISHING = general(
  [AMD, NO_KERNEL],
  'If the crash goes away under these variables, it depends on timing: look for a missing synchronize between streams, or before a free.',
);

export const DEVICE_FAULT_ADVICE = {
  'gpu-memory-fault': [
    specific(
      [NEAR_NULL],
      'The address is near zero: look for a null pointer, such as from an allocation that failed unchecked.',
    ),
    specific(
      [MISALIGNED, not(NEAR_NULL)],
      'Look for a pointer cast to a wider type, such as `float4`, at an offset that is not a multiple of its size.',
    ),
    specific(
      [status('address space')],
      'Look for an atomic or other operation that was given a pointer to local memory, or to the wrong kind of memory.',
    ),
    specific(
      [anyOf(is('out-of-range-address'), says('Out Of Range Address', 'Out-of-range Address', '__shared__'))],
      'Check indices into shared and local arrays, and the shared memory size given at the launch.',
    ),
    general(
      [HAS_LINE, AMD],
      'Compare the indices on and just before that line with the sizes of their buffers, above all in the last, partly filled block.',
    ),
    general(
      [HAS_LINE, not(AMD)],
      'Compare the index on that line with the size of its buffer, above all in the last, partly filled block.',
    ),
    general(
      [under('sanitizer'), NO_LINE],
      "The sanitizer's report says how far outside which allocation the address lies. Just past the end means a missing bounds check; far away, a bad index or pointer.",
    ),
    ...WITHOUT_GRAPHS,
    ...FRAMEWORK_CHECKS,
    ...MEMCHECK,
    general(
      [not(CUDA), NO_LINE],
      'Look for an index past the end of a buffer, a buffer freed too early, or a host pointer passed to a kernel.',
    ),
    ...SOURCE_LINES,
    VANISHING,
    DUMPS,
    ROCGDB,
  ],
  'gpu-assert': [
    DEEPEP_TIMEOUT,
    cure(
      [says('t < n_classes', 'cur_target')],
      'A target label is negative or not below the number of classes. Check the labels against the size of the last layer.',
    ),
    cure(
      [says('srcIndex < srcSelectDimSize')],
      'An index is too large for its table. Check token and position ids against the size of the embedding.',
    ),
    cure(
      [says('input_val >= zero', 'target_val >= zero')],
      'Binary cross-entropy got a value outside 0 to 1. Look for a NaN or a missing sigmoid.',
    ),
    cure(
      [says('probability tensor contains')],
      'Sampling got a NaN, infinite or negative probability. Find where the logits first stop being finite.',
    ),
    specific(
      [OUT_OF_BOUNDS],
      'An index is out of range. Check the indices given to this operation against the size of what they index.',
    ),
    general([HAS_LINE], 'Find which input fails the check on that line, and which caller passed it.'),
    probe(
      [NO_LINE, NO_KERNEL, not(says('assertion `', 'bounds error', 'Expecting:'))],
      "The assert's own text goes to the process's output. Keep both streams, with `-s` under pytest, to see it.",
    ),
    probe(
      [uses('pytorch')],
      'Run the same operation on the CPU, where PyTorch raises an ordinary error with the bad value.',
    ),
    ...WITHOUT_GRAPHS,
    ...FRAMEWORK_CHECKS,
    probe([NO_LINE, ...DUMPS.when], DUMPS.text),
    general(
      [NO_LINE, not(NO_KERNEL)],
      'Look for the asserts and traps in this kernel, and for the input that sets one off.',
    ),
  ],
  'gpu-illegal-instruction': [
    cure(
      [CUDA, STACK_OVERFLOW],
      'Look for recursion or large local arrays in the kernel. If they are needed, raise the limit with `cudaDeviceSetLimit(cudaLimitStackSize, …)`.',
    ),
    cure([STACK_OVERFLOW], 'Look for recursion or large local arrays in the kernel.'),
    specific(
      [status('program counter')],
      'Look for a call through a bad function pointer, or a virtual call on an object that was built on the host.',
    ),
    general(
      [],
      'Check that the kernel was built for exactly this GPU, and that every path through its device functions returns.',
    ),
    ...WITHOUT_GRAPHS,
    probe(
      UNSANITIZED,
      'Run it under `compute-sanitizer`: an overrun of the stack or of shared memory can end this way too.',
    ),
    ...SOURCE_LINES,
    DUMPS,
  ],
  'gpu-launch-failure': [
    DEEPEP_TIMEOUT,
    general(
      [INTEL],
      "A lost device can mean that it ran out of memory. Try a smaller input, and read the machine's system log.",
    ),
    ...WITHOUT_GRAPHS,
    ...FRAMEWORK_CHECKS,
    ...MEMCHECK,
    probe(
      [NVIDIA, LINUX, NO_XID],
      'This error is vague. `dmesg | grep Xid` on the machine tells a faulty kernel (13, 31) from a faulty GPU.',
    ),
    probe(
      [AMD, LINUX, not(says('amdgpu'))],
      'This error is vague. `dmesg | grep amdgpu` on the machine shows whether a page fault or a reset lies behind it.',
    ),
    DUMPS,
    general([not(CUDA)], 'Look for a bad index, a trap or a stack overflow in the kernels that ran just before.'),
  ],
  'gpu-sanitizer': [
    specific(
      [RACE],
      'Put `__syncthreads()`, or `__syncwarp()` within a warp, between the two accesses to shared memory.',
    ),
    specific(
      [UNINITIALISED],
      'Write or clear the buffer before the kernel reads it. Padding that is copied but never used is reported too.',
    ),
    specific(
      [BAD_BARRIER],
      'Make every thread that the barrier or mask names reach it: look for an early return or a branch around it.',
    ),
    specific([LEAK], 'Free the allocation on every path out, including those that throw.'),
    probe([RACE, CUDA, COMMAND_LACKS_SANITIZER], 'Check the fix under `compute-sanitizer --tool racecheck`.'),
    probe([UNINITIALISED, CUDA, COMMAND_LACKS_SANITIZER], 'Check the fix under `compute-sanitizer --tool initcheck`.'),
    probe([BAD_BARRIER, CUDA, COMMAND_LACKS_SANITIZER], 'Check the fix under `compute-sanitizer --tool synccheck`.'),
    probe([LEAK, CUDA, COMMAND_LACKS_SANITIZER], 'Check the fix under `compute-sanitizer --leak-check full`.'),
    general([], 'Start from the first report of the sanitizer; later ones often follow from it.'),
    ...SOURCE_LINES,
  ],
  'gpu-hang': [
    general([], 'Look for a loop that never ends, or a barrier or flag that some threads never reach.'),
    probe(
      [NVIDIA, is('kernel-timed-out')],
      'A GPU that drives a display ends kernels after a few seconds. If this one is only slow, split it or use a GPU with no display.',
    ),
    probe(
      [AMD, LINUX, not(says('amdgpu'))],
      'Read `dmesg | grep amdgpu` on the machine: a hardware error is reported as a hang too.',
    ),
    specific(
      [anyOf(inStack('nccl'), says('ncclDevKernel', 'ncclKernel'))],
      'A collective kernel spins until its peers arrive, so look for a rank that died or never made the call.',
    ),
  ],
};
