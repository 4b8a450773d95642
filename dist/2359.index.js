export const id = 2359;
export const ids = [2359];
export const modules = {

/***/ 82359:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  buildProgram: () => (/* binding */ buildProgram),
  runProgram: () => (/* binding */ runProgram)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/core/refusal.ts
var refusal = __webpack_require__(3299);
// EXTERNAL MODULE: ./src/core/stages.ts
var stages = __webpack_require__(24728);
;// CONCATENATED MODULE: ./src/cli/help.ts
/** The end of a verb's `--help`. */
function examples(...uses) {
    return ['\nExamples:', ...uses.map((use) => `  shipper ${use}`)].join('\n');
}

;// CONCATENATED MODULE: ./src/cli/commands/work.ts

const STARTS = {
    groom: 'read the code, ask what must be asked, and write a specification',
    advance: 'run the next step',
    merge: 'merge the reviewed commit once its CI has passed',
};
/** Gives a verb the options that say whether it waits for the work that it starts. */
function waits(command) {
    return command
        .option('--wait', 'wait until the work ends or asks (the default with the local runner)')
        .option('--no-wait', 'return once the request is stored');
}
function registerWork(program, terminal) {
    const work = () => Promise.all(/* import() */[__webpack_require__.e(8942), __webpack_require__.e(4912), __webpack_require__.e(8910), __webpack_require__.e(2866), __webpack_require__.e(7351), __webpack_require__.e(2254), __webpack_require__.e(1813), __webpack_require__.e(1447), __webpack_require__.e(2661)]).then(__webpack_require__.bind(__webpack_require__, 59605));
    program
        .command('new')
        .description('create an issue')
        .argument('<title>')
        .option('--body <text>', 'its description', '')
        .addHelpText('after', examples('new "Export tasks" --body "People want a backup."'))
        .action(async (title, { body }) => {
        await (await work()).create(terminal, { title, body });
    });
    const starts = (verb) => waits(program.command(verb).description(STARTS[verb]).argument('<issue>'))
        .addHelpText('after', examples(`${verb} 42`))
        .action(async (issue, options) => {
        await (await work()).command(terminal, issue, { verb }, options);
    });
    starts('groom');
    starts('advance');
    waits(program.command('ship'))
        .description('run steps until the issue is ready, asks or fails')
        .argument('[issue]')
        .option('--auto', "ship all of Shipper's issues: by priority, then furthest along, then oldest")
        .addHelpText('after', examples('ship 42', 'ship --auto'))
        .action(async (issue, options, ship) => {
        if (!issue === !options.auto)
            ship.error('give either an issue or --auto');
        if (issue)
            await (await work()).command(terminal, issue, { verb: 'ship' }, options);
        else
            await (await work()).shipAll(terminal, options);
    });
    starts('merge');
    waits(program.command('answer'))
        .description('answer the open questions: in words, from a file, or by picking on a terminal')
        .argument('<issue>')
        .argument('[words...]', 'a reply, as you would write it in a comment')
        .option('--reply-file <file>', 'read the reply from this file, or with - from stdin')
        .option('--dry-run', 'show how the reply is read, and change nothing')
        .addHelpText('after', examples('answer 42', 'answer 42 "1. B 2. A"', 'answer 42 recommended'))
        .action(async (issue, words, options, answer) => {
        const sources = [words.length > 0, options.replyFile !== undefined].filter(Boolean).length;
        if (sources === 2)
            answer.error('give either words or --reply-file');
        if (sources === 0 && (!terminal.interactive || options.dryRun)) {
            answer.error('give the reply as words, such as "1. B", or with --reply-file');
        }
        await (await Promise.all(/* import() */[__webpack_require__.e(8942), __webpack_require__.e(4912), __webpack_require__.e(8910), __webpack_require__.e(2866), __webpack_require__.e(7351), __webpack_require__.e(2254), __webpack_require__.e(1813), __webpack_require__.e(5294), __webpack_require__.e(1447), __webpack_require__.e(926)]).then(__webpack_require__.bind(__webpack_require__, 5970))).answer(terminal, issue, words, options);
    });
    waits(program.command('note'))
        .alias('ask')
        .description('pass your words to the worker: steer it, ask back, or change your mind')
        .argument('<issue>')
        .argument('<words...>')
        .addHelpText('after', examples('note 42 "Does CSV need a new dependency?"'))
        .action(async (issue, words, options) => {
        await (await work()).note(terminal, issue, words.join(' '), options);
    });
}

;// CONCATENATED MODULE: ./src/cli/commands/control.ts




function registerControl(program, terminal) {
    const work = () => Promise.all(/* import() */[__webpack_require__.e(8942), __webpack_require__.e(4912), __webpack_require__.e(8910), __webpack_require__.e(2866), __webpack_require__.e(7351), __webpack_require__.e(2254), __webpack_require__.e(1813), __webpack_require__.e(1447), __webpack_require__.e(2661)]).then(__webpack_require__.bind(__webpack_require__, 59605));
    const control = () => Promise.all(/* import() */[__webpack_require__.e(8942), __webpack_require__.e(8910), __webpack_require__.e(2866), __webpack_require__.e(7351), __webpack_require__.e(1813), __webpack_require__.e(1447), __webpack_require__.e(1927)]).then(__webpack_require__.bind(__webpack_require__, 34555));
    const onIssue = (verb, description) => program.command(verb).description(description).argument('<issue>');
    onIssue('pause', 'let the current step finish, and start no other').action(async (issue) => {
        await (await control()).tell(terminal, issue, { verb: 'pause' });
    });
    waits(onIssue('resume', 'end a pause')).action(async (issue, options) => {
        await (await work()).command(terminal, issue, { verb: 'resume' }, options);
    });
    waits(onIssue('stop', 'ask the worker to end, and keep its work')).action(async (issue, options) => {
        await (await control()).stop(terminal, issue, options);
    });
    onIssue('force-stop', 'show what would be killed; with the token, kill it')
        .option('--token <token>', 'the token from a preview of this worker')
        .addHelpText('after', examples('force-stop 42', 'force-stop 42 --token <token>'))
        .action(async (issue, { token }) => {
        await (await control()).forceStop(terminal, issue, token);
    });
    onIssue('unlock', 'settle a worker that has ended')
        .option('--abandon', 'give up on a worker that cannot be checked', false)
        .action(async (issue, { abandon }) => {
        await (await control()).tell(terminal, issue, { verb: 'unlock', abandon });
    });
    onIssue('reset', 'go back to a stage; the same stage clears a failure')
        .addOption(new esm/* Option */.c$('--to <stage>', 'the stage').choices(stages/* STAGES */.an).makeOptionMandatory())
        .option('--yes', 'do it without asking')
        .option('--dry-run', 'show what it would do')
        .addHelpText('after', examples('reset 42 --to planned --dry-run', 'reset 42 --to planned --yes'))
        .action(async (issue, options) => {
        await (await control()).reset(terminal, issue, options);
    });
    onIssue('retract', 'take a decision out of what later workers are told')
        .argument('[decision]', 'its label, unless the first argument is a whole id')
        .addHelpText('after', examples('retract S#42/3', 'retract 42 n1'))
        .action(async (first, label, _, retract) => {
        const [, issue = first, decision = label] = /^(S#\d+|\d+)\/(\w+)$/i.exec(first) ?? [];
        if (!decision)
            return retract.error('name the decision, such as S#42/3');
        await (await control()).tell(terminal, issue, { verb: 'retract', decision });
    });
}

;// CONCATENATED MODULE: ./src/cli/commands/reading.ts



function registerReading(program, terminal) {
    program
        .command('status')
        .description('show where an issue stands, or the board of all of them')
        .argument('[issue]')
        .addHelpText('after', examples('status', 'status 42 --json'))
        .action(async (issue) => {
        if (issue)
            await (await Promise.all(/* import() */[__webpack_require__.e(8942), __webpack_require__.e(8910), __webpack_require__.e(1813), __webpack_require__.e(7034)]).then(__webpack_require__.bind(__webpack_require__, 83058))).status(terminal, issue);
        else
            await (await __webpack_require__.e(/* import() */ 3928).then(__webpack_require__.bind(__webpack_require__, 13928))).board(terminal);
    });
    program
        .command('inbox')
        .description('list all that waits for a person, oldest first; on a terminal, answer it')
        .action(async () => {
        await (await __webpack_require__.e(/* import() */ 414).then(__webpack_require__.bind(__webpack_require__, 60414))).showInbox(terminal);
    });
    program
        .command('show')
        .description("print an issue's specification, design, plan and later results")
        .argument('<issue>')
        .addArgument(new esm/* Argument */.ef('[step]', "only this step's").choices(stages/* AGENT_STEPS */.Kj))
        .addHelpText('after', examples('show 42 groom'))
        .action(async (issue, step) => {
        await (await Promise.all(/* import() */[__webpack_require__.e(8942), __webpack_require__.e(8910), __webpack_require__.e(1813), __webpack_require__.e(7034)]).then(__webpack_require__.bind(__webpack_require__, 83058))).show(terminal, issue, step);
    });
    program
        .command('logs')
        .description("print the latest worker's session log, and follow it if it runs here")
        .argument('<issue>')
        .option('--no-follow', 'print only what there is so far')
        .action(async (issue, { follow }) => {
        await (await Promise.all(/* import() */[__webpack_require__.e(8942), __webpack_require__.e(8910), __webpack_require__.e(1239)]).then(__webpack_require__.bind(__webpack_require__, 41239))).logs(terminal, issue, follow);
    });
    program
        .command('decisions')
        .description('search the decisions taken on all issues')
        .argument('[words...]')
        .option('--all', 'include those that were superseded or retracted', false)
        .addHelpText('after', examples('decisions export format'))
        .action(async (words, { all }) => {
        await (await Promise.all(/* import() */[__webpack_require__.e(8942), __webpack_require__.e(5197)]).then(__webpack_require__.bind(__webpack_require__, 15197))).decisions(terminal, words.join(' '), all);
    });
}

;// CONCATENATED MODULE: ./src/cli/commands/repair.ts

function registerRepair(program, terminal) {
    const repairs = () => Promise.all(/* import() */[__webpack_require__.e(8942), __webpack_require__.e(8910), __webpack_require__.e(2866), __webpack_require__.e(7351), __webpack_require__.e(1813), __webpack_require__.e(6590), __webpack_require__.e(5816)]).then(__webpack_require__.bind(__webpack_require__, 70129));
    const issue = program.command('issue').description('reconcile with GitHub, or restore a record');
    issue
        .command('reconcile')
        .description('show how GitHub differs from the records')
        .argument('[issue]')
        .option('--repair', 'mend what differs', false)
        .addHelpText('after', examples('issue reconcile', 'issue reconcile 42 --repair'))
        .action(async (reference, { repair }) => {
        await (await repairs()).reconcileIssues(terminal, reference, repair);
    });
    issue
        .command('restore')
        .description('bring back the last good version of a corrupt record')
        .argument('<issue>')
        .action(async (reference) => {
        await (await repairs()).restore(terminal, reference);
    });
    program
        .command('sweep')
        .description('settle ended workers, start lost requests and read missed comments')
        .action(async () => {
        await (await repairs()).sweepOnce(terminal);
    });
}

;// CONCATENATED MODULE: ./src/cli/commands/services.ts


function registerServices(program, terminal) {
    const { root, cwd, env } = terminal;
    program
        .command('demo')
        .description('take a sample issue to a merge in a scratch repository')
        .addOption(new esm/* Option */.c$('--agent <agent>', 'your own agent, in place of the scripted one')
        .choices(['scripted', 'claude', 'codex'])
        .default('scripted'))
        .addHelpText('after', examples('demo', 'demo --agent claude'))
        .action(async ({ agent }) => {
        await (await Promise.all(/* import() */[__webpack_require__.e(8942), __webpack_require__.e(4912), __webpack_require__.e(8910), __webpack_require__.e(2866), __webpack_require__.e(7351), __webpack_require__.e(2254), __webpack_require__.e(1813), __webpack_require__.e(5294), __webpack_require__.e(1447), __webpack_require__.e(5751)]).then(__webpack_require__.bind(__webpack_require__, 71155))).demo(terminal, agent);
    });
    program
        .command('mcp')
        .description('serve the same operations to an agent, over MCP on stdio')
        .action(async () => {
        await (await Promise.all(/* import() */[__webpack_require__.e(8942), __webpack_require__.e(7054), __webpack_require__.e(3400)]).then(__webpack_require__.bind(__webpack_require__, 61019))).serveMcp({ root, cwd, env });
    });
    program
        .command('bot')
        .description('host the GitHub App, which replies without waiting for a runner')
        .addOption(new esm/* Option */.c$('--port <port>', 'the port').env('PORT').default(3000).argParser(portOf))
        .addOption(new esm/* Option */.c$('--host <host>', 'the address to listen on').env('HOST').default('127.0.0.1'))
        .action(async ({ port, host }) => {
        await (await Promise.all(/* import() */[__webpack_require__.e(8942), __webpack_require__.e(7273), __webpack_require__.e(4942), __webpack_require__.e(1351), __webpack_require__.e(9735), __webpack_require__.e(8815), __webpack_require__.e(2311), __webpack_require__.e(8910), __webpack_require__.e(2866), __webpack_require__.e(7351), __webpack_require__.e(1324), __webpack_require__.e(6951), __webpack_require__.e(9952)]).then(__webpack_require__.bind(__webpack_require__, 27223))).serveBot({ root, env, port, host });
    });
}
function portOf(text) {
    if (/^\d+$/.test(text) && Number(text) <= 65_535)
        return Number(text);
    throw new esm/* InvalidArgumentError */.Di('A port is a number from 0 to 65535.');
}

;// CONCATENATED MODULE: ./src/cli/commands/setup.ts


function registerSetup(program, terminal) {
    program
        .command('init')
        .description('write the workflows and settings; run again, upgrade them and keep your edits')
        .addOption(new esm/* Option */.c$('--local', 'keep everything on this machine').conflicts('action'))
        .option('--action <ref>', 'use the Action at owner/repo@ref, in place of a vendored copy', actionOf)
        .addOption(new esm/* Option */.c$('--agent <agent>', 'the default agent').choices(['claude', 'codex']))
        .addHelpText('after', examples('init', 'init --local --agent codex', 'init --action acme/shipper@v1'))
        .action(async (options) => {
        const { init } = await Promise.all(/* import() */[__webpack_require__.e(8942), __webpack_require__.e(4434), __webpack_require__.e(9547), __webpack_require__.e(8910), __webpack_require__.e(1324), __webpack_require__.e(3541), __webpack_require__.e(2092)]).then(__webpack_require__.bind(__webpack_require__, 93580));
        const { initData, initText } = await Promise.all(/* import() */[__webpack_require__.e(8942), __webpack_require__.e(4434), __webpack_require__.e(3541), __webpack_require__.e(4320)]).then(__webpack_require__.bind(__webpack_require__, 24320));
        const done = await init(terminal, options);
        terminal.result(initData(done), initText(done));
        if (done.files.some(({ action }) => action === 'conflict'))
            process.exitCode = 1;
    });
    program
        .command('doctor')
        .description('check the set-up, and give the fix for each finding')
        .action(async () => {
        const { doctor } = await Promise.all(/* import() */[__webpack_require__.e(8942), __webpack_require__.e(7273), __webpack_require__.e(4942), __webpack_require__.e(1351), __webpack_require__.e(4434), __webpack_require__.e(9547), __webpack_require__.e(8815), __webpack_require__.e(8910), __webpack_require__.e(2866), __webpack_require__.e(1324), __webpack_require__.e(3541), __webpack_require__.e(660), __webpack_require__.e(1575)]).then(__webpack_require__.bind(__webpack_require__, 97252));
        const { doctorText } = await __webpack_require__.e(/* import() */ 4031).then(__webpack_require__.bind(__webpack_require__, 74031));
        const findings = await doctor(terminal);
        const ok = findings.every(({ status }) => status !== 'problem');
        terminal.result({ ok, findings }, doctorText(findings));
        if (!ok)
            process.exitCode = 1;
    });
    program
        .command('uninstall')
        .description('list what Shipper has added; once confirmed, export the records and remove it')
        .option('--yes', 'do it without asking')
        .option('--export <path>', 'a new folder for the export')
        .addHelpText('after', examples('uninstall', 'uninstall --yes --export ../shipper-records'))
        .action(async (options) => {
        await (await Promise.all(/* import() */[__webpack_require__.e(8942), __webpack_require__.e(7273), __webpack_require__.e(4942), __webpack_require__.e(1351), __webpack_require__.e(9547), __webpack_require__.e(8910), __webpack_require__.e(1324), __webpack_require__.e(660), __webpack_require__.e(797)]).then(__webpack_require__.bind(__webpack_require__, 23718))).confirmAndUninstall(terminal, options);
    });
}
function actionOf(text) {
    if (text === 'vendored' || /^[\w-][\w.-]*(\/[\w.-]+)+@[\w./+-]+$/.test(text))
        return text;
    throw new esm/* InvalidArgumentError */.Di('Give it as owner/repo@ref, such as acme/shipper@v1, or as `vendored` to go back to a copy.');
}

// EXTERNAL MODULE: ./src/cli/terminal.ts
var cli_terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/program.ts
// The verbs only declare themselves here. Each loads what it needs when it runs.












function buildProgram(terminal) {
    const program = new esm/* Command */.uB('shipper')
        .description('Takes an issue to a merged pull request with a coding agent.')
        .option('--json', 'print the result as JSON, and never prompt')
        .version(versionIn(terminal.root))
        .configureHelp({ showGlobalOptions: true })
        .configureOutput({ outputError: () => undefined })
        .exitOverride()
        .addHelpText('after', examples('demo', 'init', 'groom 42', 'answer 42 "1. B"', 'ship 42', 'inbox') +
        '\n\nAn issue is 42, S#42, #42, gh:42 or its URL.' +
        '\nExit status: 0 done or waiting, 1 refused or failed, 2 wrong usage.');
    registerWork(program.commandsGroup('Work:'), terminal);
    registerReading(program.commandsGroup('Look:'), terminal);
    registerControl(program.commandsGroup('Stop and go back:'), terminal);
    registerRepair(program.commandsGroup('Repair:'), terminal);
    registerSetup(program.commandsGroup('Set up:'), terminal);
    registerServices(program.commandsGroup('Other:'), terminal);
    return program.helpCommand(true);
}
async function runProgram(root, args) {
    const terminal = new cli_terminal/* Terminal */.B(root);
    const program = buildProgram(terminal);
    // Known before parsing, so that wrong usage is reported as JSON too.
    terminal.json = args
        .slice(0, args.includes('--') ? args.indexOf('--') : undefined)
        .includes('--json');
    // As when the output is piped to `head`.
    process.stdout.on('error', () => process.exit());
    try {
        await program.parseAsync(args, { from: 'user' });
    }
    catch (error) {
        if (error instanceof esm/* CommanderError */.b7)
            reportUsage(terminal, error);
        else
            terminal.fail(error instanceof refusal/* Refusal */.P ? error.code : 'internal', (0,refusal/* messageOf */.b)(error));
    }
}
function reportUsage(terminal, { code, exitCode, message }) {
    if (exitCode === 0)
        return;
    const cause = code === 'commander.help' ? 'a command is needed' : message.replace(/^error: /, '');
    terminal.fail('usage', `${cause}\nSee \`shipper --help\`.`);
}
function versionIn(root) {
    const manifest = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root, 'package.json'), 'utf8');
    return /"version": *"([^"]+)"/.exec(manifest)?.[1] ?? 'unknown';
}


/***/ }),

/***/ 71028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ Terminal),
/* harmony export */   g: () => (/* binding */ printable)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _text_respell_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99762);
// What every verb prints through. Results go to stdout, and all else to stderr.



const ERASE_LINE = '\r\u001b[K';
class Terminal {
    root;
    /** Set by `--json`. */
    json = false;
    /** The issue at hand, so that the commands in a message can be typed as they stand. */
    issue;
    cwd = process.cwd();
    env = process.env;
    colors = colorsFor(process.stdout);
    errorColors = colorsFor(process.stderr);
    warnings = [];
    hasTicker = false;
    constructor(root) {
        this.root = root;
    }
    /** Whether there is a person to prompt. */
    get interactive() {
        return process.stdin.isTTY && process.stdout.isTTY && !this.json;
    }
    async openClone() {
        const { openClone } = await Promise.all(/* import() */[__webpack_require__.e(8942), __webpack_require__.e(8910), __webpack_require__.e(1324), __webpack_require__.e(7516)]).then(__webpack_require__.bind(__webpack_require__, 65020));
        const { cwd, env, root } = this;
        return openClone({ cwd, env, root, warn: (message) => this.warn(message) });
    }
    /** The clone, and the id that a reference means in it. */
    async openIssue(reference) {
        const [clone, { resolveIssue }] = await Promise.all([
            this.openClone(),
            Promise.all(/* import() */[__webpack_require__.e(8942), __webpack_require__.e(8910), __webpack_require__.e(1839)]).then(__webpack_require__.bind(__webpack_require__, 21839)),
        ]);
        this.issue = await resolveIssue(clone, reference);
        return { clone, id: this.issue };
    }
    /** A verb's one result: `data` with `--json`, and otherwise the Markdown. */
    result(data, markdown) {
        const warnings = this.warnings.length > 0 ? this.warnings : undefined;
        if (this.json)
            console.log(JSON.stringify({ ...data, warnings }, null, 2));
        else
            this.print(markdown);
    }
    print(markdown) {
        if (!this.json && markdown)
            console.log(this.styled(markdown, this.colors));
    }
    progress(line) {
        this.clearTicker();
        if (!this.json)
            console.error(this.errorColors.dim(this.plain(line)));
    }
    /** A line that the next output replaces. Without a terminal there is none. */
    ticker(line) {
        if (this.json || !process.stderr.isTTY)
            return;
        this.clearTicker();
        process.stderr.write(this.errorColors.dim(printable(line).slice(0, process.stderr.columns - 8)));
        this.hasTicker = true;
    }
    clearTicker() {
        if (this.hasTicker)
            process.stderr.write(ERASE_LINE);
        this.hasTicker = false;
    }
    warn(message) {
        this.clearTicker();
        this.warnings.push(this.spelled(message));
        console.error(`${this.errorColors.yellow('warning:')} ${this.styled(message, this.errorColors)}`);
    }
    fail(code, message) {
        if (this.json)
            this.result({ error: { code, message: this.spelled(message) } }, '');
        console.error(`${this.errorColors.red('error:')} ${this.styled(message, this.errorColors)}`);
        process.exitCode = code === 'usage' ? 2 : 1;
    }
    /** With its commands as they are typed here. */
    spelled(markdown) {
        return (0,_text_respell_js__WEBPACK_IMPORTED_MODULE_1__/* .forTerminal */ .Q)(printable(markdown), this.issue);
    }
    plain(markdown) {
        return this.styled(markdown, picocolors__WEBPACK_IMPORTED_MODULE_2___default().createColors(false));
    }
    styled(markdown, { bold, cyan, isColorSupported }) {
        return this.spelled(markdown).replace(/`([^`\n]+)`|\*\*([^*\n]+)\*\*|^#{1,6} (.+)$/gm, (whole, code, strong, heading) => {
            if (code)
                return isColorSupported ? cyan(code) : whole;
            return strong ? bold(strong) : bold(isColorSupported ? heading : whole);
        });
    }
}
/** Agents and strangers write much of what is printed, and must not steer the terminal. */
function printable(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text).replace(/(?![\n\t])\p{Cc}/gu, '');
}
function colorsFor(stream) {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    const isForced = !!FORCE_COLOR && FORCE_COLOR !== '0';
    return picocolors__WEBPACK_IMPORTED_MODULE_2___default().createColors(!NO_COLOR && (isForced || (stream.isTTY && TERM !== 'dumb')));
}


/***/ }),

/***/ 3299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Refusal),
/* harmony export */   b: () => (/* binding */ messageOf)
/* harmony export */ });
/**
 * Shipper declines to do something, and nothing has changed. The message names the cause and the
 * fix. It spells commands as a comment would (`/shipper resume`); other surfaces respell them.
 */
class Refusal extends Error {
    code;
    name = 'Refusal';
    constructor(code, message, options) {
        super(message, options);
        this.code = code;
    }
}
function messageOf(error) {
    // Not `instanceof`: an error may come from another realm.
    const hasMessage = typeof error === 'object' && error !== null && 'message' in error;
    return String(hasMessage ? error.message : error);
}


/***/ }),

/***/ 24728:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KY: () => (/* binding */ STEP_NAMES),
/* harmony export */   Kj: () => (/* binding */ AGENT_STEPS),
/* harmony export */   UT: () => (/* binding */ STEPS),
/* harmony export */   Y: () => (/* binding */ ruleOf),
/* harmony export */   Y8: () => (/* binding */ isBefore),
/* harmony export */   an: () => (/* binding */ STAGES),
/* harmony export */   dR: () => (/* binding */ isFinal),
/* harmony export */   sW: () => (/* binding */ stageBefore),
/* harmony export */   uC: () => (/* binding */ isAgentStep)
/* harmony export */ });
const STAGES = [
    'new',
    'groomed',
    'designed',
    'planned',
    'implemented',
    'pr-open',
    'pr-reviewed',
    'ready',
    'merged',
    'closed',
];
/** The pipeline. A step with an agent also has a prompt, `prompts/<step>.md`. */
const STEPS = {
    groom: { from: 'new', to: 'groomed', agent: 'reads', document: 'Specification' },
    design: { from: 'groomed', to: 'designed', agent: 'reads', document: 'Design' },
    plan: { from: 'designed', to: 'planned', agent: 'reads', document: 'Plan' },
    implement: { from: 'planned', to: 'implemented', agent: 'writes' },
    'pr-open': { from: 'implemented', to: 'pr-open', agent: 'itself' },
    'pr-review': { from: 'pr-open', to: 'pr-reviewed', agent: 'reads' },
    'pr-remediate': { from: 'pr-reviewed', to: 'pr-reviewed', agent: 'writes' },
    merge: { from: 'ready', to: 'merged', agent: 'itself' },
    split: { from: 'groomed', to: 'groomed', agent: 'itself' },
};
// `Object.keys` forgets the type of the keys.
const STEP_NAMES = Object.keys(STEPS);
const AGENT_STEPS = STEP_NAMES.filter(isAgentStep);
function ruleOf(step) {
    return STEPS[step];
}
function isAgentStep(step) {
    return STEPS[step].agent !== 'itself';
}
function isBefore(stage, other) {
    return STAGES.indexOf(stage) < STAGES.indexOf(other);
}
function isFinal(stage) {
    return stage === 'merged' || stage === 'closed';
}
function stageBefore(stage) {
    return STAGES[STAGES.indexOf(stage) - 1] ?? 'new';
}


/***/ }),

/***/ 99762:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ forMcp),
/* harmony export */   Q: () => (/* binding */ forTerminal)
/* harmony export */ });
// Shipper's messages spell a command as a comment would. These give the other surfaces' spelling.
const COMMAND = /`\/shipper ([a-z-]+)((?: [^`]+)?)`/g;
/** Without an id, as when the issue could not be found, the spelling has a placeholder. */
function forTerminal(text, id = '<issue>') {
    return text.replace(COMMAND, (_, verb, rest) => {
        if (verb === 'help')
            return '`shipper --help`';
        if (verb === 'reset')
            return `\`shipper reset ${id} --to${rest} --yes\``;
        if (verb === 'force-stop' && rest)
            return `\`shipper force-stop ${id} --token${rest}\``;
        return `\`shipper ${verb} ${id}${rest}\``;
    });
}
const TOOLS = {
    status: 'shipper_get_issue',
    answer: 'dsh_answer',
    'force-stop': 'shipper_force_stop_issue',
};
function forMcp(text, id = '<issue>') {
    return text.replace(COMMAND, (_, verb, rest) => {
        const tool = `\`${TOOLS[verb] ?? `shipper_${verb}`}\``;
        const argument = rest.trim();
        // The reset command is given whole, so that an orchestrator can pass it on to a person.
        if (verb === 'reset') {
            return `${tool} with target "${argument}" (\`shipper reset ${id} --to ${argument} --yes\`)`;
        }
        if (verb === 'unlock' && argument)
            return `${tool} with abandon: true`;
        if (verb === 'force-stop' && argument)
            return `${tool} with confirmation_token "${argument}"`;
        return tool;
    });
}


/***/ })

};
