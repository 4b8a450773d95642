import { messageOf } from '../core/refusal.js';
import { scheduleSweep } from '../operations/commands/schedule-sweep.js';
import { sweep } from '../operations/commands/sweep.js';
import { bullets, paragraphs } from '../text/markdown.js';
import { prunedText } from '../text/pruned.js';
import { openJob } from './job.js';
import { show } from './output.js';

/** One issue's problem is a warning: a failed schedule would send mail every hour. */
export async function sweepPhase(): Promise<void> {
  const { context, event } = await openJob();
  const isNewInstallation = event.name === 'push';
  const swept = await sweep(context, { isNewInstallation });
  const { visited, postponed, problems, pruned } = swept;

  const isNeeded = await scheduleSweep(context, swept).catch((error: unknown) => {
    problems.push(`The hourly sweep could not be turned on or off. ${messageOf(error)}`);
  });

  for (const problem of problems) context.warn(problem);

  const names = visited.map((id) => `S#${id}`).join(', ');
  await show(
    'Sweep',
    paragraphs(
      names ? `Looked at ${names}.` : 'No issue needed attention.',
      postponed > 0 && `Left for the next sweep: ${postponed}.`,
      prunedText(pruned),
      isNeeded === false && 'No issue needs the hourly sweep now.',
      bullets(problems),
    ),
  );
}
