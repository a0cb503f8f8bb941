import { NOTICEABLE_GAP } from '../policy.js';
import { subtract } from '../working/arithmetic.js';
import type { Mistake, Working } from '../working/working.js';

export function mistake(id: string, working: Working, feedback: string): Mistake {
  return { id, working, feedback };
}

/** One minus the right value, which is itself the quantity called `name`. */
export function complement(right: Working, name: string, mend: string): Mistake {
  return mistake('complement', subtract(1, right), `That is ${name}. ${mend}`);
}

/** For slips that change nothing on most draws, such as mishandling a tie where there is none. */
export function whereDifferent(right: Working, mistakes: readonly Mistake[]): Mistake[] {
  return mistakes.filter(({ working: { value } }) => value && !right.value?.equals(value));
}

/** For a method that comes within rounding of the right one on most draws. */
export function whereFarApart(right: Working, slip: Mistake): Mistake[] {
  return right.value && slip.working.value?.sub(right.value).abs().gt(NOTICEABLE_GAP) ? [slip] : [];
}
