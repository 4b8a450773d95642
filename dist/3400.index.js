export const id = 3400;
export const ids = [3400];
export const modules = {

/***/ 30969:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ decodeText)
/* harmony export */ });
/** UTF-8, or the UTF-16 that Windows PowerShell writes, less any byte order mark. */
function decodeText(bytes) {
    const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
    try {
        return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 61019:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   serveMcp: () => (/* binding */ serveMcp)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _modelcontextprotocol_sdk_server_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24619);
/* harmony import */ var _modelcontextprotocol_sdk_server_stdio_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99424);
/* harmony import */ var _modelcontextprotocol_sdk_types_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(330);
/* harmony import */ var _settings_load_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54037);
/* harmony import */ var _text_mcp_descriptions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62157);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35059);
// `shipper mcp`: the protocol on stdio. Operations load with the first call, and not before.








/** Resolves once it is listening. The process ends when stdin does and no call is left. */
async function serveMcp(site) {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- McpServer refuses bad arguments itself, and a refused answer must come back with its batch.
    const server = new _modelcontextprotocol_sdk_server_index_js__WEBPACK_IMPORTED_MODULE_2__/* .Server */ .g({ name: 'shipper', version: versionOf(site.root) }, { capabilities: { tools: {} }, instructions: _text_mcp_descriptions_js__WEBPACK_IMPORTED_MODULE_6__/* .INSTRUCTIONS */ .O });
    // A change that has begun is finished even then; only the waiting ends.
    const hangUp = new AbortController();
    process.stdin.once('close', () => hangUp.abort());
    for (const output of [process.stdout, process.stderr])
        output.on('error', () => hangUp.abort());
    server.setRequestHandler(_modelcontextprotocol_sdk_types_js__WEBPACK_IMPORTED_MODULE_4__/* .ListToolsRequestSchema */ .gW, async () => ({
        tools: (0,_tools_js__WEBPACK_IMPORTED_MODULE_7__/* .listTools */ .qO)({ mirror: await isMirrored(site.cwd) }),
    }));
    server.setRequestHandler(_modelcontextprotocol_sdk_types_js__WEBPACK_IMPORTED_MODULE_4__/* .CallToolRequestSchema */ .FT, async ({ params }, extra) => {
        const { name, arguments: args = {} } = params;
        if (!(0,_tools_js__WEBPACK_IMPORTED_MODULE_7__/* .isToolName */ .O2)(name))
            throw new _modelcontextprotocol_sdk_types_js__WEBPACK_IMPORTED_MODULE_4__/* .McpError */ .Nh(_modelcontextprotocol_sdk_types_js__WEBPACK_IMPORTED_MODULE_4__/* .ErrorCode */ .O4.InvalidParams, `No tool is named ${name}.`);
        const receivedAt = performance.now();
        const { callTool } = await Promise.all(/* import() */[__webpack_require__.e(4912), __webpack_require__.e(8910), __webpack_require__.e(2866), __webpack_require__.e(7351), __webpack_require__.e(1324), __webpack_require__.e(2254), __webpack_require__.e(1447), __webpack_require__.e(5989)]).then(__webpack_require__.bind(__webpack_require__, 11433));
        return callTool(site, { name, args, extra, receivedAt, hangUp: hangUp.signal });
    });
    server.onerror = (error) => console.error(`shipper mcp: ${error.message}`);
    await server.connect(new _modelcontextprotocol_sdk_server_stdio_js__WEBPACK_IMPORTED_MODULE_3__/* .StdioServerTransport */ .S());
}
function versionOf(root) {
    // The installation's own manifest, which always has one.
    const manifest = JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, 'package.json'), 'utf8'));
    return manifest.version;
}
/** True unless the settings plainly say otherwise. Asking git would slow the start. */
async function isMirrored(folder) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git'))) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) === folder || isMirrored((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder));
    }
    try {
        return (await (0,_settings_load_js__WEBPACK_IMPORTED_MODULE_5__/* .loadSettings */ .M5)(folder)).mirror;
    }
    catch {
        // Each call says what is wrong with them.
        return true;
    }
}


/***/ }),

/***/ 35059:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   It: () => (/* binding */ TOOLS),
/* harmony export */   O2: () => (/* binding */ isToolName),
/* harmony export */   ig: () => (/* binding */ LONGEST_CALL_SECONDS),
/* harmony export */   qO: () => (/* binding */ listTools)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28942);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98439);
/* harmony import */ var _core_stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24728);
/* harmony import */ var _text_mcp_descriptions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62157);
// The table of tools. It loads no operation, so listing them is as quick as an empty server.



/** Many clients give up on a call after 60 seconds. */
const LONGEST_CALL_SECONDS = 50;
const issue = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()], 'expected a number, or a reference such as "S#42"')
    .describe('The issue: 42 or "S#42" by its Shipper id; when mirrored also "#42", "gh:42", ' +
    '"S#42 (GitHub #42)" or its URL.');
const run = {
    run_id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().trim().optional().describe('The id from a "Run:" line.'),
    session_id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().trim().optional().describe('Instead of run_id: a "Session:" id.'),
};
const entry = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('The id of the question in the current batch, such as "0".'),
    choose: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()]))
        .optional()
        .describe('Options, by number from 1 or by label.'),
    text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('An answer in words, complete on its own.'),
    skip: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('Leave this one to the worker.'),
});
const READS = { readOnlyHint: true };
const ADDS = { readOnlyHint: false, destructiveHint: false, idempotentHint: false };
const SETS = { ...ADDS, idempotentHint: true };
const DESTROYS = { ...ADDS, destructiveHint: true };
function tool(hints, shape) {
    return { hints, input: zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej(shape) };
}
const TOOLS = {
    shipper_groom: tool(ADDS, { issue }),
    shipper_advance: tool(ADDS, { issue }),
    shipper_ship: tool(ADDS, { issue }),
    shipper_merge: tool(DESTROYS, { issue }),
    shipper_answer_question: tool({ openWorldHint: true }, {
        session_id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().trim().describe('The "Session:" id of an awaiting_answer result.'),
        answers: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())
            .describe('An answer in words for each id of the batch, such as {"0": "Keep it."}.'),
    }),
    dsh_answer: tool(ADDS, {
        ...run,
        answers: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(entry).min(1).describe('An entry for each question that is answered now.'),
        reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
            .trim()
            .max(2000)
            .optional()
            .describe('Required if you decided for the user: why, in one sentence. It is recorded and ' +
            'returned for you to pass on, and no worker sees it.'),
    }),
    dsh_wait: tool(READS, {
        ...run,
        timeout_seconds: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()
            .min(0)
            .max(LONGEST_CALL_SECONDS)
            .optional()
            .describe('Return after this long, if that is sooner.'),
    }),
    dsh_status: tool(READS, run),
    shipper_note: tool(ADDS, { issue, text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('The words for the worker.') }),
    shipper_get_issue: tool(READS, { issue }),
    shipper_list_issues: tool(READS, {}),
    shipper_create_issue: tool(ADDS, {
        request: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('What is wanted. The first line is the title.'),
    }),
    shipper_adopt: tool(SETS, { issue }),
    shipper_unblock: tool(SETS, { issue }),
    shipper_get_pr_checks: tool(READS, { issue }),
    shipper_inbox: tool(READS, {}),
    shipper_decisions: tool(READS, {
        words: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('Only decisions that hold all of these words.'),
    }),
    shipper_retract: tool({ ...DESTROYS, idempotentHint: true }, { decision: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().trim().describe('Its id, such as "S#42/3".') }),
    shipper_pause: tool(SETS, { issue }),
    shipper_resume: tool(SETS, { issue }),
    shipper_stop: tool({ ...DESTROYS, idempotentHint: true }, { issue }),
    shipper_force_stop_issue: tool(DESTROYS, {
        issue,
        confirmation_token: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
            .trim()
            .optional()
            .describe('The token from a preview of this worker. Leave it out to get a preview.'),
    }),
    shipper_unlock: tool(DESTROYS, {
        issue,
        abandon: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()
            .optional()
            .describe('Give up on a worker whose end cannot be shown. This is recorded.'),
    }),
    shipper_reset: tool(DESTROYS, {
        issue,
        target: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_core_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .STAGES */ .an.filter((stage) => !(0,_core_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .isFinal */ .dR)(stage))).describe('The stage to go back to.'),
        dry_run: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('Only list what the reset would do.'),
    }),
};
function isToolName(name) {
    return Object.hasOwn(TOOLS, name);
}
/** As `tools/list` gives them. When mirrored, even a read reaches GitHub. */
function listTools({ mirror }) {
    return Object.keys(TOOLS)
        .filter(isToolName)
        .map((name) => ({
        name,
        description: _text_mcp_descriptions_js__WEBPACK_IMPORTED_MODULE_1__/* .DESCRIPTIONS */ .A[name],
        inputSchema: jsonSchemaOf(TOOLS[name].input),
        outputSchema: { type: 'object' },
        annotations: { openWorldHint: mirror, ...TOOLS[name].hints },
    }));
}
function jsonSchemaOf(input) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_3__/* .toJSONSchema */ .bl(input, { io: 'input' });
    // The protocol's default dialect is this one, and some clients' validators refuse its name.
    delete schema.$schema;
    // zod's type allows a bare `true` as a property's schema, which none of these has.
    return schema;
}


/***/ }),

/***/ 14450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ INVISIBLE)
/* harmony export */ });
/** No-break and zero-width spaces, which come along with text that is copied from a web page. */
const INVISIBLE = /[\u00a0\u2007\u200b\u202f\u2060\ufeff]/;


/***/ }),

/***/ 54037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M5: () => (/* binding */ loadSettings),
/* harmony export */   hZ: () => (/* binding */ LOCAL_SETTINGS_FILE),
/* harmony export */   tP: () => (/* binding */ SETTINGS_FILE),
/* harmony export */   w6: () => (/* binding */ readLayer),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_decode_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30969);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3299);
/* harmony import */ var _core_stages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24728);
/* harmony import */ var _invisible_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14450);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88826);







const SETTINGS_FILE = '.shipper/settings.json';
const LOCAL_SETTINGS_FILE = '.shipper/settings.local.json';
/** The settings of a checkout: the shared file, overlaid by the local one. Both are optional. */
async function loadSettings(checkout) {
    const shared = await readLayer(checkout, SETTINGS_FILE);
    const local = await readLayer(checkout, LOCAL_SETTINGS_FILE);
    const settings = (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveSettings */ .Mo)(overlay(shared, local));
    const conflict = conflictIn(settings);
    if (!conflict)
        return settings;
    const isShared = conflictIn((0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveSettings */ .Mo)(shared)) === conflict;
    throw invalid(isShared ? SETTINGS_FILE : LOCAL_SETTINGS_FILE, conflict);
}
/** What one file says, checked, and without the defaults. */
async function readLayer(checkout, file) {
    const text = readText(checkout, file);
    if (!text.trim())
        return {};
    const json = await parse(text, file);
    if (!isObject(json))
        throw invalid(file, 'it must hold one object, such as { "mirror": false }.');
    const { error } = _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsSchema */ .dP.safeParse(json);
    if (!error)
        return json;
    const { explainIssues } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(326)]).then(__webpack_require__.bind(__webpack_require__, 70326));
    throw invalid(file, explainIssues(error.issues, json));
}
function readText(checkout, file) {
    let bytes;
    try {
        bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkout, file));
    }
    catch (error) {
        if (isObject(error) && error.code === 'ENOENT')
            return '';
        throw invalid(file, (0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error));
    }
    const text = (0,_core_decode_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g)(bytes);
    if (text === undefined)
        throw invalid(file, 'it is not UTF-8 text. Save it as UTF-8.');
    return text;
}
/** Most files are plain JSON, which spares every command the loading of a second parser. */
async function parse(text, file) {
    const plain = parsePlain(text);
    if (plain !== undefined)
        return plain;
    const { parseWithComments } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(326)]).then(__webpack_require__.bind(__webpack_require__, 70326));
    const { json, problem } = parseWithComments(text);
    if (problem)
        throw invalid(file, problem);
    return json ?? {};
}
/** Undefined if the text needs a closer look. `JSON.parse` drops a repeated key in silence. */
function parsePlain(text) {
    const quotes = (json) => json.split('"').length;
    try {
        const json = JSON.parse(text);
        return quotes(JSON.stringify(json)) === quotes(text) && !_invisible_js__WEBPACK_IMPORTED_MODULE_6__/* .INVISIBLE */ .k.test(text)
            ? json
            : undefined;
    }
    catch {
        return undefined;
    }
}
/** Objects merge key by key; a list or a value replaces. */
function overlay(base, over) {
    const entries = Object.entries(over).map(([key, value]) => {
        const under = base[key];
        return [key, isObject(under) && isObject(value) ? overlay(under, value) : value];
    });
    return { ...base, ...Object.fromEntries(entries) };
}
function conflictIn(settings) {
    if (!settings.mirror && settings.runner === 'actions') {
        return '"runner": "actions" needs "mirror": true. Remove one of the two.';
    }
    const unrunnable = _core_stages_js__WEBPACK_IMPORTED_MODULE_3__/* .AGENT_STEPS */ .Kj.find((step) => {
        const choice = (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .agentFor */ .Pf)(settings, step);
        return choice.agent === 'command' && choice.run.length === 0;
    });
    if (!unrunnable)
        return undefined;
    const key = settings.commands[unrunnable]?.agent ? unrunnable : 'default';
    return `commands.${key}.run: a command agent needs a program, such as ["node", "my-agent.js"].`;
}
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function invalid(file, problem) {
    return new _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('invalid_settings', `Cannot use ${file}: ${problem}`);
}


/***/ }),

/***/ 88826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DA: () => (/* binding */ capsSchema),
/* harmony export */   Mo: () => (/* binding */ resolveSettings),
/* harmony export */   Pf: () => (/* binding */ agentFor),
/* harmony export */   dP: () => (/* binding */ settingsSchema),
/* harmony export */   rP: () => (/* binding */ commandSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28942);
/* harmony import */ var _core_stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24728);


/** Timers overflow after 24 days, so a limit has one too. */
const minutes = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().min(0).max(10_080);
const text = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1);
const commandSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    agent: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['claude', 'codex', 'command']).optional().describe('Which agent runs the step.'),
    model: text.optional().describe("The model's name, as that agent knows it."),
    run: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text).min(1).optional().describe('The program and arguments of a `command` agent.'),
});
const capsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    spendUsd: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().min(0).default(25).describe('US dollars for one issue. 0 is no cap.'),
    stepsPerShip: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0).default(15).describe('Steps that one `ship` may run. 0 is no cap.'),
    questionRounds: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0).default(8).describe('Question rounds on one issue. 0 is no cap.'),
    parallelWorkers: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr()
        .min(0)
        .default(4)
        .describe('Workers at once, at best effort. 0 is no cap.'),
});
const settingsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    $schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    mirror: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()
        .default(true)
        .describe('Keep records on the remote and show them on GitHub. With false, all stays local.'),
    runner: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['actions', 'local'])
        .optional()
        .describe('Where workers run. The default is `actions` when mirrored, and otherwise `local`.'),
    remote: text.default('origin').describe('The git remote that is the GitHub repository.'),
    workflow: text.default('shipper.yml').describe('The workflow file that runs workers.'),
    defaultBaseBranch: text
        .optional()
        .describe("The branch that work starts from and merges into. The default is the repository's."),
    commands: zod__WEBPACK_IMPORTED_MODULE_1__/* .partialRecord */ .jgl(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['default', ..._core_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .AGENT_STEPS */ .Kj]), commandSchema)
        .default({})
        .describe('The agent for each step, and the `default` one. Without any, Claude Code runs.'),
    agentEnv: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text)
        .default([])
        .describe('More environment variables that agents, checks and hooks may see, by name.'),
    agentTimeoutMinutes: minutes.default(60).describe("Each attempt's time limit. 0 is none."),
    maxAttempts: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1).default(2).describe('Attempts before a crash or timeout is final.'),
    stopGraceSeconds: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()
        .min(0)
        .max(3600)
        .default(10)
        .describe('How long a worker gets to end by itself before the next, harder way to end it.'),
    installCommand: text.optional().describe('Run in the workspace before a step that writes code.'),
    checks: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text)
        .default([])
        .describe('Commands that must pass after a step that writes code.'),
    checkTimeoutMinutes: minutes
        .default(20)
        .describe('The time limit of `installCommand` and of each check. 0 is none.'),
    maxCheckFixes: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0).default(2).describe('Times that the agent may fix failed checks.'),
    hookTimeoutMinutes: minutes.default(5).describe("Each hook's time limit. 0 is none."),
    protectedPaths: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text)
        .default([])
        .describe('Folders, files or globs that workers may not change, beside `.github` and `.shipper`.'),
    autoMerge: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false).describe('Merge a ready issue without a `merge` command.'),
    mergeMethod: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['squash', 'merge', 'rebase'])
        .optional()
        .describe('The default is the first of these that GitHub allows, and `merge` in local mode.'),
    requireCi: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()
        .default(true)
        .describe('With false, a pull request that has no CI at all can become ready.'),
    caps: capsSchema.prefault({}),
    pollSeconds: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()
        .min(0.05)
        .max(600)
        .default(5)
        .describe('How often a worker or a waiting client reads a record from the remote.'),
});
/** A step inherits the default's model and program only while it runs the same agent. */
function agentFor({ commands }, step) {
    const { default: fallback = {}, [step]: own = {} } = commands;
    const named = (command) => command.agent ?? (command.run && 'command');
    const defaultAgent = named(fallback) ?? 'claude';
    const agent = named(own) ?? defaultAgent;
    const { model, run = [] } = agent === defaultAgent ? { ...fallback, ...own } : own;
    return agent === 'command' ? { agent, model, run } : { agent, model };
}
/** Fills in every default. */
function resolveSettings(input = {}) {
    const settings = settingsSchema.parse(input);
    return { ...settings, runner: settings.runner ?? (settings.mirror ? 'actions' : 'local') };
}


/***/ }),

/***/ 62157:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ DESCRIPTIONS),
/* harmony export */   O: () => (/* binding */ INSTRUCTIONS)
/* harmony export */ });
// What a client's model reads about the server and each tool.
const INSTRUCTIONS = 'Shipper takes an issue to a merged pull request, one step at a time, with a coding agent as ' +
    'its worker. Start with shipper_groom, shipper_advance or shipper_ship. On "Status: running", ' +
    'call dsh_wait with the "Run:" id. On "Status: awaiting_answer", put the questions to the user ' +
    'and call dsh_answer, or, if the decisions are yours to take, call shipper_answer_question.';
const WAITS = 'Returns when the worker asks (awaiting_answer) or the work ends. After 50 seconds it returns ' +
    '"Status: running" and a "Run:" id for dsh_wait, and the work goes on.';
const TAKES_OVER = 'If that step is already under way, this takes its session over and returns the pending batch.';
const DESCRIPTIONS = {
    shipper_groom: `Has a worker study an issue and write its specification. ${TAKES_OVER} ${WAITS}`,
    shipper_advance: `Runs an issue's next step. ${TAKES_OVER} ${WAITS}`,
    shipper_ship: `Runs an issue's steps one after another, until it is ready to merge. ${WAITS}`,
    shipper_merge: "Merges the reviewed commit of an issue's pull request, as soon as its CI has passed. Call " +
        'it only when the user wants that merge.',
    shipper_answer_question: 'Answers the whole pending batch of a paused worker, as your own decision. Use it after a ' +
        'result with "Status: awaiting_answer"; the session outlives a restart of this server. ' +
        '`answers` must have exactly the ids shown. A missing answer, an unknown id or any other ' +
        'field rejects the call as a whole: nothing is stored, and the batch is shown again. Returns ' +
        'the next batch if there is one, and otherwise resumes the worker. Only a session that MCP ' +
        `owns can be answered: shipper_groom or shipper_advance takes one over. ${WAITS}`,
    dsh_answer: [
        'Answers the questions of a run that waits (needs_input in dsh_wait or dsh_status). The ' +
            "decisions are the user's: never take one for them unless they have said that you may.",
        'Without that permission, relay the questions. Open with a line of its own, "My ' +
            'recommendation: <an option, or your own answer>, because <why>". The judgment must be ' +
            'yours, and may go beyond the options; harness_suggested is only what the worker would ' +
            'pick, and is never a reason. Then list the options, say that words are welcome too, and ' +
            'submit what the user decides.',
        "With that permission, decide as the task's owner would. Choose an option only if it is " +
            'right as it stands, and otherwise write your own answer. Give `reason`, then tell the ' +
            'user what you decided and why.',
        'Each entry has `choose`, `text` or `skip`. On a single choice, text replaces the option. ' +
            'Partial answers are kept, and `remaining` lists the ids still open. Once none is, the ' +
            'answers go to the worker (submitted: true): call dsh_wait next. If someone has answered ' +
            'elsewhere, the result says that there is no open question.',
    ].join('\n\n'),
    dsh_wait: 'Waits until a run asks (needs_input: "answer") or ends, for at most 50 seconds. On ' +
        '"Status: running", call it again. While an issue ships, the id of any of its runs follows ' +
        'the later ones too. The final result lists what was decided for the user. Cancelling ends ' +
        'only the wait.',
    dsh_status: 'Shows where a run stands now, without waiting. needs_input: "answer" comes with the open ' +
        'questions, for dsh_answer.',
    shipper_note: "Passes words to an issue's worker as they are: a question back, a change of mind, or " +
        'steering. A worker that waits for answers wakes, and this returns its response. A running ' +
        'one reads the note before its step may finish.',
    shipper_get_issue: "Shows one issue: its stage, status, request, each step's result and any open questions.",
    shipper_list_issues: 'Lists the issues that Shipper has been given, with stage and status.',
    shipper_create_issue: 'Creates an issue, on GitHub too when mirrored. It starts no work.',
    shipper_adopt: 'Has Shipper track an existing GitHub issue, and starts no work on it.',
    shipper_unblock: 'Checks again whether the issues that block this one are closed, and says which are not. ' +
        'If none is left and the issue is being shipped, work goes on.',
    shipper_get_pr_checks: "Reads the CI of an issue's pull request as it is now, and the checks that Shipper ran " +
        'itself. Only "passed" is green: pending, absent and unapproved are not.',
    shipper_inbox: 'Lists everything that waits for a person, oldest first: questions, failures, merges and caps.',
    shipper_decisions: 'Searches the decisions taken on all issues, newest first, with who took each one.',
    shipper_retract: 'Takes a decision back, so that later workers are not told of it.',
    shipper_pause: 'Lets the step that has begun finish, and starts no other until shipper_resume.',
    shipper_resume: 'Ends a pause, including one at a cap, so that steps can start again.',
    shipper_stop: "Asks an issue's worker to end and waits until it has. Clears queued work and open " +
        'questions. Commits and uncommitted changes are kept.',
    shipper_force_stop_issue: "Kills an issue's worker and every process that it started. Use it only if shipper_stop " +
        'cannot end the worker. Without confirmation_token it is a preview that changes nothing and ' +
        'returns a token, good for that exact worker for 15 minutes. With the token it kills, and ' +
        'reports status "stopped" only once the processes are gone and the lock is released. ' +
        'Partial work is kept.',
    shipper_unlock: 'Releases the lock of a worker that has provably ended, and takes in what it left.',
    shipper_reset: 'Moves an issue back to a stage, and drops the results of later steps. A reset to the stage ' +
        'that it is at clears a failure and keeps its commits. Try dry_run first.',
};


/***/ })

};
