// Measures the built dist/ and prints each result beside its target. Times are given as ratios
// from this one run, so that they compare across machines.
//
//   npm run bench [-- --only <part of a name>]

import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { claimStart, questionRound, waiting } from './actions.js';
import { costOfEveryStep, costOfIdleMonth, costOfManyCiWorkflows, costOfSmallFix } from './cost.js';
import { answerToAgent, forceStop, statusOfOne } from './local.js';
import { mcpStart } from './mcp.js';
import { promptCost } from './prompts.js';
import { replyScaling } from './reply.js';
import { reportOfLongLogs, reportOfManyRecords } from './report.js';
import { sandboxCost } from './sandbox.js';
import { amongManyRecords, besideMuchCode } from './scale.js';
import { settleBesideMuchCode } from './settle.js';
import { wastedTurns } from './turns.js';
import { verificationCost } from './verify.js';
import { wide } from './wide/wide.js';
import { medians, nodeStart } from './timing.js';

const MEASURES = {
  mcpStart,
  statusOfOne,
  answerToAgent,
  claimStart,
  questionRound,
  waiting,
  costOfSmallFix,
  costOfEveryStep,
  costOfManyCiWorkflows,
  costOfIdleMonth,
  promptCost,
  wastedTurns,
  amongManyRecords,
  reportOfLongLogs,
  reportOfManyRecords,
  forceStop,
  sandboxCost,
  verificationCost,
  replyScaling,
  besideMuchCode,
  settleBesideMuchCode,
  wide,
};

const { only = '' } = parseArgs({ options: { only: { type: 'string' } } }).values;
const { node } = await medians({ node: nodeStart });

console.log(`${availableParallelism()} × ${cpus()[0].model}, Node ${process.version}`);
console.log(`node -e 0 takes ${node.toFixed(0)} ms\n`);
console.log('| Measure | Result | At most | Met |\n| --- | --- | --- | --- |');

for (const [name, measure] of Object.entries(MEASURES)) {
  if (!name.toLowerCase().includes(only.toLowerCase())) continue;

  for (const { what, value, atMost, unit = '' } of await measure()) {
    const shown = Number.isInteger(value) ? value : value.toFixed(2);
    const met = atMost === undefined ? '' : value <= atMost ? 'yes' : '**no**';

    console.log(`| ${what} | ${shown}${unit && ` ${unit}`} | ${atMost ?? ''} | ${met} |`);
  }
}
