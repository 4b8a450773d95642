export const id = 6326;
export const ids = [6326,501];
export const modules = {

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

/***/ 28523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ shakeHands),
/* harmony export */   q: () => (/* binding */ launch)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28942);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83347);
// Starts a supervisor that outlives its starter, and waits only until it has made its claim.





/** The one message that a supervisor sends to its starter. */
const handshakeSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ problem: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional() });
async function launch({ gitDir, checkout, root, env }, id) {
    const logPath = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .shipperFolder */ .ap)(gitDir), 'supervisor.log');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .shipperFolder */ .ap)(gitDir), { recursive: true });
    const log = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(logPath, 'a');
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, 'bin', 'shipper.js'), 'supervise', String(id)], {
        cwd: checkout,
        env,
        detached: true,
        stdio: ['ignore', log, log, 'ipc'],
    });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(log);
    try {
        const message = await new Promise((resolve, reject) => {
            child.once('message', resolve).once('error', reject);
            child.once('disconnect', () => reject(new Error(`Its supervisor died. See ${logPath}.`)));
        });
        const { problem } = handshakeSchema.parse(message);
        if (problem)
            throw new Error(problem);
    }
    finally {
        if (child.connected)
            child.disconnect();
        child.unref();
    }
}
/** Only the first call counts, and the starter may be gone by then. */
function shakeHands(problem) {
    return new Promise((resolve) => {
        if (process.connected && process.send)
            process.send({ problem }, () => resolve());
        else
            resolve();
    });
}


/***/ }),

/***/ 36326:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   localRunner: () => (/* binding */ localRunner)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _outcome_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(501);
/* harmony import */ var _process_table_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61956);
/* harmony import */ var _process_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43118);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83347);
/* harmony import */ var _launch_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28523);








/** A supervisor that is well kills its tree and saves the work in far less than this. */
const SUPERVISOR_PATIENCE_MS = 3000;
const PIDS_SHOWN = 10;
function localRunner(site) {
    const { gitDir, env } = site;
    function whyOutOfReach({ place, nonce }) {
        if (place.runner !== 'local')
            return 'It runs on Actions.';
        if (place.host !== (0,node_os__WEBPACK_IMPORTED_MODULE_2__.hostname)())
            return `It runs on another machine, ${place.host}.`;
        // A clone that was moved still has its outcomes.
        const isHere = place.gitDir === gitDir || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,_folders_js__WEBPACK_IMPORTED_MODULE_6__/* .foldersOf */ .pd)(gitDir, nonce).outcomeDir);
        return isHere ? undefined : `It belongs to another clone, ${place.gitDir ?? 'elsewhere'}.`;
    }
    function inspect(holder) {
        const elsewhere = whyOutOfReach(holder);
        if (elsewhere)
            return { state: 'unknown', evidence: elsewhere };
        const supervisor = supervisorOf(holder);
        if (supervisor && !(0,_folders_js__WEBPACK_IMPORTED_MODULE_6__/* .foldersOf */ .pd)(gitDir, holder.nonce).existingOutcome()) {
            const { pid, suspended } = supervisor;
            const evidence = `Its supervisor, process ${pid}, is ${suspended ? 'suspended' : 'running'}.`;
            return { state: 'alive', supervised: true, suspended, evidence };
        }
        const tree = (0,_process_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .findTree */ .cy)(holder.nonce);
        if (tree.length > 0) {
            const evidence = `The agent has outlived its supervision, as ${processes(tree)}.`;
            return { state: 'alive', supervised: false, evidence };
        }
        const evidence = `${supervisor ? 'Its work is over' : 'Its supervisor is gone'}, and no process of it is left.`;
        return { state: 'ended', proven: true, settling: supervisor !== undefined, evidence };
    }
    function signal(holder, name) {
        const pid = supervisorOf(holder)?.pid;
        try {
            if (pid)
                process.kill(pid, name);
        }
        catch {
            // It ended in between, or is not ours to signal. The next look tells which.
        }
    }
    function escalation(holder) {
        if (whyOutOfReach(holder))
            return [];
        const nudge = {
            name: 'telling its supervisor',
            apply() {
                signal(holder, 'SIGUSR2');
                return Promise.resolve();
            },
            patienceMs: SUPERVISOR_PATIENCE_MS,
        };
        const kill = {
            name: 'SIGKILL',
            async apply() {
                signal(holder, 'SIGKILL');
                await (0,_process_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .killTree */ .TP)(holder.nonce);
            },
            patienceMs: SUPERVISOR_PATIENCE_MS,
        };
        const terminate = {
            name: 'SIGTERM and SIGKILL',
            async apply(graceMs) {
                await new _process_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .ProcessTree */ .i$(holder.nonce).terminate(graceMs);
            },
            patienceMs: SUPERVISOR_PATIENCE_MS,
        };
        const supervisor = supervisorOf(holder);
        if (supervisor)
            return supervisor.suspended ? [kill] : [nudge, kill];
        return holder.stop?.force ? [kill] : [terminate];
    }
    return {
        dispatch: (id) => (0,_launch_js__WEBPACK_IMPORTED_MODULE_7__/* .launch */ .q)(site, id),
        inspect: (holder) => Promise.resolve(inspect(holder)),
        escalation,
        async collect(id, holder) {
            if (whyOutOfReach(holder))
                return { kind: 'missing' };
            const { outcomeDir, log, patch, existingOutcome, existingScratch } = (0,_folders_js__WEBPACK_IMPORTED_MODULE_6__/* .foldersOf */ .pd)(gitDir, holder.nonce);
            const scratchDir = await existingScratch();
            const isOver = () => holder.abandonedBy !== undefined || inspect(holder).state === 'ended';
            if (scratchDir && !existingOutcome() && isOver()) {
                const { salvage } = await Promise.all(/* import() */[__webpack_require__.e(5545), __webpack_require__.e(2367)]).then(__webpack_require__.bind(__webpack_require__, 92367));
                await salvage({ outcomeDir, scratchDir, id, holder, env });
            }
            const ifThere = (path) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? path : undefined);
            const places = { log: ifThere(log), patch: ifThere(patch) };
            return { ...(await (0,_outcome_read_js__WEBPACK_IMPORTED_MODULE_3__.readOutcome)(outcomeDir)), ...places };
        },
        async cleanUp({ nonce }) {
            const { scratchLink, existingScratch } = (0,_folders_js__WEBPACK_IMPORTED_MODULE_6__/* .foldersOf */ .pd)(gitDir, nonce);
            const scratchDir = await existingScratch();
            // An agent could have pointed the link anywhere.
            if (scratchDir?.endsWith(`/shipper/${nonce}`)) {
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(scratchDir, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined);
            }
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(scratchLink, { force: true });
        },
    };
}
/** The very process that took the lock, and never a later one with its pid. */
function supervisorOf({ place }) {
    if (place.runner !== 'local')
        return undefined;
    const found = (0,_process_table_js__WEBPACK_IMPORTED_MODULE_4__/* .processTable */ .o)().get(place.pid);
    return found?.started === place.started ? found : undefined;
}
function processes(pids) {
    const rest = pids.length > PIDS_SHOWN ? ` and ${pids.length - PIDS_SHOWN} more` : '';
    return `${pids.length === 1 ? 'process' : 'processes'} ${pids.slice(0, PIDS_SHOWN).join(', ')}${rest}`;
}


/***/ }),

/***/ 501:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readOutcome: () => (/* binding */ readOutcome)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36419);
/* harmony import */ var _core_outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29411);
// Reads an outcome for settle. An agent could have written any of it.




const MB = 1024 * 1024;
/** Settle opens neither the patch nor the log, so their size is no reason to refuse the work. */
const SIZE_LIMITS = {
    [_core_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOME_FILES */ .Fx.outcome]: _core_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.outcomeBytes,
    [_core_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOME_FILES */ .Fx.bundle]: _core_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.bundleBytes,
    [_core_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOME_FILES */ .Fx.conversation]: _core_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.conversationBytes,
};
async function readOutcome(folder) {
    const files = await filesIn(folder);
    const pathOf = (name) => (files.get(name)?.isFile() ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name) : undefined);
    const log = pathOf(_core_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOME_FILES */ .Fx.log);
    if (!files.has(_core_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOME_FILES */ .Fx.outcome))
        return { kind: 'missing', log };
    const reason = [...files].map(([name, stats]) => fileProblem(name, stats)).find(Boolean);
    if (reason)
        return { kind: 'invalid', reason, log };
    const outcome = parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _core_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOME_FILES */ .Fx.outcome), 'utf8'));
    if (typeof outcome === 'string')
        return { kind: 'invalid', reason: outcome, log };
    return { kind: 'outcome', outcome, bundle: pathOf(_core_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOME_FILES */ .Fx.bundle), log };
}
async function filesIn(folder) {
    const files = new Map();
    // In order: once outcome.json is seen, the other files are complete.
    for (const name of Object.values(_core_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOME_FILES */ .Fx)) {
        try {
            files.set(name, await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)));
        }
        catch (error) {
            // Node's file errors carry a code.
            if (error.code !== 'ENOENT')
                throw error;
        }
    }
    return files;
}
function fileProblem(name, stats) {
    if (!stats.isFile())
        return `${name} is a link or a folder, not a regular file.`;
    const limit = SIZE_LIMITS[name] ?? Infinity;
    return stats.size > limit ? `${name} is larger than the limit of ${limit / MB} MB.` : undefined;
}
/** The outcome, or why it is none. */
function parse(text) {
    let json;
    try {
        json = JSON.parse(text);
    }
    catch {
        return `${_core_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOME_FILES */ .Fx.outcome} is not valid JSON.`;
    }
    const { data: outcome, error } = _core_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .outcomeSchema */ .Ws.safeParse(json);
    if (!outcome) {
        const [issue] = error.issues;
        const where = issue?.path.join('.') ?? '';
        return `${_core_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOME_FILES */ .Fx.outcome} is not valid${where && ` at ${where}`}: ${issue?.message ?? ''}.`;
    }
    const report = outcome.result.kind === 'report' ? JSON.stringify(outcome.result.report) : '';
    if (Buffer.byteLength(report) > _core_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.reportBytes) {
        return `The report is larger than the limit of ${_core_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.reportBytes / MB} MB.`;
    }
    return outcome;
}


/***/ }),

/***/ 24776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ findProgram)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** The file that the system would run for `command`, if there is one. */
function findProgram(command, searchPath = '/usr/bin:/bin', cwd = process.cwd()) {
    const folders = command.includes('/') ? [''] : searchPath.split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter);
    return folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, folder, command)).find(isExecutable);
}
function isExecutable(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile();
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 52567:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cq: () => (/* binding */ markingPrefix),
/* harmony export */   Fg: () => (/* binding */ markOf),
/* harmony export */   v1: () => (/* binding */ markingVariables)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _find_program_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24776);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61956);
// How a holder's processes are recognised, by anyone who knows its nonce.
//
// A child can leave its parent, its process group and its environment behind, but it inherits its
// resource limits. Linux does not enforce the limit on file locks, so that one can carry a number.



const VARIABLE_PREFIX = 'SHIPPER_TREE_';
const SOFT_BASE = 2 ** 48;
const HARD_BASE = 2 ** 49;
function markOf(nonce) {
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(nonce).digest();
    const number = digest.readUIntBE(0, 6);
    return {
        variable: VARIABLE_PREFIX + digest.toString('hex', 0, 12),
        soft: String(SOFT_BASE + number),
        hard: String(HARD_BASE + number),
    };
}
/** This tree's variable, and those of any trees that this process is itself in. */
function markingVariables(mark) {
    const inherited = Object.keys(process.env).filter((name) => name.startsWith(VARIABLE_PREFIX));
    return Object.fromEntries([...inherited, mark.variable].map((name) => [name, '1']));
}
/** What to put before a command so that it starts with the limit. Empty where that cannot be. */
function markingPrefix(mark) {
    const prlimit = (0,_find_program_js__WEBPACK_IMPORTED_MODULE_1__/* .findProgram */ .K)('prlimit', process.env.PATH);
    const { hard } = (0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .lockLimits */ .K)(process.pid);
    if (!prlimit)
        return [];
    if (hard === 'unlimited')
        return [prlimit, `--locks=${mark.soft}:${mark.hard}`, '--'];
    return Number(hard) >= HARD_BASE ? [prlimit, `--locks=${mark.soft}:`, '--'] : [];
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


/***/ }),

/***/ 43118:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TP: () => (/* binding */ killTree),
/* harmony export */   cy: () => (/* binding */ findTree),
/* harmony export */   i$: () => (/* binding */ ProcessTree)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _mark_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52567);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61956);
// Finds and ends all the processes of a holder. The CLI's fast path uses it, so it loads no library.



/** What outlasts this is stuck in the kernel, or is another user's. */
const KILL_PATIENCE_MS = 5000;
const MAX_FREEZES = 20;
/** The pids of the holder's living processes. */
function findTree(nonce) {
    return new ProcessTree(nonce).find();
}
function killTree(nonce) {
    return new ProcessTree(nonce).kill();
}
/** The processes that carry a nonce's mark, and those that descend from them. */
class ProcessTree {
    table;
    mark;
    /** The start of each member, by pid, so that one is still known after its parent has gone. */
    known = new Map();
    constructor(nonce, table = (0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .processTable */ .o)()) {
        this.table = table;
        this.mark = (0,_mark_js__WEBPACK_IMPORTED_MODULE_1__/* .markOf */ .Fg)(nonce);
    }
    /** Counts in a process that has just been started, and the group that it leads. */
    adopt(pid) {
        this.known.set(pid, this.table.get(pid)?.started);
    }
    find() {
        return this.survey().members.map(({ pid }) => pid);
    }
    /** Returns the pids that it signalled. */
    signal(signal) {
        const survey = this.survey();
        signalAll(survey, signal);
        return survey.members.map(({ pid }) => pid);
    }
    /** Asks the tree to end, and kills what is left after the grace period. */
    async terminate(graceMs) {
        const deadline = Date.now() + graceMs;
        this.signal('SIGTERM');
        while (Date.now() < deadline && this.find().length > 0)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(50);
        return this.kill();
    }
    async kill() {
        const deadline = Date.now() + KILL_PATIENCE_MS;
        let survey = this.freeze();
        while (survey.members.length > 0 && Date.now() < deadline) {
            signalAll(survey, 'SIGKILL');
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(5);
            survey = this.survey();
        }
        // Nothing is left frozen, however long the surveys took.
        signalAll(survey, 'SIGKILL');
        const survivors = survey.members.map(({ pid }) => pid);
        const byLimit = this.table.name === '/proc' && (0,_mark_js__WEBPACK_IMPORTED_MODULE_1__/* .markingPrefix */ .Cq)(this.mark).length > 0;
        const signs = `${byLimit ? 'resource-limit mark, ' : ''}environment marker and descent`;
        return { survivors, method: `${signs}, through ${this.table.name}` };
    }
    /** A frozen process can neither fork nor orphan its children while the rest are looked for. */
    freeze() {
        const frozen = new Set();
        for (let round = 0;; round++) {
            const survey = this.survey();
            if (round === MAX_FREEZES || survey.members.every(({ pid }) => frozen.has(pid)))
                return survey;
            signalAll(survey, 'SIGSTOP');
            for (const { pid } of survey.members)
                frozen.add(pid);
        }
    }
    survey() {
        const all = this.table.list(this.mark);
        const living = new Map(all.map(({ pid, started }) => [pid, started]));
        const groups = new Set(all.map(({ group }) => group));
        // A pid is not reused while a group bears it, so a leader that has gone still names its group.
        const stillOurs = ([pid, started]) => living.has(pid) ? living.get(pid) === started : groups.has(pid);
        const known = new Map([...this.known].filter(stillOurs));
        const others = all.filter(({ pid }) => pid !== process.pid);
        for (let size = -1; size !== known.size;) {
            size = known.size;
            for (const { pid, parent, group, started, marked } of others) {
                if (marked || known.has(parent) || known.has(group))
                    known.set(pid, started);
            }
        }
        this.known = known;
        const members = others.filter(({ pid }) => known.has(pid));
        const ownGroups = new Set(members.map(({ group }) => group).filter((group) => group > 1));
        for (const { pid, group } of all) {
            if (!known.has(pid))
                ownGroups.delete(group);
        }
        return { members, ownGroups };
    }
}
/** Takes a fresh survey, never remembered pids, which may have been reused. */
function signalAll({ members, ownGroups }, signal) {
    // A signal to a group also reaches a child that was forked a moment ago.
    for (const group of ownGroups)
        send(-group, signal);
    for (const { pid, group } of members) {
        if (!ownGroups.has(group))
            send(pid, signal);
    }
}
function send(target, signal) {
    try {
        process.kill(target, signal);
    }
    catch {
        // It has gone, or may not be signalled. The next survey tells which.
    }
}


/***/ })

};
