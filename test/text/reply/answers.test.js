import { answers, choose, FORMAT, note, question, quote, read, thread } from './thread.js';

const CSV = choose('CSV');
const ALL = { 1: CSV, 2: choose('Yes'), 3: choose('Linux', 'Windows') };

describe('a choice', () => {
  test.each([
    ...['1. B', '1) b', 'Q1: B', '**1.** B', '#1 - B', '1. CSV', 'Format: B', '1b', '1 B', '1.B'],
    ...['1-B', '(1) B', '1: (b)', '**1. B**', '`1. B`', '1. **B**', '- 1. B', '### 1. B', 'Q1 B'],
    ...[
      'Question 1: option B',
      '1. B.',
      '1. B (CSV)',
      '1. B. CSV',
      '1. CSV (B)',
      '1 -> B',
      '1\\. B',
    ],
    ...['1. Format: B', '**Format:** csv', '**Format** – B', '1. Format\nB', '1.\nB', '1. “CSV”'],
    ...[
      '１．Ｂ',
      '١. B',
      '1、B',
      '1️⃣ B',
      '\ufeff1. B',
      '\u200e1. B',
      '\t1.\tB',
      '**1**: B',
      '1 — B',
    ],
    ...['1. Which format should the export use? B', '/shipper answer 1. B', '/shipper 1. B'],
    ...['/shipper answer\n1. B', '1. B <!-- or C? -->', '1. B\n2.'],
  ])('%j is CSV', (body) => {
    expect(read(body)).toEqual(answers({ 1: CSV }));
  });

  test.each([
    '1b 2a 3ac',
    '1. B 2. A 3. A and C',
    '1: B, 2: yes, 3: A, C',
    '1B; 2A; 3A+C',
    '`1. B` `2. A` `3. A, C`',
    '1. B\n1. A\n1. A, C',
    '1. B\n\n1. A\n\n1. A C',
    '1. B\n---\n2. A\n\n--\n\n3. A, C',
    '3. c & a\n1. b\n2. a',
    '/shipper answer 1. B\n2. A\n3. Linux, Windows',
    '/shipper answer 1. B\n1. A\n1. A, C',
    '1. B\n2. A\n3.\n   - Linux\n   - Windows',
    '   1. B\n   2. A\n   3. A, and C',
    'Format: CSV\nOld flag: yes\nPlatforms: linux and windows',
  ])('%j answers all three', (body) => {
    expect(read(body)).toEqual(answers(ALL));
  });

  test('numbers count as typed when they differ', () => {
    expect(read('1. B\n3. A')).toEqual(answers({ 1: CSV, 3: choose('Linux') }));
  });

  test.each([
    ['1. B, because people open it in a spreadsheet', 'because people open it in a spreadsheet'],
    ['1. B because A loses us users', 'because A loses us users'],
    ['1. CSV — it’s simpler', 'it’s simpler'],
    ['1. B—simpler', 'simpler'],
    ['1. B. A spreadsheet opens it', 'A spreadsheet opens it'],
    ['1. B (with a header row)', '(with a header row)'],
    ['1. B\nwith a header row', 'with a header row'],
    ['1. B, see https://example.com/?q=csv', 'see https://example.com/?q=csv'],
    ['1. B, as `row?` shows', 'as `row?` shows'],
    ['1. B, because 2 teams use it', 'because 2 teams use it'],
  ])('%j keeps its words', (body, text) => {
    expect(read(body)).toEqual(answers({ 1: { ...CSV, text } }));
  });

  test('a skip and a recommendation are taken', () => {
    expect(read('1. recommended\n2. Skip.')).toEqual(
      answers({ 1: choose('JSON'), 2: { skip: true } }),
    );
  });

  test('`recommended` fills the open questions that have a recommendation', () => {
    expect(read('/shipper answer recommended')).toEqual(answers({ 1: choose('JSON') }));
    expect(read('/shipper answer recommended\n2. B')).toEqual(
      answers({ 1: choose('JSON'), 2: choose('No') }),
    );
    expect(read('Fine by me.\n/shipper answer recommended')).toEqual(
      answers({ 1: choose('JSON') }, 'Fine by me.'),
    );
    expect(read('/shipper answer recommended\nexcept for 1').outcome).toBe('note');
    expect(read('/shipper answer recommended', { states: ['answered'] }).outcome).toBe('refused');
  });

  test.each([
    [['2', '4', '8'], '1. 4', choose('4')],
    [['2', '4', '8'], '1. 3', { text: '3' }],
    [['1.5', '2.0'], '1.5', choose('1.5')],
    [['Node 20', 'Node 20 and 22'], '1. node 20 and 22', choose('Node 20 and 22')],
    [['Yes', 'Yes, with a warning'], '1. Yes, with a warning', choose('Yes, with a warning')],
    [['Why not?', 'Never'], '1. Why not?', choose('Why not?')],
    [['C', 'C++', 'Go'], '1. C++', choose('C++')],
    [['C', 'C++', 'Go'], '1. C', { text: 'C' }],
    [['C', 'C++', 'Go'], '1. C. Go', choose('Go')],
    [['R', 'Go'], '1. r', choose('R')],
    [['Skip', 'Fail'], '1. skip', choose('Skip')],
    [['`--out`', 'Don’t'], '1. --out', choose('`--out`')],
    [['`--out`', 'Don’t'], "1. don't", choose('Don’t')],
    [['保留', '删除'], '1、删除。', choose('删除')],
    [
      ['Keep the old flag for one more release', 'No'],
      'Keep the old flag for one more release',
      choose('Keep the old flag for one more release'),
    ],
    [[], '1. export.csv', { text: 'export.csv' }],
  ])('among %j, %j is %j', (labels, body, answer) => {
    const asking = [question('Topic', 'What should it be?', labels)];
    expect(read(body, { asking })).toEqual(answers({ 1: answer }));
  });
});

describe('text', () => {
  test.each([
    ...['A bit of both', 'A is awkward, B loses nesting, so C', 'not A', 'A or B', 'A, B', 'A/B'],
    ...['A, or maybe JSON lines', 'B. Actually C', 'CSV, no wait, JSON', 'B-tree dump', 'C++'],
    ...['~~A~~ B', 'A (CSV)', 'JSON lines', 'e.g. TSV', 'skip the header row', 'like version 2.'],
    'TSV\n\nTabs never occur in our data.\n\nSo nothing needs quoting.',
    'A - too verbose\n   B - good',
    'B, no sorry, a',
    'TSV\n--\nwith a header',
    'TSV\n- no quoting\n- no escapes',
    'TSV\n   1. tabs\n   2. no quoting',
    'TSV\n\nIn this order:\n\n1. write the header\n2. write the rows',
    'TSV\n\n```\n2. A\nwhy?\n/shipper stop\n```',
    'as the manual has it:\n\n> fields are parted by tabs',
  ])('%j is kept verbatim and chooses nothing', (text) => {
    expect(read(`1. ${text}`)).toEqual(answers({ 1: { text } }));
  });

  test('an item after an inner list is still found', () => {
    const text = 'TSV, in this order:\n\nFirst:\n1. header\n2. rows';
    expect(read(`1. ${text}\n\n2. B`)).toEqual(answers({ 1: { text }, 2: choose('No') }));
  });
});

describe('words around the answers', () => {
  test.each([
    ['Hi!\n\n1. B\n2. A\n3. A, C\n\nThanks', 'Hi!\n\nThanks'],
    ['My answers:\n1. B\n2. A\n3. A, C\nThanks!', 'My answers:\n\nThanks!'],
    [
      '1. B\n2. A\n3. A, C\n\nMerci beaucoup pour ce travail soigné.',
      'Merci beaucoup pour ce travail soigné.',
    ],
  ])('in %j travel as a note', (body, around) => {
    expect(read(body)).toEqual(answers(ALL, around));
  });

  test('a long signature is no part of a text answer', () => {
    const signature =
      'Cheers,\nMaintainer\n\nThis message is meant only for the people named above.';
    expect(read(`1. TSV\n\n${signature}`)).toEqual(answers({ 1: { text: 'TSV' } }, signature));
  });

  test('a sign-off is no part of a text answer', () => {
    expect(read('1. TSV\n\nBest regards,\nThe maintainer')).toEqual(
      answers({ 1: { text: 'TSV' } }, 'Best regards,\nThe maintainer'),
    );
  });
});

describe('below a quoted question', () => {
  test.each(['\n\n', '\n'])('the words answer it, after %j', (gap) => {
    const body = [
      `> ### 1. Format\n> Which format should the export use?${gap}B`,
      `> Should the old flag stay?${gap}for one release`,
      `> 3. Platforms${gap}3. A, C`,
    ].join('\n\n');

    expect(read(body)).toEqual(answers({ ...ALL, 2: { text: 'for one release' } }));
  });

  test('a note says what it responds to', () => {
    expect(read('> Should the old flag stay?\n\nWhich one?')).toEqual(
      note('> Question 2\n\nWhich one?'),
    );
    expect(read('> - **B. CSV**: Opens in any spreadsheet program.\n\nthis')).toEqual(
      note('> Question 1, option B\n\nthis'),
    );
  });

  test('words below the whole comment answer no question in particular', () => {
    const whole = quote(thread().ownComments[0]);

    expect(read(`${whole}\n\nB`)).toEqual(note('B'));
    expect(read(`${whole}\n\n1. B`)).toEqual(answers({ 1: CSV }));
  });
});

describe('with one question open', () => {
  const asking = [FORMAT];

  test.each(['B', 'csv.', 'b)', '**B**', '/shipper answer B', 'B\n\nSent from my iPhone'])(
    '%j needs no number',
    (body) => {
      expect(read(body, { asking })).toEqual(answers({ 1: CSV }));
    },
  );

  test('after an earlier round a bare letter is a note, and a label is not', () => {
    expect(read('B', { asking, earlierRound: true })).toEqual(note('B'));
    expect(read('CSV', { asking, earlierRound: true })).toEqual(answers({ 1: CSV }));
  });

  test('free text is an answer only after the command', () => {
    expect(read('TSV would do', { asking })).toEqual(note('TSV would do'));
    expect(read('/shipper answer TSV', { asking })).toEqual(answers({ 1: { text: 'TSV' } }));
  });
});

describe('a note', () => {
  test.each([
    ...['1. Does CSV need a new dependency?', '1. B, but would that break the importer?', '1. B?'],
    ...[
      "I'd go with B",
      'you pick',
      '1-3 yes',
      'Nimm bitte CSV.',
      'B',
      '1. ¿CSV sirve',
      '1. 行吗？',
    ],
    ...['1. B\n2 keep it', '1. B\n2-3 yes', '1. & 2. yes', '1. TSV 2. keep it', '1. Old flag: A'],
    ...['1. B\n2. A\n2. B', '1. B\n\nOn second thought\n\n1. C', '1. D\n2. Why?', '1.5 is fine'],
    ...['1. B\n\nWill this need a migration?', 'Steps to reproduce:\n1. run it\n2. wait'],
    ...[
      'Format: B, Old flag: A',
      '1. B\nCorrection: C',
      '1. CSV\n\nActually no, JSON.',
      '#12 is related',
      '```\n1. B\n```',
      'recommended',
    ],
  ])('%j goes to the agent whole', (body) => {
    expect(read(body)).toEqual(note(body));
  });

  test('an answer can be replaced until it reaches the worker', () => {
    expect(read('1. C', { states: ['answered'] })).toEqual(answers({ 1: choose('Both') }));
    expect(read('1. C after all', { states: ['closed'] })).toEqual(note('1. C after all'));
  });

  test('numbers from an earlier round never hit the open questions', () => {
    const later = { asking: Array(5).fill(FORMAT), states: ['closed', 'closed', 'closed'] };

    expect(read('1. B\n2. A', later)).toEqual(note('1. B\n2. A'));
    expect(read('4. B\n4. A', later)).toEqual(answers({ 4: CSV, 5: choose('JSON') }));
  });
});

describe('a refusal', () => {
  test.each([
    ['1. D', /no option D, only A, B, and C.*`1\. A`/],
    ['1. B\n3. A, E', /Question 3 has no option E/],
    ['7. A', /no question 7\. You can answer 1, 2, and 3.*`1\. A`/],
    ['1b 7a', /no question 7/],
    ['/shipper answer', /No answer follows/],
  ])('of %j gives the cause and an example', (body, reason) => {
    expect(read(body)).toEqual({ outcome: 'refused', reason: expect.stringMatching(reason) });
  });
});

describe('whom a comment is for', () => {
  test.each([
    ['@someone my plan:\n1. refactor\n2. test', {}, 'ignored'],
    ['Hey @someone, can you look?', {}, 'ignored'],
    ['@github-actions take CSV', {}, 'note'],
    ['> Which format should the export use?', {}, 'ignored'],
    ['<!-- shipper:status -->\n/shipper stop', {}, 'ignored'],
    ['', {}, 'ignored'],
    ['Looks fine to me', { asked: false }, 'ignored'],
    ['My plan:\n1. refactor\n2. test', { asked: false }, 'ignored'],
    ['1. B', { asked: false }, 'answers'],
    ['Thanks! 1. B 2. A', { asked: false }, 'note'],
    ['3 tests fail here', { asked: false }, 'ignored'],
    ['1. Is CSV enough?', { asked: false }, 'note'],
    ['> Should the old flag stay?\n\n@someone do you use it?', { asked: false }, 'note'],
    ['1. C', { states: ['closed', 'closed', 'closed'] }, 'note'],
    ['1. C', { states: ['closed', 'closed', 'closed'], listening: false }, 'ignored'],
    ['/shipper answer 1. C', { asking: [], listening: false }, 'refused'],
    ['/shipper ask why CSV?', { asking: [], listening: false, asked: false }, 'note'],
  ])('%j with %j is %s', (body, options, outcome) => {
    expect(read(body, options).outcome).toBe(outcome);
  });
});

test("a terminal's colours hide no answer", () => {
  expect(read('1. B\n\u001b[32m2. No\u001b[0m')).toEqual(
    answers({ 1: choose('CSV'), 2: choose('No') }),
  );
});
