// A backlog of any size. Of every ten issues, one asks, one has failed, one is worked on, one was
// closed and six were merged, on days spread over the last six weeks.

import { readyAt, verified } from './evidence.js';
import { asked, fresh, held, queued, reported } from './records.js';

const MINUTE_MS = 60_000;
const HEAD = 'b'.repeat(40);
const STEPS = ['groom', 'design', 'plan', 'implement', 'pr-review'];

export function backlogOf(count, now = Date.now()) {
  const working = held(queued());
  const open = [
    asked(working),
    reported(working, { outcome: 'fail', message: 'No disk.' }),
    working,
  ];

  return Array.from({ length: count }, (_, index) => {
    const id = index + 1;
    const record =
      open[index % 10] ?? finished(id, now - (1 + ((id * id) % 41)) * 1440 * MINUTE_MS);
    return { ...record, id, github: undefined, title: `Export the list, part ${id}` };
  });
}

function finished(id, start) {
  const at = (minutes) => new Date(start + minutes * MINUTE_MS).toISOString();
  const place = { runner: 'local', host: 'laptop', pid: 1, started: '1' };

  const workers = STEPS.map((step, index) => {
    const usage = { usd: 0.1 * (1 + ((id + index) % 7)), inputTokens: 40_000, outputTokens: 2000 };
    const spent = { ...usage, seconds: 300, at: at(5 * index + 5), result: 'accept' };
    return { nonce: `n${id}-${index}`, place, step, startedAt: at(5 * index), spent };
  });

  const merge = { as: 'merged', title: 'Export', branch: `export-${id}`, base: 'main', head: HEAD };
  const ending = { version: 1, ...(id % 10 === 4 ? { as: 'closed' } : merge) };
  const history = [
    ...workers.flatMap(({ step, startedAt, spent }) => [
      { at: startedAt, event: 'requested', by: 'maintainer', detail: step },
      { at: startedAt, event: 'claimed', detail: step },
      { at: spent.at, event: 'accepted', detail: step },
    ]),
    { at: at(25), event: 'accepted', detail: 'pr-open' },
    { at: at(35), event: 'ready' },
    { at: at(100), event: ending.as },
  ];

  return {
    ...fresh(id),
    ...readyAt(HEAD),
    ...{ stage: ending.as, workers, history, endings: [{ ...ending, at: at(100) }] },
    commits: [{ revision: HEAD, reviewed: true, verification: verified(HEAD) }],
    documents: workers.map(({ step, spent }) => {
      const text = 'A sentence of the document.\n'.repeat(40);
      return { step, run: `run-${step}`, at: spent.at, message: 'Done.', text };
    }),
    spend: {
      usd: workers.reduce((sum, { spent }) => sum + spent.usd, 0),
      ...{ inputTokens: 200_000, outputTokens: 10_000, runnerSeconds: 1500 },
    },
  };
}
