import { Refusal } from '../refusal.js';
import type { IssueRecord } from './record.js';

export interface Reference {
  /** Shipper's id, and the GitHub issue's number. At least one is given. */
  id?: number;
  github?: number;
  /** From a URL, as `host/owner/repo`. */
  repository?: string;
  isPullRequest?: boolean;
}

const NUMBER = '([1-9]\\d{0,14})';
const BOTH = new RegExp(`^S#${NUMBER}\\s*\\(\\s*GitHub\\s*#${NUMBER}\\s*\\)$`, 'i');
const OWN = new RegExp(`^(?:S#)?${NUMBER}$`, 'i');
const GITHUB = new RegExp(`^(?:gh:\\s*#?|#)${NUMBER}$`, 'i');
const URL_FORM = new RegExp(
  `^https?://(?:www\\.)?((?:[^/]+/){3})(issues|pull)/${NUMBER}(?:[/?#].*)?$`,
  'i',
);

export function parseReference(input: string | number): Reference {
  const text = String(input).trim();

  const both = BOTH.exec(text);
  if (both) return { id: Number(both[1]), github: Number(both[2]) };

  const own = OWN.exec(text);
  if (own) return { id: Number(own[1]) };

  const github = GITHUB.exec(text);
  if (github) return { github: Number(github[1]) };

  const url = URL_FORM.exec(text);
  if (url) {
    const kind = url[2]?.toLowerCase() === 'pull' && { isPullRequest: true };
    return { github: Number(url[3]), repository: url[1]?.slice(0, -1), ...kind };
  }

  throw new Refusal(
    'invalid_reference',
    `"${text.slice(0, 100)}" is not an issue. Use 42, S#42, #42, gh:42 or the URL of an issue or a pull request.`,
  );
}

/** The parts of a decision's id, as someone typed it. The issue may be any reference to one. */
export function splitDecisionId(id: string): { issue: string; label: string } | undefined {
  const [, issue, label] = /^(.+)\/(n?\d+)$/i.exec(id) ?? [];
  return issue && label ? { issue, label: label.toLowerCase() } : undefined;
}

/** `S#42`, followed by the GitHub issue when it has one. */
export function nameOf({ id, github }: Pick<IssueRecord, 'id' | 'github'>): string {
  return github === undefined ? `S#${id}` : `S#${id} (GitHub #${github})`;
}
