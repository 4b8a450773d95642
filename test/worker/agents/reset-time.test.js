import { resetTimeIn } from '../../../src/agents/codex/reset-time.js';

const now = new Date(2030, 0, 15, 9, 30);

test.each([
  ['or try again at 7:27 PM.', new Date(2030, 0, 15, 19, 28)],
  ['Try again at 12:05 PM.', new Date(2030, 0, 15, 12, 6)],
  ['or try again at Feb 2nd, 2030 12:59 AM.', new Date(2030, 1, 2, 1, 0)],
  ['or try again later.', undefined],
  ['or try again at 99:99 PM.', undefined],
])("Codex's %j ends with that minute, in local time", (words, time) => {
  expect(resetTimeIn(`You’ve hit your usage limit. ${words}`, now)).toBe(time?.toISOString());
});
