export const id = 7351;
export const ids = [7351];
export const modules = {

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

/***/ 92129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bt: () => (/* binding */ unblock),
/* harmony export */   Ik: () => (/* binding */ hasGoAhead),
/* harmony export */   RH: () => (/* binding */ followIssue),
/* harmony export */   cR: () => (/* binding */ holdEdit),
/* harmony export */   uG: () => (/* binding */ pauseForEdit)
/* harmony export */ });
/* harmony import */ var _stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24728);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85009);
/* harmony import */ var _transition_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67596);
/* harmony import */ var _control_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91641);
// What happens to the issue itself outside Shipper.




function followIssue(record, issue, moment) {
    // Someone who read the issue later has already recorded its state.
    const { seen } = record.cursor;
    if (seen.state && issue.updatedAt < seen.state)
        return;
    record.title = issue.title;
    record.body = issue.body;
    if (!issue.open && !(0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .isFinal */ .dR)(record.stage)) {
        (0,_control_js__WEBPACK_IMPORTED_MODULE_3__/* .stop */ .ds)(record, 'closing the issue', moment);
        record.closedFrom = record.stage;
        record.stage = 'closed';
    }
    else if (issue.open && record.stage === 'closed') {
        record.stage = record.closedFrom ?? 'new';
        delete record.closedFrom;
    }
    else {
        return;
    }
    seen.state = issue.updatedAt;
    (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .log */ .Rm)(record, moment, { event: issue.open ? 'reopened' : 'closed' });
}
/** Steps may start without another word from a person, on the text that was there when they asked. */
function hasGoAhead(record) {
    const { stage, ship, pullRequest, edit } = record;
    return !(0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .isFinal */ .dR)(stage) && (ship ?? pullRequest ?? edit ?? (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .runUnderWay */ .r4)(record)) !== undefined;
}
/** Keeps an outsider's new text from every worker until a person resumes the issue. */
function holdEdit(record, { title, body }, moment) {
    if ((0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .isFinal */ .dR)(record.stage))
        return;
    if (record.title === title && record.body === body) {
        delete record.edit;
        return;
    }
    if (record.edit?.title === title && record.edit.body === body)
        return;
    record.edit = { title, body };
    pauseForEdit(record, moment);
}
function pauseForEdit(record, moment) {
    record.pause ??= { by: 'Shipper', at: moment.now };
    (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .announce */ .iP)(record, moment, 'edit_held', `S#${record.id} is paused: its text has changed since the go-ahead, and its author has no ` +
        'write access. Read it again; `/shipper resume` then goes on with the new text.');
}
function unblock(record, finished, moment) {
    const remaining = record.blockedBy.filter((id) => !finished.includes(id));
    if (remaining.length === record.blockedBy.length)
        return;
    record.blockedBy = remaining;
    if (remaining.length > 0)
        return;
    if (record.ship || (0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .isFinal */ .dR)(record.stage))
        return (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .log */ .Rm)(record, moment, { event: 'unblocked' });
    (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .announce */ .iP)(record, moment, 'unblocked', 'All that this issue waited for is closed. If anything is left to do, `/shipper ship` goes on.');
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

/***/ 85933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lj: () => (/* binding */ recover),
  hr: () => (/* binding */ requeue),
  G9: () => (/* binding */ settle)
});

// EXTERNAL MODULE: ./src/core/refusal.ts
var refusal = __webpack_require__(3299);
// EXTERNAL MODULE: ./src/core/stages.ts
var stages = __webpack_require__(24728);
// EXTERNAL MODULE: ./src/core/transition.ts
var transition = __webpack_require__(67596);
// EXTERNAL MODULE: ./src/core/transitions/control.ts
var control = __webpack_require__(91641);
// EXTERNAL MODULE: ./src/core/transitions/queue.ts
var queue = __webpack_require__(72055);
;// CONCATENATED MODULE: ./src/operations/landing.ts
// Where a worker's commits go: on the issue's branch if they may, and else under a ref of their own.
/** What git says, of a remote and of this repository, when a ref is not where it was. */
const BRANCH_MOVED = /stale info|but expected|already exists/;
async function planLanding(context, record, holder, { delivery, evidence }) {
    const bare = { evidence, log: delivery.log, landed: false };
    if (delivery.kind === 'missing') {
        const lost = 'The worker left no outcome, so whatever it had not saved is lost.';
        const result = failed('outcome_missing', `${lost} ${holder.stop ? '' : evidence}`.trim());
        return { settlement: { ...bare, result }, moves: [] };
    }
    if (delivery.kind === 'invalid') {
        return { settlement: { ...bare, result: refused(delivery.reason) }, moves: [] };
    }
    const { outcome, bundle, patch } = delivery;
    const { work, result } = outcome;
    const base = { ...bare, outcome, result, patch };
    if (!work || isEmpty(work, holder)) {
        return { settlement: { ...base, landed: !wasRefused(outcome) }, moves: [] };
    }
    const { protectedPaths } = context.settings;
    const verdict = await context.code.admit({ holder, work, bundle, protectedPaths });
    const kept = {
        ref: `refs/shipper/kept/${record.id}/${holder.nonce}`,
        revision: work.snapshot ?? work.head,
    };
    const keep = { ref: kept.ref, to: kept.revision };
    const onlyKept = (failure) => ({
        settlement: { ...base, result: failure, kept },
        moves: [keep],
        ifRefused: () => ({ settlement: { ...base, result: inBundleOnly(failure) }, moves: [] }),
    });
    if (!verdict.admitted) {
        const failure = refused(verdict.reason);
        return verdict.keepable
            ? onlyKept(failure)
            : { settlement: { ...base, result: failure }, moves: [] };
    }
    const from = record.branch?.name === work.branch ? holder.revision : undefined;
    const advance = work.head === holder.revision
        ? []
        : [{ ref: `refs/heads/${work.branch}`, from, to: work.head }];
    const offBranch = (reason) => {
        const failure = onlyKept(failed('push_refused', pushRefusal(work, reason)));
        if (!from || !BRANCH_MOVED.test(reason) || !goesOn(result))
            return failure;
        return { ...failure, settlement: { ...base, kept, overtaken: true } };
    };
    const branchOnly = {
        settlement: { ...base, landed: true },
        moves: advance,
        ifRefused: offBranch,
    };
    if (!work.snapshot)
        return branchOnly;
    // Uncommitted changes to a workflow file cannot be pushed to any ref, but are still in the patch.
    return {
        settlement: { ...base, landed: true, kept },
        moves: [...advance, keep],
        ifRefused: () => branchOnly,
    };
}
function isEmpty(work, holder) {
    return work.branch === holder.branch && work.head === holder.revision && !work.snapshot;
}
function goesOn(result) {
    return result.kind === 'report' && ['accept', 'ask'].includes(result.report.outcome);
}
function wasRefused({ result }) {
    return result.kind === 'failed' && result.cause === 'outcome_refused';
}
function pushRefusal({ branch }, reason) {
    const moved = BRANCH_MOVED.test(reason);
    const cause = moved ? 'someone else pushed to it meanwhile, and their commits stay' : reason;
    return `The commits could not go on \`${branch}\`: ${cause}.`;
}
function inBundleOnly(result) {
    if (result.kind !== 'failed')
        return result;
    const where = "The remote takes them under no ref, so they are kept as `work.bundle` in the run's outcome.";
    return { ...result, message: `${result.message} ${where}` };
}
function refused(reason) {
    return failed('outcome_refused', `The worker's outcome was refused, and the branch is unchanged. ${reason}`);
}
function failed(cause, message) {
    return { kind: 'failed', cause, message };
}

// EXTERNAL MODULE: ./src/core/ports/store.ts
var store = __webpack_require__(74557);
// EXTERNAL MODULE: ./src/core/status.ts
var core_status = __webpack_require__(85009);
// EXTERNAL MODULE: ./src/core/transitions/observe.ts
var observe = __webpack_require__(61480);
// EXTERNAL MODULE: ./src/core/transitions/take.ts
var take = __webpack_require__(3973);
// EXTERNAL MODULE: ./src/core/decisions.ts
var core_decisions = __webpack_require__(27084);
// EXTERNAL MODULE: ./src/core/rounds.ts
var rounds = __webpack_require__(1254);
;// CONCATENATED MODULE: ./src/core/transitions/answer-feedback.ts
// Each piece of feedback that a worker was given gets one reply, where it was made.

const QUOTE_CHARACTERS = 200;
/** Returns the feedback that is now dealt with. What came after the claim is the next run's. */
function answerFeedback(record, { pull, holder }, { message, replies = [] }, moment) {
    const handled = pull.feedback.filter(({ version }) => version <= holder.version);
    pull.feedback = pull.feedback.filter((feedback) => !handled.includes(feedback));
    for (const feedback of handled) {
        const { id, thread } = feedback;
        const text = replies.find((reply) => reply.id === id)?.body.trim() || message.trim();
        if (!pull.number || !text)
            continue;
        const reply = { pull: pull.number, feedback: id, thread, about: subjectOf(feedback), text };
        (0,transition/* post */.bE)(record, moment, { kind: 'thread-reply', ...reply });
    }
    return handled;
}
function subjectOf({ source, author, body }) {
    if (source === 'ci')
        return 'CI failed.';
    if (source === 'conflict')
        return 'The branch conflicts with its base.';
    const words = body.trim().replace(/\s+/g, ' ');
    const start = words.length > QUOTE_CHARACTERS ? `${words.slice(0, QUOTE_CHARACTERS)}…` : words;
    return `${author ?? 'The review'}: ${start}`;
}

;// CONCATENATED MODULE: ./src/core/transitions/accept.ts
// An accepted step: the next stage, its document, and what else that step reports.




function accept(record, { holder, run }, report, moment) {
    const { step } = run;
    const { message, document = message } = report;
    const { pullRequest: pull } = record;
    record.stage = stages/* STEPS */.UT[step].to;
    record.documents = [
        ...record.documents.filter((earlier) => earlier.step !== step),
        { step, run: run.id, at: moment.now, message, text: document },
    ];
    delete record.rejection;
    if (step === 'groom')
        takeTriage(record, report);
    if (step === 'pr-review' && pull)
        takeReview(record, pull, holder, report, moment);
    if (step === 'pr-remediate' && pull) {
        answerFeedback(record, { pull, holder }, report, moment);
        if (pull.reviewed !== pull.head)
            record.stage = 'pr-open';
    }
    (0,queue/* setStatus */.Lx)(run, 'succeeded', moment);
    (0,transition/* log */.Rm)(record, moment, { event: 'accepted', detail: step });
}
function takeTriage(record, report) {
    const others = (ids = []) => [...new Set(ids)].filter((id) => id !== record.id);
    record.priority = report.priority ?? record.priority;
    record.small = report.small ?? false;
    record.blockedBy = others(report.blockedBy);
    record.duplicates = others(report.duplicates);
}
function takeReview(record, pull, { revision }, { message, findings: reported = [] }, moment) {
    const findings = reported.map((finding) => ({ id: `finding-${moment.newId()}`, ...finding }));
    const { version } = record;
    pull.reviewed = revision;
    pull.feedback.push(...findings.map((one) => ({ ...one, source: 'finding', version })));
    if (!pull.number)
        return;
    const count = findings.length === 1 ? '1 finding' : `${findings.length || 'no'} findings`;
    const text = `**Shipper's review of ${revision.slice(0, 7)}:** ${count}.\n\n${message}`.trim();
    (0,transition/* post */.bE)(record, moment, { kind: 'review', pull: pull.number, revision, text, findings });
}

// EXTERNAL MODULE: ./src/core/transitions/split.ts
var transitions_split = __webpack_require__(13676);
;// CONCATENATED MODULE: ./src/core/transitions/take-report.ts
// What an agent's report does to the record: ask, accept, reject or fail.









function takeReport(record, { holder, run }, report, readThrough, moment) {
    if (report.outcome === 'fail') {
        return (0,take/* fail */.fJ)(record, run, { cause: 'agent_failed', message: report.message }, moment);
    }
    // No outcome can have read what is not written yet.
    record.readThrough = Math.max(record.readThrough, Math.min(readThrough, record.version - 1));
    run.message = report.message;
    noteDecisions(record, report, moment);
    if (report.outcome === 'ask')
        return ask(record, run, report, moment);
    // Words that came while the step was finishing are read before it may.
    if (!holder.stop && ((0,rounds/* hasUnreadNote */.cF)(record) || (0,rounds/* hasUnreadAnswer */.AI)(record))) {
        return (0,queue/* setStatus */.Lx)(run, 'queued', moment);
    }
    if (report.outcome === 'accept' && run.step === 'groom' && (0,transitions_split/* isSplitInDoubt */.YE)(record)) {
        return ask(record, run, { ...report, batches: [], split: record.split?.children }, moment);
    }
    (0,queue/* endSession */.ky)(record);
    if (report.outcome === 'accept')
        accept(record, { holder, run }, report, moment);
    else
        reject(record, { holder, run }, report, moment);
}
function ask(record, run, report, moment) {
    const { message, split = [] } = report;
    const proposesSplit = run.step === 'groom' && split.length > 0;
    const batches = [...(report.batches ?? []), ...(proposesSplit ? [[(0,transitions_split/* splitQuestion */.PQ)(split)]] : [])];
    const asked = record.rounds.flatMap((round) => round.questions).length;
    const questions = batches
        .filter((batch) => batch.length > 0)
        .flatMap((each, batch) => each.map((question) => ({ batch, question })))
        .map((entry, index) => ({ number: asked + index + 1, ...entry }));
    if (questions.length === 0)
        return leaveStanding(record, run, message, moment);
    (0,queue/* withdrawQuestions */.Yv)(record);
    record.rounds.push({
        session: record.session?.id ?? '',
        step: run.step,
        askedAt: moment.now,
        asked: run.by.name,
        message,
        questions,
    });
    if (proposesSplit)
        record.split = { question: asked + questions.length, children: split };
    record.used.questionRounds += 1;
    (0,queue/* setStatus */.Lx)(run, 'awaiting_answer', moment);
    (0,transition/* log */.Rm)(record, moment, { event: 'asked', detail: questions.map((q) => q.number).join(', ') });
}
function leaveStanding(record, run, message, moment) {
    const open = (0,rounds/* openQuestions */.qd)(record).map(({ number }) => number);
    // With nothing to wait for, the worker would be started again for ever.
    if (open.length === 0 && !(0,rounds/* hasUnreadAnswer */.AI)(record) && !(0,rounds/* hasUnreadNote */.cF)(record)) {
        const problem = 'The agent reported `ask` with no question, and none is open.';
        return (0,take/* fail */.fJ)(record, run, { cause: 'invalid_report', message: problem }, moment);
    }
    (0,queue/* setStatus */.Lx)(run, 'awaiting_answer', moment);
    if (!message.trim())
        return;
    const mention = record.notes.findLast(({ version }) => version <= record.readThrough)?.author;
    const reminder = open.length > 0 ? `\n\nStill open: ${open.join(', ')}.` : '';
    (0,transition/* post */.bE)(record, moment, { kind: 'comment', text: message + reminder, mention });
    (0,transition/* log */.Rm)(record, moment, { event: 'replied' });
}
function reject(record, { holder, run }, report, moment) {
    const { step } = run;
    const { message: reason } = report;
    const { pullRequest: pull } = record;
    // A small change has skipped stages, and going back must not land it on a later one.
    const before = (0,stages/* stageBefore */.sW)(stages/* STEPS */.UT[step].from);
    if ((0,stages/* isBefore */.Y8)(before, record.stage))
        record.stage = before;
    record.rejection = { step, reason };
    record.small = false;
    // Nothing comes before groom, so only a person can take it from here.
    if (step === 'groom')
        delete record.ship;
    if (pull && step === 'pr-review') {
        const id = `finding-${moment.newId()}`;
        pull.feedback.push({ id, source: 'finding', body: reason, version: record.version });
    }
    if (pull && step === 'pr-remediate') {
        // Failed CI and conflicts are facts that no reason removes, so they are heard again.
        const handled = answerFeedback(record, { pull, holder }, report, moment);
        const facts = handled.filter(({ source }) => source === 'ci' || source === 'conflict');
        pull.heard = pull.heard.filter((heard) => !facts.some(({ id }) => id === heard));
    }
    delete pull?.reviewed;
    (0,queue/* setStatus */.Lx)(run, 'rejected', moment);
    (0,transition/* log */.Rm)(record, moment, { event: 'rejected', detail: step });
}
function noteDecisions(record, { decisions = [] }, { now }) {
    const read = record.notes.filter(({ version }) => version <= record.readThrough);
    const source = read.findLast((note) => note.wakes) ?? read.at(-1);
    if (!source)
        return;
    for (const { question, answer, supersedes: given } of decisions) {
        const latest = record.noted.findLast((noted) => noted.question === question);
        if (latest?.answer === answer)
            continue;
        const supersedes = given && /^n?\d+$/.test(given) ? (0,core_decisions/* decisionId */.A)(record.id, given) : given;
        record.noted.push({ question, answer, by: source.author, at: now, supersedes });
    }
}

;// CONCATENATED MODULE: ./src/core/transitions/conclude.ts
// Releasing the lock, and turning what the holder left into the state of its run.






function conclude(record, { holder, run }, settlement, moment) {
    const { outcome, kept, evidence } = settlement;
    const result = resultAfterStop(record, holder, settlement.result);
    delete record.holder;
    Object.assign(run, { message: undefined, cause: undefined, kept, evidence, log: settlement.log });
    Object.assign(run, { attempts: outcome?.attempts, uncommitted: outcome?.work?.uncommitted });
    run.patch = outcome?.work?.snapshot && settlement.patch;
    run.outranStop = (holder.stop && result.kind === 'report') || undefined;
    if (outcome) {
        addSpend(record, outcome);
        if (settlement.landed)
            recordWork(record, holder, outcome, result);
        if (record.session)
            saveSession(record.session, holder, { ...settlement, result }, moment);
    }
    switch (result.kind) {
        case 'report':
            if (settlement.overtaken && result.report.outcome === 'accept') {
                (0,queue/* setStatus */.Lx)(run, holder.stop ? 'stopped' : 'queued', moment);
                return (0,transition/* log */.Rm)(record, moment, { event: 'overtaken', detail: run.step });
            }
            return takeReport(record, { holder, run }, result.report, outcome?.readThrough ?? 0, moment);
        case 'failed':
            return (0,take/* fail */.fJ)(record, run, result, moment);
        case 'timeout':
            (0,queue/* setStatus */.Lx)(run, 'timed_out', moment);
            run.limitMinutes = result.limitMinutes;
            return (0,transition/* log */.Rm)(record, moment, { event: 'agent_timeout', detail: run.step });
        case 'stopped':
            (0,queue/* setStatus */.Lx)(run, 'stopped', moment);
            if (settlement.result.kind === 'failed')
                run.message = settlement.result.message;
            (0,queue/* withdrawQuestions */.Yv)(record);
            delete record.ship;
            return (0,transition/* log */.Rm)(record, moment, { event: 'stopped', by: holder.stop?.by, detail: evidence });
    }
}
/** A step that was accepted before the stop reached it still counts, if its issue is still there. */
function resultAfterStop(record, holder, result) {
    if (!holder.stop)
        return result;
    const accepted = result.kind === 'report' && result.report.outcome === 'accept';
    const lostItsSubject = record.run?.step.startsWith('pr-') && !record.pullRequest;
    return accepted && !(0,stages/* isFinal */.dR)(record.stage) && !lostItsSubject ? result : { kind: 'stopped' };
}
function addSpend({ spend, used }, { usage, seconds }) {
    spend.inputTokens += usage.inputTokens;
    spend.outputTokens += usage.outputTokens;
    spend.runnerSeconds += seconds;
    if (usage.usd !== undefined) {
        spend.usd = (spend.usd ?? 0) + usage.usd;
        used.spendUsd += usage.usd;
    }
}
function recordWork(record, holder, outcome, result) {
    const { work, checks } = outcome;
    if (checks)
        record.checks = checks;
    if (work && work.head !== holder.revision) {
        record.branch ??= { name: work.branch, base: holder.base.name, revision: work.head };
        (0,observe/* moveBranch */.ob)(record, work.head);
        record.unchecked = true;
    }
    // Checks run when an agent accepts, and its commits land however it ends.
    if (holder.branch && result.kind === 'report' && result.report.outcome === 'accept') {
        delete record.unchecked;
    }
    if (record.branch && holder.branch)
        record.branch.interrupted = result.kind === 'timeout' || undefined;
}
function saveSession(session, holder, settlement, moment) {
    const { outcome, result, landed, overtaken, kept } = settlement;
    session.savedAt = moment.now;
    session.rebuilt = outcome?.start === 'rebuilt' || undefined;
    // A conversation would mislead the next worker if the files that it remembers are gone.
    const mismatch = result.kind === 'failed' && result.cause === 'reconstruction_mismatch';
    const workIsGone = result.kind === 'timeout' || !(landed || overtaken);
    if (mismatch || workIsGone) {
        delete session.saved;
    }
    else if (outcome?.conversation) {
        session.saved = { nonce: holder.nonce, place: holder.place, digest: outcome.conversation };
    }
    if (outcome?.work) {
        const parent = overtaken ? holder.revision : outcome.work.head;
        session.snapshot = kept && !workIsGone ? { ...kept, parent } : undefined;
    }
}

// EXTERNAL MODULE: ./src/operations/report-run.ts
var report_run = __webpack_require__(67854);
// EXTERNAL MODULE: ./src/operations/survey.ts
var survey = __webpack_require__(75354);
// EXTERNAL MODULE: ./src/operations/transact.ts
var transact = __webpack_require__(85226);
;// CONCATENATED MODULE: ./src/operations/release.ts
// The write that ends a hold: the run's result, the branch and the lock change together or not at all.








/** Another settle got there first, so neither the record nor any ref may move. */
class Overtaken extends Error {
}
/** Tries each way to keep the work, best first, until the remote takes one. */
async function release(context, held, landing) {
    try {
        await write(context, held, landing);
    }
    catch (error) {
        if (error instanceof Overtaken)
            return;
        if (!(error instanceof store/* MoveRefused */.Q) || !landing.ifRefused)
            throw error;
        await release(context, held, landing.ifRefused(error.message));
    }
}
async function write(context, held, { settlement, moves }) {
    const end = (record, moment) => {
        const { holder, run } = record;
        if (!holder || holder.nonce !== held.holder?.nonce || !run)
            throw new Overtaken();
        conclude(record, { holder, run }, settlement, moment);
        (0,report_run/* reportRun */.G)(context, record, moment, holder.stop?.by);
    };
    // CI may have passed, or a blocker closed, during the hold. Taking that into the same write keeps
    // a watcher from seeing the issue wait for what has already happened.
    const expected = (0,transition/* decide */.LD)(held, end, (0,transact/* momentOf */.Et)(context)).record;
    const seen = moves.length === 0 ? await lookAround(context, expected) : undefined;
    const endAndLook = (record, moment) => {
        end(record, moment);
        seen?.(record, moment);
    };
    const { record } = await (0,transact/* transact */.hL)(context, held.id, endAndLook, { moves });
    // An event that came between that look and the write found the issue still held.
    const seenAgain = await lookAround(context, record);
    if (seenAgain)
        await (0,transact/* transact */.hL)(context, held.id, seenAgain);
}
async function lookAround(context, record) {
    if (!['awaiting_checks', 'blocked'].includes((0,core_status/* statusOf */.c2)(record)))
        return undefined;
    try {
        return await (0,survey/* survey */.F)(context, record);
    }
    catch (error) {
        context.warn(`The sweep will look at what S#${record.id} waits for. ${(0,refusal/* messageOf */.b)(error)}`);
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/operations/settle.ts
// The settle phase, which is also recovery: whoever finds a holder ended settles it. Doing that
// twice is harmless, because only the write that still finds the holder's nonce takes effect.








/** Settles the issue's holder if it has ended or was abandoned, and returns the record after that. */
async function recover(context, record, seen) {
    const { holder } = record;
    if (!holder)
        return record;
    try {
        const sighting = seen ?? (await (await context.runner(holder.place.runner)).inspect(holder));
        if (sighting.state !== 'ended' && !holder.abandonedBy)
            return record;
        await settle(context, record.id, holder.nonce, sighting);
    }
    catch (error) {
        // The command that came by must still work, above all if it is `unlock --abandon`.
        if (!(error instanceof refusal/* Refusal */.P))
            throw error;
        context.warn(`The last worker of S#${record.id} cannot be settled yet. ${error.message}`);
    }
    return (0,transact/* recordOf */.zv)(context, record.id);
}
/** Does nothing unless `nonce` holds the issue. The caller follows through. */
async function settle(context, id, nonce, seen) {
    const record = await (0,transact/* recordOf */.zv)(context, id);
    const { holder, run } = record;
    if (holder?.nonce !== nonce || !run)
        return;
    if (!(0,stages/* isAgentStep */.uC)(run.step))
        return requeue(context, id, nonce);
    const runner = await context.runner(holder.place.runner);
    const delivery = ownDelivery(record, holder, await collect(runner, id, holder));
    const end = await proofOfEnd(runner, holder, delivery, seen);
    if (!end.proven) {
        await (0,transact/* transact */.hL)(context, id, (draft, moment) => (0,control/* failCleanup */.fQ)(draft, nonce, end.evidence, moment));
        return;
    }
    const landing = await planLanding(context, record, holder, { delivery, evidence: end.evidence });
    await release(context, record, landing);
    await runner.cleanUp?.(holder);
}
async function collect(runner, id, holder) {
    try {
        return await runner.collect(id, holder);
    }
    catch (error) {
        if (holder.abandonedBy)
            return { kind: 'missing' };
        throw error;
    }
}
function ownDelivery({ id, session }, holder, delivery) {
    if (delivery.kind !== 'outcome')
        return delivery;
    const { outcome, log } = delivery;
    const isOwn = outcome.issue === id && outcome.nonce === holder.nonce;
    // A worker that could not read the record cannot name its session, and reports only its failure.
    const isSession = !session || outcome.session === session.id || outcome.result.kind === 'failed';
    return isOwn && isSession ? delivery : { kind: 'invalid', reason: "It is another run's.", log };
}
async function proofOfEnd(runner, holder, delivery, seen) {
    const receipt = delivery.kind === 'outcome' ? delivery.outcome.receipt : undefined;
    if (receipt?.survivors.length === 0) {
        return { proven: true, evidence: `No process of it is left (searched by ${receipt.method}).` };
    }
    if (holder.abandonedBy) {
        return {
            proven: true,
            evidence: `${holder.abandonedBy} abandoned it, without proof of its end.`,
        };
    }
    const sighting = seen ?? (await runner.inspect(holder));
    const survivors = receipt
        ? ` It could not end the processes ${receipt.survivors.join(', ')}.`
        : '';
    if (sighting.state === 'ended' || receipt) {
        const proven = sighting.state === 'ended' && sighting.proven;
        return { proven, evidence: sighting.evidence + (proven ? '' : survivors) };
    }
    throw new refusal/* Refusal */.P('busy', `The worker has left no outcome yet. ${sighting.evidence}`);
}
/** Shipper's own steps can be repeated, so one whose process died is only late. */
async function requeue(context, id, nonce) {
    await (0,transact/* transact */.hL)(context, id, (record, moment) => {
        const { holder, run } = record;
        if (holder?.nonce !== nonce || !run)
            return;
        delete record.holder;
        (0,queue/* setStatus */.Lx)(run, holder.stop ? 'stopped' : 'queued', moment);
        (0,transition/* log */.Rm)(record, moment, { event: 'recovered', detail: run.step });
    });
}


/***/ }),

/***/ 75354:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ survey),
/* harmony export */   o: () => (/* binding */ observePull)
/* harmony export */ });
/* harmony import */ var _core_stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24728);
/* harmony import */ var _core_transitions_follow_issue_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92129);
/* harmony import */ var _core_transitions_observe_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61480);
// Looks at what an issue depends on: its pull request, and the issues that block it.



/** The transition that records what was seen, or undefined if there is nothing to look at. */
async function survey(context, record) {
    const { pullRequest: pull, blockedBy, stage } = record;
    if (stage === 'merged' || (!pull && blockedBy.length === 0))
        return undefined;
    const observation = pull && (await observePull(context, record));
    const finished = [];
    for (const blocker of blockedBy) {
        if (await isFinished(context, blocker))
            finished.push(blocker);
    }
    return (draft, moment) => {
        (0,_core_transitions_follow_issue_js__WEBPACK_IMPORTED_MODULE_1__/* .unblock */ .Bt)(draft, finished, moment);
        // What was seen is about the pull request as the record then had it.
        const { number, head } = draft.pullRequest ?? {};
        if (observation && number === pull.number && head === pull.head) {
            (0,_core_transitions_observe_js__WEBPACK_IMPORTED_MODULE_2__/* .observe */ .lB)(draft, observation, moment);
        }
    };
}
/** Undefined while GitHub's API still shows the commit from before the latest push. */
async function observePull(context, record) {
    const observation = await (await context.forge()).pulls.observe(record);
    if (observation.state !== 'open' || observation.head === record.pullRequest?.head) {
        return observation;
    }
    const name = record.branch?.name ?? '';
    const tips = await context.code.tips([name]);
    return tips.get(name) === observation.head ? observation : undefined;
}
async function isFinished(context, id) {
    const { tracker } = await context.forge();
    if (tracker)
        return !(await tracker.issue(id))?.open;
    const stored = await context.store.read(id);
    return !stored || (0,_core_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .isFinal */ .dR)(stored.record.stage);
}


/***/ })

};
