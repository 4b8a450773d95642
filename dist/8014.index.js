export const id = 8014;
export const ids = [8014,8671,4616];
export const modules = {

/***/ 38014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  actionsRunner: () => (/* binding */ actionsRunner)
});

// EXTERNAL MODULE: ./src/core/outcome.ts
var outcome = __webpack_require__(29411);
// EXTERNAL MODULE: ./src/core/refusal.ts
var refusal = __webpack_require__(3299);
// EXTERNAL MODULE: ./src/github/artifact-archive.ts
var artifact_archive = __webpack_require__(76886);
// EXTERNAL MODULE: ./src/github/artifacts.ts
var artifacts = __webpack_require__(4616);
// EXTERNAL MODULE: ./src/github/client.ts + 2 modules
var client = __webpack_require__(38671);
// EXTERNAL MODULE: ./src/github/failure.ts
var failure = __webpack_require__(28881);
// EXTERNAL MODULE: ./src/github/remote-url.ts
var remote_url = __webpack_require__(99785);
;// CONCATENATED MODULE: ./src/github/run-sighting.ts
// What a workflow run's jobs prove about the worker in it.


async function sightRun({ octokit, repo }, place) {
    const { actions } = octokit.rest;
    const query = { ...repo, run_id: place.runId };
    const name = `run ${place.runId}`;
    // The run comes first: if it is over by then, the list of its jobs is final.
    const run = await (0,failure/* unlessGone */.Wi)(actions.getWorkflowRun(query));
    if (!run) {
        const evidence = `GitHub no longer has ${name}, so nothing shows how its worker ended.`;
        return { state: 'ended', proven: false, settling: false, evidence };
    }
    const isRerun = (run.data.run_attempt ?? 1) > place.attempt;
    const isOver = isRerun || run.data.status === 'completed';
    const jobs = await octokit.paginate(actions.listJobsForWorkflowRunAttempt, {
        ...query,
        ...client.FULL_PAGE,
        attempt_number: place.attempt,
    });
    const work = jobs.find((job) => nameOf(job) === 'work');
    if (!isOver && work?.status !== 'completed') {
        const status = work?.status.replace('_', ' ') ?? 'yet to be queued';
        return { state: 'alive', supervised: true, evidence: `The work job of ${name} is ${status}.` };
    }
    const proof = work ? proofFrom(work, name) : proofWithoutWork(jobs, name);
    return { state: 'ended', settling: !isOver, ...proof };
}
function proofFrom(work, run) {
    const ended = `The work job of ${run} ended (${work.conclusion ?? 'with its run'})`;
    const steps = work.steps ?? [];
    const step = steps.find(({ name }) => name === 'Work');
    if (work.conclusion === 'skipped' || (!work.runner_name && steps.length === 0)) {
        return { proven: true, evidence: `${ended} and never started.` };
    }
    if (step && (step.conclusion === 'skipped' || (!step.started_at && !step.conclusion))) {
        return { proven: true, evidence: `${ended} before the agent's step started.` };
    }
    // Labels alone do not tell: a self-hosted runner can go by any.
    if (work.runner_group_name === 'GitHub Actions' && !work.labels.includes('self-hosted')) {
        return { proven: true, evidence: `${ended} on a GitHub-hosted runner, which GitHub destroys.` };
    }
    const runner = work.runner_name ?? 'with no name';
    const evidence = `${ended} on the runner ${runner}, which may be self-hosted, so its processes may live on.`;
    return { proven: false, evidence };
}
function proofWithoutWork(jobs, run) {
    const stranger = jobs.find((job) => !['claim', 'settle'].includes(nameOf(job)));
    if (!stranger)
        return { proven: true, evidence: `The work job of ${run} never started.` };
    const evidence = `No job of ${run}, which is over, is named \`work\`. The worker may have run in \`${stranger.name}\`.`;
    return { proven: false, evidence };
}
/** A job of a called workflow is listed as `caller / job`. */
function nameOf(job) {
    return job.name.replace(/^.* \/ /, '');
}

;// CONCATENATED MODULE: ./src/github/actions-runner.ts








function actionsRunner(github, options) {
    const { actions } = github.octokit.rest;
    return {
        dispatch: (id) => dispatch(github, options, id),
        collect: (id, holder) => collect(options, id, holder),
        async inspect(holder) {
            try {
                return await sightRun(github, placeOf(holder));
            }
            catch (error) {
                return { state: 'unknown', evidence: (0,refusal/* messageOf */.b)(error) };
            }
        },
        escalation(holder) {
            const cancelBy = (send) => async () => {
                const run = { ...github.repo, ...client.REPEATABLE, run_id: placeOf(holder).runId };
                // The run has been deleted, or has already finished.
                await (0,failure/* tolerating */.uL)([404, 409], send(run));
            };
            return [
                // The worker watches its record, so it has been told already.
                { name: 'stop request', apply: () => Promise.resolve() },
                { name: 'cancel', apply: cancelBy(actions.cancelWorkflowRun) },
                { name: 'force-cancel', apply: cancelBy(actions.forceCancelWorkflowRun) },
            ];
        },
    };
}
async function dispatch(github, { workflow, defaultBranch }, id) {
    if ((0,remote_url/* isEnterpriseServer */.vh)(github.access.apiUrl)) {
        throw new refusal/* Refusal */.P('dispatch_failed', 'Shipper cannot run on Actions on GitHub Enterprise Server, which lacks the artifact service ' +
            'that carries work from one job to the next. Set `runner` to `local` in .shipper/settings.json.');
    }
    try {
        await github.octokit.rest.actions.createWorkflowDispatch({
            ...github.repo,
            ...client.REPEATABLE,
            workflow_id: workflow,
            ref: await defaultBranch(),
            inputs: { issue: String(id), command: 'sync' },
        });
    }
    catch (error) {
        const message = `Cannot start the workflow ${workflow}. ${whyNotDispatched(error)}`;
        throw new refusal/* Refusal */.P('dispatch_failed', message, { cause: error });
    }
}
function whyNotDispatched(error) {
    const { status, reason = '' } = (0,failure/* rejectionOf */.h2)(error) ?? {};
    const reinstall = 'Run `shipper init`, then commit and push what it writes.';
    if (status === 404)
        return `It is not on the default branch, or the token cannot see it. ${reinstall}`;
    if (/disabled/i.test(reason))
        return "It is disabled. Enable it on the repository's Actions tab.";
    if (status === 422 && /input|trigger/i.test(reason))
        return `GitHub says "${reason}". ${reinstall}`;
    if (status === 403)
        return `GitHub says "${reason}". The token needs the permission \`actions: write\`.`;
    return (0,refusal/* messageOf */.b)(error);
}
async function collect(options, id, holder) {
    const { runId, url } = placeOf(holder);
    const log = `the artifact ${(0,artifacts.logArtifact)(id, holder.nonce)} of ${url}`;
    const artifact = (0,artifacts.outcomeArtifact)(id, holder.nonce);
    const places = { log, patch: `${outcome/* OUTCOME_FILES */.Fx.patch} in the artifact ${artifact}` };
    try {
        const folder = await options.artifacts.download(artifact, runId);
        // A job that left no outcome has seldom uploaded its log, but the run's page has its output.
        if (!folder)
            return { kind: 'missing', log: url };
        return { ...(await options.readOutcome(folder)), ...places };
    }
    catch (error) {
        if (error instanceof artifact_archive/* InvalidArtifact */.aX)
            return { kind: 'invalid', reason: error.message, log };
        throw error;
    }
}
function placeOf({ place }) {
    if (place.runner === 'actions')
        return place;
    throw new refusal/* Refusal */.P('unsafe_holder', `The worker runs on ${place.host}, and not on Actions.`);
}


/***/ }),

/***/ 76886:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ip: () => (/* binding */ MAX_ARCHIVE_BYTES),
/* harmony export */   aX: () => (/* binding */ InvalidArtifact),
/* harmony export */   gg: () => (/* binding */ checkArchiveSize),
/* harmony export */   wm: () => (/* binding */ extractOutcome)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36419);
/* harmony import */ var _core_outcome_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29411);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3299);
// Unpacks an artifact. The job that made it ran an agent, so nothing in it is trusted.







/** Downloading it again would not help. */
class InvalidArtifact extends Error {
    name = 'InvalidArtifact';
}
const FILE_LIMITS = new Map([
    [_core_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .OUTCOME_FILES */ .Fx.outcome, _core_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.outcomeBytes],
    [_core_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .OUTCOME_FILES */ .Fx.bundle, _core_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.bundleBytes],
    [_core_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .OUTCOME_FILES */ .Fx.patch, _core_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.bundleBytes],
    [_core_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .OUTCOME_FILES */ .Fx.conversation, _core_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.conversationBytes],
    [_core_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .OUTCOME_FILES */ .Fx.log, _core_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.logBytes],
]);
/** Settle opens neither, so one that is too large is left out and costs no work. */
const DISPENSABLE = [_core_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .OUTCOME_FILES */ .Fx.patch, _core_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .OUTCOME_FILES */ .Fx.log];
const MAX_ARCHIVE_BYTES = [...FILE_LIMITS.values()].reduce((sum, bytes) => sum + bytes);
const MAX_ENTRIES = 100;
function checkArchiveSize(bytes) {
    checkSize('The artifact', bytes, MAX_ARCHIVE_BYTES);
}
/** Writes the files that an outcome may have into `folder`, and nothing else anywhere. */
async function extractOutcome(archive, folder) {
    checkArchiveSize((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(archive)).size);
    const { default: yauzl } = await __webpack_require__.e(/* import() */ 663).then(__webpack_require__.t.bind(__webpack_require__, 20663, 19));
    try {
        // The reader throws on a path that escapes, and on an entry that outgrows its stated size.
        const zip = await yauzl.openPromise(archive);
        const seen = new Set();
        for await (const entry of zip.eachEntry()) {
            checkEntry(entry, seen);
            seen.add(entry.fileName);
            const limit = FILE_LIMITS.get(entry.fileName);
            if (limit === undefined)
                continue;
            if (entry.uncompressedSize > limit && DISPENSABLE.includes(entry.fileName))
                continue;
            checkSize(`The artifact's ${entry.fileName}`, entry.uncompressedSize, limit);
            const content = await zip.openReadStreamPromise(entry);
            await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_3__.pipeline)(content, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createWriteStream)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, entry.fileName)));
        }
    }
    catch (error) {
        throw error instanceof InvalidArtifact || isSystemError(error) ? error : unreadable(error);
    }
}
function checkEntry({ fileName, externalFileAttributes }, seen) {
    const name = shown(fileName);
    const mode = externalFileAttributes >>> 16;
    if ((mode & node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.S_IFMT) === node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.S_IFLNK) {
        throw new InvalidArtifact(`The artifact's ${name} is a link.`);
    }
    if (seen.has(fileName))
        throw new InvalidArtifact(`The artifact has ${name} twice.`);
    if (seen.size >= MAX_ENTRIES) {
        throw new InvalidArtifact(`The artifact has more than ${MAX_ENTRIES} entries.`);
    }
}
function checkSize(what, bytes, limit) {
    if (bytes > limit) {
        throw new InvalidArtifact(`${what} is larger than the limit of ${limit / 1024 / 1024} MB.`);
    }
}
function unreadable(error) {
    const [, path] = /^(?:absolute|invalid relative) path: (.*)/s.exec((0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .b)(error)) ?? [];
    const message = path
        ? `The artifact has a path that escapes its folder: ${shown(path)}.`
        : `The artifact is not a sound zip archive: ${shown((0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .b)(error))}.`;
    return new InvalidArtifact(message, { cause: error });
}
/** A full disk is this machine's fault, and must not cost the outcome. */
function isSystemError(error) {
    return typeof error === 'object' && error !== null && 'syscall' in error;
}
/** The reason ends up in a comment, and the names in it are the archive's. */
function shown(text) {
    return text.slice(0, 200).replace(/[^\w ./-]/g, '?');
}


/***/ }),

/***/ 4616:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gitHubArtifacts: () => (/* binding */ gitHubArtifacts),
/* harmony export */   logArtifact: () => (/* binding */ logArtifact),
/* harmony export */   outcomeArtifact: () => (/* binding */ outcomeArtifact)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3299);
/* harmony import */ var _artifact_archive_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76886);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28881);
// Carries an outcome from the work job to whoever settles it.








function outcomeArtifact(id, nonce) {
    return `shipper-outcome-${id}-${nonce}`;
}
function logArtifact(id, nonce) {
    return `shipper-log-${id}-${nonce}`;
}
function gitHubArtifacts(github, env) {
    return {
        async upload(name, folder, files) {
            // The client follows links, and an agent could have made one to any file on the runner.
            const paths = files
                .map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(folder, file))
                .filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false })?.isFile());
            if (paths.length === 0)
                return;
            const { default: client } = await Promise.all(/* import() */[__webpack_require__.e(7273), __webpack_require__.e(4942), __webpack_require__.e(1351), __webpack_require__.e(9735), __webpack_require__.e(1252), __webpack_require__.e(1659)]).then(__webpack_require__.bind(__webpack_require__, 91252));
            await client.uploadArtifact(name, paths, folder).catch(refuse(`upload ${name}`));
        },
        async download(name, runId) {
            const isThisRun = env.GITHUB_RUN_ID === String(runId) && env.ACTIONS_RUNTIME_TOKEN;
            const into = temporaryFolder(env);
            const archive = await (isThisRun
                ? fromThisRun(name, into)
                : fromRest(github, name, runId, into));
            if (!archive)
                return undefined;
            try {
                const folder = temporaryFolder(env);
                await (0,_artifact_archive_js__WEBPACK_IMPORTED_MODULE_6__/* .extractOutcome */ .wm)(archive, folder);
                return folder;
            }
            finally {
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(archive);
            }
        },
    };
}
/** The results service costs no REST request, but serves only the run that asks. */
async function fromThisRun(name, path) {
    const { default: client, ArtifactNotFoundError } = await Promise.all(/* import() */[__webpack_require__.e(7273), __webpack_require__.e(4942), __webpack_require__.e(1351), __webpack_require__.e(9735), __webpack_require__.e(1252), __webpack_require__.e(1659)]).then(__webpack_require__.bind(__webpack_require__, 91252));
    const fail = refuse(`download ${name}`);
    const found = await client
        .getArtifact(name)
        .catch((error) => (error instanceof ArtifactNotFoundError ? undefined : fail(error)));
    if (!found)
        return undefined;
    (0,_artifact_archive_js__WEBPACK_IMPORTED_MODULE_6__/* .checkArchiveSize */ .gg)(found.artifact.size);
    // Left packed, because the client would unpack any entry of any size.
    await client.downloadArtifact(found.artifact.id, { path, skipDecompress: true }).catch(fail);
    const [archive] = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(path);
    return archive && (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(path, archive);
}
/** Without Actions' client, which writes to stdout: in the MCP bridge that is the protocol's. */
async function fromRest(github, name, runId, folder) {
    const query = { ...github.repo, run_id: runId, name };
    const reply = await (0,_failure_js__WEBPACK_IMPORTED_MODULE_7__/* .unlessGone */ .Wi)(github.octokit.rest.actions.listWorkflowRunArtifacts(query));
    const usable = reply?.data.artifacts.filter((it) => it.name === name && !it.expired) ?? [];
    const [newest] = usable.sort((a, b) => b.id - a.id);
    if (!newest)
        return undefined;
    (0,_artifact_archive_js__WEBPACK_IMPORTED_MODULE_6__/* .checkArchiveSize */ .gg)(newest.size_in_bytes);
    const archive = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, 'artifact.zip');
    const saving = github.download(`actions/artifacts/${newest.id}/zip`, (chunks) => (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_4__.pipeline)(untilTooLarge(chunks), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createWriteStream)(archive)));
    return (0,_failure_js__WEBPACK_IMPORTED_MODULE_7__/* .unlessGone */ .Wi)(saving.then(() => archive));
}
/** The size in the listing is only what the uploader claimed. */
async function* untilTooLarge(chunks) {
    let bytes = 0;
    for await (const chunk of chunks) {
        yield chunk;
        bytes += chunk.length;
        if (bytes > _artifact_archive_js__WEBPACK_IMPORTED_MODULE_6__/* .MAX_ARCHIVE_BYTES */ .Ip)
            return;
    }
}
function refuse(action) {
    return (error) => {
        const message = `Cannot ${action}: ${(0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error)}. Check the repository's artifact storage and GitHub's status page, then try again.`;
        throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P('github_error', message, { cause: error });
    };
}
const temporaryFolders = [];
function temporaryFolder(env) {
    if (temporaryFolders.length === 0)
        process.once('exit', removeTemporaryFolders);
    // A runner empties its own temporary folder even after a job was killed.
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'shipper-artifact-'));
    temporaryFolders.push(folder);
    return folder;
}
function removeTemporaryFolders() {
    for (const folder of temporaryFolders)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true });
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


/***/ })

};
