// Writes a repository's Actions secrets and variables. A secret leaves this process only encrypted.

import sodium from 'libsodium-wrappers';
import { REPEATABLE } from '../../github/http/client.js';
import { tolerating, unlessGone } from '../../github/http/failure.js';
import type { GitHubFacts } from '../doctor/github-facts.js';

const PROBE = 'SHIPPER_PROBE';

export async function storeSecret(facts: GitHubFacts, name: string, value: string): Promise<void> {
  const { octokit, repo } = facts.github;
  const { data: recipient } = await octokit.rest.actions.getRepoPublicKey(repo);

  await sodium.ready;
  const sealed = sodium.crypto_box_seal(value, Buffer.from(recipient.key, 'base64'));

  await octokit.rest.actions.createOrUpdateRepoSecret({
    ...repo,
    secret_name: name,
    key_id: recipient.key_id,
    encrypted_value: Buffer.from(sealed).toString('base64'),
  });
  facts.forget();
}

export async function setVariable(facts: GitHubFacts, name: string, value: string): Promise<void> {
  const { actions } = facts.github.octokit.rest;
  const variable = { ...facts.github.repo, name, value };

  const isNew = await tolerating([409], actions.createRepoVariable({ ...variable, ...REPEATABLE }));
  if (!isNew) await actions.updateRepoVariable(variable);
  facts.forget();
}

export async function deleteVariable({ github }: GitHubFacts, name: string): Promise<void> {
  await unlessGone(github.octokit.rest.actions.deleteRepoVariable({ ...github.repo, name }));
}

/** Throws unless both can be written. Only a write shows that: GitHub does not list a token's rights. */
export async function tryStoring(facts: GitHubFacts): Promise<void> {
  const { octokit, repo } = facts.github;

  await storeSecret(facts, PROBE, 'nothing');
  await unlessGone(octokit.rest.actions.deleteRepoSecret({ ...repo, secret_name: PROBE }));

  await setVariable(facts, PROBE, 'nothing');
  await deleteVariable(facts, PROBE);
}
