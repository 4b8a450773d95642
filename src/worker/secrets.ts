// Which values are secrets, and text without them.

import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { REDACTED } from '../text/tokens.js';
import { SecretSearch, type Span } from './secret-search.js';

/** Anything shorter is too likely to be an ordinary word, such as a test database's password. */
const MIN_SECRET_LENGTH = 12;

const CREDENTIAL_NAME =
  /(TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL)S?(_|$)|(API|ACCESS|PRIVATE)[_-]?KEY|(^|_)(KEY|PAT|PASS|AUTH|AUTHORIZATION|CUSTOM_HEADERS)$/i;
const POINTER_NAME = /_(FILE|PATH|DIR|URL|URI|NAME|HELPER)$/i;
/** The path of a webhook's address is its password. */
const HOOK_NAME = /HOOK/i;
/** With no user, password or query. */
const PLAIN_ADDRESSES = /^[a-z][\w+.-]*:\/\/[^@?#\s]+(?:\s+[a-z][\w+.-]*:\/\/[^@?#\s]+)*$/i;
const URL_PASSWORD = /^[a-z][\w+.-]*:\/\/[^/:@\s]*:([^/@\s]+)@/i;

/**
 * The values of variables that are named like credentials, or are in `extraNames`. A `*` there
 * matches nothing: with `GITHUB_*`, every commit that follows `GITHUB_SHA` would hold a secret.
 */
export function secretsIn(env: NodeJS.ProcessEnv, extraNames: string[] = []): string[] {
  const secrets = Object.entries(env).flatMap(([name, untrimmed = '']) => {
    const value = untrimmed.trim();
    const isAddress = PLAIN_ADDRESSES.test(value) && !HOOK_NAME.test(name);
    const named = CREDENTIAL_NAME.test(name) || (extraNames.includes(name) && !isAddress);
    const pointsElsewhere = POINTER_NAME.test(name) || (isAbsolute(value) && existsSync(value));

    return [named && !pointsElsewhere ? value : '', URL_PASSWORD.exec(value)?.[1] ?? ''];
  });

  return [...new Set(secrets)].filter((secret) => secret.length >= MIN_SECRET_LENGTH);
}

export function isCredentialName(name: string): boolean {
  return CREDENTIAL_NAME.test(name) && !POINTER_NAME.test(name);
}

export function redact(text: string, secrets: string[]): string {
  return redactSpans(text, searchFor(secrets).spansIn(text));
}

export function redactSpans(text: string, spans: Iterable<Span>): string {
  let redacted = '';
  let position = 0;

  for (const { start, end } of spans) {
    redacted += text.slice(position, start) + REDACTED;
    position = end;
  }
  return redacted + text.slice(position);
}

export function holdsSecret(text: string, secrets: string[]): boolean {
  const [first] = searchFor(secrets).spansIn(text);
  return first !== undefined;
}

/** The same secrets are looked for in each file of the work, so their search is built once. */
let latest: { key: string; search: SecretSearch } | undefined;

function searchFor(secrets: string[]): SecretSearch {
  const key = JSON.stringify(secrets);
  if (latest?.key !== key) latest = { key, search: new SecretSearch(secrets) };

  return latest.search;
}
