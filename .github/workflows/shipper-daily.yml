# The same sweep as shipper-sweep.yml, which Shipper disables while no issue needs it. This one is
# always on, and finds what is left behind meanwhile. Without it, the other one stays on.
name: Shipper daily sweep

on:
  schedule:
    - cron: '53 4 * * *'
  workflow_dispatch:

permissions: {}

# The secrets are not in a GitHub environment, because every run would then show as a deployment.
jobs:
  sweep:
    if: vars.SHIPPER_PAUSED != 'true'
    runs-on: ${{ vars.SHIPPER_CONTROL_RUNNER || 'ubuntu-slim' }}
    timeout-minutes: 15
    permissions:
      actions: write
      checks: read
      contents: write
      issues: write
      pull-requests: write
      statuses: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
          sparse-checkout: |
            bin
            dist
            .shipper

      - id: app
        if: vars.SHIPPER_APP_ID != ''
        uses: actions/create-github-app-token@bcd2ba49218906704ab6c1aa796996da409d3eb1 # v3.2.0
        with:
          client-id: ${{ vars.SHIPPER_APP_ID }}
          private-key: ${{ secrets.SHIPPER_APP_PRIVATE_KEY }} # zizmor: ignore[secrets-outside-env] no deployment
          permission-actions: write
          permission-checks: read
          permission-contents: write
          permission-issues: write
          permission-pull-requests: write
          permission-statuses: read

      - name: Sweep
        uses: ./
        with:
          phase: sweep
          token: ${{ steps.app.outputs.token || secrets.SHIPPER_TOKEN || github.token }} # zizmor: ignore[secrets-outside-env] no deployment
