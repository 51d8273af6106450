// What `gpu-triage run` and the action cost a command that passes.
import fs from 'node:fs';
import { join } from 'node:path';
import { ACTION, actionEnv, POST_STEP } from '../__tests__/support/action-env.mjs';
import { startFakeGitHub } from '../__tests__/support/fake-github/server.mjs';
import { CLI, measure } from './measure.mjs';

const RUNS = 9;
const LARGE_RUNS = 9;
const OUT = ['--out', 'out'];
const LINE = 'tests/test_kernels.py::test_matmul[float16-1024] PASSED                  [ 42%]';
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export default async function benchmark(folder) {
  const options = { cwd: folder, env: { ...process.env, TMPDIR: folder } };
  const underRun = (flags, command) => [process.execPath, [CLI, 'run', ...flags, '--', ...command]];

  /** `secondsUnder` times the command under `wrapper`. */
  async function addedTime(wrapper, [program, ...args], secondsUnder) {
    const [added, ofNode] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      const direct = await measure(program, args, options);
      added.push((await secondsUnder()) - direct.wallSeconds);
      ofNode.push((await measure(process.execPath, ['-e', '0'])).wallSeconds);
    }
    const seconds = median(added);
    const what = `time added to a passing \`${program}\` by ${wrapper}`;
    const measured = `${seconds.toFixed(2)} s, ${(seconds / median(ofNode)).toFixed(1)} times \`node -e 0\``;
    return { what, measured, target: '0.3 s', met: seconds <= 0.3 };
  }

  function addedByRun(flags, command) {
    const secondsUnder = async () => (await measure(...underRun(flags, command), options)).wallSeconds;
    return addedTime(`\`${['run', ...flags].join(' ')}\``, command, secondsUnder);
  }

  async function addedByAction(command) {
    const fake = await startFakeGitHub();
    const env = actionEnv({ fake, folder, workspace: folder, inputs: { run: command.join(' ') } });
    const secondsOf = async (step) => (await measure(process.execPath, [step], { cwd: folder, env })).wallSeconds;
    const secondsUnder = async () => (await secondsOf(ACTION)) + (await secondsOf(POST_STEP));
    return addedTime('the action and its post step', command, secondsUnder).finally(fake.close);
  }

  async function passThrough(flags, bytes) {
    const [node, args] = underRun(flags, ['sh', '-c', `yes '${LINE}' | head -c ${bytes}`]);
    const result = await measure('sh', ['-c', '"$@" | wc -c', 'sh', node, ...args], options);
    fs.rmSync(join(folder, 'out'), { recursive: true, force: true });
    if (Number(result.stdout) !== bytes) throw new Error(`${result.stdout.trim()} of ${bytes} bytes came through`);
    return result;
  }

  // In turns, so that a busy spell of the machine slows both.
  const [plainRuns, outRuns] = [[], []];
  for (let run = 0; run < LARGE_RUNS; run++) {
    plainRuns.push(await passThrough([], 1e9));
    outRuns.push(await passThrough(OUT, 1e9));
  }

  async function flatMemory(flags, runs) {
    const quarter = await passThrough(flags, 2.5e8);
    const [seconds, peakMb] = ['wallSeconds', 'peakMb'].map((field) => median(runs.map((run) => run[field])));
    return {
      what: `1 GB of output through \`${['run', ...flags].join(' ')}\``,
      measured: `${seconds.toFixed(1)} s, ${peakMb.toFixed(0)} MB (${quarter.peakMb.toFixed(0)} MB for 250 MB)`,
      target: 'flat memory: at most 1.5 times that for 250 MB',
      met: peakMb <= 1.5 * quarter.peakMb,
    };
  }

  const [plain, withOut] = [await flatMemory([], plainRuns), await flatMemory(OUT, outRuns)];
  const ratio = median(outRuns.map(({ wallSeconds }, run) => wallSeconds / plainRuns[run].wallSeconds));
  return [
    await addedByRun([], ['echo', LINE]),
    await addedByRun([], ['sleep', '0.5']),
    await addedByRun(['--out', 'out', '--dumps', 'light', '--hang-timeout', '60'], ['echo', LINE]),
    await addedByAction(['sleep', '0.5']),
    plain,
    withOut,
    { what: '`run --out` against a plain `run`', measured: `${ratio.toFixed(1)} times`, target: '2', met: ratio <= 2 },
  ];
}
