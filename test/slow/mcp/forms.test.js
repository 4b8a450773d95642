import { localBridge, startBridge } from '../../support/mcp.js';
import { until } from '../../support/scratch.js';

let bridge;
let asked;
let respond;
const forms = [];

function onForm(form) {
  forms.push(form);
  return respond();
}

const askUser = (client = bridge) =>
  client.call('dsh_answer', { run_id: asked.run, answers: [], ask_user: true });

beforeAll(async () => {
  bridge = await localBridge(undefined, { onForm });
  asked = await bridge.groomed();
});

test('offers a form, and shows none unasked', () => {
  expect(asked.text).toContain('ask_user: true');
  expect(forms).toEqual([]);
});

test.each([
  ['decline', { action: 'decline' }],
  ['cancel', { action: 'cancel' }],
  ['accept', { action: 'accept', content: { q1_words: ' ', q2_1: false } }],
  ['failed', { action: 'accept', content: { q1: 'YAML' } }],
])('leaves the questions open after %s with no answer', async (form, response) => {
  const before = bridge.record(1);
  respond = () => response;

  expect(await askUser()).toMatchObject({
    isError: false,
    status: 'awaiting_answer',
    data: { form, submitted: false, remaining: ['0', '1'] },
  });
  expect(bridge.record(1)).toEqual(before);
});

test('the form has all that the worker said, and chooses nothing for the person', () => {
  const [{ message, requestedSchema }] = forms;

  expect(message).toMatch(/S#1: Add an export.*reads only JSON.*JSON \(recommended\): Keeps/s);
  expect(requestedSchema.properties.q1.enum).toEqual(['JSON', 'CSV', 'Both']);
  expect(JSON.stringify(requestedSchema)).not.toMatch(/"default"|"required"/);
});

test("stores a part of it as the person's, which the agent cannot then replace", async () => {
  respond = () => ({ action: 'accept', content: { q1: 'CSV', q1_words: 'With a header.' } });
  const partial = await askUser();

  expect(partial.data).toMatchObject({ form: 'accept', submitted: false, remaining: ['1'] });
  expect(partial.text).toContain('Format: CSV\n  With a header.');

  const answers = [{ id: '0', choose: ['JSON'] }];
  const replaced = await bridge.call('dsh_answer', { run_id: asked.run, answers });
  expect(replaced.text).toMatch(/is no open question: .* has answered it/);
});

test('keeps one form open past the time limit, and then the work goes on', async () => {
  const hurried = await startBridge(bridge.folder, { SHIPPER_MCP_WAIT_SECONDS: '1' }, { onForm });
  const shown = forms.length;
  let fillIn;
  respond = () => new Promise((resolve) => (fillIn = resolve));

  const waiting = await askUser(hurried);
  await until(() => fillIn);
  await askUser(hurried);
  expect(waiting).toMatchObject({ status: 'running', run: expect.stringMatching(/^call-/) });

  fillIn({ action: 'accept', content: { q2_1: true, q2_2: false, q2_3: true } });
  const done = await hurried.finish('dsh_wait', { run_id: waiting.run });

  expect(done.data).toMatchObject({ status: 'completed', decided_for_user: [] });
  expect(forms).toHaveLength(shown + 1);
  expect(bridge.agent.turns()[1].rounds[0].answers).toEqual({
    0: 'CSV\nWith a header.',
    1: 'Linux, Windows',
  });
});

test('gives the words back if someone has answered while the form was open', async () => {
  asked = await bridge.groomed();
  respond = async () => {
    await bridge.shipper('answer', asked.issue, '1. A');
    return { action: 'accept', content: { q1_words: 'Only YAML will do.' } };
  };

  const refused = await askUser();

  expect(refused).toMatchObject({ isError: true, text: expect.stringContaining('Only YAML') });
  expect(bridge.record(asked.issue).rounds[0].questions[0].answer.choose).toEqual(['JSON']);
});
