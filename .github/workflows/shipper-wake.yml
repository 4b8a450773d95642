# Tells Shipper that one of its pull requests was reviewed or closed.
# For these events GitHub runs the pull request's copy of the workflow, which cannot be trusted. So
# this workflow checks out no code and uses no secrets. It only starts shipper.yml on the default branch.
name: Shipper wake

on:
  pull_request:
    types: [closed]
  pull_request_review:
    types: [submitted]

permissions: {}

jobs:
  wake:
    if: >-
      vars.SHIPPER_PAUSED != 'true'
      && startsWith(github.event.pull_request.head.ref, 'shipper')
      && github.event.pull_request.head.repo.full_name == github.repository
      && github.event.review.user.type != 'Bot'
    runs-on: ${{ vars.SHIPPER_CONTROL_RUNNER || 'ubuntu-latest' }}
    timeout-minutes: 5
    permissions:
      actions: write
    steps:
      - name: Wake
        shell: bash
        env:
          BRANCH: ${{ github.event.pull_request.head.ref }}
          REF_AS_JSON: ${{ toJSON(github.event.repository.default_branch) }}
          TOKEN: ${{ github.token }}
        run: |
          [[ $BRANCH =~ ^shipper/([0-9]+)(-|$) ]] || exit 0

          curl --silent --show-error --fail-with-body --retry 3 --max-time 30 \
            --header "Authorization: Bearer $TOKEN" \
            --header 'Content-Type: application/json' \
            --data "{\"ref\": $REF_AS_JSON, \"inputs\": {\"issue\": \"${BASH_REMATCH[1]}\", \"command\": \"sync\"}}" \
            "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/workflows/shipper.yml/dispatches"
