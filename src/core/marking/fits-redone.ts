import { type Exact, fromUnits } from '../number/exact.js';
import { toUnits } from '../number/round.js';
import { LEAST_UNITS, MOST_UNITS } from '../policy.js';
import type { NumberAnswer } from '../question/question.js';
import { type Band, furthestFrom, inBand, isOneRatio, redoneBandOf } from '../tolerance/band.js';
import { placesFor } from '../tolerance/precision.js';
import type { OwnAnswer } from '../working/own-answers.js';
import type { Redone } from '../working/redo.js';
import type { Working } from '../working/working.js';

/** The band of a redone working, unless the typed value is too far off for it to be worth working out. */
export function bandNear(answer: NumberAnswer, working: Working, typed: Exact): Band | undefined {
  const { precision } = answer;
  if (!working.value) return undefined;
  const places = placesFor(precision, working.value);
  const isFar = typed
    .sub(working.value)
    .abs()
    .gt(furthestFrom(working.value, places).add(fromUnits(1, places)));
  return isFar && !precision.tolerance ? undefined : redoneBandOf(working, working.value, precision);
}

/** Whether a typed value is what a redone or mistaken working gives. A value that rounds to its key needs no band. */
export function fitsRedone(answer: NumberAnswer, working: Working, typed: Exact): boolean {
  if (!working.value) return false;
  const places = placesFor(answer.precision, working.value);
  if (!answer.precision.tolerance && toUnits(typed, places) === toUnits(working.value, places)) return true;
  const band = bandNear(answer, working, typed);
  return band !== undefined && inBand(band, typed);
}

/** A test of whether a redoing of the working gives this value. It spares the band, which is slow to find, if it can. */
export function leadingTo(answer: NumberAnswer, typed: Exact): (redone: Redone<OwnAnswer>) => boolean {
  const { precision } = answer;
  const missed: Exact[] = [];
  return ({ working, used }) => {
    const { value } = working;
    // A wrong answer that leaves the value as it was explains nothing.
    if (!value || value.equals(answer.value)) return false;
    const places = placesFor(precision, value);
    const gap = typed.sub(value).abs();
    if (precision.tolerance || gap.lte(fromUnits(LEAST_UNITS + 1, places)))
      return fitsRedone(answer, working, typed);
    if (gap.gt(furthestFrom(value, places).add(fromUnits(1, places)))) return false;
    // A count, or a ratio of counts, is its key or next to it.
    if (!used.some(({ spread }) => spread) && (precision.count || isOneRatio(working))) return false;
    // This far out, another route to the same value makes no difference.
    if (gap.gt(fromUnits(MOST_UNITS + 1, places))) {
      if (missed.some((other) => other.equals(value))) return false;
      missed.push(value);
    }
    return fitsRedone(answer, working, typed);
  };
}
