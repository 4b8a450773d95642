import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../scratch.js';

/** The server's git must not depend on the settings of whoever runs the tests. */
export const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_COMMITTER_NAME: 'GitHub',
  GIT_COMMITTER_EMAIL: 'noreply@example.com',
};

const READS = [
  'cat-file',
  'diff',
  'log',
  'ls-tree',
  'merge-base',
  'merge-tree',
  'rev-list',
  'rev-parse',
];
const FLAG_OR_TYPE = /^(-(?!-all$).*|blob|commit)$/;
const BY_HASH = /^[\da-f]{40}(\.{2,3}[\da-f]{40}|\^\{\w+\}|:.*)?$/;

/** A question that names objects only by their hashes always has the same answer. */
const isTimeless = ([command, ...args]) =>
  READS.includes(command) && args.every((arg) => FLAG_OR_TYPE.test(arg) || BY_HASH.test(arg));

/** A bare repository. Its calls are synchronous, so no REST request sees another half done. */
export class Bare {
  folder = scratchFolder();
  /** Starting git is most of what a request costs. This is public, so that a rewind reaches it. */
  answers = new Map();

  constructor(defaultBranch) {
    this.git(['init', '--quiet', '--bare', '--template=', '--initial-branch', defaultBranch]);
  }

  bytes(args, { input, env, cwd = this.folder } = {}) {
    const options = { cwd, input, env: { ...GIT_ENV, ...env }, stdio: 'pipe', maxBuffer: Infinity };
    const run = () => execFileSync('git', ['-c', 'core.quotePath=false', ...args], options);
    if (cwd !== this.folder || !isTimeless(args)) return run();

    const question = JSON.stringify(args);
    if (!this.answers.has(question)) this.answers.set(question, run());
    return this.answers.get(question);
  }

  git(args, options) {
    return this.bytes(args, options).toString().trimEnd();
  }

  /** Like `git`, for a command whose failure is an answer. */
  ask(args, options) {
    try {
      return this.git(args, options);
    } catch (error) {
      if (!error.status) throw error;
      return undefined;
    }
  }

  tip(ref) {
    const name = `${this.#hashOf(ref)}^{commit}`;
    return this.ask(['rev-parse', '--verify', '--quiet', '--end-of-options', name]);
  }

  /** The hash in a ref's own file. Any other name is given back, for git to look up. */
  #hashOf(ref) {
    if (!/^\w[\w/-]*$/.test(ref) || existsSync(join(this.folder, 'packed-refs'))) return ref;

    const file = ['', 'refs', 'refs/tags', 'refs/heads']
      .map((prefix) => join(this.folder, prefix, ref))
      .find((path) => existsSync(path) && statSync(path).isFile());

    return (file && /^[\da-f]{40}$/m.exec(readFileSync(file, 'utf8'))?.[0]) ?? ref;
  }

  branch(name) {
    return this.tip(`refs/heads/${name}`);
  }

  /** The entries of a folder, or `undefined` if the path is not one. */
  list(ref, path) {
    const listing = this.ask(['ls-tree', '--long', '-z', `${this.#hashOf(ref)}:${path}`]);

    return listing
      ?.split('\0')
      .filter(Boolean)
      .map((line) => {
        const [, type, sha, size, name] = /^\d+ (\w+) (\w+) +(\S+)\t(.*)$/s.exec(line);
        return { type, sha, size: Number(size) || 0, name };
      });
  }

  read(ref, path) {
    const name = `${this.#hashOf(ref)}:${path}`;
    const isFile = this.ask(['cat-file', '-t', name]) === 'blob';
    return isFile ? this.bytes(['cat-file', 'blob', name]) : undefined;
  }

  commitTree(tree, parents, message, author) {
    const args = ['commit-tree', tree, ...parents.flatMap((parent) => ['-p', parent])];
    const env = { GIT_AUTHOR_NAME: author, GIT_AUTHOR_EMAIL: `${author}@example.com` };
    return this.git(args, { input: message, env });
  }

  /** Points `ref` at a new commit, in one process however many files there are. */
  commitFiles(ref, parent, { files, message, author }) {
    const data = (text) => `data ${Buffer.byteLength(text)}\n${text}`;

    const changes = Object.entries(files).map(([path, content]) => {
      if (content === null) return `D ${path}`;

      const text = typeof content === 'string' ? content : JSON.stringify(content, null, 2);
      return `M ${text.startsWith('#!') ? '100755' : '100644'} inline ${path}\n${data(text)}`;
    });

    const commands = [
      `commit ${ref}`,
      'mark :1',
      `committer ${author} <${author}@example.com> now`,
      data(`${message}\n`),
      ...(parent ? [`from ${parent}`] : []),
      ...changes,
      'get-mark :1\n',
    ];
    const args = ['fast-import', '--quiet', '--force', '--date-format=now'];
    return this.git(args, { input: commands.join('\n') });
  }

  /** `undefined` if the two conflict. */
  mergedTree(base, head) {
    return this.ask(['merge-tree', '--write-tree', base, head]);
  }

  /** `undefined` if a commit does not apply. */
  rebase(base, head) {
    const cwd = scratchFolder();
    this.git(['worktree', 'add', '--quiet', '--detach', cwd, head]);

    const applied = this.ask(['rebase', '--quiet', '--force-rebase', base], { cwd }) !== undefined;
    const tip = applied ? this.git(['rev-parse', 'HEAD'], { cwd }) : undefined;

    this.git(['worktree', 'remove', '--force', cwd]);
    return tip;
  }

  contains(commit, ancestor) {
    return this.ask(['merge-base', '--is-ancestor', ancestor, commit]) !== undefined;
  }
}
