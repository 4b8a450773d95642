// What really happened, kept apart from the records, and the invariants that hold at every moment.

import { isFromPerson } from '../../../src/core/inbox/entry.js';
import { awaitingFix, notesFor } from '../../../src/core/inbox/inbox.js';
import { statusOf } from '../../../src/core/pipeline/status.js';
import { needsWorker } from '../../../src/core/pipeline/steps.js';
import { factsOf } from '../../../src/core/pulls/facts.js';
import { sessionOf } from '../../../src/core/questions/rounds.js';
import { modelWait } from '../../../src/core/runs/run.js';
import { MILESTONES, WAITS } from '../situations.js';
import { MINUTE } from '../timeline.js';
import { CiRules } from './ci.js';
import { Conversation } from './conversation.js';
import { Endings } from './endings.js';
import { Goals } from './goals.js';
import { Outsiders } from './outsiders.js';
import { Requests } from './requests.js';
import { Questions } from './questions.js';
import { checkStepsKept, checkStepsTaken, lockOf } from './several-steps.js';

/** Each answer and note that a person gives holds a word of its own, such as `w17`. */
export function wordsIn(text = '') {
  return text.match(/\bw\d+\b/g) ?? [];
}

export function answersIn({ rounds }, session) {
  return rounds
    .filter((round) => !session || round.session === session.id)
    .flatMap(({ questions }) => questions.filter(({ answer }) => answer));
}

export class Ledger {
  #world;
  #agents = [];
  #abandoned = new Set();
  #stops = new Map();
  #told = new Set();
  #completedRounds = new Set();
  #reviewed = new Set();

  /** Every word that a record has held, and every post that one has asked for. */
  stored = new Set();
  posts = new Map();
  recordedPulls = new Set();
  /** Words that a client was told are stored, and commits that a person agreed to merge. */
  promised = [];
  authorised = new Set();
  /** The comments that people have deleted, by their key in a record. */
  deletions = new Map();

  constructor(world) {
    this.#world = world;
    this.conversation = new Conversation(world);
    this.questions = new Questions(world);
    this.goals = new Goals(world);
    this.endings = new Endings(world);
    this.outsiders = new Outsiders(world);
    this.requests = new Requests(world);
    this.ci = new CiRules(world);
  }

  /** GitHub keeps whole seconds, so a push in the same second cannot be told from one before. */
  agreed(pull) {
    const { time } = this.#world;
    if (!pull) return;

    this.authorised.add(pull.head);
    void time.sleep(999 - (time.now % 1000)).then(() => this.authorised.add(pull.head));
  }

  deleted(comment) {
    this.deletions.set(String(comment.id), comment);
    this.conversation.told(wordsIn(comment.body));
  }

  agentsStarted(id) {
    return this.#agents.filter(({ record }) => record.id === id).length;
  }

  livingAgents(id) {
    return this.#agents.filter(
      ({ record, holder, isAlive }) =>
        record.id === id && isAlive && !this.#abandoned.has(lockOf(holder)),
    );
  }

  started(agent) {
    const { record, holder, session } = agent;
    const [rival] = this.livingAgents(record.id);
    if (rival) this.#violate('one-live-holder', `The agent of ${rival.holder.nonce} still lives.`);

    const unread = notesFor(record).map(({ body }) => ({ text: body }));
    const answers = answersIn(record, session).map(({ answer }) => answer);
    agent.told = [...unread, ...answers].flatMap(({ text }) => wordsIn(text));

    const latest = Math.max(0, ...[...record.inbox, ...answers].map(({ version }) => version));
    agent.round = `${record.run.id} on ${holder.revision.slice(0, 7)}, with the words up to version ${latest}`;

    const isRepeat = this.#agents.some((other) => other.holder.nonce === holder.nonce);
    if (isRepeat || this.#completedRounds.has(agent.round)) {
      this.#violate('round-once', agent.round);
    }
    this.#agents.push(agent);
    this.ci.started(agent);
    this.outsiders.started(agent);
    this.goals.begun(record.id, agent.step);

    if (agent.step === 'ask') this.#world.reached.add('a question to an agent');
    if (record.contribution) this.#world.reached.add("work on someone else's pull request");
  }

  delivered(agent, { report }) {
    agent.hasDelivered = true;
    if (!report) return;

    this.#completedRounds.add(agent.round);
    const feedback = agent.feedback.flatMap(({ body }) => wordsIn(body));
    for (const word of [...agent.told, ...feedback]) this.#told.add(word);
    if (agent.step === 'pr-review' && report.outcome === 'accept') {
      this.#reviewed.add(agent.holder.revision);
    }
    this.conversation.told(agent.told);
    this.requests.delivered(agent, report);
    if (agent.step === 'pr-remediate') this.conversation.read(agent);
  }

  merging(pull, isGreen) {
    this.conversation.merging(pull);
    this.questions.merging(pull);
    this.endings.merging(pull);

    const { head } = pull;
    if (!this.authorised.has(head)) this.goals.begun(pull.issue, 'merge');

    const faults = [
      !this.#reviewed.has(head) && !pull.isRevert && 'not reviewed',
      !isGreen && 'not green',
      !this.authorised.has(head) && !this.#world.settings.autoMerge && 'not authorised',
    ].filter(Boolean);

    if (faults.length > 0) this.#violate('merge-as-agreed', `${head} is ${faults.join(', ')}.`);
    this.#world.reached.add(this.#world.isStormy ? 'a merge amid faults' : 'a merge after faults');
  }

  /** GitHub cannot create a comment only if it is absent, so a fault may leave a copy for a while. */
  postedAgain(key) {
    this.#world.reached.add('a duplicate comment, later removed');
    if (key !== 'status' && !this.#world.hadFault) this.#violate('posted-once', key);
  }

  /** A label that was there when Shipper last looked has had its effect. */
  #checkLabel(before, { id, cursor }) {
    const event = cursor.shipLabel?.id;
    const isNew = before && event && event !== before.cursor.shipLabel?.id;

    if (isNew && Number(event) < this.#stops.get(id) && !this.#world.hadFault) {
      this.#violate('stop-holds', `A label from before the stop started #${id} again.`);
    }
  }

  written(actor, before, after) {
    const events = after.history.slice(before?.history.length).map(({ event }) => event);
    const state = `${after.stage}, ${statusOf(after)}${after.holder ? ` ${after.holder.nonce}` : ''}`;
    actor.say(`writes #${after.id} v${after.version}: ${state} [${events.join(', ')}]`);

    for (const event of events) this.#world.reached.add(MILESTONES[event]);
    this.#world.reached.add(WAITS[after.run?.wait?.reason]);
    if (after.order?.kind === 'task') this.#world.reached.add('a recurring task');
    if (after.run?.wait?.behind) this.#world.reached.add('a wait behind a parked issue');
    if (after.projection.debt) this.#world.reached.add('projection debt');

    for (const post of after.outbox) this.posts.set(post.key, { ...post, id: after.id });
    if (after.holder?.abandonedBy) this.#abandoned.add(after.holder.nonce);

    if (events.includes('failed') && after.run?.message?.includes('rate limit')) {
      this.#violate('limit-only-delays', `A rate limit failed ${after.run.step}.`);
    }
    // A client agrees to whatever has been reviewed when its call arrives.
    if (factsOf(after).agreedBy?.origin === 'mcp' && actor.name.startsWith('client')) {
      this.authorised.add(after.branch.revision);
    }
    this.recordedPulls.add(after.pullRequest?.number);

    this.#checkLabel(before, after);
    if (events.includes('stop_requested')) this.#stops.set(after.id, actor.serial);

    this.#checkWords(before, after);
    this.#checkParking(after);
    this.conversation.written(before, after);
    this.questions.written(before, after);
    this.endings.written(before, after);
    this.ci.written(before, after);
    checkStepsTaken(this.#world, after);
    if (before?.holder && before.holder.nonce !== after.holder?.nonce) {
      this.#checkRelease(actor, before, after, events);
    }
  }

  #checkParking({ id, run, holder }) {
    if (!modelWait(run)) return;

    const { until, behind } = run.wait;
    const longestMs = (behind ? 1 : 24) * 60 * MINUTE;

    if (holder || Date.parse(until) > this.#world.time.now + longestMs) {
      this.#violate(
        'parking-ends',
        `#${id} is parked until ${until}${holder ? ', and held' : ''}.`,
      );
    }
  }

  #checkWords(before, after) {
    const notes = after.inbox.flatMap(({ body }) => wordsIn(body));
    const answers = answersIn(after);

    for (const word of notes) this.stored.add(word);
    for (const { answer } of answers) this.stored.add(wordsIn(answer.text)[0]);
    if (!before) return;

    const done = after.inbox.filter(({ state }) => state === 'done');
    this.requests.markedDone(
      after.id,
      done.flatMap(({ body }) => wordsIn(body)),
    );

    const keeps = ({ number, answer: { version } }) =>
      answers.some((each) => each.number === number && each.answer.version >= version);
    const keepsNotes = before.inbox
      .filter((entry) => isFromPerson(entry) && !this.deletions.has(entry.comment))
      .every(({ id, body }) => after.inbox.some((each) => each.id === id && each.body === body));

    if (
      !keepsNotes ||
      !answersIn(before)
        .filter(({ answer }) => !this.deletions.has(answer.comment))
        .every(keeps)
    ) {
      this.#violate('words-kept', `Version ${after.version} of #${after.id} drops some.`);
    }
  }

  #checkRelease(actor, before, after, events) {
    const { id, holder, run } = before;
    const session = sessionOf(before);
    const { nonce } = holder;
    if (after.holder) {
      this.#violate('one-live-holder', `The lock ${nonce} was taken over.`);
    }
    if (!needsWorker(run.step) || this.#abandoned.has(nonce)) return;

    if (!actor.name.startsWith('settle')) this.#world.reached.add('a recovery');
    if (this.livingAgents(id).length > 0) {
      this.#violate('stopped-means-gone', `The lock ${nonce} was released, and its agent lives.`);
    }

    const agents = this.#agents.filter((each) => lockOf(each.holder) === nonce);
    checkStepsKept(this.#world, agents, { before, after, events });
    if (agents[0]?.hasDelivered && after.spend.runnerSeconds === before.spend.runnerSeconds) {
      this.#violate('outcome-kept', `The outcome of ${nonce} was delivered, and not taken.`);
    }

    // Words that come during a step are for that one, which may not have been accepted.
    const accepted = events.filter((event) => event === 'accepted').length;
    const isLastAccepted = accepted > 0 && accepted >= agents.length && !agents.at(-1)?.next;
    if (!isLastAccepted || holder.stop) return;

    // What only a change can settle waits for a fix, which `words-acted-on` checks.
    const forFix = awaitingFix(after).flatMap(({ body }) => wordsIn(body));
    const due = [
      ...notesFor(before).flatMap(({ needs, body }) => (needs === 'nothing' ? [] : body)),
      ...answersIn(before, session).map(({ answer }) => answer.text),
    ];
    const missed = due
      .flatMap((text) => wordsIn(text))
      .filter((word) => !this.#told.has(word) && !forFix.includes(word));
    if (missed.length > 0) this.#violate('words-read', `${run.step} finished without ${missed}.`);
  }

  #violate(invariant, detail) {
    this.#world.violate(invariant, detail);
  }
}
