export const id = 797;
export const ids = [797];
export const modules = {

/***/ 23718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  confirmAndUninstall: () => (/* binding */ confirmAndUninstall)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/setup/site.ts
var setup_site = __webpack_require__(69394);
// EXTERNAL MODULE: ./src/store/refs.ts
var store_refs = __webpack_require__(19975);
// EXTERNAL MODULE: ./src/text/figures.ts
var figures = __webpack_require__(28990);
// EXTERNAL MODULE: ./src/text/markdown.ts
var markdown = __webpack_require__(86590);
// EXTERNAL MODULE: ./src/setup/layout.ts
var layout = __webpack_require__(9663);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/core/projection.ts
var projection = __webpack_require__(33890);
// EXTERNAL MODULE: ./src/core/refusal.ts
var refusal = __webpack_require__(3299);
// EXTERNAL MODULE: ./src/git/objects.ts
var objects = __webpack_require__(23644);
// EXTERNAL MODULE: ./src/github/client.ts + 2 modules
var client = __webpack_require__(38671);
// EXTERNAL MODULE: ./src/settings/load.ts
var load = __webpack_require__(54037);
// EXTERNAL MODULE: ./src/store/record-file.ts
var record_file = __webpack_require__(57963);
// EXTERNAL MODULE: ./src/worker/local/folders.ts + 1 modules
var folders = __webpack_require__(83347);
;// CONCATENATED MODULE: ./src/setup/uninstall/survey.ts
// Finds all that Shipper has put in a repository.











/** Where the store keeps its copies of the remote's refs. */
const COPIES = `${store_refs/* NAMESPACE */.C}/remote`;
/** Kept commits can be large. */
const FETCH_OF_CODE_FACTOR = 10;
async function survey(site) {
    if (site.remote)
        await copyRemoteRefs(site, site.remote);
    const listing = await site.git.run([
        'for-each-ref',
        '--format=%(objectname) %(refname)',
        `${store_refs/* NAMESPACE */.C}/`,
    ]);
    const refs = [...listing.matchAll(/^(\w+) (.+)$/gm)].map(([, commit = '', ref = '']) => ({
        ref,
        commit,
    }));
    const remoteRefs = refs
        .filter(({ ref }) => site.remote && ref.startsWith(`${COPIES}/`))
        .map(({ ref, commit }) => ({ ref: ref.replace(COPIES, store_refs/* NAMESPACE */.C), commit }));
    const outcomes = (0,folders/* shipperFolder */.ap)(site.gitDir);
    return {
        files: filesOf(site),
        refs,
        remoteRefs,
        ...(await labelsOf(site)),
        outcomes: (0,external_node_fs_.existsSync)(outcomes) ? outcomes : undefined,
        records: await recordsIn(site, refs),
    };
}
function filesOf({ tree, settings }) {
    const paths = [
        ...(0,layout/* workflowsOf */.IN)(settings).flatMap(({ path, conflict }) => [path, conflict]),
        ...[layout/* VENDORED_ACTION */.t_, load/* SETTINGS_FILE */.tP, load/* LOCAL_SETTINGS_FILE */.hZ, layout/* SCHEMA_FILE */.Td, layout/* IGNORE_FILE */.SV, layout/* INSTALLED */.Ln],
    ];
    return paths.filter((path) => tree.has(path));
}
async function copyRemoteRefs({ git, timeoutMs }, remote) {
    const args = [
        ...['fetch', '--quiet', '--prune', '--no-tags', '--no-write-fetch-head', '--refmap='],
        ...['--recurse-submodules=no', remote, `+${store_refs/* NAMESPACE */.C}/*:${COPIES}/*`],
    ];
    const { ok, stderr } = await git.attempt(args, { timeoutMs: timeoutMs * FETCH_OF_CODE_FACTOR });
    if (ok)
        return;
    throw new refusal/* Refusal */.P('store_unreachable', `Cannot read Shipper's refs on ${remote}: ${stderr}\nNothing was removed. Try again once it can be reached.`);
}
async function recordsIn({ git }, refs) {
    const idOf = (ref) => Number(/\/issues\/(\d+)$/.exec(ref)?.[1]);
    const issues = refs.filter(({ ref }) => idOf(ref)).sort((a, b) => idOf(a.ref) - idOf(b.ref));
    const files = await (0,objects/* readObjects */.$)(git, issues.map(({ commit }) => `${commit}:${record_file/* RECORD_FILE */.lt}`));
    return issues.map((issue, index) => {
        const text = files[index]?.text;
        const record = (0,record_file/* readRecord */.aE)(idOf(issue.ref), text);
        return record instanceof refusal/* Refusal */.P
            ? { ...issue, problem: record.message, text }
            : { ...issue, record };
    });
}
async function labelsOf(site) {
    if (!site.remote)
        return { labels: [] };
    try {
        const { octokit, repo } = await (0,setup_site/* connectTo */.m)(site);
        const all = await octokit.paginate(octokit.rest.issues.listLabelsForRepo, {
            ...repo,
            ...client.FULL_PAGE,
        });
        const own = [...projection/* MANAGED_LABELS */.cn, projection/* SHIP_LABEL */.e5];
        return {
            labels: all.map(({ name }) => name).filter((name) => own.includes(name.toLowerCase())),
        };
    }
    catch (error) {
        return { labels: [], labelsProblem: (0,refusal/* messageOf */.b)(error) };
    }
}

;// CONCATENATED MODULE: ./src/setup/uninstall/report.ts






function surveyData({ files, refs, remoteRefs, labels, labelsProblem, outcomes }) {
    const names = (list) => list.map(({ ref }) => ref);
    return {
        files,
        refs: names(refs),
        remoteRefs: names(remoteRefs),
        labels,
        labelsProblem,
        outcomes,
    };
}
function surveyText({ remote = '' }, found, heading) {
    const { files, refs, remoteRefs, labels, labelsProblem, outcomes, records } = found;
    return (0,markdown/* paragraphs */.qN)(`**${heading}**`, (0,markdown/* bullets */.e5)([
        ...files,
        remoteRefs.length > 0 &&
            `${(0,figures/* plural */.LS)(remoteRefs.length, 'ref')} under ${store_refs/* NAMESPACE */.C} on ${remote}`,
        refs.length > 0 &&
            `${(0,figures/* plural */.LS)(refs.length, 'ref')} under ${store_refs/* NAMESPACE */.C} here, with ${(0,figures/* plural */.LS)(records.length, 'record')}`,
        labels.length > 0 && `the labels ${labels.join(', ')}`,
        outcomes && `local workers' outcomes and logs, in ${outcomes}`,
    ]), 'Branches, pull requests, comments, secrets and your own prompts and hooks stay.', labelsProblem && `So do any labels, which could not be listed. ${labelsProblem}`);
}
function doneText(site, found, folder) {
    const hadWorkflows = found.files.some((path) => path.startsWith(layout/* WORKFLOWS */.v1));
    return (0,markdown/* paragraphs */.qN)(hadWorkflows &&
        'Commit and push the removal now. Until it is on the default branch the workflows still ' +
            'run, and can take recent commands for new ones.', restoreText(site, found, folder));
}
function restoreText(site, found, folder) {
    const inExport = (name) => quoted((0,external_node_path_.join)(folder, name));
    const { files, refs, remoteRefs, labels, outcomes } = found;
    const commands = [
        files.length > 0 && `cp -R ${inExport('files')}/. .`,
        outcomes && `cp -R ${inExport('shipper')} ${quoted(site.gitDir)}`,
        refs.length > 0 && `git fetch ${inExport('records.bundle')} '${store_refs/* NAMESPACE */.C}/*:${store_refs/* NAMESPACE */.C}/*'`,
        remoteRefs.length > 0 && `git push ${site.settings.remote} '${COPIES}/*:${store_refs/* NAMESPACE */.C}/*'`,
        labels.length > 0 && 'shipper issue reconcile --repair',
    ];
    return (0,markdown/* paragraphs */.qN)(`The export is in ${folder}, where records.json has the records to read. To bring everything ` +
        'back, run this at the top of the working tree:', commands.flatMap((command) => (command ? `    ${command}` : [])).join('\n'));
}
function quoted(path) {
    return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

// EXTERNAL MODULE: ./src/github/failure.ts
var failure = __webpack_require__(28881);
// EXTERNAL MODULE: ./src/setup/remote.ts
var setup_remote = __webpack_require__(97359);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/git/git.ts
var git_git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/setup/working-tree.ts
var working_tree = __webpack_require__(57167);
;// CONCATENATED MODULE: ./src/setup/uninstall/export.ts
// Saves all that an uninstall removes and that cannot be made again.







function requireUsable(folder, { tree }, { files, outcomes }) {
    const doomed = [...files.map((path) => (0,external_node_path_.join)(tree.top, path)), ...(outcomes ? [outcomes] : [])];
    const refuse = (cause) => new refusal/* Refusal */.P('invalid_input', `Cannot export to ${folder}: ${cause}. Name a new folder with --export.`);
    if (doomed.some((path) => (folder + external_node_path_.sep).startsWith(path + external_node_path_.sep)))
        throw refuse('it would be removed');
    if (!(0,external_node_fs_.existsSync)(folder))
        return;
    if (!(0,external_node_fs_.statSync)(folder).isDirectory())
        throw refuse('it is a file');
    if ((0,external_node_fs_.readdirSync)(folder).length > 0)
        throw refuse('it is not empty');
}
async function exportAll(site, found, folder) {
    try {
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        if (found.refs.length > 0)
            await bundle(site, found.refs, (0,external_node_path_.join)(folder, 'records.bundle'));
        const target = new working_tree/* WorkingTree */.a(folder);
        // Logs and local settings should not end up in the commit that removes Shipper.
        target.write('.gitignore', '*\n');
        target.write('records.json', `${JSON.stringify(found.records, null, 2)}\n`);
        target.write('README.md', `${restoreText(site, found, folder)}\n`);
        const options = { recursive: true, verbatimSymlinks: true };
        for (const path of found.files)
            (0,external_node_fs_.cpSync)((0,external_node_path_.join)(site.tree.top, path), (0,external_node_path_.join)(folder, 'files', path), options);
        if (found.outcomes)
            (0,external_node_fs_.cpSync)(found.outcomes, (0,external_node_path_.join)(folder, 'shipper'), options);
    }
    catch (error) {
        const isShallow = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(site.gitDir, 'shallow'));
        const fix = isShallow
            ? 'This clone is shallow: run `git fetch --unshallow` first.'
            : 'Name another folder with --export.';
        throw new refusal/* Refusal */.P('invalid_input', `Cannot export to ${folder}: ${(0,refusal/* messageOf */.b)(error)}\nNothing was removed. ${fix}`);
    }
}
/** Verified by reading it back into an empty repository: `git bundle verify` skips the objects. */
async function bundle({ git }, refs, path) {
    const input = refs.map(({ ref }) => `${ref}\n`).join('');
    await git.run(['bundle', 'create', '--quiet', path, '--stdin'], { input });
    const scratch = new git_git/* Git */.TU((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'shipper-export-')));
    try {
        await scratch.run(['clone', '--quiet', '--mirror', path, '.']);
        const listing = await scratch.run([
            '--git-dir=.',
            'for-each-ref',
            '--format=%(objectname) %(refname)',
        ]);
        const saved = new Set(listing.split('\n'));
        const lost = refs.find(({ ref, commit }) => !saved.has(`${commit} ${ref}`));
        if (lost)
            throw new Error(`${lost.ref} changed while it was being saved.`);
    }
    finally {
        (0,external_node_fs_.rmSync)(scratch.directory, { recursive: true, force: true });
    }
}

;// CONCATENATED MODULE: ./src/setup/uninstall/uninstall.ts







/** Keeps the command line within every system's limit. */
const REFS_PER_PUSH = 150;
/** What an uninstall would remove. Refuses if it could not go ahead. */
async function planUninstall(site, folder) {
    const found = await survey(site);
    requireUsable(folder, site, found);
    // In local mode nothing refreshes the copies of a remote's records, so their locks mean nothing.
    const [held] = found.records.flatMap((entry) => 'record' in entry && entry.record.holder && (site.remote || !entry.ref.startsWith(COPIES))
        ? entry.record.id
        : []);
    if (held === undefined)
        return found;
    throw new refusal/* Refusal */.P('busy', `A worker holds S#${held}, so nothing was removed. Let it finish, or run \`shipper stop ${held}\`. ` +
        `If it has died, run \`shipper unlock ${held}\`.`);
}
function isEmpty({ files, refs, labels, outcomes }) {
    return files.length + refs.length + labels.length === 0 && !outcomes;
}
/** A ref goes only if it is still as it was exported. The settings go last, so a failure can be retried. */
async function uninstall(site, found, folder) {
    await exportAll(site, found, folder);
    try {
        if (site.remote)
            await deleteRemoteRefs(site, site.remote, found.remoteRefs);
        const input = found.refs.map(({ ref, commit }) => `delete ${ref} ${commit}\n`).join('');
        await site.git.run(['update-ref', '--stdin'], { input });
        await deleteLabels(site, found.labels);
    }
    catch (error) {
        throw new refusal/* Refusal */.P('store_unreachable', `The uninstall stopped partway: ${(0,refusal/* messageOf */.b)(error)}\nKeep ${folder}, which has all that was ` +
            'removed so far. Run `shipper uninstall` again to finish.');
    }
    if (found.outcomes)
        (0,external_node_fs_.rmSync)(found.outcomes, { recursive: true, force: true });
    for (const path of found.files)
        site.tree.remove(path);
}
async function deleteRemoteRefs(site, remote, refs) {
    for (let start = 0; start < refs.length; start += REFS_PER_PUSH) {
        const batch = refs.slice(start, start + REFS_PER_PUSH);
        const { ok, stdout, stderr } = await (0,setup_remote/* push */.V)(site, remote, batch.map(({ ref, commit }) => ({ ref, from: commit })));
        if (ok)
            continue;
        const [, changed] = /^!\t.*:(\S+)\t.*stale info/m.exec(stdout.toString()) ?? [];
        throw new Error(changed ? `${changed} has changed since it was listed.` : stderr);
    }
}
async function deleteLabels(site, labels) {
    if (labels.length === 0)
        return;
    const { octokit, repo } = await (0,setup_site/* connectTo */.m)(site);
    for (const name of labels)
        await (0,failure/* unlessGone */.Wi)(octokit.rest.issues.deleteLabel({ ...repo, name }));
}

;// CONCATENATED MODULE: ./src/cli/uninstall.ts





async function confirmAndUninstall(terminal, options) {
    const site = await (0,setup_site/* openSite */.c)(terminal);
    const stamp = new Date().toISOString().replace(/[-:.]/g, '');
    const folder = options.export
        ? (0,external_node_path_.resolve)(terminal.cwd, options.export)
        : (0,external_node_path_.resolve)(site.tree.top, `shipper-export-${stamp}`);
    const found = await planUninstall(site, folder);
    const data = surveyData(found);
    if (isEmpty(found)) {
        const doubt = found.labelsProblem && `Labels could not be listed. ${found.labelsProblem}`;
        terminal.result({ removed: false, ...data }, (0,markdown/* paragraphs */.qN)('There is nothing to remove.', doubt));
        return;
    }
    if (!options.yes) {
        terminal.print(`${surveyText(site, found, 'An uninstall exports, and then removes:')}\n`);
        if (!(await isConfirmed(terminal))) {
            terminal.result({ removed: false, ...data }, 'Nothing was removed. `shipper uninstall --yes` does it.');
            process.exitCode = 1;
            return;
        }
    }
    await uninstall(site, found, folder);
    terminal.result({ removed: true, export: folder, ...data }, (0,markdown/* paragraphs */.qN)(options.yes ? surveyText(site, found, 'Removed:') : 'Shipper is removed.', doneText(site, found, folder)));
}
async function isConfirmed(terminal) {
    if (!terminal.interactive)
        return false;
    const { confirm } = await __webpack_require__.e(/* import() */ 6170).then(__webpack_require__.bind(__webpack_require__, 26170));
    return (await confirm({ message: 'Go ahead?', initialValue: false })) === true;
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

/***/ 33890:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   PC: () => (/* binding */ labelsOf),
/* harmony export */   _W: () => (/* binding */ LISTENING_LABELS),
/* harmony export */   cn: () => (/* binding */ MANAGED_LABELS),
/* harmony export */   e5: () => (/* binding */ SHIP_LABEL),
/* harmony export */   l1: () => (/* binding */ keyOfRound)
/* harmony export */ });
/* harmony import */ var _rounds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1254);
/* harmony import */ var _stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24728);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85009);
// What GitHub should show for a record: its labels, and which comments.



/** A person with write access puts this on an issue to ship it. Shipper never adds or removes it. */
const SHIP_LABEL = 'shipper:ship';
const CONDITIONS = ['working', 'needs-answer', 'failed', 'blocked', 'paused'];
const MANAGED_LABELS = [..._stages_js__WEBPACK_IMPORTED_MODULE_0__/* .STAGES */ .an, ...CONDITIONS].map((name) => `shipper:${name}`);
/** A comment that does not name Shipper wakes it only under one of these. */
const LISTENING_LABELS = ['shipper:working', 'shipper:needs-answer'];
function labelsOf(record) {
    const status = (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(record);
    const live = !(0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .isFinal */ .dR)(record.stage);
    const holds = {
        working: status === 'queued' || status === 'running',
        'needs-answer': live && (0,_rounds_js__WEBPACK_IMPORTED_MODULE_2__/* .openQuestions */ .qd)(record).length > 0,
        failed: status === 'failed' || record.holder?.cleanupFailure !== undefined,
        blocked: status === 'blocked',
        paused: live && record.pause !== undefined,
    };
    return [record.stage, ...CONDITIONS.filter((name) => holds[name])].map((name) => `shipper:${name}`);
}
/** Oldest first, which is the order to post them in. */
function entriesOf(record) {
    const { enrolledAt, rounds, documents, outbox } = record;
    const entries = [
        ...(enrolledAt ? [{ kind: 'status', key: 'status', at: enrolledAt }] : []),
        ...rounds.map((round) => {
            return { kind: 'questions', key: keyOfRound(round), at: round.askedAt, round };
        }),
        ...documents
            .filter(({ step }) => (0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleOf */ .Y)(step).document)
            .map((document) => {
            return { kind: 'document', key: document.run, at: document.at, document };
        }),
        ...outbox,
    ];
    return entries.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
function keyOfRound({ questions }) {
    return `questions-${questions[0]?.number ?? 0}`;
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

/***/ 8887:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ WHY_NOT_ON_ENTERPRISE_SERVER),
/* harmony export */   Y: () => (/* binding */ hostingOf)
/* harmony export */ });
/* harmony import */ var _github_remote_url_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99785);
// What the remote's URL says about where the repository lives. Asks no server.

const WHY_NOT_ON_ENTERPRISE_SERVER = 'GitHub Enterprise Server lacks the artifact service that carries work from one job to the next';
async function hostingOf(git, remote, env) {
    const remoteUrl = await git.ask(['config', '--get', `remote.${remote}.url`]);
    if (!remoteUrl)
        return { kind: 'none' };
    const parsed = (0,_github_remote_url_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRemote */ .M8)(remoteUrl);
    if (!parsed)
        return { kind: 'other', remoteUrl };
    const { serverUrl, apiUrl, owner, repo } = parsed;
    const kind = (0,_github_remote_url_js__WEBPACK_IMPORTED_MODULE_0__/* .isEnterpriseServer */ .vh)(env.GITHUB_API_URL || apiUrl) ? 'enterprise-server' : 'cloud';
    return { kind, remoteUrl, webUrl: `${serverUrl}/${owner}/${repo}` };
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
