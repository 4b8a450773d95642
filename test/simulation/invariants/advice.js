// What Shipper tells a person to do has to be there to read, and has to work.

import { freeSlots } from '../../../src/core/issues/backlog.js';
import { standingOf } from '../../../src/core/issues/overview.js';
import { adviceOf } from '../../../src/core/pipeline/advice.js';
import { needsHourlySweep } from '../../../src/core/projection/sweeps.js';
import { factsOf } from '../../../src/core/pulls/facts.js';
import { openQuestions, standingRound } from '../../../src/core/questions/rounds.js';
import { Refusal } from '../../../src/core/refusal.js';
import { runCommand } from '../../../src/operations/commands/run-command.js';
import { markerOf } from '../../../src/text/marker.js';
import { mentionsIn } from '../../support/github/model/references.js';
import { advisedOrder } from '../people/guide.js';
import { waitsIn } from '../people/orders.js';
import { BY_CLIENT, noteOrder } from '../people/surfaces.js';

/** What a status says where no command would help. */
const BY_HAND =
  /Run CI again|Re-run failed|start it|push a fix|must be resolved|Change the pull request's base/;

/** In a quiet world, one advised command is given. `untilQuiet` waits for all that follows from it. */
export async function tryAdvice(world, id, untilQuiet) {
  const { remote, pulls, ledger } = world;
  const before = remote.record(id);
  const order = before && advisedOrder(world, before);
  if (!order) return;

  const fail = (what) => world.violate('advice-works', `\`${order.verb}\` on #${id} ${what}`);
  const state = () =>
    JSON.stringify([
      ...[ledger.agentsStarted(id), pulls.of(id).length],
      ...[remote.record(id).stage, adviceOf(remote.record(id))],
    ]);
  const [stateBefore, open] = [state(), pulls.of(id).filter((pull) => pull.state === 'open')];

  world.reached.add('advice that was put to the test');
  noteOrder(world, id, order);

  await world.spawn('client', 'maintainer', async (client) => {
    client.say(`follows the advice ${JSON.stringify(order)} on #${id}`);
    try {
      await runCommand(client.context(), id, { command: order, by: BY_CLIENT });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fail(`is refused: ${error.message}`);
    }
  });
  await untilQuiet(world);

  const { documents, branch, endings } = remote.record(id);
  if (endings.length > before.endings.length) return;

  const lost = [
    ...open.filter((pull) => pull.state === 'closed').map(({ number }) => `#${number}`),
    ...before.documents
      .map(({ step }) => step)
      .filter((step) => !documents.some((each) => each.step === step)),
    ...(before.branch && before.branch.name !== branch?.name ? [before.branch.name] : []),
  ];

  if (lost.length > 0) fail(`discards ${lost.join(', ')}.`);
  if (state() === stateBefore) fail('moves nothing on.');
}

/** For a lock that has stayed, or for a pull request that only a person can merge. */
export function mustWait(world, { id }) {
  const { remote, settings } = world;
  return freeSlots(remote.records(), settings.caps.parallelWorkers) <= 0 || waitsIn(world).has(id);
}

/** At rest nothing works and no time is ahead. So what the issue waits for must be real, or be said. */
export function* silences(world, record) {
  const { issues, pulls } = world;
  const { id, enrolledAt, blockedBy } = record;
  const { from, waitsFor, commands } = adviceOf(record);
  if (!enrolledAt || !(issues.get(id).open || record.reverting) || record.stage === 'merged') {
    return;
  }

  if (from !== 'person') {
    const isReal = {
      blockers: blockedBy.some((other) => issues.get(other).open),
      runner: mustWait(world, record),
      budget: mustWait(world, record),
      pull_requests: mustWait(world, record),
    };
    if (!isReal[waitsFor]) yield `It waits for ${waitsFor}, and nothing will end that.`;
    return;
  }

  const said = [id, ...pulls.of(id).map(({ number }) => number)]
    .flatMap((number) => issues.comments(number))
    .filter(({ body }) => markerOf(body));
  const status = said.find(({ body }) => markerOf(body) === 'status')?.body ?? '';

  if (!isMentionedIn(said, record)) yield `It needs a person for ${waitsFor}, and mentions nobody.`;

  if (waitsFor === 'answers') {
    for (const { number } of openQuestions(record)) {
      const isPosted = said.some(({ body }) => body.includes(`### ${number}. `));
      if (!isPosted) yield `Question ${number} is open, and was never posted.`;
    }
  } else if (commands.length > 0 && !commands.some((each) => status.includes(`/shipper ${each}`))) {
    yield `It needs \`${commands[0]}\`, and its status does not say so:\n${status}`;
  } else if (commands.length === 0 && !BY_HAND.test(status)) {
    yield `It needs a person for ${waitsFor}, and its status does not say how:\n${status}`;
  }
}

/** Also true where no mention is owed: a standing order may know of nobody, and CI may yet start. */
function isMentionedIn(comments, record) {
  const { group, waitsFor, since } = standingOf(record);
  const isToldLater = waitsFor === 'ci' && needsHourlySweep(record, record.updatedAt);
  if (group !== 'needsPerson' || record.order || isToldLater) return true;

  // What a commit needs is said once, and so are a question and a cycle.
  const isOfCommit = ['merge', 'ci', 'rule'].includes(waitsFor);
  const seenAt = isOfCommit ? (factsOf(record).seenAt ?? record.createdAt) : undefined;
  const askedAt = waitsFor === 'answers' ? standingRound(record)?.askedAt : undefined;
  const start = waitsFor === 'unblock' ? '' : (seenAt ?? askedAt ?? since).slice(0, 19);

  return comments.some(({ body, createdAt }) => createdAt >= start && mentionsIn(body).length > 0);
}
