import { describe, expect, it } from 'vitest';
import { validate } from '../../src/validate/validate.js';
import { problemOf } from '../support/problems.js';

const sound = {
  variables: { x: 'random(1, 1000)' },
  stem: 'Take {{x}}.',
  parts: [{ answer: 'x', as: 'count' }],
};
const check = (change) => validate({ ids: [], open: () => problemOf({ ...sound, ...change }) }, 'p');
const choice = (first, second) => ({ type: 'choice', options: [first, second] });

describe('validate', () => {
  it('measures the share of valid draws, and counts distinct variants', () => {
    const { errors, trials } = check({ variables: { x: 'random(1, 40)' }, require: ['x <= 10'] });
    expect(errors).toEqual([]);
    expect(trials).toMatchObject({ distinct: 10, allFound: true, waived: [] });
    expect(trials.valid / trials.draws).toBeCloseTo(0.25, 1);
  });

  it('finds nothing to say of a sound problem', () => {
    expect(check({ examples: [{ given: { x: 5 }, expect: { a: 5 } }] })).toMatchObject({
      errors: [],
      warnings: [],
    });
  });

  it.each([
    [{ examples: [{ given: { x: 5 }, expect: { a: 6 } }] }, /expects 6 for a, but the answer is 5/],
    [{ examples: [{ expect: { a: 0 } }] }, /leaves "x" to chance/],
    [{ require: ['x < 0'] }, /"x < 0" does not hold/],
    [{ stem: 'Take $\\nonsense$.' }, /cannot be typeset/],
    [{ parts: [{ answer: 'y' }] }, /unknown name "y"/],
    [
      { parts: [choice({ text: '{{x}}', correct: true }, { text: '{{show "max(x, 500)"}}' })] },
      /can read the same/,
    ],
  ])('reports an error in %j', (change, message) => {
    expect(check(change).errors.join('\n')).toMatch(message);
  });

  it.each([
    [{ variables: { ...sound.variables, spare: 2 } }, /"spare" is unused/],
    [
      { parts: [{ answer: 'x * 0.5' }], examples: [{ given: { x: 5 }, expect: { a: 2.501 } }] },
      /the answer is 2\.500/,
    ],
    [{ variables: { x: 'random(1, 20)' } }, /only 20 distinct fair variants/],
    [{ parts: [{ answer: 'min(x, 5)' }] }, /hardly varies: it is 5\.000/],
    [
      { parts: [choice({ text: 'Up', correct: 'x > 9' }, { text: 'Down', correct: 'x <= 9' })] },
      /hardly varies: it is "Up"/,
    ],
  ])('warns of %j', (change, message) => {
    expect(check(change)).toMatchObject({ errors: [], warnings: [expect.stringMatching(message)] });
  });
});
