export const id = 1575;
export const ids = [1575];
export const modules = {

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

/***/ 97252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor)
});

// EXTERNAL MODULE: ./src/core/refusal.ts
var refusal = __webpack_require__(3299);
// EXTERNAL MODULE: ./src/setup/site.ts
var setup_site = __webpack_require__(69394);
// EXTERNAL MODULE: ./src/setup/agents.ts
var agents = __webpack_require__(68783);
// EXTERNAL MODULE: ./src/setup/fixes.ts
var fixes = __webpack_require__(52514);
;// CONCATENATED MODULE: ./src/setup/doctor/finding.ts
const ok = (message) => ({ status: 'ok', message });
const withFix = (status) => (message, fix) => ({ status, message, fix });
const warning = withFix('warning');
const problem = withFix('problem');
const unchecked = withFix('unchecked');

// EXTERNAL MODULE: ./src/github/failure.ts
var failure = __webpack_require__(28881);
// EXTERNAL MODULE: ./src/setup/layout.ts
var layout = __webpack_require__(9663);
;// CONCATENATED MODULE: ./src/setup/doctor/visit.ts
// What several checks want to know from GitHub, asked once.




async function visit(site) {
    const github = await (0,setup_site/* connectTo */.m)(site);
    const { data: repository } = await github.octokit.rest.repos.get(github.repo);
    const files = new Map();
    let secrets;
    let variables;
    /** Its text on the default branch. */
    function file(path) {
        const text = files.get(path) ?? readFile(github, path);
        files.set(path, text);
        return text;
    }
    return {
        site,
        github,
        repository,
        file,
        mainWorkflow: () => file(`${layout/* WORKFLOWS */.v1}/${site.settings.workflow}`),
        secrets: () => (secrets ??= secretsOf(github)),
        variables: () => (variables ??= variablesOf(github)),
    };
}
function checkToken({ site, repository }) {
    const { full_name: name, permissions, archived, has_issues } = repository;
    const source = ['GITHUB_TOKEN', 'GH_TOKEN'].find((key) => site.env[key]?.trim()) ?? '`gh auth token`';
    const verdicts = [
        accessOf(`The token from ${source}`, name, permissions),
        archived && problem(`${name} is archived.`, 'Unarchive it in Settings → General.'),
        !has_issues && problem(`${name} has issues turned off.`, 'Turn them on in Settings → General.'),
    ];
    return verdicts.filter((verdict) => verdict !== false);
}
/** Undefined if the token may not see it. */
function ifAllowed(request) {
    return (0,failure/* tolerating */.uL)([403, 404], request);
}
function needsAdmin(what, page) {
    return unchecked(`This token may not see ${what}.`, `Look in Settings → ${page}, or run this with an administrator's token.`);
}
function accessOf(token, name, role) {
    if (role?.push)
        return ok(`${token} has write access to ${name}.`);
    // An installation has no role, whatever its token may do.
    return role?.pull
        ? problem(`${token} may only read ${name}.`, 'Use an account that has write access.')
        : unchecked(`${token} can see ${name}. It is an app's, so GitHub does not say what else it may do.`, 'It has to write contents, issues, pull requests and actions.');
}
async function readFile({ octokit, repo }, path) {
    const reply = await (0,failure/* unlessGone */.Wi)(octokit.rest.repos.getContent({ ...repo, path }));
    if (!reply || !('content' in reply.data))
        return undefined;
    return Buffer.from(reply.data.content, 'base64').toString().replaceAll('\r\n', '\n');
}
/** The names of the secrets that workflows get. Undefined if the token may not list them. */
async function secretsOf({ octokit, repo }) {
    const { listRepoSecrets, listRepoOrganizationSecrets } = octokit.rest.actions;
    const own = await ifAllowed(octokit.paginate(listRepoSecrets, repo));
    if (!own)
        return undefined;
    const shared = await ofOrganization(octokit.paginate(listRepoOrganizationSecrets, repo));
    return [...own, ...shared].map(({ name }) => name);
}
/** Asking for one variable would give the same 404 for "not set" and for "not yours to see". */
async function variablesOf({ octokit, repo }) {
    const { listRepoVariables, listRepoOrganizationVariables } = octokit.rest.actions;
    const own = await ifAllowed(octokit.paginate(listRepoVariables, repo));
    if (!own)
        return undefined;
    const shared = await ofOrganization(octokit.paginate(listRepoOrganizationVariables, repo));
    return new Map([...shared, ...own].map(({ name, value }) => [name, value]));
}
/** A person's repository has no organization to ask about. */
async function ofOrganization(request) {
    return (await (0,failure/* tolerating */.uL)([403, 404, 422], request)) ?? [];
}

;// CONCATENATED MODULE: ./src/setup/doctor/actions.ts
// Checks of the repository's Actions settings, secrets and variables.




const SECRETS_PAGE = 'Secrets and variables → Actions';
async function checkActions(visit) {
    const { octokit, repo } = visit.github;
    const { actions } = octokit.rest;
    const [policy, defaults] = await Promise.all([
        ifAllowed(actions.getGithubActionsPermissionsRepository(repo)),
        ifAllowed(actions.getGithubActionsDefaultWorkflowPermissionsRepository(repo)),
    ]);
    if (!policy || !defaults) {
        return [needsAdmin('whether Actions is on, and may open pull requests', 'Actions → General')];
    }
    const mayOpen = defaults.data.can_approve_pull_request_reviews || (await hasOwnToken(visit));
    const fault = mayOpen === undefined ? unchecked : problem;
    return [
        policyVerdict(policy.data),
        mayOpen
            ? ok('Shipper may open pull requests.')
            : fault('GITHUB_TOKEN may not open pull requests.', `${fixes/* OPEN_PULLS_FIX */.UA} Or: ${fixes/* APP_TOKEN_FIX */.M2}`),
    ];
}
function policyVerdict(policy) {
    const fix = "In Settings → Actions → General, allow the actions that Shipper's workflows use.";
    if (!policy.enabled)
        return problem('Actions is turned off.', fix);
    if (policy.allowed_actions === 'local_only')
        return problem('actions/checkout is not allowed.', fix);
    if (policy.allowed_actions === 'selected')
        return unchecked('Only some actions are allowed.', fix);
    return ok('Actions is on.');
}
async function checkSecrets(visit) {
    const clis = (0,agents/* clisOf */.v0)(visit.site.settings);
    if (clis.length === 0)
        return [ok('No step runs Claude Code or Codex, so none is needed.')];
    const secrets = await visit.secrets();
    if (!secrets)
        return [needsAdmin('the names of the secrets', SECRETS_PAGE)];
    const workflow = (await visit.mainWorkflow()) ?? '';
    const passed = [...workflow.matchAll(/^ *(\w+): *(.*)$/gm)];
    return clis.map(({ name, credentials, secret }) => {
        const values = passed.flatMap(([, key = '', value = '']) => credentials.includes(key) ? value : []);
        const wanted = values.flatMap((value) => value.match(/(?<=secrets\.)\w+/g) ?? []);
        const found = [...wanted, ...(workflow ? [] : credentials)].find((each) => secrets.includes(each.toUpperCase()));
        if (found)
            return ok(`${name} has the secret ${found}.`);
        const isFromElsewhere = values.some((value) => !value.includes('secrets.')) || /^ *environment:/m.test(workflow);
        return isFromElsewhere
            ? unchecked(`${name} gets its credential in a way of your own.`, 'Try it on an issue.')
            : problem(`${name} has no key.`, `Run \`gh secret set ${wanted[0] ?? secret}\`.`);
    });
}
async function checkPause(visit) {
    const variables = await visit.variables();
    if (!variables)
        return needsAdmin('the variable SHIPPER_PAUSED', SECRETS_PAGE);
    const value = variables.get('SHIPPER_PAUSED');
    if (value?.toLowerCase() === 'true') {
        return warning('SHIPPER_PAUSED is true, so no work starts.', 'To go on, run `gh variable delete SHIPPER_PAUSED`.');
    }
    return value === undefined || value.toLowerCase() === 'false'
        ? ok('Shipper is not paused.')
        : warning(`SHIPPER_PAUSED is "${value}", which pauses nothing.`, 'Set it to `true`, or delete it.');
}
/** Whether the workflow has a better token than GITHUB_TOKEN. Undefined if that cannot be seen. */
async function hasOwnToken(visit) {
    const secrets = await visit.secrets();
    if (!secrets)
        return undefined;
    if (secrets.includes('SHIPPER_TOKEN'))
        return true;
    return (secrets.includes('SHIPPER_APP_PRIVATE_KEY') && (await visit.variables())?.has('SHIPPER_APP_ID'));
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(28942);
// EXTERNAL MODULE: ./src/operations/claim.ts
var claim = __webpack_require__(2866);
// EXTERNAL MODULE: ./src/setup/templates.ts
var templates = __webpack_require__(31122);
;// CONCATENATED MODULE: ./src/setup/doctor/jobs.ts
// Checks of the main workflow's jobs, which a person may have edited.








/** GitHub's default, and the most that a job on its own runners gets. */
const LONGEST_JOB_MINUTES = 360;
const LEVELS = ['none', 'read', 'write'];
const UNREAD = unchecked('It needs the main workflow.', 'Fix that first.');
const permissionsSchema = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP())]).optional();
const workflowSchema = schemas/* object */.Ikc({
    permissions: permissionsSchema,
    jobs: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ permissions: permissionsSchema, 'timeout-minutes': schemas/* unknown */.L5J().optional() })),
});
/** The workflow, or what is wrong with it. */
function readWorkflow(text = '') {
    try {
        return workflowSchema.safeParse((0,dist.parse)(text, { logLevel: 'error' })).data ?? 'it has no jobs.';
    }
    catch (error) {
        return (0,refusal/* messageOf */.b)(error).replace(/:?\n[^]*/, '.');
    }
}
async function checkPermissions({ site, mainWorkflow }) {
    const workflow = readWorkflow(await mainWorkflow());
    if (typeof workflow === 'string')
        return [UNREAD];
    const template = workflowSchema.parse((0,dist.parse)((0,templates/* shipped */.ED)(site.installation, `templates/${layout/* MAIN_TEMPLATE */.DE}`)));
    const faults = Object.entries(template.jobs).flatMap(([name, { permissions: needed = {} }]) => {
        const job = workflow.jobs[name];
        if (!job)
            return problem(`There is no job \`${name}\`.`, `Delete the workflow. ${fixes/* INIT_FIX */.zg}`);
        const granted = job.permissions ?? workflow.permissions;
        const lacking = Object.entries(needed)
            .filter(([scope, level]) => levelOf(granted, scope) < LEVELS.indexOf(level))
            .map(([scope, level]) => `\`${scope}: ${level}\``);
        if (lacking.length > 0) {
            return problem(`The job \`${name}\` lacks ${lacking.join(', ')}.`, 'Add that to its `permissions`.');
        }
        return name === 'work' && mayWrite(granted)
            ? problem('The job `work` runs the agent, and its token can write.', 'Give it only `read` permissions.')
            : [];
    });
    return faults.length > 0
        ? faults
        : [ok("Each job has what it needs, and the agent's can only read.")];
}
function levelOf(permissions, scope) {
    const level = typeof permissions === 'string' ? permissions.replace('-all', '') : permissions?.[scope];
    return LEVELS.indexOf(level ?? 'none');
}
/** `id-token` gives no right on GitHub, and a cloud's models are reached with it. */
function mayWrite(permissions = {}) {
    if (typeof permissions === 'string')
        return permissions === 'write-all';
    return Object.entries(permissions).some(([scope, level]) => level === 'write' && scope !== 'id-token');
}
async function checkTimeLimit({ site: { settings }, mainWorkflow, }) {
    const workflow = readWorkflow(await mainWorkflow());
    const job = typeof workflow === 'string' ? undefined : workflow.jobs.work;
    if (!job)
        return UNREAD;
    const allowanceMs = (0,claim/* allowanceFor */.u)(settings, { step: 'implement' });
    if (allowanceMs === undefined) {
        return warning("Attempts have no time limit, so only the job's ends them, with seconds to save their work.", 'Set `agentTimeoutMinutes` above 0.');
    }
    const worst = Math.ceil(allowanceMs / 60_000);
    const limit = Number(job['timeout-minutes'] ?? LONGEST_JOB_MINUTES);
    if (Number.isNaN(limit)) {
        return unchecked("The job's `timeout-minutes` is an expression.", `See that it is at least ${worst}.`);
    }
    if (Math.min(limit, LONGEST_JOB_MINUTES) >= worst) {
        return ok(`The job has ${limit} minutes, and a step needs at most ${worst}.`);
    }
    const attempts = settings.agentTimeoutMinutes * settings.maxAttempts;
    const lower = 'Lower `agentTimeoutMinutes`, `maxAttempts` or `checkTimeoutMinutes`';
    const fix = worst <= LONGEST_JOB_MINUTES
        ? `${lower}, or set the job's \`timeout-minutes\` to ${worst}.`
        : `${lower}: GitHub's own runners end a job after ${LONGEST_JOB_MINUTES} minutes.`;
    return attempts >= limit
        ? problem(`The job \`work\` has ${limit} minutes, and the attempts alone can take ${attempts}.`, fix)
        : warning(`The job \`work\` has ${limit} minutes, and with slow checks a step can take ${worst}.`, fix);
}

// EXTERNAL MODULE: ./src/git/git.ts
var git_git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/worker/process/find-program.ts
var find_program = __webpack_require__(24776);
// EXTERNAL MODULE: ./src/worker/process/mark.ts
var mark = __webpack_require__(52567);
// EXTERNAL MODULE: ./src/worker/process/table.ts
var process_table = __webpack_require__(61956);
;// CONCATENATED MODULE: ./src/setup/doctor/machine.ts
// Checks of this machine and this checkout. None uses the network.






const OLDEST_GIT = '2.38';
async function checkGit(cwd) {
    const version = /\d+\.\d+(\.\d+)?/.exec(await new git_git/* Git */.TU(cwd).run(['--version']))?.[0] ?? '0';
    return version.localeCompare(OLDEST_GIT, 'en', { numeric: true }) >= 0
        ? ok(`git ${version}`)
        : problem(`git ${version} is too old.`, `Install git ${OLDEST_GIT} or later.`);
}
function checkSettings({ settings, settingsProblem }) {
    if (settingsProblem) {
        return problem(settingsProblem, 'Correct the file. The other checks used what could be read.');
    }
    if (settings.checks.length > 0)
        return ok('They are valid.');
    return warning('No `checks` are set, so only the agent tests its work.', 'Name your test command in .shipper/settings.json: `"checks": ["npm test"]`.');
}
function checkAgents({ settings, env, tree }) {
    const clis = (0,agents/* clisOf */.v0)(settings).map((cli) => {
        const path = (0,find_program/* findProgram */.K)(cli.program, env.PATH);
        if (!path) {
            const install = `Run \`npm install --global ${cli.npmPackage}@${cli.version}\`.`;
            return problem(`${cli.name} is not on the PATH.`, install);
        }
        const credential = cli.credentials.find((name) => env[name]);
        return credential
            ? ok(`${cli.name} is ${path}, and ${credential} is set.`)
            : unchecked(`${cli.name} is ${path}. No key is set, so it needs your own login, which Shipper cannot see.`, `If you are not signed in, run \`${cli.login}\`.`);
    });
    const programs = (0,agents/* agentsOf */.et)(settings).flatMap((choice) => choice.agent === 'command' ? choice.run.slice(0, 1) : []);
    const commands = [...new Set(programs)].map((program) => (0,find_program/* findProgram */.K)(program, env.PATH, tree.top)
        ? ok(`The command agent's program, ${program}, is there.`)
        : problem(`The command agent's program, ${program}, is missing or not executable.`, 'Install it, or correct `run` in .shipper/settings.json.'));
    return [...clis, ...commands];
}
function checkProcesses() {
    const table = (0,process_table/* processTable */.o)();
    if (!table.get(process.pid)) {
        return problem(`${table.name} does not show this very process, so no stop could be proven.`, 'Install `ps`, or run Shipper where /proc is mounted.');
    }
    if ((0,mark/* markingPrefix */.Cq)((0,mark/* markOf */.Fg)('doctor')).length > 0) {
        return ok("A stop finds all of a worker's processes, also those that detach.");
    }
    return warning('A stop could miss a process that detaches and also clears its environment.', process.platform === 'linux'
        ? 'Install `prlimit`, from util-linux, and leave `ulimit -x` unlimited.'
        : 'If that matters, run workers on Linux or on Actions.');
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/store/code.ts
var store_code = __webpack_require__(93304);
// EXTERNAL MODULE: ./src/store/git-store.ts + 2 modules
var git_store = __webpack_require__(19657);
// EXTERNAL MODULE: ./src/store/refs.ts
var refs = __webpack_require__(19975);
// EXTERNAL MODULE: ./src/text/figures.ts
var figures = __webpack_require__(28990);
// EXTERNAL MODULE: ./src/setup/hosting.ts
var setup_hosting = __webpack_require__(8887);
// EXTERNAL MODULE: ./src/setup/remote.ts
var setup_remote = __webpack_require__(97359);
;// CONCATENATED MODULE: ./src/setup/doctor/repository.ts
// Checks of the git repository that holds the records: the remote, or in local mode this one.









function checkRemote({ hosting, settings, env }) {
    const { remote, runner } = settings;
    const otherwise = 'or run `shipper init --local` to work without GitHub.';
    if (hosting.kind === 'none') {
        return problem(`There is no remote named ${remote}.`, `Add it, ${otherwise}`);
    }
    if (hosting.kind === 'other') {
        return env.GITHUB_REPOSITORY
            ? ok(`${remote} stands for ${env.GITHUB_REPOSITORY}.`)
            : problem(`${remote} is not a GitHub repository.`, `Point it at one, ${otherwise}`);
    }
    if (hosting.kind === 'enterprise-server' && runner === 'actions') {
        return problem(`Workers cannot run on Actions: ${setup_hosting/* WHY_NOT_ON_ENTERPRISE_SERVER */.J}.`, 'Set `"runner": "local"` in .shipper/settings.json.');
    }
    return ok(`${remote} is ${hosting.webUrl}`);
}
/** Creates and deletes a ref as a record's would be. No document promises that a host takes one. */
async function checkRefs(site) {
    const { git, remote } = site;
    const ref = `${refs/* NAMESPACE */.C}/probe/${(0,external_node_crypto_.randomUUID)()}`;
    const tree = await git.run(['mktree'], { input: '' });
    const commit = await git.run(['commit-tree', tree], { input: 'Probe\n', env: git_git/* SHIPPER_IDENTITY */.lQ });
    const created = await (remote
        ? (0,setup_remote/* push */.V)(site, remote, [{ ref, to: commit }])
        : git.attempt(['update-ref', ref, commit]));
    // Also after a failure, because a push can land and lose only its reply.
    const deleted = await (remote
        ? (0,setup_remote/* push */.V)(site, remote, [{ ref, from: commit }])
        : git.attempt(['update-ref', '-d', ref]));
    const place = remote ?? 'This repository';
    if (!created.ok) {
        return problem(`${place} did not take a ref under ${refs/* NAMESPACE */.C}: ${causeOf(created)}`, remote
            ? "Check that git's credentials may push, and that no hook or rule forbids such refs."
            : 'Check that you may write to the git directory.');
    }
    if (deleted.ok)
        return ok(`${place} takes refs under ${refs/* NAMESPACE */.C}.`);
    return problem(`${place} took ${ref}, but would not delete it: ${causeOf(deleted)}`, `Shipper has to delete refs under ${refs/* NAMESPACE */.C} too. Allow that, then delete this one.`);
}
async function checkRecords(site) {
    const store = (0,git_store/* gitStore */.O)(site, { pollMs: 0, timeoutMs: site.timeoutMs });
    const { records, unreadable } = await store.list();
    const problems = unreadable.map(({ id, problem: { code, message } }) => code === 'newer_format'
        ? problem(`A newer Shipper wrote the record of S#${id}.`, 'Upgrade Shipper.')
        : problem(message.replace(/ Its earlier.*/, ''), `Run \`shipper issue restore ${id}\`.`));
    const debts = records
        .filter(({ projection }) => projection.debt)
        .map(({ id }) => warning(`GitHub is behind the record of S#${id}.`, `Run \`shipper issue reconcile ${id} --repair\`.`));
    return [ok(`${(0,figures/* plural */.LS)(records.length, 'record')} can be read.`), ...problems, ...debts];
}
async function checkBase(site) {
    const code = (0,store_code/* gitCode */.M)(site, { holdsSecret: () => false });
    const base = site.settings.defaultBaseBranch ?? (await code.defaultBranch());
    return (await code.tips([base])).has(base)
        ? ok(`Work starts from ${base}.`)
        : problem(`There is no branch ${base} ${site.remote ? `on ${site.remote}` : 'here'}.`, 'Create it, or correct `defaultBaseBranch` in .shipper/settings.json.');
}
function causeOf({ stdout, stderr }) {
    return /^!\t.*\t(.*)$/m.exec(stdout.toString())?.[1] ?? stderr;
}

// EXTERNAL MODULE: ./src/github/pulls/branch-rules.ts
var branch_rules = __webpack_require__(96348);
;// CONCATENATED MODULE: ./src/setup/doctor/rules.ts
// Checks for rulesets and branch protection that would stop a push or a merge.






/** GitHub gives the rules for any name, whether or not the branch exists. */
const SAMPLE_BRANCH = 'shipper/1-sample';
const EXEMPT = "Exclude `shipper/*` from the ruleset, or put Shipper's App on its bypass list.";
const PUSH_BLOCKERS = {
    creation: 'forbids creating',
    update: 'forbids pushing to',
    pull_request: 'demands a pull request for each change to',
    required_status_checks: 'demands passed checks before a push to',
    required_signatures: 'demands signed commits, which Shipper does not make, on',
};
const SIGNATURES = problem('The base branch takes only signed commits, and those of Shipper are not signed.', "Put Shipper's App on the rule's bypass list, or sign and merge each branch yourself.");
async function checkRules(visit) {
    const { github, site, repository } = visit;
    const base = site.settings.defaultBaseBranch ?? repository.default_branch;
    const [ofBranches, ofBase, classic, ci] = await Promise.all([
        (0,branch_rules/* rulesOf */.f)(github, SAMPLE_BRANCH),
        (0,branch_rules/* rulesOf */.f)(github, base),
        classicVerdicts(visit, base),
        ciVerdicts(visit, base),
    ]);
    const verdicts = [
        ...ofBranches.flatMap(pushVerdicts),
        ...ofBase.flatMap(mergeVerdicts),
        ...classic,
        ...ci,
    ];
    return verdicts.length > 0 ? [...new Set(verdicts)] : [ok('No rule stands in the way.')];
}
function pushVerdicts(rule) {
    const blocker = PUSH_BLOCKERS[rule.type];
    if (blocker)
        return [problem(`A ruleset ${blocker} branches such as ${SAMPLE_BRANCH}.`, EXEMPT)];
    switch (rule.type) {
        case 'branch_name_pattern':
            return patternVerdicts('the branch name', SAMPLE_BRANCH, rule.parameters);
        case 'commit_author_email_pattern':
        case 'committer_email_pattern':
            return patternVerdicts('the address', git_git/* SHIPPER_IDENTITY */.lQ.GIT_AUTHOR_EMAIL, rule.parameters);
        case 'commit_message_pattern':
            return [warning("A ruleset limits commit messages, and Shipper's may not fit.", EXEMPT)];
        default:
            return [];
    }
}
function patternVerdicts(what, text, rule) {
    if (!rule)
        return [];
    try {
        if (matches(text, rule) !== (rule.negate ?? false))
            return [];
        return [problem(`A ruleset refuses ${what} ${text}.`, EXEMPT)];
    }
    catch {
        // GitHub's regular expressions are RE2, which has forms that JavaScript lacks.
        return [unchecked(`Cannot tell whether ${text} satisfies the rule ${rule.pattern}.`, EXEMPT)];
    }
}
function matches(text, { operator, pattern }) {
    if (operator === 'starts_with')
        return text.startsWith(pattern);
    if (operator === 'ends_with')
        return text.endsWith(pattern);
    return operator === 'contains' ? text.includes(pattern) : new RegExp(pattern).test(text);
}
function mergeVerdicts({ type }) {
    if (type === 'required_signatures')
        return [SIGNATURES];
    if (type !== 'merge_queue' && type !== 'update')
        return [];
    const obstacle = type === 'update' ? 'Only some may update' : 'A merge queue guards';
    return [
        warning(`${obstacle} the base branch, so Shipper's merge may be refused.`, 'Merge ready pull requests on GitHub.'),
    ];
}
async function classicVerdicts({ github }, branch) {
    const { repos } = github.octokit.rest;
    const summary = await ifAllowed(repos.getBranch({ ...github.repo, branch }));
    if (!summary?.data.protection.enabled)
        return [];
    const protection = await ifAllowed(repos.getBranchProtection({ ...github.repo, branch }));
    if (!protection)
        return [needsAdmin(`how ${branch} is protected`, 'Branches')];
    return protection.data.required_signatures?.enabled ? [SIGNATURES] : [];
}
async function ciVerdicts(visit, base) {
    if (visit.site.settings.runner !== 'actions')
        return [];
    const required = await (0,branch_rules/* requiredChecks */.J)(visit.github, base);
    const ownToken = required.length === 0 || (await hasOwnToken(visit));
    if (ownToken)
        return [];
    const cause = `${base} requires ${required.join(', ')}, and CI waits for approval on each pull request that GITHUB_TOKEN opens.`;
    return ownToken === false
        ? [problem(cause, fixes/* APP_TOKEN_FIX */.M2)]
        : [unchecked(`${cause} This token may not see whether Shipper has another.`, fixes/* APP_TOKEN_FIX */.M2)];
}

// EXTERNAL MODULE: ./src/setup/receipt.ts
var receipt = __webpack_require__(78629);
// EXTERNAL MODULE: ./src/setup/vendored-action.ts
var vendored_action = __webpack_require__(73829);
;// CONCATENATED MODULE: ./src/setup/doctor/workflows.ts
// Checks of the workflows as they are on the default branch, which is where GitHub reads them.









async function checkWorkflows(visit) {
    const workflows = (0,layout/* workflowsOf */.IN)(visit.site.settings).map((each) => workflowVerdict(visit, each));
    const isVendored = (await visit.mainWorkflow())?.includes(`uses: ./${layout/* VENDORED_ACTION */.t_}`);
    return Promise.all([...workflows, ...(isVendored ? [vendoredVerdict(visit)] : [])]);
}
async function workflowVerdict(visit, workflow) {
    const { site, github, repository } = visit;
    const { template, name, path, pristine, conflict } = workflow;
    // Without the other two Shipper is slower to notice things, but it works.
    const fault = template === layout/* MAIN_TEMPLATE */.DE ? problem : warning;
    const text = await visit.file(path);
    if (text === undefined) {
        const fix = site.tree.has(path)
            ? `Commit it, and get it onto ${repository.default_branch}.`
            : fixes/* INIT_FIX */.zg;
        return fault(`${name} is not on the default branch.`, fix);
    }
    const parsed = readWorkflow(text);
    if (typeof parsed === 'string')
        return fault(`${name} is no valid workflow: ${parsed}`, 'Correct it.');
    const reply = await ifAllowed(github.octokit.rest.actions.getWorkflow({ ...github.repo, workflow_id: name }));
    if (reply && reply.data.state !== 'active') {
        return fault(`${name} is ${reply.data.state.replace(/_(.*)/, ' ($1)')}.`, `Run \`gh workflow enable ${name}\`.`);
    }
    if (site.tree.has(conflict)) {
        return warning(`An upgrade of ${name} waits.`, `Resolve ${conflict}, and move it to ${path}.`);
    }
    const fresh = (0,templates/* render */.XX)(site.installation, template, {
        ...(0,receipt/* readReceipt */.b8)(site.tree),
        ...site.settings,
    });
    const installed = (await visit.file(pristine)) ?? text;
    if ((0,templates/* withSetUp */.uN)(installed, '') !== (0,templates/* withSetUp */.uN)(fresh, '')) {
        return warning(`${name} is not from this version of Shipper.`, fixes/* INIT_FIX */.zg);
    }
    return reply
        ? ok(`${name} is on the default branch, enabled and current.`)
        : unchecked(`${name} is current. GitHub does not show whether it is enabled.`, 'Look at the Actions tab.');
}
/** Compares git's ids of the files, which spares downloading them. */
async function vendoredVerdict({ site, github }) {
    const wanted = [...(0,vendored_action/* vendoredFiles */.d)(site.installation)].filter(([path]) => /\/(bin|dist|prompts)\/[^/]+$/.test(path));
    const present = new Map();
    for (const folder of ['bin', 'dist', 'prompts']) {
        const path = `${layout/* VENDORED_ACTION */.t_}/${folder}`;
        const listing = (await ifAllowed(github.octokit.rest.repos.getContent({ ...github.repo, path })))?.data;
        if (!Array.isArray(listing))
            return problem(`${path} is not on the default branch.`, fixes/* INIT_FIX */.zg);
        for (const entry of listing)
            present.set(entry.path, entry.sha);
    }
    return wanted.every(([path, bytes]) => present.get(path) === blobId(bytes))
        ? ok('The vendored Action is current.')
        : warning('The vendored Action is not this version of Shipper.', fixes/* INIT_FIX */.zg);
}
function blobId(bytes) {
    return (0,external_node_crypto_.createHash)('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

;// CONCATENATED MODULE: ./src/setup/doctor/doctor.ts










const OF_RECORDS = { refs: checkRefs, records: checkRecords, base: checkBase };
const OF_LOCAL_RUNNER = { agent: checkAgents, processes: checkProcesses };
const OF_ACTIONS_RUNNER = {
    workflows: checkWorkflows,
    permissions: checkPermissions,
    'time limit': checkTimeLimit,
    actions: checkActions,
    secrets: checkSecrets,
};
async function doctor(surroundings) {
    const findings = await run({ git: checkGit }, surroundings.cwd);
    let site;
    try {
        site = await (0,setup_site/* openSite */.c)(surroundings);
    }
    catch (error) {
        return [...findings, { check: 'repository', ...doctor_failure(error, 'problem') }];
    }
    const { mirror, runner } = site.settings;
    const groups = await Promise.all([
        run({ settings: checkSettings, ...(runner === 'local' && OF_LOCAL_RUNNER) }, site),
        mirror ? run({ remote: checkRemote }, site) : [],
        mirror && !site.remote ? [] : run(OF_RECORDS, site),
        mirror ? onGitHub(site) : [],
    ]);
    return [...findings, ...groups.flat()];
}
async function onGitHub(site) {
    const checks = {
        ...(site.settings.runner === 'actions' && OF_ACTIONS_RUNNER),
        pause: checkPause,
        rules: checkRules,
    };
    if (!site.remote)
        return [skip({ ...OF_RECORDS, token: checkToken, ...checks }, 'a remote')];
    try {
        return await run({ token: checkToken, ...checks }, await visit(site), 'unchecked');
    }
    catch (error) {
        return [{ check: 'token', ...doctor_failure(error, 'problem') }, skip(checks, "GitHub's API")];
    }
}
/** A check that throws becomes a finding, so that it cannot hide the others. */
async function run(checks, subject, onError = 'problem') {
    const findings = Object.entries(checks).map(async ([check, examine]) => {
        try {
            return [await examine(subject)].flat().map((verdict) => ({ check, ...verdict }));
        }
        catch (error) {
            return { check, ...doctor_failure(error, onError) };
        }
    });
    return (await Promise.all(findings)).flat();
}
function skip(checks, need) {
    const message = `These need ${need}: ${Object.keys(checks).join(', ')}.`;
    return { check: 'the rest', ...unchecked(message, 'Fix that first.') };
}
/** A refusal says the cause in its first sentence, and then the fix. */
function doctor_failure(error, status) {
    const whole = (0,refusal/* messageOf */.b)(error);
    const [, message = whole, fix] = /^([^]*)\n(.+)$/.exec(whole) ?? /^(.+?\.) ([A-Z].+)$/.exec(whole) ?? [];
    return { status, message, fix: fix ?? 'Run `shipper doctor` again once that is mended.' };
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
