import { type SetQuestion, setQuestionsOf } from '../../class/decisions/by-hand/marking-file.js';
import { type PlainScript, plainScript } from '../../class/decisions/by-hand/plain-marks.js';
import { isLeftOut, queryKey, rowsByPlace, type Settlement } from '../../class/decisions/by-hand/settled.js';
import { type Change, changesBetween, tallyOf } from '../../class/results/changes.js';
import type { LateRules } from '../../class/late/rules.js';
import type { Late } from '../../class/late/lateness.js';
import { entriesOf } from '../../class/marks-table.js';
import type { Submission } from '../../class/intake/responses/submission.js';
import { type Query, queryText } from '../../class/review.js';
import { directoryOf } from '../../class/students/directory.js';
import { sheetFinder } from '../../class/students/sheet-finder.js';
import type { Progress } from '../../core/message/progress.js';
import type { Student } from '../../paper/sheets/record.js';
import type { Folder } from '../folder/folder.js';
import { previewMarks } from '../grade/grade.js';
import { readLastRun } from '../grade/last-run.js';
import type { FolderGrading } from '../grade/mark-folder.js';
import { OVERRIDES_FILE } from '../grade/overrides-file.js';
import { readSettled } from '../grade/received-index.js';
import type { JobTools } from '../job-tools.js';

/** A query about the responses, with what it takes to settle it. */
export interface Doubt extends Query {
  /** Of the query. */
  readonly key: string;
  readonly isLeftOut: boolean;
  /** Left out if it is about no one row. */
  readonly row?: Pick<Submission, 'who' | 'time' | 'answers'> & {
    readonly key: string;
    readonly isWhole: boolean;
    /** The sheet that it names, if there is such a sheet. */
    readonly sheet?: string;
    /** The sheet of the student whom it seems to be from. */
    readonly likelySheet?: string;
  };
}

/** How a class stands, as plain data. */
export interface Overview {
  /** In order of id. */
  readonly scripts: readonly PlainScript[];
  readonly absent: readonly Student[];
  readonly questions: readonly SetQuestion[];
  readonly doubts: readonly Doubt[];
  readonly settled: readonly Settlement[];
  /** Queries about rows of overrides.csv. */
  readonly faultyRows: readonly Query[];
  readonly lateRules: LateRules;
  readonly late: readonly Late[];
  /** Since `results/` was last written; undefined if it never was. */
  readonly changes?: readonly Change[];
  readonly notes: readonly string[];
  /** Those that are not queries. */
  readonly warnings: readonly string[];
}

function doubtsIn({ record, rows }: FolderGrading, queries: readonly Query[]): Doubt[] {
  const [byPlace, directory, finder] = [
    rowsByPlace(rows),
    directoryOf(record.sheets),
    sheetFinder(record.sheets),
  ];
  return queries.map((query) => {
    const found = byPlace.get(query.place);
    const doubt = { ...query, key: queryKey(query, found), isLeftOut: isLeftOut(query) };
    if (!found) return doubt;
    const { who, time, answers, sheet: typed } = found.submission;
    const sheet = finder.find(typed ?? '')?.id;
    const likelySheet = directory.find(query.student)?.sheet.id ?? sheet ?? directory.near(who)?.sheet.id;
    return {
      ...doubt,
      row: { key: found.key, isWhole: found.isWhole, who, time, answers, sheet, likelySheet },
    };
  });
}

/** Marks all that has been received, even if that is nothing. */
export const markReceived = (folder: Folder, tools: JobTools, progress?: Progress): Promise<FolderGrading> =>
  previewMarks(folder, tools, { files: [], mayBeEmpty: true, progress });

/** It writes nothing. */
export async function overviewOf(folder: Folder, tools: JobTools): Promise<Overview> {
  const grading = await markReceived(folder, tools);
  const { record, queries, lateRules, late, notes } = grading;
  const isOfOverrides = ({ place }: Query): boolean =>
    place.startsWith(`${folder.shown(OVERRIDES_FILE)}, row `);
  const said = new Set(queries.map(queryText));
  const [entries, lastRun] = [entriesOf(grading), await readLastRun(folder)];
  return {
    scripts: entries.flatMap(({ script }) => (script ? plainScript(script, grading.problems) : [])),
    absent: entries.flatMap(({ student, script }) => (script ? [] : student)),
    questions: setQuestionsOf(record, grading.corrections),
    doubts: doubtsIn(
      grading,
      queries.filter((each) => !isOfOverrides(each)),
    ),
    settled: await readSettled(folder),
    faultyRows: queries.filter(isOfOverrides),
    lateRules,
    late,
    changes: lastRun && changesBetween(lastRun.tally, tallyOf(grading.scripts)),
    notes,
    warnings: grading.warnings.filter((warning) => !said.has(warning)),
  };
}
