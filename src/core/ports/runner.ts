import type { IssueRecord } from '../record/record.js';
import type { Holder, Inspection } from '../runs/holder.js';
import type { Outcome } from '../runs/outcome.js';
import type { JobReport } from '../runs/run.js';

export type Delivery = {
  /** Where a person finds the session log. */
  log?: string;
  jobReport?: JobReport;
  /** The folder that the agent worked in, if it still exists and has the only copy of the work. */
  workspace?: string;
} &
  /** `bundle` and `pictures` are paths. `patch` says where a person finds that file. */
  (
    | { kind: 'outcome'; outcome: Outcome; bundle?: string; pictures?: string; patch?: string }
    | { kind: 'invalid'; reason: string }
    | { kind: 'missing' }
  );

/** Where workers run: on Actions, or on this machine. */
export interface Runner {
  /** Starts something that will claim the issue. Doing it twice is harmless. */
  dispatch(id: number): Promise<void>;
  /** Looks, and neither changes nor signals anything. What it cannot find out is `unknown`. */
  inspect(holder: Holder): Promise<Inspection>;
  /**
   * Ways to end a holder that has been told to stop, mildest first. That one returns proves
   * nothing: only `inspect` or a receipt does.
   */
  escalation(holder: Holder): Escalation[];
  /** What the holder left behind. Throws if that cannot be found out now. */
  collect(id: number, holder: Holder): Promise<Delivery>;
  /** When a holder of several steps last delivered an outcome, if it has. */
  lastDelivery?(id: number, holder: Holder): Promise<string | undefined>;
  /** Removes the workspace of a holder that has been settled, where that outlives it. */
  cleanUp?(holder: Holder): Promise<void>;
  /** Removes the outcomes of the `merged` issues and old ones, and says how many. `all` has every record. */
  prune?(records: { merged: IssueRecord[]; all: IssueRecord[] }, now: string): Promise<number>;
}

export interface Escalation {
  name: string;
  apply(graceMs: number): Promise<void>;
  /** How long to wait for its effect. The default is a few times `stopGraceSeconds`. */
  patienceMs?: number;
}
