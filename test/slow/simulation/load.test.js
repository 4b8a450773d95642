import { runLoad } from '../../load/load.js';

const TIME_LIMIT_MS = 10 * 60_000;

test(
  'ten issues shipped at once all merge, with nothing lost, though they use up the rate limit',
  async () => {
    const { merged, losses, totals } = await runLoad({ issues: 10, inMemory: true, spent: 850 });

    expect(losses).toEqual([]);
    expect(merged).toBe(10);
    expect(totals.refused).toBeGreaterThan(0);
    expect(totals.requests / merged).toBeLessThan(70);
  },
  TIME_LIMIT_MS,
);

test(
  'the load also runs with its records in real git over HTTP',
  async () => {
    expect(await runLoad({ issues: 1 })).toMatchObject({ merged: 1, losses: [] });
  },
  TIME_LIMIT_MS,
);
