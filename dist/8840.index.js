export const id = 8840;
export const ids = [8840,2829];
export const modules = {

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

/***/ 18840:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hear: () => (/* binding */ hear),
/* harmony export */   readThread: () => (/* binding */ readThread)
/* harmony export */ });
/* harmony import */ var _core_projection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33890);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3299);
/* harmony import */ var _core_transition_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67596);
/* harmony import */ var _core_transitions_proceed_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29009);
/* harmony import */ var _text_reply_mentions_shipper_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32829);
/* harmony import */ var _text_reply_read_reply_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15294);
/* harmony import */ var _obey_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79332);
/* harmony import */ var _reply_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(53898);
/* harmony import */ var _thread_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(60132);
// Acts on the comments written or edited since the cursor: in order, each once, all in one write.









async function readThread(tracker, record) {
    const pull = record.pullRequest?.number;
    const comments = await tracker.comments(record.id);
    const onPull = pull === undefined ? [] : await tracker.comments(pull);
    const own = await (0,_thread_js__WEBPACK_IMPORTED_MODULE_8__/* .ownComments */ .D5)(tracker, record, comments);
    // Until questions have been asked, only a comment that names Shipper can be meant for it.
    const hasAsked = record.rounds.length > 0 || record.holder !== undefined;
    const candidates = [...comments, ...onPull]
        .filter((comment) => (0,_thread_js__WEBPACK_IMPORTED_MODULE_8__/* .noveltyOf */ .FP)(record, comment))
        .filter(({ body, on }) => (0,_text_reply_mentions_shipper_js__WEBPACK_IMPORTED_MODULE_4__/* .mentionsShipper */ .B)(body) || (hasAsked && on === record.id))
        .sort((a, b) => a.id - b.id);
    const fresh = [];
    for (const comment of candidates) {
        fresh.push({ comment, mayCommand: await tracker.canWrite(comment.author) });
    }
    const readings = fresh.map(({ comment }) => readAlone(comment, own));
    const commands = readings.flatMap((each) => (each.outcome === 'command' ? each.commands : []));
    const isLook = (reading) => reading.outcome === 'command' && !reading.also && reading.commands.every(_obey_js__WEBPACK_IMPORTED_MODULE_6__/* .onlyLooks */ .V8);
    const areLooks = fresh.length > 0 && readings.every(isLook);
    const onlyStops = commands.length > 0 && commands.every(_obey_js__WEBPACK_IMPORTED_MODULE_6__/* .endsHolder */ .Hz);
    const startedAt = fresh.find((_, index) => startsWork(readings[index]))?.comment.updatedAt;
    return { comments, onPull, own, fresh, commands, onlyLooks: areLooks, onlyStops, startedAt };
}
function startsWork(reading) {
    const verbs = reading?.outcome === 'command' ? reading.commands.map(({ verb }) => verb) : [];
    return verbs.some((verb) => verb === 'groom' || verb === 'advance' || verb === 'ship');
}
async function hear(context, record, thread) {
    const scene = await (0,_obey_js__WEBPACK_IMPORTED_MODULE_6__/* .sceneFor */ .QC)(context, record, thread.commands);
    return (draft, moment) => {
        for (const { comment, mayCommand } of thread.fresh) {
            // Another run, or a hosted bot, may have got there first.
            if (!(0,_thread_js__WEBPACK_IMPORTED_MODULE_8__/* .noveltyOf */ .FP)(draft, comment))
                continue;
            const fate = mayCommand
                ? act(draft, { comment, thread, scene }, moment)
                : turnAway(draft, comment, thread, moment);
            (0,_thread_js__WEBPACK_IMPORTED_MODULE_8__/* .markSeen */ .FX)(draft, comment, fate);
            (0,_core_transitions_proceed_js__WEBPACK_IMPORTED_MODULE_3__/* .proceed */ .r)(draft, moment);
        }
    };
}
function act(record, { comment, thread, scene }, moment) {
    const reading = readInPlace(record, comment, thread);
    if (reading.outcome === 'ignored') {
        return (0,_thread_js__WEBPACK_IMPORTED_MODULE_8__/* .noveltyOf */ .FP)(record, comment) === 'edited' ? 'accepted' : 'passed';
    }
    const by = { name: comment.author, origin: 'comment' };
    const results = (0,_reply_js__WEBPACK_IMPORTED_MODULE_7__/* .takeReading */ .SF)(record, { reading, by, scene }, moment);
    const taken = results.some((result) => !(result instanceof _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P));
    const replies = results.flatMap((result) => {
        if (result instanceof _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P)
            return [result.message];
        return result.news ? [result.text] : [];
    });
    if (replies.length > 0)
        replyTo(record, comment, replies.join('\n\n'), moment);
    else
        (0,_core_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .post */ .bE)(record, moment, { kind: 'reaction', comment: comment.id });
    if (reading.outcome === 'command')
        return 'done';
    return taken ? 'accepted' : 'passed';
}
/** Each person is told once, so that an outsider cannot make Shipper fill the thread. */
function turnAway(record, comment, thread, moment) {
    const told = `denied ${comment.author}`;
    if (readAlone(comment, thread.own).outcome === 'ignored' || record.cursor.seen[told])
        return 'done';
    record.cursor.seen[told] = 'done';
    replyTo(record, comment, 'only people with write access to this repository can command or answer Shipper, so nothing ' +
        'was done. A maintainer can point the agent to your comment.', moment);
    return 'done';
}
function replyTo(record, { on, author }, text, moment) {
    (0,_core_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .post */ .bE)(record, moment, {
        kind: 'comment',
        text,
        mention: author,
        pull: on === record.id ? undefined : on,
    });
}
function readInPlace(record, comment, { own }) {
    if ((0,_thread_js__WEBPACK_IMPORTED_MODULE_8__/* .noveltyOf */ .FP)(record, comment) === 'edited') {
        const words = (0,_text_reply_read_reply_js__WEBPACK_IMPORTED_MODULE_5__/* .newWords */ .o)(comment.body, bodiesOf(own));
        if (!words)
            return { outcome: 'ignored', reason: 'It has no words left.' };
        return { outcome: 'note', note: `(An earlier reply, edited. It now reads:)\n\n${words}` };
    }
    // Nobody answers what was asked after they wrote. The thread's order needs no two clocks to agree.
    const wasAsked = (round) => {
        const [question] = own.get((0,_core_projection_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOfRound */ .l1)(round)) ?? [];
        return question ? question.id < comment.id : comment.createdAt >= round.askedAt.slice(0, 19);
    };
    const seen = { rounds: record.rounds.filter(wasAsked), posted: bodiesOf(own) };
    const isStray = comment.on !== record.id && readAlone(comment, own).outcome === 'ignored';
    if (isStray)
        return { outcome: 'ignored', reason: 'It is on the pull request, with no command.' };
    const reading = (0,_text_reply_read_reply_js__WEBPACK_IMPORTED_MODULE_5__.readReply)(comment.body, (0,_reply_js__WEBPACK_IMPORTED_MODULE_7__/* .replyContext */ .sS)(record, comment.author, seen));
    if (!isOutdatedMerge(record, comment, reading))
        return reading;
    const reason = 'that was written before the latest commit was reviewed, so nothing was done. ' +
        '`/shipper merge` merges the pull request as it is now.';
    return { outcome: 'refused', reason };
}
/** After an outage a comment is read late, and its author did not agree to what came since. */
function isOutdatedMerge({ history }, comment, reading) {
    if (reading.outcome !== 'command')
        return false;
    if (!reading.commands.some(({ verb }) => verb === 'merge'))
        return false;
    const review = history.findLast((each) => each.event === 'claimed' && each.detail === 'pr-review');
    return !!review && comment.updatedAt < review.at.slice(0, 19);
}
/** How it reads with no question in view: as a use of `/shipper`, or else as `ignored`. */
function readAlone({ body }, own) {
    const nothingAsked = { questions: [], earlierRound: false, listening: false, asked: false };
    return (0,_text_reply_read_reply_js__WEBPACK_IMPORTED_MODULE_5__.readReply)(body, { ...nothingAsked, ownComments: bodiesOf(own) });
}
function bodiesOf(own) {
    return [...own.values()].flat().map(({ body }) => body);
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
