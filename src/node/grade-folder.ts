import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { gradeClass, type Grading, outlineOf } from '../classroom/grade-class.js';
import { type Override, OVERRIDES, overridesIn } from '../classroom/overrides.js';
import { rekeyed } from '../classroom/rekey.js';
import { readCsv } from '../classroom/tables/read-csv.js';
import { LIMITS } from '../message/limits.js';
import { listed } from '../message/phrase.js';
import type { Progress } from '../message/progress.js';
import { problemsOf } from '../sheets/issued.js';
import { readText } from './files.js';
import { readLastRun } from './last-run.js';
import { readRecord } from './record-file.js';
import { readResponses } from './response-files.js';
import { todaysProblem } from './todays-problems.js';

interface FolderGradeOptions {
  /** Each as `HEADING=1a`. */
  readonly column?: readonly string[];
  /** Mark with today's answers rather than those issued. */
  readonly rekey?: boolean;
  readonly bank?: readonly string[];
  readonly progress?: Progress;
}

export interface FolderGrading extends Grading {
  /** The ids of the problems that were marked with a key other than the issued one. */
  readonly rekeyed: readonly string[];
  /** What was read, and how. */
  readonly notes: readonly string[];
}

export const overridesPath = (folder: string): string => join(folder, 'overrides.csv');

/** None, if there is no such file or nothing in it. */
export function readOverrides(path: string): Override[] {
  const text = existsSync(path) ? readText(path, LIMITS.responsesBytes) : '';
  return text.trim() === '' ? [] : overridesIn(readCsv(path, text, OVERRIDES));
}

const quotedIds = (ids: readonly string[]): string =>
  listed(
    ids.map((id) => `"${id}"`),
    'and',
  );

function keyWarnings(folder: string, isRekey: boolean, edited: readonly string[]): string[] {
  if (isRekey)
    return edited.length > 0
      ? []
      : ['--rekey changed nothing: no problem has been edited since it was issued'];
  const earlier = readLastRun(folder)?.rekeyed ?? [];
  if (earlier.length === 0) return [];
  return [
    `the last run used --rekey for ${quotedIds(earlier)}, and this one has gone back to the issued key; add --rekey to keep the corrected answers`,
  ];
}

/** Marks files of responses against the record in a folder, with its overrides. It writes nothing. */
export async function gradeFolder(
  folder: string,
  files: readonly string[],
  options: FolderGradeOptions,
): Promise<FolderGrading> {
  const { column = [], rekey = false, bank = [], progress } = options;
  const record = readRecord(folder);
  const issued = problemsOf(record);
  const keys = issued.map((problem) =>
    rekey ? rekeyed(problem, todaysProblem(problem.id, record, folder, bank)) : { problem, warnings: [] },
  );
  const problems = keys.map(({ problem }) => problem);
  const edited = [
    ...new Set(
      problems.filter(({ file }, index) => file.text !== issued[index]?.file.text).map(({ id }) => id),
    ),
  ];
  const overrides = readOverrides(overridesPath(folder));
  const responses = await readResponses(files, outlineOf(record, issued), column);
  const grading = gradeClass(record, responses.submissions, { overrides, problems, progress });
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
      ...keyWarnings(folder, rekey, edited),
      ...new Set(keys.flatMap(({ warnings }) => warnings)),
      ...responses.warnings,
      ...grading.warnings,
    ],
  };
}
