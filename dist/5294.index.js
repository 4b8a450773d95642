export const id = 5294;
export const ids = [5294];
export const modules = {

/***/ 15294:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ newWords),
  readReply: () => (/* binding */ readReply)
});

// EXTERNAL MODULE: ./src/core/limits.ts
var limits = __webpack_require__(36419);
// EXTERNAL MODULE: ./src/text/marker.ts
var marker = __webpack_require__(54777);
// EXTERNAL MODULE: ./src/core/question.ts
var core_question = __webpack_require__(13975);
// EXTERNAL MODULE: ./src/text/reply/plain.ts
var plain = __webpack_require__(32332);
;// CONCATENATED MODULE: ./src/text/reply/options.ts
// Finds a question's options in a person's words.

const OPENING = /(?:[\s*_`"'([]|[-+•] )*/y;
const CLOSING = /[*_`"')\]]*/y;
const LETTER = /(?:option )?[*_`]*([a-z])(?![\p{L}\p{N}]|'\p{L})/iuy;
const BETWEEN_NAMES = /[*_`"')\].:=]* *(?:- )?[*_`"'(]*/y;
const JOINER = /(?:[\s,、;+&]|and\b|(?<=\s)[-*] )+[*_`"'(]*/iy;
const REASON = /^(?:because|since|please|thanks)\b/i;
/** What sets a choice apart from the words after it. */
const BREAK = /[.!]*\s*$| *(?:[,、;]|[.:!]+(?=\s|\P{ASCII})|-+(?=\s)|\n)[ \t]*| +-+| +(?=\()/uy;
/** The options that the plain text opens with. */
function mentionsIn(typed, question) {
    const mentions = [];
    let at = skip(OPENING, typed, 0);
    while (mentions.length <= question.options.length) {
        const mention = mentionAt(typed, at, question);
        if (!mention)
            break;
        mentions.push(mention);
        at = skip(JOINER, typed, mention.end);
        if (at === mention.end)
            break;
    }
    return mentions;
}
function mentionAt(typed, at, question) {
    const letter = letterAt(typed, at, question);
    const label = labelAt(typed, at, question);
    // Where one option's label is another's letter, only both together settle it.
    const first = label && label.end >= (letter?.end ?? 0) ? label : letter;
    if (!first)
        return undefined;
    const next = skip(BETWEEN_NAMES, typed, first.end);
    const isTie = letter && letter.end === label?.end;
    const second = (first.byLetter || isTie ? labelAt : letterAt)(typed, next, question);
    const named = isTie ? letter : first;
    const isNamedTwice = second?.index === named.index;
    if (isNamedTwice && startOfWords(typed, typed, skip(CLOSING, typed, second.end)) !== undefined) {
        return { index: named.index, end: skip(CLOSING, typed, second.end), byLetter: false };
    }
    if (isTie && letter.index !== label.index)
        return undefined;
    return { ...named, end: skip(CLOSING, typed, named.end) };
}
function letterAt(typed, at, { options }) {
    LETTER.lastIndex = at;
    const index = indexOfLetter(LETTER.exec(typed)?.[1] ?? '');
    return options[index] ? { index, end: LETTER.lastIndex, byLetter: true } : undefined;
}
/** The longest label that stands here, unless two fit alike. */
function labelAt(typed, at, { options }) {
    const [best, rival] = options
        .flatMap(({ label }, index) => {
        const end = (0,plain/* endOfPhrase */.qZ)(typed, at, label.replace(/(?<=\p{L})[.!]$/u, ''));
        return end === undefined ? [] : [{ index, end, byLetter: false }];
    })
        .sort((a, b) => b.end - a.end);
    return best?.end === rival?.end ? undefined : best;
}
/** Where the person's own words start, if a choice that ends at `end` stands apart from them. */
function startOfWords(text, typed, end) {
    if (end === undefined)
        return undefined;
    BREAK.lastIndex = end;
    if (BREAK.test(typed))
        return BREAK.lastIndex;
    if (text.charAt(end) === '—')
        return end + 1;
    const rest = typed.slice(end).trimStart();
    return REASON.test(rest) || /^[👍✅]/u.test(rest) ? end : undefined;
}
function indexOfLetter(letter) {
    return letter.toUpperCase().charCodeAt(0) - 'A'.charCodeAt(0);
}
/** The offset after whatever the sticky pattern matches at `at`. */
function skip(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : at;
}

;// CONCATENATED MODULE: ./src/text/reply/choice.ts
// What the words of one item say about its question.



/** A capital that stands alone, other than the pronoun, or a small letter that ends the line. */
const OPTION_LETTER = /\b[A-HJ-Z]\b|(?<= )[a-z](?=[.!]?$)/g;
function readChoice(text, question) {
    const typed = (0,plain/* plain */.pj)(text);
    const mentions = mentionsIn(typed, question);
    // "A, C is slow" names two options, but only the first stands apart from the words.
    const last = mentions.findLastIndex(({ end }) => startOfWords(text, typed, end) !== undefined);
    const chosen = mentions.slice(0, last + 1);
    const start = startOfWords(text, typed, chosen.at(-1)?.end);
    const bare = typed.length < 80 ? typed.replace(/[*_`"'()[\].!]/g, '').trim() : '';
    if (start === undefined)
        return readWithoutOption(bare, question);
    const indexes = new Set(chosen.map(({ index }) => index));
    const words = text.slice(start).trim();
    if (indexes.size > 1 && !question.multiSelect)
        return { kind: 'text' };
    const choose = question.options.filter((_, i) => indexes.has(i)).map(({ label }) => label);
    const stray = strayLetter(bare, question);
    if (words && stray.kind === 'no-such-option')
        return stray;
    if (wavers(words, choose, question))
        return { kind: 'text' };
    const answer = words ? { choose, text: words } : { choose };
    return { kind: 'certain', answer, byLetter: chosen.every(({ byLetter }) => byLetter) };
}
/** Whether the words after a choice bring in another option, other than to give a reason. */
function wavers(words, chosen, question) {
    const typed = (0,plain/* plain */.pj)(words);
    if (REASON.test(typed))
        return false;
    if (/^\(?or\b/i.test(typed))
        return true;
    const isOther = (index = -1) => {
        const option = question.options[index];
        return option !== undefined && !chosen.includes(option.label);
    };
    // An A that opens a sentence is nearly always the article.
    const [first = '', ...below] = typed.split('\n');
    const letters = first.replace(/(^|[.!] )A (?!is |would |if )/g, '').match(OPTION_LETTER) ?? [];
    if (letters.some((letter) => isOther(indexOfLetter(letter))))
        return true;
    // Going through the options line by line is weighing them.
    const weighed = below.flatMap((line) => {
        const [mention] = mentionsIn(line, question);
        return startOfWords(line, line, mention?.end) === undefined ? [] : [mention?.index];
    });
    if (weighed.some(isOther))
        return true;
    if (question.multiSelect && isOther(labelAt(first, 0, question)?.index))
        return true;
    // A label counts when it ends a clause near the start: "CSV, no wait, JSON".
    const starts = [...first.matchAll(/[^\s(]+/g)].slice(0, 3);
    return starts.some(({ index }) => {
        const label = labelAt(first, index, question);
        return label && isOther(label.index) && /^(,|\W*$)/.test(first.slice(label.end));
    });
}
function readWithoutOption(bare, question) {
    const word = bare.toLowerCase();
    const answer = word === 'recommended' ? (0,core_question/* recommendedAnswer */.u5)(question) : undefined;
    if (answer)
        return { kind: 'certain', answer, byLetter: false };
    if (word === 'skip')
        return { kind: 'certain', answer: { skip: true }, byLetter: false };
    // "ac" is A and C. Letters out of order are more likely a word.
    const options = question.options.filter((_, i) => word.includes(String.fromCharCode(97 + i)));
    const isRunOfLetters = options.length === word.length && word.split('').sort().join('') === word;
    if (question.multiSelect && word.length > 1 && isRunOfLetters) {
        const choose = options.map(({ label }) => label);
        return { kind: 'certain', answer: { choose }, byLetter: true };
    }
    return strayLetter(bare, question);
}
function strayLetter(bare, question) {
    const words = bare.replace(/^option /i, '').split(/[\s,&+]+(?:and )?/);
    const letter = words.find((word) => !(indexOfLetter(word) in question.options));
    const areLetters = words.every((word) => /^[a-z]$/i.test(word));
    if (letter && areLetters && (words.length === 1 || question.multiSelect)) {
        return { kind: 'no-such-option', letter: letter.toUpperCase() };
    }
    return { kind: 'text' };
}

// EXTERNAL MODULE: ./src/text/reply/lines.ts
var reply_lines = __webpack_require__(32871);
// EXTERNAL MODULE: ./src/text/reply/markdown.ts
var markdown = __webpack_require__(8023);
;// CONCATENATED MODULE: ./src/text/reply/refusals.ts
// Why a reply was not taken, each with an example of one that would be.


const list = new Intl.ListFormat('en');
function refused(cause) {
    return { outcome: 'refused', reason: cause };
}
function noSuchOption(known, letter) {
    const letters = known.question.options.map((_, index) => (0,core_question/* optionLetter */.gv)(index));
    const cause = letters.length === 0
        ? `Question ${known.number} has no options, so ${letter} names none.`
        : `Question ${known.number} has no option ${letter}, only ${list.format(letters)}.`;
    return refused(`${cause} ${retry(known)}`);
}
function noSuchQuestion(number, live) {
    const numbers = list.format(live.map((known) => String(known.number)));
    return refused(`There is no question ${number}. You can answer ${numbers}. ${retry(live[0])}`);
}
function noRecommendation(open) {
    if (open.length === 0)
        return NOTHING_ASKED;
    return refused(`No open question has a recommendation. ${retry(open[0])}`);
}
function emptyAnswer(live) {
    return refused(`No answer follows \`/shipper answer\`. ${retry(live[0])}`);
}
const NOTHING_ASKED = refused('No question is waiting for an answer. `/shipper status` shows where this issue stands, and ' +
    '`/shipper note <words>` passes words to the agent.');
const EMPTY_NOTE = refused('The note is empty. Put your words after the command, as in `/shipper note keep the old flag`.');
const INSIDE_QUOTATION = refused('GitHub shows that command as part of the quotation above it, so I did not run it. ' +
    'If it is yours, put a blank line before it.');
const TOO_LONG = refused(`That comment is longer than ${limits/* LIMITS */.b.replyCharacters} characters, so I did not read it. ` +
    'Send a shorter one, and link to the rest.');
const TOO_DEEP = refused(`That comment nests quotations or lists more than ${limits/* LIMITS */.b.markdownDepth} deep, so I did not ` +
    'read it. Send your own words again without them.');
function retry(known) {
    const answer = known?.question.options.length ? 'A' : 'your own words';
    const example = `${known?.number ?? 1}. ${answer}`;
    return `I took nothing from that comment: please send it again, like \`${example}\`.`;
}

;// CONCATENATED MODULE: ./src/text/reply/email.ts
// What a mail client adds to a reply. It is known by its shape (addresses, dates, colons, rules),
// which is the same in every language.


/** GitHub masks the addresses in a mailed reply as `***@***.***`. */
const ADDRESS = /[\w*]@[\w*-]+\.[\w*]/;
const SENDER = new RegExp(String.raw `${ADDRESS.source}|\[bot\]|github-actions|(?<![/\w])shipper\b`, 'i');
const TIME = /\d[:h]\d\d\b/;
const DATE = /(?<!\d)20\d\d(?!\d)|\d[./]\d\d?[./]\d\d/;
const FIELD = /^\W{0,3}\p{L}[\p{L} -]{0,20}\**:/u;
const BANNER = /^\s*-{2,} ?\p{L}[^]{0,200}?--/u;
const ITEM_OR_COMMAND = /^\W{0,3}(?:q?\d{1,3}(?:[.):](?!\d)|[a-z]\b)|shipper\b)/i;
const GITHUB_FOOTER = /^(Reply to this email directly|You are receiving this because|Message ID:)/;
const DEVICE = /iPhone|iPad|Android|Outlook|Galaxy|Samsung|BlackBerry|Mail\b|Gmail|phone\b/;
const SENT = /^(sent|get outlook|envoyé|enviad|inviat|verstuurd|verzonden|skickat|sendt|wysłan|отправлен|发自|从我的)|(gesendet|から送信|보냄)\.?$/i;
/** The lines less headers, signatures, footers, and history that has no `>` marks. */
function withoutEmailParts(lines) {
    const header = lines.findIndex((_, index) => headerLength(lines, index) > 0);
    if (header < 0)
        return withoutSignatures(lines);
    const above = withoutSignatures(lines.slice(0, header));
    const history = withoutSignatures(lines.slice(header + headerLength(lines, header)));
    const isMarked = history.find(({ kind }) => kind !== 'blank')?.kind === 'quote';
    if (isMarked || mayHoldAnswers(history, above))
        return [...above, ...history];
    return [...above, ...history.filter(reply_lines/* isQuoted */.f5)];
}
/** Without marks, what was typed into the history shows only beside a near-perfect repeat. */
function mayHoldAnswers(history, above) {
    const count = (lines) => lines.flatMap(({ text }) => (0,plain/* wordsOf */.Z9)(text)).length;
    return !above.some(isSpoken) && count(history.filter(reply_lines/* isQuoted */.f5)) > count(history.filter(reply_lines/* isNew */.BS));
}
function isSpoken(line) {
    return (0,reply_lines/* isNew */.BS)(line) && ITEM_OR_COMMAND.test((0,plain/* plain */.pj)(line.text));
}
/** How many lines from here introduce the history: "On Friday … wrote:", or From, Sent and To. */
function headerLength(lines, start) {
    const first = lines[start];
    if (first?.kind !== 'prose' || first.echo || isSpoken(first))
        return 0;
    const ahead = lines.slice(start, start + 10);
    const end = ahead.findIndex((line) => !(0,reply_lines/* isNew */.BS)(line));
    const paragraph = ahead.slice(0, end < 0 ? undefined : end).map(({ text }) => (0,plain/* plain */.pj)(text).trim());
    const [opening = '', second = ''] = paragraph;
    const quotationAt = (index) => ahead.slice(index, index + 3).some(reply_lines/* isQuoted */.f5);
    const whole = paragraph.join(' ');
    if (BANNER.test(opening) && (signs(whole) > 0 || quotationAt(paragraph.length))) {
        return paragraph.length;
    }
    const isFieldBlock = FIELD.test(opening) && FIELD.test(second) && SENDER.test(opening);
    if (isFieldBlock && (signs(whole) > 1 || quotationAt(paragraph.length)))
        return paragraph.length;
    // An attribution may be wrapped, and then its first line already has the date.
    const length = paragraph.slice(0, 3).findIndex((text) => text.endsWith(':')) + 1;
    if (length === 0 || signs(opening) === 0)
        return 0;
    const attribution = paragraph.slice(0, length).join(' ');
    const isFromMail = ADDRESS.test(attribution) || attribution.includes('[bot]');
    const isLongQuotation = lines.slice(start + length, start + length + 8).filter(reply_lines/* isQuoted */.f5).length > 3;
    if (quotationAt(length))
        return signs(attribution) > 1 || isFromMail || isLongQuotation ? length : 0;
    // Only a full attribution may cut off text that has no marks.
    const isFull = signs(attribution) === 3 && attribution.search(TIME) < attribution.search(SENDER);
    return isFull || (isFromMail && signs(attribution) > 1) ? length : 0;
}
function signs(text) {
    return [SENDER, TIME, DATE].filter((sign) => sign.test(text)).length;
}
function withoutSignatures(lines) {
    const kept = [];
    let inSignature = false;
    for (const [index, line] of lines.entries()) {
        const text = line.kind === 'prose' ? line.text.trim() : '';
        // The dashes above a signature end in a space. Typed without it, they may only part two items.
        const isSetApart = line.text === '-- ' || lines[index - 1]?.kind === 'blank';
        const partsItems = line.text !== '-- ' && lines.slice(index + 1, index + 3).some(isSpoken);
        if ((0,reply_lines/* isQuoted */.f5)(line))
            inSignature = false;
        else if ((text === '--' && isSetApart && !partsItems) || GITHUB_FOOTER.test(text))
            inSignature = true;
        if (!inSignature && !isDeviceLine(text))
            kept.push(line);
    }
    return (0,reply_lines/* withoutTrailingRules */.ky)(kept);
}
function isDeviceLine(text) {
    return SENT.test(text) && DEVICE.test(text) && (0,plain/* wordsOf */.Z9)(text).length <= 8 && !/^\d/.test(text);
}

;// CONCATENATED MODULE: ./src/text/reply/sign-off.ts




/**
 * Parts the last answer of a comment from the thanks and names below it. Both parts reach the
 * agent, so a wrong guess loses nothing.
 */
function splitSignOff(lines, question) {
    const first = lines.findIndex((line) => (0,reply_lines/* isNew */.BS)(line) && line.text.trim() !== '');
    const isChoice = (some) => readChoice((0,reply_lines/* textOf */.b6)(some), question).kind !== 'text';
    const cut = isChoice(lines.slice(0, first + 1))
        ? endOfChoice(lines, first)
        : endOfText(lines, first);
    const below = lines.slice(cut);
    return isChoice(below) ? [lines, []] : [lines.slice(0, cut), below];
}
/** A choice is complete, so it keeps only what is attached to it. */
function endOfChoice(lines, first) {
    const lastLong = lines.findLastIndex((line) => !isSignOff(line));
    const cut = lines.findIndex((line, index) => {
        if (index <= first || line.kind !== 'prose' || line.nested)
            return false;
        if (isIntroduced(lines, index) || /^\s*[-*+] /.test(line.text))
            return false;
        const isParagraph = lines[index - 1]?.kind === 'blank';
        return isParagraph || (index > lastLong && !/^\s*\p{Ll}/u.test(line.text));
    });
    return cut < 0 ? lines.length : cut;
}
/** Free text runs on to the last paragraph that says something. */
function endOfText(lines, first) {
    const lastLong = Math.max(first, lines.findLastIndex((line) => !isSignOff(line)));
    const cut = lines.findIndex((line, index) => (index > lastLong || (index > first && isValediction(lines, index))) &&
        (0,reply_lines/* isNew */.BS)(line) &&
        lines[index - 1]?.kind === 'blank' &&
        !isIntroduced(lines, index) &&
        opensSignOff(line));
    return cut < 0 ? lines.length : cut;
}
/** Short, and no sentence, list or code: "Thanks!", "Best regards,", a name, a job title. */
function isSignOff({ kind, text, nested }) {
    if (kind === 'blank')
        return true;
    if (kind !== 'prose' || nested || /^\s*([-*+] |\d+[.)] |[|#])|`/.test(text))
        return false;
    const words = (0,plain/* wordsOf */.Z9)(text).length;
    return words <= 2 || (words <= 6 && !(0,plain/* plain */.pj)(text).trimEnd().endsWith('.'));
}
/** "Best regards," above a name ends the message, however long the signature below it is. */
function isValediction(lines, index) {
    const [line, name] = lines.slice(index, index + 3).filter(reply_lines/* isNew */.BS);
    if (!line || !name || !isSignOff(line) || !isSignOff(name))
        return false;
    return (0,plain/* plain */.pj)(line.text).trimEnd().endsWith(',') && /^\s*\p{Lu}/u.test(name.text);
}
function opensSignOff({ text }) {
    return (0,plain/* wordsOf */.Z9)(text).length <= 2 || /[,!:]$/.test((0,plain/* plain */.pj)(text).trimEnd()) || DEVICE.test(text);
}
function isIntroduced(lines, index) {
    const above = lines.slice(Math.max(0, index - 2), index).findLast(reply_lines/* isNew */.BS);
    return above?.text.trimEnd().endsWith(':') ?? false;
}

;// CONCATENATED MODULE: ./src/text/reply/answers.ts
// Takes answers only where they are certain. `undefined` leaves the words to the agent.








/** A question mark that ends a sentence, unlike the one in a URL or in `a?.b`. */
const QUESTION_MARK = /[？¿؟‽❓]|\?(?=[)"'*_!]*(?:\s|$)|\P{ASCII})/u;
/** Reads `1. B` and its like. */
function readItems(division, context) {
    const { items, lead, loose, unclear } = division;
    const live = context.questions.filter(({ state }) => state !== 'closed');
    if (unclear || live.length === 0)
        return undefined;
    const answers = {};
    const around = [(0,reply_lines/* textOf */.b6)(lead), (0,reply_lines/* textOf */.b6)(loose)];
    let refusal;
    for (const item of items) {
        const known = context.questions.find(({ number }) => number === item.number);
        if (known?.state === 'closed')
            return undefined;
        const isLast = known && item === items.at(-1);
        const [own, below] = isLast ? splitSignOff(item.lines, known.question) : [item.lines, []];
        const text = (0,reply_lines/* textOf */.b6)((0,reply_lines/* withoutTrailingRules */.ky)(own));
        around.push((0,reply_lines/* textOf */.b6)(below));
        const choice = known ? readChoice(text, known.question) : { kind: 'text' };
        const answer = choice.kind === 'certain' ? choice.answer : { text };
        const ownWords = text.includes(answer.text ?? '') ? answer.text : '';
        if (asks(ownWords) || (known && takesBack(below, answer, known.question)))
            return undefined;
        if (!known)
            refusal ??= noSuchQuestion(item.number, live);
        else if (choice.kind === 'no-such-option')
            refusal ??= noSuchOption(known, choice.letter);
        else if (text)
            answers[item.number] = answer;
    }
    // Words around the answers wake nobody, so a question among them would go unheard.
    const note = around.filter(Boolean).join('\n\n');
    if (asks(note))
        return undefined;
    return refusal ?? answered(answers, note);
}
/** Reads a reply that names no question: `B`, `csv.`, or any words after `/shipper answer`. */
function readBare(lines, context, commanded) {
    const open = context.questions.filter(({ state }) => state === 'open');
    const [known, another] = open;
    if (!known || another)
        return undefined;
    const start = Math.max(0, lines.findIndex(({ commanded }) => commanded));
    const [own, below] = splitSignOff(lines.slice(start), known.question);
    const text = (0,reply_lines/* textOf */.b6)(own);
    const note = [(0,reply_lines/* textOf */.b6)(lines.slice(0, start)), (0,reply_lines/* textOf */.b6)(below)].filter(Boolean).join('\n\n');
    if (asks(note))
        return undefined;
    const choice = readChoice(text, known.question);
    switch (choice.kind) {
        case 'text':
            return commanded && !asks(text) ? answered({ [known.number]: { text } }, note) : undefined;
        case 'no-such-option':
            return context.earlierRound ? undefined : noSuchOption(known, choice.letter);
        case 'certain': {
            // A late letter may belong to an earlier round, and "No, I meant…" may be mere talk.
            const { answer, byLetter } = choice;
            if (byLetter && context.earlierRound)
                return undefined;
            const goesOn = answer.text !== undefined && !REASON.test(answer.text);
            const isTalk = goesOn && !byLetter && !commanded;
            if (isTalk || asks(answer.text) || takesBack(below, answer, known.question))
                return undefined;
            return answered({ [known.number]: answer }, note);
        }
    }
}
/** `/shipper answer recommended`, given the reading of whatever else the comment says. */
function readRecommended(rest, context) {
    if (rest?.outcome === 'refused')
        return rest;
    const open = context.questions.filter(({ state }) => state === 'open');
    const note = rest?.note ?? '';
    // Words that ask or name a number may make an exception, which only the agent can weigh.
    const mayQualify = rest?.outcome === 'note' && (asks(note) || /\d/.test((0,plain/* plain */.pj)(note)));
    if (mayQualify)
        return { outcome: 'note', note: `/shipper answer recommended\n\n${note}` };
    const given = rest?.outcome === 'answers' ? rest.answers : {};
    return answered({ ...recommendations(context), ...given }, note) ?? noRecommendation(open);
}
function recommendations({ questions }) {
    return Object.fromEntries(questions.flatMap(({ number, question, state }) => {
        const answer = state === 'open' && (0,core_question/* recommendedAnswer */.u5)(question);
        return answer ? [[number, answer]] : [];
    }));
}
function answered(answers, note) {
    if (Object.keys(answers).length === 0)
        return undefined;
    return note ? { outcome: 'answers', answers, note } : { outcome: 'answers', answers };
}
/** "Correction: C" below the last choice is no sign-off. */
function takesBack(below, { choose }, question) {
    return choose !== undefined && wavers((0,reply_lines/* textOf */.b6)(below.filter(reply_lines/* isNew */.BS).slice(0, 1)), choose, question);
}
function asks(text = '') {
    if (!QUESTION_MARK.test(text))
        return false;
    const prose = (0,reply_lines/* linesOf */.Dx)(text).filter((line) => (0,reply_lines/* isNew */.BS)(line) && line.kind === 'prose');
    const source = prose.map((line) => line.text).join('\n');
    return QUESTION_MARK.test((0,markdown/* replaceSpans */.Gg)(source, (0,markdown/* spansOf */.Ly)(source), () => 'code'));
}

// EXTERNAL MODULE: ./src/text/reply/command-line.ts + 1 modules
var command_line = __webpack_require__(6149);
;// CONCATENATED MODULE: ./src/text/reply/depth.ts

const CONTAINER = /[ \t]*(>|(?:[-+*]|\d{1,9}[.)])(?=[ \t]))/gy;
const FENCE = /^\s*(?:```[^`]*$|~~~)/;
const RULE = /^[-* \t]*$/;
/** Whether quotes and lists nest past the limit, judged by their marks and without the parser. */
function nestsTooDeeply(markdown) {
    let listColumns = [];
    let fenced = false;
    for (const line of markdown.split(/\r\n?|\n/)) {
        if (FENCE.test(line))
            fenced = !fenced;
        if (fenced || RULE.test(line))
            continue;
        let quotes = 0;
        for (const { 0: prefix, 1: mark = '', index } of line.matchAll(CONTAINER)) {
            const column = index + prefix.length - mark.length;
            if (mark === '>')
                quotes++;
            else
                listColumns = [...listColumns.filter((outer) => outer < column), column];
            const lists = listColumns.filter((outer) => outer <= column).length;
            if (quotes + lists > limits/* LIMITS */.b.markdownDepth)
                return true;
        }
    }
    return false;
}

// EXTERNAL MODULE: ./src/text/reply/mentions-shipper.ts
var mentions_shipper = __webpack_require__(32829);
;// CONCATENATED MODULE: ./src/text/reply/echo.ts
// Finds text that repeats Shipper's own comments. It compares words alone, because mail clients
// drop the markup and wrap the lines anew.


/** Fewer words in a row than this can be the same by chance. */
const RUN = 5;
/** How many of the places where a run of words occurs are tried, which keeps the search linear. */
const PLACES = 8;
const OPTION = /^\s*[-*] \W*[A-Z]\. .*/;
/** Options, code and people's quoted words may well be typed again, and are then new. */
const COPYABLE = new RegExp(`(${OPTION.source}|^>.*|\`[^\`]*\`)`);
function markEchoes(lines, ownComments) {
    const rows = lines.map(({ text }) => (0,plain/* wordsOf */.Z9)(text).map((word) => ({ word })));
    const words = rows.flat();
    const own = ownComments.map(ownWords);
    // However short a comment is, all of it is no chance.
    const isWholeCopy = own.some((each) => each.length === words.length && isSame(each, words));
    if (isWholeCopy && words.length > 0)
        return lines.map((line) => ({ ...line, echo: true }));
    if (words.length < RUN)
        return lines;
    matchStretches(words, own.flat());
    let start = 0;
    return lines.map((line, index) => {
        const row = rows[index] ?? [];
        const echo = isEcho(row, words[start - 1], words[start + row.length]);
        start += row.length;
        return echo ? { ...line, echo } : line;
    });
}
function ownWords(comment) {
    let fenced = false;
    // Read as a reply is, so that hidden HTML comments are gone from both.
    return (0,reply_lines/* linesOf */.Dx)(comment).flatMap(({ text: line }) => {
        if (/^\s*(```|~~~)/.test(line))
            fenced = !fenced;
        const words = line
            .split(COPYABLE)
            .flatMap((part, index) => (0,plain/* wordsOf */.Z9)(part).map((word) => ({ word, isMatch: index % 2 === 1 })));
        return words.map(({ word, isMatch }, index) => ({
            word,
            copyable: fenced || isMatch,
            startsLine: index === 0,
            startsOption: index === 0 && OPTION.test(line),
            endsLine: index === words.length - 1,
        }));
    });
}
function matchStretches(words, own) {
    const places = new Map();
    own.forEach((_, place) => {
        const run = runAt(own, place);
        places.set(run, [place, ...(places.get(run) ?? [])].slice(0, PLACES));
    });
    for (let at = 0; at + RUN <= words.length;) {
        const stretches = (places.get(runAt(words, at)) ?? []).map((place) => {
            let length = RUN;
            while (own[place + length] && own[place + length]?.word === words[at + length]?.word)
                length++;
            return own.slice(place, place + length);
        });
        const longest = stretches.sort((a, b) => b.length - a.length)[0] ?? [];
        if (!isCopied(longest)) {
            words.slice(at, at + longest.length).forEach((word, offset) => {
                word.repeats = longest[offset];
                word.stretch = at;
            });
        }
        at += longest.length || 1;
    }
}
function isSame(own, words) {
    return own.every(({ word }, index) => word === words[index]?.word);
}
function runAt(words, start) {
    const run = words.slice(start, start + RUN);
    return run.map(({ word }) => word).join(' ');
}
/** One word of prose beside a copied example can be chance. Two options in a row cannot. */
function isCopied(stretch) {
    const prose = stretch.filter(({ copyable }) => !copyable);
    return prose.length < 2 && stretch.filter(({ startsOption }) => startsOption).length < 2;
}
/** A short answer such as `A` can extend a stretch by chance, but then it ends in mid-line. */
function isEcho(row, before, after) {
    const [first, last] = [row[0], row.at(-1)];
    if (!first?.repeats || !last?.repeats || row.some(({ repeats }) => !repeats))
        return false;
    if (row.length >= RUN)
        return true;
    const startsWell = first.repeats.startsLine || before?.stretch === first.stretch;
    const endsWell = last.repeats.endsLine || after?.stretch === last.stretch;
    return startsWell && endsWell;
}

;// CONCATENATED MODULE: ./src/text/reply/new-lines.ts




/** A comment's lines with what a mail client added gone, and with every quotation marked. */
function sortLines(body, ownComments) {
    const lines = withoutEmailParts(markEchoes((0,reply_lines/* linesOf */.Dx)(body), ownComments));
    return adoptQuotations(absorbMarkup(lines));
}
/** Rules and bullets that follow repeated text have no words to compare, but belong to it. */
function absorbMarkup(lines) {
    let afterEcho = false;
    return lines.map((line) => {
        if (line.kind === 'blank')
            return line;
        const isMarkup = /^(?:[-_*=\s]*|\s*<https?:\S*>\W?)$/.test((0,plain/* plain */.pj)(line.text));
        if (afterEcho && isMarkup)
            return { ...line, echo: true };
        afterEcho = line.echo === true;
        return line;
    });
}
/** A quotation inside an item, or after a colon, is part of what the author says. */
function adoptQuotations(lines) {
    const adopted = new Set();
    let above;
    for (const run of runsOf(lines)) {
        const isIntroduced = run[0]?.nested || above?.text.trimEnd().endsWith(':');
        const isForeign = run.every(({ echo }) => !echo) && run.some((line) => hasWords(line));
        if (isIntroduced && isForeign)
            run.filter(reply_lines/* isQuoted */.f5).forEach((line) => adopted.add(line));
        above = run.findLast(reply_lines/* isNew */.BS);
    }
    // Like code, it is kept verbatim and is never a command or an item.
    return lines.map((line) => (adopted.has(line) ? { ...line, kind: 'code' } : line));
}
function hasWords({ text }) {
    return (0,plain/* wordsOf */.Z9)(text).length > 0;
}
/** The lines in runs that are, by turns, quoted and new. A blank line stays with the run above. */
function runsOf(lines) {
    const runs = [];
    for (const line of lines) {
        const run = runs.at(-1);
        if (run?.[0] && (line.kind === 'blank' || (0,reply_lines/* isQuoted */.f5)(line) === (0,reply_lines/* isQuoted */.f5)(run[0])))
            run.push(line);
        else if (line.kind !== 'blank')
            runs.push([line]);
    }
    return runs;
}

;// CONCATENATED MODULE: ./src/text/reply/quoted.ts
// What a quotation takes from the question comment.





/** Prepares the comparison once, for all the quotations of a comment. */
function quotationReader(context) {
    const comments = context.ownComments.filter((body) => (0,marker/* markerOf */.w)(body)?.startsWith('questions-'));
    const commentWords = comments.map(phrase).join('');
    const closings = comments.map(closingOf).filter((closing) => closing.trim());
    const questions = context.questions.map((known) => ({
        ...known,
        heading: phrase(`${known.number} ${known.question.header}`),
        header: phrase(known.question.header),
        asked: phrase(known.question.question),
    }));
    return (quoted) => {
        const rows = quoted.map(({ text }) => phrase(text)).filter((row) => row.trim());
        const text = phrase(rows.join(''));
        const byHeading = questions.filter(({ heading }) => rows.some((row) => row.startsWith(heading)));
        const byText = questions.filter(({ asked, header }) => {
            if (rows.includes(asked) || rows.includes(header))
                return true;
            return isLong(asked) && (text.includes(asked) || (isLong(text) && asked.includes(text)));
        });
        // Two rounds may ask in the same words, and then the heading's number tells them apart.
        const others = byText.filter(({ asked }) => !byHeading.some((one) => one.asked === asked));
        const [shown, another] = [...byHeading, ...others];
        const isPastQuestions = closings.some((closing) => text.includes(closing));
        if (shown && !another && !isPastQuestions) {
            return { ofQuestions: true, question: shown.number, subject: `Question ${shown.number}` };
        }
        const subject = shown ? undefined : optionAt(text, context.questions);
        const isExcerpt = rows.some((row) => isLong(row) && commentWords.includes(row));
        return { ofQuestions: Boolean(shown ?? subject) || isExcerpt, subject };
    };
}
function optionAt(text, questions) {
    const [subject, rival] = questions.flatMap(({ number, question }) => question.options.flatMap(({ label }, index) => {
        const letter = (0,core_question/* optionLetter */.gv)(index);
        const isQuotedHere = text.startsWith(phrase(`${letter} ${label}`));
        return isQuotedHere ? [`Question ${number}, option ${letter}`] : [];
    }));
    return rival ? undefined : subject;
}
/**
 * Words from the line on how to reply, below which no question's answer is expected. Its examples
 * are left out, because they change as answers come in.
 */
function closingOf(comment) {
    const rule = comment.lastIndexOf('\n---\n');
    const pieces = rule < 0 ? [] : comment.slice(rule).split(/`[^`]*`/);
    return pieces.map(phrase).find(isLong) ?? '';
}
/** Whether a phrase has the three words that make it unlikely to match by chance. */
function isLong(words) {
    return words.trim().split(' ', 3).length === 3;
}
/** The words with a space at each end, so that `includes` finds only whole ones. */
function phrase(text) {
    return ` ${(0,plain/* wordsOf */.Z9)(text).join(' ')} `;
}
/** The new words as a note. A line such as `> Question 2` stands in for what they respond to. */
function noteOf(lines, readQuotation) {
    const runs = runsOf(lines);
    const parts = runs.map((run, index) => {
        if (!run.some(reply_lines/* isQuoted */.f5))
            return (0,reply_lines/* textOf */.b6)(run);
        const subject = index < runs.length - 1 && readQuotation(run).subject;
        return subject ? `> ${subject}` : '';
    });
    return parts.filter(Boolean).join('\n\n');
}

;// CONCATENATED MODULE: ./src/text/reply/heads.ts
// The start of an item, which names its question: `1.`, `Q1:`, `#1 -`, `1b` or `Format:`.


const BULLET = /^\s*(?:[-+*•]\s+|#{1,6}\s+)?/;
const NUMBER = String.raw `(?<open>[*_\x60]{0,3})[([]?(?<prefix>(?:q|question|answer|re) ?#?|#)?` +
    String.raw `(?<digits>\d{1,3})(?!\d)(?:\ufe0f?\u20e3|[*_]{1,3}(?=[.):\s]))?` +
    String.raw `(?<mark>\\?[.)\]]\)?:?(?!\d)| ?:(?!\d)| ?(?:[-=]>|[→=、])| ?-+(?! ?\d)|,(?= ?[a-z]\b))?`;
const FIRST = new RegExp(`^${NUMBER}`, 'i');
const LATER = new RegExp(String.raw `(?<=[\s,;])${NUMBER}`, 'gi');
const AFTER_TITLE = /^[*_]*\s*(?:[:=→]|-+>?(?=\s)|$)(?:[*_]+(?=\s|$))?/;
const LETTERS = /^[a-z](?:[,&+ ]+[a-z])*[.!]?$/i;
/** The items that start on this line, or `unclear` if it may name a question but need not. */
function headsOf(text, questions) {
    const line = text.slice(BULLET.exec((0,plain/* plain */.pj)(text))?.[0].length).trimEnd();
    const match = FIRST.exec((0,plain/* plain */.pj)(line));
    if (!match)
        return titledHeads(line, questions);
    const pieces = cut(line, match, questions);
    if (pieces === 'unclear')
        return pieces;
    const heads = pieces.map((piece) => withoutTitle(piece, questions));
    return heads.every((head) => head !== undefined) ? heads : 'unclear';
}
/** Cuts `1. B 2. A` in two, but not `1. B, as in version 2. It is faster`. */
function cut(line, first, questions) {
    const find = (number) => questions.find((known) => known.number === number);
    const choiceOf = ({ number, words }) => {
        const question = find(number)?.question;
        const choice = question && readChoice(words, question);
        if (choice?.kind === 'certain')
            return choice.answer.text ? 'explained' : 'bare';
        return LETTERS.test(words) ? 'bare' : undefined;
    };
    const [whole] = piecesAt(line, [first]);
    if (!whole)
        return [];
    if (choiceOf(whole) === 'bare')
        return [whole];
    const later = [...(0,plain/* plain */.pj)(line).matchAll(LATER)].filter((match) => {
        const after = line.slice(match.index + match[0].length);
        if (match.index < first[0].length || !/\S/.test(after))
            return false;
        const isAsked = find(numberOf(match)) !== undefined && numberOf(match) !== whole.number;
        return isAsked || /^ ?[a-z](?:$|[ ,;]+\d)/i.test(after);
    });
    const all = piecesAt(line, [first, ...later]);
    if (all.every(choiceOf))
        return all;
    const isIssueLink = first.groups?.prefix === '#' && !find(whole.number);
    if (isIssueLink || (!whole.marked && !find(whole.number)))
        return [];
    if (!whole.marked)
        return /^[.:]\d/.test(whole.words) ? [] : 'unclear';
    const marked = piecesAt(line, [first, ...later.filter(isMarked)]);
    if (marked.length === 1)
        return all[0] && choiceOf(all[0]) === 'bare' ? 'unclear' : marked;
    const isCertain = marked.slice(1).every((piece, index) => {
        const before = marked[index];
        // In "1. & 2. yes" or "1. und 2. ja", what stands between the numbers only joins them.
        if (!before || (/^\P{Lu}{0,3}$/u.test(before.words) && !choiceOf(before)))
            return false;
        return choiceOf(before) === 'bare' || (piece.number === before.number + 1 && choiceOf(piece));
    });
    return isCertain ? marked : 'unclear';
}
function piecesAt(line, matches) {
    return matches.map((match, index) => {
        const next = matches[index + 1];
        const open = match.groups?.open ?? '';
        let words = line.slice(match.index + match[0].length, next?.index).trim();
        if (next)
            words = words.replace(/(?:[,;/|]|\band)$/, '').trimEnd();
        // The emphasis that opened before the number closes after it, or at the end of the item.
        if (open && !match[0].includes(open, open.length))
            words = words.replace(open, '').trim();
        return { number: numberOf(match), words, marked: isMarked(match) };
    });
}
function numberOf(match) {
    return Number(match.groups?.digits);
}
function isMarked({ groups, 0: head }) {
    return Boolean(groups?.mark) || /^q/i.test(groups?.prefix ?? '') || head.includes('\u20e3');
}
/** `1. Format: B` is `1. B`. With another question's title, it is unclear which is meant. */
function withoutTitle({ number, words }, questions) {
    const own = questions.find((known) => known.number === number);
    const head = { number, words, titled: false };
    if (!own || readChoice(words, own.question).kind === 'certain')
        return head;
    const rest = afterTitle(words, own);
    if (rest !== undefined)
        return { number, words: afterTitle(rest, own) ?? rest, titled: true };
    return questions.some((other) => afterTitle(words, other)) ? undefined : head;
}
function titledHeads(line, questions) {
    const named = questions.filter((known) => afterTitle(line, known) !== undefined);
    const live = named.filter(({ state }) => state !== 'closed');
    const [known, rival] = live.length > 0 ? live : named;
    if (!known)
        return [];
    if (rival)
        return 'unclear';
    const words = afterTitle(line, known) ?? '';
    const holdsAnother = [...(0,plain/* plain */.pj)(words).matchAll(/[,;.] /g)].some(({ index }) => questions.some((other) => afterTitle(words.slice(index + 2), other)));
    return holdsAnother ? 'unclear' : [{ number: known.number, words, titled: true }];
}
/** The words after the question's header or its full text, if they start with either. */
function afterTitle(words, { question }) {
    const typed = (0,plain/* plain */.pj)(words.slice(0, question.question.length + question.header.length + 20));
    const asked = (0,plain/* endOfPhrase */.qZ)(typed, 0, question.question);
    if (asked !== undefined)
        return words.slice(asked).replace(/^[*_]*\s*(?:[-:–—] )?/, '');
    const end = (0,plain/* endOfPhrase */.qZ)(typed, 0, question.header);
    const mark = end === undefined ? undefined : AFTER_TITLE.exec(typed.slice(end))?.[0];
    return mark === undefined ? undefined : words.slice((end ?? 0) + mark.length).trim();
}

;// CONCATENATED MODULE: ./src/text/reply/items.ts
// Divides a comment into items, one for each question that it names, and the words around them.




function divide(lines, questions, readQuotation) {
    const division = { items: [], lead: [], loose: [], unclear: false };
    let quoted;
    for (const run of runsOf(lines)) {
        if (run.some(reply_lines/* isQuoted */.f5))
            quoted = readQuotation(run).question;
        else
            addRun(division, run, quoted, questions);
    }
    const items = renumbered(division.items);
    const repeats = new Set(items.map(({ number }) => number)).size < items.length;
    return { ...division, items, unclear: division.unclear || repeats };
}
function addRun(division, run, quoted, questions) {
    const { items } = division;
    const startsIndented = run[0]?.kind === 'indented';
    let item;
    let inner;
    for (const line of run) {
        const mayStartItem = line.kind === 'prose' || (line.kind === 'indented' && startsIndented);
        const found = mayStartItem && !(line.nested && item) ? headsOf(line.text, questions) : [];
        const heads = found === 'unclear' ? [] : found;
        const [head] = heads;
        if (found === 'unclear')
            division.unclear = true;
        if (item && head && !head.titled && continuesInnerList(item, line, head.number, inner)) {
            inner = { list: line.list, length: head.number };
            item.lines.push(line);
            const question = questions.find(({ number }) => number === head.number)?.question;
            if (question && readChoice(head.words, question).kind !== 'text')
                division.unclear = true;
        }
        else if (head) {
            if (!item && quoted !== undefined && quoted !== head.number)
                division.unclear = true;
            if (inner?.length === 1)
                division.unclear = true;
            for (const { number, words, titled } of heads) {
                item = { number, lines: [{ ...line, text: words }], titled: titled || number === quoted };
                items.push(item);
            }
            inner = undefined;
        }
        else if (item) {
            item.lines.push(line);
        }
        else if (quoted !== undefined) {
            item = { number: quoted, lines: [line], titled: true };
            items.push(item);
        }
        else {
            (items.length === 0 ? division.lead : division.loose).push(line);
        }
    }
    if (inner?.length === 1)
        division.unclear = true;
}
/** A new list that counts from 1 again, below an item's words, is part of those words. */
function continuesInnerList(item, line, number, inner) {
    if (line.list === undefined)
        return false;
    if (inner)
        return line.list === inner.list && number === inner.length + 1;
    if (number !== 1)
        return false;
    const isIntroduced = item.lines.findLast(reply_lines/* isNew */.BS)?.text.trimEnd().endsWith(':') ?? false;
    return isIntroduced || line.list !== item.lines[0]?.list;
}
/** GitHub counts on from the first number of a list, and people who type it thrice rely on that. */
function renumbered(items) {
    const [first] = items;
    const list = first?.lines[0]?.list;
    if (!first || list === undefined)
        return items;
    const isUniform = items.every(({ number, lines }) => number === first.number && lines[0]?.list === list);
    if (!isUniform || items.length === 1)
        return items;
    // A title names the question that was typed, whatever GitHub shows.
    if (items.slice(1).some(({ titled }) => titled))
        return items;
    return items.map((item, index) => ({ ...item, number: first.number + index }));
}

;// CONCATENATED MODULE: ./src/text/reply/read-words.ts
// Decides whom the words of a comment are for, and whether they are answers or a note.







const read_words_ADDRESS = /^\W{0,3}(?:(?:hi|hey|hello|cc|fyi|ping)[,:!]?\s+)?@([a-z\d][\w/-]*)/i;
const OWN_NAME = /shipper|^github-actions$/i;
const NUMBERED = /^\W{0,3}q?\d{1,3}(?:[.):]\s|[-,] ?\d|[a-z]\b)/i;
const ITEM_IN_LINE = / \d{1,3}[.):] ?[A-Z](?=[.,;]|$| \d)/m;
/** `undefined` if the words are not meant for Shipper. After `/shipper answer` they always are. */
function readWords(lines, context, commanded) {
    const readQuotation = quotationReader(context);
    const division = divide(lines, context.questions, readQuotation);
    const { items, lead, unclear } = division;
    const quotations = runsOf(lines)
        .filter((run) => run.some(reply_lines/* isQuoted */.f5))
        .map(readQuotation);
    const quotesQuestions = quotations.some(({ ofQuestions }) => ofQuestions);
    const isMeant = commanded || quotesQuestions || context.asked;
    const hasChoice = items.some((item) => isChoice(item, context));
    const note = { outcome: 'note', note: noteOf(lines, readQuotation) };
    if (!commanded && addressesAnother(lines, context)) {
        return quotesQuestions || hasChoice ? note : undefined;
    }
    if (items.length === 0) {
        const typed = (0,plain/* plain */.pj)((0,reply_lines/* textOf */.b6)(lines));
        const looksNumbered = (unclear && NUMBERED.test(typed)) || ITEM_IN_LINE.test(typed);
        // A short reply below an option, or below someone else's words, responds to those.
        const opensWithQuotation = lines.find(({ kind }) => kind !== 'blank')?.kind === 'quote';
        const [first] = quotations;
        const isAside = opensWithQuotation && (!quotesQuestions || first?.subject !== undefined);
        const reading = looksNumbered || isAside ? undefined : readBare(lines, context, commanded);
        if (reading?.outcome === 'answers')
            return reading;
        return isMeant || looksNumbered ? (reading ?? note) : undefined;
    }
    // A list that has an introduction, and no choice in it, need not be about the questions.
    const introduction = (0,plain/* plain */.pj)((0,reply_lines/* textOf */.b6)(lead));
    if (introduction && !commanded && !hasChoice && !items.some(({ titled }) => titled)) {
        if (/:[*_]{0,2}$/.test(introduction))
            return isMeant ? note : undefined;
        if (!isMeant)
            return note;
    }
    return readItems(division, context) ?? note;
}
function addressesAnother(lines, { questions }) {
    const name = read_words_ADDRESS.exec((0,plain/* plain */.pj)(lines.find(reply_lines/* isNew */.BS)?.text ?? '').trim())?.[1];
    if (name === undefined || OWN_NAME.test(name))
        return false;
    // `@types/node` may be an option.
    const labels = questions.flatMap(({ question }) => question.options.map(({ label }) => label));
    return !labels.some((label) => label.includes(`@${name}`));
}
function isChoice({ number, lines }, { questions }) {
    const question = questions.find((known) => known.number === number)?.question;
    return question !== undefined && readChoice((0,reply_lines/* textOf */.b6)(lines.slice(0, 1)), question).kind !== 'text';
}

;// CONCATENATED MODULE: ./src/text/reply/read-reply.ts
// Reads a comment as commands, answers or a note. It takes only what is certain, and leaves the
// rest to the agent: docs/replying.md gives the rules.












const RECOMMENDED = /^\W*(all )?recommended[^\w?]*$/i;
const NOT_FOR_SHIPPER = ignored('It is not meant for Shipper.');
function readReply(body, context) {
    if ((0,marker/* markerOf */.w)(body.trimStart()))
        return ignored("It is one of Shipper's own comments.");
    if (body.length > limits/* LIMITS */.b.replyCharacters)
        return unread(TOO_LONG, body, context);
    if (nestsTooDeeply(body))
        return unread(TOO_DEEP, body, context);
    const lines = sortLines(body, context.ownComments);
    if (!lines.some(reply_lines/* isNew */.BS))
        return ignored('It has no new words.');
    const said = lines.map(command_line/* readCommandLine */.y);
    const commands = new Map();
    // One mistake refuses the whole comment, so that no half of it runs.
    for (const [index, one] of said.entries()) {
        if (one?.kind === 'mistake')
            return refused(one.reason);
        if (one?.kind !== 'command')
            continue;
        if (lines[index]?.lazy)
            return INSIDE_QUOTATION;
        commands.set(JSON.stringify(one.command), one.command);
    }
    const reading = readRest(lines, said, context);
    if (commands.size === 0)
        return reading ?? NOT_FOR_SHIPPER;
    const also = said.some(isForAgent) ? reading : besideCommands(reading, lines, said);
    return { outcome: 'command', commands: [...commands.values()], ...(also && { also }) };
}
/** The new words of a comment, verbatim, less `/shipper answer` or `/shipper note`. */
function newWords(body, ownComments) {
    const lines = sortLines(body, ownComments);
    return (0,reply_lines/* textOf */.b6)(lines.map((line) => {
        const said = (0,command_line/* readCommandLine */.y)(line);
        return isForAgent(said) ? { ...line, text: said.words } : line;
    }));
}
/** Reads what is left of the comment without its commands. */
function readRest(lines, said, context) {
    const rest = withoutCommands(lines, said);
    const isEmpty = !rest.some(reply_lines/* isNew */.BS);
    if (said.some((one) => one?.kind === 'note')) {
        if (isEmpty)
            return EMPTY_NOTE;
        return { outcome: 'note', note: noteOf(rest, quotationReader(context)) };
    }
    if (!said.some((one) => one?.kind === 'answer')) {
        return isEmpty || !isListening(context) ? undefined : readWords(rest, context, false);
    }
    const live = context.questions.filter(({ state }) => state !== 'closed');
    if (!isListening(context) || (isEmpty && live.length === 0))
        return NOTHING_ASKED;
    if (RECOMMENDED.test((0,plain/* plain */.pj)((0,reply_lines/* textOf */.b6)(rest))))
        return readRecommended(undefined, context);
    if (said.some(takesRecommended)) {
        return readRecommended(isEmpty ? undefined : readWords(rest, { ...context, asked: true }, false), context);
    }
    return isEmpty ? emptyAnswer(live) : readWords(rest, context, true);
}
/** Beside a command, answers still count, and so do the words after one that starts work. */
function besideCommands(reading, lines, said) {
    if (reading?.outcome === 'answers' || reading?.outcome === 'refused')
        return reading;
    const start = said.findIndex((one) => one?.kind === 'command' && one.words !== undefined);
    const note = start < 0 ? '' : (0,reply_lines/* textOf */.b6)(withoutCommands(lines.slice(start), said.slice(start)));
    // Words that stand only above a command are talk, unless they take up a question.
    const isAboutQuestions = /^(> Question|\W*q?\d)/i.test(reading?.note ?? '');
    if (isAboutQuestions)
        return reading;
    return note ? { outcome: 'note', note } : undefined;
}
function withoutCommands(lines, said) {
    return lines.flatMap((line, index) => {
        const one = said[index];
        if (!one)
            return [line];
        const words = one.kind === 'mistake' ? undefined : one.words;
        if (!words?.trim() || takesRecommended(one))
            return [];
        // The command hid a first item from the parser, which starts the list on the next line.
        const list = lines[index + 1]?.list;
        return [{ text: words, kind: 'prose', list, commanded: one.kind === 'answer' }];
    });
}
function unread(refusal, body, context) {
    const mayAnswer = isListening(context) && (context.asked || /^\W{0,4}q?\d/i.test(body));
    return mayAnswer || (0,mentions_shipper/* mentionsShipper */.B)(body) ? refusal : NOT_FOR_SHIPPER;
}
function isForAgent(said) {
    return said?.kind === 'answer' || said?.kind === 'note';
}
function takesRecommended(said) {
    return said?.kind === 'answer' && RECOMMENDED.test((0,plain/* plain */.pj)(said.words));
}
function isListening({ listening, questions }) {
    return listening || questions.some(({ state }) => state === 'open');
}
function ignored(reason) {
    return { outcome: 'ignored', reason };
}


/***/ })

};
