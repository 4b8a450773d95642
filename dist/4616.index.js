export const id = 4616;
export const ids = [4616];
export const modules = {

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
