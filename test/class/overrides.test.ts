import { describe, expect, it } from 'vitest';
import { reviewText } from '../../src/class/results/review.js';
import { A, B, gradeCsv, MIXED, RATES } from '../support/class.js';

/** Each earns 1, for 1a, out of 9. */
const ANSWERS = `sheet,1a,1b,2a,2b,2c\n${A},0.667,=dunno,,A,Because\n${B},0.6,0.1,,A,`;
const graded = (overrides) => gradeCsv(ANSWERS, { sources: [RATES, MIXED], overrides });
const scores = (overrides) =>
  Object.values(graded(overrides).results).map(({ marks, outOf }) => `${marks}/${outOf}`);

describe('an override', () => {
  it.each([
    ['0429,2c,2.5,Good', ['3.5/9', '1/9']],
    ['0429,2c,"2,5",', ['3.5/9', '1/9']],
    ['b@example.edu,Q2(c),FULL,', ['1/9', '4/9']],
    [`${B},1a,0,`, ['1/9', '0/9']],
    [`429,2c,3,,${A}`, ['4/9', '1/9']],
    ['*,1b,full,', ['3/9', '3/9']],
    ['*,1a,void,', ['0/8', '0/8']],
    ['*,2,void,', ['1/3', '1/3']],
    ['0429,2a,1,', ['2/9', '1/9']],
    ['0429,2a.1,0,\n0429,2a,full,', ['2.5/9', '1/9']],
    ['0429,1b,0.5,\n*,1b,full,', ['1.5/9', '3/9']],
    ['0429,1b,,not yet decided', ['1/9', '1/9']],
  ])('%j gives %j', (overrides, expected) => {
    expect(scores(overrides)).toEqual(expected);
    expect(graded(overrides).warnings).toEqual([]);
  });

  it.each([
    ['0429,2c,4,', 'for 2c, 4 is out of range; give from 0 to 3'],
    ['*,2c,-1,', '-1 is out of range'],
    ['0429,2c,most,', '"most" is not a mark'],
    ['0429,2c,2,5,', 'a decimal comma'],
    ['0429,3a,1,', 'the label "3a" is unknown'],
    ['0429,2a.9,0,', 'no answer "2a.9"'],
    ['429,2c,1,', 'did you mean "0429"?'],
    [`429,2c,1,,${B}`, 'did you mean "0429"?'],
    [',2c,1,', 'names no student'],
  ])('%s is reported by row and changes nothing', (overrides, message) => {
    expect(scores(overrides)).toEqual(['1/9', '1/9']);
    expect(graded(overrides).warnings).toEqual([expect.stringContaining(message)]);
    expect(graded(overrides).warnings[0]).toMatch(/^overrides.csv, row 2: not applied/);
  });

  it('that another row contradicts holds the script', () => {
    expect(graded('0429,2c,1,\n0429,2c,2,')).toMatchObject({
      totals: { '0429': 3 },
      held: expect.arrayContaining(['0429']),
      warnings: [expect.stringMatching(/row 2: not applied: overrides.csv, row 3/)],
    });
  });

  it('for everyone leaves an absentee absent, but their own marks count', () => {
    expect(graded('*,1b,full,').absent).toEqual(['s31']);
    expect(graded('s31,2c,2,')).toMatchObject({ totals: { s31: 2 }, absent: [] });
  });
});

describe('the review file', () => {
  const review = (marked) => reviewText(marked).trim().split('\n');

  it('lists unreadable answers, then written ones, with formulas as text', () => {
    expect(review(graded('')).map((row) => row.split(',').slice(0, 7).join())).toEqual([
      'student,label,marks,note,sheet,out of,given',
      `0429,1b,,,${A},2,"'=dunno"`,
      `0429,2c,,,${A},3,Because`,
      `0430,2c,,,${B},3,`,
    ]);
  });

  it('can be filled in and pasted, header and all, which empties it', () => {
    const after = graded(
      review(graded(''))
        .join('\n')
        .replaceAll(/^(\d+,\w+),,/gm, '$1,2,'),
    );
    expect(after).toMatchObject({ totals: { '0429': 5, '0430': 3 }, warnings: [] });
    expect(review(after, () => undefined)).toHaveLength(1);
  });
});
