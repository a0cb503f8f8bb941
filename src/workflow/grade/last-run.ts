import type { Tally } from '../../class/results/changes.js';
import { type Folder, readJson } from '../folder/folder.js';

export const RESULTS = 'results';
export const LAST_RUN = `${RESULTS}/.last-run.json`;

/** What one run of `grade` leaves for the next to compare with. */
export interface LastRun {
  readonly rekeyed: readonly string[];
  readonly tally: Tally;
  /** Students who had marks before it, and were in none of the files that it was given. */
  readonly dropped: readonly string[];
  /** Students whom version 1.0 marked, and whose files have not been named since. The folder has no copy of those. */
  readonly unreceived: readonly string[];
}

const isTallied = (each: unknown): boolean =>
  Array.isArray(each) && typeof each[0] === 'string' && each[1] instanceof Object;

/** Undefined if there was none, or if its file is past reading. */
export async function readLastRun(folder: Folder): Promise<LastRun | undefined> {
  const run: Partial<LastRun> = await readJson(folder, LAST_RUN);
  const { rekeyed, tally, dropped = [], unreceived = [] } = run;
  if (!rekeyed || !tally || ![rekeyed, tally, dropped, unreceived].every(Array.isArray)) return undefined;
  if (!tally.every(isTallied)) return undefined;
  const isFromVersion1 = !('format' in run);
  return { rekeyed, tally, dropped, unreceived: isFromVersion1 ? tally.map(([id]) => id) : unreceived };
}
