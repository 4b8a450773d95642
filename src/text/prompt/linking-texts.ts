// The texts whose links and attachments are followed, the most important first.

import { isFromPerson } from '../../core/inbox/entry.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Briefing } from './briefing.js';

export interface LinkingText {
  text: string;
  /** The agent has yet to read it. */
  isNew: boolean;
  /** A stranger's comment may bring a picture, but cannot fill the prompt with other issues. */
  leadsToIssues: boolean;
}

export function linkingTexts(
  { comments, feedback, description = '', session }: Briefing,
  record: IssueRecord,
  readThrough: number,
): LinkingText[] {
  const trusted = (text = '', isNew = false) => ({ text, isNew, leadsToIssues: true });

  const answers = record.rounds
    .flatMap(({ questions }) => questions.flatMap((q) => q.answer ?? []))
    .filter(({ quoted }) => !quoted);
  const notes = record.inbox.filter(({ source }) => source === 'note');
  const replies = [...answers, ...notes.map(({ body, version }) => ({ text: body, version }))]
    .sort((a, b) => b.version - a.version)
    .map(({ text, version }) => trusted(text, version > readThrough));

  const said = comments
    .filter(({ standing, fromBot }) => standing !== 'shipper' && !fromBot)
    .map(({ body, standing, updatedAt }) => ({
      text: body,
      isNew: Date.parse(updatedAt) >= Date.parse(session.savedAt),
      leadsToIssues: standing === 'maintainer',
    }))
    .reverse();

  const ofCi = feedback
    .filter(({ source }) => source === 'ci')
    .map(({ body }) => ({ text: body, isNew: true, leadsToIssues: false }));

  return [
    ...replies.filter(({ isNew }) => isNew),
    ...ofCi,
    ...feedback.filter(isFromPerson).map(({ body }) => trusted(body, true)),
    trusted(record.title),
    trusted(record.body),
    ...replies.filter(({ isNew }) => !isNew),
    ...said.filter(({ leadsToIssues }) => leadsToIssues),
    { text: description, isNew: false, leadsToIssues: false },
    ...said.filter(({ leadsToIssues }) => !leadsToIssues),
  ];
}
