import { readRecord, writeRecord } from '../../src/store/record-file.js';
import { asked, fresh } from '../support/records.js';

const read = (record) => readRecord(1, JSON.stringify(record));

describe('a record of format 1', () => {
  const since = '2026-01-02T10:00:00.000Z';
  const format1 = (seen) => ({
    ...fresh(),
    format: 1,
    notes: [],
    checks: [],
    cursor: { since, seen },
  });

  test('keeps all that it had read', () => {
    const record = read(
      format1({
        1001: 'done',
        1002: 'accepted Zm9v-_Ab 2026-01-05T10:00:01Z',
        1003: 'passed YmFy0123 2026-01-05T10:00:02Z',
        'denied outsider': 'done',
        'run 77': 'done',
        label: '512',
        state: '2026-01-05T09:00:00Z',
      }),
    );

    expect(record.format).toBe(3);
    expect(record.cursor).toEqual({
      since,
      comments: {
        1001: { handling: 'done' },
        1002: { handling: 'accepted', digest: 'Zm9v-_Ab', updatedAt: '2026-01-05T10:00:01Z' },
        1003: { handling: 'passed', digest: 'YmFy0123', updatedAt: '2026-01-05T10:00:02Z' },
      },
      requests: ['run 77'],
      toldOutsiders: ['outsider'],
      shipLabel: { id: '', at: record.updatedAt },
      issueUpdatedAt: '2026-01-05T09:00:00Z',
    });
    expect(readRecord(1, writeRecord(record))).toEqual(record);
  });

  test('is corrupt if it was never a whole one', () => {
    expect(read(format1([7]))).toMatchObject({
      code: 'corrupt_record',
      message: expect.stringContaining('cursor.seen'),
    });
  });
});

describe('a name that this release does not know', () => {
  const waiting = asked();
  const step = 'audit';

  test.each([
    ['the stage "audited"', { stage: 'audited' }],
    ['the stage "audited"', { stage: 'closed', closedFrom: 'audited' }],
    ['the step "audit"', { run: { ...waiting.run, step } }],
    ['the step "audit"', { sessions: [{ ...waiting.sessions[0], step }] }],
    ['the step "audit"', { rounds: [{ ...waiting.rounds[0], step }] }],
    ['the step "audit"', { rejection: { step, reason: '' } }],
    ['the step "audit"', { documents: [{ step, run: '', at: '', message: '', text: '' }] }],
  ])('is reported as %s, and never written (%#)', (name, fields) => {
    const record = { ...waiting, ...fields };

    expect(read(record)).toMatchObject({
      code: 'unknown_step',
      message: expect.stringContaining(`names ${name}, which this release`),
    });
    expect(() => writeRecord(record)).toThrow(name);
  });
});

test.each(['null', '[]', '{}', '{"format":0}', '{"format":"1"}', '{"format":1.5}', '{"form'])(
  '%s is a corrupt record',
  (text) => {
    expect(readRecord(1, text).code).toBe('corrupt_record');
  },
);
