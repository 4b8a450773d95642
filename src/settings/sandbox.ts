// The `sandbox` setting, and which hosts it allows.

import * as z from 'zod';

const HOST = /^(?:\*\.)?[\w-]+(?:\.[\w-]+)*(?::\d{1,5})?$/;
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3})$/;
const WEB_PORTS = [80, 443];

/** Inside the sandbox nothing has the privilege to listen on a lower one. */
const LOWEST_LOOPBACK_PORT = 1024;
const HIGHEST_PORT = 65_535;

export interface Address {
  host: string;
  port: number;
}

const hostSchema = z
  .string()
  .regex(HOST, {
    error: 'expected a host such as "example.com", "*.example.com" or "example.com:8443"',
  })
  .refine((entry) => (parseHost(entry).port ?? 0) <= HIGHEST_PORT, {
    error: `expected a port up to ${HIGHEST_PORT}`,
  })
  .refine(
    (entry) => {
      const { host, port = 0 } = parseHost(entry);
      return !LOOPBACK.test(host) || port >= LOWEST_LOOPBACK_PORT;
    },
    { error: `expected a port from ${LOWEST_LOOPBACK_PORT} up, as in "localhost:5432"` },
  );

export const sandboxOptionsSchema = z.strictObject({
  allowHosts: z
    .array(hostSchema)
    .optional()
    .describe('The only hosts to allow, beside the model. The sandbox then learns none.'),
  extraHosts: z
    .array(hostSchema)
    .default([])
    .describe("Hosts to allow beside those that the default branch's install uses."),
  readPaths: z
    .array(
      z
        .string()
        .regex(/^~?\/\.?[^./]/, { error: 'expected a path such as "/srv/data" or "~/.m2"' }),
    )
    .default([])
    .describe('More files and folders that programs in the sandbox may read.'),
});

export const sandboxSchema = z.union([z.boolean(), sandboxOptionsSchema], {
  error:
    'Invalid input: expected true, false or an object such as { "extraHosts": ["example.com"] }',
});

export type SandboxOptions = z.infer<typeof sandboxOptionsSchema>;

interface WithSandbox {
  sandbox: z.infer<typeof sandboxSchema>;
}

/** A sandbox that cannot start fails the step, so this holds for every program that does run. */
export function isSandboxed({ sandbox }: WithSandbox): boolean {
  return sandbox !== false;
}

/** Undefined if there is no sandbox. */
export function sandboxOptions({ sandbox }: WithSandbox): SandboxOptions | undefined {
  if (sandbox === false) return undefined;
  return sandbox === true ? { extraHosts: [], readPaths: [] } : sandbox;
}

export function isAllowed(allowHosts: string[], address: Address): boolean {
  return allowHosts.map(parseHost).some(({ host, port }) => {
    const isHost = host.startsWith('*.')
      ? address.host.endsWith(host.slice(1))
      : address.host === host;

    return isHost && (port === undefined ? WEB_PORTS : [port]).includes(address.port);
  });
}

/** The entry of `allowHosts` that allows this address. */
export function entryFor({ host, port }: Address): string {
  return WEB_PORTS.includes(port) ? host : `${host}:${port}`;
}

/** The allowed servers that are on this machine. */
export function loopbackAddresses(allowHosts: string[]): Address[] {
  return allowHosts
    .map(parseHost)
    .flatMap(({ host, port = 0 }) =>
      port >= LOWEST_LOOPBACK_PORT && LOOPBACK.test(host) ? [{ host, port }] : [],
    );
}

function parseHost(entry: string): { host: string; port?: number } {
  const [, host = entry, port] = /^(.*):(\d+)$/.exec(entry) ?? [];
  return { host: host.toLowerCase(), port: port === undefined ? undefined : Number(port) };
}
