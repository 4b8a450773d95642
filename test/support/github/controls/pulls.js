import { commitOnBranch } from '../model/branches.js';
import { advanceQueue, enqueue, mergePull, planBranchUpdate } from '../model/merge.js';
import { changeBase, findPull, headRefOf, isPull, openPull, setDraft } from '../model/pulls.js';
import { leaveQueue, queueOf } from '../model/queue.js';
import { who } from './people.js';

const DEPENDABOT = {
  by: 'dependabot[bot]',
  head: 'dependabot/npm_and_yarn/left-pad-1.3.0',
  title: 'Bump left-pad from 1.2.0 to 1.3.0',
  body: 'Bumps left-pad from 1.2.0 to 1.3.0.',
  labels: ['dependencies'],
  files: { 'dependencies.txt': 'left-pad 1.3.0\n' },
  signed: true,
};

/** What people do to pull requests, and what the merge queue does. */
export function pullControls(repository) {
  const { defaultBranch } = repository;
  const pull = (number) => findPull(repository, number);

  function open({ files, message, signed, ...options } = {}) {
    const fields = { title: 'A change', base: defaultBranch, ...options };
    const { head: branch, base: from, fork, title } = fields;
    const by = who(options);

    if (files) {
      commitOnBranch(repository, {
        branch,
        from,
        fork,
        files,
        message: message ?? title,
        signed,
        by,
      });
    }
    return openPull(repository, fields, by);
  }

  return {
    pull,
    pulls: () => repository.issues.filter(isPull),
    openPull: open,
    openDependabotPull: (options) => open({ ...DEPENDABOT, ...options }),
    openForkPull: ({ by = 'outsider', ...options } = {}) =>
      open({ head: 'patch-1', files: { 'patch.txt': 'A change\n' }, fork: by, by, ...options }),

    pushToPull: (number, options) =>
      commitOnBranch(repository, { ...options, ref: headRefOf(pull(number)) }),
    updateBranch(number, options) {
      planBranchUpdate(repository, pull(number), undefined, who(options))();
      return pull(number).headSha;
    },

    changeBase: (number, base, options) => changeBase(repository, pull(number), base, who(options)),
    markDraft: (number, options) => setDraft(repository, pull(number), true, who(options)),
    markReady: (number, options) => setDraft(repository, pull(number), false, who(options)),

    mergePull: (number, options = {}) => mergePull(repository, pull(number), options, who(options)),
    delayMergeability: (number, reads = 1) => void (pull(number).unknownReads = reads),

    mergeQueue: (branch = defaultBranch) => queueOf(repository, branch),
    enqueue: (number, options) => enqueue(repository, pull(number), {}, who(options)),
    advanceQueue: (branch = defaultBranch) => advanceQueue(repository, branch),
    ejectFromQueue: (number, { reason = 'failed_checks', by } = {}) =>
      leaveQueue(repository, pull(number), reason, by),

    holdBackgroundWork() {
      repository.heldWork ??= [];

      return () => {
        const held = repository.heldWork ?? [];
        repository.heldWork = undefined;
        for (const work of held) work();
      };
    },
  };
}
