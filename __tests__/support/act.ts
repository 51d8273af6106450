import { execFileSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from '@jest/globals';
import { execute, ROOT } from './cli.js';
import { testWith } from './programs.js';
import { scratch } from './scratch.js';

export const testWithAct = testWith('act', 'unshare', 'ip', 'git');

/**
 * Runs workflows of a project made of `files` under act, one after another against one fake GitHub, with no network.
 * They reach the action as `OWNER/gpu-triage@main`. `runs`: [{ workflow, event, runId?, env?, args? }].
 * `seed`: calls on the fake, such as ['addPull', {}]. Gives each run's code, output, comments and issues.
 */
export async function runAct({ files, runs, seed = [], useActArtifacts = false, path = [] }) {
  const project = scratch(files);
  const home = scratch();
  for (const part of ['action.yml', 'package.json', 'dist'])
    cpSync(join(ROOT, part), join(home, 'action', part), { recursive: true });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { cwd: project });
  git('init', '-q', '-b', 'main');
  git('remote', 'add', 'origin', 'https://github.com/acme/demo');
  git('add', '.');
  git('commit', '-q', '-m', 'Start');

  const scenario = join(home, 'scenario.json');
  writeFileSync(scenario, JSON.stringify({ project, home, runs, seed, useActArtifacts }));
  const inside = [
    'sh',
    '-c',
    'ip link set lo up && exec "$@"',
    'sh',
    process.execPath,
    `${ROOT}__tests__/support/act-driver.mjs`,
    scenario,
  ];
  const { code, stdout, stderr } = await execute(
    'unshare',
    [...(process.getuid() === 0 ? [] : ['-r']), '-n', ...inside],
    {
      env: { PATH: [...path, dirname(process.execPath), process.env.PATH].join(':') },
    },
  );
  if (code !== 0) throw new Error(stderr);
  const { violations, ...outcome } = JSON.parse(stdout);
  expect(violations).toEqual([]);
  return { ...outcome, home };
}
