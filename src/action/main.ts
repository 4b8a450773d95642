import * as core from '@actions/core';
import { messageOf, Refusal } from '../core/refusal.js';
import type { JobName } from '../setup/live/jobs.js';
import { claimPhase } from './claim.js';
import { doctorOptions } from './doctor-command.js';
import { summarise } from './output.js';

type Phase = (root: string) => Promise<void>;

/** Every event starts a claim job, so that job does not wait for the libraries of the others. */
const loadOthers = () => import(/* webpackChunkName: 'github' */ './other-phases.js');

const PHASES = new Map<string, Phase>([
  ['claim', unlessTrial('claim', claimPhase)],
  ['work', unlessTrial('work', async (root) => (await loadOthers()).workPhase(root))],
  ['settle', unlessTrial('settle', async () => (await loadOthers()).settlePhase())],
  ['sweep', async () => (await loadOthers()).sweepPhase()],
]);

export async function main(root: string): Promise<void> {
  try {
    await phaseNamed(core.getInput('phase'))(root);
  } catch (error) {
    if (error instanceof Error && !(error instanceof Refusal)) core.debug(error.stack ?? '');

    core.setFailed(messageOf(error));
    await summarise('Shipper could not finish', messageOf(error));
  }

  // The artifact client leaves a failed response open, and a runner is billed until it closes.
  process.stdout.write('', () => process.exit());
}

function unlessTrial(job: JobName, phase: Phase): Phase {
  return async (root) => {
    const options = doctorOptions(process.env);
    await (options === undefined
      ? phase(root)
      : (await loadOthers()).doctorPhase(job, options, root));
  };
}

function phaseNamed(name: string) {
  const phase = PHASES.get(name);
  if (phase) return phase;

  throw new Refusal(
    'invalid_input',
    `The input \`phase\` is "${name}". Set it to one of ${[...PHASES.keys()].join(', ')}.`,
  );
}
