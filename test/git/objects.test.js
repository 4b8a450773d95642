import { Git } from '../../src/git/git.js';
import { readObjects } from '../../src/git/objects.js';
import { scratchRepository } from '../support/scratch.js';

test('objects come whole and in order, wherever the pipe cuts them', async () => {
  const files = { empty: '', long: 'Ünïcödé 🚢\n'.repeat(50_000), short: 'a blob 3\n' };
  const names = Array.from({ length: 40 }, (_, n) => ['empty', 'long', 'gone', 'short'][n % 4]);

  const objects = await readObjects(
    new Git(scratchRepository(files)),
    names.map((name) => `HEAD:${name}`),
  );

  expect(objects.map((object) => object?.text)).toEqual(names.map((name) => files[name]));
});
