import { remembering } from '../document/remembering.js';

// Every sheet of a run has the same layout and the same lines of working, with other values in them. So each shape is
// converted only once, with a numbered stand-in for each value, and a sheet's own values are put into the result. What
// that gains is in docs/speed.md.

/** Gives the converted shape, with the values in place of whatever `standIn` matches. */
function convertingOnce(
  convert: (shape: string) => string,
  standIn: RegExp,
): (shape: string, values: readonly string[]) => string {
  // In pieces, with the index of a value between each and the next.
  const piecesOf = remembering((shape) =>
    convert(shape)
      .split(standIn)
      .map((piece, index) => (index % 2 === 0 ? piece : Number(piece))),
  );
  return (shape, values) => {
    let converted = '';
    for (const piece of piecesOf(shape))
      converted += typeof piece === 'string' ? piece : (values[piece] ?? '');
    return converted;
  };
}

/** A whole number or a decimal, unless it is part of a name or is an unbraced index. */
const NUMERAL = /(?<![\w.^])\d+(?:\.\d+)?/g;

/**
 * `\frac{80}{120}` is converted as `\frac{909090}{909091}`. A stand-in must itself be a numeral, to be typeset as one;
 * these digits were chosen only because no name or command holds them. `convert` must pass a numeral through as it is.
 */
export function byShape(convert: (tex: string) => string): (tex: string) => string {
  const converted = convertingOnce(convert, /90909(\d+)/);
  return (tex) => {
    const numerals: string[] = [];
    return converted(
      tex.replace(NUMERAL, (numeral) => `90909${numerals.push(numeral) - 1}`),
      numerals,
    );
  };
}

/** A layout can only print a text, or ask whether it is empty, so every other text of the view has a stand-in. */
export function layoutByShape(layout: (view: object) => string): (view: object) => string {
  const laidOut = convertingOnce((shape) => layout(JSON.parse(shape) as object), /\uE000(\d+)\uE001/);
  return (view) => {
    const texts: string[] = [];
    const shape = JSON.stringify(view, (_, value: unknown) =>
      typeof value === 'string' && value !== '' ? `\uE000${texts.push(value) - 1}\uE001` : value,
    );
    return laidOut(shape, texts);
  };
}
