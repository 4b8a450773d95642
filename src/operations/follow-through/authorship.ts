// Whom a step's commits will be by, and whether they can be signed, before an agent is paid for them.

import { branchNames } from '../../core/pulls/branch-name.js';
import type { IssueRecord } from '../../core/record/record.js';
import { Refusal } from '../../core/refusal.js';
import type { Holder } from '../../core/runs/holder.js';
import { rejectionOf } from '../../github/http/failure.js';
import type { Context } from '../context.js';

export type Authorship = Pick<Holder, 'author' | 'signed'>;

const SETTING = '`commits.sign` is on';

/** An outage is thrown, and leaves the run queued. What waiting cannot mend is returned. */
export async function findAuthorship(
  context: Context,
  record: IssueRecord,
  base: Holder['base'],
): Promise<Authorship | Refusal> {
  try {
    return await ask(context, record, base);
  } catch (error) {
    const rejection = rejectionOf(error);
    if (error instanceof Refusal && rejection && rejection.status !== 401) return error;
    throw error;
  }
}

async function ask(
  context: Context,
  record: IssueRecord,
  base: Holder['base'],
): Promise<Authorship | Refusal> {
  const committer = await context.committer();
  const { sign } = context.settings.commits;

  if (!committer) {
    if (!sign) return { author: await context.code.gitUser() };
    return cannotSign(
      SETTING,
      'only GitHub can sign, and `mirror` is false. Turn `commits.sign` off',
    );
  }

  const [head = ''] = record.branch ? [record.branch.name] : branchNames(record);
  const { author, mustSign } = await committer.identify({ base: base.name, head });
  if (!sign && !mustSign) return { author };
  if (await committer.canSign(base.revision)) return { author, signed: true };

  return cannotSign(
    mustSign ? 'A branch rule requires signed commits' : SETTING,
    `GitHub does not sign commits for the token of ${author.name}. It signs only for a GitHub App or ` +
      '`GITHUB_TOKEN`. Run Shipper on Actions with one of those, ' +
      (mustSign ? 'or remove the rule' : 'or turn `commits.sign` off'),
  );
}

function cannotSign(why: string, causeAndFix: string): Refusal {
  return new Refusal('invalid_settings', `${why}, but ${causeAndFix}. No agent was started.`);
}
