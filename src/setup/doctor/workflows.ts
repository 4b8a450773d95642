// Checks of the workflows as they are on the default branch, which is where GitHub reads them.

import { createHash } from 'node:crypto';
import { dirname } from 'node:path/posix';
import { HOURLY_SWEEP } from '../../core/projection/sweeps.js';
import { listFolder } from '../../github/contents.js';
import { actionVersion, isOlderRelease } from '../../operations/wiring/older-action.js';
import { versionIn } from '../../operations/wiring/version.js';
import { code } from '../../text/markdown.js';
import { INIT_FIX } from '../fixes.js';
import { readInitState } from '../init-state.js';
import { MAIN_TEMPLATE, VENDORED_ACTION, type Workflow, workflowsOf } from '../layout.js';
import { ordersIn } from '../order-triggers.js';
import { render, withSetUp } from '../templates.js';
import { vendoredFiles } from '../vendored-action.js';
import { ok, problem, unchecked, type Verdict, warning } from './finding.js';
import { type GitHubFacts, ifAllowed } from './github-facts.js';
import { readWorkflow } from './jobs.js';

export async function checkWorkflows(facts: GitHubFacts): Promise<Verdict[]> {
  const workflows = workflowsOf(facts.project.settings).map((each) => workflowVerdict(facts, each));

  return [...(await Promise.all(workflows)), ...(await actionVerdicts(facts))];
}

async function workflowVerdict(facts: GitHubFacts, workflow: Workflow): Promise<Verdict> {
  const { project, github, repository } = facts;
  const { template, name, path, pristine, conflict } = workflow;
  // Without the others Shipper is slower to notice things, but it works.
  const fault = template === MAIN_TEMPLATE ? problem : warning;

  const text = await facts.file(path);
  if (text === undefined) {
    const fix = project.tree.has(path)
      ? `Commit it, and push or merge it to ${repository.default_branch}.`
      : INIT_FIX;
    return fault(`${name} is not on the default branch.`, fix);
  }

  const parsed = readWorkflow(text);
  if (typeof parsed === 'string') {
    return fault(`${name} is not a valid workflow: ${parsed}`, 'Correct it.');
  }

  const reply = await ifAllowed(
    github.octokit.rest.actions.getWorkflow({ ...github.repo, workflow_id: name }),
  );
  // Shipper turns this one off while no issue needs it.
  const isResting = name === HOURLY_SWEEP && reply?.data.state === 'disabled_manually';
  if (reply && reply.data.state !== 'active' && !isResting) {
    return fault(
      `${name} is ${reply.data.state.replace(/_(.*)/, ' ($1)')}.`,
      `Run \`gh workflow enable ${name}\`.`,
    );
  }

  if (project.tree.has(conflict)) {
    return warning(
      `The upgrade of ${name} conflicts with your edits.`,
      `Resolve the conflicts in ${conflict}, then move it to ${path}.`,
    );
  }

  const installed = (await facts.file(pristine)) ?? text;
  const fresh = render(project.installation, template, {
    ...readInitState(project.tree),
    ...project.settings,
    // They have a check of their own.
    auto: ordersIn(installed),
  });
  if (withSetUp(installed, '') !== withSetUp(fresh, '')) {
    return warning(`${name} is not from this version of Shipper.`, INIT_FIX);
  }

  if (isResting) return ok(`${name} is up to date, and off until an issue needs it.`);

  return reply
    ? ok(`${name} is on the default branch, enabled and up to date.`)
    : unchecked(
        `${name} is up to date. GitHub does not show whether it is enabled.`,
        'Look at the Actions tab.',
      );
}

async function actionVerdicts(facts: GitHubFacts): Promise<Verdict[]> {
  const { project, file } = facts;
  const isVendored = (await facts.mainWorkflow())?.includes(`uses: ./${VENDORED_ACTION}`);

  const ours = versionIn(project.installation.top);
  const theirs = await actionVersion(file, project.settings.workflow);
  const both = `The Action is version ${theirs ?? ''}, and this CLI is ${ours}`;

  if (theirs && isOlderRelease(theirs, ours)) {
    const fix = isVendored ? INIT_FIX : 'Name the newer one with `shipper init --action`.';
    return [problem(`${both}, so this CLI refuses to change an issue.`, fix)];
  }
  if (theirs && isOlderRelease(ours, theirs)) {
    return [problem(`${both}, so this CLI may not read its records.`, 'Upgrade your Shipper.')];
  }

  if (!isVendored) return theirs ? [ok(`${both}.`)] : [];
  if (!theirs) return [problem(`${VENDORED_ACTION} is not on the default branch.`, INIT_FIX)];

  const changed = await changedInCopy(facts);
  return [
    changed === undefined
      ? ok(`The copy of the Action is version ${ours}, file for file.`)
      : warning(
          `The copy of the Action differs from version ${ours}, in ${code(changed)}.`,
          INIT_FIX,
        ),
  ];
}

/** The first file that is changed, missing or added. Git's ids spare downloading them. */
async function changedInCopy({ project, github }: GitHubFacts): Promise<string | undefined> {
  const files = [...vendoredFiles(project.installation)];
  const wanted = new Map(files.map(([path, bytes]) => [path, blobId(bytes)]));
  const folders = new Set(files.map(([path]) => dirname(path)));

  const listings = await Promise.all([...folders].map((path) => listFolder(github, path)));
  const entries = listings
    .flatMap((listing) => listing ?? [])
    .filter(({ path }) => !folders.has(path));
  const present = new Map(entries.map(({ path, sha }) => [path, sha]));

  return [...wanted.keys(), ...present.keys()].find(
    (path) => wanted.get(path) !== present.get(path),
  );
}

function blobId(bytes: Buffer): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
