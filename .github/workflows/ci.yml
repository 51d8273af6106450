name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
      - name: Let the tests write cores, attach debuggers and make network namespaces
        run: sudo sysctl kernel.core_pattern=core kernel.yama.ptrace_scope=0 kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run
