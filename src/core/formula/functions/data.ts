import { counted } from '../../message/phrase.js';
import { toExactText } from '../../number/format.js';
import type { Confusion } from '../../metrics/confusion.js';
import { isBinary, type Matrix } from '../../metrics/multiclass.js';
import { COUNT, inRange, NON_NEGATIVE, PROPORTION } from '../../working/step.js';
import type { Range, Working } from '../../working/working.js';
import type { Arguments } from '../arguments.js';

/** What a number must be, and how to say so. */
export interface NumberRule {
  readonly range: Range;
  readonly mend: string;
}

export const A_COUNT: NumberRule = { range: COUNT, mend: 'a count must be a whole number, 0 or more' };
export const A_PROPORTION: NumberRule = { range: PROPORTION, mend: 'give a proportion from 0 to 1' };
export const ANY_NUMBER: NumberRule = { range: {}, mend: '' };
export const AT_LEAST_ZERO: NumberRule = { range: NON_NEGATIVE, mend: 'make it 0 or more' };

/** With `place`, such as "item 3", checks that element of a list argument instead. */
export function checked(
  args: Arguments,
  parameter: string,
  rule: NumberRule,
  item?: Working,
  place?: string,
): Working {
  const working = item ?? args.number(parameter);
  const value = args.exact(parameter, working);
  if (inRange(rule.range, value)) return working;
  const where = `${place ? `${place} of ` : ''}"${parameter}" of ${args.name}()`;
  throw args.reject(`${where} is ${toExactText(value)}; ${rule.mend}`, parameter);
}

/** A list of at least one number. */
export function checkedList(args: Arguments, parameter: string, rule: NumberRule): Working[] {
  const items = args.numbers(parameter);
  if (items.length === 0)
    throw args.reject(`"${parameter}" of ${args.name}() is empty; give it some items`, parameter);
  return items.map((item, i) => checked(args, parameter, rule, item, `item ${i + 1}`));
}

/** Rows of counts, all of one length. */
export function countGrid(args: Arguments, parameter: string): Working[][] {
  const rows = args.list(parameter).map((row, i) => {
    if (row.kind !== 'list') {
      throw args.fault(`${args.name}() needs a list of rows; write it as [[5, 1], [2, 7]]`, parameter);
    }
    const place = (j: number): string => `row ${i + 1}, column ${j + 1}`;
    return args.numbers(parameter, row).map((cell, j) => checked(args, parameter, A_COUNT, cell, place(j)));
  });
  const width = rows[0]?.length ?? 0;
  const ragged = rows.findIndex((row) => row.length !== width);
  if (ragged < 0) return rows;
  const has = `row ${ragged + 1} of ${args.name}() has ${counted(rows[ragged]?.length ?? 0, 'count')}`;
  throw args.reject(`${has} but row 1 has ${width}; make every row the same length`, parameter);
}

/** The argument "m", of any size. */
export function anyMatrix(args: Arguments): Matrix {
  const value = args.value('m');
  if (value.kind === 'confusion') return value.data;
  if (value.kind === 'scored') {
    throw args.fault(`${args.name}() needs predictions, not scores; give it at_threshold(s, t)`, 'm');
  }
  if (value.kind !== 'multiclass')
    throw args.wrongKind('m', 'a matrix from confusion() or multiclass()', value);
  args.evaluator.spend(value.data.cells.length ** 2, args.at);
  return value.data;
}

export function binaryMatrix(args: Arguments): Confusion {
  const m = anyMatrix(args);
  if (isBinary(m)) return m;
  throw args.fault(`${args.name}() needs one class to be the positive one; give it one_vs_rest(m, k)`, 'm');
}
