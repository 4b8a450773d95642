import type { Issue, Tracker } from '../../core/ports/forge.js';
import { SHIP_LABEL } from '../../core/projection.js';
import type { IssueRecord } from '../../core/record.js';
import { Refusal } from '../../core/refusal.js';
import { post, type Transition } from '../../core/transition.js';
import { start } from '../../core/transitions/start.js';

/** An issue template or a triager can add a label too, so its author's access is checked. */
export async function readShipLabel(
  tracker: Tracker,
  record: IssueRecord,
  issue: Issue,
): Promise<{ at: string; apply: Transition } | undefined> {
  // Even while it ships or is closed: a labelling that is left unread now would undo a later stop.
  if (record.stage === 'merged' || !issue.labels.includes(SHIP_LABEL)) return undefined;

  const labelling = await tracker.labelledBy(issue.number, SHIP_LABEL);
  if (!labelling || record.cursor.shipLabelEvent === labelling.event) return undefined;

  const { login, event, at } = labelling;
  const mayShip = await tracker.canWrite(login);

  const apply: Transition = (draft, moment) => {
    if ((draft.cursor.shipLabelEvent ?? 0) >= event) return;
    draft.cursor.shipLabelEvent = event;

    const reply = (text: string) => post(draft, moment, { kind: 'comment', text, mention: login });
    if (!mayShip) {
      return reply(`\`${SHIP_LABEL}\` starts work only if someone with write access adds it.`);
    }

    try {
      start(draft, 'ship', { name: login, origin: 'label' }, moment);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      reply(error.message);
    }
  };
  return { at, apply };
}
