import type { Exact } from '../number/exact.js';
import { placesForFigures } from '../number/round.js';

interface Tolerance {
  readonly kind: 'absolute' | 'relative';
  readonly size: Exact;
}

/** How closely an answer is asked for. A percentage to 1 decimal has 3 `places`, as its proportion does. */
export interface Precision {
  /** Those of the key. For any other value, ask `placesFor`. */
  readonly places: number;
  /** Where significant figures are asked for. */
  readonly figures?: number;
  readonly count: boolean;
  readonly tolerance?: Tolerance;
}

/** The places to which a student writes a value. To 3 significant figures, 0.0213 has 4 and 0.000855 has 6. */
export function placesFor({ places, figures }: Precision, value: Exact): number {
  return figures === undefined ? places : placesForFigures(value, figures);
}
