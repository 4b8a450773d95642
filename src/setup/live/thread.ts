// Tries a comment, a label and the GraphQL read: on the pull request, or without one on an issue.

import type { Tracker } from '../../core/ports/forge.js';
import { withMarker } from '../../text/marker.js';
import { ok, problem, type Verdict } from '../doctor/finding.js';
import { grant, type Probes } from './probes.js';
import { MARKER, namesOf, type Trial } from './trial.js';

const READ_FIX =
  'Give the job `settle` the permissions that `shipper init` wrote. An App also needs to read checks and commit statuses, and a fine-grained token cannot.';

const INTERFERENCE_FIX = 'Check that no other bot changes or removes what Shipper posts.';

export function descriptionOf({ id, github }: Trial): string {
  const { serverUrl, owner, repo } = github.access;
  const run = `${serverUrl}/${owner}/${repo}/actions/runs/${id}`;

  return withMarker(MARKER, `[This run](${run}) tries the installation, and closes this again.`);
}

/** Says whether the GraphQL read works. */
export async function probeThread(
  trial: Trial,
  probes: Probes,
  tracker: Tracker,
  pull: number | undefined,
): Promise<boolean> {
  const { title, label } = namesOf(trial.id);
  const fix = grant('settle', pull ? 'pull-requests: write' : 'issues: write');

  // GitHub lets a token delete neither, so an issue is opened only if it is needed.
  let issue: Promise<number> | undefined;
  const thread = async () =>
    pull ?? (issue ??= tracker.createIssue(title, descriptionOf(trial)).then((it) => it.number));

  async function comment(): Promise<Verdict> {
    const number = await thread();
    const body = withMarker(MARKER, 'This comment was edited, and will be deleted.');

    const { id, author } = await tracker.createComment(number, withMarker(MARKER, 'A trial.'));
    await tracker.updateComment(id, body);
    await tracker.acknowledge(id);
    const seen = (await tracker.comments(number)).find((each) => each.id === id);
    await tracker.deleteComment(id);

    return seen?.body === body
      ? ok(`It can post, edit, react to and delete a comment, as ${author}.`)
      : problem('GitHub does not show the comment as it was posted.', INTERFERENCE_FIX);
  }

  async function addLabel(): Promise<Verdict> {
    const labels = await tracker.addLabels(await thread(), [label]);
    await tracker.removeLabel(await thread(), label);

    return labels.includes(label)
      ? ok('It can add a new label, and take it off.')
      : problem('GitHub accepted a label, but did not add it.', fix);
  }

  async function read(): Promise<Verdict> {
    const conversation = await tracker.issueConversation(await thread());
    const isRead = conversation && (!pull || (await tracker.pull(pull)));

    return isRead
      ? ok(`It can read ${pull ? 'a pull request with its checks and rules' : 'an issue'}.`)
      : problem(`GitHub's GraphQL API does not show #${await thread()}.`, READ_FIX);
  }

  await probes.run('comment', comment, fix);
  await probes.run('label', addLabel, fix);
  return probes.run('GraphQL', read, READ_FIX);
}
