import type { Code } from '../core/ports/code.js';
import type { Committer } from '../core/ports/committer.js';
import type { Forge } from '../core/ports/forge.js';
import type { Runner } from '../core/ports/runner.js';
import type { Store, Stored } from '../core/ports/store.js';
import type { Refusal } from '../core/refusal.js';
import type { Place, RunnerName } from '../core/runs/holder.js';
import type { Settings } from '../settings/schema.js';
import type { DashboardStore } from '../store/dashboard-store.js';
import type { HostStore } from '../store/host-store.js';
import type { OrderStore } from '../store/order-store.js';

/** All that an operation can reach. One context serves one job, command, tool call or webhook. */
export interface Context {
  settings: Settings;
  /** The settings are the defaults because the real ones are broken. No work starts then. */
  settingsProblem?: Refusal;
  /** The repository variable SHIPPER_PAUSED is set. Commands are stored, and no step starts. */
  paused?: boolean;
  store: Store;
  code: Code;
  hosts: HostStore;
  dashboard: DashboardStore;
  orders: OrderStore;
  /** A time since which the settings have not changed, and who had a hand in them then. */
  settingsChange(): Promise<{ at?: string; by?: string }>;
  /** These load what they need on first use, which keeps the commands that do not need it quick. */
  forge(): Promise<Forge>;
  /** Local mode has none. */
  committer(): Promise<Committer | undefined>;
  runner(name: RunnerName): Promise<Runner>;
  /** `host/owner/repo` in lower case, or in local mode the path of the git directory. */
  repositoryName(): Promise<string>;
  clock: Clock;
  warn(message: string): void;
  /** Present in a process that takes a queued step itself: the claim job, or a supervisor. */
  claimant?: Claimant;
  effects: WriteEffects;
}

export interface Clock {
  now(): string;
  newId(): string;
  /** Returns early, and without an error, if `signal` aborts. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
}

export interface Claimant {
  place: Place;
  /** Why an agent's outcome could not be delivered from here, if that is known beforehand. */
  deliveryProblem?(): Promise<Refusal | undefined>;
  /** The nonce of its latest try for a lock. It has won if the record's holder has that nonce. */
  bid?: string;
  /** Set as soon as it holds a lock for an agent. It takes at most one. */
  assignment?: { id: number; nonce: string };
}

/** What this context's own writes did, which makes following them up its duty. */
export interface WriteEffects {
  /** The entries of the projection that it added, as `<issue>/<key>`. */
  authored: Set<string>;
  /** It ended a run, a hold or a wait for the model, so an issue that waits its turn may start. */
  freedSlot: boolean;
  /** It changed something that the dashboard shows. */
  changedOverview?: boolean;
  /** The issues that it saw merge or close, which may unblock others. */
  finished: Set<number>;
  /** The dashboard, from when it is edited along with an issue until it is checked. */
  dashboard?: { number: number; body?: string };
  /** Each record as this context last read or wrote it. */
  lastSeen: Map<number, Stored | undefined>;
}

export function noEffects(): WriteEffects {
  return { authored: new Set(), freedSlot: false, finished: new Set(), lastSeen: new Map() };
}

export function millisecondsSince(context: Context, time: string): number {
  return Date.parse(context.clock.now()) - Date.parse(time);
}
