import { remembering } from '../document/remembering.js';
import { toMathml } from '../document/tex.js';

/** Temml pads a sign that is between words. The padding doubles a browser's own, and Typst loses one side of it. */
export const PADDED_SIGN: RegExp =
  /<mrow><mspace width="0\.2(?:22|778)em"><\/mspace>(<mo\b[^>]*>[^<]*<\/mo>)<mspace width="0\.2(?:22|778)em"><\/mspace><\/mrow>/g;

const forBrowsers = remembering((mathml) =>
  mathml
    // A lone letter is set in the text's own italic, since without a maths font a browser shows β as a box.
    .replace(/<mi>(\p{L})<\/mi>/gu, '<mi class="letter">$1</mi>')
    // A browser takes a sign among nothing but words for one long operator, and puts its spaces outside the
    // words. An empty term prevents that.
    .replace(PADDED_SIGN, '<mi></mi>$1')
    .replaceAll('<mrow></mrow><mo', '<mi></mi><mo'),
);

export function pageMathml(tex: string, isDisplay: boolean): string {
  return forBrowsers(toMathml(tex, isDisplay));
}

/** A whole number or a decimal, unless it is part of a name or is an unbraced index. */
const NUMERAL = /(?<![\w.^])\d+(?:\.\d+)?/g;
const STAND_IN = /90909(\d+)/;

/** MathML in pieces, with the index of a numeral between each and the next. */
const piecesOf = remembering((shape) =>
  pageMathml(shape, false)
    .split(STAND_IN)
    .map((piece, index) => (index % 2 === 0 ? piece : Number(piece))),
);

/** Every sheet has the same lines of working with other numbers in them, so each is typeset only once. */
export function workingMathml(tex: string): string {
  const numerals: string[] = [];
  const shape = tex.replace(NUMERAL, (numeral) => `90909${numerals.push(numeral) - 1}`);
  let mathml = '';
  for (const piece of piecesOf(shape)) mathml += typeof piece === 'string' ? piece : (numerals[piece] ?? '');
  return mathml;
}
