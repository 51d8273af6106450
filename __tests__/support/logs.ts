// Synthetic logs around the runtimes' real messages.
export const ILLEGAL_ADDRESS = 'RuntimeError: CUDA error: an illegal memory access was encountered\n';
export const DEVICE_ASSERT =
  '/build/demo/src/blur.cu:7: void blur(float *, int): block: [3,0,0], thread: [31,0,0] Assertion `row < height` failed.\n' +
  'RuntimeError: CUDA error: device-side assert triggered\n';
export const AMD_FAULT =
  'Memory access fault by GPU node-2 (Agent handle: 0x55d0c0de0000) on address 0x7f0a00200000. Reason: Page not present or supervisor privilege.\n';
export const ORDINARY_FAILURE = 'FAILED tests/test_blur.py::test_edges - assert 3 == 4\n1 failed, 12 passed in 3.10s\n';
export const STOPPED_IN_MID_TEST = [
  '2026-01-05T09:00:00.0000000Z [ RUN      ] Blur.Small',
  '2026-01-05T09:00:01.0000000Z [       OK ] Blur.Small (900 ms)',
  '2026-01-05T09:00:01.0000000Z [ RUN      ] Blur.Large',
  '2026-01-05T10:00:00.0000000Z ##[error]The operation was canceled.\n',
].join('\n');
