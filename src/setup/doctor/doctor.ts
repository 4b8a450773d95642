import { messageOf } from '../../core/refusal.js';
import type { Surroundings } from '../../operations/wiring/open-clone.js';
import { openProject, type Project } from '../project.js';
import { checkActions, checkPause, checkSecrets } from './actions.js';
import { checkCommands, type CheckOptions } from './checks.js';
import { checkDeployments } from './deployments.js';
import { unchecked, type Finding, type Verdict } from './finding.js';
import { checkPermissions, checkTimeLimit } from './jobs.js';
import { checkAgents, checkGit, checkProcesses, checkSettings } from './machine.js';
import { checkNotifications } from './notifications.js';
import { checkBase, checkRecords, checkRefs, checkRemote } from './repository.js';
import { checkRules } from './rules.js';
import { checkSandbox } from './sandbox.js';
import { checkToken } from './token.js';
import { readGitHubFacts, type GitHubFacts } from './github-facts.js';
import { checkWorkflows } from './workflows.js';

type Verdicts = Verdict | Verdict[];
type Checks<Subject> = Record<string, (subject: Subject) => Verdicts | Promise<Verdicts>>;

const RECORD_CHECKS: Checks<Project> = { refs: checkRefs, records: checkRecords, base: checkBase };

const LOCAL_RUNNER_CHECKS: Checks<Project> = { agent: checkAgents, processes: checkProcesses };

const ACTIONS_RUNNER_CHECKS: Checks<GitHubFacts> = {
  workflows: checkWorkflows,
  permissions: checkPermissions,
  'time limit': checkTimeLimit,
  actions: checkActions,
  secrets: checkSecrets,
  deployments: checkDeployments,
};

export async function doctor(
  surroundings: Omit<Surroundings, 'warn'>,
  options: CheckOptions = {},
): Promise<Finding[]> {
  const findings = await run({ git: checkGit }, surroundings.cwd);

  let project: Project;
  try {
    project = await openProject(surroundings);
  } catch (error) {
    return [...findings, { check: 'repository', ...failure(error, 'problem') }];
  }

  const { mirror, runner } = project.settings;
  const groups = await Promise.all([
    run({ settings: checkSettings, ...(runner === 'local' && LOCAL_RUNNER_CHECKS) }, project),
    run({ sandbox: checkSandbox }, project),
    mirror ? run({ remote: checkRemote }, project) : [],
    mirror && !project.remote ? [] : run(RECORD_CHECKS, project),
    mirror ? checkGitHub(project) : [],
  ]);
  findings.push(...groups.flat());

  // They may take minutes, and would only fail for a cause that is already reported.
  const isReady = findings.some(({ check, status }) => check === 'base' && status === 'ok');
  const checks = () => checkCommands(project, options);

  return [...findings, ...(isReady ? await run({ checks }, project, 'unchecked') : [])];
}

async function checkGitHub(project: Project): Promise<Finding[]> {
  const checks = {
    ...(project.settings.runner === 'actions' && ACTIONS_RUNNER_CHECKS),
    questions: checkNotifications,
    pause: checkPause,
    rules: checkRules,
  };
  if (!project.remote) {
    return [skip({ ...RECORD_CHECKS, token: checkToken, ...checks }, 'a remote')];
  }

  try {
    return await run({ token: checkToken, ...checks }, await readGitHubFacts(project), 'unchecked');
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
  const message = `These checks were skipped, because they need ${need}: ${Object.keys(checks).join(', ')}.`;
  return { check: 'the rest', ...unchecked(message, 'Fix the problem above first.') };
}

/** A refusal says the cause in its first sentence, and then the fix. */
function failure(error: unknown, status: Verdict['status']): Verdict {
  const whole = messageOf(error);
  const [, message = whole, fix] =
    /^([^]*)\n(.+)$/.exec(whole) ?? /^(.+?\.) ([A-Z].+)$/.exec(whole) ?? [];

  return { status, message, fix: fix ?? 'Fix that, then run `shipper doctor` again.' };
}
