// The pictures of demos. Each is stored under a name that its content gives it.

import { createHash } from 'node:crypto';
import { VERIFICATION_LIMITS } from '../core/verification/verification.js';

const SIGNATURES = { png: '89504e470d0a1a0a', jpg: 'ffd8ff' };

/** Undefined if it is no PNG or JPEG, or is too large. */
export function pictureFile(content: Buffer): string | undefined {
  const start = content.toString('hex', 0, 8);
  const [extension] = Object.entries(SIGNATURES).find(([, bytes]) => start.startsWith(bytes)) ?? [];
  if (!extension || content.length > VERIFICATION_LIMITS.pictureBytes) return undefined;

  return `${createHash('sha256').update(content).digest('hex')}.${extension}`;
}
