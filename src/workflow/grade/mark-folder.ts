import { disputeWarnings } from '../../class/decisions/by-hand/opinions.js';
import { settledRows, unsettled } from '../../class/decisions/by-hand/settled.js';
import { gradeClass, type Grading, outlineOf } from '../../class/grade-class.js';
import type { LateRules, ZonedLateRules } from '../../class/late/rules.js';
import { applyLateRules, type Late } from '../../class/late/lateness.js';
import type { Override } from '../../class/decisions/overrides/overrides.js';
import { queryText } from '../../class/review.js';
import type { Progress } from '../../core/message/progress.js';
import type { Problem } from '../../core/problem/problem.js';
import { problemsOf } from '../../paper/sheets/issued.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import type { Folder } from '../folder/folder.js';
import { STACK } from '../scan/paths.js';
import type { ScannedResponses } from '../scan/responses.js';
import { keysFor, type Rekey } from './keys.js';
import { lateNotes, lateRulesOf, mismatchedTimeWarnings, readLateRules } from './late-rules.js';
import { readOverrides } from './overrides-file.js';
import { type Correction, readMarkedAnswers, readSettled } from './received-index.js';
import type { Receiving } from './received.js';
import { readReturned } from './returned-files.js';
import { type Gathered, gatherSubmissions } from './submissions.js';
import { markedByVersion1 } from './version-1.js';

export interface MarkOptions extends LateRules {
  /** The mappings that this run was given, each of which must be used. */
  readonly column?: readonly string[];
  readonly rekey?: Rekey;
  readonly progress?: Progress;
}

export interface FolderGrading extends Grading, Gathered {
  /** The problems that were marked with a key other than the issued one. */
  readonly corrections: readonly Correction[];
  /** Every row of `overrides.csv`, whether or not it could be applied. */
  readonly overrides: readonly Override[];
  /** Those that were applied, whether given or remembered. */
  readonly lateRules: ZonedLateRules;
  readonly late: readonly Late[];
  readonly scanned?: ScannedResponses;
}

async function scansIn(folder: Folder, problems: readonly Problem[]): Promise<ScannedResponses | undefined> {
  if (!(await folder.has(STACK))) return undefined;
  return (await import('../scan/responses.js')).scannedResponses(folder, problems);
}

/**
 * Marks files of responses against the record in a folder, with its overrides. A run that `marksAll` also takes the
 * folder's scans, and any key that was corrected earlier. It writes nothing.
 */
export async function markFolder(
  folder: Folder,
  record: SheetRecord,
  { toMark, marksAll }: Pick<Receiving, 'toMark' | 'marksAll'>,
  options: MarkOptions,
  timeZone: string,
): Promise<FolderGrading> {
  const { column = [], rekey, progress } = options;
  const issued = problemsOf(record);
  const outline = outlineOf(record, issued);
  const keys = await keysFor(folder, record, issued, { rekey, keepsCorrections: marksAll });
  const { problems, corrections } = keys;
  const overrides = await readOverrides(folder);
  const markedAnswers =
    (await readMarkedAnswers(folder)) ?? (await markedByVersion1(folder, record, outline, overrides));
  const lateRules = lateRulesOf(await readLateRules(folder, timeZone), options, timeZone);
  const settlements = await readSettled(folder);

  const colleagues = await readReturned(toMark, record);
  const scanned = marksAll ? await scansIn(folder, problems) : undefined;
  const gathered = await gatherSubmissions({ files: colleagues.others, column, scanned }, record, outline);
  const submissions = settledRows(gathered.rows, settlements);

  const { returned } = colleagues;
  const grading = gradeClass(record, submissions, { overrides, problems, markedAnswers, returned, progress });
  const queries = unsettled(grading.queries, gathered.rows, settlements);
  const lateness = applyLateRules(grading.scripts, submissions, lateRules);
  const { scripts, late } = lateness;
  return {
    ...grading,
    ...gathered,
    scripts,
    queries,
    overrides,
    lateRules,
    late,
    scanned,
    corrections,
    notes: [
      ...gathered.notes,
      ...colleagues.notes,
      ...keys.notes,
      ...lateNotes(lateRules, late, submissions),
    ],
    warnings: [
      ...[keys, gathered, lateness].flatMap(({ warnings }) => warnings),
      ...(lateRules.due === undefined ? [] : mismatchedTimeWarnings(toMark, gathered.fromLms)),
      ...queries.map(queryText),
      ...disputeWarnings(scripts),
    ],
  };
}
