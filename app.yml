# The manifest of Shipper's GitHub App: see docs/mcp.md.
name: Shipper
description: Takes a GitHub issue to a merged pull request with a coding agent.
public: false

default_events:
  - check_suite
  - issue_comment
  - issues
  - pull_request
  - pull_request_review
  - pull_request_review_comment
  - status
  - workflow_run

default_permissions:
  # To start and cancel workers, and to fetch their outcomes.
  actions: write
  # To read SHIPPER_PAUSED.
  actions_variables: read
  checks: read
  # Records are git refs.
  contents: write
  issues: write
  metadata: read
  pull_requests: write
  statuses: read
