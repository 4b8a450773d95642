// Gates, reminders, assumptions, and what a reporter can do.

import { factsOf } from '../../../src/core/pulls/facts.js';
import { decisionsIn } from '../../../src/core/questions/decisions.js';
import { roundsOfPass } from '../../../src/core/questions/rounds.js';

const questionsIn = (record) => record?.rounds.flatMap(({ questions }) => questions) ?? [];

export class Questions {
  #world;
  #reminders = new Map();
  #answered = [];

  constructor(world) {
    this.#world = world;
  }

  answered(id, number) {
    this.#answered.push({ id, number });
  }

  written(before, after) {
    const world = this.#world;

    for (const { key } of after.outbox.filter(({ text }) => text?.includes('reminder'))) {
      if (before.outbox.some((post) => post.key === key)) continue;

      const round = `round ${after.rounds.length} of #${after.id}`;
      if (this.#reminders.has(round)) world.violate('one-reminder', `A second for ${round}.`);
      this.#reminders.set(round, key);
    }

    for (const [index, { number, answer: was }] of questionsIn(before).entries()) {
      const kept = questionsIn(after)[index];
      if (!kept) return world.violate('words-kept', `Question ${number} is gone.`);

      const { answer } = kept;
      const isDeleted = world.ledger.deletions.has(was?.comment);
      if (was && !was.assumed && !isDeleted && answer?.assumed) {
        world.violate('answer-wins', `An assumption replaced the answer to ${number}.`);
      }
      if (was?.text && !answer?.text) world.reached.add('a deleted answer');
      if (was?.assumed && !answer?.assumed) {
        world.reached.add(answer.late ? 'an overturned assumption' : 'an answer just in time');
      }
    }

    this.#checkReporter(before, after);

    const { unapproved, run } = after;
    if (unapproved && after.holder && ![unapproved, 'ask'].includes(run.step)) {
      world.violate('gate-holds', `${run.step} runs before ${unapproved} is approved.`);
    }
  }

  /** A worker runs only for a request, a note or a new answer, so this also bounds what they can spend. */
  #checkReporter(before, after) {
    const { goal, run, inbox } = after;
    const deciders = [
      ...[goal?.by, run?.by, factsOf(after).agreedBy].map((actor) => actor?.name),
      ...inbox.map(({ author }) => author),
      ...decisionsIn([after]).map(({ by }) => by),
    ];
    if (deciders.includes('reporter')) {
      this.#world.violate('reporter-only-informs', `They have a say in #${after.id}.`);
    }

    for (const [index, { number, question, answer }] of questionsIn(after).entries()) {
      const was = questionsIn(before)[index]?.answer;
      const isAllowed = question.forReporter && (!was || was.version === answer?.version);

      if (answer?.by.name === 'reporter' && !isAllowed) {
        this.#world.violate('reporter-only-informs', `They answered ${number} out of turn.`);
      }
    }
  }

  merging({ issue, head }) {
    if (this.#world.ledger.authorised.has(head)) return;

    const questions = questionsIn({ rounds: roundsOfPass(this.#world.remote.record(issue)) });
    if (questions.some(({ answer }) => answer?.assumed || answer?.late)) {
      this.#world.violate('assumed-needs-merge', `#${issue} merges with no \`merge\`.`);
    }
  }

  /** Once all is quiet. An issue that has ended takes no more answers. */
  *unheard(record) {
    if (record.history.some(({ event }) => event === 'closed' || event === 'merged')) return;

    const deleted = [...this.#world.ledger.deletions.values()].filter(({ on }) => on === record.id);

    for (const { number } of this.#answered.filter(({ id }) => id === record.id)) {
      // A deleted answer opens its question again, and one that it had replaced does not come back.
      if (deleted.some(({ body }) => new RegExp(`^${number}\\. `, 'm').test(body))) continue;

      const isAssumed = questionsIn(record)[number - 1].answer?.assumed;
      if (isAssumed) yield `Question ${number} was answered, and is still assumed.`;
    }
  }
}
