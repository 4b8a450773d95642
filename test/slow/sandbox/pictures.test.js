// A screenshot's way from a private repository to the model, through the real CLIs in the sandbox.

import { gitHubTracker } from '../../../src/github/issues/tracker.js';
import { connectTo, standIn } from '../../github/connection.js';
import { startModel } from '../../support/model/model.js';
import { ACCEPT, ASK, MAINTAINER, NOW, PLACE } from '../../support/work-bench.js';
import { sandboxBench } from './bench.js';

const starting = standIn();

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

test.each([
  ['claude', (path) => ({ tool: 'Read', input: { file_path: path } })],
  ['codex', (path) => ({ tool: 'view_image', input: { path } })],
])('%s shows the model a picture from a reply, on a resumed turn', async (agent, open) => {
  const github = await starting;
  const { number } = github.openIssue();

  const replies = [
    () => ({ report: ASK }),
    ({ text }) => open(/\S+\/attachments\/\S+/.exec(text)[0]),
    () => ({ report: ACCEPT }),
  ];
  const model = await startModel((request) => replies.shift()(request));

  const benchFor = (record, job) =>
    sandboxBench({
      step: 'design',
      record: { id: number, github: number, ...record },
      env: model.env,
      settings: { commands: { default: { agent } } },
      job: { tracker: gitHubTracker(connectTo(github)), ...job },
    });

  try {
    const first = await benchFor();
    const { nonce, conversation } = await first.work();

    const text = `Like this: ![](${github.attach({ bytes: Buffer.from(PIXEL, 'base64') })})`;
    github.comment(number, text);
    const notes = [{ author: MAINTAINER.name, text, at: NOW, version: 10, wakes: true }];
    const session = { saved: { nonce, place: PLACE, digest: conversation } };

    const fetchOutcome = async () => first.job.outcomeDir;
    const second = await benchFor({ session, notes }, { fetchOutcome });

    expect(await second.work()).toMatchObject({ start: 'resumed', result: { report: ACCEPT } });
    expect(model.requests.at(-1).text).toMatch(/image\/png/);
    expect(model.requests.at(-1).text).toContain(PIXEL);
  } finally {
    await model.close();
  }
});
