import type { Issue } from './ports/forge.js';

/** Who can be asked for facts about an issue. A bot cannot reply, and a pull request has none. */
export function reporterOf({ author, isPullRequest }: Partial<Issue>) {
  return isPullRequest || author === 'ghost' || author?.endsWith('[bot]') ? undefined : author;
}
