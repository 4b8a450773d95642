// The ways to tell Shipper something: a comment, or an MCP client's call.

import { change } from '../../../src/operations/commands/change.js';
import { runCommand } from '../../../src/operations/commands/run-command.js';
import { applyAnswers, applyNote } from '../../../src/operations/record/apply-reply.js';
import { SECOND } from '../timeline.js';

export const BY_CLIENT = { name: 'maintainer', origin: 'mcp' };

export function comment(world, id, body, { author = 'maintainer', on = id } = {}) {
  const { id: commentId } = world.issues.comment(on, author, body);
  world.log(author, `comments on #${on}: ${body} (comment ${commentId})`);

  // The workflow starts no runner for a plain comment unless a label says that one may be meant.
  const isListening = world.issues
    .get(id)
    .labels.some((label) => /working|answer|assumed/.test(label));
  if (isListening || body.includes('/shipper')) world.actions.emit(id);
}

/** Words that ask for a change. */
export function request(world) {
  const word = `w${world.serial()}`;

  world.ledger.requests.made(word);
  return `Please rename ${word}.`;
}

/** Tells the ledger what a person has asked for. */
export function noteOrder({ ledger, pulls }, id, order) {
  ledger.outsiders.commanded(id);
  if (!order.asksNoMore) ledger.goals.ordered(id, order);
  if (order.verb === 'merge') ledger.agreed(pulls.of(id).at(-1));
}

export function command(world, id, order) {
  const { verb, stage, abandon, until, base, words } = order;
  const pull = world.pulls.of(id).at(-1);
  noteOrder(world, id, order);

  if (world.random.chance(0.7)) {
    const isOnPull = pull?.state === 'open' && world.random.chance(0.2);
    const options = [abandon && '--abandon', until && `--until ${until}`, base && `--base ${base}`];
    const body = ['/shipper', verb, stage, ...options, words].filter(Boolean).join(' ');

    return comment(world, id, body, { on: isOnPull ? pull.number : id });
  }

  call(world, `${verb} ${stage ?? until ?? base ?? words ?? ''} on #${id}`, (context) =>
    runCommand(context, id, { command: order, by: BY_CLIENT }),
  );
}

export function answer(world, id, numbers) {
  const { random } = world;
  world.ledger.goals.spoken(id);

  const texts = numbers.map((number) => [number, `my view is w${world.serial()}`]);

  if (random.chance(0.7)) {
    const body = texts.map(([number, text]) => `${number}. ${text}`).join('\n');
    return comment(world, id, body, { author: random.pick(['maintainer', 'reviewer']) });
  }

  const answers = Object.fromEntries(texts.map(([number, text]) => [number, { text }]));
  tell(world, id, texts.join(), (record, moment) =>
    applyAnswers(record, { answers, by: BY_CLIENT }, moment),
  );
}

export function note(world, id) {
  world.ledger.outsiders.commanded(id);

  // On someone else's pull request only `fix` and `ship` ask for a change.
  const text = world.issues.get(id).isPullRequest ? `Mind w${world.serial()}.` : request(world);
  world.ledger.goals.spoken(id);

  if (world.random.chance(0.7)) return comment(world, id, `/shipper note ${text}`);

  tell(world, id, text, (record, moment) => applyNote(record, { text, by: BY_CLIENT }, moment));
}

export function ask(world, id) {
  world.ledger.outsiders.commanded(id);

  const text = `What does w${world.serial()} do?`;
  if (world.random.chance(0.7)) return comment(world, id, `/shipper ask ${text}`);

  const words = { text, by: BY_CLIENT, onlyAsks: true };
  tell(world, id, text, (record, moment) => applyNote(record, words, moment));
}

export function forceStop(world, id) {
  if (world.random.chance(0.5)) return void world.begin(() => forceStopByComments(world, id));

  call(world, `force-stop on #${id}`, async (context) => {
    const send = (token) =>
      runCommand(context, id, { command: { verb: 'force-stop', token }, by: BY_CLIENT });

    const { preview } = (await send(undefined)).result;
    await context.clock.sleep(world.random.between(1, 20) * SECOND);
    await send(preview.token);

    if (world.ledger.livingAgents(id).some(({ holder }) => holder.nonce === preview.holder.nonce)) {
      world.violate('stopped-means-gone', 'A force stop succeeded, and its agent lives.');
    }
  });
}

async function forceStopByComments(world, id) {
  comment(world, id, '/shipper force-stop');
  await world.time.sleep(world.random.between(20, 60) * SECOND);

  const lines = world.issues
    .comments(id)
    .map(({ body }) => /`(\/shipper force-stop \S+)`/.exec(body));
  const [, confirmation] = lines.findLast(Boolean) ?? [];
  if (confirmation) comment(world, id, confirmation);
}

function tell(world, id, words, transition) {
  call(world, `${words} on #${id}`, async (context) => {
    await change(context, id, () => transition);
    world.ledger.promised.push(...words.match(/w\d+/g));
  });
}

function call(world, what, operation) {
  void world.spawn('client', 'maintainer', (client) => {
    client.say(`calls ${what}`);
    return operation(client.context());
  });
}
