export const id = 2092;
export const ids = [2092];
export const modules = {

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

/***/ 65020:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ locateClone),
/* harmony export */   openClone: () => (/* binding */ openClone)
/* harmony export */ });
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10308);
/* harmony import */ var _settings_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54037);
/* harmony import */ var _assemble_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31324);
// The context of the CLI, the MCP bridge and a local supervisor: a person's own clone.




async function locateClone(cwd) {
    const args = ['rev-parse', '--path-format=absolute', '--show-toplevel', '--git-common-dir'];
    const { ok, stdout, stderr } = await new _git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .Git */ .TU(cwd).attempt(args);
    const [checkout, gitDir] = stdout.toString().split('\n');
    if (ok && checkout && gitDir)
        return { checkout, gitDir };
    throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('not_a_repository', `Shipper needs a git working tree, and git says of ${cwd}: ${stderr.replace('fatal: ', '')}\n` +
        'Run it inside your repository, or try `shipper demo`.');
}
async function openClone({ cwd, env, root, warn }) {
    const { checkout, gitDir } = await locateClone(cwd);
    const settings = await (0,_settings_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadSettings */ .M5)(checkout);
    const git = new _git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .Git */ .TU(checkout);
    const remoteUrl = settings.mirror ? await urlOf(git, settings.remote) : '';
    const repository = { git, gitDir, remote: settings.mirror ? settings.remote : undefined };
    const access = async () => (await __webpack_require__.e(/* import() */ 642).then(__webpack_require__.bind(__webpack_require__, 38261))).findAccess({ remoteUrl, env });
    const context = (0,_assemble_js__WEBPACK_IMPORTED_MODULE_3__/* .assemble */ .f)({ repository, settings, env, access, local: { checkout, root }, warn });
    async function actor(origin) {
        const login = settings.mirror ? await loginOf(context) : undefined;
        if (login)
            return { name: login, origin };
        // The suffix keeps GitHub from taking the name for somebody's login.
        const name = (await git.ask(['config', 'user.name'])) ?? env.USER ?? 'you';
        return { name: settings.mirror ? `${name} (git)` : name, origin };
    }
    return { ...context, repository, checkout, access, actor };
}
async function urlOf(git, remote) {
    const url = await git.ask(['config', '--get', `remote.${remote}.url`]);
    if (url)
        return url;
    throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('not_a_repository', `This repository has no remote named ${remote} to keep records on. Add it, or run ` +
        '`shipper init --local` to work without GitHub.');
}
/** A stop must work while GitHub's API does not. */
async function loginOf(context) {
    try {
        return await (await context.forge()).tracker?.self();
    }
    catch {
        return undefined;
    }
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

/***/ 52514:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M2: () => (/* binding */ APP_TOKEN_FIX),
/* harmony export */   UA: () => (/* binding */ OPEN_PULLS_FIX),
/* harmony export */   zg: () => (/* binding */ INIT_FIX)
/* harmony export */ });
// Advice that `init` and `doctor` both give.
const OPEN_PULLS_FIX = 'In Settings → Actions → General, turn on "Allow GitHub Actions to create and approve pull requests".';
const APP_TOKEN_FIX = "Give Shipper a GitHub App's token: set the variable SHIPPER_APP_ID and the secret SHIPPER_APP_PRIVATE_KEY.";
const INIT_FIX = 'Run `shipper init`, then commit and push what it writes.';


/***/ }),

/***/ 93580:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: ./src/core/refusal.ts
var refusal = __webpack_require__(3299);
// EXTERNAL MODULE: ./src/git/git.ts
var git_git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/operations/open-clone.ts
var open_clone = __webpack_require__(65020);
// EXTERNAL MODULE: ./src/settings/load.ts
var load = __webpack_require__(54037);
// EXTERNAL MODULE: ./src/settings/schema.ts
var settings_schema = __webpack_require__(88826);
// EXTERNAL MODULE: ./src/setup/hosting.ts
var setup_hosting = __webpack_require__(8887);
// EXTERNAL MODULE: ./src/setup/layout.ts
var layout = __webpack_require__(9663);
// EXTERNAL MODULE: ./src/setup/receipt.ts
var setup_receipt = __webpack_require__(78629);
// EXTERNAL MODULE: ./src/setup/templates.ts
var templates = __webpack_require__(31122);
// EXTERNAL MODULE: ./src/setup/working-tree.ts
var working_tree = __webpack_require__(57167);
// EXTERNAL MODULE: ./src/setup/vendored-action.ts
var vendored_action = __webpack_require__(73829);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/setup/init/workflows.ts
// Writes a workflow, or upgrades one by a three-way merge against what `init` last wrote.






/** `git merge-file` exits with the number of conflicts, up to this. */
const MAX_CONFLICTS = 127;
async function installWorkflow(tree, { path, pristine, conflict }, fresh) {
    const yours = tree.read(path);
    // The person may be halfway through resolving it.
    if (tree.has(conflict) && yours !== undefined)
        return { path, action: 'conflict' };
    const installed = tree.read(pristine) ?? '';
    const { text, isClean } = yours === undefined
        ? { text: fresh, isClean: true }
        : await merge(agreeOnSetUp({ yours, installed, new: fresh }));
    const change = tree.write(isClean ? path : conflict, text);
    if (isClean)
        tree.remove(conflict);
    tree.write(pristine, fresh);
    return isClean ? change : { path, action: 'conflict' };
}
/** Set-up steps that a person has edited are theirs, whatever is detected later. */
function agreeOnSetUp(versions) {
    const { yours, installed } = versions;
    const own = (0,templates/* setUpOf */.Pc)(yours);
    if (own === undefined || own === (0,templates/* setUpOf */.Pc)(installed))
        return versions;
    return { yours, installed: (0,templates/* withSetUp */.uN)(installed, own), new: (0,templates/* withSetUp */.uN)(versions.new, own) };
}
async function merge(versions) {
    if (versions.yours === versions.installed)
        return { text: versions.new, isClean: true };
    const scratch = new working_tree/* WorkingTree */.a((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'shipper-merge-')));
    try {
        // Their names label the two sides of a conflict.
        const names = ['yours', 'installed', 'new'];
        for (const name of names)
            scratch.write(name, versions[name]);
        const args = ['merge-file', '--stdout', ...names];
        const result = await new git_git/* Git */.TU(scratch.top).attempt(args);
        if ((result.exitCode ?? Infinity) > MAX_CONFLICTS)
            throw new git_git/* GitError */.XS(args, result);
        return { text: result.stdout.toString(), isClean: result.ok };
    }
    finally {
        (0,external_node_fs_.rmSync)(scratch.top, { recursive: true, force: true });
    }
}

;// CONCATENATED MODULE: ./src/setup/init/actions-files.ts
// The files that only the Actions runner needs: the workflows, and the Action that they use.




async function installOnActions(tree, installation, choices) {
    const workflows = (0,layout/* workflowsOf */.IN)(choices);
    const changes = [];
    for (const workflow of workflows) {
        const fresh = (0,templates/* addSetUp */.R0)((0,templates/* render */.XX)(installation, workflow.template, choices), choices.setUp);
        changes.push(await installWorkflow(tree, workflow, fresh));
    }
    if (!choices.action)
        return [...changes, (0,vendored_action/* vendorAction */.J)(tree, installation)];
    // A workflow that could not be merged still runs the copy.
    const isUsed = workflows.some(({ path }) => tree.read(path)?.includes(`uses: ./${layout/* VENDORED_ACTION */.t_}`));
    if (tree.has(layout/* VENDORED_ACTION */.t_) && !isUsed)
        changes.push(tree.remove(layout/* VENDORED_ACTION */.t_));
    return changes;
}
/** Takes back an earlier `init`'s files, provided that nobody has edited or committed them. */
async function withdrawFromActions(tree, git, settings) {
    const workflows = (0,layout/* workflowsOf */.IN)(settings);
    const paths = [...workflows.map(({ path }) => path), layout/* VENDORED_ACTION */.t_];
    const isEdited = workflows.some(({ path, pristine }) => tree.read(path) !== tree.read(pristine));
    if (isEdited || (await git.run(['ls-files', '--', ...paths])))
        return [];
    for (const { pristine } of workflows)
        tree.remove(pristine);
    return paths.filter((path) => tree.has(path)).map((path) => tree.remove(path));
}

// EXTERNAL MODULE: ./src/store/code.ts
var store_code = __webpack_require__(93304);
;// CONCATENATED MODULE: ./src/setup/init/base-branch.ts

/** Undefined unless this clone shows it for certain. Shipper then asks the remote when it runs. */
async function detectBaseBranch(repository, earlier) {
    const { git, remote } = repository;
    if (!remote) {
        const code = (0,store_code/* gitCode */.M)(repository, { holdsSecret: () => false });
        // Asked again, the answer could follow whichever branch is checked out.
        return earlier ?? code.defaultBranch().catch(() => undefined);
    }
    const prefix = `refs/remotes/${remote}/`;
    const listing = await git.run(['for-each-ref', '--format=%(refname) %(symref)', prefix]);
    const rows = listing.split('\n').map((line) => line.split(' '));
    const head = rows.find(([ref]) => ref === `${prefix}HEAD`)?.[1];
    const only = rows.length === 1 ? rows[0]?.[0] : undefined;
    return (head ?? only)?.slice(prefix.length) || earlier;
}

// EXTERNAL MODULE: ./src/setup/agents.ts
var agents = __webpack_require__(68783);
// EXTERNAL MODULE: ./src/setup/fixes.ts
var fixes = __webpack_require__(52514);
;// CONCATENATED MODULE: ./src/setup/init/next-steps.ts
// What is left for a person to do after `init`.



async function nextSteps(done, tree, git) {
    const { settings } = done;
    const onActions = settings.runner === 'actions';
    // In backticks, the comment would be respelled as a command for the terminal.
    const first = onActions
        ? 'comment "/shipper groom" on an issue'
        : 'start with `shipper new "A title"` and `shipper groom <issue>`';
    const steps = [
        settings.mirror && remoteStep(done),
        ...conflictSteps(done),
        await commitStep(done, tree, git),
        ...(onActions ? actionsSteps(done) : localSteps(done, tree)),
        `Run \`shipper doctor\` to check all this, then ${first}.`,
    ];
    return steps.filter((step) => typeof step === 'string');
}
function remoteStep({ hosting, settings }) {
    const otherwise = 'To work without GitHub, run `shipper init --local`.';
    if (hosting.kind === 'none') {
        return `There is no remote. Add one: \`git remote add ${settings.remote} <url>\`. ${otherwise}`;
    }
    return hosting.kind === 'other'
        ? `The remote ${settings.remote} is not a GitHub repository. Point it at one. ${otherwise}`
        : undefined;
}
function conflictSteps({ files, settings }) {
    return (0,layout/* workflowsOf */.IN)(settings)
        .filter(({ path }) => files.some((file) => file.path === path && file.action === 'conflict'))
        .map(({ path, conflict }) => `This version changes lines of ${path} that you changed too, so it was left as it is. ` +
        `Resolve the marked lines in ${conflict}, then \`mv ${conflict} ${path}\`. ` +
        'To keep yours instead, delete that file.');
}
async function commitStep({ files, settings }, tree, git) {
    const paths = [...files.map(({ path }) => path), layout/* INSTALLED */.Ln];
    const input = paths.flatMap((path) => tree.list(path)).join('\0');
    const ignored = await git.ask(['check-ignore', '--stdin', '-z'], { input });
    const uncommitted = await git.run([
        'status',
        '--porcelain',
        '--untracked-files=all',
        '--',
        ...paths,
    ]);
    if (!uncommitted && !ignored)
        return undefined;
    // Never the whole of .shipper by force, which would take settings.local.json along.
    const own = paths.filter((path) => tree.has(path) || uncommitted.includes(path));
    const add = ignored
        ? `git add --force ${own.filter((path) => !path.startsWith(`${layout/* INSTALLED */.Ln}/`)).join(' ')}`
        : `git add ${[...new Set(own.map((path) => path.split('/')[0]))].join(' ')}`;
    const commit = `${add} && git commit -m "Set up Shipper"`;
    const why = ignored ? ' Your ignore rules cover some of the files, hence the force.' : '';
    return settings.runner === 'actions'
        ? `Get the files onto the default branch: \`${commit} && git push\`${why}`
        : `Commit the files: \`${commit}\`${why}`;
}
function actionsSteps({ settings }) {
    return [
        ...(0,agents/* clisOf */.v0)(settings).map(({ name, secret }) => `Give ${name} its key: \`gh secret set ${secret}\``),
        fixes/* OPEN_PULLS_FIX */.UA,
        `Optional, for CI that runs unattended: it waits for approval on pull requests that GITHUB_TOKEN opens. ${fixes/* APP_TOKEN_FIX */.M2}`,
    ];
}
function localSteps({ settings }, tree) {
    const workflows = (0,layout/* workflowsOf */.IN)(settings).filter(({ path }) => tree.has(path));
    return [
        ...(0,agents/* clisOf */.v0)(settings).map(({ name, npmPackage, login }) => `Have ${name} on this machine, signed in: \`npm install --global ${npmPackage}\`, then \`${login}\``),
        settings.mirror && 'Give Shipper a token: run `gh auth login`, or set GITHUB_TOKEN.',
        workflows.length > 0 &&
            'Workers now run on your machine, so the workflows were not upgraded. If nobody uses them, ' +
                `delete ${workflows.map(({ path }) => path).join(', ')}.`,
    ];
}

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
;// CONCATENATED MODULE: ./src/setup/init/settings-file.ts
// Edits the shared settings in place, so that comments, order and layout stay.



/** Follows what is detected, but never over a value that the user has set, changed or deleted. */
function followDetected(current, before, now) {
    return Object.entries(now)
        .filter(([key]) => isSame(current[key], before[key]))
        .map(([key, value]) => ({ path: [key], value }));
}
function editSettings(tree, edits) {
    const original = (0,load/* readText */.yR)(tree.top, load/* SETTINGS_FILE */.tP);
    const start = (0,main.parseTree)(original) ? original : `${original}${original && '\n'}{}\n`;
    // New keys go to the top, the last one first. At the end they would take a line's comment.
    const text = edits.toReversed().reduce(apply, start);
    if (text === original)
        return { path: load/* SETTINGS_FILE */.tP, action: 'unchanged' };
    // A new file has no layout of its own to keep.
    return tree.write(load/* SETTINGS_FILE */.tP, original ? text : (0,setup_receipt/* formatJson */.IB)(valueAt(text, [])));
}
function apply(text, { path, value }) {
    if (isSame(valueAt(text, path), value))
        return text;
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length };
    const getInsertionIndex = (keys) => (keys[0] === '$schema' ? 1 : 0);
    return (0,main.applyEdits)(text, (0,main.modify)(text, path, value, { formattingOptions, getInsertionIndex }));
}
function valueAt(text, path) {
    const top = (0,main.parseTree)(text);
    const node = top && (0,main.findNodeAtLocation)(top, path);
    return node && (0,main.getNodeValue)(node);
}
function isSame(a, b) {
    return JSON.stringify(a) === JSON.stringify(b);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(28942);
;// CONCATENATED MODULE: ./src/setup/init/toolchains.ts
// Reads a repository's files for how it is installed and tested. Runs nothing.

const SETUP_NODE = 'actions/setup-node@48b55a011bda9f5d6aeb4c2d9c7362e8dae4041e # v6.4.0';
const SETUP_GO = 'actions/setup-go@44694675825211faa026b3c33043df3e48a5fa00 # v6.0.0';
const manifestSchema = schemas/* object */.Ikc({
    packageManager: schemas/* string */.YjP().catch(''),
    scripts: schemas/* object */.Ikc({ test: schemas/* string */.YjP() }).catch({ test: '' }),
    engines: schemas/* object */.Ikc({ node: schemas/* string */.YjP() }).catch({ node: '' }),
});
function detectToolchains(tree) {
    return [node, uv, cargo, go].flatMap((detect) => detect(tree) ?? []);
}
function node(tree) {
    const manifest = readManifest(tree);
    if (!manifest)
        return undefined;
    const { name, install, setUp } = packageManager(tree, manifest);
    const script = manifest.scripts.test.trim();
    const isTest = script !== '' && !script.includes('no test specified');
    return {
        name,
        install,
        test: isTest ? `${name} test` : undefined,
        setUp: [...nodeVersion(tree, manifest), ...setUp],
    };
}
function readManifest(tree) {
    try {
        return manifestSchema.parse(JSON.parse(tree.read('package.json')?.trim() ?? ''));
    }
    catch {
        return undefined;
    }
}
function packageManager(tree, manifest) {
    const [, declared, version] = /^(\w+)@(\d+(?:\.\d+)*)/.exec(manifest.packageManager) ?? [];
    const locks = { pnpm: 'pnpm-lock.yaml', yarn: 'yarn.lock' };
    const uses = (name) => (declared ? declared === name : tree.has(locks[name]));
    const frozen = (name, flag) => tree.has(locks[name]) ? `${name} install ${flag}` : `${name} install`;
    if (uses('pnpm')) {
        const setUp = [`- run: npm install --global pnpm${version ? `@${version}` : ''}`];
        return { name: 'pnpm', install: frozen('pnpm', '--frozen-lockfile'), setUp };
    }
    if (uses('yarn')) {
        const isClassic = version ? version.startsWith('1.') : !tree.has('.yarnrc.yml');
        const install = frozen('yarn', isClassic ? '--frozen-lockfile' : '--immutable');
        return { name: 'yarn', install, setUp: ['- run: corepack enable'] };
    }
    const isLocked = tree.has('package-lock.json') || tree.has('npm-shrinkwrap.json');
    return { name: 'npm', install: isLocked ? 'npm ci' : 'npm install', setUp: [] };
}
/** A repository that asks for no version gets the runner's own Node. */
function nodeVersion(tree, { engines }) {
    const file = ['.nvmrc', '.node-version'].find((name) => tree.has(name)) ?? (engines.node && 'package.json');
    if (!file)
        return [];
    return action(SETUP_NODE, [`node-version-file: ${file}`, 'package-manager-cache: false']);
}
function uv(tree) {
    const project = tree.read('pyproject.toml') ?? '';
    const lock = tree.read('uv.lock');
    if (lock === undefined && !/^\[(project|tool\.uv)\]/m.test(project))
        return undefined;
    if (lock === undefined && ['poetry.lock', 'pdm.lock'].some((name) => tree.has(name))) {
        return undefined;
    }
    // An extra, unlike a dependency group, is installed only on request.
    const hasExtras = /^\[project\.optional-dependencies\]/m.test(project);
    const flags = `${lock === undefined ? '' : ' --locked'}${hasExtras ? ' --all-extras' : ''}`;
    const test = /\bpytest\b/.test(project) ? 'uv run pytest' : undefined;
    return { name: 'uv', install: `uv sync${flags}`, test, setUp: ['- run: pipx install uv'] };
}
function cargo(tree) {
    if (!tree.has('Cargo.toml'))
        return undefined;
    const isPinned = tree.has('rust-toolchain.toml') || tree.has('rust-toolchain');
    return {
        name: 'cargo',
        install: tree.has('Cargo.lock') ? 'cargo fetch --locked' : 'cargo fetch',
        test: 'cargo test',
        setUp: [isPinned ? '- run: rustup toolchain install' : '- run: rustup default stable'],
    };
}
function go(tree) {
    if (!tree.has('go.mod'))
        return undefined;
    const setUp = action(SETUP_GO, ['go-version-file: go.mod', 'cache: false']);
    return { name: 'go', install: 'go mod download', test: 'go test ./...', setUp };
}
function action(uses, inputs) {
    return [`- uses: ${uses}`, '  with:', ...inputs.map((input) => `    ${input}`)];
}

;// CONCATENATED MODULE: ./src/setup/init/init.ts
// Sets a repository up, or upgrades it. Reads only this machine: it needs no token and no network.















const LOCAL_SETTINGS = 'settings.local.json';
async function init({ cwd, env, root }, options) {
    const { checkout, gitDir } = await (0,open_clone/* locateClone */.k)(cwd);
    const [git, tree, installation] = [
        new git_git/* Git */.TU(checkout),
        new working_tree/* WorkingTree */.a(checkout),
        new working_tree/* WorkingTree */.a(root),
    ];
    // What is written is shared, so one person's settings.local.json has no say in it.
    const written = await (0,load/* readLayer */.w6)(checkout, load/* SETTINGS_FILE */.tP);
    const before = (0,settings_schema/* resolveSettings */.Mo)(written);
    const receipt = (0,setup_receipt/* readReceipt */.b8)(tree);
    const schema = (0,templates/* shipped */.ED)(installation, 'settings.schema.json');
    if (options.action && before.runner === 'local') {
        throw new refusal/* Refusal */.P('invalid_input', `--action has no use while workers run locally. To run them on Actions, remove "mirror" and "runner" from ${load/* SETTINGS_FILE */.tP} first.`);
    }
    const hosting = await (0,setup_hosting/* hostingOf */.Y)(git, before.remote, env);
    const remote = before.mirror && !options.local ? before.remote : undefined;
    const toolchains = detectToolchains(tree);
    const detected = {
        $schema: './settings.schema.json',
        runner: remote && hosting.kind === 'enterprise-server' ? 'local' : undefined,
        defaultBaseBranch: await detectBaseBranch({ git, gitDir, remote }, receipt.detected.defaultBaseBranch),
        ...commandsOf(toolchains),
    };
    const edits = [
        ...followDetected(written, tree.has(load/* SETTINGS_FILE */.tP) ? receipt.detected : {}, detected),
        ...chosenBy(options, written.runner, before),
    ];
    const files = [
        editSettings(tree, edits),
        tree.write(layout/* SCHEMA_FILE */.Td, schema),
        ignoreLocalSettings(tree),
    ];
    const settings = (0,settings_schema/* resolveSettings */.Mo)(await (0,load/* readLayer */.w6)(checkout, load/* SETTINGS_FILE */.tP));
    const action = options.action === 'vendored' ? undefined : (options.action ?? receipt.action);
    const setUp = toolchains.flatMap((toolchain) => toolchain.setUp);
    files.push(...(settings.runner === 'actions'
        ? await installOnActions(tree, installation, { action, workflow: settings.workflow, setUp })
        : await withdrawFromActions(tree, git, settings)), (0,setup_receipt/* writeReceipt */.Qz)(tree, { action, detected }));
    const initialised = { settings, hosting, toolchains, action, files };
    return { ...initialised, next: await nextSteps(initialised, tree, git) };
}
function commandsOf(toolchains) {
    const installs = toolchains.flatMap(({ install }) => install ?? []);
    const tests = toolchains.flatMap(({ test }) => test ?? []);
    return {
        installCommand: installs.join(' && ') || undefined,
        checks: tests.length > 0 ? tests : undefined,
    };
}
function chosenBy({ local, agent }, runner, before) {
    const edits = [];
    if (local)
        edits.push({ path: ['mirror'], value: false });
    if (local && runner === 'actions')
        edits.push({ path: ['runner'] });
    if (agent) {
        const path = ['commands', 'default'];
        const current = (0,settings_schema/* agentFor */.Pf)({ commands: { default: before.commands.default } }, 'groom').agent;
        // A model and a program belong to the agent that they were set for.
        if (agent === current)
            edits.push({ path: [...path, 'agent'], value: agent });
        else
            edits.push({ path, value: { agent } });
    }
    return edits;
}
function ignoreLocalSettings(tree) {
    const lines = tree.read(layout/* IGNORE_FILE */.SV)?.trimEnd().split('\n') ?? [];
    if (lines.includes(LOCAL_SETTINGS))
        return { path: layout/* IGNORE_FILE */.SV, action: 'unchanged' };
    return tree.write(layout/* IGNORE_FILE */.SV, `${[...lines, LOCAL_SETTINGS].join('\n')}\n`);
}


/***/ }),

/***/ 9663:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DE: () => (/* binding */ MAIN_TEMPLATE),
/* harmony export */   IN: () => (/* binding */ workflowsOf),
/* harmony export */   Ln: () => (/* binding */ INSTALLED),
/* harmony export */   SV: () => (/* binding */ IGNORE_FILE),
/* harmony export */   Td: () => (/* binding */ SCHEMA_FILE),
/* harmony export */   aH: () => (/* binding */ RECEIPT_FILE),
/* harmony export */   t_: () => (/* binding */ VENDORED_ACTION),
/* harmony export */   v1: () => (/* binding */ WORKFLOWS)
/* harmony export */ });
// Where `init` puts things, from the top of the working tree.
const WORKFLOWS = '.github/workflows';
const VENDORED_ACTION = '.github/actions/shipper';
const SCHEMA_FILE = '.shipper/settings.schema.json';
const IGNORE_FILE = '.shipper/.gitignore';
/** What `init` last wrote. It is committed, so that anyone's upgrade can tell edits from age. */
const INSTALLED = '.shipper/installed';
const RECEIPT_FILE = `${INSTALLED}/init.json`;
const MAIN_TEMPLATE = 'shipper.yml';
const TEMPLATES = [MAIN_TEMPLATE, 'shipper-sweep.yml', 'shipper-wake.yml'];
function workflowsOf(settings) {
    return TEMPLATES.map((template) => {
        const name = template === MAIN_TEMPLATE ? settings.workflow : template;
        return {
            template,
            name,
            path: `${WORKFLOWS}/${name}`,
            pristine: `${INSTALLED}/${template}`,
            conflict: `.shipper/${template}.conflict`,
        };
    });
}


/***/ }),

/***/ 78629:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IB: () => (/* binding */ formatJson),
/* harmony export */   Qz: () => (/* binding */ writeReceipt),
/* harmony export */   b8: () => (/* binding */ readReceipt)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28942);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(961);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37428);
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9663);
// What `init` remembers from one run to the next.



const receiptSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** `owner/repo@ref`. Absent if the Action is vendored. */
    action: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The settings that it detected. One that now differs is the user's choice. */
    detected: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).default({}),
});
function readReceipt(tree) {
    try {
        return receiptSchema.parse(JSON.parse(tree.read(_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .RECEIPT_FILE */ .aH) ?? '{}'));
    }
    catch (error) {
        const cause = error instanceof zod__WEBPACK_IMPORTED_MODULE_3__/* .ZodError */ .G ? zod__WEBPACK_IMPORTED_MODULE_4__/* .prettifyError */ .S1(error) : (0,_core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error);
        throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('invalid_settings', `Cannot read ${_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .RECEIPT_FILE */ .aH}: ${cause}\nRestore it from git, or delete it and run ` +
            '`shipper init` with the options that you first gave.');
    }
}
function writeReceipt(tree, receipt) {
    const isSame = tree.has(_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .RECEIPT_FILE */ .aH) && JSON.stringify(readReceipt(tree)) === JSON.stringify(receipt);
    if (isSame)
        return { path: _layout_js__WEBPACK_IMPORTED_MODULE_1__/* .RECEIPT_FILE */ .aH, action: 'unchanged' };
    return tree.write(_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .RECEIPT_FILE */ .aH, formatJson(receipt));
}
/** Lists stay on one line, as Prettier has them, so that a repository's format check passes. */
function formatJson(value) {
    const text = JSON.stringify(value, null, 2);
    return `${text.replace(/\[\n[^\]]*\n *\]/g, (list) => list.replace(/,\n */g, ', ').replace(/\n */g, ''))}\n`;
}


/***/ }),

/***/ 31122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ED: () => (/* binding */ shipped),
/* harmony export */   Pc: () => (/* binding */ setUpOf),
/* harmony export */   R0: () => (/* binding */ addSetUp),
/* harmony export */   XX: () => (/* binding */ render),
/* harmony export */   uN: () => (/* binding */ withSetUp)
/* harmony export */ });
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9663);
// Turns the shipped workflows into a repository's own.


const SET_UP = /^( *)# shipper:setup:begin.*\n([^]*?)(?=^ *# shipper:setup:end)/m;
function render(installation, template, choices) {
    const vendored = `./${_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .VENDORED_ACTION */ .t_}`;
    return shipped(installation, `templates/${template}`)
        .replaceAll(`uses: ${vendored}`, () => `uses: ${choices.action ?? vendored}`)
        .replaceAll(_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .MAIN_TEMPLATE */ .DE, () => choices.workflow);
}
function shipped(installation, path) {
    const text = installation.read(path);
    if (text !== undefined)
        return text;
    throw new _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('unsupported', `Shipper's installation lacks ${path}. Install it again.`);
}
/** The lines between the set-up markers, which are the repository's own. */
function setUpOf(workflow) {
    return SET_UP.exec(workflow)?.[2];
}
function withSetUp(workflow, lines) {
    return workflow.replace(SET_UP, (block, _, old) => {
        return block.slice(0, block.length - old.length) + lines;
    });
}
function addSetUp(workflow, steps) {
    const [, indent = '', comments = ''] = SET_UP.exec(workflow) ?? [];
    return withSetUp(workflow, comments + steps.map((line) => `${indent}${line}\n`).join(''));
}


/***/ }),

/***/ 73829:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ vendorAction),
/* harmony export */   d: () => (/* binding */ vendoredFiles)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28942);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9663);
/* harmony import */ var _receipt_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78629);
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31122);
// A copy of the built Action inside the repository, for workflows that name no published one.




const PARTS = ['action.yml', 'bin/action.js', 'dist', 'prompts', 'LICENSE'];
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
function vendorAction(tree, installation) {
    const existed = tree.has(_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .VENDORED_ACTION */ .t_);
    const files = vendoredFiles(installation);
    // The names of the bundle's chunks change from one version to the next.
    const stale = tree.list(`${_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .VENDORED_ACTION */ .t_}/dist`).filter((path) => !files.has(path));
    const changes = [
        ...[...files].map(([path, bytes]) => tree.write(path, bytes)),
        ...stale.map((path) => tree.remove(path)),
    ];
    if (!existed)
        return { path: _layout_js__WEBPACK_IMPORTED_MODULE_0__/* .VENDORED_ACTION */ .t_, action: 'created' };
    const isSame = changes.every(({ action }) => action === 'unchanged');
    return { path: _layout_js__WEBPACK_IMPORTED_MODULE_0__/* .VENDORED_ACTION */ .t_, action: isSame ? 'unchanged' : 'updated' };
}
/** By their paths in the repository. */
function vendoredFiles(installation) {
    const { version } = manifestSchema.parse(JSON.parse((0,_templates_js__WEBPACK_IMPORTED_MODULE_2__/* .shipped */ .ED)(installation, 'package.json')));
    const written = {
        'package.json': (0,_receipt_js__WEBPACK_IMPORTED_MODULE_1__/* .formatJson */ .IB)({ version, private: true, type: 'module' }),
        '.gitignore': '# The Action needs all of these, even where `dist` or `bin` is ignored.\n!*\n',
        '.gitattributes': '* -text -filter linguist-vendored\ndist/** -diff linguist-generated\n',
    };
    const files = [
        ...PARTS.flatMap((part) => installation.list(part)).map((path) => ({
            path,
            bytes: installation.bytes(path),
        })),
        ...Object.entries(written).map(([path, text]) => ({ path, bytes: Buffer.from(text) })),
    ];
    return new Map(files.map(({ path, bytes }) => [`${_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .VENDORED_ACTION */ .t_}/${path}`, bytes]));
}


/***/ }),

/***/ 57167:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ WorkingTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_1__);


/** A folder's files, by their paths within it. */
class WorkingTree {
    top;
    constructor(top) {
        this.top = top;
    }
    has(path) {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path_posix__WEBPACK_IMPORTED_MODULE_1__.join)(this.top, path));
    }
    bytes(path) {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path_posix__WEBPACK_IMPORTED_MODULE_1__.join)(this.top, path));
    }
    /** With LF, however git checked the file out. */
    read(path) {
        return this.has(path) ? this.bytes(path).toString().replaceAll('\r\n', '\n') : undefined;
    }
    /** The file itself, or all the files under a folder. */
    list(path) {
        if (!this.has(path))
            return [];
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path_posix__WEBPACK_IMPORTED_MODULE_1__.join)(this.top, path)).isDirectory())
            return [path];
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path_posix__WEBPACK_IMPORTED_MODULE_1__.join)(this.top, path)).flatMap((name) => this.list((0,node_path_posix__WEBPACK_IMPORTED_MODULE_1__.join)(path, name)));
    }
    /** Text takes the line endings that the file already has. */
    write(path, content) {
        const before = this.has(path) ? this.bytes(path) : undefined;
        const needsCrlf = typeof content === 'string' && before?.includes('\r\n');
        const after = Buffer.from(needsCrlf ? content.replace(/\r?\n/g, '\r\n') : content);
        if (before?.equals(after))
            return { path, action: 'unchanged' };
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path_posix__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path_posix__WEBPACK_IMPORTED_MODULE_1__.join)(this.top, path)), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path_posix__WEBPACK_IMPORTED_MODULE_1__.join)(this.top, path), after);
        return { path, action: before ? 'updated' : 'created' };
    }
    /** Also removes the folders that this leaves empty. */
    remove(path) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path_posix__WEBPACK_IMPORTED_MODULE_1__.join)(this.top, path), { recursive: true, force: true });
        for (let folder = (0,node_path_posix__WEBPACK_IMPORTED_MODULE_1__.dirname)(path); folder !== '.'; folder = (0,node_path_posix__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder)) {
            try {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)((0,node_path_posix__WEBPACK_IMPORTED_MODULE_1__.join)(this.top, folder));
            }
            catch {
                break;
            }
        }
        return { path, action: 'removed' };
    }
}


/***/ })

};
