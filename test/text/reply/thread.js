// A thread with three open questions, and short ways to say what a reply to it should mean.

import { questionSchema } from '../../../src/core/questions/question.js';
import { questionsText } from '../../../src/text/comments/questions.js';
import { withMarker } from '../../../src/text/marker.js';
import { readReply } from '../../../src/text/reply/read-reply.js';

export function question(header, text, labels = [], more = {}) {
  const options = labels.map((label) => ({ label, description: `We would ship ${label} first.` }));
  return questionSchema.parse({ header, question: text, options, ...more });
}

export const FORMAT = question('Format', 'Which format should the export use?', [], {
  analysis: 'The exporter builds every row in memory before it writes the file.',
  recommendation: 'JSON',
  options: [
    { label: 'JSON', description: 'Keeps nested fields as they are.', recommended: true },
    { label: 'CSV', description: 'Opens in any spreadsheet program.' },
    { label: 'Both', description: 'Twice the code to look after.' },
  ],
});

export const FLAG = question('Old flag', 'Should the old flag stay?', ['Yes', 'No']);

export const PLATFORMS = question(
  'Platforms',
  'Which platforms must it run on?',
  ['Linux', 'macOS', 'Windows'],
  { multiSelect: true },
);

export function thread({ asking = [FORMAT, FLAG, PLATFORMS], states = [], ...more } = {}) {
  const questions = asking.map((asked, index) => ({
    number: index + 1,
    question: asked,
    state: states[index] ?? 'open',
  }));

  const text = questionsText({ message: 'I have read the exporter and its tests.', questions });
  const ownComments = [withMarker('questions-1', `@maintainer, ${text}`)];

  return { questions, earlierRound: false, listening: true, asked: true, ownComments, ...more };
}

export const read = (body, options) => readReply(body, thread(options));

export const choose = (...labels) => ({ choose: labels });

export const answers = (given, note) => ({ outcome: 'answers', answers: given, note });

export const note = (text) => ({ outcome: 'note', note: text });

export const quote = (text) => text.replace(/^/gm, '> ');

/** The comment as a mail client shows it: no markup, and wrapped at `width`. */
export function mailed(markdown, width = 72) {
  return markdown
    .replace(/<!--.*-->\n|### |[*`_]/g, '')
    .replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), '$1\n');
}
