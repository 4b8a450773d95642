import { withDefaultReplies } from '../../src/agents/command-extras.js';
import { conclude } from '../../src/core/runs/conclude.js';
import { QUESTIONS } from '../support/agent.js';
import { readyAt } from '../support/evidence.js';
import { after, BASE, fresh, held, momentAt, queued } from '../support/records.js';

const [OLD, NEW] = ['b', 'c'].map((digit) => digit.repeat(40));

/** A worker holds `pr-remediate` on this pull request. */
function remediating() {
  const finding = { id: 'f', source: 'finding', body: 'Rename it.', version: 0 };

  return held(
    queued(
      {
        ...fresh(),
        ...readyAt(OLD, { number: 2 }),
        stage: 'pr-reviewed',
        branch: { name: 'shipper/1', base: BASE.name, revision: OLD },
        commits: [{ revision: OLD, reviewed: true }],
        inbox: [{ ...finding, needs: 'change', state: 'open' }],
      },
      'advance',
    ),
  );
}

function ends(record, report, head) {
  const result = {
    kind: 'report',
    report: withDefaultReplies({ outcome: 'accept', message: 'Renamed.', ...report }),
  };
  const usage = { inputTokens: 0, outputTokens: 0 };
  const outcome = { readThrough: record.version, result, seconds: 1, usage, work: { head } };

  return after(record, (draft) =>
    conclude(draft, draft, { outcome, result, landed: true }, momentAt()),
  );
}

const updatesIn = ({ outbox }) => outbox.filter(({ kind }) => kind === 'description');

test('commits from an earlier turn of the step are described when it ends', () => {
  const started = remediating();
  const waiting = ends(started, { outcome: 'ask', batches: [QUESTIONS] }, NEW);
  const done = ends({ ...waiting, holder: { ...started.holder, revision: NEW } }, {}, NEW);

  expect(updatesIn(waiting)).toEqual([]);
  expect(updatesIn(done)).toMatchObject([{ pull: 2 }]);
  expect(done.proposal).toEqual({ updates: [{ kind: 'change', text: 'Renamed.', revision: NEW }] });
});

test('a turn that changes nothing leaves the description alone', () => {
  expect(updatesIn(ends(remediating(), {}, OLD))).toEqual([]);
});

test("someone else's pull request is never described", () => {
  const proposal = { title: 'Mine', description: 'Mine.' };

  expect(updatesIn(ends(remediating(), proposal, NEW))).toHaveLength(1);
  expect(
    updatesIn(ends({ ...remediating(), contribution: { author: 'ann' } }, proposal, NEW)),
  ).toEqual([]);
});
