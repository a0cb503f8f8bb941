import type { Tally } from '../../classroom/changes.js';
import { type Folder, readJson } from '../folder/folder.js';

export const RESULTS = 'results';
export const LAST_RUN = `${RESULTS}/.last-run.json`;

/** What one run of `grade` leaves for the next to compare with. */
export interface LastRun {
  readonly rekeyed: readonly string[];
  readonly tally: Tally;
  /** Students who had marks before it, and were in none of the files that it was given. */
  readonly dropped?: readonly string[];
}

/** Undefined if there was none, or if its file is past reading: marks never depend on it. */
export async function readLastRun(folder: Folder): Promise<LastRun | undefined> {
  const run = (await readJson(folder, LAST_RUN)) as LastRun | null | undefined;
  return run &&
    [run.rekeyed, run.tally, run.dropped ?? []].every(Array.isArray) &&
    run.tally.every(Array.isArray)
    ? run
    : undefined;
}
