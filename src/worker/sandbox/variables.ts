// The environment inside the sandbox, where the home folder is new and the proxy is the way out.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pickVariables } from '../environment.js';
import { PROXY_URL } from './relay.js';

/** These name folders that a program writes to. Without them it uses its home. */
const WRITTEN_FOLDERS = [
  ...['XDG_*', 'TMP', 'TEMP', 'CARGO_HOME', 'COREPACK_HOME', 'DENO_DIR', 'GOCACHE', 'GOMODCACHE'],
  ...['GOPATH', 'GRADLE_USER_HOME', 'PNPM_HOME', 'BUN_INSTALL'],
];

const PROXIES = ['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY'];

/**
 * Corepack and install scripts need Node's own requests to use the proxy. Tests must not have that:
 * it leads their requests past a mock, and makes Node 22 print a warning.
 */
export const INSTALL_VARIABLES = { NODE_USE_ENV_PROXY: '1' };

/** Version managers look for their toolchains in the home folder, unless they are told. */
const INSTALLATIONS_IN_HOME = { RUSTUP_HOME: '.rustup', ASDF_DATA_DIR: '.asdf' };

/** The same variables, for a program that is to use a new home. */
export function withHome(env: Record<string, string>, home: string): Record<string, string> {
  const installations = Object.entries(INSTALLATIONS_IN_HOME)
    .map(([name, folder]) => [name, join(env.HOME ?? home, folder)] as const)
    .filter(([, path]) => existsSync(path));

  return {
    ...Object.fromEntries(installations),
    // Go's cache is read-only by default, and the home could then not be removed.
    GOFLAGS: '-modcacherw',
    ...pickVariables(env, ['*'], WRITTEN_FOLDERS),
    HOME: home,
  };
}

export function sandboxVariables(env: Record<string, string>, home: string) {
  const { hostname, port } = new URL(PROXY_URL);
  const javaOptions = [
    ...['http', 'https'].flatMap((scheme) => [
      `-D${scheme}.proxyHost=${hostname}`,
      `-D${scheme}.proxyPort=${port}`,
    ]),
    '-Daether.connector.http.useSystemProperties=true',
    `-Duser.home="${home}"`,
    env.JAVA_TOOL_OPTIONS ?? '',
  ];

  return {
    ...withHome(env, home),
    ...inBothCases(PROXIES, PROXY_URL),
    ...inBothCases(['NO_PROXY'], 'localhost,127.0.0.1,::1'),
    // Java reads neither HOME nor those variables. Maven and Yarn must each be told too.
    JAVA_TOOL_OPTIONS: javaOptions.join(' ').trim(),
    YARN_HTTP_PROXY: PROXY_URL,
    YARN_HTTPS_PROXY: PROXY_URL,
  };
}

function inBothCases(names: string[], value: string): Record<string, string> {
  const spellings = names.flatMap((name) => [name, name.toLowerCase()]);
  return Object.fromEntries(spellings.map((name) => [name, value]));
}
