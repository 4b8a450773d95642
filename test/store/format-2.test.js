import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readRecord } from '../../src/store/record-file.js';
import { inFormat3 } from './earlier-records.js';

const FIXTURES = fileURLToPath(new URL('../fixtures/format-2', import.meta.url));
const RECORDS = readdirSync(FIXTURES, { recursive: true }).filter((path) =>
  path.endsWith('record.json'),
);

test.each(RECORDS)('%s opens with nothing lost', (path) => {
  const text = readFileSync(join(FIXTURES, path), 'utf8');

  expect(readRecord(1, text)).toMatchObject(inFormat3(JSON.parse(text)));
});
