import { gradeClass, type Grading, outlineOf } from '../../classroom/grade-class.js';
import { type Override, OVERRIDES, overridesIn } from '../../classroom/overrides.js';
import { rekeyed } from '../../classroom/rekey.js';
import { readCsv } from '../../classroom/tables/read-csv.js';
import { LIMITS } from '../../message/limits.js';
import { listed } from '../../message/phrase.js';
import type { Progress } from '../../message/progress.js';
import type { Problem } from '../../problem/problem.js';
import { problemsOf } from '../../sheets/issued.js';
import type { SheetRecord } from '../../sheets/record.js';
import type { Folder } from '../folder/folder.js';
import { inputFile, textIn } from '../input.js';
import { readLastRun } from './last-run.js';
import { readMarkedAnswers } from './received-index.js';
import { readResponses, type ResponseFile } from './response-files.js';

export interface MarkOptions {
  /** The mappings that this run was given, each of which must be used. */
  readonly column?: readonly string[];
  /** Finds an issued problem as it is today, to mark with its answers rather than those issued. */
  readonly rekey?: (id: string, record: SheetRecord) => Problem;
  readonly progress?: Progress;
}

export interface FolderGrading extends Grading {
  /** The ids of the problems that were marked with a key other than the issued one. */
  readonly rekeyed: readonly string[];
  /** What was read, and how. */
  readonly notes: readonly string[];
}

export const OVERRIDES_FILE = 'overrides.csv';

/** None, if there is no such file or nothing in it. */
export async function readOverrides(folder: Folder, path: string = OVERRIDES_FILE): Promise<Override[]> {
  const file = inputFile(folder.shown(path), (await folder.read(path)) ?? new Uint8Array());
  const text = await textIn(file, LIMITS.responsesBytes);
  return text.trim() === '' ? [] : overridesIn(readCsv(file.path, text, OVERRIDES));
}

const quotedIds = (ids: readonly string[]): string =>
  listed(
    ids.map((id) => `"${id}"`),
    'and',
  );

async function keyWarnings(folder: Folder, isRekey: boolean, edited: readonly string[]): Promise<string[]> {
  if (isRekey)
    return edited.length > 0
      ? []
      : ['--rekey changed nothing: no problem has been edited since it was issued'];
  const earlier = (await readLastRun(folder))?.rekeyed ?? [];
  if (earlier.length === 0) return [];
  return [
    `the last run used --rekey for ${quotedIds(earlier)}, and this one has gone back to the issued key; add --rekey to keep the corrected answers`,
  ];
}

/** Marks files of responses against the record in a folder, with its overrides. It writes nothing. */
export async function markFolder(
  folder: Folder,
  record: SheetRecord,
  files: readonly ResponseFile[],
  options: MarkOptions,
): Promise<FolderGrading> {
  const { column = [], rekey, progress } = options;
  const issued = problemsOf(record);
  const keys = issued.map((problem) =>
    rekey ? rekeyed(problem, rekey(problem.id, record)) : { problem, warnings: [] },
  );
  const problems = keys.map(({ problem }) => problem);
  const edited = [
    ...new Set(
      problems.filter(({ file }, index) => file.text !== issued[index]?.file.text).map(({ id }) => id),
    ),
  ];
  const overrides = await readOverrides(folder);
  const markedAnswers = await readMarkedAnswers(folder);
  const responses = await readResponses(files, outlineOf(record, issued), column);
  const grading = gradeClass(record, responses.submissions, { overrides, problems, markedAnswers, progress });
  return {
    ...grading,
    rekeyed: edited,
    notes: [
      ...responses.notes,
      ...(edited.length > 0
        ? [`Marked ${quotedIds(edited)} with today's answers; the record is unchanged.`]
        : []),
    ],
    warnings: [
      ...(await keyWarnings(folder, rekey !== undefined, edited)),
      ...new Set(keys.flatMap(({ warnings }) => warnings)),
      ...responses.warnings,
      ...grading.warnings,
    ],
  };
}
