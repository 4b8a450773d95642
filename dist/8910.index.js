export const id = 8910;
export const ids = [8910];
export const modules = {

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

/***/ 57701:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jd: () => (/* binding */ placeSchema),
/* harmony export */   SE: () => (/* binding */ holderSchema),
/* harmony export */   Ye: () => (/* binding */ shaSchema),
/* harmony export */   xJ: () => (/* binding */ nonceSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28942);

const shaSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);
/** Nonces name files and refs, so they must be safe there. */
const nonceSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[\w-]{1,64}$/);
/** Where a holder runs. */
const placeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .discriminatedUnion */ .gMt('runner', [
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        runner: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('actions'),
        runId: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
        attempt: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
        url: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    }),
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        runner: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('local'),
        host: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        pid: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
        /** When the process started, which tells it from a later one with the same pid. */
        started: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        /** The clone whose git directory gets its outcome. */
        gitDir: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    }),
]);
/** The lock on an issue, and the assignment that goes with it. */
const holderSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    nonce: nonceSchema,
    place: placeSchema,
    since: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** The record's version at the claim. */
    version: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    base: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), revision: shaSchema }),
    /** The commit to work from: the tip of the issue's branch, or of the base while it has none. */
    revision: shaSchema,
    /** The branch that this step may move. Absent for steps that only read. */
    branch: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** When every attempt should be over. Absent if attempts have no limit. */
    dueAt: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    stop: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ force: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(), by: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }).optional(),
    /** Why the worker is not known to be gone. The lock stays until it is, or is abandoned. */
    cleanupFailure: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    abandonedBy: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});


/***/ }),

/***/ 29411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FT: () => (/* binding */ failureCauseSchema),
/* harmony export */   Fx: () => (/* binding */ OUTCOME_FILES),
/* harmony export */   Ws: () => (/* binding */ outcomeSchema),
/* harmony export */   ht: () => (/* binding */ usageSchema),
/* harmony export */   rh: () => (/* binding */ checkResultSchema),
/* harmony export */   zm: () => (/* binding */ uncommittedSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28942);
/* harmony import */ var _holder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57701);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36419);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88557);
// What the work phase hands to settle. An agent could have written any of it.




/** An outcome is a folder with these files. It names no path of its own, so none can escape. */
const OUTCOME_FILES = {
    outcome: 'outcome.json',
    bundle: 'work.bundle',
    patch: 'uncommitted.patch',
    conversation: 'conversation.tgz',
    log: 'session.log',
};
const amount = zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nonnegative();
const words = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().max(_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.messageCharacters);
const paths = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().max(4096)).max(_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.listItems);
const failureCauseSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
    'agent_crashed',
    'agent_failed',
    'agent_unstartable',
    'agent_input_closed',
    'authentication',
    'out_of_credit',
    'model_unavailable',
    'invalid_report',
    'install_failed',
    'checks_failed',
    'hook_failed',
    'reconstruction_mismatch',
    'invalid_settings',
    'outcome_missing',
    'outcome_refused',
    'push_refused',
    'github_refused',
    'internal',
]);
const usageSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** Absent if the agent does not report a cost. */
    usd: amount.optional(),
    inputTokens: amount,
    outputTokens: amount,
});
const checkResultSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    command: words,
    result: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['passed', 'failed', 'fails-on-base']),
    seconds: amount,
});
/** Each list is cut at `LIMITS.listItems` paths; the patch is whole. */
const uncommittedSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ staged: paths, unstaged: paths, untracked: paths });
const resultSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('report'), report: _report_js__WEBPACK_IMPORTED_MODULE_2__/* .reportSchema */ .Qh }),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('timeout'), limitMinutes: amount }),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('stopped') }),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('failed'), cause: failureCauseSchema, message: words }),
]);
const workSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    branch: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The last commit. It equals the assigned revision if there is no new one. */
    head: _holder_js__WEBPACK_IMPORTED_MODULE_0__/* .shaSchema */ .Ye,
    /** A commit on top of `head` that holds what was left uncommitted. */
    snapshot: _holder_js__WEBPACK_IMPORTED_MODULE_0__/* .shaSchema */ .Ye.optional(),
    uncommitted: uncommittedSchema.optional(),
});
/** What was left of the process tree after it was killed, and how it was searched. */
const receiptSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ survivors: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()), method: words });
const outcomeSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    issue: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    nonce: _holder_js__WEBPACK_IMPORTED_MODULE_0__/* .nonceSchema */ .xJ,
    session: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The agent was told every answer and note up to this version of the record. */
    readThrough: amount,
    result: resultSchema,
    attempts: amount,
    seconds: amount,
    /** What this holder used, not the whole conversation. */
    usage: usageSchema,
    /** `rebuilt`: the saved conversation was out of reach, so the agent got the recorded rounds. */
    start: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['fresh', 'resumed', 'rebuilt']),
    /** The SHA-256 of the saved conversation. */
    conversation: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().max(64).optional(),
    work: workSchema.optional(),
    checks: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(checkResultSchema).max(_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.listItems).optional(),
    receipt: receiptSchema,
});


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

/***/ 98910:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  uB: () => (/* binding */ FORMAT),
  Zc: () => (/* binding */ LOOK_BACK_MS),
  Mx: () => (/* binding */ newRecord),
  fi: () => (/* binding */ recordSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(28942);
// EXTERNAL MODULE: ./src/core/actor.ts
var actor = __webpack_require__(41102);
// EXTERNAL MODULE: ./src/core/holder.ts
var holder = __webpack_require__(57701);
;// CONCATENATED MODULE: ./src/core/outbox.ts
// What Shipper still has to say or do once on GitHub. An entry is written with the change that
// causes it, and removed when it has been seen there, so a crash can only delay it.

const entry = schemas/* object */.Ikc({ key: schemas/* string */.YjP(), at: schemas/* string */.YjP() });
const inlineSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    path: schemas/* string */.YjP().optional(),
    line: schemas/* number */.aig().optional(),
    body: schemas/* string */.YjP(),
});
const postSchema = schemas/* discriminatedUnion */.gMt('kind', [
    entry.extend({
        kind: schemas/* literal */.euz('comment'),
        text: schemas/* string */.YjP(),
        mention: schemas/* string */.YjP().optional(),
        /** The pull request to post on, in place of the issue. */
        pull: schemas/* number */.aig().optional(),
    }),
    entry.extend({ kind: schemas/* literal */.euz('reaction'), comment: schemas/* number */.aig() }),
    entry.extend({
        kind: schemas/* literal */.euz('review'),
        pull: schemas/* number */.aig(),
        revision: schemas/* string */.YjP(),
        text: schemas/* string */.YjP(),
        findings: schemas/* array */.YOg(inlineSchema),
    }),
    entry.extend({
        kind: schemas/* literal */.euz('thread-reply'),
        pull: schemas/* number */.aig(),
        /** The feedback that it answers, and that feedback's `thread` if it has one. */
        feedback: schemas/* string */.YjP(),
        thread: schemas/* number */.aig().optional(),
        /** That feedback in one line, which a reply outside any thread quotes. */
        about: schemas/* string */.YjP().optional(),
        text: schemas/* string */.YjP(),
    }),
    entry.extend({ kind: schemas/* literal */.euz('close-pull'), pull: schemas/* number */.aig() }),
    entry.extend({ kind: schemas/* literal */.euz('close-issue') }),
]);

// EXTERNAL MODULE: ./src/core/outcome.ts
var outcome = __webpack_require__(29411);
;// CONCATENATED MODULE: ./src/core/pull-request.ts



/** Only `passed` is green. `detail` names the checks that are not. */
const ciSchema = schemas/* object */.Ikc({
    state: schemas/* enum */.k5n(['passed', 'failed', 'pending', 'absent', 'unapproved']),
    detail: schemas/* string */.YjP(),
});
/** One thing for `pr-remediate` to deal with. */
const feedbackSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    source: schemas/* enum */.k5n(['finding', 'review', 'ci', 'conflict']),
    body: schemas/* string */.YjP(),
    author: schemas/* string */.YjP().optional(),
    path: schemas/* string */.YjP().optional(),
    line: schemas/* number */.aig().optional(),
    /** The review comment that opens its thread, if a person wrote it inline. */
    thread: schemas/* number */.aig().optional(),
});
const pullRequestSchema = schemas/* object */.Ikc({
    /** Both are absent in local mode, where the branch stands for the pull request. */
    number: schemas/* number */.aig().optional(),
    url: schemas/* string */.YjP().optional(),
    head: holder/* shaSchema */.Ye,
    ci: ciSchema,
    /** Still to be dealt with. `version` is the record's when it arrived. */
    feedback: schemas/* array */.YOg(feedbackSchema.extend({ version: schemas/* number */.aig() })),
    /** The ids of all feedback ever taken in, so that none is handled twice. */
    heard: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** A person's review has asked for something. */
    reviewedByPerson: schemas/* boolean */.zMY().optional(),
    /** The commit that `pr-review` passed, and the one that a person agreed to merge. */
    reviewed: holder/* shaSchema */.Ye.optional(),
    authorised: schemas/* object */.Ikc({ revision: holder/* shaSchema */.Ye, by: actor/* actorSchema */.z }).optional(),
});

// EXTERNAL MODULE: ./src/core/question.ts
var question = __webpack_require__(13975);
// EXTERNAL MODULE: ./src/core/report.ts
var report = __webpack_require__(88557);
// EXTERNAL MODULE: ./src/core/stages.ts
var stages = __webpack_require__(24728);
;// CONCATENATED MODULE: ./src/core/run.ts





/** Work that is not on the issue's branch, under a ref of its own. */
const keptSchema = schemas/* object */.Ikc({ ref: schemas/* string */.YjP(), revision: holder/* shaSchema */.Ye });
/** One step from request to result, across its question rounds. */
const runSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    step: schemas/* enum */.k5n(stages/* STEP_NAMES */.KY),
    by: actor/* actorSchema */.z,
    runner: schemas/* enum */.k5n(['actions', 'local']),
    status: schemas/* enum */.k5n([
        'queued',
        'running',
        'awaiting_answer',
        'succeeded',
        'rejected',
        'failed',
        'timed_out',
        'stopped',
    ]),
    /** When it took its present status. */
    since: schemas/* string */.YjP(),
    /** A worker has held it at least once. */
    started: schemas/* boolean */.zMY(),
    /** Queued behind the cap on parallel workers. */
    waitingForSlot: schemas/* boolean */.zMY().optional(),
    /** Why it could not continue from the commits that were recorded. */
    continuationVoid: schemas/* string */.YjP().optional(),
    // What its latest holder left.
    message: schemas/* string */.YjP().optional(),
    cause: outcome/* failureCauseSchema */.FT.optional(),
    attempts: schemas/* number */.aig().optional(),
    limitMinutes: schemas/* number */.aig().optional(),
    /** A file's path, or the address of the Actions run that has the log as an artifact. */
    log: schemas/* string */.YjP().optional(),
    /** Where the uncommitted changes are as a patch. */
    patch: schemas/* string */.YjP().optional(),
    kept: keptSchema.optional(),
    uncommitted: outcome/* uncommittedSchema */.zm.optional(),
    /** How Shipper knows that the worker is gone. */
    evidence: schemas/* string */.YjP().optional(),
    /** Its step was accepted before a stop could reach it. */
    outranStop: schemas/* boolean */.zMY().optional(),
});
/** Where a holder left its outcome, and the digest of the conversation in it. */
const savedSchema = schemas/* object */.Ikc({ nonce: holder/* nonceSchema */.xJ, place: holder/* placeSchema */.Jd, digest: schemas/* string */.YjP() });
/** One conversation with an agent. It outlives a failed run, so that a retry can resume it. */
const sessionSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    step: schemas/* enum */.k5n(stages/* STEP_NAMES */.KY),
    owner: actor/* originSchema */.I.optional(),
    savedAt: schemas/* string */.YjP(),
    saved: savedSchema.optional(),
    /** The latest worker could not get the saved conversation, and read the recorded rounds. */
    rebuilt: schemas/* boolean */.zMY().optional(),
    /** Uncommitted work for the next worker to restore, made on top of `parent`. */
    snapshot: keptSchema.extend({ parent: holder/* shaSchema */.Ye }).optional(),
});

;// CONCATENATED MODULE: ./src/core/record.ts
// All that Shipper knows about one issue.










const FORMAT = 1;
const branchSchema = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    base: schemas/* string */.YjP(),
    revision: holder/* shaSchema */.Ye,
    /** A timeout left these commits. The next run continues only if the branch still has them. */
    interrupted: schemas/* boolean */.zMY().optional(),
});
const documentSchema = schemas/* object */.Ikc({
    step: schemas/* enum */.k5n(stages/* STEP_NAMES */.KY),
    run: schemas/* string */.YjP(),
    at: schemas/* string */.YjP(),
    /** The worker's message, and the document itself. */
    message: schemas/* string */.YjP(),
    text: schemas/* string */.YjP(),
});
/** A decision that a worker understood from a note. The others are the answers in `rounds`. */
const notedDecisionSchema = schemas/* object */.Ikc({
    question: schemas/* string */.YjP(),
    answer: schemas/* string */.YjP(),
    by: schemas/* string */.YjP(),
    at: schemas/* string */.YjP(),
    supersedes: schemas/* string */.YjP().optional(),
});
const capSchema = schemas/* enum */.k5n(['spendUsd', 'stepsPerShip', 'questionRounds']);
const historyEntrySchema = schemas/* object */.Ikc({
    at: schemas/* string */.YjP(),
    event: schemas/* string */.YjP(),
    by: schemas/* string */.YjP().optional(),
    detail: schemas/* string */.YjP().optional(),
    /** What was requested, so that these ids are still known once others have taken their place. */
    run: schemas/* string */.YjP().optional(),
    session: schemas/* string */.YjP().optional(),
});
const recordSchema = schemas/* object */.Ikc({
    format: schemas/* literal */.euz(FORMAT),
    /** Counts the changes. */
    version: schemas/* number */.aig(),
    id: schemas/* number */.aig(),
    github: schemas/* number */.aig().optional(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    createdAt: schemas/* string */.YjP(),
    updatedAt: schemas/* string */.YjP(),
    /** Absent while Shipper has only replied on the issue, and nobody has given it to Shipper. */
    enrolledAt: schemas/* string */.YjP().optional(),
    stage: schemas/* enum */.k5n(stages/* STAGES */.an),
    /** The stage to go back to if a closed issue is reopened. */
    closedFrom: schemas/* enum */.k5n(stages/* STAGES */.an).optional(),
    /** Present while steps should follow one another, and names who wanted that. */
    ship: actor/* actorSchema */.z.optional(),
    pause: schemas/* object */.Ikc({ by: schemas/* string */.YjP(), at: schemas/* string */.YjP(), cap: capSchema.optional() }).optional(),
    /** An outsider's edit to the issue, which `resume` lets in. */
    edit: schemas/* object */.Ikc({ title: schemas/* string */.YjP(), body: schemas/* string */.YjP() }).optional(),
    run: runSchema.optional(),
    holder: holder/* holderSchema */.SE.optional(),
    /** The latest worker, whose session log outlives its lock. */
    lastWorker: holder/* holderSchema */.SE.pick({ nonce: true, place: true }).optional(),
    session: sessionSchema.optional(),
    rounds: schemas/* array */.YOg(question/* roundSchema */.KO),
    notes: schemas/* array */.YOg(question/* noteSchema */.UY),
    /** Workers have read every answer and note up to this version. */
    readThrough: schemas/* number */.aig(),
    noted: schemas/* array */.YOg(notedDecisionSchema),
    retracted: schemas/* array */.YOg(schemas/* object */.Ikc({ label: schemas/* string */.YjP(), by: schemas/* string */.YjP(), at: schemas/* string */.YjP() })),
    documents: schemas/* array */.YOg(documentSchema),
    /** Why a step sent the issue back, for the step that runs next. */
    rejection: schemas/* object */.Ikc({ step: schemas/* enum */.k5n(stages/* STEP_NAMES */.KY), reason: schemas/* string */.YjP() }).optional(),
    priority: report/* prioritySchema */.qD,
    small: schemas/* boolean */.zMY(),
    blockedBy: schemas/* array */.YOg(schemas/* number */.aig()),
    duplicates: schemas/* array */.YOg(schemas/* number */.aig()),
    /** Proposed children, and the number of the question that asks for them. */
    split: schemas/* object */.Ikc({
        question: schemas/* number */.aig(),
        children: schemas/* array */.YOg(report/* childSchema */.u5),
    })
        .optional(),
    branch: branchSchema.optional(),
    checks: schemas/* array */.YOg(outcome/* checkResultSchema */.rh),
    /** An agent has committed since `checks` last ran. */
    unchecked: schemas/* boolean */.zMY().optional(),
    pullRequest: pullRequestSchema.optional(),
    spend: outcome/* usageSchema */.ht.extend({ runnerSeconds: schemas/* number */.aig() }),
    /** What counts toward each cap. `resume` starts a count again once its cap is reached. */
    used: schemas/* record */.g1P(capSchema, schemas/* number */.aig()),
    cursor: schemas/* object */.Ikc({
        /** Comments from before Shipper first looked at the issue are not commands. */
        since: schemas/* string */.YjP(),
        /** What became of each comment, dispatch and label event that was read. */
        seen: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()),
    }),
    outbox: schemas/* array */.YOg(postSchema),
    projection: schemas/* object */.Ikc({
        /** Accounts other than Actions' own that Shipper has posted from. */
        authors: schemas/* array */.YOg(schemas/* string */.YjP()),
        /** When a sweep last found GitHub to match. */
        verifiedAt: schemas/* string */.YjP().optional(),
        /** Why the latest projection failed. */
        debt: schemas/* string */.YjP().optional(),
    }),
    history: schemas/* array */.YOg(historyEntrySchema),
});
/** How far back a new record looks for commands, in case their events were lost. */
const LOOK_BACK_MS = 3 * 24 * 60 * 60 * 1000;
function newRecord(subject, now) {
    return {
        format: FORMAT,
        version: 0,
        ...subject,
        createdAt: now,
        updatedAt: now,
        stage: 'new',
        rounds: [],
        notes: [],
        readThrough: 0,
        noted: [],
        retracted: [],
        documents: [],
        priority: 'normal',
        small: false,
        blockedBy: [],
        duplicates: [],
        checks: [],
        spend: { inputTokens: 0, outputTokens: 0, runnerSeconds: 0 },
        used: { spendUsd: 0, stepsPerShip: 0, questionRounds: 0 },
        cursor: { since: new Date(Date.parse(now) - LOOK_BACK_MS).toISOString(), seen: {} },
        outbox: [],
        projection: { authors: [] },
        history: [],
    };
}


/***/ }),

/***/ 88557:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qh: () => (/* binding */ reportSchema),
/* harmony export */   qD: () => (/* binding */ prioritySchema),
/* harmony export */   u5: () => (/* binding */ childSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28942);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36419);
/* harmony import */ var _question_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13975);
// What an agent says at the end of its turn.



const message = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().max(_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.messageCharacters);
const list = (item) => zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(item).max(_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.listItems).optional();
const prioritySchema = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['high', 'normal', 'low']);
const childSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1).max(_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.titleCharacters),
    body: message,
});
const findingSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().max(1000).optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional().describe('A line of the new version of the file.'),
    body: message.min(1).describe('What is wrong, why it matters, and the fix.'),
});
const understoodSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    question: message.min(1).describe('What was to be decided.'),
    answer: message.min(1).describe('What the person decided.'),
    supersedes: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().max(40).optional().describe('The id of the decision that this replaces.'),
});
/** Every field that a report can have. `worker/` tells each step's agent about its own. */
const reportSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    outcome: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['ask', 'accept', 'reject', 'fail']),
    message: message.default('').describe('A few sentences for the people on the issue.'),
    batches: list(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_question_js__WEBPACK_IMPORTED_MODULE_1__/* .questionSchema */ .WJ)).describe('With ask: the questions, in groups.'),
    document: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .max(_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.documentCharacters)
        .optional()
        .describe("With accept: the step's result, in Markdown."),
    decisions: list(understoodSchema).describe('Decisions that people took in their notes.'),
    priority: prioritySchema.optional(),
    small: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('The change needs no design and no plan.'),
    blockedBy: list(zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().positive()).describe('Open issues that must be done first.'),
    duplicates: list(zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().positive()).describe('Issues that ask for the same thing.'),
    split: list(childSchema).describe('With ask: smaller issues to propose in place of this one.'),
    findings: list(findingSchema).describe('What must change before the merge.'),
    replies: list(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().max(100), body: message })).describe('One reply for each piece of feedback, by its id.'),
});


/***/ })

};
