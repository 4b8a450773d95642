// A trial is one run of the real workflow, with the command `doctor`. All that it makes has that
// run's id in its name, so anyone can find what an interrupted trial left.

import { Refusal } from '../../core/refusal.js';
import type { Artifacts } from '../../github/artifacts/artifacts.js';
import type { GitHub } from '../../github/http/client.js';
import type { Context } from '../../operations/context.js';
import { NAMESPACE } from '../../store/refs.js';
import type { Project } from '../project.js';

export interface TrialRequest {
  model?: boolean;
  skipChecks?: boolean;
  /** Set in the run that this trial starts, in order to stop it. */
  secondRunOf?: number;
}

/** What one job of a trial works with. */
export interface Trial extends TrialRequest {
  id: number;
  project: Project & { remote: string };
  context: Context;
  github: GitHub;
  artifacts: Artifacts;
  /** Where an agent's program may be installed. */
  installDir: string;
  /** Aborted when the job is cancelled. */
  interrupt: AbortSignal;
}

export const MARKER = 'doctor';

export function namesOf(id: number | string) {
  return {
    refs: `${NAMESPACE}/doctor/${id}/`,
    branch: `shipper/doctor-${id}`,
    label: `shipper-doctor-${id}`,
    artifact: `shipper-doctor-${id}-`,
    title: `Shipper doctor ${id}`,
  };
}

/** Strict, because what fits is deleted. The endings are those of the artifacts. */
const NAME =
  /^(?:refs\/(?:heads\/)?)?shipper[/ -]doctor[/ -](\d{1,15})(?:-work|-waiting|-cancelled)?$/i;

export function trialOf(name: string): number | undefined {
  const id = NAME.exec(name)?.[1];
  return id === undefined ? undefined : Number(id);
}

export function commandFor({ model, skipChecks, secondRunOf }: TrialRequest): string {
  const options = [
    model && '--model',
    skipChecks && '--skip-checks',
    secondRunOf && `--second-run=${secondRunOf}`,
  ];
  return ['doctor', ...options.filter(Boolean)].join(' ');
}

/** `options` follow the word `doctor`. A phone turns two hyphens into a dash. */
export function readRequest(options: string): TrialRequest {
  const request: TrialRequest = {};

  for (const word of options.match(/\S+/g) ?? []) {
    const option = word.toLowerCase().replace(/^\p{Pd}+/u, '');
    const firstRun = /^second-run=(\d{1,15})$/.exec(option)?.[1];

    if (option === 'model') request.model = true;
    else if (option === 'skip-checks') request.skipChecks = true;
    else if (firstRun) request.secondRunOf = Number(firstRun);
    else if (option !== 'live') {
      throw new Refusal(
        'invalid_input',
        `\`doctor\` has no option "${word}". Its options are \`--model\` and \`--skip-checks\`.`,
      );
    }
  }
  return request;
}
