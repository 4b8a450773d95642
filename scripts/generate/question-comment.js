import { FINISHED, FORMAT } from '../../demo/questions.js';
import { render } from '../../src/text/comments/render.js';
import { quoted } from '../../src/text/markdown.js';

/** The demo's first questions, as Shipper posts them. */
export function questionComment() {
  const questions = [FORMAT, FINISHED].map((question, index) => ({ number: index + 1, question }));
  const round = { asked: 'you', message: '', questions };
  const [{ body }] = render({}, { kind: 'questions', key: 'questions-1', round });

  return quoted(body.slice(body.indexOf('\n')));
}
