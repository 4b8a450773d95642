import { readReply } from '../../../src/text/reply/read-reply.js';
import { isSmallTalk } from '../../../src/text/reply/small-talk.js';

test.each([
  'Thanks, looks good!',
  'LGTM 👍🏽',
  ':shipit:',
  '+1',
  '❤️',
  'Thank you @ana, great work.\r\n',
  'Looks good to me now, thanks for the fix!',
  '@ana what do you think?',
  'cc @ana',
])('%j asks nothing of the agent', (text) => {
  expect(isSmallTalk(text)).toBe(true);
});

test.each([
  'LGTM, but rename the flag',
  'Looks good?',
  'Not good',
  'No thanks',
  'Yes',
  '-1',
  '?',
  '@types/node is out of date',
  '`@param` is missing',
  '@ana and @shipper, please rename it',
  '名前を変えてください',
])('%j is for the agent', (text) => {
  expect(isSmallTalk(text)).toBe(false);
});

describe('@shipper at the start of a line', () => {
  const nothingAsked = { questions: [], listening: false, asked: false, ownComments: [] };
  const read = (body) => readReply(body, nothingAsked);

  test.each([
    ['@shipper ship it', 'ship'],
    ['Hi @Shipper, merge please', 'merge'],
    ['@shipper status?', 'status'],
    ['@shipper', 'help'],
    ['@shipper、stop', 'stop'],
    ['@shipper，status', 'status'],
  ])('%j is the command %s', (body, verb) => {
    expect(read(body)).toMatchObject({ outcome: 'command', commands: [{ verb }] });
  });

  test.each([
    'please fix this',
    'stop using tabs',
    'help me understand the cache',
    'merge the two functions',
    '2 tests are missing',
  ])('followed by %j is a note', (note) => {
    expect(read(`@shipper ${note}`)).toEqual({ outcome: 'note', note });
  });

  test.each([
    ['@shipper这个函数请改名', '这个函数请改名'],
    ['@shipper、名前を変えてください', '名前を変えてください'],
    ['@shipper：请改名', '请改名'],
    ['@shipper님 이름을 바꿔 주세요', '님 이름을 바꿔 주세요'],
    ['@shipper,rename the flag', 'rename the flag'],
  ])('%j needs no space after the name', (body, note) => {
    expect(read(body)).toEqual({ outcome: 'note', note });
  });

  test.each([
    '@shipper thanks!',
    '@shipper.dev is down',
    '> @shipper merge',
    '`@shipper merge`',
    '@shipper-fan merge it',
  ])('%j starts nothing', (body) => expect(read(body).outcome).toBe('ignored'));
});
