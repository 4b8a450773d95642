export const id = 7516;
export const ids = [7516];
export const modules = {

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

/***/ 36419:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
/* unused harmony export LIMIT_DESCRIPTIONS */
const KB = 1024;
const MB = 1024 * KB;
/** Sizes past which input is refused. Each is far above real use; docs/troubleshooting.md lists them. */
const LIMITS = {
    reportBytes: 1 * MB,
    documentCharacters: 200_000,
    messageCharacters: 20_000,
    questionsPerRound: 30,
    optionsPerQuestion: 26,
    questionCharacters: 8_000,
    labelCharacters: 200,
    listItems: 100,
    replyCharacters: 65_536,
    markdownDepth: 32,
    titleCharacters: 256,
    outcomeBytes: 4 * MB,
    bundleBytes: 200 * MB,
    conversationBytes: 200 * MB,
    logBytes: 50 * MB,
    historyEntries: 200,
};
/** The reference in the docs is generated from this. */
const LIMIT_DESCRIPTIONS = {
    reportBytes: "An agent's report",
    documentCharacters: "A step's document, such as a specification",
    messageCharacters: "A report's message",
    questionsPerRound: 'Questions in one round',
    optionsPerQuestion: 'Options of one question',
    questionCharacters: "A question's text, its analysis or its recommendation",
    labelCharacters: "An option's label",
    listItems: 'Items in any other list of a report, such as findings',
    replyCharacters: "A reply, an answer, a note or a new issue's body",
    markdownDepth: 'Quotations and lists nested in a reply',
    titleCharacters: "A new issue's title",
    outcomeBytes: "The file that describes a worker's outcome",
    bundleBytes: "One run's commits, or its uncommitted work",
    conversationBytes: 'A saved conversation',
    logBytes: 'A session log. Past this its middle is left out',
    historyEntries: "Entries in a record's history. Older ones stay in the ref's commits",
};


/***/ }),

/***/ 1254:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ hasUnreadAnswer),
/* harmony export */   L4: () => (/* binding */ stateOf),
/* harmony export */   Vl: () => (/* binding */ standingRound),
/* harmony export */   cF: () => (/* binding */ hasUnreadNote),
/* harmony export */   qd: () => (/* binding */ openQuestions),
/* harmony export */   rl: () => (/* binding */ questionNumbered)
/* harmony export */ });
// Questions about questions: which are open, and what the worker has yet to read.
/** The latest round of the current session, unless it was withdrawn. */
function standingRound({ rounds, session }) {
    const round = rounds.at(-1);
    return round && round.session === session?.id && !round.withdrawn ? round : undefined;
}
function openQuestions(record) {
    return standingRound(record)?.questions.filter((asked) => !asked.answer) ?? [];
}
function questionNumbered(record, number) {
    return record.rounds.flatMap((round) => round.questions).find((asked) => asked.number === number);
}
/** An `answered` question can still be answered differently: no worker has had its answer yet. */
function stateOf(record, asked) {
    if (!standingRound(record)?.questions.includes(asked))
        return 'closed';
    if (!asked.answer)
        return 'open';
    const reached = Math.max(record.readThrough, record.holder?.version ?? 0);
    return asked.answer.version > reached ? 'answered' : 'closed';
}
function hasUnreadNote({ notes, readThrough }) {
    return notes.some((note) => note.wakes && note.version > readThrough);
}
function hasUnreadAnswer(record) {
    const questions = standingRound(record)?.questions ?? [];
    return questions.some(({ answer }) => answer && answer.version > record.readThrough);
}


/***/ }),

/***/ 85009:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UU: () => (/* binding */ isAtRest),
/* harmony export */   VR: () => (/* binding */ isClaimable),
/* harmony export */   by: () => (/* binding */ mergesItself),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   r4: () => (/* binding */ runUnderWay),
/* harmony export */   sk: () => (/* binding */ nextStep)
/* harmony export */ });
/* harmony import */ var _stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24728);
/* harmony import */ var _transitions_split_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13676);
// An issue's status follows from its record, so the two cannot disagree.


function statusOf(record) {
    const run = record.run?.status;
    if (record.holder)
        return 'running';
    if ((0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .isFinal */ .dR)(record.stage))
        return 'idle';
    if (run === 'queued' || run === 'awaiting_answer')
        return run;
    if (run === 'failed' || run === 'timed_out')
        return 'failed';
    if (record.blockedBy.length > 0)
        return 'blocked';
    if (record.stage === 'pr-reviewed' && !nextStep(record))
        return 'awaiting_checks';
    return 'idle';
}
/** The run that has been requested and has no result yet. */
function runUnderWay({ run }) {
    return run && ['queued', 'running', 'awaiting_answer'].includes(run.status) ? run : undefined;
}
/** A person's pause lets the step that has begun finish. A cap does not. */
function isClaimable({ run, holder, pause }) {
    if (holder || run?.status !== 'queued')
        return false;
    return !pause || (run.started && !pause.cap);
}
/** Nothing more will happen until a person, or CI, does something. */
function isAtRest(record) {
    return record.holder ? record.holder.cleanupFailure !== undefined : !isClaimable(record);
}
/** Undefined when the issue is finished, or only has its CI to wait for. */
function nextStep(record) {
    const { stage, small, pullRequest } = record;
    if ((0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .isFinal */ .dR)(stage))
        return undefined;
    if ((0,_transitions_split_js__WEBPACK_IMPORTED_MODULE_1__/* .isSplitDue */ .t$)(record))
        return 'split';
    if (pullRequest?.feedback.length && !(0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .isBefore */ .Y8)(stage, 'pr-open'))
        return 'pr-remediate';
    if (stage === 'pr-reviewed')
        return undefined;
    if (stage === 'groomed' && small)
        return 'implement';
    return _stages_js__WEBPACK_IMPORTED_MODULE_0__/* .STEP_NAMES */ .KY.find((step) => _stages_js__WEBPACK_IMPORTED_MODULE_0__/* .STEPS */ .UT[step].from === stage);
}
/** An agent's "no change, because" does not settle a person's objection, so that takes a `merge`. */
function mergesItself({ ship, pullRequest }, rules) {
    return rules.autoMerge && ship !== undefined && !pullRequest?.reviewedByPerson;
}


/***/ }),

/***/ 13676:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PQ: () => (/* binding */ splitQuestion),
/* harmony export */   YE: () => (/* binding */ isSplitInDoubt),
/* harmony export */   t$: () => (/* binding */ isSplitDue)
/* harmony export */ });
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36419);
/* harmony import */ var _rounds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1254);
// Splitting an issue. Shipper asks this question itself, so that children are created only on a
// person's certain yes and never on an agent's reading of one.


const SPLIT = 'Split';
function splitQuestion(children) {
    return {
        header: 'Split the issue',
        question: `Should this be split into ${children.length} smaller issues?`,
        analysis: children
            .map(({ title }) => `- ${title}`)
            .join('\n')
            .slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.questionCharacters),
        multiSelect: false,
        options: [
            { label: SPLIT, description: 'Shipper opens them, and this one waits.', recommended: true },
            { label: 'Keep as one', description: 'All of it goes into one pull request.' },
        ],
    };
}
function isSplitDue(record) {
    return record.stage === 'groomed' && agreement(record) !== undefined;
}
/** A note after the yes may have taken it back, so the question is asked once more. */
function isSplitInDoubt(record) {
    const yes = agreement(record);
    return !!yes && record.notes.some(({ wakes, version }) => wakes && version > yes.version);
}
function agreement(record) {
    const number = record.split?.question;
    if (!number || record.retracted.some(({ label }) => label === String(number)))
        return undefined;
    const answer = (0,_rounds_js__WEBPACK_IMPORTED_MODULE_1__/* .questionNumbered */ .rl)(record, number)?.answer;
    // `shipper_answer_question` takes only text.
    const isLabel = !answer?.choose && answer?.text?.trim().toLowerCase() === SPLIT.toLowerCase();
    return answer?.choose?.includes(SPLIT) || isLabel ? answer : undefined;
}


/***/ }),

/***/ 65020:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ locateClone),
/* harmony export */   openClone: () => (/* binding */ openClone)
/* harmony export */ });
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10308);
/* harmony import */ var _settings_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54037);
/* harmony import */ var _assemble_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31324);
// The context of the CLI, the MCP bridge and a local supervisor: a person's own clone.




async function locateClone(cwd) {
    const args = ['rev-parse', '--path-format=absolute', '--show-toplevel', '--git-common-dir'];
    const { ok, stdout, stderr } = await new _git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .Git */ .TU(cwd).attempt(args);
    const [checkout, gitDir] = stdout.toString().split('\n');
    if (ok && checkout && gitDir)
        return { checkout, gitDir };
    throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('not_a_repository', `Shipper needs a git working tree, and git says of ${cwd}: ${stderr.replace('fatal: ', '')}\n` +
        'Run it inside your repository, or try `shipper demo`.');
}
async function openClone({ cwd, env, root, warn }) {
    const { checkout, gitDir } = await locateClone(cwd);
    const settings = await (0,_settings_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadSettings */ .M5)(checkout);
    const git = new _git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .Git */ .TU(checkout);
    const remoteUrl = settings.mirror ? await urlOf(git, settings.remote) : '';
    const repository = { git, gitDir, remote: settings.mirror ? settings.remote : undefined };
    const access = async () => (await __webpack_require__.e(/* import() */ 642).then(__webpack_require__.bind(__webpack_require__, 38261))).findAccess({ remoteUrl, env });
    const context = (0,_assemble_js__WEBPACK_IMPORTED_MODULE_3__/* .assemble */ .f)({ repository, settings, env, access, local: { checkout, root }, warn });
    async function actor(origin) {
        const login = settings.mirror ? await loginOf(context) : undefined;
        if (login)
            return { name: login, origin };
        // The suffix keeps GitHub from taking the name for somebody's login.
        const name = (await git.ask(['config', 'user.name'])) ?? env.USER ?? 'you';
        return { name: settings.mirror ? `${name} (git)` : name, origin };
    }
    return { ...context, repository, checkout, access, actor };
}
async function urlOf(git, remote) {
    const url = await git.ask(['config', '--get', `remote.${remote}.url`]);
    if (url)
        return url;
    throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('not_a_repository', `This repository has no remote named ${remote} to keep records on. Add it, or run ` +
        '`shipper init --local` to work without GitHub.');
}
/** A stop must work while GitHub's API does not. */
async function loginOf(context) {
    try {
        return await (await context.forge()).tracker?.self();
    }
    catch {
        return undefined;
    }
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


/***/ })

};
