import { isBlank } from '../core/marking/tidy.js';
import { listed } from '../core/message/phrase.js';
import type { Credits } from '../core/problem/paper.js';
import type { Sheet, Student } from '../paper/sheets/record.js';
import { readAdjustment } from './adjustments.js';
import { type Answer, type Attempt, attemptOf, type Piece } from './attempts.js';
import { withBestQuestions } from './best-questions.js';
import { EVERYONE } from './decisions/decision.js';
import type { Standing } from './decisions/log.js';
import { withDecidedMarks } from './decisions/marks.js';
import { isWithin } from './intake/responses/labels.js';
import { STUDENT } from './intake/responses/submission.js';
import { type Finding, type Issue, issueOf } from './issues/issue.js';
import { findingIn } from './issues/of-answers.js';
import type { Clock } from './late/lateness.js';
import type { RuleMarker } from './mark-script.js';
import type { Script, ScriptMark } from './marked.js';
import type { Owner } from './students/claims.js';
import { comparable } from './students/identity.js';
import type { Identified } from './students/identify.js';

export type OfStudent = Standing<'mark' | 'void' | 'adjust' | 'excuse' | 'answer' | 'time'>;

/** What is the same for every student. */
export interface Marking {
  readonly rules: RuleMarker;
  readonly credits: Credits;
  readonly answerAny?: number;
  readonly clock: Clock;
  readonly sheets: ReadonlyMap<string, Sheet>;
  readonly isAccepted: (issue: Issue) => boolean;
}

/** All that bears on one student. */
export interface Case {
  readonly student: Student;
  /** The sheet that the roster gives them. */
  readonly issued?: Sheet;
  readonly submissions: readonly (Identified & { readonly whose: Owner })[];
  /** Their own and everyone's. */
  readonly decisions: readonly OfStudent[];
}

function pieceOf(
  { id, submission, whose: { sheet } }: Case['submissions'][number],
  rules: RuleMarker,
): Piece {
  const answers = new Map<string, Answer>(rules.read(sheet, submission.answers).typed);
  for (const [label, handwriting] of submission.handwriting ?? [])
    if (label !== STUDENT) answers.set(label, { text: '', ...answers.get(label), handwriting });
  return { id, submission, sheet, answers, sources: [{ id, submission }] };
}

/** Typed answers are laid over those received. `overlaid` are those that have come since, and differ. */
function withTyped(
  attempt: Attempt | undefined,
  all: readonly Standing<'answer'>[],
  sheets: Marking['sheets'],
): { attempt: Attempt | undefined; overlaid: string[] } {
  const sheet = sheets.get(all.at(-1)?.value.sheet ?? '');
  if (!sheet) return { attempt, overlaid: [] };
  // Answers on another sheet are to other numbers.
  const answers = new Map(attempt?.sheet === sheet ? attempt.answers : []);
  const overlaid: string[] = [];
  for (const { label, value } of all.filter((each) => each.value.sheet === sheet.id)) {
    const { text: received = '', handwriting } = attempt?.answers.get(label) ?? {};
    const isKnown = [value.saw, value.text].some((text) => comparable(text) === comparable(received));
    if (!isKnown && !isBlank(received)) overlaid.push(label);
    answers.set(label, {
      text: value.text,
      received,
      handwriting: handwriting && { ...handwriting, doubt: undefined },
    });
  }
  return { attempt: { sheet, answers, sources: attempt?.sources ?? [] }, overlaid };
}

/** One student's script, if they have one, and all that it needs of a person. */
export function markStudent(
  { student, issued, submissions, decisions }: Case,
  { rules, credits, answerAny, clock, sheets, isAccepted }: Marking,
): { script?: Script; issues: Issue[] } {
  const marking = decisions.filter((line) => line.kind === 'mark' || line.kind === 'void');
  const time = decisions.find((line) => line.kind === 'time')?.value;
  const adjusting = decisions.flatMap((line) => {
    const adjustment = line.kind === 'adjust' && readAdjustment(line.value.amount, line.value.note);
    return adjustment ? { ...adjustment, from: { student: line.student, id: line.id } } : [];
  });

  function judged({ sheet, answers, sources }: Attempt): { script: Script; untimed?: Finding } {
    const byRule = rules.mark(sheet, answers, credits).map((mark) => {
      const { handwriting, received } = answers.get(mark.label) ?? {};
      return handwriting || received !== undefined ? { ...mark, handwriting, received } : mark;
    });
    const handedIn = sources.map(({ submission }) => submission);
    const { late, penalty, untimed } = clock.latenessOf(student, sources, time);
    const adjustments = [...adjusting, ...(penalty ? [penalty] : [])];
    const script = {
      student,
      sheet,
      place: handedIn.at(-1)?.place,
      sources: sources.map(({ id }) => id),
      marks: withBestQuestions(withDecidedMarks(byRule, marking), answerAny),
      adjustments: adjustments.length > 0 ? adjustments : undefined,
      late,
      isFlaggedLate: handedIn.some(({ uploader }) => uploader?.isLate),
    };
    return { script, untimed };
  }

  const received = attemptOf(
    submissions.map((each) => pieceOf(each, rules)),
    { scriptOf: (each) => judged(each).script, isAccepted, answerAny, zone: clock.zone },
  );
  const typed = withTyped(
    received.attempt,
    decisions.filter((line) => line.kind === 'answer'),
    sheets,
  );
  // Marks that were given with nothing received, as for a paper script, make a script.
  const isMarksAlone =
    !typed.attempt &&
    marking.some((line) => line.kind === 'mark' && line.student !== EVERYONE && line.value.saw === undefined);
  const attempt =
    typed.attempt ??
    (isMarksAlone && issued ? { sheet: issued, answers: new Map(), sources: [] } : undefined);
  if (!attempt) return { issues: [] };

  const { script, untimed } = judged(attempt);
  const issues = [...received.issues];
  const where = { students: [student.id], place: script.place };
  for (const { id, submission } of attempt.sources) {
    const { place, doubt, handwriting, answers, uploader } = submission;
    const { whose, isDecided } = submissions.find((each) => each.id === id) ?? {};
    const { unasked } = rules.read(whose?.sheet ?? attempt.sheet, answers);
    const ignored = `ignored ${listed(unasked, 'and')}, which sheet ${attempt.sheet.id} does not ask for`;
    for (const why of [doubt, unasked.length > 0 && ignored])
      if (why) issues.push(issueOf({ code: 'suspect', why }, { ...where, place, submission: id }, why));
    if (uploader?.isDraft) issues.push(issueOf({ code: 'draft' }, { ...where, place, submission: id }));
    const number = handwriting?.get(STUDENT)?.doubt;
    if (number && !isDecided)
      issues.push(
        issueOf({ code: 'unchecked-reading', label: STUDENT, why: number.why }, { ...where, place }),
      );
  }

  const open = script.marks.filter(({ override, received: under }) => !override && under === undefined);
  const isAsked = (label: string): boolean =>
    attempt.sources.some(
      ({ submission: { askedLabels } }) => askedLabels?.some((each) => isWithin(label, each)) ?? true,
    );
  const columnless = (marks: readonly ScriptMark[]): string[] =>
    marks.flatMap(({ label, verdict }) => (verdict === 'unmarked' || isAsked(label) ? [] : label));
  const labels = columnless(open);
  const latest = { ...where, submission: attempt.sources.at(-1)?.id };
  if (isMarksAlone && open.some(({ leftOut }) => leftOut !== 'unchosen'))
    issues.push(issueOf({ code: 'no-responses' }, where));
  // Accepting that some answers have no column does not cover others, whose table is withdrawn later.
  if (attempt.sources.length > 0 && labels.length > 0)
    issues.push(issueOf({ code: 'no-column', labels }, where, columnless(script.marks)));
  if (typed.overlaid.length > 0) issues.push(issueOf({ code: 'typed-over', labels: typed.overlaid }, latest));
  if (untimed) issues.push(issueOf(untimed, where, latest.submission));
  for (const finding of script.marks.map(findingIn)) if (finding) issues.push(issueOf(finding, where));
  return { script, issues };
}
