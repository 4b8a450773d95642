import { execa } from 'execa';
import { git, scratchRepository } from '../../support/scratch.js';
import { cleanEnvironment } from '../../support/shipper.js';
import { ASK } from '../../support/work-bench.js';
import { PATH, REPORT, sandboxBench } from '../sandbox/bench.js';

async function withSubmoduleAndLfs() {
  const checkout = scratchRepository();
  const script = `git lfs install --local; git lfs track '*.bin'; echo content > old.bin
    git -c protocol.file.allow=always submodule add ${scratchRepository()} library
    git add --all; git commit -m Shapes`;
  const sh = (line) =>
    execa('sh', ['-ec', line], {
      cwd: checkout,
      env: cleanEnvironment({ PATH }),
      extendEnv: false,
    });

  await sh(script);
  return { checkout, sh };
}

// The repository's own git runs with the environment of this process.
const before = process.env.PATH;
beforeAll(() => void (process.env.PATH = PATH));
afterAll(() => void (process.env.PATH = before));

test('in the sandbox an agent reads a submodule, and its Git LFS files outlast a question', async () => {
  const { checkout } = await withSubmoduleAndLfs();
  const implement = (agent, record) => sandboxBench({ step: 'implement', checkout, agent, record });

  const write = 'cat library/README.md old.bin > new.bin; echo changed > old.bin';
  const asking = await implement(`${write}; echo '${JSON.stringify(ASK)}'`);
  const { work: asked } = await asking.work();
  expect(await asking.admit()).toEqual({ admitted: true });

  const snapshot = { ref: 'refs/shipper/kept/1', revision: asked.snapshot, parent: asked.head };
  const resumed = await implement(`cat new.bin old.bin > seen.txt; ${REPORT}`, {
    session: { snapshot },
  });
  const { work } = await resumed.work();
  await resumed.admit();

  expect(git(checkout, 'diff', '--name-only', 'main', work.head)).toBe(
    'new.bin\nold.bin\nseen.txt',
  );
  expect(git(checkout, 'show', `${work.head}:seen.txt`)).toBe('# Sample\ncontent\nchanged');
  expect(git(checkout, 'show', `${work.head}:new.bin`)).toContain('size 17');
});

test("in the sandbox, a submodule's branch that was never pushed cannot be read", async () => {
  const { checkout, sh } = await withSubmoduleAndLfs();
  await sh(`cd library; git switch --create private; echo unpushed words > notes; git add notes
    git -c user.name=me -c user.email=me@example.com commit -m Notes; git switch main`);

  const agent = `git -C library cat-file --batch-all-objects --batch; ${REPORT}`;
  const bench = await sandboxBench({ checkout, agent });
  await bench.work();

  expect(bench.read('outcome/session.log')).toContain('# Sample');
  expect(bench.read('outcome/session.log')).not.toContain('unpushed words');
});

test('with the sandbox, nothing is fetched from an address that only the branch has', async () => {
  const { checkout, sh } = await withSubmoduleAndLfs();
  await sh(`git switch -c work; git config -f .gitmodules submodule.library.url ../other
    git commit -am Other`);

  const record = { revision: git(checkout, 'rev-parse', 'HEAD') };
  const { result } = await (await sandboxBench({ checkout, record })).work();

  expect(result.message).toContain('the branch adds to `.gitmodules`');
});
