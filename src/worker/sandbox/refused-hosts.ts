// Tells people what the sandbox kept from a program, and how to allow it.

import { LIMITS } from '../../core/limits.js';
import type { Result } from '../../core/runs/outcome.js';
import { PROXY_URL } from './relay.js';
import type { Sandbox } from './sandbox.js';

const HOSTS_NAMED = 10;

const MOCKED_HOSTS =
  'If the tests mock HTTP, the proxy variables of the sandbox may lead their requests past the ' +
  "mock. To run a check without them, put `export no_proxy='*' NO_PROXY='*';` before it.";

/** Adds a notice to what people will read about the step. */
export function withNotice(result: Result, notice: string): Result {
  if (!notice) return result;

  const extend = (message: string) =>
    `${message.slice(0, LIMITS.messageCharacters - notice.length - 2)}\n\n${notice}`.trim();

  if (result.kind === 'failed') return { ...result, message: extend(result.message) };
  if (result.kind !== 'report') return result;

  const report = { ...result.report, message: extend(result.report.message) };
  const fits = Buffer.byteLength(JSON.stringify(report)) <= LIMITS.reportBytes;
  return fits ? { ...result, report } : result;
}

/** Of the whole step. Empty if nothing was refused. */
export function describeRefusals({ refusedHosts, hosts, reachedLimit }: Sandbox): string {
  const allowing =
    `To allow a host that you trust, add it to \`${hosts.setting}\` in .shipper/settings.json.` +
    (hosts.learns ? ' A list in `sandbox.allowHosts` would replace the learned hosts.' : '');

  return [refusedHosts.length > 0 && `${refusedText(refusedHosts)} ${allowing}`, reachedLimit]
    .filter(Boolean)
    .join('\n\n');
}

/** For a check that has just failed, if there is a sign that the proxy is why. */
export function mockingHint({ refusedToLast }: Sandbox, output: string): string | undefined {
  const signs = [new URL(PROXY_URL).host, 'Nock: ', '[MSW]'];
  const mayBeWhy = refusedToLast.length > 0 || signs.some((sign) => output.includes(sign));

  return mayBeWhy ? MOCKED_HOSTS : undefined;
}

function refusedText(hosts: string[]): string {
  const named = hosts.slice(0, HOSTS_NAMED).map((host) => `\`${host}\``);
  const rest = hosts.length > HOSTS_NAMED ? ', and more that the session log names' : '';

  return `The sandbox refused connections to ${named.join(', ')}${rest}.`;
}
