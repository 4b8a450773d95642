import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { localIssue } from '../../support/local-issue.js';
import { scratchFolder, until, writeFiles } from '../../support/scratch.js';
import { cleanEnvironment } from '../../support/shipper.js';
import { shipperInTerminal } from '../../support/terminal.js';

let terminal;
afterEach(() => terminal.close());

async function waitingIssue() {
  const issue = await localIssue();
  await issue.shipper('groom', 1);
  return { ...issue, place: { cwd: issue.folder, env: issue.shipper.env } };
}

test('answers are picked, typed, reviewed, changed and submitted', async () => {
  const { place, agent } = await waitingIssue();
  terminal = await shipperInTerminal(place, ['answer', '1']);

  await terminal.on('Which format', 'Enter');
  await terminal.on('space picks', 'Space', 'Down', 'Down', 'Down', 'Space', 'Enter');
  await terminal.on('Your answer', 'and our kiosks', 'Enter');
  expect(await terminal.see('Send them?')).toMatch(
    /1\. Format: JSON[^]*2\. Platforms: Linux; and our kiosks/,
  );

  await terminal.on('Change 1', 'Down', 'Enter');
  await terminal.on('● JSON', 'Down', 'Enter');
  await terminal.on('Format: CSV', 'Enter');

  expect(await terminal.see('exit 0')).toContain('Stage: groomed');
  expect(agent.turns().at(-1).rounds[0].answers).toEqual({ 0: 'CSV', 1: 'Linux\nand our kiosks' });
});

test('Ctrl-C half way stores nothing', async () => {
  const { place, shipper } = await waitingIssue();
  terminal = await shipperInTerminal(place, ['answer', '1']);

  await terminal.on('Which format', 'Enter');
  await terminal.on('space picks', 'C-c');
  await terminal.see('Nothing was stored.');

  expect((await shipper.json('status', 1)).questions).toHaveLength(2);
});

test('the inbox is answered in one sitting', async () => {
  const { place, shipper } = await waitingIssue();
  await shipper('new', 'Import the list');
  await shipper('groom', 2);
  terminal = await shipperInTerminal(place, ['inbox']);

  for (const title of ['S#1: Export the list', 'S#2: Import the list']) {
    await terminal.see(`┌  ${title}`);
    await terminal.on('● JSON', 'Enter');
    await terminal.on('◻ Linux', 'Space', 'Enter');
    await terminal.on('● Submit', 'Enter');
  }

  await terminal.see('exit 0');
  expect((await shipper.json('inbox')).items).toEqual([]);
});

test('a reset asks first', async () => {
  const { place, shipper } = await waitingIssue();
  terminal = await shipperInTerminal(place, ['reset', '1', '--to', 'new']);

  expect(await terminal.see('Go ahead?')).toContain('Withdraws the open questions.');
  await terminal.on('Go ahead?', 'y');
  await terminal.see('exit 0');

  expect((await shipper.json('status', 1)).status).toBe('idle');
});

test('the demo follows the answers that the person picks, and opens its report', async () => {
  const scratch = scratchFolder();
  writeFiles(scratch, { 'xdg-open': `#!/bin/sh\ncp "$1" ${scratch}/opened.html\n` });

  const env = cleanEnvironment({ TMPDIR: scratch, PATH: `${scratch}:${process.env.PATH}` });
  terminal = await shipperInTerminal({ cwd: scratch, env }, ['demo']);

  await terminal.on('● CSV', 'Down', 'Enter');
  await terminal.on('● Include', 'Down', 'Enter');
  await terminal.on('● Submit', 'Enter');
  await terminal.on('● By title', 'Down', 'Enter');
  await terminal.on('Order: Newest first', 'Enter');
  await terminal.on('Open the report?', 'Enter');

  expect(await terminal.see('exit 0')).toMatch(
    /Format: JSON\n- Finished tasks: Leave out[^]*Stage: merged/,
  );
  await until(() => existsSync(join(scratch, 'opened.html')));
});
