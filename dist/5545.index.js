export const id = 5545;
export const ids = [5545];
export const modules = {

/***/ 54355:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ unpublishable)
/* harmony export */ });
// Looks through everything that some commits add: each version of each file, and each message.
/** GitHub refuses a larger file, and searching one would take too much memory. */
const LARGEST_FILE_BYTES = 100 * 1024 * 1024;
const GROUP_BYTES = 16 * 1024 * 1024;
/** Why these commits must not leave the machine, if there is a reason. It never quotes a secret. */
async function unpublishable(git, range, holdsSecret) {
    const objects = await listObjects(git, range);
    const nameOf = ({ id, type, path }) => {
        if (type === 'commit')
            return `the message of commit ${id.slice(0, 12)}`;
        return type === 'tree' || holdsSecret(path) ? 'the name of a file' : `\`${path}\``;
    };
    const huge = objects.find(({ size }) => size > LARGEST_FILE_BYTES);
    if (huge)
        return `${nameOf(huge)} is larger than 100 MB`;
    for (const group of inGroups(objects)) {
        const input = group.map(({ id }) => `${id}\n`).join('');
        const { ok, stdout, stderr } = await git.attempt(['cat-file', '--batch'], { input });
        if (!ok)
            throw new Error(`Cannot read the new commits: ${stderr}`);
        let offset = 0;
        for (const object of group) {
            const start = stdout.indexOf('\n', offset) + 1;
            const end = start + object.size;
            if (holdsSecret(stdout.toString('utf8', start, end))) {
                return `${nameOf(object)} holds a secret`;
            }
            offset = end + 1;
        }
    }
    return undefined;
}
async function listObjects(git, { tips, known }) {
    const names = await git.run(['rev-list', '--objects', ...tips, '--not', ...known, '--']);
    if (!names)
        return [];
    const format = '--batch-check=%(objectname) %(objecttype) %(objectsize) %(rest)';
    const lines = await git.run(['cat-file', format], { input: `${names}\n` });
    return lines.split('\n').map((line) => {
        const [id = '', type = '', size, ...path] = line.split(' ');
        return { id, type, size: Number(size), path: path.join(' ') };
    });
}
function* inGroups(objects) {
    let group = [];
    let bytes = 0;
    for (const object of objects) {
        group.push(object);
        bytes += object.size;
        if (bytes >= GROUP_BYTES) {
            yield group;
            group = [];
            bytes = 0;
        }
    }
    if (group.length > 0)
        yield group;
}


/***/ }),

/***/ 77143:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ foldersIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** What a holder keeps in its scratch folder. */
function foldersIn(scratchDir) {
    return {
        workspace: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(scratchDir, 'workspace'),
        /** The base branch, for finding out whether a check already fails there. */
        baseline: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(scratchDir, 'baseline'),
        stateDir: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(scratchDir, 'state'),
        contextDir: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(scratchDir, 'context'),
        progress: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(scratchDir, 'progress.json'),
    };
}


/***/ }),

/***/ 78007:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ Halt)
/* harmony export */ });
/** Ends the work phase early, from any depth, with this result. What was done is still saved. */
class Halt extends Error {
    result;
    name = 'Halt';
    constructor(result) {
        super(result.kind === 'failed' ? result.message : result.kind);
        this.result = result;
    }
    static stopped() {
        return new Halt({ kind: 'stopped' });
    }
    static failed(cause, message) {
        return new Halt({ kind: 'failed', cause, message });
    }
}


/***/ }),

/***/ 51550:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ packConversation),
/* harmony export */   q: () => (/* binding */ restoreConversation)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36419);
/* harmony import */ var _core_outcome_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29411);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3299);
/* harmony import */ var _halt_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(78007);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(50963);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(501);
// Carries an agent's conversation from one holder to the next, as an archive of its `stateDir`.












/** `earlier` is the folder of the outcome that the session names, if it could be had. */
async function restoreConversation(shift, earlier) {
    const { session, record, folders, journal } = shift;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.mkdir)(folders.stateDir, { recursive: true });
    if (!session.saved || earlier === undefined) {
        if (!session.saved && !record.rounds.some((round) => round.session === session.id))
            return;
        shift.say('The saved conversation is out of reach, so the agent reads the recorded rounds.');
        journal.note({ start: 'rebuilt' });
        return;
    }
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(earlier, _core_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .OUTCOME_FILES */ .Fx.conversation);
    const [delivery, digest, tar] = await Promise.all([
        (0,_read_js__WEBPACK_IMPORTED_MODULE_11__.readOutcome)(earlier),
        digestOf(file).catch(() => undefined),
        __webpack_require__.e(/* import() */ 8697).then(__webpack_require__.bind(__webpack_require__, 98697)),
    ]);
    if (delivery.kind === 'outcome' && delivery.outcome.session !== session.id) {
        throw mismatch('belongs to another session');
    }
    if (digest !== session.saved.digest)
        throw mismatch('does not match its recorded digest');
    // `tar` itself refuses paths that leave the folder.
    let bytes = 0;
    tar.extract({
        file,
        cwd: folders.stateDir,
        sync: true,
        preserveOwner: false,
        filter: (_, entry) => 'type' in entry &&
            (entry.type === 'File' || entry.type === 'Directory') &&
            (bytes += entry.size) <= _core_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b.conversationBytes,
    });
    if (bytes > _core_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b.conversationBytes)
        throw mismatch('is larger than any that Shipper saves');
    shift.say('Resuming the saved conversation.');
    journal.note({ start: 'resumed', hasConversation: true });
}
/** The archive's digest. Without one the next worker reads the recorded rounds, so none is fatal. */
async function packConversation(stateDir, outcomeDir, secrets) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(outcomeDir, _core_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .OUTCOME_FILES */ .Fx.conversation);
    try {
        const [tar, entries] = await Promise.all([__webpack_require__.e(/* import() */ 8697).then(__webpack_require__.bind(__webpack_require__, 98697)), redactedEntries(stateDir, secrets)]);
        const options = { file, cwd: stateDir, gzip: true, portable: true, noDirRecurse: true };
        await tar.create(options, entries);
        return await digestOf(file);
    }
    catch (error) {
        const line = `[shipper] The conversation was not saved: ${(0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .b)(error)}\n`;
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.appendFile)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(outcomeDir, _core_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .OUTCOME_FILES */ .Fx.log), (0,_secrets_js__WEBPACK_IMPORTED_MODULE_10__/* .redact */ .E$)(line, secrets));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.rm)(file, { force: true });
        return undefined;
    }
}
/** The folders and regular files to pack. Links are left out, and so is a secret in binary data. */
async function redactedEntries(stateDir, secrets) {
    const entries = [];
    let bytes = 0;
    const visit = async (entry) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(stateDir, entry);
        const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.lstat)(path);
        if (stats.isDirectory()) {
            entries.push(entry);
            for (const name of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.readdir)(path))
                await visit(`${entry}/${name}`);
        }
        else if (stats.isFile()) {
            bytes += stats.size;
            if (bytes > _core_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b.conversationBytes)
                throw new Error('it is too large');
            if (await redactFile(path, stats.nlink > 1, secrets))
                entries.push(entry);
        }
    };
    await visit('.');
    if (entries[0] !== '.')
        throw new Error('its folder was replaced');
    return entries;
}
/** False if the file cannot be made safe. */
async function redactFile(path, linked, secrets) {
    const content = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.readFile)(path);
    const text = content.toString();
    const tainted = (0,_secrets_js__WEBPACK_IMPORTED_MODULE_10__/* .holdsSecret */ .hK)(text, secrets);
    if (tainted && !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(content))
        return false;
    if (tainted || linked) {
        // A new file, so that the other names of a hard link keep their content.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.rm)(path);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.writeFile)(path, tainted ? (0,_secrets_js__WEBPACK_IMPORTED_MODULE_10__/* .redact */ .E$)(text, secrets) : content);
    }
    return true;
}
async function digestOf(file) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.createHash)('sha256');
    await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_5__.pipeline)((0,node_fs__WEBPACK_IMPORTED_MODULE_2__.createReadStream)(file), hash);
    return hash.digest('hex');
}
function mismatch(problem) {
    return _halt_js__WEBPACK_IMPORTED_MODULE_9__/* .Halt */ ._.failed('reconstruction_mismatch', `The saved conversation ${problem}, so no agent was started. Every answer is kept.`);
}


/***/ }),

/***/ 45838:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ Journal)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28942);
/* harmony import */ var _core_outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29411);
// What a holder has done so far. It is kept on disk, so that an outcome can still be written after
// the holder's process was killed.



const progressSchema = _core_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomeSchema */ .Ws
    .pick({
    session: true,
    readThrough: true,
    attempts: true,
    usage: true,
    start: true,
    checks: true,
})
    .extend({
    startedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** The names of the variables that the settings pass on, which may hold secrets. */
    agentEnv: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** The workspace, and the conversation, are complete enough to replace the saved ones. */
    hasWork: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    hasConversation: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
});
class Journal {
    path;
    progress;
    constructor(path, progress) {
        this.path = path;
        this.progress = progress;
    }
    static blank(agentEnv) {
        return {
            session: '',
            readThrough: 0,
            attempts: 0,
            usage: { inputTokens: 0, outputTokens: 0 },
            start: 'fresh',
            startedAt: Date.now(),
            agentEnv,
            hasWork: false,
            hasConversation: false,
        };
    }
    static begin(path, { record, session }, agentEnv) {
        const journal = new Journal(path, Journal.blank(agentEnv));
        journal.note({ session: session.id, readThrough: record.readThrough });
        return journal;
    }
    /** Undefined if no work began there. */
    static read(path) {
        try {
            return progressSchema.parse(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8')));
        }
        catch {
            return undefined;
        }
    }
    note(change) {
        this.progress = { ...this.progress, ...change };
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${this.path}.new`, JSON.stringify(this.progress));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(`${this.path}.new`, this.path);
    }
    spend({ usd, inputTokens, outputTokens }) {
        const before = this.progress.usage;
        this.note({
            usage: {
                usd: usd === undefined ? before.usd : usd + (before.usd ?? 0),
                inputTokens: before.inputTokens + inputTokens,
                outputTokens: before.outputTokens + outputTokens,
            },
        });
    }
}


/***/ }),

/***/ 31838:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ writeOutcome)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/limits.ts
var limits = __webpack_require__(36419);
// EXTERNAL MODULE: ./src/core/outcome.ts
var core_outcome = __webpack_require__(29411);
// EXTERNAL MODULE: ./src/core/refusal.ts
var refusal = __webpack_require__(3299);
// EXTERNAL MODULE: ./src/worker/folders.ts
var folders = __webpack_require__(77143);
// EXTERNAL MODULE: ./src/worker/halt.ts
var halt = __webpack_require__(78007);
// EXTERNAL MODULE: ./src/worker/process/tree.ts
var tree = __webpack_require__(43118);
// EXTERNAL MODULE: ./src/worker/secrets.ts
var worker_secrets = __webpack_require__(50963);
// EXTERNAL MODULE: ./src/worker/workspace/workspace.ts
var workspace_workspace = __webpack_require__(77333);
// EXTERNAL MODULE: ./src/git/new-objects.ts
var new_objects = __webpack_require__(54355);
;// CONCATENATED MODULE: ./src/worker/outcome/bundle.ts
// Saves an agent's commits, and what it left uncommitted, into the outcome.







const BUNDLED_REF = 'refs/outcome/work';
const SKIP_LARGE_FILES = ['-c', 'core.bigFileThreshold=10m'];
/** Reports the branch and the head as they are. Whether they are allowed is for settle to say. */
async function bundleWork(workspace, holder, outcomeDir, secrets) {
    const { git } = workspace;
    const patch = (0,external_node_path_.join)(outcomeDir, core_outcome/* OUTCOME_FILES */.Fx.patch);
    await workspace.removeLocks();
    const [{ head, snapshot }, ref] = await Promise.all([
        workspace.capture('Uncommitted work'),
        git.ask(['symbolic-ref', '--quiet', 'HEAD']),
    ]);
    const branch = (0,worker_secrets/* redact */.E$)(ref?.replace(/^refs\/heads\//, '') ?? 'HEAD', secrets);
    const tip = snapshot ?? head;
    if (tip === holder.revision)
        return { branch, head };
    const range = { tips: [tip], known: [holder.revision, holder.base.revision] };
    const problem = (await (0,new_objects/* unpublishable */.F)(git, range, (text) => (0,worker_secrets/* holdsSecret */.hK)(text, secrets))) ??
        (await writeBundle(git, tip, range, (0,external_node_path_.join)(outcomeDir, core_outcome/* OUTCOME_FILES */.Fx.bundle)));
    if (problem) {
        // Not `--binary`: its encoding would hide a secret from redaction.
        const changes = await git.run([...SKIP_LARGE_FILES, 'diff-tree', '-p', holder.revision, tip]);
        await (0,promises_.writeFile)(patch, `${(0,worker_secrets/* redact */.E$)(changes, secrets)}\n`);
        throw bundle_refusal(problem, `A redacted patch, \`${core_outcome/* OUTCOME_FILES */.Fx.patch}\`, is beside the session log.`);
    }
    const [uncommitted] = await Promise.all([
        snapshot === undefined ? undefined : listUncommitted(git, secrets),
        snapshot && writePatch(git, [head, snapshot], patch, secrets),
    ]);
    return { branch, head, snapshot, uncommitted };
}
/** Returns why there can be none, if there is a reason. */
async function writeBundle(git, tip, { known }, path) {
    const hasNew = await git.run(['rev-list', '--max-count=1', tip, '--not', ...known, '--']);
    if (!hasNew)
        return undefined;
    await git.run(['update-ref', BUNDLED_REF, tip]);
    await (0,promises_.rm)(`${path}.lock`, { force: true });
    await git.run(['bundle', 'create', '--quiet', path, BUNDLED_REF, '--not', ...known]);
    if ((await (0,promises_.stat)(path)).size <= limits/* LIMITS */.b.bundleBytes)
        return undefined;
    await (0,promises_.rm)(path);
    return `it is larger than ${limits/* LIMITS */.b.bundleBytes / 2 ** 20} MB (add generated files to \`.gitignore\`)`;
}
/** A patch also shows old lines, which the search of the new objects has not seen. */
async function writePatch(git, commits, path, secrets) {
    const { stdout } = await git.attempt(['diff-tree', '-p', '--binary', ...commits]);
    const text = stdout.toString();
    await (0,promises_.writeFile)(path, (0,worker_secrets/* holdsSecret */.hK)(text, secrets) ? (0,worker_secrets/* redact */.E$)(text, secrets) : stdout);
}
async function listUncommitted(git, secrets) {
    const options = ['--porcelain', '-z', '--no-renames', '--untracked-files=all'];
    const entries = (await git.run(['status', ...options])).split('\0').filter(Boolean);
    const paths = (status) => entries
        .filter((entry) => status.test(entry))
        .slice(0, limits/* LIMITS */.b.listItems)
        .map((entry) => (0,worker_secrets/* redact */.E$)(entry.slice(3), secrets));
    return { staged: paths(/^[^ ?]/), unstaged: paths(/^.[^ ?]/), untracked: paths(/^\?\?/) };
}
function bundle_refusal(problem, advice) {
    return halt/* Halt */._.failed('outcome_refused', `The work was not saved, because ${problem}. ${advice}`);
}

// EXTERNAL MODULE: ./src/worker/outcome/conversation.ts
var outcome_conversation = __webpack_require__(51550);
;// CONCATENATED MODULE: ./src/worker/outcome/write.ts












/** Kills what is left of the process tree, then saves all that there is to save. */
async function writeOutcome(ending, progress, ended) {
    const { id, nonce, outcomeDir, scratchDir, env } = ending;
    const { session, readThrough, attempts, usage, start, checks } = progress;
    const secrets = (0,worker_secrets/* secretsIn */.VY)(env, progress.agentEnv);
    const receipt = await (0,tree/* killTree */.TP)(nonce);
    const [{ result, work }, conversation] = await Promise.all([
        progress.hasWork ? saveWork(ending, ended, secrets) : { result: ended, work: undefined },
        progress.hasConversation
            ? (0,outcome_conversation/* packConversation */.D)((0,folders/* foldersIn */.X)(scratchDir).stateDir, outcomeDir, secrets)
            : undefined,
    ]);
    const outcome = {
        format: 1,
        issue: id,
        nonce,
        session,
        readThrough,
        result: publishable(result, secrets),
        attempts,
        seconds: Math.max(0, Date.now() - progress.startedAt) / 1000,
        usage,
        start,
        conversation,
        work,
        checks: checks?.map((check) => ({ ...check, command: (0,worker_secrets/* redact */.E$)(check.command, secrets) })),
        receipt,
    };
    // Whoever sees this file may rely on the others, so it comes last and all at once.
    const path = (0,external_node_path_.join)(outcomeDir, core_outcome/* OUTCOME_FILES */.Fx.outcome);
    await (0,promises_.writeFile)(`${path}.new`, JSON.stringify(outcome));
    await (0,promises_.rename)(`${path}.new`, path);
    return outcome;
}
async function saveWork({ holder, scratchDir, outcomeDir, env }, result, secrets) {
    if (!holder)
        return { result };
    try {
        const workspace = new workspace_workspace/* Workspace */.a((0,folders/* foldersIn */.X)(scratchDir).workspace, env);
        return { result, work: await bundleWork(workspace, holder, outcomeDir, secrets) };
    }
    catch (error) {
        if (error instanceof halt/* Halt */._)
            return { result: error.result };
        const earlier = result.kind === 'failed' ? `\n\nBefore that: ${result.message}` : '';
        const message = `The work could not be saved: ${(0,refusal/* messageOf */.b)(error)}${earlier}`;
        return { result: { kind: 'failed', cause: 'internal', message } };
    }
}
function publishable(result, secrets) {
    if (result.kind !== 'failed')
        return result;
    const message = (0,worker_secrets/* redact */.E$)(result.message, secrets).slice(0, limits/* LIMITS */.b.messageCharacters);
    return { ...result, message };
}


/***/ }),

/***/ 77333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ Workspace)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10308);
// The repository that an agent works in, as Shipper's own git commands see it.





/** All that git needs. An agent can configure a filter, which must find no credential. */
const PASSED_ON = ['PATH', 'HOME', 'XDG_CONFIG_HOME', 'TMPDIR'];
const NOTHING_OF_THE_AGENTS = {
    GIT_CONFIG_COUNT: '3',
    GIT_CONFIG_KEY_0: 'core.hooksPath',
    GIT_CONFIG_VALUE_0: '/dev/null',
    GIT_CONFIG_KEY_1: 'core.fsmonitor',
    GIT_CONFIG_VALUE_1: 'false',
    GIT_CONFIG_KEY_2: 'core.splitIndex',
    GIT_CONFIG_VALUE_2: 'false',
    GIT_NO_REPLACE_OBJECTS: '1',
};
class Workspace {
    path;
    git;
    gitDir;
    constructor(path, env) {
        this.path = path;
        this.gitDir = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(path, '.git');
        this.git = new _git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .TU(path, {
            ...Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined])),
            ...Object.fromEntries(PASSED_ON.map((name) => [name, env[name] ?? process.env[name]])),
            ...NOTHING_OF_THE_AGENTS,
            ..._git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .SHIPPER_IDENTITY */ .lQ,
            // Named outright, or git would find an enclosing repository once an agent removed this one.
            GIT_DIR: this.gitDir,
            GIT_WORK_TREE: path,
            // There is no remote to get large files from.
            GIT_LFS_SKIP_SMUDGE: '1',
            LC_ALL: 'C',
        });
    }
    /** Changes no file, ref or index. A merge in progress becomes the snapshot's second parent. */
    async capture(message) {
        const [tree, merging, current] = await Promise.all([
            this.withEverythingStaged((env) => this.git.run(['write-tree'], { env })),
            this.mergeHead(),
            this.git.run(['rev-parse', 'HEAD', 'HEAD^{tree}']),
        ]);
        const [head = '', headTree] = current.split('\n');
        if (tree === headTree && !merging)
            return { head };
        const parents = ['-p', head, ...(merging ? ['-p', merging] : [])];
        const commit = ['commit-tree', '--no-gpg-sign', ...parents, tree];
        return { head, snapshot: await this.git.run(commit, { input: `${message}\n` }) };
    }
    /** Makes a snapshot the branch's next commit, which also concludes a merge. */
    async commit({ snapshot }) {
        if (snapshot)
            await this.git.run(['reset', '--quiet', '--mixed', snapshot, '--']);
    }
    /** Ignored files stay. */
    async discardUncommitted() {
        await this.removeLocks();
        await this.git.run(['reset', '--quiet', '--hard']);
        await this.git.attempt(['clean', '--quiet', '-ffd']);
    }
    /** Calls `use` with the environment of a spare index, which has every file as it is now. */
    async withEverythingStaged(use) {
        const index = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.gitDir, 'index');
        const spare = `${index}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
        const env = { GIT_INDEX_FILE: spare };
        try {
            // Git compares the index's time with each file's, to notice edits within the same second.
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(index))
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.cp)(index, spare, { preserveTimestamps: true });
            // Status 1 is a file that git cannot take, such as an empty repository; the rest still counts.
            const add = ['add', '--all', '--ignore-errors'];
            const added = await this.git.attempt(add, { env });
            if (!added.ok && added.exitCode !== 1)
                throw new _git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .GitError */ .XS(add, added);
            return await use(env);
        }
        finally {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(spare, { force: true });
        }
    }
    /** A killed git leaves its locks. Call this only while no process of the agent lives. */
    async removeLocks() {
        const [top, refs] = await Promise.all([
            (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readdir)(this.gitDir),
            (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.gitDir, 'refs'), { recursive: true }),
        ]);
        const locks = [...top, ...refs.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)('refs', name))].filter((name) => name.endsWith('.lock'));
        await Promise.all(locks.map((name) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.gitDir, name), { force: true })));
    }
    async mergeHead() {
        const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.gitDir, 'MERGE_HEAD'), 'utf8').catch(() => '');
        return /^[0-9a-f]{40,64}/.exec(text)?.[0];
    }
    async contains(commit, ancestor) {
        const { ok } = await this.git.attempt(['merge-base', '--is-ancestor', ancestor, commit]);
        return ok;
    }
    /** Where `commit` left the base, or the base itself if they have no history in common. */
    async forkPoint(base, commit) {
        return (await this.git.ask(['merge-base', base, commit])) ?? base;
    }
    /** What a pull request of `commit` shows. */
    async writeDiff(base, commit, file) {
        const from = await this.forkPoint(base, commit);
        await this.git.run(['diff-tree', '-p', '--find-renames', `--output=${file}`, from, commit]);
    }
}


/***/ })

};
