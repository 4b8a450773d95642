import { messageOf } from '../../core/refusal.js';
import type { Surroundings } from '../../operations/wiring/open-clone.js';
import { openSite, type Site } from '../site.js';
import { checkActions, checkPause, checkSecrets } from './actions.js';
import { unchecked, type Finding, type Verdict } from './finding.js';
import { checkPermissions, checkTimeLimit } from './jobs.js';
import { checkAgents, checkGit, checkProcesses, checkSettings } from './machine.js';
import { checkBase, checkRecords, checkRefs, checkRemote } from './repository.js';
import { checkRules } from './rules.js';
import { checkToken } from './token.js';
import { visit, type Visit } from './visit.js';
import { checkWorkflows } from './workflows.js';

type Verdicts = Verdict | Verdict[];
type Checks<Subject> = Record<string, (subject: Subject) => Verdicts | Promise<Verdicts>>;

const OF_RECORDS: Checks<Site> = { refs: checkRefs, records: checkRecords, base: checkBase };

const OF_LOCAL_RUNNER: Checks<Site> = { agent: checkAgents, processes: checkProcesses };

const OF_ACTIONS_RUNNER: Checks<Visit> = {
  workflows: checkWorkflows,
  permissions: checkPermissions,
  'time limit': checkTimeLimit,
  actions: checkActions,
  secrets: checkSecrets,
};

export async function doctor(surroundings: Omit<Surroundings, 'warn'>): Promise<Finding[]> {
  const findings = await run({ git: checkGit }, surroundings.cwd);

  let site: Site;
  try {
    site = await openSite(surroundings);
  } catch (error) {
    return [...findings, { check: 'repository', ...failure(error, 'problem') }];
  }

  const { mirror, runner } = site.settings;
  const groups = await Promise.all([
    run({ settings: checkSettings, ...(runner === 'local' && OF_LOCAL_RUNNER) }, site),
    mirror ? run({ remote: checkRemote }, site) : [],
    mirror && !site.remote ? [] : run(OF_RECORDS, site),
    mirror ? onGitHub(site) : [],
  ]);
  return [...findings, ...groups.flat()];
}

async function onGitHub(site: Site): Promise<Finding[]> {
  const checks = {
    ...(site.settings.runner === 'actions' && OF_ACTIONS_RUNNER),
    pause: checkPause,
    rules: checkRules,
  };
  if (!site.remote) return [skip({ ...OF_RECORDS, token: checkToken, ...checks }, 'a remote')];

  try {
    return await run({ token: checkToken, ...checks }, await visit(site), 'unchecked');
  } catch (error) {
    return [{ check: 'token', ...failure(error, 'problem') }, skip(checks, "GitHub's API")];
  }
}

/** A check that throws becomes a finding, so that it cannot hide the others. */
async function run<Subject>(
  checks: Checks<Subject>,
  subject: Subject,
  onError: Verdict['status'] = 'problem',
): Promise<Finding[]> {
  const findings = Object.entries(checks).map(async ([check, examine]) => {
    try {
      return [await examine(subject)].flat().map((verdict) => ({ check, ...verdict }));
    } catch (error) {
      return { check, ...failure(error, onError) };
    }
  });
  return (await Promise.all(findings)).flat();
}

function skip(checks: object, need: string): Finding {
  const message = `These need ${need}: ${Object.keys(checks).join(', ')}.`;
  return { check: 'the rest', ...unchecked(message, 'Fix that first.') };
}

/** A refusal says the cause in its first sentence, and then the fix. */
function failure(error: unknown, status: Verdict['status']): Verdict {
  const whole = messageOf(error);
  const [, message = whole, fix] =
    /^([^]*)\n(.+)$/.exec(whole) ?? /^(.+?\.) ([A-Z].+)$/.exec(whole) ?? [];

  return { status, message, fix: fix ?? 'Run `shipper doctor` again once that is mended.' };
}
