import { describe, expect, it } from 'vitest';
import { openBank } from '../../../src/node/bank.js';
import { loadDefinition } from '../../../src/core/problem/load.js';
import { validate } from '../../../src/paper/validate/validate.js';
import { problemOf } from '../../support/problems.js';

const sound = {
  variables: { x: 'random(1, 1000)' },
  stem: 'Take {{x}}.',
  parts: [{ answer: 'x', as: 'count' }],
};
const check = (change) => validate({ ids: [], open: () => problemOf({ ...sound, ...change }) }, 'p');
const choice = (first, second) => ({ type: 'choice', options: [first, second] });
const upOrDown = (cut, ...more) => ({
  type: 'choice',
  options: [{ text: 'Up', correct: `x > ${cut}` }, { text: 'Down', correct: `x <= ${cut}` }, ...more],
});
const scaled = {
  variables: { ...sound.variables, factor: 'random(2, 9)' },
  stem: 'Take {{factor}} times {{x}}.',
  parts: [{ answer: 'factor * x', as: 'count' }],
};

describe('validate', () => {
  it('measures the share of valid draws, and counts distinct variants', () => {
    const { errors, trials } = check({ variables: { x: 'random(1, 40)' }, require: ['x <= 10'] });
    expect(errors).toEqual([]);
    expect(trials).toMatchObject({ distinct: 10, allFound: true, waived: [] });
    expect(trials.valid / trials.draws).toBeCloseTo(0.25, 1);
  });

  it.each([
    ['unpacking-ravel', /part d gives away a\.1, a\.2, a\.3 and a\.4, by printing/],
    ['three-averages', /always right, and gives away d by saying what it equals/],
  ])('finds the give-away for which %s was replaced', (id, message) => {
    const problem = { ...openBank().open(id), replacedBy: undefined };
    expect(validate({ ids: [], open: () => problem }, id).warnings).toContainEqual(
      expect.stringMatching(message),
    );
  });

  it('does not take a constant under given() for a draw', () => {
    const fixed = { variables: { xs: 'given([2, 3])' }, stem: 'Add {{xs}}.', parts: [{ answer: 'sum(xs)' }] };
    expect(check({ ...fixed, examples: [{ expect: { a: 6 } }] })).toMatchObject({
      errors: [expect.stringContaining('expects 6 for a')],
      warnings: [],
    });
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
    [{ parts: [upOrDown(250)] }, /a can be guessed: it is "Up" in [78]\d%/],
    [
      { parts: [upOrDown(500, { text: 'Off', correct: 'x > 1000' })] },
      /"Off" of part a is never right; draw/,
    ],
    [{ parts: [upOrDown(500, { text: 'Off' })] }, /"Off" of part a is never right; remove it or/],
    [{ parts: [upOrDown(500), upOrDown(510)] }, /the answer to a gives away that to b/],
    [
      {
        parts: [
          { answer: 'x + 7', as: 'count' },
          { prompt: 'Double {{show "x + 7"}}.', answer: '2 * x + 14' },
        ],
      },
      /part b gives away a, by printing/,
    ],
    [
      { parts: [{ ...choice({ text: 'Model A', correct: true }, { text: 'Model B' }), shuffle: true }] },
      /named by letters/,
    ],
    [scaled, /speaks of "factor", which the question never mentions/],
    [
      { parts: [{ answer: 'x', as: 'count', mistakes: [{ id: 'same', answer: 'x', feedback: 'No.' }] }] },
      /fairness condition, so it is waived: the mistake "same"/,
    ],
  ])('warns of %j', (change, message) => {
    expect(check(change)).toMatchObject({ errors: [], warnings: [expect.stringMatching(message)] });
  });

  it.each([
    { parts: [upOrDown(500, { text: 'Off', feedback: 'It cannot be.' })] },
    {
      parts: [
        { answer: 'x', as: 'count' },
        { prompt: 'Double {{x}}.', answer: '2 * x' },
      ],
    },
    { ...scaled, labels: { factor: '' } },
  ])('finds no fault in %j', (change) => {
    expect(check(change)).toMatchObject({ errors: [], warnings: [] });
  });

  it.each([
    ['questions: [message-filter, card-fraud]', /matrices go both ways round/],
    ['questions: [problems/retired/two-models.yaml]', /has been mended; name "two-models" in a new paper/],
    ['questions: [message-filter]\nconventions: { decimals: 1 }', /cannot be fair at 1 decimal place /],
  ])('warns of the paper %j', (text, message) => {
    const paper = loadDefinition('paper', { path: 'paper.yaml', text: `title: T\n${text}` });
    const bundled = openBank();
    const bank = { ids: [], open: (name) => (name === 'paper' ? paper : bundled.open(name)) };
    expect(validate(bank, 'paper').warnings).toEqual([expect.stringMatching(message)]);
  });
});
