export const id = 3294;
export const ids = [3294,2829];
export const modules = {

/***/ 53294:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   claimPhase: () => (/* binding */ claimPhase)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91659);
/* harmony import */ var _bot_app_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36951);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3299);
/* harmony import */ var _github_remote_url_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99785);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45461);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75149);
// The claim job. It runs the Probot app on its own event, so that users host nothing.






async function claimPhase() {
    const [job, { Probot }] = await Promise.all([(0,_job_js__WEBPACK_IMPORTED_MODULE_3__/* .openJob */ .I)(), Promise.all(/* import() */[__webpack_require__.e(7273), __webpack_require__.e(9735), __webpack_require__.e(8815), __webpack_require__.e(2311), __webpack_require__.e(6655)]).then(__webpack_require__.bind(__webpack_require__, 22311))]);
    const { token, apiUrl } = job.context.access;
    const probot = new Probot({ githubToken: token, baseUrl: apiUrl, logLevel: 'fatal' });
    const context = asClaimant(job);
    const { issues, response } = await receive(probot, job, context);
    if (response !== undefined) {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH('response', response);
        await (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .show */ .WU)('Response', response);
    }
    else if (issues.length === 0) {
        await (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .show */ .WU)('Nothing to do', `This \`${job.event.name}\` event is not meant for Shipper.`);
    }
    for (const id of issues) {
        const stored = await context.store.read(id);
        if (stored)
            await (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .showStatus */ .wc)(stored.record);
    }
}
async function receive(probot, job, context) {
    let handled = { issues: [] };
    const app = (0,_bot_app_js__WEBPACK_IMPORTED_MODULE_1__/* .shipperApp */ .h)({
        runId: job.place.runId,
        async attend(_, task) {
            handled = await task(context);
        },
    });
    await probot.load(app);
    try {
        // The runner wrote this file from GitHub's own event.
        await probot.receive({ id: String(job.place.runId), ...job.event });
    }
    catch (error) {
        throw error instanceof AggregateError ? error.errors[0] : error;
    }
    return handled;
}
/** With the local runner this job reads comments and replies, and leaves the work to a clone. */
function asClaimant({ context, place }) {
    if (context.settings.runner !== 'actions')
        return context;
    let assignment;
    const claimant = {
        place,
        get assignment() {
            return assignment;
        },
        // At once, so that whatever fails after this, the lock has a work job and a settle job.
        set assignment(taken) {
            assignment = taken;
            _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH('issue', taken?.id);
            _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH('nonce', taken?.nonce);
        },
    };
    const settingsProblem = context.settingsProblem ?? serverProblem(context.access.apiUrl);
    return { ...context, claimant, settingsProblem };
}
function serverProblem(apiUrl) {
    if (!(0,_github_remote_url_js__WEBPACK_IMPORTED_MODULE_5__/* .isEnterpriseServer */ .vh)(apiUrl))
        return undefined;
    return new _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('unsupported', 'Workers cannot run on Actions on GitHub Enterprise Server, which lacks the artifact service ' +
        'that carries work from one job to the next. Set `runner` to `local` in .shipper/settings.json.');
}


/***/ }),

/***/ 36951:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ shipperApp)
});

// EXTERNAL MODULE: ./src/core/branch-name.ts
var branch_name = __webpack_require__(92843);
// EXTERNAL MODULE: ./src/core/projection.ts
var projection = __webpack_require__(33890);
// EXTERNAL MODULE: ./src/operations/wake.ts
var wake = __webpack_require__(47816);
// EXTERNAL MODULE: ./src/text/marker.ts
var marker = __webpack_require__(54777);
// EXTERNAL MODULE: ./src/text/reply/mentions-shipper.ts
var mentions_shipper = __webpack_require__(32829);
;// CONCATENATED MODULE: ./src/bot/comment.ts
// Which issue a comment is meant for. Words that only happen to hold Shipper's name make no record.



async function issueOfComment(context, comment, { mayReply }) {
    const { body, on, onPull } = comment;
    if (!onPull) {
        const isWanted = (await context.store.read(on)) !== undefined || (await addressesShipper(body));
        return isWanted ? on : undefined;
    }
    if (!(await addressesShipper(body)))
        return undefined;
    const id = await (0,wake/* issueOfPull */.Y)(context, on);
    if (id === undefined && mayReply)
        await pointToIssue(context, comment);
    return id;
}
async function addressesShipper(body) {
    if (!(0,mentions_shipper/* mentionsShipper */.B)(body))
        return false;
    const { readReply } = await Promise.all(/* import() */[__webpack_require__.e(4912), __webpack_require__.e(5294), __webpack_require__.e(2747)]).then(__webpack_require__.bind(__webpack_require__, 15294));
    const nothingAsked = { questions: [], earlierRound: false, listening: false, asked: false };
    return readReply(body, { ...nothingAsked, ownComments: [] }).outcome !== 'ignored';
}
/** The marker keeps a job that is re-run from saying it again. */
async function pointToIssue(context, { id, author, on }) {
    const { tracker } = await context.forge();
    if (!tracker || !(await tracker.canWrite(author)))
        return;
    const key = `not-ours-${id}`;
    if ((await tracker.comments(on)).some(({ body }) => (0,marker/* markerOf */.w)(body) === key))
        return;
    const text = `@${author} Shipper did not open this pull request, so nothing was done. ` +
        'Its commands work on issues, and on the pull requests that it opens for them.';
    await tracker.createComment(on, (0,marker/* withMarker */.P)(key, text));
}

;// CONCATENATED MODULE: ./src/bot/app.ts
// The Probot app, which both the claim job and `shipper bot` run. It decides only which issue an
// event concerns. What happened there is read from GitHub, by `wake`.






function shipperApp(host) {
    const { runId } = host;
    const inWorkflow = runId !== undefined;
    async function wakeRecorded(source, ids) {
        if (ids.length === 0)
            return;
        await host.attend(source, async (context) => {
            const stored = await Promise.all(ids.map((id) => context.store.read(id)));
            return wakeEach(context, ...stored.map((each) => each?.record.id));
        });
    }
    function wakeBranches(source, branches) {
        const ids = branches.flatMap((branch) => (0,branch_name/* issueOfBranch */.L)(branch ?? '') ?? []);
        return wakeRecorded(source, [...new Set(ids)]);
    }
    /** Labels spare a hosted bot a look at the store. A job has passed its workflow's `if:` already. */
    function mayMatter(labels, wanted) {
        return inWorkflow || (labels ?? []).some((label) => wanted.includes(label?.name ?? ''));
    }
    return (app) => {
        app.on(['issue_comment.created', 'issue_comment.edited'], async ({ payload }) => {
            const { action, comment, issue } = payload;
            const { id, body, user } = comment;
            if (!user || user.type === 'Bot' || (0,marker/* markerOf */.w)(body))
                return;
            if (!(0,mentions_shipper/* mentionsShipper */.B)(body) && !mayMatter(issue.labels, projection/* LISTENING_LABELS */._W))
                return;
            const heard = {
                id,
                body,
                author: user.login,
                on: issue.number,
                onPull: !!issue.pull_request,
            };
            // No record decides who replies on a pull request that is not Shipper's, so only one may.
            const mayReply = inWorkflow && action === 'created';
            await host.attend(payload, async (context) => wakeEach(context, await issueOfComment(context, heard, { mayReply })));
        });
        app.on('issues.labeled', async ({ payload }) => {
            if (payload.label?.name !== projection/* SHIP_LABEL */.e5)
                return;
            await host.attend(payload, (context) => wakeEach(context, payload.issue.number));
        });
        app.on(['issues.closed', 'issues.reopened'], async ({ payload }) => {
            const { number, labels } = payload.issue;
            if (mayMatter(labels, projection/* MANAGED_LABELS */.cn))
                await wakeRecorded(payload, [number]);
        });
        app.on('workflow_run.completed', async ({ payload }) => {
            const { head_branch, head_repository } = payload.workflow_run;
            if (isFrom(payload, head_repository))
                await wakeBranches(payload, [head_branch]);
        });
        app.on('check_suite.completed', ({ payload }) => wakeBranches(payload, [payload.check_suite.head_branch]));
        app.on('status', async ({ payload }) => {
            const branches = payload.branches.map(({ name }) => name);
            if (payload.state !== 'pending')
                await wakeBranches(payload, branches);
        });
        app.on(['pull_request.closed', 'pull_request.synchronize', 'pull_request_review.submitted'], async ({ payload }) => {
            const { ref, repo } = payload.pull_request.head;
            if (isFrom(payload, repo))
                await wakeBranches(payload, [ref]);
        });
        // A hosted bot leaves a dispatch to the run that it started.
        if (!inWorkflow)
            return;
        app.on('workflow_dispatch', async ({ payload }) => {
            const { obeyDispatch } = await __webpack_require__.e(/* import() */ 5990).then(__webpack_require__.bind(__webpack_require__, 95990));
            await host.attend(payload, (context) => obeyDispatch(context, payload, runId));
        });
    };
}
async function wakeEach(context, ...ids) {
    const issues = ids.filter((id) => id !== undefined);
    for (const id of issues)
        await (0,wake/* wake */.r)(context, id);
    return { issues };
}
/** A fork can name a branch as Shipper would. */
function isFrom({ repository }, head) {
    return head?.full_name === repository.full_name;
}


/***/ }),

/***/ 47816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ issueOfPull),
/* harmony export */   r: () => (/* binding */ wake)
/* harmony export */ });
/* harmony import */ var _core_branch_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92843);
/* harmony import */ var _catch_up_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41771);
/* harmony import */ var _follow_through_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85337);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2699);




/**
 * All that an event does. What happened is read from GitHub and not from the event, so a lost,
 * repeated or overtaken one is harmless.
 */
async function wake(context, id) {
    const { known, onlyLooked, problem } = await (0,_catch_up_js__WEBPACK_IMPORTED_MODULE_0__/* .catchUp */ .x)(context, id);
    if (onlyLooked)
        await (0,_project_js__WEBPACK_IMPORTED_MODULE_2__/* .project */ .Cv)(context, id, { known });
    else
        await (0,_follow_through_js__WEBPACK_IMPORTED_MODULE_1__/* .followThrough */ .B)(context, id, known);
    if (problem)
        throw problem;
}
/** The issue that this pull request was opened for, if Shipper opened it. */
async function issueOfPull(context, pull) {
    const branch = await (await context.forge()).pulls.branchOf(pull);
    const id = branch === undefined ? undefined : (0,_core_branch_name_js__WEBPACK_IMPORTED_MODULE_3__/* .issueOfBranch */ .L)(branch);
    const stored = id === undefined ? undefined : await context.store.read(id);
    return stored?.record.pullRequest?.number === pull ? id : undefined;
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
