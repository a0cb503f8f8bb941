import { blankName, type Block, type Cell, type Inline } from '../document/blocks.js';
import type { SheetDocument } from '../document/document.js';
import { dataAddress } from '../document/pictures.js';
import type { PictureFile } from '../../core/problem/problem.js';
import { plainMaths } from '../../core/question/maths-text.js';
import { escapeXml } from './escape-xml.js';
import { columnWidths, workingPieces } from './extent.js';
import type { Page } from './page.js';
import { qrSvg } from './qr.js';
import { typstMaths } from './typst-maths.js';
import { type Markup, viewOf } from './view.js';

// A sheet reaches Typst as JSON, which `blocks.typ` lays out, so that a user's text is never markup.

const visible = (text: string): string =>
  text.replace(/[\s\p{Cc}]+/gu, (run) => (run === '\u00A0' ? run : ' '));

function mathsData(tex: string, isDisplay: boolean): object {
  return { kind: 'maths', source: typstMaths(tex, isDisplay), alt: plainMaths(tex) };
}

function inlinesData(inlines: readonly Inline[]): unknown[] {
  return inlines.map((inline) => {
    if (inline.kind === 'text') return visible(inline.text);
    if (inline.kind === 'maths') return mathsData(inline.tex, false);
    return 'content' in inline ? { kind: inline.kind, content: inlinesData(inline.content) } : inline;
  });
}

function cellData({ content, blank }: Cell): unknown {
  if (!blank) return inlinesData(content);
  return { name: blankName(blank), key: blank.key ?? '' };
}

function blockData(block: Block): object {
  const { kind } = block;
  switch (kind) {
    case 'paragraph':
    case 'heading':
      return { kind: block.leadsIn ? 'lead-in' : kind, content: inlinesData(block.content) };
    case 'maths':
      return mathsData(block.tex, true);
    case 'quote':
      return { kind, blocks: block.blocks.map(blockData) };
    case 'list':
      return { kind, start: block.start ?? null, items: block.items.map((item) => item.map(blockData)) };
    case 'working': {
      const pieces = workingPieces(block.links).map((piece) =>
        'tex' in piece
          ? {
              kind: 'maths',
              source: typstMaths(piece.tex, false),
              alt: plainMaths(piece.tex),
              wide: piece.isWide,
            }
          : piece.text,
      );
      return { kind, pieces };
    }
    case 'table':
      return {
        kind,
        caption: block.caption ?? '',
        head: block.head.map(cellData),
        rows: block.rows.map((row) => row.map(cellData)),
        rowHeadings: block.rowHeadings,
        widths: columnWidths(block),
      };
    case 'picture':
      return { kind, alt: visible(block.alt), width: block.width, name: block.file.name };
    case 'code':
    case 'figure':
      return block;
  }
}

const DATA: Markup = {
  text: visible,
  inlines: inlinesData,
  blocks: (blocks) => blocks.map(blockData),
  address: (address) => address,
  qr: qrSvg,
};

/** `more` adds to what a layout can print, or takes from it. */
export function typstData(sheet: SheetDocument, page: Page, more?: object): string {
  return JSON.stringify({ ...viewOf(sheet, DATA, page), ...more });
}

/** Typst cannot decode base 64 from JSON, but its reader of SVG can. */
function inSvg(file: PictureFile): string {
  const size = `width="${file.width}" height="${file.height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}><image ${size} href="${escapeXml(dataAddress(file))}"/></svg>`;
}

/** The `pictures` of a sheet's data, by name, so that one that is shown twice is held once. */
export function typstPictures(files: readonly PictureFile[]): Record<string, string> {
  return Object.fromEntries(files.map((file) => [file.name, inSvg(file)]));
}
