import { found } from '../errors.js';
import { setCheck, setStatus } from '../model/checks.js';
import { createRun, findRun, finishRun, rerun, setJob } from '../model/runs.js';
import { runtimeToken } from '../services/artifacts.js';

/** Runs, their artifacts, and other CI. */
export function actionsControls(repository) {
  const { site } = repository;
  const run = (id) => findRun(repository, id);
  const commit = (ref) => found(repository.bare.tip(ref));
  const artifacts = (id) =>
    repository.artifacts.filter(({ runId }) => runId === Number(id ?? runId));

  function deleteArtifacts(runId) {
    const doomed = artifacts(runId);
    repository.artifacts = repository.artifacts.filter((artifact) => !doomed.includes(artifact));
  }

  return {
    run,
    runs: () => [...repository.runs],
    createRun: (options) => createRun(repository, options),
    setJob: (id, name, state) => setJob(repository, run(id), name, state),
    finishRun: (id, conclusion) => finishRun(repository, run(id), conclusion),
    rerun: (id) => rerun(repository, run(id)),

    deleteRun(id) {
      repository.runs.splice(repository.runs.indexOf(run(id)), 1);
      deleteArtifacts(id);
    },

    onDispatch: (listener) => void repository.listeners.dispatch.push(listener),
    onCancel: (listener) => void repository.listeners.cancel.push(listener),

    artifactEnv: (runId) => ({
      ACTIONS_RESULTS_URL: `${site.apiUrl}/`,
      ACTIONS_RUNTIME_TOKEN: runtimeToken(repository, run(runId).id),
      GITHUB_RUN_ID: `${runId}`,
    }),

    artifacts,
    deleteArtifacts,
    expireArtifacts(runId) {
      for (const artifact of artifacts(runId)) artifact.expiresAt = site.now();
    },

    setCheck: (ref, name, state) => setCheck(repository, commit(ref), name, state),
    setStatus: (ref, context, state, details) =>
      setStatus(repository, commit(ref), context, state, details),
  };
}
