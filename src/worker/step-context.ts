import type { Assignment } from './assignment.js';
import type { Folders } from './folders.js';
import type { ProgressFile } from './outcome/progress.js';
import type { Supervision } from './process/run.js';
import type { RecordWatcher } from './record-watcher.js';
import type { Job } from './job.js';

/** What the parts of the work phase share while one step runs. */
export interface StepContext extends Assignment {
  job: Job;
  folders: Folders;
  secrets: string[];
  watcher: RecordWatcher;
  supervision: Supervision;
  progress: ProgressFile;
  /** Writes a line to the session log, and shows it to whoever follows the work. */
  log: (line: string) => void;
  /** Names the output that follows, such as a turn or a check. On Actions it is one fold. */
  startSection: (title: string) => void;
}
