# Tells Shipper that a pull request that it works on was reviewed, closed or changed.
# For these events GitHub runs the pull request's copy of the workflow, which cannot be trusted. So
# this workflow checks out no code and uses no secrets. It only starts shipper.yml on the default branch.
name: Shipper wake
run-name: 'Shipper wake #${{ github.event.pull_request.number }}: ${{ github.event.pull_request.title }}'

on:
  pull_request:
    types: [closed, reopened, ready_for_review, edited, dequeued, synchronize]
  pull_request_review:
    types: [submitted, edited, dismissed]
  pull_request_review_comment:
    types: [created, edited]

permissions: {}

jobs:
  wake:
    # A review's own event covers the comments that open threads, so twenty of them start one runner.
    # On Shipper's own branch, the end of CI covers a push.
    # The bot that opened Shipper's pull request is Shipper, and so is one that pushes while it works.
    if: >-
      vars.SHIPPER_PAUSED != 'true'
      && github.event.pull_request.head.repo.full_name == github.repository
      && !startsWith(github.event.pull_request.body, '<!-- shipper:doctor')
      && (startsWith(github.event.pull_request.head.ref, 'shipper') && github.event.action != 'synchronize'
        || contains(toJSON(github.event.pull_request.labels.*.name), '"shipper:')
        || contains(github.event.review.body, '/shipper') || contains(github.event.review.body, '@shipper')
        || contains(github.event.comment.body, '/shipper') || contains(github.event.comment.body, '@shipper'))
      && (github.event_name != 'pull_request' || github.event.action != 'edited' || github.event.changes.base)
      && !(github.event.sender.type == 'Bot'
        && (startsWith(github.event.pull_request.head.ref, 'shipper')
            && github.event.sender.login == github.event.pull_request.user.login
          || github.event.action == 'synchronize'
            && contains(github.event.pull_request.labels.*.name, 'shipper:in-progress')))
      && !startsWith(github.event.review.body, '<!-- shipper:')
      && (github.event.review.user.type != 'Bot'
        || github.event.review.state == 'approved'
        || github.event.action == 'submitted' && github.event.review.body)
      && (github.event_name != 'pull_request_review_comment'
        || github.event.comment.user.type != 'Bot'
          && !startsWith(github.event.comment.body, '<!-- shipper:')
          && (github.event.comment.in_reply_to_id || github.event.action == 'edited'
            || contains(github.event.comment.body, '/shipper') || contains(github.event.comment.body, '@shipper')))
    runs-on: ${{ vars.SHIPPER_CONTROL_RUNNER || 'ubuntu-slim' }}
    timeout-minutes: 5
    permissions:
      actions: write
    steps:
      - name: Wake
        shell: bash
        env:
          BRANCH: ${{ github.event.pull_request.head.ref }}
          PULL: ${{ github.event.pull_request.number }}
          REF_AS_JSON: ${{ toJSON(github.event.repository.default_branch) }}
          TOKEN: ${{ github.token }}
        run: |
          issue=$PULL
          if [[ $BRANCH =~ ^shipper[/-]([0-9]+)(-|$) ]]; then issue=${BASH_REMATCH[1]}; fi

          curl --silent --show-error --fail-with-body --retry 3 --max-time 30 \
            --header "Authorization: Bearer $TOKEN" \
            --header 'Content-Type: application/json' \
            --header 'X-GitHub-Api-Version: 2022-11-28' \
            --data "{\"ref\": $REF_AS_JSON, \"inputs\": {\"issue\": \"$issue\", \"command\": \"sync\"}}" \
            "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/workflows/shipper.yml/dispatches"
