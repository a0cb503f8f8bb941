import { expect, it } from 'vitest';
import { FUNCTIONS } from '../../../src/core/formula/functions/table.js';
import { problemOf } from '../../support/problems.js';
import { Desk } from '../../support/students/desk.js';
import { examine } from '../../support/students/examine.js';
import { functionsAt } from '../../support/students/functions.js';
import { SOUND } from '../../support/students/students.js';

it('the simulated students know every function that an answer can use', () => {
  const known = ['if', 'routes', 'repeat', ...Object.keys(functionsAt(new Desk()))];
  const unknown = [...FUNCTIONS].filter(([name, { draws }]) => !draws && !known.includes(name));
  expect(unknown.map(([name]) => name)).toEqual([]);
});

const variables = {
  xs: 'repeat(6, random(0.5, 0.95, step=0.01))',
  n: 'random(8, 14)',
  p: 'random(0.15, 0.4, step=0.05)',
  m: 'confusion(tp=random(40, 90), fp=random(20, 60), fn=random(5, 19), tn=random(200, 400))',
  s: 'scored(shuffle([1, 1, 1, 0, 0, 0]), repeat(6, random(0.05, 0.95, step=0.05)))',
};

// The bundled bank, which test/fairness.test.ts sits, uses the others.
it.each([
  { answer: 'median(xs)' },
  { answer: 'product(xs)' },
  { answer: 'recall(confusion_matrix([1, 2, 2, 3, 2], [1, 2, 3, 3, 2], classes=[1, 2, 3]), class=2) * p' },
  { answer: 'exp(-p * n)', figures: 2 },
  { answer: 'choose(n, 3) / factorial(4)', decimals: 1 },
  { answer: 'normal_cdf(p * sqrt(n))' },
  { answer: 'binomial_cdf(2, n, p)' },
  { answer: 'mcnemar(m.fp, m.fn, correction=false)', decimals: 1 },
  { answer: 'sensitivity(m)' },
  { answer: 'ppv(m) * tnr(m) * tpr(m)' },
  { answer: 'expected_calibration_error(s, 3)' },
])('they are marked fairly on $answer', (part) => {
  const scripts = [...examine(problemOf({ variables, parts: [part] }), 3)];
  const verdictsOf = (students) =>
    scripts
      .flatMap(({ student, outcomes }) => (students.includes(student) ? outcomes : []))
      .map((each) => each.verdict);
  expect(new Set(verdictsOf(SOUND))).toEqual(new Set(['correct']));
  expect(verdictsOf(['mistaken']).filter((verdict) => verdict !== 'incorrect')).toEqual([]);
});
