export const id = 315;
export const ids = [315];
export const modules = {

/***/ 60315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   settlePhase: () => (/* binding */ settlePhase)
/* harmony export */ });
/* harmony import */ var _operations_follow_through_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85337);
/* harmony import */ var _operations_settle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85933);
/* harmony import */ var _operations_transact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85226);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45461);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75149);
// The settle job. It has no claimant, so the next step gets a run of its own.





async function settlePhase() {
    const { id, nonce } = (0,_job_js__WEBPACK_IMPORTED_MODULE_3__/* .assignmentFromInputs */ .j)();
    const { context } = await (0,_job_js__WEBPACK_IMPORTED_MODULE_3__/* .openJob */ .I)();
    await (0,_operations_settle_js__WEBPACK_IMPORTED_MODULE_1__/* .settle */ .G)(context, id, nonce);
    await (0,_operations_follow_through_js__WEBPACK_IMPORTED_MODULE_0__/* .followThrough */ .B)(context, id);
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .showStatus */ .wc)(await (0,_operations_transact_js__WEBPACK_IMPORTED_MODULE_2__/* .recordOf */ .zv)(context, id));
}


/***/ })

};
