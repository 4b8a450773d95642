// Who reads a note, and what `ask` and a turn on the pull request leave as it was.

import { hasUnreadWords, notesFor } from '../../src/core/inbox/inbox.js';
import { BOT_ROUNDS, receiveFeedback } from '../../src/core/inbox/receive.js';
import { start } from '../../src/core/pipeline/start.js';
import { statusOf } from '../../src/core/pipeline/status.js';
import { factsOf } from '../../src/core/pulls/facts.js';
import { agreeToMerge, noteObjection } from '../../src/core/pulls/requests.js';
import { stop } from '../../src/core/runs/stop.js';
import { applyNote } from '../../src/operations/record/apply-reply.js';
import { documentText } from '../../src/text/comments/document.js';
import { readyAt } from '../support/evidence.js';
import { after, fresh, held, MAINTAINER, momentAt, queued, reported } from '../support/records.js';

const HEAD = 'b'.repeat(40);

const noting = (text, more) => (draft, moment) =>
  applyNote(draft, { text, by: MAINTAINER, comment: '7', ...more }, moment);
const asking = (text) => noting(text, { onlyAsks: true });
const merging = (draft, moment) => agreeToMerge(draft, MAINTAINER, moment);

const accepted = (record, report) => reported(held(record), { outcome: 'accept', ...report });
const groomed = (verb) => accepted(queued(fresh(), verb), { document: 'Export JSON.' });
const failed = () => reported(held(), { outcome: 'fail', message: 'No disk.' });
const said = ({ outbox }) => outbox.map(({ text }) => text).join('\n');

function ready() {
  const branch = { name: 'shipper/1', base: 'main', revision: HEAD };
  return { ...fresh(), ...readyAt(HEAD, { number: 2 }), branch };
}

describe('on an issue at rest', () => {
  const reply = { message: 'It is CSV now.', document: 'Export CSV.' };

  test('a note may revise the latest document, and the next step still reads it', () => {
    const before = groomed();
    const revised = accepted(after(before, noting('Make it CSV')), reply);

    expect(revised).toMatchObject({
      stage: 'groomed',
      documents: [{ step: 'groom', text: 'Export CSV.' }],
    });
    expect(revised.documents[0].run).not.toBe(before.documents[0].run);
    expect(notesFor(revised)).toMatchObject([{ body: 'Make it CSV' }]);
    expect(hasUnreadWords(revised)).toBe(false);
  });

  test('`ask` only gets a reply, whatever its agent reports', () => {
    for (const outcome of ['accept', 'reject', 'ask']) {
      const before = groomed();
      const answered = reported(held(after(before, asking('Why JSON?'))), { outcome, ...reply });

      expect(answered).toMatchObject({ stage: 'groomed', documents: before.documents, rounds: [] });
      expect([statusOf(answered), said(answered)]).toEqual(['idle', 'It is CSV now.']);
    }
  });

  test('a note with nothing to revise says what starts the work', () => {
    let result;
    const kept = after(
      fresh(),
      (draft, moment) => (result = noting('please fix this')(draft, moment)),
    );

    expect(kept.run).toBeUndefined();
    expect(result).toMatchObject({
      needsComment: true,
      text: expect.stringContaining('`/shipper ship`'),
    });
  });

  test("`ask` leaves a failure and the failed step's conversation as they were", () => {
    const before = failed();
    const answered = accepted(after(before, asking('What went wrong?')), reply);

    expect([answered.run, answered.sessions.at(-1)]).toEqual([before.run, before.sessions.at(-1)]);
    expect(answered.inbox[0].reply).toBe('It is CSV now.');
  });

  test('a step that is requested during `ask` follows it, unless there is a stop', () => {
    const working = held(after(groomed(), asking('Why?')));
    const requested = after(working, (draft, moment) =>
      start(draft, 'advance', MAINTAINER, moment),
    );
    const stopping = after(requested, (draft, moment) => stop(draft, 'maintainer', moment));

    expect(reported(requested, { outcome: 'accept' }).run).toMatchObject({
      step: 'design',
      status: 'queued',
    });
    expect(statusOf(reported(stopping, { outcome: 'accept' }))).toBe('idle');
  });

  test('an `ask` that fails is not tried again by itself', () => {
    const record = reported(held(after(fresh(), asking('Why?'))), { outcome: 'fail' });

    expect(record.run).toMatchObject({ step: 'ask', status: 'failed' });
  });
});

test('a specification invites `ship` only while that would build it', () => {
  const text = (record) => documentText(record, record.documents[0]);

  expect(text(groomed())).toContain('`/shipper ship` builds this');
  for (const record of [
    groomed('ship'),
    { ...groomed(), blockedBy: [7] },
    { ...groomed(), stage: 'merged' },
  ]) {
    expect(text(record)).not.toContain('/shipper');
  }
});

describe('on a pull request', () => {
  test('a question is answered before an agreed merge', () => {
    const waiting = after(after(ready(), asking('Is it safe?')), merging);

    expect(waiting.run.step).toBe('ask');
    expect(accepted(waiting, { message: 'Yes.' }).run).toMatchObject({
      step: 'merge',
      status: 'queued',
    });
  });

  test('a note that a stop left unread gets a turn before the merge', () => {
    const stopped = after(after(ready(), noting('Rename it')), (draft, moment) =>
      stop(draft, 'maintainer', moment),
    );

    expect(after(stopped, merging).run.step).toBe('pr-remediate');
  });

  test('a note there is not left to a review, which can change nothing', () => {
    const reviewing = held(queued({ ...ready(), stage: 'pr-open', commits: [] }, 'advance'));
    const noted = after(reviewing, noting('Rename it', { pull: 2 }));

    expect(reported(noted, { outcome: 'accept' }).run.step).toBe('pr-remediate');
  });

  test('a request for changes takes back the agreement to merge', () => {
    const objected = after(ready(), (draft, moment) => {
      merging(draft, moment);
      noteObjection(draft, 'colleague', moment);
    });

    expect(factsOf(objected).agreedBy).toBeUndefined();
    expect(said(objected)).toContain('colleague has requested changes');
  });

  test('a bot that always finds more gets a fixed number of turns, and people are told once', () => {
    let record = queued(ready(), 'ship');
    let turns = 0;

    for (let review = 0; review < 10; review++) {
      record = after(record, (draft, moment) => {
        for (const id of [`a${review}`, `b${review}`]) {
          receiveFeedback(
            draft,
            { id, source: 'bot', body: 'More.', pull: draft.pullRequest.number },
            moment,
          );
        }
      });
      if (statusOf(record) !== 'queued') continue;

      turns += 1;
      record = accepted(record);
    }

    expect(turns).toBe(BOT_ROUNDS);
    expect(said(record).match(/leaves further ones to you/g)).toHaveLength(1);
  });

  test("a bot's finding that the agent leaves unanswered lets no new one in for free", () => {
    const finding = (record, id) =>
      after(record, (draft, moment) => {
        const pull = draft.pullRequest.number;
        receiveFeedback(draft, { id, source: 'bot', body: 'More.', pull }, moment);
      });
    let record = finding(queued(ready(), 'ship'), 'unanswered');

    for (let review = 0; review < 10; review++) {
      record = finding(record, `new${review}`);
      if (!record.inbox.some(({ id }) => id === `new${review}`)) break;

      const replies = [{ id: `new${review}`, body: 'No change.' }];
      record = reported(held(record), { outcome: 'accept', replies }, momentAt(), (same) => same);
    }

    expect(record.inbox.map(({ id }) => id)).toEqual(['unanswered', 'new0', 'new1', 'new2']);
  });
});
