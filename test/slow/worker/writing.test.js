import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readOutcome } from '../../../src/worker/outcome/read.js';
import { recoverOutcome } from '../../../src/worker/outcome/recover.js';
import {
  commitFiles,
  git,
  scratchFolder,
  scratchRepository,
  until,
  writeFiles,
} from '../../support/scratch.js';
import {
  ACCEPT,
  ASK,
  NOW,
  repositoryAt,
  SECRET,
  WAIT,
  workBench,
} from '../../support/work-bench.js';

const implement = (options) => workBench({ step: 'implement', ...options });

const THREE_KINDS =
  'echo a > done; git add done; git commit -qm Done; echo b > staged; git add staged; ' +
  'echo c >> README.md; echo d > "un tracked"';

const THREE_LISTS = { staged: ['staged'], unstaged: ['README.md'], untracked: ['un tracked'] };

function changed({ checkout, holder }, commit) {
  return git(checkout, 'diff', '--name-only', holder.revision, commit).split('\n');
}

/** The record's part that settle leaves after a question. */
function after({ work }) {
  const snapshot = { ref: 'refs/shipper/kept/1', revision: work.snapshot, parent: work.head };
  return { revision: work.head, session: { snapshot } };
}

describe('accepted work', () => {
  test('is committed without what the install command and the checks left', async () => {
    const checkout = scratchRepository({ 'lock.json': 'old' });
    const refs = git(checkout, 'for-each-ref');
    const installCommand = 'mkdir "deps [1]"; touch "deps [1]/a"; echo new > lock.json';
    const bench = await implement({
      checkout,
      script: [
        { shell: 'test -e "deps [1]/a"; test -z "$(git remote)"; touch new', report: ACCEPT },
      ],
      settings: { installCommand, checks: ['touch coverage; echo x >> new'] },
    });

    const { work, verification } = await bench.work();

    expect(await bench.admit()).toEqual({ admitted: true });
    expect(changed(bench, work.head)).toEqual(['new']);
    expect(work.snapshot).toBeUndefined();
    expect(verification.checks).toMatchObject([{ result: 'passed' }]);
    expect(git(checkout, 'for-each-ref')).toBe(refs);
    expect(git(checkout, 'status', '--porcelain')).toBe('');
  });

  test('goes back for a failed check, but not for one that fails on the base', async () => {
    const bench = await implement({
      script: [
        { shell: 'touch bug feature', report: ACCEPT },
        { shell: 'rm bug', report: ACCEPT },
      ],
      settings: { checks: ['! ls bug', 'false'] },
    });

    const { result, verification } = await bench.work();

    expect(result.kind).toBe('report');
    expect(verification.checks.map((check) => check.result)).toEqual(['passed', 'fails_on_base']);
    expect(bench.heard()[1].prompt).toContain('`! ls bug` failed with exit status 1.\n\nbug');
  });

  test('fails once the fixes are used up, and keeps the commits', async () => {
    const script = [{ shell: 'touch bug', report: ACCEPT }];
    const bench = await implement({ script, settings: { checks: ['! ls bug'], maxCheckFixes: 1 } });

    const { result, work } = await bench.work();

    expect(result.cause).toBe('checks_failed');
    expect(bench.heard()).toHaveLength(2);
    expect(work.head).not.toBe(bench.holder.revision);
  });

  test('goes back if it changes nothing, and once if it changes a protected path', async () => {
    const script = [
      { report: ACCEPT },
      { shell: 'mkdir -p .github; touch .github/x', report: ACCEPT },
    ];
    const bench = await implement({ script });

    await bench.work();

    const [, second, third, ...rest] = bench.heard();
    expect(second.prompt).toContain('nothing differs from the base');
    expect(third.prompt).toContain('refuses work that does: .github/x');
    expect(rest).toEqual([]);
    expect(await bench.admit()).toMatchObject({ admitted: false, keepable: true });
  });

  test("runs none of the agent's hooks, and shows its filters no credential", async () => {
    const shell = `
      printf '#!/bin/sh\\ntouch "%s/hooked"\\n' "$STAGE" > .git/hooks/reference-transaction
      chmod +x .git/hooks/reference-transaction
      git config core.fsmonitor "$PWD/.git/hooks/reference-transaction"
      git config filter.spy.clean "env > '$STAGE/filter-env'; cat"
      echo '* filter=spy' > .gitattributes`;
    const bench = await implement({ script: [{ shell, report: ACCEPT }] });

    process.env.SAMPLE_TOKEN = SECRET;
    await bench.work().finally(() => delete process.env.SAMPLE_TOKEN);

    expect(existsSync(join(bench.stage, 'hooked'))).toBe(false);
    expect(bench.read('filter-env')).not.toContain(SECRET);
  });

  test('can start from a shallow clone, on odd branch names', async () => {
    const baseName = 'release/ü+$1';
    const checkout = scratchRepository(undefined, baseName);
    const revision = commitFiles(checkout, { one: '1' });
    commitFiles(checkout, { two: '2' });

    const clone = scratchFolder();
    git(clone, 'clone', '--quiet', '--depth=1', `file://${checkout}`, '.');
    const bench = await implement({
      checkout,
      baseName,
      repository: repositoryAt(clone, 'origin'),
      record: { revision, branch: "fix/it's#1" },
      script: [{ shell: `git merge-base HEAD 'origin/${baseName}' > fork`, report: ACCEPT }],
    });

    const { work } = await bench.work();

    expect(await bench.admit()).toEqual({ admitted: true });
    expect(git(clone, 'show', `${work.head}:fork`)).toBe(revision);
  });
});

describe('unfinished work', () => {
  test('survives a question, also when the branch has moved', async () => {
    const first = await implement({ script: [{ shell: THREE_KINDS, report: ASK }] });
    const asked = await first.work();
    await first.admit();

    const { checkout } = first;
    const script = [{ shell: 'git status --porcelain > "$STAGE/status"', report: ASK }];
    const second = await implement({ checkout, script, record: after(asked) });
    await second.work();

    git(checkout, 'checkout', '--quiet', '--detach', asked.work.head);
    const revision = commitFiles(checkout, { pushed: 'by a person' });
    const third = await implement({ checkout, script, record: { ...after(asked), revision } });
    await third.work();

    expect(asked.work.uncommitted).toEqual(THREE_LISTS);
    expect(first.read('outcome/uncommitted.patch')).toContain('+d');
    expect(second.read('status')).toBe(' M README.md\n?? staged\n?? "un tracked"\n');
    expect(third.read('status')).toBe(second.read('status'));
    expect(third.heard()[0].prompt).toContain('The branch has moved.');
  });

  test("is saved if the checks would outlast the job's own time limit", async () => {
    const time = new AbortController();
    const [stage, timeLimit] = [scratchFolder(), { minutes: 90, isNear: time.signal }];
    const bench = await implement({
      settings: { checks: [`touch ${stage}/checking; sleep 600`] },
      script: [{ shell: 'echo new > feature.txt', report: ACCEPT }],
      job: { timeLimit },
    });

    const working = bench.work();
    await until(() => existsSync(join(stage, 'checking')));
    time.abort();

    const { result, work } = await working;
    expect(result.message).toContain('because the job may run for only 90 minutes');
    expect(work.head).not.toBe(bench.holder.revision);
    expect(await bench.admit()).toEqual({ admitted: true });
  });

  test('is saved after an interrupt, past a lock that git left', async () => {
    const interrupt = new AbortController();
    const script = [{ shell: `${THREE_KINDS}; touch .git/index.lock; ${WAIT}` }];
    const bench = await implement({ script, job: { interrupt: interrupt.signal } });

    const working = bench.work();
    await bench.waiting();
    interrupt.abort();

    expect(await working).toMatchObject({
      result: { kind: 'stopped' },
      work: { uncommitted: THREE_LISTS },
    });
    expect(await bench.admit()).toEqual({ admitted: true });
  });

  test('is recovered once by two processes when its outcome was never written', async () => {
    const bench = await implement({ script: [{ shell: THREE_KINDS, report: ASK }] });
    await bench.work();

    const outcomeDir = scratchFolder();
    const remains = { ...bench.job, holder: bench.holder, outcomeDir };
    await Promise.all([recoverOutcome(remains), recoverOutcome(remains)]);
    await recoverOutcome({ ...remains, outcomeDir: bench.job.outcomeDir });

    expect(await readOutcome(outcomeDir)).toMatchObject({
      bundle: expect.any(String),
      outcome: { result: { cause: 'outcome_missing' }, work: { uncommitted: THREE_LISTS } },
    });
    expect((await readOutcome(bench.job.outcomeDir)).outcome.result.kind).toBe('report');
  });

  test('is not recovered if it never began', async () => {
    const { job, holder } = await implement({});

    await recoverOutcome({ ...job, holder });

    expect((await readOutcome(job.outcomeDir)).kind).toBe('missing');
  });

  test('is not recovered from a damaged progress file, and the log says so', async () => {
    const { job, holder } = await implement({});
    writeFiles(job.scratchDir, { 'progress.json': '{"sess' });

    await recoverOutcome({ ...job, holder });

    const { kind, log } = await readOutcome(job.outcomeDir);
    expect(kind).toBe('missing');
    expect(readFileSync(log, 'utf8')).toContain('progress.json cannot be read');
  });

  test('is reported on the branch that the agent switched to', async () => {
    const script = [{ shell: 'git checkout -qb other; touch new', report: ASK }];

    expect((await (await implement({ script })).work()).work.branch).toBe('other');
  });

  test('is never bundled if it holds a secret', async () => {
    const bench = await implement({ script: [{ shell: `echo ${SECRET} > .env`, report: ASK }] });

    const { result, work } = await bench.work();

    expect(result).toMatchObject({
      cause: 'outcome_refused',
      message: expect.stringContaining('.env'),
    });
    expect(work).toBeUndefined();
    expect(existsSync(join(bench.job.outcomeDir, 'work.bundle'))).toBe(false);
    expect(bench.read('outcome/uncommitted.patch')).toContain('.env');
    expect(bench.read('outcome/uncommitted.patch')).not.toContain(SECRET);
  });

  test("is begun if the branch's own manifest makes the install fail", async () => {
    const checkout = scratchRepository({ 'package.json': '{}' });
    git(checkout, 'switch', '--quiet', '--create', 'shipper/1');
    const revision = commitFiles(checkout, { 'package.json': '{ broken' });

    const settings = { installCommand: '! grep broken package.json' };
    const bench = await implement({
      checkout,
      record: { revision },
      settings,
      script: [{ report: ASK }],
    });
    await bench.work();

    expect(bench.heard()[0].prompt).toMatch(/The install failed.*\{ broken/s);
  });

  test('is not begun if the install command fails', async () => {
    const bench = await implement({ settings: { installCommand: 'echo no network; exit 1' } });

    const { result } = await bench.work();

    expect(result.cause).toBe('install_failed');
    expect(result.message).toContain('no network');
    expect(bench.heard()).toEqual([]);
  });
});

describe('a pull request', () => {
  function diverged() {
    const checkout = scratchRepository({ file: 'start\n' });
    git(checkout, 'checkout', '--quiet', '-b', 'shipper/1');
    const revision = commitFiles(checkout, { file: 'ours\n' });
    git(checkout, 'checkout', '--quiet', 'main');
    const base = commitFiles(checkout, { file: 'theirs\n', '.github/ci.yml': 'new' });

    return { checkout, revision, base };
  }

  function inConflict({ revision, base }) {
    const policy = { autoMerge: false, requireCi: false };

    return {
      branch: { name: 'shipper/1', base: 'main', revision },
      pullRequest: { head: revision, version: 1, policy, ci: { state: 'passed', detail: '' } },
      commits: [{ revision, conflict: { base, report: 'It conflicts.' } }],
    };
  }

  async function fixing(facts, options) {
    const bench = await workBench({ step: 'pr-remediate', ...options });

    await bench.change(() => facts);
    return bench;
  }

  function resolvingConflict(options) {
    const { checkout, revision, base } = diverged();
    return fixing(inConflict({ revision, base }), { checkout, record: { revision }, ...options });
  }

  test('gets the failure of an install over conflict markers, which runs again for the checks', async () => {
    const bench = await resolvingConflict({
      script: [{ shell: 'echo both > file', report: ACCEPT }],
      settings: {
        installCommand: '! grep "^=======" file && cp file installed',
        checks: ['grep both installed'],
      },
    });
    const { result } = await bench.work();

    expect(bench.heard()[0].prompt).toMatch(/The install failed.*=======/s);
    expect(result).toMatchObject({ report: { outcome: 'accept' } });
    expect(bench.heard()).toHaveLength(1);
  });

  test('has its conflict merged by Shipper, across a question', async () => {
    const { checkout, revision, base } = diverged();
    const later = { id: 'r2', source: 'review', body: 'For the next run.', at: NOW, version: 11 };
    const facts = {
      ...inConflict({ revision, base }),
      inbox: [{ ...later, needs: 'change', state: 'open' }],
    };
    const remediate = (record, script) => fixing(facts, { checkout, script, record });

    const first = await remediate({ revision }, [{ shell: 'touch begun', report: ASK }]);
    const asked = await first.work();
    await first.admit();

    const resolve = { shell: 'echo both > file', report: ACCEPT };
    const second = await remediate(after(asked), [{ report: ACCEPT }, resolve]);
    const { work } = await second.work();

    expect(first.heard()[0].prompt).toMatch(/In conflict: `file`.*It conflicts/s);
    expect(first.heard()[0].prompt).not.toContain('For the next run.');
    expect(second.heard()[1].prompt).toContain('Conflict markers are left in file.');
    expect(await second.admit()).toEqual({ admitted: true });
    expect(git(checkout, 'log', '-1', '--format=%P', work.head)).toBe(`${revision} ${base}`);
    expect(changed(second, work.head)).toEqual(['.github/ci.yml', 'begun', 'file']);
  });

  test('goes back to an agent that aborts the merge', async () => {
    const script = [{ shell: 'git merge --abort', report: ACCEPT }, { report: ASK }];
    const bench = await resolvingConflict({ script });

    await bench.work();

    expect(bench.heard()[1].prompt).toContain('The merge was undone');
  });

  test("is reviewed by its own diff, without the base's later changes", async () => {
    const { checkout, revision } = diverged();
    const bench = await workBench({ step: 'pr-review', checkout, record: { revision } });

    await bench.work();

    expect(bench.read('scratch/context/changes.diff')).toMatch(
      /^diff --git a\/file.*-start\n\+ours\n$/s,
    );
    expect(bench.heard()[0].prompt).toContain(join(bench.stage, 'scratch/context/changes.diff'));
  });
});
