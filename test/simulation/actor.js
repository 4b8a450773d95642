// A job, a client or a bot's request: a process that can stall, be failed, or die at any call.

import { Refusal } from '../../src/core/refusal.js';
import { noEffects } from '../../src/operations/context.js';
import { MINUTE, SECOND } from './timeline.js';

const POLL_MS = 10 * SECOND;
const LONGEST_BACK_OFF_MS = 500;

const LIMITED = { response: { status: 429, headers: {}, data: {} } };

/** A new one each time: a shared one would keep every dead actor's world in memory. */
const never = () => new Promise(() => {});

export class Actor {
  #world;
  #end;
  isOver = false;

  constructor(world, name, login) {
    this.#world = world;
    this.serial = world.serial();
    this.name = name;
    this.login = login;
  }

  /** Resolves to `success`, `failure` or `killed`. */
  run(body) {
    const world = this.#world;
    const ended = new Promise((resolve) => (this.#end = resolve));

    body(this).then(
      () => this.#finish('success'),
      (error) => {
        if (!(error instanceof Refusal)) world.violate('no-crash', error.stack);
        this.say(`is refused: ${error.message.slice(0, 120)}`);
        this.#finish('failure');
      },
    );
    return ended;
  }

  kill() {
    if (this.isOver) return;

    this.say('dies');
    this.#finish('killed');
  }

  say(text) {
    this.#world.log(this.name, text);
  }

  async sleep(ms) {
    await this.#world.time.sleep(ms);
    if (this.isOver) await never();
  }

  /** One effect on the world. Others act before it, and it may fail or lose its reply. */
  async call(service, name, effect) {
    const world = this.#world;
    const { random } = world;

    const stall = world.strikes('stall') ? random.between(SECOND, 3 * MINUTE) : 0;
    await world.time.sleep(random.between(20, 600) + stall);

    if (world.strikes('death')) this.kill();
    if (this.isOver) return never();

    if (service === 'api' && world.isDown('quota')) {
      this.#fail(service, `${name} met a rate limit`, LIMITED);
    }
    if (world.isDown(service) || world.strikes('failure')) this.#fail(service, `${name} failed`);
    const result = effect();
    if (world.strikes('lostReply')) this.#fail(service, `${name} lost its reply`);

    return result;
  }

  /** What the operations get: the world's ports, with each call made through this actor. */
  context() {
    const world = this.#world;
    const { random, time } = world;
    const { store, code, tracker, pulls, committer, runner, hourlySweep } = world.ports;

    const forge = { tracker: this.#through('api', tracker), pulls: this.#through('api', pulls) };
    forge.hourlySweep = this.#through('api', hourlySweep);
    forge.tracker.self = async () => this.login;
    forge.tracker.time = async () => world.timestamp();

    const remote = this.#through('api', runner);
    const onActions = {
      ...remote,
      inspect: (holder) =>
        remote.inspect(holder).catch((error) => ({ state: 'unknown', evidence: error.message })),
      escalation: (holder) => [
        { name: 'stop request', apply: async () => {} },
        { name: 'cancel', apply: () => remote.cancel(holder, false) },
        { name: 'force-cancel', apply: () => remote.cancel(holder, true) },
      ],
    };

    return {
      settings: world.settings,
      store: { ...this.#through('git', store), pollMs: POLL_MS },
      code: this.#through('git', code),
      orders: this.#through('git', world.ports.orders),
      settingsChange: async () => ({ at: world.ordersSince, by: 'reviewer' }),
      forge: async () => forge,
      committer: async () => this.#through('api', committer),
      runner: async () => onActions,
      repositoryName: async () => 'github.test/acme/widgets',
      clock: {
        now: () => new Date(time.now).toISOString(),
        newId: () => String(world.serial()),
        // The length of a back-off comes from Math.random, so the seed chooses it instead.
        sleep: (ms) =>
          this.sleep(ms > LONGEST_BACK_OFF_MS ? ms : random.between(1, LONGEST_BACK_OFF_MS)),
      },
      warn: (message) => this.say(`warns: ${message.slice(0, 120)}`),
      effects: noEffects(),
    };
  }

  #through(service, port) {
    const guarded = {};
    for (const name in port) {
      guarded[name] = (...args) => this.call(service, name, () => port[name](this, ...args));
    }
    return guarded;
  }

  #fail(service, what, cause) {
    this.say(what);
    throw new Refusal(service === 'git' ? 'store_unreachable' : 'github_error', `${what}.`, {
      cause,
    });
  }

  #finish(how) {
    this.isOver = true;
    this.#end(how);
  }
}
