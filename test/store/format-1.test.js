// What the first release stored. Every later one must open it whole, so never regenerate these files.

import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readRecord } from '../../src/store/record-file.js';
import { inFormat3 } from './earlier-records.js';
import { scriptedAgent } from '../support/agent.js';
import { plantRecord } from '../support/plant-record.js';
import { scratchRepository } from '../support/scratch.js';
import { cliIn } from '../support/shipper.js';

const FIXTURES = fileURLToPath(new URL('../fixtures/format-1', import.meta.url));
const textOf = (name) => readFileSync(join(FIXTURES, `${name}.json`), 'utf8');

test.each(['waiting', 'held', 'merged'])('the %s record opens with nothing lost', (name) => {
  expect(readRecord(1, textOf(name))).toMatchObject(inFormat3(JSON.parse(textOf(name))));
});

test('the waiting session takes its last answer, and resumes its saved conversation', async () => {
  const agent = scriptedAgent((input, { accept, fs }) =>
    accept({ document: fs.readFileSync(`${input.stateDir}/memo`, 'utf8') }),
  );
  const folder = scratchRepository({
    '.shipper/settings.json': { mirror: false, ...agent.settings },
  });
  plantRecord(folder, 1, textOf('waiting'));

  const { nonce } = JSON.parse(textOf('waiting')).session.saved;
  cpSync(join(FIXTURES, 'outcome'), join(folder, '.git/shipper/outcomes', nonce), {
    recursive: true,
  });

  expect(await cliIn(folder).json('answer', 1, '2. A')).toMatchObject({
    stage: 'groomed',
    document: 'What the first release found out.',
  });
  expect(agent.turns()[0].rounds[0].answers).toEqual({ 0: 'CSV\nfor spreadsheets', 1: 'Linux' });
});
