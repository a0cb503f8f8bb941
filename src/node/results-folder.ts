import { cpSync, existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Change, changesBetween, changesText, tallyOf } from '../classroom/changes.js';
import type { Override } from '../classroom/overrides.js';
import { type Draft, reviewText } from '../classroom/review.js';
import { InputError } from '../message/input-error.js';
import { counted } from '../message/phrase.js';
import type { Progress } from '../message/progress.js';
import { type FolderGrading, overridesPath, readOverrides } from './grade-folder.js';
import { EARLIER_RESULTS, LAST_RUN, type LastRun, readLastRun, RESULTS } from './last-run.js';
import { staged, type Write } from './staging.js';
import { writeResults } from './write-results.js';

const NEW_RESULTS = '.results-new';
export const REVIEW = 'review.csv';
export const CHANGES = 'changes.csv';

export interface Saved {
  /** The names of the files and folders now in `results`. */
  readonly written: readonly string[];
  /** Undefined on the first run. */
  readonly changes?: readonly Change[];
  readonly warnings: readonly string[];
}

const remove = (path: string): void => rmSync(path, { recursive: true, force: true });

/** Marks typed into the review file but not yet pasted into the overrides must survive the next run. */
function draftsIn(path: string): Map<string, Override> {
  try {
    return new Map(readOverrides(path).map((draft) => [`${draft.student}\n${draft.label}`, draft]));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${error.message}; or delete it, if you have no marks in it to keep`);
  }
}

/** Swaps whole folders, so that `results` is never a mixture of two runs and holds nothing stale. */
function replaceResults(folder: string, written: ReadonlySet<string>): void {
  const [results, earlier, fresh] = [
    join(folder, RESULTS),
    join(folder, EARLIER_RESULTS),
    join(folder, NEW_RESULTS),
  ];
  if (existsSync(results)) {
    for (const name of readdirSync(results).filter((each) => !written.has(each)))
      cpSync(join(results, name), join(fresh, name), { recursive: true, preserveTimestamps: true });
    renameSync(results, earlier);
  }
  renameSync(fresh, results);
  remove(earlier);
}

function clearInterruptedRun(folder: string): void {
  const [results, earlier] = [join(folder, RESULTS), join(folder, EARLIER_RESULTS)];
  if (existsSync(earlier) && !existsSync(results)) renameSync(earlier, results);
  remove(earlier);
  remove(join(folder, NEW_RESULTS));
}

/** Writes `results` afresh. Files that the instructor has put there are kept. */
export async function saveResults(
  folder: string,
  grading: FolderGrading,
  progress?: Progress,
): Promise<Saved> {
  clearInterruptedRun(folder);
  const lastRun = readLastRun(folder);
  const tally = tallyOf(grading.scripts);
  const changes = lastRun && changesBetween(lastRun.tally, tally);
  const reviewPath = join(folder, RESULTS, REVIEW);
  const drafts = draftsIn(reviewPath);
  let waiting = 0;
  const draft: Draft = (student, label) => {
    const found = drafts.get(`${student}\n${label}`);
    if (found) waiting++;
    return found && [found.marks, found.note];
  };

  const written = new Set<string>();
  const warnings = await staged(folder, async (stage) => {
    const write: Write = (path, contents) => {
      written.add(path.split('/', 1)[0] ?? path);
      stage(`${NEW_RESULTS}/${path}`, contents);
    };
    const ofResults = await writeResults(grading, write, progress);
    write(REVIEW, reviewText(grading.queries, grading.scripts, draft));
    if (changes?.length) write(CHANGES, changesText(changes));
    const run: LastRun = { rekeyed: grading.rekeyed, written: [...written], tally };
    stage(`${NEW_RESULTS}/${LAST_RUN}`, JSON.stringify(run));
    return ofResults;
  });
  replaceResults(folder, new Set([...written, ...(lastRun?.written ?? []), CHANGES, LAST_RUN]));
  const unpasted = `${reviewPath}: ${counted(waiting, 'mark')} filled in here will not count until pasted into ${overridesPath(folder)}`;
  return { written: [...written], changes, warnings: [...warnings, ...(waiting > 0 ? [unpasted] : [])] };
}
