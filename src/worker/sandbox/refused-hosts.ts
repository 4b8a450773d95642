import { LIMITS } from '../../core/limits.js';
import type { Result } from '../../core/outcome.js';

const HOSTS_NAMED = 10;

/** Adds the hosts that the sandbox refused to what people will read about the step. */
export function withRefusedHosts(result: Result, hosts: string[]): Result {
  if (hosts.length === 0) return result;

  const notice = describeRefused(hosts);
  const extend = (message: string) =>
    `${message.slice(0, LIMITS.messageCharacters - notice.length - 2)}\n\n${notice}`.trim();

  if (result.kind === 'failed') return { ...result, message: extend(result.message) };
  if (result.kind !== 'report') return result;

  const report = { ...result.report, message: extend(result.report.message) };
  const fits = Buffer.byteLength(JSON.stringify(report)) <= LIMITS.reportBytes;
  return fits ? { ...result, report } : result;
}

function describeRefused(hosts: string[]): string {
  const named = hosts.slice(0, HOSTS_NAMED).map((host) => `\`${host}\``);
  const rest = hosts.length > HOSTS_NAMED ? ', and more that the session log names' : '';

  return (
    `The sandbox refused connections to ${named.join(', ')}${rest}. ` +
    'To allow a host that you trust, add it to `sandbox.allowHosts` in .shipper/settings.json.'
  );
}
