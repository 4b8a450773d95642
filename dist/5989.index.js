export const id = 5989;
export const ids = [5989,2829];
export const modules = {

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

/***/ 11433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  callTool: () => (/* binding */ callTool)
});

// EXTERNAL MODULE: ./src/core/refusal.ts
var refusal = __webpack_require__(3299);
// EXTERNAL MODULE: ./src/operations/open-clone.ts
var open_clone = __webpack_require__(65020);
// EXTERNAL MODULE: ./src/text/markdown.ts
var markdown = __webpack_require__(86590);
// EXTERNAL MODULE: ./src/core/rounds.ts
var rounds = __webpack_require__(1254);
;// CONCATENATED MODULE: ./src/core/batch.ts
// A round as an MCP client sees it: one batch at a time, with ids that count from 0 in each.


/** The first batch that has an open question. */
function currentBatch(record) {
    const round = (0,rounds/* standingRound */.Vl)(record);
    const [first, ...others] = new Set((0,rounds/* openQuestions */.qd)(record).map(({ batch }) => batch));
    if (!round || first === undefined)
        return undefined;
    const questions = round.questions
        .filter(({ batch }) => batch === first)
        .map((asked, index) => ({ ...asked, id: String(index) }));
    const open = questions.filter(({ answer }) => !answer);
    return { round, key: questions[0]?.number ?? 0, questions, open, behind: others.length };
}
function isCompact({ round }) {
    return round.confirm_unvetoed !== undefined;
}
/** A session that has ended is still named by the rounds that it asked. */
function holdsSession({ session, rounds, history }, id) {
    return session?.id === id || [...rounds, ...history].some((entry) => entry.session === id);
}
/** A refusal whose facts a program can read without parsing its message. */
class DetailedRefusal extends refusal/* Refusal */.P {
    details;
    constructor(code, message, details) {
        super(code, message);
        this.details = details;
    }
}
/** A caller's own word, on one line and of a length that a message can carry. */
function cited(word) {
    return JSON.stringify(word.length > 300 ? `${word.slice(0, 300)}…` : word);
}

// EXTERNAL MODULE: ./src/text/respell.ts
var respell = __webpack_require__(99762);
// EXTERNAL MODULE: ./src/core/reference.ts
var reference = __webpack_require__(55378);
;// CONCATENATED MODULE: ./src/text/mcp/reply.ts
// The shape of every tool result, and the labelled lines that clients parse.

const LABELLED = /^(?=(Resolved issue|Status|Session|Run|Worker message|Questions \(JSON\)|Code):)/gm;
function lines(...all) {
    return all.filter(Boolean).join('\n');
}
function heading(record, status, ...more) {
    const { session, run } = record;
    return lines(`Resolved issue: ${(0,reference/* nameOf */.V)(record)}: ${oneLine(record.title)}`, `Status: ${status}`, session && `Session: ${session.id}`, run && `Run: ${run.id}`, ...more);
}
/** Words from outside, in which no line can pass for one of the labelled ones. */
function unlabelled(text) {
    return text.replace(LABELLED, '> ');
}
function oneLine(text) {
    return text.replace(/\s+/g, ' ');
}

;// CONCATENATED MODULE: ./src/text/mcp/refusal.ts





/** `standing`, such as the unchanged batch, follows the diagnostics and saves another call. */
function refusalReply(error, issue, standing) {
    const isRefusal = error instanceof refusal/* Refusal */.P;
    const code = isRefusal ? error.code : 'internal';
    const details = error instanceof DetailedRefusal ? error.details : {};
    const message = isRefusal
        ? (0,respell/* forMcp */.E)(error.message, issue)
        : `Shipper failed unexpectedly: ${(0,refusal/* messageOf */.b)(error)}\n` +
            '`shipper_get_issue` shows whether the call took effect.';
    return {
        text: (0,markdown/* paragraphs */.qN)(lines(unlabelled(message), `Code: ${code}`), standing?.text),
        ending: standing?.ending,
        data: { status: 'refused', ...standing?.data, code, ...details },
        isError: true,
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(28942);
;// CONCATENATED MODULE: ./src/core/batch-answers.ts
// Reads what an MCP client sent into answers by question number. One flaw refuses all of it.


/** Words for every open question and nothing else. `fields` are all but the session's id. */
function readWholeBatch(batch, fields) {
    const { answers, ...others } = fields;
    const retry = `Nothing was stored. Session ${cited(batch.round.session)} is still paused on the same ` +
        'batch: send it again with one answer for each id below.';
    const unsupported = Object.keys(others);
    if (unsupported.length > 0) {
        throw new DetailedRefusal('unsupported', 'The call has an unsupported format: it takes only session_id and answers, and not ' +
            `${unsupported.map(cited).join(', ')}. ${retry}`, { unsupported });
    }
    const isMap = typeof answers === 'object' && answers !== null && !Array.isArray(answers);
    if (!isMap) {
        const shape = 'an object from ids to words, such as {"0": "Keep it."}';
        throw new refusal/* Refusal */.P('invalid_answer', `\`answers\` must be ${shape}. ${retry}`);
    }
    const given = new Map(Object.entries(answers));
    const wordsFor = ({ id }) => {
        const value = given.get(id);
        return typeof value === 'string' && value.trim() ? value : undefined;
    };
    const missing = batch.open.filter((asked) => !wordsFor(asked));
    const unrecognized = [...given.keys()].filter((key) => !batch.open.some(({ id }) => id === key));
    if (missing.length + unrecognized.length > 0) {
        const hasBlank = missing.some(({ id }) => given.has(id));
        const hint = hasBlank ? 'Each answer must be a string with words in it. ' : '';
        throw mismatch(missing, unrecognized, hint + retry);
    }
    return Object.fromEntries(batch.open.map((asked) => [asked.number, { text: wordsFor(asked) }]));
}
/** Any of the batch's questions. A client may correct its own answer, but not a person's. */
function readEntries(batch, entries) {
    const answers = {};
    for (const entry of entries) {
        const asked = batch.questions.find(({ id }) => id === entry.id);
        if (!asked) {
            const known = (id) => batch.questions.some((each) => each.id === id);
            const unrecognized = entries.map(({ id }) => id).filter((id) => !known(id));
            throw mismatch([], unrecognized, 'Nothing was stored. Use the ids below.');
        }
        if (asked.number in answers)
            throw flaw(asked, 'has two entries');
        if (asked.answer && asked.answer.by.origin !== 'mcp') {
            throw flaw(asked, `is no open question: ${asked.answer.by.name} has answered it`);
        }
        answers[asked.number] = readEntry(asked, entry);
    }
    return answers;
}
function readEntry(asked, { choose = [], text, skip = false }) {
    const labels = [...new Set(choose.map((choice) => labelOf(asked, choice)))];
    const words = text?.trim() ? text : undefined;
    if (skip === (labels.length > 0 || words !== undefined)) {
        throw flaw(asked, 'needs `choose` or `text`, or else `skip: true` alone');
    }
    if (skip)
        return { skip };
    if (labels.length === 0)
        return { text: words };
    if (asked.question.multiSelect)
        return { choose: labels, text: words };
    if (words)
        return { text: words };
    if (labels.length > 1)
        throw flaw(asked, 'takes only one option');
    return { choose: labels };
}
/** A label comes before a number, because options such as "20" and "22" are common. */
function labelOf(asked, choice) {
    const labels = asked.question.options.map(({ label }) => label);
    const word = String(choice).trim();
    const named = labels.find((label) => label === choice) ??
        labels.find((label) => typeof choice === 'string' && label.toLowerCase() === word.toLowerCase());
    const found = named ?? (/^\d+$/.test(word) ? labels[Number(word) - 1] : undefined);
    if (found !== undefined)
        return found;
    const offered = labels.map((label, index) => `${index + 1} ${cited(label)}`).join(', ');
    throw flaw(asked, `has no option ${cited(word)}; it has ${offered || 'none, so use `text`'}`);
}
function mismatch(missing, unrecognized, advice) {
    const sentences = [
        'These answers do not fit the current batch.',
        missing.length > 0 && `Missing answers: ${missing.map(named).join(', ')}.`,
        unrecognized.length > 0 &&
            `Unrecognized answer identifiers: ${unrecognized.map(cited).join(', ')}.`,
        advice,
    ];
    return new DetailedRefusal('invalid_answer', sentences.filter(Boolean).join(' '), {
        missing: missing.map(({ id }) => id),
        unrecognized,
    });
}
function flaw(asked, cause) {
    return new refusal/* Refusal */.P('invalid_answer', `Question ${named(asked)} ${cause}. Nothing was stored.`);
}
function named({ id, question }) {
    return `id ${id} (header ${question.header})`;
}

// EXTERNAL MODULE: ./src/core/transition.ts
var transition = __webpack_require__(67596);
// EXTERNAL MODULE: ./src/core/transitions/control.ts
var control = __webpack_require__(91641);
// EXTERNAL MODULE: ./src/core/transitions/queue.ts
var queue = __webpack_require__(72055);
;// CONCATENATED MODULE: ./src/core/transitions/session.ts
// When an MCP client may answer a session, and what makes one answerable again.





/** For a whole batch: the session must be there, then be MCP's, and then have a batch. */
function batchOfOwnSession(record, id) {
    const { session } = record;
    if (session?.id !== id) {
        throw new refusal/* Refusal */.P('already_completed', `Session ${cited(id)} of S#${record.id} has already completed, so it cannot take an ` +
            'answer. Nothing was stored. `/shipper status` shows where the issue stands.');
    }
    refuseForeign(record, session);
    const batch = currentBatch(record);
    if (batch)
        return batch;
    throw new refusal/* Refusal */.P('no_open_question', `Session ${cited(id)} of S#${record.id} has no pending question batch, so nothing was ` +
        `stored. Resume it with ${commandFor(session)}.`);
}
/** For single answers. That somebody else has answered matters more than who owns it now. */
function batchOfOpenSession(record, id) {
    const { session } = record;
    const batch = currentBatch(record);
    if (!batch || !session || session.id !== id) {
        throw new refusal/* Refusal */.P('no_open_question', `There is no open question in that run of S#${record.id}: it has been answered, or the ` +
            'work has gone on. Nothing was stored. `dsh_wait` follows the run, and `/shipper note` ' +
            'reaches the worker at any time.');
    }
    refuseForeign(record, session);
    return batch;
}
/** Ids start again in each batch, so answers that lost a race must not land in the next one. */
function refuseOvertaken(batch, seen) {
    if (batch.key === seen?.key)
        return;
    throw new refusal/* Refusal */.P('invalid_answer', 'Another answer to that batch came first, so nothing was stored. The batch below is new.');
}
function discardSession(record, by, moment) {
    (0,transition/* log */.Rm)(record, moment, { event: 'session_discarded', by, detail: record.session?.id });
    (0,control/* stop */.ds)(record, by, moment);
    (0,queue/* endSession */.ky)(record);
}
function compactFormat({ id }, { round }) {
    const work = round.step === 'groom' ? 'Grooming' : `The ${round.step} step`;
    return new refusal/* Refusal */.P('compact_format', `Session ${cited(round.session)} of S#${id} was saved in the compact-confirmation format, ` +
        `which has been removed, so Shipper discarded it and stored no answer. ${work} of S#${id} ` +
        `must restart: use ${commandFor(round)}.`);
}
/** The saved conversation carries the old id, so the next worker reads the recorded rounds. */
function renameSession(record, moment) {
    const { session } = record;
    if (!session || record.holder)
        return;
    const id = `sess-${moment.newId()}`;
    for (const round of record.rounds)
        if (round.session === session.id)
            round.session = id;
    (0,transition/* log */.Rm)(record, moment, { event: 'session_renamed', detail: `${session.id} to ${id}` });
    session.id = id;
    delete session.saved;
}
/** It holds no word of any question or answer. */
function refuseForeign(record, session) {
    const { id, owner, savedAt } = session;
    if (owner === 'mcp')
        return;
    const isPending = currentBatch(record) !== undefined;
    const answered = record.rounds.filter((round) => round.session === id && round.questions.every(({ answer }) => answer)).length;
    throw new DetailedRefusal('foreign_session', `Session ${cited(id)} of S#${record.id} is not MCP-owned, so nothing was stored. ` +
        `Owner: ${owner ?? 'unowned'}. Saved: ${savedAt}. Answered rounds: ${answered}. ` +
        `Pending batch: ${isPending ? 'yes' : 'no'}. ${commandFor(session)} takes it over.`, {
        owner: owner ?? 'unowned',
        saved_at: savedAt,
        answered_rounds: answered,
        pending_batch: isPending,
    });
}
function commandFor({ step }) {
    return step === 'groom' ? '`/shipper groom`' : '`/shipper advance`';
}

// EXTERNAL MODULE: ./src/core/transitions/answer.ts
var answer = __webpack_require__(78824);
// EXTERNAL MODULE: ./src/operations/perform.ts
var perform = __webpack_require__(88455);
// EXTERNAL MODULE: ./src/operations/transact.ts
var transact = __webpack_require__(85226);
;// CONCATENATED MODULE: ./src/operations/answer-session.ts
// An MCP client's answers. Ownership and the batch are checked in the write that stores them.






/** `seen` is the record as it was when the call came. */
async function answerSession(context, seen, submission) {
    const { by, delegation } = submission;
    const { record, result } = await (0,perform/* change */.Z)(context, seen.id, () => (draft, moment) => {
        const batch = submission.batchOf(draft);
        // Thrown from here, the refusal would undo the discarding.
        if (isCompact(batch)) {
            discardSession(draft, by.name, moment);
            return compactFormat(draft, batch);
        }
        refuseOvertaken(batch, currentBatch(seen));
        const answers = submission.read(batch);
        const { remaining } = (0,answer/* answer */.Z)(draft, { answers, by, delegation }, moment);
        const ids = batch.questions.filter(({ number }) => number in answers).map(({ id }) => id);
        return { batch, ids, submitted: remaining.length === 0 };
    });
    if (result instanceof refusal/* Refusal */.P)
        throw result;
    return { record, result };
}
/** Starts a step, or takes over the one under way and sees to it that its batch can be answered. */
async function startOrTakeOver(context, id, { verb, by }) {
    const start = async () => (await (0,perform/* perform */.y)(context, id, { command: { verb }, by })).record;
    const record = await start();
    const batch = currentBatch(record);
    if (!batch)
        return record;
    if (isCompact(batch)) {
        await (0,transact/* transact */.hL)(context, id, (draft, moment) => discardSession(draft, by.name, moment));
        context.warn('A session in the removed compact-confirmation format was discarded first.');
        return start();
    }
    const { records } = await context.store.list();
    const isShared = records.some((each) => each.id !== id && holdsSession(each, batch.round.session));
    return isShared ? (await (0,transact/* transact */.hL)(context, id, renameSession)).record : record;
}

;// CONCATENATED MODULE: ./src/operations/find-session.ts
// Which issue a session's or a run's id belongs to. Both are read from the records alone.



async function findSession(context, id) {
    const { records, unreadable } = await context.store.list();
    const holders = records.filter((record) => holdsSession(record, id));
    const [only] = holders;
    if (holders.length > 1) {
        throw new refusal/* Refusal */.P('ambiguous_session', `The session id ${cited(id)} is ambiguous: multiple saved sessions use it, in ` +
            `${holders.map((record) => `S#${record.id}`).join(', ')}. Nothing was stored. Call ` +
            '`/shipper groom` or `/shipper advance` on the issue that you mean, which gives its ' +
            'session an id of its own.');
    }
    if (only)
        return only;
    for (const { problem } of unreadable)
        context.warn(problem.message);
    throw new refusal/* Refusal */.P('unknown_session', `No session, live or saved, has the id ${cited(id)}. Its worker may have already completed. ` +
        '`/shipper inbox` lists the sessions that wait.');
}
/** The run need not be the issue's latest. */
async function findRun(context, id) {
    const issue = (0,queue/* issueOfRun */.AW)(id);
    const record = issue === undefined ? undefined : (await context.store.read(issue))?.record;
    if (record && (record.run?.id === id || record.history.some(({ run }) => run === id))) {
        return record;
    }
    throw new refusal/* Refusal */.P('unknown_session', `No run has the id ${cited(id)}. Use the id from a \`Run:\` line; \`/shipper status\` ` +
        "gives an issue's latest.");
}

;// CONCATENATED MODULE: ./src/text/mcp/receipt.ts
// What `dsh_answer` did with the answers that it was given.


function receiptOf({ batch, next, ids, submitted, reason }) {
    const remaining = submitted ? [] : (next?.open.map(({ id }) => id) ?? []);
    const replaced = batch.questions
        .filter(({ id, answer }) => answer && ids.includes(id))
        .map(({ id }) => id);
    const sentences = [
        `Stored your answer to id ${ids.join(', ')}.`,
        replaced.length > 0 && `For id ${replaced.join(', ')} it replaces an earlier one.`,
        submitted && 'Every question is answered, so the worker gets them all.',
        !submitted && next?.key !== batch.key && 'That batch is done, and the ids below are new ones.',
        reason && 'Tell the user what you decided, and why.',
    ];
    return {
        text: (0,markdown/* paragraphs */.qN)(lines(`submitted: ${String(submitted)}`, `remaining: ${JSON.stringify(remaining)}`, reason && `reason: ${oneLine(reason)}`), sentences.filter(Boolean).join(' ')),
        data: { submitted, remaining, replaced, reason },
    };
}

// EXTERNAL MODULE: ./src/operations/watch.ts
var watch = __webpack_require__(20069);
// EXTERNAL MODULE: ./src/core/projection.ts
var projection = __webpack_require__(33890);
;// CONCATENATED MODULE: ./src/text/mcp/completion.ts
// What GitHub adds to the result of a step that has completed.



function enriched(plain, record, { labels, pull }) {
    // The record is written first, so a quick reader can get to GitHub before the projection does.
    const isBehind = (0,projection/* labelsOf */.PC)(record).some((label) => !labels.includes(label));
    const linked = pull && {
        number: record.pullRequest?.number,
        url: record.pullRequest?.url,
        state: pull.state,
        ci: pull.state === 'open' ? pull.ci.state : undefined,
    };
    const summary = lines(`Labels: ${labels.join(', ') || 'none'}${isBehind ? ' (GitHub has yet to catch up)' : ''}`, linked && `Pull request: ${linked.url ?? ''} (${linked.state})`, linked?.ci && `CI: ${linked.ci}`);
    return {
        ...plain,
        text: (0,markdown/* paragraphs */.qN)(plain.text, summary),
        data: { ...plain.data, labels, ...(linked && { pull_request: linked }) },
    };
}
function notEnriched(plain, reason) {
    const notice = lines('Enriched completion summary unavailable.', `Reason: ${oneLine(reason)}`);
    return {
        ...plain,
        text: (0,markdown/* paragraphs */.qN)(plain.text, notice),
        data: { ...plain.data, enrichment_error: reason },
    };
}

// EXTERNAL MODULE: ./src/core/decisions.ts
var decisions = __webpack_require__(27084);
// EXTERNAL MODULE: ./src/core/status.ts
var core_status = __webpack_require__(85009);
// EXTERNAL MODULE: ./src/text/run-report.ts
var run_report = __webpack_require__(11841);
// EXTERNAL MODULE: ./src/text/status.ts
var text_status = __webpack_require__(73165);
// EXTERNAL MODULE: ./src/text/view.ts
var view = __webpack_require__(94418);
;// CONCATENATED MODULE: ./src/text/mcp/batch.ts
// A pending batch, with the instructions for whichever answering tool the client has been using.




const HOW_TO_ANSWER = {
    whole: "Treat the worker's analysis and recommendations as arguments, and test them against the " +
        'code and what you know of the product before you decide.\n' +
        'Then call `shipper_answer_question` with { session_id, answers }. `answers` maps each `id` ' +
        'below, and never the text of a question, to your answer in words, and must cover the whole ' +
        'batch. The options are only there to inform you.',
    relay: 'Unless the user has left such decisions to you, put these questions to them with the ' +
        'options, opening with a line of its own: "My recommendation: …, because …". ' +
        '`harness_suggested` is what the worker would pick, which is no reason.\n' +
        'Then call `dsh_answer` with an entry { id, choose | text | skip } for each, and with ' +
        '`reason` if the decision was yours.',
};
function batchText(record, batch, dialect) {
    const { behind, round } = batch;
    const owner = record.session?.owner;
    return (0,markdown/* paragraphs */.qN)('The worker has questions, and is paused until they are answered.' +
        (behind > 0 ? ` Batches that follow this one: ${behind}.` : ''), `Worker message:\n${unlabelled(workerMessage(record, batch))}`, owner !== 'mcp' &&
        `This session is ${owner ? `owned by ${owner}` : 'unowned'}. Before you answer it, take ` +
            `it over with ${(0,respell/* forMcp */.E)(commandFor(round))}.`, HOW_TO_ANSWER[dialect]);
}
function questionsOf({ open }, dialect) {
    return open.map((asked) => {
        const { question, analysis, recommendation, header, options, multiSelect } = asked.question;
        const shown = {
            id: asked.id,
            question,
            analysis,
            recommendation,
            header,
            options,
            multiSelect,
        };
        return dialect === 'relay' ? { ...shown, harness_suggested: suggestion(asked) } : shown;
    });
}
function questionsEnding(questions) {
    return `Questions (JSON):\n${JSON.stringify(questions, null, 2)}`;
}
/** The message that came with the questions, and then the worker's reply to a later note. */
function workerMessage({ run }, { round }) {
    const reply = run?.status === 'awaiting_answer' && run.message !== round.message && run.message;
    return (0,markdown/* paragraphs */.qN)(round.message, reply);
}
function suggestion({ question }) {
    const labels = question.options.filter((option) => option.recommended).map(({ label }) => label);
    return question.multiSelect && labels.length > 0 ? labels.join(', ') : labels[0];
}

;// CONCATENATED MODULE: ./src/text/mcp/decisions.ts


function decisionsReply(decisions, words) {
    const none = words.trim() ? 'No decision holds all of those words.' : 'Nothing is decided yet.';
    return {
        text: decisions.length > 0 ? 'Decisions, newest first. `shipper_retract` takes one back.' : none,
        ending: (0,markdown/* bullets */.e5)(decisions.map(decisionLine)),
        data: { decisions: decisions.map(decisionView) },
    };
}
function decisionLine(decision) {
    const { id, question, answer, by, delegated, reason, standing } = decision;
    const facts = [
        delegated ? `an agent, for ${by}` : by,
        standing !== 'current' && standing,
        reason && `reason: ${reason}`,
    ];
    return oneLine(`${id} ${question} → ${answer} (${facts.filter(Boolean).join('; ')})`);
}
function decisionView({ issue, issueTitle, ...decision }) {
    return { ...decision, issue: `S#${issue}`, title: issueTitle };
}

;// CONCATENATED MODULE: ./src/text/mcp/run.ts
// Where a run stands: the result of every tool that starts, answers or waits for work.












const KEEP_WAITING = 'The work goes on without this call. Give the id of the `Run:` line to `dsh_wait`, as run_id.';
function runStatusOf(record) {
    const { run, holder, pause, ship } = record;
    const status = (0,core_status/* statusOf */.c2)(record);
    if (holder?.cleanupFailure)
        return 'cleanup_failed';
    if (!(0,core_status/* isAtRest */.UU)(record))
        return 'running';
    if (status === 'awaiting_answer' || status === 'failed')
        return status;
    if (run?.status === 'stopped' || run?.status === 'rejected')
        return run.status;
    if (status === 'queued' || (pause && ship))
        return 'paused';
    if (status === 'awaiting_checks' || status === 'blocked')
        return status;
    return run?.status === 'succeeded' ? 'completed' : 'idle';
}
function runReply(record, { remote, dialect, lead }) {
    const status = runStatusOf(record);
    const batch = status === 'awaiting_answer' ? currentBatch(record) : undefined;
    const data = {
        ...(0,view/* viewOf */.d)(record),
        status,
        run_id: record.run?.id,
        session_id: record.session?.id,
        questions: batch && questionsOf(batch, dialect),
        needs_input: batch && 'answer',
    };
    const opening = (0,markdown/* paragraphs */.qN)(heading(record, status, batch && 'needs_input: answer'), lead);
    if (batch) {
        const text = (0,markdown/* paragraphs */.qN)(opening, batchText(record, batch, dialect));
        return { text, ending: questionsEnding(questionsOf(batch, dialect)), data };
    }
    if (status === 'running') {
        return { text: (0,markdown/* paragraphs */.qN)(opening, (0,respell/* forMcp */.E)((0,text_status/* headline */.Pl)(record), record.id), KEEP_WAITING), data };
    }
    const code = failureCode(record, status);
    const decided = (0,decisions/* decisionsIn */.z_)([record])
        .filter(({ delegated, standing }) => delegated && standing === 'current')
        .reverse();
    return {
        text: (0,markdown/* paragraphs */.qN)(opening, resultText(record, remote), code && `Code: ${code}`, decided.length > 0 &&
            `Decided for the user, who should be told:\n${(0,markdown/* bullets */.e5)(decided.map(decisionLine))}`),
        data: { ...data, code, decided_for_user: decided.map(decisionView) },
        isError: code !== undefined,
    };
}
/** The debt of a failed projection is named here, because GitHub itself cannot show it. */
function debtNotice({ projection }) {
    return (projection.debt &&
        `The record is right, but GitHub does not show it yet: ${projection.debt} ` +
            '`shipper issue reconcile --repair` mends that.');
}
function resultText(record, remote) {
    const { id, run, holder } = record;
    if (holder?.cleanupFailure)
        return (0,respell/* forMcp */.E)((0,control/* cleanupFailureText */.Ql)(holder.cleanupFailure), id);
    const report = (0,run_report/* runReport */.q)(record, remote);
    if (report)
        return (0,markdown/* paragraphs */.qN)((0,respell/* forMcp */.E)(report, id), debtNotice(record));
    const finished = run?.status === 'succeeded' ? run : undefined;
    return (0,markdown/* paragraphs */.qN)(finished && `The ${finished.step} step has completed.`, finished?.message && `Worker message:\n${unlabelled(finished.message)}`, (0,respell/* forMcp */.E)((0,text_status/* statusText */.qS)(record), id), finished?.log && `Session log: ${finished.log}`, debtNotice(record));
}
function failureCode({ run }, status) {
    if (status === 'cleanup_failed')
        return status;
    if (status !== 'failed')
        return undefined;
    return run?.status === 'timed_out' ? 'agent_timeout' : (run?.cause ?? 'internal');
}

// EXTERNAL MODULE: ./src/mcp/tools.ts
var tools = __webpack_require__(35059);
;// CONCATENATED MODULE: ./src/mcp/time-limit.ts


/** Leaves time to send the result. */
const CEILING_MS = (tools/* LONGEST_CALL_SECONDS */.ig - 2) * 1000;
/** `spentMs` went on loading the operations, which on a busy machine can take seconds. */
function callLimitMs(env, spentMs) {
    const text = env.SHIPPER_MCP_WAIT_SECONDS;
    const seconds = text ? Number(text) : Infinity;
    if (seconds > 0)
        return Math.min(seconds * 1000, Math.max(0, CEILING_MS - spentMs));
    return new refusal/* Refusal */.P('invalid_input', `SHIPPER_MCP_WAIT_SECONDS is "${text ?? ''}". Set it to a number above 0 and up to ` +
        `${tools/* LONGEST_CALL_SECONDS */.ig} in the client's configuration, or remove it.`);
}
/** Undefined if the work takes longer. It goes on all the same. */
async function within(ms, work) {
    let timer;
    const expiry = new Promise((resolve) => {
        timer = setTimeout(() => resolve(undefined), ms);
    });
    try {
        return await Promise.race([work, expiry]);
    }
    finally {
        clearTimeout(timer);
    }
}

;// CONCATENATED MODULE: ./src/mcp/follow.ts
// Waits for an issue to come to rest, and says what has come of its run.









/** The result is known by then, so GitHub does not get long to add to it. */
const LOOK_UP_MS = 10_000;
const TOO_SLOW = 'GitHub did not answer in time.';
function tell({ clone }, record, manner = {}) {
    return runReply(record, { remote: clone.settings.remote, dialect: 'whole', ...manner });
}
async function follow(call, from, manner = {}) {
    const { clone, signal, notes } = call;
    function onRead(record) {
        notes.interim = tell(call, record, manner);
        call.progress(oneLine((0,respell/* forMcp */.E)((0,text_status/* headline */.Pl)(record), record.id)).replaceAll('**', ''));
    }
    onRead(from);
    try {
        const record = await (0,watch/* watch */.w)(clone, from.id, { signal, onRead, until: manner.until });
        return await enrich(call, record, tell(call, record, manner));
    }
    catch (error) {
        // Only the wait has failed, so the caller still needs the run's id and what was stored.
        if (!(error instanceof refusal/* Refusal */.P))
            throw error;
        return refusalReply(error, from.id, notes.interim);
    }
}
async function enrich({ clone, signal, notes }, record, plain) {
    const hasCompleted = record.run?.status === 'succeeded' && runStatusOf(record) !== 'running';
    if (!hasCompleted || !clone.settings.mirror || signal.aborted)
        return plain;
    notes.interim = notEnriched(plain, TOO_SLOW);
    try {
        const found = await within(LOOK_UP_MS, lookUp(clone, record));
        return found ? enriched(plain, record, found) : notes.interim;
    }
    catch (error) {
        return notEnriched(plain, (0,respell/* forMcp */.E)((0,refusal/* messageOf */.b)(error), record.id));
    }
}
async function lookUp(clone, record) {
    const { tracker, pulls } = await clone.forge();
    const [issue, pull] = await Promise.all([
        tracker?.issue(record.id),
        record.pullRequest?.number === undefined ? undefined : pulls.observe(record),
    ]);
    if (!issue)
        throw new Error(`GitHub no longer has issue #${record.id}.`);
    return { labels: issue.labels, pull };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/mcp/late-calls.ts
// A call can run out of time before it has a result of any kind, as when the remote hangs. It then
// gets an id that `dsh_wait` takes like a run's, so that even a late refusal is heard. This is all
// that the bridge holds between calls, and the id names the issue for a bridge that has lost it.





const late = new Map();
function keepLate(working, issue) {
    const id = ['call', issue, (0,external_node_crypto_.randomBytes)(6).toString('hex')].filter(Boolean).join('-');
    late.set(id, working);
    return unfinished(id);
}
/** Undefined unless this bridge holds that call. Its result is given once, to a caller who waits. */
async function collectLate(id, waitMs, signal) {
    const working = late.get(id);
    if (!working)
        return undefined;
    const reply = await within(waitMs, working);
    if (reply && !signal.aborted)
        late.delete(id);
    return reply ?? unfinished(id);
}
function issueOfCall(id) {
    const [, issue] = /^call-(\d+)-\w+$/.exec(id) ?? [];
    return issue === undefined ? undefined : Number(issue);
}
function unfinished(id) {
    return {
        text: (0,markdown/* paragraphs */.qN)(lines('Status: running', `Run: ${id}`), `There is no result yet, so do not repeat the request. ${KEEP_WAITING}`),
        data: { status: 'running', run_id: id },
    };
}

;// CONCATENATED MODULE: ./src/mcp/handlers/wait.ts
// The tools that follow a run by its id or its session's.








async function wait_status(call, ids) {
    const late = await resultOfLateCall(call, ids, 0);
    return late ?? tell(call, await locate(call, ids), { dialect: 'relay' });
}
async function wait(call, input) {
    const waitMs = Math.ceil((input.timeout_seconds ?? tools/* LONGEST_CALL_SECONDS */.ig) * 1000);
    const patience = new AbortController();
    setTimeout(() => patience.abort(), waitMs).unref();
    const late = await resultOfLateCall(call, input, waitMs);
    if (late)
        return late;
    const record = await locate(call, input);
    const signal = AbortSignal.any([call.signal, patience.signal]);
    return follow({ ...call, signal }, record, {
        dialect: 'relay',
        lead: noMoreEvents(record, input),
        until: (latest) => (0,core_status/* isAtRest */.UU)(latest) && !goesOnAfterCi(latest),
    });
}
async function locate({ clone, notes }, ids) {
    const { run_id: run, session_id: session } = ids;
    const issue = run ? issueOfCall(run) : undefined;
    let record;
    if (issue !== undefined)
        record = await (0,transact/* recordOf */.zv)(clone, issue);
    else if (run)
        record = await findRun(clone, run);
    else if (session)
        record = await findSession(clone, session);
    else
        throw new refusal/* Refusal */.P('invalid_input', 'Give run_id or session_id, from an earlier result.');
    if (session && !holdsSession(record, session)) {
        const cause = `That run is of S#${record.id}, which has no session ${cited(session)}.`;
        throw new refusal/* Refusal */.P('invalid_input', `${cause} Give only one of the two ids.`);
    }
    notes.issue = record.id;
    return record;
}
/** While an issue ships, the id of any of its runs stands for the one under way. */
function meansCurrentRun(record, ids) {
    const { run_id: run = '', session_id: session } = ids;
    if (session)
        return record.session?.id === session;
    return record.run?.id === run || record.ship !== undefined || issueOfCall(run) !== undefined;
}
function noMoreEvents(record, ids) {
    const isCurrent = meansCurrentRun(record, ids);
    if (isCurrent && ((0,core_status/* runUnderWay */.r4)(record) || goesOnAfterCi(record)))
        return undefined;
    const how = isCurrent && record.run?.status !== 'succeeded' ? 'ended' : 'completed';
    return `That run has already ${how}, so it has no more events. This is where its issue stands.`;
}
/** Returning at once from such a rest would only have the client call again in a tight loop. */
function goesOnAfterCi(record) {
    const { ship, pause, pullRequest: pull } = record;
    const isWanted = (ship ?? pull?.authorised) !== undefined && !pause;
    return isWanted && (0,core_status/* statusOf */.c2)(record) === 'awaiting_checks' && pull?.ci.state === 'pending';
}
/** Undefined if there is a run to look at instead. */
async function resultOfLateCall(call, { run_id: id }, waitMs) {
    if (!id)
        return undefined;
    call.notes.interim = unfinished(id);
    const reply = await collectLate(id, waitMs, call.signal);
    // Such a result was cut short, and the record has a fuller one.
    const { status, run_id: run } = reply?.data ?? {};
    const hasStartedRun = run !== id && (status === 'running' || status === 'completed');
    return hasStartedRun && issueOfCall(id) !== undefined ? undefined : reply;
}

;// CONCATENATED MODULE: ./src/mcp/handlers/answer.ts
// The two answering tools: a whole batch in words, or choices one at a time.











/** The refusals after which the same session can be answered at once. */
const RETRIABLE = ['invalid_answer', 'unsupported', 'too_large'];
async function answerBatch(call, { session_id: session, ...fields }) {
    const seen = await findSession(call.clone, session);
    call.notes.issue = seen.id;
    try {
        const { record } = await answerSession(call.clone, seen, {
            by: await call.clone.actor('mcp'),
            delegation: {},
            batchOf: (current) => batchOfOwnSession(current, session),
            read: (batch) => readWholeBatch(batch, fields),
        });
        return await follow(call, record, { lead: 'Your answers are stored.' });
    }
    catch (error) {
        return withBatch(call, seen, error, 'whole');
    }
}
async function answerSome(call, input) {
    const { answers, reason } = input;
    const seen = await locate(call, input);
    const session = meansCurrentRun(seen, input) ? seen.session?.id : undefined;
    try {
        const { record, result } = await answerSession(call.clone, seen, {
            by: await call.clone.actor('mcp'),
            delegation: reason ? { reason } : undefined,
            batchOf: (current) => batchOfOpenSession(current, session),
            read: (batch) => readEntries(batch, answers),
        });
        const receipt = receiptOf({ ...result, next: currentBatch(record), reason });
        const reply = tell(call, record, { dialect: 'relay', lead: receipt.text });
        return { ...reply, data: { ...reply.data, ...receipt.data } };
    }
    catch (error) {
        return withBatch(call, seen, error, 'relay');
    }
}
async function withBatch(call, { id }, error, dialect) {
    if (!(error instanceof refusal/* Refusal */.P) || !RETRIABLE.includes(error.code))
        throw error;
    call.notes.interim = refusalReply(error, id);
    return refusalReply(error, id, tell(call, await (0,transact/* recordOf */.zv)(call.clone, id), { dialect }));
}

// EXTERNAL MODULE: ./src/text/force-stop.ts
var force_stop = __webpack_require__(80725);
;// CONCATENATED MODULE: ./src/text/mcp/force-stop.ts







function previewReply(record, preview, words) {
    const view = (0,force_stop/* previewView */.ES)(record, preview);
    return {
        text: (0,markdown/* paragraphs */.qN)(heading(record, view.status), (0,respell/* forMcp */.E)(words, record.id)),
        data: { ...view, github: record.github },
        asJson: true,
    };
}
function stoppedReply(record, remote) {
    const { id, github, run, branch } = record;
    const ref = run?.kept?.ref ?? branch?.name;
    // A step that was accepted just before the kill has no report, and still counts.
    const report = (0,run_report/* runReport */.q)(record, remote) ?? `The worker has stopped. ${run?.evidence ?? ''}`;
    return {
        text: (0,markdown/* paragraphs */.qN)(heading(record, 'stopped'), (0,respell/* forMcp */.E)(report, id), debtNotice(record)),
        data: {
            status: 'stopped',
            issue: `S#${id}`,
            github,
            pause: (0,view/* pauseOf */.e)(record),
            run_id: run?.id,
            evidence: run?.evidence,
            branch: branch?.name,
            kept: run?.kept?.ref,
            uncommitted: run?.uncommitted,
            fetch: ref && (0,run_report/* fetchCommand */.G)(record, remote, ref),
            log: run?.log,
        },
        asJson: true,
    };
}

// EXTERNAL MODULE: ./src/core/stages.ts
var stages = __webpack_require__(24728);
// EXTERNAL MODULE: ./src/text/figures.ts
var figures = __webpack_require__(28990);
;// CONCATENATED MODULE: ./src/text/mcp/issues.ts
// Issues as the tools that do not wait for work show them.













/** `said` is what the call did. Where the issue stands follows, unless that has said it. */
function issueReply(record, said) {
    const standing = !said.includes((0,text_status/* headline */.Pl)(record)) && (0,text_status/* headline */.Pl)(record);
    return {
        text: (0,markdown/* paragraphs */.qN)(heading(record, (0,core_status/* statusOf */.c2)(record)), unlabelled((0,respell/* forMcp */.E)((0,markdown/* paragraphs */.qN)(said, standing), record.id)), debtNotice(record)),
        data: { ...(0,view/* viewOf */.d)(record), run_id: record.run?.id, session_id: record.session?.id },
    };
}
/** All that there is to read: the state, the request, each step's result and the pending batch. */
function wholeIssueReply(record, remote) {
    const { text, data } = issueReply(record, (0,markdown/* paragraphs */.qN)((0,text_status/* statusText */.qS)(record), (0,run_report/* runReport */.q)(record, remote)));
    const batch = currentBatch(record);
    const questions = batch && questionsOf(batch, 'whole');
    const documents = record.documents
        .filter((document) => document.text)
        .map(({ step, text }) => ({ step, title: (0,stages/* ruleOf */.Y)(step).document ?? step, text }));
    const sections = [{ title: 'Request', text: record.body }, ...documents]
        .filter((section) => section.text.trim())
        .map((section) => `## ${section.title}\n\n${unlabelled(section.text)}`);
    return {
        text: (0,markdown/* paragraphs */.qN)(text, batch && batchText(record, batch, 'whole')),
        ending: (0,markdown/* paragraphs */.qN)(...sections, questions && questionsEnding(questions)),
        data: { ...data, body: record.body, documents, batch: questions },
    };
}
function listReply(records) {
    const line = (record) => `${titled(record)} (${record.stage}, ${(0,core_status/* statusOf */.c2)(record)})`;
    return {
        text: records.length > 0
            ? `Shipper has ${(0,figures/* plural */.LS)(records.length, 'issue')}.`
            : 'Shipper has no issue yet. `shipper_create_issue` makes one.',
        ending: (0,markdown/* bullets */.e5)(records.map(line)),
        data: { issues: records.map(rowOf) },
    };
}
function inboxReply(waiting) {
    const items = waiting.map(({ record, needs, since }) => {
        const { session, owner, run, questions = [] } = (0,view/* viewOf */.d)(record);
        const next = oneLine((0,respell/* forMcp */.E)((0,text_status/* headline */.Pl)(record), record.id));
        return {
            line: `${titled(record)} needs ${needs}, since ${since}. ${next}\n${(0,markdown/* bullets */.e5)(questions.map(({ question }) => oneLine(question)))}`,
            row: {
                ...rowOf(record),
                needs,
                since,
                run_id: run?.id,
                session_id: session,
                owner,
                questions,
            },
        };
    });
    return {
        text: items.length > 0
            ? 'These wait for a person, oldest first. Where one needs answers, `shipper_advance` ' +
                'takes its session over and returns the batch.'
            : 'Nothing waits for a person.',
        ending: (0,markdown/* bullets */.e5)(items.map(({ line }) => line.trimEnd())),
        data: { waiting: items.map(({ row }) => row) },
    };
}
function titled(record) {
    return `${(0,reference/* nameOf */.V)(record)}: ${oneLine(record.title)}`;
}
function rowOf(record) {
    const { issue, github, title, stage, status, priority, updated_at } = (0,view/* viewOf */.d)(record);
    return { issue, github, title, stage, status, priority, updated_at };
}

// EXTERNAL MODULE: ./src/operations/find.ts
var find = __webpack_require__(21839);
;// CONCATENATED MODULE: ./src/mcp/call.ts

async function issueOf({ clone, notes }, reference) {
    notes.issue = await (0,find.resolveIssue)(clone, reference);
    return notes.issue;
}

;// CONCATENATED MODULE: ./src/mcp/handlers/control.ts
// The tools that hold work back, end it or undo it.








async function command(call, issue, given) {
    const { record, result } = await obey(call, issue, given);
    const reply = issueReply(record, result.text);
    return { ...reply, data: { ...reply.data, effects: result.effects } };
}
/** Catching up looks at the blockers, as it does before any command. */
async function unblock(call, { issue }) {
    const { record } = await obey(call, issue, { verb: 'sync' });
    const { blockedBy } = record;
    const said = blockedBy.length > 0 ? `Still open: ${(0,text_status/* issues */.Bq)(blockedBy)}.` : 'Nothing blocks it.';
    return issueReply(record, said);
}
async function stop(call, { issue }) {
    const { record, result } = await obey(call, issue, { verb: 'stop' });
    if (record.holder)
        return follow(call, record);
    return record.run?.status === 'stopped' ? tell(call, record) : issueReply(record, result.text);
}
async function forceStop(call, { issue, confirmation_token: given }) {
    // Some models fill every optional argument, with nothing if need be.
    const token = given === '' ? undefined : given;
    const { record, result } = await obey(call, issue, { verb: 'force-stop', token });
    return result.preview
        ? previewReply(record, result.preview, result.text)
        : stoppedReply(record, call.clone.settings.remote);
}
function retract(call, { decision }) {
    const [, issue, label] = /^(.+)\/(n?\d+)$/i.exec(decision) ?? [];
    if (issue && label)
        return command(call, issue, { verb: 'retract', decision: label.toLowerCase() });
    throw new refusal/* Refusal */.P('unknown_decision', `${cited(decision)} is not a decision's id, such as S#42/3. \`/shipper decisions\` lists them.`);
}
async function obey(call, issue, given) {
    const id = await issueOf(call, issue);
    return (0,perform/* perform */.y)(call.clone, id, { command: given, by: await call.clone.actor('mcp') });
}

// EXTERNAL MODULE: ./src/operations/backlog.ts
var backlog = __webpack_require__(15357);
// EXTERNAL MODULE: ./src/operations/create-issue.ts
var create_issue = __webpack_require__(22038);
;// CONCATENATED MODULE: ./src/text/mcp/checks.ts





function checksReply(record, seen) {
    const { checks, pullRequest } = record;
    const open = seen.state === 'open' ? seen : undefined;
    const ci = open
        ? `CI on ${(0,figures/* shortSha */.Fu)(open.head)}: ${open.ci.state}. ${open.ci.detail}`
        : `The pull request is ${seen.state}.`;
    const own = (0,markdown/* bullets */.e5)(checks.map(({ command, result }) => `${(0,markdown/* code */.aY)(command)}: ${result}`));
    return {
        text: (0,markdown/* paragraphs */.qN)(heading(record, (0,core_status/* statusOf */.c2)(record)), unlabelled((0,markdown/* paragraphs */.qN)(ci, own && `Shipper's own checks:\n${own}`))),
        data: {
            ...(0,view/* viewOf */.d)(record),
            pull_request: { number: pullRequest?.number, url: pullRequest?.url, state: seen.state },
            head: open?.head,
            ci: open?.ci,
            checks,
        },
    };
}

;// CONCATENATED MODULE: ./src/mcp/handlers/issues.ts
// The tools that read issues, or add one.









async function getIssue(call, { issue }) {
    const record = await (0,find.peek)(call.clone, await issueOf(call, issue));
    return wholeIssueReply(record, call.clone.settings.remote);
}
async function list({ clone }) {
    return listReply(await (0,backlog/* listIssues */.t)(clone));
}
async function waiting({ clone }) {
    return inboxReply(await (0,backlog/* inbox */.F)(clone));
}
async function issues_decisions({ clone }, { words = '' }) {
    return decisionsReply((0,decisions/* searchDecisions */.MD)((0,decisions/* decisionsIn */.z_)(await (0,backlog/* listIssues */.t)(clone)), words), words);
}
async function create({ clone }, { request }) {
    const [title = '', ...rest] = request.trim().split(/\r\n?|\n/);
    const body = rest.join('\n').replace(/^\s*\n/, '');
    const { name } = await clone.actor('mcp');
    return issueReply(await (0,create_issue/* createIssue */.K)(clone, { title, body }, name), 'Created.');
}
async function adopt(call, { issue }) {
    const { clone } = call;
    const found = await (0,find.peek)(clone, await issueOf(call, issue));
    if (found.enrolledAt)
        return issueReply(found, 'Shipper tracks it already.');
    const { name } = await clone.actor('mcp');
    return issueReply(await (0,create_issue/* enrol */.j)(clone, found, name), 'Adopted. No work has started.');
}
async function pullChecks(call, { issue }) {
    const record = await (0,find.peek)(call.clone, await issueOf(call, issue));
    if (!record.pullRequest) {
        throw new refusal/* Refusal */.P('wrong_stage', `S#${record.id} is at ${record.stage} and has no pull request. \`/shipper ship\` takes it there.`);
    }
    return checksReply(record, await (await call.clone.forge()).pulls.observe(record));
}

// EXTERNAL MODULE: ./src/operations/reply.ts
var reply = __webpack_require__(53898);
;// CONCATENATED MODULE: ./src/mcp/handlers/work.ts
// The tools that set a worker going, and wait for it.







async function start(call, issue, verb) {
    const id = await issueOf(call, issue);
    const by = await call.clone.actor('mcp');
    return follow(call, await startOrTakeOver(call.clone, id, { verb, by }));
}
async function merge(call, { issue }) {
    const id = await issueOf(call, issue);
    const by = await call.clone.actor('mcp');
    const { record } = await (0,perform/* perform */.y)(call.clone, id, { command: { verb: 'merge' }, by });
    return follow(call, record);
}
/** It waits only for a worker that the note woke, since that one has a response to give. */
async function note(call, { issue, text }) {
    const id = await issueOf(call, issue);
    const by = await call.clone.actor('mcp');
    const { record, result } = await (0,perform/* change */.Z)(call.clone, id, () => (draft, moment) => ({
        before: (0,core_status/* runUnderWay */.r4)(draft)?.status,
        said: (0,reply/* takeNote */.Y_)(draft, text, by, moment).text,
    }));
    if (!result.before)
        return issueReply(record, result.said);
    if (result.before !== 'awaiting_answer')
        return tell(call, record, { lead: result.said });
    return follow(call, record, { lead: 'Your note is stored.' });
}

;// CONCATENATED MODULE: ./src/mcp/handlers.ts
// Which function serves each tool, and the check of its arguments.








const HANDLERS = {
    shipper_groom: (call, { issue }) => start(call, issue, 'groom'),
    shipper_advance: (call, { issue }) => start(call, issue, 'advance'),
    shipper_ship: (call, { issue }) => start(call, issue, 'ship'),
    shipper_merge: merge,
    shipper_answer_question: answerBatch,
    dsh_answer: answerSome,
    dsh_wait: wait,
    dsh_status: wait_status,
    shipper_note: note,
    shipper_get_issue: getIssue,
    shipper_list_issues: list,
    shipper_create_issue: create,
    shipper_adopt: adopt,
    shipper_unblock: unblock,
    shipper_get_pr_checks: pullChecks,
    shipper_inbox: waiting,
    shipper_decisions: issues_decisions,
    shipper_retract: retract,
    shipper_pause: (call, { issue }) => command(call, issue, { verb: 'pause' }),
    shipper_resume: (call, { issue }) => command(call, issue, { verb: 'resume' }),
    shipper_stop: stop,
    shipper_force_stop_issue: forceStop,
    shipper_unlock: (call, { issue, abandon = false }) => command(call, issue, { verb: 'unlock', abandon }),
    shipper_reset: (call, { issue, target, dry_run: dryRun = false }) => command(call, issue, { verb: 'reset', stage: target, dryRun }),
};
/** The rest is checked against the batch, which then comes back with the refusal. */
const SESSION_ONLY = schemas/* looseObject */._H3({
    session_id: tools/* TOOLS */.It.shipper_answer_question.input.shape.session_id,
});
function handlerFor(name, args) {
    const { input } = tools/* TOOLS */.It[name];
    const { data, error } = (name === 'shipper_answer_question' ? SESSION_ONLY : input).safeParse(args);
    if (error) {
        const problems = error.issues
            .slice(0, 10)
            .map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '));
        throw new refusal/* Refusal */.P('invalid_input', `Nothing was done, because the arguments do not fit. ${problems.join('; ')}. ` +
            `${name} takes ${Object.keys(input.shape).join(', ') || 'none'}.`);
    }
    // TypeScript cannot see that the schema and the handler were chosen by the same name.
    const handle = HANDLERS[name];
    return (call) => handle(call, data);
}

;// CONCATENATED MODULE: ./src/mcp/progress.ts
const HEARTBEAT_MS = 5000;
/** If the client asked for progress, tells it of each change, and in between that the call lives. */
function reportProgress(extra, over) {
    const progressToken = extra._meta?.progressToken;
    let message = 'Working.';
    let progress = 0;
    function send() {
        if (progressToken === undefined || over.aborted)
            return;
        const params = { progressToken, progress: ++progress, message };
        extra.sendNotification({ method: 'notifications/progress', params }).catch(() => undefined);
    }
    const heartbeat = setInterval(send, HEARTBEAT_MS);
    over.addEventListener('abort', () => clearInterval(heartbeat));
    return (latest) => {
        if (latest === message)
            return;
        message = latest;
        send();
    };
}

;// CONCATENATED MODULE: ./src/mcp/call-tool.ts
// One tool call from request to result: a fresh context, a time limit, and refusals as results.










async function callTool(site, request) {
    const limitMs = callLimitMs(site.env, performance.now() - request.receivedAt);
    if (limitMs instanceof refusal/* Refusal */.P)
        return resultOf(refusalReply(limitMs));
    const { name, args, extra, hangUp } = request;
    const over = new AbortController();
    const signal = AbortSignal.any([over.signal, extra.signal, hangUp]);
    const progress = reportProgress(extra, over.signal);
    const notes = {};
    const warnings = new Set();
    const warn = (message) => warnings.add(oneLine((0,respell/* forMcp */.E)(message, notes.issue)));
    async function work() {
        try {
            const handle = handlerFor(name, args);
            return await handle({ clone: await (0,open_clone.openClone)({ ...site, warn }), signal, notes, progress });
        }
        catch (error) {
            if (!(error instanceof refusal/* Refusal */.P))
                console.error(error);
            return refusalReply(error, notes.issue);
        }
    }
    const working = work();
    const reply = (await within(limitMs, working)) ?? notes.interim ?? keepLate(working, notes.issue);
    over.abort();
    return resultOf(reply, [...warnings]);
}
/** Some clients show a model only the structured content, so that carries the words too. */
function resultOf(reply, warnings = []) {
    const { data, ending, isError = false, asJson } = reply;
    const summary = (0,markdown/* paragraphs */.qN)(reply.text, lines(...warnings.map((each) => `Warning: ${each}`)));
    const structuredContent = { ...data, ...(warnings.length > 0 && { warnings }), summary };
    const text = asJson ? JSON.stringify(structuredContent, null, 2) : (0,markdown/* paragraphs */.qN)(summary, ending);
    return { content: [{ type: 'text', text }], structuredContent, isError };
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

/***/ 99762:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ forMcp),
/* harmony export */   Q: () => (/* binding */ forTerminal)
/* harmony export */ });
// Shipper's messages spell a command as a comment would. These give the other surfaces' spelling.
const COMMAND = /`\/shipper ([a-z-]+)((?: [^`]+)?)`/g;
/** Without an id, as when the issue could not be found, the spelling has a placeholder. */
function forTerminal(text, id = '<issue>') {
    return text.replace(COMMAND, (_, verb, rest) => {
        if (verb === 'help')
            return '`shipper --help`';
        if (verb === 'reset')
            return `\`shipper reset ${id} --to${rest} --yes\``;
        if (verb === 'force-stop' && rest)
            return `\`shipper force-stop ${id} --token${rest}\``;
        return `\`shipper ${verb} ${id}${rest}\``;
    });
}
const TOOLS = {
    status: 'shipper_get_issue',
    answer: 'dsh_answer',
    'force-stop': 'shipper_force_stop_issue',
};
function forMcp(text, id = '<issue>') {
    return text.replace(COMMAND, (_, verb, rest) => {
        const tool = `\`${TOOLS[verb] ?? `shipper_${verb}`}\``;
        const argument = rest.trim();
        // The reset command is given whole, so that an orchestrator can pass it on to a person.
        if (verb === 'reset') {
            return `${tool} with target "${argument}" (\`shipper reset ${id} --to ${argument} --yes\`)`;
        }
        if (verb === 'unlock' && argument)
            return `${tool} with abandon: true`;
        if (verb === 'force-stop' && argument)
            return `${tool} with confirmation_token "${argument}"`;
        return tool;
    });
}


/***/ }),

/***/ 73165:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ issues),
/* harmony export */   Or: () => (/* binding */ whereRuns),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   qS: () => (/* binding */ statusText)
/* harmony export */ });
/* harmony import */ var _core_rounds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1254);
/* harmony import */ var _core_stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24728);
/* harmony import */ var _core_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85009);
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28990);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86590);
// Where an issue stands, in words that every surface shows.





/** A run's `report` says more than the headline does, and takes its place. */
function statusText(record, report) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(report ?? headline(record), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(factsOf(record)));
}
/** What is happening, and what a person can do about it. */
function headline(record) {
    const { run, holder, stage, pause, pullRequest } = record;
    if (run && holder)
        return working(run, holder);
    if ((0,_core_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .isFinal */ .dR)(stage))
        return stage === 'merged' ? '**Merged.**' : '**Closed.**';
    switch ((0,_core_status_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(record)) {
        case 'queued':
            if (!(0,_core_status_js__WEBPACK_IMPORTED_MODULE_1__/* .isClaimable */ .VR)(record))
                return `**Paused** before ${run?.step ?? ''} goes on.`;
            if (!run?.waitingForSlot)
                return `**Queued:** ${run?.step ?? ''} starts on the next runner.`;
            return (`**Queued:** ${run.step} starts when another issue's worker ends. ` +
                '`caps.parallelWorkers` in the settings allows more at once.');
        case 'awaiting_answer': {
            const numbers = (0,_core_rounds_js__WEBPACK_IMPORTED_MODULE_3__/* .openQuestions */ .qd)(record).map(({ number }) => number);
            const noun = numbers.length === 1 ? 'an answer to question' : 'answers to questions';
            return `**Waiting for ${noun} ${numbers.join(', ')}.** No runner is in use.`;
        }
        case 'failed':
            return run?.status === 'timed_out'
                ? `**Failed:** ${run.step} timed out. \`/shipper reset ${stage}\` clears that.`
                : `**Failed:** ${run?.step ?? ''}. ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(run?.message ?? '', 300)}`;
        case 'blocked':
            return `**Blocked** until ${issues(record.blockedBy)} ${record.blockedBy.length === 1 ? 'is' : 'are'} closed. \`/shipper reset groomed\` ends the wait.`;
        case 'awaiting_checks':
            if (pullRequest?.ci.state !== 'failed') {
                return `**Waiting for CI.** ${pullRequest?.ci.detail ?? ''}`;
            }
            return (`**CI has failed**, and the agent made no change for it. ${pullRequest.ci.detail} ` +
                'Run it again, push a fix, or submit a review that says what to change.');
        default: {
            const step = (0,_core_status_js__WEBPACK_IMPORTED_MODULE_1__/* .nextStep */ .sk)(record) ?? '';
            const verb = step === 'groom' ? 'groom' : 'advance';
            const lead = run?.status === 'stopped' ? '**Stopped.**' : '**Idle.**';
            if (pause)
                return `**Paused** before ${step}.`;
            if (step === 'merge')
                return '**Ready.** `/shipper merge` merges the reviewed commit.';
            return `${lead} \`/shipper ${verb}\` runs ${step}, and \`/shipper ship\` runs every step.`;
        }
    }
}
function whereRuns({ place }) {
    return place.runner === 'actions' ? place.url : `process ${place.pid} on ${place.host}`;
}
function working(run, holder) {
    const { stop, cleanupFailure, since } = holder;
    if (cleanupFailure) {
        return `**Cleanup failed**, so the lock stays. ${cleanupFailure} See \`/shipper unlock\`.`;
    }
    if (stop)
        return `**Stopping** ${run.step} since ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .clockTime */ .qo)(stop.at)}: ${whereRuns(holder)}`;
    return `**Working** on ${run.step} since ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .clockTime */ .qo)(since)}: ${whereRuns(holder)}`;
}
function factsOf(record) {
    const { stage, ship, pause, branch, pullRequest: pull, session, duplicates, priority } = record;
    const live = !(0,_core_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .isFinal */ .dR)(stage);
    const spend = (0,_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .spendOf */ .Ii)(record);
    const pausedBy = pause?.cap ? `at the cap \`caps.${pause.cap}\`` : `by ${pause?.by ?? ''}`;
    return [
        `Stage: ${stage}${ship && live ? ', shipping' : ''}`,
        live && pause && `Paused ${pausedBy}: \`/shipper resume\` lets it go on.`,
        live && record.edit && 'The issue was edited. Read it before you resume.',
        priority !== 'normal' && `Priority: ${priority}`,
        duplicates.length > 0 && `May duplicate ${issues(duplicates)}`,
        branch && `Branch: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(branch.name)} at ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .shortSha */ .Fu)(branch.revision)}`,
        pull?.number !== undefined && `Pull request: #${pull.number}`,
        live && !!pull?.feedback.length && `Still to deal with: ${feedbackIn(pull)}`,
        ...record.checks
            .filter(({ result }) => live && result === 'fails-on-base')
            .map(({ command }) => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(command)} fails, as it does on the base branch.`),
        live && pull?.authorised && `${pull.authorised.by.name} agreed to merge it once CI passes.`,
        record.run?.continuationVoid,
        session?.rebuilt &&
            'The saved conversation had expired or is on another machine, so the agent started ' +
                'a fresh one from the recorded rounds.',
        spend !== '' && `Spend: ${spend}`,
    ];
}
function feedbackIn({ feedback }) {
    const count = (wanted) => feedback.filter(({ source }) => source === wanted).length;
    return [
        count('finding') > 0 && (0,_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(count('finding'), 'finding'),
        count('review') > 0 && (0,_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(count('review'), 'review comment'),
        count('ci') > 0 && 'failed CI',
        count('conflict') > 0 && 'a conflict with the base',
    ]
        .filter(Boolean)
        .join(', ');
}
function issues(ids) {
    return ids.map((id) => `#${id}`).join(', ');
}


/***/ }),

/***/ 94418:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ viewOf),
/* harmony export */   e: () => (/* binding */ pauseOf)
/* harmony export */ });
/* harmony import */ var _core_rounds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1254);
/* harmony import */ var _core_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85009);
// An issue as programs see it: the CLI's `--json`, and MCP's structured content. This is a public
// interface, so a field may be added but never removed or changed.


function viewOf(record) {
    const { run, session, pullRequest: pull, spend } = record;
    const questions = (0,_core_rounds_js__WEBPACK_IMPORTED_MODULE_1__/* .openQuestions */ .qd)(record).map(({ number, question }) => ({ number, ...question }));
    return {
        issue: `S#${record.id}`,
        github: record.github,
        title: record.title,
        stage: record.stage,
        status: (0,_core_status_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(record),
        next_step: (0,_core_status_js__WEBPACK_IMPORTED_MODULE_0__/* .nextStep */ .sk)(record),
        priority: record.priority,
        shipping: record.ship !== undefined,
        pause: pauseOf(record),
        run: run && {
            id: run.id,
            step: run.step,
            status: run.status,
            origin: run.by.origin,
            runner: run.runner,
            cause: run.cause,
            attempts: run.attempts,
            log: run.log,
            kept: run.kept?.ref,
            patch: run.patch,
            evidence: run.evidence,
            continuation_void: run.continuationVoid,
        },
        message: run?.message ?? (0,_core_rounds_js__WEBPACK_IMPORTED_MODULE_1__/* .standingRound */ .Vl)(record)?.message,
        session: session?.id,
        owner: session && (session.owner ?? 'unowned'),
        rebuilt: session?.rebuilt,
        questions: questions.length > 0 ? questions : undefined,
        cleanup_failure: record.holder?.cleanupFailure,
        blocked_by: record.blockedBy.length > 0 ? record.blockedBy : undefined,
        branch: record.branch?.name,
        revision: record.branch?.revision,
        pull_request: pull && { number: pull.number, url: pull.url, ci: pull.ci.state },
        spend: {
            usd: spend.usd,
            input_tokens: spend.inputTokens,
            output_tokens: spend.outputTokens,
            runner_seconds: spend.runnerSeconds,
        },
        projection_debt: record.projection.debt,
        updated_at: record.updatedAt,
    };
}
function pauseOf({ pause }) {
    return pause ? { state: 'paused', ...pause } : { state: 'none' };
}


/***/ })

};
