import { memo } from '../memo.js';
import { type Exact, ZERO } from '../number/exact.js';
import { trusted } from '../number/irrational.js';
import { lookup, operate } from '../working/arithmetic.js';
import { given, isDatum, literal } from '../working/step.js';
import { hash } from '../number/hash.js';
import type { Working } from '../working/working.js';

/** A long list, sorted or tallied once, from which any number of values are then counted. */
export interface Dataset<Tally> {
  readonly tally: Tally;
  /** A `lookup` of the list and `inputs`, which costs nothing for the length of the list. */
  readonly read: (
    key: string,
    inputs: readonly Working[],
    find: (tally: Tally, values: readonly Exact[]) => Exact | undefined,
  ) => Working;
}

/** The value by which a defined number is sorted and compared. */
export function comparable({ value = ZERO, exact }: Working): Exact {
  return exact ? value : trusted(value);
}

export function dataset<Tally>(
  name: string,
  items: readonly Working[],
  tallyOf: (values: readonly Exact[]) => Tally,
): Dataset<Tally> {
  // A student who picks the wrong score as a threshold has not changed the printed scores.
  const fixed = items.map((item) => (isDatum(item) ? literal(item.value) : item));
  const source = lookup(name, fixed, () => ZERO);

  /** Follow-through builds the source again, with the student's own values in it. */
  const tallyAt = memo((node: Working): Tally =>
    tallyOf((node.kind === 'operation' ? node.operands : fixed).map(comparable)),
  );

  return {
    tally: tallyAt(source),
    read: (key, inputs, find) =>
      operate(
        {
          name: 'lookup',
          key,
          apply: ([from = source, ...rest]) =>
            lookup(key, rest, (values) => from.value && find(tallyAt(from), values)),
        },
        [source, ...inputs],
      ),
  };
}

/** Two cells of a grid that are typed as the same number are still two quantities. */
export function distinctCells(rows: readonly (readonly Working[])[]): Working[][] {
  const grid = hash(rows.map((row) => row.map((cell) => cell.value?.toFraction()).join()).join(';'));
  return rows.map((row, i) =>
    row.map((cell, j) => (cell.kind === 'literal' ? given(`cell ${i},${j} of ${grid}`, cell.value) : cell)),
  );
}
