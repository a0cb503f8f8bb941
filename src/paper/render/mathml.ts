import { toMathml } from '../document/tex.js';
import { byShape } from './by-shape.js';

/** Temml pads a sign that is between words. The padding doubles a browser's own, and Typst loses one side of it. */
export const PADDED_SIGN: RegExp =
  /<mrow><mspace width="0\.2(?:22|778)em"><\/mspace>(<mo\b[^>]*>[^<]*<\/mo>)<mspace width="0\.2(?:22|778)em"><\/mspace><\/mrow>/g;

export function pageMathml(tex: string, isDisplay: boolean): string {
  return (
    toMathml(tex, isDisplay)
      // A lone letter is set in the text's own italic, since without a maths font a browser shows β as a box.
      .replace(/<mi>(\p{L})<\/mi>/gu, '<mi class="letter">$1</mi>')
      // A browser takes a sign among nothing but words for one long operator, and puts its spaces outside the
      // words. An empty term prevents that.
      .replace(PADDED_SIGN, '<mi></mi>$1')
      .replaceAll('<mrow></mrow><mo', '<mi></mi><mo')
  );
}

export const workingMathml: (tex: string) => string = byShape((tex) => pageMathml(tex, false));
