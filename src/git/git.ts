// Runs git. This is on the path of every command, so it uses Node's own `spawn`: loading execa
// would take longer than reading a record does.

import { spawn } from 'node:child_process';

export interface GitOptions {
  input?: string | Buffer;
  env?: NodeJS.ProcessEnv;
  /** For commands that reach a remote, which may hang. */
  timeoutMs?: number;
  /** Takes the output as it comes, which the result then does not have. */
  onOutput?: (chunk: Buffer) => void;
}

export interface GitResult {
  ok: boolean;
  exitCode: number | null;
  stdout: Buffer;
  stderr: string;
}

/** A sandbox for git, in a repository that is not trusted. */
export interface Confinement {
  /** What to put before `git`. */
  command: string[];
  /** Called after each command, while no other runs. */
  cleanUp(): void;
}

export class GitError extends Error {
  override readonly name = 'GitError';
  readonly stderr: string;

  constructor(args: string[], result: GitResult) {
    const command = args.find((arg, index) => !arg.startsWith('-') && args[index - 1] !== '-c');
    super(
      `git ${command ?? ''} failed: ${result.stderr || `exit status ${String(result.exitCode)}`}`,
    );
    this.stderr = result.stderr;
  }
}

/** Whether this is a failure of git whose message matches `pattern`. */
export function failedWith(error: unknown, pattern: RegExp): boolean {
  return error instanceof GitError && pattern.test(error.stderr);
}

/** The author of records, and of code where no account or git user is known. */
export const SHIPPER = { name: 'Shipper', email: 'shipper@users.noreply.invalid' };

export const SHIPPER_IDENTITY = identityOf(SHIPPER);

/** The variables that make git commit as this author. */
export function identityOf({ name, email } = SHIPPER) {
  return {
    GIT_AUTHOR_NAME: name,
    GIT_AUTHOR_EMAIL: email,
    GIT_COMMITTER_NAME: name,
    GIT_COMMITTER_EMAIL: email,
  };
}

/** A git hook or a shell may have set these. They aim git elsewhere, or change what it reads. */
const NOT_INHERITED = Object.fromEntries(
  [
    'DIR WORK_TREE COMMON_DIR INDEX_FILE NAMESPACE CONFIG GRAFT_FILE SHALLOW_FILE',
    'OBJECT_DIRECTORY ALTERNATE_OBJECT_DIRECTORIES QUARANTINE_PATH NO_LAZY_FETCH',
    'LITERAL_PATHSPECS GLOB_PATHSPECS NOGLOB_PATHSPECS ICASE_PATHSPECS',
    'DEFAULT_HASH ATTR_SOURCE DIFF_OPTS EXTERNAL_DIFF',
  ]
    .flatMap((names) => names.split(' '))
    .map((name) => [`GIT_${name}`, undefined]),
);

/** Settings of a user's that would stop Shipper's commands, or change what they write or print. */
const OVERRIDES = [
  'core.hooksPath=/dev/null',
  'core.useReplaceRefs=false',
  'i18n.commitEncoding=UTF-8',
  'i18n.logOutputEncoding=UTF-8',
  'color.ui=false',
  'push.pushOption=',
].flatMap((setting) => ['-c', setting]);

/** Git's HTTP helper outlives a git that is killed, and would wait on a silent server for ever. */
function stallLimit(timeoutMs: number): NodeJS.ProcessEnv {
  const seconds = Math.ceil(timeoutMs / 1000) + 1;
  return { GIT_HTTP_LOW_SPEED_LIMIT: '1', GIT_HTTP_LOW_SPEED_TIME: String(seconds) };
}

export class Git {
  private lastConfined: Promise<unknown> = Promise.resolve();

  /** `env` is added to every command. Credentials travel there, and never touch the disk. */
  constructor(
    readonly directory: string,
    private readonly env: NodeJS.ProcessEnv = {},
    private readonly confinement?: () => Confinement | undefined,
  ) {}

  /** Its output without the final newline. Throws a `GitError` if it fails. */
  async run(args: string[], options: GitOptions = {}): Promise<string> {
    const result = await this.attempt(args, options);
    if (!result.ok) throw new GitError(args, result);

    return result.stdout.toString().replace(/\n$/, '');
  }

  /** Like `run`, for a question whose answer may be no. */
  async ask(args: string[], options: GitOptions = {}): Promise<string | undefined> {
    const result = await this.attempt(args, options);
    return result.ok ? result.stdout.toString().replace(/\n$/, '') : undefined;
  }

  attempt(args: string[], options: GitOptions = {}): Promise<GitResult> {
    const command = ['git', ...OVERRIDES, ...args];
    const confinement = this.confinement?.();
    if (!confinement) return this.start(command, options);

    // One at a time, or what another command has started could mislead the clean-up.
    const result = this.lastConfined
      .then(() => this.start([...confinement.command, ...command], options))
      .finally(() => confinement.cleanUp());

    this.lastConfined = Promise.allSettled([result]);
    return result;
  }

  private start(
    [program = 'git', ...args]: string[],
    { input, env, timeoutMs, onOutput }: GitOptions,
  ): Promise<GitResult> {
    const child = spawn(program, args, {
      cwd: this.directory,
      env: {
        ...(timeoutMs !== undefined && stallLimit(timeoutMs)),
        ...process.env,
        ...NOT_INHERITED,
        LC_ALL: 'C',
        GIT_TERMINAL_PROMPT: '0',
        ...this.env,
        ...env,
      },
    });

    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    child.stdout.on('data', onOutput ?? ((chunk: Buffer) => stdout.push(chunk)));
    child.stderr.on('data', (chunk: Buffer) => stderr.push(chunk));

    // Git may exit before it has read its input; its exit status then tells the story.
    child.stdin.on('error', () => undefined).end(input);

    const giveUp = (afterMs: number) => {
      stderr.push(Buffer.from(`no reply within ${afterMs / 1000} seconds`));
      child.kill();
      // A transport helper that is still waiting holds the other end of these.
      child.stdout.destroy();
      child.stderr.destroy();
    };
    const timer = timeoutMs === undefined ? undefined : setTimeout(giveUp, timeoutMs, timeoutMs);

    return new Promise((resolve, reject) => {
      child.on('error', (error) => {
        clearTimeout(timer);
        reject(
          new Error(`Cannot run git in ${this.directory}: ${error.message}. Is it installed?`),
        );
      });
      child.on('close', (exitCode) => {
        clearTimeout(timer);
        resolve({
          ok: exitCode === 0,
          exitCode,
          stdout: Buffer.concat(stdout),
          stderr: Buffer.concat(stderr).toString().trim(),
        });
      });
    });
  }
}
