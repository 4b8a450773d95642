export const id = 896;
export const ids = [896,8671];
export const modules = {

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


/***/ })

};
