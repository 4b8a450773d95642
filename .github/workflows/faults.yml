# CI runs a sample of the slowest tests, the simulation and the load. This runs each in full.
name: Faults

on:
  schedule:
    - cron: '17 3 * * 1'
  workflow_dispatch:

permissions: {}

jobs:
  faults:
    runs-on: ubuntu-latest
    timeout-minutes: 180
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        script: ['test:all', simulate, 'load -- --issues 10']
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false

      - uses: actions/setup-node@48b55a011bda9f5d6aeb4c2d9c7362e8dae4041e # v6.4.0
        with:
          node-version: 24

      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          init-shell: none

      # The sandbox's tests need user namespaces.
      - run: sudo sysctl --ignore kernel.apparmor_restrict_unprivileged_userns=0

      - run: scripts/install-tools.sh

      - run: npm ci --no-audit --no-fund

      - run: npm run ${{ matrix.script }}
