export const id = 5197;
export const ids = [5197];
export const modules = {

/***/ 15197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   decisions: () => (/* binding */ decisions)
/* harmony export */ });
/* harmony import */ var _core_decisions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27084);
/* harmony import */ var _operations_backlog_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15357);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86590);



async function decisions(terminal, words, all) {
    const records = await (0,_operations_backlog_js__WEBPACK_IMPORTED_MODULE_1__/* .listIssues */ .t)(await terminal.openClone());
    const found = (0,_core_decisions_js__WEBPACK_IMPORTED_MODULE_0__/* .searchDecisions */ .MD)((0,_core_decisions_js__WEBPACK_IMPORTED_MODULE_0__/* .decisionsIn */ .z_)(records), words).filter(({ standing }) => all || standing === 'current');
    terminal.result({ decisions: found }, (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(...found.map(entry)) ||
        `No decision${words && ` holds "${words}"`}${words ? '' : ' has been taken yet'}.`);
}
function entry({ id, question, answer, by, delegated, reason, at, standing }) {
    const who = delegated ? `an agent, for ${by}` : by;
    const state = standing === 'current' ? '' : ` (${standing})`;
    return [
        `**${id}**${state} ${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(question, 300)}`,
        `  ${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(answer, 600)}`,
        `  by ${who} on ${at.slice(0, 10)}${reason ? `: ${reason}` : ''}`,
    ].join('\n');
}


/***/ }),

/***/ 41102:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ originSchema),
/* harmony export */   z: () => (/* binding */ actorSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28942);

/** Where a request came from. A label or an event (a review, CI, the sweep) owns no session. */
const originSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['comment', 'dispatch', 'mcp', 'cli', 'label', 'event']);
const actorSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** A GitHub login when mirrored, and git's `user.name` otherwise. */
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    origin: originSchema,
});


/***/ }),

/***/ 27084:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ decisionId),
/* harmony export */   MD: () => (/* binding */ searchDecisions),
/* harmony export */   z_: () => (/* binding */ decisionsIn)
/* harmony export */ });
/* harmony import */ var _question_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13975);
// Decision memory. It is read from the records and stored nowhere else.

function decisionId(issue, label) {
    return `S#${issue}/${label}`;
}
/** Every decision in these records, newest first. */
function decisionsIn(records) {
    const superseded = new Set(records.flatMap(({ noted }) => noted.map((one) => one.supersedes)));
    return records
        .flatMap((record) => takenIn(record).map((taken) => ({ record, ...taken })))
        .map(({ record, label, ...taken }) => {
        const id = decisionId(record.id, label);
        const retracted = record.retracted.some((retraction) => retraction.label === label);
        const standing = retracted ? 'retracted' : superseded.has(id) ? 'superseded' : 'current';
        return { id, issue: record.id, issueTitle: record.title, ...taken, standing };
    })
        .sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
}
/** The decisions that hold every one of the words. */
function searchDecisions(decisions, words) {
    const wanted = words.toLowerCase().split(/\s+/).filter(Boolean);
    return decisions.filter(({ id, issueTitle, question, answer, by }) => {
        const text = [id, issueTitle, question, answer, by].join('\n').toLowerCase();
        return wanted.every((word) => text.includes(word));
    });
}
function takenIn(record) {
    const answered = record.rounds
        .flatMap((round) => round.questions)
        .flatMap(({ number, question, answer: given }) => {
        const answer = given && (0,_question_js__WEBPACK_IMPORTED_MODULE_0__/* .answerText */ .yy)(given);
        if (!answer)
            return [];
        const { by, at, reason, delegated = false } = given;
        const label = String(number);
        return [{ label, question: question.question, answer, by: by.name, delegated, reason, at }];
    });
    const noted = record.noted.map(({ question, answer, by, at }, index) => ({
        label: `n${index + 1}`,
        question,
        answer,
        by,
        delegated: false,
        at,
    }));
    return [...answered, ...noted];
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

/***/ 13975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KO: () => (/* binding */ roundSchema),
/* harmony export */   UY: () => (/* binding */ noteSchema),
/* harmony export */   WJ: () => (/* binding */ questionSchema),
/* harmony export */   gv: () => (/* binding */ optionLetter),
/* harmony export */   u5: () => (/* binding */ recommendedAnswer),
/* harmony export */   yy: () => (/* binding */ answerText)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28942);
/* harmony import */ var _actor_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41102);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36419);
/* harmony import */ var _stages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24728);




const prose = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().max(_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.questionCharacters);
const label = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().trim().min(1).max(_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.labelCharacters);
const optionSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    label: label.describe('A few words that name the option.'),
    description: prose.default('').describe('What choosing it means, in one sentence.'),
    recommended: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
});
const questionSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    question: prose.min(1).describe('One decision, as a full question.'),
    header: label.describe('Its topic, in one to three words.'),
    analysis: prose.default('').describe('What the code shows, and what is at stake.'),
    recommendation: prose.optional().describe('What you would do, and why.'),
    multiSelect: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().default(false).describe('Whether several options may be chosen.'),
    options: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(optionSchema).max(_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.optionsPerQuestion).default([]),
});
/** Choices (by label), text, both, or a skip. */
const answerSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    choose: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional(),
    text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    skip: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(true).optional(),
});
const givenAnswerSchema = answerSchema.extend({
    by: _actor_js__WEBPACK_IMPORTED_MODULE_0__/* .actorSchema */ .z,
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The record's version when it was given, which tells whether the worker has read it. */
    version: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    /** An agent decided on the person's behalf. Its `reason` never reaches a worker. */
    delegated: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
});
const askedQuestionSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** Numbers run on through the issue, so that a late reply cannot hit the wrong question. */
    number: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    batch: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    question: questionSchema,
    answer: givenAnswerSchema.optional(),
});
/** The questions of one worker turn. */
const roundSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    session: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    step: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_stages_js__WEBPACK_IMPORTED_MODULE_2__/* .STEP_NAMES */ .KY),
    askedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The person who is notified. */
    asked: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    message: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    questions: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(askedQuestionSchema),
    /** The work went on, or was stopped, before every question had an answer. */
    withdrawn: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    /** Marks the compact-confirmation format, which cannot be answered. */
    confirm_unvetoed: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
});
const noteSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    author: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    version: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    /** False for the greeting around a list of answers, which travels with them. */
    wakes: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
});
function optionLetter(index) {
    return String.fromCharCode('A'.charCodeAt(0) + index);
}
/** The chosen labels on the first line, and the person's words after it. `null` is a skip. */
function answerText(answer) {
    if (answer.skip)
        return null;
    return [answer.choose?.join(', '), answer.text].filter(Boolean).join('\n');
}
/** The options marked as recommended, or else the recommendation's own words. */
function recommendedAnswer(question) {
    const labels = question.options.filter((option) => option.recommended).map(({ label }) => label);
    if (labels.length > 0)
        return { choose: question.multiSelect ? labels : labels.slice(0, 1) };
    return question.recommendation ? { text: question.recommendation } : undefined;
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


/***/ })

};
