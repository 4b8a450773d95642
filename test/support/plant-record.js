import { execFileSync } from 'node:child_process';
import { git } from './scratch.js';

/** Commits any text as an issue's record, as a bug or another release might. */
export function plantRecord(repository, id, text) {
  plantRecords(repository, [[id, text]]);
}

export function plantRecords(repository, texts) {
  const refs = git(repository, 'for-each-ref', '--format=%(refname)', 'refs/shipper').split('\n');

  const commits = texts.map(([id, text]) => {
    const ref = `refs/shipper/issues/${id}`;
    return { ref, from: refs.includes(ref) && `${ref}^0`, path: 'record.json', text };
  });
  importCommits(repository, commits);
}

/** Any number of commits through one process. Each writes one file. */
export function importCommits(repository, commits) {
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;

  const stream = commits.map(({ ref, from, path, text }) =>
    [
      `commit ${ref}\ncommitter test <test@example.com> 1700000000 +0000\n${data('Plant')}`,
      from ? `from ${from}\n` : '',
      `M 100644 inline ${path}\n${data(text)}`,
    ].join(''),
  );
  execFileSync('git', ['fast-import', '--quiet'], { cwd: repository, input: stream.join('') });
}
