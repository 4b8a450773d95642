export const id = 3122;
export const ids = [3122];
export const modules = {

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


/***/ })

};
