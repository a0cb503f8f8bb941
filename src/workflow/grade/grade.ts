import type { Progress } from '../../message/progress.js';
import { changeFolder, settle } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import type { Machine } from '../machine.js';
import { readRecord } from '../record-file.js';
import { RESULTS } from './last-run.js';
import { saveLateRules } from './late-rules.js';
import { type FolderGrading, markFolder, type MarkOptions } from './mark-folder.js';
import { CORRECTIONS, correctionsText, MARKED, markedAnswersText } from './received-index.js';
import { marksAll, receive, type ReceiveOptions } from './received.js';
import { addingReturned } from './returned-files.js';
import type { Saved } from './save-results.js';

export interface GradeOptions extends MarkOptions, ReceiveOptions {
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
  asked: GradeOptions,
): Promise<FolderGrading> {
  const options = await addingReturned(asked);
  const recovered = await settle(folder, machine.now());
  const record = await readRecord(folder);
  const { toMark, warnings } = await receive(folder, options, machine.now());
  const grading = await markFolder(folder, record, toMark, {
    ...options,
    keepsCorrections: marksAll(options),
    withScans: marksAll(options),
  });
  return { ...grading, warnings: [...recovered, ...warnings, ...grading.warnings] };
}

/** Marks a class, keeps a copy of each file that it was given, and writes the results. */
export async function grade(folder: Folder, machine: Machine, asked: GradeOptions): Promise<Graded> {
  const options = await addingReturned(asked);
  const { saveResults } = await import('./save-results.js');
  return changeFolder(folder, machine.now(), async (change) => {
    const record = await readRecord(folder);
    await recoverReleasedRun(folder);
    const { toMark, isPartial, warnings, keep } = await receive(folder, options, machine.now());
    const grading = await markFolder(folder, record, toMark, {
      ...options,
      keepsCorrections: marksAll(options),
      withScans: marksAll(options),
    });
    const notes = [...grading.notes, ...(await keep(change))];
    await change.save(MARKED, markedAnswersText(grading.markedAnswers));
    if (grading.corrections.length > 0) await change.save(CORRECTIONS, correctionsText(grading.corrections));
    else if (await folder.has(CORRECTIONS)) change.discard(CORRECTIONS);
    await saveLateRules(folder, change, grading.lateRules);
    const saved = await saveResults(folder, change, grading, {
      templates: machine.templates,
      isPartial,
      progress: options.writing,
    });
    return { ...saved, grading: { ...grading, notes }, warnings: [...warnings, ...saved.warnings] };
  });
}
