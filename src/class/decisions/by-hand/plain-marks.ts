import type { Verdict } from '../../../core/marking/mark.js';
import { marksText } from '../../../core/marking/result.js';
import { memo } from '../../../core/memo.js';
import { type Exact, isNegative } from '../../../core/number/exact.js';
import type { Problem } from '../../../core/problem/problem.js';
import { questionsOf } from '../../../paper/sheets/issued.js';
import type { Student } from '../../../paper/sheets/record.js';
import { adjustmentMarks, scriptMaximum, scriptTotal } from '../../adjustments.js';
import { questionNumberOf } from '../../intake/responses/labels.js';
import { type Adjustment, needsCheck, type Script, type ScriptMark } from '../../marked.js';
import type { Decision } from '../decision.js';
import { sawOf } from '../marks.js';
import { conclusionOf } from './conclusion.js';

/** A marked answer as data that can be stored, or passed between threads. Marks are decimals. */
export interface PlainMark extends Pick<
  ScriptMark,
  | 'label'
  | 'given'
  | 'expected'
  | 'feedback'
  | 'doubt'
  | 'override'
  | 'opinions'
  | 'dispute'
  | 'stale'
  | 'received'
> {
  readonly verdict: Verdict;
  readonly marks: string;
  readonly outOf: string;
  readonly leftOut?: ScriptMark['leftOut'];
  readonly isMoot?: boolean;
  /** What a mark for it is given for, if that is more than its text. */
  readonly saw?: string;
  /** Of a written answer: the same on sheets whose model answers agree. */
  readonly conclusion?: number;
  /** Of its handwriting. */
  readonly picture?: string;
  /** The reading of its handwriting needs a check. */
  readonly isUnchecked?: true;
}

export interface PlainScript extends Pick<Script, 'place' | 'sources' | 'late' | 'isFlaggedLate'> {
  readonly student: Student;
  readonly sheet: string;
  readonly marks: readonly PlainMark[];
  /** Each as `-10%` or `+1`, with what it comes to if that is less for being of the whole paper. */
  readonly adjustments: readonly (Pick<Adjustment, 'note' | 'from'> & { readonly amount: string })[];
  readonly total: string;
  readonly outOf: string;
}

function plainMark(mark: ScriptMark): PlainMark {
  const { label, given, expected, verdict, feedback, doubt, override, opinions, dispute, stale, received } =
    mark;
  return {
    label,
    given,
    expected,
    verdict,
    feedback,
    doubt,
    override,
    opinions,
    dispute,
    stale,
    received,
    saw: mark.handwriting && sawOf([mark]),
    marks: marksText(mark.marks),
    outOf: marksText(mark.outOf),
    leftOut: mark.leftOut,
    isMoot: mark.isMoot,
    picture: mark.handwriting?.picture,
    isUnchecked: needsCheck(mark) || undefined,
  };
}

function amountText(adjustment: Adjustment, script: Script): string {
  const [{ amount, isPercentage }, marks] = [adjustment, adjustmentMarks(adjustment, script)];
  const signed = (value: Exact): string => `${isNegative(value) ? '-' : '+'}${marksText(value.abs())}`;
  if (isPercentage) return `${signed(amount)}%`;
  return marks.equals(amount) ? signed(amount) : `${signed(amount)} of the whole paper, so ${signed(marks)}`;
}

export function plainScript(script: Script, problems: readonly Problem[]): PlainScript {
  const { student, sheet, place, sources, marks, late, isFlaggedLate, adjustments = [] } = script;
  const questions = memo(() => questionsOf(sheet, problems));
  function withConclusion(mark: PlainMark): PlainMark {
    const question = mark.verdict === 'unmarked' && questions()[questionNumberOf(mark.label) - 1];
    return question ? { ...mark, conclusion: conclusionOf(question, mark.label.replace(/^\d+/, '')) } : mark;
  }
  return {
    student,
    sheet: sheet.id,
    place,
    sources,
    late,
    isFlaggedLate,
    marks: marks.map(plainMark).map(withConclusion),
    adjustments: adjustments.map((each) => ({
      amount: amountText(each, script),
      note: each.note,
      from: each.from,
    })),
    total: marksText(scriptTotal(script)),
    outOf: marksText(scriptMaximum(script)),
  };
}

/** Written, unreadable, in doubt or changed since it was marked, whether or not a person has looked at it yet. */
export function isForHand({ verdict, doubt, override, stale, isUnchecked, isMoot }: PlainMark): boolean {
  if (override?.kind === 'void' || isMoot) return false;
  return (
    verdict === 'unmarked' ||
    stale !== undefined ||
    (!isUnchecked && (verdict === 'unreadable' || doubt !== undefined))
  );
}

export const isWaiting = (mark: PlainMark): boolean => isForHand(mark) && !mark.override;

export const marking = (
  { student, answer }: { readonly student: Student; readonly answer: PlainMark },
  marks: string,
  note: string,
): Decision => ({
  kind: 'mark',
  student: student.id,
  label: answer.label,
  value: { marks, note, saw: answer.saw ?? answer.given },
});

/** The answer as it is shown, or sent back by a colleague, once it has been given these marks. */
export const withMarks = (mark: PlainMark, marks: string, note: string): PlainMark => ({
  ...mark,
  marks,
  override: { kind: 'marks', note },
  dispute: undefined,
});
