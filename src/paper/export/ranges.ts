import { type Exact, fromUnits, HALF, ZERO } from '../../core/number/exact.js';
import { holds, type Interval, point } from '../../core/number/interval.js';
import { round } from '../../core/number/round.js';
import { numbersOf } from '../../core/problem/contents.js';
import type { NumberAnswer, Part, Question } from '../../core/question/question.js';
import { type Band, bandOf, inBand, placesCompared } from '../../core/tolerance/band.js';
import { placesFor } from '../../core/tolerance/precision.js';
import { acceptedSet } from './accepted-set.js';

/** A range ends this many places past those asked for. */
const GUARD_PLACES = 4;

interface MistakeRange extends Interval {
  readonly feedback: string;
  /** A share of the answer's marks. */
  readonly credit: Exact;
}

/** How an LMS is to mark a number: by the first range that holds it, just as it was typed. */
export interface Ranges {
  readonly key: Exact;
  readonly right: readonly Interval[];
  readonly mistakes: readonly MistakeRange[];
}

/** The typed values that lie in a band. `value` is the exact answer, which is right to any number of places. */
function rangesOfBand(band: Band, value: Exact, places: number): Interval[] {
  const hair = fromUnits(1, places + GUARD_PLACES);
  if (band.places === undefined) {
    const inside = { low: band.low.div(hair).ceil().mul(hair), high: band.high.div(hair).floor().mul(hair) };
    if (holds(inside, band.key)) return [inside];
    return inside.low.gt(inside.high) ? [point(band.key)] : [point(band.key), inside];
  }
  const closer = round(value, places + 1);
  function end(last: Exact, outwards: number): Exact {
    const beyond = (at: number): Exact => last.add(fromUnits(outwards, at).mul(HALF));
    const tie = beyond(placesCompared(places, band, beyond(places)));
    // A half belongs to the value further from zero, unless it is the answer itself given to one more place.
    return inBand(band, tie) || tie.equals(closer) ? tie : tie.sub(hair.mul(outwards));
  }
  return [{ low: end(band.low, -1), high: end(band.high, 1) }];
}

function mistakeRanges(answer: NumberAnswer, right: readonly Interval[]): MistakeRange[] {
  const { precision } = answer;
  const mistakes = answer.mistakes();
  // A mistake's whole band is slow to find, and matters only where marks hang on it.
  const needsBands = precision.tolerance !== undefined || mistakes.some((mistake) => mistake.credit);
  return mistakes.flatMap(({ working, value, feedback, credit = ZERO }) => {
    const written = placesFor(precision, value);
    const key = round(value, written);
    if (right.some((range) => holds(range, key))) return [];
    const places = precision.count ? undefined : written;
    const band = needsBands
      ? bandOf(working, value, precision)
      : { low: key, high: key, key, places, reach: undefined, coversReach: true };
    return rangesOfBand(band, key, written).map(({ low, high }) => ({
      low,
      high,
      feedback: feedback(),
      credit,
    }));
  });
}

function rightRanges(answer: NumberAnswer, part: Part, { scope }: Question): Interval[] | undefined {
  const { accept, value, precision } = answer;
  const formula = numbersOf(part.definition)[part.answers.indexOf(answer)]?.accept?.formula;
  if (!accept || !formula) return rangesOfBand(answer.band(), value, precision.places);
  return acceptedSet({ formula, scope, accept }, precision.count ? 0 : precision.places + GUARD_PLACES);
}

/** The same ranges, for a number that is typed `10 ** power` times as large. */
export function shifted({ key, right, mistakes }: Ranges, power: number): Ranges {
  const factor = fromUnits(1, -power);
  const shift = <T extends Interval>(range: T): T => ({
    ...range,
    low: range.low.mul(factor),
    high: range.high.mul(factor),
  });
  return { key: key.mul(factor), right: right.map(shift), mistakes: mistakes.map(shift) };
}

/** In the units typed, so a percentage is out of 100. Undefined where `accept` allows answers that cannot be listed. */
export function rangesOf(answer: NumberAnswer, part: Part, question: Question): Ranges | undefined {
  const right = rightRanges(answer, part, question);
  if (!right) return undefined;
  const ranges = { key: answer.band().key, right, mistakes: mistakeRanges(answer, right) };
  return answer.form === 'percent' ? shifted(ranges, 2) : ranges;
}
