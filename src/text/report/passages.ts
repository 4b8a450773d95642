// Groups a session's events into what is read as one: a call with its edits and its result, or a
// program with all its output.

import type { SessionEvent } from '../session/events.js';

type Event<Type> = Extract<SessionEvent, { type: Type }>;

/** A text that keeps its start and its end, however much is added to it. */
export class Excerpt {
  private start = '';
  private end = '';
  private length = 0;

  constructor(private readonly limit: number) {}

  add(text: string): this {
    const room = this.limit / 2 - this.start.length;

    this.start += text.slice(0, room);
    this.end += text.slice(room);
    this.length += text.length;
    if (this.end.length > this.limit) this.end = this.end.slice(-this.limit / 2);
    return this;
  }

  get leftOut(): number {
    return Math.max(0, this.length - this.limit);
  }

  get text(): string {
    const { start, end, leftOut, limit } = this;
    return leftOut
      ? `${start}\n… ${leftOut} characters left out …\n${end.slice(-limit / 2)}`
      : start + end;
  }
}

export interface Call {
  type: 'tool';
  /** Absent if the log was cut between it and its result. */
  call?: Event<'call'>;
  edits: Event<'edit'>[];
  result?: Event<'result'>;
}

export interface Program {
  type: 'program';
  title: string;
  output: Excerpt;
  exit?: Event<'exit'>;
}

export type Passage =
  | Call
  | Program
  | { type: 'turn'; title: string }
  | Event<'note' | 'prompt' | 'words' | 'turn_end' | 'cut'>;

/** An agent's calls may overlap, so a passage waits until this many have followed it. */
const OPEN_PASSAGES = 50;

const TURN = /^turn \d+$/;

/** `limit` is the most characters that are kept of one program's output. */
export async function* passagesOf(
  events: AsyncIterable<SessionEvent>,
  limit: number,
): AsyncGenerator<Passage> {
  const open: Passage[] = [];
  let title = 'Output';
  let program: Program | undefined;

  function started<Kind extends Passage>(passage: Kind): Kind {
    open.push(passage);
    return passage;
  }

  function callFor(id: string | undefined): Call {
    const calls = open.filter((passage) => passage.type === 'tool');
    const found = calls.findLast(({ call, result }) => !result && call?.id === id);
    return found ?? started<Call>({ type: 'tool', edits: [] });
  }

  function currentProgram(): Program {
    if (!program || program.exit || !open.includes(program)) {
      program = started<Program>({ type: 'program', title, output: new Excerpt(limit) });
    }
    return program;
  }

  for await (const event of events) {
    switch (event.type) {
      case 'section':
        title = event.title.replace(/^[\w-]+: /, '');
        program = undefined;
        if (!TURN.test(title)) break;

        open.push({ type: 'turn', title: title.replace('t', 'T') });
        title = 'Output';
        break;
      case 'output':
        currentProgram().output.add(event.text);
        break;
      case 'exit':
        // How a silent agent ended is said by the end of its turn.
        if (program || title !== 'Output') currentProgram().exit = event;
        break;
      case 'call':
        open.push({ type: 'tool', call: event, edits: [] });
        break;
      case 'edit': {
        const { edits } = callFor(event.id);
        if (edits.length < OPEN_PASSAGES) edits.push(event);
        else open.push({ type: 'tool', call: undefined, edits: [event] });
        break;
      }
      case 'result':
        callFor(event.id).result = event;
        break;
      default:
        open.push(event);
    }

    if (open.length > OPEN_PASSAGES) yield* open.splice(0, 1);
  }
  yield* open;
}
