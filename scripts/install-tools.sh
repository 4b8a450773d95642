#!/usr/bin/env bash
# Installs the programs that the slow tests and the workflow checks run, into .tools/. With --all,
# also those that only `npm run test:all` needs. Some are Debian's packages.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ ! -x .tools/conda/bin/git-lfs ]; then
  if ! command -v micromamba >/dev/null; then
    echo 'act, actionlint, zizmor, tmux, bubblewrap and git-lfs come from conda-forge. Install micromamba and run this again.' >&2
    exit 1
  fi
  micromamba create --yes --quiet --prefix "$PWD/.tools/conda" --channel conda-forge \
    act=0.2.87 actionlint=1.7.12 zizmor=1.23.1 tmux bubblewrap git-lfs
fi

# The sandbox's tests use this machine's own Python, Cargo and Maven where it has them.
missing=()
python3 -c 'import ensurepip' 2>/dev/null || missing+=(python pip)
command -v cargo >/dev/null || missing+=(rust)
command -v mvn >/dev/null || missing+=(maven openjdk=17)

if [ ${#missing[@]} -gt 0 ] && [ ! -d .tools/toolchains ]; then
  micromamba create --yes --quiet --prefix "$PWD/.tools/toolchains" --channel conda-forge "${missing[@]}"
fi

# The reports' tests open them in a browser.
if ! command -v chromium >/dev/null; then
  as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")

  "${as_root[@]}" apt-get update --quiet
  "${as_root[@]}" apt-get install --yes --quiet --no-install-recommends chromium fonts-liberation
fi

npm install --prefix .tools/installers --no-audit --no-fund yarn@1.22.22 pnpm@9.15.9

npm install --prefix .tools/agents --no-audit --no-fund \
  @anthropic-ai/claude-code@2.1.358 @openai/codex@0.177.3 \
  @github/copilot@1.0.102 @google/gemini-cli@0.72.0 opencode-ai@1.19.5

# The test runners that verification gets results from.
npm install --prefix .tools/runners --no-audit --no-fund vitest@3.2.7 mocha@11.8.0 ava@6.4.1

if [ ! -x .tools/runners/conda/bin/pytest ]; then
  micromamba create --yes --quiet --prefix "$PWD/.tools/runners/conda" --channel conda-forge pytest
fi

if [ "${1:-}" = --all ]; then
  micromamba install --yes --quiet --prefix "$PWD/.tools/runners/conda" --channel conda-forge go-nocgo gradle
  apt-get install --yes --no-install-recommends junit4 \
    libsurefire-java libmaven-compiler-plugin-java libmaven-resources-plugin-java
fi
