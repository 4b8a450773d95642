import type { Assignment } from './assignment.js';
import type { Folders } from './folders.js';
import type { Journal } from './outcome/journal.js';
import type { Supervision } from './process/run.js';
import type { Watch } from './watch.js';
import type { Job } from './work.js';

/** One holder's time at work: all that the parts of the work phase share. */
export interface Shift extends Assignment {
  job: Job;
  folders: Folders;
  secrets: string[];
  watch: Watch;
  supervision: Supervision;
  journal: Journal;
  /** Tells whoever follows the work, and the session log. */
  say(line: string): void;
}
