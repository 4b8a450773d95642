const SHIFTED_DATE = new URL('shifted-date.js', import.meta.url);

/** A process that starts with `env` has the time of `now`. `shift` moves both, for later processes. */
export function shiftedClock(milliseconds = 0) {
  const env = { NODE_OPTIONS: `--import=${SHIFTED_DATE}` };
  const shift = (by) => void (env.TEST_CLOCK_SHIFT_MS = String(by));
  shift(milliseconds);

  return { env, shift, now: () => Date.now() + Number(env.TEST_CLOCK_SHIFT_MS) };
}
