import type { Delivery, Runner } from '../../core/ports/runner.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import type { Holder, Inspection } from '../../core/runs/holder.js';
import { OUTCOME_FILES } from '../../core/runs/outcome.js';
import { InvalidArtifact } from '../artifacts/archive.js';
import {
  type Artifacts,
  logArtifact,
  outcomeArtifact,
  reportArtifact,
} from '../artifacts/artifacts.js';
import { extractFromLog, LOG_BYTES } from '../artifacts/in-log.js';
import { removeTemporaryFolder, temporaryFolder } from '../artifacts/temporary-folders.js';
import { FULL_PAGE, type GitHub, REPEATABLE } from '../http/client.js';
import { tolerating } from '../http/failure.js';
import { dispatchWorkflow, type Target } from './dispatch.js';
import { inspectRun, jobsOf } from './inspect-run.js';
import { logTail } from './job-log.js';

interface Options extends Target {
  artifacts: Artifacts;
  readOutcome: (folder: string) => Promise<Delivery>;
}

const NO_LOG = [403, 404, 410];

/** The folder of each outcome that was collected, by its holder's nonce. */
type Downloads = Map<string, string>;

export function actionsRunner(github: GitHub, options: Options): Runner {
  const { actions } = github.octokit.rest;
  const downloads: Downloads = new Map();

  return {
    async dispatch(id) {
      await dispatchWorkflow(github, options, { inputs: { issue: String(id), command: 'sync' } });
    },

    collect: (id, holder) => collect(github, options, downloads, id, holder),

    async lastDelivery(id, holder) {
      const run = { ...github.repo, ...FULL_PAGE, run_id: placeOf(holder).runId };
      const reply = await tolerating([403, 404], actions.listWorkflowRunArtifacts(run));

      return reply?.data.artifacts
        .filter(({ name }) => name.startsWith(outcomeArtifact(id, holder.nonce)))
        .flatMap(({ created_at }) => created_at ?? [])
        .sort()
        .at(-1);
    },

    // A hosted bot or a bridge runs for days, and an outcome can take hundreds of megabytes.
    cleanUp({ nonce }) {
      const folder = downloads.get(nonce);
      if (folder) removeTemporaryFolder(folder);
      return Promise.resolve();
    },

    async inspect(holder): Promise<Inspection> {
      try {
        return await inspectRun(github, placeOf(holder));
      } catch (error) {
        return { state: 'unknown', evidence: messageOf(error) };
      }
    },

    escalation(holder) {
      const cancelBy = (send: typeof actions.cancelWorkflowRun) => async () => {
        const run = { ...github.repo, ...REPEATABLE, run_id: placeOf(holder).runId };
        // The run has been deleted, or has already finished.
        await tolerating([404, 409], send(run));
      };

      return [
        // The worker watches its record, so it has been told already.
        { name: 'stop request', apply: () => Promise.resolve() },
        { name: 'cancel', apply: cancelBy(actions.cancelWorkflowRun) },
        { name: 'force-cancel', apply: cancelBy(actions.forceCancelWorkflowRun) },
      ];
    },
  };
}

async function collect(
  github: GitHub,
  options: Options,
  downloads: Downloads,
  id: number,
  holder: Holder,
): Promise<Delivery> {
  const { runId, url } = placeOf(holder);
  const log = `the artifact ${logArtifact(id, holder.nonce)} of ${url}`;
  const artifact = outcomeArtifact(id, holder.nonce);
  const places = { log, patch: `${OUTCOME_FILES.patch} in the artifact ${artifact}` };

  try {
    const folder =
      (await options.artifacts.download(artifact, runId)) ??
      (await fromLog(github, holder, artifact));

    // A job that left no outcome has seldom uploaded its log, but the run's page has its output.
    if (!folder) return { kind: 'missing', log: url };

    downloads.set(holder.nonce, folder);

    const page = options.artifacts.seenPage(reportArtifact(id, holder.nonce));
    const jobReport = page && { url: `${url}/artifacts/${page.id}`, expiresAt: page.expiresAt };
    return { ...(await options.readOutcome(folder)), ...places, jobReport };
  } catch (error) {
    if (error instanceof InvalidArtifact) return { kind: 'invalid', reason: error.message, log };
    throw error;
  }
}

async function fromLog(github: GitHub, holder: Holder, name: string): Promise<string | undefined> {
  const { work } = (await tolerating(NO_LOG, jobsOf(github, placeOf(holder)))) ?? {};
  if (work?.conclusion !== 'failure') return undefined;

  const log = (await tolerating(NO_LOG, logTail(github, work.id, LOG_BYTES))) ?? '';
  const folder = temporaryFolder(process.env);
  if (extractFromLog(name, log, folder)) return folder;

  removeTemporaryFolder(folder);
  return undefined;
}

function placeOf({ place }: Holder) {
  if (place.runner === 'actions') return place;

  throw new Refusal('unsafe_holder', `The worker runs on ${place.host}, and not on Actions.`);
}
