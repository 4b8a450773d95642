import { plain } from './plain.js';

/** The name and its likely slips, as the source of a pattern. */
export const ROUGH_NAME = 'sh?ip{1,3}e?r';

const MENTION = new RegExp(String.raw`[/\\@] ?${ROUGH_NAME}`, 'i');

/** True of every comment that holds a command or a near miss, and of some that hold neither. */
export function mentionsShipper(body: string): boolean {
  return MENTION.test(plain(body));
}
