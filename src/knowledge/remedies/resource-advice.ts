import {
  AMD,
  anyOf,
  type Condition,
  CUDA,
  cure,
  general,
  IN_PYTEST,
  is,
  LINUX,
  NO_XID,
  NVIDIA,
  not,
  probe,
  says,
  specific,
  status,
  unset,
  uses,
} from './conditions.js';

const memory =
  (verdict: ReturnType<typeof readMemoryReport>): Condition =>
  ({ messages }) =>
    readMemoryReport(messages) === verdict;

const IN_PARALLEL: Condition = ({ command }) =>
  /\bpytest\b/.test(command)
    ? /\s(-n|--numprocesses)[ =]?(?![01]\b)\w/.test(command)
    : /\bctest\b/.test(command) && /\s(-j|--parallel)/.test(command);

const SHARED_MEMORY = anyOf(is('too-much-shared-memory'), says('shared mem'));
const BAD_MEMORY = anyOf(is('uncorrectable-ecc-error', 'uncorrectable-memory-error'), says(' ECC', 'DBE)', 'remap'));
const HELD_BY_OTHERS = memory('neighbour');
const FRAGMENTED = [
  memory('fragmented'),
  ...['PYTORCH_ALLOC_CONF', 'PYTORCH_CUDA_ALLOC_CONF', 'PYTORCH_HIP_ALLOC_CONF'].map((name) => unset(name)),
];
const IN_LIBRARY = says('cublas', 'cudnn', 'cusolver', 'hipblas', 'rocblas', 'miopen');

export const RESOURCE_ADVICE = {
  'gpu-launch-config': [
    cure(
      [SHARED_MEMORY, uses('triton', 'jax')],
      'The kernel wants more shared memory than this GPU has. Use smaller blocks or a lower `num_stages`.',
    ),
    cure(
      [AMD, LINUX, anyOf(SHARED_MEMORY, status('INVALID_ALLOCATION'))],
      'The kernel probably asks for more shared memory (LDS) than this GPU has. `rocminfo` shows its size as the group segment.',
    ),
    cure(
      [CUDA, SHARED_MEMORY],
      'Ask for less shared memory. More than 48 KB needs `cudaFuncSetAttribute` and a GPU that has it.',
    ),
    cure([SHARED_MEMORY], 'Ask for less shared memory: the kernel wants more than this GPU has.'),
    cure(
      [status('out of resources', 'OUT_OF_REGISTERS')],
      'The block needs more registers than the GPU has. Launch fewer threads per block, or add `__launch_bounds__`. Debug builds use more registers.',
    ),
    cure(
      [is('block-larger-than-launch-bounds')],
      "Launch no more threads per block than the kernel's `__launch_bounds__` allows, or raise that.",
    ),
    cure(
      [status('cooperative')],
      'All blocks of a cooperative launch must fit on the GPU at once. Size the grid with the occupancy API.',
    ),
    general(
      [],
      'Print the grid and block sizes. The usual causes are a zero from an empty input, more than 1024 threads in a block, and more than 65535 blocks in y or z.',
    ),
  ],
  'gpu-out-of-memory': [
    cure(
      [memory('oversized')],
      'This one request is larger than the whole GPU. Check the shapes that lead to it, or work in chunks.',
    ),
    cure(
      [HELD_BY_OTHERS, CUDA],
      'Find the other processes on this GPU with `nvidia-smi`: leftovers of an earlier job, or parallel test workers.',
    ),
    cure(
      [HELD_BY_OTHERS, AMD, LINUX],
      'Find the other processes on this GPU with `rocm-smi --showpids`: leftovers of an earlier job, or parallel test workers.',
    ),
    cure(
      [HELD_BY_OTHERS],
      'Find the other processes on this GPU: leftovers of an earlier job, or parallel test workers.',
    ),
    cure(
      [memory('plenty-free')],
      'Far more memory was free than was asked for, so a smaller batch is unlikely to help. Look for a limit on this process, or a driver fault in the system log.',
    ),
    specific(
      [...FRAGMENTED, CUDA],
      'Enough memory is reserved but it is in pieces. Try `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True`.',
    ),
    specific(
      [...FRAGMENTED, not(CUDA)],
      "Enough memory is reserved but it is in pieces. Try `expandable_segments:True`, in the variable that PyTorch's message names.",
    ),
    specific(
      [says('HSA_STATUS_ERROR_OUT_OF_RESOURCES')],
      "This is often a kernel's scratch memory, which is allocated at launch. Leave more memory free, or shrink the kernel's local arrays.",
    ),
    specific(
      [uses('jax'), IN_LIBRARY, unset('XLA_PYTHON_CLIENT_PREALLOCATE', 'false')],
      "JAX's pool may have left no room for the library. Set `XLA_PYTHON_CLIENT_PREALLOCATE=false`.",
    ),
    specific(
      [uses('tensorflow'), not(uses('jax')), IN_LIBRARY],
      "TensorFlow's pool may have left no room for the library. Turn on memory growth.",
    ),
    specific([IN_PARALLEL], 'Parallel test workers share the GPU. Run fewer at once.'),
    general(
      [IN_PYTEST],
      'If the test passes alone, earlier tests are holding on to memory: look at fixtures and caches with a wide scope.',
    ),
    general([], 'Use a smaller batch or problem size, or find what now takes more memory than before.'),
    general([CUDA], 'Run `nvidia-smi` before the tests, to see whether another process holds part of the GPU.'),
    general(
      [AMD, LINUX],
      'Run `rocm-smi --showpids` before the tests, to see whether another process holds part of the GPU.',
    ),
  ],
  'host-out-of-memory': [
    cure(
      [says('cicc', 'cc1plus', 'ptxas', 'nvcc')],
      'The compiler ran out of memory. Build with fewer parallel jobs (`-j`, or `MAX_JOBS` for PyTorch extensions) or for fewer GPU architectures.',
    ),
    cure(
      [is('out-of-pinned-host-memory')],
      'Pin less memory at once: use fewer or smaller pinned buffers, and free those that are done with.',
    ),
    specific(
      [says('cgroup', 'memcg', 'OOMKilled', 'oom_kill')],
      "The job reached its own limit, not the machine's. Raise the container's memory limit or Slurm's `--mem`.",
    ),
    specific([IN_PARALLEL], 'Each parallel test worker takes its own memory. Run fewer at once.'),
    general([], 'Run fewer workers or ranks per machine, or load less data at once.'),
    general([LINUX], 'Measure the peak with `/usr/bin/time -v`, before and after the change.'),
  ],
  'gpu-hardware': [
    general([], 'Run the job again on another machine, and tell whoever looks after this one.'),
    probe(
      [NVIDIA, LINUX, NO_XID, not(says('NVRM'))],
      'On the machine, `dmesg -T | grep NVRM` shows the Xid, which says whether a reset is enough.',
    ),
    probe(
      [NVIDIA, BAD_MEMORY],
      '`nvidia-smi -q -d ECC,ROW_REMAPPER` shows the error counts, and whether a repair is pending.',
    ),
    probe(
      [NVIDIA, LINUX, not(BAD_MEMORY)],
      'Run `nvidia-bug-report.sh` before any reboot; the vendor will ask for its output.',
    ),
    probe([AMD, LINUX], 'Keep the output of `dmesg -T | grep amdgpu`, then reset the GPU or reboot the machine.'),
  ],
  'runner-lost': [
    general([is('job-preempted')], 'Run the job again.'),
    general(
      [not(is('job-preempted'))],
      "If a retry stops at the same point, watch the machine's memory: a job that uses it all up can take the runner down.",
    ),
  ],
};

const UNITS: Record<string, number> = { bytes: 1, kib: 2 ** 10, mib: 2 ** 20, gib: 2 ** 30 };

/** The bytes that the message gives in place of `SIZE` in one of these phrases, or NaN. */
function figure(message: string, ...phrases: string[]): number {
  for (const phrase of phrases) {
    const [, amount, unit = ''] =
      new RegExp(phrase.replace('SIZE', '([\\d.]{1,16}) (bytes|[kmg]ib)')).exec(message) ?? [];
    if (amount) return Number(amount) * (UNITS[unit] ?? 1);
  }
  return Number.NaN;
}

/** What the figures in PyTorch's out-of-memory message, in lower case, say about the cause. */
function readMemoryReport(message: string): 'oversized' | 'plenty-free' | 'neighbour' | 'fragmented' | undefined {
  const wanted = figure(message, 'tried to allocate SIZE');
  const total = figure(message, 'total capaci?ty of SIZE', 'SIZE total capacity');
  const free = figure(message, 'of which SIZE is free', 'SIZE free;');
  const allocated = figure(message, 'SIZE is allocated by pytorch', 'SIZE already allocated');
  const unused = figure(message, 'SIZE is reserved by pytorch but unallocated');
  const reserved = figure(message, 'SIZE reserved in total') || allocated + unused;

  if (wanted > total) return 'oversized';
  if (free > 2 * wanted && free > total / 4) return 'plenty-free';
  // In a container the message lists this process under its host pid, so "Process N has" proves nothing.
  if (total - free - reserved > total / 2) return 'neighbour';
  if (reserved - allocated > Math.max(wanted, total / 20)) return 'fragmented';
  return undefined;
}
