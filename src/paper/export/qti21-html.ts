import type { Block } from '../document/blocks.js';
import { toMathml } from '../document/tex.js';
import { escapeXml } from '../render/escape-xml.js';
import { blocksHtml, type HtmlDialect } from '../render/html-blocks.js';
import { type Figures, keyCell } from './lms-html.js';

export const QTI_STYLE = `table { border-collapse: collapse; margin: 8px 0; }
th, td { border: 1px solid #888; padding: 4px 10px; text-align: center; }
`;

/** QTI 2.1 takes MathML 2, whose lengths all need a unit, and in which only `mstyle` and `mtable` set a style. */
function mathml2(tex: string, isDisplay: boolean): string {
  return toMathml(tex, isDisplay)
    .replace(/ (width|height|depth|lspace|rspace)="0"/g, ' $1="0em"')
    .replace(/<(?!mstyle |mtable )m\w+ [^>]*>/g, (tag) =>
      tag.replace(/ (?:scriptlevel|displaystyle)="\w+"/g, ''),
    );
}

export function qtiDialect(figures: Figures): HtmlDialect {
  return { text: escapeXml, maths: mathml2, figure: figures.image, blank: keyCell };
}

/** QTI's lists have no `start`. */
export function qtiHtml(blocks: readonly Block[], dialect: HtmlDialect): string {
  return blocksHtml(blocks, dialect).replace(/<ol start="\d+">/g, '<ol>');
}
