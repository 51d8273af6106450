// Ten times the usual sizes, each beside a tenth of it, to show that time and memory grow no faster than the input.
import fs from 'node:fs';
import { join } from 'node:path';
import { ACTION, actionEnv, EVENTS } from '../__tests__/support/action-env.mjs';
import { startFakeGitHub } from '../__tests__/support/fake-github/server.mjs';
import { CLI, measure } from './measure.mjs';

const LINE = 'tests/test_blur.py::test_square[cuda-float32-64] PASSED [ 20%]';
const CRASH = 'RuntimeError: CUDA error: an illegal memory access was encountered';
const NOISE = 1.2;

function expectCrash(result) {
  if (!result.stdout.includes('Illegal address')) throw new Error('The crash was not found.');
  return result;
}

function longLog(gigabytes) {
  const script = `{ yes "$0" | head -c ${gigabytes * 1e9}; echo; echo "$1"; } | "$2" "$3" analyze -`;
  return measure('sh', ['-c', script, LINE, CRASH, process.execPath, CLI]);
}

function manyLogs(count, folder) {
  for (let index = 0; index < count; index++)
    fs.writeFileSync(join(folder, `${index}.log`), `${LINE}\n`.repeat(20) + (index % 100 === 0 ? CRASH : ''));
  return measure(process.execPath, [CLI, 'analyze', folder]);
}

async function manyJobs(count, folder) {
  const fake = await startFakeGitHub();
  const event = EVENTS.workflowRun(fake.addRun({}));
  fake.addPull();
  const log = `${LINE}\n`.repeat(15_000) + CRASH;
  for (let leg = 0; leg < count; leg++) fake.addJob({ name: `test (${leg})`, log });
  const env = actionEnv({ fake, folder, workspace: folder, runId: 2, event });
  return measure(process.execPath, [ACTION], { env }).finally(fake.close);
}

export default async function benchmark(scratch) {
  const rows = [];
  for (const [what, size, run] of [
    ['A log of 10 GB, piped', 10, longLog],
    ['100,000 logs', 100_000, manyLogs],
    ['`report` on 256 crashed jobs with 1 MB logs', 256, manyJobs],
  ]) {
    const at = async (amount) => expectCrash(await run(amount, fs.mkdtempSync(join(scratch, 'size-'))));
    const [tenth, whole] = [await at(Math.round(size / 10)), await at(size)];
    const [time, memory] = [whole.cpuSeconds / tenth.cpuSeconds, whole.peakMb / tenth.peakMb];
    rows.push({
      what,
      measured: `${whole.wallSeconds.toFixed(0)} s, ${whole.peakMb.toFixed(0)} MB; ${time.toFixed(1)} times the CPU and ${memory.toFixed(1)} times the memory of a tenth`,
      target: `at most ${10 * NOISE} times`,
      met: Math.max(time, memory) <= 10 * NOISE,
    });
  }
  return rows;
}
