import { memo } from '../../core/memo.js';
import { quoted } from '../../core/message/phrase.js';
import { longHash } from '../../core/number/hash.js';
import { type Issue, issueOf } from '../issues/issue.js';
import { outlineOf, ruleMarkerFor } from '../mark-script.js';
import type { MarkedClass, Script, ScriptMark } from '../marked.js';
import { directoryOf } from '../students/directory.js';
import { studentFinder } from '../students/identify.js';
import { comparable } from '../students/identity.js';
import type { MarkingFile } from './by-hand/marking-file.js';
import { type Decision, EVERYONE, type Line, type Step } from './decision.js';
import { inForce, standing, stepsFrom, subjectOf } from './log.js';
import { marksWithin, sawOf } from './marks.js';
import { asSaved, decisionIn, isFilledIn, type MarkRow, rowKey } from './rows.js';

// Files that people fill in. A row that is new, changed or gone becomes a step of the log; the files are never written.

/** The class as it is, and as it was before this run's files: a row was typed with that in view. */
export interface Views {
  readonly now: MarkedClass;
  readonly before: () => MarkedClass;
}

const scriptsOf = memo(({ entries }: MarkedClass) => {
  const all = entries.flatMap(({ script }) => script ?? []);
  return { all, byId: new Map(all.map((script) => [comparable(script.student.id), script])) };
});

const scriptOf = (marked: MarkedClass, student: string): Script | undefined =>
  scriptsOf(marked).byId.get(comparable(student));

/** The answers under a label, unless the script is only marks that were given with nothing received. */
function answersOf(marked: MarkedClass, student: string, label: string): ScriptMark[] | undefined {
  const script = scriptOf(marked, student);
  const hasAnswers =
    script?.place !== undefined || script?.marks.some(({ received }) => received !== undefined);
  return script && hasAnswers ? marksWithin(script.marks, label) : undefined;
}

export const badRow = (
  why: string,
  place: string,
  students: readonly string[],
  key: string,
  typed?: MarkRow,
): Issue => issueOf({ code: 'bad-row', why, typed }, { students, place, submission: key });

/** The id of the issue that a row would be. Accepting it leaves the row out. */
export const rowIssueId = (row: MarkRow): string => badRow('', '', [], rowKey(row)).id;

/** What each row decides, by its key, and an issue for each that cannot be applied. */
function readRows(
  rows: readonly MarkRow[],
  marked: MarkedClass,
  isRewritten: boolean,
): { decided: Map<string, { row: MarkRow; decision: Decision }>; issues: Issue[] } {
  const { record, problems } = marked;
  const [directory, outline] = [directoryOf(record.sheets), outlineOf(record, problems)];
  const find = studentFinder(scriptsOf(marked).all, directory);
  const unanswered = (sheet = record.sheets[0]): readonly ScriptMark[] =>
    sheet ? ruleMarkerFor(problems).mark(sheet, new Map(), record.heading.credits) : [];
  const decided = new Map<string, { row: MarkRow; decision: Decision }>();
  const lastOn = new Map<string, MarkRow>();
  const issues: Issue[] = [];
  const refuse = (row: MarkRow, why: string, student: string | undefined, typed?: MarkRow): void =>
    void issues.push(badRow(why, row.place, student === undefined ? [] : [student], rowKey(row), typed));

  for (const row of rows) {
    const found = row.student === EVERYONE ? { id: EVERYONE } : find(row.student, row.sheet);
    if (!('id' in found)) {
      const near = found.near?.id;
      const mend = near === undefined ? 'give the id as marks.csv has it' : `did you mean ${quoted(near)}?`;
      const nameless = `it names no student; give an id, or ${EVERYONE} for everyone`;
      refuse(row, row.student ? `the student ${quoted(row.student)} is unknown; ${mend}` : nameless, near);
      continue;
    }
    const sheet = scriptOf(marked, found.id)?.sheet ?? directory.find(found.id)?.sheet;
    const decision = decisionIn(row, found.id, unanswered(sheet), outline);
    if (typeof decision === 'string') {
      refuse(row, decision, found.id, isRewritten && !row.fault ? row : undefined);
      continue;
    }
    const twin = lastOn.get(subjectOf(decision));
    if (twin && twin.given === row.given && asSaved(twin.marks) !== asSaved(row.marks)) {
      decided.delete(rowKey(twin));
      refuse(twin, `${row.place} gives other marks for ${row.label}; delete one of them`, found.id);
    }
    lastOn.set(subjectOf(decision), row);
    decided.set(rowKey(row), { row, decision });
  }
  return { decided, issues };
}

/** What the person who typed a row had before them: the answer that it quotes, or else the one last on show. */
function withSaw(decision: Decision, { given }: MarkRow, { now, before }: Views): Decision {
  if (decision.kind !== 'mark' || !decision.value || decision.student === EVERYONE) return decision;
  const { student, label } = decision;
  const answers = answersOf(now, student, label);
  if (!answers) return decision;
  const quotes = (marks: readonly ScriptMark[]): boolean =>
    marks.length === 1 && asSaved(marks[0]?.given ?? '') === asSaved(given ?? '');
  const earlier = (): ScriptMark[] => answersOf(before(), student, label) ?? answers;
  const saw =
    given === undefined || answers.length > 1 ? sawOf(earlier()) : quotes(answers) ? sawOf(answers) : given;
  return { ...decision, value: { ...decision.value, saw } };
}

/**
 * The steps for a table of marks. One that the program writes afresh in each `edition`, as it does review.csv, has
 * no memory: a row that is no longer there has not been taken back.
 */
export function stepsFromRows(
  log: readonly Line[],
  {
    via,
    rows,
    edition,
  }: { readonly via: string; readonly rows: readonly MarkRow[]; readonly edition?: string },
  views: Views,
): { steps: Step[]; issues: Issue[] } {
  const ignored = new Set(standing(log, 'accept').map(({ id }) => id));
  const wanted = rows.filter((row) => isFilledIn(row) && !ignored.has(rowIssueId(row)));
  const { decided, issues } = readRows(wanted, views.now, edition !== undefined);
  // A mark that was given before any answers came is for the first that do.
  const isEarly = (line: Line): boolean =>
    line.kind === 'mark' &&
    line.value?.saw === undefined &&
    answersOf(views.now, line.student, line.label) !== undefined;
  const lines = inForce(log).filter((line) => line.via === via && line.row?.startsWith(edition ?? ''));
  const early = standing(log, 'mark').filter((line) => line.via === via && isEarly(line));
  const reads = new Map(
    Array.from(decided, ([key, { row, decision }]) => [
      (edition ?? '') + key,
      () => ({ decisions: [withSaw(decision, row, views)] }),
    ]),
  );
  // A row that was applied, and whose student has since gone, is still in the file.
  const kept = new Set(
    issues.flatMap(({ submission, students }) => (students.length === 0 ? submission : [])),
  );
  const known = lines.filter((line) => !kept.has(line.row?.slice(edition?.length)));
  const again = early.flatMap(({ row = '', step }): Step[] => {
    const read = reads.get(row);
    const undo: Step = { via, row, decisions: [{ kind: 'undo', steps: [step] }] };
    return read ? [undo, { via, row, ...read() }] : [];
  });
  return { steps: [...again, ...stepsFrom(known, via, reads)], issues };
}

/** The steps for a file that a colleague has sent back; with no `file`, for one that has been withdrawn. */
export function stepsFromMarking(
  log: readonly Line[],
  via: string,
  file: MarkingFile | undefined,
  marked: MarkedClass,
): Step[] {
  const rows = (file?.answers ?? []).flatMap(({ student: { id }, sheet, answer }) => {
    const { label, given, marks, override } = answer;
    if (!override) return [];
    const note = override.note.replace(/\s+/g, ' ').trim();
    function read(): Pick<Step, 'by' | 'decisions'> {
      const script = scriptOf(marked, id);
      const [mark] = marksWithin(script?.marks ?? [], label);
      const now = mark && comparable(mark.given) === comparable(given) ? sawOf([mark]) : given;
      const saw = !script || script.sheet.id === sheet ? (answer.saw ?? now) : `${given} (on sheet ${sheet})`;
      return {
        by: file?.marker,
        decisions: [{ kind: 'mark', student: id, label, value: { marks, note, saw } }],
      };
    }
    return [[longHash(JSON.stringify([file?.marker, id, label, marks, note, given])), read] as const];
  });
  return stepsFrom(log, via, new Map(rows));
}
