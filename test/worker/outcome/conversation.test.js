import { LIMITS } from '../../../src/core/limits.js';
import { ACCEPT, ASK, PLACE, SECRET, workBench } from '../../support/work-bench.js';

let earlier, saved;

beforeAll(async () => {
  const shell = `cd "$STATE"; echo "learnt ${SECRET}" > memory; ln -s "$STAGE/script.json" link
    printf '\\377${SECRET}' > binary`;
  const bench = await workBench({ script: [{ shell, report: ASK }] });
  const { nonce, conversation } = await bench.work();

  earlier = bench.job.outcomeDir;
  saved = { nonce, place: PLACE, digest: conversation };
});

function resume(session, folder) {
  const shell = 'ls "$STATE" > "$STAGE/files"; cat "$STATE"/* > "$STAGE/content" || true';
  const job = { fetchOutcome: async () => folder };

  return workBench({ script: [{ shell, report: ACCEPT }], record: { session }, job });
}

test('the next worker gets the state under another path, without secrets or links', async () => {
  const bench = await resume({ saved }, earlier);

  expect((await bench.work()).start).toBe('resumed');
  expect(bench.read('files')).toBe('memory\n');
  expect(bench.read('content')).toMatch(/^learnt /);
  expect(bench.read('content')).not.toContain(SECRET);
});

test('a conversation that has expired is rebuilt', async () => {
  const bench = await resume({ saved }, undefined);

  expect(await bench.work()).toMatchObject({ start: 'rebuilt', result: { kind: 'report' } });
});

test("another session's conversation starts no agent", async () => {
  const bench = await resume({ saved, id: 'another' }, earlier);

  expect((await bench.work()).result.cause).toBe('reconstruction_mismatch');
  expect(bench.heard()).toEqual([]);
});

test('a conversation that fails its digest starts no agent, and delivers nothing', async () => {
  const bench = await resume({ saved: { ...saved, digest: '0'.repeat(64) } }, earlier);

  expect(await bench.work()).toMatchObject({
    result: { cause: 'reconstruction_mismatch' },
    conversation: undefined,
    readThrough: 0,
  });
  expect(bench.heard()).toEqual([]);
});

test('a conversation past the limit is left out, with the reason, and the step stands', async () => {
  const shell = `dd if=/dev/null of="$STATE/sparse" bs=1 seek=${LIMITS.conversationBytes + 1}`;
  const bench = await workBench({ script: [{ shell, report: ASK }] });

  expect(await bench.work()).toMatchObject({ result: { kind: 'report' }, conversation: undefined });
  expect(bench.read('outcome/session.log')).toContain('larger than the limit of 200 MB');
});
