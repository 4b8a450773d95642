// Keeps the models' keys outside. A program gets a placeholder and the proxy's address instead, and
// the proxy puts the real key on its requests to the model.

import { randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import type { ModelApi } from '../../agents/agent.js';
import { AGENTS, CLI_NAMES } from '../../agents/registry.js';
import { Refusal } from '../../core/refusal.js';
import { PROXY_URL } from './relay.js';

const APIS = CLI_NAMES.flatMap((name) => AGENTS[name].cli.apis ?? []);

export const KEYS_KEPT_OUTSIDE = APIS.flatMap(({ keyVariables }) => keyVariables);

const KEY_HEADERS = ['authorization', 'x-api-key', 'x-goog-api-key', 'api-key'];

/** Copilot CLI takes a token only if it starts as GitHub's do. */
const KIND_OF_TOKEN = /^(?:gh[a-z]|github_pat)_/;

/** Google also takes a key from the address. */
const KEY_PARAMETER = /key|token/i;

export interface ModelRequest {
  url: URL;
  headers: IncomingHttpHeaders;
}

/** The hosts of every model's API: the usual ones, and those that the variables name. */
export function modelHosts(env: NodeJS.ProcessEnv): string[] {
  const urls = APIS.flatMap((api) => [defaultUrlOf(api, env), env[api.urlVariable]?.trim() ?? '']);
  return [...new Set(urls.filter(isWebAddress).map((url) => new URL(url).host))];
}

export class ModelKeys {
  /** The real addresses of the APIs whose keys have been replaced. */
  private readonly urls = new Map<ModelApi, URL>();
  /** By their placeholders. */
  private readonly keys = new Map<string, { variable: string; key: string }>();

  constructor(private readonly jobEnv: NodeJS.ProcessEnv) {}

  /** The same environment without its keys. Placeholders that it has already stay as they are. */
  replaceIn(env: Record<string, string>): Record<string, string> {
    const replaced = { ...env };

    for (const api of APIS) {
      const given = api.keyVariables.filter((variable) => env[variable]);
      if (given.length === 0) continue;

      for (const variable of given) {
        replaced[variable] = this.placeholderFor(variable, replaced[variable]?.trim() ?? '');
      }

      this.urls.set(api, this.urlOf(api));
      replaced[api.urlVariable] = PROXY_URL + api.mount;
    }
    return replaced;
  }

  /** The real request for one that came with a placeholder. Undefined if it is not for a model. */
  requestFor(target: string, given: IncomingHttpHeaders): ModelRequest | undefined {
    const [, fullPath = '', query = ''] = /^([^?]*)(.*)$/.exec(target) ?? [];

    // The rest of an API can manage the account, or make new keys.
    const [api, base] = [...this.urls].find(([each]) => serves(each, fullPath)) ?? [];
    if (!api) return undefined;

    const path = fullPath.slice(api.mount.length);
    const url = new URL(String(base));
    url.pathname = url.pathname.replace(/\/$/, '') + (api.realPath?.(path) ?? path);
    url.search ||= query;

    const keyHeaders = KEY_HEADERS.flatMap((header) => {
      const [, scheme = '', word = ''] =
        /^(bearer |token )?(.*)$/i.exec(String(given[header])) ?? [];
      const { variable = '', key = '' } = this.keys.get(word) ?? {};
      return api.keyVariables.includes(variable) ? [[header, scheme + key] as const] : [];
    });

    // With someone else's key, a request would carry the code off to their account.
    const parameters = [...new URLSearchParams(query).keys()];
    if (keyHeaders.length === 0 || parameters.some((each) => KEY_PARAMETER.test(each))) {
      return undefined;
    }

    const others = Object.entries(given).filter(([header]) => !KEY_HEADERS.includes(header));

    return { url, headers: Object.fromEntries([...others, ...keyHeaders]) };
  }

  private placeholderFor(variable: string, key: string): string {
    if (this.keys.has(key)) return key;

    const [kind = ''] = KIND_OF_TOKEN.exec(key) ?? [];
    const placeholder = `${kind}placeholder-${randomBytes(16).toString('hex')}`;
    this.keys.set(placeholder, { variable, key });
    return placeholder;
  }

  private urlOf(api: ModelApi): URL {
    const defaultUrl = defaultUrlOf(api, this.jobEnv);
    const url = this.jobEnv[api.urlVariable]?.trim() || defaultUrl;
    if (isWebAddress(url)) return new URL(url);

    const fix = defaultUrl
      ? `Correct it, or remove it to use ${defaultUrl}.`
      : "Set it to the address of the model's provider.";
    throw new Refusal(
      'invalid_settings',
      `The variable ${api.urlVariable} is not a web address. ${fix}`,
    );
  }
}

function defaultUrlOf({ defaultUrl = '' }: ModelApi, env: NodeJS.ProcessEnv): string {
  return typeof defaultUrl === 'string' ? defaultUrl : defaultUrl(env);
}

function isWebAddress(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}

function serves({ mount, paths }: ModelApi, path: string): boolean {
  return paths.some((pattern) =>
    new RegExp(`^${mount}${pattern.replace('*', '\\w[\\w.-]*')}$`).test(path),
  );
}
