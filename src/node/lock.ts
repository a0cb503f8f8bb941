import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { InputError } from '../core/message/input-error.js';
import { LOCK, RENEW_MS, RETRY_MS, STALE_MS, WAIT_MS } from '../workflow/folder/lock-rules.js';

export interface Lock {
  /** Lets the library renew the lock, which it cannot do while a job never waits. Refuses if the lock is lost. */
  readonly keep: () => Promise<void>;
  readonly release: () => Promise<void>;
}

/** Waits a little for another run, or the studio, to end. */
export async function lockFolder(folder: string): Promise<Lock> {
  const busy = new InputError(
    `${folder}: another run is at work in this folder; let it end, then run this again`,
  );
  let isLost = false;
  let keptAt = Date.now();
  const release = await lockfile
    .lock(folder, {
      lockfilePath: join(folder, LOCK),
      // A lock that the studio left has a file in it.
      fs: {
        ...fs,
        rmdir: (path: string, done: fs.NoParamCallback) => fs.rm(path, { recursive: true }, done),
      },
      stale: STALE_MS,
      update: RENEW_MS,
      retries: { retries: WAIT_MS / RETRY_MS, factor: 1, minTimeout: RETRY_MS },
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
