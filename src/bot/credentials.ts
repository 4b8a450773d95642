// The App's identity, in the variables that Probot and GitHub's manifest flow use.

import { createPrivateKey } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { messageOf, Refusal } from '../core/refusal.js';

export interface Credentials {
  appId: string;
  privateKey: string;
  secret: string;
}

/** There is no default secret: with one, anybody could sign a webhook. */
export function credentialsIn(env: NodeJS.ProcessEnv): Credentials {
  const appId = env.APP_ID?.trim();
  const key = env.PRIVATE_KEY?.trim() || readKeyFile(env.PRIVATE_KEY_PATH);
  const secret = env.WEBHOOK_SECRET;

  if (!appId || !key || !secret?.trim()) {
    const missing = [
      !appId && 'APP_ID',
      !key && 'PRIVATE_KEY (or PRIVATE_KEY_PATH)',
      !secret?.trim() && 'WEBHOOK_SECRET',
    ].filter(Boolean);

    throw refusal(`Set ${missing.join(', ')}, from the settings page of your GitHub App.`);
  }
  if (!/^\d+$/.test(appId)) throw refusal(`APP_ID is "${appId}". It must be the App's number.`);

  return { appId, privateKey: asPem(key), secret };
}

function readKeyFile(path: string | undefined): string | undefined {
  try {
    return path && readFileSync(path, 'utf8');
  } catch (error) {
    throw refusal(`The file in PRIVATE_KEY_PATH cannot be read: ${messageOf(error)}`);
  }
}

/** Hosts that take only one line get the key with its breaks escaped, or in base64. */
function asPem(key: string): string {
  const text = key.includes('-----BEGIN') ? key : Buffer.from(key, 'base64').toString();
  const pem = text.replaceAll('\\n', '\n');

  try {
    createPrivateKey(pem);
    return pem;
  } catch (error) {
    throw refusal(
      `The private key cannot be read (${messageOf(error)}). Use the whole .pem file that GitHub generated.`,
    );
  }
}

function refusal(problem: string): Refusal {
  return new Refusal('invalid_input', `The bot cannot start. ${problem}`);
}
