/** Without `from` the ref must not exist, and without `to` it is deleted. */
export interface RefUpdate {
  ref: string;
  from?: string;
  to?: string;
}

/** Whatever a user's configuration would add to a push is turned off. */
const NOTHING_MORE = ['--no-verify', '--no-follow-tags', '--no-signed', '--recurse-submodules=no'];

/** The arguments that push all of the updates or none, and only if each ref still is at `from`. */
export function leasedPush(remote: string, updates: RefUpdate[], { atomic = true } = {}): string[] {
  return [
    ...['-c', `remote.${remote}.mirror=false`],
    ...['push', '--porcelain', atomic ? '--atomic' : '--no-atomic', ...NOTHING_MORE],
    ...updates.map(({ ref, from = '' }) => `--force-with-lease=${ref}:${from}`),
    remote,
    ...updates.map(({ ref, to = '' }) => `${to}:${ref}`),
  ];
}

/** For a ref that nobody else uses. Without `to` it is deleted. */
export function forcedPush(remote: string, ref: string, to = ''): string[] {
  return ['push', '--quiet', ...NOTHING_MORE, remote, `+${to}:${ref}`];
}
