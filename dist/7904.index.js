export const id = 7904;
export const ids = [7904,7516];
export const modules = {

/***/ 17718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runSupervisor: () => (/* binding */ runSupervisor)
});

// EXTERNAL MODULE: ./src/core/refusal.ts
var refusal = __webpack_require__(3299);
// EXTERNAL MODULE: ./src/operations/open-clone.ts
var open_clone = __webpack_require__(65020);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/worker/local/folders.ts + 1 modules
var folders = __webpack_require__(83347);
// EXTERNAL MODULE: ./src/operations/catch-up.ts + 2 modules
var catch_up = __webpack_require__(15435);
// EXTERNAL MODULE: ./src/operations/claim.ts
var claim = __webpack_require__(2866);
// EXTERNAL MODULE: ./src/operations/fetch-outcome.ts
var fetch_outcome = __webpack_require__(26867);
// EXTERNAL MODULE: ./src/operations/follow-through.ts
var follow_through = __webpack_require__(85337);
// EXTERNAL MODULE: ./src/operations/project.ts
var project = __webpack_require__(2699);
// EXTERNAL MODULE: ./src/operations/settle.ts + 6 modules
var settle = __webpack_require__(85933);
;// CONCATENATED MODULE: ./src/operations/supervise.ts
// The local counterpart of the workflow: one detached process that claims, works and settles.









/** `onClaimed` tells the process that started this one that it need wait no longer. */
async function supervise(clone, id, { root, env, onClaimed }) {
    const { interrupt, nudges } = listenForSignals();
    const { gitDir } = clone.repository;
    const loading = Promise.all(/* import() */[__webpack_require__.e(4434), __webpack_require__.e(5545), __webpack_require__.e(6330)]).then(__webpack_require__.bind(__webpack_require__, 21910));
    const tracker = clone.settings.mirror ? (await clone.forge()).tracker : undefined;
    if (await tracker?.isPaused()) {
        throw new refusal/* Refusal */.P('paused', 'The repository variable SHIPPER_PAUSED pauses all of Shipper.');
    }
    const claimant = { place: (0,folders/* thisSupervisor */.lf)(gitDir) };
    const { known } = await (0,catch_up/* catchUp */.x)(clone, id);
    await (0,claim/* claim */.B)(clone, id, claimant);
    await onClaimed();
    if (claimant.assignment) {
        const { nonce } = claimant.assignment;
        const { outcomeDir } = (0,folders/* foldersOf */.pd)(gitDir, nonce);
        await (0,promises_.mkdir)(outcomeDir, { recursive: true });
        const { work } = await loading;
        const working = work({
            ...{ id, nonce, place: claimant.place, tracker, root, env, outcomeDir, interrupt, nudges },
            store: clone.store,
            repository: clone.repository,
            settings: clone.settings,
            checkout: clone.checkout,
            scratchDir: await (0,folders/* makeScratch */.lP)(gitDir, nonce, env),
            fetchOutcome: (saved) => (0,fetch_outcome/* fetchOutcome */.v)({ gitDir, access: () => clone.access(), env }, id, saved),
        });
        const projecting = (0,project/* project */.Cv)(clone, id, { known }).catch((error) => clone.warn((0,refusal/* messageOf */.b)(error)));
        await Promise.all([working, projecting]);
        await (0,settle/* settle */.G9)(clone, id, nonce);
    }
    await (0,follow_through/* followThrough */.B)(clone, id);
}
/** The handlers must be there before the claim: until then SIGUSR2 would end this process. */
function listenForSignals() {
    const interruption = new AbortController();
    const nudges = new EventTarget();
    process.on('SIGUSR2', () => nudges.dispatchEvent(new Event('nudge')));
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(signal, () => interruption.abort());
    return { interrupt: interruption.signal, nudges };
}

// EXTERNAL MODULE: ./src/worker/local/launch.ts
var launch = __webpack_require__(28523);
;// CONCATENATED MODULE: ./src/cli/supervisor.ts
// `shipper supervise <id>`, which only the local runner starts. Its output goes to a file.




async function runSupervisor(root, id) {
    const { env } = process;
    const warn = (message) => console.error(`${new Date().toISOString()} S#${id}: ${message}`);
    try {
        const clone = await (0,open_clone.openClone)({ cwd: process.cwd(), env, root, warn });
        await supervise(clone, id, { root, env, onClaimed: launch/* shakeHands */.J });
    }
    catch (error) {
        warn((0,refusal/* messageOf */.b)(error));
        await (0,launch/* shakeHands */.J)((0,refusal/* messageOf */.b)(error));
        process.exitCode = 1;
    }
    // A fetch that a stop cut short may still be running, and nothing waits for it.
    process.exit();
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

/***/ 9425:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uj: () => (/* binding */ TOKEN_MINUTES),
/* harmony export */   WK: () => (/* binding */ ignoresStop),
/* harmony export */   Ws: () => (/* binding */ confirmedHolder),
/* harmony export */   oW: () => (/* binding */ previewOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3299);
/* harmony import */ var _stages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24728);
// The rules of a force stop: how a holder is assessed, and the token that confirms.



const TOKEN_MINUTES = 15;
/** The time, beyond its grace period, that a worker may need to hear a stop and save its work. */
const WIND_DOWN_MS = 30_000;
function previewOf(record, scene, now) {
    const { holder, sighting } = stoppable(record, scene);
    const expiry = Math.floor(Date.parse(now) / 1000) + TOKEN_MINUTES * 60;
    return {
        holder,
        liveness: sighting.state,
        assessment: assess(holder, sighting, scene.graceMs, now),
        evidence: sighting.evidence,
        token: tokenFor(record, holder, scene, expiry),
    };
}
/** The holder that this token was issued for, if it still holds the issue. */
function confirmedHolder(record, token, scene, now) {
    const refuse = (code, cause) => new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P(code, `${cause} No signal was sent. \`/shipper force-stop\` gives a new preview.`);
    const [, stamp] = /^([0-9a-z]{6,8})-[0-9a-f]{12}$/.exec(token) ?? [];
    if (!stamp)
        throw refuse('invalid_token', 'That is not a force-stop token.');
    const expiry = parseInt(stamp, 36);
    if (!record.holder || token !== tokenFor(record, record.holder, scene, expiry)) {
        throw refuse('holder_changed', `The holder of S#${record.id} has changed since that preview, or the token is another's.`);
    }
    if (Date.parse(now) > expiry * 1000) {
        throw refuse('invalid_token', `That token has expired: each lasts ${TOKEN_MINUTES} minutes.`);
    }
    return stoppable(record, scene).holder;
}
function ignoresStop({ stop }, graceMs, now) {
    return stop !== undefined && Date.parse(now) > Date.parse(stop.at) + graceMs + WIND_DOWN_MS;
}
function assess(holder, sighting, graceMs, now) {
    if (sighting.state !== 'alive')
        return 'gone';
    if (!sighting.supervised)
        return 'unsupervised';
    if (holder.cleanupFailure || ignoresStop(holder, graceMs, now))
        return 'ignoring_stop';
    if (sighting.suspended)
        return 'unsupervised';
    if (holder.stop)
        return 'stopping';
    if (holder.dueAt && Date.parse(now) > Date.parse(holder.dueAt))
        return 'overdue';
    return 'healthy_active';
}
function stoppable(record, { seen }) {
    const { holder, run } = record;
    const refuse = (message) => new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('unsafe_holder', message);
    if (!holder || !run) {
        const action = record.pause
            ? 'It is paused: `/shipper resume` lets it go on.'
            : '`/shipper stop` clears any work that is queued or waits for an answer.';
        throw refuse(`No worker holds S#${record.id}, so there is nothing to kill. ${action}`);
    }
    if (!(0,_stages_js__WEBPACK_IMPORTED_MODULE_2__/* .isAgentStep */ .uC)(run.step)) {
        throw refuse(`Shipper itself holds S#${record.id} for the ${run.step} step, which is unsafe to kill. ` +
            '`/shipper stop` prevents the next step, and `/shipper unlock` frees a holder that died.');
    }
    if (seen?.nonce !== holder.nonce) {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('holder_changed', 'A new worker has just taken the lock. `/shipper force-stop` gives a preview of that one.');
    }
    const { sighting } = seen;
    if (sighting.state === 'unknown') {
        const first = holder.place.runner === 'local' ? 'Force-stop it where it runs' : 'Try again later';
        throw refuse(`The worker cannot be checked from here. ${sighting.evidence} ${first}, ` +
            'ask it to end with `/shipper stop`, or give it up with `/shipper unlock --abandon`.');
    }
    if (sighting.state === 'ended' && !sighting.proven && holder.cleanupFailure) {
        throw refuse(`Nothing is left that Shipper could kill. ${sighting.evidence} Check that machine, and ` +
            'then use `/shipper unlock --abandon`.');
    }
    if (sighting.state === 'ended' && sighting.settling) {
        throw refuse('The agent has ended and its work is being settled, which is unsafe to kill. ' +
            '`/shipper stop` prevents the next step, and `/shipper unlock` settles it now.');
    }
    return { holder, sighting };
}
/** It is no secret. It shows that this very holder was reviewed, and needs nothing stored. */
function tokenFor(record, holder, { repository }, expiry) {
    const binding = [repository, record.id, holder.nonce, expiry].join('\n');
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(binding).digest('hex');
    return `${expiry.toString(36)}-${digest.slice(0, 12)}`;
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

/***/ 3299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Refusal),
/* harmony export */   b: () => (/* binding */ messageOf)
/* harmony export */ });
/**
 * Shipper declines to do something, and nothing has changed. The message names the cause and the
 * fix. It spells commands as a comment would (`/shipper resume`); other surfaces respell them.
 */
class Refusal extends Error {
    code;
    name = 'Refusal';
    constructor(code, message, options) {
        super(message, options);
        this.code = code;
    }
}
function messageOf(error) {
    // Not `instanceof`: an error may come from another realm.
    const hasMessage = typeof error === 'object' && error !== null && 'message' in error;
    return String(hasMessage ? error.message : error);
}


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

/***/ 24728:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KY: () => (/* binding */ STEP_NAMES),
/* harmony export */   Kj: () => (/* binding */ AGENT_STEPS),
/* harmony export */   UT: () => (/* binding */ STEPS),
/* harmony export */   Y: () => (/* binding */ ruleOf),
/* harmony export */   Y8: () => (/* binding */ isBefore),
/* harmony export */   an: () => (/* binding */ STAGES),
/* harmony export */   dR: () => (/* binding */ isFinal),
/* harmony export */   sW: () => (/* binding */ stageBefore),
/* harmony export */   uC: () => (/* binding */ isAgentStep)
/* harmony export */ });
const STAGES = [
    'new',
    'groomed',
    'designed',
    'planned',
    'implemented',
    'pr-open',
    'pr-reviewed',
    'ready',
    'merged',
    'closed',
];
/** The pipeline. A step with an agent also has a prompt, `prompts/<step>.md`. */
const STEPS = {
    groom: { from: 'new', to: 'groomed', agent: 'reads', document: 'Specification' },
    design: { from: 'groomed', to: 'designed', agent: 'reads', document: 'Design' },
    plan: { from: 'designed', to: 'planned', agent: 'reads', document: 'Plan' },
    implement: { from: 'planned', to: 'implemented', agent: 'writes' },
    'pr-open': { from: 'implemented', to: 'pr-open', agent: 'itself' },
    'pr-review': { from: 'pr-open', to: 'pr-reviewed', agent: 'reads' },
    'pr-remediate': { from: 'pr-reviewed', to: 'pr-reviewed', agent: 'writes' },
    merge: { from: 'ready', to: 'merged', agent: 'itself' },
    split: { from: 'groomed', to: 'groomed', agent: 'itself' },
};
// `Object.keys` forgets the type of the keys.
const STEP_NAMES = Object.keys(STEPS);
const AGENT_STEPS = STEP_NAMES.filter(isAgentStep);
function ruleOf(step) {
    return STEPS[step];
}
function isAgentStep(step) {
    return STEPS[step].agent !== 'itself';
}
function isBefore(stage, other) {
    return STAGES.indexOf(stage) < STAGES.indexOf(other);
}
function isFinal(stage) {
    return stage === 'merged' || stage === 'closed';
}
function stageBefore(stage) {
    return STAGES[STAGES.indexOf(stage) - 1] ?? 'new';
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

/***/ 15435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ catchUp)
});

// EXTERNAL MODULE: ./src/core/refusal.ts
var refusal = __webpack_require__(3299);
// EXTERNAL MODULE: ./src/core/transitions/follow-issue.ts
var follow_issue = __webpack_require__(92129);
// EXTERNAL MODULE: ./src/operations/find.ts
var find = __webpack_require__(21839);
// EXTERNAL MODULE: ./src/operations/thread.ts
var thread = __webpack_require__(60132);
;// CONCATENATED MODULE: ./src/operations/go-ahead.ts
// A go-ahead is for the text that its giver read. An outsider who edits their issue afterwards
// would otherwise be giving the agent its orders.


/** Whether the issue's text differs from the one that work is going on with. */
async function needsNewGoAhead(tracker, record, issue) {
    const isEdited = record.edit ?? (issue.title !== record.title || issue.body !== record.body);
    return !!isEdited && (0,follow_issue/* hasGoAhead */.Ik)(record) && (await isOutsiders(tracker, record, issue));
}
/** For a go-ahead that is only now being read, and was given at the earliest of these times. */
async function checkGoAhead(tracker, record, issue, times) {
    const [givenAt] = times.filter((time) => time !== undefined).sort();
    if (!givenAt || (0,follow_issue/* hasGoAhead */.Ik)(record) || !(await isOutsiders(tracker, record, issue)))
        return undefined;
    const editedAt = await tracker.editedAt(issue.number);
    if (!editedAt || editedAt < givenAt)
        return undefined;
    // A run that has started was let in by whoever read the go-ahead first.
    return (draft, moment) => {
        if ((0,follow_issue/* hasGoAhead */.Ik)(draft) && !draft.pause && !draft.run?.started)
            (0,follow_issue/* pauseForEdit */.uG)(draft, moment);
    };
}
/** GitHub's REST API does not say who edited an issue, but an outsider can edit only their own. */
async function isOutsiders(tracker, record, { author }) {
    const isOwn = [thread/* ACTIONS_LOGIN */.i$, ...record.projection.authors].includes(author);
    return !isOwn && !(await tracker.canWrite(author));
}

// EXTERNAL MODULE: ./src/operations/settle.ts + 6 modules
var settle = __webpack_require__(85933);
// EXTERNAL MODULE: ./src/core/projection.ts
var projection = __webpack_require__(33890);
// EXTERNAL MODULE: ./src/core/transition.ts
var transition = __webpack_require__(67596);
// EXTERNAL MODULE: ./src/core/transitions/start.ts
var start = __webpack_require__(26548);
;// CONCATENATED MODULE: ./src/operations/ship-label.ts




/** An issue template or a triager can add a label too, so its author's access is checked. */
async function readShipLabel(tracker, record, issue) {
    // Even while it ships: a labelling that is left unread now would undo a later stop.
    if (!issue.open || !issue.labels.includes(projection/* SHIP_LABEL */.e5))
        return undefined;
    const labelling = await tracker.labelledBy(issue.number, projection/* SHIP_LABEL */.e5);
    if (!labelling || record.cursor.seen.label === String(labelling.event))
        return undefined;
    const { login, event, at } = labelling;
    const mayShip = await tracker.canWrite(login);
    const obey = (draft, moment) => {
        if (Number(draft.cursor.seen.label) >= event)
            return;
        draft.cursor.seen.label = String(event);
        const reply = (text) => (0,transition/* post */.bE)(draft, moment, { kind: 'comment', text, mention: login });
        if (!mayShip) {
            return reply(`\`${projection/* SHIP_LABEL */.e5}\` starts work only if someone with write access adds it.`);
        }
        try {
            (0,start/* start */.ni)(draft, 'ship', { name: login, origin: 'label' }, moment);
        }
        catch (error) {
            if (!(error instanceof refusal/* Refusal */.P))
                throw error;
            reply(error.message);
        }
    };
    return { at, obey };
}

// EXTERNAL MODULE: ./src/operations/survey.ts
var survey = __webpack_require__(75354);
// EXTERNAL MODULE: ./src/operations/transact.ts
var transact = __webpack_require__(85226);
;// CONCATENATED MODULE: ./src/operations/catch-up.ts
// Brings a record up to date with what happened while Shipper was not looking.








/** With `stopping`, an ended holder is left for the stop that comes next to settle. */
async function catchUp(context, id, stopping = false) {
    const record = (await context.store.read(id))?.record;
    const recovery = async (held) => (stopping ? held : await (0,settle/* recover */.lj)(context, held));
    try {
        const tracker = context.settings.mirror ? (await context.forge()).tracker : undefined;
        if (tracker)
            return await withGitHub(context, tracker, id, record, stopping);
    }
    catch (error) {
        const isOutage = error instanceof refusal/* Refusal */.P && ['github_error', 'no_token'].includes(error.code);
        if (!record || !isOutage)
            throw error;
        return { record: await recovery(await (0,transact/* recordOf */.zv)(context, id)), problem: error };
    }
    const recovered = await recovery(record ?? (0,find.seedFrom)(context, id, undefined));
    const seen = await (0,survey/* survey */.F)(context, recovered);
    return { record: seen ? (await (0,transact/* transact */.hL)(context, id, seen)).record : recovered };
}
async function withGitHub(context, tracker, id, stored, stopping) {
    const issue = await tracker.issue(id);
    const seed = stored ? undefined : (0,find.seedFrom)(context, id, issue);
    const before = stored ?? (0,find.seedFrom)(context, id, issue);
    // An issue that was deleted or transferred is closed, as far as its work is concerned.
    if (!issue) {
        const gone = { ...before, open: false, updatedAt: context.clock.now() };
        await (0,settle/* recover */.lj)(context, before);
        return (0,transact/* transact */.hL)(context, id, (record, moment) => (0,follow_issue/* followIssue */.RH)(record, gone, moment));
    }
    const { readThread, hear } = await Promise.all(/* import() */[__webpack_require__.e(4912), __webpack_require__.e(2254), __webpack_require__.e(5294), __webpack_require__.e(8840)]).then(__webpack_require__.bind(__webpack_require__, 18840));
    const thread = await readThread(tracker, before);
    const leavesHolder = stopping || thread.onlyLooks || thread.onlyStops;
    const record = leavesHolder ? before : await (0,settle/* recover */.lj)(context, before);
    const isHeld = await needsNewGoAhead(tracker, record, issue);
    const label = await readShipLabel(tracker, record, issue);
    // A token that cannot read CI must not keep a stop from being heard.
    const surveyed = thread.onlyLooks ? undefined : await (0,survey/* survey */.F)(context, record).catch(asProblem);
    const problem = surveyed instanceof refusal/* Refusal */.P ? surveyed : undefined;
    const transitions = [
        surveyed instanceof refusal/* Refusal */.P ? undefined : surveyed,
        (draft, moment) => {
            const { title, body } = isHeld ? draft : issue;
            (0,follow_issue/* followIssue */.RH)(draft, { ...issue, title, body }, moment);
        },
        label?.obey,
        await hear(context, record, thread),
        await checkGoAhead(tracker, record, issue, [label?.at, thread.startedAt]),
        // Last, so that a `resume` above lets in only the text that Shipper had asked about.
        isHeld ? (draft, moment) => (0,follow_issue/* holdEdit */.cR)(draft, issue, moment) : undefined,
    ];
    const all = (draft, moment) => {
        for (const transition of transitions)
            transition?.(draft, moment);
    };
    const caughtUp = await (0,transact/* transact */.hL)(context, id, all, { seed });
    const known = { comments: thread.comments, onPull: thread.onPull, labels: issue.labels };
    return { record: caughtUp.record, seed, known, onlyLooked: thread.onlyLooks, problem };
}
function asProblem(error) {
    if (error instanceof refusal/* Refusal */.P)
        return error;
    throw error;
}


/***/ }),

/***/ 26867:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ fetchOutcome)
/* harmony export */ });
/* harmony import */ var _worker_local_folders_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83347);

/** The folder of an earlier outcome, or undefined if it has expired or is on another machine. */
async function fetchOutcome({ gitDir, access, env }, id, { nonce, place }) {
    if (place.runner === 'local')
        return (0,_worker_local_folders_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersOf */ .pd)(gitDir, nonce).existingOutcome();
    const { connect } = await Promise.all(/* import() */[__webpack_require__.e(7273), __webpack_require__.e(4942), __webpack_require__.e(1351), __webpack_require__.e(8671)]).then(__webpack_require__.bind(__webpack_require__, 38671));
    const { gitHubArtifacts, outcomeArtifact } = await __webpack_require__.e(/* import() */ 4616).then(__webpack_require__.bind(__webpack_require__, 4616));
    const artifacts = gitHubArtifacts(connect(await access()), env);
    return artifacts.download(outcomeArtifact(id, nonce), place.runId);
}


/***/ }),

/***/ 85337:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ followThrough),
/* harmony export */   L: () => (/* binding */ wakeDependants)
/* harmony export */ });
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
/* harmony import */ var _catch_up_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15435);
/* harmony import */ var _claim_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2866);
/* harmony import */ var _dispatch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79846);
/* harmony import */ var _force_stop_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4382);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2699);
// Does what a record now asks for. The intent is always stored first, so if this dies half way the
// next command or sweep finishes it.






async function followThrough(context, id, known) {
    const record = (await context.store.read(id))?.record;
    if (!record)
        return;
    // Others write to the thread while a worker is being stopped.
    const tookTime = await (0,_force_stop_js__WEBPACK_IMPORTED_MODULE_4__/* .enforceStop */ .r)(context, record);
    const { claimant } = context;
    if (claimant && !claimant.assignment)
        await (0,_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .claim */ .B)(context, id, claimant);
    await (0,_project_js__WEBPACK_IMPORTED_MODULE_5__/* .project */ .Cv)(context, id, { known: tookTime ? undefined : known });
    await (0,_dispatch_js__WEBPACK_IMPORTED_MODULE_3__/* .dispatch */ .J)(context, id);
    await wakeDependants(context, id);
}
/** If this context saw the issue merge or close, those that waited for it may go on. */
async function wakeDependants(context, blocker) {
    if (!context.trail.finished.delete(blocker))
        return;
    const { records } = await context.store.list();
    for (const { id } of records.filter(({ blockedBy }) => blockedBy.includes(blocker))) {
        try {
            await followThrough(context, id, (await (0,_catch_up_js__WEBPACK_IMPORTED_MODULE_1__/* .catchUp */ .x)(context, id)).known);
        }
        catch (error) {
            context.warn(`S#${id} is left for the sweep to unblock. ${(0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error)}`);
        }
    }
}


/***/ }),

/***/ 4382:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ enforceStop)
/* harmony export */ });
/* harmony import */ var _core_force_stop_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9425);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3299);
/* harmony import */ var _core_stages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24728);
/* harmony import */ var _core_transitions_control_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91641);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61137);
/* harmony import */ var _settle_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85933);
/* harmony import */ var _transact_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85226);
// Makes a stop happen when the worker does not see to it itself.







/** A local worker is gone within moments, and looking for it costs no request. */
const LOCAL_POLL_MS = 20;
/** A job needs time to hear of the stop, save its work and upload it, and GitHub to show its end. */
const GRACE_PERIODS = 4;
/**
 * Settles a stopped holder that has ended or was abandoned, and first ends one that was
 * force-stopped, ignores the stop or cannot hear it. Says whether it did any of that.
 */
async function enforceStop(context, record) {
    const { id, holder, run } = record;
    if (!holder?.stop || !run)
        return false;
    const runner = await context.runner(holder.place.runner);
    const sighting = await runner.inspect(holder);
    if (holder.abandonedBy || sighting.state === 'ended') {
        await (0,_settle_js__WEBPACK_IMPORTED_MODULE_4__/* .recover */ .lj)(context, record, sighting);
        return true;
    }
    const graceMs = context.settings.stopGraceSeconds * 1000;
    const isDeaf = sighting.state === 'alive' && !sighting.supervised;
    const isDue = holder.stop.force || isDeaf || (0,_core_force_stop_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoresStop */ .WK)(holder, graceMs, context.clock.now());
    if (!isDue || holder.cleanupFailure || !(0,_core_stages_js__WEBPACK_IMPORTED_MODULE_2__/* .isAgentStep */ .uC)(run.step))
        return false;
    const escalation = runner.escalation(holder);
    if (escalation.length === 0)
        return false;
    const tried = [];
    for (const step of escalation) {
        await step.apply(graceMs).catch((error) => context.warn((0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)));
        tried.push(step.name);
        const patienceMs = step.patienceMs ?? GRACE_PERIODS * graceMs;
        if (await hasEnded(context, runner, { record, holder }, patienceMs))
            return true;
    }
    const evidence = `Shipper tried ${tried.join(', then ')}. ${(await runner.inspect(holder)).evidence}`;
    await (0,_transact_js__WEBPACK_IMPORTED_MODULE_5__/* .transact */ .hL)(context, id, (draft, moment) => (0,_core_transitions_control_js__WEBPACK_IMPORTED_MODULE_3__/* .failCleanup */ .fQ)(draft, holder.nonce, evidence, moment));
    return true;
}
/** Settles it here rather than wait for its settle job, which may need this very runner. */
async function hasEnded(context, runner, { record, holder }, patienceMs) {
    const start = context.clock.now();
    const pollMs = holder.place.runner === 'local' ? LOCAL_POLL_MS : context.store.pollMs;
    for (;;) {
        const sighting = await runner.inspect(holder);
        if (sighting.state === 'ended') {
            await (0,_settle_js__WEBPACK_IMPORTED_MODULE_4__/* .recover */ .lj)(context, record, sighting);
            return true;
        }
        if ((await (0,_transact_js__WEBPACK_IMPORTED_MODULE_5__/* .recordOf */ .zv)(context, record.id)).holder?.nonce !== holder.nonce)
            return true;
        const left = patienceMs - (0,_context_js__WEBPACK_IMPORTED_MODULE_6__/* .millisecondsSince */ .p)(context, start);
        if (left <= 0)
            return false;
        await context.clock.sleep(Math.min(left, pollMs));
    }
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

/***/ 60132:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D5: () => (/* binding */ ownComments),
/* harmony export */   FP: () => (/* binding */ noveltyOf),
/* harmony export */   FX: () => (/* binding */ markSeen),
/* harmony export */   i$: () => (/* binding */ ACTIONS_LOGIN)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_marker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54777);
// An issue's comments, as Shipper has to tell them apart: its own, those it has read, and the new.


const ACTIONS_LOGIN = 'github-actions[bot]';
/** Shipper's own comments by their key, oldest first. A marker counts only from a trusted author. */
async function ownComments(tracker, record, comments) {
    const trusted = [ACTIONS_LOGIN, ...record.projection.authors];
    const own = new Map();
    for (const comment of comments) {
        const key = (0,_text_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .markerOf */ .w)(comment.body);
        if (key && (trusted.includes(comment.author) || comment.author === (await tracker.self()))) {
            own.set(key, [...(own.get(key) ?? []), comment]);
        }
    }
    return own;
}
function markSeen({ cursor }, comment, fate) {
    cursor.seen[comment.id] = fate === 'done' ? fate : `${fate} ${digestOf(comment)}`;
}
function noveltyOf({ cursor }, comment) {
    if (comment.fromBot || (0,_text_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .markerOf */ .w)(comment.body))
        return undefined;
    const [fate, digest] = cursor.seen[comment.id]?.split(' ') ?? [];
    if (!fate)
        return Date.parse(comment.createdAt) >= Date.parse(cursor.since) ? 'new' : undefined;
    if (fate === 'done' || digest === digestOf(comment))
        return undefined;
    return fate === 'accepted' ? 'edited' : 'new';
}
function digestOf({ body }) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(body).digest('base64url').slice(0, 8);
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

/***/ 28990:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   Fu: () => (/* binding */ shortSha),
/* harmony export */   Ii: () => (/* binding */ spendOf),
/* harmony export */   KW: () => (/* binding */ age),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   qo: () => (/* binding */ clockTime)
/* harmony export */ });
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
function duration(seconds) {
    const minutes = Math.floor(seconds / 60);
    const hours = Math.floor(minutes / 60);
    if (hours >= 48)
        return `${Math.floor(hours / 24)} days`;
    if (hours >= 1)
        return `${hours} h ${minutes % 60} min`;
    return minutes >= 1 ? `${minutes} min` : `${Math.max(0, Math.round(seconds))} s`;
}
function age(since, now) {
    return duration((Date.parse(now) - Date.parse(since)) / 1000);
}
/** A time that stays true in a comment, as "5 minutes ago" would not. */
function clockTime(time) {
    return `${time.slice(0, 10)} ${time.slice(11, 16)} UTC`;
}
function shortSha(revision) {
    return revision.slice(0, 7);
}
function dollars(usd) {
    return `$${usd.toFixed(2)}`;
}
/** Empty until a worker has run. The cost shows only where the agent reports one. */
function spendOf({ spend }) {
    const tokens = spend.inputTokens + spend.outputTokens;
    const rounded = tokens < 10_000 ? String(tokens) : `${Math.round(tokens / 1000)}k`;
    return [
        spend.usd !== undefined && dollars(spend.usd),
        tokens > 0 && `${rounded} tokens`,
        spend.runnerSeconds > 0 && `${duration(spend.runnerSeconds)} of runner time`,
    ]
        .filter(Boolean)
        .join(' · ');
}


/***/ }),

/***/ 86590:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   vI: () => (/* binding */ shortened)
/* harmony export */ });
/** Joins the blocks that are there, with a blank line between them. */
function paragraphs(...blocks) {
    return blocks.filter(Boolean).join('\n\n');
}
function bullets(items) {
    return items
        .filter((item) => typeof item === 'string')
        .map((item) => `- ${item.replaceAll('\n', '\n  ')}`)
        .join('\n');
}
/** A quotation also ends any code fence that its text leaves open. */
function quoted(text) {
    return text.trim() && text.trim().replace(/^/gm, '> ');
}
function code(text) {
    const longest = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
    const fence = '`'.repeat(longest + 1);
    const padding = longest > 0 ? ' ' : '';
    return [fence, padding, text.replace(/\s*\n\s*/g, ' '), padding, fence].join('');
}
function folded(summary, body) {
    return `<details>\n<summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
function shortened(text, length) {
    const line = text.replace(/\s*\n\s*/g, ' · ');
    return line.length <= length ? line : `${line.slice(0, length - 1).trimEnd()}…`;
}


/***/ }),

/***/ 54777:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ withMarker),
/* harmony export */   w: () => (/* binding */ markerOf)
/* harmony export */ });
// The hidden first line by which Shipper knows its own comments. Anyone can type one, so it counts
// only together with a trusted author.
function withMarker(key, body) {
    return `<!-- shipper:${key} -->\n${body}`;
}
function markerOf(body) {
    return /^<!-- shipper:([\w.-]+) -->/.exec(body)?.[1];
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
