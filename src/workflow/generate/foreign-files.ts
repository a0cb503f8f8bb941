import { InputError } from '../../core/message/input-error.js';
import type { Change, Write } from '../folder/change.js';
import { CHECKSUMS, readChecksums } from '../folder/checksums.js';
import type { Folder } from '../folder/folder.js';
import { ANSWERS } from '../grade/paths.js';
import { volumesIn } from './volumes.js';

/** For a folder with no record. Unless a run has written there before, all that it holds is somebody else's. */
export async function sparingForeignFiles(folder: Folder, change: Change): Promise<Change> {
  if ((await readChecksums(folder)).size > 0) return change;
  async function checkFree(path: string): Promise<void> {
    const [top = path] = path.split('/');
    const isBlocked = top !== path && (await folder.read(top)) !== undefined;
    if (!isBlocked && !(await folder.has(path))) return;
    throw new InputError(
      `${folder.shown(isBlocked ? top : path)}: "generate" did not write this file, and will not replace it; move it, or choose another folder`,
    );
  }
  for (const path of [CHECKSUMS, ANSWERS, ...(await volumesIn(folder))]) await checkFree(path);
  const sparing =
    (write: Write): Write =>
    async (path, contents) => {
      await checkFree(path);
      await write(path, contents);
    };
  return { ...change, write: sparing(change.write), save: sparing(change.save) };
}
