import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { until } from '../../src/capture/waiting.js';
import { CLI, execute, gpuTriage } from '../support/cli.js';
import { testWith } from '../support/programs.js';
import { scratch } from '../support/scratch.js';
import { filesIn, ILLEGAL_ADDRESS, isRunning, pidsIn, run, startRun } from './support.js';

const inShell = (script, options) => execute('bash', ['-c', script, process.execPath, CLI], options);
const read = (...parts) => fs.readFileSync(path.join(...parts), 'utf8');

describe('output', () => {
  test('passes unchanged, with stdout and stderr apart, through real pipes', async () => {
    const { code, stdout, stderr } = await gpuTriage([
      'run',
      'sh',
      '-ec',
      'echo ok | tee /dev/stderr; printf "\\033[1ma\\0b"',
    ]);
    expect([code, stdout, stderr]).toEqual([0, 'ok\n\x1b[1ma\0b', 'ok\n']);
  });

  test('keeps its order after 2>&1', async () => {
    const { stdout } = await inShell(
      `"$0" "$1" run -- bash -c 'for i in {1..200}; do echo o$i; echo e$i >&2; done' 2>&1`,
    );
    expect(stdout).toBe(Array.from({ length: 200 }, (_, i) => `o${i + 1}\ne${i + 1}\n`).join(''));
  });

  test('is shown while the command runs', async () => {
    const cwd = scratch();
    const running = startRun('echo first; until [ -e go ]; do sleep 0.05; done', [], { cwd });
    await running.printed(/first/);
    fs.writeFileSync(path.join(cwd, 'go'), '');
    expect((await running.ended).code).toBe(0);
  });

  test('reaches a slow reader whole, and the wait is not a hang', async () => {
    const { stdout } = await inShell(
      '"$0" "$1" run --hang-timeout 1 -- seq 700000 | (sleep 3; cmp - <(seq 700000) && echo same)',
    );
    expect(stdout).toBe('same\n');
  });

  test('stdin reaches the command', async () => {
    expect((await run('cat', [], { input: 'typed' })).stdout).toBe('typed');
  });

  testWith('script')('an interactive command keeps its terminal', async () => {
    const command = `"${process.execPath}" "${CLI}" run -- sh -c 'echo reached > /dev/tty'`;
    expect((await execute('script', ['-qec', command, '/dev/null'])).stdout).toContain('reached');
  });
});

describe('the result', () => {
  test.each([
    ['exit 0', 0, undefined],
    ['echo 1 failed; exit 3', 3, undefined],
    ['kill -TERM $$', 143, undefined],
    ['kill -KILL $$', 137, undefined],
    ['kill -SEGV $$', 139, 'host-crash'],
    ['exit 134', 134, 'host-crash'],
    [`echo '${ILLEGAL_ADDRESS}' >&2; kill -ABRT $$`, 134, 'gpu-memory-fault'],
    [`echo '${ILLEGAL_ADDRESS}'`, 0, undefined],
  ])('of `%s` is %d, and the finding %s', async (script, code, kind) => {
    const result = await run(`ulimit -c 0; ${script}`);
    expect([result.code, result.report.findings.map((finding) => finding.kind)]).toEqual([code, kind ? [kind] : []]);
    expect(filesIn(result.out).sort()).toEqual(['gpu-triage.log', 'report.json', 'report.md']);
    expect(fs.readdirSync(result.temp)).toEqual([]);
  });

  test.each([
    ['no-such-program', 127],
    ['/', 126],
  ])('of %s, which cannot start, is %d', async (program, code) => {
    const result = await gpuTriage(['run', '--', program]);
    expect([result.code, result.stderr]).toEqual([code, expect.stringContaining(`Cannot run \`${program}\``)]);
  });

  test.each([
    ['our output is closed', '"$0" "$1" run -- sh -c "seq 500000; exit 7" | true; exit ${PIPESTATUS[0]}'],
    ['our output is a full disk', '"$0" "$1" run -- sh -c "seq 500000; exit 7" >/dev/full 2>/dev/full'],
    ['--out cannot be made', '"$0" "$1" run --dumps light --out /dev/null/out -- sh -c "exit 7"'],
    ['TMPDIR does not exist', 'TMPDIR=/no/such "$0" "$1" run -- sh -ec "echo | tee /dev/stderr; exit 7"'],
  ])('is kept when %s', async (_when, script) => {
    expect((await inShell(script, { cwd: scratch() })).code).toBe(7);
  });

  test('is kept, and the crash diagnosed, when the log cannot be stored', async () => {
    const command = `seq 200000; echo "${ILLEGAL_ADDRESS}"; exit 7`;
    const { code, stderr } = await inShell(`ulimit -f 64; "$0" "$1" run --out out -- sh -c '${command}'`, {
      cwd: scratch(),
    });
    expect([code, stderr]).toEqual([7, expect.stringContaining('Illegal address')]);
  });

  test.each([
    ['--hang-timeout', '5m'],
    ['--rerun-budget', '-1'],
    ['--dumps', 'on'],
    ['--rules', 'missing.yml'],
  ])('a wrong %s is refused before anything runs', async (flag, value) => {
    const { code, stdout, stderr } = await gpuTriage(['run', flag, value, '--', 'echo', 'ran']);
    expect([code, stdout, stderr]).toEqual([2, '', expect.stringContaining(value)]);
  });
});

describe('the outcome', () => {
  test.each([
    ['echo "1 failed, 2 passed in 0.10s"', 'passed'],
    [
      'echo "FAILED tests/test_a.py::test_b - assert 3 == 4"; echo "1 failed, 2 passed in 0.10s"; exit 1',
      'ordinary-failure',
    ],
    ['exit 3', 'unrecognised-failure'],
    ['exit 139', 'crashed'],
  ])('of `%s` is %s', async (script, outcome) => {
    expect((await run(script)).report.outcome).toBe(outcome);
  });

  test('of an unknown fatal message shows it, and does not rule out a crash', async () => {
    const { report, stderr } = await run('echo "FATAL: the flux table is torn"; exit 70');
    expect(report.leads[0].text).toContain('flux table');
    expect(stderr).toMatch(/not recognised.*flux table/s);
    expect(stderr).not.toMatch(/nothing crashed|No crash/);
  });
});

describe('--out', () => {
  test.each([0, 1])('holds a redacted log after exit %d', async (code) => {
    const script = `echo early $LATER; echo "::add-mask::$LATER"; echo "$API_TOKEN"; exit ${code}`;
    const { out, stdout } = await run(script, [], { env: { API_TOKEN: 'tok-made-up-1234', LATER: 'made-up-value' } });
    expect(stdout).toContain('tok-made-up-1234');
    expect(read(out, 'gpu-triage.log')).toBe('early ***\n::add-mask::***\n***\n');
  });

  test("replaces an earlier report of ours, but never a file of the user's", async () => {
    const cwd = scratch({ 'theirs/report.json': '{"tests": 3}' });
    for (const word of ['one', 'two']) await gpuTriage(['run', '--out', 'ours', 'echo', word], { cwd });
    await gpuTriage(['run', '--out', 'theirs', 'true'], { cwd });
    expect(read(cwd, 'ours/gpu-triage.log')).toBe('two\n');
    expect(read(cwd, 'theirs/report.json')).toBe('{"tests": 3}');
    expect(filesIn(path.join(cwd, 'theirs'))).toContainEqual(expect.stringMatching(/^gpu-triage-.*\/report.json$/));
  });
});

describe('signals', () => {
  test.each(['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGUSR1'])(
    '%s is passed on, and the command decides the result',
    async (signal) => {
      const running = startRun(`trap 'echo caught; exit 9' ${signal}; echo ready; while :; do sleep 0.05; done`, [], {
        // Not the `_` of a `nohup` around these tests.
        env: { PATH: process.env.PATH },
      });
      await running.printed(/ready/);
      running.child.kill(signal);
      expect([(await running.ended).code, running.output]).toEqual([9, expect.stringContaining('caught')]);
    },
  );

  test.each(['SIGTERM', 'SIGKILL'])('%s to us leaves no child of the command', async (signal) => {
    const running = startRun('sleep 120 & echo pid $!; wait', [], { env: { ...process.env, TMPDIR: scratch() } });
    const [, pid] = await running.printed(/pid (\d+)/);
    running.child.kill(signal);
    await running.ended;
    expect(await until(() => !isRunning(pid), 30_000)).toBe(true);
  });
});

describe('a background child that holds the pipe', () => {
  test('outlives a passing command, and can go on printing', async () => {
    const child = 'until [ -e go ]; do sleep 0.05; done; seq 100000 && touch survived';
    const { code, cwd } = await run(`timeout 100 sh -c '${child}' &`);
    fs.writeFileSync(path.join(cwd, 'go'), '');
    expect([code, await until(() => fs.existsSync(path.join(cwd, 'survived')), 30_000)]).toEqual([0, true]);
  });

  test('is heard for a moment after the command has ended', async () => {
    expect((await run(`(sleep 0.5; echo '${ILLEGAL_ADDRESS}') & exit 1`)).finding.kind).toBe('gpu-memory-fault');
  });

  testWith('setsid')('is ended after a crash, even in a session of its own', async () => {
    const { code, stdout } = await run(`setsid sleep 120 & echo pid $!; echo '${ILLEGAL_ADDRESS}'; exit 1`);
    expect([code, pidsIn(stdout).map(isRunning)]).toEqual([1, [false]]);
  });
});
