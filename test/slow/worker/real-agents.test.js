// The work phase with the real Claude Code and Codex, against the scripted model.

import { delimiter, resolve } from 'node:path';
import { MODEL_KEY, startModel } from '../../support/model/model.js';
import { git, scratchFolder } from '../../support/scratch.js';
import { ACCEPT, ASK, MAINTAINER, NOW, PLACE, workBench } from '../../support/work-bench.js';

const PATH = resolve('.tools/agents/node_modules/.bin') + delimiter + process.env.PATH;

let model;

beforeEach(async () => {
  model = await startModel();
});
afterEach(() => model.close());

describe.each(['claude', 'codex'])('%s', (agent) => {
  function benchFor({ job, ...options }) {
    const env = { PATH, HOME: scratchFolder(), ...model.env };
    const settings = { commands: { default: { agent } } };

    return workBench({ ...options, settings, job: { env, ...job } });
  }

  test.each([
    ['groom', { small: true, blockedBy: [2] }],
    ['pr-review', { findings: [{ path: 'README.md', line: 1, body: 'Wrong.' }] }],
    ['pr-remediate', { replies: [{ id: 'r1', body: 'No change, because it is right.' }] }],
  ])('reports by the schema of %s', async (step, fields) => {
    model.add({ report: { ...ACCEPT, ...fields } });

    const { result } = await (await benchFor({ step })).work();

    expect(result).toEqual({ kind: 'report', report: { ...ACCEPT, ...fields } });
  });

  test('asks in the middle of implement, and goes on with its files and its memory', async () => {
    model.add({ bash: 'echo begun > feature' }, { report: ASK });
    const first = await benchFor({ step: 'implement' });
    const { result, nonce, conversation, work } = await first.work();
    await first.admit();

    const answer = { text: 'Use tabs.', by: MAINTAINER, at: NOW, version: 10 };
    const questions = [{ number: 1, batch: 0, question: result.report.batches[0][0], answer }];
    const round = {
      session: 'session',
      step: 'implement',
      askedAt: NOW,
      version: 0,
      asked: '',
      message: '',
    };
    const session = {
      saved: { nonce, place: PLACE, digest: conversation },
      snapshot: { ref: 'refs/shipper/kept/1', revision: work.snapshot, parent: work.head },
    };

    model.add({ bash: 'echo ended >> feature' }, { report: ACCEPT });
    const second = await benchFor({
      step: 'implement',
      checkout: first.checkout,
      record: { session, rounds: [{ ...round, questions }] },
      job: { fetchOutcome: async () => first.job.outcomeDir },
    });
    const outcome = await second.work();

    expect(outcome.start).toBe('resumed');
    expect(model.requests.at(-1).text).toMatch(/Implement the change.*echo begun.*Use tabs/s);
    expect(await second.admit()).toEqual({ admitted: true });
    expect(git(first.checkout, 'show', `${outcome.work.head}:feature`)).toBe('begun\nended');
    expect(second.read('outcome/session.log')).not.toContain(MODEL_KEY);
  });
});
