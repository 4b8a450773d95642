// What a module provides to be an agent, and what it is given. registry.ts lists those modules.

import type { Step } from '../core/pipeline/names.js';
import type { Program, ProgramEnd } from '../core/ports/program.js';
import type { Question } from '../core/questions/question.js';
import type { FailureCause, Usage } from '../core/runs/outcome.js';

export interface AgentDefinition {
  /** Without one, the agent's program is the one that `run` names in the settings. */
  cli?: Cli;
  /** However the turn ends, `turn.stateDir` then holds the conversation. */
  takeTurn(turn: Turn, runtime: Runtime): Promise<TurnResult>;
  /**
   * For `shipper checkout`: the arguments with which the CLI opens a saved conversation for a
   * person, or undefined if there is none. They must load nothing that the branch can run.
   */
  reopen?: (request: Reopening) => Promise<string[] | undefined>;
}

export interface Reopening {
  /** As a turn left it. Nothing in it is trusted, so the person gets a copy of only its messages. */
  stateDir: string;
  /** A UUID for that copy. If the copy exists, the person has gone on in it, and it stays. */
  id: string;
  /** Where to keep the copy, unless the CLI needs it in the person's own `configDir`. */
  keptDir: string;
  configDir: string;
  workspace: string;
  /** Tells the model that a person has taken over. */
  handover: string;
}

/** A program from npm that Shipper knows how to install and sign in. */
export interface Cli {
  /** As people write it, for messages. */
  name: string;
  program: string;
  npmPackage: string;
  /** The version that is tested, and installed on a runner. */
  version: string;
  /** The file of that package that puts its program in place, if it needs one. */
  installScript?: string;
  /** Any one of these variables lets it reach a model. */
  credentials: string[];
  /** The credentials that the workflow passes on. `init` and `doctor` suggest the first. */
  secrets: [string, ...string[]];
  /** The command that signs a person in on their own machine. */
  login: string;
  /** The variables that it gets, and other agents, checks and hooks do not. A name may end in `*`. */
  variables: string[];
  /** Those of them that it sets when it starts Shipper itself. A worker must not inherit them. */
  sessionVariables: string[];
  /** The folder in its home that holds its login and conversations, and the variable that moves it. */
  configFolder: string;
  configVariable: string;
  /**
   * The files and folders that it loads from a repository, at any depth: guidance, skills, settings.
   * During a turn, the workspace has them as the base does.
   */
  repositoryPaths: string[];
  /** Those that can start programs, and that it cannot be told to ignore. They need full abilities. */
  repositorySettings?: string[];
  /** The keys that it shares with other agents stay outside the sandbox by their APIs. */
  apis?: ModelApi[];
  /** Why it must not start with these variables and this `model` setting, and the fix. */
  objection?: (
    env: NodeJS.ProcessEnv,
    model?: string,
  ) => { cause: string; fix: string } | undefined;
}

/** How the sandbox's proxy stands between a CLI and its model. */
export interface ModelApi {
  /** Where the proxy serves it, such as `/claude`. */
  mount: string;
  /** The credentials that travel in a header, and so can be kept outside the sandbox. */
  keyVariables: string[];
  urlVariable: string;
  defaultUrl?: string | ((env: NodeJS.ProcessEnv) => string);
  /** The paths below that URL which it needs to get replies. A `*` is a model's name. */
  paths: string[];
  /** The provider's own path, where the CLI cannot be made to ask for that. */
  realPath?: (path: string) => string;
}

/** What the worker gives an agent for a turn. An agent starts no process except through `run`. */
export interface Runtime {
  /** The installed CLI, or the program from the settings. */
  command: string;
  /** From the settings: the rest of `run`, and then `args`. */
  args: string[];
  model?: string;
  effort?: string;
  /** From the settings, by name, with their variables filled in. */
  mcpServers: Record<string, McpServer>;
  /** The values of the CLI's `variables`. */
  env: Record<string, string>;
  /** The home folder that the program will see. */
  home: string;
  /** Whether `run` starts programs in Shipper's sandbox. */
  sandboxed: boolean;
  /** Runs a program in the workspace, under the turn's time limit unless it has its own. `cancel` ends it early. */
  run(program: AgentProgram, cancel?: AbortSignal): Promise<ProgramEnd>;
  /** Whether that program is on the agent's PATH. */
  hasProgram(name: string): boolean;
  /** Whether the worker has been told to stop. */
  isStopped(): boolean;
  /** Shows what the agent does, as it does it. Pass it whole: the log shortens and redacts it. */
  log(activity: Activity): void;
}

/** A string is the agent's words: a whole message, not a piece of one. `id` names a call of a tool. */
export type Activity =
  | string
  | { prompt: string }
  | { id?: string; tool: string; input?: unknown; isCommand?: boolean }
  /** For an edit that the call's input does not show. */
  | { id?: string; edit: { path: string; before?: string; after?: string } }
  | { id?: string; result: string; failed?: boolean };

export type McpServer =
  | { command: string; args: string[]; env: Record<string, string> }
  | { url: string; headers: Record<string, string> };

export interface AgentProgram extends Omit<Program, 'cwd'> {
  /** It runs even after a stop, though not after a force stop. */
  savesConversation?: boolean;
}

interface AnsweredBatch {
  questions: Question[];
  /** By zero-based id. `null` is a skip. */
  answers: Record<string, string | null>;
}

/** One process of an agent, from a prompt to a report. */
export interface Turn {
  step: Step;
  attempt: number;
  /** The workspace holds a stranger's code, so the agent must be unable to run anything. */
  withoutShell?: boolean;
  /**
   * It may run any command, even in a step that reads, and load the repository's MCP servers, hooks
   * and settings. Otherwise it loads only guidance, skills and subagents.
   */
  fullAbilities?: boolean;
  workspace: string;
  /** Saved after the turn and restored before the next, perhaps under another path. */
  stateDir: string;
  /** Outside the workspace: files that the prompt points to. */
  contextDir: string;
  /** `whole` stands alone. `next` is for an agent that still has the earlier turns. */
  prompt: { whole: string; next: string };
  /** Holds `whole`, for an agent that has compacted its conversation. */
  promptFile?: string;
  /**
   * For an agent that takes a system prompt. `rules` and `schema` are the same in every step, so
   * that the provider's cache matches, and `prompt` is `whole` without those rules.
   */
  cacheable?: { rules: string; schema: Record<string, unknown>; prompt: string };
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
  /** Takes the turn's usage so far, which counts even if the worker dies before the turn ends. */
  onUsage?: (usage: Usage) => void;
}

export type TurnEnd =
  /** The agent ended well. `report` is unchecked, and undefined if it gave none. */
  | { kind: 'finished'; report: unknown }
  | { kind: 'timeout' }
  | { kind: 'stopped' }
  /**
   * `retry`: another attempt could go better. A wrong key would only be wrong again.
   * `resetsAt`: when the model will answer again, as an ISO time, if its provider has said so.
   */
  | { kind: 'failed'; cause: FailureCause; message: string; retry: boolean; resetsAt?: string };

export interface TurnResult {
  end: TurnEnd;
  /** Of this turn alone. */
  usage: Usage;
  /** There was a saved conversation, and the agent or its model would not go on with it. */
  cannotResume?: boolean;
}
