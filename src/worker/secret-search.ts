// Finds secrets in text, in the forms that programs print them in.

import { PLACEHOLDER, TOKEN_SHAPE } from '../text/tokens.js';

const TOKEN = new RegExp(TOKEN_SHAPE, 'y');

/** `base64` wraps its lines, and a JSON log then escapes the breaks. */
export const LINE_BREAK = new RegExp(String.raw`(?:\r?\n|(?:\\r)?\\n)`, 'y');

/**
 * Only a form's start goes into the pattern. With the whole of a private key it takes seconds to
 * compile, or fails with an error that quotes the key.
 */
const START_CHARACTERS = 16;

interface Form {
  text: string;
  mayWrap: boolean;
}

export interface Span {
  start: number;
  end: number;
}

export class SecretSearch {
  /** Longest first, so that a secret which starts with another is found whole. */
  readonly forms: Form[];
  private readonly starts: RegExp;

  constructor(secrets: string[]) {
    this.forms = secrets.filter(Boolean).flatMap(formsOf);
    this.forms.sort((one, other) => other.text.length - one.text.length);
    this.starts = new RegExp([...this.forms.map(startPattern), TOKEN.source].join('|'), 'g');
  }

  /** Where each secret, and each thing that is shaped like a token, starts and ends. */
  *spansIn(text: string): Generator<Span> {
    for (let from = 0; ;) {
      this.starts.lastIndex = from;
      const start = this.starts.exec(text)?.index;
      if (start === undefined) return;

      const end = this.endOfSecret(text, start);
      if (end !== undefined) yield { start, end };
      from = end ?? start + 1;
    }
  }

  private endOfSecret(text: string, start: number): number | undefined {
    for (const form of this.forms) {
      const end = endOfForm(form, text, start);
      if (end !== undefined) return end;
    }

    const end = endOfMatch(TOKEN, text, start);
    return end !== undefined && PLACEHOLDER.test(text.slice(start, end)) ? undefined : end;
  }
}

function startPattern({ text, mayWrap }: Form): string {
  const characters = text.slice(0, START_CHARACTERS).split('').map(escape);
  return characters.join(mayWrap ? `${LINE_BREAK.source}?` : '');
}

function endOfForm(form: Form, text: string, start: number): number | undefined {
  if (text.startsWith(form.text, start)) return start + form.text.length;
  if (!form.mayWrap) return undefined;

  let position = start;
  for (const character of form.text) {
    if (text[position] !== character) position = endOfMatch(LINE_BREAK, text, position) ?? position;
    if (text[position] !== character) return undefined;
    position += 1;
  }
  return position;
}

function endOfMatch(sticky: RegExp, text: string, start: number): number | undefined {
  sticky.lastIndex = start;
  return sticky.test(text) ? sticky.lastIndex : undefined;
}

function formsOf(secret: string): Form[] {
  return [
    ...plainForms(secret).map((text) => ({ text, mayWrap: false })),
    ...base64Forms(secret).map((text) => ({ text, mayWrap: true })),
  ];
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
