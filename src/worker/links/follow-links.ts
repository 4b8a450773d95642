import type { IssueRecord } from '../../core/record/record.js';
import { linksIn } from '../../text/page/links.js';
import type { Briefing } from '../../text/prompt/briefing.js';
import { linkingTexts } from '../../text/prompt/linking-texts.js';
import type { StepContext } from '../step-context.js';
import { Attachments } from './attachments.js';
import { LinkedIssues } from './linked-issues.js';

/** The function is called before each turn, since a note that came meanwhile may point to more. */
export function linkFollower(context: StepContext, briefing: Briefing) {
  const attachments = new Attachments(context);
  const issues = new LinkedIssues(context, briefing.others);
  const repositoryUrl = context.job.tracker?.pages.repositoryUrl;

  return async (record: IssueRecord, readThrough: number) => {
    const links = linkingTexts(briefing, record, readThrough).map(({ text, ...standing }) => ({
      ...linksIn(text, repositoryUrl),
      ...standing,
    }));

    const [attached, linked] = await Promise.all([
      attachments.fetch(links.flatMap(({ addresses }) => addresses)),
      issues.read(links.filter(({ leadsToIssues }) => leadsToIssues)),
    ]);
    return { attached, linked };
  };
}
