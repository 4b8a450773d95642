import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { scratchFolder } from '../../scratch.js';
import { commitOnBranch } from '../model/branches.js';
import { NO_RULES } from '../model/rules.js';
import { installApp, issueToken } from '../model/tokens.js';

/** Tokens, people and the git repository. */
export function accessControls(repository) {
  const { site, bare, defaultBranch } = repository;
  const gitUrl = `${repository.htmlUrl}.git`;

  return {
    owner: repository.owner,
    repo: repository.name,
    fullName: repository.fullName,
    defaultBranch,
    gitUrl,
    bare: bare.folder,
    settings: repository.settings,

    token: (options) => issueToken(repository, options),
    installApp: (options) => installApp(repository, options),
    addPerson: (login, role, options) => repository.addPerson(login, role, options),

    env: (token = issueToken(repository)) => ({
      GITHUB_API_URL: site.apiUrl,
      GITHUB_GRAPHQL_URL: `${site.apiUrl}/graphql`,
      GITHUB_SERVER_URL: site.serverUrl,
      GITHUB_REPOSITORY: repository.fullName,
      GITHUB_TOKEN: token,
    }),

    async clone({ login = 'maintainer', token = issueToken(repository, { login }) } = {}) {
      const folder = scratchFolder();
      const settings = [
        // The empty value puts aside the helpers of whoever runs the tests.
        'credential.helper=',
        `credential.helper=!f() { echo username=x-access-token; echo password=${token}; }; f`,
        `user.name=${login}`,
        `user.email=${login}@example.com`,
        'commit.gpgsign=false',
      ];

      const args = ['clone', '--quiet', ...settings.flatMap((one) => ['--config', one])];
      const env = { ...process.env, GIT_TERMINAL_PROMPT: '0' };
      await promisify(execFile)('git', [...args, gitUrl, folder], { env });
      return folder;
    },

    commit: (options) => commitOnBranch(repository, options),
    tip: (ref = defaultBranch) => bare.tip(ref),
    readFile: (path, ref = defaultBranch) => bare.read(ref, path)?.toString(),

    protect(branch, rules) {
      repository.protections.set(branch, { ...NO_RULES, ...rules });
    },

    onPush: (listener) => void repository.listeners.push.push(listener),
  };
}
