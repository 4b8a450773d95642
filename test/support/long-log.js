// The events of a long session, as an agent's CLI would have left them.

import { closeSync, mkdirSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';

const LINE = 'expect(render(<Row id="7" />)).toBe(a && b); // ok\n';

/** It starts with the words `first` and ends with `last`. Between them are calls of every size. */
export function writeLongLog(folder, bytes) {
  mkdirSync(folder, { recursive: true });
  const file = openSync(join(folder, 'events.jsonl'), 'w');
  const add = (event) => writeSync(file, `${JSON.stringify(event)}\n`);

  let written = add({ type: 'words', text: 'first' });

  for (let call = 1; written < bytes; call++) {
    const id = `call-${call}`;

    written += add({ type: 'words', text: `Now I run **part ${call}** of the tests.` });
    written += add({
      type: 'call',
      id,
      tool: 'Bash',
      subject: `npm test ${call}`,
      isCommand: true,
    });
    written += add({ type: 'result', id, text: LINE.repeat(4 ** (call % 6)) });
  }

  add({ type: 'words', text: 'last' });
  closeSync(file);
}
