// A thread with three open questions, and short ways to say what a reply to it should mean.

import { questionSchema } from '../../../src/core/question.js';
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

export function commentFor(questions) {
  const sections = questions.map(({ number, question: asked }) => [
    `### ${number}. ${asked.header}`,
    asked.multiSelect ? `${asked.question} _Choose any._` : asked.question,
    asked.analysis,
    asked.options
      .map(({ label, description }, i) => `- **${'ABCDEF'[i]}. ${label}**: ${description}`)
      .join('\n'),
    asked.recommendation && `**Recommendation:** ${asked.recommendation}`,
  ]);

  return [
    `<!-- shipper:questions-1 -->\n@maintainer, I have ${questions.length} questions before I go on.`,
    ...sections.flat(),
    '---',
    'Reply like `1. A` `2. A, C`, or in your own words. `/shipper answer recommended` takes my picks.',
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function thread({ asking = [FORMAT, FLAG, PLATFORMS], states = [], ...more } = {}) {
  const questions = asking.map((asked, index) => ({
    number: index + 1,
    question: asked,
    state: states[index] ?? 'open',
  }));

  const ownComments = [commentFor(questions)];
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
