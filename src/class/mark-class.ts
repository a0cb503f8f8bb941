import type { Progress } from '../core/message/progress.js';
import type { Problem } from '../core/problem/problem.js';
import type { Sheet, SheetRecord, Student } from '../paper/sheets/record.js';
import { countedMarks } from './adjustments.js';
import { EVERYONE, type Line } from './decisions/decision.js';
import { inForce, standing } from './decisions/log.js';
import { withDecidedMarks } from './decisions/marks.js';
import { groupedBy } from './grouped-by.js';
import { senderKey, type Submission } from './intake/responses/submission.js';
import { awaited } from './issues/codes.js';
import { type Issue, issueOf } from './issues/issue.js';
import { clockOf } from './late/lateness.js';
import { ruleMarkerFor } from './mark-script.js';
import { type Case, type Marking, markStudent, type OfStudent } from './mark-student.js';
import { awaitsMarking, type Entry, type MarkedClass, type Script } from './marked.js';
import { keyedProblems } from './rekey.js';
import type { Owner } from './students/claims.js';
import { type Directory, directoryOf } from './students/directory.js';
import { type Identified, identify, isSure, studentFinder } from './students/identify.js';
import { comparable } from './students/identity.js';

interface MarkOptions {
  /** As `keyedProblems` gives them, if the caller has them already. */
  readonly problems?: readonly Problem[];
  /** Those that were met in reading the ways in. */
  readonly issues?: readonly Issue[];
  readonly progress?: Progress;
}

const keyOf = ({ id }: Student): string => comparable(id);

/** The decisions about students, by the student whom each now means: a sheet may since have gained a name. */
function decisionsByStudent(
  log: readonly Line[],
  sitters: readonly Owner[],
  directory: Directory,
): Map<string, OfStudent[]> {
  const find = studentFinder(sitters, directory);
  const lines = inForce(log).map((line) => {
    const found = 'student' in line && line.student !== EVERYONE && find(line.student);
    return found && 'id' in found ? { ...line, student: found.id } : line;
  });
  const decisions = standing(lines, 'mark', 'void', 'adjust', 'excuse', 'answer', 'time');
  return groupedBy(decisions, ({ student }) => comparable(student));
}

function unownedIssues(identified: readonly Identified[]): Issue[] {
  return identified.flatMap(({ id, submission: { place, isUntouched }, whose }) => {
    if (isSure(whose) || isUntouched) return [];
    const { why, may, likely } = whose;
    return issueOf(why, {
      students: [...new Set(may.map((student) => student.id))],
      place,
      submission: id,
      likely: likely && { student: likely.student.id, sheet: likely.sheet.id },
    });
  });
}

/** Under `answer-any`, an answer that waits for its mark may yet bring in another question. */
const isAllVoid = (script: Script): boolean =>
  countedMarks(script).every(({ override }) => override?.kind === 'void') &&
  !script.marks.some(awaitsMarking);

/** Whether all of an absentee's sheet is void. */
function missedNothing(sheet: Sheet | undefined, decisions: readonly OfStudent[], marking: Marking): boolean {
  const voids = decisions.filter((line) => line.kind === 'void');
  if (!sheet || voids.length === 0) return false;
  const blank = marking.rules.mark(sheet, new Map(), marking.credits);
  return withDecidedMarks(blank, voids).every(({ override }) => override);
}

function excuseOf(
  issued: Sheet | undefined,
  decisions: readonly OfStudent[],
  isVoid: boolean,
): Entry['excuse'] {
  if (issued?.hasLeft) return 'left';
  if (decisions.some(({ kind }) => kind === 'excuse')) return 'decided';
  return isVoid ? 'void' : undefined;
}

/**
 * Marks a class. Every submission ends in a script or an issue, and no fault in one stops another. A script is held
 * while any issue could change its total or its owner.
 */
export function markClass(
  record: SheetRecord,
  submissions: readonly Submission[],
  log: readonly Line[],
  { problems = keyedProblems(record, log), issues: met = [], progress }: MarkOptions = {},
): MarkedClass {
  const directory = directoryOf(record.sheets);
  const accepted = new Set(standing(log, 'accept').map(({ id }) => id));
  const marking: Marking = {
    rules: ruleMarkerFor(problems),
    credits: record.heading.credits,
    answerAny: record.heading.answerAny,
    clock: clockOf(standing(log, 'deadline')[0]?.value, submissions),
    sheets: new Map(record.sheets.map((sheet) => [sheet.id, sheet])),
    isAccepted: ({ id }) => accepted.has(id),
  };
  const identified = identify(record, submissions, log);
  const owned = identified.filter((each): each is Case['submissions'][number] => isSure(each.whose));
  const handedIn = owned.filter(({ submission }) => !submission.isUntouched);
  const sitters = [
    ...handedIn.map(({ whose }) => whose),
    ...standing(log, 'answer').flatMap(({ student: id, value }) => {
      const sheet = marking.sheets.get(value.sheet);
      return sheet ? { student: directory.find(id)?.student ?? { id }, sheet } : [];
    }),
  ];
  const sat = new Set(sitters.map(({ sheet }) => sheet.id));
  const everyone = [
    ...[...sitters, ...directory.enrolled].map(({ student }) => student),
    // Without a roster, an untouched row is an absentee, unless someone else sat that sheet.
    ...owned.flatMap(({ whose: { student } }) => (sat.has(student.id) ? [] : student)),
    ...identified.flatMap(({ whose, submission }) =>
      isSure(whose) || submission.isUntouched ? [] : whose.may,
    ),
  ];
  const students = [...groupedBy(everyone, keyOf).values()].map(([first]) => first);
  const byStudent = groupedBy(handedIn, ({ whose }) => keyOf(whose.student));
  const decided = decisionsByStudent(log, sitters, directory);

  const cases = students.map((student, index) => {
    progress?.(index, students.length);
    const decisions = [EVERYONE, keyOf(student)].flatMap((key) => decided.get(key) ?? []);
    const issued = directory.find(student.id)?.sheet;
    const own = byStudent.get(keyOf(student)) ?? [];
    const { script, issues } = markStudent({ student, issued, submissions: own, decisions }, marking);
    const isVoid = script ? isAllVoid(script) : missedNothing(issued ?? record.sheets[0], decisions, marking);
    const excuse = excuseOf(issued, decisions, isVoid);
    return { student, script, excuse, issues: excuse ? [] : issues };
  });

  const lostKeys = standing(log, 'key').flatMap(({ id, value }) =>
    value.source === undefined
      ? issueOf({ code: 'lost-key', problem: id }, { students: [EVERYONE] }, id)
      : [],
  );
  const issues = [
    ...lostKeys,
    ...unownedIssues(identified),
    ...met,
    ...cases.flatMap((each) => each.issues),
  ].filter((issue) => !marking.isAccepted(issue));
  const holding = groupedBy(
    issues.flatMap((issue) =>
      awaited(issue) === 'nothing' ? [] : issue.students.map((id) => ({ id, issue })),
    ),
    keyOf,
  );
  const entries = cases.map(({ student, script, excuse }): Entry => {
    if (excuse) return { student, script, excuse, status: 'excused', holds: [] };
    const keys = script ? [EVERYONE, keyOf(student)] : [keyOf(student)];
    const holds = keys.flatMap((key) => holding.get(key) ?? []).map(({ issue }) => issue);
    return { student, script, holds, status: holds.length > 0 ? 'held' : script ? 'settled' : 'absent' };
  });
  return {
    record,
    problems,
    entries,
    scripts: entries.flatMap(({ script, status }) => (status === 'excused' ? [] : (script ?? []))),
    issues,
    senders: sendersIn(identified),
  };
}

/** A sender is a student only if all that is sure of theirs is that student's, and no other sender's is. */
function sendersIn(identified: readonly Identified[]): Map<string, string> {
  const sent = identified.flatMap(({ submission: { uploader }, whose }) =>
    uploader?.lms && isSure(whose)
      ? { lms: uploader.lms, sender: senderKey(uploader), id: whose.student.id }
      : [],
  );
  const [bySender, byStudent] = [
    groupedBy(sent, ({ sender }) => sender),
    groupedBy(sent, ({ lms, id }) => `${lms} ${id}`),
  ];
  const sure = sent.filter(
    ({ lms, sender, id }) =>
      bySender.get(sender)?.every((each) => each.id === id) &&
      byStudent.get(`${lms} ${id}`)?.every((each) => each.sender === sender),
  );
  return new Map(sure.map(({ sender, id }) => [sender, id]));
}
