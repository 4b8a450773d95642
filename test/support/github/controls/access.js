import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { scratchFolder } from '../../scratch.js';
import { found } from '../errors.js';
import { branchesMoved } from '../model/pulls.js';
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

    commit({ branch = defaultBranch, files = {}, message = 'Change files', ...options }) {
      const ref = `refs/heads/${branch}`;
      const from = bare.tip(ref);
      const parent = options.from
        ? found(bare.tip(options.from))
        : (from ?? bare.branch(defaultBranch));
      const to = bare.commitFiles(ref, parent, {
        files,
        message,
        author: options.by ?? 'maintainer',
      });

      branchesMoved(repository, [{ ref, from: from ?? '0'.repeat(40), to }]);
      return to;
    },

    tip: (ref = defaultBranch) => bare.tip(ref),
    readFile: (path, ref = defaultBranch) => bare.read(ref, path)?.toString(),

    protect(branch, rules) {
      const none = { checks: [], reviews: 0, strict: false, signatures: false, classic: false };
      repository.protections.set(branch, { ...none, ...rules });
    },

    onPush: (listener) => void repository.listeners.push.push(listener),
  };
}
