// What the work phase needs from a coding agent. `claude`, `codex` and `command` each provide it.

import type { FailureCause, Usage } from '../../core/outcome.js';
import type { Question } from '../../core/question.js';
import type { AgentStep } from '../../core/stages.js';
import type { Supervision } from '../process/run.js';

interface AnsweredBatch {
  questions: Question[];
  /** By zero-based id. `null` is a skip. */
  answers: Record<string, string | null>;
}

/** One process of an agent, from a prompt to a report. */
export interface Turn {
  step: AgentStep;
  attempt: number;
  workspace: string;
  /** Saved after the turn and restored before the next, perhaps under another path. */
  stateDir: string;
  /** Outside the workspace: files that the prompt points to. */
  contextDir: string;
  /** `whole` stands alone. `next` is for an agent that still has the earlier turns. */
  prompt: { whole: string; next: string };
  /** The report's JSON Schema: one object, whose optional fields are not in `required`. */
  schema: Record<string, unknown>;
  issue: { id: number; title: string; body: string };
  rounds: AnsweredBatch[];
  /** Batches that still have open questions, with the answers so far. */
  open: AnsweredBatch[];
  notes: { author: string; text: string }[];
  /** What is left under the spend cap. */
  budgetUsd?: number;
  timeoutMs?: number;
  supervision: Supervision;
}

export type TurnEnd =
  /** The agent ended well. `report` is unchecked, and undefined if it gave none. */
  | { kind: 'finished'; report: unknown }
  | { kind: 'timeout' }
  | { kind: 'stopped' }
  /** `retry`: another attempt could go better. A wrong key would only be wrong again. */
  | { kind: 'failed'; cause: FailureCause; message: string; retry: boolean };

export interface Agent {
  /** `usage` is this turn's alone. Whatever the end, `stateDir` then holds the conversation. */
  takeTurn(turn: Turn): Promise<{ end: TurnEnd; usage: Usage }>;
}

/** The machine that an agent runs on. */
export interface Host {
  /** The whole environment, from which an agent takes its own credentials and settings. */
  env: NodeJS.ProcessEnv;
  /** On a runner: where the pinned CLI is installed when there is none on the PATH. */
  installDir?: string;
  /** How long that may take. The default is five minutes. */
  installTimeoutMs?: number;
  /** The user's checkout, where a relative `run` path is looked for if the workspace lacks it. */
  checkout: string;
}
