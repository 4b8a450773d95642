// OpenCode uses the models of many providers, and names one as `provider/model`.

interface Provider {
  key: string;
  /** The variable that other agents take its address from, and what OpenCode needs after that. */
  url?: [variable: string, path: string];
}

const PROVIDERS: Record<string, Provider> = {
  anthropic: { key: 'ANTHROPIC_API_KEY', url: ['ANTHROPIC_BASE_URL', '/v1'] },
  openai: { key: 'OPENAI_API_KEY', url: ['OPENAI_BASE_URL', ''] },
  google: { key: 'GEMINI_API_KEY', url: ['GOOGLE_GEMINI_BASE_URL', '/v1beta'] },
  openrouter: { key: 'OPENROUTER_API_KEY' },
  opencode: { key: 'OPENCODE_API_KEY' },
};

export const PROVIDER_KEYS = Object.values(PROVIDERS).map(({ key }) => key);
export const PROVIDER_URLS = Object.values(PROVIDERS).flatMap(({ url }) => url?.[0] ?? []);

/** The workflow has the keys of every agent, and a step needs only that of its model. */
export function withoutOtherKeys(env: Record<string, string>, model = ''): Record<string, string> {
  const needed = PROVIDERS[model.split('/')[0] ?? '']?.key;
  const isOther = (name: string) => needed && name !== needed && PROVIDER_KEYS.includes(name);

  return Object.fromEntries(Object.entries(env).filter(([name]) => !isOther(name)));
}

export function providerSettings(env: Record<string, string>, model: string | undefined) {
  const withKeys = Object.entries(PROVIDERS).filter(([, { key }]) => env[key]);

  const providers = withKeys.map(([name, { key, url: [variable = '', path = ''] = [] }]) => {
    const baseURL = env[variable]?.replace(/\/$/, '').concat(path);
    return [name, { options: { apiKey: `{env:${key}}`, baseURL } }] as const;
  });

  // Left to choose, it would send the code to one of its own free models in place of the user's.
  const avoidsFreeModels = !model && withKeys.length > 0 && !env.OPENCODE_API_KEY;

  return {
    provider: Object.fromEntries(providers),
    ...(avoidsFreeModels && { disabled_providers: ['opencode'] }),
  };
}
