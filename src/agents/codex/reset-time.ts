// Codex says when a usage limit ends only in words, in this machine's time zone and to the minute:
// "try again at 7:27 AM" if that is today, and else "try again at Dec 29th, 2026 7:27 AM".

const RESET = /try again at (?:(\w{3} \d+)\w\w, (\d{4}) )?(\d+:\d\d [AP]M)/i;

const MINUTE = 60_000;

export function resetTimeIn(message: string, now = new Date()): string | undefined {
  const [, day, year = '', time = ''] = RESET.exec(message) ?? [];
  const date = day ? `${day} ${year}` : now.toDateString();

  const minute = time ? Date.parse(`${date} ${time}`) : NaN;
  return Number.isNaN(minute) ? undefined : new Date(minute + MINUTE).toISOString();
}
