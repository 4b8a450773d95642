import type { Code } from '../core/ports/code.js';
import type { Tracker } from '../core/ports/forge.js';
import type { Store } from '../core/ports/store.js';
import type { Place } from '../core/runs/holder.js';
import type { LearnedHosts } from '../core/runs/outcome.js';
import type { Saved } from '../core/runs/run.js';
import type { Repository } from '../git/repository.js';
import type { Settings } from '../settings/schema.js';

/** What the Action or a local supervisor gives to the work phase. */
export interface Job {
  id: number;
  nonce: string;
  /** Where this process runs. It must equal the holder's: a re-run job has another attempt. */
  place: Place;
  store: Pick<Store, 'read' | 'list' | 'listCounted' | 'pollMs'>;
  code: Pick<Code, 'defaultBranch' | 'tips'>;
  hosts: { read(): Promise<LearnedHosts | undefined> };
  repository: Repository;
  tracker?: Tracker;
  settings: Settings;
  /** Shipper's installation, with `prompts/`. */
  root: string;
  /** The trusted checkout, with `.shipper/prompts` and `.shipper/hooks`. */
  checkout: string;
  /** Gets the files of `OUTCOME_FILES`. */
  outcomeDir: string;
  /** Gets the workspace and the agent's folders. The caller removes it after settle. */
  scratchDir: string;
  installDir?: string;
  /** Gets copies of installed dependencies, for the later steps of the same holder. */
  dependenciesDir?: string;
  /** A new home for the agent, where the machine's own may hold what an earlier agent left. */
  agentHome?: string;
  env: NodeJS.ProcessEnv;
  /** The folder of an earlier outcome, or undefined if it has expired or is on another machine. */
  fetchOutcome(saved: Saved): Promise<string | undefined>;
  /** SIGINT or SIGTERM arrived: kill the tree and save what there is, quickly. */
  interrupt: AbortSignal;
  /** Where something else ends this process after `minutes`. `isNear` leaves time to save the work. */
  timeLimit?: { minutes: number; isNear: AbortSignal };
  /** A `nudge` event here has the record read at once, ahead of the next poll. */
  nudges?: EventTarget;
  /** The first wait for an overloaded model, if not the usual one. */
  firstRetryMs?: number;
  /** Gets Shipper's own lines of the session log, without secrets. */
  onProgress?(line: string): void;
  /** Gets the rest of it as it comes: what the agent, a check or a hook does in that section. */
  onOutput?(text: string, section: string): void;
}
