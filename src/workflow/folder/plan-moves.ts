import { checksumOf, type Checksums } from './checksums.js';
import { filesIn, type Folder, pathIn } from './folder.js';
import type { Move } from './moves.js';

/** What a job has asked for. Its new files wait in `fresh`, under their own paths. */
interface Staged {
  readonly fresh: string;
  /** Where files that are replaced go, to be deleted with the stage. */
  readonly bin: string;
  /** Where they go instead if a person has edited them. */
  readonly aside: string;
  /** Of the files that the job made. */
  readonly made: Checksums;
  /** Of those that earlier jobs made. */
  readonly earlier: Checksums;
  readonly removed: readonly string[];
  readonly discarded: readonly string[];
  /** The folders to replace in one step, each with a pattern for the names of files that jobs write there. */
  readonly renewed: ReadonlyMap<string, RegExp>;
}

interface Plan {
  readonly moves: readonly Move[];
  /** The files that go to `aside`. */
  readonly setAside: readonly string[];
}

/** The moves that put a job's files in place, and lose nothing that a person typed or put there. */
export async function planMoves(folder: Folder, staged: Staged): Promise<Plan> {
  const { fresh, bin, aside, made, earlier, removed, discarded, renewed } = staged;
  const moves: Move[] = discarded.map((path) => [path, pathIn(bin, path)]);
  const setAside: string[] = [];

  /** Edited means not as a job wrote it. Says whether the file was set aside. */
  async function setAsideIfEdited(path: string): Promise<boolean> {
    const bytes = await folder.read(path);
    if (bytes && [earlier.get(path), made.get(path)].includes(checksumOf(bytes))) return false;
    moves.push([path, pathIn(aside, path)]);
    setAside.push(path);
    return true;
  }

  async function renew(path: string, ours: RegExp): Promise<void> {
    const coming = new Set(
      (await filesIn(folder, pathIn(fresh, path))).map((each) => each.slice(fresh.length + 1)),
    );
    for (const file of await filesIn(folder, path)) {
      if (made.has(file) || earlier.has(file) || ours.test(file)) await setAsideIfEdited(file);
      else if (!coming.has(file)) moves.push([file, pathIn(fresh, file)]);
    }
    moves.push([path, pathIn(bin, path)]);
  }

  async function putInPlace(parent: string): Promise<void> {
    for (const { name, isFolder } of await folder.list(pathIn(fresh, parent))) {
      const path = pathIn(parent, name);
      const ours = renewed.get(path);
      const isThere = !discarded.includes(path) && (await folder.has(path));
      const isFolderThere = isThere && isFolder && (await folder.list(path)).length > 0;
      // Other moves may make the folder in which files are set aside, so it is never moved whole.
      if ((isFolderThere && !ours) || (isFolder && aside.startsWith(`${path}/`))) {
        await putInPlace(path);
        continue;
      }
      if (isFolderThere && ours) await renew(path, ours);
      else if (isThere) {
        // A file where a folder should go is someone's own.
        const isSetAside =
          (made.has(path) || (isFolder && (await folder.read(path)) !== undefined)) &&
          (await setAsideIfEdited(path));
        if (!isSetAside) moves.push([path, pathIn(bin, path)]);
      }
      moves.push([pathIn(fresh, path), path]);
    }
  }

  for (const path of removed)
    if (!made.has(path) && (await folder.has(path)) && !(await setAsideIfEdited(path)))
      moves.push([path, pathIn(bin, path)]);
  await putInPlace('');
  return { moves, setAside };
}
