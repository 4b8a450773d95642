import { timeSpent } from '../../../src/text/report/time.js';
import { asked, fresh, NOW } from '../../support/records.js';

const at = (minutes) => new Date(Date.parse(NOW) + minutes * 60_000).toISOString();

function minutesOf(...entries) {
  const history = entries.map(([minutes, event, detail]) => ({ at: at(minutes), event, detail }));
  const spent = timeSpent(
    { ...fresh(), stage: 'merged', history, spend: { runnerSeconds: 12 * 60 } },
    at(9999),
  );

  return Object.fromEntries(Object.entries(spent).map(([party, seconds]) => [party, seconds / 60]));
}

test('each gap goes to whoever was waited for, from the first request to the merge', () => {
  const spent = minutesOf(
    [0, 'created'],
    [100, 'requested', 'groom'],
    [101, 'claimed', 'groom'],
    [105, 'asked'],
    [125, 'answered'],
    [135, 'answered'],
    [136, 'claimed', 'groom'],
    [138, 'note'],
    [146, 'accepted', 'implement'],
    [146, 'accepted', 'pr-open'],
    [153, 'ready'],
    [213, 'merge_authorised'],
    [213, 'merged'],
    [500, 'comment_deleted'],
  );

  expect(spent).toEqual({ agent: 12, ci: 7, people: 90, other: 4 });
});

test('a pull request that waits for a command does not wait for CI', () => {
  const spent = minutesOf([0, 'accepted', 'pr-open'], [40, 'requested', 'pr-review']);

  expect(spent).toMatchObject({ ci: 0, people: 40 });
});

test('a question that is still open counts until now', () => {
  expect(timeSpent(asked(), at(5))).toEqual({ agent: 0, ci: 0, people: 300, other: 0 });
});
