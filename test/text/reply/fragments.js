import fc from 'fast-check';

const FRAGMENTS = [
  ...['\n', '\n', '\n\n', '\r\n', ' ', '    ', '\t', '\u00a0', '\u200b', '> ', '- ', '|', '---'],
  ...['`', '``', '```', '~~~', '\\', '*', '_', '[', ']', '(', ')', '](', '"', '<', '>', ':', '?'],
  ...['<!--', '-->', '<details>', '</details>', '<pre>', '</pre>', '<div>', '</div>', '<a b="'],
  ...['/shipper', '\n/shipper stop\n', '/SHIPPER ', ' answer ', 'note', '<!-- shipper:status -->'],
  ...['1. ', '2) ', '3', 'A', 'b', 'CSV', 'Format', 'skip', '@team', '&#64;team', 'fixes #1'],
  ...['https://example.com/', '-- ', 'From: a@example.com 10:02', 'Should the old flag stay?'],
];

/** Text that is dense in whatever Markdown, GitHub or Shipper gives a meaning. */
export const trickyText = fc
  .array(
    fc.oneof(
      { arbitrary: fc.constantFrom(...FRAGMENTS), weight: 12 },
      { arbitrary: fc.string({ unit: 'binary', maxLength: 3 }), weight: 1 },
    ),
    { maxLength: 30, size: 'max' },
  )
  .map((parts) => parts.join(''));

export const SEEDED = { seed: 20260306, numRuns: 400 };
