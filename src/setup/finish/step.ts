import type { GitHubFacts } from '../doctor/github-facts.js';

/** Whoever runs `init` in a terminal. Each question throws `Cancelled` if they press Ctrl-C. */
export interface Person {
  /** Says what a step does and allows, and then asks. */
  agrees(explanation: string, question: string): Promise<boolean>;
  pick(question: string, choices: string[]): Promise<string>;
  /** What they type is not shown. */
  secret(question: string): Promise<string>;
  tell(message: string): void;
  warn(message: string): void;
}

export class Cancelled extends Error {}

export interface Installation extends GitHubFacts {
  person: Person;
}

/** It looks first whether it is done already. It gives what is still left to do by hand, if anything. */
export type Step = (installation: Installation) => Promise<string | undefined>;
