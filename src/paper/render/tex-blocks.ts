import {
  blankName,
  type Block,
  type Cell,
  type Figure,
  type Inline,
  type Table,
} from '../document/blocks.js';
import { escapeTex } from '../document/tex.js';
import { columnWidths, workingPieces } from './extent.js';
import { checkedMaths } from './tex-maths.js';

// The commands that are not LaTeX's own are defined in `sheet.tex.hbs`.

/** Signs that pdfLaTeX has only in maths. */
const SIGNS: Readonly<Record<string, string>> = {
  '−': '-',
  '≈': '\\approx',
  '≤': '\\le',
  '≥': '\\ge',
  '≠': '\\ne',
  '√': '\\surd',
  '∞': '\\infty',
  '₁': '{}_1',
  '₂': '{}_2',
};
const GREEK: Readonly<Record<string, string>> = {
  α: 'alpha',
  β: 'beta',
  κ: 'kappa',
  λ: 'lambda',
  π: 'pi',
  σ: 'sigma',
  τ: 'tau',
  θ: 'theta',
  Δ: 'Delta',
  Σ: 'Sigma',
};
/** A Greek letter on its own is a symbol; among others, it is part of a word. */
const SYMBOL = new RegExp(
  `[${Object.keys(SIGNS).join('')}]|(?<!\\p{sc=Greek})[${Object.keys(GREEK).join('')}](?!\\p{sc=Greek})`,
  'gu',
);

const spelled = (tex: string): string =>
  tex.replace(SYMBOL, (sign) => `\\ensuremath{${SIGNS[sign] ?? `\\${GREEK[sign]}`}}`);

/** Prints as typed: no ligature makes a dash of `--`, and no bracket is taken for an optional argument. */
export function textTex(text: string): string {
  const escaped = escapeTex(text.normalize('NFC').replace(/[\p{Cc}\u2028\u2029]+/gu, ' '))
    .replace(/([-<>,'])(?=\1)/g, '$1\\/')
    .replace(/^\s*[[*]/, '{$&}')
    .replaceAll('"', '\\textquotedbl{}');
  return spelled(escaped);
}

const maths = (tex: string): string => spelled(checkedMaths(tex)) || '{}';

/** In characters: maths in a sentence that may be wider than a line. */
const LONG_MATHS = 80;

export function inlinesTex(inlines: readonly Inline[]): string {
  return inlines
    .map((inline) => {
      switch (inline.kind) {
        case 'text':
          return textTex(inline.text);
        case 'code':
          return `\\texttt{${textTex(inline.text)}}`;
        case 'maths':
          return inline.tex.length > LONG_MATHS ? `\\fit{$${maths(inline.tex)}$}` : `$${maths(inline.tex)}$`;
        case 'emphasis':
          return `\\emph{${inlinesTex(inline.content)}}`;
        case 'strong':
          return `\\textbf{${inlinesTex(inline.content)}}`;
        case 'break':
          return '\\leavevmode\\newline ';
      }
    })
    .join('');
}

/** In ems: a table wider than this wraps its words. */
const TABLE_WIDTH = 40;
/** A table with more rows than this may run over the end of a page. */
const MOST_ROWS = 20;

function columnsOf(table: Table): string[] {
  const widths = columnWidths(table);
  const natural = widths.reduce((sum, width) => sum + width.natural, 0);
  const least = widths.reduce((sum, width) => sum + width.least, 0);
  const spare = Math.max(0, TABLE_WIDTH - least) / (natural - least);
  return widths.map((width, column) => {
    if (natural <= TABLE_WIDTH || width.natural === width.least)
      return table.rowHeadings && column === 0 ? 'l' : 'c';
    return `W{${(width.least + spare * (width.natural - width.least) - 1).toFixed(1)}em}`;
  });
}

function tableTex(table: Table): string {
  const { caption, head, rows, rowHeadings } = table;
  const cell = ({ content, blank }: Cell, isHeading: boolean): string => {
    if (blank) return `\\blank{${textTex(blankName(blank))}}{${textTex(blank.key ?? '')}}`;
    return inlinesTex(isHeading && content.length > 0 ? [{ kind: 'strong', content }] : content);
  };
  const lines = [
    ...(head.length > 0 ? [head.map((each) => cell(each, true))] : []),
    ...rows.map((row) => row.map((each, column) => cell(each, rowHeadings && column === 0))),
  ].map((cells) => `  ${cells.join(' & ')} \\\\ \\hline`);
  const name = rows.length > MOST_ROWS ? 'longdata' : 'data';
  const title = caption ? `[{${textTex(caption)}}]` : '';
  return [`\\begin{${name}}${title}{|${columnsOf(table).join('|')}|}`, ...lines, `\\end{${name}}`].join('\n');
}

function figureTex({ xLabel, yLabel, series }: Figure): string {
  const curves = series
    .filter(({ points }) => points.length > 0)
    .map(({ style, points }) => {
      const pairs = points.map((point) => `(${point.map((value) => Number(value.toFixed(4))).join(',')})`);
      return `  \\draw[${style} curve] plot coordinates {${pairs.join(' ')}};`;
    });
  const legend = series
    .filter(({ name }) => name !== undefined)
    .map(({ name = '', style }, row) => `  \\legend{${row}}{${style} curve}{${textTex(name)}}`);
  return [
    `\\begin{unitplot}{${textTex(xLabel)}}{${textTex(yLabel)}}`,
    ...curves,
    ...legend,
    '\\end{unitplot}',
  ].join('\n');
}

function blockTex(block: Block): string {
  switch (block.kind) {
    case 'paragraph':
      return block.leadsIn ? `\\leadin{${inlinesTex(block.content)}}` : inlinesTex(block.content);
    case 'heading':
      return `\\subheading{${inlinesTex(block.content)}}`;
    case 'maths':
      return `\\[ \\fit{$\\displaystyle ${maths(block.tex)}$} \\]`;
    case 'code': {
      // Not verbatim, which its own text could end.
      const lines = block.text
        .split('\n')
        .map((line) => textTex(line.replaceAll('\t', '    ')).replace(/^ | (?= )|(?<= ) /g, '~'));
      return [
        '\\begin{listing}',
        `${lines.map((line) => line || '~').join('\\\\\n')}`,
        '\\end{listing}',
      ].join('\n');
    }
    case 'quote':
      return `\\begin{quote}\n${blocksTex(block.blocks)}\n\\end{quote}`;
    case 'list': {
      const [name, options] =
        block.start === undefined ? ['itemize', ''] : ['enumerate', `[start=${block.start}]`];
      const items = block.items.map((item) => `  \\item ${blocksTex(item)}`);
      return [`\\begin{${name}}${options}`, ...items, `\\end{${name}}`].join('\n');
    }
    case 'working': {
      const pieces = workingPieces(block.links).map((piece) =>
        'tex' in piece ? `  \\step{${maths(piece.tex)}}` : `  ${textTex(piece.text)}`,
      );
      return ['\\begin{working}', ...pieces, '\\end{working}'].join('\n');
    }
    case 'table':
      return tableTex(block);
    case 'figure':
      return figureTex(block);
    case 'picture':
      return `% ${textTex(block.alt)}\n{\\centering\\fit{\\includegraphics[width=${block.width}em]{${block.file.name}}}\\par}`;
  }
}

export function blocksTex(blocks: readonly Block[]): string {
  return blocks.map(blockTex).join('\n\n');
}
