/** What a record of format 1 or 2 holds, under the names that format 3 has for it. */
export function inFormat3(old) {
  const { run, session, aside, holder, notes, checks, pullRequest: pull, ship, early } = old;
  const same = [
    'id',
    'title',
    'body',
    'stage',
    'documents',
    'noted',
    'history',
    'outbox',
    'pause',
    'blockedBy',
  ];

  return withoutAbsent({
    ...Object.fromEntries(same.map((key) => [key, old[key]])),
    format: 3,
    cursor: { since: old.cursor.since },
    spend: early ? undefined : old.spend,
    branch: old.branch,
    goal: ship && { by: ship, until: old.until?.stage ?? 'merged' },

    run: run && {
      ...run,
      parked: undefined,
      wait: run.parked && { reason: run.parked.cause, until: run.parked.until },
    },
    interrupted: aside?.failed,
    holder: holder && { ...holder, onward: undefined, series: holder.onward },
    sessions: [aside?.session, session].filter(Boolean),
    workers: old.lastWorker && [old.lastWorker],

    rounds: old.rounds.map(({ gate, ...round }) => ({ ...round, own: gate && 'approval' })),
    inbox: early
      ? undefined
      : [...notes.map(({ text, author }) => ({ body: text, author })), ...(pull?.feedback ?? [])],

    pullRequest: pull && { number: pull.number, url: pull.url, head: pull.head, ci: pull.ci },
    commits: pull && [
      {
        revision: pull.head,
        reviewed: pull.reviewed === pull.head,
        agreedBy: pull.authorised?.by,
        verification: checks.length > 0 ? { checks } : undefined,
      },
    ],
  });
}

function withoutAbsent(expected) {
  return JSON.parse(JSON.stringify(expected));
}
