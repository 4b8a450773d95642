// Enables and disables the workflow of the hourly sweep.

import type { HourlySweep } from '../../core/ports/forge.js';
import { DAILY_SWEEP, HOURLY_SWEEP } from '../../core/projection/sweeps.js';
import { type GitHub, OFTEN_ABSENT } from '../http/client.js';
import { unlessGone } from '../http/failure.js';

export function gitHubHourlySweep({ octokit, repo }: GitHub): HourlySweep {
  const { actions } = octokit.rest;
  const hourly = { ...repo, workflow_id: HOURLY_SWEEP };

  async function stateOf(file: string) {
    const request = actions.getWorkflow({ ...repo, ...OFTEN_ABSENT, workflow_id: file });
    return (await unlessGone(request))?.data.state;
  }

  return {
    async turnOn() {
      // It is mostly on already, and GitHub allows fewer writes than reads.
      if ((await stateOf(HOURLY_SWEEP))?.startsWith('disabled')) {
        await actions.enableWorkflow(hourly);
      }
    },

    async turnOff() {
      for (const file of [HOURLY_SWEEP, DAILY_SWEEP]) {
        if ((await stateOf(file)) !== 'active') return false;
      }

      await actions.disableWorkflow(hourly);
      return true;
    },
  };
}
