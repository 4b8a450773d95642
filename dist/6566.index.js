export const id = 6566;
export const ids = [6566,2829,8671,896];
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

/***/ 71482:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gitHubPulls: () => (/* binding */ gitHubPulls)
});

// EXTERNAL MODULE: ./src/core/refusal.ts
var refusal = __webpack_require__(3299);
// EXTERNAL MODULE: ./src/github/failure.ts
var failure = __webpack_require__(28881);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/github/pulls/ci-failures.ts
// What the agent is told about failed CI. It goes into the record, so it is kept small.

const CHECKS_NAMED = 30;
const CHECKS_DETAILED = 5;
const DETAIL_CHARACTERS = 6000;
const LOG_TAIL_BYTES = 1024 * 1024;
async function failureReport(github, failed) {
    // One failure in a matrix cancels its siblings, whose logs say nothing.
    const isCancelled = (check) => Number(check.result === 'cancelled');
    const ordered = failed.toSorted((a, b) => isCancelled(a) - isCancelled(b));
    const sections = ordered.slice(0, CHECKS_NAMED).map(async (check, index) => {
        const heading = `Check "${check.name}" ended as ${check.result}. ${check.url ?? ''}`.trim();
        const detail = index < CHECKS_DETAILED ? await detailOf(github, check) : '';
        return detail ? `${heading}\n\n${detail.replace(/^/gm, '    ')}` : heading;
    });
    return (await Promise.all(sections)).join('\n\n');
}
async function detailOf(github, { job, summary }) {
    const fallback = summary?.slice(0, DETAIL_CHARACTERS) ?? '';
    if (job === undefined)
        return fallback;
    try {
        return usefulPart(await logTail(github, job));
    }
    catch {
        // The failure is worth reporting even if its log has expired or is out of reach.
        return `${fallback}\nIts log could not be fetched.`.trim();
    }
}
async function logTail(github, job) {
    let tail = Buffer.alloc(0);
    await github.download(`actions/jobs/${job}/logs`, async (chunks) => {
        tail = Buffer.alloc(0);
        for await (const chunk of chunks)
            tail = Buffer.concat([tail, chunk]).subarray(-LOG_TAIL_BYTES);
    });
    return tail.toString();
}
/** What leads up to the last error. The rest of a job's log is its clean-up. */
function usefulPart(log) {
    const lines = (0,external_node_util_.stripVTControlCharacters)(log)
        .split(/\r?\n/)
        .map((line) => line.replace(/^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/, ''));
    const lastError = lines.findLastIndex((line) => line.startsWith('##[error]'));
    const upToError = lastError === -1 ? lines : lines.slice(0, lastError + 1);
    return upToError.join('\n').trim().slice(-DETAIL_CHARACTERS);
}

// EXTERNAL MODULE: ./src/github/pulls/branch-rules.ts
var branch_rules = __webpack_require__(96348);
// EXTERNAL MODULE: ./src/github/client.ts + 2 modules
var client = __webpack_require__(38671);
;// CONCATENATED MODULE: ./src/github/pulls/checks.ts
// One list from the three places where GitHub keeps a commit's CI: check runs, commit statuses and
// workflow runs.

const OWN_WORKFLOW = /(^|\/)shipper(-sweep|-wake)?\.ya?ml(@|$)/;
/** A word that is not here counts as pending or failed, so a new one is never read as green. */
const STATES = {
    success: 'passed',
    neutral: 'skipped',
    skipped: 'skipped',
    action_required: 'unapproved',
    waiting: 'unapproved',
};
async function readChecks(github, sha) {
    const { octokit, repo } = github;
    const { actions, checks } = octokit.rest;
    const query = { ...repo, ...client.FULL_PAGE };
    const [checkRuns, statuses] = await Promise.all([
        octokit.paginate(checks.listForRef, { ...query, ref: sha }),
        readStatuses(github, sha),
    ]);
    // Read last, so that the run of every check above is in it.
    const runs = await octokit.paginate(actions.listWorkflowRunsForRepo, { ...query, head_sha: sha });
    const counted = runs.filter((run) => !OWN_WORKFLOW.test(run.path) && !isReplaced(run, runs));
    const ignored = runs.filter((run) => !counted.includes(run));
    const isIn = (run, check) => check.check_suite !== null && check.check_suite.id === run.check_suite_id;
    const jobs = checkRuns.filter((check) => !ignored.some((run) => isIn(run, check)));
    const untold = counted.flatMap((run) => {
        const own = jobs.filter((check) => isIn(run, check));
        return beyondItsJobs(run, own.map(fromCheckRun));
    });
    return [...jobs.map(fromCheckRun), ...statuses, ...untold];
}
/** A workflow can run twice on one commit, as when a pull request is reopened. */
function isReplaced(run, runs) {
    return runs.some((other) => other.id > run.id &&
        other.path === run.path &&
        other.event === run.event &&
        other.conclusion !== 'skipped');
}
/** A run may wait for approval, have jobs still to create, or fail before it has any. */
function beyondItsJobs(run, jobs) {
    const check = { name: run.name ?? run.path, url: run.html_url, ...verdictOf(run) };
    const isGood = check.state === 'passed' || check.state === 'skipped';
    const isTold = isGood ? jobs.length > 0 : jobs.some((job) => job.state === check.state);
    return isTold ? [] : [check];
}
function fromCheckRun(check) {
    return {
        name: check.name,
        ...verdictOf(check),
        url: check.html_url,
        summary: [check.output.title, check.output.summary].filter(Boolean).join('\n'),
        job: check.app?.slug === 'github-actions' ? check.id : undefined,
    };
}
function verdictOf({ status, conclusion }) {
    const isOver = status === 'completed';
    const result = (isOver ? conclusion : status) ?? 'unknown';
    return { result, state: STATES[result] ?? (isOver ? 'failed' : 'pending') };
}
/** Paged by hand: Octokit does not know that this reply holds a list. */
async function readStatuses({ octokit, repo }, ref) {
    const checks = [];
    for (let page = 1;; page++) {
        const query = { ...repo, ...client.FULL_PAGE, ref, page };
        const { data } = await octokit.rest.repos.getCombinedStatusForRef(query);
        for (const { context, state, target_url, description } of data.statuses) {
            const status = state === 'pending' ? state : 'completed';
            const verdict = verdictOf({ status, conclusion: state });
            checks.push({ name: context, ...verdict, url: target_url, summary: description });
        }
        if (data.statuses.length === 0 || checks.length >= data.total_count)
            return checks;
    }
}

;// CONCATENATED MODULE: ./src/github/pulls/ci.ts
// Whether a commit is green, and if not, why not.


const NAMES_SHOWN = 5;
async function readCi(github, sha, base) {
    const checks = await readChecks(github, sha);
    // A failure comes before a silent required check, which may be silent because of it.
    const ci = trouble(checks) ?? completeness(checks, await (0,branch_rules/* requiredChecks */.J)(github, base));
    return { ci, failed: checks.filter((check) => check.state === 'failed') };
}
function trouble(checks) {
    const failed = namesOf(checks, 'failed');
    const pending = namesOf(checks, 'pending');
    const unapproved = namesOf(checks, 'unapproved');
    // Not before all have ended, so that one run of the agent sees every failure.
    if (failed && !pending)
        return { state: 'failed', detail: `${failed} failed.` };
    if (unapproved) {
        const detail = `A person with write access must approve ${unapproved} in the pull request's checks.`;
        return { state: 'unapproved', detail };
    }
    if (pending) {
        const soFar = failed ? `; ${failed} failed` : '';
        return { state: 'pending', detail: `Waiting for ${pending}${soFar}.` };
    }
    return undefined;
}
function completeness(checks, required) {
    const silent = required.filter((name) => !checks.some((check) => check.name === name));
    if (silent.length > 0) {
        const detail = `The base branch requires ${list(silent)}, which has not reported on this commit.`;
        return { state: 'pending', detail };
    }
    const passed = namesOf(checks, 'passed');
    if (passed)
        return { state: 'passed', detail: `${passed} passed.` };
    const detail = checks.length > 0
        ? `Every check was skipped (${namesOf(checks, 'skipped')}), so nothing has tested this commit.`
        : 'No check has reported on this commit. If the repository has CI, approve or start it on ' +
            "the Actions tab, or give Shipper an app's token so that it starts by itself. " +
            'If it has none, set `requireCi` to false in the settings.';
    return { state: 'absent', detail };
}
function namesOf(checks, state) {
    return list(checks.filter((check) => check.state === state).map((check) => check.name));
}
function list(names) {
    // Sorted, so that the same facts always give the same words and cause no new record.
    const quoted = [...new Set(names)].sort().map((name) => `\`${name.replace(/[`\n]/g, ' ')}\``);
    const hidden = quoted.length - NAMES_SHOWN;
    return quoted.slice(0, NAMES_SHOWN).join(', ') + (hidden > 0 ? ` and ${hidden} more` : '');
}

// EXTERNAL MODULE: ./src/core/limits.ts
var limits = __webpack_require__(36419);
// EXTERNAL MODULE: ./src/text/marker.ts
var marker = __webpack_require__(54777);
// EXTERNAL MODULE: ./src/text/neutralise.ts + 1 modules
var neutralise = __webpack_require__(62254);
// EXTERNAL MODULE: ./src/github/accounts.ts
var github_accounts = __webpack_require__(54819);
;// CONCATENATED MODULE: ./src/github/pulls/diff-lines.ts

/** Tells the lines that can take an inline comment: GitHub refuses a whole review for one other. */
async function readDiffLines({ octokit, repo }, pull) {
    const query = { ...repo, ...client.FULL_PAGE, pull_number: pull };
    const files = await octokit.paginate(octokit.rest.pulls.listFiles, query);
    // A binary file has no patch, and nor has one whose diff is very large.
    const hunks = new Map(files.map(({ filename, patch }) => [filename, hunksOf(patch ?? '')]));
    return (path, line) => hunks.get(path)?.some(({ first, count }) => line >= first && line < first + count) ?? false;
}
/** The lines that each hunk covers in the new file. */
function hunksOf(patch) {
    const headers = patch.matchAll(/^@@ -[\d,]+ \+(\d+)(?:,(\d+))? @@/gm);
    return [...headers].map(([, first, count]) => ({
        first: Number(first),
        count: Number(count ?? 1),
    }));
}

;// CONCATENATED MODULE: ./src/github/pulls/reviews.ts
// Turns people's reviews into feedback.



const STANDING = ['COMMENTED', 'CHANGES_REQUESTED', 'APPROVED'];
const EARLIER_COMMENTS = 4;
const QUOTE_CHARACTERS = 2000;
function listReviews({ octokit, repo }, pull) {
    const query = { ...repo, ...client.FULL_PAGE, pull_number: pull };
    return octokit.paginate(octokit.rest.pulls.listReviews, query);
}
function listInlineComments({ octokit, repo }, pull) {
    const query = { ...repo, ...client.FULL_PAGE, pull_number: pull };
    return octokit.paginate(octokit.rest.pulls.listReviewComments, query);
}
async function reviewFeedback(github, accounts, pull) {
    const reviews = (await listReviews(github, pull)).filter(({ state, user, body }) => STANDING.includes(state) && !(0,github_accounts/* isBot */.w2)(user) && !(0,marker/* markerOf */.w)(body));
    if (reviews.length === 0)
        return [];
    const comments = await listInlineComments(github, pull);
    const feedback = [];
    for (const { id, state, user, body } of reviews) {
        const author = (0,github_accounts/* loginOf */.DQ)(user);
        const inline = comments.filter((it) => it.pull_request_review_id === id && !(0,marker/* markerOf */.w)(it.body));
        const asksNothing = inline.length === 0 && (state === 'APPROVED' || !body.trim());
        if (asksNothing || !(await accounts.canWrite(author)))
            continue;
        if (body.trim())
            feedback.push({ id: `review-${id}`, source: 'review', author, body });
        for (const comment of inline) {
            feedback.push({
                id: `comment-${comment.id}`,
                source: 'review',
                author,
                body: comment.body + (await earlierInThread(accounts, comment, comments)),
                path: comment.path,
                line: comment.line ?? comment.original_line,
                thread: threadOf(comment),
            });
        }
    }
    return feedback;
}
function threadOf(comment) {
    return comment.in_reply_to_id ?? comment.id;
}
/** A reply such as "do it anyway" means nothing without what it answers. */
async function earlierInThread(accounts, reply, all) {
    const earlier = all.filter((it) => threadOf(it) === threadOf(reply) && it.id < reply.id);
    const quotes = [];
    for (const { user, body } of earlier.slice(-EARLIER_COMMENTS)) {
        const author = (0,github_accounts/* loginOf */.DQ)(user);
        const isOwn = (0,marker/* markerOf */.w)(body) !== undefined && (await (0,github_accounts/* isShipper */.k)(accounts, author));
        if (!isOwn && ((0,github_accounts/* isBot */.w2)(user) || !(await accounts.canWrite(author))))
            continue;
        const words = isOwn ? `Shipper: ${body.replace(/^.*\n/, '')}` : `${author}: ${body}`;
        quotes.push(words.slice(0, QUOTE_CHARACTERS).replace(/^/gm, '> '));
    }
    return quotes.length > 0 ? `\n\nEarlier in this thread:\n\n${quotes.join('\n\n')}` : '';
}

;// CONCATENATED MODULE: ./src/github/pulls/deliver.ts
// Posts to a pull request. Each post is looked for first, so delivering it again does nothing.







const SHORTENED = "… (shortened; the whole is in the issue's record)";
function deliver(github, tracker, post) {
    switch (post.kind) {
        case 'review':
            return postReview(github, tracker, post);
        case 'thread-reply':
            return postReply(github, tracker, post);
        case 'close-pull':
            return deliver_close(github, post.pull);
    }
}
async function postReview(github, accounts, post) {
    if (await findOwn(accounts, await listReviews(github, post.pull), post.key))
        return;
    const { pulls } = github.octokit.rest;
    const review = { ...github.repo, pull_number: post.pull, event: 'COMMENT' };
    const { comments, folded } = await placeFindings(github, post);
    const body = reviewBody(post, folded);
    const request = pulls.createReview({ ...review, commit_id: post.revision, body, comments });
    if (await (0,failure/* tolerating */.uL)([422], request))
        return;
    // The branch has moved since, and the reviewed commit or its lines are no longer in the diff.
    await pulls.createReview({ ...review, body: reviewBody(post, post.findings) });
}
async function placeFindings(github, { pull, findings }) {
    const hasLines = findings.some(({ line }) => line !== undefined);
    const isInDiff = hasLines ? await readDiffLines(github, pull) : () => false;
    const comments = [];
    const folded = [];
    for (const finding of findings) {
        const { id, path, line, body } = finding;
        if (path !== undefined && line !== undefined && isInDiff(path, line)) {
            comments.push({ path, line, side: 'RIGHT', body: (0,marker/* withMarker */.P)(`finding.${id}`, body) });
        }
        else {
            folded.push(finding);
        }
    }
    return { comments, folded };
}
function reviewBody({ key, text }, findings) {
    const parts = [(0,marker/* withMarker */.P)(key, text), ...findings.map(findingText)];
    const separator = '\n\n---\n\n';
    const whole = parts.join(separator);
    if (whole.length <= limits/* LIMITS */.b.replyCharacters)
        return whole;
    const share = Math.floor(limits/* LIMITS */.b.replyCharacters / parts.length) - separator.length;
    const shorten = (part) => part.length > share ? part.slice(0, share - SHORTENED.length) + SHORTENED : part;
    return parts.map(shorten).join(separator);
}
function findingText({ path, line, body }) {
    if (path === undefined)
        return body;
    // The path is the agent's, and must not get out of its code span.
    const place = path.replace(/[`\r\n]/g, ' ') + (line === undefined ? '' : `:${line}`);
    return `\`${place}\`\n\n${body}`;
}
async function postReply(github, tracker, post) {
    const body = (0,marker/* withMarker */.P)(post.key, post.text);
    const inline = await listInlineComments(github, post.pull);
    if (await findOwn(tracker, inline, post.key))
        return;
    const thread = post.thread ?? (await findOwn(tracker, inline, `finding.${post.feedback}`))?.id;
    if (thread !== undefined) {
        const reply = { ...github.repo, pull_number: post.pull, comment_id: thread, body };
        const request = github.octokit.rest.pulls.createReplyForReviewComment(reply);
        // If the thread has been deleted, the reply is still worth reading.
        if (await (0,failure/* tolerating */.uL)([404, 422], request))
            return;
    }
    const comments = await tracker.comments(post.pull);
    const plain = comments.map(({ author, body }) => ({ user: { login: author }, body }));
    if (await findOwn(tracker, plain, post.key))
        return;
    const quote = post.about ? `> ${(0,neutralise/* neutraliseLine */.f)(post.about)}\n\n` : '';
    await tracker.createComment(post.pull, (0,marker/* withMarker */.P)(post.key, quote + post.text));
}
async function deliver_close({ octokit, repo }, number) {
    const pull = { ...repo, pull_number: number };
    const reply = await (0,failure/* unlessGone */.Wi)(octokit.rest.pulls.get(pull));
    if (reply?.data.state === 'open')
        await octokit.rest.pulls.update({ ...pull, state: 'closed' });
}
/** The newest with this marker. Anyone can type a marker, so the author has to be Shipper too. */
async function findOwn(accounts, posts, key) {
    for (const post of posts.toReversed()) {
        if ((0,marker/* markerOf */.w)(post.body) === key && (await (0,github_accounts/* isShipper */.k)(accounts, (0,github_accounts/* loginOf */.DQ)(post.user))))
            return post;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/github/pulls/merge.ts



/** In order of preference. */
const METHODS = ['squash', 'merge', 'rebase'];
const RETRY = 'then use `/shipper merge`';
/** Checked here, because GitHub would let an administrator's token pass over the protections. */
const OBSTACLES = {
    blocked: `the base branch's protection is not met. It needs an approving review, a required check or a resolved conversation; the pull request shows which. See to that, ${RETRY}`,
    behind: `the base branch's protection wants it up to date. Press "Update branch", ${RETRY}`,
    dirty: 'it conflicts with its base. Use `/shipper advance` to have that resolved',
    draft: `it is a draft. Mark it ready for review, ${RETRY}`,
};
async function merge(github, number, order) {
    const isDone = (pull) => pull.merged && pull.head.sha === order.revision;
    const pull = await readPull(github, number);
    if (isDone(pull))
        return;
    const obstacle = obstacleTo(pull, order.revision);
    if (obstacle)
        throw merge_refusal(number, obstacle);
    const method = await chooseMethod(github, pull, order.method);
    try {
        await github.octokit.rest.pulls.merge({
            ...github.repo,
            pull_number: number,
            sha: order.revision,
            merge_method: method,
            commit_title: order.title,
        });
    }
    catch (error) {
        // If the first reply was lost, it is the retry that GitHub has refused.
        if (!isDone(await readPull(github, number)))
            throw inPlainWords(number, error);
    }
}
async function readPull({ octokit, repo }, number) {
    const { data } = await octokit.rest.pulls.get({ ...repo, pull_number: number });
    return data;
}
function obstacleTo(pull, revision) {
    const [head, wanted] = [pull.head.sha.slice(0, 7), revision.slice(0, 7)];
    if (pull.merged)
        return `it has already been merged, at ${head} and not at ${wanted}`;
    if (pull.state === 'closed')
        return `it is closed. Reopen it, ${RETRY}`;
    if (pull.head.sha !== revision) {
        return `its head is now ${head}, and the commit to merge was ${wanted}. Use \`/shipper advance\` to have the new commits reviewed`;
    }
    return OBSTACLES[pull.draft ? 'draft' : pull.mergeable_state];
}
async function chooseMethod(github, pull, wanted) {
    const allowed = await allowedMethods(github, pull.base.ref);
    const method = wanted ?? allowed[0];
    if (method && allowed.includes(method))
        return method;
    const reason = wanted && allowed.length > 0
        ? `the repository does not allow the method \`${wanted}\`. Set \`mergeMethod\` to \`${allowed.join('` or `')}\`, ${RETRY}`
        : `the repository's settings and rules leave no way to merge. Allow a method, ${RETRY}`;
    throw merge_refusal(pull.number, reason);
}
async function allowedMethods(github, base) {
    const [{ data }, rules] = await Promise.all([
        github.octokit.rest.repos.get(github.repo),
        (0,branch_rules/* rulesOf */.f)(github, base),
    ]);
    // A token that cannot write contents is not shown these. The merge itself then says so.
    const settings = {
        squash: data.allow_squash_merge,
        merge: data.allow_merge_commit,
        rebase: data.allow_rebase_merge,
    };
    const isRuledOut = (method) => rules.some((rule) => rule.type === 'pull_request'
        ? rule.parameters?.allowed_merge_methods?.includes(method) === false
        : rule.type === 'required_linear_history' && method === 'merge');
    return METHODS.filter((method) => settings[method] !== false && !isRuledOut(method));
}
function inPlainWords(number, error) {
    const rejection = (0,failure/* rejectionOf */.h2)(error);
    if (rejection?.status === 409) {
        return merge_refusal(number, 'its head has just changed. Use `/shipper advance` to have the new commits reviewed', error);
    }
    if (rejection?.status !== 405)
        return error;
    if (/base branch was modified|already in progress/i.test(rejection.reason)) {
        const message = `Another merge got in the way of pull request #${number}. Try again.`;
        return new refusal/* Refusal */.P('github_error', message);
    }
    return merge_refusal(number, `GitHub says "${rejection.reason}". See to that, ${RETRY}`, error);
}
function merge_refusal(number, reason, cause) {
    return new refusal/* Refusal */.P('pull_refused', `Pull request #${number} cannot be merged: ${reason}.`, {
        cause,
    });
}

;// CONCATENATED MODULE: ./src/github/pulls/open.ts


/** In GitHub's order of precedence. */
const TEMPLATE_FOLDERS = ['.github', '', 'docs'];
const TEMPLATE_NAME = /^pull_request_template(\.md|\.txt)?$/i;
async function open_open(github, proposal) {
    const { octokit, repo } = github;
    const { branch, title } = proposal;
    const [existing, template] = await Promise.all([findOpen(github, branch), readTemplate(github)]);
    const text = { title, body: proposal.body(template) };
    if (existing && (existing.title !== text.title || existing.body !== text.body)) {
        await octokit.rest.pulls.update({ ...repo, pull_number: existing.number, ...text });
    }
    const pull = existing ?? (await create(github, branch, text));
    return { number: pull.number, url: pull.html_url };
}
async function findOpen({ octokit, repo }, branch) {
    const head = `${repo.owner}:${branch.name}`;
    const { data } = await octokit.rest.pulls.list({ ...repo, state: 'open', head });
    // A person may have changed its base, or opened a second one against another.
    return data.find((pull) => pull.base.ref === branch.base) ?? data[0];
}
async function create(github, branch, text) {
    const { octokit, repo } = github;
    try {
        const between = { head: branch.name, base: branch.base };
        const { data } = await octokit.rest.pulls.create({ ...repo, ...between, ...text });
        return data;
    }
    catch (error) {
        const reason = (0,failure/* rejectionOf */.h2)(error)?.reason;
        const advice = reason && adviceFor(reason, branch);
        if (advice)
            throw new refusal/* Refusal */.P('pull_refused', advice, { cause: error });
        // The reply may have been lost, or someone else was quicker.
        const created = await findOpen(github, branch).catch(() => undefined);
        if (created)
            return created;
        throw error;
    }
}
function adviceFor(reason, { name, base }) {
    if (/not permitted to create/i.test(reason)) {
        return ('GitHub Actions may not open pull requests in this repository. Under Settings > Actions > ' +
            'General, turn on "Allow GitHub Actions to create and approve pull requests", or give ' +
            `Shipper an app's token or a personal one. The commits are safe on \`${name}\`.`);
    }
    if (/no commits between/i.test(reason)) {
        return `\`${name}\` has no commit that \`${base}\` lacks, so there is nothing to propose. Close the issue, or use \`/shipper reset planned\` to implement it again.`;
    }
    return undefined;
}
/** Folders are listed, rather than names tried, because GitHub takes the name in any case. */
async function readTemplate({ octokit, repo }) {
    const read = async (path) => {
        const reply = await (0,failure/* unlessGone */.Wi)(octokit.rest.repos.getContent({ ...repo, path }));
        return reply?.data;
    };
    for (const folder of TEMPLATE_FOLDERS) {
        const entries = await read(folder);
        if (!Array.isArray(entries))
            continue;
        const found = entries.find(({ type, name }) => type !== 'dir' && TEMPLATE_NAME.test(name));
        const file = found && (await read(found.path));
        if (file && 'content' in file)
            return Buffer.from(file.content, 'base64').toString();
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/github/tracker.ts + 1 modules
var github_tracker = __webpack_require__(30896);
;// CONCATENATED MODULE: ./src/github/pull-requests.ts









function gitHubPulls(github) {
    const { octokit, repo } = github;
    const tracker = (0,github_tracker.gitHubTracker)(github);
    return {
        open: (proposal) => open_open(github, proposal).catch(markIfPermanent),
        observe: (record) => observe(github, tracker, record).catch(markIfPermanent),
        merge: async (record, order) => merge(github, numberOf(record), order).catch(markIfPermanent),
        deliver: (post) => deliver(github, tracker, post).catch(markIfPermanent),
        async branchOf(number) {
            const reply = await (0,failure/* unlessGone */.Wi)(octokit.rest.pulls.get({ ...repo, pull_number: number }));
            if (!reply)
                return undefined;
            // The head's repository is null once a fork is deleted, whatever the types say.
            const { head, base } = reply.data;
            const source = head.repo;
            return source?.full_name === base.repo.full_name ? head.ref : undefined;
        },
    };
}
async function observe(github, accounts, record) {
    const number = numberOf(record);
    const { data: pull } = await github.octokit.rest.pulls.get({
        ...github.repo,
        pull_number: number,
    });
    if (pull.merged)
        return { state: 'merged' };
    if (pull.state === 'closed')
        return { state: 'closed' };
    const head = pull.head.sha;
    const heard = new Set(record.pullRequest?.heard);
    const [{ ci, failed }, reviews] = await Promise.all([
        readCi(github, head, pull.base.ref),
        reviewFeedback(github, accounts, number),
    ]);
    const feedback = [...reviews];
    if (ci.state === 'failed' && !heard.has(`ci-${head}`)) {
        feedback.push({ id: `ci-${head}`, source: 'ci', body: await failureReport(github, failed) });
    }
    // Null means that GitHub is still working it out.
    if (pull.mergeable === false) {
        const body = `The branch conflicts with \`${pull.base.ref}\`. Merge that into it and resolve the conflicts.`;
        feedback.push({ id: `conflict-${head}`, source: 'conflict', body });
    }
    const unheard = feedback.filter(({ id }) => !heard.has(id));
    return { state: 'open', head, ci, feedback: unheard };
}
function numberOf(record) {
    const number = record.pullRequest?.number;
    if (number !== undefined)
        return number;
    throw new refusal/* Refusal */.P('pull_refused', `S#${record.id} has no pull request on GitHub. Use \`/shipper reset implemented\`, then \`/shipper advance\` to open one.`);
}
/** Waiting cures an outage, a rate limit and even an expired token, since each job gets a new one. */
function markIfPermanent(error) {
    const rejection = (0,failure/* rejectionOf */.h2)(error);
    if (!rejection || rejection.status === 401)
        throw error;
    throw new refusal/* Refusal */.P('pull_refused', (0,refusal/* messageOf */.b)(error), { cause: error });
}


/***/ }),

/***/ 96348:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ requiredChecks),
/* harmony export */   f: () => (/* binding */ rulesOf)
/* harmony export */ });
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38671);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28881);
// What a base branch demands, from classic branch protection and from rulesets.


async function requiredChecks(github, branch) {
    // The branch shows its required checks to any reader; its `protection` endpoint needs an admin.
    const [reply, rules] = await Promise.all([
        (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessGone */ .Wi)(github.octokit.rest.repos.getBranch({ ...github.repo, branch })),
        rulesOf(github, branch),
    ]);
    const classic = reply?.data.protection.required_status_checks;
    const byProtection = classic?.enforcement_level === 'off' ? [] : (classic?.contexts ?? []);
    const byRules = rules.flatMap((rule) => rule.type === 'required_status_checks' ? (rule.parameters?.required_status_checks ?? []) : []);
    return [...byProtection, ...byRules.map((check) => check.context)];
}
/** A plan without rulesets answers 403, and an older Enterprise Server 404. */
async function rulesOf({ octokit, repo }, branch) {
    const query = { ...repo, ..._client_js__WEBPACK_IMPORTED_MODULE_0__.FULL_PAGE, branch };
    const request = octokit.paginate(octokit.rest.repos.getBranchRules, query);
    return (await (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .tolerating */ .uL)([403, 404], request)) ?? [];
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

/***/ 32829:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ mentionsShipper),
/* harmony export */   U: () => (/* binding */ ROUGH_NAME)
/* harmony export */ });
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32332);

/** The name and its likely slips, as the source of a pattern. */
const ROUGH_NAME = 'sh?ip{1,3}e?r';
const MENTION = new RegExp(String.raw `[/\\@] ?${ROUGH_NAME}`, 'i');
/** True of every comment that holds a command or a near miss, and of some that hold neither. */
function mentionsShipper(body) {
    return MENTION.test((0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(body));
}


/***/ }),

/***/ 32332:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   qZ: () => (/* binding */ endOfPhrase)
/* harmony export */ });
// One spelling for what keyboards, phones and mail clients spell in many ways.
/** Where the digits of Arabic, Persian, Devanagari, Bengali and Thai begin. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
const LOOKALIKES = [
    [/[\p{Zs}\p{Cf}]/u, ' '],
    [/[\p{Pd}−]/u, '-'],
    [/[‘’‚]/, "'"],
    [/[“”„«»「」]/, '"'],
    [/،/, ','],
    [/。/, '.'],
];
/** The text in ASCII spaces, digits and punctuation. Every character keeps its offset. */
function plain(text) {
    return text.replace(/[\u0080-\ud7ff\ue000-\uffff]/g, plainCharacter);
}
function plainCharacter(character) {
    const code = character.charCodeAt(0);
    const isFullWidth = code >= 0xff01 && code <= 0xff5e;
    if (isFullWidth)
        return character.normalize('NFKC');
    const zero = ZEROS.find((start) => code >= start && code <= start + 9);
    if (zero)
        return String(code - zero);
    return LOOKALIKES.find(([kind]) => kind.test(character))?.[1] ?? character;
}
/** Scripts that are written without spaces count each character as a word. */
const UNSPACED = String.raw `\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const WORD = new RegExp(String.raw `[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])+`, 'gu');
/** Links, tags and entities, which differ between Markdown and what a mail client makes of it. */
const MARKUP = /https?:\/\/[^\s<>)]+|<\/?[a-z]+>|&#?\w{1,8};|\p{Cf}/gu;
/** The words alone, for comparing texts whatever their markup, case and wrapping. */
function wordsOf(text) {
    return text.normalize('NFKC').toLowerCase().replace(MARKUP, '').match(WORD) ?? [];
}
const DECORATION = /[\s*_`"']/;
/** Where `phrase` ends if the plain `text` has it at `start`, whatever its case and emphasis. */
function endOfPhrase(text, start, phrase) {
    const [composed, decomposed] = [plain(phrase).normalize('NFC'), plain(phrase).normalize('NFD')];
    const end = endOfSpelling(text, start, composed);
    return composed === decomposed ? end : (end ?? endOfSpelling(text, start, decomposed));
}
function endOfSpelling(text, start, spelling) {
    let at = start;
    for (const character of spelling.split('')) {
        if (DECORATION.test(character))
            continue;
        while (DECORATION.test(text.charAt(at)))
            at++;
        if (text.charAt(at).toLowerCase() !== character.toLowerCase())
            return undefined;
        at++;
    }
    const endsInsideWord = /^[\p{L}\p{N}]{2}/u.test(text.slice(at - 1, at + 1));
    return at === start || endsInsideWord ? undefined : at;
}


/***/ })

};
