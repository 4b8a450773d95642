// A contribution is a pull request that Shipper did not open. Its record has the pull request's own
// number, and it stays its author's.

import * as z from 'zod';
import type { Said } from '../inbox/entry.js';
import { shaSchema } from '../runs/holder.js';

export const contributionSchema = z.object({
  author: z.string(),
  fromBot: z.boolean(),
  /** It comes from a fork. Workers read this commit, which was its head at the latest command. */
  fork: z.object({ commit: shaSchema }).optional(),
  /** Its branch is the default one, or has a rule against pushes. */
  protected: z.boolean(),
});

export type Contribution = z.infer<typeof contributionSchema>;

/** Where a pull request comes from, as GitHub shows it now. */
export interface PullSource {
  author: string;
  fromBot: boolean;
  url: string;
  base: string;
  commit: string;
  /** A fork's is `owner:branch`, which no branch of this repository can be mistaken for. */
  branch: string;
  isDefaultBranch: boolean;
  /** `pushedAt` is the latest push to any branch of the fork, unless that has been deleted. */
  fork?: { pushedAt?: string };
}

/** A pull request as it is when a command to work on it is read. */
export interface PullFacts {
  /** What its reviews ask for, and the record does not have yet. */
  open: Said[];
  head?: string;
  contribution?: Contribution;
}

/** True of Shipper's own pull request, which is no contribution. */
export function takesCommits(contribution: Contribution | undefined): boolean {
  return !contribution?.fork && !contribution?.protected;
}
