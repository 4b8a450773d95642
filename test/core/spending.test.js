import { spentInLastDay } from '../../src/core/orders/spending.js';
import { hoursAfter } from '../../src/core/record/transition.js';
import { NOW } from '../support/records.js';

const CAPS = { spendUsd: 10, tokens: 1_000_000 };

function spent(hoursAgo, usage) {
  const at = hoursAfter(NOW, -hoursAgo);
  return { workers: [{}, { spent: { inputTokens: 150_000, outputTokens: 50_000, ...usage, at } }] };
}

test('a day is the last 24 hours, over all issues', () => {
  const records = [spent(0, { usd: 1 }), spent(23.9, { usd: 2 }), spent(24, { usd: 4 })];
  expect(spentInLastDay(records, NOW, CAPS)).toBe(3);
});

test.each([
  [CAPS, 2],
  [{ ...CAPS, spendUsd: 0 }, 0.1],
  [{ ...CAPS, tokens: 0 }, 0.1],
])('with the caps %j, 200,000 tokens without a cost count as $%d', (caps, usd) => {
  expect(spentInLastDay([spent(1), spent(1, { usd: 0 })], NOW, caps)).toBe(usd);
});
