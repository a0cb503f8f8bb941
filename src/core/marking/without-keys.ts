import { HUNDRED, placesOf } from '../number/exact.js';
import { round } from '../number/round.js';
import { answersOf, type NumberAnswer, type Question } from '../question/question.js';
import { calculate } from './calculate.js';
import type { Earlier } from './earlier.js';
import { isRoundedTo } from './judge-value.js';

const NUMERAL = /(?<![\p{L}\d.])[-−]?\d+(,\d{3})*(\.\d+)?%?/gu;
/** As in "precision should be 80 / (80 + 40)", which leaves nothing to work out. */
const ARITHMETIC = /(?<![\p{L}\d.])[\d(][\d.,() ]*[-−+×*/][-−+×*/\d.,() ]*[\d)]/gu;

function showsKey(written: string, answer: NumberAnswer): boolean {
  const shown = calculate(written.replaceAll(',', '').replaceAll('×', '*').replaceAll('−', '-'));
  if (typeof shown !== 'object') return false;
  const values = answer.form === 'percent' ? [shown, shown.div(HUNDRED)] : [shown];
  return values.some((value) => {
    const places = placesOf(value);
    const isKey = round(value, answer.precision.places).equals(round(answer.value, answer.precision.places));
    return isKey || (places !== undefined && isRoundedTo(places, answer.value, value));
  });
}

/**
 * An option's feedback, less any sentence that shows a number which the student has yet to find. A choice can be
 * checked on its own, and "Model A has an AUC of 0.760" would then answer another part.
 */
export function withoutKeys(feedback: string, question: Question, earlier: Earlier): string {
  if (!/\d/.test(feedback)) return feedback;
  const found = new Set(earlier.answers.filter((each) => each.isRight).map(({ label }) => label));
  const open = answersOf(question)
    .filter((answer) => answer.kind === 'number')
    .filter(({ label }) => !found.has(label));
  const isSafe = (sentence: string): boolean =>
    [NUMERAL, ARITHMETIC]
      .flatMap((pattern) => sentence.match(pattern) ?? [])
      .every((written) => !open.some((answer) => showsKey(written, answer)));
  return open.length === 0
    ? feedback
    : feedback
        .split(/(?<=[.!?]) /)
        .filter(isSafe)
        .join(' ');
}
