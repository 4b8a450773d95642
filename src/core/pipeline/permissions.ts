// What may be done with whose code. Every part of a worker asks here.

import type { Contribution } from '../pulls/contribution.js';
import { Refusal } from '../refusal.js';

interface Subject {
  id: number;
  contribution?: Contribution;
}

/** The settings of those names. */
interface Protection {
  sandbox?: boolean | object;
  fullAbilities?: boolean;
}

export interface Permissions {
  /** Installs, checks and hooks may run. */
  runsCode: boolean;
  /** The agent gets a shell at all. */
  shell: boolean;
  /** It may run any command in a step that only reads, and load the repository's agent settings. */
  fullAbilities: boolean;
  /** Why Shipper may not add commits, if it may not. */
  noCommits?: string;
}

export function permissionsOf(subject: Subject, protection: Protection): Permissions {
  const { fork, fromBot } = subject.contribution ?? {};
  const isContained = Boolean(protection.sandbox);

  // A bot brings in outside code too.
  const runsCode = !fork && (!fromBot || isContained);

  return {
    runsCode,
    shell: !fork || isContained,
    // Without the sandbox that puts a shell beside the key in every step, so the user must ask for it.
    fullAbilities: runsCode && (protection.fullAbilities ?? isContained),
    noCommits: whyNoCommits(subject, runsCode),
  };
}

export function refuseCommits(subject: Subject, protection: Protection): void {
  const { noCommits } = permissionsOf(subject, protection);
  if (!noCommits) return;

  throw new Refusal('unsupported', `${noCommits} \`/shipper review\` works as it is.`);
}

function whyNoCommits({ id, contribution }: Subject, runsCode: boolean): string | undefined {
  if (!contribution) return undefined;

  if (contribution.fork) {
    return (
      `Pull request #${id} comes from a fork. Shipper does not run a fork's code or push to it, ` +
      'so nothing was changed. To have it changed, push its commits to a branch of this ' +
      'repository and open a pull request from there.'
    );
  }
  if (contribution.protected) {
    return (
      `Pull request #${id} comes from a protected branch or the default branch. Shipper does not ` +
      'push to those, so nothing was changed. Open a pull request from a copy of the branch.'
    );
  }
  if (runsCode) return undefined;

  return (
    `Pull request #${id} is by ${contribution.author}. A bot brings in outside code, which ` +
    'Shipper runs only in the sandbox, so nothing was changed. Set `"sandbox": true` in ' +
    '.shipper/settings.json and ask again.'
  );
}
