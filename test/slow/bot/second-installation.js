import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';

/**
 * The stand-in installs an App on one repository only. This is its API with one answer more: the
 * token of the same App's installation on `repository`.
 */
export async function withSecondInstallation(apiUrl, repository, permissions) {
  const { installationId, login } = repository.installApp({ permissions });

  const server = createServer((request, response) => {
    const { url, method, headers } = request;

    if (url === `/app/installations/${installationId}/access_tokens`) {
      const token = repository.token({ login, permissions });
      const expires_at = new Date(Date.now() + 3_600_000);

      response.writeHead(201, { 'content-type': 'application/json' });
      response.end(JSON.stringify({ token, expires_at, permissions }));
      return;
    }

    const onward = forward(apiUrl + url, { method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}
