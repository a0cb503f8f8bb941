import { transposed } from '../../core/number/lists.js';
import { type Link, linkTex } from '../../core/solution/line.js';
import type { AlreadyShown, SolutionItem } from '../../core/solution/solution.js';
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
function withoutKnownFormula(links: readonly Link[], { formulas }: AlreadyShown): readonly Link[] {
  const formula = links.find((link) => link.isFormula);
  if (!formula || formula === links[0]) return links;
  const shape = formula.text.replace(/\[[^\]]*\]|\d+\.\d+$/g, '');
  const isKnown = formulas.has(shape);
  formulas.add(shape);
  return isKnown ? links.filter((link) => link !== formula) : links;
}

/** Such as `TP = 80`. */
const isReadOff = (links: readonly Link[]): boolean =>
  links.length === 2 && /^[a-zα-ω]/i.test(links[0]?.text ?? '') && links[1]?.relation === '=';

/** The working as it is printed. Values that are only read off share a line. */
export function workingBlocks(items: readonly SolutionItem[], seen: AlreadyShown): Block[] {
  const blocks: Block[] = [];
  let values: Inline[] = [];
  for (const item of items) {
    const links = item.kind === 'line' ? withoutKnownFormula(item.links, seen) : [];
    if (isReadOff(links)) {
      // One more count of a kind already explained shows in the line that uses it.
      if (item.kind === 'line' && !item.isResult && links !== item.links) continue;
      const value: Inline = { kind: 'maths', tex: links.map(linkTex).join(' ') };
      if (values.length > 0) blocks.pop();
      values = values.length > 0 ? [...values, text(',\u2003'), value] : [value];
      blocks.push(values.length > 1 ? paragraph(...values) : { kind: 'working', links });
    } else if (item.kind === 'table' || links.length > 1) {
      // A line that is only the result says nothing that the key does not.
      values = [];
      blocks.push(item.kind === 'table' ? tableBlock(item) : { kind: 'working', links });
    }
  }
  return blocks;
}
