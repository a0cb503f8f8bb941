import { describe, expect, it } from 'vitest';
import { drawQuestion, rebuildQuestion } from '../../../src/core/question/build.js';
import { keyOf } from '../../../src/core/question/key.js';
import { answersOf } from '../../../src/core/question/question.js';
import { problemOf, questionOf } from '../../support/problems.js';

const variables = {
  n: 'random(10, 1000)',
  rate: 'random(0.1, 0.9, step=0.05)',
  prime: 'pick([5, 7, 11])',
  order: 'shuffle(range(1, 5))',
  two: 'sample(range(1, 9), 2)',
  rolls: 'repeat(3, random(1, 6))',
};
const options = ['w', 'x', 'y', 'z'].map((text) => ({ text, correct: text === 'w' }));
const source = {
  scenarios: [{ x: 'a' }, { x: 'b' }, { x: 'c' }],
  variables,
  parts: [{ answer: 'n' }, { type: 'choice', shuffle: true, options }],
};

describe('draws', () => {
  // Worked by a separate program from the description in docs/stored-formats.md. They may never change.
  it.each([
    [
      0,
      1,
      { n: '694', rate: '0.25', prime: '7', order: '[3, 1, 2, 4, 5]', two: '[7, 8]', rolls: '[6, 6, 5]' },
      [1, 0, 3, 2],
    ],
    [
      1,
      2,
      { n: '524', rate: '0.45', prime: '11', order: '[1, 5, 4, 2, 3]', two: '[3, 2]', rolls: '[3, 5, 6]' },
      [1, 0, 2, 3],
    ],
    [
      2,
      2,
      { n: '847', rate: '0.45', prime: '5', order: '[5, 3, 2, 4, 1]', two: '[8, 4]', rolls: '[6, 5, 6]' },
      [2, 0, 3, 1],
    ],
    [
      1048575,
      1,
      { n: '735', rate: '0.7', prime: '5', order: '[5, 2, 4, 3, 1]', two: '[2, 3]', rolls: '[3, 3, 2]' },
      [2, 3, 1, 0],
    ],
  ])('are golden for variant %i', (variant, scenario, values, order) => {
    expect(questionOf(source, variant).draws).toEqual({ variant, scenario, values, orders: { b: order } });
  });

  it('do not move when a variable is added before them', () => {
    const more = { ...source, variables: { extra: 'random(1, 99)', ...variables } };
    expect(questionOf(more, 7).draws.values).toMatchObject(questionOf(source, 7).draws.values);
  });

  it('reach both ends, and only multiples of the step', () => {
    const problem = problemOf({ variables: { x: 'random(4.5, 20, step=5)' }, parts: [{ answer: 'x' }] });
    const drawn = Array.from({ length: 80 }, (_, variant) => drawQuestion(problem, variant).draws.values.x);
    expect(new Set(drawn)).toEqual(new Set(['5', '10', '15', '20']));
  });

  it('of every kind come back whole from a record', () => {
    const problem = problemOf({
      variables: {
        third: 'pick([1/3, -2/7])',
        word: String.raw`pick(["a \"quoted\" \\ word"])`,
        m: 'confusion(tp=random(1, 9), fp=random(1, 9), fn=2, tn=3)',
        s: 'scored(shuffle([1, 0, 1, 0]), [0.1, 0.2, 0.3, 0.4])',
      },
      parts: [{ answer: 'third' }, { answer: 'f1(m)' }, { answer: 'roc_auc(s)' }],
    });
    const drawn = drawQuestion(problem, 5);
    const again = rebuildQuestion(problem, { ...JSON.parse(JSON.stringify(drawn.draws)), variant: 6 });
    expect(answersOf(again).map(keyOf)).toEqual(answersOf(drawn).map(keyOf));
    expect(again.scope.get('word')).toEqual({ kind: 'text', text: 'a "quoted" \\ word' });
  });
});

it('asks for a matrix of proportions in decimals, whichever class is positive', () => {
  const answer = 'one_vs_rest(rates(prevalence=0.2, recall=0.9, specificity=0.7), 2)';
  // 0.8 × 0.7, 0.8 × 0.3, 0.2 × 0.1 and 0.2 × 0.9.
  const [{ answers }] = questionOf({ parts: [{ type: 'matrix', answer }] }).parts;
  expect(answers.map(keyOf)).toEqual(['0.560', '0.240', '0.020', '0.180']);
});
