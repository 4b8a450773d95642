// Gates, reminders and assumptions.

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
      const { answer } = questionsIn(after)[index];

      if (was && !was.assumed && answer.assumed) {
        world.violate('answer-wins', `An assumption replaced the answer to ${number}.`);
      }
      if (was?.assumed && !answer.assumed) {
        world.reached.add(answer.late ? 'an overturned assumption' : 'an answer just in time');
      }
    }

    const { unapproved, run } = after;
    if (unapproved && after.holder && ![unapproved, 'ask'].includes(run.step)) {
      world.violate('gate-holds', `${run.step} runs before ${unapproved} is approved.`);
    }
  }

  merging({ issue, head }) {
    if (this.#world.ledger.authorised.has(head)) return;

    const questions = questionsIn(this.#world.remote.record(issue));
    if (questions.some(({ answer }) => answer?.assumed || answer?.late)) {
      this.#world.violate('assumed-needs-merge', `#${issue} merges with no \`merge\`.`);
    }
  }

  /** Once all is quiet. An issue that has ended takes no more answers. */
  *unheard(record) {
    if (record.history.some(({ event }) => event === 'closed' || event === 'merged')) return;

    for (const { id, number } of this.#answered) {
      const isAssumed = id === record.id && questionsIn(record)[number - 1].answer?.assumed;
      if (isAssumed) yield `Question ${number} was answered, and is still assumed.`;
    }
  }
}
