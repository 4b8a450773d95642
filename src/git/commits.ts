// Commits as git stores them.

import type { Git } from './git.js';
import { readObjects } from './objects.js';

interface Person {
  name: string;
  email: string;
  /** Seconds and time zone. */
  when: string;
}

export interface Commit {
  /** What it was read from: the id, and all that git stores under that. */
  id: string;
  stored: string;
  tree: string;
  parents: string[];
  author: Person;
  committer: Person;
  message: string;
}

export async function readCommits(git: Git, ids: string[]): Promise<Commit[]> {
  const objects = await readObjects(git, ids);

  return objects.map((object, index) => {
    if (!object) throw new Error(`The commit ${ids[index] ?? ''} is missing.`);
    return parse(object.id, object.text);
  });
}

/**
 * Returns its id, which is the old one if nothing differs. Any other header is left out: a signature
 * would no longer hold, and an `encoding` could make GitHub read another message than this one.
 */
export async function writeCommit(git: Git, commit: Commit): Promise<string> {
  const line = ({ name, email, when }: Person) => `${name} <${email}> ${when}`;
  const input = [
    `tree ${commit.tree}`,
    ...commit.parents.map((parent) => `parent ${parent}`),
    `author ${line(commit.author)}`,
    `committer ${line(commit.committer)}`,
    '',
    commit.message,
  ].join('\n');

  if (input === commit.stored) return commit.id;
  return git.run(['hash-object', '-t', 'commit', '-w', '--stdin'], { input });
}

function parse(id: string, stored: string): Commit {
  const [headers = '', ...paragraphs] = stored.split('\n\n');
  const lines = headers.split('\n');
  const first = (name: string) => lines.find((line) => line.startsWith(`${name} `)) ?? '';

  function person(role: string): Person {
    const [, name = '', email = '', when = ''] =
      /^\w+ ([^<]*?) ?<([^>]*)> (.*)$/.exec(first(role)) ?? [];
    return { name, email, when };
  }

  // Git takes a `parent` line for one only between the tree and the author.
  const [tree = '', ...parents] = lines
    .slice(0, lines.indexOf(first('author')))
    .map((line) => line.slice(line.indexOf(' ') + 1));

  const people = { author: person('author'), committer: person('committer') };
  return { id, stored, tree, parents, ...people, message: paragraphs.join('\n\n') };
}
