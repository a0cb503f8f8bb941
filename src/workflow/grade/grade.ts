import { InputError } from '../../core/message/input-error.js';
import type { Progress } from '../../core/message/progress.js';
import { changeFolder, recoverIfCutShort } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import type { JobTools } from '../job-tools.js';
import { migrate } from '../migrate/migrate.js';
import { type MarkedFolder, markFolder, type MarkOptions } from './mark-folder.js';
import { ANSWERS } from './paths.js';
import type { Saved } from './save-results.js';

export interface GradeOptions extends MarkOptions {
  /** Let totals that wait only for marks into the gradebook files. */
  readonly provisional?: boolean;
  /** A class with no responses yet is marked as all absent, rather than refused. */
  readonly mayBeEmpty?: boolean;
  /** Told how many of the feedback pages are written; `progress` is told of the marking. */
  readonly writing?: Progress;
}

export interface Graded extends Saved {
  readonly marked: MarkedFolder;
}

async function markUnlessEmpty(
  folder: Folder,
  tools: JobTools,
  options: GradeOptions,
): Promise<MarkedFolder> {
  const marked = await markFolder(folder, tools, options);
  const hasAny =
    marked.scanned ?? (marked.scripts.length > 0 || marked.log.some(({ kind }) => kind === 'file'));
  if (hasAny || options.files.length > 0 || options.mayBeEmpty) return marked;
  throw new InputError(
    `${folder.shown('')}: no responses have been received yet; name a file of them, or type them into ${folder.shown(ANSWERS)}`,
  );
}

/** Marks a class, and writes nothing. */
export async function previewMarks(
  folder: Folder,
  tools: JobTools,
  options: GradeOptions,
): Promise<MarkedFolder> {
  const recovered = await recoverIfCutShort(folder, tools.now());
  const marked = await markUnlessEmpty(await migrate(folder, tools), tools, options);
  return { ...marked, warnings: [...recovered, ...marked.warnings] };
}

/** Marks a class, keeps a copy of each file that it was given, and writes the results. */
export async function grade(stored: Folder, tools: JobTools, options: GradeOptions): Promise<Graded> {
  const { saveResults } = await import('./save-results.js');
  return changeFolder(stored, tools.now(), async (change) => {
    const folder = await migrate(stored, tools, change);
    const marked = await markUnlessEmpty(folder, tools, options);
    const notes = [...marked.notes, ...(await marked.keep(change))];
    const saved = await saveResults(folder, change, marked, {
      templates: tools.templates,
      isProvisional: options.provisional,
      progress: options.writing,
    });
    return { ...saved, marked: { ...marked, notes } };
  });
}
