// Changes an issue's labels and Shipper's comments. REST takes a request for each change, and
// GraphQL one for them all. Neither way touches a label that it is not told of.

import type { IssueEdit, Tracker } from '../../core/ports/forge.js';
import type { GitHub } from '../http/client.js';
import { tolerating } from '../http/failure.js';
import { query, quote } from '../graphql/query.js';

type Singly = Pick<Tracker, 'updateComment' | 'addLabels' | 'removeLabel'>;
type Reply = Partial<Record<'removed' | 'added', { labelable: { labels: Labels } }>> & {
  beside?: object;
};
interface Labels {
  nodes: { name: string }[];
}

/** An id that is out of date is the likely cause of these, and REST goes by names. */
const REFUSED = [403, 404, 422];

const LABELS_AFTER = '{ labelable { labels(first: 100) { nodes { name } } } }';

export async function editIssue(
  github: GitHub,
  rest: Singly,
  number: number,
  edit: IssueEdit,
): Promise<string[] | undefined> {
  const { comments, add, remove, beside } = edit;
  const requests = comments.length + Math.min(add.length, 1) + remove.length + (beside ? 1 : 0);

  const mutation = requests > 1 && mutationFor(github, number, edit);
  const reply =
    mutation && (await tolerating(REFUSED, query<Reply>(github, mutation.text, mutation.bodies)));
  if (reply) {
    if (reply.beside) beside?.onWritten();
    return (reply.added ?? reply.removed)?.labelable.labels.nodes.map(({ name }) => name);
  }

  for (const { id, body } of comments) await rest.updateComment(id, body);
  const labels = add.length > 0 ? await rest.addLabels(number, add) : undefined;
  for (const label of remove) await rest.removeLabel(number, label);

  return labels?.filter((label) => !remove.includes(label));
}

/** Undefined if an id is not known, as for a label that the repository does not have yet. */
function mutationFor({ known }: GitHub, number: number, edit: IssueEdit) {
  const { comments, add, remove, beside } = edit;
  const issue = known.issues.get(number);
  const commentIds = comments.flatMap(({ id }) => known.comments.get(id) ?? []);
  const idsOf = (labels: string[]) => labels.flatMap((label) => known.labels.get(label) ?? []);

  const isKnown = [...add, ...remove].every((label) => known.labels.has(label));
  if (!issue || !isKnown || commentIds.length < comments.length) return undefined;

  const relabel = (field: string, labels: string[]) =>
    labels.length === 0
      ? ''
      : `${field}(input: { labelableId: ${quote(issue)}, labelIds: ${JSON.stringify(idsOf(labels))} }) ${LABELS_AFTER}`;

  const fields = [
    ...commentIds.map(
      (id, index) =>
        `comment${index}: updateIssueComment(input: { id: ${quote(id)}, body: $body${index} }) { clientMutationId }`,
    ),
    relabel('removed: removeLabelsFromLabelable', remove),
    relabel('added: addLabelsToLabelable', add),
  ];
  const bodies = Object.fromEntries(comments.map(({ body }, index) => [`body${index}`, body]));

  const other = beside && known.issues.get(beside.number);
  if (other) {
    fields.push(
      `beside: updateIssue(input: { id: ${quote(other)}, body: $beside }) { clientMutationId }`,
    );
    bodies.beside = beside.body;
  }

  const parameters = Object.keys(bodies).map((name) => `$${name}: String!`);

  const signature = parameters.length > 0 ? `(${parameters.join(', ')})` : '';
  return { text: `mutation Edit${signature} { ${fields.join('\n')} }`, bodies };
}
