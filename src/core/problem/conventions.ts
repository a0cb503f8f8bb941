export type Axis = 'actual' | 'predicted';

/** A course's word for each of the bank's, which is written in lower case. */
export type Terms = Readonly<Record<string, string>>;

/** How a course writes things. Whatever is left out stays as each problem has it. */
export interface Conventions {
  /** What the rows of a confusion matrix stand for. */
  readonly rows?: Axis;
  /** The words on its axes. */
  readonly actual?: string;
  readonly predicted?: string;
  /** The places asked for in a proportion. */
  readonly decimals?: number;
  readonly terms?: Terms;
}

/** A question code has room for no more. */
export const MOST_DECIMALS = 6;

/** Each layer over those before it. Undefined if none sets anything. */
export function mergedConventions(...layers: readonly (Conventions | undefined)[]): Conventions | undefined {
  const last = <Key extends keyof Conventions>(key: Key): Conventions[Key] =>
    layers.findLast((layer) => layer?.[key] !== undefined)?.[key];
  const terms = layers.flatMap((layer) => Object.entries(layer?.terms ?? {}));
  const merged: Conventions = {
    rows: last('rows'),
    actual: last('actual'),
    predicted: last('predicted'),
    decimals: last('decimals'),
    terms: terms.length > 0 ? Object.fromEntries(terms) : undefined,
  };
  return Object.values(merged).some((value) => value !== undefined) ? merged : undefined;
}
