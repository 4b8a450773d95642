import { FORMAT } from '../../demo/questions.js';
import { render } from '../../src/text/comments/render.js';
import { quoted } from '../../src/text/markdown.js';

/** The demo's first question, as Shipper posts it. */
export function questionComment() {
  const round = { asked: 'you', message: '', questions: [{ number: 1, question: FORMAT }] };
  const [{ body }] = render({}, { kind: 'questions', key: 'questions-1', round });

  return quoted(body.slice(body.indexOf('\n')));
}
