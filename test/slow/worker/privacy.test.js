// A worker on a person's machine, for a repository that others can read.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { mirroredPipeline } from '../../support/pipeline.js';
import { git } from '../../support/scratch.js';

const NAMED_LAPTOP = {
  NODE_OPTIONS: `--import ${new URL('../release/host-name.js', import.meta.url)}`,
};

test('its host name and paths are in no ref and no comment', async () => {
  const { github, folder, shipper, posted } = await mirroredPipeline({
    at: 'planned',
    env: NAMED_LAPTOP,
    steps: {
      implement(input, { write, sh }) {
        write('draft.txt', 'begun\n');
        return { outcome: 'fail', message: sh('echo "Broken: $PWD/draft.txt and $HOME/.cache"') };
      },
    },
  });

  const { run } = await shipper.json('advance', 1);
  await posted(/Broken/);

  const history = git(github.bare, 'log', '--patch', '--glob=refs/shipper/issues');
  const published = history + JSON.stringify(github.comments(1));

  expect(history).toContain('Broken: ./draft.txt and ~/.cache');
  for (const word of ['laptop', folder, shipper.env.HOME]) expect(published).not.toContain(word);
  expect(existsSync(join(folder, run.log))).toBe(true);
});
