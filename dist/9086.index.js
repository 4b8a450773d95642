export const id = 9086;
export const ids = [9086];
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

/***/ 9425:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uj: () => (/* binding */ TOKEN_MINUTES),
/* harmony export */   WK: () => (/* binding */ ignoresStop),
/* harmony export */   Ws: () => (/* binding */ confirmedHolder),
/* harmony export */   oW: () => (/* binding */ previewOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3299);
/* harmony import */ var _stages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24728);
// The rules of a force stop: how a holder is assessed, and the token that confirms.



const TOKEN_MINUTES = 15;
/** The time, beyond its grace period, that a worker may need to hear a stop and save its work. */
const WIND_DOWN_MS = 30_000;
function previewOf(record, scene, now) {
    const { holder, sighting } = stoppable(record, scene);
    const expiry = Math.floor(Date.parse(now) / 1000) + TOKEN_MINUTES * 60;
    return {
        holder,
        liveness: sighting.state,
        assessment: assess(holder, sighting, scene.graceMs, now),
        evidence: sighting.evidence,
        token: tokenFor(record, holder, scene, expiry),
    };
}
/** The holder that this token was issued for, if it still holds the issue. */
function confirmedHolder(record, token, scene, now) {
    const refuse = (code, cause) => new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P(code, `${cause} No signal was sent. \`/shipper force-stop\` gives a new preview.`);
    const [, stamp] = /^([0-9a-z]{6,8})-[0-9a-f]{12}$/.exec(token) ?? [];
    if (!stamp)
        throw refuse('invalid_token', 'That is not a force-stop token.');
    const expiry = parseInt(stamp, 36);
    if (!record.holder || token !== tokenFor(record, record.holder, scene, expiry)) {
        throw refuse('holder_changed', `The holder of S#${record.id} has changed since that preview, or the token is another's.`);
    }
    if (Date.parse(now) > expiry * 1000) {
        throw refuse('invalid_token', `That token has expired: each lasts ${TOKEN_MINUTES} minutes.`);
    }
    return stoppable(record, scene).holder;
}
function ignoresStop({ stop }, graceMs, now) {
    return stop !== undefined && Date.parse(now) > Date.parse(stop.at) + graceMs + WIND_DOWN_MS;
}
function assess(holder, sighting, graceMs, now) {
    if (sighting.state !== 'alive')
        return 'gone';
    if (!sighting.supervised)
        return 'unsupervised';
    if (holder.cleanupFailure || ignoresStop(holder, graceMs, now))
        return 'ignoring_stop';
    if (sighting.suspended)
        return 'unsupervised';
    if (holder.stop)
        return 'stopping';
    if (holder.dueAt && Date.parse(now) > Date.parse(holder.dueAt))
        return 'overdue';
    return 'healthy_active';
}
function stoppable(record, { seen }) {
    const { holder, run } = record;
    const refuse = (message) => new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('unsafe_holder', message);
    if (!holder || !run) {
        const action = record.pause
            ? 'It is paused: `/shipper resume` lets it go on.'
            : '`/shipper stop` clears any work that is queued or waits for an answer.';
        throw refuse(`No worker holds S#${record.id}, so there is nothing to kill. ${action}`);
    }
    if (!(0,_stages_js__WEBPACK_IMPORTED_MODULE_2__/* .isAgentStep */ .uC)(run.step)) {
        throw refuse(`Shipper itself holds S#${record.id} for the ${run.step} step, which is unsafe to kill. ` +
            '`/shipper stop` prevents the next step, and `/shipper unlock` frees a holder that died.');
    }
    if (seen?.nonce !== holder.nonce) {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('holder_changed', 'A new worker has just taken the lock. `/shipper force-stop` gives a preview of that one.');
    }
    const { sighting } = seen;
    if (sighting.state === 'unknown') {
        const first = holder.place.runner === 'local' ? 'Force-stop it where it runs' : 'Try again later';
        throw refuse(`The worker cannot be checked from here. ${sighting.evidence} ${first}, ` +
            'ask it to end with `/shipper stop`, or give it up with `/shipper unlock --abandon`.');
    }
    if (sighting.state === 'ended' && !sighting.proven && holder.cleanupFailure) {
        throw refuse(`Nothing is left that Shipper could kill. ${sighting.evidence} Check that machine, and ` +
            'then use `/shipper unlock --abandon`.');
    }
    if (sighting.state === 'ended' && sighting.settling) {
        throw refuse('The agent has ended and its work is being settled, which is unsafe to kill. ' +
            '`/shipper stop` prevents the next step, and `/shipper unlock` settles it now.');
    }
    return { holder, sighting };
}
/** It is no secret. It shows that this very holder was reviewed, and needs nothing stored. */
function tokenFor(record, holder, { repository }, expiry) {
    const binding = [repository, record.id, holder.nonce, expiry].join('\n');
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(binding).digest('hex');
    return `${expiry.toString(36)}-${digest.slice(0, 12)}`;
}


/***/ })

};
