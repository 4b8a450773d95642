#!/usr/bin/env bash
# Fails unless dist/ is exactly what the source builds to: no file changed, missing or left over.
set -euo pipefail
cd "$(dirname "$0")/.."

fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
node scripts/build.js "$fresh/dist"

if ! diff --recursive --brief dist "$fresh/dist"; then
  echo 'dist/ is out of date. Run "npm run bundle" and commit it.' >&2
  exit 1
fi
