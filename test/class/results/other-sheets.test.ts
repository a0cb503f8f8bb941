import { describe, expect, it } from 'vitest';
import { findOtherSheets } from '../../../src/class/results/other-sheets.js';
import { graded, issued, resultsOf, worked } from '../../support/graded-class.js';
import { example, problemOf } from '../../support/problems.js';

const SET = issued(
  [example('message-filter'), example('card-fraud')],
  Array.from({ length: 30 }, (_, i) => `s${10 + i}`),
);
const { sheets } = SET.record;
const RIGHT = sheets.map((sheet) => worked(SET, sheet));

const found = (answers, set = SET) =>
  findOtherSheets(graded(set, answers)).map(({ script, sheet, questions }) => [
    set.record.sheets.indexOf(script.sheet),
    set.record.sheets.indexOf(sheet),
    questions,
  ]);
const only = (answers, prefix) =>
  Object.fromEntries(Object.entries(answers).filter(([label]) => label.startsWith(prefix)));

describe('scripts that fit another sheet', () => {
  it('finds a copied script, and not the one it was copied from', () => {
    expect(found(RIGHT.with(3, RIGHT[8]))).toEqual([[3, 8, [1, 2]]]);
  });

  it('finds most of those who copy one long question, and names the right sheet', () => {
    const copiers = found(RIGHT.map((own, i) => ({ ...own, ...only(RIGHT[(i + 1) % 30], '2') })));
    expect(copiers.length).toBeGreaterThan(15);
    expect(copiers).toEqual(copiers.map(([i]) => [i, (i + 1) % 30, [2]]));
  });

  it('reads the numbers in any form', () => {
    const percentages = Object.entries(only(RIGHT[8], '1')).map(([label, text]) => [
      label,
      `${(100 * text).toFixed(1)} %`,
    ]);
    expect(found(RIGHT.with(3, { ...RIGHT[8], ...Object.fromEntries(percentages) }))).toEqual([
      [3, 8, [1, 2]],
    ]);
  });

  it("finds a script worked from an absentee's sheet", () => {
    expect(found(RIGHT.with(3, RIGHT[8]).with(8, undefined))).toEqual([[3, 8, [1, 2]]]);
  });

  it('reports both halves of a swap, and changes no mark', async () => {
    const swapped = graded(SET, RIGHT.with(3, RIGHT[8]).with(8, RIGHT[3]));
    const before = JSON.stringify(
      swapped.scripts.map(({ marks }) => marks.map((mark) => mark.marks.valueOf())),
    );
    const { files } = await resultsOf(swapped);
    expect(files['report.html'].match(/the sheets look swapped/g)).toHaveLength(2);
    expect(files['report.html']).toContain(
      `<strong>11 of 11</strong> on ${sheets[8].id}, issued to <bdi>s18</bdi>`,
    );
    expect(
      JSON.stringify(swapped.scripts.map(({ marks }) => marks.map((mark) => mark.marks.valueOf()))),
    ).toBe(before);
  });

  it('accuses nobody for honest mistakes', () => {
    const kinds = ['careful', 'rounds-early', 'mistake', 'slip', 'unreadable', 'gives-up'];
    expect(found(sheets.map((sheet, i) => worked(SET, sheet, { kind: kinds[i % 6], at: i % 7 })))).toEqual(
      [],
    );
  });

  it("accuses nobody for one number that is another sheet's key", () => {
    expect(found(RIGHT.map((own, i) => ({ ...own, '2c': RIGHT[(i + 1) % 30]['2c'] })))).toEqual([]);
  });

  it('accuses nobody where sheets share numbers, or differ in a single one that could be misread', () => {
    const parts = [7, 11, 13, 17].map((n) => ({ answer: `x / ${n}` }));
    const small = issued([problemOf({ variables: { x: 'random(101, 110)' }, parts })], 30);
    const answers = small.record.sheets.map((sheet) => worked(small, sheet));
    expect(found(answers, small)).toEqual([]);
    expect(found(answers.toReversed(), small)).toEqual([]);
  });
});
