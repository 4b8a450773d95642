import * as z from 'zod';
import { reportSchema } from '../../../src/core/report.js';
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
    schema: z.toJSONSchema(reportSchema, { io: 'input' }),
    issue: { id: 42, title: 'Export as CSV', body: 'It would help.' },
    rounds: [],
    open: [],
    notes: [],
    supervision: supervise(),
    ...overrides,
  };
}
