// Opens a session: a new one, or the saved one if the agent can load it.

import {
  type AgentCapabilities,
  type ClientContext,
  type InitializeResponse,
  type LoadSessionRequest,
  type LoadSessionResponse,
  type NewSessionResponse,
  type SetSessionConfigOptionResponse,
  type McpServer as ListedServer,
  PROTOCOL_VERSION,
  RequestError,
  type SessionConfigOption,
} from '@agentclientprotocol/sdk';
import pTimeout from 'p-timeout';
import { messageOf, Refusal } from '../../core/refusal.js';
import type { McpServer } from '../agent.js';
import type { Launch, Setup } from './preset.js';

/** A program that does not speak the protocol would wait for input until the turn's time is up. */
const GREETING_MS = 120_000;

export const AUTHENTICATION_REQUIRED = RequestError.authRequired().code;

export class CannotResume extends Error {}

export interface OpenSession {
  id: string;
  isResumed: boolean;
}

export async function openSession(
  agent: ClientContext,
  { turn, runtime }: Setup,
  { mcpServers = {}, model, effort }: Launch['session'],
  savedId: string | undefined,
): Promise<OpenSession> {
  const { loadSession, mcpCapabilities, sessionCapabilities } = await greet(agent);

  const servers = Object.entries(mcpServers).flatMap(([name, server]) => {
    if ('command' in server || mcpCapabilities?.http) return [listed(name, server)];

    runtime.log(
      `The MCP server ${name} is left out, because this agent cannot use one by its URL.`,
    );
    return [];
  });
  const place = {
    cwd: turn.workspace,
    mcpServers: servers,
    // An agent may keep its tools within the folders that it is told of.
    ...(sessionCapabilities?.additionalDirectories && { additionalDirectories: [turn.contextDir] }),
  };

  const method = loadSession ? 'session/load' : sessionCapabilities?.resume && 'session/resume';
  const isResumed = Boolean(savedId && method);
  const opened =
    savedId && method
      ? await load(agent, method, { ...place, sessionId: savedId })
      : await agent.request<NewSessionResponse>('session/new', place);

  const { sessionId } = opened;
  let options = opened.configOptions ?? [];

  // The levels of effort depend on the model, so that comes first.
  for (const [setting, category, value] of [
    ['model', 'model', model],
    ['effort', 'thought_level', effort],
  ] as const) {
    if (!value) continue;

    const option = options.find((each) => each.category === category);
    if (option) options = await choose(agent, sessionId, option, setting, value);
    else {
      runtime.log(`The setting \`${setting}\` has no effect: this agent offers no choice of it.`);
    }
  }
  return { id: sessionId, isResumed };
}

async function greet(agent: ClientContext): Promise<AgentCapabilities> {
  const greeting = { protocolVersion: PROTOCOL_VERSION, clientCapabilities: {} };
  const { protocolVersion, agentCapabilities = {} } = await pTimeout(
    agent.request<InitializeResponse>('initialize', greeting),
    {
      milliseconds: GREETING_MS,
      message:
        'It does not answer in the Agent Client Protocol. It may need an option such as `--acp`.',
    },
  );
  if (protocolVersion === PROTOCOL_VERSION) return agentCapabilities;

  throw new Error(
    `It speaks version ${protocolVersion} of the Agent Client Protocol, and Shipper needs ${PROTOCOL_VERSION}.`,
  );
}

async function load(agent: ClientContext, method: string, request: LoadSessionRequest) {
  try {
    const loaded = await agent.request<LoadSessionResponse>(method, request);
    return { ...loaded, sessionId: request.sessionId };
  } catch (error) {
    // A missing login is no reason to give up the conversation.
    if (error instanceof RequestError && error.code === AUTHENTICATION_REQUIRED) throw error;
    throw new CannotResume(messageOf(error));
  }
}

function listed(name: string, server: McpServer): ListedServer {
  const pairs = (values: Record<string, string>) =>
    Object.entries(values).map(([key, value]) => ({ name: key, value }));

  return 'command' in server
    ? { name, ...server, env: pairs(server.env) }
    : { name, type: 'http', url: server.url, headers: pairs(server.headers) };
}

async function choose(
  agent: ClientContext,
  sessionId: string,
  option: SessionConfigOption,
  setting: string,
  value: string,
): Promise<SessionConfigOption[]> {
  try {
    const choice = { sessionId, configId: option.id, value };
    return (
      await agent.request<SetSessionConfigOptionResponse>('session/set_config_option', choice)
    ).configOptions;
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;

    throw new Refusal(
      'invalid_settings',
      `The agent does not accept the ${setting} \`${value}\`. Correct \`${setting}\` in the settings. ` +
        `It said: ${error.message}`,
    );
  }
}
