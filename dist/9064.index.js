export const id = 9064;
export const ids = [9064,6683];
export const modules = {

/***/ 16683:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pickAnswers: () => (/* binding */ pickAnswers)
/* harmony export */ });
/* harmony import */ var _clack_prompts__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26170);
/* harmony import */ var _core_question_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13975);
/* harmony import */ var _core_reference_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55378);
/* harmony import */ var _core_rounds_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1254);
/* harmony import */ var _operations_perform_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88455);
/* harmony import */ var _operations_reply_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53898);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(86590);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71028);
// Answering on a terminal: pick, type, review, submit. Nothing is stored before the last of these.








/** Beside the options, which are picked by their index. */
const OWN_WORDS = -1;
const SKIP = -2;
const LATER = -3;
class Cancelled extends Error {
}
/** The record with the answers stored, or as it was if the person left every question open. */
async function pickAnswers(terminal, clone, record) {
    _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .intro */ .Lv((0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g)(`${(0,_core_reference_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .V)(record)}: ${record.title}`));
    const message = record.run?.message || (0,_core_rounds_js__WEBPACK_IMPORTED_MODULE_6__/* .standingRound */ .Vl)(record)?.message;
    if (message)
        _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm.message(terminal.plain(message));
    let answers;
    try {
        answers = await collect(terminal, (0,_core_rounds_js__WEBPACK_IMPORTED_MODULE_6__/* .openQuestions */ .qd)(record));
    }
    catch (error) {
        if (!(error instanceof Cancelled))
            throw error;
        _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .cancel */ .ZT('Nothing was stored.');
        return 'cancelled';
    }
    if (Object.keys(answers).length === 0) {
        _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .outro */ .Md('The questions stay open.');
        return record;
    }
    const by = await clone.actor('cli');
    const stored = await (0,_operations_perform_js__WEBPACK_IMPORTED_MODULE_3__/* .change */ .Z)(clone, record.id, () => (draft, moment) => {
        return (0,_operations_reply_js__WEBPACK_IMPORTED_MODULE_4__/* .takeAnswers */ .Xx)(draft, { answers, by }, moment);
    });
    _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .outro */ .Md(terminal.plain(stored.result.text));
    return stored.record;
}
async function collect(terminal, questions) {
    const answers = new Map();
    for (let toAsk = questions; toAsk.length > 0;) {
        for (const asked of toAsk)
            answers.set(asked, await ask(terminal, asked));
        const lines = [...answers].map(([{ number, question }, answer]) => {
            const words = answer ? ((0,_core_question_js__WEBPACK_IMPORTED_MODULE_1__/* .answerText */ .yy)(answer) ?? 'skipped') : 'left open';
            return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g)(`${number}. ${question.header}: ${words.replace('\n', '; ')}`);
        });
        _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .note */ .N4(lines.join('\n'), 'Your answers');
        const options = questions.map(({ number }) => ({ value: number, label: `Change ${number}` }));
        const toChange = given(await _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt({
            message: 'Send them?',
            options: [{ value: 0, label: 'Submit' }, ...options],
        }));
        toAsk = questions.filter(({ number }) => number === toChange);
    }
    return Object.fromEntries([...answers].flatMap(([{ number }, one]) => (one ? [[number, one]] : [])));
}
async function ask(terminal, { number, question }) {
    const { header, analysis, recommendation, multiSelect } = question;
    _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm.step((0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g)(`${number}. ${header}`));
    const context = (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)(analysis, recommendation && `Recommendation: ${recommendation}`);
    if (context)
        _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm.message(terminal.plain(context));
    const message = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g)(question.question);
    const options = [
        ...question.options.map(({ label, description, recommended }, value) => ({
            value,
            label: (0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g)(label) + (recommended ? ' (recommended)' : ''),
            hint: (0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g)(description),
        })),
        { value: OWN_WORDS, label: 'Type an answer' },
        { value: SKIP, label: 'Skip', hint: 'the agent decides' },
        { value: LATER, label: 'Leave it open' },
    ];
    const initialValue = Math.max(0, question.options.findIndex(({ recommended }) => recommended));
    const picked = multiSelect
        ? given(await _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .multiselect */ .k2({ message: `${message} (space picks)`, options }))
        : [given(await _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt({ message, options, initialValue }))];
    const choose = question.options
        .filter((_, index) => picked.includes(index))
        .map(({ label }) => label);
    const text = picked.includes(OWN_WORDS) ? await typed() : undefined;
    if (choose.length > 0 || text)
        return { choose: choose.length > 0 ? choose : undefined, text };
    return picked.includes(SKIP) ? { skip: true } : undefined;
}
async function typed() {
    const validate = (value = '') => (value.trim() ? undefined : 'Type some words, or press Esc.');
    return given(await _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq({ message: 'Your answer', validate }));
}
function given(value) {
    if (_clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .isCancel */ .FZ(value))
        throw new Cancelled();
    return value;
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
/* harmony import */ var _catch_up_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41771);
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

/***/ 53898:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SF: () => (/* binding */ takeReading),
/* harmony export */   Xx: () => (/* binding */ takeAnswers),
/* harmony export */   Y_: () => (/* binding */ takeNote),
/* harmony export */   sS: () => (/* binding */ replyContext)
/* harmony export */ });
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
/* harmony import */ var _core_rounds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1254);
/* harmony import */ var _core_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85009);
/* harmony import */ var _core_transitions_answer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78824);
/* harmony import */ var _obey_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79332);
// Takes a person's words as they were read: from a comment, a dispatch or the CLI's reply file.





/** `rounds` are those that the author can have seen. */
function replyContext(record, author, rounds) {
    const latest = rounds.at(-1);
    const questions = rounds.flatMap((round) => round.questions);
    return {
        questions: questions.map((asked) => ({ ...asked, state: (0,_core_rounds_js__WEBPACK_IMPORTED_MODULE_4__/* .stateOf */ .L4)(record, asked) })),
        earlierRound: rounds.length > 1,
        listening: !!latest && latest.session === record.session?.id && record.run?.status !== 'stopped',
        asked: latest?.asked.toLowerCase() === author.toLowerCase(),
    };
}
/** One result for each thing that the words asked for. A refusal of one does not undo another. */
function takeReading(record, { reading, by, scene }, moment) {
    switch (reading.outcome) {
        case 'command': {
            const obeyed = reading.commands.map((command) => orRefusal(() => (0,_obey_js__WEBPACK_IMPORTED_MODULE_3__/* .obey */ .a3)(record, { command, by, scene }, moment)));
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
                        (0,_core_transitions_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .addNote */ .g)(record, { text: reading.note, by, wakes: false }, moment);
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
    const { numbers, remaining, replaced } = (0,_core_transitions_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .answer */ .Z)(record, answering, moment);
    const waits = !(0,_core_status_js__WEBPACK_IMPORTED_MODULE_1__/* .runUnderWay */ .r4)(record);
    const text = [
        `Stored your answer to ${numbers.join(', ')}.`,
        ...replaced.map(({ number, by }) => `For ${number} it replaces the one from ${by}.`),
        remaining.length > 0 && `Still open: ${remaining.join(', ')}.`,
        waits && 'The step has failed; `/shipper advance` tries it again with your answers.',
    ];
    return { text: text.filter(Boolean).join(' '), news: waits || replaced.length > 0 };
}
function takeNote(record, text, by, moment) {
    (0,_core_transitions_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .addNote */ .g)(record, { text, by, wakes: true }, moment);
    if ((0,_core_status_js__WEBPACK_IMPORTED_MODULE_1__/* .runUnderWay */ .r4)(record))
        return { text: 'The worker will read your note.', news: false };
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


/***/ })

};
