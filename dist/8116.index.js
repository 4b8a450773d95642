export const id = 8116;
export const ids = [8116,8671,4616];
export const modules = {

/***/ 56505:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   workPhase: () => (/* binding */ workPhase)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91659);
/* harmony import */ var _core_outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29411);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3299);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4616);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38671);
/* harmony import */ var _operations_fetch_outcome_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26867);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(86590);
/* harmony import */ var _worker_work_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(21910);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(45461);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(75149);
// The work job. It can write nothing but its own artifacts.












const UPLOAD_TRIES = 3;
const UPLOAD_PAUSE_MS = 1000;
async function workPhase(root) {
    const interrupt = listenForCancel();
    const { id, nonce } = (0,_job_js__WEBPACK_IMPORTED_MODULE_9__/* .assignmentFromInputs */ .j)();
    const { context, place, checkout, temporary } = await (0,_job_js__WEBPACK_IMPORTED_MODULE_9__/* .openJob */ .I)();
    if (context.settingsProblem)
        throw context.settingsProblem;
    const { env } = process;
    const { store, repository, settings, access } = context;
    const reach = { gitDir: repository.gitDir, access: () => Promise.resolve(access), env };
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(temporary, 'shipper-work-'));
    const outcomeDir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'outcome');
    const working = (0,_worker_work_js__WEBPACK_IMPORTED_MODULE_8__.work)({
        ...{ id, nonce, place, store, repository, settings, root, checkout, env, interrupt },
        tracker: (await context.forge()).tracker,
        outcomeDir,
        scratchDir: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'scratch'),
        installDir: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'agents'),
        fetchOutcome: (saved) => (0,_operations_fetch_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .fetchOutcome */ .v)(reach, id, saved),
        onProgress: _output_js__WEBPACK_IMPORTED_MODULE_10__/* .print */ .yy,
    });
    // After a cancel there are ten seconds to save the work, and none to spare for loading this.
    // If it cannot load, the upload says so.
    const preloading = Promise.all(/* import() */[__webpack_require__.e(9735), __webpack_require__.e(1252)]).then(__webpack_require__.bind(__webpack_require__, 91252)).catch(() => undefined);
    const [outcome] = await Promise.all([working, preloading]);
    if (!outcome) {
        return (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .show */ .WU)(`S#${id}`, 'This job does not hold the lock, so it started no agent. That is so for any job that is ' +
            're-run. To run the step again, comment `/shipper advance`.');
    }
    const artifacts = (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_5__.gitHubArtifacts)((0,_github_client_js__WEBPACK_IMPORTED_MODULE_6__.connect)(access), env);
    async function upload(name, files) {
        for (let tries = 1;; tries++) {
            try {
                await artifacts.upload(name, outcomeDir, files);
                return;
            }
            catch (error) {
                // The name is taken by an earlier try, of which only the reply was lost.
                if (tries > 1 && (0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(error).includes('(409)'))
                    return;
                if (tries === UPLOAD_TRIES)
                    throw error;
                _actions_core__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e((0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(error));
                await context.clock.sleep(tries * UPLOAD_PAUSE_MS, interrupt);
            }
        }
    }
    // The log goes by itself, so that people can fetch it alone and losing it loses no work.
    const { log, ...files } = _core_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOME_FILES */ .Fx;
    try {
        await upload((0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_5__.outcomeArtifact)(id, nonce), Object.values(files));
    }
    finally {
        await upload((0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_5__.logArtifact)(id, nonce), [log]).catch((error) => {
            _actions_core__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e((0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(error));
        });
    }
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .summarise */ .fS)(`S#${id}`, describe(outcome));
    if (['failed', 'timeout'].includes(outcome.result.kind))
        _actions_core__WEBPACK_IMPORTED_MODULE_2__/* .setFailed */ .C1(resultText(outcome));
}
/** GitHub cancels with SIGINT and then SIGTERM, and signals no child. The second must not end us. */
function listenForCancel() {
    const interruption = new AbortController();
    for (const signal of ['SIGINT', 'SIGTERM'])
        process.on(signal, () => interruption.abort());
    return interruption.signal;
}
function describe(outcome) {
    const { issue, nonce, attempts, seconds, checks = [] } = outcome;
    return (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_11__/* .paragraphs */ .qN)(resultText(outcome), (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_11__/* .bullets */ .e5)([
        `Attempts: ${attempts}, in ${Math.round(seconds)} seconds`,
        ...checks.map(({ command, result }) => `${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)(command)}: ${result}`),
        `Session log: the artifact ${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)((0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_5__.logArtifact)(issue, nonce))}`,
    ]));
}
function resultText({ result }) {
    switch (result.kind) {
        case 'report':
            return (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_11__/* .paragraphs */ .qN)(`The agent reported ${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)(result.report.outcome)}.`, (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_11__/* .quoted */ .TL)(result.report.message));
        case 'timeout':
            return `The last attempt reached its limit of ${result.limitMinutes} minutes.`;
        case 'stopped':
            return 'The worker was stopped.';
        case 'failed':
            return result.message;
    }
}


/***/ }),

/***/ 27084:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ decisionId),
/* harmony export */   MD: () => (/* binding */ searchDecisions),
/* harmony export */   z_: () => (/* binding */ decisionsIn)
/* harmony export */ });
/* harmony import */ var _question_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13975);
// Decision memory. It is read from the records and stored nowhere else.

function decisionId(issue, label) {
    return `S#${issue}/${label}`;
}
/** Every decision in these records, newest first. */
function decisionsIn(records) {
    const superseded = new Set(records.flatMap(({ noted }) => noted.map((one) => one.supersedes)));
    return records
        .flatMap((record) => takenIn(record).map((taken) => ({ record, ...taken })))
        .map(({ record, label, ...taken }) => {
        const id = decisionId(record.id, label);
        const retracted = record.retracted.some((retraction) => retraction.label === label);
        const standing = retracted ? 'retracted' : superseded.has(id) ? 'superseded' : 'current';
        return { id, issue: record.id, issueTitle: record.title, ...taken, standing };
    })
        .sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
}
/** The decisions that hold every one of the words. */
function searchDecisions(decisions, words) {
    const wanted = words.toLowerCase().split(/\s+/).filter(Boolean);
    return decisions.filter(({ id, issueTitle, question, answer, by }) => {
        const text = [id, issueTitle, question, answer, by].join('\n').toLowerCase();
        return wanted.every((word) => text.includes(word));
    });
}
function takenIn(record) {
    const answered = record.rounds
        .flatMap((round) => round.questions)
        .flatMap(({ number, question, answer: given }) => {
        const answer = given && (0,_question_js__WEBPACK_IMPORTED_MODULE_0__/* .answerText */ .yy)(given);
        if (!answer)
            return [];
        const { by, at, reason, delegated = false } = given;
        const label = String(number);
        return [{ label, question: question.question, answer, by: by.name, delegated, reason, at }];
    });
    const noted = record.noted.map(({ question, answer, by, at }, index) => ({
        label: `n${index + 1}`,
        question,
        answer,
        by,
        delegated: false,
        at,
    }));
    return [...answered, ...noted];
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

/***/ 26867:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ fetchOutcome)
/* harmony export */ });
/* harmony import */ var _worker_local_folders_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83347);

/** The folder of an earlier outcome, or undefined if it has expired or is on another machine. */
async function fetchOutcome({ gitDir, access, env }, id, { nonce, place }) {
    if (place.runner === 'local')
        return (0,_worker_local_folders_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersOf */ .pd)(gitDir, nonce).existingOutcome();
    const { connect } = await Promise.all(/* import() */[__webpack_require__.e(7273), __webpack_require__.e(4942), __webpack_require__.e(1351), __webpack_require__.e(8671)]).then(__webpack_require__.bind(__webpack_require__, 38671));
    const { gitHubArtifacts, outcomeArtifact } = await __webpack_require__.e(/* import() */ 4616).then(__webpack_require__.bind(__webpack_require__, 4616));
    const artifacts = gitHubArtifacts(connect(await access()), env);
    return artifacts.download(outcomeArtifact(id, nonce), place.runId);
}


/***/ }),

/***/ 83347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pd: () => (/* binding */ foldersOf),
  lP: () => (/* binding */ makeScratch),
  ap: () => (/* binding */ shipperFolder),
  lf: () => (/* binding */ thisSupervisor)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/outcome.ts
var outcome = __webpack_require__(29411);
// EXTERNAL MODULE: ./src/worker/process/table.ts
var table = __webpack_require__(61956);
;// CONCATENATED MODULE: ./src/worker/process/identity.ts


/** When the process started, and in which boot. Undefined if it is gone or a zombie. */
function startOf(pid) {
    return (0,table/* processTable */.o)().get(pid)?.started;
}
function thisProcess() {
    const started = startOf(process.pid);
    if (started === undefined)
        throw new Error('Shipper cannot find itself in the process table.');
    return { runner: 'local', host: (0,external_node_os_.hostname)(), pid: process.pid, started };
}

;// CONCATENATED MODULE: ./src/worker/local/folders.ts
// Where a local holder keeps things. Outcomes stay with the clone. The workspace is outside it,
// because agents refuse to edit files under a `.git` folder.






function shipperFolder(gitDir) {
    return (0,external_node_path_.join)(gitDir, 'shipper');
}
function foldersOf(gitDir, nonce) {
    const outcomeDir = (0,external_node_path_.join)(shipperFolder(gitDir), 'outcomes', nonce);
    const scratchLink = (0,external_node_path_.join)(shipperFolder(gitDir), 'outcomes', `${nonce}.scratch`);
    return {
        outcomeDir,
        scratchLink,
        log: (0,external_node_path_.join)(outcomeDir, outcome/* OUTCOME_FILES */.Fx.log),
        patch: (0,external_node_path_.join)(outcomeDir, outcome/* OUTCOME_FILES */.Fx.patch),
        existingOutcome: () => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(outcomeDir, outcome/* OUTCOME_FILES */.Fx.outcome)) ? outcomeDir : undefined,
        existingScratch: () => (0,promises_.readlink)(scratchLink).catch(() => undefined),
    };
}
/** The link lets a process with another environment find the workspace, and rescue it. */
async function makeScratch(gitDir, nonce, env) {
    const state = env.XDG_STATE_HOME || (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.local', 'state');
    const scratchDir = (0,external_node_path_.join)(state, 'shipper', nonce);
    await (0,promises_.mkdir)(scratchDir, { recursive: true, mode: 0o700 });
    await (0,promises_.symlink)(scratchDir, foldersOf(gitDir, nonce).scratchLink);
    return scratchDir;
}
function thisSupervisor(gitDir) {
    return { ...thisProcess(), gitDir };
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


/***/ })

};
