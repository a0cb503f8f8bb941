import { marksText } from '../../core/marking/result.js';
import { type Exact, greatest, isZero, least, sumOf, ZERO } from '../../core/number/exact.js';
import { paperMaximum, scriptMaximum, scriptTotal } from '../adjustments.js';
import type { Script } from '../marked.js';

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

/** Of a class's totals as the gradebook has them, each as a decimal. */
export type TotalsInBrief = Readonly<Record<'mean' | 'lowest' | 'highest' | 'outOf', string>>;

export function totalsInBrief(scripts: readonly Script[]): TotalsInBrief | undefined {
  const maximum = maximumOf(scripts);
  const totals = scripts.flatMap((script) => scaledTotal(script, maximum) ?? []);
  if (totals.length === 0) return undefined;
  return {
    mean: marksText(sumOf(totals).div(totals.length)),
    lowest: marksText(totals.reduce(least)),
    highest: marksText(totals.reduce(greatest)),
    outOf: marksText(maximum),
  };
}
