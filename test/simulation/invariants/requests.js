// Words that ask for a change are dealt with only by an agent that had them and could make it.

export class Requests {
  #world;
  #waiting = new Set();
  #reviewsThatAsked = new Set();

  constructor(world) {
    this.#world = world;
  }

  made(word) {
    this.#waiting.add(word);
  }

  /** `agent.told` are the words that it had as notes. Feedback counts only if it replied to that. */
  delivered({ step, told, feedback, session, record }, { outcome, replies = [] }) {
    // A reviewer that has a question open takes what people say for the reply to it.
    if (step === 'pr-review' && !this.#reviewsThatAsked.has(session.id)) {
      if (outcome === 'ask') this.#reviewsThatAsked.add(session.id);
      return;
    }
    if (step === 'ask' && record.pullRequest) return;

    const replied = feedback.filter(({ id }) => replies.some((reply) => reply.id === id));
    for (const word of this.#waiting) {
      const isReplied = replied.some(({ body }) => body.match(/\w+/g)?.includes(word));
      if (isReplied || told.includes(word)) this.#waiting.delete(word);
    }
  }

  markedDone(id, words) {
    for (const word of words.filter((each) => this.#waiting.has(each))) {
      const fault = `${word} is done on #${id}, and no agent that could act on it has said so.`;
      this.#world.violate('words-acted-on', fault);
    }
  }
}
