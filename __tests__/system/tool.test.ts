import { expect, test } from '@jest/globals';
import { runTool } from '../../src/system/tool.js';

const limits = { timeoutMs: 60_000 };

test('a tool sees none of our variables', async () => {
  const { stdout } = await runTool('env', [], { ...limits, env: { ASKED_FOR: '1' } });
  expect(stdout.match(/^\w+/gm).sort()).toEqual(['ASKED_FOR', 'LC_ALL', 'PATH']);
});

test('arguments reach the tool without a shell', async () => {
  expect((await runTool('echo', ['$HOME; `id`'], limits)).stdout).toBe('$HOME; `id`\n');
});

test.each([
  ['missing', 'no-such-program', [], {}],
  ['timed-out', 'sleep', ['600'], { timeoutMs: 50 }],
  ['crashed', 'sh', ['-c', 'kill -KILL $$'], {}],
  ['exited', 'false', [], {}],
])('reports a tool that ends as %s', async (ending, name, args, more) => {
  expect((await runTool(name, args, { ...limits, ...more })).ending).toBe(ending);
});

test('endless output is cut at the cap', async () => {
  const result = await runTool('yes', [], { ...limits, maxOutputBytes: 1000 });
  expect([result.ending, result.stdout.length]).toEqual(['too-much-output', 1000]);
});
