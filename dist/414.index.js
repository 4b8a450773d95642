export const id = 414;
export const ids = [414];
export const modules = {

/***/ 60414:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   showInbox: () => (/* binding */ showInbox)
/* harmony export */ });
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
/* harmony import */ var _core_rounds_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1254);
/* harmony import */ var _operations_backlog_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15357);
/* harmony import */ var _text_figures_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28990);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86590);
/* harmony import */ var _text_respell_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99762);
/* harmony import */ var _text_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73165);
/* harmony import */ var _text_view_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94418);








async function showInbox(terminal) {
    const clone = await terminal.openClone();
    const waiting = await (0,_operations_backlog_js__WEBPACK_IMPORTED_MODULE_1__/* .inbox */ .F)(clone);
    if (terminal.json) {
        const items = waiting.map(({ record, needs, since }) => ({ needs, since, ...(0,_text_view_js__WEBPACK_IMPORTED_MODULE_4__/* .viewOf */ .d)(record) }));
        return terminal.result({ items }, '');
    }
    const now = clone.clock.now();
    terminal.print(waiting.map((item) => entry(item, now)).join('\n\n') || 'Nothing waits for you.');
    if (terminal.interactive)
        await answerAll(terminal, clone, waiting);
}
function entry(item, now) {
    const { record, since } = item;
    const title = `**S#${record.id}: ${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .shortened */ .vI)(record.title, 80)}** (${(0,_text_figures_js__WEBPACK_IMPORTED_MODULE_6__/* .age */ .KW)(since, now)})`;
    return (0,_text_respell_js__WEBPACK_IMPORTED_MODULE_2__/* .forTerminal */ .Q)([title, ...detailsOf(item)].join('\n  '), record.id);
}
function detailsOf({ record, needs }) {
    switch (needs) {
        case 'answers':
            return [
                ...(0,_core_rounds_js__WEBPACK_IMPORTED_MODULE_7__/* .openQuestions */ .qd)(record).map((each) => `${each.number}. ${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .shortened */ .vI)(each.question.question, 200)}`),
                'Reply with `/shipper answer`.',
            ];
        case 'resume':
            return ['Paused at a cap. `/shipper resume` lets it go on.'];
        case 'retry':
            return [(0,_text_status_js__WEBPACK_IMPORTED_MODULE_3__/* .headline */ .Pl)(record), '`/shipper status` has the whole report.'];
        default:
            return [(0,_text_status_js__WEBPACK_IMPORTED_MODULE_3__/* .headline */ .Pl)(record)];
    }
}
/** Each worker resumes as soon as it has its answers, while the person goes on to the next. */
async function answerAll(terminal, clone, waiting) {
    for (const { record } of waiting.filter(({ needs }) => needs === 'answers')) {
        const { pickAnswers } = await Promise.all(/* import() */[__webpack_require__.e(8942), __webpack_require__.e(4912), __webpack_require__.e(6170), __webpack_require__.e(8910), __webpack_require__.e(2866), __webpack_require__.e(7351), __webpack_require__.e(2254), __webpack_require__.e(319)]).then(__webpack_require__.bind(__webpack_require__, 16683));
        terminal.issue = record.id;
        console.log();
        try {
            if ((await pickAnswers(terminal, clone, record)) === 'cancelled')
                return;
        }
        catch (error) {
            // Someone else may have answered meanwhile, which is no reason to end the sitting.
            if (!(error instanceof _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P))
                throw error;
            terminal.warn(error.message);
        }
    }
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

/***/ 28990:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   Fu: () => (/* binding */ shortSha),
/* harmony export */   Ii: () => (/* binding */ spendOf),
/* harmony export */   KW: () => (/* binding */ age),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   qo: () => (/* binding */ clockTime)
/* harmony export */ });
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
function duration(seconds) {
    const minutes = Math.floor(seconds / 60);
    const hours = Math.floor(minutes / 60);
    if (hours >= 48)
        return `${Math.floor(hours / 24)} days`;
    if (hours >= 1)
        return `${hours} h ${minutes % 60} min`;
    return minutes >= 1 ? `${minutes} min` : `${Math.max(0, Math.round(seconds))} s`;
}
function age(since, now) {
    return duration((Date.parse(now) - Date.parse(since)) / 1000);
}
/** A time that stays true in a comment, as "5 minutes ago" would not. */
function clockTime(time) {
    return `${time.slice(0, 10)} ${time.slice(11, 16)} UTC`;
}
function shortSha(revision) {
    return revision.slice(0, 7);
}
function dollars(usd) {
    return `$${usd.toFixed(2)}`;
}
/** Empty until a worker has run. The cost shows only where the agent reports one. */
function spendOf({ spend }) {
    const tokens = spend.inputTokens + spend.outputTokens;
    const rounded = tokens < 10_000 ? String(tokens) : `${Math.round(tokens / 1000)}k`;
    return [
        spend.usd !== undefined && dollars(spend.usd),
        tokens > 0 && `${rounded} tokens`,
        spend.runnerSeconds > 0 && `${duration(spend.runnerSeconds)} of runner time`,
    ]
        .filter(Boolean)
        .join(' · ');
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
