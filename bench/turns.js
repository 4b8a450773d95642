// Agent turns that are paid for and thrown away, when something ordinary happens during a job.

import { startActions } from '../test/support/actions/index.js';
import { scriptedAgent } from '../test/support/agent.js';
import { git, until } from '../test/support/scratch.js';

const PULL = 2;

/**
 * Each first version has a finding, so every job has steps left when the event comes. A turn signs
 * its report, and waits for the event if it is the one that `data` names.
 */
async function turn({ step, prompt }, { accept, write, mark, waitFor, fs, data, turn: number }) {
  if (step === data.step && number === data.number) {
    mark('working');
    await waitFor('happened');
  }

  const message = `Turn ${process.pid} is done.`;
  const ids = [...prompt.matchAll(/<feedback id="(.+?)"/g)].map(([, id]) => id);
  const isDraft = () => fs.readFileSync('export.txt', 'utf8').includes('draft');

  if (step === 'implement') write('export.txt', 'draft\n');
  if (step === 'pr-remediate') {
    write(
      'export.txt',
      `${prompt.includes('Start again') && !isDraft() ? 'draft' : 'final'} ${number}\n`,
    );
    return accept({ message, replies: ids.map((id) => ({ id, body: message })) });
  }

  const findings = step === 'pr-review' && isDraft() && [{ body: 'This is only a draft.' }];
  return accept({ message, small: true, ...(findings && { findings }) });
}

const TURNS = {
  implement: { step: 'implement', number: 1 },
  'a fix': { step: 'pr-remediate', number: 2 },
  'a review': { step: 'pr-review', number: 3 },
};

/** A change to a pull request makes the wake workflow dispatch this. */
const wake = ({ dispatch }) => dispatch({ issue: 1 }).finish();

const say = (words, on) => (actions) => actions.comment(on, words).finish();

function push(actions) {
  actions.github.pushToPull(PULL, { files: { 'notes.txt': 'By hand.\n' } });
  return wake(actions);
}

function conflict({ github }) {
  github.commit({ branch: 'main', files: { 'export.txt': 'Something else.\n' } });
}

function mergeByHand(actions) {
  actions.github.mergePull(PULL);
  return wake(actions);
}

/** It outlasts the job, and the sweep finishes what is left. */
function outage({ github }, job) {
  const fault = github.fault({ on: ({ kind }) => kind === 'rest', times: Infinity, answer: 503 });
  void job.then(fault.remove);
}

const EVENTS = [
  ['A push', 'a fix', push],
  ['A push', 'a review', push],
  ['A conflict with the base', 'implement', conflict],
  ['A conflict with the base', 'a fix', conflict],
  ['A comment', 'implement', say('Please keep the header.', 1)],
  ['A comment', 'a review', say('Please keep the header.', PULL)],
  ['A merge by hand', 'a fix', mergeByHand],
  ["An outage of GitHub's API", 'a fix', outage],
  ['A stop', 'implement', say('/shipper stop', 1)],
  ['A pause', 'a fix', say('/shipper pause', 1)],
];

async function turnsAfter(during, event) {
  const agent = scriptedAgent(turn, TURNS[during]);
  const actions = await startActions({ settings: { ...agent.settings, stepsPerJob: 0 } });
  const { github } = actions;
  github.openIssue({ title: 'Export the list' });

  let job = actions.comment(1, '/shipper ship').finish();
  if (during !== 'implement') {
    await job;
    job = actions.comment(PULL, '/shipper fix Start again.').finish();
  }

  await until(() => agent.hasMarked('working'), 180_000);
  const before = agent.turns().length;
  await event(actions, job);
  agent.mark('happened');

  await job;
  await actions.drain();
  actions.sweep();
  await actions.drain();

  // A result counts if any version of the record has held it.
  const stored = git(github.bare, 'log', '--patch', 'refs/shipper/issues/1');
  const later = agent.turns().slice(before);
  await actions.close();

  return { later, wasted: later.filter(({ pid }) => !stored.includes(`Turn ${pid} is`)) };
}

export async function wastedTurns() {
  const rows = [];

  for (const [name, during, event] of EVENTS) {
    const { later, wasted } = await turnsAfter(during, event);
    const unit = `of ${later.length} later turns thrown away`;

    rows.push({ what: `${name} during ${during}`, value: wasted.length, atMost: 0, unit });
  }
  return rows;
}
