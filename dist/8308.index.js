export const id = 8308;
export const ids = [8308];
export const modules = {

/***/ 88308:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commandAgent: () => (/* binding */ commandAgent)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _process_output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5823);
/* harmony import */ var _process_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36710);
/* harmony import */ var _ending_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13822);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44482);
// Any program as an agent: one JSON object in on stdin, and a report as the last line of stdout.







const NAME = 'The agent';
function commandAgent(choice, checkout) {
    return {
        async takeTurn(turn) {
            const stateDir = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(turn.stateDir, 'command');
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(stateDir, { recursive: true });
            const { step, schema, attempt, issue, rounds, open, notes } = turn;
            const request = { step, prompt: turn.prompt.whole, schema, attempt, stateDir, issue };
            const [command = '', ...args] = choice.run.map((word) => locate(word, turn, checkout));
            let lastLine = '';
            const ran = await (0,_process_run_js__WEBPACK_IMPORTED_MODULE_4__/* .runSupervised */ ._)({
                command,
                args,
                cwd: turn.workspace,
                input: `${JSON.stringify({ ...request, rounds, open, notes, model: choice.model })}\n`,
                timeoutMs: turn.timeoutMs,
                onLine(line) {
                    if (line.trim())
                        lastLine = line;
                },
            }, turn.supervision);
            // A line that was cut off is no longer JSON. As text, it is refused for its size.
            const report = lastLine.length < _process_output_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_LINE_CHARACTERS */ .pw ? (0,_ending_js__WEBPACK_IMPORTED_MODULE_6__/* .parseJson */ .qF)(lastLine) : lastLine;
            return { end: endOf(ran, report), usage: _usage_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_USAGE */ .yJ };
        },
    };
}
/** A script that is not committed is in the user's checkout, but not in the workspace. */
function locate(word, { workspace }, checkout) {
    const mayBePath = /[./]/.test(word);
    const inCheckout = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(checkout, word);
    return mayBePath && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(workspace, word)) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(inCheckout)
        ? inCheckout
        : word;
}
function endOf(ran, report) {
    const interrupted = (0,_ending_js__WEBPACK_IMPORTED_MODULE_6__/* .interruption */ .YW)(NAME, ran);
    if (interrupted)
        return interrupted;
    if (ran.exitCode !== 0)
        return (0,_ending_js__WEBPACK_IMPORTED_MODULE_6__/* .crash */ .Oy)(NAME, ran);
    if (report === undefined && ran.inputRefused) {
        return (0,_ending_js__WEBPACK_IMPORTED_MODULE_6__/* .failure */ .V2)('agent_input_closed', `${NAME} ended without reading its input, and gave no report. A \`command\` agent reads ` +
            'one JSON object on stdin, and prints its report as the last line of stdout.');
    }
    return { kind: 'finished', report };
}


/***/ }),

/***/ 13822:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oy: () => (/* binding */ crash),
/* harmony export */   V2: () => (/* binding */ failure),
/* harmony export */   YW: () => (/* binding */ interruption),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
// The ways for a turn to end that are the same for every agent.
/** After most other causes, a second attempt would only end the same way. */
const WORTH_RETRYING = ['agent_crashed', 'model_unavailable'];
function failure(cause, message, retry = WORTH_RETRYING.includes(cause)) {
    return { kind: 'failed', cause, message, retry };
}
/** The end of a turn whose program did not come to an exit of its own. */
function interruption(name, ran) {
    if (ran.end === 'exited')
        return undefined;
    if (ran.end === 'unstartable') {
        return failure('agent_unstartable', `${name} could not be started: ${ran.tail}`);
    }
    return { kind: ran.end };
}
function crash(name, ran) {
    const how = ran.signal ? `was ended by ${ran.signal}` : `exited with status ${ran.exitCode ?? 0}`;
    const output = ran.tail ? `Its last output:\n\n${ran.tail}` : 'It printed nothing.';
    return failure('agent_crashed', `${name} ${how}. ${output}`);
}
/** Undefined for text that is not JSON. */
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 44482:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ savedTotal),
/* harmony export */   oO: () => (/* binding */ usedSince),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _ending_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13822);
// Both CLIs count from the start of the conversation, and keep that count in its file.


const NO_USAGE = { inputTokens: 0, outputTokens: 0 };
/** The latest total in a conversation's file. Only lines that hold `keyword` are parsed. */
async function savedTotal(path, keyword, entry) {
    let total = NO_USAGE;
    if (path === undefined)
        return total;
    for await (const line of (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.open)(path)).readLines()) {
        if (line.includes(keyword))
            total = entry.safeParse((0,_ending_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(line)).data ?? total;
    }
    return total;
}
function usedSince(before, after) {
    const growth = (from, to) => Math.max(0, to - from);
    return {
        ...(after.usd !== undefined && { usd: growth(before.usd ?? 0, after.usd) }),
        inputTokens: growth(before.inputTokens, after.inputTokens),
        outputTokens: growth(before.outputTokens, after.outputTokens),
    };
}


/***/ })

};
