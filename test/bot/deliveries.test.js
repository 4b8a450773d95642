import { Deliveries } from '../../src/bot/deliveries.js';

test('a burst is handled eight at a time, commands first, and what does not fit is refused', async () => {
  const deliveries = new Deliveries();
  const started = [];
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const add = (name) =>
    deliveries.add(() => (started.push(name), held), { isCommand: name === 'command' });

  const accepted = Array.from({ length: 1100 }, () => add('event')).filter(Boolean);
  expect([accepted.length, started.length]).toEqual([1008, 8]);
  expect(add('command')).toBe(true);

  release();
  await deliveries.finished();
  expect([started.length, started.indexOf('command')]).toEqual([1009, 8]);
});
