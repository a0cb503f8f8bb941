import { memo } from '../../core/memo.js';

/** A whole number or a decimal, unless it is part of a name or is an unbraced index. */
const NUMERAL = /(?<![\w.^])\d+(?:\.\d+)?/g;
/**
 * What stands for the first numeral is 909090, for the second 909091, and so on. It must itself be a numeral, to be
 * typeset as one; these digits were chosen only because no name or command holds them.
 */
const STAND_IN = /90909(\d+)/;

/**
 * Typesetting is the largest cost of an HTML sheet, and every sheet has the same lines of working with other numbers
 * in them. So each line is converted once: `\frac{80}{120}` as `\frac{909090}{909091}`, with its own numbers then
 * put into the result. Without that, 300 sheets take a quarter more processor time.
 * `convert` must pass a numeral through as it is.
 */
export function byShape(convert: (tex: string) => string): (tex: string) => string {
  // In pieces, with the index of a numeral between each and the next.
  const piecesOf = memo((shape: string) =>
    convert(shape)
      .split(STAND_IN)
      .map((piece, index) => (index % 2 === 0 ? piece : Number(piece))),
  );
  return (tex) => {
    const numerals: string[] = [];
    const shape = tex.replace(NUMERAL, (numeral) => `90909${numerals.push(numeral) - 1}`);
    let converted = '';
    for (const piece of piecesOf(shape))
      converted += typeof piece === 'string' ? piece : (numerals[piece] ?? '');
    return converted;
  };
}
