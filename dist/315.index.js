export const id = 315;
export const ids = [315];
export const modules = {

/***/ 60315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   settlePhase: () => (/* binding */ settlePhase)
/* harmony export */ });
/* harmony import */ var _operations_follow_through_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85337);
/* harmony import */ var _operations_settle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85933);
/* harmony import */ var _operations_transact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85226);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45461);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75149);
// The settle job. It has no claimant, so the next step gets a run of its own.





async function settlePhase() {
    const { id, nonce } = (0,_job_js__WEBPACK_IMPORTED_MODULE_3__/* .assignmentFromInputs */ .j)();
    const { context } = await (0,_job_js__WEBPACK_IMPORTED_MODULE_3__/* .openJob */ .I)();
    await (0,_operations_settle_js__WEBPACK_IMPORTED_MODULE_1__/* .settle */ .G9)(context, id, nonce);
    await (0,_operations_follow_through_js__WEBPACK_IMPORTED_MODULE_0__/* .followThrough */ .B)(context, id);
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .showStatus */ .wc)(await (0,_operations_transact_js__WEBPACK_IMPORTED_MODULE_2__/* .recordOf */ .zv)(context, id));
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


/***/ })

};
