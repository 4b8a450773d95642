export const id = 2957;
export const ids = [2957];
export const modules = {

/***/ 12957:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
async function main(root) {
    const args = process.argv.slice(2);
    // These two are started by programs that wait for them, so they skip the argument parser.
    if (args.length === 1 && args[0] === 'mcp') {
        const { serveMcp } = await Promise.all(/* import() */[__webpack_require__.e(8942), __webpack_require__.e(7054), __webpack_require__.e(1019)]).then(__webpack_require__.bind(__webpack_require__, 61019));
        return serveMcp({ root, cwd: process.cwd(), env: process.env });
    }
    if (args.length === 2 && args[0] === 'supervise') {
        return (await Promise.all(/* import() */[__webpack_require__.e(8942), __webpack_require__.e(8910), __webpack_require__.e(2866), __webpack_require__.e(7351), __webpack_require__.e(1324), __webpack_require__.e(7904)]).then(__webpack_require__.bind(__webpack_require__, 17718))).runSupervisor(root, Number(args[1]));
    }
    await (await Promise.all(/* import() */[__webpack_require__.e(3212), __webpack_require__.e(2359)]).then(__webpack_require__.bind(__webpack_require__, 82359))).runProgram(root, args);
}


/***/ })

};
