// Failures of the vendors' libraries that are worded without a status name.
import type { ErrorPattern } from './pattern.js';

const kind = 'gpu-library-error';

export const LIBRARY_ERRORS: ErrorPattern[] = [
  {
    kind,
    vendor: 'nvidia',
    what: 'cuBLAS error',
    triggers: [
      'cublas runtime error',
      'cuBLAS error',
      'cublasLt ran into an error',
      'failed to create cublas handle',
      'failed to run cuBLAS routine',
      'CUBLAS failure',
    ],
  },
  { kind, what: 'BLAS call failed', triggers: [' launch failed'], match: /Blas \w{1,20} launch failed/ },
  {
    kind,
    vendor: 'nvidia',
    what: 'cuDNN error',
    triggers: [
      'cuDNN error',
      'cuDNN Frontend error',
      'CUDNN failure',
      'CUDNN_FE failure',
      'cuDNN launch failure',
      'Could not create cudnn handle',
      'Unable to find a valid cuDNN algorithm',
      'unable to find an engine to execute this computation',
      'Failed to get convolution algorithm',
    ],
  },
  {
    kind,
    what: 'DNN library failed to start',
    triggers: ['DNN library initialization failed', 'DNN library is not found'],
  },
  { kind, vendor: 'nvidia', what: 'CUTLASS error', triggers: ['cutlass error'], match: /cutlass error: \w/i },
  {
    kind,
    vendor: 'nvidia',
    what: 'TensorRT error',
    triggers: ['Error Code 1: '],
    match: /Error Code 1: (?:Cu|Cask|Myelin)/,
  },
  { kind, what: 'GPU library call failed', triggers: ["custom call 'xla.gpu."], match: /custom call '[\w.]+' failed/ },
  { kind, what: 'SYCL error', triggers: ['Native API failed'] },
  {
    kind,
    vendor: 'nvidia',
    what: 'OpenACC data not on the GPU',
    triggers: ['PRESENT clause was not found', 'clause is partially present on'],
  },
  {
    kind: 'gpu-launch-failure',
    what: 'Device lost',
    triggers: ['VK_ERROR_DEVICE_LOST', 'ErrorDeviceLost', 'Parent device is lost'],
  },
  // All that LLVM's OpenMP runtime says unless it is asked for more
  {
    kind: 'gpu-launch-failure',
    what: 'OpenMP target region failed',
    role: 'symptom',
    triggers: ['failure of target construct'],
    notNear: { match: /(?:CUDA|AMDGPU|PluginInterface)"? (?:fatal )?error|device mapping required/, before: 20 },
  },
  // ggml prints this before the status, which may then be lost.
  {
    kind: 'gpu-launch-failure',
    what: 'GPU error',
    role: 'aftermath',
    triggers: [': CUDA error', ': ROCm error'],
    match: /:\d+: (?:CUDA|ROCm) error$/,
  },
];
