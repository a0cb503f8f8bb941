import {
  type Change as MarkChange,
  changesBetween,
  changesText,
  tallyOf,
} from '../../class/results/changes.js';
import { forExcel } from '../../class/csv.js';
import { groupedBy } from '../../class/grouped-by.js';
import type { Override } from '../../class/decisions/overrides/overrides.js';
import { feedbackWriter } from '../../class/results/feedback-page.js';
import { leaversOf } from '../../class/results/gradebooks.js';
import { type Draft, reviewText } from '../../class/review.js';
import { withoutZeros } from '../../class/students/directory.js';
import { InputError } from '../../core/message/input-error.js';
import { counted } from '../../core/message/phrase.js';
import type { Progress } from '../../core/message/progress.js';
import type { Templates } from '../../paper/render/layout.js';
import { storedText } from '../../paper/sheets/stored-json.js';
import type { Change, Write } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import { LAST_RUN, type LastRun, readLastRun, RESULTS } from './last-run.js';
import { LATE, lateText } from './late-rules.js';
import type { FolderGrading } from './mark-folder.js';
import { OVERRIDES_FILE, readOverrides } from './overrides-file.js';
import { writeResults } from './write-results.js';

export const REVIEW = 'review.csv';
export const CHANGES = 'changes.csv';

export interface Saved {
  /** The names of the files and folders now in `results`. */
  readonly written: readonly string[];
  /** Undefined on the first run. */
  readonly changes?: readonly MarkChange[];
  /** Students who had marks, and now have none. While there are any, the gradebook files are not fit to upload. */
  readonly dropped: readonly string[];
  readonly warnings: readonly string[];
}

interface SaveOptions {
  readonly templates: Templates;
  /** Whether some received file was left out of this run. */
  readonly isPartial: boolean;
  readonly progress?: Progress;
}

const keyOf = ({ student, label, marks }: Draft): string => [withoutZeros(student), label, marks].join('\n');

/**
 * Marks typed into the review file but not yet pasted into the overrides, which go on to the next review file.
 * Whatever else was typed there is in the copy that is set aside.
 */
async function draftsIn(folder: Folder, path: string, overrides: readonly Override[]): Promise<Draft[]> {
  const byRow = groupedBy(overrides, keyOf);
  // Only the first four columns may have been pasted.
  const isPasted = (draft: Draft): boolean =>
    (byRow.get(keyOf(draft)) ?? []).some(({ given }) => !given || given === draft.given);
  try {
    return (await readOverrides(folder, path)).filter((draft) => !isPasted(draft));
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** Running the same partial command again must not make its gaps look settled. */
function missingSince(
  lastRun: LastRun | undefined,
  grading: FolderGrading,
  isPartial: boolean,
): { dropped: string[]; unreceived: string[] } {
  const [present, leavers] = [new Set(grading.scripts.map(({ student }) => student.id)), leaversOf(grading)];
  const { tally = [], dropped = [], unreceived = [] } = lastRun ?? {};
  const awaited = unreceived.filter((student) => !present.has(student) && !leavers.has(student));
  const before = new Set([...tally.map(([student]) => student), ...(isPartial ? dropped : []), ...awaited]);
  return { dropped: [...before].filter((student) => !present.has(student)), unreceived: awaited };
}

/** Writes `results` afresh. Files that the instructor has put there are kept. */
export async function saveResults(
  folder: Folder,
  change: Change,
  grading: FolderGrading,
  { templates, isPartial, progress }: SaveOptions,
): Promise<Saved> {
  const lastRun = await readLastRun(folder);
  const tally = tallyOf(grading.scripts);
  const changes = lastRun && changesBetween(lastRun.tally, tally);
  const reviewPath = `${RESULTS}/${REVIEW}`;
  const drafts = await draftsIn(folder, reviewPath, grading.overrides);
  const { dropped, unreceived } = missingSince(lastRun, grading, isPartial);

  const written = new Set<string>();
  const write: Write = (path, contents) => {
    written.add(path.split('/', 1)[0] ?? path);
    return change.write(`${RESULTS}/${path}`, contents);
  };
  // A folder that version 1.0 graded has no checksums to tell its stale files from the instructor's.
  change.renew(RESULTS, /^results\/(changes\.csv|feedback\/[^/]+\.html)$/);
  const warnings = [...(await writeResults(grading, templates, write, progress))];
  if (grading.fromLms) {
    const { returnsOf } = await import('../../class/intake/lms/returns.js');
    const returns = returnsOf(grading, grading.fromLms, feedbackWriter(grading, templates));
    for (const [name, contents] of returns.files) await write(name, contents);
    warnings.push(...returns.warnings);
  }
  if (grading.late.length > 0) await write(LATE, lateText(grading.late));
  await write(REVIEW, forExcel(reviewText(grading.queries, grading.scripts, drafts)));
  if (grading.scanned) await write('review.html', await grading.scanned.save(change, templates));
  if (changes?.length) await write(CHANGES, forExcel(changesText(changes)));
  const rekeyed = grading.corrections.map(({ id }) => id);
  await change.save(LAST_RUN, storedText({ rekeyed, tally, dropped, unreceived } satisfies LastRun, 0));
  const unpasted = `${folder.shown(reviewPath)}: ${counted(drafts.length, 'mark')} filled in here will not count until pasted into ${folder.shown(OVERRIDES_FILE)}`;
  return {
    written: [...written],
    changes,
    dropped,
    warnings: [...warnings, ...(drafts.length > 0 ? [unpasted] : [])],
  };
}
