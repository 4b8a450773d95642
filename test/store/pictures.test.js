import { join } from 'node:path';
import { Git } from '../../src/git/git.js';
import { pictureFile } from '../../src/git/pictures.js';
import { storePictures } from '../../src/store/pictures.js';
import { git, scratchRepository, writeFiles } from '../support/scratch.js';

const png = (text) => Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), Buffer.from(text)]);
const NAME = pictureFile(png('a page'));

async function store(content, file = NAME) {
  const folder = scratchRepository();
  writeFiles(folder, {
    'pictures.json': { [file]: content.toString('base64'), 'run.sh': 'ZXhpdA==' },
  });

  const given = { path: join(folder, 'pictures.json'), files: [file] };
  const commit = await storePictures(new Git(folder), given, (text) => text.includes('secret'));
  return commit && git(folder, 'ls-tree', '--name-only', commit);
}

test('the commit has the pictures that the verification names, and nothing else', async () => {
  expect(await store(png('a page'))).toBe(NAME);
});

test.each([
  ['is not what its name says', png('another page'), NAME],
  ['is no picture', Buffer.from('<script>'), NAME],
  ['holds a secret', png('a secret'), pictureFile(png('a secret'))],
])('nothing is stored if one %s', async (_, content, file) => {
  expect(await store(content, file)).toBeUndefined();
});
