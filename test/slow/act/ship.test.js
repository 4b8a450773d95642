import { QUESTIONS } from '../../support/agent.js';
import { accept, ask, scene, succeeds } from './scene.js';

const files = {
  '.github/workflows/ci.yml': 'name: CI\non: pull_request\n',
  'export.mjs': 'export const toJson = (rows) => JSON.stringify(rows);\n',
  'export.test.mjs': `import assert from 'node:assert';
import test from 'node:test';
import { toJson } from './export.mjs';

test('exports JSON', () => assert.equal(toJson([[1]]), '[[1]]'));
`,
};

const CSV_TEST = `import assert from 'node:assert';
import test from 'node:test';
import { toCsv } from './csv.mjs';

test('separates cells with commas', () => assert.equal(toCsv([[1, 2]]), '1,2'));
`;

const write = (path, text) => ({ bash: `cat > ${path} <<'END'\n${text}END` });
const csv = (cells, lines) =>
  write(
    'csv.mjs',
    `export const toCsv = (rows) => rows.map((row) => row.join('${cells}')).join('${lines}');\n`,
  );

const FINDING = { path: 'csv.mjs', line: 1, body: 'Rows must end in CRLF.' };

function replyToFinding({ text }) {
  const [, id] = /<feedback id="(.+?)"/.exec(text);
  return accept(undefined, { replies: [{ id, body: 'Rows end in CRLF.', resolved: true }] });
}

test('an issue becomes a merged pull request, with several steps in each job', async () => {
  const { actions, github, model, thread } = await scene(
    [accept('Export CSV.'), accept('One module.'), accept('Test first.')],
    { files, settings: { checks: ['node --test'], stepsPerJob: 0 } },
  );

  async function runDispatched() {
    while (actions.waiting().length > 0) await succeeds(actions.waiting()[0]);
  }

  // Groom, design and plan, and implement as far as its question.
  model.add(write('csv.test.mjs', CSV_TEST), ask(QUESTIONS[0]));
  await succeeds(actions.comment(1, '/shipper ship'));
  await runDispatched();

  expect(github.issue(1).labels.toSorted()).toEqual([
    'shipper:in-progress',
    'shipper:needs-answer',
    'shipper:planned',
  ]);

  // The test that the first runner left uncommitted fails on the second, and is made to pass.
  model.add(csv(';', '\\n'), accept('Adds CSV.'), csv(',', '\\n'), accept('Adds CSV.'));
  const checked = model.requests.length + 2;

  // That test cannot load on the base, so it shows nothing. The agent hears that once, and leaves it.
  model.add(accept('Adds CSV.'));

  // A review finds a fault, remediation fixes it, and the next review finds none.
  model.add(accept('One fault.', { findings: [FINDING] }));
  model.add(csv(',', '\\r\\n'), replyToFinding, accept('No fault.'));

  await succeeds(actions.comment(1, '1. B'));
  await runDispatched();

  const [pull] = github.pulls();
  expect(model.requests[checked].text).toContain(
    'fail, and did not before: `separates cells with commas`',
  );
  expect(model.requests[checked + 2].text).toContain('in a file that imports nothing new');
  expect(pull.reviewComments[0].body).toContain(FINDING.body);
  expect(github.threads(pull.number)).toMatchObject([
    {
      comments: [{}, { body: expect.stringContaining('Rows end in CRLF.') }],
      resolvedBy: expect.anything(),
    },
  ]);
  expect(thread()).toContain('Waiting for CI');

  // No runner waits for CI: its end wakes Shipper.
  const ci = github.createRun({
    workflow: 'ci.yml',
    event: 'pull_request',
    ref: pull.head,
    jobs: { test: { conclusion: 'success' } },
    conclusion: 'success',
  });
  await succeeds(actions.trigger('workflow_run', github.payloads.workflowRun(ci)));

  expect(github.issue(1).labels).toEqual(['shipper:ready']);
  expect(pull.merged).toBe(false);

  await succeeds(actions.comment(pull.number, '/shipper merge'));

  expect(pull.merged).toBe(true);
  expect(github.readFile('csv.test.mjs')).toBe(CSV_TEST);
  expect(github.readFile('csv.mjs')).toContain(`join(',')).join('\\r\\n')`);
  expect(github.issue(1)).toMatchObject({ state: 'closed', labels: ['shipper:merged'] });
  expect(actions.record(1).holder).toBeUndefined();
}, 1_200_000);
