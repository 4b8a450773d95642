// Copilot CLI gets its replies from GitHub, or from a provider that the user names.

import type { ModelApi } from '../agent.js';

export const GITHUB_TOKEN = 'COPILOT_GITHUB_TOKEN';
export const PROVIDER_KEYS = ['COPILOT_PROVIDER_API_KEY', 'COPILOT_PROVIDER_BEARER_TOKEN'];

const REPLIES = ['/chat/completions', '/responses', '/v1/messages', '/models'];
const AZURE_REPLIES = [
  ...['/openai/v1/chat/completions', '/openai/v1/responses', '/openai/responses'],
  '/openai/deployments/*/chat/completions',
];

/** With these it picks a model, unless the settings name one. */
const CHOICE_OF_MODEL = ['/auto', '/models/session', '/models/session/intent'];

/** The user's plan and their organisation's rules. Without them it turns every MCP server off. */
const POLICIES = [
  ...['/copilot_internal/user', '/copilot_internal/managed_settings'],
  ...['/copilot_internal/content_exclusion', '/copilot/mcp_registry'],
];

export const APIS: ModelApi[] = [
  {
    mount: '/copilot',
    keyVariables: PROVIDER_KEYS,
    urlVariable: 'COPILOT_PROVIDER_BASE_URL',
    paths: [...REPLIES, ...AZURE_REPLIES],
  },
  {
    mount: '/github-copilot',
    keyVariables: [GITHUB_TOKEN],
    urlVariable: 'COPILOT_API_URL',
    defaultUrl: (env) => `https://${enterpriseHost('copilot-api', env) ?? 'api.githubcopilot.com'}`,
    paths: [...REPLIES, ...CHOICE_OF_MODEL],
  },
  {
    // Of this address it keeps only the host.
    mount: '',
    keyVariables: [GITHUB_TOKEN],
    urlVariable: 'COPILOT_DEBUG_GITHUB_API_URL',
    defaultUrl: (env) => `https://${enterpriseHost('api', env) ?? 'api.github.com'}`,
    paths: POLICIES,
  },
];

/** An enterprise with data residency has hosts of its own. */
function enterpriseHost(service: string, env: NodeJS.ProcessEnv): string | undefined {
  const [host] = /[\w-]+\.ghe\.com(?=\/?$)/i.exec(env.COPILOT_GH_HOST?.trim() ?? '') ?? [];
  return host && `${service}.${host}`;
}
