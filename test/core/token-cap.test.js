import { conclude } from '../../src/core/runs/conclude.js';
import { resume } from '../../src/core/runs/stop.js';
import { readRecord } from '../../src/store/record-file.js';
import { after, fresh, held, momentAt, NOW, queued } from '../support/records.js';

const moment = momentAt(NOW, { caps: { tokens: 1000 } });

function groomedWith(usage) {
  const record = held(queued(fresh(), 'ship'));
  const result = { kind: 'report', report: { outcome: 'accept', message: '', document: 'Spec.' } };
  const outcome = { result, usage, readThrough: record.version, attempts: 1, seconds: 1 };
  const settlement = { outcome, result, landed: true, evidence: 'It ended.' };

  return after(record, (draft) => conclude(draft, draft, settlement, moment), moment);
}

test('tokens without a cost pause the issue at their cap, until it is resumed', () => {
  const paused = groomedWith({ inputTokens: 900, outputTokens: 100 });
  expect(paused.pause.cap).toBe('tokens');
  expect(paused.outbox.at(-1).text).toMatch(/1,000 tokens.*`caps.tokens`/);

  const resumed = after(paused, (draft) => resume(draft, 'maintainer', moment), moment);
  expect(resumed).toMatchObject({ used: { tokens: 0 }, run: { step: 'design', status: 'queued' } });
});

test('tokens with a cost count toward the cap on spend alone', () => {
  expect(groomedWith({ usd: 1, inputTokens: 900, outputTokens: 100 }).pause).toBeUndefined();
});

test('a record from before the cap starts its count at zero', () => {
  const used = { spendUsd: 1, stepsPerShip: 2, questionRounds: 3 };
  const stored = { ...fresh(), format: 2, notes: [], checks: [], used };

  expect(readRecord(1, JSON.stringify(stored)).used).toEqual({
    ...used,
    tokens: 0,
    reviewRounds: 0,
  });
});
