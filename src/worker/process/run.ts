// Runs one program of a holder (an agent, a check, a hook) and leaves no process of it behind.

import { execa } from 'execa';
import pTimeout from 'p-timeout';
import type { Program, ProgramEnd } from '../../core/ports/program.js';
import type { SessionEvent } from '../../text/session/events.js';
import { RELAY_PREFIX } from '../sandbox/relay.js';
import type { Sandbox } from '../sandbox/sandbox.js';
import { findProgram } from './find-program.js';
import { type Input, openInput } from './input.js';
import { markingPrefix, markingVariables, type Mark } from './mark.js';
import { readText, splitLines } from './output.js';
import { ProcessTree } from './tree.js';

/** What all the processes of one holder share. */
export interface Supervision {
  /** The holder's nonce, which marks its process tree. */
  nonce: string;
  /** Aborted to ask the tree to end within `graceMs`, and to kill it at once. */
  stop: AbortSignal;
  kill: AbortSignal;
  graceMs: number;
  /** The allow-listed environment. */
  env: Record<string, string>;
  log: { write(text: string): void; add(event: SessionEvent): void };
  /** With one, every program runs inside it. */
  sandbox?: Sandbox;
}

const TAIL_CHARACTERS = 4000;

/** How the programs that start the real one begin their own errors. */
const STARTER_ERROR = new RegExp(`^(?:prlimit: |bwrap: |${RELAY_PREFIX})`);
const STARTER_STATUSES = [1, 126, 127];

/** Only a process that escaped the tree can keep the output open for longer than this. */
const DRAIN_MS = 2000;

/** Its end is the end of the holder's whole tree, so a holder runs one program at a time. */
export async function runSupervised(
  program: Program,
  supervision: Supervision,
): Promise<ProgramEnd> {
  const tree = new ProcessTree(supervision.nonce);
  if (supervision.stop.aborted || supervision.kill.aborted) {
    return { end: 'stopped', tail: '', inputRefused: false };
  }

  const started = performance.now();
  const input = openInput(program.input ?? '');
  try {
    const child = start(program, supervision, tree.mark, input.stdin);
    if (child.pid === undefined) return unstartable((await child).originalMessage ?? '');
    tree.adopt(child.pid);
    input.feed(child.stdin);

    const output = follow(child, program, supervision);
    const end = await firstEnd(child, program, supervision);
    await (end === 'exited' ? tree.kill() : tree.terminate(supervision.graceMs, supervision.kill));

    const tail = await output.finish();
    const { exitCode, signalCode } = child;
    supervision.sandbox?.cleanUpAfter(program);

    const seconds = Math.round(performance.now() - started) / 1000;
    supervision.log.add({ type: 'exit', end, code: exitCode ?? undefined, seconds });

    // The file is there, but the system refused it: its interpreter may be missing.
    const refused = STARTER_STATUSES.includes(exitCode ?? 0) && STARTER_ERROR.test(tail);
    if (refused) return unstartable(tail.replace(/^prlimit: /, ''));

    return {
      end,
      exitCode: exitCode ?? undefined,
      signal: signalCode ?? undefined,
      tail,
      inputRefused: input.wasRefused(),
    };
  } finally {
    input.close();
  }
}

type Child = ReturnType<typeof start>;

function start(program: Program, supervision: Supervision, mark: Mark, stdin: Input['stdin']) {
  const given = { ...supervision.env, ...program.env, ...markingVariables(mark) };
  const { prefix, env } = supervision.sandbox?.wrap(program, given) ?? { prefix: [], env: given };
  const words = [...prefix, program.command, ...program.args];

  // A program that is not there is started bare, so that the system's own error names it.
  const isThere = findProgram(prefix[0] ?? program.command, given.PATH, program.cwd);
  const [command, ...args] = isThere ? [...markingPrefix(mark), ...words] : words;

  return execa(command ?? program.command, args, {
    cwd: program.cwd,
    env,
    extendEnv: false,
    // execa takes any file descriptor, though its types list only the first few.
    stdin: stdin as 0 | 'pipe',
    detached: true,
    buffer: false,
    reject: false,
  });
}

function unstartable(reason: string): ProgramEnd {
  return { end: 'unstartable', tail: reason, inputRefused: false };
}

function follow(child: Child, program: Program, { log }: Supervision) {
  const lines = program.onLine && splitLines((line) => program.onLine?.(line));
  let tail = '';

  function keep(text: string): void {
    log.write(text);
    tail = (tail + text).slice(-TAIL_CHARACTERS);
  }

  const closed = Promise.all([
    readText(child.stderr, keep),
    readText(child.stdout, (text) => {
      if (!program.logsItself) keep(text);
      lines?.write(text);
    }),
  ]);

  async function finish(): Promise<string> {
    await pTimeout(child, { milliseconds: DRAIN_MS, message: false });
    child.stdout.destroy();
    child.stderr.destroy();
    await closed;
    lines?.end();

    // Half of a secret could not be recognised later, so a word that was cut is dropped.
    return (tail.length < TAIL_CHARACTERS ? tail : tail.replace(/^\S{0,1000}/, '')).trim();
  }

  return { finish };
}

/** Waits for the program's own exit, not for its output, which a child of it may hold open. */
function firstEnd(child: Child, { timeoutMs }: Program, { stop, kill }: Supervision) {
  return new Promise<'exited' | 'timeout' | 'stopped'>((resolve) => {
    const timer = timeoutMs ? setTimeout(finish, timeoutMs, 'timeout') : undefined;
    const onAbort = () => finish('stopped');

    function finish(end: 'exited' | 'timeout' | 'stopped'): void {
      clearTimeout(timer);
      for (const signal of [stop, kill]) signal.removeEventListener('abort', onAbort);
      resolve(end);
    }

    for (const signal of [stop, kill]) signal.addEventListener('abort', onAbort);
    child.once('exit', () => finish('exited'));
  });
}
