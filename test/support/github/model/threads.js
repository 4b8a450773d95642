// A thread is known by its first comment, which also holds who resolved it.
import { found } from '../errors.js';

const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;

export const threadsOf = (pull) => pull.reviewComments.filter(({ replyTo }) => !replyTo);

export const commentsIn = (pull, first) =>
  pull.reviewComments.filter(({ id, replyTo }) => (replyTo ?? id) === first.id);

export function threadWith(pull, commentId) {
  const comment = found(pull.reviewComments.find(({ id }) => id === commentId));
  return threadsOf(pull).find(({ id }) => id === (comment.replyTo ?? comment.id));
}

export function setResolved(pull, commentId, isResolved, by) {
  const first = threadWith(pull, commentId);
  first.resolvedBy = isResolved ? (first.resolvedBy ?? by) : undefined;
  return first;
}

/** The hunk from its header down to the last line commented on, if the lines lie in one hunk. */
export function hunkFor(patch = '', { line, side, startLine, startSide }) {
  for (const hunk of patch.split(/\n(?=@@)/).filter(Boolean)) {
    const [header, ...rows] = hunk.split('\n');
    const end = rowOf(header, rows, side, line);
    const start = startLine === null ? end : rowOf(header, rows, startSide, startLine);

    if (start >= 0 && (startLine === null || start < end)) {
      return [header, ...rows.slice(0, end + 1)].join('\n');
    }
  }
  return undefined;
}

function rowOf(header, rows, side, line) {
  const [, left, , right] = HUNK.exec(header);
  const [first, marks] = side === 'LEFT' ? [left, ' -'] : [right, ' +'];
  const onSide = [...rows.keys()].filter((index) => marks.includes(rows[index][0] ?? ' '));
  return onSide[line - first] ?? -1;
}

/** Where the comment's lines are at the head. Once a commit has changed them, it is outdated. */
export function placeNow({ bare }, pull, { commit, path, line, startLine, side }) {
  const unmoved = { outdated: false, line, startLine };
  if (commit === pull.headSha || side === 'LEFT') return unmoved;

  const diff = bare.git(['--literal-pathspecs', 'diff', '-U0', commit, pull.headSha, '--', path]);
  if (line === null) return { ...unmoved, outdated: diff !== '' };

  let shift = 0;
  for (const header of diff.match(/^@@.*/gm) ?? []) {
    const [, from, removed = 1, , added = 1] = HUNK.exec(header).map(
      (text) => text && Number(text),
    );

    // A hunk that only adds names the line before it.
    const [first, last] = removed === 0 ? [from + 1, from] : [from, from + removed - 1];
    if (last < (startLine ?? line)) shift += added - removed;
    else if (first <= line) return { outdated: true, line: null, startLine: null };
  }
  return { outdated: false, line: line + shift, startLine: startLine && startLine + shift };
}
