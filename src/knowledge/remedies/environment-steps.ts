import { AMD, NVIDIA, says, uses } from './conditions.js';
import { cure, step } from './step.js';

const NO_CODE_FOR_GPU = says(
  'no kernel image',
  'NoKernelImage',
  'NO_BINARY_FOR_GPU',
  'NoBinaryForGpu',
  'invalid device function',
  'InvalidDeviceFunction',
  'ARCH_MISMATCH',
  'INVALID_ISA',
  'TensileLibrary',
  'is not compatible with',
);

export const ENVIRONMENT_STEPS = [
  cure(
    [says('forked subprocess', 'after fork')],
    'CUDA does not survive a fork. Start workers with the `spawn` method, or do not touch the GPU before they start.',
  ),
  cure(
    [says('TensileLibrary')],
    "This rocBLAS has no kernels for the GPU's `gfx` target. Install a build that has, or check where `ROCBLAS_TENSILE_LIBPATH` points.",
  ),
  cure(
    [AMD, NO_CODE_FOR_GPU],
    "Build for this GPU's target, which `rocminfo | grep gfx` shows, with `--offload-arch`. For a prebuilt package, `HSA_OVERRIDE_GFX_VERSION` can select a close relative.",
  ),
  cure(
    [NO_CODE_FOR_GPU, uses('pytorch')],
    "Install a PyTorch build that supports this GPU, and add the GPU's compute capability to `TORCH_CUDA_ARCH_LIST` when building extensions.",
  ),
  cure(
    [NO_CODE_FOR_GPU],
    "Add this GPU's compute capability to the build (`CMAKE_CUDA_ARCHITECTURES` or `-gencode`). `nvidia-smi --query-gpu=compute_cap --format=csv` shows it.",
  ),
  cure(
    [says('unsupported toolchain', 'PTX_VERSION', 'PtxVersion', 'Unsupported .version')],
    "The code was built with a newer CUDA than the driver can compile. Update the driver, or build for this GPU's own architecture so that no PTX is needed.",
  ),
  cure(
    [says('library version mismatch', 'RM version mismatch', 'RM_VERSION_MISMATCH', 'API mismatch')],
    'The driver was updated while its old kernel module stayed loaded. Reboot the machine, and keep automatic updates away from the driver.',
  ),
  cure(
    [
      says(
        'forward compatibility',
        'unsupported display driver',
        'SYSTEM_DRIVER_MISMATCH',
        'SystemDriverMismatch',
        'COMPAT_NOT_SUPPORTED',
        'CompatNotSupported',
      ),
    ],
    'The `libcuda` in use does not match the kernel driver. Take any `compat` folder off the library path, or reboot if the driver was just updated.',
  ),
  cure(
    [NVIDIA, says('insufficient', 'too old', 'unsatisfied condition', 'newer driver', 'NEWER_DRIVER')],
    'Update the driver, or use a CUDA no newer than the one that `nvidia-smi` shows. A container started without `--gpus` can give this error too.',
  ),
  cure(
    [says('system not yet initialized', 'SystemNotReady', 'SYSTEM_NOT_READY', 'error 802')],
    'On a machine with NVSwitch, check `systemctl status nvidia-fabricmanager`. Its version must match the driver.',
  ),
  cure(
    [says('stub library', 'StubLibrary', 'STUB_LIBRARY')],
    "Take the toolkit's `stubs` folder off the library path at run time; it is only for linking.",
  ),
  cure(
    [says('/dev/kfd')],
    'Give the job `/dev/kfd` and `/dev/dri`, and put its user in the groups that own them (`render` and `video`).',
  ),
  cure(
    [says('nvidia-container-cli', 'could not select device driver')],
    'The container runtime could not set up the GPU. Check that `nvidia-smi` works on the host and that the NVIDIA Container Toolkit is installed.',
  ),
  cure(
    [says('libcuda.so', 'libnvidia-ml.so')],
    'This library comes with the driver, not the toolkit. Check that the runner has a GPU, and that the container is started with `--gpus all`.',
  ),
  cure(
    [says('cannot open shared object', 'SUBLIBRARY', 'undefined symbol', 'VERSION_MISMATCH')],
    'A GPU library is missing, or two releases are mixed. See which copies are loaded with `LD_DEBUG=libs`, and check `LD_LIBRARY_PATH`.',
  ),
  cure(
    [says('invalid device ordinal')],
    'The job asked for a GPU that it cannot see. Compare the ranks per machine with the visible GPUs, which are numbered from 0.',
  ),
  cure(
    [says('busy or unavailable', 'DevicesUnavailable', 'DEVICE_UNAVAILABLE')],
    'Another process may hold the GPU in exclusive mode. `nvidia-smi` shows the processes and the compute mode.',
  ),
  step(
    [NVIDIA],
    'Run `nvidia-smi` in the same container, as the same user. If it fails, check the driver and `--gpus all`; if it works, check `CUDA_VISIBLE_DEVICES`.',
  ),
  step(
    [AMD],
    'Run `rocminfo` in the same container, as the same user. If it fails, check access to `/dev/kfd` and `/dev/dri`; if it works, check `HIP_VISIBLE_DEVICES`.',
  ),
  step([], 'Compare the runner, driver and image with those of the last run that passed.'),
];
