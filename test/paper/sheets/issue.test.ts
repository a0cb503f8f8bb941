import { describe, expect, it } from 'vitest';
import { USUAL_CREDITS } from '../../../src/core/problem/paper.js';
import { passesCheck } from '../../../src/core/question/letters.js';
import { fileNamer } from '../../../src/paper/sheets/file-names.js';
import { issueSheets } from '../../../src/paper/sheets/issue.js';
import { parseRecord, recordText } from '../../../src/paper/sheets/record.js';
import { newSheetId } from '../../../src/paper/sheets/sheet-id.js';
import { waivedConditions } from '../../../src/core/variants/trial.js';
import { example, problemOf } from '../../support/problems.js';

function issue(problem, recipients, issued?) {
  const plan = { heading: { title: 'T', credits: USUAL_CREDITS }, problems: [problem] };
  return issueSheets(plan, { seed: 's', exam: false, recipients }, issued);
}
const valuesOf = ({ record }) => record.sheets.map((sheet) => sheet.questions[0].values);
const filter = example('message-filter');

describe('issuing sheets', () => {
  it('uses every variant before it repeats one, and then says so', () => {
    const problem = problemOf({ variables: { x: 'random(1, 30)' }, parts: [{ answer: 'x', as: 'count' }] });
    expect(new Set(valuesOf(issue(problem, 30)).map(({ x }) => x)).size).toBe(30);
    expect(issue(problem, 30).warnings).toEqual([]);
    expect(issue(problem, 31).warnings).toEqual([expect.stringMatching(/only 30 fair variants/)]);
  });

  it('gives the same sheets in two runs as in one', () => {
    const first = issue(filter, 5).record.sheets;
    expect(issue(filter, 9, first).record).toEqual(issue(filter, 9).record);
    expect(issue(filter, 2, first).record.sheets).toEqual(first);
  });

  it("draws a student's sheet from their id, not their row", () => {
    const students = ['s1', 's2', 's3'].map((id) => ({ id }));
    const { sheets } = issue(filter, students).record;
    expect(issue(filter, students.toReversed()).record.sheets).toEqual(sheets);
    expect(issue(filter, [{ id: 's0' }, ...students], sheets).record.sheets.slice(0, 3)).toEqual(sheets);
  });

  it('keeps the plain mean of precision and recall well away from F1', () => {
    for (const values of valuesOf(issue(filter, 200))) {
      const [tp, fp, positives] = [values.tp, values.fp, values.positives].map(Number);
      const [p, r] = [tp / (tp + fp), tp / positives];
      expect((p + r) / 2 - (2 * p * r) / (p + r)).toBeGreaterThan(0.001);
    }
  });

  it('keeps precision and recall apart at a threshold too', () => {
    const variables = {
      labels: 'shuffle([1, 1, 1, 1, 0, 0, 0, 0])',
      k: 'random(3, 5)',
      s: 'scored(labels, range(1, 8))',
    };
    const problem = problemOf({ variables, parts: [{ answer: 'f1(at_threshold(s, 9 - k))' }] });
    // With four flagged and four positive, the plain mean of precision and recall is F1.
    expect(new Set(valuesOf(issue(problem, 40)).map(({ k }) => k))).toEqual(new Set(['3', '5']));
  });

  it('waives a condition that no draw can meet', () => {
    const variables = { k: 'random(5, 50)', m: 'confusion(tp=70, fp=k, fn=k, tn=500)' };
    const problem = problemOf({ variables, parts: [{ answer: 'precision(m)' }] });
    expect([...waivedConditions(problem)]).toEqual([expect.stringContaining('swapped-precision-recall')]);
    expect(issue(problem, 3).record.sheets).toHaveLength(3);
  });

  it.each([
    [{ require: ['x > 1', 'x > 500'] }, /p\.yaml:\d+:\d+: "x > 500" does not hold/],
    [{ parts: [{ answer: 'x / 0' }] }, /undefined, as after a division by zero/],
    [{ parts: [{ answer: 'x + 0.5', as: 'count' }] }, /make it a whole number/],
    [{ parts: [{ type: 'choice', options: [{ text: 'a' }, { text: 'b' }] }] }, /no right options/],
    [{ parts: [{ answer: 'x', accept: 'response < 0' }] }, /"accept" refuses the key/],
  ])('names what rejects most draws of %j', (change, message) => {
    const problem = problemOf({ variables: { x: 'random(1, 100)' }, parts: [{ answer: 'x' }], ...change });
    expect(() => issue(problem, 1)).toThrow(message);
  });

  it('refuses more than 100,000 sheets', () => {
    expect(() => issue(filter, 100_001)).toThrow('limit of 100,000 sheets');
  });
});

describe('a sheet id', () => {
  it('is distinct, checked, and never a number or a date, even in a vast class', () => {
    const ids = new Set<string>();
    for (let n = 0; n < 20_000; n++) ids.add(newSheetId(`key ${n}`, ids));
    expect(ids.size).toBe(20_000);
    expect([...ids].filter((id) => !/^[A-Z]\d[A-Z]+\w$/.test(id) || !passesCheck(id))).toEqual([]);
  });
});

describe('a file name', () => {
  it('is safe on every system, and distinct whatever the case', () => {
    const nameOf = fileNamer();
    const names = ['0429', 'ab', 'AB', '../x', 'con', 'practice', 'a/b:c', 'x.'].map((id) =>
      nameOf(id, 'K7QF'),
    );
    expect(names).toEqual([
      '0429',
      'ab',
      'AB-K7QF',
      '__x-K7QF',
      'con-K7QF',
      'practice-K7QF',
      'a_b_c-K7QF',
      'x_-K7QF',
    ]);
  });
});

describe('a record', () => {
  const { record } = issue(filter, 2);
  const text = recordText(record);

  it('opens as it was written, even if reformatted', () => {
    expect(parseRecord(JSON.stringify(JSON.parse(text)), 'r.json')).toEqual(record);
  });

  it.each([text.slice(0, -20), '', '[]', 'null', text.replace(/"fp":"/, '"fp":"1')])(
    'is refused when damaged (%#)',
    (damaged) => {
      expect(() => parseRecord(damaged, 'r.json')).toThrow(/^r\.json: the record is damaged/);
    },
  );

  it('says when it comes from a later release', () => {
    expect(() => parseRecord(text.replace('"format": 3', '"format": 4'), 'r.json')).toThrow(
      /upgrade markscheme/,
    );
  });
});
