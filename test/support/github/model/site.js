import { Faults } from '../faults.js';
import { Budget } from '../limits.js';
import { ACTIONS_BOT } from './tokens.js';

/** All that is shared between the repositories of one stand-in. */
export class Site {
  repositories = new Map();
  accounts = new Map([[ACTIONS_BOT, { id: 41_898_282, login: ACTIONS_BOT, type: 'Bot' }]]);
  tokens = new Map();
  runtimeTokens = new Map();
  apps = [];
  /** What signed URLs lead to, by their signature. */
  blobs = new Map();
  attachments = new Map();
  requests = [];
  violations = [];
  faults = new Faults();

  #budgets = new Map();
  // Past 32 bits, as GitHub's ids are.
  #lastId = 5_000_000_000;

  constructor({ now = Date.now, enforceLimits = false, maxPageSize = 100 }) {
    this.now = () => Number(now());
    this.enforceLimits = enforceLimits;
    this.maxPageSize = maxPageSize;
  }

  nextId() {
    return ++this.#lastId;
  }

  timestamp(time = this.now()) {
    return new Date(time).toISOString().replace(/\.\d+Z$/, 'Z');
  }

  repository(owner, name) {
    return this.repositories.get(`${owner}/${name}`.toLowerCase());
  }

  /** Whoever acts has an account, made on first use. */
  account(login, type = login.endsWith('[bot]') ? 'Bot' : 'User') {
    const key = login.toLowerCase();
    if (!this.accounts.has(key)) this.accounts.set(key, { id: this.nextId(), login, type });
    return this.accounts.get(key);
  }

  budget(grant, resource = 'core') {
    const actions = grant.kind === 'actions';
    const key = `${resource} ${actions ? grant.repository.fullName : grant.login}`;

    if (!this.#budgets.has(key)) {
      this.#budgets.set(key, new Budget(this.now, actions ? 1000 : 5000, resource));
    }
    return this.#budgets.get(key);
  }

  renewBudgets() {
    this.#budgets.clear();
  }
}
