export const id = 501;
export const ids = [501];
export const modules = {

/***/ 501:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readOutcome: () => (/* binding */ readOutcome)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36419);
/* harmony import */ var _core_outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29411);
// Reads an outcome for settle. An agent could have written any of it.




const MB = 1024 * 1024;
/** Settle opens neither the patch nor the log, so their size is no reason to refuse the work. */
const SIZE_LIMITS = {
    [_core_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOME_FILES */ .Fx.outcome]: _core_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.outcomeBytes,
    [_core_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOME_FILES */ .Fx.bundle]: _core_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.bundleBytes,
    [_core_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOME_FILES */ .Fx.conversation]: _core_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.conversationBytes,
};
async function readOutcome(folder) {
    const files = await filesIn(folder);
    const pathOf = (name) => (files.get(name)?.isFile() ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name) : undefined);
    const log = pathOf(_core_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOME_FILES */ .Fx.log);
    if (!files.has(_core_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOME_FILES */ .Fx.outcome))
        return { kind: 'missing', log };
    const reason = [...files].map(([name, stats]) => fileProblem(name, stats)).find(Boolean);
    if (reason)
        return { kind: 'invalid', reason, log };
    const outcome = parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _core_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOME_FILES */ .Fx.outcome), 'utf8'));
    if (typeof outcome === 'string')
        return { kind: 'invalid', reason: outcome, log };
    return { kind: 'outcome', outcome, bundle: pathOf(_core_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOME_FILES */ .Fx.bundle), log };
}
async function filesIn(folder) {
    const files = new Map();
    // In order: once outcome.json is seen, the other files are complete.
    for (const name of Object.values(_core_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOME_FILES */ .Fx)) {
        try {
            files.set(name, await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)));
        }
        catch (error) {
            // Node's file errors carry a code.
            if (error.code !== 'ENOENT')
                throw error;
        }
    }
    return files;
}
function fileProblem(name, stats) {
    if (!stats.isFile())
        return `${name} is a link or a folder, not a regular file.`;
    const limit = SIZE_LIMITS[name] ?? Infinity;
    return stats.size > limit ? `${name} is larger than the limit of ${limit / MB} MB.` : undefined;
}
/** The outcome, or why it is none. */
function parse(text) {
    let json;
    try {
        json = JSON.parse(text);
    }
    catch {
        return `${_core_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOME_FILES */ .Fx.outcome} is not valid JSON.`;
    }
    const { data: outcome, error } = _core_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .outcomeSchema */ .Ws.safeParse(json);
    if (!outcome) {
        const [issue] = error.issues;
        const where = issue?.path.join('.') ?? '';
        return `${_core_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOME_FILES */ .Fx.outcome} is not valid${where && ` at ${where}`}: ${issue?.message ?? ''}.`;
    }
    const report = outcome.result.kind === 'report' ? JSON.stringify(outcome.result.report) : '';
    if (Buffer.byteLength(report) > _core_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.reportBytes) {
        return `The report is larger than the limit of ${_core_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.reportBytes / MB} MB.`;
    }
    return outcome;
}


/***/ })

};
