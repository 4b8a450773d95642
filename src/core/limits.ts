const KB = 1024;
const MB = 1024 * KB;

/** Sizes past which input is refused. Each is far above real use; docs/limits.md lists them. */
export const LIMITS = {
  reportBytes: 1 * MB,
  documentCharacters: 200_000,
  messageCharacters: 20_000,
  questionsPerRound: 30,
  optionsPerQuestion: 26,
  questionCharacters: 8_000,
  labelCharacters: 200,
  listItems: 100,
  replyCharacters: 65_536,
  markdownDepth: 32,
  titleCharacters: 256,
  outcomeBytes: 4 * MB,
  bundleBytes: 200 * MB,
  conversationBytes: 200 * MB,
  logBytes: 50 * MB,
  historyEntries: 200,
} as const;
