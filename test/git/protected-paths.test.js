import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Git } from '../../src/git/git.js';
import { protectedMatcher } from '../../src/git/protected-paths.js';
import { settingsSchema } from '../../src/settings/schema.js';
import { commitFiles, scratchRepository } from '../support/scratch.js';

const plain = new Git(scratchRepository());

test.each([
  ['vault ', 'vault/key'],
  ['./vault', 'vault/key'],
  ['/deploy//prod/', 'deploy/prod/a.yml'],
  ['*.{pem,key}', 'a.key'],
  ['app/\\[id\\]', 'app/[id]/page.js'],
  ['cafe\u0301', 'caf\u00e9/menu'],
])('%j protects %s, and no more', async (pattern, path) => {
  const isProtected = await protectedMatcher(plain, 'HEAD', [pattern]);

  expect([path, 'src/index.js'].map(isProtected)).toEqual([true, false]);
});

test.each([
  [' ', 'expected a path'],
  ['!docs', 'makes no exception'],
  ['~/repo/deploy', "from the repository's root"],
  ['C:\\repo\\deploy', "from the repository's root"],
  ['../deploy', "from the repository's root"],
  ['deploy\\prod', '`/` between folders'],
  ['.\\deploy\\*.yml', '`/` between folders'],
  ['app\\[id]', '`/` between folders'],
  ['deploy, vault', 'one path for each entry'],
  ['deploy;*.{pem,key}', 'one path for each entry'],
  ['"vault"', 'no quotes'],
  ['vault\u200e', 'no invisible characters'],
])('%j is refused, since it might not protect what was meant', (pattern, cause) => {
  const { error } = settingsSchema.safeParse({ protectedPaths: [pattern] });
  expect(error.issues[0].message).toContain(cause);
});

test('what a hook links to is protected, through any chain of links', async () => {
  const folder = scratchRepository({ 'tools/real.sh': '', 'tools/other.sh': '', 'text/a.md': '' });
  const links = {
    '.shipper/hooks/post-implement': '../../scripts/format.sh',
    '.shipper/prompts': '../text',
    '.shipper/loop': 'loop/again',
    scripts: 'tools',
    'tools/format.sh': 'real.sh',
  };
  for (const [link, target] of Object.entries(links)) {
    mkdirSync(dirname(join(folder, link)), { recursive: true });
    symlinkSync(target, join(folder, link));
  }

  const isProtected = await protectedMatcher(new Git(folder), commitFiles(folder, {}), []);

  const reached = ['scripts', 'tools/format.sh', 'tools/real.sh', 'text/a.md'];
  expect([...reached, 'tools/other.sh'].filter(isProtected)).toEqual(reached);
});
