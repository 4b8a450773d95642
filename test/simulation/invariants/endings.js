// Why issues are closed and reopened, and how a revert may merge.

export class Endings {
  #world;
  #unwanted = new Set();

  constructor(world) {
    this.#world = world;
  }

  /** A person has said `close`, or yes to an ending. */
  giveWord(id) {
    this.#unwanted.add(id);
  }

  /** `closing` is the reason, which Shipper gives for every closing but that after a merge. */
  closed(id, closing) {
    const world = this.#world;
    const isResolved = world.pulls.of(id).some((pull) => pull.state === 'merged' && !pull.isRevert);

    if (closing) world.reached.add('an ending without code');
    if (closing ? !this.#unwanted.has(id) : !isResolved) {
      world.violate('closes-on-word', `Nobody wanted #${id} closed.`);
    }
  }

  reopened(id) {
    const world = this.#world;

    world.reached.add('a revert that was merged');
    if (!world.pulls.of(id).some((pull) => pull.state === 'merged' && pull.isRevert)) {
      world.violate('closes-on-word', `#${id} is reopened, and nothing of it was reverted.`);
    }
  }

  merging({ head, isRevert }) {
    if (isRevert && !this.#world.ledger.authorised.has(head)) {
      this.#world.violate('merge-as-agreed', `The revert ${head} merges with no \`merge\`.`);
    }
  }

  written(before, after) {
    const world = this.#world;
    const merges = (record) => record?.endings.filter(({ as }) => as !== 'closed').length ?? 0;
    const merged = world.pulls.of(after.id).filter(({ state }) => state === 'merged');

    if (merges(after) < merges(before) || merges(after) > merged.length) {
      world.violate('endings-kept', `#${after.id} has ${merges(after)} merges on record.`);
    }
    if (before?.stage !== 'merged' || after.stage === 'merged' || after.reverting) return;
    if (before.reverting) return;

    world.reached.add('a new pass');
    if (!world.issues.get(after.id).reopening) {
      world.violate('endings-kept', `#${after.id} begins again, and nobody has reopened it.`);
    }
  }
}
