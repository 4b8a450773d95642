export const id = 3294;
export const ids = [3294];
export const modules = {

/***/ 53294:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   claimPhase: () => (/* binding */ claimPhase)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91659);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28942);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3299);
/* harmony import */ var _github_remote_url_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99785);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45461);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75149);
// The claim job. It runs the Probot app on its own event, so that users host nothing.






const aboutIssue = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ issue: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr() }) }).transform(({ issue }) => issue.number),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ inputs: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ issue: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^\d{1,15}$/) }) })
        .transform(({ inputs }) => Number(inputs.issue)),
]);
async function claimPhase() {
    const job = await (0,_job_js__WEBPACK_IMPORTED_MODULE_2__/* .openJob */ .I)();
    const context = asClaimant(job);
    const { issues, response } = await receive(job, context);
    if (response !== undefined) {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH('response', response);
        await (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .show */ .WU)('Response', response);
    }
    else if (issues.length === 0) {
        await (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .show */ .WU)('Nothing to do', `This \`${job.event.name}\` event is not meant for Shipper.`);
    }
    for (const id of issues) {
        const stored = await context.store.read(id);
        if (stored)
            await (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .showStatus */ .wc)(stored.record);
    }
}
async function receive(job, context) {
    const [, { Probot }, { shipperApp }] = await Promise.all([
        fetchRecordEarly(job),
        Promise.all(/* import() */[__webpack_require__.e(7273), __webpack_require__.e(9735), __webpack_require__.e(8815), __webpack_require__.e(2311), __webpack_require__.e(6655)]).then(__webpack_require__.bind(__webpack_require__, 22311)),
        Promise.all(/* import() */[__webpack_require__.e(2866), __webpack_require__.e(7351), __webpack_require__.e(6951)]).then(__webpack_require__.bind(__webpack_require__, 36951)),
    ]);
    const { token, apiUrl } = job.context.access;
    const probot = new Probot({ githubToken: token, baseUrl: apiUrl, logLevel: 'fatal' });
    let handled = { issues: [] };
    const app = shipperApp({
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
/** Git downloads the record's history while Probot loads. A failure shows at the next read. */
async function fetchRecordEarly({ context, event }) {
    const id = aboutIssue.safeParse(event.payload).data;
    if (id)
        await context.store.read(id).catch(() => undefined);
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
    return new _core_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('unsupported', 'Workers cannot run on Actions on GitHub Enterprise Server, which lacks the artifact service ' +
        'that carries work from one job to the next. Set `runner` to `local` in .shipper/settings.json.');
}


/***/ })

};
