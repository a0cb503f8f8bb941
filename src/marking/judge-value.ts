import { type Exact, magnitude, isZero, placesOf } from '../number/exact.js';
import { holds } from '../number/interval.js';
import { cutOff, round } from '../number/round.js';
import { roundingAsked } from '../question/rounding-asked.js';
import type { NumberAnswer } from '../question/question.js';
import { inBand } from '../tolerance/band.js';
import { LEAST_FIGURES } from '../policy.js';

/** Whether a value is right as it stands, with no help from earlier answers. */
export function isRight(answer: NumberAnswer, typed: Exact): boolean {
  const { value, precision } = answer;
  if (typed.equals(round(value, precision.places)) || inBand(answer.band(), typed)) return true;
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

/** Why a value that is not right is nearly so, as feedback; undefined if it is not even that. */
export function imprecision(answer: NumberAnswer, typed: Exact): string | undefined {
  const { value, precision } = answer;
  if (precision.count) return undefined;
  const asked = roundingAsked(answer);
  if (!isZero(typed) && cutOff(value, precision.places).equals(typed)) {
    return `You cut the value off rather than rounding it. Look at the next digit, and round to ${asked}.`;
  }
  const fewest = precision.figures === undefined ? 0 : precision.places - precision.figures;
  for (let places = precision.places - 1; places >= fewest; places--) {
    if (isRoundedTo(places, value, typed)) {
      return `The value is right, but rounded too far. Give it to ${asked}.`;
    }
  }
  const { reach } = answer.band();
  return reach && holds(reach, round(typed, precision.places))
    ? `Close, but rounding along the way has moved your answer. Keep two more ${precision.figures ? 'figures' : 'places'} until the last step.`
    : undefined;
}
