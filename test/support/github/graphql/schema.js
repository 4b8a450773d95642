// The published schema is slow to build whole, so queries run against the types that are modelled.
import { readFileSync } from 'node:fs';
import { buildASTSchema, Kind, parse } from 'graphql';

const SOURCE = new URL(
  '../../../../node_modules/@octokit/graphql-schema/schema.graphql',
  import.meta.url,
);

/** The object types. Their connections, and the enums, unions and inputs that they use, follow. */
const MODELLED = `Query Mutation RateLimit PageInfo Repository User Bot Organization Mannequin Team
  App Issue IssueComment Label Reaction ReactionGroup UserContentEdit SubIssuesSummary
  IssueDependenciesSummary LabeledEvent UnlabeledEvent RenamedTitleEvent ClosedEvent ReopenedEvent
  MergedEvent ReadyForReviewEvent ConvertToDraftEvent BaseRefChangedEvent
  ReviewRequestedEvent ReviewDismissedEvent AddedToMergeQueueEvent RemovedFromMergeQueueEvent
  PullRequest PullRequestCommit PullRequestChangedFile PullRequestReview PullRequestReviewThread
  PullRequestReviewComment ReviewRequest AutoMergeRequest MergeQueue MergeQueueEntry Commit Tree
  TreeEntry Blob GitActor GpgSignature StatusCheckRollup CheckRun CheckSuite WorkflowRun WorkflowRunFile Workflow
  StatusContext Ref Comparison RefUpdateRule BranchProtectionRule RequiredStatusCheckDescription
  RepositoryRule RepositoryRuleset PullRequestParameters RequiredStatusChecksParameters
  StatusCheckConfiguration MergeQueueParameters BranchNamePatternParameters
  CommitMessagePatternParameters ResolveReviewThreadPayload UnresolveReviewThreadPayload
  MarkPullRequestReadyForReviewPayload ConvertPullRequestToDraftPayload EnqueuePullRequestPayload
  DequeuePullRequestPayload UpdateIssuePayload UpdateIssueCommentPayload
  AddLabelsToLabelablePayload
  RemoveLabelsFromLabelablePayload PullRequestTemplate AddPullRequestReviewPayload
  AddPullRequestReviewThreadReplyPayload SubmitPullRequestReviewPayload
  DeletePullRequestReviewPayload`.split(/\s+/);

const DEFINITION =
  /^(?:scalar (\w+)|union (\w+)[^=]*=[\s|]*\w+(?:\s*\|\s*\w+)*|\w+ (\w+)[^{]*\{$[^]*?^\})/gm;

let modelled;
let whole;

export const modelledSchema = () => (modelled ??= build(slice(published())));

/** Only for telling a wrong query from one that asks for more than is modelled. */
export const wholeSchema = () => (whole ??= build(definitionsIn(published())));

const definitionsIn = (text) => parse(text, { noLocation: true }).definitions;
const build = (definitions) =>
  buildASTSchema({ kind: Kind.DOCUMENT, definitions }, { assumeValid: true });

/** GitHub sends ids of more than 32 bits as `Int`, which graphql-js would refuse to. */
function published() {
  return readFileSync(SOURCE, 'utf8')
    .replaceAll(/"""[^]*?"""/g, '')
    .replaceAll(/^directive .*?\) on .*?$/gms, '')
    .replaceAll('  databaseId: Int', '  databaseId: Float');
}

function slice(text) {
  const texts = new Map(
    [...text.matchAll(DEFINITION)].map((match) => [match[1] ?? match[2] ?? match[3], match[0]]),
  );

  function isKept(name) {
    if (!texts.get(name)?.startsWith('type ') || MODELLED.includes(name)) return true;
    const [, item] = /^ {2}nodes?: \[?(\w+)/m.exec(texts.get(name)) ?? [];
    return item !== undefined && isKept(item);
  }

  // The set grows while it is walked, until it holds all that the kept fields refer to.
  const wanted = new Set(MODELLED);
  const definitions = [];

  for (const name of wanted) {
    const [definition] = definitionsIn(texts.get(name));
    const fields = definition.fields?.filter((field) => isKept(nameOf(field)));
    const types = definition.types?.filter((type) => isKept(nameOf(type)));
    definitions.push({ ...definition, fields, types });

    const parameters = fields?.flatMap((field) => field.arguments ?? []);
    const used = [fields, parameters, definition.interfaces].flatMap((list) => list ?? []);
    for (const other of used.map(nameOf)) if (texts.has(other)) wanted.add(other);
  }
  return definitions;
}

const nameOf = (node) => (node.type ? nameOf(node.type) : node.name.value);
