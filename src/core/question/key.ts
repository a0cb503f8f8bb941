import { type Exact, hasMoreDigitsThan, HUNDRED } from '../number/exact.js';
import { toFixed, toShortText } from '../number/format.js';
import { placesForFigures } from '../number/round.js';
import type { Rounding } from '../solution/line.js';
import { isTrue } from '../working/logic.js';
import type { Answer, NumberAnswer, Option } from './question.js';
import type { Sense } from './sense.js';

/** How a number is asked for. It says nothing of the key. */
export type NumberFormat = Pick<NumberAnswer, 'form' | 'decimals' | 'figures' | 'unit'> & {
  readonly sense?: Sense;
};

export function formatOf({ form, decimals, figures, unit }: NumberAnswer): NumberFormat {
  // With significant figures, the places of the key would tell its size.
  return figures === undefined ? { form, decimals, unit } : { form, decimals: 0, figures, unit };
}

/** How the last line of its working gives an answer. */
export function roundingOf({ precision: { places, figures }, form }: NumberAnswer): Rounding {
  return { places, figures, percent: form === 'percent', fraction: form === 'fraction' };
}

const scaled = (answer: NumberFormat, value: Exact): Exact =>
  answer.form === 'percent' ? value.mul(HUNDRED) : value;
const sign = (answer: NumberFormat): string => (answer.form === 'percent' ? '%' : '');
const decimalsFor = (answer: NumberFormat, value: Exact): number =>
  answer.figures === undefined ? answer.decimals : placesForFigures(scaled(answer, value), answer.figures);

/** A root or a logarithm, as in a mistake, is held as a fraction with far more digits than this. */
const MOST_DIGITS = 30;

/** A value in the form that the part asks for: `0.727`, `94.0%`, `8/11`. */
export function inFormOf(answer: NumberFormat, value: Exact): string {
  if (answer.form === 'fraction' && !hasMoreDigitsThan(value, MOST_DIGITS)) return value.toFraction();
  return toFixed(scaled(answer, value), decimalsFor(answer, value)) + sign(answer);
}

/** The same, keeping any further places that the value has, up to a few. */
export function unroundedInFormOf(answer: NumberFormat, value: Exact): string {
  return toShortText(scaled(answer, value), Math.max(0, decimalsFor(answer, value)) + 3) + sign(answer);
}

export function lettersOf(options: readonly Option[]): string {
  return options.map((option) => option.letter).join(', ') || 'none';
}

/** The printed answer, which always earns full marks. Empty for a written part. */
export function keyOf(answer: Answer): string {
  if (answer.kind === 'number') return inFormOf(answer, answer.value);
  return answer.kind === 'choice' ? lettersOf(answer.options.filter((option) => isTrue(option.truth))) : '';
}
