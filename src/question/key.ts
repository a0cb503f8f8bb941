import { type Exact, HUNDRED } from '../number/exact.js';
import { toFixed, toShortText } from '../number/format.js';
import { isTrue } from '../working/logic.js';
import type { Answer, NumberAnswer, Option } from './question.js';

/** How a number is asked for. It says nothing of the key. */
export type NumberFormat = Pick<NumberAnswer, 'form' | 'decimals' | 'unit'>;

const scaled = (answer: NumberFormat, value: Exact): Exact =>
  answer.form === 'percent' ? value.mul(HUNDRED) : value;
const sign = (answer: NumberFormat): string => (answer.form === 'percent' ? '%' : '');

/** A value in the form that the part asks for: `0.727`, `94.0%`. */
export function inFormOf(answer: NumberFormat, value: Exact): string {
  return toFixed(scaled(answer, value), answer.decimals) + sign(answer);
}

/** The same, keeping any further places that the value has, up to a few. */
export function unroundedInFormOf(answer: NumberFormat, value: Exact): string {
  return toShortText(scaled(answer, value), answer.decimals + 3) + sign(answer);
}

export function lettersOf(options: readonly Option[]): string {
  return options.map((option) => option.letter).join(', ') || 'none';
}

/** The printed answer, which always earns full marks. Empty for a written part. */
export function keyOf(answer: Answer): string {
  if (answer.kind === 'number') return inFormOf(answer, answer.value);
  return answer.kind === 'choice' ? lettersOf(answer.options.filter((option) => isTrue(option.truth))) : '';
}
