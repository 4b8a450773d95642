import { join } from 'node:path';
import { COPIES, NAMESPACE } from '../../store/refs.js';
import { plural } from '../../text/figures.js';
import { bullets, paragraphs } from '../../text/markdown.js';
import { WORKFLOWS } from '../layout.js';
import type { Project } from '../project.js';
import { shellWord } from '../shell.js';
import type { Inventory } from './inventory.js';

export function inventoryData({
  files,
  refs,
  remoteRefs,
  labels,
  labelsProblem,
  dashboard,
  outcomes,
}: Inventory) {
  const names = (list: Inventory['refs']) => list.map(({ ref }) => ref);
  return {
    files,
    refs: names(refs),
    remoteRefs: names(remoteRefs),
    labels,
    labelsProblem,
    dashboard,
    outcomes,
  };
}

export function inventoryText(
  { remote = '' }: Project,
  inventory: Inventory,
  heading: string,
): string {
  const { files, refs, remoteRefs, workflows, labels, labelsProblem, outcomes, records } =
    inventory;

  return paragraphs(
    `**${heading}**`,
    bullets([
      ...files,
      remoteRefs.length > 0 &&
        `${plural(remoteRefs.length, 'ref')} under ${NAMESPACE} on ${remote}`,
      refs.length > 0 &&
        `${plural(refs.length, 'ref')} under ${NAMESPACE} here, with ${plural(records.length, 'record')}`,
      labels.length > 0 && `the labels ${labels.join(', ')}`,
      outcomes && `local workers' outcomes and logs, in ${outcomes}`,
    ]),
    workflows.length > 0 && `These workflows are turned off first: ${workflows.join(', ')}.`,
    inventory.dashboard !== undefined &&
      `The dashboard #${inventory.dashboard} is closed with them.`,
    'Branches, pull requests, comments, secrets and your own prompts and hooks stay.',
    labelsProblem && `Shipper also leaves its labels, which could not be listed. ${labelsProblem}`,
  );
}

export function doneText(project: Project, inventory: Inventory, folder: string): string {
  const hadWorkflows = inventory.files.some((path) => path.startsWith(WORKFLOWS));

  return paragraphs(
    hadWorkflows && 'Commit and push the removal of the files.',
    restoreText(project, inventory, folder),
  );
}

export function restoreText(project: Project, inventory: Inventory, folder: string): string {
  const inExport = (name: string) => shellWord(join(folder, name));
  const { files, refs, remoteRefs, workflows, labels, outcomes } = inventory;

  const commands = [
    files.length > 0 && `cp -R ${inExport('files')}/. .`,
    outcomes && `cp -R ${inExport('shipper')} ${shellWord(project.gitDir)}`,
    refs.length > 0 && `git fetch ${inExport('records.bundle')} '${NAMESPACE}/*:${NAMESPACE}/*'`,
    remoteRefs.length > 0 && `git push ${project.settings.remote} '${COPIES}/*:${NAMESPACE}/*'`,
    ...workflows.map((name) => `gh workflow enable ${shellWord(name)}`),
    inventory.dashboard && `gh issue reopen ${inventory.dashboard}`,
    labels.length > 0 && 'shipper issue reconcile --repair',
  ];

  return paragraphs(
    `The export is in ${folder}. You can read the records in records.json. To restore ` +
      'everything, run these commands in the top folder of the repository:',
    commands.flatMap((command) => (command ? `    ${command}` : [])).join('\n'),
  );
}
