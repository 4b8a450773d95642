import type { Surroundings } from '../../operations/wiring/open-clone.js';
import { versionIn } from '../../operations/wiring/version.js';
import { isSandboxed } from '../../settings/sandbox.js';
import { checkLive } from '../live/live.js';
import { openProject, type Project } from '../project.js';
import { checkActions, checkPause, checkSecrets } from './actions.js';
import { checkCommands, type CheckOptions } from './checks.js';
import { checkDashboard } from './dashboard.js';
import { checkDeployments } from './deployments.js';
import { failure, ok, unchecked, type Finding, type Verdict } from './finding.js';
import { checkPermissions, checkTimeLimit } from './jobs.js';
import { checkAgents, checkGit, checkProcesses, checkSettings } from './machine.js';
import { checkNotifications } from './notifications.js';
import { checkOrders } from './orders.js';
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
  orders: checkOrders,
  permissions: checkPermissions,
  'time limit': checkTimeLimit,
  actions: checkActions,
  secrets: checkSecrets,
  deployments: checkDeployments,
};

export interface DoctorOptions extends CheckOptions {
  live?: boolean;
  model?: boolean;
}

export async function doctor(
  surroundings: Omit<Surroundings, 'warn'>,
  options: DoctorOptions = {},
): Promise<Finding[]> {
  const shipper = () => ok(`Shipper ${versionIn(surroundings.root)}`);
  const findings = await run({ git: checkGit, shipper }, surroundings.cwd);

  let project: Project;
  try {
    project = await openProject(surroundings);
  } catch (error) {
    return [...findings, { check: 'repository', ...failure(error, 'problem') }];
  }

  const { mirror, runner } = project.settings;
  const isTriedOnRunner = options.live && runner === 'actions';

  const groups = await Promise.all([
    run({ settings: checkSettings, ...(runner === 'local' && LOCAL_RUNNER_CHECKS) }, project),
    isTriedOnRunner ? [] : run({ sandbox: checkSandbox }, project),
    mirror ? run({ remote: checkRemote }, project) : [],
    mirror && !project.remote ? [] : run(RECORD_CHECKS, project),
    mirror ? checkGitHub(project) : [],
  ]);
  findings.push(...groups.flat());

  // They may take minutes, and would only fail for a cause that is already reported.
  const passed = (name: string) =>
    findings.some(({ check, status }) => check === name && status === 'ok');
  const isReady = passed('base') && (!isSandboxed(project.settings) || passed('sandbox'));

  if (isReady && !isTriedOnRunner) {
    const checks = () => checkCommands(project, options);
    findings.push(...(await run({ checks }, project, 'unchecked')));
  }

  return options.live ? [...findings, ...(await checkLive(project, findings, options))] : findings;
}

async function checkGitHub(project: Project): Promise<Finding[]> {
  const checks = {
    ...(project.settings.runner === 'actions' && ACTIONS_RUNNER_CHECKS),
    questions: checkNotifications,
    dashboard: checkDashboard,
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
