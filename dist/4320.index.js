export const id = 4320;
export const ids = [4320];
export const modules = {

/***/ 24320:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   initData: () => (/* binding */ initData),
/* harmony export */   initText: () => (/* binding */ initText)
/* harmony export */ });
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86590);
/* harmony import */ var _agents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68783);
/* harmony import */ var _hosting_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8887);



function initData(done) {
    const { settings, toolchains, action, files, next } = done;
    const { mirror, runner, defaultBaseBranch, installCommand, checks } = settings;
    return {
        mirror,
        runner,
        reason: reasonFor(done),
        action: runner === 'actions' ? (action ?? 'vendored') : undefined,
        baseBranch: defaultBaseBranch,
        toolchains: toolchains.map(({ name }) => name),
        installCommand,
        checks,
        files,
        next,
    };
}
function initText(done) {
    const { settings, toolchains, files, next } = done;
    const { installCommand, checks } = settings;
    const agents = new Set((0,_agents_js__WEBPACK_IMPORTED_MODULE_0__/* .agentsOf */ .et)(settings).map(({ agent }) => agent));
    const facts = {
        Workers: placeOf(done),
        Agent: [...agents].join(', '),
        Base: settings.defaultBaseBranch ?? "the repository's default branch",
        Toolchain: toolchains.map(({ name }) => name).join(', ') || 'none that Shipper knows',
        Install: installCommand ? (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(installCommand) : 'none',
        Checks: checks.map(_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY).join(', ') || 'none found: name your tests under "checks" in the settings',
    };
    return (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphs */ .qN)(columns(Object.entries(facts)), reasonFor(done), columns(files.map(({ action, path }) => [action, path])), '**Left to do**', next.map((step, index) => `${index + 1}. ${step}`).join('\n'));
}
function placeOf({ settings }) {
    if (settings.runner === 'actions')
        return 'on GitHub Actions';
    return settings.mirror ? 'on your machine, shown on GitHub' : 'on your machine, without GitHub';
}
function reasonFor({ hosting, settings }) {
    if (hosting.kind !== 'enterprise-server' || !settings.mirror)
        return undefined;
    return `${new URL(hosting.webUrl).host} needs \`"runner": "local"\`: ${_hosting_js__WEBPACK_IMPORTED_MODULE_2__/* .WHY_NOT_ON_ENTERPRISE_SERVER */ .J}.`;
}
function columns(rows) {
    return rows.map(([label, value]) => `${label.padEnd(11)}${value}`).join('\n');
}


/***/ }),

/***/ 86590:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   vI: () => (/* binding */ shortened)
/* harmony export */ });
/** Joins the blocks that are there, with a blank line between them. */
function paragraphs(...blocks) {
    return blocks.filter(Boolean).join('\n\n');
}
function bullets(items) {
    return items
        .filter((item) => typeof item === 'string')
        .map((item) => `- ${item.replaceAll('\n', '\n  ')}`)
        .join('\n');
}
/** A quotation also ends any code fence that its text leaves open. */
function quoted(text) {
    return text.trim() && text.trim().replace(/^/gm, '> ');
}
function code(text) {
    const longest = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
    const fence = '`'.repeat(longest + 1);
    const padding = longest > 0 ? ' ' : '';
    return [fence, padding, text.replace(/\s*\n\s*/g, ' '), padding, fence].join('');
}
function folded(summary, body) {
    return `<details>\n<summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
function shortened(text, length) {
    const line = text.replace(/\s*\n\s*/g, ' · ');
    return line.length <= length ? line : `${line.slice(0, length - 1).trimEnd()}…`;
}


/***/ })

};
