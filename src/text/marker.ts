// The hidden first line by which Shipper knows its own comments. Anyone can type one, so it counts
// only together with a trusted author.

export function withMarker(key: string, body: string): string {
  return `<!-- shipper:${key} -->\n${body}`;
}

export function markerOf(body: string): string | undefined {
  return /^<!-- shipper:([\w.-]+) -->/.exec(body)?.[1];
}
