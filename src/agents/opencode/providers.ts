// OpenCode uses the models of many providers, and names one as `provider/model`.

import type { ModelApi } from '../agent.js';

interface Provider {
  key: string;
  /** The variable that holds its address, and what OpenCode needs after that. */
  url: [variable: string, path: string];
}

/** Only the sandbox sets this for OpenCode, whose own service has an address for each kind of model. */
const OWN_SERVICE_URL = 'OPENCODE_INFERENCE_URL';

const PROVIDERS: Record<string, Provider> = {
  anthropic: { key: 'ANTHROPIC_API_KEY', url: ['ANTHROPIC_BASE_URL', '/v1'] },
  openai: { key: 'OPENAI_API_KEY', url: ['OPENAI_BASE_URL', ''] },
  google: { key: 'GEMINI_API_KEY', url: ['GOOGLE_GEMINI_BASE_URL', '/v1beta'] },
  openrouter: { key: 'OPENROUTER_API_KEY', url: ['OPENROUTER_BASE_URL', ''] },
  opencode: { key: 'OPENCODE_API_KEY', url: [OWN_SERVICE_URL, ''] },
  'opencode-go': { key: 'OPENCODE_API_KEY', url: [OWN_SERVICE_URL, '/go'] },
};

/** These have free models, which may learn from what they are sent. Left to choose, it prefers them. */
const OWN_PROVIDERS = ['opencode', 'opencode-go'];

/** By the first part of a path that OpenCode asks for: where its own service has that. */
const OWN_SERVICE_FOLDERS: Record<string, string> = {
  chat: '/openai/v1',
  responses: '/openai/v1',
  messages: '/anthropic/v1',
  models: '/google/v1beta',
};

export const PROVIDER_KEYS = [...new Set(Object.values(PROVIDERS).map(({ key }) => key))];
export const PROVIDER_URLS = Object.values(PROVIDERS).map(({ url }) => url[0]);

export const APIS: ModelApi[] = [
  {
    mount: '/openrouter',
    keyVariables: ['OPENROUTER_API_KEY'],
    urlVariable: 'OPENROUTER_BASE_URL',
    defaultUrl: 'https://openrouter.ai/api/v1',
    paths: ['/chat/completions'],
  },
  {
    mount: '/opencode',
    keyVariables: ['OPENCODE_API_KEY'],
    urlVariable: OWN_SERVICE_URL,
    defaultUrl: 'https://opencode.ai/inference',
    paths: [
      '/chat/completions',
      '/responses',
      '/messages',
      '/models/*:streamGenerateContent',
    ].flatMap((path) => [path, `/go${path}`]),
    realPath: (path) =>
      path.replace(
        /\/(?!go\/)(\w+)/,
        (part, name: string) => (OWN_SERVICE_FOLDERS[name] ?? '') + part,
      ),
  },
];

/** The workflow has the keys of every agent, and a step needs only that of its model. */
export function withoutOtherKeys(env: Record<string, string>, model = ''): Record<string, string> {
  const needed = PROVIDERS[providerOf(model)]?.key;
  const isOther = (name: string) => needed && name !== needed && PROVIDER_KEYS.includes(name);

  return Object.fromEntries(Object.entries(env).filter(([name]) => !isOther(name)));
}

/** The code goes only to a provider that the user has chosen, by its key or by a model's name. */
export function objection(env: NodeJS.ProcessEnv, model?: string) {
  const hasKey = ([name, { key }]: [string, Provider]) => !OWN_PROVIDERS.includes(name) && env[key];
  if (model || Object.entries(PROVIDERS).some(hasKey)) return undefined;

  return {
    cause: 'OpenCode has no `model`, so it could send your code to one of its free models.',
    fix: 'Name one in the settings: `"commands": { "default": { "agent": "opencode", "model": "anthropic/claude-sonnet-4-5" } }`.',
  };
}

export function providerSettings(env: Record<string, string>, model = '') {
  const disabled = OWN_PROVIDERS.filter((name) => name !== providerOf(model));
  const usable = Object.entries(PROVIDERS).filter(
    ([name, { key }]) => env[key] && !disabled.includes(name),
  );

  const providers = usable.map(([name, { key, url }]) => {
    const baseURL = env[url[0]]?.replace(/\/$/, '').concat(url[1]);
    return [name, { options: { apiKey: `{env:${key}}`, baseURL } }] as const;
  });
  return { provider: Object.fromEntries(providers), disabled_providers: disabled };
}

function providerOf(model: string): string {
  return model.split('/')[0] ?? '';
}
