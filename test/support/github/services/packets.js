// Git's pkt-line framing, as far as the stand-in reads and rewrites a push.
const FLUSH = '0000';
const REPORT_BAND = '\x01';
const MESSAGE_BAND = '\x02';

/** The packets before the first flush, with one character for each byte. */
function packetsIn(text) {
  const packets = [];

  for (let at = 0, length; (length = parseInt(text.slice(at, at + 4), 16)) >= 4; at += length) {
    packets.push(text.slice(at + 4, at + length));
  }
  return packets;
}

const packet = (text) => (text.length + 4).toString(16).padStart(4, '0') + text;
const decoded = (text) => Buffer.from(text, 'latin1').toString();

export function requestedUpdates(bytes) {
  return packetsIn(bytes.toString('latin1'))
    .map((line) => /^([0-9a-f]{40}) ([0-9a-f]{40}) ([^\0\n]+)/.exec(decoded(line)))
    .filter(Boolean)
    .map(([, from, to, ref]) => ({ ref, from, to }));
}

/**
 * Git can only say "hook declined", where GitHub gives the reason in that very place. So the
 * reasons that the hook printed are moved there.
 */
export function withReasons(bytes) {
  const packets = packetsIn(bytes.toString('latin1'));
  const band = (mark) => packets.flatMap((one) => (one[0] === mark ? one.slice(1) : [])).join('');

  const refusals = [...band(MESSAGE_BAND).matchAll(/^refused ([^ ]+) (.*)$/gm)];
  const reasons = new Map(refusals.map(([, ref, reason]) => [ref, reason]));

  const report = packetsIn(band(REPORT_BAND)).map((line) => {
    const ref = /^ng ([^ ]+)/.exec(line)?.[1];
    return reasons.has(ref) ? `ng ${ref} ${reasons.get(ref)}\n` : line;
  });

  const remarks = band(MESSAGE_BAND).match(/^- .*\n/gm) ?? [];
  const lines = [
    ...remarks.map((line) => packet(MESSAGE_BAND + line)),
    ...[...report.map(packet), FLUSH].map((line) => packet(REPORT_BAND + line)),
  ];
  return {
    body: reasons.size > 0 ? Buffer.from(lines.join('') + FLUSH, 'latin1') : bytes,
    accepted: report.flatMap((line) => /^ok ([^\n]+)/.exec(decoded(line))?.[1] ?? []),
  };
}
