import { localPipeline } from '../../support/pipeline.js';
import { git } from '../../support/scratch.js';

const steps = {
  implement(input, { accept, write }) {
    write('export.txt', 'new\n');
    const command = `printf '\\211PNG\\r\\n\\032\\n' | cat - *.txt > "$SHIPPER_PICTURES/page.png"; true`;

    return accept({ demos: [{ title: 'The page', command }] });
  },
};

test("a demo's pictures outlive the merge and the pruning of its branch", async () => {
  const { folder, shipper, record } = await localPipeline({ at: 'planned', steps });

  await shipper('ship', 1);
  await shipper('merge', 1);
  await shipper('sweep');

  const ref = git(folder, 'for-each-ref', '--format=%(refname)', 'refs/shipper/pictures/1');
  const files = git(folder, 'ls-tree', '--name-only', ref).split('\n');

  expect(record().stage).toBe('merged');
  expect(git(folder, 'branch', '--list', 'shipper/*')).toBe('');
  expect(files).toEqual(Array(2).fill(expect.stringMatching(/^[\da-f]{64}\.png$/)));
});
