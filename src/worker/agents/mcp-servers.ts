// The MCP servers of a step's settings. A secret is written there as `${NAME}`.

import type { McpServer } from '../../agents/agent.js';
import { Refusal } from '../../core/refusal.js';
import type { AgentChoice } from '../../settings/schema.js';

const VARIABLE = /\$\{(\w+)(?::-([^}]*))?\}/g;

/** `variables` are those that the agent gets anyway, so this shows it nothing new. */
export function mcpServersOf(
  { mcpServers = {} }: AgentChoice,
  variables: Record<string, string>,
): Record<string, McpServer> {
  return mapValues(mcpServers, ({ command = '', args = [], env = {}, url, headers = {} }, name) => {
    const fill = (text: string) =>
      text.replace(
        VARIABLE,
        (_, variable: string, fallback?: string) =>
          variables[variable] ?? fallback ?? refuse(name, variable),
      );

    return url
      ? { url: fill(url), headers: mapValues(headers, fill) }
      : { command: fill(command), args: args.map(fill), env: mapValues(env, fill) };
  });
}

function refuse(server: string, variable: string): never {
  throw new Refusal(
    'invalid_settings',
    `The MCP server \`${server}\` needs the variable \`${variable}\`, which the agent does not get. ` +
      'Set it where the worker runs, and add its name to `agentEnv` in the settings.',
  );
}

function mapValues<From, To>(
  object: Record<string, From>,
  map: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));
}
