import { describe, expect, test } from '@jest/globals';
import { assertLine, filler, ILLEGAL, OOM, timeoutLine, triage, triageFiles } from './triage.js';

const rule = (character: string) => character.repeat(79);

describe('the test', () => {
  test.each<[string, string[], string]>([
    ['pytest -v', ['t.py::test_a PASSED', `t.py::test_b[x y] ${ILLEGAL}`], 't.py::test_b[x y]'],
    ['unittest, indented', [`10:00:00   test_b (__main__.T) ... ${ILLEGAL}`], '__main__.T.test_b'],
    ['nose', [`suite.test_a ... ${OOM}`, 'ok', 'suite.test_b ... ', ILLEGAL], 'suite.test_b'],
    [
      'Teuchos',
      [`0. Map_a_UnitTest ... ${OOM}`, '[Passed] (0.1 sec)', '1. Map_b_UnitTest ... ', ...filler(1000), ILLEGAL],
      'Map_b_UnitTest',
    ],
    ["a harness in gtest's style", ['[   RUN    ] a', OOM, '[ COMPLETE ] a (1ms)', '[   RUN    ] b', ILLEGAL], 'b'],
    ['pytest, far above', ['t.py::test_b ', ...filler(100_000), ILLEGAL], 't.py::test_b'],
    [
      "pytest's report",
      [
        '___ TestA.test_b[1] ___',
        `E   ${ILLEGAL}`,
        '=== short test summary info ===',
        'FAILED t.py::TestA::test_b[1] - Runt...',
      ],
      't.py::TestA::test_b[1]',
    ],
    ["pytest's set-up", ['___ ERROR at setup of test_b ___', `E   ${ILLEGAL}`], 'test_b'],
    [
      "pytest's captured stderr",
      [
        '___ test_a ___',
        'E   assert 1 == 2',
        '___ test_b ___',
        'E   RuntimeError: CUBLAS_STATUS_EXECUTION_FAILED',
        '--- Captured stderr call ---',
        assertLine(),
      ],
      'test_b',
    ],
    [
      'xdist',
      [
        'created: 2/2 workers',
        't.py::test_a Fatal Python error: Segmentation fault',
        't.py::test_b ',
        "worker 'gw1' crashed while running 't.py::test_b'",
      ],
      't.py::test_b',
    ],
    ['unittest -v', ['test_a (m.Ops) ... ok', `test_b (m.Ops.test_b) ... ${ILLEGAL}`], 'm.Ops.test_b'],
    ["unittest's report", ['ERROR: test_b (m.Ops)', rule('-'), ILLEGAL], 'm.Ops.test_b'],
    [
      'a traceback alone',
      ['Traceback (most recent call last):', '  File "test_ops.py", line 9, in test_b', '    f()', ILLEGAL],
      'test_b',
    ],
    [
      'gtest',
      ['[ RUN      ] A.One', '[       OK ] A.One (1 ms)', '[ RUN      ] A.Two/1, where GetParam() = 4', ILLEGAL],
      'A.Two/1',
    ],
    ['ctest', ['    Start 1: one', '    Start 2: two', '1/2 Test #1: one ....***Failed  1 sec', ILLEGAL], 'one'],
    ['gtest in parallel ctest', ['1: [ RUN      ] A.One', '2: [ RUN      ] B.Two', `1: ${ILLEGAL}`], 'A.One'],
    [
      'gtest below its ctest verdict',
      ['1/1 Test #1: all ....***Exception: SegFault  1 sec', '[ RUN      ] A.One'],
      'A.One',
    ],
    [
      'Catch2',
      [
        'Memory access fault by GPU node-1',
        rule('-'),
        'sums rows',
        '  a section',
        rule('-'),
        '/t/a.cpp:3',
        rule('.'),
        '  SIGABRT - Abort (abnormal termination) signal',
      ],
      'sums rows',
    ],
    [
      'cargo',
      ['running 1 test', 'test a::b ... FAILED', '---- a::b stdout ----', 'DriverError(CUDA_ERROR_ILLEGAL_ADDRESS)'],
      'a::b',
    ],
    ['doctest', ['TEST CASE:  sums rows', `a.cpp:3: ERROR: test case THREW exception: ${ILLEGAL}`], 'sums rows'],
    ['Boost.Test', [`unknown location(0): fatal error: in "sums/rows": ${ILLEGAL}`], 'sums/rows'],
    ['Maven', ['[ERROR] sumRows  Time elapsed: 0.3 s  <<< ERROR!', ILLEGAL], 'sumRows'],
    ['Go', ['=== RUN   TestSum', ILLEGAL], 'TestSum'],
  ])('%s', async (_, lines, name) => {
    expect((await triage(...lines)).map((finding) => finding.test)).toEqual([name]);
  });

  test('is not one that has finished', async () => {
    const [finding] = await triage('t.py::test_a FAILED', '+ ./bench', ILLEGAL);
    expect(finding).toMatchObject({ kind: 'gpu-memory-fault', test: undefined });
  });
});

describe('the rank', () => {
  const died = (rank: number, code: number, pid = 70) =>
    `E0101 failed (exitcode: ${code}) local_rank: ${rank} (pid: ${pid}) of binary: python`;

  test.each<[string, string[], number | undefined]>([
    ['torchrun', [`[rank3]: ${ILLEGAL}`, died(0, -6)], 3],
    ['srun', [` 3: ${ILLEGAL}`], 3],
    ['torchrun under srun', [`0: [rank3]: ${ILLEGAL}`], 3],
    ['Open MPI', [`[1,3]<stderr>:${ILLEGAL}`], 3],
    ['vLLM', [`(Worker_TP3 pid=9) ERROR 01-01 10:00:00 [worker.py:9] ${ILLEGAL}`], 3],
    [
      "a traceback's first line",
      ['[2026-01-01 10:00:00 TP3] Traceback (most recent call last):', '  File "a.py", line 1, in f', ILLEGAL],
      3,
    ],
    ['spawn', ['-- Process 3 terminated with the following error:', 'Traceback (most recent call last):', ILLEGAL], 3],
    [
      "NCCL's process",
      [
        'h:70:71 [1] NCCL INFO comm 0x1 rank 9 nranks 16 cudaDev 1',
        'h:70:75 [1] ib.cc:9 NCCL WARN NET/IB : Got completion from peer',
      ],
      9,
    ],
    [
      "the launcher's only death",
      [ILLEGAL, 'srun: error: n1: tasks 0-2: Terminated', 'srun: error: n1: task 3: Aborted'],
      3,
    ],
    [
      'the global rank, not the local',
      [died(1, -11), '  rank      : 9 (local_rank: 1)', '  exitcode  : -11 (pid: 70)'],
      9,
    ],
    ['not a victim that the launcher blames', [ILLEGAL, timeoutLine(1), died(1, -6)], undefined],
    ["not ctest's number", ['    Start 3: a', `3: ${ILLEGAL}`], undefined],
    ['none when all fail alike', [`[rank0]: ${OOM}`, `[rank1]: ${OOM}`], undefined],
    ['none for a timeout', [timeoutLine(1)], undefined],
  ])('%s', async (_, lines, rank) => {
    expect((await triage(...lines)).map((finding) => finding.rank)).toEqual([rank]);
  });

  test('from the name of its file', async () => {
    expect(await triageFiles({ 'logs/rank3.log': [ILLEGAL] })).toMatchObject([{ rank: 3 }]);
  });
});
