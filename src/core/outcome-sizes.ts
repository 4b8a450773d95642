// How large each file of an outcome may be when settle collects it.

import { LIMITS } from './limits.js';
import { OUTCOME_FILES } from './outcome.js';

interface SizeLimit {
  bytes: number;
  /** Settle does not open the file, so its size is no reason to refuse the work. */
  dispensable?: boolean;
}

export const OUTCOME_SIZES = new Map<string, SizeLimit>([
  [OUTCOME_FILES.outcome, { bytes: LIMITS.outcomeBytes }],
  [OUTCOME_FILES.bundle, { bytes: LIMITS.bundleBytes }],
  [OUTCOME_FILES.conversation, { bytes: LIMITS.conversationBytes }],
  [OUTCOME_FILES.patch, { bytes: LIMITS.bundleBytes, dispensable: true }],
  [OUTCOME_FILES.log, { bytes: LIMITS.logBytes, dispensable: true }],
  [OUTCOME_FILES.pictures, { bytes: LIMITS.logBytes, dispensable: true }],
  [OUTCOME_FILES.events, { bytes: LIMITS.logBytes, dispensable: true }],
]);
