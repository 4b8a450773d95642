export const id = 1447;
export const ids = [1447];
export const modules = {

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

/***/ 79332:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Hz: () => (/* binding */ endsHolder),
  a3: () => (/* binding */ obey),
  V8: () => (/* binding */ onlyLooks),
  QC: () => (/* binding */ sceneFor)
});

// EXTERNAL MODULE: ./src/core/force-stop.ts
var force_stop = __webpack_require__(9425);
// EXTERNAL MODULE: ./src/core/refusal.ts
var refusal = __webpack_require__(3299);
// EXTERNAL MODULE: ./src/core/transition.ts
var transition = __webpack_require__(67596);
// EXTERNAL MODULE: ./src/core/transitions/control.ts
var control = __webpack_require__(91641);
// EXTERNAL MODULE: ./src/core/rounds.ts
var rounds = __webpack_require__(1254);
// EXTERNAL MODULE: ./src/core/stages.ts
var stages = __webpack_require__(24728);
// EXTERNAL MODULE: ./src/core/status.ts
var core_status = __webpack_require__(85009);
// EXTERNAL MODULE: ./src/core/transitions/queue.ts
var queue = __webpack_require__(72055);
// EXTERNAL MODULE: ./src/core/transitions/start.ts
var start = __webpack_require__(26548);
// EXTERNAL MODULE: ./src/core/transitions/take.ts
var take = __webpack_require__(3973);
;// CONCATENATED MODULE: ./src/core/transitions/reset.ts








/** Moves back to a stage, and returns what that does, a line for each effect. */
function reset_reset(record, target, by, moment, tips) {
    refuseReset(record, target);
    const effects = [...clearRun(record, target), ...goBack(record, target, moment, tips)];
    (0,transition/* log */.Rm)(record, moment, { event: 'reset', by, detail: target });
    return effects;
}
function refuseReset(record, target) {
    const { id, stage, holder } = record;
    (0,start/* refuseFinal */.jY)(record);
    if (holder) {
        throw new refusal/* Refusal */.P('busy', `A worker holds S#${id}. End it first with \`/shipper stop\`.`);
    }
    if ((0,stages/* isBefore */.Y8)(stage, target)) {
        throw new refusal/* Refusal */.P('wrong_stage', `A reset only goes back, and S#${id} is at ${stage}, before ${target}. ` +
            '`/shipper advance` goes forward.');
    }
}
function clearRun(record, target) {
    const effects = [];
    const failed = (0,core_status/* statusOf */.c2)(record) === 'failed';
    const underWay = (0,core_status/* runUnderWay */.r4)(record);
    if (failed)
        effects.push('Clears the failure.');
    if (underWay)
        effects.push(`Cancels the ${underWay.step} step.`);
    if (record.ship)
        effects.push('Ends `ship`.');
    // A failed step that is tried again keeps the answers that it was given.
    if (!failed || target !== record.stage) {
        if ((0,rounds/* openQuestions */.qd)(record).length > 0)
            effects.push('Withdraws the open questions.');
        (0,queue/* endSession */.ky)(record);
    }
    delete record.run;
    delete record.ship;
    delete record.rejection;
    delete record.pullRequest?.authorised;
    return effects;
}
function goBack(record, target, moment, tips) {
    const effects = [];
    const { stage, branch, pullRequest } = record;
    if (target !== stage)
        effects.push(`Moves from ${stage} back to ${target}.`);
    if (record.blockedBy.length > 0)
        effects.push('Stops waiting for other issues.');
    record.stage = target;
    record.blockedBy = [];
    const later = record.documents.filter(({ step }) => (0,stages/* isBefore */.Y8)(target, stages/* STEPS */.UT[step].to));
    if (later.length > 0)
        effects.push(`Drops the results of ${later.map((d) => d.step).join(', ')}.`);
    record.documents = record.documents.filter((document) => !later.includes(document));
    if (target === 'new')
        Object.assign(record, { small: false, duplicates: [], split: undefined });
    if (pullRequest && (0,stages/* isBefore */.Y8)(target, 'pr-reviewed'))
        delete pullRequest.reviewed;
    if (branch && target !== stage && (0,stages/* isBefore */.Y8)(target, 'implemented')) {
        effects.push(`Leaves the branch \`${branch.name}\` as it is, and starts a new one.`);
        if (pullRequest?.number) {
            effects.push(`Closes pull request #${pullRequest.number}.`);
            (0,transition/* post */.bE)(record, moment, { kind: 'close-pull', pull: pullRequest.number });
        }
        Object.assign(record, { branch: undefined, pullRequest: undefined, checks: [] });
    }
    else if (branch) {
        effects.push(continuation(record, branch, tips ? tips.get(branch.name) : branch.revision));
    }
    return effects;
}
/** The next claim looks again and decides, so a branch that is put back in time still counts. */
function continuation(record, branch, tip) {
    const name = `\`${branch.name}\``;
    if (tip && (0,take/* canContinueFrom */.c7)(record, tip))
        return `Keeps ${name} at ${tip.slice(0, 7)} to continue from.`;
    const next = (0,stages/* isBefore */.Y8)(record.stage, 'implemented')
        ? `the next run starts again from \`${branch.base}\``
        : 'the next step fails';
    return (`Cannot continue from ${name}, which ${tip ? 'has moved' : 'is missing'}: unless it is put ` +
        `back at ${branch.revision.slice(0, 7)}, ${next}.`);
}

// EXTERNAL MODULE: ./src/core/decisions.ts
var core_decisions = __webpack_require__(27084);
;// CONCATENATED MODULE: ./src/core/transitions/retract.ts



/** Takes a decision out of what later workers are told. Returns its id. */
function retract(record, label, by, moment) {
    const id = label.includes('/')
        ? label.toUpperCase().replace('/N', '/n')
        : (0,core_decisions/* decisionId */.A)(record.id, label);
    const decisions = (0,core_decisions/* decisionsIn */.z_)([record]);
    const decision = decisions.find((each) => each.id === id);
    if (!decision) {
        const known = decisions.map((each) => each.id).join(', ') || 'none';
        throw new refusal/* Refusal */.P('unknown_decision', `S#${record.id} has no decision ${id}; it has ${known}. Retract one on its own issue.`);
    }
    if (decision.standing !== 'retracted') {
        record.retracted.push({ label: id.slice(id.indexOf('/') + 1), by, at: moment.now });
        (0,transition/* log */.Rm)(record, moment, { event: 'retracted', by, detail: id });
    }
    return id;
}

// EXTERNAL MODULE: ./src/text/force-stop.ts
var text_force_stop = __webpack_require__(80725);
// EXTERNAL MODULE: ./src/text/markdown.ts
var markdown = __webpack_require__(86590);
;// CONCATENATED MODULE: ./src/text/help.ts

/** Every comment command. The reference in the docs is generated from this. */
const COMMENT_COMMANDS = {
    groom: 'Reads the code, asks what it must, and writes a specification.',
    advance: 'Runs the next step.',
    ship: 'Runs steps until the pull request is ready, a question comes up, or a step fails.',
    merge: 'Merges the reviewed commit once its CI has passed.',
    'answer <answers>': 'Answers open questions. A plain `1. B` does too.',
    'note <words>': 'Passes your words to the worker. `ask` is the same.',
    status: 'Says where the issue stands.',
    pause: 'Lets the current step finish, and starts no other.',
    resume: 'Ends a pause.',
    stop: 'Asks the worker to end, and keeps its work.',
    'force-stop [token]': 'Shows what would be killed. With the token, kills it.',
    'unlock [--abandon]': 'Settles a worker that has ended, or gives up on one that cannot be checked.',
    'reset <stage> [--dry-run]': 'Goes back to a stage. The same stage clears a failure.',
    'retract <decision>': 'Takes a decision out of what later workers are told.',
    help: 'Lists these commands.',
};
function helpText() {
    const lines = Object.entries(COMMENT_COMMANDS).map(([use, what]) => `\`/shipper ${use}\`: ${what}`);
    return (0,markdown/* paragraphs */.qN)('Start a line with one of these:', (0,markdown/* bullets */.e5)(lines));
}

// EXTERNAL MODULE: ./src/text/status.ts
var text_status = __webpack_require__(73165);
;// CONCATENATED MODULE: ./src/operations/obey.ts
// What each command does to a record, and what Shipper says to that. Every surface comes here.











/** Previews, dry runs and reads change nothing, and repair nothing on the way. */
function onlyLooks(command) {
    if (command.verb === 'force-stop')
        return command.token === undefined;
    if (command.verb === 'reset')
        return command.dryRun;
    return command.verb === 'status' || command.verb === 'help';
}
/**
 * These are stored before an ended holder is settled. Settling first would request the next step,
 * and take away the holder that a token names.
 */
function endsHolder(command) {
    return command.verb === 'stop' || (command.verb === 'force-stop' && !onlyLooks(command));
}
/** Looks at the holder or the branch, if one of these commands depends on what is seen. */
async function sceneFor(context, { holder, branch }, commands) {
    const graceMs = context.settings.stopGraceSeconds * 1000;
    if (!holder && branch && commands.some(({ verb }) => verb === 'reset')) {
        return { repository: '', graceMs, tips: await context.code.tips([branch.name]) };
    }
    const matters = commands.some(({ verb }) => verb === 'force-stop' || verb === 'unlock');
    if (!holder || !matters)
        return { repository: '', graceMs };
    const runner = await context.runner(holder.place.runner);
    const seen = { nonce: holder.nonce, sighting: await runner.inspect(holder) };
    return { repository: await context.repositoryName(), graceMs, seen };
}
function obey(record, { command, by, scene }, moment) {
    const ack = (text) => ({ text, news: false });
    const news = (text) => ({ text, news: true });
    switch (command.verb) {
        case 'groom':
        case 'advance':
        case 'ship': {
            const started = (0,start/* start */.ni)(record, command.verb, by, moment);
            if (started === 'queued')
                return ack(`Requested ${record.run?.step ?? ''}.`);
            if (started === 'waiting')
                return news((0,text_status/* headline */.Pl)(record));
            const joined = `${record.run?.step ?? ''} is already under way. ${(0,text_status/* headline */.Pl)(record)}`;
            return command.verb === 'ship' ? ack(joined) : news(joined);
        }
        case 'merge':
            (0,start/* authoriseMerge */.X6)(record, by, moment);
            if (record.stage === 'ready')
                return ack('Merging the reviewed commit.');
            return news(`It will merge once its CI has passed. ${record.pullRequest?.ci.detail ?? ''}`);
        case 'pause':
            return control/* pause */.v7(record, by.name, moment)
                ? ack('Paused: a step that has begun will finish, and no other starts.')
                : news('It is paused already. `/shipper resume` ends that.');
        case 'resume':
            return control/* resume */.U(record, by.name, moment)
                ? ack('Resumed.')
                : news(`It is not paused. ${(0,text_status/* headline */.Pl)(record)}`);
        case 'stop': {
            const stopped = control/* stop */.ds(record, by.name, moment);
            if (stopped === 'asked')
                return ack('The worker has been asked to stop.');
            if (stopped === 'idle')
                return news('Nothing is running or queued.');
            return news('Stopped. No worker was running, and no step will start by itself.');
        }
        case 'force-stop': {
            if (command.token === undefined) {
                const preview = (0,force_stop/* previewOf */.oW)(record, scene, moment.now);
                return { ...news((0,text_force_stop/* previewText */.Wi)(record, preview, moment.now)), preview };
            }
            const holder = (0,force_stop/* confirmedHolder */.Ws)(record, command.token, scene, moment.now);
            control/* forceStop */.uq(record, holder, by.name, moment);
            return ack('Force stop confirmed.');
        }
        case 'unlock':
            return news(unlock(record, { ...command, by: by.name, scene }, moment));
        case 'reset': {
            const { stage, dryRun } = command;
            const doReset = (draft) => reset_reset(draft, stage, by.name, moment, scene.tips);
            const effects = dryRun ? (0,transition/* decide */.LD)(record, doReset, moment).result : doReset(record);
            const lead = dryRun ? `Dry run. A reset to ${stage} does this:` : `Reset to ${stage}.`;
            return { ...news((0,markdown/* paragraphs */.qN)(lead, (0,markdown/* bullets */.e5)(effects) || 'Nothing else changes.')), effects };
        }
        case 'retract': {
            const id = retract(record, command.decision, by.name, moment);
            return news(`Retracted ${id}. Later workers will not be told of it.`);
        }
        case 'status':
            return news((0,text_status/* statusText */.qS)(record));
        case 'help':
            return news(helpText());
        case 'sync':
            return ack('Caught up.');
    }
}
/** Catching up has already settled a holder whose end is proven, so what is left here is not. */
function unlock(record, { abandon, by, scene }, moment) {
    const { holder } = record;
    if (!holder)
        return `S#${record.id} is unlocked. ${(0,text_status/* headline */.Pl)(record)}`;
    if (scene.seen?.nonce !== holder.nonce) {
        throw new refusal/* Refusal */.P('holder_changed', 'A new worker has just taken the lock. See `/shipper status`.');
    }
    const { sighting } = scene.seen;
    if (!abandon)
        throw control/* whyLocked */.nu(holder, sighting);
    control/* abandon */.e9(record, holder, { by, sighting }, moment);
    return 'Abandoned the worker. If it still runs, nothing that it does will be accepted.';
}


/***/ }),

/***/ 88455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ change),
/* harmony export */   y: () => (/* binding */ perform)
/* harmony export */ });
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
/* harmony import */ var _core_transition_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67596);
/* harmony import */ var _core_transitions_control_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91641);
/* harmony import */ var _catch_up_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15435);
/* harmony import */ var _find_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21839);
/* harmony import */ var _follow_through_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85337);
/* harmony import */ var _obey_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79332);
/* harmony import */ var _transact_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85226);
// The shape of every change that a surface asks for: catch up, change the record, follow through.








/** A confirmed force stop returns only once the worker is stopped, and is refused otherwise. */
async function perform(context, id, { command, by, once }) {
    if ((0,_obey_js__WEBPACK_IMPORTED_MODULE_6__/* .onlyLooks */ .V8)(command)) {
        const record = await (0,_find_js__WEBPACK_IMPORTED_MODULE_4__.peek)(context, id);
        const scene = await (0,_obey_js__WEBPACK_IMPORTED_MODULE_6__/* .sceneFor */ .QC)(context, record, [command]);
        const look = (draft, moment) => (0,_obey_js__WEBPACK_IMPORTED_MODULE_6__/* .obey */ .a3)(draft, { command, by, scene }, moment);
        return { record, result: (0,_core_transition_js__WEBPACK_IMPORTED_MODULE_1__/* .decide */ .LD)(record, look, (0,_transact_js__WEBPACK_IMPORTED_MODULE_7__/* .momentOf */ .Et)(context)).result };
    }
    const prepare = async (caughtUp) => {
        const scene = await (0,_obey_js__WEBPACK_IMPORTED_MODULE_6__/* .sceneFor */ .QC)(context, caughtUp, [command]);
        return (record, moment) => {
            if (once && record.cursor.seen[once])
                return { text: 'That was done already.', news: false };
            const response = (0,_obey_js__WEBPACK_IMPORTED_MODULE_6__/* .obey */ .a3)(record, { command, by, scene }, moment);
            if (once)
                record.cursor.seen[once] = 'done';
            return response;
        };
    };
    const changed = await change(context, id, prepare, (0,_obey_js__WEBPACK_IMPORTED_MODULE_6__/* .endsHolder */ .Hz)(command));
    const { holder } = changed.record;
    if (command.verb === 'force-stop' && holder?.stop?.force) {
        const unsettled = 'The force stop is stored, but the worker cannot be settled just now, so the lock stays. ' +
            '`/shipper unlock` tries again.';
        const { cleanupFailure } = holder;
        throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('cleanup_failed', cleanupFailure ? (0,_core_transitions_control_js__WEBPACK_IMPORTED_MODULE_2__/* .cleanupFailureText */ .Ql)(cleanupFailure) : unsettled);
    }
    return changed;
}
/** `prepare` gets the caught-up record, may look things up, and gives the transition to make. */
async function change(context, id, prepare, stopping = false) {
    const { record, seed, known, problem } = await (0,_catch_up_js__WEBPACK_IMPORTED_MODULE_3__/* .catchUp */ .x)(context, id, stopping);
    if (problem)
        context.warn(`GitHub could not be read first. ${problem.message}`);
    let result;
    try {
        ({ result } = await (0,_transact_js__WEBPACK_IMPORTED_MODULE_7__/* .transact */ .hL)(context, id, await prepare(record), { seed }));
    }
    catch (error) {
        // What catching up found is still owed, and the refusal is what the caller needs to hear.
        if (record !== seed)
            await (0,_follow_through_js__WEBPACK_IMPORTED_MODULE_5__/* .followThrough */ .B)(context, id, known).catch(() => undefined);
        throw error;
    }
    await (0,_follow_through_js__WEBPACK_IMPORTED_MODULE_5__/* .followThrough */ .B)(context, id, known);
    return { record: await (0,_find_js__WEBPACK_IMPORTED_MODULE_4__.peek)(context, id), result };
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

/***/ 20069:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ watch)
/* harmony export */ });
/* harmony import */ var _core_force_stop_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9425);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3299);
/* harmony import */ var _core_status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85009);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(61137);
/* harmony import */ var _dispatch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79846);
/* harmony import */ var _follow_through_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85337);
/* harmony import */ var _force_stop_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4382);
/* harmony import */ var _settle_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85933);
/* harmony import */ var _transact_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85226);
// Waits for an issue to come to rest. It reads only git and the process table, so waiting costs no
// REST request, and the worker does not depend on the watcher.









const FIRST_POLL_MS = 20;
/** A local supervisor claims within a second, so a request this old has lost its own. */
const UNCLAIMED_MS = 10_000;
/** The record once it is at rest, or as it stands when `signal` aborts. */
async function watch(context, id, watching = {}) {
    const { signal, onRead, until = _core_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isAtRest */ .UU } = watching;
    const { pollMs } = context.store;
    let nudgedAt = context.clock.now();
    for (let wait = context.settings.mirror ? pollMs / 5 : FIRST_POLL_MS;; wait = Math.min(wait * 1.2, pollMs)) {
        const record = await (0,_transact_js__WEBPACK_IMPORTED_MODULE_7__/* .recordOf */ .zv)(context, id);
        onRead?.(record);
        if (signal?.aborted)
            return record;
        if (await settleIfDead(context, record))
            continue;
        if (until(record))
            return record;
        await insistOnStop(context, record);
        const isLocalRequest = (0,_core_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isClaimable */ .VR)(record) && context.settings.runner === 'local';
        const since = [nudgedAt, record.updatedAt].sort().at(-1) ?? nudgedAt;
        if (isLocalRequest && (0,_context_js__WEBPACK_IMPORTED_MODULE_8__/* .millisecondsSince */ .p)(context, since) > UNCLAIMED_MS) {
            nudgedAt = context.clock.now();
            await freeDeadSlots(context);
            await (0,_dispatch_js__WEBPACK_IMPORTED_MODULE_3__/* .dispatch */ .J)(context, id);
        }
        await context.clock.sleep(wait, signal);
    }
}
/** Someone who waits for a stop need not also wait for the sweep to enforce it. */
async function insistOnStop(context, record) {
    const { id, holder } = record;
    const graceMs = context.settings.stopGraceSeconds * 1000;
    if (!holder || holder.cleanupFailure || !(0,_core_force_stop_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoresStop */ .WK)(holder, graceMs, context.clock.now()))
        return;
    if (await (0,_force_stop_js__WEBPACK_IMPORTED_MODULE_5__/* .enforceStop */ .r)(context, record))
        await (0,_follow_through_js__WEBPACK_IMPORTED_MODULE_4__/* .followThrough */ .B)(context, id);
}
/** After a reboot, say, other issues' workers are gone and still count toward the cap. */
async function freeDeadSlots(context) {
    for (const other of await context.store.listActive()) {
        // One that has outlived its supervisor is for that issue's own commands to report.
        await settleIfDead(context, other).catch(() => false);
    }
}
/** There is no sweep on this machine to notice that a supervisor has died. */
async function settleIfDead(context, record) {
    const { id, holder } = record;
    if (holder?.place.runner !== 'local' || holder.cleanupFailure)
        return false;
    const sighting = await (await context.runner('local')).inspect(holder);
    if (sighting.state === 'alive' && !sighting.supervised && !holder.stop) {
        throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('unsafe_holder', `${sighting.evidence} Nothing enforces its time limit or hears a stop. ` +
            '`/shipper force-stop` ends it and keeps its work.');
    }
    if (sighting.state !== 'ended' || sighting.settling)
        return false;
    // A supervisor that has just finished has also ended, and is already following through.
    if ((await (0,_transact_js__WEBPACK_IMPORTED_MODULE_7__/* .recordOf */ .zv)(context, id)).holder?.nonce !== holder.nonce)
        return true;
    const settled = (await (0,_settle_js__WEBPACK_IMPORTED_MODULE_6__/* .recover */ .lj)(context, record)).holder?.nonce !== holder.nonce;
    await (0,_follow_through_js__WEBPACK_IMPORTED_MODULE_4__/* .followThrough */ .B)(context, id);
    return settled;
}


/***/ }),

/***/ 80725:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ES: () => (/* binding */ previewView),
/* harmony export */   W4: () => (/* binding */ troubleWith),
/* harmony export */   Wi: () => (/* binding */ previewText)
/* harmony export */ });
/* harmony import */ var _core_force_stop_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9425);
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28990);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86590);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73165);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94418);





const WARNING = 'A force stop kills this worker and every process that it started. Its commits and uncommitted ' +
    'changes are kept, unless its runner is lost first.';
const MEANING = {
    healthy_active: 'It is not overdue, and has not been asked to stop. Try `/shipper stop` first.',
    stopping: 'It was asked to stop, and still has time to do so.',
    ignoring_stop: 'It was asked to stop, and has not done so in time.',
    overdue: 'It has run for longer than all its attempts may take.',
    unsupervised: 'Nothing enforces its time limit or hears a stop.',
    gone: 'Its work has ended, and its lock has not been released.',
};
function previewText(record, preview, now) {
    const { holder, liveness, assessment, evidence, token } = preview;
    const state = liveness === 'alive' ? 'Running' : 'Locked';
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)('**Force stop: nothing has been done yet.**', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)([
        `${state}: ${record.run?.step ?? ''}, for ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .age */ .KW)(holder.since, now)}: ${(0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .whereRuns */ .Or)(holder)}`,
        `Evidence: ${evidence}`,
        `Assessment: \`${assessment}\`. ${MEANING[assessment]}`,
    ]), WARNING, `To confirm, within ${_core_force_stop_js__WEBPACK_IMPORTED_MODULE_0__/* .TOKEN_MINUTES */ .Uj} minutes:`, `\`/shipper force-stop ${token}\``);
}
/** What a person should know about a holder that its record shows as working. */
function troubleWith(sighting) {
    if (sighting.state === 'alive' && (sighting.suspended || !sighting.supervised)) {
        return `${sighting.evidence} ${MEANING.unsupervised} \`/shipper force-stop\` ends it and keeps its work.`;
    }
    if (sighting.state === 'ended' && !sighting.settling) {
        return `The worker has ended. ${sighting.evidence} \`/shipper unlock\` settles it and keeps its work.`;
    }
    return undefined;
}
/** A public interface: MCP's result and the CLI's `--json`. */
function previewView(record, preview) {
    return {
        status: 'confirmation_required',
        issue: `S#${record.id}`,
        pause: (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .pauseOf */ .e)(record),
        liveness: preview.liveness,
        assessment: preview.assessment,
        evidence: preview.evidence,
        warning: WARNING,
        confirmation_token: preview.token,
    };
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


/***/ })

};
