import { type Exact, fromUnits, magnitude, isZero, ONE, placesOf } from '../number/exact.js';
import { holds, roundEnds } from '../number/interval.js';
import { cutOff, round } from '../number/round.js';
import { EARLY_PLACES, LEAST_FIGURES, MOST_UNITS, ROUGH_SHARE } from '../policy.js';
import { roundingAsked } from '../question/rounding-asked.js';
import type { NumberAnswer } from '../question/question.js';
import { inBand, isOneRatio } from '../tolerance/band.js';
import { earlyRoundingBounds, isWithinDrift, reachedRoundingEarly } from '../tolerance/early-rounding.js';
import { placesFor } from '../tolerance/precision.js';
import { isOnScaleOfProportion } from '../working/is-proportion.js';
import type { Working } from '../working/working.js';
import type { Meaning } from './read-number.js';

/** Whether no rounding could explain a value, so that the band, which is slow to find, need not be. */
function isOutOfReach({ value, precision }: NumberAnswer, typed: Exact): boolean {
  if (precision.tolerance || isWithinDrift(value, typed)) return false;
  return typed
    .sub(value)
    .abs()
    .gt(fromUnits(MOST_UNITS + 1, precision.places));
}

/** Whether a value is right as it stands, with no help from earlier answers. */
export function isRight(answer: NumberAnswer, typed: Exact): boolean {
  const { value, precision } = answer;
  if (typed.equals(round(value, precision.places))) return true;
  if (isOutOfReach(answer, typed)) return false;
  if (inBand(answer.band(), typed)) return true;
  // 0.666497 given to five places is 0.66650: right, though it would round on to 0.667.
  const places = placesOf(typed) ?? 0;
  return (
    !precision.count &&
    !precision.tolerance &&
    places > precision.places &&
    round(value, places).equals(typed)
  );
}

/** Whether `typed` is `value` rounded to these places, and still has two significant figures there. */
export function isRoundedTo(places: number, value: Exact, typed: Exact): boolean {
  return (
    !isZero(typed) && magnitude(typed) + 1 + places >= LEAST_FIGURES && round(value, places).equals(typed)
  );
}

/**
 * The fewest places to which a value can have been rounded, for it to be written so. `0.810` has three, while `0.8`
 * may be 0.80, since a spreadsheet drops the zero. Arithmetic is not rounded at all.
 */
export function fewestPlaces(value: Exact, { places = Infinity }: Meaning): number {
  const keepingFigures = LEAST_FIGURES - 1 - magnitude(value);
  // The zeros of a whole number, such as 12000, may only hold places.
  return places === 0 ? keepingFigures : Math.max(places, keepingFigures);
}

/** How `typed` is `value` wrongly rounded, as feedback; undefined if it is not. */
export function misrounding(
  answer: NumberAnswer,
  value: Exact,
  typed: Exact,
  fewest: number,
): string | undefined {
  const { count, figures } = answer.precision;
  if (count) return undefined;
  const asked = placesFor(answer.precision, value);
  if (!isZero(typed) && cutOff(value, Math.max(asked, placesFor(answer.precision, typed))).equals(typed)) {
    return `You cut the value off rather than rounding it. Look at the next digit, and round to ${roundingAsked(answer)}.`;
  }
  const coarsest = Math.max(fewest, figures === undefined ? 0 : asked - figures);
  for (let places = asked - 1; places >= coarsest; places--) {
    if (isRoundedTo(places, value, typed)) return roundedTooFarAdvice(answer);
  }
  return undefined;
}

export function roundedTooFarAdvice(answer: NumberAnswer): string {
  return `The value is rounded too far. Give it to ${roundingAsked(answer)}.`;
}

/** Whether a meaning is a small value with too few places to keep two figures, yet near it: 0.06 for 0.063. */
export function isRoundedSmall({ precision }: NumberAnswer, value: Exact, meaning: Meaning): boolean {
  const places = Math.max(meaning.places ?? Infinity, EARLY_PLACES);
  if (precision.count || places >= placesFor(precision, value)) return false;
  const gap = meaning.value.sub(value).abs();
  return round(value, places).equals(meaning.value) && gap.lte(value.abs().mul(ROUGH_SHARE));
}

/** Whether 1 is given for a value, such as a Wald limit, that its formula takes past 1. */
export function isCapped({ working }: NumberAnswer, value: Exact, typed: Exact): boolean {
  return typed.equals(ONE) && value.gt(ONE) && isOnScaleOfProportion(working);
}

export function roundedEarlyAdvice({ precision }: NumberAnswer): string {
  return `Close, but rounding along the way has moved your answer. Keep two more ${precision.figures ? 'figures' : 'places'} until the last step.`;
}

/** Why a value that is not right is nearly so, as feedback. Without `fewest`, it may be written in any way. */
export function imprecision(answer: NumberAnswer, typed: Exact, fewest = -Infinity): string | undefined {
  const misrounded = misrounding(answer, answer.value, typed, fewest);
  if (misrounded || isOutOfReach(answer, typed)) return misrounded;
  const { reach } = answer.band();
  return reach && holds(reach, round(typed, answer.precision.places))
    ? roundedEarlyAdvice(answer)
    : undefined;
}

/** Whether a meaning is what this working, the answer's own or one redone, comes to if its steps are rounded early. */
export function isRoundedEarly(answer: NumberAnswer, working: Working, meaning: Meaning): boolean {
  const { precision } = answer;
  const typed = meaning.value;
  if (precision.count || precision.tolerance || !working.value) return false;
  if (!isWithinDrift(working.value, typed) || isOneRatio(answer.working)) return false;
  const asked = placesFor(precision, typed);
  const written = Math.min(meaning.places ?? asked, asked);
  const bounds = earlyRoundingBounds(working);
  if (bounds && !holds(roundEnds(bounds, written), round(typed, written))) return false;
  for (const value of reachedRoundingEarly(working, precision)) {
    if (round(value, asked).equals(round(typed, asked))) return true;
    if (written >= fewestPlaces(value, meaning) && isRoundedTo(written, value, typed)) return true;
  }
  return false;
}
