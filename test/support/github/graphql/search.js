// The part of GitHub's issue search that Shipper uses. The best match has the most of the words.
import { Violation } from '../errors.js';
import { isPull } from '../model/pulls.js';

const SHAPE = /^repo:(\S+)\/(\S+) is:issue is:closed in:title ([^\s:"]+(?: OR [^\s:"]+)*)$/u;

export function readSearch({ type, query }) {
  const [, owner, name, terms] = SHAPE.exec(query) ?? [];
  if (type !== 'ISSUE' || !terms) throw new Violation(`the stand-in does not model "${query}"`);

  const words = terms.split(' OR ');
  if (words.length > 6) throw new Violation('a search takes at most five operators');
  if (words.join('').length > 256) throw new Violation('a search takes at most 256 characters');

  return { owner, name, words };
}

export function closedIssuesWith(repository, words) {
  const score = ({ title }) => {
    const own = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    return words.filter((word) => own.includes(word)).length;
  };

  return repository.issues
    .filter((issue) => !isPull(issue) && !issue.deleted && issue.state === 'closed')
    .filter((issue) => score(issue) > 0)
    .sort((one, other) => score(other) - score(one));
}
