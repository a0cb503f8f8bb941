import { markQuestion } from '../core/marking/mark-question.js';
import { marksText } from '../core/marking/result.js';
import { parseDecimal } from '../core/number/exact.js';
import type { Credits } from '../core/problem/paper.js';
import type { Question } from '../core/question/question.js';
import type { ScriptMark } from './graded.js';
import { isUnmarked } from './marks-table.js';
import type { Typed } from './intake/responses/spread.js';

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
      if (unreadable === undefined || mark.verdict === 'unmarked') return { ...mark, label, given: text };
      return { ...mark, label, given: text, verdict: 'unreadable', feedback: unreadable };
    });
  });
}

/** A reason to look, if a written answer holds only what looks like its mark. */
export function misplacedMark(mark: ScriptMark): string | undefined {
  if (!isUnmarked(mark)) return undefined;
  const [, number = ''] = /^(\d+(?:[.,]\d+)?)(?: ?\/ ?\d+)?$/.exec(mark.given.trim()) ?? [];
  if (!parseDecimal(number.replace(',', '.'))?.lte(mark.outOf)) return undefined;
  return `the written answer ${mark.label} is only ${mark.given.trim()}, which was taken as what the student wrote; if it is a mark out of ${marksText(mark.outOf)}, give it in overrides.csv`;
}
