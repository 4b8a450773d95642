// The steps that give a GitHub-hosted runner a sandbox. A workflow has them only while it is on.

const SET_UP_END = /^( *)# shipper:setup:end.*\n/m;

const STEPS = `
# The sandbox needs bubblewrap and user namespaces. On a self-hosted runner, set them up yourself.
- if: runner.environment == 'github-hosted'
  uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
  with:
    init-shell: none

- name: Install bubblewrap
  if: runner.environment == 'github-hosted'
  run: |
    micromamba create --yes --quiet --prefix "$RUNNER_TEMP/bubblewrap" \\
      --override-channels --channel conda-forge bubblewrap=0.11.1
    sudo ln --symbolic --force "$RUNNER_TEMP/bubblewrap/bin/bwrap" /usr/local/bin/bwrap
    sudo sysctl --ignore kernel.apparmor_restrict_unprivileged_userns=0
`;

export function withSandboxSteps(workflow: string): string {
  return workflow.replace(
    SET_UP_END,
    (marker, indent: string) => marker + STEPS.replace(/^(?=.)/gm, indent),
  );
}
