import writeExcelFile, { type Cell } from 'write-excel-file/universal';
import { type Rows, type Value, valueText } from './marks-table.js';
import { withoutTextMark } from '../intake/tables/table.js';

const [NARROWEST, WIDEST] = [7, 40];

/** The text format keeps `0429` and `=1+1` as they are even when the cell is edited. */
function cellOf(value: Value, isHeading: boolean): Cell {
  if (typeof value !== 'string') return { type: Number, value: Number(valueText(value)) };
  if (value === '') return null;
  return {
    type: String,
    value: withoutTextMark(value),
    format: '@',
    fontWeight: isHeading ? 'bold' : undefined,
  };
}

/** An .xlsx file of one sheet, whose first row and column stay in view. */
export async function workbookOf(name: string, rows: Rows): Promise<Uint8Array> {
  const columns = (rows[0] ?? []).map((_, index) => {
    const longest = rows.reduce((most, row) => Math.max(most, valueText(row[index] ?? '').length), 0);
    return { width: Math.max(NARROWEST, Math.min(WIDEST, longest + 2)) };
  });
  const cells = rows.map((row, index) => row.map((value) => cellOf(value, index === 0)));
  const blob = await writeExcelFile(cells, {
    sheet: name,
    columns,
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
  }).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}
