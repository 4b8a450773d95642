export const id = 1927;
export const ids = [1927];
export const modules = {

/***/ 34555:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   forceStop: () => (/* binding */ forceStop),
/* harmony export */   reset: () => (/* binding */ reset),
/* harmony export */   stop: () => (/* binding */ stop),
/* harmony export */   tell: () => (/* binding */ tell)
/* harmony export */ });
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
/* harmony import */ var _operations_perform_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88455);
/* harmony import */ var _text_force_stop_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80725);
/* harmony import */ var _text_view_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94418);
/* harmony import */ var _describe_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83781);
/* harmony import */ var _follow_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68071);






async function order(terminal, reference, command) {
    const { clone, id } = await terminal.openIssue(reference);
    return { clone, ...(await (0,_operations_perform_js__WEBPACK_IMPORTED_MODULE_1__/* .perform */ .y)(clone, id, { command, by: await clone.actor('cli') })) };
}
/** A command whose response says it all. */
async function tell(terminal, reference, command) {
    const { record, result } = await order(terminal, reference, command);
    const { text, effects } = result;
    terminal.result({ ...(0,_text_view_js__WEBPACK_IMPORTED_MODULE_3__/* .viewOf */ .d)(record), response: terminal.spelled(text), effects }, text);
}
async function stop(terminal, reference, waiting) {
    const { clone, record: asked, result } = await order(terminal, reference, { verb: 'stop' });
    const record = (0,_follow_js__WEBPACK_IMPORTED_MODULE_5__/* .shouldWait */ .T)(clone, waiting) ? await (0,_follow_js__WEBPACK_IMPORTED_MODULE_5__/* .follow */ .e6)(terminal, clone, asked) : asked;
    const response = result.news || record.holder ? result.text : undefined;
    (0,_describe_js__WEBPACK_IMPORTED_MODULE_4__/* .showIssue */ .xX)(terminal, record, clone.settings.remote, { response });
    if (record.holder?.cleanupFailure)
        process.exitCode = 1;
}
async function forceStop(terminal, reference, token) {
    const { clone, record, result } = await order(terminal, reference, { verb: 'force-stop', token });
    if (result.preview)
        terminal.result((0,_text_force_stop_js__WEBPACK_IMPORTED_MODULE_2__/* .previewView */ .ES)(record, result.preview), result.text);
    else
        (0,_describe_js__WEBPACK_IMPORTED_MODULE_4__/* .showIssue */ .xX)(terminal, record, clone.settings.remote, { data: { status: 'stopped' } });
}
async function reset(terminal, reference, options) {
    const { to: stage, yes = false, dryRun = false } = options;
    if (!yes && !dryRun) {
        const { result } = await order(terminal, reference, { verb: 'reset', stage, dryRun: true });
        const fix = `Nothing has changed. \`/shipper reset ${stage}\` does it.`;
        if (!terminal.interactive)
            throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('unconfirmed', `${result.text}\n\n${fix}`);
        terminal.print(result.text);
        const { confirm } = await __webpack_require__.e(/* import() */ 6170).then(__webpack_require__.bind(__webpack_require__, 26170));
        const agreed = await confirm({ message: 'Go ahead?', initialValue: false });
        if (agreed !== true)
            throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('unconfirmed', fix);
    }
    await tell(terminal, reference, { verb: 'reset', stage, dryRun });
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
