// Finds secrets in text, in the forms that programs print them in.

import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';

const REDACTED = '[redacted]';

/** Anything shorter is too likely to be an ordinary word, such as a test database's password. */
const MIN_SECRET_LENGTH = 12;

const CREDENTIAL_NAME =
  /(TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL)S?(_|$)|(API|ACCESS|PRIVATE)[_-]?KEY|(^|_)(KEY|PAT|PASS|AUTH|AUTHORIZATION|CUSTOM_HEADERS)$/i;
const POINTER_NAME = /_(FILE|PATH|DIR|URL|URI|NAME|HELPER)$/i;
const URL_PASSWORD = /^[a-z][\w+.-]*:\/\/[^/:@\s]*:([^/@\s]+)@/i;

const TOKEN_SHAPES = [
  /gh[pousr]_[A-Za-z0-9]{36,400}/,
  /ghs_\d+_eyJ[\w.-]{40,1000}/,
  /github_pat_\w{60,400}/,
  /sk-ant-[a-z]+\d\d-[\w-]{40,400}/,
  /sk-(?:proj|svcacct|admin)-[\w-]{40,400}/,
  /sk-[A-Za-z0-9]{20}T3BlbkFJ[A-Za-z0-9]{20}/,
];
const UNFINISHED_TOKEN = /^(?:g|gh|gh[pousr][\w.-]*|git?|gith\w*|sk?|sk-[\w-]*)$/;
const MAX_TOKEN_LENGTH = 1100;

/** `base64` wraps its lines, and a JSON log then escapes the breaks. */
const LINE_BREAK = String.raw`(?:\r?\n|(?:\\r)?\\n)`;
/** Such a break, or the start of one where the text ends. */
const WRAPPING = new RegExp(String.raw`${LINE_BREAK}|(?:\r|\\r?|\\r\\)$`, 'g');

/** Enough characters to tell a wrapped line of base64 from an ordinary one. */
const WRAP_EVIDENCE = 42;

/** The values of variables that are named like credentials, or are in `extraNames`. */
export function secretsIn(env: NodeJS.ProcessEnv, extraNames: string[] = []): string[] {
  const secrets = Object.entries(env).flatMap(([name, untrimmed = '']) => {
    const value = untrimmed.trim();
    const named = CREDENTIAL_NAME.test(name) || extraNames.includes(name);
    const pointsElsewhere = POINTER_NAME.test(name) || (isAbsolute(value) && existsSync(value));

    return [named && !pointsElsewhere ? value : '', URL_PASSWORD.exec(value)?.[1] ?? ''];
  });

  return [...new Set(secrets)].filter((secret) => secret.length >= MIN_SECRET_LENGTH);
}

export function redact(text: string, secrets: string[]): string {
  return text.replace(patternOf(secrets), REDACTED);
}

export function holdsSecret(text: string, secrets: string[]): boolean {
  return patternOf(secrets).test(text);
}

/** Redacts text that comes in pieces, by holding back whatever may be the start of a secret. */
export class Redactor {
  /** No form of a secret is longer than this. */
  private readonly reach: number;

  private readonly pattern: RegExp;
  private readonly forms: string[];
  private held = '';
  /** The end of what has been let through. */
  private written = '';

  constructor(secrets: string[]) {
    this.pattern = patternOf(secrets);
    this.forms = secrets.flatMap((secret) => [...plainForms(secret), ...base64Forms(secret)]);
    this.reach = Math.max(MAX_TOKEN_LENGTH, ...this.forms.map((form) => 2 * form.length));
  }

  write(piece: string): string {
    const text = this.held + piece;

    let end = this.undecidedFrom(text);
    for (const { index, 0: match } of text.matchAll(this.pattern)) {
      if (index < end && index + match.length > end) end = index;
    }

    this.held = text.slice(end);
    this.written = (this.written + text.slice(0, end)).slice(-WRAP_EVIDENCE);
    return text.slice(0, end).replace(this.pattern, REDACTED);
  }

  end(): string {
    const text = this.held;
    this.held = '';
    return text.replace(this.pattern, REDACTED);
  }

  /** Where the text starts to be something that the next piece could complete. */
  private undecidedFrom(text: string): number {
    // A finished line is not held back, unless it looks like one of several lines of base64.
    const latest = this.written + text.slice(-WRAP_EVIDENCE);
    const mayWrap = !text.endsWith('\n') || /[\w+/-]{40}\r?\n$/.test(latest);

    for (let index = Math.max(0, text.length - this.reach); index < text.length; index++) {
      const rest = text.slice(index);
      if (
        UNFINISHED_TOKEN.test(rest) ||
        this.forms.some((form) => isUnfinished(form, rest, mayWrap))
      ) {
        return index;
      }
    }
    return text.length;
  }
}

function isUnfinished(form: string, text: string, mayWrap: boolean): boolean {
  if (form[0] !== text[0]) return false;

  const unwrapped = mayWrap ? text.replace(WRAPPING, '') : text;
  return [text, unwrapped].some((start) => start && start !== form && form.startsWith(start));
}

function patternOf(secrets: string[]): RegExp {
  // Longest first, so that a secret which starts with another is removed whole.
  const sorted = secrets.filter(Boolean).sort((one, other) => other.length - one.length);

  const sources = sorted.flatMap((secret) => [
    ...plainForms(secret).map(escape),
    ...base64Forms(secret).map((form) => form.split('').map(escape).join(`${LINE_BREAK}?`)),
  ]);
  return new RegExp([...sources, ...TOKEN_SHAPES.map(({ source }) => source)].join('|'), 'g');
}

function plainForms(secret: string): string[] {
  const inJson = (text: string) => JSON.stringify(text).slice(1, -1);
  const inForm = new URLSearchParams({ '': secret }).toString().slice(1);

  return [
    ...new Set([
      secret,
      inJson(secret),
      inJson(inJson(secret)),
      inJson(secret).replaceAll('/', '\\/'),
      encodeURIComponent(secret),
      inForm,
    ]),
  ];
}

/** In a longer text a secret has one of three alignments, and its edges depend on what is beside it. */
function base64Forms(secret: string): string[] {
  const forms = [0, 1, 2].flatMap((shift) => {
    const bytes = Buffer.concat([Buffer.alloc(shift), Buffer.from(secret)]);
    const [start, end] = [Math.ceil((shift * 4) / 3), Math.floor((bytes.length * 4) / 3)];

    return [bytes.toString('base64'), bytes.toString('base64url')].map((encoded) =>
      encoded.slice(start, end),
    );
  });
  return [...new Set(forms)].filter(Boolean);
}

function escape(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
