import { callLimitMs, within } from '../../src/mcp/time-limit.js';

test.each([
  [undefined, 0, 48_000],
  [undefined, 12_000, 36_000],
  [undefined, 60_000, 0],
  ['1.5', 200, 1500],
  ['600', 0, 48_000],
])('with a limit of %s and %d ms spent on loading, a call gets %d ms', (seconds, spent, left) => {
  expect(callLimitMs({ SHIPPER_MCP_WAIT_SECONDS: seconds }, spent)).toBe(left);
});

test('a call with no time left still gives a result that is ready, and waits for no other', async () => {
  expect(await within(0, Promise.resolve('ready'))).toBe('ready');
  expect(await within(0, new Promise(() => {}))).toBeUndefined();
});
