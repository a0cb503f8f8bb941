import { type Exact, greatest, isZero, ZERO } from '../../core/number/exact.js';
import { scriptMaximum, scriptTotal } from '../adjustments.js';
import type { Script } from '../marked.js';

/** What the paper is out of, once any answer that is void for everyone has gone. */
export function maximumOf(scripts: readonly Script[]): Exact {
  return scripts.reduce((most, script) => greatest(most, scriptMaximum(script)), ZERO);
}

/**
 * A total out of the class's maximum. An answer that is void for this student alone must not cost them its
 * marks, so the rest are scaled up. Undefined if nothing is left to scale.
 */
export function scaledTotal(script: Script, maximum: Exact): Exact | undefined {
  const available = scriptMaximum(script);
  return isZero(available) ? undefined : scriptTotal(script).mul(maximum).div(available);
}
