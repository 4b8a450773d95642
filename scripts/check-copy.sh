#!/usr/bin/env bash
# Fails unless a repository's copy of the Action is exactly what this source builds to.
# Usage: scripts/check-copy.sh <the top folder of that repository>
set -euo pipefail

copy=$(cd "${1:?Name the repository that has the copy.}/.github/actions/shipper" && pwd)
cd "$(dirname "$0")/.."
source=$PWD

scripts/check-dist.sh

fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
git init --quiet "$fresh"
(cd "$fresh" && node "$source/bin/shipper.js" init --json >/dev/null)

if ! diff --recursive --brief "$copy" "$fresh/.github/actions/shipper"; then
  echo "The copy is not what this source builds to. Is this the source of the copy's version?" >&2
  exit 1
fi
echo "The copy is what version $(node bin/shipper.js --version) builds to."
