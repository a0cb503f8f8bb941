import type { Link } from '../../../core/solution/line.js';
import { workingPieces } from '../extent.js';
import { type Element, mathsTree } from '../maths-tree.js';

// LibreOffice never breaks an equation, and Word never breaks a fraction, so a working is parted into lines here.

const EMS_PER_CHARACTER = 0.58;
const EMS_PER_SIGN = 1.2;
const SCRIPT_SIZE = 0.7;

/** In ems, and generous. */
function widthOf({ tag, attributes, text, children }: Element): number {
  if (tag === 'mo' && text !== '' && !attributes.includes('fence')) return EMS_PER_SIGN;
  const widths = children.map(widthOf);
  const [base = 0, ...rest] = widths;
  if (tag === 'mfrac') return 0.4 + Math.max(...widths);
  if (tag.startsWith('msu')) return base + SCRIPT_SIZE * Math.max(...rest);
  return widths.reduce((sum, width) => sum + width, tag === 'msqrt' ? 1 : text.length * EMS_PER_CHARACTER);
}

/** An equation, or words, which wrap. */
type WorkingLine = { readonly tex: string } | { readonly text: string };

/** `room` is in ems. A link with a fraction wider than that is written as words. */
export function workingLines(links: readonly Link[], room: number): WorkingLine[] {
  const lines: WorkingLine[] = [];
  let left = 0;
  for (const link of links) {
    const pieces = workingPieces([link]).map((piece) =>
      'tex' in piece
        ? { tex: piece.tex, width: widthOf(mathsTree(piece.tex, true)) }
        : { tex: '', width: Infinity },
    );
    if (pieces.some(({ width }) => width > room)) {
      lines.push({ text: `${link.relation} ${link.text}`.trim() });
      left = 0;
      continue;
    }
    for (const { tex, width } of pieces) {
      const last = lines.at(-1);
      if (last && 'tex' in last && width <= left) lines[lines.length - 1] = { tex: `${last.tex} ${tex}` };
      else {
        lines.push({ tex });
        left = room;
      }
      left -= width;
    }
  }
  return lines;
}
