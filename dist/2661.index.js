export const id = 2661;
export const ids = [2661,2829];
export const modules = {

/***/ 13928:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  board: () => (/* binding */ board),
  showBoard: () => (/* binding */ showBoard)
});

// EXTERNAL MODULE: ./src/core/stages.ts
var stages = __webpack_require__(24728);
// EXTERNAL MODULE: ./src/core/status.ts
var core_status = __webpack_require__(85009);
// EXTERNAL MODULE: ./src/operations/backlog.ts
var backlog = __webpack_require__(15357);
// EXTERNAL MODULE: ./src/text/figures.ts
var figures = __webpack_require__(28990);
// EXTERNAL MODULE: ./src/text/markdown.ts
var markdown = __webpack_require__(86590);
// EXTERNAL MODULE: ./src/text/view.ts
var view = __webpack_require__(94418);
;// CONCATENATED MODULE: ./src/cli/table.ts
/** Columns that line up. The last one is not padded. */
function table(header, rows) {
    const widths = header.map((title, column) => rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), title.length));
    const line = (cells) => cells
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd();
    return [`**${line(header)}**`, ...rows.map(line)].join('\n');
}

;// CONCATENATED MODULE: ./src/cli/board.ts







async function board(terminal) {
    showBoard(terminal, await (0,backlog/* listIssues */.t)(await terminal.openClone()));
}
/** Finished issues come first, so that what is live is still on the screen when the list ends. */
function showBoard(terminal, records, ifNone = NO_ISSUES) {
    if (terminal.json)
        return terminal.result({ issues: records.map(view/* viewOf */.d) }, '');
    const now = new Date().toISOString();
    const rows = records
        .toSorted((a, b) => Number((0,stages/* isFinal */.dR)(b.stage)) - Number((0,stages/* isFinal */.dR)(a.stage)))
        .map((record) => [
        `S#${record.id}`,
        record.stage,
        (0,core_status/* statusOf */.c2)(record) + (record.pause ? ', paused' : ''),
        (0,figures/* age */.KW)(record.run?.since ?? record.updatedAt, now),
        record.spend.usd === undefined ? '-' : (0,figures/* dollars */.E9)(record.spend.usd),
        (0,markdown/* shortened */.vI)(record.title, 60),
    ]);
    terminal.print(rows.length > 0 ? table(['ISSUE', 'STAGE', 'STATUS', 'AGE', 'SPEND', 'TITLE'], rows) : ifNone);
}
const NO_ISSUES = 'Shipper has no issues yet. Start with `shipper new <title>` or `shipper groom <issue>`.';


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

/***/ 59605:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command),
/* harmony export */   create: () => (/* binding */ create),
/* harmony export */   note: () => (/* binding */ note),
/* harmony export */   shipAll: () => (/* binding */ shipAll)
/* harmony export */ });
/* harmony import */ var _core_reference_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55378);
/* harmony import */ var _operations_create_issue_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22038);
/* harmony import */ var _operations_perform_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88455);
/* harmony import */ var _operations_reply_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53898);
/* harmony import */ var _operations_ship_backlog_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14972);
/* harmony import */ var _text_view_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94418);
/* harmony import */ var _board_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13928);
/* harmony import */ var _follow_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68071);








async function create(terminal, draft) {
    const clone = await terminal.openClone();
    const record = await (0,_operations_create_issue_js__WEBPACK_IMPORTED_MODULE_1__/* .createIssue */ .K)(clone, draft, (await clone.actor('cli')).name);
    terminal.issue = record.id;
    terminal.result((0,_text_view_js__WEBPACK_IMPORTED_MODULE_5__/* .viewOf */ .d)(record), `Created ${(0,_core_reference_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .V)(record)}: ${record.title}\n\`/shipper groom\` starts on it.`);
}
async function command(terminal, reference, command, waiting) {
    const { clone, id } = await terminal.openIssue(reference);
    const { record } = await (0,_operations_perform_js__WEBPACK_IMPORTED_MODULE_2__/* .perform */ .y)(clone, id, { command, by: await clone.actor('cli') });
    await (0,_follow_js__WEBPACK_IMPORTED_MODULE_7__/* .finish */ .O9)(terminal, clone, record, waiting);
}
async function note(terminal, reference, text, waiting) {
    const { clone, id } = await terminal.openIssue(reference);
    const by = await clone.actor('cli');
    const { record, result } = await (0,_operations_perform_js__WEBPACK_IMPORTED_MODULE_2__/* .change */ .Z)(clone, id, () => (draft, moment) => {
        return (0,_operations_reply_js__WEBPACK_IMPORTED_MODULE_3__/* .takeNote */ .Y_)(draft, text, by, moment);
    });
    await (0,_follow_js__WEBPACK_IMPORTED_MODULE_7__/* .finish */ .O9)(terminal, clone, record, {
        ...waiting,
        response: result.news ? result.text : undefined,
    });
}
async function shipAll(terminal, waiting) {
    const clone = await terminal.openClone();
    const started = await (0,_operations_ship_backlog_js__WEBPACK_IMPORTED_MODULE_4__/* .shipBacklog */ .w)(clone, await clone.actor('cli'));
    // They work side by side, and the last to be followed has then usually finished already.
    const records = [];
    for (const record of started) {
        const waits = (0,_follow_js__WEBPACK_IMPORTED_MODULE_7__/* .shouldWait */ .T)(clone, waiting) && !process.exitCode;
        records.push(waits ? await (0,_follow_js__WEBPACK_IMPORTED_MODULE_7__/* .follow */ .e6)(terminal, clone, record) : record);
    }
    (0,_board_js__WEBPACK_IMPORTED_MODULE_6__.showBoard)(terminal, records, 'No issue can go on by itself. `shipper inbox` shows what waits for you.');
    if (records.some(_follow_js__WEBPACK_IMPORTED_MODULE_7__/* .hasFailed */ .WN))
        process.exitCode ??= 1;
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

/***/ 15357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ inbox),
/* harmony export */   t: () => (/* binding */ listIssues)
/* harmony export */ });
/* harmony import */ var _core_rounds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1254);
/* harmony import */ var _core_stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24728);
/* harmony import */ var _core_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85009);
// Across all issues: which there are, and what waits for a person.



/** The issues that were given to Shipper. A record that cannot be read is warned of. */
async function listIssues(context) {
    const { records, unreadable } = await context.store.list();
    for (const { problem } of unreadable)
        context.warn(problem.message);
    return records.filter(({ enrolledAt }) => enrolledAt);
}
/** Everything that waits for a person, oldest first. */
async function inbox(context) {
    return (await listIssues(context))
        .flatMap((record) => {
        const needs = needOf(record);
        const since = (needs === 'resume' ? record.pause?.at : record.run?.since) ?? record.updatedAt;
        return needs ? [{ record, needs, since }] : [];
    })
        .sort((a, b) => Date.parse(a.since) - Date.parse(b.since));
}
function needOf(record) {
    const { stage, holder, pause, pullRequest } = record;
    const status = (0,_core_status_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(record);
    if (holder)
        return holder.cleanupFailure ? 'unlock' : undefined;
    if ((0,_core_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .isFinal */ .dR)(stage))
        return undefined;
    if (status === 'failed')
        return 'retry';
    if ((0,_core_rounds_js__WEBPACK_IMPORTED_MODULE_2__/* .openQuestions */ .qd)(record).length > 0)
        return 'answers';
    if (pause)
        return pause.cap ? 'resume' : undefined;
    if (status === 'awaiting_checks')
        return pullRequest?.ci.state === 'pending' ? undefined : 'ci';
    return stage === 'ready' && status === 'idle' ? 'merge' : undefined;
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

/***/ 14972:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ shipBacklog)
/* harmony export */ });
/* harmony import */ var _core_backlog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70976);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3299);
/* harmony import */ var _core_stages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24728);
/* harmony import */ var _core_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85009);
/* harmony import */ var _backlog_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15357);
/* harmony import */ var _perform_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88455);






/** Ships every issue that can go on, in backlog order. Those past the cap wait for a slot. */
async function shipBacklog(context, by) {
    const canGoOn = (record) => (0,_core_status_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c2)(record) === 'idle' &&
        !(0,_core_stages_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinal */ .dR)(record.stage) &&
        (record.stage !== 'ready' || context.settings.autoMerge) &&
        !record.pause;
    const shipped = [];
    for (const { id } of (0,_core_backlog_js__WEBPACK_IMPORTED_MODULE_0__/* .inBacklogOrder */ .xV)((await (0,_backlog_js__WEBPACK_IMPORTED_MODULE_4__/* .listIssues */ .t)(context)).filter(canGoOn))) {
        try {
            shipped.push((await (0,_perform_js__WEBPACK_IMPORTED_MODULE_5__/* .perform */ .y)(context, id, { command: { verb: 'ship' }, by })).record);
        }
        catch (error) {
            if (!(error instanceof _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P))
                throw error;
            context.warn(`S#${id}: ${error.message}`);
        }
    }
    return shipped;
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
