// Files that people attach: the address in the text, and the signed one that it leads to.
import { randomUUID } from 'node:crypto';
import { Violation } from '../errors.js';
import { canSee, grantOf, tokenIn } from '../model/tokens.js';
import { textReply } from '../replies.js';

const SIGNED_MS = 5 * 60_000;

export function attachmentControls(repository) {
  const { site } = repository;

  return {
    attach({ name = 'screenshot.png', type = 'image/png', bytes, redirect }) {
      const isMedia = /^(image|video)\//.test(type);
      const id = isMedia ? randomUUID() : String(site.nextId());
      const path = isMedia ? `assets/${id}` : `files/${id}/${encodeURIComponent(name)}`;
      const url = `${site.apiUrl}/user-attachments/${path}`;

      site.attachments.set(id, { id, url, repository, isMedia, type, bytes, redirect });
      return url;
    },
  };
}

/** Only pictures and videos get a signed address, and only on a page of their own repository. */
export function withSignedAddresses(repository, html) {
  const { site } = repository;

  return html.replaceAll(/(?<= src=")[^"]+/g, (url) => {
    const file = [...site.attachments.values()].find((each) => each.url === url);
    return file?.isMedia && file.repository === repository ? signedUrl(site, file) : url;
  });
}

export function attachmentService(site, { url, headers }) {
  const [, area, id] = /^\/(user-attachments|storage)\/\w+\/([\w-]+)/.exec(url.pathname) ?? [];
  if (!area) return null;

  const token = tokenIn(headers.authorization);
  const file = site.attachments.get(id);
  const operation = `attachment/${area === 'storage' ? 'download' : 'open'}`;

  // An installation's token does not sign in to the website.
  function open() {
    const grant = grantOf(site, token);
    const mayOpen = file && canSee(grant?.kind === 'user' ? grant : undefined, file.repository);
    if (!mayOpen) return textReply(404, 'Not Found');

    return { status: 302, headers: { location: file.redirect ?? signedUrl(site, file) } };
  }

  function download() {
    if (token) throw new Violation('a token was sent to the storage', 403);
    if (!file || !(Number(url.searchParams.get('jwt')) > site.now())) return textReply(404, 'Gone');

    return { status: 200, headers: { 'content-type': file.type }, body: file.bytes };
  }

  const entry = { kind: 'attachment', operation, token };
  return { entry, answer: area === 'storage' ? download : open };
}

function signedUrl(site, { id }) {
  return `${site.apiUrl}/storage/user/${id}?jwt=${site.now() + SIGNED_MS}`;
}
