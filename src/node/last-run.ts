import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Tally } from '../classroom/changes.js';
import { readText } from './files.js';

export const RESULTS = 'results';
/** Where the earlier results wait for the moment that it takes to put the new ones in their place. */
export const EARLIER_RESULTS = '.results-earlier';
export const LAST_RUN = '.last-run.json';

/** What one run of `grade` leaves for the next to compare with. */
export interface LastRun {
  readonly rekeyed: readonly string[];
  /** The files and folders that it wrote in `results`. Any others there are the instructor's. */
  readonly written: readonly string[];
  readonly tally: Tally;
}

/** Undefined if there was none, or if its file is past reading: marks never depend on it. */
export function readLastRun(folder: string): LastRun | undefined {
  const path = join(folder, existsSync(join(folder, RESULTS)) ? RESULTS : EARLIER_RESULTS, LAST_RUN);
  try {
    const run = JSON.parse(readText(path)) as LastRun;
    return [run.rekeyed, run.written, run.tally, ...run.tally].every(Array.isArray) ? run : undefined;
  } catch {
    return undefined;
  }
}
