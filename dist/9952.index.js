export const id = 9952;
export const ids = [9952,642,8671,896,6655,8261];
export const modules = {

/***/ 27223:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  serveBot: () => (/* binding */ serveBot)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/probot/lib/index.js + 83 modules
var lib = __webpack_require__(22311);
// EXTERNAL MODULE: ./src/core/refusal.ts
var refusal = __webpack_require__(3299);
// EXTERNAL MODULE: ./src/github/remote-url.ts
var remote_url = __webpack_require__(99785);
// EXTERNAL MODULE: ./src/bot/app.ts + 1 modules
var app = __webpack_require__(36951);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/bot/credentials.ts
// The App's identity, in the variables that Probot and GitHub's manifest flow use.



/** There is no default secret: with one, anybody could sign a webhook. */
function credentialsIn(env) {
    const appId = env.APP_ID?.trim();
    const key = env.PRIVATE_KEY?.trim() || readKeyFile(env.PRIVATE_KEY_PATH);
    const secret = env.WEBHOOK_SECRET;
    if (!appId || !key || !secret?.trim()) {
        const missing = [
            !appId && 'APP_ID',
            !key && 'PRIVATE_KEY (or PRIVATE_KEY_PATH)',
            !secret?.trim() && 'WEBHOOK_SECRET',
        ].filter(Boolean);
        throw credentials_refusal(`Set ${missing.join(', ')}, from the settings page of your GitHub App.`);
    }
    if (!/^\d+$/.test(appId))
        throw credentials_refusal(`APP_ID is "${appId}". It must be the App's number.`);
    return { appId, privateKey: asPem(key), secret };
}
function readKeyFile(path) {
    try {
        return path && (0,external_node_fs_.readFileSync)(path, 'utf8');
    }
    catch (error) {
        throw credentials_refusal(`PRIVATE_KEY_PATH names no file that can be read: ${(0,refusal/* messageOf */.b)(error)}`);
    }
}
/** Hosts that take only one line get the key with its breaks escaped, or in base64. */
function asPem(key) {
    const text = key.includes('-----BEGIN') ? key : Buffer.from(key, 'base64').toString();
    const pem = text.replaceAll('\\n', '\n');
    try {
        (0,external_node_crypto_.createPrivateKey)(pem);
        return pem;
    }
    catch {
        throw credentials_refusal('The private key is not one. Use the whole .pem file that GitHub generated.');
    }
}
function credentials_refusal(problem) {
    return new refusal/* Refusal */.P('invalid_input', `The bot cannot start. ${problem}`);
}

// EXTERNAL MODULE: ./src/git/scratch-repository.ts
var scratch_repository = __webpack_require__(50243);
// EXTERNAL MODULE: ./src/github/access.ts
var access = __webpack_require__(38261);
// EXTERNAL MODULE: ./src/github/client.ts + 2 modules
var client = __webpack_require__(38671);
// EXTERNAL MODULE: ./src/github/failure.ts
var failure = __webpack_require__(28881);
// EXTERNAL MODULE: ./src/github/tracker.ts + 1 modules
var tracker = __webpack_require__(30896);
// EXTERNAL MODULE: ./src/operations/open-remote.ts
var open_remote = __webpack_require__(78951);
// EXTERNAL MODULE: ./src/settings/load.ts
var load = __webpack_require__(54037);
;// CONCATENATED MODULE: ./src/bot/repositories.ts
// Gives a hosted bot a context for each delivery, in any repository that its App is installed on.









/** A token must outlast the delivery that gets it. */
const TOKEN_MARGIN_MS = 15 * 60_000;
class Repositories {
    probot;
    folder;
    env;
    /** By GitHub's id, which a repository keeps when it is renamed. */
    gitDirs = new Map();
    tokens = new Map();
    constructor(probot, folder, env) {
        this.probot = probot;
        this.folder = folder;
        this.env = env;
    }
    /** Undefined if Shipper is paused there. It has no claimant, so work is dispatched. */
    async open(source, warn) {
        const access = await this.accessTo(source);
        if (await (0,tracker.gitHubTracker)((0,client.connect)(access)).isPaused())
            return undefined;
        const gitDir = await this.gitDirOf(source);
        const checkout = await (0,promises_.mkdtemp)((0,external_node_path_.join)(this.folder, 'settings-'));
        try {
            await copySettings(access, checkout);
            return await (0,open_remote/* openRemote */.d)({ access, gitDir, checkout, env: this.env, warn });
        }
        finally {
            await (0,promises_.rm)(checkout, { recursive: true, force: true });
        }
    }
    async accessTo({ repository, installation }) {
        if (!installation)
            throw new Error("It is no App's delivery. Remove the plain webhook.");
        const token = await this.tokenFor(installation.id, repository.id);
        const env = { ...this.env, GITHUB_REPOSITORY: repository.full_name, GITHUB_TOKEN: token };
        return (0,access.findAccess)({ remoteUrl: '', env });
    }
    /** Probot's own `auth({ type: 'installation' })` asks github.com, whatever the server is. */
    async tokenFor(installation, repository) {
        const key = `${installation}/${repository}`;
        const kept = this.tokens.get(key);
        if (kept && Date.parse(kept.expires_at) - Date.now() > TOKEN_MARGIN_MS)
            return kept.token;
        const app = await this.probot.auth();
        const { data } = await app.rest.apps.createInstallationAccessToken({
            installation_id: installation,
            repository_ids: [repository],
        });
        this.tokens.set(key, data);
        return data.token;
    }
    async gitDirOf({ repository: { id } }) {
        const gitDir = this.gitDirs.get(id) ?? (await (0,scratch_repository/* createScratchRepository */.t)(this.folder));
        this.gitDirs.set(id, gitDir);
        return gitDir;
    }
}
/** One request reads the default branch's file, where a fetch would bring all of its code. */
async function copySettings(access, checkout) {
    const { octokit, repo } = (0,client.connect)(access);
    const reply = await (0,failure/* unlessGone */.Wi)(octokit.rest.repos.getContent({ ...repo, path: load/* SETTINGS_FILE */.tP }));
    if (!reply || !('content' in reply.data))
        return;
    const file = (0,external_node_path_.join)(checkout, load/* SETTINGS_FILE */.tP);
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(file));
    await (0,promises_.writeFile)(file, reply.data.content, 'base64');
}

;// CONCATENATED MODULE: ./src/bot/serve.ts
// `shipper bot`: the Probot app on a server, for replies that wait for no runner.











/** GitHub sends no larger payload. A body is held in memory until its signature is checked. */
const MAX_PAYLOAD_BYTES = 25 * 1024 * 1024;
const REJECTED = "Rejected a delivery that is malformed or wrongly signed. If it is GitHub's, check WEBHOOK_SECRET.";
/** Resolves after SIGINT or SIGTERM, once the deliveries in hand are done. */
async function serveBot({ env, port = 3000, host = '127.0.0.1' }) {
    const baseUrl = env.GITHUB_API_URL || (0,remote_url/* apiUrlOf */.po)(env.GITHUB_SERVER_URL || remote_url/* GITHUB_URL */.Oe);
    const probot = new lib.Probot({
        ...credentialsIn(env),
        baseUrl: baseUrl.replace(/\/+$/, ''),
        logLevel: 'fatal',
    });
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'shipper-bot-'));
    const repositories = new Repositories(probot, folder, env);
    const inHand = new Set();
    // GitHub waits ten seconds for its answer, and a force stop can take longer.
    function attend(source, task) {
        const handling = handle(repositories, source, task).finally(() => inHand.delete(handling));
        inHand.add(handling);
        return Promise.resolve();
    }
    try {
        await probot.load((0,app.shipperApp)({ attend }));
        const server = await webhookServer(probot);
        const stopped = untilSignalled();
        console.log(`Listening on ${await listen(server, port, host)}${probot.webhookPath}`);
        await stopped;
        server.close().closeAllConnections();
        while (inHand.size > 0)
            await Promise.all(inHand);
    }
    finally {
        await (0,promises_.rm)(folder, { recursive: true, force: true });
    }
}
/** What fails here is only late: the workflow gets the same event, and the sweep looks again. */
async function handle(repositories, source, task) {
    const name = source.repository.full_name;
    const warn = (message) => console.error(`${name}: ${message}`);
    try {
        const context = await repositories.open(source, warn);
        if (!context) {
            console.log(`${name}: ignored, because SHIPPER_PAUSED is true.`);
            return;
        }
        const { issues } = await task(context);
        const names = issues.map((id) => `S#${id}`).join(', ');
        console.log(`${name}: ${names ? `caught up with ${names}` : 'nothing to do'}.`);
    }
    catch (error) {
        warn((0,refusal/* messageOf */.b)(error));
    }
}
async function webhookServer(probot) {
    const middleware = await probot.getNodeMiddleware();
    return (0,external_node_http_.createServer)((request, response) => {
        const length = Number(request.headers['content-length']);
        if (request.method === 'GET' && request.url === '/ping') {
            response.end('Shipper is listening.\n');
        }
        else if (request.method !== 'POST' || request.url?.split('?')[0] !== probot.webhookPath) {
            response.writeHead(404).end(`Webhooks go to POST ${probot.webhookPath}.\n`);
        }
        else if (!(length <= MAX_PAYLOAD_BYTES)) {
            response.writeHead(length ? 413 : 411, { connection: 'close' }).end();
        }
        else {
            void Promise.resolve(middleware(request, response)).then(() => {
                if (response.statusCode === 400)
                    console.error(REJECTED);
            });
        }
    });
}
async function listen(server, port, host) {
    try {
        await (0,external_node_events_.once)(server.listen(port, host), 'listening');
    }
    catch (error) {
        throw new refusal/* Refusal */.P('invalid_input', `The bot cannot listen on port ${port} of ${host}: ${(0,refusal/* messageOf */.b)(error)}\n` +
            'Choose another with --port or --host.');
    }
    const address = server.address();
    const bound = typeof address === 'object' && address ? address.port : port;
    return `http://${host.includes(':') ? `[${host}]` : host}:${bound}`;
}
/** A second signal finds no handler, and ends the process at once. */
function untilSignalled() {
    return new Promise((resolve) => {
        function stop() {
            process.off('SIGINT', stop).off('SIGTERM', stop);
            resolve();
        }
        process.on('SIGINT', stop).on('SIGTERM', stop);
    });
}


/***/ }),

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

/***/ 1254:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ hasUnreadAnswer),
/* harmony export */   L4: () => (/* binding */ stateOf),
/* harmony export */   Vl: () => (/* binding */ standingRound),
/* harmony export */   cF: () => (/* binding */ hasUnreadNote),
/* harmony export */   qd: () => (/* binding */ openQuestions),
/* harmony export */   rl: () => (/* binding */ questionNumbered)
/* harmony export */ });
// Questions about questions: which are open, and what the worker has yet to read.
/** The latest round of the current session, unless it was withdrawn. */
function standingRound({ rounds, session }) {
    const round = rounds.at(-1);
    return round && round.session === session?.id && !round.withdrawn ? round : undefined;
}
function openQuestions(record) {
    return standingRound(record)?.questions.filter((asked) => !asked.answer) ?? [];
}
function questionNumbered(record, number) {
    return record.rounds.flatMap((round) => round.questions).find((asked) => asked.number === number);
}
/** An `answered` question can still be answered differently: no worker has had its answer yet. */
function stateOf(record, asked) {
    if (!standingRound(record)?.questions.includes(asked))
        return 'closed';
    if (!asked.answer)
        return 'open';
    const reached = Math.max(record.readThrough, record.holder?.version ?? 0);
    return asked.answer.version > reached ? 'answered' : 'closed';
}
function hasUnreadNote({ notes, readThrough }) {
    return notes.some((note) => note.wakes && note.version > readThrough);
}
function hasUnreadAnswer(record) {
    const questions = standingRound(record)?.questions ?? [];
    return questions.some(({ answer }) => answer && answer.version > record.readThrough);
}


/***/ }),

/***/ 85009:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UU: () => (/* binding */ isAtRest),
/* harmony export */   VR: () => (/* binding */ isClaimable),
/* harmony export */   by: () => (/* binding */ mergesItself),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   r4: () => (/* binding */ runUnderWay),
/* harmony export */   sk: () => (/* binding */ nextStep)
/* harmony export */ });
/* harmony import */ var _stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24728);
/* harmony import */ var _transitions_split_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13676);
// An issue's status follows from its record, so the two cannot disagree.


function statusOf(record) {
    const run = record.run?.status;
    if (record.holder)
        return 'running';
    if ((0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .isFinal */ .dR)(record.stage))
        return 'idle';
    if (run === 'queued' || run === 'awaiting_answer')
        return run;
    if (run === 'failed' || run === 'timed_out')
        return 'failed';
    if (record.blockedBy.length > 0)
        return 'blocked';
    if (record.stage === 'pr-reviewed' && !nextStep(record))
        return 'awaiting_checks';
    return 'idle';
}
/** The run that has been requested and has no result yet. */
function runUnderWay({ run }) {
    return run && ['queued', 'running', 'awaiting_answer'].includes(run.status) ? run : undefined;
}
/** A person's pause lets the step that has begun finish. A cap does not. */
function isClaimable({ run, holder, pause }) {
    if (holder || run?.status !== 'queued')
        return false;
    return !pause || (run.started && !pause.cap);
}
/** Nothing more will happen until a person, or CI, does something. */
function isAtRest(record) {
    return record.holder ? record.holder.cleanupFailure !== undefined : !isClaimable(record);
}
/** Undefined when the issue is finished, or only has its CI to wait for. */
function nextStep(record) {
    const { stage, small, pullRequest } = record;
    if ((0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .isFinal */ .dR)(stage))
        return undefined;
    if ((0,_transitions_split_js__WEBPACK_IMPORTED_MODULE_1__/* .isSplitDue */ .t$)(record))
        return 'split';
    if (pullRequest?.feedback.length && !(0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .isBefore */ .Y8)(stage, 'pr-open'))
        return 'pr-remediate';
    if (stage === 'pr-reviewed')
        return undefined;
    if (stage === 'groomed' && small)
        return 'implement';
    return _stages_js__WEBPACK_IMPORTED_MODULE_0__/* .STEP_NAMES */ .KY.find((step) => _stages_js__WEBPACK_IMPORTED_MODULE_0__/* .STEPS */ .UT[step].from === stage);
}
/** An agent's "no change, because" does not settle a person's objection, so that takes a `merge`. */
function mergesItself({ ship, pullRequest }, rules) {
    return rules.autoMerge && ship !== undefined && !pullRequest?.reviewedByPerson;
}


/***/ }),

/***/ 13676:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PQ: () => (/* binding */ splitQuestion),
/* harmony export */   YE: () => (/* binding */ isSplitInDoubt),
/* harmony export */   t$: () => (/* binding */ isSplitDue)
/* harmony export */ });
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36419);
/* harmony import */ var _rounds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1254);
// Splitting an issue. Shipper asks this question itself, so that children are created only on a
// person's certain yes and never on an agent's reading of one.


const SPLIT = 'Split';
function splitQuestion(children) {
    return {
        header: 'Split the issue',
        question: `Should this be split into ${children.length} smaller issues?`,
        analysis: children
            .map(({ title }) => `- ${title}`)
            .join('\n')
            .slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.questionCharacters),
        multiSelect: false,
        options: [
            { label: SPLIT, description: 'Shipper opens them, and this one waits.', recommended: true },
            { label: 'Keep as one', description: 'All of it goes into one pull request.' },
        ],
    };
}
function isSplitDue(record) {
    return record.stage === 'groomed' && agreement(record) !== undefined;
}
/** A note after the yes may have taken it back, so the question is asked once more. */
function isSplitInDoubt(record) {
    const yes = agreement(record);
    return !!yes && record.notes.some(({ wakes, version }) => wakes && version > yes.version);
}
function agreement(record) {
    const number = record.split?.question;
    if (!number || record.retracted.some(({ label }) => label === String(number)))
        return undefined;
    const answer = (0,_rounds_js__WEBPACK_IMPORTED_MODULE_1__/* .questionNumbered */ .rl)(record, number)?.answer;
    // `shipper_answer_question` takes only text.
    const isLabel = !answer?.choose && answer?.text?.trim().toLowerCase() === SPLIT.toLowerCase();
    return answer?.choose?.includes(SPLIT) || isLabel ? answer : undefined;
}


/***/ }),

/***/ 50243:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ createScratchRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10308);



/** Makes an empty bare repository in a new folder under `parent`, and gives that folder. */
async function createScratchRepository(parent) {
    const gitDir = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, 'shipper-git-'));
    await new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU(gitDir).run(['init', '--quiet', '--bare', '--template=']);
    return gitDir;
}


/***/ }),

/***/ 38261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findAccess: () => (/* binding */ findAccess)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3299);
/* harmony import */ var _remote_url_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99785);
// Finds the repository and a token for a clone.




/** Long enough to unlock a keychain. */
const GH_TIMEOUT_MS = 20_000;
async function findAccess({ remoteUrl, env }) {
    const { owner, repo, ...remote } = (0,_remote_url_js__WEBPACK_IMPORTED_MODULE_3__/* .parseRemote */ .M8)(remoteUrl) ?? namedRepository(env);
    const serverUrl = urlIn(env, 'GITHUB_SERVER_URL') ?? remote.serverUrl;
    const apiUrl = urlIn(env, 'GITHUB_API_URL') ?? (0,_remote_url_js__WEBPACK_IMPORTED_MODULE_3__/* .apiUrlOf */ .po)(serverUrl);
    const requestTimeoutMs = requestTimeoutIn(env);
    const token = await findToken(new URL(serverUrl).host, env);
    return { token, apiUrl, serverUrl, owner, repo, requestTimeoutMs };
}
function namedRepository(env) {
    const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(env.GITHUB_REPOSITORY ?? '') ?? [];
    if (owner && repo)
        return { serverUrl: _remote_url_js__WEBPACK_IMPORTED_MODULE_3__/* .GITHUB_URL */ .Oe, owner, repo };
    // The remote's URL is left out, because it may hold a password.
    throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('not_a_repository', "This clone's remote is not a GitHub repository. Point it at one, set GITHUB_REPOSITORY to " +
        '`owner/name`, or set `mirror` to false in .shipper/settings.json to work without GitHub.');
}
function urlIn(env, name) {
    const url = env[name]?.trim();
    if (!url)
        return undefined;
    if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
        throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('invalid_input', `${name} must be a URL that starts with https://.`);
    }
    return url.replace(/\/+$/, '');
}
function requestTimeoutIn(env) {
    const text = env.SHIPPER_REQUEST_TIMEOUT_SECONDS;
    if (!text)
        return undefined;
    const seconds = Number(text);
    if (seconds > 0 && seconds <= 3600)
        return Math.ceil(seconds * 1000);
    throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('invalid_input', `SHIPPER_REQUEST_TIMEOUT_SECONDS is "${text}". Set it to a number above 0 and up to 3600.`);
}
async function findToken(host, env) {
    const token = env.GITHUB_TOKEN?.trim() || env.GH_TOKEN?.trim() || (await askGh(host, env));
    if (token)
        return token;
    throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('no_token', `Shipper has no token for ${host}. Run \`gh auth login\`, or set GITHUB_TOKEN. ` +
        'To work without GitHub, set `mirror` to false in .shipper/settings.json.');
}
async function askGh(host, env) {
    try {
        const args = ['auth', 'token', '--hostname', host];
        const { stdout } = await (0,node_util__WEBPACK_IMPORTED_MODULE_1__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('gh', args, { env, timeout: GH_TIMEOUT_MS });
        return stdout.trim();
    }
    catch {
        // Whether it is missing or logged out, the advice is the same.
        return undefined;
    }
}


/***/ }),

/***/ 54819:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ loginOf),
/* harmony export */   St: () => (/* binding */ gitHubAccounts),
/* harmony export */   k: () => (/* binding */ isShipper),
/* harmony export */   w2: () => (/* binding */ isBot)
/* harmony export */ });
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38671);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28881);
// Who may command Shipper, and who Shipper is.



/** A bridge or a hosted bot runs for days, and must notice that access was given or taken away. */
const PERMISSION_LIFETIME_MS = 60_000;
function gitHubAccounts({ access, octokit, repo }) {
    const permissions = new Map();
    let self = access.login;
    async function askViewer() {
        try {
            // REST has no such question for an app's token.
            const query = 'query { viewer { login } }';
            const { viewer } = await octokit.graphql(query, _client_js__WEBPACK_IMPORTED_MODULE_1__.REPEATABLE);
            return viewer.login;
        }
        catch (error) {
            const message = `Cannot find out whose token this is. ${(0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error)}`;
            throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('github_error', message, { cause: error });
        }
    }
    return {
        async canWrite(username) {
            const known = permissions.get(username.toLowerCase());
            if (known && known.until > Date.now())
                return known.canWrite;
            const reply = await (0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessGone */ .Wi)(octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username }));
            const canWrite = ['admin', 'write'].includes(reply?.data.permission ?? 'none');
            const until = Date.now() + PERMISSION_LIFETIME_MS;
            permissions.set(username.toLowerCase(), { canWrite, until });
            return canWrite;
        },
        self: async () => (self ??= await askViewer()),
    };
}
/** GitHub shows a deleted account as `ghost`. */
function loginOf(user) {
    return user?.login ?? 'ghost';
}
function isBot(user) {
    return user?.type === 'Bot' || loginOf(user).endsWith('[bot]');
}
async function isShipper(accounts, login) {
    return login === 'github-actions[bot]' || login === (await accounts.self());
}


/***/ }),

/***/ 38671:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  FULL_PAGE: () => (/* binding */ FULL_PAGE),
  REPEATABLE: () => (/* binding */ REPEATABLE),
  connect: () => (/* binding */ connect)
});

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/core/refusal.ts
var refusal = __webpack_require__(3299);
// EXTERNAL MODULE: ./src/github/failure.ts
var github_failure = __webpack_require__(28881);
;// CONCATENATED MODULE: ./src/github/retry.ts
// Octokit's own plugins do not fit: one repeats a POST whose reply was lost, and the other keeps
// comments three seconds apart, which every job would pay for.



const MAX_ATTEMPTS = 3;
async function withRetries(request, { retryDelayMs, rateLimitWaitMs }, send) {
    let waitLeftMs = rateLimitWaitMs;
    for (let attempt = 1;; attempt++) {
        try {
            return await send();
        }
        catch (error) {
            const failure = (0,github_failure/* readFailure */.f1)(error);
            const mayRetry = attempt < MAX_ATTEMPTS;
            // A request that met a rate limit was not carried out, so any kind may be sent again.
            if (mayRetry && failure.kind === 'rate-limit' && failure.waitMs <= waitLeftMs) {
                waitLeftMs -= failure.waitMs;
                await (0,promises_.setTimeout)(Math.max(failure.waitMs, retryDelayMs));
            }
            else if (mayRetry && failure.kind === 'outage' && request.repeatable) {
                await (0,promises_.setTimeout)(retryDelayMs * attempt * (1 + Math.random()));
            }
            else {
                throw new refusal/* Refusal */.P('github_error', (0,github_failure/* explain */.WE)(request, failure), { cause: error });
            }
        }
    }
}

// EXTERNAL MODULE: ./node_modules/@actions/http-client/lib/index.js + 1 modules
var lib = __webpack_require__(44942);
// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(46752);
;// CONCATENATED MODULE: ./src/github/transport.ts
// The `fetch` under Octokit. Octokit takes a body that breaks off for an empty one, which would
// make a cut connection look like an issue with no comments. So bodies are read here.


const REMEMBERED_REPLIES = 50;
function transport(apiUrl, timeoutMs) {
    // This honours the proxy variables, which `fetch` alone does not.
    const dispatcher = new lib/* HttpClient */.Qq().getAgentDispatcher(apiUrl);
    const remembered = new Map();
    async function exchange(url, init, read) {
        const limit = new AbortController();
        const giveUp = () => limit.abort(new Error(`no reply within ${timeoutMs / 1000} seconds`));
        const timer = setTimeout(giveUp, timeoutMs);
        try {
            const response = await (0,undici.fetch)(url, { ...init, dispatcher, signal: limit.signal });
            return await read(response, () => timer.refresh());
        }
        catch (error) {
            throw limit.signal.aborted ? limit.signal.reason : error;
        }
        finally {
            clearTimeout(timer);
        }
    }
    /** A repeated read is conditional: "not modified" does not count against the rate limit. */
    const fetchWhole = async (url, init) => {
        if (init.method !== 'GET')
            return responseOf(await exchange(url, init, readWhole));
        const earlier = remembered.get(url);
        const etag = earlier?.headers.get('etag');
        const headers = new undici.Headers(init.headers);
        if (etag)
            headers.set('if-none-match', etag);
        const reply = await exchange(url, { ...init, headers }, readWhole);
        if (earlier && reply.status === 304)
            return responseOf(earlier);
        if (remembered.size >= REMEMBERED_REPLIES)
            remembered.clear();
        if (reply.status === 200 && !isFullPage(reply))
            remembered.set(url, reply);
        return responseOf(reply);
    };
    /** The time limit is on silence here, since a large file may rightly take long. */
    function fetchInto(sink) {
        return (url, init) => exchange(url, init, async (response, onProgress) => {
            if (!response.ok)
                return responseOf(await readWhole(response));
            await sink(chunksOf(response, onProgress));
            return new undici.Response(null, { status: 204 });
        });
    }
    return { fetchWhole, fetchInto };
}
/** A full page stays the same when the list grows, but its link to the next page does not. */
function isFullPage({ url, headers, body }) {
    if (headers.has('link'))
        return true;
    const size = new URL(url).searchParams.get('per_page');
    if (size === null)
        return false;
    const items = JSON.parse(Buffer.from(body).toString());
    return Array.isArray(items) && items.length >= Number(size);
}
async function readWhole(response) {
    const { url, status, headers } = response;
    return { url, status, headers, body: await response.arrayBuffer() };
}
function responseOf({ url, status, headers, body }) {
    const content = body.byteLength > 0 ? Buffer.from(body) : null;
    // Octokit's paging reads the URL, which the constructor has no way to set.
    return Object.defineProperty(new undici.Response(content, { status, headers }), 'url', { value: url });
}
async function* chunksOf(response, onProgress) {
    const chunks = response.body ?? [];
    for await (const chunk of chunks) {
        onProgress();
        yield chunk;
    }
}

;// CONCATENATED MODULE: ./src/github/client.ts



/** Spread into a POST that does no harm when it is sent twice, so that it may be retried. */
const REPEATABLE = { request: { repeatable: true } };
const FULL_PAGE = { per_page: 100 };
/** GitHub itself gives up on a request after ten seconds. */
const REQUEST_TIMEOUT_MS = 15_000;
/** What GitHub usually asks for after a burst of writes. */
const RATE_LIMIT_WAIT_MS = 60_000;
function connect(access) {
    const { token, apiUrl, owner, repo } = access;
    const timeoutMs = access.requestTimeoutMs ?? REQUEST_TIMEOUT_MS;
    const patience = {
        retryDelayMs: access.retryDelayMs ?? Math.min(1000, timeoutMs / 15),
        rateLimitWaitMs: access.rateLimitWaitMs ?? RATE_LIMIT_WAIT_MS,
    };
    const { fetchWhole, fetchInto } = transport(apiUrl, timeoutMs);
    const octokit = (0,github/* getOctokit */.Q)(token, {
        baseUrl: apiUrl,
        userAgent: 'shipper',
        request: { fetch: fetchWhole },
    });
    octokit.hook.wrap('request', (send, options) => {
        const { method, url } = octokit.request.endpoint.parse(options);
        const repeatable = method !== 'POST' || options.request.repeatable === true;
        const name = `${method} ${new URL(url).pathname}`;
        return withRetries({ name, repeatable }, patience, async () => send(options));
    });
    return {
        access,
        octokit,
        repo: { owner, repo },
        async download(path, sink) {
            const request = { fetch: fetchInto(sink) };
            await octokit.request(`GET /repos/{owner}/{repo}/${path}`, { owner, repo, request });
        },
    };
}


/***/ }),

/***/ 28881:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   Wi: () => (/* binding */ unlessGone),
/* harmony export */   a5: () => (/* binding */ isRateLimit),
/* harmony export */   f1: () => (/* binding */ readFailure),
/* harmony export */   h2: () => (/* binding */ rejectionOf),
/* harmony export */   uL: () => (/* binding */ tolerating)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28942);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
// Why a request failed, and what a person can do about it.


const errorSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    response: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        headers: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional()),
        data: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
            message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
            errors: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })])).catch([]),
        })
            .catch({ message: 'no reason given', errors: [] }),
    }),
});
/** GitHub's advice for a rate limit that names no time. */
const UNSTATED_WAIT_MS = 60_000;
function readFailure(error) {
    const response = errorSchema.safeParse(error).data?.response;
    if (!response)
        return { kind: 'outage', reason: rootCause(error) };
    const { status, headers, data } = response;
    if (status >= 500 || status === 408)
        return { kind: 'outage', reason: `status ${status}` };
    const waitMs = rateLimitWait(response);
    if (waitMs !== undefined)
        return { kind: 'rate-limit', waitMs };
    const details = data.errors.map(_core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b);
    const reason = [data.message, ...details]
        .join(': ')
        .replace(/\s+/g, ' ')
        .replace(/\.? ?$/, '');
    return {
        kind: 'rejection',
        status,
        reason,
        permissions: headers['x-accepted-github-permissions'],
    };
}
/** GitHub's "no", if that is what this error from the client stands for. */
function rejectionOf(error) {
    if (!(error instanceof _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P) || error.code !== 'github_error')
        return undefined;
    const failure = readFailure(error.cause);
    return failure.kind === 'rejection' ? failure : undefined;
}
function isRateLimit(error) {
    if (!(error instanceof _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P))
        return false;
    return isRateLimit(error.cause) || readFailure(error.cause).kind === 'rate-limit';
}
/** The request's result, or undefined if GitHub rejects it with one of these statuses. */
async function tolerating(statuses, request) {
    try {
        return await request;
    }
    catch (error) {
        const rejection = rejectionOf(error);
        if (rejection && statuses.includes(rejection.status))
            return undefined;
        throw error;
    }
}
function unlessGone(request) {
    return tolerating([404, 410], request);
}
function explain({ name, repeatable }, failure) {
    switch (failure.kind) {
        case 'outage': {
            const doubt = repeatable ? '' : ' It may have taken effect, so it was not sent again.';
            return `GitHub did not answer ${name} (${failure.reason}).${doubt} Check the network and GitHub's status page, then try again.`;
        }
        case 'rate-limit': {
            const minutes = Math.max(1, Math.ceil(failure.waitMs / 60_000));
            return `GitHub's rate limit stopped ${name}. Try again in ${minutes === 1 ? 'a minute' : `${minutes} minutes`}.`;
        }
        case 'rejection':
            return `GitHub refused ${name} (${failure.status}: ${failure.reason}).${fixFor(failure)}`;
    }
}
function fixFor({ status, permissions }) {
    const needed = permissions
        ?.replaceAll('=', ': ')
        .split(/\s*;\s*/)
        .join('` or `');
    switch (status) {
        case 401:
            return ' The token is wrong or has expired. Replace it, or run `gh auth login`.';
        case 403:
            return needed
                ? ` Give the token the permission \`${needed}\`; in a workflow, under \`permissions\`.`
                : " Check the token's permissions; in a workflow, under `permissions`.";
        case 404:
            return ' Check that it exists, and that the token has access to this repository.';
        default:
            return '';
    }
}
function rateLimitWait({ status, headers, data }) {
    if (status !== 403 && status !== 429)
        return undefined;
    const retryAfter = Number(headers['retry-after']);
    if (retryAfter >= 0)
        return retryAfter * 1000;
    const reset = Number(headers['x-ratelimit-reset']);
    if (headers['x-ratelimit-remaining'] === '0' && reset > 0) {
        // By GitHub's clock, since this machine's may differ.
        const now = Date.parse(headers.date ?? '') || Date.now();
        return Math.max(0, reset * 1000 - now);
    }
    return status === 429 || /rate limit/i.test(data.message) ? UNSTATED_WAIT_MS : undefined;
}
/** "fetch failed" says nothing; the error at the bottom names the refused port or unknown host. */
function rootCause(error) {
    const cause = typeof error === 'object' && error !== null && 'cause' in error && error.cause;
    return (cause ? rootCause(cause) : '') || (0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error);
}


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

/***/ 30896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gitHubTracker: () => (/* binding */ gitHubTracker)
});

// EXTERNAL MODULE: ./src/github/accounts.ts
var accounts = __webpack_require__(54819);
// EXTERNAL MODULE: ./src/core/refusal.ts
var refusal = __webpack_require__(3299);
// EXTERNAL MODULE: ./src/github/client.ts + 2 modules
var client = __webpack_require__(38671);
;// CONCATENATED MODULE: ./src/github/body-edits.ts


const QUERY = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { issue(number: $number) { lastEditedAt } }
}`;
/** REST has only `updated_at`, which every comment moves too. */
async function bodyEditedAt({ octokit, repo }, number) {
    try {
        const { repository } = await octokit.graphql(QUERY, { ...repo, number, ...client.REPEATABLE });
        return repository.issue.lastEditedAt ?? undefined;
    }
    catch (error) {
        const message = `Cannot find out when #${number} was edited. ${(0,refusal/* messageOf */.b)(error)}`;
        throw new refusal/* Refusal */.P('github_error', message, { cause: error });
    }
}

// EXTERNAL MODULE: ./src/github/failure.ts
var failure = __webpack_require__(28881);
;// CONCATENATED MODULE: ./src/github/tracker.ts




const ACKNOWLEDGEMENT = 'rocket';
const MAX_PAGES = 10;
function gitHubTracker(github) {
    const { octokit, repo } = github;
    const { actions, issues, reactions } = octokit.rest;
    const onIssue = (number) => ({ ...repo, issue_number: number });
    const onComment = (id) => ({ ...repo, comment_id: id });
    function changedSince(time) {
        // GitHub keeps whole seconds, so a fraction would hide what changed later in that second.
        const since = time.replace(/\.\d+/, '');
        return { ...repo, ...client.FULL_PAGE, since, sort: 'updated', direction: 'desc' };
    }
    const eventsOf = (number) => octokit.paginate(issues.listEvents, { ...onIssue(number), ...client.FULL_PAGE });
    return {
        ...(0,accounts/* gitHubAccounts */.St)(github),
        async issue(number) {
            const reply = await (0,failure/* unlessGone */.Wi)(issues.get(onIssue(number)));
            // A token that cannot see the repository gets the same 404 as for a deleted issue.
            if (!reply)
                await octokit.rest.repos.get(repo);
            // A transferred issue redirects to its number in another repository.
            return reply?.data.number === number ? issueOf(reply.data) : undefined;
        },
        async createIssue(title, body) {
            const { data } = await issues.create({ ...repo, title, body });
            return issueOf(data);
        },
        async closeIssue(number) {
            await (0,failure/* unlessGone */.Wi)(issues.update({ ...onIssue(number), state: 'closed' }));
        },
        async openIssues() {
            const { data } = await issues.listForRepo({ ...repo, ...client.FULL_PAGE, state: 'open' });
            const open = data.map(issueOf).filter((issue) => !issue.isPullRequest);
            return open.reverse();
        },
        async issuesSince(time) {
            const query = { ...changedSince(time), state: 'all' };
            const changed = await newest(octokit.paginate.iterator(issues.listForRepo, query));
            return changed.map(issueOf);
        },
        async commentsSince(time) {
            const pages = octokit.paginate.iterator(issues.listCommentsForRepo, changedSince(time));
            const changed = await newest(pages);
            return changed.map(commentOf);
        },
        async comments(number) {
            const all = await octokit.paginate(issues.listComments, { ...onIssue(number), ...client.FULL_PAGE });
            return all.map(commentOf);
        },
        async createComment(number, body) {
            const { data } = await issues.createComment({ ...onIssue(number), body });
            return commentOf(data);
        },
        async updateComment(id, body) {
            await issues.updateComment({ ...onComment(id), body });
        },
        async deleteComment(id) {
            await (0,failure/* unlessGone */.Wi)(issues.deleteComment(onComment(id)));
        },
        async acknowledge(id) {
            const reaction = { ...onComment(id), ...client.REPEATABLE, content: ACKNOWLEDGEMENT };
            await (0,failure/* unlessGone */.Wi)(reactions.createForIssueComment(reaction));
        },
        async addLabels(number, labels) {
            const { data } = await issues.addLabels({ ...onIssue(number), ...client.REPEATABLE, labels });
            return data.map((label) => label.name);
        },
        async removeLabel(number, name) {
            await (0,failure/* unlessGone */.Wi)(issues.removeLabel({ ...onIssue(number), name }));
        },
        async labelledBy(number, name) {
            const last = (await eventsOf(number)).findLast((event) => event.event === 'labeled' &&
                'label' in event &&
                event.label.name.toLowerCase() === name.toLowerCase());
            return last && { login: (0,accounts/* loginOf */.DQ)(last.actor), event: last.id ?? 0, at: last.created_at };
        },
        async editedAt(number) {
            const renamed = (await eventsOf(number)).findLast(({ event }) => event === 'renamed');
            return [renamed?.created_at, await bodyEditedAt(github, number)]
                .filter(Boolean)
                .sort()
                .at(-1);
        },
        async isPaused() {
            const request = actions.getRepoVariable({ ...repo, name: 'SHIPPER_PAUSED' });
            const variable = await request.catch(() => undefined);
            // A workflow's `==` ignores case too.
            return variable?.data.value.toLowerCase() === 'true';
        },
    };
}
/** Takes pages that run from new to old, and gives their items from old to new. */
async function newest(pages) {
    // By id, because a change between two requests pushes an item on to the next page.
    const items = new Map();
    let pagesRead = 0;
    for await (const { data } of pages) {
        for (const item of data)
            items.set(item.id, item);
        if (++pagesRead === MAX_PAGES)
            break;
    }
    return [...items.values()].reverse();
}
function issueOf(data) {
    return {
        number: data.number,
        title: data.title,
        body: data.body ?? '',
        author: (0,accounts/* loginOf */.DQ)(data.user),
        open: data.state === 'open',
        isPullRequest: data.pull_request !== undefined,
        labels: data.labels.flatMap((label) => typeof label === 'string' ? label : (label.name ?? [])),
        updatedAt: data.updated_at,
    };
}
function commentOf(data) {
    return {
        id: data.id,
        on: Number(data.issue_url.split('/').at(-1)),
        author: (0,accounts/* loginOf */.DQ)(data.user),
        fromBot: (0,accounts/* isBot */.w2)(data.user),
        body: data.body ?? '',
        createdAt: data.created_at,
        updatedAt: data.updated_at,
        acknowledged: (data.reactions?.[ACKNOWLEDGEMENT] ?? 0) > 0,
    };
}


/***/ }),

/***/ 78951:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ openRemote),
/* harmony export */   g: () => (/* binding */ basicCredential)
/* harmony export */ });
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10308);
/* harmony import */ var _settings_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54037);
/* harmony import */ var _settings_schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88826);
/* harmony import */ var _assemble_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31324);
// The context of an Actions job or a hosted bot. Neither has a person's clone, so they work through
// a scratch bare repository whose remote is the repository's URL.





async function openRemote({ access, gitDir, checkout, env, warn }) {
    const { settings, settingsProblem } = await settingsOrDefaults(checkout);
    if (!settings.mirror) {
        throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('invalid_settings', `"mirror" is false in ${_settings_load_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS_FILE */ .tP}, which keeps Shipper off GitHub, so nothing was done. ` +
            'To use Shipper here, remove that setting. To keep only your own clone local, move it to ' +
            '.shipper/settings.local.json.');
    }
    const remote = `${access.serverUrl}/${access.owner}/${access.repo}.git`;
    const repository = { git: new _git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .Git */ .TU(gitDir, gitEnvironment(access, gitDir, env)), gitDir, remote };
    const context = (0,_assemble_js__WEBPACK_IMPORTED_MODULE_4__/* .assemble */ .f)({
        repository,
        settings,
        env: { ...env, GITHUB_TOKEN: access.token },
        access: () => Promise.resolve(access),
        warn,
    });
    return { ...context, settingsProblem, repository, access };
}
/** A token as git sends it. */
function basicCredential(token) {
    return Buffer.from(`x-access-token:${token}`).toString('base64');
}
/** With the defaults Shipper can still stop a worker, and tell the thread what is wrong. */
async function settingsOrDefaults(checkout) {
    try {
        return { settings: await (0,_settings_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadSettings */ .M5)(checkout) };
    }
    catch (error) {
        if (!(error instanceof _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P))
            throw error;
        return { settings: (0,_settings_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveSettings */ .Mo)(), settingsProblem: error };
    }
}
/** The token is in no file and on no command line. */
function gitEnvironment({ serverUrl, token }, gitDir, env) {
    const header = `http.${serverUrl}/.extraheader`;
    const config = [
        // An empty value drops what the machine has configured. GitHub refuses two credentials.
        ['credential.helper', ''],
        [header, ''],
        [header, `Authorization: Basic ${basicCredential(token)}`],
    ];
    let count = Number(env.GIT_CONFIG_COUNT) || 0;
    const variables = { GIT_DIR: gitDir };
    for (const [key, value] of config) {
        variables[`GIT_CONFIG_KEY_${count}`] = key;
        variables[`GIT_CONFIG_VALUE_${count}`] = value;
        count += 1;
    }
    return { ...variables, GIT_CONFIG_COUNT: String(count) };
}


/***/ }),

/***/ 60132:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D5: () => (/* binding */ ownComments),
/* harmony export */   FP: () => (/* binding */ noveltyOf),
/* harmony export */   FX: () => (/* binding */ markSeen),
/* harmony export */   i$: () => (/* binding */ ACTIONS_LOGIN)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_marker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54777);
// An issue's comments, as Shipper has to tell them apart: its own, those it has read, and the new.


const ACTIONS_LOGIN = 'github-actions[bot]';
/** Shipper's own comments by their key, oldest first. A marker counts only from a trusted author. */
async function ownComments(tracker, record, comments) {
    const trusted = [ACTIONS_LOGIN, ...record.projection.authors];
    const own = new Map();
    for (const comment of comments) {
        const key = (0,_text_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .markerOf */ .w)(comment.body);
        if (key && (trusted.includes(comment.author) || comment.author === (await tracker.self()))) {
            own.set(key, [...(own.get(key) ?? []), comment]);
        }
    }
    return own;
}
function markSeen({ cursor }, comment, fate) {
    cursor.seen[comment.id] = fate === 'done' ? fate : `${fate} ${digestOf(comment)}`;
}
function noveltyOf({ cursor }, comment) {
    if (comment.fromBot || (0,_text_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .markerOf */ .w)(comment.body))
        return undefined;
    const [fate, digest] = cursor.seen[comment.id]?.split(' ') ?? [];
    if (!fate)
        return Date.parse(comment.createdAt) >= Date.parse(cursor.since) ? 'new' : undefined;
    if (fate === 'done' || digest === digestOf(comment))
        return undefined;
    return fate === 'accepted' ? 'edited' : 'new';
}
function digestOf({ body }) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(body).digest('base64url').slice(0, 8);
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

/***/ 28990:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   Fu: () => (/* binding */ shortSha),
/* harmony export */   Ii: () => (/* binding */ spendOf),
/* harmony export */   KW: () => (/* binding */ age),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   qo: () => (/* binding */ clockTime)
/* harmony export */ });
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
function duration(seconds) {
    const minutes = Math.floor(seconds / 60);
    const hours = Math.floor(minutes / 60);
    if (hours >= 48)
        return `${Math.floor(hours / 24)} days`;
    if (hours >= 1)
        return `${hours} h ${minutes % 60} min`;
    return minutes >= 1 ? `${minutes} min` : `${Math.max(0, Math.round(seconds))} s`;
}
function age(since, now) {
    return duration((Date.parse(now) - Date.parse(since)) / 1000);
}
/** A time that stays true in a comment, as "5 minutes ago" would not. */
function clockTime(time) {
    return `${time.slice(0, 10)} ${time.slice(11, 16)} UTC`;
}
function shortSha(revision) {
    return revision.slice(0, 7);
}
function dollars(usd) {
    return `$${usd.toFixed(2)}`;
}
/** Empty until a worker has run. The cost shows only where the agent reports one. */
function spendOf({ spend }) {
    const tokens = spend.inputTokens + spend.outputTokens;
    const rounded = tokens < 10_000 ? String(tokens) : `${Math.round(tokens / 1000)}k`;
    return [
        spend.usd !== undefined && dollars(spend.usd),
        tokens > 0 && `${rounded} tokens`,
        spend.runnerSeconds > 0 && `${duration(spend.runnerSeconds)} of runner time`,
    ]
        .filter(Boolean)
        .join(' · ');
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


/***/ }),

/***/ 54777:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ withMarker),
/* harmony export */   w: () => (/* binding */ markerOf)
/* harmony export */ });
// The hidden first line by which Shipper knows its own comments. Anyone can type one, so it counts
// only together with a trusted author.
function withMarker(key, body) {
    return `<!-- shipper:${key} -->\n${body}`;
}
function markerOf(body) {
    return /^<!-- shipper:([\w.-]+) -->/.exec(body)?.[1];
}


/***/ }),

/***/ 37098:
/***/ ((module) => {

function webpackEmptyAsyncContext(req) {
	// Here Promise.resolve().then() is used instead of new Promise() to prevent
	// uncaught exception popping up in devtools
	return Promise.resolve().then(() => {
		var e = new Error("Cannot find module '" + req + "'");
		e.code = 'MODULE_NOT_FOUND';
		throw e;
	});
}
webpackEmptyAsyncContext.keys = () => ([]);
webpackEmptyAsyncContext.resolve = webpackEmptyAsyncContext;
webpackEmptyAsyncContext.id = 37098;
module.exports = webpackEmptyAsyncContext;

/***/ }),

/***/ 70670:
/***/ ((module) => {

function webpackEmptyAsyncContext(req) {
	// Here Promise.resolve().then() is used instead of new Promise() to prevent
	// uncaught exception popping up in devtools
	return Promise.resolve().then(() => {
		var e = new Error("Cannot find module '" + req + "'");
		e.code = 'MODULE_NOT_FOUND';
		throw e;
	});
}
webpackEmptyAsyncContext.keys = () => ([]);
webpackEmptyAsyncContext.resolve = webpackEmptyAsyncContext;
webpackEmptyAsyncContext.id = 70670;
module.exports = webpackEmptyAsyncContext;

/***/ })

};
