import { InputError } from '../../core/message/input-error.js';
import { LIMITS } from '../../core/message/limits.js';
import { counted, quoted } from '../../core/message/phrase.js';
import { type Exact, isCount, parseDecimal } from '../../core/number/exact.js';

/** Of scores or ranks. More would not be worked by hand. */
export const MOST_ITEMS = 100;
/** Of one box: room for the largest matrix. */
const MOST_CHARACTERS = 20_000;

const NUMBER = /^[+-]?(?=\.?\d)\d{0,9}(\.\d{0,9})?$/;

function refuseIfTooLong(text: string, what: string): void {
  if (text.length > MOST_CHARACTERS)
    throw new InputError(
      `${what} is past the limit of ${counted(MOST_CHARACTERS, 'character')}; type fewer numbers`,
    );
}

function itemsIn(text: string, what: string): string[] {
  refuseIfTooLong(text, what);
  const bare = text
    .replace(/[[\]()]/g, ' ')
    .replaceAll('−', '-')
    .trim();
  // In a line that spaces or semicolons divide, 1,200 or 0,9 may be one number or two.
  if (bare.split('\n').some((line) => /\d,\d/.test(line) && /\d[ \t;|]+[\d.-]/.test(line)))
    throw new InputError(`a comma in ${what} may be inside a number; write 1200 for 1,200, and 0.9 for 0,9`);
  return bare.split(/[\s,;|]+/).filter(Boolean);
}

function numberOf(item: string, what: string): Exact {
  const value = NUMBER.test(item) ? parseDecimal(item) : undefined;
  if (value) return value;
  throw new InputError(
    `${quoted(item)} in ${what} is not a number; type only the numbers, with at most 9 digits on each side of the point`,
  );
}

function listIn(text: string, what: string): string[] {
  const items = itemsIn(text, what);
  if (items.length === 0)
    throw new InputError(`${what} is empty; type its items, with spaces or commas between them`);
  if (items.length <= MOST_ITEMS) return items;
  throw new InputError(`${what} is past the limit of ${counted(MOST_ITEMS, 'item')}; use a shorter one`);
}

export const numbersOf = (text: string, what: string): Exact[] =>
  listIn(text, what).map((item) => numberOf(item, what));

export function oneNumberOf(text: string, what: string): Exact {
  const [only, another] = itemsIn(text, what);
  if (only === undefined || another !== undefined)
    throw new InputError(`${what} must be one number, such as 2 or 0.5`);
  return numberOf(only, what);
}

/** Whether each case is positive. */
export function classesOf(text: string): boolean[] {
  return listIn(text, 'the list of classes').map((item) => {
    if (/^(\+?1|\+|p|pos|positive|y|yes|t|true)$/i.test(item)) return true;
    if (/^(0|-1|-|n|neg|negative|no|f|false)$/i.test(item)) return false;
    throw new InputError(
      `${quoted(item)} is not a class; type 1 for each positive case and 0 for each negative one`,
    );
  });
}

/** The rows of a square matrix of counts. A row ends at the end of its line or, on one line, at `;` or `]`. */
export function matrixOf(text: string): Exact[][] {
  const what = 'the matrix';
  refuseIfTooLong(text, what);
  const lines = text.trim().split(text.trim().includes('\n') ? '\n' : /[;\]]/);
  const rows = lines
    .map((line) => itemsIn(line, what).map((item) => numberOf(item, what)))
    .filter((row) => row.length > 0);
  if (rows.length < 2) throw new InputError('a matrix has at least two rows; type each on a line of its own');
  if (rows.length > LIMITS.classes)
    throw new InputError(
      `the matrix is past the limit of ${counted(LIMITS.classes, 'class', 'classes')}; use a smaller one`,
    );
  for (const [index, row] of rows.entries()) {
    if (row.length !== rows.length) {
      const sizes = `${counted(rows.length, 'row')}, but row ${index + 1} has ${counted(row.length, 'count')}`;
      throw new InputError(`the matrix has ${sizes}; make it square, with no totals`);
    }
    if (!row.every(isCount))
      throw new InputError(`row ${index + 1} of the matrix must hold counts: whole numbers, 0 or more`);
  }
  return rows;
}
