export const id = 2866;
export const ids = [2866];
export const modules = {

/***/ 70976:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _r: () => (/* binding */ needsSlot),
/* harmony export */   iA: () => (/* binding */ freeSlots),
/* harmony export */   xV: () => (/* binding */ inBacklogOrder)
/* harmony export */ });
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88557);
/* harmony import */ var _stages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24728);


/** By priority, then furthest along, then oldest. */
function inBacklogOrder(records) {
    const rank = (record) => _report_js__WEBPACK_IMPORTED_MODULE_0__/* .prioritySchema */ .qD.options.indexOf(record.priority);
    const progress = (record) => _stages_js__WEBPACK_IMPORTED_MODULE_1__/* .STAGES */ .an.indexOf(record.stage);
    return records.toSorted((a, b) => rank(a) - rank(b) || progress(b) - progress(a) || a.id - b.id);
}
/** Whether its run counts toward the cap on parallel workers. */
function needsSlot({ run }) {
    return run !== undefined && (0,_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .isAgentStep */ .uC)(run.step);
}
function freeSlots(active, cap) {
    const working = active.filter((record) => record.holder && needsSlot(record));
    return cap === 0 ? Infinity : Math.max(0, cap - working.length);
}


/***/ }),

/***/ 92843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ issueOfBranch),
/* harmony export */   n: () => (/* binding */ branchNames)
/* harmony export */ });
const ALTERNATIVES = 20;
/** Names for an issue's branch, best first. One that is already taken is never reused. */
function branchNames({ id, title }) {
    const words = title
        .normalize('NFKD')
        .toLowerCase()
        .replace(/\p{M}/gu, '')
        .match(/[a-z0-9]+/g);
    const name = ['shipper/' + String(id), ...(words ?? []).slice(0, 6)].join('-').slice(0, 60);
    return Array.from({ length: ALTERNATIVES }, (_, n) => (n === 0 ? name : `${name}-${n + 1}`));
}
function issueOfBranch(branch) {
    const [, id] = /^shipper\/(\d+)(?:-|$)/.exec(branch) ?? [];
    return id === undefined ? undefined : Number(id);
}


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

/***/ 91641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ql: () => (/* binding */ cleanupFailureText),
/* harmony export */   U: () => (/* binding */ resume),
/* harmony export */   ds: () => (/* binding */ stop),
/* harmony export */   e9: () => (/* binding */ abandon),
/* harmony export */   fQ: () => (/* binding */ failCleanup),
/* harmony export */   nu: () => (/* binding */ whyLocked),
/* harmony export */   uq: () => (/* binding */ forceStop),
/* harmony export */   v7: () => (/* binding */ pause)
/* harmony export */ });
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85009);
/* harmony import */ var _transition_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67596);
/* harmony import */ var _queue_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72055);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26548);
// Pausing and stopping. A stop is a request in the record; settle is what makes it a fact.





/** Returns whether that changed anything, as `resume` does. */
function pause(record, by, moment) {
    (0,_start_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseFinal */ .jY)(record);
    if (record.pause)
        return false;
    record.enrolledAt ??= moment.now;
    record.pause = { by, at: moment.now };
    (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .log */ .Rm)(record, moment, { event: 'paused', by });
    return true;
}
function resume(record, by, moment) {
    if (!record.pause)
        return false;
    if (record.pause.cap)
        record.used[record.pause.cap] = 0;
    Object.assign(record, record.edit);
    delete record.edit;
    delete record.pause;
    (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .log */ .Rm)(record, moment, { event: 'resumed', by });
    return true;
}
/** Clears the goal and any queued work, and tells a worker to end. */
function stop(record, by, moment) {
    const run = (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .runUnderWay */ .r4)(record);
    const hadGoal = record.ship !== undefined || record.pullRequest?.authorised !== undefined;
    if (!run && !hadGoal)
        return 'idle';
    delete record.ship;
    delete record.pullRequest?.authorised;
    if (record.holder) {
        if (!record.holder.stop)
            (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .log */ .Rm)(record, moment, { event: 'stop_requested', by });
        record.holder.stop ??= { force: false, by, at: moment.now };
        return 'asked';
    }
    if (run) {
        (0,_queue_js__WEBPACK_IMPORTED_MODULE_3__/* .setStatus */ .Lx)(run, 'stopped', moment);
        run.evidence = 'No worker was running.';
        (0,_queue_js__WEBPACK_IMPORTED_MODULE_3__/* .withdrawQuestions */ .Yv)(record);
    }
    (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .log */ .Rm)(record, moment, { event: 'stopped', by });
    return 'cleared';
}
function forceStop(record, holder, by, moment) {
    stop(record, by, moment);
    holder.stop = { force: true, by, at: moment.now };
    delete holder.cleanupFailure;
    (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .log */ .Rm)(record, moment, { event: 'force_stop_confirmed', by });
}
/** Gives up on a holder whose end cannot be shown. One that lives must resist a stop first. */
function abandon(record, holder, { by, sighting }, moment) {
    if (sighting.state === 'alive' && !holder.cleanupFailure)
        throw whyLocked(holder, sighting);
    stop(record, by, moment);
    holder.abandonedBy = by;
    (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .log */ .Rm)(record, moment, { event: 'abandoned', by, detail: sighting.evidence });
}
/** Why `unlock` has not settled this holder, and what would. */
function whyLocked({ cleanupFailure }, sighting) {
    const { state, evidence } = sighting;
    if (state === 'alive' && !cleanupFailure) {
        return new _refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('busy', `The worker is alive. ${evidence} End it with \`/shipper stop\`, or with ` +
            '`/shipper force-stop` if it does not react.');
    }
    if (state === 'ended' && !cleanupFailure) {
        return new _refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('busy', `The worker has ended, but its outcome cannot be settled just now. ${evidence} Try ` +
            '`/shipper unlock` again later. `/shipper unlock --abandon` gives up its unsaved work.');
    }
    return new _refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('cleanup_failed', `The lock stays, because the worker is not known to be gone. ${evidence} ` +
        'Check its machine, and if it is gone use `/shipper unlock --abandon`.');
}
/** People are told once. The status always has the latest evidence. */
function failCleanup(record, nonce, evidence, moment) {
    const { holder } = record;
    if (holder?.nonce !== nonce)
        return;
    const isNews = !holder.cleanupFailure;
    holder.cleanupFailure = evidence;
    if (isNews)
        (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .announce */ .iP)(record, moment, 'cleanup_failed', cleanupFailureText(evidence));
}
function cleanupFailureText(evidence) {
    return (`Cleanup failed: the worker is not known to have stopped, so the lock stays. ${evidence} ` +
        'Once it has ended, `/shipper unlock` settles it. If that cannot be shown, check its machine ' +
        'yourself and use `/shipper unlock --abandon`.');
}


/***/ }),

/***/ 61480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a8: () => (/* binding */ markMerged),
/* harmony export */   lB: () => (/* binding */ observe),
/* harmony export */   ob: () => (/* binding */ moveBranch)
/* harmony export */ });
/* harmony import */ var _stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24728);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85009);
/* harmony import */ var _transition_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67596);
/* harmony import */ var _control_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91641);
/* harmony import */ var _queue_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72055);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26548);
// What happens to a pull request outside Shipper: CI, reviews, pushes, a merge by hand.






function observe(record, seen, moment) {
    const pull = record.pullRequest;
    if (!pull || record.stage === 'merged')
        return;
    if (seen.state === 'merged')
        return markMerged(record, moment);
    if ((0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .isFinal */ .dR)(record.stage))
        return;
    if (seen.state !== 'open')
        return markClosed(record, moment);
    takeFeedback(record, pull, seen, moment);
    if (record.holder)
        return;
    if (seen.head !== pull.head) {
        withdrawAgreement(record, `the branch has moved to ${seen.head.slice(0, 7)}`, moment);
        moveBranch(record, seen.head);
    }
    pull.ci = seen.ci;
    if (!(0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .runUnderWay */ .r4)(record)) {
        dropOutdated(pull);
        judge(record, pull, moment);
    }
}
/** A new head has not been reviewed, checked or authorised. */
function moveBranch(record, revision) {
    const { branch, pullRequest: pull } = record;
    if (branch)
        branch.revision = revision;
    if (!pull || pull.head === revision)
        return;
    pull.head = revision;
    pull.ci = { state: 'pending', detail: 'CI has not reported on the latest commit.' };
    delete pull.authorised;
    if (record.stage === 'pr-reviewed' || record.stage === 'ready')
        record.stage = 'pr-open';
}
function markMerged(record, moment) {
    if (record.stage === 'merged')
        return;
    // A merge step with no holder may have died just after it merged. It has what it was for.
    const run = (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .runUnderWay */ .r4)(record);
    if (run && run.step !== 'merge')
        (0,_control_js__WEBPACK_IMPORTED_MODULE_3__/* .stop */ .ds)(record, 'the merge', moment);
    else if (run && !record.holder)
        (0,_queue_js__WEBPACK_IMPORTED_MODULE_4__/* .setStatus */ .Lx)(run, 'succeeded', moment);
    delete record.pullRequest?.authorised;
    Object.assign(record, { stage: 'merged', ship: undefined, closedFrom: undefined });
    if (!record.holder)
        (0,_queue_js__WEBPACK_IMPORTED_MODULE_4__/* .endSession */ .ky)(record);
    (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .log */ .Rm)(record, moment, { event: 'merged' });
    // A closing keyword works only for merges into the default branch.
    (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .post */ .bE)(record, moment, { kind: 'close-issue' });
}
function markClosed(record, moment) {
    (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .announce */ .iP)(record, moment, 'pull_request_closed', record.pullRequest?.number
        ? 'The pull request was closed without a merge, so work has stopped. `/shipper ship` opens it ' +
            'anew from the same branch, and `/shipper reset planned` starts the code over.'
        : 'The branch was deleted, so work has stopped. `/shipper reset planned` starts the code over.');
    (0,_control_js__WEBPACK_IMPORTED_MODULE_3__/* .stop */ .ds)(record, 'the closed pull request', moment);
    delete record.pullRequest;
    if (record.stage !== 'planned')
        record.stage = 'implemented';
}
function takeFeedback(record, pull, seen, moment) {
    const fresh = seen.feedback.filter(({ id }) => !pull.heard.includes(id));
    for (const feedback of fresh) {
        pull.heard.push(feedback.id);
        pull.feedback.push({ ...feedback, version: record.version });
        (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .log */ .Rm)(record, moment, { event: 'feedback', by: feedback.author, detail: feedback.id });
    }
    // A person who submits a review expects a response, whether or not the issue is being shipped.
    const reviewer = fresh.find(({ source }) => source === 'review')?.author;
    if (reviewer)
        pull.reviewedByPerson = true;
    if (reviewer)
        withdrawAgreement(record, `${reviewer} has reviewed it since`, moment);
    if (reviewer && !record.holder?.stop) {
        record.ship ??= { name: reviewer, origin: 'event' };
        record.used.stepsPerShip = 0;
    }
}
function withdrawAgreement(record, because, moment) {
    const agreed = record.pullRequest?.authorised;
    if (!agreed)
        return;
    delete record.pullRequest?.authorised;
    (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .announce */ .iP)(record, moment, 'merge_withdrawn', `${agreed.revision.slice(0, 7)} will not be merged as agreed, because ${because}. ` +
        'It takes a new `/shipper merge` once the issue is ready again.');
}
/** Failed CI and conflicts belong to one commit, and CI may pass when it is run again. */
function dropOutdated(pull) {
    const outdated = pull.feedback.filter(({ id, source }) => {
        if (source !== 'ci' && source !== 'conflict')
            return false;
        return !id.endsWith(pull.head) || (source === 'ci' && pull.ci.state === 'passed');
    });
    pull.feedback = pull.feedback.filter((feedback) => !outdated.includes(feedback));
    pull.heard = pull.heard.filter((heard) => !outdated.some(({ id }) => id === heard));
}
function judge(record, pull, moment) {
    const { stage } = record;
    const { state } = pull.ci;
    const isGreen = state === 'passed' || (state === 'absent' && !moment.rules.requireCi);
    const isReady = isGreen && pull.feedback.length === 0 && pull.reviewed === pull.head;
    if (stage === 'ready' && !isReady) {
        record.stage = 'pr-reviewed';
        (0,_start_js__WEBPACK_IMPORTED_MODULE_5__/* .forgetFailure */ .MQ)(record);
    }
    if (stage !== 'pr-reviewed' || !isReady)
        return;
    record.stage = 'ready';
    (0,_start_js__WEBPACK_IMPORTED_MODULE_5__/* .forgetFailure */ .MQ)(record);
    if (pull.authorised || (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .mergesItself */ .by)(record, moment.rules))
        return;
    (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .announce */ .iP)(record, moment, 'ready', `${pull.number ? `Pull request #${pull.number}` : 'The branch'} is ready at ` +
        `${pull.head.slice(0, 7)}. \`/shipper merge\` merges exactly that commit.`);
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

/***/ 26548:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MQ: () => (/* binding */ forgetFailure),
/* harmony export */   X6: () => (/* binding */ authoriseMerge),
/* harmony export */   jY: () => (/* binding */ refuseFinal),
/* harmony export */   ni: () => (/* binding */ start)
/* harmony export */ });
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
/* harmony import */ var _stages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24728);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85009);
/* harmony import */ var _transition_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67596);
/* harmony import */ var _queue_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72055);
/* harmony import */ var _split_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13676);
// The commands that start work: groom, advance, ship and merge.






function start(record, verb, by, moment) {
    refuseFinal(record);
    const underWay = (0,_status_js__WEBPACK_IMPORTED_MODULE_2__/* .runUnderWay */ .r4)(record);
    const next = (0,_split_js__WEBPACK_IMPORTED_MODULE_5__/* .isSplitDue */ .t$)(record) ? 'split' : (0,_status_js__WEBPACK_IMPORTED_MODULE_2__/* .nextStep */ .sk)(record);
    const step = underWay?.step ?? (verb === 'groom' ? 'groom' : next);
    if (verb === 'groom')
        refuseGroom(record, step);
    if (!underWay)
        refuseHeldBack(record, step);
    if (record.holder?.stop) {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('busy', `The worker of S#${record.id} is stopping. Ask again once it has.`);
    }
    record.enrolledAt ??= moment.now;
    if (verb === 'ship') {
        record.ship = by;
        record.used.stepsPerShip = step && !underWay ? 1 : 0;
    }
    if (underWay) {
        if (record.session)
            record.session.owner = (0,_queue_js__WEBPACK_IMPORTED_MODULE_4__/* .ownerFrom */ .K)(by) ?? record.session.owner;
        return 'joined';
    }
    if (!step || (step === 'merge' && !moment.rules.autoMerge)) {
        forgetFailure(record);
        return 'waiting';
    }
    if (verb !== 'ship')
        delete record.ship;
    (0,_queue_js__WEBPACK_IMPORTED_MODULE_4__/* .queue */ .gR)(record, step, by, moment);
    return 'queued';
}
/** Agrees to merge the reviewed commit and no other, as soon as its CI has passed. */
function authoriseMerge(record, by, moment) {
    refuseFinal(record);
    const pull = record.pullRequest;
    if (!pull || pull.reviewed !== pull.head || pull.feedback.length > 0) {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('wrong_stage', `S#${record.id} has no reviewed pull request to merge: its next step is ` +
            `${(0,_status_js__WEBPACK_IMPORTED_MODULE_2__/* .nextStep */ .sk)(record) ?? 'a review'}. \`/shipper ship\` takes it there.`);
    }
    if (!(0,_status_js__WEBPACK_IMPORTED_MODULE_2__/* .runUnderWay */ .r4)(record))
        refuseHeldBack(record, 'merge');
    forgetFailure(record);
    pull.authorised = { revision: pull.head, by };
    (0,_transition_js__WEBPACK_IMPORTED_MODULE_3__/* .log */ .Rm)(record, moment, { event: 'merge_authorised', by: by.name, detail: pull.head });
}
function forgetFailure(record) {
    if (record.run?.status === 'failed' || record.run?.status === 'timed_out')
        delete record.run;
}
function refuseFinal({ id, stage, github }) {
    if (!(0,_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .isFinal */ .dR)(stage))
        return;
    const fix = stage === 'closed' && github ? 'Reopen it to go on.' : 'Open a new issue for more.';
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('closed', `S#${id} is ${stage}. ${fix}`);
}
function refuseGroom({ id, stage }, step) {
    if (step !== 'groom') {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('busy', `S#${id} is in the middle of ${step ?? 'a step'}. \`/shipper advance\` follows that step, ` +
            'and `/shipper stop` ends it.');
    }
    if (stage !== 'new' && stage !== 'groomed') {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('wrong_stage', `S#${id} is already at ${stage}. \`/shipper advance\` runs its next step; to groom it ` +
            'again, first go back with `/shipper reset new`.');
    }
}
function refuseHeldBack({ id, pause, blockedBy }, step) {
    if (pause) {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('paused', `S#${id} is paused. \`/shipper resume\` lets steps start again.`);
    }
    if (blockedBy.length > 0 && step !== 'groom') {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('blocked', `S#${id} waits for ${blockedBy.map((other) => `#${other}`).join(', ')} to close. ` +
            'To go on without that, use `/shipper reset groomed`.');
    }
}


/***/ }),

/***/ 3973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c7: () => (/* binding */ canContinueFrom),
/* harmony export */   fJ: () => (/* binding */ fail),
/* harmony export */   s: () => (/* binding */ take)
/* harmony export */ });
/* harmony import */ var _branch_name_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92843);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
/* harmony import */ var _stages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24728);
/* harmony import */ var _transition_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67596);
/* harmony import */ var _observe_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61480);
/* harmony import */ var _queue_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72055);
// Taking the lock, and with it the assignment: which commit to work from, and on which branch.






function take(record, run, claim, moment) {
    const { place, base, tips, allowanceMs } = claim;
    const { now, newId } = moment;
    followBranch(record, run, tips, moment);
    const writes = (0,_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .ruleOf */ .Y)(run.step).agent === 'writes';
    const freeName = () => (0,_branch_name_js__WEBPACK_IMPORTED_MODULE_5__/* .branchNames */ .n)(record).find((name) => !tips.has(name));
    record.holder = {
        nonce: newId(),
        place,
        since: now,
        version: record.version,
        base,
        revision: record.branch?.revision ?? base.revision,
        branch: writes
            ? (record.branch?.name ?? freeName() ?? `shipper/${record.id}-${newId()}`)
            : undefined,
        dueAt: allowanceMs ? new Date(Date.parse(now) + allowanceMs).toISOString() : undefined,
    };
    if ((0,_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .isAgentStep */ .uC)(run.step))
        record.lastWorker = { nonce: record.holder.nonce, place };
    (0,_queue_js__WEBPACK_IMPORTED_MODULE_4__/* .setStatus */ .Lx)(run, 'running', moment);
    run.started = true;
    run.runner = place.runner;
    (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .log */ .Rm)(record, moment, { event: 'claimed', detail: run.step });
    return record.holder;
}
function fail(record, run, { cause, message }, moment) {
    (0,_queue_js__WEBPACK_IMPORTED_MODULE_4__/* .setStatus */ .Lx)(run, 'failed', moment);
    Object.assign(run, { cause, message });
    (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .log */ .Rm)(record, moment, { event: 'failed', detail: `${run.step}: ${cause}` });
}
/** Commits that people pushed are built on, except on top of what a timeout left. */
function canContinueFrom({ branch, pullRequest }, tip) {
    return tip === branch?.revision || pullRequest !== undefined || !branch?.interrupted;
}
function followBranch(record, run, tips, moment) {
    const { branch } = record;
    const tip = branch && tips.get(branch.name);
    if (!branch || tip === branch.revision)
        return;
    if (tip && canContinueFrom(record, tip))
        return (0,_observe_js__WEBPACK_IMPORTED_MODULE_3__/* .moveBranch */ .ob)(record, tip);
    if (!(0,_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .isBefore */ .Y8)(record.stage, 'implemented')) {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('wrong_stage', `The branch \`${branch.name}\` is gone. Push ${branch.revision} to it again, or implement ` +
            'the issue anew after `/shipper reset planned`.');
    }
    Object.assign(record, { branch: undefined, pullRequest: undefined });
    delete record.session?.saved;
    delete record.session?.snapshot;
    run.continuationVoid =
        `The branch \`${branch.name}\` ${tip ? 'has moved' : 'is missing'} since it was recorded at ` +
            `${branch.revision.slice(0, 7)}, so the work cannot continue from it. It starts again from ` +
            `\`${branch.base}\`${tip ? ' on a new branch, and that one is left as it is' : ''}.`;
    (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .announce */ .iP)(record, moment, 'continuation_void', run.continuationVoid);
}


/***/ }),

/***/ 2866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ claim),
/* harmony export */   u: () => (/* binding */ allowanceFor)
/* harmony export */ });
/* harmony import */ var _core_backlog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70976);
/* harmony import */ var _core_branch_name_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(92843);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3299);
/* harmony import */ var _core_stages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24728);
/* harmony import */ var _core_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85009);
/* harmony import */ var _core_transitions_take_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3973);
/* harmony import */ var _dispatch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79846);
/* harmony import */ var _report_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67854);
/* harmony import */ var _transact_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85226);
// The claim phase: takes the lock for a queued run. Steps that need no agent are done on the spot.









/** For set-up before the first attempt, and for saving the work after the last. */
const OVERHEAD_MINUTES = 15;
/** Sets `claimant.assignment` if there is work for an agent, and this claimant has won it. */
async function claim(context, id, claimant) {
    for (;;) {
        const record = await (0,_transact_js__WEBPACK_IMPORTED_MODULE_7__/* .recordOf */ .zv)(context, id);
        const { run } = record;
        if (!run || !(0,_core_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isClaimable */ .VR)(record))
            return;
        const [hasSlot, tryToTake] = await Promise.all([
            isSlotFree(context, record),
            prepareTake(context, record, run, claimant),
        ]);
        if (!hasSlot)
            return (0,_dispatch_js__WEBPACK_IMPORTED_MODULE_5__/* .markWaiting */ .l)(context, id);
        const { record: held, result: nonce } = await (0,_transact_js__WEBPACK_IMPORTED_MODULE_7__/* .transact */ .hL)(context, id, tryToTake);
        if (!nonce)
            continue;
        if ((0,_core_backlog_js__WEBPACK_IMPORTED_MODULE_0__/* .needsSlot */ ._r)(held)) {
            claimant.assignment = { id, nonce };
            return;
        }
        await (await Promise.all(/* import() */[__webpack_require__.e(4912), __webpack_require__.e(7351), __webpack_require__.e(2254), __webpack_require__.e(2045)]).then(__webpack_require__.bind(__webpack_require__, 70529))).runOwnStep(context, held);
    }
}
async function isSlotFree(context, record) {
    const cap = context.settings.caps.parallelWorkers;
    return cap === 0 || !(0,_core_backlog_js__WEBPACK_IMPORTED_MODULE_0__/* .needsSlot */ ._r)(record) || (0,_core_backlog_js__WEBPACK_IMPORTED_MODULE_0__/* .freeSlots */ .iA)(await context.store.listActive(), cap) > 0;
}
/** The transition gives the nonce if it took the lock. A run that cannot start fails, unlocked. */
async function prepareTake(context, seen, seenRun, { place }) {
    const ground = context.settingsProblem ?? (await findGround(context, seen));
    const allowanceMs = allowanceFor(context.settings, seenRun);
    return (record, moment) => {
        const { run } = record;
        const isSameRequest = run?.id === seenRun.id && run.since === seenRun.since;
        const isSameBranch = record.branch?.revision === seen.branch?.revision;
        if (!isSameRequest || !isSameBranch || !(0,_core_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isClaimable */ .VR)(record))
            return undefined;
        try {
            if (ground instanceof _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P)
                throw ground;
            return (0,_core_transitions_take_js__WEBPACK_IMPORTED_MODULE_4__/* .take */ .s)(record, run, { place, allowanceMs, ...ground }, moment).nonce;
        }
        catch (error) {
            if (!(error instanceof _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P))
                throw error;
            const cause = ground === error ? 'invalid_settings' : 'push_refused';
            (0,_core_transitions_take_js__WEBPACK_IMPORTED_MODULE_4__/* .fail */ .fJ)(record, run, { cause, message: error.message }, moment);
            (0,_report_run_js__WEBPACK_IMPORTED_MODULE_6__/* .reportRun */ .G)(context, record, moment);
            return undefined;
        }
    };
}
async function findGround({ code, settings }, record) {
    const { branch } = record;
    const name = branch?.base ?? settings.defaultBaseBranch ?? (await code.defaultBranch());
    const tips = await code.tips([name, ...(branch ? [branch.name] : []), ...(0,_core_branch_name_js__WEBPACK_IMPORTED_MODULE_8__/* .branchNames */ .n)(record)]);
    const revision = tips.get(name);
    if (revision)
        return { base: { name, revision }, tips };
    return new _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('invalid_settings', `The base branch \`${name}\` does not exist or has no commit. Create it, or set ` +
        '`defaultBaseBranch` in .shipper/settings.json.');
}
function allowanceFor(settings, { step }) {
    const { agentTimeoutMinutes, maxAttempts, checks, checkTimeoutMinutes, maxCheckFixes } = settings;
    if (agentTimeoutMinutes === 0)
        return undefined;
    // Each check may run once more on the base, and `installCommand` once in each place.
    const commands = checks.length * (maxCheckFixes + 2) + (settings.installCommand ? 2 : 0);
    const checking = (0,_core_stages_js__WEBPACK_IMPORTED_MODULE_2__/* .ruleOf */ .Y)(step).agent === 'writes' ? commands * checkTimeoutMinutes : 0;
    return (agentTimeoutMinutes * maxAttempts + checking + OVERHEAD_MINUTES) * 60_000;
}


/***/ }),

/***/ 79846:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ dispatch),
/* harmony export */   l: () => (/* binding */ markWaiting)
/* harmony export */ });
/* harmony import */ var _core_backlog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70976);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3299);
/* harmony import */ var _core_status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85009);
/* harmony import */ var _core_transitions_queue_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72055);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61137);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2699);
/* harmony import */ var _transact_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85226);
// Starts runners for queued work, within the cap on parallel workers.







/** A request that nothing has claimed for this long is taken to have lost its dispatch. */
const LOST_AFTER_MS = 2 * 60_000;
/** `own` is the issue at hand. The others start only if they wait for a slot, or were lost. */
async function dispatch(context, own) {
    const active = await context.store.listActive();
    const lookAtOthers = own === undefined || context.trail.freedSlot;
    context.trail.freedSlot = false;
    let free = (0,_core_backlog_js__WEBPACK_IMPORTED_MODULE_0__/* .freeSlots */ .iA)(active, context.settings.caps.parallelWorkers);
    for (const record of (0,_core_backlog_js__WEBPACK_IMPORTED_MODULE_0__/* .inBacklogOrder */ .xV)(active.filter(_core_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isClaimable */ .VR))) {
        const isStalled = waitsOrIsLost(context, record);
        if (record.id !== own && isStalled && !lookAtOthers) {
            // It keeps its place in the queue while whoever freed the slot is still starting it.
            if (record.run?.waitingForSlot)
                free -= 1;
            continue;
        }
        if ((0,_core_backlog_js__WEBPACK_IMPORTED_MODULE_0__/* .needsSlot */ ._r)(record) && free-- <= 0) {
            if (record.id === own && !record.run?.waitingForSlot)
                return waitForSlot(context, own);
        }
        else if (record.id === own) {
            await startRunner(context, own);
        }
        else if (isStalled && (await takeFromQueue(context, record.id))) {
            await startRunner(context, record.id).catch((error) => context.warn((0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)));
        }
    }
}
async function markWaiting(context, id) {
    await (0,_transact_js__WEBPACK_IMPORTED_MODULE_5__/* .transact */ .hL)(context, id, (record) => {
        if (record.run && (0,_core_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isClaimable */ .VR)(record))
            record.run.waitingForSlot = true;
    });
}
/** A worker that ended just now did not see the mark, so the slots are counted once more. */
async function waitForSlot(context, id) {
    await markWaiting(context, id);
    await (0,_project_js__WEBPACK_IMPORTED_MODULE_4__/* .project */ .Cv)(context, id);
    context.trail.freedSlot = true;
    await dispatch(context, id);
}
/** Until it is claimed it then counts as on its way, so that no one else starts a runner for it. */
async function takeFromQueue(context, id) {
    const { result } = await (0,_transact_js__WEBPACK_IMPORTED_MODULE_5__/* .transact */ .hL)(context, id, (record, moment) => {
        if (!record.run || !(0,_core_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isClaimable */ .VR)(record) || !waitsOrIsLost(context, record))
            return false;
        (0,_core_transitions_queue_js__WEBPACK_IMPORTED_MODULE_3__/* .setStatus */ .Lx)(record.run, 'queued', moment);
        return true;
    });
    return result;
}
function waitsOrIsLost(context, { run }) {
    return !!run && (!!run.waitingForSlot || (0,_context_js__WEBPACK_IMPORTED_MODULE_6__/* .millisecondsSince */ .p)(context, run.since) > LOST_AFTER_MS);
}
async function startRunner(context, id) {
    try {
        await (await context.runner(context.settings.runner)).dispatch(id);
    }
    catch (error) {
        throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('dispatch_failed', `The request for S#${id} is stored, but its worker could not start. ${(0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}\n` +
            'Nothing is lost: `/shipper advance` tries to start it again.', { cause: error });
    }
}


/***/ }),

/***/ 2699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $p: () => (/* binding */ driftOf),
/* harmony export */   Cv: () => (/* binding */ project),
/* harmony export */   MT: () => (/* binding */ AUTHORS_TURN_MS)
/* harmony export */ });
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61137);
/* harmony import */ var _thread_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60132);
/* harmony import */ var _transact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85226);
// Makes GitHub show the record. A failure here is debt: it is noted, and never undoes the record.




/**
 * GitHub cannot create a comment only if it is absent. So whoever wrote an entry posts it, and
 * others step in once that writer has had this long, or has recorded that it failed.
 */
const AUTHORS_TURN_MS = 2 * 60_000;
const PASSES = 4;
const FAILED_PASSES = 2;
/** Returns why GitHub does not match yet, if it does not. */
async function project(context, id, options = {}) {
    if (!context.settings.mirror)
        return undefined;
    let record = (await context.store.read(id))?.record;
    let last;
    // A newer version may have been projected while this older one was, and been overwritten by it.
    for (let passes = 0, failures = 0; record && passes < PASSES && failures < FAILED_PASSES; passes++) {
        last = await projectOnce(context, record, {
            ...options,
            known: last ? undefined : options.known,
        });
        record = (await context.store.read(id))?.record;
        if (last.problem)
            failures += 1;
        else if (record?.version === last.record.version)
            break;
    }
    if (last)
        await keepBooks(context, last, options);
    if (last?.problem) {
        context.warn(`S#${id} is stored, but GitHub does not show all of it yet. ${last.problem} ` +
            'The next sweep repairs that, as does `shipper issue reconcile --repair`.');
    }
    return last?.problem;
}
async function driftOf(context, record, known) {
    const { tracker, pulls } = await context.forge();
    if (!tracker)
        return [];
    const { findDrift } = await Promise.all(/* import() */[__webpack_require__.e(4912), __webpack_require__.e(2254), __webpack_require__.e(2965)]).then(__webpack_require__.bind(__webpack_require__, 25689));
    return findDrift({ tracker, pulls }, record, known ?? { comments: await tracker.comments(record.id) });
}
async function projectOnce(context, record, options) {
    const pass = { record, owed: new Set() };
    // Judged at one moment, so that nothing becomes ours to post after the chance to sign in.
    const now = Date.parse(context.clock.now());
    const isOurs = ({ key, at }) => options.repair === true ||
        record.projection.debt !== undefined ||
        context.trail.authored.has(`${record.id}/${key}`) ||
        now - Date.parse(at) > AUTHORS_TURN_MS;
    let drift;
    try {
        drift = await driftOf(context, record, options.known);
        if (drift.some(({ creates }) => creates && isOurs(creates)))
            await signIn(context, record);
    }
    catch (error) {
        return {
            ...pass,
            owed: new Set(record.outbox.map(({ key }) => key)),
            problem: (0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error),
        };
    }
    for (const each of drift) {
        const { creates } = each;
        if (creates && (pass.problem || !isOurs(creates)))
            pass.owed.add(creates.key);
        if (pass.problem || (creates && !isOurs(creates)))
            continue;
        try {
            await each.mend();
        }
        catch (error) {
            // What GitHub refuses for good would otherwise hold up all that comes after it.
            if (error instanceof _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P && error.code === 'pull_refused') {
                context.warn(error.message);
                continue;
            }
            pass.problem = (0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error);
            if (creates)
                pass.owed.add(creates.key);
        }
    }
    return pass;
}
/** Comes before the first post: others would not trust a comment from this account, and repeat it. */
async function signIn(context, { id, projection }) {
    const self = await (await context.forge()).tracker?.self();
    if (!self || [_thread_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTIONS_LOGIN */ .i$, ...projection.authors].includes(self))
        return;
    const note = (draft) => {
        draft.projection.authors = [...new Set([...draft.projection.authors, self])];
    };
    await (0,_transact_js__WEBPACK_IMPORTED_MODULE_2__/* .transact */ .hL)(context, id, note, { bookkeeping: true });
}
/** This costs a push, so a comment that is seen to be there stays in the outbox for a while. */
async function keepBooks(context, pass, { verifiedAt }) {
    const { record, owed, problem } = pass;
    const { projection } = record;
    const delivered = record.outbox.filter(({ key }) => !owed.has(key));
    const mustPrune = delivered.some(({ kind, at }) => {
        const isVisible = kind === 'comment' || kind === 'reaction';
        return !isVisible || (0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .millisecondsSince */ .p)(context, at) > AUTHORS_TURN_MS;
    });
    const debtChanged = (problem === undefined) !== (projection.debt === undefined);
    if (!verifiedAt && !mustPrune && !debtChanged)
        return;
    const note = (draft) => {
        draft.outbox = draft.outbox.filter(({ key }) => !delivered.some((each) => each.key === key));
        draft.projection.debt = problem;
        if (verifiedAt && !problem)
            draft.projection.verifiedAt = verifiedAt;
    };
    await (0,_transact_js__WEBPACK_IMPORTED_MODULE_2__/* .transact */ .hL)(context, record.id, note, { bookkeeping: true }).catch((error) => {
        context.warn((0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error));
    });
}


/***/ }),

/***/ 67854:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ reportRun)
/* harmony export */ });
/* harmony import */ var _core_transition_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67596);
/* harmony import */ var _text_run_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11841);


/** Part of the write that ends a run: tells the person who is waiting, unless it succeeded. */
function reportRun(context, record, moment, to) {
    const text = (0,_text_run_report_js__WEBPACK_IMPORTED_MODULE_1__/* .runReport */ .q)(record, context.settings.remote);
    if (text)
        (0,_core_transition_js__WEBPACK_IMPORTED_MODULE_0__/* .post */ .bE)(record, moment, { kind: 'comment', text, mention: to ?? record.run?.by.name });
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


/***/ }),

/***/ 11841:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ fetchCommand),
/* harmony export */   q: () => (/* binding */ runReport)
/* harmony export */ });
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28990);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86590);
// What became of a run that did not succeed: the cause, what was kept, and what to type next.


const PATHS_SHOWN = 10;
/** Undefined unless the run failed, timed out, met a stop or sent the issue back. */
function runReport(record, remote) {
    const { run, stage } = record;
    if (!run || record.holder)
        return undefined;
    const message = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(run.message ?? '');
    const remains = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(remainsOf(record, run, remote));
    const again = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`/shipper ${verbToRetry(record, run)}`);
    switch (run.status) {
        case 'failed': {
            const attempts = (run.attempts ?? 0) > 1 ? ` after ${run.attempts ?? 0} attempts` : '';
            const kept = record.rounds.length > 0 ? 'Your answers are kept. ' : '';
            return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(`**${run.step} failed**${attempts}.`, message, `${kept}${again} tries again.`, remains);
        }
        case 'timed_out':
            return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(`**${run.step} timed out** at stage ${stage}: ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(run.attempts ?? 1, 'attempt')}, ` +
                `each with a limit of ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(run.limitMinutes ?? 0, 'minute')}.`, `\`/shipper reset ${stage}\` clears the failure and keeps any commits; ${again} then ` +
                'continues from them. `agentTimeoutMinutes` in the settings raises the limit.', remains);
        case 'stopped':
            return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(`**${run.step} has stopped.** ${run.evidence ?? ''}`, message, stage !== 'merged' && stage !== 'closed' && `${again} takes it up again.`, remains);
        case 'rejected':
            return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(run.step === 'groom'
                ? '**groom turned the issue down.**'
                : `**${run.step} sent the issue back to ${stage}.**`, message, run.step === 'groom' && `Change the issue or add a note, and ${again} reads it anew.`, run.step !== 'groom' && !record.ship && `${again} goes on from there, with that reason.`);
        case 'succeeded':
            if (!run.outranStop)
                return undefined;
            return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(`**${run.step} had finished before the stop reached it**, so its result counts, and the ` +
                `stop holds back the next step. ${run.evidence ?? ''}`, remains);
        default:
            return undefined;
    }
}
function fetchCommand({ github }, remote, ref) {
    return github === undefined
        ? `git switch --detach ${ref}`
        : `git fetch ${remote} ${ref} && git switch --detach FETCH_HEAD`;
}
function verbToRetry({ ship }, { step }) {
    if (step === 'merge')
        return 'merge';
    if (ship)
        return 'ship';
    return step === 'groom' ? 'groom' : 'advance';
}
function remainsOf(record, run, remote) {
    const { branch } = record;
    const { kept, uncommitted, log, patch } = run;
    const fetch = (ref) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(fetchCommand(record, remote, ref));
    const timedOut = run.status === 'timed_out';
    const changes = uncommitted && changesIn(uncommitted);
    const fate = timedOut ? 'Discarded, so the next run will not have them' : 'Uncommitted';
    return [
        branch && `Commits are on the branch, at ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .shortSha */ .Fu)(branch.revision)}: ${fetch(branch.name)}`,
        changes
            ? `${fate}: ${changes}`
            : timedOut
                ? 'No staged, unstaged or untracked work was discarded.'
                : undefined,
        kept && `All of the worker's changes are kept: ${fetch(kept.ref)}`,
        patch && `The uncommitted changes as a patch: ${patch}`,
        log && `Session log: ${log}`,
    ];
}
function changesIn(uncommitted) {
    return Object.entries(uncommitted)
        .filter(([, paths]) => paths.length > 0)
        .map(([kind, paths]) => {
        const more = paths.length > PATHS_SHOWN ? ' and more' : '';
        return `${kind} ${paths.slice(0, PATHS_SHOWN).map(_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY).join(', ')}${more}`;
    })
        .join('; ');
}


/***/ })

};
