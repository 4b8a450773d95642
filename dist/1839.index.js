export const id = 1839;
export const ids = [1839];
export const modules = {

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

/***/ 33890:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   PC: () => (/* binding */ labelsOf),
/* harmony export */   _W: () => (/* binding */ LISTENING_LABELS),
/* harmony export */   cn: () => (/* binding */ MANAGED_LABELS),
/* harmony export */   e5: () => (/* binding */ SHIP_LABEL),
/* harmony export */   l1: () => (/* binding */ keyOfRound)
/* harmony export */ });
/* harmony import */ var _rounds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1254);
/* harmony import */ var _stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24728);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85009);
// What GitHub should show for a record: its labels, and which comments.



/** A person with write access puts this on an issue to ship it. Shipper never adds or removes it. */
const SHIP_LABEL = 'shipper:ship';
const CONDITIONS = ['working', 'needs-answer', 'failed', 'blocked', 'paused'];
const MANAGED_LABELS = [..._stages_js__WEBPACK_IMPORTED_MODULE_0__/* .STAGES */ .an, ...CONDITIONS].map((name) => `shipper:${name}`);
/** A comment that does not name Shipper wakes it only under one of these. */
const LISTENING_LABELS = ['shipper:working', 'shipper:needs-answer'];
function labelsOf(record) {
    const status = (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(record);
    const live = !(0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .isFinal */ .dR)(record.stage);
    const holds = {
        working: status === 'queued' || status === 'running',
        'needs-answer': live && (0,_rounds_js__WEBPACK_IMPORTED_MODULE_2__/* .openQuestions */ .qd)(record).length > 0,
        failed: status === 'failed' || record.holder?.cleanupFailure !== undefined,
        blocked: status === 'blocked',
        paused: live && record.pause !== undefined,
    };
    return [record.stage, ...CONDITIONS.filter((name) => holds[name])].map((name) => `shipper:${name}`);
}
/** Oldest first, which is the order to post them in. */
function entriesOf(record) {
    const { enrolledAt, rounds, documents, outbox } = record;
    const entries = [
        ...(enrolledAt ? [{ kind: 'status', key: 'status', at: enrolledAt }] : []),
        ...rounds.map((round) => {
            return { kind: 'questions', key: keyOfRound(round), at: round.askedAt, round };
        }),
        ...documents
            .filter(({ step }) => (0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleOf */ .Y)(step).document)
            .map((document) => {
            return { kind: 'document', key: document.run, at: document.at, document };
        }),
        ...outbox,
    ];
    return entries.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
function keyOfRound({ questions }) {
    return `questions-${questions[0]?.number ?? 0}`;
}


/***/ }),

/***/ 55378:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ parseReference),
/* harmony export */   V: () => (/* binding */ nameOf)
/* harmony export */ });
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);

const NUMBER = '([1-9]\\d{0,14})';
const BOTH = new RegExp(`^S#${NUMBER}\\s*\\(\\s*GitHub\\s*#${NUMBER}\\s*\\)$`, 'i');
const OWN = new RegExp(`^(?:S#)?${NUMBER}$`, 'i');
const GITHUB = new RegExp(`^(?:gh:\\s*#?|#)${NUMBER}$`, 'i');
const URL_FORM = new RegExp(`^https?://(?:www\\.)?((?:[^/]+/){3})issues/${NUMBER}(?:[/?#].*)?$`, 'i');
function parseReference(input) {
    const text = String(input).trim();
    const both = BOTH.exec(text);
    if (both)
        return { id: Number(both[1]), github: Number(both[2]) };
    const own = OWN.exec(text);
    if (own)
        return { id: Number(own[1]) };
    const github = GITHUB.exec(text);
    if (github)
        return { github: Number(github[1]) };
    const url = URL_FORM.exec(text);
    if (url)
        return { github: Number(url[2]), repository: url[1]?.slice(0, -1) };
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('invalid_reference', `"${text.slice(0, 100)}" is not an issue. Use 42, S#42, #42, gh:42 or the issue's URL.`);
}
/** `S#42`, followed by the GitHub issue when it has one. */
function nameOf({ id, github }) {
    return github === undefined ? `S#${id}` : `S#${id} (GitHub #${github})`;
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

/***/ 67596:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LD: () => (/* binding */ decide),
/* harmony export */   Rm: () => (/* binding */ log),
/* harmony export */   bE: () => (/* binding */ post),
/* harmony export */   iP: () => (/* binding */ announce)
/* harmony export */ });
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36419);
// How a record changes. A transition edits a private copy, so `decide` as a whole is pure: the
// same record, transition and moment always give the same new record, or the same refusal.

/** The version is raised first, so that what the transition adds can carry it. */
function decide(record, transition, moment) {
    const untouched = JSON.stringify({
        ...record,
        version: record.version + 1,
        updatedAt: moment.now,
    });
    // The copy has the record's own shape, which `JSON.parse` cannot know.
    const draft = JSON.parse(untouched);
    const result = transition(draft, moment);
    return { record: JSON.stringify(draft) === untouched ? record : draft, result };
}
function log(record, { now }, entry) {
    record.history = [...record.history, { at: now, ...entry }].slice(-_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.historyEntries);
}
/** Adds to the outbox. In local mode there is nowhere to post. */
function post(record, moment, entry) {
    if (record.github === undefined)
        return;
    record.outbox.push({ key: `post-${moment.newId()}`, at: moment.now, ...entry });
}
/** Posts a comment that notifies the person who asked for the work, and notes it in the history. */
function announce(record, moment, event, text) {
    log(record, moment, { event, detail: text });
    post(record, moment, { kind: 'comment', text, mention: (record.ship ?? record.run?.by)?.name });
}


/***/ }),

/***/ 29009:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ proceed)
});

// EXTERNAL MODULE: ./src/core/rounds.ts
var rounds = __webpack_require__(1254);
// EXTERNAL MODULE: ./src/core/stages.ts
var stages = __webpack_require__(24728);
// EXTERNAL MODULE: ./src/core/status.ts
var core_status = __webpack_require__(85009);
// EXTERNAL MODULE: ./src/core/transition.ts
var transition = __webpack_require__(67596);
;// CONCATENATED MODULE: ./src/core/transitions/caps.ts

const WHAT_IS_CAPPED = {
    spendUsd: (limit) => `has spent its cap of $${limit}`,
    stepsPerShip: (limit) => `has run its cap of ${limit} steps in a row`,
    questionRounds: (limit) => `has gone past its cap of ${limit} question rounds`,
};
/** Pauses the issue if it has reached one of these caps, and says whether it has. */
function pauseAtCap(record, caps, moment) {
    const cap = caps.find((each) => isReached(record, each, moment.rules));
    if (!cap || record.pause?.cap)
        return cap !== undefined;
    record.pause = { by: 'Shipper', at: moment.now, cap };
    (0,transition/* announce */.iP)(record, moment, 'cap_reached', `S#${record.id} is paused: it ${WHAT_IS_CAPPED[cap](moment.rules.caps[cap])}. ` +
        `\`/shipper resume\` allows as much again, and \`caps.${cap}\` in the settings changes it.`);
    return true;
}
/** The answers to the last round within the cap still get their worker. */
function isReached({ used }, cap, { caps }) {
    if (caps[cap] === 0)
        return false;
    return cap === 'questionRounds' ? used[cap] > caps[cap] : used[cap] >= caps[cap];
}

// EXTERNAL MODULE: ./src/core/transitions/queue.ts
var queue = __webpack_require__(72055);
// EXTERNAL MODULE: ./src/core/transitions/split.ts
var split = __webpack_require__(13676);
;// CONCATENATED MODULE: ./src/core/transitions/proceed.ts
// Ends every change: whatever may run next is queued in the same write as its cause, so no crash
// can come between the two.






function proceed(record, moment) {
    if (record.holder)
        return;
    const run = (0,core_status/* runUnderWay */.r4)(record);
    if (!run)
        return queueNext(record, moment);
    const isDue = (0,rounds/* openQuestions */.qd)(record).length === 0 || (0,rounds/* hasUnreadNote */.cF)(record);
    if (run.status === 'awaiting_answer' && isDue)
        (0,queue/* setStatus */.Lx)(run, 'queued', moment);
    if (run.status === 'queued' && (0,stages/* isAgentStep */.uC)(run.step)) {
        pauseAtCap(record, ['spendUsd', 'questionRounds'], moment);
    }
}
function queueNext(record, moment) {
    const next = record.pause ? undefined : wanted(record, moment);
    if (!next)
        return;
    if ((0,stages/* isAgentStep */.uC)(next.step)) {
        if (pauseAtCap(record, ['spendUsd', 'stepsPerShip'], moment))
            return;
        record.used.stepsPerShip += 1;
    }
    (0,queue/* queue */.gR)(record, next.step, next.by, moment);
}
function wanted(record, { rules }) {
    const { run, ship, pullRequest } = record;
    const mayGoOn = run?.status === 'succeeded' && !run.outranStop;
    if (mayGoOn && (0,split/* isSplitDue */.t$)(record))
        return { step: 'split', by: run.by };
    const step = (0,core_status/* statusOf */.c2)(record) === 'idle' ? (0,core_status/* nextStep */.sk)(record) : undefined;
    if (step !== 'merge')
        return step && ship && { step, by: ship };
    const { authorised, head } = pullRequest ?? {};
    if (authorised && authorised.revision === head)
        return { step, by: authorised.by };
    return ship && (0,core_status/* mergesItself */.by)(record, rules) ? { step, by: ship } : undefined;
}


/***/ }),

/***/ 72055:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AW: () => (/* binding */ issueOfRun),
/* harmony export */   K: () => (/* binding */ ownerFrom),
/* harmony export */   Lx: () => (/* binding */ setStatus),
/* harmony export */   Yv: () => (/* binding */ withdrawQuestions),
/* harmony export */   gR: () => (/* binding */ queue),
/* harmony export */   ky: () => (/* binding */ endSession)
/* harmony export */ });
/* harmony import */ var _rounds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1254);
/* harmony import */ var _stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24728);
/* harmony import */ var _transition_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67596);



/** Requests a step. A session that the same step left unfinished goes on. */
function queue(record, step, by, moment) {
    const { now, newId, rules } = moment;
    const id = `run-${record.id}-${newId()}`;
    record.run = { id, step, by, runner: rules.runner, status: 'queued', since: now, started: false };
    if (record.session?.step !== step)
        endSession(record);
    if ((0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .isAgentStep */ .uC)(step)) {
        record.session ??= { id: `sess-${newId()}`, step, savedAt: now };
        record.session.owner = ownerFrom(by);
    }
    const ids = { run: id, session: record.session?.id };
    (0,_transition_js__WEBPACK_IMPORTED_MODULE_1__/* .log */ .Rm)(record, moment, { event: 'requested', by: by.name, detail: step, ...ids });
}
function setStatus(run, status, { now }) {
    run.status = status;
    run.since = now;
    delete run.waitingForSlot;
}
/** The issue of a run's id, which lets a client find it without a listing. */
function issueOfRun(runId) {
    const [, id] = /^run-(\d+)-\w+$/.exec(runId.trim()) ?? [];
    return id === undefined ? undefined : Number(id);
}
function ownerFrom({ origin }) {
    return origin === 'label' || origin === 'event' ? undefined : origin;
}
function withdrawQuestions(record) {
    const round = (0,_rounds_js__WEBPACK_IMPORTED_MODULE_2__/* .standingRound */ .Vl)(record);
    if (round?.questions.some((asked) => !asked.answer))
        round.withdrawn = true;
}
function endSession(record) {
    withdrawQuestions(record);
    delete record.session;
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

/***/ 21839:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   peek: () => (/* binding */ peek),
/* harmony export */   resolveIssue: () => (/* binding */ resolveIssue),
/* harmony export */   seedFrom: () => (/* binding */ seedFrom)
/* harmony export */ });
/* harmony import */ var _core_record_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98910);
/* harmony import */ var _core_reference_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55378);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3299);
/* harmony import */ var _transact_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85226);
// Reading without changing: which issue a reference means, and where that issue stands.




/** When mirrored, Shipper's ids are GitHub's numbers. */
async function resolveIssue(context, input) {
    const { id, github, repository } = (0,_core_reference_js__WEBPACK_IMPORTED_MODULE_1__/* .parseReference */ .F)(input);
    const refuse = (cause) => new _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('invalid_reference', cause);
    if (github === undefined)
        return id ?? 0;
    if (!context.settings.mirror) {
        throw refuse(`No issue is mapped to GitHub #${github}, because "mirror" is off in the settings. ` +
            `Use Shipper's own id, such as S#${id ?? github}.`);
    }
    if (id !== undefined && id !== github) {
        throw refuse(`S#${id} is not GitHub #${github}. Did you mean ${(0,_core_reference_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .V)({ id, github: id })}?`);
    }
    if (repository && repository.toLowerCase() !== (await context.repositoryName())) {
        throw refuse(`That issue is in ${repository}, and this is ${await context.repositoryName()}.`);
    }
    return github;
}
/** The record, or the one that an issue would start with if Shipper has never touched it. */
async function peek(context, id) {
    const stored = await context.store.read(id);
    if (stored)
        return stored.record;
    const tracker = context.settings.mirror ? (await context.forge()).tracker : undefined;
    return seedFrom(context, id, await tracker?.issue(id));
}
function seedFrom(context, id, issue) {
    if (!issue)
        throw (0,_transact_js__WEBPACK_IMPORTED_MODULE_3__/* .unknownIssue */ .Mn)(context, id);
    if (issue.isPullRequest) {
        throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('unknown_issue', `#${id} is a pull request. Use the number of its issue.`);
    }
    const { title, body } = issue;
    return (0,_core_record_js__WEBPACK_IMPORTED_MODULE_0__/* .newRecord */ .Mx)({ id, github: id, title, body }, context.clock.now());
}


/***/ }),

/***/ 85226:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Et: () => (/* binding */ momentOf),
/* harmony export */   Mn: () => (/* binding */ unknownIssue),
/* harmony export */   hL: () => (/* binding */ transact),
/* harmony export */   zv: () => (/* binding */ recordOf)
/* harmony export */ });
/* harmony import */ var _core_projection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33890);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3299);
/* harmony import */ var _core_stages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24728);
/* harmony import */ var _core_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85009);
/* harmony import */ var _core_transition_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67596);
/* harmony import */ var _core_transitions_proceed_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29009);
// The one way that a record changes.






/** Each conflict means that another writer got through, so only a crowd can use these up. */
const TRIES = 100;
/** Reads, decides and swaps. On a conflict the transition runs again, on the newer record. */
async function transact(context, id, transition, { seed, moves, bookkeeping } = {}) {
    const andProceed = (record, moment) => {
        const result = transition(record, moment);
        (0,_core_transitions_proceed_js__WEBPACK_IMPORTED_MODULE_5__/* .proceed */ .r)(record, moment);
        return result;
    };
    for (let tries = 1; tries <= TRIES; tries++) {
        const previous = await context.store.read(id);
        const before = previous?.record ?? seed;
        if (!before)
            throw unknownIssue(context, id);
        const { record, result } = (0,_core_transition_js__WEBPACK_IMPORTED_MODULE_4__/* .decide */ .LD)(before, bookkeeping ? transition : andProceed, momentOf(context));
        if (record === before)
            return { record, result };
        if (bookkeeping)
            Object.assign(record, { version: before.version, updatedAt: before.updatedAt });
        if (await context.store.write({ record, previous, moves })) {
            leaveTrail(context, previous?.record, record);
            return { record, result };
        }
        await context.clock.sleep(Math.random() * Math.min(20 * tries, 500));
    }
    throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('busy', `S#${id} keeps changing, so nothing was stored. Try again.`);
}
async function recordOf(context, id) {
    const stored = await context.store.read(id);
    if (!stored)
        throw unknownIssue(context, id);
    return stored.record;
}
function momentOf({ clock, settings }) {
    return { now: clock.now(), newId: () => clock.newId(), rules: settings };
}
function unknownIssue({ settings }, id) {
    const fix = settings.mirror
        ? 'It is no issue of this repository. Check the number.'
        : '`shipper status` lists the issues, and `shipper new <title>` makes one.';
    return new _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('unknown_issue', `There is no S#${id}. ${fix}`);
}
function leaveTrail({ trail }, before, after) {
    const earlier = new Set(before && (0,_core_projection_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(before).map(({ key }) => key));
    for (const { key } of (0,_core_projection_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(after)) {
        if (!earlier.has(key))
            trail.authored.add(`${after.id}/${key}`);
    }
    if (!before)
        return;
    if ((before.holder ?? (0,_core_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isClaimable */ .VR)(before)) && !after.holder)
        trail.freedSlot = true;
    if (!(0,_core_stages_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinal */ .dR)(before.stage) && (0,_core_stages_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinal */ .dR)(after.stage))
        trail.finished.add(after.id);
}


/***/ })

};
