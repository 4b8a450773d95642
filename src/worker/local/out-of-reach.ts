import type { Runner } from '../../core/ports/runner.js';

/** Local workers as an Actions job or a hosted bot has them: on somebody else's machine. */
export function outOfReach(warn: (message: string) => void): Runner {
  return {
    dispatch(id) {
      warn(`S#${id} is queued for the local runner. \`shipper sweep\` in a clone starts it.`);
      return Promise.resolve();
    },
    inspect: ({ place }) => {
      const host = place.runner === 'local' ? place.host : 'Actions';
      return Promise.resolve({
        state: 'unknown',
        evidence: `It runs on another machine, ${host}.`,
      });
    },
    escalation: () => [],
    collect: () => Promise.resolve({ kind: 'missing' }),
  };
}
