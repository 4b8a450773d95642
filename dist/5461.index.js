export const id = 5461;
export const ids = [5461,642,8261];
export const modules = {

/***/ 45461:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ openJob),
/* harmony export */   j: () => (/* binding */ assignmentFromInputs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91659);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28942);
/* harmony import */ var _core_holder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57701);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3299);
/* harmony import */ var _git_scratch_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50243);
/* harmony import */ var _github_access_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38261);
/* harmony import */ var _operations_open_remote_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78951);
/* harmony import */ var _operations_thread_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60132);
// What a job knows from its runner: the event, its inputs, and the way to the repository.









const eventSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ default_branch: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP() }) });
async function openJob() {
    const access = await accessFromInputs();
    const payload = JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(variable('GITHUB_EVENT_PATH'), 'utf8'));
    requireDefaultBranch(payload);
    const checkout = variable('GITHUB_WORKSPACE');
    const temporary = variable('RUNNER_TEMP');
    const gitDir = await (0,_git_scratch_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .createScratchRepository */ .t)(temporary);
    const warn = (message) => _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e(message);
    const context = await (0,_operations_open_remote_js__WEBPACK_IMPORTED_MODULE_6__/* .openRemote */ .d)({ access, gitDir, checkout, env: process.env, warn });
    if (context.settingsProblem)
        warn(context.settingsProblem.message);
    const event = { name: variable('GITHUB_EVENT_NAME'), payload };
    return { context, place: placeOf(access), event, checkout, temporary };
}
/** The lock that `claim` took, as the workflow passes it on. */
function assignmentFromInputs() {
    const [issue, nonce] = [_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .getInput */ .V4('issue'), _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .getInput */ .V4('nonce')];
    if (/^[1-9]\d*$/.test(issue) && _core_holder_js__WEBPACK_IMPORTED_MODULE_2__/* .nonceSchema */ .xJ.safeParse(nonce).success) {
        return { id: Number(issue), nonce };
    }
    throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P('invalid_input', 'This phase needs the inputs `issue` and `nonce`, from the outputs of the job `claim`. ' +
        '`shipper init` writes a workflow that passes them on.');
}
async function accessFromInputs() {
    const jobToken = _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .getInput */ .V4('job-token');
    const token = _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .getInput */ .V4('token') || jobToken;
    if (!token) {
        throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P('no_token', "The input `token` is empty. Leave it out to use the job's own.");
    }
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setSecret */ .Pq(token);
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setSecret */ .Pq((0,_operations_open_remote_js__WEBPACK_IMPORTED_MODULE_6__/* .basicCredential */ .g)(token));
    const access = await (0,_github_access_js__WEBPACK_IMPORTED_MODULE_5__.findAccess)({ remoteUrl: '', env: { ...process.env, GITHUB_TOKEN: token } });
    return { ...access, login: token === jobToken ? _operations_thread_js__WEBPACK_IMPORTED_MODULE_7__/* .ACTIONS_LOGIN */ .i$ : undefined };
}
/** A schedule's event may name no repository, and always runs on the default branch. */
function requireDefaultBranch(payload) {
    const trusted = eventSchema.safeParse(payload).data?.repository.default_branch;
    const ref = variable('GITHUB_REF');
    if (trusted === undefined || ref === `refs/heads/${trusted}`)
        return;
    throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P('unsupported', `This run is on ${ref}, but Shipper takes its settings, prompts and hooks only from the ` +
        `default branch. Nothing was done. Run the workflow from \`${trusted}\`.`);
}
function placeOf({ serverUrl, owner, repo }) {
    const runId = Number(variable('GITHUB_RUN_ID'));
    const attempt = Number(process.env.GITHUB_RUN_ATTEMPT ?? 1);
    return {
        runner: 'actions',
        runId,
        attempt,
        url: `${serverUrl}/${owner}/${repo}/actions/runs/${runId}`,
    };
}
function variable(name) {
    const value = process.env[name];
    if (value)
        return value;
    throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P('invalid_input', `${name} is not set, so this is no GitHub Actions job. Elsewhere, use the \`shipper\` command.`);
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


/***/ })

};
