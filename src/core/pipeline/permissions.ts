// What may be done with whose code. Every part of a worker asks here.

import { type Order, outsiderOf, outsiderOfRun } from '../orders/order.js';
import type { Contribution } from '../pulls/contribution.js';
import type { Actor } from '../record/actor.js';
import { Refusal } from '../refusal.js';
import type { Step } from './names.js';
import { writesCode } from './steps.js';

interface Subject {
  id: number;
  contribution?: Contribution;
  order?: Order;
  run?: { by: Actor };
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
  /** It gets the variables of `agentEnv`, and the MCP servers of the settings. */
  secrets: boolean;
  /** Why Shipper may not add commits, if it may not. */
  noCommits?: string;
}

export function permissionsOf(subject: Subject, protection: Protection): Permissions {
  const { fork, fromBot } = subject.contribution ?? {};
  const isContained = Boolean(protection.sandbox);

  // A bot brings in outside code too.
  const isCodeSafe = !fork && (!fromBot || isContained);

  // Nobody has read the words that this agent is about to.
  const isOutsiders = outsiderOfRun(subject) !== undefined;
  const runsCode = isCodeSafe && !isOutsiders;

  return {
    runsCode,
    shell: !fork || isContained,
    // Without the sandbox that puts a shell beside the key in every step, so the user must ask for it.
    fullAbilities: runsCode && (protection.fullAbilities ?? isContained),
    secrets: !isOutsiders,
    noCommits: whyNoCommits(subject, isCodeSafe),
  };
}

export function refuseCommits(subject: Subject, protection: Protection): void {
  const { noCommits } = permissionsOf(subject, protection);
  if (!noCommits) return;

  throw new Refusal('unsupported', `${noCommits} \`/shipper review\` works as it is.`);
}

/** Without the sandbox, a standing order leaves an outsider's issue or pull request alone. */
export function mayServeOutsiders({ sandbox }: Protection): boolean {
  return Boolean(sandbox);
}

/** For the moment at which a step starts, since the settings may have changed while it was queued. */
export function refuseStep(subject: Subject, step: Step, protection: Protection): void {
  const outsider = outsiderOf(subject);
  const isUncontained = outsiderOfRun(subject) !== undefined && !mayServeOutsiders(protection);

  if (outsider !== undefined && (writesCode(step) || isUncontained)) {
    throw new Refusal(
      'unsupported',
      `${outsider} has no write access, so without a maintainer's command Shipper only reads ` +
        `#${subject.id}, and only in the sandbox. Read it yourself, and then use \`/shipper retry\`.`,
    );
  }
  if (writesCode(step)) refuseCommits(subject, protection);
}

function whyNoCommits({ id, contribution }: Subject, isCodeSafe: boolean): string | undefined {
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
  if (isCodeSafe) return undefined;

  return (
    `Pull request #${id} is by ${contribution.author}. A bot brings in outside code, which ` +
    'Shipper runs only in the sandbox, so nothing was changed. Set `"sandbox": true` in ' +
    '.shipper/settings.json and ask again.'
  );
}
