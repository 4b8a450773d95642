// Nothing that an outsider does leads to a commit, or puts their words beside a secret.

import { permissionsOf } from '../../../src/core/pipeline/permissions.js';
import { ACTIONS_LOGIN } from '../../../src/text/marker.js';
import { WRITERS } from '../world/issues.js';

const INSIDERS = [...WRITERS, ACTIONS_LOGIN, 'shipper[bot]'];
const ONLY_READ = ['groom', 'pr-review'];

export class Outsiders {
  #world;
  #commanded = new Set();

  constructor(world) {
    this.#world = world;
  }

  /** A maintainer has named this issue in a command. `ship --auto` names none. */
  commanded(id) {
    this.#commanded.add(id);
  }

  started({ record, step, holder }) {
    const { issues, settings, reached } = this.#world;
    const { id } = record;
    if (INSIDERS.includes(issues.get(id).author) || this.#commanded.has(id)) return;

    // A maintainer's late answer gets a reply, as their `ask` would.
    if (step === 'ask' && WRITERS.includes(record.run.by.name)) return;

    const { secrets, runsCode } = permissionsOf(record, settings);
    const faults = [
      (holder.branch || !ONLY_READ.includes(step)) && `runs ${step}`,
      !settings.sandbox && 'has no sandbox',
      (secrets || runsCode) && 'has secrets, or runs code',
    ].filter(Boolean);

    reached.add(`an order's ${step} for an outsider`);
    for (const fault of faults) {
      this.#world.violate('outsiders-only-read', `The agent for an outsider's #${id} ${fault}.`);
    }
  }
}
