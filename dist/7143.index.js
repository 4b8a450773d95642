export const id = 7143;
export const ids = [7143];
export const modules = {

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


/***/ })

};
