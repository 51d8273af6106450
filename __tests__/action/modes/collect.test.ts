import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { cudaCore, filesIn, ILLEGAL_ADDRESS, testWithCores, victim } from '../../capture/support.js';
import { runAction } from '../../support/action.js';
import { execute } from '../../support/cli.js';
import { scratch } from '../../support/scratch.js';

const FAILED = { 'job-status': 'failure' };
const reportOf = ({ outputs }) => JSON.parse(fs.readFileSync(outputs.report, 'utf8'));
const collect = (workspace, inputs = {}, env = {}) =>
  runAction({ workspace, env, inputs: { mode: 'collect', ...FAILED, ...inputs } });

describe('collect', () => {
  test('with nothing to read names the cure, and does not say that nothing crashed', async () => {
    const { code, warnings, outputs, summary } = await collect(scratch(), { logs: '*.log' });
    expect([code, outputs.crashed, summary]).toEqual([0, '', '']);
    expect(warnings).toEqual([expect.stringMatching(/tee test\.log.*matches no file/)]);
  });

  test('reads no log of a good job that left no core', async () => {
    const { outputs } = await collect(scratch({ 'a.log': ILLEGAL_ADDRESS }), {
      logs: 'a.log',
      'job-status': 'success',
    });
    expect(outputs.crashed).toBe('false');
  });

  test("finds this job's core even if the job is good, and leaves it where it is", async () => {
    const workspace = scratch({ 'build/new': cudaCore(), 'build/old': cudaCore() });
    fs.utimesSync(path.join(workspace, 'build/old'), 1, 1);
    const result = await collect(workspace, { 'job-status': 'success' });
    expect(reportOf(result).cores.map((core) => path.basename(core.path))).toEqual(['new']);
    expect(filesIn(workspace)).toHaveLength(2);
  });

  test('takes from globs only regular files, and names what it skipped', async () => {
    const secret = scratch({ 'deep/outside.log': 'Segmentation fault (core dumped)' });
    const workspace = scratch({
      'logs/a: b.log': ILLEGAL_ADDRESS,
      'logs/not/this.log': 'Segmentation fault (core dumped)',
    });
    fs.symlinkSync(`${secret}/deep/outside.log`, `${workspace}/logs/link.log`);
    fs.symlinkSync(secret, `${workspace}/linked`);
    execFileSync('mkfifo', [`${workspace}/logs/pipe.log`]);
    fs.writeFileSync(Buffer.concat([Buffer.from(`${workspace}/logs/`), Buffer.of(0xff)]), '');
    const report = reportOf(await collect(workspace, { logs: 'logs\n!logs/not\nlinked/deep/*.log' }));
    execFileSync('rm', ['-r', workspace]);
    expect(report.findings.map(({ kind }) => kind)).toEqual(['gpu-memory-fault']);
    for (const reason of [
      /link\.log` \(links are not/,
      /pipe\.log` \(not a regular/,
      /not UTF-8/,
      /deep` \(a link leads/,
    ])
      expect(report.warnings.join()).toMatch(reason);
  });
});

describe('arm', () => {
  const laterStep = ({ exported, workspace }, script) =>
    execute('bash', ['--noprofile', '--norc', '-e', `${scratch({ 'step.sh': script })}/step.sh`], {
      cwd: workspace,
      env: { PATH: process.env.PATH, ...exported },
    });

  test("keeps the user's variables and BASH_ENV, and gives its paths", async () => {
    const BASH_ENV = `${scratch({ 'their env': 'export THEIRS=kept' })}/their env`;
    const arm = await runAction({ inputs: { mode: 'arm' }, env: { BASH_ENV, CUDA_COREDUMP_FILE: '/no/such/core' } });
    expect(arm.exported).toMatchObject({ GPU_TRIAGE_DUMP_DIR: arm.outputs['dump-dir'], PYTHONFAULTHANDLER: '1' });
    expect(arm.exported).not.toHaveProperty('CUDA_COREDUMP_FILE');
    expect(fs.readFileSync(arm.outputs['env-file'], 'utf8')).toContain('CUDA_COREDUMP_FILE=/no/such/core\n');
    expect(arm.warnings).toEqual([expect.stringContaining('`/no/such` does not exist')]);
    expect((await laterStep(arm, 'echo $THEIRS')).stdout).toBe('kept\n');
  });

  testWithCores()("makes a later step's crash leave a core, which its post step reports and removes", async () => {
    const arm = await runAction({ inputs: { mode: 'arm' } });
    await laterStep(arm, `${victim()} crash`);
    const post = await arm.post({ inputs: FAILED, env: arm.exported });
    expect([post.outputs.kind, post.summary]).toEqual(['host-crash', expect.stringContaining('write_through_null')]);
    expect([filesIn(arm.workspace), fs.existsSync(arm.outputs['dump-dir'])]).toEqual([[], false]);
  });

  test('does not report again what a collect step has reported', async () => {
    const arm = await runAction({ inputs: { mode: 'arm' } });
    fs.writeFileSync(`${arm.outputs['dump-dir']}/dump`, cudaCore());
    const collected = await collect(arm.workspace, {}, arm.exported);
    const post = await arm.post({ inputs: FAILED, env: arm.exported });
    expect([reportOf(collected).cores.length, post.summary, post.warnings]).toEqual([1, '', []]);
    expect(fs.existsSync(arm.outputs['dump-dir'])).toBe(false);
  });
});
