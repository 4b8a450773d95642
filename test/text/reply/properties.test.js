import fc from 'fast-check';
import { mentionsShipper } from '../../../src/text/reply/mentions-shipper.js';
import { newWords } from '../../../src/text/reply/read-reply.js';
import { SEEDED, trickyText } from './fragments.js';
import { read, thread } from './thread.js';

test('any text gets a reading, and no note is empty', () => {
  fc.assert(
    fc.property(trickyText, fc.boolean(), (body, asked) => {
      const reading = read(body, { asked });

      expect(['command', 'answers', 'note', 'refused', 'ignored']).toContain(reading.outcome);
      expect(reading.note).not.toBe('');
      expect(typeof newWords(body, thread().ownComments)).toBe('string');
    }),
    SEEDED,
  );
});

test('the cheap test passes every comment that Shipper would respond to unasked', () => {
  fc.assert(
    fc.property(trickyText, (body) => {
      const { outcome } = read(body, { asking: [], listening: false });
      expect(outcome === 'ignored' || mentionsShipper(body)).toBe(true);
    }),
    SEEDED,
  );
});

test('CRLF, no-break spaces, smart quotes and capitals read as the clean form', () => {
  const line = fc.constantFrom(
    ...['1. b', 'q2: "yes"', '3) a and c', 'format: csv', '2. skip', '1b 2a', '1. d', ''],
    ...['/shipper reset "planned" --dry-run', '/shipper force stop', '/shipper answer recommended'],
  );

  const habits = fc.subarray([
    (text) => text.replaceAll('\n', '\r\n'),
    (text) => text.replaceAll(' ', '\u00a0'),
    (text) => text.replace(/"(\w+)"/g, '“$1”').replaceAll('--', '—'),
    (text) => text.toUpperCase(),
  ]);

  // A person's own words stay as they were typed.
  const meaning = (body) =>
    JSON.stringify(read(body), (key, value) => (key === 'note' || key === 'text' ? '…' : value));

  fc.assert(
    fc.property(fc.array(line, { maxLength: 3 }), habits, (lines, changes) => {
      const clean = lines.join('\n');
      const typed = changes.reduce((text, change) => change(text), clean);

      expect(meaning(typed)).toBe(meaning(clean));
    }),
    { ...SEEDED, numRuns: 300 },
  );
});
