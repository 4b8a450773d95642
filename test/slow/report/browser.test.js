// The reports in a real browser. Every text that a person or an agent supplies has markup in it.

import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { QUESTIONS, scriptedAgent } from '../../support/agent.js';
import { backlogOf } from '../../support/backlog.js';
import {
  accessibilityFaults,
  DESKTOP,
  openPage,
  overflowOf,
  PHONE,
  startBrowser,
  unfold,
} from '../../support/browser.js';
import { plantRecords } from '../../support/plant-record.js';
import { git, scratchRepository } from '../../support/scratch.js';
import { cliIn } from '../../support/shipper.js';

const SECRET = 'correct_horse*battery*<staple>&1234';
const TOKEN = `ghp_${'a1B2'.repeat(9)}`;
const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

const marked = (place) => `"><img src=x onerror=alert(1)><blink>${place}`;
const MARKDOWN =
  '# Heading\n\n![picture](http://localhost/a.png) [link](javascript:alert(1))\n\n' +
  `| a | b |\n| :-: | --: |\n| 1 | ${'long'.repeat(60)} |\n\n<script>alert(1)</script>`;

function turn({ step, rounds }, { ask, accept, write, data }) {
  const { marked: texts, question, markdown, pixel } = data;
  console.log(texts.log);

  if (step === 'groom' && rounds.length === 0) {
    return ask([{ ...question, question: texts.question }]);
  }
  if (step === 'groom') {
    return accept({ small: true, document: `${texts.document}\n\n${markdown}` });
  }
  if (step !== 'implement') return accept({ findings: [{ ...texts.finding, severity: 'minor' }] });

  write('sum.mjs', 'export const sum = 2;\n');
  write(
    'sum.test.mjs',
    `import assert from 'node:assert'; import test from 'node:test'; import { sum } from './sum.mjs';
     test(${JSON.stringify(texts.test)}, () => assert.equal(sum, 2));`,
  );
  const command = `cat sum.mjs; echo ${pixel} | base64 -d > "$SHIPPER_PICTURES"/'${texts.picture}.png'`;
  return accept({ demos: [{ title: texts.demo, command }] });
}

const PLACES = ['log', 'question', 'document', 'test', 'picture', 'demo'];

let browser;
const files = {};

beforeAll(async () => {
  const texts = Object.fromEntries(PLACES.map((place) => [place, marked(place)]));
  const agent = scriptedAgent(turn, {
    marked: { ...texts, finding: { path: marked('path'), body: marked('finding') } },
    ...{ question: QUESTIONS[0], markdown: MARKDOWN, pixel: PIXEL },
  });
  const folder = scratchRepository({
    'sum.mjs': 'export const sum = 1;\n',
    '.shipper/settings.json': { mirror: false, checks: ['node --test'], ...agent.settings },
  });
  const shipper = cliIn(folder);

  await shipper('new', `${marked('title')} ${SECRET}`, '--body', `${marked('body')} ${SECRET}`);
  await shipper('ship', 1);
  await shipper('answer', 1, `1. ${marked('answer')} ${SECRET}`);

  // A command agent makes no tool calls, and a worker removes only the secrets that it knows.
  const { workers } = JSON.parse(git(folder, 'show', 'refs/shipper/issues/1:record.json'));
  const events = [
    { type: 'words', text: `${marked('words')} ${SECRET}\n\n${MARKDOWN}` },
    { type: 'call', id: '1', tool: marked('tool'), subject: marked('subject') },
    { type: 'edit', id: '1', path: marked('file'), before: marked('before'), after: TOKEN },
    {
      type: 'result',
      id: '1',
      text: `${marked('result')} ${TOKEN.replace('a', '\u001b[1ma')}`,
      failed: true,
    },
  ];
  appendFileSync(
    join(folder, '.git/shipper/outcomes', workers[0].nonce, 'events.jsonl'),
    events.map((event) => `${JSON.stringify(event)}\n`).join(''),
  );

  const others = backlogOf(30).slice(1);
  plantRecords(
    folder,
    others.map((record) => [record.id, JSON.stringify(record)]),
  );

  const knowing = cliIn(folder, { DEPLOY_TOKEN: SECRET });
  files.issue = (await knowing.json('report', 1)).file;
  files.backlog = (await knowing.json('report')).file;
  browser = await startBrowser();
});

afterAll(() => browser?.close());

describe.each(['issue', 'backlog'])('the report of the %s', (kind) => {
  test.each([
    ['a phone, in the dark', PHONE, 'dark'],
    ['a desktop', DESKTOP, 'light'],
  ])('is accessible and fits %s, and asks for nothing', async (_, viewport, scheme) => {
    const { page, trouble } = await openPage(browser, files[kind], viewport, scheme);
    await unfold(page);

    expect(await overflowOf(page)).toBe(0);
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(
      await page
        .locator('body')
        .evaluate((body) => globalThis.getComputedStyle(body).backgroundColor),
    ).toBe(scheme === 'dark' ? 'rgb(14, 16, 21)' : 'rgb(246, 247, 249)');
    expect(trouble).toEqual([]);
  });

  test('makes no element of a text, and holds no secret', async () => {
    const { page } = await openPage(browser, files[kind]);
    const foreign = 'script, blink, [onerror], img:not([src^="data:"]), [href^="javascript"]';

    expect(await page.locator(foreign).count()).toBe(0);
    expect(await page.textContent('main')).toContain(`${marked('title')} [redacted]`);
    expect(readFileSync(files[kind], 'utf8')).not.toMatch(/horse|battery|a1B2a1B2/);
  });
});

test('shows each text of an issue as it was written, and the pictures', async () => {
  const { page } = await openPage(browser, files.issue);
  const text = await page.textContent('main');

  const places = [
    ...PLACES,
    'body',
    'answer',
    'path',
    'finding',
    'words',
    'tool',
    'subject',
    'file',
    'before',
    'result',
  ];
  expect(places.filter((place) => !text.includes(marked(place)))).toEqual([]);
  expect(
    await page.locator('img').evaluateAll((all) => all.map((each) => each.naturalWidth)),
  ).toEqual([1, 1]);
});

test('a session opens by keyboard', async () => {
  const { page } = await openPage(browser, files.issue);
  const start = page.getByText('Starting groom').first();
  const isOnSession = async () => (await page.textContent(':focus')).includes('Session 1');

  do await page.keyboard.press('Tab');
  while (!(await isOnSession()));
  expect(await start.isVisible()).toBe(false);

  await page.keyboard.press('Enter');
  expect(await start.isVisible()).toBe(true);
});

test("the page's policy would stop a script that got into it", async () => {
  const { page, trouble } = await openPage(browser, files.backlog);

  await expect(page.addScriptTag({ content: 'alert(1)' })).rejects.toThrow(
    /Content Security Policy/,
  );
  expect(trouble).not.toContain('1');
});
