# Recovers from crashes and missed events. It unlocks issues whose worker has ended, starts lost
# requests again, and reads comments that Shipper missed.
# Shipper disables this workflow while no issue needs it, and enables it again when one does.
name: Shipper sweep

on:
  schedule:
    - cron: '23 * * * *'
  # The run that installing Shipper starts creates Shipper's labels.
  push:
    branches: ['**']
    paths: [.github/workflows/shipper-sweep.yml]
  workflow_dispatch:

permissions: {}

# The secrets are not in a GitHub environment, because every run would then show as a deployment.
jobs:
  sweep:
    if: >-
      vars.SHIPPER_PAUSED != 'true'
      && (github.event_name != 'push' || github.ref_name == github.event.repository.default_branch)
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
            .github/actions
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
        uses: ./.github/actions/shipper
        with:
          phase: sweep
          token: ${{ steps.app.outputs.token || secrets.SHIPPER_TOKEN || github.token }} # zizmor: ignore[secrets-outside-env] no deployment
