import { findAccess } from '../../src/github/access.js';
import { scratchFolder, writeFiles } from '../support/scratch.js';

const remoteUrl = 'git@github.com:acme/widgets.git';

function pathWith(programs) {
  const folder = scratchFolder();
  writeFiles(folder, programs);
  return folder;
}

test('takes the repository from the remote, and prefers GITHUB_TOKEN to GH_TOKEN', async () => {
  const env = { GITHUB_TOKEN: 'first', GH_TOKEN: 'second', GITHUB_REPOSITORY: 'other/one' };

  expect(await findAccess({ remoteUrl, env })).toEqual({
    token: 'first',
    apiUrl: 'https://api.github.com',
    serverUrl: 'https://github.com',
    owner: 'acme',
    repo: 'widgets',
  });
});

test('takes everything from the environment when the remote is a path', async () => {
  const env = {
    GITHUB_TOKEN: '',
    GH_TOKEN: 'second',
    GITHUB_REPOSITORY: 'acme/gadgets',
    GITHUB_API_URL: 'http://127.0.0.1:1/',
    GITHUB_SERVER_URL: 'http://github.localhost:1',
    SHIPPER_REQUEST_TIMEOUT_SECONDS: '0.5',
  };

  expect(await findAccess({ remoteUrl: '/srv/gadgets.git', env })).toEqual({
    token: 'second',
    apiUrl: 'http://127.0.0.1:1',
    serverUrl: 'http://github.localhost:1',
    owner: 'acme',
    repo: 'gadgets',
    requestTimeoutMs: 500,
  });
});

test("asks gh for the token of the remote's host", async () => {
  const env = { PATH: pathWith({ gh: '#!/bin/sh\necho "token-for-$4"\n' }) };
  const access = await findAccess({ remoteUrl: 'git@git.example:acme/widgets', env });

  expect(access.token).toBe('token-for-git.example');
});

describe('for a remote on an unknown host', () => {
  const elsewhere = 'http://git.example/acme/widgets.git';

  // As the real one, it prefers a variable to its stored logins, of which it has none.
  const PATH = pathWith({
    gh: '#!/bin/sh\n[ -n "$GH_ENTERPRISE_TOKEN" ] && echo "$GH_ENTERPRISE_TOKEN"\n',
  });

  test.each([{}, { GH_HOST: 'other.example' }])(
    "no variable's token is used with %j",
    async (more) => {
      const env = { PATH, GITHUB_TOKEN: 'a', GH_TOKEN: 'b', GH_ENTERPRISE_TOKEN: 'c', ...more };

      await expect(findAccess({ remoteUrl: elsewhere, env })).rejects.toMatchObject({
        code: 'no_token',
        message: expect.stringContaining('gh auth login --hostname git.example'),
      });
    },
  );

  test.each([
    [{ GH_HOST: 'git.example' }, 'https://git.example'],
    [{ GITHUB_SERVER_URL: 'https://ours.example' }, 'https://ours.example'],
    [{ GITHUB_API_URL: 'https://ours.example/api/v3' }, 'https://ours.example'],
  ])('with %j the token goes only to %s', async (named, serverUrl) => {
    const env = { PATH, GITHUB_TOKEN: 'token', ...named };

    expect(await findAccess({ remoteUrl: elsewhere, env })).toMatchObject({
      token: 'token',
      serverUrl,
      apiUrl: `${serverUrl}/api/v3`,
    });
  });
});

test.each([
  ['missing', {}],
  ['logged out', { gh: '#!/bin/sh\nexit 1\n' }],
])('says how to get a token when gh is %s', async (_, programs) => {
  await expect(findAccess({ remoteUrl, env: { PATH: pathWith(programs) } })).rejects.toMatchObject({
    code: 'no_token',
    message: expect.stringContaining('gh auth login'),
  });
});

test('says so when gh is ended before it answers', async () => {
  const env = { PATH: pathWith({ gh: '#!/bin/sh\nkill $$\n' }) };

  await expect(findAccess({ remoteUrl, env })).rejects.toMatchObject({
    code: 'no_token',
    message: expect.stringContaining('`gh auth token` did not finish'),
  });
});

test('refuses a remote that is not on GitHub, without showing its password', async () => {
  const finding = findAccess({ remoteUrl: 'https://me:hunter2@gitlab.com/a/b', env: {} });

  await expect(finding).rejects.toMatchObject({
    code: 'not_a_repository',
    message: expect.not.stringContaining('hunter2'),
  });
});

test.each([
  ['SHIPPER_REQUEST_TIMEOUT_SECONDS', 'soon'],
  ['SHIPPER_REQUEST_TIMEOUT_SECONDS', '0'],
  ['GITHUB_API_URL', 'api.example'],
  ['GITHUB_API_URL', 'http://git.example/api/v3'],
  ['GITHUB_SERVER_URL', 'http://localhost.example'],
])('refuses %s=%s by name', async (name, value) => {
  const finding = findAccess({ remoteUrl, env: { GITHUB_TOKEN: 'token', [name]: value } });

  await expect(finding).rejects.toMatchObject({
    code: 'invalid_input',
    message: expect.stringContaining(name),
  });
});
