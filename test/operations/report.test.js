import { join } from 'node:path';
import { reportOnIssue } from '../../src/operations/commands/report.js';
import { statusText } from '../../src/text/status.js';
import { backlogOf } from '../support/backlog.js';
import { verified } from '../support/evidence.js';
import { writeLongLog } from '../support/long-log.js';
import { after, asked, momentAt, NOW } from '../support/records.js';
import { scratchFolder } from '../support/scratch.js';

const merged = () => backlogOf(5).at(-1);

function report(record, sources) {
  return reportOnIssue(record, {
    origin: { name: 'widgets', now: NOW },
    secrets: [],
    findLog: async () => ({ missing: 'The log has expired.' }),
    ...sources,
  });
}

test('a report stays under 10 MB when every part is too large, and says what it left out', async () => {
  const record = merged();
  const folder = scratchFolder();
  writeLongLog(join(folder, 'long'), 12e6);
  writeLongLog(join(folder, 'short'), 1e5);

  const files = ['1', '2', '3'].map((digit) => `${digit.repeat(64)}.png`);
  const run = { output: '', pictures: files.map((file) => ({ name: 'page.png', file })) };
  const demos = [{ title: 'The page', command: 'true', before: run, after: run }];

  record.commits[0].verification = verified('b'.repeat(40), { demos });
  record.documents = record.documents.map((each) => ({ ...each, text: '"'.repeat(100_000) }));
  record.inbox = Array(20).fill({
    source: 'note',
    at: NOW,
    body: '"'.repeat(60_000),
    state: 'done',
  });

  const { html, leftOut } = await report(record, {
    findLog: async ({ step }) => ({ folder: join(folder, step === 'plan' ? 'long' : 'short') }),
    job: { pictures: new Map(files.map((file) => [file, 'A'.repeat(2_796_204)])) },
  });

  expect(Buffer.byteLength(html)).toBeLessThan(10e6);
  expect(leftOut).toEqual([
    expect.stringMatching(/^Of session 3 \(plan\): .* passages .* characters/),
    '5 pictures',
    '18 messages',
    '4 documents',
  ]);
  expect(html).toContain(leftOut[0]);
  expect(html.match(/<p>(first|last)<\/p>/g)).toHaveLength(10);
});

test("the steps of one job are in their order, though all were stored at the job's end", async () => {
  const record = merged();
  const stored = (ms) =>
    new Date(Date.parse(record.workers[0].startedAt) + 3_600_000 + ms).toISOString();

  record.history = [];
  record.workers = ['implement', 'pr-review', 'pr-remediate'].map((step, index) => {
    const [{ startedAt, spent, place }] = record.workers;
    const nonce = index === 0 ? 'job' : `job-step${index + 1}`;
    return {
      nonce,
      place,
      step,
      startedAt: index ? stored(index - 1) : startedAt,
      spent: { ...spent, at: stored(index) },
    };
  });
  record.inbox = [{ source: 'finding', at: stored(1), body: 'A fault.', state: 'fixed' }];

  expect((await report(record)).html).toMatch(
    />implement<[^]*>pr-review<[^]*A fault[^]*<h3>pr-remediate</,
  );
});

test("an agent's reason for an answer stays out of the report", async () => {
  const record = asked();
  const by = { name: 'maintainer', origin: 'mcp' };
  record.rounds[0].questions[0].answer = {
    choose: ['CSV'],
    by,
    at: NOW,
    delegated: true,
    reason: 'Private.',
  };

  const { html } = await report(record);

  expect(html).toContain('An agent, for maintainer');
  expect(html).not.toContain('Private.');
});

test("the status drops the link to a job's report once that has expired", () => {
  const jobReport = {
    url: 'https://github.com/runs/7/artifacts/9',
    expiresAt: '2026-02-04T10:00:00.000Z',
  };
  const statusAt = (now) =>
    statusText(after({ ...asked(), jobReport }, () => undefined, momentAt(now)));

  expect(statusAt('2026-02-04T09:59:00.000Z')).toContain(`[Report](${jobReport.url})`);
  expect(statusAt('2026-02-04T10:00:00.000Z')).not.toContain('Report');
});
