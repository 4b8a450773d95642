import { isClaimable } from '../../src/core/pipeline/status.js';
import { answer } from '../../src/core/questions/answer.js';
import { checkOut, handBack } from '../../src/core/runs/checkout.js';
import { conversationToReopen, keptWorkOf } from '../../src/core/runs/kept-work.js';
import { resume } from '../../src/core/runs/stop.js';
import {
  after,
  asked,
  BASE,
  fresh,
  held,
  MAINTAINER,
  queued,
  reported,
} from '../support/records.js';

const NAME = 'shipper/1-export';
const [KEPT, THEIRS] = ['b', 'c'].map((digit) => digit.repeat(40));
const SNAPSHOT = { ref: 'refs/shipper/kept/1/a', revision: KEPT, parent: BASE.revision };
const BRANCH = { name: NAME, base: 'main', revision: BASE.revision };

const implementing = () => held(queued({ ...fresh(), stage: 'planned' }, 'ship'));

function checkedOut(record, fields) {
  const base = record.branch ? undefined : 'main';
  const checkout = { by: 'maintainer', branch: NAME, base, revision: BASE.revision, ...fields };
  return after(record, (draft, moment) => checkOut(draft, checkout, moment));
}

function handedBack(record, tip) {
  return after(record, (draft, moment) => {
    resume(draft, MAINTAINER.name, moment);
    handBack(draft, { by: MAINTAINER, tips: new Map(tip && [[NAME, tip]]) }, moment);
  });
}

function askedWithKeptWork() {
  const record = asked(implementing());
  record.sessions.at(-1).snapshot = record.run.kept = SNAPSHOT;
  return record;
}

test.each([
  ['held', implementing, /A worker holds S#1/],
  ['merged', () => ({ ...fresh(), stage: 'merged' }), /is merged/],
  ['from a fork', () => ({ ...fresh(), contribution: { fork: {} } }), /comes from a fork/],
])('refuses an issue that is %s', (_, record, message) => {
  expect(() => checkedOut(record())).toThrow(message);
});

test('an answer starts no worker until the issue is handed back', () => {
  const answers = { 1: { skip: true }, 2: { skip: true } };
  const answered = after(checkedOut(asked()), (draft, moment) =>
    answer(draft, { answers, by: MAINTAINER }, moment),
  );

  expect([answered, handedBack(answered)].map(isClaimable)).toEqual([false, true]);
});

test('with no new commit, the questions and the kept work stay, and there is no branch', () => {
  const record = handedBack(checkedOut(askedWithKeptWork(), { kept: KEPT }), BASE.revision);

  expect(record).toMatchObject({
    run: { status: 'awaiting_answer' },
    sessions: [{ snapshot: SNAPSHOT }],
  });
  expect([record.branch, record.checkout, record.pause]).toEqual([undefined, undefined, undefined]);
});

test('commits wake the worker, and replace only kept work that the person was given', () => {
  const given = handedBack(checkedOut(askedWithKeptWork(), { kept: KEPT }), THEIRS);
  const notGiven = handedBack(checkedOut(askedWithKeptWork()), THEIRS);

  expect(given).toMatchObject({ run: { status: 'queued' }, branch: { revision: THEIRS } });
  expect([given, notGiven].map(keptWorkOf)).toEqual([undefined, SNAPSHOT]);
});

test('a second checkout does not hide commits that were pushed after the first', () => {
  const twice = checkedOut(checkedOut(asked()), { revision: THEIRS });

  expect(handedBack(twice, THEIRS).branch).toEqual({ ...BRANCH, revision: THEIRS });
});

test('after a timeout, ship goes on from the commits', () => {
  const { run, ...rest } = queued({ ...fresh(), stage: 'planned' }, 'ship');
  const branch = { ...BRANCH, interrupted: true };
  const record = handedBack(
    checkedOut({ ...rest, branch, run: { ...run, status: 'timed_out' } }),
    THEIRS,
  );

  expect(record.run).toMatchObject({ step: 'implement', status: 'queued' });
  expect(record.branch).toEqual({ ...BRANCH, revision: THEIRS });
});

test('a branch that a reset has given up is not taken back', () => {
  const record = checkedOut({ ...fresh(), stage: 'implemented', branch: BRANCH });

  expect(handedBack({ ...record, branch: undefined }, THEIRS).branch).toBeUndefined();
});

test('work that was refused is never offered', () => {
  const failed = (cause) => ({ ...fresh(), run: { status: 'failed', cause, kept: SNAPSHOT } });

  expect([failed('outcome_refused'), failed('push_refused')].map(keptWorkOf)).toEqual([
    undefined,
    SNAPSHOT,
  ]);
});

test('the conversation is that of the unfinished step, or else the one that wrote the code', () => {
  const implemented = reported(implementing(), { outcome: 'accept' });
  const reviewed = { ...implemented, documents: [...implemented.documents, { step: 'pr-review' }] };
  const saved = expect.objectContaining({ digest: 'digest' });

  expect([fresh(), asked(), reviewed].map(conversationToReopen)).toMatchObject([
    undefined,
    { step: 'groom', saved },
    { step: 'implement', saved },
  ]);
});
