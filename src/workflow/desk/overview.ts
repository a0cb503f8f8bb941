import { type SetQuestion, setQuestionsOf } from '../../class/decisions/by-hand/marking-file.js';
import { type PlainScript, plainScript } from '../../class/decisions/by-hand/plain-marks.js';
import { type Decision, EVERYONE } from '../../class/decisions/decision.js';
import {
  linesFor,
  LOG,
  nextStep,
  parseLog,
  type Standing,
  standing,
  STUDIO,
  withLines,
} from '../../class/decisions/log.js';
import { type Responses, type Submission, submissionId } from '../../class/intake/responses/submission.js';
import type { Issue } from '../../class/issues/issue.js';
import type { ZonedLateRules } from '../../class/late/rules.js';
import type { Entry } from '../../class/marked.js';
import { correctionsIn } from '../../class/rekey.js';
import { type Change, changesBetween, tallyOf } from '../../class/results/changes.js';
import { type Event, historyOf } from '../../class/results/history.js';
import { entriesOf } from '../../class/results/marks-table.js';
import { type TotalsInBrief, totalsInBrief } from '../../class/results/scale.js';
import { sheetFinder } from '../../class/students/sheet-finder.js';
import type { Folder } from '../folder/folder.js';
import { previewMarks } from '../grade/grade.js';
import { readLastRun } from '../grade/last-run.js';
import { lateRulesIn } from '../grade/late-rules.js';
import type { MarkedFolder } from '../grade/mark-folder.js';
import { LackingError } from '../grade/versions.js';
import type { JobTools } from '../job-tools.js';

/** An issue, with the row or upload that it is about. */
export type ShownIssue = Issue & {
  /** Its `sheet` is the one that it names, if there is such a sheet. */
  readonly row?: Pick<Submission, 'who' | 'time' | 'answers' | 'sheet' | 'cells'>;
};

/** How a class stands, as plain data. */
export interface Overview {
  /** In order of id. */
  readonly entries: readonly (Omit<Entry, 'script'> & { readonly script?: PlainScript })[];
  /** Of those who are not excused. */
  readonly scripts: readonly PlainScript[];
  readonly totals?: TotalsInBrief;
  readonly questions: readonly SetQuestion[];
  readonly issues: readonly ShownIssue[];
  /** What has been said of issues, and can be reopened. */
  readonly settled: readonly Standing<'owner' | 'accept' | 'ids' | 'time'>[];
  readonly voids: readonly Standing<'void'>[];
  readonly lateRules?: ZonedLateRules;
  /** Since `results/` was last written; undefined if it never was. */
  readonly changes?: readonly Change[];
  /** Set while an edited table in the class folder lacks rows that it had. They are kept meanwhile. */
  readonly lacking?: string;
  /** By its name in `received/`: how many scripts' latest answers are from each file, and the warnings of reading it. */
  readonly files: ReadonlyMap<string, { readonly scripts: number; readonly warnings: readonly string[] }>;
  /** Those that are of no one file. */
  readonly warnings: readonly string[];
  readonly unlogged: MarkedFolder['unlogged'];
}

/** Marks all that has been received, even if that is nothing. */
export async function markReceived(
  folder: Folder,
  tools: JobTools,
): Promise<MarkedFolder & { lacking?: string }> {
  const options = { files: [], mayBeEmpty: true };
  try {
    return await previewMarks(folder, tools, options);
  } catch (error) {
    if (!(error instanceof LackingError)) throw error;
    return { ...(await previewMarks(folder, tools, { ...options, lacking: 'add' })), lacking: error.message };
  }
}

/** It writes nothing. */
export async function overviewOf(folder: Folder, tools: JobTools): Promise<Overview> {
  const marked = await markReceived(folder, tools);
  const { record, problems, log, files, lacking, warnings, unlogged } = marked;
  const [finder, lastRun] = [sheetFinder(record.sheets), await readLastRun(folder)];
  const rows = new Map(marked.submissions.map((each) => [submissionId(each), each]));
  const entries = entriesOf(marked).map((entry) => ({
    ...entry,
    script: entry.script && plainScript(entry.script, problems),
  }));
  const scriptsFrom = ({ submissions }: Responses): number => {
    const places = new Set(submissions.map(({ place }) => place));
    return marked.scripts.filter(({ place = '' }) => places.has(place)).length;
  };
  return {
    entries,
    scripts: entries.flatMap(({ script, status }) => (status === 'excused' ? [] : (script ?? []))),
    totals: totalsInBrief(marked.scripts),
    questions: setQuestionsOf(record, correctionsIn(log)),
    issues: marked.issues.map((issue) => {
      const found = rows.get(issue.submission ?? '');
      if (!found) return issue;
      const { who, time, answers, cells, sheet = '' } = found;
      return { ...issue, row: { who, time, answers, cells, sheet: finder.find(sheet)?.id } };
    }),
    settled: standing(log, 'owner', 'accept', 'ids', 'time'),
    voids: standing(log, 'void'),
    lateRules: lateRulesIn(log),
    changes: lastRun && changesBetween(lastRun.tally, tallyOf(marked)),
    lacking,
    files: new Map(files.map((file) => [file.name, { scripts: scriptsFrom(file), warnings: file.warnings }])),
    warnings: warnings.filter((each) => !files.some((file) => file.warnings.includes(each))),
    unlogged,
  };
}

/** What was decided of one student, or of the whole class, the latest first. */
export async function historyFor(folder: Folder, tools: JobTools, id: string): Promise<Event[]> {
  const { log, record } = await markReceived(folder, tools);
  return historyOf(log, record)
    .filter(({ student }) => [id, EVERYONE, ''].includes(student))
    .reverse();
}

/** The log with what was decided on screen as one step, after whatever that screen showed and the log lacked. */
export function withDecisions(
  text: string,
  decisions: readonly Decision[],
  unlogged: Overview['unlogged'] | undefined,
  now: Date,
): string {
  const log = parseLog(text, LOG);
  const earlier = unlogged?.after === nextStep(log) ? unlogged.steps : [];
  return withLines(text, linesFor(log, [...earlier, { via: STUDIO, decisions }], now));
}
