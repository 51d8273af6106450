import { AMD, NVIDIA, says, uses } from './conditions.js';
import { cure, step } from './step.js';

export const LIBRARY_STEPS = {
  'gpu-library-error': [
    cure(
      [says('miopen'), says('sqlite', 'database')],
      'MIOpen cannot use its cache. Point `MIOPEN_USER_DB_PATH` and `MIOPEN_CUSTOM_CACHE_DIR` at a writable local folder, one for each job.',
    ),
    cure(
      [says('capture', 'capturing')],
      'A call that graph capture forbids was made during it, such as a synchronize or an allocation. Move it out of the captured region.',
    ),
    cure(
      [says('NOT_SUPPORTED', 'not supported', 'NotImplemented', 'not_implemented')],
      "Check this call's data types, layout, alignment and sizes against what the library supports on this GPU.",
    ),
    cure(
      [says('INVALID_VALUE', 'BAD_PARAM', 'BadParm', 'invalid_size', 'invalid argument', 'InvalidValue')],
      "Check this call's arguments: a size of zero, a leading dimension that is too small, or a pointer to the wrong device.",
    ),
    step(
      [says('NOT_INITIALIZED', 'NotInitialized', 'INTERNAL_ERROR', 'InternalError', 'create')],
      'Check the free GPU memory: libraries report a failed allocation this way too.',
    ),
    step(
      [NVIDIA],
      'Check that only one release of the library is loaded (`LD_DEBUG=libs`). A system copy on `LD_LIBRARY_PATH` often shadows the right one.',
    ),
    step([NVIDIA], 'If the call is sound, run it under `compute-sanitizer`: an earlier kernel may have faulted.'),
    step([AMD], "Check that this release of the library supports the GPU's `gfx` target."),
    step([], 'Compare the library and driver versions with those of the last run that passed.'),
  ],
  'collective-timeout': [
    step(
      [],
      'Ranks that time out are only waiting. Read the last lines of the one that stayed silent or was in a different collective.',
    ),
    step(
      [uses('pytorch')],
      'If the ranks may disagree on a call or a shape, `TORCH_DISTRIBUTED_DEBUG=DETAIL` checks each collective before it runs.',
    ),
    step(
      [uses('python', 'pytorch')],
      'While it hangs, `py-spy dump --pid PID` on each rank shows which one is somewhere else.',
    ),
    step(
      [],
      'If the very first collective hangs, suspect the transport: try `NCCL_P2P_DISABLE=1`, then `NCCL_IB_DISABLE=1`.',
    ),
  ],
  'collective-error': [
    cure(
      [says('/dev/shm', 'shared memory segment')],
      '`/dev/shm` is too small; Docker gives it 64 MB. Start the container with `--shm-size=1g` or `--ipc=host`, or on Kubernetes mount a memory volume there.',
    ),
    cure(
      [says('Duplicate GPU')],
      'Two ranks chose the same GPU. Select the device from the local rank before the first collective, and start no more ranks than GPUs.',
    ),
    cure(
      [says('hipIpc')],
      'Sharing GPU memory between processes failed. Check whether `HSA_ENABLE_IPC_MODE_LEGACY` is set as this driver needs; `NCCL_P2P_DISABLE=1` avoids the call.',
    ),
    cure(
      [says('NET plugin')],
      'NCCL found no network that it may use. Check `NCCL_NET` and `NCCL_NET_PLUGIN` against the plugins that this machine has.',
    ),
    cure(
      [says('ibv_reg_mr', 'ibv_create')],
      'InfiniBand could not pin memory. Raise the limit with `ulimit -l unlimited`, or `--ulimit memlock=-1` for a container.',
    ),
    cure(
      [says('NET/IB')],
      'First check whether the peer that it names had died. If not, suspect the InfiniBand fabric: `NCCL_IB_DISABLE=1` rules it in or out.',
    ),
    step(
      [says('remote process', 'RemoteError', 'closed by', 'reset by peer')],
      "A peer went away. The cause is probably in that rank's log, or in `dmesg` on its machine.",
    ),
    step(
      [says('socket', 'connect', 'interface')],
      'Check that `NCCL_SOCKET_IFNAME` names an interface on which all the machines can reach each other.',
    ),
    step([], 'Read the first `NCCL WARN` line of any rank; it names the call that failed.'),
    step(
      [],
      'To find a faulty transport, try `NCCL_P2P_DISABLE=1`, `NCCL_SHM_DISABLE=1` and `NCCL_IB_DISABLE=1`, one at a time.',
    ),
  ],
};
