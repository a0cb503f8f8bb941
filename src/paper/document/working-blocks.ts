import { transposed } from '../../core/number/lists.js';
import { type Link, linkTex } from '../../core/solution/line.js';
import type { Seen, SolutionItem } from '../../core/solution/solution.js';
import { type Block, type Cell, type Inline, paragraph, text, textCell } from './blocks.js';
import { alignedColumn } from './numerals.js';

function tableBlock(item: SolutionItem & { readonly kind: 'table' }): Block {
  const head = item.columns.map((each): Cell =>
    typeof each === 'string' ? textCell(each) : { content: [{ kind: 'maths', tex: each.tex }] },
  );
  const rows = transposed(transposed(item.rows).map(alignedColumn)).map((row) => row.map(textCell));
  return { kind: 'table', caption: item.caption, head, rows, rowHeadings: false };
}

/** A formula is given in words once, however many classes, thresholds or models it is then used for. */
function withoutKnownFormula(links: readonly Link[], { formulas }: Seen): readonly Link[] {
  const formula = links.find((link) => link.isFormula);
  if (!formula || formula === links[0]) return links;
  const shape = formula.text.replace(/\[[^\]]*\]|\d+\.\d+$/g, '');
  const isKnown = formulas.has(shape);
  formulas.add(shape);
  return isKnown ? links.filter((link) => link !== formula) : links;
}

/** Such as `TP = 80`. */
const isReading = (links: readonly Link[]): boolean =>
  links.length === 2 && /^[a-zα-ω]/i.test(links[0]?.text ?? '') && links[1]?.relation === '=';

/** The working as it is printed. Values that are only read off share a line. */
export function workingBlocks(items: readonly SolutionItem[], seen: Seen): Block[] {
  const blocks: Block[] = [];
  let readings: Inline[] = [];
  for (const item of items) {
    const links = item.kind === 'line' ? withoutKnownFormula(item.links, seen) : [];
    if (isReading(links)) {
      // One more count of a kind already explained shows in the line that uses it.
      if (item.kind === 'line' && !item.isResult && links !== item.links) continue;
      const reading: Inline = { kind: 'maths', tex: links.map(linkTex).join(' ') };
      if (readings.length > 0) blocks.pop();
      readings = readings.length > 0 ? [...readings, text(',\u2003'), reading] : [reading];
      blocks.push(readings.length > 1 ? paragraph(...readings) : { kind: 'working', links });
    } else if (item.kind === 'table' || links.length > 1) {
      // A line that is only the result says nothing that the key does not.
      readings = [];
      blocks.push(item.kind === 'table' ? tableBlock(item) : { kind: 'working', links });
    }
  }
  return blocks;
}
