import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it, onTestFinished } from 'vitest';
import { needIn, needsReader } from '../../src/class/students/needs.js';
import { recordText } from '../../src/paper/sheets/record.js';
import { render } from '../../src/api/sheets.js';
import { recordOf } from '../support/class.js';
import { itReadsPdf, pdfText } from '../support/pdf.js';

const read = (heading, cell) => needsReader([heading], [needIn(heading)])([cell]);

describe('a roster’s needs', () => {
  it.each([
    ['extra time', '25%', { percent: 25 }],
    ['Extra Time', ' +12,5 % ', { percent: 12.5 }],
    ['extra_time', '1.25x', { percent: 25 }],
    ['extra time', '×2', { percent: 100 }],
    ['extra time', '15 mins', { minutes: 15 }],
    ['Extra time (%)', '25', { percent: 25 }],
    ['Extra time (minutes)', '25', { minutes: 25 }],
  ])('reads %s of "%s"', (heading, cell, extraTime) => {
    expect(read(heading, cell).needs.extraTime).toEqual(extraTime);
  });

  it.each(['Yes', 'y', 'TRUE', 'x', '1'])('reads large print of "%s"', (cell) => {
    expect(read('Large-print', cell).needs.largePrint).toBe(true);
  });

  it.each(['', '-', 'n/a'])('takes "%s" to say nothing', (cell) => {
    for (const heading of ['large print', 'extra time', 'due']) expect(read(heading, cell)).toEqual({});
  });

  it.each(['No', 'FALSE', 'none', '0', '0%'])('takes "%s" to clear a need', (cell) => {
    expect(['large print', 'extra time', 'due'].map((heading) => read(heading, cell))).toEqual([
      { cleared: ['largePrint'] },
      { cleared: ['extraTime'] },
      { cleared: ['due'] },
    ]);
  });

  it.each([
    ['extra time', '25'],
    ['extra time', 'yes'],
    ['extra time', '-10%'],
    ['extra time', '0.5x'],
    ['Extra time (%)', '0.25'],
    ['large print', '24 pt'],
  ])('refuses %s of "%s"', (heading, cell) => {
    expect(read(heading, cell).fault).toContain(`is "${cell}"`);
  });
});

/** A paper of 50 minutes. With 25% more that is 62.5, and with 10 more, an hour. */
function filesIn(format) {
  const record = recordOf();
  const needs = [undefined, { largePrint: true, extraTime: { percent: 25 } }, { extraTime: { minutes: 10 } }];
  const sheets = record.sheets.map((sheet, at) => ({
    ...sheet,
    student: { ...sheet.student, needs: needs[at] },
  }));
  const text = recordText({ ...record, heading: { ...record.heading, minutes: 50 }, sheets });
  return render(text, { format }).then(({ files }) => files);
}
const TIMES = ['50 minutes', '1 hour 3 minutes', '1 hour'];
const timesIn = (text) => text.match(/\d+ hour( \d+ minutes)?|\d+ minutes/g);
const wordText = (bytes) =>
  Object.values(unzipSync(bytes))
    .map((part) => strFromU8(part))
    .join('');

describe('a student’s needs apply to their sheet alone', () => {
  it.each([
    ['html', /font-size: 18pt/],
    ['tex', /fontsize=18pt/],
    ['docx', /<w:rPrDefault>.*?w:val="36".*?<\/w:rPrDefault>/],
    ['md', undefined],
  ])('in %s', async (format, large) => {
    const files = await filesIn(format);
    const texts = ['0429', '0430', 's31']
      .map((id) => files[`sheets/${id}.${format}`])
      .map(format === 'docx' ? wordText : String);
    expect(texts.flatMap(timesIn)).toEqual(TIMES);
    if (large) expect(texts.map((text) => large.test(text))).toEqual([false, true, false]);
  });

  itReadsPdf('in one print.pdf', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'markscheme-needs-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const path = join(folder, 'print.pdf');
    writeFileSync(path, (await filesIn('pdf'))['print.pdf']);
    expect(timesIn(pdfText(path))).toEqual(TIMES);
    const words = pdfText(path, '-bbox').matchAll(/yMin="([\d.]+)" xMax="[\d.]+" yMax="([\d.]+)">Recall\?/g);
    const heights = [...words].map(([, top, bottom]) => bottom - top);
    expect(heights.map((height) => Math.round((11 * height) / heights[0]))).toEqual([11, 18, 11]);
  });
});
