import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Git } from '../../src/git/git.js';
import { protectedMatcher } from '../../src/git/protected-paths.js';
import { settingsSchema } from '../../src/settings/schema.js';
import { commitFiles, scratchRepository } from '../support/scratch.js';

const plain = new Git(scratchRepository());

test.each([
  ['deploy\\prod', 'deploy/prod/a.yml'],
  ['.\\deploy\\*.yml', 'deploy/a.yml'],
  ['vault ', 'vault/key'],
  ['\u00a0vault\u200b', 'vault/key'],
  ['"vault"', 'vault/key'],
  ['/deploy//prod/', 'deploy/prod/a.yml'],
  ['deploy, vault', 'vault/key'],
  ['*.{pem,key}', 'a.key'],
  ['app/\\[id\\]', 'app/[id]/page.js'],
  ['cafe\u0301', 'caf\u00e9/menu'],
])('%j protects %s, and no more', async (pattern, path) => {
  const isProtected = await protectedMatcher(plain, 'HEAD', [pattern]);

  expect([path, 'src/index.js'].map(isProtected)).toEqual([true, false]);
});

test.each([' ', '!docs', '~/repo/deploy', 'C:\\repo\\deploy', '../deploy'])(
  '%j is refused, since it could protect nothing',
  (pattern) => {
    const { error } = settingsSchema.safeParse({ protectedPaths: [pattern] });
    expect(error.issues[0].message).toContain('expected a path');
  },
);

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
