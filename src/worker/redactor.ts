import { LINE_BREAK, SecretSearch } from './secret-search.js';
import { redactSpans } from './secrets.js';

const UNFINISHED_TOKEN = /^(?:g|gh|gh[pousr][\w.-]*|git?|gith\w*|sk?|sk-[\w-]*)$/;
const MAX_TOKEN_LENGTH = 1100;

/** A line break in base64, or the start of one where the text ends. */
const WRAPPING = new RegExp(String.raw`${LINE_BREAK.source}|(?:\r|\\r?|\\r\\)$`, 'g');

/** Enough characters to tell a wrapped line of base64 from an ordinary one. */
const WRAP_EVIDENCE = 42;

/** Redacts text that comes in pieces, by holding back whatever may be the start of a secret. */
export class Redactor {
  /** No form of a secret is longer than this. */
  private readonly reach: number;

  private readonly search: SecretSearch;
  private readonly forms: string[];
  private held = '';
  /** The end of what has been let through. */
  private written = '';

  constructor(secrets: string[]) {
    this.search = new SecretSearch(secrets);
    this.forms = this.search.forms.map(({ text }) => text);
    this.reach = Math.max(MAX_TOKEN_LENGTH, ...this.forms.map((form) => 2 * form.length));
  }

  write(piece: string): string {
    const text = this.held + piece;
    const spans = [...this.search.spansIn(text)];

    // A secret that reaches into the undecided part is held back whole.
    const undecided = this.undecidedFrom(text);
    const end = Math.min(undecided, spans.find((span) => span.end > undecided)?.start ?? Infinity);
    const complete = spans.filter((span) => span.end <= end);

    this.held = text.slice(end);
    this.written = (this.written + text.slice(0, end)).slice(-WRAP_EVIDENCE);
    return redactSpans(text.slice(0, end), complete);
  }

  end(): string {
    const text = this.held;
    this.held = '';
    return redactSpans(text, this.search.spansIn(text));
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
