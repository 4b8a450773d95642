// GitHub's pull requests, behind the PullRequests port.

import { issueOfBranch } from '../../../src/core/pulls/branch-name.js';
import { judgeCi, newFailure } from '../../../src/core/pulls/ci.js';
import { factsOf } from '../../../src/core/pulls/facts.js';
import { IN_QUEUE, obstaclesTo } from '../../../src/core/pulls/merge-box.js';
import { Refusal } from '../../../src/core/refusal.js';
import { BOTS } from '../people/talk.js';
import { enqueue } from './queue.js';

export class Pulls {
  #world;
  #pulls = [];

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
  contribute({ isFork, author = 'contributor' }) {
    const text = { title: 'Fix a typo', author, isPullRequest: true };
    const { number } = this.#world.issues.open(text);
    const branch = `${isFork ? `${author}:` : ''}typo-${number}`;

    this.#add({ number, issue: number, text, branch, base: 'main', isContribution: true, isFork });
    this.#world.remote.move(`refs/heads/${branch}`, this.#world.newCommit());
  }

  /** The pull request that has merged this one's base, after which nothing gets out of that branch. */
  mergeOfBase({ base }) {
    return this.#pulls.find(({ branch, state }) => branch === base && state === 'merged');
  }

  /** Whether its open pull request has something that only a person or a new commit mends. */
  isHeldUp(issue) {
    return this.of(issue).some(
      ({ state, head, conflictAt }) =>
        state === 'open' && (!this.#world.ci.isGreen(head) || conflictAt === head),
    );
  }

  isBase({ branch }) {
    return this.#pulls.some(({ base }) => base === branch);
  }

  /** The base moves, and the head conflicts with it. Any new commit resolves that. */
  conflict(pull) {
    const { remote, actions } = this.#world;
    if (pull.base !== 'main') return;

    remote.move('refs/heads/main', this.#world.newCommit());
    Object.assign(pull, { conflictAt: pull.head, place: undefined });

    // GitHub sends no event for a conflict, but a sweep visits only what has changed or waits.
    actions.emit(pull.issue);
  }

  /** What a person does about the merge box. */
  mend(pull) {
    const { remote, actions } = this.#world;

    pull.base = this.mergeOfBase(pull)?.base ?? pull.base;
    if (pull.conflictAt === pull.head) {
      remote.move(`refs/heads/${pull.branch}`, this.#world.newCommit());
    }
    actions.emit(pull.issue);
  }

  noticePushes() {
    for (const pull of this.#pulls.filter(({ state }) => state === 'open')) {
      const tip = this.#world.remote.tip(pull.branch);
      if (tip === pull.head) continue;

      Object.assign(pull, { head: tip, place: undefined });
      this.#world.issues.update(pull.number);
      BOTS.afterPush(this.#world, pull);
      this.#world.ci.noticePush(pull);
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
    Object.assign(pull, { state, endedAt: this.#world.serial(), place: undefined });

    issues.update(pull.number, { open: false });
    const closes = state === 'merged' && pull.base === 'main' && !pull.isRevert;
    if (closes) issues.update(pull.issue, { open: false });
    if (state === 'merged') this.#world.ci.noticeMerge(pull);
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
      rerunCi: (actor, number, attempts) => this.#world.ci.rerun(actor, this.get(number), attempts),
      brokenBases: (_, numbers) => this.#world.ci.brokenBases(numbers),
      changeBase: (actor, number, base) => {
        actor.say(`changes the base of #${number} to ${base}`);
        this.#world.reached.add('a stacked pull request that follows its base');
        this.get(number).base = base;
      },
      pushOf: (_, __, commit) => ({ at: this.#world.remote.pushedAt(commit) }),
      merge: (actor, record, order) => this.#merge(actor, record.pullRequest, order),
      deliver: (_, post) => {
        const pull = this.get(post.pull);
        if (post.kind === 'close-pull' && pull.state === 'open') this.end(pull, 'closed');
        if (post.kind === 'leave-queue') delete pull.place;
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

      const isRevert = !/^Closes #/m.test(text.body);

      pull = this.#add({ number, issue, text, branch: branch.name, base: branch.base, isRevert });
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

  /** As much of a snapshot as the rules for CI and the merge box go by. */
  #snapshotOf(pull) {
    const { checks, workflows } = this.#world.ci.read(pull.head);
    const below = this.mergeOfBase(pull);

    return {
      checks,
      rules: { checks: [], workflows, filteredOut: [], queue: this.#world.hasQueue },
      ...{ base: { branch: pull.base }, baseMerged: below && { into: below.base } },
      mergeState: pull.conflictAt === pull.head ? 'conflicting' : 'mergeable',
      ...{ queued: pull.place !== undefined, threads: [] },
    };
  }

  #observe(record) {
    const pull = this.get(record.pullRequest.number);
    const { state, head, base } = pull;
    if (state !== 'open') return { state, head };

    const snapshot = this.#snapshotOf(pull);
    const judgement = judgeCi(snapshot, this.#world.settings.ci);
    const failure = newFailure(judgement, head === record.branch.revision ? factsOf(record) : {});
    const conflict = { report: 'It conflicts.', base: this.#world.remote.tip(base) };

    return {
      ...{ state, head, base, snapshot: { ...snapshot, parents: [] } },
      ...{ ci: judgement.ci, allChecks: judgement.allChecks, obstacles: obstaclesTo(snapshot) },
      ciFailure: failure && { report: 'A test fails.', optional: failure.optional },
      conflict: pull.conflictAt === head ? conflict : undefined,
    };
  }

  #merge(actor, { number }, { revision }) {
    const world = this.#world;
    const pull = this.get(number);
    if (pull.state === 'merged' && pull.head === revision) return;
    if (pull.state !== 'open' || pull.head !== revision) {
      throw new Refusal('pull_refused', `Pull request #${number} cannot be merged.`);
    }
    if (pull.place || pull.conflictAt === revision) return obstaclesTo(this.#snapshotOf(pull))[0];

    actor.say(`${world.hasQueue ? 'queues' : 'merges'} #${number} at ${revision.slice(0, 7)}`);
    world.ledger.merging(pull, world.ci.isGreen(revision));
    if (!world.hasQueue) return this.end(pull, 'merged');

    enqueue(world, pull);
    return IN_QUEUE;
  }
}
