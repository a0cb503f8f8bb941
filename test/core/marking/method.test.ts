import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mark, marksOf, questionOf } from '../../support/problems.js';

const m = 'confusion(tp=80, fp=40, fn=20, tn=860)';
const asking = (...answers) =>
  questionOf({ variables: { m }, parts: answers.map((answer) => ({ answer, marks: 2 })) });
const marked = (answer, typed, credits?) => marksOf(asking(answer), { a: typed }, credits).a;

describe('a right route with one number miscopied', () => {
  it.each([
    ['precision(m)', '80/(80+50)', '50'],
    ['precision(m)', 'P = TP/(TP+FP) = 80/(80+50) = 0.615', '50'],
    ['precision(m)', '80 ÷ (80 + 50) × 100 = 61.5%', '50'],
    ['precision(m)', '70/(70+40)', '70'],
    ['precision(m)', '80/(88+40)', '88'],
    ['recall(m)', '1 - 25/100', '25'],
    ['accuracy(m)', '(80+680)/1000', '680'],
    ['f1(m)', '2*80/(2*80+40+30)', '30'],
    ['f1(m)', '2(0.617)(0.8)/(0.617+0.8) = 0.697', '0.617'],
    ['average_precision(ranking([1, 0, 0, 1, 1, 0, 1]))', '(1+2/3+3/5+4/7)/4', '3'],
    ['m.total - m.tn', '1000 - 680', '680'],
  ])('%s as %s earns half, and is told of %s', (answer, typed, wrong) => {
    const { verdict, marks, feedback } = marked(answer, typed);
    expect([verdict, marks.valueOf()]).toEqual(['method', 1]);
    expect(feedback.match(/\d[\d.]*/g)).toEqual([wrong]);
  });

  it.each([
    ['a named mistake', 'precision(m)', '80/(80+20)'],
    ['another cell', 'precision(m)', '80/(80+860)'],
    ['a cell that the metric never uses', 'f1(m)', '2*80/(2*80+40+860)'],
    ['a total', 'precision(m)', '80/(80+100)'],
    ['both kinds of error', 'precision(m)', '80/(80+60)'],
    ['another constant', 'f1(m)', '3*80/(3*80+40+20)'],
    ['a bare fraction', 'precision(m)', '80/130'],
    ['a bare fraction as a percentage', 'precision(m)', '80/130*100'],
    ['a padded fraction', 'recall(m)', '80/130*1'],
    ['a fraction with terms that cancel', 'precision(m)', '80/130+80-80'],
    ['a fraction with factors that cancel', 'precision(m)', '80/130*40/40'],
    ['a fraction with a padded denominator', 'precision(m)', '80/(130+100-100)'],
    ['a fraction upside down twice', 'precision(m)', '1/(130/80)'],
    ['a padded guess', 'recall(m)', '1 - 0.37 + 80 - 80'],
    ['a whole number for a rate', 'f1(m)', '2*7*0.8/(7+0.8)'],
    ['a constant for a count', 'recall(m)', '80/(80+1)'],
    ['a term that is only right as 0', 'specificity(confusion(tp=9, fp=0, fn=4, tn=70))', '70/(70+833)'],
    ['a guess in disguise', 'recall(m)', '1 - 0.37'],
    ['two wrong numbers', 'precision(m)', '70/(70+50)'],
    ['a wrong route', 'precision(m)', '80/(80*50)'],
    ['a result that is not the working’s', 'precision(m)', '80/(80+50) = 0.5'],
  ])('%s earns nothing', (_, answer, typed) => expect(marked(answer, typed).verdict).toBe('incorrect'));

  it('earns nothing for another number of the question', () => {
    const variables = { m, miss: 70, alarm: 3 };
    const question = questionOf({ variables, parts: [{ answer: 'm.fn * alarm + m.fp * m.tp' }] });
    const verdictOf = (typed) => marksOf(question, { a: typed }).a.verdict;
    expect(['20*3+40*70', '20*3+40*71'].map(verdictOf)).toEqual(['incorrect', 'method']);
  });

  it('earns nothing for another cell of a matrix in a list', () => {
    const question = questionOf({
      variables: { folds: `[${m}]` },
      parts: [{ answer: 'precision(folds[1])' }],
    });
    const verdictOf = (typed) => marksOf(question, { a: typed }).a.verdict;
    expect(['80/(80+60)', '80/(80+50)'].map(verdictOf)).toEqual(['incorrect', 'method']);
  });

  it('earns what the paper says', () => {
    const credits = { imprecise: '0.5', followThrough: '1', method: '0.25' };
    expect(marked('precision(m)', '80/(80+50)', credits).marks.valueOf()).toBe(0.5);
  });

  it('is followed through, and may itself follow', () => {
    // 2 × 0.615 × 0.8 / 1.415 = 0.695
    const question = asking('precision(m)', 'f1(m)');
    expect(marksOf(question, { a: '80/(80+50)', b: '0.695' }).b.verdict).toBe('follow-through');
    expect(marksOf(question, { a: '0.6', b: '2*0.6*0.9/(0.6+0.9)' }).b.verdict).toBe('method');
  });

  it('holds for any number that is no other quantity', () => {
    fc.assert(
      fc.property(fc.integer({ min: 141, max: 800 }), (wrong) => {
        expect(mark({ answer: `precision(${m})` }, `80/(80+${wrong})`).verdict).toBe(
          // 80/240 is the complement.
          wrong === 160 ? 'incorrect' : 'method',
        );
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});
