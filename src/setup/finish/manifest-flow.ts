// GitHub's manifest flow. Only a browser can register an App, so a page on loopback sends the
// person to GitHub with the manifest. GitHub sends them back with a code that stands for the App.

import { randomUUID } from 'node:crypto';
import { on, once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import * as z from 'zod';
import { Refusal } from '../../core/refusal.js';
import { API_VERSION, REQUEST_TIMEOUT_MS, type GitHubAccess } from '../../github/http/client.js';
import { transport } from '../../github/http/transport.js';

const appSchema = z.object({
  id: z.number(),
  client_id: z.string(),
  html_url: z.string(),
  pem: z.string(),
});

export type App = z.infer<typeof appSchema>;

interface Registration {
  manifest: object;
  /** Without one, the App belongs to the person. */
  organisation?: string;
  signal: AbortSignal;
  show(url: string): void;
  /** Where the browser goes once the App exists. */
  nextPage(app: App): string;
}

export async function registerApp(access: GitHubAccess, registration: Registration): Promise<App> {
  const { manifest, organisation, signal } = registration;
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');

  // It listens on a port, and not on a socket's path.
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  // No other program or page can guess it, so none can slip in an App of its own.
  const state = randomUUID();
  const owner = organisation ? `/organizations/${organisation}` : '';
  const page = formPage(`${access.serverUrl}${owner}/settings/apps/new?state=${state}`, {
    ...manifest,
    redirect_url: `${origin}/created`,
  });

  try {
    const requests = on(server, 'request', { signal });
    registration.show(`${origin}/${state}`);

    for await (const event of requests) {
      // These are the arguments of the event `request`.
      const [request, response] = event as [IncomingMessage, ServerResponse];
      const url = URL.parse(request.url ?? '', origin);
      const code = url?.searchParams.get('state') === state && url.searchParams.get('code');

      if (code) {
        const app = await redeem(access, code);
        response.writeHead(302, { location: registration.nextPage(app) });
        await new Promise<void>((resolve) => response.once('close', resolve).end());
        return app;
      }

      if (url?.pathname === `/${state}`) response.setHeader('content-type', 'text/html').end(page);
      else response.writeHead(404).end();
    }
    throw new Error('The server for the browser has closed.');
  } finally {
    server.close().closeAllConnections();
  }
}

function formPage(action: string, manifest: object): string {
  const attribute = (text: string) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

  return `<!doctype html>
<meta charset="utf-8">
<title>Create Shipper's GitHub App</title>
<form method="post" action="${attribute(action)}">
  <input type="hidden" name="manifest" value="${attribute(JSON.stringify(manifest))}">
  <button>Continue on GitHub</button>
</form>
<script>document.forms[0].submit()</script>
`;
}

/** Not through the client, whose errors quote the address. The code in it is as good as the key. */
async function redeem({ apiUrl, serverUrl }: GitHubAccess, code: string): Promise<App> {
  const url = `${apiUrl}/app-manifests/${encodeURIComponent(code)}/conversions`;
  const headers = { ...API_VERSION, 'user-agent': 'shipper-client' };

  try {
    const { fetchWhole } = transport(apiUrl, REQUEST_TIMEOUT_MS);
    return appSchema.parse(await (await fetchWhole(url, { method: 'POST', headers })).json());
  } catch (error) {
    throw new Refusal(
      'github_error',
      `GitHub did not hand over the new App. If Developer settings on ${serverUrl} list it, delete it. Then run \`shipper init\` again.`,
      { cause: error },
    );
  }
}
