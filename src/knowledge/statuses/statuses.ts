import { AMD_LIBRARIES } from './amd-libraries.js';
import { CUDA_DRIVER, CUDA_RUNTIME } from './cuda.js';
import { NCCL } from './nccl.js';
import { NVIDIA_LIBRARIES } from './nvidia-libraries.js';
import { PORTABLE_APIS } from './portable.js';
import { HIP, HSA } from './rocm.js';
import type { StatusFamily } from './status.js';

export const STATUS_FAMILIES: StatusFamily[] = [
  CUDA_RUNTIME,
  CUDA_DRIVER,
  HIP,
  HSA,
  NCCL,
  ...NVIDIA_LIBRARIES,
  ...AMD_LIBRARIES,
  ...PORTABLE_APIS,
];
