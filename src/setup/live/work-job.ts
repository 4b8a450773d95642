// Tries the agent's job: its read-only token, its runner, and the way out for its result.

import { isSandboxed } from '../../settings/sandbox.js';
import { checkCommands } from '../doctor/checks.js';
import { ok, problem, type Verdict } from '../doctor/finding.js';
import { baseOf } from '../doctor/repository.js';
import { checkSecretsInside } from '../doctor/sandbox.js';
import { inScratch, withWorkspace } from '../scratch.js';
import { checkKeys, probeModels, problemWith, takeTurn, WORKING_AGENT } from './agents.js';
import { uploadVerdict } from './artifacts.js';
import { grant, type Probes } from './probes.js';
import { probeRead } from './refs.js';
import type { Trial } from './trial.js';

export async function probeWorkJob(trial: Trial, probes: Probes): Promise<void> {
  const { project, installDir, skipChecks } = trial;

  await probes.run('ref read', () => probeRead(trial), grant('work', 'contents: read'));
  await probes.run('upload', () => probeUpload(trial));

  const canStart =
    !isSandboxed(project.settings) || (await probes.run('sandbox', () => probeSandbox(trial)));
  if (!canStart) {
    probes.skip(['agent'], 'the sandbox');
    return;
  }

  const hasWorkspace = await probes.run('agent', () => probeAgent(trial));
  if (hasWorkspace) {
    await probes.run('checks', () => checkCommands(project, { skipChecks, onRunner: true }));
  }

  const keys = checkKeys(project);
  probes.add('key', keys);

  if (!trial.model) return;
  if (keys.some(({ status }) => status === 'problem')) probes.skip(['model'], 'a key');
  else await probes.run('model', () => probeModels(project, installDir));
}

async function probeUpload(trial: Trial): Promise<Verdict> {
  await uploadVerdict(trial, 'work', ok("The job `settle` got the artifact of the agent's job."));
  return ok("The agent's job can upload an artifact.");
}

function probeSandbox({ project }: Trial): Promise<Verdict[]> {
  return inScratch(project, () => [
    ok('The sandbox starts on the runner.'),
    ...checkSecretsInside(project.settings, project.env),
  ]);
}

async function probeAgent({ project }: Trial): Promise<Verdict> {
  const { name, revision } = await baseOf(project);
  if (!revision) {
    return problem(`There is no branch ${name}.`, 'Correct `defaultBaseBranch` in the settings.');
  }

  const result = await withWorkspace(project, { name, revision }, (scratch) =>
    takeTurn(project, WORKING_AGENT, scratch),
  );
  const where = isSandboxed(project.settings) ? ', in the sandbox' : '';

  return (
    problemWith(project, result, "Check the runner's git, and the setup steps in the workflow.") ??
    ok(`A built-in agent worked in a full clone of ${name}${where}.`)
  );
}
