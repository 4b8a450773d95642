// What agents, checks and hooks may see of the environment. Each agent adds its own credentials.

/** These name files that a program needs to run, which the sandbox therefore shows. */
const INSTALLATIONS = [
  'LD_LIBRARY_PATH PKG_CONFIG_PATH RUNNER_TOOL_CACHE',
  'SSL_CERT_FILE SSL_CERT_DIR NODE_EXTRA_CA_CERTS REQUESTS_CA_BUNDLE CURL_CA_BUNDLE GIT_SSL_CAINFO',
  'NVM_DIR VOLTA_HOME ASDF_DIR ASDF_DATA_DIR RUSTUP_HOME GOROOT DOTNET_ROOT',
  'VIRTUAL_ENV CONDA_PREFIX PYENV_ROOT PYTHONPATH GEM_HOME GEM_PATH RBENV_ROOT',
  'JAVA_HOME JAVA_HOME_* MAVEN_HOME GRADLE_HOME ANDROID_HOME ANDROID_SDK_ROOT',
].flatMap((names) => names.split(' '));

const ALLOWED = [
  ...INSTALLATIONS,

  // The system and the user.
  'PATH HOME USER LOGNAME SHELL TERM TZ CI NO_COLOR LANG LANGUAGE LC_* TMPDIR TMP TEMP XDG_*',
  'CC CXX SDKROOT DEVELOPER_DIR __CF_USER_TEXT_ENCODING RUNNER_OS RUNNER_ARCH',

  // The way out to the network.
  'HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY http_proxy https_proxy all_proxy no_proxy',

  // Which toolchain to use, and where it keeps what it downloads.
  'PNPM_HOME COREPACK_HOME BUN_INSTALL DENO_DIR GRADLE_USER_HOME',
  'GOPATH GOCACHE GOMODCACHE GOTOOLCHAIN CARGO_HOME RUSTUP_TOOLCHAIN',
].flatMap((names) => names.split(' '));

/** With these a program could act as the job, or change its later steps. No setting lets them in. */
const FORBIDDEN = [
  ...['GITHUB_TOKEN', 'ACTIONS_*', 'INPUT_*', 'STATE_*'],
  ...['GITHUB_ENV', 'GITHUB_OUTPUT', 'GITHUB_PATH', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY'],
];

export function allowedEnvironment(
  env: NodeJS.ProcessEnv,
  extraNames: string[] = [],
): Record<string, string> {
  return pickVariables(env, [...ALLOWED, ...extraNames], FORBIDDEN);
}

export function installationsIn(env: NodeJS.ProcessEnv): string[] {
  return Object.values(pickVariables(env, INSTALLATIONS)).flatMap((paths) => paths.split(':'));
}

/** A name may end in `*`. Empty values are dropped, because on Actions an unset secret is one. */
export function pickVariables(
  env: NodeJS.ProcessEnv,
  names: string[],
  except: string[] = [],
): Record<string, string> {
  const picked: Record<string, string> = {};

  for (const [name, value] of Object.entries(env)) {
    if (value && isListed(name, names) && !isListed(name, except)) picked[name] = value;
  }
  return picked;
}

function isListed(name: string, list: string[]): boolean {
  return list.some((entry) =>
    entry.endsWith('*') ? name.startsWith(entry.slice(0, -1)) : name === entry,
  );
}
