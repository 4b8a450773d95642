export const id = 7613;
export const ids = [7613];
export const modules = {

/***/ 78824:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ answer),
/* harmony export */   g: () => (/* binding */ addNote)
/* harmony export */ });
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36419);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3299);
/* harmony import */ var _rounds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1254);
/* harmony import */ var _transition_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67596);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26548);





/** Stores all of the answers or none. Whoever answers owns the session from then on. */
function answer(record, answering, moment) {
    const { by, delegation } = answering;
    const entries = Object.entries(answering.answers).map(([number, given]) => ({
        asked: answerable(record, Number(number), given),
        given,
    }));
    const replaced = entries.flatMap(({ asked: { number, answer: earlier } }) => earlier && earlier.by.name !== by.name ? [{ number, by: earlier.by.name }] : []);
    for (const { asked, given } of entries) {
        asked.answer = { ...given, by, at: moment.now, version: record.version };
        if (delegation)
            Object.assign(asked.answer, { delegated: true, ...delegation });
    }
    const numbers = entries.map(({ asked }) => asked.number);
    if (record.session)
        record.session.owner = by.origin;
    (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .log */ .Rm)(record, moment, { event: 'answered', by: by.name, detail: numbers.join(', ') });
    return { numbers, remaining: (0,_rounds_js__WEBPACK_IMPORTED_MODULE_4__/* .openQuestions */ .qd)(record).map(({ number }) => number), replaced };
}
function addNote(record, note, moment) {
    const { text, by, wakes } = note;
    (0,_start_js__WEBPACK_IMPORTED_MODULE_3__/* .refuseFinal */ .jY)(record);
    refuseOversized(text, 'note');
    if (!text.trim())
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('invalid_input', 'The note is empty. Give it some words.');
    record.notes.push({ author: by.name, text, at: moment.now, version: record.version, wakes });
    if (wakes)
        (0,_transition_js__WEBPACK_IMPORTED_MODULE_2__/* .log */ .Rm)(record, moment, { event: 'note', by: by.name });
}
function answerable(record, number, given) {
    const asked = (0,_rounds_js__WEBPACK_IMPORTED_MODULE_4__/* .questionNumbered */ .rl)(record, number);
    if (!asked || (0,_rounds_js__WEBPACK_IMPORTED_MODULE_4__/* .stateOf */ .L4)(record, asked) === 'closed') {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('no_open_question', `Question ${number} is not open, so nothing was stored. \`/shipper status\` shows what ` +
            'is, and `/shipper note <words>` reaches the worker at any time.');
    }
    const { choose = [], text = '', skip = false } = given;
    const labels = asked.question.options.map(({ label }) => label);
    const unknown = choose.find((label) => !labels.includes(label));
    const refuse = (cause) => new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('invalid_answer', `Question ${number} ${cause}. Nothing was stored.`);
    refuseOversized(text, `answer to question ${number}`);
    if (unknown)
        throw refuse(`has no option "${unknown}"; it has ${labels.join(', ') || 'none'}`);
    if (choose.length > 1 && !asked.question.multiSelect)
        throw refuse('takes only one option');
    if (skip === (choose.length > 0 || text.trim() !== '')) {
        throw refuse('needs an option or some words, or else a skip');
    }
    return asked;
}
function refuseOversized(text, what) {
    if (text.length <= _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.replyCharacters)
        return;
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('too_large', `The ${what} has ${text.length} characters, and the limit is ${_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.replyCharacters}. ` +
        'Nothing was stored. Shorten it, or point to a file in the repository.');
}


/***/ }),

/***/ 53898:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SF: () => (/* binding */ takeReading),
/* harmony export */   Xx: () => (/* binding */ takeAnswers),
/* harmony export */   Y_: () => (/* binding */ takeNote),
/* harmony export */   sS: () => (/* binding */ replyContext)
/* harmony export */ });
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
/* harmony import */ var _core_rounds_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1254);
/* harmony import */ var _core_stages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24728);
/* harmony import */ var _core_status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85009);
/* harmony import */ var _core_transitions_answer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78824);
/* harmony import */ var _text_comments_render_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17991);
/* harmony import */ var _obey_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79332);
// Takes a person's words as they were read: from a comment, a dispatch or the CLI's reply file.







/** `rounds` are those that the author can have seen, and `posted` Shipper's comments as they are. */
function replyContext(record, author, { rounds, posted }) {
    const latest = rounds.at(-1);
    const questions = rounds.flatMap((round) => round.questions);
    return {
        questions: questions.map((asked) => ({ ...asked, state: (0,_core_rounds_js__WEBPACK_IMPORTED_MODULE_6__/* .stateOf */ .L4)(record, asked) })),
        earlierRound: rounds.length > 1,
        listening: !!latest && latest.session === record.session?.id && record.run?.status !== 'stopped',
        asked: latest?.asked.toLowerCase() === author.toLowerCase(),
        ownComments: [...posted, ...rounds.flatMap((round) => (0,_text_comments_render_js__WEBPACK_IMPORTED_MODULE_4__/* .asFirstPosted */ .C)(record, round))],
    };
}
/** One result for each thing that the words asked for. A refusal of one does not undo another. */
function takeReading(record, { reading, by, scene }, moment) {
    switch (reading.outcome) {
        case 'command': {
            const obeyed = reading.commands.map((command) => orRefusal(() => (0,_obey_js__WEBPACK_IMPORTED_MODULE_5__/* .obey */ .a3)(record, { command, by, scene }, moment)));
            const rest = reading.also
                ? takeReading(record, { reading: reading.also, by, scene }, moment)
                : [];
            return [...obeyed, ...rest];
        }
        case 'answers':
            return [
                orRefusal(() => {
                    const response = takeAnswers(record, { answers: reading.answers, by }, moment);
                    if (reading.note?.trim())
                        (0,_core_transitions_answer_js__WEBPACK_IMPORTED_MODULE_3__/* .addNote */ .g)(record, { text: reading.note, by, wakes: false }, moment);
                    return response;
                }),
            ];
        case 'note':
            return [orRefusal(() => takeNote(record, reading.note, by, moment))];
        case 'refused':
            return [new _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('invalid_answer', reading.reason)];
        case 'ignored':
            return [];
    }
}
function takeAnswers(record, answering, moment) {
    const { numbers, remaining, replaced } = (0,_core_transitions_answer_js__WEBPACK_IMPORTED_MODULE_3__/* .answer */ .Z)(record, answering, moment);
    const waits = !(0,_core_status_js__WEBPACK_IMPORTED_MODULE_2__/* .runUnderWay */ .r4)(record);
    const text = [
        `Stored your answer to ${numbers.join(', ')}.`,
        ...replaced.map(({ number, by }) => `For ${number} it replaces the one from ${by}.`),
        remaining.length > 0 && `Still open: ${remaining.join(', ')}.`,
        waits && 'The step has failed; `/shipper advance` tries it again with your answers.',
    ];
    return { text: text.filter(Boolean).join(' '), news: waits || replaced.length > 0 };
}
function takeNote(record, text, by, moment) {
    (0,_core_transitions_answer_js__WEBPACK_IMPORTED_MODULE_3__/* .addNote */ .g)(record, { text, by, wakes: true }, moment);
    const step = (0,_core_status_js__WEBPACK_IMPORTED_MODULE_2__/* .runUnderWay */ .r4)(record)?.step;
    if (step && (0,_core_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .isAgentStep */ .uC)(step))
        return { text: 'The worker will read your note.', news: false };
    if (step) {
        const kept = `No agent takes part in ${step}, so your note is kept for the next step that has one.`;
        return { text: `${kept} \`/shipper stop\` holds back what has not happened yet.`, news: true };
    }
    return { text: 'No step is under way, so your note is kept for the next one.', news: true };
}
/** Transitions refuse before they edit, so the record is whole after one has. */
function orRefusal(act) {
    try {
        return act();
    }
    catch (error) {
        if (error instanceof _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P)
            return error;
        throw error;
    }
}


/***/ }),

/***/ 47613:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ readAsReply),
/* harmony export */   say: () => (/* binding */ say)
/* harmony export */ });
/* harmony import */ var _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3299);
/* harmony import */ var _core_projection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33890);
/* harmony import */ var _text_comments_render_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17991);
/* harmony import */ var _text_reply_read_reply_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15294);
/* harmony import */ var _find_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21839);
/* harmony import */ var _obey_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79332);
/* harmony import */ var _perform_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88455);
/* harmony import */ var _reply_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(53898);
// Words that reach Shipper outside a thread, read exactly as a comment would be.








/** How the words read as a comment by the person who was asked. */
function readAsReply(record, text) {
    const posted = (0,_core_projection_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesOf */ .Mc)(record)
        .filter((entry) => entry.kind === 'questions' || entry.kind === 'status' || entry.kind === 'document')
        .flatMap((entry) => (0,_text_comments_render_js__WEBPACK_IMPORTED_MODULE_2__/* .render */ .X)(record, entry).map(({ body }) => body));
    return (0,_text_reply_read_reply_js__WEBPACK_IMPORTED_MODULE_3__.readReply)(text, {
        ...(0,_reply_js__WEBPACK_IMPORTED_MODULE_7__/* .replyContext */ .sS)(record, '', { rounds: record.rounds, posted }),
        asked: true,
    });
}
/** Refused if none of what the words ask for can be done. Words that are `ignored` do nothing. */
async function say(context, id, { text, by, once }) {
    const first = readAsReply(await (0,_find_js__WEBPACK_IMPORTED_MODULE_4__.peek)(context, id), text);
    const commands = first.outcome === 'command' ? first.commands : [];
    const [only] = commands;
    if (first.outcome === 'command' && only && commands.length === 1 && !first.also) {
        const { record, result } = await (0,_perform_js__WEBPACK_IMPORTED_MODULE_6__/* .perform */ .y)(context, id, { command: only, by, once });
        return { record, result: { ...result, reading: first } };
    }
    return (0,_perform_js__WEBPACK_IMPORTED_MODULE_6__/* .change */ .Z)(context, id, async (caughtUp) => {
        const scene = await (0,_obey_js__WEBPACK_IMPORTED_MODULE_5__/* .sceneFor */ .QC)(context, caughtUp, commands);
        return (record, moment) => {
            const reading = readAsReply(record, text);
            if (reading.outcome === 'ignored')
                return { text: reading.reason, news: false, reading };
            if (once && record.cursor.seen[once])
                return { text: 'That was done already.', news: false, reading };
            const results = (0,_reply_js__WEBPACK_IMPORTED_MODULE_7__/* .takeReading */ .SF)(record, { reading, by, scene }, moment);
            const [refusal] = results;
            if (refusal instanceof _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P && results.every((each) => each instanceof _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P))
                throw refusal;
            if (once)
                record.cursor.seen[once] = 'done';
            const said = results.map((each) => (each instanceof _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P ? each.message : each.text));
            const news = results.some((each) => each instanceof _core_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P || each.news);
            return { text: said.join('\n\n'), news, reading };
        };
    });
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


/***/ })

};
