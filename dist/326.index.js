export const id = 326;
export const ids = [326];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 70326:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   explainIssues: () => (/* binding */ explainIssues),
/* harmony export */   parseWithComments: () => (/* binding */ parseWithComments)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_stages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24728);
/* harmony import */ var _invisible_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14450);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88826);
// Says what is wrong with a settings file, and where. Loaded only when something may be.





const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };
/** Where a key that is spelled right, but misplaced, may belong. */
const SECTIONS = [[], ['caps'], ['commands'], ['commands', 'default']];
function parseWithComments(original) {
    // Between values they mean nothing. Inside one they are looked for in the original.
    const text = original.replace(new RegExp(_invisible_js__WEBPACK_IMPORTED_MODULE_4__/* .INVISIBLE */ .k, 'g'), ' ');
    const json = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_1__.parse)(text, [], LENIENT);
    const problems = [];
    const keys = [];
    const note = (offset, what) => problems.push(`${placeOf(text, offset)}: ${what}`);
    const visitor = {
        onObjectBegin: () => void keys.push(new Set()),
        onObjectEnd: () => void keys.pop(),
        onObjectProperty(key, offset) {
            if (keys.at(-1)?.has(key))
                note(offset, `"${key}" is there twice. Keep one of the two.`);
            keys.at(-1)?.add(key);
        },
        // A check that the shell cannot find fails on the base too, and so would never block.
        onLiteralValue(_, offset, length) {
            const at = original.slice(offset, offset + length).search(_invisible_js__WEBPACK_IMPORTED_MODULE_4__/* .INVISIBLE */ .k);
            if (at >= 0)
                note(offset + at, 'a no-break or zero-width space. Type that value again.');
        },
        onError(code, offset, length) {
            note(offset, syntaxError(code, text.slice(offset, offset + Math.min(length, 30))));
        },
    };
    (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_1__.visit)(text, visitor, LENIENT);
    return { json, problem: problems[0] };
}
function placeOf(text, offset) {
    const lines = text.slice(0, offset).split(/\r\n?|\n/);
    return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}
function syntaxError(code, near) {
    const what = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_1__.printParseErrorCode)(code)
        .replace(/\B[A-Z]/g, ' $&')
        .toLowerCase();
    const fix = /['“”‘’]/.test(near) ? ' Use straight double quotes.' : '';
    return `${what}${near && ` at ${near}`}.${fix}`;
}
function explainIssues(issues, json) {
    return issues.flatMap((issue) => explain(issue, json)).join(' ');
}
function explain(issue, json) {
    const { path } = issue;
    if (issue.code === 'unrecognized_keys')
        return issue.keys.map((key) => unknownKey(path, key));
    if (issue.code === 'invalid_key')
        return [unknownKey(path.slice(0, -1), String(path.at(-1)))];
    const found = path.reduce((value, key) => Reflect.get(Object(value), key), json);
    const expectation = issue.message.replace(/^[^:]*: /, '').replace(/, received \w+$/, '');
    return [`${spell(path)}: ${expectation}, but it is ${JSON.stringify(found).slice(0, 80)}.`];
}
function unknownKey(parent, key) {
    const known = keysUnder(parent);
    const lowered = known.map((each) => each.toLowerCase());
    const nearest = known[lowered.indexOf((0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(key.toLowerCase(), lowered))] ?? '';
    const home = SECTIONS.find((section) => keysUnder(section).includes(key));
    const meant = home ? [...home, key] : [...parent, nearest];
    return `${spell([...parent, key])} is not a setting. Did you mean ${spell(meant)}?`;
}
function keysUnder([first, second]) {
    if (first === undefined)
        return Object.keys(_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .settingsSchema */ .dP.shape);
    if (first === 'caps')
        return Object.keys(_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .capsSchema */ .DA.shape);
    return second === undefined ? ['default', ..._core_stages_js__WEBPACK_IMPORTED_MODULE_2__/* .AGENT_STEPS */ .Kj] : Object.keys(_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .commandSchema */ .rP.shape);
}
function spell(path) {
    return path
        .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
        .join('')
        .slice(1);
}


/***/ })

};
