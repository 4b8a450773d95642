// GitHub's issues, comments and labels, behind the Tracker port.

import { Refusal } from '../../../src/core/refusal.js';
import { markerOf } from '../../../src/text/marker.js';

export const WRITERS = ['maintainer', 'reviewer'];

export class Issues {
  #world;
  #issues = new Map();
  #comments = [];
  #labellings = [];
  #links = new Map();

  constructor(world) {
    this.#world = world;
  }

  open({ title, body = '', author, isPullRequest = false }) {
    const number = this.#issues.size + 1;
    const createdAt = this.#world.timestamp();

    this.#issues.set(number, { number, title, body, author, isPullRequest, createdAt, labels: [] });
    return this.update(number, { open: true });
  }

  get(number) {
    return this.#issues.get(number);
  }

  all() {
    return [...this.#issues.values()];
  }

  /** Issues and comments are replaced and never edited, so what an actor has read goes stale. */
  update(number, change = {}) {
    const issue = { ...this.get(number), ...change, updatedAt: this.#world.timestamp() };
    if (change.open && this.get(number).open === false) issue.reopening = `${this.#world.serial()}`;

    this.#issues.set(number, issue);
    return issue;
  }

  addLabels(number, added, login) {
    const { labels } = this.get(number);

    for (const label of added.filter((each) => !labels.includes(each))) {
      const id = String(this.#world.serial());
      this.#labellings.push({ on: number, id, label, login, at: this.#world.timestamp() });
    }
    return this.update(number, { labels: [...new Set([...labels, ...added])] }).labels;
  }

  removeLabel(number, label) {
    this.update(number, { labels: this.get(number).labels.filter((each) => each !== label) });
  }

  comments(number) {
    return this.#comments.filter(({ on }) => on === number);
  }

  comment(on, author, body) {
    const { updatedAt } = this.update(on);
    const comment = { id: this.#world.serial(), on, author, body, createdAt: updatedAt, updatedAt };

    this.#comments.push({ ...comment, fromBot: author.endsWith('[bot]'), acknowledged: false });
    return this.#comments.at(-1);
  }

  editComment(id, body) {
    if (!this.#replace(id, { body, updatedAt: this.#world.timestamp() })) {
      throw new Refusal('github_error', `Comment ${id} is gone.`);
    }
  }

  deleteComment(id) {
    const index = this.#comments.findIndex((comment) => comment.id === id);
    if (index >= 0) this.update(this.#comments.splice(index, 1)[0].on);
  }

  link(number, { issue, kind }) {
    this.#links.set(`${number} ${kind} ${issue}`, { on: number, issue, kind });
    return true;
  }

  tracker() {
    const since = (time) => (each) => each.updatedAt.slice(0, 19) >= time.slice(0, 19);

    return {
      issue: (_, number) => this.get(number),
      issueConversation: (actor, number, pull, branch) =>
        this.get(number) && {
          ...this.get(number),
          comments: this.comments(number),
          edits: { title: [], body: [] },
          links: this.#linksOf(number),
          labellings: this.#labellings.filter(({ on }) => on === number),
          closingPulls: this.all()
            .filter(({ closes, open }) => closes === number && open)
            .map((rival) => ({ ...rival, branch: 'flag', fork: true })),
          pullFromBranch: this.#world.pulls.from(branch),
          pull: pull && this.tracker().pull(actor, pull),
        },
      pull: (actor, number) => this.tracker().conversation(actor, number),
      conversation: (_, number) => ({
        number,
        state: this.get(number)?.open ? 'open' : 'closed',
        head: { commit: this.#world.pulls.get(number)?.head },
        comments: this.comments(number),
        reviews: this.#world.pulls.get(number)?.reviews ?? [],
        threads: this.#world.pulls.get(number)?.threads ?? [],
      }),
      createIssue: ({ login }, title, body) => this.open({ title, body, author: login }),
      closeIssue: (_, number, closing) => {
        this.#world.ledger.endings.closed(number, closing);
        this.update(number, { open: false });
      },
      reopenIssue: (_, number) => {
        this.#world.ledger.endings.reopened(number);
        this.update(number, { open: true });
      },
      openIssues: () => this.all().filter(({ open, isPullRequest }) => open && !isPullRequest),
      issuesSince: (_, time) => this.all().filter(since(time)),
      commentsSince: (_, time) => this.#comments.filter(since(time)),

      comments: (_, number) => this.comments(number),
      createComment: (actor, number, body) => {
        const key = markerOf(body);
        actor.say(`posts ${key} on #${number}`);

        const isCopy = this.comments(number).some((comment) => markerOf(comment.body) === key);
        if (isCopy) this.#world.ledger.postedAgain(key);

        return this.comment(number, actor.login, body);
      },
      edit: ({ login }, number, { comments, add, remove }) => {
        for (const { id, body } of comments) this.editComment(id, body);
        for (const label of remove) this.removeLabel(number, label);
        return add.length > 0 ? this.addLabels(number, add, login) : undefined;
      },
      deleteComment: (actor, id) => {
        actor.say(`deletes comment ${id}`);
        this.deleteComment(id);
      },
      acknowledge: (_, id) => void this.#replace(id, { acknowledged: true }),

      linksOf: (_, numbers) =>
        new Map(
          numbers.filter((one) => this.get(one)?.open).map((one) => [one, this.#linksOf(one)]),
        ),
      link: (_, number, link) => this.link(number, link),
      removeBlocker: (_, number, issue) => void this.#links.delete(`${number} blocker ${issue}`),
      createLabel: () => {},
      isDeleted: (_, { id, inline }) => !inline && !this.#comments.some((each) => each.id === id),
      writersAmong: (_, logins) => logins.filter((login) => WRITERS.includes(login)),
      canWrite: (_, login) => WRITERS.includes(login),
    };
  }

  #linksOf(number) {
    return [...this.#links.values()]
      .filter(({ on }) => on === number)
      .map(({ issue, kind }) => ({ issue, kind, open: !!this.get(issue)?.open }));
  }

  #replace(id, change) {
    const index = this.#comments.findIndex((comment) => comment.id === id);
    if (index >= 0) this.#comments[index] = { ...this.#comments[index], ...change };
    return index >= 0;
  }
}
