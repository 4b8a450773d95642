// `ask`, and a note on an issue at rest, from a terminal and from an MCP client.

import { localBridge } from '../../support/mcp.js';

test('an agent reads the code and replies, and only a note may change the document', async () => {
  const bridge = await localBridge((input, { accept, write }) => {
    if (input.step !== 'ask') return accept({ document: 'Export JSON.' });

    write('scratch.txt', 'Not kept.');
    const [, words] = /# Notes to reply to\s+<note.*>\n(.*)/.exec(input.prompt);
    return accept({ message: `You wrote: ${words}`, document: 'Export CSV.' });
  });
  const { issue } = await bridge.groomed();
  const texts = () => bridge.record(issue).documents.map(({ text }) => text);

  const { stdout } = await bridge.shipper('ask', String(issue), 'Why JSON?');
  expect(stdout).toMatch(/^You wrote: Why JSON\?/);

  const { text, data } = await bridge.finish('shipper_ask', { issue, text: 'Is it fast?' });
  expect(text).toContain('You wrote: Is it fast?');
  expect(data).toMatchObject({ stage: 'groomed', status: 'completed' });
  expect(texts()).toEqual(['Export JSON.']);

  expect(await bridge.shipper.json('note', String(issue), 'Make it CSV')).toMatchObject({
    stage: 'groomed',
    response: 'You wrote: Make it CSV',
    document: 'Export CSV.',
  });
  expect(bridge.record(issue).branch).toBeUndefined();

  await bridge.shipper('advance', String(issue));
  expect(bridge.turnsOf(issue).at(-1)).toMatchObject({
    step: 'design',
    notes: expect.arrayContaining([expect.objectContaining({ text: 'Make it CSV' })]),
  });
});
