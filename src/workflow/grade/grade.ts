import type { Progress } from '../../core/message/progress.js';
import { changeFolder, recoverIfCutShort } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import type { JobTools } from '../job-tools.js';
import { readRecord } from '../record-file.js';
import { saveCorrections } from './keys.js';
import { saveLateRules } from './late-rules.js';
import { type FolderGrading, markFolder, type MarkOptions } from './mark-folder.js';
import { MARKED, markedAnswersText } from './received-index.js';
import { receive, type ReceiveOptions } from './received.js';
import { addingReturned } from './returned-files.js';
import type { Saved } from './save-results.js';
import { recoverVersion1Run } from './version-1.js';

export interface GradeOptions extends MarkOptions, ReceiveOptions {
  /** Told how many of the feedback pages are written; `progress` is told of the marking. */
  readonly writing?: Progress;
}

export interface Graded extends Saved {
  readonly grading: FolderGrading;
  /** Whether some received file was left out of this run. */
  readonly isPartial: boolean;
}

/** Marks a class, and writes nothing. */
export async function previewMarks(
  folder: Folder,
  tools: JobTools,
  asked: GradeOptions,
): Promise<FolderGrading> {
  const options = await addingReturned(asked);
  const recovered = await recoverIfCutShort(folder, tools.now());
  const record = await readRecord(folder);
  const receiving = await receive(folder, options, tools.now());
  const grading = await markFolder(folder, record, receiving, options, tools.timeZone());
  return { ...grading, warnings: [...recovered, ...receiving.warnings, ...grading.warnings] };
}

/** Marks a class, keeps a copy of each file that it was given, and writes the results. */
export async function grade(folder: Folder, tools: JobTools, asked: GradeOptions): Promise<Graded> {
  const options = await addingReturned(asked);
  const { saveResults } = await import('./save-results.js');
  return changeFolder(folder, tools.now(), async (change) => {
    const record = await readRecord(folder);
    await recoverVersion1Run(folder);
    const receiving = await receive(folder, options, tools.now());
    const { isPartial, warnings, keep } = receiving;
    const grading = await markFolder(folder, record, receiving, options, tools.timeZone());
    const notes = [...grading.notes, ...(await keep(change))];
    await change.save(MARKED, markedAnswersText(grading.markedAnswers));
    if (options.rekey) await saveCorrections(folder, change, grading.corrections);
    await saveLateRules(folder, change, grading.lateRules);
    const saved = await saveResults(folder, change, grading, {
      templates: tools.templates,
      isPartial,
      progress: options.writing,
    });
    return {
      ...saved,
      isPartial,
      grading: { ...grading, notes },
      warnings: [...warnings, ...saved.warnings],
    };
  });
}
