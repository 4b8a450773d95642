// A contribution is a pull request that Shipper did not open. Its record has the pull request's own
// number. It stays its author's, so these rules say what Shipper may do to it.

import * as z from 'zod';
import { shaSchema } from './holder.js';
import type { Feedback } from './pull-request.js';
import { Refusal } from './refusal.js';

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
  /** What its reviews, its CI and its base ask for. */
  open: Feedback[];
  head?: string;
  contribution?: Contribution;
}

interface Subject {
  id: number;
  contribution?: Contribution;
}

interface Worker {
  /** The setting of that name. */
  sandbox?: boolean | object;
}

/** Whether installs, checks and hooks may run on its code. A bot brings in outside code too. */
export function mayRunCode({ contribution }: Subject, { sandbox }: Worker): boolean {
  return !contribution?.fork && (!contribution?.fromBot || Boolean(sandbox));
}

/** What people say on a contribution is for its author, until a command hands it to Shipper. */
export function heeds({ contribution }: Subject, { source }: Feedback): boolean {
  return !contribution || source === 'ci' || source === 'conflict';
}

export function refuseCommits(subject: Subject, worker: Worker): void {
  const reason = whyNoCommits(subject, worker);
  if (reason) throw new Refusal('unsupported', `${reason} \`/shipper review\` works as it is.`);
}

function whyNoCommits({ id, contribution }: Subject, { sandbox }: Worker): string | undefined {
  if (contribution?.fork) {
    return (
      `Pull request #${id} comes from a fork. Shipper does not run a fork's code or push to it, ` +
      'so nothing was changed. To have it changed, push its commits to a branch of this ' +
      'repository and open a pull request from there.'
    );
  }
  if (contribution?.protected) {
    return (
      `Pull request #${id} comes from a protected branch or the default branch. Shipper does not ` +
      'push to those, so nothing was changed. Open a pull request from a copy of the branch.'
    );
  }
  if (contribution?.fromBot && !sandbox) {
    return (
      `Pull request #${id} is by ${contribution.author}. A bot brings in outside code, which ` +
      'Shipper runs only in the sandbox, so nothing was changed. Set `"sandbox": true` in ' +
      '.shipper/settings.json and ask again.'
    );
  }
  return undefined;
}
