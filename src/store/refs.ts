import type { RefMove } from '../core/ports/store.js';
import type { RefUpdate } from '../git/leased-push.js';

export const NAMESPACE = 'refs/shipper';

/** Where a clone keeps its copies of the remote's refs. */
export const COPIES = `${NAMESPACE}/remote`;

/** One atomic change of refs. */
export interface Swap {
  /** The compare-and-swap that guards all the rest. */
  record: RefMove;
  moves: RefMove[];
  /** Index entries to set, or without `to` to delete. */
  indexes?: { ref: string; to?: string }[];
}

/** Where Shipper's refs live: in this repository, or on its remote. */
export interface Refs {
  /**
   * Takes a name within the namespace (`issues/42`) or a folder (`issues/`), and returns where an
   * up-to-date copy of it can be read in this repository, if anywhere.
   */
  refresh(name: string): Promise<string | undefined>;
  /** False if the record's ref was no longer at `from`. Throws `MoveRefused` for another ref. */
  swap(swap: Swap): Promise<boolean>;
  /** Moves each ref that still is at `from`, and leaves the others. */
  moveEach(moves: RefUpdate[]): Promise<void>;
}
