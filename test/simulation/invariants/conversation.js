// What was said on each pull request, and what the agents made of it.

import { BOT_ROUNDS } from '../../../src/core/inbox/receive.js';

export class Conversation {
  #world;
  #unread = new Set();
  #mergeBegan = new Map();
  #botTurns = new Map();

  constructor(world) {
    this.#world = world;
  }

  spoken(pull, word) {
    this.#unread.add({ pull: pull.number, word, serial: this.#world.serial() });
  }

  /** An agent has ended a turn on the feedback that came before its claim. */
  read({ feedback: given }) {
    const text = given.map(({ body }) => body).join(' ');

    for (const said of this.#unread) {
      if (text.includes(`${said.word}.`)) this.#unread.delete(said);
    }
  }

  /** A deleted comment needs no reader either. While a step waits for an answer, words on the pull request reach it as a note. */
  told(words) {
    for (const said of this.#unread) if (words.includes(said.word)) this.#unread.delete(said);
  }

  written(before, after) {
    if (after.holder && !before?.holder && after.run.step === 'merge') {
      this.#mergeBegan.set(after.pullRequest.number, this.#world.serial());
    }

    const isDone = ({ id }) => after.inbox.some((each) => each.id === id && each.state === 'done');
    const done = before?.inbox.filter((entry) => entry.state === 'open' && isDone(entry)) ?? [];
    const ofBot = done.findLast(({ source }) => source === 'bot');
    if (ofBot) this.#countBotTurn(ofBot.pull);
  }

  /** No read can see a comment or a merge that crosses the request to merge, so only earlier ones count. */
  merging({ number }) {
    const began = this.#mergeBegan.get(number);
    const below = this.#world.pulls.mergeOfBase(this.#world.pulls.get(number));

    if (below?.endedAt < began) {
      this.#world.violate(
        'merged-means-landed',
        `#${number} merges into the dead ${below.branch}.`,
      );
    }

    for (const { pull, word, serial } of this.#unread) {
      if (pull === number && serial < began) {
        this.#world.violate('merge-words-read', `#${number} merges, and no agent read ${word}.`);
      }
    }
  }

  #countBotTurn(pull) {
    const turns = (this.#botTurns.get(pull) ?? 0) + 1;
    this.#botTurns.set(pull, turns);

    if (turns === BOT_ROUNDS) this.#world.reached.add('the last turn for a review bot');
    if (turns > BOT_ROUNDS) {
      this.#world.violate('bots-stop', `Bots got ${turns} turns on #${pull}.`);
    }
  }
}
