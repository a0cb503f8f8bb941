import { describe, expect, it } from 'vitest';
import { isSurelyEarlier } from '../../src/class/intake/responses/timestamp.js';
import { checkLetter } from '../../src/core/question/letters.js';
import { A, B, C, gradeCsv } from '../support/class.js';

const graded = (rows, options?) => gradeCsv(`sheet,student,email,1a,1b\n${rows.join('\n')}`, options);

describe('a row that cannot be placed', () => {
  it.each([
    [`K7R${A[3]},,`, `is mistyped; did you mean ${A}?`],
    [`7KQ${A[3]},,`, `is mistyped; did you mean ${A}?`],
    [`Z9Z${checkLetter('Z9Z')},,`, 'is not in this record'],
    ['XXXX,0429,', `did you mean ${A}, the sheet issued to "0429"?`],
    [',429,', '"429" is not on the roster; did you mean "0429"'],
    [',,aa@example.edu', 'did you mean "0429"'],
    [`${A},9999,`, `"9999" is not on the roster, and sheet ${A} was issued to "0429"`],
    [',0429,c@example.edu', 'different students: the id to "0429" and the email to "s31"'],
    [',,', 'names no student and no sheet'],
  ])('%s is reported, and the others are marked', (who, message) => {
    const { totals, absent, held, warnings } = graded([`${who},0.667,0.8`, `${B},,,0.6,0.75`]);
    expect(totals).toEqual({ '0430': 3 });
    expect([...held, ...absent]).toEqual(['0429', 's31']);
    expect(held.includes('0429')).toBe(message.includes('0429') || message.includes(A));
    expect(warnings).toEqual([expect.stringContaining(message)]);
    expect(warnings[0]).toMatch(/^r.csv, row 2: not marked/);
  });
});

describe('a row that disagrees with the roster', () => {
  it('is marked for nobody, and holds both students', () => {
    const { totals, held, warnings } = graded([`${B},0429,,0.6,0.75`]);
    expect([totals, held]).toEqual([{}, ['0429', '0430']]);
    expect(warnings).toEqual([expect.stringContaining('the id to "0429" and the sheet to "0430"')]);
  });

  it('never displaces one that agrees', () => {
    const { totals, warnings } = graded([
      `${A},0429,,0.667,0.8`,
      `${B},0429,,0.1,0.1`,
      `${A},,x@example.com,0.1,0.1`,
    ]);
    expect(totals).toEqual({ '0429': 3 });
    expect(warnings).toHaveLength(2);
  });

  it('may have lost the zero of its id, if the sheet vouches for it', () => {
    const { totals, warnings } = graded([`${A},429,,0.667,0.8`]);
    expect(totals).toEqual({ '0429': 3 });
    expect(warnings).toEqual([]);
  });
});

describe('without a roster', () => {
  it('lets students share a sheet', () => {
    const { totals, warnings } = graded(
      [`${A},x,,0.667,0.8`, `${A},y,,0.667,0`, `${A},,z@example.edu,0,0.8`],
      {
        roster: false,
      },
    );
    expect({ totals, warnings }).toEqual({ totals: { x: 3, y: 1, 'z@example.edu': 2 }, warnings: [] });
  });

  it('keeps apart two students of one name', () => {
    const { totals } = gradeCsv(`sheet,name,1a\n${A},Student,0.667\n${B},Student,0.1`, { roster: false });
    expect(totals).toEqual({ Student: 1, [`Student (${B})`]: 0 });
  });

  it('takes an untouched row for an absentee, and a dash for a blank script', () => {
    const { totals, absent } = graded([`${A},,,,`, `${B},,,-,`, `${C},,,,`, `${C},x,,0.5,`], {
      roster: false,
    });
    expect({ totals, absent }).toEqual({ totals: { [B]: 0, x: 1 }, absent: [A] });
  });
});

describe('of several submissions', () => {
  const timed = (...rows) => gradeCsv(`Timestamp,student,1a,1b\n${rows.join('\n')}`);

  it('a later one that is worse holds the script', () => {
    const { totals, warnings } = timed(',s31,0.5,0.667', ',S31,0.5,0.1');
    expect(totals).toEqual({ s31: 3 });
    expect(warnings).toEqual([
      expect.stringMatching(/row 3: not marked: .*lower the total from 3, in r.csv, row 2, to 1/),
    ]);
  });

  it('a timestamp outranks the order of rows', () => {
    expect(timed('2026-03-04 10:00,s31,0.5,0.667', '2026-03-04 9:00,s31,0.5,0.1')).toMatchObject({
      totals: { s31: 3 },
      held: [],
    });
  });

  it('a blank one displaces nothing', () => {
    expect(timed(',s31,0.5,0.667', ',s31,,')).toMatchObject({ totals: { s31: 3 }, warnings: [] });
    expect(timed(',s31,0.5,0.667', ',s31,-,-').totals).toEqual({ s31: 3 });
  });

  it.each([
    ['2026/03/04 11:59:00 AM GMT+1', '2026/03/04 12:01:00 PM GMT+1', true],
    ['2026/03/04 12:30:00 AM GMT', '2026/03/04 1:00:00 AM GMT', true],
    ['2026-03-04T10:00:00+02:00', '2026-03-04T09:00:00Z', true],
    ['28 February 2026 1:02 PM', '1 March 2026 9:00 AM', true],
    ['3/4/2026 9:00:00', '3/4/2026 10:00:00', true],
    ['28/2/2026 9:00', '1/3/2026 9:00', true],
    ['2/28/26 9:00', '3/1/26 9:00', true],
    ['3/4/2026 9:00', '4/3/2026 9:00', false],
    ['noon', '2026-03-04', false],
  ])('%s is surely before %s: %s', (first, second, expected) => {
    expect([isSurelyEarlier(first, second), isSurelyEarlier(second, first)]).toEqual([expected, false]);
  });
});
