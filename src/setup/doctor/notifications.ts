// GitHub notifies nobody of their own comments, and with a personal token Shipper's are its owner's.

import { APP_TOKEN_FIX } from '../fixes.js';
import { hasApp } from './actions.js';
import { ok, warning, type Verdict } from './finding.js';
import { ifAllowed, needsAdmin, type GitHubFacts } from './github-facts.js';

const AS_BOT = ok('Shipper comments as a bot, so GitHub notifies people of its questions.');

export async function checkNotifications(facts: GitHubFacts): Promise<Verdict> {
  return facts.project.settings.runner === 'actions' ? onActions(facts) : onThisMachine(facts);
}

async function onActions(facts: GitHubFacts): Promise<Verdict> {
  const secrets = await facts.secrets();
  if (!secrets) {
    return needsAdmin('whether Shipper uses a personal token', 'Secrets and variables → Actions');
  }
  if (!secrets.includes('SHIPPER_TOKEN') || (await hasApp(facts))) return AS_BOT;

  return warning(
    'Shipper comments as the owner of SHIPPER_TOKEN, so GitHub does not notify that person of a question.',
    `If the token is from an account that only Shipper uses, there is nothing to do. Otherwise: ${APP_TOKEN_FIX}`,
  );
}

async function onThisMachine({ github }: GitHubFacts): Promise<Verdict> {
  // GitHub refuses this request for an App's token.
  const owner = await ifAllowed(github.octokit.rest.users.getAuthenticated());
  if (!owner) return AS_BOT;

  return warning(
    `Shipper comments as ${owner.data.login}, so GitHub does not notify ${owner.data.login} of a question.`,
    'Look for questions with `shipper status`, or set GITHUB_TOKEN to the token of an account that only Shipper uses.',
  );
}
