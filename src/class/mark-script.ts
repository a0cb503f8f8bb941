import { markQuestion } from '../core/marking/mark-question.js';
import { memo } from '../core/memo.js';
import { InputError } from '../core/message/input-error.js';
import { LIMITS } from '../core/message/limits.js';
import { counted } from '../core/message/phrase.js';
import type { Credits } from '../core/problem/paper.js';
import type { Problem } from '../core/problem/problem.js';
import type { Question } from '../core/question/question.js';
import { questionsOf } from '../paper/sheets/issued.js';
import type { Sheet, SheetRecord } from '../paper/sheets/record.js';
import { askedIn, type Outline } from './intake/responses/labels.js';
import { spread, type Typed } from './intake/responses/spread.js';
import type { Submission } from './intake/responses/submission.js';
import type { ScriptMark } from './marked.js';

const TOO_LONG = `It is past the limit of ${counted(LIMITS.writtenLength, 'character')}, so it is cut short here; the file that it came in has the whole.`;

/** One student's answers to a sheet, marked by rule. */
export function markSheet(
  questions: readonly Question[],
  typed: ReadonlyMap<string, Typed>,
  credits: Credits,
): ScriptMark[] {
  return questions.flatMap((question, index) => {
    const typedFor = (label: string): string | undefined => {
      const found = typed.get(`${index + 1}${label}`);
      return found?.unreadable === undefined ? found?.text : undefined;
    };
    return markQuestion(question, typedFor, credits).map((mark): ScriptMark => {
      const label = `${index + 1}${mark.label}`;
      const { text = '', unreadable } = typed.get(label) ?? {};
      if (text.length > LIMITS.writtenLength) {
        const verdict = mark.verdict === 'unmarked' ? mark.verdict : 'unreadable';
        return {
          ...mark,
          label,
          given: `${text.slice(0, LIMITS.writtenLength)}…`,
          verdict,
          feedback: TOO_LONG,
          remark: undefined,
        };
      }
      if (unreadable === undefined || mark.verdict === 'unmarked') return { ...mark, label, given: text };
      return { ...mark, label, given: text, verdict: 'unreadable', feedback: unreadable };
    });
  });
}

export function outlineOf({ sheets: [first] }: SheetRecord, problems: readonly Problem[]): Outline {
  if (first) return questionsOf(first, problems);
  throw new InputError('the record is damaged: it has no sheets; restore it from a copy');
}

export interface RuleMarker {
  /** A submission's answers by the labels of a sheet. */
  readonly read: (sheet: Sheet, answers: Submission['answers']) => ReturnType<typeof spread>;
  readonly mark: (sheet: Sheet, typed: ReadonlyMap<string, Typed>, credits: Credits) => readonly ScriptMark[];
}

/** A run marks the class again after each batch of decisions, so what the rules gave is remembered. */
export const ruleMarkerFor: (problems: readonly Problem[]) => RuleMarker = memo(
  (problems: readonly Problem[]) => {
    // A script is read and then marked. Questions are large, and keeping more costs more than building them again.
    let last: { readonly sheet: Sheet; readonly questions: Question[] } | undefined;
    function questionsFor(sheet: Sheet): Question[] {
      try {
        if (last?.sheet !== sheet) last = { sheet, questions: questionsOf(sheet, problems) };
        return last.questions;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        throw new InputError(`${error.message} (with the numbers on sheet ${sheet.id})`);
      }
    }
    const readers = memo((sheet: Sheet) =>
      memo((answers: Submission['answers']) => spread(answers, askedIn(questionsFor(sheet)))),
    );
    const marked = new Map<string, readonly ScriptMark[]>();
    return {
      read: (sheet, answers) => readers(sheet)(answers),
      mark(sheet, typed, credits) {
        const texts = Array.from(typed, ([label, { text, unreadable }]) => [label, text, unreadable]);
        const key = JSON.stringify([sheet.id, texts]);
        const marks = marked.get(key) ?? markSheet(questionsFor(sheet), typed, credits);
        marked.set(key, marks);
        return marks;
      },
    } satisfies RuleMarker;
  },
);
