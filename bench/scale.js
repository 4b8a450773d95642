// What grows with the number of records, or with the size of the code, and what does not.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Git } from '../src/git/git.js';
import { createScratchRepository } from '../src/git/scratch-repository.js';
import { gitStore } from '../src/store/git-store.js';
import { startGitHub } from '../test/support/github/index.js';
import { importCommits, plantRecords } from '../test/support/plant-record.js';
import { git, scratchFolder } from '../test/support/scratch.js';
import { askingIssue } from './local.js';
import { medians, nodeStart, TIMES_NODE, timeShipper } from './timing.js';

const [FEW, MANY] = [10, 2000];
const COMMITS = 20_000;

/** Fills the repository up to `count` records, each a copy of one that waits for an answer. */
function addRecords(folder, model, count) {
  const ids = Array.from({ length: count - 1 }, (_, index) => index + 2);
  const texts = ids.map((id) => [id, JSON.stringify({ ...model, id }, null, 1)]);

  plantRecords(folder, texts);
  git(folder, 'pack-refs', '--all');
}

const recordIn = (cwd) => JSON.parse(git(cwd, 'show', 'refs/shipper/issues/1:record.json'));

async function localWith(count) {
  const issue = await askingIssue();
  addRecords(issue.cwd, recordIn(issue.cwd), count);
  return issue;
}

async function mirroredWith(count, model) {
  const github = await startGitHub();
  const env = github.env(github.token({ login: 'maintainer' }));
  github.openIssue({ title: 'Export the list' });
  addRecords(github.bare, model, count);

  return { github, env, cwd: await github.clone() };
}

async function pauseAndResume({ cwd, env }) {
  return (await timeShipper(cwd, ['pause', 1], env)) + (await timeShipper(cwd, ['resume', 1], env));
}

async function gitProcesses(cwd, verb) {
  const trace = join(scratchFolder(), 'trace');
  await timeShipper(cwd, [verb], { GIT_TRACE2: trace });
  return readFileSync(trace, 'utf8').match(/ start git /g).length;
}

export async function amongManyRecords() {
  const [few, many] = [await localWith(FEW), await localWith(MANY)];
  const model = recordIn(few.cwd);
  const [fewRemote, manyRemote] = [await mirroredWith(FEW, model), await mirroredWith(MANY, model)];

  const ms = await medians(
    {
      node: nodeStart,
      status: () => timeShipper(many.cwd, ['status']),
      inbox: () => timeShipper(many.cwd, ['inbox']),
      few: () => pauseAndResume(few),
      many: () => pauseAndResume(many),
      fewRemote: () => pauseAndResume(fewRemote),
      manyRemote: () => pauseAndResume(manyRemote),
      fewAnswer: few.timeAnswer,
      manyAnswer: many.timeAnswer,
    },
    7,
  );
  await Promise.all([fewRemote.github.close(), manyRemote.github.close()]);

  const ratio = (what, value) => ({
    what: `${what}, among 2,000 records`,
    value,
    atMost: 2,
    unit: '× among 10',
  });
  const rows = [
    ratio('Pause and resume, local', ms.many / ms.few),
    ratio('Pause and resume, mirrored', ms.manyRemote / ms.fewRemote),
    ratio('From an answer to the resumed agent', ms.manyAnswer / ms.fewAnswer),
  ];

  for (const verb of ['status', 'inbox']) {
    const what = `\`${verb}\` over 2,000 records`;
    const atMost = await gitProcesses(few.cwd, verb);

    rows.push(
      { what, value: ms[verb] / ms.node, atMost: 20, unit: TIMES_NODE },
      {
        what: `${what}, against 10`,
        value: await gitProcesses(many.cwd, verb),
        atMost,
        unit: 'git processes',
      },
    );
  }
  return rows;
}

export function addHistory(folder) {
  const commits = Array.from({ length: COMMITS }, (_, n) => ({
    ref: 'refs/heads/main',
    from: n === 0 && 'refs/heads/main^0',
    path: `src/${n % 200}/file-${n}.js`,
    text: `export const value = ${n};\n`.repeat(40),
  }));
  importCommits(folder, commits);
}

/** As a job does: into an empty repository. */
async function readAsJob(github) {
  const gitDir = await createScratchRepository(scratchFolder());
  const remote = github.gitUrl.replace('://', `://x-access-token:${github.token()}@`);
  const store = gitStore({ git: new Git(gitDir), gitDir, remote }, { pollMs: 0 });

  const start = performance.now();
  if (!(await store.read(2))) throw new Error('The record was not read.');
  return performance.now() - start;
}

export async function besideMuchCode() {
  const [small, large] = [await localWith(FEW), await localWith(FEW)];
  const model = recordIn(small.cwd);
  const [smallRemote, largeRemote] = [
    await mirroredWith(FEW, model),
    await mirroredWith(FEW, model),
  ];

  addHistory(large.cwd);
  addHistory(largeRemote.github.bare);
  largeRemote.cwd = await largeRemote.github.clone();

  const status = ({ cwd, env }) => timeShipper(cwd, ['status', 2], env);
  const ms = await medians({
    small: () => status(small),
    large: () => status(large),
    smallClone: () => status(smallRemote),
    largeClone: () => status(largeRemote),
    smallJob: () => readAsJob(smallRemote.github),
    largeJob: () => readAsJob(largeRemote.github),
  });
  await Promise.all([smallRemote.github.close(), largeRemote.github.close()]);

  // Independence is a ratio of 1. The rest is room for the noise between two medians.
  const row = (where, value) => {
    const what = `Reading a record beside 20,000 files and commits, ${where}`;
    return { what, value, atMost: 1.2, unit: '× beside one' };
  };
  return [
    row('local', ms.large / ms.small),
    row('from a clone', ms.largeClone / ms.smallClone),
    row('from a job', ms.largeJob / ms.smallJob),
  ];
}
