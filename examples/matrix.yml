# A matrix that takes pull requests from forks. It needs no write permission: report.yml publishes for it.
name: GPU matrix
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
  actions: read
jobs:
  test:
    runs-on: gpu
    strategy:
      fail-fast: false
      matrix:
        cuda: [cuda-12, cuda-13]
        suite: [unit, integration]
    steps:
      - uses: actions/checkout@v5
      # A plain `run:` step would do too. This one adds what only the GPU's machine knows.
      - uses: OWNER/gpu-triage@main
        with:
          run: ./test.sh ${{ matrix.cuda }} ${{ matrix.suite }}
          dumps: light
          comment: false
          issues: never
