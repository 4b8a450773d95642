// The hidden first line by which Shipper knows its own comments. Anyone can type one, so it counts
// only together with a trusted author.

/** Who a workflow's own token posts as, which is always trusted. */
export const ACTIONS_LOGIN = 'github-actions[bot]';

export function withMarker(key: string, body: string): string {
  return `<!-- shipper:${key} -->\n${body}`;
}

/** Of any kind, such as that of a live trial. */
export function hasMarker(body: string): boolean {
  return body.startsWith('<!-- shipper:');
}

export function markerOf(body: string): string | undefined {
  return /^<!-- shipper:([\w.-]+) -->/.exec(body)?.[1];
}

export const DASHBOARD_KEY = 'dashboard';

/** Anyone can make their own issue look like it, which only keeps Shipper from working on that. */
export function isDashboard({ body }: { body: string }): boolean {
  return markerOf(body) === DASHBOARD_KEY;
}
