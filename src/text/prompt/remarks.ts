// What Shipper says when it sends a report back.

import { tagged } from './layout.js';

const AGAIN = 'Nobody has seen your last report, so end with a complete one again.';
const PATHS_SHOWN = 20;

function list(paths: string[]): string {
  const more = paths.length > PATHS_SHOWN ? ` and ${paths.length - PATHS_SHOWN} more` : '';
  return paths.slice(0, PATHS_SHOWN).join(', ') + more;
}

export const REMARKS = {
  invalidReport: (problem: string) =>
    `Your report cannot be used.\n\n${problem}\n\nPut that right. ${AGAIN}`,

  noChange:
    'It says `accept`, but nothing differs from the base branch. The change has to be made, or ' +
    'else the report has to be `reject` or `fail`, with the reason.',

  conflictMarkers: (paths: string[]) => `Conflict markers are left in ${list(paths)}.`,

  unreadableFiles: (errors: string[]) =>
    `Git cannot commit some files. Make them readable, or remove them: ${list(errors)}.`,

  editedSubmodules: (paths: string[]) =>
    `Shipper cannot push what you changed inside a submodule: ${list(paths)}. Undo it there. If ` +
    `the issue needs that change, describe it in your message for a person to make.`,

  mergeAborted: (base: string) =>
    `The merge was undone, so the conflict remains. Merge \`origin/${base}\` again.`,

  protectedPaths: (paths: string[]) =>
    `You changed protected paths, and Shipper refuses work that does: ${list(paths)}. Put them ` +
    `back as they were, or as the base has them if it was merged. If the issue needs that change, ` +
    `describe it in your message for a person to make. ${AGAIN}`,

  failedChecks: ({ failure, hint }: { failure: string; hint: string }) =>
    `Shipper committed your work and ran the repository's checks on a clean checkout of it.\n\n` +
    `${tagged('output', {}, failure)}\n\n${hint}\n\nFix the cause; do not weaken a check. ${AGAIN}`,

  verified: (advice: string) =>
    `Shipper committed your work and measured it. You are told this only once.\n\n${advice}\n\n${AGAIN}`,

  cutShort:
    'The last attempt crashed or ran out of time. Its changes to the files are still there. Go on ' +
    'from them, and end with a report.',

  modelIsBack:
    'The model could not be reached for a while. Your changes to the files are still there. Go on ' +
    'where you were, and end with a report.',

  lateNote: `A note arrived while you worked. Take it into account. ${AGAIN}`,
};
