import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type { ServerNotification, ServerRequest } from '@modelcontextprotocol/sdk/types.js';
import { messageOf } from '../core/refusal.js';

export type Extra = RequestHandlerExtra<ServerRequest, ServerNotification>;

const HEARTBEAT_MS = 5000;

/** If the client asked for progress, sends it each change, and a heartbeat in between. */
export function reportProgress(extra: Extra, over: AbortSignal): (message: string) => void {
  const progressToken = extra._meta?.progressToken;
  let message = 'Working.';
  let progress = 0;

  function send(): void {
    if (progressToken === undefined || over.aborted) return;

    const params = { progressToken, progress: ++progress, message };
    extra.sendNotification({ method: 'notifications/progress', params }).catch((error: unknown) => {
      console.error(`shipper mcp: progress could not be sent: ${messageOf(error)}`);
    });
  }

  const heartbeat = setInterval(send, HEARTBEAT_MS);
  over.addEventListener('abort', () => clearInterval(heartbeat));

  return (latest) => {
    if (latest === message) return;
    message = latest;
    send();
  };
}
