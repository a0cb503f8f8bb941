import type { Line } from '../../class/decisions/decision.js';
import { asSaved } from '../../class/decisions/rows.js';
import { groupedBy } from '../../class/grouped-by.js';
import { paperNameOf } from '../../class/intake/responses/hand-in.js';
import { isWithin } from '../../class/intake/responses/labels.js';
import { isLeftBlank } from '../../class/intake/responses/spread.js';
import { senderKey, type Submission } from '../../class/intake/responses/submission.js';
import { isSurelyEarlier } from '../../class/intake/responses/timestamp.js';
import { CodedError } from '../../class/issues/coded-error.js';
import { type Identified, identify, isSure, possibleOwners } from '../../class/students/identify.js';
import { comparable } from '../../class/students/identity.js';
import { listedBriefly, quoted } from '../../core/message/phrase.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import type { Read } from './response-files.js';

/** Whether rows that a new version of a file lacks are kept or dropped. */
export type Lacking = 'add' | 'replace';

/** The rows of an old version that would no longer count. */
interface Lost {
  /** Of the submissions. */
  readonly ids: readonly string[];
  readonly students: readonly string[];
  /** So much has changed that the new file may be no version of the old one. */
  readonly isUnlike: boolean;
}

/** A question that only a person can answer. */
export class LackingError extends CodedError {
  constructor(path: string, { students, isUnlike }: Lost) {
    const who = listedBriefly(students.map(quoted));
    super(
      'lacking-rows',
      isUnlike
        ? `${path}: this has the name of a file that was received, but most of its answers differ, so it may be another paper's; it would replace the rows of ${who}`
        : `${path}: this is a new version of a file that was received, but it lacks answers from ${who}`,
    );
  }
}

/** So few changes may be corrections, however small the table. */
const FEW_CHANGES = 2;

interface Row {
  readonly id: string;
  readonly submission: Submission;
  readonly student: string;
}

const filled = ({ answers }: Submission): Submission['answers'] =>
  answers.filter(([, given]) => !isLeftBlank(given));

const cellsOf = (submission: Submission): string[] =>
  filled(submission).map(([label, given]) => `${label} ${asSaved(String(given))}`);

/** A table that may be someone else's, as it `isElsewhere`, must have every answer that the old one had. */
function isKeptIn(rows: readonly Submission[], old: Submission, isElsewhere: boolean): boolean {
  // A row with a later time is another attempt, and no correction of this one.
  if (rows.every(({ time }) => old.isTimeRecorded && isSurelyEarlier(old.time, time))) return false;
  if (!isElsewhere || !old.askedLabels) return true;
  const labels = rows.flatMap(filled).map(([label]) => label);
  return filled(old).every(([label]) =>
    labels.some((other) => isWithin(label, other) || isWithin(other, label)),
  );
}

const studentsOf = ({ whose }: Identified): string[] => possibleOwners(whose).map(({ id }) => id);

const rowsOf = (each: Identified): Row[] => studentsOf(each).map((student) => ({ ...each, student }));

/** What a row may still be known by once its id has been corrected, or its file replaced. */
function tracesOf(each: Identified): string[] {
  const { uploader } = each.submission;
  const traces = [each.id, uploader && senderKey(uploader), cellsOf(each.submission).join('\n')];
  return [...traces, ...studentsOf(each)].flatMap((trace) => trace || []);
}

/** Of rows whose owner is in doubt, those of which the new version has no trace. */
function untraced(unsure: readonly Identified[], now: readonly Identified[]): Row[] {
  const traces = new Set(now.flatMap(tracesOf));
  return unsure.flatMap((each) => {
    const { who, sheet, uploader, place } = each.submission;
    const student = studentsOf(each)[0] ?? uploader?.shown ?? who.id ?? who.email ?? sheet ?? place;
    return tracesOf(each).some((trace) => traces.has(trace)) ? [] : { ...each, student };
  });
}

/**
 * The submissions of an old version that the new one lacks. If most of a table's answers have changed, and no sheet
 * id shows which paper they are for, it lacks the rows that changed too.
 */
export function lackingIn(
  old: Read,
  next: Read,
  isElsewhere: boolean,
  record: SheetRecord,
  log: readonly Line[],
): Lost {
  const handedIn = ({ submissions }: Read): Identified[] =>
    identify(record, submissions, log).filter(({ submission }) => !submission.isUntouched);
  const { paperId } = paperNameOf(record);
  // Canvas gives every assignment's download the same name.
  const isForThisPaper = ({ submission: { paper } }: Identified): boolean =>
    !paper || paper.paperId === paperId;
  const [was, now] = [handedIn(old).filter(isForThisPaper), handedIn(next).filter(isForThisPaper)];
  const isKnown = ({ whose }: Identified): boolean => isSure(whose) || whose.why.code === 'unchecked-sender';
  const [known, unsure] = [was.filter(isKnown), was.filter((each) => !isKnown(each))];
  // Mistyping an id loses nobody, since that holds them.
  const byStudent = groupedBy(now.flatMap(rowsOf), ({ student }) => comparable(student));
  const compared = known.flatMap(rowsOf).map((row) => {
    const rows = (byStudent.get(comparable(row.student)) ?? []).map(({ submission }) => submission);
    const isUnvouched = rows.some(({ askedLabels, sheet }) => askedLabels && sheet === undefined);
    const [cells, kept] = [isUnvouched ? cellsOf(row.submission) : [], new Set(rows.flatMap(cellsOf))];
    const changes = cells.filter((cell) => !kept.has(cell)).length;
    return { ...row, cells: cells.length, changes, isKept: isKeptIn(rows, row.submission, isElsewhere) };
  });
  const sum = (key: 'cells' | 'changes'): number => compared.reduce((total, row) => total + row[key], 0);
  const isUnlike = sum('changes') > Math.max(FEW_CHANGES, sum('cells') / 2);
  const lost = [
    ...compared.filter(({ isKept, changes }) => !isKept || (isUnlike && changes > 0)),
    ...untraced(unsure, now),
  ];
  return {
    ids: lost.map(({ id }) => id),
    students: [...new Set(lost.map(({ student }) => student))],
    isUnlike,
  };
}
