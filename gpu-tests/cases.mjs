// What each program does, known from its source and not from any run of gpu-triage.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const programPath = (name) => fileURLToPath(new URL(`programs/${name}`, import.meta.url));

function markedLine(file, name) {
  const lines = readFileSync(programPath(file), 'utf8').split('\n');
  const index = lines.findIndex((line) => line.endsWith(`faults: ${name}`));
  if (index < 0) throw new Error(`${file} marks no line for ${name}`);
  return { file, line: index + 1 };
}

const LIGHT = ['--dumps', 'light'];
const CHOSEN = { block: [1, 0, 0], thread: [3, 0, 0] };

/** `faults` is the path of faults.cu, compiled. `needs` are Python modules. */
export function cases(faults) {
  const inCuda = (name, expected, flags = LIGHT) => ({ name, flags, command: [faults, name], expected });
  const placed = (name, kind, kernel) =>
    inCuda(name, { kinds: [kind], kernel, location: markedLine('faults.cu', name), ...CHOSEN, dump: 'complete' });
  return [
    inCuda('none', { exitCode: 0 }),
    placed('illegal-address', 'gpu-memory-fault', 'write_far_away'),
    placed('misaligned-address', 'gpu-memory-fault', 'write_misaligned'),
    placed('assert', 'gpu-assert', 'check_index'),
    // A trap is an illegal instruction or a launch failure, by architecture.
    inCuda('trap', {
      kinds: ['gpu-launch-failure', 'gpu-illegal-instruction', 'gpu-assert'],
      kernel: 'give_up',
      dump: 'complete',
    }),
    inCuda('endless', { exitCode: 124, kinds: ['gpu-hang'], kernel: 'spin_for_ever', dump: 'complete' }, [
      ...LIGHT,
      '--hang-timeout',
      '20',
    ]),
    {
      name: 'revealed-by-rerun',
      flags: ['--rerun-budget', '120'],
      command: [faults, 'illegal-address'],
      expected: { kinds: ['gpu-memory-fault'], kernel: 'write_far_away', verdict: 'reproducible' },
    },
    {
      name: 'cut-dump',
      flags: ['--dumps', 'full'],
      command: ['sh', programPath('kill-during-dump.sh'), faults, 'illegal-address', '2048'],
      expected: { kinds: ['gpu-memory-fault', 'core-truncated'], dump: 'truncated' },
    },
    {
      name: 'torch-assert',
      needs: 'torch',
      flags: LIGHT,
      command: ['python3', programPath('torch_assert.py')],
      expected: { kinds: ['gpu-assert'], dump: 'complete' },
    },
    {
      name: 'triton-illegal-address',
      needs: 'torch, triton',
      flags: LIGHT,
      command: ['python3', programPath('triton_illegal_address.py')],
      expected: {
        kinds: ['gpu-memory-fault'],
        kernel: 'store_far_away',
        location: markedLine('triton_illegal_address.py', 'triton-illegal-address'),
        dump: 'complete',
      },
    },
  ];
}
