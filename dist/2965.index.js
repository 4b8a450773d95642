export const id = 2965;
export const ids = [2965,2829];
export const modules = {

/***/ 25689:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findDrift: () => (/* binding */ findDrift)
/* harmony export */ });
/* harmony import */ var _core_projection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33890);
/* harmony import */ var _text_comments_render_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17991);
/* harmony import */ var _text_neutralise_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62254);
/* harmony import */ var _thread_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60132);
// How GitHub differs from a record, and how to mend each difference.




async function findDrift({ tracker, pulls }, record, known) {
    const threads = new Map([[record.id, known.comments]]);
    if (known.onPull?.[0])
        threads.set(known.onPull[0].on, known.onPull);
    const drift = [];
    for (const entry of (0,_core_projection_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(record)) {
        if (entry.kind === 'reaction') {
            const comment = known.comments.find(({ id }) => id === entry.comment);
            if (!comment?.acknowledged)
                drift.push(undelivered(entry, () => tracker.acknowledge(entry.comment)));
        }
        else if (entry.kind === 'close-issue') {
            drift.push(undelivered(entry, () => tracker.closeIssue(record.id)));
        }
        else if (entry.kind === 'review' ||
            entry.kind === 'thread-reply' ||
            entry.kind === 'close-pull') {
            drift.push(undelivered(entry, () => pulls.deliver(neutralised(entry))));
        }
        else {
            const on = (entry.kind === 'comment' && entry.pull) || record.id;
            const thread = threads.get(on) ?? (await tracker.comments(on));
            threads.set(on, thread);
            drift.push(...commentDrift(tracker, record, { entry, on }, await (0,_thread_js__WEBPACK_IMPORTED_MODULE_3__/* .ownComments */ .D5)(tracker, record, thread)));
        }
    }
    for (const thread of threads.values()) {
        drift.push(...duplicates(tracker, await (0,_thread_js__WEBPACK_IMPORTED_MODULE_3__/* .ownComments */ .D5)(tracker, record, thread)));
    }
    return [...drift, ...labelDrift(tracker, record, known.labels)];
}
function commentDrift(tracker, record, { entry, on }, own) {
    return (0,_text_comments_render_js__WEBPACK_IMPORTED_MODULE_1__/* .render */ .X)(record, entry).flatMap(({ key, body }) => {
        const [first] = own.get(key) ?? [];
        const name = `The comment "${key}"`;
        if (!first) {
            return [
                {
                    what: `${name} is missing.`,
                    creates: entry,
                    mend: () => tracker.createComment(on, body),
                },
            ];
        }
        const isOutdated = first.body.replaceAll('\r\n', '\n').trim() !== body.replaceAll('\r\n', '\n').trim();
        return isOutdated
            ? [drifted(`${name} is out of date.`, () => tracker.updateComment(first.id, body))]
            : [];
    });
}
/** A slow writer's copy may appear after its entry has left the outbox, so every key counts. */
function duplicates(tracker, own) {
    return [...own].flatMap(([key, [, ...copies]]) => copies.map(({ id }) => drifted(`The comment "${key}" is there twice.`, () => tracker.deleteComment(id))));
}
/** Adding labels tells which the issue has, so they need not be read first. */
function labelDrift(tracker, record, labels) {
    if (!record.enrolledAt)
        return [];
    const wanted = (0,_core_projection_js__WEBPACK_IMPORTED_MODULE_0__/* .labelsOf */ .PC)(record);
    const surplus = (all) => all.filter((label) => _core_projection_js__WEBPACK_IMPORTED_MODULE_0__/* .MANAGED_LABELS */ .cn.includes(label) && !wanted.includes(label));
    const isComplete = !!labels && wanted.every((label) => labels.includes(label));
    if (isComplete && surplus(labels).length === 0)
        return [];
    return [
        drifted(`Shipper's labels should be ${wanted.join(', ')}.`, async () => {
            const all = isComplete ? labels : await tracker.addLabels(record.id, wanted);
            for (const label of surplus(all))
                await tracker.removeLabel(record.id, label);
        }),
    ];
}
function undelivered(entry, deliver) {
    return {
        ...drifted(`The ${entry.kind} of ${entry.at} is still to be made.`, deliver),
        creates: entry,
    };
}
function drifted(what, mend) {
    return { what, mend };
}
function neutralised(entry) {
    const text = 'text' in entry && { text: (0,_text_neutralise_js__WEBPACK_IMPORTED_MODULE_2__.neutralise)(entry.text) };
    const findings = 'findings' in entry && {
        findings: entry.findings.map((finding) => ({ ...finding, body: (0,_text_neutralise_js__WEBPACK_IMPORTED_MODULE_2__.neutralise)(finding.body) })),
    };
    return { ...entry, ...text, ...findings };
}


/***/ }),

/***/ 17991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ asFirstPosted),
  X: () => (/* binding */ render)
});

// EXTERNAL MODULE: ./src/core/projection.ts
var projection = __webpack_require__(33890);
// EXTERNAL MODULE: ./src/text/marker.ts
var marker = __webpack_require__(54777);
// EXTERNAL MODULE: ./src/text/neutralise.ts + 1 modules
var neutralise = __webpack_require__(62254);
// EXTERNAL MODULE: ./src/text/status.ts
var text_status = __webpack_require__(73165);
// EXTERNAL MODULE: ./src/core/stages.ts
var stages = __webpack_require__(24728);
// EXTERNAL MODULE: ./src/text/markdown.ts
var markdown = __webpack_require__(86590);
;// CONCATENATED MODULE: ./src/text/comments/document.ts



const AFTER_GROOMING = '`/shipper ship` builds this. To change it first, write `/shipper groom` and what should differ.';
/** The specification is for people to read. The others are mostly for the next step, so they fold. */
function documentText({ step, message, text }) {
    const title = (0,stages/* ruleOf */.Y)(step).document ?? step;
    const body = (0,neutralise.neutralise)(text);
    return (0,markdown/* paragraphs */.qN)(`## ${title}`, message !== text && (0,neutralise.neutralise)(message), step === 'groom' ? body : (0,markdown/* folded */.TM)(`Read the ${title.toLowerCase()}`, body), step === 'groom' && `---\n\n${AFTER_GROOMING}`);
}

// EXTERNAL MODULE: ./src/core/question.ts
var core_question = __webpack_require__(13975);
// EXTERNAL MODULE: ./src/text/figures.ts
var figures = __webpack_require__(28990);
;// CONCATENATED MODULE: ./src/text/comments/questions.ts
// The question comment. It is read on a phone: short lines, no table, and the way to reply last.




function questionsText(round) {
    const { message, questions, withdrawn } = round;
    const open = withdrawn ? [] : questions.filter(({ answer }) => !answer);
    return (0,markdown/* paragraphs */.qN)(opening(round, open), (0,neutralise.neutralise)(message), ...questions.map(section), open.length > 0 && `---\n\n${howToReply(open)}`);
}
function opening({ questions, withdrawn }, open) {
    if (withdrawn)
        return 'these questions are closed: none needs a reply any more.';
    if (open.length === 0)
        return 'thank you: everything here is answered.';
    if (open.length === questions.length) {
        return `I have ${(0,figures/* plural */.LS)(open.length, 'question')} before I go on.`;
    }
    const noun = open.length === 1 ? 'question' : 'questions';
    return `I still need an answer to **${noun} ${open.map(({ number }) => number).join(', ')}**.`;
}
function section({ number, question, answer }) {
    const { header, analysis, recommendation, multiSelect } = question;
    return (0,markdown/* paragraphs */.qN)(`### ${number}. ${(0,neutralise/* neutraliseLine */.f)(header)}${answer ? ' ✅' : ''}`, (0,neutralise.neutralise)(question.question + (multiSelect ? ' _Choose any._' : '')), answer ? given(answer) : (0,neutralise.neutralise)(analysis), (0,neutralise.neutralise)((0,markdown/* bullets */.e5)(options(question))), !answer && recommendation && (0,neutralise.neutralise)(`**Recommendation:** ${recommendation}`));
}
function options(question) {
    return question.options.map(({ label, description, recommended }, index) => {
        const name = `**${(0,core_question/* optionLetter */.gv)(index)}. ${label.replace(/\s+/g, ' ')}**`;
        return name + (recommended ? ' (recommended)' : '') + (description && `: ${description}`);
    });
}
function given(answer) {
    const who = answer.delegated ? `An agent, for ${answer.by.name},` : answer.by.name;
    const words = (0,core_question/* answerText */.yy)(answer);
    return (0,neutralise.neutralise)(words === null ? `> ${who} skipped it.` : `> ${who} answered: ${(0,markdown/* shortened */.vI)(words, 500)}`);
}
function howToReply(open) {
    const examples = open.slice(0, 3).map(({ number, question }) => {
        if (question.options.length === 0)
            return `${number}. …`;
        return `${number}. ${question.multiSelect && question.options.length > 1 ? 'A, B' : 'A'}`;
    });
    const hasPicks = open.some(({ question }) => (0,core_question/* recommendedAnswer */.u5)(question));
    return (`Reply like ${examples.map((example) => `\`${example}\``).join(' ')}, or in your own words.` +
        (hasPicks ? ' `/shipper answer recommended` takes my picks.' : ''));
}

;// CONCATENATED MODULE: ./src/text/comments/render.ts
// The exact bodies of Shipper's comments.






/** GitHub takes 65,536 characters. The rest is for the marker and the mention. */
const PART_CHARACTERS = 64_000;
/** One comment, or several if the text is too long for one. */
function render(record, entry) {
    const { text, mention } = contentOf(record, entry);
    return partsOf(text).map((part, index) => {
        const key = index === 0 ? entry.key : `${entry.key}.${index + 1}`;
        const body = index === 0 ? addressed(part, mention) : `_Continued._\n\n${part}`;
        return { key, body: (0,marker/* withMarker */.P)(key, body) };
    });
}
/** An email reply quotes the questions as they were when it notified, before any answer. */
function asFirstPosted(record, round) {
    const questions = round.questions.map((asked) => ({ ...asked, answer: undefined }));
    const first = { ...round, questions, withdrawn: false };
    const entry = { key: (0,projection/* keyOfRound */.l1)(round), at: round.askedAt, round: first };
    return render(record, { kind: 'questions', ...entry }).map(({ body }) => body);
}
function contentOf(record, entry) {
    switch (entry.kind) {
        case 'status':
            return { text: (0,neutralise.neutralise)(withShortLinks(`### Shipper\n\n${(0,text_status/* statusText */.qS)(record)}`)) };
        case 'questions':
            return { text: questionsText(entry.round), mention: entry.round.asked };
        case 'document':
            return { text: documentText(entry.document) };
        case 'comment':
            return { text: (0,neutralise.neutralise)(withShortLinks(entry.text)), mention: entry.mention };
    }
}
/** A run's address takes three lines on a phone. */
function withShortLinks(text) {
    return text.replace(/(?<= )https?:\/\/\S+\/actions\/runs\/(\d+)(?=\.?$)/gm, '[run $1]($&)');
}
/** Only a login is mentioned: a name from git's configuration might be a stranger's login. */
function addressed(text, name = '') {
    if (!/^[a-z\d][\w-]*$/i.test(name))
        return text.replace(/^[a-z]/, (first) => first.toUpperCase());
    if (/^(?:[a-z]|I )/.test(text))
        return `@${name}, ${text}`;
    // A list, a heading or a fence has to start its own line.
    return /^(?:[A-Z]|\*\*)/.test(text) ? `@${name} ${text}` : `@${name}\n\n${text}`;
}
/** A cut can turn code into prose, so each part is neutralised again. */
function partsOf(text) {
    if (text.length <= PART_CHARACTERS)
        return [text];
    const middle = Math.floor(text.length / 2);
    const nearby = (separator) => {
        const index = text.lastIndexOf(separator, middle);
        return index > middle / 2 ? index : undefined;
    };
    const cut = nearby('\n\n') ?? nearby('\n') ?? nearby(' ') ?? middle;
    return [text.slice(0, cut), text.slice(cut)].flatMap((half) => partsOf((0,neutralise.neutralise)(half)));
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


/***/ }),

/***/ 73165:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ issues),
/* harmony export */   Or: () => (/* binding */ whereRuns),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   qS: () => (/* binding */ statusText)
/* harmony export */ });
/* harmony import */ var _core_rounds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1254);
/* harmony import */ var _core_stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24728);
/* harmony import */ var _core_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85009);
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28990);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86590);
// Where an issue stands, in words that every surface shows.





/** A run's `report` says more than the headline does, and takes its place. */
function statusText(record, report) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(report ?? headline(record), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(factsOf(record)));
}
/** What is happening, and what a person can do about it. */
function headline(record) {
    const { run, holder, stage, pause, pullRequest } = record;
    if (run && holder)
        return working(run, holder);
    if ((0,_core_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .isFinal */ .dR)(stage))
        return stage === 'merged' ? '**Merged.**' : '**Closed.**';
    switch ((0,_core_status_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(record)) {
        case 'queued':
            if (!(0,_core_status_js__WEBPACK_IMPORTED_MODULE_1__/* .isClaimable */ .VR)(record))
                return `**Paused** before ${run?.step ?? ''} goes on.`;
            if (!run?.waitingForSlot)
                return `**Queued:** ${run?.step ?? ''} starts on the next runner.`;
            return (`**Queued:** ${run.step} starts when another issue's worker ends. ` +
                '`caps.parallelWorkers` in the settings allows more at once.');
        case 'awaiting_answer': {
            const numbers = (0,_core_rounds_js__WEBPACK_IMPORTED_MODULE_3__/* .openQuestions */ .qd)(record).map(({ number }) => number);
            const noun = numbers.length === 1 ? 'an answer to question' : 'answers to questions';
            return `**Waiting for ${noun} ${numbers.join(', ')}.** No runner is in use.`;
        }
        case 'failed':
            return run?.status === 'timed_out'
                ? `**Failed:** ${run.step} timed out. \`/shipper reset ${stage}\` clears that.`
                : `**Failed:** ${run?.step ?? ''}. ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(run?.message ?? '', 300)}`;
        case 'blocked':
            return `**Blocked** until ${issues(record.blockedBy)} ${record.blockedBy.length === 1 ? 'is' : 'are'} closed. \`/shipper reset groomed\` ends the wait.`;
        case 'awaiting_checks':
            if (pullRequest?.ci.state !== 'failed') {
                return `**Waiting for CI.** ${pullRequest?.ci.detail ?? ''}`;
            }
            return (`**CI has failed**, and the agent made no change for it. ${pullRequest.ci.detail} ` +
                'Run it again, push a fix, or submit a review that says what to change.');
        default: {
            const step = (0,_core_status_js__WEBPACK_IMPORTED_MODULE_1__/* .nextStep */ .sk)(record) ?? '';
            const verb = step === 'groom' ? 'groom' : 'advance';
            const lead = run?.status === 'stopped' ? '**Stopped.**' : '**Idle.**';
            if (pause)
                return `**Paused** before ${step}.`;
            if (step === 'merge')
                return '**Ready.** `/shipper merge` merges the reviewed commit.';
            return `${lead} \`/shipper ${verb}\` runs ${step}, and \`/shipper ship\` runs every step.`;
        }
    }
}
function whereRuns({ place }) {
    return place.runner === 'actions' ? place.url : `process ${place.pid} on ${place.host}`;
}
function working(run, holder) {
    const { stop, cleanupFailure, since } = holder;
    if (cleanupFailure) {
        return `**Cleanup failed**, so the lock stays. ${cleanupFailure} See \`/shipper unlock\`.`;
    }
    if (stop)
        return `**Stopping** ${run.step} since ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .clockTime */ .qo)(stop.at)}: ${whereRuns(holder)}`;
    return `**Working** on ${run.step} since ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .clockTime */ .qo)(since)}: ${whereRuns(holder)}`;
}
function factsOf(record) {
    const { stage, ship, pause, branch, pullRequest: pull, session, duplicates, priority } = record;
    const live = !(0,_core_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .isFinal */ .dR)(stage);
    const spend = (0,_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .spendOf */ .Ii)(record);
    const pausedBy = pause?.cap ? `at the cap \`caps.${pause.cap}\`` : `by ${pause?.by ?? ''}`;
    return [
        `Stage: ${stage}${ship && live ? ', shipping' : ''}`,
        live && pause && `Paused ${pausedBy}: \`/shipper resume\` lets it go on.`,
        live && record.edit && 'The issue was edited. Read it before you resume.',
        priority !== 'normal' && `Priority: ${priority}`,
        duplicates.length > 0 && `May duplicate ${issues(duplicates)}`,
        branch && `Branch: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(branch.name)} at ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .shortSha */ .Fu)(branch.revision)}`,
        pull?.number !== undefined && `Pull request: #${pull.number}`,
        live && !!pull?.feedback.length && `Still to deal with: ${feedbackIn(pull)}`,
        ...record.checks
            .filter(({ result }) => live && result === 'fails-on-base')
            .map(({ command }) => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(command)} fails, as it does on the base branch.`),
        live && pull?.authorised && `${pull.authorised.by.name} agreed to merge it once CI passes.`,
        record.run?.continuationVoid,
        session?.rebuilt &&
            'The saved conversation had expired or is on another machine, so the agent started ' +
                'a fresh one from the recorded rounds.',
        spend !== '' && `Spend: ${spend}`,
    ];
}
function feedbackIn({ feedback }) {
    const count = (wanted) => feedback.filter(({ source }) => source === wanted).length;
    return [
        count('finding') > 0 && (0,_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(count('finding'), 'finding'),
        count('review') > 0 && (0,_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(count('review'), 'review comment'),
        count('ci') > 0 && 'failed CI',
        count('conflict') > 0 && 'a conflict with the base',
    ]
        .filter(Boolean)
        .join(', ');
}
function issues(ids) {
    return ids.map((id) => `#${id}`).join(', ');
}


/***/ })

};
