import { listedBriefly } from '../../core/message/phrase.js';
import { CHECKSUMS, checksumOf, type Checksums, checksumsText, readChecksums } from './checksums.js';
import { bytesOf, type Contents, type Folder } from './folder.js';
import { hasBegunMoves, makeMoves, undoMoves } from './moves.js';
import { planMoves } from './plan-moves.js';

export type Write = (path: string, contents: Contents) => Promise<void>;

/** What a job may do to a folder. None of it shows there until the job has ended. */
export interface Change {
  /** Writes a file that can be made again, such as a sheet. One there that a person has edited is set aside. */
  readonly write: Write;
  /** Replaces a file that the job has read and built upon, such as the record or the log. */
  readonly save: Write;
  /** Deletes a file, unless the job writes it again. One that is not as `write` left it is set aside. */
  readonly remove: (path: string) => void;
  /** Deletes a file or folder of which the job has saved a copy. */
  readonly discard: (path: string) => void;
  /**
   * Has a folder replaced in one step, so that it is never a mixture of two runs. Files that earlier jobs wrote
   * there go, as do any others whose paths match `ours`; people's own stay.
   */
  readonly renew: (path: string, ours: RegExp) => void;
}

const STAGE = '.unfinished-';
const SET_ASIDE = 'set-aside';

async function stagesIn(folder: Folder): Promise<string[]> {
  return (await folder.list('')).map(({ name }) => name).filter((name) => name.startsWith(STAGE));
}

/** A path that is free, such as `parent/2026-11-02T10-29-00`, which every system takes as a name. */
export async function freeDatedFolder(folder: Folder, parent: string, now: Date): Promise<string> {
  let path = `${parent}/${now.toISOString().slice(0, 19).replaceAll(':', '-')}`;
  while (await folder.has(path)) path += '+';
  return path;
}

/** Puts the folder back as it was before a job that was cut short. Gives any warnings. */
async function recover(folder: Folder, now: Date): Promise<string[]> {
  const warnings: string[] = [];
  for (const stage of await stagesIn(folder)) {
    if (await hasBegunMoves(folder, stage)) {
      await undoMoves(folder, stage);
      // Some of that job's files were on show, and may have been edited.
      const aside = await freeDatedFolder(folder, SET_ASIDE, now);
      if (await folder.has(`${stage}/new`)) await folder.move(`${stage}/new`, aside);
      warnings.push(
        `the last run was cut short, and has been undone; its files are in ${folder.shown(aside)}`,
      );
    }
    await folder.remove(stage);
  }
  return warnings;
}

/** For a job that only reads: finds the folder whole, and not halfway through another job's last step. */
export async function recoverIfCutShort(folder: Folder, now: Date): Promise<readonly string[]> {
  for (const stage of await stagesIn(folder))
    if (await hasBegunMoves(folder, stage))
      return (await changeFolder(folder, now, async () => ({ warnings: [] }))).warnings;
  return [];
}

async function runStaged<T extends { readonly warnings: readonly string[] }>(
  folder: Folder,
  stage: string,
  now: Date,
  work: (change: Change) => Promise<T>,
): Promise<T> {
  const [fresh, bin] = [`${stage}/new`, `${stage}/old`];
  const earlier = await readChecksums(folder);
  const made: Checksums = new Map();
  const removed: string[] = [];
  const discarded: string[] = [];
  const renewed = new Map<string, RegExp>();
  const save: Write = (path, contents) => folder.write(`${fresh}/${path}`, contents);
  const result = await work({
    save,
    write(path, contents) {
      const bytes = bytesOf(contents);
      made.set(path, checksumOf(bytes));
      return save(path, bytes);
    },
    remove: (path) => removed.push(path),
    discard: (path) => discarded.push(path),
    renew: (path, ours) => renewed.set(path, ours),
  });

  const stays = ([path]: readonly [string, number]): boolean =>
    !removed.includes(path) && !renewed.has(path.split('/', 1)[0] ?? '');
  if (made.size > 0) await save(CHECKSUMS, checksumsText(new Map([...[...earlier].filter(stays), ...made])));
  const aside = await freeDatedFolder(folder, SET_ASIDE, now);
  const staged = { fresh, bin, aside, made, earlier, removed, discarded, renewed };
  const { moves, setAside } = await planMoves(folder, staged);
  await makeMoves(folder, stage, moves);
  if (setAside.length === 0) return result;
  const kept = `${listedBriefly(setAside)} may hold your own edits, so ${setAside.length === 1 ? 'it was' : 'they were'} set aside in ${folder.shown(aside)}`;
  return { ...result, warnings: [...result.warnings, kept] };
}

/**
 * Runs a job that changes a folder, with the folder locked. All of its changes are made, or none: after a fault
 * they are undone at once, and after a kill by the next job. The result gains a warning of anything set aside.
 */
export async function changeFolder<T extends { readonly warnings: readonly string[] }>(
  folder: Folder,
  now: Date,
  work: (change: Change) => Promise<T>,
): Promise<T> {
  const unlock = await folder.lock();
  const stage = STAGE + now.getTime().toString(36);
  try {
    const recovered = await recover(folder, now);
    try {
      const result = await runStaged(folder, stage, now, work);
      return { ...result, warnings: [...recovered, ...result.warnings] };
    } finally {
      await undoMoves(folder, stage);
      await folder.remove(stage);
    }
  } finally {
    await unlock();
  }
}
