import {
  AMD,
  anyOf,
  CUDA,
  DUMPS_OFF,
  HAS_LINE,
  INTEL,
  inStack,
  NEAR_NULL,
  NO_KERNEL,
  NO_LINE,
  NO_XID,
  NVIDIA,
  not,
  says,
  UNWATCHED,
  under,
  uses,
} from './conditions.js';
import { cure, step } from './step.js';

const RACE = says('race reported', 'memory race', 'hazard');
const UNSANITIZED = [CUDA, not(under('sanitizer'))];

/** Pools hand out slices of one large allocation, and memcheck sees only the edges of that. */
const MEMCHECK = [
  step(
    [...UNSANITIZED, uses('pytorch')],
    'Run it under `compute-sanitizer` with `PYTORCH_NO_CUDA_MEMORY_CACHING=1`; pooled memory hides overruns.',
  ),
  step(
    [...UNSANITIZED, uses('rapids'), not(uses('pytorch'))],
    "Run it under `compute-sanitizer` without RMM's pool, which hides overruns (`--rmm_mode=cuda` in cuDF's tests).",
  ),
  step(
    [...UNSANITIZED, not(uses('pytorch', 'rapids'))],
    'Run it under `compute-sanitizer`, which stops at the first bad access and names its kernel and thread.',
  ),
];

const WITHOUT_GRAPHS = [
  step(
    [uses('vllm'), UNWATCHED, NO_KERNEL],
    'Start vLLM with `--enforce-eager`: inside a CUDA graph, no launch can be singled out.',
  ),
  step(
    [uses('cuda-graphs'), not(uses('vllm')), UNWATCHED, NO_KERNEL],
    'Turn CUDA graphs off for this run: inside a graph, no launch can be singled out.',
  ),
];

const FRAMEWORK_CHECKS = [
  step(
    [uses('kokkos'), not(says('bounds error', 'out of bounds'))],
    'Build with `-DKokkos_ENABLE_DEBUG=ON -DKokkos_ENABLE_DEBUG_BOUNDS_CHECK=ON`, so that a bad index names its View.',
  ),
  step([uses('julia')], 'Start Julia with `-g2 --check-bounds=yes`, which checks indices and prints device stacks.'),
  step([uses('warp')], 'Set `wp.config.verify_cuda = True`, so that Warp checks for errors after each launch.'),
  step(
    [uses('gromacs')],
    'Run once with `-nb cpu`: a simulation that blew up also ends this way, and the CPU code says so.',
  ),
  step(
    [uses('openacc')],
    'Check that every array which the region uses is present on the device, with its full extent.',
  ),
];

const SOURCE_LINES = [
  step(
    [CUDA, NO_LINE, not(NO_KERNEL), not(uses('julia', 'triton', 'openacc'))],
    'To get the source line, build with `-lineinfo` (`NVCC_PREPEND_FLAGS=-lineinfo`, with ccache off).',
  ),
  step([AMD, NO_LINE], 'Build with `-ggdb`, so that the debug agent and rocgdb can show the source line.'),
];

const DUMPS = step(
  [anyOf(CUDA, AMD), NO_KERNEL, DUMPS_OFF],
  'To learn more from the next failure in CI, turn on GPU core dumps with `dumps: light`.',
);

const ROCGDB = step(
  [AMD],
  'For the exact instruction, run it under `rocgdb` with `set amdgpu precise-memory on`; otherwise the GPU stops a little late.',
);

const VANISHING = step(
  [AMD, NO_KERNEL],
  'If the crash goes away under these variables, it depends on timing: look for a missing synchronize between streams, or before a free.',
);

export const DEVICE_FAULT_STEPS = {
  'gpu-memory-fault': [
    step(
      [NEAR_NULL],
      'The address is near zero: look for a null pointer, such as from an allocation that failed unchecked.',
    ),
    step(
      [says('misaligned'), not(NEAR_NULL)],
      'Look for a pointer cast to a wider type, such as `float4`, at an offset that is not a multiple of its size.',
    ),
    step(
      [says('address space')],
      'Look for an atomic or other operation that was given a pointer to local memory, or to the wrong kind of memory.',
    ),
    step(
      [says('Out Of Range', 'Out-of-range', '__shared__')],
      'Check indices into shared and local arrays, and the shared memory size given at the launch.',
    ),
    step(
      [HAS_LINE, not(NEAR_NULL), not(says('misaligned', 'address space'))],
      'Compare the index on that line with the size of its buffer, above all in the last, partly filled block.',
    ),
    step(
      [under('sanitizer'), NO_LINE, not(NEAR_NULL)],
      "The sanitizer's report says how far outside which allocation the address lies. Just past the end means a missing bounds check; far away, a bad index or pointer.",
    ),
    ...WITHOUT_GRAPHS,
    ...FRAMEWORK_CHECKS,
    ...MEMCHECK,
    step(
      [anyOf(AMD, INTEL), NO_LINE, not(NEAR_NULL)],
      'Look for an index past the end of a buffer, a buffer freed too early, or a host pointer passed to a kernel.',
    ),
    ...SOURCE_LINES,
    VANISHING,
    DUMPS,
    ROCGDB,
  ],
  'gpu-assert': [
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
    step(
      [says('out of bounds', 'bounds error')],
      'An index is out of range. Check the indices given to this operation against the size of what they index.',
    ),
    step(
      [HAS_LINE, not(says('out of bounds', 'bounds error'))],
      'Find which input fails the check on that line, and which caller passed it.',
    ),
    step(
      [NO_LINE, NO_KERNEL, not(says('assertion `', 'bounds error', 'Expecting:'))],
      "The assert's own text goes to the process's output. Keep both streams, with `-s` under pytest, to see it.",
    ),
    step([uses('pytorch')], 'Run the same step on the CPU, where PyTorch raises an ordinary error with the bad value.'),
    ...WITHOUT_GRAPHS,
    ...FRAMEWORK_CHECKS,
    step([NO_LINE, ...DUMPS.when], DUMPS.text),
  ],
  'gpu-illegal-instruction': [
    cure(
      [says('stack overflow', 'stack error', 'StackError', 'STACK_OVERFLOW')],
      'Look for recursion or large local arrays in the kernel. If they are needed, raise the limit with `cudaDeviceSetLimit(cudaLimitStackSize, …)`.',
    ),
    step(
      [says('program counter', 'InvalidPc', 'INVALID_PC')],
      'Look for a call through a bad function pointer, or a virtual call on an object that was built on the host.',
    ),
    step(
      [],
      'Check that the kernel was built for exactly this GPU, and that every path through its device functions returns.',
    ),
    ...WITHOUT_GRAPHS,
    step(
      UNSANITIZED,
      'Run it under `compute-sanitizer`: an overrun of the stack or of shared memory can end this way too.',
    ),
    ...SOURCE_LINES,
    DUMPS,
  ],
  'gpu-launch-failure': [
    step(
      [INTEL],
      'A lost device can mean that it ran out of memory. Try a smaller input, and read `dmesg` on the machine.',
    ),
    ...WITHOUT_GRAPHS,
    ...FRAMEWORK_CHECKS,
    ...MEMCHECK,
    step(
      [NVIDIA, NO_XID],
      'This error is vague. `dmesg | grep Xid` on the machine tells a faulty kernel (13, 31) from a faulty GPU.',
    ),
    step(
      [AMD],
      'This error is vague. `dmesg | grep amdgpu` on the machine shows whether a page fault or a reset lies behind it.',
    ),
    DUMPS,
  ],
  'gpu-sanitizer': [
    step([RACE], 'Put `__syncthreads()`, or `__syncwarp()` within a warp, between the two accesses to shared memory.'),
    step(
      [says('uninitialized')],
      'Write or clear the buffer before the kernel reads it. Padding that is copied but never used is reported too.',
    ),
    step(
      [says('barrier', 'divergent')],
      'Make every thread that the barrier or mask names reach it: look for an early return or a branch around it.',
    ),
    step([says('leak')], 'Free the allocation on every path out, including those that throw.'),
    step([RACE], 'Check the fix under `compute-sanitizer --tool racecheck`.'),
    step([says('uninitialized')], 'Check the fix under `compute-sanitizer --tool initcheck`.'),
    step([says('barrier', 'divergent')], 'Check the fix under `compute-sanitizer --tool synccheck`.'),
    step([says('leak')], 'Check the fix under `compute-sanitizer --leak-check full`.'),
    step(
      [not(anyOf(RACE, says('uninitialized', 'barrier', 'divergent', 'leak')))],
      'Start from the first report of the sanitizer; later ones often follow from it.',
    ),
    ...SOURCE_LINES,
  ],
  'gpu-hang': [
    step([], 'Look for a loop that never ends, or a barrier or flag that some threads never reach.'),
    step(
      [NVIDIA, says('timed out', 'LaunchTimeout', 'LAUNCH_TIMEOUT')],
      'A GPU that drives a display ends kernels after a few seconds. If this one is only slow, split it or use a GPU with no display.',
    ),
    step(
      [AMD, not(says('amdgpu'))],
      'Read `dmesg | grep amdgpu` on the machine: a hardware error is reported as a hang too.',
    ),
    step(
      [anyOf(inStack('nccl'), says('ncclDevKernel', 'ncclKernel'))],
      'A collective kernel spins until its peers arrive, so look for a rank that died or never made the call.',
    ),
  ],
};
