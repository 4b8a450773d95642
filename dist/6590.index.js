export const id = 6590;
export const ids = [6590,2829];
export const modules = {

/***/ 28881:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   Wi: () => (/* binding */ unlessGone),
/* harmony export */   a5: () => (/* binding */ isRateLimit),
/* harmony export */   f1: () => (/* binding */ readFailure),
/* harmony export */   h2: () => (/* binding */ rejectionOf),
/* harmony export */   uL: () => (/* binding */ tolerating)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28942);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
// Why a request failed, and what a person can do about it.


const errorSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    response: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        headers: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional()),
        data: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
            message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
            errors: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })])).catch([]),
        })
            .catch({ message: 'no reason given', errors: [] }),
    }),
});
/** GitHub's advice for a rate limit that names no time. */
const UNSTATED_WAIT_MS = 60_000;
function readFailure(error) {
    const response = errorSchema.safeParse(error).data?.response;
    if (!response)
        return { kind: 'outage', reason: rootCause(error) };
    const { status, headers, data } = response;
    if (status >= 500 || status === 408)
        return { kind: 'outage', reason: `status ${status}` };
    const waitMs = rateLimitWait(response);
    if (waitMs !== undefined)
        return { kind: 'rate-limit', waitMs };
    const details = data.errors.map(_core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b);
    const reason = [data.message, ...details]
        .join(': ')
        .replace(/\s+/g, ' ')
        .replace(/\.? ?$/, '');
    return {
        kind: 'rejection',
        status,
        reason,
        permissions: headers['x-accepted-github-permissions'],
    };
}
/** GitHub's "no", if that is what this error from the client stands for. */
function rejectionOf(error) {
    if (!(error instanceof _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P) || error.code !== 'github_error')
        return undefined;
    const failure = readFailure(error.cause);
    return failure.kind === 'rejection' ? failure : undefined;
}
function isRateLimit(error) {
    if (!(error instanceof _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P))
        return false;
    return isRateLimit(error.cause) || readFailure(error.cause).kind === 'rate-limit';
}
/** The request's result, or undefined if GitHub rejects it with one of these statuses. */
async function tolerating(statuses, request) {
    try {
        return await request;
    }
    catch (error) {
        const rejection = rejectionOf(error);
        if (rejection && statuses.includes(rejection.status))
            return undefined;
        throw error;
    }
}
function unlessGone(request) {
    return tolerating([404, 410], request);
}
function explain({ name, repeatable }, failure) {
    switch (failure.kind) {
        case 'outage': {
            const doubt = repeatable ? '' : ' It may have taken effect, so it was not sent again.';
            return `GitHub did not answer ${name} (${failure.reason}).${doubt} Check the network and GitHub's status page, then try again.`;
        }
        case 'rate-limit': {
            const minutes = Math.max(1, Math.ceil(failure.waitMs / 60_000));
            return `GitHub's rate limit stopped ${name}. Try again in ${minutes === 1 ? 'a minute' : `${minutes} minutes`}.`;
        }
        case 'rejection':
            return `GitHub refused ${name} (${failure.status}: ${failure.reason}).${fixFor(failure)}`;
    }
}
function fixFor({ status, permissions }) {
    const needed = permissions
        ?.replaceAll('=', ': ')
        .split(/\s*;\s*/)
        .join('` or `');
    switch (status) {
        case 401:
            return ' The token is wrong or has expired. Replace it, or run `gh auth login`.';
        case 403:
            return needed
                ? ` Give the token the permission \`${needed}\`; in a workflow, under \`permissions\`.`
                : " Check the token's permissions; in a workflow, under `permissions`.";
        case 404:
            return ' Check that it exists, and that the token has access to this repository.';
        default:
            return '';
    }
}
function rateLimitWait({ status, headers, data }) {
    if (status !== 403 && status !== 429)
        return undefined;
    const retryAfter = Number(headers['retry-after']);
    if (retryAfter >= 0)
        return retryAfter * 1000;
    const reset = Number(headers['x-ratelimit-reset']);
    if (headers['x-ratelimit-remaining'] === '0' && reset > 0) {
        // By GitHub's clock, since this machine's may differ.
        const now = Date.parse(headers.date ?? '') || Date.now();
        return Math.max(0, reset * 1000 - now);
    }
    return status === 429 || /rate limit/i.test(data.message) ? UNSTATED_WAIT_MS : undefined;
}
/** "fetch failed" says nothing; the error at the bottom names the refused port or unknown host. */
function rootCause(error) {
    const cause = typeof error === 'object' && error !== null && 'cause' in error && error.cause;
    return (cause ? rootCause(cause) : '') || (0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error);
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


/***/ }),

/***/ 6590:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ sweep)
/* harmony export */ });
/* harmony import */ var _core_projection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33890);
/* harmony import */ var _core_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98910);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3299);
/* harmony import */ var _core_stages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24728);
/* harmony import */ var _core_status_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85009);
/* harmony import */ var _github_failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28881);
/* harmony import */ var _text_reply_mentions_shipper_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32829);
/* harmony import */ var _text_marker_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(54777);
/* harmony import */ var _catch_up_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(15435);
/* harmony import */ var _dispatch_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79846);
/* harmony import */ var _force_stop_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4382);
/* harmony import */ var _follow_through_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(85337);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2699);
// Finds what events missed or crashes left. When nothing has happened it costs one fetch and two
// requests, however many issues there are.













/** A visit takes about five requests, and a repository has 1,000 an hour for everything. */
const VISITS = 40;
async function sweep(context) {
    const startedAt = context.clock.now();
    const { records, unreadable } = await context.store.list();
    const problems = unreadable.map(({ problem }) => problem.message);
    const { tracker } = await context.forge();
    const activity = await activityOn(tracker, startedAt).catch((error) => {
        problems.push((0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error));
        return { latest: new Map(), calling: new Set() };
    });
    const known = new Set([...records, ...unreadable].map(({ id }) => id));
    const due = [
        ...[...activity.calling].filter((id) => !known.has(id)),
        ...records
            .filter((record) => isDue(record, activity))
            .sort((a, b) => urgency(b) - urgency(a) || verifiedAt(a) - verifiedAt(b))
            .map(({ id }) => id),
    ];
    const visited = [];
    for (const id of due.slice(0, VISITS)) {
        visited.push(id);
        try {
            await visit(context, id, startedAt);
        }
        catch (error) {
            problems.push(`S#${id}: ${(0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error)}`);
            if ((0,_github_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .isRateLimit */ .a5)(error))
                break;
        }
    }
    await (0,_dispatch_js__WEBPACK_IMPORTED_MODULE_8__/* .dispatch */ .J)(context);
    return { visited, postponed: due.length - visited.length, problems };
}
async function visit(context, id, startedAt) {
    const { record, known, problem } = await (0,_catch_up_js__WEBPACK_IMPORTED_MODULE_7__/* .catchUp */ .x)(context, id);
    if (problem)
        throw problem;
    const tookTime = await (0,_force_stop_js__WEBPACK_IMPORTED_MODULE_9__/* .enforceStop */ .r)(context, record);
    const debt = await (0,_project_js__WEBPACK_IMPORTED_MODULE_11__/* .project */ .Cv)(context, id, {
        known: tookTime ? undefined : known,
        verifiedAt: startedAt,
    });
    if (debt)
        throw new Error(debt);
    // A request that this visit made has had no dispatch. Older ones are left to the sweep's end.
    const { run } = (await context.store.read(id))?.record ?? {};
    if (run?.status === 'queued' && run.since >= startedAt)
        await (0,_dispatch_js__WEBPACK_IMPORTED_MODULE_8__/* .dispatch */ .J)(context, id);
    await (0,_follow_through_js__WEBPACK_IMPORTED_MODULE_10__/* .wakeDependants */ .L)(context, id);
}
async function activityOn(tracker, now) {
    const since = new Date(Date.parse(now) - _core_record_js__WEBPACK_IMPORTED_MODULE_1__/* .LOOK_BACK_MS */ .Zc).toISOString();
    const issues = (await tracker?.issuesSince(since)) ?? [];
    const comments = (await tracker?.commentsSince(since)) ?? [];
    const latest = new Map(issues.map(({ number, updatedAt }) => [number, Date.parse(updatedAt)]));
    for (const { on, updatedAt } of comments) {
        latest.set(on, Math.max(latest.get(on) ?? 0, Date.parse(updatedAt)));
    }
    const called = comments.filter(({ body, fromBot, createdAt }) => !fromBot && !(0,_text_marker_js__WEBPACK_IMPORTED_MODULE_12__/* .markerOf */ .w)(body) && createdAt >= since && (0,_text_reply_mentions_shipper_js__WEBPACK_IMPORTED_MODULE_6__/* .mentionsShipper */ .B)(body));
    const calling = issues
        .filter(({ open, isPullRequest }) => open && !isPullRequest)
        .filter(({ number, labels }) => labels.includes(_core_projection_js__WEBPACK_IMPORTED_MODULE_0__/* .SHIP_LABEL */ .e5) || called.some(({ on }) => on === number));
    return { latest, calling: new Set(calling.map(({ number }) => number)) };
}
function isDue(record, { latest }) {
    if (urgency(record) > 0)
        return true;
    if (record.github === undefined)
        return (0,_core_status_js__WEBPACK_IMPORTED_MODULE_4__/* .statusOf */ .c2)(record) === 'blocked';
    const related = (0,_core_stages_js__WEBPACK_IMPORTED_MODULE_3__/* .isFinal */ .dR)(record.stage)
        ? []
        : [record.pullRequest?.number ?? 0, ...record.blockedBy];
    const changes = [record.id, ...related].map((number) => latest.get(number) ?? 0);
    // What changed just before the last visit may still have been in its author's hands.
    return Math.max(Date.parse(record.updatedAt), ...changes) > verifiedAt(record) - _project_js__WEBPACK_IMPORTED_MODULE_11__/* .AUTHORS_TURN_MS */ .MT;
}
function urgency(record) {
    if (record.holder ?? record.projection.debt)
        return 2;
    return (0,_core_status_js__WEBPACK_IMPORTED_MODULE_4__/* .statusOf */ .c2)(record) === 'awaiting_checks' ? 1 : 0;
}
function verifiedAt({ projection }) {
    return projection.verifiedAt ? Date.parse(projection.verifiedAt) : 0;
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


/***/ })

};
