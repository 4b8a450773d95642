export const id = 2254;
export const ids = [2254,2747];
export const modules = {

/***/ 62254:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  neutralise: () => (/* binding */ neutralise),
  f: () => (/* binding */ neutraliseLine)
});

// EXTERNAL MODULE: ./src/text/reply/markdown.ts
var reply_markdown = __webpack_require__(8023);
;// CONCATENATED MODULE: ./src/text/contain.ts
// Keeps a piece of Markdown from reaching past its own end, where it could hide what follows.

/** A zero-width space. Inside a mention, a keyword or a tag, it disarms that and does not show. */
const BREAK = '\u200b';
const OPENER = /<(?=[a-z/!?])/gi;
const AUTOLINK = /<(?:https?:\/\/[^\s<>`"']*|[\w.+-]+@[\w.-]+)>/;
const TAG = /<(\/?)([a-z][a-z\d]*)(?:(?: +[a-z-]+(?:="[^"<>`\n]*"|=\w+)?)* *\/?>)/;
const HTML = new RegExp(`${AUTOLINK.source}|${TAG.source}|${OPENER.source}`, 'gi');
const EMPTY_TAG = /^(?:br|hr|img)$/;
const INLINE_TAG = /^(?:a|b|i|em|strong|code|kbd|su[bp]|del|ins)$/;
const BLOCK_TAG = /^(?:details|summary|pre|p|div|[uo]l|li|h[1-6]|t(?:able|head|body|[rhd]))$/;
/** After these, a backtick may belong to a link's address or title and open no code span. */
const OPEN_LINK = /\]\((?![^\s`()]*\))|^[ >]*\[[^[\]]*\]:/m;
const ADDRESS = /https?:\/\/|www\./i;
const TABLE_RULE = /^[\s>]{0,40}\|? *:?-+:? *(?:\||$)/m;
/** Disarming a tag can change how the text after it parses. Honest text settles in two passes. */
const PASSES = 4;
/** The text with its last fence closed, and with all HTML disarmed that is not plain and paired. */
function contain(markdown) {
    let text = markdown;
    for (let pass = 0; pass < PASSES; pass++) {
        const next = withoutLooseHtml(text);
        if (next === text)
            return withFenceClosed(text);
        text = next;
    }
    return withFenceClosed(withoutHtml(text));
}
function withoutHtml(text) {
    return text.replace(OPENER, `<${BREAK}`);
}
/** The whole text in parts, which give it back when joined by newlines. */
function partsOf(markdown) {
    const lines = markdown.split('\n');
    const parts = [];
    const containers = new Map();
    const hasFootnotes = markdown.includes('[^');
    let at = 0;
    const add = (to, kind, container, isParsed = true) => {
        const source = lines.slice(at, to).join('\n');
        if (to > at)
            parts.push({ source, kind, container, spans: isParsed ? sure(source, kind) : [] });
        at = Math.max(at, to);
    };
    for (const { token, from, to } of (0,reply_markdown/* blocksOf */.SH)(markdown)) {
        if (/^(list_item|blockquote)_open$/.test(token.type))
            containers.set(token.level + 1, from);
        if (!['fence', 'code_block', 'html_block', 'inline'].includes(token.type))
            continue;
        const container = containers.get(token.type === 'inline' ? token.level - 1 : token.level);
        add(from, 'prose', undefined, false);
        // Indentation makes no code under a footnote, nor at the start, where it may be trimmed.
        const isUnsure = token.type === 'code_block' && (hasFootnotes || at === 0);
        if (token.type === 'html_block')
            add(to, 'html', container);
        else if (token.type === 'inline' || isUnsure)
            add(to, 'prose', container, !isUnsure);
        else
            add(to, 'code');
    }
    add(lines.length, 'prose', undefined, false);
    return parts;
}
function sure(source, kind) {
    if (kind === 'code')
        return [{ kind, start: 0, end: source.length }];
    const spans = (0,reply_markdown/* spansOf */.Ly)(source, kind === 'html');
    const isTable = source.includes('|') && TABLE_RULE.test(source);
    const doubt = spans.findIndex((span, index) => {
        const text = source.slice(span.start, span.end);
        const before = source.slice(spans[index - 1]?.end ?? 0, span.start);
        if (isTable && /\n|(?<!\\)\|/.test(text))
            return true;
        if (span.kind === 'comment' && !/^<!--(?:(?!--)[^<>`])*-->$/.test(text))
            return true;
        return OPEN_LINK.test(before) || ADDRESS.test(before.split(/[ \n]/).at(-1) ?? '');
    });
    return doubt < 0 ? spans : spans.slice(0, doubt);
}
function withoutLooseHtml(markdown) {
    const parts = partsOf(markdown);
    const open = [];
    const paired = new Set();
    const doubtful = new Set(parts.filter(({ source }) => /[[`]|^(?: {4}| *\t)/.test(source)));
    eachTag(parts, (id, { closes, name }, part) => {
        // In a paragraph, a block's tag might sit in a link's title or in code, where it is mere text.
        const mayBeText = part.kind !== 'html' && doubtful.has(part);
        const isBlock = BLOCK_TAG.test(name) && !mayBeText;
        if (!isBlock && !INLINE_TAG.test(name))
            return true;
        const scope = isBlock ? part.container : part;
        const last = open.findLastIndex((tag, index) => index < open.length - 8 || tag.name === name);
        const opener = open[last];
        if (!closes)
            open.push({ name, scope, id });
        else if (opener?.name === name && opener.scope === scope) {
            paired.add(opener.id).add(id);
            open.length = last;
        }
        return true;
    });
    return eachTag(parts, (id, { name }) => paired.has(id) || EMPTY_TAG.test(name));
}
/** The text with each tag disarmed that `keeps` rejects, and with all that only looks like one. */
function eachTag(parts, keeps) {
    let id = 0;
    const inProse = (part) => (prose) => prose.replace(HTML, (html, slash, name, at) => {
        if (html === '<')
            return `<${BREAK}`;
        if (name === undefined)
            return html;
        const tag = { closes: slash === '/', name: name.toLowerCase() };
        const isKept = prose.charAt(at - 1) !== '\\' && keeps(id++, tag, part);
        return isKept ? html : withoutHtml(html);
    });
    return parts
        .map((part) => (0,reply_markdown/* replaceSpans */.Gg)(part.source, part.spans, String, inProse(part)))
        .join('\n');
}
function withFenceClosed(markdown) {
    const last = (0,reply_markdown/* blocksOf */.SH)(`${markdown}\n\nwhat follows`).at(-1)?.token;
    if (last?.type !== 'fence')
        return markdown;
    return `${markdown.replace(/\n$/, '')}\n${last.markup}`;
}

// EXTERNAL MODULE: ./src/text/reply/command-line.ts + 1 modules
var command_line = __webpack_require__(6149);
// EXTERNAL MODULE: ./src/text/reply/lines.ts
var reply_lines = __webpack_require__(32871);
// EXTERNAL MODULE: ./src/text/reply/plain.ts
var plain = __webpack_require__(32332);
;// CONCATENATED MODULE: ./src/text/neutralise.ts
// Makes issue text and agent output safe for Shipper to post. A zero-width space goes inside
// whatever GitHub or Shipper would act on, so the text looks the same and does nothing.





const MARKER = /<(?=!--\s*shipper:)/gi;
const AT = /(?:(?<![a-z\d])@|&commat;|&#0*64(?!\d);?|&#x0*40(?![\da-f]);?)(?=[^\s\u200b])/gi;
const LINK = /(?<=^|[ \n(<])https?:\/\/[a-z\d-]+(?:\.[a-z\d-]+)+\/[\w./@%+=?#:~-]*/;
const LINK_OR_AT = new RegExp(`(${LINK.source})|${AT.source}`, 'gi');
const LINK_TEXT = /\[(?:(?!:\/\/)[^[\]])*\]/g;
const KEYWORD = /(?<![a-z\d])(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?![a-z\d])/gi;
const ENTITY_WORD = /(?:[a-z]|&#\d{1,7};|&#x[\da-f]{1,6};)+/gi;
const GAP = /^(?:<(?!http)[^<>]*>|&(?!num;|#0*35;|#x0*23;)#?\w+;|[^a-z\d#&])*/i;
const ISSUE = /^(?:[\w./\\-]*(?:#|&num;|&#)|gh\\?-\d|(?:[^\]\n]*\])?\S*\/(?:issues|pull)\/\d)/i;
/** How far after a keyword its issue is looked for, which keeps the search linear. */
const REACH = 300;
/** For Markdown that starts on a line of its own. Code keeps its text wherever that is safe. */
function neutralise(markdown) {
    const contained = contain(markdown.replace(/\r\n?/g, '\n').replace(MARKER, `<${BREAK}`));
    const quiet = partsOf(contained).map(withoutMentionsInProse).join('\n');
    // A description can become a commit message, in which code marks protect no keyword.
    return withoutCommands(withoutKeywords(quiet));
}
/** For titles, labels, table cells and commit subjects, where code marks protect nothing. */
function neutraliseLine(text) {
    const line = text
        .replace(/[\r\n\u0085\u2028\u2029]+/g, ' ')
        .trim()
        .replace(/^(?=```|~~~)/, BREAK);
    return withoutCommands(withoutKeywords(withoutMentions(withoutHtml(line))));
}
function withoutMentions(text) {
    return text.replace(AT, `$&${BREAK}`);
}
function withoutMentionsInProse({ source, kind, spans }) {
    // An address is a link, and may hold an `@`, except in HTML or after an open bracket.
    const hasLinks = kind === 'prose' && !source.replace(LINK_TEXT, '').includes('[');
    const inProse = (prose) => prose.replace(LINK_OR_AT, (match, link) => {
        if (link === undefined)
            return match + BREAK;
        return hasLinks ? link : withoutMentions(link);
    });
    // A comment shows as nothing, so an `@` before it could join up with a name after it.
    return (0,reply_markdown/* replaceSpans */.Gg)(source, spans, (text, span) => (span.kind === 'code' ? text : withoutMentions(text)), inProse).replace(/@(?=<!--)/g, `@${BREAK}`);
}
/** Breaks the keyword and not the reference, which stays a link. */
function withoutKeywords(text) {
    return text.replace(ENTITY_WORD, (word, at) => {
        const letters = word.replace(/&#(\w+);/g, (_, code) => String.fromCharCode(Number(`0${code}`)));
        if (letters.search(KEYWORD) < 0)
            return word;
        const after = text.slice(at + word.length, at + word.length + REACH);
        const reference = after.replace(GAP, '');
        const mayClose = ISSUE.test(reference) || (reference === '' && after.length === REACH);
        return mayClose || letters !== word ? word.replace(/[a-z]|&#\w+;/i, `$&${BREAK}`) : word;
    });
}
/** The reader itself says which lines it would take for commands. */
function withoutCommands(text) {
    const read = (0,reply_lines/* linesOf */.Dx)(text);
    const lines = text.split('\n').map((line, index) => {
        const seen = read[index];
        if (!seen || !(0,command_line/* readCommandLine */.y)(seen))
            return line;
        const names = [...(0,plain/* plain */.pj)(line).matchAll(/sh?ip/gi)].map((name) => name.index + 1);
        return [0, ...names].map((start, nth) => line.slice(start, names[nth])).join(BREAK);
    });
    return lines.join('\n');
}


/***/ }),

/***/ 6149:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ readCommandLine)
});

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./src/core/stages.ts
var stages = __webpack_require__(24728);
;// CONCATENATED MODULE: ./src/text/reply/command-arguments.ts
// The commands that take arguments. Each gives its command, or advice on how to write it.


function forceStop(rest) {
    const words = argumentsOf(rest);
    const [token, ...extra] = words.filter((word) => word !== 'token');
    if (token === undefined)
        return { verb: 'force-stop' };
    if (extra.length === 0 && /^[a-z\d-]+$/.test(token))
        return { verb: 'force-stop', token };
    return '`/shipper force-stop` takes only the token from its preview. Alone, it shows one.';
}
function unlock(rest) {
    const words = argumentsOf(rest);
    if (words.some((word) => word !== 'abandon')) {
        return 'Write `/shipper unlock` or `/shipper unlock --abandon`.';
    }
    return { verb: 'unlock', abandon: words.length > 0 };
}
function command_arguments_reset(rest) {
    const words = argumentsOf(rest);
    const [name = '', ...extra] = words.filter((word) => word !== 'to' && word !== 'dry-run');
    const stage = stages/* STAGES */.an.find((known) => known === name);
    if (stage && extra.length === 0) {
        return { verb: 'reset', stage, dryRun: words.includes('dry-run') };
    }
    const example = stages/* STAGES */.an.find((known) => known.startsWith(name)) ?? (0,mod/* closest */.kp)(name.slice(0, 30), stages/* STAGES */.an);
    return (`\`/shipper reset\` takes one stage and optionally \`--dry-run\`, as in ` +
        `\`/shipper reset ${example}\`. The stages are ${stages/* STAGES */.an.join(', ')}.`);
}
function retract(rest) {
    const words = argumentsOf(rest);
    const [, issue, label] = /^(?:s?#(\d+)\/|[#q])?(n?\d+)$/.exec(words.join(' ')) ?? [];
    if (label === undefined) {
        return '`/shipper retract` takes one decision, as in `/shipper retract 3` or `n1`.';
    }
    return { verb: 'retract', decision: issue ? `S#${issue}/${label}` : label };
}
/** Flags lose their dashes, of which phones make one long dash, and values lose their quotes. */
function argumentsOf(rest) {
    return rest
        .replace(/[`"'<>]|[.!]$/g, '')
        .replace(/\b(dry|pr) (?=run|open|reviewed)/g, '$1-')
        .split(/[\s=]+/)
        .map((word) => word.replace(/^-+/, ''))
        .filter((word) => word !== '' && word !== 'please');
}

// EXTERNAL MODULE: ./src/text/reply/mentions-shipper.ts
var mentions_shipper = __webpack_require__(32829);
// EXTERNAL MODULE: ./src/text/reply/plain.ts
var plain = __webpack_require__(32332);
;// CONCATENATED MODULE: ./src/text/reply/command-line.ts
// One line that starts with `/shipper`.




const VERBS = [
    ...['groom', 'advance', 'ship', 'merge', 'pause', 'resume', 'stop', 'force-stop', 'unlock'],
    ...['reset', 'retract', 'status', 'sync', 'help', 'answer', 'note', 'ask'],
];
const NAME = /^\s*\/shipper(?:[:,.!?]?(?:\s+|$))/i;
const NEAR_NAME = new RegExp(String.raw `^\s*[*_]{0,2}(?:/ ?|[\\@])${mentions_shipper/* ROUGH_NAME */.U}[-:, ]*`, 'i');
const VERB = /^(force[-_ ]?stop\b|-{0,2}[^\s:,.!?;]*)[:,]?\s*/i;
const COURTESY = /^(?:[\s.,!]|\b(?:please|now|thanks|it|this)\b|\p{Extended_Pictographic})*$/iu;
function readCommandLine({ kind, text, echo }) {
    if (kind !== 'prose' || echo)
        return undefined;
    const typed = (0,plain/* plain */.pj)(text);
    const name = NAME.exec(typed)?.[0];
    if (name === undefined)
        return nearMiss(typed);
    const [spelled = '', verb = ''] = VERB.exec(typed.slice(name.length)) ?? [];
    if (/^[q#]?\d/i.test(verb))
        return { kind: 'answer', words: text.slice(name.length) };
    const spelling = verb.toLowerCase().replace(/^-+/, '');
    const words = text.slice(name.length + spelled.length);
    return readVerb(spelling.replace(/^force.?stop$/, 'force-stop'), words);
}
/** `@shipper stop` and `/shiper stop` are surely attempts, but too far off to act on. */
function nearMiss(typed) {
    const name = NEAR_NAME.exec(typed)?.[0];
    if (name === undefined)
        return undefined;
    const [verb = '', ...rest] = typed
        .slice(name.length)
        .toLowerCase()
        .match(/[\w-]+/g) ?? [];
    if (!VERBS.includes(verb) || (name.includes('@') && rest.length > 0))
        return undefined;
    return mistake(`A command starts its line with exactly \`/shipper\`, as in \`/shipper ${verb}\`.`);
}
function readVerb(verb, words) {
    const rest = (0,plain/* plain */.pj)(words).trim().toLowerCase();
    const isBare = COURTESY.test(rest);
    switch (verb) {
        case 'answer':
        case 'answers':
            return { kind: 'answer', words };
        case 'note':
        case 'ask':
            return { kind: 'note', words };
        case 'groom':
        case 'advance':
        case 'ship':
        case 'resume':
            if (/^-+[a-z]/.test(rest))
                return takesNothing(verb);
            return { kind: 'command', command: { verb }, words: isBare ? '' : words };
        case '':
            return command({ verb: 'help' });
        case 'help':
        case 'status':
        case 'sync':
            return command({ verb });
        // A reason may follow, but "stop using tabs" and "pause after the plan" mean something else.
        case 'pause':
        case 'stop':
            return isBare || /^([.!;(]|-+ )/.test(rest) ? command({ verb }) : takesNothing(verb);
        case 'merge':
            return isBare ? command({ verb }) : takesNothing(verb);
        case 'force-stop':
            return command(forceStop(isBare ? '' : rest));
        case 'unlock':
            return command(unlock(isBare ? '' : rest));
        case 'reset':
            return command(command_arguments_reset(rest));
        case 'retract':
            return command(retract(rest));
        default:
            return unknown(verb);
    }
}
function unknown(verb) {
    const nearest = (0,mod/* closest */.kp)(cut(verb), VERBS);
    const isScrambled = sorted(cut(verb)) === sorted(nearest);
    const named = /^[\p{L}-]{1,30}$/u.test(verb) ? `\`${verb}\`` : 'That';
    const advice = (0,mod/* distance */.Io)(cut(verb), nearest) <= (verb.length > 5 ? 2 : 1) + Number(isScrambled) ||
        verb.startsWith(nearest)
        ? `Did you mean \`/shipper ${nearest}\`?`
        : '`/shipper help` lists them, and `/shipper note <words>` passes words to the agent.';
    return mistake(`${named} is not one of my commands. ${advice}`);
}
function takesNothing(verb) {
    return mistake(`I could not tell what the words after \`/shipper ${verb}\` should change. ` +
        'Put the command alone on its line, or write `/shipper note <words>` to tell the agent.');
}
function sorted(word) {
    return word.split('').sort().join('');
}
/** No name is longer, and comparing spellings is slow on long words. */
function cut(word) {
    return word.slice(0, 30);
}
function command(value) {
    return typeof value === 'string' ? mistake(value) : { kind: 'command', command: value };
}
function mistake(reason) {
    return { kind: 'mistake', reason };
}


/***/ }),

/***/ 32871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BS: () => (/* binding */ isNew),
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   f5: () => (/* binding */ isQuoted),
/* harmony export */   ky: () => (/* binding */ withoutTrailingRules)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8023);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32332);
// A comment as lines that know what Markdown makes of them.


const QUOTE_MARK = /^\s*(?:(?:[-+*]|\d+[.)])\s+)?>/;
function linesOf(body) {
    const source = body
        .replace(/^\ufeff/, '')
        .replace(/\r\n?/g, '\n')
        .replace(/[\u00a0\u2007\u202f]/g, ' ');
    const lines = source.split('\n').map((text) => ({ text, kind: 'prose' }));
    for (const block of (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .blocksOf */ .SH)(source))
        mark(block, lines.slice(block.from, block.to));
    for (const line of lines) {
        if (line.kind !== 'code' && (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(line.text).trim() === '')
            line.kind = 'blank';
    }
    return lines;
}
function mark({ token, from }, lines) {
    switch (token.type) {
        case 'blockquote_open':
            for (const line of lines) {
                if (!QUOTE_MARK.test(line.text))
                    line.lazy = true;
                else if (/^\s*>/.test(line.text))
                    line.kind = 'quote';
            }
            break;
        case 'ordered_list_open':
            for (const line of lines)
                line.list ??= from;
            break;
        case 'list_item_open':
            if (!token.info)
                break;
            for (const line of lines.slice(1))
                line.nested ||= /^( {2}|\t)/.test(line.text);
            break;
        case 'fence':
            setKind(lines, 'code');
            break;
        case 'code_block':
            setKind(lines, 'indented');
            break;
        case 'html_block':
            markSpans(lines, true);
            if (/^\s*<blockquote\b/i.test(token.content))
                setKind(lines, 'quote');
            if (/<(pre|code)\b/i.test(token.content))
                setKind(lines, 'code');
            break;
        case 'inline':
            markSpans(lines, false);
    }
}
function setKind(lines, kind) {
    for (const line of lines)
        if (line.kind === 'prose')
            line.kind = kind;
}
/** Drops comments, and marks the lines that begin inside a code span. */
function markSpans(lines, isHtml) {
    const source = lines.map(({ text }) => text).join('\n');
    const spans = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .spansOf */ .Ly)(source, isHtml);
    if (spans.length === 0)
        return;
    // No carriage return is left in the source, so one can flag a line.
    const visible = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .replaceSpans */ .Gg)(source, spans, (text, { kind }) => kind === 'code' ? text.replaceAll('\n', '\n\r') : text.replace(/[^\n]+/g, ' ')).split('\n');
    lines.forEach((line, index) => {
        const text = visible[index] ?? '';
        if (text.startsWith('\r'))
            setKind([line], 'code');
        line.text = text.replace('\r', '');
    });
}
function isQuoted(line) {
    return line.kind === 'quote' || line.echo === true;
}
/** Whether the line holds something that the author wrote. */
function isNew(line) {
    return line.kind !== 'blank' && !isQuoted(line);
}
function withoutTrailingRules(lines) {
    const isRule = ({ kind, text }) => kind !== 'code' && /^[-_=\s]*$/.test((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(text));
    return lines.slice(0, lines.findLastIndex((line) => !isRule(line)) + 1);
}
/** The author's words, verbatim. A quotation that was left out leaves one blank line. */
function textOf(lines) {
    const kept = [];
    let afterQuotation = false;
    for (const line of lines) {
        if (isQuoted(line))
            afterQuotation = true;
        if (afterQuotation && !isNew(line))
            continue;
        if (afterQuotation && kept.at(-1)?.trim())
            kept.push('');
        kept.push(line.text);
        afterQuotation = false;
    }
    return kept.join('\n').trim();
}


/***/ }),

/***/ 8023:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gg: () => (/* binding */ replaceSpans),
/* harmony export */   Ly: () => (/* binding */ spansOf),
/* harmony export */   SH: () => (/* binding */ blocksOf)
/* harmony export */ });
/* harmony import */ var markdown_it__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65251);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36419);
// Markdown as GitHub divides it: blocks by the parser, and the spans in which text is not prose.


// A level of list takes two of the parser's levels.
const parser = new markdown_it__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A({ html: true, maxNesting: 2 * _core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.markdownDepth + 2 });
parser.disable(['inline', 'reference', 'table', 'lheading']);
/** Every block, each before those that it contains. */
function blocksOf(markdown) {
    return parser
        .parse(markdown, {})
        .flatMap((token) => (token.map ? [{ token, from: token.map[0], to: token.map[1] }] : []));
}
/** The code spans and HTML comments of one block, whose offsets the parser does not report. */
function spansOf(source, isHtml = false) {
    const opener = isHtml ? /<!--/g : /\\[^]|`+|<!--/g;
    const lastRuns = new Map([...source.matchAll(/`+/g)].map((run) => [run[0], run.index]));
    const lastCommentEnd = source.lastIndexOf('-->');
    const spans = [];
    for (let match = opener.exec(source); match; match = opener.exec(source)) {
        const { 0: mark, index: start } = match;
        if (mark === '<!--' && lastCommentEnd > start) {
            opener.lastIndex = source.indexOf('-->', start) + '-->'.length;
            spans.push({ kind: 'comment', start, end: opener.lastIndex });
        }
        else if (mark === '<!--' && isHtml) {
            return [...spans, { kind: 'comment', start, end: source.length }];
        }
        else if ((lastRuns.get(mark) ?? -1) > start) {
            opener.lastIndex = endOfRun(source, mark, opener.lastIndex);
            spans.push({ kind: 'code', start, end: opener.lastIndex });
        }
    }
    return spans;
}
function endOfRun(source, run, from) {
    const runs = /`+/g;
    runs.lastIndex = from;
    let match = runs.exec(source);
    while (match && match[0] !== run)
        match = runs.exec(source);
    return match ? runs.lastIndex : source.length;
}
/** The source with each span replaced, and optionally the prose between them. */
function replaceSpans(source, spans, inSpan, between = (text) => text) {
    let result = '';
    let at = 0;
    for (const span of spans) {
        result += between(source.slice(at, span.start));
        result += inSpan(source.slice(span.start, span.end), span);
        at = span.end;
    }
    return result + between(source.slice(at));
}


/***/ })

};
