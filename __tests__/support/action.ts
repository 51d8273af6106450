import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { ACTION, actionEnv } from './action-env.mjs';
import { fakeGitHub } from './github.js';
import { scratch } from './scratch.js';

export { EVENTS, TOKEN } from './action-env.mjs';

/** Reads a file such as GITHUB_OUTPUT. */
function valuesIn(file) {
  const matches = readFileSync(file, 'utf8').matchAll(/^([\w-]+)(?:<<(.+)\n([\s\S]*?)\n\2|=(.*))$/gm);
  return Object.fromEntries([...matches].map(([, name, , block, line]) => [name, block ?? line]));
}

/**
 * Runs the bundled action as a runner would. Options: `inputs`, `env`, `event` (see EVENTS), `runId`, `workspace`,
 * `fake`, and `onStart(child)` for sending signals. `post(options)` on the result runs the step's post step.
 */
export async function runAction({ onStart, ...options } = {}) {
  const setting = {
    ...options,
    fake: options.fake ?? (await fakeGitHub()),
    workspace: options.workspace ?? scratch(),
    folder: scratch(),
  };
  const env = actionEnv(setting);
  const child = spawn(process.execPath, [ACTION], { env, cwd: setting.workspace, stdio: ['ignore', 'pipe', 'pipe'] });
  const streams = ['stdout', 'stderr'].map((name) => text(child[name]));
  onStart?.(child);
  const [[code, signal], stdout, stderr] = await Promise.all([once(child, 'close'), ...streams]);
  const state = Object.entries(valuesIn(env.GITHUB_STATE)).map(([name, value]) => [`STATE_${name}`, value]);
  return {
    ...{ code, signal, stdout, stderr, fake: setting.fake, workspace: setting.workspace, temp: env.RUNNER_TEMP },
    outputs: valuesIn(env.GITHUB_OUTPUT),
    exported: valuesIn(env.GITHUB_ENV),
    summary: readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8'),
    warnings: stdout.match(/^::warning.*/gm) ?? [],
    post: (more = {}) =>
      runAction({
        ...setting,
        inputs: { ...setting.inputs, ...more.inputs },
        env: { ...setting.env, RUNNER_TEMP: env.RUNNER_TEMP, ...Object.fromEntries(state), ...more.env },
      }),
  };
}
