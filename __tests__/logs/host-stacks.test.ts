import { expect, test } from '@jest/globals';
import { triage } from './triage.js';

const RULE = '-'.repeat(38);

test.each<[string, string[], string]>([
  [
    'lldb',
    [
      "* thread #1, name = 'app', stop reason = signal SIGSEGV: invalid address (fault address: 0x0)",
      '  * frame #0: 0x0000000000401000 app`fill(rows=0x0) at fill.c:4:9',
      '    frame #1: 0x0000000000402000 app`main + 12',
    ],
    'Segmentation fault in `fill`',
  ],
  [
    'Intel Fortran',
    [
      'forrtl: severe (174): SIGSEGV, segmentation fault occurred',
      'app                000000000040A1B3  for__signal_handl     Unknown  Unknown',
      'libpthread-2.28.s  00007F0000000C20  Unknown               Unknown  Unknown',
      'app                0000000000403B2E  relax_                     42  relax.f90',
    ],
    'Segmentation fault in `relax_`',
  ],
  [
    'Paddle',
    [
      ...[RULE, 'C++ Traceback (most recent call last):', RULE],
      ...['0   app::Run()', '1   cuMemAlloc', '2   paddle::framework::SignalHandle(char const*, int)'],
      ...['', '-'.repeat(22), 'Error Message Summary:', '-'.repeat(22)],
      'FatalError: `Segmentation fault` is detected by the operating system.',
    ],
    'Segmentation fault in the GPU driver, under `cuMemAlloc`',
  ],
  [
    'UCX, below its handler',
    [
      '[n1:70:0:70] Caught signal 11 (Segmentation fault: address not mapped to object at address 0x8)',
      ' 0 0x000000000003fdf0 __sigaction()  ???:0',
      ' 1 0x0000000000386b30 cuStreamSynchronize()  ???:0',
    ],
    'Segmentation fault in the GPU driver, under `cuStreamSynchronize`',
  ],
  [
    'a fatal check, below its logger',
    [
      'F0105 10:11:12.000000  70 tree.cc:54] Check failed: depth >= 0 (-1 vs. 0)',
      '    @     0x7f0000000001  absl::log_internal::LogMessageFatal::~LogMessageFatal()',
      '    @     0x7f0000000002  app::Tree::Walk()',
    ],
    'Failed check in `app::Tree::Walk`',
  ],
  [
    "a hang, past the driver's idle thread",
    [
      'Thread 3 (Thread 0x7f01 (LWP 72)):',
      '#0  0x00007f0000000001 in poll () from /lib/libc.so.6',
      '#1  0x00007f0000000002 in ?? () from /lib/libcuda.so.1',
      'Thread 2 (Thread 0x7f02 (LWP 71)):',
      '#0  0x00007f0000000003 in pthread_join () from /lib/libc.so.6',
      '#1  0x00007f0000000004 in close_ring () at ring.c:9',
    ],
    'Hang in `close_ring`',
  ],
  [
    'a crash that other ranks follow out in disorder',
    [
      '[n1:mpi_rank_7][error_sighandler] Caught error: Segmentation fault (signal 11)',
      '  what():  CUDA error: driver shutting down',
    ],
    'Segmentation fault',
  ],
])('reads the stack of %s', async (_, lines, title) => {
  expect(await triage(...lines)).toMatchObject([{ title }]);
});
