import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readOutcome } from '../../src/worker/outcome/read.js';
import { scratchRepository, writeFiles } from '../support/scratch.js';
import { ACCEPT, ASK, NOW, PLACE, SECRET, WAIT, workBench } from '../support/work-bench.js';

const stopWith = (force) => (record) => ({
  holder: { ...record.holder, stop: { force, by: 'maintainer', at: NOW, version: 11 } },
});

describe('the holder', () => {
  test("turns the agent's report into an outcome that settle can read", async () => {
    const lines = [];
    const report = { ...ACCEPT, message: `Used ${SECRET}`, small: true, findings: [{ body: 'x' }] };
    const job = { onProgress: (line) => lines.push(line) };
    const bench = await workBench({ script: [{ shell: 'touch stray', report }], job });

    const outcome = await bench.work();

    expect(outcome).toMatchObject({ session: 'session', start: 'fresh', readThrough: 10 });
    expect(outcome).toMatchObject({ attempts: 1, work: undefined, receipt: { survivors: [] } });
    expect(outcome.result.report).toEqual({
      ...ACCEPT,
      message: expect.not.stringContaining(SECRET),
      small: true,
    });
    expect((await readOutcome(bench.job.outcomeDir)).outcome).toEqual(outcome);
    expect(bench.read('outcome/session.log')).toContain(`[shipper] ${lines[0]}`);
  });

  test.each([
    ['a re-run job', { place: { ...PLACE, attempt: 2 } }],
    ['a former holder', { nonce: 'former' }],
  ])('%s starts no agent and leaves no outcome', async (_, job) => {
    const bench = await workBench({ job });

    expect(await bench.work()).toBeUndefined();
    expect(bench.heard()).toEqual([]);
    expect((await readOutcome(bench.job.outcomeDir)).kind).toBe('missing');
  });

  test('writes an outcome after an error of its own', async () => {
    const bench = await workBench({ record: { revision: 'f'.repeat(40) } });

    expect((await bench.work()).result).toMatchObject({
      kind: 'failed',
      cause: 'workspace_incomplete',
    });
    expect((await readOutcome(bench.job.outcomeDir)).kind).toBe('outcome');
  });
});

describe('attempts', () => {
  test('a crash starts the next attempt in the same workspace', async () => {
    const script = [{ shell: 'touch half; exit 3' }, { shell: 'test -e half', report: ACCEPT }];
    const bench = await workBench({ script });

    expect(await bench.work()).toMatchObject({ attempts: 2, result: { kind: 'report' } });
    expect(bench.heard().map(({ attempt }) => attempt)).toEqual([1, 2]);
  });

  test('the turns of an attempt share its limit', async () => {
    const script = [{ shell: 'sleep 0.4' }, { shell: 'sleep 0.4', report: ACCEPT }];
    const settings = { agentTimeoutMinutes: 0.75 / 60, maxAttempts: 1 };
    const bench = await workBench({ script, settings });

    expect((await bench.work()).result.kind).toBe('timeout');
  });

  test('a timeout is final once every attempt has had its limit', async () => {
    const settings = { agentTimeoutMinutes: 0.002, stopGraceSeconds: 0 };
    const bench = await workBench({ script: [{ shell: 'sleep 600' }], settings });

    expect(await bench.work()).toMatchObject({
      attempts: 2,
      readThrough: 0,
      result: { kind: 'timeout', limitMinutes: 0.002 },
    });
  });

  test('an invalid report gets one correction that says what is wrong', async () => {
    const script = [{ report: { outcome: 'accept' } }];
    const bench = await workBench({ script, settings: { maxAttempts: 1 } });

    expect((await bench.work()).result).toMatchObject({ cause: 'invalid_report' });
    expect(bench.heard()).toHaveLength(2);
    expect(bench.heard()[1].prompt).toContain('needs the specification in `document`');
  });

  test('a note that arrives during a turn is read before the step ends', async () => {
    const decisions = [{ question: 'Which format?', answer: 'CSV' }];
    const script = [{ shell: WAIT, report: { ...ASK, decisions } }, { report: ACCEPT }];
    const bench = await workBench({ script });

    const working = bench.work();
    await bench.waiting();
    const note = { author: 'maintainer', text: 'Keep it small.' };
    const entry = { id: 'note-1', source: 'note', author: note.author, body: note.text, at: NOW };
    await bench.change((_, version) => ({
      inbox: [{ ...entry, version, needs: 'reading', state: 'open' }],
    }));
    bench.release();

    expect(await working).toMatchObject({
      readThrough: 11,
      attempts: 1,
      result: { report: { outcome: 'accept', decisions } },
    });
    expect(bench.heard().map(({ notes }) => notes)).toEqual([[], [note]]);
  });
});

describe('stopping', () => {
  test('a stop that is already recorded starts no agent', async () => {
    const bench = await workBench({});
    await bench.change(stopWith(false));

    expect((await bench.work()).result).toEqual({ kind: 'stopped' });
    expect(bench.heard()).toEqual([]);
  });

  test.each([
    ['a stop', stopWith(false)],
    ['losing the lock', () => ({ holder: undefined })],
  ])('%s ends the agent', async (_, edit) => {
    const bench = await workBench({ script: [{ shell: WAIT }] });

    const working = bench.work();
    await bench.waiting();
    await bench.change(edit);

    expect(await working).toMatchObject({ attempts: 1, result: { kind: 'stopped' } });
  });

  test('a nudge has a force stop heard ahead of the next poll, with no grace', async () => {
    const nudges = new EventTarget();
    const script = [{ shell: `trap '' TERM; ${WAIT}` }];
    const bench = await workBench({
      script,
      job: { nudges },
      pollMs: 3_600_000,
      settings: { stopGraceSeconds: 3600 },
    });

    const working = bench.work();
    await bench.waiting();
    await bench.change(stopWith(true));
    nudges.dispatchEvent(new Event('nudge'));

    expect(await working).toMatchObject({
      result: { kind: 'stopped' },
      receipt: { survivors: [] },
    });
  });
});

describe('what the repository supplies', () => {
  test('its prompts replace and extend the built-in one', async () => {
    const checkout = scratchRepository();
    writeFiles(checkout, {
      '.shipper/prompts/groom.md': 'Our own way.',
      '.shipper/prompts/groom.append.md': 'And one thing more.',
    });
    const bench = await workBench({ checkout });

    await bench.work();

    expect(bench.heard()[0].prompt).toMatch(/^Our own way.\n\nAnd one thing more.\n\n# How to ask/);
  });

  test('its hooks run in the workspace, and a failed one is named', async () => {
    const checkout = scratchRepository();
    writeFiles(checkout, {
      '.shipper/hooks/pre-implement':
        '#!/bin/sh\necho $SHIPPER_ISSUE $SHIPPER_STEP $SHIPPER_BRANCH > seen',
      '.shipper/hooks/post-implement': '#!/bin/sh\ncat seen; exit 4',
    });
    const bench = await workBench({ step: 'implement', checkout });

    const { result } = await bench.work();

    expect(result.cause).toBe('hook_failed');
    expect(result.message).toMatch(/post-implement.*status 4.*1 implement shipper\/1/s);
    expect(existsSync(join(checkout, 'seen'))).toBe(false);
  });

  test('a hook that hangs is ended at its own limit', async () => {
    const checkout = scratchRepository({ '.shipper/hooks/pre-groom': '#!/bin/sh\nsleep 600' });
    const bench = await workBench({ checkout, settings: { hookTimeoutMinutes: 0.001 } });

    expect((await bench.work()).result.message).toContain('hookTimeoutMinutes');
    expect(bench.heard()).toEqual([]);
  });

  test('an outage of the tracker costs only the quotations', async () => {
    const down = () => Promise.reject(new Error('unreachable'));
    const job = {
      tracker: { issueConversation: down, backlog: down, pages: { downloader: () => down } },
    };
    const bench = await workBench({ record: { github: 1 }, job });

    expect((await bench.work()).result.kind).toBe('report');
    expect(bench.read('outcome/session.log')).toContain('Going on without the comments');
  });
});
