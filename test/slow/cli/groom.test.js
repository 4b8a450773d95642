import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { QUESTIONS } from '../../support/agent.js';
import { localIssue } from '../../support/local-issue.js';
import { git, scratchFolder, until, writeFiles } from '../../support/scratch.js';

test('an issue is groomed through a question, and the agent finds its state again', async () => {
  const { shipper, agent, folder } = await localIssue((input, { ask, accept, write, fs }) => {
    const memo = `${input.stateDir}/memo`;
    if (input.rounds.length > 0) return accept({ document: fs.readFileSync(memo, 'utf8') });

    write(memo, 'What I found out.');
    return ask();
  });

  const asked = await shipper.json('groom', 'S#1');
  expect(asked).toMatchObject({ issue: 'S#1', stage: 'new', status: 'awaiting_answer' });
  expect(asked.session).toMatch(/^sess-/);
  expect(asked.questions).toEqual(
    QUESTIONS.map((question, index) => ({ number: index + 1, ...question })),
  );

  expect((await shipper.json('answer', 1, '2. A and B, for now')).questions).toHaveLength(1);
  expect(agent.turns()).toHaveLength(1);

  const groomed = await shipper.json('answer', 1, '1. skip');
  expect(groomed).toMatchObject({
    stage: 'groomed',
    status: 'idle',
    document: 'What I found out.',
  });
  expect(groomed).not.toHaveProperty('questions');

  const [first, second] = agent.turns();
  expect(first).toMatchObject({ step: 'groom', attempt: 1, rounds: [], notes: [] });
  expect(first.issue).toEqual({ id: 1, title: 'Export the list', body: 'People want a backup.' });
  expect(second.rounds).toEqual([
    { questions: QUESTIONS, answers: { 0: null, 1: 'Linux, macOS\nfor now' } },
  ]);

  expect((await shipper('show', 1, 'groom')).stdout).toBe('What I found out.');
  expect(git(folder, 'status', '--porcelain')).toBe('');
  await until(() => readdirSync(join(shipper.env.HOME, '.local/state/shipper')).length === 0);
});

test('a question back gets its reply, and the questions stay open', async () => {
  const { shipper, agent } = await localIssue((input, { ask, usual }) =>
    input.notes.length > 0 ? ask([], 'It needs no library.') : usual(),
  );
  await shipper('groom', 1);

  const { stdout } = await shipper('answer', 1, '1. Does CSV need a library?');
  expect(stdout).toContain('Read as a note');
  expect(stdout).toContain('It needs no library.');
  expect(stdout).toContain('Waiting for answers to questions 1, 2.');

  expect((await shipper.json('answer', 1, '1b 2a')).stage).toBe('groomed');
  expect(agent.turns().map(({ notes }) => notes)).toEqual([
    [],
    [{ author: 'maintainer', text: '1. Does CSV need a library?' }],
    [],
  ]);
});

test('a note steers a running step before it finishes', async () => {
  const { shipper, agent } = await localIssue(async (input, { accept, waitFor }) => {
    await waitFor('steered');
    return accept({ document: input.notes[0]?.text ?? 'Unsteered.' });
  });

  const grooming = shipper.json('groom', 1);
  await until(() => agent.turns().length === 1);
  await shipper('note', 1, 'Keep the old flag.', '--no-wait');
  agent.mark('steered');

  expect((await grooming).document).toBe('Keep the old flag.');
});

test('a dry run prints how a reply file reads, and changes nothing', async () => {
  const { shipper, folder } = await localIssue();
  await shipper('groom', 1);
  const before = git(folder, 'rev-parse', 'refs/shipper/issues/1');

  const files = scratchFolder();
  const read = async (name, text) => {
    writeFiles(files, { [name]: text });
    const { stdout, exitCode } = await shipper(
      'answer',
      1,
      '--reply-file',
      join(files, name),
      '--dry-run',
      '--json',
    );
    return { exitCode, ...JSON.parse(stdout) };
  };

  expect(
    await Promise.all([
      read('answers', '\uFEFF1. B, because of Excel\r\n2. skip\r\n'),
      read('note', 'You pick.'),
      read('refused', '1. D'),
      read('ignored', '> 1. B'),
      read('command', '/shipper stop'),
    ]),
  ).toEqual([
    {
      exitCode: 0,
      outcome: 'answers',
      answers: { 1: { choose: ['CSV'], text: 'because of Excel' }, 2: { skip: true } },
    },
    { exitCode: 0, outcome: 'note', note: 'You pick.' },
    { exitCode: 0, outcome: 'refused', reason: expect.stringContaining('D') },
    { exitCode: 0, outcome: 'ignored', reason: expect.any(String) },
    { exitCode: 0, outcome: 'command' },
  ]);
  expect(git(folder, 'rev-parse', 'refs/shipper/issues/1')).toBe(before);
});

test('an agent that crashes fails with its last words, leaves no lock, and keeps the answers', async () => {
  const { shipper, agent } = await localIssue((input, { usual, turn }) => {
    if (turn === 2 || turn === 3) throw new Error('The disk is full.');
    return usual();
  });
  await shipper('groom', 1);

  const { exitCode, stdout } = await shipper('answer', 1, '1b 2a');
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(
    /groom failed after 2 attempts[^]*The disk is full[^]*`shipper retry 1` tries again/,
  );
  expect((await shipper('logs', 1)).stdout).toContain('The disk is full.');

  expect((await shipper.json('retry', 1)).stage).toBe('groomed');
  expect(agent.turns().at(-1).rounds[0].answers).toEqual({ 0: 'CSV', 1: 'Linux' });
});

test('Ctrl-C ends the waiting, says so, and leaves the worker to finish', async () => {
  const { shipper, agent } = await localIssue(async (_, { accept, waitFor }) => {
    await waitFor('interrupted');
    return accept();
  });

  const grooming = shipper('groom', 1);
  await new Promise((resolve) => grooming.stderr.once('data', resolve));
  grooming.kill('SIGINT');

  const { exitCode, stderr } = await grooming;
  expect(exitCode).toBe(130);
  expect(stderr).toMatch(/goes on without this terminal.*`shipper stop 1`/);

  agent.mark('interrupted');
  await until(async () => (await shipper.json('status', 1)).stage === 'groomed');
});
