// GitHub's pull requests and their CI, behind the PullRequests port.

import { issueOfBranch } from '../../../src/core/pulls/branch-name.js';
import { factsOf } from '../../../src/core/pulls/facts.js';
import { deadBase } from '../../../src/core/pulls/merge-box.js';
import { Refusal } from '../../../src/core/refusal.js';
import { BOTS } from '../people/talk.js';
import { SECOND } from '../timeline.js';

export class Pulls {
  #world;
  #pulls = [];
  #ci = new Map();

  constructor(world) {
    this.#world = world;
  }

  of(issue) {
    return this.#pulls.filter((pull) => pull.issue === issue);
  }

  get(number) {
    return this.#pulls.find((pull) => pull.number === number);
  }

  from(branch) {
    const { number, state } = this.#pulls.findLast((pull) => pull.branch === branch) ?? {};
    return number && { number, state, url: `https://github.test/pull/${number}` };
  }

  /** Someone else's pull request, which is its own issue. */
  contribute({ isFork }) {
    const text = { title: 'Fix a typo', author: 'contributor', isPullRequest: true };
    const { number } = this.#world.issues.open(text);
    const branch = `${isFork ? 'contributor:' : ''}typo-${number}`;

    this.#add({ number, issue: number, text, branch, base: 'main', isContribution: true, isFork });
    this.#world.remote.move(`refs/heads/${branch}`, this.#world.newCommit());
  }

  /** The pull request that has merged this one's base, after which nothing gets out of that branch. */
  mergeOfBase({ base }) {
    return this.#pulls.find(({ branch, state }) => branch === base && state === 'merged');
  }

  hasFailedCi(issue) {
    return this.of(issue).some(
      ({ state, head }) => state === 'open' && this.#ci.get(head) === 'failed',
    );
  }

  isBase({ branch }) {
    return this.#pulls.some(({ base }) => base === branch);
  }

  moveToLivingBase(pull) {
    pull.base = this.mergeOfBase(pull)?.base ?? pull.base;
    this.#world.actions.emit(pull.issue);
  }

  noticePushes() {
    for (const pull of this.#pulls.filter(({ state }) => state === 'open')) {
      const tip = this.#world.remote.tip(pull.branch);
      if (tip === pull.head) continue;

      pull.head = tip;
      this.#world.issues.update(pull.number);
      BOTS.afterPush(this.#world, pull);
      if (!this.#ci.has(tip)) void this.#world.begin(() => this.#runCi(pull, tip));
    }
  }

  /** `inline` opens a thread, or continues `thread`. Lists are replaced, so what was read goes stale. */
  review(pull, { author, state = 'commented', body = '', inline, thread }) {
    const world = this.#world;
    const { updatedAt } = world.issues.update(pull.number);
    const written = { author, fromBot: author.endsWith('[bot]'), createdAt: updatedAt, updatedAt };

    const review = { ...written, id: world.serial(), state, body };
    pull.reviews = [...pull.reviews, review];
    if (!inline) return;

    const comment = { ...written, id: world.serial(), body: inline, review: review.id };
    const { nodeId = `thread-${comment.id}` } = thread ?? {};
    const earlier = pull.threads.find((each) => each.nodeId === nodeId)?.comments ?? [];

    pull.threads = [
      ...pull.threads.filter((each) => each.nodeId !== nodeId),
      { nodeId, path: 'flag.js', line: 1, side: 'RIGHT', comments: [...earlier, comment] },
    ];
  }

  /** A merge into the default branch closes the issue too, by the keyword in the pull request's text. */
  end(pull, state) {
    const { issues, actions } = this.#world;
    Object.assign(pull, { state, endedAt: this.#world.serial() });

    issues.update(pull.number, { open: false });
    if (state === 'merged' && pull.base === 'main') issues.update(pull.issue, { open: false });
    actions.emit(pull.issue);
  }

  port() {
    return {
      open: (actor, proposal) => this.#open(actor, proposal),
      edit: (_, number, change) => {
        const pull = this.get(number);
        Object.assign(pull, { text: change(pull.text), editedAt: this.#world.time.now });
      },
      observe: (_, record) => this.#observe(record),
      sourceOf: (_, number) => this.#sourceOf(this.get(number)),
      isProtected: () => false,
      brokenBases: () => [],
      changeBase: (actor, number, base) => {
        actor.say(`changes the base of #${number} to ${base}`);
        this.#world.reached.add('a stacked pull request that follows its base');
        this.get(number).base = base;
      },
      pushedAt: (_, __, commit) => this.#world.remote.pushedAt(commit),
      merge: (actor, record, order) => this.#merge(actor, record.pullRequest, order),
      deliver: (_, post) => {
        const pull = this.get(post.pull);
        if (post.kind === 'close-pull' && pull.state === 'open') this.end(pull, 'closed');
        pull.delivered.add(post.key);
      },
      reply: (_, posts) => {
        for (const post of posts) {
          const pull = this.get(post.pull);
          const thread = pull.threads.find(({ comments }) => comments[0].id === post.thread);

          if (post.text && !pull.delivered.has(post.key)) {
            BOTS.afterReply(this.#world, pull, thread);
          }
          pull.delivered.add(post.key);
        }
      },
    };
  }

  #open(actor, { branch, title, body }) {
    let pull = this.#pulls.find((each) => each.branch === branch.name && each.state === 'open');

    if (!pull) {
      const text = { title, body: body(undefined), author: actor.login, isPullRequest: true };
      const { number } = this.#world.issues.open(text);
      const issue = issueOfBranch(branch.name);

      pull = this.#add({ number, issue, text, branch: branch.name, base: branch.base });
      this.#world.ledger.goals.begun(issue, 'pr-open');
      actor.say(`opens pull request #${number} from ${branch.name}`);
      this.noticePushes();
    }
    return { number: pull.number, url: `https://github.test/pull/${pull.number}` };
  }

  #add(pull) {
    this.#pulls.push({ ...pull, state: 'open', reviews: [], threads: [], delivered: new Set() });
    return this.#pulls.at(-1);
  }

  #sourceOf({ number, text, base, branch, head, isFork }) {
    const fork = isFork ? { pushedAt: this.#world.remote.pushedAt(head) } : undefined;
    const url = `https://github.test/pull/${number}`;

    return { author: text.author, fromBot: false, url, base, branch, commit: head, fork };
  }

  #observe(record) {
    const pull = this.get(record.pullRequest.number);
    const { state, head, base } = pull;
    const below = this.mergeOfBase(pull);
    if (state !== 'open') return { state, head };

    const ci = { state: this.#ci.get(head), detail: 'The check `test`.' };
    const isNews = ci.state === 'failed' && !factsOf(record, head).ciFailure;

    return {
      state,
      head,
      base,
      ci,
      obstacles: below ? [deadBase(base, below.base)] : [],
      ciFailure: isNews ? { report: 'A test fails.', optional: false } : undefined,
    };
  }

  #merge(actor, { number }, { revision }) {
    const pull = this.get(number);
    if (pull.state === 'merged' && pull.head === revision) return;
    if (pull.state !== 'open' || pull.head !== revision) {
      throw new Refusal('pull_refused', `Pull request #${number} cannot be merged.`);
    }

    actor.say(`merges #${number} at ${revision.slice(0, 7)}`);
    this.#world.ledger.merging(pull, this.#ci.get(revision));
    this.end(pull, 'merged');
  }

  async #runCi(pull, commit) {
    const { random, time, actions, isStormy } = this.#world;
    this.#ci.set(commit, 'pending');

    await time.sleep(random.between(5, 90) * SECOND);
    this.#ci.set(commit, isStormy && random.chance(0.2) ? 'failed' : 'passed');

    this.#world.log('CI', `${this.#ci.get(commit)} on ${commit.slice(0, 7)}`);
    actions.emit(pull.issue);
  }
}
