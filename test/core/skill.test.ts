import { expect, it } from 'vitest';
import { drawQuestion } from '../../src/core/question/build.js';
import { answersOf } from '../../src/core/question/question.js';
import { skillOf } from '../../src/core/question/skill.js';
import { problemOf } from '../support/problems.js';

const variables = {
  m: 'confusion(tp=80, fp=40, fn=20, tn=860)',
  big: 'multiclass([[5, 1, 2], [1, 6, 1], [3, 1, 7]])',
  found: 'recall(m)',
  price: 'random(2, 9)',
};
const skillsIn = (part) =>
  answersOf(drawQuestion(problemOf({ variables, parts: [part] }), 0)).map((answer) => skillOf(answer)?.id);

it.each([
  ['f1(m)', 'f1'],
  ['fbeta(m, 0.5)', 'f-beta'],
  ['found', 'recall'],
  ['1 - found', 'recall'],
  ['if(m.tp > m.fp, precision(m), recall(m))', 'precision'],
  ['ppv(m)', 'predictive-values'],
  ['m.fp + m.fn', 'confusion-matrix'],
  ['precision(big, class=2)', 'precision'],
  ['precision(big, average="macro")', 'averages'],
  ['kappa(big)', 'kappa'],
  ['lr_negative(m)', 'likelihood-ratios'],
  ['m.fp / (m.fp + m.fn)', undefined],
  ['m.fp * price', undefined],
  ['precision(m) - recall(m)', undefined],
])('%s tests %s', (answer, skill) => {
  expect(skillsIn({ answer })).toEqual([skill]);
});

it('gives each cell of a table its own skill, and a choice the one that decides it', () => {
  const rows = [[{ answer: 'precision(m)' }, { answer: 'accuracy(m)' }]];
  expect(skillsIn({ type: 'table', columns: ['P', 'A'], rows })).toEqual(['precision', 'accuracy']);
  expect(new Set(skillsIn({ type: 'matrix', answer: 'big', rows: 'actual' }))).toEqual(
    new Set(['confusion-matrix']),
  );
  const options = [{ text: 'No' }, { text: 'Yes', correct: 'found > 0.5' }];
  expect(skillsIn({ type: 'choice', options })).toEqual(['recall']);
});
