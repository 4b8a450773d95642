// The hidden first line by which Shipper knows its own comments. Anyone can type one, so it counts
// only together with a trusted author.

/** Who a workflow's own token posts as, which is always trusted. */
export const ACTIONS_LOGIN = 'github-actions[bot]';

export function withMarker(key: string, body: string): string {
  return `<!-- shipper:${key} -->\n${body}`;
}

export function markerOf(body: string): string | undefined {
  return /^<!-- shipper:([\w.-]+) -->/.exec(body)?.[1];
}
