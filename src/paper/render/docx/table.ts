import { blankName, type Cell, type Table } from '../../document/blocks.js';
import { columnWidths } from '../extent.js';
import type { Measures } from './measures.js';
import { inlinesXml, type RunStyle, paragraph, runs } from './text.js';

/** A table with more rows than this may run over the end of a page. */
const MOST_ROWS = 20;
/** Word breaks a word that does not fit its cell, so room is left for bold type, and for a font that is wider than ours. */
const SPARE = 1.12;

/** Too wide, a table first wraps its words, and then takes smaller type. */
function fitted(
  table: Table,
  room: number,
  em: number,
): { readonly widths: number[]; readonly look: RunStyle } {
  const columns = columnWidths(table);
  const natural = columns.reduce((sum, width) => sum + width.natural, 0);
  const least = columns.reduce((sum, width) => sum + width.least, 0);
  const ems = room / em / SPARE;
  const share = natural <= ems ? 1 : Math.max(0, ems - least) / Math.max(0.01, natural - least);
  const size = Math.min(1, ems / least) * em;
  return {
    widths: columns.map((width) =>
      Math.floor((width.least + share * (width.natural - width.least)) * size * SPARE),
    ),
    look: size < em ? { size } : {},
  };
}

export interface WordRow {
  /** The paragraphs of each cell. */
  readonly cells: readonly string[];
  readonly isHeading?: boolean;
}

/** With the paragraph after it, without which Word would join it to a table that follows. */
export function gridXml(
  rows: readonly WordRow[],
  widths: readonly number[],
  left: number,
  keepsWithNext: boolean,
): string {
  const width = (name: string, twips: number): string =>
    `<w:${name} w:w="${Math.round(twips)}" w:type="dxa"/>`;
  const rowXml = ({ cells, isHeading }: WordRow): string =>
    `<w:tr><w:trPr><w:cantSplit/>${isHeading ? '<w:tblHeader/>' : ''}</w:trPr>` +
    cells
      .map(
        (cell, column) =>
          `<w:tc><w:tcPr>${width('tcW', widths[column] ?? 0)}<w:vAlign w:val="center"/></w:tcPr>${cell}</w:tc>`,
      )
      .join('') +
    '</w:tr>';
  return (
    `<w:tbl><w:tblPr><w:tblStyle w:val="TableGrid"/>${width(
      'tblW',
      widths.reduce((sum, each) => sum + each, 0),
    )}` +
    `${width('tblInd', left)}<w:tblLayout w:type="fixed"/></w:tblPr>` +
    `<w:tblGrid>${widths.map((each) => `<w:gridCol w:w="${Math.round(each)}"/>`).join('')}</w:tblGrid>` +
    `${rows.map(rowXml).join('')}</w:tbl>${paragraph('AfterTable', '', { keepsWithNext })}`
  );
}

/** Centred between `indent` and the right margin. */
export function tableXml(
  table: Table,
  indent: number,
  tableKeepsWithNext: boolean,
  { line, em }: Measures,
): string {
  const { widths, look } = fitted(table, line - indent, em);
  const all = table.head.length > 0 ? [table.head, ...table.rows] : table.rows;
  const rows = all.map((cells, index): WordRow => {
    const isHeading = cells === table.head;
    const keepsWithNext =
      isHeading || (table.rows.length <= MOST_ROWS && (tableKeepsWithNext || index < all.length - 1));
    const cellXml = ({ content, blank }: Cell, column: number): string => {
      if (blank) {
        const name = runs(blankName(blank), {
          size: look.size && 0.7 * look.size,
        });
        return (
          paragraph('CellName', name, { keepsWithNext }) +
          paragraph('TableHeading', runs(blank.key ?? '', look), { keepsWithNext })
        );
      }
      const headsRow = table.rowHeadings && column === 0;
      const layout = headsRow ? '<w:jc w:val="left"/>' : '';
      return paragraph(isHeading || headsRow ? 'TableHeading' : 'TableText', inlinesXml(content, look), {
        keepsWithNext,
        layout,
      });
    };
    return { cells: cells.map(cellXml), isHeading };
  });
  const spare = line - indent - widths.reduce((sum, width) => sum + width, 0);
  return gridXml(rows, widths, indent + spare / 2, tableKeepsWithNext);
}
