import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { InputError } from '../message/input-error.js';

/** A lock that has not been renewed for this long was left by a run that was killed. */
const STALE_MS = 10_000;
const RENEW_MS = 1_000;
const RETRY_MS = 250;

export interface Lock {
  /** Lets the library renew the lock, which it cannot do while a job never waits. Refuses if the lock is lost. */
  readonly keep: () => Promise<void>;
  readonly release: () => Promise<void>;
}

/** Waits for another run to end, for just long enough to outlast the lock of one that was killed. */
export async function lockFolder(folder: string): Promise<Lock> {
  const busy = new InputError(
    `${folder}: another run is at work in this folder; let it end, then run this again`,
  );
  let isLost = false;
  let keptAt = Date.now();
  const release = await lockfile
    .lock(folder, {
      lockfilePath: join(folder, '.lock'),
      stale: STALE_MS,
      update: RENEW_MS,
      retries: { retries: (STALE_MS + 2 * RENEW_MS) / RETRY_MS, factor: 1, minTimeout: RETRY_MS },
      onCompromised: () => (isLost = true),
    })
    .catch((error: NodeJS.ErrnoException) => {
      throw error.code === 'ELOCKED' ? busy : error;
    });
  return {
    async keep() {
      if (Date.now() - keptAt > RENEW_MS) {
        await setTimeout(5);
        keptAt = Date.now();
      }
      if (isLost) throw busy;
    },
    release: async () => (isLost ? undefined : release()),
  };
}
