import { memo } from '../../core/memo.js';
import type { Block, Cell, Inline, Table } from '../document/blocks.js';
import { heightOf } from '../document/pictures.js';
import { type Link, linkTex } from '../../core/solution/line.js';

// Rough sizes, with which a typesetter is told what to keep together, and what may need breaking or shrinking.

function wordsOf(inlines: readonly Inline[]): string {
  return inlines.reduce((words, inline) => {
    if ('content' in inline) return words + wordsOf(inline.content);
    if (inline.kind === 'maths')
      return words + inline.tex.replace(/\\[a-z]+/gi, 'x').replace(/[\s{}^_]/g, '');
    return words + (inline.kind === 'break' ? ' ' : inline.text);
  }, '');
}

const EMS_A_CHARACTER = 0.56;
const EMS_A_LINE = 1.25;
const CELL_PADDING = 1.2;

const cellText = ({ content, blank }: Cell): string =>
  blank ? `${blank.name}${blank.form ?? ''}`.padEnd(8).replace(/./g, 'x') : wordsOf(content);

function columnTexts({ head, rows }: Table): string[][] {
  const all = [head, ...rows];
  return (rows[0] ?? head).map((_, column) => all.map((row) => (row[column] ? cellText(row[column]) : '')));
}

const cellWidth = (pieces: readonly string[]): number =>
  CELL_PADDING + EMS_A_CHARACTER * pieces.reduce((most, piece) => Math.max(most, piece.length), 1);
const wrappedWidth = (texts: readonly string[]): number => cellWidth(texts.join(' ').split(' '));

/** In ems: the width of each column with its text on one line, and with it wrapped at every space. */
export function columnWidths(table: Table): { readonly natural: number; readonly least: number }[] {
  return columnTexts(table).map((texts) => ({ natural: cellWidth(texts), least: wrappedWidth(texts) }));
}

/** How many lines the blocks fill, where a line holds `across` characters. */
export function linesOf(blocks: readonly Block[], across: number): number {
  const heights = blocks.map((block): number => {
    switch (block.kind) {
      case 'paragraph':
      case 'heading':
        return 0.5 + Math.ceil(wordsOf(block.content).length / across);
      case 'maths':
      case 'working':
        return 3;
      case 'code':
        return 1 + block.text.split('\n').length;
      case 'quote':
        return linesOf(block.blocks, across);
      case 'list':
        return linesOf(block.items.flat(), across);
      case 'table':
        return [block.head, ...block.rows].reduce((sum, row) => {
          const length = row.reduce((all, cell) => all + wordsOf(cell.content).length, 0);
          return sum + (row.some((cell) => cell.blank) ? 1 : 0.4) + Math.max(1, Math.ceil(length / across));
        }, 1);
      case 'figure':
        return 17;
      case 'picture':
        return 1 + heightOf(block) / EMS_A_LINE;
    }
  });
  return heights.reduce((sum, height) => sum + height, 0);
}

/** Maths that is never broken, though it is shrunk if `isWide` and it must be; or words, which wrap. */
export type WorkingPiece = { readonly tex: string; readonly isWide: boolean } | { readonly text: string };

/** In characters: what fits on any line, and what would be too small to read if shrunk to fit. */
const NARROW = 40;
const WIDEST = 130;

const lengthOf = (tex: string): number =>
  tex.replace(/\\(text|left|right)/g, '').replace(/\\[a-z]+|[{}]/gi, '').length;

/** Parts a formula before each + − × that is outside every fraction, root and tall bracket. */
const termsOf = memo((tex: string): readonly string[] => {
  const starts = [0];
  let depth = 0;
  for (const { 0: token, index } of tex.matchAll(/\\(?:left|right)\b| (?:[-+]|\\times) |\\.|[{}]/g)) {
    if (token === '{' || token === '\\left') depth++;
    else if (token === '}' || token === '\\right') depth--;
    else if (token.startsWith(' ') && depth === 0) starts.push(index);
  }
  return starts.map((start, index) => tex.slice(start, starts[index + 1]).trim());
});

/** A link, in one piece unless it is long. */
export const breakableTerms = (link: Link): readonly string[] =>
  link.text.length > NARROW ? termsOf(linkTex(link)) : [linkTex(link)];

/** A line of working breaks before a link; a long link, between its terms. */
export function workingPieces(links: readonly Link[]): WorkingPiece[] {
  return links.flatMap((link): WorkingPiece[] => {
    const terms = breakableTerms(link);
    if (terms.some((term) => lengthOf(term) > WIDEST)) return [{ text: `${link.relation} ${link.text}` }];
    return terms.map((term, index) => ({
      // The empty group keeps a leading + or − from being set as a sign.
      tex: index > 0 ? `\\!{}${term}` : term,
      isWide: lengthOf(term) > NARROW,
    }));
  });
}

const EMS_A_CODE_CHARACTER = 0.61;
/** A browser's fallback font may be this much wider than ours. */
const WIDE_FONT = 1.15;

/** In ems: how wide a block is when it is wrapped as far as a browser can. */
export function leastWidth(block: Extract<Block, { kind: 'table' | 'code' | 'maths' | 'working' }>): number {
  if (block.kind === 'maths') return 2 + EMS_A_CHARACTER * Math.max(...rowsOf(block.tex).map(widthOf));
  if (block.kind === 'table')
    return WIDE_FONT * columnTexts(block).reduce((sum, texts) => sum + wrappedWidth(texts), 0);
  if (block.kind === 'code')
    return 2 + EMS_A_CODE_CHARACTER * Math.max(...block.text.split('\n').map((line) => line.length));
  const longest = block.links.reduce((most, link) => Math.max(most, widestTerm(link)), 0);
  return 2 + EMS_A_CHARACTER * longest;
}

/** In characters: a link of a working that fits on any phone, and on any paper. */
export const NARROW_LINK = 24;

/** Digits are all of one width, so one sheet's measure serves for the next. */
const widestTerm = (link: Link): number =>
  link.text.length > NARROW_LINK
    ? Math.max(...breakableTerms(link).map((tex) => widthOf(tex.replace(/\d/g, '0'))))
    : 0;

/** The rows of an aligned equation or a matrix, or else its one row. */
const rowsOf = (tex: string): string[] =>
  tex
    .replace(/\\(?:begin|end)\{\w+\*?\}|&/g, '')
    .replace(/\s+/g, ' ')
    .split('\\\\');

/** In characters. A fraction is as wide as the wider of its two lines. */
const widthOf = memo((tex: string): number => {
  const fraction = /\\frac\{([^{}]*)\}\{([^{}]*)\}/g;
  let rest = tex.replace(/\\(?:text|left|right)\b|\\(?!frac)[a-z]+/gi, (command) =>
    /text|left|right/.test(command) ? '' : 'x',
  );
  for (let before = ''; rest !== before;) {
    before = rest;
    rest = rest
      .replace(fraction, (_, above: string, below: string) => (above.length > below.length ? above : below))
      .replace(/(?<!\\frac|\\frac\{[^{}]*\})\{([^{}]*)\}/g, '$1');
  }
  return rest.length;
});
