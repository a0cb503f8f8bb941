import { counted, quoted } from '../../core/message/phrase.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import { csvText } from '../csv.js';
import type { Decision, Line } from '../decisions/decision.js';
import { inForce } from '../decisions/log.js';
import { groupedBy } from '../grouped-by.js';

/** What was decided, to begin a sentence. */
export function describe(decision: Decision): string {
  if (decision.kind === 'undo') return `Undid ${counted(decision.steps.length, 'step')}`;
  const { kind, value } = decision;
  switch (kind) {
    case 'mark':
      return value ? `Gave ${value.marks} for ${decision.label}` : `Took back the mark for ${decision.label}`;
    case 'void':
      return value ? `Voided ${decision.label}` : `Counted ${decision.label} again`;
    case 'adjust':
      return value ? `Changed the total by ${value.amount}` : 'Took back a change to the total';
    case 'excuse':
      return value ? 'Excused them' : 'Stopped excusing them';
    case 'answer':
      return `${value ? `Typed ${quoted(value.text)}` : 'Took back what was typed'} for ${decision.label}`;
    case 'time':
      return value ? `Said that it came at ${value.time}` : 'Took back the time';
    case 'reading':
      return `${value ? `Read ${quoted(value.text)}` : 'Took back the check'} for ${decision.label} on sheet ${decision.id}`;
    case 'owner':
      if (!value || value === 'nobody') return value ? 'Left it out' : 'Reopened it';
      return `Gave it to ${value.student === undefined ? '' : `${quoted(value.student)}, on `}sheet ${value.sheet}`;
    case 'accept':
      return value ? 'Left it as it was' : 'Reopened it';
    case 'ids':
      return `${value ? 'Accepted' : 'Stopped accepting'} the ids in the files`;
    case 'deadline':
      return value?.due
        ? `Set the deadline to ${value.due}, with ${value.latePenalty ?? 'no penalty'} a day`
        : 'Cleared the deadline';
    case 'key':
      return `${value ? 'Corrected the key' : 'Went back to the issued key'} of ${decision.id}`;
    case 'file':
      return `${value ? 'Received' : 'Withdrew'} ${decision.id}`;
  }
}

export interface Event {
  readonly step: number;
  readonly at: string;
  /** A colleague's name, or `instructor`. */
  readonly by: string;
  readonly via: string;
  /** An id, `*` for everyone, or empty if it is about the class. */
  readonly student: string;
  readonly what: string;
  readonly why: string;
  /** False once it has been undone. */
  readonly counts: boolean;
}

/** Who changed what, when and why: a row for each line of the log and each student whom it is about. */
export function historyOf(log: readonly Line[], { sheets }: SheetRecord): Event[] {
  const [kept, bySteps] = [new Set<Line>(inForce(log)), groupedBy(log, ({ step }) => step)];
  const holders = new Map(sheets.map(({ id, student }) => [id, student?.id ?? id]));
  function studentsIn(line: Line): readonly string[] {
    if ('student' in line) return [line.student];
    if (line.kind === 'reading') return [holders.get(line.id) ?? line.id];
    if (!('students' in line)) return [];
    const given = line.kind === 'owner' && line.value !== 'nobody' ? line.value?.student : undefined;
    return [...new Set([...line.students, ...(given === undefined ? [] : [given])])];
  }
  /** An undo is told by what it undid. */
  function told(line: Line, isUndone = false): { of: Line; isUndone: boolean }[] {
    if (line.kind !== 'undo') return [{ of: line, isUndone }];
    const earlier = line.steps.filter((step) => step < line.step).flatMap((step) => bySteps.get(step) ?? []);
    return earlier.flatMap((each) => told(each, !isUndone));
  }
  return log.flatMap((line) =>
    told(line).flatMap(({ of, isUndone }) => {
      const { step, at, by = 'instructor', via } = line;
      const note = 'value' in of && of.value instanceof Object && 'note' in of.value ? of.value.note : '';
      const what = `${of === line ? '' : isUndone ? 'Undone: ' : 'Done again: '}${describe(of)}`;
      const event = { step, at, by, via, what, why: 'about' in of ? of.about : note };
      const students = studentsIn(of);
      return (students.length > 0 ? students : ['']).map((student) => ({
        ...event,
        student,
        counts: of !== line || kept.has(line),
      }));
    }),
  );
}

export const historyText = (events: readonly Event[]): string =>
  csvText([
    ['step', 'when', 'who', 'through', 'student', 'what', 'why', 'undone'],
    ...events.map(({ step, at, by, via, student, what, why, counts }) => [
      String(step),
      at,
      by,
      via,
      student,
      what,
      why,
      counts ? '' : 'yes',
    ]),
  ]);
