export const id = 5314;
export const ids = [5314];
export const modules = {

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


/***/ })

};
