export const id = 2045;
export const ids = [2045,2829];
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
// EXTERNAL MODULE: ./src/github/failure.ts
var failure = __webpack_require__(28881);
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
    return (0,markdown/* paragraphs */.qN)(`Closes #${record.github ?? record.id}`, ...inTemplate(summary, template ?? '').map((part) => bounded(part, record)), decisions.length > 0 && `## Decisions\n\n${bounded((0,markdown/* bullets */.e5)(decisions), record)}`, '## Checks that Shipper ran', checks.length > 0 &&
        record.branch &&
        (record.unchecked ? 'On an earlier commit:' : `On ${(0,figures/* shortSha */.Fu)(record.branch.revision)}:`), bounded((0,markdown/* bullets */.e5)(checks), record) || 'None: the settings name no `checks`.', (0,markdown/* folded */.TM)('Cost until this was opened', (0,figures/* spendOf */.Ii)(record) || 'None was reported.'));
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
// EXTERNAL MODULE: ./src/operations/settle.ts + 6 modules
var settle = __webpack_require__(85933);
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
    const done = await attempt(context, held).catch(async (error) => {
        await (0,settle/* requeue */.hr)(context, held.id, held.holder?.nonce ?? '');
        throw error;
    });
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
/** The transition, or why the step failed. A rate limit is thrown: it only makes the step late. */
async function attempt(context, record) {
    const step = record.run && OWN_STEPS[record.run.step];
    if (!step)
        return 'This step needs an agent.';
    for (let tries = 1;; tries++) {
        try {
            return await step(context, record);
        }
        catch (error) {
            if ((0,failure/* isRateLimit */.a5)(error))
                throw error;
            const isOutage = error instanceof refusal/* Refusal */.P && error.code === 'github_error';
            if (!isOutage || tries === TRIES)
                return (0,refusal/* messageOf */.b)(error);
            await context.clock.sleep(1000 * tries);
        }
    }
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


/***/ })

};
