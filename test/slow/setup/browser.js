// What a person's browser does in the manifest flow: it sends the page's form, and follows redirects.

/** Node does not resolve `github.localhost`. */
const visit = (url, options) =>
  fetch(url.replace('github.localhost', '127.0.0.1'), { redirect: 'manual', ...options });

const unescaped = (text) => text.replaceAll('&quot;', '"').replaceAll('&amp;', '&');

/** Gives the address at which the App is then installed. */
export async function createAppAt(url) {
  const page = await (await visit(url)).text();
  const [action, manifest] = ['action', 'value'].map((name) =>
    unescaped(new RegExp(`${name}="([^"]*)"`).exec(page)[1]),
  );

  const created = await visit(action, { method: 'POST', body: new URLSearchParams({ manifest }) });
  return (await visit(created.headers.get('location'))).headers.get('location');
}

export const installAt = visit;
