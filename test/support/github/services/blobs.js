// The storage behind signed URLs: block-blob uploads, and downloads.
import { randomUUID } from 'node:crypto';
import { Violation } from '../errors.js';
import { textReply } from '../replies.js';

export function signedUrl(site, name, blob) {
  const signature = randomUUID();
  site.blobs.set(signature, blob);
  return `${site.blobUrl}/storage/results/${encodeURIComponent(name)}?sig=${signature}`;
}

export function downloadUrl(site, { name, bytes, type }) {
  const file = type === 'application/zip' ? `${name}.zip` : name;
  return signedUrl(site, file, { bytes, type, file });
}

export function blobService(site, request) {
  const uploading = request.method === 'PUT';
  const entry = { kind: 'artifact', operation: `artifact/${uploading ? 'upload' : 'download'}` };

  function answer() {
    const blob = site.blobs.get(request.url.searchParams.get('sig'));
    if (!blob || uploading !== 'blocks' in blob) return textReply(403, 'AuthenticationFailed');

    if (request.headers.authorization) throw new Violation('a token was sent to the storage', 403);
    return uploading ? upload(blob, request) : download(blob);
  }

  return { entry, answer };
}

function upload(blob, { url, bytes }) {
  const part = url.searchParams.get('comp');

  if (part === 'block') {
    blob.blocks.set(url.searchParams.get('blockid'), bytes);
  } else if (part === 'blocklist') {
    const ids = [...bytes.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)];
    blob.bytes = Buffer.concat(ids.map(([, id]) => blob.blocks.get(id)));
  } else {
    blob.bytes = bytes;
  }
  return { status: 201 };
}

function download({ bytes, type, file }) {
  const naming = file && {
    'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(file)}`,
  };
  return { status: 200, headers: { 'content-type': type, ...naming }, body: bytes };
}
