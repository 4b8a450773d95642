name: Shipper
description: Takes a GitHub issue to a merged pull request with a coding agent that asks you when it needs a decision.

branding:
  icon: anchor
  color: blue

inputs:
  phase:
    description: What this job does. It must be `claim`, `work`, `settle` or `sweep`.
    required: true
  token:
    description: The token for GitHub's API and for git. In the `work` phase it must be read-only.
    default: ${{ github.token }}
  job-token:
    description: Leave this unset. Shipper uses it to tell whether `token` is the job's `GITHUB_TOKEN`.
    default: ${{ github.token }}
  issue:
    description: In `work` and `settle`, pass the `issue` output of the `claim` job.
  nonce:
    description: In `work` and `settle`, pass the `nonce` output of the `claim` job.
  paused:
    description: In `claim` and `settle`, pass the variable `SHIPPER_PAUSED`. If it is `true`, no step starts.

outputs:
  issue:
    description: The issue that `claim` locked for an agent. It is empty if no agent needs to run.
  nonce:
    description: The unique id of the lock on that issue.
  response:
    description: Shipper's reply to a `workflow_dispatch` command, in Markdown. The `claim` job sets it.

runs:
  using: node24
  main: bin/action.js
