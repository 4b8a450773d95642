export const id = 1648;
export const ids = [1648];
export const modules = {

/***/ 81648:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   outOfReach: () => (/* binding */ outOfReach)
/* harmony export */ });
/** Local workers as an Actions job or a hosted bot has them: on somebody else's machine. */
function outOfReach(warn) {
    return {
        dispatch(id) {
            warn(`S#${id} is queued for the local runner. \`shipper sweep\` in a clone starts it.`);
            return Promise.resolve();
        },
        inspect: ({ place }) => {
            const host = place.runner === 'local' ? place.host : 'Actions';
            return Promise.resolve({
                state: 'unknown',
                evidence: `It runs on another machine, ${host}.`,
            });
        },
        escalation: () => [],
        collect: () => Promise.resolve({ kind: 'missing' }),
    };
}


/***/ })

};
