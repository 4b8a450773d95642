// The files that only the Actions runner needs: the workflows, and the Action that they use.

import type { Git } from '../../git/git.js';
import { VENDORED_ACTION, workflowsOf } from '../layout.js';
import { addSetUp, render, setUpOf, withSetUp, type Choices } from '../templates.js';
import type { Detected } from '../toolchains/detect.js';
import { vendorAction } from '../vendored-action.js';
import type { FileChange, WorkingTree } from '../working-tree.js';
import { installWorkflow } from './workflows.js';

export async function installOnActions(
  tree: WorkingTree,
  installation: WorkingTree,
  choices: Choices & { found: Detected },
): Promise<FileChange[]> {
  const workflows = workflowsOf(choices);
  const changes: FileChange[] = [];

  for (const workflow of workflows) {
    const blank = render(installation, workflow.template, choices);

    // A manifest that cannot be read today keeps the steps that it had.
    const kept = !choices.found.isComplete && setUpOf(tree.read(workflow.pristine) ?? '');
    const fresh = kept ? withSetUp(blank, kept) : addSetUp(blank, choices.found.setUp);
    changes.push(await installWorkflow(tree, workflow, fresh));
  }

  if (!choices.action) return [...changes, vendorAction(tree, installation)];

  // A workflow that could not be merged still runs the copy.
  const isUsed = workflows.some(({ path }) =>
    tree.read(path)?.includes(`uses: ./${VENDORED_ACTION}`),
  );
  if (tree.has(VENDORED_ACTION) && !isUsed) changes.push(tree.remove(VENDORED_ACTION));
  return changes;
}

/** Takes back an earlier `init`'s files, provided that nobody has edited or committed them. */
export async function withdrawFromActions(
  tree: WorkingTree,
  git: Git,
  settings: { workflow: string },
): Promise<FileChange[]> {
  const workflows = workflowsOf(settings);
  const paths = [...workflows.map(({ path }) => path), VENDORED_ACTION];

  const isEdited = workflows.some(({ path, pristine }) => tree.read(path) !== tree.read(pristine));
  if (isEdited || (await git.run(['ls-files', '--', ...paths]))) return [];

  for (const { pristine } of workflows) tree.remove(pristine);
  return paths.filter((path) => tree.has(path)).map((path) => tree.remove(path));
}
