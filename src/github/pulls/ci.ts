// Whether a commit is green, and if not, why not.

import type { Ci } from '../../core/pull-request.js';
import type { GitHub } from '../client.js';
import { requiredChecks } from './branch-rules.js';
import { readChecks, type Check } from './checks.js';

const NAMES_SHOWN = 5;

export async function readCi(github: GitHub, sha: string, base: string) {
  const checks = await readChecks(github, sha);

  // A failure comes before a silent required check, which may be silent because of it.
  const ci = failedOrWaiting(checks) ?? passedOrMissing(checks, await requiredChecks(github, base));
  return { ci, failed: checks.filter((check) => check.state === 'failed') };
}

function failedOrWaiting(checks: Check[]): Ci | undefined {
  const failed = namesOf(checks, 'failed');
  const pending = namesOf(checks, 'pending');
  const unapproved = namesOf(checks, 'unapproved');

  // Not before all have ended, so that one run of the agent sees every failure.
  if (failed && !pending) return { state: 'failed', detail: `${failed} failed.` };

  if (unapproved) {
    const detail = `A person with write access must approve ${unapproved} in the pull request's checks.`;
    return { state: 'unapproved', detail };
  }
  if (pending) {
    const soFar = failed ? `; ${failed} failed` : '';
    return { state: 'pending', detail: `Waiting for ${pending}${soFar}.` };
  }
  return undefined;
}

function passedOrMissing(checks: Check[], required: string[]): Ci {
  const missing = required.filter((name) => !checks.some((check) => check.name === name));
  if (missing.length > 0) {
    const detail = `The base branch requires ${list(missing)}, which has not reported on this commit.`;
    return { state: 'pending', detail };
  }

  const passed = namesOf(checks, 'passed');
  if (passed) return { state: 'passed', detail: `${passed} passed.` };

  const detail =
    checks.length > 0
      ? `Every check was skipped (${namesOf(checks, 'skipped')}), so nothing has tested this commit.`
      : 'No check has reported on this commit. If the repository has CI, approve or start it on ' +
        "the Actions tab. With a GitHub App's token, Shipper can start CI without you. " +
        'If the repository has no CI, set `requireCi` to false in the settings.';
  return { state: 'absent', detail };
}

function namesOf(checks: Check[], state: Check['state']): string {
  return list(checks.filter((check) => check.state === state).map((check) => check.name));
}

function list(names: string[]): string {
  // Sorted, so that the same facts always give the same words and cause no new record.
  const quoted = [...new Set(names)].sort().map((name) => `\`${name.replace(/[`\n]/g, ' ')}\``);
  const hidden = quoted.length - NAMES_SHOWN;

  return quoted.slice(0, NAMES_SHOWN).join(', ') + (hidden > 0 ? ` and ${hidden} more` : '');
}
