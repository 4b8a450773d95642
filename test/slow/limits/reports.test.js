import { LIMITS } from '../../../src/core/limits.js';
import { localIssue } from '../../support/local-issue.js';

/** Reports what the issue's body describes. */
function oversizedTurn({ issue }, { ask, accept }) {
  const [part, size] = issue.body.split(' ');
  const text = 'x'.repeat(size);
  const question = { question: 'Which?', header: 'Scope', analysis: 'Unclear.' };

  return {
    document: () => accept({ document: text }),
    questions: () => ask(Array(Number(size)).fill(question)),
    question: () => ask([{ ...question, question: text }]),
  }[part]();
}

test.each([
  ['document', LIMITS.documentCharacters + 1, LIMITS.documentCharacters],
  ['document', 8 * LIMITS.reportBytes, LIMITS.reportBytes],
  ['questions', LIMITS.questionsPerRound + 1, LIMITS.questionsPerRound],
  ['question', LIMITS.questionCharacters + 1, LIMITS.questionCharacters],
])('a report whose %s has size %i is refused, naming %i', async (part, size, limit) => {
  const { shipper, agent } = await localIssue(oversizedTurn, { maxAttempts: 1 });
  await shipper('new', 'Export more', '--body', `${part} ${size}`);

  const { exitCode, stdout, stderr } = await shipper('groom', 2);

  expect(exitCode).toBe(1);
  expect(stdout + stderr).toMatch(new RegExp(`\\b${limit}\\b[^]*tries again`));
  expect((stdout + stderr).length).toBeLessThan(3000);

  // As a whole number: the random ids in a prompt can hold the same digits.
  const namesLimit = ({ prompt }) => new RegExp(`\\b${limit}\\b`).test(prompt);
  expect(agent.turns().map(namesLimit)).toEqual([false, true]);
});
