// Tries what the records rest on: that the workflow's token can push, swap and delete custom refs.

import { SHIPPER_IDENTITY } from '../../git/git.js';
import { readRemote } from '../../git/read-remote.js';
import { NAMESPACE } from '../../store/refs.js';
import { remoteRefs } from '../../store/remote-refs.js';
import { ok, problem, unchecked, type Verdict } from '../doctor/finding.js';
import { APP_TOKEN_FIX } from '../fixes.js';
import type { Project } from '../project.js';
import type { Probes } from './probes.js';
import { namesOf, type Trial } from './trial.js';

const FIX = `Give the job \`claim\` the permission \`contents: write\`, and check that no rule forbids refs under ${NAMESPACE}. If that is so already: ${APP_TOKEN_FIX}`;

const NOT_SAFE =
  'Two workers could take the same issue here, so do not use Shipper on this server. Please report this.';

export async function probeRefs(trial: Trial, probes: Probes): Promise<void> {
  const { git, remote, timeoutMs } = trial.project;
  const refs = remoteRefs(trial.project, remote, timeoutMs);
  const folder = namesOf(trial.id).refs;
  const [ref, indexRef] = [recordRef(trial), `${folder}index`];
  const listed = () => listRefs(trial.project, [`${folder}*`]);

  const tree = await git.run(['mktree'], { input: '' });
  const commit = (input: string, parent?: string) =>
    git.run(['commit-tree', tree, ...(parent ? ['-p', parent] : [])], {
      input,
      env: SHIPPER_IDENTITY,
    });

  const first = await commit('First');

  async function create(): Promise<Verdict> {
    const index = { ref: indexRef, to: first };
    await refs.swap({ record: { ref, to: first }, moves: [], indexes: [index] });

    return (await listed()).get(ref) === first
      ? ok(`The workflow's token can push refs under ${NAMESPACE}.`)
      : problem(`GitHub accepted ${ref}, but does not list it.`, FIX);
  }

  async function race(): Promise<Verdict> {
    const rivals = ['left', 'right'].map(async (name) => {
      const to = await commit(name, first);
      const moves = [{ ref: folder + name, to }];
      return { to, won: await refs.swap({ record: { ref, from: first, to }, moves }) };
    });
    const results = await Promise.all(rivals);

    const after = await listed();
    const landed = [...after.values()];
    const isAtomic = results.every(({ to, won }) =>
      won ? landed.filter((id) => id === to).length === 2 : !landed.includes(to),
    );

    return isAtomic && results.filter(({ won }) => won).length === 1
      ? ok('Of two swaps at once, one moved both of its refs and the other moved none.')
      : problem('Two swaps at once did not leave exactly one winner.', NOT_SAFE);
  }

  async function remove(): Promise<Verdict> {
    const from = (await listed()).get(ref);
    const to = await commit('Last', from);
    await refs.swap({ record: { ref, from, to }, moves: [], indexes: [{ ref: indexRef }] });

    return (await listed()).has(indexRef)
      ? problem(`GitHub still lists ${indexRef} after it was deleted.`, FIX)
      : ok('A swap can delete a ref.');
  }

  if (!(await probes.run('ref push', create, FIX))) {
    probes.skip(['ref swap', 'ref delete'], '`ref push`');
    return;
  }
  await probes.run('ref swap', race, FIX);
  await probes.run('ref delete', remove, FIX);
}

/** A worker reads its record to start, and again to hear of a stop. */
export async function probeRead(trial: Trial): Promise<Verdict> {
  return (await hasRecordRef(trial))
    ? ok("The agent's job can read the ref that `claim` pushed.")
    : unchecked('This needs `ref push`.', 'Fix that first.');
}

export async function hasRecordRef(trial: Trial): Promise<boolean> {
  const { remote, timeoutMs } = trial.project;
  const name = recordRef(trial).slice(NAMESPACE.length + 1);

  return (await remoteRefs(trial.project, remote, timeoutMs).refresh(name)) !== undefined;
}

/** The commit of each ref on the remote that fits one of the patterns. */
export async function listRefs(
  { git, remote, timeoutMs }: Project & { remote: string },
  patterns: string[],
): Promise<Map<string, string>> {
  const listing = await readRemote(git, ['ls-remote', '--', remote, ...patterns], timeoutMs);
  return new Map(
    [...listing.matchAll(/^(\w+)\t(.+)$/gm)].map(([, id = '', ref = '']) => [ref, id]),
  );
}

function recordRef({ id }: Trial): string {
  return `${namesOf(id).refs}record`;
}
