import type { Stage } from './stages.js';

/** What a person or a program can tell Shipper to do to one issue, on any surface. */
export type Command =
  | { verb: 'groom' | 'advance' | 'ship' | 'merge' }
  | { verb: 'pause' | 'resume' | 'stop' }
  /** `sync` only wakes Shipper, which then catches up with the issue. */
  | { verb: 'status' | 'help' | 'sync' }
  | { verb: 'force-stop'; token?: string }
  | { verb: 'unlock'; abandon: boolean }
  | { verb: 'reset'; stage: Stage; dryRun: boolean }
  /** `decision` is its label within the issue: `3` for question 3, `n1` for one from a note. */
  | { verb: 'retract'; decision: string };
