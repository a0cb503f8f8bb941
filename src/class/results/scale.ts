import { type Exact, greatest, isZero, sumOf, ZERO } from '../../core/number/exact.js';
import { countedMarks, scriptMaximum, scriptTotal } from '../adjustments.js';
import { marksByQuestion } from '../best-questions.js';
import type { Script } from '../marked.js';

/** The most that a script could have been out of, whichever questions it chose and whatever is void for it alone. */
function paperMaximum(script: Script): Exact {
  const sizes = Array.from(marksByQuestion(script.marks).values(), (marks) =>
    sumOf(marks.map(({ outOf, othersOutOf }) => othersOutOf ?? outOf)),
  );
  const counted = marksByQuestion(countedMarks(script)).size;
  return sumOf(sizes.sort((a, b) => b.sub(a).valueOf()).slice(0, counted));
}

/** What the paper is out of, once any answer that is void for everyone has gone. It is the same whoever has handed in. */
export function maximumOf(scripts: readonly Script[]): Exact {
  return scripts.reduce((most, script) => greatest(most, paperMaximum(script)), ZERO);
}

/**
 * A total out of the class's maximum. An answer that is void for this student alone must not cost them its
 * marks, so the rest are scaled up. Undefined if nothing is left to scale.
 */
export function scaledTotal(script: Script, maximum: Exact): Exact | undefined {
  const available = scriptMaximum(script);
  return isZero(available) ? undefined : scriptTotal(script).mul(maximum).div(available);
}
