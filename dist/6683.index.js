export const id = 6683;
export const ids = [6683];
export const modules = {

/***/ 16683:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pickAnswers: () => (/* binding */ pickAnswers)
/* harmony export */ });
/* harmony import */ var _clack_prompts__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26170);
/* harmony import */ var _core_question_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13975);
/* harmony import */ var _core_reference_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55378);
/* harmony import */ var _core_rounds_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1254);
/* harmony import */ var _operations_perform_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88455);
/* harmony import */ var _operations_reply_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53898);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(86590);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71028);
// Answering on a terminal: pick, type, review, submit. Nothing is stored before the last of these.








/** Beside the options, which are picked by their index. */
const OWN_WORDS = -1;
const SKIP = -2;
const LATER = -3;
class Cancelled extends Error {
}
/** The record with the answers stored, or as it was if the person left every question open. */
async function pickAnswers(terminal, clone, record) {
    _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .intro */ .Lv((0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g)(`${(0,_core_reference_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .V)(record)}: ${record.title}`));
    const message = record.run?.message || (0,_core_rounds_js__WEBPACK_IMPORTED_MODULE_6__/* .standingRound */ .Vl)(record)?.message;
    if (message)
        _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm.message(terminal.plain(message));
    let answers;
    try {
        answers = await collect(terminal, (0,_core_rounds_js__WEBPACK_IMPORTED_MODULE_6__/* .openQuestions */ .qd)(record));
    }
    catch (error) {
        if (!(error instanceof Cancelled))
            throw error;
        _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .cancel */ .ZT('Nothing was stored.');
        return 'cancelled';
    }
    if (Object.keys(answers).length === 0) {
        _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .outro */ .Md('The questions stay open.');
        return record;
    }
    const by = await clone.actor('cli');
    const stored = await (0,_operations_perform_js__WEBPACK_IMPORTED_MODULE_3__/* .change */ .Z)(clone, record.id, () => (draft, moment) => {
        return (0,_operations_reply_js__WEBPACK_IMPORTED_MODULE_4__/* .takeAnswers */ .Xx)(draft, { answers, by }, moment);
    });
    _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .outro */ .Md(terminal.plain(stored.result.text));
    return stored.record;
}
async function collect(terminal, questions) {
    const answers = new Map();
    for (let toAsk = questions; toAsk.length > 0;) {
        for (const asked of toAsk)
            answers.set(asked, await ask(terminal, asked));
        const lines = [...answers].map(([{ number, question }, answer]) => {
            const words = answer ? ((0,_core_question_js__WEBPACK_IMPORTED_MODULE_1__/* .answerText */ .yy)(answer) ?? 'skipped') : 'left open';
            return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g)(`${number}. ${question.header}: ${words.replace('\n', '; ')}`);
        });
        _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .note */ .N4(lines.join('\n'), 'Your answers');
        const options = questions.map(({ number }) => ({ value: number, label: `Change ${number}` }));
        const toChange = given(await _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt({
            message: 'Send them?',
            options: [{ value: 0, label: 'Submit' }, ...options],
        }));
        toAsk = questions.filter(({ number }) => number === toChange);
    }
    return Object.fromEntries([...answers].flatMap(([{ number }, one]) => (one ? [[number, one]] : [])));
}
async function ask(terminal, { number, question }) {
    const { header, analysis, recommendation, multiSelect } = question;
    _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm.step((0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g)(`${number}. ${header}`));
    const context = (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)(analysis, recommendation && `Recommendation: ${recommendation}`);
    if (context)
        _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm.message(terminal.plain(context));
    const message = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g)(question.question);
    const options = [
        ...question.options.map(({ label, description, recommended }, value) => ({
            value,
            label: (0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g)(label) + (recommended ? ' (recommended)' : ''),
            hint: (0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g)(description),
        })),
        { value: OWN_WORDS, label: 'Type an answer' },
        { value: SKIP, label: 'Skip', hint: 'the agent decides' },
        { value: LATER, label: 'Leave it open' },
    ];
    const initialValue = Math.max(0, question.options.findIndex(({ recommended }) => recommended));
    const picked = multiSelect
        ? given(await _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .multiselect */ .k2({ message: `${message} (space picks)`, options }))
        : [given(await _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt({ message, options, initialValue }))];
    const choose = question.options
        .filter((_, index) => picked.includes(index))
        .map(({ label }) => label);
    const text = picked.includes(OWN_WORDS) ? await typed() : undefined;
    if (choose.length > 0 || text)
        return { choose: choose.length > 0 ? choose : undefined, text };
    return picked.includes(SKIP) ? { skip: true } : undefined;
}
async function typed() {
    const validate = (value = '') => (value.trim() ? undefined : 'Type some words, or press Esc.');
    return given(await _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq({ message: 'Your answer', validate }));
}
function given(value) {
    if (_clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .isCancel */ .FZ(value))
        throw new Cancelled();
    return value;
}


/***/ })

};
