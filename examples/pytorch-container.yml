# pytest under torchrun, in a container job.
name: GPU tests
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
    container:
      image: pytorch/pytorch:latest
      # NCCL needs shared memory. The last two options allow host cores and the stacks of a hung process.
      options: --gpus all --ipc=host --ulimit core=-1 --cap-add=SYS_PTRACE
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/gpu-triage@main
        # A step's timeout leaves time to collect evidence; a job's may not.
        timeout-minutes: 60
        with:
          # With pytest's usual capture, what the GPU runtime prints is lost when the process aborts.
          run: torchrun --nproc-per-node 2 -m pytest -v --capture=sys tests
          dumps: light
          hang-timeout: 600
          rerun-budget: 300
