export const id = 5816;
export const ids = [5816,5314];
export const modules = {

/***/ 70129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reconcileIssues: () => (/* binding */ reconcileIssues),
/* harmony export */   restore: () => (/* binding */ restore),
/* harmony export */   sweepOnce: () => (/* binding */ sweepOnce)
/* harmony export */ });
/* harmony import */ var _operations_follow_through_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85337);
/* harmony import */ var _operations_reconcile_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85314);
/* harmony import */ var _operations_sweep_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6590);
/* harmony import */ var _text_figures_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28990);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86590);
/* harmony import */ var _describe_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83781);






async function reconcileIssues(terminal, reference, repair) {
    const { clone, id } = reference
        ? await terminal.openIssue(reference)
        : { clone: await terminal.openClone(), id: undefined };
    const findings = await (0,_operations_reconcile_js__WEBPACK_IMPORTED_MODULE_1__.reconcile)(clone, { id, repair });
    const canRepair = !repair && findings.some(({ drift }) => drift.length > 0);
    terminal.result({ findings }, (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(findings.length === 0 && 'No drift: all is as the records say.', ...findings.map(findingText), canRepair && 'Nothing has changed. `shipper issue reconcile --repair` mends these.'));
    if (findings.some(({ problem }) => problem))
        process.exitCode = 1;
}
function findingText({ issue, drift, repaired, problem }) {
    return `**${issue}**${repaired ? ' is repaired.' : ''}\n${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .bullets */ .e5)([...drift, problem])}`;
}
async function restore(terminal, reference) {
    const { clone, id } = await terminal.openIssue(reference);
    const record = await clone.store.restore(id);
    await (0,_operations_follow_through_js__WEBPACK_IMPORTED_MODULE_0__/* .followThrough */ .B)(clone, id);
    const response = `The record is its last good version, of ${(0,_text_figures_js__WEBPACK_IMPORTED_MODULE_5__/* .clockTime */ .qo)(record.updatedAt)}.`;
    (0,_describe_js__WEBPACK_IMPORTED_MODULE_3__/* .showIssue */ .xX)(terminal, record, clone.settings.remote, { response });
}
async function sweepOnce(terminal) {
    const swept = await (0,_operations_sweep_js__WEBPACK_IMPORTED_MODULE_2__/* .sweep */ .X)(await terminal.openClone());
    const { visited, postponed, problems } = swept;
    const rest = postponed > 0 ? ` ${postponed} more are left for the next sweep.` : '';
    terminal.result(swept, (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(`Looked at ${(0,_text_figures_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(visited.length, 'issue')}.${rest}`, (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .bullets */ .e5)(problems)));
    if (problems.length > 0)
        process.exitCode = 1;
}


/***/ }),

/***/ 74557:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ MoveRefused)
/* harmony export */ });
/** A ref of `Write.moves` was refused, so nothing was written. */
class MoveRefused extends Error {
    name = 'MoveRefused';
}


/***/ }),

/***/ 61137:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ newTrail),
/* harmony export */   p: () => (/* binding */ millisecondsSince)
/* harmony export */ });
function newTrail() {
    return { authored: new Set(), freedSlot: false, finished: new Set() };
}
function millisecondsSince(context, time) {
    return Date.parse(context.clock.now()) - Date.parse(time);
}


/***/ }),

/***/ 85314:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reconcile: () => (/* binding */ reconcile)
/* harmony export */ });
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
/* harmony import */ var _core_transitions_control_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91641);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2699);
/* harmony import */ var _settle_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85933);
/* harmony import */ var _transact_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85226);
/* harmony import */ var _dispatch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79846);
// Shows the drift between records and GitHub, and mends it on request.






/** Gives only the issues that have a finding. Without `repair` it changes nothing. */
async function reconcile(context, { id, repair }) {
    const { records, unreadable } = id === undefined
        ? await context.store.list()
        : { records: [await (0,_transact_js__WEBPACK_IMPORTED_MODULE_4__/* .recordOf */ .zv)(context, id)], unreadable: [] };
    const findings = unreadable.map((each) => {
        return { issue: `S#${each.id}`, drift: [], repaired: false, problem: each.problem.message };
    });
    for (const record of records) {
        const finding = { issue: `S#${record.id}`, drift: [], repaired: false };
        try {
            finding.drift = await describeDrift(context, record);
            if (repair && finding.drift.length > 0) {
                finding.problem = await mend(context, record);
                finding.repaired = finding.problem === undefined;
            }
        }
        catch (error) {
            finding.problem = (0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error);
        }
        if (finding.drift.length > 0 || finding.problem)
            findings.push(finding);
    }
    return findings;
}
/** Returns what is still wrong, if anything is. */
async function mend(context, record) {
    const { id, holder } = record;
    const sighting = await sight(context, record);
    const recovered = await (0,_settle_js__WEBPACK_IMPORTED_MODULE_3__/* .recover */ .lj)(context, record, sighting);
    const debt = await (0,_project_js__WEBPACK_IMPORTED_MODULE_2__/* .project */ .Cv)(context, id, { repair: true });
    if (holder && !recovered.holder)
        await (0,_dispatch_js__WEBPACK_IMPORTED_MODULE_5__/* .dispatch */ .J)(context, id);
    const isStuck = sighting?.state === 'ended' && recovered.holder?.nonce === holder?.nonce;
    return isStuck && recovered.holder ? (0,_core_transitions_control_js__WEBPACK_IMPORTED_MODULE_1__/* .whyLocked */ .nu)(recovered.holder, sighting).message : debt;
}
async function sight(context, { holder }) {
    return holder && (await context.runner(holder.place.runner)).inspect(holder);
}
async function describeDrift(context, record) {
    const { id, projection } = record;
    const { tracker } = await context.forge();
    const known = tracker && {
        comments: await tracker.comments(id),
        labels: (await tracker.issue(id))?.labels,
    };
    const sighting = await sight(context, record);
    return [
        sighting?.state === 'ended' && `Its worker has ended and is not settled. ${sighting.evidence}`,
        projection.debt !== undefined && `A projection failed: ${projection.debt}`,
        ...(await (0,_project_js__WEBPACK_IMPORTED_MODULE_2__/* .driftOf */ .$p)(context, record, known)).map(({ what }) => what),
    ].filter((line) => typeof line === 'string');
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
