import { localIssue } from '../support/local-issue.js';
import { scratchFolder, scratchRepository, writeFiles } from '../support/scratch.js';
import { cliIn } from '../support/shipper.js';

let shipper, folder;
beforeAll(async () => ({ shipper, folder } = await localIssue()));

test.each([
  [[], 'a command is needed'],
  [['grom', '1'], 'Did you mean groom?'],
  [['groom'], "missing required argument 'issue'"],
  [['ship'], 'either an issue or --auto'],
  [['answer', '1'], '--reply-file'],
  [['reset', '1', '--to', 'start'], 'Allowed choices are new, groomed'],
  [['reset', '1', 'start'], 'Allowed choices are new, groomed'],
  [['reset', '1'], "missing required argument 'stage'"],
  [['reset', '1', 'new', '--to', 'groomed'], 'give the stage only once'],
])('`shipper %j` is wrong usage', async (args, cause) => {
  const { exitCode, stderr } = await shipper(...args);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test.each([
  [['groom', '9'], 'unknown_issue', '`shipper new <title>`'],
  [['status', '#1'], 'invalid_reference', 'S#1'],
  [['new', ' '], 'invalid_input', 'needs a title'],
  [['new', 'x'.repeat(300)], 'too_large', '256 characters'],
  [['answer', '1', '--reply-file', 'absent.txt'], 'invalid_input', 'absent.txt'],
  [['merge', '1'], 'wrong_stage', '`shipper ship 1`'],
  [['logs', '1'], 'no_log', 'No worker has run'],
])('`shipper %j` is refused with a code and the fix', async (args, code, fix) => {
  const { exitCode, stdout } = await shipper(...args, '--json');

  expect(exitCode).toBe(1);
  expect(JSON.parse(stdout)).toEqual({ error: { code, message: expect.stringContaining(fix) } });
});

test('`reset` takes its stage as a comment does', async () => {
  const bare = await shipper.json('reset', '1', 'new', '--dry-run');

  expect(bare).toEqual(await shipper.json('reset', '1', '--to', 'new', '--dry-run'));
  expect(bare).not.toHaveProperty('error');
});

test('outside a repository, without a remote, and with broken settings, the way on is named', async () => {
  const broken = scratchRepository();
  writeFiles(broken, { '.shipper/settings.json': '{ "miror": false }' });
  const errorIn = async (place) => (await cliIn(place)('status')).stderr;

  expect(await errorIn(scratchFolder())).toContain('Run it inside your repository');
  expect(await errorIn(scratchRepository())).toContain('`shipper init --local`');
  expect(await errorIn(broken)).toContain('Did you mean mirror?');
});

test('issues that are created at once get numbers of their own', async () => {
  const created = await Promise.all(['A', 'B', 'C'].map((title) => shipper.json('new', title)));
  expect(created.map(({ issue }) => issue).sort()).toEqual(['S#2', 'S#3', 'S#4']);
});

test('colour is off in a pipe and under NO_COLOR, and an issue cannot steer the terminal', async () => {
  const ESCAPE = '\u001b';
  const { issue } = await shipper.json('new', `Clear ${ESCAPE}[2Jit`);
  const shown = async (env) => (await cliIn(folder, env)('status', issue)).stdout;

  expect(await shown({})).toContain('Clear it');
  expect(await shown({ FORCE_COLOR: '1' })).toContain(`${ESCAPE}[1m`);
  expect(await shown({ FORCE_COLOR: '1', NO_COLOR: '1' })).not.toContain(ESCAPE);
});
