import { RecordWatcher } from '../../src/worker/record-watcher.js';

const RECORD = { version: 1, holder: { nonce: 'mine' } };

function watch(read) {
  const lines = [];
  const interrupt = new AbortController();
  const job = {
    id: 1,
    nonce: 'mine',
    store: { read, pollMs: 60_000 },
    interrupt: interrupt.signal,
  };

  return { watcher: new RecordWatcher(job, RECORD, (line) => lines.push(line)), lines, interrupt };
}

test('each outage of the store is logged once, and the work goes on', async () => {
  let isDown;
  const { watcher, lines } = watch(async () => {
    if (isDown) throw new Error('The remote is down.');
    return { record: RECORD };
  });

  for (isDown of [true, true, false, true]) expect(await watcher.refresh()).toBe(RECORD);
  watcher.close();

  expect(lines).toEqual(Array(2).fill(expect.stringContaining('The remote is down.')));
  expect(watcher.stop.aborted).toBe(false);
});

test('a stop ends a wait that would never end by itself', async () => {
  const { watcher, interrupt } = watch();

  const waiting = watcher.unlessStopped(() => new Promise(() => {}));
  interrupt.abort();
  watcher.close();

  await expect(waiting).rejects.toMatchObject({ result: { kind: 'stopped' } });
});
