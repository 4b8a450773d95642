const KB = 1024;
const MB = 1024 * KB;

/** Sizes past which input is refused. Each is far above real use; docs/settings.md lists them. */
export const LIMITS = {
  reportBytes: 1 * MB,
  documentCharacters: 200_000,
  messageCharacters: 20_000,
  questionsPerRound: 30,
  optionsPerQuestion: 26,
  questionCharacters: 8_000,
  labelCharacters: 200,
  draftCharacters: 2_000,
  listItems: 100,
  replyCharacters: 65_536,
  markdownDepth: 32,
  titleCharacters: 256,
  outcomeBytes: 4 * MB,
  commitsPerRun: 1000,
  stepsPerJob: 50,
  bundleBytes: 200 * MB,
  // Much more, and the outcome's artifact could be too large to be collected.
  patchBytes: 512 * MB,
  conversationBytes: 200 * MB,
  logBytes: 50 * MB,
  historyEntries: 200,
  linkedIssues: 10,
  attachments: 20,
  attachmentBytes: 10 * MB,
} as const;

/** The reference in the docs is generated from this. */
export const LIMIT_DESCRIPTIONS: Record<keyof typeof LIMITS, string> = {
  reportBytes: "An agent's report",
  documentCharacters: "A step's document, such as a specification",
  messageCharacters: "A report's message",
  questionsPerRound: 'Questions in one round',
  optionsPerQuestion: 'Options of one question',
  questionCharacters: "A question's text, its analysis or its recommendation",
  labelCharacters: "An option's label",
  draftCharacters: 'The reply that an agent drafts for the author of an issue that needs no code',
  listItems: 'Items in any other list of a report, such as findings',
  replyCharacters: "A reply, an answer, a note or a new issue's body",
  markdownDepth: 'Quotations and lists nested in a reply',
  titleCharacters: "A new issue's title",
  outcomeBytes: "The file that describes a worker's outcome",
  commitsPerRun: 'Commits that one run makes',
  stepsPerJob: 'Steps in one job. The next one starts a new job',
  bundleBytes: "One run's commits, or its uncommitted work",
  patchBytes: 'The patch of uncommitted or refused work. Past this it is cut',
  conversationBytes: 'A saved conversation',
  logBytes: 'A session log. Past this its middle is left out',
  historyEntries: "Entries in a record's history. Older ones stay in the ref's commits",
  linkedIssues: 'Linked issues and pull requests that an agent is given in one step',
  attachments: 'Attached pictures and files that an agent is given in one step',
  attachmentBytes: 'One such picture or file. A larger one is left out',
};
