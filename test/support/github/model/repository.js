import { Bare } from './bare.js';

const usualSettings = () => ({
  private: true,
  mergeMethods: ['merge', 'squash', 'rebase'],
  deleteBranchOnMerge: false,
  squashTitle: 'PR_TITLE',
  squashMessage: 'COMMIT_MESSAGES',
  signOffRequired: false,
  teams: [],
  actionsEnabled: true,
  actionsCanOpenPulls: true,
  defaultWorkflowPermissions: 'read',
  variables: {},
  secrets: [],
  secretValues: {},
  organizationAllowsPulls: true,
  organizationSecrets: [],
  disabledWorkflows: {},
  artifactQuotaFull: false,
  privateApps: [],
  lacks: [],
});

export class Repository {
  /** Issues and pull requests, which share their numbers. */
  issues = [];
  comments = [];
  events = [];
  /** Each move of a branch. */
  activity = [];
  labels = [];
  runs = [];
  artifacts = [];
  checks = [];
  /** Check runs that a later one of the same name and app has replaced. */
  formerChecks = [];
  statuses = [];
  /** The commits whose signature GitHub has verified. */
  verified = new Map();
  /** Work that a 202 has promised, while a test holds it back. */
  heldWork = undefined;
  protections = new Map();
  forksPushedAt = new Map();
  listeners = { dispatch: [], cancel: [], push: [] };

  #members = new Map();
  #ids = new Map();

  constructor(site, options) {
    const { repository = 'acme/widgets', defaultBranch = 'main' } = options;

    this.site = site;
    this.id = site.nextId();
    this.fullName = repository;
    [this.owner, this.name] = repository.split('/');
    this.defaultBranch = defaultBranch;
    this.settings = { ...usualSettings(), ...options.settings };
    this.createdAt = site.timestamp();
    this.apiUrl = `${site.apiUrl}/repos/${repository}`;
    this.htmlUrl = `${site.serverUrl}/${repository}`;

    site.account(this.owner, 'Organization');
    const people = { maintainer: 'admin', outsider: undefined, reporter: undefined };
    for (const [login, role] of Object.entries({ ...people, ...options.people })) {
      this.addPerson(login, role);
    }

    this.bare = new Bare(defaultBranch);
    const files = options.files ?? { 'README.md': '# Sample\n' };
    const first = { files, message: 'Start', author: 'maintainer' };
    this.bare.commitFiles(`refs/heads/${defaultBranch}`, undefined, first);

    site.repositories.set(repository.toLowerCase(), this);
  }

  addPerson(login, role, { type, association = role ? 'MEMBER' : 'NONE' } = {}) {
    this.site.account(login, type);
    this.#members.set(login.toLowerCase(), { role, association });
  }

  roleOf(login) {
    return this.#members.get(login.toLowerCase())?.role;
  }

  associationOf(login) {
    return this.#members.get(login.toLowerCase())?.association ?? 'NONE';
  }

  canWrite(login) {
    return ['admin', 'maintain', 'write'].includes(this.roleOf(login));
  }

  /** A lasting id for something that is known by name, such as a workflow. */
  idOf(...name) {
    const key = name.join(' ');
    if (!this.#ids.has(key)) this.#ids.set(key, this.site.nextId());
    return this.#ids.get(key);
  }

  inBackground(work) {
    if (this.heldWork) this.heldWork.push(work);
    else work();
  }

  /** Tells the test's hooks, without waiting for them. */
  announce(event, ...details) {
    for (const listener of this.listeners[event]) {
      Promise.resolve()
        .then(() => listener(...details))
        .catch((error) => this.site.violations.push(`A ${event} hook failed: ${error.stack}`));
    }
  }
}
