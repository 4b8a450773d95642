// Most tests follow an agent by the traces that it leaves outside its workspace, and run one job for
// each step. The helpers here put these settings under a test's own, so `undefined` gives the default.
export const OPTED_OUT = { sandbox: false, stepsPerJob: 1 };
