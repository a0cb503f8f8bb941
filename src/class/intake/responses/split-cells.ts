import { overflows, type Row, type Table } from '../tables/table.js';
import type { Column } from './columns.js';
import { askedIn, isWithin, type Outline } from './labels.js';
import type { Submission } from './submission.js';

const QUOTE_IT = 'put the answer in quotation marks, or use a decimal point';

/** Some programs end every row with a separator, though not the header. */
function usualWidth({ header, rows }: Table): number {
  const isPadded = rows.length > 1 && rows.every(({ cells }) => cells.length === header.length + 1);
  return header.length + (isPadded ? 1 : 0);
}

/**
 * Looks for a separator typed in a cell, such as the comma of `0,667`, which moves every later answer along by
 * one. A row that is too long is not marked. One that fits may be innocent, so it is marked and queried.
 */
export function splitFinder(
  table: Table,
  columns: readonly Column[],
  outline: Outline,
): (row: Row) => Pick<Submission, 'fault' | 'doubt'> {
  const decimals = askedIn(outline).filter(
    ({ answer }) => answer.kind === 'number' && answer.form !== 'count',
  );
  const places = columns.flatMap((column, index) =>
    column.kind === 'answer' && decimals.some(({ label }) => isWithin(label, column.label)) ? [index] : [],
  );
  const width = usualWidth(table);

  return (row) => {
    const { cells } = row;
    const isOver = overflows(table, row);
    const isLong = isOver || cells.length > width;
    const isHalved = (at: number): boolean =>
      (isLong ? /^-?\d+$/ : /^-?0$/).test(cells[at] ?? '') && /^(?!0$)\d+%?$/.test(cells[at + 1] ?? '');
    const place = table.isCommaSeparated ? places.find(isHalved) : undefined;
    if (place !== undefined) {
      const split = `${cells[place]},${cells[place + 1]}`;
      return isLong
        ? { fault: `a decimal comma seems to have split ${split} into two cells; ${QUOTE_IT}` }
        : { doubt: `${split} was marked as two answers; if that is a decimal comma, ${QUOTE_IT}` };
    }
    if (isOver && cells.length > table.header.length)
      return { fault: `it has more cells than the header, so a separator may have split one; ${QUOTE_IT}` };
    const isFilled = cells.some((cell, index) => cell !== '' && columns[index]?.kind === 'answer');
    return table.isCommaSeparated && isLong && isFilled
      ? {
          doubt: `it has cells past the last heading, so a comma may have split an answer; if so, ${QUOTE_IT}`,
        }
      : {};
  };
}
