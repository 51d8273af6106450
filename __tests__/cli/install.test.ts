import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { execute, ROOT } from '../support/cli.js';
import { testWith } from '../support/programs.js';
import { scratch } from '../support/scratch.js';

const MANGLED_ASSERT = 'blur.cu:7: _Z4blurPfi: block: [0,0,0], thread: [0,0,0] Assertion `row < height` failed.\n';
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, stdio: 'pipe' });

function checkout() {
  const folder = scratch();
  for (const part of ['package.json', 'package-lock.json', '.npmrc', 'dist'])
    cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  return folder;
}

const SOURCES = {
  'npm pack'(folder) {
    run(folder, 'npm', 'pack');
    return join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.tgz')),
    );
  },
  'a git URL'(folder) {
    run(folder, 'git', 'init');
    run(folder, 'git', 'add', '.');
    run(folder, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Start');
    return `git+file://${folder}`;
  },
};

testWith('npm', 'git').each(Object.keys(SOURCES))('the CLI installed from %s diagnoses a log', async (source) => {
  const project = scratch({ 'package.json': '{}', 'job.log': MANGLED_ASSERT });
  run(project, 'npm', 'install', '--offline', '--no-audit', SOURCES[source](checkout()));
  const { stdout } = await execute(join(project, 'node_modules/.bin/gpu-triage'), ['analyze', '--json', 'job.log'], {
    cwd: project,
  });
  expect(JSON.parse(stdout).findings).toMatchObject([{ kind: 'gpu-assert', kernel: expect.stringMatching(/^blur/) }]);
});
