import { runLoad } from '../../load/load.js';

test(
  'ten issues shipped at once all merge, with nothing lost, though they use up the rate limit',
  async () => {
    const { merged, losses, totals } = await runLoad({ issues: 10 });

    expect(losses).toEqual([]);
    expect(merged).toBe(10);
    expect(totals.refused).toBeGreaterThan(0);
    expect(totals.requests / merged).toBeLessThan(220);
  },
  30 * 60_000,
);
