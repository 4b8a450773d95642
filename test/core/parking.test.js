import { dueAt, isClaimable, statusOf } from '../../src/core/pipeline/status.js';
import { conclude } from '../../src/core/runs/conclude.js';
import { waitForModel } from '../../src/core/runs/model-wait.js';
import { sharedWait } from '../../src/core/runs/shared-wait.js';
import { waitToShare } from '../../src/operations/follow-through/share-wait.js';
import { applyCommand } from '../../src/operations/record/apply-command.js';
import { applyNote } from '../../src/operations/record/apply-reply.js';
import { resolveSettings } from '../../src/settings/schema.js';
import { runStatusOf } from '../../src/text/mcp/run.js';
import { statusText } from '../../src/text/status.js';
import { viewOf } from '../../src/text/view.js';
import {
  after,
  fresh,
  held,
  MAINTAINER as by,
  momentAt,
  NOW,
  queued,
  reported,
} from '../support/records.js';

const minute = (minutes) => new Date(Date.parse(NOW) + minutes * 60_000).toISOString();
const at = (record, time) => after(record, () => {}, momentAt(time));

function failed({ record = held(), now = NOW, ...failure } = {}) {
  const result = { kind: 'failed', cause: 'usage_limit', message: 'At the limit.', ...failure };
  const usage = { inputTokens: 10, outputTokens: 1 };
  const outcome = { result, usage, attempts: 1, seconds: 1, conversation: 'digest' };
  const settlement = { outcome, result, landed: true, evidence: 'It ended.' };

  return after(
    record,
    (draft, moment) => conclude(draft, draft, settlement, moment),
    momentAt(now),
  );
}

const parked = () => failed({ resetsAt: minute(180) });

const order = (record, verb, more) =>
  after(record, (draft, moment) => {
    applyCommand(draft, { command: { verb, ...more }, by, facts: {} }, moment);
  });

describe('a parked step', () => {
  test('keeps its conversation, holds nothing, and says until when', () => {
    const record = parked();

    expect(record.holder).toBeUndefined();
    expect(record.sessions.at(-1).saved.digest).toBe('digest');
    expect(viewOf(record)).toMatchObject({
      status: 'queued',
      waiting_for: { reason: 'usage_limit', until: minute(180) },
    });
    expect(statusText(record)).toMatch(/groom again .* 2026-01-05 13:00 UTC[^]*At the limit/);
    expect(runStatusOf(record)).toBe('running');
  });

  test('can be claimed from its time on, and not before', () => {
    expect(isClaimable(at(parked(), minute(179)))).toBe(false);
    expect(isClaimable(at(parked(), minute(180)))).toBe(true);
    expect(dueAt(at(parked(), minute(180)))).toBeUndefined();
  });

  test.each([
    ['far ahead', '2999-01-01T00:00:00Z', minute(24 * 60)],
    ['no time', 'soon', minute(10)],
    ['absent', undefined, minute(10)],
  ])('waits a bounded time if the reset time is %s', (_, resetsAt, until) => {
    expect(dueAt(failed({ resetsAt }))).toBe(until);
  });

  test('is tried at once for a reset time that has passed, but only once', () => {
    const first = failed({ resetsAt: minute(-1) });

    expect(isClaimable(first)).toBe(true);
    expect(dueAt(failed({ record: held(first), resetsAt: minute(-1) }))).toBe(minute(20));
  });

  test('waits longer each time, and fails in the end', () => {
    const waits = [];
    let record = failed({ cause: 'model_unavailable' });

    while (dueAt(record) && waits.length < 20) {
      waits.push((Date.parse(dueAt(record)) - Date.parse(NOW)) / 60_000);
      record = failed({ record: held(at(record, dueAt(record))), cause: 'model_unavailable' });
    }

    expect(waits).toEqual([10, 20, 40, 80, 160, ...Array(7).fill(240)]);
    expect(record.run).toMatchObject({ status: 'failed', cause: 'model_unavailable' });
    expect(record.run.message).toContain('waits no longer');
    expect(record.sessions.at(-1).saved).toBeDefined();
  });

  test('starts its count again once the model has answered', () => {
    const batches = [[{ question: 'Which?', header: 'Format', options: [] }]];
    const record = reported(held(at(parked(), minute(180))), { outcome: 'ask', batches });

    expect(record.run.outage).toBeUndefined();
  });

  test.each(['resume', 'advance', 'groom', 'ship'])('is tried now after %s', (verb) => {
    const record = parked();
    const tried = order(record, verb);

    expect(isClaimable(tried)).toBe(true);
    expect(tried.sessions.at(-1)).toEqual(record.sessions.at(-1));
    expect(sharedWait(tried, [parked()], NOW)).toBeUndefined();
  });

  test.each([
    ['stop', {}],
    ['reset', { stage: 'new' }],
  ])('has nothing due after %s', (verb, more) => {
    const record = order(parked(), verb, more);
    expect([statusOf(record), dueAt(record)]).toEqual(['idle', undefined]);
  });

  test('does not start by itself during a pause', () => {
    const paused = order(parked(), 'pause');
    expect(viewOf(paused).waiting_for).toBeUndefined();

    const later = at(paused, minute(180));
    expect([isClaimable(later), runStatusOf(later)]).toEqual([false, 'paused']);
    expect(isClaimable(order(later, 'resume'))).toBe(true);
  });

  test('keeps a note for its worker, and says when that is read', () => {
    let reply;
    const record = after(parked(), (draft, moment) => {
      reply = applyNote(draft, { text: 'Keep it small.', by }, moment);
    });

    expect(reply).toMatchObject({ needsComment: true, text: expect.stringContaining('13:00 UTC') });
    expect([record.inbox.length, dueAt(record)]).toEqual([1, minute(180)]);
  });
});

test.each(['authentication', 'out_of_credit'])('%s fails at once', (cause) => {
  expect(failed({ cause, resetsAt: minute(5) }).run).toMatchObject({ status: 'failed', cause });
});

test('a worker that was asked to stop is not parked', () => {
  expect(failed({ record: order(held(), 'stop') }).run.status).toBe('stopped');
});

describe('another issue', () => {
  const other = (id) => queued(fresh(id));

  function behind(id, leader) {
    const wait = sharedWait(other(id), [leader], NOW);
    return after(other(id), (draft, moment) => waitForModel(draft, wait, moment));
  }

  test('waits until the reset time, but for an hour at most', () => {
    expect(dueAt(behind(2, failed({ resetsAt: minute(30) })))).toBe(minute(30));
    expect(dueAt(behind(2, parked()))).toBe(minute(60));
  });

  test('is not held longer by a run that reports the limit again and again', () => {
    const retried = held(at(failed({ resetsAt: minute(59) }), minute(59)));
    const again = failed({ record: retried, now: minute(59), resetsAt: minute(118) });

    expect(sharedWait(other(2), [again], minute(59)).until).toBe(minute(60));
    expect(sharedWait(other(2), [again], minute(60))).toBeUndefined();
  });

  test('lets one try first while the model is in doubt, and goes once it is not', () => {
    const leader = parked();
    const [first, second] = [2, 3].map((id) => at(behind(id, leader), minute(60)));

    expect(sharedWait(second, [leader, first], minute(60))).toMatchObject({ behind: 2 });
    expect(sharedWait(second, [leader, first], minute(75))).toBeUndefined();
    expect(sharedWait(second, [first], minute(60))).toBeUndefined();
  });

  test('does not wait for a try that no worker is free for', () => {
    const leader = parked();
    const [first, second] = [2, 3].map((id) => at(behind(id, leader), minute(60)));
    const busy = held(queued(fresh(4)));

    const waitWith = (parallelWorkers, others) => {
      const settings = resolveSettings({ caps: { parallelWorkers } });
      return waitToShare({ settings, clock: { now: () => minute(60) } }, second, others);
    };
    const ofOutsider = (record) => ({
      ...record,
      order: { outsider: 'stranger' },
      run: { ...record.run, by: { name: 'stranger', origin: 'event' } },
    });

    expect(waitWith(2, [leader, first, busy])).toMatchObject({ behind: 2 });
    expect(waitWith(1, [leader, first, busy])).toBeUndefined();
    expect(waitWith(2, [leader, ofOutsider(first), ofOutsider(busy)])).toBeUndefined();
  });
});
