import type { IssueRecord } from '../record/record.js';
import type { Refusal } from '../refusal.js';

/** A record, and the commit that holds it. */
export interface Stored {
  record: IssueRecord;
  commit: string;
}

export interface Listing {
  records: IssueRecord[];
  /** Records that are corrupt, or that a newer release wrote. They never hide the others. */
  unreadable: { id: number; problem: Refusal }[];
}

/** A ref that moves together with a record, provided that it still is at `from`. */
export interface RefMove {
  ref: string;
  from?: string;
  to: string;
}

export interface Write {
  record: IssueRecord;
  /** What the decision was based on; absent for a new record. */
  previous?: Stored;
  moves?: RefMove[];
  /** Gets what a read would now give, which the next write can be based on. */
  onWritten?: (stored: Stored) => void;
}

/** A ref of `Write.moves` was refused, so nothing was written. */
export class MoveRefused extends Error {
  override readonly name = 'MoveRefused';
}

export interface Store {
  read(id: number): Promise<Stored | undefined>;
  list(): Promise<Listing>;
  /** Only the records that are queued or held, at a cost that the others do not add to. */
  listActive(): Promise<IssueRecord[]>;
  /** Likewise, at least those that count toward a cap on the whole repository. */
  listCounted(): Promise<IssueRecord[]>;
  /** Time makes a record stop counting, and an earlier release did not note which ones count. */
  recount(all: IssueRecord[], now: string): Promise<void>;
  /** A compare-and-swap: false if the record has changed since `previous`. */
  write(write: Write): Promise<boolean>;
  /** Many writes in one push, for notes that may be lost: a record that has changed is left as it is. */
  writeEach(writes: Required<Pick<Write, 'record' | 'previous'>>[]): Promise<void>;
  /** Makes the latest readable version of a corrupt record its current one. */
  restore(id: number): Promise<IssueRecord>;
  /** How long to wait between reads when watching a record. */
  readonly pollMs: number;
}
