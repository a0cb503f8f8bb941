import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mark } from '../../support/problems.js';

const cases = JSON.parse(readFileSync(new URL('../../fixtures/typed-answers.json', import.meta.url), 'utf8'));
const M = 'confusion(tp=80, fp=40, fn=20, tn=860)';
const precision = { answer: `precision(${M})` };

describe.each(cases)('$part', ({ part, typed }) => {
  it.each(typed)('marks $text as $verdict', ({ text, verdict, mistake }) => {
    expect(mark(part, text)).toMatchObject(mistake ? { verdict, mistake } : { verdict });
  });
});

describe('reading a number', () => {
  it.each([
    'Precision: 0.667',
    '=2/3',
    'TP/(TP+FP) = 80/(80+40) = 0.667',
    'P_1 = 80 / 120 = 66.7 %',
    '80 ÷ 120',
    '80/120 × 100%',
    '80/120 x 100 = 66.7%',
    '⅔',
    '0·667',
    '0. 667',
    '0.666 667',
    '0.667.',
    '0.667 (3 d.p.)',
    '0.667 to 3 dp',
    '66.7 percent',
    '~0.667',
    '+0.667',
    '\u00a00.667\t',
    '6.67E-1',
    '0,8/1,2',
  ])('reads %j as two thirds', (typed) => {
    expect(mark(precision, typed).verdict).toBe('correct');
  });

  // F1 is 160/220 = 0.727, and 3 false alarms at 20 with 2 misses at 100 cost 260.
  it.each([
    [{ answer: `f1(${M})` }, '2·80/(2·80+40+20)', 'correct'],
    [{ answer: `f1(${M})` }, '2 · 0,667 · 0,8 / (0,667 + 0,8)', 'correct'],
    [{ answer: `f1(${M})` }, '1·067/1·467', 'correct'],
    [{ answer: 260, as: 'count' }, '3·20 + 2·100', 'correct'],
    [{ answer: 260, as: 'count' }, '13 · 20', 'correct'],
    [{ answer: 10 }, '2·5', 'incorrect'],
    [{ answer: 0 }, '0·5 + 0·25', 'incorrect'],
  ])('takes a raised dot for a point, or in working for times: %j, %j', (part, typed, verdict) => {
    expect(mark(part, typed).verdict).toBe(verdict);
  });

  it.each([
    '0.6 0.7',
    '0.6, 0.667',
    '0.6; 0.667',
    'P = 0.6 or P = 0.667',
    'P = 0.8, R = 0.667',
    '<= 0.667',
    '0.667 ± 0.1',
    '2:3',
    '1 1/2',
    '1½',
    '0.6.67',
    '0x10',
    '2(3)',
    '(0.667',
    '0.667 =',
    'two thirds',
    '0.667k',
    'Infinity',
    '1e99999',
    '02/03/2026 00:00',
    '%',
    '.',
    `0.667${'0'.repeat(200)}`,
  ])('refuses to guess at %j', (typed) => {
    expect(mark(precision, typed)).toMatchObject({
      verdict: 'unreadable',
      feedback: expect.stringMatching(/\. \w/),
    });
  });

  it.each([
    ['1250', '1,250'],
    ['1.25', '1,250'],
    ['1250.5', '£1,250.50'],
    ['1250.5', '1.250,50 €'],
    ['1250.5', '1 250,5'],
    ['1250000', '1,250,000'],
    ['120000', '1,20,000'],
    ['-40', '-£40'],
  ])('reads %s from %j', (answer, typed) => {
    expect(mark({ answer, decimals: 2 }, typed).verdict).toBe('correct');
  });

  it('takes a raised digit as a power, not as one more digit', () => {
    const verdict = (answer) => mark({ answer, as: 'count' }, '10²').verdict;
    expect(['100', '102'].map(verdict)).toEqual(['correct', 'incorrect']);
  });

  it('takes a comma in a fraction or a count as thousands only', () => {
    expect(mark({ answer: '0.625' }, '1,250/2').verdict).toBe('incorrect');
    expect(mark({ answer: '2', as: 'count' }, '2,000').verdict).toBe('incorrect');
    expect(mark({ answer: '16000', as: 'count' }, '16.000').verdict).toBe('incorrect');
  });

  it('reads a number above 1 as a percentage only for a proportion, with a note', () => {
    expect(mark(precision, '66.7').feedback).toMatch(/read as a percentage/);
    const variables = 'sum([6]) * 5 / 60';
    expect(mark({ answer: variables }, '50').verdict).toBe('incorrect');
    expect(mark({ answer: `1 - precision(${M})` }, '33.3').verdict).toBe('correct');
  });

  it('allows the unit that the part names, and no other', () => {
    const hours = { answer: '190 * 5 / 60', decimals: 1, unit: 'hours' };
    expect(mark(hours, '15.8 Hours').verdict).toBe('correct');
    expect(mark(hours, '15.8 minutes').verdict).toBe('unreadable');
  });

  it('marks a plain decimal as it does the same with a sign before it', () => {
    const decimal = fc.stringMatching(/^(0|00|66|67|\d{1,4})\.(667|67|7|\d{1,10})$/);
    fc.assert(
      fc.property(decimal, fc.constantFrom('decimal', 'percent'), (typed, as) => {
        const { verdict, read, feedback } = mark({ ...precision, as }, `= ${typed}`);
        expect(mark({ ...precision, as }, typed)).toMatchObject({ verdict, read, feedback });
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it('returns a verdict for any text', () => {
    const symbols = fc.string({
      unit: fc.constantFrom(...'0123456789.,%/*+-()=eE £x'.split('')),
      maxLength: 220,
    });
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), symbols), (typed) => {
        const { verdict, feedback, read = '' } = mark(precision, typed);
        expect(['blank', 'unreadable', 'correct', 'imprecise', 'method', 'incorrect']).toContain(verdict);
        expect(feedback + read).not.toMatch(/NaN|undefined|\de[-+]/);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
