import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { localPipeline } from '../support/pipeline.js';
import { commitFiles, git, scratchFolder, scratchRepository } from '../support/scratch.js';
import { ACCEPT, ASK, repositoryAt, workBench } from '../support/work-bench.js';

const implement = (options) => workBench({ step: 'implement', ...options });

/** The submodule `library` has two commits, and is at the second. */
function withSubmodule() {
  const library = scratchRepository();
  const first = git(library, 'rev-parse', 'HEAD');
  commitFiles(library, { later: 'later' });

  const checkout = scratchRepository();
  git(checkout, '-c', 'protocol.file.allow=always', 'submodule', 'add', library, 'library');
  commitFiles(checkout, {});
  return { checkout, first };
}

describe('no agent starts in a workspace that lacks', () => {
  /** The message of a step that failed for that reason. */
  async function refusalOf(options) {
    const bench = await implement(options);
    const { result } = await bench.work();

    expect([result.cause, bench.heard()]).toEqual(['workspace_incomplete', []]);
    return result.message;
  }

  test('a file that a partial clone cannot fetch', async () => {
    const checkout = scratchRepository();
    const clone = scratchFolder();
    git(checkout, 'config', 'uploadpack.allowFilter', 'true');
    git(
      clone,
      'clone',
      '--quiet',
      '--no-checkout',
      '--filter=blob:none',
      `file://${checkout}`,
      '.',
    );
    git(clone, 'remote', 'set-url', 'origin', join(clone, 'gone'));

    expect(await refusalOf({ checkout, repository: repositoryAt(clone) })).toMatch(
      /history could not be fetched/,
    );
  });

  test('a submodule, unless the settings leave those out', async () => {
    const { checkout } = withSubmodule();
    const clone = scratchFolder();
    git(clone, 'clone', '--quiet', checkout, '.');

    expect(await refusalOf({ checkout: clone })).toMatch(
      /submodule `library`.*"submodules": false/s,
    );

    const without = await workBench({ checkout: clone, settings: { submodules: false } });
    expect((await without.work()).result.kind).toBe('report');
  });

  test('the content of a Git LFS file', async () => {
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'1'.repeat(64)}\nsize 9\n`;
    const checkout = scratchRepository({ 'model.bin': pointer });
    git(checkout, 'update-index', '--assume-unchanged', 'model.bin');
    commitFiles(checkout, { '.gitattributes': '*.bin filter=lfs\n' });

    expect(await refusalOf({ checkout })).toMatch(/Git LFS.*"lfs": false/s);
  });
});

describe('in a submodule', () => {
  test("the agent's edit goes back to it, and an installer's output does not", async () => {
    const script = [
      { shell: 'test -e "library/built [1]"; touch new; echo x >> library/later', report: ACCEPT },
      { shell: 'git -C library checkout later', report: ACCEPT },
    ];
    const settings = { installCommand: 'touch "library/built [1]"; echo x >> library/README.md' };
    const bench = await implement({ ...withSubmodule(), script, settings });

    const { result } = await bench.work();

    expect(bench.heard()[1].prompt).toContain('changed inside a submodule: library');
    expect([result.kind, bench.heard().length]).toEqual(['report', 2]);
  });

  test('another commit is kept across a question', async () => {
    const { checkout, first } = withSubmodule();
    const asking = await implement({
      checkout,
      script: [{ shell: 'git -C library checkout -q HEAD^', report: ASK }],
    });
    const { work: asked } = await asking.work();
    await asking.admit();

    const snapshot = { ref: 'refs/shipper/kept/1', revision: asked.snapshot, parent: asked.head };
    const script = [{ shell: 'test ! -e library/later', report: ACCEPT }];
    const resumed = await implement({ checkout, script, record: { session: { snapshot } } });
    const { work } = await resumed.work();
    await resumed.admit();

    expect(git(checkout, 'rev-parse', `${work.head}:library`)).toBe(first);
  });
});

test('a scratch repository is taken out even if the agent has committed it', async () => {
  const shell = 'git clone -q . scratch; touch new; git add --all; git commit -qm All';
  const bench = await implement({ script: [{ shell, report: ACCEPT }] });

  const { work } = await bench.work();
  await bench.admit();

  expect(git(bench.checkout, 'diff', '--name-only', 'main', work.head)).toBe('new');
});

test('a check that cannot run is not excused by the base', async () => {
  const settings = { checks: ['no-such-program'], maxCheckFixes: 0 };
  const bench = await implement({ script: [{ shell: 'touch new', report: ACCEPT }], settings });

  const { result } = await bench.work();

  expect(result).toMatchObject({
    cause: 'checks_failed',
    message: expect.stringContaining('not found'),
  });
});

test('a workspace that cannot be saved is kept, and the message says where', async () => {
  const { shipper, record } = await localPipeline({
    at: 'planned',
    steps: {
      implement(_, { write, ask }) {
        write('work.txt', 'hours of work\n');
        write('.git/index', 'damaged');
        return ask();
      },
    },
  });

  await shipper('advance', 1);
  await shipper('sweep');

  const [, folder] = /workspace is kept.* `(.+)`/.exec(record().run.message);
  expect(readFileSync(join(folder, 'work.txt'), 'utf8')).toBe('hours of work\n');
});
