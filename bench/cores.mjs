// Reading cores: one dump of a busy GPU against cuda-gdb, a busy AMD GPU, and a thousand cores of one crash.
// The CUDA dumps come from a generator outside this repository, in the folder that GPU_TRIAGE_SHARED names.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import which from 'which';
import { importSource } from '../scripts/import-source.mjs';
import { CLI, measure } from './measure.mjs';

const SHARED = process.env.GPU_TRIAGE_SHARED ?? fileURLToPath(new URL('../../shared', import.meta.url));
const GENERATOR = join(SHARED, 'tools/make-cuda-core.py');
const SPEC = join(SHARED, 'corpus/cuda-cores/call-stack/spec.json');
const TESTS = fileURLToPath(new URL('../__tests__', import.meta.url));
const RUNS = 5;
const MANY = 1000;

const describe = ({ wallSeconds, cpuSeconds, peakMb }) =>
  `${wallSeconds.toFixed(2)} s (${cpuSeconds.toFixed(2)} s of CPU), ${Math.round(peakMb)} MB`;

async function median(program, args, expected) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await measure(program, args, { stdio: ['ignore', 'pipe', 'ignore'] }));
  if (!runs.every(({ stdout }) => stdout.includes(expected))) throw new Error(`${program} did not find ${expected}`);
  return runs.sort((a, b) => a.wallSeconds - b.wallSeconds)[RUNS >> 1];
}

const analyze = (path, expected) => median(process.execPath, [CLI, 'analyze', '--json', path], expected);

async function busyDump(folder) {
  const dump = join(folder, 'big.nvcudmp');
  execFileSync('python3', [GENERATOR, SPEC, dump, '--busy', '--global-gib', '16']);
  const ours = await analyze(dump, 'walk.cu:7');
  const node = await median(process.execPath, ['-e', '0'], '');
  const rows = [
    { what: '16 GiB dump of a busy GPU', measured: describe(ours), target: 'under 150 MB', met: ours.peakMb < 150 },
    { what: 'The same against `node -e 0`', measured: `${(ours.wallSeconds / node.wallSeconds).toFixed(1)} times` },
  ];
  if (!which.sync('cuda-gdb', { nothrow: true })) return [...rows, { what: 'cuda-gdb', measured: 'not installed' }];
  const theirs = await median(
    'cuda-gdb',
    ['-nx', '-batch', '-ex', `target cudacore ${dump}`, '-ex', 'bt'],
    'walk.cu:7',
  );
  const ratio = theirs.wallSeconds / ours.wallSeconds;
  const measured = `${describe(theirs)}, ${ratio.toFixed(1)} times our time`;
  return [...rows, { what: 'cuda-gdb on the same dump', measured, target: '10 times or more', met: ratio >= 10 }];
}

async function manyDumps(folder) {
  const many = fs.mkdtempSync(join(folder, 'cuda-'));
  execFileSync('python3', [GENERATOR, SPEC, join(many, '0.nvcudmp')]);
  for (let rank = 1; rank < MANY; rank++) fs.copyFileSync(join(many, '0.nvcudmp'), join(many, `${rank}.nvcudmp`));
  return { what: `${MANY} CUDA dumps of one fault`, measured: describe(await analyze(many, 'walk.cu:7')) };
}

/** Each core is of a process of its own, so that addresses differ as they do between ranks. */
async function manyHostCores(folder) {
  const what = `${MANY} host cores of one crash`;
  const program = join(folder, 'aborts');
  const source = '#include <stdlib.h>\nvoid give_up(void) { abort(); }\nint main(void) { give_up(); }';
  execFileSync('cc', ['-g', '-x', 'c', '-o', program, '-'], { input: source });
  const many = fs.mkdtempSync(join(folder, 'host-'));
  for (let rank = 0; rank < MANY; rank++) {
    const cwd = fs.mkdtempSync(join(many, 'rank-'));
    spawnSync('/bin/sh', ['-c', 'ulimit -c unlimited; exec "$0"', program], { cwd, env: {} });
    if (fs.readdirSync(cwd).length === 0) return { what, measured: 'not run: this machine writes cores elsewhere' };
  }
  return { what, measured: describe(await analyze(many, 'SIGABRT')) };
}

/** An MI300X with every wave slot taken, whose very last wave has faulted. */
async function busyAmdPair(folder) {
  const { amdProcess, codeObject, PID } = await importSource('__tests__/cores/support/amd-process.ts');
  const code = codeObject(join(TESTS, 'fixtures/hsaco'), 'gfx942');
  const [dies, unitsPerDie, groupsPerUnit, wavesPerGroup] = [8, 38, 8, 4];
  const group = (_, x) => ({
    id: [x, 0, 0],
    waves: Array.from({ length: wavesPerGroup }, () => ({ pc: code.at.gather.address })),
    ...{ vgprs: 8, sgprs: 6, lds: 16 },
  });
  const areas = Array.from({ length: dies }, () => Array.from({ length: unitsPerDie * groupsPerUnit }, group));
  Object.assign(areas.at(-1).at(-1).waves.at(-1), { pc: code.at.inlined.address, stop: 'page' });
  const more = Array.from({ length: 4096 }, (_, index) => ({ address: 2 ** 46 + index * 2 ** 23, size: 2 ** 22 }));
  const { gpu, host } = amdProcess(code, { queues: [{ packets: ['gather'], areas }], more });

  const pair = fs.mkdtempSync(join(folder, 'amd-'));
  for (const [name, start] of Object.entries({ gpucore: gpu, core: host })) {
    fs.writeFileSync(join(pair, `${name}.${PID}`), start);
    fs.truncateSync(join(pair, `${name}.${PID}`), start.length + 16 * 2 ** 30);
  }
  const ours = await analyze(pair, `rows.hip:${code.at.inlined.line}`);
  return {
    what: `AMD GPU core and host core of 16 GiB each, with ${dies * unitsPerDie * groupsPerUnit * wavesPerGroup} waves`,
    measured: describe(ours),
    target: 'under 1 s and 150 MB',
    met: ours.wallSeconds < 1 && ours.peakMb < 150,
  };
}

export default async function benchmark(folder) {
  const cuda = fs.existsSync(GENERATOR)
    ? [...(await busyDump(folder)), await manyDumps(folder)]
    : [{ what: 'CUDA dumps', measured: `not run: ${GENERATOR} is missing (set GPU_TRIAGE_SHARED)` }];
  return [...cuda, await busyAmdPair(folder), await manyHostCores(folder)];
}
