import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { ROSTER } from '../../src/class/students/roster.js';
import { readXlsx } from '../../src/class/intake/tables/read-xlsx.js';

const read = async (sheets) => readXlsx('r.xlsx', await writeXlsxFile(sheets).toBuffer(), ROSTER);

/** Reads a workbook after an edit to one of its parts. */
async function edited(sheets, part, edit) {
  const files = unzipSync(await writeXlsxFile(sheets).toBuffer());
  files[part] = strToU8(edit(strFromU8(files[part])));
  return readXlsx('r.xlsx', zipSync(files), ROSTER);
}
const withRows = (xml) =>
  edited([['student']], 'xl/worksheets/sheet1.xml', (sheet) => sheet.replace('</sheetData>', `${xml}$&`));

describe('a workbook', () => {
  it('gives the time that was typed, which it holds as an inexact share of a day', async () => {
    const times = Array.from(
      { length: 24 },
      (_, hour) => `2026-11-09 ${String(hour).padStart(2, '0')}:01:00`,
    );
    const cellOf = (time) => [{ value: new Date(`${time.replace(' ', 'T')}Z`), format: 'yyyy-mm-dd hh:mm' }];
    const { rows } = await read([['student'], ...[...times, '2026-11-09 17:00:59.700'].map(cellOf)]);
    expect(rows.map(({ cells }) => cells[0])).toEqual([...times, '2026-11-09 17:00:59']);
  });

  it.each(['hidden', 'veryHidden'])(
    'is read from a visible worksheet rather than one that is %s',
    async (state) => {
      const sheets = [
        {
          sheet: 'Old',
          data: [
            ['student', 'name'],
            ['s1', 'A'],
          ],
        },
        { sheet: 'New', data: [['student'], ['s2']] },
      ];
      const { rows, warnings } = await edited(sheets, 'xl/workbook.xml', (xml) =>
        xml.replace('name="Old"', `$& state="${state}"`),
      );
      expect(rows).toEqual([{ number: 2, cells: ['s2'] }]);
      expect(warnings).toEqual([expect.stringContaining('the hidden "Old" was not')]);
    },
  );

  it('does not take a formula without a result for a blank', async () => {
    const cells = [
      '<c r="A2"><f>2/3</f></c>',
      '<c r="B2"><f>A2</f><v/></c>',
      '<c r="C2" t="str"><f>""</f><v></v></c>',
      '<c r="D2"><f>1/2</f><v>0.5</v></c>',
      '<c r="E2" t="e"><f>1/0</f><v>#DIV/0!</v></c>',
    ];
    const { rows } = await withRows(`<row r="2">${cells.join('')}</row>`);
    expect(rows[0].cells).toEqual(['#UNCALCULATED =2/3', '#UNCALCULATED =A2', '', '0.5', '#DIV/0!']);
  });

  it('may have cells far from the rest, or with no address', async () => {
    const { rows } = await withRows(
      '<row><c/><c><v>7</v></c></row><row r="20000"><c r="XFD20000"><v>1</v></c></row><row r="1048576"><c r="Z1048576"><v>2</v></c></row>',
    );
    expect(rows.map(({ number, cells }) => [number, cells.length, cells.at(-1)])).toEqual([
      [2, 2, '7'],
      [20000, 16384, '1'],
      [1048576, 26, '2'],
    ]);
  });

  it('is refused if thousands of its rows reach the last column', async () => {
    const rows = Array.from({ length: 2000 }, (_, at) => `<row><c r="XFD${at + 2}"><v>1</v></c></row>`);
    await expect(withRows(rows.join(''))).rejects.toThrow(/past the limit of 20,000,000 cells/);
  });

  it('is read as its cells are shown', async () => {
    const row = [
      '0429',
      { value: 0.75, format: '0%' },
      { value: 0.005, format: '0.0%' },
      0.1 + 0.2,
      5e-7,
      { value: new Date(Date.UTC(2026, 1, 3)), format: 'd-mmm' },
      { value: 12, format: '0"%"' },
    ];
    const { rows } = await read([['Week 1'], [null], ['student', ...'abcdef'.split('')], [null], row]);
    expect(rows).toEqual([
      { number: 5, cells: ['0429', '75%', '0.5%', '0.3', '0.0000005', '2026-02-03', '12'] },
    ]);
  });

  it('keeps the leading zeros that a format shows', async () => {
    const padded = (value) => [{ value, format: '0000' }];
    const { rows } = await read([['student'], padded(429), padded(12345), padded(0.5), [429]]);
    expect(rows.flatMap(({ cells }) => cells)).toEqual(['0429', '12345', '0.5', '429']);
  });

  it('is read from the worksheet that has the table, and says if another had one too', async () => {
    const { rows, warnings } = await read([
      { sheet: 'Notes', data: [['Read me']] },
      { sheet: 'Group 1', data: [['student'], ['s1']] },
      { sheet: 'Group 2', data: [['student'], ['s2']] },
    ]);
    expect(rows).toEqual([{ number: 2, cells: ['s1'] }]);
    expect(warnings).toEqual([expect.stringContaining('"Group 1" was read, and "Group 2" was not')]);
  });

  it('is refused if it is not one', async () => {
    await expect(readXlsx('r.xlsx', Buffer.from('student\ns1'), ROSTER)).rejects.toThrow(
      /cannot be opened as a workbook/,
    );
  });
});
