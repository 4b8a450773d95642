// What each command does to a record, and what Shipper says to that. Every surface comes here.

import type { Actor } from '../core/actor.js';
import type { Command } from '../core/command.js';
import { confirmedHolder, previewOf, type Preview, type Scene } from '../core/force-stop.js';
import type { IssueRecord } from '../core/record.js';
import { Refusal } from '../core/refusal.js';
import { decide, type Moment } from '../core/transition.js';
import * as control from '../core/transitions/control.js';
import { reset } from '../core/transitions/reset.js';
import { retract } from '../core/transitions/retract.js';
import { authoriseMerge, start } from '../core/transitions/start.js';
import { previewText } from '../text/force-stop.js';
import { helpText } from '../text/help.js';
import { bullets, paragraphs } from '../text/markdown.js';
import { headline, statusText } from '../text/status.js';
import type { Context } from './context.js';

export interface Response {
  text: string;
  /** It says more than the status comment will, so in a thread it is worth a comment of its own. */
  news: boolean;
  preview?: Preview;
  /** What a reset does, or would do. */
  effects?: string[];
}

/** Previews, dry runs and reads change nothing, and repair nothing on the way. */
export function onlyLooks(command: Command): boolean {
  if (command.verb === 'force-stop') return command.token === undefined;
  if (command.verb === 'reset') return command.dryRun;
  return command.verb === 'status' || command.verb === 'help';
}

/**
 * These are stored before an ended holder is settled. Settling first would request the next step,
 * and take away the holder that a token names.
 */
export function endsHolder(command: Command): boolean {
  return command.verb === 'stop' || (command.verb === 'force-stop' && !onlyLooks(command));
}

/** Looks at the holder or the branch, if one of these commands depends on what is seen. */
export async function sceneFor(
  context: Context,
  { holder, branch }: IssueRecord,
  commands: Command[],
): Promise<Scene> {
  const graceMs = context.settings.stopGraceSeconds * 1000;

  if (!holder && branch && commands.some(({ verb }) => verb === 'reset')) {
    return { repository: '', graceMs, tips: await context.code.tips([branch.name]) };
  }

  const matters = commands.some(({ verb }) => verb === 'force-stop' || verb === 'unlock');
  if (!holder || !matters) return { repository: '', graceMs };

  const runner = await context.runner(holder.place.runner);
  const seen = { nonce: holder.nonce, sighting: await runner.inspect(holder) };
  return { repository: await context.repositoryName(), graceMs, seen };
}

export function obey(
  record: IssueRecord,
  { command, by, scene }: { command: Command; by: Actor; scene: Scene },
  moment: Moment,
): Response {
  const ack = (text: string): Response => ({ text, news: false });
  const news = (text: string): Response => ({ text, news: true });

  switch (command.verb) {
    case 'groom':
    case 'advance':
    case 'ship': {
      const started = start(record, command.verb, by, moment);
      if (started === 'queued') return ack(`Requested ${record.run?.step ?? ''}.`);
      if (started === 'waiting') return news(headline(record));

      const joined = `${record.run?.step ?? ''} is already under way. ${headline(record)}`;
      return command.verb === 'ship' ? ack(joined) : news(joined);
    }

    case 'merge':
      authoriseMerge(record, by, moment);
      if (record.stage === 'ready') return ack('Merging the reviewed commit.');
      return news(`It will merge once its CI has passed. ${record.pullRequest?.ci.detail ?? ''}`);

    case 'pause':
      return control.pause(record, by.name, moment)
        ? ack('Paused: a step that has begun will finish, and no other starts.')
        : news('It is paused already. `/shipper resume` ends that.');

    case 'resume':
      return control.resume(record, by.name, moment)
        ? ack('Resumed.')
        : news(`It is not paused. ${headline(record)}`);

    case 'stop': {
      const stopped = control.stop(record, by.name, moment);
      if (stopped === 'asked') return ack('The worker has been asked to stop.');
      if (stopped === 'idle') return news('Nothing is running or queued.');
      return news('Stopped. No worker was running, and no step will start by itself.');
    }

    case 'force-stop': {
      if (command.token === undefined) {
        const preview = previewOf(record, scene, moment.now);
        return { ...news(previewText(record, preview, moment.now)), preview };
      }
      const holder = confirmedHolder(record, command.token, scene, moment.now);
      control.forceStop(record, holder, by.name, moment);
      return ack('Force stop confirmed.');
    }

    case 'unlock':
      return news(unlock(record, { ...command, by: by.name, scene }, moment));

    case 'reset': {
      const { stage, dryRun } = command;
      const doReset = (draft: IssueRecord) => reset(draft, stage, by.name, moment, scene.tips);
      const effects = dryRun ? decide(record, doReset, moment).result : doReset(record);

      const lead = dryRun ? `Dry run. A reset to ${stage} does this:` : `Reset to ${stage}.`;
      return { ...news(paragraphs(lead, bullets(effects) || 'Nothing else changes.')), effects };
    }

    case 'retract': {
      const id = retract(record, command.decision, by.name, moment);
      return news(`Retracted ${id}. Later workers will not be told of it.`);
    }

    case 'status':
      return news(statusText(record));
    case 'help':
      return news(helpText());
    case 'sync':
      return ack('Caught up.');
  }
}

/** Catching up has already settled a holder whose end is proven, so what is left here is not. */
function unlock(
  record: IssueRecord,
  { abandon, by, scene }: { abandon: boolean; by: string; scene: Scene },
  moment: Moment,
): string {
  const { holder } = record;
  if (!holder) return `S#${record.id} is unlocked. ${headline(record)}`;

  if (scene.seen?.nonce !== holder.nonce) {
    throw new Refusal(
      'holder_changed',
      'A new worker has just taken the lock. See `/shipper status`.',
    );
  }

  const { sighting } = scene.seen;
  if (!abandon) throw control.whyLocked(holder, sighting);

  control.abandon(record, holder, { by, sighting }, moment);
  return 'Abandoned the worker. If it still runs, nothing that it does will be accepted.';
}
