import { Budget } from './limits.js';

let time;
let budget;

beforeEach(() => {
  time = 0;
  budget = new Budget(() => time, 1000);
});

function spendAll({ writes, everyMs }) {
  let spent = 0;

  for (; !budget.refusal(writes); spent += 1) {
    budget.spend(writes);
    time += everyMs;
  }
  return spent;
}

test('allows 1,000 requests, and more when the hour is over', () => {
  expect(spendAll({ writes: false, everyMs: 1 })).toBe(1000);
  expect(budget.refusal(false)).toMatchObject({
    status: 403,
    headers: { 'x-ratelimit-remaining': 0, 'x-ratelimit-reset': 3600 },
  });

  time = 3_600_000;
  expect(budget.refusal(false)).toBeUndefined();
});

test('allows 500 writes an hour, and reads after that', () => {
  expect(spendAll({ writes: true, everyMs: 1000 })).toBe(500);
  expect(budget.refusal(true).headers).toMatchObject({ 'retry-after': 3100 });
  expect(budget.refusal(false)).toBeUndefined();
});
