// Whether a commit is green, and if not, why not.

import type { Check, PullSnapshot } from '../ports/snapshot.js';
import type { CommitFacts } from './commit.js';
import type { Ci, Failure, PullRequest } from './pull-request.js';

/** The setting `ci`. */
export interface CiSettings {
  required: string[];
  ignored: string[];
}

interface Judgement {
  /** What decides whether the issue is ready: the required checks, or else all of them. */
  ci: Ci;
  /** The verdict on every check that is not ignored, which `autoMerge` goes by. */
  allChecks: Ci;
  failed: Check[];
}

const NAMES_SHOWN = 5;

const NO_CHECK =
  'No check has reported on this commit. If the repository has CI, approve or start it on ' +
  'the Actions tab. If Shipper uses `GITHUB_TOKEN`, a GitHub App would spare you that. ' +
  'If the repository has no CI, set `requireCi` to false in the settings.';

export function judgeCi(
  pull: Pick<PullSnapshot, 'checks' | 'rules'>,
  settings: CiSettings,
): Judgement {
  const isRequired = (check: Check) =>
    check.required || (!check.wholeRun && matchesAny(settings.required, check.name));
  const isCounted = (file: string) => !matchesAny(settings.ignored, file);

  const counted = pull.checks.filter((one) => isRequired(one) || !isIgnored(settings, one));
  const required = counted.filter(isRequired);
  const workflows = pull.rules.workflows.filter(isCounted);

  const silent = [
    ...pull.rules.checks.filter(
      (name) => !required.some((one) => one.required && one.name === name),
    ),
    ...settings.required.filter((glob) => !required.some(({ name }) => matchesAny([glob], name))),
  ];
  const unrun = workflows.filter((file) => !pull.checks.some(({ workflow }) => workflow === file));

  const allChecks =
    failedOrWaiting(counted) ??
    notReported(silent) ??
    notRun(unrun) ??
    passedOrAbsent(counted, workflows);
  const failed = counted.filter(({ state }) => state === 'failed');

  if (required.length + silent.length === 0) {
    if (counted.length > 0) return { ci: allChecks, allChecks, failed };

    const ci = noCheckYet(workflows, pull.rules.filteredOut.filter(isCounted));
    return { ci, allChecks: ci.expected ? allChecks : ci, failed };
  }

  // A required check may be silent because its workflow failed to start, or waits for approval.
  const causes = counted.filter(
    ({ wholeRun, state }) => silent.length > 0 && wholeRun && state !== 'pending',
  );
  // A run can be started again only once all its jobs have ended.
  const unfinished = counted.filter(
    ({ run, state }) =>
      state === 'pending' &&
      run &&
      required.some((one) => one.run === run && one.state === 'failed'),
  );
  const ci =
    failedOrWaiting([...required, ...causes, ...unfinished]) ??
    notReported(silent) ??
    allMet(required);
  return { ci, allChecks, failed };
}

/** What an agent should get of a failure that the record lacks. `known` are the head's facts. */
export function newFailure({ ci, allChecks, failed }: Judgement, known: Partial<CommitFacts>) {
  const { ciFailure, agreedBy } = known;
  const optional = !mayBeFaultOfChange(ci);

  if (ciFailure && (optional || !ciFailure.optional)) return undefined;
  if (optional && (agreedBy || !mayBeFaultOfChange(allChecks))) return undefined;
  return { optional, checks: failed.filter(({ cancelled }) => !cancelled) };
}

export function isIgnored({ ignored }: CiSettings, { name, workflow }: Check): boolean {
  return matchesAny(ignored, name) || (workflow !== undefined && matchesAny(ignored, workflow));
}

/** Whether checks still run, as the record says they do, and only their names would change. */
export function ciGoesOn(
  recorded: PullRequest | undefined,
  pull: PullSnapshot | undefined,
  settings: CiSettings,
): boolean {
  if (pull?.state !== 'open' || pull.head.commit !== recorded?.head) return false;

  const { ci, allChecks, failed } = judgeCi(pull, settings);
  const isRunning = (verdict?: Ci) => verdict?.running === true;
  const isSame = ci.state === recorded.ci.state && isRunning(ci) === isRunning(recorded.ci);

  const hasTrouble = failed.length > 0 || pull.mergeState === 'conflicting';
  return isSame && !hasTrouble && isRunning(allChecks) && isRunning(recorded.allChecks);
}

function failedOrWaiting(checks: Check[]): Ci | undefined {
  const failed = namesOf(checks, 'failed');
  const pending = namesOf(checks, 'pending');
  const unapproved = namesOf(checks, 'unapproved');

  // Not before all have ended, so that one run of the agent sees every failure.
  if (failed && !pending) return failure(checks.filter(({ state }) => state === 'failed'));

  if (unapproved) {
    const detail = `A person with write access must approve ${unapproved} in the pull request's checks.`;
    return { state: 'unapproved', detail };
  }
  if (pending) {
    const soFar = failed ? `; ${failed} failed` : '';
    return { state: 'pending', detail: `Waiting for ${pending}${soFar}.`, running: true };
  }
  return undefined;
}

function failure(failed: Check[]): Ci {
  const names = (wasCancelled: boolean) =>
    listChecks(
      failed.filter(({ cancelled }) => !!cancelled === wasCancelled).map(({ name }) => name),
    );
  const sentences = [
    names(false) && `${names(false)} failed.`,
    names(true) && `The run of ${names(true)} was cancelled.`,
  ];

  // One for each run, since a matrix can have hundreds of jobs.
  const failures = new Map<string, Failure>();
  for (const { name, attempt, cancelled } of failed.toSorted(byName)) {
    failures.set(attempt ?? name, { name, attempt, cancelled });
  }

  const detail = sentences.filter(Boolean).join(' ');
  return { state: 'failed', detail, failures: [...failures.values()] };
}

/** A run that was cancelled says nothing about the change. */
export function mayBeFaultOfChange({ failures = [] }: Ci): boolean {
  return failures.some(({ cancelled }) => !cancelled);
}

function byName(one: Check, other: Check): number {
  return one.name < other.name ? -1 : Number(one.name > other.name);
}

function notReported(names: string[]): Ci | undefined {
  if (names.length === 0) return undefined;

  const detail = `The repository requires ${listChecks(names)}, which has not reported on this commit.`;
  return { state: 'pending', detail };
}

function notRun(workflows: string[]): Ci | undefined {
  if (workflows.length === 0) return undefined;

  const detail =
    `${listChecks(workflows)} should run on every pull request, and has not run on this commit. ` +
    'If it does not start, start it yourself or list it under `ci.ignored`.';
  return { state: 'pending', detail };
}

/** `due` are the workflows that run on this pull request, and `filteredOut` those that leave it out. */
function noCheckYet(due: string[], filteredOut: string[]): Ci {
  if (due.length > 0) {
    const detail =
      `No check has reported on this commit, though ${listChecks(due)} should run on it. Approve or start it ` +
      'on the Actions tab. If Shipper uses `GITHUB_TOKEN`, a GitHub App would spare you that.';
    return { state: 'absent', detail, expected: true };
  }
  if (filteredOut.length === 0) return { state: 'absent', detail: NO_CHECK };

  const detail = `No CI runs on this change: the filters of ${listChecks(filteredOut)} leave it out.`;
  return { state: 'absent', detail, expected: false };
}

/** Where the repository has CI of its own, some app's green check is no proof that it ran. */
function passedOrAbsent(checks: Check[], workflows: string[]): Ci {
  if (checks.length === 0) return noCheckYet(workflows, []);

  const ofCi = checks.filter(({ workflow = '' }) => workflows.includes(workflow));
  const tests = ofCi.length > 0 ? ofCi : checks;
  if (namesOf(tests, 'passed')) {
    return { state: 'passed', detail: `${namesOf(checks, 'passed')} passed.` };
  }

  const detail = `Every check of CI was skipped (${namesOf(tests, 'skipped')}), so nothing has tested this commit.`;
  return { state: 'absent', detail, skipped: true };
}

/** GitHub takes a required check that was skipped for one that passed. */
function allMet(required: Check[]): Ci {
  const [passed, skipped] = [namesOf(required, 'passed'), namesOf(required, 'skipped')];
  const sentences = [passed && `${passed} passed.`, skipped && `Skipped: ${skipped}.`];

  return { state: 'passed', detail: sentences.filter(Boolean).join(' ') };
}

/** Only `*` is special. A glob library would misread the brackets and slashes in checks' names. */
export function matchesAny(globs: string[], name: string): boolean {
  return globs.some((glob) => {
    const parts = glob.split('*').map((part) => part.replace(/\W/g, '\\$&'));
    return new RegExp(`^${parts.join('.*')}$`, 'is').test(name);
  });
}

function namesOf(checks: Check[], state: Check['state']): string {
  return listChecks(checks.filter((check) => check.state === state).map((check) => check.name));
}

export function listChecks(names: string[]): string {
  // Sorted, so that the same facts always give the same words and cause no new record.
  const quoted = [...new Set(names)].sort().map((name) => `\`${name.replace(/[`\n]/g, ' ')}\``);
  const hidden = quoted.length - NAMES_SHOWN;

  return quoted.slice(0, NAMES_SHOWN).join(', ') + (hidden > 0 ? ` and ${hidden} more` : '');
}
