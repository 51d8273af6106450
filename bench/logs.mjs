// Reading logs: 500 MB beside grep and ripgrep, a flood of one error, one enormous line, and very many small files.
// The ordinary lines come from a generator outside this repository, in the folder that GPU_TRIAGE_SHARED names.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { importSource } from '../scripts/import-source.mjs';
import { CLI, measure } from './measure.mjs';

const SHARED = process.env.GPU_TRIAGE_SHARED ?? fileURLToPath(new URL('../../shared', import.meta.url));
const GENERATOR = join(SHARED, 'tools/big-log.mjs');
const CRASH = 'RuntimeError: CUDA error: an illegal memory access was encountered\n';
const RUNS = 3;
const TURNS = 9;
const STRINGS = 40;
const MOST_MB = 150;
const ASSERTS = 1_000_000;
const SMALL_LOGS = 100_000;
const MOST_MB_FOR_SMALL_LOGS = 200;

const describe = ({ cpuSeconds, peakMb }) => `${cpuSeconds.toFixed(2)} s of CPU, ${Math.round(peakMb)} MB`;

async function median(program, args, expected = '', count = RUNS) {
  const runs = [];
  for (let run = 0; run < count; run++)
    runs.push(await measure(program, args, { env: { ...process.env, LC_ALL: 'C' } }));
  if (!runs.every(({ stdout }) => stdout.includes(expected))) throw new Error(`${program} did not find ${expected}`);
  return runs.sort((a, b) => a.cpuSeconds - b.cpuSeconds)[count >> 1];
}

const analyze = (path, kind, count) => median(process.execPath, [CLI, 'analyze', '--json', path], kind, count);

function writeOrdinaryLog(path, megabytes) {
  const file = fs.openSync(path, 'w');
  spawnSync(process.execPath, [GENERATOR, String(megabytes)], { stdio: ['ignore', file, 'inherit'] });
  fs.writeSync(file, CRASH);
  fs.closeSync(file);
}

/** For each turn another choice of our triggers, since grep's time depends much on its strings. */
async function listsOfStrings() {
  const { ERROR_TRIGGERS: all } = await importSource('src/knowledge/errors/triggers.ts');
  return Array.from({ length: TURNS }, (_, turn) => [
    ...Array.from({ length: STRINGS - 1 }, (_, at) => all[Math.floor((at * all.length) / STRINGS) + turn]),
    'illegal memory access',
  ]);
}

async function large(folder) {
  const log = join(folder, 'big.log');
  writeOrdinaryLog(log, 500);
  // In turns, so that a busy spell of the machine slows both.
  const turns = [];
  for (const strings of await listsOfStrings()) {
    const search = ['-c', '-F', ...strings.flatMap((text) => ['-e', text]), log];
    const [ours, grep] = [await analyze(log, 'gpu-memory-fault', 1), await median('grep', search, '', 1)];
    turns.push({ ours, grep, search, ratio: ours.cpuSeconds / grep.cpuSeconds });
  }
  const { ours, grep, search, ratio } = turns.sort((a, b) => a.ratio - b.ratio)[TURNS >> 1];
  const ripgrep = await median('rg', search);
  fs.rmSync(log);
  return [
    { what: '500 MB, analyze', measured: describe(ours), target: `under ${MOST_MB} MB`, met: ours.peakMb < MOST_MB },
    { what: `500 MB, grep -F with ${STRINGS} strings`, measured: describe(grep) },
    { what: '500 MB, ripgrep', measured: describe(ripgrep) },
    {
      what: '500 MB, analyze against grep',
      measured: `${ratio.toFixed(2)} times (${turns[0].ratio.toFixed(2)} to ${turns.at(-1).ratio.toFixed(2)})`,
      target: 'at most 1.5',
      met: ratio <= 1.5,
    },
  ];
}

/** Sets a log of one repeated thing beside an ordinary log of its size. */
async function repetitive(folder, what, count, pieceAt, kind) {
  const [log, ordinary] = [join(folder, 'repetitive.log'), join(folder, 'ordinary.log')];
  fs.writeFileSync(log, Array.from({ length: count }, (_, index) => pieceAt(index)).join(''));
  writeOrdinaryLog(ordinary, fs.statSync(log).size / 1e6);
  const [ours, usual] = [await analyze(log, kind), await analyze(ordinary, 'gpu-memory-fault')];
  const ratio = ours.cpuSeconds / usual.cpuSeconds;
  const measured = `${describe(ours)}, ${ratio.toFixed(2)} times an ordinary log of its size`;
  return { what, measured, target: `at most 5 times, under ${MOST_MB} MB`, met: ratio <= 5 && ours.peakMb < MOST_MB };
}

const assertLine = (index) =>
  `/src/gather.cu:16: gather_rows: block: [${index >> 8},0,0], thread: [${index & 255},0,0] Assertion \`row < rows\` failed.\n`;

async function manySmall(folder) {
  const logs = join(folder, 'small');
  fs.mkdirSync(logs);
  const { ordinaryLines } = await import(pathToFileURL(GENERATOR));
  for (let index = 0; index < SMALL_LOGS; index++) {
    fs.writeFileSync(join(logs, `${index}.log`), ordinaryLines(20, index) + (index % 10 === 0 ? CRASH : ''));
  }
  const ours = await analyze(logs, 'gpu-memory-fault');
  return {
    what: `${SMALL_LOGS} logs of 20 lines, a tenth with a crash`,
    measured: describe(ours),
    target: `under ${MOST_MB_FOR_SMALL_LOGS} MB`,
    met: ours.peakMb < MOST_MB_FOR_SMALL_LOGS,
  };
}

export default async function benchmark(folder) {
  if (!fs.existsSync(GENERATOR)) return [{ what: 'logs', measured: `skipped: ${GENERATOR} is missing` }];
  return [
    ...(await large(folder)),
    await repetitive(folder, 'A million device asserts', ASSERTS, assertLine, 'gpu-assert'),
    await repetitive(
      folder,
      'The same with no line breaks',
      ASSERTS,
      (index) => assertLine(index).trimEnd(),
      'gpu-assert',
    ),
    await manySmall(folder),
  ];
}
