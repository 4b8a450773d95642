// Whether CI starts for a pull request that the workflow's token has opened.

import type { Tracker } from '../../core/ports/forge.js';
import type { PullSnapshot } from '../../core/ports/snapshot.js';
import { matchesAny } from '../../core/pulls/ci.js';
import { Refusal } from '../../core/refusal.js';
import { ok, problem, type Verdict, warning } from '../doctor/finding.js';
import { APP_TOKEN_FIX } from '../fixes.js';
import { poll } from './runs.js';
import type { Trial } from './trial.js';

/** A minute, with the default `pollSeconds`. */
const CI_POLLS = 12;

export async function probeCi(trial: Trial, tracker: Tracker, number: number): Promise<Verdict> {
  const { settings } = trial.project;

  const started = await poll(trial, CI_POLLS, async () => {
    const seen = await tracker.pull(number);
    return seen && seen.checks.length > 0 && notStarted(seen).length === 0 ? seen : undefined;
  });
  const pull = started ?? (await tracker.pull(number));
  if (!pull) throw new Refusal('github_error', `GitHub does not show pull request #${number}.`);

  if (pull.checks.some(({ state }) => state === 'unapproved')) {
    return warning(
      "CI waits for a person's approval on each of Shipper's pull requests.",
      APP_TOKEN_FIX,
    );
  }

  const missing = notStarted(pull).filter((file) => !matchesAny(settings.ci.ignored, file));
  if (missing.length > 0) {
    return problem(`${missing.join(', ')} did not start for the pull request.`, APP_TOKEN_FIX);
  }
  if (pull.checks.length > 0) return ok('CI starts by itself for the pull request.');
  if (!settings.requireCi) return ok('No CI started, and `requireCi` is false.');

  return warning(
    'No CI started for the pull request, which changes no file. Without CI, none becomes ready to merge.',
    'If the repository has no CI, set `"requireCi": false`. If your CI runs only for some paths, there is nothing to do.',
  );
}

function notStarted({ rules, checks }: PullSnapshot): string[] {
  return rules.workflows.filter((file) => !checks.some(({ workflow }) => workflow === file));
}
