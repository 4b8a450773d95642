import { parseRemote } from '../../src/github/remote-url.js';

const CLOUD = { serverUrl: 'https://github.com', apiUrl: 'https://api.github.com' };

test.each([
  'https://github.com/acme/widgets.js',
  'https://github.com/acme/widgets.js.git',
  'https://www.GitHub.com/acme/widgets.js.git/',
  'https://x-access-token:secret@github.com/acme/widgets.js.git\n',
  'git@github.com:acme/widgets.js.git',
  'git@github.com:/acme/widgets.js',
  'github.com:acme/widgets.js',
  'git@github.com-work:acme/widgets.js.git',
  'git@github-work:acme/widgets.js.git',
  'ssh://git@ssh.github.com:443/acme/widgets.js.git',
  'git://github.com/acme/widgets.js.git',
])('reads %j as a repository on github.com', (url) => {
  expect(parseRemote(url)).toEqual({ ...CLOUD, owner: 'acme', repo: 'widgets.js' });
});

test.each([
  ['acme@acme.ghe.com:a/b.git', 'https://acme.ghe.com', 'https://api.acme.ghe.com'],
  ['ssh://git@git.example:2222/a/b', 'https://git.example', 'https://git.example/api/v3'],
  ['git@github.example:a/b', 'https://github.example', 'https://github.example/api/v3'],
  ['http://git.example:8080/a/b', 'https://git.example', 'https://git.example/api/v3'],
  ['https://git.example:8443/a/b', 'https://git.example:8443', 'https://git.example:8443/api/v3'],
])('finds the enterprise server and API of %s', (url, serverUrl, apiUrl) => {
  expect(parseRemote(url)).toEqual({ serverUrl, apiUrl, owner: 'a', repo: 'b' });
});

test.each([
  '',
  '/srv/widgets.git',
  '../acme/widgets',
  'C:/acme/widgets',
  'file:///acme/widgets.git',
  'https://github.com/acme',
  'https://github.com/acme/widgets/tree/main',
  'git@gitlab.com:acme/widgets.git',
])('finds no GitHub repository in %j', (url) => {
  expect(parseRemote(url)).toBeUndefined();
});
