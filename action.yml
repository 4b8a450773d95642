name: Shipper
description: Takes a GitHub issue to a merged pull request with a coding agent that can ask, wait and be stopped.

branding:
  icon: anchor
  color: blue

inputs:
  phase:
    description: What this job does. One of `claim`, `work`, `settle` and `sweep`.
    required: true
  token:
    description: The token for GitHub's API and for git. It must be read-only in `work`.
    default: ${{ github.token }}
  job-token:
    description: Leave this unset. It tells Shipper whether `token` is the job's own.
    default: ${{ github.token }}
  issue:
    description: For `work` and `settle`, the output `issue` of `claim`.
  nonce:
    description: For `work` and `settle`, the output `nonce` of `claim`.

outputs:
  issue:
    description: The issue that `claim` locked for an agent. Empty if there is no work for one.
  nonce:
    description: The name of that lock.
  response:
    description: What `claim` says to the command of a `workflow_dispatch`, in Markdown.

runs:
  using: node24
  main: bin/action.js
