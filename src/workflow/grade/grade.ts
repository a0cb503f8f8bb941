import type { Progress } from '../../message/progress.js';
import { changeFolder, settle } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import type { Machine } from '../machine.js';
import { RESULTS } from './last-run.js';
import { type FolderGrading, markFolder, type MarkOptions } from './mark-folder.js';
import type { Saved } from './save-results.js';

export interface GradeOptions extends MarkOptions {
  /** Told how many of the feedback pages are written; `progress` is told of the marking. */
  readonly writing?: Progress;
}

export interface Graded extends Saved {
  readonly grading: FolderGrading;
}

/** Format 1's release, if it was cut short, left the results under another name. */
async function recoverReleasedRun(folder: Folder): Promise<void> {
  const earlier = '.results-earlier';
  if ((await folder.has(earlier)) && !(await folder.has(RESULTS))) await folder.move(earlier, RESULTS);
  for (const left of [earlier, '.results-new']) if (await folder.has(left)) await folder.remove(left);
}

/** Marks a class, and writes nothing. */
export async function previewMarks(
  folder: Folder,
  machine: Machine,
  options: MarkOptions,
): Promise<FolderGrading> {
  const recovered = await settle(folder, machine.now());
  const grading = await markFolder(folder, options);
  return { ...grading, warnings: [...recovered, ...grading.warnings] };
}

/** Marks a class, and writes its results. */
export async function grade(folder: Folder, machine: Machine, options: GradeOptions): Promise<Graded> {
  const { saveResults } = await import('./save-results.js');
  return changeFolder(folder, machine.now(), async (change) => {
    await recoverReleasedRun(folder);
    const grading = await markFolder(folder, options);
    return { grading, ...(await saveResults(folder, change, machine.templates, grading, options.writing)) };
  });
}
