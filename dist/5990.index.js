export const id = 5990;
export const ids = [5990];
export const modules = {

/***/ 95990:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   obeyDispatch: () => (/* binding */ obeyDispatch)
/* harmony export */ });
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
/* harmony import */ var _operations_ship_backlog_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14972);
/* harmony import */ var _operations_find_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21839);
/* harmony import */ var _operations_wake_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47816);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86590);
// The inputs of a `workflow_dispatch`. GitHub takes one only from someone with write access.





async function obeyDispatch(context, { inputs, sender }, runId) {
    const reference = textOf(inputs?.issue);
    const id = reference ? await (0,_operations_find_js__WEBPACK_IMPORTED_MODULE_2__.resolveIssue)(context, reference) : undefined;
    const command = textOf(inputs?.command).replace(/^\/?shipper\s+/i, '') || 'sync';
    const spelling = command.toLowerCase().replace(/\s+/g, ' ');
    if (spelling === 'sync') {
        await (0,_operations_wake_js__WEBPACK_IMPORTED_MODULE_3__/* .wake */ .r)(context, required(id));
        return { issues: [required(id)], response: 'Caught up.' };
    }
    if (sender.type === 'Bot') {
        throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('unsupported', `${sender.login} is a bot, and only people can command or answer Shipper. Nothing was done. ` +
            "Dispatch with a person's token.");
    }
    const by = { name: sender.login, origin: 'dispatch' };
    if (spelling === 'ship --auto')
        return shipAll(context, id, by);
    if (spelling === 'reconcile')
        return showDrift(context, { id, repair: false });
    if (spelling === 'reconcile --repair')
        return showDrift(context, { id, repair: true });
    const { say } = await Promise.all(/* import() */[__webpack_require__.e(4912), __webpack_require__.e(2254), __webpack_require__.e(5294), __webpack_require__.e(7613)]).then(__webpack_require__.bind(__webpack_require__, 47613));
    const words = { text: `/shipper ${command}`, by, once: `run ${runId}` };
    const { result } = await say(context, required(id), words);
    // A status would only be shown twice.
    return { issues: spelling === 'status' ? [] : [required(id)], response: result.text };
}
async function shipAll(context, id, by) {
    if (id !== undefined) {
        throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('invalid_input', `\`ship --auto\` takes the whole backlog. Leave \`issue\` empty, or use \`ship\` for S#${id} alone.`);
    }
    const issues = (await (0,_operations_ship_backlog_js__WEBPACK_IMPORTED_MODULE_1__/* .shipBacklog */ .w)(context, by)).map((record) => record.id);
    const names = issues.map((each) => `S#${each}`).join(', ');
    return { issues, response: names ? `Shipping ${names}.` : 'No issue is ready to go on.' };
}
async function showDrift(context, options) {
    const { reconcile } = await __webpack_require__.e(/* import() */ 5314).then(__webpack_require__.bind(__webpack_require__, 85314));
    const findings = await reconcile(context, options);
    const sections = findings.map(({ issue, drift, repaired, problem }) => (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(`${issue}${repaired ? ', repaired' : ''}:`, (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .bullets */ .e5)([...drift, problem])));
    const response = (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(...sections) || 'GitHub matches the records.';
    if (findings.some(({ problem }) => problem))
        throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('github_error', response);
    return { issues: [], response };
}
function required(id) {
    if (id !== undefined)
        return id;
    throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('invalid_reference', 'The input `issue` is empty. Give one, such as 42. Only `ship --auto` and `reconcile` need none.');
}
function textOf(input) {
    return typeof input === 'string' || typeof input === 'number' ? String(input).trim() : '';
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

/***/ 14972:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ shipBacklog)
/* harmony export */ });
/* harmony import */ var _core_backlog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70976);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3299);
/* harmony import */ var _core_stages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24728);
/* harmony import */ var _core_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85009);
/* harmony import */ var _backlog_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15357);
/* harmony import */ var _perform_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88455);






/** Ships every issue that can go on, in backlog order. Those past the cap wait for a slot. */
async function shipBacklog(context, by) {
    const canGoOn = (record) => (0,_core_status_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c2)(record) === 'idle' &&
        !(0,_core_stages_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinal */ .dR)(record.stage) &&
        (record.stage !== 'ready' || context.settings.autoMerge) &&
        !record.pause;
    const shipped = [];
    for (const { id } of (0,_core_backlog_js__WEBPACK_IMPORTED_MODULE_0__/* .inBacklogOrder */ .xV)((await (0,_backlog_js__WEBPACK_IMPORTED_MODULE_4__/* .listIssues */ .t)(context)).filter(canGoOn))) {
        try {
            shipped.push((await (0,_perform_js__WEBPACK_IMPORTED_MODULE_5__/* .perform */ .y)(context, id, { command: { verb: 'ship' }, by })).record);
        }
        catch (error) {
            if (!(error instanceof _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P))
                throw error;
            context.warn(`S#${id}: ${error.message}`);
        }
    }
    return shipped;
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
