#!/usr/bin/env bash
# Runs actionlint and zizmor, without the network, on this repository's workflows and the templates.
set -euo pipefail
cd "$(dirname "$0")/.."

tools=$PWD/.tools/conda/bin
if [ ! -x "$tools/zizmor" ]; then
  echo 'actionlint and zizmor are not installed. Run scripts/install-tools.sh first.' >&2
  exit 1
fi

# The templates are checked as a user's repository holds them, so that the Action's inputs are too.
sample=$(mktemp -d)
trap 'rm -rf "$sample"' EXIT

git init --quiet "$sample"
mkdir -p "$sample/.github/workflows" "$sample/.github/actions/shipper"
cp templates/*.yml "$sample/.github/workflows/"
cp -R action.yml bin "$sample/.github/actions/shipper/"

# So is what `init` adds to them for the standing orders.
node_modules/.bin/tsx --eval "
  import { readFileSync, writeFileSync } from 'node:fs';
  import { ORDER_TRIGGERS, withOrderTriggers } from './src/setup/order-triggers.ts';

  for (const { order, template } of ORDER_TRIGGERS) {
    const text = withOrderTriggers(readFileSync('templates/' + template, 'utf8'), template, { [order]: true });
    writeFileSync('$sample/.github/workflows/auto-' + order + '.yml', text);
  }"

for repository in "$PWD" "$sample"; do
  # actionlint 1.7.12 is older than the key `cache-mode`.
  (cd "$repository" && "$tools/actionlint" -ignore 'unexpected key "cache-mode" for "job" section')
done

"$tools/zizmor" --offline --quiet --strict-collection .github/workflows/*.yml action.yml \
  templates/*.yml "$sample"/.github/workflows/auto-*.yml
