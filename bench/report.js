// The reports, at sizes far above the usual.

import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { backlogOf } from '../test/support/backlog.js';
import { writeLongLog } from '../test/support/long-log.js';
import { plantRecords } from '../test/support/plant-record.js';
import { git, scratchFolder, scratchRepository, writeFiles } from '../test/support/scratch.js';
import { medians, nodeStart, TIMES_NODE, timeShipper } from './timing.js';
import { usageMeter } from './usage.js';

const MB = 1e6;

function repositoryWith(records) {
  const cwd = scratchRepository({ '.shipper/settings.json': { mirror: false } });

  plantRecords(
    cwd,
    records.map((record) => [record.id, JSON.stringify(record, null, 1)]),
  );
  git(cwd, 'pack-refs', '--all');
  return cwd;
}

export async function reportOfLongLogs() {
  if (process.platform !== 'linux') return [];

  const record = backlogOf(5).at(-1);
  const cwd = repositoryWith([record]);

  for (const [index, { nonce }] of record.workers.entries()) {
    const folder = join(cwd, '.git/shipper/outcomes', nonce);
    writeLongLog(folder, [1, 2, 3, 40, 4][index] * MB);
    writeFiles(folder, { 'session.log': '' });
  }

  const out = join(scratchFolder(), 'report.html');
  const { env, measure } = usageMeter();
  const { mb } = await measure(() => timeShipper(cwd, ['report', record.id, '--out', out], env));

  if (!readFileSync(out, 'utf8').includes('Of session 4 (implement)')) {
    throw new Error('The report does not say what it left out.');
  }

  const what = 'The report of an issue with 50 MB of logs';
  return [
    { what: `${what}, memory`, value: mb, atMost: 300, unit: 'MB' },
    { what: `${what}, size`, value: statSync(out).size / MB, atMost: 10, unit: 'MB' },
  ];
}

export async function reportOfManyRecords() {
  const cwd = repositoryWith(backlogOf(2000));
  const ms = await medians({ node: nodeStart, report: () => timeShipper(cwd, ['report']) }, 7);

  if (
    !readFileSync(join(cwd, '.git/shipper/reports/backlog.html'), 'utf8').includes('And 300 more')
  ) {
    throw new Error('The report does not have every record.');
  }
  return [
    {
      what: 'The report of 2,000 records',
      value: ms.report / ms.node,
      atMost: 40,
      unit: TIMES_NODE,
    },
  ];
}
