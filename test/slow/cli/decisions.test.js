import { localIssue } from '../../support/local-issue.js';

test('a decision reaches the worker of the next issue, and a retracted one does not', async () => {
  const { shipper, agent } = await localIssue();
  await shipper('groom', 1);
  await shipper('answer', 1, '1. Tabs, for the accountants\n2. Only our kiosks');

  const { decisions } = await shipper.json('decisions', 'ACCOUNTANTS', 'format');
  expect(decisions).toMatchObject([{ id: 'S#1/1', by: 'maintainer', standing: 'current' }]);

  await shipper('retract', 'S#1/2');
  await shipper('new', 'Import the list');
  await shipper('groom', 2);

  const { prompt } = agent.turns().at(-1);
  expect(prompt).toMatch(/S#1\/1[^]*Tabs, for the accountants/);
  expect(prompt).not.toContain('kiosks');
  expect((await shipper('decisions', 'kiosks', '--all')).stdout).toContain('S#1/2 (retracted)');
});

test('the inbox lists what waits for a person, oldest first, and the board lists everything', async () => {
  const { shipper } = await localIssue((input, { usual }) =>
    input.issue.id === 2 ? { outcome: 'fail', message: 'It cannot be done.' } : usual(),
  );
  await shipper('new', 'Do the impossible');
  await shipper('new', 'Nobody has started this');
  await shipper('groom', 2);
  await shipper('groom', 1);

  expect((await shipper.json('inbox')).items).toMatchObject([
    { issue: 'S#2', needs: 'retry' },
    { issue: 'S#1', needs: 'answers', questions: [{ number: 1 }, { number: 2 }] },
  ]);
  expect((await shipper('inbox')).stdout).toContain('Reply with `shipper answer 1`.');

  expect((await shipper('status')).stdout.split('\n')).toEqual([
    expect.stringMatching(/^ISSUE +STAGE +STATUS +AGE +SPEND +TITLE$/),
    expect.stringMatching(/^S#1 +new +awaiting_answer +\d+ s +- +Export the list$/),
    expect.stringMatching(/^S#2 +new +failed /),
    expect.stringMatching(/^S#3 +new +idle /),
    '',
    'Now: 2 for a person, 0 working, 0 waiting, 1 idle.',
    'Last 30 days: 0 merged, 0 closed, 0 reverted.',
    'Daily budget: $100.00 of $100.00 left.',
  ]);
});
