// A `command` agent that acts out a test's script: one entry for each turn, the last one repeated.
// An entry's `shell` runs in the workspace, and its `report` is then printed.

import { spawnSync } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const [folder] = process.argv.slice(2);
const input = JSON.parse(readFileSync(0, 'utf8'));
const script = JSON.parse(readFileSync(join(folder, 'script.json'), 'utf8'));

const heard = join(folder, 'heard.jsonl');
appendFileSync(heard, `${JSON.stringify(input)}\n`);

const turn = readFileSync(heard, 'utf8').trim().split('\n').length;
const { shell = 'true', report } = script[Math.min(turn, script.length) - 1];

const env = { ...process.env, STATE: input.stateDir, STAGE: folder };
const { status } = spawnSync('sh', ['-ec', shell], { env, stdio: 'inherit' });

if (status !== 0) process.exit(status ?? 1);
if (report) console.log(JSON.stringify(report));
