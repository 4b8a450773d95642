// What reaches the agent from an issue's page: a real worker, and the stand-in for GitHub.

import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { basename } from 'node:path';
import { LIMITS } from '../../../src/core/limits.js';
import { isAttachment, isStorage } from '../../../src/github/issues/attachment-hosts.js';
import { gitHubTracker } from '../../../src/github/issues/tracker.js';
import { linksIn } from '../../../src/text/page/links.js';
import { connectTo, standIn, watchRequests } from '../../github/connection.js';
import { readyAt } from '../../support/evidence.js';
import { ACCEPT, MAINTAINER, NOW, WAIT, workBench } from '../../support/work-bench.js';

const starting = standIn();
const TAGS = '\u{e0048}\u{e0049}';
const HIDDEN = `<!-- HIDDEN -->${TAGS}`;

let github;

beforeAll(async () => {
  github = await starting;
});
beforeEach(() => {
  github.settings.private = true;
});

const trackerWith = (token = github.token()) => gitHubTracker(connectTo(github, { token }));

function benchFor({ number, title, body }, { record, ...options } = {}) {
  return workBench({
    step: 'design',
    record: { id: number, github: number, title, body, ...record },
    job: { tracker: trackerWith() },
    ...options,
  });
}

function download(url, { on = [], token } = {}) {
  return trackerWith(token).pages.downloader(on)(url, new AbortController().signal);
}

const noteOf = (text, origin, version = 5) => ({
  ...{ id: `note-${origin}`, source: 'note', author: 'maintainer', at: NOW },
  ...{ body: text, origin, version, needs: 'reading', state: 'open' },
});

test('hidden text reaches the agent by no route, and with no link there is no more to request', async () => {
  const issue = github.openIssue({ title: `Export${TAGS}`, body: `Body${HIDDEN}`, by: 'outsider' });
  const pull = github.openPull({ head: 'topic', files: { a: 'a\n' }, body: `Text${HIDDEN}` });
  github.comment(issue.number, `Comment${HIDDEN}`, { by: 'outsider' });
  github.hideComment(github.comment(issue.number, 'HIDDEN', { by: 'outsider' }).id);
  const comments = [{ path: 'a', line: 1, body: `Inline${HIDDEN}` }];
  github.review(pull.number, {
    event: 'COMMENT',
    body: `Review${HIDDEN}`,
    comments,
    by: 'outsider',
  });

  const by = { name: 'maintainer', origin: 'comment' };
  const answer = { text: `Answer${HIDDEN}`, by, at: NOW, version: 5 };
  const questions = [{ number: 1, batch: 0, question: { question: 'Q?', header: 'Q' }, answer }];
  const rounds = [
    {
      session: 'session',
      step: 'groom',
      askedAt: NOW,
      version: 4,
      asked: '',
      message: '',
      questions,
    },
  ];
  const finding = { id: 'r1', source: 'bot', body: `Finding${HIDDEN}`, at: NOW, version: 5 };

  const bench = await benchFor(issue, {
    step: 'pr-remediate',
    record: {
      rounds,
      inbox: [
        { ...finding, needs: 'change', state: 'open' },
        noteOf(`Note${HIDDEN}`, 'comment'),
        noteOf('Keep <a class="typed">', 'cli'),
      ],
      pullRequest: readyAt(pull.headSha, { number: pull.number }).pullRequest,
    },
  });
  const requests = watchRequests(github);
  await bench.work();

  const files = ['comments', 'decisions'].map((name) => bench.read(`scratch/context/${name}.md`));
  const told = JSON.stringify([bench.heard()[0], files]);

  expect(told).not.toMatch(/HIDDEN|\u{e0048}/u);
  for (const word of [
    'Body',
    'Comment',
    'Inline',
    'Review',
    'Answer',
    'Finding',
    'Note',
    'typed',
  ]) {
    expect(told).toContain(word);
  }
  expect(requests('graphql')).toHaveLength(2);
});

test('links and attachments arrive, also from a late note, and what is left out is said', async () => {
  const long = `${'Words. '.repeat(300)}The end.`;
  const linked = github.openIssue({ title: 'JSON', body: `${long}${HIDDEN}` });
  github.comment(linked.number, `A remark${HIDDEN}`, { by: 'outsider' });
  github.hideComment(github.comment(linked.number, 'HIDDEN').id);
  const pull = github.openPull({ head: 'json', files: { b: 'b\n' }, body: 'The pull request' });
  github.startThread(pull.number, { path: 'b', line: 1, body: 'On a line' });

  const [picture, reply, unseen] = ['picture', 'reply', 'HIDDEN'].map((bytes) =>
    github.attach({ bytes }),
  );
  const issue = github.openIssue({
    body:
      `Same as #${linked.number}, not #999 or other/repo#1.\n\n<img alt="A" src="${picture}">\n\n` +
      `![B](${github.apiUrl}/elsewhere.png) <!-- ![](${unseen}) -->`,
  });

  const bench = await benchFor(issue, {
    script: [{ shell: WAIT, report: ACCEPT }, { report: ACCEPT }],
  });
  const requests = watchRequests(github);
  const working = bench.work();
  await bench.waiting();

  const text = `See ${github.serverUrl}/acme/widgets/pull/${pull.number} and ![](${reply})`;
  github.comment(issue.number, text);
  await bench.change((_, version) => ({ inbox: [noteOf(text, 'comment', version)] }));
  bench.release();
  await working;

  const [first, second] = bench.heard().map(({ prompt }) => prompt);
  const paths = second.match(/\S+\/attachments\/\S+/g);

  expect(first).toContain(`${long}\n</quotation>`);
  expect(first).toContain('A remark');
  expect(first).toMatch(/elsewhere.png: it is not one of GitHub's own attachments/);
  expect(first).toMatch(
    /#999: there is no such issue\n- other\/repo#1: it is in another repository/,
  );
  expect(second).toMatch(/The pull request.*path="b">\nOn a line/s);
  expect(second + bench.read('scratch/context/linked.md')).not.toContain('HIDDEN');
  expect(paths.map((path) => [basename(path), readFileSync(path, 'utf8')])).toEqual([
    ['2-picture.png', 'reply'],
    ['1-picture.png', 'picture'],
  ]);

  // The conversation, and for each turn the new links and the signed addresses. #999 is asked twice.
  expect(requests()).toHaveLength(6);
});

test('past the limits the rest is named, and a public repository needs no signed address', async () => {
  github.settings.private = false;
  const log = () => github.attach({ name: 'AGENTS.md', type: 'text/plain', bytes: 'a log' });
  const urls = Array.from({ length: LIMITS.attachments + 1 }, log);
  const numbers = Array.from({ length: LIMITS.linkedIssues + 1 }, () => github.openIssue().number);

  const bench = await benchFor(
    github.openIssue({ body: `${urls.join(' ')} #${numbers.join(' #')}` }),
  );
  const requests = watchRequests(github);
  await bench.work();
  const [{ prompt }] = bench.heard();

  expect(prompt).toContain(`${urls.at(-1)}: only 20 attachments are downloaded`);
  expect(prompt).toContain(`#${numbers.at(-1)}: only 10 linked issues are read`);
  expect(bench.read('scratch/context/attachments/20-AGENTS.md')).toBe('a log');
  expect(requests()).toHaveLength(2);
});

test('in local mode a linked issue comes from its record', async () => {
  const { job } = await workBench({ record: { id: 2, body: `${'Words. '.repeat(300)}The end.` } });
  const others = [(await job.store.read(2)).record];
  const bench = await workBench({ step: 'design', record: { body: 'Same as S#2' }, others });

  await bench.work();

  expect(bench.heard()[0].prompt).toContain('The end.');
});

describe('a download', () => {
  const LOG = { name: 'my build.log', type: 'text/plain', bytes: 'a log' };

  test("of a private log needs a person's token, which goes no further than GitHub", async () => {
    const url = github.attach(LOG);
    const token = github.token({ login: MAINTAINER.name });

    await expect(download(url)).rejects.toThrow('GitHub shows it only in a browser');
    expect(await download(url, { token })).toEqual({
      name: 'my_build.log',
      bytes: Buffer.from('a log'),
    });
  });

  test("from a public repository never uses the token on another one's file", async () => {
    github.settings.private = false;
    const url = github.addRepository({ repository: 'acme/secret' }).attach(LOG);
    const token = github.token({ login: MAINTAINER.name });

    await expect(download(url, { token })).rejects.toThrow('only in a browser');
  });

  test('follows no redirect to another server', async () => {
    github.settings.private = false;
    let visits = 0;
    const other = createServer((_, response) => response.end(String(++visits)));
    await once(other.listen(0, '127.0.0.1'), 'listening');
    const url = github.attach({ redirect: `http://127.0.0.1:${other.address().port}/storage/a` });

    await expect(download(url).finally(() => other.close())).rejects.toThrow(
      'not where GitHub keeps',
    );
    expect(visits).toBe(0);
  });

  test.each([
    [{ bytes: Buffer.alloc(LIMITS.attachmentBytes + 1) }, 'larger than 10 MB'],
    [{ type: 'video/mp4', bytes: 'film' }, 'it is video/mp4'],
  ])('is refused with its reason (%#)', async (file, reason) => {
    github.settings.private = false;

    await expect(download(github.attach(file))).rejects.toThrow(reason);
  });

  test('is tried again after a fault', async () => {
    github.settings.private = false;
    github.fault({ on: 'attachment/download', answer: 502 });

    expect((await download(github.attach(LOG))).bytes.toString()).toBe('a log');
  });
});

test.each([
  ['https://github.com/user-attachments/assets/0bec7adc-52c5', true, true],
  ['https://github.com/user-attachments/files/12/build.log', true, true],
  ['https://github.com/acme/widgets/assets/12/0bec7adc', true, true],
  ['https://user-images.githubusercontent.com/1/a.png', true, true],
  ['https://github-production-user-asset-6210df.s3.amazonaws.com/1/a.png', false, true],
  ['https://github-production-user-asset-other.s3.amazonaws.com/1/a.png', false, false],
  ['https://github.com/user-attachments/files/1/../../../acme/widgets', false, false],
  ['https://github.com/acme/widgets/raw/main/a.png', false, false],
  ['https://raw.githubusercontent.com/acme/widgets/main/a.png', false, false],
  ['http://github.com/user-attachments/assets/1', false, false],
  ['https://github.com.example.com/user-attachments/assets/1', false, false],
  ['https://github.com@example.com/user-attachments/assets/1', false, false],
])('%s is an attachment: %s, and may be led to: %s', (address, ...expected) => {
  const server = { serverUrl: 'https://github.com', apiUrl: 'https://api.github.com' };

  expect([isAttachment, isStorage].map((is) => is(server, new URL(address)))).toEqual(expected);
});

test.each([
  ['#2, (GH-3), S#4 and Acme/Widgets#5', [2, 3, 4, 5]],
  ['[it](https://github.com/acme/widgets/issues/6#issuecomment-1).', [6]],
  ['`#2`, C#3, &#35;, #4a, https://example.com/#5\n\n    #6', []],
  ['[#2](https://example.com/2) <a href="https://example.com/3">#3</a>', []],
])('%j points to the issues %j', (text, issues) => {
  expect(linksIn(text, 'https://github.com/acme/widgets').issues).toEqual(issues);
});
