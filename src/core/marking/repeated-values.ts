import type { Exact } from '../number/exact.js';
import { FARMED_BOXES } from '../policy.js';
import { quantityOf } from '../working/quantity.js';
import { isRight } from './judge-value.js';
import type { Judged } from './mark.js';

/** As when recall is given for precision, and so for every F-score: the value was worked out, not copied. */
function comesOfMistake(boxes: readonly Judged[]): boolean {
  const isNamed = ({ judgement }: Judged): boolean => judgement.mistake !== undefined;
  return boxes.some(isNamed) && boxes.every((box) => isNamed(box) || box.judgement.origins);
}

/** Boxes that ask for one quantity, such as accuracy and micro F1, ought to agree, so they count as one. */
function quantitiesIn(boxes: readonly Judged[]): number {
  return new Set(boxes.map(({ answer }) => answer.kind === 'number' && quantityOf(answer.working))).size;
}

/**
 * The wrong values that fill too many of a question's boxes to show any method. One that is missing from a box
 * where it belongs has only been moved, as when two columns are swapped, so that copy is not counted.
 */
export function repeatedValues(judged: readonly Judged[]): Exact[] {
  const wrong = judged.filter(({ judgement }) => judgement.verdict !== 'correct');
  return wrong.flatMap(({ judgement: { value } }) => {
    if (!value) return [];
    const boxes = wrong.filter(({ judgement }) => judgement.value?.equals(value));
    if (boxes.length < FARMED_BOXES || comesOfMistake(boxes)) return [];
    const moved = wrong.filter(
      ({ answer, judgement }) => judgement.value && answer.kind === 'number' && isRight(answer, value),
    );
    return quantitiesIn(boxes) - moved.length >= FARMED_BOXES ? [value] : [];
  });
}
