// npm run test:gpu [-- [--compile-only] [--save FOLDER] [CASE...]]: checks gpu-triage against real faults on an NVIDIA GPU.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { cases, programPath } from './cases.mjs';
import { compareWithCudaGdb, compareWithProgram, cudaGdbArguments } from './check.mjs';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const { values: flags, positionals: chosen } = parseArgs({
  options: { 'compile-only': { type: 'boolean' }, save: { type: 'string' } },
  allowPositionals: true,
});

const execute = (program, args, options) =>
  spawnSync(program, args, { encoding: 'utf8', timeout: 600_000, maxBuffer: 1 << 28, ...options });
const works = (program, ...args) => execute(program, args).status === 0;

function compile(folder, architecture) {
  const program = path.join(folder, 'faults');
  const { status, stderr, error } = execute('nvcc', [
    ...architecture,
    '-lineinfo',
    '-o',
    program,
    programPath('faults.cu'),
  ]);
  if (status !== 0) throw new Error(`nvcc failed: ${error?.message ?? stderr}`);
  return program;
}

function askCudaGdb(dump) {
  // It can abort, and its own core is of no use.
  const { stdout, stderr } = execute('sh', ['-c', 'ulimit -c 0; exec cuda-gdb "$@"', 'sh', ...cudaGdbArguments(dump)]);
  return stdout + stderr;
}

/** Returns what is wrong, and a remark. */
function check({ name, flags: runFlags, command, expected }, folder) {
  const cwd = fs.mkdtempSync(path.join(folder, 'case-'));
  const { status, stderr } = execute(process.execPath, [CLI, 'run', '--out', cwd, ...runFlags, '--', ...command], {
    cwd,
  });
  if (!fs.existsSync(path.join(cwd, 'report.json'))) return { wrong: [`no report was written: ${stderr}`] };
  const report = JSON.parse(fs.readFileSync(path.join(cwd, 'report.json'), 'utf8'));
  const dump = report.cores.find((core) => core.format === 'cuda' && core.status === 'complete')?.path;
  const transcript = dump && works('cuda-gdb', '--version') ? askCudaGdb(dump) : '';
  const disagreements = compareWithCudaGdb(report, transcript);

  if (flags.save) {
    const saved = path.join(flags.save, name);
    fs.mkdirSync(saved, { recursive: true });
    for (const file of ['gpu-triage.log', 'report.json']) fs.copyFileSync(path.join(cwd, file), path.join(saved, file));
    if (dump && !runFlags.includes('full')) fs.copyFileSync(dump, path.join(saved, 'dump.nvcudmp'));
    if (transcript) fs.writeFileSync(path.join(saved, 'cuda-gdb.txt'), transcript);
  }
  fs.rmSync(cwd, { recursive: true });
  const wrong = [...compareWithProgram(report, status, expected), ...(disagreements ?? [])];
  const remark = dump && !disagreements ? ' (not compared with cuda-gdb, which is missing or named no kernel)' : '';
  return { wrong: wrong.length > 0 ? [...wrong, ...report.warnings] : [], remark };
}

function main(folder) {
  const unknown = chosen.filter((name) => !cases('').some((known) => known.name === name));
  if (unknown.length > 0) throw new Error(`There is no case called ${unknown.join(' or ')}.`);
  if (flags['compile-only']) {
    if (!works('nvcc', '--version')) return console.log('Skipped: nvcc is not on PATH.');
    compile(folder, []);
    return console.log('The CUDA programs compile.');
  }
  if (!execute('nvidia-smi', ['-L']).stdout?.includes('GPU '))
    return console.log('Skipped: there is no NVIDIA GPU here.');

  for (const one of cases(compile(folder, ['-arch=native']))) {
    if (chosen.length > 0 && !chosen.includes(one.name)) continue;
    if (one.needs && !works('python3', '-c', `import ${one.needs}`)) {
      console.log(`skipped ${one.name}: it needs ${one.needs}`);
      continue;
    }
    const { wrong, remark = '' } = check(one, folder);
    console.log([`${wrong.length > 0 ? 'FAILED ' : 'ok     '} ${one.name}${remark}`, ...wrong].join('\n        '));
    if (wrong.length > 0) process.exitCode = 1;
  }
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'gpu-tests-'));
try {
  main(folder);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  fs.rmSync(folder, { recursive: true, force: true });
}
