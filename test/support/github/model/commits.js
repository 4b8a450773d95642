// Commits as GitHub shows them: whose they are, and whether they are verified.
import { createHash } from 'node:crypto';

const GITHUB = { name: 'GitHub', email: 'noreply@github.com' };
const SIGNATURE = /^gpgsig (.*(?:\n .*)*)\n/m;

export function identityOf(site, login) {
  return { name: login, email: `${site.account(login).id}+${login}@users.noreply.github.com` };
}

/** The login that GitHub links the address to. A person also has `<login>@example.com`. */
export function accountWith(site, email) {
  const addresses = ({ login, type }) => [
    identityOf(site, login).email,
    `${login}@users.noreply.github.com`,
    type === 'User' && `${login}@example.com`,
  ];
  return [...site.accounts.values()].find((account) => addresses(account).includes(email))?.login;
}

export function writeCommit(
  repository,
  { tree, parents, message, author, committer = author, signature },
) {
  const { bare, site } = repository;

  const stamp = ({ name, email, date }) =>
    `${name} <${email}> ${Math.floor((date ? Date.parse(date) : site.now()) / 1000)} +0000`;

  const headers = [
    `tree ${tree}`,
    ...parents.map((parent) => `parent ${parent}`),
    `author ${stamp(author)}`,
    `committer ${stamp(committer)}`,
    ...(signature ? [`gpgsig ${signature.trimEnd().replaceAll('\n', '\n ')}`] : []),
  ];
  const input = `${headers.join('\n')}\n\n${message}`;
  return bare.git(['hash-object', '-t', 'commit', '-w', '--stdin'], { input });
}

/** The signature only looks like one. The stand-in verifies by remembering what it signed. */
export function writeSignedCommit(repository, fields, login) {
  const digest = createHash('sha256').update(JSON.stringify(fields)).digest('base64');
  const signature = `-----BEGIN PGP SIGNATURE-----\n\n${digest}\n-----END PGP SIGNATURE-----`;
  const author = identityOf(repository.site, login);

  const sha = writeCommit(repository, { ...fields, author, committer: GITHUB, signature });
  markVerified(repository, sha, { byGitHub: true });
  return sha;
}

export function markVerified(repository, sha, { byGitHub = false } = {}) {
  repository.verified.set(sha, { at: repository.site.timestamp(), byGitHub });
}

export function readCommit(repository, sha) {
  const raw = repository.bare.bytes(['cat-file', 'commit', sha]).toString();
  const headers = raw.slice(0, raw.indexOf('\n\n') + 1);

  function person(role) {
    const [, name, email, seconds] = new RegExp(`^${role} (.*?) ?<(.*)> (\\d+)`, 'm').exec(headers);
    return { name, email, date: repository.site.timestamp(seconds * 1000) };
  }

  const signature = SIGNATURE.exec(headers)?.[1].replaceAll('\n ', '\n');
  const verified = repository.verified.get(sha);
  const unverified = signature ? 'unknown_key' : 'unsigned';

  return {
    sha,
    tree: /^tree (\w+)/.exec(headers)[1],
    parents: headers.match(/(?<=^parent )\w+/gm) ?? [],
    message: raw.slice(headers.length + 1).trimEnd(),
    author: person('author'),
    committer: person('committer'),
    verification: {
      verified: Boolean(verified),
      reason: verified ? 'valid' : unverified,
      signature: signature ?? (verified ? '' : null),
      payload: signature || verified ? raw.replace(SIGNATURE, '') : null,
      verified_at: verified?.at ?? null,
      byGitHub: verified?.byGitHub ?? false,
    },
  };
}
