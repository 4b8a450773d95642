import { generateKeyPairSync } from 'node:crypto';
import fc from 'fast-check';
import { Redactor } from '../../src/worker/redactor.js';
import { holdsSecret, redact, secretsIn } from '../../src/worker/secrets.js';

const SECRET = 'p@ss/w0rd+"with"\\odd ??>>~~ signs\nand a second line that makes it wrap in base64';
const base64 = (text, encoding = 'base64') => Buffer.from(text).toString(encoding);
const wrapped = (text) => base64(text).replace(/.{76}/g, '$&\n');

const FORMS = [
  SECRET,
  JSON.stringify(SECRET),
  JSON.stringify(JSON.stringify(SECRET)),
  encodeURIComponent(SECRET),
  new URLSearchParams({ key: SECRET }).toString(),
  ...['', 'a', 'ab'].flatMap((before) => [
    base64(`${before}${SECRET}!`),
    base64(`${before}${SECRET}!`, 'base64url'),
    wrapped(before + SECRET),
    JSON.stringify(wrapped(before + SECRET)),
  ]),
];

const TOKENS = [
  `ghp_${'a1'.repeat(18)}`,
  `ghs_${'a1'.repeat(18)}`,
  `ghs_12345_eyJ${'a1.'.repeat(30)}`,
  `github_pat_${'a1_'.repeat(27)}`,
  `sk-ant-api03-${'a1-'.repeat(30)}`,
  `sk-ant-oat01-${'a1-'.repeat(30)}`,
  `sk-proj-${'a1_'.repeat(30)}`,
];

test.each([...FORMS, ...TOKENS])('%j is found and removed', (form) => {
  const text = `before ${form} after`;

  expect(holdsSecret(text, [SECRET])).toBe(true);
  expect(redact(text, [SECRET])).toMatch(/^before .{0,6}\[redacted\].{0,6} after$/);
});

test('ordinary text is left alone, even with an empty secret', () => {
  const text = 'Set sk-ant-api03-... or ghp_example as the task-proj-key.';

  expect(redact(text, [SECRET, ''])).toBe(text);
  expect(holdsSecret(text, [])).toBe(false);
});

test('a secret that starts with another is removed whole', () => {
  expect(redact('twelve-chars-and-more', ['twelve-chars', 'twelve-chars-and-more'])).toBe(
    '[redacted]',
  );
});

test('a search depends neither on the one before it, nor on its secrets', () => {
  expect(holdsSecret(`some words and then ${SECRET}`, [SECRET])).toBe(true);
  expect(holdsSecret(SECRET, [SECRET])).toBe(true);
  expect(holdsSecret(SECRET, ['another-secret-altogether'])).toBe(false);
});

test('a secret as long as a private key is removed, and its start alone is not', () => {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 4096 });
  const key = privateKey.export({ type: 'pkcs1', format: 'pem' }).trim();
  const [header] = key.split('\n');

  for (const form of [key, JSON.stringify(key), wrapped(key)]) {
    expect(redact(`${header} ${form} after`, [key])).toMatch(
      new RegExp(`^${header} "?\\[redacted\\][^]{0,6} after$`),
    );
  }
});

test('text in pieces is redacted as it would be whole', () => {
  const words = fc.array(fc.constantFrom(...FORMS, ...TOKENS, ' ', '\n', 'gh', 'p@ss'), {
    maxLength: 5,
  });

  fc.assert(
    fc.property(words, fc.integer({ min: 1, max: 90 }), (parts, size) => {
      const text = parts.join(' ');
      const redactor = new Redactor([SECRET]);
      const pieces = text.match(new RegExp(`[^]{1,${size}}`, 'g')) ?? [];

      expect(pieces.map((piece) => redactor.write(piece)).join('') + redactor.end()).toBe(
        redact(text, [SECRET]),
      );
    }),
  );
});

test('a secret late in wrapped base64 is removed when it comes in pieces', () => {
  const text = `${wrapped('x'.repeat(54) + SECRET)}\n`;
  const redactor = new Redactor([SECRET]);
  const pieces = [...text].map((character) => redactor.write(character));

  expect(pieces.join('') + redactor.end()).toBe(redact(text, [SECRET]));
});

test('an ordinary line is let through at once, whatever it ends in', () => {
  const lines = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJ0123456789'].map(
    (last) => `ready ${last}\n`,
  );

  expect(lines.map((line) => new Redactor([SECRET]).write(line))).toEqual(lines);
});

describe('secrets in the environment', () => {
  const VALUE = 'long-enough-value';

  test.each([
    'GITHUB_TOKEN',
    'INPUT_GITHUB-TOKEN',
    'INPUT_PRIVATE-KEY',
    'ANTHROPIC_API_KEY',
    'DB_PASSWORD',
    'AWS_SECRET_ACCESS_KEY',
    'npm_config__authToken',
    'DEPLOY_KEY',
  ])('%s is one', (name) => expect(secretsIn({ [name]: `${VALUE}\n` })).toEqual([VALUE]));

  test.each([
    ['GIT_AUTHOR_NAME', VALUE],
    ['GIT_CONFIG_KEY_0', VALUE],
    ['SSH_AUTH_SOCK', VALUE],
    ['ACTIONS_ID_TOKEN_REQUEST_URL', 'https://example.com/token'],
    ['GOOGLE_APPLICATION_CREDENTIALS', process.execPath],
    ['POSTGRES_PASSWORD', 'postgres'],
    ['OPENAI_API_KEY', ''],
  ])('%s=%s is none', (name, value) => expect(secretsIn({ [name]: value })).toEqual([]));

  test('a key that only looks like a path is one', () => {
    expect(secretsIn({ AWS_SECRET_ACCESS_KEY: '/a1b2c3d4/e5f6g7h8' })).toHaveLength(1);
  });

  test('a name can be added', () => {
    expect(secretsIn({ LICENCE: VALUE }, ['LICENCE'])).toEqual([VALUE]);
  });

  test.each([
    ['NPM_CONFIG_REGISTRY', 'https://packages.example.com/npm/', false],
    ['GOPROXY', 'https://one.example.com,https://two.example.com,direct', false],
    ['NPM_CONFIG_REGISTRY', 'https://packages.example.com/?token=0123456789', true],
    ['SENTRY_DSN', 'https://0123456789@errors.example.com/1', true],
    ['CHAT_WEBHOOK', 'https://chat.example.com/0123456789', true],
  ])('added by its name, %s=%s is one: %s', (name, value, isSecret) => {
    expect(secretsIn({ [name]: value }, [name])).toEqual(isSecret ? [value] : []);
  });

  test('the password in an address is one', () => {
    expect(secretsIn({ HTTPS_PROXY: `http://user:${VALUE}@example.com` })).toEqual([VALUE]);
  });
});
