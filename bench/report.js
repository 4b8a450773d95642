// The reports, at sizes far above the usual.

import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { backlogOf } from '../test/support/backlog.js';
import { writeLongLog } from '../test/support/long-log.js';
import { plantRecords } from '../test/support/plant-record.js';
import { git, scratchFolder, scratchRepository, writeFiles } from '../test/support/scratch.js';
import { SHIPPER } from '../test/support/shipper.js';
import { medians, nodeStart, timeNode, TIMES_NODE, timeShipper } from './timing.js';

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
  const record = backlogOf(5).at(-1);
  const cwd = repositoryWith([record]);

  for (const [index, { nonce }] of record.workers.entries()) {
    const folder = join(cwd, '.git/shipper/outcomes', nonce);
    writeLongLog(folder, [1, 2, 3, 40, 4][index] * MB);
    writeFiles(folder, { 'session.log': '' });
  }

  const folder = scratchFolder();
  const [out, peak, watch] = ['report.html', 'peak', 'watch.cjs'].map((name) => join(folder, name));
  writeFiles(folder, {
    'watch.cjs': `process.on('exit', () =>
      require('node:fs').writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS)));`,
  });
  await timeNode(['--require', watch, SHIPPER, 'report', String(record.id), '--out', out], { cwd });

  if (!readFileSync(out, 'utf8').includes('Of session 4 (implement)')) {
    throw new Error('The report does not say what it left out.');
  }

  const what = 'The report of an issue with 50 MB of logs';
  return [
    {
      what: `${what}, memory`,
      value: (Number(readFileSync(peak, 'utf8')) * 1024) / MB,
      atMost: 300,
      unit: 'MB',
    },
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
