import { plural } from '../../text/figures.js';
import { paragraphs } from '../../text/markdown.js';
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
  return paragraphs(findings.map(row).join('\n'), `**${summary.filter(Boolean).join(', ')}.**`);
}

function row({ status, check, message, fix }: Finding): string {
  const head = status.padEnd(STATUS_WIDTH) + check.padEnd(CHECK_WIDTH);
  const body = [message, fix && `→ ${fix}`].filter(Boolean).join('\n');

  return (
    (status === 'problem' ? `**${head}**` : head) +
    body.replaceAll('\n', `\n${' '.repeat(head.length)}`)
  );
}
