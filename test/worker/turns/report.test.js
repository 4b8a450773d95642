import { existsSync } from 'node:fs';
import { AGENT_STEPS } from '../../../src/core/pipeline/steps.js';
import { jsonSchemaFor, readReport } from '../../../src/worker/turns/report.js';

const QUESTION = { question: 'Which format?', header: 'Format' };

function read(report, circumstances) {
  return readReport(report, {
    step: 'groom',
    hasOpenQuestions: false,
    secrets: [],
    ...circumstances,
  });
}

test.each([
  ['without a report', undefined],
  ['outcome', { outcome: 'maybe' }],
  ['larger than', { outcome: 'fail', padding: 'x'.repeat(2 ** 20) }],
  ['at most 30', { outcome: 'ask', batches: [Array(16).fill(QUESTION), Array(15).fill(QUESTION)] }],
  ['none is open', { outcome: 'ask', batches: [[]] }],
  [
    'same label',
    {
      outcome: 'ask',
      batches: [[{ ...QUESTION, options: [{ label: 'CSV' }, { label: 'csv ' }] }]],
    },
  ],
])('a bad report is told "%s"', (problem, report) => {
  expect(read(report).problem).toContain(problem);
});

test('ask needs no question while one is open, or when groom proposes a split', () => {
  const split = { outcome: 'ask', split: [{ title: 'Half', body: '' }] };

  expect(read({ outcome: 'ask' }, { hasOpenQuestions: true })).toHaveProperty('report');
  expect(read(split)).toHaveProperty('report');
  expect(read(split, { step: 'plan' })).toHaveProperty('problem');
});

test("a step's schema has only its own fields", () => {
  const common = ['batches', 'decisions', 'document', 'ending', 'message', 'outcome'];
  const fields = (step) => Object.keys(jsonSchemaFor(step).properties).sort();

  expect(fields('plan')).toEqual(common);
  expect(fields('pr-review')).toEqual([...common, 'earlierFindings', 'findings'].sort());
  expect(jsonSchemaFor('groom').required).toEqual(['outcome']);
});

test.each(AGENT_STEPS)('%s has a prompt', (step) => {
  expect(existsSync(new URL(`../../../prompts/${step}.md`, import.meta.url))).toBe(true);
});
