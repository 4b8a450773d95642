import { plural } from '../../text/figures.js';
import { bullets, paragraphs } from '../../text/markdown.js';
import type { Finding } from './finding.js';

const STATUS_WIDTH = 11;
const CHECK_WIDTH = 13;

export function doctorText(findings: Finding[]): string {
  const count = (status: Finding['status']) =>
    findings.filter((each) => each.status === status).length;
  const [problems, warnings, unchecked] = [count('problem'), count('warning'), count('unchecked')];

  const summary = [
    problems > 0 ? plural(problems, 'problem') : 'No problem found',
    warnings > 0 && plural(warnings, 'warning'),
    unchecked > 0 && `${unchecked} not checked`,
  ];
  const live = findings.filter(({ run }) => run);

  return paragraphs(
    rows(findings.filter(({ run }) => !run)),
    live[0]?.run && `**Live trial** ${live[0].run}`,
    rows(live),
    `**${summary.filter(Boolean).join(', ')}.**`,
  );
}

/** For a job's summary, where columns would not fit a phone. */
export function summaryText(findings: Finding[]): string {
  return bullets(
    findings.map(({ status, check, message, fix }) => {
      const head = status === 'ok' ? `ok, ${check}:` : `**${status}, ${check}:**`;
      return [`${head} ${message}`, fix && `→ ${fix}`].filter(Boolean).join('\n');
    }),
  );
}

function rows(findings: Finding[]): string {
  return findings.map(row).join('\n');
}

function row({ status, check, message, fix }: Finding): string {
  const head = status.padEnd(STATUS_WIDTH) + check.padEnd(CHECK_WIDTH);
  const body = [message, fix && `→ ${fix}`].filter(Boolean).join('\n');

  return (
    (status === 'problem' ? `**${head}**` : head) +
    body.replaceAll('\n', `\n${' '.repeat(head.length)}`)
  );
}
