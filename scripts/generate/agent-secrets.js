// The secrets that the workflow passes to its work step: those of every agent in the registry.

import { AGENTS, CLI_NAMES } from '../../src/agents/registry.js';

const SECRETS = /(phase: work\n[^]*?env:\n)(?:( +)\w+: \$\{\{ secrets\..*\n)+/;
const EXEMPTION = '# zizmor: ignore[secrets-outside-env] no deployment';

export function withAgentSecrets(workflow) {
  if (!SECRETS.test(workflow)) throw new Error("The workflow's work step has no secrets in `env`.");

  const names = [...new Set(CLI_NAMES.flatMap((name) => AGENTS[name].cli.secrets))];

  return workflow.replace(SECRETS, (_, before, indent) => {
    const lines = names.map((name) => `${indent}${name}: \${{ secrets.${name} }} ${EXEMPTION}\n`);
    return before + lines.join('');
  });
}
