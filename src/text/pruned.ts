import { plural } from './figures.js';

/** Undefined if nothing was removed. */
export function prunedText({ refs, outcomes }: { refs: string[]; outcomes: number }) {
  const branches = refs.filter((ref) => ref.startsWith('refs/heads/')).length;
  const kept = refs.length - branches;

  const parts = [
    branches > 0 && `${branches} merged ${branches === 1 ? 'branch' : 'branches'}`,
    kept > 0 && plural(kept, 'kept ref'),
    outcomes > 0 && plural(outcomes, 'outcome folder'),
  ].filter(Boolean);
  return parts.length > 0 ? `Removed what is no longer needed: ${parts.join(', ')}.` : undefined;
}
