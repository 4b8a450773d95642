// Where the agent is, and the state of the code and the pull request there.

import type { Feedback } from '../../core/inbox/entry.js';
import { isShown } from '../../core/pipeline/steps.js';
import { withoutInvisible } from '../page/invisible.js';
import { terminalEvidence } from '../verification/terminal.js';
import type { Briefing } from './briefing.js';
import { excerpt, paragraphs, section, tagged } from './layout.js';

const SUBJECT_CHARACTERS = 150;

const UNCOMMITTED = {
  exact: 'The uncommitted changes from earlier in this step have been put back.',
  reapplied:
    'The branch has moved. Your changes from earlier in this step that it lacks were applied on top ' +
    'of it as well as git could: look them over, and resolve any conflict markers.',
  lost: 'The uncommitted changes from earlier in this step are gone. Make them again.',
};

export function workspaceSection(briefing: Briefing): string {
  const { workspace, holder, restored, checks, protectedPaths } = briefing;
  const conflicts = restored.merging?.conflicts ?? [];
  const base = `origin/${holder.base.name}`;
  const where = `You are in ${workspace}, at commit ${holder.revision}. The base is \`${base}\`.`;

  if (holder.branch === undefined) {
    const { fullAbilities, installFailure } = briefing;

    return section(
      'Workspace',
      where,
      'This step only reads: no change to a file is kept.',
      fullAbilities
        ? 'You may run the code and its tests, and write scratch files.'
        : 'You may be unable to run the code. If a command is refused, go on by reading.',
      installFailure &&
        'Dependencies may be missing. Say so if that keeps you from checking something.',
      installFailure && tagged('output', {}, installFailure),
    );
  }

  return section(
    'Workspace',
    where,
    briefing.installFailure &&
      'The install failed, perhaps because of this branch. Mend that, and run it again.',
    briefing.installFailure && tagged('output', {}, briefing.installFailure),
    `Stay on the branch \`${holder.branch}\`, and do not rewrite the commits that it has. There is ` +
      'no remote. You may commit; when you accept, Shipper commits the rest.',
    `You may not change ${codeList(['.github', '.shipper', ...protectedPaths])}.`,
    checks.length > 0 && `When you accept, Shipper runs these checks: ${codeList(checks)}.`,
    restored.uncommitted && UNCOMMITTED[restored.uncommitted],
    restored.merging &&
      `A merge of \`${base}\` is in progress. Resolve its conflicts by editing the files, and keep ` +
        'the intent of both sides. Do not abort it: Shipper concludes it when you accept.',
    conflicts.length > 0 &&
      `In conflict: ${codeList(conflicts)}. One that is binary, or that a side deleted, has no markers.`,
  );
}

export function conventionSection({ subjects }: Briefing): string {
  const lines = subjects
    .map((subject) => excerpt(withoutInvisible(subject), SUBJECT_CHARACTERS))
    .join('\n');

  return section(
    'Titles and commit messages',
    lines && 'Write `title`, `commitMessage` and your own commits in the style of these subjects.',
    lines && tagged('quotation', { from: 'git log' }, lines),
    lines && 'Leave out the number of the pull request, which a merge adds.',
  );
}

export function changeSection({ step, holder, files, verification }: Briefing): string {
  if (!isShown(step, 'diff') || holder.revision === holder.base.revision) return '';

  return section(
    'The change to review',
    `The diff is in ${files.diff}. With a shell, \`git diff origin/${holder.base.name}...HEAD\` ` +
      'shows the same. The workspace has the new version of each file.',
    verification
      ? 'Shipper measured this itself. Read the tests that it names: it cannot tell whether they ' +
          'assert the right thing, or whether an altered test had to change.'
      : 'Shipper ran no checks on it.',
    verification && tagged('output', {}, terminalEvidence(verification)),
  );
}

export function feedbackSection({ feedback }: Briefing): string {
  return section('Feedback to deal with', ...feedback.map(feedbackText));
}

function feedbackText(feedback: Feedback): string {
  const { id, source, author, thread, path, startLine, line, side, outdated, hunk, body } =
    feedback;
  const place = {
    thread,
    path,
    start_line: startLine,
    line,
    side,
    outdated: outdated ? 'true' : undefined,
  };

  return paragraphs(
    tagged('feedback', { id, source, author, ...place }, body),
    hunk && tagged('diff', { of: id }, hunk),
  );
}

function codeList(items: string[]): string {
  return items.map((item) => `\`${item}\``).join(', ');
}
