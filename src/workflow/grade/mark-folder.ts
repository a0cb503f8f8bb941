import { disputeWarnings } from '../../classroom/by-hand/opinions.js';
import { type KeyedRow, keyedRows, settledRows, unsettled } from '../../classroom/by-hand/settled.js';
import { gradeClass, type Grading, outlineOf } from '../../classroom/grade-class.js';
import { applyLateRules, type Late, type LateRules } from '../../classroom/lateness.js';
import type { FromLms } from '../../classroom/lms/returns.js';
import { type Override, OVERRIDES, overridesIn } from '../../classroom/overrides.js';
import { refusingOtherPapers } from '../../classroom/responses/hand-in.js';
import { queryText } from '../../classroom/review.js';
import { readCsv } from '../../classroom/tables/read-csv.js';
import { LIMITS } from '../../message/limits.js';
import type { Progress } from '../../message/progress.js';
import { problemsOf } from '../../sheets/issued.js';
import type { SheetRecord } from '../../sheets/record.js';
import type { Folder } from '../folder/folder.js';
import { inputFile, textIn } from '../input.js';
import { STACK } from '../scan/paths.js';
import type { ScannedResponses } from '../scan/responses.js';
import { type KeyOptions, keysFor } from './keys.js';
import { lateNotes, lateRulesOf, readLateRules } from './late-rules.js';
import { type Correction, readMarkedAnswers, readSettled } from './received-index.js';
import { readResponses, type ResponseFile } from './response-files.js';
import { readReturned } from './returned-files.js';

export interface MarkOptions extends KeyOptions, LateRules {
  /** The mappings that this run was given, each of which must be used. */
  readonly column?: readonly string[];
  /** Mark any scanned answer sheets too. A file's answers for the same student replace them. */
  readonly withScans?: boolean;
  readonly progress?: Progress;
}

export interface FolderGrading extends Grading {
  /** The problems that were marked with a key other than the issued one. */
  readonly corrections: readonly Correction[];
  /** Those that were applied, whether given or remembered. */
  readonly lateRules: LateRules;
  readonly late: readonly Late[];
  /** Left out unless an LMS's zip or worksheet was read. */
  readonly fromLms?: FromLms;
  readonly scanned?: ScannedResponses;
  /** Every submission, as it was before any doubt about it was settled. */
  readonly rows: readonly KeyedRow[];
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

/** Marks files of responses against the record in a folder, with its overrides. It writes nothing. */
export async function markFolder(
  folder: Folder,
  record: SheetRecord,
  files: readonly ResponseFile[],
  options: MarkOptions,
): Promise<FolderGrading> {
  const { column = [], progress } = options;
  const issued = problemsOf(record);
  const { problems, corrections, notes, warnings } = await keysFor(folder, record, issued, options);
  const overrides = await readOverrides(folder);
  const markedAnswers = await readMarkedAnswers(folder);
  const lateRules = lateRulesOf(await readLateRules(folder), options);
  const { returned, others, notes: ofReturned } = await readReturned(files, record);
  const responses = await readResponses(others, outlineOf(record, issued), column);
  const { submissions, warnings: ofSenders } = responses.submissions.some(({ uploader }) => uploader)
    ? (await import('../../classroom/lms/vouch.js')).vouchFor(responses.submissions, record)
    : { submissions: responses.submissions, warnings: [] };
  const scanned =
    options.withScans && (await folder.has(STACK))
      ? await (await import('../scan/responses.js')).scannedResponses(folder, problems)
      : undefined;
  const all = [...(scanned?.submissions ?? []), ...submissions];
  const settlements = await readSettled(folder);
  const rows = keyedRows(all, refusingOtherPapers(responses.submissions, record));
  const grading = gradeClass(record, settledRows(rows, settlements), {
    overrides,
    problems,
    markedAnswers,
    returned,
    progress,
  });
  const queries = unsettled(grading.queries, rows, settlements);
  const { scripts, late, warnings: ofTimes } = applyLateRules(grading.scripts, submissions, lateRules);
  const { worksheet } = responses;
  const uploads = submissions.filter(({ uploader }) => uploader?.lms);
  return {
    ...grading,
    scripts,
    queries,
    rows,
    lateRules,
    late,
    fromLms: uploads.length > 0 || worksheet ? { uploads, worksheet } : undefined,
    scanned,
    corrections,
    notes: [...responses.notes, ...ofReturned, ...notes, ...lateNotes(lateRules, late, submissions)],
    warnings: [
      ...warnings,
      ...responses.warnings,
      ...(scanned?.warnings ?? []),
      ...ofSenders,
      ...ofTimes,
      ...queries.map(queryText),
      ...disputeWarnings(scripts),
    ],
  };
}
