// Where an issue stands, without the ids, commits and times that differ from one try to the next.

const MARKER = /^<!-- shipper:(.*?) -->/;

export function pictureOf({ actions, github }) {
  const { stage, run, holder, rounds, branch, outbox, projection } = actions.record(1);
  const { state, labels } = github.issue(1);

  // The last review comes before pr-open in one job, and after it if that job was cut short.
  const step = stage === 'ready' && run?.step === 'pr-open' ? 'pr-review' : run?.step;

  return {
    progress: {
      stage,
      run: `${step} ${run?.status}`,
      locked: holder !== undefined,
      rounds: rounds.length,
    },
    shown: {
      state,
      labels: labels.toSorted(),
      posts: postsIn(github).map(wordsOf).sort(),
      pulls: github.pulls().map(({ merged }) => ({ merged })),
      code: [branch?.name, 'main'].map((ref) => ref && github.readFile('export.txt', ref)),
    },
    pending: {
      outbox: outbox.map(({ kind }) => kind),
      debt: projection.debt,
      dispatched: actions.waiting().length > 0,
      artifacts: github.artifacts().length,
    },
  };
}

/** The posts and pull requests that are there more than once. */
export function duplicatesIn(github) {
  const names = [
    ...postsIn(github).flatMap((post) => [`${post.place} ${post.key}`, wordsOf(post)]),
    ...github.pulls().map(({ head }) => `a pull request from ${head}`),
  ];
  return names.filter((name, index) => names.indexOf(name) < index);
}

/** Shipper's comments, reviews, findings and replies. */
export function postsIn(github) {
  const places = [
    ['issue', github.comments(1)],
    ...github.pulls().flatMap(({ number, reviews, reviewComments }) => [
      ['pull', github.comments(number)],
      ['review', reviews],
      ['inline', reviewComments],
    ]),
  ];

  return places.flatMap(([place, posts]) =>
    posts
      .filter(({ body }) => MARKER.test(body))
      .map(({ body }) => ({ place, body, key: MARKER.exec(body)[1] })),
  );
}

/** The status counts attempts and time, so only its headline can be compared. */
function wordsOf({ place, key, body }) {
  const text = body.replace(MARKER, '').trim();
  const words = key === 'status' ? text.split('\n\n')[1] : text;

  return `${place}: ${words.replace(/\b[0-9a-f]{7,}\b|\d\d:\d\d|\d{4}-\d\d-\d\d/g, '…')}`;
}
