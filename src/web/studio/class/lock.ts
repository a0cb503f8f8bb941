import { InputError } from '../../../core/message/input-error.js';
import { LOCK, RENEW_MS, RETRY_MS, STALE_MS, WAIT_MS } from '../../../workflow/folder/lock-rules.js';
import { unlessMissing } from './files.js';

// The command line's lock is a folder, which it takes to be abandoned once that has stopped changing. A page can
// neither read nor set a folder's time, so the studio keeps a file in its own lock, and writes that again and again.

const HEARTBEAT = 'studio';

const unlock = (root: FileSystemDirectoryHandle): Promise<void> =>
  root.removeEntry(LOCK, { recursive: true });

async function waitUntilFree(root: FileSystemDirectoryHandle): Promise<void> {
  const deadline = Date.now() + WAIT_MS;
  for (;;) {
    const lock = await unlessMissing(root.getDirectoryHandle(LOCK));
    if (!lock) return;
    const heartbeat = await unlessMissing(lock.getFileHandle(HEARTBEAT).then((file) => file.getFile()));
    if (heartbeat && Date.now() - heartbeat.lastModified > STALE_MS) return unlessMissing(unlock(root));
    if (Date.now() > deadline)
      throw new InputError(
        `${root.name}: ${heartbeat ? 'another studio' : 'the command line'} is at work in this folder; let it end and try again, or if it was stopped, delete the hidden folder ${LOCK} there`,
      );
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** Runs `work` while no command can change the folder. */
export async function whileLocked<T>(root: FileSystemDirectoryHandle, work: () => Promise<T>): Promise<T> {
  await waitUntilFree(root);
  const lock = await root.getDirectoryHandle(LOCK, { create: true });
  const heartbeat = await lock.getFileHandle(HEARTBEAT, { create: true });
  let renewing = Promise.resolve();
  const timer = setInterval(() => {
    renewing = renewing.then(async () => (await heartbeat.createWritable()).close()).catch(() => {});
  }, RENEW_MS);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    await renewing;
    // If the file has gone, the lock is a command's by now. A lock that cannot be removed soon goes stale.
    await heartbeat
      .getFile()
      .then(() => unlock(root))
      .catch(() => {});
  }
}
