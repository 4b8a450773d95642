import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Git } from '../../src/git/git.js';
import { scratchFolder } from '../support/scratch.js';

test('confined commands take turns, and each is cleaned up after, even if it fails', async () => {
  const folder = scratchFolder();
  const journal = join(folder, 'journal');
  const git = new Git(folder, {}, () => ({
    command: ['sh', '-c', 'echo run >> journal; exec "$@"', 'sh'],
    cleanUp: () => appendFileSync(journal, 'clean\n'),
  }));

  const results = await Promise.all([git.attempt(['--no-such-option']), git.attempt(['version'])]);

  expect(results.map(({ ok }) => ok)).toEqual([false, true]);
  expect(readFileSync(journal, 'utf8')).toBe('run\nclean\nrun\nclean\n');
});
