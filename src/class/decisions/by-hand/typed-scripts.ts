import { marksText } from '../../../core/marking/result.js';
import { InputError } from '../../../core/message/input-error.js';
import type { ScriptMark } from '../../marked.js';
import type { Decision } from '../decision.js';
import { sawOf, typedMarks } from '../marks.js';
import type { PlainScript } from './plain-marks.js';

/** What stands for a written answer that is on paper. Each is unlike any other, so that they are never marked as one. */
export const onPaper = (sheet: string, student: string): string =>
  `(on paper, sheet ${sheet}${student === sheet ? '' : `, ${student}`})`;

/** Takes back all that was typed in for a script, with the marks for answers that were only typed. */
export const untyping = ({ student, marks }: PlainScript): Decision[] =>
  marks.flatMap(({ label, received, override }): Decision[] => {
    if (received === undefined) return [];
    const gone = { student: student.id, label, value: null };
    const isMarked = received === '' && override?.kind !== 'void' && override?.from?.student === student.id;
    return [{ kind: 'answer', ...gone }, ...(isMarked ? [{ kind: 'mark' as const, ...gone }] : [])];
  });

/**
 * The decisions for a script as it stands on screen. `written` holds any marks typed for its written answers, and
 * `earlier` is the script that the form began from: what is as it was there is left alone.
 */
export function typing(
  { sheet, student }: { readonly sheet: string; readonly student: string },
  marks: readonly ScriptMark[],
  written: Readonly<Record<string, string>>,
  earlier: PlainScript | undefined,
): Decision[] {
  return marks.flatMap((typed): Decision[] => {
    const { label, verdict } = typed;
    const was = earlier?.marks.find((each) => each.label === label);
    const isSameSheet =
      earlier?.sheet === sheet && (earlier.place !== undefined || was?.received !== undefined);
    const isKept = isSameSheet && was?.given === typed.given;
    const text = verdict === 'unmarked' && !typed.given && !isKept ? onPaper(sheet, student) : typed.given;
    const value = { text, sheet, saw: was?.received ?? was?.given ?? '' };
    const answer: Decision[] = isKept ? [] : [{ kind: 'answer', student, label, value }];
    const given = written[label]?.trim();
    if (!given) return answer;
    const read = typedMarks(given, marksText(typed.outOf));
    if ('fault' in read) throw new InputError(`${label}: ${read.fault}`);
    if (isKept && was.override && was.marks === read.marks) return answer;
    const saw = (isKept ? was.saw : undefined) ?? sawOf([{ ...typed, given: text }]);
    return [...answer, { kind: 'mark', student, label, value: { ...read, note: '', saw } }];
  });
}
