// A maintainer who wants the issue merged, and does what its status asks for.

import { adviceOf } from '../../../src/core/pipeline/advice.js';
import { needsFix } from '../../../src/core/pulls/faults.js';
import { canOverturn } from '../../../src/core/questions/assumptions.js';
import { openQuestions, standingRound } from '../../../src/core/questions/rounds.js';
import { decideOnEnding, ENDING_DEEDS, giveUp } from './endings.js';
import { answerLate, replyAsReporter } from './questions.js';
import { answer, command, comment, request } from './surfaces.js';

/** To follow the advice for these is to ask for more. */
const WIDENING = ['start', 'merge', 'rule'];

const LIMITS = ['groomed', 'planned', 'implemented', 'pr-reviewed', 'pr-reviewed', 'ready'];

export function guide(world, id) {
  const { random, isStormy, limited } = world;
  const record = world.remote.record(id);

  if (!record) return command(world, id, firstOrder(world, id));
  if (isStormy && canOverturn(record) && random.chance(0.4)) return answerLate(world, id);
  if (record.stage === 'closed' && !record.holder) return setOpen(world, id, true);

  if (isStormy && record.stage === 'merged' && !record.contribution && random.chance(0.5)) {
    return random.chance(0.6) ? ENDING_DEEDS.revert(world, id) : setOpen(world, id, true);
  }

  const { from, waitsFor } = adviceOf(record);
  if (waitsFor === 'answers') return answerOpen(world, record);
  if (waitsFor === 'blockers') return giveUpRivals(world, record);
  if (waitsFor === 'budget' && !isStormy) {
    return command(world, id, advisedOrder(world, record) ?? { verb: 'sync' });
  }
  if (from !== 'person' && (isStormy || waitsFor !== 'pull_requests')) return;

  // Whoever has set a limit is in no hurry to go past it.
  if (isStormy && limited.has(id) && WIDENING.includes(waitsFor) && random.chance(0.7)) {
    if (record.pullRequest) command(world, id, { verb: 'fix', words: request(world) });
    return;
  }

  // What Shipper may not change is left to its author.
  const isAuthorsTurn = record.contribution?.fork && (waitsFor === 'ci' || needsFix(record));
  if (isAuthorsTurn) world.remote.move(`refs/heads/${record.branch.name}`, world.newCommit());

  const order = advisedOrder(world, record);
  if (order) command(world, id, order);
  else if (waitsFor === 'rule') world.pulls.mend(world.pulls.of(id).at(-1));
  else if (waitsFor === 'ci') startCi(world, id);
  else world.actions.emit(id);
}

function startCi({ ci, pulls, actions }, id) {
  ci.startByHand(pulls.of(id).at(-1));
  actions.emit(id);
}

/** One of the commands that Shipper advises. */
export function advisedOrder(world, record) {
  const { waitsFor, commands } = adviceOf(record);
  if (commands.length === 0 || waitsFor === 'answers') return undefined;

  // No simulated person can end what a worker has left on its machine.
  if (waitsFor === 'unlock') {
    return { verb: 'unlock', abandon: commands.includes('unlock --abandon') };
  }

  const [verb, argument] = world.random.pick([commands[0], commands[0], ...commands]).split(' ');
  if (verb === 'reset') return { verb, stage: argument, dryRun: false };
  if (argument === '<words>') return { verb, words: request(world) };

  // A person who only wants to get past a failure or a pause asks for no more than before.
  return { verb, asksNoMore: !WIDENING.includes(waitsFor) };
}

function firstOrder(world, id) {
  const { random, issues, pulls, limited } = world;

  if (issues.get(id).isPullRequest) {
    return { verb: random.pick(['review', 'review', 'ship', 'merge']) };
  }

  const below = id > 1 && pulls.of(1).find(({ state }) => state === 'open');
  if (below && random.chance(0.7)) return { verb: 'ship', base: below.branch };
  if (random.chance(0.6)) return { verb: 'ship' };

  limited.add(id);
  return random.chance(0.2) ? { verb: 'advance' } : { verb: 'ship', until: random.pick(LIMITS) };
}

export function setOpen(world, id, open) {
  const pull = world.pulls.get(id);
  if (pull?.state === 'merged') return;

  world.log('maintainer', `${open ? 'reopens' : 'closes'} #${id}`);
  if (pull) pull.state = open ? 'open' : 'closed';
  world.issues.update(id, { open });
  world.pulls.noticePushes();
  world.actions.emit(id);
}

function giveUpRivals(world, { blockedBy }) {
  const blockers = blockedBy.map((number) => world.issues.get(number));
  for (const rival of blockers.filter(({ closes }) => closes)) giveUp(world, rival);
}

function answerOpen(world, record) {
  const numbers = openQuestions(record).map(({ number }) => number);
  if (numbers.includes(record.split?.question)) {
    return comment(world, record.id, `${numbers[0]}. A`);
  }

  const wantsFacts = openQuestions(record).some(({ question }) => question.forReporter);
  if (wantsFacts && world.isStormy && world.random.chance(0.7)) {
    return replyAsReporter(world, record.id);
  }

  const { own } = standingRound(record);
  if (own === 'ending') return decideOnEnding(world, record.id, openQuestions(record)[0]);
  if (own && !(world.isStormy && world.random.chance(0.2))) {
    const choice = own === 'findings' ? world.random.pick(['A', 'B']) : 'yes';
    return comment(world, record.id, `${numbers[0]}. ${choice}`);
  }

  answer(world, record.id, world.isStormy && world.random.chance(0.3) ? [numbers[0]] : numbers);
}
