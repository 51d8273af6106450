import {
  ABORTED,
  AMD,
  anyOf,
  type Condition,
  CUDA,
  DUMPS_OFF,
  driverBefore,
  IN_CARGO,
  IN_PYTEST,
  inStack,
  NEAR_NULL,
  NO_STACK,
  not,
  ONLY_PYTHON_STACK,
  says,
  under,
  uses,
} from './conditions.js';
import { cure, step } from './step.js';

const UNSANITIZED = not(under('host-sanitizer'));

const ADDRESS_SANITIZER = [
  step(
    [UNSANITIZED, CUDA],
    'To catch memory errors where they happen, build with `-g -fsanitize=address` (CUDA then needs `ASAN_OPTIONS=protect_shadow_gap=0`), or use `valgrind`.',
  ),
  step(
    [UNSANITIZED, not(CUDA)],
    'To catch memory errors where they happen, build with `-g -fsanitize=address`, or use `valgrind`.',
  ),
];

const HEAP_DAMAGE = says('double free', 'free(): ', 'malloc(): ', 'corrupted');

const GET_A_STACK = [
  step(
    [NO_STACK, DUMPS_OFF],
    'To get a stack, turn on core dumps in CI with `dumps: light`, or run it under `gdb -ex run -ex bt --args`.',
  ),
  step(
    [NO_STACK, not(DUMPS_OFF)],
    'To get a stack, run it under `gdb -ex run -ex bt --args`. `gpu-triage doctor` shows why a machine writes no core.',
  ),
];

/** The reader of a core file knows better why it was cut, and gives its own advice. */
const FROM_LOG_ALONE: Condition = { label: 'no core file read', holds: ({ advice }) => !advice?.length };

export const HOST_STEPS = {
  'host-crash': [
    cure(
      [says('invalid permissions', 'Invalid permissions (2)'), uses('mpi')],
      'The host probably read a GPU pointer. Use an MPI and UCX built with GPU support, or copy the buffer to the host first.',
    ),
    cure(
      [under('host-sanitizer')],
      "Start from the sanitizer's report in the log: after the bad access, it shows where that memory was allocated and freed.",
    ),
    step(
      [says('bus error', 'SIGBUS')],
      'A bus error often means that `/dev/shm` or the disk behind a mapped file is full. In Docker, raise `--shm-size`.',
    ),
    cure(
      [says('SIGILL', 'illegal instruction')],
      'Check whether the program was built for a newer CPU than this runner has, as with `-march=native`.',
    ),
    step([NEAR_NULL], 'The address is near zero: look for a null pointer in the innermost frame of your own code.'),
    step(
      [ABORTED, IN_PYTEST],
      "Run pytest with `-s`: when a process aborts, pytest's capture swallows the message that says why.",
    ),
    step([HEAP_DAMAGE], 'The heap was damaged earlier, so the stack shows only where that was noticed.'),
    step([IN_CARGO], 'Try `-- --test-threads=1`: cargo runs tests in parallel threads, which share one GPU context.'),
    step(
      [not(NEAR_NULL), inStack('MPI_', 'ompi_', 'ucp_'), inStack('memcpy', 'memmove', 'pack', 'datatype')],
      'If this MPI call was given a GPU pointer, use an MPI built with GPU support, or copy the buffer to the host first.',
    ),
    cure(
      [says('terminate called', 'what():')],
      'An exception was not caught. `catch throw` in gdb stops where it is thrown.',
    ),
    step(
      [ONLY_PYTHON_STACK],
      'The crash is in native code that the innermost Python frame called. For the native stack, use `dumps: light` in CI, or run it under `gdb -ex run -ex bt --args`.',
    ),
    step(
      [not(NO_STACK), not(ONLY_PYTHON_STACK), not(NEAR_NULL), not(ABORTED), not(HEAP_DAMAGE)],
      'Start at the innermost frame of your own code, and check the pointers and sizes that it uses or passes on.',
    ),
    ...GET_A_STACK,
    ...ADDRESS_SANITIZER,
  ],
  'driver-crash': [
    step([], 'Check the pointers, sizes and handles passed to this call, and that none was freed before it.'),
    step(
      [uses('cuda-graphs')],
      'Turn CUDA graphs off for one run, and check that all memory which the graph uses outlives it.',
    ),
    ...ADDRESS_SANITIZER,
    step([], 'If the program is clean, try another driver release, and send the stack to the vendor.'),
  ],
  'teardown-crash': [
    cure(
      [anyOf(says('libcublas.so.5.5'), inStack('libcublas.so.5.5'))],
      'The cuBLAS 5.5 release candidate crashes when it is unloaded, even if never used. Move to another release.',
    ),
    cure(
      [says('driver shutting down', 'CudartUnloading')],
      'A global or static object calls the GPU from its destructor, after the runtime has shut down. Release it before the program ends, or let the destructor ignore this error.',
    ),
    step(
      [says('PyGILState', 'finalizing')],
      'A native thread called into Python while it was shutting down. Stop and join such threads before the program ends.',
    ),
    step(
      [],
      'Look for a global or static object whose destructor uses the GPU, or another library, after that has shut down. Release it before the program ends.',
    ),
    step([under('host-sanitizer')], "The sanitizer's report in the log shows which destructor freed the memory first."),
    ...GET_A_STACK,
    ...ADDRESS_SANITIZER,
  ],
  hang: [
    step(
      [anyOf(inStack('synchronize', 'Memcpy'), says('synchronize'))],
      'The host is only waiting for the GPU. Look at the kernels and collectives that were started before this call.',
    ),
    step(
      [NO_STACK, not(says('No output for'))],
      'Set `hang-timeout` below the time limit that ended this run, so that stacks are taken before the process is killed.',
    ),
    step([NO_STACK], 'Compare with how long it takes when it passes: it may only be slow.'),
    step(
      [uses('python')],
      'While it hangs, `py-spy dump --native --pid PID` shows the Python and native stacks together.',
    ),
    step(
      [not(uses('python'))],
      'While it hangs, `gdb -p PID -batch -ex "thread apply all bt"` shows what each thread waits for.',
    ),
    step([AMD], 'Try `HSA_ENABLE_INTERRUPT=0`. If the hang goes away, the driver lost an interrupt.'),
  ],
  'debugger-hang': [
    step(
      [CUDA, not(says('attach', 'cuda-gdb -p')), driverBefore(530)],
      'Update the driver to 530 or later; CUDA 11 programs run on it unchanged. With driver 510, cuda-gdb hangs in the first CUDA call of programs that have much device code built with `-G` or `-lineinfo`.',
    ),
    step(
      [CUDA],
      'cuda-gdb cannot attach while a thread holds the CUDA lock. Use plain `gdb -p PID` and `thread apply all bt`.',
    ),
    step(
      [],
      'Do without the live debugger: turn on GPU core dumps, with `dumps: light` in CI or `gpu-triage run --dumps light`.',
    ),
    step([CUDA], 'For a report to NVIDIA, `NVLOG_CONFIG_FILE` turns on the log of the debugger itself.'),
  ],
  'core-truncated': [
    step(
      [FROM_LOG_ALONE],
      'Give the dump time to finish. Launchers kill the other ranks when one fails, and so do job timeouts.',
    ),
    step([FROM_LOG_ALONE], 'Check the free disk space: a full dump is as large as the GPU memory in use.'),
    step([FROM_LOG_ALONE, CUDA], 'In CI, use `dumps: light`, which leaves GPU memory out of the dump.'),
    step([FROM_LOG_ALONE, AMD], 'Run with `ulimit -c unlimited`: ROCm cuts its dump at that limit.'),
  ],
};
