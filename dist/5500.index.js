export const id = 5500;
export const ids = [5500];
export const modules = {

/***/ 41999:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ fetchCommits),
/* harmony export */   hh: () => (/* binding */ hasCommits),
/* harmony export */   rt: () => (/* binding */ fetchObjects)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10308);
/* harmony import */ var _read_remote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9065);




const FETCH_TIMEOUT_MS = 10 * 60_000;
/** Only objects arrive: no ref of the repository moves, and no other work is set off. */
const OBJECTS_ONLY = [
    '--quiet',
    '--refmap=',
    '--no-tags',
    '--no-write-fetch-head',
    '--no-recurse-submodules',
    '--no-auto-gc',
];
/** Brings in these commits with their whole history, which a merge base needs. */
async function fetchCommits(repository, commits) {
    if (!repository.remote)
        return;
    const shallow = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repository.gitDir, 'shallow'));
    if (!shallow && (await hasCommits(repository, commits)))
        return;
    await fetchObjects(repository, [...new Set(commits)], shallow ? ['--unshallow'] : []);
}
async function hasCommits({ git }, commits) {
    const { ok } = await git.attempt(['rev-list', '--quiet', '--no-walk', ...commits, '--']);
    return ok;
}
async function fetchObjects({ git, remote }, wanted, options = []) {
    if (!remote)
        return;
    const args = ['fetch', ...OBJECTS_ONLY, ...options, '--', remote, ...wanted];
    const result = await (0,_read_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .readRemote */ .Z)(git, args, FETCH_TIMEOUT_MS);
    if (!result.ok)
        throw new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS(args, result);
}


/***/ }),

/***/ 54355:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ unpublishable)
/* harmony export */ });
// Looks through everything that some commits add: each version of each file, and each message.
/** GitHub refuses a larger file, and searching one would take too much memory. */
const LARGEST_FILE_BYTES = 100 * 1024 * 1024;
const GROUP_BYTES = 16 * 1024 * 1024;
/** Why these commits must not leave the machine, if there is a reason. It never quotes a secret. */
async function unpublishable(git, range, holdsSecret) {
    const objects = await listObjects(git, range);
    const nameOf = ({ id, type, path }) => {
        if (type === 'commit')
            return `the message of commit ${id.slice(0, 12)}`;
        return type === 'tree' || holdsSecret(path) ? 'the name of a file' : `\`${path}\``;
    };
    const huge = objects.find(({ size }) => size > LARGEST_FILE_BYTES);
    if (huge)
        return `${nameOf(huge)} is larger than 100 MB`;
    for (const group of inGroups(objects)) {
        const input = group.map(({ id }) => `${id}\n`).join('');
        const { ok, stdout, stderr } = await git.attempt(['cat-file', '--batch'], { input });
        if (!ok)
            throw new Error(`Cannot read the new commits: ${stderr}`);
        let offset = 0;
        for (const object of group) {
            const start = stdout.indexOf('\n', offset) + 1;
            const end = start + object.size;
            if (holdsSecret(stdout.toString('utf8', start, end))) {
                return `${nameOf(object)} holds a secret`;
            }
            offset = end + 1;
        }
    }
    return undefined;
}
async function listObjects(git, { tips, known }) {
    const names = await git.run(['rev-list', '--objects', ...tips, '--not', ...known, '--']);
    if (!names)
        return [];
    const format = '--batch-check=%(objectname) %(objecttype) %(objectsize) %(rest)';
    const lines = await git.run(['cat-file', format], { input: `${names}\n` });
    return lines.split('\n').map((line) => {
        const [id = '', type = '', size, ...path] = line.split(' ');
        return { id, type, size: Number(size), path: path.join(' ') };
    });
}
function* inGroups(objects) {
    let group = [];
    let bytes = 0;
    for (const object of objects) {
        group.push(object);
        bytes += object.size;
        if (bytes >= GROUP_BYTES) {
            yield group;
            group = [];
            bytes = 0;
        }
    }
    if (group.length > 0)
        yield group;
}


/***/ }),

/***/ 93778:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ protectedChanges)
/* harmony export */ });
// The worker asks this to warn its agent, and settle asks it again to refuse.
const ALWAYS_PROTECTED = ['.github', '.shipper'];
/**
 * The protected files that `head` changes. A file has to stay as the assigned revision has it,
 * unless a merge of the base changed it: then it has to be as the base has it.
 */
async function protectedChanges(git, { revision, base }, head, patterns) {
    const [isProtected, changed, forked, merged] = await Promise.all([
        matcherFor([...ALWAYS_PROTECTED, ...patterns]),
        changedPaths(git, revision, head),
        onlyMergeBase(git, revision, base.revision),
        onlyMergeBase(git, head, base.revision),
    ]);
    if (!merged || merged === forked)
        return changed.filter(isProtected);
    const [byBase, unlikeBase] = await Promise.all([
        changedPaths(git, forked ?? revision, merged).then((paths) => new Set(paths)),
        changedPaths(git, merged, head),
    ]);
    return [
        ...changed.filter((path) => !byBase.has(path)),
        ...unlikeBase.filter((path) => byBase.has(path)),
    ].filter(isProtected);
}
/** With several, a worker could pick the one whose files suit it, so none is trusted. */
async function onlyMergeBase(git, one, other) {
    const bases = await git.ask(['merge-base', '--all', one, other]);
    return bases?.includes('\n') ? undefined : bases;
}
/** A rename counts as both of its paths. */
async function changedPaths(git, from, to) {
    const options = ['-r', '-z', '--name-only', '--no-renames', '--ignore-submodules=none'];
    const paths = await git.run(['diff-tree', ...options, from, to]);
    return paths.split('\0').filter(Boolean);
}
/** Case is ignored, as `.GitHub` is `.github` on macOS and Windows. */
async function matcherFor(patterns) {
    const { default: picomatch } = await __webpack_require__.e(/* import() */ 4006).then(__webpack_require__.t.bind(__webpack_require__, 14006, 23));
    const roots = patterns.map((pattern) => pattern.replace(/^\.?\/|\/$/g, '') || '**');
    const matches = picomatch(roots, { dot: true, nocase: true, nonegate: true });
    const literal = new Set(roots.map((root) => root.toLowerCase()));
    return (path) => withFolders(path).some((candidate) => literal.has(candidate.toLowerCase()) || matches(candidate));
}
function withFolders(path) {
    const parts = path.split('/');
    return parts.map((_, index) => parts.slice(0, index + 1).join('/'));
}


/***/ }),

/***/ 35500:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   admit: () => (/* binding */ admit)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_fetch_commits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41999);
/* harmony import */ var _git_new_objects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54355);
/* harmony import */ var _git_protected_changes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93778);
// Decides whether a worker's commits may go on the branch. It believes nothing that the
// outcome says about them, and moves no ref.




const PATHS_SHOWN = 10;
async function admit(repository, submission, holdsSecret) {
    const { git } = repository;
    const { holder, work, bundle } = submission;
    const known = [holder.revision, holder.base.revision];
    const tips = [work.head, ...(work.snapshot ? [work.snapshot] : [])];
    await (0,_git_fetch_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchCommits */ .Bj)(repository, known);
    const damage = (bundle && (await unbundle(git, bundle))) ?? (await missing(repository, tips));
    if (damage)
        return { admitted: false, reason: damage, keepable: false };
    // This comes before the other rules, because commits that break those are still pushed.
    const danger = await (0,_git_new_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .unpublishable */ .F)(git, { tips, known }, holdsSecret);
    if (danger) {
        return { admitted: false, reason: `The work cannot be pushed: ${danger}.`, keepable: false };
    }
    const reason = await brokenRule(git, submission);
    return reason ? { admitted: false, reason, keepable: true } : { admitted: true };
}
/** `git bundle unbundle` does not check objects, so the pack goes to `index-pack` directly. */
async function unbundle(git, path) {
    const verified = await git.attempt(['bundle', 'verify', '--quiet', path]);
    if (!verified.ok)
        return `The bundle of commits is not valid: ${firstLine(verified.stderr)}`;
    const bundle = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path);
    const input = bundle.subarray(bundle.indexOf('\n\n') + 2);
    const indexed = await git.attempt(['index-pack', '--stdin', '--fix-thin', '--strict'], { input });
    return indexed.ok ? undefined : `The bundle of commits is damaged: ${firstLine(indexed.stderr)}`;
}
async function missing(repository, tips) {
    const input = `${tips.join('\n')}\n`;
    const types = await repository.git.run(['cat-file', '--batch-check=%(objecttype)'], { input });
    const areCommits = types.split('\n').every((type) => type === 'commit');
    if (areCommits && (await (0,_git_fetch_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .hasCommits */ .hh)(repository, tips)))
        return undefined;
    return 'The outcome names a commit that it does not contain.';
}
async function brokenRule(git, submission) {
    const { holder, work, protectedPaths } = submission;
    if (holder.branch === undefined)
        return 'This step only reads, but its outcome has commits.';
    if (work.branch !== holder.branch) {
        return `The work is on another branch than the issue's, \`${holder.branch}\`.`;
    }
    const descends = await git.attempt(['merge-base', '--is-ancestor', holder.revision, work.head]);
    if (!descends.ok) {
        return `History was rewritten: the work does not descend from ${holder.revision.slice(0, 12)}.`;
    }
    if (work.snapshot && (await git.ask(['rev-parse', `${work.snapshot}^1`])) !== work.head) {
        return 'The uncommitted work is not on top of the last commit.';
    }
    const paths = await (0,_git_protected_changes_js__WEBPACK_IMPORTED_MODULE_3__/* .protectedChanges */ .e)(git, holder, work.head, protectedPaths);
    if (paths.length === 0)
        return undefined;
    const shown = paths.slice(0, PATHS_SHOWN).map((path) => `\`${path}\``);
    const more = paths.length > PATHS_SHOWN ? ` and ${paths.length - PATHS_SHOWN} more` : '';
    return `The commits change protected paths: ${shown.join(', ')}${more}.`;
}
function firstLine(text) {
    return text.split('\n', 1).join('');
}


/***/ })

};
