export const id = 5751;
export const ids = [5751,2829,7613];
export const modules = {

/***/ 71155:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   demo: () => (/* binding */ demo)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_rounds_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(1254);
/* harmony import */ var _core_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85009);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10308);
/* harmony import */ var _operations_create_issue_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22038);
/* harmony import */ var _operations_perform_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88455);
/* harmony import */ var _operations_say_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47613);
/* harmony import */ var _settings_load_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(54037);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(86590);
/* harmony import */ var _describe_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(83781);
/* harmony import */ var _follow_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(68071);
// Takes a sample issue to a merge, through the same operations as every other verb.













const ISSUE = { title: 'Export the tasks', body: 'I want to take my tasks to another program.' };
async function demo(terminal, agent) {
    const folder = await makeRepository(terminal.root, agent);
    terminal.cwd = folder;
    const clone = await terminal.openClone();
    const by = await clone.actor('cli');
    const { id } = await (0,_operations_create_issue_js__WEBPACK_IMPORTED_MODULE_5__/* .createIssue */ .K)(clone, ISSUE, by.name);
    terminal.issue = id;
    const run = async (command) => {
        terminal.print(`\n**$ shipper ${command.verb} ${id}**`);
        return (0,_follow_js__WEBPACK_IMPORTED_MODULE_10__/* .follow */ .e6)(terminal, clone, (await (0,_operations_perform_js__WEBPACK_IMPORTED_MODULE_6__/* .perform */ .y)(clone, id, { command, by })).record);
    };
    terminal.print(introduction(agent, folder, id));
    let record = await run({ verb: 'ship' });
    while ((0,_core_status_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c2)(record) === 'awaiting_answer' && !process.exitCode) {
        const answered = await answer(terminal, clone, record);
        if (!answered)
            break;
        record = await (0,_follow_js__WEBPACK_IMPORTED_MODULE_10__/* .follow */ .e6)(terminal, clone, answered);
    }
    if (record.stage === 'ready')
        record = await run({ verb: 'merge' });
    const specification = record.documents.find(({ step }) => step === 'groom')?.text;
    const history = await clone.repository.git.run(['log', '--graph', '--format=%s', 'main']);
    const response = (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_11__/* .paragraphs */ .qN)(specification && `\n# The specification\n\n${specification}`, '# The history of main', history);
    (0,_describe_js__WEBPACK_IMPORTED_MODULE_9__/* .showIssue */ .xX)(terminal, record, '', { response, data: { folder, agent } });
    terminal.print(`\nThe repository stays in ${folder}. Try \`shipper decisions\` or \`shipper logs ${id}\` there.`);
    if ((0,_core_status_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c2)(record) === 'failed')
        process.exitCode = 1;
}
function introduction(agent, folder, id) {
    const who = agent === 'scripted'
        ? 'The agent is a script, and no model runs: `shipper demo --agent claude` uses your own.'
        : `The agent is your own ${agent}, so this uses its model and is billed as that is.`;
    return (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_11__/* .paragraphs */ .qN)(`A scratch repository is in ${folder}. Nothing leaves this machine through Shipper.\n${who}`, `**S#${id}: ${ISSUE.title}**\n${ISSUE.body}`);
}
/** Undefined if the person leaves the questions open. */
async function answer(terminal, clone, record) {
    terminal.print('\nThe agent has asked, and has ended. Nothing runs until it has its answers.\n');
    if (terminal.interactive) {
        const answered = await (await Promise.all(/* import() */[__webpack_require__.e(6170), __webpack_require__.e(6683)]).then(__webpack_require__.bind(__webpack_require__, 16683))).pickAnswers(terminal, clone, record);
        return answered === 'cancelled' || answered === record ? undefined : answered;
    }
    const items = (0,_core_rounds_js__WEBPACK_IMPORTED_MODULE_12__/* .openQuestions */ .qd)(record).map(({ number, question: { options } }) => {
        const pick = options.find(({ recommended }) => recommended) ?? options[0];
        return `${number}. ${pick?.label ?? 'skip'}`;
    });
    terminal.print((0,_describe_js__WEBPACK_IMPORTED_MODULE_9__/* .questionsText */ .Pl)(record));
    terminal.print('\nThere is no terminal to ask on, so the demo takes the recommendations.');
    terminal.print(`\n**$ shipper answer ${record.id} "${items.join(' ')}"**`);
    const text = `/shipper answer\n${items.join('\n')}`;
    return (await (0,_operations_say_js__WEBPACK_IMPORTED_MODULE_7__.say)(clone, record.id, { text, by: await clone.actor('cli') })).record;
}
async function makeRepository(root, agent) {
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'shipper-demo-'));
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.cp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, 'demo', 'project'), folder, { recursive: true });
    const run = [process.execPath, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, 'demo', 'agent.js')];
    const settings = {
        mirror: false,
        checks: ['node --test'],
        commands: { default: agent === 'scripted' ? { agent: 'command', run } : { agent } },
    };
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, '.shipper'));
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, _settings_load_js__WEBPACK_IMPORTED_MODULE_8__/* .SETTINGS_FILE */ .tP), `${JSON.stringify(settings, null, 2)}\n`);
    const git = new _git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .TU(folder);
    await git.run(['init', '--quiet', '--initial-branch', 'main']);
    await git.run(['config', 'user.name', 'you']);
    await git.run(['config', 'user.email', 'you@example.com']);
    await git.run(['config', 'commit.gpgSign', 'false']);
    await git.run(['add', '--all', '--force']);
    await git.run(['commit', '--quiet', '--no-verify', '--message', 'Keep a list of tasks']);
    return folder;
}


/***/ }),

/***/ 68071:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O9: () => (/* binding */ finish),
  e6: () => (/* binding */ follow),
  WN: () => (/* binding */ hasFailed),
  T: () => (/* binding */ shouldWait)
});

// EXTERNAL MODULE: ./src/core/status.ts
var core_status = __webpack_require__(85009);
// EXTERNAL MODULE: ./src/operations/watch.ts
var watch = __webpack_require__(20069);
// EXTERNAL MODULE: ./src/cli/describe.ts
var describe = __webpack_require__(83781);
// EXTERNAL MODULE: ./src/text/figures.ts
var figures = __webpack_require__(28990);
// EXTERNAL MODULE: ./src/text/markdown.ts
var markdown = __webpack_require__(86590);
// EXTERNAL MODULE: ./src/worker/local/folders.ts + 1 modules
var folders = __webpack_require__(83347);
// EXTERNAL MODULE: ./src/cli/log-tail.ts
var log_tail = __webpack_require__(14019);
;// CONCATENATED MODULE: ./src/cli/progress.ts
// Live progress: each step as it starts, what a local worker says, and its latest output.




/** What the worker itself says in its log, less the start and the end that are shown here anyway. */
const WORKER_LINE = /^\[shipper\] (?!Starting |The agent reported)(.*)/;
class Progress {
    terminal;
    gitDir;
    first;
    shown;
    tail;
    latestOutput = '';
    waitsForSlot = false;
    constructor(terminal, gitDir, first) {
        this.terminal = terminal;
        this.gitDir = gitDir;
        this.first = first;
        this.shown = JSON.stringify(first.history.findLast(({ event }) => event !== 'claimed'));
    }
    show(record) {
        const { holder, lastWorker, run } = record;
        this.showLog();
        this.showSteps(record);
        if (run?.waitingForSlot && !this.waitsForSlot)
            this.say("waits for another issue's worker");
        this.waitsForSlot = run?.waitingForSlot ?? false;
        if (!holder)
            return;
        if (lastWorker?.place.runner === 'local') {
            const path = (0,folders/* foldersOf */.pd)(this.gitDir, lastWorker.nonce).log;
            if (this.tail?.path !== path)
                this.tail = new log_tail/* LogTail */.J(path);
        }
        this.terminal.ticker(`    ${(0,figures/* age */.KW)(holder.since, new Date().toISOString())}  ${this.latestOutput}`);
    }
    showSteps({ history }) {
        const known = history.findLastIndex((entry) => JSON.stringify(entry) === this.shown);
        for (const { event, detail = '' } of history.slice(known + 1)) {
            if (event === 'claimed')
                this.say(detail);
            if (event === 'continuation_void')
                this.terminal.warn(detail);
            if (event === 'rejected')
                this.say(`${detail} sent it back`);
        }
        this.shown = JSON.stringify(history.at(-1));
    }
    showLog() {
        for (const line of this.tail?.newLines() ?? []) {
            const [, said] = WORKER_LINE.exec(line) ?? [];
            if (said)
                this.terminal.progress(`    ${(0,markdown/* shortened */.vI)(said, 160)}`);
            if (line.trim())
                this.latestOutput = line.startsWith('[shipper]') ? '' : line.trim();
        }
    }
    say(line) {
        this.terminal.progress(`S#${this.first.id} ${line}`);
    }
}

;// CONCATENATED MODULE: ./src/cli/follow.ts
// Follows the work that a verb has started, and shows how it ends.




/** The shell's convention for a program that Ctrl-C ended. */
const INTERRUPTED = 130;
function shouldWait({ settings }, { wait }) {
    return wait ?? settings.runner === 'local';
}
/** Ctrl-C ends only the waiting: the worker is a process of its own, or a job. */
async function follow(terminal, clone, record) {
    if ((0,core_status/* isAtRest */.UU)(record))
        return record;
    const interruption = new AbortController();
    const interrupt = () => interruption.abort();
    process.once('SIGINT', interrupt);
    try {
        const progress = new Progress(terminal, clone.repository.gitDir, record);
        const onRead = (latest) => progress.show(latest);
        const latest = await (0,watch/* watch */.w)(clone, record.id, { signal: interruption.signal, onRead });
        if ((0,core_status/* isAtRest */.UU)(latest))
            return latest;
        terminal.issue = record.id;
        terminal.warn(`Stopped waiting. The work on S#${record.id} goes on without this terminal: ` +
            '`/shipper status` shows it, and `/shipper stop` ends it.');
        process.exitCode = INTERRUPTED;
        return latest;
    }
    finally {
        process.off('SIGINT', interrupt);
        terminal.clearTicker();
    }
}
/** Waits if it should, shows the issue, and sets the exit status by how the work went. */
async function finish(terminal, clone, started, { wait, response, data }) {
    const record = shouldWait(clone, { wait }) ? await follow(terminal, clone, started) : started;
    const wasStopped = record.run?.status === 'stopped' && !(0,core_status/* isAtRest */.UU)(started);
    // Words that were stored on an issue that had failed before are no failure of this command.
    const isOldFailure = !record.holder && Date.parse(record.run?.since ?? '') < performance.timeOrigin;
    (0,describe/* showIssue */.xX)(terminal, record, clone.settings.remote, { response, data, withDocument: true });
    if ((hasFailed(record) && !isOldFailure) || wasStopped)
        process.exitCode ??= 1;
}
function hasFailed(record) {
    return (0,core_status/* statusOf */.c2)(record) === 'failed' || record.holder?.cleanupFailure !== undefined;
}


/***/ }),

/***/ 14019:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ LogTail)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

const CHUNK_BYTES = 256 * 1024;
/** Reads a file as it grows, a chunk at a time, so that a flood of output costs the reader little. */
class LogTail {
    path;
    offset = 0;
    buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    constructor(path) {
        this.path = path;
    }
    newLines() {
        const chunk = this.buffer.subarray(0, this.read());
        const end = chunk.lastIndexOf('\n') + 1 || (chunk.length === CHUNK_BYTES ? CHUNK_BYTES : 0);
        this.offset += end;
        return chunk.toString('utf8', 0, end).split('\n');
    }
    read() {
        let file;
        try {
            file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(this.path, 'r');
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(file, this.buffer, 0, CHUNK_BYTES, this.offset);
        }
        catch {
            // The worker has not opened its log yet.
            return 0;
        }
        finally {
            if (file !== undefined)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
        }
    }
}


/***/ }),

/***/ 30969:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ decodeText)
/* harmony export */ });
/** UTF-8, or the UTF-16 that Windows PowerShell writes, less any byte order mark. */
function decodeText(bytes) {
    const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
    try {
        return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    }
    catch {
        return undefined;
    }
}


/***/ }),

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

/***/ 78824:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ answer),
/* harmony export */   g: () => (/* binding */ addNote)
/* harmony export */ });
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36419);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3299);
/* harmony import */ var _rounds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1254);
/* harmony import */ var _transition_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67596);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26548);





/** Stores all of the answers or none. Whoever answers owns the session from then on. */
function answer(record, answering, moment) {
    const { by, delegation } = answering;
    const entries = Object.entries(answering.answers).map(([number, given]) => ({
        asked: answerable(record, Number(number), given),
        given,
    }));
    const replaced = entries.flatMap(({ asked: { number, answer: earlier } }) => earlier && earlier.by.name !== by.name ? [{ number, by: earlier.by.name }] : []);
    for (const { asked, given } of entries) {
        asked.answer = { ...given, by, at: moment.now, version: record.version };
        if (delegation)
            Object.assign(asked.answer, { delegated: true, ...delegation });
    }
    const numbers = entries.map(({ asked }) => asked.number);
    if (record.session)
        record.session.owner = by.origin;
    (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .log */ .Rm)(record, moment, { event: 'answered', by: by.name, detail: numbers.join(', ') });
    return { numbers, remaining: (0,_rounds_js__WEBPACK_IMPORTED_MODULE_4__/* .openQuestions */ .qd)(record).map(({ number }) => number), replaced };
}
function addNote(record, note, moment) {
    const { text, by, wakes } = note;
    (0,_start_js__WEBPACK_IMPORTED_MODULE_3__/* .refuseFinal */ .jY)(record);
    refuseOversized(text, 'note');
    if (!text.trim())
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('invalid_input', 'The note is empty. Give it some words.');
    record.notes.push({ author: by.name, text, at: moment.now, version: record.version, wakes });
    if (wakes)
        (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .log */ .Rm)(record, moment, { event: 'note', by: by.name });
}
function answerable(record, number, given) {
    const asked = (0,_rounds_js__WEBPACK_IMPORTED_MODULE_4__/* .questionNumbered */ .rl)(record, number);
    if (!asked || (0,_rounds_js__WEBPACK_IMPORTED_MODULE_4__/* .stateOf */ .L4)(record, asked) === 'closed') {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('no_open_question', `Question ${number} is not open, so nothing was stored. \`/shipper status\` shows what ` +
            'is, and `/shipper note <words>` reaches the worker at any time.');
    }
    const { choose = [], text = '', skip = false } = given;
    const labels = asked.question.options.map(({ label }) => label);
    const unknown = choose.find((label) => !labels.includes(label));
    const refuse = (cause) => new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('invalid_answer', `Question ${number} ${cause}. Nothing was stored.`);
    refuseOversized(text, `answer to question ${number}`);
    if (unknown)
        throw refuse(`has no option "${unknown}"; it has ${labels.join(', ') || 'none'}`);
    if (choose.length > 1 && !asked.question.multiSelect)
        throw refuse('takes only one option');
    if (skip === (choose.length > 0 || text.trim() !== '')) {
        throw refuse('needs an option or some words, or else a skip');
    }
    return asked;
}
function refuseOversized(text, what) {
    if (text.length <= _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.replyCharacters)
        return;
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('too_large', `The ${what} has ${text.length} characters, and the limit is ${_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.replyCharacters}. ` +
        'Nothing was stored. Shorten it, or point to a file in the repository.');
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

/***/ 22038:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ createIssue),
/* harmony export */   j: () => (/* binding */ enrol)
/* harmony export */ });
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36419);
/* harmony import */ var _core_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98910);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3299);
/* harmony import */ var _core_transition_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67596);
/* harmony import */ var _find_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21839);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2699);
/* harmony import */ var _transact_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85226);







async function createIssue(context, draft, by) {
    const [title, body] = [draft.title.trim(), draft.body];
    refuseUnfit({ title, body });
    const { tracker } = await context.forge();
    if (!tracker)
        return createLocally(context, { title, body }, by);
    const issue = await tracker.createIssue(title, body);
    return enrol(context, (0,_find_js__WEBPACK_IMPORTED_MODULE_4__.seedFrom)(context, issue.number, issue), by);
}
/** Gives Shipper an issue that exists on GitHub. Doing it twice is harmless. */
async function enrol(context, seed, by) {
    const { record } = await (0,_transact_js__WEBPACK_IMPORTED_MODULE_6__/* .transact */ .hL)(context, seed.id, enrolment(by), { seed });
    await (0,_project_js__WEBPACK_IMPORTED_MODULE_5__/* .project */ .Cv)(context, record.id);
    return record;
}
async function createLocally(context, draft, by) {
    const { records, unreadable } = await context.store.list();
    const highest = [...records, ...unreadable].reduce((most, { id }) => Math.max(most, id), 0);
    // Whoever enrols a number first has it.
    for (let id = highest + 1;; id++) {
        const seed = (0,_core_record_js__WEBPACK_IMPORTED_MODULE_1__/* .newRecord */ .Mx)({ id, ...draft }, context.clock.now());
        const { record, result: isOurs } = await (0,_transact_js__WEBPACK_IMPORTED_MODULE_6__/* .transact */ .hL)(context, id, enrolment(by), { seed });
        if (isOurs)
            return record;
    }
}
function enrolment(by) {
    return (record, moment) => {
        if (record.enrolledAt)
            return false;
        record.enrolledAt = moment.now;
        (0,_core_transition_js__WEBPACK_IMPORTED_MODULE_3__/* .log */ .Rm)(record, moment, { event: 'created', by });
        return true;
    };
}
function refuseUnfit({ title, body }) {
    if (!title)
        throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('invalid_input', 'An issue needs a title.');
    if (title.length > _core_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.titleCharacters || body.length > _core_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.replyCharacters) {
        throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('too_large', `No issue was created: a title may have ${_core_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.titleCharacters} characters and a body ` +
            `${_core_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.replyCharacters}, and these have ${title.length} and ${body.length}.`);
    }
}


/***/ }),

/***/ 53898:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SF: () => (/* binding */ takeReading),
/* harmony export */   Xx: () => (/* binding */ takeAnswers),
/* harmony export */   Y_: () => (/* binding */ takeNote),
/* harmony export */   sS: () => (/* binding */ replyContext)
/* harmony export */ });
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
/* harmony import */ var _core_rounds_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1254);
/* harmony import */ var _core_stages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24728);
/* harmony import */ var _core_status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85009);
/* harmony import */ var _core_transitions_answer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78824);
/* harmony import */ var _text_comments_render_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17991);
/* harmony import */ var _obey_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79332);
// Takes a person's words as they were read: from a comment, a dispatch or the CLI's reply file.







/** `rounds` are those that the author can have seen, and `posted` Shipper's comments as they are. */
function replyContext(record, author, { rounds, posted }) {
    const latest = rounds.at(-1);
    const questions = rounds.flatMap((round) => round.questions);
    return {
        questions: questions.map((asked) => ({ ...asked, state: (0,_core_rounds_js__WEBPACK_IMPORTED_MODULE_6__/* .stateOf */ .L4)(record, asked) })),
        earlierRound: rounds.length > 1,
        listening: !!latest && latest.session === record.session?.id && record.run?.status !== 'stopped',
        asked: latest?.asked.toLowerCase() === author.toLowerCase(),
        ownComments: [...posted, ...rounds.flatMap((round) => (0,_text_comments_render_js__WEBPACK_IMPORTED_MODULE_4__/* .asFirstPosted */ .C)(record, round))],
    };
}
/** One result for each thing that the words asked for. A refusal of one does not undo another. */
function takeReading(record, { reading, by, scene }, moment) {
    switch (reading.outcome) {
        case 'command': {
            const obeyed = reading.commands.map((command) => orRefusal(() => (0,_obey_js__WEBPACK_IMPORTED_MODULE_5__/* .obey */ .a3)(record, { command, by, scene }, moment)));
            const rest = reading.also
                ? takeReading(record, { reading: reading.also, by, scene }, moment)
                : [];
            return [...obeyed, ...rest];
        }
        case 'answers':
            return [
                orRefusal(() => {
                    const response = takeAnswers(record, { answers: reading.answers, by }, moment);
                    if (reading.note?.trim())
                        (0,_core_transitions_answer_js__WEBPACK_IMPORTED_MODULE_3__/* .addNote */ .g)(record, { text: reading.note, by, wakes: false }, moment);
                    return response;
                }),
            ];
        case 'note':
            return [orRefusal(() => takeNote(record, reading.note, by, moment))];
        case 'refused':
            return [new _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('invalid_answer', reading.reason)];
        case 'ignored':
            return [];
    }
}
function takeAnswers(record, answering, moment) {
    const { numbers, remaining, replaced } = (0,_core_transitions_answer_js__WEBPACK_IMPORTED_MODULE_3__/* .answer */ .Z)(record, answering, moment);
    const waits = !(0,_core_status_js__WEBPACK_IMPORTED_MODULE_2__/* .runUnderWay */ .r4)(record);
    const text = [
        `Stored your answer to ${numbers.join(', ')}.`,
        ...replaced.map(({ number, by }) => `For ${number} it replaces the one from ${by}.`),
        remaining.length > 0 && `Still open: ${remaining.join(', ')}.`,
        waits && 'The step has failed; `/shipper advance` tries it again with your answers.',
    ];
    return { text: text.filter(Boolean).join(' '), news: waits || replaced.length > 0 };
}
function takeNote(record, text, by, moment) {
    (0,_core_transitions_answer_js__WEBPACK_IMPORTED_MODULE_3__/* .addNote */ .g)(record, { text, by, wakes: true }, moment);
    const step = (0,_core_status_js__WEBPACK_IMPORTED_MODULE_2__/* .runUnderWay */ .r4)(record)?.step;
    if (step && (0,_core_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .isAgentStep */ .uC)(step))
        return { text: 'The worker will read your note.', news: false };
    if (step) {
        const kept = `No agent takes part in ${step}, so your note is kept for the next step that has one.`;
        return { text: `${kept} \`/shipper stop\` holds back what has not happened yet.`, news: true };
    }
    return { text: 'No step is under way, so your note is kept for the next one.', news: true };
}
/** Transitions refuse before they edit, so the record is whole after one has. */
function orRefusal(act) {
    try {
        return act();
    }
    catch (error) {
        if (error instanceof _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P)
            return error;
        throw error;
    }
}


/***/ }),

/***/ 47613:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ readAsReply),
/* harmony export */   say: () => (/* binding */ say)
/* harmony export */ });
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
/* harmony import */ var _core_projection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33890);
/* harmony import */ var _text_comments_render_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17991);
/* harmony import */ var _text_reply_read_reply_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15294);
/* harmony import */ var _find_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21839);
/* harmony import */ var _obey_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79332);
/* harmony import */ var _perform_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88455);
/* harmony import */ var _reply_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(53898);
// Words that reach Shipper outside a thread, read exactly as a comment would be.








/** How the words read as a comment by the person who was asked. */
function readAsReply(record, text) {
    const posted = (0,_core_projection_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesOf */ .Mc)(record)
        .filter((entry) => entry.kind === 'questions' || entry.kind === 'status' || entry.kind === 'document')
        .flatMap((entry) => (0,_text_comments_render_js__WEBPACK_IMPORTED_MODULE_2__/* .render */ .X)(record, entry).map(({ body }) => body));
    return (0,_text_reply_read_reply_js__WEBPACK_IMPORTED_MODULE_3__.readReply)(text, {
        ...(0,_reply_js__WEBPACK_IMPORTED_MODULE_7__/* .replyContext */ .sS)(record, '', { rounds: record.rounds, posted }),
        asked: true,
    });
}
/** Refused if none of what the words ask for can be done. Words that are `ignored` do nothing. */
async function say(context, id, { text, by, once }) {
    const first = readAsReply(await (0,_find_js__WEBPACK_IMPORTED_MODULE_4__.peek)(context, id), text);
    const commands = first.outcome === 'command' ? first.commands : [];
    const [only] = commands;
    if (first.outcome === 'command' && only && commands.length === 1 && !first.also) {
        const { record, result } = await (0,_perform_js__WEBPACK_IMPORTED_MODULE_6__/* .perform */ .y)(context, id, { command: only, by, once });
        return { record, result: { ...result, reading: first } };
    }
    return (0,_perform_js__WEBPACK_IMPORTED_MODULE_6__/* .change */ .Z)(context, id, async (caughtUp) => {
        const scene = await (0,_obey_js__WEBPACK_IMPORTED_MODULE_5__/* .sceneFor */ .QC)(context, caughtUp, commands);
        return (record, moment) => {
            const reading = readAsReply(record, text);
            if (reading.outcome === 'ignored')
                return { text: reading.reason, news: false, reading };
            if (once && record.cursor.seen[once])
                return { text: 'That was done already.', news: false, reading };
            const results = (0,_reply_js__WEBPACK_IMPORTED_MODULE_7__/* .takeReading */ .SF)(record, { reading, by, scene }, moment);
            const [refusal] = results;
            if (refusal instanceof _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P && results.every((each) => each instanceof _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P))
                throw refusal;
            if (once)
                record.cursor.seen[once] = 'done';
            const said = results.map((each) => (each instanceof _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P ? each.message : each.text));
            const news = results.some((each) => each instanceof _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P || each.news);
            return { text: said.join('\n\n'), news, reading };
        };
    });
}


/***/ }),

/***/ 14450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ INVISIBLE)
/* harmony export */ });
/** No-break and zero-width spaces, which come along with text that is copied from a web page. */
const INVISIBLE = /[\u00a0\u2007\u200b\u202f\u2060\ufeff]/;


/***/ }),

/***/ 54037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M5: () => (/* binding */ loadSettings),
/* harmony export */   hZ: () => (/* binding */ LOCAL_SETTINGS_FILE),
/* harmony export */   tP: () => (/* binding */ SETTINGS_FILE),
/* harmony export */   w6: () => (/* binding */ readLayer),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_decode_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30969);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3299);
/* harmony import */ var _core_stages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24728);
/* harmony import */ var _invisible_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14450);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88826);







const SETTINGS_FILE = '.shipper/settings.json';
const LOCAL_SETTINGS_FILE = '.shipper/settings.local.json';
/** The settings of a checkout: the shared file, overlaid by the local one. Both are optional. */
async function loadSettings(checkout) {
    const shared = await readLayer(checkout, SETTINGS_FILE);
    const local = await readLayer(checkout, LOCAL_SETTINGS_FILE);
    const settings = (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveSettings */ .Mo)(overlay(shared, local));
    const conflict = conflictIn(settings);
    if (!conflict)
        return settings;
    const isShared = conflictIn((0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveSettings */ .Mo)(shared)) === conflict;
    throw invalid(isShared ? SETTINGS_FILE : LOCAL_SETTINGS_FILE, conflict);
}
/** What one file says, checked, and without the defaults. */
async function readLayer(checkout, file) {
    const text = readText(checkout, file);
    if (!text.trim())
        return {};
    const json = await parse(text, file);
    if (!isObject(json))
        throw invalid(file, 'it must hold one object, such as { "mirror": false }.');
    const { error } = _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsSchema */ .dP.safeParse(json);
    if (!error)
        return json;
    const { explainIssues } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(326)]).then(__webpack_require__.bind(__webpack_require__, 70326));
    throw invalid(file, explainIssues(error.issues, json));
}
function readText(checkout, file) {
    let bytes;
    try {
        bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkout, file));
    }
    catch (error) {
        if (isObject(error) && error.code === 'ENOENT')
            return '';
        throw invalid(file, (0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error));
    }
    const text = (0,_core_decode_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g)(bytes);
    if (text === undefined)
        throw invalid(file, 'it is not UTF-8 text. Save it as UTF-8.');
    return text;
}
/** Most files are plain JSON, which spares every command the loading of a second parser. */
async function parse(text, file) {
    const plain = parsePlain(text);
    if (plain !== undefined)
        return plain;
    const { parseWithComments } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(326)]).then(__webpack_require__.bind(__webpack_require__, 70326));
    const { json, problem } = parseWithComments(text);
    if (problem)
        throw invalid(file, problem);
    return json ?? {};
}
/** Undefined if the text needs a closer look. `JSON.parse` drops a repeated key in silence. */
function parsePlain(text) {
    const quotes = (json) => json.split('"').length;
    try {
        const json = JSON.parse(text);
        return quotes(JSON.stringify(json)) === quotes(text) && !_invisible_js__WEBPACK_IMPORTED_MODULE_6__/* .INVISIBLE */ .k.test(text)
            ? json
            : undefined;
    }
    catch {
        return undefined;
    }
}
/** Objects merge key by key; a list or a value replaces. */
function overlay(base, over) {
    const entries = Object.entries(over).map(([key, value]) => {
        const under = base[key];
        return [key, isObject(under) && isObject(value) ? overlay(under, value) : value];
    });
    return { ...base, ...Object.fromEntries(entries) };
}
function conflictIn(settings) {
    if (!settings.mirror && settings.runner === 'actions') {
        return '"runner": "actions" needs "mirror": true. Remove one of the two.';
    }
    const unrunnable = _core_stages_js__WEBPACK_IMPORTED_MODULE_3__/* .AGENT_STEPS */ .Kj.find((step) => {
        const choice = (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .agentFor */ .Pf)(settings, step);
        return choice.agent === 'command' && choice.run.length === 0;
    });
    if (!unrunnable)
        return undefined;
    const key = settings.commands[unrunnable]?.agent ? unrunnable : 'default';
    return `commands.${key}.run: a command agent needs a program, such as ["node", "my-agent.js"].`;
}
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function invalid(file, problem) {
    return new _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('invalid_settings', `Cannot use ${file}: ${problem}`);
}


/***/ }),

/***/ 88826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DA: () => (/* binding */ capsSchema),
/* harmony export */   Mo: () => (/* binding */ resolveSettings),
/* harmony export */   Pf: () => (/* binding */ agentFor),
/* harmony export */   dP: () => (/* binding */ settingsSchema),
/* harmony export */   rP: () => (/* binding */ commandSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28942);
/* harmony import */ var _core_stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24728);


/** Timers overflow after 24 days, so a limit has one too. */
const minutes = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().min(0).max(10_080);
const text = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1);
const commandSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    agent: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['claude', 'codex', 'command']).optional().describe('Which agent runs the step.'),
    model: text.optional().describe("The model's name, as that agent knows it."),
    run: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text).min(1).optional().describe('The program and arguments of a `command` agent.'),
});
const capsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    spendUsd: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().min(0).default(25).describe('US dollars for one issue. 0 is no cap.'),
    stepsPerShip: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0).default(15).describe('Steps that one `ship` may run. 0 is no cap.'),
    questionRounds: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0).default(8).describe('Question rounds on one issue. 0 is no cap.'),
    parallelWorkers: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr()
        .min(0)
        .default(4)
        .describe('Workers at once, at best effort. 0 is no cap.'),
});
const settingsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    $schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    mirror: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()
        .default(true)
        .describe('Keep records on the remote and show them on GitHub. With false, all stays local.'),
    runner: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['actions', 'local'])
        .optional()
        .describe('Where workers run. The default is `actions` when mirrored, and otherwise `local`.'),
    remote: text.default('origin').describe('The git remote that is the GitHub repository.'),
    workflow: text.default('shipper.yml').describe('The workflow file that runs workers.'),
    defaultBaseBranch: text
        .optional()
        .describe("The branch that work starts from and merges into. The default is the repository's."),
    commands: zod__WEBPACK_IMPORTED_MODULE_1__/* .partialRecord */ .jgl(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['default', ..._core_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .AGENT_STEPS */ .Kj]), commandSchema)
        .default({})
        .describe('The agent for each step, and the `default` one. Without any, Claude Code runs.'),
    agentEnv: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text)
        .default([])
        .describe('More environment variables that agents, checks and hooks may see, by name.'),
    agentTimeoutMinutes: minutes.default(60).describe("Each attempt's time limit. 0 is none."),
    maxAttempts: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1).default(2).describe('Attempts before a crash or timeout is final.'),
    stopGraceSeconds: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()
        .min(0)
        .max(3600)
        .default(10)
        .describe('How long a worker gets to end by itself before the next, harder way to end it.'),
    installCommand: text.optional().describe('Run in the workspace before a step that writes code.'),
    checks: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text)
        .default([])
        .describe('Commands that must pass after a step that writes code.'),
    checkTimeoutMinutes: minutes
        .default(20)
        .describe('The time limit of `installCommand` and of each check. 0 is none.'),
    maxCheckFixes: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0).default(2).describe('Times that the agent may fix failed checks.'),
    hookTimeoutMinutes: minutes.default(5).describe("Each hook's time limit. 0 is none."),
    protectedPaths: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text)
        .default([])
        .describe('Folders, files or globs that workers may not change, beside `.github` and `.shipper`.'),
    autoMerge: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false).describe('Merge a ready issue without a `merge` command.'),
    mergeMethod: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['squash', 'merge', 'rebase'])
        .optional()
        .describe('The default is the first of these that GitHub allows, and `merge` in local mode.'),
    requireCi: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()
        .default(true)
        .describe('With false, a pull request that has no CI at all can become ready.'),
    caps: capsSchema.prefault({}),
    pollSeconds: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()
        .min(0.05)
        .max(600)
        .default(5)
        .describe('How often a worker or a waiting client reads a record from the remote.'),
});
/** A step inherits the default's model and program only while it runs the same agent. */
function agentFor({ commands }, step) {
    const { default: fallback = {}, [step]: own = {} } = commands;
    const named = (command) => command.agent ?? (command.run && 'command');
    const defaultAgent = named(fallback) ?? 'claude';
    const agent = named(own) ?? defaultAgent;
    const { model, run = [] } = agent === defaultAgent ? { ...fallback, ...own } : own;
    return agent === 'command' ? { agent, model, run } : { agent, model };
}
/** Fills in every default. */
function resolveSettings(input = {}) {
    const settings = settingsSchema.parse(input);
    return { ...settings, runner: settings.runner ?? (settings.mirror ? 'actions' : 'local') };
}


/***/ }),

/***/ 17991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ asFirstPosted),
  X: () => (/* binding */ render)
});

// EXTERNAL MODULE: ./src/core/projection.ts
var projection = __webpack_require__(33890);
// EXTERNAL MODULE: ./src/text/marker.ts
var marker = __webpack_require__(54777);
// EXTERNAL MODULE: ./src/text/neutralise.ts + 1 modules
var neutralise = __webpack_require__(62254);
// EXTERNAL MODULE: ./src/text/status.ts
var text_status = __webpack_require__(73165);
// EXTERNAL MODULE: ./src/core/stages.ts
var stages = __webpack_require__(24728);
// EXTERNAL MODULE: ./src/text/markdown.ts
var markdown = __webpack_require__(86590);
;// CONCATENATED MODULE: ./src/text/comments/document.ts



const AFTER_GROOMING = '`/shipper ship` builds this. To change it first, write `/shipper groom` and what should differ.';
/** The specification is for people to read. The others are mostly for the next step, so they fold. */
function documentText({ step, message, text }) {
    const title = (0,stages/* ruleOf */.Y)(step).document ?? step;
    const body = (0,neutralise.neutralise)(text);
    return (0,markdown/* paragraphs */.qN)(`## ${title}`, message !== text && (0,neutralise.neutralise)(message), step === 'groom' ? body : (0,markdown/* folded */.TM)(`Read the ${title.toLowerCase()}`, body), step === 'groom' && `---\n\n${AFTER_GROOMING}`);
}

// EXTERNAL MODULE: ./src/core/question.ts
var core_question = __webpack_require__(13975);
// EXTERNAL MODULE: ./src/text/figures.ts
var figures = __webpack_require__(28990);
;// CONCATENATED MODULE: ./src/text/comments/questions.ts
// The question comment. It is read on a phone: short lines, no table, and the way to reply last.




function questionsText(round) {
    const { message, questions, withdrawn } = round;
    const open = withdrawn ? [] : questions.filter(({ answer }) => !answer);
    return (0,markdown/* paragraphs */.qN)(opening(round, open), (0,neutralise.neutralise)(message), ...questions.map(section), open.length > 0 && `---\n\n${howToReply(open)}`);
}
function opening({ questions, withdrawn }, open) {
    if (withdrawn)
        return 'these questions are closed: none needs a reply any more.';
    if (open.length === 0)
        return 'thank you: everything here is answered.';
    if (open.length === questions.length) {
        return `I have ${(0,figures/* plural */.LS)(open.length, 'question')} before I go on.`;
    }
    const noun = open.length === 1 ? 'question' : 'questions';
    return `I still need an answer to **${noun} ${open.map(({ number }) => number).join(', ')}**.`;
}
function section({ number, question, answer }) {
    const { header, analysis, recommendation, multiSelect } = question;
    return (0,markdown/* paragraphs */.qN)(`### ${number}. ${(0,neutralise/* neutraliseLine */.f)(header)}${answer ? ' ✅' : ''}`, (0,neutralise.neutralise)(question.question + (multiSelect ? ' _Choose any._' : '')), answer ? given(answer) : (0,neutralise.neutralise)(analysis), (0,neutralise.neutralise)((0,markdown/* bullets */.e5)(options(question))), !answer && recommendation && (0,neutralise.neutralise)(`**Recommendation:** ${recommendation}`));
}
function options(question) {
    return question.options.map(({ label, description, recommended }, index) => {
        const name = `**${(0,core_question/* optionLetter */.gv)(index)}. ${label.replace(/\s+/g, ' ')}**`;
        return name + (recommended ? ' (recommended)' : '') + (description && `: ${description}`);
    });
}
function given(answer) {
    const who = answer.delegated ? `An agent, for ${answer.by.name},` : answer.by.name;
    const words = (0,core_question/* answerText */.yy)(answer);
    return (0,neutralise.neutralise)(words === null ? `> ${who} skipped it.` : `> ${who} answered: ${(0,markdown/* shortened */.vI)(words, 500)}`);
}
function howToReply(open) {
    const examples = open.slice(0, 3).map(({ number, question }) => {
        if (question.options.length === 0)
            return `${number}. …`;
        return `${number}. ${question.multiSelect && question.options.length > 1 ? 'A, B' : 'A'}`;
    });
    const hasPicks = open.some(({ question }) => (0,core_question/* recommendedAnswer */.u5)(question));
    return (`Reply like ${examples.map((example) => `\`${example}\``).join(' ')}, or in your own words.` +
        (hasPicks ? ' `/shipper answer recommended` takes my picks.' : ''));
}

;// CONCATENATED MODULE: ./src/text/comments/render.ts
// The exact bodies of Shipper's comments.






/** GitHub takes 65,536 characters. The rest is for the marker and the mention. */
const PART_CHARACTERS = 64_000;
/** One comment, or several if the text is too long for one. */
function render(record, entry) {
    const { text, mention } = contentOf(record, entry);
    return partsOf(text).map((part, index) => {
        const key = index === 0 ? entry.key : `${entry.key}.${index + 1}`;
        const body = index === 0 ? addressed(part, mention) : `_Continued._\n\n${part}`;
        return { key, body: (0,marker/* withMarker */.P)(key, body) };
    });
}
/** An email reply quotes the questions as they were when it notified, before any answer. */
function asFirstPosted(record, round) {
    const questions = round.questions.map((asked) => ({ ...asked, answer: undefined }));
    const first = { ...round, questions, withdrawn: false };
    const entry = { key: (0,projection/* keyOfRound */.l1)(round), at: round.askedAt, round: first };
    return render(record, { kind: 'questions', ...entry }).map(({ body }) => body);
}
function contentOf(record, entry) {
    switch (entry.kind) {
        case 'status':
            return { text: (0,neutralise.neutralise)(withShortLinks(`### Shipper\n\n${(0,text_status/* statusText */.qS)(record)}`)) };
        case 'questions':
            return { text: questionsText(entry.round), mention: entry.round.asked };
        case 'document':
            return { text: documentText(entry.document) };
        case 'comment':
            return { text: (0,neutralise.neutralise)(withShortLinks(entry.text)), mention: entry.mention };
    }
}
/** A run's address takes three lines on a phone. */
function withShortLinks(text) {
    return text.replace(/(?<= )https?:\/\/\S+\/actions\/runs\/(\d+)(?=\.?$)/gm, '[run $1]($&)');
}
/** Only a login is mentioned: a name from git's configuration might be a stranger's login. */
function addressed(text, name = '') {
    if (!/^[a-z\d][\w-]*$/i.test(name))
        return text.replace(/^[a-z]/, (first) => first.toUpperCase());
    if (/^(?:[a-z]|I )/.test(text))
        return `@${name}, ${text}`;
    // A list, a heading or a fence has to start its own line.
    return /^(?:[A-Z]|\*\*)/.test(text) ? `@${name} ${text}` : `@${name}\n\n${text}`;
}
/** A cut can turn code into prose, so each part is neutralised again. */
function partsOf(text) {
    if (text.length <= PART_CHARACTERS)
        return [text];
    const middle = Math.floor(text.length / 2);
    const nearby = (separator) => {
        const index = text.lastIndexOf(separator, middle);
        return index > middle / 2 ? index : undefined;
    };
    const cut = nearby('\n\n') ?? nearby('\n') ?? nearby(' ') ?? middle;
    return [text.slice(0, cut), text.slice(cut)].flatMap((half) => partsOf((0,neutralise.neutralise)(half)));
}


/***/ }),

/***/ 32829:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ mentionsShipper),
/* harmony export */   U: () => (/* binding */ ROUGH_NAME)
/* harmony export */ });
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32332);

/** The name and its likely slips, as the source of a pattern. */
const ROUGH_NAME = 'sh?ip{1,3}e?r';
const MENTION = new RegExp(String.raw `[/\\@] ?${ROUGH_NAME}`, 'i');
/** True of every comment that holds a command or a near miss, and of some that hold neither. */
function mentionsShipper(body) {
    return MENTION.test((0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(body));
}


/***/ }),

/***/ 32332:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   qZ: () => (/* binding */ endOfPhrase)
/* harmony export */ });
// One spelling for what keyboards, phones and mail clients spell in many ways.
/** Where the digits of Arabic, Persian, Devanagari, Bengali and Thai begin. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
const LOOKALIKES = [
    [/[\p{Zs}\p{Cf}]/u, ' '],
    [/[\p{Pd}−]/u, '-'],
    [/[‘’‚]/, "'"],
    [/[“”„«»「」]/, '"'],
    [/،/, ','],
    [/。/, '.'],
];
/** The text in ASCII spaces, digits and punctuation. Every character keeps its offset. */
function plain(text) {
    return text.replace(/[\u0080-\ud7ff\ue000-\uffff]/g, plainCharacter);
}
function plainCharacter(character) {
    const code = character.charCodeAt(0);
    const isFullWidth = code >= 0xff01 && code <= 0xff5e;
    if (isFullWidth)
        return character.normalize('NFKC');
    const zero = ZEROS.find((start) => code >= start && code <= start + 9);
    if (zero)
        return String(code - zero);
    return LOOKALIKES.find(([kind]) => kind.test(character))?.[1] ?? character;
}
/** Scripts that are written without spaces count each character as a word. */
const UNSPACED = String.raw `\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const WORD = new RegExp(String.raw `[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])+`, 'gu');
/** Links, tags and entities, which differ between Markdown and what a mail client makes of it. */
const MARKUP = /https?:\/\/[^\s<>)]+|<\/?[a-z]+>|&#?\w{1,8};|\p{Cf}/gu;
/** The words alone, for comparing texts whatever their markup, case and wrapping. */
function wordsOf(text) {
    return text.normalize('NFKC').toLowerCase().replace(MARKUP, '').match(WORD) ?? [];
}
const DECORATION = /[\s*_`"']/;
/** Where `phrase` ends if the plain `text` has it at `start`, whatever its case and emphasis. */
function endOfPhrase(text, start, phrase) {
    const [composed, decomposed] = [plain(phrase).normalize('NFC'), plain(phrase).normalize('NFD')];
    const end = endOfSpelling(text, start, composed);
    return composed === decomposed ? end : (end ?? endOfSpelling(text, start, decomposed));
}
function endOfSpelling(text, start, spelling) {
    let at = start;
    for (const character of spelling.split('')) {
        if (DECORATION.test(character))
            continue;
        while (DECORATION.test(text.charAt(at)))
            at++;
        if (text.charAt(at).toLowerCase() !== character.toLowerCase())
            return undefined;
        at++;
    }
    const endsInsideWord = /^[\p{L}\p{N}]{2}/u.test(text.slice(at - 1, at + 1));
    return at === start || endsInsideWord ? undefined : at;
}


/***/ }),

/***/ 83347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pd: () => (/* binding */ foldersOf),
  lP: () => (/* binding */ makeScratch),
  ap: () => (/* binding */ shipperFolder),
  lf: () => (/* binding */ thisSupervisor)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/outcome.ts
var outcome = __webpack_require__(29411);
// EXTERNAL MODULE: ./src/worker/process/table.ts
var table = __webpack_require__(61956);
;// CONCATENATED MODULE: ./src/worker/process/identity.ts


/** When the process started, and in which boot. Undefined if it is gone or a zombie. */
function startOf(pid) {
    return (0,table/* processTable */.o)().get(pid)?.started;
}
function thisProcess() {
    const started = startOf(process.pid);
    if (started === undefined)
        throw new Error('Shipper cannot find itself in the process table.');
    return { runner: 'local', host: (0,external_node_os_.hostname)(), pid: process.pid, started };
}

;// CONCATENATED MODULE: ./src/worker/local/folders.ts
// Where a local holder keeps things. Outcomes stay with the clone. The workspace is outside it,
// because agents refuse to edit files under a `.git` folder.






function shipperFolder(gitDir) {
    return (0,external_node_path_.join)(gitDir, 'shipper');
}
function foldersOf(gitDir, nonce) {
    const outcomeDir = (0,external_node_path_.join)(shipperFolder(gitDir), 'outcomes', nonce);
    const scratchLink = (0,external_node_path_.join)(shipperFolder(gitDir), 'outcomes', `${nonce}.scratch`);
    return {
        outcomeDir,
        scratchLink,
        log: (0,external_node_path_.join)(outcomeDir, outcome/* OUTCOME_FILES */.Fx.log),
        patch: (0,external_node_path_.join)(outcomeDir, outcome/* OUTCOME_FILES */.Fx.patch),
        existingOutcome: () => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(outcomeDir, outcome/* OUTCOME_FILES */.Fx.outcome)) ? outcomeDir : undefined,
        existingScratch: () => (0,promises_.readlink)(scratchLink).catch(() => undefined),
    };
}
/** The link lets a process with another environment find the workspace, and rescue it. */
async function makeScratch(gitDir, nonce, env) {
    const state = env.XDG_STATE_HOME || (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.local', 'state');
    const scratchDir = (0,external_node_path_.join)(state, 'shipper', nonce);
    await (0,promises_.mkdir)(scratchDir, { recursive: true, mode: 0o700 });
    await (0,promises_.symlink)(scratchDir, foldersOf(gitDir, nonce).scratchLink);
    return scratchDir;
}
function thisSupervisor(gitDir) {
    return { ...thisProcess(), gitDir };
}


/***/ }),

/***/ 61956:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ lockLimits),
/* harmony export */   o: () => (/* binding */ processTable)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3299);
// The machine's living processes: from /proc on Linux, and from `ps` elsewhere.



/** On a busy machine there is always one more new process. */
const MAX_LISTINGS = 50;
function processTable(platform = process.platform) {
    if (platform === 'win32') {
        throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('unsupported', 'Workers cannot run on Windows, where Shipper could not prove that one has stopped. ' +
            'Run Shipper in WSL, or use a Linux or macOS runner.');
    }
    return platform === 'linux' && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)('/proc/self/stat') ? procTable() : psTable();
}
function procTable() {
    const boot = readProc('sys/kernel/random/boot_id').trim();
    // One kill surveys the machine several times, and a process does not gain a mark in between.
    const verdicts = new Map();
    function get(pid) {
        const stat = readProc(`${pid}/stat`);
        // The fields follow the program's name, which may itself hold spaces and brackets.
        const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        const { 0: state, 1: parent, 2: group, 17: threads, 19: ticks } = fields;
        // A process whose first thread has ended shows as a zombie while its other threads run.
        const ended = (state === 'Z' || state === 'X') && Number(threads) <= 1;
        if (ticks === undefined || ended)
            return undefined;
        const started = `${boot}:${ticks}`;
        return { pid, parent: Number(parent), group: Number(group), started, suspended: state === 'T' };
    }
    function isMarked({ pid, group, started }, mark) {
        const key = `${mark.variable} ${pid} ${started}`;
        // Group 0 is the kernel's own threads.
        const verdict = group === 0 ? false : verdicts.get(key);
        if (verdict !== undefined)
            return verdict;
        const { soft, hard } = lockLimits(pid);
        const limited = soft === mark.soft || hard === mark.hard;
        const environment = limited ? '' : readProc(`${pid}/environ`);
        const marked = limited || `\0${environment}`.includes(`\0${mark.variable}=`);
        // An environment reads as empty in the middle of an exec, so that proves nothing.
        if (marked || environment)
            verdicts.set(key, marked);
        return marked;
    }
    function list(mark) {
        const seen = new Set();
        const processes = [];
        // A process may fork and exit before it is read, so list again until nothing is new.
        for (let listing = 0; listing < MAX_LISTINGS; listing++) {
            const pids = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)('/proc').map(Number);
            const unseen = pids.filter((pid) => pid > 0 && !seen.has(pid));
            if (unseen.length === 0)
                break;
            for (const pid of unseen) {
                seen.add(pid);
                const found = get(pid);
                if (found)
                    processes.push({ ...found, marked: isMarked(found, mark) });
            }
        }
        return processes;
    }
    return { name: '/proc', get, list };
}
/** A process's limit on file locks: numbers or `unlimited`, and undefined without /proc. */
function lockLimits(pid) {
    const [, soft, hard] = /^Max file locks +(\w+) +(\w+)/m.exec(readProc(`${pid}/limits`)) ?? [];
    return { soft, hard };
}
function readProc(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${path}`, 'utf8');
    }
    catch {
        // The process has gone, or is another user's.
        return '';
    }
}
function psTable() {
    return {
        name: 'ps',
        get: (pid) => ps(['-p', String(pid)])[0],
        list: (mark) => 
        // `e` shows each process's environment after its command.
        ps(['axeww']).map(({ command, ...found }) => ({
            ...found,
            marked: command.includes(` ${mark.variable}=`),
        })),
    };
}
function ps(selection) {
    const columns = ['pid', 'ppid', 'pgid', 'stat', 'lstart', 'command'];
    const { stdout, error } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('ps', [...selection, ...columns.flatMap((column) => ['-o', `${column}=`])], { encoding: 'utf8', maxBuffer: Infinity, env: { ...process.env, LC_ALL: 'C', TZ: 'UTC' } });
    if (error) {
        throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('unsupported', `Shipper needs \`ps\` to find its workers: ${error.message}.`);
    }
    const rows = stdout.matchAll(/^ *(\d+) +(\d+) +(\d+) +([^Z ])\S* +(\w{3} .{15} \d{4}) (.*)$/gm);
    return [...rows].map(([, pid, parent, group, state, started = '', command = '']) => ({
        pid: Number(pid),
        parent: Number(parent),
        group: Number(group),
        started,
        suspended: state === 'T',
        command,
    }));
}


/***/ })

};
