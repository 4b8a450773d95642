// Keeps the models' keys outside. A program gets a placeholder and the proxy's address instead, and
// the proxy puts the real key on its requests to the model.

import { randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import type { Cli, ModelApi } from '../../agents/agent.js';
import { AGENTS, CLI_NAMES, type CliName } from '../../agents/registry.js';
import { Refusal } from '../../core/refusal.js';
import { PROXY_URL } from './relay.js';

export const KEYS_KEPT_OUTSIDE = CLI_NAMES.flatMap((name) => apiOf(name)?.keyVariables ?? []);

const KEY_HEADERS = ['authorization', 'x-api-key', 'x-goog-api-key'];

/** Google also takes a key from the address. */
const KEY_PARAMETER = /key|token/i;

export interface ModelRequest {
  url: URL;
  headers: IncomingHttpHeaders;
}

interface Route {
  api: ModelApi;
  url: URL;
  /** The real keys, by their placeholders. */
  keys: Map<string, string>;
}

export class ModelKeys {
  /** By the first part of the path that leads to them. */
  private readonly routes = new Map<string, Route>();

  constructor(private readonly jobEnv: NodeJS.ProcessEnv) {}

  /** The same environment without its keys. Placeholders that it has already stay as they are. */
  replaceIn(env: Record<string, string>): Record<string, string> {
    const replaced = { ...env };

    for (const name of CLI_NAMES) {
      const api = apiOf(name);
      if (!api) continue;

      const keys = this.routes.get(name)?.keys ?? new Map<string, string>();
      const given = api.keyVariables.filter((variable) => env[variable]);
      if (given.length === 0) continue;

      for (const variable of given) {
        const key = env[variable]?.trim() ?? '';
        if (keys.has(key)) continue;

        const placeholder = `placeholder-${randomBytes(16).toString('hex')}`;
        keys.set(placeholder, key);
        replaced[variable] = placeholder;
      }

      this.routes.set(name, { api, url: this.urlOf(api), keys });
      replaced[api.urlVariable] = `${PROXY_URL}/${name}`;
    }
    return replaced;
  }

  /** The real request for one that came with a placeholder. Undefined if it is not for a model. */
  requestFor(target: string, given: IncomingHttpHeaders): ModelRequest | undefined {
    const [, name = '', path = '', query = ''] = /^\/(\w+)([^?]*)(.*)$/.exec(target) ?? [];
    const route = this.routes.get(name);

    // The rest of an API can manage the account, or make new keys.
    if (!route?.api.paths.some((pattern) => matches(pattern, path))) return undefined;

    const url = new URL(route.url);
    url.pathname = url.pathname.replace(/\/$/, '') + path;
    url.search ||= query;

    const keyHeaders = KEY_HEADERS.flatMap((header) => {
      const [, scheme = '', word = ''] = /^(Bearer )?(.*)$/.exec(String(given[header])) ?? [];
      const key = route.keys.get(word);
      return key ? [[header, scheme + key] as const] : [];
    });

    // With someone else's key, a request would carry the code off to their account.
    const parameters = [...new URLSearchParams(query).keys()];
    if (keyHeaders.length === 0 || parameters.some((each) => KEY_PARAMETER.test(each))) {
      return undefined;
    }

    const others = Object.entries(given).filter(([header]) => !KEY_HEADERS.includes(header));

    return { url, headers: Object.fromEntries([...others, ...keyHeaders]) };
  }

  private urlOf({ urlVariable, defaultUrl }: ModelApi): URL {
    const url = this.jobEnv[urlVariable]?.trim() || (defaultUrl ?? '');
    if (/^https?:\/\//i.test(url) && URL.canParse(url)) return new URL(url);

    const fix = defaultUrl
      ? `Correct it, or remove it to use ${defaultUrl}.`
      : "Set it to the address of the model's provider.";
    throw new Refusal(
      'invalid_settings',
      `The variable ${urlVariable} is not a web address. ${fix}`,
    );
  }
}

function apiOf(name: CliName): ModelApi | undefined {
  const cli: Cli = AGENTS[name].cli;
  return cli.api;
}

function matches(pattern: string, path: string): boolean {
  return new RegExp(`^${pattern.replace('*', '[\\w.-]+')}$`).test(path);
}
