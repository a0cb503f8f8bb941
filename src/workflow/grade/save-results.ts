import { type Change as MarkChange, changesBetween, changesText, tallyOf } from '../../classroom/changes.js';
import type { Override } from '../../classroom/overrides.js';
import { type Draft, reviewText } from '../../classroom/review.js';
import { InputError } from '../../message/input-error.js';
import { counted } from '../../message/phrase.js';
import type { Progress } from '../../message/progress.js';
import type { Templates } from '../../render/layout.js';
import type { Change, Write } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import { LAST_RUN, type LastRun, readLastRun, RESULTS } from './last-run.js';
import { type FolderGrading, OVERRIDES_FILE, readOverrides } from './mark-folder.js';
import { writeResults } from './write-results.js';

export const REVIEW = 'review.csv';
export const CHANGES = 'changes.csv';

export interface Saved {
  /** The names of the files and folders now in `results`. */
  readonly written: readonly string[];
  /** Undefined on the first run. */
  readonly changes?: readonly MarkChange[];
  readonly warnings: readonly string[];
}

/** Marks typed into the review file but not yet pasted into the overrides must survive the next run. */
async function draftsIn(folder: Folder, path: string): Promise<Map<string, Override>> {
  try {
    const drafts = await readOverrides(folder, path);
    return new Map(drafts.map((draft) => [`${draft.student}\n${draft.label}`, draft]));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${error.message}; or delete it, if you have no marks in it to keep`);
  }
}

/** Writes `results` afresh. Files that the instructor has put there are kept. */
export async function saveResults(
  folder: Folder,
  change: Change,
  templates: Templates,
  grading: FolderGrading,
  progress?: Progress,
): Promise<Saved> {
  const lastRun = await readLastRun(folder);
  const tally = tallyOf(grading.scripts);
  const changes = lastRun && changesBetween(lastRun.tally, tally);
  const reviewPath = `${RESULTS}/${REVIEW}`;
  const drafts = await draftsIn(folder, reviewPath);
  let waiting = 0;
  const draft: Draft = (student, label) => {
    const found = drafts.get(`${student}\n${label}`);
    if (found) waiting++;
    return found && [found.marks, found.note];
  };

  const written = new Set<string>();
  const write: Write = (path, contents) => {
    written.add(path.split('/', 1)[0] ?? path);
    return change.write(`${RESULTS}/${path}`, contents);
  };
  // A folder that format 1's release graded has no checksums to tell its stale files from the instructor's.
  change.renew(RESULTS, /^results\/(changes\.csv|feedback\/[^/]+\.html)$/);
  const warnings = await writeResults(grading, templates, write, progress);
  await write(REVIEW, reviewText(grading.queries, grading.scripts, draft));
  if (changes?.length) await write(CHANGES, changesText(changes));
  await change.save(LAST_RUN, JSON.stringify({ rekeyed: grading.rekeyed, tally } satisfies LastRun));
  const unpasted = `${folder.shown(reviewPath)}: ${counted(waiting, 'mark')} filled in here will not count until pasted into ${folder.shown(OVERRIDES_FILE)}`;
  return { written: [...written], changes, warnings: [...warnings, ...(waiting > 0 ? [unpasted] : [])] };
}
