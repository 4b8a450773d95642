import { join } from 'node:path';
import { MoveRefused } from '../../src/core/ports/store.js';
import { hoursAfter } from '../../src/core/record/transition.js';
import { Git } from '../../src/git/git.js';
import { gitStore } from '../../src/store/git-store.js';
import { withPull } from '../simulation/by-hand.js';
import { startGitHub } from '../support/github/index.js';
import { plantRecord } from '../support/plant-record.js';
import { fresh, held, NOW, queued, reported } from '../support/records.js';
import { commitFiles, git, scratchRepository } from '../support/scratch.js';

const storeIn = (folder, remote, timeoutMs) =>
  gitStore(
    { git: new Git(folder), gitDir: join(folder, '.git'), remote },
    { pollMs: 10, timeoutMs },
  );

let github;
afterEach(() => github?.close().finally(() => (github = undefined)));

const PLACES = {
  async local() {
    const folder = scratchRepository();
    return { folder, truth: folder, store: storeIn(folder), another: async () => storeIn(folder) };
  },
  async remote() {
    github = await startGitHub();
    const folder = await github.clone();
    const another = async () => storeIn(await github.clone(), 'origin');
    return { folder, truth: github.bare, store: storeIn(folder, 'origin'), another };
  },
};

describe.each(Object.keys(PLACES))('the %s store', (place) => {
  test('keeps one commit for each change, and touches no branch or file', async () => {
    const { store, another, truth, folder } = await PLACES[place]();
    expect(await store.read(1)).toBeUndefined();

    await store.write({ record: fresh() });
    await store.write({
      record: { ...fresh(), title: 'Ünïcödé 🚢' },
      previous: await store.read(1),
    });

    expect((await (await another()).read(1)).record).toEqual({ ...fresh(), title: 'Ünïcödé 🚢' });
    expect(git(truth, 'rev-list', '--count', 'refs/shipper/issues/1')).toBe('2');
    expect(git(folder, 'status', '--porcelain')).toBe('');
  });

  test('lets one of several writers win, even with the same change', async () => {
    const { store } = await PLACES[place]();
    await store.write({ record: fresh() });

    const write = { record: { ...fresh(), title: 'Same' }, previous: await store.read(1) };
    const wins = await Promise.all([1, 2, 3, 4].map(() => store.write(write)));

    expect(wins.filter(Boolean)).toHaveLength(1);
    expect(await store.write({ record: fresh() })).toBe(false);
  });

  test('moves a branch with its record, or neither', async () => {
    const { store, folder, truth } = await PLACES[place]();
    const [first, second] = [commitFiles(folder, { a: '1' }), commitFiles(folder, { a: '2' })];
    const ref = 'refs/heads/shipper/1';

    await store.write({ record: fresh(), moves: [{ ref, to: first }] });
    const previous = await store.read(1);
    const stale = store.write({
      record: queued(),
      previous,
      moves: [{ ref, from: second, to: second }],
    });

    await expect(stale).rejects.toThrow(MoveRefused);
    expect([git(truth, 'rev-parse', ref), await store.read(1)]).toEqual([first, previous]);
  });

  test('indexes the records that are queued or held', async () => {
    const { store } = await PLACES[place]();
    await store.write({ record: fresh(1) });
    await store.write({ record: queued(fresh(2)) });
    expect((await store.listActive()).map(({ id }) => id)).toEqual([2]);

    await store.write({ record: fresh(2), previous: await store.read(2) });
    expect(await store.listActive()).toEqual([]);
  });

  test('indexes the records that count toward the caps, until a recount finds that they do not', async () => {
    const { store, truth } = await PLACES[place]();
    const counted = async () => (await store.listCounted()).map(({ id, title }) => [id, title]);
    const worked = reported(held(queued(fresh(2))), { outcome: 'accept' });

    await store.write({ record: fresh(1) });
    await store.write({ record: worked });
    const renamed = { ...worked, title: 'Renamed', version: worked.version + 1 };
    await store.write({ record: renamed, previous: await store.read(2) });
    expect(await counted()).toEqual([[2, 'Renamed']]);

    // As an earlier release left it, with no entry.
    plantRecord(truth, 3, JSON.stringify({ ...fresh(3), stage: 'pr-open', ...withPull({}) }));
    await store.recount((await store.list()).records, hoursAfter(NOW, 25));
    expect(await counted()).toEqual([[3, 'Export']]);
  });

  test('writes many records at once, except one that has changed meanwhile', async () => {
    const { store } = await PLACES[place]();
    const writes = [];
    for (const record of [fresh(1), queued(fresh(2)), queued(fresh(3))]) {
      await store.write({ record });
      writes.push({ record: { ...record, title: 'Noted' }, previous: await store.read(record.id) });
    }

    await store.write({ record: { ...fresh(3), title: 'Newer' }, previous: writes[2].previous });
    await store.writeEach(writes);

    const titles = (records) => records.map(({ title }) => title);
    expect(titles((await store.list()).records)).toEqual(['Noted', 'Noted', 'Newer']);
    expect(titles(await store.listActive())).toEqual(['Noted']);
  });

  test('reports a corrupt record, lists the others, and restores it from its history', async () => {
    const { store, truth } = await PLACES[place]();
    await store.write({ record: fresh(1) });
    await store.write({ record: fresh(2) });
    plantRecord(truth, 1, JSON.stringify({ ...fresh(1), stage: 7 }));
    plantRecord(truth, 1, '{ "format": 1, "id"');

    await expect(store.read(1)).rejects.toThrow('`shipper issue restore 1`');
    expect(await store.list()).toMatchObject({
      records: [{ id: 2 }],
      unreadable: [{ id: 1, problem: { code: 'corrupt_record' } }],
    });

    await store.restore(1);
    expect((await store.read(1)).record).toEqual(fresh(1));
    expect(git(truth, 'rev-list', '--count', 'refs/shipper/issues/1')).toBe('4');
  });

  test.each([
    ['has format 99', { format: 99 }],
    ['names the stage "audited"', { stage: 'audited' }],
  ])('refuses a record that %s, and never overwrites it', async (cause, fields) => {
    const { store, truth } = await PLACES[place]();
    await store.write({ record: fresh() });
    plantRecord(truth, 1, JSON.stringify({ ...fresh(), ...fields }));
    const tip = git(truth, 'rev-parse', 'refs/shipper/issues/1');

    await expect(store.read(1)).rejects.toThrow(cause);
    await expect(store.restore(1)).rejects.toThrow('Upgrade Shipper');
    expect(await store.write({ record: fresh() })).toBe(false);
    expect(git(truth, 'rev-parse', 'refs/shipper/issues/1')).toBe(tip);
  });
});

describe('a remote that misbehaves', () => {
  test.each([500, 429, 'hang', 'lost', 'dropped'])(
    'gets a push that met %s exactly once',
    async (answer) => {
      github = await startGitHub();
      const store = storeIn(await github.clone(), 'origin', 3000);
      const fault = github.fault({ on: 'git/push', answer, retryAfter: 1 });

      expect(await store.write({ record: queued() })).toBe(true);
      expect(fault.hits).toBe(1);
      expect(git(github.bare, 'rev-list', '--count', 'refs/shipper/issues/1')).toBe('1');
    },
  );

  test('is named, with the fix, when it denies the write', async () => {
    github = await startGitHub();
    const token = github.token({ permissions: { contents: 'read' } });
    const store = storeIn(await github.clone({ token }), 'origin');

    await expect(store.write({ record: fresh() })).rejects.toThrow(
      "are allowed to write the repository's contents",
    );
  });

  test('is given up on after a few tries when it is down', async () => {
    github = await startGitHub();
    const store = storeIn(await github.clone(), 'origin');
    const before = github.requests.length;
    github.down('git');

    await expect(store.read(1)).rejects.toMatchObject({ code: 'store_unreachable' });
    expect(github.requests.length - before).toBeLessThanOrEqual(8);
  });
});
