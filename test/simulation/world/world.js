// One repository, all that acts on it, and the faults that strike them.

import { resolveSettings } from '../../../src/settings/schema.js';
import { Actor } from '../actor.js';
import { Ledger } from '../invariants/ledger.js';
import { orderSettings } from '../people/orders.js';
import { questionSettings } from '../people/questions.js';
import { REVIEW_BOT } from '../people/talk.js';
import { Random } from '../random.js';
import { MINUTE, START, Timeline } from '../timeline.js';
import { Actions } from './actions.js';
import { Ci } from './ci.js';
import { Issues } from './issues.js';
import { Pulls } from './pulls.js';
import { Remote } from './remote.js';

/** The chance of each fault, at each call or event, in a schedule of ordinary severity. */
const FAULTS = {
  stall: 0.004,
  death: 0.004,
  failure: 0.006,
  lostReply: 0.006,
  lostEvent: 0.08,
  lateEvent: 0.08,
  repeatedEvent: 0.08,
  rerun: 0.04,
};

export class World {
  time = new Timeline();
  trace = [];
  reached = new Set();
  violation;
  hadFault = false;
  /** Faults strike, and workers misbehave, only while this holds. */
  isStormy = false;
  /** How many jobs, clients and deliveries are under way. */
  busy = 0;
  /** The issues whose maintainer has asked for less than a merge. */
  limited = new Set();

  #serial = 0;
  #downUntil = { api: 0, git: 0, quota: 0 };
  #severity;

  constructor(seed) {
    const random = (this.random = new Random(seed));

    this.#severity = random.pick([0, 0.3, 1, 1, 3]);
    this.hasBot = random.chance(0.3);
    this.hasReviewBots = random.chance(0.25);
    this.isSelfHosted = random.chance(0.4);
    this.hasQueue = random.chance(0.25);
    this.ci = new Ci(this);

    const { auto, caps } = orderSettings(seed);
    this.hasOrders = auto !== undefined;
    this.ordersSince = this.timestamp();
    this.settings = resolveSettings({
      auto,
      requireCi: this.ci.service === 'other' || (this.ci.service !== 'none' && random.chance(0.7)),
      autoMerge: random.chance(0.35),
      sandbox: random.chance(0.5),
      stepsPerJob: random.pick([1, 1, 3, 0, 0]),
      ...questionSettings(seed),
      pullRequests: { reviewBots: [REVIEW_BOT] },
      caps: {
        ...caps,
        parallelWorkers: random.pick([0, 1, 4]),
        stepsPerShip: random.pick([4, 15, 15]),
        reviewRounds: random.pick([1, 3]),
      },
    });

    this.ledger = new Ledger(this);
    this.remote = new Remote(this);
    this.issues = new Issues(this);
    this.pulls = new Pulls(this);
    this.actions = new Actions(this);

    this.ports = {
      store: this.remote.store(),
      code: this.remote.code(),
      orders: this.remote.orders(),
      tracker: this.issues.tracker(),
      pulls: this.pulls.port(),
      committer: { identify: ({ login }) => ({ author: { name: login, email: `${login}@test` } }) },
      runner: this.actions.runner(),
      hourlySweep: this.actions.hourlySweep(),
    };
  }

  serial() {
    return ++this.#serial;
  }

  newCommit() {
    return String(this.serial()).padStart(7, '0').padEnd(40, 'c');
  }

  /** GitHub keeps whole seconds. */
  timestamp() {
    return `${new Date(this.time.now).toISOString().slice(0, 19)}Z`;
  }

  strikes(fault) {
    const strikes = this.isStormy && this.random.chance(FAULTS[fault] * this.#severity);
    this.hadFault ||= strikes;
    return strikes;
  }

  takeDown(service) {
    this.hadFault = true;
    this.log('world', `${service} goes down`);
    this.#downUntil[service] = this.time.now + this.random.between(1, 4) * MINUTE;
  }

  isDown(service) {
    return this.isStormy && this.time.now < this.#downUntil[service];
  }

  /** Starts something that the world is not quiet without. */
  async begin(activity) {
    this.busy += 1;
    await activity().catch((error) => this.violate('no-crash', error.stack));
    this.busy -= 1;
  }

  spawn(name, login, body) {
    return this.begin(() => new Actor(this, `${name} ${this.serial()}`, login).run(body));
  }

  /** Delivers an event or a dispatch: never, once or twice, and perhaps after later ones. */
  deliver(receive) {
    if (this.strikes('lostEvent')) return this.log('world', 'an event is lost');

    for (let copies = this.strikes('repeatedEvent') ? 2 : 1; copies > 0; copies--) {
      void this.begin(async () => {
        await this.time.sleep(
          this.random.between(100, this.strikes('lateEvent') ? 5 * MINUTE : 4000),
        );
        await receive();
      });
    }
  }

  log(who, text) {
    this.trace.push({ at: this.time.now - START, who, text });
  }

  violate(invariant, detail) {
    if (this.violation) return;

    this.violation = { invariant, detail };
    this.log('VIOLATION', invariant);
  }
}
