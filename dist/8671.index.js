export const id = 8671;
export const ids = [8671];
export const modules = {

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


/***/ })

};
