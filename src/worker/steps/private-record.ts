// The worker never writes a record. A later step reads the real one, with the results so far applied.

import { randomUUID } from 'node:crypto';
import type { Store } from '../../core/ports/store.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Moment } from '../../core/record/transition.js';
import type { Settlement } from '../../core/runs/conclude.js';
import { afterSteps } from '../../core/runs/several-steps.js';
import type { Job } from '../job.js';

export function momentIn({ settings }: Job): Moment {
  return { now: new Date().toISOString(), newId: () => randomUUID(), rules: settings };
}

/** `job` is the first step's, and `atStart` the record from which the step after `finished` began. */
export function storeAfter(job: Job, finished: Settlement[], atStart: IssueRecord): Job['store'] {
  const { store } = job;

  function afterFinished(real: IssueRecord): IssueRecord {
    if (real.holder?.nonce !== job.nonce) return real;

    const moment = momentIn(job);
    const ahead = afterSteps(real, finished, moment);
    if (ahead) return ahead;

    // The step has lost its subject, as when a person has merged the pull request.
    const stop = real.holder.stop ?? {
      force: false,
      by: 'Shipper',
      at: moment.now,
      version: real.version,
    };
    return {
      ...atStart,
      version: real.version,
      holder: atStart.holder && { ...atStart.holder, stop },
    };
  }

  const read: Store['read'] = async (id) => {
    const stored = await store.read(id);
    return stored && id === job.id ? { ...stored, record: afterFinished(stored.record) } : stored;
  };
  return {
    read,
    list: () => store.list(),
    listCounted: () => store.listCounted(),
    pollMs: store.pollMs,
  };
}
