export const id = 9906;
export const ids = [9906,2829];
export const modules = {

/***/ 29906:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sweepPhase: () => (/* binding */ sweepPhase)
/* harmony export */ });
/* harmony import */ var _operations_sweep_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6590);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86590);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45461);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75149);




/** One issue's problem is a warning: a failed schedule would send mail every hour. */
async function sweepPhase() {
    const { context } = await (0,_job_js__WEBPACK_IMPORTED_MODULE_1__/* .openJob */ .I)();
    const { visited, postponed, problems } = await (0,_operations_sweep_js__WEBPACK_IMPORTED_MODULE_0__/* .sweep */ .X)(context);
    for (const problem of problems)
        context.warn(problem);
    const names = visited.map((id) => `S#${id}`).join(', ');
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .show */ .WU)('Sweep', (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(names ? `Looked at ${names}.` : 'No issue needed a look.', postponed > 0 && `Left for the next sweep: ${postponed}.`, (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(problems)));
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
/* harmony import */ var _text_reply_mentions_shipper_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32829);
/* harmony import */ var _text_marker_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(54777);
/* harmony import */ var _catch_up_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41771);
/* harmony import */ var _dispatch_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79846);
/* harmony import */ var _force_stop_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4382);
/* harmony import */ var _follow_through_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(85337);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2699);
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
    const visited = due.slice(0, VISITS);
    for (const id of visited) {
        await visit(context, id, startedAt).catch((error) => {
            problems.push(`S#${id}: ${(0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error)}`);
        });
    }
    await (0,_dispatch_js__WEBPACK_IMPORTED_MODULE_7__/* .dispatch */ .J)(context);
    return { visited, postponed: due.length - visited.length, problems };
}
async function visit(context, id, startedAt) {
    const { record, known, problem } = await (0,_catch_up_js__WEBPACK_IMPORTED_MODULE_6__/* .catchUp */ .x)(context, id);
    if (problem)
        throw problem;
    const tookTime = await (0,_force_stop_js__WEBPACK_IMPORTED_MODULE_8__/* .enforceStop */ .r)(context, record);
    const debt = await (0,_project_js__WEBPACK_IMPORTED_MODULE_10__/* .project */ .Cv)(context, id, {
        known: tookTime ? undefined : known,
        verifiedAt: startedAt,
    });
    if (debt)
        throw new Error(debt);
    // A request that this visit made has had no dispatch. Older ones are left to the sweep's end.
    const { run } = (await context.store.read(id))?.record ?? {};
    if (run?.status === 'queued' && run.since >= startedAt)
        await (0,_dispatch_js__WEBPACK_IMPORTED_MODULE_7__/* .dispatch */ .J)(context, id);
    await (0,_follow_through_js__WEBPACK_IMPORTED_MODULE_9__/* .wakeDependants */ .L)(context, id);
}
async function activityOn(tracker, now) {
    const since = new Date(Date.parse(now) - _core_record_js__WEBPACK_IMPORTED_MODULE_1__/* .LOOK_BACK_MS */ .Zc).toISOString();
    const issues = (await tracker?.issuesSince(since)) ?? [];
    const comments = (await tracker?.commentsSince(since)) ?? [];
    const latest = new Map(issues.map(({ number, updatedAt }) => [number, Date.parse(updatedAt)]));
    for (const { on, updatedAt } of comments) {
        latest.set(on, Math.max(latest.get(on) ?? 0, Date.parse(updatedAt)));
    }
    const called = comments.filter(({ body, fromBot, createdAt }) => !fromBot && !(0,_text_marker_js__WEBPACK_IMPORTED_MODULE_11__/* .markerOf */ .w)(body) && createdAt >= since && (0,_text_reply_mentions_shipper_js__WEBPACK_IMPORTED_MODULE_5__/* .mentionsShipper */ .B)(body));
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
    return Math.max(Date.parse(record.updatedAt), ...changes) > verifiedAt(record) - _project_js__WEBPACK_IMPORTED_MODULE_10__/* .AUTHORS_TURN_MS */ .MT;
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
