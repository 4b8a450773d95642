import { LIMITS } from '../../../src/core/limits.js';
import { answers, choose, note, read } from './thread.js';

const run = (...commands) => ({ outcome: 'command', commands });

test.each([
  ['/shipper', { verb: 'help' }],
  ['/shipper --help', { verb: 'help' }],
  ['/Shipper\u00a0Groom.\r\n', { verb: 'groom' }],
  ['Looks good.\n/shipper ship it!', { verb: 'ship' }],
  ['/shipper stop, please', { verb: 'stop' }],
  ['/shipper stop\n/shipper stop', { verb: 'stop' }],
  ['/shipper status?', { verb: 'status' }],
  ['/shipper force stop', { verb: 'force-stop' }],
  ['/shipper force-stop `Ab3-9f`', { verb: 'force-stop', token: 'ab3-9f' }],
  ['/shipper unlock', { verb: 'unlock', abandon: false }],
  ['/shipper unlock —abandon', { verb: 'unlock', abandon: true }],
  ['/shipper reset “planned”', { verb: 'reset', stage: 'planned', dryRun: false }],
  ['/shipper reset --to=pr-open –dry-run', { verb: 'reset', stage: 'pr-open', dryRun: true }],
  ['/shipper retract 3', { verb: 'retract', decision: '3' }],
  ['/shipper retract s#42/N1', { verb: 'retract', decision: 'S#42/n1' }],
])('%j is a command', (body, command) => {
  expect(read(body)).toEqual(run(command));
});

test('several commands keep their order', () => {
  expect(read('/shipper unlock\n/shipper advance')).toEqual(
    run({ verb: 'unlock', abandon: false }, { verb: 'advance' }),
  );
});

test('a command copied from one of Shipper’s comments runs', () => {
  const command = '/shipper force-stop 4f-a1-c9';
  const ownComments = [`To confirm, reply \`${command}\` within the hour.`];

  expect(read(command, { ownComments })).toEqual(run({ verb: 'force-stop', token: '4f-a1-c9' }));
});

test.each([
  ['/shipper groom focus on the CLI', 'groom', note('focus on the CLI')],
  ['/shipper resume\n\nUse tabs.', 'resume', note('Use tabs.')],
  ['/shipper pause\n/shipper note use tabs', 'pause', note('use tabs')],
  ['/shipper answer 1. B\n/shipper ship', 'ship', answers({ 1: choose('CSV') })],
  ['1. B\n/shipper ship', 'ship', answers({ 1: choose('CSV') })],
])('%j also carries words', (body, verb, also) => {
  expect(read(body)).toEqual({ ...run({ verb }), also });
});

test('a note is never read as answers', () => {
  expect(read('/shipper note 1. B')).toEqual(note('1. B'));
});

test.each([
  ...['> /shipper stop', '`/shipper stop`', '```\n/shipper stop\n```', '    /shipper stop'],
  ...['<!--\n/shipper stop\n-->', 'see <!--\n/shipper stop\n-->', 'type `it\n/shipper stop\n`'],
  ...['<pre>\n/shipper stop\n</pre>', '/shipperbot stop', 'try /shipper stop', '/shipper/x.ts'],
  ...['https://example.com/shipper stop', '~~~\n/shipper stop', '1. run\n   > /shipper stop'],
])('%j is no command', (body) => {
  expect(read(body, { asking: [], listening: false }).outcome).toBe('ignored');
});

test.each([
  ['/shipper grom', '`/shipper groom`'],
  ['/shipper dance', '`/shipper help`'],
  ['/shiper stop', '`/shipper stop`'],
  ['@shiper groom', '`/shipper groom`'],
  ['/shipper reset plan', '`/shipper reset planned`'],
  ['/shipper reset planned --dryrun', '`--dry-run`'],
  ['/shipper unlock --force', '`/shipper unlock --abandon`'],
  ['/shipper merge when the checks pass', 'alone on its line'],
  ['/shipper stop using tabs', '`/shipper note <words>`'],
  ['/shipper advance --dry-run', 'alone on its line'],
  ['/shipper ship --dry-run', 'takes only `--until <stage>` and `--base <branch>`'],
  ['/shipper force-stop it is stuck', 'token'],
  ['/shipper retract', '`/shipper retract 3`'],
  ['/shipper note', 'empty'],
  ['/shipper stop\n/shipper grom', '`/shipper groom`'],
  ['> as they said\n/shipper merge', 'blank line'],
])('%j is refused with advice', (body, advice) => {
  expect(read(body)).toEqual({ outcome: 'refused', reason: expect.stringContaining(advice) });
});

describe('limits', () => {
  const depth = LIMITS.markdownDepth;
  const stairs = (steps) => Array.from({ length: steps }, (_, i) => `${'  '.repeat(i)}- x`);

  test.each([
    ['length', 'x'.repeat(LIMITS.replyCharacters + 1)],
    ['quotations', `${'>'.repeat(depth + 1)} x`],
    ['lists on one line', `${'- '.repeat(depth + 1)}x`],
    ['indented lists', stairs(depth + 1).join('\n')],
  ])('past the limit on %s, a comment is refused if it may be for Shipper', (_, body) => {
    expect(read(body).outcome).toBe('refused');
    expect(read(body, { asked: false }).outcome).toBe('ignored');
    expect(read(`/shipper stop\n${body}`, { asked: false }).outcome).toBe('refused');
  });

  test('nesting up to the limit is read', () => {
    expect(read(`${stairs(depth).join('\n')}\n\n/shipper stop`)).toEqual(run({ verb: 'stop' }));
  });
});

test('the words of `review` and `fix` run on as far as the next command', () => {
  const body =
    '/shipper fix\r\n- Rename it.\r\n- Test it.\r\n\r\n/shipper review the lock\r\nand its callers';

  expect(read(body)).toEqual({
    outcome: 'command',
    commands: [
      { verb: 'fix', words: '- Rename it.\n- Test it.' },
      { verb: 'review', words: 'the lock\nand its callers' },
    ],
  });
});
