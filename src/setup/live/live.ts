// `doctor --live`, after the other checks.

import { failure, unchecked, type Finding } from '../doctor/finding.js';
import type { Project } from '../project.js';
import { probeModels } from './agents.js';
import { runTrial } from './follow.js';
import type { TrialRequest } from './trial.js';

/** With a problem in one of these, no trial can start. */
const NEEDED = ['git', 'settings', 'remote', 'token'];

export async function checkLive(
  project: Project,
  earlier: Finding[],
  options: TrialRequest & { progress?: (line: string) => void },
): Promise<Finding[]> {
  const { remote, settings } = project;
  const blocker = earlier.find(
    ({ check, status }) => status === 'problem' && NEEDED.includes(check),
  );

  if (blocker) {
    const message = `It was not started, because of the problem with \`${blocker.check}\`.`;
    return [{ check: 'trial', ...unchecked(message, 'Fix that first.') }];
  }

  try {
    return remote && settings.runner === 'actions'
      ? await runTrial({ ...project, remote }, options)
      : await onThisMachine(project, options);
  } catch (error) {
    return [{ check: 'trial', ...failure(error, 'problem') }];
  }
}

async function onThisMachine(project: Project, { model }: TrialRequest): Promise<Finding[]> {
  const cause = project.settings.mirror
    ? 'Workers run on this machine, with your own token, so there is no workflow to try.'
    : 'Local mode does not use GitHub, so there is no workflow to try.';
  const next = model ? 'There is nothing to do.' : "To try the agent's model, pass --model.";

  const models = model ? await probeModels(project) : [];
  return [
    { check: 'trial', ...unchecked(cause, next) },
    ...models.map((verdict) => ({ check: 'model', ...verdict })),
  ];
}
