export const id = 3541;
export const ids = [3541,3122,7143];
export const modules = {

/***/ 36419:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
/* unused harmony export LIMIT_DESCRIPTIONS */
const KB = 1024;
const MB = 1024 * KB;
/** Sizes past which input is refused. Each is far above real use; docs/troubleshooting.md lists them. */
const LIMITS = {
    reportBytes: 1 * MB,
    documentCharacters: 200_000,
    messageCharacters: 20_000,
    questionsPerRound: 30,
    optionsPerQuestion: 26,
    questionCharacters: 8_000,
    labelCharacters: 200,
    listItems: 100,
    replyCharacters: 65_536,
    markdownDepth: 32,
    titleCharacters: 256,
    outcomeBytes: 4 * MB,
    bundleBytes: 200 * MB,
    conversationBytes: 200 * MB,
    logBytes: 50 * MB,
    historyEntries: 200,
};
/** The reference in the docs is generated from this. */
const LIMIT_DESCRIPTIONS = {
    reportBytes: "An agent's report",
    documentCharacters: "A step's document, such as a specification",
    messageCharacters: "A report's message",
    questionsPerRound: 'Questions in one round',
    optionsPerQuestion: 'Options of one question',
    questionCharacters: "A question's text, its analysis or its recommendation",
    labelCharacters: "An option's label",
    listItems: 'Items in any other list of a report, such as findings',
    replyCharacters: "A reply, an answer, a note or a new issue's body",
    markdownDepth: 'Quotations and lists nested in a reply',
    titleCharacters: "A new issue's title",
    outcomeBytes: "The file that describes a worker's outcome",
    bundleBytes: "One run's commits, or its uncommitted work",
    conversationBytes: 'A saved conversation',
    logBytes: 'A session log. Past this its middle is left out',
    historyEntries: "Entries in a record's history. Older ones stay in the ref's commits",
};


/***/ }),

/***/ 99785:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M8: () => (/* binding */ parseRemote),
/* harmony export */   Oe: () => (/* binding */ GITHUB_URL),
/* harmony export */   po: () => (/* binding */ apiUrlOf),
/* harmony export */   vh: () => (/* binding */ isEnterpriseServer)
/* harmony export */ });
const GITHUB_URL = 'https://github.com';
/** Any unknown host is taken for Enterprise Server. These must never be sent a GitHub token. */
const OTHER_FORGES = /(^|\.)(gitlab\.com|bitbucket\.org|codeberg\.org|sr\.ht|azure\.com)$/;
/** People with two accounts name an SSH host `github.com-work` or `github-work`. */
const GITHUB_ALIASES = /^((www|ssh)\.github\.com|github(\.com)?([-_][\w-]+)?)$/;
/** The repository that a git remote names. Undefined for a path, and for what is not GitHub. */
function parseRemote(url) {
    const location = locate(url.trim());
    if (!location || OTHER_FORGES.test(location.hostname.toLowerCase()))
        return undefined;
    const [, owner, repo] = /^\/+([\w.-]+)\/([\w.-]+?)(?:\.git)?\/*$/.exec(location.pathname) ?? [];
    if (!owner || !repo)
        return undefined;
    const serverUrl = serverOf(location);
    return { serverUrl, apiUrl: apiUrlOf(serverUrl), owner, repo };
}
function apiUrlOf(serverUrl) {
    const { hostname, origin } = new URL(serverUrl);
    const isCloud = hostname === 'github.com' || hostname.endsWith('.ghe.com');
    return isCloud ? `https://api.${hostname}` : `${origin}/api/v3`;
}
function isEnterpriseServer(apiUrl) {
    return apiUrl.endsWith('/api/v3');
}
function locate(url) {
    // One letter before the colon is a Windows drive.
    const spelledOut = url.includes('://') ? url : url.replace(/^([^/:]{2,}):/, 'ssh://$1/');
    if (!URL.canParse(spelledOut))
        return undefined;
    const location = new URL(spelledOut);
    return location.hostname && location.protocol !== 'file:' ? location : undefined;
}
function serverOf(location) {
    const host = location.hostname.toLowerCase();
    const isWeb = /^https?:$/.test(location.protocol);
    if (isWeb)
        return /^(www\.)?github\.com$/.test(host) ? GITHUB_URL : location.origin;
    return GITHUB_ALIASES.test(host) ? GITHUB_URL : `https://${host}`;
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

/***/ 68783:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   et: () => (/* binding */ agentsOf),
/* harmony export */   v0: () => (/* binding */ clisOf)
/* harmony export */ });
/* unused harmony export CLIS */
/* harmony import */ var _core_stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24728);
/* harmony import */ var _settings_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88826);
/* harmony import */ var _worker_agents_claude_agent_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73122);
/* harmony import */ var _worker_agents_codex_agent_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67143);




/** `secret` is the credential to suggest, and `login` the command that signs a person in. */
const CLIS = {
    claude: { ..._worker_agents_claude_agent_js__WEBPACK_IMPORTED_MODULE_2__.CLAUDE, secret: 'ANTHROPIC_API_KEY', login: 'claude auth login' },
    codex: { ..._worker_agents_codex_agent_js__WEBPACK_IMPORTED_MODULE_3__.CODEX, secret: 'OPENAI_API_KEY', login: 'codex login' },
};
function agentsOf(settings) {
    return _core_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .AGENT_STEPS */ .Kj.map((step) => (0,_settings_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .agentFor */ .Pf)(settings, step));
}
/** The CLIs that at least one step runs. */
function clisOf(settings) {
    const clis = agentsOf(settings).flatMap(({ agent }) => (agent === 'command' ? [] : CLIS[agent]));
    return [...new Set(clis)];
}


/***/ }),

/***/ 8887:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ WHY_NOT_ON_ENTERPRISE_SERVER),
/* harmony export */   Y: () => (/* binding */ hostingOf)
/* harmony export */ });
/* harmony import */ var _github_remote_url_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99785);
// What the remote's URL says about where the repository lives. Asks no server.

const WHY_NOT_ON_ENTERPRISE_SERVER = 'GitHub Enterprise Server lacks the artifact service that carries work from one job to the next';
async function hostingOf(git, remote, env) {
    const remoteUrl = await git.ask(['config', '--get', `remote.${remote}.url`]);
    if (!remoteUrl)
        return { kind: 'none' };
    const parsed = (0,_github_remote_url_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRemote */ .M8)(remoteUrl);
    if (!parsed)
        return { kind: 'other', remoteUrl };
    const { serverUrl, apiUrl, owner, repo } = parsed;
    const kind = (0,_github_remote_url_js__WEBPACK_IMPORTED_MODULE_0__/* .isEnterpriseServer */ .vh)(env.GITHUB_API_URL || apiUrl) ? 'enterprise-server' : 'cloud';
    return { kind, remoteUrl, webUrl: `${serverUrl}/${owner}/${repo}` };
}


/***/ }),

/***/ 73122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CLAUDE: () => (/* binding */ CLAUDE),
  claudeAgent: () => (/* binding */ claudeAgent)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/core/stages.ts
var stages = __webpack_require__(24728);
// EXTERNAL MODULE: ./src/worker/environment.ts
var environment = __webpack_require__(1959);
// EXTERNAL MODULE: ./src/worker/agents/cli.ts + 1 modules
var cli = __webpack_require__(72045);
// EXTERNAL MODULE: ./src/worker/agents/usage.ts
var usage = __webpack_require__(44482);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(28942);
;// CONCATENATED MODULE: ./src/worker/agents/claude/conversation.ts
// Claude Code's conversation is one file, which Shipper keeps as `<stateDir>/claude/<id>.jsonl`.






const tokens = schemas/* number */.aig().default(0);
/** The tokens of each model that took part, added up. What came from the cache is input too. */
const modelUsageSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({
    inputTokens: tokens,
    cacheReadInputTokens: tokens,
    cacheCreationInputTokens: tokens,
    outputTokens: tokens,
}))
    .transform((models) => {
    const sum = { inputTokens: 0, outputTokens: 0 };
    for (const used of Object.values(models)) {
        sum.inputTokens +=
            used.inputTokens + used.cacheReadInputTokens + used.cacheCreationInputTokens;
        sum.outputTokens += used.outputTokens;
    }
    return sum;
});
const costStateSchema = schemas/* object */.Ikc({ type: schemas/* literal */.euz('cost-state'), totalCostUSD: schemas/* number */.aig(), modelUsage: modelUsageSchema })
    .transform(({ totalCostUSD, modelUsage }) => ({ usd: totalCostUSD, ...modelUsage }));
function totalIn(conversation) {
    return (0,usage/* savedTotal */.C5)(conversation, '"cost-state"', costStateSchema);
}
async function savedConversation(stateDir) {
    const folder = (0,external_node_path_.join)(stateDir, 'claude');
    const name = (await namesIn(folder)).find((entry) => entry.endsWith('.jsonl'));
    return name && (0,external_node_path_.join)(folder, name);
}
/** Moves a new conversation out of the user's configuration folder, which also holds their login. */
async function saveConversation(id, env, stateDir) {
    const projects = (0,external_node_path_.join)(env.CLAUDE_CONFIG_DIR ?? (0,external_node_path_.join)(env.HOME ?? (0,external_node_os_.homedir)(), '.claude'), 'projects');
    const written = (await namesIn(projects))
        .map((project) => (0,external_node_path_.join)(projects, project, `${id}.jsonl`))
        .find((path) => (0,external_node_fs_.existsSync)(path));
    if (!written)
        return undefined;
    const saved = (0,external_node_path_.join)(stateDir, 'claude', `${id}.jsonl`);
    await (0,promises_.cp)(written, saved);
    await (0,promises_.rm)(written);
    return saved;
}
async function namesIn(folder) {
    return (0,external_node_fs_.existsSync)(folder) ? (0,promises_.readdir)(folder) : [];
}

// EXTERNAL MODULE: ./src/worker/agents/ending.ts
var ending = __webpack_require__(13822);
// EXTERNAL MODULE: ./src/worker/agents/model-failure.ts
var model_failure = __webpack_require__(27623);
;// CONCATENATED MODULE: ./src/worker/agents/claude/events.ts
// Reads Claude Code's `stream-json` output.




const blockSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    text: schemas/* string */.YjP().optional(),
    name: schemas/* string */.YjP().optional(),
    input: schemas/* unknown */.L5J().optional(),
    content: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* object */.Ikc({ text: schemas/* string */.YjP().optional() }))]).optional(),
});
const messageSchema = schemas/* object */.Ikc({
    type: schemas/* enum */.k5n(['assistant', 'user']),
    error: schemas/* string */.YjP().optional(),
    message: schemas/* object */.Ikc({
        id: schemas/* string */.YjP().default(''),
        content: schemas/* array */.YOg(blockSchema),
        usage: schemas/* object */.Ikc({ input_tokens: schemas/* number */.aig(), output_tokens: schemas/* number */.aig() }).optional(),
    }),
});
const retrySchema = schemas/* object */.Ikc({
    type: schemas/* literal */.euz('system'),
    subtype: schemas/* literal */.euz('api_retry'),
    attempt: schemas/* number */.aig(),
    error: schemas/* string */.YjP(),
    error_status: schemas/* number */.aig().nullish(),
});
const resultSchema = schemas/* object */.Ikc({
    type: schemas/* literal */.euz('result'),
    subtype: schemas/* string */.YjP(),
    is_error: schemas/* boolean */.zMY(),
    num_turns: schemas/* number */.aig().optional(),
    result: schemas/* string */.YjP().optional(),
    errors: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    api_error_status: schemas/* number */.aig().nullish(),
    structured_output: schemas/* unknown */.L5J().optional(),
    total_cost_usd: schemas/* number */.aig().optional(),
    modelUsage: modelUsageSchema.prefault({}),
});
const eventSchema = schemas/* discriminatedUnion */.gMt('type', [messageSchema, retrySchema, resultSchema]);
const CAUSES = {
    authentication_failed: 'authentication',
    billing_error: 'out_of_credit',
    rate_limit: 'model_unavailable',
    overloaded: 'model_unavailable',
    server_error: 'model_unavailable',
};
/** The first retry may succeed with a refreshed login. */
const MAX_REFUSED_CREDENTIALS = 2;
class ClaudeEvents {
    cli;
    hopeless;
    result;
    lastError = '';
    /** By message id, because each block of a message repeats its usage. */
    tokens = new Map();
    constructor(cli) {
        this.cli = cli;
    }
    hear(unknownEvent) {
        const event = eventSchema.safeParse(unknownEvent).data;
        if (!event)
            return undefined;
        if (event.type === 'result') {
            this.result = event;
            return event.errors.join('\n');
        }
        if (event.type === 'system') {
            const words = `${event.error} (HTTP status ${event.error_status ?? 'none'})`;
            if (CAUSES[event.error] === 'authentication' && event.attempt >= MAX_REFUSED_CREDENTIALS) {
                this.hopeless = (0,model_failure/* modelFailure */.i)(this.cli, 'authentication', words);
            }
            return `Retry ${event.attempt} after ${words}`;
        }
        const { id, usage, content } = event.message;
        if (usage)
            this.tokens.set(id, usage);
        if (event.type === 'assistant')
            this.lastError = event.error ?? '';
        return content.map(describe).filter(Boolean).join('\n');
    }
    /** It gave up before its first turn, as it does with a conversation that it cannot resume. */
    get refusedToStart() {
        return this.result?.subtype === 'error_during_execution' && this.result.num_turns === 0;
    }
    /** Of the whole conversation. */
    get total() {
        return this.result && { usd: this.result.total_cost_usd, ...this.result.modelUsage };
    }
    get tokensSeen() {
        const seen = [...this.tokens.values()];
        return {
            inputTokens: seen.reduce((sum, usage) => sum + usage.input_tokens, 0),
            outputTokens: seen.reduce((sum, usage) => sum + usage.output_tokens, 0),
        };
    }
    end(ran) {
        const { cli, result } = this;
        if (!result)
            return (0,ending/* crash */.Oy)(`${cli.name} gave no result, and`, ran);
        if (result.subtype === 'error_max_structured_output_retries') {
            return { kind: 'finished', report: undefined };
        }
        if (result.subtype === 'error_max_budget_usd') {
            return (0,ending/* failure */.V2)('agent_failed', `${cli.name} stopped at this issue's spend cap. Raise \`caps.spendUsd\` to let it go on.`);
        }
        // The subtype says `success` even when the API has refused every request.
        if (!result.is_error && result.subtype === 'success') {
            return { kind: 'finished', report: result.structured_output };
        }
        const words = [result.result, ...result.errors].filter(Boolean).join('\n') || result.subtype;
        const unavailable = (result.api_error_status ?? 0) >= 500;
        const cause = CAUSES[this.lastError] ?? (unavailable ? 'model_unavailable' : 'agent_failed');
        return (0,model_failure/* modelFailure */.i)(cli, cause, words);
    }
}
function describe({ type, text, name, input, content = '' }) {
    if (type === 'tool_use')
        return `> ${name ?? 'Tool'} ${JSON.stringify(input)}`;
    if (type !== 'tool_result')
        return text;
    return typeof content === 'string' ? content : content.map((part) => part.text).join('\n');
}

;// CONCATENATED MODULE: ./src/worker/agents/claude/agent.ts
// Claude Code, in print mode.








const CLAUDE = {
    name: 'Claude Code',
    program: 'claude',
    npmPackage: '@anthropic-ai/claude-code',
    version: '2.1.358',
    credentials: [
        ...['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'CLAUDE_CODE_OAUTH_TOKEN'],
        ...['CLAUDE_CODE_USE_BEDROCK', 'CLAUDE_CODE_USE_VERTEX', 'CLAUDE_CODE_USE_FOUNDRY'],
    ],
    signIn: 'Set the secret `ANTHROPIC_API_KEY` or `CLAUDE_CODE_OAUTH_TOKEN`, or on your own machine ' +
        'run `claude auth login`.',
};
const DEFAULT_VARIABLES = {
    // About half a minute of waiting for a model that is down.
    CLAUDE_CODE_MAX_RETRIES: '6',
    // Brings back the repository's CLAUDE.md, which is left out along with its settings.
    CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: '1',
    DISABLE_AUTOUPDATER: '1',
};
/** Set when Claude Code itself started Shipper. They would tie the worker to that session. */
const CALLERS_VARIABLES = [
    ...['CLAUDE_CODE_ENTRYPOINT', 'CLAUDE_CODE_SSE_PORT', 'CLAUDE_CODE_SESSION_*'],
    ...['CLAUDE_CODE_CHILD_SESSION', 'CLAUDE_PROJECT_DIR', 'CLAUDE_ENV_FILE'],
];
const READING_TOOLS = ['Read', 'Glob', 'Grep', 'Task'];
const WRITING_TOOLS = ['Edit', 'Write', 'NotebookEdit', 'WebFetch', 'WebSearch'];
function claudeAgent(model, host) {
    const own = (0,environment/* pickVariables */.h)(host.env, ['ANTHROPIC_*', 'CLAUDE_*'], CALLERS_VARIABLES);
    const env = { ...DEFAULT_VARIABLES, ...own };
    async function takeTurn(command, turn) {
        const saved = await savedConversation(turn.stateDir);
        const before = await totalIn(saved);
        const id = (0,external_node_crypto_.randomUUID)();
        // Resumed by its path, a conversation grows in that file, wherever the workspace is.
        const args = [
            ...argumentsFor(turn, model),
            ...(saved ? ['--resume', saved] : ['--session-id', id]),
        ];
        const input = saved ? turn.prompt.next : turn.prompt.whole;
        const events = new ClaudeEvents(CLAUDE);
        const { ran, cutShort } = await (0,cli/* runCli */.a)(CLAUDE, { command, args, env, input }, turn, events);
        if (saved && !cutShort && events.refusedToStart) {
            turn.supervision.log.write('The saved conversation could not be resumed. Starting anew.\n');
            await (0,promises_.rm)(saved);
            return takeTurn(command, turn);
        }
        const file = saved ?? (await saveConversation(id, { ...turn.supervision.env, ...env }, turn.stateDir));
        const counted = (0,usage/* usedSince */.oO)(before, events.total ?? (await totalIn(file)));
        return {
            end: cutShort ?? events.end(ran),
            // When it is killed it saves no total, and only the tokens seen so far are known.
            usage: counted.inputTokens > 0 ? counted : events.tokensSeen,
        };
    }
    return (0,cli/* cliAgent */.o)(CLAUDE, host, takeTurn);
}
function argumentsFor(turn, model) {
    // The CLI's validator refuses a schema that names a newer draft than its own.
    const schema = { ...turn.schema, $schema: undefined };
    // Bash is always there. Unless it is allowed, it runs only commands that are known to read.
    const writes = (0,stages/* ruleOf */.Y)(turn.step).agent === 'writes';
    const tools = ['Bash', ...READING_TOOLS, ...(writes ? WRITING_TOOLS : [])];
    return [
        ...['--print', '--verbose', '--output-format', 'stream-json'],
        ...['--json-schema', JSON.stringify(schema)],
        // `bypassPermissions` is refused as root.
        ...['--permission-mode', 'dontAsk', '--tools', tools.join(',')],
        ...(writes ? ['--allowedTools', tools.join(',')] : []),
        // An earlier step may have written the workspace's settings, hooks and MCP servers.
        ...['--setting-sources', 'user', '--strict-mcp-config'],
        ...['--add-dir', turn.workspace, turn.contextDir],
        ...(model ? ['--model', model] : []),
        ...(turn.budgetUsd ? ['--max-budget-usd', String(turn.budgetUsd)] : []),
    ];
}


/***/ }),

/***/ 72045:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ cliAgent),
  a: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: ./src/worker/process/run.ts + 1 modules
var run = __webpack_require__(36710);
// EXTERNAL MODULE: ./src/worker/agents/ending.ts
var ending = __webpack_require__(13822);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/worker/environment.ts
var environment = __webpack_require__(1959);
// EXTERNAL MODULE: ./src/worker/process/find-program.ts
var find_program = __webpack_require__(24776);
;// CONCATENATED MODULE: ./src/worker/agents/install.ts
// Finds an agent's CLI, and on a runner installs the pinned version when there is none.






const INSTALL_TIMEOUT_MS = 5 * 60_000;
/** The program's path, or why there is none. */
async function provide(cli, host, supervision) {
    const onPath = (0,find_program/* findProgram */.K)(cli.program, host.env.PATH);
    if (onPath)
        return onPath;
    const pinned = `${cli.npmPackage}@${cli.version}`;
    if (host.installDir === undefined) {
        return (0,ending/* failure */.V2)('agent_unstartable', `${cli.name} is not installed: there is no \`${cli.program}\` on the PATH. ` +
            `Install it with \`npm install --global ${pinned}\`.`);
    }
    // A machine without the program has no login either, so installing it would be wasted time.
    if (!cli.credentials.some((name) => host.env[name])) {
        return (0,ending/* failure */.V2)('authentication', `${cli.name} has no credential. ${cli.signIn}`);
    }
    const folder = (0,external_node_path_.join)(host.installDir, `${cli.program}-${cli.version}`);
    const installed = (0,external_node_path_.join)(folder, 'bin', cli.program);
    if ((0,find_program/* findProgram */.K)(installed))
        return installed;
    return (await install(pinned, folder, host, supervision)) ?? installed;
}
async function install(pinned, folder, host, supervision) {
    const timeoutMs = host.installTimeoutMs ?? INSTALL_TIMEOUT_MS;
    await (0,promises_.mkdir)(folder, { recursive: true });
    supervision.log.write(`Installing ${pinned}\n`);
    // Outside the workspace, so that the repository's own .npmrc cannot choose what is installed.
    const args = ['install', '--global', '--prefix', folder, '--no-audit', '--no-fund', pinned];
    const env = (0,environment/* pickVariables */.h)(host.env, ['NPM_CONFIG_*', 'npm_config_registry']);
    const ran = await (0,run/* runSupervised */._)({ command: 'npm', args, cwd: folder, env, timeoutMs }, supervision);
    if (ran.end === 'exited' && ran.exitCode === 0)
        return undefined;
    await (0,promises_.rm)(folder, { recursive: true, force: true });
    if (ran.end === 'stopped')
        return { kind: 'stopped' };
    const why = ran.end === 'timeout'
        ? `did not finish within its limit of ${timeoutMs / 1000} seconds.`
        : `failed:\n\n${ran.tail}`;
    return (0,ending/* failure */.V2)('install_failed', `\`npm install ${pinned}\` ${why}`, ran.end !== 'unstartable');
}

// EXTERNAL MODULE: ./src/worker/agents/usage.ts
var usage = __webpack_require__(44482);
;// CONCATENATED MODULE: ./src/worker/agents/cli.ts
// What Claude Code and Codex share: a program from npm that prints one JSON event on each line.




/** An agent that first finds or installs its program. */
function cliAgent(cli, host, takeTurn) {
    return {
        async takeTurn(turn) {
            const found = await provide(cli, host, turn.supervision);
            return typeof found === 'string' ? takeTurn(found, turn) : { end: found, usage: usage/* NO_USAGE */.yJ };
        },
    };
}
/** Runs the CLI in the workspace. `cutShort` is the turn's end if the CLI did not reach its own. */
async function runCli(cli, program, { workspace, timeoutMs, supervision }, listener) {
    const givenUp = new AbortController();
    function onLine(line) {
        const event = (0,ending/* parseJson */.qF)(line);
        const words = event === undefined ? line : listener.hear(event);
        if (words)
            supervision.log.write(`${words}\n`);
        if (listener.hopeless)
            givenUp.abort();
    }
    const ran = await (0,run/* runSupervised */._)({ ...program, cwd: workspace, timeoutMs, onLine, logsItself: true }, { ...supervision, stop: AbortSignal.any([supervision.stop, givenUp.signal]) });
    const stopped = supervision.stop.aborted || supervision.kill.aborted;
    return {
        ran,
        cutShort: (stopped ? undefined : listener.hopeless) ?? (0,ending/* interruption */.YW)(cli.name, ran),
    };
}


/***/ }),

/***/ 67143:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CODEX: () => (/* binding */ CODEX),
  codexAgent: () => (/* binding */ codexAgent)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/stages.ts
var stages = __webpack_require__(24728);
// EXTERNAL MODULE: ./src/worker/environment.ts
var environment = __webpack_require__(1959);
// EXTERNAL MODULE: ./src/worker/agents/cli.ts + 1 modules
var cli = __webpack_require__(72045);
// EXTERNAL MODULE: ./src/worker/agents/usage.ts
var usage = __webpack_require__(44482);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(28942);
;// CONCATENATED MODULE: ./src/worker/agents/codex/conversation.ts
// Codex resumes a thread only from its own home, which also holds the user's login. So the thread's
// one file is copied in before a turn and out after it, under the same relative path.





const THREAD_FILE = /rollout-[^/]*([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\.jsonl$/;
const tokensSchema = schemas/* object */.Ikc({ input_tokens: schemas/* number */.aig(), output_tokens: schemas/* number */.aig() })
    .transform((used) => ({ inputTokens: used.input_tokens, outputTokens: used.output_tokens }));
const tokenCountSchema = schemas/* object */.Ikc({ payload: schemas/* object */.Ikc({ info: schemas/* object */.Ikc({ total_token_usage: tokensSchema }) }) })
    .transform(({ payload }) => payload.info.total_token_usage);
function totalIn(file) {
    return (0,usage/* savedTotal */.C5)(file, '"token_count"', tokenCountSchema);
}
async function restoreThread(folder, home) {
    const [thread] = await threadsIn(folder);
    if (!thread)
        return undefined;
    const file = (0,external_node_path_.join)(folder, thread.path);
    await (0,promises_.cp)(file, (0,external_node_path_.join)(home, thread.path));
    return { id: thread.id, file };
}
/** Returns the saved file, which replaces any earlier one. */
async function saveThread(id, home, folder) {
    const thread = (await threadsIn(home)).find((found) => found.id === id);
    if (!thread)
        return undefined;
    const file = (0,external_node_path_.join)(folder, thread.path);
    await (0,promises_.rm)((0,external_node_path_.join)(folder, 'sessions'), { recursive: true, force: true });
    await (0,promises_.cp)((0,external_node_path_.join)(home, thread.path), file);
    return file;
}
async function threadsIn(folder) {
    const sessions = (0,external_node_path_.join)(folder, 'sessions');
    const paths = (0,external_node_fs_.existsSync)(sessions) ? await (0,promises_.readdir)(sessions, { recursive: true }) : [];
    return paths.flatMap((path) => {
        const id = THREAD_FILE.exec(path)?.[1];
        return id ? [{ id, path: (0,external_node_path_.join)('sessions', path) }] : [];
    });
}

// EXTERNAL MODULE: ./src/worker/agents/ending.ts
var ending = __webpack_require__(13822);
// EXTERNAL MODULE: ./src/worker/agents/model-failure.ts
var model_failure = __webpack_require__(27623);
;// CONCATENATED MODULE: ./src/worker/agents/codex/strict-schema.ts
// OpenAI accepts only a strict schema: every field required, no others allowed, and few keywords.
// An optional field becomes one that may be null, and the nulls are taken out of the report again.
/** What is left out, such as a length limit, is still checked when the report is parsed. */
const KEPT_KEYWORDS = [
    ...['type', 'description', 'enum', 'const', '$ref', 'minItems', 'maxItems'],
    ...['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'],
];
function strictSchema(schema) {
    if (!isObject(schema))
        return {};
    const strict = Object.fromEntries(Object.entries(schema).filter(([keyword]) => KEPT_KEYWORDS.includes(keyword)));
    const alternatives = schema.anyOf ?? schema.oneOf;
    if (Array.isArray(alternatives))
        strict.anyOf = alternatives.map(strictSchema);
    if (schema.items)
        strict.items = strictSchema(schema.items);
    if (isObject(schema.$defs))
        strict.$defs = mapValues(schema.$defs, strictSchema);
    if (schema.type !== 'object')
        return strict;
    const required = Array.isArray(schema.required) ? schema.required : [];
    const properties = mapValues(isObject(schema.properties) ? schema.properties : {}, (field, name) => required.includes(name) ? strictSchema(field) : nullable(strictSchema(field)));
    return { ...strict, properties, required: Object.keys(properties), additionalProperties: false };
}
function withoutNulls(value) {
    if (Array.isArray(value))
        return value.map(withoutNulls);
    if (!isObject(value))
        return value;
    const given = Object.entries(value).filter(([, field]) => field !== null);
    return mapValues(Object.fromEntries(given), withoutNulls);
}
function nullable({ description, ...schema }) {
    return { description, anyOf: [schema, { type: 'null' }] };
}
function mapValues(object, change) {
    return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}
function isObject(value) {
    return typeof value === 'object' && value !== null;
}

;// CONCATENATED MODULE: ./src/worker/agents/codex/events.ts
// Reads the output of `codex exec --json`.





const itemSchema = schemas/* looseObject */._H3({
    type: schemas/* string */.YjP(),
    text: schemas/* string */.YjP().optional(),
    message: schemas/* string */.YjP().optional(),
    command: schemas/* string */.YjP().optional(),
    aggregated_output: schemas/* string */.YjP().optional(),
});
const eventSchema = schemas/* discriminatedUnion */.gMt('type', [
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('thread.started'), thread_id: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('item.started'), item: itemSchema }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('item.completed'), item: itemSchema }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('error'), message: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('turn.completed'), usage: tokensSchema }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('turn.failed'), error: schemas/* object */.Ikc({ message: schemas/* string */.YjP() }) }),
]);
/** Codex gives no error codes, only words. The first match counts. */
const CAUSES = [
    [
        /status:? 401|not logged in|(sign|log) in again|missing environment variable/i,
        'authentication',
    ],
    [/quota|usage limit|out of credits|status:? 402/i, 'out_of_credit'],
    [/status:? (429|5\d\d)|rate limit|high demand|at capacity|overloaded/i, 'model_unavailable'],
    [
        /stream disconnected|connection (failed|refused)|error sending request|timed out/i,
        'model_unavailable',
    ],
];
/** The first retry may succeed with a refreshed login. */
const MAX_REFUSED_CREDENTIALS = 2;
class CodexEvents {
    cli;
    hopeless;
    thread;
    /** Of the whole conversation. It comes only with a turn that ends well. */
    total;
    lastMessage = '';
    error;
    refusedCredentials = 0;
    constructor(cli) {
        this.cli = cli;
    }
    hear(unknownEvent) {
        const event = eventSchema.safeParse(unknownEvent).data;
        switch (event?.type) {
            case 'thread.started':
                this.thread = event.thread_id;
                return undefined;
            case 'item.started':
                return event.item.command && `> ${event.item.command}`;
            case 'item.completed':
                return this.hearItem(event.item);
            case 'error':
                return this.hearError(event.message);
            case 'turn.completed':
                this.total = event.usage;
                return undefined;
            case 'turn.failed':
                this.error = event.error.message;
                return undefined;
            default:
                return undefined;
        }
    }
    end(ran) {
        if (this.error !== undefined)
            return (0,model_failure/* modelFailure */.i)(this.cli, causeOf(this.error), this.error);
        if (!this.total)
            return (0,ending/* crash */.Oy)(`${this.cli.name} gave no result, and`, ran);
        return { kind: 'finished', report: withoutNulls((0,ending/* parseJson */.qF)(this.lastMessage)) };
    }
    /** An item of type `error` is only a warning: the turn goes on. */
    hearItem(item) {
        if (item.type === 'agent_message')
            this.lastMessage = item.text ?? '';
        this.refusedCredentials = 0;
        return item.text ?? item.message ?? item.aggregated_output ?? `> ${JSON.stringify(item)}`;
    }
    hearError(message) {
        if (causeOf(message) === 'authentication')
            this.refusedCredentials += 1;
        if (this.refusedCredentials >= MAX_REFUSED_CREDENTIALS) {
            this.hopeless = (0,model_failure/* modelFailure */.i)(this.cli, 'authentication', message);
        }
        return message;
    }
}
function causeOf(message) {
    return CAUSES.find(([pattern]) => pattern.test(message))?.[1] ?? 'agent_failed';
}

;// CONCATENATED MODULE: ./src/worker/agents/codex/agent.ts
// Codex, through `codex exec`.










const CODEX = {
    name: 'Codex',
    program: 'codex',
    npmPackage: '@openai/codex',
    version: '0.177.3',
    credentials: ['OPENAI_API_KEY', 'CODEX_API_KEY'],
    signIn: 'Set the secret `OPENAI_API_KEY`, or on your own machine run `codex login`.',
};
/** Set when Codex itself started Shipper. They describe that session, not the worker's. */
const CALLERS_VARIABLES = ['CODEX_SANDBOX*', 'CODEX_THREAD_ID', 'CODEX_SESSION_ID'];
function codexAgent(model, host) {
    const env = (0,environment/* pickVariables */.h)(host.env, ['OPENAI_*', 'CODEX_*'], CALLERS_VARIABLES);
    // `codex exec` takes its key from this variable alone.
    if (env.OPENAI_API_KEY && !env.CODEX_API_KEY)
        env.CODEX_API_KEY = env.OPENAI_API_KEY;
    async function takeTurn(command, turn) {
        const home = env.CODEX_HOME ?? (0,external_node_path_.join)(turn.supervision.env.HOME ?? (0,external_node_os_.homedir)(), '.codex');
        const folder = (0,external_node_path_.join)(turn.stateDir, 'codex');
        await (0,promises_.mkdir)(folder, { recursive: true });
        const schemaFile = (0,external_node_path_.join)(folder, 'schema.json');
        await (0,promises_.writeFile)(schemaFile, JSON.stringify(strictSchema(turn.schema)));
        const saved = await restoreThread(folder, home);
        const before = await totalIn(saved?.file);
        const args = [
            // Without `--cd`, a resumed thread works in the folder that it started in.
            ...['exec', '--cd', turn.workspace],
            ...(saved ? ['resume', saved.id] : []),
            ...['--json', '--output-schema', schemaFile, '--skip-git-repo-check'],
            ...(model ? ['--model', model] : []),
            ...configuration(turn, env).flatMap((setting) => ['--config', setting]),
            '-',
        ];
        const input = saved ? turn.prompt.next : turn.prompt.whole;
        const events = new CodexEvents(CODEX);
        const { ran, cutShort } = await (0,cli/* runCli */.a)(CODEX, { command, args, env, input }, turn, events);
        if (saved && !cutShort && !events.thread && /resume|rollout|thread/i.test(ran.tail)) {
            turn.supervision.log.write('The saved conversation could not be resumed. Starting anew.\n');
            await (0,promises_.rm)(folder, { recursive: true });
            return takeTurn(command, turn);
        }
        const file = events.thread && (await saveThread(events.thread, home, folder));
        return {
            end: cutShort ?? events.end(ran),
            usage: (0,usage/* usedSince */.oO)(before, events.total ?? (await totalIn(file))),
        };
    }
    return (0,cli/* cliAgent */.o)(CODEX, host, takeTurn);
}
/** As settings rather than flags, because `resume` has no `--sandbox`. */
function configuration(turn, env) {
    const writes = (0,stages/* ruleOf */.Y)(turn.step).agent === 'writes';
    const settings = {
        sandbox_mode: writes ? 'workspace-write' : 'read-only',
        'sandbox_workspace_write.network_access': true,
        approval_policy: 'never',
        ...(env.OPENAI_BASE_URL && { openai_base_url: env.OPENAI_BASE_URL }),
        // Otherwise it waits for an unreachable model until the attempt's time is up.
        'features.unbounded_connection_retries': false,
        // A worker reaches its model and nothing else of the user's account.
        'features.apps': false,
        'features.plugins': false,
        'analytics.enabled': false,
        check_for_update_on_startup: false,
    };
    return Object.entries(settings).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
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

/***/ 27623:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ modelFailure)
/* harmony export */ });
/* harmony import */ var _ending_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13822);

const MAX_QUOTED_CHARACTERS = 4000;
/** A failure to get an answer from the model: its cause, the fix, and the CLI's own words. */
function modelFailure(cli, cause, words) {
    const explanations = {
        authentication: `${cli.name} has no credential that its API accepts. ${cli.signIn}`,
        out_of_credit: `The account that ${cli.name} uses is out of credit, or at its usage limit.`,
        model_unavailable: `${cli.name} could not get an answer from its model. Try again later.`,
        agent_failed: `${cli.name} failed.`,
    };
    return (0,_ending_js__WEBPACK_IMPORTED_MODULE_0__/* .failure */ .V2)(cause, `${explanations[cause]} It said: ${words.slice(0, MAX_QUOTED_CHARACTERS)}`);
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


/***/ }),

/***/ 1959:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ pickVariables),
/* harmony export */   m: () => (/* binding */ allowedEnvironment)
/* harmony export */ });
// What agents, checks and hooks may see of the environment. Each agent adds its own credentials.
const ALLOWED = [
    // The system and the user.
    'PATH HOME USER LOGNAME SHELL TERM TZ CI NO_COLOR LANG LANGUAGE LC_* TMPDIR TMP TEMP XDG_*',
    'LD_LIBRARY_PATH PKG_CONFIG_PATH CC CXX SDKROOT DEVELOPER_DIR __CF_USER_TEXT_ENCODING',
    'RUNNER_OS RUNNER_ARCH RUNNER_TOOL_CACHE',
    // The way out to the network.
    'HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY http_proxy https_proxy all_proxy no_proxy',
    'SSL_CERT_FILE SSL_CERT_DIR NODE_EXTRA_CA_CERTS REQUESTS_CA_BUNDLE CURL_CA_BUNDLE GIT_SSL_CAINFO',
    // Where toolchains live.
    'NVM_DIR VOLTA_HOME PNPM_HOME COREPACK_HOME BUN_INSTALL DENO_DIR ASDF_DIR ASDF_DATA_DIR',
    'VIRTUAL_ENV CONDA_PREFIX PYENV_ROOT PYTHONPATH GEM_HOME GEM_PATH RBENV_ROOT',
    'GOPATH GOROOT GOCACHE GOMODCACHE GOTOOLCHAIN CARGO_HOME RUSTUP_HOME RUSTUP_TOOLCHAIN',
    'JAVA_HOME JAVA_HOME_* MAVEN_HOME GRADLE_HOME GRADLE_USER_HOME ANDROID_HOME ANDROID_SDK_ROOT',
    'DOTNET_ROOT',
].flatMap((names) => names.split(' '));
/** With these a program could act as the job, or change its later steps. No setting lets them in. */
const FORBIDDEN = [
    ...['GITHUB_TOKEN', 'ACTIONS_*', 'INPUT_*', 'STATE_*'],
    ...['GITHUB_ENV', 'GITHUB_OUTPUT', 'GITHUB_PATH', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY'],
];
function allowedEnvironment(env, extraNames = []) {
    return pickVariables(env, [...ALLOWED, ...extraNames], FORBIDDEN);
}
/** A name may end in `*`. Empty values are dropped, because on Actions an unset secret is one. */
function pickVariables(env, names, except = []) {
    const picked = {};
    for (const [name, value] of Object.entries(env)) {
        if (value && isListed(name, names) && !isListed(name, except))
            picked[name] = value;
    }
    return picked;
}
function isListed(name, list) {
    return list.some((entry) => entry.endsWith('*') ? name.startsWith(entry.slice(0, -1)) : name === entry);
}


/***/ }),

/***/ 24776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ findProgram)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** The file that the system would run for `command`, if there is one. */
function findProgram(command, searchPath = '/usr/bin:/bin', cwd = process.cwd()) {
    const folders = command.includes('/') ? [''] : searchPath.split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter);
    return folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, folder, command)).find(isExecutable);
}
function isExecutable(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile();
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 52567:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cq: () => (/* binding */ markingPrefix),
/* harmony export */   Fg: () => (/* binding */ markOf),
/* harmony export */   v1: () => (/* binding */ markingVariables)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _find_program_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24776);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61956);
// How a holder's processes are recognised, by anyone who knows its nonce.
//
// A child can leave its parent, its process group and its environment behind, but it inherits its
// resource limits. Linux does not enforce the limit on file locks, so that one can carry a number.



const VARIABLE_PREFIX = 'SHIPPER_TREE_';
const SOFT_BASE = 2 ** 48;
const HARD_BASE = 2 ** 49;
function markOf(nonce) {
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(nonce).digest();
    const number = digest.readUIntBE(0, 6);
    return {
        variable: VARIABLE_PREFIX + digest.toString('hex', 0, 12),
        soft: String(SOFT_BASE + number),
        hard: String(HARD_BASE + number),
    };
}
/** This tree's variable, and those of any trees that this process is itself in. */
function markingVariables(mark) {
    const inherited = Object.keys(process.env).filter((name) => name.startsWith(VARIABLE_PREFIX));
    return Object.fromEntries([...inherited, mark.variable].map((name) => [name, '1']));
}
/** What to put before a command so that it starts with the limit. Empty where that cannot be. */
function markingPrefix(mark) {
    const prlimit = (0,_find_program_js__WEBPACK_IMPORTED_MODULE_1__/* .findProgram */ .K)('prlimit', process.env.PATH);
    const { hard } = (0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .lockLimits */ .K)(process.pid);
    if (!prlimit)
        return [];
    if (hard === 'unlimited')
        return [prlimit, `--locks=${mark.soft}:${mark.hard}`, '--'];
    return Number(hard) >= HARD_BASE ? [prlimit, `--locks=${mark.soft}:`, '--'] : [];
}


/***/ }),

/***/ 5823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pw: () => (/* binding */ MAX_LINE_CHARACTERS),
/* harmony export */   uz: () => (/* binding */ splitLines),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36419);
// Reads a program's output in bounded memory, however much it prints.

/** Well above the largest report, so that an oversized one is still seen for what it is. */
const MAX_LINE_CHARACTERS = 4 * _core_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.reportBytes;
const MAX_HELD_CHARACTERS = 64 * 1024;
/**
 * Passes on whole lines where it can, so that another stream's output does not land in the middle
 * of a secret. Resolves when the stream has closed.
 */
function readText(stream, onText) {
    let held = '';
    stream.setEncoding('utf8').on('data', (chunk) => {
        const text = held + chunk;
        const linesEnd = text.lastIndexOf('\n') + 1;
        const end = text.length - linesEnd > MAX_HELD_CHARACTERS ? text.length : linesEnd;
        held = text.slice(end);
        if (end > 0)
            onText(text.slice(0, end));
    });
    return new Promise((resolve) => {
        stream.on('close', () => {
            if (held)
                onText(`${held}\n`);
            resolve();
        });
    });
}
/** Lines come without their ending, and are cut off at `MAX_LINE_CHARACTERS`. */
function splitLines(onLine) {
    let line = '';
    function finishLine() {
        onLine(line.endsWith('\r') ? line.slice(0, -1) : line);
        line = '';
    }
    return {
        write(text) {
            for (const [index, part] of text.split('\n').entries()) {
                if (index > 0)
                    finishLine();
                line += part.slice(0, MAX_LINE_CHARACTERS - line.length);
            }
        },
        end() {
            if (line)
                finishLine();
        },
    };
}


/***/ }),

/***/ 36710:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ runSupervised)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/execa/index.js + 132 modules
var execa = __webpack_require__(4434);
// EXTERNAL MODULE: ./src/worker/process/find-program.ts
var find_program = __webpack_require__(24776);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/worker/process/input.ts
// A program's stdin is a file without a name. Unlike a pipe it never blocks the writer, it can be
// opened as /dev/stdin, and it shows afterwards whether the program read it.




function openInput(text) {
    const path = (0,external_node_path_.join)((0,external_node_os_.tmpdir)(), `shipper-input-${(0,external_node_crypto_.randomUUID)()}`);
    external_node_fs_.writeFileSync(path, text, { mode: 0o600, flag: 'wx' });
    external_node_fs_.utimesSync(path, 0, new Date());
    const descriptor = external_node_fs_.openSync(path, 'r');
    external_node_fs_.unlinkSync(path);
    function wasRefused() {
        // Reading stdin moves the position that we share. Reading /dev/stdin sets the access time.
        const { atimeMs, size } = external_node_fs_.fstatSync(descriptor);
        return size > 0 && atimeMs === 0 && external_node_fs_.readFileSync(descriptor).length === size;
    }
    return { descriptor, wasRefused, close: () => external_node_fs_.closeSync(descriptor) };
}

// EXTERNAL MODULE: ./src/worker/process/mark.ts
var process_mark = __webpack_require__(52567);
// EXTERNAL MODULE: ./src/worker/process/output.ts
var output = __webpack_require__(5823);
// EXTERNAL MODULE: ./src/worker/process/tree.ts
var process_tree = __webpack_require__(43118);
;// CONCATENATED MODULE: ./src/worker/process/run.ts
// Runs one program of a holder (an agent, a check, a hook) and leaves no process of it behind.







const TAIL_CHARACTERS = 4000;
const GRACE_POLL_MS = 50;
/** Only a process that escaped the tree can keep the output open for longer than this. */
const DRAIN_MS = 2000;
/** Its end is the end of the holder's whole tree, so a holder runs one program at a time. */
async function runSupervised(program, supervision) {
    const tree = new process_tree/* ProcessTree */.i$(supervision.nonce);
    if (supervision.stop.aborted || supervision.kill.aborted) {
        return { end: 'stopped', tail: '', inputRefused: false };
    }
    const input = openInput(program.input ?? '');
    try {
        const child = start(program, supervision, tree.mark, input.descriptor);
        if (child.pid === undefined)
            return unstartable((await child).originalMessage ?? '');
        tree.adopt(child.pid);
        const output = follow(child, program, supervision);
        const end = await firstEnd(child, program, supervision);
        if (end !== 'exited')
            await askToEnd(tree, supervision);
        await tree.kill();
        const tail = await output.finish();
        const { exitCode, signalCode } = child;
        // The file is there, but the system refused it: its interpreter may be missing.
        const refused = (exitCode === 126 || exitCode === 127) && tail.startsWith('prlimit: ');
        if (refused)
            return unstartable(tail.replace('prlimit: ', ''));
        return {
            end,
            exitCode: exitCode ?? undefined,
            signal: signalCode ?? undefined,
            tail,
            inputRefused: input.wasRefused(),
        };
    }
    finally {
        input.close();
    }
}
function start(program, supervision, mark, stdin) {
    const env = { ...supervision.env, ...program.env, ...(0,process_mark/* markingVariables */.v1)(mark) };
    // A program that is not there is started bare, so that the system's own error names it.
    const prefix = (0,find_program/* findProgram */.K)(program.command, env.PATH, program.cwd) ? (0,process_mark/* markingPrefix */.Cq)(mark) : [];
    const [command, ...args] = [...prefix, program.command, ...program.args];
    return (0,execa/* execa */.Ho)(command ?? program.command, args, {
        cwd: program.cwd,
        env,
        extendEnv: false,
        // execa takes any file descriptor, though its types list only the first few.
        stdin: stdin,
        detached: true,
        buffer: false,
        reject: false,
    });
}
function unstartable(reason) {
    return { end: 'unstartable', tail: reason, inputRefused: false };
}
function follow(child, program, { log }) {
    const lines = program.onLine && (0,output/* splitLines */.uz)((line) => program.onLine?.(line));
    let tail = '';
    function keep(text) {
        log.write(text);
        tail = (tail + text).slice(-TAIL_CHARACTERS);
    }
    const closed = Promise.all([
        (0,output/* readText */.yR)(child.stderr, keep),
        (0,output/* readText */.yR)(child.stdout, (text) => {
            if (!program.logsItself)
                keep(text);
            lines?.write(text);
        }),
    ]);
    async function finish() {
        await Promise.race([child, (0,promises_.setTimeout)(DRAIN_MS, undefined, { ref: false })]);
        child.stdout.destroy();
        child.stderr.destroy();
        await closed;
        lines?.end();
        // Half of a secret could not be recognised later, so a word that was cut is dropped.
        return (tail.length < TAIL_CHARACTERS ? tail : tail.replace(/^\S{0,1000}/, '')).trim();
    }
    return { finish };
}
/** Waits for the program's own exit, not for its output, which a child of it may hold open. */
function firstEnd(child, { timeoutMs }, { stop, kill }) {
    return new Promise((resolve) => {
        const timer = timeoutMs ? setTimeout(finish, timeoutMs, 'timeout') : undefined;
        const onAbort = () => finish('stopped');
        function finish(end) {
            clearTimeout(timer);
            for (const signal of [stop, kill])
                signal.removeEventListener('abort', onAbort);
            resolve(end);
        }
        for (const signal of [stop, kill])
            signal.addEventListener('abort', onAbort);
        child.once('exit', () => finish('exited'));
    });
}
async function askToEnd(tree, { kill, graceMs }) {
    const deadline = Date.now() + graceMs;
    let remaining = kill.aborted ? [] : tree.signal('SIGTERM');
    while (remaining.length > 0 && !kill.aborted && Date.now() < deadline) {
        await (0,promises_.setTimeout)(GRACE_POLL_MS);
        remaining = tree.find();
    }
}


/***/ }),

/***/ 61956:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ lockLimits),
/* harmony export */   o: () => (/* binding */ processTable)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3299);
// The machine's living processes: from /proc on Linux, and from `ps` elsewhere.



/** On a busy machine there is always one more new process. */
const MAX_LISTINGS = 50;
function processTable(platform = process.platform) {
    if (platform === 'win32') {
        throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('unsupported', 'Workers cannot run on Windows, where Shipper could not prove that one has stopped. ' +
            'Run Shipper in WSL, or use a Linux or macOS runner.');
    }
    return platform === 'linux' && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)('/proc/self/stat') ? procTable() : psTable();
}
function procTable() {
    const boot = readProc('sys/kernel/random/boot_id').trim();
    // One kill surveys the machine several times, and a process does not gain a mark in between.
    const verdicts = new Map();
    function get(pid) {
        const stat = readProc(`${pid}/stat`);
        // The fields follow the program's name, which may itself hold spaces and brackets.
        const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        const { 0: state, 1: parent, 2: group, 17: threads, 19: ticks } = fields;
        // A process whose first thread has ended shows as a zombie while its other threads run.
        const ended = (state === 'Z' || state === 'X') && Number(threads) <= 1;
        if (ticks === undefined || ended)
            return undefined;
        const started = `${boot}:${ticks}`;
        return { pid, parent: Number(parent), group: Number(group), started, suspended: state === 'T' };
    }
    function isMarked({ pid, group, started }, mark) {
        const key = `${mark.variable} ${pid} ${started}`;
        // Group 0 is the kernel's own threads.
        const verdict = group === 0 ? false : verdicts.get(key);
        if (verdict !== undefined)
            return verdict;
        const { soft, hard } = lockLimits(pid);
        const limited = soft === mark.soft || hard === mark.hard;
        const environment = limited ? '' : readProc(`${pid}/environ`);
        const marked = limited || `\0${environment}`.includes(`\0${mark.variable}=`);
        // An environment reads as empty in the middle of an exec, so that proves nothing.
        if (marked || environment)
            verdicts.set(key, marked);
        return marked;
    }
    function list(mark) {
        const seen = new Set();
        const processes = [];
        // A process may fork and exit before it is read, so list again until nothing is new.
        for (let listing = 0; listing < MAX_LISTINGS; listing++) {
            const pids = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)('/proc').map(Number);
            const unseen = pids.filter((pid) => pid > 0 && !seen.has(pid));
            if (unseen.length === 0)
                break;
            for (const pid of unseen) {
                seen.add(pid);
                const found = get(pid);
                if (found)
                    processes.push({ ...found, marked: isMarked(found, mark) });
            }
        }
        return processes;
    }
    return { name: '/proc', get, list };
}
/** A process's limit on file locks: numbers or `unlimited`, and undefined without /proc. */
function lockLimits(pid) {
    const [, soft, hard] = /^Max file locks +(\w+) +(\w+)/m.exec(readProc(`${pid}/limits`)) ?? [];
    return { soft, hard };
}
function readProc(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${path}`, 'utf8');
    }
    catch {
        // The process has gone, or is another user's.
        return '';
    }
}
function psTable() {
    return {
        name: 'ps',
        get: (pid) => ps(['-p', String(pid)])[0],
        list: (mark) => 
        // `e` shows each process's environment after its command.
        ps(['axeww']).map(({ command, ...found }) => ({
            ...found,
            marked: command.includes(` ${mark.variable}=`),
        })),
    };
}
function ps(selection) {
    const columns = ['pid', 'ppid', 'pgid', 'stat', 'lstart', 'command'];
    const { stdout, error } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('ps', [...selection, ...columns.flatMap((column) => ['-o', `${column}=`])], { encoding: 'utf8', maxBuffer: Infinity, env: { ...process.env, LC_ALL: 'C', TZ: 'UTC' } });
    if (error) {
        throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('unsupported', `Shipper needs \`ps\` to find its workers: ${error.message}.`);
    }
    const rows = stdout.matchAll(/^ *(\d+) +(\d+) +(\d+) +([^Z ])\S* +(\w{3} .{15} \d{4}) (.*)$/gm);
    return [...rows].map(([, pid, parent, group, state, started = '', command = '']) => ({
        pid: Number(pid),
        parent: Number(parent),
        group: Number(group),
        started,
        suspended: state === 'T',
        command,
    }));
}


/***/ }),

/***/ 43118:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TP: () => (/* binding */ killTree),
/* harmony export */   cy: () => (/* binding */ findTree),
/* harmony export */   i$: () => (/* binding */ ProcessTree)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _mark_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52567);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61956);
// Finds and ends all the processes of a holder. The CLI's fast path uses it, so it loads no library.



/** What outlasts this is stuck in the kernel, or is another user's. */
const KILL_PATIENCE_MS = 5000;
const MAX_FREEZES = 20;
/** The pids of the holder's living processes. */
function findTree(nonce) {
    return new ProcessTree(nonce).find();
}
function killTree(nonce) {
    return new ProcessTree(nonce).kill();
}
/** The processes that carry a nonce's mark, and those that descend from them. */
class ProcessTree {
    table;
    mark;
    /** The start of each member, by pid, so that one is still known after its parent has gone. */
    known = new Map();
    constructor(nonce, table = (0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .processTable */ .o)()) {
        this.table = table;
        this.mark = (0,_mark_js__WEBPACK_IMPORTED_MODULE_1__/* .markOf */ .Fg)(nonce);
    }
    /** Counts in a process that has just been started, and the group that it leads. */
    adopt(pid) {
        this.known.set(pid, this.table.get(pid)?.started);
    }
    find() {
        return this.survey().members.map(({ pid }) => pid);
    }
    /** Returns the pids that it signalled. */
    signal(signal) {
        const survey = this.survey();
        signalAll(survey, signal);
        return survey.members.map(({ pid }) => pid);
    }
    /** Asks the tree to end, and kills what is left after the grace period. */
    async terminate(graceMs) {
        const deadline = Date.now() + graceMs;
        this.signal('SIGTERM');
        while (Date.now() < deadline && this.find().length > 0)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(50);
        return this.kill();
    }
    async kill() {
        const deadline = Date.now() + KILL_PATIENCE_MS;
        let survey = this.freeze();
        while (survey.members.length > 0 && Date.now() < deadline) {
            signalAll(survey, 'SIGKILL');
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(5);
            survey = this.survey();
        }
        // Nothing is left frozen, however long the surveys took.
        signalAll(survey, 'SIGKILL');
        const survivors = survey.members.map(({ pid }) => pid);
        const byLimit = this.table.name === '/proc' && (0,_mark_js__WEBPACK_IMPORTED_MODULE_1__/* .markingPrefix */ .Cq)(this.mark).length > 0;
        const signs = `${byLimit ? 'resource-limit mark, ' : ''}environment marker and descent`;
        return { survivors, method: `${signs}, through ${this.table.name}` };
    }
    /** A frozen process can neither fork nor orphan its children while the rest are looked for. */
    freeze() {
        const frozen = new Set();
        for (let round = 0;; round++) {
            const survey = this.survey();
            if (round === MAX_FREEZES || survey.members.every(({ pid }) => frozen.has(pid)))
                return survey;
            signalAll(survey, 'SIGSTOP');
            for (const { pid } of survey.members)
                frozen.add(pid);
        }
    }
    survey() {
        const all = this.table.list(this.mark);
        const living = new Map(all.map(({ pid, started }) => [pid, started]));
        const groups = new Set(all.map(({ group }) => group));
        // A pid is not reused while a group bears it, so a leader that has gone still names its group.
        const stillOurs = ([pid, started]) => living.has(pid) ? living.get(pid) === started : groups.has(pid);
        const known = new Map([...this.known].filter(stillOurs));
        const others = all.filter(({ pid }) => pid !== process.pid);
        for (let size = -1; size !== known.size;) {
            size = known.size;
            for (const { pid, parent, group, started, marked } of others) {
                if (marked || known.has(parent) || known.has(group))
                    known.set(pid, started);
            }
        }
        this.known = known;
        const members = others.filter(({ pid }) => known.has(pid));
        const ownGroups = new Set(members.map(({ group }) => group).filter((group) => group > 1));
        for (const { pid, group } of all) {
            if (!known.has(pid))
                ownGroups.delete(group);
        }
        return { members, ownGroups };
    }
}
/** Takes a fresh survey, never remembered pids, which may have been reused. */
function signalAll({ members, ownGroups }, signal) {
    // A signal to a group also reaches a child that was forked a moment ago.
    for (const group of ownGroups)
        send(-group, signal);
    for (const { pid, group } of members) {
        if (!ownGroups.has(group))
            send(pid, signal);
    }
}
function send(target, signal) {
    try {
        process.kill(target, signal);
    }
    catch {
        // It has gone, or may not be signalled. The next survey tells which.
    }
}


/***/ })

};
