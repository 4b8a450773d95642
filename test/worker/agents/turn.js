import { jsonSchemaFor } from '../../../src/worker/turns/report.js';
import { scratchFolder } from '../../support/scratch.js';
import { supervise } from '../process/supervision.js';

export function turnWith(overrides = {}) {
  return {
    step: 'groom',
    attempt: 1,
    workspace: scratchFolder(),
    stateDir: scratchFolder(),
    contextDir: scratchFolder(),
    prompt: { whole: 'The whole prompt.', next: 'The next prompt.' },
    schema: jsonSchemaFor(overrides.step ?? 'groom'),
    issue: { id: 42, title: 'Export as CSV', body: 'It would help.' },
    rounds: [],
    open: [],
    notes: [],
    supervision: supervise(),
    ...overrides,
  };
}
