import { takeUp } from '../../core/orders/order.js';
import { start } from '../../core/pipeline/start.js';
import type { Tracker } from '../../core/ports/forge.js';
import type { IssueConversation } from '../../core/ports/snapshot.js';
import { SHIP_LABEL } from '../../core/projection/projection.js';
import type { IssueRecord } from '../../core/record/record.js';
import { post, type Transition } from '../../core/record/transition.js';
import { Refusal } from '../../core/refusal.js';
import { refuseDashboard } from '../record/find.js';

/** An issue template or a triager can add a label too, so its author's access is checked. */
export async function readShipLabel(
  tracker: Tracker,
  record: IssueRecord,
  issue: IssueConversation,
): Promise<{ at: string; apply: Transition } | undefined> {
  // Even while it ships or is closed: a labelling that is left unread now would undo a later stop.
  if (record.stage === 'merged' || !issue.labels.includes(SHIP_LABEL)) return undefined;

  const labelling = issue.labellings.findLast(({ label }) => label === SHIP_LABEL);
  if (!labelling) return undefined;

  const { login, id, at } = labelling;
  const isNew = ({ cursor: { shipLabel } }: IssueRecord) =>
    !shipLabel || (shipLabel.id !== id && Date.parse(at) >= Date.parse(shipLabel.at));
  if (!isNew(record)) return undefined;

  const mayShip = await tracker.canWrite(login);

  const apply: Transition = (draft, moment) => {
    if (!isNew(draft)) return;
    draft.cursor.shipLabel = { id, at };

    const reply = (text: string) => post(draft, moment, { kind: 'comment', text, mention: login });
    if (!mayShip) {
      return reply(`\`${SHIP_LABEL}\` starts work only if someone with write access adds it.`);
    }

    try {
      refuseDashboard(draft);
      const by = { name: login, origin: 'label' as const };
      start(draft, 'ship', by, moment);
      takeUp(draft, by);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      reply(error.message);
    }
  };
  return { at, apply };
}
