// Codex takes its settings on the command line, which every user of the machine can read. So the
// parts of an MCP server that may hold a secret travel in variables.

import type { McpServer, Runtime } from '../agent.js';

/** It passes on few variables by itself, and in Shipper's sandbox these are the only way out. */
const PROXY_VARIABLES = ['HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY', 'NODE_USE_ENV_PROXY'];

export function mcpServersFor({ mcpServers }: Runtime) {
  const env: Record<string, string> = {};

  function variableFor(value: string): string {
    const name = `SHIPPER_MCP_${Object.keys(env).length}`;
    env[name] = value;
    return name;
  }

  function settingsOf(server: McpServer) {
    if ('url' in server) {
      const headers = Object.entries(server.headers).map(
        ([name, value]) => [name, variableFor(value)] as const,
      );
      return { url: server.url, env_http_headers: Object.fromEntries(headers) };
    }

    const assignments = Object.entries(server.env).map(([name, value]) => `${name}=${value}`);
    const variables = [...assignments, server.command, ...server.args].map(variableFor);
    const words = variables.map((name) => `"$${name}"`);
    const script = [
      ...words.slice(0, assignments.length).map((word) => `export ${word};`),
      ...['exec', ...words.slice(assignments.length)],
    ];
    return {
      command: '/bin/sh',
      args: ['-c', script.join(' ')],
      env_vars: [...PROXY_VARIABLES, ...variables],
    };
  }

  const settings = Object.entries(mcpServers).map(
    ([name, server]) =>
      [
        `mcp_servers.${name}`,
        { ...settingsOf(server), default_tools_approval_mode: 'approve' },
      ] as const,
  );
  return { settings: Object.fromEntries(settings), env };
}
