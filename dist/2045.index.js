export const id = 2045;
export const ids = [2045,2829];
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
/* harmony export */   cR: () => (/* binding */ holdEdit)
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
    if (record.title === title && record.body === body)
        return void delete record.edit;
    const isNews = !record.edit;
    record.edit = { title, body };
    record.pause ??= { by: 'Shipper', at: moment.now };
    if (!isNews)
        return;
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

/***/ 22038:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ createIssue),
/* harmony export */   j: () => (/* binding */ enrol)
/* harmony export */ });
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36419);
/* harmony import */ var _core_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98910);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3299);
/* harmony import */ var _core_transition_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67596);
/* harmony import */ var _find_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21839);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2699);
/* harmony import */ var _transact_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85226);







async function createIssue(context, draft, by) {
    const [title, body] = [draft.title.trim(), draft.body];
    refuseUnfit({ title, body });
    const { tracker } = await context.forge();
    if (!tracker)
        return createLocally(context, { title, body }, by);
    const issue = await tracker.createIssue(title, body);
    return enrol(context, (0,_find_js__WEBPACK_IMPORTED_MODULE_4__.seedFrom)(context, issue.number, issue), by);
}
/** Gives Shipper an issue that exists on GitHub. Doing it twice is harmless. */
async function enrol(context, seed, by) {
    const { record } = await (0,_transact_js__WEBPACK_IMPORTED_MODULE_6__/* .transact */ .hL)(context, seed.id, enrolment(by), { seed });
    await (0,_project_js__WEBPACK_IMPORTED_MODULE_5__/* .project */ .Cv)(context, record.id);
    return record;
}
async function createLocally(context, draft, by) {
    const { records, unreadable } = await context.store.list();
    const highest = [...records, ...unreadable].reduce((most, { id }) => Math.max(most, id), 0);
    // Whoever enrols a number first has it.
    for (let id = highest + 1;; id++) {
        const seed = (0,_core_record_js__WEBPACK_IMPORTED_MODULE_1__/* .newRecord */ .Mx)({ id, ...draft }, context.clock.now());
        const { record, result: isOurs } = await (0,_transact_js__WEBPACK_IMPORTED_MODULE_6__/* .transact */ .hL)(context, id, enrolment(by), { seed });
        if (isOurs)
            return record;
    }
}
function enrolment(by) {
    return (record, moment) => {
        if (record.enrolledAt)
            return false;
        record.enrolledAt = moment.now;
        (0,_core_transition_js__WEBPACK_IMPORTED_MODULE_3__/* .log */ .Rm)(record, moment, { event: 'created', by });
        return true;
    };
}
function refuseUnfit({ title, body }) {
    if (!title)
        throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('invalid_input', 'An issue needs a title.');
    if (title.length > _core_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.titleCharacters || body.length > _core_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.replyCharacters) {
        throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('too_large', `No issue was created: a title may have ${_core_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.titleCharacters} characters and a body ` +
            `${_core_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.replyCharacters}, and these have ${title.length} and ${body.length}.`);
    }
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

/***/ 70529:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runOwnStep: () => (/* binding */ runOwnStep)
});

// EXTERNAL MODULE: ./src/core/refusal.ts
var refusal = __webpack_require__(3299);
// EXTERNAL MODULE: ./src/core/transition.ts
var transition = __webpack_require__(67596);
// EXTERNAL MODULE: ./src/core/transitions/queue.ts
var queue = __webpack_require__(72055);
// EXTERNAL MODULE: ./src/core/transitions/take.ts
var take = __webpack_require__(3973);
// EXTERNAL MODULE: ./src/core/transitions/observe.ts
var observe = __webpack_require__(61480);
// EXTERNAL MODULE: ./src/text/neutralise.ts + 1 modules
var neutralise = __webpack_require__(62254);
// EXTERNAL MODULE: ./src/operations/survey.ts
var survey = __webpack_require__(75354);
// EXTERNAL MODULE: ./src/operations/transact.ts
var transact = __webpack_require__(85226);
;// CONCATENATED MODULE: ./src/operations/merge.ts





/** Looks once more, and merges only if that look leaves the reviewed commit ready. */
const mergePull = async (context, held) => {
    const observation = await (0,survey/* observePull */.o)(context, held);
    const latest = await (0,transact/* recordOf */.zv)(context, held.id);
    // With no run under way, the look is judged as it would be at any other time.
    const lookAgain = (record, moment) => {
        Object.assign(record, { holder: undefined, run: undefined });
        if (observation)
            (0,observe/* observe */.lB)(record, observation, moment);
        else if (record.stage === 'ready')
            record.stage = 'pr-reviewed';
    };
    const { stage, pullRequest: pull } = (0,transition/* decide */.LD)(latest, lookAgain, (0,transact/* momentOf */.Et)(context)).record;
    const isStillWanted = latest.holder?.nonce === held.holder?.nonce && !latest.holder?.stop;
    if (stage !== 'ready' || !pull?.reviewed || !isStillWanted)
        return lookAgain;
    const { pulls } = await context.forge();
    const order = { revision: pull.reviewed, method: context.settings.mergeMethod };
    const reference = pull.number ? `#${pull.number}` : `S#${latest.id}`;
    await pulls.merge(latest, { ...order, title: `${(0,neutralise/* neutraliseLine */.f)(latest.title)} (${reference})` });
    return observe/* markMerged */.a8;
};

// EXTERNAL MODULE: ./src/core/decisions.ts
var core_decisions = __webpack_require__(27084);
// EXTERNAL MODULE: ./src/text/figures.ts
var figures = __webpack_require__(28990);
// EXTERNAL MODULE: ./src/text/markdown.ts
var markdown = __webpack_require__(86590);
;// CONCATENATED MODULE: ./src/text/pull-request.ts
// The description of Shipper's pull request.




/** Together these stay under GitHub's 65,536 characters, with room for what neutralising adds. */
const PART_CHARACTERS = 15_000;
const RESULTS = {
    passed: '✅ passed',
    failed: '❌ failed',
    'fails-on-base': '⚠️ failed, as it does on the base branch',
};
function pullRequestBody(record, template) {
    const summary = record.documents.find(({ step }) => step === 'implement')?.text ?? record.title;
    const decisions = (0,core_decisions/* decisionsIn */.z_)([record])
        .filter(({ standing }) => standing === 'current')
        .sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
        .map(({ question, answer, by, delegated }) => {
        const who = delegated ? `an agent, for ${by}` : by;
        return `${(0,markdown/* shortened */.vI)(question, 200)} **${(0,markdown/* shortened */.vI)(answer.trim(), 300)}** (${who})`;
    });
    const checks = record.checks.map(({ command, result, seconds }) => `${(0,markdown/* code */.aY)(command)}: ${RESULTS[result]} (${(0,figures/* duration */.p0)(seconds)})`);
    return (0,markdown/* paragraphs */.qN)(`Closes #${record.github ?? record.id}`, ...inTemplate(summary, template ?? '').map((part) => bounded(part, record)), decisions.length > 0 && `## Decisions\n\n${bounded((0,markdown/* bullets */.e5)(decisions), record)}`, '## Checks that Shipper ran', checks.length > 0 && record.branch && `On ${(0,figures/* shortSha */.Fu)(record.branch.revision)}:`, bounded((0,markdown/* bullets */.e5)(checks), record) || 'None: the settings name no `checks`.', (0,markdown/* folded */.TM)('Cost until this was opened', (0,figures/* spendOf */.Ii)(record) || 'None was reported.'));
}
/**
 * The agent is told to fill the template in. What it left out is kept for a person to see, and a
 * summary that has no heading goes under the template's first, if nothing else is there.
 */
function inTemplate(summary, template) {
    const heading = (section) => /^#{1,6} +(.*\S)/.exec(section)?.[1]?.toLowerCase();
    const sections = (text) => text.replaceAll('\r', '').split(/^(?=#{1,6} )/m);
    const filled = new Set(sections(summary).map(heading).filter(Boolean));
    const unfilled = sections(template.replace(/<!--[^]*?-->/g, ''))
        .map((section) => section.trim())
        .filter((section) => !filled.has(heading(section)) && !summary.includes(section));
    const [first = '', ...rest] = unfilled;
    const hasRoom = filled.size === 0 && heading(first) && !first.includes('\n');
    return hasRoom
        ? [(0,markdown/* paragraphs */.qN)(first, summary), (0,markdown/* paragraphs */.qN)(...rest)]
        : [summary, (0,markdown/* paragraphs */.qN)(...unfilled)];
}
function bounded(text, { id }) {
    let kept = text.slice(0, PART_CHARACTERS);
    while ((0,neutralise.neutralise)(kept).length > PART_CHARACTERS)
        kept = kept.slice(0, kept.length * 0.8);
    const rest = `_Shortened. All of it is in the ref \`refs/shipper/issues/${id}\`._`;
    return (0,markdown/* paragraphs */.qN)((0,neutralise.neutralise)(kept), kept !== text && rest);
}

;// CONCATENATED MODULE: ./src/operations/open-pull.ts



const openPull = async (context, held) => {
    const { branch } = held;
    if (!branch) {
        throw new refusal/* Refusal */.P('wrong_stage', 'There is no branch to open it from. Use `/shipper reset planned`.');
    }
    const { pulls } = await context.forge();
    const opened = await pulls.open({
        branch,
        title: (0,neutralise/* neutraliseLine */.f)(held.title),
        body: (template) => pullRequestBody(held, template),
    });
    return (record) => {
        const earlier = record.pullRequest?.number === opened.number ? record.pullRequest : undefined;
        const ci = { state: 'pending', detail: 'CI has not reported yet.' };
        record.pullRequest = earlier ?? {
            ...opened,
            head: branch.revision,
            ci,
            feedback: [],
            heard: [],
        };
        if (record.stage === 'implemented')
            record.stage = 'pr-open';
        if (record.closedFrom === 'implemented')
            record.closedFrom = 'pr-open';
    };
};

// EXTERNAL MODULE: ./src/operations/report-run.ts
var report_run = __webpack_require__(67854);
// EXTERNAL MODULE: ./src/text/status.ts
var text_status = __webpack_require__(73165);
// EXTERNAL MODULE: ./src/operations/create-issue.ts
var create_issue = __webpack_require__(22038);
// EXTERNAL MODULE: ./src/operations/find.ts
var find = __webpack_require__(21839);
;// CONCATENATED MODULE: ./src/operations/split.ts





/** Opens the children that a person agreed to. The parent then waits for them. */
const split = async (context, parent) => {
    const ids = [];
    for (const child of parent.split?.children ?? []) {
        const title = (0,neutralise/* neutraliseLine */.f)(child.title).trim();
        const body = `${(0,neutralise.neutralise)(child.body)}\n\nPart of #${parent.id}.`.trim();
        ids.push((await findOrCreate(context, { title, body })).id);
    }
    return (record, moment) => {
        (0,transition/* announce */.iP)(record, moment, 'split', `This issue is now split into ${(0,text_status/* issues */.Bq)(ids)}, and waits for them. \`/shipper ship\` on one ` +
            'of them starts it.');
        record.blockedBy = [...new Set([...record.blockedBy, ...ids])];
        delete record.split;
        delete record.ship;
    };
};
/** An earlier try may have created it before it died. */
async function findOrCreate(context, draft) {
    const isIt = ({ title, body }) => title === draft.title && body === draft.body;
    const { tracker } = await context.forge();
    if (tracker) {
        const self = await tracker.self();
        const issue = (await tracker.openIssues()).find((each) => isIt(each) && each.author === self);
        if (issue)
            return (0,create_issue/* enrol */.j)(context, (0,find.seedFrom)(context, issue.number, issue), 'Shipper');
    }
    else {
        const record = (await context.store.list()).records.find(isIt);
        if (record)
            return record;
    }
    return (0,create_issue/* createIssue */.K)(context, draft, 'Shipper');
}

;// CONCATENATED MODULE: ./src/operations/own-step.ts
// The steps that Shipper does itself. Each can be repeated, so after a crash it is simply redone.









const TRIES = 3;
const OWN_STEPS = {
    'pr-open': openPull,
    merge: mergePull,
    split: split,
};
async function runOwnStep(context, held) {
    const done = await attempt(context, held);
    await (0,transact/* transact */.hL)(context, held.id, (record, moment) => {
        const { run, holder } = record;
        if (!run || holder?.nonce !== held.holder?.nonce)
            return;
        delete record.holder;
        if (typeof done === 'string') {
            (0,take/* fail */.fJ)(record, run, { cause: 'github_refused', message: done }, moment);
            return (0,report_run/* reportRun */.G)(context, record, moment);
        }
        (0,queue/* setStatus */.Lx)(run, 'succeeded', moment);
        (0,transition/* log */.Rm)(record, moment, { event: 'accepted', detail: run.step });
        done(record, moment);
    });
}
/** The transition, or why the step failed. */
async function attempt(context, record) {
    const step = record.run && OWN_STEPS[record.run.step];
    if (!step)
        return 'This step needs an agent.';
    for (let tries = 1;; tries++) {
        try {
            return await step(context, record);
        }
        catch (error) {
            const isOutage = error instanceof refusal/* Refusal */.P && error.code === 'github_error';
            if (!isOutage || tries === TRIES)
                return (0,refusal/* messageOf */.b)(error);
            await context.clock.sleep(1000 * tries);
        }
    }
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


/***/ })

};
