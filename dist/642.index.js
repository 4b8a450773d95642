export const id = 642;
export const ids = [642,8261];
export const modules = {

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


/***/ })

};
