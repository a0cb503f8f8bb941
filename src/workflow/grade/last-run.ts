import type { Tally } from '../../classroom/results/changes.js';
import { type Folder, readJson } from '../folder/folder.js';

export const RESULTS = 'results';
export const LAST_RUN = `${RESULTS}/.last-run.json`;

/** What one run of `grade` leaves for the next to compare with. */
export interface LastRun {
  readonly rekeyed: readonly string[];
  readonly tally: Tally;
  /** Students who had marks before it, and were in none of the files that it was given. */
  readonly dropped?: readonly string[];
  /** Students whom version 1.0 marked, and whose files have not been named since. The folder has no copy of those. */
  readonly unreceived?: readonly string[];
}

const isTallied = (each: unknown): boolean =>
  Array.isArray(each) && typeof each[0] === 'string' && each[1] instanceof Object;

/** Undefined if there was none, or if its file is past reading. */
export async function readLastRun(folder: Folder): Promise<LastRun | undefined> {
  const run = (await readJson(folder, LAST_RUN)) as LastRun | null | undefined;
  if (!run) return undefined;
  const { rekeyed, tally, dropped, unreceived } = run;
  if (![rekeyed, tally, dropped ?? [], unreceived ?? []].every(Array.isArray) || !tally.every(isTallied))
    return undefined;
  // Only version 1.0 leaves `dropped` out.
  return dropped ? run : { rekeyed, tally, unreceived: tally.map(([student]) => student) };
}
