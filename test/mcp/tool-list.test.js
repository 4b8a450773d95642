import { Tiktoken } from 'js-tiktoken/lite';
import ranks from 'js-tiktoken/ranks/cl100k_base';
import { listTools } from '../../src/mcp/tools.js';

// A client puts the whole list in front of its model, on every request.
test('the tool list stays under 5,000 tokens', () => {
  const list = JSON.stringify(listTools({ mirror: true }));

  expect(new Tiktoken(ranks).encode(list).length).toBeLessThan(5000);
});

test('shipper_answer_question takes its two arguments and no other', () => {
  const tool = listTools({ mirror: true }).find(({ name }) => name === 'shipper_answer_question');

  expect(Object.keys(tool.inputSchema.properties)).toEqual(['session_id', 'answers']);
});
