export const id = 1324;
export const ids = [1324];
export const modules = {

/***/ 74557:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ MoveRefused)
/* harmony export */ });
/** A ref of `Write.moves` was refused, so nothing was written. */
class MoveRefused extends Error {
    name = 'MoveRefused';
}


/***/ }),

/***/ 10308:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   XS: () => (/* binding */ GitError),
/* harmony export */   lQ: () => (/* binding */ SHIPPER_IDENTITY)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
// Runs git. This is on the path of every command, so it uses Node's own `spawn`: loading execa
// would take longer than reading a record does.

class GitError extends Error {
    name = 'GitError';
    constructor(args, result) {
        super(`git ${args[0] ?? ''} failed: ${result.stderr || `exit status ${String(result.exitCode)}`}`);
    }
}
/** Shipper's own commits: records, and what an agent left uncommitted. */
const SHIPPER_IDENTITY = {
    GIT_AUTHOR_NAME: 'Shipper',
    GIT_AUTHOR_EMAIL: 'shipper@users.noreply.invalid',
    GIT_COMMITTER_NAME: 'Shipper',
    GIT_COMMITTER_EMAIL: 'shipper@users.noreply.invalid',
};
/** Set while a git hook runs. They would aim every command at that hook's repository. */
const NO_INHERITED_REPOSITORY = {
    GIT_DIR: undefined,
    GIT_WORK_TREE: undefined,
    GIT_INDEX_FILE: undefined,
};
/** Git's HTTP helper outlives a git that is killed, and would wait on a silent server for ever. */
function stallLimit(timeoutMs) {
    const seconds = Math.ceil(timeoutMs / 1000) + 1;
    return { GIT_HTTP_LOW_SPEED_LIMIT: '1', GIT_HTTP_LOW_SPEED_TIME: String(seconds) };
}
class Git {
    directory;
    env;
    /** `env` is added to every command. Credentials travel there, and never touch the disk. */
    constructor(directory, env = {}) {
        this.directory = directory;
        this.env = env;
    }
    /** Its output without the final newline. Throws a `GitError` if it fails. */
    async run(args, options = {}) {
        const result = await this.attempt(args, options);
        if (!result.ok)
            throw new GitError(args, result);
        return result.stdout.toString().replace(/\n$/, '');
    }
    /** Like `run`, for a question whose answer may be no. */
    async ask(args, options = {}) {
        const result = await this.attempt(args, options);
        return result.ok ? result.stdout.toString().replace(/\n$/, '') : undefined;
    }
    attempt(args, { input, env, timeoutMs } = {}) {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, {
            cwd: this.directory,
            env: {
                ...(timeoutMs !== undefined && stallLimit(timeoutMs)),
                ...process.env,
                ...NO_INHERITED_REPOSITORY,
                LC_ALL: 'C',
                GIT_TERMINAL_PROMPT: '0',
                ...this.env,
                ...env,
            },
        });
        const stdout = [];
        const stderr = [];
        child.stdout.on('data', (chunk) => stdout.push(chunk));
        child.stderr.on('data', (chunk) => stderr.push(chunk));
        // Git may exit before it has read its input; its exit status then tells the story.
        child.stdin.on('error', () => undefined).end(input);
        const giveUp = (afterMs) => {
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
                reject(new Error(`Cannot run git in ${this.directory}: ${error.message}. Is it installed?`));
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


/***/ }),

/***/ 23644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ readObjects)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10308);

/** Reads any number of objects through one process, in order. Missing ones are undefined. */
async function readObjects(git, names) {
    if (names.length === 0)
        return [];
    const args = ['cat-file', '--batch', '--buffer'];
    const result = await git.attempt(args, { input: `${names.join('\n')}\n` });
    if (!result.ok)
        throw new _git_js__WEBPACK_IMPORTED_MODULE_0__/* .GitError */ .XS(args, result);
    const { stdout } = result;
    let offset = 0;
    return names.map(() => {
        const headerEnd = stdout.indexOf('\n', offset);
        const [id = '', , size] = stdout.toString('utf8', offset, headerEnd).split(' ');
        offset = headerEnd + 1;
        if (size === undefined)
            return undefined;
        const text = stdout.toString('utf8', offset, offset + Number(size));
        offset += Number(size) + 1;
        return { id, text };
    });
}


/***/ }),

/***/ 9065:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ readRemote)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
// GitHub drops a request now and then, and one such reply must not cost a step.

const TRIES = 4;
/** A time limit that ran out is not among these: it is long, and the job has one too. */
const PASSING = /returned error: (403|408|429|5\d\d)|RPC failed|early EOF|unexpected disconnect|Empty reply|Connection reset|Failed to connect/;
/** Runs a git command that only reads from a remote, again if its failure may pass. */
async function readRemote(git, args, timeoutMs) {
    for (let tries = 1;; tries++) {
        const result = await git.attempt(args, { timeoutMs });
        if (result.ok || tries === TRIES || !PASSING.test(result.stderr))
            return result;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(250 * 2 ** (tries - 1));
    }
}


/***/ }),

/***/ 29326:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ checkoutOf)
/* harmony export */ });
/** The working tree that has this branch checked out, if one does. */
async function checkoutOf(git, branchRef) {
    const listing = await git.run(['worktree', 'list', '--porcelain', '-z']);
    return listing
        .split('\0\0')
        .map((entry) => entry.split('\0'))
        .find((fields) => fields.includes(`branch ${branchRef}`))?.[0]
        ?.slice('worktree '.length);
}


/***/ }),

/***/ 31324:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ assemble)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _store_code_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93304);
/* harmony import */ var _store_git_store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19657);
/* harmony import */ var _worker_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50963);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61137);
// Wires a context from the real parts. Each surface finds those parts in its own way.






/** A local record is read with one short git process, so it can be watched closely. */
const LOCAL_POLL_MS = 250;
function assemble(parts) {
    const { repository, settings, env, local, warn } = parts;
    const { mirror, workflow } = settings;
    const secrets = (0,_worker_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .secretsIn */ .VY)(env, settings.agentEnv);
    const code = (0,_store_code_js__WEBPACK_IMPORTED_MODULE_2__/* .gitCode */ .M)(repository, { holdsSecret: (text) => (0,_worker_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .holdsSecret */ .hK)(text, secrets) });
    const store = (0,_store_git_store_js__WEBPACK_IMPORTED_MODULE_3__/* .gitStore */ .O)(repository, {
        pollMs: mirror ? settings.pollSeconds * 1000 : LOCAL_POLL_MS,
        timeoutMs: Number(env.SHIPPER_REQUEST_TIMEOUT_SECONDS) * 1000 || undefined,
    });
    const access = once(parts.access);
    const github = once(async () => (await Promise.all(/* import() */[__webpack_require__.e(7273), __webpack_require__.e(4942), __webpack_require__.e(1351), __webpack_require__.e(8671)]).then(__webpack_require__.bind(__webpack_require__, 38671))).connect(await access()));
    const forge = once(async () => {
        if (!mirror)
            return { pulls: (await __webpack_require__.e(/* import() */ 7691).then(__webpack_require__.bind(__webpack_require__, 97691))).localPulls(repository) };
        const { gitHubTracker } = await Promise.all(/* import() */[__webpack_require__.e(7273), __webpack_require__.e(4942), __webpack_require__.e(1351), __webpack_require__.e(896)]).then(__webpack_require__.bind(__webpack_require__, 30896));
        const { gitHubPulls } = await Promise.all(/* import() */[__webpack_require__.e(4912), __webpack_require__.e(7273), __webpack_require__.e(4942), __webpack_require__.e(1351), __webpack_require__.e(2254), __webpack_require__.e(6566)]).then(__webpack_require__.bind(__webpack_require__, 71482));
        return { tracker: gitHubTracker(await github()), pulls: gitHubPulls(await github()) };
    });
    const onActions = once(async () => {
        const { actionsRunner } = await Promise.all(/* import() */[__webpack_require__.e(7273), __webpack_require__.e(4942), __webpack_require__.e(1351), __webpack_require__.e(8014)]).then(__webpack_require__.bind(__webpack_require__, 38014));
        const { gitHubArtifacts } = await __webpack_require__.e(/* import() */ 4616).then(__webpack_require__.bind(__webpack_require__, 4616));
        const { readOutcome } = await __webpack_require__.e(/* import() */ 501).then(__webpack_require__.bind(__webpack_require__, 501));
        const artifacts = gitHubArtifacts(await github(), env);
        const defaultBranch = once(() => code.defaultBranch());
        return actionsRunner(await github(), { workflow, defaultBranch, artifacts, readOutcome });
    });
    const onThisMachine = once(async () => {
        if (!local)
            return (await __webpack_require__.e(/* import() */ 1648).then(__webpack_require__.bind(__webpack_require__, 81648))).outOfReach(warn);
        const { localRunner } = await __webpack_require__.e(/* import() */ 6326).then(__webpack_require__.bind(__webpack_require__, 36326));
        return localRunner({ gitDir: repository.gitDir, env, ...local });
    });
    return {
        settings,
        store,
        code,
        forge,
        runner: (name) => (name === 'actions' ? onActions() : onThisMachine()),
        async repositoryName() {
            if (!mirror)
                return repository.gitDir;
            const { serverUrl, owner, repo } = await access();
            return `${new URL(serverUrl).host}/${owner}/${repo}`.toLowerCase();
        },
        clock: {
            now: () => new Date().toISOString(),
            newId: () => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex'),
            sleep: (ms, signal) => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(ms, undefined, { signal }).catch(() => undefined),
        },
        warn,
        trail: (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .newTrail */ .P)(),
    };
}
function once(make) {
    let made;
    return () => (made ??= make());
}


/***/ }),

/***/ 61137:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ newTrail),
/* harmony export */   p: () => (/* binding */ millisecondsSince)
/* harmony export */ });
function newTrail() {
    return { authored: new Set(), freedSlot: false, finished: new Set() };
}
function millisecondsSince(context, time) {
    return Date.parse(context.clock.now()) - Date.parse(time);
}


/***/ }),

/***/ 93304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ gitCode)
/* harmony export */ });
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
/* harmony import */ var _git_read_remote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9065);


const REMOTE_TIMEOUT_MS = 60_000;
const HEADS = 'refs/heads/';
function gitCode(repository, { holdsSecret }) {
    const { git, remote } = repository;
    return {
        async defaultBranch() {
            const branch = await (remote ? remoteDefault(git, remote) : localDefault(git));
            if (branch)
                return branch;
            throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('invalid_settings', 'Cannot tell which branch to start from. Make sure that the repository has a commit, or ' +
                'set `defaultBaseBranch` in `.shipper/settings.json`.');
        },
        async tips(branches) {
            if (branches.length === 0)
                return new Map();
            const refs = branches.map((branch) => HEADS + branch);
            const listing = await (remote
                ? listRemote(git, ['--heads', '--', remote, ...refs])
                : git.run(['for-each-ref', '--format=%(objectname)%09%(refname)', ...refs]));
            // Git takes the names as patterns, so it may list more than was asked for.
            const tips = new Map();
            for (const line of listing.split('\n')) {
                const [commit = '', ref = ''] = line.split('\t');
                if (refs.includes(ref))
                    tips.set(ref.slice(HEADS.length), commit);
            }
            return tips;
        },
        async admit(submission) {
            const { admit } = await __webpack_require__.e(/* import() */ 5500).then(__webpack_require__.bind(__webpack_require__, 35500));
            return admit(repository, submission, holdsSecret);
        },
    };
}
async function remoteDefault(git, remote) {
    const listing = await listRemote(git, ['--symref', '--', remote, 'HEAD']);
    return /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listing)?.[1];
}
async function localDefault(git) {
    const format = '--format=%(refname)%09%(symref)%09%(HEAD)';
    const listing = await git.run(['for-each-ref', format, HEADS, 'refs/remotes/origin/HEAD']);
    const rows = listing.split('\n').map((line) => line.split('\t'));
    const origin = rows.find(([ref]) => ref === 'refs/remotes/origin/HEAD')?.[1];
    const checkedOut = rows.find(([, , mark]) => mark === '*')?.[0];
    return [
        origin?.replace('refs/remotes/origin/', HEADS),
        `${HEADS}main`,
        `${HEADS}master`,
        checkedOut,
    ]
        .find((candidate) => candidate && rows.some(([ref]) => ref === candidate))
        ?.slice(HEADS.length);
}
async function listRemote(git, args) {
    const listed = await (0,_git_read_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .readRemote */ .Z)(git, ['ls-remote', ...args], REMOTE_TIMEOUT_MS);
    if (listed.ok)
        return listed.stdout.toString();
    throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('store_unreachable', `Cannot list the remote's branches: ${listed.stderr}\nNothing was changed. Try again once it can be reached.`);
}


/***/ }),

/***/ 19657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ gitStore)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/core/refusal.ts
var refusal = __webpack_require__(3299);
// EXTERNAL MODULE: ./src/core/status.ts
var core_status = __webpack_require__(85009);
// EXTERNAL MODULE: ./src/git/git.ts
var git_git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/git/objects.ts
var objects = __webpack_require__(23644);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/core/ports/store.ts
var store = __webpack_require__(74557);
// EXTERNAL MODULE: ./src/git/worktrees.ts
var worktrees = __webpack_require__(29326);
// EXTERNAL MODULE: ./src/store/refs.ts
var refs = __webpack_require__(19975);
;// CONCATENATED MODULE: ./src/store/local-refs.ts





/** Another writer holds a ref's lock file for milliseconds, and git itself waits 100 of them. */
const TRIES = 10;
function localRefs(git) {
    const isAtStart = async ({ ref, from }) => (await git.ask(['rev-parse', '--verify', '--quiet', ref])) === from;
    async function swap({ record, moves, index }) {
        await refuseCheckedOut(git, moves);
        const lines = [record, ...moves].map(({ ref, from, to }) => from ? `update ${ref} ${to} ${from}\n` : `create ${ref} ${to}\n`);
        if (index)
            lines.push(index.to ? `update ${index.ref} ${index.to}\n` : `delete ${index.ref}\n`);
        for (let tries = 1;; tries++) {
            const { ok, stderr } = await git.attempt(['update-ref', '--stdin'], {
                input: lines.join(''),
            });
            if (ok)
                return true;
            if (!(await isAtStart(record)))
                return false;
            const locked = stderr.includes('.lock');
            if (!locked && moves.length > 0)
                throw new store/* MoveRefused */.Q(stderr);
            if (!locked || tries === TRIES) {
                throw new refusal/* Refusal */.P('store_unreachable', `Git cannot update ${record.ref}: ${stderr}`);
            }
            await (0,promises_.setTimeout)(20 * tries);
        }
    }
    return { refresh: (name) => Promise.resolve(`${refs/* NAMESPACE */.C}/${name}`), swap };
}
/** Moving a branch under a working tree would make that tree look as if it undid the commits. */
async function refuseCheckedOut(git, moves) {
    for (const { ref } of moves.filter((move) => move.ref.startsWith('refs/heads/'))) {
        const folder = await (0,worktrees/* checkoutOf */.o)(git, ref);
        if (folder)
            throw new store/* MoveRefused */.Q(`it is checked out in ${folder}; switch to another branch`);
    }
}

// EXTERNAL MODULE: ./src/store/record-file.ts
var record_file = __webpack_require__(57963);
;// CONCATENATED MODULE: ./src/store/remote-refs.ts




const COPIES = `${refs/* NAMESPACE */.C}/remote`;
const remote_refs_TRIES = 4;
const PUSH_OF_CODE_FACTOR = 10;
const FETCH = ['fetch', '--quiet', '--no-tags', '--no-write-fetch-head', '--no-auto-gc'];
const PUSH = ['push', '--porcelain', '--atomic', '--no-verify', '--no-follow-tags', '--no-signed'];
/** Answers that would be the same on every try. */
const DENIED = /Authentication failed|could not read Username|Permission (to|denied)|not (found|granted)/;
const DECLINED = /stale info|refusing to allow|declined|protected branch|rule violations/;
function remoteRefs(git, remote, timeoutMs) {
    async function refresh(name) {
        const copy = `${COPIES}/${name}`;
        const isFolder = name.endsWith('/');
        // Offering git only our copy of this ref keeps the code's history out of the exchange.
        const args = isFolder
            ? ['--prune', `--negotiation-tip=${copy}*`, remote, `+${refs/* NAMESPACE */.C}/${name}*:${copy}*`]
            : [`--negotiation-tip=${asPattern(copy)}`, remote, `+${refs/* NAMESPACE */.C}/${name}:${copy}`];
        for (let tries = 1;; tries++) {
            const result = await git.attempt([...FETCH, '--recurse-submodules=no', '--refmap=', ...args], {
                timeoutMs,
            });
            if (result.ok)
                return copy;
            if (result.stderr.includes("couldn't find remote ref"))
                return undefined;
            // Another process here fetched the same ref at the same moment; that is no outage.
            const contended = /cannot lock ref|unable to update local ref/.test(result.stderr);
            if (contended && tries < 10 * remote_refs_TRIES)
                await (0,promises_.setTimeout)(Math.random() * 50);
            else
                await beforeRetry(result, tries, 'read');
        }
    }
    async function swap({ record, moves, index }) {
        const guarded = [record, ...moves];
        const args = [
            ...PUSH,
            '--recurse-submodules=no',
            ...guarded.map(({ ref, from = '' }) => `--force-with-lease=${ref}:${from}`),
            remote,
            ...guarded.map(({ ref, to }) => `${to}:${ref}`),
            ...(index ? [`+${index.to ?? ''}:${index.ref}`] : []),
        ];
        const limit = { timeoutMs: timeoutMs * (moves.length > 0 ? PUSH_OF_CODE_FACTOR : 1) };
        for (let tries = 1;; tries++) {
            const result = await git.attempt(args, limit);
            if (result.ok)
                return true;
            // The push may have landed even so, with only its reply lost.
            const copy = await refresh(record.ref.slice(refs/* NAMESPACE */.C.length + 1));
            const tip = copy && (await git.run(['rev-parse', copy]));
            if (tip !== record.from) {
                return !!tip && (await git.attempt(['merge-base', '--is-ancestor', record.to, tip])).ok;
            }
            const reasons = rejections(result);
            if (moves.length > 0 && reasons && (DECLINED.test(reasons) || tries === remote_refs_TRIES)) {
                throw new store/* MoveRefused */.Q(reasons);
            }
            await beforeRetry({ ...result, stderr: reasons || result.stderr }, tries, 'write');
        }
    }
    return { refresh, swap };
}
/** A negotiation tip that does not exist is an error, unless it is a pattern. */
function asPattern(ref) {
    return ref.replace(/.$/, '[$&]');
}
function rejections({ stdout, stderr }) {
    const refused = stdout
        .toString()
        .split('\n')
        .filter((line) => line.startsWith('!'))
        .map((line) => line.split('\t')[2] ?? '');
    if (refused.length === 0)
        return '';
    const causes = refused.filter((reason) => !reason.includes('atomic'));
    const remarks = stderr.match(/(?<=^remote: ).*\S/gm) ?? [];
    return [...new Set([...causes, ...remarks])].join('; ') || refused.join('; ');
}
async function beforeRetry({ stderr }, tries, verb) {
    const denied = DENIED.test(stderr) || DECLINED.test(stderr);
    if (!denied && tries < remote_refs_TRIES)
        return (0,promises_.setTimeout)(250 * 2 ** (tries - 1));
    const cause = stderr.replace(/^warning: ignoring --negotiation-tip.*\n?/gm, '');
    const fix = denied
        ? `Check that git's credentials may ${verb} the repository's contents.`
        : 'Nothing is lost. Try again when the remote is back.';
    throw new refusal/* Refusal */.P('store_unreachable', `Cannot ${verb} Shipper's records: ${cause}\n${fix}`);
}

;// CONCATENATED MODULE: ./src/store/git-store.ts
// Records in git: `refs/shipper/issues/<n>` has one commit for each change of issue n.
// `refs/shipper/active/<n>` is an index of those that are queued or held.









function gitStore({ git, remote }, options) {
    const refs = remote ? remoteRefs(git, remote, options.timeoutMs ?? 30_000) : localRefs(git);
    return new GitStore(git, refs, options.pollMs);
}
class GitStore {
    git;
    refs;
    pollMs;
    constructor(git, refs, pollMs) {
        this.git = git;
        this.refs = refs;
        this.pollMs = pollMs;
    }
    async read(id) {
        const ref = await this.refs.refresh(`issues/${id}`);
        if (!ref)
            return undefined;
        // The commit comes first: if the ref moves in between, a write based on this read then fails.
        const [commit, file] = await (0,objects/* readObjects */.$)(this.git, [ref, `${ref}:${record_file/* RECORD_FILE */.lt}`]);
        if (!commit)
            return undefined;
        const record = (0,record_file/* readRecord */.aE)(id, file?.text);
        if (record instanceof refusal/* Refusal */.P)
            throw record;
        return { record, commit: commit.id };
    }
    list() {
        return this.readFolder('issues/');
    }
    async listActive() {
        return (await this.readFolder('active/')).records;
    }
    write({ record, previous, moves = [] }) {
        return this.commit(record, previous?.commit, !!previous && isActive(previous.record), moves);
    }
    async restore(id) {
        const ref = await this.refs.refresh(`issues/${id}`);
        const commits = (ref && (await this.git.ask(['rev-list', ref])))?.split('\n');
        if (!commits)
            throw new refusal/* Refusal */.P('unknown_issue', `S#${id} has no record to restore.`);
        const files = await (0,objects/* readObjects */.$)(this.git, commits.map((commit) => `${commit}:${record_file/* RECORD_FILE */.lt}`));
        for (const [age, file] of files.entries()) {
            const record = (0,record_file/* readRecord */.aE)(id, file?.text);
            if (record instanceof refusal/* Refusal */.P) {
                if (record.code === 'newer_format')
                    throw record;
                continue;
            }
            if (age === 0 || (await this.commit(record, commits[0], false, [])))
                return record;
            return this.restore(id);
        }
        throw new refusal/* Refusal */.P('corrupt_record', `No version of the record of S#${id} can be read.`);
    }
    async readFolder(folder) {
        const prefix = await this.refs.refresh(folder);
        const format = '--format=%(objectname) %(refname:lstrip=-1)';
        const lines = prefix ? await this.git.run(['for-each-ref', format, prefix]) : '';
        const entries = [...lines.matchAll(/^(\w+) (\d+)$/gm)]
            .map(([, commit = '', id]) => ({ id: Number(id), file: `${commit}:${record_file/* RECORD_FILE */.lt}` }))
            .sort((a, b) => a.id - b.id);
        const files = await (0,objects/* readObjects */.$)(this.git, entries.map(({ file }) => file));
        const listing = { records: [], unreadable: [] };
        for (const [index, { id }] of entries.entries()) {
            const record = (0,record_file/* readRecord */.aE)(id, files[index]?.text);
            if (record instanceof refusal/* Refusal */.P)
                listing.unreadable.push({ id, problem: record });
            else
                listing.records.push(record);
        }
        return listing;
    }
    async commit(record, parent, wasActive, moves) {
        const { git } = this;
        const blob = await git.run(['hash-object', '-w', '--stdin'], { input: (0,record_file/* writeRecord */.rh)(record) });
        const tree = await git.run(['mktree'], { input: `100644 blob ${blob}\t${record_file/* RECORD_FILE */.lt}\n` });
        // The id keeps two writers with the same change from making the same commit, and both winning.
        const input = `S#${record.id}: ${record.stage}, ${(0,core_status/* statusOf */.c2)(record)}\n\nWrite: ${(0,external_node_crypto_.randomUUID)()}\n`;
        const parents = parent ? ['-p', parent] : [];
        const to = await git.run(['commit-tree', ...parents, tree], { input, env: git_git/* SHIPPER_IDENTITY */.lQ });
        const index = {
            ref: `${refs/* NAMESPACE */.C}/active/${record.id}`,
            to: isActive(record) ? to : undefined,
        };
        return this.refs.swap({
            record: { ref: `${refs/* NAMESPACE */.C}/issues/${record.id}`, from: parent, to },
            moves,
            index: index.to || wasActive ? index : undefined,
        });
    }
}
function isActive(record) {
    return record.holder !== undefined || record.run?.status === 'queued';
}


/***/ }),

/***/ 57963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aE: () => (/* binding */ readRecord),
/* harmony export */   lt: () => (/* binding */ RECORD_FILE),
/* harmony export */   rh: () => (/* binding */ writeRecord)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28942);
/* harmony import */ var _core_record_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98910);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3299);



const RECORD_FILE = 'record.json';
const formatSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ format: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() });
/** A record that would not read back is a bug, and is stopped here before it can be stored. */
function writeRecord(record) {
    return `${JSON.stringify(_core_record_js__WEBPACK_IMPORTED_MODULE_0__/* .recordSchema */ .fi.parse(record), null, 1)}\n`;
}
function readRecord(id, text) {
    if (text === undefined)
        return corrupt(id, `it has no ${RECORD_FILE}`);
    let json;
    try {
        json = JSON.parse(text);
    }
    catch (error) {
        return corrupt(id, (0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error));
    }
    const parsed = _core_record_js__WEBPACK_IMPORTED_MODULE_0__/* .recordSchema */ .fi.safeParse(json);
    if (parsed.success) {
        return parsed.data.id === id ? parsed.data : corrupt(id, `it is about S#${parsed.data.id}`);
    }
    const format = formatSchema.safeParse(json).data?.format ?? _core_record_js__WEBPACK_IMPORTED_MODULE_0__/* .FORMAT */ .uB;
    if (format > _core_record_js__WEBPACK_IMPORTED_MODULE_0__/* .FORMAT */ .uB) {
        return new _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('newer_format', `The record of S#${id} has format ${format}, and this Shipper reads up to ${_core_record_js__WEBPACK_IMPORTED_MODULE_0__/* .FORMAT */ .uB}. ` +
            'It was left as it is. Upgrade Shipper.');
    }
    const [issue] = parsed.error.issues;
    return corrupt(id, `${issue?.path.join('.') ?? ''}: ${issue?.message ?? ''}`);
}
function corrupt(id, cause) {
    return new _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('corrupt_record', `The record of S#${id} is corrupt (${cause}). Its earlier versions are intact: ` +
        `\`shipper issue restore ${id}\` brings back the last good one.`);
}


/***/ }),

/***/ 19975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ NAMESPACE)
/* harmony export */ });
const NAMESPACE = 'refs/shipper';


/***/ }),

/***/ 50963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E$: () => (/* binding */ redact),
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   hK: () => (/* binding */ holdsSecret),
/* harmony export */   pO: () => (/* binding */ Redactor)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
// Finds secrets in text, in the forms that programs print them in.


const REDACTED = '[redacted]';
/** Anything shorter is too likely to be an ordinary word, such as a test database's password. */
const MIN_SECRET_LENGTH = 12;
const CREDENTIAL_NAME = /(TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL)S?(_|$)|(API|ACCESS|PRIVATE)[_-]?KEY|(^|_)(KEY|PAT|PASS|AUTH|AUTHORIZATION|CUSTOM_HEADERS)$/i;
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
const LINE_BREAK = String.raw `(?:\r?\n|(?:\\r)?\\n)`;
/** Such a break, or the start of one where the text ends. */
const WRAPPING = new RegExp(String.raw `${LINE_BREAK}|(?:\r|\\r?|\\r\\)$`, 'g');
/** Enough characters to tell a wrapped line of base64 from an ordinary one. */
const WRAP_EVIDENCE = 42;
/** The values of variables that are named like credentials, or are in `extraNames`. */
function secretsIn(env, extraNames = []) {
    const secrets = Object.entries(env).flatMap(([name, untrimmed = '']) => {
        const value = untrimmed.trim();
        const named = CREDENTIAL_NAME.test(name) || extraNames.includes(name);
        const pointsElsewhere = POINTER_NAME.test(name) || ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(value) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(value));
        return [named && !pointsElsewhere ? value : '', URL_PASSWORD.exec(value)?.[1] ?? ''];
    });
    return [...new Set(secrets)].filter((secret) => secret.length >= MIN_SECRET_LENGTH);
}
function redact(text, secrets) {
    return text.replace(patternOf(secrets), REDACTED);
}
function holdsSecret(text, secrets) {
    return patternOf(secrets).test(text);
}
/** Redacts text that comes in pieces, by holding back whatever may be the start of a secret. */
class Redactor {
    /** No form of a secret is longer than this. */
    reach;
    pattern;
    forms;
    held = '';
    /** The end of what has been let through. */
    written = '';
    constructor(secrets) {
        this.pattern = patternOf(secrets);
        this.forms = secrets.flatMap((secret) => [...plainForms(secret), ...base64Forms(secret)]);
        this.reach = Math.max(MAX_TOKEN_LENGTH, ...this.forms.map((form) => 2 * form.length));
    }
    write(piece) {
        const text = this.held + piece;
        let end = this.undecidedFrom(text);
        for (const { index, 0: match } of text.matchAll(this.pattern)) {
            if (index < end && index + match.length > end)
                end = index;
        }
        this.held = text.slice(end);
        this.written = (this.written + text.slice(0, end)).slice(-WRAP_EVIDENCE);
        return text.slice(0, end).replace(this.pattern, REDACTED);
    }
    end() {
        const text = this.held;
        this.held = '';
        return text.replace(this.pattern, REDACTED);
    }
    /** Where the text starts to be something that the next piece could complete. */
    undecidedFrom(text) {
        // A finished line is not held back, unless it looks like one of several lines of base64.
        const latest = this.written + text.slice(-WRAP_EVIDENCE);
        const mayWrap = !text.endsWith('\n') || /[\w+/-]{40}\r?\n$/.test(latest);
        for (let index = Math.max(0, text.length - this.reach); index < text.length; index++) {
            const rest = text.slice(index);
            if (UNFINISHED_TOKEN.test(rest) ||
                this.forms.some((form) => isUnfinished(form, rest, mayWrap))) {
                return index;
            }
        }
        return text.length;
    }
}
function isUnfinished(form, text, mayWrap) {
    if (form[0] !== text[0])
        return false;
    const unwrapped = mayWrap ? text.replace(WRAPPING, '') : text;
    return [text, unwrapped].some((start) => start && start !== form && form.startsWith(start));
}
function patternOf(secrets) {
    // Longest first, so that a secret which starts with another is removed whole.
    const sorted = secrets.filter(Boolean).sort((one, other) => other.length - one.length);
    const sources = sorted.flatMap((secret) => [
        ...plainForms(secret).map(escape),
        ...base64Forms(secret).map((form) => form.split('').map(escape).join(`${LINE_BREAK}?`)),
    ]);
    return new RegExp([...sources, ...TOKEN_SHAPES.map(({ source }) => source)].join('|'), 'g');
}
function plainForms(secret) {
    const inJson = (text) => JSON.stringify(text).slice(1, -1);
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
function base64Forms(secret) {
    const forms = [0, 1, 2].flatMap((shift) => {
        const bytes = Buffer.concat([Buffer.alloc(shift), Buffer.from(secret)]);
        const [start, end] = [Math.ceil((shift * 4) / 3), Math.floor((bytes.length * 4) / 3)];
        return [bytes.toString('base64'), bytes.toString('base64url')].map((encoded) => encoded.slice(start, end));
    });
    return [...new Set(forms)].filter(Boolean);
}
function escape(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}


/***/ })

};
