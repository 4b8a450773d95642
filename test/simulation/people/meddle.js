// All else that people do to an issue, whether or not it is a good moment for it.

import { STAGES } from '../../../src/core/pipeline/stages.js';
import { MANAGED_LABELS, SHIP_LABEL } from '../../../src/core/projection/projection.js';
import { reconcile } from '../../../src/operations/commands/reconcile.js';
import { markerOf } from '../../../src/text/marker.js';
import { ENDING_DEEDS } from './endings.js';
import { setOpen } from './guide.js';
import { answerLate, replyAsReporter } from './questions.js';
import { answer, ask, command, comment, forceStop, note, request } from './surfaces.js';
import { TALK } from './talk.js';

const VERBS = [
  ...['groom', 'advance', 'ship', 'retry', 'review', 'fix', 'merge'],
  ...['pause', 'resume', 'stop', 'stop', 'status'],
];

const ON_THE_ISSUE = {
  ...ENDING_DEEDS,
  note,
  ask,
  forceStop,
  answerLate,
  replyAsReporter,
  command: (world, id) => command(world, id, { verb: world.random.pick(VERBS) }),
  unlock: (world, id) => command(world, id, { verb: 'unlock', abandon: world.random.chance(0.5) }),
  closeOrReopen: (world, id) => setOpen(world, id, !world.issues.get(id).open),
  intrude: (world, id) => comment(world, id, '/shipper merge', { author: 'outsider' }),
  outage: (world) => world.takeDown(world.random.pick(['api', 'git', 'quota'])),
  sweep: (world) => void world.actions.sweep(),

  reset(world, id) {
    const stage = world.random.pick(STAGES.slice(0, STAGES.indexOf('merged')));
    command(world, id, { verb: 'reset', stage, dryRun: false });
  },

  answerAgain(world, id) {
    const asked = world.remote.record(id)?.rounds.at(-1)?.questions;
    if (asked) answer(world, id, [world.random.pick(asked).number]);
  },

  editReply(world, id) {
    const reply = world.issues.comments(id).findLast(({ body }) => /^\d.* w\d+/.test(body));
    if (!reply) return;

    const body = reply.body.replace(/w\d+/g, () => `w${world.serial()}`);
    world.log(reply.author, `edits comment ${reply.id}: ${body}`);
    world.issues.editComment(reply.id, body);
    world.actions.emit(id);
  },

  deleteWords: (world, id) => deleteLast(world, id, /^\D.* w\d+/),
  deleteAnswer: (world, id) => deleteLast(world, id, /^\d.* w\d+/),

  block(world, id) {
    const others = world.issues.all().filter((each) => each.number !== id && !each.isPullRequest);
    const blocker =
      world.random.pick(others) ?? world.issues.open({ title: 'Make room', author: 'reporter' });

    world.log('maintainer', `has #${blocker.number} block #${id}`);
    world.issues.link(id, {
      issue: blocker.number,
      kind: world.random.pick(['blocker', 'sub-issue']),
    });
    world.issues.update(id);
    world.reached.add("a person's blocker");
    world.actions.emit(id);
  },

  deleteStatus(world, id) {
    const status = world.issues.comments(id).find(({ body }) => markerOf(body) === 'status');
    if (status) world.issues.deleteComment(status.id);
  },

  label(world, id) {
    const label = world.random.chance(0.6) ? SHIP_LABEL : world.random.pick(MANAGED_LABELS);

    if (label === SHIP_LABEL) world.ledger.goals.ordered(id, { verb: 'ship' });

    world.issues.removeLabel(id, label);
    world.issues.addLabels(id, [label], 'maintainer');
    if (label === SHIP_LABEL) world.actions.emit(id);
  },

  reconcile(world) {
    // A repair posts out of turn, as one does after a fault.
    world.hadFault = true;
    void world.spawn('cli', 'reviewer', (cli) => reconcile(cli.context(), { repair: true }));
  },
};

const ON_THE_PULL_REQUEST = {
  ...TALK,
  fix: (world, pull) => command(world, pull.issue, { verb: 'fix', words: request(world) }),
  push: (world, pull) => world.remote.move(`refs/heads/${pull.branch}`, world.newCommit()),
  conflict: (world, pull) => world.pulls.conflict(pull),
  closePull: (world, pull) => world.pulls.end(pull, 'closed'),
  mergeByHand: (world, pull) => world.pulls.end(pull, 'merged'),
};

const WEIGHTS = {
  ...{ note: 6, command: 8, answerAgain: 3, editReply: 2, unlock: 1, reset: 2, closeOrReopen: 1 },
  ...{ intrude: 1, outage: 2, sweep: 3, deleteStatus: 1, label: 2, reconcile: 1 },
  ...{ ask: 3, deleteWords: 3, block: 1, close: 1, revert: 1, rival: 2 },
};
const WEIGHTS_WITH_PULL = {
  ...{ remark: 6, review: 4, commentOnLine: 4, thank: 1, heckle: 1 },
  ...{ fix: 3, block: 2, push: 4, conflict: 5, closePull: 2, mergeByHand: 1 },
};

function deleteLast(world, id, pattern) {
  const isMeant = ({ body, fromBot }) => !fromBot && pattern.test(body);
  const on = [id, ...world.pulls.of(id).map(({ number }) => number)];
  const said = on.flatMap((number) => world.issues.comments(number)).findLast(isMeant);
  if (!said) return;

  world.log(said.author, `deletes comment ${said.id}: ${said.body}`);
  world.issues.deleteComment(said.id);
  world.ledger.deleted(said);
  world.actions.emit(id);
}

export function meddle(world, id) {
  const pull = world.pulls.of(id).find(({ state }) => state === 'open');
  const isHeld = world.remote.record(id)?.holder;

  const weights = { ...WEIGHTS, ...(pull && WEIGHTS_WITH_PULL), forceStop: isHeld ? 12 : 1 };
  const { rounds = [] } = world.remote.record(id) ?? {};
  if (rounds.some(({ assumeAt }) => assumeAt)) weights.answerLate = 30;
  if (rounds.length > 0) Object.assign(weights, { replyAsReporter: 3, deleteAnswer: 15 });

  if (pull && (world.remote.record(id)?.holder?.branch || world.pulls.isBase(pull))) {
    weights.mergeByHand = 15;
  }
  if (world.issues.get(id).isPullRequest) Object.assign(weights, { label: 0, block: 0, rival: 0 });

  const deed = world.random.weighted(weights);
  world.log('people', `${deed} on #${id}`);

  if (deed in ON_THE_ISSUE) ON_THE_ISSUE[deed](world, id);
  else ON_THE_PULL_REQUEST[deed](world, pull);
}
