// The reader is timed in this process, from the source: in the CLI, Node's start would hide it.

import { readAsReply } from '../src/operations/commands/submit-reply.js';
import { asked } from '../test/support/records.js';
import { medians } from './timing.js';

const [SHORT, LONG] = [6000, 60_000];

const SHAPES = {
  prose: 'I would rather have it in a spreadsheet, since that is what people use. ',
  list: '- one more point about it\n',
  quotation: '> an earlier comment, quoted\n\nand a word on it\n\n',
  code: '```js\nconst value = `@${name}`;\n```\n',
  markup: '*_[<!-- `a ',
};

export async function replyScaling() {
  const record = asked();
  const ratios = [];

  for (const piece of Object.values(SHAPES)) {
    const reading = (length) => () => {
      const text = `1. B, because:\n\n${piece.repeat(length / piece.length)}`;
      const start = performance.now();
      readAsReply(record, text);
      return performance.now() - start;
    };

    const { short, long } = await medians({ short: reading(SHORT), long: reading(LONG) }, 25);
    ratios.push(long / short);
  }

  const what = `Reading a reply of 60,000 characters, the worst of ${ratios.length} shapes`;
  return [{ what, value: Math.max(...ratios), atMost: 12, unit: '× one of 6,000' }];
}
