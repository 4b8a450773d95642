# Runs an issue's next steps. `claim` locks the issue, `work` runs the agent with a read-only token,
# and `settle` checks and stores the agent's result.
# Do not rename these jobs or the steps `Work` and `Hosted runner`, because Shipper finds them by name.
# Do not add a concurrency group: it would drop waiting runs, and each issue already has a lock.
name: Shipper
run-name: >-
  Shipper ${{
    github.event.issue.number && format('#{0}: {1}', github.event.issue.number, github.event.issue.title)
    || github.event.inputs.issue && format('#{0}', github.event.inputs.issue)
    || github.event.workflow_run.head_branch
    || github.event.check_suite.head_branch
    || github.event.branches[0].name
    || github.event.inputs.command
  }}

# `workflow_run` only tells Shipper to look at CI. No code or artifact of that run is used.
on: # zizmor: ignore[dangerous-triggers]
  issue_comment:
    types: [created, edited, deleted]
  issues:
    types: [labeled, closed, reopened, deleted, transferred]
  workflow_run:
    workflows: ['**', '!Shipper', '!Shipper wake', '!Shipper sweep', '!Shipper daily sweep']
    types: [completed]
  check_suite:
    types: [completed]
  status:
  workflow_dispatch:
    inputs:
      issue:
        description: The issue, such as 42. `doctor`, `ship --auto` and `reconcile` need none.
        type: string
      command:
        description: What a comment would say after /shipper, such as `groom` or `answer 1. B`. `doctor` tries the installation.
        type: string
        default: sync

permissions: {}

# The secrets are not in a GitHub environment, because every run would then show as a deployment.
jobs:
  claim:
    # Starts a runner only for events that may be for Shipper. The sweep finds other misspelt commands.
    # While Shipper is paused, `pause` and `stop` still get through, to end a job that is running.
    # On the base branch only a failure matters, since a merge of Shipper's may be its cause.
    # A bot that closes an issue after its review has merged it, and that is mostly Shipper itself.
    if: >-
      (
        vars.SHIPPER_PAUSED != 'true'
        || (contains(github.event.comment.body, '/shipper') || contains(github.event.comment.body, '@shipper'))
          && (contains(github.event.comment.body, 'stop') || contains(github.event.comment.body, 'pause'))
        || contains(github.event.inputs.command, 'stop') || contains(github.event.inputs.command, 'pause')
      ) && (
        github.event_name == 'workflow_dispatch'
        || github.event_name == 'issue_comment'
          && github.event.comment.user.type != 'Bot'
          && !startsWith(github.event.comment.body, '<!-- shipper:')
          && (contains(github.event.comment.body, '/shipper')
            || contains(github.event.comment.body, '@shipper')
            || contains(github.event.comment.body, '/shiper')
            || github.event.issue.pull_request
              && github.event.issue.state == 'open'
              && contains(github.event.issue.body, '<!-- shipper:begin')
            || contains(github.event.issue.labels.*.name, 'shipper:needs-answer')
            || contains(github.event.issue.labels.*.name, 'shipper:assumed')
            || contains(github.event.issue.labels.*.name, 'shipper:in-progress'))
        || github.event_name == 'issues'
          && (github.event.label.name == 'shipper:ship'
            || github.event.action != 'labeled'
              && contains(toJSON(github.event.issue.labels.*.name), '"shipper:')
              && !(github.event.action == 'closed' && github.event.sender.type == 'Bot'
                && (contains(github.event.issue.labels.*.name, 'shipper:pr-reviewed')
                  || contains(github.event.issue.labels.*.name, 'shipper:ready')
                  || contains(github.event.issue.labels.*.name, 'shipper:merged'))))
        || github.event_name == 'workflow_run'
          && (startsWith(github.event.workflow_run.head_branch, 'shipper')
            || contains(github.event.workflow_run.head_commit.message, 'Added-by: Shipper'))
          && github.event.workflow_run.head_repository.full_name == github.repository
          && !startsWith(github.event.workflow_run.path, '.github/workflows/shipper-wake.yml')
        || github.event_name == 'check_suite'
          && (startsWith(github.event.check_suite.head_branch, 'shipper')
            || contains(github.event.check_suite.head_commit.message, 'Added-by: Shipper'))
        || github.event_name == 'status'
          && github.event.state != 'pending'
          && (contains(toJSON(github.event.branches.*.name), '"shipper')
            || contains(github.event.commit.commit.message, 'Added-by: Shipper'))
        || contains(fromJSON('["failure", "error", "timed_out", "startup_failure"]'),
            github.event.workflow_run.conclusion || github.event.check_suite.conclusion || github.event.state)
          && (github.event.workflow_run.event == 'push'
              && github.event.workflow_run.head_branch == github.event.repository.default_branch
            || github.event.check_suite.head_branch == github.event.repository.default_branch
            || contains(github.event.branches.*.name, github.event.repository.default_branch))
      )
    runs-on: ${{ vars.SHIPPER_CONTROL_RUNNER || 'ubuntu-slim' }}
    timeout-minutes: 15
    permissions:
      actions: write
      checks: read
      contents: write
      issues: write
      pull-requests: write
      statuses: read
    outputs:
      issue: ${{ steps.claim.outputs.issue }}
      nonce: ${{ steps.claim.outputs.nonce }}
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

      - name: Claim
        id: claim
        uses: ./.github/actions/shipper
        with:
          phase: claim
          paused: ${{ vars.SHIPPER_PAUSED }}
          token: ${{ steps.app.outputs.token || secrets.SHIPPER_TOKEN || github.token }} # zizmor: ignore[secrets-outside-env] no deployment

  work:
    needs: claim
    # Runs even if `claim` failed, as long as it locked the issue first.
    if: ${{ !cancelled() && needs.claim.result != 'skipped' && needs.claim.outputs.nonce != '' }}
    runs-on: ${{ vars.SHIPPER_RUNNER || 'ubuntu-latest' }}
    # Only a backstop. Shipper enforces `agentTimeoutMinutes` itself, and saves the work.
    timeout-minutes: 360
    permissions:
      actions: read
      contents: read
      issues: read
      pull-requests: read
    cache-mode: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false

      # Shows that GitHub destroys this runner after the job, which a larger runner's name does not.
      - name: Hosted runner
        if: runner.environment == 'github-hosted'
        run: exit 0

      # Steps that install your toolchain go between these two lines.
      # shipper:setup:begin
      # shipper:setup:end

      - name: Work
        uses: ./.github/actions/shipper
        with:
          phase: work
          issue: ${{ needs.claim.outputs.issue }}
          nonce: ${{ needs.claim.outputs.nonce }}
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env] no deployment
          CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }} # zizmor: ignore[secrets-outside-env] no deployment
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }} # zizmor: ignore[secrets-outside-env] no deployment
          COPILOT_GITHUB_TOKEN: ${{ secrets.COPILOT_GITHUB_TOKEN }} # zizmor: ignore[secrets-outside-env] no deployment
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }} # zizmor: ignore[secrets-outside-env] no deployment
          OPENCODE_API_KEY: ${{ secrets.OPENCODE_API_KEY }} # zizmor: ignore[secrets-outside-env] no deployment

  settle:
    needs: [claim, work]
    if: ${{ always() && needs.claim.result != 'skipped' && needs.claim.outputs.nonce != '' }}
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

      # An App's token lasts an hour, so this job gets a new one. If that fails, `Settle` must still
      # run to release the lock.
      - id: app
        if: vars.SHIPPER_APP_ID != ''
        continue-on-error: true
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

      - name: Settle
        uses: ./.github/actions/shipper
        with:
          phase: settle
          paused: ${{ vars.SHIPPER_PAUSED }}
          issue: ${{ needs.claim.outputs.issue }}
          nonce: ${{ needs.claim.outputs.nonce }}
          token: ${{ steps.app.outputs.token || secrets.SHIPPER_TOKEN || github.token }} # zizmor: ignore[secrets-outside-env] no deployment
