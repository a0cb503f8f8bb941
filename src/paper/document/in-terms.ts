import type { Terms } from '../../core/problem/conventions.js';
import { inTerms } from '../../core/problem/terms.js';
import { withoutRepeats } from '../../core/solution/line.js';
import { type Block, type Cell, type Figure, type Inline, text } from './blocks.js';
import { escapeTex } from './tex.js';

function texInTerms(tex: string, terms: Terms): string {
  const spelt = 'f1' in terms ? tex.replace(/(?<![\\a-zA-Z])F_(?:1|\{1\})/g, '{\\text{F1}}') : tex;
  return spelt.replace(/(?<=\\text\{)[^{}]*/g, (words) => inTerms(words, terms, escapeTex));
}

/** A term may run over the end of a line of its file, which parts it in two. */
function withTextJoined(inlines: readonly Inline[]): Inline[] {
  const joined: Inline[] = [];
  for (const inline of inlines) {
    const last = joined.at(-1);
    if (inline.kind === 'text' && last?.kind === 'text')
      joined[joined.length - 1] = text(last.text + inline.text);
    else joined.push(inline);
  }
  return joined;
}

export function inlinesInTerms(inlines: readonly Inline[], terms: Terms | undefined): readonly Inline[] {
  if (!terms) return inlines;
  return withTextJoined(inlines).map((inline) => {
    if (inline.kind === 'text') return text(inTerms(inline.text, terms));
    if (inline.kind === 'maths') return { ...inline, tex: texInTerms(inline.tex, terms) };
    return 'content' in inline ? { ...inline, content: inlinesInTerms(inline.content, terms) } : inline;
  });
}

export function figureInTerms(figure: Figure, terms: Terms | undefined): Figure {
  const { alt, xLabel, yLabel } = figure;
  return {
    ...figure,
    alt: inTerms(alt, terms),
    xLabel: inTerms(xLabel, terms),
    yLabel: inTerms(yLabel, terms),
  };
}

/** Blocks in a course's own terms. Code stays as it is. */
export function blocksInTerms(blocks: readonly Block[], terms: Terms | undefined): readonly Block[] {
  if (!terms) return blocks;
  const words = (each: string): string => inTerms(each, terms);
  const cells = (row: readonly Cell[]): Cell[] =>
    row.map((cell) => ({ ...cell, content: inlinesInTerms(cell.content, terms) }));
  return blocks.map((block): Block => {
    switch (block.kind) {
      case 'paragraph':
      case 'heading':
        return { ...block, content: inlinesInTerms(block.content, terms) };
      case 'maths':
        return { ...block, tex: texInTerms(block.tex, terms) };
      case 'quote':
        return { ...block, blocks: blocksInTerms(block.blocks, terms) };
      case 'list':
        return { ...block, items: block.items.map((item) => blocksInTerms(item, terms)) };
      case 'working': {
        const links = block.links.map((link) => ({
          ...link,
          text: words(link.text),
          tex: texInTerms(link.tex, terms),
        }));
        return { ...block, links: withoutRepeats(links) };
      }
      case 'table': {
        const caption = block.caption && words(block.caption);
        return { ...block, caption, head: cells(block.head), rows: block.rows.map(cells) };
      }
      case 'figure':
        return figureInTerms(block, terms);
      case 'picture':
        return { ...block, alt: words(block.alt) };
      default:
        return block;
    }
  });
}
