import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSettings } from '../../src/settings/load.js';
import { agentFor } from '../../src/settings/schema.js';
import { scratchFolder, writeFiles } from '../support/scratch.js';

/** Each file is text, bytes or an object. */
function load(shared, local) {
  const checkout = scratchFolder();
  mkdirSync(join(checkout, '.shipper'));

  const files = { 'settings.json': shared, 'settings.local.json': local };
  for (const [name, content] of Object.entries(files)) {
    if (content === undefined) continue;

    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(join(checkout, '.shipper', name), isRaw ? content : JSON.stringify(content));
  }
  return loadSettings(checkout);
}

const refusal = (words) => ({ code: 'invalid_settings', message: expect.stringContaining(words) });

describe('a settings file', () => {
  const text = '{\n  "maxAttempts": 3,\n  "checks": ["echo \\"é\\" // kept"]\n}\n';

  test.each([
    ['plain', text],
    ['with a byte order mark', `\ufeff${text}`],
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['in UTF-16, as PowerShell writes it', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['in big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['with comments', `// Ours.\n${text.replace('3,', '3, /* "maxAttempts": 9, */')}`],
    ['with trailing commas', text.replace('"]', '",],')],
    ['indented with no-break spaces', text.replaceAll('  ', '\u00a0\u00a0')],
    ['with spaces around a value', text.replace('"echo', '" echo').replace('kept', 'kept ')],
    ['with an escaped quote', text.replace('\\"', '\\u0022')],
  ])('reads the same %s', async (_, content) => {
    expect(await load(content)).toMatchObject({ maxAttempts: 3, checks: ['echo "é" // kept'] });
  });

  test.each([undefined, '', '// Nothing yet.\n', '{}'])(
    'gives the defaults for %j',
    async (file) => {
      expect(await load(file)).toMatchObject({
        mirror: true,
        runner: 'actions',
        agentTimeoutMinutes: 60,
        caps: { spendUsd: 25 },
      });
    },
  );

  test.each([
    ['{\r\n"mirror": false\r\n"checks": []}', 'line 3, column 1: comma expected'],
    ['{ “mirror”: false }', 'Use straight double quotes'],
    ['{ "mirror": false,\n  "mirror": true }', 'line 2, column 3: "mirror" is there twice'],
    ['{ "checks": ["npm\u00a0test"] }', 'line 1, column 18: a no-break or zero-width space'],
    ['```json\n{}\n```', 'line 1, column 1: a Markdown code fence'],
    ['["npm test"]', 'it must contain one object'],
    [Buffer.from('{ "remote": "é" }', 'latin1'), 'line 1 is not UTF-8 text. Save it as UTF-8'],
    [Buffer.from('{}', 'utf16le'), 'Save it as UTF-8'],
  ])('is refused with the place and the cause: %s', async (content, words) => {
    await expect(load(content)).rejects.toMatchObject(refusal(words));
  });

  test('may use one key in two objects', async () => {
    const file = '{ "commands": { "plan": { "model": "a" }, "groom": { "model": "b" }, } }';
    expect(agentFor(await load(file), 'groom').model).toBe('b');
  });
});

test.each([
  [{ miror: false }, 'mirror'],
  [{ MAXATTEMPTS: 1 }, 'maxAttempts'],
  [{ caps: { spend: 1 } }, 'caps.spendUsd'],
  [{ commands: { implment: {} } }, 'commands.implement'],
  [{ commands: { plan: { modle: 'a' } } }, 'commands.plan.model'],
  [{ spendUsd: 5 }, 'caps.spendUsd'],
  [{ triage: true }, 'auto.triage'],
  [{ auto: { tasks: [{ title: 'Tidy', every: 'day', bdoy: '' }] } }, 'auto.tasks[0].body'],
  [{ agent: 'codex' }, 'commands.default.agent'],
  [{ commands: { agent: 'codex' } }, 'commands.default.agent'],
])('the unknown key of %j gets its nearest match', async (file, meant) => {
  await expect(load(file)).rejects.toMatchObject(refusal(`Did you mean ${meant}?`));
});

test.each([
  [{ maxAttempts: '2' }, 'maxAttempts: expected number, but it is "2".'],
  [{ checks: ['npm test', 7] }, 'checks[1]: expected string, but it is 7.'],
  [{ caps: { spendUsd: -1 } }, 'caps.spendUsd: expected number to be >=0, but it is -1.'],
  [{ commands: { plan: { agent: 'Claude' } } }, 'commands.plan.agent: expected one of "claude"'],
  [{ commands: { plan: { agent: 'command' } } }, 'commands.plan.run: a command agent needs'],
])('the wrong value of %j gets its path', async (file, words) => {
  await expect(load(file)).rejects.toMatchObject(refusal(words));
});

describe('the local file', () => {
  test('merges objects key by key, and replaces lists', async () => {
    const shared = { checks: ['a', 'b'], caps: { spendUsd: 5, stepsPerShip: 3 }, maxAttempts: 4 };
    const local = { checks: ['c'], caps: { spendUsd: 9 }, mirror: false };

    expect(await load(shared, local)).toMatchObject({
      checks: ['c'],
      caps: { spendUsd: 9, stepsPerShip: 3 },
      maxAttempts: 4,
      runner: 'local',
    });
  });

  test.each([
    [{}, { maxAttempts: 0 }],
    [{ runner: 'actions' }, { mirror: false }],
  ])('is named when the fault is its own', async (shared, local) => {
    await expect(load(shared, local)).rejects.toMatchObject(refusal('settings.local.json'));
  });
});

test.each(['', '// Ours.\n'])('no setting hides under __proto__, after %j', async (comment) => {
  await expect(load(`${comment}{ "__proto__": { "autoMerge": true } }`)).rejects.toMatchObject(
    refusal('__proto__ is not a setting'),
  );
});

test.each([
  ['.shipper/settings.jsonc', 'Rename it to .shipper/settings.json'],
  ['.shipper/settings.json.txt', 'Rename it to .shipper/settings.json'],
  ['.shipper/Settings.json', 'Rename it to .shipper/settings.json'],
  ['.shipper/setings.json', 'Rename it to .shipper/settings.json'],
  ['.shipper/config.json', 'Rename it to .shipper/settings.json'],
  ['.shipper/settings.yml', 'Move its settings to .shipper/settings.json, as JSON'],
  ['.shipper/settings.local.jsonc', 'Rename it to .shipper/settings.local.json'],
  ['.shipper/settings-local.json', 'Rename it to .shipper/settings.local.json'],
  ['.shipper/local.settings.json', 'Rename it to .shipper/settings.local.json'],
  ['.shipper.json', 'Rename it to .shipper/settings.json'],
  ['.shiper/settings.json', 'Rename it to .shipper/settings.json'],
])('%s is not ignored in silence', async (path, fix) => {
  const checkout = scratchFolder();
  writeFiles(checkout, { [path]: '{ "mirror": false }' });

  await expect(loadSettings(checkout)).rejects.toMatchObject(refusal(`Cannot use ${path}: `));
  await expect(loadSettings(checkout)).rejects.toMatchObject(refusal(fix));
});

test('beside the right file, a misnamed one is named and a backup is not', async () => {
  const checkout = scratchFolder();
  const harmless = ['settings.json', 'settings.json.bak', 'settings.schema.json', 'config.json'];
  writeFiles(checkout, Object.fromEntries(harmless.map((name) => [`.shipper/${name}`, '{}'])));
  expect((await loadSettings(checkout)).mirror).toBe(true);

  writeFiles(checkout, { '.shipper/settings.jsonc': '{}' });
  await expect(loadSettings(checkout)).rejects.toMatchObject(refusal('Move its settings to'));
});

const TIDY = { title: 'Tidy up', every: 'week' };

test.each([
  [
    [{ every: 'week' }],
    '[0].title: expected the title of its issue, such as "Update the dependencies", but it is missing.',
  ],
  [[{ ...TIDY, title: ' ' }], '[0].title: expected the title of its issue'],
  [[{ ...TIDY, title: 'Tidy\nup' }], '[0].title: expected one line'],
  [
    [{ ...TIDY, every: 'weekly' }],
    '[0].every: expected "day", "week" or "month", but it is "weekly".',
  ],
  [[TIDY, { ...TIDY, title: 'Tidy up ' }], '[1].title: expected a title that no other task has'],
])('the recurring tasks %j are refused with the fix', async (tasks, words) => {
  await expect(load({ auto: { tasks } })).rejects.toMatchObject(refusal(`auto.tasks${words}`));
});

test('how often a task recurs is read in any case', async () => {
  const { auto } = await load({ auto: { tasks: [{ ...TIDY, every: ' Week' }] } });
  expect(auto.tasks).toEqual([{ ...TIDY, body: '' }]);
});
