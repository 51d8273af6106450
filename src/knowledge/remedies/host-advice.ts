import {
  ABORTED,
  AMD,
  anyOf,
  type Condition,
  CUDA,
  cure,
  DELIBERATE,
  DUMPS_OFF,
  driverBefore,
  general,
  HAS_OWN_FRAME,
  HEAP_DAMAGE,
  IN_CARGO,
  IN_PYTEST,
  inStack,
  is,
  LINUX,
  MACOS,
  NEAR_NULL,
  NO_STACK,
  NVIDIA,
  not,
  ONLY_PYTHON_STACK,
  probe,
  ranUnderNextest,
  ranWith,
  says,
  specific,
  status,
  UNSUPERVISED,
  under,
  unset,
  uses,
  WAITING_FOR_GPU,
  WINDOWS,
} from './conditions.js';
import { STANDOFF_ADVICE } from './standoff-advice.js';

const signalled =
  (wanted: string): Condition =>
  ({ signal }) =>
    signal === wanted;

/** xdist says that a worker is gone, but not how it ended. */
const ONLY_WORKER_LOST: Condition = (crash) => is('worker-crashed')(crash) && !crash.signal && NO_STACK(crash);

/** A sanitizer adds nothing where the program chose to abort, or faulted at the bug itself, as on a null pointer. */
const MAY_BE_MEMORY_ERROR: Condition = (crash) =>
  anyOf(HEAP_DAMAGE, is('buffer-overflow'))(crash) ||
  !anyOf(DELIBERATE, ABORTED, NEAR_NULL, signalled('SIGFPE'), signalled('SIGBUS'), ONLY_WORKER_LOST)(crash);

const WANTS_SANITIZER = [MAY_BE_MEMORY_ERROR, not(under('host-sanitizer')), not(IN_CARGO)];
const ON_CUDA = anyOf(NVIDIA, inStack('libcuda'));

const ADDRESS_SANITIZER = [
  probe(
    [...WANTS_SANITIZER, LINUX, ON_CUDA, CUDA],
    'To catch memory errors where they happen, build with `-g -fsanitize=address` (CUDA then needs `ASAN_OPTIONS=protect_shadow_gap=0`), or use `valgrind`.',
  ),
  probe(
    [...WANTS_SANITIZER, LINUX, anyOf(not(ON_CUDA), not(CUDA))],
    'To catch memory errors where they happen, build with `-g -fsanitize=address`, or use `valgrind`.',
  ),
  probe([...WANTS_SANITIZER, MACOS], 'To catch memory errors where they happen, build with `-g -fsanitize=address`.'),
  probe(
    [...WANTS_SANITIZER, WINDOWS],
    'To catch memory errors where they happen, build with `/Zi /fsanitize=address`.',
  ),
];

const LACKS_NATIVE_STACK = [anyOf(NO_STACK, ONLY_PYTHON_STACK), not(under('debugger'))];
const CAUGHT_BY_GTEST = says('SEH exception');

const GET_A_STACK = [
  probe(
    [...LACKS_NATIVE_STACK, DUMPS_OFF],
    'To get the native stack, turn on core dumps in CI with `dumps: light`, or run it under `gdb -ex run -ex bt --args`.',
  ),
  probe(
    [...LACKS_NATIVE_STACK, LINUX, not(DUMPS_OFF)],
    'To get the native stack, run it under `gdb -ex run -ex bt --args`.',
  ),
  probe([...LACKS_NATIVE_STACK, MACOS], 'To get the native stack, run it under `lldb --batch -o run -k bt --`.'),
  probe(
    [...LACKS_NATIVE_STACK, WINDOWS, CAUGHT_BY_GTEST],
    "To get the stack, run it under WinDbg or Visual Studio's debugger with `--gtest_catch_exceptions=0`, so that gtest does not catch the fault.",
  ),
  probe(
    [...LACKS_NATIVE_STACK, WINDOWS, not(CAUGHT_BY_GTEST)],
    "To get the native stack, run it under WinDbg or Visual Studio's debugger.",
  ),
];

const SANITIZER_REPORT = cure(
  [under('host-sanitizer'), not(DELIBERATE)],
  "Start from the sanitizer's first report in the log. It shows the bad access and, for heap memory, where that was allocated and freed.",
);

const UNCAUGHT: Condition = (crash) => is('uncaught-exception')(crash) && crash.signal !== 'SIGSEGV';

const FAILED_CHECK = specific(
  [DELIBERATE, not(HEAP_DAMAGE)],
  'The program stopped itself on purpose. Start from its message, and find which input or caller made the check fail.',
);

const HAS_TEST_TIMEOUT = anyOf(
  ranWith(/\s--timeout[ =](?!0\b)/),
  not(unset('PYTEST_TIMEOUT')),
  says('timeout method: '),
);
const TIMEOUT_BY_THREAD = anyOf(ranWith(/--timeout[-_]method[ =]thread/), says('timeout method: thread'));
const TIMEOUT_BY_SIGNAL = anyOf(ranWith(/--timeout[-_]method[ =]signal/), says('timeout method: signal'));
/** With its thread method, pytest-timeout calls `os._exit`, and xdist loses what the worker printed before that. */
const ENDED_BY_TIMEOUT =
  "This may be a hang: with the thread method, pytest's `--timeout` ends the worker, and xdist reports that as a crash. Run the test without `-n` to see the timeout and its stacks.";

const OUTPUT_CAPTURED: Condition = ({ command, offeredCommand }) =>
  !/\s(?:-[vqx]*s[vqx]*|--capture[ =]no)(?!\S)/.test(`${command} ${offeredCommand}`);

const IN_TEST_THREADS: Condition = (crash) =>
  IN_CARGO(crash) &&
  !ranUnderNextest(crash) &&
  !/nextest|--test-threads[ =]1\b/.test(crash.command) &&
  !crash.isSet('RUST_TEST_THREADS', '1');

/** The reader of a truncated core knows better why it was cut, and gives its own advice. */
const FROM_LOG_ALONE: Condition = ({ advice }) => !advice?.length;

const IN_COLLECTIVE = inStack('MPI_', 'distributed_c10d.py', 'ProcessGroup', 'nccl');
const ON_A_LOCK: Condition = ({ frames = [] }) =>
  frames.slice(0, 4).some((frame) => /mutex_lock|rwlock_\w*lock|lll_lock_wait|mutex::lock/.test(frame.function ?? ''));

export const HOST_ADVICE = {
  'host-crash': [
    cure([ONLY_WORKER_LOST, TIMEOUT_BY_THREAD], ENDED_BY_TIMEOUT),
    cure(
      [says('invalid permissions'), uses('mpi')],
      'The host probably read a GPU pointer. Use an MPI and UCX built with GPU support, or copy the buffer to the host first.',
    ),
    SANITIZER_REPORT,
    cure(
      [signalled('SIGILL'), not(DELIBERATE)],
      'Check whether the program was built for a newer CPU than this runner has, as with `-march=native`.',
    ),
    cure(
      [UNCAUGHT, LINUX],
      'An exception was not caught. Start from its message; `catch throw` in gdb stops where it is thrown.',
    ),
    cure([UNCAUGHT], 'An exception was not caught. Start from its message, and find where it is thrown.'),
    cure(
      [is('host-stack-overflow')],
      "Look for recursion that never ends, or a local array that is too large for the thread's stack.",
    ),
    specific([ONLY_WORKER_LOST, HAS_TEST_TIMEOUT, not(TIMEOUT_BY_SIGNAL)], ENDED_BY_TIMEOUT),
    specific(
      [ONLY_WORKER_LOST, anyOf(not(HAS_TEST_TIMEOUT), TIMEOUT_BY_SIGNAL)],
      'xdist does not say how its worker ended. Run the test without `-n` to see the signal or the last message.',
    ),
    FAILED_CHECK,
    specific(
      [signalled('SIGBUS'), LINUX],
      'A bus error often means that `/dev/shm` or the disk behind a mapped file is full. In Docker, raise `--shm-size`.',
    ),
    specific([signalled('SIGFPE')], 'Look for an integer division or remainder by zero, as with an empty input.'),
    specific(
      [NEAR_NULL, not(ABORTED)],
      'The address is near zero: look for a null pointer in the innermost frame of your own code.',
    ),
    specific([HEAP_DAMAGE], 'The heap was damaged earlier than this, by a bad write or a second free.'),
    specific(
      [not(NEAR_NULL), inStack('MPI_', 'ompi_', 'ucp_'), inStack('memcpy', 'memmove', 'datatype', 'convertor')],
      'If this MPI call was given a GPU pointer, use an MPI built with GPU support, or copy the buffer to the host first.',
    ),
    general(
      [ABORTED, IN_PYTEST, OUTPUT_CAPTURED],
      "Run pytest with `-s`: when a process aborts, pytest's capture swallows the message that says why.",
    ),
    general(
      [ABORTED, anyOf(not(IN_PYTEST), not(OUTPUT_CAPTURED))],
      'Code that aborts usually prints its reason first. Read the last lines that this process wrote.',
    ),
    general(
      [ONLY_PYTHON_STACK, not(ABORTED)],
      'The crash is in native code that the innermost Python frame called. Check the arrays and sizes that it passes.',
    ),
    general(
      [HAS_OWN_FRAME, not(ONLY_PYTHON_STACK), not(ABORTED)],
      'Start at the innermost frame of your own code, and check the pointers and sizes that it uses or passes on.',
    ),
    general([IN_TEST_THREADS], 'Try `-- --test-threads=1`: cargo runs tests in parallel threads of one process.'),
    ...GET_A_STACK,
    ...ADDRESS_SANITIZER,
  ],
  'driver-crash': [
    general([], 'Check the pointers, sizes and handles passed to this call, and that none was freed before it.'),
    probe(
      [uses('cuda-graphs')],
      'Turn graph capture off for one run, and check that all memory which the graph uses outlives it.',
    ),
    ...ADDRESS_SANITIZER,
    general([], 'If the program is clean, try another driver release, and send the stack to the vendor.'),
  ],
  'teardown-crash': [
    cure(
      [CUDA, anyOf(says('libcublas.so.5.5'), inStack('libcublas.so.5.5'))],
      'The cuBLAS 5.5 release candidate crashes when it is unloaded, even if never used. Move to another release.',
    ),
    cure(
      [status('driver shutting down', 'CudartUnloading')],
      'A global or static object calls the GPU from its destructor, after the runtime has shut down. Release it before the program ends, or let the destructor ignore this error.',
    ),
    cure(
      [is('kokkos-view-outlived-finalize')],
      'Let every View go out of scope before `Kokkos::finalize`, static ones and those in `main` included.',
    ),
    specific(
      [anyOf(is('fatal-python-error-at-exit'), says('PyGILState', 'finalizing'))],
      'A thread probably called into Python while it was shutting down. Stop and join such threads before the program ends.',
    ),
    general(
      [],
      'Look for a global or static object whose destructor uses the GPU, or another library, after that has shut down. Release it before the program ends.',
    ),
    probe(
      [under('host-sanitizer'), not(DELIBERATE)],
      "The sanitizer's report in the log shows which destructor freed the memory first.",
    ),
    ...GET_A_STACK,
    ...ADDRESS_SANITIZER,
  ],
  hang: [
    ...STANDOFF_ADVICE,
    specific(
      [WAITING_FOR_GPU],
      'The host is only waiting for the GPU. Look at the kernels and collectives that were started before this call.',
    ),
    specific(
      [says('RPC call to', 'shared memory broadcast block'), uses('vllm')],
      "vLLM's engine was waiting for a worker. Read the workers' last lines: one is stuck, dead or still compiling.",
    ),
    specific(
      [IN_COLLECTIVE, not(WAITING_FOR_GPU)],
      'This call waits for other ranks. Check that every rank makes the matching call, in the same order.',
    ),
    specific(
      [ON_A_LOCK, not(IN_COLLECTIVE), not(WAITING_FOR_GPU)],
      'The thread waits for a lock. Find which thread holds it: it may be this one, or one that did not survive a fork.',
    ),
    general(
      [HAS_OWN_FRAME],
      'Start at the innermost frame of your own code: find what should have ended that wait or loop, and why it did not.',
    ),
    probe(
      [NO_STACK, UNSUPERVISED, LINUX],
      'Set `hang-timeout` below the time limit that ended this run, so that stacks are taken before the process is killed.',
    ),
    general([NO_STACK], 'Compare with how long it takes when it passes: it may only be slow.'),
    probe(
      [NO_STACK, UNSUPERVISED, uses('python')],
      'While it hangs, `py-spy dump --pid PID` shows what each Python thread waits for.',
    ),
    probe(
      [NO_STACK, UNSUPERVISED, LINUX, not(uses('python'))],
      'While it hangs, `gdb -p PID -batch -ex "thread apply all bt"` shows what each thread waits for.',
    ),
    probe(
      [AMD, LINUX, anyOf(WAITING_FOR_GPU, inStack('libhsa-runtime', 'rocr::')), unset('HSA_ENABLE_INTERRUPT', '0')],
      'Try `HSA_ENABLE_INTERRUPT=0`. If the hang goes away, the driver lost an interrupt.',
    ),
  ],
  'debugger-hang': [
    specific(
      [CUDA, LINUX, not(says('attach', 'cuda-gdb -p')), driverBefore(530)],
      'Update the driver to 530 or later; CUDA 11 programs run on it unchanged. With driver 510, cuda-gdb hangs in the first CUDA call of programs that have much device code built with `-G` or `-lineinfo`.',
    ),
    specific(
      [CUDA, LINUX, says('attach', 'cuda-gdb -p')],
      'cuda-gdb cannot attach while a thread holds the CUDA lock. Use plain `gdb -p PID` and `thread apply all bt`.',
    ),
    probe(
      [DUMPS_OFF],
      'Do without the live debugger: turn on GPU core dumps, with `dumps: light` in CI or `gpu-triage run --dumps light`.',
    ),
    general([], 'Run it once without the debugger, to tell a hang of the program from one of the debugger.'),
    probe(
      [CUDA, unset('NVLOG_CONFIG_FILE')],
      'For a report to NVIDIA, `NVLOG_CONFIG_FILE` turns on the log of the debugger itself.',
    ),
  ],
  'core-truncated': [
    general(
      [FROM_LOG_ALONE],
      'Give the dump time to finish. Launchers kill the other ranks when one fails, and so do job timeouts.',
    ),
    general([FROM_LOG_ALONE], 'Check the free disk space: a full dump is as large as the GPU memory in use.'),
    probe(
      [FROM_LOG_ALONE, CUDA, LINUX, unset('CUDA_COREDUMP_GENERATION_FLAGS')],
      'In CI, use `dumps: light`, which leaves GPU memory out of the dump.',
    ),
    probe(
      [FROM_LOG_ALONE, AMD, LINUX, not(ranWith(/ulimit -c unlimited/))],
      'Run with `ulimit -c unlimited`: ROCm cuts its dump at that limit.',
    ),
  ],
};
