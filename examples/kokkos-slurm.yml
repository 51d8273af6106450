# CMake and ctest with Kokkos on ROCm, from a runner on a Slurm login node.
name: ROCm tests
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
  actions: read
  issues: write
  pull-requests: write
jobs:
  test:
    runs-on: gpu
    steps:
      - uses: actions/checkout@v5
      - name: Build
        run: |
          cmake -S . -B build -DCMAKE_BUILD_TYPE=RelWithDebInfo -DKokkos_ENABLE_HIP=ON -DKokkos_ENABLE_DEBUG_BOUNDS_CHECK=ON
          cmake --build build --parallel
      - uses: OWNER/gpu-triage@main
        env:
          # The compute nodes must be able to write here, as they can to the workspace.
          GPU_TRIAGE_DUMP_ROOT: ${{ github.workspace }}
        with:
          # No hang-timeout: a job that waits in the queue is silent too. ctest's own timeout reports hangs.
          run: srun --gpus=1 --propagate=CORE ctest --test-dir build --output-on-failure --timeout 600
          executables: build/*_test
          dumps: light
