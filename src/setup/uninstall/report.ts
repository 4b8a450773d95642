import { join } from 'node:path';
import { COPIES, NAMESPACE } from '../../store/refs.js';
import { plural } from '../../text/figures.js';
import { bullets, paragraphs } from '../../text/markdown.js';
import { WORKFLOWS } from '../layout.js';
import type { Site } from '../site.js';
import type { Survey } from './survey.js';

export function surveyData({ files, refs, remoteRefs, labels, labelsProblem, outcomes }: Survey) {
  const names = (list: Survey['refs']) => list.map(({ ref }) => ref);
  return {
    files,
    refs: names(refs),
    remoteRefs: names(remoteRefs),
    labels,
    labelsProblem,
    outcomes,
  };
}

export function surveyText({ remote = '' }: Site, found: Survey, heading: string): string {
  const { files, refs, remoteRefs, labels, labelsProblem, outcomes, records } = found;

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
    'Branches, pull requests, comments, secrets and your own prompts and hooks stay.',
    labelsProblem && `So do any labels, which could not be listed. ${labelsProblem}`,
  );
}

export function doneText(site: Site, found: Survey, folder: string): string {
  const hadWorkflows = found.files.some((path) => path.startsWith(WORKFLOWS));

  return paragraphs(
    hadWorkflows &&
      'Commit and push the removal now. Until it is on the default branch the workflows still ' +
        'run, and can take recent commands for new ones.',
    restoreText(site, found, folder),
  );
}

export function restoreText(site: Site, found: Survey, folder: string): string {
  const inExport = (name: string) => quoted(join(folder, name));
  const { files, refs, remoteRefs, labels, outcomes } = found;

  const commands = [
    files.length > 0 && `cp -R ${inExport('files')}/. .`,
    outcomes && `cp -R ${inExport('shipper')} ${quoted(site.gitDir)}`,
    refs.length > 0 && `git fetch ${inExport('records.bundle')} '${NAMESPACE}/*:${NAMESPACE}/*'`,
    remoteRefs.length > 0 && `git push ${site.settings.remote} '${COPIES}/*:${NAMESPACE}/*'`,
    labels.length > 0 && 'shipper issue reconcile --repair',
  ];

  return paragraphs(
    `The export is in ${folder}, where records.json has the records to read. To bring everything ` +
      'back, run this at the top of the working tree:',
    commands.flatMap((command) => (command ? `    ${command}` : [])).join('\n'),
  );
}

function quoted(path: string): string {
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}
