export const id = 2367;
export const ids = [2367];
export const modules = {

/***/ 92367:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   salvage: () => (/* binding */ salvage)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _core_outcome_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29411);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77143);
/* harmony import */ var _outcome_journal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45838);
/* harmony import */ var _outcome_write_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31838);
// Writes the outcome of a local supervisor that died before it could.








const POLL_MS = 25;
/** After this long a lock's pid is taken to be some later process's. */
const PATIENCE_MS = 120_000;
const DIED = {
    kind: 'failed',
    cause: 'outcome_missing',
    message: 'Its supervisor died before the step had a result. The work was rescued from its workspace.',
};
/** Does nothing if there is an outcome already, or if work never began. */
async function salvage(remains) {
    const { outcomeDir, scratchDir, holder } = remains;
    const isWritten = () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(outcomeDir, _core_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .OUTCOME_FILES */ .Fx.outcome));
    const progress = _outcome_journal_js__WEBPACK_IMPORTED_MODULE_6__/* .Journal */ .C.read((0,_folders_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersIn */ .X)(scratchDir).progress);
    if (!progress || isWritten())
        return;
    const lock = await takeLock(scratchDir);
    if (!lock)
        return;
    try {
        if (isWritten())
            return;
        await (0,_outcome_write_js__WEBPACK_IMPORTED_MODULE_7__/* .writeOutcome */ .g)({ ...remains, nonce: holder.nonce }, progress, holder.stop ? { kind: 'stopped' } : DIED);
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(lock, { force: true });
    }
}
/**
 * A lock is a link to its owner's pid. One whose owner died is passed over and never removed, so
 * two processes cannot both take its place. Undefined once the folder has been settled and removed.
 */
async function takeLock(scratchDir) {
    let number = 0;
    let deadline = Date.now() + PATIENCE_MS;
    for (;;) {
        const lock = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratchDir, `salvage-${number}.lock`);
        try {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.symlink)(String(process.pid), lock);
            return lock;
        }
        catch (error) {
            // Node's file errors carry a code.
            const { code } = error;
            if (code === 'ENOENT')
                return undefined;
            if (code !== 'EEXIST')
                throw error;
        }
        const owner = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readlink)(lock).catch(() => undefined);
        if (owner && (!isRunning(Number(owner)) || Date.now() > deadline)) {
            number += 1;
            deadline = Date.now() + PATIENCE_MS;
        }
        else {
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(POLL_MS);
        }
    }
}
function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch {
        return false;
    }
}


/***/ })

};
