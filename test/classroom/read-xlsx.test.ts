import { describe, expect, it } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { ROSTER } from '../../src/classroom/students/roster.js';
import { readXlsx } from '../../src/classroom/tables/read-xlsx.js';

const read = async (sheets) => readXlsx('r.xlsx', await writeXlsxFile(sheets).toBuffer(), ROSTER);

describe('a workbook', () => {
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
