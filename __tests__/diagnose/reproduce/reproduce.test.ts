import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { reproduce } from '../../../src/diagnose/reproduce/reproduce.js';
import { ADVICE } from '../../../src/knowledge/remedies/advice.js';
import { VARIABLES } from '../../../src/knowledge/remedies/variables.js';
import { KINDS } from '../../../src/model/kinds.js';
import { parseRules } from '../../../src/rules/load.js';

const variables = (crash, context = {}) => Object.keys(reproduce(crash, context).reproduce.env);
const advice = (crash, context = {}) => reproduce(crash, context).advice;
const FAULT = { kind: 'gpu-memory-fault', vendor: 'nvidia' };
const NCCL_ERROR = { kind: 'collective-error', errors: ['nccl-system-error'] };

test.each([
  [FAULT, ['CUDA_LAUNCH_BLOCKING']],
  [{ ...FAULT, under: ['sanitizer'] }, []],
  [{ ...FAULT, under: ['core-dump'] }, []],
  [{ ...FAULT, variablesSet: ['CUDA_LAUNCH_BLOCKING'] }, []],
  [{ ...FAULT, evidence: ['Accelerator Fatal Error: call returned error 700'] }, ['NVCOMPILER_ACC_NOTIFY']],
  [{ ...FAULT, vendor: 'amd' }, ['AMD_SERIALIZE_KERNEL', 'HSA_TOOLS_LIB', 'HSA_ENABLE_DEBUG']],
  [{ ...FAULT, vendor: 'amd', kernel: 'fill', under: ['debug-agent'] }, []],
  [{ ...FAULT, vendor: 'intel' }, ['UR_L0_SERIALIZE']],
  [
    { kind: 'gpu-launch-failure', errors: ['ur-result-error-device-lost'], evidence: ['UR_RESULT_ERROR_DEVICE_LOST'] },
    [],
  ],
  [{ kind: 'gpu-hardware', vendor: 'nvidia' }, []],
  [{ kind: 'gpu-environment', vendor: 'nvidia' }, []],
  [{ kind: 'gpu-out-of-memory', vendor: 'nvidia', frameworks: ['pytorch'] }, []],
  [{ kind: 'gpu-library-error', vendor: 'nvidia', errors: ['cublas-status-not-supported'] }, ['CUBLASLT_LOG_LEVEL']],
  [{ kind: 'gpu-memory-fault', machineVendor: 'amd', kernel: 'fill', platform: 'windows' }, []],
  [NCCL_ERROR, ['NCCL_DEBUG']],
  [{ kind: 'collective-error', frameworks: ['mpi', 'nccl'] }, ['NCCL_DEBUG']],
  [{ kind: 'collective-error', frameworks: ['nccl'], evidence: ['*** An error occurred in MPI_Bcast'] }, []],
  [{ kind: 'collective-timeout', frameworks: ['pytorch', 'nccl'], evidence: ['gloo/transport/tcp: Timed out'] }, []],
  [{ kind: 'collective-timeout', frameworks: ['pytorch'] }, []],
  [{ kind: 'hang', frames: [{ function: 'cudaStreamSynchronize' }] }, ['CUDA_LAUNCH_BLOCKING']],
  [{ kind: 'hang', frames: [{ function: 'hipStreamSynchronize' }] }, []],
  [{ kind: 'hang', frames: [{ function: '__enter__', file: 'multiprocessing/synchronize.py' }] }, []],
  [{ kind: 'host-crash', runner: 'pytest' }, ['PYTHONFAULTHANDLER']],
  [{ kind: 'host-crash', runner: 'pytest', frames: [{ function: 'f' }] }, []],
])('%j is given %j', (crash, names) => {
  expect(variables(crash)).toEqual(names);
});

test('a variable counts as set only when its value helps', () => {
  expect(variables(FAULT, { env: { CUDA_LAUNCH_BLOCKING: '1' } })).toEqual([]);
  expect(variables(FAULT, { command: 'export CUDA_LAUNCH_BLOCKING="1"; make' })).toEqual([]);
  expect(variables({ ...FAULT, loggedCommand: 'CUDA_LAUNCH_BLOCKING=1 pytest' })).toEqual([]);
  expect(variables(FAULT, { env: { CUDA_LAUNCH_BLOCKING: '0' } })).toEqual(['CUDA_LAUNCH_BLOCKING']);
  expect(variables(NCCL_ERROR, { env: { NCCL_DEBUG: 'WARN' } })).toEqual(['NCCL_DEBUG']);
});

test.each(KINDS)('%s has a little advice, and a reason for each variable, on any machine', (kind) => {
  for (const vendor of ['nvidia', 'amd', 'intel', undefined]) {
    for (const platform of ['windows', 'macos', undefined]) {
      const { reproduce: how, advice } = reproduce({ kind, vendor, platform }, {});
      expect([1, 2, 3]).toContain(advice.length);
      expect(Object.keys(how.reasons)).toEqual(Object.keys(how.env));
    }
  }
});

/** Learnt by noting what the conditions of its advice and variables ask of an empty crash. */
function wordsSoughtFor(kind) {
  const words = [];
  const noting = (empty) => Object.assign(empty, { includes: (word) => void words.push(word) });
  const [messages, stack, errors] = [Object(''), Object(''), []].map(noting);
  const crash = { kind, messages, stack, errors, command: '', offeredCommand: '', isSet: () => false };
  const rows = [...ADVICE[kind], ...VARIABLES.filter(({ kinds }) => kinds.includes(kind))];
  for (const holds of rows.flatMap(({ when }) => when)) holds(crash);
  return words;
}

test('the samples below get ids, words of messages and words of stacks', () => {
  expect(KINDS.flatMap(wordsSoughtFor)).toEqual(expect.arrayContaining(['misaligned-address', 'nvrm', 'nccl']));
});

describe.each(KINDS)('whatever else is known of a %s', (kind) => {
  // Built from the words that the kind's own conditions look for, so that the samples reach its rare rows too.
  const words = wordsSoughtFor(kind);
  const someWords = fc.array(fc.constantFrom('other', ...words), { maxLength: 2 });
  const facts = fc.record(
    {
      errors: someWords,
      evidence: someWords,
      frames: someWords.map((names) => names.map((name) => ({ function: name }))),
      frameworks: fc.subarray(['python', 'pytorch', 'jax', 'vllm', 'warp', 'cuda-graphs', 'nccl'], { maxLength: 2 }),
      kernel: fc.constantFrom('fill', undefined),
      signal: fc.constantFrom('SIGSEGV', 'SIGABRT', 'SIGBUS', undefined),
      machineVendor: fc.constantFrom('nvidia', 'amd', undefined),
    },
    { requiredKeys: [] },
  );
  const samples = fc.sample(facts, { seed: 1, numRuns: 400 });
  const NVIDIA_TOOLS = /cuda|nvidia|nvcc|cublas|cudnn|compute-sanitizer|-lineinfo/i;
  const LINUX_TOOLS =
    /gdb|ulimit|valgrind|LD_|dmesg|\/dev\/|\/usr\/|systemctl|rocminfo|rocm-smi|\.sh\b|dumps: light|hang-timeout|MALLOC_|HSA_TOOLS/;

  test.each([
    [{ machineVendor: 'amd' }, NVIDIA_TOOLS],
    [{ machineVendor: 'intel' }, NVIDIA_TOOLS],
    [{ platform: 'windows' }, LINUX_TOOLS],
    [{ platform: 'macos' }, LINUX_TOOLS],
    [{ origins: ['supervisor'] }, /py-spy|gdb -p PID -batch|hang-timeout/],
    [{ origins: ['core'], advice: ['From the core.'] }, /dumps: light/],
    [{ under: ['sanitizer', 'host-sanitizer'] }, /run it under `compute-sanitizer|fsanitize|valgrind/i],
    [{ evidence: ['gloo: connection failed'] }, /NCCL_/],
  ])('%j is never told of %s', (more, unfit) => {
    const said = samples.flatMap((sample) => {
      const result = reproduce({ kind, ...sample, ...more }, {});
      return [...result.advice, ...Object.keys(result.reproduce.env)];
    });
    expect([...new Set(said)].filter((text) => unfit.test(text))).toEqual([]);
  });
});

const outOfMemory = (wanted, free, allocated, unused) => ({
  kind: 'gpu-out-of-memory',
  evidence: [
    `CUDA out of memory. Tried to allocate ${wanted}. GPU 0 has a total capacity of 80.00 GiB of which ${free} is free. Of the allocated memory ${allocated} is allocated by PyTorch, and ${unused} is reserved by PyTorch but unallocated.`,
  ],
});

test.each([
  [{ ...FAULT, frames: [{ module: 'libtorch_cuda.so' }] }, 'PYTORCH_NO_CUDA_MEMORY_CACHING=1'],
  [{ ...FAULT, address: '0x1000' }, 'null pointer'],
  [{ ...FAULT, kernel: 'Kokkos::Impl::launch' }, 'Kokkos_ENABLE_DEBUG_BOUNDS_CHECK'],
  [{ ...FAULT, kernel: 'fill' }, '-lineinfo'],
  [FAULT, 'dumps: light'],
  [{ ...FAULT, kernel: 'triton_0', under: ['sanitizer'] }, 'which allocation'],
  [{ kind: 'gpu-sanitizer', errors: ['shared-memory-race'] }, '--tool racecheck'],
  [{ kind: 'host-crash', frames: [{ function: 'run', file: 'a.py' }] }, 'native stack'],
  [{ kind: 'gpu-hardware', vendor: 'nvidia', xids: [79, 154] }, 'Reboot the machine'],
  [{ kind: 'collective-error', evidence: ['failed to extend /dev/shm/nccl-x'] }, '--shm-size'],
  [{ kind: 'gpu-environment', vendor: 'amd', errors: ['no-code-for-gpu'] }, '--offload-arch'],
  [{ ...FAULT, errors: ['illegal-address', 'uncaught-exception'], deliberate: true }, 'compute-sanitizer'],
  [{ kind: 'gpu-environment', errors: ['system-not-yet-initialized'] }, 'nvidia-fabricmanager'],
  [{ kind: 'host-crash', errors: ['heap-corruption'], signal: 'SIGABRT' }, '-fsanitize=address'],
  [{ kind: 'host-crash', machineVendor: 'nvidia' }, 'protect_shadow_gap'],
  [{ kind: 'host-crash', platform: 'macos' }, 'lldb'],
  [{ kind: 'host-crash', platform: 'windows', evidence: ['SEH exception'] }, '--gtest_catch_exceptions=0'],
  [{ kind: 'host-crash', runner: 'gtest', test: 'A.B', executable: 't', loggedCommand: 'mpirun -n 3 t' }, 'launcher'],
  [{ kind: 'debugger-hang', driverVersion: '510.47.03' }, 'driver to 530'],
  [outOfMemory('96.00 GiB', '70.00 GiB', '9.00 GiB', '1.00 MiB'), 'larger than the whole GPU'],
  [outOfMemory('96.00 MiB', '20.00 MiB', '2.00 GiB', '1.00 MiB'), 'the other processes'],
  [outOfMemory('4.00 GiB', '1.00 GiB', '60.00 GiB', '18.00 GiB'), 'expandable_segments'],
])('%j is told of %s', (crash, words) => {
  expect(advice(crash).join('\n')).toContain(words);
});

const NVLS = { ...NCCL_ERROR, evidence: ['Failed to bind NVLink SHARP (NVLS) Multicast memory of size 2097152'] };
const LOST_WORKER = { kind: 'host-crash', errors: ['worker-crashed'], runner: 'pytest' };
const NO_GPU = { kind: 'gpu-environment', vendor: 'nvidia', errors: ['no-gpu'] };

test.each([
  [NVLS, 'NCCL_NVLS_ENABLE=0'],
  [{ ...NVLS, variablesSet: ['NCCL_NVLS_ENABLE'] }, 'NCCL_NVLS_ENABLE=0'],
  [{ ...LOST_WORKER, loggedCommand: 'pytest -n 1 --timeout 2 --timeout-method thread' }, '`--timeout` ends the worker'],
  [{ ...NO_GPU, evidence: ['but a CUDA-enabled jaxlib is not installed. Falling back to cpu.'] }, 'CPU-only jaxlib'],
  [{ ...NO_GPU, evidence: ['torch.cuda.is_available() is False'] }, 'CPU-only build'],
  [{ ...NO_GPU, errors: ['built-without-gpu-support'], frameworks: ['pytorch'] }, 'another machine would fail too'],
  [{ kind: 'gpu-launch-failure', evidence: ['DeepEP dispatch NVL receiver timeout, channel: 6'] }, 'another rank'],
  [{ kind: 'host-crash', errors: ['failed-assertion'], deliberate: true, frames: [{ function: 'f' }] }, 'on purpose'],
  [{ kind: 'host-crash', signal: 'SIGABRT', frames: [{ function: 'f' }] }, 'prints its reason'],
  [{ kind: 'host-crash', address: '0x8', frames: [{ function: 'f' }] }, 'null pointer'],
  [{ kind: 'gpu-library-error', vendor: 'nvidia', errors: ['openacc-data-not-on-gpu'] }, 'enter data'],
  [{ kind: 'hang', origins: ['supervisor'], frames: [{ function: 'pthread_mutex_lock' }] }, 'which thread holds it'],
  [{ kind: 'hang', runner: 'pytest', frames: [{ function: 'evict', file: 'a.py' }] }, 'innermost frame'],
])('%j is told only of %s', (crash, words) => {
  expect(advice(crash)).toEqual([expect.stringContaining(words)]);
});

test.each([
  [NVLS, { env: { NCCL_NVLS_ENABLE: '0' } }, 'NCCL_NVLS_ENABLE'],
  [NCCL_ERROR, { command: 'NCCL_P2P_DISABLE=1 pytest' }, 'NCCL_P2P_DISABLE'],
  [{ kind: 'collective-timeout', frameworks: ['pytorch'] }, { env: { TORCH_DISTRIBUTED_DEBUG: 'DETAIL' } }, 'DETAIL'],
  [LOST_WORKER, { command: 'pytest -n 1' }, '--timeout'],
  [LOST_WORKER, { command: 'pytest -n 1 --timeout 2 --timeout-method signal' }, '--timeout'],
  [{ ...LOST_WORKER, signal: 'SIGSEGV' }, { command: 'pytest --timeout 2 --timeout-method thread' }, '--timeout'],
  [{ kind: 'host-crash', signal: 'SIGABRT', runner: 'pytest', test: 'a.py::b' }, {}, 'with `-s`'],
  [{ kind: 'host-crash', runner: 'cargo' }, { command: 'cargo nextest run' }, '--test-threads'],
  [{ kind: 'gpu-library-error', evidence: ['--- Captured stderr call ---'] }, {}, 'graph capture'],
  [{ kind: 'gpu-environment', errors: ['rule:stub-library'] }, {}, 'stubs'],
])('%j with %j is not told of %s', (crash, context, words) => {
  expect(advice(crash, context).join('\n')).not.toContain(words);
});

test('variables have to be passed into a container', () => {
  expect(advice(FAULT, { command: 'docker run image make test' }).at(-1)).toContain('-e NAME');
});

test('advice that cannot help is left out', () => {
  expect(advice({ ...FAULT, under: ['sanitizer'] }).join()).not.toContain('compute-sanitizer');
  expect(advice(FAULT, { env: { GPU_TRIAGE_DUMP_DIR: 'dumps' } }).join()).not.toContain('dumps: light');
  expect(advice({ kind: 'debugger-hang', driverVersion: '550.54' }).join()).not.toContain('530');
  expect(advice(outOfMemory('4.00 GiB', '1.00 GiB', '78.00 GiB', '9.00 MiB')).join()).not.toContain('expandable');
});

test("a project's own advice and variables come first", async () => {
  const rules = await parseRules(
    'advice: [{ kernel: fill, say: Ask us. }, { kernel: other, say: No. }]\nreproduce: { env: { OURS: 1 } }',
    'rules',
  );
  const result = reproduce({ ...FAULT, kernel: 'fill(float*)', advice: ['From the core.'] }, { rules });
  expect(result.advice.slice(0, 2)).toEqual(['Ask us.', 'From the core.']);
  expect(result.reproduce.env).toEqual({ OURS: '1', CUDA_LAUNCH_BLOCKING: '1' });
});
